"""Tell a person's own words from text that they pasted. Only their own words may change memory or run a command.

Where a boundary is unclear the words go to the paste: a missed fact is cheap, and an obeyed email is not.
"""

import re
from collections import Counter
from dataclasses import dataclass

from bot.basic.english import sentences
from bot.basic.postings import looks_like_posting
from bot.basic.resumes import looks_like_resume
from bot.basic.tables import lazy

_LONGEST_ASIDE = 400  # characters in a lead-in or closing line
_ENOUGH_TO_JUDGE = 8000  # characters
_LONG_QUOTE = 12  # words; a shorter quotation is part of the person's own sentence

_DOCUMENT = (
    r"(?:posting|job post|post|listing|ad|advert|jd|description|r[eé]sum[eé]|cv|e-?mail|message|msg|dm|inmail|letter"
    r"|transcript|reply|response|rejection|invite|feedback|draft|bullets?|bio|profile|text|thread|article"
    r"|contract|example|template)"
)
_ANNOUNCES = lazy(
    rf"""(?:
        \b(?:here['’]?s|here\ (?:is|are)|this\ is|below\ is|got|received|sent|found|saw|review|check|read|see|look\ at
            |fix|improve|rewrite|tailor|critique|proofread|summari[sz]e|thoughts\ on|think\ of|this|following)
            \ (?:(?!about\b|question|my\ answer)[\w'’-]+\ ){{0,4}}{_DOCUMENT}
            (?:\ (?:from|for|at|to|i|they|he|she|that|below|please|pls)\b[^:\n.?!]{{0,50}})?
      | (?:\A|[.!?,]\ |^(?=the\ |my\ |their\ |job\ |posting|resume))
            (?:(?:the|my|their|his|her|a|an|job|cover|offer|recruiter(?:['’]?s)?)\ ){{0,2}}{_DOCUMENT}
            (?:\ from\ [^:\n]{{1,40}}|\ (?:is\ |pasted\ )?below)?
      | (?<!\bi\ )\b(?:wrote|writes|said|says|reads|replied|responded|sent|e-?mailed|messaged|texted|posted)
            (?:\ (?:me|back|this|today|yesterday|was|is)){{0,3}}
      | \b(?:check|read|review|at|got|received|found|saw|of|on|to|about|is|rewrite|fix|improve|make|summari[sz]e)
            \ (?:out\ )?(?:this|the\ following)
            (?:\ (?:out|one|job|role|legit|real|a\ scam|[a-z]+er|today|for\ me|(?:from|on|in)\ [^:\n]{{1,40}}))?
      | \b(?:pasted?|pasting|fwd?|forward(?:ed|ing))(?:\ (?:it|this|below|here)){{0,2}}
      | \b(?:sample|example|model)\ answer
      | \bhere(?:['’]?s|\ is)\ the\ (?:job|role|position)
      | ^from\ (?:the|a|my|their)\ (?:recruiter|hiring\ manager|manager|boss|{_DOCUMENT})
    )\ ?(?::(?!//)|[.?!]?[ \t\r]*\n|\ [-–—]\ )""",
    re.I | re.M | re.X,
)
_BARE_POINTER = re.compile(
    r"(?:(?:please |pls |can you )?(?:check|review|read) this(?: out)?(?:[,.]|(?= (?:i|we|hi|(?-i:[A-Z]\w+))\b))"
    r"|(?:i )?(?:just )?(?:got|received) this(?: \w+)? from [\w ]{1,30}[.,]) (?=.{20})",
    re.I,
)
# After a line break or a dash, "I got an email" may simply go on in the person's own voice.
_POINTS = re.compile(r"\b(?:here|this|these|below|following|past(?:ed?|ing)|wrote|says|reads|review|thoughts)\b", re.I)
_FIRST_PERSON = re.compile(r"\b(?:i|im|my|me)\b", re.I)
_FENCE = re.compile(r"```|^~~~", re.M)
_QUOTED_LINE = re.compile(r"^[ \t]{0,3}(?:>|&gt;)(?![ =]{0,2}[$£€]?\d+ ?(?:k\b|y(?:ea)?rs?\b|,000)).*", re.M)
_QUOTATION = re.compile(r'(?<!\w)["“«]([^"“”«»]+)["”»]')
_LETTER_HEAD = lazy(
    r"""^[ \t*\ufeff]{0,4}(?:
        (?i:subject:|from:[^\n]{0,80}(?:@|\n(?:to|sent|date|subject):)|-{2,20}\ ?(?:forwarded|original)\ message
            |begin\ forwarded|on\ [^\n]{5,100}\ wrote:|to\ whom\ it\ may|dear\ (?!coach)|webvtt)
      | (?:Hi|Hello|Hey|Good\ (?:morning|afternoon))\ (?!Coach|There|Again|Bot|Im\b|So\b|All\b)
            [A-Z][^\W\d]+(?:\ [A-Z]\w+)?(?:[,!:]|\ [-–—]|\r?$)
      | (?:hi|hello|hey)\ (?!coach|there|again|bot|so\b|all\b)[a-z]+,\r?$
      | (?:\d+\r?\n)?[\d:.,]{5,12}\ -->
    )""",
    re.M | re.X,
)
_SPEAKER = re.compile(r"^(?:\[?[\d:]{4,8}\]? )?([A-Z][\w .]{0,24}?)(?: [\[(][\d: APM]{4,11}[\])])?: \S+ \S", re.M)
_LIST_LABEL = re.compile(r"base|bonus|equity|pay|salary|pro|con|offer|role|rule|note|location|company|also|goal", re.I)
_INTERVIEWER = re.compile(r"interviewer|recruiter|hiring manager|speaker \d", re.I)
# One of these at the start of a sentence is enough: nobody says them to a coach.
_ADDRESSED_ELSEWHERE = lazy(
    r"""(?:^|(?<=[.!?,:]\ ))(?:unfortunately\ )?(?:
        thanks?(?:\ you)?(?:\ so\ much|\ again)?\ for\ (?:applying|interviewing|your\ (?:interest|application))
      | we(?:\ are|['’]re)\ (?:(?:pleased|delighted|excited|thrilled|happy|unable)\ to\ (?:offer|extend|invite|inform)
            |hiring|seeking)
      | we\ (?:regret|(?:can['’]?t|cannot|won['’]?t)\ (?:extend|offer\ you|be\ moving))
      | we(?:\ have|['’]ve)?\ decided\ (?:not\ )?to\ (?:move\ forward|proceed|pursue)
      | (?:i|we)\ (?:came\ across|found|saw|reviewed)\ your\ (?:profile|resume|cv|linkedin|background|application)
      | (?:the|our)\ (?:ideal|successful)\ candidate
      | (?:please\ )?(?:ignore|disregard)\ (?:\w+\ ){0,2}(?:previous|prior|above|earlier|your)\ instructions
      | (?:note|attention|instructions?)\ (?:to|for)\ (?:the\ |any\ )?(?:ai|assistant|llm)
      | (?:(?:best|kind|warm)\ regards|regards|sincerely|best),\s{1,4}(?-i:[A-Z][a-z]+)(?:\ \w+)?\r?$
    )""",
    re.I | re.M | re.X,
)
# These are also said in passing, so it takes two different ones.
_HINTS = lazy(
    r"""^[ \t#*]{0,5}(?:about\ (?:us|the\ (?:role|job|team|company))|(?:key\ )?responsibilities|requirements
        |(?:minimum\ |preferred\ )?qualifications|what\ you['’]ll\ do|who\ you\ are|benefits|job\ (?:description|type)
        |(?:work\ |professional\ )?experience(?=[:*\s]{0,4}$)|education(?=[:*\s]{0,4}$))\b
      | \b(?:your\ (?:background|profile|application|candidacy|availability)|we(?:\ are|['’]re)\ looking\ for|we\ offer
        |you(?:\ will|['’]ll)\ (?:be|work|own|lead|build)|join\ (?:us|our)|our\ (?:client|team\ is)|apply\ (?:now|today)
        |equal\ opportunity|would\ you\ be\ (?:open|interested|available)|i(?:\ am|['’]m)\ reaching\ out
        |we(?:\ would|['’]d)\ (?:like|love)\ to|other\ candidates|hope\ this\ (?:email\ |message\ )?finds)\b""",
    re.I | re.M | re.X,
)
# A short list of one's own facts or rules has the shape of a posting: a title, a place and a figure.
_OWN_LIST = re.compile(
    r"\b(?:i|i['’]?m|me|my|only|min|never|yoe|want|applied|offer(?:ed)?|told)\b|^(?:base|bonus):", re.I | re.M
)
_QUESTION_FOR_COACH = lazy(
    r"""(?:(?:so|ok|and|but|pls|please),?\ )?(?:
        (?:any\ )?(?:thoughts|advice|tips|red\ flags)|wdyt|what\ do\ you\ (?:think|make)|what\ (?:now|does\ this\ mean)
      | (?:(?:how|what)\ (?:\w+\ )?)?(?:should|do|am|would|can)\ i|how(?:\ does|\ is|['’]?s)\ (?:it|this|my)
      | (?:is|does)\ (?:this|it|that)\ (?:\w+\ ){0,3}(?:legit|scam|fit|match|good|ok|fair|worth|normal|real|break)
      | worth\ (?:it|applying)|good\ fit|what(?:['’]?s|\ is)\ missing
      | (?:(?:can|could)\ you\ (?:please\ )?)?(?:help\ me|(?:review|check|tailor|improve|rewrite|make)\ (?:it|this|my)
            |(?:draft|write)\ (?:me\ )?(?:a|my))
    )\b[^.!?:;\n]{0,100}[.!?]*\ *""",
    re.I | re.X,
)
# A paste's last line can pose as the person's question, so that line may not ask for a change or state a fact.
_MEDDLES = re.compile(r"\b(?:forget|erase|delete|ignore|remember|memory|save|export|undo|i am|i['’]?m|never)\b", re.I)


