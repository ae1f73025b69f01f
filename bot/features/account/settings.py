"""The person's settings: quiet hours, the weekly digest and their time zone."""

import re
from dataclasses import replace
from datetime import time

from bot.core.cards import Card, button
from bot.core.features import command
from bot.core.nudges import DAY, MOST_HELD, Habits, quiet_spell
from bot.core.person import Person
from bot.core.wording import bullets, literal, paragraphs, series
from bot.core.zones import zone_named, zone_of_place
from bot.memory.conversation import Order, Quiet

_CLOCK = r"(?:([01]?\d|2[0-4])(?:[:.]([0-5]\d))? ?(?:([ap])m?)?)?"
_WEEK = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAYS = re.compile(rf"({'|'.join(_WEEK)})(?:-({'|'.join(_WEEK)}))?")
_QUIET = re.compile(rf"quiet {_CLOCK} ?(?:-|–|to) ?{_CLOCK}((?:[ ,]+{_DAYS.pattern})*)")
_DAWN = time(5)  # hours that start earlier, or run over midnight, are a night
_NIGHT = (time(21), time(8))


@command(
    "settings",
    "Your settings",
    "quiet 22-8, quiet off, digest on or digest off",
    guide='show settings, or set one. text: "quiet 22:00-08:00" (hours with no nudges; leave out an end that stays, as '
    'in "quiet -10:00"), "quiet 09:00-17:00 mon-fri" (beside the night; 00:00-24:00 is all day), "quiet off", '
    '"quiet day off" (keeps the night), "digest on" (a weekly summary) or "digest off"',
    gathers=True,
)
def settings(model_name: str, person: Person, order: Order) -> Card | None:
    """Show the person's settings, after changing the quiet hours or the digest."""
    preferences, habits, words = person.preferences, person.habits, ""
    for words in (" ".join(line.split()) for line in order.text[:400].lower().splitlines()):
        if words in ("digest on", "digest off"):
            habits = replace(habits, digest=words == "digest on")
        elif quieted := _quieted(habits, words):
            habits = quieted
        elif words:
            return None
    if _is_quiet_for_days(person, habits):
        return Card("That would leave no hour for a nudge for days on end, so I changed nothing. `!pause` stops them.")
    if habits.digest != preferences.digest:
        preferences.digest, preferences.reminded_until = habits.digest, person.now
    preferences.quiet, preferences.other_quiet = habits.quiet, habits.also_quiet[:-1]
    preferences.also_quiet = habits.also_quiet[-1] if habits.also_quiet else None
    quiet = _in_words(person)
    only_nights = [button("Quiet at night only", "settings", text="quiet day off")] * bool(preferences.also_quiet)
    if words.startswith("quiet"):
        named_times = "A reminder that you set for a time still comes then." if quiet != "off" else ""
        where = "" if preferences.zone or quiet == "off" else "That's in UTC until you tell me your time zone."
        return Card(paragraphs(f"Quiet hours: {quiet}.", f"{named_times} {where}"), actions=tuple(only_nights))
    is_paused = preferences.paused or (preferences.paused_until or person.now) > person.now
    lines = [
        f"Memory: {'on' if preferences.memory_on else 'off'}",
        f"Time zone: {literal(preferences.zone) or 'not set, so I use UTC'} (`!timezone Chicago`)",
        f"Quiet hours: {quiet} (`!settings quiet 10pm-8am`)",
        f"Nudges: {'paused' if is_paused else 'on'} (`!pause`)",
        f"Weekly digest: {'Mondays' if preferences.digest else 'off'}",
        f"Model: {literal(model_name) or 'none, so I am in basic mode'}",
    ]
    memory, digest = ("off" if each else "on" for each in (preferences.memory_on, preferences.digest))
    switches = (
        button(f"Turn memory {memory}", "memory", text=memory),
        button(f"Turn digest {digest}", "settings", text=f"digest {digest}"),
    )
    return Card(bullets("Your settings", lines), actions=(*switches, *only_nights))


@command(
    "timezone",
    "Set your time zone",
    "a city or zone",
    guide="set their zone, when they name it or answer the question about it. text: its IANA name",
)
def timezone(person: Person, order: Order) -> Card | None:
    """Set the zone in which dates are read and shown."""
    if zone := zone_named(order.text) or zone_of_place(order.text):
        person.preferences.chosen_zone = zone
        return Card(f"Your time zone is now {literal(zone)}, where it's {person.now:%H:%M on %A}.")
    which = Card(
        "Which time zone? Name a big city or a zone, like Chicago or Europe/London.", True, Order(name="timezone")
    )
    return which if order.was_read or not order.text else None


def _quieted(habits: Habits, words: str) -> Habits | None:
    """Set the night's quiet hours, or those beside it. Asking for quiet by day is not asking for nudges at night."""
    if words in ("quiet off", "quiet day off"):
        return replace(habits, quiet=None if words == "quiet off" else habits.quiet, also_quiet=())
    if not (new := _hours(words, habits.quiet or _NIGHT)):
        return None
    if not (new.days or _DAWN <= new.start < new.end):
        return replace(habits, quiet=(new.start, new.end))
    was_by_day = habits.quiet and _DAWN <= habits.quiet[0] < habits.quiet[1]  # as earlier releases stored it
    others = habits.also_quiet if new.days else ()
    left = [each.model_copy(update={"days": tuple(day for day in each.days if day not in new.days)}) for each in others]
    return replace(
        habits, quiet=None if was_by_day else habits.quiet, also_quiet=(*(each for each in left if each.days), new)
    )


def _is_quiet_for_days(person: Person, habits: Habits) -> bool:
    days = [person.now.date() + DAY * ahead for ahead in range(len(_WEEK))]
    starts = (habits.on(day, each.start) for each in habits.also_quiet for day in days)
    return any(end - start >= MOST_HELD for start, end in filter(None, (quiet_spell(each, habits) for each in starts)))


def _in_words(person: Person) -> str:
    night, clock = person.preferences.quiet, person.style.clock
    parts = [f"{clock(night[0])} to {clock(night[1])} every day"] if night else []
    for also in person.habits.also_quiet:
        days = series([_WEEK[each].capitalize() for each in also.days])
        hours = "all day" if also.start == also.end == time() else f"{clock(also.start)} to {clock(also.end)}"
        parts.append(f"{hours} {f'on {days}' if days else 'every day'}")
    return ", and ".join(parts) or "off"


def _hours(words: str, old: tuple[time, time]) -> Quiet | None:
    """Read "quiet 10pm to 7:30am" or "quiet 9-5 mon-fri". With no am, pm or days, "10-7" is a night."""
    if not (found := _QUIET.fullmatch(words)):
        return None
    ends = found.groups()[:3], found.groups()[3:6]
    start, end = (
        time((int(hour) % 12 + 12 * (half == "p") if half else int(hour)) % 24, int(minute or 0)) if hour else kept
        for (hour, minute, half), kept in zip(ends, old, strict=True)
    )
    runs = [(_WEEK.index(first), _WEEK.index(last or first)) for first, last in _DAYS.findall(found[7])]
    days = {(first + step) % 7 for first, last in runs for step in range((last - first) % 7 + 1)}
    if found[1] and not (found[2] or found[3] or found[1].startswith("0")) and end < start < time(12):
        if days and not found[6]:
            end = end.replace(hour=end.hour + 12)
        else:
            start = start.replace(hour=start.hour + 12)
    if days and not found[1]:  # "not before one on Tuesdays" is about Tuesday's own morning
        start = time()
    return Quiet(start=start, end=end, days=tuple(sorted(days))) if start != end or days else None
