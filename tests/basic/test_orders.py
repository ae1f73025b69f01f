"""Only an order is obeyed, only an answer is marked, and what is merely told is named as unread."""

from bot.memory.records import Attempt, Commitment, Interview, Offer
from tests.talk import labels, whole

TOLD = [
    "I did a mock interview with my sister",
    "my practice interview went badly",
    "I don't need a mock interview",
    "They want to interview me",
    "she will give me a coding question",
    "my boss made me write a letter of apology",
    "I had to go home and rewrite my resume",
    "don't ping me about Norvale",
    "please never remind me at 6am",
    "sarah will ping me tomorrow with the link",
    "I set a reminder on my phone already",
    "these questions remind me of school",
]


async def test_a_request_that_is_told_of_or_denied_is_not_obeyed(talk):
    for user, words in enumerate(TOLD):
        reply = await talk.say(words, str(user))
        assert f"I didn't take in “{words}”" in whole(reply)
        assert not any(sign in reply.text for sign in ("1 of 3", "only outline", "Shall I save", "remind you")), words
    assert "1 of 3" not in (await talk.say("practice makes perfect")).text


async def test_an_order_is_obeyed_after_any_bid(talk):
    await talk.say("i need you to remind me tomorrow to call Dana")
    await talk.say("hey coach pls remind me tomorrow to iron. Remind me on Monday to email Sam")
    assert [each.what for each in talk.bodies(Commitment)] == ["call Dana", "iron", "email Sam"]
    assert "only outline" in (await talk.say("I need you to write a cover letter")).text
    assert "1 of 3" in (await talk.say("big day friday can we do a mock interview")).text


async def test_a_reminder_with_no_time_and_no_task_may_be_a_question(talk):
    await talk.say("remind me again what my floor is")
    assert "Shall I save" in (await talk.say("remind me of my rules")).text
    assert talk.bodies(Commitment) == []


async def test_what_may_be_no_answer_is_marked_only_on_their_word(talk):
    await talk.say("!practice")
    for words in (
        "oh wait Quillon just emailed and they want me to come in next tuesday at 9am, i am so excited about this one",
        "sorry got distracted, the surgery just called and said they went with someone else which honestly sucks",
        "hold on a sec",
        "my boiler is leaking all over the kitchen floor and the plumber is on his way",
    ):
        assert "Was that your answer?" in (await talk.say(words)).text
    assert talk.bodies(Attempt) == []
    assert "Follow-up" in (await talk.press("That was my answer")).text
    assert len(talk.bodies(Attempt)) == 1


async def test_keywords_are_a_query_unless_they_may_be_news(talk):
    for user, words in enumerate(("nurse salary denver", "thank you email template", "top 10 interview questions")):
        assert "didn't take in" not in whole(await talk.say(words, str(user))), words
    for words in ("current salary 66k", "final interview next week", "Quillon final interview", "cover letter done"):
        assert f"didn't take in “{words}”" in whole(await talk.say(words))


async def test_news_that_runs_into_a_question_is_named(talk):
    assert "“they came back with 45.50”" in whole(await talk.say("they came back with 45.50 what should i do"))
    assert "“they came back with 46”" in whole(await talk.say("should i accept, they came back with 46"))


async def test_nothing_is_worked_out_from_news_that_was_not_read(talk):
    await talk.say("Norvale offered $90k")
    reply = await talk.say("I countered Norvale at 105k")
    assert "Ask Norvale for" not in reply.text
    assert "Negotiation advice" in labels(reply)
    assert "**1. Java" not in (await talk.say("i dont want to learn java")).text


async def test_a_pay_question_takes_only_a_job_for_its_job(talk):
    await talk.say("I'm an electrician in Denver")
    assert "“wizards”" in (await talk.say("how much do wizards make")).text
    assert "BLS" not in (await talk.say("star method examples")).text


async def test_a_known_company_is_one_whatever_its_name_looks_like(talk):
    await talk.say("applied to Catalina Dental")
    await talk.say("Catalina Dental offered me $44/hr")
    await talk.say("applied to Datadog")
    await talk.say("yes")
    await talk.say("Datadog offered 225k base")
    assert [each.company for each in talk.bodies(Offer)] == ["Catalina Dental", "Datadog"]


async def test_a_call_with_a_stranger_to_the_search_is_asked_about(talk):
    assert "Shall I save" in (await talk.say("I have a call with Mom tomorrow at 5pm")).text
    assert talk.bodies(Interview) == []


async def test_a_debrief_swallows_no_reminder_or_offer_and_invents_no_company(talk):
    for words in ("debrief", "dunno", "remind me tomorrow to send my license", "Quillon just offered me $40/hr"):
        await talk.say(words)
    for words in ("they asked about conduit bending", "skip", "skip"):
        await talk.say(words)
    assert [each.what for each in talk.bodies(Commitment)] == ["send my license"]
    assert [each.company for each in talk.bodies(Offer)] == ["Quillon"]
    assert [each.company for each in talk.bodies(Interview)] == [""]


async def test_a_question_beside_news_is_answered_or_named(talk):
    assert "Year one" in (await talk.say("Norvale offered 72k, should i take it")).text
    assert "didn't take in" in whole(await talk.say("I applied to Quillon, what now?"))


async def test_a_city_that_answers_a_pay_question_sets_no_time_zone(talk):
    await talk.say("Norvale interview Thursday 2pm")
    await talk.say("what do paralegals earn")
    assert "median" in (await talk.say("Denver")).text


async def test_only_a_story_may_stray_from_its_question(talk):
    await talk.say("!practice SQL")
    assert "Was that your answer?" in (await talk.say("sorry gotta put the kids to bed, lets stop there")).text
    assert talk.bodies(Attempt) == []
