"""What can be done with a tailored resume or a letter. Tailoring itself is an ask, for the model."""

from collections.abc import Iterator, Sequence

from bot.core.cards import GONE, KNOWN, Card, button, consult, suggestion
from bot.core.companies import in_full, same_company
from bot.core.features import Feature, command
from bot.core.labels import label
from bot.core.person import Person
from bot.core.reading import Readers
from bot.core.shapes import Said
from bot.core.wording import bullets, capitalized, literal, paragraphs
from bot.features.applications.books import advance
from bot.features.applications.naming import UNNAMED
from bot.features.applications.stages import stage_of
from bot.features.resumes.form import read_career
from bot.features.tailoring.sending import MEANT, letter_files, version_files
from bot.features.tailoring.versions import edited, in_words, text_of
from bot.memory.conversation import Action, Ask, Order, Remark
from bot.memory.material import Draft, Edit, Layout, Resume, Version
from bot.memory.records import Application, Record, Step

_LONGEST_NAME = 100


@command("tailor", "Fit your resume to a posting, as PDF and Word", "company", group="Resume and pay")
def tailor(person: Person, order: Order) -> Card | None:
    """Ask for a version. Anything but a known company, such as a posting, is for the reader."""
    known = person.brief().company(order.text)
    if order.text and not (known or order.was_read):
        return None
    company = known or (order.text if len(order.text) < _LONGEST_NAME else "")
    return Card(then=consult("Tailor it", Ask(route="resume", task="tailor", company=company, role=order.role)))


@command(
    "tailored",
    argument="a company",
    unlisted="Send a tailored resume again",
    guide='a tailored resume\'s files again, by ids. text: "sent" if they sent it; "main" to make it their own resume',
    harmless=True,
)
async def tailored(readers: Readers, person: Person, order: Order) -> Card:
    """Show a version: the one named, or a company's, or the latest. Or note that it went, or adopt it."""
    company = "" if order.text in ("sent", "main", "edits") else order.text
    company = in_full(company, (version.company for _, version in person.ledger.of(Version)))
    found = [
        (record, version)
        for record, version in person.ledger.of(Version)
        if (record.id in order.ids if order.ids else not company or same_company(version.company, company))
    ]
    if not found:
        return Card(GONE if order.ids else "I have no tailored resume for that. Paste a posting, and say `!tailor`.")
    record, version = max(reversed(found), key=lambda each: each[0].at)
    match order.text:
        case "sent":
            return _mark_sent(person, record, version)
        case "main":
            return await _adopt(readers, person, version)
        case "edits":
            picks = (button(str(each.number), "take-back", record.id, text=str(each.number)) for each in version.edits)
            return Card(paragraphs(_listed(version.edits), "Which shall I take back?"), actions=tuple(picks))
    is_stale = not (version.sent or person.ledger.get(Resume, version.resume))
    stale = Card(warnings=("This was made from an earlier resume. `!tailor` makes one from your latest.",) * is_stale)
    return await shown(person, record.id, version, version.edits, option=order.option) + stale


@command("take-back")
async def take_back(person: Person, order: Order) -> Card:
    """Take back one edit, by its number."""
    if not (found := person.ledger.get(Version, order.id)):
        return Card(GONE)
    record, version = found
    kept = tuple(each for each in version.edits if str(each.number) != order.text)
    if kept == version.edits:
        return Card("That change is no longer in it.")
    changed = version.model_copy(update={"edits": kept, "sent": False})
    name = keep(person, changed, record, record.quote)
    return await shown(person, name, changed, (), taken_back=[each for each in version.edits if each not in kept])


@command("letter", guide="a kept letter as PDF and Word files, by ids", harmless=True)
async def letter(readers: Readers, person: Person, order: Order) -> Card:
    """Send a draft as files: the one named, or else the latest letter."""
    found = [
        (record, draft)
        for record, draft in person.ledger.of(Draft)
        if (record.id in order.ids if order.ids else draft.is_letter and order.text in ("", draft.company))
    ]
    if not found:
        return Card("I have no such letter. `!drafts` shows what I've written for you.")
    _, draft = max(reversed(found), key=lambda each: each[0].at)
    files = await letter_files(readers, person, draft, despite_flags=order.option == MEANT)
    return files + Card(warnings=draft.flags)


