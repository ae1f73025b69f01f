"""Which application some news is about, and asking when that is not clear."""

import re

from bot.agents.brief import Action
from bot.agents.reading import Change, Reading
from bot.core.turn import Turn
from bot.knowledge.companies import same_company
from bot.knowledge.tracker import CLOSED, role_words, stage_of
from bot.knowledge.wording import literal
from bot.memory.records import Application, Record

NEW = "new"  # in place of a record's id, when the person has said that it is none of those
Found = list[tuple[Record, Application]]
_MOST_CHOICES = 6
_AFTER_TITLE = re.compile(r"[,(:]| [-–—] | (?:of|for|in|i+|iv|l?\d+)\b", re.I)


def candidates(turn: Turn, change: Change, *, is_new: bool = False) -> Found:
    """Give the applications that some news could be about. Two roles at one company are never merged."""
    if change.id == NEW:
        return []
    jobs = [
        each
        for each in turn.ledger.of(Application)
        if not change.company or same_company(each[1].company, change.company)
    ]
    named = role_words(change.role)
    exact = [each for each in jobs if named and role_words(each[1].role) == named]
    # "The payments one" can name an application that exists, but "Senior X" is a new one beside "X".
    loose = [
        each for each in jobs if not each[1].role or (named <= role_words(each[1].role) and not (is_new and named))
    ]
    found = exact or loose
    # A model's choice between equals is a guess, so only the person's own (by button) counts.
    chosen = [each for each in found if each[0].id == change.id and turn.action]
    just_named = [each for each in found if each[0].id in turn.ledger.before]
    still_open = [each for each in found if stage_of(each[1]) not in CLOSED]
    if not change.company:
        return chosen or still_open
    return chosen or just_named[-1:] or still_open or found[-1:]


def is_clear(turn: Turn, change: Change, found: Found) -> bool:
    """Tell whether the news is about one application, old or new. If not, ask."""
    may_be_new = not (change.id and turn.action) and any(_may_be_another(change, job) for _, job in found)
    if len(found) > 1 or may_be_new:
        newest = sorted(found, key=lambda each: each[0].at)[-_MOST_CHOICES:]
        names = {
            each.id: (job.role or "The other one") if change.company else f"{job.company} {job.role}".strip()
            for each, job in newest
        }
        names |= {NEW: f"A new one: {change.role}"} if may_be_new else {}
        ask_which(turn, f"Which {literal(change.company + ' ').lstrip()}application is that?", [change], names)
        return False
    if not (found or change.company):
        turn.outcome.ask("Which company is that? Tell me in a sentence, like “Norvale said no”.")
    return bool(found or change.company)


def ask_which(turn: Turn, question: str, changes: list[Change], choices: dict[str, str]) -> None:
    """Hold changes back until the person says which record they are about."""

    def button(name: str, label: str) -> Action:
        chosen = tuple(change.model_copy(update={"id": name}) for change in changes)
        return Action(label=label, command=f"confirm {turn.source}", reading=Reading(route="update", changes=chosen))

    turn.outcome.ask(question, *(button(name, label) for name, label in choices.items()))


def _may_be_another(change: Change, job: Application) -> bool:
    """Beside "Senior Analyst", "Analyst" is a title of its own, while "senior" and "the analyst one" only point."""
    named, noun = role_words(change.role), role_words("".join(_AFTER_TITLE.split(job.role)[0].split()[-1:]))
    points = re.search(r"(?i)\bone\b", change.quote)
    return bool(change.company and noun) and noun <= named < role_words(job.role) and not points
