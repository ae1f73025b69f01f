"""The sums, percentages and large numbers in a text. Units are looked up in Babel's tables, so any language will do."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from babel import Locale
from babel.numbers import format_compact_decimal, get_currency_name

from bot.core.quotes import written_numbers
from bot.core.style import locale_of

_NUMBER = re.compile(r"\d{1,15}(?:(?:[.,'’]|[ \u00a0\u202f](?=\d{3}(?!\d)))\d{1,6}){0,5}")
_NO_AMOUNT = re.compile(
    r"(?=\d)(?:(?<![\d.,])(?:\d{1,2}\.\d{1,2}\.\d{2,4}(?!\d)|\d\d?:\d\d)|\b40[13]\(?[kKb]\b)"
)  # dates, and pensions
_MYRIADS = re.compile(r"(?<![\d.,])(\d{1,4})[万萬만](?:(\d)[千천]|(\d,?\d{3})(?!\d))")  # "511万5千" is one number
_TO_THE_TOP = re.compile(r" ?[-–~] ?[^\w\s]?(?=\d)")
_UNIT = re.compile(r"[ \u00a0\u202f-]?([^\W\d_]+|[^\w\s])\.?")
_LEADING = re.compile(r"(\b[A-Z][A-Za-z]{1,3}\.?|[^\w\s])[ \u00a0-]?\Z")
_CURRENCIES = "USD EUR GBP CAD AUD NZD CHF SGD INR JPY CNY KRW SEK NOK DKK PLN CZK BRL MXN ZAR AED PHP NGN".split()  # noqa: SIM905
_PERCENT = ("%", "percent", "pct")
_SCALES = {"k": 1e3, "m": 1e6, "bn": 1e9, "l": 1e5, "lakh": 1e5, "lakhs": 1e5, "lpa": 1e5, "crore": 1e7, "万": 1e4}
_YEARS = range(1950, 2100)

Kind = Literal["money", "percent", "number", "name"]


@dataclass(frozen=True)
class Figure:
    """A number as written. `values` is all that it may stand for, and a name is a year or such as "ISO 27001"."""

    values: frozenset[float]
    kind: Kind
    sign: str = ""  # such as "$"
    digits: str = field(default="", compare=False)


def figures_in(text: str, language: str) -> Iterator[Figure]:
    """Give each number in a text. The start of a range takes the units of its end: "150-170k"."""
    text = _NO_AMOUNT.sub(" ", _MYRIADS.sub(_in_digits, unicodedata.normalize("NFKC", text)))
    for found in _NUMBER.finditer(text):
        values, _ = next(written_numbers(found[0]))
        dash = _TO_THE_TOP.match(text, found.end())
        top = dash and _NUMBER.match(text, dash.end())
        scale, unit = _units(text, top.end() if top else found.end(), language)
        leading = _LEADING.search(text[max(found.start() - 6, 0) : found.start()])
        before = leading[1] if leading else ""
        scaled = frozenset(value * scale if value < 10_000 else value for value in values)
        sign = next((each for each in (before, unit) if _is_sign(each)), "")
        if unit.casefold() in _PERCENT:
            yield Figure(frozenset(values), "percent", digits=found[0])
        elif sign or before in _CURRENCIES or _is_currency(unit, language):
            yield Figure(scaled, "money", sign, found[0])
        elif scale == 1 and found[0].isdecimal() and (int(found[0]) in _YEARS or before.isupper()):
            yield Figure(scaled, "name", digits=found[0])
        else:
            yield Figure(scaled, "number", digits=found[0])


def spells_a_sum(text: str, language: str) -> bool:
    """Tell whether a text has a sum with no digits, such as "two hundred thousand dollars"."""
    words = re.findall(r"\w+", text.casefold())
    return any(
        scale in _scales(language) and unit in _currency_words(language) and not before.isdecimal()
        for before, scale, unit in zip(words, words[1:], words[2:], strict=False)
    )


def _in_digits(found: re.Match[str]) -> str:
    myriads, thousands, rest = found.groups("")
    return myriads + (f"{thousands}000" if thousands else rest.replace(",", ""))


def _units(text: str, at: int, language: str) -> tuple[float, str]:
    """Read what follows a number: any word of scale, and the word or mark after that."""
    if not (first := _UNIT.match(text, at)):
        return 1, ""
    word, scales = first[1].casefold(), _scales(language)
    if word in scales:
        second = _UNIT.match(text, first.end(1))
        return scales[word], second[1] if second else ""
    if not word.isascii() and word[0] in scales and unicodedata.east_asian_width(word[0]) == "W":
        return scales[word[0]], word[1:]
    return 1, first[1]


def _is_sign(mark: str) -> bool:
    return len(mark) == 1 and unicodedata.category(mark) == "Sc"


def _is_currency(unit: str, language: str) -> bool:
    return unit in _CURRENCIES or unit.casefold() in _currency_words(language) or unit[:1] in ("円", "元", "원")


@cache
def _scales(language: str) -> dict[str, float]:
    """Give the words for a thousand, a million and so on, in a language and in English."""
    found = dict(_SCALES)
    for locale in (Locale("en"), locale_of(language) or Locale("en")):
        for number in (count * 10**power for power in range(3, 10) for count in (1, 2, 5)):
            for length in ("long", "short"):
                written = format_compact_decimal(number, format_type=length, locale=locale)
                if parts := re.fullmatch(r"(\d+)\s?([^\W\d]+)\.?", written):
                    found.setdefault(parts[2].casefold(), number / int(parts[1]))
    return {word: scale for word, scale in found.items() if word not in ("b", "t")}


@cache
def _currency_words(language: str) -> frozenset[str]:
    """Give the nouns for the usual currencies. English puts them last in a name, and other languages at either end."""
    names = [get_currency_name(code, count, "en").split()[-1] for code in _CURRENCIES for count in (1, 2)]
    if language != "en" and (locale := locale_of(language)):
        own = [re.split(r"[ -]", get_currency_name(code, count, locale)) for code in _CURRENCIES for count in (1, 2)]
        names += [each[at] for each in own for at in (0, -1)]
    return frozenset(name.casefold() for name in names if len(name) > 2) - {"real"}
