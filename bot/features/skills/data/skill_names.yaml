# Skills that only need recognizing, by kind. Other spellings follow a "|". Those with an exercise are in skills.csv.
names:
  tool: [
    Perl, Haskell, Elixir, Erlang, Clojure, F#, OCaml, Lua, Dart, Julia, Groovy, Objective-C, COBOL, Fortran, Solidity,
    VBA, Visual Basic|vb.net, Zig, Verilog|systemverilog, VHDL, CUDA, Svelte|sveltekit, Nuxt, Redux, jQuery,
    Tailwind|tailwindcss, Bootstrap, Sass|scss, Webpack, Vite, Storybook, Express|express.js|expressjs, NestJS|nest.js,
    Laravel, Symfony, Hibernate, Entity Framework, Celery, SQLAlchemy, Prisma, SwiftUI, UIKit, Jetpack Compose, Xcode,
    Xamarin, Electron, Qt, Unreal Engine|unreal, Godot, OpenGL, Vulkan, WebSockets, WebAssembly|wasm, OAuth|oauth2,
    SAML, OpenAPI|swagger, Protobuf|protocol buffers, SQL Server|mssql, Oracle Database|oracle db, SQLite, MariaDB,
    NoSQL, Cassandra, DynamoDB, Neo4j, ClickHouse, CockroachDB, DuckDB, Memcached, OpenSearch, Solr, Firebase, Supabase,
    Redshift, Databricks, Hadoop, Hive, Flink, Trino, Kinesis, SQS, Fivetran, Informatica, Dagster, SSIS, Alteryx,
    Looker, Qlik, Metabase, Mixpanel, Amplitude, NumPy, SciPy, Matplotlib, Jupyter, Keras, JAX, XGBoost, OpenCV, spaCy,
    Hugging Face|huggingface, LangChain, MLflow, Kubeflow, SageMaker, SAS, SPSS, Stata, Minitab, EC2, S3,
    Lambda|aws lambda, ECS, EKS, GKE, AKS, RDS, CloudFormation, CloudWatch, Pulumi, Helm, Istio, Argo CD|argocd,
    OpenShift, Puppet, Nginx, Heroku, Vercel, VMware|vsphere, Hyper-V, Unix, Ubuntu, RHEL, Windows Server, Intune, Jamf,
    Okta, GitHub, GitLab, Bitbucket, CircleCI, Maven, Gradle, Bazel, CMake, Datadog, Splunk, New Relic, PagerDuty,
    OpenTelemetry, Kibana, Wireshark, Nmap, Burp Suite, Metasploit, Nessus, CrowdStrike, DNS, BGP, OSPF, Jest, Cypress,
    pytest, JUnit, RSpec, Appium, JMeter, Postman, RTOS|freertos, FPGA, ROS, Arduino, LabVIEW, Simulink, Altium, ANSYS,
    CATIA, Creo, Fusion 360, Revit, Civil 3D, SketchUp, Bluebeam, Procore, Primavera, Mastercam, SCADA, ArcGIS,
    QGIS, GIS, Sketch, InDesign, After Effects, Premiere Pro|adobe premiere, Final Cut Pro, Lightroom, Canva, Blender,
    Adobe XD, Adobe Creative Suite|adobe creative cloud, WordPress, Drupal, Shopify, Webflow, Marketo, Mailchimp,
    Klaviyo, Pardot, Hootsuite, Semrush, Ahrefs, Meta Ads|facebook ads, Salesloft, ZoomInfo, Sales Navigator, Gainsight,
    Zendesk, Freshdesk, ServiceNow, Confluence, Asana, Trello, Notion, Airtable, Smartsheet, Zapier, Visio, SharePoint,
    Microsoft Project|ms project, Microsoft Office|ms office|office 365|microsoft 365, Outlook, Google Sheets,
    Google Workspace|g suite, Pivot tables, NetSuite, Xero, Sage, Hyperion, Anaplan, BlackLine, Coupa, Ariba,
    Bloomberg Terminal, Dynamics 365|microsoft dynamics, Workday, ADP, BambooHR, UKG|kronos, Greenhouse, Taleo,
    iCIMS, SuccessFactors, Epic, Cerner, Meditech, athenahealth, Pyxis, PointClickCare, Dentrix, Blackboard,
    Moodle, Google Classroom, PowerSchool, Articulate Storyline, Westlaw, LexisNexis, Clio, Raiser's Edge, Yardi,
    WMS|warehouse management system, CMMS, MEDDIC|meddpicc,
  ]
  practice: [
    CAD, ERP, HRIS,
    Computer vision, Reinforcement learning, Penetration testing|pentesting, Data warehousing|data warehouse, Kanban,
    Kaizen, 5S, FMEA, ISO 9001, ISO 27001, SOC 2|soc2, PCI DSS|pci, GDPR, SOX|sarbanes-oxley, AML|anti-money laundering,
    KYC, GMP, FMLA, FP&A, Underwriting, IV therapy, Ventilator management|ventilators|mechanical ventilation, ECMO,
    CRRT, Dialysis, Chemotherapy, EKG|ecg, Medical billing, CBT|cognitive behavioral therapy, PCR, HPLC, Cell culture,
    Forklift, Hydraulics, Pneumatics, Soldering, Brazing, Conduit bending, Cash handling, Merchandising, E-discovery,
    ESL|esol,
  ]
  credential: [
    RN|registered nurse, LPN|licensed practical nurse|lvn, CNA|certified nursing assistant, CCRN, CEN, CNOR, TNCC, NRP,
    PALS|pediatric advanced life support, CPR, First aid, EMT, NCLEX, ARRT, CPhT, LCSW, LMFT, LPC, BCBA, CFA, CFP, CMA,
    ACCA, CIMA, FRM, Enrolled Agent, Series 7, Series 63, Series 65, Series 66, CAPM, PRINCE2, ITIL,
    Certified ScrumMaster|certified scrum master, Green Belt, Black Belt, SHRM-CP, SHRM-SCP, PHR, SPHR, CIPD, CISSP, CISM,
    CISA, CEH, OSCP, CCNA, CCNP, CCIE, CompTIA A+, Network+, CKA, CKAD, RHCE, RHCSA, CSCP, CPIM, OSHA 10, OSHA 30,
    NEBOSH, HAZWOPER, Hazmat endorsement, TWIC, ServSafe, LEED, PE license, Journeyman license, Master electrician,
    TEFL, TESOL, CELTA, QTS, PGCE, Teaching license|teaching certificate|teaching credential, Real estate license,
    Security clearance|ts/sci|secret clearance,
  ]

