"""Which board a company uses, by a shipped list. It is noisy and ages, so a match is only a candidate."""

import csv
import lzma
from collections.abc import Iterable
from functools import cache

from bot.core import datafiles
from bot.core.companies import company_keys, same_company, skeleton
from bot.features.openings.opening import Board

_MOST_CANDIDATES = 5

_Entry = tuple[str, ...]  # system, slug, region, name


def boards_of(company: str) -> list[Board]:
    """Give a company's likely boards, the likeliest first. Blocking."""
    wanted = set(map(skeleton, company_keys(company)))
    entries = _entries({_lines()[at] for part in wanted for at, whole in enumerate(_skeletons()) if part in whole})
    found = [_board(entry) for entry in sorted(entries) if any(same_company(company, name) for name in _names(entry))]
    found.sort(key=lambda board: (board.name.casefold() != company.casefold(), not same_company(company, board.name)))
    return found[:_MOST_CANDIDATES]


def named(board: Board) -> Board:
    """Fill in the employer's name, where the list has it. Blocking."""
    start = f"{board.system},{board.slug.lower()},"
    entries = _entries(line for line in _lines() if line.lower().startswith(start))
    return board.model_copy(update={"name": entries[-1][3]}) if entries else board


def _board(entry: _Entry) -> Board:
    return Board.model_validate(dict(zip(("system", "slug", "region", "name"), entry, strict=True)))


def _names(entry: _Entry) -> tuple[str, ...]:
    """A Workday site may be listed as "Campus Hire", and then only its tenant names the employer."""
    system, slug, _, name = entry
    return (name, slug.partition("/")[0]) if system == "workday" else (name,)


def _entries(lines: Iterable[str]) -> list[_Entry]:
    return [tuple(row) for row in csv.reader(lines)]


@cache
def _lines() -> list[str]:
    """Hold the list as text. An index of every spelling would take a second to build, and ten times the memory."""
    with lzma.open(datafiles.beside(__file__, "boards.csv.xz"), "rt", encoding="utf-8") as file:
        return list(file)[1:]


@cache
def _skeletons() -> list[str]:
    return [" ".join(map(skeleton, _names(tuple(row)))) for row in csv.reader(_lines())]
