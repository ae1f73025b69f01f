# Signs in the words that no pattern in statements.yaml read. They lead only to a question or an admission, so they
# can be loose. Each is searched for, in any case.
question: >-
  ^(?!\W*(?:can|could|would) (?:you|u) (?:please )?(?:drop|remove|lift|change|raise|lower|set)\b)(?:.*\?|\W*(?:what|how|why|where|which|who|when|should|is|are|do (?:i|you|they)|does|did (?!an? |the |my |some ))\b)|\b(?:what if|should i|help me|how (?:do|to|can))\b
floor: >-
  ^(?!.*\b(?:they|their|offer\w*|posting|wage|hiring|recruiter|said|says)\b).*(?:(?<!shop )(?<!the )\b(?:floor|minimum|min|lowest|bottom line)\b|\b(?:settle for|i(?:'?d| would| could| can| will|'ll) (?:take|accept|go (?:down to|as low as)))\b).*(?:[$£€₹]\d|\d ?k\b|\d{4}|\d,\d{3}|\bto \d\d+\W*$)
correction: >-
  ^(?=.*[a-z]{2})\W*(?:(?:actually|no|sorry|oops|wait|ok|hmm+)\W+)*(?:make (?:it|that)|(?:change|raise|lower|bump|drop) (?:it|that)(?: up| down)? to|i meant|let'?s say)? ?\W?\d(?:[\d.]*k|[\d,]{4,})(?: (?:actually|instead|then|not \S+))?\W*$
the_floor: \b(?:floor|minimum|(?:pay|salary) (?:rule|limit|requirement))\b
lifting: >-
  (?<!not )(?<!n't )(?<!dont )(?<!cant )(?<!wont )(?<!never )\b(?:(?:is|are|'s|be|i'?m|am) (?:\w+ly |now |all )?(?<!not )(?:ok(?:ay)?|fine|alright|happy|open|willing|allowed|back on)|(?:don'?t|do not|wouldn'?t) mind|(?:'?d|would|will|i?'ll|ill|id|can|could) (?:now )?(?:consider|do|work|take)|drop|remove|lift|scrap|scratch|ditch|get rid|unblock|take back|changed my mind|(?:isn'?t|not) (?:so|that) bad|no longer (?:need|matters?|a)|(?:don'?t|do not) (?:need|have|care))\b
work_mode: \b(?:remote|hybrid|on.?site|in.person|office)\b
says_little: >-
  ^(?:.|no|not|never|i|can|cant|cannot|won|wont|don|dont|do|want|need|work|take|or|and|an?|the|to|for|at|in|of|on|my|me|be|is|it|more|than|over|under|have|has|must|will|with|only|any|jobs?|roles?|compan(?:y|ies)|inc|ltd|\d+)$
rule: >-
  \b(?:is|are) (?:a )?(?:deal.?breakers?|non.?negotiable|a must)\b|\bat most\W*$|^(?:max(?:imum)?|no more than|at most) |^(?:i )?(?:won'?t|will not|refuse to) (?:work|commute|travel)\b|^(?:i )?can only work\b|^(?:the |any )?job (?:must|has to)\b
rule_opening: '^(?:new |another |add a )?(?:rule|deal.?breaker)s?: ?(?=\w)'
refusal: ^(?:no|never|nothing) (?!{STOP}\b|idea|luck|thanks|worries|problem|rush)(?!.*\b(?:yet|so far|from|experience|{TOLD})\b)\w
wanting: ^{SEEK}\b|^(?:no|never) (?:\S+ ){0,2}(?:shifts?|working|work|hours|travel\w*|{TERM})\b(?<!no work)
# Where one rule ends. A list, as in "nights and weekends", goes on.
next_rule: >-
  (?:[.;] |(?:,| and| but| plus) (?=(?:and |but |also )*(?:no|never|nothing|max|maximum|at most|{LEAST}|{SIGN}?\d\S* {LEAST}|{SEEK}|only|must|won'?t|i|i'?m)\b))(?:and |but |also )*
employers: \b(?:applied (?:to|at)|interview (?:with|at)|offer from|rejected by) (.+)
# A name runs as far as its capitals do, or else up to a word that is no part of one. A count of jobs names nobody.
employer: >-
  (?:^|, (?=\S+(?:$|,| and ))|\band )((?-i:(?=[A-Z])){WORD}(?: (?:of |& )?(?!{DATE}\b)(?-i:(?=[A-Z])){WORD})*|(?!\d|{NUMBER}\b|\w+ of |(?:{WORD} ){0,3}(?:{JOBS}|places|companies|more)\b){NAME}(?=$|[^\w '-]| (?:{STOP}|{DATE}|just|via|through|earlier|online)\b| \W))
answering: >-
  ^(?!.*\bthey(?:'?ll| will)\b).*\b(?:deadline|expir\w+|answer|decision|decide|respond|reply|sign|accept|confirm|tell|know|get back|say yes|(?:have|got|me) (?:until|till?))\b
telling: \S+ \S+ \S|\d|\b(?:i|got|\w+ed)\b
wishing: \b(?:i (?:need|want)|i'?d like|i'?ll|thinking (?:of|about)|(?:not sure|(?:don'?t|do not) know|no idea) (?:how|what|where|if))\b|^(?:need|want)\b
stating: (?<!top )\b\d(?!0\d\d\b)|\b(?:i|im|ive|we|s?he|they|{TOLD})\b
not_keywords: '^{SEEK} |[.!,] |\b(?:me|my|no|not|never|\w+n''t|dont|cant|wont|only|with|at|from)\b'
lately: \b(?:(?!{MONTH} )(?:{DATE})|\d ?[ap]m|just (?:{TOLD}|heard|rang|found out))\b
just_now: \b(?:today|tonight|tomorrow|tmrw?|yesterday|this (?:morning|afternoon)|next (?:week|{DAY})|(?:{DAY}|\d\d?(?:st|nd|rd|th)|{MONTH} \d\d?) (?:at )?{CLOCK}|just (?:{TOLD}|heard|rang|found out))\b
# Beside news that was read in part.
supposing: '{PRETENDING}|{SOMEONE_ELSE}|{LONG_AGO}|\b(?:if|unless|whether|wish|hope|dreamt?)\b'
denying: >-
  \b(?:no|not|never|nothing|cant|cannot|dont|didnt|wont|isnt|hasnt|havent|cancel\w*|off|had|went|did|spoke|talked|met|applied|apply|reject\w*|doubt|think|bet|maybe|start\w*|closes?)\b|n't\b
runs_on: ^(?:to|than|more|less|not|yet|of|off|down|back|out|up|per|an?|half|quarter|o'?clock|[ap]m)\b|^\W*\d|\d(?:st|nd|rd|th|k)\b|^(?:at|@|from) ?\d
deadline: \b(?:deadline|expir\w+|due|by|before|answer|decision|decide|(?<!pushed )(?<!postponed )(?:until|till?))\b
deciding: \b(?:deadline|offer|answer|decision|decide|respond|sign|they)\b
meeting: \b(?:interview|screen|round|on-?site|resched\w+|postponed|moved|pushed)\b
the_search: \b(?:interviews?|on-?site|an? offer|offered me|applied (?:to|at|for)|recruiter|reject(?:ed me|ion)|to practi[cs]e|(?:remind|ping) me)\b
