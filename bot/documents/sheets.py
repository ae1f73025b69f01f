"""A spreadsheet to tabs, rows and cells. Rows keep their places, and a linked cell reads "label <target>"."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import islice
from pathlib import PurePosixPath
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl.packaging.relationship import get_dependents
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple
from openpyxl.utils.escape import unescape

from bot.documents.archive import unpack
from bot.documents.errors import Unreadable
from bot.documents.text import MAX_BYTES, decode

_MAX_ROWS = 5100  # 5,000 applications, with room for titles and headers
_MAX_CELLS = 3_000_000  # empty ones too: formatting alone can fill a whole sheet
_MAX_MARKUP = 25 * 1024 * 1024
_MAX_LINK_COLUMN = 200
_SEND = "Save it as .xlsx or CSV and send that."
_SPLIT = "Send just the applications, up to 5,000 at a time."
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # Excel also wraps a password-protected .xlsx in this
_OTHER_KINDS = {".xls": "old-style Excel (.xls)", ".numbers": "Numbers", ".ods": "OpenDocument (.ods)"}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]")
_QUOTED = re.compile(r'(?<![^,;\t|\r\n]) *"(?:[^"]|"")*+"')
_LINK_FORMULA = re.compile(r'=?HYPERLINK\("([^"]+)"(?:[,;] ?"([^"]*)"\))?', re.I)
_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


def read_sheets(name: str, data: bytes) -> list[list[list[str]]]:
    """Give the cells of a CSV, TSV or XLSX file as text, or raise `Unreadable`."""
    suffix = PurePosixPath(name).suffix.lower()
    if len(data) > MAX_BYTES:
        raise Unreadable(f"That file is over 10 MB, which is more than I read. {_SPLIT}")
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Unreadable("That file is locked with a password. Send a copy without one.")
        suffix = ".xls"
    if suffix in _OTHER_KINDS:
        raise Unreadable(f"I can't open {_OTHER_KINDS[suffix]} files. {_SEND}")
    is_workbook = data.startswith(b"PK\x03\x04") or (suffix == ".xlsx" and data)
    tabs = _read_workbook(data) if is_workbook else [_read_text(decode(data))]
    if not any(tabs):
        raise Unreadable("That spreadsheet is empty: I found no rows in it.")
    return tabs


def _gather(tabs: Iterable[Iterable[list[str]]]) -> list[list[list[str]]]:
    """Drop the empty cells and rows at the ends, and stop as soon as there is too much."""
    gathered = []
    filled = cells = 0
    for tab in tabs:
        rows: list[list[str]] = []
        for row in tab:
            cells += len(row) + 1
            rows.append(_trim([cell and _CONTROLS.sub("", cell).strip() for cell in row]))
            filled += bool(rows[-1])
            if filled > _MAX_ROWS:
                raise Unreadable(f"That spreadsheet has over 5,000 rows, which is more than I read. {_SPLIT}")
            if cells > _MAX_CELLS:
                raise Unreadable(f"That spreadsheet has millions of cells, which is more than I read. {_SPLIT}")
        while rows and not rows[-1]:
            rows.pop()
        gathered.append(rows)
    return gathered


def _trim(row: list[str]) -> list[str]:
    while row and not row[-1]:
        row.pop()
    return row


def _read_text(text: str) -> list[list[str]]:
    declared = re.match(r'"?sep=([^\r\n"])"?[,;\t]*(?:\r\n?|\n)', text, re.I)
    text = text[declared.end() :] if declared else text
    try:
        delimiter = declared[1] if declared else max(",;\t|", key=lambda each: _fit(text, each))
        (rows,) = _gather([([_from_formula(cell) for cell in row] for row in _split(text, delimiter))])
    except csv.Error:
        raise Unreadable(f"That file has a huge cell, or a quotation mark that is never closed. {_SEND}") from None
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
    if cell.startswith("=") and (link := _LINK_FORMULA.match(cell)):
        return _linked(link[2] or "", link[1])
    return cell


def _linked(label: str, target: str) -> str:
    """Keep the label too, since people link a company's name or a job's title."""
    target = target.removeprefix("mailto:")
    if label.strip() in ("", target.partition("://")[2].rstrip("/"), target.rstrip("/"), target):
        return target or label
    return f"{label.strip()} <{target}>" if target else label


def _read_workbook(data: bytes) -> list[list[list[str]]]:
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl's warnings quote cells, and would be logged
            reader = ExcelReader(unpack(data, _MAX_MARKUP, _SPLIT), read_only=True, data_only=True, keep_links=False)
            reader.read()
            tabs = _gather(_values(sheet) for sheet in reader.wb.worksheets)
            paths = {sheet.name: relation.target for sheet, relation in reader.parser.find_sheets()}
            for sheet, rows in zip(reader.wb.worksheets, tabs, strict=True):
                for place, target in _links(reader.archive, paths[sheet.title]).items():
                    row, column = coordinate_to_tuple(place)
                    if row <= len(rows) and column <= _MAX_LINK_COLUMN:
                        cells = rows[row - 1]
                        cells += [""] * (column - len(cells))
                        cells[column - 1] = _linked(cells[column - 1], target)
    except Unreadable:
        raise
    except Exception:  # zipfile, zlib, the XML parsers and openpyxl each fail in their own ways on a damaged file
        raise Unreadable(f"That file is damaged or isn't an Excel workbook, so I couldn't open it. {_SEND}") from None
    return tabs


def _values(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs declare the wrong size
    for row in sheet.iter_rows(values_only=True):
        yield ["" if value is None else _text(value) for value in row]


def _text(value: object) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return f"{value:.15g}" if isinstance(value, float) else unescape(str(value))


def _links(archive: ZipFile, path: str) -> dict[str, str]:
    """Find each linked cell's target. openpyxl gives these only when it builds every cell that a range covers."""
    markup = archive.read(path)
    if b"hyperlink" not in markup.lower():
        return {}
    folder, _, name = path.rpartition("/")
    relations = f"{folder}/_rels/{name}.rels"
    related = get_dependents(archive, relations) if relations in archive.namelist() else ()
    targets = {relation.Id: relation.Target for relation in related}
    links = {}
    for _, element in ElementTree.iterparse(io.BytesIO(markup)):
        tag = element.tag.rpartition("}")[2]
        if tag == "hyperlink" and (target := targets.get(element.get(_RELATION))):
            links[element.attrib["ref"].partition(":")[0]] = target
        elif tag == "c" and "r" in element.attrib and (link := _LINK_FORMULA.match(element.findtext("{*}f", ""))):
            links[element.attrib["r"]] = link[1]
        elif tag == "row":
            element.clear()
    return links
