"""What an offer is worth. Cash that is sure, cash that is not, and paper are never added into one sum."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.core.companies import same_company
from bot.core.money import annual, is_rate, usual_week
from bot.core.style import Style
from bot.core.wording import literal, series
from bot.features.profile.rules import Offered
from bot.memory.records import Offer
from bot.memory.values import Money

YEARS = 4
_USUAL_VESTING = (25.0,) * YEARS


@dataclass(frozen=True)
class Sums:
    """Pay over some time, in sums that do not overlap."""

    guaranteed: float
    conditional: float
    paper: float


@dataclass(frozen=True)
class Worth:
    """`exercise` is what it would cost to buy every option."""

    year_one: Sums
    four_years: Sums
    exercise: float
    notes: tuple[str, ...]


def value_of(offer: Offer) -> Worth:
    """Add up year one and four years. A sign-on counts once, and a fixed term only while it lasts."""
    notes: list[str] = []

    def counted(part: Money | None, name: str) -> float:
        if part and part.currency not in ("", currency_of(offer)):
            notes.append(f"The {name} is in {part.currency}, so it's left out.")
            return 0
        return annual(part) if part else 0

    base, sign_on = counted(offer.base, "base"), counted(offer.sign_on, "sign-on")
    bonus = counted(offer.bonus, "bonus") or base * (offer.bonus_percent or 0) / 100
    bonus += base / ((offer.base and offer.base.payments) or 12) * (offer.bonus_months or 0)
    grant, total, exercise = counted(offer.equity, "equity"), counted(offer.total, "quoted total"), 0.0
    if total and offer.pension_percent:
        total = 0
        notes.append(
            f"The base is the quoted total less {offer.pension_percent:g}% in super or pension, which isn't counted."
        )
    if shares := offer.shares:
        price, strike = counted(shares.price, "share price"), counted(shares.strike, "strike")
        grant, exercise = shares.units * max(price - strike, 0) if price else grant, shares.units * strike
        notes += [] if shares.price or grant else ["I need a share price to value the equity."]
    notes += _assumptions(offer, has_grant=bool(grant))
    if offer.equity and offer.equity.period != "year":
        first_equity, all_equity = grant, grant * YEARS
    else:
        vested = vesting_of(offer)
        first_equity, all_equity = grant * vested[0] / 100, grant * min(sum(vested[:YEARS]), 100) / 100
    allowance = offer.allowance
    if allowance and allowance.full_time and offer.base and not (allowance.hours or allowance.days):  # the base's share
        week = {
            "hours": offer.base.hours,
            "days": offer.base.days,
            "full_time": offer.base.full_time or allowance.full_time,
        }
        allowance = allowance.model_copy(update=week)
    base += counted(allowance, "allowance")
    # A quoted total may use the first year's equity or the average. Taking out the larger counts nothing twice.
    rest = max(0, total - base - bonus - max(first_equity, all_equity / YEARS))
    if (bonus or (base and offer.terms)) and rest and rest != sign_on:  # it is likelier a pension or benefits
        rest = 0
        notes.append("The parts come to less than the quoted total, and I counted only the parts.")
    elif sign_on and rest:  # if the other parts make up the total, it is on top
        rest = max(0, rest - sign_on)
        notes += [] if bonus else ["I took the quoted total to include the sign-on, which is paid only once."]
    if offer.other_pay:
        notes.append(f"Any further pay in “{literal(offer.other_pay)}” isn't counted.")
    if any(map(str.isdigit, offer.terms)):
        notes.append("Any pay in its other terms isn't counted.")
    if total and total < base:
        notes.append("The quoted total is below the base, so check both.")
    sure, unsure = (base + bonus, rest) if offer.bonus_guaranteed else (base, rest + bonus)
    years = min((offer.contract_months or 12 * YEARS) / 12, YEARS)
    first, later = min(years, 1), Sums(sure * years + sign_on, unsure * years, all_equity)
    return Worth(Sums(sure * first + sign_on, unsure * first, first_equity), later, exercise, tuple(notes))


def vesting_of(offer: Offer) -> tuple[float, ...]:
    """Give the percentage that vests in each year. Nothing does before the cliff, and then all that has built up."""
    shares = offer.vesting or _USUAL_VESTING
    wait = min(max(math.ceil((offer.cliff_months or 0) / 12), 1), len(shares))
    return (*(0.0,) * (wait - 1), sum(shares[:wait]), *shares[wait:])


def job_of(offer: Offer) -> Offered:
    """Give an offer the shape that rules check. With no quoted total, a year's pay without the sign-on stands in."""
    total, parts = offer.total, [part for part in (offer.bonus, offer.allowance, offer.equity) if part]
    has_extras = parts or offer.bonus_percent or offer.bonus_months or offer.shares
    if not total and offer.base and has_extras and all(part.currency in ("", currency_of(offer)) for part in parts):
        year = value_of(offer.model_copy(update={"sign_on": None, "contract_months": None})).year_one
        is_options = offer.shares and offer.shares.strike  # which cannot be sold, so they meet no floor
        amount = year.guaranteed + year.conditional + (0 if is_options else year.paper)
        total = Money(amount=round(amount), currency=currency_of(offer), net=offer.base.net)
    return Offered(
        company=offer.company,
        title=offer.role,
        place=offer.place,
        work_mode=offer.work_mode,
        base=offer.base,
        total=total,
        verdicts=offer.verdicts,
        allowance=offer.allowance,
        other_pay=offer.other_pay,
    )


