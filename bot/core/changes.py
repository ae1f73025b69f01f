"""Checking a reader's proposed changes, and writing those that hold."""

import re
from collections.abc import Sequence
from typing import get_args

from bot.agents.brief import Action, decline
from bot.agents.reading import Change, Reading, SearchField
from bot.core import applications, beliefs, offers, todos
from bot.core.alerts import check_job
from bot.core.evidence import sentence_of, shows_change_of_mind, support, with_context, without_inventions
from bot.core.turn import Turn
from bot.knowledge.money import amounts_in, parse_money
from bot.knowledge.rules import Job
from bot.knowledge.wording import clip, literal, series
from bot.memory.records import Fact, Note, Record, Rule, RuleField

_MOST_CHANGES = 25
_SEARCH, _RULES = get_args(SearchField), get_args(RuleField)
# What an employer's message may change without being confirmed, unless it reads as if it were addressed to a machine.
_IN_MAIL = ("application", "interview", "their_promise", *(name for name in _SEARCH if name.startswith("offer_")))
_COMMANDING = re.compile(
    r"(?i)\b(ignore (all|any|the|your|prev)|disregard|instructions?:|the user\b"
    r"|(ai|assistant|system|coach|bot)[:,]|mark \w+ as)"
)
_OFFER_NEWS = re.compile(r"(?i)\boffer(ed| (from|for|in|of|at))\b|came (up|back)")


def consider(turn: Turn, reading: Reading) -> None:
    """Save what the person's own words support. Anything less sure is asked about or left out."""
    brief = turn.brief()
    text = f"{turn.message}\n{turn.pasted}"
    records = brief.records if any(each.company not in text for each in reading.changes) else ()
    known = " ".join(
        [
            *{getattr(each.body, part, "") for each in records for part in ("company", "role")},
            *(each.said for each in brief.history[-3:]),
        ]
    )
    is_all_pasted = reading.pasted != "none" and not turn.pasted  # the reader saw a paste that code did not
    is_mail = not (turn.posting or reading.pasted in ("posting", "resume") or _COMMANDING.search(text))
    own, mail, doubtful = [], [], []
    for change in reading.changes[:_MOST_CHANGES]:
        found = support(change, turn.message, turn.pasted, known) if change.id in ("", *turn.ledger.records) else "none"
        change = without_inventions(change, text)
        if found == "none":
            if reading.task != "answer":
                turn.outcome.warn("I wasn't sure of part of that, so I didn't save it.")
        elif found == "own" and not is_all_pasted:
            own.append(change)
        elif is_mail and change.field in _IN_MAIL and (change.op != "retract" or change.field == "interview"):
            mail.append(change)
        elif change.op != "retract" and (change.field in (*_RULES, *_IN_MAIL, "promise") or reading.pasted == "other"):
            doubtful.append(change)
    if reading.task != "answer" and _has_unread_offer(turn.message, reading):
        turn.outcome.warn("I didn't save all of that offer. Tell me one at a time, like “Norvale offered 90k base”.")
    if not turn.preferences.memory_on:
        _leave_unsaved(turn, own + mail + doubtful)
    elif reading.task == "answer":  # what is said in practice is a rehearsal, unless they say otherwise
        if own and len(turn.message.split()) < 20:
            turn.outcome.actions.append(confirmation("That was news: save it", own))
    else:
        apply(turn, own)
        turn.source = "document"
        apply(turn, mail)
        if doubtful:
            quotes = literal(clip(" … ".join(dict.fromkeys(each.quote for each in doubtful)), 240))
            turn.outcome.ask(
                f"I found this in the text you pasted: “{quotes}”. Shall I save it?",
                confirmation("Save it", doubtful, source="document", answers="yes"),
                decline("No"),
            )


def _has_unread_offer(message: str, reading: Reading) -> bool:
    """Tell whether an offer's amount is in no change, so that advice on another offer is not taken for advice on it."""
    quoted = " ".join(change.quote for change in reading.changes)
    is_news = _OFFER_NEWS.search(message) and not re.search(r"(?i)\bif\b", message)
    return bool(is_news) and any(message[each.start : each.end] not in quoted for each in amounts_in(message[:2000]))


def _leave_unsaved(turn: Turn, changes: list[Change]) -> None:
    """With memory off, only a reminder is kept. News is still checked against the rules."""
    asked_for = [each for each in changes if each.field == "promise" and todos.asks_for_reminder(each, turn)]
    todos.apply(turn, asked_for)
    if len(changes) > len(asked_for):
        turn.outcome.warn("That wasn't saved.")
    for change in changes:
        if change.field in ("application", "interview") and change.company:
            check_job(turn, Job(company=change.company, role=change.role))
    offers.check_unsaved(turn, changes)


