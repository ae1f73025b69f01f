# Commands in words. A key is a command with any fixed text; a group named `text` gives the text instead. A pattern must
# match the whole message, in any case, and the first that its command can use wins.

# Text-speak, which is spelled out first.
short: {u: you, ur: your, r: are, abt: about, wat: what, wut: what}

# While a debrief is open.
debriefing:
  record discard: ["(cancel|discard|quit|exit|abort|forget it|never ?mind|nvm)( (it|this|that|(the )?(debrief|recording)))?"]
  record review: ["((i'?m |all )?(done|finished)|finish|stop|review|that'?s (all|it))( (the )?(debrief|recording))?"]
  record save: ["save( it| this| that)?"]
  clip nothing: ["skip( it| this)?"]

# During a mock interview.
practising:
  practice next: ["next( question| one)?|skip( it| this( one)?| question)?|another (one|question)"]
  practice pause: ["pause( (the )?(practice|interview))?"]
  practice stop: ["(stop|end|finish|quit)( (the )?(practice|practicing|mock|mock interview|interview|session))?|(i'?m )?done|(that'?s )?enough( for {WORD}| for (now|today|tonight|one \\w+))?"]
  practice hint: ["((give me|i need|can i (get|have)) )?a hint|hint|what would a good answer (be|look like)|i'?m stuck"]
  practice resume: ["(let'?s )?(carry on|continue|resume|go on|keep going)( (the |with the )?(practi[cs]e|interview))?"]

