"""What erasing takes, and what it blanks. Pure rules over a Ledger."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel

from bot.core.companies import same_company
from bot.core.labels import label
from bot.core.quotes import grounded
from bot.core.style import Style
from bot.features.account.names import Name, employer_of, name_of
from bot.features.profile.beliefs import COMPANY_FIELDS, Statement, same
from bot.memory.ledger import Ledger
from bot.memory.material import Detail, Resume, Story, Version
from bot.memory.records import Application, Attempt, Body, Commitment, Interview, Note, Observation, Record, gist_of

# What a record is filed under or computed from, and so is never blanked. Nor is a zone, or one of a fixed set of words.
_FIXED = {"company", "country", "currency", "language", "rule", "interview", "resume", "fingerprint", "evidence"}
_FIXED |= {"question_id", "board", "waiting"}
# What a label tells by the way: a name there does not make the record about it.
_ASIDES = {"detail", "contact", "terms", "text"}


def about(ledger: Ledger, name: Name, style: Style) -> list[Record]:
    """Give a company's own records, or those whose subject is some other name. History is included."""
    if name.company:
        return [each for each in ledger.records.values() if same_company(employer_of(each.body), name.company)]
    return [each for each in ledger.records.values() if name.is_in(_subject(each.body, style))]


def mentioning(ledger: Ledger, names: Sequence[Name]) -> list[Record]:
    """Give the records whose words would be blanked with some names. A resume is left whole."""
    return [each for each in ledger.records.values() if _cleaned(each, names) != each]


def going_with(ledger: Ledger, ids: Iterable[str]) -> list[Record]:
    """Give some records, with their history, and the guesses and tailored resumes that rest on them."""
    doomed = ledger.lineage(ids)
    bodies = [ledger.records[name].body for name in doomed]
    for name, each in ledger.records.items():
        is_twin = each.status != "active" and any(_twins(each.body, body) for body in bodies)
        if is_twin or not doomed.isdisjoint(_rests_on(each.body)):
            doomed.add(name)
    return [each for each in ledger.records.values() if each.id in doomed]


def erase(ledger: Ledger, gone: Sequence[Record], names: Sequence[Name] = ()) -> None:
    """Delete records for good, with their words in other records' quotes, and blank some names everywhere."""
    doomed = {each.id for each in gone}
    staying = [each for each in ledger.records.values() if each.id not in doomed]
    told = [each.body for each in gone if each.source != "inferred"]
    words = {word for body in told for word in _words(body)}
    # Where a value was tidied ("6 yrs" to "6 years"), only its quote shows how it was said.
    words |= {each.quote for each in gone if gist_of(each.body).casefold() not in each.quote.casefold()}
    still_known = {employer_of(each.body) for each in staying}
    companies = {employer_of(body) for body in told} - {""}
    unknown = [each for each in companies if not any(same_company(each, other) for other in still_known)]
    in_quotes = [name_of(each, ledger.records.values()) for each in unknown]
    unsaid = Name("", spellings=frozenset(words - set(unknown)))
    promised = {each.quote for each in gone if isinstance(each.body, Commitment)}
    for name in doomed:
        ledger.overwrite(name, None)
    for record in staying:
        if isinstance(body := record.body, Interview) and body.debrief:
            kept = tuple(each for each in body.debrief.promises if each.quote not in promised)
            body = body.model_copy(update={"debrief": body.debrief.model_copy(update={"promises": kept})})
        clean = _cleaned(record.model_copy(update={"body": body}), names)
        quote = unsaid.blank(clean.quote)
        for each in in_quotes:
            quote = each.within(body).blank(quote)
        if (clean := clean.model_copy(update={"quote": quote})) != record:
            ledger.overwrite(record.id, clean)


def _subject(body: Body, style: Style) -> str:
    if isinstance(body, Note):
        return body.text
    if isinstance(body, Attempt):
        return ""
    return label(body.model_copy(update=dict.fromkeys(_ASIDES & type(body).model_fields.keys(), "")), style)


def _rests_on(body: Body) -> tuple[str, ...]:
    if isinstance(body, Version):
        return body.resume, body.application
    return body.evidence if isinstance(body, Observation) else ()


def _cleaned(record: Record, names: Sequence[Name]) -> Record:
    for name in (each.within(record.body) for each in names):
        if isinstance(body := record.body, Statement) and body.detail and name.is_in(body.detail):
            # A reason that names someone tells who it is even without the name.
            quote = body.value if name.is_in(record.quote) or grounded(body.detail, record.quote) else record.quote
            record = record.model_copy(update={"quote": quote, "body": body.model_copy(update={"detail": ""})})
        quote = name.blank(record.quote) if name.company else name.cut(record.quote)
        body = record.body if name.company else _without_remarks(record.body, name)
        record = record.model_copy(update={"quote": quote, "body": _blanked(body, name)})
    return record


def _without_remarks(body: Body, name: Name) -> Body:
    """Take out what they said of someone in passing, which would still be plain without the name."""
    if isinstance(body, Application):
        notes = "\n".join(each for each in body.notes.split("\n") if not name.is_in(each))
        contacts = tuple(each for each in body.contacts if not name.is_in(each))
        return body.model_copy(update={"notes": notes, "contacts": contacts})
    if isinstance(body, Interview) and body.debrief:
        kept = tuple(each for each in body.debrief.notes if not name.is_in(f"{each.text}\n{each.quote}"))
        return body.model_copy(update={"debrief": body.debrief.model_copy(update={"notes": kept})})
    return body


def _blanked(part: Any, name: Name) -> Any:
    if isinstance(part, str):
        return name.blank(part) if part else part
    if isinstance(part, tuple):
        return tuple(_blanked(each, name) for each in part)
    if isinstance(part, Version):
        return part.model_copy(update={"questions": _blanked(part.questions, name)})
    if isinstance(part, BaseModel) and not isinstance(part, Resume):
        return part.model_copy(update={key: _blanked(each, name) for key, each in part if not _is_fixed(part, key)})
    return part


def _is_fixed(part: BaseModel, field: str) -> bool:
    shape = type(part).model_fields[field].annotation
    is_choice = any(get_origin(each) is Literal for each in (shape, *get_args(shape)))
    is_company = field == "value" and isinstance(part, Statement) and part.field in COMPANY_FIELDS
    return field in _FIXED or field.endswith("zone") or is_choice or is_company


def _words(body: Body) -> list[str]:
    detail = body.detail if isinstance(body, Statement) else ""
    return [gist_of(body), detail, body.text if isinstance(body, Note | Story | Detail) else ""]


def _twins(a: Body, b: Body) -> bool:
    return same(a, b) if isinstance(a, Statement) and isinstance(b, Statement) else a == b
