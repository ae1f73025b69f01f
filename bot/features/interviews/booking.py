"""Interviews on the calendar: booking, moving and cancelling them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import ClassVar, Literal

from pydantic import Field

from bot.core.cards import KNOWN, alert, courtesy, question
from bot.core.changes import ask_which
from bot.core.companies import same_company
from bot.core.labels import label
from bot.core.number_words import fractions_in
from bot.core.person import Person
from bot.core.quotes import digit_runs
from bot.core.shapes import ASK_WHICH, NEW, Change, Doubt, Said, Unsure, Which
from bot.core.when import When
from bot.core.wording import as_name, literal
from bot.features.applications.books import candidates
from bot.features.applications.endings import overtake
from bot.features.applications.reaching import reach
from bot.features.applications.stages import CLOSED, ROUNDS, stage_of
from bot.features.applications.tracker import Tracker, role_words, same_role
from bot.features.interviews.labels import interview_name
from bot.features.reminders.dating import set_date
from bot.memory.conversation import Order, Remark
from bot.memory.records import Application, Commitment, Interview, Record, company_of

Found = tuple[Record, Interview]
_MOVABLE_FOR = timedelta(days=7)  # one that fell through is moved afterwards


class InterviewChange(Change):
    """An interview that was arranged, moved or called off."""

    key: ClassVar = "interviews"
    from_documents: ClassVar = True
    guide: ClassVar = """\
one that is arranged. round: their words for its kind, if any. screening: a first call with a recruiter. minutes: its \
length. place: where or how (address, video, link); a test or task in it is its application's note. A further round is \
new. A new time that an employer proposes is a move. correction: it was under the wrong company (correct that \
application's stage too). op, with the id: "cancel"; "postpone" when it is put off with no new date."""

    op: Literal["set", "cancel", "postpone"] = "set"
    company: str = ""
    role: str = ""
    round: str = ""
    place: str = ""
    screening: bool = False
    correction: bool = False
    when: When | None = None
    minutes: int | None = Field(None, ge=0, le=24 * 60)

    def names(self) -> tuple[str, ...]:
        """Give whose it is, which, and where."""
        return self.company, self.role, self.round, self.place

    def waits(self) -> int:
        """One that changes hands must do so before an ending at its old company calls it off."""
        return -1 if self.op == "set" and self.id and self.company and (self.correction or not self.when) else 0

    def apply(self, person: Person, said: Said) -> Iterator[Remark | Doubt | Which]:
        """Book it, or change the one that is meant."""
        if self.op != "set" and self.id in person.ledger.before and not person.ledger.get(Interview, self.id):
            return  # it went with its application
        found = self._meant(person, said)
        if len(found) > 1:
            names = {record.id: label(each, person.style).replace(" interview", "", 1) for record, each in found}
            yield Which("Which interview is that?", self, names | ({NEW: "A new one"} if self.op == "set" else {}))
        elif self.op == "set":
            yield from self._set(person, found[0] if found else None, said)
        elif not found:
            name = interview_name(Interview(company=self.company))
            yield alert(literal(f"I have no such {name} coming up, so I changed nothing."))
        elif self.op == "cancel":
            self._check_which(found[0][1], said)
            person.ledger.retire(found[0][0], "retracted")
        else:
            self._check_which(found[0][1], said)
            undated = {"day": None, "last_day": None, "clock": None, "when": "", "days_ahead": None}
            person.ledger.revise(found[0][0], found[0][1].model_copy(update=undated), self.quote)
            name = literal(interview_name(found[0][1]))
            yield courtesy(f"I've stopped the reminders for your {name}. Tell me when you have a new date.")

    def _set(self, person: Person, found: Found | None, said: Said) -> Iterator[Remark | Doubt | Which]:
        ledger, old = person.ledger, found[1] if found else Interview(company="")
        is_refiled = said.confirmed or (self.correction and said.alone and bool(found))
        is_renamed = is_refiled and self.company and not same_company(old.company, self.company)
        self._check_which(old.model_copy(update={"company": ""}) if is_renamed else old, said)
        said.check(self._length_is_given(old, said), f"I can't find {self.minutes} minutes in what you wrote.")
        details = {
            "round": self.round or old.round,
            "place": self.place or old.place,
            "role": self.role or ("" if is_renamed and old.company else old.role),
            "minutes": self.minutes or old.minutes,
        }
        new = old.model_copy(update=details)
        record = found[0] if found else ledger.add(new, self.quote, said.source)
        if new != old:
            record = ledger.revise(record, new, self.quote)
        if self.when and (self.when.names_a_time or (self.when.zone and old.clock)):
            remarks = list(set_date(person, record, self, self.when, replace(said, minutes=new.minutes or 0)))
            if old.minutes and any(isinstance(each, Doubt) for each in remarks):  # a new length goes with the new start
                ledger.revise(record, new.model_copy(update={"minutes": old.minutes}), self.quote)
            yield from remarks
        elif found:
            yield KNOWN
        if is_renamed or (not old.company and (self.company or not found)):
            screening = self.screening or _was_screening(person, old)
            if found and old.company:
                _take_back_its_stage(person, found)
            yield from name_company(person, record.id, self.company, said, screening=screening)
        elif found and not (old.role and same_role(old.role, new.role)) and new.role != old.role:
            screening, is_elsewhere = (
                self.screening or _was_screening(person, old),
                candidates(ledger, old.company, new.role),
            )
            if old.role and is_elsewhere:
                _take_back_its_stage(person, found)
            if is_elsewhere or not old.role:
                yield from name_company(person, record.id, old.company, said, screening=screening)

    def _length_is_given(self, old: Interview, said: Said) -> bool:
        """A length may be said in minutes, in hours or by its end. An hour, or part of one, may have no figure."""
        if not self.minutes or self.minutes in (old.minutes, 60, *digit_runs(said.just_before)):
            return True
        hours, starts = self.minutes / 60, filter(None, [self.when.time if self.when else None, old.clock])
        ends = [datetime.combine(date.min, each) + timedelta(minutes=self.minutes) for each in starts]
        return (
            said.gives(self.minutes, old.minutes)
            or said.gives(hours, (old.minutes or 0) / 60)
            or (hours < 2 and bool({hours % 1, 1 - hours % 1} & fractions_in(said.text)))
            or any(_is_named(each, said) for each in ends)
        )

    def _check_which(self, old: Interview, said: Said) -> None:
        """Raise Unsure if this is unlikely to be the interview that they mean."""
        if old.company and self.company:
            agrees = same_company(old.company, self.company) or role_words(self.company) <= role_words(old.company)
            said.check(agrees, f"I have that interview as {old.company}'s.")
        said.check(not (old.debrief and (self.when or self.op != "set")), "That interview has already happened.")

    def _meant(self, person: Person, said: Said) -> list[Found]:
        if chosen := person.ledger.get(Interview, self.id):
            return [chosen]
        today = person.now.date()
        found = [
            (record, old)
            for record, old in person.ledger.of(Interview)
            if self.id != NEW
            and old.is_coming(today - _MOVABLE_FOR)
            and (not self.company or same_company(old.company, self.company))
            and same_role(old.role, self.role)
        ]
        if self.id == ASK_WHICH or self.op != "set":
            return [each for each in found if each[1].is_coming(today)] or found
        # One that a correction has just brought back was not among those that the reader was shown.
        before = person.ledger.before
        if revived := [
            each for each in found if (was := before.get(each[0].id)) and was.status != "active" and each[1] == was.body
        ]:
            return revived
        # The same round at the same company and time is the same interview, whatever the reader thought.
        found = [each for each in found if same_role(each[1].round, self.round) or each[1].clock]
        if self.company and not self.when:
            return [each for each in found if not each[1].day][-1:]
        with suppress(Unsure):
            if self.company and self.when and not self.when.counts_from_a_record and self.when.names_a_time:
                timing = self.when.timing(said, person.preferences.zone)
                return [each for each in found if (each[1].day, each[1].clock) == (timing.day, timing.clock)][-1:]
        return []


def _was_screening(person: Person, misfiled: Interview) -> bool:
    """Tell whether an interview had brought the wrong company's application only as far as a screening."""
    ledger = person.ledger
    found = candidates(ledger, misfiled.company, misfiled.role) if misfiled.company else []
    jobs = [(ledger.before.get(record.id) or record).body for record, _ in found]
    return any(isinstance(each, Application) and stage_of(each) == "screening" for each in jobs)


