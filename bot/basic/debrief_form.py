"""Filling a debrief's form without a model."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time

from bot.basic import slots
from bot.basic.answers import gives_up
from bot.basic.dates import find_when
from bot.basic.debrief_words import Turns, excerpt, subject_of
from bot.basic.debriefs import extract, pay_asked_for
from bot.basic.interview_names import company_in, day_in, greeting_in, opening_of, round_in
from bot.basic.meant import possible_names
from bot.basic.money import parse_money
from bot.basic.titles import title_in
from bot.core.brief import Brief
from bot.core.money import Pay
from bot.core.when import When
from bot.features.interviews.debrief_form import LABELS, DebriefForm, FoundPay

_SIDES = {label: side for side, label in LABELS.items()}
_OPENING = 300  # characters


def fill(text: str, brief: Brief, context: Mapping[str, object]) -> DebriefForm:
    """Read an interview's labelled lines."""
    lines = [(_SIDES[label], words) for label, _, words in (line.partition(": ") for line in text.splitlines())]
    about = "\n".join(words for side, words in lines if side == "about")
    turns = [each for each in lines if each[0] != "about"]
    account = "\n".join(words for side, words in turns if not side)[:_OPENING]
    opening = opening_of(account) or greeting_in(" ".join(words for side, words in turns[:4] if side == "them"))
    people = [str(each) for each in speakers] if isinstance(speakers := context["speakers"], tuple) else []
    today, start = (_morning(context[name], brief) for name in ("today", "counts_from"))
    day = day_in(about, today.replace(hour=23)) or day_in(opening_of(account), today.replace(hour=23))
    start = _morning(day, brief) if people and day and start == today else start
    found = extract(turns)
    known = [*brief.companies, *filter(brief.company, possible_names(f"{about} {opening}"))]
    names = (company_in(each, known, people) for each in (about, _as_company(about), f"{opening}\n{account}"))
    return DebriefForm.model_validate(
        found.model_dump()
        | {
            "company": next(filter(None, names), ""),
            "role": title_in(about.partition("\n")[0]),
            "round": round_in(about) or round_in(opening),
            "day": day,
            "answers": [each.model_dump() | {"answer_quote": excerpt(each.answer, most=30)} for each in found.answers],
            "weak_points": [
                each.model_dump() | {"subject": subject_of(each.text), "admitted": True} for each in found.weak_points
            ],
            "promises": [each.model_dump() | {"when": _when(each.when, start)} for each in found.promises],
            "pay": _pay(turns),
        }
    )


def _morning(day: object, brief: Brief) -> datetime:
    return datetime.combine(day if isinstance(day, date) else brief.now.date(), time(9), brief.now.tzinfo)


def _as_company(about: str) -> str:
    """Read "norvale, staff engineer" as starting with the company."""
    name = about.partition(",")[0]
    is_a_name = len(name.split()) <= 2 and slots.items("company", f" {name}", 1, len(name) + 1) and not gives_up(name)
    return f"at {name.title()}" if is_a_name else ""


def _when(words: str, start: datetime) -> When | None:
    if not (found := find_when(words, start)):
        return None
    return When(
        said=words, date=found.day, until=found.last_day, time=found.clock, zone=found.zone, unsure=found.ambiguous
    )


def _pay(turns: Turns) -> FoundPay | None:
    if not (money := parse_money(quote := pay_asked_for(turns))):
        return None
    pay = Pay(said=quote, amount=money.amount, currency=money.currency, period=money.period)
    is_total = re.search(r"(?i)\b(total|tc|ote|all.in)\b", quote)
    return FoundPay(quote=quote, pay=pay, basis="total" if is_total else "base")
