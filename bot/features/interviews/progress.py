"""What recurs from one interview to the next, and what is changing."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import mean
from typing import Literal, NamedTuple

from bot.core.similarity import Embed
from bot.core.spelling import plain
from bot.core.style import Style
from bot.core.wording import capitalized, clip, count, literal
from bot.features.skills import skills
from bot.memory.debriefs import Point
from bot.memory.records import Interview

Direction = Literal["better", "worse", "same", "unknown"]
DIRECTIONS: dict[Direction, str] = {
    "better": "better",
    "worse": "worse",
    "same": "no change",
    "unknown": "can't tell yet",
}
_ALIKE = 0.65  # the cosine at which two weak points are one, though their reader gave them no common subject
_SHOWN = 5


@dataclass(frozen=True)
class Pattern:
    """A weakness seen in several interviews, oldest first. It is `inferred` unless two of them observed it."""

    text: str
    interviews: tuple[Interview, ...]
    inferred: bool = False
    subject: str = ""


class Showing(NamedTuple):
    """How one kind of question went in one interview. With several scored answers, the score is the lowest."""

    day: date
    company: str
    score: int | None
    admitted_gap: bool


@dataclass(frozen=True)
class Trend:
    """One kind of question across interviews, oldest first."""

    topic: str
    points: tuple[Showing, ...]
    direction: Direction


def recurring(interviews: Sequence[Interview], embed: Embed) -> list[Pattern]:
    """Find the weaknesses that two or more interviews share, the most frequent first."""
    ordered = sorted(interviews, key=lambda each: each.day or date.min)
    seen = [(at, point) for at, each in enumerate(ordered) if each.debrief for point in each.debrief.weak_points]
    if len({at for at, _ in seen}) < 2:
        return []
    patterns = []
    for first, members in alike([point for _, point in seen], embed).items():
        where = sorted({seen[number][0] for number in members})
        observed = {seen[number][0] for number in members if not seen[number][1].inferred}
        if len(where) > 1:
            interviews, point = tuple(ordered[at] for at in where), seen[first][1]
            # One interview's wording may not be true of the others.
            is_shared = len({plain(seen[number][1].subject) for number in members}) == 1
            differ = len({plain(seen[number][1].text) for number in members}) > 1
            text = capitalized(point.subject) if point.subject and is_shared and differ else point.text
            patterns.append(Pattern(text, interviews, len(observed) < 2, point.subject))
    return sorted(patterns, key=lambda each: (len(each.interviews), each.interviews[-1].day or date.min), reverse=True)


def alike(points: Sequence[Point], embed: Embed) -> dict[int, list[int]]:
    """Group the places of the points that are one weakness, each under that of its shortest wording."""
    texts = [point.text for point in points]
    vectors = embed(texts)
    cosines = vectors @ vectors.T
    names = [{plain(point.text), plain(point.subject)} - {""} for point in points]
    tools = [skills.specific_skills_in(text) for text in texts]

    def same(a: int, b: int) -> bool:
        if names[a] & names[b]:
            return True
        if tools[a] and tools[b]:
            if set(tools[a]).isdisjoint(tools[b]):
                return False
            # "Python" covers "Python generators", but "Python decorators" does not.
            if skills.find_skill(texts[a]) or skills.find_skill(texts[b]):
                return True
        # The embedding knows English, and finds any two texts in another script alike.
        return texts[a].isascii() and texts[b].isascii() and bool(cosines[a, b] >= _ALIKE)

    # Each is compared with the group's shortest wording only, so that a chain of near misses joins nothing.
    groups: dict[int, list[int]] = {}
    for number in sorted(range(len(points)), key=lambda number: len(texts[number])):
        groups.setdefault(next((first for first in groups if same(first, number)), number), []).append(number)
    return groups


def trends(interviews: Sequence[Interview]) -> list[Trend]:
    """Follow each kind of question that came up in two or more dated interviews, the most telling first."""
    showings: dict[str, list[Showing]] = {}
    for each in sorted(interviews, key=lambda each: (each.day or date.min, str(each.clock or ""))):
        if each.day and each.debrief:
            for topic in dict.fromkeys(answer.topic for answer in each.debrief.answers if answer.topic):
                answers = [answer for answer in each.debrief.answers if answer.topic == topic]
                score = min((answer.score for answer in answers if answer.score), default=None)
                gap = any(answer.admitted_gap for answer in answers)
                showings.setdefault(topic, []).append(Showing(each.day, each.company, score, gap))
    found = [Trend(topic, tuple(points), _direction(points)) for topic, points in showings.items() if len(points) > 1]
    order = ("worse", "better", "same", "unknown")
    return sorted(found, key=lambda each: (order.index(each.direction), -len(each.points)))


def describe_progress(patterns: Sequence[Pattern], trends: Sequence[Trend], style: Style) -> str:
    """Word progress as Markdown."""
    if not patterns and not trends:
        return (
            "There's too little to compare yet. Once the same weak spot or kind of question turns up in two debriefs, "
            "I'll show you how it's changing."
        )
    parts = [
        first_of("Keeps coming up", [_pattern_line(each) for each in patterns]) or "No weak spot has come up twice.",
        first_of("How your answers are changing", [_trend_line(each, style) for each in trends])
        or "No kind of question has come up in two dated interviews yet.",
    ]
    if any(point.score for each in trends for point in each.points):
        parts.append("Scores are a model's reading of a few answers, so take them as a rough guide.")
    elif trends:
        parts.append("These answers have no scores, so I'm going only by the gaps you admitted.")
    return "\n\n".join(parts)


def first_of(title: str, lines: Sequence[str], most: int = _SHOWN) -> str:
    """Give a titled list, which says so if it is cut."""
    cut = f" ({most} of {len(lines)})" if len(lines) > most else ""
    return "\n- ".join([f"**{title}**{cut}", *lines[:most]]) if lines else ""


def _direction(points: Sequence[Showing]) -> Direction:
    """Compare the latest showing with those before it, by scores where both have them."""
    *earlier, latest = points
    scores = [each.score for each in earlier if each.score]
    if scores and latest.score:
        change = latest.score - mean(scores)
        return "better" if change >= 0.5 else "worse" if change <= -0.5 else "same"
    if scores or latest.score:  # a score cannot be set against an answer that had none
        return "unknown"
    if latest.admitted_gap:
        return "same" if earlier[-1].admitted_gap else "worse"
    if any(each.admitted_gap for each in earlier):
        return "better" if (latest.score or 3) >= 3 else "unknown"  # a poor answer is no gain on an admitted gap
    return _direction([each for each in earlier if each.score]) if len(scores) > 1 else "unknown"


def _pattern_line(pattern: Pattern) -> str:
    companies = list(dict.fromkeys(clip(each.company, 30) for each in pattern.interviews if each.company))
    where = f" ({', '.join(companies[-3:])}{', and others' if len(companies) > 3 else ''})" if companies else ""
    guess = ". That's partly my own read." if pattern.inferred else ""
    return literal(f"{clip(pattern.text, 60)}: {count(len(pattern.interviews), 'interview')}{where}{guess}")


def _trend_line(trend: Trend, style: Style) -> str:
    unscored = "no score" if any(point.score for point in trend.points) else "no gap admitted"

    def result(point: Showing) -> str:
        return f"{point.score}/5" if point.score else "a gap" if point.admitted_gap else unscored

    steps = " → ".join(f"{result(point)} on {style.day(point.day)}" for point in trend.points[-3:])
    detail = f"Asked in {count(len(trend.points), 'interview')}" if trend.direction == "unknown" else steps
    return f"{capitalized(trend.topic)}: {DIRECTIONS[trend.direction]}. {capitalized(detail)}."
