"""Pay is given for the person's own country, beside what comparable postings offer."""

import json
import re

import pytest

from bot.features.pay.roles import Role
from bot.memory.records import Application, Fact, Offer, Posting, Rule, Step
from bot.memory.values import Money
from tests.agents.searches import ask, given, hold
from tests.talk import labels, whole

SEATTLE = Fact(field="location", value="Seattle")


def saved(company, low, top, title="Staff Data Engineer", place="Seattle, WA", currency="USD", period="year", **more):
    base, base_top = (Money(amount=each, currency=currency, period=period) for each in (low, top))
    form = Posting(company=company, title=title, place=place, base=base, base_top=base_top, **more)
    link = f"https://jobs.example.com/{company.lower()}"
    return Application(company=company, role=title, steps=(Step(stage="saved"),), form=form, link=link)


THREE = [saved("Norvale", 200_000, 240_000), saved("Quillon", 210_000, 260_000), saved("Tarn", 230_000, 250_000)]


async def pay(coach, role, *answers, places=()):
    text = f"what does a {role} make {' or '.join(places)}?"
    return await ask(coach, text, *answers, route="salary", role=role, places=list(places))


@pytest.mark.parametrize(
    ("home", "figure", "source"),
    [
        (Fact(field="location", value="Leeds"), "£43,078", "ONS, ASHE 2025 (provisional)"),
        (Fact(field="location", value="Hebden Bridge", country="GB"), "£43,078", "National only"),
        (Fact(field="location", value="Brisbane"), "Registered Nurses in Australia: median **A$", "ABS, May 2025"),
        (SEATTLE, "Registered Nurses in Seattle", "BLS, May 2025"),
    ],
)
async def test_the_table_is_that_of_where_they_live(coach, home, figure, source):
    await hold(coach, home)
    reply = await pay(coach, "nurse", "Aim high.")
    assert figure in reply.text
    assert source in reply.text


async def test_a_time_zone_gives_the_country_and_settles_a_shared_name(coach):
    await coach.say("!timezone Europe/London")
    assert "United Kingdom, from your time zone" in whole(await pay(coach, "nurse", "Aim high."))
    assert "£43,078" in (await pay(coach, "nurse", "Aim high.", places=["Birmingham"])).text
    assert "in Denver" in (await pay(coach, "nurse", "Aim high.", places=["Denver"])).text


async def test_with_no_country_it_asks_before_any_look_up(coach):
    reply = await pay(coach, "loom whisperer")
    assert (reply.text, labels(reply)) == (
        "Which country or city is that for?",
        ["United States", "United Kingdom", "Australia"],
    )


async def test_two_countries_are_never_set_against_each_other(coach):
    reply = await pay(coach, "nurse", "Weigh the costs.", places=["Leeds", "Denver"])
    assert all(part in reply.text for part in ("£43,078", "Registered Nurses in Denver"))
    assert "a year higher" not in reply.text


async def test_with_no_table_their_postings_and_offers_still_help(coach):
    postings = [
        saved(name, low, low + 10_000, "Backend Engineer", "Berlin", "EUR")
        for name, low in (("Norvale", 70_000), ("Quillon", 75_000), ("Tarn", 90_000))
    ]
    await hold(coach, *postings, Offer(company="Brindle", base=Money(amount=68_000, currency="EUR")))
    reply = await pay(coach, "backend engineer", "Ask for more.", places=["Berlin"])
    assert all(part in reply.text for part in ("no official pay table for Germany", "€75,000 to €85,000", "€68,000"))
    assert given(coach)["facts"]["their_figures"] == ["Brindle offer, €68,000, is below the postings' range."]


async def test_the_model_chooses_among_the_countrys_own_codes(coach):
    reply = await pay(coach, "lift engineer", {"codes": ["5223"], "is_loose": True}, "Aim high.", places=["Leeds"])
    request = json.loads(coach.model.requests[-2]["contents"][0]["parts"][0]["text"])
    assert all(each[:4].isdigit() for each in request["candidates"])
    assert len(coach.model.sent(-2)) < 24_000
    assert all(part in reply.text for part in ("nearest one", "Metal working production and maintenance fitters"))


@pytest.mark.parametrize("codes", [["29-1141"], ["99-9999"], ["47-4021", "49-9071"], ["47-4021", "99-9999"]])
async def test_a_choice_that_is_not_one_candidate_becomes_a_question(coach, codes):
    reply = await pay(coach, "escalator repair person", {"codes": codes}, places=["Denver"])
    assert "median" not in reply.text
    assert labels(reply)[0].startswith("Elevator and Escalator")


async def test_the_models_runners_up_are_offered_under_the_figures(coach):
    choice = {"codes": ["47-4021"], "neighbors": ["47-4021", "99-9999", "49-9071"]}
    reply = await pay(coach, "escalator repair person", choice, "Aim high.", places=["Denver"])
    assert "Elevator and Escalator Installers and Repairers in Denver" in reply.text
    assert labels(reply) == ["Maintenance and Repair Workers, General"]
    coach.model.will("Aim high.")
    assert "Maintenance and Repair Workers, General in Denver" in (await coach.press(labels(reply)[0])).text


async def test_a_title_in_another_language_is_searched_for_again(coach):
    answers = {"codes": [], "search_for": "welder"}, {"codes": ["51-4121"]}, "Aim high."
    assert "Welders" in (await pay(coach, "Schweißerin", *answers, places=["Denver"])).text


