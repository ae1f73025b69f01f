"""The pace of the search: what to do today, a pause, and the end."""

import re
from datetime import time

from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.agents.reading import Change, Reading
from bot.core import agenda, applications
from bot.core.commands.base import command
from bot.core.commands.editing import GONE
from bot.core.commands.tracking import period
from bot.core.turn import Turn
from bot.knowledge.dates import show_when
from bot.knowledge.schedule import moment
from bot.knowledge.tracker import CLOSED, stage_of
from bot.knowledge.wording import literal
from bot.memory.records import Application, Step


@command(
    "What to do today",
    phrases={r"today|what should i do (today|now)|what'?s (on|due|up)( for)? today|what do i need to do( today)?": ""},
)
def today(turn: Turn, _: str) -> Card:
    """Give at most three things to do, then what employers owe."""
    things = agenda.to_do_first(turn)
    lines = "\n".join(f"{number}. {text}" for number, (text, _) in enumerate(things, 1))
    text = f"**Today**\n{lines}" if things else "Nothing is pressing today. Rest, or put one good application in."
    return Card(paragraphs(text, agenda.owed_to_them(turn)), actions=tuple(action for _, action in things))


@command(
    "Silence my nudges, or bring them back",
    "how long (2 weeks, until March), or off",
    {
        (
            r"(pause|stop|mute) (the |your |all )?(nudg\w+|notifications|reminders)"
            r"|stop (nudging|reminding|pinging|messaging|texting|bugging|nagging) me|pause my search"
        ): "on",
        (
            r"(?:pause|mute|stop(?= (?:\w+ )?(?:nudg|notif|reminders)))(?: (?:the|your|all|my))?(?: nudges| nudging me"
            r"| notifications| reminders| search)? (?P<span>(?:for|until|till?) .{2,30}|\w+ (?:day|week|month)s?)"
        ): r"\g<span>",
        r"pause": "",
        r"unpause|(resume|unmute|restart) (the |your |my )?(nudges|notifications|reminders|search)": "off",
    },
)
def pause(turn: Turn, words: str) -> Card | Reading:
    """Stop what the coach starts by itself."""
    practice = turn.brief().practice
    if not words and practice and not practice.paused and turn.incoming.text.strip().isalpha():
        return Reading(route="interview", task="practice", topic="pause")
    turn.preferences.paused, turn.preferences.paused_until = False, None
    if words.lower() in ("off", "resume", "end", "stop"):
        turn.preferences.reminded_until = turn.now  # what was skipped meanwhile stays skipped
        return Card("Welcome back. My nudges are on again.")
    end = period(turn, re.sub(r"(?i)^(for( the next)?|until|till?) ", "", words), past=False)
    if end and (until := moment(end.day, end.clock or time(), end.zone, turn.habits.zone)) > turn.now:
        turn.preferences.paused_until = until
        length = (
            f" until {show_when(end.day, None, end.clock, end.zone or turn.preferences.zone or 'UTC', turn.now.date())}"
        )
    else:
        turn.preferences.paused, length = True, ", for as long as you like"
        if words.lower() not in ("", "on"):
            turn.outcome.warn("I found no end date in that. To set one, say “pause for 2 weeks”.")
    return Card(
        f"Paused{length}. I'll send no nudges, not even for interviews or offers. Your own to-dos still remind you.",
        actions=(Action(label="Resume nudges", command="pause off"),),
    )


@command()
def followed_up(turn: Turn, name: str) -> Card:
    """Note that a follow-up went out."""
    record = turn.ledger.records.get(name)
    if not (record and isinstance(record.body, Application)):
        return Card(GONE)
    applications.apply(turn, [Change(field="followed_up", company=record.body.company, id=name, quote=record.quote)])
    return Card()


@command()
def wind_up(turn: Turn, _: str) -> Card:
    """Withdraw what is still open, which leaves nothing to nudge about."""
    still_open = [
        (record, job) for record, job in turn.ledger.of(Application) if stage_of(job) not in ("accepted", *CLOSED)
    ]
    for record, job in still_open:
        step = Step(stage="declined" if stage_of(job) == "offer" else "withdrawn", on=turn.now.date())
        turn.ledger.revise(record, job.model_copy(update={"steps": (*job.steps, step)}), record.quote)
    applications.cancel_pending(turn, *(job for _, job in still_open))
    to_tell = [literal(job.company) for _, job in still_open if stage_of(job) in ("screening", "interviewing", "offer")]
    return Card(
        paragraphs(
            "Your search is wound up. Enjoy the new job.",
            bullets("Send a short note to", to_tell[:10]),
        ),
        actions=(
            Action(label="Export", command="export"),
            Action(label="Forget everything", command="forget everything"),
        ),
    )
