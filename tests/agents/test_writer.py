"""What an employer may see, proved on the request that the writer is sent; and what becomes of a draft."""

import json

import pytest

from bot.memory.material import Draft, Resume
from bot.memory.records import Fact
from tests.standins.model import Failure
from tests.talk import POSTING, RESUME, labels, whole

SECRETS = ("toxic", "Brindle", "150", "Kubernetes", "Vexley", "220", "divorce")
NO_CLAIMS = {"claims": [], "names": []}


def pay(thousands):
    return {"said": f"${thousands}k", "amount": thousands * 1000, "currency": "USD"}


def id_of(coach, words):
    records = coach.vault().records().values()
    return next(each.id for each in reversed(records) if words in f"{each.body!r}" and each.status == "active")


async def draft(coach, message, text="Hello.", claims=(), review=NO_CLAIMS, reading=None, **ask):
    asks = [{"route": "strategy", "task": "draft", "topic": "email"} | ask]
    return await coach.tell(message, {"draft": text, "claims": list(claims)}, review, asks=asks, **reading or {})


def leaked(coach):
    """Give the secrets in what the writer and the judge were sent."""
    sent = json.dumps([coach.model.data(-2), coach.model.data(-1)])
    return [secret for secret in SECRETS if secret in sent]


@pytest.fixture
async def confided(coach):
    reply = await coach.tell(
        "6 years in. Leaving over a toxic boss. Never Brindle, floor $150k. Bad at Kubernetes. Going through a "
        "divorce. Vexley offered $220k, Norvale offered $225k",
        facts=[
            {"field": "experience", "value": "6 years"},
            {"field": "leaving_reason", "value": "toxic boss"},
            {"field": "weak_topic", "value": "Kubernetes"},
        ],
        rules=[{"field": "exclude_employer", "value": "Brindle"}, {"field": "pay_floor", "pay": pay(150)}],
        notes=[{"text": "Going through a divorce"}],
        offers=[{"company": "Vexley", "base": pay(220)}, {"company": "Norvale", "base": pay(225)}],
    )
    assert len(reply.saved) >= 8
    return coach


async def test_the_writer_sees_no_secret_and_each_withheld_point_is_named(confided):
    private = ["my boss is toxic", "I'd take 150", "Vexley is keen", "they pay 220,000", "a divorce, going through it"]
    reply = await draft(
        confided,
        f"Write to Norvale, keep it warm. {'. '.join(private)}",
        company="Norvale",
        topic="letter about a toxic boss",
        points=["keep it warm", *private, "I won a Nobel prize"],
    )
    request = confided.model.requests[-2]
    assert (leaked(confided), len(request["contents"]), "tools" in request) == ([], 1, False)
    assert confided.model.data(-2) == {
        "today": "Friday 2026-12-25",
        "write": "message",
        "company": "Norvale",
        "their_language": "en",
        "points": ["keep it warm"],
        "about_me": ["you have 6 years of experience", "you have an offer from Norvale"],
    }
    assert all(point in whole(reply) for point in [*private, "Nobel"])
    assert reply.text == "Hello."


@pytest.mark.parametrize(
    ("asked", "record", "with_pay", "told"),
    [
        ("mention my salary floor", "pay_floor", False, ["150"]),
        ("say I have another offer", "Offer(kind='offer', company='Vexley'", False, []),
        ("mention the Vexley offer", "Offer(kind='offer', company='Vexley'", False, ["Vexley"]),
        ("say what Vexley pays", "Offer(kind='offer', company='Vexley'", True, ["Vexley", "220"]),
        ("sag ihnen, warum ich gehe", "leaving_reason", False, ["toxic"]),
    ],
)
async def test_no_more_of_a_secret_goes_than_was_asked_for(confided, asked, record, with_pay, told):
    mention = {"quote": asked, "id": id_of(confided, record), "with_pay": with_pay}
    points = ["Vexley offered $220k"]
    reply = await draft(confided, f"Write to Norvale, {asked}", company="Norvale", points=points, mentions=[mention])
    assert leaked(confided) == told
    assert "as you asked" in whole(reply)


