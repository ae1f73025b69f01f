"""Whether words and numbers were really said. Nothing here knows any one language."""

import difflib
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache

from unicode_rbnf import RbnfEngine

_THAI_AND_KIN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_UNSPACED = f"{_THAI_AND_KIN}\u2e80-\ud7af\uf900-\ufaff"
RUN_ON = re.compile(f"[{_UNSPACED}]")  # a letter of a script in which words run together
_LETTER = rf"[^\W_{_UNSPACED}]"
_PIECE = re.compile(rf"(?:(?!\d){_LETTER})+|(?:(?!\d)[{_THAI_AND_KIN}])+|(?=[^\W\d])[{_UNSPACED}]")
_ENDING = re.compile(r"[\u3040-\u309f]")  # hiragana, in which Japanese inflects
_NUMBER = re.compile(r"\d{1,15}(?:(?:[.,'’٫٬]|[ \u00a0\u202f](?=\d{3}(?!\d)))\d{1,6}){0,5}")
_NOT_LETTERS = re.compile(r"[\W_]+")
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_NAME = re.compile(r"(?<=[\w,] )[^\W\d_]{2,}")
_SMALL = 3  # letters in a word such as "the", which a reader may add to make a phrase stand alone
_RUN_ON_WORD = 4  # characters
_MOST_COMPARED = 2000  # words


def folded(text: str) -> str:
    """Even out case, width and accents."""
    return text.lower() if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())


@lru_cache(maxsize=8)
def _letters(text: str) -> str:
    return _NOT_LETTERS.sub("", folded(text))


@lru_cache(maxsize=8)
def _unmarked(text: str) -> str:
    """Fold a text and take off every mark, such as Hindi's vowel signs, so that a word is one run of letters."""
    text = folded(text)
    return text if text.isascii() else "".join(each for each in text if unicodedata.category(each)[0] != "M")


def forget() -> None:
    """Let go of the texts that were searched in this turn."""
    _letters.cache_clear()
    _unmarked.cache_clear()


def words_in(text: str) -> list[str]:
    """Give a text's words, folded. Each Chinese or Japanese character counts as one."""
    return _PIECE.findall(_unmarked(text))


def plain_digits(text: str) -> str:
    """Write the digits of any script as 0 to 9."""
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def quoted(quote: str, text: str) -> bool:
    """Tell whether a text holds a quote, however either is spaced or punctuated. An ellipsis may stand for a gap."""
    letters, at = _letters(text), 0
    parts = [part for each in folded(quote).split("...") if (part := _NOT_LETTERS.sub("", each))]
    for part in parts:
        if (at := letters.find(part, at)) < 0:
            return False
        at += len(part)
    return bool(parts) or bool(quote.strip() and quote.strip() in text)


def overlap(one: str, other: str) -> bool:
    """Tell whether either of two quotes holds the other."""
    return quoted(one, other) or quoted(other, one)


def links_in(text: str) -> list[str]:
    """Give each web link in a text once, without the punctuation after it."""
    return list(dict.fromkeys(each.rstrip(".,;:!?)'\"”") for each in re.findall(r"(?i)https?://[^\s<>]+", text)))


def only_links(text: str) -> list[str]:
    """Give a text's links, if it holds nothing else."""
    return links_in(text) if all(re.match(r"(?i)<?https?://", word) for word in text.split()) else []


def locate(quote: str, text: str, start: int = 0) -> tuple[int, int] | None:
    """Find where a quote stands in a text, from `start` on."""
    letters = [re.escape(letter) for letter in quote[:400] if letter.isalnum()]
    found = letters and re.compile(r"[\W_]{0,40}".join(letters), re.IGNORECASE).search(text, start)
    return found.span() if found else None


def phrase(words: str) -> re.Pattern[str]:
    """Give a pattern for some words as whole words, in any case."""
    return re.compile(rf"(?<!{_LETTER}){re.escape(words[:300])}(?!{_LETTER})", re.IGNORECASE)


def grounded(value: str, text: str, language: str = "", *, loosely: bool = False) -> bool:
    """Tell whether a value is in words that a text uses, give or take an ending, a typo or a small word.

    `loosely`, it may add one word that is no name, such as the verb that "I owe her my portfolio" only implies.
    """
    figures = _NUMBER.findall(value)
    written = numbers(text) if figures else set()
    if not all(_is_given(each, written, text, language) for each in figures):
        return False
    pieces = words_in(value)
    telling = [each for each in pieces if _is_telling(each)] or pieces
    missing = [each for each in telling if not _is_in(each, text)]
    words = set(words_in(text)[:_MOST_COMPARED]) if missing else set()
    # Beside something that was said, a word's start will do: "6y", "data eng".
    shortest = 1 if figures else _SMALL if len(missing) < len(telling) else None
    strange = [each for each in missing if not any(_stands_for(word, each, shortest) for word in words)]
    if not (strange and loosely):
        return not strange
    names = words_in(" ".join(each for each in _NAME.findall(value) if each[0].isupper()))
    kept = [each for each in pieces if each not in strange and (each in telling or each in names)]
    most = min(_RUN_ON_WORD if RUN_ON.search(value) else 1, len(kept))
    return len(strange) <= most and not strange_names(value, text)


