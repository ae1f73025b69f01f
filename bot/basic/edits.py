"""New words for a record that the person is editing."""

import re

from bot.basic.dates import is_a_time_or_length
from bot.basic.findings import belief, mode_in, moved
from bot.basic.money import pay_of
from bot.basic.patterns import Finding
from bot.basic.statements import read_statements
from bot.core.brief import Brief
from bot.core.shapes import Change
from bot.features.applications.changes import ApplicationChange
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


def _value(field: str, words: str) -> str:
    value = next((each.value for each in read_statements(words).findings if each.field == field), words)
    if field == "work_mode":
        return mode_in(value)
    if field == "experience" and not re.search(r"(?i)\d|year|month", value):
        return ""
    return re.sub(r"(?i)^(never|not in|not|no) | roles?$", "", value) if field.startswith("exclude_") else value
