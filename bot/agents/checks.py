"""The checks that a model's advice passes, a sentence at a time, before anyone sees it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal

from bot.core.companies import mentions
from bot.core.figures import Figure, figures_in, spells_a_sum
from bot.core.quotes import strange_names
from bot.features.interviews.employers import find_employer

_SENTENCE_END = re.compile(r"(?=\s)(?:(?<=[^\d\s][.!?])|(?<=\d\d[.!?])|(?<=[.!?][\"”*]))|(?<=[。！？।])|(?=\n)")
_MARKER = re.compile(r"\s*(?:[-*>•] |\d+[.)] )?")
_LINK = re.compile(
    r"(?:\b[a-z]{3,6}://|\bwww\.)[^\s<>()\]]*[^\s<>()\].,;:!?*。]|(?<![\w@.-])[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){0,4}"
    r"\.(?:com|org|io|dev|gov|edu|co|ai|fyi|app|net|uk|de|fr|ly)\b(?:/[^\s<>()\]]*[^\s<>()\].,;:!?*。])?"
    r"|(?<=\]\()[^\s()]+"
)
_LARGE, _BARE_PAY = 1000, 100  # in talk of pay, "ask for 190" means thousands
_UPTIME = 99  # percent
_PERIODS = {12.0, 52.0}  # in a year
_MOST_COUNTED = 366  # days, weeks or hours
_MOST_PAIRED = 12  # figures of one paragraph

Talk = Literal["pay", "general", "technical"]


@dataclass
class Sources:
    """What a figure or a link may come from: the request, look-ups and calculations."""

    language: str = ""
    _figures: set[Figure] = field(default_factory=set)
    _links: set[str] = field(default_factory=set)

    def add(self, text: str, *, is_theirs: bool = False) -> None:
        """Take in a text. In the person's own words, a bare "235" may be a sum, or thousands."""
        links = _LINK.findall(text)
        self._links |= set(map(_address, links))
        found = set(figures_in(_LINK.sub(" ", text) if links else text, self.language))
        bare = [value for each in found if is_theirs and each.kind in ("number", "name") for value in each.values]
        self._figures |= found
        self._figures |= {Figure(frozenset({each, each * 1000 if each < _LARGE else each}), "money") for each in bare}

    def derive(self, amount: float, percents: Iterable[float] = ()) -> None:
        """Take in what a calculation gave."""
        self._figures.add(Figure(frozenset({amount}), "money"))
        self._figures |= {Figure(frozenset({each}), "percent") for each in percents}

    def has_link(self, link: str) -> bool:
        """Tell whether a link, or a site that one is on, is known."""
        return any(_address(link) in (known, known.partition("/")[0]) for known in self._links)

    def has_number(self, number: float) -> bool:
        """Tell whether a number is known, as anything."""
        return any(number in _roundings(value) for each in self._figures for value in each.values)

    def backs(self, stated: Figure) -> bool:
        """Allow $167k for $167,280, but no other amount and no other currency."""
        values = stated.values | {each * 1000 for each in stated.values if each < _LARGE and stated.kind != "percent"}
        return any(
            not values.isdisjoint(_roundings(value))
            for source in self._figures
            if (source.kind == "percent") == (stated.kind == "percent")
            and (source.sign == stated.sign or not (source.sign and stated.sign))
            for value in source.values
            if stated.kind != "money" or source.kind == "money" or value >= _LARGE
        )

    def yields(self, stated: Figure, here: set[float], near: set[float], counts: set[float]) -> bool:
        """Tell whether a figure is one step of arithmetic from two known ones.

        Among many figures, some pair gives almost anything. So but for the gap between two like sums, one of the two
        must be named `near` it, in its paragraph. A percentage needs both, or one `here` in its sentence. A sum that
        is named may also be multiplied or divided by its sentence's `counts`, as pro rata pay is, or by a year's
        months or weeks.
        """
        known = self.sums(self._figures, stated.sign)
        sums = known | near if known else known  # those may be rounded
        if stated.kind == "percent":
            changes = [abs(a - b) / base for a in here for b in sums if _alike(a, b) for base in (a, b)]
            ratios = [each for a in near for b in near - {a} for each in (a / b, abs(a - b) / b)]
            return any(not stated.values.isdisjoint(_roundings(100 * each)) for each in (*changes, *ratios) if each)
        size, percents = max(stated.values), [max(each.values) for each in self._figures if each.kind == "percent"]
        rates = [rate for each in percents for rate in (each / 100, 1 + each / 100, 1 - each / 100, 100 / (100 + each))]
        results = [a * rate for a in near & sums for rate in rates]
        factors = [each for count in counts | _PERIODS for each in (count, 1 / count)]
        results += [a * count * each for a in here for count in (1, *counts) for each in factors]
        return (
            any(size in (round(each, 2), round(each)) for each in results)
            or any(a + size in sums and (_alike(a, a + size) or not near.isdisjoint({a, a + size})) for a in sums)
            or any(size - a in sums for a in near & sums)
        )

    @staticmethod
    def sums(figures: Iterable[Figure], sign: str = "") -> set[float]:
        """Give the amounts of money among some figures, less any that are in another currency."""
        money = (each for each in figures if each.kind == "money" and (not sign or each.sign in ("", sign)))
        return {max(each.values) for each in money if each.values} - {0}


