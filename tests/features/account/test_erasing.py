"""Forgetting a part: all that will go is shown, nothing else goes, and nothing of it is left anywhere."""

from pathlib import Path

import pytest

from bot.memory.records import Application, Fact, Interview, Note, Observation, Rule
from tests.standins.model import Failure
from tests.talk import NEVER_BRINDLE, NURSE, PLAIN_SHEET, STRATEGY, event, labels

TRACKER = (Path(__file__).parents[2] / "cases" / "tracker-google-meet.csv").read_text()


async def send_sheet(coach, rows):
    coach.model.will(PLAIN_SHEET)
    await coach.say(files={"tracker.csv": rows})
    coach.model.answers.clear()  # it is not asked about a sheet that code knows all of


async def apply_to(coach, company, role=""):
    await coach.tell(
        f"applied to {company} {role}", applications=[{"company": company, "role": role, "stage": "applied"}]
    )


async def test_forgetting_a_company_takes_its_records_and_only_blanks_a_mention(coach):
    await send_sheet(coach, TRACKER)
    await coach.press("Import")
    going, _, staying = (await coach.say("!forget Google")).text.partition("These stay")
    assert all(f"Role {letter}" in going for letter in "ABCDEFGHIJKL")
    assert ("Norvale" in going, "Norvale" in staying) == (False, True)
    await coach.say("yes")
    assert [(each.company, each.notes) for each in coach.bodies(Application)] == [("Norvale", "call on … Meet")]
    assert "Google" not in coach.opened()


async def test_a_list_that_is_too_long_to_show_comes_whole_as_a_file(coach):
    rows = "".join(f"Norvale,Role {number},Applied\n" for number in range(40))
    await send_sheet(coach, f"Company,Role,Status\n{rows}")
    await coach.press("Import")
    (listed,) = (await coach.say("!forget Norvale")).files
    assert listed.data.count(b"Norvale") == 40 + 1  # and the heading of what is blanked


async def test_a_forgotten_company_is_in_no_stored_item(coach):
    await apply_to(coach, "Norvale")
    await apply_to(coach, "Quillon")
    pay = {"said": "165k", "amount": 165_000}
    await coach.tell("Told Dana at Norvale 165k", figures=[{"company": "Norvale", "contact": "Dana", "pay": pay}])
    await coach.tell("never Brindle, as Norvale owns them", rules=[NEVER_BRINDLE | {"detail": "Norvale owns them"}])
    await coach.tell("maybe I like Norvale", facts=[{"field": "liked_company", "value": "Norvale", "unsure": True}])
    await coach.tell("Is Norvale slow?", Failure(400), **STRATEGY)
    await send_sheet(coach, "Company,Role,Status\nNorvale,Analyst,Applied\n")
    for text in ("!remember Norvale, Inc. seems slow", "!jobs Norvale", "!why Norvale", "!edit", "!today", "!plan"):
        await coach.say(text, thread="another")
    await coach.say("!forget norvale")
    await coach.say("yes")
    assert "norvale" not in coach.opened().lower()
    assert [type(each) for each in coach.bodies(object)] == [Application, Rule, Note]


async def test_a_name_that_is_only_in_a_quote_can_be_forgotten(coach):
    await coach.tell("I'm a nurse, whatever Voss says", facts=[{"field": "current_role", "value": "nurse"}])
    await coach.say("!forget Voss")
    await coach.say("yes")
    assert ("Voss" in coach.opened(), len(coach.bodies(Fact))) == (False, 1)


async def test_a_deleted_item_leaves_history_undo_quotes_conversations_and_index(coach):
    liked = [{"field": "liked_company", "value": name} for name in ("Figma", "Stripe")]
    await coach.say("!remember I keep bees")
    await coach.tell("I like Figma and Stripe. Where should I apply?", "Try Stripe first.", facts=liked, **STRATEGY)
    await coach.tell("forget that I like Stripe", commands=[{"name": "forget", "ids": [coach.id_of(Fact)]}])
    assert len(coach.bodies(Fact)) == 2
    await coach.press("Delete for good")
    assert list(coach.folder.glob("data/index/*")) == []
    assert "nothing left to undo" in (await coach.press("Undo")).text
    assert ("Stripe" in coach.opened(), "Figma" in coach.opened()) == (False, True)


async def test_deleting_by_button_shows_and_takes_the_earlier_versions_too(coach):
    for years in ("17 years", "18 years"):
        await coach.tell(f"I have {years}", facts=[{"field": "experience", "value": years}])
    await coach.memory()
    await coach.press("Delete")
    assert "17 years" in (await coach.press("18 years")).text
    await coach.press("Delete for good")
    assert coach.vault().records() == {}


