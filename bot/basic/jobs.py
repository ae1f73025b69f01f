"""The jobs in a resume. Dates mark each one; its title and employer are on the short lines around them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bot.basic.english import MONTH_NAME, is_shortened
from bot.basic.job_names import is_firm, is_title, pieces_of, title_and_employer
from bot.basic.lines import Line, hangs, unwrap, words
from bot.features.resumes.form import Job

_MONTH = rf"(?:{MONTH_NAME}|spring|summer|fall|autumn|winter|month)\.?"
_YEAR = r"(?:19|20)(?:\d\d|xx)"
_DATE = (
    rf"(?:(?:\d\d? )?{_MONTH}[ ,/-]{{0,2}}(?:\d\d?, )?(?:{_YEAR}|'?\d\d)|(?:\d\d?[/.-]){{1,2}}{_YEAR}|\d\d?/\d\d"
    rf"|{_YEAR}(?:[/.-](?:0\d|1[0-2])(?:-[0-3]\d)?(?!\d))?)"
)
_NOW = r"(?:present|current(?:ly)?|now|ongoing|today|date)"
_TO = r"\s?(?:[-–—−‐~]{1,2}|to|until|till|through)\s?"
SPAN = re.compile(
    rf"(?<![\w$/])(?:(?:from )?(?:{_DATE}|{_MONTH}){_TO}(?:{_DATE}|{_NOW})|{_YEAR}[-–/]\d\d|since {_DATE}"
    rf"|{_DATE} ?[-–—](?=\)|$))(?![\w%])",
    re.IGNORECASE,
)
_LONE_DATE = re.compile(rf"(?:^|(?<=[\t,|(·–—-])|(?<=[,|·–—-] )){_DATE}(?=$|[)\t]| [|·–—-])|\b{_MONTH} {_YEAR}$", re.I)


@dataclass
class _Entry:
    dates: str = ""
    header: list[str] = field(default_factory=list)
    body: list[Line] = field(default_factory=list)


def read_jobs(lines: Sequence[Line], *, headed: bool) -> list[Job]:
    """Read the jobs in a run of lines. Only under an experience heading may a job lack a span of dates."""
    entries: list[_Entry] = []
    lines = [part for line in lines for part in _part_header(line)]
    for is_header, run in groupby(_classify(lines, headed), key=lambda pair: pair[0]):
        group = [line for _, line in run]
        if is_header:
            _add_entries(entries, group, headed)
        elif entries:
            entries[-1].body += group
    return _resolve(entries, headed)


def _part_header(line: Line) -> list[Line]:
    """Part "Cook at Brindle, 2019-2022: ran the grill" into the job and what is said of it."""
    span = SPAN.search(line.text[:160])
    if span and (rest := re.match(r"\)?(?:[.:,;]|\s[-–—])?\s+(\w.*)", line.text[span.end() :])):
        before = line.text[: span.start()]
        if before.strip() and not _is_prose(before) and _is_prose(rest[1]):
            return [Line(line.text[: span.end()], line.bullet, spaced=line.spaced), Line(rest[1], bullet=True)]
    return [line]


def _is_prose(text: str) -> bool:
    tokens = re.findall(r"[^\W\d][\w'/&-]*", text)
    if not tokens:
        return False
    if len(tokens) > 18 or len(text) > 170:
        return True
    opening = re.split(r"\s?[,|\t(:–—]| at | - ", text)[0]
    if len(opening.split()) <= 4 and is_title(opening) and not words("action").match(opening):
        return len(tokens) > 9 and text.endswith(".")
    small = sum(
        token.islower() and not any(words(name).fullmatch(token) for name in ("joining", "title", "job_terms"))
        for token in tokens
    )
    verb = words("action").fullmatch(tokens[0]) or re.fullmatch(r"\w{2,}(?:ed|ing)", tokens[0])
    stopped = text.endswith(".") and not is_shortened(text)
    return small >= 3 or (small >= 1 and bool(verb or stopped)) or bool(re.search(r"[%$]", text))


def _dates(line: Line, headed: bool) -> re.Match[str] | None:
    return SPAN.search(line.text) or (_LONE_DATE.search(line.text) if headed and not line.bullet else None)


def _classify(lines: Sequence[Line], headed: bool) -> list[tuple[bool, Line]]:
    """Mark the lines that could head a job."""
    marked: list[tuple[bool, Line]] = []
    for line in lines:
        dates = _dates(line, headed)
        rest = line.text.replace(dates[0], "\t") if dates else line.text
        header = not _is_prose(re.sub(r"\([^()]*\)", "", rest).strip())
        if dates:
            header = header and not (line.bullet and not any(map(is_title, pieces_of(rest))))
        else:
            wrapped = marked and not marked[-1][0] and not line.spaced and hangs(marked[-1][1].text)
            label = re.match(r"([\w ]{3,25})(?::|$)", line.text)
            # Under dates that stand alone, the first bullet may be the job's name.
            named = line.bullet and marked and SPAN.fullmatch(marked[-1][1].text) and all(title_and_employer([rest]))
            header = header and (not line.bullet or bool(named))
            header = header and not (wrapped or (label and words("job_label").fullmatch(label[1])))
            header = header and not (line.text[0].islower() and line.text.islower() and not line.spaced)
        marked.append((header, line))
    return marked


def _add_entries(entries: list[_Entry], run: list[Line], headed: bool) -> None:
    """Share a run of short lines among the dates in it. What no job needs is the text of the job before."""
    anchors = [(index, dates) for index, line in enumerate(run) if (dates := _dates(line, headed))]
    if not anchors:
        header = [line.text for line in run[-2:]]
        title, employer = title_and_employer(header)
        if entries and title and (title, employer) == title_and_employer(entries[-1].header):
            entries[-1].body += run[:-2]  # the job's heading again, after a page break
        elif headed and title and employer and (not entries or not entries[-1].dates or is_firm(employer)):
            entries.append(_Entry(header=header))
        elif entries:
            entries[-1].body += run
        return
    start = 0
    for number, (index, dates) in enumerate(anchors):
        entry = _Entry(dates[0], [run[index].text.replace(dates[0], "\t")])
        first = index
        while first > max(start, index - 4) and _takes(entry, run[first - 1], above=True):
            first -= 1
            entry.header.insert(0, run[first].text)
        if entries:
            entries[-1].body += [line for line in run[start:first] if pieces_of(line.text)]
        more = number + 1 < len(anchors)
        start, end = index + 1, anchors[number + 1][0] if more else len(run)
        while start < min(end, index + 5) and not (more and first < index):
            if not _takes(entry, run[start], above=False):
                break
            entry.header.append(run[start].text)
            start += 1
        entries.append(entry)
    entries[-1].body += [line for line in run[start:] if pieces_of(line.text)]


def _takes(entry: _Entry, line: Line, *, above: bool) -> bool:
    """Tell whether a neighboring line gives a job something that it lacks."""
    pieces = pieces_of(line.text)
    if not pieces:
        return True
    title, employer = title_and_employer(entry.header)
    titled = is_title(pieces[0])
    alone = sum(bool(pieces_of(text)) for text in entry.header) < 2
    if titled and title and not any(map(is_title, pieces_of(title))):
        return above
    if title and titled and not is_firm(employer):  # the lower of the two is an employer like "Norvale Assistant"
        return above and alone and not pieces_of(entry.header[-1])
    if title:
        return not (employer or words("time_out").search(title))
    return titled or alone


def _resolve(entries: list[_Entry], headed: bool) -> list[Job]:
    """Name each job, carrying an employer down to the roles listed under it."""
    jobs: list[Job] = []
    above = ""
    named = [title_and_employer(entry.header) for entry in entries]
    for entry, (title, employer), following in zip(entries, named, [*named[1:], ("", "")], strict=False):
        bullets = tuple(text for text in unwrap(entry.body) if not words("job_label").fullmatch(text.rstrip(":")))
        if words("time_out").search(title) or words("self_employed").search(title):
            above = ""
        elif employer:
            above = employer if not title or (employer in entry.header[0] and title not in entry.header[0]) else ""
        if not title and employer and following[0] and not following[1]:
            continue
        job = Job(title=title, employer=employer or above, dates=entry.dates, bullets=bullets)
        studied = any(words("degree").search(text) for text in entry.header) and not is_title(title)
        if not studied and (title or (headed and (employer or bullets))):
            jobs.append(job)
    return jobs
