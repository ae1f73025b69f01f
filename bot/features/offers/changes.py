"""News of an offer: which one it is, and what follows from it."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from bot.core.cards import KNOWN, question, warning
from bot.core.companies import same_company
from bot.core.person import Person
from bot.core.shapes import NEW, Doubt, Said, Which
from bot.core.wording import as_name, literal
from bot.features.applications.books import candidates
from bot.features.applications.naming import Found
from bot.features.applications.reaching import reach
from bot.features.applications.tracker import Tracker, role_words, same_role
from bot.features.offers.reported import ReportedTerms
from bot.features.offers.worth import job_of
from bot.features.profile import rules
from bot.memory.conversation import Remark
from bot.memory.records import Interview, Offer, Record, Rule
from bot.memory.values import Verdict


class OfferChange(ReportedTerms):
    """The terms of an offer, or what has changed in them."""

    key: ClassVar = "offers"
    from_documents: ClassVar = True
    guide: ClassVar = f"""\
the terms of one that they received. Not a posting's pay, what they hope or ask for, or a few days' work. base: fixed \
or unlabelled pay. bonus: variable pay each year, or bonus_percent, or bonus_months of base. allowance: all fixed cash \
on top (car, housing), added up. sign_on: a joining or other one-off bonus, as far as it is sure to be paid in year \
one. other_pay, which replaces what is stored: their words for only cash that no field holds (overtime, commission, \
tips, a later or conditional payment with its amount, less pay at first). total: a quoted total (CTC, package); of an \
OTE, give the part above base as bonus. pension_percent: if that total is just base plus super or pension. equity: a \
grant in money, or else units (RSUs, options) with the price of a share and an option's strike; equity_per_year if \
either is what vests each year. vesting_years, or vesting as each year's percentage if uneven; cliff_months. \
contract_months of a fixed term, or when it ends. place, work_mode. terms: its pension, benefits and other conditions \
in their words ("3 days in the office"), added to those stored; terms_gone: any stored one, whole, that has gone or \
changed (put what is left in terms). deadline: to answer by; start: their first day, also of a job that they took. \
drop: parts taken away or replaced. correction: what is stored was their own mistake. {rules.CHECKS_GUIDE}"""

    def waits(self) -> int:
        """One that changes hands must do so before an ending at its old company drops it."""
        return -1 if self.id and self.company and self.correction else 0

    def apply(self, person: Person, said: Said) -> Iterator[Remark | Doubt | Which]:
        """Record the terms, and hold them against the rules."""
        ledger, was = person.ledger, person.ledger.before.get(self.id)
        if self.waits() and was and isinstance(was.body, Offer) and not ledger.get(Offer, self.id):
            ledger.revive(was, was.body)  # it went with the stage that its old company has just lost
        found = self._meant(person)
        if len(found) > 1 or (found and found[0][1].company and not (self.company or ledger.get(Offer, self.id))):
            names = {record.id: f"{each.company} {each.role}".strip() or "The unnamed one" for record, each in found}
            yield Which("Which offer is that?", self, names | {NEW: "A new one"})
        else:
            record, old = found[0] if found else (None, self._blank(person))
            yield from self._record(person, record, old, said)

    def _record(
        self, person: Person, record: Record | None, old: Offer, said: Said
    ) -> Iterator[Remark | Doubt | Which]:
        ledger, is_refiled = person.ledger, self._is_refiled(old, said)
        is_first_news = is_refiled or not (record and old.company)
        kept = old.model_copy(update={"company": self._blank(person).company, "role": ""}) if is_refiled else old
        offer, doubt = self.with_dates(person, record.id if record else "", self.with_terms(person, kept, said), said)
        if doubt and offer == old:  # otherwise the terms need not wait for it
            raise doubt
        if (self.price or self.strike) and not offer.shares:
            yield warning("I need the number of shares or options before I can keep their price.")
        if not record:
            record = ledger.add(offer, self.quote, said.source)
        elif offer != old:
            ledger.revise(record, offer, self.quote)
        else:
            yield KNOWN
        if doubt:
            rest = OfferChange(quote=self.quote, id=record.id, deadline=self.deadline, start=self.start, ends=self.ends)
            yield question(literal(str(doubt))) if said.confirmed else Doubt(literal(str(doubt)), rest)
        if is_first_news or offer.role != old.role:
            yield from reach(person, ledger.records[record.id], "offer", said)
        if not person.preferences.memory_on:  # one that is saved is checked once the whole message is in
            yield from rules.alerts(ledger.of(Rule), job_of(offer), person.style)

    def _blank(self, person: Person) -> Offer:
        jobs = candidates(person.ledger, self.company, self.role) if self.company else []
        return Offer(company=jobs[0][1].company if jobs else as_name(self.company), verdicts=_learned(person, jobs))

    def _is_refiled(self, old: Offer, said: Said) -> bool:
        """Tell whether it changes hands. Another company's name is asked about, unless it is plainly a correction."""
        if not (old.company and self.company):
            return False
        agrees = same_company(old.company, self.company) or role_words(self.company) <= role_words(old.company)
        said.check(agrees or (self.correction and said.alone), f"I have that offer as {old.company}'s.")
        return not agrees and (self.correction or said.confirmed)

    def _meant(self, person: Person) -> list[tuple[Record, Offer]]:
        if chosen := person.ledger.get(Offer, self.id):
            return [chosen]
        return [
            (record, offer)
            for record, offer in person.ledger.of(Offer)
            if self.id != NEW
            and (not self.company or same_company(offer.company, self.company))
            and same_role(offer.role, self.role)
        ]


def _learned(person: Person, jobs: Sequence[Found]) -> tuple[Verdict, ...]:
    """Give how the job stood against the rules before its offer, by what they heard of it."""
    if len(jobs) != 1:
        return ()
    job = jobs[0][1]
    met = Tracker(person.ledger.active()).at(Interview, job.company, job.role)
    return (*(verdict for _, each in met if each.debrief for verdict in each.debrief.verdicts), *job.verdicts)
