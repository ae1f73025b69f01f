"""Preparing with a model: the plan, the brief, a broken rule and a clash."""

import pytest

from bot.features.interviews.clauses import widened
from bot.memory.records import Commitment, Interview, Rule
from tests.features.interviews.calls import CALL, send_call
from tests.talk import RESUME, labels, whole

JOB = """\
Backend Engineer at Norvale
We build payments. Hybrid: two days in the office.
Requirements
- Experience with Apache Iceberg
- Experience with PostgreSQL
"""
TOLD = (
    "Had the Norvale interview today. I didn't know the sharding part at all. Dana said it is four days in the office."
)
TARIFFS = {"weak_points": [{"quote": "know much about tariffs", "text": "tariffs", "admitted": True}]}


def task(day, words, **more):
    return {"day": f"2026-12-{day}", "task": words, "why": "It came up", **more}


async def book(coach, company="Norvale", clock="15:00", **more):
    when = {"said": f"28 December at {clock}", "date": "2026-12-28", "time": clock}
    return await coach.tell(
        f"{company} panel on 28 December at {clock}", interviews=[{"company": company, "when": when, **more}]
    )


@pytest.fixture
async def told(coach):
    """A saved posting that keeps their rule, and then a debrief that breaks it."""
    await coach.say("!timezone UTC")
    await coach.tell("max two office days", rules=[{"field": "other_rule", "value": "max two office days"}])
    rule = coach.id_of(Rule)
    await coach.tell(
        "",
        {"jobs": [{"title": "Backend Engineer", "employer": "Quillon"}]},
        files={"cv.txt": RESUME},
        documents=[{"file": 1, "kind": "resume"}],
    )
    form = {
        "company": "Norvale",
        "title": "Backend Engineer",
        "requirements": [{"text": "Experience with Apache Iceberg", "shown": "no"}],
        "checks": [{"rule": rule, "line": "two days in the office", "outcome": "kept"}],
    }
    checked = await coach.tell("", form, files={"job.txt": JOB}, documents=[{"file": 1, "kind": "posting"}])
    await coach.press(next(each for each in labels(checked) if each.startswith("Save")))
    debrief = {
        "weak_points": [{"quote": "know the sharding part", "text": "Blanked on sharding", "admitted": True}],
        "learned": [{"quote": "four days in the office", "text": "It is four days in the office"}],
        "checks": [{"rule": rule, "line": "four days in the office", "outcome": "broken"}],
    }
    label = {"kind": "transcript", "company": "Norvale", "first_words": "Had the", "last_words": "in the office."}
    reply = await coach.tell(TOLD, debrief, documents=[label | {"date": "2026-12-25"}])
    await book(coach, round="panel")
    return reply


async def test_a_debrief_sets_a_broken_rule_against_the_posting_and_quotes_whole_clauses(told):
    assert "⛔ Norvale: “four days in the office” breaks" in told.text
    assert "The posting said otherwise: “two days in the office”. Ask them which holds" in told.text
    assert "“I didn't know the sharding part at all”" in told.text


async def test_the_model_writes_the_plan_from_the_facts_and_code_adds_the_rule(coach, told):
    coach.model.will({"tasks": [task(25, "Sketch a sharded ledger"), task(27, "Build one Iceberg table")]})
    reply = await coach.say("!plan Norvale")
    facts = coach.model.data()
    assert facts["resume_lacks"] == ["Experience with Apache Iceberg"]
    assert facts["earlier_rounds"][0]["weak_spots"] == ["Blanked on sharding"]
    assert ("panel" in facts["interview"], facts["last_day"]) == (True, "Sunday 2026-12-27")
    assert "**Today**\n- Sketch a sharded ledger. *It came up.*" in reply.text
    assert "“four days in the office” breaks your rule" in reply.text.partition("To settle with them")[2]
    await coach.press("Remind me each day")
    assert [(each.day.day, each.what) for each in coach.bodies(Commitment)] == [
        (25, "Sketch a sharded ledger"),
        (27, "Build one Iceberg table"),
    ]


async def test_without_the_model_the_plan_has_the_rule_and_the_postings_gap_and_says_so(coach, told):
    coach.model.will({"tasks": []})
    reply = await coach.say("!plan Norvale")
    assert all(each in reply.text for each in ("breaks your rule", "Work on “Blanked on sharding”", "Iceberg"))
    assert ("basic answer" in whole(reply), "Core for" in reply.text, "Match an" in reply.text) == (True, False, False)


async def test_a_plan_by_code_leaves_out_another_employers_subject_and_spares_the_evening(coach, told):
    await send_call(
        coach, CALL.replace("Norvale", "Quillon").replace("sharding", "tariffs"), TARIFFS, company="Quillon"
    )
    await coach.wait(hours=6)
    reply = await coach.say("!plan Norvale")
    assert ("tariffs" in reply.text, reply.text.split("\n\n")[1].count("\n- ")) == (False, 1)
    assert "tariffs" in (await coach.say("!plan Quillon")).text


async def test_a_new_plan_replaces_the_last_ones_tasks_and_no_reminder_of_their_own(coach):
    await book(coach)
    when = {"said": "the day before my interview", "count_from": "interview", "days": -1}
    await coach.tell("iron a shirt the day before my interview", todos=[{"what": "iron a shirt", "when": when}])
    for words in ("Sketch a ledger", "Draw a ledger"):
        coach.model.will({"tasks": [task(26, words)]})
        await coach.say("!plan Norvale")
        await coach.press("Remind me each day")
    assert [each.what for each in coach.bodies(Commitment)] == ["iron a shirt", "Draw a ledger"]


