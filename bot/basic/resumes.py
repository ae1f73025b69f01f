"""A resume's text to its name, jobs, skills and education."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile

from bot.basic.english import sentences
from bot.basic.job_names import is_firm, is_place, is_title
from bot.basic.jobs import SPAN, read_jobs
from bot.basic.lines import Line, lines_of, rejoin, unwrap, words
from bot.basic.skill_words import skills_in
from bot.core.brief import Brief
from bot.core.quotes import quoted
from bot.features.resumes.form import Job, ResumeForm, is_written
from bot.features.skills.skills import specific_skills_in

_MAX_LINES = 1800  # 30 full pages
_SECTIONS = ("projects", "experience", "education", "skills", "credentials", "summary", "aside")
CONTACT = re.compile(r"\w@[\w-]+\.\w|linkedin\.com/in/|\d{3}[-–. )]{0,2}\d{3}[-–. ]?\d{4}|(?:\+|\b0)\d[\d ()-]{8,14}\d")
PAGE_NUMBER = re.compile(r"\bpage \d+(?: (?:of|/) \d+)?|^\d\d?(?: ?(?:of|/) ?\d\d?)?$", re.IGNORECASE)
_CONTINUED = re.compile(r"[\s,(–—-]{1,3}(?:continued|cont'?d?\.?)\)?$", re.IGNORECASE)
_REQUEST = re.compile(r"[^:\n]{0,120}\b(?:r[eé]sum[eé]|cv|curriculum vitae)\b[^:\n]{0,80}(?::|\n)", re.IGNORECASE)


@dataclass(frozen=True)
class Parsed:
    """What a resume says, in its own words. `other` holds the summary, projects, licenses and lines of no job."""

    name: str
    jobs: tuple[Job, ...]
    skills: tuple[str, ...]
    education: tuple[str, ...]
    has_contact: bool
    other: tuple[str, ...] = ()
    unsure: bool = False


def fill(text: str, brief: Brief, context: Mapping[str, object]) -> ResumeForm:
    """Read a resume into its form."""
    resume = parse_resume(text)
    return ResumeForm(
        name=resume.name,
        jobs=tuple(
            job.model_copy(update={"bullets": tuple(as_quote(each, text) for each in job.bullets)})
            for job in resume.jobs
        ),
        skills=tuple(each for each in resume.skills if is_written(each, text)),  # some go by another name there
        education=resume.education,
        unsure=resume.unsure,
    )


def as_quote(line: str, text: str) -> str:
    """Mark the gap in a line that a page's footer or some markup interrupts."""
    if quoted(line, text):
        return line
    parts = line.split()
    gap = bisect_left(range(len(parts)), True, key=lambda at: not quoted(" ".join(parts[: at + 1]), text))
    return " ".join([*parts[:gap], "...", *parts[gap:]])


def parse_resume(text: str) -> Parsed:
    """Read a resume in any usual layout. What is unclear is left empty."""
    lines = _lines(text)
    name = _name(lines)
    sections = _sections(_without_furniture(lines, name))

    def under(*kinds: str) -> list[Line]:
        return [line for kind, line in sections if kind in kinds]

    jobs = (
        read_jobs(under("experience"), headed=True)
        or read_jobs(under("", "summary"), headed=False)
        or read_jobs(under("skills", "credentials"), headed=False)
    )
    studies = under("education") or [line for line in under("", "experience") if _names_a_degree(line)]
    placed = dict.fromkeys(bullet for job in jobs for bullet in job.bullets)
    listed = [replace(line, text=line.text.replace("\t", ", ")) for line in under("skills")]
    loose = [*under("", "summary", "projects", "credentials"), *listed, *([] if jobs else under("experience"))]
    other = unwrap([line for line in loose if not re.fullmatch(r".{0,40}https?://\S+(?:\t.*)?", line.text)])
    return Parsed(
        name=name,
        jobs=tuple(jobs),
        skills=tuple(dict.fromkeys(_skills(under("skills")) or specific_skills_in("\n".join(placed)))),
        education=tuple(_education(studies)),
        has_contact=any(CONTACT.search(line.text) for line in lines),
        other=tuple(line for line in other if line not in placed and line != name),
        unsure=_is_unsure(jobs, under("", "summary", "experience", "skills")),
    )


