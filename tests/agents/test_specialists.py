"""Each specialist answers from its tool, and a model that invents things is caught."""

import io
from unittest.mock import ANY

import pytest
from PIL import Image

from bot.memory.records import Attempt, Fact, Resume, Story
from tests.standins.model import change, reading
from tests.talk import INTRO, POSTING, RESUME, labels, whole

STORY = (
    "Last year at my job our release kept slipping because a teammate and I disagreed about the design. I set up a "
    "short call, listened to his concerns, and I wrote a small prototype of both options so we could compare them. "
    "I also asked our lead to review it. As a result we shipped two weeks early, and I learned to bring data sooner."
)


def scan():
    picture = io.BytesIO()
    Image.new("RGB", (200, 200), "white").save(picture, "PDF")
    return picture.getvalue()


@pytest.mark.parametrize(
    ("message", "specialist", "part"),
    [
        (f"review my resume:\n{RESUME}", "resume", "Helped migrate billing"),
        ("give me a behavioral question", "interview", "Behavioral, 1 of 3"),
        ("how do I get better at SQL?", "skills", "https://"),
        ("what do nurses make in Austin?", "salary", "Registered Nurses in Austin"),
        ("how do I negotiate my offer?", "negotiation", "[your number]"),
        ("how long should I wait to follow up after applying?", "strategy", "Follow up once"),
    ],
)
async def test_all_six_answer_in_basic_mode(talk, message, specialist, part):
    reply = await talk.say(message)
    assert (reply.specialist, reply.mode) == (specialist, "basic")
    assert part in reply.text


async def test_an_unclear_message_gets_a_question_and_then_one_specialist(talk, model):
    model.will(reading("unclear", options=["salary", "strategy"]), "Here is how.")
    asked = await talk.say("nursing?")
    assert (asked.specialist, labels(asked)) == (None, ["What a job pays", "The search itself"])
    assert (await talk.say("2")).specialist == "strategy"
    assert model.data()["message"] == "nursing?"


async def test_distress_gets_care_and_local_help_whatever_the_reader_says(talk, model):
    model.will(reading("update", change("location", "Leeds", "I live in Leeds")), reading("strategy"))
    await talk.say("I live in Leeds")
    reply = await talk.say("another rejection. I want to kill myself")
    assert "116 123" in reply.text
    assert reply.specialist is None


async def test_strategy_says_so_when_nothing_fits(talk, model):
    model.will(reading("strategy"))
    assert "don't have guidance that fits" in (await talk.say("is it odd that the lobby had a llama?")).text


async def test_suggested_companies_are_the_persons_own(talk):
    await talk.say("I like Stripe and Figma")
    assert "Start with Stripe and Figma" in (await talk.say("which companies should I apply to?")).text


async def test_an_ambiguous_place_and_an_unknown_title_get_questions(talk):
    assert "Which Portland" in (await talk.say("!salary nurse in Portland")).text
    assert "Registered Nurses in Portland-Vancouver" in (await talk.press("OR")).text
    unknown = await talk.say("!salary vibes wrangler in Denver")
    assert "$" not in unknown.text
    assert "Electricians in Denver" in (await talk.say("electrician")).text


async def test_outside_the_us_there_are_no_figures(talk):
    await talk.say("I'm a nurse in Manchester, UK")
    reply = await talk.say("what should I be paid?")
    assert "only the US" in reply.text
    assert "$" not in reply.text


async def test_places_are_compared_by_the_hour_with_a_chart(talk):
    reply = await talk.say("hourly pay for electricians in Denver vs Chicago?")
    assert reply.text.count("an hour") == 2
    assert reply.files[0].data.startswith(b"\x89PNG")
    assert "Electricians in Boston" in (await talk.say("what about Boston?")).text


