"""Whether a time that a reader gave agrees with the digits, weekdays and months in the words for it."""

import datetime as dt
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from bot.core.calendar_names import months_in, weekdays_in
from bot.core.quotes import RUN_ON, folded, grounded, plain_digits, quoted, words_in
from bot.core.shapes import Said
from bot.core.style import locale_of

if TYPE_CHECKING:
    from bot.core.when import Timing, When

Slot = set[int]  # the numbers that could stand for one part of a time. Each written number needs a slot of its own.

_DAY = dt.timedelta(days=1)
_MOST_NUMBERS = 12
_BUDDHIST_ERA = 543
_ERAS = (_BUDDHIST_ERA, -2018, -1911)  # what Thailand, Japan and Taiwan add to the year
_IN_A_REPEAT = {
    "daily": {1, 24},
    "weekdays": {5},
    "weekly": {1, 7},
    "fortnightly": {2, 14, 15},
    "monthly": {1},
}
_TO = r"(?:[^\d,]{0,4}?(?:[-–—~〜到至]|から)\D{0,2}|[^\d,]{0,4}? [^\W\d]{1,5} )"  # what joins the ends of a range
_CLOCK = re.compile(r"(?<![\d:.])(\d\d?)(?::(\d\d)|\.(\d\d)(?= ?[ap]m))?(am\b| ?pm\b)?")
_NUMERIC_DATE = re.compile(r"\d ?[./-] ?\d")
_SAID_AGAIN = re.compile(r"(?<![\d:./-])(\d+ [^\W\d]{3,})\b(?=.*(?<![\d:./-])\1\b)")
_NO_PART = re.compile(r"(?:utc|gmt) ?[+-]\d\d?(?::?\d\d)?|\b[a-z]\d\b|(?<=\d:\d\d):00")  # "UTC+2", "b4", seconds


