"""Seeing, correcting and undoing what is remembered, and switching it off."""

import pytest

from bot.memory.records import Fact, Note, Rule
from tests.talk import ANA, INTRO, INTRO_FACTS, NEVER_BRINDLE, NURSE, labels, whole


def values(coach, field):
    return [each.value for each in coach.bodies(Fact | Rule) if each.field == field]


async def have(coach, years):
    return await coach.tell(f"I have {years}", facts=[{"field": "experience", "value": years}])


async def test_what_was_superseded_shows_only_in_history(coach):
    await have(coach, "4 years")
    await have(coach, "5 years")
    memory = await coach.memory()
    assert ("You told me on 25 December" in memory, "5 years" in memory, "4 years" in memory) == (True, True, False)
    assert "4 years" in (await coach.say("!memory history")).text


async def test_showing_memory_saves_nothing(coach):
    await coach.tell(INTRO, facts=INTRO_FACTS)
    before = coach.vault().records()
    assert "backend engineer" in (await coach.tell("What do you know about me?", commands=[{"name": "memory"}])).text
    assert coach.vault().records() == before


async def test_memory_is_paged(coach):
    for number in range(13):
        await coach.say(f"!remember thing number {number}")
    pages = await coach.say("!memory"), await coach.press("Next"), await coach.say("!memory page 2")
    assert [each.text.count("thing number") for each in pages] == [10, 3, 3]


async def test_a_persons_words_stay_words(coach):
    await coach.say("!remember **loud** [here](https://example.com) {name}")
    assert r"\*\*loud\*\* \[here\](https://example.com) {name}" in await coach.memory()


async def test_why_shows_the_quote_and_the_date(coach):
    await coach.tell(INTRO, facts=INTRO_FACTS)
    await coach.wait(days=3)
    reply = await coach.say("!why fintech")
    assert ("25 December" in reply.text, "“I'm targeting remote fintech roles”" in reply.text) == (True, True)
    assert "fintech" in (await coach.tell("why do you think that?", commands=[{"name": "why"}])).text


async def test_undo_goes_back_one_change_at_a_time(coach):
    await have(coach, "4 years")
    assert "was: 4 years" in whole(await have(coach, "5 years"))
    await coach.press("Undo")
    assert values(coach, "experience") == ["4 years"]
    await coach.say("!undo")
    assert coach.vault().records() == {}
    assert "nothing left" in (await coach.say("!undo")).text


async def test_a_change_that_has_changed_again_is_not_undone(coach):
    first = await have(coach, "4 years")
    await have(coach, "5 years")
    coach.player._sent = [sent for sent in coach.player._sent if sent.reply == first]
    assert "changed again" in (await coach.press("Undo")).text
    assert values(coach, "experience") == ["5 years"]


async def test_an_item_is_edited_by_button_and_then_in_words(coach):
    await have(coach, "4 years")
    await coach.memory()
    await coach.press("Edit")
    await coach.press("4 years")
    await coach.tell("6", answers=True, facts=[{"id": coach.id_of(Fact), "field": "experience", "value": "6 years"}])
    assert values(coach, "experience") == ["6 years"]


async def test_an_edit_in_a_form_changes_a_rule_with_no_further_question(coach):
    await coach.tell("never Brindle", rules=[NEVER_BRINDLE])
    edit = (await coach.say("!why Brindle")).buttons[0]
    assert (await coach.app.desk.form(ANA, edit.id)).text == "Brindle"
    coach.model.will({"rules": [NEVER_BRINDLE | {"id": coach.id_of(Rule), "value": "Quillon", "quote": "Quillon"}]})
    await coach.press("Edit", text="Quillon")
    assert values(coach, "exclude_employer") == ["Quillon"]


async def test_a_typed_edit_lowers_a_floor_and_keeps_its_currency(coach):
    floor = {"field": "pay_floor", "pay": {"said": "£150k", "amount": 150_000, "currency": "GBP"}}
    await coach.tell("min £150k base", rules=[floor])
    lower = {"id": coach.id_of(Rule), "quote": "130k", "pay": {"said": "130k", "amount": 130_000}}
    await coach.tell("!edit my floor to 130k", rules=[floor | lower])
    assert [(each.pay.amount, each.pay.currency) for each in coach.bodies(Rule)] == [(130_000, "GBP")]


async def test_an_open_edit_leaves_other_news_to_be_news(coach):
    await coach.tell("never Brindle", rules=[NEVER_BRINDLE])
    await coach.say("!edit Brindle")
    await coach.tell("I'm a nurse", facts=[NURSE])
    assert (values(coach, "exclude_employer"), values(coach, "current_role")) == (["Brindle"], ["nurse"])


@pytest.mark.parametrize("also_as_a_change", [False, True])
async def test_a_note_is_reworded_once_and_word_for_word(coach, also_as_a_change):
    await coach.say("!remember bees")
    await coach.say("!edit bees")
    notes = [{"id": coach.id_of(Note), "text": "wasps"}] * also_as_a_change
    assert (await coach.tell("I keep wasps", answers=True, notes=notes)).text == "Changed."
    assert coach.bodies(Note) == [Note(text="I keep wasps")]


async def test_with_memory_off_nothing_is_saved_or_used_but_rules_still_hold(coach):
    await coach.tell(
        "never Brindle. I know Erlang", rules=[NEVER_BRINDLE], facts=[{"field": "stack", "value": "Erlang"}]
    )
    await coach.say("!memory off")
    reply = await coach.tell("I'm a nurse, what should I learn?", "Triage.", facts=[NURSE], asks=[{"route": "skills"}])
    assert "Memory is off" in whole(reply)
    assert "Erlang" not in coach.model.sent(-2) + coach.model.sent()
    applied = await coach.tell("applied to Brindle", applications=[{"company": "Brindle", "stage": "applied"}])
    assert ("ruled out Brindle" in applied.text, "Undo" in labels(applied)) == (True, False)
    await coach.wait(hours=2)
    assert "nurse" not in coach.opened()
    await coach.press("Turn it back on")
    assert "Erlang" in await coach.memory()


async def test_a_finished_to_do_moves_to_the_history(coach):
    await coach.tell("I'm a nurse. Remind me to email Dana", facts=[NURSE], todos=[{"what": "email Dana"}])
    assert "email Dana" in await coach.memory()
    await coach.say("!done 1")
    assert "email Dana" not in await coach.memory()
    assert "done: email Dana" in (await coach.say("!memory history")).text
