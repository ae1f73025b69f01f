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
