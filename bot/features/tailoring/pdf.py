"""A page as a PDF, which is read back before anyone gets it."""

import io
import json
import shutil
import threading
import unicodedata
from contextlib import closing
from dataclasses import asdict, dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2 as pdfium
import typst

from bot.features.tailoring.setting import (
    BETWEEN,
    LINE_HEIGHT,
    LOOKS,
    Sheet,
    language_of,
    paragraphs_of,
    printable,
    sheets_for,
)
from bot.memory.pages import Page

# The fonts have some letters of other scripts, but join them wrongly, or few PDF readers can extract them.
_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC", "MODIFIER", "COMBINING")
_PREVIEW_SCALE = 1.5  # pixels to a point
_PDFIUM = threading.Lock()  # PDFium is not thread-safe, even across documents
_GARBLED = "When I read the PDF back, its text wasn't all there and in order."


class NoPdf(Exception):
    """Why a page cannot go out as a PDF, in words meant for the person."""


@dataclass(frozen=True)
class _Trial:
    sheet: Sheet
    data: bytes
    pages: list[str]


def write_pdf(page: Page, country: str) -> tuple[bytes, int]:
    """Give the PDF and its number of pages, or raise `NoPdf`."""
    text = "".join(each.text for each in paragraphs_of(page))
    if foreign := "".join(filter(_is_foreign, dict.fromkeys(text))):
        raise _undrawable(foreign)
    try:
        trial = _fitted(page, country, strict=True)
    except typst.TypstError as error:
        # Its message quotes the person's text, so it must not reach a log.
        missing = "".join(each for each in dict.fromkeys(text) if each in error.message and not each.isascii())
        raise (_undrawable(missing) if "could not be displayed" in error.message else NoPdf(_GARBLED)) from None
    if _comparable("".join(trial.pages)) != _comparable(text):
        raise NoPdf(_GARBLED)
    return trial.data, len(trial.pages)


def first_page(data: bytes) -> bytes:
    """Give a picture of a PDF's first page, as a PNG."""
    with _PDFIUM, closing(pdfium.PdfDocument(data)) as document, closing(document[0].render(_PREVIEW_SCALE)) as bitmap:
        picture = bitmap.to_pil().copy()
    picture.save(png := io.BytesIO(), "PNG", compress_level=3)
    return png.getvalue()


def best_sheet(page: Page, country: str) -> Sheet:
    """Give the setting that the page's PDF would have."""
    try:
        return _fitted(page, country, strict=False).sheet
    except typst.TypstError:
        return sheets_for(page, country)[0]


def lines_by_page(page: Page, country: str) -> list[int]:
    """Count the lines on each page at the tightest setting, which is as many pages as its PDF has."""
    try:
        return [len(text.splitlines()) for text in _read(_compile(page, sheets_for(page, country)[-1], strict=False))]
    except typst.TypstError:
        return []


def _fitted(page: Page, country: str, *, strict: bool) -> _Trial:
    """Take the roomiest setting that needs no more pages than the tightest does."""

    def trial(sheet: Sheet) -> _Trial:
        data = _compile(page, sheet, strict=strict)
        return _Trial(sheet, data, _read(data))

    roomiest, middle, tightest = sheets_for(page, country)
    first = trial(roomiest)
    if len(first.pages) == 1 or len((last := trial(tightest)).pages) >= len(first.pages):
        return first
    return min(trial(middle), last, key=lambda each: len(each.pages))


def _compile(page: Page, sheet: Sheet, *, strict: bool) -> bytes:
    """`strict` asks for PDF/UA, under which a missing glyph is an error and not an empty box."""
    name = printable(page.head.name)
    data = {
        "title": name or "-",  # PDF/UA wants one
        "author": [name] if name else [],
        "language": language_of(page),
        "sheet": asdict(sheet),
        "looks": {style: asdict(look) for style, look in LOOKS.items()},
        "line_height": LINE_HEIGHT,
        "between": BETWEEN,
        "runs": [list(map(asdict, run)) for _, run in groupby(paragraphs_of(page), key=lambda each: each.style)],
    }
    with TemporaryDirectory() as root:  # a template may read whatever is under its root, so it gets its own
        return typst.compile(
            Path(shutil.copy(Path(__file__).with_name("page.typ"), root)),
            root=Path(root),
            font_paths=_fonts(),
            format="pdf",
            sys_inputs={"data": json.dumps(data)},
            pdf_standards=["ua-1"] if strict else [],
        )


@cache
def _fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)


def _read(data: bytes) -> list[str]:
    """Give the text that lies within each page's edges."""
    with _PDFIUM, closing(pdfium.PdfDocument(data)) as document:
        return [page.get_textpage().get_text_bounded() for page in document]


def _undrawable(characters: str) -> NoPdf:
    such_as = f", such as “{characters[:3]}”" if characters else ""
    return NoPdf(f"My PDF fonts can't draw some of its characters{such_as}.")


def _is_foreign(character: str) -> bool:
    plain = unicodedata.normalize("NFKD", character)[0]
    return unicodedata.category(plain)[0] in "LM" and not unicodedata.name(plain, "").startswith(_SCRIPTS)


def _comparable(text: str) -> str:
    """Leave out spacing and the template's own signs. PDFium has two marks for a hyphen that ends a line."""
    signs = str.maketrans("\x02\ufffe", "--", "•·")
    return "".join(unicodedata.normalize("NFKD", text).translate(signs).split())
