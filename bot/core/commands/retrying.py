"""Trying a message again after the model failed on it. What it saved the first time is not saved twice."""

from datetime import timedelta
from typing import get_args

from bot.agents.brief import Action, Card
from bot.agents.reading import Change, Reading, SearchField
from bot.core import debriefing, recordings, state
from bot.core.commands.base import command
from bot.core.state import Recording, Retry
from bot.core.turn import Turn
from bot.knowledge.dates import find_when
from bot.memory.ledger import new_id
from bot.memory.records import Fact, Interview, Rule

_LASTS = timedelta(days=2)  # a daily quota is back well within this
_MOST_READ = 6000


def offer(turn: Turn) -> None:
    """Put a button under a reply that the model failed to give."""
    if retry := turn.failed:
        key = retry.recording.id if retry.recording else new_id()
        days = timedelta(days=turn.install.settings.coach_transcript_days)
        turn.put(state.RETRY, key, retry, min(turn.conversation_expiry, retry.at + min(_LASTS, days)))
        turn.outcome.retry = Action(label="Try again", command=f"try-again {key}")


@command()
async def try_again(turn: Turn, key: str) -> Card:
    """Put the turn back as it was when the message came, for core to run again."""
    retry = turn.vault.items(state.RETRY, Retry, turn.now, key).get(key)
    if retry is None:
        return Card("I've already tried that again, or no longer have it. If you still need an answer, send it again.")
    turn.batch.items[state.RETRY, key] = None
    turn.insists = True
    if retry.recording:
        return await _debrief(turn, retry.recording)
    said_at = retry.at.astimezone(turn.habits.zone)
    then, now = (find_when(retry.incoming.text[:_MOST_READ], each) for each in (said_at, turn.now))
    if not retry.reading and then and now and then.day != now.day:
        return Card("That message names a day that would mean something else today. Send it again, with the date.")
    turn.repeats, turn.thread, turn.action = retry, retry.thread, None
    turn.incoming = retry.incoming.model_copy(update={"address": turn.incoming.address})
    turn.message = turn.incoming.text.strip()
    return Card()


def without_repeats(turn: Turn, reading: Reading) -> Reading:
    """Drop the changes that basic mode made from the same words the first time."""
    if not turn.repeats:
        return reading
    saved = [each for each in turn.ledger.records.values() if turn.repeats.at == each.at]

    def is_saved(change: Change) -> bool:
        quote = change.quote.casefold()
        return any(
            (
                each.body.field == change.field
                if isinstance(each.body, Fact | Rule)
                else change.field in (*get_args(SearchField), "note")
            )
            and each.quote
            and (quote in each.quote.casefold() or each.quote.casefold() in quote)
            for each in saved
        )

    changes = tuple(each for each in reading.changes if not is_saved(each))
    turn.outcome.known = changes != reading.changes
    return reading.model_copy(update={"changes": changes})


async def _debrief(turn: Turn, recording: Recording) -> Card:
    result = await debriefing.work_out(turn, recording)
    for record, old in turn.ledger.of(Interview):
        if old.fingerprint == result.fingerprint:
            same_day = result.model_copy(update={"day": old.day})
            return debriefing.save(turn, recording.model_copy(update={"id": record.id}), same_day)
    return recordings.go_on(turn, recording.model_copy(update={"result": result}))
