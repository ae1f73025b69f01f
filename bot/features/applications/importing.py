"""Importing spreadsheets: asking what they leave unclear, showing what they would add, and adding it when told to."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import islice

from bot.core.cards import Card, alert, button, decline, yes
from bot.core.features import DocumentKind, Feature, command
from bot.core.labels import label
from bot.core.message import Document, Message
from bot.core.person import Person
from bot.core.reading import Readers, Reading
from bot.core.wording import bullets, count, literal, paragraphs
from bot.documents.sheets import as_table
from bot.features.applications.endings import cancel_pending
from bot.features.applications.imports import read_applications
from bot.features.applications.merging import Plan, plan
from bot.features.applications.sheet_form import SheetForm, outline, proposals, understood
from bot.features.applications.sheet_questions import RECHECK, BadSheet, Question
from bot.features.applications.sheet_rows import read_tables
from bot.features.applications.stages import CLOSED, ROUNDS, stage_of
from bot.features.applications.tracker import Tracker
from bot.features.profile import rules
from bot.memory.conversation import IMPORT, Order, PendingImport, Remark
from bot.memory.ledger import new_id
from bot.memory.records import Application, Interview, Posting, Rule

_WAITS = timedelta(hours=1)
_GO = "go"
_MEMORY_OFF = "Memory is off, so I didn't import that. `!memory on` turns it back on."
_GUIDE = "a table of their applications. Code imports it, so words that only say what it is need nothing more."


def feature(readers: Readers) -> Feature:
    """Give the feature."""
    sheet = DocumentKind("sheet", _GUIDE, partial(_take, readers), _spot, any_length=True)
    return Feature(commands=(import_,), documents=(sheet,))


@command("import")
def import_(person: Person, order: Order) -> Card:
    """Take an answer about the waiting sheet with this id, or the word to go ahead."""
    first = person.item(IMPORT, PendingImport)
    sheets = [first.model_copy(update={"others": ()}), *first.others] if first else []
    if order.id not in (each.id for each in sheets):
        return Card("That import is no longer waiting. Send the file again.")
    if not person.preferences.memory_on:
        return Card(_MEMORY_OFF)
    if order.option == RECHECK:
        sheets = [_doubted(each) for each in sheets]
    elif order.text:
        answer = json.loads(order.text)
        sheets = [_answered(each, answer) if each.id == order.id else each for each in sheets]
    return _go_on(person, sheets, is_agreed=order.option == _GO)


def _spot(document: Document) -> Document | None:
    if document.tabs:
        return document
    return replace(document, text="", tabs=(rows,)) if (rows := as_table(document.text)) else None


async def _take(readers: Readers, person: Person, document: Document, message: Message, _: Reading) -> Card:
    """Take all of a message's sheets with the first, so that they share one preview."""
    documents = [each for each in message.documents if each.kind == document.kind]
    if document is not documents[0]:
        return Card()
    if not person.preferences.memory_on:
        return Card(_MEMORY_OFF)
    sheets = []
    for each in documents:
        tabs = list(each.tabs) or [await asyncio.to_thread(_pasted_rows, each.text)]
        tables, proposed = await asyncio.to_thread(read_tables, tabs, {}), {}
        if text := await asyncio.to_thread(outline, tables):
            form = await readers.fill(SheetForm, text, person.brief(message), {})
            proposed = await asyncio.to_thread(proposals, form, tables)
        sheets.append(PendingImport(id=new_id(), name=each.name, tabs=tabs, proposed=proposed))
    return await asyncio.to_thread(_go_on, person, sheets, is_agreed=False)


def _pasted_rows(text: str) -> list[list[str]]:
    """A paste runs from its first word to its last, which leaves a Markdown table without two of its outer bars."""
    if "\n|" in text:
        text = f"|{text.strip('| ')}|"
    return as_table(text) or []


def _answered(sheet: PendingImport, answer: dict[str, str]) -> PendingImport:
    return sheet.model_copy(update={"answers": sheet.answers | answer})


def _doubted(sheet: PendingImport) -> PendingImport:
    """Start again, asking about the main columns and every status that the model explained."""
    columns = {key: each for key, each in sheet.proposed.items() if key.startswith("header:")}
    return sheet.model_copy(update={"answers": {RECHECK: "yes"}, "proposed": columns})


