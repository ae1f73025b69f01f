"""An offer's terms as a reader reports them, each checked against the words."""

from typing import Any, Literal

from pydantic import Field

from bot.core.money import Pay, is_said_pension, less_pension
from bot.core.person import Person
from bot.core.shapes import Change, Said, Unsure
from bot.core.when import Timing, When
from bot.core.wording import as_name, without_clauses
from bot.features.offers.position import posting_of
from bot.features.offers.worth import YEARS, currency_of
from bot.features.profile import rules
from bot.features.profile.picture import usual_currency
from bot.features.reminders.dating import counted_from, events_of, timing_of
from bot.memory.records import START, Offer, Shares, WorkMode
from bot.memory.values import Money

Part = Literal[
    "bonus",
    "allowance",
    "sign_on",
    "other_pay",
    "equity",
    "cliff_months",
    "total",
    "deadline",
    "start",
    "contract_months",
    "terms",
]
_PARTS = {
    "bonus": ("bonus", "bonus_percent", "bonus_months", "bonus_guaranteed"),
    "equity": ("equity", "shares", "vesting", "cliff_months"),
    "deadline": ("deadline", "deadline_clock", "deadline_zone"),
    "total": ("total", "earlier_total", "pension_percent"),
    "contract_months": ("contract_months", "ends"),
}
_SCALES = (1, 1e3, 1e4, 1e5, 1e6)  # of "40k options"


