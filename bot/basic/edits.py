"""New words for a record that the person is editing."""

import re

from bot.basic import slots
from bot.basic.dates import is_a_time_or_length
from bot.basic.findings import belief, moved
from bot.basic.money import pay_of
from bot.basic.patterns import Finding, mode_in
from bot.basic.statements import read_statements
from bot.core.brief import Brief
from bot.core.shapes import Change
from bot.features.applications.changes import ApplicationChange
from bot.features.applications.tracker import role_words
from bot.features.offers.changes import OfferChange
from bot.features.offers.figures import FigureChange
from bot.features.profile.changes import NoteChange
from bot.features.reminders.todos import TodoChange
from bot.memory.records import Application, Commitment, Fact, Figure, Interview, Note, Offer, Record, Rule


def edited(record: Record, words: str, quote: str, brief: Brief) -> Change | None:
    """Give a record the words that Edit asks for, if they suit it."""
    match record.body:
        case Fact() | Rule() as old if value := _value(old.field, words):
            change = belief(Finding(old.field, quote, value=value, id=record.id), brief)
            return change and change.model_copy(update={"changed_mind": quote})
        case Interview() if is_a_time_or_length(words, brief):
            return moved("move", record.id, words, quote, brief)
        case Offer() if pay := pay_of(words, brief):
            return OfferChange(quote=quote, id=record.id, base=pay)
        case Figure(basis=basis) if pay := pay_of(words, brief):
            return FigureChange(quote=quote, id=record.id, pay=pay, basis=basis)
        case Application():
            return ApplicationChange(quote=quote, id=record.id, role=words, correction=True)
        case Commitment():
            return TodoChange(quote=quote, id=record.id, what=words)
        case Note():
            return NoteChange(quote=quote, id=record.id, text=words)
    return None


def renamed(records: list[Record], which: str, words: str, quote: str) -> tuple[Change, ...]:
    """Rename a company in each of its applications, if `which` is its name and the new words are a name too."""
    jobs = {each.id: each.body for each in records if isinstance(each.body, Application)}
    is_its_name = all(role_words(which) <= role_words(each.company) - role_words(each.role) for each in jobs.values())
    is_a_name = slots.is_a("company" if role_words(words) & role_words(which) else "coined_names", words)
    is_a_name = is_a_name and not slots.is_a("job", words)
    is_sure = is_its_name and is_a_name and len({each.company for each in jobs.values()}) == 1
    return tuple(ApplicationChange(quote=quote, id=name, company=words, correction=True) for name in jobs if is_sure)


def is_unclear(record: Record, which: str, words: str) -> bool:
    """Tell whether new words for an application may be meant for something other than its role."""
    if not isinstance(job := record.body, Application):
        return False
    return not (slots.is_a("job", words) or role_words(which) <= role_words(job.role) - role_words(job.company))


def _value(field: str, words: str) -> str:
    value = next((each.value for each in read_statements(words).findings if each.field == field), words)
    if field == "work_mode":
        return mode_in(value)
    if field == "experience" and not re.search(r"(?i)\d|year|month", value):
        return ""
    return re.sub(r"(?i)^(never|not in|not|no) | roles?$", "", value) if field.startswith("exclude_") else value
