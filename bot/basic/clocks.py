"""Reading times of day and time zones."""

import re
from dataclasses import dataclass
from datetime import time

from bot.basic.english import number_words
from bot.core.zones import zone_named, zone_of_place

# Stands in for each letter of a day that has been read, so that its digits are not taken for a time.
DAY_MARK = "\0"

_ZONE_FILLER = re.compile(
    r"\b(?:i'?m|i am|i live|it'?s|based|use|set|my|is|in|on|to|the|please|us(?= \w)"
    r"|standard|daylight|time ?zone|time)\b"
)
_ZONE_WORD = re.compile(r",? ?\(?([A-Za-z][\w/]{1,40}(?:[+-]\d{1,2}(?::\d\d)?)?)\)?")

_SPOKEN = number_words(1, 19) | {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_UNITS, _HOURS = "|".join(number_words(1, 9)), "|".join(number_words(1, 12))
_MINUTES = rf"(?:oh|o) (?:{_UNITS})|(?:twenty|thirty|forty|fifty)(?:[ -](?:{_UNITS}))?|{'|'.join(number_words(10, 19))}"
_HALF = r"[ap]\.?m\b\.?"
_CLOCK = re.compile(
    r"(?<![\w$£€:/.,])(?P<lead>(?:at|by|around|before|from) |@ ?)?(?:"
    r"(?P<named>noon|midday|midnight|eod|cob|end of (?:the )?(?:business )?day|close of business)"
    r"|(?:(?:a )?(?P<fraction>half past|half|quarter past|quarter to) )?"
    rf"(?P<hour>[012]?\d|(?<!from )(?:{_HOURS})(?! of| point|-))"
    rf"(?:(?P<mark>[:.h]|(?=\d\d ?{_HALF}))(?P<minute>[0-5]\d)(?::[0-5]\d)?| (?P<spoken>{_MINUTES})(?! min))?"
    rf"(?P<oclock> o['’]?clock)?(?: ?(?P<half>{_HALF}))?"
    rf"(?: ?(?:[-–]|to|until|till?) ?(?P<until>[012]?\d)(?:[:.](?P<until_minute>[0-5]\d))?"
    rf"(?: ?(?P<until_half>{_HALF}))?)?(?:ish)?)(?![\w%/]|[.,:]\d)",
    re.I,
)
# "At 9" is a time before these, and a count before anything else: "at 9 companies".
_AFTER_BARE_HOUR = re.compile(
    r" *(?:$|[^\w ]|(?:to|with|on|for|and|or|about|that|in|at|if|so|but|then|i|please|sharp|this|next|my)\b)", re.I
)
_PLURAL = re.compile(r" [a-z]{2,20}[^\Wsiu]s\b")
_NAMED = {"noon": time(12), "midday": time(12), "midnight": time(23, 59)}  # "Friday at midnight" is still Friday
_END_OF_DAY = time(17)
_FRACTIONS = {"half past": 30, "half": 30, "quarter past": 15, "quarter to": -15}


@dataclass(frozen=True)
class Clock:
    """A time of day in a text. `guessed` means that nothing said whether it is morning or afternoon."""

    at: time
    zone: str
    guessed: bool
    start: int
    end: int
    lasts: int | None  # minutes, if it is a range


def find_clock(text: str, around: time | None = None) -> Clock | None:
    """Find the first time of day, preferring one that is plainly so. `around` is the part of day, if one was named."""
    found = None
    for match in _CLOCK.finditer(text):
        plain = match["named"] or match["half"] or match["until_half"] or match["oclock"] or match["mark"] in (":", "h")
        plain = plain or match["fraction"]
        is_a_count = (match["hour"] or "").isalpha() and not (match["lead"] or match["spoken"])  # "the Friday one"
        if not plain and (found or is_a_count):
            continue
        zone, end = _zone_after(text, match.end())
        if (reading := _reading(match, around)) and (plain or zone or _is_bare_hour(text, match)):
            at, guessed = reading
            until = match["until"] and int(match["until"]) * 60 + int(match["until_minute"] or 0)
            lasts = (int(until) - at.hour * 60 - at.minute) % (12 * 60) if until else None
            found = Clock(at, zone, guessed, match.start(), end, lasts)
            if plain:
                break
    return found


def find_zone(text: str) -> str | None:
    """Give the IANA zone that a short phrase names: "europe/berlin", "I'm in New York", "PT", "UTC+2"."""
    plain = text[:200].lower().replace("’", "'").strip(" .!?")
    parts = (" ".join(_ZONE_FILLER.sub(" ", part).split()) for part in re.split(r"[,()]", plain))
    return zone_named(plain) or zone_of_place(",".join(parts))


def _zone_after(text: str, position: int) -> tuple[str, int]:
    """Read the zone that follows a time. A city counts only with "time": "3pm, Austin will call" names none."""
    words: list[str] = []
    found = "", position
    while len(words) < 4 and (word := _ZONE_WORD.match(text, position)):
        words.append(word[1].lower())
        position = word.end()
        if len(words) > 1 and words[-1] == "time":
            return (zone, position) if (zone := find_zone(" ".join(words))) else found
        short = re.fullmatch(r"[a-z]{1,3}t|utc|pacific|mountain|central|eastern|.*[/+-].*", words[0])
        if len(words) == 1 and short and (zone := zone_named(words[0])):
            found = zone, position
    return found


def _is_bare_hour(text: str, match: re.Match[str]) -> bool:
    """Tell "at 9 email Dana" and "tomorrow 9" from "applied at 9 companies"."""
    opens = match.start() == 0 or DAY_MARK in text[max(0, match.start() - 3) : match.start()]
    if not match["lead"]:
        return opens and match.start() > 0 and not text[match.end() : match.end() + 9].strip(" .!?")
    if match["lead"].lower() == "from " and not (opens and match.start()):
        return False
    return not _PLURAL.match(text, match.end()) if opens else bool(_AFTER_BARE_HOUR.match(text, match.end()))


def _reading(match: re.Match[str], around: time | None) -> tuple[time, bool] | None:
    if match["named"]:
        return _NAMED.get(match["named"].lower(), _END_OF_DAY), False
    hour = _SPOKEN.get(match["hour"].lower()) or int(match["hour"])
    spoken = sum(_SPOKEN.get(word, 0) for word in re.split("[ -]", (match["spoken"] or "").lower()))
    minute = int(match["minute"] or spoken)
    if hour > 23:
        return None
    guessed, minute = False, _FRACTIONS.get((match["fraction"] or "").lower(), minute)
    if hour > 12 or (match["hour"].startswith("0") and not match["half"]):
        return time((hour + minute // 60) % 24, minute % 60), False
    if match["half"]:
        afternoon = match["half"][0] in "pP"
    elif match["until_half"]:
        crosses_noon = hour % 12 > int(match["until"]) % 12  # "11-1pm"
        afternoon = (match["until_half"][0] in "pP") != crosses_noon
    elif around:
        small_hours = around >= time(18) and hour % 12 < 4  # "tonight at 1"
        afternoon = (around >= time(12) and not small_hours) or (hour == 12 and around < time(12))
    else:
        afternoon, guessed = hour < 7 or hour == 12, hour in (6, 7, 8)
    return time((hour % 12 + 12 * afternoon + minute // 60) % 24, minute % 60), guessed
