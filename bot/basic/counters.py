"""A base to ask for, from the floor, the other offers and the market."""

import math
from collections.abc import Sequence

from bot.core import money
from bot.core.companies import same_company
from bot.core.money import annual, comparable
from bot.core.style import Style
from bot.features.offers.worth import currency_of, job_of
from bot.memory.records import Offer, Rule
from bot.memory.values import Money

_LEAST_RAISE, _USUAL_RAISE, _MOST_RAISE = 1.05, 1.10, 1.15
_OUT_OF_REACH = 1.20


def counter_for(
    offer: Offer,
    floor: Rule | None,
    market: Sequence[tuple[str, float]],
    others: Sequence[Offer],
    style: Style,
    top: Money | None = None,
) -> tuple[Money, str] | None:
    """Choose a base to ask for, up to any posted `top`, and say why. `market` has annual figures in US dollars."""
    pay = offer.base
    if not pay or pay.amount <= 0:
        return None
    base, periods = annual(pay), annual(pay.model_copy(update={"amount": 1}))
    aim, reason = _aim(offer, pay, market if currency_of(offer) in ("USD", "") else (), others, style)
    needed = _base_needed(offer, pay, floor)
    # A round step of about 1%: $1,000 on a salary, 50 cents on an hourly rate.
    power = 10 ** math.floor(math.log10(pay.amount * 0.015))
    step = max(0.01, power * 5 if power * 5 <= pay.amount * 0.015 else power)
    least = math.ceil(round(max(base * _LEAST_RAISE, needed) / periods / step, 6))
    most = math.floor(round(base * _MOST_RAISE / periods / step, 6))
    steps = max(least, min(most, math.ceil(round(aim / periods / step, 6))))
    ask = pay.model_copy(update={"amount": round(steps * step, 2)})
    if top and top.period == pay.period and comparable(top, pay) and max(base, needed) < annual(top) < annual(ask):
        ask, reason = pay.model_copy(update={"amount": top.amount}), "It's the top of the range that they posted."
    why = f"That's {ask.amount / pay.amount - 1:.0%} above their {style.money(pay)}."
    if floor and floor.pay:
        named = f"your floor of {style.money(floor.pay)} {floor.basis}"
        if not comparable(floor.pay, pay):
            reason += f" I haven't compared it with {named}, which is in another currency."
        elif needed > base * _OUT_OF_REACH:
            reason = f"It takes that much to reach {named}. They're unlikely to move so far, so be ready to walk away."
        elif needed > min(aim, base * _MOST_RAISE):
            reason = f"It takes that much to reach {named}, so you have no room to meet halfway."
        elif needed > base:
            reason += f" Their offer is below {named}."
    return ask, f"{why} {reason}"


def _aim(
    offer: Offer, pay: Money, market: Sequence[tuple[str, float]], others: Sequence[Offer], style: Style
) -> tuple[float, str]:
    """Give the annual figure that the evidence supports, and the evidence."""
    base = annual(pay)
    aims = []
    if higher := [(figure, label) for label, figure in market if figure > base]:
        # The next figure up that is worth asking for, or else the highest.
        figure, label = min((each for each in higher if each[0] >= base * _LEAST_RAISE), default=max(higher))
        aims.append((figure, f"The market {label} is {style.money(Money(amount=figure, currency='USD'))} a year."))
    for other in others:
        rival = other.base
        if rival and comparable(rival, pay) and annual(rival) > base and not same_company(other.company, offer.company):
            aims.append((annual(rival), f"Your offer from {other.company} is {style.money(rival)} base."))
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
    return money.needed(floor.pay, pay) - extras
