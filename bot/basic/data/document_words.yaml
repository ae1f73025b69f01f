# Words that tell the parts of a resume or a posting apart. Each list is comma-separated; an entry is a regular
# expression with no comma in it, matched as whole words in any case. In headings, "&" and "/" are read as "and".

experience_heading: >-
  (?:(?:work|working|professional|relevant|related|clinical|teaching|industry|research|leadership|additional|other|selected|recent|previous|prior|earlier|military|nursing|sales|technical|engineering|employment|career|job|internship|management|culinary|my|and) )*(?:experiences?|history|employment|internships)(?: and \w+)?,
  work, career, jobs, positions(?: held)?, (?:professional|work|career) background, (?:academic )?appointments,
  military service, earl(?:y|ier) career, where i'?ve worked
education_heading: >-
  education(?:al)?(?: (?:and )?\w+)?, \w+ and education, academic (?:background|history|qualifications), academics,
  qualifications, degrees
skills_heading: >-
  (?:\w+ ){1}skills(?: and \w+)?, skills(?: and \w+(?: \w+)?)?, \w+ and skills, skills? ?set, skills summary,
  (?:\w+ )?competenc(?:ies|es), (?:areas of |technical |core )?expertise, (?:technical )?proficiencies, technologies,
  tech(?:nical)? stack, tools(?: and \w+)?, software, (?:key |core )?strengths, programming languages
credentials_heading: >-
  (?:professional )?(?:certifications?|certificates|licen[sc]es?|licensure|credentials|training|courses)(?: and \w+)?,
  professional development, languages?
summary_heading: >-
  (?:(?:professional|career|executive|personal) )?(?:summary|profile|objective|statement|highlights), about(?: me)?,
  summary of qualifications, contact(?: (?:info|information|details|me))?, personal (?:details|information)
projects_heading: >-
  (?:\w+ )?projects?(?: experience)?, (?:\w+ )?(?:achievements|accomplishments), (?:selected )?publications, patents,
  volunteer(?:ing)?(?: (?:and )?\w+)?, community (?:service|involvement), (?:honou?rs|awards)(?:[ -](?:and )?\w+)?,
  leadership and \w+, (?:extracurricular )?activities, (?:professional )?(?:affiliations|memberships), presentations,
  focus areas, open source, additional information, (?:relevant )?coursework
aside_heading: >-
  (?:hobbies|interests)(?: and \w+)?, personal interests, references, referees, declaration

# Labels that may stand inside one job, and so start no section there
job_label: >-
  (?:key |main |selected )?(?:responsibilities|duties|achievements|accomplishments|highlights|projects?), technologies,
  tools, tech stack, software, environment, skills, languages?, training, summary

title: >-
  engineer, developer, programmer, architect, designer, analyst, scientist, researcher, manager, mgr, director, lead,
  leader, head, chief, officer, president, vp, svp, evp, ceo, cto, cfo, coo, cio, cmo, ciso, (?:co-?)?founder, owner,
  partner, principal, consultant, advis[eo]r, specialist, coordinator, administrator, admin, assistant, associate,
  executive, supervisor, superintendent, representative, rep, agent, clerk, intern, trainee, apprentice, fellow,
  technician, tech, technologist, operator, mechanic, machinist, electrician, plumber, carpenter, welder, fitter,
  installer, foreman, journeyman, laborer, labourer, worker, helper, handler, driver, courier, dispatcher, picker,
  packer, assembler, inspector, estimator, surveyor, planner, buyer, nurse, rn, lpn, lvn, cna, emt, paramedic, midwife,
  physician, doctor, surgeon, resident, dentist, hygienist, pharmacist, \w*therapist, \w+ologist, practitioner, aide,
  caregiver, carer, phlebotomist, dietitian, veterinarian, teacher, tutor, professor, lecturer, instructor, educator,
  trainer, coach, counsell?or, librarian, paraprofessional, accountant, auditor, bookkeeper, controller, treasurer,
  teller, banker, broker, trader, underwriter, adjuster, actuary, economist, attorney, lawyer, counsel, solicitor,
  paralegal, secretary, receptionist, recruiter, generalist, strategist, marketer, \w*writer, editor, reporter,
  journalist, producer, photographer, animator, artist, illustrator, translator, interpreter, chef, cook, baker,
  barista, bartender, server, waiter, waitress, host, hostess, dishwasher, cashier, salesperson, merchandiser, stocker,
  attendant, concierge, housekeeper, cleaner, custodian, janitor, guard, lifeguard, firefighter, sergeant, lieutenant,
  captain, corporal, pilot, stylist, barber, nanny, volunteer, member, tester, master, swe, sde, sre, dba, pm, tpm,
  sdr, bdr, chemist, statistician, realtor, painter, roofer, mason, advocate, liaison, ambassador, organizer, curator,
  postdoc, processor, scheduler, biller, coder, expert, contractor, staffer, keyholder
