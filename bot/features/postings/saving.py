"""Keeping a posting with its application."""

from collections.abc import Sequence

from bot.core.brief import Brief
from bot.core.cards import Card
from bot.core.companies import in_full, same_company
from bot.core.features import command
from bot.core.person import Person
from bot.core.reading import Readers
from bot.core.shapes import Said
from bot.core.wording import clip
from bot.features.applications.books import advance, candidates
from bot.features.applications.naming import UNNAMED, Found
from bot.features.applications.stages import CLOSED, stage_of
from bot.features.applications.tracker import could_name, is_spelled_out
from bot.features.postings.form import read_posting
from bot.memory.conversation import Action, Exchange, Order, Remark
from bot.memory.records import Application, Posting, Stage, Step


def last_posting(brief: Brief) -> Exchange | None:
    """Give the turn that holds the posting which the conversation is about."""
    return next((each for each in reversed(brief.history) if each.posting), None)


def earlier_form(brief: Brief, text: str) -> Posting | None:
    """Give what was last read from this same text."""
    return next((each.form for each in reversed(brief.history) if each.posting == text), None)


def keep_buttons(text: str, form: Posting, save: str, applied: str) -> tuple[Action, Action]:
    """Give the buttons that keep a posting that has been read, as saved and as applied to."""
    order = Order(name="save-job", text=text, posting=form)
    sent = order.model_copy(update={"option": "applied"})
    return Action(label=save, order=order, wordy=True), Action(label=applied, order=sent, wordy=True)


@command("save-job", guide="keep the posting that the coach has just checked as a saved job", harmless=True)
async def save_job(readers: Readers, person: Person, order: Order) -> Card:
    """Keep a posting as a job that is saved or applied to: a button's own, or else the last."""
    brief = person.brief()
    last = last_posting(brief)
    text = order.text if order.text and not order.was_read else last.posting if last else ""
    if not brief.memory_on:
        return Card("Memory is off, so I didn't save that. `!memory on` turns it back on.")
    if not text:
        return Card("Paste the posting's text, and I'll check it and offer to save it.")
    form = order.posting or earlier_form(brief, text) or (await read_posting(readers, text, brief))[0]
    person.history.keep_posting(text, form)  # one from an alert is now "this job"
    return Card(remarks=save(person, text, form, "applied" if order.option == "applied" else "saved"))


def save(person: Person, text: str, form: Posting, stage: Stage = "saved") -> tuple[Remark, ...]:
    """Keep a posting with the application that it is for, or else as a new one."""
    job = Application(
        company=form.company or UNNAMED,
        role=form.title,
        steps=(Step(stage=stage, on=person.now.date()),),
        posting=text,
        form=_without_resume(form),
        link=form.link,
    )
    # Two postings that name no employer are not known to be one job.
    found = [each for each in person.ledger.of(Application) if each[1].posting == text]
    found = found or (candidates(person.ledger, job.company, job.role, is_new=True) if form.company else [])
    if not found:  # they may have called it "staff DE"
        bare = [
            each for each in person.ledger.of(Application) if not each[1].posting and stage_of(each[1]) not in CLOSED
        ]
        found = [each for each in matching(bare, form) if each[1].role and could_name(each[1].role, form.title)]
    return tuple(advance(person, found[-1] if found else None, job, Said(person.now), clip(text, 120)))


def just_named(person: Person) -> list[Found]:
    """Give the open applications that this turn has had news of."""
    ledger = person.ledger
    return [each for each in ledger.of(Application) if each[0].id in ledger.before and stage_of(each[1]) not in CLOSED]


def matching(jobs: Sequence[Found], form: Posting) -> list[Found]:
    """Give the applications that a posting could be for. A title or a name may be cut short."""
    return [
        (record, job)
        for record, job in jobs
        if same_company(in_full(job.company, [form.company]), form.company)
        and (could_name(job.role, form.title) or could_name(form.title, job.role))
    ]


def attach(person: Person, found: Found, text: str, form: Posting) -> None:
    """Keep a posting with an application."""
    record, job = found
    update = {
        "posting": text,
        "form": _without_resume(form),
        "role": job.role if job.role and not is_spelled_out(job.role, form.title) else form.title,
        "link": job.link or form.link,
    }
    person.ledger.revise(record, job.model_copy(update=update), record.quote)


def _without_resume(form: Posting) -> Posting:
    """An application may outlive the resume, so it keeps none of its lines."""
    requirements = tuple(each.model_copy(update={"proof": ""}) for each in form.requirements)
    return form.model_copy(update={"requirements": requirements})
