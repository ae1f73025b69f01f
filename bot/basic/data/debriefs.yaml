# Cues for reading an interview. Each is a regular expression that ignores case. `<name>` stands for another cue, an
# apostrophe may be curly or missing, and an entry's lines are alternatives.

# Shared
filler: |
  (?:(?:so|and|but|ok(?:ay)?|alright|all right|great|good|cool|perfect|right|well|now|um+|uh+|hm+|mm+(?:-?hm+)?|oh|yeah|then|also|just|next|first|finally|lastly|please|honestly|basically|mostly|probably|definitely|maybe|got it|thanks|thank you)\b[ ,.!-]*){0,5}
adverbs: |
  (?:,? (?:just|also|definitely|certainly|absolutely|really|actually|honestly|totally|completely|still|then|personally|happily|gladly|um+|uh+|kind of|kinda|go ahead and|make sure (?:to|I|we)|be sure to|try (?:to|and)|aim to),?){0,3}
dangling: |
  (?:,|\b(?:the|a|an|my|your|our|to|by|of|and|with|on|for|I'll|we'll|will|next))$
nothing: |
  ^\W*<filler>(?:n|no|nope|nah|none|nothing|nobody|no one|not really|not much|not yet|n/?a|skip|idk|dunno|not sure|yes|yep|sure|(?:I )?(?:don't|can't) (?:remember|recall|think))(?:[ ,]+(?:nothing|none|really|much|at all|tbh|major|specific|special|concrete|yet|else|so|did|was|hard|promises?|promised|in particular|stood out|comes to mind|of anything|went (?:badly|wrong)|next steps)){0,3}\W*$
  ^\W*<filler>$
