"""A transcript to speaker turns, and which of the speakers is the job seeker."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from bot.documents.captions import Cue, has_cues, read_cues
from bot.documents.errors import Unreadable
from bot.documents.teams import read_pane
from bot.documents.text import MAX_CHARACTERS

_CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d{1,3})?"
_STAMP = rf"(?:[\[(]{_CLOCK}(?: ?[AP]M| ?[-–] ?{_CLOCK})?[\])]|{_CLOCK})"
_WHO = r"(?P<who>[^\s:*\[][^:\t*]{0,59}?)"
_SAYS = r"(?:\*\*)?(?::(?:\*\*)?(?:\s+|$|(?=[^\W\d]))|：)(?P<text>.*)"
_LEAD = r"(?:(?:[-•*]|>>?|\d{1,2}[.)]) )?(?:\*\*)?"
_TIMED = [
    re.compile(layout)
    for layout in (
        rf"{_STAMP}[\s-]{{1,4}}{_LEAD}{_WHO}{_SAYS}",  # [00:01:02] Name: words
        rf"{_LEAD}{_WHO}(?:\*\*)?\s{{1,4}}{_STAMP}{_SAYS}",  # Name (00:12): words
        rf"\[?{_WHO}(?:\]\s|\t|\s\s|\s(?=[\[(]))\s{{0,8}}{_STAMP}(?P<text>(?:\t|\s\s).*|)",  # Otter, Teams and Zoom
    )
]
# Ordinary text can look like these, so the speaker has to come back. The second is Otter's, with its spaces closed up.
_LOOSE = [re.compile(rf"{_STAMP} [-–] {_WHO}(?P<text>)"), re.compile(rf"{_WHO} {_STAMP}(?P<text>)")]
_PLAIN = re.compile(rf"{_LEAD}{_WHO}{_SAYS}")
_LABEL = re.compile(r"[^\W\d]|^\+?\d[\d ()-]{8,}$")  # a dial-in caller goes by their number
_BARE_STAMP = re.compile(rf"^(?:{_STAMP}$|\[{_CLOCK}\]|\d\d:\d\d:\d\d(?:\.\d+)?\s)")
_FOOTER = re.compile(
    r"Transcribed by (?:https://)?otter\.ai|(?:Meeting|Transcription) ended after [\d:]+\W*"
    r"|[^:]{1,60} (?:started|stopped) transcription"
    r"|This editable transcript was computer generated and might contain errors\.(?: People can also change .{0,40})?"
)
_FIELD = re.compile(
    r"(?:\w+ )?(?:title|date|time|duration|attendees|participants|speakers|interviewers|present|transcript|summary"
    r"|keywords|notes?|subject|topic|location|company|role|position|round|agenda|link|steps?|items|example)"
    r"|from|to|b?cc|sent|re|fwd?|ps|when|where|meeting|interview|recording|call|https?"
    r"|first|second|third|finally|also|pros|cons|situation|task|action|result|(?:option|step|part) \w"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day|.*(?:\b20\d\d\b|\d/\d|•).*",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"\b(?:the|is|was|and|so|for|at|by|to|said|i|my|we|you)\b|[?!]|(?:\s\S+){4}", re.IGNORECASE)
_PARTICLES = {"al", "bin", "da", "de", "del", "den", "der", "di", "dos", "du", "el", "la", "le", "van", "von", "y"}
_SEEKER = re.compile(r"me|myself|you|a|answer|(?:.*\W)?(?:candidate|interviewee|applicant|\(me\)|\(you\))(?:\W.*)?")
_EMPLOYER = re.compile(
    r"q|question|them|they|(?:.*\W)?(?:interviewer|recruiter|hiring manager|panelist|hr)(?:[\W\d].*)?"
)
_TALK = re.compile(r"[?？]|\b(?:i|me|my|you|your|we|hi|hello|thanks|yes|yeah|sure|okay|ok)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Speech:
    """One turn. `speaker` is empty when nothing says who spoke."""

    speaker: str
    text: str


@dataclass(frozen=True)
class Transcript:
    """The turns, and the title, date and attendee lines above them."""

    turns: tuple[Speech, ...]
    header: str = ""

    @property
    def speakers(self) -> tuple[str, ...]:
        """List the named speakers in order of first appearance."""
        return tuple(dict.fromkeys(turn.speaker for turn in self.turns if turn.speaker))


def parse_transcript(text: str) -> Transcript:
    """Read captions, a meeting tool's text or plain prose. Only timestamps, tags, comments and footers are dropped."""
    if len(text) > MAX_CHARACTERS:
        raise Unreadable(
            f"That transcript is over {MAX_CHARACTERS:,} characters, which is more than I read. "
            "Send one interview at a time, or just the part that matters."
        )
    transcript = _parse(_lines(text))
    if not transcript.turns:
        raise Unreadable("I found no speech in that transcript. Export it again, or tell me how the interview went.")
    return transcript


