"""All the ways in which a person has written one name, and blanking them."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

from bot.core.companies import company_words, in_full, redact, same_company
from bot.core.quotes import phrase
from bot.core.spelling import dictionary
from bot.core.zones import zone_named
from bot.features.profile.beliefs import COMPANY_FIELDS, Statement
from bot.features.profile.places import spans_in
from bot.memory.material import Draft
from bot.memory.records import (
    Application,
    Body,
    Fact,
    Figure,
    Interview,
    Note,
    Offer,
    Record,
    company_of,
    gist_of,
    role_of,
)

_SHORTEST = 3  # letters in a part of a name that can stand for it
_MOST_WORDS = _MOST_INITIALS = 4
_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s)|[。！？]|$)", re.MULTILINE)
_PART = re.compile(r"[^\W\d_][\w'’-]*")


@dataclass(frozen=True)
class Name:
    """Its `spellings` go in any case, but its `capitals` are ordinary words without one. `spared` are others' names."""

    text: str
    company: str = ""
    spellings: frozenset[str] = frozenset()
    capitals: frozenset[str] = frozenset()
    spared: frozenset[str] = frozenset()
    is_exact: bool = False  # no shorter form of a spelling counts

    def blank(self, text: str) -> str:
        """Blank it in a text."""
        others = "|".join(phrase(each).pattern for each in sorted(self.spared, key=len, reverse=True))
        pieces = re.split(f"({others})", text, flags=re.IGNORECASE) if others else [text]
        pieces[::2] = [without(each, self.spellings, is_exact=self.is_exact) for each in pieces[::2]]
        for word in sorted(self.capitals, key=len, reverse=True):
            pattern = re.compile(phrase(word).pattern)
            pieces[::2] = [pattern.sub("…", each) for each in pieces[::2]]
        return "".join(pieces)

    def cut(self, text: str) -> str:
        """Blank each whole sentence that has it."""
        blanked = self.blank(text)
        return text if blanked == text else _SENTENCE.sub(lambda each: "…" if "…" in each[0] else each[0], blanked)

    def is_in(self, text: str) -> bool:
        """Tell whether it would be blanked in a text."""
        return self.blank(text) != text

    def within(self, body: Body) -> "Name":
        """In the records of a company with the same first word, that word means that company."""
        employer = employer_of(body)
        if not (self.company and employer in self.spared):
            return self
        ours = {each for each in self.spellings if not phrase(each).search(employer)}
        return replace(self, spellings=frozenset(ours), capitals=frozenset(), is_exact=True)


def employer_of(body: Body) -> str:
    """Give the company that a record is about."""
    return body.value if isinstance(body, Statement) and body.field in COMPANY_FIELDS else company_of(body)


def name_of(text: str, records: Collection[Record]) -> Name:
    """Work out from someone's records what some words name: one of their companies, or anyone or anything else."""
    employers = sorted({employer_of(each.body) for each in records} - {""})
    people = {name for each in records for name in _people(each.body) if name}
    company = in_full(text, employers)
    whole = {each for each in employers if same_company(each, company)}
    elsewhere = (name for each in records if employer_of(each.body) not in whole for name in _people(each.body))
    if not same_company(company, text) and any(phrase(text).match(each) for each in elsewhere):
        whole = set()  # "Morgan" is the recruiter before it is Morgan Stanley
    if whole:
        parts = {part for each in whole for part in _short_forms(each, records)}
        certain = whole | ({text} if same_company(company, text) else set())
    else:
        people |= _with_surnames(text, records) if not any(each.startswith(f"{text} ") for each in people) else set()
        certain = {each for each in people if len(each) > len(text) and without(each, [text]) != each}
        parts = {part for each in certain if each.istitle() for part in _own_names(each, is_known=True)}
        is_an_item = any(gist_of(each.body).casefold() == text.casefold() for each in records)
        certain |= {text} if text.islower() or " " in text or is_an_item else set()
        parts |= set(_own_names(text, is_known=text in people))
    taken = " ; ".join(words for each in records for words in _other_meanings(each.body))
    forms = {text, *(each for each in parts if _can_stand_alone(each) and not phrase(each).search(taken))} - certain
    forms |= {f"{each}s" for each in (*certain, *forms) if each[-1:].isalpha()} - people  # "craigs brother"
    doubtful = {each for each in forms if all(map(_is_ordinary, each.split())) or _is_initials(each)}
    name = Name(
        text,
        company if whole else "",
        frozenset(certain | (forms - doubtful)),
        frozenset(form for each in doubtful for form in (each[0].upper() + each[1:], each.title(), each.upper())),
    )
    namesakes = {each for each in people if each.istitle() and without(each, certain) == each}
    others = {*employers, *namesakes} - whole - certain - forms
    return replace(name, spared=frozenset(each for each in others if name.is_in(each)))