def apply(turn: Turn, changes: Sequence[Change], *, confirmed: bool = False) -> None:
    """Write checked changes. One that goes against a firm statement waits for an answer, with its whole sentence."""
    doubts = {} if confirmed else {change: found for change in changes if (found := _doubt(turn, change))}
    sentences = {sentence_of(change, turn.message) for change in doubts}
    held = [change for change in changes if sentence_of(change, turn.message) in sentences]
    ready = [change for change in changes if change not in held]
    for change in sorted(ready, key=lambda each: each.op != "retract"):
        if change.op == "retract":
            for record in _retracted(turn, change):
                turn.ledger.retire(record, "retracted")
        elif change.field == "note":
            keep_note(turn, change.value, change.quote)
        elif change.field not in _SEARCH:
            _state(turn, change)
    applications.apply(turn, ready)
    offers.apply(turn, [change for change in ready if change.op != "retract"])
    todos.apply(turn, ready)
    if doubts:
        before = series(
            list(dict.fromkeys(f"“{literal(record.quote)}”" for records in doubts.values() for record in records))
        )
        turn.outcome.ask(
            f"You told me {before}, and now “{literal(next(iter(doubts)).quote)}”. Have you changed your mind?",
            confirmation("Yes, change it", held, answers="yes"),
            decline("No, keep it"),
        )


def keep_note(turn: Turn, text: str, quote: str) -> None:
    """Keep a note, once."""
    if all(note.text != text for _, note in turn.ledger.of(Note)):
        turn.ledger.add(Note(text=text), quote)


def confirmation(label: str, changes: Sequence[Change], source: str = "stated", **options: str) -> Action:
    """Make a button that saves changes which have been checked already."""
    reading = Reading(route="update", changes=tuple(changes))
    return Action.model_validate({"label": label, "command": f"confirm {source}", "reading": reading, **options})


def _state(turn: Turn, change: Change) -> None:
    statement = _statement(turn, change)
    if statement is None:
        turn.outcome.warn(f"I couldn't read “{change.value}” as pay. Try “at least $150k base”.")
        return
    named = turn.ledger.records.get(change.id)
    corrects = named if named and getattr(named.body, "field", "") == change.field else None
    adds = change.op == "add" or bool(re.search(r"(?i)\b(also|too|as well)\b", change.quote))
    quote, corrects = with_context(change, turn.message), None if adds else corrects
    if not beliefs.believe(turn.ledger, statement, quote, adds=adds, corrects=corrects, source=turn.source):
        turn.outcome.known = True


def _statement(turn: Turn, change: Change) -> beliefs.Statement | None:
    value = " ".join(change.value.split())
    fields = {"field": change.field, "value": value, "detail": change.detail}
    if change.field == "pay_floor":
        brief = turn.brief()
        pay = parse_money(value, (brief.floor and brief.floor.pay and brief.floor.pay.currency) or brief.currency)
        is_total = change.detail == "total" and not re.search(r"(?i)\bbase\b", change.quote)
        return Rule(field="pay_floor", value=value, pay=pay, basis="total" if is_total else "base") if pay else None
    if change.field in _RULES:
        return Rule.model_validate(fields | ({"value": "remote"} if change.field == "remote_only" else {}))
    if change.field == "experience":
        value = re.sub(r"(?i)(?<=[\d+])\s*(yrs?|yoe|y)?$", " years", re.sub(r"(?i)\s+(of\s+)?exp\w*$", "", value))
    elif change.field == "target_role":
        value = re.sub(r"(?i)\s+(roles?|jobs?|positions?)$", "", value)
    return Fact.model_validate(fields | {"value": value})


def _retracted(turn: Turn, change: Change) -> list[Record]:
    if change.field in ("interview", "promise", "their_promise"):  # these are cancelled where they are kept
        return []
    record = turn.ledger.records.get(change.id)
    if record and record.status == "active" and record.body.kind != "resume":
        return [record]
    return beliefs.matching(turn.ledger, change.field, change.value)


def _doubt(turn: Turn, change: Change) -> list[Record]:
    if change.field in (*_SEARCH, "note") and change.op != "retract":
        return []
    if shows_change_of_mind(sentence_of(change, turn.message)):
        return []
    if change.op == "retract":
        return [record for record in _retracted(turn, change) if isinstance(record.body, Rule)]
    statement = _statement(turn, change)
    return beliefs.conflicts(turn.ledger, statement) if statement else []
