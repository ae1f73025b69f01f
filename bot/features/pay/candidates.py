"""The US occupations that a job title may mean, from O*NET's titles. Nothing is loaded until a title needs it."""

import csv
import lzma
import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from bot.core.datafiles import beside
from bot.core.similarity import Embed
from bot.features.pay.chances import Scores, chances
from bot.features.pay.occupations import find_occupation, spelled_out, without_level
from bot.features.pay.title_index import Occupation, Words, rough, title_index

TYPICAL, SURVEYED = "typical", "surveyed"  # a title that many workers gave, and one that some did
# A first ranking, to pick the occupations that are worth weighing with care.
_ROUGHLY = {"meaning": 5.8, "field": 4.7, "nearest": 5.7, "listed": 0.9}
_ROUGHLY |= {"typical": 1.56, "any_coverage": 3.1, "typical_usage": 0.28, "family": 0.31, "noun": 0.37, "size": -0.28}
_WEIGHED = 30
_LONG = 4  # words in a title
_UNSEEN = 10.0  # the rarity of a word that no title has
_REREAD = 48  # titles that are nearest by their words, to compare by meaning as well
_FAMILY = 4  # characters that the codes of related occupations share
_NEAREST_SHOWN, _TYPICAL_SHOWN = 4, 6
_WORTH_SAYING = 0.01

Marks = NDArray[np.bool_]


@dataclass(frozen=True)
class Candidate:
    """An occupation, the chance that it is the one, and some titles filed under it, nearest first. A * is typical."""

    occupation: Occupation
    chance: float = 0
    examples: tuple[str, ...] = ()
    is_only_home: bool = False  # the very title is filed here, and nowhere else

    def __str__(self) -> str:
        like = f" ({'; '.join(self.examples)})" if self.examples else ""
        chance = f" {self.chance:.0%}" if self.chance >= _WORTH_SAYING else ""
        return f"{self.occupation.soc} {self.occupation.title}{chance}{like}"


