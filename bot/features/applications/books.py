"""Keeping the books: which application some news is about, and moving it on."""

from collections.abc import Iterator
from datetime import timedelta

from bot.core.cards import KNOWN, alert, button, courtesy, decline, question, yes
from bot.core.companies import same_company
from bot.core.person import Person
from bot.core.shapes import ASK_WHICH, NEW, Said
from bot.core.wording import literal
from bot.features.applications.endings import cancel_pending, declined_offers, end_offer, overtake, revive_offer
from bot.features.applications.naming import Found
from bot.features.applications.stages import CLOSED, ROUNDS, STAGES, rank, stage_of
from bot.features.applications.tracker import could_name, is_spelled_out, role_words
from bot.features.profile import rules
from bot.memory.conversation import Remark
from bot.memory.ledger import Ledger
from bot.memory.records import (
    Application,
    Fact,
    Interview,
    Note,
    Offer,
    Posting,
    Rule,
    Stage,
    Step,
)

_SOON_AFTER = timedelta(days=31)  # a promise for later than this is about the job, and no answer fulfils it
_ANSWERS = (*ROUNDS, "offer", "accepted", "rejected")  # each shows that the employer has come back


def candidates(ledger: Ledger, company: str, role: str = "", name: str = "", *, is_new: bool = False) -> list[Found]:
    """Give the applications that some news could be about. Two roles at one company are never merged."""
    if name == NEW:
        return []
    if chosen := ledger.get(Application, name):
        return [chosen]
    jobs = [each for each in ledger.of(Application) if not company or same_company(each[1].company, company)]
    named = role_words(role)
    exact = [each for each in jobs if named and role_words(each[1].role) == named]
    # "The payments one" can name an application that exists, but "Senior X" is a new one beside "X".
    loose = [each for each in jobs if not each[1].role or (could_name(role, each[1].role) and not (is_new and named))]
    loose = loose or [each for each in jobs if is_spelled_out(each[1].role, role)]
    found = exact or loose or (jobs if name == ASK_WHICH else [])
    still_open = [each for each in found if stage_of(each[1]) not in CLOSED]
    just_named = [each for each in found if each[0].id in ledger.before and name != ASK_WHICH]
    return (just_named[-1:] or still_open or found[-1:]) if company else still_open


def advance(
    person: Person, found: Found | None, job: Application, said: Said, quote: str, *, redates: bool = False
) -> Iterator[Remark]:
    """Move an application to the one step that `job` has, or add `job` if there is none yet."""
    (step,), ledger = job.steps, person.ledger
    if found is None:
        ledger.add(job, quote, said.source)
    else:
        record, old = found
        is_new = record.id in ledger.before and not ledger.before[record.id]
        is_assumed = is_new and stage_of(old) == "saved" and not old.steps[-1].on
        update = {
            "steps": job.steps if is_assumed else _with_step(old, step, person, said, redates=redates),
            "role": old.role or job.role,
            "posting": job.posting or old.posting,
            "form": job.form or old.form,
            "link": old.link or job.link,
        }
        if (job := old.model_copy(update=update)) == old:
            yield KNOWN
        else:
            ledger.revise(record, job, quote)
        if stage_of(old) == "declined" and stage_of(job) in ("offer", "accepted"):
            revive_offer(ledger, job)
        if (stage_of(old), stage_of(job)) == ("accepted", "rejected"):
            yield alert(
                "Check `!todo` for what rested on that job, like giving notice. Tell me any application to reopen."
            )
        if stage_of(job) in CLOSED and step.stage not in CLOSED and job.steps == old.steps:
            yield alert(literal(f"That {job.company} application stays closed. Tell me if you've applied again."))
    if stage_of(job) not in CLOSED:
        yield from _warnings(person, job, is_new=found is None)
    has_moved = found is None or stage_of(found[1]) != step.stage
    is_booked = step.stage in ROUNDS and any(record.id in ledger.before for record, _ in ledger.of(Interview))
    is_theirs = step.stage in _ANSWERS and not (step.stage == "accepted" and found and stage_of(found[1]) == "offer")
    if has_moved and stage_of(job) == step.stage and is_theirs and not is_booked:  # that goes by its day
        day = step.on or person.now.date()
        overtake(person, job.company, day, due_by=day + _SOON_AFTER)
    if step.stage in CLOSED or (has_moved and step.stage == "accepted"):
        cancel_pending(person, job)
    if has_moved and STAGES[step.stage].remark:
        is_moot = step.stage in CLOSED and has_accepted(ledger)
        if not (is_moot or any(note.wish for _, note in ledger.of(Note))):  # such as "no pep talk"
            yield courtesy(STAGES[step.stage].remark)
        if step.stage == "accepted":
            text = (
                "Once you're sure of it, I can wind the search up: close whatever is still open, and stop nudging you."
            )
            yield question(text, yes(button("Wind it up", "wind-up")), decline("Not yet"))