async def test_only_comparable_postings_make_the_range(coach):
    others = [
        saved("Level", 150_000, 170_000, "Senior Data Engineer"),
        saved("Kind", 150_000, 170_000, "Staff Product Designer"),
        saved("Place", 150_000, 170_000, place="Austin, TX"),
        saved("Currency", 150_000, 170_000, currency="CAD"),
        saved("Closed", 150_000, 170_000, came_down=True),
        saved("Contract", 900, 1000, period="day"),
        saved("Remote", 150_000, 170_000, place="United States", work_mode="remote"),
        saved("Brindle", 150_000, 170_000),
    ]
    await hold(coach, SEATTLE, *THREE, *others, Rule(field="exclude_employer", value="Brindle"))
    reply = await pay(coach, "staff data engineer", "Go by the postings.")
    assert "3 comparable postings (Seattle): typically **$210,000 to $250,000**" in reply.text
    assert all(each.link in reply.text for each in THREE)
    assert "poor match for a staff role" in reply.text


async def test_two_postings_are_shown_with_no_range_and_old_ones_not_at_all(coach):
    await hold(coach, SEATTLE, *THREE[:2])
    reply = await pay(coach, "staff data engineer", "Go by the postings.")
    assert all(part in reply.text for part in ("2 comparable postings (Seattle), too few", "$200,000 to $240,000"))
    assert "typically" not in reply.text
    await coach.wait(days=91)
    assert "Norvale" not in (await pay(coach, "staff data engineer", "Find some postings.")).text


async def test_postings_far_above_the_official_range_show_a_poor_match(coach):
    await hold(coach, SEATTLE, *(saved(name, 300_000, 340_000, "Backend Engineer") for name in ("Ab", "Cd", "Ef")))
    assert "poor match for this role" in (await pay(coach, "backend engineer", "Go by the postings.")).text


@pytest.mark.parametrize(
    ("wanted", "title", "is_alike"),
    [
        ("staff data engineer", "Staff Data Engineer, Payments (Remote)", True),
        ("staff data engineer", "Data Engineer, Staff", True),
        ("staff data engineer", "Senior Staff Data Engineer", False),
        ("data engineer", "Data Engineering Manager", False),
        ("data engineer", "Data Engineer Intern", False),
        ("senior backend developer", "Sr. Software Engineer", True),
        ("nurse", "Staff Nurse", True),
        ("nurse", "RN, ICU", True),
        ("nurse", "Nurse Practitioner", False),
        ("nurse", "Nurse Recruiter", False),
        ("product manager", "Marketing Manager", False),
    ],
)
def test_roles_are_alike_in_kind_and_level(wanted, title, is_alike):
    assert Role.of(wanted).takes_in(Role.of(title)) is is_alike


async def test_basic_mode_knows_the_country_and_sets_their_figure_against_it(talk):
    reply = await talk.say("is £18 an hour good for a nurse in Leeds?")
    assert all(part in reply.text for part in ("**£22.77** an hour", "is below the hourly median"))
    assert "is below the hourly median" in (await talk.say("is $45 an hour good for a nurse in Sydney?")).text
    assert "Which country" in (await talk.say("!salary welder", user="bo")).text
    assert "Welding trades" in (await talk.say("Leeds", user="bo")).text


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("rn salary houston", ["Houston"]),
        ("Houston RN Salary", ["Houston"]),
        ("nurse pay range phoenix 2026", ["Phoenix"]),
        ("rn salary tx", ["Texas"]),
        ("!salary rn houston vs dallas", ["Houston", "Dallas"]),
        ("!salary nurse, near austin", ["Austin"]),
        ("rn salary per hour", ["Seattle"]),
        ("nurse pay in hospitals", ["Seattle"]),
        ("how much do Boston University nurses make", ["Seattle"]),
    ],
)
async def test_basic_mode_uses_a_place_that_was_typed_with_no_word_before_it(talk, text, places):
    await talk.say("I live in Seattle")
    assert re.findall(r"Registered Nurses in (\w+)", (await talk.say(text)).text) == places


async def test_basic_mode_keeps_that_place_for_the_next_questions(talk):
    await talk.say("I live in Seattle")
    await talk.say("rn salary houston")
    assert "Brazers in Houston" in (await talk.say("and welders?")).text
    assert "Brazers in Houston" in (await talk.say("is $28 an hour good for that?")).text
    await talk.say("rn salary mobile")
    assert "Nurses in Seattle" in (await talk.say("no")).text
    assert "Is “zorbville”" in (await talk.say("and nurses in zorbville?")).text


@pytest.mark.parametrize(
    ("text", "answer", "shown"),
    [
        ("rn salary mobile", "yes", "Nurses in Mobile, AL"),
        ("rn salary mobile", "no", "Nurses in Seattle"),
        ("how much do nurses make in zorbville?", "yes", "Which larger city"),
        ("rn salary in Green Zorb", "Dallas", "Nurses in Dallas"),
    ],
)
async def test_basic_mode_asks_about_what_may_be_a_place(talk, text, answer, shown):
    await talk.say("I live in Seattle")
    assert "the city or area to look up?" in (await talk.say(text)).text
    assert shown in (await talk.say(answer)).text
