"""Looking up the names of weekdays and months, in any language that Babel has."""

import re
from collections.abc import Mapping
from datetime import date
from functools import cache

from babel import Locale

from bot.core.quotes import RUN_ON, stems_of, words_in
from bot.core.style import Style, locale_of

_DAY = re.compile(r"([^\W\d]+ )?(?<![^\s(])[0-3]?\d(?:(st|nd|rd|th| ?[ap]m)|(?= ([^\W\d]+))|(?![.,]?\w))\b")


def without_dates(text: str, language: str = "") -> str:
    """Blank the numbers that are plainly days or hours, so that "the 1st" and "25 March" are not taken for amounts."""

    def blanked(found: re.Match[str]) -> str:
        before, ending, after = found.groups("")
        return before if ending or months_in(f"{before} {after}", "") else found[0]

    return _DAY.sub(blanked, _days_of_months(language).sub(" ", text) if locale_of(language) else text)


@cache
def _days_of_months(language: str) -> re.Pattern[str]:
    """Match any day as a language writes it with its month: "5 de marzo", "3月5日"."""
    written = (Style(date(2000, 1, 1), language).day(date(2000, month, 27)) for month in range(1, 13))
    forms = (re.escape(each).replace("27", r"[0-3]?\d") for each in written)
    return re.compile(rf"(?<![\d.,])(?:{'|'.join(forms)})(?!\d)", re.IGNORECASE)


def weekdays_in(words: str, language: str) -> set[int]:
    """Give the weekdays that some words name, in a language or in English. Monday is 0."""
    return _named(words, language, "days")


def months_in(words: str, language: str) -> set[int]:
    """Give the months that some words name, in a language or in English."""
    return _named(words, language, "months")


def _named(text: str, language: str, table: str) -> set[int]:
    """Look names up in Babel's tables. Only in English are their first letters enough."""
    locale, words = locale_of(language), words_in(text[:200])
    english = _names(Locale("en"), table, "wide")
    if not locale:
        starts = [start for word in words if len(start := word.removesuffix("s")) > 2]
        return {key for key, name in english.items() if any(map(name.lower().startswith, starts))}
    found = {key for key, name in english.items() if name.lower() in words and len(name) > 5}
    for key, name in _names(locale, table, "wide").items():
        if RUN_ON.search(name):
            short = _names(locale, table, "abbreviated")[key]
            forms = (name.replace("曜日", "曜"), short if len(short) > 1 else name)
            is_named = any(form in text for form in forms)
        else:
            is_named = len(parts := words_in(name)) == 1 and any(_is_form_of(word, parts[0]) for word in words)
        found |= {key} if is_named and not any(map(str.isdigit, name)) else set()
    return found


def _names(locale: Locale, table: str, width: str) -> Mapping[int, str]:
    names: Mapping[int, str] = (locale.days if table == "days" else locale.months)["format"][width]
    return names


def _is_form_of(word: str, name: str) -> bool:
    """A longer name may gain or change its last letter: "montags", "пятницу"."""
    return stems_of(word)[-1] == stems_of(name)[-1] or (len(name) > 4 and word[:-1] in (name, name[:-1]))