def _with_surnames(name: str, records: Iterable[Record]) -> set[str]:
    """Give the full name that a first name has in their drafts and notes, if it has only one."""
    pattern = re.compile(rf"\b{re.escape(name.title())} [A-Z][a-z]+")
    texts = (each.body.text for each in records if isinstance(each.body, Draft | Note))
    found = {each for text in texts for each in pattern.findall(text) if not any(map(_is_ordinary, each.split()))}
    return found if len(found) == 1 else set()


def without(text: str, words: Iterable[str], *, is_exact: bool = False) -> str:
    """Blank some words in a text. A company that is also an ordinary word goes wherever it stands."""
    for word in sorted(filter(None, words), key=len, reverse=True) if text else ():
        text = phrase(word).sub("…", text)
        text = redact(text, word) if len(word) < 60 and not is_exact else text
    return text


def _own_names(text: str, *, is_known: bool) -> list[str]:
    """Give the first name and surname in what may be someone's name. Ordinary words alone are nobody's."""
    words = text.split()
    if len(words) > _MOST_WORDS or not all(map(_PART.fullmatch, words)):
        return []
    rare = [each for each in words if not _is_ordinary(each)]
    if is_known or rare == words:
        return words
    return [words[0], *rare] if rare and all(each[0].isupper() for each in words) else []


def _short_forms(company: str, records: Iterable[Record]) -> Iterator[str]:
    """Give a company's first words, and its initials if they were used for it."""
    words = company.removeprefix("The ").split()[:_MOST_WORDS]
    yield from (" ".join(words[:end]).rstrip(",") for end in range(1, len(words)) if words[end - 1][0].isupper())
    said = " ".join(each.quote for each in records if employer_of(each.body) == company)
    for some in (words, [each for each in words if each[0].isupper()]):
        if (initials := "".join(each[0] for each in some).upper()) and phrase(initials).search(said):
            yield initials


def _is_initials(word: str) -> bool:
    return word.isupper() and len(word) <= _MOST_INITIALS


def _is_ordinary(word: str) -> bool:
    return word.lower() in dictionary() or word.lower() in company_words("ordinary")


def _can_stand_alone(part: str) -> bool:
    is_generic = any(part.lower() in company_words(each) for each in ("shared", "descriptive", "legal"))
    is_place = zone_named(part) or (0, len(part)) in spans_in(part)
    return len(part) >= _SHORTEST and not (is_generic or is_place)


def _people(body: Body) -> tuple[str, ...]:
    match body:
        case Application():
            return *body.contacts, body.referrer
        case Figure(contact=name) | Fact(field="name", value=name):
            return (name,)
    return body.debrief.people if isinstance(body, Interview) and body.debrief else ()


def _other_meanings(body: Body) -> tuple[str, ...]:
    """Give the places, roles and skills of a record. "Cork" is where they live before it is Cork County Council."""
    if isinstance(body, Statement):
        return () if body.field in (*COMPANY_FIELDS, "leaving_reason", "other_rule") else (body.value,)
    return role_of(body), body.place if isinstance(body, Offer) else ""
