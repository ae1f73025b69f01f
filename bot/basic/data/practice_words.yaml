# How people name things when they ask to practice. Case, punctuation and a plural s do not matter.

modes:
  behavioral: [behavioral, behavioural, behaviorial, behavorial, behavoral, behaviour question, behavior question, bq, star method, star question,
    star format, star story, star answer, competency, competency based, situational, soft skill, culture fit, cultural fit,
    values based, values interview, leadership principle, hr interview, hr round, hr screen, recruiter screen,
    recruiter interview, recruiter call, non technical, nontechnical, tell me about a time]
  system_design: [system design, sys design, sysdesign, systemdesign, system desing, sytem design, system architecture,
    software architecture, architecture round, architecture interview, architecture question, distributed system,
    designing system, high level design, hld]
  technical: [technical, techincal, tech screen, tech interview, tech question, tech round, coding, leetcode, leet code, dsa,
    algorithm, algo, data structure, whiteboard, whiteboarding, clinical question, clinical scenario, role specific,
    job knowledge, case interview, case study]

# A topic's own name always counts. Words that turn up in any message ("feedback", "failed", "team") are left out.
topics:
  your introduction: [about yourself, about myself, introduce myself, introducing myself, intro, introduction, elevator pitch,
    selling myself, strength, why should we hire you, resume walkthrough]
  motivation: [why this job, why this company, why this role, why us, why do you want, five years question, career goal, questions to ask]
  weaknesses: [weakness]
  conflict: [disagreement, disagreeing, difficult coworker, difficult colleague, difficult people, difficult boss, confrontation,
    argument, friction, eye to eye, disagreed, clash, butted heads]
  failure: [mistake, setback, time i failed, time you failed, messed up, screwed up, dropped the ball, went wrong]
  career moves: [gap, career break, career change, why i left, why im leaving, why are you leaving, reason for leaving, layoff,
    job hopping, being fired, let go, being laid off, overqualified]
  teamwork: [team work, collaboration, team player, working with others, inclusion]
  leadership: [leading a team, led a team, managing a team, delegation, delegating, people management, managing people]
  mentoring: [mentorship, mentored, coached, giving feedback, coaching others, underperformer]
  ownership: [initiative, accountability, taking responsibility, bias for action]
  achievements: [accomplishment, proudest, my impact, my wins, biggest win, proud of, deliver results]
  prioritizing: [prioritising, prioritization, prioritisation, priority, time management, multitasking, juggling, juggled, prioritize, on your plate, saying no]
  pressure: [stress, nerves, nervous, deadline, resilience]
  adaptability: [ambiguity, adapting, dealing with change, learning quickly, growth mindset, curiosity]
  taking criticism: [criticism, receiving feedback, taking feedback, negative feedback, handling feedback, feedback question]
  communication: [communicating, presenting, presentation, public speaking, explaining things, rambling, being concise]
  influence: [influencing, persuasion, persuading, persuade, persuaded, convince, convinced, stakeholder, buy in, earn trust]
  problem solving: [decision making, making decisions, critical thinking, dive deep, creativity]
  customer focus: [customer obsession, customer service, above and beyond, extra mile, compassion, empathy]
  integrity: [ethics, ethical, honesty, speaking up]
  scalability: [scaling, load balancing, high traffic, rate limiter, rate limiting, url shortener]
  storage design: [storage, sharding, replication, partitioning]
  payments: [billing, ledger]
  real-time systems: [real time, realtime, websocket, chat system, chat app, messaging]
  reliability: [high availability, fault tolerance, failover]
  data platforms: [data warehouse, big data, streaming, kafka]
  ML systems: [ml system design, ml design, machine learning system design, mlops, recommender, rag]
  client design: [frontend system design, front end system design, mobile system design]
  coding: [algorithm, algo, leetcode, leet code, dsa, data structure, dynamic programming, dp, big o, recursion, graph, binary tree, linked list, whiteboarding]
  caching: [cache, redis, cdn]
  databases: [db, postgres, postgresql, mysql, nosql, indexing, indexes, transaction]
  APIs: [rest api, restful, graphql, http, microservice]
  concurrency: [thread, threading, multithreading, race condition, deadlock, async]
  code quality: [code review, refactoring, clean code, unit test, debugging, oop, design pattern]
  frontend: [front end, react, javascript, js, css, browser, typescript]
  mobile apps: [ios, android, mobile development]
  SQL: [sql join, window function, query]
  statistics: [stats, probability, a b test, ab test, a b testing, ab testing, experimentation]
  data analysis: [analytics, dashboard, data cleaning, etl, data pipeline]
  machine learning: [ml, deep learning, overfitting, model evaluation]
  infrastructure: [kubernetes, k8s, docker, terraform, ci cd, cicd, deployment, linux, incident, on call]
  security: [cybersecurity, infosec, appsec, owasp, phishing, encryption]
  IT troubleshooting: [troubleshooting, help desk, helpdesk, dns, tcp, active directory]
  testing: [qa, test case, test plan, test automation, bug report]
  product sense: [product strategy, product metric, roadmap, product case, product thinking]
  design process: [ux, usability, user research, portfolio, design critique, accessibility]
  triage: [prioritizing patients, patient prioritization, deteriorating patient, deterioration, sepsis, clinical judgment]
  patient safety: [medication, med error, meds, infection control, falls, safeguarding]
  patient communication: [bedside manner, difficult family, handoff, handover, sbar, consent, hipaa]
  classroom management: [behavior management, behaviour management, discipline, parents]
  lesson planning: [lesson, differentiation, curriculum, pedagogy, formative assessment]
  selling: [objection, objection handling, cold call, cold calling, prospecting, discovery call, closing, sales pitch]
  campaigns: [seo, paid ads, email marketing, positioning, attribution, go to market]
  accounting: [reconciliation, accrual, month end, bookkeeping, audit, gaap]
  financial analysis: [valuation, dcf, financial modeling, financial modelling, forecasting, three statements, budgeting]
  employee relations: [grievance, investigation, hiring process, termination]
  customer support: [complaint, angry customer, difficult customer, de escalation, refund]
  project delivery: [scope creep, agile, scrum, risk management, project planning]
  logistics: [supply chain, inventory, supplier, lean, six sigma]
  job site safety: [safety, osha, lockout, ppe]
  repairs: [fault finding, diagnostics, maintenance]
  serving customers: [upselling, cash handling, food safety, guest, rush]
  office work: [calendar, scheduling, diary management, spreadsheet, excel, minutes]
  legal practice: [legal research, contract review, privilege, drafting, litigation]
  business cases: [case interview, case study, case practice, case question, casing, market sizing, guesstimate, profitability]

