# Regular expressions, matched as whole words in a lower-cased answer without apostrophes.
# `clear` signs earn praise. Any sign, `clear` or `faint`, is enough to hold back a complaint.

signs:
  situation:
    clear: ['(?:at|in|during) (?:my|our) (?:last|previous|first|current|old|final|second)', 'last (?:year|month|quarter|spring|summer|fall|winter|semester)',
      '(?:years?|months?|weeks?) ago', 'when i (?:was|worked|joined|started)', 'one (?:time|night|day|shift|morning)', 'in 20\d\d']
  result:
    clear: [as a result, in the end, the (?:result|outcome) was, 'which (?:cut|saved|reduced|raised|meant|led to|brought)', resulted in,
      '(?:dropped|fell|rose|grew|went|improved|increased|decreased)(?: up| down)? (?:from|by)', '(?:shipped|launched|finished|delivered) (?:it )?(?:on time|early)']
    faint: ['result\w*', outcome, 'end\w*', eventually, finally, ultimately, 'after\w*', since, now, later, next, still, again, never, stopped,
      worked, went, turned out, 'improv\w+', 'reduc\w+', 'increas\w+', saved, cut, fell, dropped, rose, grew, won, passed, 'resolv\w+', 'solv\w+',
      fixed, agreed, 'thank\w*', happy, happier, pleased, fine, better, 'success\w*', shipped, launched, delivered, finished, completed, got, made it,
      'promot\w+', 'recover\w*', on time, calmed, kept, stayed, became, adopted, approved, signed, renewed, hit, met, left, loved, liked,
      no more, zero, fewer, faster, sorted, able to, managed to, led to, meant, came back, settled, okay, ok, good, great, 'apologi\w+']
  lesson:
    clear: [i learn(?:ed|t) (?:that|to|how important), taught me, since then i, now i always, i now, next time i, looking back]
    faint: ['learn\w*', 'lesson\w*', 'reali[sz]\w+', now, nowadays, these days, since, 'after\w*', always, ever, future, again, 'takeaway\w*', should have,
      shouldve, hindsight, 'chang\w+', started, added, showed me, from then, going forward, took away, understood, today]
  requirements:
    clear: ['(?:id|would|ill|first|to) (?:clarify|confirm|ask about)', 'assum(?:e|ing)', '(?:the|functional) requirements', 'requirements first']
    faint: ['requir\w+', reqs, 'assum\w+', 'clarif\w+', 'needs?', must, should, has to, have to, 'goals?', scope, 'constraints?', ask, 'use cases?', sla, slo,
      target, 'users? can', 'support\w*', heavy, latency, 'wants?', lets say]
  scale:
    clear: ['\d[\d,.]{0,12} ?(?:k|m|b|million|billion|thousand)? ?(?:qps|rps|tps|dau|tb|gb|(?:\w+ )?(?:per|a) (?:sec|second|day)|(?:\w+ ?)?/ ?(?:s|sec|day))']
    faint: ['\d\w*', 'scal\w+', 'millions?', 'billions?', 'thousands?', traffic, load, qps, rps, throughput, volume, 'shard\w*', 'partition\w*', 'grow\w*', peak, 'spikes?']
  tradeoff:
    clear: ['trade ?-?offs?', 'downsides?', 'drawbacks?', at the (?:cost|expense) of, on the other hand, the catch is]
    faint: [but, however, though, although, instead, rather, versus, vs, whereas, over, or, 'alternativ\w+', 'costs?', than, 'accept\w*', pros, cons, 'trad\w+', while, cheaper, simpler]
  failure:
    clear: [fail ?over, fail (?:open|closed), 'if (?:\w+ ){1,3}(?:fails|dies|crashes|goes down|is down)', dead letter, circuit breaker, with (?:exponential )?backoff]
    faint: ['fail\w*', down, 'outages?', 'crash\w*', dies, 'retr(?:y|ies|ied|ying)', 'replica\w*', 'redundan\w+', 'backups?', 'fall ?back', 'time ?outs?', 'errors?',
      'availab\w+', 'recover\w*', 'durab\w+', 'offline', 'reconnect\w*', 'monitor\w*', 'roll ?back', 'idempoten\w+', try again, lost, lose, declined, 'expir\w+', 'reject\w*', 'break\w*', standby]
  reasoning:
    clear: [because, so that, the reason, that way, which means, otherwise, bc, cuz]
    faint: [so, since, why, therefore, as, means, to, if, when, cause, coz, which, for]
  example:
    clear: [for example, for instance, 'e\.g', eg, '(?:at|in) my (?:last|previous|current|old) \w+', i once, one time]
    faint: [example, like, such as, say, suppose, imagine, once, last, had, was, did, used, ago, recently, at my, in my, '\d+']

gave_up: [idk, dunno, '(?:dont|do not) (?:really )?know', no (?:idea|clue), not sure, '(?:cant|cannot) (?:really )?(?:think|remember|recall)',
  nothing comes to mind, never (?:happened|had|done|used), drawing a blank]

irregular_past: [took, made, led, built, wrote, spoke, told, met, set, ran, found, gave, went, sat, put, brought, kept, sent, taught, chose, cut,
  got, did, drew, began, held, paid, sold, spent, broke, caught, read, let, said, stood, rewrote, rebuilt, split, drove, came, left, won, dug, rang, hit, shut, threw,
  fought, bought, became, understood, oversaw]
# Past tenses that tell of no action.
states: [wanted, needed, liked, hated, loved, hoped, seemed, believed, wished, worried, learned, realized, realised, joined, need, used, disagreed, missed,
  failed, worked, got, started, assumed, noticed]

common_words: [the, and, for, with, that, this, what, when, how, why, who, you, your, they, them, their, such, are, not, its, from, into, than,
  then, each, every, one, any, can, about, against, first, would, have, has, was, were, but, out, time, tell, describe, give]
