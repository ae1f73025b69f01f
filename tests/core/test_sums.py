"""A value that nobody said is saved only on working that code can repeat. It is Monday 11 January 2027, in Leeds."""

import random
from dataclasses import replace
from datetime import date

import pytest

from bot.core.style import Style
from bot.core.sums import evaluate, verified
from bot.memory.records import Commitment, Interview, Note, Offer, Rule
from tests.scenes import ahead, book, id_of, in_leeds, on, pay, remind, stamps
from tests.talk import labels

ENGLISH = Style(date(2027, 1, 11), "en")


@pytest.fixture
async def scene(coach):
    await in_leeds(coach)
    terms = {"company": "Pell", "base": pay("60k", 60_000), "bonus_months": 3.2}
    await coach.tell("Pell offered 60k and 3.2 months", offers=[terms])
    return coach


async def tell(coach, text, *sums, **reading):
    quoted = {key: [{"quote": text} | each for each in parts] for key, parts in reading.items()}
    coach.model.will({"language": "en", "sums": sums} | quoted)
    return await coach.say(text)


async def test_pay_is_worked_out_from_another_record(scene):
    await tell(
        scene,
        "Vexley will go 12.5% over Pell",
        "60000*1.125",
        offers=[{"company": "Vexley", "base": pay("12.5% over Pell", 67_500)}],
    )
    floor = {"field": "pay_floor", "pay": pay("halfway between the two", 63_750)}
    await tell(scene, "my floor is halfway between the two", "(60000+67500)/2", rules=[floor])
    assert [scene.bodies(Offer)[1].base.amount, scene.bodies(Rule)[0].pay.amount] == [67_500, 63_750]


async def test_a_difference_in_months_minutes_or_a_note(scene):
    await tell(scene, "bonus down 0.2", "3.2-0.2", offers=[{"id": id_of(scene, Offer), "bonus_months": 3}])
    await tell(scene, "my notice is 12 weeks", notes=[{"text": "notice is 12 weeks"}])
    await tell(scene, "notice cut by 3", "12-3", notes=[{"id": id_of(scene, Note), "text": "notice is 9 weeks"}])
    when = ahead("in an hour and 3/4", minutes=105)
    await tell(scene, "ring Jo in an hour and 3/4", "60+60*3/4", todos=[{"what": "ring Jo", "when": when}])
    assert scene.bodies(Offer)[0].bonus_months == 3
    assert (scene.bodies(Note)[0].text, stamps(scene, Commitment)) == ("notice is 9 weeks", ["01-11 11:45"])


@pytest.mark.parametrize(
    ("amount", "working"),
    [
        (67_000, "60000*1.1"),  # it comes to something else
        (71_500, "65000*1.1"),  # nobody gave that figure
        (75_000, "60000+60000/4"),  # it leaves their 10% out
        (66_000, "__import__('os')"),
        (66_000, "60000/0"),
        (66_000, "(" * 500),
    ],
)
async def test_working_that_does_not_hold_is_asked_about(scene, amount, working):
    terms = {"company": "Vexley", "base": pay("10% over Pell", amount)}
    asked = await tell(scene, "Vexley pays 10% over Pell", working, offers=[terms])
    assert ("Yes, save it" in labels(asked), len(scene.bodies(Offer))) == (True, 1)


async def test_the_reader_is_shown_what_a_change_replaced_so_that_it_can_be_put_back(scene):
    await book(scene, "Vexley", on("20 Jan at 2pm", "01-20", "14:00"))
    interview, offer = id_of(scene, Interview), id_of(scene, Offer)
    await tell(scene, "now the 22nd", interviews=[{"id": interview, "when": on("the 22nd", "01-22")}])
    await tell(scene, "now 64k", offers=[{"id": offer, "base": pay("64k", 64_000)}])
    await tell(
        scene,
        "Vexley and Pell are both as they were",
        "60000",
        interviews=[{"id": interview, "when": on("as they were", "01-20")}],
        offers=[{"id": offer, "base": pay("as they were", 60_000)}],
    )
    was = scene.model.data()["was"]
    assert ("20 January" in was[interview], "60,000" in was[offer]) == (True, True)
    assert (stamps(scene, Interview), scene.bodies(Offer)[0].base.amount) == (["01-20 14:00"], 60_000)


async def test_a_repeat_is_extended_from_its_end(scene):
    await remind(
        scene, "ring Jo", on("mondays at 5pm until 8 Feb", "01-11", "17:00", repeat="weekly", until="2027-02-08")
    )
    when = {"said": "2 more weeks", "until": "2027-02-22"}
    await tell(scene, "give it 2 more weeks", todos=[{"id": id_of(scene, Commitment), "when": when}])
    assert str(scene.bodies(Commitment)[0].last_day) == "2027-02-22"


def test_no_sum_brings_in_a_figure_from_nowhere():
    chance = random.Random(5)
    for _ in range(200):
        base, rise, stray = chance.randrange(130, 300), chance.randrange(1, 30), chance.randrange(301_001, 400_000, 2)
        sums = [f"{base}000*{1 + rise / 100:.2f}", f"{base}000+{rise}000+{stray}"]
        (only,) = verified(sums, f"up {rise}%", "", f"offer of £{base},000", ENGLISH)
        assert only.comes_to(base * 10 * (100 + rise))


async def test_a_note_keeps_the_day_that_it_counted_to(scene):
    await tell(
        scene, "last day is in 60 days", notes=[{"text": "last day is in 60 days", "when": ahead("in 60 days", 60)}]
    )
    assert scene.bodies(Note)[0].text == "last day is in 60 days (Fri 12 Mar)"


