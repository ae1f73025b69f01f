"""Putting a date on an interview or a to-do: in the person's zone, echoed in full, and asked about when unclear."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.agents.brief import Action
from bot.core.turn import Turn
from bot.knowledge.dates import When, find_when, find_zone, show_when, show_zone
from bot.knowledge.days import days_in
from bot.knowledge.schedule import moment
from bot.knowledge.wording import interview_name, literal
from bot.memory.records import Commitment, Fact, Interview, Record

Dated = Interview | Commitment


def set_date(turn: Turn, record: Record, words: str, said_at: datetime | None = None) -> None:
    """Date a record from some words, or ask. `said_at` is when they were said, if not now: then they may be past."""
    body = record.body
    if not (words and isinstance(body, Dated)):
        return
    if not turn.preferences.zone:
        lives_in = (find_zone(fact.value) for _, fact in turn.ledger.of(Fact) if fact.field == "location")
        turn.preferences.platform_zone = next(filter(None, lives_in), "")
    words = words if said_at else _completed(body, words, turn.now)
    when, today = find_when(words, said_at or turn.now), turn.now.date()
    is_blind = bool(when and not (turn.preferences.zone or when.zone or when.last_day))
    # Without their zone, doubt about a date may be the coach's own: it is read again once the zone is known.
    if when and (
        (is_blind and not turn.preferences.zone_asked)
        or not (when.ambiguous or (not said_at and _has_passed(when, turn.now)))
    ):
        turn.ledger.revise(record, _dated(body, when, turn.preferences.zone, "" if said_at else words), record.quote)
        if when.clock and turn.preferences.zone and when.zone not in ("", turn.preferences.zone):
            turn.outcome.warn(f"That's {when.clock:%H:%M} {show_zone(when.zone)}, shown in your own time.")
        if is_blind:
            _ask_for_zone(turn, when)
        return
    if body.when and not body.zone and turn.preferences.zone:
        turn.ledger.revise(record, body.model_copy(update={"day": None, "clock": None, "when": ""}), record.quote)
    name = literal(f"the {interview_name(body)}" if isinstance(body, Interview) else f"“{body.what}”")
    turn.outcome.awaits = f"move {record.id}"
    if when and when.ambiguous:
        shown = show_when(when.day, when.last_day, when.clock, when.zone, today)
        exact = f"{when.day} {f'{when.clock:%I:%M %p}' if when.clock else ''} {when.zone}"
        yes = Action(label=f"Yes, {shown}", command=f"move {record.id} {exact}", answers="yes")
        turn.outcome.ask(f"For {name}, do you mean {shown}? If not, give me the date.", yes)
    else:
        passed = "That time has passed. " if when else ""
        turn.outcome.ask(f"{passed}When is {name}? Say something like “5 January at 2pm”.")


def read_again(turn: Turn) -> None:
    """Once the zone is known, read anew each date that was read without it: "tomorrow" may be another day."""
    for record in turn.ledger.active():
        body = record.body
        if isinstance(body, Dated) and body.when and not body.zone and getattr(body, "state", "open") == "open":
            set_date(turn, record, body.when, record.at.astimezone(turn.habits.zone))


def _completed(body: Dated, words: str, now: datetime) -> str:
    """Fill in what the words for a move leave out, from the date that the record has."""
    when, days = find_when(words, now), days_in(words, now, False)
    if not (when and body.day):
        return words
    if not days:
        that_day = f"{body.day} {when.text}"
        kept = find_when(that_day, now)
        return that_day if kept and not _has_passed(kept, now) else words
    _, start, end = days[0]
    could_be_today = body.day == now.date() == when.day - timedelta(7) and when.clock and when.clock > now.time()
    if re.fullmatch(r"(?i)(mon|tue|wed|thu|fri|sat|sun)[a-z]*", words[start:end]) and not could_be_today:
        that_week = body.day + timedelta(when.day.weekday() - body.day.weekday())
        words = f"{words[:start]}{max(when.day, that_week) if isinstance(body, Interview) else when.day}{words[end:]}"
    keeps_time = isinstance(body, Commitment) and not (body.deadline or when.clock or when.around)
    if keeps_time and body.clock and not _has_passed(replace(when, clock=body.clock), now):
        return f"{body.clock:%I:%M %p} {words}"
    return words


def _dated(body: Dated, when: When, zone: str, words: str) -> Dated:
    if when.clock and when.zone and zone:
        here = moment(when.day, when.clock, when.zone, ZoneInfo(zone)).astimezone(ZoneInfo(zone))
        last_day = when.last_day and when.last_day + (here.date() - when.day)
        when = replace(when, day=here.date(), last_day=last_day, clock=here.time(), zone=zone)
    fields = {"day": when.day, "clock": when.clock, "zone": when.zone or zone, "when": words}
    if isinstance(body, Interview):
        return body.model_copy(update=fields | {"last_day": when.last_day})
    # Something owed is due by the end of a span, while a reminder should come at its start.
    day = when.last_day if when.last_day and (body.deadline or body.owner == "them") else when.day
    clock = when.clock or (None if body.deadline else when.around)
    return body.model_copy(update=fields | {"day": day, "clock": clock, "snoozed_until": None})


def _has_passed(when: When, now: datetime) -> bool:
    if when.clock and now.tzinfo:
        return moment(when.day, when.clock, when.zone, now.tzinfo) <= now
    return (when.last_day or when.day) < now.date()


def _ask_for_zone(turn: Turn, when: When) -> None:
    if turn.preferences.zone_asked:
        if when.clock:
            turn.outcome.warn("That time is in UTC. Set your zone with !timezone.")
        return
    turn.preferences.zone_asked = True
    turn.outcome.awaits = "timezone"
    turn.outcome.ask("Which time zone are you in? A big city will do. Until I know, I'm using UTC.")