def _go_on(person: Person, sheets: Sequence[PendingImport], *, is_agreed: bool) -> Card:
    """Ask the next question, or else show or make the import. A sheet that is refused does not stop the others."""
    jobs, notes, refusals, usable, asked = list[Application](), list[str](), list[Remark](), [], None
    for sheet in sheets:
        name, settled = f"{literal(sheet.name)}: " * (len(sheets) > 1), sheet.proposed | sheet.answers
        try:
            read = read_applications(sheet.tabs, person.style, settled)
        except BadSheet as why:
            refusals.append(alert(f"I couldn't import {literal(sheet.name) or 'that'}. {why}"))
            continue
        usable.append(sheet)
        jobs += read.applications
        notes += [name + each for each in (*understood(read.tables, sheet.answers, sheet.proposed), *read.notes)]
        asked = asked or (read.question and _ask(sheet, read.question, name))
    card = asked or (_conclude(person, usable[0], jobs, notes, is_agreed=is_agreed) if usable else Card())
    if card.asks:
        person.put(IMPORT, "", usable[0].model_copy(update={"others": tuple(usable[1:])}), person.ledger.now + _WAITS)
    else:
        person.drop(IMPORT)
    return Card(remarks=tuple(refusals)) + card


def _ask(sheet: PendingImport, question: Question, name: str) -> Card:
    choices = (
        button(text, "import", sheet.id, text=json.dumps({question.key: value}), wordy=True)
        for text, value in question.options
    )
    return Card(name + question.text, asks=True, actions=tuple(choices))


def _conclude(
    person: Person, first: PendingImport, jobs: Sequence[Application], notes: Sequence[str], *, is_agreed: bool
) -> Card:
    changes = plan({record.id: job for record, job in person.ledger.of(Application)}, jobs)
    coming = _coming(person, jobs)
    if not (changes.new or changes.updated or coming):
        nothing = (
            "I have all of that already, so there's nothing to add." if jobs else "I found no applications in that."
        )
        return Card(paragraphs(nothing, bullets("", notes)))
    if is_agreed:
        return _write(person, changes, coming)
    counts = {"new": len(changes.new), "to update": len(changes.updated), "that I have already": changes.unchanged}
    parts = ", ".join(f"{number} {what}" for what, number in counts.items() if number)
    examples = [literal(label(job, person.style)) for job in (*changes.new, *changes.updated.values())[:5]]
    text = paragraphs(
        f"I found {count(sum(counts.values()), 'application')}: {parts}.",
        bullets("For example", examples),
        bullets(
            f"I'll also remind you of {count(len(coming), 'interview')}, by the day (tell me the times)",
            [literal(label(each, person.style)) for each in coming[:5]],
        ),
        bullets("How I read it", notes),
    )
    go, recheck = (
        button("Import", "import", first.id, option=_GO),
        button("Correct it", "import", first.id, option=RECHECK),
    )
    return Card(text, asks=True, actions=(yes(go), decline(), recheck))


def _write(person: Person, changes: Plan, coming: Sequence[Interview]) -> Card:
    ledger, lines = person.ledger, person.ledger.of(Rule)
    added: list[Application | Interview] = [*changes.new, *coming]
    for body in added:
        ledger.add(body, "your spreadsheet", "document")
    for name, job in changes.updated.items():
        ledger.revise(ledger.records[name], job, ledger.records[name].quote)
    cancel_pending(person, *(job for job in changes.updated.values() if stage_of(job) in CLOSED))
    still_open = (Posting(company=job.company, title=job.role) for job in changes.new if stage_of(job) not in CLOSED)
    broken = (each for job in still_open for each in rules.alerts(lines, job, person.style))
    return Card(
        "Imported. From now on, just tell me what happens.",
        actions=(button("Show my applications", "jobs"),),
        remarks=tuple(islice(broken, 3)),
    )


def _coming(person: Person, jobs: Sequence[Application]) -> list[Interview]:
    """Give the interviews that a sheet dates in the future, and that are not yet known."""
    tracker = Tracker(record for record, _ in person.ledger.of(Interview))
    found = (
        Interview(company=job.company, role=job.role, day=step.on, zone=person.preferences.zone)
        for job in jobs
        for step in job.steps
        if step.stage in ROUNDS
        and (step.on or date.min) > person.now.date()
        and stage_of(job) not in CLOSED
        and all(old.day != step.on for _, old in tracker.at(Interview, job.company, job.role))
    )
    return list(dict.fromkeys(found))
