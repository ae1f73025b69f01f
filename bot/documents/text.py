"""An attachment to plain text. Cells on one line are parted by tabs, and pages by form feeds."""

import re
from importlib import import_module
from pathlib import PurePosixPath

from charset_normalizer import from_bytes

from bot.documents.errors import NeedsEyes, Unreadable

__all__ = [
    "MAX_BYTES",
    "MAX_CHARACTERS",
    "NeedsEyes",
    "Unreadable",
    "decode",
    "is_sheet",
    "needs_parser",
    "read_document",
]

MAX_BYTES = 10 * 1024 * 1024
MAX_CHARACTERS = 500_000  # a day of talk
_SEND = "Send a PDF, a Word (.docx) file or a text file, or paste the text here."
_TEXT_TYPES = {"", ".txt", ".text", ".md", ".markdown", ".vtt", ".srt", ".ics", ".ical"}
_PHOTOS = {
    "image/png": rb"\x89PNG\r\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/webp": rb"RIFF....WEBP",
    "image/heic": rb"....ftyp(?:hei[cxms]|hev[cx]|m[is]f1)",
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # Word also wraps a password-protected .docx in this
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ufffe\uffff]")


def is_sheet(name: str) -> bool:
    """Say whether a file is named like a spreadsheet, even of a kind that cannot be read."""
    return PurePosixPath(name).suffix.lower() in {".csv", ".tsv", ".xlsx", ".xls", ".numbers", ".ods"}


def needs_parser(data: bytes) -> bool:
    """Say whether `read_document` might give this to PDFium or python-docx, whose time its size does not bound."""
    return b"%PDF-" in data[:1024] or data.startswith(b"PK\x03\x04")


def read_document(name: str, data: bytes) -> str:
    """Give the text of a PDF, Word, text, Markdown, caption or calendar file, or raise `Unreadable`."""
    if len(data) > MAX_BYTES:
        raise Unreadable("That file is over 10 MB, which is more than I read. Send a smaller copy, or paste the text.")
    text = _read(PurePosixPath(name).suffix.lower(), data) if data else ""
    text = _CONTROLS.sub("", re.sub(r"\r\n?", "\n", text)).strip()
    if not text:
        raise Unreadable(f"That file is empty: I found no text in it. {_SEND}")
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(
            f"That file holds over {MAX_CHARACTERS:,} characters, which is more than I read. Send just the key part."
        )
    return text


def decode(data: bytes) -> str:
    """Turn the bytes of a text file into text."""
    # Left to choose among all code pages, the library misreads short Western files.
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]).best()
    if match is None:
        raise Unreadable("I couldn't make out the text in that file. Save it as UTF-8, or paste the text here.")
    return str(match)


def _read(suffix: str, data: bytes) -> str:
    """Go by the content before the name, since phones and chat apps rename files. A parser is imported only here."""
    for media_type, signature in _PHOTOS.items():
        if re.match(signature, data, re.DOTALL):
            raise NeedsEyes(f"That's a picture, so it has no text that I can read. {_SEND}", media_type)
    if (suffix == ".pdf" and b"%PDF-" in data[:1024]) or data.startswith(b"%PDF-"):
        return str(import_module("bot.documents.pdf").read_pdf(data))
    if suffix == ".pages":
        raise Unreadable("I can't open Pages files. In Pages, export it as a PDF and send that.")
    if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise Unreadable("That file is locked with a password. Send a copy without one, or paste the text.")
    if data.startswith(b"PK\x03\x04") and suffix in {"", ".docx", ".doc", ".pdf"}:
        return str(import_module("bot.documents.word").read_word(data))
    if suffix == ".doc" or (data.startswith(_OLD_OFFICE) and suffix in {"", ".docx"}):
        raise Unreadable("That's an old-style Word (.doc) file, which I can't open. Save it as .docx or PDF.")
    if suffix in {".pdf", ".docx"}:
        raise Unreadable("That file looks damaged, so I couldn't open it. Export it again, or paste the text.")
    if data.startswith(b"BEGIN:VCALENDAR"):
        return decode(re.sub(rb"\r?\n[ \t]", b"", data))  # some writers fold a long line in the middle of a letter
    if suffix not in _TEXT_TYPES:
        kind = f"{suffix} files" if re.fullmatch(r"\.[a-z0-9]{1,8}", suffix) else "that kind of file"
        raise Unreadable(f"I can't read {kind}. {_SEND}")
    return decode(data)
