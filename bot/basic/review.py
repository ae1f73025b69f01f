"""A resume held against a posting or a role: what it shows, what it lacks, and what to change first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from bot.basic.english import sentences
from bot.basic.lines import words
from bot.basic.postings import Posting, parse_posting
from bot.basic.requirements import Evidence, Finding
from bot.basic.resumes import Parsed, parse_resume
from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.wording import bullets, capitalized, clip, literal, paragraphs, series
from bot.features.catalog import Catalog
from bot.features.postings.saving import last_posting
from bot.features.profile.picture import wanted_role
from bot.features.resumes.damage import damage_alerts
from bot.features.skills.skills import find_role
from bot.memory.conversation import Ask
from bot.memory.material import Resume

_MAX_REQUIREMENTS = 40
_MAX_WEAK = 5
_SEND_IT = (
    "Send your resume as a PDF, Word or text file, or paste it here. Add a posting and I'll check it against that."
)
_LONG_BULLET = 40  # words
_CLAUSE = re.compile(
    r";\s|(?<=required), |(?:, and|,| and| to) "
    r"(?=(?:you )?(?:should|must) |(?:led|lead|managed?) a team of|(?<!to )(?:at least )?\d+\+? years)"
)
_LEAD_IN = re.compile(
    r"^(?:(?:[\w ]{1,14}, )?(?:you|(?:\w+ ){0,2}(?:candidates?|applicants?))(?:'ll| will)?(?: also)?"
    r" (?=should|must|need|have|has|bring|be )|(?=should |must |requires? )|we need |this includes )"
    r"(?:(?:should|must|need to|be expected to|requires?|also|have|has|be|bring|need|demonstrate|at least(?= \D)) )*",
    re.IGNORECASE,
)
_TEMPLATE = re.compile(
    r"(?i)\b(20xx|lorem ipsum|(job title|company|job description) \d|company name|summarize your|describe your)\b"
)
_FIGURE = re.compile(r"(?<![\w.])(?!(?:19|20)\d\d\b|[23]D\b|4D\b)\d|[$£€%]")


@dataclass(frozen=True)
class Review:
    """`evidenced` pairs a requirement with its proof and `weak` a line with its fault. `unclear` may go either way."""

    evidenced: tuple[tuple[str, str], ...]
    missing: tuple[str, ...]
    weak: tuple[tuple[str, str], ...]
    changes: tuple[str, ...]
    unclear: tuple[str, ...] = ()


def review_card(brief: Brief, role: str, catalog: Catalog) -> Card:
    """Review their resume: against a posting that came with the ask, a role that it names, or else the last posting."""
    own = brief.of(Resume)[-1:]
    if not (own or catalog.resume):
        return Card(_SEND_IT)
    if damage := own and damage_alerts(own[0]):
        return Card("I can't review words that come out garbled. Send a new copy, or paste the text.", remarks=damage)
    last = last_posting(brief) if brief.message.text_of("posting") or not role else None
    posting = parse_posting(last.posting) if last else None
    role = posting.title if posting else role or wanted_role(brief)
    text = own[0].text if own else catalog.resume
    found = review_resume(text, posting=posting, role=role, today=brief.now.date())
    against = f"against the {posting.company or 'pasted'} posting" if posting else f"for {role} roles" if role else ""
    rewrite = Ask(route="resume", task="rewrite", role=role, points=("Rewrite the weakest bullets",))
    changes = [f"{number}. {literal(change)}" for number, change in enumerate(found.changes, 1)]
    return Card(
        paragraphs(
            literal(f"Your resume {against}:") if against else "",
            bullets("Shown", [literal(f"{clip(need, 70)}: “{clip(line, 90)}”") for need, line in found.evidenced[:3]]),
            bullets("Not shown", [literal(clip(need, 160)) for need in found.missing[:4]]),
            bullets("I can't tell", [literal(clip(need, 160)) for need in found.unclear[:2]]),
            bullets("Weak lines", [literal(f"“{clip(line, 80)}”: {why}") for line, why in found.weak[:2]]),
            "\n".join(["**Change first**", *changes]) if changes else "I found nothing that needs changing.",
        ),
        used=("your resume" if own else "sample data", *(["the posting"] if posting else [])),
        actions=(consult("Rewrite the weak bullets", rewrite),) if found.weak else (),
    )


def review_resume(resume_text: str, *, posting: Posting | None, role: str, today: date) -> Review:
    """Review a resume against a posting, or else against what a role needs."""
    resume = parse_resume(resume_text)
    findings = _findings(Evidence(resume, resume_text, today), posting, role)
    points = [bullet for job in resume.jobs for bullet in job.bullets]
    points = points or [line for line in resume.other if words("action").match(line) or re.match(r"\w+ed ", line)]
    faults = [(fault, bullet) for bullet in dict.fromkeys(points) if (fault := _fault(bullet))]
    faults.sort(key=lambda each: each[0].rank)
    return Review(
        evidenced=tuple((each.asked, each.line) for each in findings if each.verdict == "evidenced"),
        missing=tuple(each.asked for each in findings if each.verdict == "missing"),
        unclear=tuple(each.asked for each in findings if each.verdict == "unclear"),
        weak=tuple((bullet, fault.why) for fault, bullet in faults[:_MAX_WEAK]),
        changes=tuple(dict.fromkeys(_changes(resume, findings, faults)))[:3],
    )


@dataclass(frozen=True)
class _Fault:
    rank: int
    why: str
    fix: str


def _fault(bullet: str) -> _Fault | None:
    length = len(bullet.split())
    measured = _FIGURE.search(bullet) or words("amount").search(bullet)
    plain = re.sub(r"^I (?:was |am |have )?", "", bullet)
    if not length or re.match(r"[\w ]{3,25}:", bullet):  # "Tools: Jira" is a list, not a claim
        return None
    if duty := words("duty").match(plain):
        return _Fault(0, f"“{duty[0]}” names a duty, not what you achieved.", "to say what you did and what came of it")
    if (vague := words("bystander").match(plain)) and not measured and not words("patients").search(plain):
        return _Fault(0, f"“{vague[0]}” hides which part was yours.", "to name your own part and what came of it")
    if (cliche := words("cliche").search(bullet)) and not measured:
        named = f"“{cliche[0]}”"
        return _Fault(1, f"{named} tells the reader nothing specific.", f"with a real example in place of {named}")
    if length > _LONG_BULLET:
        return _Fault(2, f"At {length} words, it's too long to skim.", "as one short line, with the result first")
    if measured or words("outcome").search(bullet):
        return None
    return _Fault(3, "It gives no result or scale.", "to say what changed, with a number only if you have one")


def _findings(evidence: Evidence, posting: Posting | None, role: str) -> list[Finding]:
    findings: dict[str, Finding] = {}
    if posting and posting.requirements:
        for requirement in posting.requirements[:_MAX_REQUIREMENTS]:
            for finding in findings_for(evidence, requirement, is_wished=requirement in posting.preferred):
                findings.setdefault(finding.asked.removesuffix(" (preferred)"), finding)
    elif known := find_role(posting.title if posting and posting.title else role) or find_role(role):
        return [evidence.skill(names) for names in known.needs]
    return list(findings.values())


def findings_for(evidence: Evidence, requirement: str, *, is_wished: bool = False) -> Iterator[Finding]:
    """Judge each thing that a requirement asks for."""
    for whole in _clauses(requirement):
        wished = is_wished or words("preferred").search(whole)
        clause = words("demand").sub("", whole).strip(" ,.:-()") if "(" not in whole else whole.strip(" .")
        for finding in evidence.judge(clause):
            asked = clip(finding.asked if finding.skill else capitalized(finding.asked), 150)
            marked = wished and not words("preferred").search(asked)
            yield replace(finding, asked=f"{asked} (preferred)" if marked else asked)


def _clauses(requirement: str) -> list[str]:
    """Split a requirement that asks for several things, and drop each part's "You should have"."""
    parts = [part for text in sentences(requirement[:800]) for part in _CLAUSE.split(_LEAD_IN.sub("", text))]
    # A part such as "one of those languages" means nothing away from the sentence before it.
    kept = [part for part in parts if re.search(r"\w", part) and not re.search(r"\bof (?:those|these|them)\b", part)]
    return [_LEAD_IN.sub("", part) for part in kept]


