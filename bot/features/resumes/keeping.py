"""Taking a resume in, and showing it as it was read."""

from bot.core.cards import KNOWN, Card, alert, button, consult, warning
from bot.core.features import command
from bot.core.labels import clause, label
from bot.core.message import Document, Message
from bot.core.person import Person
from bot.core.reading import Readers, Reading
from bot.core.style import Style
from bot.core.wording import aside, bullets, clip, literal, paragraphs
from bot.features.resumes.damage import damage_alerts, is_damaged
from bot.features.resumes.form import read_career
from bot.features.tailoring.files import FORMATS
from bot.features.tailoring.sending import FILE_BUTTONS, resume_file
from bot.memory.conversation import Ask, Order, Remark
from bot.memory.ledger import Ledger
from bot.memory.material import Career, Position, Resume

_REVIEW = consult("Review it", Ask(route="resume"))
_UNSURE = (
    "I'm not sure that I read every job rightly. If `!resume` has one wrong, give each job a line with its title, "
    "employer and dates."
)


@label.register
def _(resume: Resume, style: Style) -> str:
    return f"your resume ({resume.name})"


@clause.register
def _(resume: Resume, style: Style) -> str:
    return f"this is your resume: {resume.name}"


async def take(readers: Readers, person: Person, document: Document, message: Message, reading: Reading) -> Card:
    """Read and keep a resume. If nothing else was asked, it gets a review."""
    earlier = (each.body for each in reversed(person.ledger.records.values()) if isinstance(each.body, Resume))
    known = next((each for each in earlier if each.text == document.text), None)
    sent = (known or Resume(name="", text=document.text)).model_copy(update={"name": document.name})
    resume, remarks = await _read(readers, person, sent)
    career = resume.career or Career()
    remarks += damage_alerts(resume)
    if not (career.jobs or career.skills or career.education):
        nothing = f"I found no jobs in {document.name}, so I haven't saved it. Send the whole resume, or paste it."
        return Card(remarks=(*remarks, alert(literal(nothing))))
    remarks += _keep(person, resume, someone_elses=document.someone_elses)
    remarks += [warning(_UNSURE)] * career.unsure

    is_last = document is [each for each in message.documents if each.kind == "resume"][-1]
    if reading.asks or reading.commands or not is_last:
        return Card(remarks=tuple(remarks))
    if message.command and message.command.name == "resume":
        return Card(remarks=tuple(remarks)) + await _shown(readers, person)
    return Card(remarks=tuple(remarks), then=_REVIEW)


@command(
    "resume",
    "Your resume, as I read it or as a file",
    "pdf or word",
    guide='show their resume as it was read, or send it unchanged (text: "pdf" or "word"). A review is an ask.',
)
async def show(readers: Readers, person: Person, order: Order) -> Card | None:
    """Show what was read, or send a file. Any other text after the command may be a resume, and is for the reader."""
    if order.text.lower() in FORMATS:
        return await resume_file(readers, person, order)
    return None if order.text and not order.was_read else await _shown(readers, person)


async def _read(readers: Readers, person: Person, resume: Resume) -> tuple[Resume, list[Remark]]:
    """Read a resume, unless it has been read as well as it now can be."""
    if resume.career and (resume.career.by_model or not readers.by_model):
        return resume, []
    career, remarks = await read_career(readers, resume.text, person.brief())
    if resume.career and resume.career.jobs and not career.jobs:
        return resume, []
    return resume.model_copy(update={"career": career, "damaged": is_damaged(resume)}), remarks


def _keep(person: Person, resume: Resume, *, someone_elses: bool) -> list[Remark]:
    """Make it their current resume, or else hold it for this turn only."""
    ledger = person.ledger
    current = ledger.of(Resume)
    if someone_elses:
        why = "I didn't save this resume, since it isn't yours."
    elif not person.preferences.memory_on:
        why = "Memory is off, so I didn't save this resume."
    elif current and current[-1][1].text == resume.text:
        record, saved = current[-1]
        ledger.overwrite(record.id, record.model_copy(update={"body": resume.model_copy(update={"name": saved.name})}))
        return [KNOWN]
    elif current and _may_have_jobs(current[-1][1]) and not _may_have_jobs(resume):
        why = "I found no jobs in this one, so I kept your saved resume."
    else:
        ledger.add(resume, resume.name, "document", replaces=[record for record, _ in current])
        return []
    person.passing.append(Ledger({}, ledger.now).add(resume, "", "document"))
    return [warning(why)]


def _may_have_jobs(resume: Resume) -> bool:
    return not resume.career or bool(resume.career.jobs)


async def _shown(readers: Readers, person: Person) -> Card:
    ledger = person.ledger
    held = [(each, each.body) for each in (*ledger.active(), *person.passing) if isinstance(each.body, Resume)]
    if not held:
        return Card("I have no resume of yours yet. Send a PDF, Word or text file, or paste it here.")
    record, saved = held[-1]
    resume, remarks = await _read(readers, person, saved)
    is_saved = record.id in ledger.records
    if is_saved and resume != saved:  # nothing that they said has changed, so there is no receipt
        ledger.overwrite(record.id, record.model_copy(update={"body": resume}))
    career, version = resume.career or Career(), len(ledger.lineage([record.id]))
    sent = person.style.day(record.at.astimezone(person.habits.zone).date())
    return Card(
        paragraphs(
            f"**{literal(career.name)}**" if career.name else "",
            literal(f"From {resume.name}, sent on {sent}{aside(f'version {version}' if version > 1 else '')}."),
            bullets("Jobs", [_job_line(job) for job in career.jobs]) or "I found no jobs in it.",
            bullets("Education and certifications", [literal(clip(line, 140)) for line in career.education[:15]]),
            f"**Skills**\n{literal(clip(', '.join(career.skills), 600))}" if career.skills else "",
        ),
        actions=(_REVIEW, *FILE_BUTTONS, button("Delete", "delete", record.id)) if is_saved else (),
        remarks=(*remarks, *damage_alerts(resume), *[warning(_UNSURE)] * career.unsure),
    )


def _job_line(job: Position) -> str:
    name = ", ".join(filter(None, [job.title, job.employer])) or "A job whose title I couldn't tell"
    return literal(clip(name + aside(job.dates), 200))
