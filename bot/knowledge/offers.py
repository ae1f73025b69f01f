"""What an offer is worth, how offers compare, and what to ask for."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from bot.knowledge.companies import same_company
from bot.knowledge.dates import show_date
from bot.knowledge.money import annual, comparable, show
from bot.knowledge.rules import Job
from bot.knowledge.spelling import number_words
from bot.knowledge.wording import count
from bot.knowledge.work_modes import mode_of_place
from bot.memory.records import Money, Offer, Rule

_YEARS = 4
_USUAL_VESTING = (25.0,) * _YEARS
_LEAST_RAISE, _USUAL_RAISE, _MOST_RAISE = 1.05, 1.10, 1.15
_OUT_OF_REACH = 1.20

_COUNTS = number_words(1, 6)
_CLIFF = re.compile(r"(\d{1,2})[ -]?(y|mo)[a-z]*\.?[ -]cliff|cliff(?: of| at| after|:)? (\d{1,2})[ -]?(y|mo)[a-z]*")
_SHARE = r"\d{1,3}(?:\.\d{1,2})?"
_LENGTH = re.compile(r"(?<![\d.])(\d{1,3})[ -]?(y|mo)(?:ears?|rs?|nths?|s)?\b")


@dataclass(frozen=True)
class Worth:
    """An offer in sums that do not overlap. None means that the terms do not say."""

    year_one_guaranteed: Money | None
    year_one_conditional: Money | None
    four_year_guaranteed: Money | None
    four_year_conditional: Money | None
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Counter:
    """A base to ask for. `why` may name the floor, so it is for the person only."""

    ask: Money
    why: str


def value_of(offer: Offer) -> Worth:
    """Add up year one and four years, keeping guaranteed pay apart from conditional."""
    notes: list[str] = []
    currency = _currency(offer)

    def counted(part: Money | None, name: str) -> float:
        if part and part.currency not in ("", currency):
            notes.append(f"The {name} is in {part.currency}, so it's left out.")
            return 0
        return annual(part) if part else 0

    base, sign_on = counted(offer.base, "base"), counted(offer.sign_on, "sign-on")
    bonus = counted(offer.bonus, "bonus") or base * (offer.bonus_percent or 0) / 100
    grant, total = counted(offer.equity, "equity"), counted(offer.total, "quoted total")
    if not offer.base:
        notes.append("I don't know the base, so I can't say how much is guaranteed.")
    elif offer.base.period in ("hour", "day"):
        full_time = "2,080 hours" if offer.base.period == "hour" else "260 days"
        notes.append(f"I assumed full time, {full_time} a year.")
    if offer.equity and offer.equity.period != "year":
        first_equity, all_equity = grant, grant * _YEARS
    else:
        vesting = offer.vesting or _USUAL_VESTING
        first_equity, all_equity = grant * vesting[0] / 100, grant * min(sum(vesting[:_YEARS]), 100) / 100
        if grant and not offer.vesting:
            notes.append("I assumed the equity vests 25% a year.")
    # A quoted total may use the first year's equity or the average. Taking out the larger counts nothing twice.
    rest = max(0, total - base - bonus - sign_on - max(first_equity, all_equity / _YEARS))
    if rest and sign_on:
        notes.append("I took the quoted total to include the sign-on.")
    if total and total < base:
        notes.append("The quoted total is below the base, so check both.")
    sure, unsure = (base + bonus, rest) if offer.bonus_guaranteed else (base, rest + bonus)

    def money(amount: float, known: bool) -> Money | None:
        return Money(amount=round(amount), currency=currency) if known or amount else None

    return Worth(
        money(sure + sign_on, bool(base)),
        money(unsure + first_equity, bool(base)),
        money(sure * _YEARS + sign_on, bool(base)),
        money(unsure * _YEARS + all_equity, bool(base)),
        tuple(notes),
    )


def parse_vesting(text: str) -> tuple[float, ...]:
    """Read a schedule as the percentage that vests in each year. Give () if it is unclear."""
    text = re.sub(rf"\b(?:{'|'.join(_COUNTS)})\b", lambda word: str(_COUNTS[word[0]]), text[:300].lower())
    cliff, text = _CLIFF.search(text), _CLIFF.sub(" ", text)
    listed = re.search(rf"{_SHARE}(?: ?[/,-] ?{_SHARE})+", text)
    shares = [float(share) for share in re.findall(_SHARE, listed[0])] if listed else []
    percents = [float(share) for share in re.findall(rf"({_SHARE}) ?%", text)]
    for each in (percents, shares):
        if len(each) > 1 and 99 <= sum(each) <= 100.5:
            return tuple(share * 100 / sum(each) for share in each)
    lengths = {int(number) / (1 if unit == "y" else 12) for number, unit in _LENGTH.findall(text)}
    if len(percents) == 1 and percents[0] and re.search(r"% ?(?:a|per|each|every|/) ?(?:year|yr)|annual|yearly", text):
        lengths = lengths or {round(100 / percents[0], 1)}
    years = max(lengths, default=0.0)
    uneven = len(shares) > 1 or re.search(r"(?:back|front)[ -]?(?:load|weight)|\d (?:or|to) \d", text)
    if uneven or years not in range(1, 11) or any(abs(share - 100 / years) > 1 for share in percents):
        return ()
    # Nothing vests before the cliff, and then all that has built up does.
    wait = math.ceil(int(cliff[1] or cliff[3]) / (1 if "y" in (cliff[2], cliff[4]) else 12)) if cliff else 1
    wait = min(max(wait, 1), int(years))
    return (0.0,) * (wait - 1) + (100 * wait / years,) + (100 / years,) * (int(years) - wait)


def job_of(offer: Offer) -> Job:
    """Give an offer the shape that rules check. With no quoted total, a year's pay without the sign-on stands in."""
    total = offer.total
    extras = [part for part in (offer.bonus, offer.equity) if part]
    if not total and offer.base and (extras or offer.bonus_percent):
        worth = value_of(offer.model_copy(update={"sign_on": None}))
        if all(part.currency in ("", _currency(offer)) for part in extras):
            total = Money(amount=_year_one(worth), currency=_currency(offer))
    return Job(offer.company, offer.role, offer.place, mode_of_place(offer.place), offer.base, None, total)