# Titles that are also family names
surname: >-
  cook, baker, mason, carpenter, barber, painter, driver, head, master, chef
# What may follow the noun in a title
title_tail: >-
  of, for, in, on, to, and, i+, iv, v, \d, l\d, i+/i+, grade, level, band
department: >-
  engineering, marketing, sales, operations, ops, product, products, platform, payments, infrastructure, growth, finance,
  accounting, hr, resources, people, design, data, analytics, development, success, support, service, security, quality,
  strategy, it, team, unit, department, dept, division, icu, er, ed, nicu, picu, pacu, med-surg, telemetry, oncology,
  pediatrics, care, backend, frontend, mobile, grade, math, mathematics, english, science, acquisition, compliance,
  chain, emea, apac, americas, enterprise, learning, billing, search, ads, communications, shift, ward, payable
legal_form: >-
  inc\.?, llc\.?, l\.l\.c\.?, llp, ltd\.?, limited, plc, corp\.?, corporation, co\.?, gmbh, ag, s\.a\.?, b\.?v\.?, pty,
  pvt\.?, p\.?c\.?
organization: >-
  company, group, holdings, partners, associates, labs?, systems, solutions, technologies, software, studios?, agency,
  bank, financial, capital, insurance, hospital, clinic, health, healthcare, center, centre, trust, university, college,
  school, schools, academy, district, institute, foundation, council, county, restaurant, bistro, caf[eé], grill, hotel,
  market, stores?, logistics, freight, industries, manufacturing, construction, electric, services, consulting, media,
  publishing, airlines, motors, army, navy, pharmacy, dental, energy, foods, depot
self_employed: >-
  self[ -]?employed, freelancer?, independent
time_out: >-
  career (?:break|gap), sabbatical, (?:parental|maternity|paternity|family|medical) leave, gap year, stay[ -]at[ -]home \w+
job_terms: >-
  (?:full|part)[ -]?time, contract, permanent, temporary, temp, seasonal, internship, per diem, prn, remote, hybrid,
  on[ -]?site, (?:band|grade|level) \d+, continued, cont'?d\.?, (?:\d+ (?:yrs?|years?|mos?|months?) ?)+, \d+ (?:hours|hrs)(?: per |/| a )(?:week|wk)
degree: >-
  bachelor'?s?, master'?s, master of, doctorate, doctor of, associate'?s? (?:degree|of|in), ph\.? ?d, mba, bsn, msn, adn,
  (?-i:[BM]\.?(?:Sc|Eng|Ed|Tech|Com|F\.?A)), (?-i:B\.?[SAE]|BBA|M\.[SA]|M[SA](?= in )|^M[SA](?! (?:Office|Excel|Word|SQL))|A\.A|A\.S|AAS|J\.?D),
  diploma, ged, gcses?, a[ -]levels?, degree
school: >-
  university, college, school, institute, academy, polytechnic, bootcamp
