"""Reading moments, as people say them, on the person's own calendar."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.basic.clocks import DAY_MARK, Clock, find_clock
from bot.basic.days import LEAD, PARTS_OF_DAY, Dated, days_in
from bot.core.brief import Brief
from bot.core.quotes import quoted
from bot.core.when import When

_FILLER = re.compile(
    r"(?i)(?:(?:on|at|for|by|to|around|sometime|again|later|first thing|no|it'?s|make it|please)\b|\W)*+"
)
_UNTIL = re.compile(r"(?i)^(?:until|till?|through|up to) ")  # anywhere but at the start, it begins a second time
_RANGE_END = re.compile(r"(?i)(?<=[\dm]) ?(?:[-–]|to|until|till?) ?\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b")
_LENGTH = re.compile(
    r"(?i)^(?:(?:for|by) (?:the next )?)?"
    r"(?=(?:\d+ ?|(?!this|next|last)[a-z]+ |half an )(?:h|hours?|hrs?|min\w*|days?|w\w*ks?|months?)$)"
)
_WEEKDAY = re.compile(r"(?i)(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*")
_PART = re.compile(rf"(?:\b(?:in the|at) |(?<={DAY_MARK} ))(morning|afternoon|evening|night)\b", re.I)


def said_at(brief: Brief) -> datetime:
    """Give the moment of the message. With no zone known, nothing shows that it is the small hours."""
    now = brief.message.at.astimezone(brief.now.tzinfo)
    return now if brief.zone else now.replace(hour=max(now.hour, 4))


def when_of(
    words: str, brief: Brief, *, past: bool = False, reminds: bool = False, was: date | None = None
) -> When | None:
    """Read date words. Only a reminder takes an hour from "morning". `was` is the day of an interview that moves."""
    now = said_at(brief)
    if not (found := find_when(_LENGTH.sub("in ", words), now, past)):
        return None
    text = f"{brief.message.words}\n{brief.message.others_text}"
    said = next((each for each in (words, "...".join(words.split())) if quoted(each, text)), "")
    said = said or text.partition(" ")[0]  # a usual time rests on the word that implies it, as "snooze" does
    when = When(said=_RANGE_END.sub("...", said), unsure=found.ambiguous)
    if found.minutes:
        return when.model_copy(update={"minutes": found.minutes, "count_from": "now"})
    parts: dict[str, object] = {"time": found.clock or (found.around if reminds else None), "zone": found.zone or None}
    days = days_in(found.text, now, past)
    if found.counted:
        parts |= {"days": (found.day - now.date()).days, "count_from": "now"}
    elif days and was and _WEEKDAY.fullmatch(found.text, *days[0][1:]):  # "to Friday" is the Friday of its own week
        parts["date"] = max(found.day, was + timedelta(found.day.weekday() - was.weekday()))
    elif days:
        parts |= {"date": found.day, "until": found.last_day}
    return when.model_copy(update=parts)


def is_only_a_time(words: str, now: datetime) -> bool:
    """Tell whether some words name a time, and nothing else."""
    found = find_when(_UNTIL.sub("", words), now)
    return bool(found and _FILLER.fullmatch(found.rest))


def is_a_time_or_length(words: str, brief: Brief) -> bool:
    """The same, where "for 2 hours" will do too."""
    return is_only_a_time(_LENGTH.sub("in ", words), said_at(brief))


def span_of(words: str, brief: Brief, *, past: bool = False) -> tuple[date, date] | None:
    """Give the days that "last week", "until March" or "for 2 weeks" names."""
    words, now = _UNTIL.sub("", _LENGTH.sub("in ", words)), said_at(brief)
    plain = next((each for each in (words, f"in {words}") if is_only_a_time(each, now)), "")
    found = find_when(plain, now, past)
    return (found.day, found.last_day or found.day) if found else None


def find_when(text: str, now: datetime, past: bool = False) -> Dated | None:
    """Find the first day or time named. `now` is in the person's zone; `past` reads "Tuesday" backwards."""
    days = days_in(text, now, past)
    if not days:
        clock = find_clock(text, _around(_PART.search(text)))
        return _quoting(_next_at(clock, now, past), text, [(clock.start, clock.end)]) if clock else None
    when, start, end = days[0]
    if any(not when.day <= other.day <= (when.last_day or when.day) for other, _, _ in days[1:]):
        when = replace(when, ambiguous=True)
    if lead := LEAD.search(text, max(0, start - 8), start):
        start = start if lead[0].lower() in ("eod ", "cob ") else lead.start()
    spans = [(start, end)]
    near = _sentence(text[:start] + DAY_MARK * (end - start) + text[end:], start, end)
    if part := _PART.search(near):
        when = replace(when, around=_around(part))
        spans.append(part.span())
    if not when.clock and (clock := find_clock(near, when.around)):
        when = replace(
            when, clock=clock.at, zone=clock.zone, lasts=clock.lasts, ambiguous=when.ambiguous or clock.guessed
        )
        spans.append((clock.start, clock.end))
        if when.around and when.around >= PARTS_OF_DAY["evening"] and clock.at < time(5):  # "tonight at 1am"
            when = replace(when, day=when.day + timedelta(1))
    return _quoting(when, text, spans)


def _sentence(text: str, start: int, end: int) -> str:
    """Blank what is far from a span, or on a later sentence that does not open with a time. Positions are kept."""
    first = max(0, start - 80)
    for stop in re.finditer(r"(?<![ap]\.m)[.!?;] ", text[first:start]):
        first = max(0, start - 80) + stop.end()
    last = re.search(r"(?<![ap]\.m)[.!?;] (?!at |\d)", text[end : end + 120], re.I)
    return " " * first + text[first : end + (last.start() + 1 if last else 120)]


def _around(part: re.Match[str] | None) -> time | None:
    return PARTS_OF_DAY[part[1].lower()] if part else None


def _quoting(when: Dated, text: str, spans: list[tuple[int, int]]) -> Dated:
    said: list[str] = []
    rest: list[str] = []
    position = 0
    for start, end in sorted(spans):
        gap = text[position:start]
        if position and gap.strip(" ,"):
            said.append(" ")
        (said if position and not gap.strip(" ,") else rest).append(gap)
        said.append(text[max(start, position) : end])
        position = max(position, end)
    return replace(when, text="".join(said), rest=" ".join(" ".join([*rest, text[position:]]).split()))


def _next_at(clock: Clock, now: datetime, past: bool) -> Dated:
    there = now.astimezone(ZoneInfo(clock.zone)) if clock.zone else now
    is_ahead = clock.at > there.time()
    shift = (-1 if is_ahead else 0) if past else (0 if is_ahead else 1)
    return Dated(there.date() + timedelta(shift), None, clock.at, clock.zone, clock.guessed, lasts=clock.lasts)
