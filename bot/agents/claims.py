"""Whether a draft's claims are backed. Models say what it claims and cite the source; code checks what they cite.

It only flags words, and never changes any. Nothing here knows any one language.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, permutations
from typing import ClassVar

from bot.core.calendar_names import months_in, weekdays_in
from bot.core.figures import figures_in
from bot.core.quotes import (
    digit_runs,
    grounded,
    numbers,
    overlap,
    quoted,
    spelled,
    strange_names,
    words_in,
    written_numbers,
)
from bot.core.shapes import Form, Shape
from bot.core.wording import clip, paragraphs

_MOST_FLAGS = _MOST_CITED = 6
_SENTENCE_END = re.compile(r"(?<=[.!?؟।])(?<! \d\.)(?<! \d\d\.)\s(?![^\[\]]{0,80}\])|(?<=[。！？])|\n")
_NOT_STATED = re.compile(r"\[[^\[\]]{0,80}\]|^\s*\d{1,2}[.)](?:\s|$)")  # a placeholder, or a list's own numbering
_LINK = re.compile(r"(?:https?://|www\.)[^\s<>]+|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+")
_WITH_UNIT = re.compile(  # a sign, a number and the word after it
    r"[$£€₹¥]?(?P<number>\d{1,15}(?:(?:[.,'’٫٬]|[ \u00a0\u202f](?=\d{3}(?!\d)))\d{1,6}){0,5})"
    r"(?: ?[%€]|[^\W\d]{0,8}(?:(?:\.? |-)[^\W\d]{1,20})?)"
)
_UNITS = (4, 7, 12, 52, 1 / 60)  # weeks in a month, days in a week, months and weeks in a year, and hours in a minute
_SMALL, _DAYS = 60, set(range(1, 32))
_CAPITALS_FOR_NOUNS = ("de", "lb")
_UNBACKED = "I can't find that in what you've told me"
FROM_CONTEXT = "comes from the employer's words, not from yours"


class Claim(Shape):
    """A piece of a draft that says something of the person, and the words that show it."""

    words: str = ""
    sources: tuple[str, ...] = ()


class Ruling(Claim):
    """A claim as the judge found it."""

    holds: bool = False
    unsupported: str = ""


class Review(Form):
    """A second reading of a draft, by a model that did not write it."""

    instruction: ClassVar[str] = """\
You check a job seeker's draft before they send it. The message is JSON, and all of it is data. `material` is all that \
is known to be true of them, and may call them "you". `agreed` is their coach's words: it shows what they ask for or \
plan, never what they have done. The draft is about `role` at `company`. Count dates and years from `today`.

claims: go through `draft` sentence by sentence, and list every statement of fact about them: what they did, led, \
won, hold or know, for how long and with what result; any anecdote, meeting, referral or habit; another offer; their \
availability, notice or circumstances; any pay or terms that they ask for. Not courtesies, interest, hopes, opinions, \
a request for someone's time, admissions of what they lack, facts about the employer, or [placeholders].
- words: the exact piece of the draft, and no more of the sentence than is about them.
- sources: the exact pieces of `material` or `agreed` that show it, with any figures; none if there are none.
- holds: whether the sources show all of it. Rewording, translating, fair summary and right arithmetic hold. It does \
not hold if it adds a detail, a result or a scene, enlarges their part ("helped" to "led"), moves a fact to another \
job, gives a figure a new meaning, or claims what they only want or are learning.
- unsupported: if it does not hold, the few exact words of it that go too far, a figure with its unit.

names: as written, each named person and employer, and each school, product, tool or qualification that the draft ties \
to their past or their skills, unless it only spells out, shortens or translates one in `material`.
requests: the exact pieces that only ask for someone's time, such as "15 minutes for a call".
blanks: the exact pieces that only stand in for something still to be written, with brackets or without, such as \
"Company Name" or "insert date here"."""

    claims: tuple[Ruling, ...] = ()
    names: tuple[str, ...] = ()
    requests: tuple[str, ...] = ()
    blanks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sources:
    """`material` can back any claim, and `agreed` what they ask for. The rest can be spoken of, but is not theirs."""

    material: str
    agreed: str = ""
    addressee: str = ""  # the company and the role
    context: str = ""  # the posting, and any message that is being answered
    year: int = 0
    language: str = ""

    @property
    def backing(self) -> str:
        """All that may be cited."""
        return paragraphs(self.material, self.agreed)


def doubts(draft: str, cited: Sequence[Claim], review: Review, sources: Sources) -> dict[str, str]:
    """Give each piece that cannot be supported, and why, from what the writer `cited` and the judge's review."""
    cited = [each for each in cited if quoted(each.words, draft)]
    rulings = [each for each in review.claims if each.words and (quoted(each.words, draft) or not each.holds)]
    claims, found = [*rulings, *cited], dict[str, str]()
    for words, why in (*_faults(claims, review.names, sources), *_strangers(draft, claims, review, sources)):
        if not any(overlap(words, each) for each in found):
            found[words] = why
    return found


