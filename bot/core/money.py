"""Pay: as a reader gives it, and as a yearly sum."""

import itertools
import math
from typing import Annotated, Literal, get_args

from babel.numbers import is_currency
from pydantic import BeforeValidator, Field

from bot.core.money_guard import HARD_CURRENCIES, currencies_in, gives, may_name
from bot.core.number_words import fractions_in
from bot.core.quotes import numbers, quoted, spelled
from bot.core.shapes import Said, Shape, Unsure
from bot.memory.values import Money, Period

PAY_GUIDE = """\
PAY. said: their exact words for it alone. amount: the plain number ("85k" and a bare "85" for a salary are 85000, \
"9.5 LPA" is 950000). Never convert a currency or a period. currency: the ISO code if a sign, a word or such a unit as \
lakh shows it ("$" is their own country's dollar), else null. period: what it is per, or most likely per; null for a \
one-off, or if unchanged. For a change to a known amount ("up 8k", "5% more"; "doubled" is 100 percent) give the \
difference, negative if down, and set `by`. hours, days: worked in a week, if they say or give their shifts (0.8 FTE \
is 4 days). pro_rata: they get a share of this full-time figure; full_time: that week's hours, if said. weeks: paid a \
year, if fewer (term time). payments: if monthly pay comes 13 or 14 times a year. net: it is after tax. To change only \
the hours, or to say that an amount stays, leave it null. Hours, units and months have no `by`: give their new value, \
with its sum. drop: what no longer holds."""

PER_YEAR: dict[Period, int] = dict(zip(get_args(Period), (1, 4, 12, 13, 24, 26, 52, 260, 2080), strict=True))
_SUPER = 12  # percent, since July 2025
_FULL_TIME = {"GBP": 37.5, "AUD": 38.0}  # hours in a usual week, where that is not 40
_BELIEVABLE, _BELIEVABLE_ELSEWHERE = (8000, 5_000_000), (3000, math.inf)  # a year, in a hard currency and in any other
_PARTS = {"pro_rata": ("full_time",), "hours": ("hours", "days"), "payments": ("payments",)}
_FAR = "That's far from what I had."


