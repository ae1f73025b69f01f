"""The coach itself: its welcome, help, privacy and settings."""

import re
from datetime import time

from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.core.commands.base import command
from bot.core.timing import read_again
from bot.core.turn import Install, Turn
from bot.knowledge.dates import find_zone
from bot.knowledge.wording import capitalized, literal, series

_HELP = {
    "Your search": "today jobs todo remind done stats check pause",
    "Interviews": "practice debrief record interviews progress plan stories",
    "Resume and pay": "resume salary offers",
    "Memory": "memory why remember edit undo forget export privacy",
}
_PLATFORMS = {"slack": "Slack", "discord": "Discord"}


def welcome(install: Install, platform: str) -> str:
    """Greet a newcomer, and say who else can read along."""
    warning = " So don't use your employer's workspace." if platform == "slack" else ""
    return paragraphs(
        "Hi, I'm your career coach. I review resumes, run mock interviews, look up pay and remember your search. "
        "Tell me what you do and what you're after, or try `!help`.",
        (
            f"Who else can read this: {series(_readers(install, platform))}.{warning} `!privacy` has more, and "
            "`!forget` erases."
        ),
    )


@command(
    "What I can do", "a command", phrases={r"help|commands|what can you do|how do(es)? (this|you) work|who are you": ""}
)
def help_(turn: Turn, topic: str) -> Card:
    """List the commands."""
    slash = " `/coach NAME` works too." if turn.incoming.address.identity.platform in _PLATFORMS else ""
    names = {each.name for each in turn.install.commands}
    groups = {title: [name for name in members.split() if name in names] for title, members in _HELP.items()}
    groups["More"] = [
        each.name for each in turn.install.commands if not any(each.name in group for group in groups.values())
    ]
    if found := next((each for each in turn.install.commands if each.name == topic.lower().lstrip("!")), None):
        after = f" After it: {found.argument}." if found.argument else ""
        return Card(f"`!{found.name}` {found.summary}.{after}")
    return Card(
        paragraphs(
            "Just talk to me: send a resume, paste a posting, say where you applied, or give me a rule "
            "like “remote only”.",
            "\n".join(
                f"**{title}:** {' '.join(f'`!{name}`' for name in members)}" for title, members in groups.items()
            ),
            f"`!help plan` explains one. You can ask for any of them in words.{slash}",
        )
    )


@command(
    "What I keep, for how long, and who can see it",
    phrases={
        (
            r"privacy|is this (private|confidential|secure)|who (else )?can (see|read) (this|my \w+)"
            r"|can my (boss|employer|manager) (see|read) this"
        ): ""
    },
)
def privacy(turn: Turn, _: str) -> Card:
    """Say what is kept, for how long, and who receives it."""
    install, platform = turn.install, turn.incoming.address.identity.platform
    settings = install.settings
    kept = [
        "What's in `!memory`, and which practice questions you answered: until you delete it.",
        f"Our last few turns: {settings.coach_conversation_days} days.",
        f"An interview's transcript: {settings.coach_transcript_days} days. Audio and files are never kept.",
        f"Everything goes after {settings.coach_idle_months} months without a message. I warn you first.",
        *(["It also goes 7 days after this app is removed from the workspace."] if platform == "slack" else []),
    ]
    seen = [f"{capitalized(reader)}." for reader in _readers(install, platform)]
    if install.model_name:
        seen.append(
            "The model gets each message, and the memories that bear on it. A draft for an employer is "
            "written without your private ones."
        )
    if install.researcher:
        seen.append("Tavily gets a company and a role when you ask for a plan, and nothing else.")
    if settings.google_api_key and not settings.coach_model_url:
        seen.append("On a free Gemini key, Google may use that to improve its products.")
    return Card(
        paragraphs(
            bullets("What I keep, encrypted with your own key", kept),
            bullets("Who can read it", seen),
            "`!forget` erases my copy. It can't reach Slack's, Discord's or a model vendor's, or an older backup.",
        ),
        actions=(Action(label="Export", command="export"), Action(label="Forget…", command="forget")),
    )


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
    elif name == "quiet" and (value == "off" or _hours(_both_ends(value, preferences.quiet))):
        preferences.quiet = _hours(_both_ends(value, preferences.quiet))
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


@command(
    "Start a fresh conversation",
    phrases={r"(start )?(a )?(new|fresh) (conversation|chat)|start (over|fresh|again)": ""},
    careful=".*",
)
def new(turn: Turn, _: str) -> Card:
    """Drop this thread's recent turns."""
    turn.clear_conversations(everywhere=False)
    return Card("Fresh start. I still know what's in `!memory`. What's on your mind?")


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


def _readers(install: Install, platform: str) -> list[str]:
    settings = install.settings
    readers = ["anyone with access to this computer account" if platform == "terminal" else "whoever runs this bot"]
    if settings.coach_model_url:
        readers.append("whoever runs its model server")
    if (install.model_name and not settings.coach_model_url) or settings.coach_embeddings == "gemini":
        readers.append("Google (the model's vendor)")
    readers += [_PLATFORMS[platform]] if platform in _PLATFORMS else []
    return [*readers, "this workspace's owners"] if platform == "slack" else readers
