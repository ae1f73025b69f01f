"""Reading sums of money."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from bot.basic.tables import table
from bot.core.brief import Brief
from bot.core.money import Pay
from bot.features.profile.picture import usual_currency
from bot.memory.values import Money, Period

# Below these, a number with only a period is a count: "I apply to 5 a day".
_LEAST_PAY: dict[Period, int] = {"year": 20, "month": 500, "week": 200, "day": 80, "hour": 7}

_DIGITS = (
    r"\d{1,3}(?:,\d{2,3}){0,3},\d{3}(?:\.\d{1,2})?|\d{1,3}(?:[.'’\u00a0\u202f]\d{3}){1,4}(?:,\d{1,2})?"
    r"|\d{1,3}(?: \d{3})? \d00|\d{1,12}(?:[.,]\d{1,2})?"
)
_DASH = re.compile(r" {0,3}(?:[-–—−]{1,2}|to|up to|through) {0,3}", re.I)
_BETWEEN = re.compile(r"\bbetween $", re.I)
_PAY_WORD = re.compile(r" (?:base|basic|ote|tc|total comp\w*|salary)\b(?! ?(?:station|pair|model|image|band))", re.I)
_PERIOD_BEFORE = re.compile(
    r"\b(?<!bi-)(hour|dai|day|week|month)(?:ly(?: base| gross)?(?: rate| pay| wage| salary)?| rate)"
    r"(?: range)?(?: of| is| from|:)? $",
    re.I,
)
_NEXT_WORDS = re.compile(r"\+?(?:[ -][a-z]{1,30}){1,4}", re.I)
_NOT_PAY_BEFORE = re.compile(r"(?:\b(?:in|since|by|until|level|grade|band|step|round|[a-z]{2}-) ?|[#=]|\d:|\w/)$", re.I)


@dataclass(frozen=True)
class Amount:
    """A sum and where it stands in a text. `top` marks the upper end of a range that the amount before it opens."""

    money: Money
    start: int
    end: int
    top: bool = False


@dataclass(frozen=True)
class _Figure:
    """A number with whatever was written around it, before anyone knows that it is money."""

    number: float
    digits: str
    scale: str
    name: str
    period: Period | None
    start: int
    end: int


def amounts_in(text: str, currency: str = "", *, about_pay: bool = False) -> list[Amount]:
    """Find every sum of money. `currency` is the person's own. In text `about_pay`, bare numbers count too."""
    amounts = []
    for group in _ranges(text, [_figure(text, match) for match in _pattern().finditer(text)]):
        labelled = bool(_PAY_WORD.match(text, group[-1].end))
        if not _is_money(text, group, about_pay or labelled):
            continue
        for position, figure in enumerate(group):
            money = _literal(figure, currency)
            if _is_shorthand(figure) and (about_pay or labelled or figure.period):
                spoken = _as_spoken(figure, money, group[-1].number, yearly=labelled or bool(figure.period))
                if spoken is None:
                    break
                money = spoken
            amounts.append(Amount(money, figure.start, figure.end, position == 1))
    return amounts


def parse_money(text: str, currency: str = "") -> Money | None:
    """Read the one amount in a phrase about pay. A range gives its low end; several amounts give None."""
    found = amounts_in(text, currency, about_pay=True)
    marked = {each.start for each in amounts_in(text, currency)}
    best = [each for each in found if each.start in marked] or found
    sums = {each.money for each in best if not each.top and each.money.amount > 0}
    return sums.pop() if len(sums) == 1 else None


@cache
def _data() -> dict[str, Any]:
    data: dict[str, Any] = table("money")
    return data | {
        "codes": {name.lower(): code for code, names in data["currencies"].items() for name in (code, *names)},
        "scale_of": {word: scale for scale, words in data["scales"].items() for word in words},
        "period_of": {word: name for name, each in data["periods"].items() for word in each["units"] + each["words"]},
        **{key: frozenset(data[key].split()) for key in ("counted", "describing", "not_plurals")},
    }


