"""The skills that a text names, and the skills that a role needs."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar

from bot.core.datafiles import beside, load
from bot.core.spelling import singular

_T = TypeVar("_T")
_Key = tuple[str, ...]

_TOKEN = re.compile(r"c\+\+|[cf]#|(?:a|security|network)\+(?!\w)|\.net\b|[^\W_]+", re.I)
_LINK = re.compile(r"https?://\S+|(?<![\w.-])[\w.-]{1,64}(?:@[\w.-]+|\.(?:com|org|gov|edu|html)\b\S*)")
_INSIDE_NAME = {"", " ", "  ", "\xa0", " & ", " / ", *"-‑./&'’"}
_LIST_MARKS = " \t\n,;/|·•&+("
_LIST_WORDS = ("", "and", "or", "and/or", "vs", "plus")
_MOST_WORDS = 5


@dataclass(frozen=True)
class Resource:
    """A place to learn."""

    title: str
    url: str
    free: bool


@dataclass(frozen=True)
class Skill:
    """`kind` is tool, practice, credential, or broad (too general for a resume to prove or disprove)."""

    name: str
    aliases: tuple[str, ...]
    exercise: str
    resource: Resource | None
    kind: str = "broad"


@dataclass(frozen=True)
class Role:
    """Each of its `needs`, most important first, is a skill with the others that would do as well."""

    name: str
    needs: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Mention:
    """Where a text names a skill."""

    skill: Skill
    start: int
    end: int


def skills_in(text: str, around: str = "") -> list[str]:
    """List the skills that a text names, in order, once each. `around` is other text that shows what trade it is."""
    return list(dict.fromkeys(mention.skill.name for mention in mentions(text, around=around)))


def specific_skills_in(text: str) -> list[str]:
    """List the skills that a text names, without the broad ones."""
    return [each.skill.name for each in mentions(text) if each.skill.kind != "broad"]


def mentions(text: str, is_meant: Callable[[str, Mention], bool] | None = None, around: str = "") -> list[Mention]:
    """Find every place where a text names a skill. `is_meant` may vouch for one that is spelled like any other word."""
    text = _LINK.sub(lambda link: "\0" * len(link[0]), text)
    found = [Mention(skill, start, end) for skill, start, end in _scan(text, _skills()) if skill]
    sure = [_is_written_as_one(text, each) or bool(is_meant and is_meant(text, each)) for each in found]
    # An everyday word in a list with a skill is a skill too: "go and python".
    gaps = [text[a.end : b.start] for a, b in pairwise(found)]
    links = [at for at, gap in enumerate(gaps) if len(gap) < 24 and gap.strip(_LIST_MARKS).lower() in _LIST_WORDS]
    for at in [*links, *reversed(links)]:
        gap, left, right = gaps[at], found[at], found[at + 1]
        is_whole = text[right.start].isupper() or neighbors(text, right)[1] in _LIST_WORDS
        if gap.strip() and is_whole and (sure[at] or "," in gap or "/" in gap):
            sure[at] = sure[at + 1] = True
        elif sure[at + 1] and (gap.strip() or (gap == " " and text[left.start].isupper())):
            sure[at] = True
    kept = [mention for mention, keep in zip(found, sure, strict=True) if keep]
    shared = [each for each in kept if is_shared(text[each.start : each.end])]
    if not shared:
        return kept
    beside_them = implied([*(each.skill.name for each in kept if each not in shared), *skills_in(around)])
    if role := find_role(f"{around}\n{text}", loosely=False):
        beside_them.update(*role.needs)
    return [each for each in kept if each not in shared or not beside_them.isdisjoint(_field_of(each.skill.name))]


def is_shared(spelling: str) -> bool:
    """Tell whether another trade may mean something else by a spelling, as it may by almost any three letters."""
    skill, word = find_skill(spelling), spelling.lower()
    is_initials = skill is not None and len(word) <= 3 and word.isalpha() and word != skill.name.lower()
    return spelling in _words()["shared"] or (is_initials and word not in _words()["unmistakable"])


def neighbors(text: str, mention: Mention) -> tuple[str, str]:
    """Give the words just before and after a mention, where no punctuation parts them from it."""
    left, right = text[max(0, mention.start - 40) : mention.start], text[mention.end : mention.end + 40]
    before = _TOKEN.findall(left)[-1:] if left.endswith(" ") and left[-2:-1].isalnum() else []
    after = _TOKEN.match(right, 1) if right.startswith((" ", "-")) else None
    return "".join(before), after[0] if after else ""


def find_skill(name: str) -> Skill | None:
    """Look a skill up by its name or an alias."""
    return _skills().get(_key(name))


def unlisted(name: str, aliases: tuple[str, ...] = (), kind: str = "broad") -> Skill:
    """Make a skill that we have no lesson for, with a general exercise."""
    exercise = {
        "tool": f"Work through an introduction to {name}, then use it for one small, real task.",
        "credential": "Look up the requirements, the cost and the next date with the body that issues it.",
    }.get(kind, "Pick one recent moment when this came up, practice it three times, and ask someone for feedback.")
    return Skill(name, aliases, exercise, None, kind)


def implied(names: Iterable[str]) -> set[str]:
    """Add what the skills plainly imply: PostgreSQL shows SQL."""
    known = {skill.name if (skill := find_skill(name)) else name for name in names}
    shown_by = _words()["shown_by"]
    while more := {name for name, signs in shown_by.items() if name not in known and known.intersection(signs)}:
        known |= more
    return known


def find_role(title: str, *, loosely: bool = True) -> Role | None:
    """Find the role in a title or a whole message. The longest alias wins."""
    for index in _roles() if loosely else _roles()[:1]:
        if found := list(_scan(title, index)):
            return max(found, key=lambda each: each[2] - each[1])[0]
    return None


def _is_written_as_one(text: str, mention: Mention) -> bool:
    """Tell a skill from the everyday word that is spelled the same, by its capitals and the punctuation around it."""
    word, (before, after) = text[mention.start : mention.end], neighbors(text, mention)
    if word.lower() not in _words()["ordinary"]:
        return True
    left, right = text[max(0, mention.start - 40) : mention.start], text[mention.end : mention.end + 40]
    if (len(after) == 4 and after.isdigit()) or left.removesuffix(" ")[-1:].isdigit() or right.startswith(("'", "’")):
        return False  # "Spring 2021", "50 ml", "Julia's"
    if len(word) == 1 and not before.islower() and right.startswith((")", ".")):
        return False  # an initial or a list marker
    is_alone = not left.rpartition("\n")[2].strip(" -*•") and not right.partition("\n")[0].strip(" .?")
    if is_alone or after.lower() in _words()["compounds"]:
        return True
    if word.isupper() and len(word) > 1:
        return not (before.isupper() or after.isupper()) or word in (mention.skill.name, *_words()["acronyms"])
    mid_sentence = before.islower() or left.endswith((", ", "(", ": "))
    return (
        word[0].isupper() and mid_sentence and not after[:1].isupper() and word.lower() not in _words()["first_names"]
    )


def _key(name: str) -> _Key:
    # Short words keep their "s", so that "pals" is not "pal" and "rails" is not "rail".
    words = (token.lower() for token in _TOKEN.findall(name))
    return tuple(singular(word) if len(word) > 7 or word in _words()["plurals"] else word for word in words)


def _scan(text: str, index: Mapping[_Key, _T]) -> Iterator[tuple[_T, int, int]]:
    """Walk through a text, taking the longest known phrase at each word."""
    tokens = list(_TOKEN.finditer(text))
    keys = ["".join(_key(token[0])) for token in tokens]
    at = 0
    while at < len(tokens):
        for end in range(min(at + _MOST_WORDS, len(tokens)), at, -1):
            key = tuple(keys[at:end])
            if key in index and all(text[a.end() : b.start()] in _INSIDE_NAME for a, b in pairwise(tokens[at:end])):
                yield index[key], tokens[at].start(), tokens[end - 1].end()
                at = end - 1
                break
        at += 1


@cache
def _field_of(name: str) -> frozenset[str]:
    """Give a skill with the specific ones that go with it: those of its listed field, or of any role that needs it."""
    fields = [*_words()["fields"], *([each for need in role.needs for each in need] for role in _roles()[0].values())]
    near = {each for field in fields if name in field for each in field}
    return frozenset(each for each in near if (skill := find_skill(each)) and skill.kind != "broad") - {
        *_words()["in_every_trade"]
    } | {name}


@cache
def _words() -> Any:
    return load(__file__, "skill_names.yaml")


@cache
def _skills() -> dict[_Key, Skill | None]:
    """Index every spelling. An idiom maps to None, so that it uses up its words."""
    skills = []
    for kind, entries in _words()["names"].items():
        for entry in entries:
            name, *aliases = entry.split("|")
            skills.append(unlisted(name, tuple(aliases), kind))
    for row in csv.DictReader(beside(__file__, "skills.csv").read_text(encoding="utf-8").splitlines()):
        resource = Resource(row["resource"], row["url"], row["cost"] == "free")
        spellings = tuple(filter(None, row["aliases"].split(";")))
        skills.append(Skill(row["name"], spellings, row["exercise"], resource, row["kind"]))
    index = {_key(spelling): skill for skill in skills for spelling in (skill.name, *skill.aliases)}
    return {**dict.fromkeys(map(_key, _words()["idioms"])), **index}


@cache
def _roles() -> tuple[dict[_Key, Role], dict[_Key, Role]]:
    """Index the roles by their firm aliases, and by their loose ones."""
    firm: dict[_Key, Role] = {}
    loose: dict[_Key, Role] = {}
    for name, entry in load(__file__, "roles.yaml").items():
        needs = tuple(tuple(need.split("|")) for need in entry["skills"])
        vague = entry.get("loose", [])
        role = Role(name, needs)
        firm |= {_key(alias): role for alias in (name, *entry["aliases"]) if alias not in vague}
        loose |= {_key(alias): role for alias in vague}
    return firm, loose
