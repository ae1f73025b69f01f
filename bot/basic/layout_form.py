"""Labels for a resume's pieces, from what the parser finds in it. What it cannot tell stays a plain line."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from bot.basic.job_names import is_place, is_title
from bot.basic.jobs import SPAN
from bot.basic.lines import Line, continues, words
from bot.basic.resumes import CONTACT, PAGE_NUMBER, parse_resume, section_of
from bot.core.brief import Brief
from bot.features.tailoring.labels import Label, LayoutForm, Role
from bot.features.tailoring.source import Piece, rows_in

_Row = Sequence[Piece]
_Roles = dict[int, Role]
_YEAR = re.compile(r"\b(?:19|20)(?:\d\d|XX)\b")
_ADDRESS = re.compile(r"://|www\.|\w\.com\b|\b\d{5}$")
_TOP = 12  # lines in which the name and contact details may stand
_SHORT = 40  # characters in a title or an item
_LONG = 75  # characters in a line of prose


def fill(text: str, brief: Brief, context: Mapping[str, object]) -> LayoutForm:
    """Label a numbered resume: the top, the section titles, each section's entries, and then what is left."""
    rows: Sequence[_Row] = rows_in(text)
    resume = parse_resume("\n".join("• " * row[0].bulleted + _text(row) for row in rows))
    names = {name for job in resume.jobs for name in (job.title, job.employer) if name}
    roles: _Roles = {row[-1].number: "furniture" for row in rows if _is_footer(row)}
    rows = [kept for row in rows if (kept := [piece for piece in row if piece.number not in roles])]
    body = rows[_label_top(rows, resume.name, roles) :]
    entries: list[int] = []
    for start, end in pairwise([0, *_label_titles(body, roles), len(body)]):
        section = [row for row in body[start:end] if row[0].number not in roles]
        entries += _label_entries(section, names, roles)
        is_skills = bool(section) and section_of(_text(body[start])) == "skills"
        _label_body(section, roles, is_list=is_skills and not any(row[-1].text.endswith(".") for row in section))
    named = next((row[0].text for row in rows if roles.get(row[0].number) == "name"), "")
    return LayoutForm(
        labels=tuple(Label(n=number, role=role) for number, role in sorted(roles.items())),
        entries=tuple(entries),
        name=resume.name,
        prefixes=("Date:", "Location:", named.partition(resume.name)[0] if resume.name else ""),
    )


def _text(row: _Row) -> str:
    return "\t".join(piece.text for piece in row)


def _is_footer(row: _Row) -> bool:
    """A bare number beside other words may be a rating."""
    is_page = PAGE_NUMBER.fullmatch(row[-1].text) and (len(row) == 1 or row[-1].text[0].isalpha())
    return bool(is_page) and not row[0].bulleted


def _label_top(rows: Sequence[_Row], name: str, roles: _Roles) -> int:
    """Label the name and what stands with it, and give the number of lines that they take."""
    start = next((at for at, row in enumerate(rows[:4]) if name and name in row[0].text), None)
    end = 0 if start is None else start + 1
    if start is not None:
        roles |= {piece.number: "contact" for piece in rows[start]}
        roles[rows[start][0].number] = "name"
    for at, row in enumerate(rows[end:_TOP], end):
        text, is_first = _text(row), at == end
        if SPAN.search(text):
            return at
        if _is_contact(row):
            roles |= {piece.number: "contact" for piece in row}
        elif is_first and name and len(text) < _LONG and not section_of(text):
            roles |= {piece.number: "headline" for piece in row}
        else:
            return at
    return max(end, min(len(rows), _TOP))


def _is_contact(row: _Row) -> bool:
    cells = [piece.text for piece in row]
    is_marked = any(CONTACT.search(cell) or _ADDRESS.search(cell) or is_place(cell) for cell in cells)
    return is_marked and max(map(len, cells)) < _LONG


