"""Moving an application on when its interview, its offer or a refusal is saved."""

from collections.abc import Iterator
from datetime import date

from bot.core.cards import alert, button, decline, question, yes
from bot.core.companies import could_be, same_company
from bot.core.person import Person
from bot.core.shapes import Change, Said, Which
from bot.core.wording import clip, literal, series
from bot.features.applications.books import advance, candidates, is_counter_offer, note_counter_offer
from bot.features.applications.naming import Found, open_at, retitle
from bot.features.applications.stages import ROUNDS, stage_of
from bot.memory.conversation import Remark
from bot.memory.ledger import Ledger
from bot.memory.records import (
    Application,
    Record,
    Stage,
    Step,
    company_of,
    role_of,
)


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


def _short_for(ledger: Ledger, name: str) -> list[str]:
    known = dict.fromkeys(job.company for _, job in ledger.of(Application))
    return [each for each in could_be(name, known) if not same_company(each, name)]