@pytest.mark.parametrize(
    ("said", "facts", "item", "trace"),
    [
        (
            "im a nurse, 6 yrs",
            [("current_role", "nurse", "im a nurse, 6 yrs"), ("experience", "6 yrs", "6 yrs")],
            "6 yrs",
            "6 yrs",
        ),
        (
            "I know postgres and Go",
            [("stack", "Go", "postgres and Go"), ("stack", "PostgreSQL", "postgres")],
            "PostgreSQL",
            "postgres",
        ),
    ],
)
async def test_what_is_forgotten_is_in_no_other_records_quote(coach, said, facts, item, trace):
    await coach.tell(said, facts=[{"field": field, "value": value, "quote": quote} for field, value, quote in facts])
    await coach.say(f"!forget {item}")
    await coach.say("yes")
    assert (trace in coach.opened(), len(coach.bodies(Fact))) == (False, 1)


async def test_an_old_delete_button_asks_again_if_more_would_go_than_it_showed(coach):
    await apply_to(coach, "Norvale", "SRE")
    await coach.say("!forget Norvale")
    await coach.say("!remember Norvale pays late")
    assert "pays late" in (await coach.press("Delete for good")).text
    assert len(coach.bodies(object)) == 2
    await coach.press("Delete for good")
    assert coach.bodies(object) == [Note(text="… pays late")]


async def test_neither_ok_nor_a_stray_tap_after_cancel_erases(coach):
    await coach.tell("I'm a nurse", facts=[NURSE])
    first = await coach.say("!forget everything")
    assert labels(await coach.tell("ok", answers=True, choices=[1])) == ["Erase everything", "Cancel"]
    await coach.press("Cancel")
    assert "expired" in (await coach.press("Erase everything")).text
    await coach.app.desk.receive(event(1, button=first.buttons[0].id))
    await coach.app.desk.idle()
    assert coach.bodies(Fact)


async def test_forgetting_guesses_and_conversations_keeps_rules_and_applications(coach):
    await coach.tell("never Brindle", rules=[NEVER_BRINDLE])
    for company, role in (("Norvale", "sales engineer"), ("Quillon", "sales manager")):
        declined = {"company": company, "role": role, "stage": "declined"}
        await coach.tell(f"turned down the {role} offer from {company}", applications=[declined])
    assert "My guess" in await coach.memory()
    await coach.say("!forget guesses")
    await coach.say("!forget conversations")
    assert [len(coach.bodies(kind)) for kind in (Observation, Rule, Application)] == [0, 1, 2]


async def test_the_menu_asks_which_company_and_the_reader_gives_it(coach):
    await apply_to(coach, "Norvale")
    await coach.say("!forget")
    await coach.press("One company")
    await coach.tell("Norvale", answers=True, commands=[{"name": "forget", "text": "Norvale"}])
    await coach.say("yes")
    assert coach.vault().records() == {}


@pytest.mark.parametrize(("item", "trace"), [("send my portfolio", "portfolio"), ("Zentara", "Zentara")])
async def test_what_was_said_in_an_interview_goes_from_its_debrief_and_transcript(coach, item, trace):
    told = "They asked me how I would design a cache. We chatted about Zentara. I said I would send my portfolio."
    form = {
        "answers": [{"quote": "how I would design a cache", "question": "how I would design a cache"}],
        "promises": [{"quote": "I would send my portfolio", "owner": "me", "what": "send my portfolio"}],
    }
    label = {"file": 1, "kind": "transcript", "company": "Norvale"}
    await coach.tell("my Norvale interview", form, files={"call.txt": told}, documents=[label])
    assert trace in coach.opened()
    await coach.say(f"!forget {item}")
    await coach.say("yes")
    assert (trace in coach.opened(), len(coach.bodies(Interview))) == (False, 1)


@pytest.mark.parametrize("what", ["conversations", "Brindle"])
async def test_an_unsaved_debrief_goes_only_after_they_are_told(coach, what):
    await coach.tell("never Brindle", rules=[{"field": "exclude_employer", "value": "Brindle"}])
    await coach.say("!debrief")
    await coach.tell("Quillon", answers=True)
    await coach.tell("They asked about SQL", answers=True)
    await coach.say("!forget guesses")
    assert "So will the debrief that you haven't saved." in (await coach.say(f"!forget {what}")).text
    await coach.press("Cancel")
    assert "They asked about SQL" in str(coach.opened())


@pytest.mark.parametrize(
    ("language", "word", "is_erased"), [("es", "Si!", True), ("pl", "tak", True), ("da", "tak", False)]
)
async def test_a_bare_yes_in_their_own_language_erases(coach, language, word, is_erased):
    await coach.tell("Brindle", language=language, rules=[{"field": "exclude_employer", "value": "Brindle"}])
    await coach.say("!forget Brindle")
    coach.model.will({"language": language, "answers": True, "choices": [1]})
    await coach.say(word)
    assert (coach.vault().records() == {}) == is_erased