# Spellings that are also everyday words or names. They count only where the words around them suggest a skill.
ordinary: [
  go, r, c, swift, rust, excel, spark, react, word, lean, ruby, spring, rails, node, flask, angular, bash, unity, dart,
  julia, groovy, elixir, zig, bootstrap, express, hibernate, celery, electron, unreal, cassandra, hive, amplitude, helm,
  puppet, maven, jest, cypress, postman, sketch, blender, confluence, notion, outlook, sage, workday, greenhouse, epic,
  blackboard, clio, pals, ml, sap, plc, cad, agile, flutter, snowflake, illustrator, playwright, lambda, sass, jenkins,
  storybook, behavioral, behavioural, presenting, stats, probability, logistics, editing, valuation, bls, jax, ros, 5s,
  sox, nec, elt, cen, rn, accessibility, coaching, recruiting, recruitment, onboarding, leadership, triage,
]

# An alias of up to three letters counts only beside its own field: CPP is also a payroll certificate, GCP good clinical
# practice and NEC a building contract. So do the spellings in `shared`, as written. Those in `unmistakable` always count.
shared: [DBT]
unmistakable: [js, ml, icu, ehr, iep, ecg, lvn]
# Skills that go together, besides those that one role in roles.yaml needs.
fields:
  - [C++, C, C#, Python, Java, Go, Rust, JavaScript, TypeScript, Linux, Git, Docker, Kubernetes, Terraform, AWS, Azure,
     Google Cloud, BigQuery, CMake, CUDA, Algorithms, Object-oriented design, Software testing, LLMs, Machine learning]
  - [PCI DSS, SOC 2, ISO 27001, GDPR, SOX, CISSP, CISA, Application security]
in_every_trade: [Excel, Word, PowerPoint, Outlook, Microsoft Office]

first_names: [julia, ruby, cassandra, jenkins, sage, clio, jax]

# Phrases that hold such a spelling and name no skill.
idioms: [
  go to market, go live, go getter, on the go, no go, a go, to go, r&d, r&b, r&r, c suite, c level, c corp, c section,
  c diff, series c, class c, vitamin c, hepatitis c, hep c, plan c, grade c, type c, usb c, schedule c, d.c, b.c, n.c,
  s.c, p&c, t&c, word of mouth, rust belt, red sox, taylor swift, swift payments, at the helm, franz kafka, monty python,
]

