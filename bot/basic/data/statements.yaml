# The plain statements that basic mode reads. A pattern must match a whole clause, in any case. The first that fits wins.
#
# {NAME} is a phrase from `phrases`. <slot> or <slot:kind> captures words, which must pass that kind's check.
# A slot named after a fact or rule gives one finding for each item in it. An entry with `field` gives one finding, which
# the slots value, company, role, when and detail fill in; any other slot adds a finding about the same job. <unsaved> is
# only checked, and <perhaps_FIELD> is asked about. `after` names the field that must have been read just before.

phrases:
  # In lower case the subject may be left out, as in "applied to Norvale".
  ADV: (?:(?:also|really|currently|now|actually|still|just|mostly|mainly|definitely|finally|already|primarily|absolutely) ){0,2}
  I: (?:i {ADV})
  i: (?:i )?{ADV}
  IM: (?:(?:i'?m|i am) {ADV})
  im: (?:i'?m |i am )?{ADV}
  ive: (?:i'?ve |i have |i )?{ADV}
  have: (?:{ive}(?:have|got) )
  want: (?:{i}(?:want|wanna)|(?:i'?d |i would |would ){ADV}(?:like|love))
  wont: >-
    (?:(?:i'?d |i would |i'?ll |i will |would |will |i'?m |i am |i )?{ADV}never(?: ever)?(?: want to| going to| gonna)?|{i}(?:won'?t|will
    not|wouldn'?t|would not|refuse to|(?:don'?t|do not) (?:ever )?(?:want to|wanna))(?: ever)?|{im}not(?: willing to| going to| gonna)?)
  dont_want: "(?:no(?: more)?|never|{i}(?:don'?t|do not) want(?: any)?|{im}not (?:interested in|looking for|open to)|{wont} (?:do|take|consider))"
  no_longer: (?:{im}no longer|{i}no longer)
  SEEK: >-
    (?:{im}(?:only )?(?:targeting|looking (?:for|at)|aiming for|seeking|searching for|interested in|open to|applying
    (?:for|to)|going for)|{IM}after|{want}|{i}(?:only want|prefer)|i'?d prefer|(?:my )?(?:target|goal|dream)(?: role| job)?(?: is|:))(?: now)?
  A: "(?:an? |the |my |their |another )?"
  JOBS: (?:roles?|jobs?|positions?|work|gigs?|opportunities|openings)
  FIRMS: (?:compan(?:y|ies)|startups?|industry|sector|space|firms?)
  AT: (?:at|with|@)
  WHERE: "(?: (?:in|at) {A}<target_industry>(?: {FIRMS})?)?(?: (?:in|near|around) <target_place>)?"
  WHY: (?:(?:,? (?:because|cause|cuz|bc|since)(?! of )|,?(?= because of )|(?:[,.;:]| [-–—])(?= (?:they|their|too|bad|toxic|awful|terrible|the|low|my (?:ex|old|former)|(?:my|i) [\w' -]{1,50} there)\b)) <detail>)?
  ROUND: >-
    (?:first|second|third|fourth|final|1st|2nd|3rd|4th|last|phone|video|zoom|technical|tech|coding|behaviou?ral|system
    design|panel|on-?site|in.person|recruiter|hr|hm|hiring manager|screening|intro|round(?: \d)?)
  STAGE: "(?:{ROUND}[ -]){0,3}(?:screen(?:ing)?|on-?site|loop|final|round \\d|(?<=[ -])round)|(?:recruiter|screening|intro|hr) (?:call|chat)"
  SCREEN: "(?:{ROUND}[ -]){0,2}screen(?:ing)?(?: call| interview| round)?|(?:recruiter|screening|intro|hr) (?:call|chat|interview|round)"
  WENT: (?:went|was) (?:really |pretty |so )?(?:well|good|great|ok|okay|fine|badly)
  LEVEL: (?:senior|sr|junior|jr|staff|principal|lead|mid|entry|graduate|associate)(?:[ -]level)?
  MEETING: "(?:next |job |big )?(?:(?:{ROUND}[ -]){0,3}interview|{STAGE})"
  INTERVIEW: "(?:next |job |big )?(?:(?:<value:round>[ -])?interview|<value:stage>)"
  WITH: (?:at |with |w/ ?|w |@ ?)
  THE_INTERVIEW: "{A}(?:(?:<company:brand> )??{INTERVIEW}|{INTERVIEW} {WITH}<company:brand>){FOR_ROLE}"
  MOVED: >-
    (?:moved|rescheduled|pushed|postponed|changed)(?: back| up| out)?
  NEW_TIME: "(?: back| up| out)?(?: from (?:{TIME}|{CLOCK}))? (?:to|for|till?|until) <when:new_time>(?:,? (?:at )?(?:the )?same time)?"
  # Where or how an interview is held.
  VENUE: >-
    (?:(?:on|via|over|by) (?:a )?(?:zoom|(?:ms |microsoft )?teams|google meet|webex|skype|video(?: call)?|(?:the )?phone)|in.person|face.to.face|(?:at|in)
    (?:(?:our|their|the) (?:[\w'-]+ ){0,3}?(?:offices?|hq|headquarters|building|site|campus|branch|depot|store)(?: in {NAME}(?![ ]{WORD}))?|(?=\d+ (?-i:[A-Z]))))(?:(?:,? |(?<=[ ]))(?:at )?\d+\w?(?: (?-i:[A-Z])\w+)+(?:,(?: (?-i:[A-Z\d])\w+)+)*)?(?!\w)
  NO_DATE: "(?:(?:,| [-–—]| with| but) (?:no (?:new )?(?:date|time)(?: yet)?|(?:new )?date tb[cd]))?"
  CANCELED: (?:cancell?ed|called off)
  HEARD: "(?:{ive}heard (?:back )?from <company:brand>|<company:brand> {ADV}(?:got back(?: to me)?|replied|responded|wrote back|(?:e-?mailed|called|rang|phoned)(?: me)?(?: back)?|changed their minds?)){WHEN}(?:[,.:!]+| and| [-–—]) "
  WANT_TO: (?:wants?|would like|asked) (?:to (?:set up|schedule|do|book|have) |for )?
  WANTS_CALL: "{WANT_TO}(?:to (?:talk|chat)(?: to me| with me)?|an? (?:quick |phone |intro )?(?:call|chat|screen))"
  JOB: "(?:(?:,? (?:both|all|each)(?= for | as ))?{FOR_ROLE}|(?:,| ?[-–—:]) (?:an? |the |both |all |each )?<role:job>(?: {JOBS})?| \\(<role>\\)?)(?: in <unsaved:known_place>)?"
  VIA: >-
    (?:,? (?:(?:on|via|(?:through|thru)(?! reed)|from|off|using) (?:their |the )?<source>|(?:via|through|thru) (?:an? (?:agency|recruiter)(?:
    called| at| from|,) )?<agency>|(?:referred by|(?:with |w/? |via |through )?(?:a )?referral from) <referrer>))?
  URL: >-
    (?:[.,:]?\s+(?:- |(?:here'?s the )?link(?: is|:)? )?<?<link>>?)?
  APPLIED: >-
    (?:(?:re-?)?applied|(?:sent(?: in| off)?|submitted|put in) {A}app(?:lication)?|put in(?= for ))
  INTRODUCED: "(?:,| [-–—]| and)(?: i'?m)? (?:an? )?<current_role>(?: (?:at|for) <current_employer>)?(?:,? (?:based )?(?:in|from) <location:known_place>)?(?: (?:with|w/) {ABOUT}<experience>(?:'?(?: of)? (?:experience|exp))?)?"
  WHO: (?:my (?:friend|old boss|cousin|colleague) )?
  CONTACT: (?:recruiter|contact|hiring manager|hm|interviewer)
  DO: >-
    (?:send|e-?mail|call|text|message|ping|submit|finish|complete|do|write|draft|update|prep(?:are)?|practi[cs]e|review|apply|reply|respond|follow
    up|get back|reach out|thank|ask|book|schedule|confirm|sign|return|share|upload|fill (?:in|out)|research|study|fix|tailor|chase|forward|let(?= \w+ know))
  # In "monday arvo to ring Jo", but not in "monday reply to Jo" or "monday take it to the post office".
  BEFORE_THE_TASK: >-
    (?!(?:to|not|that|of|{DO}|go|talk|speak)\b|about (?!\w+ish|lunch|mid|tea|dinner))(?:(?!to )\S+ ){1,4}to (?!{STOP}\b|(?-i:[A-Z]))
  THEY_DO: >-
    (?:send|e-?mail|call|get back|let me know|decide|make a decision|have (?:an? )?(?:answer|decision|update|news|feedback)|be in
    touch|reach out|follow up|reply|respond|confirm|schedule|share|update me|give me)
  # What is done, up to its date. A word that hedges, denies or starts another clause ends it.
  OBJECT: >-
    (?: (?!(?:i|i'\w+|im|you|u|your|if|unless|when|once|after|before|but|or|so|because|not|no|never|nothing|anything|something|it a|nobody|maybe|probably|hopefully|every|by|until|till?|is|was|are|were|wrong|{DATE})\b)[\w'&/+-]{1,30})
  THING: >-
    (?:take[- ]?home|portfolio|references?|resume|cv|cover letter|application|assessment|assignment|test|challenge|case
    study|exercise|thank[- ]you(?: note)?|follow[- ]up|e-?mail|note|forms?|paperwork|deck|slides|presentation|samples?|prep|availability|call|offer|interview|recruiter)
  # Looks ahead into a task for the company that it names.
  NAMING: >-
    (?:(?=(?:.{0,40}?\b(?:the|my) |(?!{DO} ))<company:mention> {THING}))?(?:(?=.{0,60}?\b(?:to|with|for|at|e-?mail|call|send|chase|let|research)
    <company:mention>(?:$|,| {STOP}\b| {DATE}\b| know\b| due\b)))?
  DUE: "(?:,? (?:by |on |before |due |for )?<when>)"
  WILL: >-
    (?:{I}(?:will|need to|have to|must|gotta|got to)|i'?ll|{im}(?:going to|gonna)|i'?ve got to|need to|have to|gotta|will(?= send| email))(?: definitely| also)?
  SAID: >-
    (?:(?:said|says|promised(?: me)?|told me)(?: that)? (?:they|s?he)(?:'?d|'?ll| would| will)|promised to)
  FOR_ROLE: "(?: (?:for|as) {A}<role>(?: {JOBS})?)?"
  WHEN: (?:,* (?:is |it'?s |scheduled |booked |coming up )?(?:on |for |at )?<when>)?
  THEN: (?:<when>,? )?
  TIME: (?:{CLOCK} (?:on )?)?{DATE}(?:,* (?:at |@ ?|on )?(?:{DATE}|{CLOCK})){0,3}
  # A date that stands by itself belongs to the words before it, so the stop between them is read as commas.
  BEFORE_A_LONE_DATE: >-
    (?<=[\w)])(?<![ap]\.m)(?=[ ]?(?:[!\n…☀-➿🌀-🫿]|\.[. ]))[^\w?]{1,12}(?=(?:it'?s )?(?:on |for |at )?(?:{TIME}|{CLOCK})(?: {ASIDE})*(?:[^\w?]{0,12}(?:$|[!\n…]|\.(?!\d))|,? {VENUE}))
  FLOOR: <value:pay>(?:,? (?:in |on |for |as )?<detail:basis>)?{ON_TOP}
  # What the law adds to base pay.
  ON_TOP: (?:,? ?(?:plus|\+|excl(?:uding)?|before) ?(?:super(?:annuation)?|kiwisaver|pension))?
  LEAST: (?:min|minimum|floor|at least)
  NUMBER: (?:\d{1,2}(?:\.\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty)
  ABOUT: (?:about |around |over |almost |nearly |roughly |like |~)?
  SIGN: (?:[$£€₹]|(?:us|ca?|au?|nz|s)\$|(?:usd|gbp|eur|cad|aud|inr|chf|rs\.?) ?)
  SCALE: "(?: ?(?:k|m|grand|thousand|million|lpa|lakhs?|usd|gbp|eur|cad|aud|inr|chf|dollars|euros?|pounds|bucks|[$£€]))"
  PERIOD: "(?:(?: ?/ ?| per | an? )(?:hr|hour|h|yr|year|annum|mo|month|wk|week|day)| hourly| annually| ?pa| ?ph)"
  DIGITS: \d{1,9}(?:[,.]\d{1,3}){0,3}
  IS: "(?: is| of|:| =)? ?"
  BONUS: (?:(?:annual|target|yearly|performance) )?bonus
  SIGN_ON: "(?:sign[- ]?on|signing|joining)(?: bonus)?"
  # "5000 options" is a count, and says nothing of their worth.
  EQUITY: (?:rsus?|equity|stock(?! options)|(?<=in )(?:stock options|options|shares))
  TOTAL: "(?:ote|tc|total(?: comp(?:ensation)?| pay| package)?|all[- ]in|ctc)"
  BASE: "(?:base(?: salary| pay)?|basic|salary)"
  DAY: (?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?
  MONTH: (?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)
  DATE: >-
    (?:today|tonight|tomorrow|tmrw?|yesterday|(?:this|next|last) (?:week|month|morning|afternoon|evening|night)|(?:this
    |next |last )?{DAY}(?:,? \d\d?(?:st|nd|rd|th)(?! {MEETING}| round| stage))?|in (?:a|{NUMBER}) (?:day|week)s?|(?:a|{NUMBER}) (?:day|week)s? ago|{MONTH} \d\d?(?:st|nd|rd|th)?|(?:the
    )?\d\d?(?:st|nd|rd|th)?(?: of)? {MONTH}|the \d\d?(?:st|nd|rd|th)|\d\d?/\d\d?(?:/\d{2,4})?|\d{4}-\d\d-\d\d|end of (?:the )?(?:day|week|month)|eo[dw])
  UNTIL: '\d\d?(?:[:.]\d\d)? ?(?:[ap]m)? ?(?:[-–]|to|until|till?) ?'
  CLOCK: '(?:(?:from )?{UNTIL}\d\d?(?:(?:[:.]\d\d)? ?[ap]m|[:.]\d\d)|\d\d?(?:[:.]\d\d)? ?[ap]m|(?<=at )(?:half )?{NUMBER}(?: (?:fifteen|thirty|forty.five))?(?: [ap]m)?|\d\d?:\d\d|(?<=at )\d\d?|noon|morning|afternoon|evening)(?: (?:[pmce][sd]?t|gmt|bst|utc))?'
  # Words that say nothing, wherever they stand. None is ever part of a name.
  ASIDE: (?:omf?g+|lo+l|lmf?ao+|(?:ha){2,}h?|ya+y+|woo+(?:hoo+)?|u+gh+|u+m+|btw|fyi|tbh|ngl|pl[sz]|please|thanks|thx|sadly|unfortunately)
  FILLER: >-
    (?:[^\w$£€₹"“'.~<>]|\.(?!\w)|\d\d?[.)] |(?:{ASIDE}|ok(?:ay)?|hi(?:ya)?|hey|hello|coach|so|well|oh|yeah|yes|also|and|but|plus|anyway|actually|update|(?:good|bad|great|big)
    news|guess what|thank you(?! note| email)|sorry|now|these days|just so you know|for (?:context|the record)|about me|(?:here
    are )?my rules|remember(?: that)?(?= i))\b)*
  TAIL: >-
    (?:[^\w%$£€+#)"”]| (?:{ASIDE}|(?:right|just) now|at the moment|atm|now|too|as well|instead|though|tho|for now)\b)*$
  # The words of a date or time, none of which is ever part of a name. "Sun Life" and "May Mobility" have none.
  DATED: >-
    (?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|weds?|thur?s?|fri|tonight|tmrw?|(?:sat|sun|{MONTH})(?=,? (?:at |the )?\d)|(?:(?<=\d )|(?<=\d\w\w )){MONTH}|\d\d?(?:(?:st|nd|rd|th)?(?= (?:of )?{MONTH}\b)|(?:[:.]\d\d)? ?[ap]m|[:/]\d\d?)
  STOP: >-
    (?:{ASIDE}|i|im|ive|n|(?:they|you|we)'?(?:ve|re)|(?:they|you|s?he)'d|theyd|theyll|s?he'?s|me|my|you|your|he|she|him|her|his|we|our|they|them|their|(?-i:[Ii]ts?|us)|this|that|these|those|there|here|an?|the|and|or|but|not|no|to|at|in|on|for|from|with|as|by|is|was|are|be|if|so|now|too|also|only|both|each|again|anymore|ever|because|about|some|any|what|how|why|who|today|tomorrow|yesterday|next|last|never|(?:has|have|had|did|does|do|is|was|wo|would|ca)n'?t|roles?|jobs?|positions?|offer|interview|{DATED})
  WORD: (?!{STOP}(?![\w&-]))\.?\w(?:[\w&+#/-]|'(?!s offer)){0,30}(?:\.\w+){0,2}
  NAME: '(?:(?:st|sr|jr)\. )?{WORD}(?: (?:of |& )?{WORD}){0,4}?'
  OR: (?:,? (?:and|n|or|nor) |, ?)
  NAMES: "{NAME}(?:{OR}{NAME}){0,11}?"
  FIRM: (?:the )?(?:johnson and johnson|procter and gamble|ernst and young|marks and spencer|{NAME}(?:,? (?:inc|llc|ltd)\b\.?)?)
  PLACE: (?:the )?{NAME}(?:, {NAME})??
  MODE: (?:remote(?:ly)?|wfh|from home|hybrid|on[- ]?site|in[- ](?:office|person))
  INDUSTRY: >-
    (?:(?:fin|health|ed|bio|med|ad|insur|prop|climate|clean|legal|gov|big|deep)[- ]?tech|tech|health ?care|finance|banking|insurance|education|gaming|games|e-?commerce|retail|crypto|web3|saas|climate|energy|renewables|pharma|government|public
    sector|non-?profits?|defen[cs]e|aerospace|automotive|manufacturing|construction|logistics|hospitality|media|advertising|telecom|real
    estate|gambling|tobacco|oil and gas|agriculture|fashion|aviation|academia)
  FIELD: (?:{INDUSTRY}|<unsaved:field>)
  QUESTION: >-
    (?:(?:can|could|would|will|do) (?:you|u|we)|(?:should|can|could|do|am) i|is (?:it|that|this)|(?:what|how|where|which|why)(?:'?s| should| do| does| can| is| are| much| to| would| now)|any
    (?:tips|advice|ideas|thoughts)|help me|let'?s)\b
  ASK: (?:{QUESTION}|(?:quiz|give|show|tell|remind) me\b)
  POLITE: (?:please|pls|plz|ok(?:ay)?|hey|hi|coach|so|and|but|also|now|just|then|thanks|yes|yeah|actually|oh)\W{1,3}
  WISH: '(?:{want}|{i}need|i could use|could use|{im}ready|time)(?: you| u)?(?: to)?[ ]'
  BID: '(?<!how )(?<!why )(?<!where )(?:(?:can|could|would|will|shall) (?:you|u|we)|(?:can|could) i(?= get| have| do| practi)|let''?s|help me(?: to)?|please|pls)[ ]'
  # What makes the next verb an order to the coach: it opens a clause, or follows a bid. After anything else it is told of.
  ORDER: (?:(?:^|[.,;:!?\n]|\s[-–—]|\b(?:and|but|so)(?= i))\W{0,4}{POLITE}{0,4}{WISH}?|\b{BID}{POLITE}{0,2}|^(?={ASK}|review)[^.]{1,99} and )
  PAST: (?:was|wasn'?t|were|went|got|had|did|done|sent|took|gave|made|said|told|wrote|came|[a-z]{2,}(?<!e)ed)\b
  TOLD: (?:{PAST}|(?:is|isn'?t|are|has|will)\b)
  REMIND: (?:remind me|set a reminder|ping me)\b
  REQUEST: >-
    \b{QUESTION}|\b(?:{WISH}(?:some )?)?(?<!\ba )(?<!\bthe )(?<!\bin )(?<!\bon )(?<!\bat )(?:help|advice|tips|thoughts)\b|{PRACTISE}|{ORDER}(?:(?:give|show|tell|prep)
    me|{REMIND}|(?:review|compare|weigh(?: up)?|rank|explain) (?:my|it|this|the|them|these|both)|(?:re-?write|write|draft|compose) (?:me|an?|my|the|it))\b
  # Where "practice" could be a noun, what follows must be what is practised: not "practice makes perfect".
  PRACTISE: >-
    {ORDER}(?:(?:(?:do|start|run|try|have|get|give me) )?(?:(?:an?|some|more|another|quick|{ROUND}|interview) ){0,4}(?:practi[cs]e|mock|rehearse|drill)\b(?:(?<=(?:to|.s|we|me)
    practi[cs]e)|(?=(?: \w+)?\W*(?:$|[.,!?])| (?:for|on|with|about|me|my|some|an?|{ROUND}|(?:\w+ )?(?:interview|question|session)s?)\b))|(?:quiz|grill|test|interview)
    me\b|(?:ask|give) me (?:an?|some|another)\b.{0,30}questions?)(?!(?: (?!for |on |about )\w+){0,6} (?:{TOLD}|later|(?!today){DATE}\b))
  JOB_NAMED: >-
    \b(?:an? (?:interview )?{NAME} {JOBS}\b(?! interview)|(?:{IM}|\bi was |\bbeen |\bas )an? (?:interview )?{NAME}(?=[.,;!\n]|$| {STOP}\b))
  TERM: >-
    (?:nights?|night shifts?|weekends?|evenings|on[- ]?call|overtime|travel(?:l?ing)?|relocation|shift work|commission[- ]only|contracts|contract(?= {JOBS})|contracting|temp|part[- ]time|startups?|agencies|big
    companies|faang|cold calling|long commutes?|take[- ]homes?|unpaid (?:work|internships?))(?: {JOBS}| shifts)?
  KIND_OF_FIRM: >-
    (?:start-?ups?|agenc(?:y|ies)|banks?|consultanc(?:y|ies)|non-?profits?|(?:big|large|small|{INDUSTRY}) (?:compan(?:y|ies)|firms?|start-?ups?))
  SHUNNED: (?:crypto|web3|gambling|betting|tobacco|defen[cs]e|weapons|oil and gas)
  FLEXIBLE: "(?:remote(?: or |/)hybrid|hybrid(?: or |/)remote)"
  JOURNEY: "(?:{NUMBER}|an?|half an) ?(?:min(?:ute)?s?|h(?:ou)?rs?|miles?|km)"
  COMMUTE: >-
    (?:(?:max|no more than|(?:{wont}|{i}can(?:'?t|not)) do (?:more than|over)) (?:an? )?{JOURNEY} commute|(?:no commutes?|(?:{wont}|{i}can(?:'?t|not))
    (?:commute|travel|drive)) (?:more than|longer than|over) {JOURNEY}|{JOURNEY} commute max)
  PLACES_APPLIED: "(?:these|{NUMBER})(?: more)?(?: places| jobs| companies)?"
  DEADLINE: (?:offer |decision )?deadline
  # What stands around a statement, and leaves it less than a plain claim about the writer.
  SECOND_THOUGHT: ^\W*(?:{ASIDE}\W+|(?:oh|um|ok)\W+)*(?:or|no(?=,| (?:it|that|i)\b)|not|well|sorry|oops|whoops|wait|correction|(?:i )?meant?)\b|\bactually\b|\*
  PRETENDING: >-
    \b(?:pretend|imagine|suppos|assum|hypothetical|role.?play|let'?s say|for example|e\.g\b|translate|rewrite|reword|proofread|kidding|jk\b|joking|i
    wish\W*$)
  NOT_ASSERTED: >-
    [\"“]|(?<!\w)'\w|\b(?:if|unless|whether|maybe|perhaps|might|wish|hope|hopefully|someday|one
    day|dreamt?|thinks?|thought|says?|said|saying|tells?|telling|told|writes?|wrote|put|claims?|asks?|asked|answer|lied?|like|true|(?:worst|best)
    case|scenario|forget|delete|remove|once|when|until|ideal|future|in \w+ (?:years?|months?))\b
  TAKEN_BACK: >-
    \W*(?:(?:but|and|or|well|only|actually)\W+)*(?:if|unless|maybe|perhaps|not (?:really|sure|yet|any ?more)|i (?:think|guess|wish|hope)|hopefully|in
    my dreams|no wait|wait no|scratch that|never ?mind|nvm|yeah right|as if|then (?:i )?(?:moved|back|to)|i was\W*$|(?:they|it) (?:was |got
    )?cancell?ed|(?:s?he|they) (?:said|says|wrote)(?! (?:that )?(?:they|s?he)(?:'?d|'?ll| would| will)))\b
  LONG_AGO: >-
    \b(?:years? (?:ago|back)|last year|back (?:in|when)|used to|once|when i|in (?:19|20)\d\d)\b
  SOMEONE_ELSE: >-
    \b(?:he|she|his|her|wife|husband|partner|(?:boy|girl)?friend|son|daughter|mom|mum|dad|brother|sister|co-?worker)\b
  OF_ONESELF: >-
    (?:and )?(?:i|im|ive|my|an?|based|living|from|{SEEK}|{ABOUT}{NUMBER} ?(?:years?|yrs?|yoe))\b
  # A word with a capital that may say what someone is, and not who: "Irish", "Muslim".
  TRAIT: >-
    \w*(?:an|sh|ch|ese|ic|im|ist|[ae]nt|ed|ing|al|[lnqdaw]i|ss(?:ie)?|in[oax]|[ek][kh]|du|ouse|rdie|mmie|arab|brit|scot)$
  ASKING_FOR: >-
    (?:{want}|{i}need|\b(?:ask|push|hop|aim|go|look)\w*(?: \w+)? for|\b(?:counter|negotiat|get|bump)\w*(?: \w+){0,3} (?:at|to|with|for))(?: to get)? {ABOUT}{SIGN}?\d
  WEEK: ',? \(?(?:for |at |on |and )?(?:pro[- ]?rata|[1-7]?\d(?:\.\d)? ?{WEEKLY_HOURS})\b'
  WEEKLY_HOURS: >-
    h(?:ou)?rs?(?: a | per | ?/ ?| p/?)w(?:ee)?k?
  # After an amount, these may change what it comes to. The first may do so from anywhere in an offer.
  SHORT_WEEK: >-
    \b(?:pro[- ]?rat\w+|part[- ]?time|term[- ]time|job[- ]share|(?:0?\.\d+ ?)?[fw]te|(?<![\d.])(?:[12]?\d|3[0-4])(?:\.\d)? ?{WEEKLY_HOURS})\b
  QUALIFIER: >-
    {SHORT_WEEK}|\b(?:incl?(?:ud\w+|usive)?|after tax|net|take[- ]home(?! {THING})|casual|(?<!paid )(?<!paid bi-)(?:hourly|daily|weekly|fortnightly|monthly)|p[/.]?[hdw]|pcm)\b|\d ?(?:h|hrs?|hours|shifts)\b|(?<!days )\b(?:per|an?|each|every) (?:hour|day|week|fortnight|month|shift|session)\b(?! to )|(?<!hybrid )(?<!hybrid, )(?<!office )\b{NUMBER} days?(?: a | per |/)w(?!.{0,20}(?:office|site|home|remote))
  AFTER_AN_OFFER: '^(?:(?!\. ).){0,60}?{QUALIFIER}|{SHORT_WEEK}'
  FIRST_PERSON: >-
    \b(?:i|im|ive|id|me|my)\b
  WANTED: >-
    \b(?:{IM}|we(?:'re| are) )(?:(?:looking|searching) for|seeking|(?:hiring|recruiting)(?: for)?) (?:an? ({NAME})(?=
    (?:to|who|with|in)\b)|({NAME})s(?= (?:to|who|with|in|for|at|based)\b|[.,!\n]|$))

# What each kind of slot looks like. A plural kind is a list.
kinds:
  title: "{NAME}"
  odd_title: "{WORD} {NAME}"
  roles: "{NAMES}"
  field: "{NAMES}"
  company: "{FIRM}"
  companies: "{FIRM}(?:{OR}{FIRM}){0,7}?"
  brand: "{FIRM}"
  brands: "{FIRM}(?:{OR}{FIRM}){0,7}?"
  coined_names: "{FIRM}(?:{OR}{FIRM}){0,7}?"
  person: "{WORD}(?: {WORD})?"
  first_name: "(?-i:[A-Z]){WORD}"
  given_name: "{WORD}"
  place: "{PLACE}"
  known_place: "{PLACE}"
  places: (?:the )?{NAME}(?:{OR}(?:the )?{NAME}){0,7}?
  skills: "{NAMES}"
  topics: "{NAMES}"
  industries: "{INDUSTRY}(?:(?:{OR}|/){INDUSTRY}){0,5}"
  modes: "{MODE}(?:(?:{OR}|/){MODE}){0,2}"
  years: "{NUMBER}\\+? ?(?:years?|yrs?|months|yoe)"
  amount: "{SIGN}?{DIGITS}{SCALE}{0,2}{PERIOD}?"
  pay: (?=[^\d\s]|\d[\d,.]{4}|{DIGITS}(?:{SCALE}|{PERIOD}| {BASE}| {TOTAL})){SIGN}?{DIGITS}{SCALE}{0,2}{PERIOD}?
  grant: (?!{DIGITS} rsu){SIGN}?{DIGITS}{SCALE}{0,2}
  percent: \d{1,3}(?:\.\d)? ?(?:%|percent)
  basis: (?:{BASE}|{TOTAL})
  vesting: (?:{NUMBER}[ -]?(?:years?|yrs?)|\d\d?(?:[/-]\d\d?){2,4})
  when: "{TIME}"
  new_time: "{TIME}|(?:at )?{CLOCK}"
  delay: "(?:an?|{NUMBER}) (?:hour|day|week)s?"
  job: "{NAME}"
  any_job: "{NAME}"
  wage: "{SIGN}?{DIGITS}{SCALE}{0,2}{PERIOD}?(?: {BASE})?{WEEK}{1,2}"
  whole_job: "{NAME}(?:(?:,| and| [-–—]) (?!(?:{MODE}|{BASE}|{BONUS}|deadline)\\b){NAME}){0,2}?"
  listed: "{FIRM}"
  it: (?:it|that|i(?= meant))
  agency: "{FIRM}"
  mention: "{FIRM}"
  round: "{ROUND}(?:[ -]{ROUND}){0,2}"
  stage: "{STAGE}"
  board: >-
    (?:linked ?in(?: easy apply)?|indeed|glassdoor|ziprecruiter|monster|dice|wellfound|angellist|handshake|otta|built ?in|seek|reed|totaljobs|naukri|usajobs|craigslist|hacker
    news|greenhouse|lever|workday|ashby|workable|simplyhired|careerbuilder|stepstone|xing|cv[- ]library|google jobs|\w+\.com|(?:company |careers? |jobs? )?(?:website|site|portal)|(?:careers?|jobs?) (?:page|board|fair))
  url: https?://[^\s<>|]{4,500}
  task: "{DO}{OBJECT}{1,10}?"
  their_task: "{THEY_DO}{OBJECT}{0,8}?"
  done: >-
    (?:(?:sent|submitted|finished|completed|did|done with|wrote|updated|uploaded|turned in|handed in|filled (?:in|out))(?: off| over| in)?{OBJECT}{0,3}?
    {THING}(?: (?:to|for)(?! an? ){OBJECT}{1,3}?)?|{A}(?:{WORD} ){0,2}{THING}(?: is| are|'s)? (?:done|sent|finished|submitted))
  contacted: >-
    (?:e-?mailed|called|texted|messaged|pinged|thanked|replied to|wrote to|got back to) (?:the recruiter|the hiring manager|(?-i:[A-Z])\w+|{WORD})(?: back)?
  todo: >-
    (?:that|it|this|{A}(?:{WORD} ){0,3}{THING}|(?:the|my) {WORD}(?: {WORD})?(?= (?:reminder|to-?do|task))|(?:e-?mail|call|send|text)ing{OBJECT}{1,4}?)
  hear: "hear(?: back)?"
  homework: "(?:{WORD} )??(?:take[- ]?home|assessment|assignment|coding (?:test|challenge))(?: for {WORD})?"
  any_todo: "{A}{WORD}(?: {WORD}){0,3}?"
  words: (?:(?! {ASK})[^.!?,;\n]){3,200}
  sentence: (?:(?! {ASK})[^.!?\n]|\.(?=\S)|(?<=\b[dm]r)\.){3,500}
  line: "[^\\n]{3,1000}"
  term: "(?:no|never|{wont}(?: do| work| take)?|{i}can(?:'?t|not)(?: do| work)?|{i}don'?t (?:want|do|work)) (?:{TERM}(?:,? (?:or|and) {TERM}){0,3}|relocat(?:e|ing))|{wont} (?:work (?:for|at|in)|join) (?:an? |another )?{KIND_OF_FIRM}(?: again)?|no {INDUSTRY}(?:{OR}{INDUSTRY}){0,3} {FIRMS}|no {SHUNNED}(?:{OR}{SHUNNED}){0,3}|{COMMUTE}|only {FLEXIBLE}|{FLEXIBLE} only"
  total: "{TOTAL}"
  benefit: '(?:\d\d?(?:\.\d)? ?% )?(?:super(?:annuation)?|kiwisaver|pension|(?:401k|rrsp)(?: match)?|benefits)'
  guaranteed: guaranteed
  yearly: "(?:(?: ?/ ?| per | an? | each )(?:yr|year)| annually)"
  need: (?:visa |h-?1b )?sponsorship
  because: (?:because|cause|cuz|bc|due to|since) (?:(?! {ASK})[^.!?,;\n]){3,200}
  workplace: (?:{MODE}(?:,? (?:in|from) {PLACE})?|(?<=in ){PLACE})

# The kind that a slot has unless the pattern names another.
slots:
  {name: person, experience: years, current_role: title, current_employer: company, location: place, target_role: roles,
  target_industry: industries, target_place: places, work_mode: modes, stack: skills, liked_company: companies,
  learning_goal: topics, weak_topic: topics, leaving_reason: because, exclude_employer: companies, exclude_role: roles,
  exclude_place: places, other_rule: term, note: sentence, company: company, role: whole_job, when: when, detail: words,
  value: amount, source: board, agency: agency, referrer: person, link: url}

statements:
  - says:
      - (?:my name(?:'?s| is)|(?:you can )?call me) <name>
      - "{IM}(?:an? |working as an? )?<current_role>(?: (?:at|@|for) <current_employer>)?(?:,? (?:based |living )?in <location:known_place>)?(?: (?:with|w/|for|of) {ABOUT}<experience>(?:'?(?: of)? (?:experience|exp))?(?: (?:in|with) <stack>)?)?"
      - "{IM}<name:given_name>{INTRODUCED}?"
      - "{IM}<perhaps_name:person>{INTRODUCED}"
      - "{IM}an? <current_role>(?: with)? {ABOUT}<experience>(?:'?(?: of)? (?:experience|exp))?(?: in <location:known_place>)?"
      - "(?:{I}work|{ive}been working|currently working) as an? <current_role>(?: (?:at|for) <current_employer>)?(?: in <location:known_place>)?(?: for {ABOUT}<experience>)?"
      - "{ive}been an? <current_role> for {ABOUT}<experience>"
      - currently an? <current_role>
      - "{IM}<perhaps_name:first_name>"
      - "{IM}(?!{TRAIT}|{MODE})(?=(?-i:[A-Z][a-z]+)$)<perhaps_name:person>"
      - "<current_role>(?: here)?(?:,| with| w/)? {ABOUT}<experience>(?:'?(?: of)? (?:experience|exp))?"
      - <current_role> here
      - "<current_role> (?:at|@) <perhaps_current_employer:company>,? {ABOUT}<experience> in {FIELD}"
      - "(?:my )?current (?:role|job|title)(?: is|:) (?:an? )?<current_role>"
      - "(?:{I}work|{IM}working|currently(?: working)?) (?:at|for) <current_employer>(?: as an? <current_role>)?(?: in <location:known_place>)?"
      - my (?:current )?employer is <current_employer>
      - "{have}?(?:with )?{ABOUT}<experience>'?(?: of)?(?: work| professional)? (?:experience|exp)"
      - "{have}?{ABOUT}<experience>(?:'?(?: of)? (?:experience|exp))? as an? <current_role>"
      - "{have}{ABOUT}<experience>(?:'?(?: of)? experience)? in {FIELD}"
      - "{have}?{ABOUT}(?=\\S+ ?yoe)<experience>"
      - "experience: {ABOUT}<experience>"
      - (?:actually,? (?:it'?s|it is|make that|i have)|i actually have) <experience>
      - (?:it'?s|it is) (?:actually <experience>|<experience> actually)
      - (?:{i}live|{im}(?:based|living|located)) (?:in|near) <location>
      - (?:{IM}in|(?:{I}|i'?ve |i have |{ive}just |{ive}recently )(?:moved|relocated) to|location:) <location:known_place>
      - "(?:{I}(?:know|use|work (?:with|in)|code in|write|program in)|{IM}(?:good|strong|proficient|experienced) (?:at|with|in)|(?:my )?(?:main |tech )?(?:stack|skills)(?: is| are| include|:)|{have}experience (?:with|in)) {ADV}<stack>"
      - "{im}(?:leaving|quitting)(?: my (?:current )?job| <current_employer:brand>)? <leaving_reason>"
      - "{want} (?:to leave|to quit|out)(?: my (?:current )?job)? <leaving_reason>"
      - "(?:{want} to|{i}need to|{im}trying to|my goal is to) (?:learn|get better at|improve(?: my| at| on)?|brush up on|pick up|study) <learning_goal>"
      - "{im}(?:learning|studying(?: for(?: the)?)?|brushing up on) <learning_goal>"
      - >-
        (?:{i}(?:keep |always |often )?(?:struggle|struggling) (?:with|on|in|at)|{im}(?:struggling with|(?:so |pretty |very )?(?:bad|weak|terrible|rusty|awful|shaky|not (?:good|great)) (?:at|on|in|with))|{i}(?:suck at|keep (?:failing|bombing)|always (?:fail|bomb)|(?:always )?freeze (?:up )?(?:on|in)|have trouble with)|my (?:biggest )?weak(?:ness| spot| point| area)s? (?:is|are)) <weak_topic>(?: interview {WORD})?
      - <weak_topic> (?:is|are) my (?:biggest )?weak(?:ness| spot| point| area)
  - after: current_role
    says:
      - "(?:{ive}been doing (?:it|this) )?(?:for )?{ABOUT}<experience>(?: in(?: {FIELD})?)?"
  - after: current_role experience
    says:
      - (?:in )?<location:known_place>
      - (?:(?:mostly|mainly) )?<stack>
  - after: location
    says:
      - (?:moved to|now in) <location>

  - field: remote_only
    value: remote
    says:
      - "(?:(?:{SEEK}|{i}need|{IM}) ?)?(?:(?:fully |100% )?(?:remote|wfh)(?: {JOBS})?[ -]only|only (?:fully )?remote(?: {JOBS})?)"
      - "(?:{im}|{i}|i'?ll |i can |i will )only (?:want|consider(?:ing)?|take|do|work|looking (?:for|at)|interested in|open to)(?: to work)? (?:fully )?remote(?:ly)?(?: {JOBS})?"
      - (?:it )?(?:must|has to|needs to) be (?:fully )?remote|remote is (?:a must|non-?negotiable)|remote or nothing
  - field: pay_floor
    says:
      - "(?:my )?(?:(?:pay|salary|comp|<detail:basis>) (?:floor|min|minimum)|(?:floor|min|minimum) (?:pay|salary|rate|<detail:basis>)|floor|(?<=my )minimum)(?: is| of|:)?(?: now)? <value>(?: <detail:basis>)?{ON_TOP}"
      - "(?:{i}(?:need|want) (?:to (?:make|earn) )?(?:an? )?)?{LEAST}(?: is| of|:)? {FLOOR}"
      - (?:{i}(?:need|want) )?{FLOOR} (?:min|minimum|floor|or more|is my (?:floor|minimum))
      - "(?:{wont}|{i}can(?:'?t|not)) (?:go(?:ing)?|take|taking|accept|work for|consider|move for)(?: anything)? (?:below|under|less than|lower than) {FLOOR}"
      - "(?:raise|lower|drop|bump|up|change|set|move|make) (?:my|the) (?:(?:pay|salary) )?(?:floor|min|minimum)(?: pay| salary)?(?: up| down)?(?: to)? <value>(?: <detail:basis>)?"
      - (?:the )?lowest (?:i'?d|i would|i'?ll|i can) (?:go|take|accept) is {FLOOR}
      - (?:nothing|no {JOBS}|no) (?:below|under|less than) {FLOOR}
  - op: retract
    field: remote_only
    value: remote
    says:
      - "{no_longer}(?: need| want)? remote[ -]only|{im}not remote[ -]only any ?more|it doesn'?t (?:have|need) to be remote any ?more"
  - op: retract
    says:
      - "{no_longer} an? <current_role>|{im}not an? <current_role> any ?more"
      - "{no_longer} (?:work(?:ing)? )?(?:at|for) <current_employer>|{i}(?:don'?t|do not) work (?:at|for) <current_employer> any ?more"
      - "{no_longer} live in <location>|{i}(?:don'?t|do not) live in <location> any ?more|{IM}not in <location:known_place> any ?more"
      - "{no_longer} struggle with <weak_topic>|{i}(?:don'?t|do not) struggle with <weak_topic> any ?more"
      - "{no_longer} (?:learning|want to learn) <learning_goal>"
      - "{no_longer} (?:like|interested in) <liked_company:brands>|{i}(?:don'?t|do not) like <liked_company:brands> any ?more"
      - "{no_longer} (?:(?:want|targeting|looking for|interested in) )?(?:<work_mode>|<target_industry>|<target_role>)(?: {JOBS})?"
      - "(?:{im}not (?:targeting|looking for|interested in)|{i}(?:don'?t|do not) want|not) (?:<work_mode>|<target_industry>|<target_role>)(?: {JOBS})? any ?more"
      - (?:(?:i'?d|i would|i'?ll) {ADV}(?:consider|work (?:for|at))|{im}(?:open to|ok with|fine with)) <exclude_employer:brands> (?:now|after all|again)
      - now (?:i'?d|i would) (?:consider|work (?:for|at)) <exclude_employer:brands>
      - <exclude_employer:brands> (?:is|are) (?:(?:fine|ok|okay) (?:now|after all|again)|back on the table|no longer (?:off limits|ruled out))
      - actually,? <exclude_employer:brands> (?:is|are) (?:fine|ok|okay)
      - "(?:{no_longer}|stop) (?:rul(?:e|ing) out|exclud(?:e|ing)|avoid(?:ing)?) <exclude_employer>"
      - "{I}(?:don'?t|do not) {ADV}(?:know|use) <stack>,? (?:actually|any ?more|after all)"
      - "(?:actually,? i (?:don'?t|do not)|i (?:actually don'?t|don'?t actually|no longer)) (?:really )?(?:know|use) <stack>"
  - op: retract
    after: target_role target_industry work_mode
    says:
      - "(?:not|instead of|rather than) (?:<work_mode>|<target_industry>|<target_role>)(?: {JOBS})?"
  - says:
      - <other_rule>
      - "{wont} (?:work(?:ing)? (?:for|at)|apply(?:ing)? (?:to|at)|join(?:ing)?|go(?:ing)? back to) <exclude_employer>(?: (?:ever )?again| ever)?{WHY}"
      - "(?:(?:don'?t|do not|never) (?:suggest|recommend|show me)|never|exclude|avoid|blacklist|rule out|anywhere but) <exclude_employer:companies>(?: again| ever)?{WHY}"
      - <exclude_employer:brands> (?:is|are) (?:a hard no|off the table|off limits){WHY}
      - "{dont_want} (?:an? )?<exclude_role> {JOBS}{WHY}"
      - '(?:{wont} (?:do|work in|go into)|{i}(?:don''?t|do not) want to be an?|no(?: more)?(?= (?:sales|management|consulting)\b)) <exclude_role>(?: again)?{WHY}'
      - (?:{wont}|{i}can(?:'?t|not)) (?:(?:move|moving|relocate|relocating) to|(?:work|live) in) <exclude_place>{WHY}
      - anywhere but <exclude_place>
  - field: other_rule
    says:
      - "{i}(?:need|require) <value:need>"
  - says:
      - "{SEEK} (?:an? )?(?:fully )?(?:<work_mode>,? )?<target_industry> (?:<target_role> )?(?:{JOBS}|{FIRMS}){WHERE}"
      - "{SEEK} (?:an? )?(?:fully )?(?:<work_mode>,? )?<target_role> {JOBS}{WHERE}"
      - "{SEEK} (?:to work |working |to be |something )?(?:an? )?(?:fully )?<work_mode>(?: {JOBS})?{WHERE}"
      - "{SEEK} (?:an? )?(?:new )?(?:<work_mode> )?{JOBS}(?: as an? <target_role>)?{WHERE}"
      - "{SEEK} (?:an? )?(?:<work_mode> )?{JOBS} in <target_role>"
      - "{SEEK} (?!(?:support|security|data|research|testing|education|energy|insurance|health ?care|games)$)(?:<work_mode> )?(?:<target_industry>|<target_role>){WHERE}"
      - "(?:{want}|{im}(?:trying|looking|hoping|aiming)|my goal is) (?:to )?(?:(?:be|become|work as) an?|(?:move|get|go|switch|break|transition|pivot) (?:in)?to|work in) (?:<target_industry>|<target_role>)(?: {JOBS})?{WHERE}"
      - "{im}(?:switching|transitioning|pivoting|moving) (?:in)?to (?:<target_industry>|<target_role>)"
      - "(?:(?:{want}|{im}(?:looking|willing|happy)) to (?:move to|relocate to|work in)|{im}(?:targeting|open to(?: moving to| relocating to)?|looking in)) <target_place>"
      - (?:<work_mode> )?(?:<target_industry>|<target_role>) {JOBS} only|also <target_role> {JOBS}
      - "only (?:<work_mode>(?: {JOBS})?|<target_role> {JOBS}){WHERE}"
      - "{SEEK} (?:an? )?(?:<work_mode>,? )?<perhaps_target_role:odd_title> {JOBS}{WHERE}"
      - "{SEEK} (?:an? )?{JOBS} as an? <perhaps_target_role:odd_title>{WHERE}"
      - "<work_mode>(?: {JOBS})? (?:only|preferred){WHERE}"
      - <work_mode> (?:is (?:also )?(?:fine|ok|okay)|works for me)
      - "{im}(?:ok|okay|fine) with <work_mode>"
      - (?:{want} to work (?:for|at)|my dream (?:company|employer) is) <liked_company>
      - (?:{I}(?:like|love|admire)|{im}(?:interested in|a (?:big )?fan of|targeting)) <liked_company:coined_names>

  - field: declined_offer
    says:
      - "{ive}(?:turned down|declined|rejected|said no to) (?:{A}(?:job )?offer (?:from|at) <value:company>|{A}<value:brand>(?:'s)?(?: offer)?){FOR_ROLE}{WHEN}{WHY}"
      - "{ive}(?:turned down|declined) {A}<role> (?:{JOBS}|offer) (?:at|from|with) <value:company>{WHEN}{WHY}"
      - "{ive}turned <value:brand> down{WHEN}{WHY}"
  - field: application
    value: applied
    says:
      - "{THEN}{ive}{APPLIED} (?:for|to|as) {A}<role>(?: {JOBS})? {WITH}<company>{WHEN}{VIA}{WHEN}{URL}"
      - "{THEN}{ive}applied(?::| (?:to|at)(?: {NUMBER} (?:more )?(?:places|jobs|companies){WHEN}(?::| [-–—]))?) <company:companies>{WHEN}{VIA}"
      - "{THEN}{ive}{APPLIED}{WHEN} (?:to |at |with |@ ?)<company:companies>{WHEN}{VIA}{JOB}{WHEN}{VIA}{WHEN}{URL}"
      - "{THEN}{ive}{APPLIED} (?:for|to) {A}(?:{JOBS} at <company>|<company:brand>(?: <role:job>)? {JOBS}){WHEN}{VIA}{URL}"
      - "{THEN}{ive}{APPLIED} (?:to|at) <company>{WHEN} for (?:the|their) <role:any_job> {JOBS}{WHEN}{VIA}"
      - "{THEN}{ive}applied(?: for|:)? <company:coined_names>{JOB}{WHEN}{VIA}{URL}"
      - actually,? i applied (?:on )?<when>
      - "{ive}(?:sent|submitted|hit submit on) (?:the|my) <company:brand> app(?:lication)?{WHEN}"
      - "(?:(?:a|my) recruiter (?:at|from) )?<agency> {ADV}(?:submitted me|put me forward|sent my (?:cv|resume)) (?:to|for|at) (?:{A}<role>(?: {JOBS})? at )?<company>{FOR_ROLE}{WHEN}"
  - field: application
    value: saved
    says:
      - "(?:save|bookmark) {A}(?:<role>(?: {JOBS})? {AT} <company>|{JOBS} at <company>|<company:brand>(?: <role:job>)? {JOBS})(?: for later)?{URL}"
  - field: application
    value: screening
    says:
      - "(?:{HEARD}they|<company:brand>) {WANTS_CALL}{FOR_ROLE}"
      - "{THEN}{ive}(?:had|did|finished|passed) {A}(?:{SCREEN} {WITH}<company:brand>|<company:brand> {SCREEN}){FOR_ROLE}{WHEN}"
      - "{ive}(?:made it|moved on|got through|moving on|through|advanced) to {A}{SCREEN} {WITH}<company:brand>"
      - "{A}(?:<company:brand> {SCREEN}|{SCREEN} {WITH}<company:brand>){WHEN} {WENT}"
      - "{HEARD}they {WANT_TO}{A}{SCREEN}"
  - field: application
    value: interviewing
    says:
      - "{THEN}{ive}(?:(?:had|did|finished|passed) {A}(?:{MEETING} {WITH}<company:brand>|<company:brand> {MEETING})|interviewed {WITH}<company:brand>){FOR_ROLE}{WHEN}"
      - "{ive}(?:made it|moved on|got through|moving on|through|advanced) to {A}(?:{MEETING}|next round|finals) {WITH}<company:brand>"
      - "{A}<company:brand> {MEETING}{WHEN} {WENT}"
      - "{HEARD}they {WANT_TO}(?:to interview me|{A}{MEETING})"
  - field: application
    value: rejected
    says:
      - <company:brands> (?:both |all )?{ADV}(?:said no|filled the (?:role|position)|rejected me|turned me down|knocked me back|passed on me|rejected my application|sent {A}rejection|went with (?:someone else|(?:another|an internal) candidate)){FOR_ROLE}{WHEN}
      - "{HEARD}(?:they (?:said no|passed|rejected me|went with someone else)|(?:it'?s |it was )?a no|rejected|no luck)"
      - "(?:(?:it'?s |another |a )+)?(?:no|rejection(?: email)?) from <company:brands>{FOR_ROLE}{WHEN}"
      - "<company:brand>(?: (?:is|was) a no|(?::| [-–—]) rejected|(?: is not| are not| not| isn'?t| aren'?t) moving (?:me )?forward(?: with me)?){WHEN}"
      - "{ive}(?:got |was |been )?(?:rejected|turned down|(?:a|the|another) rejection(?: email)?|a no) (?:by|from|at) <company:brands>{FOR_ROLE}{WHEN}"
      - "{i}(?:didn'?t|did not) get (?:the (?:<company:brand> {JOBS}|(?:<role> )?{JOBS} at <company>)|<company:coined_names>)"
      - "<company:brand> {ADV}(?:rescinded|withdrew|pulled|revoked|retracted|took back) {A}(?:job )?offer{WHEN}"
      - "{A}(?:<company:brand>(?:'s)? offer|offer from <company>) (?:was|got|has been) (?:rescinded|withdrawn|pulled|revoked){WHEN}"
  - field: application
    value: rejected
    after: application
    says:
      - "(?:then )?(?:{ive}(?:got|was) (?:rejected|turned down|a rejection)|they {ADV}(?:said no|rejected me|turned me down)){WHEN}"
  - field: application
    value: withdrawn
    says:
      - "{ive}(?:withdrew|withdrawn|pulled out)(?: my app(?:lication)?)? (?:from|at|of|to) {A}<company:brands>(?: process)?{FOR_ROLE}{WHEN}"
      - "{ive}(?:dropped out of the <company:brand> process|told <company:brand> i'?m (?:not|no longer) interested){WHEN}"
      - "{ive}(?:withdrew|withdrawn|pulled) my <company> application{WHEN}"
  - field: application
    value: accepted
    says:
      - "{ive}(?:accepted|signed|took|taken) (?:{A}<company:brand>(?:'s)? (?:offer|job)|{A}(?:offer|job) (?:from|at|with) <company>){FOR_ROLE}{WHEN}"
      - "{ive}(?:signed with|said yes to|accepted) <company:brand>{WHEN}"
  - field: interview
    says:
      - "{THEN}{have}{A}{INTERVIEW}{WHEN} (?:at <company>|{WITH}(?:<detail:person> (?:at|from) )?<company:brand>){WHEN}{FOR_ROLE}{WHEN}"
      - "{THEN}{have}{A}{INTERVIEW} for {A}<role>(?: {JOBS})? {AT} <company>{WHEN}"
      - "{THEN}{have}{A}<company:brand> {INTERVIEW}{WHEN}{FOR_ROLE}{WHEN}"
      - "{THE_INTERVIEW}(?:(?: got| was| has been| is| just got)? {MOVED}{NEW_TIME}|(?: is|'s)? now (?:on )?<when:new_time>)"
      - "(?:move|push|reschedule|change|postpone) {THE_INTERVIEW}{NEW_TIME}|reschedule <company:brand>{NEW_TIME}"
      - "<company:brand> {ADV}(?:postponed|rescheduled|pushed back) {A}{INTERVIEW}{NO_DATE}"
      - "{THE_INTERVIEW}(?: got| was| has been| is)? (?:postponed|pushed back){NO_DATE}"
      - "(?:<company:brand> |they |{i}){ADV}{MOVED} {A}(?:{INTERVIEW}|(?:call|chat)){NEW_TIME}"
      - "(?:they |{i}){MOVED} {THE_INTERVIEW}{NEW_TIME}"
      - "<company:brand> {MOVED}{NEW_TIME}(?<=same time)"
      - "(?:they|<company:brand>) {ADV}(?:rescheduled|(?:moved|pushed) (?:it|me)|got {MOVED}){NEW_TIME}"
      - "(?:{ive}(?:booked|scheduled) )?{A}(?:<company:brand> {INTERVIEW}|{INTERVIEW} {WITH}(?:<detail:person> (?:at|from) )?<company:brand>){FOR_ROLE}(?: is|:|,+(?: it'?s)?| -)?(?: (?:scheduled|booked|set|confirmed))?(?: on| for)? <when>{FOR_ROLE}(?: with <detail:person>)?"
      - "{A}{INTERVIEW} (?:on )?<when> {WITH}<company:brand>{FOR_ROLE}"
      - "(?:{have})?(?:an? )?(?:call|chat) {WITH}(?:<detail:person> (?:at|from) )?<company:brand>(?: recruiter)?(?: on)? <when>"
      - "{im}interviewing {WITH}<company:brand>{FOR_ROLE}{WHEN}"
      - "<company:brand> (?:wants? to (?:interview|(?=.* {DATE})(?:see|meet)) me|(?:invited me (?:to|for)|scheduled|booked|{WANT_TO}) ?{A}{INTERVIEW}){FOR_ROLE}{WHEN}(?: with <detail:person>)?"
      - "(?:{HEARD}they|<company:brand>) {WANTS_CALL}(?: on| for)? <when>(?: with <detail:person>)?"
      - "{HEARD}(?:{have}|they (?:booked|scheduled) )?{A}{INTERVIEW}(?: is)?(?: on| for)? <when>"
      - "(?:{have})?(?:{NUMBER} )?interviews:? {WITH}?<company:brand>(?: on)? <when>"
      - "{have}(?:an?|my|another) {INTERVIEW}{FOR_ROLE}(?: on| scheduled for)? <when>{FOR_ROLE}"
      - "<when>,? {have}(?:an?|my|another) {INTERVIEW}{FOR_ROLE}"
  - field: interview
    after: interview
    says:
      - "(?:(?:one|another) )?{WITH}?<company:brand>(?: on)? <when>"
  - field: interview
    op: retract
    says:
      - "<company:brand> {ADV}cancell?ed(?: on me)?"
      - "(?:<company:brand>|they|{I}) ?{ADV}{CANCELED} (?:{A}|<when>'?s ){INTERVIEW}{WHEN}"
      - "(?:they |{i})(?:{CANCELED}|(?:had to )?cancel) {THE_INTERVIEW}{WHEN}"
      - "{THE_INTERVIEW}{WHEN}(?:(?: got| was| has been| is| just got)? {CANCELED}| is off)"
  - field: referrer
    says:
      - "{WHO}<value:person> {ADV}(?:referred me|put in a referral(?: for me)?|gave me a referral) (?:to|at|for) (?:{A}<role>(?: {JOBS})? at )?<company>{FOR_ROLE}{WHEN}"
      - "{ive}(?:(?:got|was|been) )?(?:referred|a referral) (?:(?:to|at|for) <company>{FOR_ROLE} (?:by|from) {WHO}<value:person>|(?:by|from) {WHO}<value:person> (?:to|at|for) <company>{FOR_ROLE}){WHEN}"
  - field: source
    says:
      - "{ive}(?:found|saw) (?:the )?<company:brand>(?: {JOBS}| posting)? (?:on|via|through) (?:their )?<value:board>"
  - field: job_note
    says:
      - "(?:add (?:a )?)?note (?:on|for|about) (?:the )?<company>(?: {JOBS}| application)?(?::| [-–—]) <value:line>"
  - field: contact
    says:
      - "{A}(?:{CONTACT} (?:at|for|from|@) <company>|<company:brand>(?:'s)? {CONTACT})(?: is(?: called)?|:) <value:person>"
      - "<value:person> (?:at|from) <company> is (?:my|the) {CONTACT}"
      - "<value:person> is (?:my|the) (?:{CONTACT} (?:at|for) <company>|<company:brand> {CONTACT})"
  - field: followed_up
    says:
      - "{THEN}{ive}(?:followed up|checked in|sent {A}follow[- ]?up(?: email| note)?) (?:with|on|to|w/?) (?:(?:<detail:person>|the recruiter) (?:at|from) )?<company:brands>{WHEN}"
      - "{ive}(?:(?:chased|nudged|pinged) (?:the )?<company:brands>(?: recruiter)?|(?:e-?mailed|called|messaged) <company:brand> (?:to follow up|for an update)){WHEN}"
  - field: told_figure
    says:
      - "{ive}(?:told|quoted|gave) (?:(?:<detail:person>|(?:the )?recruiter|the hiring manager|hr) (?:at|from|@) <company>|(?:the )?<company:brand>(?: recruiter)?)(?: that)?(?: i (?:want(?:ed)?|need(?:ed)?|expect)| i'?m looking for| i was looking for)? <value>(?: {BASE}| <role:total>)?{WHEN}"
      - "{ive}asked <company:brand> for <value:pay>(?: {BASE}| <role:total>)?{WHEN}"
  - field: offer_base
    says:
      - "(?:the |their )?(?:<company:brand>(?:'s)? )?base (?:is|was) <value>,? not {SIGN}?{DIGITS}{SCALE}?"
  - field: offer_deadline
    says:
      - "(?:{i}(?:need|have) to (?:answer|get back to)|{i}owe) <company:brand>(?: an answer)? by <when>"
      - "(?:they|<company:brand>) (?:wants?|needs?) (?:an|my) (?:answer|decision) by <when>"
      - "they(?:'?ve)? {ADV}extended {A}{DEADLINE} (?:to|till?|until) <when>"
      - "{A}(?:<company:brand>(?:'s)? )?offer (?:expires|deadline is)(?: on)? <when>"
      - "<company:brand> {ADV}(?:(?:extended|{MOVED}) {A}{DEADLINE} (?:to|till?|until)|(?:gave|has given|is giving) me (?:till?|until)) <when>(?: to (?:decide|answer|respond|sign))?"
      - "{A}<company:brand>(?:'s)? {DEADLINE} (?:is now|(?:was |got |has been )?(?:extended|{MOVED}) (?:to|until)) <when>"
  - field: promise
    says:
      - "{WILL} {NAMING}<value:task>{DUE}"
      - "{NAMING}{A}<value:homework>(?: is)? due(?: on| by)? <when>"
      - "<company:brand> (?:sent|gave)(?: me)? {A}<value:homework>,? due(?: on| by)? <when>"
      - "<when>,? {WILL} {NAMING}<value:task>"
      - "{ive}(?:promised|told) (?:(?:<detail:person> (?:at|from) )?<company:brand>) (?:that )?(?:i'?d|i would|i'?ll|i will) <value:task>{DUE}?"
      - "{ive}(?:promised|told) (?:them|him|her|the recruiter|<detail:person>) (?:that )?(?:i'?d|i would|i'?ll|i will) {NAMING}<value:task>{DUE}?"
      - "{ive}promised (?:to|i'?d) {NAMING}<value:task>{DUE}?|{I}said i'?d {NAMING}<value:task>{DUE}"
  - field: their_promise
    says:
      - "(?:(?:<detail:person>|the recruiter) (?:at|from) |the )?<company:brand>(?: recruiter)? (?:{SAID} <value:their_task>{DUE}?|(?:will|is going to) <value:their_task>{DUE})"
      - "{HEARD}(?:(?:they |s?he )?{SAID}|they(?:'?ll| will)) <value:their_task>{DUE}"
      - "(?:they(?:'?ll| will)|(?:they|(?:the |my )?(?:recruiter|hiring manager)|hr) {SAID}) <value:their_task>{DUE}"
      - "<detail:person> {SAID} <value:their_task>{DUE}"
      - "(?:{i}should|i'?ll) <value:hear> from <company:brand>{DUE}|<company:brand> said (?:i'?d|i'?ll|i should) <value:hear>{DUE}"
  - field: todo_done
    says:
      - "{im}{ive}<value:done>{WHEN}"
      - "{ive}(?=.*? (?:to )?(?:the recruiter|the hiring manager|<unsaved:person>)(?: back)?{WHEN}$)<value:contacted>{WHEN}"
      - "mark <value:any_todo> (?:as )?(?:done|complete)"
  - field: todo_moved
    says:
      - "(?:(?:can|could) you )?(?:move|push|postpone|bump|reschedule|delay|snooze)(?: back)? (?!.*interview)<value:todo>(?: reminder| to-?do| task)?{NEW_TIME}"
      - "snooze (?:<value:it>|<value:any_todo>)(?: reminder)?(?:{NEW_TIME}| (?:for |by )?<when:delay>)"
      - "(?:no,? )?(?:(?:change|switch) <value:it> to|make <value:it>|<value:it> meant)(?: on)? <when:new_time>"
  - field: promise
    op: retract
    says:
      - "(?:cancel|drop|remove|delete|scrap) (?:<value:any_todo> (?:reminder|to-?do|task)|(?:the|my) (?:reminder|to-?do|task) (?:to <value:task>|(?:about|for) <value:any_todo>))"
      - "cancel the <value:any_todo> one"
      - "(?:stop reminding|(?:don'?t|do not) remind) me (?:to|about|of) <value:words>"
      - "(?:{i}(?:don'?t|do not) (?:need|have) to|no need to) <value:task> (?:any ?more|after all)|{no_longer} (?:need|have) to <value:task>"
  - says:
      - (?:please |pls )?remember (?:that |(?=(?:i|i'?m|my|the|they|their|s?he)\b))(?!time\b|one\b|when\b|thing\b)<note>
      - "note(?: to self)?: ?<note:line>"

# A list is one of these openings, and then a job on each line.
list_openings:
  - field: application
    value: applied
    says: ["{THEN}{ive}{APPLIED}{WHEN}(?: (?:to|at|for))?(?: {PLACES_APPLIED})?{WHEN}:?"]
  - field: application
    value: rejected
    says: ["{THEN}{ive}(?:got |was )?(?:rejected by|rejections from):?"]

list_lines:
  - field: application
    says:
      - '(?:[-•*–]|\d\d?[.)]) ?<company:listed>{JOB}{WHEN}{VIA}{URL}'
      - '(?:(?:[-•*–]|\d\d?[.)]) ?)?<role> at <company:listed>{WHEN}{VIA}{URL}'
      - "<company:coined_names>{JOB}{WHEN}{VIA}{URL}"

# An offer is one of these openings, and then any number of terms.
offer_openings:
  - field: application
    value: offer
    says:
      - "<company:brand> {ADV}(?:has |have |is |are )?(?:offered|offering|made(?: me)? an offer|(?:sent|gave)(?: me)? an offer|came back (?:with|at))(?: me)?(?: {A}(?:<role> )?{JOBS}| {A}<role>)?{FOR_ROLE}"
      - "{ive}(?:have|got|received|landed) {A}(?:job |verbal |written |new )?offer(?: today| yesterday)?(?: (?:from|at|with) <company>)?{FOR_ROLE}(?: today| yesterday)?"
      - "{ive}(?:have|got|received) {A}<company:brand> offer{FOR_ROLE}"
  # These name an offer without saying that there is a new one, so they need a term.
  - field: application
    says:
      - "(?:the |my |their |new |job )?offer(?: (?:from|at) <company>)?{FOR_ROLE}"
      - (?:the |my )?<company:brand>(?:'s)? offer
      - "(?:they(?:'?ve|'?re| are| have)? {ADV}(?:offered|offering)(?: me)?|{ive}(?:was|got|been) offered)"
      - "(?:<company:brand>(?: has| have)?|they(?:'?ve| have)?) {ADV}(?:gone|went|came|come) up to"
      - "here'?s (?:the|my) offer(?: from <company>)?"
      - "(?:<company:brand>|they) {ADV}(?:raised|increased|bumped|upped|improved|revised) {A}(?:offer|{BASE})(?: up)?(?: from {SIGN}?{DIGITS}{SCALE}?)? to"

offer_terms:
  - field: offer_sign_on
    says: ["<value> {SIGN_ON}", "{SIGN_ON}{IS}<value>"]
  - field: offer_allowance
    says: ["<value> (?:car|housing) allowance"]
  - field: offer_bonus
    says:
      - (?:<detail:guaranteed> )?(?:<value:percent>|<value:grant>) (?:<detail:guaranteed> )?{BONUS}(?! \d+ ?%(?! [a-z]))(?:,? \(?<detail:guaranteed>\)?)?
      - (?:<detail:guaranteed> )?{BONUS}{IS}(?:<value:percent>|<value:grant>)(?:,? \(?<detail:guaranteed>\)?)?
  - field: offer_equity
    says:
      - <value:grant>(?:<detail:yearly>)? (?:in |of )?{EQUITY}(?:<detail:yearly>)?
      - "{EQUITY}(?: worth)?{IS}<value:grant>(?:<detail:yearly>)?"
  - field: offer_vesting
    after: offer_equity offer_vesting
    says: ["(?:vest(?:ing|s|ed)? )?(?:over |across )?<value:vesting>(?: vest(?:ing)?)?"]
  - field: offer_total
    says: ["<value> {TOTAL}", "{TOTAL}{IS}<value>"]
  - field: offer_base
    after: opening
    says: ["(?:(?:{BASE}|pay){IS})?<value:wage>"]
  - field: offer_base
    says: ["<value> {BASE}", "(?:{BASE}|pay){IS}<value>"]
  - field: offer_base
    after: opening
    says: ["<value:pay>", "(?=\\d{3}\\b)<value>"]
  - field: offer_terms
    says: ["<value:benefit>"]
  - field: offer_place
    says: ["(?:fully )?(?:(?:based )?in )?<value:workplace>"]
  - field: offer_deadline
    says:
      - (?:{i}(?:need|have) to (?:answer|decide|respond|reply|sign)|they (?:want|need) an answer|answer|decide|due) by <when>
      - "{WILL} (?:(?:tell|get back to) them|let them know) by <when>"
      - "(?:deadline(?: is|:)?|expires(?: on)?|{i}have until) <when>"

words:
  # Words that may stand before a job title. Others ("former", "aspiring", "terrible") change what is being said.
  levels: >-
    senior sr junior jr staff principal lead head chief mid level entry associate assistant graduate trainee apprentice
    registered licensed certified qualified freelance contract travel pediatric paediatric charge clinical high school
    primary secondary elementary middle math maths science english technical full time part stack end front back
    commercial residential journeyman master line night digital healthcare
  # Kinds of work that people name without a title.
  areas: >-
    backend, back-end, back end, frontend, front-end, front end, fullstack, full-stack, full stack, management,
    people management, engineering management, product management, project management, program management, leadership,
    engineering, software, software engineering, product, design, product design, ux, ui, ux research, data, data science,
    data engineering, analytics, machine learning, ml, ai, devops, sre, platform, infrastructure, security, cybersecurity,
    mobile, ios, android, qa, testing, sales, marketing, support, customer support, customer service, customer success,
    operations, ops, hr, recruiting, accounting, consulting, nursing, teaching, research, admin, it, ic, pm, em, legal,
    warehouse, payments, cloud, embedded, staff, senior, junior, principal, lead, entry level, entry-level, icu, bedside,
    eng, dev, swe, sde, mgr, tpm
  # What people practice or study, besides the skills in the skills list.
  topics: >-
    system design, systems design, algorithms, data structures, dsa, leetcode, dynamic programming, dp, recursion, graphs,
    trees, concurrency, coding, live coding, whiteboard, whiteboarding, behavioral, behavioural, behaviorals, technical,
    case, case studies, negotiation, negotiating, salary negotiation, public speaking, presentations, networking,
    interviews, interviewing, small talk, storytelling, star, cover letters, statistics, stats, math, estimation,
    product sense, distributed systems, databases, situational, competency, spanish, french, german, english, mandarin
  # Employers whose names are also in the dictionary, besides those in companies.yaml.
  employers: >-
    acme adobe airbus boeing canva chevron cisco costco dell ebay exxon fidelity ford honda ikea intel intuit mastercard
    mcdonalds netflix nike nvidia oracle paypal pfizer plaid robinhood samsung siemens sony starbucks tesco tesla toyota
    uber verizon visa walmart wise yahoo stripe apple shopify spotify airbnb figma
  # Given names that are no word or place as well. "Priya said no" is not news about a company, and "im priya" is a name.
  given_names: >-
    aarav abdul aditi aditya ahmad aisha akash amir amit ananya anil anjali ankit aoife arjun ayesha chidi deepa deepak
    dev divya dmitri emeka fatima femi giulia hao hassan hiro imran jin joao karthik kavya kenji kiran kofi kwame lars
    luca mateo mei ming mohamed neha ngozi niamh nikhil nisha pooja pradeep priya priyanka rahul raj rajesh ravi rohan
    rohit sanjay shreya siobhan sneha sunil suresh sven tariq tunde vikram vivek wei xin yuki yusuf zainab
    aaron abigail adam adriana alan alejandro alex alexander alice alicia alison amanda amelia amy ana andrea andrew andy
    angela anna anne anthony antonio ashley barbara ben benjamin beth brandon brenda brian callum camila carlos carmen
    caroline catherine chloe chris christina christine christopher claire connor craig cynthia daniel daniela danielle
    darren dave david deborah denise dennis diana diego donna dylan edward elena elizabeth ella ellie emily emma eric
    erin ethan eva fernando fiona gabriel gabriela gareth gary gemma george greg hannah helen henry ian isabel isabella
    ivan jacob jake james jamie jane janet jasmine jason javier jeff jen jennifer jenny jeremy jess jessica joanna joe
    john jonathan jorge jose joseph joshua juan julie justin karen kate katherine katie kayla keith kevin kim kyle laura
    lauren leah liam linda lisa liz lucas lucy luis luke marcus margaret maria marie marta mary matthew maya megan
    melissa michael michelle miguel monica naomi natalie natasha nathan neil nicholas nicole nina noah olga oliver olivia
    omar owen pablo pamela patricia patrick paul paula pedro philip rachel rafael rebecca renata ricardo richard robert
    rosa ryan sam samantha samuel sandra sara sarah scott sean sharon simon sophia sophie stephanie stephen steve steven
    susan tanya teresa thomas tim tina tony tracy valerie vanessa william yasmin zoe
  # Staffing agencies whose names read like ordinary words or people.
  agencies: >-
    hays, reed, robert half, robert walters, michael page, page personnel, manpower, kelly, kelly services, insight global,
    apex systems, harvey nash, korn ferry, aquent, creative circle, motion recruitment, office angels, brook street
  # Words that stand where a person's name could, and get a capital from the keyboard.
  not_people: >-
    nobody noone someone somebody anyone everyone everybody none great good nice awesome amazing awful terrible useless
    rude slow gone mia awol ghosting friend recruiter
  company_endings: hospital clinic university college school academy council county trust center centre
  not_names: >-
    hr ceo cto cfo vp hm faang maang uni mba phd ft pt ot wfh idk nvm agian agin mnd ur ya yall em coach
    onsite fintech startups linkedin indeed glassdoor craigslist reddit
