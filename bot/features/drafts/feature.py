"""What the coach has written for someone: listing it, and showing one to copy."""

from bot.core.cards import GONE, Card, button
from bot.core.companies import in_full, same_company
from bot.core.features import Feature, command
from bot.core.paging import page_of, with_page
from bot.core.person import Person
from bot.core.wording import bullets, capitalized, clip, literal, paragraphs
from bot.features.drafts.labels import draft_name
from bot.memory.conversation import Order
from bot.memory.material import Draft

_ONE_MESSAGE = 1900  # characters; Discord splits a longer one


def to_copy(draft: Draft) -> Card:
    """Present a draft with nothing around it but its flags. One that a platform may split comes as a file too."""
    files = {"draft.txt": draft.text.encode()} if len(draft.text) > _ONE_MESSAGE else {}
    return Card(alone=literal(draft.text), warnings=draft.flags, files=files)


@command(
    "drafts",
    "What I've written for you",
    "company",
    group="Your search",
    guide="show a kept draft again, by ids; or list them (text: a company)",
    harmless=True,
)
def drafts(person: Person, order: Order) -> Card | None:
    """List the drafts, the latest first, or show the only one that is meant."""
    order = with_page(order)
    kept = sorted(person.ledger.of(Draft), key=lambda each: each[0].at)[::-1]
    if order.ids:
        found = [(record, draft) for record, draft in kept if record.id in order.ids]
    else:
        company = in_full(order.text, (draft.company for _, draft in kept))
        found = [(record, draft) for record, draft in kept if not company or same_company(draft.company, company)]
    if not found:
        return _none_found(order, has_any=bool(kept))
    if len(found) == 1 and (order.ids or order.text):
        ((record, draft),) = found
        files = [button("PDF and Word", "letter", record.id)] * draft.is_letter
        return to_copy(draft) + Card(actions=(*files, button("Delete", "delete", record.id)))
    shown, footer, turning = page_of(found, order)
    lines = [
        literal(f"{capitalized(draft_name(draft))}, {person.style.day(record.at.astimezone(person.now.tzinfo).date())}")
        for record, draft in shown
    ]
    picks = [button(clip(capitalized(draft_name(each)), 40), "drafts", record.id, wordy=True) for record, each in shown]
    return Card(paragraphs(bullets("Your drafts", lines), footer), actions=(*picks, *turning))


def _none_found(order: Order, *, has_any: bool) -> Card | None:
    if order.ids:
        return Card(GONE)
    if not has_any:
        return Card("No drafts yet. Ask me for a cover letter, a reply or anything else, and I'll keep it here.")
    if not order.was_read:
        return None
    return Card(f"I have no draft for {literal(clip(order.text, 60))}.", actions=(button("All drafts", "drafts"),))


FEATURE = Feature(commands=[drafts])
