"""What basic mode's readers share of English: its months, its numbers, and where its sentences end."""

import re
from itertools import accumulate

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH_NAME = (
    r"jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][\"”]))[^\S\n]+")
_NO_END = re.compile(
    r"(?:\.\.|(?<![\w'’])(?:[A-BD-HJ-QS-Z]|(?:[A-Za-z]{1,2}\.)+[A-Za-z]{1,2}(?<![apAP]\.[mM])|(?i:inc|corp|co|ltd|sr|jr|st"
    rf"|mt|ft|dr|mr|ms|mrs|prof|dept|univ|asst|assoc|vs|approx|incl|est|min|sept|{'|'.join(MONTHS)})(?<![Mm]ay)))\.$"
)
_TIME_GOES_ON = re.compile(r"[^A-Z]|[A-Z](?:[a-z]+day|[A-Z]|astern|acific|entral)")  # after "3 p.m."


def sentences(text: str) -> list[str]:
    """Split a text at its line breaks and full stops, but not after "Inc.", "Jan." or an initial."""
    found: list[list[str]] = []
    for line in filter(str.strip, text.splitlines()):
        last = ""
        for part in _SENTENCE_END.split(line.strip()):
            if is_shortened(last) or (last.lower().endswith(("a.m.", "p.m.")) and _TIME_GOES_ON.match(part)):
                found[-1].append(part)
            else:
                found.append([part])
            last = part
    return [" ".join(parts) for parts in found]


def is_shortened(text: str) -> bool:
    """Tell whether the dot at the end of a text is an abbreviation's, or an ellipsis."""
    return bool(_NO_END.search(text, max(0, len(text) - 12)))


def number_words(first: int, last: int) -> dict[str, int]:
    """Give the value of each number's name, from `first` to `last`, which is at most 19."""
    return {word: number for number, word in enumerate(_NUMBERS.split()) if first <= number <= last}


def word_set(words: str) -> frozenset[str]:
    """Read a list of words that is written with spaces between them."""
    return frozenset(words.split())


def first_words(name: str) -> list[str]:
    """Give a name's first word, its first two, and so on up to all of it."""
    return list(accumulate(name.split(), "{} {}".format))