def describe_offer(offer: Offer, today: date) -> str:
    """Write an offer as up to four short lines of Markdown."""
    worth = value_of(offer)
    heading = ", ".join(part for part in (f"**{offer.company or 'Your offer'}**", offer.role, offer.place) if part)
    lines = [f"{heading}: {', '.join(_terms(offer)) or 'no figures yet'}"]
    for label, guaranteed, conditional in (
        ("Year one", worth.year_one_guaranteed, worth.year_one_conditional),
        ("Four years", worth.four_year_guaranteed, worth.four_year_conditional),
    ):
        parts = ((guaranteed, "guaranteed"), (conditional, "conditional"))
        if sums := [f"{show(pay)} {kind}" for pay, kind in parts if pay and pay.amount]:
            lines.append(f"{label}: {' + '.join(sums)}")
    closing = [_deadline(offer.deadline, today)] if offer.deadline else []
    return "\n".join([*lines, " ".join([*closing, *worth.notes])]).strip()


def compare(offers: Sequence[Offer]) -> str:
    """Say which offer leads in year one on guaranteed pay, and which with the conditional part."""
    if len(offers) < 2:
        return ""
    currencies = sorted({_currency(offer) for offer in offers} - {""})
    if len(currencies) > 1:
        return f"These offers are in different currencies ({', '.join(currencies)}), so I haven't ranked them."
    if missing := [_name(offer, offers) for offer in offers if not offer.base]:
        return f"I need the base for {' and '.join(missing)} before I can rank these."
    sure, sure_pay = _leaders(offers, lambda worth: _amount(worth.year_one_guaranteed))
    best, best_pay = _leaders(offers, _year_one)
    first = f"{sure} on guaranteed pay in year one ({sure_pay})."
    if not any(_amount(value_of(offer).year_one_conditional) for offer in offers):
        return first
    return f"{first} If the conditional part pays out, {best} ({best_pay})."