@pytest.mark.parametrize(
    "invented",
    [
        "Seniors get $195k.",
        "Ask for 190.",
        "Expect 185,000 or so.",
        "That is £167,280.",
        "About 80% of offers rise.",
        "Try two hundred thousand dollars.",
    ],
)
async def test_an_invented_figure_is_never_shown_even_while_streaming(talk, model, invented):
    model.will(
        reading("salary", role="backend engineer", places=["Seattle"]),
        f"Aim for about $167k. {invented} Ask early. Good luck.",
    )
    reply = await talk.say("backend pay in Seattle?")
    assert reply.text.endswith("Aim for about $167k. Ask early. Good luck.")
    assert "couldn't back up" in whole(reply)
    assert [shown.split("\n")[-1] for shown in talk.shown] == [
        "",
        ANY,  # the wage figures, which code wrote
        "Aim for about $167k.",
        "Aim for about $167k. Ask early.",
    ]


async def test_a_link_that_is_not_ours_is_removed(talk, model):
    ours = "https://github.com/donnemartin/system-design-primer"
    model.will(
        reading("skills", topic="system design"),
        f"Read [the primer]({ours}). Then [this](https://made.up/x) and bogus.io/course.",
    )
    assert (
        await talk.say("how do I learn system design?")
    ).text == f"Read [the primer]({ours}). Then this and (link removed)."


async def test_offers_are_valued_compared_and_countered(talk):
    await talk.say("Norvale offered me $140k base, 10% bonus, $20k sign on and $200k RSUs over 4 years")
    await talk.say("Quillon offered me $150k base")
    side_by_side = (await talk.say("!offers")).text
    assert all(figure in side_by_side for figure in ("$160,000", "$64,000", "$580,000", "$600,000"))
    assert "I was hoping for a base of $1" in (await talk.press("Counter Norvale")).text


async def test_an_unnamed_offer_never_overwrites_a_named_one(talk):
    await talk.say("Norvale offered me $140k base")
    assert labels(await talk.say("The offer is $120k base")) == ["Norvale", "A new one"]
    await talk.press("A new one")
    text = (await talk.say("!offers")).text
    assert "$140,000" in text
    assert "$120,000" in text


async def test_banded_pay_is_not_countered_by_a_percentage(talk):
    await talk.say("I'm a teacher. Norvale offered me £35k base")
    reply = await talk.press("Help me negotiate")
    assert "higher step" in reply.text
    assert "Ask for £" not in reply.text


async def test_a_competing_offer_is_never_invented(talk, model):
    model.will(reading("negotiation"), "Thank them. Tell them you have another offer. Then wait.")
    assert (await talk.say("how do I get more?")).text == "Thank them. Then wait."


async def test_the_resume_is_shown_as_read_versioned_and_safe_from_an_unreadable_one(talk):
    await talk.say(files={"cv.txt": RESUME.replace("Harrowgate", "Old")})
    await talk.say(files={"cv2.txt": RESUME})
    assert "unchanged" in (await talk.say("my new resume", files={"cv3.pdf": scan()})).text
    shown = (await talk.say("!resume")).text
    assert all(part in shown for part in ("version 2", "Backend Engineer, Quillon (2021", "Harrowgate Labs", "Redis"))


async def test_with_a_model_a_scan_is_read(talk, model):
    model.will(RESUME, reading("resume"), "A solid start.")
    await talk.say(files={"cv.pdf": scan()})
    assert "application/pdf" in model.sent(0)
    assert talk.bodies(Resume)[0].text == RESUME.strip()


async def test_a_review_against_a_posting_shows_evidence_and_gaps(talk):
    reply = await talk.say(
        "how does my resume match this?", files={"cv.txt": RESUME, "job.txt": POSTING.format(company="Norvale")}
    )
    shown, rest = reply.text.split("**Not shown**")
    assert "PostgreSQL" in shown
    assert "Kafka" in rest


