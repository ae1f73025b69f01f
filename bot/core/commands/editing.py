"""Changing what is remembered, in ways that can be undone."""

import difflib
import re
from collections.abc import Mapping

from bot.agents.brief import Action, Card, decline
from bot.agents.statements import read_statements
from bot.core import beliefs, changes, debriefing, state
from bot.core.alerts import check_job
from bot.core.commands import showing
from bot.core.commands.base import command
from bot.core.commands.paging import page_of
from bot.core.evidence import without_inventions
from bot.core.messages import Form
from bot.core.receipts import stale_values
from bot.core.turn import Turn
from bot.knowledge.dates import find_when
from bot.knowledge.money import parse_money, show
from bot.knowledge.offers import job_of
from bot.knowledge.rules import Job
from bot.knowledge.wording import clip, label, literal
from bot.knowledge.work_modes import mode_of_place
from bot.memory.ledger import ChangeSet
from bot.memory.records import Body, Commitment, Fact, Money, Note, Observation, Offer, Record, Rule, Story

GONE = "That's no longer in my memory."
_LONGEST_NOTE = 2000
_SMALL_TALK = re.compile(r"(?i)(hi|hey|hello|thanks?( you)?|thx|ok(ay)?|yes|nvm|stop|skip|later)\W*")
# For each kind of record, the part that Edit changes and what it is called.
_EDITED = {
    "fact": ("value", "What should it say?"),
    "rule": ("value", "What should the rule be?"),
    "note": ("text", "What should the note say?"),
    "story": ("text", "How should the story go?"),
    "application": ("role", "What is the role?"),
    "offer": ("base", "What is the base pay?"),
    "figure": ("pay", "What figure did you give?"),
    "interview": ("day", "When is the interview?"),
    "commitment": ("what", "What is the to-do?"),
}


@command(
    "Take back the last change",
    phrases={r"((oops|no|wait|sorry),? )*(undo( that| it| the last \w+)?|take that back)": ""},
)
def undo(turn: Turn, which: str) -> Card:
    """Take back a change set, or the latest."""
    change_sets = turn.vault.items(state.UNDO, ChangeSet, turn.now)
    latest = max(change_sets.values(), key=lambda each: each.revision, default=None)
    change_set = change_sets.get(which) if which and turn.action else latest
    if change_set is None:
        return Card("There's nothing left to undo there. `!memory` lets you edit or delete anything.")
    if not beliefs.can_undo(turn.ledger, change_set):
        return Card("That has changed again since, so I can't undo it. `!memory` lets you edit it.")
    turn.unsay(
        stale_values([turn.ledger.records[name] for name, before in change_set.before.items() if before is None])
    )
    turn.ledger.undo(change_set)
    turn.batch.items[state.UNDO, change_set.id] = None
    return Card(literal(f"Undone: {'; '.join(change_set.receipt)}."))


@command("Keep a note", "the note")
def remember(turn: Turn, text: str) -> Card:
    """Keep a note in the person's words."""
    if not text:
        return Card("What should I remember? Try `!remember my notice period is 6 weeks`.")
    if len(text) > _LONGEST_NOTE:
        return Card(f"That's too long for a note. Keep it under {_LONGEST_NOTE:,} characters.")
    changes.keep_note(turn, text, text)
    return Card("Noted.")


@command(
    "Correct something I remember",
    "ITEM to NEW WORDS",
    {
        (
            r"(?:change|update|set|correct|fix|lower|raise|edit) my "
            r"(?P<words>(?!time ?zone|quiet|interview|remind)[^\n]{2,40} to [^\n]{1,80})"
        ): r"\g<words>",
        r"(?:edit|correct) (?:my )?memory|(?:no,? )?that'?s (?:wrong|not right|incorrect)": "",
    },
)
def edit(turn: Turn, words: str) -> Card | None:
    """Edit the item that some words describe, or offer a choice."""
    which, _, text = words.partition(" to ")
    records = showing.find(turn, which, showing.listed(turn))
    if text and not records and not turn.incoming.text.startswith(("!", "/")):
        return None
    if len(records) == 1:
        return _change(turn, f"{records[0].id} {text}")
    return _choose(turn, records or sorted(showing.listed(turn), key=lambda each: each.at, reverse=True), "edit")


@command()
def pick(turn: Turn, words: str) -> Card:
    """Offer the items on a page of memory."""
    verb, page = words.split()
    return _choose(turn, list(page_of(showing.listed(turn), int(page), "")[0]), verb)


@command()
def change(turn: Turn, words: str) -> Card | None:
    """Edit one record, asking for the new text if it did not come with the click."""
    name, _, text = words.partition(" ")
    if not turn.action and (record := turn.ledger.records.get(name)):  # typed after a question, so it may be no answer
        fields = {each.field for each in read_statements(text).changes}
        is_other_news = (
            fields and record.body.kind in ("fact", "rule") and getattr(record.body, "field", "") not in fields
        )
        if is_other_news or _SMALL_TALK.fullmatch(text):
            return None
    return _change(turn, words)