def _is_unsure(jobs: list[Job], lines: list[Line]) -> bool:
    """Tell whether a job lacks a name, or there are dates that went to no job."""
    used = {job.dates for job in jobs}
    spans = (SPAN.search(line.text) for line in lines if not (line.bullet or _names_a_degree(line)))
    is_unnamed = any(not (job.title and (job.employer or words("self_employed").search(job.title))) for job in jobs)
    return is_unnamed or any(span[0] not in used for span in spans if span)


def looks_like_resume(text: str) -> bool:
    """Tell a resume, however short, from a posting, a letter, an answer or a remark about one."""
    lines = _lines(text)
    kinds = {kind for kind, _ in _sections(lines)} & {"experience", "education", "skills"}

    def count(name: str) -> int:
        return sum(bool(words(name).search(line.text)) for line in lines)

    is_a_posting = count("addressing") + count("hiring") > 1 and "experience" not in kinds
    if is_a_posting or (count("letter") and len(kinds) < 2):
        return False
    parsed = parse_resume(text)
    announced = bool(_REQUEST.match(text.strip()))
    chatty = (count("speaking") + count("addressing")) * 3 > len(lines)
    jobs = [job for job in parsed.jobs if job.title and (job.employer or (job.dates and job.bullets))]
    if not jobs:
        listed = len(kinds) >= 2 and bool(parsed.has_contact or parsed.jobs or (parsed.name and parsed.education))
        has_parts = bool(kinds) or any(line.bullet for line in lines)
        sketched = announced and len(lines) >= 2 and (has_parts or is_title(lines[0].text.split(",")[0]))
        return (listed or sketched) and not chatty and not (count("hiring") or count("required_cue"))
    signs = [len(jobs) > 1, *kinds, parsed.has_contact, parsed.name, jobs[0].bullets, announced, parsed.education]
    return sum(map(bool, signs)) >= (3 if chatty or count("hiring") else 1)


def _lines(text: str) -> list[Line]:
    """Drop an opening request, and break up a resume that arrived as one paragraph."""
    text = text.strip()
    request = _REQUEST.match(text)
    is_a_sentence = request and (request[0].endswith(":") or sum(map(str.islower, request[0].split())) > 1)
    if request and is_a_sentence and not CONTACT.search(request[0]):
        text = text[request.end() :]
    lines = lines_of(text)[:_MAX_LINES]
    if len(lines) <= 2:
        return [Line(part.rstrip("."), line.bullet) for line in lines for part in sentences(line.text)]
    return lines


def _name(lines: list[Line]) -> str:
    top = [line.text for line in lines[:4]]
    if len(top) > 1 and all(text.isalpha() and not section_of(text) for text in top[:2]):
        top[:2] = [" ".join(top[:2])]  # a name set large enough to wrap
    for text in top:
        if section_of(text) in {"experience", "education", "skills"} or SPAN.search(text):
            break
        text = re.sub(r"(?i)^name:", "", words("resume_label").sub("", text)).strip(" :–—-|")
        name = re.split(r"\s?[,|\t•·(]|\s[-–—]\s|\s(?=\S+@)", text)[0].strip()
        parts = name.split()
        shaped = 2 <= len(parts) <= 4 and re.fullmatch(r"(?:[^\W\d_]|[ .'-])+", name)
        if shaped and parts[0][0].isupper() and parts[-1][0].isupper() and not section_of(name):
            common = is_title(name) and (len(parts) > 2 or not words("surname").fullmatch(parts[-1]))
            return "" if common or is_firm(name) or is_place(name) else name
    return ""


def _without_furniture(lines: list[Line], name: str) -> list[Line]:
    """Drop page numbers, contact details, and the name that each new page repeats."""

    def is_furniture(line: Line) -> bool:
        is_name = name and line.text.casefold().startswith(name.casefold())
        is_paged = PAGE_NUMBER.search(line.text) and len(line.text) < 70
        is_letterhead = (is_name or CONTACT.search(line.text)) and not SPAN.search(line.text)
        return not line.bullet and bool(is_paged or is_letterhead)

    return [replace(line, text=_CONTINUED.sub("", line.text) or line.text) for line in lines if not is_furniture(line)]


