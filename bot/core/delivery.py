"""The inbox and the outbox: every stored event is answered, in each person's order, and every answer is sent."""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import datetime, timedelta

from bot.core import reminders
from bot.core.coach import Coach
from bot.core.commands.about import welcome
from bot.core.commands.editing import form_for
from bot.core.messages import Address, CommandInfo, Form, Identity, Incoming, Platform, Unreachable
from bot.core.replies import notice
from bot.core.state import PREFERENCES, Outgoing, Preferences, Received
from bot.core.turn import Install, Turn, stored_actions
from bot.memory.retention import Retention
from bot.memory.sharing import Sharing
from bot.memory.store import Store
from bot.memory.tables import inbox, outbox
from bot.memory.vault import PARKED, Batch, LeaseLost, Letter, Vault

log = logging.getLogger(__name__)
_TRIES_AT_A_TURN = 3
_TRIES_AT_A_SEND = 10
_ZONE_IS_FRESH = timedelta(hours=12)
_SORRY = "Sorry, something went wrong on my side and I couldn't finish that. Check `!memory`, then try again."


class FrontDesk:
    """What the adapters talk to. One task at a time works for each person."""

    def __init__(
        self, install: Install, coach: Coach, store: Store, retention: Retention, clock: Callable[[], datetime]
    ) -> None:
        self._install = install
        self._coach = coach
        self._store = store
        self._sharing = Sharing(store)
        self._retention = retention
        self._clock = clock
        self._platforms: dict[str, Platform] = {}
        self._workers: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._receiving = asyncio.Lock()  # first come, first stored

    @property
    def commands(self) -> list[CommandInfo]:
        """The commands, the most used first."""
        return list(self._install.commands)

    def attach(self, name: str, platform: Platform) -> None:
        """Serve a platform from this process."""
        self._platforms[name] = platform

    async def receive(self, incoming: Incoming) -> None:
        """Store an event, unless it is a duplicate, and start on it."""
        address = incoming.address
        async with self._receiving:
            person = await asyncio.to_thread(
                self._store.receive,
                address.identity.who,
                address.event_id,
                Received(incoming=incoming),
                incoming.bookmark,
            )
        if person:
            self._wake(person)

    async def form(self, identity: Identity, button_id: str) -> Form | None:
        """Give the form behind a button, if the button is this person's and still works."""

        def find() -> Form | None:
            vault = self._store.find(identity.who)
            action = vault and stored_actions(vault, self._clock(), button_id).get(button_id)
            return form_for(action, vault.records()) if vault and action else None

        return await asyncio.to_thread(find)

    async def uninstalled(self, platform: str, scope: str) -> None:
        """Note that a workspace removed the app."""
        await asyncio.to_thread(self._retention.uninstalled, platform, scope, self._clock())

    async def bookmarks(self, platform: str) -> dict[Identity, str]:
        """Give each person's last stored bookmark, the most recently active first."""
        found = await asyncio.to_thread(self._store.bookmarks, platform)
        return {Identity.of(who): bookmark for who, bookmark in found.items()}

    async def lead(self, job: str) -> bool:
        """Take or renew a job that only one process may do."""
        return await asyncio.to_thread(self._sharing.lead, job)

    async def resign(self, job: str) -> None:
        """Give a job up."""
        await asyncio.to_thread(self._sharing.resign, job)

    async def recover(self) -> None:
        """Keep this process's leases, and take up whatever is waiting: a retry, a notice, or a dead process's work."""
        if self._workers:
            await asyncio.to_thread(self._store.renew, list(self._workers))
        for person in await asyncio.to_thread(self._store.waiting, list(self._platforms), self._clock()):
            self._wake(person)

    async def idle(self) -> None:
        """Wait until there is nothing in hand."""
        while self._workers:
            await asyncio.wait(self._workers.values())

    async def stop(self, patience: float) -> None:
        """Finish the turns in flight, or hand them back."""
        try:
            await asyncio.wait_for(self.idle(), patience)
        except TimeoutError:
            for person, worker in list(self._workers.items()):
                worker.cancel()
                await asyncio.to_thread(self._store.release, person)

    def _wake(self, person: str) -> None:
        self._woken.add(person)
        if person not in self._workers:
            self._workers[person] = asyncio.create_task(self._work(person))

    async def _work(self, person: str) -> None:
        try:
            while person in self._woken:
                self._woken.discard(person)
                while (vault := await asyncio.to_thread(self._store.claim, person)) and await self._step(vault):
                    pass
                await asyncio.to_thread(self._store.release, person)
        except LeaseLost:
            log.info("another process took over a turn")
        except Exception:
            log.exception("the store failed; the work waits for the next sweep")
        finally:
            del self._workers[person]

    async def _step(self, vault: Vault) -> bool:
        """Send the next reply, or answer the next event, or remind. Tell whether there was anything to do."""
        letter = await asyncio.to_thread(vault.first, outbox, list(self._platforms))
        if letter and letter.due_at <= time.time():
            await self._send(vault, letter)
        elif letter := await asyncio.to_thread(vault.first, inbox, list(self._platforms)):
            await self._answer(vault, letter)
        elif vault.wake_at and vault.wake_at <= self._clock():
            return await asyncio.to_thread(self._remind, vault)
        return letter is not None

    def _remind(self, vault: Vault) -> bool:
        now, reachable = self._clock(), vault.identities()
        chosen = vault.items(PREFERENCES, Preferences, now).get("", Preferences()).reminders_to
        if not (platform := next((self._platforms[who[0]] for who in reachable if who[0] in self._platforms), None)):
            return False
        to = Address(identity=chosen if chosen and chosen.who in reachable else Identity.of(reachable[0]))
        turn = Turn(self._install, vault, Received(incoming=Incoming(address=to)), platform, now)
        reminders.send_due(turn)
        vault.write(turn.batch)
        return True

    async def _send(self, vault: Vault, letter: Letter) -> None:
        outgoing = Outgoing.model_validate_json(letter.content)
        reply, now = outgoing.reply, self._clock()
        if outgoing.due and now - outgoing.due > reminders.LATE_AFTER:
            reply = reply.model_copy(update={"text": f"Sorry, this is late: I couldn't reach you.\n\n{reply.text}"})
        try:
            if not outgoing.expires or now < outgoing.expires:
                await self._platforms[outgoing.to.identity.platform].send(outgoing.to, reply)
        except Unreachable:
            log.warning("a person cannot be messaged, so their reminders wait until they write")
            await asyncio.to_thread(vault.write, Batch(wake=(None,)))
            if outgoing.due:
                await asyncio.to_thread(vault.attempt, outbox, letter, PARKED)
                return
        except Exception as error:
            log.warning("could not send a message (%s)", type(error).__name__)
            if letter.attempts + 1 < _TRIES_AT_A_SEND:
                await asyncio.to_thread(vault.attempt, outbox, letter, 3**letter.attempts)
                return
        await asyncio.to_thread(vault.discard, outbox, letter)

    async def _answer(self, vault: Vault, letter: Letter) -> None:
        received, now = Received.model_validate_json(letter.content), self._clock()
        address, has_model = received.incoming.address, bool(self._install.model)
        name, platform = address.identity.platform, self._platforms[address.identity.platform]
        if vault.last_seen is None and not await asyncio.to_thread(vault.items, PREFERENCES, Preferences, now):
            greeting = notice(address, welcome(self._install, name), has_model=has_model)
            await asyncio.to_thread(
                vault.write, Batch(items={(PREFERENCES, ""): (Preferences(), None)}, replies=[(name, greeting)])
            )
            return
        if letter.attempts >= _TRIES_AT_A_TURN:
            sorry = notice(address, _SORRY, has_model=has_model, kind="reply")
            await asyncio.to_thread(vault.write, Batch(answered=(letter.id, now), replies=[(name, sorry)]))
            return
        await asyncio.to_thread(vault.attempt, inbox, letter)
        try:
            turn = await asyncio.to_thread(Turn, self._install, vault, received, platform, now)
            if not turn.preferences.chosen_zone and not (vault.last_seen and now - vault.last_seen < _ZONE_IS_FRESH):
                turn.preferences.platform_zone = (
                    await platform.timezone(address.identity) or turn.preferences.platform_zone
                )
            outgoing = await self._coach.answer(turn, received, letter.id)
        except LeaseLost:
            raise
        except Exception:
            log.exception("a turn failed")
            return
        turn.batch.answered = (letter.id, now)
        turn.batch.replies.append((name, outgoing))
        if other := await asyncio.to_thread(self._write, turn, letter):
            self._wake(other)

    def _write(self, turn: Turn, letter: Letter) -> str | None:
        if turn.erased:
            try:
                self._coach.recall.drop(turn.vault)
            except Exception as error:  # the erasure must go ahead; what is left is sealed, and checked against SQL
                log.warning("could not drop an index (%s)", type(error).__name__)
        if turn.erased == "everything":
            return self._store.erase(turn.vault, turn.incoming.address.identity.who, letter.id, turn.batch)
        turn.vault.write(turn.batch)
        if turn.erased:
            self._store.database.scrub()
        return turn.also_wake
