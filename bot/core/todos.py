"""Commitments: what the person owes, and what they are owed."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from bot.agents.brief import Action
from bot.agents.reading import Change
from bot.core.evidence import sentence_of
from bot.core.timing import set_date
from bot.core.turn import Turn
from bot.knowledge.companies import mentions, same_company
from bot.knowledge.dates import find_when
from bot.knowledge.schedule import moment
from bot.knowledge.spelling import word_set
from bot.knowledge.wording import clip
from bot.memory.records import Application, Commitment, Interview, Owner, Record

_SAYS_LITTLE = word_set("i i've the a an my to with of for it that this them about reminder todo done just")
_VERBS = word_set("send sent fini comp subm emai call writ wrot did do")  # cut to four letters, as by `_stems`
_JUST_NOW = timedelta(minutes=15)


def apply(turn: Turn, changes: Sequence[Change]) -> None:
    """Add, finish, move or cancel to-dos."""
    company = ""  # "they" are whoever was named last
    for change in changes:
        company = change.company or company
        if change.field in ("promise", "their_promise") and change.op != "retract":
            owner: Owner = "me" if change.field == "promise" else "them"
            whose = company if owner == "them" else change.company
            todo = Commitment(
                what=change.value, owner=owner, company=whose, deadline=not asks_for_reminder(change, turn)
            )
            add(turn, todo, change.quote, change.when)
        elif change.field in ("promise", "their_promise", "todo_done", "todo_moved"):
            _update(turn, change)


def asks_for_reminder(change: Change, turn: Turn) -> bool:
    """Tell a reminder at a time from a promise that is due by it."""
    lead_in = sentence_of(change, turn.message).partition(change.quote.casefold())[0].rpartition(",")[2]
    return bool(re.search(r"(?i)\b(remind|nudge|ping) me\b|set a reminder|let me forget", f"{lead_in} {change.quote}"))


def add(turn: Turn, todo: Commitment, quote: str, when: str, said_at: datetime | None = None) -> None:
    """Add a to-do. Saying an open one again with another date moves it."""
    named = (job.company for _, job in turn.ledger.of(Application) if mentions(todo.what, job.company))
    todo = todo.model_copy(update={"company": todo.company or next(named, "")})
    twins = [
        record
        for record, old in open_todos(turn)
        if todo.deadline
        and (not (old.interview and todo.interview) or old.interview == todo.interview)
        and (old.owner, _stems(old.what)) == (todo.owner, _stems(todo.what))
        and (not (old.company and todo.company) or same_company(old.company, todo.company))
    ]
    turn.outcome.known |= bool(twins)
    set_date(turn, twins[0] if twins else turn.ledger.add(todo, quote, turn.source), when, said_at)


def close(turn: Turn, record: Record, state: str) -> None:
    """Mark a to-do done or cancelled."""
    turn.ledger.revise(record, record.body.model_copy(update={"state": state}), record.quote)


def follow_interviews(turn: Turn) -> None:
    """Move a plan's tasks by as many days as their interview just moved, or cancel them if it is gone."""
    ledger = turn.ledger
    current = {name: (record.id, each) for record, each in ledger.of(Interview) for name in ledger.lineage([record.id])}
    for record, todo in open_todos(turn):
        if not (todo.planned and todo.interview) or record.id in ledger.before:
            continue
        if todo.interview not in current:
            close(turn, record, "cancelled")
        elif (earlier := ledger.before.get(todo.interview)) and isinstance(earlier.body, Interview):
            name, interview = current[todo.interview]
            moved = _shifted(todo.model_copy(update={"interview": name}), earlier.body, interview, turn.now.date())
            if moved != todo:
                ledger.revise(record, moved, record.quote)


def snooze(turn: Turn, record: Record, words: str) -> bool:
    """Remind again when the words say, or else tomorrow morning. Tell whether they named a time to come."""
    words = re.sub(r"(?i)^later( on| today)?$", "in 2 hours", words or f"{turn.now.date() + timedelta(1)}")
    when = find_when(re.sub(r"(?i)^(for )?(?=(\d+|half an|an?) ?(h|min|day|w))", "in ", words), turn.now)
    until = when and moment(when.day, when.clock or when.around or time(9), when.zone, turn.habits.zone)
    if not until or until <= turn.now:
        turn.outcome.ask("Until when? Try “snooze for 2 hours” or “snooze until Monday”.")
        return False
    turn.ledger.revise(record, record.body.model_copy(update={"snoozed_until": until}), record.quote)
    return True


