# Signs in the words that no pattern in statements.yaml read. They lead only to a question or an admission, so they
# can be loose. Each is searched for, in any case.
question: >-
  ^(?!\W*(?:can|could|would) (?:you|u) (?:please )?(?:drop|remove|lift|change|raise|lower|set)\b)(?:.*\?|\W*(?:what|how|why|where|which|who|when|should|is|are|do (?:i|you|they)|does)\b)|\b(?:what if|should i|help me|how (?:do|to|can))\b
asking: \b(?:help|advice|tips?|how|what|prep\w*|practi[cs]e|negotiat\w*|nervous|scared|worried|anxious|no (?:reply|response|luck)|nothing)\b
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
  ^(?P<label>(?:new |another |add a )?(?:rule|deal.?breaker): ?)(?=\w)|\b(?:is|are) (?:a )?(?:deal.?breakers?|non.?negotiable|a must)\b|\bat most\W*$|^(?:max(?:imum)?|no more than|at most) |^(?:i )?(?:won'?t|will not|refuse to) (?:work|commute|travel)\b|^(?:i )?can only work\b|^(?:the |any )?job (?:must|has to)\b
employers: \b(?:applied (?:to|at)|interview (?:with|at)|offer from|rejected by) (?P<names>.+)
applied: ^(?:(?:i|i'?ve|just|also) )*applied (?:to|at|for) (?!\d|a (?:lot|few|bunch|ton)|lots|loads|tons|so many|over|like|about|dozens|hundreds|every|jobs)
booked: >-
  ^(?!.*\b(?:had|was|went|did|bombed|failed|last)\b)(?=.*\b(?:interview|on-?site|screen|see me|meet me)\b).*(?:\d ?[ap]m|\bat \d|\d:\d\d|\d(?:st|nd|rd|th)\b(?! (?:round|interview|stage)))
new_terms: \b(?:offer(?:ed|ing)|raised|upped|bumped|extended|(?:gone|went|came|come) up|base is)\b.*(?:\d|day\b)
telling: \S+ \S+ \S|\d|\b(?:i|got|\w+ed)\b
slip: \b(?:i meant|typo|wrong (?:company|name|one))\b