async def test_consent_must_be_in_their_own_words_now(confided):
    mentions = [{"quote": quote, "id": id_of(confided, "pay_floor")} for quote in ("mention my floor", "floor $150k")]
    reply = await draft(confided, "Write to Norvale", company="Norvale", mentions=mentions)
    assert leaked(confided) == []
    assert "left out" in whole(reply)


async def test_a_note_saved_from_the_same_message_goes_in_when_asked_for(coach):
    asked = "mention my three months' notice"
    reading = {"notes": [{"text": "three months' notice"}]}
    reply = await draft(
        coach, f"600 words, {asked}", reading=reading, points=["600 words"], mentions=[{"quote": asked}]
    )
    assert (coach.model.data(-2)["points"], reply.warnings) == (["600 words", asked], ())


async def test_a_refusal_holds_no_word_of_the_job_that_was_taken(confided):
    message = "signed with Norvale! write the no thanks note to Vexley"
    await draft(confided, message, company="Vexley", topic="refusal", points=["signed with Norvale", "no thanks"])
    assert [word for word in ("Norvale", "225") if word in json.dumps(confided.model.data(-2))] == []


async def test_numbers_from_earlier_turns_go_in_and_back_the_claim(coach):
    await coach.tell(
        "On the warehouse job, which took most of last year. " * 7 + "I migrated 300 tables", chat="thanks"
    )
    for _ in range(5):
        await coach.tell("ok", chat="thanks")
    claim = {"words": "I migrated 300 tables", "sources": ["I migrated 300 tables"]}
    review = {"claims": [claim | {"holds": True}]}
    message = "put in the numbers I gave you"
    reply = await draft(coach, message, "I migrated 300 tables.", [claim], review, points=["I migrated 300 tables"])
    assert "300 tables" in coach.model.sent(-3)
    assert (reply.text, reply.warnings) == ("I migrated 300 tables.", ())


@pytest.mark.parametrize("figure", ["$235k", "$220k"], ids=["new", "matching another offer"])
async def test_the_ask_that_was_agreed_is_what_the_writer_gets(confided, figure):
    advice = f"Yes: ask for {figure} and two office days."
    await confided.tell(f"should I ask for {figure}?", advice, asks=[{"route": "negotiation"}])
    points = [f"ask for {figure} and two office days"]
    reply = await draft(
        confided, "write that counter", "Could you do $240,000?", route="negotiation", company="Norvale", points=points
    )
    assert confided.model.data(-2)["agreed"] == points
    assert "“$240,000”" in whole(reply)


async def test_a_draft_is_revised_weeks_later_from_what_it_was_written_from(coach):
    await draft(coach, "write to Norvale: I ran 4 sites", "I ran 4 sites.", company="Norvale", points=["I ran 4 sites"])
    await coach.wait(days=45)
    kept = id_of(coach, "Draft")
    reply = await draft(coach, "make that email warmer", "Hi! I ran 4 sites.", points=["warmer"], revises=kept)
    request = coach.model.data(-2)
    assert (request["previous_draft"], request["points"]) == ("I ran 4 sites.", ["I ran 4 sites", "warmer"])
    assert ([each.text for each in coach.bodies(Draft)], reply.warnings) == (["Hi! I ran 4 sites."], ())
    await coach.press("Undo")
    assert [each.text for each in coach.bodies(Draft)] == ["I ran 4 sites."]


async def test_a_draft_backs_no_claim_and_becomes_no_fact(coach):
    for revises in ("", "last"):
        reply = await draft(coach, "write my pitch", "I cut costs by 40%.", revises=revises)
        assert reply.text == "I cut costs by 40%."
        assert "“40%”" in whole(reply)
    assert (len(coach.bodies(Draft)), coach.bodies(Fact)) == (1, [])
    await coach.say("!drafts")
    assert (await coach.press("Email")).warnings == reply.warnings


async def test_one_employers_draft_is_not_the_start_of_anothers(confided):
    await draft(confided, "write to Vexley", "Dear Vexley, thanks for $220k.", company="Vexley")
    reply = await draft(confided, "same for Norvale", company="Norvale", revises="last")
    assert (leaked(confided), len(confided.bodies(Draft))) == ([], 2)
    assert "afresh" in whole(reply)


