"""Offers and figures in plain words."""

from collections.abc import Sequence

from bot.core.companies import same_company
from bot.core.labels import clause, ending, label, news
from bot.core.money import annual, full_time_annual
from bot.core.quotes import grounded
from bot.core.style import Style
from bot.core.wording import aside, count, literal, series, without_clauses
from bot.features.applications.stages import stage_of
from bot.features.offers.worth import YEARS, currency_of, has_no_hours, value_of
from bot.memory.records import Application, Body, Fact, Figure, Offer
from bot.memory.values import Money


def describe_offer(offer: Offer, style: Style) -> str:
    """Write an offer and its worth as a few short lines of Markdown."""

    def money(amount: float) -> str:
        return style.money(Money(amount=round(amount), currency=currency_of(offer)))

    worth = value_of(offer)
    heading = ", ".join(filter(None, [f"**{literal(offer.company) or 'Your offer'}**", literal(offer.role)]))
    lines = [f"{heading}: {literal(', '.join(_terms(offer, style))) or 'no figures yet'}"]
    months = offer.contract_months or 12 * YEARS
    whole = ("Four years" if months >= 12 * YEARS else f"Over the {count(months, 'month')}", worth.four_years)
    first = ("Year one", worth.year_one) if months > 12 else ("If you started today", worth.year_one)
    for title, sums in (first, whole)[months <= 12 :] if _has_length(offer) else [first]:
        parts = (
            (sums.guaranteed, "if full time" if has_no_hours(offer) else "guaranteed"),
            (sums.conditional, "conditional" if offer.base else "as quoted"),
        )
        cash = " + ".join(f"{money(amount)} {kind}" for amount, kind in parts if amount)
        paper = f"{money(sums.paper)} of equity on paper" if sums.paper else ""
        lines += [f"{title}: {', and '.join(filter(None, [cash, paper]))}"] * bool(cash or paper)
    lines += [f"Earlier, the base was {', then '.join(map(style.money, offer.earlier_bases))}."] * bool(
        offer.earlier_bases
    )
    closing = [f"Buying the options would cost {money(worth.exercise)}."] * bool(worth.exercise)
    if offer.deadline:
        left, day = (offer.deadline - style.today).days, deadline_words(offer, style)
        closing.append(f"The deadline was {day}." if left < 0 else f"Answer by {day} ({days_left(left)}).")
    return "\n".join([*lines, " ".join([*closing, *worth.notes])]).strip()


def deadline_words(offer: Offer, style: Style) -> str:
    """Say by when an offer must be answered."""
    return style.when(offer.deadline, None, offer.deadline_clock, offer.deadline_zone) if offer.deadline else ""


def days_left(days: int) -> str:
    """Say how far off a day is."""
    return ("today", "tomorrow")[days] if days < 2 else f"in {days} days"


def _has_length(offer: Offer) -> bool:
    """A term that is known by its end has none until its start is known."""
    return bool(offer.start or not offer.ends)


def _terms(offer: Offer, style: Style, *, with_deadline: bool = False) -> list[str]:
    base, shares = offer.base, offer.shares
    yearly = Money(amount=round(annual(base)), currency=base.currency) if base else None
    is_worked_out = base and (base.period != "year" or annual(base) != base.amount)
    is_assumed = base and base.period in ("hour", "day") and annual(base) == full_time_annual(base)
    week = f" on a {base.full_time:g}-hour week" if base and base.full_time and base.hours else ""
    bonus = style.money(offer.bonus) if offer.bonus else f"{offer.bonus_percent:g}%" if offer.bonus_percent else ""
    bonus = f"{offer.bonus_months:g}-month" if offer.bonus_months else bonus
    uneven = "/".join(f"{each:g}" for each in offer.vesting) + "%" if len(set(offer.vesting)) > 1 else ""
    at = f" at {style.clock(offer.start_clock)}" if offer.start_clock else ""
    terms = [
        base and f"{style.money(base)} base",
        yearly and is_worked_out and not is_assumed and f"which is {style.money(yearly)} a year{week}",
        bonus and f"{bonus} {'guaranteed ' if offer.bonus_guaranteed else ''}bonus",
        offer.allowance and f"{style.money(offer.allowance)} allowance",
        offer.sign_on and f"{style.money(offer.sign_on)} sign-on" + " in year one" * bool(offer.other_pay),
        offer.other_pay,
        offer.equity and f"{style.money(offer.equity)} equity",
        shares and f"{style.money(Money(amount=round(shares.units)))} {'options' if shares.strike else 'shares'}",
        shares and shares.strike and f"{style.money(shares.strike)} strike",
        shares and shares.price and f"{style.money(shares.price)} a share",
        offer.vesting and f"vesting over {count(len(offer.vesting), 'year')}{aside(uneven)}",
        offer.contract_months and _has_length(offer) and f"{offer.contract_months}-month contract",
        offer.ends and f"until {style.day(offer.ends)}",
        offer.cliff_months and f"{offer.cliff_months}-month cliff",
        offer.total and f"{style.money(offer.total)} quoted total",
        offer.earlier_total and f"{style.money(offer.earlier_total)} total before the change",
        offer.place,
        offer.work_mode and offer.work_mode not in f"{offer.place} {offer.terms}".casefold() and offer.work_mode,
        offer.start and f"starting {style.date(offer.start)}{at}",
        with_deadline and offer.deadline and f"answer by {deadline_words(offer, style)}",
        offer.terms,  # last, since a long label is cut
    ]
    return [term for term in terms if isinstance(term, str) and term]


