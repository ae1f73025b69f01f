"""A page as files to send. The work is done off the event loop, and its libraries are loaded on first use."""

import asyncio
import unicodedata
from collections.abc import Collection
from typing import TYPE_CHECKING

from bot.core.cards import Card, alert
from bot.core.wording import count, literal
from bot.lazy import LazyModule
from bot.memory.pages import LetterPage, Page

if TYPE_CHECKING:
    from bot.features.tailoring import pdf, word
else:
    pdf, word = LazyModule("bot.features.tailoring.pdf"), LazyModule("bot.features.tailoring.word")

FORMATS = ("pdf", "word")
_LONGEST_NAME = 60


async def files_of(page: Page, country: str, formats: Collection[str] = FORMATS, *, with_picture: bool = False) -> Card:
    """Set a page on the paper of a country, given by its ISO code. Word stands in for a PDF that cannot be made."""
    return await asyncio.to_thread(_files, page, country, formats, with_picture)


async def lines_by_page(page: Page, country: str) -> list[int]:
    """Count the lines on each page at the tightest setting, or give none if it cannot be set."""
    return await asyncio.to_thread(lambda: pdf.lines_by_page(page, country))


def _files(page: Page, country: str, formats: Collection[str], with_picture: bool) -> Card:
    stem, files, remarks, text = _stem(page), {}, [], "Here it is in Word."
    if "pdf" in formats:
        try:
            data, pages = pdf.write_pdf(page, country)
        except pdf.NoPdf as why:
            remarks.append(alert(literal(f"I can't give you a PDF of this. {why}")))
        else:
            if with_picture:
                files[f"{stem}.png"] = pdf.first_page(data)
            files[f"{stem}.pdf"] = data
            text = f"The PDF has {count(pages, 'page')}. I read it back, and all of its text is there, in order."
    if "word" in formats or not files:
        files[f"{stem}.docx"] = word.write_word(page, pdf.best_sheet(page, country))
    return Card(text, remarks=tuple(remarks), files=files)


def _stem(page: Page) -> str:
    """A file's name says only whose it is, and whether it is a resume or a letter."""
    name = "".join(each if unicodedata.category(each)[0] in "LM" else " " for each in page.head.name[:_LONGEST_NAME])
    kind = ("Cover-Letter" if page.is_cover else "Letter") if isinstance(page, LetterPage) else "Resume"
    return "-".join([*name.split(), kind])
