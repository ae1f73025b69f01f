"""Someone may have more than one pay floor."""

from bot.memory.material import Detail
from bot.memory.records import Rule
from tests.scenes import id_of, in_leeds, pay
from tests.talk import whole

SALARY = {"field": "pay_floor", "pay": pay("42k", 42_000, period="year")}
RATE = {"field": "pay_floor", "pay": pay("24 an hour", 24, period="hour")}


async def offer(coach, company, base):
    return whole(await coach.tell(f"{company} offered {base['said']}", offers=[{"company": company, "base": base}]))


async def test_a_rate_and_a_salary_both_stand_and_each_holds_for_its_own_kind(coach):
    await in_leeds(coach)
    await coach.tell("nothing under 42k", rules=[SALARY])
    await coach.tell("and for bank work 24 an hour", rules=[RATE])
    assert [each.pay.amount for each in coach.bodies(Rule)] == [42_000, 24]
    assert "⛔" not in await offer(coach, "Norvale", pay("43k", 43_000, period="year"))
    assert "below your floor of £24/hour" in await offer(coach, "Brindle", pay("23 an hour", 23, period="hour"))


async def test_a_change_of_mind_replaces_the_only_floor(coach):
    await in_leeds(coach)
    await coach.tell("nothing under 42k", rules=[SALARY])
    await coach.tell("actually make it 24 an hour", rules=[RATE | {"changed_mind": "actually make it"}])
    assert [each.pay.amount for each in coach.bodies(Rule)] == [24]


async def test_a_floor_for_one_place_is_only_a_question_for_a_job_that_meets_the_other(coach):
    await in_leeds(coach)
    await coach.tell("nothing under 42k", rules=[SALARY])
    london = {"field": "pay_floor", "pay": pay("55k", 55_000), "only_for": "in London"}
    await coach.tell("55k in London though", rules=[london])
    between = await offer(coach, "Norvale", pay("50k", 50_000))
    assert "£55,000 base (in London), if that one applies here" in between
    assert "⛔" not in between
    assert "⛔" in await offer(coach, "Brindle", pay("40k", 40_000))


async def test_an_achievement_is_kept_for_their_resume(coach):
    await coach.tell("the billing move took in 7 teams", notes=[{"text": "7 teams", "resume_topic": "billing move"}])
    assert coach.bodies(Detail) == [Detail(about="billing move", text="7 teams")]


async def test_a_rate_for_one_kind_of_work_does_not_rule_out_an_hourly_job_that_meets_the_salary(coach):
    await in_leeds(coach)
    await coach.tell("42k, or 24 an hour for locum work", rules=[SALARY, RATE | {"only_for": "locum work"}])
    assert "⛔" not in await offer(coach, "Norvale", pay("22 an hour", 22, period="hour"))
    assert "⛔" in await offer(coach, "Brindle", pay("15 an hour", 15, period="hour"))


async def test_a_rule_that_holds_only_in_part_is_kept_in_words(coach):
    await coach.tell("never Brindle", rules=[{"field": "exclude_employer", "value": "Brindle"}])
    part = {"id": coach.id_of(Rule), "field": "exclude_employer", "only_for": "their retail side"}
    await coach.tell("that's only their retail side", rules=[part | {"changed_mind": "that's only"}])
    assert [(each.field, each.value) for each in coach.bodies(Rule)] == [
        ("other_rule", "never Brindle, only for: their retail side")
    ]


async def test_a_reader_may_set_aside_a_floor_for_other_work_but_never_the_last(coach):
    await in_leeds(coach)
    floors = [
        SALARY | {"only_for": "staff"},
        {"field": "pay_floor", "pay": pay("55k", 55_000), "only_for": "freelance"},
    ]
    await coach.tell("42k staff, 55k freelance", rules=floors)
    checks = [{"rule": id_of(coach, Rule, at), "outcome": "kept", "line": "staff"} for at in (1, 0)]
    terms = {"company": "Norvale", "base": pay("50k", 50_000), "checks": checks[:1]}
    assert "floor" not in whole(await coach.tell("Norvale offered 50k, staff", offers=[terms]))
    terms = {"company": "Brindle", "base": pay("40k", 40_000), "checks": checks}
    assert "⛔" in whole(await coach.tell("Brindle offered 40k, staff", offers=[terms]))


async def test_a_day_rate_breaks_an_hourly_floor_only_if_a_short_day_would(coach):
    await in_leeds(coach)
    await coach.tell("at least 24 an hour", rules=[RATE])
    assert "depends on its hours" in await offer(coach, "Norvale", pay("180 a day", 180, period="day"))
    assert "⛔" in await offer(coach, "Brindle", pay("160 a day", 160, period="day"))


async def test_setting_one_floor_aside_does_not_make_another_apply(coach):
    await in_leeds(coach)
    floors = [SALARY | {"only_for": "staff"}, {"field": "pay_floor", "pay": pay("55k", 55_000), "only_for": "London"}]
    await coach.tell("42k staff, 55k London", rules=floors)
    checks = [{"rule": id_of(coach, Rule, 0), "outcome": "kept", "line": "fixed term"}]
    terms = {"company": "Norvale", "base": pay("40k", 40_000), "checks": checks}
    said = whole(await coach.tell("Norvale offered 40k, fixed term", offers=[terms]))
    assert ("⛔" in said, "if that one applies" in said) == (False, True)
