"""The days on which a to-do comes round. They are days and not instants, so its time holds across daylight saving."""

import calendar
import itertools
from collections.abc import Iterator
from datetime import date, timedelta

from bot.memory.records import Commitment

_LONGEST_GAP = 36  # days


def days_from(todo: Commitment, first: date) -> Iterator[date]:
    """Give its days from `first` on, less those that were ticked off or skipped."""
    if not (todo.day and todo.repeat):
        return
    start = max(first, todo.day, todo.done_on + timedelta(1) if todo.done_on else date.min)
    for ahead in range(((todo.last_day or date.max) - start).days + 1):
        if _falls_on(todo, todo.day, day := start + timedelta(ahead)) and day not in todo.skipped:
            yield day


def next_day(todo: Commitment, today: date) -> date | None:
    """Give the day on which a to-do is next due, whether or not it repeats."""
    return next(days_from(todo, today), None) if todo.repeat else todo.day


def last_day(todo: Commitment, today: date) -> date | None:
    """Give its latest day up to today that is not yet ticked off."""
    days = itertools.takewhile(today.__ge__, days_from(todo, today - timedelta(_LONGEST_GAP)))
    return max(days, default=None)


def skips_on_its_days(todo: Commitment) -> tuple[date, ...]:
    """Give its skips after a move. One whose day is no longer among its days passes to that week's, if it has one."""
    start, skips = todo.day or date.min, set[date]()
    for day in todo.skipped:
        week = (day + timedelta(ahead - day.weekday()) for ahead in range(7))
        skips |= (
            {day} if _falls_on(todo, start, day) else set([each for each in week if _falls_on(todo, start, each)][:1])
        )
    return tuple(sorted(skips))


def _falls_on(todo: Commitment, start: date, day: date) -> bool:
    is_its_month = (12 * (day.year - start.year) + day.month - start.month) % todo.every == 0
    match todo.repeat:
        case "daily":
            return (day - start).days % todo.every == 0
        case "weekdays":
            return day.weekday() < 5
        case "weekly" | "fortnightly":
            weeks = ((day - start).days + start.weekday()) // 7
            is_its_week = weeks % (todo.every if todo.repeat == "weekly" else 2) == 0
            return is_its_week and day.weekday() in (todo.weekdays or [start.weekday()])
        case "monthly":  # the 31st is the last day of a shorter month
            return is_its_month and day.day == min(start.day, calendar.monthrange(day.year, day.month)[1])
        case "nth_weekday":
            return is_its_month and day.weekday() == start.weekday() and (day.day - 1) // 7 == (start.day - 1) // 7
        case "last_workday":
            is_last = (day + timedelta(3 if day.weekday() == 4 else 1)).month != day.month
            return is_its_month and day.weekday() < 5 and is_last
        case "last_weekday":
            return is_its_month and day.weekday() == start.weekday() and (day + timedelta(7)).month != day.month
    return True