async def test_a_posting_goes_only_to_a_draft_for_its_company(coach):
    documents = [{"file": 1, "kind": "resume"}]
    await coach.tell(
        "my cv", {"name": "Rae Okafor", "skills": ["Python"]}, files={"cv.txt": RESUME}, documents=documents
    )
    form, documents = {"company": "Norvale", "title": "Senior Backend Engineer"}, [{"file": 1, "kind": "posting"}]
    await coach.tell("look", form, files={"job.txt": POSTING.format(company="Norvale")}, documents=documents)
    await draft(coach, "write my resignation letter", topic="resignation letter")
    assert "Norvale" not in json.dumps(coach.model.data(-2))
    await draft(coach, "cover letter for Norvale", company="Norvale")
    assert "Kafka" in coach.model.data(-2)["posting"]
    assert "Kafka" not in coach.model.data(-1)["material"]
    assert coach.model.data(-2)["resume"] == coach.bodies(Resume)[0].text


async def test_a_draft_has_a_message_to_itself_when_there_is_more_to_say(confided):
    reading = {"offers": [{"company": "Tessaly", "base": pay(90)}]}
    reply = await draft(confided, "Tessaly offered $90k, write a no", "No, thanks.", reading=reading, company="Tessaly")
    assert [each.reply.text for each in confided.sent[-2:]] == ["No, thanks.", reply.text]
    assert "150,000" in reply.text


async def test_a_long_draft_is_whole_in_the_message_and_a_file(coach):
    text = ("I would be *glad* to talk. " * 100).strip()
    reply = await draft(coach, "a 600-word statement", text, points=["600-word"])
    assert (reply.text.replace("\\", ""), reply.files[0].data.decode()) == (text, text)
    assert "600 words" in whole(reply)


async def test_with_memory_off_a_draft_can_be_revised_and_is_not_kept(coach):
    await coach.say("!memory off")
    await draft(coach, "write a hello", "Hello there.")
    await draft(coach, "shorter", "Hi.", revises="last")
    assert (coach.model.data(-2)["previous_draft"], coach.bodies(Draft)) == ("Hello there.", [])


async def test_when_the_judge_fails_the_draft_still_comes_and_says_so(coach):
    claims = [{"words": "I won a prize", "sources": ["won a prize"]}]
    reply = await draft(coach, "write a hello", "I won a prize.", claims, Failure(400))
    assert reply.text == "I won a prize."
    assert [word for word in ("Check “I won a prize", "partly checked") if word not in whole(reply)] == []


@pytest.mark.parametrize("answer", ['{"write": "message"}', "Sure!", {"draft": '{"role": "nurse"}'}, {"draft": ""}])
async def test_data_echoed_back_is_no_draft(coach, answer):
    reply = await coach.tell("write a letter", answer, asks=[{"route": "resume", "task": "draft"}])
    assert (reply.mode, coach.bodies(Draft)) == ("basic", [])
    assert "Try again" in labels(reply)


async def test_pay_goes_only_to_a_piece_about_pay_and_only_terms_are_agreed(confided):
    advice = ["Ask for $236,250", "get no nights in writing"]
    await confided.tell("no nights", rules=[{"field": "other_rule", "value": "no nights"}])
    await confided.tell("and now?", ". ".join(advice), asks=[{"route": "negotiation", "company": "Norvale"}])
    await draft(confided, "write it", company="Norvale", route="negotiation", points=advice)
    request = confided.model.data(-2)
    assert (request["agreed"], request["from_coach"]) == (advice[:1], advice[1:])
    assert "225,000" in str(request)
    await confided.tell("signed with Norvale", applications=[{"company": "Norvale", "stage": "accepted"}])
    await draft(confided, "a post announcing Norvale", company="Norvale", route="resume")
    request, judged = confided.model.data(-2), confided.model.data(-1)
    assert "225" not in f"{request} {judged}"
    assert "you have accepted the job at Norvale" in request["about_me"]
    assert (judged["today"], judged["company"]) == (request["today"], "Norvale")


