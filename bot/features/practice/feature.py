"""Mock interviews and the story bank: the commands, and what the reader is told."""

from collections.abc import Iterator
from datetime import timedelta

from bot.core.cards import Card, button, consult, warning
from bot.core.features import Feature, command
from bot.core.paging import page_of, with_page
from bot.core.person import Person
from bot.core.wording import clip, literal, paragraphs
from bot.features.catalog import Catalog
from bot.features.practice import labels, mock  # noqa: F401 (the labels register themselves)
from bot.memory.conversation import IMPORT, RECORDING, TRANSCRIPT, Ask, Order, Remark
from bot.memory.material import Story

_PAUSES_AFTER = timedelta(days=1)
_SHORT_TOPIC = 200  # characters


@command(
    "practice",
    "A mock interview",
    "a topic, or next, hint, pause or stop",
    group="Interviews",
    guide='control a mock interview. text: "next", "hint", "pause", "resume" or "stop". Starting one is an ask',
)
def practice(_: Person, order: Order) -> Card:
    """Hand over to whoever runs the mock interview."""
    topic = clip(order.text, _SHORT_TOPIC)
    return Card(then=consult("Practice", Ask(route="interview", task="practice", topic=topic, role=order.role)))


@command(
    "stories",
    "Your interview stories",
    "page",
    group="Interviews",
    guide="list their kept interview stories",
    harmless=True,
)
def stories(person: Person, order: Order) -> Card:
    """List the story bank."""
    kept = [story for _, story in person.ledger.of(Story)]
    if not kept:
        return Card(
            "No stories yet. When you give a good answer in practice, I'll offer to keep it.",
            actions=(button("Practice", "practice", text="behavioral"),),
        )
    shown, footer, turning = page_of(kept, with_page(order))
    lines = [f"**{literal(each.question)}**\n{literal(clip(each.text, 400))}" for each in shown]
    return Card(paragraphs(*lines, footer), actions=turning)


@command("keep-story")
def keep_story(catalog: Catalog, person: Person, order: Order) -> Card:
    """Keep a practice answer, word for word, in place of any earlier answer to that question."""
    question = next((each.text for each in catalog.questions() if each.id == order.option), order.option)
    earlier = [record for record, story in person.ledger.of(Story) if story.question == question]
    person.ledger.add(Story(question=question, text=order.text), clip(order.text, 300), replaces=earlier)
    going_on = (mock.NEXT, mock.FINISH) if person.thread.practice else ()
    return Card("Kept, in your own words. I'll suggest it when a question fits.", actions=going_on)


def _lapse(person: Person) -> None:
    """Pause a mock interview that was left. It quotes them, so it goes when the conversation would."""
    if not (left := person.thread.practice) or (idle := person.now - left.at) <= _PAUSES_AFTER:
        return
    is_kept = idle < timedelta(days=person.settings.coach_conversation_days)
    paused = left.model_copy(update={"paused": True}) if is_kept else None
    person.thread = person.thread.model_copy(update={"practice": paused})


def _give_way(person: Person) -> Iterator[Remark]:
    """Pause a mock interview once they turn to a debrief or an import, or it would take their next words."""
    has_turned = any(item and kind in (RECORDING, TRANSCRIPT, IMPORT) for (kind, _), item in person.batch.items.items())
    if has_turned and (running := person.thread.practice) and not running.paused:
        person.thread = person.thread.model_copy(update={"practice": running.model_copy(update={"paused": True})})
        yield warning("I've paused your practice. Say “practice” to go on with it.")


def _context(person: Person) -> dict[str, object]:
    if not (current := person.thread.practice):
        return {}
    return {"mock_interview": "paused" if current.paused else f"running: {clip(current.question, 200)}"}


def feature(catalog: Catalog) -> Feature:
    """Give the feature."""
    commands = [practice, stories, keep_story.using(catalog)]
    return Feature(commands=commands, context=_context, opens=_lapse, settles=_give_way)