class ReportedTerms(Change):
    """Any of the terms. Those that are left out stay as they are."""

    company: str = ""
    role: str = ""
    base: Pay | None = None
    bonus: Pay | None = None
    bonus_percent: float | None = Field(None, ge=0, le=1000)
    bonus_months: float | None = Field(None, ge=0, le=24)
    bonus_guaranteed: bool | None = None
    allowance: Pay | None = None
    sign_on: Pay | None = None
    other_pay: str = ""
    total: Pay | None = None
    pension_percent: float | None = Field(None, ge=0, le=50)
    equity: Pay | None = None
    equity_per_year: bool = False
    units: float | None = Field(None, ge=0, le=1e12)
    price: Pay | None = None
    strike: Pay | None = None
    vesting_years: int | None = Field(None, ge=0, le=10)
    vesting: tuple[float, ...] = ()
    cliff_months: int | None = Field(None, ge=0, le=120)
    contract_months: int | None = Field(None, ge=0, le=120)
    place: str = ""
    work_mode: WorkMode | None = None
    terms: str = ""
    terms_gone: str = ""
    deadline: When | None = None
    start: When | None = None
    ends: When | None = None
    drop: tuple[Part, ...] = ()
    correction: bool = False
    checks: tuple[rules.Check, ...] = ()

    def words(self) -> tuple[str, ...]:
        """Give the terms that are kept as words."""
        return self.place, self.terms, self.other_pay

    def names(self) -> tuple[str, ...]:
        """Give whose it is."""
        return self.company, self.role

    def with_terms(self, person: Person, old: Offer, said: Said) -> Offer:
        """Give an offer with all but the dates. A quoted total does not outlast a change to one of its parts."""
        kept = _without(old, self.drop)
        offer = kept.model_copy(update=self._pay(person, kept, said) | self._rest(kept, said))
        if offer.total and not (self.total or self.correction) and _has_other_parts(old, offer):
            return offer.model_copy(update={"total": None, "earlier_total": offer.total})
        return offer

    def with_dates(self, person: Person, name: str, offer: Offer, said: Said) -> tuple[Offer, Unsure | None]:
        """Give the offer that has this id with its dates, as far as the first that is in doubt."""
        try:
            offer = offer.model_copy(update=self._deadline(person, name, offer, said))
            offer = offer.model_copy(update=self._start(person, name, offer, said))
            return offer.model_copy(update=self._term(person, offer, said)), None
        except Unsure as why:
            return offer, why

    def _pay(self, person: Person, old: Offer, said: Said) -> dict[str, Any]:
        given = (self.base, self.total, self.bonus, self.sign_on, self.equity, self.price, self.strike)
        named = next((each.known_currency for each in given if each and each.known_currency), "")
        main = next((each.known_currency for each in given[:2] if each and each.known_currency), "")
        # Shares are often in another currency than the salary, so theirs comes last.
        currency = main or currency_of(old) or usual_currency(person.brief()) or named
        terms: dict[str, Any] = {}
        if self.base:
            base = self.base.wage(said, currency, old.base)
            if base.full_time and not (self.base.full_time or (old.base and old.base.full_time)):
                base = base.model_copy(update={"full_time": _posted_week(person, old) or base.full_time})
            terms["base"] = base
            if old.base and old.base.amount != base.amount and not (self.correction or said.corrects):
                terms["earlier_bases"] = (*old.earlier_bases, old.base)
        if self.total:
            terms |= {"total": self.total.wage(said, currency, old.total or old.earlier_total), "earlier_total": None}
        terms |= self._from_a_package(old, terms, said)
        if self.bonus or self.bonus_percent or self.bonus_months:  # a new bonus replaces one of another kind
            percent = None if self.bonus else self.bonus_percent
            months = None if self.bonus or percent else self.bonus_months
            said.check_change(percent, old.bonus_percent)
            said.check_change(months, old.bonus_months)
            bonus = self.bonus.money(said, currency, old.bonus) if self.bonus else None
            terms |= {"bonus": bonus, "bonus_percent": percent, "bonus_months": months}
        if self.allowance:
            terms["allowance"] = self.allowance.money(said, currency, old.allowance)
        if self.sign_on:
            terms["sign_on"] = _lump(self.sign_on, said, currency, old.sign_on)
        if self.equity:
            terms["equity"] = self._grant(self.equity, old, said, currency)
        if self.units or old.shares:
            terms["shares"] = self._shares(old.shares or Shares(units=0), self._years(old, said), said, currency)
        return terms

    def _from_a_package(self, old: Offer, terms: dict[str, Any], said: Said) -> dict[str, Any]:
        """Work the base out of a total that includes the pension, unless they gave the base themselves."""
        percent, total = self.pension_percent or old.pension_percent, terms.get("total") or old.total
        if not (percent and total and (self.total or self.pension_percent)):
            return {}
        is_said = percent == old.pension_percent or is_said_pension(percent, total.currency, said)
        said.check(is_said, f"I can't find {percent:g}% in what you wrote.")
        return {"pension_percent": percent, "base": terms.get("base") or less_pension(total, percent)}

    def _grant(self, equity: Pay, old: Offer, said: Said, currency: str) -> Money:
        """Give the whole grant, also if they spoke of one year's part of it."""
        years = self._years(old, said)
        was = old.equity.model_copy(update={"amount": old.equity.amount / years}) if old.equity else None
        part = _lump(equity, said, currency, was)
        return part.model_copy(update={"amount": round(part.amount * years, 2)})

    def _years(self, old: Offer, said: Said) -> int:
        return (len(self._vesting(said) or old.vesting) or YEARS) if self.equity_per_year else 1

    def _shares(self, old: Shares, years: int, said: Said, currency: str) -> Shares:
        if self.units and self.units != (was := old.units / years):
            is_said = any(said.gives(self.units / scale, was / scale) for scale in _SCALES)
            said.check(is_said and self.units >= was / 2, "I'm not sure of the number of shares.")
        return Shares(
            units=(self.units or 0) * years or old.units,
            price=_lump(self.price, said, currency, old.price) if self.price else old.price,
            strike=_lump(self.strike, said, currency, old.strike) if self.strike else old.strike,
        )

    def _rest(self, old: Offer, said: Said) -> dict[str, Any]:
        if self.cliff_months != 12:  # the usual cliff is often named without a figure
            said.check(not self.cliff_months or _says_months(self.cliff_months, said), "I'm not sure of the cliff.")
        said.check(
            self.contract_months in (None, 0, 12)
            or _says_months(self.contract_months or 0, said)
            or said.gives(self.contract_months or 0, old.contract_months),
            "I'm not sure of the term.",
        )
        terms: dict[str, Any] = {
            "company": old.company or as_name(self.company),
            "role": self.role or old.role,
            "place": self.place or old.place,
            "work_mode": self.work_mode or old.work_mode,
            "terms": self._added(old.terms, self.terms),
            "other_pay": self.other_pay or self._added(old.other_pay, ""),
            "vesting": self._vesting(said) or old.vesting,
            "cliff_months": self.cliff_months or old.cliff_months,
            "contract_months": self.contract_months or old.contract_months,
            "bonus_guaranteed": old.bonus_guaranteed if self.bonus_guaranteed is None else self.bonus_guaranteed,
            "verdicts": rules.verified(self.checks, said.text, old.verdicts),
        }
        return terms

    def _deadline(self, person: Person, name: str, old: Offer, said: Said) -> dict[str, Any]:
        if not (self.deadline and (self.deadline.names_a_time or (self.deadline.zone and old.deadline_clock))):
            return {}
        was = Timing(old.deadline, None, old.deadline_clock, old.deadline_zone) if old.deadline else None
        base = _counted_from(person, self.deadline, name, old, "deadline", said)
        timing = self.deadline.timing(said, person.preferences.zone, was, base)
        day = timing.last_day or timing.day
        said.check(day >= person.now.date(), "That deadline has passed.")
        return {"deadline": day, "deadline_clock": timing.clock, "deadline_zone": timing.zone if timing.clock else ""}

    def _start(self, person: Person, name: str, old: Offer, said: Said) -> dict[str, Any]:
        if not (self.start and (self.start.names_a_day or (self.start.time and old.start))):
            return {}
        was = Timing(old.start, None, old.start_clock, person.preferences.zone) if old.start else None
        base = _counted_from(person, self.start, name, old, "start", said)
        timing = self.start.timing(said, person.preferences.zone, was, base)
        return {"start": timing.day, "start_clock": timing.clock or old.start_clock}

    def _term(self, person: Person, offer: Offer, said: Said) -> dict[str, Any]:
        """Give a fixed term that is known by its end, to the nearest month."""
        is_dated = self.ends and (self.ends.date or self.ends.until)
        timing = self.ends.timing(said, person.preferences.zone) if self.ends and is_dated else None
        ends = (timing.last_day or timing.day) if timing else None if self.contract_months else offer.ends
        if self.contract_months or not (ends and (timing or self.start)):
            return {"ends": ends}
        days = (ends - (offer.start or person.now.date())).days
        said.check(days > 0, "That would end before it starts.")
        return {"ends": ends, "contract_months": max(1, round(days / 30.4))}

    def _added(self, old: str, new: str) -> str:
        """Give each condition once, less those that have gone."""
        kept = without_clauses(old, self.terms_gone.replace("…", ";")) if self.terms_gone else [old]
        return "; ".join(filter(None, [*kept, "" if any(new in each for each in kept) else new]))

    def _vesting(self, said: Said) -> tuple[float, ...]:
        if any(not 0 <= each <= 100 for each in self.vesting) or len(self.vesting) > 10:
            raise Unsure("That vesting can't be right. How much vests in each year?")
        said.check(not self.vesting or 99 <= sum(self.vesting) <= 101, "That vesting doesn't add up to 100%.")
        if self.vesting and max(self.vesting) - min(self.vesting) > 1:
            said.check_numbers(*self.vesting)
            return self.vesting
        if not (years := len(self.vesting) or self.vesting_years):
            return ()
        is_said = _says_months(years * 12, said) or said.has(round(100 / years))
        said.check(years == YEARS or is_said, "I'm not sure of the vesting.")
        return (100 / years,) * years