def open_todos(turn: Turn) -> list[tuple[Record, Commitment]]:
    """Give the open ones: the person's own first, each side by due date."""
    found = [(record, todo) for record, todo in turn.ledger.of(Commitment) if todo.state == "open"]
    return sorted(found, key=lambda each: (each[1].owner, each[1].day or date.max, each[1].clock or time.max))


def on_screen(turn: Turn, records: Sequence[Record]) -> list[Record]:
    """Give those that the last message set, or had a button for."""
    commands = " ".join(action.command for action in turn.thread.offered)
    return [record for record in records if record.id in commands or record.change_set in commands]


def find(turn: Turn, words: str) -> list[Record]:
    """Give the open to-dos that some words name best. "That" means the one last on screen, or just set."""
    todos, asked = open_todos(turn), _stems(words)
    if not asked - _VERBS:
        records = [record for record, _ in todos]
        return on_screen(turn, records) or _just_set(turn, records if words else []) or records
    scores = {
        record.id: len(shared)
        for record, todo in todos
        if (shared := asked & _stems(f"{todo.what} {todo.company}"))
        - _VERBS
        - (_stems(todo.company) - _stems(todo.what))
    }
    return [record for record, _ in todos if scores.get(record.id) == max(scores.values(), default=-1)]


def named_in_full(turn: Turn, words: str) -> list[tuple[Record, Commitment]]:
    """Give the person's to-dos, open or not, that hold every telling word."""
    asked = _stems(words) - _VERBS
    own = [(record, todo) for record, todo in turn.ledger.of(Commitment) if todo.owner == "me"]
    return [(record, todo) for record, todo in own if asked and asked <= _stems(f"{todo.what} {todo.company}")]


def choices(records: Sequence[Record], verb: str, text: str) -> tuple[Action, ...]:
    """Make a button for each to-do, which runs a command on it."""
    return tuple(
        Action(label=clip(getattr(each.body, "what", ""), 40), command=f"{verb} {each.id}", text=text, wordy=True)
        for each in records
    )


def _just_set(turn: Turn, records: Sequence[Record]) -> list[Record]:
    """Give those that changed last, if that was a moment ago."""
    recent = sorted((each for each in records if turn.now - each.at < _JUST_NOW), key=lambda each: each.at)
    return [each for each in recent if each.change_set == recent[-1].change_set]


def _interview_meant(turn: Turn) -> list[Record]:
    """Give the interview that "it" means, if that was set or shown more lately than any to-do."""
    coming = [record for record, each in turn.ledger.of(Interview) if not each.debrief]
    dated = [*coming, *(record for record, _ in open_todos(turn))]
    last = on_screen(turn, dated) or _just_set(turn, dated)
    interviews = [each for each in last if each in coming]
    return interviews if len(interviews) == 1 and len({each.change_set for each in last}) == 1 else []


def _shifted(todo: Commitment, old: Interview, new: Interview, today: date) -> Commitment:
    if not (todo.day and old.day and new.day) or (old.day, old.clock) == (new.day, new.clock):
        return todo
    day, clock = todo.day + (new.day - old.day), todo.clock
    if todo.day == old.day and clock and old.clock and new.clock:  # "30 minutes before" stays so
        at = datetime.combine(new.day, new.clock) - (datetime.combine(day, old.clock) - datetime.combine(day, clock))
        day, clock = at.date(), at.time()
    return todo.model_copy(update={"day": max(day, today), "clock": clock, "when": "", "snoozed_until": None})


def _update(turn: Turn, change: Change) -> None:
    records = [record for record, _ in open_todos(turn) if record.id == change.id]
    verb = {"todo_done": "done", "todo_moved": "move"}.get(change.field, "cancel")
    verb = "snooze" if verb == "move" and "snooze" in change.quote.casefold() else verb
    if verb == "move" and not (records or _stems(change.value)):
        records = _interview_meant(turn)
    records = records or [
        each
        for each in find(turn, change.value)
        if change.field != "todo_done" or getattr(each.body, "owner", "") == "me"
    ]
    if len(records) > 1:
        turn.outcome.ask("Which one?", *choices(records[:8], verb, change.when))
    elif not records:
        if verb != "done":  # people finish many things that were never on the list
            turn.outcome.warn("That matches nothing on your to-do list.")
    elif verb == "snooze":
        snooze(turn, records[0], change.when)
    elif verb == "move":
        set_date(turn, records[0], change.when)
    else:
        close(turn, records[0], "done" if verb == "done" else "cancelled")


def _stems(text: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[\w']+", text.casefold()) if word not in _SAYS_LITTLE}
