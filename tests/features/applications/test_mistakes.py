"""A correction takes back what the mistake had brought about. It is Monday 11 January 2027, in Leeds."""

import pytest

from bot.memory.records import Application, Commitment, Fact, Interview, Note, Offer
from tests.scenes import book, id_of, in_leeds, on, pay, remind, report, stamps


@pytest.fixture
async def scene(coach):
    await in_leeds(coach)
    terms = {"company": "Pell", "base": pay("60k", 60_000), "deadline": on("by 29 Jan", "01-29")}
    await coach.tell("Pell offered 60k, by 29 Jan", offers=[terms])
    await book(coach, "Pell", on("20 Jan", "01-20"))
    await remind(coach, "ring Pell", on("15 Jan", "01-15"))
    return coach


def pending(coach):
    return [each.base.amount for each in coach.bodies(Offer)], stamps(coach, Interview), stamps(coach, Commitment)


@pytest.mark.parametrize("stage", ["declined", "rejected", "withdrawn", "accepted"])
async def test_an_ending_that_was_a_mistake(scene, stage):
    await report(scene, f"Pell {stage}", "Pell", stage)
    await report(scene, "no, Pell is still open", "Pell", "offer", correction=True)
    assert pending(scene) == ([60_000], ["01-20"], ["01-15"])
    assert "Declined" not in (await scene.say("!offers")).text


async def test_an_offer_that_is_taken_up_after_all_has_its_terms(scene):
    await scene.tell("turned Pell down", facts=[{"field": "declined_offer", "value": "Pell"}])
    await report(scene, "changed my mind, accepted Pell", "Pell", "accepted")
    assert (pending(scene)[0], [each.field for each in scene.bodies(Fact)]) == ([60_000], ["location"])


async def test_an_offer_that_never_was(scene):
    await report(scene, "Pell haven't offered, I misread it", "Pell", "interviewing", correction=True)
    assert pending(scene) == ([], ["01-20"], ["01-15"])


async def test_an_application_that_never_was(scene):
    await scene.tell("take Pell off", applications=[{"id": id_of(scene, Application), "remove": True}])
    assert pending(scene) == ([], [], [])


async def test_a_note_goes_on_the_application_that_the_same_message_brings(scene):
    await scene.tell(
        "Vexley offered 50k, small team",
        applications=[{"company": "Vexley", "note": "small team"}],
        offers=[{"company": "Vexley", "base": pay("50k", 50_000)}],
    )
    assert (scene.bodies(Application)[-1].notes, scene.bodies(Note)) == ("small team", [])


async def test_an_interview_that_comes_back_is_moved_and_not_doubled(scene):
    await report(scene, "withdrew from Pell", "Pell", "withdrawn")
    await scene.tell(
        "no, Pell only moved to 22 Jan",
        applications=[{"company": "Pell", "stage": "offer", "correction": True}],
        interviews=[{"company": "Pell", "when": on("22 Jan", "01-22")}],
    )
    assert stamps(scene, Interview) == ["01-22"]


@pytest.mark.parametrize("correction", [True, False])
async def test_news_that_was_filed_under_the_wrong_company_keeps_its_date(scene, correction):
    await report(scene, "applied to Vexley", "Vexley", "applied")
    await report(scene, "Pell said no on 8 Jan", "Pell", "rejected", when=on("8 Jan", "01-08"))
    swap = [
        {"company": "Vexley", "stage": "rejected", "correction": correction},
        {"company": "Pell", "stage": "offer", "correction": True},
    ]
    await scene.tell("it was Vexley, not Pell", applications=swap)
    assert str(scene.bodies(Application)[-1].steps[-1].on) == "2027-01-08"


async def test_accepting_closes_no_other_application_unasked(scene):
    await report(scene, "applied to Vexley", "Vexley", "applied")
    await report(scene, "accepted Pell, but keep Vexley going", "Pell", "accepted")
    assert [each.steps[-1].stage for each in scene.bodies(Application)] == ["accepted", "applied"]


@pytest.mark.parametrize(
    ("first", "then", "kept"),
    [("", "lab lead", "lab lead"), ("lab lead", "buyer", "buyer"), ("lab lead", "lab", "lab lead")],
)
async def test_a_role_that_is_given_later_is_kept_unless_it_is_only_a_short_name(scene, first, then, kept):
    await report(scene, f"applied to Vexley {first}", "Vexley", "applied", role=first)
    await scene.tell(f"it's the {then} one", applications=[{"id": id_of(scene, Application), "role": then}])
    assert scene.bodies(Application)[-1].role == kept


async def test_a_short_name_for_an_employer_that_is_ruled_out_is_pointed_out(scene):
    await scene.tell("never Pinecrest Realty", rules=[{"field": "exclude_employer", "value": "Pinecrest Realty"}])
    assert "which you ruled out" in (await report(scene, "applied to Pinecrest", "Pinecrest", "applied")).text