def counter_for(
    offer: Offer, floor: Rule | None, market: Sequence[tuple[str, float]], others: Sequence[Offer]
) -> Counter | None:
    """Choose a base to ask for. `market` holds labelled annual figures in US dollars."""
    pay = offer.base
    if not pay or pay.amount <= 0:
        return None
    base, periods = annual(pay), annual(pay.model_copy(update={"amount": 1}))
    aim, reason = _aim(offer, pay, market if _currency(offer) in ("USD", "") else (), others)
    needed = _base_needed(offer, pay, floor)
    # A round step of about 1%: $1,000 on a salary, 50 cents on an hourly rate.
    power = 10 ** math.floor(math.log10(pay.amount * 0.015))
    step = max(0.01, power * 5 if power * 5 <= pay.amount * 0.015 else power)
    least = math.ceil(round(max(base * _LEAST_RAISE, needed) / periods / step, 6))
    most = math.floor(round(base * _MOST_RAISE / periods / step, 6))
    steps = max(least, min(most, math.ceil(round(aim / periods / step, 6))))
    ask = pay.model_copy(update={"amount": round(steps * step, 2)})
    why = f"That's {ask.amount / pay.amount - 1:.0%} above their {show(pay)}."
    if floor and floor.pay:
        named = f"your floor of {show(floor.pay)} {floor.basis}"
        if not comparable(floor.pay, pay):
            reason += f" I haven't compared it with {named}, which is in another currency."
        elif needed > base * _OUT_OF_REACH:
            reason = f"It takes that much to reach {named}. They're unlikely to move so far, so be ready to walk away."
        elif needed > min(aim, base * _MOST_RAISE):
            reason = f"It takes that much to reach {named}, so you have no room to meet halfway."
        elif needed > base:
            reason += f" Their offer is below {named}."
    return Counter(ask, f"{why} {reason}")


def _aim(offer: Offer, pay: Money, market: Sequence[tuple[str, float]], others: Sequence[Offer]) -> tuple[float, str]:
    """Give the annual figure that the evidence supports, and the evidence."""
    base = annual(pay)
    aims = []
    if higher := [(figure, label) for label, figure in market if figure > base]:
        # The next figure up that is worth asking for, or else the highest.
        figure, label = min((each for each in higher if each[0] >= base * _LEAST_RAISE), default=max(higher))
        aims.append((figure, f"The market {label} is {show(Money(amount=figure, currency='USD'))} a year."))
    for other in others:
        rival = other.base
        if rival and comparable(rival, pay) and annual(rival) > base and not same_company(other.company, offer.company):
            aims.append((annual(rival), f"Your offer from {other.company} is {show(rival)} base."))
    if aims:
        return max(aims)
    if market:
        return base * _LEAST_RAISE, "They already match or beat the market figures I have, so keep it modest."
    return base * _USUAL_RAISE, "I have no market figure for this, so it's a rule of thumb."


def _base_needed(offer: Offer, pay: Money, floor: Rule | None) -> float:
    if not floor or not floor.pay or not comparable(floor.pay, pay):
        return 0
    total = job_of(offer).total
    extras = max(0, annual(total) - annual(pay)) if floor.basis == "total" and total and comparable(total, pay) else 0
    return annual(floor.pay) - extras


def _currency(offer: Offer) -> str:
    parts = (offer.base, offer.total, offer.bonus, offer.sign_on, offer.equity)
    return next((part.currency for part in parts if part and part.currency), "")


def _amount(money: Money | None) -> float:
    return money.amount if money else 0


def _year_one(worth: Worth) -> float:
    return _amount(worth.year_one_guaranteed) + _amount(worth.year_one_conditional)


def _terms(offer: Offer) -> list[str]:
    bonus = show(offer.bonus) if offer.bonus else f"{offer.bonus_percent:g}%" if offer.bonus_percent else ""
    vesting = f" over {count(len(offer.vesting), 'year')}" if offer.vesting else ""
    terms = [
        offer.base and f"{show(offer.base)} base",
        bonus and f"{bonus} {'guaranteed ' if offer.bonus_guaranteed else ''}bonus",
        offer.sign_on and f"{show(offer.sign_on)} sign-on",
        offer.equity and f"{show(offer.equity)} equity{vesting}",
        offer.total and f"{show(offer.total)} quoted total",
    ]
    return [term for term in terms if term]


def _deadline(day: date, today: date) -> str:
    left, when = (day - today).days, show_date(day, today)
    if left < 0:
        return f"The deadline was {when}."
    return f"Answer by {when} ({('today', 'tomorrow')[left] if left < 2 else f'in {left} days'})."


def _name(offer: Offer, offers: Sequence[Offer]) -> str:
    shared = sum(same_company(offer.company, other.company) for other in offers) > 1
    return f"{offer.company} ({offer.role})" if shared and offer.role else offer.company or "the unnamed offer"


def _leaders(offers: Sequence[Offer], measure: Callable[[Worth], float]) -> tuple[str, str]:
    sums = [measure(value_of(offer)) for offer in offers]
    top = [offer for offer, each in zip(offers, sums, strict=True) if each == max(sums)]
    names = " and ".join(_name(offer, offers) for offer in top)
    pay = show(Money(amount=max(sums), currency=_currency(top[0])))
    return f"{names} {'leads' if len(top) == 1 else 'are level'}", pay