class Pay(Shape):
    """An amount of money, or a change to one."""

    said: str = ""
    amount: float | None = None
    currency: Annotated[str | None, BeforeValidator(lambda code: code and str(code).upper())] = None
    period: Period | None = None
    by: Literal["amount", "percent"] | None = None
    hours: float | None = Field(None, ge=0, le=120)
    days: float | None = Field(None, ge=0, le=7)
    pro_rata: bool = False
    full_time: float | None = Field(None, ge=0, le=80)
    payments: float | None = Field(None, ge=0, le=26)
    weeks: float | None = Field(None, ge=0, le=53)
    net: bool | None = None
    drop: tuple[Literal["pro_rata", "hours", "payments"], ...] = ()

    def money(self, said: Said, currency: str = "", old: Money | None = None) -> Money:
        """Give the sum, keeping whatever of `old` was not mentioned, or raise Unsure. `currency` is the usual one."""
        kept = (old or Money(amount=0)).model_copy(update={name: None for part in self.drop for name in _PARTS[part]})
        currency = self._currency(said, kept.currency or currency)
        period = kept.period if self.by else self.period or kept.period
        amount = self._amount(said, currency, old)
        self._check_the_week(said, currency, kept)
        is_pro_rata = (self.pro_rata or kept.full_time) and period not in ("hour", "day")
        payments, weeks = self.payments or kept.payments, self.weeks or kept.weeks or 52
        pay = Money(
            amount=round(amount, 4),
            currency=currency,
            period=period,
            hours=self.hours or self._hours_on_other_days(kept),
            days=self.days or (None if self.hours else kept.days),
            full_time=(self.full_time or kept.full_time or usual_week(currency)) if is_pro_rata else None,
            payments=payments if period == "month" and payments != 12 else None,
            net=kept.net if self.net is None else self.net,
            weeks=weeks if weeks < 52 and (is_pro_rata or period in ("hour", "day", "week")) else None,
        )
        if (
            old and comparable(old, pay) and self.amount and not self.by
        ):  # or it may be a difference, taken for the whole
            said.check(full_time_annual(pay) >= full_time_annual(old) / 2, _FAR)
        return pay

    def wage(self, said: Said, currency: str = "", old: Money | None = None) -> Money:
        """Give it as what a job pays, which must be believable, and not far from what it replaces."""
        pay = self.money(said, currency, old)
        least, most = _BELIEVABLE if pay.currency in HARD_CURRENCIES else _BELIEVABLE_ELSEWHERE
        said.check(least <= full_time_annual(pay) <= most, f"“{self.said}” would be unusual pay.")
        if old and comparable(old, pay):
            said.check(0.5 <= full_time_annual(pay) / (full_time_annual(old) or 1) <= (1.5 if self.by else 2), _FAR)
        return pay

    @property
    def known_currency(self) -> str:
        """The currency that the reader named, if there is such a one."""
        return self.currency if self.currency and is_currency(self.currency) else ""

    def _currency(self, said: Said, usual: str) -> str:
        named, signed = self.known_currency, currencies_in(self.said)
        if self.currency:
            is_shown = (
                named in signed
                if signed
                else named and (usual in ("", named) or may_name(named, self.said if self.amount else "", said))
            )
            said.check(is_shown, f"I'm not sure of the currency in “{self.said}”.")
        return named or (signed[0] if signed and usual not in signed else usual)

    def _amount(self, said: Said, currency: str, old: Money | None) -> float:
        if old is None and (self.amount is None or self.by):
            raise Unsure("I have no amount for that to change. What is the whole figure?")
        was, amount = old.amount if old else 0, self.amount
        if amount is None or (old and amount == was and not (numbers(self.said) or self.by)):
            return was
        if abs(amount) >= 1e13:
            raise Unsure("That amount can't be right. What is the whole figure?")
        week = (self.hours, self.days, self.weeks)
        # A reader may have added a difference on by itself.
        sizes = [abs(amount), *([abs(amount - was)] if old and not self.by else [])]
        agrees = any(gives(self.said, size, currency, said, week) or said.works_out(size, self.said) for size in sizes)
        percents = {round(each * 100) for part in fractions_in(self.said) for each in _changes_by(part)}
        is_a_multiple = self.by == "percent" and round(amount) in percents and not numbers(self.said)
        times = self.payments or PER_YEAR[self.period or (old.period if old else "year")]
        is_the_same = old and not self.by and abs(annual(old) - amount * times) < times  # "the same a year"
        is_restated = old and is_the_same and self.period in (None, "year", old.period)
        agrees = bool(agrees or is_restated or (is_a_multiple and quoted(self.said, said.text)))
        is_mistaken = self.by == "amount" and "%" in self.said and len(numbers(self.said)) == 1
        said.check(agrees and not is_mistaken, f"I'm not sure that I read “{self.said or 'the amount'}” rightly.")
        if old and self.by:
            amount = was * (1 + amount / 100) if self.by == "percent" else was + self._per_period_of(old, amount)
        if not 0 <= amount < 1e13:
            raise Unsure("That amount can't be right. What is the whole figure?")
        return amount

    def _per_period_of(self, old: Money, difference: float) -> float:
        """Give "6k a year more" as what it adds to each month, for someone who is paid by the month."""
        if self.period in (None, old.period):
            return difference
        one = old.model_copy(update={"amount": 1000})
        return round(
            difference * annual(one.model_copy(update={"period": self.period, "payments": None})) / annual(one), 2
        )

    def _hours_on_other_days(self, old: Money) -> float | None:
        """With more or fewer days, each is as long as it was."""
        if not self.days:
            return old.hours
        return old.hours / old.days * self.days if old.hours and old.days else None

    def _check_the_week(self, said: Said, currency: str, old: Money) -> None:
        """Hours may be given as shifts ("3 x 12"), and days as a share ("0.8", "80%"). What is usual needs no words."""
        usual = (None, 0, 40, usual_week(currency))
        if self.hours not in (*usual, self._hours_on_other_days(old)):
            small = [each for each in numbers(said.text) if each <= 24]
            small += [each for each in range(2, 25) if spelled(each, said.text, said.language)]
            if not any(a * b == self.hours for a, b in itertools.combinations(small[:20], 2)):
                said.check_change(self.hours, old.hours)
        if self.days and self.days != 5:
            ways = (self.days / 5, self.days * 20)
            said.check(said.gives(self.days, old.days) or any(map(said.has, ways)), "I'm not sure of the days.")
        said.check_numbers(None if self.full_time in usual else self.full_time)
        said.check_numbers(None if self.payments == 12 else self.payments)
        said.check_change(None if self.weeks == 52 else self.weeks, old.weeks)


