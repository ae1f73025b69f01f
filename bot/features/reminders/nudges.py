"""When a to-do, an employer's promise and the weekly digest come up, and how each is worded."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from bot.core.cards import Card, button, consult
from bot.core.features import Reminders
from bot.core.labels import label
from bot.core.nudges import DAY, HOUR, MORNING, Habits, Nudge
from bot.core.person import Person
from bot.core.wording import literal
from bot.core.zones import moment
from bot.features.applications.stages import ENDED, stage_of
from bot.features.applications.tracker import ruled_out
from bot.features.reminders import agenda, repeats
from bot.features.reminders.commands import todo_buttons
from bot.features.reminders.labels import task_of, todo_line
from bot.features.reminders.todos import FROM_A_PLAN
from bot.memory.conversation import Ask
from bot.memory.records import Application, Commitment, Record


def _plan(records: Sequence[Record], habits: Habits, after: datetime, now: datetime) -> Iterator[Nudge]:
    is_out = ruled_out(records)
    for record in records:
        if type(todo := record.body) is Commitment and todo.state == "open":
            nudges = (each for each in _of(record, todo, habits, now) if each.kind == "todo" or not is_out(record))
            is_the_coachs = record.quote == FROM_A_PLAN and not todo.snoozed_until
            for each in nudges:
                yield replace(each, asked_for=False, expires=each.at + DAY) if is_the_coachs else each
    stages = {stage_of(each.body) for each in records if habits.digest and isinstance(each.body, Application)}
    if habits.digest and not ("accepted" in stages and stages <= ENDED):
        day = after.astimezone(habits.zone).date()
        mondays = (day - timedelta(day.weekday() - 7 * week) for week in range(3))
        yield from (Nudge(habits.on(monday), "digest", None, several=True) for monday in mondays)


def _of(record: Record, todo: Commitment, habits: Habits, now: datetime) -> Iterator[Nudge]:
    if todo.snoozed_until:
        yield Nudge(todo.snoozed_until, "todo", record, exact=True, asked_for=True)
    if todo.repeat:
        for day in itertools.islice(repeats.days_from(todo, now.date() - 2 * DAY), 5):
            at = moment(day, todo.clock or MORNING, todo.zone, habits.zone)
            if at > (todo.snoozed_until or record.at):
                yield Nudge(at, "todo", record, exact=bool(todo.clock), several=True, asked_for=True)
    elif todo.day and not todo.snoozed_until:
        yield _when_due(record, todo, todo.day, habits)
    elif todo.day and todo.snoozed_until and todo.day > todo.snoozed_until.astimezone(habits.zone).date():
        yield replace(_when_due(record, todo, todo.day, habits), several=True)  # a snooze does not silence a later day


def _when_due(record: Record, todo: Commitment, day: date, habits: Habits) -> Nudge:
    if todo.owner == "them":
        return Nudge(habits.on(day + DAY), "owed", record, habits.on(day + 14 * DAY))
    if todo.clock:
        at = moment(day, todo.clock, todo.zone, habits.zone)
        warned = at - 2 * HOUR if todo.deadline and at - 2 * HOUR > record.at else at
        return Nudge(warned, "todo", record, exact=warned == at, before=at, asked_for=True)
    times = (habits.on(day, clock) for clock in (MORNING, time(16), time(20)))
    at = next((each for each in times if each > record.at), habits.on(day + DAY))
    by = habits.on(day, time(17)) if todo.deadline and at < habits.on(day, time(17)) else None  # offices close
    return Nudge(at, "todo", record, before=by, asked_for=True)


def _word(person: Person, nudges: Sequence[Nudge]) -> Iterator[tuple[str, Card]]:
    for record in (each.record for each in nudges):
        if record is None or not isinstance(todo := record.body, Commitment):
            yield "", Card(agenda.digest(person), actions=(button("Stop the digest", "settings", text="digest off"),))
        elif todo.owner == "me":
            what = todo_line(todo, person.style) if todo.deadline else task_of(todo)
            yield todo.what, Card(literal(f"⏰ Reminder: {what}."), actions=todo_buttons(record))
        else:
            owed = f"On your list: {label(todo, person.style)}."
            draft = consult(
                "Draft a follow-up", Ask(route="strategy", task="draft", topic="follow-up", company=todo.company)
            )
            actions = (button("They did", "done", record.id), draft)
            yield todo.what, Card(literal(f"{owed} Any word? If not, a short note is fair."), actions=actions)


REMINDERS = Reminders(("todo", "owed", "digest"), _plan, _word)