levels:
  entry: [junior, jr, intern, internship, trainee, apprentice, graduate, grad, student, entry level]
  senior: [senior, sr, principal, lead, head of, director, vp, chief, staff engineer, staff software, engineering manager, cto]

# Kinds of role, from broad to narrow. The last phrase in a title decides. "any" stops a look-alike from matching.
roles:
  software backend: [backend, back end, server side, distributed systems engineer, engineering manager, software architect,
    solutions architect, cto]
  software frontend: [frontend, front end developer, front end engineer, front end dev, front end software, front end web,
    react, angular, vue, ui engineer, ui developer, web developer]
  software backend frontend: [full stack, fullstack]
  software mobile: [ios, android, mobile developer, mobile dev, mobile engineer, mobile app, mobile software, flutter, react native]
  software: [embedded, firmware, game developer, game programmer]
  data: [data analyst, data analytics, business intelligence, bi analyst, bi developer, statistician, biostatistician,
    product analyst, reporting analyst, analytics]
  data data_engineering: [data engineer, data engineering, analytics engineer, etl, data architect, data warehouse, dba, database]
  data ml: [data scientist, data science]
  ml: [machine learning, ml, mle, ai engineer, ai researcher, applied scientist, nlp, computer vision, mlops, deep learning]
  devops: [devops, dev ops, sre, site reliability, platform engineer, cloud engineer, cloud architect, infrastructure engineer, release engineer]
  security: [security engineer, security analyst, security architect, cybersecurity, cyber, infosec, information security,
    soc analyst, penetration tester, pentester, appsec, ciso, network security, it security]
  it_support: [it support, help desk, helpdesk, service desk, desktop support, tech support, technical support, it technician,
    it specialist, it manager, sysadmin, system administrator, system admin, network engineer, network administrator,
    network technician, computer technician, support engineer]
  qa: [qa engineer, qa tester, qa analyst, sdet, software tester, test engineer, test analyst, engineer in test, test automation, manual tester, software quality,
    quality assurance engineer, quality assurance analyst]
  product: [product manager, product management, product owner, product lead, head of product, director of product, vp of product, apm, pm]
  design: [ux, ui designer, product designer, product design, graphic designer, graphic design, visual designer, web designer,
    interaction designer, user researcher, user experience, art director]
  nursing: [nurse, nursing, rn, lpn, lvn, np, crna, aprn, midwife]
  healthcare: [cna, nursing assistant, nurse aide, nursing aide, medical assistant, healthcare assistant, health care assistant, hca, caregiver,
    carer, care assistant, care worker, health aide, physician, doctor, surgeon, paramedic, emt, therapist, physiotherapist,
    pharmacist, pharmacy, phlebotomist, radiographer, radiologic, sonographer, dentist, dental assistant, hygienist, dietitian,
    patient care, surgical technologist, medical technician]
  teaching: [teacher, teaching, tutor, educator, professor, lecturer, instructor, paraprofessional, school principal, assistant principal]
  sales: [sales, salesperson, salesman, account executive, account manager, ae, sdr, bdr, business development, business developer,
    realtor, real estate agent, insurance agent]
  marketing: [marketing, marketer, seo, copywriter, brand manager, social media, content strategist, growth manager, public relations, advertising, pmm]
  finance: [finance, financial, fp a, investment, banker, treasury, cfo, equity research, credit analyst, budget analyst]
  finance accounting: [accountant, accounting, bookkeeper, auditor, cpa, accounts payable, accounts receivable, payroll, tax, financial controller, comptroller]
  hr: [hr, hrbp, human resources, recruiter, recruiting, recruitment, talent acquisition, people operations, people ops, people partner]
  customer_service: [customer service, customer support, customer success, customer care, call center, call centre, contact center, csr, csm, support agent, teller]
  project_management: [project manager, project management, program manager, programme manager, project coordinator, scrum master, delivery manager, tpm, pmo]
  operations: [operations manager, operations analyst, operations coordinator, ops manager, director of operations, logistics, logistician,
    supply chain, warehouse, procurement, purchasing, buyer, inventory, shipping, forklift, production manager, plant manager, coo]
  trades electrical: [electrician, electrical apprentice, wireman]
  trades plumbing: [plumber, plumbing]
  trades: [carpenter, welder, hvac, mechanic, machinist, pipefitter, millwright, roofer, mason, lineman,
    maintenance, installer, repairer, handyman, field technician, service technician, automotive technician, construction worker, foreman]
  retail: [retail, retail sales, cashier, store manager, store associate, sales associate, sales assistant, shop assistant, merchandiser, stocker]
  hospitality: [hospitality, waiter, waitress, barista, bartender, chef, cook, hostess, restaurant, hotel front desk, hotel manager, concierge, food service, catering]
  admin: [administrative, admin assistant, executive assistant, personal assistant, office manager, office assistant, office administrator,
    receptionist, secretary, data entry, virtual assistant]
  legal: [lawyer, attorney, paralegal, solicitor, barrister, counsel, legal, law clerk, legal secretary]
  consulting: [management consultant, strategy consultant, management consulting, business analyst, management analyst]
  any: [security guard, security officer, real estate developer, property developer, cnc programmer, medical coder, process server,
    curriculum developer, mechanical engineer, civil engineer, electrical engineer, industrial hygienist, industrial radiographer,
    teller machine, flight test engineer, qa inspector, numerical control programmer]

# These count only when nothing above matches: an "iOS developer" is mobile, and a "SQL Server DBA" waits no tables.
vague_roles:
  software backend: [software, developer, dev, programmer, swe, sde, coder, python, java, golang, tech lead, staff engineer]
  healthcare: [healthcare, health care]
  hospitality: [server, hotel, kitchen]
  admin: [admin, front desk]

# These count only as the whole title: "product roles" is product, and a "product demonstrator" is not.
bare_roles:
  data: [data]
  security: [security]
  product: [product]
  design: [design, designer]
  operations: [operations, ops]
  it_support: [it]
  consulting: [consulting, consultant]
