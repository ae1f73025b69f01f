"""Calendar (.ics) files: invitations in, and the person's own dates out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, Any
from zoneinfo import ZoneInfo

from bot.documents.errors import Unreadable
from bot.documents.recurrence import INSTEAD, Zones, listed, repeats, wall_clock
from bot.lazy import LazyModule

if TYPE_CHECKING:
    import icalendar
else:
    icalendar = LazyModule("icalendar")

_MAX_RULES = 40  # each costs milliseconds, however short. An invitation has one, and a few for its zones.
_UTC_NAMES = {"UTC", "Etc/UTC", "GMT", "Etc/GMT"}


@dataclass(frozen=True)
class Event:
    """An event. `starts` is a date if it lasts all day, and has no zone if it means "wherever you are"."""

    title: str
    description: str
    organizer: str
    starts: datetime | date
    zone: str
    uid: str
    cancelled: bool
    minutes: int | None = None
    sequence: int = 0  # of two copies with one uid, the higher is the newer; if they tie, the later stamp
    stamp: datetime | None = None
    repeats: bool = False
    location: str = ""


def is_calendar(text: str) -> bool:
    """Tell whether the text is a calendar file."""
    return bool(re.match(r"[\s\ufeff]*BEGIN:VCALENDAR", text, re.IGNORECASE))


def read_calendar(text: str, now: datetime | None = None) -> list[Event]:
    """Give the events in the file's order.

    Given `now`, a series and its changed dates are one event: the next from `now`, or the last if all have passed.
    Events with no zone go by the clock of `now`, so give it in the person's zone.
    """
    lines = re.split(r"\r?\n(?![ \t])", text.lstrip("\ufeff").strip())  # a space before a fold is part of the text
    if sum(line[:5].upper() == "RRULE" for line in lines) > _MAX_RULES:
        raise Unreadable(f"That calendar file holds more repeating events than I read. {INSTEAD}")
    try:
        # As bytes, since the library takes a one-line string for a path to open.
        calendars = icalendar.Calendar.from_ical("\r\n".join(map(str.rstrip, lines)).encode(), multiple=True)
        events = [event for calendar in calendars for event in _events(calendar, now)]
    except Unreadable:
        raise
    except Exception:  # icalendar and dateutil each fail in their own ways on a damaged file
        raise Unreadable(f"That calendar file looks damaged, so I couldn't read it. {INSTEAD}") from None
    if not events:
        raise Unreadable(f"I found no complete event in that calendar file. {INSTEAD}")
    return events


def write_calendar(
    events: Sequence[tuple[str, str, datetime | date]], now: datetime, minutes: Mapping[str, int] | None = None
) -> bytes:
    """Write (uid, title, start) as private events: all day, an hour long, or as long as `minutes` has for the uid."""
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Coach//EN")
    for uid, title, starts in events:
        timed = isinstance(starts, datetime)
        # In UTC, so that the file needs no zone rules, and an hour is an hour on the night that clocks change.
        start = starts.astimezone(UTC) if isinstance(starts, datetime) and starts.tzinfo else starts
        event = icalendar.Event()
        event.add("uid", uid)
        event.add("dtstamp", now.astimezone(UTC))
        event.add("summary", title)
        event.add("dtstart", start)
        event.add("dtend", start + (timedelta(minutes=(minutes or {}).get(uid, 60)) if timed else timedelta(days=1)))
        event.add("class", "PRIVATE")
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _events(calendar: Any, now: datetime | None) -> Iterator[Event]:
    zones, parts = Zones(calendar), calendar.walk("VEVENT")
    withdrawn = _text(calendar, "METHOD").upper() == "CANCEL"
    changes: dict[str, list[Any]] = {_text(part, "UID"): [] for part in parts if now and _is_series(part)}
    for part in parts:
        if "RECURRENCE-ID" in part and _text(part, "UID") in changes:
            changes[_text(part, "UID")].append(part)
    merged = set(changes)
    for part in parts:
        if now and _is_series(part):
            event = _next(part, changes.pop(_text(part, "UID"), []), zones, now)
        elif "RECURRENCE-ID" in part and _text(part, "UID") in merged:
            continue
        else:
            event = _event(part, zones)
        starts = event.starts
        if isinstance(starts, datetime) and starts.tzinfo and not isinstance(starts.tzinfo, ZoneInfo):
            starts = starts.astimezone(UTC)  # the file's own zone has no name to keep
        yield replace(event, starts=starts, cancelled=event.cancelled or withdrawn)


def _is_series(part: Any) -> bool:
    return ("RRULE" in part or "RDATE" in part) and "RECURRENCE-ID" not in part


def _next(series: Any, changes: list[Any], zones: Zones, now: datetime) -> Event:
    """Pick the occurrence that matters now, from the series' own dates and those that were changed one by one."""
    event, changed = _event(series, zones), [_event(change, zones) for change in changes]
    if any(change["RECURRENCE-ID"].params.get("RANGE") for change in changes):
        raise Unreadable(f"That invitation changes its pattern partway, which I can't follow. {INSTEAD}")
    first, today = event.starts, wall_clock(now, event.starts)
    skipped = [*zones.moments(series, "EXDATE"), *(zones.moments(change, "RECURRENCE-ID")[0] for change in changes)]
    dates = repeats(first, listed(series, "RRULE"), zones.moments(series, "RDATE"), skipped, now)
    choices = [replace(event, starts=starts) for starts in dates] + [each for each in changed if not each.cancelled]
    choices.sort(key=lambda each: wall_clock(each.starts, first))
    coming = [each for each in choices if wall_clock(each.starts, first) >= today]
    chosen = coming[0] if coming else choices[-1] if choices else replace(event, cancelled=True)
    return replace(
        chosen,
        title=chosen.title or event.title,
        organizer=chosen.organizer or event.organizer,
        cancelled=chosen.cancelled or event.cancelled,
        sequence=max(each.sequence for each in [event, *changed]),
        stamp=max((each.stamp for each in [event, *changed] if each.stamp), default=None),
    )


