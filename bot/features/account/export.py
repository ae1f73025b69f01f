"""Everything that is held, as files."""

import json
from datetime import date, datetime

from bot.core.cards import Card
from bot.core.features import command
from bot.core.person import Person
from bot.core.zones import moment
from bot.documents.calendar import write_calendar
from bot.features.applications.exports import applications_csv
from bot.features.applications.tracker import Tracker
from bot.features.reminders.repeats import next_day
from bot.memory import conversation
from bot.memory.conversation import Exchange, Order, Transcript
from bot.memory.records import Application, Commitment, Interview, Offer

_SETTINGS = {
    "chosen_zone",
    "platform_zone",
    "home_zone",
    "country",
    "language",
    "memory_on",
    "quiet",
    "also_quiet",
    "other_quiet",
    "paused",
    "digest",
}


@command("export", "Everything I hold, as files", group="Memory", guide="all their data, as files")
def export(person: Person, _: Order) -> Card:
    """Send everything as JSON, the applications as CSV, and what is coming as a calendar."""
    exchanges = sorted(
        person.vault.items(conversation.EXCHANGE, Exchange, person.now).values(),
        key=lambda each: (each.at, each.number),
    )
    data = {
        "format": 1,
        "exported_at": person.now.isoformat(),
        "settings": person.preferences.model_dump(mode="json", include=_SETTINGS),
        "records": [record.model_dump(mode="json") for record in person.ledger.records.values()],
        "conversations": [each.model_dump(mode="json", exclude={"number", "ask", "form"}) for each in exchanges],
        "transcripts": {
            name: each.text
            for name, each in person.vault.items(conversation.TRANSCRIPT, Transcript, person.now).items()
        },
    }
    files = {"export.json": json.dumps(data, indent=1, ensure_ascii=False).encode()}
    if jobs := [job for _, job in person.ledger.of(Application)]:
        files["applications.csv"] = applications_csv(jobs)
    if events := _events(person):
        minutes = {record.id: each.minutes for record, each in person.ledger.of(Interview) if each.minutes}
        files["calendar.ics"] = write_calendar(events, person.now, minutes)
    return Card("Here's everything I hold for you. It isn't encrypted, so keep it off work devices.", files=files)


def _events(person: Person) -> list[tuple[str, str, datetime | date]]:
    """Give what is ahead, under titles that give nothing away."""
    events: list[tuple[str, str, datetime | date]] = []
    tracker = Tracker(person.ledger.active())
    for record in person.ledger.active():
        match record.body:
            case (
                Interview(day=date() as day, last_day=None)
                | Commitment(day=date() as day, state="open", owner="me") as dated
            ):
                day = (next_day(dated, person.now.date()) or day) if isinstance(dated, Commitment) else day
                starts = moment(day, dated.clock, dated.zone, person.habits.zone) if dated.clock else day
                title = "Appointment" if isinstance(dated, Interview) else "Reminder"
            case Offer(deadline=date() as day, deadline_clock=clock, deadline_zone=zone) as offer:
                if tracker.is_settled(offer):
                    continue
                starts, title = moment(day, clock, zone, person.habits.zone) if clock else day, "Deadline"
            case _:
                continue
        if day >= person.now.date():
            events.append((record.id, title, starts))
    return events