@dataclass(frozen=True)
class WhenGuard:
    """`found` is what `when` comes to, in the zone that it was said in, and `old` is what it replaces."""

    when: "When"
    found: "Timing"
    old: "Timing | None"
    today: dt.date
    said: Said

    def check(self) -> None:
        """Raise Unsure unless the words bear the time out."""
        when, said = self.when, self.said
        words = f"“{when.said}”" if when.said else "the date"
        misread = f"I'm not sure that I read {words} rightly."
        said.check(not when.unsure, f"I can read {words} in more than one way.")
        is_theirs = quoted(when.said, said.text) or (when.said and grounded(when.said, said.text, said.language))
        said.check(is_theirs and said.has_digits_of(when.said), misread)  # its words need not stand together
        is_bare = when.weekday and not (when.date or when.time or when.repeat) and when.days is None
        said.check(not (is_bare and self.found.day == self.today), f"{words} could be today or a week from now.")
        said.check(self._weekday_agrees(), f"The weekday in {words} doesn't match the date.")
        said.check(self._month_agrees() and self._count_agrees() and self._clock_agrees(), misread)
        said.check(self._digits_agree() and not self._leaves_digits_out(), misread)
        said.check(self._start_is_given(), f"I'm not sure what {words} counts from.")
        said.check(not self._clock_is_invented(), f"I see no time of day in {words}.")
        said.check_numbers(when.every if when.every and when.every > 2 else None)  # "every other" has no number
        if when.times and not any(each and each % when.times == 0 for each in _numbers(self._words)):  # "6 in all"
            said.check_numbers(when.times)
        said.check(self._year_is_likely(), f"That would put {words} a long way off.")

    @cached_property
    def _weekdays(self) -> set[int]:
        return weekdays_in(self.when.said, self.said.language)

    @cached_property
    def _months(self) -> set[int]:
        return months_in(self.when.said, self.said.language)

    @cached_property
    def _days(self) -> list[dt.date]:
        """The days that the words may name. One in the morning is still "Friday night"."""
        found, start = self.found, self.when.anchor
        eve = found.day - _DAY if found.clock and found.clock.hour < 5 else None
        last = found.last_day or self.when.until
        after = last + _DAY if last and last < dt.date.max else None  # "until March" ends on its eve
        beyond = after if after and after.day == 1 and after.month in self._months else None
        return [day for day in (found.day, last, eve, beyond, start and start.day) if day]

    @cached_property
    def _series(self) -> list["When"]:
        """The other times that were read from the same words: "on the 9th and the 10th", "Sunday to Thursday"."""
        return [
            each
            for each in self.said.beside
            if each.said == self.when.said and _day_and_time(each) != _day_and_time(self.when)
        ]

    @cached_property
    def _words(self) -> str:
        """The words, less any digits that need not be part of the time, such as the end of "10-11am"."""
        when = self.when
        words = _NO_PART.sub(" ", plain_digits(folded(when.said[:200])))
        words = _SAID_AGAIN.sub(" ", words)
        if when.minutes:
            hours, minutes = divmod(abs(when.minutes), 60)
            return re.sub(rf"1[/⁄]2|\b{hours}[.,]5(?!\d)", " ", words) if minutes == 30 else words
        if self.found.day - self.today <= _DAY and not self._months:
            words = re.sub(r"\b2(?=[a-z]{3})", " ", words)  # "2moro"
        if when.time and when.zone:  # "2pm ET / 11am PT"
            words = _CLOCK.sub(partial(_unless_another_time, when.time), words)
        if when.time:
            start = rf"(?<![\d:])0?(?:{_either(self._hours(when.time, words))})(?:[:.h]?\d\d)?"
            found = re.search(rf"({start}){_TO}\d\d?(?:[:.h]?\d\d)?(?!\d)(?: ?[ap]m)?", words)
            # If nothing outside the range gives the day, it may be no range: "the 3rd at 2".
            if found and self._day_is_pinned(_numbers(words.replace(found[0], " ", 1))):
                return words.replace(found[0], f"{found[1]} ", 1)
        if not (when.time or self._months) and (
            counts := _either(_counts(self.today, self.found.day) | {abs(when.days or 0)} - {0})
        ):
            words = re.sub(rf"\b\d\d?{_TO}({counts})\b|\b({counts}){_TO}\d\d?\b", r"\1\2", words)  # "3-5 days"
        return words

    def _weekday_agrees(self) -> bool:
        fall_on = {day.weekday() for day in self._days}
        if on := set(self.when.weekday_numbers):  # those that are named may be the ones to leave out
            left_out = self._weekdays - {self.when.until.weekday()} if self.when.until else self._weekdays
            return bool(self.old) or self._weekdays <= on | fall_on or (left_out or self._weekdays).isdisjoint(on)
        if self.when.repeat == "weekdays" or (self.found.last_day and not self.when.weekday):
            return True
        if self.old and self.when.days and self.when.days % 7 == 0 and not self.when.weekday:
            return True  # in Thai and Malay, the word for a week is the word for Sunday
        if self.when.weekday_number not in (None, *fall_on):
            return False
        fall_on |= {each.date.weekday() if each.date else each.weekday_number or 0 for each in self._series}
        if not (self.when.weekday or self.old) and len(self._weekdays) > 1:  # "they work Sunday to Thursday"
            return True
        if len(self._weekdays) > 1 and self.old and not self.when.repeat:  # "from Tuesday to Thursday"
            fall_on -= {self.old.day.weekday()}
        return not self._weekdays or bool(self._weekdays & fall_on)

    def _month_agrees(self) -> bool:
        """The last day of February may be "before March"."""
        days = self._days if self.found.day.day in _numbers(self._words) else [*self._days, self._days[0] + _DAY]
        return not self._months or any(day.month in self._months for day in days)

    def _count_agrees(self) -> bool:
        """A reader that gives both a date and a count of days must mean one day by them."""
        when = self.when
        if not (when.date and when.days) or when.weekday or when.count_from not in (None, "now"):
            return True
        return abs(when.days) in _counts(self.today, when.date)

    def _clock_agrees(self) -> bool:
        """Of any times that are plainly written as times, one must be the time."""
        written = [each for each in _CLOCK.findall(self._words) if any(each[1:])]
        if not written or (self.when.minutes and not self.when.time):
            return True
        clock = self.found.clock
        return bool(clock and any(_is_clock(clock, *each) for each in written))

    def _digits_agree(self) -> bool:
        numbers, slots = _numbers(self._words), self._day_slots() + self._clock_slots() + self._count_slots()
        if self.old and (self._weekdays or any(number in slot for number in numbers for slot in slots)):
            slots += [{self.old.day.day}, {self.old.day.month}] if self.when.date else []  # "the 28th, not the 27th"
            slots += self._slots_of(self.old.clock) if self.old.clock else []
        slots += [set(range(2, len(self._series) + 2))] * 2  # how many there are, or "the 2nd last day"
        for each in self._series:
            slots += [{each.date.day, *self._ordinals([each.date])}] if each.date else []
            slots += self._slots_of(each.time) if each.time else []
            slots.append(_counts(self.today, self.today + (each.days or 0) * _DAY))
        if self.when.anchor and self.when.anchor.clock:
            slots += self._slots_of(self.when.anchor.clock)
        if self.said.minutes and self.when.time and not self._slots_of(self.when.time)[0].isdisjoint(numbers):
            end = dt.datetime.combine(self.today, self.when.time) + dt.timedelta(minutes=self.said.minutes)
            slots += self._slots_of(end.time())
        worked = ([*(n for n in numbers if n not in each.uses), round(abs(each.result))] for each in self.said.sums)
        return any(_fit(each, slots) for each in (numbers, *worked))

    def _leaves_digits_out(self) -> bool:
        """Tell whether the quote has a number that nothing accounts for, where a part of this time should have one."""
        when, numbers = self.when, _numbers(self._words)
        slots = self._day_slots() + self._count_slots() + (self._slots_of(self.found.clock) if self.found.clock else [])
        if not (spare := self.said.spare_beside(when.said).difference(*slots)):
            return False
        has_hour = when.time and not when.minutes and not self._slots_of(when.time)[0].isdisjoint(numbers)
        runs_on = not has_hour and self.said.number_after(when.said, within=5 if when.minutes else 7) in spare
        return runs_on or not (when.minutes or self._day_is_pinned(numbers))

    def _start_is_given(self) -> bool:
        """Tell whether a date that is counted from is in the message or on record, if the count alone has digits."""
        start, said = self.when.anchor, self.said
        if not (start and _numbers(self._words)):
            return True
        written = _numbers(plain_digits(said.text))
        is_near = abs(start.day - self.today) <= 14 * _DAY
        has_day = (
            start.day.day in written
            or (is_near and start.day.weekday() in weekdays_in(said.text, said.language))
            or start.day in (self.today - _DAY, self.today, self.today + _DAY, said.written, *said.other_days)
            or (self.old and self.old.day == start.day)
            or (self.when.days in (1, -1) and 1 not in written)  # "the day after Easter at 9"
        )
        hours = self._slots_of(start.clock)[0] if start.clock and self.when.minutes else None
        return bool(has_day and (not hours or hours & set(written) or (self.old and self.old.clock == start.clock)))

    def _clock_is_invented(self) -> bool:
        """Tell whether there is a new time of day, though the words hold nothing but a date."""
        when, language = self.when, self.said.language
        if not when.time or when.minutes or (self.old and self.old.clock == when.time):
            return False
        others = [
            word for word in words_in(when.said) if not (weekdays_in(word, language) or months_in(word, language))
        ]
        could_name_it = any(len(word) > 2 or word in ("am", "pm") or not word.isascii() for word in others)
        numbers = _numbers(self._words)
        has_hour = not self._slots_of(when.time)[0].isdisjoint(numbers)
        is_date = self._months and len(numbers) == 1
        return not (could_name_it or RUN_ON.search(when.said) or (has_hour and not is_date))

    def _year_is_likely(self) -> bool:
        day, numbers = self.when.date, set(_numbers(self._words))
        if not day or self.when.days or abs(day - self.today) <= 366 * _DAY:
            return True
        return bool(numbers & (_years(day) | _counts(self.today, day)))

    def _day_is_pinned(self, numbers: Sequence[int]) -> bool:
        """Tell whether the day rests on more than the reader's word."""
        when = self.when
        is_near = when.days is not None or abs(self.found.day - self.today) <= _DAY
        is_kept = not when.date or bool(self.old and self.old.day == when.date)
        return is_kept or is_near or bool(self._weekdays or when.weekday) or self.found.day.day in numbers

    def _day_slots(self) -> list[Slot]:
        when, numbers = self.when, _numbers(self._words)
        if len(numbers) == 1 and (when.time or when.minutes) and not (when.date or when.until):
            return []
        locale = locale_of(self.said.language)
        numbers_months = locale and any(map(str.isdigit, locale.months["format"]["abbreviated"][1]))  # "3月"
        slots = []
        for day in self._days:
            slots += [
                {day.day},
                _years(day) if day.day in numbers or RUN_ON.search(when.said) else {day.year, day.year + _BUDDHIST_ERA},
            ]
            slots += [{day.month}] if numbers_months or _NUMERIC_DATE.search(self._words) else []
        return slots

    def _clock_slots(self) -> list[Slot]:
        is_from_now = self.when.minutes and not self.when.time and self.when.count_from in (None, "now")
        return self._slots_of(self.found.clock) if self.found.clock and not is_from_now else []

    def _count_slots(self) -> list[Slot]:
        when, day, minutes = self.when, self.found.day, abs(self.when.minutes or 0)
        slots = [{minutes, minutes // 60, minutes // 1440}, {minutes % 60}] if minutes else []
        counts = _counts(self.today, self.today + abs(when.days or 0) * _DAY) if when.days else set()
        if self._weekdays or when.weekday:  # "two weeks on Friday"
            weeks = abs(day - self.today).days // 7
            counts = ({weeks, weeks + 1} if weeks else set()) | (counts if when.anchor else set())
        elif when.date and not self._months:
            counts |= _counts(self.today, day) | (_counts(self.old.day, day) if self.old else set())
            starts = filter(None, [self.said.written, *self.said.other_days])
            counts = counts.union(*(_counts(start, day) for start in starts))
        if when.time and not re.search(r"\b1 ?[^\W\d]{3}", self._words):  # "in 1 week", but "tomorrow at 1"
            counts -= {1}
        if self._weekdays or when.weekday or self.found.last_day or (when.date and day.weekday() in (4, 6)):
            # "Tuesday of week 4", "the end of week 3"
            counts.add(day.isocalendar().week)
        slots.append(counts | self._ordinals(self._days))
        if when.until:
            slots.append(
                {
                    n
                    for start in (self.today, day, day - _DAY, *self.said.other_days)
                    for n in _counts(start, when.until)
                }
            )
        return [
            *slots,
            _IN_A_REPEAT.get(when.repeat or "", set()) | {when.every or 0} - {0},
            {(when.times or 0) * each for each in range(1, 8)} - {0},
        ]

    def _ordinals(self, days: Sequence[dt.date]) -> Slot:
        """Give the days' weeks of the month, if the words count those: "3rd Thursday", and not "Thursday 3rd"."""
        language, afters = self.said.language, re.findall(r"(?<!\d)[1-5](?:[^\d\s]{1,2} )?(\D{2,12})", self._words)
        names = [each.split()[0] for each in afters if each.split()]
        is_counted = any(
            weekdays_in(each, language) or (self.found.last_day and not months_in(each, language)) for each in names
        )
        return {(day.day + 6) // 7 for day in days if is_counted or self.when.repeat == "nth_weekday"}

    def _slots_of(self, clock: dt.time) -> list[Slot]:
        """Give the slots of its hour and of its minutes. "1430" fills the first."""
        hours = self._hours(clock, self._words)
        run_together = {hour * 100 + clock.minute for hour in (clock.hour, clock.hour % 12 or 12)}
        return [hours | run_together, {clock.minute, 60 - clock.minute} if clock.minute > 30 else {clock.minute}]

    def _hours(self, clock: dt.time, words: str) -> set[int]:
        hours, language = {clock.hour}, self.said.language
        counts_back = clock.minute > 30 or (clock.minute == 30 and language not in ("", "en"))
        if counts_back and clock.minute not in _numbers(words):  # "quarter to 3", "halb 10"
            hours.add(clock.hour + 1)
        evening = {clock.hour - 18} if language == "th" and clock.hour > 18 else set()  # Thai starts again at 19:00
        return hours | {hour % 12 or 12 for hour in hours} | evening | ({clock.hour + 24} if clock.hour < 6 else set())


def _day_and_time(when: "When") -> object:
    return when.date, when.weekday, when.days, when.time


def _unless_another_time(clock: dt.time, found: re.Match[str]) -> str:
    """Blank a plainly written time that is not this one, if this one is written too."""
    times = [each for each in _CLOCK.findall(found.string) if any(each[1:])]
    is_another = found.groups("") in times and not _is_clock(clock, *found.groups(""))
    return " " if is_another and any(_is_clock(clock, *each) for each in times) else found[0]


def _is_clock(clock: dt.time, hour: str, minute: str, dotted: str, half: str) -> bool:
    if half:
        hours = {int(hour) % 12 + 12 * ("p" in half)}
    else:
        hours = {int(hour) % 24, int(hour) + 12, int(hour) % 12 if int(hour) == 12 else -1}
    is_counted_back = not (minute or dotted) and clock.minute > 30 and clock.hour + 1 in hours  # "quarter to 3pm"
    return is_counted_back or (clock.hour in hours and int(minute or dotted or clock.minute) == clock.minute)


def _counts(start: dt.date, end: dt.date) -> Slot:
    """Give each number that says how far apart two days are: in hours, days, working days, weeks, months or years."""
    start, end = sorted((start, end))
    days = (end - start).days
    weekdays = [(start + ahead * _DAY).weekday() for ahead in range(1, days + 1)]
    counts = {days, days * 24, *(sum(each not in weekend for each in weekdays) for weekend in ((5, 6), (4, 5)))}
    counts |= {days // 7} if days % 7 == 0 else set()
    months = round(days / 30.4)
    if abs(days - months * 30.4) < 3:
        counts |= {months, months * 30} | ({months // 12} if months % 12 == 0 else set())
    return counts - {0}


def _years(day: dt.date) -> Slot:
    return {number for year in (day.year, *(day.year + era for era in _ERAS)) for number in (year, year % 100)}


def _numbers(words: str) -> list[int]:
    return [int(run) for run in re.findall(r"\d+", words)]


def _either(numbers: Iterable[int]) -> str:
    return "|".join(map(str, sorted(numbers, reverse=True)))


def _fit(numbers: Sequence[int], slots: Sequence[Slot]) -> bool:
    """Tell whether each number can have a slot to itself."""
    if not numbers or len(numbers) > _MOST_NUMBERS:
        return not numbers
    first, *rest = numbers
    return any(first in slot and _fit(rest, [*slots[:at], *slots[at + 1 :]]) for at, slot in enumerate(slots))