def looks_like_transcript(text: str) -> bool:
    """Tell a conversation from a resume, a posting, an email or a list of facts. The opening is enough to go by."""
    lines = _lines(text[:20_000])
    if has_cues(lines) or read_pane(lines):
        return True
    transcript = _parse(lines)
    turns = [turn for turn in transcript.turns if turn.speaker]
    if re.search(r"^\W{0,4}(?:from|subject):", transcript.header, re.IGNORECASE | re.MULTILINE):
        return False
    if sum(line.startswith(("0:", "00:", "[0")) and bool(_BARE_STAMP.match(line)) for line in lines) > 2:
        return True  # times that count up from zero, with or without names
    unspoken = len(transcript.header) + sum(len(turn.text) for turn in transcript.turns if not turn.speaker)
    if unspoken > max(200, sum(len(turn.text) for turn in turns)):
        return False  # mostly something else, such as a posting that ends in questions and answers
    talk = sum(bool(_TALK.search(turn.text)) for turn in turns)
    timed = [label for line in lines if (label := _label(line, _TIMED))]
    # An agenda has times and names too, but each on one line and once.
    if len(timed) > 1 and talk and (talk == len(turns) or _recur(timed) or not timed[0].text):
        return True
    speakers = [speaker.casefold() for speaker in transcript.speakers]
    if any(map(_SEEKER.fullmatch, speakers)) and any(map(_EMPLOYER.fullmatch, speakers)):
        return any(turn.text.endswith((".", "?")) for turn in turns) or talk > 0
    answered = any("?" in first.text and re.search(r"\bI\b", second.text) for first, second in pairwise(turns))
    back_and_forth = len(turns) > len(speakers) or (len(speakers) == 2 and answered)
    return len(speakers) > 1 and back_and_forth and talk * 4 >= len(turns)


def candidate_in(transcript: Transcript, names: Sequence[str]) -> str | None:
    """Pick the job seeker by name, by label or by elimination. None means that we have to ask."""
    others = [speaker for speaker in transcript.speakers if not _EMPLOYER.fullmatch(speaker.casefold())]
    known = [*names, *re.findall(r"(?im)^(?:candidate|interviewee): (.+)", transcript.header)]
    named = [speaker for speaker in others if any(_same_person(speaker, name) for name in known)]
    lettered = {"A", "B"} <= {speaker.upper() for speaker in others}  # then A is not short for Answer
    labelled = [who for who in others if _SEEKER.fullmatch(who.casefold()) and not (lettered and len(who) == 1)]
    found = named or labelled or (others if len(others) < len(transcript.speakers) else [])
    return found[0] if len(found) == 1 else None


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace("\ufeff", "").replace("\xa0", " ").strip().splitlines()] or [""]


def _parse(lines: list[str]) -> Transcript:
    if captions := read_cues(lines) if has_cues(lines) else read_pane(lines):
        header, cues = captions
        return Transcript(_joined(_captioned(cues)), "\n".join(header))
    lines = [_unstamped(before, line) for before, line in pairwise(["", *_unstacked(lines)])]
    lines = [line for line in lines if line and not _FOOTER.fullmatch(line)]
    labels = _labels(lines)
    counts = Counter(label.speaker for label in labels if label)
    if not counts:
        return Transcript(tuple(Speech("", " ".join(line.split())) for line in lines))
    regulars = {speaker for speaker, count in counts.items() if count > 1}
    first = next((at for at, label in enumerate(labels) if label and not _is_heading(label, regulars)), 0)
    # Where nobody speaks twice, these are likelier notes than a meeting, and their opening lines are not a title.
    title = next((at for at in range(first) if _is_prose(lines[at])), first) if regulars else 0
    above = {at for at in range(first) if at < title or labels[at] or _is_field(lines[at])}
    said = ((line, labels[at]) for at, line in enumerate(lines) if at not in above)
    return Transcript(_joined(_spoken(said)), "\n".join(lines[at] for at in sorted(above)))


def _unstamped(before: str, line: str) -> str:
    is_answer = before.endswith(":") and re.fullmatch(r"[1-9]\d?:\d\d", line)
    label = _label(line, _TIMED)
    return line if is_answer or (label and not _CLAUSE.search(label.speaker)) else _BARE_STAMP.sub("", line).strip()


def _unstacked(lines: list[str]) -> Iterator[str]:
    """Put back on one line what a copy from a web page splits ("Name", then "0:03"), and split a "Q: ... A: ..."."""
    stacked = Counter(line for line, after in pairwise(lines) if re.fullmatch(_STAMP, after) and _is_name(line))
    in_use = sum(stacked.values()) > len(stacked)
    for line, after in pairwise([*lines, ""]):
        if in_use and line in stacked and re.fullmatch(_STAMP, after):
            yield f"{line}\t{after}"
        else:
            yield from re.split(r"(?<=[.?!]) (?=[QA]\d?: )", line) if re.match(r"Q\d?: ", line) else [line]


