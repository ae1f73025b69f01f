"""Finding words in a person's own material, in any language: records, documents, transcripts and conversations."""

import math
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from bot.core.brief import Brief
from bot.core.labels import label
from bot.core.person import Person
from bot.core.quotes import folded
from bot.core.style import Style
from bot.features.guidance.accounts import account_of, document_of, turn_of
from bot.memory.conversation import TRANSCRIPT, Exchange, Transcript
from bot.memory.records import Attempt, Interview

_RUN = re.compile(r"[\u0e00-\u0eff\u1000-\u11ff\u1780-\u17ff\u2e80-\ud7af]+")
_LETTER = r"[^\W_\u0e00-\u11ff\u1780-\u17ff\u2e80-\ud7af]"
_STEM = re.compile(rf"({_LETTER}{{1,5}}){_LETTER}*")  # five letters, so that "levelling" meets "levels"
_UNPUNCTUATED = bytes(code if code > 127 or chr(code).isalnum() else ord(" ") for code in range(256))
_PIECE = 600  # characters of a document in one passage
_USUAL_TERMS = 60
_ALSO_GOOD = 0.4  # of the best score


@dataclass(frozen=True)
class Passage:
    """Something that can be found. `source` says what it is part of."""

    source: str
    day: date
    text: str
    is_theirs: bool = False  # it holds words that they typed

    def __str__(self) -> str:
        return f"[{self.day}, {self.source}] {self.text}"


def material(person: Person, brief: Brief, most_turns: int, seen: Sequence[Exchange] = ()) -> list[Passage]:
    """Gather all that may be searched, less the turns that are `seen` already. Blocking."""

    def day(at: datetime) -> date:
        return at.astimezone(brief.now.tzinfo).date()

    style, found = brief.style, list[Passage]()
    for record in brief.records:
        if isinstance(attempt := record.body, Attempt):
            words = f"mock interview practice on {attempt.topic}: {'shaky' if attempt.shaky else 'sound'}"
            found.append(Passage("record", day(record.at), words))
        else:
            whole = account_of(record.body, style)
            account, *details = _pieces(whole) if isinstance(record.body, Interview) else [whole]
            found.append(Passage("record", day(record.at), account))
            if document := document_of(record.body):
                details += _pieces(document)
            if details:
                source = label(record.body, style)
                found += [Passage(source, day(record.at), each) for each in details]
    found += _transcripts(person, brief, style)
    postings = {document_of(each.body) for each in brief.records}
    for each in person.history.everywhere(most_turns):
        if each.posting not in postings:
            postings.add(each.posting)
            source = f"posting {each.form.company} {each.form.title}".strip() if each.form else "posting"
            found += [Passage(source, day(each.at), piece) for piece in _pieces(each.posting)]
        found += [Passage("a message that they pasted", day(each.at), piece) for piece in _pieces(each.pasted)]
        if each not in seen and (text := turn_of(each)):
            found.append(Passage(_subject(each), day(each.at), text, is_theirs=True))
    return found


def best(passages: Sequence[Passage], query: str) -> list[Passage]:
    """Rank by the rarer words shared with a query, the newer first among equals. With no query, the newest lead."""
    newest = sorted(passages, key=lambda each: each.day)[::-1]
    if not (wanted := _terms(query)):
        return newest
    terms = (_terms(f"{each.source} {each.text}") for each in newest)
    shared = [(each & wanted, len(each)) for each in terms]
    spread = Counter(term for each, _ in shared for term in each)
    weights = {term: math.log(1 + len(newest) / count) * min(len(term), 4) for term, count in spread.items()}
    scores = [sum(map(weights.__getitem__, each)) / (1 + length / _USUAL_TERMS) ** 0.3 for each, length in shared]
    least = _ALSO_GOOD * max(scores, default=0)
    ranked = sorted(zip(scores, newest, strict=True), key=lambda each: -each[0])
    return [passage for score, passage in ranked if score and score >= least]


def _subject(turn: Exchange) -> str:
    about = (turn.ask.route, turn.ask.company, turn.ask.topic) if turn.ask else ()
    has_script = "\n> " in f"\n{turn.answered}"
    return ", ".join(filter(None, ["conversation", *about, "script" * has_script]))


def _transcripts(person: Person, brief: Brief, style: Style) -> Iterator[Passage]:
    debriefed = [] if person.erased else [(record, each) for record, each in brief.held(Interview) if each.debrief]
    transcripts = person.items(TRANSCRIPT, Transcript) if debriefed else {}
    for record, interview in debriefed:
        if kept := transcripts.get(record.id):
            source, day = f"transcript of {label(interview, style)}", interview.day or record.at.date()
            yield from (Passage(source, day, piece, is_theirs=True) for piece in _pieces(kept.text))


def _pieces(text: str) -> list[str]:
    """Cut a text between lines where it can be, so that a question stays near its answer."""
    pieces: list[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        for part in textwrap.wrap(line, _PIECE) if len(line) > _PIECE else [line]:
            if pieces and len(pieces[-1]) + len(part) < _PIECE:
                pieces[-1] += f"\n{part}"
            else:
                pieces.append(part)
    return pieces


def _terms(text: str) -> set[str]:
    """Give the start of each word, and each pair of characters in scripts that have no spaces."""
    text = folded(text).encode(errors="replace").translate(_UNPUNCTUATED).decode()
    if text.isascii():  # the same terms, in a third of the time
        return {word[:5] for word in text.split()}
    rest = " ".join([word for word in text.split() if not word.isascii()])
    pairs = {run[at : at + 2] for run in _RUN.findall(rest) for at in range(max(len(run) - 1, 1))}
    return pairs.union(_STEM.findall(rest), [word[:5] for word in text.split() if word.isascii()])
