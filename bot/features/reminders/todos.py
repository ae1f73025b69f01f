"""Commitments: what the person owes, and what they are owed."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from typing import ClassVar, Literal

from bot.core.cards import KNOWN, question, warning
from bot.core.companies import mentions, same_company
from bot.core.nudges import MORNING
from bot.core.person import Person
from bot.core.quotes import folded
from bot.core.shapes import ASK_WHICH, Change, Doubt, Said, Which
from bot.core.when import Timing, When, add_workdays
from bot.core.wording import as_name, clip
from bot.core.zones import moment
from bot.features.reminders import repeats
from bot.features.reminders.dating import ask_when, counted_from, events_of, set_date, timing_of
from bot.features.reminders.zoning import follow_zone
from bot.memory.conversation import Order, Remark
from bot.memory.records import Application, Commitment, Interview, Record

_LATER = timedelta(hours=2)
FROM_A_PLAN = "your plan"  # the quote of a task that the coach wrote
_LINGERS = timedelta(days=2)  # a repeat that has ended, so that its last time can be ticked off


class TodoChange(Change):
    """A reminder or a promise, or what became of one."""

    key: ClassVar = "todos"
    from_documents: ClassVar = True
    is_paraphrased: ClassVar = True
    guide: ClassVar = """\
kind: "reminder" (they ask for one; an interview needs none), "promise" (they have undertaken, or been asked by an \
employer, to do something by a time) or "their_promise" (an employer said that it would). what: the action alone, in \
their words, without its date ("email Dana"); if they give none, what it is about. An appointment to be reminded of is \
one reminder, with its time in what. One for each time named, all with the same said. op, only with an id from \
`records`: "set" moves or rewords it; "done" (also an employer's promise that this news fulfils); "cancel" (also stops \
a repeat); "snooze" (until `when`; "later" alone has none); "skip" (days of a repeat; no id if that is new here)."""

    op: Literal["set", "done", "cancel", "snooze", "skip"] = "set"
    kind: Literal["reminder", "promise", "their_promise"] = "reminder"
    what: str = ""
    company: str = ""
    when: When | None = None

    def names(self) -> tuple[str, ...]:
        """Give whom it is for, and the task, which the conversation may just have named."""
        return (self.what, self.company) if self.op == "set" else ()

    def outlasts_memory_off(self) -> bool:
        """A reminder that they asked for is kept."""
        return self.kind == "reminder" or self.op != "set"

    def apply(self, person: Person, said: Said) -> Iterator[Remark | Doubt | Which]:
        """Add, move, finish, cancel or put off a to-do."""
        follow_zone(person)  # the same message may have moved them
        found = person.ledger.get(Commitment, self.id)
        if self.op == "skip" and not found:  # it must wait for any repeat that is still in doubt
            new = (todo for record, todo in person.ledger.of(Commitment) if record.id in person.ledger.before)
            said.check(all(each.day for each in new), "")
        if self.op == "skip" and (repeating := self._repeats(person, found)):
            yield from self._skip(person, repeating, said)
            return
        is_a_promise = found[1].deadline if found else self.kind != "reminder"
        is_kept = self.op == "done" and found and found[1].owner == "them"
        said.check(
            said.source == "stated" or (self.op == "set" and is_a_promise) or is_kept,
            "I found this in the text you sent.",
        )
        said = replace(
            said, spare=said.spare - {number for number, name in numbered(person).items() if name == self.id}
        )
        if self.id == ASK_WHICH or (self.op != "set" and not found):
            listed = {record.id: todo.what for record, todo in reversed(open_todos(person))}
            yield Which("Which one?", self, listed) if listed else warning("That matches nothing on your to-do list.")
        elif self.op == "set":
            yield from self._set(person, found, said)
        elif found and self.op == "snooze":
            yield from snooze(person, found[0], self._until(person, said))
        elif found:
            close(person, found[0], "done" if self.op == "done" else "cancelled")

    def _set(self, person: Person, found: tuple[Record, Commitment] | None, said: Said) -> Iterator[Remark | Doubt]:
        when, what = self.when, clip(self.what, 300)
        if not (found or what):
            yield question("What should I remind you of, and when? Try “remind me tomorrow at 9 to email Dana”.")
            return
        named = (job.company for _, job in person.ledger.of(Application) if mentions(what, job.company))
        new = Commitment(
            what=what,
            owner="them" if self.kind == "their_promise" else "me",
            company=as_name(self.company) or next(named, ""),
            deadline=self.kind != "reminder",
        )
        record, old = found or twin_of(person, new) or (None, new)
        company = (self.company and not same_company(old.company, self.company) and new.company) or old.company
        todo = old.model_copy(update={"what": what or old.what, "company": company, "state": "open"})
        asks_for_one = self.kind == "reminder" and "kind" in self.model_fields_set
        if found and asks_for_one and when and when.time and old.owner == "me":
            todo = todo.model_copy(update={"deadline": False})  # the time is for the reminder itself
        if record is None:
            record = person.ledger.add(todo, self.quote, said.source)
        elif todo != old:
            record = person.ledger.revise(record, todo, record.quote)
        if when and (
            when.names_a_time
            or when.repeat
            or when.on
            or when.every
            or when.times
            or when.until
            or when.drop
            or (when.zone and todo.clock)
        ):
            yield from set_date(person, record, self, when, said)
        elif not todo.day and self.kind == "reminder" and not found:
            yield ask_when(record)
        else:
            yield KNOWN

    def _repeats(self, person: Person, found: tuple[Record, Commitment] | None) -> list[tuple[Record, Commitment]]:
        """Give the repeat to skip. With no id it is new, and "Mondays and Fridays" is two."""
        if found:
            return [found] if found[1].repeat else []
        new = [each for each in person.ledger.of(Commitment) if each[1].repeat and each[0].id in person.ledger.before]
        return [each for each in new if folded(each[1].what) == folded(self.what)] or new

    def _skip(self, person: Person, todos: list[tuple[Record, Commitment]], said: Said) -> Iterator[Remark]:
        today, when, skips = person.now.date(), self.when, 0
        timing = when.timing(said, person.preferences.zone) if when and when.names_a_day else None
        for record, todo in todos:
            span = timing or Timing(repeats.next_day(todo, today) or today)
            if days := tuple(
                itertools.takewhile((span.last_day or span.day).__ge__, repeats.days_from(todo, span.day))
            ):
                person.ledger.revise(record, todo.model_copy(update={"skipped": (*todo.skipped, *days)}), record.quote)
                skips += 1
        if not skips:
            yield warning(f"“{clip(todos[0][1].what, 80)}” doesn't come round then, so there's nothing to skip.")

    def _until(self, person: Person, said: Said) -> datetime:
        when = self.when
        if not (when and when.names_a_time):
            return person.now + _LATER
        if when.count_from == self.id:  # a snooze counts from now, however long ago it was due
            when = when.model_copy(update={"count_from": "now"})
        base = counted_from(person, when, said)
        timing = when.timing(said, person.preferences.zone, base=timing_of(base[1]) if base else None)
        own = found[1].clock if (found := person.ledger.get(Commitment, self.id)) and found[1].planned else None
        return moment(timing.day, timing.clock or own or MORNING, timing.zone, person.habits.zone)


def open_todos(person: Person) -> list[tuple[Record, Commitment]]:
    """Give the open ones: the person's own first, each side by due date. Preparation lapses with its interview."""
    today = person.now.date()
    held = {record.id: each.day for record, each in person.ledger.of(Interview) if each.day and each.day < today}
    found = [
        (record, todo)
        for record, todo in person.ledger.of(Commitment)
        if todo.state == "open" and not (todo.planned and todo.day and todo.day <= held.get(todo.interview, date.min))
    ]
    return sorted(
        found, key=lambda each: (each[1].owner, repeats.next_day(each[1], today) or date.max, each[1].clock or time.max)
    )


def close_ended(person: Person) -> None:
    """Close spent repeats and lapsed preparation. Nobody said anything, so there is no receipt."""
    listed = {record.id for record, _ in open_todos(person)}
    for record, todo in person.ledger.of(Commitment):
        if todo.state == "open" and record.id not in listed and _is_long_over(person, todo):
            lapsed = todo.model_copy(update={"state": "cancelled"})
            person.ledger.overwrite(record.id, record.model_copy(update={"body": lapsed}))
        last = max(todo.last_day or date.max, todo.snoozed_until.date() if todo.snoozed_until else date.min)
        if todo.state == "open" and todo.repeat and person.now.date() - last > _LINGERS:
            ended, at = todo.model_copy(update={"state": "done"}), datetime.combine(last, time(12), person.habits.zone)
            person.ledger.overwrite(record.id, record.model_copy(update={"body": ended, "at": at}))


def _is_long_over(person: Person, task: Commitment) -> bool:
    """An interview that fell through may be moved for a week after, and its tasks with it."""
    found = person.ledger.get(Interview, task.interview)
    return bool(found and found[1].day and person.now.date() - found[1].day > timedelta(weeks=1))


def numbered(person: Person) -> dict[int, str]:
    """Give the to-dos' ids by their numbers in the list that was last shown."""
    return dict(enumerate(person.preferences.numbered or [record.id for record, _ in open_todos(person)], 1))


def twin_of(person: Person, new: Commitment) -> tuple[Record, Commitment] | None:
    """Give the open promise that a new one says again. Reminders may be many for one task."""
    twins = (
        (record, old)
        for record, old in open_todos(person)
        if new.deadline
        and (old.owner, folded(old.what)) == (new.owner, folded(new.what))
        and (not (old.company and new.company) or same_company(old.company, new.company))
    )
    return next(twins, None)


def close(person: Person, record: Record, state: Literal["done", "cancelled"]) -> None:
    """Mark a to-do done or cancelled. One that repeats is done for this time only."""
    todo = record.body
    assert isinstance(todo, Commitment)
    closed = todo.model_copy(update={"state": state})
    if todo.repeat and state == "done":
        ticked = todo.model_copy(update={"done_on": _time_to_tick(person, todo), "snoozed_until": None})
        closed = ticked if repeats.next_day(ticked, person.now.date()) else closed
    if closed != todo:
        person.ledger.revise(record, closed, record.quote)


def _time_to_tick(person: Person, todo: Commitment) -> date | None:
    """Give the day that "done" is about. A time on a later day is not skipped while an earlier one is unticked."""
    today = person.now.date()
    missed, coming = repeats.last_day(todo, today - timedelta(1)), repeats.next_day(todo, today)
    if todo.done_on and todo.done_on >= today:
        return todo.done_on
    if not (missed and coming == today):
        return missed or coming

    def distance(day: date) -> timedelta:
        return abs(moment(day, todo.clock or MORNING, todo.zone, person.habits.zone) - person.now)

    return min(missed, today, key=distance)


def snooze(person: Person, record: Record, until: datetime) -> Iterator[Remark]:
    """Remind again at a time. The due date stays."""
    if until <= person.now:
        text = "Until when? Try “for 2 hours” or “until Monday”."
        yield question(text, awaits=Order(name="snooze", ids=(record.id,)))
    else:
        todo = record.body
        assert isinstance(todo, Commitment)
        zone = todo.zone if todo.day else person.preferences.zone
        update = {"snoozed_until": until.astimezone(person.habits.zone), "zone": zone, "state": "open"}
        person.ledger.revise(record, todo.model_copy(update=update), record.quote)


def follow_interviews(person: Person) -> Iterator[Remark]:
    """Move a plan's tasks by as many days as their interview just moved, or cancel them if it is gone."""
    ledger = person.ledger
    planned = [each for each in ledger.of(Commitment) if each[1].planned] if ledger.dirty else []
    if not planned:
        return
    current = {
        name + part: (record.id + part, event)
        for record in ledger.active()
        for part, event in events_of(record.body).items()
        for name in ledger.lineage([record.id])
    }
    earlier = {
        name + part: event
        for name, record in ledger.before.items()
        if record
        for part, event in events_of(record.body).items()
    }
    for record, todo in planned:
        if todo.state != "open" or not todo.interview or record.id in ledger.before:
            continue
        if todo.interview not in current or _is_too_late(todo, current[todo.interview][1]):
            close(person, record, "cancelled")
            if todo.interview in current:
                yield warning("That interview is over, so I've closed what was left of its preparation.")
        elif was := earlier.get(todo.interview):
            name, interview = current[todo.interview]
            moved = _shifted(todo.model_copy(update={"interview": name}), was, interview, person.now.date())
            if moved != todo:
                ledger.revise(record, moved, record.quote)


def _is_too_late(todo: Commitment, interview: Interview) -> bool:
    if not (interview.debrief and todo.day and interview.day):
        return False
    was_before = not todo.when or bool(todo.clock and interview.clock and todo.clock < interview.clock)
    return todo.day < interview.day + timedelta(was_before)


def _shifted(todo: Commitment, old: Interview, new: Interview, today: date) -> Commitment:
    """Keep a task as far ahead of its interview as it was. While that has no date, neither has the task."""
    lead = _lead(todo, old)
    is_timed = bool(lead and lead.seconds) or (lead == timedelta() and bool(todo.clock) and todo.clock == old.clock)
    if lead is None or (old.day == new.day and (old.clock == new.clock or not is_timed)):
        return todo
    moved = todo.model_copy(update={"day": None, "before_interview": lead, "when": "", "snoozed_until": None})
    if not new.day:
        return moved
    day, clock = add_workdays(new.day, todo.workdays) if todo.workdays else new.day - timedelta(lead.days), todo.clock
    if is_timed and new.clock:
        at = datetime.combine(new.day, new.clock) - lead
        day, clock = at.date(), at.time()
    return moved.model_copy(update={"day": max(day, today), "clock": clock, "before_interview": None})


def _lead(todo: Commitment, interview: Interview) -> timedelta | None:
    """Give whole days, or on the day itself the time before it: "30 minutes before" stays so."""
    if not (todo.day and interview.day):
        return todo.before_interview
    if todo.day == interview.day and todo.clock and interview.clock:
        return datetime.combine(todo.day, interview.clock) - datetime.combine(todo.day, todo.clock)
    return interview.day - todo.day
