"""Forgetting for good. All that will go is shown first."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.cards import GONE, Card, button, decline, yes
from bot.core.features import command
from bot.core.labels import label
from bot.core.person import Person
from bot.core.wording import bullets, clip, count, literal, paragraphs, series
from bot.features.account import erasure
from bot.features.account.items import choices, listed, named
from bot.features.account.names import Name, name_of
from bot.features.applications.tracker import Tracker
from bot.memory import conversation
from bot.memory.conversation import Order, PendingImport, Recording, Transcript
from bot.memory.material import Resume, Version
from bot.memory.records import Application, Commitment, Interview, Observation, Record

_ELSEWHERE = "I can't erase the messages already in this chat."
_NOTES = {"superseded": " (an earlier version)", "retracted": " (history)"}
_MOST_SHOWN = 25  # a longer list goes in a file
_MOST_NAMES = 8
_SCOPES = ("guesses", "conversations")
_NOUNS = {
    "observation": "guess",
    "commitment": "to-do",
    "version": "tailored resume",
    "figure": "pay figure",
    "attempt": "practice answer",
    "watch": "watched board",
}
_PLURALS = {"guess": "guesses", "story": "stories"}


@command(
    "forget",
    "Erase one thing, or everything",
    "everything, guesses, conversations, a name or an item",
    group="Memory",
    guide='erase for good; they are asked first. text: "everything", "guesses", "conversations", or the bare name of '
    "a company or person, for all that names them, or a rule's reason as stored; ids: items, also any about them "
    "that only say “he”. Not for what is merely no longer true, or a to-do to cancel",
    careful=lambda order: order.text.lower() in _SCOPES and not order.ids,
    harmless=True,
    gathers=True,
)
def forget(person: Person, order: Order) -> Card | None:
    """Offer a menu, erase a scope, or ask before erasing records."""
    match "everything" if "everything" in order.text.lower().splitlines() else order.text.lower():
        case "" if not order.ids:
            scopes = ("guesses", "conversations", "one company", "one item", "everything")
            return Card(
                "What should I forget? Guesses and conversations go at once, and leave your rules and applications "
                "as they are.",
                asks=True,
                actions=tuple(button(scope.capitalize(), "forget", text=scope) for scope in scopes),
            )
        case "everything":
            return Card(
                "This erases all that I know about you: your rules, resume, applications and our conversations. "
                "It can't be undone.",
                asks=True,
                actions=(
                    yes(button("Erase everything", "erase-everything")),
                    button("Export first", "export"),
                    decline(),
                ),
            )
        case "guesses" if not (order.ids or any(map(_is_guess, person.ledger.records.values()))):
            return Card("I have no guesses about you.")
        case "guesses" if not (order.ids or _unsaved(person)):
            for name in [name for name, each in person.ledger.records.items() if _is_guess(each)]:
                person.ledger.overwrite(name, None)
            _erase_traces(person)
            return Card("My guesses are gone. What you told me yourself is still here.")
        case "conversations" if not (order.ids or _unsaved(person)):
            person.clear_conversations()
            person.batch.clear.add((conversation.TRANSCRIPT, ""))
            person.erased = "something"
            return Card(f"My copy of our conversations is gone. What's in `!memory` is still here. {_ELSEWHERE}")
        case "one company":
            return Card("Which company?", asks=True, awaits=Order(name="forget"), actions=(decline(),))
        case "one item":
            return Card("Find it in your memory, and tap Delete.", actions=(button("Show my memory", "memory"),))
    return _ask_about(person, order)


@command("delete")
def delete(person: Person, order: Order) -> Card:
    """Ask before erasing one record."""
    record = person.ledger.records.get(order.id)
    return _confirm(person, _plan(person, [record.id], "")) if record else Card(GONE)


@command("erase-records", careful=lambda _: True)
def erase_records(person: Person, order: Order) -> Card:
    """Erase what was shown, and blank the names in `text` everywhere else. If that differs by now, ask again."""
    plan = _plan(person, order.ids, order.text)
    if plan.is_empty:
        return Card(GONE)
    # Formats 001 and 002 left no mark, and showed a company's records along with any that named it.
    if not order.option and any(each.company for each in plan.names):
        plan = _plan(person, (), order.text)
    is_as_listed = not plan.blanked and plan.going == erasure.going_with(person.ledger, order.ids)
    if not (order.option == plan.mark if order.option else is_as_listed):
        return Card("That has changed since I asked.") + _confirm(person, plan)
    said_in = {each.body.interview for each in plan.going if isinstance(each.body, Commitment)}
    said_in |= {each.id for each in plan.going if isinstance(each.body, Interview)}
    erasure.erase(person.ledger, plan.going, plan.names)
    for name in said_in.union(plan.transcripts):
        person.drop(conversation.TRANSCRIPT, name)
    _erase_traces(person)
    return Card(_what_went(plan))


@command("erase-everything", careful=lambda _: True)
def erase_everything(person: Person, _: Order) -> Card:
    """Destroy the person's key, and all that it opens."""
    person.erased = "everything"
    return Card(f"Everything is erased, and the key that could read it is destroyed. {_ELSEWHERE} Take care.")