def _is_given(figure: str, written: set[float], text: str, language: str) -> bool:
    values = {value for each, _ in written_numbers(figure) for value in each}
    return bool(values & written) or digit_runs(figure) <= written or any(spelled(n, text, language) for n in values)


def _is_telling(piece: str) -> bool:
    return len(piece) > _SMALL if piece.isascii() else not _ENDING.match(piece)


def _is_in(piece: str, text: str) -> bool:
    if len(piece) <= _SMALL and piece.isascii():  # "Go" is not in "good"
        return bool(re.search(rf"(?<![a-z]){'[.&/-]?'.join(piece)}s?(?![a-z])", _unmarked(text)))
    letters = _letters(text)
    if len(piece) > _SMALL and RUN_ON.match(piece):  # several words, and a reader may have left one out between them
        pairs = [piece[at : at + 2] for at in range(len(piece) - 1)]
        return sum(pair in letters for pair in pairs) >= 0.75 * len(pairs)
    return any(stem[: max(4, len(stem) - 3)] in letters for stem in stems_of(piece))


def stems_of(word: str) -> list[str]:
    """Give a word, and where particles join a word's front, as in Arabic and Hebrew, what is behind those."""
    is_joined = len(word) > 4 and unicodedata.bidirectional(word[0]) in ("AL", "R")
    return [word, word[1:], word[2:]] if is_joined else [word]


def _stands_for(word: str, piece: str, shortest: int | None) -> bool:
    """Tell whether a word is a piece cut short, without its vowels ("mgr"), or mistyped."""
    if word[0] != piece[0] or len(piece) <= _SMALL:
        return False
    if shortest and len(word) >= shortest and piece.startswith(word):
        return True
    if len(word) > 1 and word.isascii() and set(word[1:]).isdisjoint("aeiouy"):
        rest = iter(piece)
        if all(letter in rest for letter in word) and (shortest or len(word) > 2) and not piece.startswith(word):
            return True
    return difflib.SequenceMatcher(None, word, piece).ratio() >= 0.72


def strange_names(words: str, source: str) -> list[str]:
    """Give the names in some words that a source never has. Where most nouns take capitals, none can be told."""
    inner = _NAME.findall(words)
    names = [each for each in inner if not each[0].islower() and each[0].lower() != each[0]]
    if len(inner) > 8 and len(names) > len(inner) / 4 and any(letter in words for letter in "äöüß"):
        return []
    return [name for name in dict.fromkeys(names) if not grounded(name, source)]


def written_numbers(text: str, after: int = 2) -> Iterator[tuple[set[float], str]]:
    """Give each number in a text, as all that it may stand for, with some of the characters after it."""
    text = unicodedata.normalize("NFKC", re.sub(r"，(?!\d{3})", "; ", text))  # a Chinese comma is no decimal point
    for found in _NUMBER.finditer(text):
        groups = _NOT_LETTERS.split(found[0])
        values = {float("".join(groups))} if len(groups) == 1 or len(groups[-1]) == 3 else set()
        if len(groups) > 1:  # "1.234" is a thousand in Berlin, and a little over one in Boston
            values.add(float(f"{''.join(groups[:-1])}.{groups[-1]}"))
        yield values, text[found.end() : found.end() + after]


def numbers(text: str) -> set[float]:
    """Give every number that a text's digits may stand for, each run of digits among them."""
    return {value for values, _ in written_numbers(text) for value in values} | digit_runs(text)


def digit_runs(text: str) -> set[float]:
    """Give each run of digits by itself, as in a date or a time."""
    return {float(run) for run in re.findall(r"\d{1,15}", text)}


def has_number(number: float, text: str, language: str) -> bool:
    """Tell whether a text gives a number, in digits or in words."""
    return number in numbers(text) or spelled(number, text, language)


def spelled(number: float, text: str, language: str) -> bool:
    """Tell whether a text spells a whole number out, in a language or in English. "One" is not in "money"."""
    forms = (r"[\W_]{0,3}".join(_NOT_LETTERS.sub("", folded(form))) for form in spellings(number, language))
    return any(re.search(rf"(?<![a-z]){form}", _unmarked(text)) for form in forms if form)


def spellings(number: float, language: str) -> list[str]:
    """Give the ways to write a whole number in words, in a language and in English."""
    if number != round(number) or not 0 < number < 1e12:
        return []
    forms = list[str]()
    for each in dict.fromkeys([language.partition("_")[0] or "en", "en"]):
        with suppress(ValueError, LookupError):  # a language that the library has no rules for
            forms += _speller(each).format_number(round(number)).text_by_ruleset.values()
    return list(dict.fromkeys(forms))


@lru_cache(maxsize=8)
def _speller(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)