def _take_back_its_stage(person: Person, misfiled: Found) -> None:
    """Drop the stage that the wrong application's only interview had brought, unless the reader has seen to that."""
    (record, interview), ledger = misfiled, person.ledger
    if any(
        each.id != record.id for each, _ in Tracker(ledger.active()).at(Interview, interview.company, interview.role)
    ):
        return
    for each, job in candidates(ledger, interview.company, interview.role)[:1]:
        *earlier, last = job.steps
        is_its_own = last.stage in ROUNDS and last.on == record.at.astimezone(person.habits.zone).date()
        if earlier and is_its_own and each.id not in ledger.before:
            ledger.revise(each, job.model_copy(update={"steps": tuple(earlier)}), each.quote)


def _is_named(end: datetime, said: Said) -> bool:
    """Tell whether a message has a time's figures: "4:15", "1615", "quarter to 5"."""
    is_a_fraction = bool({end.minute / 60, 1 - end.minute / 60} & fractions_in(said.text))
    hours = {each for hour in (end.hour, end.hour + is_a_fraction) for each in (hour, hour % 12 or 12)}
    has_minutes = not end.minute or is_a_fraction or said.has(end.minute)
    return any(said.has(hour * 100 + end.minute) or (has_minutes and said.has(hour)) for hour in hours)


def name_company(
    person: Person, name: str, company: str, said: Said, *, screening: bool = False
) -> Iterator[Remark | Which]:
    """Hang the interview with this id, and its promises, on its application, or ask whose it is."""
    ledger = person.ledger
    if not (found := ledger.get(Interview, name)):
        return
    if not company:
        yield question("Which company is that with?", awaits=Order(name="company", ids=(name,)))
        return
    (record, interview), jobs = found, candidates(ledger, company, found[1].role)
    company = jobs[0][1].company if jobs else as_name(company)
    role = (jobs[0][1].role if len(jobs) == 1 else "") or interview.role
    ledger.revise(record, interview.model_copy(update={"company": company, "role": role}), record.quote)
    for each, todo in ledger.of(Commitment):
        if todo.interview == name and todo.company != company:
            ledger.revise(each, todo.model_copy(update={"company": company}), each.quote)
    day, before = min(interview.day or person.now.date(), person.now.date()), ledger.before.get(name)
    if not (before and company_of(before.body)):  # it is a new round
        overtake(person, company, day, due_by=interview.last_day or interview.day or date.max, but=name)
    if jobs and all(stage_of(job) in CLOSED for _, job in jobs) and not interview.is_ahead(person.now):
        return  # only one that is yet to come opens an application again
    yield from reach(person, ledger.records[name], "screening" if screening else "interviewing", said, day)


def with_questions(person: Person, outcomes: Sequence[Remark | Which], said: Said) -> list[Remark]:
    """Give what came of naming a company, where no reader's change is there to ask for it."""
    unclear = [(each, said) for each in outcomes if isinstance(each, Which)]
    return [*(each for each in outcomes if isinstance(each, Remark)), *ask_which(person, unclear)]
