"""Getting an interview in, and what is kept of it."""

import json
import os
from datetime import date, time
from pathlib import Path

import pytest

from bot.memory.conversation import RECORDING, RETRY, TRANSCRIPT, Recording, Retry, Transcript
from bot.memory.records import Application, Commitment, Figure, Interview, Rule
from tests.features.interviews.calls import CALL, FORM, OGG, ids, send_call, tell_piece
from tests.standins.model import Failure
from tests.talk import labels, whole

CASES = Path(__file__).parents[2] / "cases"
BLANK = {"summary": ""}
JOINS = {"answers": [{"quote": "sql joins", "question": "SQL joins"}]}
ASKED_FOR = {"pay": {"quote": "i told her 235k base", "pay": {"said": "235k", "amount": 235000}}}


def held(coach, kind=RECORDING, shape=Recording):
    return list(coach.vault().items(kind, shape, coach.now).values())


async def test_a_promise_in_a_transcript_counts_from_the_day_of_the_call(coach):
    reply = await send_call(coach)
    (interview,), (todo,) = coach.bodies(Interview), coach.bodies(Commitment)
    assert (interview.company, interview.day, todo.day) == ("Norvale", date(2026, 12, 15), date(2026, 12, 18))
    assert [(each.topic, each.score) for each in interview.debrief.answers] == [("scalability", 3)]
    assert "overdue" in reply.text
    assert coach.model.data()["counts_from"] == "2026-12-15"


async def test_a_promise_in_an_account_counts_from_today(coach):
    text = "Had my onsite at Brindle yesterday and it was a long one. I promised to send references by Thursday."
    promise = {"owner": "me", "quote": "send references", "what": "send references"}
    form = {"promises": [promise | {"when": {"said": "by Thursday", "weekday": "thu"}}]}
    label = {"kind": "transcript", "company": "Brindle", "round": "onsite", "date": "2026-12-24"}
    await coach.tell(text, form, documents=[label])
    assert [(each.round, each.day) for each in coach.bodies(Interview)] == [("onsite", date(2026, 12, 24))]
    assert [each.day for each in coach.bodies(Commitment)] == [date(2026, 12, 31)]


async def test_the_same_interview_sent_again_replaces_it_and_revives_nothing(coach):
    await send_call(coach)
    await coach.say("!done 1")
    await send_call(coach, CALL + "Dana Reyes: Thanks, bye.\n")
    assert len(coach.bodies(Interview)) == 1
    assert [each.state for each in coach.bodies(Commitment)] == ["done"]


async def test_an_afterthought_adds_to_a_debrief(coach):
    await send_call(coach)
    text = "One more thing about that Norvale call, which I forgot to mention: they also asked about sql joins."
    await coach.tell(text, JOINS, documents=[{"kind": "transcript", "id": ids(coach, Interview)[0]}])
    (interview,), (kept,) = coach.bodies(Interview), held(coach, TRANSCRIPT, Transcript)
    assert (len(interview.debrief.answers), len(coach.bodies(Commitment))) == (2, 1)
    assert CALL.strip() in kept.text and text in kept.text


async def test_a_long_transcript_is_read_to_its_last_minute(coach):
    filler = "".join(f"Interviewer: What came of step {n}?\nMe: We read the logs and went on.\n" for n in range(1600))
    promise = {"owner": "me", "quote": "I'll send my references", "what": "send references"}
    files = {"call.txt": f"{filler}Me: I'll send my references.\n"}
    await coach.tell(
        "", BLANK, BLANK, {"promises": [promise]}, files=files, documents=[{"file": 1, "kind": "transcript"}]
    )
    assert [each.what for each in coach.bodies(Commitment)] == ["send references"]


async def test_the_transcript_goes_after_a_week_and_the_debrief_stays(coach):
    await send_call(coach, CALL + "Dana Reyes: Lovely weather in Tromsø.\n")
    await coach.press("Full debrief")
    assert "Tromsø" in (await coach.press("Transcript")).files[0].data.decode()
    await coach.wait(days=8)
    assert not (await coach.press("Transcript")).files
    assert "Tromsø" not in (await coach.say("!export")).files[0].data.decode()
    assert "sharding" in (await coach.say("!interviews Norvale")).text


