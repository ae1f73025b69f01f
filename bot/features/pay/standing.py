"""How a person's level and their own figures stand against official pay and postings."""

from collections.abc import Sequence

from bot.core.brief import Brief
from bot.core.style import Style
from bot.core.wording import aside, capitalized, literal, series
from bot.features.pay.comparables import Market, yearly
from bot.features.pay.roles import Role
from bot.features.pay.wages import Wage, has_hourly_range
from bot.features.profile.picture import usual_currency
from bot.memory.records import Offer, Rule
from bot.memory.values import Money

Mark = tuple[str, Money]
POOR_MATCH = "**The official figures are a poor match"
_FAR = 1.4  # times the median, where a table has no outer percentile


def marks_of(brief: Brief, currency: str, quoted: Sequence[Money]) -> list[Mark]:
    """Give the figures that they quoted, their floor and their offers, where those are in a currency."""
    pay: list[tuple[str, Money | None]] = [("that figure", money) for money in quoted]
    floors = [each for each in brief.of(Rule) if each.pay and each.basis == "base"]
    salaries = [each for each in floors if each.pay and each.pay.period != "day"]  # a day's rate is no year's pay
    pay += [(f"your floor{aside(each.only_for)}", each.pay) for each in (salaries or floors)[-2:]]
    pay += [(f"{offer.company or 'your'} offer", offer.base) for offer in brief.of(Offer)[-3:]]
    usual = usual_currency(brief) or currency
    return [(name, money) for name, money in pay if money and (money.currency or usual) == currency]


def standing(mark: Mark, wage: Wage | None, market: Market, style: Style) -> str:
    """Say where a figure falls: as a full-time year, unless there is an hourly rate to hold it to."""
    name, money = mark
    amount, places = yearly(money), []
    if wage and wage.hourly_median and money.period == "hour" and not (has_hourly_range(wage) and wage.median):
        side = "below" if money.amount < wage.hourly_median else "at or above"  # that rate is measured by itself
        places.append(f"{side} the hourly median for {wage.area.name}")
    elif wage:
        steps = {"90th percentile": wage.p90, "75th percentile": wage.p75, "median": wage.median}
        known = [(step, value) for step, value in (*steps.items(), ("25th percentile", wage.p25)) if value]
        passed = next((f"at or above the {step}" for step, value in known if amount >= value), None)
        where = passed or (f"below the {known[-1][0]}" if known else "outside the published range")
        places.append(f"{where} for {wage.area.name}")
    if span := market.span:
        places.append(
            f"{'below' if amount < span[0] else 'above' if amount > span[1] else 'within'} the postings' range"
        )
    return f"{literal(capitalized(name))}, {style.money(money)}, is {series(places)}." if places else ""


def fit_for_level(title: str, wage: Wage, market: Market | None = None) -> str:
    """Say how far an occupation's figures, which take in every level, suit this one."""
    ranks = Role.of(title).ranks - Role.of(wage.occupation.title).ranks
    then = "Go by comparable postings." if market and market.postings else "Postings that state pay are a better guide."
    if far := sorted(ranks & {"staff", "principal", "trainee"}):
        side = "less" if far[0] == "trainee" else "more"
        why = f"They cover the whole occupation, and that level usually pays much {side}."
        return f"{POOR_MATCH} for a {far[0]} role.** {why} {then}"
    if market and market.span and wage.median:
        middle = sum(market.span) / 2
        if not (wage.p10 or wage.median / _FAR) <= middle <= (wage.p90 or max(wage.p75 or 0, wage.median * _FAR)):
            side = "more" if middle > wage.median else "less"
            return f"{POOR_MATCH} for this role:** its postings offer much {side}. {then}"
    if ranks & {"senior", "lead"}:
        return "For a senior role, look at the median and above."
    return "Starting out, look at the median and below." if "junior" in ranks else ""
