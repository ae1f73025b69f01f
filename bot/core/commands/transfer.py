"""Files in and out: importing a spreadsheet or an invitation, and exporting everything."""

import json
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

from bot.agents.brief import Action, Card, Exchange, bullets, decline, paragraphs
from bot.core import applications, state
from bot.core.alerts import check_job
from bot.core.commands.base import command
from bot.core.state import PendingImport, Transcript
from bot.core.turn import Turn
from bot.documents.calendar import Event, is_calendar, read_calendar, write_calendar
from bot.documents.errors import Unreadable
from bot.knowledge.exports import applications_csv
from bot.knowledge.imports import BadSheet, read_applications
from bot.knowledge.interview_names import company_in, round_in
from bot.knowledge.merging import plan
from bot.knowledge.rules import Job, check
from bot.knowledge.schedule import moment
from bot.knowledge.tracker import CLOSED, Tracker, stage_of
from bot.knowledge.wording import count, label, literal
from bot.memory.ledger import new_id
from bot.memory.records import Application, Commitment, Interview, Offer, Rule


@command(
    "Everything I hold, as files",
    phrases={r"(export|download|send me)( all)?( of)? (my (data|applications|calendar)|everything)|export": ""},
)
def export(turn: Turn, _: str) -> Card:
    """Send everything as JSON, the applications as CSV, and what is coming as a calendar."""
    exchanges = sorted(
        turn.vault.items(state.EXCHANGE, Exchange, turn.now).values(), key=lambda each: (each.at, each.number)
    )
    data = {
        "format": 1,
        "exported_at": turn.now.isoformat(),
        "settings": turn.preferences.model_dump(
            mode="json", include={"chosen_zone", "platform_zone", "memory_on", "quiet", "paused", "digest"}
        ),
        "records": [record.model_dump(mode="json") for record in turn.ledger.records.values()],
        "conversations": [each.model_dump(mode="json", exclude={"number", "reading"}) for each in exchanges],
        "transcripts": {
            name: each.text for name, each in turn.vault.items(state.TRANSCRIPT, Transcript, turn.now).items()
        },
    }
    files = {"export.json": json.dumps(data, indent=1, ensure_ascii=False).encode()}
    if jobs := [job for _, job in turn.ledger.of(Application)]:
        files["applications.csv"] = applications_csv(jobs)
    if events := _events(turn):
        files["calendar.ics"] = write_calendar(events, turn.now)
    return Card("Here's everything I hold for you. It isn't encrypted, so keep it off work devices.", files=files)


@command(takes=lambda turn: bool(turn.sheet))
def import_(turn: Turn, words: str) -> Card:
    """Ask what a spreadsheet leaves unclear, show what it would add, and add it when told to."""
    name, _, answer = words.partition(" ")
    pending = (
        PendingImport(id=new_id(), tabs=turn.sheet)
        if turn.sheet
        else turn.vault.items(state.IMPORT, PendingImport, turn.now).get("")
    )
    if not pending or not (turn.sheet or name == pending.id):
        return Card("That import is no longer waiting. Send the file again.")
    if answer.startswith("{") and not turn.sheet:
        pending = pending.model_copy(update={"answers": pending.answers | json.loads(answer)})
    try:
        read = read_applications(pending.tabs, turn.now.date(), pending.answers)
    except BadSheet as error:
        return Card(f"I couldn't import that. {error}")
    turn.put(state.IMPORT, "", pending, turn.ledger.now + timedelta(hours=1))
    if question := read.question:
        choices = (
            Action(label=text, command=f"import {pending.id}", text=json.dumps({question.key: value}))
            for text, value in question.options
        )
        return Card(question.text, asks=True, actions=tuple(choices))
    changes = plan({record.id: job for record, job in turn.ledger.of(Application)}, read.applications)
    notes, coming = bullets("", read.notes[:6]), _interviews(turn, read.applications)
    if not (changes.new or changes.updated or coming):
        return Card(
            paragraphs(
                "I have all of that already, so there's nothing to add."
                if changes.unchanged
                else "I found no applications in that.",
                notes,
            )
        )
    if answer != "go" or turn.sheet:
        counts = {"new": len(changes.new), "to update": len(changes.updated), "that I have already": changes.unchanged}
        sample = [literal(label(job, turn.now.date())) for job in (*changes.new, *changes.updated.values())[:5]]
        found = (
            f"I found {count(sum(counts.values()), 'application')}: "
            f"{', '.join(f'{n} {what}' for what, n in counts.items() if n)}."
        )
        go = Action(label="Import", command=f"import {pending.id} go", answers="yes")
        booked = bullets(
            f"I'll also remind you of {count(len(coming), 'interview')}, by the day (tell me the times)",
            [literal(label(each, turn.now.date())) for each in coming[:5]],
        )
        return Card(
            paragraphs(found, bullets("For example", sample), booked, notes), asks=True, actions=(go, decline())
        )
    turn.batch.items[state.IMPORT, ""] = None
    rules = [rule for _, rule in turn.ledger.of(Rule)]
    still_open = (Job(company=job.company, role=job.role) for job in changes.new if stage_of(job) not in CLOSED)
    for broken in islice((job for job in still_open if any(each.outcome == "broken" for each in check(rules, job))), 3):
        check_job(turn, broken)
    added: list[Application | Interview] = [*changes.new, *coming]
    for body in added:
        turn.ledger.add(body, "your spreadsheet", "document")
    for record_id, job in changes.updated.items():
        turn.ledger.revise(turn.ledger.records[record_id], job, turn.ledger.records[record_id].quote)
    applications.cancel_pending(turn, *(job for job in changes.updated.values() if stage_of(job) in CLOSED))
    return Card(
        "Imported. From now on, just tell me what happens.",
        actions=(Action(label="Show my applications", command="jobs"),),
    )


