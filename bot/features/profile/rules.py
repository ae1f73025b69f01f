"""Holding a job against the person's rules. A reader judges the words; code compares the employer and the pay.

Rules are checked, never weighed, and unknown is never kept.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.core.cards import alert
from bot.core.companies import in_full, mentions, same_company
from bot.core.money import annual, comparable, full_time_annual, is_rate, needed
from bot.core.quotes import quoted
from bot.core.shapes import Shape
from bot.core.style import Style
from bot.core.wording import aside, clip, literal
from bot.features.profile.beliefs import words_of
from bot.features.profile.labels import rule_label
from bot.features.profile.picture import floors_for, that_apply
from bot.memory.conversation import Remark
from bot.memory.records import Posting, Record, Rule
from bot.memory.values import Money, Outcome, Verdict

MARKS: dict[Outcome, str] = {"broken": "⛔", "unknown": "❓", "kept": "✅"}
CHECKS_GUIDE = """\
checks: one for each of their rules, by its id, but for a pay floor only "kept" if it is for other work or places than \
this. outcome: "broken" or "kept" only if the text settles it, with the exact words that do in `line`; else "unknown". \
Judge by meaning: "citizens only" breaks "need sponsorship", three office days break "two at most", a casino breaks \
"no gambling"."""
_SHORTEST_FULL_WEEK = 35  # hours

Rules = Sequence[tuple[Record, Rule]]


class Check(Shape):
    """A reader's verdict on one rule."""

    rule: str
    line: str = ""
    outcome: Outcome = "unknown"


class Offered(Posting):
    """An offer, in the shape that rules check. Whether its further pay counts towards a floor is for them to say."""

    allowance: Money | None = None
    other_pay: str = ""


@dataclass(frozen=True)
class Ruling:
    """How a job stands against one rule, with a sentence for the person."""

    rule: Rule
    outcome: Outcome
    text: str
    is_stale: bool = False  # the job broke the rule as it was worded before


def verified(checks: Sequence[Check], text: str, earlier: Sequence[Verdict] = ()) -> tuple[Verdict, ...]:
    """Keep the verdicts whose deciding words are in the text. Earlier ones stand where it says nothing new."""
    found = {each.rule: each for each in earlier}
    for each in checks:
        if quoted(each.line, text) and (each.outcome != "unknown" or each.rule not in found):
            found[each.rule] = Verdict(rule=each.rule, outcome=each.outcome, line=clip(each.line, 240))
    return tuple(found.values())


def judge(rules: Rules, job: Posting, style: Style, text: str = "") -> list[Ruling]:
    """Give one ruling for each rule, the broken ones first. `text` is the job's own words, if there are any."""
    verdicts, rulings = {each.rule: each for each in job.verdicts}, []
    pay, applying = job.base or job.base_top or job.total or job.total_top, that_apply(rules, job.verdicts)
    floors, left = (floors_for((rule for _, rule in each), pay) for each in (rules, applying))
    for record, rule in (each for each in applying if each[1] in left or not each[1].pay):
        outcome, why = _by_code(rule, job, style, text) or _by_reader(rule, verdicts.get(record.id), job, style, text)
        earlier = [verdicts[name] for name in record.replaces if name in verdicts and record.id not in verdicts]
        is_stale = outcome == "unknown" and not rule.pay and any(each.outcome == "broken" for each in earlier)
        if is_stale:
            line = earlier[0].line.rstrip(".;")
            why = f"“{line}” broke your earlier rule. Check it against “{rule_label(rule, style)}”"
        if rule.pay and _may_not_apply(rule, floors, job, style):
            plain, below = _pay(rule, rule.pay, Posting.model_validate(job.model_dump()), style)
            outcome, why = ("unknown", f"{below}, if that one applies here") if plain == "broken" else (outcome, why)
        reason = f" Your reason: “{rule.detail.rstrip('.')}”." if outcome == "broken" and rule.detail else ""
        rulings.append(Ruling(rule, outcome, f"{why}.{reason}", is_stale))
    return sorted(rulings, key=lambda each: list(MARKS).index(each.outcome))


