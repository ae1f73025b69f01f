"""Facts, rules, notes and guesses in plain words."""

from collections.abc import Sequence

from bot.core.labels import clause, label, news
from bot.core.style import Style
from bot.core.wording import aside, clip
from bot.memory.records import Body, Fact, FactField, Note, Observation, Rule, RuleField

# A label for receipts, and a clause that follows "You told me that".
_FACTS: dict[FactField, tuple[str, str]] = {
    "name": ("your name is {}", "your name is {}"),
    "experience": ("{} of experience", "you have {} of experience"),
    "current_role": ("{}", "your job is {}"),
    "current_employer": ("you work at {}", "you work at {}"),
    "location": ("based in {}", "you are based in {}"),
    "target_role": ("aiming for {} roles", "you want {} roles"),
    "target_industry": ("aiming for {}", "you want to work in {}"),
    "target_place": ("looking in {}", "you are looking in {}"),
    "work_mode": ("{} work", "you want {} work"),
    "stack": ("you know {}", "your skills include {}"),
    "liked_company": ("you like {}", "you like {}"),
    "declined_offer": ("you turned down {}", "you turned down {}"),
    "learning_goal": ("learning {}", "you want to learn {}"),
    "weak_topic": ("weak spot: {}", "you find {} hard"),
    "leaving_reason": ("why you're leaving: {}", "you have a reason for leaving: {}"),
}
_RULES: dict[RuleField, tuple[str, str]] = {
    "exclude_employer": ("never {}", "you would never work for {}"),
    "exclude_role": ("no {} roles", "you want no {} roles"),
    "exclude_place": ("not in {}", "you won't work in {}"),
    "remote_only": ("remote only", "you want remote only"),
    "pay_floor": ("at least {}", "you need at least {}"),
    "other_rule": ("{}", "you have a rule: {}"),
}
_GUESSES = {
    "exclude_role": "you'd rather avoid {} roles",
    "exclude_employer": "you'd rather not work for {}",
    "weak_topic": "{} is a weak spot",
}


def rule_label(rule: Rule, style: Style) -> str:
    """Name a rule without its reason: "never Brindle", "at least $150,000 base"."""
    return _RULES[rule.field][0].format(_value(rule, style))


def _is_a_phrase(fact: Fact) -> bool:
    """Tell "9 years in buying" from "9 years", which needs "of experience"."""
    return fact.field == "experience" and len(words := fact.value.split()) > 2 and words[-2].isalpha()


def _value(rule: Rule, style: Style) -> str:
    return f"{style.money(rule.pay)} {rule.basis}{aside(rule.only_for)}" if rule.pay else rule.value


@label.register
def _(fact: Fact, style: Style) -> str:
    return ("experience: {}" if _is_a_phrase(fact) else _FACTS[fact.field][0]).format(fact.value) + aside(fact.detail)


@clause.register
def _(fact: Fact, style: Style) -> str:
    return ("you have {}" if _is_a_phrase(fact) else _FACTS[fact.field][1]).format(fact.value) + aside(fact.detail)


@label.register
def _(rule: Rule, style: Style) -> str:
    return rule_label(rule, style) + aside(rule.detail)


@clause.register
def _(rule: Rule, style: Style) -> str:
    return _RULES[rule.field][1].format(_value(rule, style)) + aside(rule.detail)


@label.register
@clause.register
def _(guess: Observation, style: Style) -> str:
    return _GUESSES[guess.field].format(guess.value)


@news.register(Observation)
def _(guess: Observation, old: Body | None, others: Sequence[Body], style: Style) -> str:
    return ""


@label.register
def _(note: Note, style: Style) -> str:
    return f"note “{clip(note.text, 80)}”"


@clause.register
def _(note: Note, style: Style) -> str:
    return f"“{clip(note.text, 300)}”"
