"""The records as items of memory: their order, finding one by name, and its buttons."""

from collections.abc import Sequence

from bot.core.cards import button
from bot.core.companies import mentions
from bot.core.labels import label
from bot.core.paging import PAGE
from bot.core.person import Person
from bot.core.quotes import phrase
from bot.core.wording import clip
from bot.features.profile.beliefs import TARGETS
from bot.features.profile.guesses import guess_buttons
from bot.memory.conversation import Action, Order
from bot.memory.records import Application, Attempt, Fact, Observation, Offer, Record, company_of, gist_of

MATERIAL, OFFERS, SEARCH = "Your material", "Your offers", "Your search"
_GROUPS = {
    "offer": OFFERS,
    "rule": "Your rules",
    "fact": "About you",
    "wish": "What you want",
    "observation": "My guesses",
    "note": "Notes",
    "": SEARCH,
    "resume": MATERIAL,
    "story": MATERIAL,
    "detail": MATERIAL,
    "draft": MATERIAL,
    "version": MATERIAL,
}
_ORDER = list(dict.fromkeys(_GROUPS.values()))
_WISHES = (*TARGETS, "liked_company", "learning_goal")


def listed(person: Person) -> list[Record]:
    """Give the active records in the order in which they are shown, less the stages that another line tells of."""
    ledger = person.ledger
    told = {(stage, offer.company) for _, offer in ledger.of(Offer) for stage in ("offer", "accepted")}
    told |= {("declined", fact.value) for _, fact in ledger.of(Fact) if fact.field == "declined_offer"}
    shown = (
        each
        for each in ledger.active()
        if not isinstance(each.body, Attempt)
        and not (isinstance(each.body, Application) and (each.body.steps[-1].stage, each.body.company) in told)
    )
    return sorted(shown, key=lambda each: (_ORDER.index(group_of(each)), each.at))


def group_of(record: Record) -> str:
    """Give the heading that a record is shown under."""
    is_wish = isinstance(record.body, Fact) and record.body.field in _WISHES
    return _GROUPS.get("wish" if is_wish else record.body.kind, _GROUPS[""])


def named(person: Person, order: Order, among: Sequence[Record]) -> list[Record]:
    """Give the records that an order has the ids of, or whose labels hold its very words."""
    if order.ids or not order.text:
        return [person.ledger.records[name] for name in order.ids if name in person.ledger.records]
    words, style = phrase(order.text), person.style
    exact = [each for each in among if gist_of(each.body).casefold() == order.text.casefold()]
    return exact or [
        each for each in among if words.search(label(each.body, style)) or mentions(company_of(each.body), order.text)
    ]


def item_buttons(record: Record) -> tuple[Action, ...]:
    """Give what can be done with one record."""
    if isinstance(record.body, Observation):
        return guess_buttons(record)
    return button("Edit", "change", record.id).model_copy(update={"form": True}), button("Delete", "delete", record.id)


def choices(person: Person, records: Sequence[Record], name: str) -> tuple[Action, ...]:
    """Make a button for each of the first few records, which runs the named command on it."""
    return tuple(
        Action(
            label=clip(label(each.body, person.style), 40),
            order=Order(name=name, ids=(each.id,)),
            form=name == "change",
            wordy=True,
        )
        for each in records[:PAGE]
    )


def day_of(person: Person, record: Record) -> str:
    """Write the day on which a record was last set, by the person's own calendar."""
    return person.style.day(record.at.astimezone(person.habits.zone).date())