async def test_their_own_reminder_stands_in_for_a_nudge(coach):
    await in_leeds(coach)
    await report(coach, "applied to Vexley", "Vexley", "applied")
    await remind(coach, "chase Vexley", on("20 Jan", "01-20"))
    assert ["No word" in each.reply.text for each in await coach.wait(days=15)] == [False, True]


async def test_a_stage_that_replaces_a_mistaken_ending_does_not_take_its_date(scene):
    await report(scene, "Vexley said no", "Vexley", "rejected")
    await report(scene, "Vexley is still alive", "Vexley", "applied", correction=True)
    assert [(each.stage, each.on) for each in scene.bodies(Application)[-1].steps] == [("applied", None)]


async def test_a_later_application_may_be_a_second_one(scene):
    await report(scene, "applied to Vexley 4 Jan", "Vexley", "applied", when=on("4 Jan", "01-04"))
    await report(scene, "applied to Vexley, buyer, 8 Jan", "Vexley", "applied", role="buyer", when=on("8 Jan", "01-08"))
    await scene.press("A new one: buyer")
    assert [(each.role, each.steps[0].on.day) for each in scene.bodies(Application)[1:]] == [("", 4), ("buyer", 8)]


async def test_a_misspelt_contact_is_replaced_and_the_others_stay(scene):
    for name in ("Dr Seidlitz", "Ravi"):
        await scene.tell(f"met {name} of Pell", applications=[{"company": "Pell", "contact": name}])
    mended = {"company": "Pell", "contact": "Dr Seydlitz", "replaces": "dr seidlitz"}
    await scene.tell("Dr Seydlitz, with a y", applications=[mended])
    assert scene.bodies(Application)[0].contacts == ("Dr Seydlitz", "Ravi")


@pytest.mark.parametrize("stage", ["offer", None])
async def test_an_offer_has_the_day_on_which_it_came(scene, stage):
    await report(scene, "applied to Vexley 4 Jan", "Vexley", "applied", when=on("4 Jan", "01-04"))
    await scene.tell(
        "Vexley offered 50k on 8 Jan",
        applications=[{"id": id_of(scene, Application), "stage": stage, "when": on("8 Jan", "01-08")}],
        offers=[{"company": "Vexley", "base": pay("50k", 50_000)}],
    )
    assert [(each.stage, each.on.day) for each in scene.bodies(Application)[-1].steps] == [("applied", 4), ("offer", 8)]


async def test_two_interviews_that_were_mixed_up_change_places(coach):
    await in_leeds(coach)
    call = {"company": "Orbi", "role": "planner", "screening": True, "when": on("14 Jan", "01-14")}
    await coach.tell("Orbi planner call 14 Jan", interviews=[call])
    await book(coach, "Vexley", on("20 Jan", "01-20"))
    first, second = id_of(coach, Interview, 0), id_of(coach, Interview, 1)
    await coach.tell(
        "the call is Vexley and the other is Orbi",
        applications=[{"company": "Vexley", "stage": "screening", "correction": True}],
        interviews=[
            {"id": first, "company": "Vexley", "screening": True, "correction": True},
            {"id": second, "company": "Orbi", "correction": True},
        ],
    )
    assert [(each.company, each.role) for each in coach.bodies(Interview)] == [("Vexley", ""), ("Orbi", "planner")]
    stages = {each.company: each.steps[-1].stage for each in coach.bodies(Application)}
    assert stages == {"Orbi": "interviewing", "Vexley": "screening"}


async def test_word_from_an_employer_starts_its_silence_again(coach):
    await in_leeds(coach)
    await report(coach, "applied to Orbi on 6 Jan", "Orbi", "applied", when=on("6 Jan", "01-06"))
    reply = await coach.tell("Orbi say they're still reading", applications=[{"company": "Orbi", "heard": True}])
    assert reply.saved == ("Orbi: heard from them",)
    assert await coach.wait(days=5) == []
    assert "since 11 January" in (await coach.wait(days=3))[0].reply.text


async def test_a_closed_application_is_redated_without_a_warning(coach):
    await in_leeds(coach)
    await report(coach, "applied to Orbi", "Orbi", "applied")
    await report(coach, "Orbi said no", "Orbi", "rejected")
    reply = await report(coach, "I applied to Orbi on 4 Jan", "Orbi", "applied", when=on("4 Jan", "01-04"))
    assert (reply.saved, "stays closed" in reply.text) == (("Orbi: applied on 4 January",), False)


