"""Checking a job against the person's hard rules. They are checked, never weighed, and unknown is never kept."""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.knowledge.companies import mentions, same_company
from bot.knowledge.money import Amount, amounts_in, annual, comparable, show
from bot.knowledge.places import find_country, places_in, within
from bot.knowledge.ruled_out import condition_in, role_matches
from bot.memory.records import Money, Rule, RuleField

Outcome = Literal["broken", "kept", "unknown"]

_LABEL = (
    r"\b(?:(?P<total>ote|tc|ctc|on[- ]target(?: earnings)?|total(?: annual| target| cash)*(?: comp\w*| pay| package)?"
    r"|all[- ]in|package|(?:including|incl\.?|with) (?:bonus|commission|tips))"
    r"|(?P<base>base(?: salary| pay)?|basic|salary|fixed)|(?P<extra>bonus|sign(?:ing|[- ]?on)|equity|stock|rsus?"
    r"|options|commission|variable|stipend|allowance|relocation|budget|match|differential|overtime))\b"
)
_LABEL_BEFORE = re.compile(_LABEL, re.I)
_LABEL_AFTER = re.compile(
    rf"[ (+]?\(?(?:(?:in|of|as|an?|annual|target|uncapped|cash|learning|home office|car|shift) ){{0,3}}{_LABEL}", re.I
)
_ADDED = re.compile(r"(?:\+|\bplus|\band)(?: an?| up to)? *$", re.I)
_UP_TO = re.compile(r"\b(?:up to|max(?:imum)?(?: of)?|as much as):? $", re.I)
_FROM = re.compile(r"\b(?:from|start(?:s|ing)(?: at)?|at least|min(?:imum)?(?: of)?):? $", re.I)
_LEAST_SALARY = 8000  # below this, pay with no period is probably a month's, or a perk
_WORK_MODES = {
    "hybrid": re.compile(
        r"\bhybrid\b|\b(?:part(?:ly|ially)|semi)[- ]remote|\bdays?\b.{0,20}\b(?:office|site|remote)", re.I
    ),
    "on-site": re.compile(r"\b(?:on[- ]?site|in[- ](?:the )?office|in[- ]person|(?:not|no|non)[- ]remote)\b", re.I),
    "remote": re.compile(r"\b(?:remote(?:ly)?|wfh|work from home)\b", re.I),
}


@dataclass(frozen=True)
class Job:
    """What is known of a posting, application or offer. `base_top` alone means "up to"."""

    company: str = ""
    role: str = ""
    place: str = ""
    work_mode: str = ""
    base: Money | None = None
    base_top: Money | None = None
    total: Money | None = None
    text: str = ""


@dataclass(frozen=True)
class Verdict:
    """How a job stands against one rule, with a sentence for the person."""

    rule: Rule
    outcome: Outcome
    text: str


def check(rules: Sequence[Rule], job: Job) -> list[Verdict]:
    """Give one verdict for each rule, in order."""
    verdicts = []
    for rule in rules:
        outcome, text = _CHECKS[rule.field](rule, job)
        if outcome == "broken" and (reason := rule.detail.strip().rstrip(".")):
            text += f': "{reason}"' if rule.field == "exclude_employer" else f'. Your reason: "{reason}"'
        verdicts.append(Verdict(rule, outcome, text if text.endswith(".") else text + "."))
    return verdicts


def describe_rule(rule: Rule) -> str:
    """Label a rule in a few words: "never Brindle", "at least $150,000 base"."""
    match rule.field:
        case "exclude_employer":
            return f"never {rule.value}"
        case "exclude_role":
            return f"no {_kind_of_role(rule)} roles"
        case "exclude_place":
            return f"not in {rule.value}"
        case "remote_only":
            return "remote only"
        case "pay_floor" if rule.pay:
            return f"at least {show(rule.pay)} {rule.basis}"
    return rule.value


def work_mode_in(place: str) -> str:
    """Read "remote", "hybrid" or "on-site" from a place such as "hybrid in Austin". A choice of them gives nothing."""
    modes = [mode for mode, pattern in _WORK_MODES.items() if pattern.search(place)]
    return modes[0] if modes and not ("remote" in modes and len(modes) > 1 and re.search(r"\bor\b|/", place)) else ""


