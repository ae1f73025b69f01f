"""Checking that the words caught by a statement pattern really are a job title, a company, a place or a skill."""

import re
from collections.abc import Callable
from functools import cache

from bot.basic.english import word_set
from bot.basic.job_names import is_title
from bot.basic.money import parse_money
from bot.basic.place_words import places_in
from bot.basic.tables import table
from bot.basic.titles import title_in
from bot.core import companies, datafiles
from bot.core.companies import company_words
from bot.core.spelling import dictionary
from bot.features.skills.skills import find_skill

_LISTS = word_set("roles field companies brands coined_names places skills topics industries modes")
_JOINED = re.compile(r",? (?:and|n|or|nor) |, ?(?!(?:inc|llc|ltd)\b)(?=\S)|/", re.I)
_TITLE_JOINT = re.compile(r", | and | [-–—] ", re.I)
_PRACTICE = re.compile(r" (?:interviews?|questions|rounds?|problems|skills)$", re.I)


def items(kind: str, clause: str, start: int, end: int) -> list[tuple[int, int]]:
    """Give the span of each item in a slot, or nothing if any item fails the check for its kind."""
    text, check = clause[start:end], _CHECKS.get(kind, bool)
    # A capital proves nothing at the start of a clause, or when Every Word Has One.
    if kind in _NAMES and (clause.istitle() or clause.isupper() or (start == 0 and text.isalpha() and text.istitle())):
        text = text.lower()
    if kind not in _LISTS or _is_one_item(kind, text):
        return [(start, end)] if check(text) else []
    edges = [0, *(edge for joint in _JOINED.finditer(text) for edge in joint.span()), len(text)]
    spans = list(zip(edges[::2], edges[1::2], strict=True))
    if kind == "places":
        spans = _with_regions(text, spans)
    return [(start + a, start + b) for a, b in spans] if all(a < b and check(text[a:b]) for a, b in spans) else []


def is_a(kind: str, text: str) -> bool:
    """Check some words that stand alone, and whose capitals were meant."""
    return bool(text.strip() and _CHECKS[kind](text))


def is_plain_job(text: str) -> bool:
    """Tell whether every word of a role is known to belong in one, or is written as part of a name."""
    others = text.replace(title_in(text), "", 1).replace(",", " ").split()
    return _role(text) or all(not word.islower() or word in ("and", "of") or _is_qualifier(word) for word in others)


def has_loose_edge(name: str, clause: str) -> bool:
    """Tell whether a name would stand without an end word that no capital ties to it. A clause opens on one anyway."""
    words, opens = name.split(), not any(map(str.isalpha, clause.partition(name)[0]))
    without_first = words[1:] if (opens or name.islower()) and words[0].lower() != "the" else []
    without_last = words[:-1] if name.islower() and not _is_ending(words[-1]) else []
    return name.lower() not in _employers() and any(map(_is_coined, _words(" ".join(without_first + without_last))))


def as_a_company(name: str) -> str:
    """Write a known company so that it passes for one, though it be an everyday word, a person's name or a skill."""
    is_other = " " in name or find_skill(name) or not (_is_everyday(name) or _is_coined(name) or _known_place(name))
    return re.sub(r"[^ ]", "Q", name) if is_other else name.upper().replace("\\", "/")


def _is_one_item(kind: str, text: str) -> bool:
    if kind in ("skills", "topics"):
        return find_skill(text) is not None
    return text.lower().replace(" and ", " & ") in _employers() or text.lower() == "oil and gas"