def _counted_from(person: Person, when: When, name: str, offer: Offer, own: str, said: Said) -> Timing | None:
    """Give what one of an offer's dates counts from. The offer's bare id stands for that same date, its `own`."""
    source, _, part = (when.count_from or "").partition(".")
    if source not in (name, "offer") or not source:
        found = counted_from(person, when, said)
        return timing_of(found[1]) if found else None
    is_start = (part or own) == "start"
    if not (base := timing_of(events_of(offer)[START if is_start else ""])) and not when.date:
        raise Unsure(f"I have no {'start date' if is_start else 'deadline'} to count that from. What is the date?")
    return base


def _posted_week(person: Person, offer: Offer) -> float | None:
    """Give the hours of a full week, by the job's own posting."""
    posting = posting_of(person.brief(), offer.company, offer.role) if offer.company else None
    return next((each.full_time for each in (posting.base, posting.base_top) if each), None) if posting else None


def _without(offer: Offer, parts: tuple[Part, ...]) -> Offer:
    names = (name for part in parts for name in _PARTS.get(part, (part,)))
    return offer.model_copy(update={name: Offer.model_fields[name].default for name in names})


def _has_other_parts(old: Offer, new: Offer) -> bool:
    """Tell whether a part that was known has changed, so that a total that was quoted with it no longer holds."""
    before, after = (
        (each.base, each.bonus, each.bonus_percent, each.bonus_months, each.sign_on, each.equity) for each in (old, new)
    )
    return any(was and was != now for was, now in zip(before, after, strict=True))


def _lump(pay: Pay, said: Said, currency: str, old: Money | None) -> Money:
    """Give a sum that is paid once, whatever period the reader gave it."""
    return pay.model_copy(update={"period": "year"}).money(said, currency, old)


def _says_months(months: int, said: Said) -> bool:
    """Months may be said as years or weeks."""
    return any(map(said.has, (months, months / 12, round(months * 52 / 12))))