def is_counter_offer(ledger: Ledger, company: str, stage: Stage | None) -> bool:
    """Tell whether news is of an offer to stay, which no application led to."""
    return stage in ("offer", "accepted", "declined") and _employs(ledger, company) and not candidates(ledger, company)


def note_counter_offer(person: Person, company: str, stage: Stage | None, said: Said, quote: str) -> Iterator[Remark]:
    """Keep an offer to stay, and the answer to it."""
    ledger = person.ledger
    held = [each for each in ledger.of(Offer) if same_company(each[1].company, company)]
    if (
        not held
        and any(same_company(each.company, company) for each in declined_offers(ledger))
        and stage == "declined"
    ):
        return
    record, offer = held[-1] if held else (ledger.add(new := Offer(company=company), quote, said.source), new)
    if stage == "declined":
        end_offer(ledger, record, offer, stage)
    elif stage == "accepted" and not offer.answer:
        ledger.revise(record, offer.model_copy(update={"answer": stage}), quote)
    else:
        yield KNOWN


def has_accepted(ledger: Ledger) -> bool:
    """Tell whether they have taken a job."""
    return any(stage_of(job) == "accepted" for _, job in ledger.of(Application))


def _employs(ledger: Ledger, company: str) -> bool:
    return any(fact.field == "current_employer" and same_company(fact.value, company) for _, fact in ledger.of(Fact))


def _with_step(job: Application, step: Step, person: Person, said: Said, *, redates: bool) -> tuple[Step, ...]:
    """Move on to a stage. News of one that was already reached can only date it."""
    steps, last, is_own = list(job.steps), job.steps[-1], said.source == "stated"
    if step.stage == "saved":
        return job.steps
    if last.stage not in CLOSED:
        is_next = step.stage != last.stage and rank(step.stage) >= rank(last.stage)
    elif step.stage == "applied":  # neither a late confirmation nor a word about the first time is a second try
        is_next = is_own and not (step.on and step.on < (last.on or person.now.date()))
    else:
        is_next = step.stage != last.stage
    if is_next:
        return (*steps, step)
    at = max((at for at, each in enumerate(steps) if each.stage == step.stage), default=None)
    if at is None:
        if redates and step.on:
            steps.insert(sum(rank(each.stage) < rank(step.stage) for each in steps), step)
    elif step.on and (
        (redates and (is_own or not steps[at].on)) or (is_own and steps[at] == last and last.implied and not last.on)
    ):
        steps[at] = steps[at].model_copy(update={"on": step.on, "between": None})
    return tuple(steps)


def _warnings(person: Person, job: Application, *, is_new: bool) -> Iterator[Remark]:
    yield from rules.alerts(person.ledger.of(Rule), Posting(company=job.company, title=job.role), person.style)
    if is_new and _employs(person.ledger, job.company) and len(candidates(person.ledger, job.company)) == 1:
        yield alert(literal(f"⚠ {job.company} is your current employer, so your manager may hear of this."))
