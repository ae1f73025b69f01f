"""When each reminder falls due. It is worked out from the records, so moving or ending one moves or ends them all."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Literal
from zoneinfo import ZoneInfo

from bot.knowledge.companies import company_keys, same_company
from bot.knowledge.tracker import CLOSED, Tracker, stage_of
from bot.memory.records import Application, Commitment, Interview, Offer, Record, Rule

Kind = Literal["todo", "owed", "prep", "brief", "debrief", "thanks", "deadline", "follow_up", "digest"]
FOLLOW_UP_AFTER = timedelta(days=7)
TIMED = (Application, Commitment, Interview, Offer, Rule)  # the kinds of record that reminders depend on
_LONGEST_TAIL = 4 * FOLLOW_UP_AFTER  # no reminder comes later than this after a record's last date
_MORNING, _AFTERNOON, _EVENING = time(9), time(16), time(18)
_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)


@dataclass(frozen=True)
class Nudge:
    """One reminder. It is dropped after `expires`. An `exact` one is at a time that the person named."""

    at: datetime
    kind: Kind
    record: Record | None
    expires: datetime | None = None
    exact: bool = False
    before: datetime | None = None  # quiet hours may not push it past this
    name: str = ""  # the same however the zone or the quiet hours move it


@dataclass(frozen=True)
class Habits:
    """How a person wants to be reminded. `quiet` may run over midnight."""

    zone: tzinfo
    quiet: tuple[time, time] | None = None
    paused: bool = False
    digest: bool = False
    paused_until: datetime | None = None


def upcoming(records: Sequence[Record], habits: Habits, after: datetime) -> list[Nudge]:
    """Give the reminders that fall due after a moment, soonest first."""
    live = _live(records, after.date() - _LONGEST_TAIL)
    tracker, soon = Tracker(live), after - 2 * _DAY  # quiet hours move a reminder by less than that
    nudges = [nudge for each in live for nudge in _of(each, tracker, habits.zone) if nudge.at > max(each.at, soon)]
    is_out = ruled_out(records)
    nudges = [
        each for each in nudges if not (each.kind in ("follow_up", "owed") and each.record and is_out(each.record))
    ]
    stages = {stage_of(each.body) for each in records if habits.digest and isinstance(each.body, Application)}
    if habits.digest and not ("accepted" in stages and stages <= {"accepted", *CLOSED}):
        day = after.astimezone(habits.zone).date()
        mondays = (day - timedelta(day.weekday() - 7 * week) for week in range(3))
        nudges += [Nudge(moment(monday, _MORNING, "", habits.zone), "digest", None) for monday in mondays]
    held = (_outside_quiet_hours(_named(nudge, habits.zone), habits) for nudge in nudges)
    resumes = max(after, habits.paused_until or after)
    wanted = (
        each for each in held if (each.at > after if each.kind == "todo" else each.at > resumes and not habits.paused)
    )
    return sorted(wanted, key=lambda nudge: nudge.at)


def ruled_out(records: Sequence[Record]) -> Callable[[Record], bool]:
    """Give a test of whether a record is about an employer that the person would never work for."""
    names = [each.body.value for each in records if type(each.body) is Rule and each.body.field == "exclude_employer"]
    return lambda record: any(same_company(getattr(record.body, "company", ""), name) for name in names)


def due(nudges: Sequence[Nudge], now: datetime) -> list[Nudge]:
    """Give what should go out now: for each record only its latest, and nothing whose moment has passed."""
    latest = {nudge.record and nudge.record.id: nudge for nudge in nudges if nudge.at <= now}
    return [nudge for nudge in latest.values() if not nudge.expires or now < nudge.expires]


def moment(day: date, clock: time, zone: str, otherwise: tzinfo) -> datetime:
    """Give a wall-clock time as an instant, so that later arithmetic is right across daylight saving."""
    return datetime.combine(day, clock, ZoneInfo(zone) if zone else otherwise).astimezone(ZoneInfo("UTC"))


def _live(records: Sequence[Record], since: date) -> list[Record]:
    """Leave out what is too old for any reminder, which is most of a long search."""
    dated = [
        record
        for record in records
        if (type(body := record.body) is Interview and (body.last_day or body.day or date.min) >= since)
        or (type(body) is Commitment and body.state == "open")
        or type(body) is Offer
    ]
    active = {key for each in dated for key in company_keys(getattr(each.body, "company", ""))}
    return dated + [
        record
        for record in records
        if type(job := record.body) is Application
        and (
            any(max(step.on or date.min, step.implied or date.min) >= since for step in job.steps)
            or not active.isdisjoint(company_keys(job.company))
        )
    ]


def _of(record: Record, tracker: Tracker, zone: tzinfo) -> Iterator[Nudge]:
    def on(day: date, clock: time = _MORNING) -> datetime:
        return moment(day, clock, "", zone)

    match record.body:
        case Commitment(state="open", snoozed_until=datetime() as until):
            yield Nudge(until, "todo", record, exact=True)
        case Commitment(state="open", owner="them", day=date() as day):
            yield Nudge(on(day + _DAY), "owed", record, on(day + 14 * _DAY))
        case Commitment(state="open", day=date() as day, clock=time() as clock) as todo:
            at = moment(day, clock, todo.zone, zone)
            warned = at - 2 * _HOUR if todo.deadline and at - 2 * _HOUR > record.at else at
            yield Nudge(warned, "todo", record, exact=warned == at, before=at)
        case Commitment(state="open", day=date() as day):
            times = [on(day, clock) for clock in (_MORNING, _AFTERNOON, time(20))]
            yield Nudge(next((at for at in times if at > record.at), on(day + _DAY)), "todo", record)
        case Interview(day=date() as day, last_day=None) as interview:
            starts = moment(day, interview.clock or time(12), interview.zone, zone)
            day = starts.astimezone(zone).date()
            if not interview.debrief:
                yield from (Nudge(on(day - days * _DAY, _EVENING), "prep", record, starts) for days in (3, 1))
                if interview.clock and starts - _HOUR <= record.at:
                    yield Nudge(record.at + timedelta(minutes=2), "brief", record, starts, exact=True)
                else:
                    yield Nudge(starts - _HOUR if interview.clock else on(day, time(8)), "brief", record, starts)
                lasts = timedelta(minutes=(interview.minutes or 75) + 15)
                over = starts + lasts if interview.clock else on(day, _EVENING)
                yield Nudge(over, "debrief", record, over + 3 * _DAY)
            yield Nudge(on(day + _DAY), "thanks", record, on(day + 4 * _DAY))
        case Offer(deadline=date() as day) as offer if not tracker.is_settled(offer):
            yield from (Nudge(on(day - days * _DAY), "deadline", record, on(day + _DAY, time())) for days in (3, 1, 0))
        case Application() as job if since := tracker.silent_since(job):
            sent = [day for day in job.followed_up if day >= since]
            days = [since + FOLLOW_UP_AFTER, since + 2 * FOLLOW_UP_AFTER]
            if sent:
                days = [sent[0] + FOLLOW_UP_AFTER] if len(sent) == 1 and sent[0] < days[1] else []
            yield from (Nudge(on(day), "follow_up", record, on(day + FOLLOW_UP_AFTER)) for day in days)


def _named(nudge: Nudge, zone: tzinfo) -> Nudge:
    body = nudge.record.body if nudge.record else None
    timing = [getattr(body, part, None) for part in ("day", "clock", "snoozed_until")]
    one_of_several = (
        nudge.at.astimezone(zone).date() if nudge.kind in ("prep", "deadline", "follow_up", "digest") else None
    )
    return replace(
        nudge, name=" ".join(map(str, [nudge.record and nudge.record.id, nudge.kind, *timing, one_of_several]))
    )


def _outside_quiet_hours(nudge: Nudge, habits: Habits) -> Nudge:
    """Wait for the quiet hours to end, or go just before they start if that would be too late."""
    if nudge.exact or not (ends := quiet_until(nudge.at, habits)) or not habits.quiet:
        return nudge
    latest = nudge.before or nudge.expires
    if not latest or ends < latest:
        return replace(nudge, at=ends)
    local = nudge.at.astimezone(habits.zone)
    day = local.date() - _DAY * (local.time() < habits.quiet[0])
    earlier = moment(day, habits.quiet[0], "", habits.zone) - _HOUR / 4
    return replace(nudge, at=earlier) if not nudge.record or earlier > nudge.record.at else replace(nudge, exact=True)


def quiet_until(at: datetime, habits: Habits) -> datetime | None:
    """Give the end of the quiet hours that a moment falls in, if it does."""
    if not habits.quiet:
        return None
    (start, end), local = habits.quiet, at.astimezone(habits.zone)
    clock = local.time()
    if not (start <= clock < end if start < end else clock >= start or clock < end):
        return None
    return moment(local.date() + _DAY * (clock >= end), end, "", habits.zone)
