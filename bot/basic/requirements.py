"""Whether a resume shows what a requirement asks for. Only a named tool, license or degree is ever called missing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal

from bot.basic.english import number_words
from bot.basic.lines import words
from bot.basic.place_words import places_in
from bot.basic.resumes import Parsed
from bot.basic.skill_words import mentions, skills_in
from bot.core.quotes import phrase
from bot.core.spelling import stem, tokens
from bot.core.wording import series
from bot.features.resumes.form import Job
from bot.features.skills.skills import find_skill, implied

Verdict = Literal["evidenced", "missing", "unclear"]

_COUNTED = re.compile(rf"(?i)\b(?:years?|yrs?)\b|\b(?:teams?|staff|crew) of (?:\d|{'|'.join(number_words(2, 12))})")
_EXAMPLE = re.compile(r"\b(?:such as|(?<!-)like|e\.g|for example)\b", re.I)
_CHOICE = re.compile(rf"{_EXAMPLE.pattern}|\b(?:(?:one|any) (?:or more )?of|stack is|we use|languages are)\b", re.I)
_ALSO_MET_BY = {"Unix": ["Linux"], "GitHub": ["Git"]}
_NAME = re.compile(r"(?<=[a-z] )[A-Z]\w*(?: [A-Z]\w*)*")
_DEGREES = ("school_degree", "associate_degree", "bachelor_degree", "master_degree", "doctoral_degree")


@dataclass(frozen=True)
class Finding:
    """One thing asked for. `line` is the proof; `skill` marks a named skill, and `fixed` what no rewording can gain."""

    asked: str
    verdict: Verdict
    line: str = ""
    skill: bool = False
    fixed: bool = False


class Evidence:
    """A resume, ready to be held against requirements."""

    def __init__(self, resume: Parsed, text: str, today: date) -> None:
        self._resume, self._today = resume, today
        self._bullets = dict.fromkeys(bullet for job in resume.jobs for bullet in job.bullets)
        lines = [*self._bullets, *map(_heading, resume.jobs), *resume.other, *resume.education]
        self._lines = list(dict.fromkeys(lines))
        self._mentioned = implied(skills_in(text))  # anywhere at all, so that nothing on the page is called missing
        titles = {_heading(job): job.title for job in resume.jobs}  # a job at Figma is no skill in Figma
        claims = {line: _claimed(titles.get(line, line)) for line in self._lines}
        self._firm = {line: implied(skills_in(claim)) for line, claim in claims.items()}
        self._stems = [_stems(claim) for claim in claims.values()]

    def judge(self, asked: str) -> list[Finding]:
        """Judge one requirement. Each skill that it names is judged apart, so that no line proves more than it says."""
        groups, unclear = _skill_groups(asked), [Finding(asked, "unclear")]
        skills = [self.skill(group) for group in groups]
        if (level := _degree_level(asked, lowest=True)) is not None:
            licenses = [each for each in skills if each.fixed]  # the rest are fields of study
            return [self._degree(asked, level), *licenses]
        unlisted = [each for each in _NAME.findall(asked) if " or " in asked and not skills_in(each)]
        names = (
            []
            if _topic(_NAME.sub("", asked)) or _COUNTED.search(asked) or any(each.fixed for each in skills)
            else _NAME.findall(asked)
        )
        named = (line for line in self._bullets for name in names if phrase(name).search(_claimed(line)))
        if (len(names) == 1 or (" or " in asked and " and " not in asked)) and (line := next(named, "")):
            return [Finding(asked, "evidenced", line)]
        if any(name in line for name in unlisted for line in (*self._lines, *self._resume.skills)):
            return unclear  # the alternative that they have is one that no table knows
        if _COUNTED.search(asked):  # words cannot show for how long, or how many
            return [each for each in skills if each.verdict == "missing"] or [Finding(asked, "unclear", fixed=True)]
        if groups and not _topic(asked):
            return skills
        example = _EXAMPLE.search(asked)
        only_examples = example and not skills_in(asked[: example.start()]) and not any(each.line for each in skills)
        if not groups or only_examples:
            return unclear  # words that a line shares with it prove nothing
        settled = [each for each in skills if each.verdict != "unclear"]
        asks_more = (
            len(more := _topic(asked)) > 1 or not more <= set().union(*self._stems) or places_in(asked)
        ) and all(each.line for each in skills)
        return settled + unclear if settled != skills or asks_more else skills

    def skill(self, names: Sequence[str]) -> Finding:
        """Judge a skill, or several of which any one will do."""
        known = [skill for name in names if (skill := find_skill(name))]
        kinds = {skill.kind for skill in known}
        lines = [line for line in self._lines if self._firm[line].intersection(names)]
        if kinds == {"credential"}:  # working beside RNs is not being one
            lines = [line for line in lines if line not in self._bullets or words("holding").search(line)]
        if lines:
            line = min(lines, key=lambda each: (each not in self._bullets, not set(names) & set(skills_in(each))))
            return Finding(next(name for name in names if name in self._firm[line]), "evidenced", line, skill=True)
        asked = series([*names[:-1][:3], names[-1]], "or")
        spellings = [_stems(each) for skill in known for each in (skill.name, *skill.aliases) if skill.kind != "tool"]
        hinted = any(spelling and spelling <= stems for spelling in spellings for stems in self._stems)
        hinted = hinted or bool(self._mentioned.intersection(names))
        doubtful = hinted or not kinds.isdisjoint({"broad", "practice"})
        return Finding(asked, "unclear" if doubtful else "missing", skill=True, fixed=kinds == {"credential"})

    def _degree(self, asked: str, level: int) -> Finding:
        lines = [*self._resume.education, *self._resume.other]
        held = [line for line in lines if (own := _degree_level(line, lowest=False)) is not None and own >= level]
        subject = re.search(r"\bin (.*)", asked)
        fields = [_stems(each) for each in re.split(r",|/|\bor\b", subject[1])] if subject else []
        for line in held:
            fits = not any(fields) or any(field and field <= _stems(line) for field in fields)
            ended = max(map(int, re.findall(r"\b(?:19|20)\d\d\b", line)), default=0)
            is_finished = ended <= self._today.year and not words("unfinished").search(line)
            if fits and is_finished and not _COUNTED.search(asked) and line in self._resume.education:
                return Finding(asked, "evidenced", line)
        unread = any(_degree_level(line, lowest=False) is None for line in self._resume.education)
        doubtful = held or unread or re.search(r"(?i)equivalent|in lieu|or .*experience", asked)
        return Finding(asked, "unclear" if doubtful else "missing", fixed=True)


def _heading(job: Job) -> str:
    return ", ".join(filter(None, (job.title, job.employer, job.dates)))


def _claimed(line: str) -> str:
    """Drop the parts of a line that only hope for, study or deny something."""
    if "test" not in line.lower() and len(line.split()) > 3 * (line.count(",") + 1):
        line = words("scraper").sub("", line)
    hedge = words("hedge").search(line)
    parts = re.split(r"(?<=[,;])", line[: hedge.start()] if hedge else line)
    return "".join(part for part in parts if not words("lapsed").search(part))


def _degree_level(text: str, *, lowest: bool) -> int | None:
    levels = [level for level, name in enumerate(_DEGREES) if words(name).search(text)]
    if not levels and lowest and re.search(r"(?i)(?<!high )\bdegree\b(?! of)", text):
        return _DEGREES.index("bachelor_degree")
    return (min if lowest else max)(levels) if levels else None


def _skill_groups(asked: str) -> list[list[str]]:
    """List the skills asked for, grouping those of which one is enough: "Java or Go", "such as Jira, Asana"."""
    choice = _CHOICE.search(asked)
    groups: list[list[str]] = []
    listed = end = 0
    for mention in mentions(asked):
        gap = asked[end : mention.start]
        relational = asked[mention.start :].lower().startswith("relational")
        name = "SQL" if relational else mention.skill.name
        groups.append([name, *_ALSO_MET_BY.get(name, ())])
        goes_on = end and re.fullmatch(r"[\w -]{0,15},? ?(?:and/or|or|/)? ?", gap) and " and " not in gap
        listed = listed + 1 if goes_on else 1
        example = end and choice and mention.start > choice.start() and (end > choice.start() or len(gap) < 25)
        size = listed if re.search(r"\bor\b|/", gap) else 2 if example or (end and gap.strip() == "(") else 1
        if size > 1:
            groups[-size:] = [list(dict.fromkeys(name for group in groups[-size:] for name in group))]
            listed = 1
        end = mention.end
    return groups


def _topic(asked: str) -> set[str]:
    """Give what a requirement is about, apart from the skills that it names."""
    for mention in reversed(mentions(asked)):
        asked = f"{asked[: mention.start]} {asked[mention.end :]}"
    return _stems(asked)


def _stems(text: str) -> set[str]:
    found = tokens(re.sub(r"'\w+", "", words("filler").sub(" ", text.lower())))
    telling = (each for each in found if len(each) > 1 and each.isalpha() and not words("joining").fullmatch(each))
    return {stem(each) for each in telling}