def section_of(text: str) -> str:
    if len(text) > 60:
        return ""
    if re.fullmatch(r"(?:\w\s){3,}\w", text):
        text = re.sub(r"(?i)(?<=.)(?=experience|history|skills|summary)", " ", re.sub(r"\s", "", text))
    text = " ".join(re.sub(r"[^\w' -]", " ", re.sub(r"[&/]", " and ", text)).split()).strip("- ")
    return next((kind for kind in _SECTIONS if words(f"{kind}_heading").fullmatch(text)), "")


def _sections(lines: list[Line]) -> list[tuple[str, Line]]:
    """Label each line with the section that it is under."""
    labelled = []
    section = ""
    for index, line in enumerate(lines):
        label, *rest = re.split(r":\s*|\t", line.text, maxsplit=1)
        content = "".join(rest)
        wrapped = index > 0 and line.text.islower() and not (rest or line.spaced) and len(lines[index - 1].text) > 60
        kind = "" if line.bullet or wrapped else section_of(label)
        if section == "experience" and words("job_label").fullmatch(label) and _is_in_a_job(line, lines[index + 1 :]):
            kind = ""
        if section != "experience" and not kind and _opens_jobs(line, lines[index + 1 : index + 3]):
            kind = "experience"
        if not kind or (content and section == "skills" and kind in {"skills", "credentials"}):
            labelled.append((section, line))
        elif content and kind == "aside":
            labelled.append((kind, line))
        else:
            section = kind
            labelled += [(kind, Line(content))] if content else []
    return labelled


def _opens_jobs(line: Line, following: list[Line]) -> bool:
    """Tell a heading such as "Robotics Experience" from a skill of that name, by the dates below it."""
    parts = line.text.split()
    is_named = not line.bullet and len(parts) <= 4 and section_of(parts[-1]) == "experience"
    return is_named and any(SPAN.search(each.text) for each in following)


def _is_in_a_job(line: Line, following: list[Line]) -> bool:
    """Tell a job's own "Achievements:" or "Tools: Jira" from the section of that name: another job comes after it."""
    same_section = takewhile(lambda each: ":" in each.text or not section_of(each.text), following[:40])
    may_be_a_section = re.match(r"(?i)[\w ]*(?:skills|languages|projects):", line.text)
    return ":" in line.text and (not may_be_a_section or any(SPAN.search(each.text) for each in same_section))


def _skills(lines: list[Line]) -> list[str]:
    found: list[str] = []
    for line in rejoin(lines):
        listed = re.sub(r"^[^:,]{1,40}:", "", line.text)
        parts = re.split(r"[,;|\t•·()]|\s(?:/|such as|including)\s|\.$", listed)
        items = [re.sub(r"^(?:and|&) ", "", part.strip(" -")) for part in parts if re.search(r"[^\W\d]", part)]
        if any(len(item.split()) > 5 for item in items) or words("skill_talk").match(listed.strip()):
            found += skills_in(listed)
        elif not SPAN.search(line.text):
            found += items
    return found


def _names_a_degree(line: Line) -> bool:
    return not line.bullet and len(line.text) < 140 and bool(words("degree").match(line.text))


def _education(lines: list[Line]) -> list[str]:
    """Give one line for each degree, with its school and dates."""
    entries: list[tuple[set[str], list[str]]] = []
    for line in lines:
        text = re.sub(r"^Date: ", "", line.text)
        has = {name for name in ("degree", "school") if words(name).search(text)}
        has |= {"dates"} if re.search(r"(?i)\b(?:19|20)(?:\d\d|xx)\b", text) else set()
        if not has or (not words("degree").match(text) and re.match(r"(?i)[\w ]{0,20}(?:course|thesis|gpa)", text)):
            if not entries and not line.bullet:
                entries.append((set(), [text]))
            continue
        if not entries or (has & entries[-1][0]) - ({"dates"} if len(has) > 1 else set()):
            entries.append((set(), []))
        entries[-1][0].update(has)
        entries[-1][1].append(text)
    return [re.sub(r"\s?[\t|]\s?", ", ", ", ".join(texts)) for _, texts in entries]
