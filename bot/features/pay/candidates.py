"""The US occupations that a job title may mean, from O*NET's titles. Nothing is loaded until a title needs it."""

import csv
import lzma
import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from bot.core.datafiles import beside
from bot.core.similarity import Embed
from bot.features.pay.occupations import find_occupation, spelled_out, without_level
from bot.features.pay.title_index import Occupation, Words, rough, title_index

# Fitted by softmax regression on reported titles, held out in turn. None is in scripts/score_titles.py's second half.
_WEIGHTS = {"meaning": 5.8, "field": 4.7, "nearest": 5.7, "listed": 0.9}
_WEIGHTS |= {"typical": 1.56, "coverage": 3.1, "usage": 0.28, "family": 0.31, "noun": 0.37, "size": -0.28}
_UNSEEN = 10.0  # the rarity of a word that no title has
_REREAD = 48  # titles that are nearest by their words, to compare by meaning as well
_FAMILY = 4  # characters that the codes of related occupations share
_NEAREST_SHOWN, _TYPICAL_SHOWN = 4, 6
_WORTH_SAYING = 0.01

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Candidate:
    """An occupation, the chance that it is the one, and some titles filed under it, nearest first. A * is typical."""

    occupation: Occupation
    chance: float = 0
    examples: tuple[str, ...] = ()

    def __str__(self) -> str:
        like = f" ({'; '.join(self.examples)})" if self.examples else ""
        chance = f" {self.chance:.0%}" if self.chance >= _WORTH_SAYING else ""
        return f"{self.occupation.soc} {self.occupation.title}{chance}{like}"


