"""Records in plain words."""

import re
from datetime import date

from bot.knowledge.dates import show_date, show_day, show_when
from bot.knowledge.money import show
from bot.knowledge.rules import describe_rule
from bot.memory.records import (
    Application,
    Attempt,
    Body,
    Commitment,
    Fact,
    FactField,
    Figure,
    Interview,
    Note,
    Observation,
    Offer,
    Resume,
    Rule,
    RuleField,
    Stage,
    Story,
)

# A label for receipts, and a clause that follows "You told me that".
_FACTS: dict[FactField, tuple[str, str]] = {
    "name": ("your name is {}", "your name is {}"),
    "experience": ("{} of experience", "you have {} of experience"),
    "current_role": ("{}", "you work as {a} {}"),
    "current_employer": ("you work at {}", "you work at {}"),
    "location": ("based in {}", "you are based in {}"),
    "target_role": ("aiming for {} roles", "you want {} roles"),
    "target_industry": ("aiming for {}", "you want to work in {}"),
    "target_place": ("looking in {}", "you are looking in {}"),
    "work_mode": ("{} work", "you want {} work"),
    "stack": ("you know {}", "you know {}"),
    "liked_company": ("you like {}", "you like {}"),
    "declined_offer": ("you turned down {}", "you turned down {}"),
    "learning_goal": ("learning {}", "you want to learn {}"),
    "weak_topic": ("weak spot: {}", "you find {} hard"),
    "leaving_reason": ("why you're leaving: {}", "you have a reason for leaving: {}"),
}
_RULES: dict[RuleField, str] = {
    "exclude_employer": "you would never work for {1}",
    "exclude_role": "you want {0}",
    "exclude_place": "you won't work in {1}",
    "remote_only": "you want {0}",
    "pay_floor": "you need {0}",
    "other_rule": "you have a rule: {0}",
}
_STAGES: dict[Stage, str] = {
    "saved": "saved a job at {}",
    "applied": "applied to {}",
    "screening": "reached screening at {}",
    "interviewing": "reached interviews at {}",
    "offer": "got an offer from {}",
    "accepted": "accepted the offer from {}",
    "declined": "turned down {}",
    "rejected": "got a no from {}",
    "withdrawn": "withdrew from {}",
}
_GUESSES = {"exclude_role": "you'd rather avoid {} roles", "weak_topic": "{} is a weak spot"}


def label(body: Body, today: date) -> str:
    """Name a record in a few words."""
    match body:
        case Fact():
            return _FACTS[body.field][0].format(body.value) + aside(body.detail)
        case Rule():
            return describe_rule(body) + aside(body.detail)
        case Observation():
            return _GUESSES[body.field].format(body.value)
        case Note():
            return f"note “{clip(body.text, 80)}”"
        case Resume():
            return f"your resume ({body.name})"
        case Story():
            return f"story “{clip(body.text, 50)}”"
        case Application():
            return _STAGES[body.steps[-1].stage].format(body.company) + aside(body.role)
        case Commitment():
            what = f"{body.company or 'they'} to {body.what}" if body.owner == "them" else body.what
            if body.state != "open":
                return f"{'done' if body.state == 'done' else 'canceled'}: {what}"
            return f"{'to do: ' if body.owner == 'me' else ''}{what}, {due_words(body, today)}"
        case Offer():
            return f"offer{' from ' + body.company if body.company else ''}{aside(_terms(body, today))}"
        case Figure():
            whom = f"{body.contact} at {body.company}" if body.contact else body.company
            return f"told {whom} {show(body.pay)} {body.basis}" + (f" on {show_day(body.on, today)}" if body.on else "")
        case Interview():
            when = body.day and show_when(body.day, body.last_day, body.clock, body.zone or "UTC", today)
            return f"{interview_name(body)}{aside(body.round or body.role)}{', ' + when if when else ''}"
        case Attempt():
            return f"practiced {body.topic}"


def clause(body: Body, today: date) -> str:
    """Word a record to follow "You told me that"."""
    match body:
        case Fact():
            article = "an" if re.match(r"(?i:[aeio]|un[^i])|[FHLMNRSX][A-Z]", body.value) else "a"
            return _FACTS[body.field][1].format(body.value, a=article) + aside(body.detail)
        case Rule() if body.field == "other_rule" and re.fullmatch(r"(?i)([\w-]+ )?(?<!no )sponsorship", body.value):
            return f"you need {body.value}"
        case Rule():
            return _RULES[body.field].format(describe_rule(body), body.value) + aside(body.detail)
        case Note():
            return f"I should remember “{clip(body.text, 300)}”"
        case Resume():
            return f"this is your resume: {body.name}"
        case Offer():
            return f"you have an {label(body, today)}"
        case Story():
            return f"you have a {label(body, today)}"
        case Interview():
            is_over = body.debrief or (body.last_day or body.day or today) < today
            return f"you {'had' if is_over else 'have'} your {label(body, today)}"
        case Observation():
            return label(body, today)
        case Commitment():
            return f"this is on your list: {label(body, today).removeprefix('to do: ')}"
        case _:
            return f"you {label(body, today)}"


def interview_name(interview: Interview) -> str:
    """Give "Norvale interview", or just "interview" while the company is unknown."""
    return f"{interview.company} interview".strip()


def due_words(todo: Commitment, today: date) -> str:
    """Say when a to-do is due, in full."""
    if not todo.day:
        return "no date yet"
    when = show_when(todo.day, None, todo.clock, todo.zone or "UTC", today)
    due = f"by {when}" if todo.deadline or todo.owner == "them" else when
    return f"{due} (overdue)" if todo.day < today else due


def clip(text: str, most: int) -> str:
    """Put text on one line, cut at a word if it is long."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0].rstrip(",.;:") + "…"


def series(items: list[str], last: str = "and") -> str:
    """Join words as in "a, b and c"."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def count(number: int, noun: str) -> str:
    """Give "1 job" or "2 jobs"."""
    return f"{number} {plural(noun, number)}"


def plural(noun: str, number: int) -> str:
    """Give "job" or "jobs", to suit a number."""
    return noun if number == 1 else f"{noun}s"


def capitalized(text: str) -> str:
    """Raise the first letter, and leave the others as they are."""
    return text[:1].upper() + text[1:]


def literal(text: str) -> str:
    """Keep a person's words from being read as Markdown."""
    return re.sub(r"([\\`*~|\[\]]|(?<!\w)_|_(?!\w))", r"\\\1", text)


def aside(detail: str) -> str:
    """Put words in brackets to follow others, or give nothing if there are none."""
    return f" ({detail})" if detail else ""


def _terms(offer: Offer, today: date) -> str:
    amounts = {
        "base": offer.base,
        "total": offer.total,
        "bonus": offer.bonus,
        "sign-on": offer.sign_on,
        "equity": offer.equity,
    }
    terms = [f"{show(money)} {name}" for name, money in amounts.items() if money]
    terms += [f"{offer.bonus_percent:g}% bonus"] if offer.bonus_percent else []
    terms += [f"vesting over {count(len(offer.vesting), 'year')}"] if offer.vesting else []
    terms += [offer.place] if offer.place else []
    terms += [f"answer by {show_date(offer.deadline, today)}"] if offer.deadline else []
    return ", ".join(terms)