region: >-
  (?-i:A[LKZRB]|C[AOT]|D[EC]|FL|GA|HI|I[DLNA]|K[SY]|LA|M[EDAINSOTB]|N[EVHJMYCDS]|O[HKRN]|PA|RI|S[CDK]|T[NX]|UT|V[TA]|W[AVIY]|BC|QC|NSW|VIC|QLD|UK|US|USA|UAE),
  alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, georgia, hawaii, idaho,
  illinois, indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi,
  missouri, montana, nebraska, nevada, new (?:hampshire|jersey|mexico|york|zealand), (?:north|south) (?:carolina|dakota),
  ohio, oklahoma, oregon, pennsylvania, rhode island, tennessee, texas, utah, vermont, (?:west )?virginia, washington,
  wisconsin, wyoming, ontario, quebec, alberta, british columbia, united (?:states|kingdom), england, scotland, wales,
  ireland, canada, australia, india, germany, france, spain, italy, portugal, netherlands, poland, sweden, switzerland,
  brazil, mexico, nigeria, kenya, south africa, singapore, japan, china, philippines, pakistan, israel, d\.c\.?
# Verbs that open a resume line and do not end in -ed or -ing
action: >-
  led, built, ran, grew, cut, won, wrote, drove, made, taught, sold, set, kept, took, oversaw, spoke, brought, held, met,
  began, gave, rebuilt, rewrote, drew, found, did, was, i, my, responsible, manages?, builds?, runs?, develops?, creates?,
  provides?, maintains?, oversees?, coordinates?, supervises?, prepares?, handles?, assists?, teach, writes?, owns?,
  performs?, ensures?, collaborates?, operates?, installs?, delivers?, mentors?, use, helps?, administer, leads?(?= an? )
# Words that no finished line ends on
joining: >-
  a, an, the, and, or, of, to, for, in, on, at, by, with, from, using, across, into, including, via, that, while, as,
  over, through, per, than
resume_label: >-
  r[eé]sum[eé], cv, curriculum vitae
letter: >-
  dear \w+, to whom it may concern, sincerely, (?:best|kind|warm) regards, yours (?:truly|faithfully), i am writing to,
  i'm writing to, thanks? (?:you )?for (?:applying|your (?:interest|time|application|consideration)), ^subject(?=:)

skill_talk: >-
  proficient, experienced, skilled, familiar, able to, knowledge of, \w+ and \w+(?=. (?:with|able))
