"""Several processes on one database."""

import time

import pytest

from bot.core.messages import Address, Identity, Incoming
from bot.memory.sharing import JOB_SECONDS, Sharing
from tests.talk import Talk

ANA = Identity(platform="replay", user="ana")


@pytest.fixture
async def other(talk):
    """A second coach on the same database."""
    other = await Talk(talk.folder, talk.embed, **talk.settings).start()
    yield other
    await other.stop()


async def test_one_process_holds_a_job_until_it_resigns_or_falls_silent(talk, other, monkeypatch):
    one, two = talk.app.desk, other.app.desk
    assert [await each.lead("gateway") for each in (one, two, one)] == [True, False, True]
    await two.resign("gateway")
    assert not await two.lead("gateway")
    await one.resign("gateway")
    assert await two.lead("gateway")
    later = time.time() + JOB_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert [await each.lead("gateway") for each in (one, two)] == [True, False]


async def test_an_allowance_is_shared_and_a_refusal_uses_none(talk, other):
    one, two = Sharing(talk.app.store), Sharing(other.app.store)
    assert [each.spend({"all": 3, "ana": 2}) for each in (one, two, one, two)] == [None, None, "ana", "ana"]
    assert [each.spend({"all": 3, "ben": 2}) for each in (one, two)] == [None, "all"]


async def test_a_bookmark_moves_with_each_new_event_and_is_sealed(talk):
    for event, bookmark in (("1", "channel:first"), ("2", "channel:second"), ("1", "channel:first"), ("3", "")):
        await talk.app.desk.receive(
            Incoming(address=Address(identity=ANA, event_id=event), text="!help", bookmark=bookmark)
        )
    await talk.app.desk.idle()
    assert await talk.app.desk.bookmarks("replay") == {ANA: "channel:second"}
    assert await talk.app.desk.bookmarks("discord") == {}
    assert b"channel:" not in talk.on_disk()
