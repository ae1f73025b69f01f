"""What a resume or a letter says, in its parts, as plain text. Records hold these: only add fields, with defaults."""

from typing import Literal

from bot.memory.values import Frozen


class Block(Frozen):
    """A piece of an entry's body. Items, such as skills, that follow one another are set on one line."""

    kind: Literal["bullet", "paragraph", "line", "item"]
    text: str


class Entry(Frozen):
    """A job, a degree or a project. One with only a body is text that stands directly under its section's title."""

    heading: str = ""
    subheading: str = ""
    place: str = ""
    dates: str = ""
    body: tuple[Block, ...] = ()


class Section(Frozen):
    """Entries under a title. What comes before a resume's first title is a section with none."""

    title: str = ""
    entries: tuple[Entry, ...] = ()


class Letterhead(Frozen):
    """The top of the first page, which a resume and its letter share."""

    name: str = ""
    headline: str = ""
    contact: tuple[str, ...] = ()


class ResumePage(Frozen):
    """A whole resume, of any length. `language` is an ISO 639 code."""

    head: Letterhead = Letterhead()
    sections: tuple[Section, ...] = ()
    language: str = ""


class LetterPage(Frozen):
    """A cover letter. It is signed with the letterhead's name."""

    head: Letterhead = Letterhead()
    date: str = ""
    recipient: tuple[str, ...] = ()
    subject: str = ""
    greeting: str = ""
    paragraphs: tuple[str, ...] = ()
    is_cover: bool = True
    closing: str = ""
    language: str = ""


Page = ResumePage | LetterPage