# Nouns that make a longer name of such a spelling: "React hooks", "Go developer".
compounds: [
  developer, developers, dev, engineer, engineers, programmer, programming, experience, skills, code, codebase,
  services, service, microservices, backend, frontend, app, apps, components, hooks, jobs, job, role, roles, scripts,
  spreadsheets, macros, formulas, charts, cluster, clusters, certified, certification, license, principles, methodology,
  methodologies, expert, expertise, interview, pipelines, charting,
]

# A skill, and the skills that plainly show it.
shown_by:
  SQL: [PostgreSQL, MySQL, SQL Server, SQLite, MariaDB, Oracle Database, BigQuery, Snowflake, Redshift, dbt]
  Databases: [SQL, NoSQL]
  NoSQL: [MongoDB, Cassandra, DynamoDB, Redis, Neo4j]
  Python: [Django, Flask, FastAPI, pandas, NumPy, SciPy, scikit-learn, PyTorch, pytest, Airflow, Celery, SQLAlchemy]
  JavaScript: [TypeScript, React, Vue, Angular, Node.js, Svelte, jQuery]
  HTML: [React, Vue, Angular, Svelte, CSS]
  CSS: [Sass, Tailwind, Bootstrap]
  React: [Next.js, React Native, Redux]
  Node.js: [Express, NestJS]
  Java: [Spring, Hibernate, JUnit]
  Ruby: [Rails, RSpec]
  PHP: [Laravel, Symfony]
  .NET: [C#, Entity Framework]
  Swift: [SwiftUI]
  iOS: [SwiftUI, UIKit]
  Android: [Jetpack Compose]
  AWS: [EC2, S3, Lambda, ECS, EKS, RDS, SQS, DynamoDB, Redshift, CloudFormation, CloudWatch, SageMaker, Kinesis]
  Google Cloud: [BigQuery, GKE]
  Azure: [AKS]
  Kubernetes: [EKS, GKE, AKS, Helm, OpenShift, CKA, CKAD]
  Linux: [Ubuntu, RHEL, RHCE, RHCSA]
  Git: [GitHub, GitLab, Bitbucket]
  GitHub: [GitHub Actions]
  CI/CD: [GitHub Actions, Jenkins, CircleCI, Argo CD]
  Observability: [Prometheus, Grafana, Datadog, OpenTelemetry, New Relic]
  Computer networking: [CCNA, CCNP, CCIE, Network+, BGP, OSPF]
  API design: [GraphQL, gRPC, OpenAPI, FastAPI]
  Distributed systems: [Microservices]
  Test automation: [Selenium, Playwright, Cypress, Appium, pytest, JUnit, Jest, RSpec]
  Software testing: [Test automation]
  Machine learning: [Deep learning, scikit-learn, XGBoost, MLOps, Reinforcement learning]
  Deep learning: [PyTorch, TensorFlow, Keras]
  ETL: [Airflow, dbt, Dagster, Informatica, SSIS, Fivetran]
  Data warehousing: [Snowflake, BigQuery, Redshift]
  Data visualization: [Tableau, Power BI, Looker, Qlik, Matplotlib]
  Data analysis: [pandas, Statistics, Data visualization]
  Agile: [Scrum, Kanban]
  Scrum: [Certified ScrumMaster]
  Project management: [PMP, PRINCE2, CAPM]
  Process improvement: [Lean, Six Sigma, Kaizen]
  Leadership: [People management]
  CRM: [Salesforce, HubSpot]
  ERP: [SAP, NetSuite, Dynamics 365]
  HRIS: [Workday, BambooHR, SuccessFactors, UKG]
  CAD: [AutoCAD, SolidWorks, CATIA, Creo, Revit, Fusion 360, Civil 3D]
  Excel: [Microsoft Office, Pivot tables]
  Word: [Microsoft Office]
  PowerPoint: [Microsoft Office]
  Outlook: [Microsoft Office]
  Photoshop: [Adobe Creative Suite]
  Illustrator: [Adobe Creative Suite]
  Paid advertising: [Google Ads, Meta Ads]
  Email marketing: [Mailchimp, Klaviyo]
  Electronic health records: [Epic, Cerner, Meditech, athenahealth, PointClickCare]
  Critical care: [CCRN]
  CPR: [BLS, ACLS]
  Workplace safety: [OSHA 10, OSHA 30, NEBOSH]
  Food safety: [ServSafe]
  Legal research: [Westlaw, LexisNexis]

# Everyday spellings whose capitals are enough, and short plurals that mean the same as the singular.
acronyms: [ML, PLC, NEC, ELT]
plurals: [apis, llms, ieps, plcs, crms, ehrs, nurses, chefs, welders, writers, drivers, workers, reviews]
