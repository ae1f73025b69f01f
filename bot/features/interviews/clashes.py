"""Interviews that overlap."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import combinations

from bot.core.cards import alert
from bot.core.labels import label
from bot.core.person import Person
from bot.core.wording import literal
from bot.core.zones import moment
from bot.memory.conversation import Remark
from bot.memory.records import Body, Interview

_USUAL_MINUTES = 60


def clashes(person: Person) -> Iterator[Remark]:
    """Warn when an interview that this turn booked, moved or lengthened runs into another."""
    ledger = person.ledger
    spans = [(span, record.id, each) for record, each in ledger.of(Interview) if (span := _span(person, each))]
    coming = sorted((each for each in spans if each[0][1] > person.now), key=lambda each: each[0])
    before = {name: _span(person, old.body if old else None) for name, old in ledger.before.items()}
    changed = {name for span, name, _ in coming if before.get(name, span) != span}
    for ((_, ends), name, first), ((starts, _), other, second) in combinations(coming, 2):
        if starts < ends and changed & {name, other}:
            names = f"your {label(first, person.style)} and your {label(second, person.style)}"
            doubt = "" if first.minutes else ", if the first takes an hour"
            yield alert(literal(f"⚠ These clash{doubt}: {names}. Ask to move one."))


def _span(person: Person, body: Body | None) -> tuple[datetime, datetime] | None:
    if not (isinstance(body, Interview) and body.day and body.clock) or body.last_day or body.debrief:
        return None
    starts = moment(body.day, body.clock, body.zone, person.habits.zone)
    return starts, starts + timedelta(minutes=body.minutes or _USUAL_MINUTES)
