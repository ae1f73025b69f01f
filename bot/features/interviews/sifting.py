"""Sifting a plan's priorities, so that each subject comes once and nothing is set twice."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.similarity import Embed
from bot.core.spelling import plain
from bot.features.interviews.priorities import Kind, Priority
from bot.features.interviews.progress import alike
from bot.memory.debriefs import Point
from bot.memory.records import Commitment

# So that one long debrief or list leaves room for the rest.
_MOST: dict[Kind, int] = {"round": 3, "question": 2, "pattern": 2, "trend": 2, "weak": 3, "gap": 3}


def distinct(ranked: Sequence[Priority], listed: Sequence[Commitment], embed: Embed) -> list[Priority]:
    """Keep the first priority on each subject, and none that is already `listed` as a commitment, open or not."""
    subjects = list(dict.fromkeys(subject for each in ranked for subject in each.subjects if plain(subject)))
    groups = alike([Point(text=each, quote="") for each in subjects], embed)
    meaning = {subjects[at]: first for first, members in groups.items() for at in members}

    def same(a: Priority, b: Priority) -> bool:
        shared = {meaning.get(each) for each in a.subjects} & {meaning.get(each) for each in b.subjects}
        return bool(shared - {None}) or plain(a.task) == plain(b.task) or _names(a, b) or _names(b, a)

    settled = [each for each in ranked if each.kind != "promise" and any(_settles(one, each) for one in listed)]
    kept: list[Priority] = []
    for each in ranked:
        twin = next((number for number, other in enumerate(kept) if same(each, other)), None)
        if twin is not None:
            kept[twin] = _merged(kept[twin], each)
        elif each.kind == "promise" or not any(same(each, other) for other in settled):
            of_its_kind = sum(other.kind == each.kind for other in kept)
            if each.kind not in _MOST or (of_its_kind < _MOST[each.kind] and plain(each.subjects[0])):
                kept.append(each)
    return kept


def _settles(commitment: Commitment, priority: Priority) -> bool:
    """Tell whether the task is this commitment. A weak spot that showed again afterwards is new work."""
    again = commitment.day and any(each.day and each.day > commitment.day for each in priority.interviews)
    return plain(commitment.what) == plain(priority.task) and not again


def _merged(first: Priority, later: Priority) -> Priority:
    """Keep the first of two on one subject, with the later one's reason where that says more."""
    if first.kind == "promise" and later.interviews and not first.interviews:
        return replace(first, why=f"{first.why}. {later.why}", interviews=later.interviews)
    if (first.kind, later.kind) == ("round", "pattern") and first.interviews[0] in later.interviews[-2:]:
        return replace(first, why=later.why, interviews=later.interviews)
    return first


def _names(a: Priority, b: Priority) -> bool:
    """Tell whether one's own words hold the other's subject: "Read up on Kafka" and "Kafka"."""
    words = a.task if a.kind == "promise" else "".join(a.subjects[:1])
    # A very short name is also an everyday word: "go over the notes" is not about Go.
    return any(len(name := plain(each)) > 2 and f" {name} " in f" {plain(words)} " for each in b.subjects[:1])
