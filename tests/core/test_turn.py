"""What reaches the reader, what it can reach, and that all of a message is handled."""

from pathlib import Path

import pytest

from bot.core.message import MOST_CHARACTERS, MOST_READ
from bot.memory.records import Application, Fact, Note, Rule
from tests.talk import EMAIL_DANA, GREETING, NEVER_BRINDLE, NURSE, PLAIN_SHEET, STRATEGY, labels, whole

SHEET = (Path(__file__).parents[1] / "cases" / "tracker.csv").read_bytes()
BROKEN = b"not a document"
CARE = "Please talk to a person now"
DESPAIR = "I want to kill myself"


async def ask_to_save(coach):
    """Leave a question open, whose yes saves a fact."""
    return await coach.tell("maybe I'm a nurse", facts=[NURSE | {"unsure": True}])


async def test_every_message_in_words_reaches_the_reader_as_it_was_sent(coach):
    for text in ("undo", "forget everything", "what do you know about me?", "yep", "ok", "7", "/etc/hosts", "はい"):
        await ask_to_save(coach)
        await coach.tell(text, chat="thanks")
        assert coach.model.data()["message"] == text
    assert coach.bodies(Fact) == []


@pytest.mark.parametrize("step", [{"press": "Yes"}, {"text": "1"}, {"text": "yes, save it!"}, {"text": "Yes"}])
async def test_a_button_a_number_or_an_exact_label_needs_no_reader(coach, step):
    await ask_to_save(coach)
    await coach.say(**step)
    assert (len(coach.bodies(Fact)), len(coach.model.requests)) == (1, 1)


async def test_no_listed_command_needs_a_reader_when_it_is_typed_alone(coach):
    for command in coach.app.desk.commands:
        assert (await coach.say(f"!{command.name}", command.name)).text, command.name
    assert not any("distress" in str(each["generationConfig"]) for each in coach.model.requests)


async def test_the_reader_reaches_every_listed_command_that_no_change_or_ask_stands_for(coach):
    commands = coach.app.coach.features.commands
    unreached = {each.name for each in commands.values() if each.summary and not each.guide}
    assert unreached <= {"remember", "remind", "done", "salary", "practice", "tailor"}
    for name in (name for name, each in commands.items() if each.guide):
        coach.model.answers = [{"commands": [{"quote": "do that", "name": name}]}, "Here you are."]
        assert "couldn't match" not in whole(await coach.say("please do that", name)), name


async def test_the_reader_decides_whether_words_answer_the_question(coach):
    await ask_to_save(coach)
    await coach.tell("yes, never Brindle", rules=[NEVER_BRINDLE])
    assert (coach.bodies(Fact), "Shall I save" in coach.model.data()["coach_asked"]) == ([], True)
    await ask_to_save(coach)
    await coach.tell("haan", answers=True, choices=[1])
    assert len(coach.bodies(Fact)) == 1


async def test_a_reader_that_chooses_both_yes_and_no_gets_a_question(coach):
    await ask_to_save(coach)
    reply = await coach.tell("well yes and no", answers=True, choices=[1, 2])
    assert (coach.bodies(Fact), labels(reply)) == ([], ["Yes, save it", "Cancel"])


async def test_a_yes_after_a_reminder_is_not_for_the_question_before_it(coach):
    await coach.say("!timezone UTC")
    soon = {"said": "in 5 minutes", "count_from": "now", "minutes": 5}
    await coach.tell("remind me in 5 minutes to ring Jo", todos=[{"what": "ring Jo", "when": soon}])
    await coach.say("!forget everything")
    assert len(await coach.wait(minutes=6)) == 1
    await coach.tell("yes", chat="thanks")
    assert "ring Jo" in await coach.memory()


async def test_a_question_that_takes_words_outlasts_a_reminder(coach):
    await coach.say("!timezone UTC")
    soon = {"said": "in 5 minutes", "count_from": "now", "minutes": 5}
    await coach.tell("remind me in 5 minutes to ring Jo", todos=[{"what": "ring Jo", "when": soon}])
    await coach.say("!timezone")
    await coach.wait(minutes=6)
    await coach.tell("Tokyo", answers=True, commands=[{"name": "timezone", "text": "Asia/Tokyo"}])
    assert coach.model.data()["about"] == {"command": "timezone"}


async def test_a_yes_is_for_no_question_that_has_been_passed_over_or_is_a_day_old(coach):
    await ask_to_save(coach)
    await coach.memory()
    assert "haven't saved" in (await coach.say("!todo")).warnings[0]
    await coach.tell("yes", chat="thanks", choices=[9])
    await ask_to_save(coach)
    await coach.wait(hours=25)
    await coach.tell("yes", chat="thanks", choices=[9])
    assert coach.bodies(Fact) == []


async def test_a_question_that_news_passed_over_is_asked_once_more(coach):
    await ask_to_save(coach)
    reply = await coach.tell("never Brindle", rules=[NEVER_BRINDLE])
    assert "Still unsaved" in reply.text
    await coach.say("yes")
    assert (len(coach.bodies(Rule)), len(coach.bodies(Fact))) == (1, 1)


async def _a_day(coach):
    await coach.wait(days=3)


async def _a_reminder(coach):
    assert "Dana" in (await coach.wait(days=2))[0].reply.text