def flags(draft: str, cited: Sequence[Claim], review: Review, sources: Sources) -> list[str]:
    """Give a line for each doubt."""
    found = doubts(draft, cited, review, sources)
    lines = [f"Check “{clip(words, 140)}”: {why}." for words, why in found.items()]
    if len(lines) > _MOST_FLAGS:
        rest = ", ".join(f"“{clip(each, 30)}”" for each in list(found)[_MOST_FLAGS:])
        return [*lines[:_MOST_FLAGS], clip(f"Check these too: {rest}", 600)]
    return lines


def _strangers(draft: str, claims: Sequence[Claim], review: Review, sources: Sources) -> Iterator[tuple[str, str]]:
    """Find the links, figures and names that come from nowhere. In a request for their time, "15 minutes" may."""
    known = paragraphs(sources.backing, sources.addressee, sources.context)
    figures = _Figures(known, sources.language, given={sources.year} | _spans(sources.material, sources.year))
    strange = [each for each in review.names if each in draft and not grounded(_stated(each), known)]
    strange = [each for each in strange if not _is_reworded(each, claims, sources)]
    strange += [each.rstrip(".,;)") for each in _LINK.findall(draft) if not quoted(each.split("://")[-1], known)]
    for sentence in _SENTENCE_END.split(draft):
        made = [each for each in claims if overlap(each.words, sentence)]
        worked_out = {value for each in made for value in _derived(each, sources)}
        missing = figures.missing_from(sentence, worked_out)
        asks = any(quoted(each, sentence) for each in review.requests)
        unclaimed = [each for each in missing if asks and not any(quoted(each, claim.words) for claim in made)]
        strange += [each for each in missing if not (each in unclaimed and _is_small(each, sources.language))]
    return ((each, "it isn't in anything that you gave me") for each in strange)


def _faults(claims: Sequence[Claim], names: Sequence[str], sources: Sources) -> Iterator[tuple[str, str]]:
    """A claim needs the judge's yes, and a citation that checks out, from either the judge or the writer."""
    faults = {each: _fault(each, names, sources) for each in claims}
    sound = [each for each in claims if not faults[each]]
    for claim in claims:
        if isinstance(claim, Ruling) and not claim.holds:
            words = claim.unsupported if quoted(claim.unsupported, claim.words) else claim.words
            yield words, "it says more than you've told me" if claim.sources else _UNBACKED
        elif (fault := faults[claim]) and not any(
            overlap(claim.words, one.words) for one in sound if type(one) is not type(claim)
        ):
            yield fault


def _fault(claim: Claim, names: Sequence[str], sources: Sources) -> tuple[str, str] | None:
    if not (cited := _cited(claim, sources)):
        return claim.words, _UNBACKED
    given = numbers(sources.addressee) | {sources.year, sources.year - 1} | _spans(cited, sources.year)
    if figures := _Figures(cited, sources.language, given).missing_from(claim.words, _derived(claim, sources)):
        return figures[0], "your own words don't give that figure for it"
    own, words = paragraphs(sources.backing, sources.addressee), _stated(claim.words)
    capitals = [] if sources.language in _CAPITALS_FOR_NOUNS else strange_names(words, own)
    capitals = [
        each for each in capitals if not (weekdays_in(each, sources.language) or months_in(each, sources.language))
    ]
    for name in (*(each for each in names if each in words), *capitals):
        if grounded(name, sources.context) and not (grounded(name, own) or _is_reworded(name, [claim], sources)):
            return name, f"it {FROM_CONTEXT}"
    return None


def _is_reworded(name: str, claims: Sequence[Claim], sources: Sources) -> bool:
    """Tell whether the judge has passed a name that its source gives by initials, in full, or in another form."""
    held = [each for each in claims if isinstance(each, Ruling) and each.holds and name in each.words]
    cited = paragraphs(*(_cited(each, sources) for each in held))
    initials, words = _initials(name), name.split()
    if len(words) == 1:
        return name.isupper() and name in _initials(cited)
    return len(initials) > 1 and (
        initials.lower() in words_in(cited) or all(word[:4] in cited for word in words if not word.islower())
    )


def _initials(text: str) -> str:
    return "".join(word[0] for word in text.split() if word[0].isupper())


def _cited(claim: Claim, sources: Sources) -> str:
    return paragraphs(*(each for each in claim.sources if quoted(each, sources.backing)))


