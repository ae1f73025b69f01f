"""Times: as a reader gives them, and put on the person's own calendar."""

import datetime as dt
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, get_args
from zoneinfo import ZoneInfo

import numpy as np
from dateutil.relativedelta import relativedelta
from pydantic import Field

from bot.core.quotes import quoted
from bot.core.shapes import Said, Shape, Unsure
from bot.core.when_guard import WhenGuard
from bot.core.zones import moment, zone_named
from bot.memory.records import Repeat

WHEN_GUIDE = """\
WHEN (null if they give no time). said: all their exact words for it, less any that they take back. Give only what \
the words give; null keeps what a record has.
- date: YYYY-MM-DD, from `calendar`. Read "3/2" in the order of their country or language. For a span \
("next week") also give until. weekday: if they name one, with its date. Alone it is the next, or for past events the \
last; in a move, the coming one nearest the present date.
- time: HH:MM, 24-hour, never converted; of a range, its start. "at 3" is in the sensible half of the day. For a \
to-do, morning is 09:00, afternoon 14:00, end of day 17:00, evening 19:00; an interview "in the morning" has no time. \
zone: IANA, only if they name one, or meet in person in another.
- Counted times: no date. Give months, days and minutes (negative for earlier; of "2-3", 3) and count_from: "now" \
(today is 0 days, tomorrow 1, "in 2 hours 15" is 135 minutes), a date that they name ("2027-01-14T18:00"), or a \
record's id ("back an hour" is 60 minutes from that record itself; "the day before my interview" is -1 days from its \
id, or from "interview", "todo" or "offer" if that is new in this message). Add ".deadline" or ".start" to an offer's \
id. A time may go with days (for "same time", give that record's). workdays: they count Monday to Friday only (for \
another working week, give the date). minutes is never a length.
- repeat: for a reminder that recurs, from its first date; until ends it, or times (how many in all). weekdays is \
Monday to Friday; for any other set of days give weekly, with all of them in `on`. every: N for every N days, weeks or \
months. nth_weekday ("second Tuesday") and the last_ ones are monthly. "once" stops the \
repeating but keeps it. drop: what no longer holds.
- unsure: the words could well mean another date or time, as "3/2" does if their country is unknown. Give your best \
reading anyway."""

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_WEEKDAYS: tuple[str, ...] = get_args(Weekday)
_FURTHEST = 5 * 366  # days
_DAY, _HALF_A_MINUTE = dt.timedelta(days=1), dt.timedelta(seconds=30)


@dataclass(frozen=True)
class Timing:
    """A day or a span, perhaps with a time, in `zone`. `days_ahead` is set if it was counted from today."""

    day: dt.date
    last_day: dt.date | None = None
    clock: dt.time | None = None
    zone: str = ""
    days_ahead: int | None = None

    def has_passed(self, now: dt.datetime) -> bool:
        """Tell whether it is over. `now` is in the person's zone."""
        if self.clock and not self.last_day:
            return moment(self.day, self.clock, self.zone, now.tzinfo or dt.UTC) <= now
        return (self.last_day or self.day) < now.date()

    def moved_to(self, zone: str) -> "Timing":
        """Give the same instant on another zone's clocks."""
        if not (self.clock and self.zone and zone):
            return replace(self, zone=self.zone if self.clock and self.zone else zone)
        there = moment(self.day, self.clock, self.zone, dt.UTC).astimezone(ZoneInfo(zone))
        last_day = self.last_day and self.last_day + (there.date() - self.day)
        return Timing(there.date(), last_day, there.time(), zone)


