"""Which company, round and day a title or a few words are about."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime

from bot.basic.dates import find_when
from bot.basic.english import MONTH_NAME
from bot.basic.titles import title_in
from bot.core.companies import mentions
from bot.features.interviews.employers import Employer, by_name, name_key

_ORDINARY = (
    "my|the|an?|your|our|this|that|here|today|yesterday|interview|invitation|invite|transcript|call|meeting|recording"
    "|debrief|notes|updated|thanks?|welcome|had|just|it|they|we|finished|got|did|went|cancell?ed"
    "|first|second|third|final|phone|video|zoom|teams|google meet|technical|tech|recruiter|hiring|hr|job|panel|onsite"
    "|round|screen|system|design|coding|behaviou?ral|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
)
_WORD = rf"(?!(?i:{_ORDINARY}|{MONTH_NAME}|mon|tues?|weds?|thur?s?|fri)\b)[A-Z][\w&'-]+"
_NAME = rf"\b({_WORD}(?: {_WORD}){{0,2}})"
_CUES = (
    # "Interview: Ana Diaz - Norvale": a name of two words there could as well be the person's.
    rf"(?m)(?i:interview|screen)\w*(?::| with| [-–—]) {_WORD} {_WORD} [-–—|/] ({_WORD})(?= \(| [-–—|] |$)",
    rf"(?:\bat|@ |(?i:company):) ?{_NAME}",
    rf"{_NAME}[ :–—-]+(?i:(?:\w+ ){{0,2}}(?:interview|screen|round|call|onsite))",
    rf"(?i:interview|screen|round|onsite|call)\w* (?:with|for|[:–—-]) {_NAME}",
    rf"(?i:welcome to|your interest in|for applying to) {_NAME}",
)
_STAMP = re.compile(r"(GMT)?(?<!\d)(20\d{6})[-_](\d{6})(?!\d)")
_HELD = re.compile(r"(?i)interview|\b(?:on-?site|screen|round|panel|call|went)\b")
_MOVES_ON = re.compile(r"(?i)[.!?](?:\s|$)|\n|\b(?:asked|said|told|promised|will|next|by|(?:they|i)['’]?ll)\b")
_GREETING = re.compile(r"(?i)\b(?:thank(?:s| you)(?: \w+){0,2} for|welcome to)\b[^.?!]*")
_ROUND = re.compile(
    r"(?i)\b(?:(?:first|second|third|fourth|final|\d(?:st|nd|rd|th)|technical|behaviou?ral|system design) round"
    r"|round \d|(?:phone|recruiter|tech\w*) screen|on-?site|panel)\b"
)
_HIRING = re.compile(r"(?:(?:final|phone|technical) )?(?:interviews?|on ?site|loop|screen|round|recruiter) ")
_OWN_BEFORE = re.compile(
    r"\b(?:(?:work|works|worked|working|currently|years?|yrs?|im|am|was)"
    r"(?: an?(?: (?!interview|applic|candidate)\w+){1,3})? (?:at|for)"
    r"|ex|former|left|leaving|quit|off (?:from|by)|not|never) (?:the )?$"
)


def company_in(text: str, known: Iterable[str], people: Iterable[str] = ()) -> str:
    """Give a known company that the text names, or else a name that stands where a company's would."""
    plain = re.sub(r"['’]s(?= (?:\w+ ){0,2}(?:round|interview|screen|onsite)\b)", "", text.replace("_", " "))
    if found := next((name for name in known if mentions(plain, name)), None):
        return found
    not_companies = {word for person in people for word in person.split()}
    names = (match[1] for cue in _CUES for match in re.finditer(cue, plain))
    return next((name for name in names if not_companies.isdisjoint(name.split()) and not title_in(name)), "")


def round_in(text: str) -> str:
    """Give the words that name a round."""
    return found[0].lower() if (found := _ROUND.search(text)) else ""


def day_in(text: str, now: datetime) -> date | None:
    """Give the one past day that some words name, or else the day in a meeting tool's file name."""
    if when := find_when(_STAMP.sub("", text), now, past=True):
        return None if when.last_day or when.ambiguous or when.day > now.date() else when.day
    if not (stamp := _STAMP.search(text)):
        return None
    try:
        start = datetime.fromisoformat(f"{stamp[2]}T{stamp[3]}").replace(tzinfo=UTC if stamp[1] else now.tzinfo)
    except ValueError:
        return None
    return start.astimezone(now.tzinfo).date() if start <= now else None


def opening_of(account: str) -> str:
    """Give the start of an account if it says which interview this was. Later dates and rounds are those to come."""
    opening = _MOVES_ON.split(account[:300], maxsplit=1)[0]
    return opening if _HELD.search(opening) else ""


def greeting_in(speech: str) -> str:
    """Give an interviewer's welcome. Any other company that they name may be the job seeker's own."""
    return ". ".join(_GREETING.findall(speech[:400]))


def employer_in(text: str) -> Employer | None:
    """Find the employer that a message is about, passing over ordinary words, products and the person's own."""
    plain = f" {name_key(text)} "
    for name in sorted((name for name in by_name() if f" {name} " in plain), key=plain.find):
        before, _, after = plain.partition(f" {name} ")
        is_hiring = _HIRING.match(after) or before.endswith((" at", " interview with")) or plain.strip() == name
        is_named = mentions(text, by_name()[name].name) and not after.startswith("the ")  # "google the interviewer"
        if (is_hiring or is_named) and not _OWN_BEFORE.search(f"{before[-80:]} "):
            return by_name()[name]
    return None
