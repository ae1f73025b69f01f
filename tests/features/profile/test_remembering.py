"""What is saved of the person, what supersedes it, and what is only guessed."""

from datetime import date, time

import pytest
from babel.localedata import locale_identifiers

from bot.core.style import Style
from bot.memory.records import Application, Commitment, Fact, Note, Observation, Offer, Rule
from bot.memory.values import Money
from tests.scenes import MONDAY, ahead, id_of, in_leeds, pay, remind, report, times
from tests.talk import labels, whole

ADVICE = [{"route": "strategy"}]


def values(coach, field):
    return [each.value for each in coach.bodies(Fact | Rule) if each.field == field]


async def fact(coach, text, field, value="", **more):
    return await coach.tell(text, facts=[{"field": field, "value": value, **more}])


async def rule(coach, text, field, value="", **more):
    return await coach.tell(text, rules=[{"field": field, "value": value, **more}])


async def test_a_new_target_supersedes_the_old_which_reaches_no_later_prompt(coach):
    await fact(coach, "I'm after backend roles", "target_role", "backend")
    reply = await fact(coach, "I want management now, not backend.", "target_role", "management", op="replace")
    assert reply.saved == ("aiming for management roles (was: aiming for backend roles)",)
    await coach.tell("What should I go for?", "Lead a project first.", asks=ADVICE)
    assert "management" in coach.model.sent()
    assert "backend" not in (coach.model.sent(-2) + coach.model.sent()).lower()


async def test_also_adds_no_longer_retracts_and_saying_it_again_is_no_news(coach):
    await fact(coach, "I'm looking for data analyst roles", "target_role", "data analyst")
    await fact(coach, "also product manager", "target_role", "product manager")
    assert not (await fact(coach, "product manager, like I said", "target_role", "product manager")).saved
    assert values(coach, "target_role") == ["data analyst", "product manager"]
    await fact(coach, "not analyst any more", "target_role", op="retract", id=id_of(coach, Fact, 0))
    assert values(coach, "target_role") == ["product manager"]


async def test_a_correction_replaces_the_fact_and_a_reason_adds_to_it(coach):
    await fact(coach, "4 years of experience", "experience", "4 years")
    assert "was: 4 years" in whole(await fact(coach, "actually 5", "experience", "5 years", id=id_of(coach, Fact)))
    await fact(coach, "counting my internship", "experience", id=id_of(coach, Fact), detail="counting my internship")
    assert [(each.value, each.detail) for each in coach.bodies(Fact)] == [("5 years", "counting my internship")]


async def test_retracting_go_keeps_the_turns_about_google(coach):
    await fact(coach, "I know Go", "stack", "Go")
    await coach.tell("how do I get into Google?", "Ask for a referral to Google.", asks=ADVICE)
    await fact(coach, "take Go off my skills", "stack", op="retract", id=id_of(coach, Fact))
    await coach.tell("and then?", "Apply.", asks=ADVICE)
    assert (values(coach, "stack"), "how do I get into Google?" in coach.model.sent()) == ([], True)


async def test_their_own_circumstances_are_saved_in_any_words(coach):
    text = "My husband is in the military so I need remote only"
    await rule(coach, text, "remote_only", detail="My husband is in the military")
    await coach.tell("私は看護師です", language="ja", facts=[{"field": "current_role", "value": "看護師"}])
    assert (values(coach, "remote_only"), values(coach, "current_role")) == (["remote"], ["看護師"])


@pytest.mark.parametrize(
    ("answer", "never", "liked"), [("1", [], ["Norvale", "Brindle"]), ("2", ["Brindle"], ["Norvale"])]
)
async def test_liking_an_employer_that_was_ruled_out_gets_a_question(coach, answer, never, liked):
    await rule(coach, "never Brindle", "exclude_employer", "Brindle")
    facts = [{"field": "liked_company", "value": name} for name in ("Brindle", "Norvale")]
    asked = await coach.tell("I like Brindle and Norvale, reading about them right now", facts=facts)
    assert ("never Brindle" in asked.text, asked.saved) == (True, ("you like Norvale",))
    await coach.say(answer)
    assert (values(coach, "exclude_employer"), values(coach, "liked_company")) == (never, liked)


