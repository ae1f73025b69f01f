"""Keeping the books: applications and their interviews, from what the person says or pastes."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Any, cast

from bot.agents.brief import Action, decline
from bot.agents.reading import Change
from bot.core import scheduling, todos
from bot.core.alerts import check_job
from bot.core.evidence import sentence_of, shows_change_of_mind
from bot.core.matching import candidates, is_clear
from bot.core.turn import Turn
from bot.knowledge.companies import mentions, same_company
from bot.knowledge.dates import find_when
from bot.knowledge.merging import rank
from bot.knowledge.rules import Job
from bot.knowledge.tracker import CLOSED, Tracker, stage_of
from bot.knowledge.wording import literal
from bot.memory.records import Application, Commitment, Fact, Interview, Note, Offer, Record, Resume, Stage, Step

_DETAILS = ("referrer", "agency", "contact", "source", "link", "job_note", "followed_up")
_ROUNDS = ("screening", "interviewing")


def apply(turn: Turn, changes: Sequence[Change]) -> None:
    """Record each piece of news. An agency comes first, so that an application made with it is no second one."""
    for change in sorted(changes, key=lambda each: each.field != "agency"):
        if change.field == "interview":
            if not scheduling.amend(turn, change):
                _book(turn, change)
        elif change.op == "retract":
            continue
        elif change.field == "application":
            _check_agencies(turn, change)
            advance(turn, change, cast(Stage, change.value))
        elif change.field == "declined_offer":
            declined = {"field": "application", "company": change.value, "value": "declined"}
            advance(turn, change.model_copy(update=declined), "declined")
        elif change.field in _DETAILS:
            _add_detail(turn, change)


def advance(turn: Turn, change: Change, stage: Stage, posting: str = "") -> Application | None:
    """Move an application to a stage, making it if it is new. Give None if the person must first say which."""
    found = candidates(turn, change, is_new=stage in ("saved", "applied"))
    if not is_clear(turn, change, found):
        return None
    day = day_of(turn, change)
    step = Step(stage=stage, implied=day) if change.field in _DETAILS else Step(stage=stage, on=day)
    resume = next((record.id for record, _ in turn.ledger.of(Resume)), "") if stage == "applied" else ""
    if not found:
        job = Application(company=change.company, role=change.role, steps=(step,), posting=posting, resume=resume)
        turn.ledger.add(job, change.quote, turn.source)
        _check(turn, job)
    else:
        record, old = found[0]
        update = {
            "steps": _with_step(turn, change, old, step),
            "role": old.role or change.role,
            "posting": posting or old.posting,
            "resume": old.resume or resume,
        }
        job = _revise(turn, record, update, change.quote)
        if stage_of(job) not in CLOSED:
            check_job(turn, Job(company=job.company, role=job.role))
        elif stage not in CLOSED:
            turn.outcome.alert(
                literal(f"That {job.company} application stays closed. Tell me if you've applied again.")
            )
    if stage in CLOSED:
        cancel_pending(turn, job)
    if stage == "rejected":
        turn.outcome.alert("I'm sorry. That stings, and one no says little about you.")
    elif stage == "withdrawn":
        turn.outcome.alert("Knowing what you don't want is progress too.")
    elif stage == "accepted":
        turn.outcome.alert("Congratulations! You earned this.")
        turn.outcome.ask(
            "Shall I wind the search up? I'd mark your other applications withdrawn, and stop nudging you about them.",
            Action(label="Wind it up", command="wind-up", answers="yes"),
            decline("Not yet"),
        )
    return job


def cancel_pending(turn: Turn, *jobs: Application) -> None:
    """End a closed application's offer, coming interviews and to-dos, unless they may be for another role there."""
    tracker, today = Tracker(turn.ledger.active()), turn.now.date()
    for job in jobs:
        is_last = all(stage_of(other) in CLOSED for _, other in tracker.at(Application, job.company))
        for record, offer in tracker.at(Offer, job.company, job.role):
            if is_last or offer.role:
                turn.ledger.retire(record, "retracted")
        for record, interview in tracker.at(Interview, job.company, job.role):
            if (is_last or interview.role) and scheduling.is_coming(interview, today):
                turn.ledger.retire(record, "retracted")
        for record, todo in tracker.at(Commitment, job.company):
            if is_last and todo.state == "open":
                todos.close(turn, record, "cancelled")


def day_of(turn: Turn, change: Change) -> date | None:
    """Give the day on which something happened: today unless they say, and unknown if what they say is unclear."""
    if not change.when or change.field == "interview":
        return turn.now.date()
    when = find_when(change.when, turn.now, past=True)
    return when.day if when and not (when.ambiguous or when.last_day) else None