def _with_regions(text: str, spans: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """Keep "Austin, TX" as one place."""
    joined = spans[:1]
    for start, end in spans[1:]:
        if _known_place(text[joined[-1][0] : end]):
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    return joined


@cache
def _listed(name: str) -> frozenset[str]:
    words = table("statements")["words"][name]
    return frozenset(words.split(", " if "," in words else None))


@cache
def _dictionary() -> frozenset[str]:
    """Give everyday words in lower case, and the names of people and places with their capitals."""
    return dictionary() | {*map(str.capitalize, _listed("given_names"))}


@cache
def _employers() -> frozenset[str]:
    data = datafiles.load(companies.__file__, "companies.yaml")
    return _listed("employers") | {name.lower() for names in data["aliases"] for name in names}


def _is_ending(word: str) -> bool:
    return word.lower() in _listed("company_endings") | company_words("legal") | company_words("descriptive")


def _is_everyday(word: str) -> bool:
    parts = filter(str.isalpha, re.split("[-'/]", word.lower()))
    return all(part in _dictionary() or (part.endswith("in") and f"{part}g" in _dictionary()) for part in parts)


def _is_coined(word: str) -> bool:
    return not _is_everyday(word) and word.removesuffix("'s").capitalize() not in _dictionary()


def _words(text: str) -> list[str]:
    return [word.strip(".,") for word in text.split() if word.lower() not in ("the", "of", "&")]


def _is_proper(text: str) -> bool:
    """Say whether words are written like a name, or could be nothing else."""
    words = _words(text)
    if not words or text.lower() in _listed("not_names") or not any(map(str.isalpha, text)):
        return False
    if not text.islower() and (words[0].islower() or (words[-1].islower() and not _is_ending(words[-1]))):
        return False  # where a name has capitals, a word without one is only beside it
    return all(
        word != word.lower() or not _is_everyday(word) or (position > 0 and _is_ending(word))
        for position, word in enumerate(words)
    )


def _company(text: str) -> bool:
    if text.lower() in _employers():
        return True
    return _is_proper(text) and not (_role(text) or _known_place(text) or _topic(text))


def _brand(text: str) -> bool:
    """Check a company in a spot where a person or a holiday could stand: "Dana said no"."""
    named = [not _is_everyday(word) and not _is_coined(word) for word in _words(text)]
    return _coined_name(text) or (_company(text) and not any(named) and text not in _dictionary())


def _coined_name(text: str) -> bool:
    """Check a company in a spot where anything could stand: "I love Star Wars"."""
    words = _words(text)
    if text.lower() in _employers() or (text.istitle() and text.lower() in company_words("ordinary")):
        return True
    return _company(text) and (any(map(_is_coined, words)) or any(map(_is_ending, words[1:])))


def _person(text: str) -> bool:
    if _listed("not_people") & set(text.lower().split()):
        return False
    return all(word.istitle() or word.capitalize() in _dictionary() or not _is_everyday(word) for word in text.split())


def _is_qualifier(words: str) -> bool:
    return words.lower() in _listed("areas") or all(
        word.lower() in _listed("levels") | _listed("areas") or not _is_everyday(word) or find_skill(word)
        for word in re.findall(r"[^ -]+", words)
    )


def _title(text: str) -> bool:
    title = title_in(text)
    if title and text.endswith(title):
        return _is_qualifier(text.removesuffix(title).strip())
    field, _, noun = text.rpartition(" ")  # no table has every "payroll officer"
    is_of_a_field = bool(field) and _is_qualifier(field) and not any(map(_is_coined, field.split()))
    return is_of_a_field and is_title(noun)


def _odd_title(text: str) -> bool:
    """Check a title that has one unknown word before it."""
    rest = text.partition(" ")[2]
    return not _title(text) and (_title(rest) or (rest.isalpha() and is_title(rest)))


def _role(text: str) -> bool:
    words = text.lower().split()
    cuts = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words)))
    return any(area in _listed("areas") and _is_qualifier(lead) for lead, area in cuts) or _title(text)


def _job(text: str) -> bool:
    """Check the title of an opening, which an employer may qualify in any way."""
    last = text.split()[-1]
    return bool(title_in(text)) or _role(text) or last.lower() in _listed("areas") or (last != text and is_title(last))


def _whole_job(text: str) -> bool:
    """Check a title that may go on to its team, as "Engineer, Payments" does, and not to a company or a second job."""
    parts = _TITLE_JOINT.split(text)
    teams = [part for part in parts if part.lower() in _listed("areas") or not title_in(part)]
    if len(parts) == 1 or not _job(text):
        return _job(text)
    is_complete = parts[0] not in teams and " of " not in parts[0] and text.startswith(f"{parts[0]} and ")
    return not is_complete and len(parts) - len(teams) <= 1 and all(map(_is_team, teams))


def _is_team(text: str) -> bool:
    if _role(text) or find_skill(text):
        return True
    is_plain = text.istitle() and all(map(_is_everyday, text.split()))
    return is_plain and not (_known_place(text) or _coined_name(text))


def _known_place(text: str) -> bool:
    name = re.sub(r"(?i)^the ", "", text)
    return places_in(f"I live in {text}") in ([text], [name])


def _place(text: str) -> bool:
    """Allow a town that we do not know, if it is written like one."""
    return _known_place(text) or ("," not in text and text.lower() not in _employers() and _company(text))


def _topic(text: str) -> bool:
    subject = _PRACTICE.sub("", text)
    return subject.lower() in _listed("topics") or find_skill(subject) is not None or find_skill(text) is not None


_NAMES: dict[str, Callable[[str], bool]] = {
    **dict.fromkeys(("company", "companies"), _company),
    **dict.fromkeys(("brand", "brands"), _brand),
    **dict.fromkeys(("coined_names", "mention"), _coined_name),
    "place": _place,
}
_CHECKS: dict[str, Callable[[str], object]] = {
    **_NAMES,
    "title": _title,
    "odd_title": _odd_title,
    "roles": _role,
    "field": lambda text: _role(text) or find_skill(text),
    "job": _job,
    "whole_job": _whole_job,
    "listed": _company,
    "agency": lambda text: text.lower() in _listed("agencies") or _brand(text),
    "person": _person,
    "first_name": lambda text: text.istitle() and not (_is_everyday(text) or _known_place(text) or _topic(text)),
    "given_name": lambda text: text.lower() in _listed("given_names"),
    "known_place": _known_place,
    "places": _known_place,
    "skills": find_skill,
    "topics": _topic,
    **dict.fromkeys(("amount", "pay", "grant"), parse_money),
}
