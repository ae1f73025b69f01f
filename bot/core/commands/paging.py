"""Long lists, a page at a time."""

import math
import re
from collections.abc import Sequence

from bot.agents.brief import Action
from bot.memory.records import Record

PAGE = 10


def page_of(
    records: Sequence[Record], page: int, again: str, words: str = ""
) -> tuple[Sequence[Record], str, list[Action]]:
    """Give one page of records, a line that says which, and buttons to turn it."""
    last = math.ceil(len(records) / PAGE)
    page = min(page, last)
    turning = [
        Action(label=name, command=again if words else f"{again} {to}", text=words and f"{words}{to}")
        for name, to in (("Previous", page - 1), ("Next", page + 1))
        if 1 <= to <= last
    ]
    return records[(page - 1) * PAGE : page * PAGE], f"Page {page} of {last}" if last > 1 else "", turning


def page_in(words: str) -> int:
    """Read a page number, or take the first."""
    return int(words) if re.fullmatch(r"[1-9]\d{0,3}", words) else 1