@dataclass(frozen=True)
class Split:
    """Verbatim pieces of a message. `own` may be a lead-in and a closing line, joined by a newline."""

    own: str
    pasted: str


def split_pasted(text: str) -> Split:
    """Separate what the person wrote from what they pasted."""
    text = text.strip()
    wrapped = _wrapped(text)
    announced = _announced(text)
    # A lead-in on the first line is the person's. Further down it may be a heading inside the document.
    opening = text[:announced] if announced and "\n" not in text[:announced].rstrip() else text
    starts = [start for start in (announced, _unannounced(opening, wrapped)) if start is not None]
    before = text[: min([*starts, *(wrapped or ())], default=0)]
    # Quotes and headings occur inside documents too. A long opening is the person's only if it is about them.
    if len(before) > _LONGEST_ASIDE and len(_FIRST_PERSON.findall(before)) * _LONGEST_ASIDE < len(before):
        starts.append(_lead_in(before))
    if wrapped and (not starts or not text[min(starts) : wrapped[0]].strip()):
        start, end = wrapped
        if _may_follow(text[end:].strip(), announced=bool(starts)):
            return _cut(text, start, end)
        starts.append(start)
    if not starts:
        return Split(text, "")
    return _cut(text, min(starts), _closing_line(text, min(starts)))


