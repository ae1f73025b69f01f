"""How the applications stand. Interviews, promises, offers and figures hang on one by its company and role."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from functools import cached_property
from typing import TypeVar

from bot.core.companies import company_keys, same_company
from bot.core.spelling import tokens
from bot.features.applications.stages import ENDED, WAITING, stage_of
from bot.memory.records import Application, Body, Commitment, Interview, Offer, Record, Rule, company_of, role_of

B = TypeVar("B", bound=Body)
QUIET_AFTER = timedelta(days=30)


class Tracker:
    """A person's active records, indexed by company so that thousands stay quick."""

    def __init__(self, records: Iterable[Record]) -> None:
        self._records = list(records)
        self._indexes: dict[type, dict[str, list[Record]]] = {}

    def at(self, kind: type[B], company: str, role: str = "") -> list[tuple[Record, B]]:
        """Give one kind of record for a company, and for a role if both name one."""
        if not (index := self._index(kind)):
            return []
        near = {record.id: record for key in sorted(company_keys(company)) for record in index.get(key, ())}
        return [
            (record, record.body)
            for record in sorted(near.values(), key=lambda record: record.at)
            if isinstance(record.body, kind)
            and same_company(company_of(record.body), company)
            and same_role(role_of(record.body), role)
        ]

    def silent_since(self, job: Application) -> date | None:
        """Give the last day on which anything happened or was due, if it is the employer's move. It may be ahead."""
        if stage_of(job) not in WAITING:
            return None
        days = [day for step in job.steps for day in (step.on, step.implied)]
        days += [each.last_day or each.day for _, each in self.at(Interview, job.company, job.role)]
        todos = [each for _, each in self.at(Commitment, job.company)]
        days += [each.day for each in todos if each.owner == "them" and each.state == "open"]
        days += [each.day for each in todos if each.owner == "me" and each.deadline and each.state == "done"]
        return max(filter(None, days), default=None)

    def is_worth_chasing(self, job: Application, day: date) -> bool:
        """Not if they said so, beside an offer or an interview to come there, or once they have taken a job."""
        if day < (job.unchased_until or day):
            return False
        if any(stage_of(each) == "offer" for _, each in self.at(Application, job.company)):
            return False
        if any(each.day and each.day >= day for _, each in self.at(Interview, job.company)):
            return False
        if any(not (each.day or each.debrief) for _, each in self.at(Interview, job.company, job.role)[-1:]):
            return False
        return not self._took_a_job or any(step.on and step.on > self._took_a_job for step in job.steps)

    def has_gone_quiet(self, job: Application, today: date) -> bool:
        """Tell whether an employer has been silent for a month."""
        since = self.silent_since(job)
        is_on_hold = today < (job.unchased_until or today) < date.max
        return since is not None and today - since >= QUIET_AFTER and not is_on_hold

    def is_settled(self, offer: Offer) -> bool:
        """Tell whether an offer has been answered."""
        jobs = self.at(Application, offer.company, offer.role)
        return all(stage_of(job) in ENDED for _, job in jobs) if jobs else bool(offer.answer)

    @cached_property
    def _took_a_job(self) -> date | None:
        steps = ((each.body.steps[-1], each.at) for each in self._records if type(each.body) is Application)
        return max((step.on or at.date() for step, at in steps if step.stage == "accepted"), default=None)

    def _index(self, kind: type) -> dict[str, list[Record]]:
        """Index a kind when it is first asked for: most turns never look up the applications."""
        if kind not in self._indexes:
            index = self._indexes[kind] = defaultdict(list)
            for record in self._records:
                if type(record.body) is kind:
                    for key in company_keys(company_of(record.body)):
                        index[key].append(record)
        return self._indexes[kind]


def ruled_out(records: Iterable[Record]) -> Callable[[Record], bool]:
    """Give a test of whether a record is about an employer that the person would never work for."""
    names = [each.body.value for each in records if type(each.body) is Rule and each.body.field == "exclude_employer"]
    return lambda record: any(same_company(company_of(record.body), name) for name in names)


def same_role(a: str, b: str) -> bool:
    """Tell whether two titles may be one job. A role that was not named could be any."""
    first, second = role_words(a), role_words(b)
    return not first or not second or first == second or is_spelled_out(a, b) or is_spelled_out(b, a)


def role_words(role: str) -> set[str]:
    """Give the words that tell a role from another."""
    short = {"sr": "senior", "jr": "junior", "eng": "engineer", "dev": "developer", "mgr": "manager"}
    words = {short.get(word, word) for word in tokens(role)}
    return words - {"role", "job", "position", "the", "one"}


def could_name(short: str, title: str) -> bool:
    """Tell whether each word of a role is in a title, or is the initials of several of its words."""
    initials = "".join(word[0] for word in tokens(title))
    return all(len(each) > 1 and each in initials for each in role_words(short) - role_words(title))


def is_spelled_out(short: str, title: str) -> bool:
    """Tell "Staff Data Engineer" after "staff DE" from "Senior X" after "X", which is another role."""
    return could_name(short, title) and not role_words(short) <= role_words(title)