clause_end: |
  [;!?(]|[.,:](?!\d|\w)| [-–—]+ |—
  \b(?:but|so(?! on)|because|since|though|although|which|if|unless|once|as soon as|lol|tbh)\b
  \b(?:(?:and|then|and then) (?:I|we|you|they|she|he|it)(?:'(?:ll|d|m|ve))?|(?:I|we|they|she|he)'ll|thanks|thank you (?:so|for))\b
person: |
  (?:they|she|he|someone|somebody|(?:(?:the|their|our|my) )?(?:recruiter|recruiting|interviewers?|(?:hiring |nurse )?manager|coordinator|panel|team|hr|principal))

# Whether unlabelled words are an account from memory or a recording
reported: |
  \b(?:<person> (?:\w+ )?(?:asked|wanted to know|said|promised)|(?:was|got) asked|the interviewer)\b|^asked\b
  \b(?:(?:I )?(?:blanked|bombed|froze|fumbled)|(?:said|told \w+) I'd|I promised|back to me|hear back|they'll|she'll|(?:interview|screen|round|onsite|it) went|(?:had|finished) (?:my|the|an?) (?:\w+ ){0,2}(?:interview|screen|round))\b
addressed: |
  \b(?:(?:send|email|to|thank|hear|meet|let) you|tell (?:me|us)|walk (?:me|us)|thanks for)\b|\byour?\b[^.?]{0,120}\?

# Questions
prompt: |
  (?:(?:can|could|would|will) you (?:\w+ )?)?(?:tell (?:me|us)|(?:walk|talk|take|run) (?:me|us) through|talk (?:to (?:me|us) |a (?:little )?bit )?about|describe|explain|give (?:me|us) an?|design|implement|write an?|introduce yourself|sell me|share an?)\b
  (?:I'd|we'd|I would) (?:like|love) (?:you to|to (?:hear|know|understand))\b
  (?:I'm|I am|I was) (?:curious|wondering)\b|let's (?:design|build)\b|I want you to\b
  (?:how(?: \w+)?|what(?: \w+){0,3}|why|where|when) (?:do|did|would|have|are|were) you\b|what(?:'s| is| are| was) your\b|have you (?:ever|used|worked)\b|do you have (?:any )?experience\b
opens_question: |
  (?:^|, )<filler>(?:<prompt>)
run_on_question: |
  \b(?:tell (?:me|us) about|walk (?:me|us) through|(?:how|what|why) (?:do|did|would) you|have you ever)\b
their_turn_to_ask: |
  \b(?:any|what|other|more) questions\b(?! (?:would|do|did) you ask)|\bquestions (?:for|about) (?:me|us)\b|\banything (?:else )?(?:that )?you(?:'d| would)? (?:like|want)(?:ed)? to (?:ask|know|add)
small_talk: |
  <their_turn_to_ask>
  \b(?:hear|see) (?:me|us)\b|\b(?:my|your|the) (?:screen|mic|audio|camera)\b(?! reader)|\b(?:on mute|you (?:still )?there\?|(?:still )?a good time|mind if|(?:ok(?:ay)?|alright) (?:if|with you)|shall we|you ready|ready to (?:start|go|begin|get started)|pronounc\w+|saying (?:that|your name))
  \bhow(?:'s| is| are| was| has| have) (?:you|it going|things|everything|your (?:day|week|weekend|morning|afternoon|trip|commute|drive|holiday)|the (?:weather|traffic|drive|parking))(?: (?:doing|going|been|feeling|today|so far|this \w+|there|over there|in))*(?=\W*$|[,?])
  \b(?:make sense|sounds? (?:good|ok(?:ay)?|alright|fair)|(?:does|how does|would|will) \w+ (?:sound|work|help)(?: for you)?\W*$|answer your question|(?:find|finding) (?:us|the (?:place|office|building)|parking)|(?:some|a|any) (?:water|coffee|tea|break)\b|repeat that|say that again|(?:calling|joining|dialing)(?: in| us)? from|(?:how|what) about you\W*$)
  (?:,|^) ?(?:right|okay|ok|you know|yeah|really|sorry|pardon|isn't it|anything else)\?$
# Words that would name the wrong topic, or hide the right one: in a request, "experience with Kafka" is background.
no_topic: |
  \b(?:experience|blood pressure|pressure (?:of|is|ulcer|injur\w+))\b
asked: |
  (?<!\bI )(?<!\bI also )(?<!\bI then )\b(?:asked(?: me)?(?: a lot| mostly| questions)?|wanted to know|wanted me to|had me|(?:quizzed|grilled) me|(?<!my )questions? (?:was |were )?(?=about|on))[:,]? ?(?:(?:about|on|to) )?
reply: |
  (?:,| and| but| so| [-–—]|;|(?<=\?)["”]?) (?=(?:and |but )?(?:I (?:said|told|talked|explained|gave)|<stumbled>))|(?:,| and| but| [-–—]|;) (?=I\b|it went|that went)|,? which 

# Gaps. In a transcript only the present tense counts: "I struggled with it" is part of a story.
lacking: |
  (?:I|,|and|but) ?<adverbs> ?(?:don't|do not)<adverbs> have (?:any|much|a lot of|a ton of|direct|real|hands-on|professional|production|deep| ){0,6}(?:experience|background|exposure)(?: (?:with|in|on|of|to|using))?
  I(?: have|'ve had|'ve got| have had) (?:no|zero|limited|(?:very )?little) (?:[\w-]+ )?(?:experience|exposure)(?: (?:with|in|on|of|to|using))?
  I<adverbs>(?: haven't| have not|'ve not|(?:'ve| have)?<adverbs> never)<adverbs>(?: ever| yet| personally)? (?:had (?:a|the) chance to (?:use|work with|learn)|used|worked (?:much )?(?:with|on|in)|done(?: much| any)?(?: with)?|touched|tried|run(?! into)|managed|led|taught|built|written|dealt with|heard of|been trained (?:on|in))
  (?:I'm|I am)<adverbs> not<adverbs>(?: very| that| too| super| so| as| the)? (?:familiar with|experienced (?:with|in)|strong(?:est)? (?:on|in|at|with)|(?:great|good) (?:at|with)|confident (?:with|in|on)|certified in|up to speed on|an expert (?:in|on))
  (?:I'm|I am)<adverbs>(?: a bit| a little| pretty| quite| very)? (?:(?:rusty|shaky|weak|fuzzy|hazy|blanking|drawing a blank)(?: (?:on|with|in|at|about))?|unfamiliar with)
  I<adverbs> (?:don't|do not|can't)<adverbs> (?:know|remember|recall|understand)(?: (?:much|a lot|enough|anything))?(?: about)?
  (?:I'm|I am)<adverbs> not<adverbs> sure(?: about| of)?(?=\W*$| how )
  I(?:'ve| have)? only (?:ever )?(?:read about|played with|dabbled (?:in|with)|(?:used|touched)(?= [\w ]{1,30} (?:a little|a bit|once|briefly)))
  ^(?:no,? )?(?:never|haven't) (?:used|worked with|touched)
  (?<=^no, )I (?:haven't|have not)(?=\W*$)|(?:that's|it's|that is)<adverbs> not (?:something I(?:'ve| have) (?:done|used|worked (?:with|on))|my (?:area|strong suit))
  I(?:'d| would) (?:have|need) to (?:look (?:that|it) up|(?:read|brush) up on)|I (?:have no idea|(?:still )?struggle with|need to brush up on)|my (?:biggest |main )?weakness is(?! that)
stumbled: |
  (?:I )?(?:(?:totally|completely|kind of|kinda|really|just) )?(?:blanked(?: out)?|froze(?: up)?|bombed|fumbled|flubbed|botched|struggled|stumbled|choked|rambled|(?:messed|screwed|mixed) up|got (?:stuck|lost|confused|tripped up)|was (?:weak|shaky|rusty|lost|unprepared|not prepared)|wasn't (?:sure|prepared|ready)|had no (?:idea|clue|(?:good )?(?:answer|example))|(?:didn't|did not) (?:know|have (?:an?|any) (?:good )?(?:answer|example))(?: much| enough| anything)?|(?:couldn't|could not) (?:answer|explain|remember|recall|solve|finish|think of)|forgot(?! to))\b(?: (?:a bit|a little|a lot|badly|hard))?(?: (?:on|with|at|about|over|through|during|for|when (?:\w+ )?asked about))?
gap: |
  \b(?:<lacking>)(?!\w)
gap_recalled: |
  \b(?:<lacking>|<stumbled>|(?:hardest|worst|toughest) (?:part|bit|question) was(?: about| on)?|(?:I'd|I had) never (?:used|done|worked with))(?!\w)
gap_after: |
  [ ](?:(?:is|are)<adverbs> (?:(?:pretty |fairly )?new (?:to|for) me|(?:a bit |a little |pretty )?rusty|a (?:gap|weak (?:spot|area|point)))|(?:isn't|is not|aren't|are not)<adverbs> (?:my (?:strong\w*|area|forte)|something I(?:'ve| have) (?:used|done|worked)))\b
gap_after_recalled: |
  <gap_after>| (?:went (?:badly|poorly|terribly)|(?:was|were) (?:really |pretty |so |the )?(?:hard|hardest|rough|tough|shaky|weak|brutal|a mess|a disaster|bad)|tripped me up|threw me|stumped me)\b
denied: |
  \b(?:not|never|didn't|wasn't|nothing|if|when|whenever|used to|thought|worried|afraid)\b(?:(?!but)[^,.;]){0,20}$|\b(?:says?|tells? me),? ["“]?$
no_gap: |
  ^(?:if|whether|why|where|who|when|you|your|his|her|their|(?:what|how) (?:you|your|else|much (?:detail|time|you)|many|long|far|deep|(?:the|this) (?:team|role|company)|to (?:say|put)|(?:that|it) (?:sounds|happened))|the (?:exact|name|date|last time)|exactly|a (?:\w+ )?(?:team|project|day) (?:that|where)|anything|so|a better|what I)\b
subject_end: |
  <clause_end>|\b(?:before|yet|then|much|a lot(?! of)|a (?:little|bit)|briefly|on my own|st(?:ood|ands) for|myself|personally|directly|professionally|specifically|at all|in (?:production|prod|depth|years|a while|practice|anger)|at (?:scale|work)|very|that (?:much|well)|well|either|really|honestly|to be honest|off the top|works?$|for (?:a while|years)|and (?:said|told|then|had|just|got|\w+ed)|I|was|went)\b
subject_start: |
  ^\W*<filler>(?:I think |I'd say |when \w+ asked(?: me)?(?: about)? |(?:the )?(?:questions?|part|bit|one|stuff) (?:about|on) |how (?:to|I'd) |how |what |(?:the|a|an|my|any|some|with) ){0,3}
subject_tail: |
  (?: (?:questions?|part|bit|one|stuff|thing|section|is|are|means|works?))+$
occasion: |
  \b(?:interview|screen|on-?site|round|call|chat|panel|loop)s?(?:$| (?:with|at|today|yesterday|this|on)\b)
pronoun: |
  ^(?:it|that|this|those|these|them|one|there|here|answer|(?:that|this) (?:one|tool)|everything)?$
hearsay: |
  ^(?!.*\b(?:I|my)\b)(?:\w+ ){1,3}(?:said|says|told me|mentioned)\b
went_well: |
  \b(?:went|was|felt) (?:\w+ )?(?<!not )(?:fine|well|great|good|ok(?:ay)?|easy|smooth\w*)\b|^\W*(?:all good|nothing|not (?:really|much)|no (?:problems|issues|complaints))|(?<!n.t )(?<!not )\b(?:nailed|aced|smashed|loved|enjoyed)\b|\b(?:were|was) (?:\w+ )?(?<!not )(?:lovely|nice|friendly|fine)\b

# Promises
verb: |
  sending|e-?mailing|calling|getting back|scheduling|reaching out|following up|contacting|owe|reply|respond|get (?:you|them) (?:the|an?|my|some|those)|(?:re)?send|e-?mail|forward|share|submit|upload|text|call|ring|phone|ping|message|contact|mail|shoot|drop you|provide|return
  (?:get|come|circle) back|follow up|(?:be|get) in touch|reach out|let \w+ know|keep \w+ (?:posted|updated)|update (?:you|me)|give \w+ (?:an? )?(?:call|ring|answer|update|decision|feedback)
  (?:re)?schedule|set up|book|arrange|confirm|introduce|connect (?:you|me)|put (?:you|me) in touch|put together|write up|pass (?:\w+ ){0,3}(?:along|on)
  check|find out|look into|(?:talk|speak) (?:to|with)|complete|finish|fill (?:out|in)|sign (?:the|it|and)|decide|make (?:a|our|my|their) (?:final )?decision
  (?:have|get) (?:[\w-]+ ){1,4}(?:over|to (?:you|me|them)|for you|done|ready|back|sent|scheduled|set up)|have (?:an? )?(?:answer|decision|update|feedback|news)|(?:do|review|knock out|work on) (?:the|your) (?:<thing>)
own_thing: |
  portfolio|r[eé]sum[eé]|cv|references?|referees|availability|(?:code|writing|work) samples?|github|certificat\w+|licen[sc]e|transcripts?|cover letter|thank[ -]you(?: note| email)?|lesson plans?
thing: |
  <own_thing>|take[ -]?home|assignment|assessment|(?:coding )?(?:exercise|challenge)|case study|slides|deck|write-?up|repo|link|invite|invitation|offer(?: letter)?|paperwork|(?:benefits|salary|pay) \w+|job description|application|next (?:steps|round)|onsite|(?:final|second|panel) (?:round|interview)
named_thing: |
  \b(?:(?:design|sample|updated|nursing|teaching|two|three) )?(?:<thing>)\b
name: |
  (?!(?:also|just|still|and|then|so|now)\b)(?-i:[A-Z][a-z]+)(?=[ \x27’])
will: |
  (?:(?:'ll| will)(?: be(?= \w+ing))?| shall|(?:'m| am|'re| are) (?:hoping|planning|aiming) to| (?:hope|plan|aim|expect) to|(?:'m| am|'re| are|'s| is) (?:going to|gonna)| promise(?:d)? to|(?:'d| would|'m| am) (?:be )?(?:happy|glad) to)
# "I'll tidy it up and send it"
first_act: |
  (?:(?!not )(?:[\w-]+,? ){1,8}?and (?:then )?)??
promise: |
  \b(?P<who>I|we|<person>|<name>(?: from \w+)?)(?:<will>| can| should)<adverbs> <first_act>(?=<verb>)
  \blet me<adverbs> <first_act>(?=<verb>)
promise_recalled: |
  \b(?P<who>I|we|<person>|<name>(?! (?:said|says|promised) I)|\w+(?= will | said s?he))(?:<will>|(?: said| says| promised| told \w+)(?: that)? (?:I|they|she|he)(?:'d| would|<will>)| (?:agreed|offered|need|have|has|got) to|(?:'m|'re|'s| am| is| are) supposed to| (?:asked|wants?|told|needs?) me to)<adverbs> <first_act>(?=<verb>)
  \b(?:(?:said|promised|told \w+) (?:I|they|she|he)(?:'d| would)|(?:promised|need|have) to|gotta|^supposed to|^will(?= send| e-?mail)|(?:asked|wants?) me to)<adverbs> <first_act>(?=<verb>)
  \b(?=(?:I|<person>|<name>)(?:'m|'re|'s| am| is| are) (?:sending|e-?mailing|calling|getting back|scheduling))\S+(?: \w+){0,3}? (?=\w+ing\b)
  \bI (?:still )?(?=owe )
owed_by_me: |
  \b(?:I|me to)(?:\b|(?=ll|d\b|m\b))|^(?:promised to|need to|have to|gotta|supposed to|will\b)
hear_back: |
  \b(?:(?:you|I)(?:'ll|'d| will| should| would| can expect to)<adverbs>|^<filler>(?:should |will )?) ?hear(?= (?:back|from|something|by|within)\b)
  (?:^<filler>|\byou (?:can|should) )expect(?= (?:an? (?:email|call|answer|update|decision)|to hear)\b)
action: |
  (?:<verb>)\b
another_action: |
  (?:,|,? and(?: then)?(?: also)?) (?=(?:<verb>)\b (?!me\b))
# What can only be an errand, even with no date
errand: |
  ^(?:(?:re)?send|e-?mail|forward|share|shoot|drop|text|mail|ping|message|get|have|pass)\w*\b.*\b(?:you\b|(?:it|that|those|them|these|one) (?:over|along|across|your way)\b)
  ^(?:send|e-?mail|forward|share|submit|schedule|set up|pass)\w* .*<named_thing>(?! to (?!the|my|our))
  ^(?:(?:get|circle|come)\w* back|follow\w* up|(?:be|get) in touch|reach\w* out)(?:$| (?:to|with) (?:you|everyone|those|that|more|next|details)| (?:soon|shortly|about|in the (?:next|coming)|after the))
  ^(?:let|keep|update|contact\w*|connect|put) you\b|^(?:call\w*|ring|phone) you(?:$| (?:back|to|with|about|soon))|^give you an? (?:call|ring|update|decision)
  ^introduce you to (?!the (?!team|hiring|head))|^make (?:a|our) (?:final )?decision
not_meant: |
  \b(?:said|told|tell|tells|say|says|like(?=,? ["“]|, I)|promised|thought|usually|typically|normally|always|sometimes|often|generally|whenever|every|maybe|perhaps|might|doubt|don't think|not sure|whether|suppose|imagine|for example|in that case)\b[^.;]{0,60}$
  \b(?:when|if|once|after) (?:an?|the (?!call|interview)|there|someone|something|it (?:fails|breaks|gets)|they|that happens)\b[^.;]{0,80}$
like_i_said: |
  \b(?:as|like) (?:I|we) said\b
conditional: |
  \b(?:if|unless|assuming) (?:you(?:'re| are)? (?:pass|selected|successful|shortlisted|move|make it|get)|we (?:decide|move|go)|(?:it|that|all|everything|things) go(?:es)? well|there's a (?:fit|match)|I (?:pass|get|make))
in_the_room: |
  \b(?:screen|chat|in a (?:\w+ )?(?:minute|moment|second|sec|bit)|in (?:about )?\w+ minutes|at the end|right now|as we go|later on|back to (?:that|this|it)|myself|about (?:the|your) (?:role|team|background|experience)|you (?:a (?:little|bit)|some context|an example|through))\b
request: |
  (?:\b(?:can|could|would|will) you(?: be able to)?|\bplease|\bI(?:'d| would|'ll)? (?:like|need) you to)(?: please)?<adverbs> (?=<verb>)
assent: |
  ^<filler>(?:yes|yeah|yep|sure|of course|absolutely|definitely|certainly|will do|can do|no problem|happy to|ok(?:ay)?|please|that(?:'d| would) be (?:great|helpful)|I (?:can|will)\b|I'll do)\b(?!.{0,30}\b(?:but|not|can't|won't)\b)
correction: |
  ^\W*(?:oh,? )?(?:actually|sorry|no|wait|make (?:that|it)|or rather)\b
next_step: |
  \b(?:next (?:steps?|rounds?|stage)|(?:second|third|final|last|another|2nd|3rd|panel) (?:round|interview)|take[ -]?home|background check|reference check|shadow shift|demo lesson)\b
  \b(?:an|the) on-?site\b(?! (?:team|staff))
looks_ahead: |
  \b(?:will|would be|is|are|involves?|going to|next|then|there'd)\b|\w[\x27’]ll\b

# The pay that the job seeker asked for. What they earn now, and what the employer pays, are not it.
about_pay: |
  \b(?:salary|pay|comp|compensation|base|OTE|TC|expectations?|(?:an?|per) (?:hour|year)|hourly|(?:day|your) rate)\b
before_sum: |
  (?:,? (?:a|base|salary|total|comp|of|something|somewhere|around|about|roughly|at least|between|in the|range|like)){0,5} (?=(?:[A-Z]{0,3} ?[$£€₹]?)\d)
pay_wish: |
  \b(?:I(?:'m| am|'d be| would be)<adverbs> (?:looking (?:for|at)|targeting|hoping for|asking(?: for)?|expecting|aiming for)|I(?:'d| would)?<adverbs> (?:want|expect|need)|I(?:'d| would) like|my (?:\w+ )?(?:expectations?|target|range|ask) (?:is|are|would be))<before_sum>
pay_wish_recalled: |
  <pay_wish>|\bI (?:asked(?: them)? for|wanted|was (?:looking|hoping) for)<before_sum>
  (?<=expectations)[ ,.]*(?:and |so )?I (?:said|told them|gave them)<before_sum>
pay_end: |
  [;!?]|[.,](?!\d)|\b(?:but|plus|because|since|with|and(?! \W?\d))\b

# Telling the coach about an interview
just_out: |
  ^<filler>(?:I(?:'m|'ve| have)? )?(?:just )?(?:(?:got|came|walked|stepped) (?:out of|back from|off|done with)|finished|wrapped up|done with|out of|back from|(?<=just )(?:had|did)) (?:my|the|an?) (?:[\w&-]+ ){0,3}(?:interview|on-?site|(?:phone|tech|recruiter) screen|round)\b(?! (?:prep|practice|questions|plan|of))
it_went: |
  ^<filler>(?:I think )?(?:it|(?:the|my) (?:\w+ ){0,2}(?:interview|on-?site|screen|round)) (?:went|didn't go)\b
verdict: |
  ^<filler>(?:it was |went )?(?:(?:pretty|really|very|not|so|too|quite|kinda) ){0,2}(?:well|good|great|fine|alright|okay|bad(?:ly)?|terribl[ey]|awful|rough|meh|so-so|mixed|amazing)(?:\W*$|,| but| I think)
  \b(?:<person> (?:\w+ )?asked|I (?:\w+ )?(?:blanked|bombed|froze|fumbled|nailed|aced))\b
other_news: |
  \?|\b(?:offer(?:ed)?|reject\w+|cancel\w*|resched\w+|postponed|moved|remind|mock|practice|withdr\w+|draft|write me|got the job)\b
# A question for the coach. An interviewer's question says "you", and the person's own says "I".
asks_for_self: |
  ^<filler>(?:(?:(?:how|what|when|where|why)(?: \w+){0,2} )?(?:do|should|can|could|am) I\b|(?:can|could) you (?:help|check|review|draft|remind|show)\b)
asks_coach: |
  <asks_for_self>
  ^(?!.*\byour?\b)<filler>(?:(?:what|how|when|where|why|who|which|is|are|does|do|can|should|any)\b[^.?!\n]*\?$|(?:what (?:does|do|should)|how (?:much|many) (?:does|do|is|are))\b)
