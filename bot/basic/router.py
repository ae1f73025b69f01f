"""Choosing a specialist with no language model: a small classifier over embedded examples."""

import re
import threading
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bot.basic.playbook import SPECIALISTS, Playbook, gist, plays
from bot.basic.tables import table
from bot.core.similarity import Embed, embed_reference, fit, likeness

_ROUTES: tuple[str, ...] = (*SPECIALISTS, "greeting", "thanks", "off_topic", "unclear")
_CUE = 0.35
_MARGIN = 0.1
_FAMILIAR = 0.33  # a message further than this from every example is not about careers, or is only a name
_FITTING = threading.Lock()  # the first turns and the warm-up would otherwise each do it


@dataclass(frozen=True)
class Routed:
    """Where a message goes. Only "unclear" has options: the likeliest specialists, best first."""

    route: str
    options: tuple[str, ...] = ()


class Router:
    """Learns from routes.yaml and the playbook's asks on first use."""

    def __init__(self, embed: Embed) -> None:
        self._embed = embed
        self._playbook = Playbook(embed)

    def knows(self, text: str) -> bool:
        """Tell whether some words name a subject that the coach advises on."""
        cues = "|".join([*table("routes")["cues"].values(), "pay|salary|wages?"])
        return bool(re.search(rf"(?i)\b(?:{cues})\b", text) or self._playbook.find(text))

    def route(self, text: str) -> Routed:
        """Pick a route, or ask when two are close."""
        parts = gist(text)
        if not parts[0]:
            return Routed("unclear", SPECIALISTS[:3])
        with _FITTING:
            vectors, weights = _fitted(self._playbook)
        message = self._embed(parts)
        cues = [rf"(?i)\b(?:{table('routes')['cues'][route]})\b" for route in SPECIALISTS]
        cued = np.array([[bool(re.search(cue, part)) for cue in cues] for part in parts])
        scores = (likeness(message, vectors) @ weights).mean(axis=0)
        scores[: len(SPECIALISTS)] += _CUE * cued.mean(axis=0)
        ranked = [_ROUTES[index] for index in np.argsort(-scores)]
        second, best = np.sort(scores)[-2:]
        if (message @ vectors.T).max() < _FAMILIAR and not cued.any():
            route = "off_topic" if len(parts[0].split()) > 3 else "unclear"
        else:
            route = ranked[0] if best - second >= _MARGIN else "unclear"
        options = tuple(each for each in ranked if each in SPECIALISTS)[:3]
        return Routed(route, options if route == "unclear" else ())


@cache
def _fitted(playbook: Playbook) -> tuple[NDArray[np.float32], NDArray[np.float64]]:
    """Give the examples' vectors, and what each adds to each route's score."""
    examples = table("routes")["examples"]
    labels = [play.specialist for play in plays() for _ in play.asks]
    labels += [route for route, texts in examples.items() for _ in texts]
    texts = [text for each in examples.values() for text in each]
    vectors = np.concatenate([playbook.vectors, embed_reference(playbook.embed, texts)])
    return vectors, fit(vectors, np.equal.outer(labels, _ROUTES))