def keep(person: Person, version: Version, earlier: Record | None, quote: str) -> str:
    """Store a version in place of an earlier one, unless an employer has that. Give its id."""
    if earlier and isinstance(earlier.body, Version) and not earlier.body.sent:
        return person.ledger.revise(earlier, version, quote).id
    return person.ledger.add(version, quote).id


async def shown(
    person: Person, name: str, version: Version, new: Sequence[Edit], taken_back: Sequence[Edit] = (), option: str = ""
) -> Card:
    """Present a version's files with what has just changed. One that is not kept has no `name`, and no buttons."""
    title = f"**{literal(capitalized(label(version, person.style)))}**"
    undone = bullets("Taken back", [literal(in_words(each)) for each in taken_back])
    changes = paragraphs(_listed(new), undone) or "I changed nothing."
    files = await version_files(person, version, Order(name="tailored", ids=(name,), option=option))
    company = "" if version.company == UNNAMED else version.company
    actions = [
        *[button("Take one back", "tailored", name, text="edits")] * bool(version.edits),
        consult("Cover letter", Ask(route="resume", task="draft", topic="cover letter", company=company)),
        *[_sent_button(name)] * (not version.sent),
        *[button("Make it my main resume", "tailored", name, text="main")] * bool(version.edits),
    ]
    return Card(paragraphs(title, changes)) + files + Card(actions=tuple(actions) if name else ())


def _listed(edits: Sequence[Edit]) -> str:
    """The numbers are not a Markdown list's, which a platform would count afresh."""
    return "\n".join(f"({each.number}) {literal(in_words(each))}" for each in edits)


def _sent_button(name: str) -> Action:
    return button("I sent this version", "tailored", name, text="sent")


def _mark_sent(person: Person, record: Record, version: Version) -> Card:
    if version.sent:
        return Card(remarks=(KNOWN,))
    person.ledger.revise(record, version.model_copy(update={"sent": True}), record.quote)
    remarks: tuple[Remark, ...] = ()
    if (job := person.ledger.get(Application, version.application)) and stage_of(job[1]) == "saved":
        applied = job[1].model_copy(update={"steps": (Step(stage="applied", on=person.now.date()),)})
        remarks = tuple(advance(person, job, applied, Said(person.now), job[0].quote))
    return Card(literal(f"I'll use this version when we prepare for {version.company}."), remarks=remarks)


async def _adopt(readers: Readers, person: Person, version: Version) -> Card:
    if not (current := person.ledger.get(Resume, version.resume)):
        return Card("Your resume has changed since I made that version, so I've left it as it is.")
    if not person.preferences.memory_on:
        return Card("Memory is off, so I didn't save that. `!memory on` turns it back on.")
    page = edited(version.base, version.edits)
    career, remarks = await read_career(readers, text_of(page), person.brief())
    layout = (current[1].layout or Layout(page=page)).model_copy(update={"page": page, "left_out": ()})
    resume = current[1].model_copy(update={"text": text_of(page), "career": career, "layout": layout})
    person.ledger.add(resume, "the tailored version", replaces=[current[0]])
    return Card("That is now your main resume.", remarks=tuple(remarks))


def _settles(person: Person) -> Iterator[Remark]:
    """That they applied does not say with which resume."""
    ledger = person.ledger
    versions = [each for each in ledger.of(Version) if each[1].application in ledger.before]
    for record, version in versions if not any(each.sent for _, each in versions) else ():
        job = ledger.get(Application, version.application)
        if job and stage_of(job[1]) == "applied" and record.id not in ledger.before:
            yield suggestion(_sent_button(record.id).model_copy(update={"label": "I sent the tailored resume"}))


def feature(readers: Readers) -> Feature:
    """Give the feature."""
    return Feature(commands=(tailor, tailored.using(readers), take_back, letter.using(readers)), settles=_settles)
