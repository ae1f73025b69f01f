"""When reminders fall due. They are worked out from the records, so moving or ending one moves or ends them all."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo

from bot.core.zones import moment
from bot.memory.conversation import Quiet
from bot.memory.records import Commitment, Interview, Record

MORNING, EVENING = time(9), time(18)
DAY, HOUR = timedelta(days=1), timedelta(hours=1)
MOST_HELD = 4 * DAY  # quiet hours move a reminder by less than this


@dataclass(frozen=True)
class Nudge:
    """One reminder. It is dropped after `expires`. An `exact` one is at a time that the person named."""

    at: datetime
    kind: str
    record: Record | None
    expires: datetime | None = None
    exact: bool = False
    before: datetime | None = None  # quiet hours may not push it past this
    several: bool = False  # its record has others of this kind, on other days
    asked_for: bool = False  # the person set it, so a pause does not silence it
    name: str = ""  # the same however the zone or the quiet hours move it


@dataclass(frozen=True)
class Habits:
    """How a person wants to be reminded. `quiet` may run over midnight."""

    zone: tzinfo
    quiet: tuple[time, time] | None = None
    paused: bool = False
    digest: bool = False
    paused_until: datetime | None = None
    also_quiet: tuple[Quiet, ...] = ()

    def on(self, day: date, clock: time = MORNING) -> datetime:
        """Give a time of one of their days."""
        return moment(day, clock, "", self.zone)


def upcoming(planned: Iterable[Nudge], habits: Habits, after: datetime) -> list[Nudge]:
    """Give the reminders that fall due after a moment, soonest first, allowing for quiet hours and any pause."""
    soon = after - MOST_HELD
    fresh = (each for each in planned if each.at > max(each.record.at if each.record else soon, soon))
    held = (_outside_quiet_hours(_named(nudge, habits.zone), habits) for nudge in fresh)
    resumes = max(after, habits.paused_until or after)
    wanted = (each for each in held if (each.at > after if each.asked_for else each.at > resumes and not habits.paused))
    return sorted(wanted, key=lambda nudge: nudge.at)


def due(nudges: Sequence[Nudge], now: datetime) -> list[Nudge]:
    """Give what should go out now: for each record only its latest, and nothing whose moment has passed."""
    latest = {nudge.record.id if nudge.record else nudge.kind: nudge for nudge in nudges if nudge.at <= now}
    return [nudge for nudge in latest.values() if not nudge.expires or now < nudge.expires]


def _named(nudge: Nudge, zone: tzinfo) -> Nudge:
    body = nudge.record.body if nudge.record else None
    timing = [body.day, body.clock] if isinstance(body, Interview | Commitment) else [None, None]
    snoozed = body.snoozed_until if isinstance(body, Commitment) else None
    day = nudge.at.astimezone(zone).date() if nudge.several else None
    return replace(
        nudge, name=" ".join(map(str, [nudge.record and nudge.record.id, nudge.kind, *timing, snoozed, day]))
    )


def _outside_quiet_hours(nudge: Nudge, habits: Habits) -> Nudge:
    """Wait for the quiet hours to end, or go just before they start if that would be too late."""
    if nudge.exact or not (spell := quiet_spell(nudge.at, habits)):
        return nudge
    (starts, ends), latest = spell, nudge.before or nudge.expires
    if not latest or ends < latest:
        return replace(nudge, at=ends)
    earlier = starts - HOUR / 4
    return replace(nudge, at=earlier) if not nudge.record or earlier > nudge.record.at else replace(nudge, exact=True)


def comes_the_day_before(at: datetime, latest: datetime, day: date, habits: Habits) -> bool:
    """Tell whether a reminder for a day, which cannot wait past `latest`, must go before quiet hours on its eve."""
    spell = quiet_spell(at, habits)
    return bool(spell and spell[0] < habits.on(day, time()) and spell[1] >= latest)


def quiet_until(at: datetime, habits: Habits) -> datetime | None:
    """Give the end of the quiet hours that a moment falls in, if it does."""
    spell = quiet_spell(at, habits)
    return spell[1] if spell else None


def quiet_spell(at: datetime, habits: Habits) -> tuple[datetime, datetime] | None:
    """Give the start and end of the quiet that a moment falls in. Hours that meet are one spell."""
    night = habits.quiet and Quiet(start=habits.quiet[0], end=habits.quiet[1])
    today, reach = at.astimezone(habits.zone).date(), MOST_HELD.days if habits.also_quiet else 1
    spans = sorted(
        (habits.on(day, each.start), habits.on(day + DAY * (each.end <= each.start), each.end))
        for each in filter(None, (night, *habits.also_quiet))
        for day in (today + DAY * ahead for ahead in range(-reach, reach + 1))
        if not each.days or day.weekday() in each.days
    )
    spells: list[tuple[datetime, datetime]] = []
    for start, end in spans:
        if spells and start <= spells[-1][1]:
            spells[-1] = spells[-1][0], max(end, spells[-1][1])
        else:
            spells.append((start, end))
    return next(((start, end) for start, end in spells if start <= at < end), None)
