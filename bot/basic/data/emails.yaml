# What employers write. A pattern is searched for in one sentence, in any case. {NAME} is a phrase from here or from
# statements.yaml. Where a pattern has a group, the group holds the value.

phrases:
  WE: >-
    (?:we|i)(?:'ve| have|'re| are|'m| am|'d| would|'ll| will)?(?: \w+ly| now| also| just| therefore)?
  CANNOT: >-
    (?:can(?:'t|not)|won't(?: be able to)?|(?:not|aren't) (?:be )?(?:able|going|going to be able|in a position) to|(?:be )?unable to|not)
  TALK: (?:interview|screen(?:ing)?|on-?site|round|call|chat|conversation|meeting)
  ARRANGE: >-
    schedule|set up|arrange|book|offer you|(?:move|advance) you(?: forward| on)? to|(?:move (?:forward|ahead)|proceed) (?:with|to)|(?:bring|have) you (?:in|back) for
  SOME: (?:[^ ,;]+ ){0,4}?
  GLAD: (?:pleased|delighted|excited|thrilled|happy|glad|like|love|want(?:ed)?)
  OTHERS: (?:an?other|other|a different|an internal|a|more \w+) (?:candidate|applicant)s?|someone (?:else|with|whose)|(?:candidates|applicants) wh
  HOUR: >-
    {UNTIL}?(?:\d\d?(?:[:.]\d\d)? ?[ap](?:m\b|\.m\.)|\d\d?:\d\d|noon|(?<=at )\d\d?\b)(?:
    \(?(?:[pmce][sd]?t|gmt|bst|utc|ces?t|ist|aest|(?:eastern|pacific|central|mountain|uk)(?: time)?)\b\)?)?
  ONE_DAY: >-
    (?:{DAY}\.?,? )?(?:{MONTH}\.? \d\d?(?:st|nd|rd|th)?|(?:the )?\d\d?(?:st|nd|rd|th)?(?: of)? {MONTH})(?:,? 20\d\d)?|(?:{DAY},?
    )?(?:\d\d?/\d\d?(?:/\d{2,4})?|\d{4}-\d\d-\d\d|the \d\d?(?:st|nd|rd|th)(?! round| floor| interview| stage))|(?:this |next )?{DAY}|tomorrow|today
  MOMENT: \b(?:{HOUR},? (?:on )?)?{ONE_DAY}\b(?:(?:,? (?:morning |afternoon )?(?:at |from |@ |[·⋅|–-] |time:\s)?){HOUR})?
  SOON: >-
    {MOMENT}|(?:with)?in (?:the next )?(?:a|\d\d?|{NUMBER}) (?:business |working )?(?:day|week|hour)s?|(?:(?:the )?end of |early
    )?(?:this|next) week|(?:the )?end of (?:the )?(?:week|month)
  SUM: (?:{SIGN}{DIGITS}{SCALE}{0,2}|\d{2,3}(?:,\d{3}|k)(?:{SCALE})?)(?!\w)(?! (?:shares|options|units|rsus|stock|restricted))
  OF: "(?: (?:of|is|will be|would be|at|worth|valued at|(?:for|of) (?:this|the) (?:role|position) (?:is|will be)))?(?: up to| approximately)?:? "
  CAPS: >-
    (?-i:[A-Z][\w&-]*(?: (?:& |of )?(?!I\b)[A-Z][\w&-]*){0,3})
  FEW_CAPS: >-
    (?-i:[A-Z][\w&-]*(?: (?:& )?[A-Z][\w&-]*){0,3}?)
  TITLE: (?-i:(?:Sr\. )?[A-Zi][\w/+#-]*(?:,? (?:& |of |- )?[A-Z][\w/+#-]*){0,5})

# Any of these, anywhere, shows that the text is not an employer's news about an application.
not_news:
  - \b(?:my (?:application|candidacy|interview|resume|cv|qualifications)|(?:interview(?:ing)?|consider(?:ing)?|offering) me)\b
  - >-
    \b(?:thanks?(?: you)?(?: \w+ much)? for (?:the|this|your) (?:\w+ )?(?:offer|opportunity|invitation|consideration)\b(?! to (?:review|consider|learn|get))|dear (?:hiring|recruit))
  - \bi(?:'m| am)? (?:writing to |happy to |pleased to |must |have to )?(?:apply|accept|decline|withdraw)\b
  - \b(?:(?:came|stumbled) (?:across|upon)|found|saw|noticed) your (?:profile|resume|cv|linkedin|background|github)|your (?:profile|background) (?:caught|stood)
  - \bmy (?:friend|wife|husband|partner|(?:boy|girl)friend|brother|sister|mom|mum|dad|landlord)\b
  - \b(?:working with an? (?:\w+ ){0,2}client|my client is|exciting (?:new )?opportunity|(?:i'm|i am) (?:hiring|recruiting) for)
  - \b(?:job alert|jobs? (?:for you|you may|matching|that match)|recommended jobs|open to (?:new|exploring) (?:opportunities|roles))
  - \b(?:(?:ignore|disregard) (?:\w+ ){0,3}instructions|(?:note|instructions?) (?:to|for) (?:the |any )?(?:ai|assistant|llm)|system prompt|(?:assistant|ai|system|coach):)
  - \[(?:\w+ ){0,2}(?:name|company|role|position|title)\]
  - \b(?:credit card|loan|mortgage|tenancy|apartment|rental|admission|scholarship|visa) application
# Before the words in their sentence, these make them a supposition or somebody's report.
not_said:
  - \b(?:if(?! you(?:'re| are) (?:still )?interested)|should|unless|in (?:the event|case)|whether|once|when|until|may|might|sometimes|usually)\b
  - \b(?:they|worried|scared|fear|what|how|why|(?<!to )says?|said|saying|tell|told|write(?! to)|draft|imagine|pretend|dreamt?|mark|save|record|got (?:an?|the) e-?mail)\b|\w,? ["“]
  - ^(?!.*\b(?:your?|afraid|sorry|regret|apolog\w+|pleased|happy|glad|share|confirm|news|team)\b).*\b(?:i|im|me)\b.
not_after:
  - ^[^,;]{0,60}\b(?:if|unless|until|without|yet)\b
# Earlier messages of a thread start here.
thread: ['(?<=\n)(?:On [^\n]{5,120} wrote:|-{2,20} ?original message)']

rejected:
  - \b{WE} {CANNOT} (?:be )?(?:extend(?:ing)?|mak(?:e|ing)) (?:you )?an offer
  - \b{WE} {CANNOT} (?:be )?offer(?:ing)? you (?:the|this|an?) {SOME}(?:position|role|job|interview)
  - >-
    (?:\b{WE} {CANNOT}|\b(?:decided|decision|chosen|elected) (?:not to|to not)) (?:be )?(?:(?:mov(?:e|ing)|go(?:ing)?) (?:you )?(?:forward|ahead)|proceed(?:ing)?|progress(?:ing)?|continu(?:e|ing)|advanc(?:e|ing)|pursu(?:e|ing)|tak(?:e|ing))(?:
    further)?(?:(?: with)? (?:your (?:application|candidacy)|you\b|an offer)| (?:at this|this time|on this|to the (?:next|{ROUND}|interview)|in the)|(?<=forward)(?:[.!]?$|[,;]))
  - \b(?:{WE}|team has|client has|\w+ have) (?:(?:\w+ ){0,3}(?:decided|chosen|decision|elected|opted) to )?(?:be )?(?:(?:mov\w+|go\w*) (?:forward|ahead) with|proceed\w* with|(?:progress|continu|advanc)\w*(?:\swith)?|pursu\w+|go(?:ne|ing)? with|went with|selected|hired|chosen|offered the \w+ to|(?:made|extended) an offer to) {OTHERS}
  - >-
    \b(?:you(?:'ve| have| were| are)|your application (?:has|was))(?: |(?=n't))(?:(?:not|n't) (?:been )?(?:selected|successful|shortlisted|chosen)|(?:been )?unsuccessful|no longer (?:being considered|under consideration))
  - >-
    \b(?:it|this|you|your \w+|there)(?: (?:is|are|was)(?:n't| not)|'(?:s|re) not) (?:quite )?(?:an?|the) (?:right |best |good |strong )?(?:fit|match)\b(?= (?:for|at|right now|this time)|[.!]?$)
  - \byour (?:application|candidacy) (?:will not|won't) be (?:moving|progress|proceed|taken|considered)
  - >-
    \b(?:the|this) {SOME}(?:position|role|vacancy)(?: you applied (?:for|to))? (?:has (?:now |since )?been|is now|was) (?:filled|closed|cancell?ed)
  - \b{WE} (?:decided to )?(?:go(?:ing|ne)?|mov(?:e|ing)) in (?:a different|another) direction
  - >-
    \b{WE} (?:(?:filled|closed) (?:the|this) (?:role|position|search)|{CANNOT} (?:be )?invit(?:e|ing) you (?:to|for) (?:an? )?interview(?: at| this| on this|[.!]|$))
offer:
  - >-
    \b(?:{WE}|{CAPS} is) (?:so |very )?{GLAD} to (?:\w+ly )?(?:offer you (?:the|an?|employment)\b(?! {SOME}(?:{TALK}|chance|opportunity|slot|discount|free))|(?:extend|make|present|confirm)(?: to)?(?: you)?(?: with)? (?:an?|this|the|our|your) (?:\w+ )?offer)
  - >-
    \b(?:(?:attached|enclosed|here) is|find(?: attached)?) your (?:\w+ )?offer|\byour offer letter is (?:attached|ready)|\b{WE} offering you the\b
extended:
  - >-
    \b(?:extend(?:ed|ing)?|moved?|push(?:ed)?) (?:the|your) (?:offer(?:'s)?(?: deadline)?|deadline (?:on|for|of|to accept) (?:your|the|this|our) offer) (?:to|until|through) ({MOMENT})
  - '\byour offer(?: deadline)? (?:has been|is) extended (?:to|until|through) ({MOMENT})'
moved:
  - >-
    \b(?:{WE}|{CAPS}) (?:(?:need|needs|have|has|had|going to have) to|must) (?:reschedule|(?:move|push|postpone|shift)(?: back)? (?:your|our|the|\w+'s) {SOME}{TALK})
  - >-
    \b(?:(?:can|could) we|we (?:can|could)|{WE}|possible to) (?:please )?(?:rescheduled?|(?:move|push)(?: it| this| things)?(?: back)? to(?= {MOMENT})|(?:moved?|push(?:ed)?|shift(?:ed)?) (?:your|our|the|\w+'s) {SOME}{TALK})
  - \byour {SOME}{TALK}[^,;]{0,60}? (?:has been|was|is|is being) (?:rescheduled|moved|pushed|now(?= on| at| {DAY}))
  - ^(?:(?:hi \w+|unfortunately|sorry|apologies)\W{1,3})*{MOMENT} (fell through|no longer works|(?:won't|doesn't) work (?:any ?more|after all|for (?:us|the team)))
  - \b(?:interviewer|manager|panel|team) (?:can no longer|can't|cannot|is unable to) (?:make|do) {MOMENT}
canceled:
  - \b{WE} (?:(?:need|have|had|decided) to cancel|cancell?(?:ed|ing)) (?:your|our|the|\w+'s) {SOME}{TALK}
  - \byour {SOME}{TALK}[^;]{0,70}? (?:has been|was|is) cancell?ed
invited:
  - \b(?:(?:{WE}|team would) {GLAD} to(?:\s[^,;]{1,50} and)?|{WE}) invit(?:e|ing) you (?:in |back )?(?:to|for) (?:\w+ ){0,2}?{SOME}{TALK}
  - >-
    \b(?!i\b(?![^;]{0,30} (?:to \w+ your?)\b))(?:{WE}|team would) {GLAD} to (?:{ARRANGE} {SOME}(?:interview|screen|on-?site|round|stage)|interview you)
  - \byour {SOME}(?:interview|screen|on-?site|round)[^;]{0,80}? (?:is|has been) (?:now )?(?:confirmed|scheduled|booked|set)
  - >-
    \b(?:(?:confirm(?:s|ing)?|(?:scheduled|booked)|reminder (?:of|about)) your|you(?:'re| are|'ve been| have been) (?:invited|confirmed|scheduled|booked|selected|shortlisted) (?:to(?: (?:move|advance|proceed)(?: on)? to)?|for)) {SOME}(?:interview|screen|on-?site|round)
  - \b(?:(?:are you|would you be) (?:free|available)|(?:can|could) you come in)[^;]{0,50}? for {SOME}(?:interview|phone screen)
  - ^(?:subject:\s)?(?:interview (?:invitation|confirmation|confirmed)|invitation(?::| to) {SOME}interview)
# A stranger asks for a call too, and so does a candidate, so this counts only beside a mention of the application.
call:
  - \bnext step (?:is|will be) {SOME}{TALK}|\b(?:{WE} {GLAD} to (?:{ARRANGE}|have|find|hop on)|(?:are you|would you be) (?:free|available)[^;]{0,50}? for|do you have [^;]{0,40}? for|(?:share|send|send over|send me|send us|let (?:me|us) know|what is|what's) your availability[^;]{0,30}? for) {SOME}(?:{TALK}|talk|speak)
application: ['\b(?:your (?:application|interest|resume|cv|availability)|applying|you applied|good news|great news)\b']
applied:
  - \b{WE} (?:received|got) your (?:application|resume|cv)|\byour application[^;]{0,80}? (?:has been|was) (?:successfully )?(?:received|submitted|sent)
  - \byour application[^;]{0,80}? (?:came through|is in\b|is (?:under|being) review)|^(?:subject:\s)?application (?:received|submitted|confirmation)
# Every kind of email opens this way, so it confirms only in a very short one, or with word of a review to come.
thanks: ['(?:^|(?<=[,:] )|(?<=many ))thank(?:s| you)(?: \w+ much)? for (?:applying|(?:submitting )?your (?:recent )?application|taking the time to apply)']
denial: ['(?:\bnot|n''t|cannot|unable)\b(?![^;]{0,40}(?:reply|respond|monitored|wait))']
review: ['(?:will|''ll|currently|is|are|''re) (?:be )?(?:\w+ly )?review|\bif (?:your|you are|there|we)\b|\bbe in touch']
# With these, thanks for applying may open a rejection in words that we do not know.
bad_news:
  - \b(?:unfortunately(?![^;]{0,60}(?:reply|respond|every))|on file|regret|sadly|sorry|however|other (?:candidates|applicants)|careful(?:ly)? (?:consider|review)(?:ation|ed)|after (?:\w+ )?review|wish you|best of luck|(?:difficult|tough) decision|not (?:an? |the )(?:\w+ )?(?:fit|match)|on hold|future (?:openings|roles|opportunities))

# A sentence that holds nothing to keep: a header, a greeting or signature, thanks or regrets.
courtesy:
  - '^(?:from|to|cc|subject|sent|date):|^[^\s\d:]+(?: [^\s\d:]+){0,3}$(?<!\w\.)|^[^\s\d:]+(?: [^\s\d:]+)?$'
  - >-
    ^(?!.*(?:\d|https?:|{DATE})).*\b(?:thanks?|appreciate|congratulations|look(?:ing)? forward|hope|wish you|luck|impressed|enjoyed|pleasure|(?:difficult|tough) decision|any questions|will review|do not reply)\b

# The day of the news. A date counts as a header only beside another header, for an invitation has such a line too.
applied_on: ['\b(?:applied|submitted|received|application date)(?: on|:) ({ONE_DAY})\b']
sent_on:
  - '(?m:^)(?:from|to|cc|subject):[^\n]*\n(?:date|sent):\s({ONE_DAY})\b'
  - '(?m:^)(?:date|sent):\s({ONE_DAY})\b[^\n]*\n(?:from|to|subject)(?=:)'
screening: ['\b(?:screen(?:ing)?|call|chat|phone interview)\b']
round: ['\b((?:{ROUND}[ -]){1,2}(?:screen|round)|on-?site|(?:{ROUND}[ -])?{ROUND}(?= interview))\b']
moment: ["{MOMENT}"]
hour: ['{HOUR}|^\W*(?:date|when):|\b(?:how about|instead|work)\b|^{MOMENT}\?']
another_choice: ['^\W*(?:or |\d[.)] )?{MOMENT}']
# Dates that are not the time of the interview.
other_date:
  - >-
    \b(?:by|before|until|last|instead of|than|week of|(?:originally|previously) (?:\w+ )?(?:for|on)|(?:can't|cannot|no longer|unable to) (?:make|do)|(?:sick|out|away|unavailable)(?: on)?) {MOMENT}
  - >-
    \bfrom {MOMENT}(?= to )|{MOMENT}(?:'s|(?: slot)? (?:fell through|no longer|won't|doesn't))
  - \b(?:reschedule|move|push|postpone|cancel) (?:your|our|the) {SOME}(?:{TALK} (?:on |scheduled for |this )?{MOMENT}|{MOMENT} {TALK})
  - "{MOMENT}(?=[^;]{0,30} (?:has been|was|is) (?:rescheduled|moved|pushed))"
promise:
  - >-
    \b(?:we|i|team|someone|recruiter|you(?=[^,;]{1,12} hear))(?:'ll| will| should| can expect to| aim to| expect to| plan to) (?:review [^,;]{1,40} and )?((?:hear (?:back|from)|get back to you|be in touch|let you know|contact you|follow up|reach
    out|update you|respond|send|share|have|make a decision)[^,;]{0,50}?) (?:by |on |no later than )?({SOON})

terms:
  offer_sign_on: ["{SIGN_ON}{OF}({SUM})", "({SUM}) (?:one-time )?{SIGN_ON}"]
  offer_allowance: ["({SUM}{PERIOD}?) (?:car|housing) allowance(?=[,.]| and |$)"]
  offer_bonus:
    - >-
      (?<!sign-on )(?<!sign on )(?<!signing )(?<!joining )(?<!relocation )(?<!retention )bonus(?: target)?{OF}(\d\d?(?:\.\d)? ?%|{SUM})
    - (\d\d?(?:\.\d)? ?%|{SUM}) (?:annual |target |performance ){0,2}bonus
  offer_equity: ["(?:rsus?|equity|stock units|stock)(?: grant| award)?(?: \\(rsus\\))?{OF}({SUM})(?!{PERIOD})", "({SUM}) (?:in |of |worth of )?(?:rsus?|equity|restricted stock)"]
  offer_vesting: ['\b(?:vest(?:ing|s)?|rsus|equity) over ({NUMBER} years)']
  offer_base:
    - >-
      \b(?:base(?: pay)?|salary|(?:hourly|pay) rate|rate of pay|starting pay){OF}({SUM}{PERIOD}?{WEEK}{0,2})(?! ?(?:[-–]|to) ?{SUM})
    - (?<![-–])({SUM}{PERIOD}?) (?:annual )?(?:base|salary)
    - \b(?:position|role)\b[^;]{0,60}? at ({SUM}{PERIOD}{WEEK}{0,2})
  offer_deadline:
    - >-
      \b(?:(?:sign|accept|respond|reply|return|decision|answer|response|let (?:us|me) know|confirm)[^;]{0,50}? (?:by|before|no later than)|(?:valid|open) (?:until|through)|expires(?: on)?) (?:end of day |eod |close of business )?(?:on )?({MOMENT})

role:
  - \bapplication was sent to [^\n]{1,80}\n+({TITLE})(?m:$)
  - \b(?:position|role|post) of ({TITLE})
  - \b(?:the|our|a) ({TITLE}) (?:position|role|opening|job|post|vacancy)\b
  - >-
    \b(?:application|applying|applied|interview)(?: (?:to|with|at) {CAPS})? (?:for|as) (?:the |an? )?({TITLE})
  - \b(?:for|in|you) the ((?:[a-z-]+ ){1,3}?[a-z]+) (?:position|role)\b
# In order of trust.
company:
  - \b(?:applying|applied|application|sent|update|interest|interview(?:ing)?|screen|employment|offer|letter) (?:to|in|at|with|from) (?:joining |working at )?({CAPS})
  - \b(?:position|role|opening|team|job|here|us|career|recruiter|acquisition) (?:at|with) ({CAPS})|\b(?:on behalf of|join|joining) ({CAPS})
  - (?m:^)(?:from:\s)?(?:the )?({FEW_CAPS}) (?:talent|recruiting|recruitment|hiring|people|careers|hr|team)\b(?! (?:manager|will|would|is|has))
  - >-
    (?:recruiter|recruiting|talent(?: acquisition| partner)?|coordinator|manager|hr|people(?: ops| operations)?)(?:,| [|@–-]|\n) ?({CAPS})(?m:$)
  - \bat ({CAPS})
  - \bfrom:[^\n@]{0,80}@(?:[\w-]+\.)*?([\w-]+)\.(?:co\.\w\w|\w+)(?![\w.-])
  - >-
    \bsubject:[^\n]{0,80}?(?:your |[|–-] )({FEW_CAPS})(?: application| interview| offer|(?m:$))
not_employer:
  - ^(?:greenhouse|lever|(?:my)?workday|linkedin|indeed|ashby|workable|icims|smartrecruiters|jobvite|taleo|bamboohr|calendly|gmail|outlook|yahoo|hotmail|icloud)
  - ^(?:the|our|your|talent|recruiting|hiring|people|human|interview|application|update|offer|next|thank|{DAY}|{MONTH})\b
# Names of companies that are not the sender.
aside:
  - \b(?:google (?:meet|calendar|docs|forms)|microsoft teams|amazon chime|(?:via|on|over|by|through) (?:zoom|linkedin|indeed)|zoom (?:link|call|meeting|interview))
  - \byour (?:\w+ )?(?:experience|work|time|background|years) (?:at|with) {CAPS}
