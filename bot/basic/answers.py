"""Feedback on a practice answer that code can stand behind: its length and shape, never whether it is right.

Praise needs a clear sign and a complaint needs the lack of even a faint one. In between, nothing is said.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.basic.tables import table
from bot.core.similarity import Embed
from bot.core.spelling import stem, tokens
from bot.features.practice.questions import Question

_FRAGMENT_WORDS = 6
_SHORT_WORDS = {"behavioral": 20, "technical": 10, "system_design": 30}
_SHORT_STORY_WORDS = 30
_GIVING_UP_WORDS = 15
_LONG_WORDS = {"behavioral": 350, "technical": 400, "system_design": 800}

# Set low for MiniLM, since shop talk ("LOTO", "RCA") is far from the plain words of a question.
_ON_THE_SUBJECT = 0.15

_ASKS_FOR_STORY = re.compile(r"\b(?:tell (?:me|us) about (?!your)|describe (?:an?|the)\b|an example of|a time\b)", re.I)
_HABIT = re.compile(r"\b(?:id|i (?:am|never|would|always|usually|generally|normally|try|tend|think|believe))\b")
_NEW_CLAUSE = re.compile(
    r"[.!?;:] \S|, \w+ing\b|(?:,| and| but| so| then| n) (?:he|she|it|they|we|the|that|his|her|our|my|every\w+)\b"
)
# A sign, what to say when it is clearly there, and what to say when there is no trace of it.
_STORY_CHECKS = (
    ("result", "You say how it turned out", "End on the outcome: what changed because of what you did?"),
    ("situation", "You set the scene", ""),
    ("lesson", "You say what you took from it", ""),
)


@dataclass(frozen=True)
class Assessment:
    """Remarks for the person. `story` means that the answer is worth keeping as one."""

    good: tuple[str, ...]
    improve: tuple[str, ...]
    shaky: bool
    story: bool


def assess(question: Question, answer: str, embed: Embed) -> Assessment:
    """Remark on an answer's length, and on a story's shape."""
    words = answer.split()
    text = _as_typed(answer)
    # The question pasted back, or a few words over and over, is no answer.
    echo = _stems(text) <= _stems(question.text) or len(set(text.split())) < len(words) ** 0.5
    if echo or gives_up(answer):
        comfort = "No problem. " if gives_up(answer) else ""
        return Assessment((), (f"{comfort}Try a few sentences, even rough ones.",), shaky=True, story=False)

    tells_story = question.mode == "behavioral" and bool(_ASKS_FOR_STORY.search(question.text))
    short = len(words) < (_SHORT_STORY_WORDS if tells_story else _SHORT_WORDS[question.mode])
    improve: list[str] = []
    if short:
        improve.append("That's brief for an interview. Add a few sentences of specifics.")
    elif len(words) > _LONG_WORDS[question.mode]:
        improve.append(f"At {len(words):,} words, that's long to say out loud. Keep the main thread and cut the rest.")

    remarks = list(_story_remarks(text)) if tells_story and len(words) >= _FRAGMENT_WORDS else []
    weak = tells_story and (not _owns(text) or not _has("result", text) or _is_general(text))
    weak = weak or (question.mode != "behavioral" and is_astray(question, answer, embed))
    good = [remark for praise, remark in remarks if praise]
    improve += [remark for praise, remark in remarks if not praise]
    shaky = short or weak
    story = tells_story and not shaky and (bool(_own_actions(text)) or sum(map(_is_past, text.split())) >= 3)
    return Assessment(tuple(good), tuple(improve), shaky, story)


def is_astray(question: Question, answer: str, embed: Embed) -> bool:
    """Tell whether some words seem to be about something else. Only a story may stray far from its question."""
    is_story = any(_is_past(word) or word in ("was", "were", "had") for word in tokens(answer))
    if gives_up(answer) or (is_story and question.mode == "behavioral"):
        return False
    points, text = ", ".join(question.covers), _as_typed(answer)
    wanted, given = embed([f"{question.text} {points}", text[:2000]])
    return _stems(text).isdisjoint(_stems(points)) and float(wanted @ given) < _ON_THE_SUBJECT


def gives_up(answer: str) -> bool:
    """Tell whether an answer says only that they have none."""
    return len(answer.split()) < _GIVING_UP_WORDS and bool(_pattern("gave_up").search(_as_typed(answer)))


def _as_typed(text: str) -> str:
    """Lower the case and drop apostrophes, as phones do."""
    return re.sub("['’]", "", " ".join(text.lower().split()))


@cache
def _pattern(*path: str) -> re.Pattern[str]:
    cues = table("answers")
    for key in path:
        cues = cues[key]
    return re.compile(rf"\b(?:{'|'.join(cues)})\b")


def _has(sign: str, text: str) -> bool:
    if sign == "result" and (_goes_on_after_action(text) or _has("lesson", text)):
        return True
    return any(_pattern("signs", sign, strength).search(text) for strength in ("clear", "faint"))


def _goes_on_after_action(text: str) -> bool:
    """Tell whether anything is told after the person's last move. No word list could hold every kind of result."""
    mine = _own_actions(text)
    return not mine or bool(_NEW_CLAUSE.search(text, mine[-1].end()))


def _is_past(word: str) -> bool:
    return word in table("answers")["irregular_past"] or (word.endswith("ed") and not word.endswith("eed"))


def _own_actions(text: str) -> list[re.Match[str]]:
    found = re.finditer(r"\bi (?:(?:then|also|just|first|\w{2,12}ly) )?(\w+)(?= \w+ \w)", text)
    return [match for match in found if _is_past(match[1]) and match[1] not in table("answers")["states"]]


def _owns(text: str) -> bool:
    """Tell whether the person may have had a part. People drop the "I" on a phone, so only "we" counts against."""
    mine = len(re.findall(r"\b(?:i|im|ive|id|myself|my (?:part|role|job was|idea))\b", text))
    return bool(_own_actions(text)) or mine >= 2 or len(re.findall(r"\bwe\b", text)) < 2


def _is_general(text: str) -> bool:
    """Tell whether the answer says what the person tends to do, and nothing of what happened."""
    past = sum(_is_past(word) or word in ("was", "were", "had") for word in re.findall(r"\w+", text))
    return len(_HABIT.findall(text)) > past and not _pattern("signs", "situation", "clear").search(text)


def _story_remarks(text: str) -> Iterator[tuple[bool, str]]:
    if _is_general(text):
        yield False, "This is how you work in general. Pick one real occasion and tell what happened."
        return
    if _own_actions(text):
        yield True, "You say what you did yourself."
    elif not _owns(text):
        yield False, "It's mostly “we”. Say which part was yours."
    for sign, praise, advice in _STORY_CHECKS:
        if _pattern("signs", sign, "clear").search(text):
            yield True, f"{praise}."
        elif advice and not _has(sign, text):
            yield False, advice


def _stems(text: str) -> set[str]:
    return {stem(word)[:5] for word in tokens(text) if len(word) > 2 and word not in table("answers")["common_words"]}
