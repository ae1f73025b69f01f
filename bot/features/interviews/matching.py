"""Which interview on record a debrief is of."""

from datetime import date, datetime, timedelta
from typing import Literal

from bot.core.companies import same_company
from bot.core.person import Person
from bot.features.interviews.booking import Found
from bot.memory.conversation import Recording
from bot.memory.ledger import new_id
from bot.memory.records import Interview

Mode = Literal["guided", "clips"]
_RECENT = timedelta(days=7)


def begin(person: Person, mode: Mode, known: Interview, ids: tuple[str, ...]) -> Recording:
    """Start on the interview that is pointed to, or else on the one that has just been."""
    waiting = None if known.day else awaiting_debrief(person, known.company)
    recording = pointed(person, (*ids, waiting[0].id if waiting else ""), known)
    return (recording or Recording(id=new_id(), known=known)).model_copy(update={"mode": mode})


def pointed(person: Person, ids: tuple[str, ...], known: Interview) -> Recording | None:
    """Start on the first interview among some ids, unless it is another company's."""
    found = next(filter(None, (person.ledger.get(Interview, each) for each in ids)), None)
    return Recording(id=found[0].id, known=filled(known, found[1])) if found and not differ(known, found[1]) else None


def differ(a: Interview, b: Interview) -> bool:
    """Tell whether two interviews are known to be at different companies."""
    return bool(a.company and b.company and not same_company(a.company, b.company))


def filled(known: Interview, old: Interview) -> Interview:
    """Add to what was said of an interview what was known before."""
    day = known.day or (None if old.last_day else old.day)
    return Interview(
        company=old.company or known.company, role=known.role or old.role, round=known.round or old.round, day=day
    )


def same_interview(person: Person, recording: Recording, new: Interview) -> Found | None:
    """Give the interview on record that a debrief belongs to."""
    if pointed := person.ledger.get(Interview, recording.id):
        return pointed
    day = new.day or told_at(person, recording).date()
    for record, old in person.ledger.of(Interview):
        is_theirs = same_company(old.company, new.company)
        is_resent = old.debrief and old.fingerprint == new.fingerprint and recording.source
        if is_resent and not differ(old, new):
            return record, old
        is_that_day = old.day and old.day <= day <= (old.last_day or old.day)
        is_that_round = not (old.round and new.round) or old.round.casefold() == new.round.casefold()
        if is_theirs and is_that_day and is_that_round and (new.day or not old.debrief):
            return record, old
    return None if new.day else awaiting_debrief(person, new.company)


def awaiting_debrief(person: Person, company: str = "") -> Found | None:
    """Give the one recent interview that has no debrief yet."""
    today = person.now.date()
    recent = [
        (record, each)
        for record, each in person.ledger.of(Interview)
        if not each.debrief
        and (each.day or today) <= today <= (each.last_day or each.day or date.min) + _RECENT
        and (not company or same_company(company, each.company))
    ]
    return recent[-1] if len(recent) == 1 or (recent and company) else None


def day_held(interview: Interview, today: date) -> date | None:
    """Give the day on which an interview took place, if it has one that can be so."""
    return interview.day if interview.day and interview.day <= today and not interview.last_day else None


def told_at(person: Person, recording: Recording) -> datetime:
    """Give the time where they are at which they last added to it."""
    return (recording.at or person.now).astimezone(person.habits.zone)
