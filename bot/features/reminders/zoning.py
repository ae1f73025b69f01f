"""Keeping saved times on the person's own clock, when their zone becomes known or changes."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, timedelta

from bot.core.cards import question, warning
from bot.core.person import Person
from bot.core.when import Timing
from bot.core.zones import moment
from bot.features.reminders.dating import Dated, timing_of
from bot.memory.conversation import Order, Remark
from bot.memory.records import Body, Commitment, Fact, Interview, Offer, Record, is_open


def follow_zone(person: Person) -> None:
    """Put what is ahead on their new clock. What repeats keeps its hour, and the rest its instant."""
    was, zone = str(person.habits_at_first.zone), person.preferences.zone
    for record in person.ledger.active() if zone and was not in (zone, "UTC", "Etc/UTC") else ():
        if (moved := _moved(person, _as_meant(person, record.body, was), was, zone)) != record.body:
            person.ledger.revise(record, moved, record.quote)


def _as_meant(person: Person, body: Body, was: str) -> Body:
    """Someone who sets their home's zone over the platform's has not moved, so an hour that they named stays."""
    preferences, ledger = person.preferences, person.ledger
    is_put_right = was == preferences.platform_zone and preferences.chosen_zone == preferences.home_zone != ""
    if not (is_put_right and isinstance(body, Dated) and body.zone == was and is_open(body)):
        return body
    has_moved = any(fact.field == "location" and each.id in ledger.before for each, fact in ledger.of(Fact))
    is_ahead = body.day and body.day > ledger.now.astimezone(person.habits_at_first.zone).date()
    is_named = isinstance(body, Interview) and (body.their_zone or body.fingerprint)
    return body.model_copy(update={"zone": preferences.zone}) if is_ahead and not (has_moved or is_named) else body


def _moved(person: Person, body: Body, was: str, zone: str) -> Body:
    then = person.now.astimezone(person.habits_at_first.zone)
    today = then.date()
    match body:
        case Commitment(state="open", day=day) if (
            day and body.clock and body.zone == was and (body.repeat or day > today)
        ):
            at = Timing(day, None, body.clock, zone if body.repeat else was).moved_to(zone)
            return body.model_copy(update={"day": at.day, "clock": at.clock, "zone": zone})
        case Interview(day=day) if day and body.clock and body.zone == was and body.is_ahead(then):
            at = Timing(day, body.last_day, body.clock, was).moved_to(zone)
            moved = {"day": at.day, "last_day": at.last_day, "clock": at.clock, "zone": zone}
            return body.model_copy(update=moved | {"their_zone": body.their_zone or was})
        case Offer(deadline=day) if day and day >= today and body.deadline_zone == was:
            at = Timing(day, None, body.deadline_clock, was).moved_to(zone)
            return body.model_copy(update={"deadline": at.day, "deadline_clock": at.clock, "deadline_zone": zone})
    return body


def settle_zone(person: Person) -> Iterator[Remark]:
    """Ask for their zone the first time that it matters. Once it is known, "tomorrow" may turn out another day."""
    ledger, preferences, yesterday = person.ledger, person.preferences, person.now.date() - timedelta(1)
    # A time that was saved in a machine's own UTC was meant as a time on their clock.
    by_default = "Etc/UTC" if preferences.platform_zone == "Etc/UTC" != preferences.zone else ""
    unzoned = [
        (record, body)
        for record in ledger.active()
        if type(body := record.body) is Commitment or type(body) is Interview
        if body.day and body.zone in ("", "UTC", by_default) and is_open(body)
        if isinstance(body, Commitment) or body.is_coming(yesterday)
    ]
    if preferences.zone not in ("", "UTC"):
        for record, body in unzoned:
            ledger.revise(record, _in_zone(person, record, body), record.quote)
        return
    new = [body for record, body in unzoned if record.id in ledger.before and not (body.zone or preferences.zone)]
    # An interview with no company has a question of its own, and a span of days needs no zone.
    pressing = [each for each in new if isinstance(each, Commitment) or (each.company and not each.last_day)]
    pressing = [each for each in pressing if each.company or not (isinstance(each, Commitment) and each.interview)]
    if pressing and not preferences.zone_asked:
        preferences.zone_asked = True
        text = "Which time zone are you in? A big city will do. Until I know, I'm using UTC."
        yield question(text, awaits=Order(name="timezone"))
    elif any(each.clock for each in new):
        yield warning("That time is in UTC. Set your zone with !timezone.")


def _in_zone(person: Person, record: Record, body: Dated) -> Dated:
    timing, zone, ahead = timing_of(body), person.habits.zone, body.days_ahead
    assert timing
    timing = timing if timing.zone == "UTC" else replace(timing, zone="")
    # Any later change to the record moves its `at`, from which the days can then no longer be counted.
    if ahead is not None and (timing.day - record.at.astimezone(UTC).date()).days in (ahead, ahead or 1):
        day = record.at.astimezone(zone).date() + timedelta(ahead)
        has_passed = body.clock and ahead == 0 and moment(day, body.clock, "", zone) <= record.at
        timing = Timing(day + timedelta(bool(has_passed)), None, body.clock)
    timing = timing.moved_to(person.preferences.zone)
    moved = {"day": timing.day, "clock": timing.clock, "zone": timing.zone, "days_ahead": None}
    return body.model_copy(update=moved | ({"last_day": timing.last_day} if isinstance(body, Interview) else {}))
