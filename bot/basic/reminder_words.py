"""Telling a reminder's own time from its task, which may name other times."""

import re
from datetime import date, datetime

from bot.basic.clocks import find_clock
from bot.basic.dates import find_when, is_only_a_time, said_at, span_of, when_of
from bot.basic.days import days_in
from bot.basic.english import MONTH_NAME
from bot.basic.meant import interviews_at, todo_meant
from bot.basic.patterns import phrase
from bot.core.brief import Brief
from bot.core.companies import mentions
from bot.core.when import When
from bot.features.reminders.todos import TodoChange
from bot.memory.records import Offer

_LONGEST, _LONGEST_TIME = 400, 10  # characters in all, and words
_OF_THE_TASK = re.compile(r"(?i)about|for|of|re|the|my|our|their|is|was|from|to|every|each")  # "ask about Friday"
_NO_TASK = re.compile(r"(?i)(\b(again|later|it|that|this|about|of|today)\b\W*)*")
_AND = re.compile(r"(?i),? and (?:then |also )?(?:remind me )?")
# A task that opens so, or that says how often, holds more of the time than was read.
_MORE_TIME = re.compile(
    r"(?i)^\W*(?:(?:and|or|until|till?|starting|except|unless|if|when|after|before|twice)\b|\d+ ?(?:h|min|day))"
    rf"|^(?:{MONTH_NAME})\b"
    r"|\b(?:every|each) (?:\w+ )?(?:hour|minute|day|week|month|year|[a-z]+day|morning|afternoon|evening|night)s?\b"
)
_UNREAD_LEAD = re.compile(r"(?i)(?!(?:to|about|that|of) )\S.*?(?= to |, )")
_EVERY = re.compile(
    r"(?i)(^(?:at \S+ (?:[ap]m )?)?)?\b(?:(?:every|each) (?P<other>other )?"
    r"(?P<unit>[a-z]{0,6}day|week|month|morning|evening|night)|(?P<often>daily|weekly|fortnightly|monthly))\b"
    r"(?(1)|(?=(?: morning| afternoon| evening| night)?(?: at \S+(?: [ap]m)?)?$))"
)
_END = re.compile(r"(?i),? ((?:until|till?|through|up to|for) .+?)(?=,? (?:to|about|that|at) |$)")
_REPEATS = {"day": "daily", "weekday": "weekdays", "workday": "weekdays", "week": "weekly", "month": "monthly"}
_BEFORE = re.compile(
    r"(?i)\b(?:the |on the )?(?P<count>(?:\d{1,3}|half an|an?|one|two|three|four|five) ?)?"
    r"(?P<working>(?:working|business|work) ?)?"
    r"(?P<unit>min(?:ute)?|h(?:ou)?r|h|day|night|evening|week)s? (?:before(?:hand)?|ahead of|prior to)"
    r"(?: (?:it(?: starts)?|(?:my|the) (?P<which>(?:\S+ ){0,3}?)(?:interview|screen|onsite|call|(?P<offer>deadline))"
    r"(?: with (?P<whom>\S+))?))?(?P<clock> at \S+(?: [ap]m)?)?(?=,? (?:to|about|that) |\W*$)"
)
_TIME_WORD = re.compile(r"(?i)\d|\b(?:before|after|when|once|until|(?:minute|hour|day|week|month)s?)\b")


def reminders_in(words: str, brief: Brief) -> list[TodoChange]:
    """Read what follows "remind me": one reminder, several if each has its own time, or none if a part is unclear."""
    words, now = re.sub(r"(?i)^(remind )?me\b\W*", "", words).rstrip(" .!?"), said_at(brief)
    if not words:
        return [TodoChange(quote=brief.message.words)]
    if len(words) > _LONGEST:
        return []
    for joint in _AND.finditer(words):
        left, right = words[: joint.start()], words[joint.end() :]
        (task, when), (opening, other) = _parts(left, now), _opening(right, now)
        both_end_so = not opening and _closing(left, now)[1] and _closing(right, now)[1]
        if task and when and (both_end_so or (opening and re.match(r"(?i)(to|about|that) ", other))):
            first, others = _reminder(left, brief), reminders_in(right, brief)
            return [first, *others] if first and others else []
    return [only] if (only := _reminder(words, brief)) else []


def _reminder(words: str, brief: Brief) -> TodoChange | None:
    if before := _BEFORE.search(words):
        task = _task(words[: before.start()] + words[before.end() :]) or before["offer"] or "interview"
        return TodoChange(quote=words, what=task, when=ahead) if (ahead := _ahead(before, brief)) else None
    end = next((each for each in _END.finditer(words) if _last_day(each[1], brief)), None)
    endless = words.replace(end[0], "") if end else words
    every, now = _EVERY.search(endless), said_at(brief)
    timed = _EVERY.sub(_first_time, endless, 1) if every else words
    task, times = _parts(timed, now)
    when = when_of(times, brief, reminds=True)
    if _MORE_TIME.search(task) or (every and not (when := _repeating(every, when, end[1] if end else "", brief))):
        return None
    # What stands between "remind me" and "to" is a time, whether or not it could be read.
    opening, rest = _opening(timed, now)
    lead, is_time_going_on = _UNREAD_LEAD.match(rest), opening and phrase("{BEFORE_THE_TASK}").match(rest)
    if is_time_going_on or (lead and (_TIME_WORD.search(lead[0]) or find_when(lead[0], now))):
        return None
    if (task or when) and _NO_TASK.fullmatch(task) and (shown := todo_meant("that", brief, only_shown=True)):
        return TodoChange(quote=words, op="snooze", id=shown, when=when)
    what = "" if _NO_TASK.fullmatch(task) else task
    may_ask_now = what and not (when or brief.message.command or re.match(r"(?i)(not )?to ", words))  # "of my rules"
    has_loose_date = find_when(re.sub(r"(?i)\b(?:about|for|of|re) \S+", "", what), now)  # but "ask about Friday"
    return TodoChange(quote=words, what=what, when=when, unsure=bool(may_ask_now or has_loose_date))


