"""Putting a reply together: core's alerts, the answer, any question, and the small print."""

import re
import secrets
from datetime import UTC, timedelta
from typing import Literal

from bot.agents.brief import Action, Card, paragraphs
from bot.core import state
from bot.core.messages import Address, File, Identity, Moment, Reply
from bot.core.state import Outgoing, Thread
from bot.core.turn import Turn
from bot.knowledge.dates import show_when
from bot.knowledge.schedule import moment
from bot.knowledge.wording import clip, interview_name
from bot.memory.records import Commitment, Interview

_MOST_BUTTONS = 20
_MOST_SOURCES = 6
_WORTH_A_CLOCK = timedelta(minutes=5)  # for a shorter wait, the warning says enough
_CLOCK = re.compile(r"\d\d:\d\d")


def compose(
    turn: Turn, card: Card, specialist: str | None = None, kind: Literal["reply", "reminder"] = "reply"
) -> Outgoing:
    """Make the turn's one reply, and note where it leaves the thread."""
    outcome = turn.outcome
    if _fails_alike(turn) and card.text and not (card.asks or card.practice):
        card = Card("No luck yet. My earlier answer is the best I have for now.")
    answers = card.actions if card.text or not (outcome.alerts or outcome.known) else ()
    undo = [Action(label="Undo", command=f"undo {outcome.undo}")] if outcome.undo else []
    retry = [outcome.retry] if outcome.retry else []
    actions = [*outcome.actions, *answers, *retry, *([] if specialist else outcome.next_steps), *undo][-_MOST_BUTTONS:]
    text = paragraphs(*outcome.alerts, card.text, *outcome.questions) or _acknowledge(turn)
    buttons = tuple(turn.button(action) for action in actions)
    practice = None if card.practice == "ended" else card.practice or turn.thread.practice
    question = outcome.questions[-1] if outcome.questions else clip(card.text, 300) if card.asks else ""
    thread = Thread(
        at=turn.ledger.now,
        offered=tuple(actions),
        buttons=tuple(each.id for each in buttons),
        question=question,
        choices=len(outcome.actions if outcome.questions else actions) * bool(question),
        awaits=outcome.awaits,
        practice=practice,
    )
    if kind == "reply" or not (turn.thread.question or turn.thread.awaits):  # a reminder leaves a question standing
        turn.put(state.THREAD, turn.thread_key, thread, turn.conversation_expiry)
    reply = Reply(
        id=secrets.token_hex(8),
        kind=kind,
        specialist=specialist,
        mode="model" if turn.install.model and not outcome.plain else "basic",
        text=text,
        saved=tuple(outcome.saved),
        used=tuple(dict.fromkeys(card.used))[-_MOST_SOURCES:],
        warnings=tuple(dict.fromkeys([*outcome.warnings, *card.warnings])),
        buttons=buttons,
        files=tuple(File(name=name, data=data) for name, data in card.files.items()),
    )
    moments = _moments(turn, "\n".join(["" if card.draft else text, *reply.small_print]))
    return Outgoing(to=turn.incoming.address, reply=reply.model_copy(update={"moments": moments}))


def notice(
    to: Address | Identity, text: str, *, has_model: bool, kind: Literal["notice", "reply"] = "notice"
) -> Outgoing:
    """Make a message that is no turn's answer."""
    reply = Reply(id=secrets.token_hex(8), kind=kind, mode="model" if has_model else "basic", text=text)
    return Outgoing(to=to if isinstance(to, Address) else Address(identity=to), reply=reply)


def _fails_alike(turn: Turn) -> bool:
    """Tell whether "Try again" got no further than the first try, so that the basic answer has been given already."""
    return bool(turn.repeats and turn.failed and turn.failed.reading == turn.repeats.reading)


def _moments(turn: Turn, said: str) -> tuple[Moment, ...]:
    """Find the coming times that a reply names, soonest first. One saved without a zone is a guess: it stays words."""
    found: dict[str, Moment] = {}
    for record in turn.ledger.active() if _CLOCK.search(said) else ():
        if isinstance(body := record.body, Interview | Commitment) and body.day and body.clock and body.zone:
            words = show_when(body.day, None, body.clock, body.zone, turn.now.date())
            if words in said:
                label = interview_name(body) if isinstance(body, Interview) else clip(body.what, 60)
                found[words] = Moment(label=label, at=moment(body.day, body.clock, body.zone, UTC), words=words)
    at = turn.outcome.model_back
    back = [Moment(label="Model expected back", at=at)] if at and at - turn.now > _WORTH_A_CLOCK else []
    return (*back, *sorted((each for each in found.values() if each.at > turn.now), key=lambda each: each.at))


def _acknowledge(turn: Turn) -> str:
    if turn.outcome.saved:
        return "Got it."
    if not turn.preferences.memory_on and turn.outcome.warnings:
        return "Memory is off, so I didn't save that. `!memory on` turns it back on."
    return "I have that already." if turn.outcome.known else "I didn't find anything in that to save."
