"""The facts of a negotiation, in words. What to ask for is not among them."""

from collections.abc import Sequence

from bot.core.brief import Brief
from bot.core.companies import same_company
from bot.core.labels import label
from bot.core.money import annual, comparable, is_rate, needed, on_the_terms_of, usual_week
from bot.core.person import Person
from bot.core.style import Style
from bot.core.wording import aside, capitalized, clip
from bot.features.applications.stages import stage_of
from bot.features.guidance.accounts import posted_pay
from bot.features.offers.labels import describe_offer
from bot.features.offers.position import Position, State, positions
from bot.features.offers.worth import job_of
from bot.features.profile.picture import country_of, floor_of
from bot.features.profile.places import find_country
from bot.features.profile.rules import Rules, alerts, judge
from bot.memory.records import Application, Fact, Figure, Offer, Posting, Rule
from bot.memory.values import Money

_STATES: dict[State, str] = {
    "open": "Neither accepted nor declined yet.",
    "met": "The base is at or near the figure that the person asked for, so there is no higher base to ask for.",
    "accepted": "ACCEPTED: the negotiation is over.",
    "closed": "Declined or withdrawn: the negotiation is over.",
    "took another": "They have accepted another job, so this one is only to be declined.",
}
_ENDINGS = {"declined": "turned down", "withdrawn": "withdrew from", "rejected": "the employer took it back"}
_STEPS = (5, 10, 15)  # percent


def facts_of(position: Position, brief: Brief, *, is_main: bool = False) -> str:
    """Give an offer's worth and where it stands. The main one also has the sums that choosing an ask needs."""
    offer, style = position.offer, brief.style
    lines = [describe_offer(position.terms, style).replace("**", ""), _STATES[position.state]]
    if any(same_company(each, offer.company) for each in brief.facts("current_employer")):
        is_a_move = any(same_company(each.company, offer.company) for each in brief.of(Application))
        lines.append(f"This is their present employer's offer {'of another job' if is_a_move else 'to stay'}.")
    if position.posting and (band := posted_pay(position.posting, style)):
        lines.append(f"Posted pay: {band}.")
    if position.is_live and position.learned:
        learned = "; ".join(clip(each, 100) for each in position.learned)
        lines.append(f"They heard of the job (the offer's own terms outrank it): {learned}")
    if position.is_live:
        rulings = judge(brief.held(Rule), job_of(offer), style)
        lines += [
            each.text for each in rulings if each.outcome == "broken" or each.is_stale or (is_main and each.rule.pay)
        ]
    if is_main and position.is_live and offer.base:
        lines += _distances(position, offer.base, floor_of(brief, offer.base, offer.verdicts), style)
    return "\n".join(lines)


def checked(offer: Offer, rules: Rules, style: Style) -> str:
    """Give an offer's worth, and below it each rule that it breaks."""
    return "\n".join([describe_offer(offer, style), *(each.text for each in alerts(rules, job_of(offer), style))])


def band_of(posting: Posting | None) -> list[Money]:
    """Give the two ends of the posted base, if it has both."""
    return [posting.base, posting.base_top] if posting and posting.base and posting.base_top else []


def reach_of(position: Position | None, brief: Brief, others: Sequence[Money]) -> list[Money]:
    """Give the amounts between which an ask can be stood behind: `others`, the offers, the floor and what was told."""
    if position and not position.is_live:
        return []
    base = position.offer.base if position else None
    floor = floor_of(brief, base, position.offer.verdicts if position else ())
    own = [base, _raised(base, _STEPS[-1])] if base else []
    rivals = [each.offer.base for each in positions(brief) if each.is_live]
    given = [position.asked if position else None, floor.pay if floor else None]
    marks = [each for each in (*own, *others, *rivals, *given) if each]
    return [each for each in marks if each.period == marks[0].period and comparable(each, marks[0])]


def just_changed(person: Person) -> list[str]:
    """Give the earlier terms of each offer that this turn has changed, and how far its base moved."""
    lines, style = [], person.style
    for record, new in person.ledger.of(Offer):
        was = person.ledger.before.get(record.id)
        if was and isinstance(old := was.body, Offer) and old != new:
            moved = _gap(new.base, old.base, style) if new.base and old.base else ""
            lines.append(f"Until now: {label(old, style)}." + (f" The base is now {moved} that." if moved else ""))
    return lines


def closed_offers(person: Person) -> list[str]:
    """Give the terms of the offers that were declined or withdrawn, the latest first."""
    jobs, lines = person.ledger.of(Application), []
    for record in reversed(person.ledger.records.values()) if person.preferences.memory_on else ():
        if record.status != "active" and isinstance(offer := record.body, Offer):
            stages = [offer.answer, *(stage_of(job) for _, job in jobs if same_company(job.company, offer.company))]
            lines += [f"{_ENDINGS[each]}: {label(offer, person.style)}" for each in stages if each in _ENDINGS][:1]
    return lines


def figures_given(brief: Brief) -> list[str]:
    """Say who was told what, the latest last."""
    return [label(each, brief.style) for each in brief.of(Figure)[-6:]]


def custom_of(position: Position | None, brief: Brief) -> str:
    """Say how pay is usually negotiated where the job is, or else where they live."""
    country = (position and find_country(position.offer.place)) or country_of(brief)
    return country.negotiation if country else ""


def lessons(brief: Brief) -> list[str]:
    """Say why they last turned an offer down."""
    declined = [fact for fact in brief.of(Fact) if fact.field == "declined_offer" and fact.detail]
    return [f"You turned down {fact.value} ({fact.detail})." for fact in declined[-1:]]


def used_for(position: Position | None, brief: Brief) -> list[str]:
    """Name, for the small print, what advice on an offer rests on."""
    if not position:
        return []
    return [f"{position.offer.company or 'your'} offer", *(["your floor"] if floor_of(brief) else [])]


def _distances(position: Position, base: Money, floor: Rule | None, style: Style) -> list[str]:
    marks = {"the figure that the person asked for": position.asked}
    if floor and floor.pay and floor.basis == "base":
        week = (
            f"at {usual_week(base.currency):g} hours a week"
            if floor.pay.period == "hour" and not (base.hours or is_rate(base))
            else ""
        )
        marks[f"their floor{aside(floor.only_for)}{aside(week)}"] = Money(
            amount=needed(floor.pay, base), currency=floor.pay.currency, net=floor.pay.net
        )
    if (top := position.posting and position.posting.base_top) and comparable(top, base):
        marks["the top of the posted base"] = on_the_terms_of(top, base)
    gaps = {name: _gap(mark, base, style) for name, mark in marks.items() if mark}
    lines = [f"{capitalized(name)} is {gap} the base." for name, gap in gaps.items() if gap]
    if position.state == "open" and not position.asked:
        steps = (f"+{step}% is {style.money(_raised(base, step))}" for step in _STEPS)
        lines.append(f"Arithmetic only: {', '.join(steps)}.")
    return lines


def _gap(mark: Money, base: Money, style: Style) -> str:
    if not (comparable(mark, base) and annual(base) and (gap := round(annual(mark) - annual(base)))):
        return ""
    size = style.money(Money(amount=abs(gap), currency=base.currency))
    return f"{size} a year ({abs(gap) / annual(base):.1%}) {'above' if gap > 0 else 'below'}"


def _raised(base: Money, percent: int) -> Money:
    return base.model_copy(update={"amount": round(base.amount * (1 + percent / 100), 2)})
