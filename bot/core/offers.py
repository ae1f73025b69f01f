"""Offers, and the pay figures that the person gave."""

import re
from collections.abc import Sequence
from typing import Any

from bot.agents.brief import consult
from bot.agents.reading import Change, Reading
from bot.core.alerts import check_job
from bot.core.applications import advance, day_of
from bot.core.matching import NEW, ask_which
from bot.core.turn import Turn
from bot.knowledge.companies import same_company
from bot.knowledge.dates import find_when
from bot.knowledge.money import parse_money
from bot.knowledge.offers import job_of, parse_vesting
from bot.knowledge.places import first_country, places_in
from bot.knowledge.tracker import same_role
from bot.memory.records import Basis, Figure, Offer, Record, Source


def apply(turn: Turn, changes: Sequence[Change]) -> None:
    """Record offers and figures, and check the offers against the rules."""
    for parts in _by_offer(changes):
        _note_offer(turn, parts)
    for change in changes:
        if change.field == "told_figure":
            _note_figure(turn, change)


def check_unsaved(turn: Turn, changes: Sequence[Change]) -> None:
    """Check offers against the rules without keeping them, as when memory is off."""
    for parts in _by_offer(changes):
        check_job(turn, job_of(Offer(company=parts[0].company, **_terms(turn, parts))))


def add_figure(turn: Turn, figure: Figure, quote: str, source: Source) -> None:
    """Keep a figure, once."""
    if all(old != figure for _, old in turn.ledger.of(Figure)):
        turn.ledger.add(figure, quote, source)


def _note_figure(turn: Turn, change: Change) -> None:
    offered = (each.base for _, each in turn.ledger.of(Offer) if same_company(each.company, change.company))
    pay = parse_money(change.value, next((base.currency for base in offered if base), turn.brief().currency))
    if not (pay and change.company):
        turn.outcome.warn("To keep a figure I need the company and the amount, like “told Norvale 150k base”.")
        return
    basis: Basis = "total" if change.role == "total" else "base"
    figure = Figure(company=change.company, contact=change.detail, pay=pay, basis=basis, on=day_of(turn, change))
    add_figure(turn, figure, change.quote, turn.source)


def _by_offer(changes: Sequence[Change]) -> list[list[Change]]:
    """Group an offer's parts. One that names no company belongs with the part before it."""
    groups: list[list[Change]] = []
    for part in (change for change in changes if change.field.startswith("offer_")):
        group = next(
            (each for each in groups[::-1] if not part.company or same_company(each[0].company, part.company)), None
        )
        if group:
            group.append(part)
        else:
            groups.append([part])
    return groups


def _note_offer(turn: Turn, parts: list[Change]) -> None:
    first, terms = parts[0], _terms(turn, parts)
    if not terms:
        return
    role = next((part.role for part in parts if part.role), "")
    found: list[tuple[Record, Offer]] = [
        (record, offer)
        for record, offer in turn.ledger.of(Offer)
        if (record.id == first.id if first.id else not first.company or same_company(offer.company, first.company))
        and same_role(offer.role, role)
    ]
    if not found and [*terms] == ["deadline"] and "offer" not in f"{turn.message} {turn.pasted}".casefold():
        turn.outcome.warn("I have no offer from them, so I didn't save that deadline. Ask me to remind you instead.")
        return
    overwrites = any(
        offer.company and getattr(offer, name) and getattr(offer, name) != value
        for _, offer in found
        for name, value in terms.items()
    )
    if len(found) > 1 or (overwrites and not (first.company or first.id)):
        choices = {
            record.id: " ".join(filter(None, [offer.company, offer.role])) or "The unnamed one"
            for record, offer in found
        }
        ask_which(turn, "Which offer is that?", parts, choices | {NEW: "A new one"})
        return
    quote = " … ".join(dict.fromkeys(part.quote for part in parts))
    if found:
        offer = found[0][1].model_copy(update=terms)
        turn.ledger.revise(found[0][0], offer, quote)
    else:
        offer = Offer(company=first.company, role=role, **terms)
        turn.ledger.add(offer, quote, turn.source)
    if offer.company:
        news = Change(field="application", value="offer", company=offer.company, role=offer.role, quote=quote)
        advance(turn, news, "offer")
    check_job(turn, job_of(offer))
    which = f" with {offer.company}" if offer.company and len(turn.ledger.of(Offer)) > 1 else ""
    turn.outcome.next_steps.append(
        consult(f"Help me negotiate{which}", Reading(route="negotiation", company=offer.company))
    )


def _terms(turn: Turn, parts: list[Change]) -> dict[str, Any]:
    terms: dict[str, Any] = {}
    named = (parse_money(part.value) for part in parts)
    country = first_country(place for part in parts if part.field == "offer_place" for place in places_in(part.value))
    local = country.currency if country else turn.brief().currency
    currency = next((money.currency for money in named if money and money.currency not in ("", "USD")), local)
    for part in parts:
        name = part.field.removeprefix("offer_")
        value: Any
        if name == "deadline":
            when = find_when(part.when or part.value, turn.now)
            value = when and not when.ambiguous and (when.last_day or when.day)
        elif name == "vesting":
            value = parse_vesting(part.value)
        elif name == "place":
            value = part.value
        elif name == "bonus" and (percent := re.search(r"(\d+(?:\.\d+)?)\s*(%|percent)", part.value)):
            name, value = "bonus_percent", float(percent[1])
        else:
            value = parse_money(part.value, currency)
        if not value:
            turn.outcome.warn(f"I couldn't read “{part.value or part.when}”, so that part of the offer isn't saved.")
            continue
        terms[name] = value
        if name.startswith("bonus"):
            terms = {"bonus": None, "bonus_percent": None} | terms  # a new bonus replaces one of the other kind
            terms["bonus_guaranteed"] = "guarantee" in part.quote.casefold() and part.detail == "guaranteed"
    if terms.get("equity") and any(part.field == "offer_equity" and part.detail == "per year" for part in parts):
        years = len(terms.get("vesting") or range(4))
        terms["equity"] = terms["equity"].model_copy(update={"amount": terms["equity"].amount * years})
    return terms
