"""Every job title that the coach knows: BLS's own, their parts, and the ones that people type."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from bot.core.datafiles import beside, load
from bot.core.spelling import singular, stem, undotted

_WORD = re.compile(r"[^\W_]+(?:['’][sS]\b|\+\+|#)?|&")
_PERSON = tuple(  # how the name of a person's job ends, unlike that of a field or a setting
    ending + plural
    for ending in "er or ist yst ant ent ian aide clerk mechanic nurse mason ess act ect guard hop smith ete".split()  # noqa: SIM905
    for plural in ("s", "es")
)
_STEM = 7  # letters
NEAREST = "The official table has no category for that title, so this is the nearest one."

Words = tuple[str, ...]


@dataclass(frozen=True)
class Occupation:
    """An occupation, by its code in one country's table."""

    soc: str
    title: str


@dataclass(frozen=True)
class TitleMatch:
    """An occupation, or choices to ask about, or nothing. Beside an occupation, `choices` are the next likeliest.

    `note` is set when the occupation is only the nearest one.
    """

    occupation: Occupation | None = None
    choices: tuple[Occupation, ...] = ()
    note: str = ""


def rough(word: str) -> str:
    """Give the start of a word's stem, which is too rough to decide anything."""
    return stem(word)[:_STEM]


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def parts(title: str) -> Iterator[str]:
    """Split a compound title where that is safe: "Claims Adjusters, Examiners, and Investigators" gives three."""
    if title.endswith("All Other") or title.startswith(("First-Line", "Helpers", "Miscellaneous")):
        return
    title = title.partition(", Except ")[0].partition(", Including ")[0]
    subjects = title.removesuffix(" Teachers, Postsecondary")
    pieces = _items(subjects.replace(", and ", ", ").replace(" and ", ", "))
    if subjects != title:
        yield from (f"{subject} professor" for subject in pieces)
        return
    people = [piece.split() for piece in pieces if piece.endswith(_PERSON)]
    if len(pieces) > 1 and (not pieces[-1].endswith(_PERSON) or {"of", "Other"} & set(title.split())):
        return  # it ends on a setting, as "Cooks, Restaurant" does
    yield title
    fields = [piece for piece in pieces if not piece.endswith(_PERSON)]
    if not fields and people:
        shared = people[0][:-1]
        yield from (" ".join(words if len(words) > 1 else shared + words) for words in people)
    elif people and len(people[0]) == 2 and pieces[: len(fields)] == fields and all(" " not in f for f in fields):
        heads = [words[-1] for words in people if words is people[0] or len(words) == 1]
        yield from (f"{field} {head}" for field in (*fields, people[0][0]) for head in heads)


class TitleIndex:
    """`known` maps a title's words to what they mean. `open_ended` titles keep their meaning after other words."""

    def __init__(self) -> None:
        data = load(__file__, "job_titles.yaml")
        self._spellings: dict[str, str] = data["spellings"]
        with beside(__file__, "occupations.csv").open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file))
        by_code = {row["soc"]: Occupation(row["soc"], row["title"]) for row in rows}
        self.jobs = {by_code[row["soc"]]: int(row["jobs"] or 0) for row in rows}
        self.levels, self.ordinary = ({self.words(item) for item in _items(data[name])} for name in ("levels", "words"))
        self.ranks = {word: rank for rank, words in data["ranks"].items() for word in self.words(words)}
        self.staff_ranks, self.bosses = (set(self.words(data[name])) for name in ("staff_ranks", "bosses"))
        self.changers, self.followers = (set(self.words(data[name])) for name in ("changers", "followers"))

        owners: dict[Words, set[Occupation]] = defaultdict(set)
        for occupation in self.jobs:
            for part in parts(occupation.title):
                owners[self.words(part)].add(occupation)
        for title in _items(data["unsafe_parts"]):
            del owners[self.words(title)]
        self.known = {words: TitleMatch(found.pop()) for words, found in owners.items() if len(found) == 1}
        self.open_ended: set[Words] = set()
        for section in ("titles", "nearest"):
            for code, titles in data[section].items():
                note = NEAREST if section == "nearest" else ""
                for title in _items(titles):
                    self.known[self.words(title)] = TitleMatch(by_code[code], note=note)
                    if title.startswith("+"):
                        self.open_ended.add(self.words(title))
        for titles, codes in data["ask"].items():
            match = TitleMatch(choices=tuple(by_code[code] for code in codes.split()))
            self.known |= dict.fromkeys(map(self.words, _items(titles)), match)
        self.known |= {self.words(occupation.title): TitleMatch(occupation) for occupation in self.jobs}
        self.openings = {words[:end] for words in self.known for end in range(1, len(words) + 1)}

    def tokens(self, text: str) -> list[tuple[str, int, int]]:
        """Give a text's words in one spelling, each with where it starts and ends."""
        tokens: list[tuple[str, int, int]] = []
        for found in _WORD.finditer(text):
            word = found[0].lower().replace("&", "and").removesuffix("'s").removesuffix("’s")
            word, start = singular(word), found.start()
            if tokens and (pair := f"{tokens[-1][0]} {word}") in self._spellings:
                word, start = pair, tokens.pop()[1]
            tokens.append((self._spellings.get(word, word), start, found.end()))
        return tokens

    def words(self, title: str) -> Words:
        """Give a title's words in one spelling."""
        return tuple(word for word, _, _ in self.tokens(undotted(title)))


@cache
def title_index() -> TitleIndex:
    """Build the index once."""
    return TitleIndex()