def pay_in(pay_text: str, currency: str = "") -> tuple[Money | None, Money | None, Money | None]:
    """Read a pay line as base, the top of its range, and total. A range of totals gives its low end."""
    labelled = _labelled(pay_text, currency)
    currencies = [each.money.currency for label, each in labelled if label != "extra"]
    chosen = currency if currency in currencies else next(iter(currencies), "")
    usable = [(label, each) for label, each in labelled if each.money.currency in (chosen, "") or not chosen]
    bases = [each for label, each in usable if label == "base"]
    low = min(
        (each.money for each in bases if not _preceded(_UP_TO, pay_text, each) or each.top), key=annual, default=None
    )
    high = max((each.money for each in bases), key=annual, default=None)
    total = min((each.money for label, each in usable if label == "total"), key=annual, default=None)
    return low, None if low and high and annual(low) == annual(high) else high, total


def _labelled(text: str, currency: str) -> list[tuple[str, Amount]]:
    """Call each amount base, total or extra, by the words around it."""
    amounts = amounts_in(text, currency, about_pay=True)
    marked = {each.start for each in amounts_in(text, currency)}
    labelled: list[tuple[str, Amount]] = []
    position = 0
    for index, amount in enumerate(amounts):
        if amount.top:
            continue
        group = [amount, *(each for each in amounts[index + 1 : index + 2] if each.top)]
        clause = re.split(r"[,;|]|\. ", text[position : amount.start])[-1]
        before = [*_LABEL_BEFORE.finditer(clause)][-1:]
        position = group[-1].end
        after = _LABEL_AFTER.match(text, position)
        # In "base 120k OTE 170k" and "120k OTE: 170k", the label belongs to the next amount.
        if after and re.match(r":| (?:of )?[^\w\s(+]?\d" if before else ":", text[after.end() : after.end() + 6]):
            after = None
        if after and after[0].startswith("+") and after.lastgroup == "extra":  # "120k+bonus"
            after = None
        position = after.end() if after else position
        named = [each.lastgroup for each in (after, *before) if each and each.lastgroup]
        # "OTE 170k salary" and "salary 170k OTE" are both totals.
        label = "total" if named[-1:] == ["total"] and named[0] == "base" and "(" not in clause else "".join(named[:1])
        if not label and (labelled and _ADDED.search(clause[-20:])):
            label = "extra"
        if (label or amount.start in marked or not marked) and _may_be_pay(amount.money):
            labelled += [(label or "base", each) for each in group]
    return labelled


def _may_be_pay(money: Money) -> bool:
    return money.amount > 0 and (money.period != "year" or money.amount >= _LEAST_SALARY)


def _preceded(pattern: re.Pattern[str], text: str, amount: Amount) -> bool:
    return bool(pattern.search(text, max(0, amount.start - 20), amount.start))


def _employer(rule: Rule, job: Job) -> tuple[Outcome, str]:
    if same_company(job.company, rule.value):
        return "broken", f"You ruled out {rule.value}"
    if mentions(job.company, rule.value):
        return "unknown", f"{job.company} may be part of {rule.value}, which you ruled out. Check before you go on"
    if mentions(f"{job.role}\n{job.text}", rule.value):
        if not job.company.strip():
            return "broken", f"You ruled out {rule.value}"
        return "unknown", f"{rule.value}, which you ruled out, is mentioned here. Check who the work is really for"
    if not job.company.strip():
        return "unknown", f"I can't tell who the employer is, so check that it isn't {rule.value}"
    return "kept", f"It isn't {rule.value}"


def _kind_of_role(rule: Rule) -> str:
    return re.sub(
        r"^(?:no|not|never) (?:more )?| (?:roles?|jobs?|positions?|work)$", "", rule.value.strip(), flags=re.I
    )


def _role(rule: Rule, job: Job) -> tuple[Outcome, str]:
    kind = _kind_of_role(rule)
    if not job.role.strip():
        return "unknown", f"I can't tell the job title, and you ruled out {kind} roles"
    match role_matches(kind, job.role, job.text):
        case "yes":
            return "broken", f"You ruled out {kind} roles, and this is {job.role}"
        case "maybe":
            return "unknown", f"You ruled out {kind} roles, and {job.role} may be one. Check the duties"
    return "kept", f"Going by the title, it isn't one of the {kind} roles you ruled out"


def _place(rule: Rule, job: Job) -> tuple[Outcome, str]:
    if (job.work_mode or work_mode_in(job.place)) == "remote":
        return "kept", f"It's remote, so you needn't be in {rule.value}"
    options = [option.strip() for option in re.split(r"[;/|]| or | and ", job.place[:500])]
    places = [place for option in options for place in places_in(option) or ([option] if find_country(option) else [])]
    if any(within(option, rule.value) for option in (job.place, *options)):
        offers_choice = len(options) > 1 or job.place.count(",") > 1
        if offers_choice and (others := [place for place in places if not _overlaps(place, rule.value)]):
            return "unknown", f"You ruled out {rule.value}, but it also lists {others[0]}. Ask where you'd be"
        return (
            "broken",
            f"You ruled out {rule.value}, and this job is in {places[0] if len(places) == 1 else job.place}",
        )
    # A country or state may hold the ruled-out city, and a name that we do not know may be anywhere.
    if find_country(job.place) or places:
        if not within(rule.value, job.place) and (find_country(rule.value) or places_in(rule.value)):
            return "kept", f"It isn't in {rule.value}"
    elif named := next((place for place in places_in(job.text) if within(place, rule.value)), ""):
        return "unknown", f"It mentions {named}, and you ruled out {rule.value}. Check where you'd work"
    return "unknown", f"I can't tell whether it's in {rule.value}, which you ruled out"