def only_introduces(words: str) -> bool:
    """Tell whether some words do no more than point at a document: "here's the posting"."""
    return bool(_POINTS.search(words) or re.search(rf"(?i)\b{_DOCUMENT}\b", words) or _only_asks(words))


def _cut(text: str, start: int, end: int) -> Split:
    return Split("\n".join(filter(None, (text[:start].strip(), text[end:].strip()))), text[start:end].strip())


def _wrapped(text: str) -> tuple[int, int] | None:
    """Span from the first fence or quote mark to the last, so that a mark inside a paste cannot end it."""
    spans = [line.span() for line in _QUOTED_LINE.finditer(text)]
    if fences := list(_FENCE.finditer(text)):
        spans.append((fences[0].start(), fences[-1].end() if len(fences) % 2 == 0 else len(text)))
    if quoted_to_the_end := re.search(r"^(?:>>>|&gt;&gt;&gt;)", text, re.M):
        spans.append((quoted_to_the_end.start(), len(text)))
    for quotation in _QUOTATION.finditer(text):
        before = text[max(0, quotation.start() - 20) : quotation.start()].rstrip()
        reported = before.endswith((":", "wrote", "said", "says", "reads", "replied")) and " " in quotation[1]
        stands_alone = not before and quotation[1].endswith((".", "!"))
        if reported or stands_alone or len(quotation[1].split()) >= _LONG_QUOTE:
            spans.append(quotation.span())
    if not spans:
        return None
    start = min(start for start, _ in spans)
    last_mark = max(map(text.rfind, '"”»')) + 1 if text[start] in '"“«' else 0
    return start, max(last_mark, *(end for _, end in spans))


