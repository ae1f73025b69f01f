"""A spreadsheet to tabs, rows and cells. Rows keep their places, and a linked cell reads "label <target>"."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from pathlib import PurePosixPath

from bot.documents.cells import LINK_FORMULA, SEND, SPLIT, gather, linked, tidy
from bot.documents.errors import Unreadable
from bot.documents.text import MAX_BYTES, OLD_OFFICE, check_text, decode

_OTHER_KINDS = {".xls": "old-style Excel (.xls)", ".numbers": "Numbers", ".ods": "OpenDocument (.ods)"}
_QUOTED = re.compile(r'(?<![^,;\t|\r\n]) *"(?:[^"]|"")*+"')
_MAX_TITLE_ROWS = 4
_RULE = re.compile(r"```\w*|[|:+ ]*+-{2}[-|:+ ]*|\|[ :]*+-[-|: ]*")  # Markdown's fence, and its line under the header
_NO_HEADING = re.compile(r"\d{3}|\d:\d|\w@|://|:\s|\w{5}[.!]$|^[-•*] ")


def read_sheets(name: str, data: bytes) -> list[list[list[str]]]:
    """Give the cells of a CSV, TSV or XLSX file as text, or raise `Unreadable`."""
    suffix = PurePosixPath(name).suffix.lower()
    if len(data) > MAX_BYTES:
        raise Unreadable(f"That file is over 10 MB, which is more than I read. {SPLIT}")
    if data.startswith(OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable("That file is locked with a password. Send a copy without one.")
        suffix = ".xls"
    if suffix in _OTHER_KINDS:
        raise Unreadable(f"I can't open {_OTHER_KINDS[suffix]} files. {SEND}")
    tabs: list[list[list[str]]]
    if data.startswith(b"PK\x03\x04") or (suffix == ".xlsx" and data):
        tabs = import_module("bot.documents.workbook").read_workbook(data)  # openpyxl is slow to import
    else:
        tabs = [_read_text(check_text(decode(data)))]
    if not any(tabs):
        raise Unreadable("That spreadsheet is empty: I found no rows in it.")
    return tabs


def as_table(text: str) -> list[list[str]] | None:
    """Give the rows, title and all, of text that is a header with evenly delimited rows under it. Otherwise None."""
    text, declared = _declared(text)
    lines = (line.strip(" ") for line in re.split(r"\r\n?|\n", text))
    text = "\n".join(_unframed(line) for line in lines if not _RULE.fullmatch(line))
    delimiter = declared or _delimiter(text)
    try:
        rows = list(_split(text.rstrip("\n"), delimiter))
    except csv.Error:
        return None
    # Sentences put a space after every comma and semicolon, and a spreadsheet's export does not.
    spaced = delimiter in ",;" and not re.search(rf"{delimiter}[^\s\d]", text)
    filled = [row for row in rows if any(map(str.strip, row))]
    if any(_heads(filled[at], filled[at + 1 :], spaced) for at in range(min(len(filled), _MAX_TITLE_ROWS + 1))):
        return [tidy([_from_formula(cell) for cell in row]) for row in rows]
    return None


def _unframed(line: str) -> str:
    """Take the outer bars off a Markdown row, and quote its cells where one holds a bar of its own."""
    if not line.startswith("|") or not line.endswith("|"):
        return line
    cells = re.split(r"(?<!\\)\|", line[1:-1])
    return "|".join('"' + cell.replace('"', '""').replace("\\|", "|") + '"' for cell in cells)


def _heads(header: list[str], body: list[list[str]], spaced: bool) -> bool:
    """Tell whether a row is a few short labels, and nearly all that follows keeps to its columns."""
    labels = [cell for cell in tidy(header) if cell]
    if len(labels) < 2 + spaced or len(body) < 1 + spaced:
        return False
    if any(len(label.split()) > (3 if spaced else 8) or _NO_HEADING.search(label) for label in labels):
        return False
    narrowest = len(header) if spaced else max(2, len(labels) // 2)  # people leave off a row's last, empty cells
    return sum(narrowest <= len(row) and not any(row[len(header) :]) for row in body) >= 0.8 * len(body)


def _declared(text: str) -> tuple[str, str]:
    """Take off a Markdown fence, and the line by which Excel is told the delimiter."""
    text = re.sub(r"\A```\w*\r?\n|^```\s*+\Z", "", text, flags=re.MULTILINE)
    found = re.match(r'"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n)', text, re.I)
    return (text[found.end() :], found[1]) if found else (text, "")


def _delimiter(text: str) -> str:
    return max(",;\t|", key=lambda each: _fit(text, each))


def _read_text(text: str) -> list[list[str]]:
    text, declared = _declared(text)
    delimiter = declared or _delimiter(text)
    try:
        (rows,) = gather([([_from_formula(cell) for cell in row] for row in _split(text, delimiter))])
    except csv.Error:
        raise Unreadable(f"That file has a huge cell, or a quotation mark that is never closed. {SEND}") from None
    # A stray quotation mark is harmless unless it has swallowed the lines after it.
    if any("\n" in cell or "\r" in cell for row in rows for cell in row):
        _check_quotes(text, delimiter)
    return rows


def _split(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _fit(text: str, delimiter: str) -> tuple[int, int]:
    """Score a delimiter by how many rows it splits, and how evenly. A title above the table defeats `csv.Sniffer`."""
    lines = islice(filter(None, _QUOTED.sub("", text[:100_000]).splitlines()), 60)
    widths = Counter(line.count(delimiter) + 1 for line in lines if delimiter in line)
    even, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
    return (widths.total() + even) * min(width, 3), width


def _check_quotes(text: str, delimiter: str) -> None:
    number = 1
    try:
        for _ in _split(text, delimiter, strict=True):
            number += 1
    except csv.Error:
        raise Unreadable(f"Row {number} has a stray quotation mark. Take it out and send the file again.") from None


def _from_formula(cell: str) -> str:
    if cell.startswith("=") and (link := LINK_FORMULA.match(cell)):
        return linked(link[2] or "", link[1])
    return cell
