"""Closing a change set: its receipt, and the means to undo it."""

from collections.abc import Container, Iterable

from bot.core.labels import ending, label, news
from bot.core.limits import check_room
from bot.core.person import Person
from bot.core.wording import series
from bot.memory import conversation
from bot.memory.ledger import ChangeSet
from bot.memory.records import Application, Body, Interview, Offer, Record, Rule, gist_of

_MOST_ROWS = 9
_LATELY = 12  # change sets


def close(person: Person) -> list[str]:
    """Move the ledger's changes into the batch, and give the receipt."""
    ledger = person.ledger
    check_room(ledger)
    rows = [name for name, before in ledger.before.items() if _is_row(ledger.records[name], before)]
    counted = set(rows[_MOST_ROWS - 1 :] if len(rows) > _MOST_ROWS else ())
    lines = receipt(person, counted) + [f"and {len(counted)} more"] * bool(counted)
    if lines:
        revision = person.vault.revision
        change_set = ChangeSet(
            id=ledger.change_set, at=ledger.now, revision=revision, receipt=tuple(lines), before=ledger.before
        )
        person.put(conversation.UNDO, change_set.id, change_set, person.conversation_expiry)
    person.batch.records |= ledger.dirty
    for name, record in ledger.dirty.items():
        if record is None:
            person.drop(conversation.TRANSCRIPT, name)
    return lines


def receipt(person: Person, leave_out: Container[str] = ()) -> list[str]:
    """Name all that has changed in the ledger."""
    ledger, style = person.ledger, person.style
    changed = [ledger.records[name] for name in ledger.before]
    kept = [each for each in changed if each.status == "active"]
    replaced, others = {name for each in kept for name in each.replaces}, [each.body for each in kept]
    lines = []
    for record in (each for each in kept if each.id not in leave_out):
        before = ledger.before[record.id]
        old = [ledger.records[name] for name in record.replaces if name in ledger.before]
        was = series([label(each.body, style) for each in old if each.source != "inferred"])
        if line := news(record.body, before.body if before else None, others, style):
            lines.append(f"{line} (was: {was})" if was else line)
    gone = (each for each in changed if each.status != "active" and each.id not in replaced)
    # A guess that lapses is no news, but one that they turned down is.
    endings = (
        ending(each.body, others, style) for each in gone if each.status == "retracted" or each.source != "inferred"
    )
    return [*lines, *filter(None, endings)]


def earlier(person: Person) -> dict[str, Body]:
    """Give what each record was before the last few change sets. Of statements, only a rule's past is given."""
    ledger, found = person.ledger, dict[str, Body]()
    change_sets = person.vault.latest(conversation.UNDO, ChangeSet, ledger.now, _LATELY).values()
    for change_set in sorted(change_sets, key=lambda each: each.revision) if person.preferences.memory_on else ():
        for name, before in change_set.before.items():
            if (record := ledger.records.get(name)) and (
                record.status == "active" or type(record.body) in (Interview, Offer)
            ):
                rules = (ledger.records.get(each) for each in record.replaces if type(record.body) is Rule)
                if was := before or next(rules, None):
                    found[name] = was.body
    return found


def _is_row(record: Record, before: Record | None) -> bool:
    """Tell whether a change may be one of very many, as in an import: none of their words named it."""
    is_unsaid = record.quote == before.quote if before else record.source == "document"
    return is_unsaid and record.status == "active" and isinstance(record.body, Application | Interview)


def no_longer_true(person: Person) -> list[str]:
    """Give the words of the statements that have ended in this turn. A to-do that is ticked off is still true."""
    changed = (person.ledger.records[name] for name in person.ledger.before)
    return gists(each for each in changed if each.status != "active")


def gists(records: Iterable[Record]) -> list[str]:
    """Give the words by which some records would be known in a conversation."""
    return [words for each in records if (words := gist_of(each.body))]
