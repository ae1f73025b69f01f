"""Pasted or extracted text as plain lines, and the word lists that tell what a line is."""

import html
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from bot.basic.english import sentences
from bot.basic.tables import table

_LONGEST = 3000  # no paragraph is longer, and the cap keeps every later pattern fast
_BULLET = re.compile(
    r"(?:[•●○◦▪■□‣⁃∙·»›→➢➤►▶▸✓✔✅❖◆♦★\ue000-\uf8ff]\ufe0f?|[-–—*+>o]\s|[-*](?=[A-Za-z])|\d\d?[.)]\s)\s*"
)
_LINK = re.compile(r"\[([^\[\]]{0,200})\]\([^()]{0,300}\)")
_SLACK_LINK = re.compile(r"<(?:https?|mailto|tel):[^<>|]{1,300}\|([^<>]{1,200})>")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*]{1,300}?)(?<=\S)\1(?![\w*])")
_INVISIBLE = re.compile(r"[\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff`]|\*\*")


@dataclass(frozen=True)
class Line:
    """A line without its markup. Tabs part its cells. `marked` means set as a heading, `spaced` after a blank line."""

    text: str
    bullet: bool = False
    marked: bool = False
    spaced: bool = False


def lines_of(text: str) -> list[Line]:
    """Strip Markdown, chat formatting and bullet signs, and drop lines that hold no word or number."""
    lines = []
    spaced = False
    for whole in text.splitlines():
        if not any(map(str.isalnum, whole)):
            spaced = not whole.strip()
            continue
        raw = unicodedata.normalize("NFKC", html.unescape(whole.strip()[:_LONGEST]).replace("™", "")).strip()
        marked = bool(re.match(r"#{1,6}\s|\*\*[^*]+\*\*:?$", raw))
        raw = _LINK.sub(r"\1", _SLACK_LINK.sub(r"\1", re.sub(r"^#{1,6}\s+|\s#+$", "", raw)))
        raw = _INVISIBLE.sub("", _EMPHASIS.sub(r"\2", raw))
        bullet = _BULLET.match(raw)
        raw = re.sub(r"(?<=[a-z]{2}[.!?]) {2}(?=\S)", " ", raw[bullet.end() if bullet else 0 :])
        raw = re.sub(r"\s{2,}|[._]{4,}", "\t", raw.replace("’", "'")).strip(" \t|=")
        if any(character.isalnum() for character in raw):
            lines.append(Line(raw, bool(bullet), marked, spaced))
        spaced = not raw
    return lines


def rejoin(lines: Sequence[Line]) -> list[Line]:
    """Join the lines that a page's width broke."""
    joined: list[Line] = []
    for line in lines:
        if joined and len(joined[-1].text) < 1000 and continues(joined[-1], line):
            joined[-1] = Line(f"{joined[-1].text} {line.text}", joined[-1].bullet)
        else:
            joined.append(line)
    return joined


def unwrap(lines: Sequence[Line]) -> list[str]:
    """Give each bullet, and each sentence of prose, whole."""
    texts = (text for line in rejoin(lines) for text in ([line.text] if line.bullet else sentences(line.text)))
    return [text.replace("\t", " ") for text in texts]


def hangs(text: str) -> bool:
    """Tell whether a line stops in the middle of a phrase."""
    last = text.rpartition(" ")[2]
    return text.endswith((",", "&")) or (last.islower() and bool(words("joining").fullmatch(last)))


def continues(before: Line, line: Line) -> bool:
    if line.bullet or line.marked or before.text.endswith((".", "!", ":")):
        return False
    if hangs(before.text) or (re.match(r"[a-z]+\b", line.text) and len(before.text) > 28 and not before.text.islower()):
        return True
    fresh = line.spaced or re.match(r"[\w ]{3,25}:|(?:We|You|Our|The) ", line.text) or words("action").match(line.text)
    return before.bullet and len(before.text) > 65 and not fresh


@cache
def words(name: str) -> re.Pattern[str]:
    """Match any entry of one list in `document_words.yaml`, as whole words and in any case."""
    entries = sorted((entry.strip() for entry in table("document_words")[name].split(",")), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(entries)})(?!\w)", re.IGNORECASE)
