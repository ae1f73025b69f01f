"""To-dos in plain words."""

import calendar
from collections.abc import Sequence
from datetime import date
from zoneinfo import ZoneInfo

from bot.core.companies import mentions
from bot.core.labels import clause, label, news
from bot.core.style import Style
from bot.core.wording import count, series
from bot.features.reminders.repeats import next_day
from bot.memory.records import Body, Commitment, Interview, Repeat

_REPEATS: dict[Repeat, str] = {
    "daily": "every day",
    "weekdays": "every weekday",
    "weekly": "every week",
    "fortnightly": "every other week",
    "monthly": "every month",
    "nth_weekday": "the {nth} {day:%A} of every month",
    "last_weekday": "the last {day:%A} of every month",
    "last_workday": "the last working day of every month",
}
_WAITS = "once what it goes with has a date"


def due_words(todo: Commitment, style: Style) -> str:
    """Say when a to-do is due, in full."""
    day = next_day(todo, style.today)
    if not day:
        return "no more repeats" if todo.day else "no date yet" if todo.before_interview is None else _WAITS
    when = style.when(day, None, todo.clock, todo.zone or "UTC")
    if todo.repeat:
        until = f" until {style.day(todo.last_day)}" if todo.last_day else ""
        skipped = series([style.day(each) for each in sorted(todo.skipped) if each > day])
        return f"{_how_often(todo, day)} from {when}{until}" + (f", but not on {skipped}" if skipped else "")
    due = f"by {when}" if todo.deadline or todo.owner == "them" else when
    return f"{due} (overdue)" if day < style.today else due


def task_of(todo: Commitment) -> str:
    """Give what is to be done, with the company if that does not name it."""
    return f"{todo.what} ({todo.company})" if todo.company and not mentions(todo.what, todo.company) else todo.what


def todo_line(todo: Commitment, style: Style) -> str:
    """Word a to-do for a list."""
    who = f"{todo.company or 'They'}: " if todo.owner == "them" else ""
    return f"{who}{todo.what if who else task_of(todo)}, {due_words(todo, style)}{_snoozed(todo, style)}"


def _how_often(todo: Commitment, day: date) -> str:
    words = _REPEATS[todo.repeat or "daily"]
    if todo.every > 1:
        start, unit = words.rsplit(" ", 1)
        words = f"{start} {count(todo.every, unit)}"
    if todo.weekdays:
        words += f" on {series([calendar.day_name[each] for each in todo.weekdays])}"
    return words.format(day=day, nth=("first", "second", "third", "fourth", "fifth")[(day.day - 1) // 7])


def _snoozed(todo: Commitment, style: Style) -> str:
    zone = todo.zone or "UTC"
    until = todo.snoozed_until.astimezone(ZoneInfo(zone)) if todo.snoozed_until and todo.state == "open" else None
    if not until or until.date() < style.today:
        return ""
    return f", snoozed until {style.when(until.date(), None, until.time(), zone)}"


@label.register
def _(todo: Commitment, style: Style) -> str:
    what = f"{todo.company or 'they'} promised: {todo.what}" if todo.owner == "them" else todo.what
    if todo.state != "open":
        repeats = f", {_how_often(todo, todo.day)} from {style.date(todo.day)}" if todo.repeat and todo.day else ""
        what = what if todo.owner == "them" else task_of(todo)
        return f"{'done' if todo.state == 'done' else 'canceled'}: {what}{repeats}"
    return f"{'to do: ' if todo.owner == 'me' else ''}{what}, {due_words(todo, style)}"


@clause.register
def _(todo: Commitment, style: Style) -> str:
    if todo.state != "open":
        return f"this was on your list: {label(todo, style).partition(': ')[2]} (now {todo.state})"
    return f"this is on your list: {label(todo, style).removeprefix('to do: ')}"


@news.register(Commitment)
def _(todo: Commitment, old: Body | None, others: Sequence[Body], style: Style) -> str:
    is_over = (
        any(isinstance(each, Interview) and each.debrief for each in others) or (todo.day or style.today) < style.today
    )
    if todo.planned and todo.state == "cancelled" and is_over and not todo.when:
        return ""  # a plan's task that has lapsed is no news
    is_ticked = isinstance(old, Commitment) and todo.done_on and old.done_on != todo.done_on
    return ("done this time; " if is_ticked else "") + label(todo, style) + _snoozed(todo, style)