def _changes_by(part: float) -> tuple[float, ...]:
    """A quarter may be added, taken off or all that is left. Double only adds."""
    return (part, -part, part - 1) if part < 1 else (part - 1,)


def annual(money: Money) -> float:
    """Give what a year of this pay comes to, for the hours, days and weeks that are worked."""
    if money.period == "hour":
        share = (money.hours or usual_week(money.currency) * (money.days or 5) / 5) / 40
    elif money.period == "day":
        share = (money.days or (money.hours or 40) / 8) / 5
    elif money.full_time:
        share = money.hours / money.full_time if money.hours else (money.days or 5) / 5
    else:
        share = 1
    return round(money.amount * (money.payments or PER_YEAR[money.period]) * share * (money.weeks or 52) / 52, 2)


def full_time_annual(money: Money) -> float:
    """Give a full-time year at this rate: 52 usual weeks, or 260 days."""
    yearly, week = money.amount * (money.payments or PER_YEAR[money.period]), usual_week(money.currency)
    if money.period == "hour":
        return round(yearly * week / 40, 2)
    if money.period == "day" or money.full_time:
        return round(yearly, 2)
    return round(yearly * week / (money.hours or week * (money.days or 5) / 5), 2)


def needed(floor: Money, pay: Money) -> float:
    """Give what a year of some pay must come to, for its own hours, to meet a floor.

    A floor by the hour, by the day or pro rata is a rate. A monthly one is for each payment.
    """
    week = 40 if pay.period == "day" else pay.full_time or usual_week(pay.currency)
    hours, weeks = pay.hours or week * (pay.days or 5) / 5, pay.weeks or 52
    if floor.period == "hour":
        return round(floor.amount * hours * weeks, 2)
    if floor.period == "day":
        return round(floor.amount * (pay.days or 5 * hours / week) * weeks, 2)
    if floor.full_time:
        share = hours / (floor.full_time if pay.hours and is_rate(pay) else week)
        return round(full_time_annual(floor) * share * weeks / 52, 2)
    return annual(
        floor.model_copy(update={"payments": floor.payments or pay.payments}) if floor.period == "month" else floor
    )


def on_the_terms_of(figure: Money, pay: Money) -> Money:
    """Give a bare figure the week and the payments of the pay that it was named against."""
    is_bare = figure.period == pay.period and not (figure.hours or figure.days or figure.payments)
    return pay.model_copy(update={"amount": figure.amount}) if is_bare else figure


def less_pension(package: Money, percent: float) -> Money:
    """Give the base of a package that is base pay and so much of it again in pension."""
    base = package.amount / (1 + percent / 100)
    return package.model_copy(update={"amount": round(base, 2 if is_rate(package) else None)})


def is_said_pension(percent: float, currency: str, said: Said) -> bool:
    """Australia's rate is set by law, so "including super" needs no figure."""
    return said.has(percent) or (currency, percent) == ("AUD", _SUPER)


def comparable(a: Money, b: Money) -> bool:
    """Say whether two amounts may be compared: we hold no exchange rates, and work out no tax."""
    return a.net == b.net and (a.currency == b.currency or not a.currency or not b.currency)


def is_rate(pay: Money) -> bool:
    """Tell pay by the hour or the day from a salary."""
    return pay.period in ("hour", "day")


def usual_week(currency: str) -> float:
    """Give the hours of a full-time week where a currency is used."""
    return _FULL_TIME.get(currency, 40.0)