async def test_a_rewrite_is_not_tied_to_the_last_posting_unasked(coach):
    files = {"job.txt": POSTING.format(company="Norvale")}
    await coach.tell("", {"company": "Norvale"}, files=files, documents=[{"file": 1, "kind": "posting"}])
    await draft(coach, "rewrite my bullets", task="rewrite")
    assert coach.model.data(-2).keys().isdisjoint({"posting", "company"})


async def test_the_writer_has_their_wishes_on_wording_and_no_other_note(coach, confided):
    await coach.tell("never say passionate", notes=[{"text": "never say passionate", "wish": True}])
    await draft(coach, "write to Norvale", company="Norvale")
    assert (coach.model.data(-2)["style"], leaked(coach)) == (["never say passionate"], [])


async def test_a_blank_is_pointed_out(coach):
    reply = await draft(coach, "write a no", "Dear [name], no.", review=NO_CLAIMS | {"blanks": ["[name]"]})
    assert reply.warnings == ("Fill in [name] before you send it.",)


@pytest.mark.parametrize(
    ("signed", "company", "is_given"),
    [("Quillon", "Quillon", True), ("Quillon", "", True), ("Vexley", "Norvale", False), ("Vexley", "", False)],
)
async def test_an_email_pasted_just_before_goes_only_to_a_reply_to_its_sender(confided, signed, company, is_given):
    await confided.tell(f"Hi, are you open to a new role? Bea Sloat, {signed}", documents=[{"kind": "other"}])
    await draft(confided, "write a polite no", company=company)
    assert ("Bea Sloat" in confided.model.data(-2).get("pasted", "")) == is_given
    assert "Bea Sloat" in confided.model.data(-3)["recent_turns"][-1]["pasted"]


async def test_of_an_account_of_an_interview_the_writer_gets_only_the_points(confided):
    account = "Norvale done. We talked about sequencing four projects. I fluffed the one on asset systems, sadly."
    label = {"kind": "transcript", "company": "Norvale", "first_words": "Norvale done", "last_words": "systems, sadly"}
    ask = {"route": "strategy", "task": "draft", "company": "Norvale", "points": ["sequencing four projects"]}
    answers = ({"summary": ""}, {"draft": "Thanks.", "claims": []}, NO_CLAIMS)
    await confided.tell(f"{account} Draft a thank-you", *answers, documents=[label], asks=[ask | {"quote": "Draft"}])
    assert confided.model.data(-2)["points"] == ["sequencing four projects"]
    assert "fluffed" not in json.dumps(confided.model.data(-2))


async def test_a_withheld_point_goes_in_at_a_tap(confided):
    reply = await draft(
        confided, "tell Norvale that I have 150 clients", company="Norvale", points=["I have 150 clients"]
    )
    assert "it touches your pay floor" in whole(reply)
    confided.model.will({"draft": "I have 150 clients.", "claims": []}, NO_CLAIMS)
    reply = await confided.press("Put it in")
    assert confided.model.data(-2)["points"] == ["I have 150 clients"]
    assert ("Put it in" in labels(reply), len(confided.bodies(Draft))) == (False, 1)


async def test_a_point_from_an_earlier_day_comes_with_that_day(coach):
    await coach.tell("they'll answer by next Friday", chat="unclear")
    await coach.wait(days=10)
    await draft(coach, "chase them politely", points=["chase them politely", "they'll answer by next Friday"])
    assert coach.model.data(-2)["points"] == [
        "chase them politely",
        "they'll answer by next Friday (said on Friday 2026-12-25)",
    ]


async def test_an_employers_own_words_go_to_the_writer_though_they_touch_a_rule(coach):
    await coach.tell("no on call", rules=[{"field": "other_rule", "value": "no on call"}])
    email = "Hi Ana, there is no on call at Norvale. Can you start in May? Dana"
    await coach.tell(email, documents=[{"kind": "other"}])
    reply = await draft(coach, "answer Norvale", company="Norvale")
    assert (coach.model.data(-2)["pasted"], "left out" in whole(reply)) == (email, False)