async def test_silence_is_counted_from_the_day_of_news_that_was_misunderstood(coach):
    await in_leeds(coach)
    await report(coach, "applied to Orbi on 2 Jan", "Orbi", "applied", when=on("2 Jan", "01-02"))
    await report(coach, "Orbi said no on 9 Jan", "Orbi", "rejected", when=on("9 Jan", "01-09"))
    reply = await report(coach, "not a no, only frozen", "Orbi", "applied", correction=True, note="frozen")
    assert reply.saved == ("applied to Orbi, note “frozen”, open again",)
    assert "no word for 2 days" in (await coach.say("!jobs")).text


@pytest.mark.parametrize(("day", "left"), [("20", ["01-28"]), ("29", [])])
async def test_a_new_round_fulfils_only_a_promise_that_was_due_by_then(coach, day, left):
    await in_leeds(coach)
    await report(coach, "applied to Orbi", "Orbi", "applied")
    await remind(coach, "decide", on("28 Jan", "01-28"), kind="their_promise", company="Orbi")
    await book(coach, "Orbi", on(f"{day} Jan", f"01-{day}"))
    assert stamps(coach, Commitment) == left


async def test_a_role_that_the_employer_changes_is_remembered(scene):
    await report(scene, "applied to Vexley, staff engineer", "Vexley", "applied", role="staff engineer")
    await scene.tell("now senior engineer", applications=[{"id": id_of(scene, Application), "role": "senior engineer"}])
    assert "staff engineer" in (await scene.say("!jobs Vexley")).text


async def test_a_misfiled_call_takes_its_stage_along_and_leaves_no_trace(coach):
    await in_leeds(coach)
    await report(coach, "applied to Orbi on 8 Jan", "Orbi", "applied", when=on("8 Jan", "01-08"))
    await coach.tell(
        "Orbi call 20 Jan", interviews=[{"company": "Orbi", "screening": True, "when": on("20 Jan", "01-20")}]
    )
    await coach.tell(
        "not Orbi but Vexley, from Indeed",
        applications=[
            {"company": "Orbi", "stage": "applied", "correction": True},
            {"company": "Vexley", "source": "Indeed"},
        ],
        interviews=[{"id": id_of(coach, Interview), "company": "Vexley", "correction": True}],
    )
    assert [[step.stage for step in each.steps] for each in coach.bodies(Application)] == [["applied"], ["screening"]]
    assert "no word for 3 days" in (await coach.say("!jobs")).text


async def test_an_interview_and_a_rejection_that_were_mixed_up_change_places(coach):
    await in_leeds(coach)
    for company in ("Orbi", "Vexley"):
        await report(coach, f"applied to {company} on 4 Jan", company, "applied", when=on("4 Jan", "01-04"))
    await book(coach, "Orbi", on("20 Jan at 2pm", "01-20", "14:00"), round="panel")
    await report(coach, "Vexley said no", "Vexley", "rejected")
    await coach.tell(
        "it was Orbi that said no, and the panel is Vexley",
        applications=[
            {"company": "Orbi", "stage": "rejected", "correction": True},
            {"company": "Vexley", "stage": "interviewing", "correction": True},
        ],
        interviews=[{"id": id_of(coach, Interview), "company": "Vexley", "correction": True}],
    )
    assert [(each.company, each.round) for each in coach.bodies(Interview)] == [("Vexley", "panel")]
    assert stamps(coach, Interview) == ["01-20 14:00"]
    stages = [[step.stage for step in each.steps] for each in coach.bodies(Application)]
    assert stages == [["applied", "rejected"], ["applied", "interviewing"]]


@pytest.mark.parametrize("stage", ["rejected", "applied"])
async def test_an_offer_that_was_put_under_the_wrong_company_moves_whole(scene, stage):
    await report(scene, "applied to Vexley", "Vexley", "applied")
    await scene.tell(
        "that offer is from Vexley, not Pell",
        applications=[{"company": "Pell", "stage": stage, "correction": True}],
        offers=[{"id": id_of(scene, Offer), "company": "Vexley", "correction": True}],
    )
    assert [(each.company, each.base.amount, each.deadline.day) for each in scene.bodies(Offer)] == [
        ("Vexley", 60_000, 29)
    ]
    assert [each.steps[-1].stage for each in scene.bodies(Application)] == [stage, "offer"]


@pytest.mark.parametrize(("wrong", "right"), [("screening", "interviewing"), ("interviewing", "screening")])
async def test_a_round_that_replaces_a_mistaken_one_takes_its_place_and_its_date(coach, wrong, right):
    await in_leeds(coach)
    await report(coach, "applied to Orbi on 4 Jan", "Orbi", "applied", when=on("4 Jan", "01-04"))
    await report(coach, f"Orbi {wrong} on 8 Jan", "Orbi", wrong, when=on("8 Jan", "01-08"))
    await report(coach, f"no, {right} at Orbi", "Orbi", right, correction=True)
    assert [(each.stage, each.on.day) for each in coach.bodies(Application)[0].steps] == [("applied", 4), (right, 8)]
