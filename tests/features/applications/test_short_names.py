"""An employer is found by the first words of its name, while only one has them."""

import pytest

from bot.core.companies import in_full
from bot.memory.records import Application, Interview
from tests.scenes import on

HALCYON = "Halcyon Pet Nutrition"


@pytest.mark.parametrize(
    ("name", "known", "meant"),
    [
        ("halcyon", [HALCYON, "Ridgeline"], HALCYON),
        ("Halcyon Pet", [HALCYON, "Halcyon Bank"], HALCYON),
        ("Halcyon", [HALCYON, "Halcyon Ridge Mining"], "Halcyon"),
        ("Halcyon", [HALCYON, "Halcyon Ltd"], "Halcyon Ltd"),
        ("Halc", [HALCYON], "Halc"),
        ("", [HALCYON], ""),
    ],
)
def test_a_short_name(name, known, meant):
    assert in_full(name, known) == meant


async def test_commands_take_a_short_name(coach):
    booked = {"company": HALCYON, "round": "panel", "when": on("19 Jan", "01-19")}
    await coach.tell(f"{HALCYON} panel on 19 Jan", interviews=[booked])
    for typed in ("!interviews halcyon", "!jobs Halcyon", "!plan Halcyon"):
        assert "panel" in (await coach.say(typed)).text
    await coach.say("!forget Halcyon")
    await coach.press("Delete for good")
    assert coach.bodies(Application) == coach.bodies(Interview) == []


async def test_the_search_is_wound_up_in_words(coach):
    await coach.tell("applied to Orbi", applications=[{"company": "Orbi", "stage": "applied"}])
    await coach.tell("wind the search up", commands=[{"name": "wind-up"}])
    assert [job.steps[-1].stage for job in coach.bodies(Application)] == ["withdrawn"]


async def apply_to(coach, *companies):
    jobs = [{"company": each, "stage": "applied"} for each in companies]
    await coach.tell(f"applied to {' and '.join(companies)}", applications=jobs)


@pytest.mark.parametrize(
    ("text", "reading", "stage"),
    [
        (
            "Halcyon panel on 19 Jan",
            {"interviews": [{"company": "Halcyon", "when": on("19 Jan", "01-19")}]},
            "interviewing",
        ),
        ("Halcyon made an offer", {"offers": [{"company": "Halcyon"}]}, "offer"),
        ("I turned Halcyon down", {"facts": [{"field": "declined_offer", "value": "Halcyon"}]}, "declined"),
    ],
)
async def test_news_under_a_short_name_goes_to_the_application(coach, text, reading, stage):
    await apply_to(coach, HALCYON)
    await coach.tell(text, **reading)
    assert [(job.company, job.steps[-1].stage) for job in coach.bodies(Application)] == [(HALCYON, stage)]


@pytest.mark.parametrize(("choice", "companies"), [(HALCYON, [HALCYON]), ("A new one", [HALCYON, "Halcyon"])])
async def test_applying_under_a_short_name_is_asked_about(coach, choice, companies):
    await apply_to(coach, HALCYON)
    await apply_to(coach, "Halcyon")
    assert len(coach.bodies(Application)) == 1
    await coach.press(choice)
    assert [job.company for job in coach.bodies(Application)] == companies


async def test_a_short_name_for_either_of_two_adds_no_third(coach):
    await apply_to(coach, HALCYON, "Halcyon Ridge Mining")
    booked = {"company": "Halcyon", "when": on("19 Jan", "01-19")}
    reply = await coach.tell("Halcyon interview on 19 Jan", interviews=[booked])
    assert f"could be {HALCYON} or Halcyon Ridge Mining" in reply.text
    assert len(coach.bodies(Application)) == 2


async def test_an_account_under_a_short_name_is_of_the_booked_interview(coach):
    await coach.tell(f"{HALCYON} on 25 Dec", interviews=[{"company": HALCYON, "when": on("25 Dec", "2026-12-25")}])
    account = (
        "The Halcyon interview went well. They asked why I want to join them, and I spoke of their vets for a while."
    )
    notes = {"answers": [{"question": "Why join them", "quote": "why I want to join them"}]}
    await coach.tell(account, notes, documents=[{"file": 0, "kind": "transcript", "company": "Halcyon"}])
    assert [(each.company, bool(each.debrief)) for each in coach.bodies(Interview)] == [(HALCYON, True)]
    assert len(coach.bodies(Application)) == 1
