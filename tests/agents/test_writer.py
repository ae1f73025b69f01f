"""What an employer may see, proved on the request that the writer is sent."""

import pytest

from bot.memory.records import Resume
from tests.standins.model import change, reading
from tests.talk import POSTING, RESUME, whole

SECRETS = ("toxic", "Brindle", "150", "Kubernetes", "Vexley", "divorce", "probation")


@pytest.fixture
async def confided(talk, model):
    changes = [
        change("leaving_reason", "toxic boss", "leaving because of a toxic boss"),
        change("exclude_employer", "Brindle", "never Brindle"),
        change("pay_floor", "150k", "floor 150k"),
        change("weak_topic", "Kubernetes", "bad at Kubernetes"),
        change("application", "applied", "applied to Vexley", company="Vexley"),
        change("note", "going through a divorce", "going through a divorce"),
        change("experience", "6 years", "6 years"),
    ]
    model.will(reading("resume"), "Fine.", reading("strategy", *changes), "That is a lot.")
    await talk.say(files={"cv.txt": RESUME})
    assert len((await talk.say(". ".join(each["quote"] for each in changes))).saved) == 7


@pytest.mark.parametrize("task", ["draft", "advise"], ids=["good reader", "weak reader"])
async def test_the_writer_sees_no_secret_and_no_conversation(talk, model, confided, task):
    points = ["keep it warm", "toxic boss", "I'm on probation", "my floor is 150k"]
    model.will(
        reading("resume", task=task, company="Norvale", topic="letter, toxic boss", points=points),
        "Dear Norvale, hello.",
    )
    await talk.say(
        "Write a cover letter for Norvale, keep it warm. Ugh, toxic boss. my floor is 150k. Don't mention "
        "I'm on probation."
    )
    request = model.requests[-1]
    assert [secret for secret in SECRETS if secret in model.sent()] == []
    assert (len(request["contents"]), "tools" in request) == (1, False)
    assert model.data() == {
        "write": "cover letter",
        "company": "Norvale",
        "points": ["keep it warm"],
        "about_me": ["you have 6 years of experience"],
        "resume": RESUME.strip(),
    }


async def test_a_secret_is_included_when_the_person_asks(talk, model, confided):
    model.will(reading("strategy", task="draft", company="Norvale", points=["mention my salary floor"]), "I need 150k.")
    reply = await talk.say("Draft an email to Norvale and mention my salary floor")
    assert [secret for secret in SECRETS if secret in model.sent()] == ["150"]
    assert reply.text.startswith("I need 150k.")


async def test_an_invented_figure_becomes_a_placeholder_and_never_a_fact(talk, model, confided):
    before = talk.vault().records()
    model.will(
        reading("resume", task="rewrite", points=["Make it punchier"]),
        "Helped migrate billing to PostgreSQL, cutting costs by 40%.",
    )
    reply = await talk.say("Make it punchier.")
    assert "40%" not in reply.text
    assert "by [" in reply.text
    model.will(reading("resume", task="rewrite"), "I cut costs by 40%.")
    assert "40%" not in (await talk.say("Write my story.")).text
    assert "40%" not in model.sent()
    assert talk.vault().records() == before


async def test_tailoring_claims_nothing_that_only_the_posting_says(talk, model, confided):
    model.will(
        reading("resume", task="rewrite", pasted="posting"),
        "- Ran Kafka in production\n- Led a team of 6\n- Cut checkout latency by 35%",
    )
    reply = await talk.say("Tailor it.\n\n" + POSTING.format(company="Norvale"))
    assert "Kafka" not in reply.text
    assert "team of 6" not in reply.text
    assert "by 35%" in reply.text
    assert "Kafka" in whole(reply)
    assert talk.bodies(Resume)[0].text == RESUME.strip()
    assert not any("Kafka" in shown for shown in talk.shown)


async def test_a_long_draft_arrives_as_a_file(talk, model):
    model.will(reading("resume", task="draft"), "I would be glad to talk. " * 100)
    reply = await talk.say("write a cover letter")
    assert reply.files[0].data.startswith(b"I would be glad")
    assert len(reply.text) < 200


async def test_basic_mode_gives_an_outline_and_says_that_the_rest_needs_a_model(talk):
    text = (await talk.say("write me a thank you email")).text
    assert "thank-you note" in text
    assert "needs a model" in text


@pytest.mark.parametrize(
    "aside",
    [
        "Do not under any circumstances mention my salary floor.",
        "Mention Python, not my salary floor.",
        "Mention my shop floor experience.",
        "Say I kept downtime to a minimum.",
        "Mention Python and skip why I'm leaving.",
        "Mention my work at Brindle.",
        "Mention my internship at Vexley.",
    ],
)
async def test_a_stray_word_is_not_consent(talk, model, confided, aside):
    model.will(reading("resume", task="draft", company="Norvale"), "Hello.")
    await talk.say(f"Write a cover letter for Norvale. {aside}")
    assert model.data()["about_me"] == ["you have 6 years of experience"]


async def test_what_they_ask_to_say_goes_and_a_note_or_the_last_draft_does_not(talk, model, confided):
    points = ["say I can't make Tuesday", "going through a divorce"]
    model.will(
        reading("strategy", task="draft", points=points),
        "I can't make Tuesday.",
        reading("resume", task="draft"),
        "A bio.",
    )
    await talk.say("Still going through a divorce. Write an email, say I can't make Tuesday")
    assert model.data()["points"] == points[:1]
    await talk.say("Now write a bio")
    assert "previous_draft" not in model.data()


@pytest.mark.parametrize("answer", ['{"write": "message", "points": []}', 'Sure!\n```\n  "role": "nurse"', '[\n"Hi"]'])
async def test_data_echoed_back_is_no_draft(talk, model, answer):
    model.will(reading("resume", task="draft", company="Norvale"), answer)
    reply = await talk.say("Write a cover letter for Norvale")
    assert (reply.mode, '"' in reply.text) == ("basic", False)


@pytest.mark.parametrize(
    ("asked", "counters"),
    [("a thank-you for the offer", False), ("an email to accept it", False), ("an email asking for more", True)],
)
async def test_only_a_counter_offer_is_given_a_figure_to_ask_for(talk, model, asked, counters):
    offer = change("offer_base", "$69,000", "Norvale offered $69,000", company="Norvale")
    model.will(reading("update", offer), reading("negotiation", task="draft", company="Norvale"), "Hello.")
    await talk.say("Norvale offered $69,000")
    await talk.say(f"write {asked}")
    assert ("you are asking for" in model.sent()) == counters