@pytest.mark.parametrize("is_reported", [True, False])
async def test_two_changes_of_mind_in_one_breath_both_go_in(coach, is_reported):
    floor = {"field": "pay_floor", "pay": pay("8 LPA", 800_000, "INR")}
    await coach.tell(
        "8 LPA minimum, Brindle kabhi nahi", rules=[floor, {"field": "exclude_employer", "value": "Brindle"}]
    )
    changed = {"changed_mind": "chalo" if is_reported else ""}
    rules = [
        {"field": "pay_floor", "id": id_of(coach, Rule, 0), "pay": pay("7", 700_000)} | changed,
        {"field": "exclude_employer", "id": id_of(coach, Rule, 1), "op": "retract"} | changed,
    ]
    reply = await coach.tell("chalo 7 bhi chalega, aur Brindle bhi theek hai ab", language="hi", rules=rules)
    if not is_reported:
        assert all(part in reply.text for part in ("7,00,000", "never Brindle"))
        await coach.tell("haan", language="hi", answers=True, choices=[1])
    assert [each.pay for each in coach.bodies(Rule)] == [Money(amount=700_000, currency="INR")]


async def test_neither_a_change_of_mind_nor_a_rule_against_a_wish_needs_a_question(coach):
    await rule(coach, "remote only", "remote_only")
    await fact(coach, "I'm open to hybrid now", "work_mode", "hybrid", changed_mind="open to hybrid now")
    assert (values(coach, "remote_only"), values(coach, "work_mode")) == ([], ["hybrid"])
    assert "was: hybrid" in whole(await rule(coach, "no, remote only", "remote_only"))


async def test_a_revised_floor_keeps_its_currency_period_basis_and_reason(coach):
    first = {"pay": pay("€6.000 a month", 6000, "EUR", "month"), "basis": "total", "detail": "the mortgage"}
    await rule(coach, "€6.000 a month all in, for the mortgage", "pay_floor", **first)
    await rule(coach, "raise it by 500", "pay_floor", pay=pay("500", 500, by="amount"))
    reply = await rule(
        coach, "make it 5800", "pay_floor", id=id_of(coach, Rule), pay=pay("5800", 5800), changed_mind="make it"
    )
    assert reply.saved == (
        "at least €5,800/month total (the mortgage) (was: at least €6,500/month total (the mortgage))",
    )


async def test_fewer_pounds_an_hour_is_a_lower_floor_whatever_the_hours(coach):
    await rule(coach, "£20/hr for 20 hours", "pay_floor", pay=pay("£20/hr", 20, "GBP", "hour", hours=20))
    asked = await rule(coach, "£15/hr for 35 hours", "pay_floor", pay=pay("£15/hr", 15, "GBP", "hour", hours=35))
    assert ("Yes, save it" in labels(asked), coach.bodies(Rule)[0].pay.amount) == (True, 20)


async def test_a_note_is_kept_once_reworded_and_dropped(coach):
    for _ in range(2):
        await coach.say("!remember my notice is six weeks")
    await coach.tell("my notice is 2 months now", notes=[{"id": id_of(coach, Note), "text": "my notice is 2 months"}])
    assert [each.text for each in coach.bodies(Note)] == ["my notice is 2 months"]
    await coach.tell("scrap that note", notes=[{"id": id_of(coach, Note), "retract": True}])
    assert coach.bodies(Note) == []


async def test_a_location_gives_the_zone_and_the_currency_until_it_is_undone(coach):
    await coach.step(at=MONDAY)
    await fact(coach, "I live in Pune", "location", "Pune", zone="Asia/Kolkata", country="IN")
    home = coach.sent[-1]
    assert "zone" not in (await remind(coach, "ring Jo", ahead("tomorrow at 9", 1, "09:00"))).text
    await coach.tell(
        "Pell offered 90k a month", offers=[{"company": "Pell", "base": pay("90k", 90_000, None, "month")}]
    )
    assert coach.bodies(Offer)[0].base.currency == "INR"
    assert times(await coach.wait(days=1), "Asia/Kolkata") == ["Tue 12 09:00"]
    coach.player._sent = [home]
    await coach.press("Undo")
    assert "zone" in (await remind(coach, "ring Al", ahead("tomorrow at 9", 1, "09:00"))).text