def _either(words: Iterable[str]) -> str:
    return "|".join(re.escape(word) for word in sorted(words, key=len, reverse=True))


@cache
def _pattern() -> re.Pattern[str]:
    data = _data()
    names = {*data["codes"], *data["any_dollar"]} - {*data["capitals_only"]}
    capitals = f"(?-i:{_either(data['capitals_only']).upper()})"
    leading = _either(name for name in names if len(name) <= 3 or not name[-1].isalpha())
    units = _either(unit for each in data["periods"].values() for unit in each["units"])
    adverbs = _either(word for each in data["periods"].values() for word in each["words"])
    return re.compile(
        rf"(?:(?P<before>(?:(?<![a-z])|(?=\W))(?:{leading}|{capitals}))(?:[ \u00a0]?\$)?[ \u00a0]?|(?<!\w)(?<!\d[.,]))"
        rf"(?P<digits>{_DIGITS})(?![.,]?\d)"
        rf"(?:[ \u00a0]?(?P<scale>{_either(data['scale_of'])})(?![a-z\d&]|-f\b))?"
        # A sign that leads the next number is not this one's: "$140k $160k".
        rf"(?:\+?[ \u00a0]?\(?(?P<after>{_either(names)}|{capitals})(?![a-z\d$])\)?)?"
        rf"(?:\+?(?: (?:base|gross|net|salary|pay)){{0,2}}"
        rf"(?:(?: ?/ ?| (?:per|an?|each|every) )(?P<unit>{units})| ?/?(?P<adverb>{adverbs})))?(?![^\W_])",
        re.I | re.A,
    )


def _figure(text: str, match: re.Match[str]) -> _Figure:
    before, digits, scale, after, unit, adverb = (part.lower() for part in match.groups(""))
    name = after if after and (not before or before in _data()["any_dollar"]) else before
    period = _data()["period_of"].get(unit or adverb)
    if scale == "lpa":
        period = "year"
    elif not period and (lead := _PERIOD_BEFORE.search(text, max(0, match.start() - 40), match.start())):
        period = lead[1].lower().replace("dai", "day")
    return _Figure(_number(digits, bool(scale)), digits, scale, name, period, *match.span())


def _number(digits: str, scaled: bool) -> float:
    if scaled and re.fullmatch(r"\d+\.\d+", digits):
        return float(digits)
    whole, *cents = re.split(r"[.,](?=\d{1,2}$)", digits)
    return float(".".join([re.sub(r"\D", "", whole), *cents]))


def _ranges(text: str, figures: list[_Figure]) -> list[tuple[_Figure, ...]]:
    """Pair the ends of each range, and leave the other figures alone."""
    groups: list[tuple[_Figure, ...]] = []
    for high in figures:
        if groups and len(groups[-1]) == 1:
            (low,) = groups[-1]
            between = text[low.end : high.start] == " and " and _BETWEEN.search(text, max(0, low.start - 9), low.start)
            if (between or _DASH.fullmatch(text, low.end, high.start)) and (pair := _share(low, high)):
                groups[-1] = pair
                continue
        groups.append((high,))
    return groups


def _share(low: _Figure, high: _Figure) -> tuple[_Figure, _Figure] | None:
    """Give both ends what only one was written with, if they then make a range."""
    if low.number <= high.number < 1000:
        low, high = replace(low, scale=low.scale or high.scale), replace(high, scale=high.scale or low.scale)
    elif not low.scale and low.number < 1000 and 1 <= _value(high) / 1000 / max(low.number, 1) <= 3:
        low = replace(low, scale="k")
    names = [name for name in (low.name, high.name) if name and name not in _data()["any_dollar"]]
    if len({_data()["codes"].get(name) for name in names}) > 1 or len({low.period, high.period} - {None}) > 1:
        return None
    if not _value(low) <= _value(high) <= _value(low) * 10:
        return None
    name, period = names[0] if names else low.name or high.name, low.period or high.period
    return replace(low, name=name, period=period), replace(high, name=name, period=period)


