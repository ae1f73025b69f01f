"""What a turn does."""

import asyncio
import logging
from contextvars import copy_context
from dataclasses import dataclass, replace
from functools import partial

from bot.agents.brief import Brief, Card
from bot.agents.orchestrator import Job, Orchestrator
from bot.agents.reading import Reading
from bot.agents.specialists import SPECIALISTS
from bot.core import alerts, attachments, changes, dispatch, intake, reminders, silence
from bot.core.commands import retrying
from bot.core.receipts import close_change_set
from bot.core.replies import compose
from bot.core.state import Outgoing, Received
from bot.core.turn import Turn
from bot.knowledge.companies import same_company
from bot.memory.recall import Recall
from bot.memory.records import Record
from bot.memory.vault import Batch

log = logging.getLogger(__name__)
_MOST_RECALLED_BY = 1000  # characters


@dataclass(frozen=True)
class Coach:
    """Turns one stored event into one reply. What is left to write afterwards is in the turn's batch."""

    orchestrator: Orchestrator
    recall: Recall

    async def answer(self, turn: Turn, received: Received, letter_id: int) -> Outgoing:
        """Read any files, then run a command or else the agents."""
        silence.notice(turn)
        await attachments.read(turn)
        result = await dispatch.run(turn)
        if turn.repeats:  # that was "Try again", and the turn now holds the earlier message
            await attachments.read(turn)
            again = await dispatch.run(turn)
            result = again if isinstance(again, Card) else turn.repeats.reading or again
        if not isinstance(result, Card):
            result = await asyncio.to_thread(intake.sort, turn, has_reading=bool(result)) or result
        specialist = None
        if not isinstance(result, Card):
            job = await self._consult(turn, received, letter_id, result)
            result, specialist = await self._follow_through(turn, job), job.specialist
        return await asyncio.to_thread(self._close, turn, result, specialist)

    async def _consult(self, turn: Turn, received: Received, letter_id: int, reading: Reading | None) -> Job:
        def commit(reading: Reading) -> tuple[Reading, Brief]:
            intake.reconsider(turn, reading)
            if received.reading is None:  # otherwise this is a retry, and the changes are in already
                reading = dispatch.screen(turn, retrying.without_repeats(turn, reading))
                changes.consider(turn, reading)
                alerts.raise_alerts(turn, reading)
                close_change_set(turn)
                reminders.plan_next(turn)
                turn.batch.read = (letter_id, Received(incoming=turn.incoming, reading=reading, outcome=turn.outcome))
                turn.vault.write(turn.batch)
                turn.batch = Batch()
            return reading, turn.brief(self._recall(turn, reading) if reading.route in SPECIALISTS else ())

        if turn.install.model:
            await turn.show("")
            if "?" in turn.message:  # advice will need its vector, and a core is free while the reader is called
                embed = partial(turn.install.catalog.embed, [turn.message[:_MOST_RECALLED_BY]])
                asyncio.get_running_loop().run_in_executor(None, copy_context().run, embed)
        job = Job(turn.brief(), received.reading or reading, lambda read: asyncio.to_thread(commit, read), turn.show)
        await self.orchestrator.run(turn.vault.id, turn.thread_key, job)
        return job

    def _recall(self, turn: Turn, reading: Reading) -> list[Record]:
        if not (turn.preferences.memory_on and turn.message and turn.ledger.records):
            return []
        try:
            hits = self.recall.search(turn.vault, turn.ledger.records, turn.message[:_MOST_RECALLED_BY])
        except Exception as error:
            log.warning("recall failed (%s)", type(error).__name__)
            turn.outcome.warn("I couldn't search your notes and stories just now. Your facts and rules still apply.")
            return []
        asked = reading.company
        return [hit for hit in hits if not asked or same_company(getattr(hit.body, "company", asked), asked)]

    async def _follow_through(self, turn: Turn, job: Job) -> Card:
        card, reading, outcome = job.card, job.reading or Reading(route="unclear"), turn.outcome
        if job.trouble:
            missed = ", and I may have missed something to save" if job.read_plainly else ""
            outcome.warn(f"The model {job.trouble}, so this is a basic answer{missed}.")
            turn.model_failed(job.trouble, None if job.read_plainly else reading.model_copy(update={"changes": ()}))
        if reading.route == "command":
            return await dispatch.run_for_reader(turn, reading)
        if not turn.preferences.memory_on:
            outcome.warn("Memory is off: I used only your rules.")
        elif card.attempt and not turn.repeats:
            turn.ledger.add(card.attempt, "")
        if reading.route != "distress":
            silence.check_in(turn)
        turn.remember_exchange(reading, turn.message, "" if card.draft else card.text, turn.posting, card.draft)
        return replace(card, actions=()) if reading.route == "update" and (outcome.saved or outcome.questions) else card

    def _close(self, turn: Turn, card: Card, specialist: str | None) -> Outgoing:
        close_change_set(turn)
        reminders.plan_next(turn)
        retrying.offer(turn)
        return compose(turn, card, specialist)
