"""Short answers to the questions that job seekers ask most, found by meaning."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from bot.basic.english import sentences
from bot.basic.tables import table
from bot.core.similarity import Embed, embed_reference

Specialist = Literal["resume", "interview", "skills", "salary", "negotiation", "strategy"]
SPECIALISTS: tuple[Specialist, ...] = get_args(Specialist)

# Cosines, calibrated for MiniLM.
_SAME_QUESTION = 0.85
_FITS = (0.55, 0.62, 0.62)  # for the closest play, and for the runners-up
_RELATED = 0.35
_EDGE = 300
_ASIDE = re.compile(r"\([^()]*\)")
_ASKS = re.compile(r"(?:,| so| but) (?=(?:how|what|can|should)\b)")


@dataclass(frozen=True)
class Play:
    """One answer. `cues` are patterns, each of which a question on this subject would match at the start of a word."""

    id: str
    specialist: Specialist
    title: str
    asks: tuple[str, ...]
    advice: str
    cues: tuple[str, ...] = ()


@cache
def plays() -> tuple[Play, ...]:
    """Load every play."""
    return tuple(
        Play(name, specialist, play["title"], tuple(play["asks"]), play["advice"], tuple(play["cues"]))
        for specialist in SPECIALISTS
        for name, play in table(f"playbook/{specialist}").items()
    )


def gist(text: str) -> tuple[str, str]:
    """Give the message, less the middle of a long paste, and its request: its questions, or else its last sentence."""
    text = text.strip().replace("’", "'")
    if len(text) > 2 * _EDGE:
        text = f"{text[:_EDGE]} {text[-_EDGE:]}"
    parts = [
        part
        for part in sentences(_ASKS.sub("\n", _ASIDE.sub("", text)))
        if set(re.findall(r"[\w']+", part.lower())) - set(table("playbook/filler")["words"].split())
    ]
    questions = [part for part in parts if part.endswith("?")]
    return text, " ".join(questions) or (parts or [text])[-1]


@dataclass(frozen=True)
class Playbook:
    """The plays, with their asks embedded on first use."""

    embed: Embed

    @cached_property
    def vectors(self) -> NDArray[np.float32]:
        """One row for each ask, in the order of `plays()`."""
        return embed_reference(self.embed, [ask for play in plays() for ask in play.asks])

    def find(self, text: str) -> Play | None:
        """Give the play that answers this very question, if there is one."""
        whole, request = gist(text)
        for (play, score, request_score), fits in zip(self._rank(whole, request), _FITS, strict=False):
            # Closeness alone confuses questions that share a setting, so the play's subject must be named too.
            named = all(re.search(rf"\b(?:{cue})", whole, re.IGNORECASE) for cue in play.cues)
            if score >= (fits if named else _SAME_QUESTION) and request_score >= _RELATED:
                return play
        return None

    def _rank(self, whole: str, request: str) -> list[tuple[Play, float, float]]:
        """Score each play by its closest ask: against the message or its request, and against the request alone."""
        if not whole:
            return []
        starts = np.cumsum([0, *(len(play.asks) for play in plays()[:-1])])
        scores = np.maximum.reduceat(self.vectors @ self.embed([whole, request]).T, starts)
        ranked = [(play, float(both.max()), float(both[1])) for play, both in zip(plays(), scores, strict=True)]
        return sorted(ranked, key=lambda each: -each[1] - each[2])