always:
  save-job: ["(save|bookmark) (this|that|the) (job|posting|role|one)( for later)?:?"]
  debrief: ["(let'?s |can we |i want to )?(do a )?debrief( (my |the )?(?P<text>.*))?"]
  record: ["(start )?record(ing)?( an| my| the)?( interview)?"]
  memory:
    - (what|how much) do you (know|remember)( about me| so far)?|what have you (saved|stored|got)( (about|on) me)?
    - (show|list)( me)? (my |your )?(memory|memories|what you (know|remember)( about me)?)|(my )?memory|what are my rules
    - (turn|switch) (?P<text>on|off) (my |your )?memory
    - ((turn|switch) (my |your )?)?memory (back )?(?P<text>on|off)
  memory history: ["(show |my )*(memory )?history|what did you use to (know|think)"]
  memory off: ["stop (remembering|saving)( things)?"]
  memory on: ["start remembering( again)?"]
  why:
    - (why do you (think|say|believe)|how do you know|where did you get|when did i (say|tell you))( that$| this$| so$|\b ?(?P<text>.{0,80}))
    - why (?P<text>(?!not|me|so|that|is|do)\w+)
  forget everything: ["(forget|erase|delete|wipe|clear) (all|it all|me|all my data|my (data|account)|everything( (you know )?about me)?)"]
  forget guesses: ["(forget|erase|delete|wipe|clear) (all )?(your |the |my )?guesses"]
  forget conversations: ["(forget|erase|delete|wipe|clear) (all )?(our |my |the )?(conversations?|chats?|chat history)"]
  forget:
    - (forget|erase)( (?!it$|about it$|that$|.*\b(for (now|today|a (sec|second|minute|moment|bit))|let'?s)\b)(?P<text>[^.,;]{2,80}))?
    - (delete|remove) (?!.*\b(remind|to.?do|bullet|line|from my))(?P<text>(my|the|that i) [^.,;]{2,80})
  export: ["(export|download|send me)( all)?( of)? (my (data|applications|calendar)|everything)|export"]
  jobs:
    - (show( me)? |list |what are )?(all )?my (applications|jobs|pipeline)|where have i applied
    - (how many|what|which|where)( \w+)?( (did|have) i (appl\w+|sen[dt]|submit\w*|ma[dk]e)( to| for| out)?|(?<=applications)( do i have)?)( so far)? (?P<text>(this|last) (week|month)|today|yesterday|in \w+)( so far)?
    - (when did i apply|did i (already )?apply|have i (already )?applied|who referred me) (to|at|for|with) (?P<text>.{2,50}?)( yet| already)?
    - (where (am i|are things|do i stand)|what'?s (the|my) status) (with|at|on|of) (?P<text>.{2,50})
    - ((did|have) i heard?( back| anything)?|any (news|word|reply)) from (?P<text>.{2,50}?)( yet)?
  replied:
    - (did|has|have) (?P<text>.{2,50}?) (ever )?(repl(y|ied)|respond(ed)?|answer(ed)?|(get|got|gotten) back)( to me)?( yet)?
  jobs waiting:
    - who (haven'?t|have not|have) i (not )?heard (back )?from( yet)?|who am i( still)? waiting (on|for)
    - who (hasn'?t|has not) (replied|responded|answered|gotten back( to me)?)( yet)?
  jobs quiet: ["who('s| has)? (gone quiet|ghosted( me)?)"]
  jobs rejected: ["who (has )?rejected me|(how many|any) rejections( do i have| have i had| did i get)?( yet| so far)?"]
  stats: ["(show( me)? )?(my )?(stats|funnel|numbers)|how many (jobs|applications|places|companies) (have i|did i|do i)( \\w+){1,3}|how('s| is) my search going"]
  offers:
    - (show( me)? |list |what are )?my offers|what (figure |number )?did i (tell|give|quote) [\w .&]{2,40}
    - (how many|(do i have )?any) (open |job )?offers( do i have| have i (had|got))?( yet| so far)?|(when|what)('?s| is) .{2,50} deadline.{0,40}
  today: ["today|what should i do (today|now)|what'?s (on|due|up)( for)? today|what do i need to do( today)?"]
  pause:
    - (pause|stop|mute) (the |your |all )?(nudg\w+|notifications|reminders)|stop (nudging|reminding|pinging|messaging|texting|bugging|nagging) me|pause( my search)?
    - (pause|mute|stop(?= (\w+ )?(nudg|notif|reminders)))( (the|your|all|my))?( nudges| nudging me| notifications| reminders| search)? (?P<text>(for|until|till?) .{2,30}|\w+ (day|week|month)s?)
  wind-up: ["(wind|wrap)[ -]up( (my|the)( job)? search)?|(wind|wrap) (my|the)( job)? search up|(end|close) (my|the)( job)? search"]
  pause off: ["unpause|(resume|unmute|restart) (the |your |my )?(nudges|notifications|reminders|search)"]
  todo: ["(show( me)? |list |what('s| is| are)( on)? )?(my )?(to.?dos?|to.?do list|reminders|commitments|promises)|what do i (still )?owe"]
  later:
    - (not (right )?now|can'?t (right )?now)\W*((maybe|try|ask me|remind me) )?(again )?(?P<text>.{0,30})
    - (maybe )?(?P<text>later( on| today)?|tomorrow|in (half )?\w+ ?(h|hour|hr|min|minute)s?)
  coming-up:
    - what('?s| is| do i have| have i got)( coming up| on| due| planned| scheduled)?( for)? (?P<text>tomorrow|(this|next) week)
    - (what('?s| is| do i have)|anything) coming up( (?P<text>(on )?\w+day|this week|next week))?
  done: ["done( with)?( #?(?P<text>\\d{1,3}(,?( and| &)? ?#?\\b\\d{1,3})*))?|(i )?did (it|that)|(it's |that's |all )done"]
  cancel:
    - cancel ((reminder|to.?do) )?#?(?P<text>\d{1,3}(,?( and| &)? ?#?\b\d{1,3})*)
    - ((never ?mind|nvm|actually|no|wait|oops|sorry)\W+){0,2}(cancel|drop|scrap|remove) (?P<text>(that|the|this) (reminder|to.?do)|that|it)
  snooze: ["snooze( it| that)?( #?(?P<text>(for|until|till|to|\\d).{0,34}))?"]
  move: ["(move|push) #?(?P<text>\\d{1,3} to .{2,40})"]
  help: ["help|commands|what can you do|how do(es)? (this|you) work|who are you"]
  privacy: ["privacy|is this (private|confidential|secure)|who (else )?can (see|read) (this|my \\w+)|can my (boss|employer|manager) (see|read) this"]
  new: ["(start )?(a )?(new|fresh) (conversation|chat)|start (over|fresh|again)"]
  settings:
    - (show( me)? )?(my )?settings|(set )?(my )?quiet hours( are| to| from)? (?P<text>.{3,30})
    - (no (messages|pings|notifications|reminders|nudges)|(don'?t|do not|never) (message|ping|text|dm|disturb|bother|nudge) me) (?P<text>(between|from|before|until|after|past) (\d|noon|midnight).{0,30})
  settings digest on: ["(send me|i want|turn on|give me) (a |the )?weekly (digest|summary)"]
  settings digest off: ["(stop|turn off|no more) (the )?(weekly )?(digest|summary)"]
  timezone: ["((set|change) )?my time ?zone (is|to) (?P<text>.{2,40})"]
  interviews:
    - (show( me)? |list |what are )?my (interviews|debriefs)|what did (they|(?P<text>.{2,40})) ask me( last time)?
    - when('s| is) my (?!next )(?P<text>.{2,40}) interview
  interviews upcoming:
    - when('s| is) my (next )?interview|(do i have )?any interviews
    - (do i have |have i got |are there |what |which |show( me)? |list )?(any |my )?(upcoming interviews|interviews (do i have|(do i have |are )?(coming up|scheduled|booked)))
  progress: ["(show( me)? )?(my )?progress|am i (improving|getting better)( at interview\\w*)?|what do i keep getting wrong"]
  plan: ["((make|give|build) me an? |make an? |i need an? )?(prep |interview )?plan( for (?P<text>[^.?]{2,80}))?"]
  practice: ["(let'?s )?practi[cs]e"]
  resume: ["show( me)? my (resume|cv)|what('s| is) (on|in) my (resume|cv)"]
  resume pdf: ["((send|give|export|download)( me)? )?my (resume|cv) (as|in|to) (a )?pdf( file| format)?"]
  resume word: ["((send|give|export|download)( me)? )?my (resume|cv) (as|in|to) (a )?(word|docx)( file| doc(ument)?| format)?"]
  prepare: ["(help me |let'?s |i need to )?(prep(are)?|get ready) for (my |the )?(?P<text>.{2,60}?)( interview)?"]
  stories: ["(show( me)? |list |what are )?my stories|(which|what) (of my )?stor(y|ies) [^.?]{2,120}"]
  drafts: ["(show( me)? |list )?my drafts"]
  check: ["((check|open|look at|what about|what do you think of)( this( job| one)?)?\\W{0,3} )?(?P<text>https?://\\S+)"]
  watch: ["watch (?P<text>(?!out\\b)({FIRM}|https?://\\S+|off {FIRM}))"]
  openings: ["(find|search for)( me)?( some)? (?P<text>(\\S+ ){0,4}(jobs|openings)( in .{2,40})?)|(any )?openings"]
  undo: ["((oops|no|wait|sorry),? )*(undo( that| it| the last \\w+)?|take that back)"]
  edit:
    - (change|update|set|correct|fix|lower|raise|edit) my (?P<text>(?!time ?zone|quiet|interview|remind).{2,40} to .{1,80})
    - (edit|correct) (my )?memory|(no,? )?that'?s (wrong|not right|incorrect)
  dismiss: ["never ?mind|nvm|forget (about )?it|cancel"]
  link: ["link( my| another| a second)?( other)? (account|slack|discord)|send (my )?reminders (?P<text>here)"]
  link off: ["unlink(( (my|the))?( other)? (account|slack|discord))?"]
