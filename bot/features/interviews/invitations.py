"""Calendar invitations. Code takes the times from the file, and the reader says whose interview it is."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.cards import KNOWN, Card, alert, warning
from bot.core.companies import lengthened, same_company
from bot.core.features import DocumentKind
from bot.core.labels import label
from bot.core.message import Document, Message
from bot.core.person import Person
from bot.core.quotes import grounded
from bot.core.reading import Reading
from bot.core.shapes import Said
from bot.core.when import Timing
from bot.core.wording import clip, literal, paragraphs, series
from bot.documents.calendar import Event, is_calendar, read_calendar
from bot.documents.errors import Unreadable
from bot.features.interviews.booking import Found, name_company, with_questions
from bot.memory.conversation import Remark
from bot.memory.records import Application, Interview

_MOST_EVENTS = 10
_MOST_NAMED = 5
_GUIDE = """\
only a calendar (.ics) file. Its company is the employer, never a scheduling tool or a person. Code takes its times, \
so report no interview for it. An invitation in words is "other"."""


def _spot(document: Document) -> Document | None:
    """Give the reader a few readable lines in place of the file."""
    if not is_calendar(document.text):
        return None
    try:
        events = read_calendar(document.text)[-_MOST_EVENTS:]
    except Unreadable:  # `_take` says why
        events = []
    return replace(document, text=paragraphs(*map(_summary, events)), source=document.text)


def _summary(event: Event) -> str:
    parts = {
        "Starts": str(event.starts),
        "Organizer": clip(event.organizer, 200),
        "Place": clip(event.location, 200),
        "Details": clip(event.description, 1000),
    }
    return "\n".join([clip(event.title, 300), *(f"{name}: {text}" for name, text in parts.items() if text)])


async def _take(person: Person, document: Document, message: Message, _: Reading) -> Card:
    if not person.preferences.memory_on:
        return Card(remarks=(alert("Memory is off, so I didn't save that. `!memory on` turns it back on."),))
    try:
        events = await asyncio.to_thread(read_calendar, document.source or document.text, person.now)
    except Unreadable as why:
        return Card(remarks=(alert(literal(f"I couldn't use {document.name}. {why}")),))
    if not grounded(document.company, paragraphs(message.words, document.name, document.text)):
        document = replace(document, company="")
    return Card(remarks=await asyncio.to_thread(lambda: tuple(_take_events(person, document, events, message))))


def _take_events(person: Person, document: Document, events: Sequence[Event], message: Message) -> Iterator[Remark]:
    said = Said(message.at, document.text, "document")
    if len(events) == 1:
        yield from _take_event(person, events[0], document, said)
        return
    taken = _interviews_among(person, events, document.company)
    document = replace(document, company=lengthened(document.company, person.brief().companies))
    for event in taken:
        # One label covers the whole file, so it cannot say which record or round each event is.
        is_its_round = grounded(document.round, event.title)
        yield from _take_event(person, event, replace(document, id="", round=document.round * is_its_round), said)
    if skipped := [f"“{clip(each.title, 40) or 'untitled'}”" for each in events if each not in taken]:
        more = [f"{len(skipped) - _MOST_NAMED} more"] * (len(skipped) > _MOST_NAMED)
        names = series([*skipped[:_MOST_NAMED], *more])
        yield alert(literal(f"I skipped {names} in {document.name}. For an interview, tell me who with, and when."))


def _interviews_among(person: Person, events: Sequence[Event], company: str) -> list[Event]:
    """A file of several may be a whole calendar, so take only what is known already, or ahead and the company's."""
    known = {old.fingerprint for _, old in person.ledger.of(Interview)} - {""}
    named = [each for each in events if grounded(company, _summary(each))] if company else []
    # If no event names the company, then the person did, for all of them.
    theirs = named or (events if company and len(events) <= _MOST_EVENTS else ())
    ahead = {each for each in theirs if not _timing(person, each).has_passed(person.now)}
    return [each for each in events if each.uid in known or each in ahead][:_MOST_EVENTS]


