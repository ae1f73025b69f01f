"""Dates and money, written in full and in the person's own terms, so that they can spot a misreading."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, time
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton, format_time
from babel.numbers import format_currency, format_decimal

from bot.core.zones import show_zone
from bot.memory.values import Money


@dataclass(frozen=True)
class Style:
    """English from no known country is written so that nobody can misread it: "Tue 3 March, 14:00"."""

    today: date
    language: str = ""
    country: str = ""
    has_several: Callable[[str], bool] = field(default=lambda _: False, compare=False)  # applications at a company

    def role_at(self, company: str, role: str) -> str:
        """Give a role only where the company's name alone would not tell which job it is."""
        return role if role and self.has_several(company) else ""

    def day(self, day: date) -> str:
        """Write a day: "3 March", with the year only if it is not this one."""
        return self._written(day, "MMMMd", "d MMMM")

    def date(self, day: date) -> str:
        """Write a day with its weekday: "Tue 3 March"."""
        return self._written(day, "MMMEd", "EEE d MMMM")

    def clock(self, clock: time) -> str:
        """Write a time of day."""
        locale = locale_of(self.language, self.country)
        return _spaced(format_time(clock, "short", locale=locale)) if locale else f"{clock:%H:%M}"

    def when(self, day: "Day", last_day: "Day | None" = None, clock: time | None = None, zone: str = "") -> str:
        """Write a moment or a span."""
        days = self.date(day)
        if last_day and last_day != day:
            days = f"between {self.day(day)} and {self.day(last_day)}"
        return days if clock is None else f"{days}, {self.clock(clock)} {show_zone(zone)}".rstrip()

    def money(self, money: Money) -> str:
        """Write an amount: "$150,000", "$20.50/hour for 25 hours a week"."""
        parts = [
            self._figure(money) + ("" if money.period == "year" else f"/{money.period}"),
            money.net and "after tax",
            money.payments and f"× {money.payments:g}",
            money.full_time and "pro rata",
            money.hours and f"for {money.hours:g} hours a week",
            money.days and (f"over {money.days:g} days" if money.hours else f"for {money.days:g} days a week"),
            money.weeks and f"in {money.weeks:g} paid weeks",
        ]
        return " ".join(part for part in parts if part)

    def _figure(self, money: Money) -> str:
        """Show cents only if there are any, and all of a price that is finer than that."""
        locale = locale_of(self.language, self.country) or Locale("en")
        decimals = "" if money.amount == round(money.amount) else ".00##" if money.amount < 1 else ".00"
        if not money.currency:
            return _spaced(format_decimal(money.amount, f"#,##0{decimals}" if decimals else None, locale))
        pattern = locale.currency_formats["standard"].pattern.replace(".00", decimals)
        return _spaced(format_currency(money.amount, money.currency, pattern, locale, currency_digits=False))

    def _written(self, day: "Day", skeleton: str, plain: str) -> str:
        year = "" if day.year == self.today.year else "y"
        return _day_in(self.language, self.country, day, year + skeleton, f"{plain} {year}".strip())


Day = date  # inside `Style`, the name `date` is its method


@cache
def locale_of(language: str, country: str = "") -> Locale | None:
    """Give the nearest locale that Babel has, or None for English from no known country."""
    language = language or "en"
    for name in (f"{language}_{country}", *([] if language == "en" else [language])):
        try:
            return Locale.parse(name, resolve_likely_subtags=language != "en")
        except (UnknownLocaleError, ValueError):
            continue
    return None


@lru_cache(maxsize=1024)  # each turn writes the same few days many times, and Babel is slow
def _day_in(language: str, country: str, day: date, skeleton: str, plain: str) -> str:
    if locale := locale_of(language, country):
        words = _spaced(format_skeleton(skeleton, day, locale=locale))
        return words.removesuffix(".") if words[-2:].isascii() else words  # "22. Jan." may end a sentence
    return format_date(day, plain, "en")


def _spaced(text: str) -> str:
    return " ".join(text.split())
