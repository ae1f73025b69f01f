"""Showing what is remembered: now, in the past, and why."""

import itertools
import re
from collections.abc import Sequence

from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.core import beliefs
from bot.core.commands.base import command
from bot.core.commands.paging import PAGE, page_of
from bot.core.receipts import guess_buttons, guess_line
from bot.core.turn import Turn
from bot.knowledge.companies import mentions
from bot.knowledge.dates import show_day
from bot.knowledge.skills import skills_in
from bot.knowledge.spelling import word_set
from bot.knowledge.wording import capitalized, clause, clip, label, literal
from bot.memory.records import Application, Attempt, Fact, Observation, Offer, Record

_GROUPS = {
    "rule": "Your rules",
    "fact": "About you",
    "wish": "What you want",
    "observation": "My guesses",
    "note": "Notes",
    "resume": "Your material",
    "story": "Your material",
    "offer": "Your search",
    "interview": "Your search",
    "commitment": "Your search",
    "figure": "Your search",
    "application": "Your search",
}
_ORDER = list(dict.fromkeys(_GROUPS.values()))
_WISHES = (*beliefs.TARGETS, "liked_company", "learning_goal")
_ALSO_CALLED = {"pay_floor": "salary minimum", "other_rule": "need want"}
_EMPTY_WORDS = word_set(
    "i i'm im me my a an the that about of to at in is am was have has it you your for and what said told thing part "
    "do think"
)


@command(
    "What I remember about you",
    "history, off or on",
    {
        r"(what|how much) do you (know|remember)( about me| so far)?|what have you (saved|stored|got)( (about|on) me)?"
        r"|(show|list)( me)? (my |your )?(memory|memories|what you (know|remember)( about me)?)"
        r"|(my )?memory|what are my rules": "",
        r"(show |my )*(memory )?history|what did you use to (know|think)": "history",
        (
            r"(turn|switch) off (my |your )?memory|((turn|switch) (my |your )?)?memory off"
            r"|stop (remembering|saving)( things)?"
        ): "off",
        (
            r"(turn|switch) on (my |your )?memory|((turn|switch) (my |your )?)?memory (back )?on"
            r"|start remembering( again)?"
        ): "on",
    },
    careful="(off|on).*",
)
def memory(turn: Turn, words: str) -> Card:
    """List what is believed, a page at a time; or its history; or switch memory off or on."""
    found = re.fullmatch(r"(history|off|on)?\s*(?:page )?(\d{1,4})?", words.lower())
    if not found:
        return Card("Try `!memory`, `!memory history`, `!memory off` or `!memory on`.")
    view, page = found[1], max(int(found[2] or 1), 1)
    if view in ("off", "on"):
        return _switch(turn, on=view == "on")
    if view == "history":
        return _history(turn, page)
    records = listed(turn)
    off = () if turn.preferences.memory_on else ("Memory is off: this is kept, but only your rules are used.",)
    if not records:
        return Card(
            "I don't know anything about you yet. Tell me what you do, and what you're looking for.", warnings=off
        )
    shown, footer, turning = page_of(records, page, "memory")
    groups = [_group(turn, title, list(members)) for title, members in itertools.groupby(shown, _title)]
    picks = [
        Action(label=name, command=f"pick {verb} {page}")
        for name, verb in (("Edit", "edit"), ("Delete", "delete"), ("Why?", "why"))
    ]
    guesses = [record for record in shown if isinstance(record.body, Observation)]
    return Card(
        paragraphs(*groups, footer),
        warnings=off,
        actions=(*(guess_buttons(guesses[0]) if len(guesses) == 1 else ()), *picks, *turning),
    )


@command(
    "Why I think something: your words, and the date",
    "what I said",
    {
        (
            r"(?:why do you (?:think|say|believe)|how do you know|where did you get|when did i (?:say|tell you))\b ?"
            r"(?P<what>.{0,80})"
        ): r"\g<what>",
        r"why (?P<what>(?!not|me|so|that|is|do)\w+)": r"\g<what>",
    },
)
def why(turn: Turn, words: str) -> Card | None:
    """Show the quote and the date behind some records, or behind what the last reply rested on."""
    records = find(turn, words, listed(turn))
    if not records and set(re.findall(r"[\w']+", words.lower())) <= _EMPTY_WORDS | {"this", "so"}:
        named = " ".join(
            [*(each.command for each in turn.thread.offered), turn.history[-1].answered if turn.history else ""]
        ).casefold()
        newest = sorted(listed(turn), key=lambda record: record.at, reverse=True)
        records = [
            each
            for each in newest
            if each.id in named or each.change_set in named or getattr(each.body, "value", "\0").casefold() in named
        ] or newest
    if not records and len(turn.incoming.text.split()) < 4 and turn.incoming.text.lower().startswith("why"):
        return None
    if not records:
        return Card("I have nothing saved about that. `!memory` shows all that I know.")
    return Card(
        paragraphs(*(_provenance(turn, record) for record in records[:4])),
        actions=item_buttons(records[0]) if len(records) == 1 else (),
    )