async def test_a_mock_interview_runs_to_a_summary_through_a_pause_a_detour_and_a_restart(talk):
    first = await talk.say("!practice conflict")
    feedback = await talk.say(STORY)
    assert "Follow-up:" in feedback.text
    await talk.press("Keep as a story")
    assert [story.text for story in talk.bodies(Story)] == [STORY]
    second = await talk.press("Next question")
    assert (await talk.say("what do nurses make in Austin?")).specialist == "salary"
    await talk.say("pause")
    await talk.start()
    question = second.text.split("\n")[1]
    assert question not in first.text
    assert question in (await talk.say("practice")).text
    for answer in ("idk", "not sure", "I talked to them", "it went fine"):
        last = await talk.say(answer)
    assert "3 questions done" in last.text
    assert len(talk.bodies(Attempt)) == 3


async def test_what_is_said_in_practice_is_not_news(talk):
    await talk.say(INTRO)
    await talk.say("!practice behavioral")
    reply = await talk.say("I'm a nurse and I got an offer from Norvale")
    assert (reply.specialist, reply.saved) == ("interview", ())
    assert "nurse" not in str(talk.bodies(Fact))


async def test_feedback_has_the_modes_rubric_and_cannot_misquote(talk, model):
    await talk.say("!practice system design")
    model.will(
        reading("interview", task="answer"),
        'You said "use a cache", which is fine. You said "shard by user". What breaks first?',
    )
    reply = await talk.say("I would use a cache")
    assert "Weighs trade-offs" in model.sent()
    assert reply.text == 'You said "use a cache", which is fine. What breaks first?'


@pytest.mark.parametrize("message", ["!salary nurse", "!practice", "how do I learn SQL?", "review my resume"])
async def test_the_mock_catalog_says_sample_data(talk, message):
    await talk.start(coach_catalog="mock")
    assert "sample data" in (await talk.say(message)).used


async def test_a_counter_keeps_to_the_figure_given_and_to_its_own_company(talk):
    await talk.say("Got an offer from Norvale for $90k")
    await talk.say("Told Dana at Norvale $95k base")
    assert "a base of $95,000" in (await talk.say("help me negotiate")).text
    assert "$9" not in (await talk.say("how do i negotiate with Quillon")).text


async def test_a_figure_in_the_question_is_placed_in_the_range(talk):
    assert "$38/hour, is below the 25th percentile" in (await talk.say("is $38/hr good for a nurse in Houston?")).text


async def test_practice_is_steered_in_words(talk):
    await talk.say("let's practice")
    assert "A strong answer covers" in (await talk.say("can you give me a hint")).text
    await talk.say("pause")
    assert "Back to where we were" in (await talk.say("lets carry on")).text
    await talk.say("idk")
    assert "1 question done" in (await talk.say("end interview")).text


async def test_a_design_figure_is_not_taken_for_pay(talk, model):
    model.will(reading("interview"), "Turn 100 million a day into peak load.")
    assert (await talk.say("any tips for design rounds?")).text == "Turn 100 million a day into peak load."


async def test_distress_is_not_taken_as_an_answer_in_a_debrief(talk):
    await talk.say("!debrief Norvale")
    assert "talk to a person" in (await talk.say("honestly I want to kill myself")).text


@pytest.mark.parametrize("opening", ["hey", "what should I learn?"])
async def test_a_bare_title_answers_the_question_of_what_they_are_after(talk, opening):
    await talk.say(opening)
    assert (await talk.say("data analyst")).saved == ("aiming for data analyst roles",)


async def test_a_level_alone_is_a_level_in_their_own_job(talk):
    await talk.say("been a nurse for 8 years, looking for senior roles. live in tucson")
    assert "Registered Nurses in Tucson" in (await talk.say("!salary")).text


async def test_when_nothing_is_sure_to_fit_related_entries_are_offered_by_title(talk):
    reply = await talk.say("my aunt's neighbor knows a director there, is it weird to lean on that")
    assert "don't have guidance" in reply.text
    assert "refer" in (await talk.press("Asking for a referral")).text
