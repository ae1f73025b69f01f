"""One job under two titles: the employer's, and the one that the person gave it."""

import pytest

from bot.memory.records import Application, Interview, Offer
from tests.scenes import id_of, in_leeds, on, pay
from tests.talk import labels, whole

TUESDAY = on("Tuesday 19 January at 10:00", "01-19", "10:00")


@pytest.fixture
async def applied(coach):
    await in_leeds(coach)
    job = {"company": "Norvale", "role": "in-house paralegal", "stage": "applied", "contact": "Dana"}
    await coach.tell("applied to Norvale as in-house paralegal, via Dana", applications=[job])
    return coach


async def invite(coach, role):
    interview = {"company": "Norvale", "role": role, "when": TUESDAY}
    return await coach.tell(f"Norvale {role} interview on Tuesday 19 January at 10:00", interviews=[interview])


async def offer(coach, role):
    return await coach.tell(
        f"Norvale offered {role} at £40,000",
        offers=[{"company": "Norvale", "role": role, "base": pay("£40,000", 40_000)}],
    )


def jobs(coach):
    return [(each.role, each.steps[-1].stage) for each in coach.bodies(Application)]


async def test_an_offer_comes_of_the_only_interviews_there_whatever_its_title(applied):
    await invite(applied, "in-house paralegal")
    reply = await offer(applied, "Paralegal II")
    assert jobs(applied) == [("Paralegal II", "offer")]
    assert {each.role for each in (*applied.bodies(Interview), *applied.bodies(Offer))} == {"Paralegal II"}
    assert "was Norvale (in-house paralegal)" in whole(reply)


@pytest.mark.parametrize(("news", "stage"), [(invite, "interviewing"), (offer, "offer")])
async def test_other_news_under_a_new_title_is_saved_and_asked_about(applied, news, stage):
    reply = await news(applied, "Paralegal II")
    assert "the same job as your application for in-house paralegal?" in whole(reply)
    assert len(jobs(applied)) == 2
    await applied.say("yes")
    (job,) = applied.bodies(Application)
    assert (job.role, job.contacts, [each.stage for each in job.steps]) == (
        "Paralegal II",
        ("Dana",),
        ["applied", stage],
    )


async def test_another_job_stays_apart(applied):
    await invite(applied, "Office Manager")
    await applied.press("No, it's another")
    assert jobs(applied) == [("in-house paralegal", "applied"), ("Office Manager", "interviewing")]


async def test_a_rejection_under_a_new_title_asks_which(applied):
    no = {"company": "Norvale", "role": "Legal Assistant", "stage": "rejected"}
    reply = await applied.tell("Norvale said no for Legal Assistant", applications=[no])
    assert labels(reply) == ["Norvale in-house paralegal", "A new one: Legal Assistant"]
    await applied.say("1")
    assert [stage for _, stage in jobs(applied)] == ["rejected"]


async def test_giving_one_the_others_title_joins_them_and_undo_parts_them(applied):
    first = id_of(applied, Application)
    await offer(applied, "Paralegal II")
    same = {"id": first, "role": "Paralegal II", "correction": True}
    await applied.tell("it's the same job, Paralegal II is what they call it", applications=[same])
    assert jobs(applied) == [("Paralegal II", "offer")]
    await applied.press("Undo")
    assert sorted(jobs(applied)) == [("Paralegal II", "offer"), ("in-house paralegal", "applied")]


@pytest.fixture
async def twice(applied):
    job = {"company": "Norvale", "role": "Office Manager", "stage": "applied"}
    await applied.tell("applied to Norvale as Office Manager too", applications=[job])
    return applied


async def test_one_answer_files_an_interview_and_its_contact_under_one_of_two_roles(twice):
    reply = await twice.tell(
        "Corinne at Norvale wants a screen on Tuesday 19 January at 10:00",
        interviews=[{"company": "Norvale", "screening": True, "when": TUESDAY}],
        applications=[{"company": "Norvale", "contact": "Corinne", "id": "?"}],
    )
    assert whole(reply).count("Which Norvale") == 1
    await twice.press("Office Manager")
    assert jobs(twice) == [("in-house paralegal", "applied"), ("Office Manager", "screening")]
    assert (twice.bodies(Interview)[0].role, twice.bodies(Application)[1].contacts) == ("Office Manager", ("Corinne",))


async def test_an_offer_with_no_title_is_for_the_role_that_had_interviews_and_stops_the_others_nudges(twice):
    await invite(twice, "in-house paralegal")
    await offer(twice, "")
    assert jobs(twice) == [("in-house paralegal", "offer"), ("Office Manager", "applied")]
    assert not [each for each in await twice.wait(days=16) if "No word" in each.reply.text]


