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