async def test_a_plan_keeps_promises_and_the_evening_and_drops_what_is_made_up(coach):
    await send_call(coach)
    await book(coach)
    await coach.wait(hours=6)
    made_up = [task(26, "Ask for $240,000"), task(26, "Read https://made.example/guide")]
    coach.model.will(
        {"tasks": [task(20, "One", link="https://made.example"), task(25, "Two"), *made_up, task(31, "End")]}
    )
    reply = await coach.say("!plan Norvale")
    today, tomorrow, eve, owed = reply.text.split("\n\n")[1:]
    assert [each.count("\n- ") for each in (today, tomorrow, eve)] == [1, 1, 1]
    assert ("Two" in tomorrow, "End" in eve, "Send the portfolio" in owed) == (True, True, True)
    assert ("made.example" in reply.text, "240" in reply.text, whole(reply).count("I left out")) == (False, False, 2)


async def test_a_plan_and_a_question_in_one_message_are_both_answered(coach, told):
    reply = await coach.tell(
        "make me a plan, and who did I meet?",
        {"tasks": [task(26, "Sketch a sharded ledger")]},
        "You met Dana.",
        commands=[{"name": "plan", "quote": "make me a plan"}],
        asks=[{"route": "strategy", "quote": "who did I meet?"}],
    )
    assert all(each in reply.text for each in ("You met Dana.", "Sketch a sharded ledger"))
    assert "Remind me each day" in labels(reply)
    assert "Sketch a sharded ledger" in coach.model.data()["shown_above"]


async def briefs(coach):
    texts = [each.reply.text for each in await coach.wait(days=4)]
    return [each for each in texts if ": your Norvale" in each and not each.startswith("Coming")]


async def test_the_brief_ends_on_the_rule_to_ask_about(coach, told):
    (brief,) = await briefs(coach)
    assert brief.startswith("Nearly time")
    assert brief.splitlines()[-1].startswith("**Ask whether this can change:** “four days in the office” breaks")


@pytest.mark.parametrize(("quiet", "opening"), [(("09:00", "17:00"), "Today"), (("22:00", "16:00"), "Tomorrow")])
async def test_a_brief_that_quiet_hours_bring_forward_says_how_far_off_it_is(coach, quiet, opening):
    await coach.say("!timezone UTC")
    await coach.say(f"!settings quiet {'-'.join(quiet)}")
    await book(coach)
    (brief,) = await briefs(coach)
    assert brief.startswith(f"{opening}: your")
    assert brief.endswith("ask what the next step is and when you'll hear.")


async def test_interviews_that_overlap_are_flagged_when_booked_or_moved(coach):
    await coach.say("!timezone UTC")
    await book(coach)
    assert (await book(coach, "Brindle", "15:30")).text.count(
        "These clash, if the first takes an hour: your Norvale"
    ) == 1
    name = coach.id_of(Interview)
    assert "clash" not in whole(await coach.tell("it's a panel", interviews=[{"id": name, "round": "panel"}]))
    assert "clash" not in whole(await book(coach, "Brindle", "16:00", id=coach.id_of(Interview)))
    assert "clash" in (await book(coach, "Brindle", "14:30", id=coach.id_of(Interview))).text


@pytest.mark.parametrize(
    ("quote", "text", "shown"),
    [
        ("know the regs at all", "Fine.\ndidn't know the regs at all", "didn't know the regs at all"),
        ("know the regs", "OK. I didn't, frankly, know the regs, sadly.", "I didn't, frankly, know the regs"),
        ("I fumbled tax", "My story landed, but I fumbled tax", "…but I fumbled tax"),
        ("m leaving", "They asked why I'm leaving. Then lunch.", "They asked why I'm leaving"),
        ("I ... know the regs", "I didn't know the regs", "I didn't know the regs"),
        ("kannte die Regeln", "Gut. Ich kannte die Regeln nicht, leider.", "Ich kannte die Regeln nicht"),
        ("規則が分かり", "面接でした。規則が分かりませんでした。以上", "規則が分かりませんでした"),
        ("know it", "so " * 60 + "I didn't know it", "…I didn't know it"),
    ],
)
def test_a_quote_is_widened_to_its_clause(quote, text, shown):
    assert widened(quote, text) == shown


async def test_a_plan_can_be_asked_for_with_its_reminders(coach, told):
    wish = {"name": "plan-and-remind", "text": "Norvale"}
    await coach.tell("plan for Norvale and remind me", {"tasks": [task(27, "Sketch a ledger.")]}, commands=[wish])
    assert coach.model.data()["their_request"] == "plan for Norvale and remind me"
    assert [each.what for each in coach.bodies(Commitment)] == ["Sketch a ledger"]
    assert not any("Want to prepare" in each.reply.text for each in await coach.wait(days=3))


async def test_a_plan_is_for_the_next_round_and_not_for_one_earlier_today(coach):
    await coach.say("!timezone UTC")
    await book(coach, round="panel")
    await coach.tell(
        "Norvale final on 30 December",
        interviews=[{"company": "Norvale", "round": "final", "when": {"said": "30 December", "date": "2026-12-30"}}],
    )
    await coach.step(at="2026-12-28T19:00:00+00:00")
    coach.model.will({"tasks": [task(29, "Sketch a ledger")]})
    reply = await coach.say("!plan Norvale")
    assert "final" in coach.model.data()["interview"]
    assert "No debrief for 1 earlier Norvale round." in reply.warnings