def _quote(line: str) -> str:
    return f"“{clip(line.rstrip('.'), 55)}”"


def _changes(resume: Parsed, findings: list[Finding], faults: list[tuple[_Fault, str]]) -> Iterator[str]:
    """Suggest changes, most valuable first. Each asks only for what is true."""
    required = [each for each in findings if not each.asked.endswith("(preferred)")]
    points = (bullet for job in resume.jobs for bullet in job.bullets)
    lines = [*points, *(f"{job.title} {job.employer} {job.dates}" for job in resume.jobs), *resume.other]
    if template := next(filter(None, map(_TEMPLATE.search, lines)), None):
        yield f"Replace the template's own text, such as “{template[0]}”."
    if not resume.has_contact and resume.name:
        yield "Add an email address or phone number at the top, so that a recruiter can reach you."
    gaps = [each for each in required if each.verdict == "missing"]
    if held := [each.asked for each in gaps if each.skill and each.fixed]:
        yield f"If you hold {series(held[:3], 'or')}, list it near the top; if not, check whether you need it to apply."
    if absent := [each.asked for each in gaps if each.skill and not each.fixed]:
        skills = series(absent[:3], "or")
        yield f"If you have real experience with {skills}, add a line that shows it; if not, leave it off."
    elif other := next((each.asked for each in gaps if not each.fixed), ""):
        yield f"Nothing here shows {_quote(other)}: add an example only if you have a real one."
    yield from (f"Rewrite {_quote(bullet)} {fault.fix}." for fault, bullet in faults)
    for job in resume.jobs[:2]:
        if job.employer and not (job.dates and job.bullets):
            yield f"Under {job.employer}, give your dates, and two or three lines on what you did and what came of it."
    if not resume.jobs:
        yield "Give each job a line with its title, employer and dates, since I couldn't find any."
    if not resume.skills:
        yield "Add a short skills section that lists the tools you really use."
