"""What news of an application ends among its other records, and what a correction brings back."""

from datetime import date

from bot.core.companies import same_company
from bot.core.person import Person
from bot.features.applications.naming import Found
from bot.features.applications.stages import CLOSED, ENDED, rank, stage_of
from bot.features.applications.tracker import Tracker, could_name, same_role
from bot.memory.ledger import Ledger
from bot.memory.records import (
    START,
    Application,
    Commitment,
    Fact,
    Interview,
    Offer,
    Record,
    Stage,
    Step,
    company_of,
)


def overtake(person: Person, company: str, day: date, *, due_by: date = date.max, but: str = "") -> None:
    """Tick off what an employer had promised before the day of its news, `but` for one interview's promises."""
    ledger = person.ledger
    there = [each for each in ledger.of(Application) if same_company(each[1].company, company)]
    if sum(record.id in ledger.before or stage_of(job) not in CLOSED for record, job in there) > 1:
        return  # the promise may be for the other role
    for record, todo in ledger.of(Commitment):
        is_earlier = record.id not in ledger.before and record.at.astimezone(person.habits.zone).date() <= day
        is_owed = (todo.owner, todo.state) == ("them", "open") and same_company(todo.company, company)
        if is_owed and is_earlier and (todo.day or due_by) <= due_by and not (but and todo.interview == but):
            ledger.revise(record, todo.model_copy(update={"state": "done"}), record.quote)


def cancel_pending(person: Person, *jobs: Application) -> None:
    """End a finished application's offer, coming interviews and to-dos, unless they may be for another role there.

    A job that was accepted keeps its offer, the to-dos that they set themselves, and what they promised.
    """
    ledger, tracker = person.ledger, Tracker(person.ledger.active())
    for job in jobs:
        is_last = all(other == job or stage_of(other) in CLOSED for _, other in tracker.at(Application, job.company))
        is_taken = stage_of(job) == "accepted"
        for record, offer in tracker.at(Offer, job.company, job.role):
            if (is_last or offer.role) and not (is_taken or _is_taken(tracker, offer)):
                end_offer(ledger, record, offer, stage_of(job))
        for record, interview in tracker.at(Interview, job.company, job.role):
            is_booked_now = is_taken and record.id in ledger.before
            if (is_last or interview.role) and interview.is_ahead(person.now) and not is_booked_now:
                ledger.retire(record, "retracted")
        rounds = {record.id for record, each in tracker.at(Interview, job.company, job.role) if each.role}
        for record, todo in tracker.at(Commitment, job.company):
            is_for_the_search = todo.interview and not todo.interview.endswith(START)
            is_still_owed = is_taken and not (is_for_the_search and (todo.planned or todo.owner == "them"))
            is_its_own = is_last or todo.interview in rounds
            if is_its_own and todo.state == "open" and record.id not in ledger.before and not is_still_owed:
                ledger.revise(record, todo.model_copy(update={"state": "cancelled"}), record.quote)


def _is_taken(tracker: Tracker, offer: Offer) -> bool:
    return any(stage_of(job) == "accepted" for _, job in tracker.at(Application, offer.company, offer.role))


def take_back(person: Person, found: Found, job: Application) -> None:
    """Undo what a mistaken stage brought about: revive what its ending ended, and drop an offer that never was."""
    (record, old), ledger = found, person.ledger
    if stage_of(old) in ENDED and stage_of(job) not in (*CLOSED, stage_of(old)):
        ended_by = {record.change_set, revive_offer(ledger, job)} - {ledger.change_set}
        for each in list(ledger.records.values()):
            if each.change_set in ended_by and same_company(company_of(body := each.body), job.company):
                if isinstance(body, Interview) and each.status == "retracted" and body.is_ahead(person.now):
                    ledger.revive(each, body)
                elif isinstance(body, Commitment) and body.state == "cancelled":
                    ledger.revive(each, body.model_copy(update={"state": "open"}))
    elif stage_of(old) == "offer" and rank(stage_of(job)) < rank("offer"):
        for each, _ in Tracker(ledger.active()).at(Offer, job.company, job.role):
            ledger.retire(each, "retracted")


def revive_offer(ledger: Ledger, job: Application) -> str:
    """Bring back the terms of an offer that stands again. Give the change set that had ended them."""
    for record, fact in ledger.of(Fact):
        if fact.field == "declined_offer" and same_company(fact.value, job.company):
            ledger.retire(record, "retracted")
    offers = [
        (record, offer)
        for record in ledger.records.values()
        if isinstance(offer := record.body, Offer)
        and same_company(offer.company, job.company)
        and same_role(offer.role, job.role)
    ]
    if stage_of(job) not in ("offer", "accepted") or not offers or any(each.status == "active" for each, _ in offers):
        return ""
    record, offer = offers[-1]
    ledger.revive(record, offer.model_copy(update={"answer": ""}))
    return record.change_set


def remove(person: Person, found: Found) -> None:
    """Drop an application and what hung on it. If it was the double of the only other one there, that one is heir."""
    (record, job), ledger = found, person.ledger
    ledger.retire(record, "retracted")
    others = Tracker(ledger.active()).at(Application, job.company)
    if not others:
        cancel_pending(person, job.model_copy(update={"steps": (Step(stage="withdrawn"),)}))
    elif job.posting and len(others) == 1 and not (other := others[0][1]).posting and could_name(other.role, job.role):
        kept = {"posting": job.posting, "form": job.form, "link": other.link or job.link}
        ledger.revise(others[0][0], other.model_copy(update=kept), others[0][0].quote)


def declined_offers(ledger: Ledger) -> list[Offer]:
    """Give the terms that they turned down, which are history."""
    return [
        each.body for each in ledger.records.values() if isinstance(each.body, Offer) and each.body.answer == "declined"
    ]


def end_offer(ledger: Ledger, record: Record, offer: Offer, stage: Stage) -> None:
    if stage == "declined":
        record = ledger.revise(record, offer.model_copy(update={"answer": stage}), record.quote)
    ledger.retire(record, "retracted")
