"""The phrases that name a day or a span of days, each with its reader."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from bot.basic.english import MONTH_NAME, MONTHS, number_words
from bot.core.when import add_workdays

_WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_NUMBERS = number_words(1, 12)
PARTS_OF_DAY = {"morning": time(9), "afternoon": time(14), "evening": time(18), "night": time(20), "nite": time(20)}
_WEEK_THIRDS = ((0, 1), (1, 3), (3, 4))
_MONTH_THIRDS = ((0, 9), (10, 19), (20, 30))
_SHIFTS = {"last": -1, "past": -1, "next": 1}

_MONTH = rf"(?P<month>{MONTH_NAME})\b"
_WEEKDAY = (
    r"(?P<weekday>(?:mon|fri|sun)(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:r|rs|rsday)?|sat(?:urday)?)\b(?!\.com)"
)
_ON_WEEKDAY = rf"(?:{_WEEKDAY}\.?,? )?"
_ORDINAL = r"(?:st|nd|rd|th)"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d))?"
_COUNT = rf"(?P<count>\d{{1,3}}|(?:a )?couple(?: of)?|a few|half an?|an?|{'|'.join(_NUMBERS)})"
_UNIT = r"(?P<unit>(?:business|working|work) day|day|week|wk|fortnight|month|hour|hr|h|minute|min)s?"
_NOT_A_CLOCK = r"(?![:.,]\d| ?[ap]\.?m\b|%)"
# "The 2nd" is a day before these, and a rank before anything else: "the 2nd round".
_NO_NOUN = r"(?= *(?:$|[^\w -]|\d|(?:at|to|and|or|with|for|in|by|from|so|but|if|is|i|about|around|works)\b))"

_SCORE = re.compile(r"\b(?:scored?|rated?|rating|got|passed|solved|round|stage|like|maybe|an?)(?: it| me|:)? $", re.I)
LEAD = re.compile(r"\b(?:on|by|due|until|till|before|eod|cob) $", re.I)


@dataclass(frozen=True)
class Dated:
    """A day or span that a text names.

    `around` is a usual hour for a part of day ("tonight"), which suits a reminder but was never said.
    `rest` is the text without the words that were read.
    """

    day: date
    last_day: date | None = None
    clock: time | None = None
    zone: str = ""
    ambiguous: bool = False
    text: str = ""
    around: time | None = None
    rest: str = ""
    minutes: int = 0  # from now, if that is how it was said
    lasts: int | None = None  # minutes, if its end was given
    counted: bool = False  # in days from today


_Reader = Callable[[re.Match[str], datetime, bool], Dated | None]


def days_in(text: str, now: datetime, past: bool) -> list[tuple[Dated, int, int]]:
    """Read each day named, in order. Where phrases overlap, the earliest and then the longest wins."""
    matches = [(match, read) for pattern, read in _READERS for match in pattern.finditer(text)]
    days: list[tuple[Dated, int, int]] = []
    position = 0
    for match, read in sorted(matches, key=lambda each: (each[0].start(), -each[0].end())):
        if match.start() >= position:
            position = match.end()
            if when := read(match, now, past):
                days.append((when, *match.span()))
    return days


def _part(match: re.Match[str], name: str) -> str:
    return (match.groupdict().get(name) or "").lower()


def _add_months(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def _nearest(options: Iterable[tuple[int, int, int]], today: date, past: bool) -> date | None:
    """Choose the closest real date on the wanted side of today, or else on the other."""
    days = []
    for option in options:
        with suppress(ValueError):
            days.append(date(*option))
    return min(days, key=lambda day: (day > today if past else day < today, abs(day - today)), default=None)


def _on(match: re.Match[str], month: int, number: int, today: date, past: bool) -> Dated | None:
    year = _part(match, "year")
    years = [int(year) + 2000 * (len(year) == 2)] if year else range(today.year - 4, today.year + 5)
    day = _nearest(((each, month, number) for each in years), today, past)
    if day is None:
        return None
    # "Dec 3", said on 25 December, may well mean three weeks ago.
    return Dated(day, ambiguous=_wrong_weekday(match, day) or (not year and abs((day - today).days) > 305))


def _wrong_weekday(match: re.Match[str], day: date) -> bool:
    return _part(match, "weekday")[:3] not in ("", _WEEKDAYS[day.weekday()])


def _iso(match: re.Match[str], now: datetime, past: bool) -> Dated | None:
    return _on(match, int(match["month"]), int(match["day"]), now.date(), past)


def _named_month(match: re.Match[str], now: datetime, past: bool) -> Dated | None:
    if match["month"] == "may" and re.fullmatch(r"\d+ may", match[0]) and not _nothing_follows(match):
        return None  # "the other 2 may call"
    when = _on(match, MONTHS.index(match["month"][:3].lower()) + 1, int(match["day"]), now.date(), past)
    if when and match["last"] and when.day.day < int(match["last"]) <= monthrange(when.day.year, when.day.month)[1]:
        return replace(when, last_day=when.day.replace(day=int(match["last"])))
    return when


def _nothing_follows(match: re.Match[str]) -> bool:
    return bool(re.match(_NO_NOUN, match.string[match.end() : match.end() + 12], re.I))


def _numeric(match: re.Match[str], now: datetime, past: bool) -> Dated | None:
    first, second = int(match["first"]), int(match["second"])
    if not match["year"] and (
        match[0] == "24/7" or _SCORE.search(match.string, max(0, match.start() - 20), match.start())
    ):
        return None
    if match["mark"] == "." and len(match[0]) < 8:  # a version number
        return None
    month_first = match["mark"] != "." and str(now.tzinfo).startswith(("America/", "US/", "UTC", "Pacific/Honolulu"))
    orders = [(first, second), (second, first)] if month_first else [(second, first), (first, second)]
    readings = [when for month, day in orders if (when := _on(match, month, day, now.date(), past))]
    if match["weekday"]:
        readings = [when for when in readings if not _wrong_weekday(match, when.day)] or readings
    return replace(readings[0], ambiguous=len(set(readings)) > 1 or readings[0].ambiguous) if readings else None


def _ordinal(match: re.Match[str], now: datetime, past: bool) -> Dated | None:
    shifts = [_SHIFTS.get(_part(match, "which"), 0)] if match["which"] else range(-2, 3)
    months = [_add_months(now.date(), shift) for shift in shifts]
    options = [(month.year, month.month, int(match["day"])) for month in months]
    if not (day := _nearest(options, now.date(), past)):
        return None
    other = _nearest((each for each in options if each[1] != day.month), day, past) or day
    is_wrong = _wrong_weekday(match, day)  # "Thursday 28th" may be next month's
    return Dated(other if is_wrong and not _wrong_weekday(match, other) else day, ambiguous=is_wrong)


def _near_day(match: re.Match[str], now: datetime, past: bool) -> Dated:
    words = match[0].lower()
    back, ahead = words.startswith(("last", "yday")) or "yesterday" in words, re.search(r"tom|tm", words)
    distance = 2 if "after " in words or "before " in words else 1
    around = next((hour for part, hour in PARTS_OF_DAY.items() if words.endswith(part)), None)
    # In the small hours, "tomorrow" often means after sleeping.
    unsure = bool(ahead) and now.hour < 4
    return Dated(now.date() + timedelta(distance * (bool(ahead) - back)), ambiguous=unsure, around=around, counted=True)


def _weekday(match: re.Match[str], now: datetime, past: bool) -> Dated | None:
    which, week = _part(match, "which"), _part(match, "week") or _part(match, "week_after")
    led = LEAD.search(match.string, max(0, match.start() - 8), match.start())
    if _part(match, "weekday") in ("sat", "sun") and not (which or week or led or _stands_alone(match)):
        return None
    today = now.date()
    offset = _WEEKDAYS.index(match["weekday"][:3].lower()) - today.weekday()
    if week:
        return Dated(today + timedelta(offset + 7 * _SHIFTS.get(week, 0)))
    if which == "next":  # some mean the coming one, some the one of next week
        return Dated(today + timedelta(offset + 7), ambiguous=offset > 0 or offset + 7 < 3)
    if which in ("last", "past"):
        return Dated(today - timedelta(-offset % 7 or 7))
    if offset == 0 and which != "this" and not (led and led[0].lower() != "on "):
        return Dated(today + timedelta(-7 if past else 7), ambiguous=which != "coming")
    return Dated(today + timedelta(-(-offset % 7) if past and which != "coming" else offset % 7))


def _stands_alone(match: re.Match[str]) -> bool:
    """Tell the days "sat" and "sun" from the verb and the star."""
    before, after = match.string[max(0, match.start() - 12) : match.start()], match.string[match.end() :][:12]
    if re.search(r"\b(?:i|we|he|she|they|you|the|my|just|have|had) $", before, re.I) or match[0].isupper():
        return False
    return bool(re.match(r" *(?:$|[,.?!]|(?:at |@ ?)?\d|morning|afternoon|evening|night)", after, re.I))


def _offset(match: re.Match[str], now: datetime, past: bool) -> Dated | None:
    words, unit = _part(match, "count"), _part(match, "unit")
    count = int(words) if words.isdigit() else _NUMBERS.get(words, 1.0)
    count = 2 if "couple" in words else 3 if "few" in words else 0.5 if "half" in words else count
    count *= -1 if _part(match, "ago") else 1
    if unit.startswith(("h", "min")):
        # Through UTC, so that an hour is an hour when the clocks change.
        minutes = round(count * (60 if unit[0] == "h" else 1)) + int(_part(match, "minutes") or 0)
        moment = (now.astimezone(UTC) + timedelta(minutes=minutes, seconds=30)).astimezone(now.tzinfo)  # rounds
        return Dated(moment.date(), clock=time(moment.hour, moment.minute), minutes=minutes)
    anchors = days_in(_part(match, "anchor"), now, past)
    day = anchors[0][0].day if anchors else now.date()
    if count % 1:  # "half a week" names no day
        return None
    if unit == "month":
        day = _add_months(day, int(count))
    elif " " in unit:
        day = add_workdays(day, int(count))
    else:
        day += timedelta(int(count * {"day": 1, "fortnight": 14}.get(unit, 7)))
    return Dated(day, ambiguous="few" in words, counted=unit in ("day", "week") and not anchors)


def _span(match: re.Match[str], now: datetime, past: bool) -> Dated:
    today, unit, edge = now.date(), _part(match, "unit"), _part(match, "edge")
    shift = 2 if _part(match, "after_next") else _SHIFTS.get(_part(match, "which"), 0)
    if month := _part(match, "month"):
        ahead = MONTHS.index(month[:3]) + 1 - today.month
        shift = -(-ahead % 12) if past else ahead % 12
        shift = ahead + 12 * (int(match["year"]) - today.year) if match["year"] else shift
    if month or unit == "month" or match[0].lower() == "eom":
        first = _add_months(today.replace(day=1), shift)
        last = end = _add_months(first, 1) - timedelta(1)
    else:
        monday = today + timedelta(7 * shift - today.weekday())
        first, last = monday + timedelta(5 * (unit == "weekend")), monday + timedelta(6)
        end = monday + timedelta(4) if unit != "weekend" and (shift or today.weekday() <= 4) else last
    if edge in ("end", "eow", "eom"):
        return Dated(end)
    if edge:
        third = {"mid": 1, "middle": 1, "late": 2}.get(edge, 0)
        low, high = (_MONTH_THIRDS if (last - first).days > 7 else _WEEK_THIRDS)[third]
        first, last = min(first + timedelta(low), last), min(first + timedelta(high), last)
    if first <= today <= last:
        first, last = (first, today) if past else (today, last)
    return Dated(first, last if last != first else None)


_EDGE = r"(?:the )?(?P<edge>end|start|beginning|middle|early|mid|late)(?: of)?[ -]"
_ANCHOR = r"(?P<anchor>now|today|tomorrow|(?:this |next )?[a-z]{3,6}day)"
_PHRASES: list[tuple[str, _Reader]] = [
    (r"(?P<year>(?:19|20)\d\d)[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)", _iso),
    (
        rf"{_ON_WEEKDAY}{_MONTH}\.? (?:the )?(?P<day>\d\d?){_ORDINAL}?"
        rf"(?:[-–](?P<last>\d\d?){_ORDINAL}?)?{_NOT_A_CLOCK}{_YEAR}",
        _named_month,
    ),
    (
        rf"{_ON_WEEKDAY}(?:the )?(?P<day>\d\d?){_ORDINAL}?(?:[-–](?P<last>\d\d?){_ORDINAL}?)?"
        rf"(?: of |[ -])?{_MONTH}{_YEAR.replace(',? ', '(?:,? |-)')}",
        _named_month,
    ),
    (
        rf"{_ON_WEEKDAY}(?P<first>\d\d?)(?P<mark>/|[.-](?=\d\d?[.-]\d\d))(?P<second>\d\d?)"
        r"(?:(?P=mark)(?P<year>(?:19|20)?\d\d))?(?![/.-]\d| ?[ap]m\b| (?:of|time|(?!thanks|works)[a-z]{3,12}s)\b)",
        _numeric,
    ),
    (
        rf"(?:{_WEEKDAY},? (?:the )?|the |(?<=on )|(?<=by ))(?P<day>\d\d?){_ORDINAL}"
        rf"(?: of (?P<which>this|next|last|the) month|(?(weekday)(?! (?:round|stage|interview|floor))|{_NO_NOUN}))",
        _ordinal,
    ),
    (
        r"(?:the )?day (?:after tomorrow|before yesterday)|today|tonight|tonite|yesterday|yday|last night"
        r"|tomm?orr?ow|tmrw?|tmw|tomoz|this (?:morning|afternoon|evening)",
        _near_day,
    ),
    (
        r"(?:(?P<week>this|next|last) week,? (?:on )?|(?:this )?(?P<which>this|next|last|past|coming) )?"
        rf"{_WEEKDAY}(?:,? (?:of )?(?P<week_after>this|next|last) week)?",
        _weekday,
    ),
    (rf"in {_COUNT} ?(?P<unit>h)(?:(?:ou)?rs?)?,? ?(?:and )?(?P<minutes>\d\d?) ?m(?:in(?:ute)?s?)?", _offset),
    (rf"(?:in|within) (?:about |around |the next )?{_COUNT} ?{_UNIT}(?:['’]? time)?", _offset),
    (rf"{_COUNT} ?{_UNIT} (?:(?P<ago>ago|back)|(?:from|after) {_ANCHOR})", _offset),
    (rf"(?:{_EDGE})?(?<!the )(?P<which>this|next|last) (?P<unit>weekend|week|wk|month)", _span),
    (rf"{_EDGE}(?:the )?(?P<unit>week|month)|(?:the )?(?P<after_next>week after next)", _span),
    (r"(?P<edge>eow|eom)|(?:over|at|on) the (?P<unit>weekend)", _span),
    (rf"(?:(?:in )?{_EDGE}|in ){_MONTH}(?!\.? \d\d?(?!\d)){_YEAR}", _span),
]
_READERS = [(re.compile(rf"(?ai)(?<![\w/$£€])(?<!\d[.:,-])(?:{phrase})\b"), read) for phrase, read in _PHRASES]
