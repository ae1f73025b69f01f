"""News of an application, as a reader gives it."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import ClassVar

from bot.core.cards import KNOWN, alert, question, warning
from bot.core.companies import could_be, mentions, same_company
from bot.core.person import Person
from bot.core.quotes import folded
from bot.core.shapes import ASK_WHICH, NEW, Change, Said, Which
from bot.core.when import When
from bot.core.wording import as_name, clip, literal, without_clauses
from bot.features.applications.books import advance, candidates, is_counter_offer, note_counter_offer
from bot.features.applications.endings import remove, take_back
from bot.features.applications.naming import Found, client_of, double_of, is_unnamed, join, rename
from bot.features.applications.stages import CLOSED, ENDED, ROUNDS, WAITING, rank, stage_of
from bot.features.applications.tracker import QUIET_AFTER, could_name, is_spelled_out, role_words, same_role
from bot.features.profile import rules
from bot.memory.conversation import Remark
from bot.memory.records import Application, Note, Posting, Rule, Stage, Step, company_of, role_of


class ApplicationChange(Change):
    """A stage that an application reached, or a detail of it."""

    key: ClassVar = "applications"
    from_documents: ClassVar = True
    guide: ClassVar = """\
news of one role at one company. stage, if it reached one, and when. rejected is the employer's no; declined is theirs \
to an offer; withdrawn is theirs before one. Give no stage that an interview or an offer in this answer shows, unless \
to date or correct it. Details: referrer, agency (that put them forward; company may be unknown), contact (a name \
alone, also one given with an interview), source (a site), link, note (what they learn of the job), replaces (a stored \
contact, referrer or note's words that go). checks: as for offers, for each rule that what they learn breaks, or now \
keeps. followed_up: they chased it, or sent a note or draft; heard: the employer was in touch (each with when). \
correction: this company, role or stage replaces a mistaken one in `records`; with a date, name its stage; another's \
role joins the two. remove: it was never an application."""

    company: str = ""
    role: str = ""
    stage: Stage | None = None
    when: When | None = None
    referrer: str = ""
    agency: str = ""
    contact: str = ""
    source: str = ""
    link: str = ""
    note: str = ""
    replaces: str = ""
    followed_up: bool = False
    heard: bool = False
    correction: bool = False
    remove: bool = False
    checks: tuple[rules.Check, ...] = ()

    def words(self) -> tuple[str, ...]:
        """Give its details."""
        return self.referrer, self.contact, self.source, self.link, self.note

    def names(self) -> tuple[str, ...]:
        """Give whose it is."""
        return self.company, self.role, self.agency

    def company_field(self) -> str:
        """A short name is asked about, since this may be the first news of another employer."""
        return ""

    def waits(self) -> int:
        """An offer is stored before it is declined, and those that are declined go before the one that is taken.

        A bare detail or date waits for what an offer or an interview may bring. A mistake is taken back first.
        """
        if self.correction and self.stage not in CLOSED:
            return -1
        is_aside = (self.note or self.source or self.contact) and not (self.id or self.agency or self.referrer)
        is_bare = (self.when or is_aside) and not (self.stage or self.correction)
        return 1 if is_bare else {"declined": 1, "accepted": 2}.get(self.stage or "", 0)

    def apply(self, person: Person, said: Said) -> Iterator[Remark | Which]:
        """Record the news, or ask which application it is about."""
        ledger, day = person.ledger, self._day(person, said)
        if (other := ledger.records.get(self.id)) and not isinstance(other.body, Application):
            # The id of an offer or an interview leads to its application.
            names = {"company": self.company or company_of(other.body), "role": self.role or role_of(other.body)}
            yield from self.model_copy(update=names | {"id": ""}).apply(person, said)
            return
        if self.agency and self.id in ("", NEW) and not (self.company or self.correction):
            yield from self.model_copy(update={"company": client_of(as_name(self.agency))}).apply(person, said)
            return
        if is_counter_offer(ledger, self.company, self.stage):
            yield from note_counter_offer(person, as_name(self.company), self.stage, said, self.quote)
            return
        is_new = self.stage in ("saved", "applied") or bool(self.agency or self.referrer)
        found = self._meant(person, said, is_new=is_new)
        if which := self._which(person, found, day, is_new=is_new):
            yield which
            return
        if not (found or self.company):
            yield question("Which company is that? Tell me in a sentence, like “Norvale said no”.")
            return
        old = found[0] if found else None
        if old and self.company and not self.correction:
            agrees = same_company(old[1].company, self.company) or _is_short_for(self.company, old[1].company)
            # "LTHT = Leeds Teaching Hospitals"
            is_alias = mentions(self.quote, old[1].company) and not candidates(ledger, self.company)
            is_named_at_last = is_unnamed(old[1]) and not (agrees or same_company(self.company, old[1].agency))
            doubt = f"I'm not sure that “{self.company}” is your {old[1].company} application."
            said.check(agrees or is_alias or is_named_at_last, doubt)
            if is_named_at_last or not (agrees or is_alias or self.stage):
                old = self.model_copy(update={"stage": None})._corrected(person, old)
        said.check(said.source == "stated" or not (self.remove or self.correction), "That would undo what you told me.")
        if self.remove and old:
            remove(person, old)
        elif self.remove:
            yield warning(f"I have no application at {self.company}.")
        elif old or self.stage or self.followed_up or self.heard or self.agency or any(self.words()[:-1]):
            yield from self._record(person, old, said, day, is_new=is_new)
        else:  # only a remark about a company, which is no application
            text = self.quote if mentions(self.quote, self.company) else f"{self.company}: {self.quote}"
            ledger.add(Note(text=text), self.quote, said.source)
        if self.stage not in CLOSED and (verdicts := rules.verified(self.checks, said.text)):
            company, role = (old[1].company, old[1].role) if old else (self.company, "")
            job = Posting(company=company, title=person.style.role_at(company, role), verdicts=verdicts)
            yield from rules.alerts(ledger.of(Rule), job, person.style)

    def _day(self, person: Person, said: Said) -> date | None:
        if self.when:
            found = person.ledger.get(Application, self.when.count_from or "")
            steps = (
                [each for each in found[1].steps if self.stage in (None, each.stage)] or found[1].steps if found else ()
            )
            return self.when.past_day(said, person.preferences.zone, steps[-1].on if steps else None)
        today = said.at.astimezone(person.habits.zone).date()
        return self._misfiled_day(person) or min(said.written or today, today)

    def _misfiled_day(self, person: Person) -> date | None:
        """Give the date of the same news, if this message has just taken it off another application."""
        ledger = person.ledger
        pairs = ((was.body, ledger.records[name].body) for name, was in ledger.before.items() if was)
        steps = (
            step
            for old, new in pairs
            if isinstance(old, Application) and isinstance(new, Application)
            for step in old.steps
            if step.stage == self.stage and all(each.stage != step.stage for each in new.steps)
        )
        return next((each.on for each in steps), None)

    def _record(
        self, person: Person, old: Found | None, said: Said, day: date | None, *, is_new: bool
    ) -> Iterator[Remark]:
        ledger = person.ledger
        yield from self._agency_warnings(person)
        if old and self.correction:
            old = self._corrected(person, old)
        elif old and old[0].id == self.id and self.role and not could_name(self.role, old[1].role):
            old = self._retitled(person, old)
        stage = stage_of(old[1]) if old and self._is_only_a_date() else self.stage
        if stage or not old:
            assumed = Step(stage="applied" if is_new or self.followed_up or self.heard else "saved", implied=day)
            step = self._step(person, stage, day) if stage else assumed
            job = Application(company=as_name(self.company), role=self.role, steps=(step,))
            is_dated = bool(self.when or self._misfiled_day(person)) and (self.correction or stage not in ROUNDS)
            is_told_again = self.correction or self._misfiled_day(person)  # so it needs no second kind word
            news = advance(person, old, job, said, self.quote, redates=is_dated)
            yield from (each for each in news if not (is_told_again and each.kind == "courtesy"))
        record, job = (old and ledger.get(Application, old[0].id)) or ledger.of(Application)[-1]
        if (detailed := self._with_details(job, day or person.now.date(), said)) != job:
            ledger.revise(record, detailed, self.quote)
        elif not self.stage:
            yield KNOWN

    def _is_only_a_date(self) -> bool:
        """A date by itself is for the stage where the application stands."""
        is_news = (
            self.stage or self.followed_up or self.heard or ((self.agency or any(self.words())) and not self.correction)
        )
        return bool(self.when and not is_news)

    def _step(self, person: Person, stage: Stage, day: date | None) -> Step:
        """A span such as "last week" is no date, but it is enough to count a silence from."""
        roughly = None if day or not self.when else self.when.until
        span = (self.when.date, roughly) if self.when and self.when.date and roughly else None
        return Step(stage=stage, on=day, implied=_if_recent(roughly, person), between=span)

    def _meant(self, person: Person, said: Said, *, is_new: bool) -> list[Found]:
        """Give the applications that it may be about. A reader may not end one of two unless something says which."""
        if is_new and not (self.company or self.id or self.correction):
            return []
        found = candidates(person.ledger, self.company, self.role, self.id, is_new=is_new and not self.correction)
        if self.stage not in CLOSED or said.picked or said.confirmed or [each.id for each, _ in found] != [self.id]:
            return found
        (record, job), there = found[0], candidates(person.ledger, found[0][1].company, name=ASK_WHICH)
        others = [each for other, each in there if other != record and other.id not in said.ids]
        is_the_offer = self.stage == "declined" and [each for each in there if stage_of(each[1]) == "offer"] == found
        is_plain = is_the_offer or record in person.brief().on_screen or _is_told_apart(job, others, said.text)
        return found if is_plain or found[0] not in there else there

    def _which(self, person: Person, found: list[Found], day: date | None, *, is_new: bool) -> Which | None:
        near = [] if found or self.id == NEW else self._near(person, is_new=is_new)
        may_be_another = found and self.role and (self.id == ASK_WHICH or self._is_later_than(found[0][1], day))
        if not (len(found) > 1 or near or may_be_another):
            return None
        names = {
            record.id: (job.role or "The other one") if found and self.company else f"{job.company} {job.role}".strip()
            for record, job in sorted(found or near, key=lambda each: each[0].at)
        }
        if self.company and (near or (self.role and self.role not in names.values())):
            names[NEW] = f"A new one: {self.role or as_name(self.company)}"
        which = " ".join(filter(None, ["Which", as_name(self.company), "application is that"]))
        return Which(f"{which}: “{clip(self.quote, 60)}”?" if person.ledger.before else f"{which}?", self, names)

    def _is_later_than(self, job: Application, day: date | None) -> bool:
        """Tell whether they applied after all that is known of one with no role, so that it may be a second."""
        known = [each.on for each in job.steps if each.on and each.stage != "saved"]
        is_dated = self.stage == "applied" and self.when and not (self.id or job.role or self.correction)
        return bool(is_dated and day and known and day > max(known))

    def _near(self, person: Person, *, is_new: bool) -> list[Found]:
        """Give the open applications that it may be under another title, or another form of the company's name."""
        jobs = [each for each in person.ledger.of(Application) if stage_of(each[1]) not in CLOSED]
        earlier = [each for each in jobs if each[0].id not in person.ledger.before]
        if not is_new:
            retitled = [each for each in earlier if self.role and same_company(self.company, each[1].company)]
            return retitled or [each for each in jobs if _is_short_for(self.company, each[1].company)]
        return [
            each for each in earlier if could_be(self.company, [each[1].company]) and same_role(each[1].role, self.role)
        ]

    def _corrected(self, person: Person, found: Found) -> Found:
        company, role = as_name(self.company) or found[1].company, self.role or found[1].role
        if double := double_of(person.ledger, found[1], company, role):
            found = join(person.ledger, found, double)
        record, old = found
        steps = old.steps
        if self.stage and self.stage != stage_of(old):
            reached = max((at for at, each in enumerate(steps) if each.stage == self.stage), default=None)
            if reached is None:
                is_in_its_place = any({self.stage, steps[-1].stage} <= set(each) for each in (ENDED, ROUNDS))
                earlier = steps[:-1] if is_in_its_place else steps
                kept = [
                    each
                    for each in earlier
                    if (self.stage in ENDED and is_in_its_place) or rank(each.stage) < rank(self.stage)
                ]
                steps = (*kept, Step(stage=self.stage, on=steps[-1].on if is_in_its_place else None))
            elif not self.when:  # with a date, it is only that stage's date that was wrong
                steps = steps[: reached + 1]
        if self.stage in WAITING and steps != old.steps and steps[-1].on and self.note:  # that is what they had said
            steps = (*steps[:-1], steps[-1].model_copy(update={"implied": old.steps[-1].on}))
        job = old.model_copy(update={"company": company, "role": role, "steps": steps})
        rename(person.ledger, old, job)
        take_back(person, found, job)
        return (person.ledger.revise(record, job, self.quote), job) if job != old else found

    def _retitled(self, person: Person, found: Found) -> Found:
        """Give it the role that it now has, and note the one that it had."""
        record, job = self.model_copy(update={"company": "", "stage": None})._corrected(person, found)
        if was := found[1].role:
            job = job.model_copy(update={"notes": f"{job.notes}\nThe role was {was}".strip()})
        return person.ledger.revise(record, job, self.quote), job

    def _with_details(self, job: Application, day: date, said: Said) -> Application:
        notes = "\n".join(without_clauses(job.notes, self.replaces)) if self.replaces else job.notes
        contacts = [as_name(self.contact) if folded(each) == folded(self.replaces) else each for each in job.contacts]
        *steps, last = job.steps
        is_later = self.heard and day > (last.implied or last.on or date.min)
        update = {
            "steps": (*steps, last.model_copy(update={"implied": day}) if is_later else last),
            "referrer": as_name(self.referrer)
            or ("" if folded(job.referrer) == folded(self.replaces) else job.referrer),
            "agency": as_name(self.agency) or job.agency,
            "source": self.source or job.source,
            "link": self.link or job.link,
            "contacts": tuple(dict.fromkeys(filter(None, [*contacts, as_name(self.contact)]))),
            "notes": notes if self.note in notes else f"{notes}\n{self.note}".strip(),
            "verdicts": rules.verified(self.checks, said.text, job.verdicts),
            "followed_up": tuple(sorted({*job.followed_up, *[day] * self.followed_up})),
        }
        return job.model_copy(update=update)

    def _agency_warnings(self, person: Person) -> Iterator[Remark]:
        """A second submission, by themselves or by another agency, can get both thrown out."""
        for record, job in person.ledger.of(Application):
            if self.correction or record.id in person.ledger.before or not same_company(job.company, self.company):
                continue
            if self.agency and stage_of(job) != "saved" and not same_company(job.agency, self.agency):
                yield alert(
                    literal(
                        f"⚠ You already have an application at {job.company}. A second one through {self.agency} can "
                        "get both thrown out, so tell them first."
                    )
                )
            elif self.stage == "applied" and job.agency and not self.agency and stage_of(job) not in CLOSED:
                yield alert(
                    literal(
                        f"⚠ {job.agency} already put you forward at {job.company}. A second submission can get both "
                        f"thrown out, so tell {job.agency} now."
                    )
                )


def _if_recent(day: date | None, person: Person) -> date | None:
    return day if day and timedelta() <= person.now.date() - day <= QUIET_AFTER else None


def _is_short_for(name: str, company: str) -> bool:
    return bool(name) and (role_words(name) < role_words(company) or role_words(company) < role_words(name))


def _is_told_apart(job: Application, others: list[Application], text: str) -> bool:
    """Tell whether some words have what only one application has: "the engg one", "SRE", its contact or its town."""

    def marks(each: Application) -> set[str]:
        return role_words(" ".join([each.role, *each.contacts, each.notes, each.form.place if each.form else ""]))

    telling, words = marks(job).difference(*map(marks, others)), role_words(text)
    starts = {word[:3] for word in words if len(word) > 2}
    is_initials = any(
        is_spelled_out(word, job.role) and not any(could_name(word, each.role) for each in others)
        for word in words
        if len(word) > 2
    )
    return not (others and telling) or is_initials or any(word[:3] in starts for word in telling)
