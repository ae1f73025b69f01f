"""An interview as sentences, and the cues that read them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from bot.basic.english import sentences
from bot.basic.question_choice import topic_in
from bot.basic.tables import table
from bot.features.practice.questions import bank

Turns = Sequence[tuple[str, str]]
LONGEST_QUOTE = 160
_GUIDED = ("asked", "hard", "promised")
_RUN_ON = re.compile(r"(?<=\w)(?<! and) (?=(?:and )?then (?:they|she|he) asked)")  # an account typed with no stops
_BULLET = re.compile(r"^(?:[-*•]+ ?|\d{1,2}[.)](?: |$))")


@dataclass(frozen=True)
class Said:
    """A sentence. Its side is as given, except that unlabelled words told from memory are an "account"."""

    side: str
    text: str

    @property
    def recalled(self) -> bool:
        return self.side in ("account", *_GUIDED)


def said_in(turns: Turns) -> list[Said]:
    """Split turns into sentences, rejoining those that captions broke."""
    said = [
        Said(side, text)
        for side, run in groupby(turns, key=lambda turn: turn[0])
        for part in sentences(_RUN_ON.sub("\n", "".join(_unwrapped(side, "\n".join(words for _, words in run)))))
        if (text := part.strip() if side in ("me", "them") else _BULLET.sub("", part.strip()))
    ]
    unlabelled = [each.text for each in said if not each.side]
    reported = [text for text in unlabelled if cue("reported").search(text)]
    addressed = sum(bool(cue("addressed").search(text)) for text in unlabelled if text not in reported)
    sides = {each.side for each in said}
    if len(reported) > addressed or (not addressed and sides.intersection(_GUIDED)):
        return [Said(each.side or "account", each.text) for each in said]
    return said


@cache
def cue(name: str) -> re.Pattern[str]:
    """Compile one cue."""
    return re.compile(_source(name).replace("'", "['’]?"), re.I)


def excerpt(text: str, start: int = 0, most: int = LONGEST_QUOTE) -> str:
    """Quote a short text whole, and a long one from `start`, cut at a word and with nothing added."""
    text = text if len(text) <= most else text[start : start + most + 1]
    return (text if len(text) <= most else text[:most].rsplit(" ", 1)[0]).strip()


def until(name: str, text: str) -> str:
    """Give the text before a cue."""
    found = cue(name).search(text)
    return text[: found.start() if found else None].strip(" \"“”'")


def topic_of(text: str) -> str:
    """Name the question bank's topic for a question or a weak point, or ""."""
    return topic_in(cue("no_topic").sub("", text), bank())


def subject_of(weakness: str) -> str:
    """Give the usual name of a weakness, or ""."""
    wordings = table("weaknesses").items()
    return next((name for name, each in wordings if re.search(rf"(?i)\b(?:{each})", weakness)), "")


def _unwrapped(side: str, text: str) -> Iterator[str]:
    """Keep only the line breaks that end a thought, as they do in a list typed on a phone."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    prose = not side and re.search(r"[a-z][.?!]\s+[A-Z]", text)
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        dangles = cue("dangling").search(line, max(0, len(line) - 8))
        wrapped = side in ("me", "them") or dangles or (prose and following[:1].islower())
        yield line + (" " if wrapped else "\n")


def _source(name: str) -> str:
    source = "|".join(table("debriefs")[name].splitlines())
    return re.sub(r"(?<!\?P)<(\w+)>", lambda other: f"(?:{_source(other[1])})", source)