def _change(turn: Turn, words: str) -> Card:
    name, _, text = words.partition(" ")
    record = turn.ledger.records.get(name)
    if not record or record.status != "active":
        return Card(GONE)
    if not (form := _form(record)):
        how = (
            "Send the new version, and it replaces this one."
            if record.body.kind == "resume"
            else "That one can be kept or deleted, but not reworded."
        )
        return Card(how, actions=showing.item_buttons(record)[-1:])
    body = _edited(turn, record.body, text.strip()) if text.strip() else None
    if body is None:
        turn.outcome.awaits = f"change {name}"
        lead = "I couldn't read that." if text.strip() else literal(f"I have: {label(record.body, turn.now.date())}.")
        return Card(f"{lead} {form.title}", asks=True, actions=(decline(),))
    if body == record.body:
        return Card("That's what I had, so nothing changed.")
    if isinstance(body, Fact | Rule):
        beliefs.believe(turn.ledger, body, text, adds=True, corrects=record)
    elif isinstance(body, Note | Story):
        turn.ledger.add(body, clip(text, 300), replaces=[record])
    else:
        revised = turn.ledger.revise(record, body, record.quote if isinstance(body, Commitment) else text)
        debriefing.keep_promises(turn, revised, said_then=True)
        check_job(turn, job_of(body) if isinstance(body, Offer) else Job(role=getattr(body, "role", "")))
    return Card("Changed.")


@command()
def confirm(turn: Turn, source: str) -> Card:
    """Save the changes that a question held back."""
    if turn.action and turn.action.reading:
        turn.source = "document" if source == "document" else "stated"
        held = turn.action.reading.changes
        if source == "unsure":  # these come straight from the reader, with their names as typed
            held = tuple(without_inventions(each, each.quote) for each in held)
        changes.apply(turn, held, confirmed=True)
    return Card()


@command()
def guess(turn: Turn, words: str) -> Card:
    """Turn a guess into a statement, or drop it for good."""
    verdict, name = words.split()
    record = turn.ledger.records.get(name)
    if not (record and record.status == "active" and isinstance(record.body, Observation)):
        return Card("I've already let that guess go.")
    if verdict == "wrong":
        turn.ledger.retire(record, "retracted")
        return Card("Thanks. I won't guess that again.")
    field, value = record.body.field, record.body.value
    statement = Rule(field=field, value=value) if field == "exclude_role" else Fact(field=field, value=value)
    beliefs.believe(turn.ledger, statement, f"That's right (to my guess about {value})")
    return Card("Thanks. I'll go by that.")


@command()
def what_changed(turn: Turn, _: str) -> Card:
    """Invite an update after a long silence."""
    return Card(
        "Tell me what's changed, like “I want management now”.",
        actions=(Action(label="Show my memory", command="memory"),),
    )


@command(phrases={r"never ?mind|nvm|forget (about )?it|cancel": ""})
def dismiss(turn: Turn, _: str) -> Card:
    """Answer a question by leaving things as they are."""
    turn.batch.items[state.IMPORT, ""] = None
    if turn.incoming.button in ("", *turn.thread.buttons):  # after a no, a stray tap on the yes must do nothing
        refused = (
            name for name, each in zip(turn.thread.buttons, turn.thread.offered, strict=False) if each.answers == "yes"
        )
        turn.batch.items |= {(kind, name): None for name in refused for kind in (state.BUTTON, state.WORDY_BUTTON)}
    return Card("OK, I've left things as they are.")


def form_for(action: Action, records: Mapping[str, Record]) -> Form | None:
    """Give the edit form behind a button."""
    record = records.get(action.command.removeprefix("change "))
    return _form(record) if record and record.status == "active" else None


def _form(record: Record) -> Form | None:
    if record.body.kind not in _EDITED or getattr(record.body, "field", "") == "remote_only":
        return None
    part, title = _EDITED[record.body.kind]
    value = getattr(record.body, part)
    return Form(title=title, text=show(value) if isinstance(value, Money) else str(value or ""))


def _edited(turn: Turn, body: Body, text: str) -> Body | None:
    part, field = _EDITED[body.kind][0], getattr(body, "field", "")
    text = next(
        (each.value for each in read_statements(text).changes if each.field == field and each.op != "retract"), text
    )
    old = getattr(body, "pay", None) or getattr(body, "base", None)
    if part in ("base", "pay") or field == "pay_floor":
        pay = parse_money(text, old.currency if old else turn.brief().currency)
        return body.model_copy(update={"value": text, "pay": pay} if field else {part: pay}) if pay else None
    if part == "day":
        is_past = bool(getattr(body, "debrief", None))
        when = find_when(text, turn.now, past=is_past)
        if not when or when.ambiguous:
            return None
        days = {"day": when.day, "last_day": when.last_day, "clock": when.clock}
        # Date words are read again, forwards, once the zone is known, so the old ones must go.
        words = "" if is_past else text
        return body.model_copy(update=days | {"zone": when.zone or turn.preferences.zone, "when": words})
    if field == "work_mode":
        text = mode_of_place(text)
    elif field == "experience" and re.fullmatch(r"[\d.+]+", text):
        text = f"{text} years"
    elif field == "experience" and not re.search(r"(?i)\d|year|month", text):
        return None
    elif field.startswith("exclude_"):
        text = re.sub(r"(?i)^(never|not in|not|no) | roles?$", "", text)
    if field and not difflib.get_close_matches(text.lower(), [getattr(body, part).lower()]):
        body = body.model_copy(update={"detail": ""})  # more than a typo, so the old reason is not this one's
    longest = 5 * _LONGEST_NOTE if part == "text" else 300
    return body.model_copy(update={part: text}) if 0 < len(text) <= longest else None


def _choose(turn: Turn, records: list[Record], verb: str) -> Card:
    if not records:
        return Card("I don't know anything about you yet.")
    return Card("Which one?", asks=True, actions=showing.choices(turn, records, "change" if verb == "edit" else verb))
