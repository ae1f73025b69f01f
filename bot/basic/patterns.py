"""Turning the table of statement patterns into regexes, and a match into findings."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import count
from typing import Any

from bot.basic import slots
from bot.basic.tables import table

_PARTS = ("value", "company", "role", "when", "detail")
_EDGE = re.compile(r"(?:[\s,/]|\b(?:and|or|nor)\b)*", re.I)
_MODE = re.compile(r"(?i)(?:(?P<hybrid>hybrid)|(?P<site>on.?site|in.(?:office|person))|remote(?:ly)?|wfh|from home)\b")
_SLOT = re.compile(r"(?<!\?P)<([a-z_]+)(?::([a-z_]+))?>")
_LONGEST_SKETCHED = 300  # characters; on more, a row of wildcards could take longer than compiling


@dataclass(frozen=True)
class Finding:
    """One thing that a pattern read, still in the writer's words. `clause` is the quote with what stands around it."""

    field: str
    quote: str
    op: str = "set"
    value: str = ""
    company: str = ""
    role: str = ""
    when: str = ""
    detail: str = ""
    place: str = ""
    clause: str = ""
    id: str = ""
    unsure: bool = False


@dataclass(frozen=True)
class _Slot:
    name: str
    kind: str
    start: int
    end: int


@dataclass(frozen=True)
class Pattern:
    """One way of saying something. `fixed` holds the parts of the finding that do not come from the words."""

    source: str
    fixed: dict[str, str]
    after: frozenset[str]

    @cached_property
    def regex(self) -> re.Pattern[str]:
        """The whole pattern. All of them would take seconds to compile, so each waits until its sketch fits."""
        return phrase(self.source)

    @cached_property
    def sketch(self) -> re.Pattern[str]:
        """The pattern with a wildcard for each slot: an eighth of the size, and it fits whatever the whole does."""
        return re.compile(_SLOT.sub("(?s:.*)", _expand(self.source)), re.I)

    def read(self, plain: str, typed: str) -> list[Finding]:
        """Read a whole clause. `plain` is `typed` with straight apostrophes, so the two line up."""
        if "regex" not in vars(self) and len(plain) <= _LONGEST_SKETCHED and not self.sketch.fullmatch(plain):
            return []
        match = self.regex.fullmatch(plain)
        found = _slots(match, plain) if match else None
        if found is None:
            return []
        if "field" not in self.fixed:
            return _one_each(found, typed, self.fixed)
        parts = {slot.name: _value(slot, typed) for slot in found if slot.name in _PARTS}
        companies = [_value(slot, typed) for slot in found if slot.name == "company" and slot.kind != "mention"]
        extras = [{"field": slot.name, "value": _value(slot, typed)} for slot in found if slot.name not in _PARTS]
        return [
            Finding(**dict[str, Any]({"quote": typed} | self.fixed | parts | {"company": company} | extra))
            for company in companies or [parts.get("company", "")]
            for extra in ({}, *extras)
        ]


@cache
def patterns(section: str) -> tuple[Pattern, ...]:
    """Give one section of the table, in its order."""
    entries: list[dict[str, Any]] = table("statements")[section]
    return tuple(
        Pattern(
            says,
            {key: entry[key] for key in ("field", "op", "value") if key in entry},
            frozenset(entry.get("after", "").split()),
        )
        for entry in entries
        for says in entry["says"]
    )


@cache
def phrase(source: str) -> re.Pattern[str]:
    """Compile a pattern that may use the table's phrases and slots."""
    known, numbers = table("statements"), count()

    def group(slot: re.Match[str]) -> str:
        kind = slot[2] or known["slots"][slot[1]]
        return f"(?P<{slot[1]}__{kind}__{next(numbers)}>{_expand(known['kinds'][kind])})"

    return re.compile(_SLOT.sub(group, _expand(source)), re.I)


@cache
def _expand(source: str) -> str:
    return re.sub(r"\{([A-Za-z_]+)\}", lambda name: f"(?:{_expand(table('statements')['phrases'][name[1]])})", source)


def _slots(match: re.Match[str], clause: str) -> list[_Slot] | None:
    """List what was caught, an item at a time, or None if any of it is not what the pattern hoped."""
    found = []
    for group, caught in match.groupdict().items():
        if caught is not None:
            name, kind, _ = group.split("__")
            # A mention is a guess at a name inside other words, so a wrong one spoils nothing.
            if not (spans := slots.items(kind, clause, *match.span(group))) and kind != "mention":
                return None
            found += [_Slot(name, kind, *span) for span in spans]
    return [slot for slot in found if slot.name != "unsaved"]


def _one_each(found: list[_Slot], typed: str, fixed: dict[str, str]) -> list[Finding]:
    """Share the clause out as quotes, so that erasing one fact leaves no trace of it in another's quote."""
    facts = [slot for slot in found if slot.name not in _PARTS]
    detail = next((_value(slot, typed) for slot in found if slot.name == "detail"), "")
    findings, start = [], 0
    for slot in facts:
        quote = typed[start : len(typed) if detail or slot is facts[-1] else slot.end]
        quote = quote[edge.end() :] if start and (edge := _EDGE.match(quote)) else quote
        field = slot.name.removeprefix("perhaps_")
        parts = {"quote": quote, "field": field, "value": _value(slot, typed), "detail": detail}
        findings.append(Finding(**dict[str, Any](fixed | parts), unsure=field != slot.name))
        start = slot.end
    findings = [_with_noun(each, findings[at:], typed) for at, each in enumerate(findings)]
    return sorted(findings, key=lambda each: each.unsure or each.field == "name")  # the first is its subject


def _with_noun(found: Finding, rest: list[Finding], typed: str) -> Finding:
    """In "senior or staff data engineer", the bare level shares the noun that follows."""
    nouns = (phrase("^(?:{LEVEL}(?: |$))+").sub("", each.value) for each in rest if each.field == found.field)
    noun = next(filter(None, nouns), "") if phrase("{LEVEL}").fullmatch(found.value) else ""
    return replace(found, value=f"{found.value} {noun}", quote=typed[: typed.rfind(noun)] + noun) if noun else found


def mode_in(words: str) -> str:
    """Give the work mode that some words open with, or ""."""
    found = _MODE.match(words)
    return ("hybrid" if found["hybrid"] else "on-site" if found["site"] else "remote") if found else ""


def _value(slot: _Slot, typed: str) -> str:
    words = typed[slot.start : slot.end].strip()
    if slot.kind == "modes":
        return mode_in(words)
    if slot.kind == "basis":
        return "base" if words.lower().startswith(("bas", "salary")) else "total"
    return {"yearly": "per year", "guaranteed": "guaranteed", "total": "total"}.get(slot.kind, words)
