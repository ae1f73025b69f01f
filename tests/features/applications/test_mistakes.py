"""A correction takes back what the mistake had brought about. It is Monday 11 January 2027, in Leeds."""

import pytest

from bot.memory.records import Application, Commitment, Fact, Interview, Note, Offer
from tests.scenes import book, id_of, in_leeds, on, pay, remind, report, stamps


@pytest.fixture
async def scene(coach):
    await in_leeds(coach)
    terms = {"company": "Pell", "base": pay("60k", 60_000), "deadline": on("by 29 Jan", "01-29")}
    await coach.tell("Pell offered 60k, by 29 Jan", offers=[terms])
    await book(coach, "Pell", on("20 Jan", "01-20"))
    await remind(coach, "ring Pell", on("15 Jan", "01-15"))
    return coach


def pending(coach):
    return [each.base.amount for each in coach.bodies(Offer)], stamps(coach, Interview), stamps(coach, Commitment)


@pytest.mark.parametrize("stage", ["declined", "rejected", "withdrawn", "accepted"])
async def test_an_ending_that_was_a_mistake(scene, stage):
    await report(scene, f"Pell {stage}", "Pell", stage)
    await report(scene, "no, Pell is still open", "Pell", "offer", correction=True)
    assert pending(scene) == ([60_000], ["01-20"], ["01-15"])
    assert "Declined" not in (await scene.say("!offers")).text


async def test_an_offer_that_is_taken_up_after_all_has_its_terms(scene):
    await scene.tell("turned Pell down", facts=[{"field": "declined_offer", "value": "Pell"}])
    await report(scene, "changed my mind, accepted Pell", "Pell", "accepted")
    assert (pending(scene)[0], [each.field for each in scene.bodies(Fact)]) == ([60_000], ["location"])


async def test_an_offer_that_never_was(scene):
    await report(scene, "Pell haven't offered, I misread it", "Pell", "interviewing", correction=True)
    assert pending(scene) == ([], ["01-20"], ["01-15"])


async def test_an_application_that_never_was(scene):
    await scene.tell("take Pell off", applications=[{"id": id_of(scene, Application), "remove": True}])
    assert pending(scene) == ([], [], [])


async def test_a_note_goes_on_the_application_that_the_same_message_brings(scene):
    await scene.tell(
        "Vexley offered 50k, small team",
        applications=[{"company": "Vexley", "note": "small team"}],
        offers=[{"company": "Vexley", "base": pay("50k", 50_000)}],
    )
    assert (scene.bodies(Application)[-1].notes, scene.bodies(Note)) == ("small team", [])
