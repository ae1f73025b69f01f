"""Where a negotiation stands: each offer, what was posted and told, and whether anything is left to ask for."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from bot.core.brief import Brief
from bot.core.companies import same_company
from bot.core.money import annual, comparable, on_the_terms_of
from bot.features.applications.likeliest import postings_for
from bot.features.applications.stages import CLOSED, stage_of
from bot.features.applications.tracker import Tracker, same_role
from bot.features.profile.picture import floor_of
from bot.memory.debriefs import PAY
from bot.memory.records import Application, Figure, Interview, Offer, Posting, Record
from bot.memory.values import Money

NEAR = 0.98  # of a figure that was asked for, at which it has in effect been met
State = Literal["open", "met", "accepted", "closed", "took another"]


@dataclass(frozen=True)
class Position:
    """One offer. `asked` is the top of the base that they last named there, unless it is under their floor."""

    offer: Offer
    state: State
    asked: Money | None
    posting: Posting | None
    learned: tuple[str, ...] = ()  # of the job: what they heard in interviews, and then their last note

    @property
    def is_live(self) -> bool:
        """Whether it has yet to be answered."""
        return self.state in ("open", "met")

    @property
    def terms(self) -> Offer:
        """The offer, less a deadline that no longer matters."""
        return self.offer if self.is_live else self.offer.model_copy(update={"deadline": None})


def positions(brief: Brief) -> list[Position]:
    """Give every offer's position, oldest first."""
    tracker = Tracker(brief.records)
    return [_position(record, offer, brief, tracker) for record, offer in brief.held(Offer)]


def in_question(held: list[Position], company: str) -> Position | None:
    """Give the offer from a company, or with none named, the latest that is live."""
    if company:
        named = (each for each in reversed(held) if same_company(each.offer.company, company))
        return next(named, None) or next((each for each in reversed(held) if not each.offer.company), None)
    ranked = sorted(held, key=lambda each: (each.is_live, each.state == "accepted"))
    return ranked[-1] if ranked else None


def posting_of(brief: Brief, company: str, role: str = "") -> Posting | None:
    """Give a company's posting, or with none named, the one that the conversation is about."""
    forms = (
        [form for _, form in postings_for(brief, company, role)] if company else [each.form for each in brief.history]
    )
    return next(filter(None, reversed(forms)), None)


def _position(record: Record, offer: Offer, brief: Brief, tracker: Tracker) -> Position:
    jobs = [job for _, job in tracker.at(Application, offer.company, offer.role)]
    asked = _asked(offer, brief, tracker)
    state: State = "open"
    if offer.answer == "accepted" or any(stage_of(job) == "accepted" for job in jobs):
        state = "accepted"
    elif tracker.is_settled(offer):
        state = "closed"
    elif any(stage_of(job) == "accepted" and each.at >= record.at for each, job in brief.held(Application)):
        state = "took another"
    elif asked and offer.base and annual(offer.base) >= NEAR * annual(asked):
        state = "met"
    posting = posting_of(brief, offer.company, offer.role) if offer.company else None
    debriefs = [each.debrief for _, each in tracker.at(Interview, offer.company, offer.role) if each.debrief]
    points = [point for each in debriefs for point in each.learned]
    heard = [each.text for each in sorted(points, key=lambda each: each.subject == PAY)]
    return Position(offer, state, asked, posting, (*heard[-5:], *(jobs[-1].notes.splitlines()[-1:] if jobs else ())))


def _asked(offer: Offer, brief: Brief, tracker: Tracker) -> Money | None:
    closed = [
        job.steps[-1].on
        for _, job in tracker.at(Application, offer.company)
        if not same_role(job.role, offer.role) and stage_of(job) in CLOSED
    ]
    since = max(filter(None, closed), default=date.min)  # an earlier figure may have been for that other role
    told = [*(job.agency for _, job in tracker.at(Application, offer.company, offer.role) if job.agency), offer.company]
    figures = [figure for name in told for _, figure in tracker.at(Figure, name) if (figure.on or since) >= since]
    given = [figure.top or figure.pay for figure in figures if figure.basis == "base"]
    if not (given and offer.base and comparable(given[-1], offer.base)):
        return None
    asked, floor = on_the_terms_of(given[-1], offer.base), floor_of(brief, offer.base, offer.verdicts)
    least = floor.pay if floor and floor.basis == "base" else None
    return None if least and comparable(least, asked) and annual(asked) < annual(least) else asked