def _overlaps(place: str, region: str) -> bool:
    return within(place, region) or within(region, place)


def _remote(rule: Rule, job: Job) -> tuple[Outcome, str]:
    mode = job.work_mode or work_mode_in(job.place)
    if mode == "remote":
        return "kept", "It's remote"
    if mode:
        return "broken", f"You want remote only, and this job is {mode}"
    return "unknown", "I can't tell whether it's remote. Ask before you go further"


def _pay(rule: Rule, job: Job) -> tuple[Outcome, str]:
    known = [(name, pay) for name, pay in (("base", job.base or job.base_top), ("total", job.total)) if pay]
    if not rule.pay:
        return "unknown", f'Check the pay yourself against "{rule.value}"'
    floor, wanted = f"your floor of {show(rule.pay)} {rule.basis}", annual(rule.pay)
    if not known:
        return "unknown", f"I see no pay to check against {floor}"
    usable = [(name, pay) for name, pay in known if comparable(pay, rule.pay)]
    if not usable:
        return "unknown", f"It pays in {known[0][1].currency}, so I haven't compared it with {floor}"
    doubts = []
    for name, pay in sorted(usable, key=lambda each: each[0] != rule.basis):
        low, high, said = _base_range(job, pay) if name == "base" else _range_around(pay, job.text)
        said = f"The {name} is {said}" + (", which at full time is" if pay.period != rule.pay.period else ",")
        # Base is part of total: a high base proves a total, and a low total disproves a base.
        if low >= wanted and name in (rule.basis, "base"):
            return "kept", f"{said} at or above {floor}"
        if high < wanted and name in (rule.basis, "total"):
            assumed = pay.currency not in ("", "USD") and not rule.pay.currency
            return "broken", f"{said} below {floor}" + (f", if your floor is in {pay.currency} too" if assumed else "")
        if name == rule.basis:
            doubts.append(f"{said} on both sides of {floor}. Ask where you'd land")
        else:
            doubts.append(
                f"{said.partition(', ')[0].rstrip(',')}, but I can't tell the {rule.basis} to check against {floor}"
            )
    return "unknown", doubts[0]


def _base_range(job: Job, pay: Money) -> tuple[float, float, str]:
    if not job.base_top or not comparable(pay, job.base_top):
        return _range_around(pay, job.text)
    if not job.base:
        return 0, annual(pay), f"up to {show(pay)}"
    low, high = sorted((job.base, job.base_top), key=annual)
    return annual(low), annual(high), f"{show(low)} to {show(high)}"


def _range_around(pay: Money, text: str) -> tuple[float, float, str]:
    """Give the least and most that a figure stands for, since the text may have it open a range or cap one."""
    amounts = amounts_in(text, pay.currency)
    for amount, following in zip(amounts, [*amounts[1:], None], strict=False):
        if amount.money.amount != pay.amount:
            continue
        if following and following.top:
            return annual(pay), annual(following.money), f"{show(pay)} to {show(following.money)}"
        if _preceded(_UP_TO, text, amount):
            return 0, annual(pay), f"up to {show(pay)}"
        if _preceded(_FROM, text, amount) or re.match(r"\+(?![ ]?[\d$£€]|[a-z])", text[amount.end : amount.end + 3]):
            return annual(pay), math.inf, f"{show(pay)} or more"
    return annual(pay), annual(pay), show(pay)


def _other(rule: Rule, job: Job) -> tuple[Outcome, str]:
    plainly, line = condition_in(rule.value, f"{job.role}\n{job.text}")
    line = line.rstrip(".;")
    if plainly:
        return "broken", f'You said "{rule.value}", and it says "{line}"'
    return "unknown", f'Check this yourself: "{rule.value}"' + (f'. It says "{line}"' if line else "")


_CHECKS: dict[RuleField, Callable[[Rule, Job], tuple[Outcome, str]]] = {
    "exclude_employer": _employer,
    "exclude_role": _role,
    "exclude_place": _place,
    "remote_only": _remote,
    "pay_floor": _pay,
    "other_rule": _other,
}