@pytest.mark.parametrize(
    ("language", "country", "day", "money"),
    [
        ("en", "", "Tue 2 March, 14:00", "€4,500/month"),
        ("en", "US", "Tue, Mar 2, 2:00 PM", "€4,500/month"),
        ("de", "DE", "Di., 2. März, 14:00", "4.500 €/month"),
        ("ja", "", "3月2日(火), 14:00", "€4,500/month"),
    ],
)
def test_dates_and_money_are_written_in_their_own_terms(language, country, day, money):
    style = Style(date(2027, 1, 11), language, country)
    assert style.when(date(2027, 3, 2), None, time(14)) == day
    assert style.money(Money(amount=4500, currency="EUR", period="month")) == money


def test_a_receipt_can_be_written_in_any_language_from_any_country():
    for language in sorted({name.partition("_")[0] for name in locale_identifiers()})[::4]:
        style = Style(date(2027, 1, 11), language, "GB")
        assert style.when(date(2028, 3, 2), None, time(14))
        assert "005" in style.money(Money(amount=0.005, currency="USD"))


async def test_with_memory_off_only_reminders_are_saved_and_the_rules_still_hold(coach):
    await in_leeds(coach)
    await rule(coach, "never Brindle", "exclude_employer", "Brindle")
    await coach.say("!memory off")
    reply = await report(coach, "applied to Brindle", "Brindle", "applied")
    assert all(part in reply.text for part in ("Memory is off", "You ruled out Brindle"))
    assert "Leeds" not in str(coach.model.data()["records"])
    await remind(coach, "ring Jo", ahead("tomorrow", 1))
    assert (coach.bodies(Application), len(coach.bodies(Commitment))) == ([], 1)


async def decline(coach, company, role):
    return await report(coach, f"turned down {role} at {company}", company, "declined", role=role)


@pytest.fixture
async def guessed(coach):
    await decline(coach, "Norvale", "sales engineer")
    return await decline(coach, "Quillon", "sales manager")


async def test_turning_down_one_kind_of_role_twice_gives_a_guess_to_confirm(coach, guessed):
    assert "My guess: you'd rather avoid sales roles" in guessed.text
    assert values(coach, "exclude_role") == []
    await coach.press("That's right")
    assert (values(coach, "exclude_role"), coach.bodies(Observation)) == (["sales"], [])


async def test_a_guess_that_was_denied_is_not_made_again(coach, guessed):
    await coach.say("no")
    assert "guess" not in (await decline(coach, "Brindle", "sales rep")).text


async def test_a_new_rule_retires_the_guesses(coach, guessed):
    await rule(coach, "no nights", "other_rule", "no nights")
    assert coach.bodies(Observation) == []


async def test_after_a_long_silence_it_answers_retires_the_guesses_and_asks_once(coach, guessed):
    await coach.wait(days=46)
    reply = await coach.tell("how do I find leads?", "Ask two old colleagues.", asks=ADVICE)
    assert reply.text.startswith("Ask two old colleagues.")
    assert ("It's been a while" in reply.text, coach.bodies(Observation)) == (True, [])
    assert "a while" not in (await coach.tell("thanks", chat="thanks")).text


@pytest.mark.parametrize(
    "known",
    [
        {"facts": [{"field": "target_role", "value": "data engineer"}]},
        {"rules": [{"field": "exclude_employer", "value": "Brindle"}]},
    ],
)
async def test_no_guess_goes_against_their_target_or_rests_on_a_broken_rule(coach, known):
    await coach.tell("data engineer, never Brindle", **known)
    for stage in ("applied", "withdrawn"):
        jobs = [{"company": each, "role": "staff DE", "stage": stage} for each in ("Brindle", "Norvale")]
        reply = await coach.tell(f"{stage}: Brindle and Norvale, staff DE", applications=jobs)
    assert "My guess" not in reply.text


async def test_a_reworded_rule_keeps_its_reason(coach):
    rule = {"field": "other_rule", "value": "3 office days at most", "detail": "school run"}
    await coach.tell("3 office days at most, school run", rules=[rule])
    tighter = {"id": coach.id_of(Rule), "field": "other_rule", "value": "2 office days at most", "changed_mind": "now"}
    await coach.tell("2 office days at most now", rules=[tighter])
    assert [(each.value, each.detail) for each in coach.bodies(Rule)] == [("2 office days at most", "school run")]
