"""Whether a message answers the coach's question. News is never an answer merely because one is open."""

import re
from collections.abc import Mapping
from dataclasses import replace

from bot.basic import patterns, slots
from bot.basic.clocks import find_zone
from bot.basic.commands import Asked, bare, read_command
from bot.basic.dates import is_a_time_or_length
from bot.basic.debrief_words import cue
from bot.basic.edits import edited
from bot.basic.findings import moved
from bot.basic.statements import is_request, read_statements
from bot.core.brief import Brief
from bot.core.quotes import phrase
from bot.core.reading import Reading, Wish
from bot.features.interviews.booking import InterviewChange
from bot.memory.conversation import Order, Thread
from bot.memory.records import Commitment, Interview, field_of

_ANSWERS = {
    "yes": re.compile(r"(?i)y|yes|yeah|yep|yup|sure|correct|right|that'?s right|do it|ok(ay)?|k|fine|sounds good"),
    "no": re.compile(r"(?i)n|no|nope|nah|cancel|never ?mind|nvm"),
}
_SMALL_TALK = re.compile(
    r"(?i)hi|hey|hello|thanks?( you)?|thx|ok(ay)?|yes|no|stop|skip|later|idk|not sure|(i )?don'?t know"
)


def choice_in(words: str, thread: Thread) -> Reading | None:
    """Read a yes, a no, or part of one button's label: "payments" for "Payments Engineer"."""
    plain, choices = bare(words), list(enumerate(thread.offered[: thread.choices], 1))
    if said := next((answer for answer, pattern in _ANSWERS.items() if pattern.fullmatch(plain)), ""):
        named = [number for number, each in choices if each.answers == said]
    else:
        part = phrase(re.sub(r"(?i)^the | one$", "", plain))
        named = [number for number, each in choices if len(plain) > 2 and not each.answers and part.search(each.label)]
    return Reading(answers=True, choices=(named[0],)) if len(named) == 1 else None


def value_in(words: str, brief: Brief, context: Mapping[str, object]) -> Reading | None:
    """Read the date, zone, name or new wording that is awaited."""
    awaited, plain = brief.thread.awaits or Order(name=""), bare(words)
    if not plain or words.endswith("?") or _SMALL_TALK.fullmatch(plain):
        return None
    if awaited.name in ("move", "snooze") and is_a_time_or_length(plain, brief):
        change = moved(awaited.name, awaited.id, plain, plain, brief)
        return Reading(answers=True, changes=(change,)) if change else None
    has_dates = any(isinstance(each.body, Interview | Commitment) and each.body.day for each in brief.records)
    is_free = awaited.name == "move" or not (awaited.name or re.search(r"(?i)which (?!time)", brief.thread.question))
    is_late_answer = has_dates and not brief.zone and len(words.split()) <= 3 and is_free
    if (zone := find_zone(plain)) and (awaited.name == "timezone" or is_late_answer):
        return Reading(answers=True, commands=(Wish(quote=words, name="timezone", text=zone),))
    if awaited.name not in ("change", "company", "timezone", "forget", "plan", "speaker") or is_request(words):
        return None
    record = next((each for each in brief.records if each.id == awaited.id), None)
    fields = {each.field for each in read_statements(words, brief.companies).findings}
    fields -= {"name"} if awaited.name == "speaker" else set()
    if fields and not (awaited.name == "change" and record and field_of(record.body) in fields):
        return None
    if awaited.name == "change":
        change = edited(record, words.rstrip("."), words, brief) if record else None
        return Reading(answers=True, changes=(change,)) if change else None
    if awaited.name == "company":
        name = re.sub(r"(?i)^(?:(?:it'?s|it is|it was|that'?s|with|at) )+", "", plain)
        is_sure = bool(slots.items("company", f" {name}", 1, len(name) + 1)) or name in brief.companies
        change = InterviewChange(quote=words, id=awaited.id, company=name, unsure=not is_sure)
        return Reading(answers=True, changes=(change,)) if len(name.split()) <= (5 if is_sure else 2) else None
    if len(plain.split()) > {"plan": 12, "timezone": 2}.get(awaited.name, 4):
        return None
    text = re.sub(r"(?i)^(?:i'?m|i am|it'?s|my name is) ", "", plain)
    reading = read_command(Asked(awaited.name, text, words, brief, context))
    return reading and replace(reading, answers=True)


def is_a_piece(words: str, brief: Brief, context: Mapping[str, object]) -> bool:
    """Tell whether a message is to be taken as it stands: a note's new words, or a piece of the open debrief."""
    name, debrief = brief.thread.awaits.name if brief.thread.awaits else "", context.get("open_debrief")
    if name != "clip":
        return name == "reword" and not (words.endswith("?") or _SMALL_TALK.fullmatch(bare(words)))
    # Where the questions that they were asked are wanted, only one about themselves is for the coach.
    wants_questions = isinstance(debrief, dict) and (
        debrief["mode"] == "clips" or " ask" in debrief.get("question", "")
    )
    read = read_statements(words[:400], brief.companies)
    is_news = not read.rest and any(each.value == "applied" or "offer" in each.field for each in read.findings)
    asks = cue("asks_for_self" if wants_questions else "asks_coach").match(words)
    return len(words) >= 200 or not (asks or is_news or patterns.phrase("^{ORDER}{REMIND}").match(words))