class Titles:
    """An index of titles, each with its code and how widely it is used. The coach's own lists are added to them."""

    def __init__(self, rows: Iterable[list[str]]) -> None:
        index = title_index()
        self.occupations = list(index.jobs)
        number = {each.soc: at for at, each in enumerate(self.occupations)}
        listed = [[each.occupation.soc, " ".join(name), ""] for name, each in index.known.items() if each.occupation]
        self._titles: list[str] = []
        self._by_stem: dict[str, array[int]] = defaultdict(lambda: array("I"))
        self._by_noun: dict[Words, array[int]] = defaultdict(lambda: array("I"))
        owners, typical, surveyed, stem_of = array("H"), array("B"), array("B"), cache(rough)
        for soc, title, use in chain(rows, listed):
            words = index.words(title)
            for stem in set(map(stem_of, words)):
                self._by_stem[stem].append(len(owners))
            self._by_noun[words[-1:]].append(len(owners))
            owners.append(number[soc])
            typical.append(use == TYPICAL)
            surveyed.append(use in (TYPICAL, SURVEYED))
            self._titles.append(title)
        self._owners, self._typical, self._surveyed = (
            np.array(owners),
            np.array(typical, bool),
            np.array(surveyed, bool),
        )
        self._sizes = np.bincount(self._owners, minlength=len(number))
        self._families = np.unique([soc[:_FAMILY] for soc in number], return_inverse=True)[1]
        with beside(__file__, "meanings.npz").open("rb") as file, np.load(file) as packed:  # some share a code
            socs, self._meanings = packed["socs"], packed["vectors"].astype(np.float32)
        self._meant = np.array([number[soc] for soc in socs])
        self._meanings /= np.linalg.norm(self._meanings, axis=1, keepdims=True)
        self._lengths = np.sqrt(self._overlap(self._by_stem).clip(1))

    def ranked(self, title: str, embed: Embed, most: int) -> list[Candidate]:
        """Give the likeliest occupations. If no word of the title is known, they go by meaning and have no chance."""
        if not (words := _words(title)):
            return []
        likeness, (weighed, signs) = self._likeness(words), self.signs(title, embed)
        found = chances(signs) * likeness.any()
        same = (at for at in np.flatnonzero(np.isclose(likeness, 1)) if title_index().words(self._titles[at]) == words)
        homes, order = {self._owners[at] for at in same}, (-found).argsort(kind="stable")[:most]
        return [
            Candidate(self.occupations[owner], chance, self._examples(owner, likeness), homes == {owner})
            for owner, chance in zip(weighed[order], found[order], strict=True)
        ]

    def signs(self, title: str, embed: Embed) -> tuple[NDArray[np.int_], Scores]:
        """Give the numbers of the likelier occupations, and for each a row of what speaks for it."""
        words, listed = _words(title), find_occupation(title).occupation
        likeness = self._likeness(words)
        signs = self._by_meaning(title[:200], words, likeness, embed) | self._by_words(words, likeness)
        signs |= self._by_last_word(words, likeness)
        signs["listed"] = np.array([each == listed for each in self.occupations], float)
        signs["length"] = np.full(len(self.occupations), min(len(words), _LONG), float)
        weighed = np.sum([-weight * signs[name] for name, weight in _ROUGHLY.items()], axis=0).argsort()[:_WEIGHED]
        return weighed, np.array(list(signs.values())).T[weighed]

    def _by_meaning(self, title: str, words: Words, likeness: Scores, embed: Embed) -> dict[str, Scores]:
        """Score each occupation against the title and the words before its last, and by its nearest titles."""
        near = (-likeness).argsort()[: min(_REREAD, np.count_nonzero(likeness))]
        vectors = embed([title, " ".join(words[:-1] or words), *(self._titles[at] for at in near)])
        owners, closeness = self._owners[near], vectors[2:] @ vectors[0]
        votes = np.bincount(owners, np.exp(12 * (closeness - 1)), len(self.occupations))
        return {
            "meaning": self._best(self._meant, self._meanings @ vectors[0]),
            "field": self._best(self._meant, self._meanings @ vectors[1]),
            "nearest": self._best(owners, closeness).clip(0.6),
            "nearest_typical": self._best(owners, closeness * self._typical[near]).clip(0.6),
            "votes": np.log(0.01 + votes / (votes.sum() + 0.02)),
        }

    def _by_words(self, words: Words, likeness: Scores) -> dict[str, Scores]:
        """Score each occupation by its like titles, and by how it and its family use the words."""
        stems = self._stems(words)
        has = [self._marked(self._by_stem.get(stem, ())) for stem in stems]
        signs = {
            "family": np.log(0.0005 + np.array([self._share_of_family(each) for each in has])).mean(axis=0),
            "same_field": np.log1p(self._count(np.all(has[:-1] or has, axis=0))),
            "size": np.log1p(self._sizes),
        }
        every = np.ones(len(self._titles), bool)
        for kind, among in (("any", every), (SURVEYED, self._surveyed), (TYPICAL, self._typical)):
            uses = np.array([self._count(each & among) for each in has])
            signs[kind] = self._best(self._owners[among], likeness[among])
            signs[f"{kind}_coverage"] = np.average(uses > 0, axis=0, weights=list(stems.values()))
            signs[f"{kind}_usage"] = np.log(0.01 + uses / (self._count(among) + 3)).mean(axis=0)
        return signs

    def _by_last_word(self, words: Words, likeness: Scores) -> dict[str, Scores]:
        """Score each occupation by its titles that end the same way, which tells a technician from an engineer."""
        same = self._marked(self._by_noun.get(words[-1:], ()))
        return {
            "noun": np.log(0.002 + self._count(same) / (self._sizes + 10)),
            "typical_noun": np.log(0.02 + self._count(same & self._typical) / (self._count(self._typical) + 3)),
            "family_noun": np.log(0.002 + self._share_of_family(same)),
            "same_noun": self._best(self._owners[same], likeness[same]),
        }

    def _stems(self, words: Words) -> dict[str, float]:
        return {stem: self._rarity(stem) for stem in map(rough, words)}

    def _likeness(self, words: Words) -> Scores:
        stems = self._stems(words)
        return np.asarray(self._overlap(stems) / (self._lengths * math.hypot(*stems.values())))

    def _count(self, titles: Marks) -> NDArray[np.int_]:
        return np.bincount(self._owners[titles], minlength=len(self.occupations))

    def _share_of_family(self, titles: Marks) -> Scores:
        shares = np.bincount(self._families, self._count(titles)) / np.bincount(self._families, self._sizes + 1)
        return np.asarray(shares[self._families])

    def _best(self, owners: NDArray[np.int_], scores: Scores) -> Scores:
        best = np.zeros(len(self.occupations))
        np.maximum.at(best, owners, scores)
        return best

    def _examples(self, owner: int, likeness: Scores) -> tuple[str, ...]:
        own = np.flatnonzero(self._owners == owner)
        own = own[(-likeness[own]).argsort(kind="stable")]
        words, found = title_index().words, {title_index().words(self.occupations[owner].title): ""}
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

    def _marked(self, titles: Sequence[int]) -> Marks:
        marks = np.zeros(len(self._titles), bool)
        marks[list(titles)] = True
        return marks


def _words(title: str) -> Words:
    return without_level(next(iter(spelled_out(title[:200])), title))


def shipped_rows() -> Iterable[list[str]]:
    """Give O*NET's titles, each after its code."""
    with lzma.open(beside(__file__, "onet_titles.csv.xz"), "rt", encoding="utf-8") as file:
        next(file)
        yield from csv.reader(file)


@cache
def titles() -> Titles:
    """Build the index once."""
    return Titles(shipped_rows())