speaking: >-
  (?-i:I)(?:'\w+| (?-i:[a-z]+)), (?-i:i) (?:am|was|have), we, our, \w+(?=\?$)
addressing: >-
  you, your
required_cue: >-
  required, must have, ^requirements, ^responsibilities, \d\+ years of experience$

# Posting headings
required_heading: >-
  (?:(?:minimum|basic|required|key|essential|job|position|technical|core|your|our|the|specialized|and|education|experience|skills|knowledge|abilities|work) )*(?:requirements?|qualifications?|skills?(?: ?set)?|experience|abilities|competencies|criteria|education)(?: (?:required|needed|and \w+))?,
  required, essentials?, must[ -]haves?(?: skills)?, about you, who you are, your (?:profile|background),
  (?:what )?you(?:'ll| will| should| must)? (?:need|bring|have)(?: .*)?, (?:what|who) we(?:'re| are)? ?(?:looking for|look for|need|require|expect)(?: .*)?,
  (?:the |our )?ideal candidate(?: .*)?, you(?:'re| are| may be| might be|'ll be|'d be) a (?:good|great|strong) (?:fit|match)(?: .*)?,
  you (?:might |may |will )?thrive .*, person specification, (?:licen[sc]es?|certifications?)(?: and \w+)?, what it takes,
  we'd love to hear from you if.*, to be successful.*
preferred_heading: >-
  (?:preferred|desired|desirable|additional|bonus)(?: (?:qualifications?|skills?|experience|criteria|requirements|points|and))*,
  (?:nice|good)[ -]to[ -]haves?(?: .*)?, (?:bonus|extra) (?:points|credit|if)(?: .*)?, pluses, even better(?: .*)?,
  it'?s a (?:plus|bonus).*, .*stand out.*
duties_heading: >-
  (?:\w+ )*(?:responsibilities|duties|objectives|functions)(?: and \w+)?, what you(?:'ll| will) (?:do|be doing|work on),
  (?:in this role )?you will, day[ -]to[ -]day, your impact
overview_heading: >-
  about (?:the|this) (?:job|role|position|opportunity), (?:the|your) (?:role|opportunity), (?:full )?job (?:description|details),
  (?:role|position|job) (?:summary|overview), overview, summary, description
perks_heading: >-
  (?:\w+ )*(?:benefits|perks|compensation|rewards)(?: and \w+)?, what we (?:offer|provide), we offer, what you(?:'ll| will)? get,
  what's in it for you, why (?:join|work|you'll).*, about \w+(?: \w+)*, who we are, our (?:values|mission|culture|story|team),
  how to apply, to apply, equal (?:employment )?opportunity.*, eeo.*, (?:interview|hiring|application) process,
  (?:pay|salary)(?: range| transparency)?, schedule, shift and schedule, job types?, work (?:location|environment),
  location, physical (?:demands|requirements), working conditions, additional information, life at .*
needs: >-
  you(?:'ll| will)?(?: also)? (?:need|must|should|bring), you(?:'ll| will)(?: also)? be expected to, you have, must (?:have|be|hold|know),
  (?:candidates?|applicants?) (?:should|must|will have|has|have), (?:is |are )?required, requires?, requiring, needs?(?= \d),
  we need, \d+\+? ?(?:years?|yrs?)'? (?:of )?(?:\S+ )*?experience, ^experience (?:with|in), ^proficien\w+, ^\d+\+? ?(?:years?|yrs?),
  looking for someone (?:with|who)
preferred: >-
  preferred, a (?:big |strong )?plus, nice[ -]to[ -]have, a bonus, desirable, an advantage, an asset, ^ideally, ^bonus,
  (?:best|good|great) candidates
boilerplate: >-
  equal (?:employment )?opportunit\w+, without regard, reasonable accommodations?, e-verify, background check,
  drug (?:test|screen)\w*, 401 ?\(?k, paid (?:time off|holidays|leave|parental), pto, (?:dental|vision|health|life) insurance(?! (?:claims|billing|industry)),
  r[eé]sum[eé], cv, dates you held, hours per week you, cover letter, apply (?:now|today|here|anyway|by), to apply(?! \w+ \w+), encourage you, disqualification,
  privacy (?:policy|notice), we offer, show (?:more|less), see more, defined as follows, travel (?:may|is|up), salary, stock options,
  job types?, work location, ^no (?:\S+ )*?(?:experience|degree|needed|necessary|required), not (?:required|necessary|needed), can be learned, don't (?:need|meet), ability to commute
hiring: >-
  (?:is|are|'re|now) (?:currently |actively )?(?:hiring|seeking|recruiting|looking for), join (?:our|the|us), job (?:title|type|description|posting|opening),
  about the (?:job|role), apply (?:now|today|by|on|here|at), easy apply, applicants, (?:ideal|successful) candidate,
  equal (?:employment )?opportunity, we offer, (?:salary|pay) range, in this role, help wanted, ^hiring
# What a job board puts around a posting
board: >-
  share, save, apply(?: now)?, easy apply, show more options, promoted, .* logo, skip to .*, sign in, back to jobs,
  job (?:post|posting|opening|ad), new, urgently hiring, \d\.\d(?: out of 5.*)?, \d+ reviews, (?:(?:re)?posted )?\d+\+? \w+ ago, (?:over )?\d+ applicants, careers?

# Work mode
not_a_mode: >-
  remote(?:ly)?[ -](?:sensing|sensors?|access|desktop|controls?|controlled|monitoring|patient|support|sites?|areas?|communities|villages?|procedure|servers?|devices?|clients?|customers?|users?|offices?|teams?|workforce|or distributed|colleagues|teammates|employees|staff|workers|troubleshooting|diagnostics|learning|interviews?|operated|camps?|mine|regions?),
  hybrid[ -](?:cloud|apps?|mobile|vehicles?|cars?|electric|search|infrastructure|environments|systems?|learning|events?|architectures?|networks?|seeds?|and electric),
  (?:on[ -]?site|in[ -]person|in[ -]office) (?:gym|parking|caf\w+|child ?care|daycare|fitness|meals?|lunch\w*|snacks|interviews?|visits?|training|events?|meetups?|gatherings?|off-?sites?|retreats?|clinic|inspections?|perks|onboarding|team (?:events?|gatherings?))

# Telling a posting from what a person says about one
request: >-
  (?:check|review|read|look at|see|found|saw|about|of|for|to|against|is|here's) (?:out )?(?:this|these)(?! (?:role|position)$),
  (?:here's|here is) (?:the|a) (?:posting|job|jd|ad|listing), ^check, ^thoughts, should i apply, am i a (?:good )?fit,
  my (?:resume|cv), ^(?:job )?posting$, ^jd$
own_news: >-
  i(?:'m|'ve|'d|'ll|m| am| was| have| had| got| just| work\w*| want| applied| led| think| need| can| would| like), (?:should|do|can|am|could) i,
  my, me, applied, interviewed, interviewing, (?:an|the|got|their) offer, offered, rejected, ^(?:what|how|why|which|is|does|any)(?= .*\?),
  ^(?:looking for|targeting|salary|remind|interview)(?= (?:for|at|with|a|an|remote))
not_a_name: >-
  we, we're, our, you, your, i, i'm, im, my, this, they, it, is, are, us(?-i:(?<!US)), ^the (?:company|team|role|job|position),
  ^about, ^job, ^as, ^who, ^what, ^join, ^the$, ^posted, ^now$, ^client, ^confidential, ^team$, ^hi, ^hello, ^hey, ^benefits
praise: >-
  (?:an? )?(?:experienced|talented|motivated|passionate|skilled|dedicated|reliable|friendly|energetic|exceptional|seasoned|driven|dynamic|enthusiastic|compassionate|detail-oriented|highly|versatile|(?:full|part)[ -]time)

# Judging a requirement. Filler says how much of something is wanted, or nothing at all.
filler: >-
  experienced?, proficien\w+, knowledge, understand(?:ing)?, familiar(?:ity)?, comfortable, strong, solid, good, great, excellent,
  deep, decent, reasonabl[ey], basics?, working, work(?:ed)?, hands-on, proven, demonstrated, track record, background, skills?, skilled,
  abilit(?:y|ies), able, capable, expertise, exposure, prior, previous, professional, relevant, related, similar, equivalent, field,
  current, valid, active, unrestricted, certifi(?:ed|cations?), at least, minimum, plus, required, preferred, such, like, e\.g,
  etc, other, one, any, more, some, both, also, is, are, be, have, has, you, your, we, our, it, their, use, used, best practices,
  tools?, technolog(?:y|ies), languages?, frameworks?, platforms?, programming, modern, core, stack, role, environment, setting,
  fluen(?:t|cy), extensive, well, industry, licen[sc](?:e[ds]?|ure)
demand: >-
  (?:is |are )?(?:strongly |highly )?(?:required|preferred|desirable|a (?:big |strong )?plus|a must|a bonus|an asset|an advantage|nice to have)(?=\.?$)
# A degree of skill that sharing a word cannot prove
level: >-
  fluen(?:t|cy), native, expert, advanced
hedge: >-
  (?:currently|now|am|started|self-) ?(?:learning|studying), ^learning, studying for, (?:eager|keen|want|wants|hoping|hope|plan|planning|looking|willing) to,
  interested in, ^seeking, pursuing, working towards?, preparing for, no (?:\w+ )?experience, never, not yet, course(?:work|s)(?=:),
  ^to (?:apply|leverage|obtain|secure), aspiring, instead of, rather than, (?:recruited|hired|sourced|recruiting)(?= )
# Tools that show test automation only where tests are spoken of
scraper: >-
  selenium, playwright
lapsed: >-
  expired, lapsed, in progress, pending, (?<=\()(?:learning|beginner|planned)
holding: >-
  certifi\w+, licen[sc]\w+, earned, obtained, hold, passed, as an?
unfinished: >-
  expected, anticipated, in progress, present, current, ongoing, candidate, pursuing, incomplete, coursework, towards?, credits, did not
school_degree: >-
  high school, secondary school, ged
associate_degree: >-
  associate'?s? (?:degree|of|in), associate's, adn, (?-i:AAS|A\.A|A\.S)
bachelor_degree: >-
  bachelor'?s?, bsn, undergraduate degree, (?:four|4)-year degree, (?-i:B\.?(?:Sc|Eng|Ed|Tech|Com|F\.?A|BA|[SAE]))
master_degree: >-
  (?<!scrum )master'?s, master of, mba, msn, msw, (?:graduate|advanced) degree, (?-i:M\.?(?:Sc|Eng|Ed|Tech|F\.?A)|M\.[SA]|M[SA](?= in | or |/| degree)|^M[SA](?! (?:Office|Excel|Word|SQL|Project|Teams|Access|Power)))
doctoral_degree: >-
  ph\.? ?d, doctorate, doctoral degree, doctor of

# Weak and strong lines
duty: >-
  responsible for, (?:duties|responsibilities) includ\w+, tasked with, in charge of, accountable for
bystander: >-
  help(?:ed|ing|s)?(?: with)?, assist(?:ed|ing|s)?(?: with| in)?, work(?:ed|ing|s)? on, (?:participated|involved) in, contributed to,
  (?:was )?part of, dealt with, exposed to
# Helping these people is the job itself
patients: >-
  (?<=ed )(?:patients|customers|clients|residents|students|guests)
cliche: >-
  team player, hard[ -]?work(?:er|ing), go-getter, self-starter, results[ -](?:driven|oriented), detail[ -]oriented, synerg\w+,
  outside the box, various, a variety of, as needed, other duties, etc, fast-paced, best-in-class
amount: >-
  two, three, four, five, six, seven, eight, nine, ten, twelve, dozens?, hundreds?, thousands?, millions?, half, twice
outcome: >-
  (?:reduc|increas|improv|sav|eliminat|doubl|tripl|halv|rais|remov|enabl)(?:ed|ing), cut(?:ting)?, grew, won, lift(?:ed|ing),
  boost(?:ed|ing), lower(?:ed|ing), prevent(?:ed|ing), resulting in, leading to, led to, so that, which, promoted, awarded, named,
  launched, shipped, adopted, ahead of schedule, under budget

# Pay in a posting. Any of these, anywhere in it, may mean less than a full year of full weeks.
short_week: >-
  pro[ -]?rat(?:a|ed), (?<!1\.0 )(?:0?\.\d+ ?)?[fw]te, (?:full|whole)[ -]time equivalent, part[ -]?time, p/t, term[ -]time, job[ -]?share,
  zero[ -]hours?, sessional, (?:reduced|school) hours, (?:[1-4]|two|three|four)[ -]day (?:work ?)?week,
  (?<![\d.])(?:[12]?\d|3[0-4])(?:\.\d+)? ?(?:h(?:ou)?rs?|h)(?: ?/ ?| (?:a|per|each) )(?:week|wk),
  (?<![\d.])(?:[12]?\d|3[0-4])(?:\.\d+)?[ -]?(?:h(?:ou)?rs?|h) (?:weekly|week|contract|p/?w),
  (?<![\d.])(?<!within )(?<!in )(?!24)(?:1[3-9]|2\d|3[0-4])(?:\.\d+)? ?h(?:ou)?rs,
  hours(?: (?:a|per) week)?: ?(?:1[2-9]|2\d|3[0-4])(?:\.\d+)?(?![:.]\d), (?:[1-3]\d|4[0-7]) weeks (?:a|per) year,
  (?m:^(?!.*(?:office|hybrid|remote|site|home|person|travel)).*?\b(?:[1-4]|one|two|three|four) days? (?:a|per) week)
# What follows these adds to the pay, or places it within its range.
beside_pay: >-
  plus, \+, depend(?:ing|ent|s), based (?:up)?on, commensurate, according to, doe, negotiable, in addition, as well as, benefits
# Any other word in its label or after the amount leaves it unread.
plain_pay: >-
  an?, the, and, or, to, up, of, in, for, with, is, per, from, k, year(?:ly)?, yr, annum, annual(?:ly|ized)?, p\.?a, hour(?:ly)?, hr,
  month(?:ly)?, gross, range, this, role, position, usd, cad, aud, gbp, eur, us, uk, full[ -]?time, permanent, remote, hybrid, on[ -]?site,
  pay, comp(?:ensation)?, rate, wages?, expected, starting, band, grade, target, uncapped, more, dollars, hours (?:a|per) week
