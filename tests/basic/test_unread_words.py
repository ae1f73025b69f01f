"""A word does not act by itself, and no words are passed over: in a statement, a posting's pay or a practice."""

import pytest

from bot.memory.records import Application, Attempt, Commitment, Fact, Interview
from tests.talk import RESUME, labels, whole

JOBS = ["practice nurse", "resume writer", "salary analyst", "interview coordinator", "help desk", "drill operator"]


@pytest.mark.parametrize("job", JOBS)
async def test_a_word_in_a_jobs_name_starts_nothing_and_hides_nothing(talk, job):
    sentences = ("Looking for a {} job.", "I live in Cardiff. I want a {} role", "I'm a {}", "I work as a {} in Leeds")
    for user, sentence in enumerate(sentences):
        reply = await talk.say(sentence.format(job), str(user))
        assert "1 of 3" not in reply.text
        assert job in f"{whole(reply)} {reply.saved}", sentence


async def test_an_unusual_title_is_saved_on_a_yes(talk):
    await talk.say("Looking for a practice nurse job.")
    await talk.say("yes")
    assert [(each.field, each.value) for each in talk.bodies(Fact)] == [("target_role", "practice nurse")]


async def test_practice_starts_only_when_it_is_asked_for(talk):
    for said in ("I work at a dental practice", "my practice is closing", "I'm a nurse in general practice"):
        assert "1 of 3" not in (await talk.say(said)).text, said
    asking = ("I'm a practice nurse, can we practice?", "mock interview please", "system design practice")
    for user, said in enumerate((*asking, "I want to practice", "let's do a mock", "drill me on SQL")):
        assert "1 of 3" in (await talk.say(said, str(user))).text, said


async def test_pay_with_an_unread_qualifier_passes_no_floor(talk):
    async def check(pay):
        posting = f"Nurse at Llandaff Surgery\nCardiff, on site\nSalary: {pay}\nEssential:\n- NMC registration"
        return whole(await talk.say(f"!check {posting}"))

    await talk.say("at least £36,000 a year")
    for pay in (
        "£38,000 to £42,000 pro rata, 22.5 hours a week",
        "£40,000\nHours: 30 per week",
        "£40,000\nThis is a part-time post.",
        "£40,000\nYou will work three days a week.",
        "£40,000 | 30 hrs",
        "£40,000 (0.6 WTE)",
        "£40,000 once qualified",
        "£40,000 inclusive of pension",
        "£22 per hour\n16 hrs/week",
    ):
        text = await check(pay)
        assert ("✅" in text, "can't work out what it pays" in text) == (False, True), pay
    for pay in (
        "£38,000 to £42,000 a year, depending on experience",
        "£40k plus bonus",
        "£40,000 per annum, 37.5 hours a week",
        "£40,000\nHybrid, 2 days a week in the office",
    ):
        assert "✅" in await check(pay), pay


async def test_a_reminder_or_news_in_a_practice_is_never_marked(talk):
    await talk.say("!timezone London")
    await talk.say("!practice")
    await talk.say("Remind me tomorrow at 8am to call Sian")
    await talk.say("Remind me every Monday to check NHS Jobs")
    assert [each.what for each in talk.bodies(Commitment)] == ["call Sian", "check NHS Jobs"]
    assert "middle of a practice" in (await talk.say("I applied to Norvale today. Fingers crossed")).text
    await talk.say("yes")
    assert [each.company for each in talk.bodies(Application)] == ["Norvale"]
    assert "didn't take in" in whole(await talk.say("that lot can see me on the 12th at 3pm apparently"))
    assert talk.bodies(Attempt) == []
    assert "Follow-up" in (await talk.say("I set a reminder to check on each patient every hour")).text
    assert len(talk.bodies(Commitment)) == 2


async def test_asking_for_time_is_not_a_counter_offer(talk):
    assert "Asking for more time" in (await talk.say("Draft an email to Norvale asking for more time to decide")).text


async def test_canceling_a_to_do_that_is_not_there_says_so(talk):
    await talk.say("remind me tomorrow to call Sian")
    assert "No to-do of yours matches" in (await talk.say("!cancel test my mic")).text


@pytest.mark.parametrize(
    ("told", "asked"),
    [
        ("sent my resume over to Halvorsen Tool this morning, fingers crossed", ""),
        ("I make 66k right now", ""),
        ("I finished a SQL course", ""),
        ("recruiter ghosted me again", ""),
        ("I make 66k", ". Is that good for a nurse?"),
        ("shot my CV over to Norvale", ", when do I follow up?"),
    ],
)
async def test_an_unread_statement_is_named_though_it_suggests_advice(talk, told, asked):
    assert f"I didn't take in “{told}”, so none of that is saved or done." in (await talk.say(told + asked)).warnings


@pytest.mark.parametrize("words", ["Hi there! Quick question, how do I negotiate?", "resume review", "Hi, any tips?"])
async def test_a_request_alone_leaves_nothing_unread(talk, words):
    assert "didn't take in" not in whole(await talk.say(words))


async def test_a_mention_of_pay_or_a_resume_starts_no_assessment(talk):
    await talk.say("I'm a nurse in Denver")
    await talk.say(f"review my resume:\n{RESUME}")
    assert "median" not in (await talk.say("I make 66k right now")).text
    assert "Helped migrate" not in (await talk.say("sent my resume over to Norvale Tool, fingers crossed")).text
    assert "Helped migrate" in (await talk.press("Review my resume")).text


@pytest.mark.parametrize("tail", ["on teams", "in their new building", "or thereabouts"])
async def test_dated_news_that_runs_on_is_asked_about_and_its_tail_named(talk, tail):
    await talk.say("!timezone Europe/London")
    reply = await talk.say(f"Norvale interview tuesday 3pm {tail}")
    assert tail in whole(reply)
    assert not talk.bodies(Interview)
    await talk.say("yes")
    assert [f"{each.company} {each.clock}" for each in talk.bodies(Interview)] == ["Norvale 15:00:00"]


async def test_unread_words_bring_the_buttons_of_what_they_echo(talk):
    for said in ("!timezone Europe/London", "Norvale interview tuesday 3pm", "!remind monday send the referees"):
        await talk.say(said)
    assert "Done" not in labels(await talk.say("the cat got fed"))
    await talk.say("referees are away at last")
    assert [each.state for each in talk.bodies(Commitment)] == ["open"]
    await talk.press("Done")
    assert [each.state for each in talk.bodies(Commitment)] == ["done"]
    for said in ("norvale pushed it back an hour", "yes", "4pm"):
        await talk.say(said)
    assert [each.clock.hour for each in talk.bodies(Interview)] == [16]