@command(takes=lambda turn: any(map(is_calendar, turn.files.values())))
def invitation(turn: Turn, words: str) -> Card:
    """Schedule, move or cancel an interview from a calendar file."""
    try:
        events = [event for text in turn.files.values() if is_calendar(text) for event in read_calendar(text)]
    except Unreadable as error:
        return Card(literal(f"I couldn't use that invitation. {error}"))
    if len(events) != 1 or not turn.preferences.memory_on:
        return Card(
            "Send the invitation for one interview."
            if turn.preferences.memory_on
            else "Memory is off, so I didn't save that."
        )
    (event,), turn.source = events, "document"
    company = company_in(f"{words}\n{event.title}\n{event.organizer}\n{event.description[:2000]}", turn.companies)
    timing = _timing(turn, event)
    same = [
        record
        for record, old in turn.ledger.of(Interview)
        if (event.uid and old.fingerprint == event.uid)
        or (
            company
            and old.company == company
            and not old.fingerprint
            and (old.last_day or old.day in (None, timing["day"]))
            and (not old.clock or timing["clock"] in (None, old.clock))
        )
    ][-1:]
    if event.cancelled:
        for record in same:
            turn.ledger.retire(record, "retracted")
        return Card("" if same else "That cancels an interview that I didn't have.")
    if same:
        turn.ledger.revise(same[0], same[0].body.model_copy(update=timing), event.title)
        return Card()
    record = turn.ledger.add(
        Interview.model_validate({"company": "", "round": round_in(event.title), **timing}), event.title, "document"
    )
    applications.name_company(turn, record, company)
    return Card()


def _interviews(turn: Turn, jobs: Sequence[Application]) -> list[Interview]:
    """Give the interviews that a sheet dates in the future, and that are not yet known."""
    tracker = Tracker(record for record, _ in turn.ledger.of(Interview))
    return [
        Interview(company=job.company, role=job.role, day=step.on, zone=turn.preferences.zone)
        for job in jobs
        for step in job.steps
        if step.stage in ("screening", "interviewing")
        and (step.on or date.min) > turn.now.date()
        and stage_of(job) not in CLOSED
        and all(old.day != step.on for _, old in tracker.at(Interview, job.company, job.role))
    ]


def _timing(turn: Turn, event: Event) -> dict[str, object]:
    starts, zone = event.starts, turn.preferences.zone or event.zone
    always: dict[str, object] = {"last_day": None, "when": "", "fingerprint": event.uid}
    if not isinstance(starts, datetime):
        return always | {"day": starts, "clock": None, "zone": zone}
    if starts.tzinfo:
        zone = zone or "UTC"
        starts = starts.astimezone(ZoneInfo(zone))
    return always | {"day": starts.date(), "clock": starts.time(), "zone": zone, "minutes": event.minutes}


def _events(turn: Turn) -> list[tuple[str, str, datetime | date]]:
    """Give what is ahead, under titles that give nothing away."""
    events: list[tuple[str, str, datetime | date]] = []
    for record in turn.ledger.active():
        match record.body:
            case (
                Interview(day=date() as day, last_day=None)
                | Commitment(day=date() as day, state="open", owner="me") as dated
            ):
                starts = moment(day, dated.clock, dated.zone, turn.habits.zone) if dated.clock else day
                title = "Appointment" if isinstance(dated, Interview) else "Reminder"
            case Offer(deadline=date() as day):
                starts, title = day, "Deadline"
            case _:
                continue
        if day >= turn.now.date():
            events.append((record.id, title, starts))
    return events