class When(Shape):
    """A time, or a change to one."""

    said: str = ""
    date: dt.date | None = None
    until: dt.date | None = None
    weekday: Weekday | None = None
    time: dt.time | None = None
    zone: str | None = None
    count_from: str | None = None
    days: int | None = Field(None, ge=-_FURTHEST, le=_FURTHEST)
    months: int | None = Field(None, ge=-60, le=60)
    workdays: bool = False
    minutes: int | None = Field(None, ge=-1_000_000, le=1_000_000)
    repeat: Literal[Repeat, "once"] | None = None
    on: tuple[Weekday, ...] = ()
    every: int | None = Field(None, ge=0, le=366)
    times: int | None = Field(None, ge=0, le=366)
    drop: tuple[Literal["end", "skips"], ...] = ()
    unsure: bool = False

    @property
    def names_a_time(self) -> bool:
        """Whether it says anything of when, besides how often."""
        return bool(self.names_a_day or self.time or self.count_from)

    @property
    def anchor(self) -> Timing | None:
        """The date that it counts from, if that was named and is no record's."""
        if re.fullmatch(r"\d{4}-\d\d-\d\d(T\d\d:\d\d)?", self.count_from or ""):
            with suppress(ValueError):
                at = dt.datetime.fromisoformat(self.count_from or "")
                return Timing(at.date(), None, at.time() if "T" in str(self.count_from) else None)
        return None

    @property
    def counts_from_a_record(self) -> bool:
        """Whether `count_from` stands for one."""
        return self.count_from not in (None, "now") and not self.anchor

    @property
    def weekday_number(self) -> int | None:
        """The weekday that was named. Monday is 0."""
        return _WEEKDAYS.index(self.weekday) if self.weekday else None

    @property
    def weekday_numbers(self) -> tuple[int, ...]:
        """The weekdays that it repeats on, if there may be several."""
        return tuple(sorted(set(map(_WEEKDAYS.index, self.on))))

    @property
    def names_a_day(self) -> bool:
        """Whether it says which day, and not only at what time."""
        return bool(self.date or self.weekday or self.minutes or self.months or self.days is not None)

    def timing(self, said: Said, zone: str, old: Timing | None = None, base: Timing | None = None) -> Timing:
        """Work it out in the person's `zone`, or raise Unsure. What it leaves out comes from `old`.

        `base` is the record that it counts from, if it counts from one.
        """
        if old and (self.drop or self.on) and not (self.names_a_time or self.until):
            return old
        named = zone_named(self.zone) if self.zone else None
        said.check(named or not self.zone, f"I don't know the time zone in “{self.said}”.")
        if named and old and old.clock and not self.names_a_time:  # "it's EST, not PST"
            said.check(quoted(self.said, said.text) and not self.unsure, "I'm not sure of the time zone.")
            return replace(old, zone=named).moved_to(zone)
        now = said.at.astimezone(ZoneInfo(zone or "UTC"))
        base = replace(self.anchor, zone=named or zone) if self.anchor else base
        _refuse_if_far(now.date(), self.date, self.until, base.day if base else None)
        if self.months:
            start = base.day if base else now.date()
            days = (start + relativedelta(months=self.months, days=self.days or 0) - start).days
            return self.model_copy(update={"months": None, "days": days}).timing(said, zone, old, base)
        found = self._counted(now, zone, base) if self.minutes else None
        if found:  # it must be plain what the minutes count from, and they must not be at odds with a time
            is_plain = found.clock == self.time if self.time else self.count_from or not old
            said.check(is_plain, f"I can read “{self.said}” in more than one way.")
        if not found or (self.time and found.clock != self.time):
            found = self._named(now, named or zone, old, base)
        _refuse_if_far(now.date(), found.day)
        if not quoted(self.said, said.text) and quoted(self.said, said.just_before):  # "yes, add it"
            said = replace(said, text=said.just_before, spare=frozenset())
        WhenGuard(self, found, old, now.date(), said).check()
        return found.moved_to(zone)

    def past_day(self, said: Said, zone: str, was: dt.date | None = None) -> dt.date | None:
        """Give the day on which something happened, or None if the words give only a span. It may raise Unsure.

        `was` is the day that its record has, for "no, the day before that".
        """
        today = said.at.astimezone(ZoneInfo(zone or "UTC")).date()
        if not self.names_a_time or (self.until and self.until != self.date):
            return None
        if not self.names_a_day:
            return today
        when = self
        if self.weekday_number is not None and not self.date and self.days is None:
            when = self.model_copy(update={"date": today - dt.timedelta((today.weekday() - self.weekday_number) % 7)})
        is_shifted = self.counts_from_a_record and not self.date
        if is_shifted and not was:
            raise Unsure("I have no date to count that from. Which day was it?")
        day = when.timing(said, zone, base=Timing(was) if was and is_shifted else None).day
        latest = today if zone else today + _DAY  # where they are, it may be tomorrow already
        said.check(day <= latest, f"“{self.said}” seems to be still to come.")
        return day

    def _counted(self, now: dt.datetime, zone: str, base: Timing | None) -> Timing:
        days, minutes = dt.timedelta(self.days or 0), dt.timedelta(minutes=self.minutes or 0)
        if base is None:
            at = (now.astimezone(dt.UTC) + days + minutes + _HALF_A_MINUTE).astimezone(now.tzinfo)
            return Timing(at.date(), None, dt.time(at.hour, at.minute), zone or "UTC")
        if base.clock is None:
            raise Unsure("I have no time of day to count that from.")
        tz = ZoneInfo(base.zone or zone or "UTC")
        at = (moment(base.day + days, base.clock, base.zone, tz) + minutes).astimezone(tz)
        return Timing(at.date(), None, at.time(), base.zone, base.days_ahead if at.date() == base.day else None)

    def _named(self, now: dt.datetime, zone: str, old: Timing | None, base: Timing | None) -> Timing:
        clock = self.time.replace(second=0, microsecond=0, tzinfo=None) if self.time else None
        if base and base.clock and clock and self.zone:  # its day, on the clocks that they name
            base = base.moved_to(zone)
        if old and clock and self.zone:
            old = old.moved_to(zone)
        if old and old.clock and not clock and not self._is_span:  # its time stays, on the clocks that it was set by
            clock, zone = old.clock, zone if self.zone else old.zone or zone
        if old and not (self.names_a_day or base):
            return replace(old, clock=clock, zone=zone)
        day, days_ahead = self._day(now, Timing(now.date(), None, clock, zone), base)
        last_day = self.until if self._is_span and self.until and self.until > day else None
        return Timing(day, last_day, clock, zone, None if zone else days_ahead)

    @property
    def _is_span(self) -> bool:
        return bool(self.until and self.until != self.date and self.names_a_day and not self.repeat)

    def _day(self, now: dt.datetime, today: Timing, base: Timing | None) -> tuple[dt.date, int | None]:
        """Give the day, and how far ahead it is if it was counted from today. `today` has the time of day."""
        days = dt.timedelta(self.days or 0)
        if self.workdays and self.days:
            return add_workdays((base or today).day, self.days), None
        if base and not (self.date and self.days is None):
            return base.day + days, None
        if self.date:
            is_counted = self.days is not None and self.date == today.day + days and not self.weekday
            return self.date, self.days if is_counted else None
        if self.weekday_number is not None and not days.days % 7 and self.days != 0:  # "Friday", "a week on Friday"
            day = today.day + dt.timedelta((self.weekday_number - today.day.weekday()) % 7) + days
            return day + 7 * _DAY * (not days and replace(today, day=day).has_passed(now)), None
        if self.days is not None:
            return today.day + days, None if self.weekday else self.days
        return today.day + _DAY * today.has_passed(now), 0


def add_workdays(day: dt.date, count: int) -> dt.date:
    """Count Mondays to Fridays. Public holidays are not known."""
    return dt.date.fromisoformat(str(np.busday_offset(day, count, roll="backward" if count > 0 else "forward")))


def _refuse_if_far(today: dt.date, *days: dt.date | None) -> None:
    if any(day and abs((day - today).days) > _FURTHEST for day in days):
        raise Unsure("I can't keep a date that is more than five years away.")