def _ahead(before: re.Match[str], brief: Brief) -> When | None:
    """Count back from the interview or the offer's deadline that is named, or else from the next interview."""
    is_eve = before["unit"].lower() in ("night", "evening")
    origin = datetime.fromisoformat("2001-01-01T00:00+00:00")
    length = find_when(f"in {before['count'] or 'a '}{'day' if is_eve else before['unit']}", origin)
    clock = find_when(f"today {'evening' * is_eve}{before['clock'] or ''}", origin)
    name = re.sub(r"^next|['’]s\b| ?offer$", "", (before["whom"] or before["which"] or "").strip().lower())
    company, is_named = brief.company(name), bool(name or before["offer"])
    if before["offer"]:
        dated = [(each.id, offer.company, "") for each, offer in brief.held(Offer) if offer.deadline]
    else:
        dated = [(each.id, body.company, body.round) for each, body in interviews_at("", brief)]
    named = [each for each, at, kind in dated if not name or name == kind.lower() or mentions(company or name, at)]
    if not (length and clock) or (is_named and len(named) != 1):
        return None
    count_from = named[0] if is_named else "interview"
    when = When(said=before[0], count_from=count_from, workdays=bool(before["working"]), unsure=clock.ambiguous)
    days = {"days": (origin.date() - length.day).days, "time": clock.clock or clock.around}
    return when.model_copy(update={"minutes": -length.minutes} if length.minutes else days)


def _first_time(every: re.Match[str]) -> str:
    """Put a day that can be read in place of "every Friday" or "daily"."""
    unit = (every["unit"] or "day").lower()
    day = "today" if unit in _REPEATS else f"this {unit}" if unit.endswith("day") else f"today {unit}"
    return (every[1] or "") + day


def _repeating(every: re.Match[str], first: When | None, end: str, brief: Brief) -> When | None:
    unit = (every["unit"] or "").lower()
    is_weekday = unit.endswith("day") and unit not in _REPEATS
    repeat = (every["often"] or _REPEATS.get(unit) or ("weekly" if is_weekday else "daily")).lower()
    if not first or (every["other"] and repeat != "weekly"):
        return None
    return When.model_validate(
        first.model_dump(include={"time", "zone", "unsure"})
        | {"said": f"{every[0]}...{end}".strip("."), "repeat": "fortnightly" if every["other"] else repeat}
        | {"weekday": unit[:3] if first.date else None, "until": _last_day(end, brief)}
    )


def _last_day(end: str, brief: Brief) -> date | None:
    """Give the day on which a repeat ends. "Until March" and "until 5pm" name none."""
    span = span_of(end, brief)
    return span[0] if span and span[0] == span[1] and not find_clock(end) else None


def _parts(words: str, now: datetime) -> tuple[str, str]:
    """Give a reminder's task, and its date words."""
    opening, task = _opening(words, now)
    shorter, closing = _closing(task, now)
    # "Tomorrow to call Joe at 3" is one time in two halves, but "today to prep for the call on Friday" is not.
    if not opening or (closing and _are_halves(opening, closing, now)):
        return _task(shorter), f"{opening} {closing}".strip()
    return _task(task), opening


def _opening(text: str, now: datetime) -> tuple[str, str]:
    words = text.split()
    for end in range(min(len(words), _LONGEST_TIME), 0, -1):
        if words[end - 1].lower() != "to" and is_only_a_time(" ".join(words[:end]), now):
            return " ".join(words[:end]), " ".join(words[end:])
    return "", text


def _closing(text: str, now: datetime) -> tuple[str, str]:
    words = text.split()
    for start in range(max(1, len(words) - _LONGEST_TIME), len(words)):
        if is_only_a_time(closing := " ".join(words[start:]), now):
            is_the_tasks = any(_OF_THE_TASK.fullmatch(word) for word in words[start - 1 : start + 1] if word != "the")
            if is_the_tasks or not any(map(str.isalpha, closing)):  # bare digits may end a date in another language
                break
            return " ".join(words[:start]), closing
    return text, ""


def _are_halves(first: str, second: str, now: datetime) -> bool:
    days = [text for text in (first, second) if days_in(text, now, False)]
    when = find_when(days[0], now) if len(days) == 1 else None
    return bool(when and not when.clock)


def _task(words: str) -> str:
    return re.sub(r"(?i)^\W*(for |to |about |that |of )?", "", words).rstrip(" .,")
