"""Which question of the bank to ask next, from English words for topics and roles."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from itertools import product
from typing import cast

from bot.basic.tables import table
from bot.core.spelling import singular, tokens
from bot.features.interviews.employers import find_employer
from bot.features.practice.questions import MODES, Level, Mode, Question
from bot.memory.records import Attempt

History = Sequence[tuple[Attempt, datetime]]

_INTERVAL_DAYS = (1, 3, 7, 14)
_QUOTED_CHARS = 40
_SHORT = 6  # words
# It reads the output of `_words`: lower case, no apostrophes and no plural s.
_REFUSAL = re.compile(
    r"\b(?:no|not|(?:anything|everything) but|except|instead of|(?:other|rather) than|skip|without|enough(?: of| with)?"
    r"|(?:sick|tired) of|done with|(?:dont|not) (?:want|need|ask me|give me|do)(?: to do| to practice)?)"
    r"(?: (?:any|more|another|the|a|about))*$"
)
_TITLE_BREAK = re.compile(r"[,(|;]|\s(?:[-–—]|at|for|with)\s", re.IGNORECASE)


@dataclass(frozen=True)
class Choice:
    """The next question, with a clause that tells the person why, if there is anything to tell."""

    question: Question
    reason: str


def mode_in(text: str) -> Mode | None:
    """Find the kind of interview that the text names and does not turn down."""
    return next((cast(Mode, each) for each in _named(text, _phrases("modes"))), None)


def topic_in(text: str, questions: Sequence[Question]) -> str:
    """Find the topic of these questions that the text names and does not turn down, or ""."""
    return next(iter(_topics_in(text, questions)), "")


def choose(
    questions: Sequence[Question],
    *,
    role: str,
    years: float | None,
    asked_for: str,
    weak_topics: Sequence[str],
    company: str,
    attempts: History,
    skip: Collection[str],
    now: datetime,
) -> Choice:
    """Pick from at least one question: what they ask for, then what is due, then what the employer stresses."""
    kinds = role_kinds(role)
    # With no role to go by, a weak spot is a sign of what they will be asked. "Technical" alone points to no one trade.
    hinted = set() if kinds else {name for each in weak_topics for name in _names(each, questions)} - {"technical"}
    fitting = _prefer(questions, lambda each: bool({"any", *kinds} & {*each.roles} or hinted & {each.topic, each.mode}))
    pool, reason = _asked(asked_for, questions, fitting, skip)
    history = sorted(attempts, key=lambda attempt: attempt[1])
    answered = {attempt.question_id: at.timestamp() for attempt, at in history}

    unnamed = [each for each in weak_topics if each.lower() not in asked_for.lower()]  # it may have been turned down
    for ids, why in _due(unnamed, fitting, history, now):
        if due := [each for each in pool if each.id in ids]:
            pool, reason = due, reason or why
            break

    levels = _levels(role, years)
    pool = _prefer(pool, lambda each: each.level in levels)
    pool = _prefer(pool, lambda each: each.id not in answered)
    employer = find_employer(company)
    stresses = employer.stresses if employer else ()
    pool = _prefer(pool, lambda each: each.topic in stresses and each.id not in answered)

    seen = [each for each in questions if each.id in answered or each.id in skip]
    topics_seen, modes_seen = Counter(each.topic for each in seen), Counter(each.mode for each in seen)
    question = min(
        pool,
        key=lambda each: (
            answered.get(each.id, float("-inf")),
            modes_seen[each.mode],
            MODES.index(each.mode),
            topics_seen[each.topic],
            # Kinds run from broad to narrow: an iOS developer gets mobile questions before general ones.
            [kind not in each.roles for kind in reversed(kinds)],
        ),
    )
    if not reason and employer and question.topic in stresses:
        reason = f"practice on {question.topic} suits how {employer.name} says it interviews"
    return Choice(question, reason)


def _prefer(pool: Sequence[Question], wanted: Callable[[Question], bool]) -> Sequence[Question]:
    """Narrow the pool, unless that would empty it."""
    return [each for each in pool if wanted(each)] or pool


def _levels(role: str, years: float | None) -> tuple[Level, ...]:
    stated = next(iter(_named(role, _phrases("levels"))), "")
    if stated == "entry" or (not stated and years is not None and years < 2):
        return ("any", "entry")
    if stated == "senior" or (years is not None and years >= 7):
        return ("any", "mid", "senior")
    return ("any", "mid")


def _names(words: str, questions: Sequence[Question]) -> list[str]:
    """Give the topics that some words name, and then the modes."""
    return _topics_in(words, questions) + _named(words, _phrases("modes"))


def _asked(
    text: str, questions: Sequence[Question], fitting: Sequence[Question], skip: Collection[str]
) -> tuple[Sequence[Question], str]:
    """Give the questions not yet shown that answer the request, or else any that fit."""
    # In a longer message, a topic may be only a passing word: "I'm under pressure, can we practice?"
    is_plain = len(text.split()) <= _SHORT or re.search(r"(?i)\b(?:on|about|practi[cs]e|do) [\w ]{1,25}\W*$", text)
    for name in _names(text, questions) if is_plain else _named(text, _phrases("modes")):
        matching = [each for each in questions if name in (each.topic, each.mode)]
        if fresh := [each for each in _prefer(matching, fitting.__contains__) if each.id not in skip]:
            return fresh, f"you asked for practice on {name.replace('_', ' ')}"
    return _prefer(fitting, lambda each: each.id not in skip), ""


def _due(
    weak_topics: Sequence[str], fitting: Sequence[Question], history: History, now: datetime
) -> Iterator[tuple[set[str], str]]:
    """Yield the question ids of each weak or shaky topic whose wait is over, with the reason to give."""
    for words in weak_topics:
        for name in _names(words, fitting):
            ids = {each.id for each in fitting if name in (each.topic, each.mode)}
            tries = [(attempt, at) for attempt, at in history if attempt.question_id in ids or attempt.topic == name]
            if not tries or _rested(tries, now):
                label = words.strip(" .") if len(words) <= _QUOTED_CHARS else name.replace("_", " ")
                yield ids, f"you named {label} as a weak spot"
    for topic in dict.fromkeys(attempt.topic for attempt, _ in history if attempt.shaky):
        tries = [(attempt, at) for attempt, at in history if attempt.topic == topic]
        if _solid_run(tries) < len(_INTERVAL_DAYS) and _rested(tries, now):
            why = "your last answer was shaky on" if tries[-1][0].shaky else "it's time to revisit"
            yield {each.id for each in fitting if each.topic == topic}, f"{why} {topic}"


def _solid_run(tries: History) -> int:
    """Count the solid attempts since the last shaky one."""
    return next((count for count, (attempt, _) in enumerate(reversed(tries)) if attempt.shaky), len(tries))


def _rested(tries: History, now: datetime) -> bool:
    days = _INTERVAL_DAYS[min(_solid_run(tries), len(_INTERVAL_DAYS) - 1)]
    return now - tries[-1][1] >= timedelta(days=days)


def role_kinds(title: str) -> tuple[str, ...]:
    """Give a title's kinds of role, from broad to narrow: ("software", "mobile"). Give none if it is unknown."""
    for part, kind in product(_TITLE_BREAK.split(title[:200]), ("roles", "vague_roles")):
        if found := _named(part, _phrases(kind)):  # the last is the head: a nurse recruiter is a recruiter
            return tuple(each for each in found[-1].split() if each != "any")
    return tuple(_phrases("bare_roles").get(re.sub(r" (?:role|job|position)\b", "", _words(title)), "").split())


def _topics_in(text: str, questions: Sequence[Question]) -> list[str]:
    topics = {each.topic for each in questions}
    synonyms = {phrase: name for phrase, name in _phrases("topics").items() if name in topics}
    return _named(text, synonyms | {_words(name): name for name in topics})


def _named(text: str, phrases: Mapping[str, str]) -> list[str]:
    """List the names whose phrases a text has and does not turn down, in order. The longest phrase wins."""
    words, either = _words(text), "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    found = re.finditer(rf"(?<!\S)(?:{either})(?!\S)", words) if phrases else ()
    wanted = (each[0] for each in found if not _REFUSAL.search(words[: each.start()][-60:].rstrip()))
    return list(dict.fromkeys(phrases[each] for each in wanted))


def _words(text: str) -> str:
    return " ".join(singular(word) if len(word) > 3 else word for word in tokens(text))


@cache
def _phrases(kind: str) -> dict[str, str]:
    return {_words(phrase): name for name, phrases in table("practice_words")[kind].items() for phrase in phrases}