def _value(figure: _Figure) -> float:
    return round(figure.number * int(_data()["scale_of"].get(figure.scale, 1)), 2)


def _is_money(text: str, group: tuple[_Figure, ...], about_pay: bool) -> bool:
    last = group[-1]
    if text[last.end : last.end + 2].lstrip().startswith("%"):
        return False
    if last.name and last.name not in _data()["doubtful_names"]:
        return True
    if last.digits in ("401", "403", "457") and (last.scale or text[last.end : last.end + 2].lstrip()[:1] == "("):
        return False
    if _counts_something(text, last.end):
        return False
    if last.scale:
        # One letter may be minutes, liters or a visa class.
        return bool(last.name) or last.scale not in ("m", "l", "b", "mm") or "." in last.digits
    if last.period:
        return last.number >= _LEAST_PAY[last.period] or about_pay or bool(last.name)
    if last.number >= 1000 and not last.digits.isdigit():
        return about_pay or bool(last.name) or "," in last.digits
    start = group[0].start
    if _NOT_PAY_BEFORE.search(text, max(0, start - 8), start):
        return False
    # Unlike a postal code or an id, a salary is round.
    is_round = last.number >= 10_000 and last.number % 500 == 0 and (last.number < 1_000_000 or bool(last.name))
    is_year = last.number != 2000 and 1990 <= last.number <= 2060
    return is_round or (about_pay and not is_year)


def _counts_something(text: str, end: int) -> bool:
    following = _NEXT_WORDS.match(text, end)
    words = re.findall("[a-z]+", following[0].lower()) if following else []
    word = next((word for word in words if word not in _data()["describing"]), "")
    return word in _data()["counted"] or (word.endswith("s") and word not in _data()["not_plurals"])


def _literal(figure: _Figure, own: str) -> Money:
    if figure.name in _data()["any_dollar"]:
        currency = own if own in _data()["dollar_currencies"] else "USD"
    elif figure.name:
        currency = _data()["codes"][figure.name]
    elif _data()["scale_of"].get(figure.scale) in (100_000, 10_000_000) and own not in ("PKR", "BDT", "LKR"):
        currency = "INR"
    else:
        currency = own
    return Money(amount=_value(figure), currency=currency, period=figure.period or "year")


def _is_shorthand(figure: _Figure) -> bool:
    return not figure.scale and figure.number < 1000 and figure.period in (None, "year")


def _as_spoken(figure: _Figure, money: Money, top: float, yearly: bool) -> Money | None:
    """Decide whether a number too small for a salary means thousands, an hourly rate or just itself."""
    if figure.name and top >= 400:
        return money
    if money.currency not in _data()["spoken_in_thousands"]:
        return None
    has_cents = re.search(r"[.,]\d\d$", figure.digits)
    if not figure.period and (has_cents or (figure.name and 7 <= top < 50 and not yearly)):
        return money.model_copy(update={"period": "hour"})
    # Under 50, Americans may mean either an hour or a year.
    least = 20 if yearly else 30 if money.currency in ("GBP", "EUR") else 50
    return money.model_copy(update={"amount": round(money.amount * 1000, 2)}) if top >= least else None


def pay_of(words: str, brief: Brief) -> Pay | None:
    """Read one amount. Its currency is given only if the words show one."""
    if not (money := parse_money(words, usual_currency(brief))):
        return None
    bare = parse_money(words)
    is_any_dollar = bare and bare.currency == "USD" and "$" in words and not re.search(r"(?i)\bus", words)
    currency = None if bare and (is_any_dollar or not bare.currency) else money.currency
    hours = float(week[1]) if (week := re.search(r"(?i) \(?([1-7]?\d(?:\.\d)?) ?h\w*\W.{0,4}w", words)) else None
    pro_rata = "rata" in words.lower()
    return Pay(said=words, amount=money.amount, currency=currency, period=money.period, hours=hours, pro_rata=pro_rata)