def _event(event: Any, zones: Zones) -> Event:
    if "DTSTART" not in event:
        raise Unreadable(f"That invitation doesn't say when it starts. {INSTEAD}")
    (starts,) = zones.moments(event, "DTSTART")
    zone = starts.tzinfo.key if isinstance(starts, datetime) and isinstance(starts.tzinfo, ZoneInfo) else ""
    sequence = _text(event, "SEQUENCE")
    return Event(
        title=_text(event, "SUMMARY"),
        description=_text(event, "DESCRIPTION"),
        organizer=_person(event.get("ORGANIZER", "")),
        starts=starts,
        zone="" if zone in _UTC_NAMES else zone,
        uid=_text(event, "UID"),
        cancelled=_text(event, "STATUS").upper() == "CANCELLED",
        minutes=_minutes(event, starts, zones) if isinstance(starts, datetime) else None,
        sequence=int(sequence) if sequence.isdecimal() else 0,
        stamp=_stamp(event, "DTSTAMP") or _stamp(event, "LAST-MODIFIED"),
        repeats=_is_series(event) or "RECURRENCE-ID" in event,
        location=_text(event, "LOCATION"),
    )


def _minutes(event: Any, starts: datetime, zones: Zones) -> int | None:
    """Give its length, if it has a believable one. A bad end is no reason to refuse a good start."""
    try:
        length = event["DURATION"].dt if "DURATION" in event else zones.moments(event, "DTEND")[0] - starts
        minutes: int = length // timedelta(minutes=1)
    except (AttributeError, IndexError, TypeError, ValueError, Unreadable):
        return None
    return minutes if 0 < minutes < 24 * 60 else None


def _stamp(event: Any, name: str) -> datetime | None:
    """Read a time that the format says is in UTC, whether or not its writer marked it so."""
    try:
        stamp: datetime = event[name].dt
        return stamp.astimezone(UTC) if isinstance(stamp.tzinfo, ZoneInfo) else stamp.replace(tzinfo=UTC)
    except (AttributeError, KeyError, ValueError):
        return None


def _person(value: Any) -> str:
    value = value[0] if isinstance(value, list) else value
    address = re.sub(r"(?i)^mailto:", "", str(value).strip())
    name = str(getattr(value, "params", {}).get("CN", ""))
    return f"{name} <{address}>" if name and address and name != address else name or address


def _text(component: Any, name: str) -> str:
    value = component.get(name, "")
    return str(value[0] if isinstance(value, list) else value).strip()
