"""The inbox and outbox: order, duplicates, retries and ownership."""

import asyncio
import time

from bot.core import receipts
from bot.core.messages import Unreachable
from bot.core.replies import ReplyBuilder
from bot.memory.conversation import Received
from bot.memory.letters import Identity
from bot.memory.records import Fact, Note
from tests.talk import GREETING, NURSE, event


async def test_the_welcome_comes_once_and_does_not_swallow_the_first_message(coach):
    first = await coach.step(user="ana", text="!remember this")
    assert [(each.reply.kind, bool(each.reply.saved)) for each in first] == [("notice", False), ("reply", True)]
    assert len(await coach.step(user="ana", text="!help")) == 1


async def test_quick_messages_are_taken_in_order_and_duplicates_dropped(coach):
    await asyncio.gather(*(coach.app.desk.receive(event(n // 2, f"!remember {n // 2}")) for n in range(20)))
    await coach.app.desk.idle()
    assert [note.text for note in coach.bodies(Note)] == [str(n) for n in range(10)]
    assert sum(each.reply.kind == "reply" for each in coach.sent) == 10


async def test_a_message_stored_before_a_crash_is_answered_after_it(coach):
    coach.app.store.receive(("replay", "", "ana"), "1", Received(incoming=event(1, "!remember this")))
    await coach.start()
    assert (await coach.wait(seconds=1))[-1].reply.saved


async def test_a_turn_that_fails_at_its_end_is_done_again_and_saves_once(coach, monkeypatch):
    build, failures = ReplyBuilder.build, [RuntimeError()]

    def fail_once(reply):
        if failures:
            raise failures.pop()
        return build(reply)

    monkeypatch.setattr(ReplyBuilder, "build", fail_once)
    coach.model.will({"facts": [NURSE]}, {"facts": [NURSE]})
    reply = await coach.say("I'm a nurse")
    assert (reply.saved, len(coach.vault().records())) == (("nurse",), 1)
    await coach.press("Undo")
    assert coach.bodies(Fact) == []


async def test_a_message_that_keeps_failing_gets_an_apology_and_blocks_nothing(coach, monkeypatch):
    monkeypatch.setattr(receipts, "earlier", None)  # only a message that is read needs it
    await coach.app.desk.receive(event(1, "hello"))
    await coach.app.desk.receive(event(2, "!help"))
    await coach.app.desk.idle()
    _, apology, following = (each.reply.text for each in coach.sent)
    assert apology.startswith("Sorry")
    assert "Just talk" in following


async def test_a_failed_send_is_tried_again_and_an_impossible_one_is_not(coach, monkeypatch):
    await coach.say("!new")
    send, failures = coach.player.send, [OSError(), Unreachable()]

    async def flaky(to, reply):
        if failures:
            raise failures.pop()
        await send(to, reply)

    coach.player.send = flaky
    assert await coach.step(user="ana", text="!settings") == []
    assert await coach.step(user="ana", text="!help") == []
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert ["Just talk" in each.reply.text for each in await coach.wait(seconds=1)] == [True]


async def test_a_button_survives_a_restart_and_works_only_for_its_owner(coach):
    (undo,) = (await coach.tell("I'm a nurse", facts=[NURSE])).buttons
    await coach.start()
    await coach.app.desk.receive(event(1, identity=Identity(platform="replay", user="ben"), button=undo.id))
    await coach.app.desk.idle()
    assert "expired" in coach.sent[-1].reply.text
    assert coach.bodies(Fact)
    await coach.press("Undo")
    assert not coach.bodies(Fact)


async def test_a_message_sent_right_after_an_erase_is_still_answered(coach):
    await coach.say("!remember this")
    erase = (await coach.say("!forget everything")).buttons[0]
    await coach.app.desk.receive(event(1, button=erase.id))
    await coach.app.desk.receive(event(2, "!remember a fresh start"))
    await coach.app.desk.idle()
    assert coach.bodies(object) == [Note(text="a fresh start")]


async def test_threads_keep_their_own_turns(coach):
    coach.model.will(GREETING, GREETING, GREETING)
    await coach.say("hello from the first", thread="t1")
    await coach.say("hello from the second", thread="t2")
    await coach.say("and again", thread="t1")
    assert [turn["they"] for turn in coach.model.data()["recent_turns"]] == ["hello from the first"]


async def test_an_unknown_command_names_the_nearest(coach):
    assert "Did you mean `!memory`?" in (await coach.say("!memry")).text
    assert "I don't know" in (await coach.say("!erase-everything")).text


async def test_one_undo_takes_back_all_that_a_message_saved(coach):
    reply = await coach.tell("I'm a nurse, and jot down badge 12", facts=[NURSE], notes=[{"text": "badge 12"}])
    assert len(reply.saved) == 2
    await coach.press("Undo")
    assert coach.bodies(object) == []
