"""How far a number that is written in words can be checked, in any language."""

import fnmatch
import itertools
import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.core import datafiles
from bot.core.quotes import RUN_ON, numbers, quoted, spelled, spellings, words_in

_SIZES = (1e3, 1e4, 1e5, 1e6, 1e7, 1e8)
_SPOKEN = {1e3: ("grand",), 1e5: ("lakh",), 1e7: ("crore",)}
_WITH_ITS_UNIT = re.compile(rf"\d ?(?:{RUN_ON.pattern}|[^\W\d]+)")


def fractions_in(text: str) -> set[float]:
    """Give what a text's words for a half, a quarter or double stand for."""
    words = set(words_in(text))

    def is_there(name: str) -> bool:
        return quoted(name, text) if RUN_ON.search(name) else bool(fnmatch.filter(words, name))

    return {part for part, names in _fractions().items() if any(map(is_there, names))}


@cache
def _fractions() -> dict[float, list[str]]:
    """Give each fraction's names, folded as a text's words are."""

    def folded(name: str) -> str:
        return name if RUN_ON.search(name) else "*".join("".join(words_in(part)) for part in name.split("*"))

    listed = datafiles.load(__file__, "fractions.yaml")
    return {part: [folded(name) for name in names.split()] for part, names in listed.items()}


def in_words(number: float, text: str, language: str) -> bool:
    """Tell whether some of a text's words may be a whole number's. The "thousand" of "5 thousand" is not."""
    text = _WITH_ITS_UNIT.sub(" ", text)
    return number % 1 == 0 < number and bool(
        spelled(number, text, language) or in_numerals(number, text) or is_about(number, text, language)
    )


def in_any_form(count: float, text: str, language: str) -> bool:
    """Tell whether a text has a word that is made from a small number's: "third", "trzynastka"."""
    stems = (form[: max(4, len(form) - 3)] for form in spellings(count, language) if language not in ("", "en"))
    return round(1 / count, 6) in fractions_in(text) or any(quoted(each, text) for each in stems if len(each) > 4)


def in_numerals(amount: float, words: str) -> bool | None:
    """Tell whether Chinese or Japanese numerals agree with an amount ("两万五", 25,000), or give None if none can."""
    numerals, telling = _numerals(words), f"{amount:.0f}".replace("0", "").replace("1", "")
    if not numerals or (numbers(words) and not telling):
        return None
    return any(each.replace("0", "").replace("1", "") == telling for each in numerals)


def is_about(amount: float, words: str, language: str) -> bool:
    """Speech has more ways to say a number than a library ("dedh lakh", "พันห้า"), so check its unit and its digits."""
    heard = set(words_in(words))
    if heard & _number_words("en") and language in ("", "en"):
        return False
    for size in _SIZES:
        names = [*_SPOKEN.get(size, ()), *(each.removeprefix(one) for each, one in _with_one(size, language))]
        units = [unit for each in names if len(unit := words_in(each)) == 1]
        is_named = any(unit in heard or (not unit.isascii() and quoted(unit, words)) for (unit,) in units)
        if is_named and size / 4 <= amount < size * 10 and _has_digits(amount / size, words, language):
            return True
    return False


def _has_digits(count: float, words: str, language: str) -> bool:
    """Tell whether some words give both parts of a count such as 4.5. A 1 goes unsaid."""
    whole, part = divmod(count, 1)
    named = fractions_in(words)
    has_whole = whole < 2 or whole in named or spelled(whole, words, language)
    return has_whole and bool(not part or {part, 1 - part} & named or spelled(round(part * 10, 6), words, language))


def _with_one(size: float, language: str) -> Iterable[tuple[str, str]]:
    return itertools.product(spellings(size, language), spellings(1, language))


def _numerals(words: str) -> list[str]:
    """Give the digits of each run of Chinese or Japanese numerals. A sign for ten, a hundred or more gives its 1."""
    values = (2 if each == "两" else 0 if each.isascii() else unicodedata.numeric(each, 0) for each in words)
    return "".join(
        f"{value:.0f}" if value >= 1 else "" if each in "零〇" else " "
        for value, each in zip(values, words, strict=True)
    ).split()


def spells(number: float, words: str, language: str) -> bool:
    """Tell whether the number words among some words are this number's. Speech drops one of "one hundred"."""
    whole, cents = divmod(round(number * 100), 100)
    heard, droppable = set(words_in(words)) & _number_words(language), set(words_in(" ".join(spellings(100, ""))))
    for forms in itertools.product(spellings(whole, language), spellings(cents, language) or [""]):
        expected = set(words_in(" ".join(forms)))
        missing = expected - heard
        is_whole = not cents and spelled(whole, words, language)
        is_spoken = heard and len(missing) < 2 and missing <= droppable
        if (is_whole or is_spoken) and heard <= expected:
            return True
    return False


@lru_cache(maxsize=8)
def _number_words(language: str) -> frozenset[str]:
    """Give the words for the numbers up to a hundred. One too short to tell from "a" or "y" is left out."""
    forms = (form for number in (*range(1, 20), *range(20, 101, 10)) for form in spellings(number, language))
    return frozenset(word for form in forms for word in words_in(form) if len(word) > 2)
