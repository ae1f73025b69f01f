"""Keeping the books: which application some news is about, and moving it on."""

from collections.abc import Iterator
from datetime import date, timedelta

from bot.core.cards import KNOWN, alert, button, courtesy, decline, question, yes
from bot.core.companies import could_be, same_company
from bot.core.person import Person
from bot.core.shapes import ASK_WHICH, NEW, Change, Said, Which
from bot.core.wording import clip, literal, series
from bot.features.applications.naming import Found, open_at, retitle
from bot.features.applications.stages import CLOSED, ENDED, ROUNDS, STAGES, rank, stage_of
from bot.features.applications.tracker import Tracker, could_name, is_spelled_out, role_words, same_role
from bot.features.profile import rules
from bot.memory.conversation import Remark
from bot.memory.ledger import Ledger
from bot.memory.records import (
    START,
    Application,
    Commitment,
    Fact,
    Interview,
    Note,
    Offer,
    Posting,
    Record,
    Rule,
    Stage,
    Step,
    company_of,
    role_of,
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
            _revive_offer(ledger, job)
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


class Filing(Change):
    """An interview or an offer, to be put under the application that the person picks. No reader gives one."""

    record: str
    step: Step

    def apply(self, person: Person, said: Said) -> Iterator[Remark]:
        """Give it that application's role, and the application its stage."""
        ledger = person.ledger
        if found := ledger.get(Application, self.id):
            record = ledger.records[self.record]
            ledger.revise(record, record.body.model_copy(update={"role": found[1].role}), record.quote)
            yield from advance(person, found, found[1].model_copy(update={"steps": (self.step,)}), said, self.quote)


def reach(
    person: Person, record: Record, stage: Stage, said: Said, day: date | None = None
) -> Iterator[Remark | Which]:
    """Note the stage that an interview or an offer shows, or ask which application it is for."""
    ledger, company, role = person.ledger, company_of(record.body), role_of(record.body)
    found, step = candidates(ledger, company, role), Step(stage=stage, on=day or person.now.date())
    others = [] if found else _other_titles(ledger, company)
    # An offer comes of the interviews that were held, whatever it is called.
    met = [each for each in found or others if stage == "offer" and stage_of(each[1]) in ROUNDS]
    if is_counter_offer(ledger, company, stage):
        yield from note_counter_offer(person, company, stage, said, record.quote)
    elif not found and (longer := _short_for(ledger, company)):
        yield alert(literal(f"“{company}” could be {series(longer, 'or')}, so I've added no application for it."))
    elif company and len(found) > 1:
        filing = Filing(quote=record.quote, id=met[0][0].id if len(met) == 1 else "", record=record.id, step=step)
        names = {each.id: job.role or "The other one" for each, job in sorted(found, key=lambda each: each[0].at)}
        yield from (
            filing.apply(person, said) if filing.id else [Which(f"Which {company} job is that for?", filing, names)]
        )
    elif company:
        if len(met) == len(others) == 1:
            found, others = [retitle(ledger, met[0], company, role)], []
        job = Application(company=company, role=role, steps=(step,))
        yield from advance(person, found[0] if found else None, job, said, record.quote)
        if others:
            yield _ask_if_same(ledger.of(Application)[-1], others)


def _other_titles(ledger: Ledger, company: str) -> list[Found]:
    """Give the applications that news under a new title may still be about. Employers have their own titles."""
    return [each for each in open_at(ledger, company) if each[0].id not in ledger.before]


def _ask_if_same(new: Found, others: list[Found]) -> Remark:
    same = [button(f"Same as {clip(job.role, 40)}", "same-job", each.id, new[0].id, wordy=True) for each, job in others]
    which = series([job.role for _, job in others[-3:]], "or")
    text = f"I've added {new[1].role} at {new[1].company}. Is it the same job as your application for {which}?"
    return question(literal(text), *(same[-3:] if same[1:] else map(yes, same)), decline("No, it's another"))


def decline_offer(person: Person, company: str, quote: str, said: Said) -> Iterator[Remark]:
    """Close the application whose offer they turned down."""
    found = candidates(person.ledger, company)
    if any(record.id in person.ledger.before and stage_of(job) == "declined" for record, job in found):
        return  # the same message has closed it, perhaps with a date
    found = [each for each in found if stage_of(each[1]) == "offer"] or found
    if is_counter_offer(person.ledger, company, "declined"):
        yield from note_counter_offer(person, company, "declined", said, quote)
    elif len(found) == 1 or (company and not found and not _short_for(person.ledger, company)):
        job = Application(company=company, steps=(Step(stage="declined", on=person.now.date()),))
        yield from advance(person, found[0] if found else None, job, said, quote)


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
        _end_offer(ledger, record, offer, stage)
    elif stage == "accepted" and not offer.answer:
        ledger.revise(record, offer.model_copy(update={"answer": stage}), quote)
    else:
        yield KNOWN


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
                _end_offer(ledger, record, offer, stage_of(job))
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
        ended_by = {record.change_set, _revive_offer(ledger, job)} - {ledger.change_set}
        for each in list(ledger.records.values()):
            if each.change_set in ended_by and same_company(company_of(body := each.body), job.company):
                if isinstance(body, Interview) and each.status == "retracted" and body.is_ahead(person.now):
                    ledger.revive(each, body)
                elif isinstance(body, Commitment) and body.state == "cancelled":
                    ledger.revive(each, body.model_copy(update={"state": "open"}))
    elif stage_of(old) == "offer" and rank(stage_of(job)) < rank("offer"):
        for each, _ in Tracker(ledger.active()).at(Offer, job.company, job.role):
            ledger.retire(each, "retracted")


def _revive_offer(ledger: Ledger, job: Application) -> str:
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


def has_accepted(ledger: Ledger) -> bool:
    """Tell whether they have taken a job."""
    return any(stage_of(job) == "accepted" for _, job in ledger.of(Application))


def declined_offers(ledger: Ledger) -> list[Offer]:
    """Give the terms that they turned down, which are history."""
    return [
        each.body for each in ledger.records.values() if isinstance(each.body, Offer) and each.body.answer == "declined"
    ]


def _end_offer(ledger: Ledger, record: Record, offer: Offer, stage: Stage) -> None:
    if stage == "declined":
        record = ledger.revise(record, offer.model_copy(update={"answer": stage}), record.quote)
    ledger.retire(record, "retracted")


def _short_for(ledger: Ledger, name: str) -> list[str]:
    known = dict.fromkeys(job.company for _, job in ledger.of(Application))
    return [each for each in could_be(name, known) if not same_company(each, name)]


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
    if is_new and _employs(person.ledger, job.company):
        yield alert(literal(f"⚠ {job.company} is your current employer, so your manager may hear of this."))