class Titles:
    """An index of titles, each with its code and whether it is typical. The coach's own lists are added to them."""

    def __init__(self, rows: Iterable[list[str]]) -> None:
        index = title_index()
        self._occupations = list(index.jobs)
        number = {each.soc: at for at, each in enumerate(self._occupations)}
        listed = [[each.occupation.soc, " ".join(name), ""] for name, each in index.known.items() if each.occupation]
        self._titles: list[str] = []
        self._by_stem: dict[str, array[int]] = defaultdict(lambda: array("I"))
        self._by_noun: dict[Words, array[int]] = defaultdict(lambda: array("I"))
        owners, typical, stem_of = array("H"), array("B"), cache(rough)
        for soc, title, mark in chain(rows, listed):
            words = index.words(title)
            for stem in set(map(stem_of, words)):
                self._by_stem[stem].append(len(owners))
            self._by_noun[words[-1:]].append(len(owners))
            owners.append(number[soc])
            typical.append(bool(mark))
            self._titles.append(title)
        self._owners, self._typical = np.array(owners), np.array(typical, bool)
        self._families = np.unique([soc[:_FAMILY] for soc in number], return_inverse=True)[1]
        with beside(__file__, "meanings.npz").open("rb") as file, np.load(file) as packed:  # some share a code
            socs, self._meanings = packed["socs"], packed["vectors"].astype(np.float32)
        self._meant = np.array([number[soc] for soc in socs])
        self._meanings /= np.linalg.norm(self._meanings, axis=1, keepdims=True)
        self._lengths = np.sqrt(self._overlap(self._by_stem).clip(1))

    def ranked(self, title: str, embed: Embed, most: int) -> list[Candidate]:
        """Give the likeliest occupations. If no word of the title is known, they go by meaning and have no chance."""
        words = without_level(next(iter(spelled_out(title[:200])), title))
        if not words:
            return []
        stems = {stem: self._rarity(stem) for stem in map(rough, words)}
        likeness = self._overlap(stems) / (self._lengths * math.hypot(*stems.values()))
        signs = self._by_meaning(title[:200], words, likeness, embed) | self._by_words(words, stems, likeness)
        listed = find_occupation(title).occupation
        signs["listed"] = np.array([each == listed for each in self._occupations], float)
        odds = np.exp(np.sum([_WEIGHTS[name] * sign for name, sign in signs.items()], axis=0))
        chances = odds / odds.sum() * likeness.any()
        return [
            Candidate(self._occupations[at], chances[at], self._examples(at, likeness))
            for at in (-odds).argsort()[:most]
        ]

    def _by_meaning(self, title: str, words: Words, likeness: Scores, embed: Embed) -> dict[str, Scores]:
        """Score each occupation against the title and the words before its last, and by its nearest title."""
        near = (-likeness).argsort()[: min(_REREAD, np.count_nonzero(likeness))]
        vectors = embed([title, " ".join(words[:-1] or words), *(self._titles[at] for at in near)])
        return {
            "meaning": self._best(self._meant, self._meanings @ vectors[0]),
            "field": self._best(self._meant, self._meanings @ vectors[1]),
            "nearest": self._best(self._owners[near], vectors[2:] @ vectors[0]).clip(0.6),
        }

    def _by_words(self, words: Words, stems: dict[str, float], likeness: Scores) -> dict[str, Scores]:
        """Score each occupation by its like titles, and by how it and its family use the words."""
        total = partial(np.bincount, self._owners, minlength=len(self._occupations))
        has = [self._marked(self._by_stem.get(stem, ())) for stem in stems]
        uses, typical_uses = np.array([total(each) for each in has]), [total(each & self._typical) for each in has]
        in_family = [np.bincount(self._families, each) / np.bincount(self._families, total() + 1) for each in uses]
        return {
            "typical": self._best(self._owners, likeness * self._typical),
            "coverage": np.average(uses > 0, axis=0, weights=list(stems.values())),
            "usage": np.log(0.01 + np.array(typical_uses) / (total(self._typical) + 3)).mean(axis=0),
            "family": np.log(0.0005 + np.array(in_family)).mean(axis=0)[self._families],
            "noun": np.log(0.002 + total(self._marked(self._by_noun.get(words[-1:], ()))) / (total() + 10)),
            "size": np.log1p(total()),
        }

    def _best(self, owners: NDArray[np.int_], scores: Scores) -> Scores:
        best = np.zeros(len(self._occupations))
        np.maximum.at(best, owners, scores)
        return best

    def _examples(self, owner: int, likeness: Scores) -> tuple[str, ...]:
        own = np.flatnonzero(self._owners == owner)
        own = own[(-likeness[own]).argsort(kind="stable")]
        words, found = title_index().words, {title_index().words(self._occupations[owner].title): ""}
        for kind, most in ((own[likeness[own] > 0], _NEAREST_SHOWN), (own[self._typical[own]], _TYPICAL_SHOWN)):
            shown = [self._titles[at].lower() + ("*" if self._typical[at] else "") for at in kind[: 3 * most]]
            titles = {words(each): each for each in shown}
            found |= [each for each in titles.items() if each[0] not in found][:most]
        return tuple(filter(None, found.values()))

    def _overlap(self, stems: Iterable[str]) -> Scores:
        """Give each title the sum of the squared rarities of the stems that it has."""
        sums = np.zeros(len(self._titles))
        for stem in stems:
            sums[self._by_stem.get(stem, [])] += self._rarity(stem) ** 2
        return sums

    def _rarity(self, stem: str) -> float:
        return math.log(len(self._titles) / len(self._by_stem[stem])) if stem in self._by_stem else _UNSEEN

    def _marked(self, titles: Sequence[int]) -> NDArray[np.bool_]:
        return np.isin(np.arange(len(self._titles)), titles)


def shipped_rows() -> Iterable[list[str]]:
    """Give O*NET's titles, each after its code."""
    with lzma.open(beside(__file__, "onet_titles.csv.xz"), "rt", encoding="utf-8") as file:
        next(file)
        yield from csv.reader(file)


@cache
def titles() -> Titles:
    """Build the index once."""
    return Titles(shipped_rows())
