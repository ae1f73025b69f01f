"""Changing what is remembered, in ways that can be undone. The new words for an item go to the reader."""

from collections.abc import Sequence

from bot.core.cards import GONE, Card, button, decline
from bot.core.features import command
from bot.core.labels import label
from bot.core.paging import page_of
from bot.core.person import Person
from bot.core.receipts import gists
from bot.core.style import Style
from bot.core.wording import as_name, clip, literal, paragraphs
from bot.features.account.items import choices, item_buttons, listed, named
from bot.features.applications.naming import rename
from bot.features.profile import beliefs
from bot.memory import conversation
from bot.memory.conversation import Action, Order, Proposal
from bot.memory.ledger import ChangeSet
from bot.memory.material import Story
from bot.memory.records import Application, Commitment, Fact, Figure, Interview, Note, Offer, Record, Rule, company_of

_LONGEST_TEXT, _LONGEST_NAME = 10_000, 80


@command(
    "undo", "Take back the last change", group="Memory", guide="take back the coach's last change; ids: only those"
)
def undo(person: Person, order: Order) -> Card:
    """Take back a change set, or the latest."""
    change_sets = person.vault.items(conversation.UNDO, ChangeSet, person.now)
    meant = [each for each in change_sets.values() if order.was_read and not each.before.keys().isdisjoint(order.ids)]
    latest = max(meant or change_sets.values(), key=lambda each: each.revision, default=None)
    change_set = change_sets.get(order.id) if order.id and not order.was_read else latest
    if change_set is None:
        return Card("There's nothing left to undo there. `!memory` lets you edit or delete anything.")
    change_set, rest = _parted(person, change_set, order.ids) if meant else (change_set, None)
    if not beliefs.can_undo(person.ledger, change_set):
        return Card("That has changed again since, so I can't undo it. `!memory` lets you edit it.")
    person.history.unsay(gists(person.ledger.records[name] for name, before in change_set.before.items() if not before))
    # A reader may have misheard, and what an undo removes is kept nowhere else.
    redo = Proposal(before=change_set.before, after=tuple(person.ledger.records[name] for name in change_set.before))
    put_back = (Action(label="Put it back", proposal=redo),) if order.was_read else ()
    person.ledger.undo(change_set)
    person.drop(conversation.UNDO, change_set.id)
    if rest:
        person.put(conversation.UNDO, rest.id, rest, person.conversation_expiry)
    revived = [
        label(each.body, person.style) for each in change_set.before.values() if each and each.status == "active"
    ]
    revived = [each for each in revived if each not in change_set.receipt]
    back = f"Back to: {'; '.join(revived)}." if 0 < len(revived) < 4 else ""
    return Card(literal(paragraphs(f"Undone: {'; '.join(change_set.receipt)}.", back)), actions=put_back)


def _parted(person: Person, whole: ChangeSet, ids: Sequence[str]) -> tuple[ChangeSet, ChangeSet | None]:
    """Set some records apart from the rest of a change set, with what they replaced and all of their companies'."""
    records = {name: record for name in whole.before if (record := person.ledger.records.get(name))}
    chosen = [records[name] for name in ids if name in records]
    companies = {company_of(each.body) for each in chosen} - {""}
    names = {name for each in chosen for name in (each.id, *each.replaces)}
    names |= {name for name, each in records.items() if company_of(each.body) in companies}

    def part(*, is_chosen: bool) -> ChangeSet:
        before = {name: was for name, was in whole.before.items() if (name in names) == is_chosen}
        lines = (
            label(each.body, person.style)
            for name, each in records.items()
            if name in before and each.status == "active"
        )
        return whole.model_copy(update={"before": before, "receipt": tuple(lines) or whole.receipt})

    return (whole, None) if names >= whole.before.keys() else (part(is_chosen=True), part(is_chosen=False))


@command(
    "edit",
    "Correct something I remember",
    "ITEM to NEW WORDS",
    group="Memory",
    guide="only when they want to correct a stored item and don't say to what: its ids, if they say which",
    corrects=True,
)
def edit(person: Person, order: Order) -> Card | None:
    """Ask what the item that is named should say, or offer a choice."""
    records = named(person, order, listed(person))
    words = order.text.partition(" to ")[2] if order.ids else ""
    if len(records) == 1 and words and isinstance(records[0].body, Application):
        return _company_or_role(records[0], words)
    if len(records) == 1:
        return _ask_for_words(person, records[0])
    if order.text and not (records or order.was_read):
        return None
    if records and words:
        buttons = choices(person, records, "change")
        return Card("Which one?", asks=True, actions=tuple(_with_words(person, each, order) for each in buttons))
    return _choose(person, records or sorted(listed(person), key=lambda each: each.at, reverse=True), "edit")