def _with_step(turn: Turn, change: Change, job: Application, step: Step) -> tuple[Step, ...]:
    """Move on to a stage. News of one that was already reached can only date it."""
    steps, last, is_own = list(job.steps), job.steps[-1], turn.source == "stated"
    if step.stage == "saved":
        return job.steps
    if last.stage not in CLOSED:
        is_next = step.stage != last.stage and rank(step.stage) >= rank(last.stage)
    elif step.stage == "applied":  # neither a late confirmation nor a word about the first time is a second try
        is_earlier = step.on and step.on < (last.on or turn.now.date())
        is_next = is_own and (not is_earlier or bool(re.search(r"(?i)\bre-?appl|\bagain\b", change.quote)))
    else:
        is_next = step.stage != last.stage
    if is_next:
        return (*steps, step)
    is_dated = bool(step.on and change.when and change.field == "application")
    at = max((at for at, each in enumerate(steps) if each.stage == step.stage), default=None)
    if at is None:
        if is_dated:
            steps.insert(sum(rank(each.stage) < rank(step.stage) for each in steps), step)
        return tuple(steps)
    if steps[at].on:  # a later round does not change when the interviews began
        redates = is_dated and is_own and (step.stage not in _ROUNDS or _is_correction(turn, change))
    else:
        redates = is_dated or (is_own and steps[at] == last and bool(last.implied))
    if redates:
        steps[at] = steps[at].model_copy(update={"on": step.on})
    return tuple(steps)


def _is_correction(turn: Turn, change: Change) -> bool:
    return shows_change_of_mind(sentence_of(change, turn.message))


def _check_agencies(turn: Turn, change: Change) -> None:
    """Warn someone who applies by themselves where an agency has put them forward."""
    if change.value != "applied" or turn.source != "stated" or (change.when and _is_correction(turn, change)):
        return
    for record, job in turn.ledger.of(Application):
        is_open = job.agency and stage_of(job) not in CLOSED and record.id not in turn.ledger.before
        if is_open and same_company(job.company, change.company) and not mentions(turn.message, job.agency):
            turn.outcome.alert(
                literal(
                    f"⚠ {job.agency} already put you forward at {job.company}. A second submission can get both "
                    f"thrown out, so tell {job.agency} now."
                )
            )


def _revise(turn: Turn, record: Record, update: dict[str, Any], quote: str) -> Application:
    job = cast(Application, record.body.model_copy(update=update))
    if job == record.body:
        turn.outcome.known = True
    else:
        turn.ledger.revise(record, job, quote)
    return job


def _check(turn: Turn, job: Application) -> None:
    if stage_of(job) not in CLOSED:
        check_job(turn, Job(company=job.company, role=job.role))
        if any(
            fact.field == "current_employer" and same_company(fact.value, job.company)
            for _, fact in turn.ledger.of(Fact)
        ):
            turn.outcome.alert(literal(f"⚠ {job.company} is your current employer, so your manager may hear of this."))


def _add_detail(turn: Turn, change: Change) -> None:
    earlier = (job for _, job in turn.ledger.of(Application) if same_company(job.company, change.company))
    if change.field == "agency" and any(
        stage_of(job) != "saved" and not same_company(job.agency, change.value) for job in earlier
    ):
        turn.outcome.alert(
            literal(
                f"⚠ You already have an application at {change.company}. A second one through "
                f"{change.value} can get both thrown out, so tell them first."
            )
        )
    found = candidates(turn, change, is_new=change.field in ("agency", "referrer"))
    if not is_clear(turn, change, found):
        return
    if not found and change.field == "job_note":
        turn.ledger.add(Note(text=change.quote), change.quote)
        return
    if not found:
        advance(turn, change, "applied" if change.field in ("agency", "referrer", "followed_up") else "saved")
        found = turn.ledger.of(Application)[-1:]
    record, job = found[0]
    updates: dict[str, dict[str, Any]] = {
        "contact": {"contacts": tuple(dict.fromkeys([*job.contacts, change.value]))},
        "job_note": {"notes": f"{job.notes}\n{change.value}".strip()},
        "followed_up": {"followed_up": tuple(sorted({*job.followed_up, day_of(turn, change) or turn.now.date()}))},
    }
    _revise(turn, record, updates.get(change.field, {change.field: change.value}), change.quote)


def _book(turn: Turn, change: Change) -> None:
    if not change.company and len(candidates(turn, change)) != 1:
        name_company(turn, scheduling.book(turn, change, "", change.role), "")
    elif job := advance(turn, change, _stage_for(change.value)):
        scheduling.book(turn, change, job.company, job.role)


def _stage_for(round_name: str) -> Stage:
    return "screening" if re.search(r"(?i)screen|recruiter", round_name) else "interviewing"


def name_company(turn: Turn, record: Record, company: str) -> None:
    """Hang an interview on its application, or ask whose it is."""
    if not company:
        turn.outcome.awaits = f"company {record.id}"
        turn.outcome.ask("Which company is that with?")
        return
    role = getattr(record.body, "role", "")
    found = candidates(turn, Change(field="interview", company=company, role=role, quote=""))
    job = found[0][1] if found else None
    named = {
        "company": job.company if job else company,
        "role": job.role if job and job.role and len(found) == 1 else role,
    }
    turn.ledger.revise(record, record.body.model_copy(update=named), record.quote)
    if len(found) < 2 and not (job and stage_of(job) in CLOSED):
        day = min(getattr(record.body, "day", None) or date.max, turn.now.date())
        news = Change(
            field="application", company=company, role=named["role"], when=day.isoformat(), quote=record.quote
        )
        advance(turn, news, _stage_for(getattr(record.body, "round", "")))
    scheduling.finish_booking(turn, record)