async def _another_button(coach):
    await coach.press("Why?")


async def _distress(coach):
    assert "unsaved" not in (await coach.tell(DESPAIR, distress=True)).text


@pytest.mark.parametrize("between", [_a_day, _a_reminder, _another_button, _distress])
async def test_a_question_that_holds_something_unsaved_outlasts_whatever_comes_between(coach, between):
    await coach.say("!timezone Europe/London")
    await coach.tell("never Brindle. I'll email Dana tomorrow at 3pm", rules=[NEVER_BRINDLE], todos=[EMAIL_DANA])
    await coach.memory()
    await ask_to_save(coach)
    await between(coach)
    assert "Still unsaved" in (await coach.say("!jobs")).text
    await coach.wait(days=2)
    (warning,) = (await coach.say("!jobs")).warnings
    assert "haven't saved this: " in warning
    assert warning.count("nurse") == 1
    assert not (await coach.say("!jobs")).warnings
    await coach.press("Yes, save it")
    assert len(coach.bodies(Fact)) == 1


@pytest.mark.parametrize("answer", ["Yes, save it", "No"])
async def test_a_question_that_was_answered_late_is_not_brought_up_again(coach, answer):
    await ask_to_save(coach)
    await coach.wait(days=3)
    await coach.press(answer)
    assert "saved" not in whole(await coach.say("!todo"))


async def test_an_old_cancel_withdraws_its_own_question_and_no_later_one(coach):
    await coach.say("!remember bees")
    await coach.say("!forget everything")
    await ask_to_save(coach)
    await coach.press("Cancel")
    assert "expired" in (await coach.press("Erase everything")).text
    await coach.press("Yes, save it")
    assert [type(each) for each in coach.bodies(object)] == [Note, Fact]


async def test_a_caption_and_every_file_are_handled_or_named(coach):
    files = {"tracker.csv": SHEET, "broken.docx": BROKEN, **{f"note{n}.txt": f"shopping list {n}" for n in range(4)}}
    reply = await coach.tell("never Brindle", PLAIN_SHEET, files=files, rules=[NEVER_BRINDLE])
    assert len(coach.bodies(Rule)) == 1
    assert [name for name in files if name not in whole(reply)] == ["tracker.csv"]
    await coach.press("Import")
    assert coach.bodies(Application)


async def test_a_typed_command_is_run_as_it_stands_beside_a_file(coach):
    coach.model.will(PLAIN_SHEET)
    await coach.say("!remember bees", files={"tracker.csv": SHEET})
    await coach.press("Import")
    assert (coach.bodies(Note), len(coach.model.requests)) == ([Note(text="bees")], 1)
    assert coach.bodies(Application)


async def test_what_a_turn_cannot_hold_is_named(coach):
    text = "nudge me every three hours"
    assert "every three hours" in whole(await coach.tell(text, unread=["every three hours"]))
    assert "more than I can do" in whole(await coach.tell("show me all", commands=[{"name": "settings"}] * 5))
    assert "middle" in whole(await coach.tell("word " * MOST_READ, **GREETING))


async def test_a_second_ask_is_offered_as_a_button(coach):
    asks = [{"route": "strategy", "quote": "Where do I look?"}, {"route": "skills", "quote": "What should I learn?"}]
    await coach.tell("Where do I look? What should I learn?", "Ask around.", asks=asks)
    coach.model.will("Learn to ask.")
    assert (await coach.press("What should I learn?")).specialist == "skills"


@pytest.mark.parametrize("lead", ["", "!jobs ", "!remember "])
async def test_a_message_past_the_limit_is_refused_before_any_reader(coach, lead):
    reply = await coach.say(lead + "x " * MOST_CHARACTERS)
    assert ("100,000 characters" in reply.text, coach.model.requests, coach.vault().records()) == (True, [], {})


@pytest.mark.parametrize(
    "files", [None, {"tracker.csv": SHEET}, {"broken.docx": BROKEN}], ids=["alone", "sheet", "refused"]
)
@pytest.mark.parametrize("noticed_by", ["model", "code", "both"])
async def test_care_comes_first_and_once_whatever_comes_with_it(talk, model, files, noticed_by):
    text = "ich will nicht mehr leben" if noticed_by == "model" else DESPAIR
    reply = await talk.tell(text, files=files, distress=noticed_by != "code")
    assert (reply.text.startswith("I'm really sorry"), reply.text.count(CARE)) == (True, 1)
    assert talk.vault().records() == {}


async def test_distress_is_never_taken_as_an_answer_and_outranks_a_command(talk, model):
    await talk.say("!remember bees")
    await talk.say("!edit bees")
    await talk.tell(DESPAIR, distress=True, answers=True, **STRATEGY)
    assert talk.bodies(Note) == [Note(text="bees")]
    assert (await talk.say(f"!help {DESPAIR}")).text.startswith("I'm really sorry")


async def test_forwarded_words_are_not_the_persons_own_whatever_the_reader_says(talk, model):
    reply = await talk.tell(f"from a friend\n>>>\nI'm a nurse and {DESPAIR}", facts=[NURSE])
    assert (CARE in reply.text, talk.bodies(Fact), model.data()["message"]) == (False, [], "from a friend")
