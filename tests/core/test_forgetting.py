"""Erasing a whole person, and retention."""

import json
import shutil
from contextlib import closing

import pytest
from cryptography.exceptions import InvalidTag
from qdrant_client import QdrantClient

from bot.memory.letters import Address, Identity, Incoming
from bot.memory.sealed_mem0 import SealedMemory
from tests.talk import GREETING, INTRO, INTRO_FACTS, STRATEGY, labels


def column(coach, query):
    return [row[0] for row in coach.sql(query)]


async def test_after_erasing_everything_a_name_is_in_no_file_or_later_request(coach):
    reason = {"field": "leaving_reason", "value": "Quillon"}
    await coach.tell("I'm leaving because of Quillon. What now?", "Quillon sounds hard.", facts=[reason], **STRATEGY)
    await coach.say("!forget everything")
    await coach.press("Erase everything")
    coach.model.will(GREETING)
    await coach.say("Hi.")
    assert "Quillon" not in coach.model.sent()
    assert b"Quillon" not in coach.on_disk()


async def test_erasing_destroys_the_key_and_every_row_and_leaves_others_whole(coach):
    await coach.tell(INTRO, facts=INTRO_FACTS)
    await coach.tell("What should I focus on?", "Design.", **STRATEGY)
    traces = column(
        coach, "SELECT wrapped_key FROM people UNION SELECT sealed FROM records UNION SELECT sealed FROM items"
    )
    await coach.say("!remember I keep bees", user="ben")
    bens = await coach.memory("ben")
    assert "Erase everything" in labels(await coach.say("!forget everything"))
    assert coach.vault().records()
    await coach.press("Erase everything")
    assert coach.vault() is None
    assert not any(trace in coach.on_disk() for trace in traces)
    assert list((coach.folder / "data" / "index").iterdir()) == []
    assert await coach.memory("ben") == bens


async def test_a_copy_of_the_index_from_before_an_erase_is_useless(coach, embed):
    await coach.say("!remember my manager Voss must not find out")
    await coach.tell("how do I keep my search secret from my manager?", "Quietly.", **STRATEGY)
    old = coach.vault()
    copy = shutil.copytree(coach.folder / "data" / "index" / old.id, coach.folder / "copy")
    await coach.say("!forget everything")
    await coach.press("Erase everything")
    await coach.say("!help")

    with closing(QdrantClient(path=str(copy))) as client:
        (point,), _ = client.scroll("coach", with_vectors=True)
        assert "Voss" not in json.dumps(point.payload)
        assert abs(embed(["my manager Voss must not find out"])[0] @ point.vector) < 0.3
        found = SealedMemory(client, old.key, old.index_id, embed).search(
            "my manager", filters={"user_id": old.index_id}
        )
        assert "Voss" in found["results"][0]["memory"]  # it took the destroyed key to read it
        with pytest.raises(InvalidTag):
            SealedMemory(client, coach.vault().key, old.index_id, embed).search(
                "my manager", filters={"user_id": old.index_id}
            )


async def test_a_redelivery_after_an_erase_brings_nothing_back(coach):
    event = Incoming(
        address=Address(identity=Identity(platform="replay", user="ana"), event_id="1"), text="!remember this"
    )
    await coach.app.desk.receive(event)
    await coach.app.desk.idle()
    await coach.say("!forget everything")
    await coach.press("Erase everything")
    await coach.app.desk.receive(event)
    assert coach.vault() is None


async def test_conversations_expire_and_records_stay(coach):
    await coach.tell(INTRO, facts=INTRO_FACTS)
    await coach.wait(days=29)
    assert column(coach, "SELECT key FROM items WHERE kind = 'exchange'")
    await coach.wait(days=2)
    assert not column(coach, "SELECT key FROM items WHERE kind IN ('exchange', 'thread', 'undo')")
    assert "fintech" in await coach.memory()


async def test_an_idle_account_is_warned_and_then_erased_unless_they_write(coach):
    await coach.tell(INTRO, facts=INTRO_FACTS)
    await coach.tell(INTRO, user="ben", facts=INTRO_FACTS)
    assert await coach.wait(days=510) == []
    warnings = await coach.wait(days=20)
    assert [(each.reply.kind, "erase everything" in each.reply.text) for each in warnings] == [("notice", True)] * 2
    await coach.say("!help", user="ben")
    await coach.wait(days=20)
    assert coach.vault() is None
    assert "fintech" in await coach.memory("ben")


async def test_a_workspace_goes_seven_days_after_an_uninstall(coach):
    for scope in ("gone", "back", "other"):
        coach.app.store.receive(
            ("replay", scope, "ana"), "1", Address(identity=Identity(platform="replay", user="ana"))
        )
    coach.app.desk._platforms.clear()
    for scope in ("gone", "back", "other"):
        await coach.app.desk.uninstalled("replay", scope)
    await coach.app.desk.installed("replay", "other")
    coach.app.store.receive(("replay", "back", "ben"), "2", Address(identity=Identity(platform="replay", user="ben")))

    def stored():
        return [scope for scope in ("gone", "back", "other") if coach.app.store.find(("replay", scope, "ana"))]

    await coach.wait(days=6)
    assert stored() == ["gone", "back", "other"]
    await coach.wait(days=2)
    assert stored() == ["back", "other"]


async def test_a_replays_clock_ages_nobody_real(coach):
    coach.app.desk.attach("terminal", coach.player)
    await coach.app.desk.receive(
        Incoming(
            address=Address(identity=Identity(platform="terminal", user="ana"), event_id="1"), text="!remember this"
        )
    )
    await coach.app.desk.idle()
    await coach.wait(days=600)
    await coach.wait(days=600)
    assert len(coach.app.store.find(("terminal", "", "ana")).records()) == 1
