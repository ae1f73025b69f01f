"""What to learn next: the distance between the person's material and the jobs that they want."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.core.brief import Brief
from bot.core.quotes import strange_names
from bot.core.spelling import stem, tokens
from bot.core.wording import clip, paragraphs
from bot.features.profile.rules import judge
from bot.features.skills.skills import (
    Role,
    Skill,
    find_role,
    find_skill,
    implied,
    is_shared,
    skills_in,
    specific_skills_in,
    unlisted,
)
from bot.memory.material import Resume
from bot.memory.records import Application, FactField, Posting, Rule

_MOST_POSTINGS = 10
_TURNED_DOWN = ("withdrawn", "declined")
_OWN_REASONS: dict[FactField, str] = {
    "weak_topic": "you told me it's a weak spot",
    "learning_goal": "you told me you want to learn it",
}
_BRIDGE = "Write down the nearest thing that you have done, and how you would close the rest."


@dataclass(frozen=True)
class Gap:
    """A skill to work on, and why."""

    skill: Skill
    reason: str


def gaps_of(brief: Brief, role: str, asked: str = "") -> list[Gap]:
    """Rank a person's gaps for a role, from their profile, their resume and the postings that they may pursue."""
    held = {job.posting: job.form for job in brief.of(Application) if job.steps[-1].stage not in _TURNED_DOWN}
    saved = {job.posting for job in brief.of(Application)}
    for each in [each for each in brief.history if each.posting][-1:]:  # they may be asking about this one
        rulings = judge(brief.held(Rule), each.form or Posting(), brief.style, each.posting)
        if each.posting not in saved and all(ruling.outcome != "broken" for ruling in rulings):
            held[each.posting] = each.form
    postings = [(text, form) for text, form in held.items() if text][-_MOST_POSTINGS:]
    material = _material(brief)
    trade = paragraphs(role, material)
    own = [
        *(Gap(skill, "you asked about it") for skill in _known(asked, trade)),
        *(
            Gap(skill, reason)
            for field, reason in _OWN_REASONS.items()
            for topic in brief.facts(field)
            if topic.strip()
            for skill in _known(topic, trade) or [unlisted(topic.strip())]
        ),
    ]
    return _ranked(own, role, postings, material)


def gaps_for(brief: Brief, role: str, job: Application | None) -> list[Gap]:
    """Rank the gaps for one job. Its posting, if there is one, says more than its title."""
    if not (material := _material(brief)):  # with no resume or stack, nothing shows what they lack
        return []
    postings = [(job.posting, job.form)] if job and job.posting else []
    return _ranked([], "" if postings else role, postings, material)


def _ranked(own: Sequence[Gap], role: str, held: Sequence[tuple[str, Posting | None]], material: str) -> list[Gap]:
    """Rank what to work on: their `own` concerns, what the postings want, then the role's core."""
    postings = [skills_in(_unmet(form) if form else text, around=text) for text, form in held]
    needs = (each for _, form in reversed(held) if form for each in form.requirements)
    lacked = [each.text for each in needs if each.shown == "no" and not each.preferred]
    shown, stems = implied(skills_in(material)), set(map(stem, tokens(material)))
    lacking = " and I didn't spot it in your background" if material.strip() else ""
    target = find_role(role)
    wanted = Counter(name for posting in postings for name in posting if name not in shown)
    several = min(2, len(postings))
    posted = [(count, _posted(name, count, len(postings), lacking)) for name, count in wanted.most_common()]
    by_name = {gap.skill.name: gap for _, gap in posted}
    ranked = [
        *own,
        *(gap for count, gap in posted if count > 1),
        *(gap for text in lacked for gap in _from_requirement(text, shown, material, by_name)),
        *(gap for count, gap in posted if count >= several),
        *(_from_role(target, shown, stems, lacking) if target else ()),
        *(gap for _, gap in posted),
    ]
    first: dict[str, Gap] = {}
    for gap in ranked:
        first.setdefault(gap.skill.name.casefold(), gap)
    return list(first.values())


def _material(brief: Brief) -> str:
    resumes = brief.of(Resume)[-1:]
    named = [*brief.facts("stack"), *(skill for each in resumes if each.career for skill in each.career.skills)]
    return paragraphs(*(each.text for each in resumes), *named)


def _from_requirement(text: str, shown: set[str], material: str, posted: Mapping[str, Gap]) -> list[Gap]:
    """Give the known skills that a requirement names, or else the requirement in its own words."""
    named = specific_skills_in(text)
    if gaps := [posted[name] for name in named if name in posted]:
        return gaps
    if named and shown.issuperset(named) and not strange_names(text, material):  # they have told of it since
        return []
    skill = Skill(clip(text, 70).rstrip("."), (), _BRIDGE, None)
    return [Gap(skill, "a posting of yours requires it and I didn't spot it in your resume")]


def _unmet(form: Posting) -> str:
    return "\n".join(each.text for each in form.requirements if each.shown != "yes")


def _known(topic: str, trade: str) -> list[Skill]:
    """Give the skills that a topic names. Alone, even an everyday word is one."""
    names = skills_in(topic, around=trade) or ([] if is_shared(topic) else [topic])
    return [skill for name in names if (skill := find_skill(name))]


def _posted(name: str, count: int, total: int, lacking: str) -> Gap:
    who = "your posting" if total == 1 else f"{count} of your {total} postings"
    return Gap(find_skill(name) or unlisted(name), f"{who} {'asks' if count == 1 else 'ask'} for it{lacking}")


def _from_role(role: Role, shown: set[str], stems: set[str], lacking: str) -> Iterator[Gap]:
    for need in role.needs:
        if not shown.intersection(need) and (skill := find_skill(need[0])):
            if skill.kind == "practice" and stems.issuperset(map(stem, tokens(skill.name))):
                continue  # "helped with audits" may well be auditing
            others = f" ({' or '.join(need[1:3])} would do too)" if need[1:] else ""
            # A resume rarely spells out the broad skills, so its silence proves nothing.
            yield Gap(skill, f"core for {role.name}s{others}{'' if skill.kind == 'broad' else lacking}")
