# The words behind hard rules. Phrases are compared by stem, in any letter case.

# Spellings of one word in job titles.
same_words:
  frontend: [front end]
  backend: [back end]
  fullstack: [full stack]
  devops: [dev ops]
  helpdesk: [help desk, service desk]
  oncall: [on call]
  startup: [start up]
  manager: [mgr, mgmt]
  engineer: [dev, eng, swe, sde]
  senior: [sr]
  junior: [jr]
  analyst: [analysis, analytics]
  science: [scientist]
  consultant: [consulting, consultancy]
  recruiter: [recruitment]
  intern: [internship]
  center: [centre]
  qa: [quality assurance]
  ml: [machine learning]
  hr: [human resources]
  vp: [vice president, svp, evp]
role_filler: >-
  no not never more any a an the of in as i do doing want work working role roles job jobs position positions title
  titles type kind pure purely again anything related stuff longer

# A kind of role: what people call it, titles that are it, titles that may be, and titles that only look like it.
roles:
  - names: [management, people management, managing people, line management, leadership, managerial, supervisory]
    titles: [manager, director, head, vp, supervisor, chief, cto, foreman, superintendent]
    maybe: [lead]
    lookalikes: [
      product manager, project manager, program manager, programme manager, account manager, case manager, care manager,
      community manager, success manager, social media manager, marketing manager, property manager, portfolio manager,
      relationship manager, content manager, release manager, campaign manager, territory manager, office manager,
      partner manager, business development manager, art director, funeral director, chief of staff, data management,
      risk management, asset management, wealth management, access management, configuration management,
      change management, pain management, waste management, management consultant, management accountant,
      management analyst, managed services]
  - names: [sales, selling]
    titles: [sales, salesperson, salesman, saleswoman, presales, telesales, account executive, sdr, bdr, business development]
    maybe: [account manager, solutions engineer, solutions consultant, sales operations, sales analyst]
    lookalikes: [point of sale, sales tax]
  - names: [frontend, frontend engineer, frontend development]
    titles: [frontend, ui engineer, react engineer, angular engineer, vue engineer]
    maybe: [fullstack, web engineer]
  - names: [backend, backend engineer, backend development]
    titles: [backend, server side]
    maybe: [fullstack, platform engineer, api engineer]
  - names: [support, customer support, customer service, tech support, helpdesk, call center]
    titles: [support, customer service, customer care, helpdesk, call center, contact center]
    maybe: [customer success]
    lookalikes: [decision support, life support, support worker, direct support]
  - names: [qa, testing, qa testing]
    titles: [qa, tester, sdet, quality engineer]
  - names: [devops, sre]
    titles: [devops, sre, site reliability]
    maybe: [platform engineer, infrastructure engineer, cloud engineer]
  - names: [accounting, accountant, bookkeeping]
    titles: [accountant, accounting, bookkeeper, accounts payable, accounts receivable, cpa]
    lookalikes: [account executive, account manager, account director, account representative, account coordinator]
  - names: [marketing]
    titles: [marketing, seo, demand generation]
    maybe: [growth, brand]
    lookalikes: [market risk, capital markets, market data, market maker]
  - names: [teaching, classroom teaching]
    titles: [teacher, instructor, lecturer, professor, tutor]
    maybe: [educator, trainer]
  - names: [recruiting]
    titles: [recruiter, talent acquisition, sourcer]
  - names: [contract, temp, temporary, freelance]
    titles: [contract, temp, temporary, freelance, fixed term]
    lookalikes: [contract manager, contract specialist, contract administrator, smart contract]
    in_text: true  # a title seldom says

# A working condition: what people call it, how postings say it, and what only looks like it.
# A line with a `near` word bears on the rule, but is left for the person to judge.
# A clause with only these beside the conditions that it names does nothing but deny them.
denying: >-
  no not never none or nor any there is are be will you we do does have has a the this in for to with of at all post role
  job position work working shift shifts duty duties rota rotation commitment required requirement expected involved
conditions:
  - names: [nights, night shifts, overnights, graveyard shifts]
    signs: [night, overnight, graveyard, third shift, 3rd shift, noc shift]
    lookalikes: [
      game night, movie night, trivia night, quiz night, pizza night, team night, date night, night out, up at night,
      sleep at night, overnight travel, overnight stay, overnight shipping, overnight success, overnight delivery,
      happen overnight, last night]
  - names: [weekends, weekend shifts]
    signs: [weekend, saturday, sunday]
    lookalikes: [long weekend, day weekend, weekend project, your weekend]
  - names: [oncall, pager, pager duty, oncall rotation]
    signs: [oncall, pager, call rotation, take call]
    lookalikes: [oncall with, oncall center]
  - names: [travel, business travel, business trips]
    signs: [travel, on the road]
    lookalikes: [
      travel industry, travel company, travel platform, travel app, travel booking, travel tech, travel startup,
      travel card, travel scheme, travel loan, travel pass, travel policy, travel and expense, time travel]
  - names: [relocation, relocating, moving]
    signs: [must relocate, relocation required, relocation is required, requires relocation, required to relocate, willing to relocate]
  - names: [overtime, ot]
    signs: [overtime]
  - names: [shift, rotating shifts]
    signs: [rotating shift, shift work, rotating schedule, shift pattern]
  - names: [crypto, crypto companies, cryptocurrency, web3, blockchain]
    signs: [crypto, cryptocurrency, web3, blockchain, defi]
  - names: [gambling, betting, gambling companies, betting companies]
    signs: [gambling, betting, casino, sportsbook]
  - names: [sponsorship, visa sponsorship, visa]
    near: [sponsor, citizen, citizenship, green card, authorized to work, work authorization, right to work, visa]
  - names: [office, onsite, on site, in person, hybrid]
    near: [office, onsite, on site, in person, hybrid]