async def test_a_copied_teams_pane_keeps_its_speakers_and_the_pay_once_the_company_is_named(coach):
    files = {"teams.txt": (CASES / "teams-copied.txt").read_text()}
    reply = await coach.tell("", files=files, documents=[{"file": 1, "kind": "transcript"}])
    assert labels(reply)[:2] == ["Dana Reyes", "Mira Tollen"]
    pay = {"quote": "I am looking for $130,000 base", "pay": {"said": "$130,000", "amount": 130000, "currency": "USD"}}
    reply = await coach.tell("soy mira", {"pay": pay}, answers=True, commands=[{"name": "speaker", "text": "mira"}])
    assert ("Which company" in reply.text, coach.bodies(Figure)) == (True, [])
    await coach.tell("Norvale", answers=True, interviews=[{"id": ids(coach, Interview)[0], "company": "Norvale"}])
    assert [(each.company, each.pay.amount) for each in coach.bodies(Figure)] == [("Norvale", 130_000)]


async def test_three_questions_make_a_debrief_with_the_figure_that_was_given(coach):
    await coach.say("!debrief")
    await tell_piece(coach, "norvale, staff engineer")
    await tell_piece(coach, "why us, sql joins")
    assert coach.model.data()["open_debrief"]["question"].startswith("What did they ask")
    await coach.tell("pass", commands=[{"name": "clip", "text": "nothing"}])
    await tell_piece(coach, "i told her 235k base", JOINS | ASKED_FOR | {"company": "Norvale"})
    assert [(each.company, each.pay.amount) for each in coach.bodies(Figure)] == [("Norvale", 235_000)]
    assert (len(coach.bodies(Interview)), held(coach)) == (1, [])


async def test_a_short_account_starts_the_questions_on_the_interview_that_has_just_been(coach):
    when = {"said": "today at 1pm", "count_from": "now", "days": 0, "time": "13:00"}
    await coach.tell("Brindle interview today at 1pm", interviews=[{"company": "Brindle", "when": when}])
    await coach.wait(hours=3)
    reply = await coach.tell("rough, they asked about sql joins", documents=[{"kind": "transcript"}])
    assert "about Brindle" in reply.text
    coach.model.will(JOINS)
    for _ in range(3):
        await coach.say("skip")
    assert [(each.clock, len(each.debrief.answers)) for each in coach.bodies(Interview)] == [(time(13), 1)]


async def test_a_transcript_can_be_pasted_in_place_of_an_answer(coach):
    await coach.tell("debrief quillon", commands=[{"name": "debrief", "text": "quillon"}])
    await tell_piece(coach, CALL.partition("\n")[2])
    coach.model.will(FORM)
    await coach.press("Rae")
    assert ([each.company for each in coach.bodies(Interview)], held(coach)) == (["Quillon"], [])


async def test_an_order_to_debrief_what_came_with_it_starts_nothing_more(coach):
    files, label = {"call.txt": CALL.replace("Rae Okafor", "Me")}, {"file": 1, "kind": "transcript"}
    await coach.tell("debrief this", FORM, files=files, documents=[label], commands=[{"name": "debrief"}])
    assert (len(coach.bodies(Interview)), held(coach)) == (1, [])


async def test_other_words_are_not_taken_as_an_answer(coach):
    await coach.say("!record Norvale")
    await coach.tell("I'm a nurse", facts=[{"field": "current_role", "value": "nurse"}])
    await coach.tell("I can't go on", distress=True, answers=True)
    await coach.tell("hm", commands=[{"name": "clip", "text": "words that nobody said"}])
    assert [each.turns for each in held(coach)] == [()]


async def test_clips_are_one_interview_kept_only_if_saved(coach):
    for ending, kept in (("discard", 0), ("save", 1)):
        started = await coach.say("!record Norvale")
        assert ("consent" in started.text) == (ending == "discard")
        await tell_piece(coach, f"They asked about sql joins, ending in {ending}.")
        await coach.tell("fertig", JOINS | {"company": "Norvale"}, commands=[{"name": "record", "text": "review"}])
        assert "ending in discard" not in json.dumps(coach.model.requests[-2]) or ending == "discard"
        assert coach.vault().records() == {}
        await coach.say(ending)
        assert (len(coach.bodies(Interview)), held(coach)) == (kept, [])