def _take_event(person: Person, event: Event, document: Document, said: Said) -> Iterator[Remark]:
    """Book an interview, or move or cancel the one that an event is about."""
    ledger, timing = person.ledger, _timing(person, event)
    found, quote = _meant(person, event, timing, document), clip(event.title, 200) or document.name
    version = {"fingerprint": event.uid, "sequence": event.sequence, "stamp": event.stamp}
    if any(isinstance(each.body, Interview) and _is_older(event, each.body) for each in ledger.records.values()):
        stands = f"This stands: {label(found[1], person.style)}." if found else "I changed nothing."
        yield alert(literal(f"I've had a newer version of “{clip(quote, 60)}” than {document.name}. {stands}"))
    elif found and found[1].debrief:
        yield KNOWN
    elif event.cancelled and found:
        ledger.retire(ledger.revise(found[0], found[1].model_copy(update=version), quote), "retracted")
    elif event.cancelled:
        yield alert(literal(f"That cancels “{clip(quote, 60)}”, which I didn't have, so I changed nothing."))
    else:
        old = found[1] if found else Interview(company="")
        new = _as_invited(person, old, event, timing, document).model_copy(update=version)
        if new == old:
            yield KNOWN
        record = found[0] if found else ledger.add(new, quote, "document")
        if found and new != old:
            ledger.revise(record, new, quote)
        if not old.company:
            yield from with_questions(person, list(name_company(person, record.id, document.company, said)), said)
        if timing.has_passed(person.now):
            yield warning("That time has passed, so I won't remind you of it.")
        elif event.repeats:
            yield warning("That invitation repeats, and I saved only its next date. Send it again for the one after.")


def _as_invited(person: Person, old: Interview, event: Event, timing: Timing, document: Document) -> Interview:
    job = person.ledger.get(Application, document.id)
    role = job[1].role if job and same_company(job[1].company, document.company) else document.role
    when = {"day": timing.day, "clock": timing.clock, "zone": timing.zone, "last_day": None, "days_ahead": None}
    details = {"role": old.role or role, "round": document.round or old.round, "minutes": event.minutes or old.minutes}
    return old.model_copy(update={**when, **details, "when": "", "place": clip(event.location, 500) or old.place})


def _timing(person: Person, event: Event) -> Timing:
    starts, zone = event.starts, person.preferences.zone or event.zone
    if not isinstance(starts, datetime):
        return Timing(starts, zone=zone)
    if starts.tzinfo:
        zone = zone or "UTC"
        starts = starts.astimezone(ZoneInfo(zone))
    return Timing(starts.date(), None, starts.time(), zone)


def _is_older(event: Event, interview: Interview) -> bool:
    if not event.uid or event.uid != interview.fingerprint:
        return False
    if event.sequence != interview.sequence:
        return event.sequence < interview.sequence
    return bool(event.stamp and interview.stamp and event.stamp < interview.stamp)


def _meant(person: Person, event: Event, timing: Timing, document: Document) -> Found | None:
    """Find the interview with this invitation, or else one at this company that is plainly the same."""
    today, by_uid, alike = person.now.date(), list[Found](), list[Found]()
    for record, old in person.ledger.of(Interview):
        is_same_day = old.day == timing.day
        if event.uid and old.fingerprint == event.uid:
            # A series has one uid for all its dates: those that are over stay, and one date cancels no other.
            is_movable = old.is_coming(today) and not event.cancelled and record.id not in person.ledger.before
            by_uid += [(record, old)] * (is_same_day or not event.repeats or is_movable)
        elif document.company and same_company(old.company, document.company):
            is_same_time = is_same_day and (not old.clock or timing.clock in (None, old.clock))
            is_told = record.id == document.id or not old.day or bool(old.last_day)
            is_open_to_it = is_told and old.is_coming(today) and not (old.fingerprint or event.cancelled)
            is_replaced = event.cancelled and old.fingerprint  # the old invitation's end does not end a new one
            alike += [(record, old)] * (not is_replaced and (is_same_time or is_open_to_it))
    return max(reversed(by_uid or alike), key=lambda each: each[1].day == timing.day, default=None)


INVITATION = DocumentKind("invitation", _GUIDE, _take, _spot)