def _captioned(cues: list[Cue]) -> Iterator[Speech]:
    if any(cue.voice for cue in cues):
        return (Speech(cue.voice, " ".join(cue.lines)) for cue in cues)
    if len(cues) > 1 and all(len(cue.lines) > 1 and _is_name(cue.lines[0]) for cue in cues):  # older Teams documents
        return (Speech(cue.lines[0], " ".join(cue.lines[1:])) for cue in cues)
    lines = [line for cue in cues for line in cue.lines]
    return _spoken(zip(lines, _labels(lines), strict=True))


def _labels(lines: list[str]) -> list[Speech | None]:
    """Give the speaker and first words of each line that opens a turn, going by the whole file's habit."""
    timed = [_label(line, _TIMED) for line in lines]
    loose = [_label(line, _LOOSE) for line in lines]
    plain = [_label(line, [_PLAIN]) for line in lines]
    if _recur(loose) and sum(map(bool, loose)) > sum(map(bool, plain)):
        timed = [sure or maybe for sure, maybe in zip(timed, loose, strict=True)]
    sure = {label.speaker for label in timed if label and _is_name(label.speaker)} | _recur(timed)
    plain = [None if stamped else label for stamped, label in zip(timed, plain, strict=True)]
    # Where turns are timed, a "Redis: it was fastest" under one of them is just speech.
    if sum(bool(label and label.speaker in sure) for label in timed) < 2 or len(_recur(plain)) > len(sure):
        sure |= {label.speaker for label in plain if label and _is_name(label.speaker)} | _recur(plain)
    either = (stamped or label for stamped, label in zip(timed, plain, strict=True))
    return [label if label and label.speaker in sure else None for label in either]


def _label(line: str, layouts: list[re.Pattern[str]]) -> Speech | None:
    for layout in layouts:
        found = layout.fullmatch(line)
        if found and _LABEL.search(who := found["who"].strip()) and not _FIELD.fullmatch(who):
            return Speech(re.sub(r"^(Q|A|Question|Answer) ?\d+$", r"\1", who), found["text"])
    return None


def _recur(labels: Sequence[Speech | None]) -> set[str]:
    """Find the speakers whose names are not written like names ("dana.w", "dana's iPhone"), by their coming back."""
    counts = Counter(label.speaker for label in labels if label)
    return {who for who, count in counts.items() if count > 1 and (_is_name(who) or not _CLAUSE.search(who))}


def _is_name(label: str) -> bool:
    name = re.split(r"\s[(\[|@–-]|['’]s\s", label)[0]
    words = [word for word in name.split() if word not in _PARTICLES]
    if not 0 < len(words) <= 5 or re.search(r"[?!:]|\w{3}\.$", name) or _FIELD.fullmatch(label):
        return False
    return (
        (_is_role(label) and len(words) < 3) or len(label.split()) == 1 or not any(word[0].islower() for word in words)
    )


def _is_heading(label: Speech, regulars: set[str]) -> bool:
    """Tell "Norvale: second round" and "Interviewer: Dana Whitfield" from somebody's first words."""
    if not regulars or not label.text or _TALK.search(label.text) or label.text.endswith((".", "!")):
        return False
    words = len(label.text.split())
    return (
        words < 7 if label.speaker not in regulars else _is_role(label.speaker) and words > 1 and _is_name(label.text)
    )


def _is_role(label: str) -> bool:
    return bool(_SEEKER.fullmatch(label.casefold()) or _EMPLOYER.fullmatch(label.casefold()))


def _is_field(line: str) -> bool:
    return len(line) < 200 and bool(_FIELD.fullmatch(line.partition(":")[0])) and not _is_prose(line)


def _is_prose(line: str) -> bool:
    words = len(line.split())
    return (words > 2 and line.endswith((".", "?", "!"))) or (words > 4 and bool(_TALK.search(line)))


def _spoken(lines: Iterable[tuple[str, Speech | None]]) -> Iterator[Speech]:
    spellings: dict[str, str] = {}
    speaker = ""
    for line, label in lines:
        if label:
            speaker = spellings.setdefault(label.speaker.casefold(), label.speaker)
        yield Speech(speaker, label.text if label else line)


def _joined(pieces: Iterator[Speech]) -> tuple[Speech, ...]:
    return tuple(
        Speech(speaker, " ".join(word for piece in run for word in piece.text.split()))
        for speaker, run in groupby(pieces, key=lambda piece: piece.speaker)
    )


def _same_person(speaker: str, name: str) -> bool:
    """Match "Ruiz, Ana", "Ana R." and "Ana's iPhone" to Ana Ruiz, but not Ana Lee."""
    short, long = sorted((_name_words(speaker), _name_words(name)), key=lambda words: (len(words), len("".join(words))))
    whole = {word for word in short if len(word) > 1 and word in long}
    return bool(whole) and set(short) - whole <= {word[0] for word in long if word not in whole}


def _name_words(label: str) -> list[str]:
    name = re.split(r"\s[(\[|–-]|@|['’]s\s", label)[0]
    letters = (letter for letter in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(letter))
    return re.findall(r"[^\W\d_]+", "".join(letters))
