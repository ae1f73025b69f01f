"""When the model fails: when it is back, and the button that tries the message again."""

import io

from PIL import Image

from bot.memory.records import Commitment, Fact, Interview, Resume
from tests.standins.model import Failure, Raw, change, reading
from tests.talk import RESUME, labels, whole

OUTAGE = (Failure(503), Failure(503))


async def test_a_failed_answer_is_tried_again_without_reading_or_saving_again(talk, model):
    model.will(reading("strategy", change("current_role", "nurse", "I'm a nurse")), Raw(finish="MAX_TOKENS"))
    await talk.say("I'm a nurse, where do I look for night work?")
    await talk.start()
    model.will("Ask your old ward.")
    reply = await talk.press("Try again")
    assert (reply.text, reply.mode, reply.saved, len(model.requests)) == ("Ask your old ward.", "model", (), 3)
    assert "night work" in model.sent()
    assert "no longer have" in (await talk.press("Try again")).text


async def test_a_second_reading_adds_only_what_basic_mode_missed(talk, model):
    model.will(*OUTAGE)
    first = await talk.say("I'm a nurse. Brindle can get lost")
    assert (first.saved, "should be back in a minute" in whole(first)) == (("nurse",), True)
    model.will(
        reading(
            "update",
            change("current_role", "a nurse", "I'm a nurse"),
            change("exclude_employer", "Brindle", "Brindle can get lost"),
        )
    )
    assert (await talk.say("try again")).saved == ("never Brindle",)
    assert [each.value for each in talk.bodies(Fact)] == ["nurse"]


async def test_a_delay_that_the_server_named_is_kept_to(talk, model):
    model.will(Failure(429, delay=170))
    assert "back in about 3 minutes" in whole(await talk.say("hi"))
    await talk.wait(minutes=1)
    assert "back in about 2 minutes" in whole(await talk.press("Try again"))
    await talk.wait(minutes=2)
    model.will(reading("greeting"))
    reply = await talk.press("Try again")
    assert (reply.mode, "Try again" in labels(reply), len(model.requests)) == ("model", False, 2)


async def test_a_lasting_outage_is_tried_less_and_less_often(talk, model):
    waits = []
    for _ in range(4):
        model.will(Failure(429))
        waits.append(whole(await talk.say("hi")).partition("back in ")[2].partition(")")[0])
        await talk.wait(minutes=10)
    assert waits == ["a minute", "a minute", "about 2 minutes", "about 4 minutes"]


async def test_a_message_about_tomorrow_is_not_read_on_another_day(talk, model):
    model.will(Failure(429, quota="GenerateRequestsPerDayPerProject"))
    await talk.say("Dana wants the thing tomorrow")
    await talk.wait(days=1)
    assert "Send it again" in (await talk.press("Try again")).text
    assert (len(model.requests), talk.bodies(Commitment)) == (1, [])


async def test_a_basic_debrief_is_replaced_by_the_models(talk, model):
    model.will(*OUTAGE)
    await talk.say("!debrief my interview with Norvale\nThey asked me about caching and I blanked on eviction.")
    await talk.wait(days=1)
    model.will({"summary": "A round on caching."})
    assert (await talk.press("Try again")).mode == "model"
    assert [(each.company, each.day.day) for each in talk.bodies(Interview)] == [("Norvale", 25)]


async def test_a_forgotten_conversation_cannot_be_tried_again(talk, model):
    model.will(*OUTAGE)
    await talk.say("what about my divorce?")
    await talk.say("!forget conversations")
    assert "no longer have" in (await talk.press("Try again")).text


async def test_a_picture_that_the_model_failed_on_is_fetched_and_read_again(talk, model):
    picture = io.BytesIO()
    Image.new("RGB", (40, 40)).save(picture, "PNG")
    model.will(*OUTAGE)
    assert "should be back" in (await talk.say("my resume", files={"cv.png": picture.getvalue()})).text
    model.will(RESUME, reading("update"))
    await talk.press("Try again")
    assert [each.text for each in talk.bodies(Resume)] == [RESUME.strip()]


async def test_a_try_that_gets_no_further_does_not_repeat_the_basic_answer(talk, model):
    model.will(Failure(429, delay=170))
    first, again = await talk.say("how do I network?"), await talk.press("Try again")
    assert (first.text in again.text, "No luck yet" in again.text, labels(again)) == (False, True, ["Try again"])
    assert (first.moments, "about 3 minutes" in whole(again)) == ((), True)
    await talk.wait(minutes=3)
    model.will(reading("salary", role="nurse", places=["Denver"]), Failure(400))
    assert "Registered Nurses" in (await talk.press("Try again")).text
    model.will(Failure(400))
    again = await talk.press("Try again")
    assert ("No luck yet" in again.text, again.files) == (True, ())
