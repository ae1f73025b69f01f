"""Whether an amount that a reader gave agrees with the digits, number words and signs in the words for it."""

import itertools
import math
import unicodedata
from collections.abc import Iterable

from babel.numbers import get_currency_name

from bot.core.number_words import fractions_in, in_numerals, is_about, spells
from bot.core.quotes import grounded, has_number, numbers, quoted, spelled, words_in, written_numbers
from bot.core.shapes import Said
from bot.core.style import locale_of

HARD_CURRENCIES = ("USD", "EUR", "GBP", "CAD", "AUD", "NZD", "CHF", "SGD")
_DOLLARS = ("USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN", "BRL", "ARS", "CLP", "COP", "UYU", "DOP", "JMD")
_SIGNS = {"$": _DOLLARS, "£": ("GBP", "EGP"), "€": ("EUR",), "₹": ("INR",), "¥": ("JPY", "CNY"), "₩": ("KRW",)}
_WESTERN_SCALES = (1, 1e3, 1e6)
_SCALES = (*_WESTERN_SCALES, 1e4, 1e5, 1e7, 1e8)  # also 万, lakhs, crores and 億
_UNITS = {"%": 1, "割": 10, "千万": 1e7, "千": 1e3, "万": 1e4, "萬": 1e4, "만": 1e4, "億": 1e8, "亿": 1e8, "억": 1e8}
_RUPEE_UNITS = {"l": 1e5, "cr": 1e7}
_MOST_NUMBERS = 4


def currencies_in(words: str) -> tuple[str, ...]:
    """Give the currencies that a sign in some words may stand for, the likeliest first."""
    words = unicodedata.normalize("NFKC", words)
    return next((codes for sign, codes in _SIGNS.items() if sign in words), ())


def may_name(currency: str, words: str, said: Said) -> bool:
    """Tell whether anything could have shown a currency: a word beside the figure, any sign, or its code or name."""
    has_sign = any(unicodedata.category(each) == "Sc" for each in said.text)
    own = get_currency_name(currency, locale=locale_of(said.language) or "en")
    names = (currency, get_currency_name(currency, locale="en").split()[-1], *own.split())
    return has_sign or bool(set(words_in(words)) - {"k"}) or any(grounded(name, said.text) for name in names)


def gives(words: str, amount: float, currency: str, said: Said, besides: Iterable[float | None] = ()) -> bool:
    """Tell whether some words from a message stand for an amount. They may hold other figures `besides`: its hours."""
    if not (quoted(words, said.text) and said.has_digits_of(words)) or said.number_after(words, within=0):
        return False
    is_western = currency in HARD_CURRENCIES and all(map(str.isascii, words_in(words)))
    scales = _WESTERN_SCALES if is_western else _SCALES
    figures, parts_of_one = len(f"{amount:.0f}"), fractions_in(words)
    if figures > 4 and amount == 10 ** (figures - 1) and _says_only(figures, words, said.language):  # "six figures"
        return True
    if (agrees := in_numerals(amount, words)) is not None and (agrees or not numbers(words)):
        return agrees
    if not numbers(words) or (numbers(words).issubset(besides) and not _is_in_digits(amount, words)):
        sizes = [amount / scale for scale in scales if scale == 1 or amount % scale == 0]
        if 0.5 in parts_of_one:  # "two and a half grand"
            sizes += [amount // scale for scale in scales[1:] if amount % scale == scale / 2]
        return any(spells(size, words, said.language) for size in sizes) or is_about(amount, words, said.language)
    whole, cents = divmod(round(amount * 100), 100)
    if numbers(words) == {cents} and words_in(words) and (whole == 1 or spelled(whole, words, said.language)):
        return True  # "a buck 25"
    parts = [
        _readings(values, currency, scales, said.text)
        for values, _ in itertools.islice(written_numbers(words), _MOST_NUMBERS)
    ]
    alone = (value * scale for part in parts for value, scale in part)
    # In "35万5千" the second number is less than the first one's unit. In "140k plus 10k" it is a sum of its own.
    joined = (
        value * scale + rest * unit
        for first, second in itertools.pairwise(parts)
        for (value, scale), (rest, unit) in itertools.product(first, second)
        if rest * unit < scale and value == round(value)
    )
    rests = [(amount - value * scale, scale) for value, scale in parts[0] if 0 < amount - value * scale < scale]
    is_half_spelled = any(  # "7 mil e quinhentos", "5 grand and a half"
        rest / scale in parts_of_one or spelled(rest, words, said.language) for rest, scale in rests
    )
    return is_half_spelled or any(math.isclose(each, amount) for each in itertools.chain(alone, joined))


def _is_in_digits(amount: float, words: str) -> bool:
    return any(amount == number * scale for number in numbers(words) for scale in _SCALES)


def _readings(values: set[float], currency: str, scales: tuple[float, ...], text: str) -> set[tuple[float, float]]:
    """Give each value and scale that a number may have, going by what follows it in the whole text."""
    units = _UNITS | (_RUPEE_UNITS if currency == "INR" else {})
    found = set[tuple[float, float]]()
    for each, after in written_numbers(text, after=3):
        if each == values:
            after = after.strip().lower()
            is_thousands = after[:1] == "k" and not after[1:2].isalpha()  # and not "kr"
            unit = 1e3 if is_thousands else next((units[name] for name in units if after.startswith(name)), None)
            found |= {(value, 0.01) for value in values if value < 100 and not unit and after[:1].isalpha()}  # "40c"
            found |= set(itertools.product(values, [unit] if unit else [1] if max(values) >= 10_000 else scales))
    return found


def _says_only(number: int, words: str, language: str) -> bool:
    if numbers(words):
        return numbers(words) == {number} and any(len(word) > 3 for word in words_in(words))
    return has_number(number, words, language) and spells(number, words, language)
