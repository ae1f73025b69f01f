"""The likely specialist starts while the reader runs, and is heard only if the reading agrees."""

import asyncio
import json
from unittest.mock import patch

import pytest

from bot.agents import likely
from bot.app import open_app
from tests.standins.model import Raw
from tests.talk import whole

QUESTION = "is my resume strong enough for a place like Brindle?"
ASK = {"quote": QUESTION, "route": "resume", "company": "Brindle"}


class Racing:
    """Answers the reader only once a specialist has begun, if one is expected to. Each specialist's answer differs."""

    def __init__(self, model):
        self.reading, self.expects_guess, self.specialists, self.begun = {}, True, 0, asyncio.Event()
        model._next = self._next

    async def _next(self, request):
        if "stream" in request.path:
            self.specialists += 1
            self.begun.set()
            is_early = self.specialists == 1 and self.expects_guess
            return Raw([{"text": "The early answer." if is_early else "The late answer."}])
        if self.expects_guess:
            await asyncio.wait_for(self.begun.wait(), 30)
        return Raw([{"text": json.dumps(self.reading)}])


@pytest.fixture
async def race(coach, monkeypatch):
    monkeypatch.setattr(
        "bot.replay.open_app", lambda *given, **more: open_app(*given, **more | {"with_head_start": True})
    )
    await coach.start()
    await coach.tell("applied to Brindle", applications=[{"company": "Brindle", "stage": "applied"}])
    monkeypatch.setattr(likely, "QUICK", 0)
    monkeypatch.setattr(likely, "SLOW", 600)
    return Racing(coach.model)


async def test_a_right_guess_is_the_answer(coach, race):
    race.reading = {"language": "en", "asks": [ASK]}
    reply = await coach.say(QUESTION)
    assert (reply.text, reply.specialist, race.specialists) == ("The early answer.", "resume", 1)


@pytest.mark.parametrize(
    "reading",
    [
        {"asks": [ASK | {"route": "strategy"}]},
        {"asks": [ASK | {"company": ""}]},
        {"asks": [ASK], "language": "de"},
        {"asks": [ASK], "facts": [{"quote": "like Brindle", "field": "liked_company", "value": "Brindle"}]},
        {"asks": [ASK, {"quote": "a place like Brindle", "route": "strategy"}]},
    ],
)
async def test_a_guess_that_the_reading_does_not_bear_out_is_never_seen(coach, race, reading):
    race.reading = {"language": "en"} | reading
    reply = await coach.say(QUESTION)
    assert "The late answer." in reply.text
    assert "early" not in "".join([*coach.shown, whole(reply), coach.opened()])


@pytest.mark.parametrize("reading", [{"distress": True}, {"chat": "off_topic"}])
async def test_nothing_of_a_guess_is_shown_when_no_advice_is_wanted(coach, race, reading):
    race.reading = reading
    assert "answer." not in "".join([whole(await coach.say(QUESTION)), *coach.shown, coach.opened()])


async def test_what_was_recalled_for_a_wrong_guess_serves_the_right_specialist(coach, race):
    note = "my resume leaves out the years I spent caring for my father"
    race.expects_guess, race.reading = False, {"notes": [{"quote": note, "text": note}]}
    await coach.say(note)
    race.expects_guess, race.reading = True, {"asks": [ASK | {"route": "strategy"}]}
    recall = coach.app.coach.advisers.recall
    with patch.object(recall, "search", wraps=recall.search) as search:
        reply = await coach.say(QUESTION)
    assert (reply.text, reply.used, search.call_count) == ("The late answer.", ("your notes",), 1)


async def test_an_early_search_that_fails_is_owned_up_to_only_beside_advice(coach, race):
    with patch.object(coach.app.coach.advisers.recall, "search", side_effect=OSError):
        race.reading = {"asks": [ASK]}
        assert "couldn't search your notes" in whole(await coach.say(QUESTION))
        race.reading = {"chat": "off_topic"}
        assert not (await coach.say(QUESTION)).warnings


async def test_a_statement_costs_no_guess(coach, race):
    race.expects_guess, race.reading = False, {"notes": [{"quote": "my resume is done", "text": "my resume is done"}]}
    assert (await coach.say("my resume is done")).saved
    assert race.specialists == 0


async def test_a_model_that_reads_at_once_gets_no_guess(coach, race, monkeypatch):
    monkeypatch.setattr(likely, "QUICK", 60)
    race.expects_guess, race.reading = False, {"asks": [ASK | {"route": "strategy"}]}
    assert (await coach.say(QUESTION)).text == "The late answer."
    assert race.specialists == 1
