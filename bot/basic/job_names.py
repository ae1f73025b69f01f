"""Which words in a job's heading are its title, its employer and its place."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.basic.lines import words
from bot.basic.place_words import places_in
from bot.basic.titles import title_in

_CELLS = re.compile(r"\s?[\t|•·—()]\s?|\s(?:[-–]{1,2}|//)\s|:\s|;\s")
_AT = re.compile(r"\s(?:at\s|AT\s|with\s|@\s?)")
_LABEL = re.compile(r"\b(?:dates?|period|duration|company|employer|(?:job )?title|position|role):\s?", re.IGNORECASE)
_UNWANTED = re.compile(r"\b(?:location|supervisor|salary|client|reason for leaving):[^\t|]*", re.IGNORECASE)


def is_title(text: str) -> bool:
    """Tell whether a short phrase is a job title, and not merely a name with such a word in it."""
    last = text.rpartition(" ")[2]
    if words("legal_form").fullmatch(last):
        return False
    for noun in words("title").finditer(text):
        rest = text[noun.end() :].strip()
        if noun[0].lower() == "tech" and not title_in(text):  # "Pharmacy Tech", but not "Norvale Tech"
            continue
        if not rest or rest[0] in "/&," or words("title_tail").match(rest) or words("department").fullmatch(rest):
            return True
    if words("organization").search(text) or words("department").fullmatch(last) or len(text) > 60:
        return False
    return len(title_in(text)) >= max(len(text) * 0.7, 1)


def is_place(text: str) -> bool:
    """Tell whether a phrase is a place and nothing more."""
    text = re.sub(r"^Greater | (?:Metro(?:politan)? )?Area$", "", text)
    return bool(words("region").fullmatch(text)) or (len(text) < 40 and text in places_in(text))


def is_firm(text: str) -> bool:
    """Tell whether a name has a word that only an organization's would."""
    return any(words(name).search(text) for name in ("organization", "legal_form"))


def pieces_of(text: str) -> list[str]:
    """List the phrases on a line that could be a title or an employer, without asides, places and "full-time"."""
    text = re.sub(r"\([^()]*\)", "\t", text.replace(" at\t", " at "))  # that tab was only a change of font
    pieces = []
    for cell in _CELLS.split(_LABEL.sub("\t", _UNWANTED.sub("", text))):
        role, *rest = _AT.split(cell, maxsplit=1)
        for part in [role, *rest] if rest and is_title(role.split(",")[0].strip()) else [cell]:
            pieces += _without_place([piece for each in part.split(",") if (piece := each.strip(" -–:*_"))])
    return pieces


def _without_place(pieces: list[str]) -> list[str]:
    kept: list[str] = []
    for before, piece in pairwise(["", *pieces]):
        if kept[-1:] == [before] and words("region").fullmatch(re.sub(r" \d{5}$", "", piece)):
            if not (is_title(before) or is_firm(before)):  # it is the town
                kept.pop()
        elif kept and words("legal_form").fullmatch(piece):
            kept[-1] += f", {piece}"
        elif re.search(r"[^\W\d]", piece) and not (
            is_place(piece) or words("job_terms").fullmatch(piece) or "@" in piece
        ):
            kept.append(piece)
    return kept


def title_and_employer(header: Sequence[str]) -> tuple[str, str]:
    """Pick the title and the employer out of a job's heading lines. One that could be either of two is left empty."""
    pieces = [piece for text in header for piece in pieces_of(text) if not words("degree").match(piece)]
    titles = [each for each in pieces if is_title(each) or words("time_out").fullmatch(each)]
    title = min(titles, key=lambda each: not title_in(each), default="")
    names = [each for each in pieces if each != title and not words("department").fullmatch(each)]
    names = [each for each in names if not words("department").fullmatch(each.rpartition(" ")[2])] or names
    apart = [each for each in names if not any(title in text and each in text for text in header)]
    employers = [each for each in names if is_firm(each)] or apart or names
    teams = (f"{title}, {each}" for each in pieces if each not in employers[:1])
    title = next((each for each in teams if title and any(each in text for text in header)), title)
    if len(employers) != 1:
        return title, ""
    return title or next((each for each in names if each not in employers), ""), employers[0]