async def test_an_unfinished_debrief_stops_listening_but_waits_a_day(coach):
    await coach.tell("debrief quillon", commands=[{"name": "debrief", "text": "quillon"}])
    await tell_piece(coach, "why us, sql joins")
    await coach.wait(hours=20)
    await coach.tell("thanks", chat="thanks")
    assert "open_debrief" not in coach.model.data()
    await send_call(coach)
    assert labels(await coach.say("!record")) == ["Go on", "Discard"]
    assert "2 of 3" in (await coach.press("Go on")).text
    await coach.say("!debrief Norvale")
    await coach.press("Discard")
    assert [(each.known.company, each.turns) for each in held(coach)] == [("Norvale", ())]


@pytest.mark.parametrize(("answer", "kept"), [("no", 0), ("yes", 1)])
async def test_a_file_with_no_sign_of_an_interview_is_saved_only_if_asked(coach, answer, kept):
    files = {"film.vtt": "WEBVTT\n\n00:00.000 --> 00:02.000\nThe tide came in.\n"}
    await coach.tell("", BLANK, files=files, documents=[{"file": 1, "kind": "transcript"}])
    assert coach.bodies(Interview) == []
    await coach.say(answer)
    assert len(coach.bodies(Interview)) == kept


async def test_a_date_in_doubt_is_asked_about(coach):
    promise = FORM["promises"][0] | {"when": {"said": "Friday", "date": "2026-12-17"}}
    reply = await send_call(coach, form=FORM | {"promises": [promise]})
    assert ([each.day for each in coach.bodies(Commitment)], "When is" in reply.text) == ([None], True)


async def test_memory_off_saves_nothing(coach):
    await coach.say("!memory off")
    reply = await send_call(coach)
    assert "sharding" in reply.text and "Memory is off" in whole(reply)
    assert (coach.vault().records(), held(coach), held(coach, TRANSCRIPT, Transcript)) == ({}, [], [])


async def test_nothing_of_basic_mode_is_added_to_the_models_debrief(talk, model):
    form = {"answers": [{"quote": "a time you handled an outage", "question": "An outage"}]}
    await send_call(talk, (CASES / "story-promise.vtt").read_text(), form, me="Mira")
    assert (len(talk.bodies(Interview)), talk.bodies(Commitment)) == (1, [])


async def test_trying_again_puts_the_models_debrief_in_place_of_the_basic_one(talk, model):
    reply = await send_call(talk, CALL + "Rae Okafor: On salary, I'm looking for 165k base.\n", Failure(404))
    assert (reply.mode, len(talk.bodies(Commitment)), len(talk.bodies(Figure))) == ("basic", 1, 1)
    model.will(Failure(404))
    assert labels(await talk.press("Try again")).count("Try again") == 1
    model.will(FORM | {"promises": []})
    await talk.press("Try again")
    (interview,) = talk.bodies(Interview)
    assert (interview.debrief.summary, talk.bodies(Commitment), talk.bodies(Figure)) == (FORM["summary"], [], [])
    assert held(talk, RETRY, Retry) == []


async def test_guided_answers_outlast_a_model_that_fails_on_the_last(talk, model):
    await talk.say("!debrief")
    for words in ("Norvale", "sql joins", "nothing much"):
        await tell_piece(talk, words)
    model.will(Failure(404))
    assert labels(await talk.say("i told her 235k base")).count("Try again") == 1
    model.will(JOINS | ASKED_FOR)
    await talk.press("Try again")
    assert (len(talk.bodies(Interview)), [each.pay.amount for each in talk.bodies(Figure)]) == (1, [235_000])


@pytest.mark.parametrize("saved_first", [False, True])
async def test_clips_outlast_a_failed_model(coach, saved_first):
    await coach.say("!record")
    await tell_piece(coach, "They asked about sql joins. " + "It went on. " * 500)
    coach.model.will(Failure(404))
    await coach.press("Review")
    coach.model.will(JOINS)
    for label in ("Save", "Try again") if saved_first else ("Try again", "Save"):
        await coach.press(label)
    assert [len(each.debrief.answers) for each in coach.bodies(Interview)] == [1]


async def test_discarding_leaves_nothing_to_try_again(coach):
    await coach.say("!record")
    await tell_piece(coach, "They asked about sql joins.")
    coach.model.will(Failure(404))
    await coach.press("Review")
    await coach.press("Discard")
    assert held(coach, RETRY, Retry) == []