def _ask_about(person: Person, order: Order) -> Card | None:
    plan = _plan(person, order.ids, order.text)
    if not plan.is_empty:
        return _confirm(person, plan)
    found = named(person, order, listed(person))  # such as a word of a company's name
    if len(found) > 1:
        every = button("All of these", "forget", *(each.id for each in found))
        return Card("Which one?", asks=True, actions=(*choices(person, found, "delete"), every, decline()))
    if found:
        return _confirm(person, _plan(person, [found[0].id], ""))
    clear = button("Forget conversations", "forget", text="conversations")
    nothing = Card("I found nothing by those words. `!memory` lists all but our recent conversation.", actions=(clear,))
    return nothing if order.was_read or not order.text else None


@command("forget-one")
def forget_one(person: Person, order: Order) -> Card:
    """Offer the items of a list one by one."""
    if not (found := named(person, order, ())):
        return Card(GONE)
    return Card("Which one?", asks=True, actions=(*choices(person, found, "delete"), decline()))


@dataclass(frozen=True)
class _Plan:
    """All that one erasure takes or alters. It was asked for by `ids`, and by `terms`, which are names or scopes."""

    ids: tuple[str, ...]
    terms: list[str]
    names: list[Name]
    unknown: list[str]  # the names that are nowhere
    going: list[Record]
    blanked: list[Record]
    transcripts: list[str]

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing to do."""
        return not (self.going or self.blanked or self.transcripts or "conversations" in map(str.lower, self.terms))

    @property
    def mark(self) -> str:
        """What tells it from the same erasure after something has changed."""
        parts = [each.id + each.change_set for each in (*self.going, *self.blanked)] + sorted(self.transcripts)
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]


def _plan(person: Person, ids: Iterable[str], text: str) -> _Plan:
    """Each line of the text is a name or a scope. A name stands for the records about it, whatever they are by now."""
    ledger, ids = person.ledger, tuple(ids)
    terms = [*dict.fromkeys(each.strip()[:200] for each in text.splitlines() if any(map(str.isalnum, each)))]
    terms, scopes = terms[:_MOST_NAMES], {each.lower() for each in terms}
    kept = person.vault.items(conversation.TRANSCRIPT, Transcript, person.now) if terms else {}
    transcripts = set(kept if "conversations" in scopes else ())
    doomed = {*ids, *(each.id for each in ledger.records.values() if "guesses" in scopes and _is_guess(each))}
    names, unknown, naming = [], [], set[str]()
    for name in (name_of(each, ledger.records.values()) for each in terms if each.lower() not in _SCOPES):
        own = {each.id for each in erasure.about(ledger, name, person.style)}
        others = {each.id for each in erasure.mentioning(ledger, [name])}
        heard = {key for key, each in kept.items() if name.is_in(each.text)}
        doomed, naming, transcripts = doomed | own, naming | others, transcripts | heard
        if own or others or heard:
            names.append(name)
        else:
            unknown.append(name.text)
    going = erasure.going_with(ledger, doomed)
    naming -= {each.id for each in going}
    blanked = [each for each in ledger.records.values() if each.id in naming]
    return _Plan(ids, terms, names, unknown, going, blanked, sorted(transcripts))


def _unsaved(person: Person) -> str:
    """Name any work in hand that goes with the conversations, since it may hold what is to be forgotten."""
    recordings = person.items(conversation.RECORDING, Recording).values()
    kinds = {
        "the debrief that you haven't saved": any(each.turns for each in recordings),
        "the import that is waiting": person.item(conversation.IMPORT, PendingImport),
    }
    return series([name for name, is_there in kinds.items() if is_there])


def _is_guess(record: Record) -> bool:
    return isinstance(record.body, Observation)


def _confirm(person: Person, plan: _Plan) -> Card:
    def lines(some: Sequence[Record]) -> list[str]:
        return [clip(label(each.body, person.style), 200) + _NOTES.get(each.status, "") for each in some]

    after = person.fork().ledger
    erasure.erase(after, plan.going, plan.names)
    going, blanked = lines(plan.going), lines([after.records[each.id] for each in plan.blanked])
    is_long = len(going) + len(blanked) > _MOST_SHOWN
    remarks = "" if all(each.company for each in plan.names) else "what you said of "
    stay = f"These stay, without {remarks}{_quoted(each.text for each in plan.names)}"
    what = f"Delete {'these' if len(going) > 1 else 'this'}" if going else "Forget that"
    text = paragraphs(
        f"{what} for good? It can't be undone.",
        bullets("", [literal(each) for each in going[: 10 if is_long else None]]),
        f"That's {count(len(going), 'item')} to delete and {len(blanked)} to blank. The file lists them all."
        if is_long
        else bullets(literal(stay), [literal(each) for each in blanked]),
        f"{count(len(plan.transcripts), 'transcript')} will go too." if plan.transcripts else "",
        "My copy of our conversations will go too." + (f" So will {work}." if (work := _unsaved(person)) else ""),
        *map(literal, _left(person, plan)),
    )
    terms = "\n".join(plan.terms)
    erase = button("Delete for good", "erase-records", *plan.ids, text=terms, option=plan.mark, wordy=bool(terms))
    current = [each.id for each in plan.going if each.status == "active"]
    may_mean_one = len(current) > 1 and len(plan.terms) == 1 and not any(each.company for each in plan.names)
    one = [button("Only one of them", "forget-one", *current)] * may_mean_one
    files = {"list.txt": "\n".join(["To delete:", *going, "", f"{stay}:", *blanked]).encode()} if is_long else {}
    return Card(text, asks=True, actions=(yes(erase), decline(), *one), files=files)


def _left(person: Person, plan: _Plan) -> list[str]:
    """Tell of whatever they might expect to go, and will not."""
    doomed = {each.id for each in plan.going}
    staying = [each for each in person.ledger.records.values() if each.id not in doomed]
    resumes = " ".join(each.body.model_dump_json() for each in staying if isinstance(each.body, Version))
    resumes += " ".join(each.body.text for each in staying if isinstance(each.body, Resume))
    others = sorted({other for each in plan.names for other in each.spared} - {each.company for each in plan.names})
    words = sorted({word.lower() for each in plan.names for word in each.capitals})
    lower = [word for word in words if any(f" {word} " in f" {each.quote} " for each in staying)]
    on_resume = any(each.is_in(resumes) for each in plan.names)
    gone = [each.body for each in plan.going if isinstance(each.body, Application)]
    tracker = Tracker(each for each in staying if each.status == "active")
    is_hanging = any(tracker.at(Interview, job.company, job.role) for job in gone)
    return [
        "Its interviews stay, until you forget them too." if is_hanging else "",
        "Your resume names it too. That stays unless you delete it." if on_resume else "",
        f"I'm leaving {_quoted(others)}, which I take for someone else." if others else "",
        f"I'm leaving {_quoted(lower)} in lower case, which I take for an ordinary word." if lower else "",
        f"I found nothing under {_quoted(plan.unknown)}." if plan.unknown and not plan.ids else "",
    ]


def _what_went(plan: _Plan) -> str:
    """Count by kind, since a reply is kept, and must not name what has gone."""
    kinds = Counter(_NOUNS.get(each.body.kind, each.body.kind) for each in plan.going)
    kinds += Counter(transcript=len(plan.transcripts))
    gone = [f"{n} {_PLURALS[noun]}" if n > 1 and noun in _PLURALS else count(n, noun) for noun, n in kinds.items()]
    sentences = [
        f"Deleted for good: {series(gone)}." if gone else "",
        f"I took it out of {count(len(plan.blanked), 'item')} that I kept." if plan.blanked else "",
        "I've cleared my copy of our conversations too, so it can't come back.",
    ]
    return " ".join(filter(None, sentences))


def _quoted(names: Iterable[str]) -> str:
    return series([f"“{clip(each, 60)}”" for each in names])


def _erase_traces(person: Person) -> None:
    """Clear every other place that could bring an erased record back."""
    person.clear_conversations()
    person.batch.clear.add((conversation.UNDO, ""))
    person.erased = "something"