@dataclass
class Checks:
    """Leaves out the sentences that cannot be stood behind, and says so in `warnings`.

    A `barred` employer may not be named at all, and one that is `ruled_out` only with a warning. With `rivals`, a
    script is for an employer: it may name none of them, nor any well-known employer but those that are `in_play`.
    An ask may be proposed anywhere in the `band` that was posted, and in bold or in a script, anywhere in `reach`.
    """

    sources: Sources
    talk: Talk = "general"
    barred: Sequence[str] = ()
    ruled_out: Sequence[str] = ()
    rivals: Sequence[str] = ()
    in_play: Sequence[str] = ()
    band: Sequence[Figure] = ()
    reach: Sequence[Figure] = ()
    warnings: dict[str, None] = field(default_factory=dict)
    _passed: set[tuple[str, bool]] = field(default_factory=set)  # a stream shows each sentence many times
    _whole_lines: dict[str, str] = field(default_factory=dict)  # those that lost nothing, as they are shown

    def finished(self, text: str) -> str:
        """Give what can be shown of an answer that is still being written."""
        return self.clean("".join(_SENTENCE_END.split(text)[:-1]))

    def clean(self, text: str) -> str:
        """Give the sentences that pass. `warnings` is then about this text alone."""
        self.warnings = {}
        lines = [line for line in map(self._clean_line, text.split("\n")) if line is not None]
        shown = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
        self.warnings |= {f"You ruled out {name}.": None for name in self.ruled_out if mentions(shown, name)}
        return shown

    def _clean_line(self, line: str) -> str | None:
        """Give None if nothing of it is left."""
        if line in self._whole_lines:
            return self._whole_lines[line]
        marker = found[0] if (found := _MARKER.match(line)) else ""
        words, is_script = line[len(marker) :], ">" in marker
        near, sentences = self._known_sums(words), _SENTENCE_END.split(words)
        passing = [each for each in sentences if self._passes(each, is_script, near)]
        kept = "".join(passing).strip()
        if words and not kept:
            return None
        shown = marker + (kept if kept.count("**") % 2 == 0 else kept.replace("**", ""))
        if passing == sentences:
            self._whole_lines[line] = shown
        return shown

    def _passes(self, sentence: str, is_script: bool, near: set[float]) -> bool:
        if (sentence, is_script) not in self._passed and (fault := self._fault(sentence, is_script, near)):
            self.warnings[f"I left out {fault}."] = None
            return False
        self._passed.add((sentence, is_script))
        return True

    def _fault(self, sentence: str, is_script: bool, near: set[float]) -> str:
        if not all(map(self.sources.has_link, _LINK.findall(sentence))):
            return "a line with a link that I couldn't vouch for"
        words, language = _LINK.sub(" ", sentence), self.sources.language
        if spells_a_sum(words, language) or not self._figures_hold(words, is_script, near):
            return "a figure that I couldn't back up"
        if any(mentions(words, name) for name in self.barred):
            return "a line about an employer that you ruled out"
        if is_script and self.in_play and self._names_a_rival(words):
            return "a line that would name a company which has made you no offer"
        return ""

    def _figures_hold(self, words: str, is_script: bool, near: set[float]) -> bool:
        sources = self.sources
        proposed = set(figures_in(words if is_script else "; ".join(words.split("**")[1::2]), sources.language))
        doubtful = [each for each in figures_in(words, sources.language) if self._needs_backing(each)]
        doubtful = [each for each in doubtful if not sources.backs(each)]
        for each in doubtful:
            if ask := _inside(each, self.band) or (each in proposed and _inside(each, self.reach)):
                sources.derive(ask)
        here = self._known_sums(words) if doubtful else set()
        plain = (max(each.values) for each in figures_in(words, sources.language) if each.kind == "number")
        counts = {each for each in islice(plain, _MOST_PAIRED) if 0 < each <= _MOST_COUNTED} if doubtful else set()
        for each in doubtful:  # in order, since one may be worked out from the last
            if not (sources.backs(each) or sources.yields(each, here, near | here, counts)):
                return False
            if each.kind == "money":
                sources.derive(max(each.values))
                here |= {max(each.values)}
        return True

    def _known_sums(self, words: str) -> set[float]:
        found = islice(figures_in(words, self.sources.language), _MOST_PAIRED)
        figures = (replace(each, kind="money") if self._is_bare_pay(each) else each for each in found)
        return Sources.sums(filter(self.sources.backs, figures))

    def _is_bare_pay(self, figure: Figure) -> bool:
        return self.talk == "pay" and figure.kind == "number" and max(figure.values) >= _LARGE

    def _needs_backing(self, figure: Figure) -> bool:
        """In technical talk a large number is a load to design for, and nearly 100% is an uptime."""
        top = max(figure.values)
        if figure.kind == "percent":
            return top != 100 and not (self.talk == "technical" and top >= _UPTIME)
        if figure.kind == "number":
            return self.talk != "technical" and top >= (_BARE_PAY if self.talk == "pay" else _LARGE)
        return figure.kind == "money" or (self.talk == "pay" and top >= 10 * _LARGE)

    def _names_a_rival(self, script: str) -> bool:
        well_known = filter(find_employer, strange_names(script, " ".join(self.in_play)))
        return any(well_known) or any(mentions(script, name) for name in self.rivals)


def _inside(stated: Figure, marks: Sequence[Figure]) -> float:
    """Give the amount that a figure stands for, if it lies between some others, or else 0."""
    ends = Sources.sums(marks, stated.sign)
    size = max(stated.values)
    readings = (size, size * 1000) if ends and stated.kind != "percent" else ()
    return next((each for each in readings if min(ends) <= each <= max(ends)), 0)


def _alike(one: float, other: float) -> bool:
    return max(one, other) <= 1.5 * min(one, other)


def _address(link: str) -> str:
    return link.rpartition("://")[2].removeprefix("www.").rstrip("/")


def _roundings(value: float) -> set[float]:
    """Give a number, and the ways in which it may be rounded while two or three digits stand."""
    places = [place for place in range(-6, 3) if value >= 10 ** (1 - place) or place >= 0]
    coarse = 10_000 <= value < 1_000_000  # $167,280 is not $170k
    return {value, *(round(value, place) for place in places if not (coarse and place < -3))}