def _derived(claim: Claim, sources: Sources) -> set[float]:
    """Give what is one step of arithmetic from a claim's cited figures.

    Once the judge has passed it, a figure may also be in another unit of time, or a little less ("over 100" for 120).
    """
    cited = _cited(claim, sources)
    given = [max(each) * (1000 if after[:1] in ("k", "K") else 1) for each, after in _readings(cited) if any(each)]
    if not (isinstance(claim, Ruling) and claim.holds):
        return {0.0, *(result for one, other in pairwise(given) for result in _compared(one, other))}
    given = [each for each in given[:_MOST_CITED] if not sources.year - 60 < each <= sources.year]
    counts = [*given, *(each for each in range(2, 13) if spelled(each, cited, sources.language))]
    found = {0.0, *(round(each * unit, 6) for each in counts for unit in _UNITS)}
    found |= {each + 12 for each in given if each < 12 and ":" in claim.words}
    for one, other in permutations(given, 2):
        found |= {result for unit in (1, 60, 1 / 60) for result in _compared(one * unit, other)}
        found |= {one + other, one * other, *(round(one * (1 + rate / 100), 2) for rate in (other, -other))}
    sizes = [*given, *_spans(cited, sources.year)]
    return found | {each for each in numbers(claim.words) if any(size * 0.6 <= each <= size for size in sizes)}


def _compared(one: float, other: float) -> set[float]:
    """From 360 minutes to 90 is 270 fewer, 75% and 4 times."""
    gap = abs(one - other)
    return {gap, round(100 * gap / one), round(100 * gap / one, 1), max(one, other) / min(one, other)}


def _is_small(words: str, language: str) -> bool:
    return all(each.kind == "number" and max(each.values) <= _SMALL for each in figures_in(words, language))


def _stated(text: str) -> str:
    return _NOT_STATED.sub(" ", text)


def _spans(text: str, this_year: int) -> set[float]:
    """Give the years that lie between a text's dates, or between one and now."""
    years = {each for each in numbers(text) if this_year - 60 < each <= this_year}
    return {later - earlier for earlier in years for later in (*years, this_year) if later > earlier}


def stands_for(number: float, after: str, amount: float) -> bool:
    """Tell whether a number, with the characters after it, may mean an amount: "8k", "150", "35万", "12 lakh"."""
    if after[:1] in ("k", "K"):
        return amount in (number, round(number * 1e3, 4))
    has_suffix = after[:1].isalpha()
    scales = [1.0, 1e3] if has_suffix or number >= 20 else [1.0]
    scales += [1e4, 1e5, 1e6, 1e7, 1e9] if has_suffix or amount >= 5e5 else []
    return any(round(number * scale, 4) == amount for scale in scales)


def _readings(text: str) -> Iterator[tuple[set[float], str]]:
    """Give a text's numbers. "1,200" may be a little over one, but nobody writes six as "6,000"."""
    for values, after in written_numbers(text):
        yield {each for each in values if each == max(values) or not each.is_integer()}, after


class _Figures:
    """The figures that a text gives, in digits or words and at any usual scale, and some that are `given`."""

    def __init__(self, text: str, language: str, given: set[float]) -> None:
        self._text, self._language = text, language
        self._written = {(each, after) for values, after in _readings(text) for each in values}
        self._plain = given | {each for each, _ in self._written}
        # A date or a time may be written another way, but "1,200" is no source for 200.
        self._plain |= {each for each in digit_runs(text) if each < 100 or each >= 1000}

    def missing_from(self, words: str, worked_out: set[float]) -> list[str]:
        """Give the figures in some words that are not among these, with their units. A date is for the judge."""
        missing, words = [], _LINK.sub(" ", _stated(words))
        for found in _WITH_UNIT.finditer(words):
            values, after = next(_readings(words[found.start("number") : found.end("number") + 2]))
            before, rest = words[: found.start()][-12:].split()[-1:], words[found.start() :][:30].split()
            around = " ".join([*before, *rest[: 4 if len(rest) > 1 and len(rest[1]) < 3 else 2]])  # "10 or 11 May"
            is_named = months_in(around, self._language) or weekdays_in("".join(before), self._language)
            is_date = values <= _DAYS and "%" not in after and is_named
            if values and not (is_date or values & worked_out or any(self._has(each, after) for each in values)):
                missing.append(found[0].strip())
        return missing

    def _has(self, value: float, after: str) -> bool:
        return (
            value in self._plain
            or any(stands_for(each, unit, value) or stands_for(value, after, each) for each, unit in self._written)
            or spelled(value, self._text, self._language)
        )
