# What can be written for an employer. The first entry whose `cue` matches the request names the piece.
cover letter:
  cue: cover(ing)? ?letter|motivation letter
  title: A cover letter in four short parts
  steps:
    - The role, and one specific reason you want it at this company.
    - Your best proof for their top requirement, with what came of it.
    - A second proof, for a different requirement.
    - One line asking for a conversation. Leave out pay and why you're leaving.
thank-you note:
  cue: thank.?you|thanks (note|e-?mail)
  title: A thank-you note, within a day
  steps:
    - Thank them by name, and name the role.
    - One thing from the conversation that stayed with you.
    - One line that adds to, or repairs, an answer.
    - Say that you're keen, and stop.
follow-up:
  cue: follow.?up|nudge|check(ing)?.in|chas(e|ing)
  title: A follow-up in three sentences
  steps:
    - The role, and when you last spoke or applied.
    - That you're still interested, and one reason why.
    - One easy question, such as when they expect to decide.
request for time:
  cue: (more|extra|some) (time|days)|extension|extend|longer to|another (week|day)
  title: Asking for more time
  steps:
    - Thank them, and say that you're interested.
    - The date by which you will answer.
    - One short reason. Then ask whether that date works for them.
counter-offer:
  cue: counter|negotiat|raise\b|ask\w* (them )?for more\W*$|push(ing)? back|(higher|better|more) (base|pay|salary|money|offer)
  title: A counter-offer
  steps:
    - Thank them, and say that you want the job.
    - One number for base, with one reason tied to what you bring.
    - What else would work if base is fixed.
    - Ask for a call. Keep your floor to yourself.
note declining or withdrawing:
  cue: declin|turn(ing)? down|withdraw
  title: A no that keeps the door open
  steps:
    - Thank them for their time.
    - Say plainly that you won't go ahead. You owe no reason.
    - One thing you liked, and that you'd be glad to stay in touch.
resignation letter:
  cue: resign|notice letter
  title: A resignation letter
  steps:
    - That you're resigning, and your last day under your contract.
    - An offer to hand over your work.
    - One line of thanks. No reasons, and not where you're going.
interview story:
  cue: \bstory\b|\bpitch\b|about (me|myself)
  title: Your story in a minute
  steps:
    - Where you were, and what was at stake.
    - What you did yourself.
    - What came of it, with a real number if you have one.
    - Why that leads to this job.
profile summary:
  cue: summary|\bbio\b|headline
  title: A summary in three lines
  steps:
    - What you do, for how long, and in what field.
    - Your best result, as your resume states it.
    - The skills that the jobs you want ask for, if you have them.
tailored resume:
  cue: tailor
  title: Tailoring your resume
  steps:
    - Put first the bullets that prove the posting's top requirements.
    - Use the posting's words for skills that you really have.
    - Cut what doesn't serve this job.
    - Leave out what you haven't done, even if they ask for it.
resume lines:
  cue: bullet|punch|\bresume\b(?!.*(message|e-?mail))
  title: A stronger bullet
  steps:
    - Start with the verb for what you did yourself.
    - Name the thing, and its size as [your real number].
    - End on what changed because of it.
message:
  cue: message|e-?mail|reply|outreach|\bdm\b
  title: A short message
  steps:
    - Who you are and why you chose them, in one line.
    - One proof that you fit.
    - One small, specific ask.
