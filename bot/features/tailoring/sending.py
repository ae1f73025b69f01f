"""Files on a card: the resume as it stands, a tailored version, or a letter. None goes out with a placeholder."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from babel.dates import format_date

from bot.core.cards import Card, button, warning
from bot.core.person import Person
from bot.core.quotes import digit_runs, quoted
from bot.core.reading import Readers
from bot.core.style import locale_of
from bot.core.wording import clip, count, literal, series
from bot.features.resumes.damage import damage_alerts
from bot.features.resumes.form import is_written
from bot.features.tailoring.building import read_page
from bot.features.tailoring.files import files_of, lines_by_page
from bot.features.tailoring.versions import edited, text_of
from bot.memory.conversation import Action, Order, Remark
from bot.memory.material import Draft, Layout, Resume, Version
from bot.memory.pages import Letterhead, LetterPage, ResumePage

FILE_BUTTONS = (button("PDF", "resume", text="pdf"), button("Word", "resume", text="word"))
_HEADING = 6  # lines in which a letter may have a date of its own
MEANT = "meant"  # an order's option: what looks like a placeholder in their own resume is none
_ANY_LENGTH = "any length"
_PLACEHOLDER = re.compile(
    r"\[(?![\d,\s–-]+\])[^\[\]\n]{1,80}\]|\{\{[^{}\n]{1,80}\}\}|\b(?:19|20)XX\b|\bX+%|\$X+\b|_{3,}"
    r"|(?<![\w/$])(?:<[^\W\d][\w ]{1,40}(?<! )>|\{[^\W\d][\w ]{1,40}\})"
)
_MOST_NAMED = 8


class Overrun(NamedTuple):
    """The pages that are allowed, and the lines beyond them."""

    most: int
    lines: int


def placeholders(text: str, noticed: Sequence[str] = ()) -> list[str]:
    """Find blanks by their shape ("[number]", "20XX", but no citation's "[2]"), and those that a reader `noticed`."""
    return list(dict.fromkeys([*_PLACEHOLDER.findall(text), *(each for each in noticed if is_written(each, text))]))


def no_resume(person: Person) -> Card:
    """Ask for a resume."""
    if person.preferences.memory_on:
        return Card("I have no resume of yours yet. Send a PDF, Word or text file, or paste it here.")
    return Card("Memory is off, so I use only a resume that comes in the same message. Attach it, and ask again.")


async def laid_out(readers: Readers, person: Person) -> tuple[str, Resume, Layout] | None:
    """Give the resume with its id and layout, which is read once, or again if a model now can do it better."""
    if not (held := (brief := person.brief()).held(Resume)):
        return None
    record, resume = held[-1]
    layout = resume.layout
    if not layout or (readers.by_model and not layout.by_model):
        layout = await read_page(readers, resume.text, brief)
        _store(person, record.id, layout)
    return record.id, resume, layout


def notes_on(resume: Resume, layout: Layout) -> tuple[Remark, ...]:
    """Give what must be said of any file that is made from a resume."""
    left_out = [warning(f"I left out, as no part of the resume: {_named(layout.left_out)}.")] if layout.left_out else []
    return (*damage_alerts(resume), *left_out)


async def resume_file(readers: Readers, person: Person, order: Order) -> Card:
    """Send the resume as it stands, in the format that an order names."""
    if not (found := await laid_out(readers, person)):
        return no_resume(person)
    name, resume, layout = found
    held = _held_back(person, name, layout.page, order)
    card = held or await files_of(layout.page, person.preferences.country, [order.text.lower()])
    unsure = [warning("I laid it out by rule, with no model, so look it over.")] * (not layout.by_model)
    return card + Card(remarks=(*notes_on(resume, layout), *unsure))


async def version_files(person: Person, version: Version, order: Order) -> Card:
    """Send a version in both formats, with a picture. `order` would send it again."""
    page = edited(version.base, version.edits)
    if held := _held_back(person, version.resume, page, order):
        return held
    if order.option != _ANY_LENGTH and (over := await overrun(version, person.preferences.country)):
        text = f"I haven't made the files: it runs about {count(over.lines, 'line')} past {count(over.most, 'page')}."
        go_on = Action(label="Send it as it is", order=order.model_copy(update={"option": _ANY_LENGTH}))
        return Card(f"{text} Tell me what to cut.", actions=(go_on,) * bool(order.id))
    return await files_of(page, person.preferences.country, with_picture=True)


async def overrun(version: Version, country: str) -> Overrun | None:
    """Say how far a version runs past the pages that were asked for, or else past those of its resume."""
    if len(lines := await lines_by_page(edited(version.base, version.edits), country)) < 2:
        return None
    most = version.most_pages or len(await lines_by_page(version.base, country))
    return Overrun(most, sum(lines[most:])) if len(lines) > most > 0 else None


async def letter_files(readers: Readers, person: Person, draft: Draft, *, despite_flags: bool = False) -> Card:
    """Send a letter in both formats, under the resume's letterhead."""
    if blanks := placeholders(draft.text, draft.blanks):
        return Card(literal(f"Tell me what goes in {_named(blanks)}, and I'll make the PDF and Word files."))
    if draft.flags and not despite_flags:
        go_on = button("It's true: make the files", "letter", text=draft.company, option=MEANT, wordy=True)
        text = "I haven't made the files, since there is something to check. Tell me what to change."
        return Card(text, actions=(go_on,) * person.preferences.memory_on)
    found = await laid_out(readers, person)
    head = found[2].page.head if found else Letterhead(name="".join(person.brief().facts("name")[-1:]))
    if blanks := _unfilled(ResumePage(head=head), found[2] if found else None):
        return Card(literal(f"The top of your resume has {_named(blanks)}. Send it filled in, for the letterhead."))
    lines = [each for each in draft.text.splitlines() if each.strip()]
    is_signed = len(lines) > 2 and quoted(lines[-1], head.name)
    today = format_date(person.now.date(), "long", locale_of(draft.language, person.style.country) or "en")
    years = {person.now.year, person.now.year + 1}
    is_dated = any(len(each) <= 2 * len(today) and years & digit_runs(each) for each in lines[:_HEADING])
    page = LetterPage(
        head=head,
        date="" if is_dated else today,
        is_cover=draft.is_letter,
        paragraphs=tuple(lines[:-2] if is_signed else lines),
        closing=lines[-2] if is_signed else "",
        language=draft.language,
    )
    return await files_of(page, person.preferences.country)


def _held_back(person: Person, resume: str, page: ResumePage, order: Order) -> Card | None:
    """Keep back a page with blanks. They can only be the person's own, who may say that they are meant."""
    found = person.ledger.get(Resume, resume)
    layout = found[1].layout if found else None
    blanks = _unfilled(page, layout)
    if order.option == MEANT and layout:
        _store(person, resume, layout.model_copy(update={"meant": (*layout.meant, *blanks)}))
    if order.option == MEANT or not blanks:
        return None
    go_on = Action(label="That's no placeholder", order=order.model_copy(update={"option": MEANT}))
    text = f"I haven't made the files: your resume has {_named(blanks)}, which looks unfilled. Send it filled in."
    return Card(literal(text), actions=(go_on,) * (resume in person.ledger.records))


def _unfilled(page: ResumePage, layout: Layout | None) -> list[str]:
    noticed, meant = (layout.blanks, layout.meant) if layout else ((), ())
    return [each for each in placeholders(text_of(page), noticed) if each not in meant]


def _store(person: Person, name: str, layout: Layout) -> None:
    """Nothing that they said has changed, so there is no receipt."""
    if found := person.ledger.get(Resume, name):
        record, resume = found
        person.ledger.overwrite(name, record.model_copy(update={"body": resume.model_copy(update={"layout": layout})}))


def _named(parts: Sequence[str]) -> str:
    more = [f"{len(parts) - _MOST_NAMED} more"] * (len(parts) > _MOST_NAMED)
    return series([*(f"“{clip(each, 60)}”" for each in parts[:_MOST_NAMED]), *more])
