"""Sorting what came with a message into the person's own words, a resume, a posting and other text."""

import re

from bot.agents.brief import Card, paragraphs
from bot.agents.pasted import split_pasted
from bot.agents.reading import Reading
from bot.agents.statements import read_statements
from bot.core.turn import Turn
from bot.knowledge.postings import looks_like_posting
from bot.knowledge.resumes import looks_like_resume, parse_resume
from bot.knowledge.wording import literal
from bot.memory.ledger import Ledger
from bot.memory.records import Resume

MOST_CHARACTERS = 100_000
_CALLED_A_POSTING = re.compile(r"(?i)\b(posting|job (ad|description|listing|post)|jd)\b")
_PASTED = "pasted text"
_SOMEONE_ELSES = re.compile(r"(?i)\b(his|her|their|(?!(?:here|it|that|what|how))\w+['’]s) (resume|résumé|cv)\b")


def sort(turn: Turn, *, has_reading: bool = False) -> Card | None:
    """Split off pasted text, and take in any resume or posting. Give a card if there is nothing to go on with."""
    if any(len(text) > MOST_CHARACTERS for text in (turn.message, *turn.files.values())):
        return Card(f"That's over {MOST_CHARACTERS:,} characters, and isn't a transcript. Send the part that matters.")
    is_only_a_caption = turn.incoming.attachments and not turn.spoken and len(turn.message.split()) < 12
    if not (has_reading or turn.files) and (
        not turn.message or (is_only_a_caption and not read_statements(turn.message).changes)
    ):
        return Card("" if turn.outcome.alerts else "That message was empty. What would you like to work on?")
    split = split_pasted(turn.message)
    turn.message = split.own.strip()
    resume, refusal = "", None
    for name, text in (({_PASTED: split.pasted} if split.pasted else {}) | turn.files).items():
        is_posting = looks_like_posting(text) or _CALLED_A_POSTING.search(turn.message)
        is_named = name != _PASTED and re.search(r"(?i)r[eé]sum[eé]|(?<![a-z])cv(?![a-z])", f"{name} {turn.message}")
        if looks_like_resume(text) or (is_named and not is_posting and parse_resume(text).jobs):
            _take_resume(turn, Resume(name=name, text=text))
            resume = text
        elif is_posting:
            turn.posting = turn.pasted = text
        else:
            turn.pasted = (
                paragraphs(turn.pasted, text) if turn.pasted != turn.posting or not turn.pasted else turn.pasted
            )
            if is_named:
                refusal = Card(
                    literal(
                        f"I found no jobs in {name}, so I haven't saved it as your resume. Send the whole "
                        "of it, or paste it."
                    )
                )
    turn.pasted = resume or turn.pasted
    return None if resume or turn.posting else refusal


def reconsider(turn: Turn, reading: Reading) -> None:
    """Take the reader's word for a posting or a pasted resume that code did not recognize."""
    text = turn.pasted or turn.message
    if reading.pasted == "resume" and text != turn.brief().resume and not turn.unsaved and parse_resume(text).jobs:
        _take_resume(turn, Resume(name=next(iter(turn.files), _PASTED), text=text))
    if reading.pasted == "posting" and not turn.posting:
        turn.posting = text


def _take_resume(turn: Turn, resume: Resume) -> None:
    current = turn.ledger.of(Resume)
    if not turn.preferences.memory_on or _SOMEONE_ELSES.search(turn.message):
        turn.unsaved.append(Ledger({}, turn.now).add(resume, "", "document"))
        turn.outcome.warn("I didn't save this resume.")
    elif current and not parse_resume(resume.text).jobs and parse_resume(current[-1][1].text).jobs:
        turn.unsaved.append(Ledger({}, turn.now).add(resume, "", "document"))
        turn.outcome.warn("I found no jobs in this one, so I kept your saved resume.")
    elif all(old.text != resume.text for _, old in current):
        turn.ledger.add(resume, resume.name, "document", replaces=[record for record, _ in current])
