"""A value that nobody said is saved only on working that code can repeat. It is Monday 11 January 2027, in Leeds."""

import random

import pytest

from bot.core.sums import verified
from bot.memory.records import Commitment, Interview, Note, Offer, Rule
from tests.scenes import ahead, book, id_of, in_leeds, on, pay, remind, stamps
from tests.talk import labels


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
        (only,) = verified(sums, f"up {rise}%", f"offer of £{base},000", "en")
        assert only.comes_to(base * 10 * (100 + rise))


async def test_a_note_keeps_the_day_that_it_counted_to(scene):
    await tell(
        scene, "last day is in 60 days", notes=[{"text": "last day is in 60 days", "when": ahead("in 60 days", 60)}]
    )
    assert scene.bodies(Note)[0].text == "last day is in 60 days (Fri 12 Mar)"


@pytest.mark.parametrize(
    ("language", "text", "on_record", "working", "result"),
    [
        ("zh", "月薪六萬三，底線多三成", "保障十四個月", "63000*14*1.3", 1_146_600),
        ("th", "มากกว่าเดิม20%", "เดือนละสี่หมื่นห้า", "45000*1.2", 54_000),
    ],
)
def test_a_sum_may_start_from_figures_in_words(language, text, on_record, working, result):
    assert [each.result for each in verified([working, "987654*2"], text, on_record, language)] == [
        pytest.approx(result)
    ]


@pytest.mark.parametrize("working", ["60000+100*100", "60000*7/12*2"])
async def test_an_amount_is_not_built_from_units_when_they_gave_no_figure(scene, working):
    terms = {"id": id_of(scene, Offer), "base": pay("a much better salary", 70_000)}
    asked = await tell(scene, "a much better salary", working, offers=[terms])
    assert ("Yes, save it" in labels(asked), scene.bodies(Offer)[0].base.amount) == (True, 60_000)