def _label_titles(rows: Sequence[_Row], roles: _Roles) -> list[int]:
    """Where the known titles are in capitals, so are the others."""
    alone = [at for at, row in enumerate(rows) if len(row) == 1 and not row[0].bulleted and row[0].text[0].isupper()]
    known = {at for at in alone if section_of(rows[at][0].text)}
    in_capitals = sum(rows[at][0].text.isupper() for at in known) >= 2
    titles: list[int] = []
    for at in alone:
        piece = rows[at][0]
        if piece.number in roles or (in_capitals and not piece.text.isupper()):
            continue
        is_loud = in_capitals and re.fullmatch(r"[^\W\d][^\d,.:/]{6,30}", piece.text) and at - 1 not in titles[-1:]
        if at in known or (is_loud and not any(map(_is_dated, rows[at + 1 : at + 3]))):
            roles[piece.number] = "section"
            titles.append(at)
    return titles


def _is_dates(text: str) -> bool:
    span = SPAN.search(text)
    return len(span[0]) > len(text) * 0.6 if span else bool(_YEAR.search(text)) and len(text.split()) <= 2


def _may_head(row: _Row) -> bool:
    is_listed = row[0].bulleted and not (len(row) > 1 and SPAN.search(row[-1].text))
    is_prose = row[0].text[0].islower() and len(row) == 1
    ends_sentence = row[-1].text.endswith(".") and len(row[-1].text) > _SHORT
    return not (is_listed or is_prose or ends_sentence) and all(len(piece.text) < _LONG + 15 for piece in row)


def _is_dated(row: _Row) -> bool:
    is_end_of_sentence = len(row) == 1 and row[0].text.endswith(".")
    return _may_head(row) and not is_end_of_sentence and any(SPAN.search(p.text) or _is_dates(p.text) for p in row)


def _label_entries(rows: Sequence[_Row], names: set[str], roles: _Roles) -> list[int]:
    """Dates mark each entry. It has no more lines above them than the section's first entry has."""

    def is_named(row: _Row) -> bool:
        text = row[0].text
        return text in names or is_title(text) or any(words(kind).search(text) for kind in ("degree", "school"))

    dated = [at for at, row in enumerate(rows) if _is_dated(row)]
    reach, free, firsts = min([*dated[:1], 2]), 0, []
    for at, following in pairwise([*dated, len(rows) + reach]):
        start = at
        while start > max(free, at - reach) and _may_head(rows[start - 1]):
            start -= 1
        header = [piece for row in rows[start : at + 1] for piece in row]
        free = at + 1
        has_room = free < following - reach and sum(not _is_dates(piece.text) for piece in header) < 2
        if has_room and _may_head(rows[free]) and is_named(rows[free]):
            header, free = [*header, *rows[free]], free + 1
        _label_header(header, roles)
        firsts.append(header[0].number)
    return firsts


def _label_header(pieces: Sequence[Piece], roles: _Roles) -> None:
    unused: list[Role] = ["heading", "subheading", "place", "dates"]
    for piece in pieces:
        is_where = "heading" not in unused and (is_place(piece.text) or piece.text.startswith("Location:"))
        wanted = ["dates"] if _is_dates(piece.text) else ["place"] if is_where else ["heading", "subheading"]
        role = next((each for each in unused if each in wanted), None)
        roles[piece.number] = role or "more"
        unused = [each for each in unused if each != role]


def _label_body(rows: Sequence[_Row], roles: _Roles, *, is_list: bool) -> None:
    before: Line | None = None
    for row in rows:
        first, line = row[0], Line(_text(row), row[0].bulleted)
        if first.number in roles:
            before = None
            continue
        is_short = all(len(piece.text) < _SHORT and not re.search("[:,]|^[\\d.]+$", piece.text) for piece in row)
        if before and continues(before, line):
            roles[first.number] = "more"
            line = Line(line.text if before.bullet else f"{before.text[:_SHORT]} {line.text}", before.bullet)
        elif is_short and not line.bullet and (is_list or len(row) > 1) and all(len(p.text) > 1 for p in row):
            roles |= {piece.number: "item" for piece in row}
        elif not line.bullet and len(line.text) > _LONG and ":" not in line.text[:_SHORT]:
            roles[first.number] = "paragraph"
        before = line