def test_a_retry_of_the_earlier_format_is_an_order_to_debrief_again():
    at, address = "2026-12-25T12:00:00Z", {"identity": {"platform": "replay", "user": "ana"}}
    stored = {"at": at, "incoming": {"address": address}, "thread": {"at": at}, "reading": None}
    order = Retry.model_validate_json(json.dumps(stored | {"recording": {"id": "0a1b2c3d4e"}})).action.order
    assert (order.name, order.id) == ("debrief-again", "0a1b2c3d4e")


@pytest.fixture
def no_whisper(monkeypatch):
    monkeypatch.setattr("bot.app.Whisper.available", lambda: False)


@pytest.mark.parametrize("size", [0, 15_000_000], ids=["inline", "uploaded"])
async def test_a_long_voice_note_is_debriefed_with_a_word_on_consent(no_whisper, coach, size):
    heard = "They asked about sql joins. " + "Then we talked about the team. " * 5
    coach.model.will(heard, {"documents": [{"kind": "transcript"}]}, JOINS)
    reply = await coach.say(files={"voice.ogg": OGG + bytes(size)})
    assert (len(coach.bodies(Interview)), "consent" in whole(reply)) == (1, True)
    assert ("inlineData" in coach.model.sent(0), coach.model.files) == (not size, ["uploaded", "deleted"] * bool(size))


async def test_with_nothing_to_listen_with_it_says_what_to_do(no_whisper, talk):
    assert "Type or dictate it" in (await talk.say(files={"voice.ogg": OGG})).text


@pytest.mark.skipif("COACH_TEST_WHISPER" not in os.environ, reason="set COACH_TEST_WHISPER to a Whisper model")
@pytest.mark.parametrize("container", ["ogg", "mp4"])
async def test_real_speech_becomes_a_debrief(talk, container):
    speech = pytest.importorskip("tests.documents.speech")
    await talk.start(coach_whisper_model=os.environ["COACH_TEST_WHISPER"])
    await talk.say("!record Norvale")
    await talk.say(files={f"audio_message.{container}": speech.speak(speech.DEBRIEF, container)})
    await talk.press("Review")
    await talk.press("Save")
    assert talk.bodies(Interview)[0].debrief.answers
    assert any("portfolio" in each.what for each in talk.bodies(Commitment))
    assert any(shown.startswith("Listening… ") for shown in talk.shown)


async def test_an_account_keeps_people_and_facts_and_is_held_against_the_rules(coach):
    await coach.tell("no more than 20% travel", rules=[{"field": "other_rule", "value": "no more than 20% travel"}])
    text = (
        "Had the Brindle screen with Joss Hale. He said travel is about 30%. He sent the deck, as he had promised to."
    )
    form = {
        "screening": True,
        "people": ["Joss Hale", "Nobody Atall"],
        "learned": [{"quote": "travel is about 30%", "text": "Travel is about 30%"}],
        "checks": [{"rule": coach.id_of(Rule), "line": "travel is about 30%", "outcome": "broken"}],
        "promises": [{"owner": "them", "quote": "He sent the deck", "what": "send the deck", "kept": True}],
    }
    reply = await coach.tell(text, form, documents=[{"kind": "transcript", "company": "Brindle"}])
    assert list(coach.model.data()["rules"]) == [coach.id_of(Rule)]
    (job,) = coach.bodies(Application)
    assert (job.steps[-1].stage, job.contacts, coach.bodies(Commitment)) == ("screening", ("Joss Hale",), [])
    assert "⛔" in reply.text
    await coach.tell("what was the travel?", "30%.", asks=[{"route": "strategy"}])
    assert text in coach.model.sent()
    await coach.tell("mock me", {"say": "Go."}, asks=[{"route": "interview", "task": "practice", "company": "Brindle"}])
    assert "Travel is about 30%" in coach.model.data()["earlier_rounds"][0]


async def test_a_promise_that_an_account_shows_kept_is_ticked_off(coach):
    await send_call(coach)
    text = "Second round at Norvale today. They had read the portfolio that I sent, and asked a lot about sql joins."
    kept = {"owner": "me", "quote": "the portfolio that I sent", "what": "send the portfolio", "kept": True}
    await coach.tell(text, JOINS | {"promises": [kept]}, documents=[{"kind": "transcript", "company": "Norvale"}])
    assert [each.state for each in coach.bodies(Commitment)] == ["done"]


