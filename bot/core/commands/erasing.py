"""Forgetting for good."""

import re

from bot.agents.brief import Action, Card, bullets, decline, paragraphs
from bot.core import beliefs, state
from bot.core.commands import showing
from bot.core.commands.base import command
from bot.core.commands.editing import GONE
from bot.core.commands.paging import PAGE
from bot.core.state import Transcript
from bot.core.turn import Turn
from bot.knowledge.companies import mentions, same_company
from bot.knowledge.wording import count, label, literal
from bot.memory.records import Attempt, Observation, Record, Resume

_EVERYTHING = r"everything|all|it all|me|all my data|my (data|account)|everything (you know )?about me"
_GUESSES = r"(all )?(your |the |my )?guesses"
_CONVERSATIONS = r"(all )?(our |my |the )?(conversations?|chats?|chat history)"
_SET_ASIDE = r"\b(?:for (?:now|today|a (?:sec|second|minute|moment|bit))|let'?s)\b"  # a change of subject
_ELSEWHERE = "Messages already in this chat stay with the platform."


@command(
    "Erase one thing, or everything",
    "everything, guesses, conversations, a company or an item",
    {
        rf"(?:forget|erase|delete|wipe|clear) (?P<what>{_EVERYTHING}|{_GUESSES}|{_CONVERSATIONS})": r"\g<what>",
        rf"(?:forget|erase) (?!it$|about it$|that$|.*{_SET_ASIDE})(?P<what>[^.,;\n]{{2,80}})": r"\g<what>",
        (
            r"(?:delete|remove) (?!.*\b(?:remind|to.?do|bullet|line|from my))"
            r"(?P<what>(?:my|the|that i) [^.,;\n]{2,80})"
        ): r"\g<what>",
        "forget": "",
    },
    careful=f"{_GUESSES}|{_CONVERSATIONS}",
)
def forget(turn: Turn, what: str) -> Card | None:
    """Offer a menu, erase a scope, or ask before erasing records."""
    if not what:
        scopes = [
            Action(label=scope.capitalize(), command=f"forget {scope}")
            for scope in ("guesses", "conversations", "one company", "one item", "everything")
        ]
        return Card(
            "What should I forget? Guesses and conversations go at once, and leave your rules and "
            "applications as they are.",
            asks=True,
            actions=tuple(scopes),
        )
    if re.fullmatch(_EVERYTHING, what, re.I):
        return Card(
            "This erases all that I know about you: your rules, resume, applications and our "
            "conversations. It can't be undone.",
            asks=True,
            actions=(
                Action(label="Erase everything", command="erase-everything", answers="yes"),
                Action(label="Export first", command="export"),
                decline(),
            ),
        )
    if re.fullmatch(_GUESSES, what, re.I):
        guesses = [name for name, record in turn.ledger.records.items() if isinstance(record.body, Observation)]
        for name in guesses:
            turn.ledger.overwrite(name, None)
        _erase_traces(turn)
        return Card("My guesses are gone. What you told me yourself is still here.")
    if re.fullmatch(_CONVERSATIONS, what, re.I):
        turn.clear_conversations()
        turn.batch.clear.add((state.TRANSCRIPT, ""))
        turn.erased = "something"
        return Card(f"My copy of our conversations is gone. What's in `!memory` is still here. {_ELSEWHERE}")
    if re.fullmatch(r"(?i)(one |a )?company", what):
        turn.outcome.awaits = "forget"
        return Card("Which company?", asks=True, actions=(decline(),))
    if what == "one item":
        return Card(
            "Find it in your memory, and tap Delete.", actions=(Action(label="Show my memory", command="memory"),)
        )
    return _ask_about(turn, re.sub(r"(?i)^((everything|all) )?about |^company ", "", what))


@command()
def delete(turn: Turn, name: str) -> Card:
    """Ask before erasing one record."""
    return _confirm(turn, [turn.ledger.records[name]]) if name in turn.ledger.records else Card(GONE)