def listed(turn: Turn) -> list[Record]:
    """Give the active records in the order in which they are shown, less the stages that another line tells of."""
    active = turn.ledger.active()
    told = {("offer", each.body.company) for each in active if isinstance(each.body, Offer)}
    told |= {
        ("declined", each.body.value)
        for each in active
        if isinstance(each.body, Fact) and each.body.field == "declined_offer"
    }
    shown = (
        each
        for each in active
        if not isinstance(each.body, Attempt)
        and not (isinstance(each.body, Application) and (each.body.steps[-1].stage, each.body.company) in told)
    )
    return sorted(shown, key=lambda each: (_ORDER.index(_title(each)), each.at))


def find(turn: Turn, words: str, among: Sequence[Record]) -> list[Record]:
    """Give the records that some words describe best."""
    asked, skills = _stems(words), set(skills_in(words))
    scores = {}
    for record in among:
        body = record.body
        names = [name for part in ("value", "company") if (name := getattr(body, part, ""))]
        text = (
            f"{clause(body, turn.now.date())} {getattr(body, 'field', body.kind).replace('_', ' ')} "
            f"{getattr(body, 'text', '') if body.kind != 'resume' else 'cv'} "
            f"{_ALSO_CALLED.get(getattr(body, 'field', ''), '')}"
        )
        is_same_skill = bool(skills) and not skills.isdisjoint(skills_in(getattr(body, "value", "")))
        is_named = is_same_skill or any(
            mentions(words, name) or (_stems(name) and _stems(name) <= asked) for name in names
        )
        shared = len(asked & _stems(text))
        if record.id == words or is_named or (asked and shared > len(asked) / 2):
            scores[record.id] = (record.id == words, is_named, shared)
    return [record for record in among if record.id in scores and scores[record.id] == max(scores.values())]


def _provenance(turn: Turn, record: Record) -> str:
    """Say where a record came from."""
    today, day = turn.now.date(), day_of(turn, record)
    if record.source == "inferred":
        return f"{guess_line(record, turn)} I noticed it on {day}."
    source = "From what you sent" if record.source == "document" else "You said"
    name = capitalized(label(record.body, today))
    return literal(f"{name}. {source} on {day}: “{clip(record.quote, 300)}”")


def item_buttons(record: Record) -> tuple[Action, ...]:
    """Give what can be done with one record."""
    if isinstance(record.body, Observation):
        return guess_buttons(record)
    edit = Action(label="Edit", command=f"change {record.id}", form=True)
    return edit, Action(label="Delete", command=f"delete {record.id}")


def choices(turn: Turn, records: Sequence[Record], name: str) -> tuple[Action, ...]:
    """Make a button for each of the first few records, which runs the named command on it."""
    today = turn.now.date()
    return tuple(
        Action(label=clip(label(each.body, today), 40), command=f"{name} {each.id}", form=name == "change", wordy=True)
        for each in records[:PAGE]
    )


def day_of(turn: Turn, record: Record) -> str:
    """Write the day on which a record was last set, by the person's own calendar."""
    return show_day(record.at.astimezone(turn.habits.zone).date(), turn.now.date())


def _switch(turn: Turn, *, on: bool) -> Card:
    if turn.preferences.memory_on != on:
        turn.clear_conversations()
    turn.preferences.memory_on = on
    if on:
        return Card("Memory is on. I'll use what you've told me, and save what you tell me from now.")
    return Card(
        "Memory is off. I won't save what you say or use what I know, and I hold our chat for an hour at most. "
        "Your rules and commands still work. Your records stay until you `!forget` them.",
        actions=(Action(label="Turn it back on", command="memory on"),),
    )


def _history(turn: Turn, page: int) -> Card:
    past = sorted(
        (each for each in turn.ledger.records.values() if each.ended),
        key=lambda each: each.ended or each.at,
        reverse=True,
    )
    if not past:
        return Card("Nothing has changed yet, so there's no history.")
    shown, footer, turning = page_of(past, page, "memory history")
    today = turn.now.date()
    lines = [
        literal(
            f"{'My guess: ' if each.source == 'inferred' else ''}{label(each.body, today)}: from "
            f"{day_of(turn, each)}"
            f" until {show_day((each.ended or each.at).astimezone(turn.now.tzinfo).date(), today)}"
        )
        for each in shown
    ]
    return Card(paragraphs(bullets("No longer true", lines), footer), actions=tuple(turning))


def _group(turn: Turn, title: str, records: list[Record]) -> str:
    today, lines = turn.now.date(), [f"**{title}**"]
    if isinstance(records[0].body, Observation):
        return "\n".join([*lines, *(guess_line(record, turn) for record in records)])
    for day, same_day in itertools.groupby(records, lambda record: day_of(turn, record)):
        clauses = [literal(clause(record.body, today)) for record in same_day]
        told = f"You told me on {day} that"
        lines.append(f"{told} {clauses[0]}." if len(clauses) == 1 else f"{told}:\n{bullets('', clauses)}\n")
    return "\n".join(lines)


def _title(record: Record) -> str:
    return _GROUPS["wish" if isinstance(record.body, Fact) and record.body.field in _WISHES else record.body.kind]


def _stems(text: str) -> set[str]:
    return {word.removesuffix("s") for word in re.findall(r"[\w'+#]+", text.casefold()) if word not in _EMPTY_WORDS}
