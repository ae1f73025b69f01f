pay-expectations:
  title: When they ask what pay you expect
  cues:
    - expect|desired|requirement|looking for|range|number first
    - salary|pay|comp|number
  asks:
    - What do I say when they ask my salary expectations?
    - what should I put for desired salary on an application
    - the recruiter wants my pay range
    - should I give a number first
  advice: >-
    **Ask for their range first:** "What have you budgeted for the role?" If they press, give a researched range whose
    bottom you'd be glad to accept, and say it depends on the whole package. On a form or in a letter, write
    "negotiable" where you can. Whatever you say tends to stick, so look up the going rate and choose your range
    before the next call.

salary-history:
  title: When they ask what you earn now
  cues:
    - current|history|previous|last|earn|make now|making
    - salary|pay|earn|mak
  asks:
    - Do I have to tell them my current salary?
    - how do I avoid sharing my salary history
    - the recruiter asked how much I make now
    - can an employer ask what I earned at my last job
  advice: >-
    **You can decline and give your target instead:** "I'd rather focus on what this role is worth. What's the range?"
    Never inflate the figure, because it can be checked. Some US states and cities, and some other countries, bar the
    question; that's a legal matter and depends on where the job is. Check your local labor agency's rule, and
    rehearse your line.

negotiate-offer:
  title: How to negotiate an offer
  cues:
    - negotiat|counter|ask for more
  asks:
    - How do I negotiate my salary?
    - how do I counter a job offer
    - should I negotiate my first offer
    - how much more should I ask for on an offer
  advice: >-
    **Thank them, get it in writing, then make one clear request.** For example: "I'm excited about this. Given my
    experience and the market, could you bring the base to [your figure]?" Then stop and let them answer. Base the
    figure on real pay data, and never invent a rival offer. Before you call, decide your target and the least you'd
    accept.

negotiation-risk:
  title: Whether negotiating can lose the offer
  cues:
    - rescind|pull|lose|withdraw|greedy|backfire|take back
    - negotia|ask|counter
  asks:
    - Can I lose the offer by negotiating?
    - will they rescind if I ask for more
    - I'm scared of seeming greedy if I counter
    - can negotiating backfire
  advice: >-
    **It's possible, but uncommon when the request is polite and realistic.** The usual worst case is "That's our
    best." Risk rises with ultimatums, bluffs, or reopening terms you've agreed. If you can't afford any risk, ask
    softly: "Is there any flexibility on the base?" Write your request so that it opens with how much you want the
    job.

low-offer:
  title: A low offer
  cues:
    - low|below|less than|pay cut
  asks:
    - The offer is lower than I expected
    - how do I respond to a lowball offer
    - they offered less than the posted range
    - should I take a pay cut
  advice: >-
    **Don't accept or refuse on the spot.** Say you're keen on the work, name the gap, and ask how they set the
    figure; sometimes the level is wrong. Counter once with evidence. Lower pay can be worth it for training, hours or
    a way into a new field, but not for a vague promise of raises. Work out the least you can live on before replying.

beyond-base:
  title: What else you can negotiate
  cues:
    - besides|other than|else|pto|vacation|sign|benefit|remote|firm|fixed|band|start date|scale
  asks:
    - What can I negotiate besides salary?
    - can I ask for more vacation days in my offer
    - how do I ask for a signing bonus
    - they say the pay is fixed on a scale, is anything negotiable
    - can I negotiate remote days
  advice: >-
    **Ask about a sign-on bonus, time off, schedule, remote days, start date, title or training.** In public or union
    jobs with pay bands, ask which step you start on and whether all your experience was counted. Check whether a
    bonus must be repaid if you leave, and get everything in the written offer. Pick the two that matter most and ask
    for them together.

raise:
  title: Asking for a raise
  cues:
    - raise|pay (rise|increase|bump)|more money
  asks:
    - How do I ask for a raise?
    - when is the best time to ask my boss for a pay rise
    - I'm doing more work for the same pay and want a raise
    - my raise was denied, what now
  advice: >-
    **Book a conversation before budgets are set, and bring a figure.** Make the case from your results, added duties
    and the market rate, not your bills. Don't threaten to leave unless you would. If the answer is no, ask what would
    earn a yes and set a date to look again. List three things you've delivered since your pay last changed.

promotion-pay:
  title: Pay for a promotion
  cues:
    - promot|new (duties|responsib)|more responsib
    - pay|raise|salary|comp|money|how much
  asks:
    - I got promoted, how much more should I ask for?
    - they offered a promotion with no raise
    - how do I negotiate pay for an internal promotion
    - they gave me more responsibility without more pay
  advice: >-
    **Price the new job, not a step up from your old pay.** Ask for the role's pay band and what an outside hire would
    get, and raise it before you take on the duties. If there's no money now, ask for the title and a dated review in
    writing. Look up the market range for the new role before you meet.

offer-deadline:
  title: Asking for more time
  cues:
    - deadline|more time|extension|exploding|how long|hours|stall|waiting
    - offer|accept|decide
  asks:
    - How do I ask for more time to decide on an offer?
    - they gave me 24 hours to accept
    - I have an offer but I'm waiting on another company
    - how long can I take to respond to a job offer
  advice: >-
    **Ask for a specific date:** "Thank you, I'm excited. Could I give you my answer by Thursday?" A few days to a
    week is a normal request, though hourly jobs move faster. If you're waiting on another employer, tell them you
    have an offer and when it's due, and ask if they can decide by then. Send both messages today.