@command()
def erase_records(turn: Turn, words: str) -> Card:
    """Erase the records that were shown, given as ids and then any company's name."""
    names, _, company = words.partition(" ")
    said_in = {
        getattr(each.body, "interview", "") for each in turn.ledger.records.values() if each.id in names.split(",")
    }
    beliefs.erase(turn.ledger, names.split(","), [company] if company else [])
    for name, kept in turn.vault.items(state.TRANSCRIPT, Transcript, turn.now).items():
        if name in said_in or (company and _names(kept.text, {company})):
            turn.batch.items[state.TRANSCRIPT, name] = None
    _erase_traces(turn)
    return Card(
        "Deleted for good, with its history. I've cleared my copy of our conversations too, so it can't come back."
    )


@command()
def erase_everything(turn: Turn, _: str) -> Card:
    """Destroy the person's key, and all that it opens."""
    turn.erased = "everything"
    return Card(f"Everything is erased, and the key that could read it is destroyed. {_ELSEWHERE} Take care.")


def _ask_about(turn: Turn, what: str) -> Card | None:
    records = list(turn.ledger.records.values())
    companies = [
        getattr(each.body, "value" if getattr(each.body, "field", "") in beliefs.COMPANY_FIELDS else "company", "")
        for each in records
    ]
    names = {what, *(company for company in companies if same_company(what, company))}
    naming = [
        each
        for each, company in zip(records, companies, strict=True)
        if not isinstance(each.body, Resume) and (company in names or _names(_words_of(each), names))
    ]
    if not naming and any(_names(getattr(each.body, "detail", ""), names) for each in records):
        return _confirm(turn, [], what, literal(f"{what} comes up only in a reason that you gave. I'd blank it there."))
    if not naming and any(
        _names(each.text, names) for each in turn.vault.items(state.TRANSCRIPT, Transcript, turn.now).values()
    ):
        return _confirm(
            turn, [], what, literal(f"{what} comes up only in a transcript. I'd delete that, and keep its debrief.")
        )
    if any(same_company(what, company) for company in companies) or (naming and len(what.split()) == 1):
        on_resume = any(_names(resume.text, names) for _, resume in turn.ledger.of(Resume))
        note = "Your resume names it too. That stays unless you delete it." if on_resume else ""
        return _confirm(turn, naming, what, note)
    with_history = [each for each in records if not isinstance(each.body, Attempt)]
    found = showing.find(turn, what, showing.listed(turn)) or showing.find(turn, what, with_history)
    if not found and re.match(r"(?i)\W*(delete|remove)", turn.incoming.text):
        return None  # it may be about a to-do, or a line of a draft
    if not found:
        clear = Action(label="Forget conversations", command="forget conversations")
        return Card("I have nothing saved about that. It may still be in our recent conversation.", actions=(clear,))
    if len(found) == 1:
        return _confirm(turn, found)
    return Card("Which one?", asks=True, actions=(*showing.choices(turn, found, "delete"), decline()))


def _words_of(record: Record) -> str:
    parts = record.body.model_dump(
        exclude={"kind", "field", "posting", "steps", "state", "owner", "basis", "zone", "detail"}
    )
    return "\n".join(str(part) for part in parts.values() if part)


def _names(text: str, names: set[str]) -> bool:
    """Err toward erasing: here a company that is also an ordinary word counts wherever it stands."""
    return any(mentions(text, name) or re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", text) for name in names)


def _confirm(turn: Turn, records: list[Record], company: str = "", note: str = "") -> Card:
    lines = list(dict.fromkeys(literal(label(each.body, turn.now.date())) for each in records))
    more = f"…and {count(len(lines) - PAGE, 'other')}" if len(lines) > PAGE else ""
    erase = Action(
        label="Delete for good",
        command=f"erase-records {','.join(each.id for each in records)},",
        text=company,
        answers="yes",
    )
    text = paragraphs(
        f"Delete {'these' if len(lines) > 1 else 'this'} for good? It can't be undone.",
        bullets("", lines[:PAGE]),
        more,
        note,
    )
    return Card(text, asks=True, actions=(erase, decline()))


def _erase_traces(turn: Turn) -> None:
    """Clear every other place that could bring an erased record back."""
    turn.clear_conversations()
    turn.batch.clear.add((state.UNDO, ""))
    turn.erased = "something"