async def test_an_offer_that_is_given_its_role_later_moves_that_application(twice):
    assert "Which Norvale job is that for?" in whole(await offer(twice, ""))
    reply = await twice.tell("it's for Office Manager", offers=[{"id": id_of(twice, Offer), "role": "Office Manager"}])
    assert ("Office Manager", "offer") in jobs(twice)
    assert "for Office Manager" in whole(reply)


async def test_advice_is_about_the_role_that_is_still_open(twice):
    await twice.tell(
        "withdrew from Office Manager",
        applications=[{"company": "Norvale", "role": "Office Manager", "stage": "withdrawn"}],
    )
    ask = {"route": "strategy", "task": "draft", "company": "Norvale", "topic": "email"}
    await twice.tell("write to Norvale", {"draft": "Hello."}, {"claims": []}, asks=[ask])
    assert twice.model.data(-2)["role"] == "in-house paralegal"


async def test_an_agencys_unnamed_client_keeps_its_posting_and_joins_its_double_once_named(applied):
    text = "Pennant Recruitment seeks an in-house paralegal for a client in Leeds. You will draft contracts."
    await applied.tell(text, {"title": "in-house paralegal"}, documents=[{"kind": "posting"}])
    sent = {"role": "in-house paralegal", "stage": "applied", "agency": "Pennant Recruitment"}
    await applied.tell("Pennant Recruitment put me forward for it", applications=[sent])
    job = applied.bodies(Application)[-1]
    assert (job.company, job.posting) == ("Pennant Recruitment's client", text)
    name = next(key for key, each in applied.vault().records().items() if each.body == job)
    await applied.tell("that one is Norvale", applications=[{"id": name, "company": "Norvale", "correction": True}])
    assert [(each.company, each.posting, each.contacts) for each in applied.bodies(Application)] == [
        ("Norvale", text, ("Dana",))
    ]


async def test_receipts_name_the_role_and_what_is_the_companys_is_listed_once(twice):
    interview = {"company": "Norvale", "role": "Office Manager", "round": "screen", "when": TUESDAY}
    reply = await twice.tell("Norvale Office Manager screen on Tuesday 19 January at 10:00", interviews=[interview])
    assert "Norvale interview (screen, Office Manager)" in whole(reply)
    await twice.tell("told Norvale £40,000", figures=[{"company": "Norvale", "pay": pay("£40,000", 40_000)}])
    assert (await twice.say("!jobs Norvale")).text.count("£40,000") == 1


async def test_a_client_is_named_with_no_correction_and_the_first_submission_stands(applied):
    await applied.wait(days=3)
    for role in ("in-house paralegal", "Office Manager"):
        sent = {"id": "new", "role": role, "stage": "applied", "agency": "Pennant Recruitment"}
        await applied.tell(f"Pennant Recruitment put me forward as {role}", applications=[sent])
    assert (await applied.say("!jobs Pennant Recruitment")).text.count("client") == 2
    name = next(key for key, each in applied.vault().records().items() if each.body == applied.bodies(Application)[1])
    await applied.tell("the client is Norvale", applications=[{"id": name, "company": "Norvale"}])
    (job,) = (each for each in applied.bodies(Application) if each.company == "Norvale")
    assert (job.steps[0].on.day, job.agency) == (11, "Pennant Recruitment")


async def test_both_roles_can_be_ended_at_once(twice):
    ids = [key for key, each in twice.vault().records().items() if isinstance(each.body, Application)]
    await twice.tell(
        "pull me out of everything there", applications=[{"id": each, "stage": "withdrawn"} for each in ids]
    )
    assert [stage for _, stage in jobs(twice)] == ["withdrawn", "withdrawn"]


async def test_a_refusal_that_was_an_acceptance_keeps_its_terms_beside_a_start_date(applied):
    name = id_of(applied, Application)
    await offer(applied, "in-house paralegal")
    await applied.tell("declined Norvale", applications=[{"id": name, "stage": "declined"}])
    await applied.tell(
        "no, I accepted Norvale, and start on 1 March",
        applications=[{"id": name, "stage": "accepted", "correction": True}],
        offers=[{"company": "Norvale", "start": on("1 March", "03-01")}],
    )
    assert [(each.base.amount, each.start.day) for each in applied.bodies(Offer)] == [(40_000, 1)]
    assert [each.stage for each in applied.bodies(Application)[0].steps] == ["applied", "offer", "accepted"]


async def test_an_interview_put_under_the_other_role_takes_its_stage_along(twice):
    await invite(twice, "Office Manager")
    moved = {"id": id_of(twice, Interview), "company": "Norvale", "role": "in-house paralegal", "correction": True}
    await twice.tell("it's for in-house paralegal", interviews=[moved])
    assert jobs(twice) == [("in-house paralegal", "interviewing"), ("Office Manager", "applied")]