async def test_an_account_can_book_the_next_round_and_reaches_the_specialist(coach):
    text = "Brindle call was good, two days in the office. final panel is jan 5 at 10. he said the band tops out at 175"
    when = {"said": "jan 5 at 10", "date": "2027-01-05", "time": "10:00"}
    await coach.say("!timezone America/Chicago")
    reply = await coach.tell(
        text,
        {"learned": [{"quote": "the band tops out at 175", "text": "The band tops out at 175."}]},
        "Prepare for the panel.",
        documents=[{"kind": "transcript", "company": "Brindle", "date": "2026-12-25"}],
        interviews=[
            {"quote": "final panel is jan 5 at 10", "company": "Brindle", "round": "final panel", "when": when}
        ],
        asks=[{"route": "interview", "company": "Brindle"}],
    )
    assert (reply.warnings, coach.model.data()["pasted"]) == ((), text)
    kept = {each.day: bool(each.debrief) for each in coach.bodies(Interview)}
    assert kept == {date(2026, 12, 25): True, date(2027, 1, 5): False}
    await coach.wait(days=3)
    await coach.say("!new")
    reply = await coach.tell("what was the band?", "Up to $175,000. Or $195,000.", asks=[{"route": "strategy"}])
    assert reply.text == "Up to $175,000."


async def test_a_fact_inside_an_account_is_in_their_own_words(coach):
    text = "Brindle asked about sql joins, and why I'm leaving, and a lot more besides that. I'm a nurse, by the way."
    nurse = {"field": "current_role", "value": "nurse", "quote": "I'm a nurse"}
    reply = await coach.tell(text, JOINS, documents=[{"kind": "transcript", "company": "Brindle"}], facts=[nurse])
    assert "nurse" in reply.saved


async def test_the_pay_that_the_employer_named_is_kept(coach):
    text = "Brindle done, they asked about sql joins and it went on for a long time. tom said pay is about 41"
    told = {"quote": "tom said pay is about 41", "pay": {"said": "about 41", "amount": 41, "period": "hour"}}
    reply = await coach.tell(
        text, JOINS | {"their_pay": told}, documents=[{"kind": "transcript", "company": "Brindle"}]
    )
    assert "Pay: 41/hour" in reply.text


async def test_a_base_and_a_total_that_they_named_are_both_kept(coach):
    text = "Brindle call went well, and it went on for a long time too. told her im looking for 105k base 210k ote"
    base, total = ({"quote": "105k base 210k ote", "pay": {"said": f"{n}k", "amount": n * 1000}} for n in (105, 210))
    form = {"pay": base, "pay_too": total | {"basis": "total"}}
    await coach.tell(text, form, documents=[{"kind": "transcript", "company": "Brindle"}])
    assert {each.basis: each.pay.amount for each in coach.bodies(Figure)} == {"base": 105_000, "total": 210_000}


@pytest.mark.parametrize("stage", ["withdrawn", "rejected"])
async def test_a_debrief_does_not_reopen_what_has_ended(coach, stage):
    await coach.tell("applied to Brindle", applications=[{"company": "Brindle", "stage": "applied"}])
    text = "Brindle asked about sql joins, and it went downhill from there for a whole hour. So that one is over now."
    ended = {"quote": "that one is over", "company": "Brindle", "stage": stage}
    await coach.tell(text, JOINS, documents=[{"kind": "transcript", "company": "Brindle"}], applications=[ended])
    assert [each.steps[-1].stage for each in coach.bodies(Application)] == [stage]
    assert coach.bodies(Interview)[0].debrief


async def test_a_promise_told_before_the_debrief_in_other_words_is_not_doubled(coach):
    monday = {"said": "by Monday", "weekday": "mon"}
    told = {"kind": "promise", "what": "send my references", "when": monday}
    await coach.tell("I must send my references by Monday", todos=[told])
    text = "Brindle asked about sql joins, and it went on for a long time. I said that I'd send references by Monday."
    promise = {"owner": "me", "quote": "send references", "what": "send references", "when": monday}
    await coach.tell(text, {"promises": [promise]}, documents=[{"kind": "transcript", "company": "Brindle"}])
    assert [each.company for each in coach.bodies(Commitment)] == ["Brindle"]