def alerts(rules: Rules, job: Posting, style: Style, text: str = "") -> Iterator[Remark]:
    """Say which rules a job breaks, if its pay cannot be set against the floor, and if its name is a worry."""
    for ruling in judge(rules, job, style, text):
        where = (
            f"{job.company}{aside(style.role_at(job.company, job.title))}: "
            if job.company and not mentions(ruling.text, job.company)
            else ""
        )
        if ruling.outcome == "broken":
            yield alert(f"⛔ {literal(where + ruling.text)}")
        elif is_worth_a_word(ruling, job):
            yield alert(literal(where + ruling.text))


def _may_be(rule: Rule, job: Posting) -> bool:
    """Tell whether an employer's name holds one that they ruled out, or is short for it."""
    is_alike = mentions(job.company, rule.value) or bool(in_full(job.company, [rule.value]) == rule.value)
    return rule.field == "exclude_employer" and is_alike


def _may_not_apply(floor: Rule, floors: Sequence[Rule], job: Posting, style: Style) -> bool:
    """Tell whether another floor may be the one for this job: a general one, a lower one, or one that it meets."""
    differ = any(each.only_for for each in floors) or len({is_rate(each.pay) for each in floors if each.pay}) > 1
    others = [each for each in floors if each != floor and each.basis == floor.basis]
    least = full_time_annual(floor.pay) if floor.pay else 0
    if floor.only_for and any(
        not each.only_for or (each.pay and full_time_annual(each.pay) < least) for each in others
    ):
        return True
    return differ and any(each.pay and _pay(each, each.pay, job, style)[0] != "broken" for each in others)


def is_worth_a_word(ruling: Ruling, job: Posting) -> bool:
    """Tell whether to speak of a ruling unasked. A floor for another country is not for this job."""
    rule = ruling.rule
    if ruling.outcome != "unknown":
        return ruling.outcome == "broken"
    if not rule.pay:
        return ruling.is_stale or _may_be(rule, job)
    pay = job.base or job.base_top or job.total
    return bool(pay and not (rule.only_for and pay.currency not in ("", rule.pay.currency)))


def _by_code(rule: Rule, job: Posting, style: Style, text: str) -> tuple[Outcome, str] | None:
    if rule.pay:
        return _pay(rule, rule.pay, job, style)
    if rule.field == "exclude_employer" and same_company(job.company, rule.value):
        return "broken", f"You ruled out {rule.value}"
    return None


def _by_reader(rule: Rule, verdict: Verdict | None, job: Posting, style: Style, text: str) -> tuple[Outcome, str]:
    name, line = rule_label(rule, style), verdict.line.rstrip(".;") if verdict else ""
    is_hybrid = rule.field == "remote_only" and job.work_mode not in (None, "remote")
    if verdict and verdict.outcome == "broken":
        return "broken", f"“{line}” breaks your rule “{name}”"
    if is_hybrid:
        return "broken", f"You want remote only, and this job is {job.work_mode}"
    if rule.field == "exclude_employer":
        return _employer(rule, job, text)
    if verdict and verdict.outcome == "kept":
        return "kept", f"It meets “{name}”: “{line}”"
    if rule.field == "exclude_role" and job.title and words_of(rule.value) <= words_of(job.title):
        return "broken", f"You ruled out {rule.value} roles, and this is {job.title}"
    if rule.field in ("remote_only", "exclude_place") and job.work_mode == "remote" and not line:
        return "kept", "It's remote" + (f", so you needn't be in {rule.value}" if rule.field == "exclude_place" else "")
    return "unknown", f"I can't tell whether it meets “{name}”" + (f". It says “{line}”" if line else "")


