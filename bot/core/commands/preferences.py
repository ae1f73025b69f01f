"""The person's settings: quiet hours, the weekly digest and their time zone."""

import re
from datetime import time

from bot.agents.brief import Action, Card, bullets
from bot.core.commands.base import command
from bot.core.timing import read_again
from bot.core.turn import Turn
from bot.knowledge.dates import find_zone
from bot.knowledge.wording import literal


@command(
    "Your settings",
    "quiet 22-8, quiet off, digest on or digest off",
    {
        r"(show( me)? )?(my )?settings": "",
        r"(?:set )?(?:my )?quiet hours(?: are| to| from)? (?P<hours>.{3,30})": r"quiet \g<hours>",
        (
            r"(?:no (?:messages|pings|notifications|reminders|nudges)"
            r"|(?:don'?t|do not|never) (?:message|ping|text|dm|disturb|bother|nudge) me) "
            r"(?P<hours>(?:between|from|before|until|after|past) (?:\d|noon|midnight).{0,30})"
        ): r"quiet \g<hours>",
        r"(send me|i want|turn on|give me) (a |the )?weekly (digest|summary)": "digest on",
        r"(stop|turn off|no more) (the )?(weekly )?(digest|summary)": "digest off",
    },
)
def settings(turn: Turn, words: str) -> Card:
    """Show the person's settings, after changing the quiet hours or the digest."""
    preferences = turn.preferences
    name, _, value = words.lower().replace("quiet hours", "quiet").partition(" ")
    if name == "digest" and value in ("on", "off"):
        preferences.digest, preferences.reminded_until = value == "on", turn.now
    elif name == "quiet" and ((hours := _hours(_both_ends(value, preferences.quiet))) or value == "off"):
        preferences.quiet = hours
    elif words:
        return Card("Try `!settings quiet 10pm-8am`, `!settings quiet off` or `!settings digest on`.")
    quiet = " to ".join(f"{each:%H:%M}" for each in preferences.quiet) if preferences.quiet else "off"
    is_paused = preferences.paused or (preferences.paused_until or turn.now) > turn.now
    lines = [
        f"Memory: {'on' if preferences.memory_on else 'off'}",
        f"Time zone: {literal(preferences.zone) or 'not set, so I use UTC'} (`!timezone Chicago`)",
        f"Quiet hours: {quiet} (`!settings quiet 10pm-8am`)",
        f"Nudges: {'paused' if is_paused else 'on'} (`!pause`)",
        f"Weekly digest: {'Mondays' if preferences.digest else 'off'}",
        f"Model: {literal(turn.install.model_name) or 'none, so I am in basic mode'}",
    ]
    memory, digest = ("off" if each else "on" for each in (preferences.memory_on, preferences.digest))
    switches = (
        Action(label=f"Turn memory {memory}", command=f"memory {memory}"),
        Action(label=f"Turn digest {digest}", command=f"settings digest {digest}"),
    )
    return Card(bullets("Your settings", lines), actions=switches)


def _is_a_late_zone(turn: Turn) -> bool:
    """Tell whether a lone city answers the question about their zone, rather than some later one."""
    is_free = not turn.thread.question or turn.thread.awaits.startswith("move")
    is_lone = len(turn.message.split()) <= 3 and not (turn.files or turn.sheet or turn.message.endswith("?"))
    return (
        turn.preferences.zone_asked
        and not turn.preferences.zone
        and is_free
        and is_lone
        and bool(find_zone(turn.message))
    )


@command(
    "Set your time zone",
    "a city or zone",
    {r"(?:(?:set|change) )?my time ?zone (?:is|to) (?P<zone>.{2,40})": r"\g<zone>"},
    takes=_is_a_late_zone,
)
def timezone(turn: Turn, words: str) -> Card | None:
    """Set the zone in which dates are read and shown."""
    zone = find_zone(words)
    is_reply = turn.thread.awaits == "timezone" and words == turn.incoming.text.strip()
    if is_reply and (len(words.split()) > 5 or (not zone and len(words.split()) > 2)):
        return None  # they have moved on to something else
    if not zone:
        turn.outcome.awaits = "timezone"
        return Card("Which time zone? Name a big city or a zone, like Chicago or Europe/London.")
    turn.preferences.chosen_zone = zone
    read_again(turn)
    return Card(f"Your time zone is now {literal(zone)}, where it's {turn.now:%H:%M on %A}.")


def _both_ends(words: str, quiet: tuple[time, time] | None) -> str:
    """Turn "before 10am" or "after 8" into a span, keeping the other end as it is."""
    start, end = quiet or (time(21), time(8))
    words = re.sub(r"\bnoon", "12pm", words)
    before = re.search(r"\b(?:before|until) (\d[\d:.]* ?[ap]?)", words)
    after = re.search(r"\b(?:after|past) (midnight|\d[\d:.]* ?[ap]?)", words)
    if not (before or after) or re.match(r"from|between|\d", words):
        return words
    evening = after and re.sub(r"^([1-9]|1[01])([:.]\d\d)? ?$", r"\1\2p", after[1])
    return f"{evening or f'{start:%H:%M}'}-{before[1] if before else f'{end:%H:%M}'}"


def _hours(words: str) -> tuple[time, time] | None:
    """Read "22-8" or "10pm to 7:30am". With neither am nor pm, "10-7" is a night."""
    found = re.findall(r"(\d{1,2})(?:[:.]([0-5]\d))? ?([ap]?)", words.replace("and", "").replace("midnight", "0"))
    if len(found) != 2 or any(int(hour) > 24 for hour, _, _ in found):
        return None
    start, end = (
        time((int(hour) % 12 + 12 * (half == "p") if half else int(hour)) % 24, int(minute or 0))
        for hour, minute, half in found
    )
    if not found[0][2] and not found[0][0].startswith("0") and end < start < time(12):
        start = start.replace(hour=start.hour + 12)
    return (start, end) if start != end else None
