"""An attachment to plain text. Cells on one line are parted by tabs, and pages by form feeds."""

import re
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import PurePosixPath

from bot.documents.errors import NeedsEyes, Unreadable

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
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # Word and Excel also wrap a password-protected file in this
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff\ufffe\uffff]")
_ASIDE = re.compile(r"\((?!cid:)[^()]{0,200}\)|\[[^\[\]]{0,200}\]")
_ADDRESS = re.compile(r"\w@\w|://|\.\w{2,6}/")
_NO_LETTER = r"[\ufffd\ue000-\uf8ff\U000f0000-\U0010ffff]"
_LOST = re.compile(rf"(?<=[^\W\d]){_NO_LETTER}++(?=[^\W\d])|{_NO_LETTER}{{3,}}|\(cid:\d+\)|\ufffd(?=[^\W\d])")
# Matched against a word's shape, in which every small letter is "a" and every capital "A". A 2 stands for "to".
_STRAY = re.compile(r"(?<=[aA])[013-9%$#^=~!?(){}\[\]](?=a)|^[%)\]}!?](?=a)|^a{2,}+A(?=a|$)")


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
    return import_module("bs4").UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def check_text(text: str) -> str:
    """Refuse what is plainly not writing, such as a program that was renamed."""
    if text.count("\0") > max(1, len(text) / 500):
        raise Unreadable("I couldn't make out the text in that file. Save it as UTF-8, or paste the text here.")
    return text


def damaged(text: str) -> bool:
    """Tell whether extracted text is partly garbled, as by a PDF font that maps its shapes to the wrong letters.

    Such a font puts the same stray character into word after word, which names such as "Neo4j" and "macOS" do not.
    A letter swapped for another of the same case goes unseen, since that would take a dictionary.
    """
    words = {word.strip(".,:;") for word in _ASIDE.sub("", text).split() if not _ADDRESS.search(word)}
    strays = Counter(stray for word in words for stray in _strays(word))
    commonest = max(strays.values(), default=0)
    return commonest >= max(4, len(words) / 200) or strays.total() >= max(8, len(words) / 10)


def _strays(word: str) -> Iterator[str]:
    """Give the characters in a word that no spelling would put there."""
    # What a font has no letter for at all. One at the edge of a word is a bullet or an icon, and a repeat is a rating.
    yield from ("\ufffd" for found in _LOST.finditer(word) if len(set(found[0])) > 1 or len(found[0]) < 3)
    if len(set(re.findall(r"\d", word))) > 1:
        return  # a code or a formula
    shape = "".join("a" if letter.islower() else "A" if letter.isupper() else letter for letter in word)
    yield from {word[found.end() - 1] for found in _STRAY.finditer(shape)}


def _read(suffix: str, data: bytes) -> str:
    """Go by the content before the name, since phones and chat apps rename files. A parser is imported only here."""
    for media_type, signature in _PHOTOS.items():
        if re.match(signature, data, re.DOTALL):
            raise NeedsEyes(f"That's a picture, so it has no text that I can read. {_SEND}", media_type)
    if (suffix == ".pdf" and b"%PDF-" in data[:1024]) or data.startswith(b"%PDF-"):
        return str(import_module("bot.documents.pdf").read_pdf(data))
    if suffix == ".pages":
        raise Unreadable("I can't open Pages files. In Pages, export it as a PDF and send that.")
    if data.startswith(OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise Unreadable("That file is locked with a password. Send a copy without one, or paste the text.")
    if data.startswith(b"PK\x03\x04") and suffix in {"", ".docx", ".doc", ".pdf"}:
        return str(import_module("bot.documents.word").read_word(data))
    if suffix == ".doc" or (data.startswith(OLD_OFFICE) and suffix in {"", ".docx"}):
        raise Unreadable("That's an old-style Word (.doc) file, which I can't open. Save it as .docx or PDF.")
    if suffix in {".pdf", ".docx"}:
        raise Unreadable("That file looks damaged, so I couldn't open it. Export it again, or paste the text.")
    if data.startswith(b"BEGIN:VCALENDAR"):
        return decode(re.sub(rb"\r?\n[ \t]", b"", data))  # some writers fold a long line in the middle of a letter
    if suffix not in _TEXT_TYPES:
        kind = f"{suffix} files" if re.fullmatch(r"\.[a-z0-9]{1,8}", suffix) else "that kind of file"
        raise Unreadable(f"I can't read {kind}. {_SEND}")
    return check_text(decode(data))