def _employer(rule: Rule, job: Posting, text: str) -> tuple[Outcome, str]:
    if _may_be(rule, job):
        return "unknown", f"{job.company} may be part of {rule.value}, which you ruled out. Check before you go on"
    if mentions(f"{job.title}\n{text}", rule.value):
        if not job.company:
            return "broken", f"You ruled out {rule.value}"
        return "unknown", f"{rule.value}, which you ruled out, is mentioned here. Check who the work is really for"
    if not job.company:
        return "unknown", f"I can't tell who the employer is, so check that it isn't {rule.value}"
    return "kept", f"It isn't {rule.value}"


def _pay(rule: Rule, floor: Money, job: Posting, style: Style) -> tuple[Outcome, str]:
    named = f"your floor of {style.money(floor)} {rule.basis}{aside(rule.only_for)}"
    ranges = {"base": (job.base, job.base_top), "total": (job.total, job.total_top)}
    known = {name: (low, top) for name, (low, high) in ranges.items() if (top := high or low)}
    usable = {name: ends for name, ends in known.items() if comparable(ends[1], floor)}
    if not known:
        return "unknown", f"I have read no pay to check against {named}"
    if not usable:
        given = next(iter(known.values()))[1]
        taxed = f"Its pay is {'after' if given.net else 'before'} tax"
        how = f"It pays in {given.currency}" if given.net == floor.net else taxed
        return "unknown", f"{how}, so I haven't compared it with {named}"
    doubts = []
    for name, (low, top) in sorted(usable.items(), key=lambda each: each[0] != rule.basis):
        said = f"The {name} is {_range(low, top, style)}" + (" or more" if job.or_more else "")
        said += f" (of {_range(*known['total'], style)} in all)" if name == "base" and "total" in known else ""
        if annual(top) != top.amount and (top.period != floor.period or annual(top) != full_time_annual(top)):
            worth = Money(amount=round(annual(top)), currency=top.currency)
            assumed = " if full time" if is_rate(top) and not (top.hours or top.days) else ""
            said += f" ({'up to ' if low != top else ''}{style.money(worth)} a year{assumed})"
        # Base is part of total: a high base proves a total, and a low total disproves a base.
        if low and annual(low) >= needed(floor, low) and name in (rule.basis, "base"):
            return "kept", f"{said}, at or above {named}"
        if annual(top) < needed(floor, top) and name in (rule.basis, "total") and not job.or_more:
            if _meets_on_a_shorter_week(floor, top):
                return "unknown", f"{said}. Whether that meets {named} depends on its hours, so ask"
            if further := _further_pay(job, needed(floor, top) - annual(top), name, style):
                return "unknown", f"{said}, below {named}. That is without {further}"
            is_assumed = top.currency not in ("", "USD") and not floor.currency
            caveat = f", if your floor is in {top.currency} too" if is_assumed else ""
            return "broken", f"{said}, below {named}{caveat}"
        if name == rule.basis:
            doubts.append(f"{said}, on both sides of {named}. Ask where you'd land")
        else:
            doubts.append(f"{said}, but I can't tell the {rule.basis} to check against {named}")
    return "unknown", doubts[0]


def _meets_on_a_shorter_week(floor: Money, pay: Money) -> bool:
    if floor.period != "hour" or pay.period == "hour" or pay.hours or pay.full_time:
        return False
    hours = _SHORTEST_FULL_WEEK * (pay.days or 5) / 5
    return annual(pay) >= needed(floor, pay.model_copy(update={"hours": hours}))


def _further_pay(job: Posting, shortfall: float, basis: str, style: Style) -> str:
    """Name the pay that could make up for a shortfall, if there is any."""
    if not isinstance(job, Offered):
        return ""
    if basis == "base" and job.allowance and annual(job.allowance) >= shortfall:
        return f"the allowance of {style.money(job.allowance)}"
    return f"“{job.other_pay}”" if job.other_pay else ""


def _range(low: Money | None, top: Money, style: Style) -> str:
    if low is None:
        return f"up to {style.money(top)}"
    if low == top:
        return style.money(top)
    return f"{style.money(Money(amount=low.amount, currency=low.currency))} to {style.money(top)}"