def compare(offers: Sequence[Offer], style: Style) -> str:
    """Say which offer leads in year one on guaranteed pay, and which with all the rest."""
    if len(offers) < 2:
        return ""
    currencies = sorted({currency_of(offer) for offer in offers} - {""})
    if len(currencies) > 1:
        return f"These offers are in different currencies ({', '.join(currencies)}), so I haven't ranked them."
    if len({offer.base.net for offer in offers if offer.base}) > 1:
        return "One of these is before tax and one after, so I haven't ranked them."
    if missing := [_name(offer, offers) for offer in offers if not offer.base]:
        return f"I need the base for {' and '.join(missing)} before I can rank these."
    years = [value_of(offer).year_one for offer in offers]
    leader, pay = _leaders(offers, lambda year: year.guaranteed, style)
    if open_ended := [_name(offer, offers) for offer in offers if has_no_hours(offer)]:
        lines = [f"Only if {series(open_ended)} turns out to be full time: {leader} on fixed pay in year one ({pay})."]
    else:
        lines = [f"{leader} on guaranteed pay in year one ({pay})."]
    lines += _by_the_hour(offers, style)
    if any(year.conditional for year in years):
        leaders = _leaders(offers, lambda year: year.guaranteed + year.conditional, style)
        lines.append("If the conditional part pays out, {} ({}).".format(*leaders))
    if any(each.shares and not each.shares.price for each in offers) and any(year.paper for year in years):
        lines.append("The equity can't be compared without a share price for each.")
    elif any(year.paper for year in years):
        lines.append(
            "On equity, which is only paper, {} ({}).".format(*_leaders(offers, lambda year: year.paper, style))
        )
    if further := [_name(each, offers) for each in offers if each.other_pay]:
        matters = any(f"{each} leads" != leader for each in further)
        lines.append(
            f"That leaves out the further pay at {series(further)}{', which could change the order' * matters}."
        )
    short = [
        each for each in offers if each.contract_months and each.contract_months < 12 and (each.start or not each.ends)
    ]
    return " ".join([*lines, *(f"{_name(each, offers)} is only for {each.contract_months} months." for each in short)])


def has_no_hours(offer: Offer) -> bool:
    """Tell whether it is a rate for hours that are unknown, so that no yearly sum is guaranteed."""
    return bool(offer.base and is_rate(offer.base) and not (offer.base.hours or offer.base.days))


def currency_of(offer: Offer) -> str:
    """Give the currency that an offer is mainly in."""
    parts = (
        offer.base,
        offer.total,
        offer.bonus,
        offer.sign_on,
        offer.allowance,
        offer.equity,
        offer.shares and offer.shares.price,
    )
    return next((part.currency for part in parts if part and part.currency), "")


def _assumptions(offer: Offer, *, has_grant: bool) -> list[str]:
    base, notes = offer.base, []
    if not base:
        notes.append("I don't know the base, so I can't say how much is guaranteed.")
    elif has_no_hours(offer):
        weeks = base.weeks or 52
        year = f"{usual_week(base.currency) * weeks:,g} hours" if base.period == "hour" else f"{5 * weeks:g} days"
        notes.append(f"I assumed full time, {year} a year.")
    elif base.full_time and (base.hours or base.days):
        notes.append(f"That's on a full week of {base.full_time:g} hours.")
    elif base.full_time and not base.weeks:
        notes.append("That's the full-time figure. Tell me your hours, and I'll work out your share.")
    is_yearly = offer.equity and offer.equity.period != "year"
    return notes + ["I assumed the equity vests 25% a year."] * (has_grant and not (offer.vesting or is_yearly))


def _name(offer: Offer, offers: Sequence[Offer]) -> str:
    shared = sum(same_company(offer.company, other.company) for other in offers) > 1
    return f"{offer.company} ({offer.role})" if shared and offer.role else offer.company or "the unnamed offer"


def _by_the_hour(offers: Sequence[Offer], style: Style) -> list[str]:
    """Compare the bases by the hour too, if each has its hours and those differ."""
    timed = [
        (_name(offer, offers), offer.base, offer.base.hours) for offer in offers if offer.base and offer.base.hours
    ]
    if len(timed) < len(offers) or len({hours for *_, hours in timed}) < 2:
        return []
    rates = []
    for name, base, hours in timed:
        rate = Money(amount=round(annual(base) / hours / (base.weeks or 52), 2), currency=base.currency, period="hour")
        rates.append(f"{name}'s base is {style.money(rate)}")
    is_assumed = any(base.period == "year" and not base.weeks for _, base, _ in timed)
    return [f"But the hours differ: {series(rates)}{', if a salary is for all 52 weeks' * is_assumed}."]


def _leaders(offers: Sequence[Offer], measure: Callable[[Sums], float], style: Style) -> tuple[str, str]:
    sums = [round(measure(value_of(offer).year_one)) for offer in offers]
    top = [offer for offer, each in zip(offers, sums, strict=True) if each == max(sums)]
    names = " and ".join(_name(offer, offers) for offer in top)
    pay = style.money(Money(amount=max(sums), currency=currency_of(top[0])))
    return f"{names} {'leads' if len(top) == 1 else 'are level'}", pay