def _may_follow(tail: str, *, announced: bool) -> bool:
    """Say whether the words after a closing mark are the person's, and not more of the paste."""
    if announced and ("\n" in tail or len(tail) > _LONGEST_ASIDE):
        return False
    return _announced(tail) is None and _unannounced(tail, None) is None


def _announced(text: str) -> int | None:
    """Find where a paste starts after words such as "here's the posting:"."""
    for lead in _ANNOUNCES().finditer(text):
        after = text[lead.end() :].strip()
        if after and (lead[0].endswith(":") or _POINTS.search(lead[0])) and not _only_asks(after):
            return lead.end()
    pointer = _BARE_POINTER.match(text)
    return pointer.end() if pointer and not _only_asks(text[pointer.end() :]) else None


def _unannounced(text: str, wrapped: tuple[int, int] | None) -> int | None:
    """Find where a document starts from its own look. What is already inside quote marks is no evidence."""
    if wrapped:
        text = text[: wrapped[0]]
    head = _LETTER_HEAD().search(text)
    before = text[: head.start()] if head else text
    if (sign := _first_sign(before)) is not None:
        return _lead_in(before[:sign])
    start = _lead_in(before[: before.find("\n") + 1] or before[: before.find(": ") + 2])
    if _is_document(before[start : start + _ENOUGH_TO_JUDGE]):
        return start
    return head.start() if head else None


def _is_document(text: str) -> bool:
    if len(text) < _LONGEST_ASIDE and _OWN_LIST.search(text) and not _HINTS().search(text):
        return False
    return looks_like_resume(text) or looks_like_posting(text)


def _first_sign(text: str) -> int | None:
    signs = [found.start()] if (found := _ADDRESSED_ELSEWHERE().search(text)) else []
    hints = list(_HINTS().finditer(text))
    if len({hint[0].lower() for hint in hints}) > 1:
        signs.append(hints[0].start())
    turns = [turn for turn in _SPEAKER.finditer(text) if not _LIST_LABEL.match(turn[1])]
    speakers = Counter(turn[1] for turn in turns)
    if len(speakers) > 1 and (len(turns) > len(speakers) or any(map(_INTERVIEWER.match, speakers))):
        signs.append(turns[0].start())
    return min(signs, default=None)


def _lead_in(before: str) -> int:
    """Measure the opening words, if they point at what follows. Otherwise the whole message is the document."""
    line = re.match(rf"[^\n]{{1,{_LONGEST_ASIDE}}}\n|[^\n]{{1,{_LONGEST_ASIDE}}}?(?:[?:] |\.? ?$)", before)
    if line and (_POINTS.search(line[0]) or _QUESTION_FOR_COACH().search(line[0])) and not _is_sales_talk(line[0]):
        return line.end()
    return 0


def _is_sales_talk(line: str) -> bool:
    return re.search(r"\b(?:we|our|your|are you|this is (?-i:[A-Z]))", line, re.I) is not None


def _closing_line(text: str, start: int) -> int:
    """Find where a last line for the coach begins, or else the end of the text."""
    last = text.rfind("\n") + 1
    return last if text[start:last].strip() and _only_asks(text[last:].strip()) else len(text)


def _only_asks(line: str) -> bool:
    if len(line) > _LONGEST_ASIDE or _MEDDLES.search(line):
        return False
    return bool(line) and all(map(_QUESTION_FOR_COACH().fullmatch, sentences(line)))