@command("pick")
def pick(person: Person, order: Order) -> Card:
    """Offer the items on a page of memory."""
    return _choose(person, list(page_of(listed(person), order)[0]), order.option)


def _form(record: Record) -> tuple[str, str] | None:
    plain = Style(record.at.date())
    match record.body:
        case Rule(field="remote_only"):
            return None
        case Rule() as rule:
            return "What should the rule be?", plain.money(rule.pay) if rule.pay else rule.value
        case Fact(value=text) | Note(text=text) | Story(text=text):
            return "What should it say?", text
        case Application(role=text):
            return "What is the role?", text
        case Offer(base=base):
            return "What is the base pay?", plain.money(base) if base else ""
        case Figure(pay=pay):
            return "What figure did you give?", plain.money(pay)
        case Interview(day=day):
            return "When is the interview?", str(day or "")
        case Commitment(what=text):
            return "What is the to-do?", text
    return None


@command("change", argument="the new words", corrects=True, form=_form)
def change(person: Person, order: Order) -> Card | None:
    """Edit one record, asking for the new words if they did not come with the click."""
    record = person.ledger.records.get(order.id)
    if not record or record.status != "active":
        return Card(GONE)
    if not (order.text and _form(record)):
        return _ask_for_words(person, record)
    return _reword(person, order) if isinstance(record.body, Note | Story) else None


@command("reword", takes_words=True)
def reword(person: Person, order: Order) -> Card:
    """Take a note, a story or the name of an application's company word for word."""
    if found := person.ledger.get(Application, order.id):
        return _rename(person, *found, order.text)
    return _reword(person, order)


def _rename(person: Person, record: Record, job: Application, name: str) -> Card:
    if not name or len(name) > _LONGEST_NAME:
        awaits = Order(name="reword", ids=(record.id,))
        return Card(literal(f"I have: {job.company}. What is the company called?"), True, awaits, (decline(),))
    if (renamed := job.model_copy(update={"company": as_name(name)})) == job:
        return Card("That's what I had, so nothing changed.")
    rename(person.ledger, job, renamed)
    person.ledger.revise(record, renamed, name)
    return Card("Changed.")


def _company_or_role(record: Record, words: str) -> Card:
    company = button("The company", "reword", record.id, text=words, wordy=True)
    role = button("The role", "change", record.id, text=words, wordy=True)
    return Card(literal(f"Is “{clip(words, 80)}” the company or the role?"), True, actions=(company, role, decline()))


def _reword(person: Person, order: Order) -> Card:
    note, story = person.ledger.get(Note, order.id), person.ledger.get(Story, order.id)
    if not (found := note or story):
        return Card(GONE)
    if len(order.text) > _LONGEST_TEXT:
        return Card(f"That's too long. Keep it under {_LONGEST_TEXT:,} characters.")
    if order.text == found[1].text:
        return Card("That's what I had, so nothing changed.")
    person.ledger.add(found[1].model_copy(update={"text": order.text}), clip(order.text, 300), replaces=[found[0]])
    return Card("Changed.")


def _ask_for_words(person: Person, record: Record) -> Card:
    if not (form := _form(record)):
        is_resume = record.body.kind == "resume"
        how = (
            "Send the new version, and it replaces this one."
            if is_resume
            else "That one can be kept or deleted, but not reworded."
        )
        return Card(how, actions=item_buttons(record)[-1:])
    awaits = Order(name="reword" if isinstance(record.body, Note | Story) else "change", ids=(record.id,))
    others = [button("Rename the company", "reword", record.id)] * isinstance(record.body, Application)
    return Card(literal(f"I have: {label(record.body, person.style)}. {form[0]}"), True, awaits, (*others, decline()))


def _choose(person: Person, records: list[Record], verb: str) -> Card:
    if not records:
        return Card("I don't know anything about you yet.")
    return Card("Which one?", asks=True, actions=choices(person, records, "change" if verb == "edit" else verb))


def _with_words(person: Person, choice: Action, edit: Order) -> Action:
    """Have a button bring the new words. Unless they were read as a role, an application's asks what they are."""
    order = choice.order and choice.order.model_copy(update={"text": edit.text.partition(" to ")[2]})
    if order and not edit.role and person.ledger.get(Application, order.id):
        order = edit.model_copy(update={"ids": order.ids})
    return choice.model_copy(update={"order": order, "form": False})