renege:
  title: Backing out after accepting
  cues:
    - reneg|back(ing)? out|already (accepted|signed|said|started)|accepted|just started
  asks:
    - Can I back out of an offer I already accepted?
    - I accepted a job and then got a better offer
    - how bad is it to renege
    - I just started a job and another company made me an offer
  advice: >-
    **You usually can, but expect to close that door.** First have the new offer in writing with its checks cleared.
    Then call promptly, apologize and keep it brief. Notice periods and repaying a bonus are legal matters that depend
    on your contract and country, and campus recruiting may have its own penalties. Reread what you signed before you
    tell anyone.

counteroffer:
  title: A counteroffer from your employer
  cues:
    - counter|match|to stay
    - current|boss|employer|stay|my company|manager
  asks:
    - Should I accept a counteroffer from my current employer?
    - my boss offered more money to stay
    - should I use an outside offer to get my company to match
    - I resigned and my manager countered
  advice: >-
    **Stay only if it fixes the reason you looked.** Money can fix pay; it rarely fixes a manager, workload or lack of
    growth. Get any promise in writing with a date. Only bring your employer an outside offer that you'd really take,
    since they may wish you well. Write down why you started searching, and mark which reasons the counteroffer
    changes.

choose-offer:
  title: Choosing between offers
  cues:
    - two|2\b|both|between|multiple|competing|compare|which
    - offer|jobs|compan
  asks:
    - How do I choose between two job offers?
    - I can't decide between two jobs
    - how do I compare multiple offers
    - which offer should I take
  advice: >-
    **Rank what matters to you before comparing.** Then weigh guaranteed pay, the manager, the daily work, hours and
    commute, stability, and where each job leads. Keep bonuses and equity apart from money you can count on. If one
    wins on everything but pay, ask them to close the gap. Send me the terms of both and I'll set them side by side.

equity:
  title: Stock and equity
  cues:
    - equity|stock|rsu|vest|shares
  asks:
    - How do I value stock options in an offer?
    - what are RSUs and how does vesting work
    - should I take equity instead of salary
    - what should I ask about startup equity
  advice: >-
    **Treat private-company equity as something that may be worth nothing.** Public shares have a price, but it moves,
    and you only keep what has vested. Options also cost money to use. Tax varies by country, so get professional
    advice on a large grant. Ask for the vesting schedule, strike price, your share of the fully diluted total, and
    how long you have to exercise after leaving.

contract-or-permanent:
  title: Contract or permanent
  cues:
    - contract|1099|w-?2
    - perm|full.time|hire|1099|w-?2|take|bad|employee
  asks:
    - Should I take a contract role or a permanent one?
    - is contract-to-hire a good idea
    - 1099 or W2 offer
    - is it bad to take a contract job
  advice: >-
    **A contract can be a good way in, but it should pay more to make up for what's missing:** paid leave, benefits
    and security. In the US, a 1099 contractor also pays self-employment tax; which status applies is a legal matter.
    Treat "contract-to-hire" as a possibility, not a promise. Ask how long it runs and how many contractors they've
    made permanent lately.

decline-offer:
  title: Turning down an offer
  cues:
    - declin|turn\w* (\w+ )?down|reject|say no
  asks:
    - How do I decline a job offer politely?
    - turning down an offer without burning bridges
    - what do I say to reject an offer
    - do I need to give a reason when I say no to a job
  advice: >-
    **Be quick, warm and brief:** "Thank you for the offer and for your time. I've decided to go another way, and I
    hope our paths cross again." You don't owe a reason. If more money would change your mind, negotiate before you
    decline. If you're taking another job, wait until that one is confirmed in writing, then send your note.

offer-check:
  title: Before you sign
  cues:
    - sign|verbal|writing|written|offer letter|non.?compete|fair|before
    - offer|contract|non.?compete
  asks:
    - What should I check before signing an offer letter?
    - I only have a verbal offer, nothing in writing
    - should I sign a non-compete
    - how do I know if my offer is fair
  advice: >-
    **Get it in writing, and don't resign until its conditions are cleared.** Check the title, pay, hours, location,
    start date, benefits and notice, and compare the pay with the market. Look closely at non-competes and anything
    you'd have to repay. Whether those are enforceable is a legal matter that varies by place, so ask an employment
    lawyer or your union. List anything promised aloud that's missing.

bluffing:
  title: Bluffing about another offer
  cues:
    - (?:i|to|just) lie|lying|bluff|pretend|fake|made.up|make (?:one|it) up|make up (?!for)|invent|even (?:though|if) i (?:don'?t|do not)
  asks:
    - Is it ok to lie about having another offer?
    - can i pretend i have a higher offer to negotiate
    - Can I bluff that I have a competing offer?
    - telling them I have another offer even though I don't
  advice: >-
    **Don't.** They may ask to see it, or tell you to take it, and a bluff can cost you the real offer. Argue from what
    you bring, and from real pay data. If you are in other processes, say just that: "I'm talking to other employers,
    and you're my first choice."