@pytest.mark.parametrize(
    ("language", "text", "earlier", "working", "result"),
    [
        ("zh", "月薪六萬三，底線多三成", "保障十四個月", "63000*14*1.3", 1_146_600),
        ("en", "20% on top of that", "on 47 and a half", "47500*1.2", 57_000),
        ("en", "40% hike on my fixed", "fixed is 12.5", "1250000*1.4", 1_750_000),
        ("en", "a grand less", "they pay 57k", "57000-1000", 56_000),
        ("th", "มากกว่าเดิม20%", "เดือนละสี่หมื่นห้า", "45000*1.2", 54_000),
    ],
)
def test_a_sum_may_start_from_figures_in_words(language, text, earlier, working, result):
    assert [
        each.result
        for each in verified(
            [working, "987654*2"], text, earlier, "", replace(ENGLISH, language=language, country="IN")
        )
    ] == [pytest.approx(result)]


@pytest.mark.parametrize(
    ("text", "working", "amount"),
    [
        ("a much better salary", "60000+100*100", 70_000),
        ("a much better salary", "60000*7/12*2", 70_000),
        ("a much better salary", "(60000+80000)/2", 70_000),
        ("a much better salary", "80000", 80_000),  # the team's size
        ("up 5k", "60000+5000+100*100", 75_000),
        ("up 5k", "60000*1.25+5000", 80_000),
        ("up 5k", "60000+5000+5000", 70_000),
        ("up 5k", "60000+5000*2", 70_000),
        ("up 5 grand", "60000+5000+1000", 66_000),
        ("up 5", "60000+50000", 110_000),
        ("up 10%", "60000+10000", 70_000),
    ],
)
async def test_an_amount_is_made_only_of_their_figures(scene, text, working, amount):
    await tell(scene, "my team has 80 people", notes=[{"text": "my team has 80 people"}])
    asked = await tell(scene, text, working, offers=[{"id": id_of(scene, Offer), "base": pay(text, amount)}])
    assert ("Yes, save it" in labels(asked), scene.bodies(Offer)[0].base.amount) == (True, 60_000)


@pytest.mark.parametrize(
    ("text", "working", "amount"),
    [
        ("6k, half of it now", "6000/2", 3000),
        ("6 mil, la mitad al entrar", "6000*0.5", 3000),
        ("6k less a quarter", "6000*3/4", 4500),
        ("6k, doubled", "6000*2", 12_000),
        ("10% of the base", "60000*10/100", 6000),
        ("6k, some of it now", "6000/2", None),
        ("6k at least", "6000*2", None),
    ],
)
async def test_a_half_or_a_double_needs_its_word(scene, text, working, amount):
    await tell(scene, text, working, offers=[{"id": id_of(scene, Offer), "sign_on": pay(text, evaluate(working)[0])}])
    sign_on = scene.bodies(Offer)[0].sign_on
    assert (sign_on and sign_on.amount) == amount


def test_whatever_is_done_with_one_rise_comes_to_no_other_salary():
    chance, operands = random.Random(7), ["60000", "5000", "5", "1", "2", "12", "100", "0.5", "1.25", "1000"]
    borne_out = set()
    for _ in range(1500):
        terms = (chance.choice("+-*/") + each for each in chance.choices(operands, k=chance.randint(1, 3)))
        sums = verified(["60000" + "".join(terms)], "up 5k", "", "offer of £60,000", ENGLISH)
        borne_out |= {each.result for each in sums if not each.is_count and 30_000 < each.result < 120_000}
    assert borne_out <= {55_000, 60_000, 65_000}
    assert 65_000 in borne_out


@pytest.mark.parametrize(
    ("words", "minutes", "is_saved"),
    [
        ("45 mins", 45, True),
        ("two hours", 120, True),
        ("an hour and a half", 90, True),
        ("until 4:15", 135, True),
        ("a long one", 150, False),
        ("45 mins", 54, False),
    ],
)
async def test_an_interviews_length_was_said(scene, words, minutes, is_saved):
    booked = {"company": "Vexley", "when": on("20 Jan at 14:00", "01-20", "14:00"), "minutes": minutes}
    await tell(scene, f"Vexley 20 Jan at 14:00, {words}", interviews=[booked])
    assert [each.minutes for each in scene.bodies(Interview)] == [minutes] * is_saved


async def test_a_difference_builds_on_a_change_that_is_still_in_question(scene):
    offer = id_of(scene, Offer)
    await tell(scene, "it was 62k really", offers=[{"id": offer, "base": pay("62k", 62_000), "unsure": True}])
    asked = await tell(scene, "they came up 2k", offers=[{"id": offer, "base": pay("2k", 2000, by="amount")}])
    assert ("64,000" in asked.text, "Still unsaved" in asked.text, asked.saved) == (True, False, ())
    await scene.press("Yes, save it")
    assert scene.bodies(Offer)[0].base.amount == 64_000


@pytest.mark.parametrize(
    ("working", "terms"),
    [
        ("", {"base": pay("better now", 5000, period="month")}),
        ("", {"base": pay("better now", None, "USD")}),
        ("10+1", {"bonus_percent": 11}),
    ],
)
async def test_words_with_no_figure_change_no_period_currency_or_percentage(scene, working, terms):
    offer = id_of(scene, Offer)
    await tell(scene, "a 10% bonus", offers=[{"id": offer, "bonus_percent": 10}])
    assert (await tell(scene, "it's better now", working, offers=[{"id": offer} | terms])).saved == ()


async def test_a_currency_is_corrected_by_its_name(scene):
    await tell(scene, "that was in euros", offers=[{"id": id_of(scene, Offer), "base": pay("in euros", None, "EUR")}])
    assert scene.bodies(Offer)[0].base.currency == "EUR"
