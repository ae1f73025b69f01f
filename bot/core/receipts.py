"""Closing a change set: the guesses that follow from it, its receipt, and the means to undo it."""

from collections.abc import Sequence
from datetime import date

from bot.agents.brief import Action
from bot.core import beliefs, state, todos
from bot.core.limits import check_room
from bot.core.turn import Turn
from bot.knowledge.companies import same_company
from bot.knowledge.dates import show_day, show_when
from bot.knowledge.tracker import stage_of
from bot.knowledge.wording import label, literal, series
from bot.memory.ledger import ChangeSet, Ledger
from bot.memory.records import (
    Application,
    Attempt,
    Body,
    Commitment,
    Fact,
    Interview,
    Observation,
    Offer,
    Record,
    Resume,
    Rule,
)

_MOST_LINES = 8
_DETAILS = {
    "referrer": "referred by {}",
    "agency": "through {}",
    "source": "via {}",
    "contacts": "contact {}",
    "link": "link kept",
    "notes": "note kept",
    "followed_up": "followed up",
}


def close_change_set(turn: Turn) -> None:
    """Move the ledger's changes into the turn's batch. Any later ones in this turn join the same change set."""
    ledger = turn.ledger
    if not ledger.dirty:
        return
    todos.follow_interviews(turn)
    check_room(ledger)
    if guess := beliefs.infer(ledger):
        turn.outcome.ask(f"{guess_line(guess, turn)} Is that right?", *guess_buttons(guess))
    if receipt := _receipt(turn):
        earlier = turn.vault.items(state.UNDO, ChangeSet, turn.now, ledger.change_set) if turn.outcome.undo else {}
        before = ledger.before | {name: old for each in earlier.values() for name, old in each.before.items()}
        turn.outcome.saved += receipt
        change_set = ChangeSet(
            id=ledger.change_set,
            at=ledger.now,
            revision=turn.vault.revision,
            receipt=tuple(turn.outcome.saved),
            before=before,
        )
        turn.put(state.UNDO, change_set.id, change_set, turn.conversation_expiry)
        turn.outcome.undo = change_set.id
    if ended := stale_values([ledger.records[name] for name in ledger.before if _is_over(ledger.records[name])]):
        turn.outcome.stale += ended
        turn.unsay(ended)
    turn.batch.records |= ledger.dirty
    turn.batch.items |= {(state.TRANSCRIPT, name): None for name, record in ledger.dirty.items() if record is None}
    turn.ledger = Ledger(ledger.records, ledger.now, turn.outcome.undo)


def stale_values(records: list[Record]) -> list[str]:
    """Give the words by which some retired statements or to-dos would be known in a conversation."""
    bodies = [record.body for record in records]
    return [
        each.what if isinstance(each, Commitment) else each.value
        for each in bodies
        if isinstance(each, Fact | Rule | Commitment)
    ]


def _is_over(record: Record) -> bool:
    return record.status != "active" or getattr(record.body, "state", "open") != "open"


def guess_line(record: Record, turn: Turn) -> str:
    """Word an observation as the guess that it is."""
    return literal(f"My guess: {label(record.body, turn.now.date())}, since {record.quote}.")


def guess_buttons(record: Record) -> tuple[Action, Action]:
    """Give the two answers to a guess."""
    return (
        Action(label="That's right", command=f"guess right {record.id}", answers="yes"),
        Action(label="No", command=f"guess wrong {record.id}", answers="no"),
    )


def _receipt(turn: Turn) -> tuple[str, ...]:
    ledger = turn.ledger
    changed = [ledger.records[name] for name in ledger.before]
    kept = [each for each in changed if each.status == "active" and not isinstance(each.body, Attempt | Observation)]
    replaced = {name for each in kept for name in each.replaces}
    implying = [each.body for each in kept if isinstance(each.body, Offer | Fact | Interview)]
    named = [each for each in kept if not _goes_without_saying(each.body, implying)]
    named += [
        each
        for each in changed
        if each.status != "active"
        and each.id not in replaced
        and (each.status == "retracted" or not isinstance(each.body, Observation))
    ]
    if len(named) <= _MOST_LINES + 1:
        return tuple(_line(turn, each) for each in named)
    return (*(_line(turn, each) for each in named[:_MOST_LINES]), f"and {len(named) - _MOST_LINES} more")


def _line(turn: Turn, record: Record) -> str:
    ledger, body, today = turn.ledger, record.body, turn.now.date()
    if record.status != "active":
        return f"dropped: {label(body, today)}"
    if isinstance(body, Application):
        before = ledger.before[record.id]
        return _news(body, before.body if before and isinstance(before.body, Application) else None, today)
    old = [label(ledger.records[name].body, today) for name in record.replaces if name in ledger.before]
    was = " (replaces the last one)" if isinstance(body, Resume) else f" (was: {series(old)})"
    return label(body, today) + was * bool(old) + _snooze(turn, body)


def _snooze(turn: Turn, body: Body) -> str:
    if isinstance(body, Commitment) and body.snoozed_until and body.state == "open":
        until = body.snoozed_until.astimezone(turn.habits.zone)
        return (
            ", snoozed until "
            f"{show_when(until.date(), None, until.time(), turn.preferences.zone or 'UTC', turn.now.date())}"
        )
    return ""


def _news(job: Application, old: Application | None, today: date) -> str:
    """Name only what changed in an application."""
    has_moved = not old or stage_of(old) != stage_of(job)
    notes = [
        f"{'' if has_moved else step.stage + ' '}on {show_day(step.on, today)}"
        for step in (job.steps[-1:] if has_moved else job.steps)
        if step.on and not (has_moved and step.on == today) and not (old and step in old.steps)
    ]
    for part, wording in _DETAILS.items():
        if (value := getattr(job, part)) and value != getattr(old, part, None):
            notes.append(wording.format(value[-1] if isinstance(value, tuple) else value))
    if has_moved:
        return ", ".join([label(job, today), *notes])
    return f"{job.company}{f' ({job.role})' if job.role else ''}: {', '.join(notes) or 'details added'}"


def _goes_without_saying(body: Body, others: Sequence[Body]) -> bool:
    """An offer's terms, an interview or the reason for declining it, already show the stage."""
    if not isinstance(body, Application):
        return False
    companies = [each.company for each in others if isinstance(each, Offer | Interview)]
    companies += [each.value for each in others if isinstance(each, Fact) and each.field == "declined_offer"]
    return any(same_company(body.company, company) for company in companies)