@label.register
def _(offer: Offer, style: Style) -> str:
    terms = _terms(offer, style, with_deadline=True)
    job = f" for {role}" if (role := style.role_at(offer.company, offer.role)) else ""
    return f"offer{' from ' + offer.company if offer.company else ''}{job}{aside(', '.join(terms))}"


@clause.register
def _(offer: Offer, style: Style) -> str:
    return f"you {'agreed to' if offer.answer else 'have'} an {_as_of_today(offer, style, is_taken=bool(offer.answer))}"


def _as_of_today(offer: Offer, style: Style, *, is_taken: bool) -> str:
    is_over = is_taken or (offer.deadline and offer.deadline < style.today)
    return label(offer.model_copy(update={"deadline": None}) if is_over else offer, style)


@news.register(Offer)
def _(offer: Offer, old: Body | None, others: Sequence[Body], style: Style) -> str:
    is_taken = offer.answer or any(
        isinstance(job, Application) and stage_of(job) == "accepted" and same_company(job.company, offer.company)
        for job in others
    )
    is_redated = not isinstance(old, Offer) or old.deadline != offer.deadline
    words = label(offer, style) if is_redated and not is_taken else _as_of_today(offer, style, is_taken=bool(is_taken))
    was, now = (f"{each.terms};{each.other_pay}" if isinstance(each, Offer) else "" for each in (old, offer))
    had = _parts(old) if isinstance(old, Offer) else []
    lost = [f"the {each}" for each in had if each not in _parts(offer)]
    lost += [f"“{each}”" for each in without_clauses(was, "") if not grounded(each, now)]
    gone = series(lost, "or") if lost else ""
    if isinstance(old, Offer) and old.base and offer.base and old.base.amount != offer.base.amount:
        words += f", from {style.money(old.base)}"
    return ("accepted the " if offer.answer else "") + words + (f", and no longer {gone}" if gone else "")


def _parts(offer: Offer) -> list[str]:
    parts = {
        "bonus": offer.bonus or offer.bonus_percent or offer.bonus_months,
        "allowance": offer.allowance,
        "sign-on": offer.sign_on,
        "equity": offer.equity or offer.shares,
    }
    return [name for name, each in parts.items() if each]


@ending.register(Offer)
def _(offer: Offer, others: Sequence[Body], style: Style) -> str:
    if offer.answer != "declined":
        return f"dropped: {label(offer, style)}"
    named = [each.company for each in others if isinstance(each, Application)]
    named += [each.value for each in others if isinstance(each, Fact) and each.field == "declined_offer"]
    is_told = any(same_company(each, offer.company) for each in named)
    terms = ", ".join(_terms(offer, style))
    return f"turned down: {label(offer.model_copy(update={'deadline': None}), style)}" if terms or not is_told else ""


@label.register
def _(figure: Figure, style: Style) -> str:
    whom = f"{figure.company} ({figure.contact})" if figure.contact else figure.company
    day = f" on {style.day(figure.on)}" if figure.on else ""
    top = f" to {style.money(figure.top)}" if figure.top else ""
    return f"told {whom} {style.money(figure.pay)}{top} {figure.basis}{day}"
