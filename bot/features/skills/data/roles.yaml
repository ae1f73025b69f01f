# Each role's skills, most important first. "A|B" means that any one of them is enough.
# A `loose` alias is an everyday word too, so it counts only when no other alias is found.
software engineer:
  aliases: [software developer, swe, sde, programmer, staff engineer, principal engineer]
  loose: [developer, dev, software]
  skills: [Algorithms, Python|Java|JavaScript|Go|C#|C++|Ruby|Rust|Kotlin|PHP|Swift|Scala, System design, Software testing, SQL, Git]
backend engineer:
  aliases: [backend, back end, backend developer, backend software engineer, python developer, java developer]
  skills: [System design, Python|Java|Go|Node.js|C#|Ruby|Rust|Kotlin|PHP|Scala|Elixir|C++, SQL, API design, Algorithms, AWS|Google Cloud|Azure, Docker, Software testing, Observability]
frontend engineer:
  aliases: [frontend, front end, frontend developer, frontend software engineer, web developer, ui engineer, react developer]
  skills: [JavaScript, React|Vue|Angular|Svelte, TypeScript, CSS, Accessibility, Web performance, Software testing]
full-stack engineer:
  aliases: [full stack, fullstack, full stack developer, full stack software engineer]
  skills: [JavaScript, React|Vue|Angular|Svelte, Node.js|Python|Java|Go|C#|Ruby|PHP, SQL, API design, System design, CI/CD]
mobile engineer:
  aliases: [mobile developer, app developer]
  skills: [Swift|Kotlin|React Native|Flutter, API design, Software testing, Accessibility, CI/CD]
iOS engineer:
  aliases: [ios developer]
  loose: [ios]
  skills: [Swift, iOS, Concurrency, Software testing, Accessibility]
Android engineer:
  aliases: [android developer]
  loose: [android]
  skills: [Kotlin, Android, Concurrency, Software testing, Accessibility]
DevOps engineer:
  aliases: [devops, platform engineer, infrastructure engineer, cloud engineer]
  skills: [Linux, AWS|Google Cloud|Azure, CI/CD, Kubernetes, Terraform|Pulumi|CloudFormation, Docker, Python|Go|Bash, Observability]
site reliability engineer:
  aliases: [sre, site reliability]
  skills: [Linux, Observability, Incident response, Kubernetes, Python|Go, Computer networking, System design]
solutions architect:
  aliases: [cloud architect, software architect, solution architect]
  skills: [System design, AWS|Azure|Google Cloud, Stakeholder management, Computer networking, Application security]
security engineer:
  aliases: [cybersecurity, cyber security, security analyst, infosec, soc analyst, information security]
  skills: [Computer networking, Threat detection, Incident response, Application security, Linux, Threat modeling, Python|Bash|PowerShell]
QA engineer:
  aliases: [qa tester, sdet, test engineer, software tester, qa analyst]
  skills: [Software testing, Test automation, Playwright|Selenium|Cypress, Python|Java|JavaScript|C#, SQL, CI/CD]
embedded engineer:
  aliases: [firmware engineer, embedded software engineer, embedded developer]
  skills: [C|C++, Embedded systems, Concurrency, Troubleshooting, Linux]
game developer:
  aliases: [game dev, gameplay programmer, game programmer]
  skills: [Unity|Unreal Engine|Godot, C#|C++, Algorithms, Object-oriented design]
data engineer:
  aliases: [analytics engineer, etl developer]
  skills: [SQL, Python|Scala, ETL, Data modeling, Airflow|Dagster, Snowflake|BigQuery|Redshift|Databricks, Spark]
data scientist:
  aliases: [data science, applied scientist]
  skills: [Statistics, Python|R, SQL, Machine learning, A/B testing, Data visualization]
data analyst:
  aliases: [bi analyst, business intelligence, product analyst]
  loose: [analytics]
  skills: [SQL, Excel|Google Sheets, Tableau|Power BI|Looker, Statistics, Python|R, Communication]
machine learning engineer:
  aliases: [ml engineer, mle, ai engineer]
  loose: [machine learning, ml]
  skills: [Python, Machine learning, PyTorch|TensorFlow|JAX, MLOps, System design, LLMs, SQL]
engineering manager:
  aliases: [engineering management, software engineering manager, director of engineering, head of engineering, vp of engineering, eng manager, tech lead]
  skills: [People management, Performance management, Delegation, Recruiting, Stakeholder management, Project management, System design]
IT support specialist:
  aliases: [it support, help desk, helpdesk, service desk, desktop support, it technician]
  skills: [Troubleshooting, Customer service, Active Directory, Computer networking, PowerShell|Bash]
systems administrator:
  aliases: [sysadmin, system administrator, network administrator, network engineer]
  skills: [Computer networking, Linux|Windows Server, Bash|PowerShell|Python, Active Directory, Ansible|Puppet, Incident response]
product manager:
  aliases: [product management, product owner, head of product]
  skills: [Product strategy, User research, Stakeholder management, Data analysis, A/B testing, SQL]
product designer:
  aliases: [ux, ui designer, ux designer, ux researcher, product design]
  skills: [User research, Figma|Sketch, Prototyping, Usability testing, Design systems, Accessibility]
technical writer:
  aliases: [tech writer]
  skills: [Technical writing, Editing, Git, API design]
manager:
  aliases: [people manager]
  loose: [manager, management, team lead, team leader, supervisor]
  skills: [People management, Delegation, Performance management, Conflict resolution, Recruiting, Budgeting]
project manager:
  aliases: [program manager, programme manager, project coordinator, scrum master, tpm, project management]
  skills: [Project management, Stakeholder management, Risk management, Agile, Budgeting, Jira|Asana|Microsoft Project|Smartsheet]
business analyst:
  aliases: [systems analyst]
  skills: [Requirements gathering, Stakeholder management, Excel, SQL, Process improvement, Power BI|Tableau]
management consultant:
  aliases: [strategy consultant, management consulting]
  loose: [consulting]
  skills: [Case interviews, Excel, PowerPoint, Financial modeling, Stakeholder management]
operations manager:
  aliases: [ops manager, general manager, plant manager, production manager]
  loose: [operations]
  skills: [People management, Process improvement, Budgeting, Excel, Vendor management, Lean|Six Sigma]
nurse:
  aliases: [registered nurse, nursing, staff nurse, lpn, lvn, nurse practitioner]
  loose: [rn]
  skills: [Patient assessment, Medication administration, BLS, Electronic health records, Care planning, Patient education, Infection control]
ICU nurse:
  aliases: [critical care nurse, intensive care nurse, icu rn, icu nursing, icu registered nurse]
  skills: [Critical care, ACLS, Patient assessment, Medication administration, Electronic health records, Infection control]
emergency nurse:
  aliases: [er nurse, ed nurse, er rn, emergency room nurse, trauma nurse]
  skills: [Triage, ACLS, Patient assessment, Medication administration, Conflict resolution]
nurse manager:
  aliases: [charge nurse, nursing manager, director of nursing, nursing management]
  skills: [People management, Patient safety, Delegation, Budgeting, Conflict resolution]
medical assistant:
  aliases: [clinical assistant]
  skills: [Patient assessment, Electronic health records, Phlebotomy, Medical terminology, HIPAA, BLS]
nursing assistant:
  aliases: [cna, caregiver, home health aide, healthcare assistant, care assistant]
  skills: [Patient safety, Infection control, BLS, Communication, Medical terminology]
medical coder:
  aliases: [medical biller, medical billing, medical coding]
  skills: [Medical coding, Medical terminology, HIPAA, Electronic health records]
physical therapist:
  aliases: [physiotherapist, occupational therapist]
  skills: [Patient assessment, Care planning, Patient education, Electronic health records, Motivational interviewing]
social worker:
  aliases: [social work, case manager, caseworker, mental health counselor]
  skills: [Case management, Crisis intervention, Motivational interviewing, Care planning]
teacher:
  aliases: [educator]
  loose: [teaching]
  skills: [Classroom management, Lesson planning, Differentiated instruction, Student assessment, Special education, Curriculum development]
instructional designer:
  aliases: [corporate trainer, learning and development, learning designer, instructional design]
  skills: [Instructional design, Curriculum development, Public speaking, Project management]
account executive:
  aliases: [sales rep, sales representative, salesperson, sales executive]
  loose: [sales, ae]
  skills: [Discovery calls, Prospecting, Objection handling, Negotiation, Pipeline management, CRM]
sales development representative:
  aliases: [sdr, bdr, business development]
  skills: [Prospecting, Objection handling, Discovery calls, CRM]
sales manager:
  aliases: [sales director, head of sales, sales management]
  skills: [Pipeline management, People management, Mentoring, Negotiation, CRM]
customer success manager:
  aliases: [customer success, csm, account manager, account management]
  skills: [Account management, Customer retention, Onboarding, CRM, Negotiation]
customer service representative:
  aliases: [customer service, customer support, call center, support agent]
  skills: [Customer service, Conflict resolution, Communication, Troubleshooting, CRM|Zendesk|Freshdesk]
marketing manager:
  aliases: [marketer, digital marketing, marketing specialist, marketing coordinator, brand manager, product marketing manager]
  loose: [marketing]
  skills: [Market research, Google Analytics, Content marketing, Paid advertising, SEO, Email marketing, Branding]
content writer:
  aliases: [copywriter, content marketer, social media manager, content manager]
  loose: [writer, editor]
  skills: [Copywriting, Editing, SEO, Content marketing, Social media marketing]
graphic designer:
  aliases: [graphic design, visual designer, brand designer]
  skills: [Typography, Illustrator, Photoshop, Branding, Figma]
accountant:
  aliases: [auditor, financial controller, accounting manager]
  loose: [accounting, cpa]
  skills: [GAAP|IFRS, Month-end close, Reconciliation, Financial reporting, Excel, QuickBooks|ERP|Xero|Sage, Auditing]
bookkeeper:
  aliases: [accounting clerk, accounts payable, accounts assistant]
  skills: [Bookkeeping, QuickBooks|Xero|Sage, Reconciliation, Accounts payable, Accounts receivable, Payroll]
payroll specialist:
  aliases: [payroll officer, payroll administrator, payroll clerk, payroll analyst, payroll manager, payroll coordinator]
  skills: [Payroll, Excel, Reconciliation, Employment law, Benefits administration]
financial analyst:
  aliases: [fp&a, finance analyst, finance manager, investment analyst, investment banking]
  loose: [finance]
  skills: [Financial modeling, Excel, Budgeting, Financial reporting, Valuation, Power BI|Tableau]
HR generalist:
  aliases: [human resources, hr manager, hr business partner, hrbp, people operations]
  loose: [hr]
  skills: [Employee relations, Employment law, Performance management, Onboarding, Benefits administration, Recruiting]
recruiter:
  aliases: [talent acquisition, technical recruiter, sourcer]
  loose: [recruiter, recruiting]
  skills: [Recruiting, Stakeholder management, Negotiation, Employment law]
administrative assistant:
  aliases: [executive assistant, admin assistant, office manager, receptionist, secretary]
  skills: [Calendar management, Communication, Excel|Google Sheets, Word|Google Workspace, Time management]
supply chain analyst:
  aliases: [supply chain, supply chain manager, logistics coordinator, logistics manager, procurement, demand planner]
  loose: [logistics, buyer]
  skills: [Supply chain management, Excel, Inventory management, Demand planning, Procurement, SAP|ERP]
warehouse supervisor:
  aliases: [warehouse manager, warehouse lead]
  loose: [warehouse]
  skills: [Inventory management, Workplace safety, People management, Process improvement]
truck driver:
  aliases: [trucker, cdl driver, trucking]
  skills: [CDL, Hours of service, Preventive maintenance, Workplace safety]
electrician:
  aliases: [wireman, electrical apprentice]
  skills: [Electrical code, Blueprint reading, Troubleshooting, Workplace safety, PLC programming]
plumber:
  aliases: [plumbing, pipefitter]
  skills: [Plumbing code, Blueprint reading, Troubleshooting, Workplace safety, Cost estimating]
HVAC technician:
  aliases: [hvac, refrigeration technician]
  skills: [HVAC, EPA 608, Troubleshooting, Preventive maintenance, Customer service]
welder:
  aliases: [fabricator, welding]
  skills: [Welding, Blueprint reading, Workplace safety, Quality control]
machinist:
  aliases: [cnc operator, cnc programmer]
  skills: [CNC, GD&T, Blueprint reading, Quality control]
maintenance technician:
  aliases: [mechanic, millwright, automotive technician]
  skills: [Troubleshooting, Preventive maintenance, Workplace safety, Blueprint reading]
construction manager:
  aliases: [construction project manager, site manager, foreman, construction management]
  skills: [Project management, Cost estimating, Blueprint reading, Workplace safety, Vendor management]
mechanical engineer:
  aliases: [manufacturing engineer]
  skills: [SolidWorks|CATIA|Creo|Fusion 360, GD&T, MATLAB|Python, Process improvement, Project management]
civil engineer:
  aliases: [structural engineer]
  skills: [AutoCAD|Civil 3D|Revit, Project management, Cost estimating, Technical writing]
retail manager:
  aliases: [store manager, retail management]
  loose: [retail]
  skills: [People management, Customer service, Inventory management, Budgeting]
chef:
  aliases: [line cook, kitchen manager, restaurant manager]
  loose: [cook]
  skills: [Food safety, Inventory management, Budgeting, People management]
paralegal:
  aliases: [legal assistant]
  skills: [Legal research, Contract drafting, Editing, Word, Calendar management]
fundraiser:
  aliases: [grant writer, development officer, fundraising]
  skills: [Fundraising, Grant writing, CRM|Raiser's Edge, Copywriting]
