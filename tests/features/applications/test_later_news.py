"""Later news settles what was pending, and the lists and nudges follow. It is Monday 11 January 2027, in Leeds."""

from datetime import timedelta
from unittest.mock import AsyncMock

import pytest

from bot.features.reminders.todos import FROM_A_PLAN
from bot.memory.material import Draft
from bot.memory.records import Application, Attempt, Commitment, Interview, Offer, Posting, Rule, Step, Watch
from bot.memory.values import Money
from tests.agents.searches import ask, given, hold
from tests.scenes import ahead, book, id_of, in_leeds, on, pay, remind, report, stamps, times
from tests.talk import labels, whole

THURSDAY = on("14 January at 10:00", "01-14", "10:00")


@pytest.fixture
async def home(coach):
    await in_leeds(coach)
    await report(coach, "applied to Norvale", "Norvale", "applied")
    return coach


async def promise(coach, day):
    todo = {"kind": "their_promise", "company": "Norvale", "what": "reply", "when": on(f"{day} January", f"01-{day}")}
    await coach.tell(f"Norvale will reply by {day} January", todos=[todo])


async def offer(coach, company, **more):
    text = f"{company} offered 90k"
    return await coach.tell(text, offers=[{"company": company, "base": pay("90k", 90_000), **more}])


def states(coach):
    return [each.state for each in coach.bodies(Commitment)]


async def test_a_further_round_fulfils_a_promise_that_was_due_before_it_and_an_offer_any(home):
    await book(home, "Norvale", on("12 January", "01-12"))
    await promise(home, 13)
    await book(home, "Norvale", THURSDAY, round="panel")
    await promise(home, 29)
    await book(home, "Norvale", on("20 January", "01-20"), round="final")
    assert states(home) == ["done", "open"]
    assert "done: Norvale promised: reply" in (await offer(home, "Norvale")).saved


async def test_news_of_one_role_leaves_a_promise_that_may_be_for_another(coach):
    await in_leeds(coach)
    for role in ("Analyst", "Planner"):
        await report(coach, f"applied to Norvale {role}", "Norvale", "applied", role=role)
    await promise(coach, 13)
    await report(coach, "Norvale Analyst said no", "Norvale", "rejected", role="Analyst")
    assert states(coach) == ["open"]


async def test_accepting_ends_what_is_pending_but_their_own_reminders(home):
    await offer(home, "Norvale")
    await promise(home, 13)
    await book(home, "Norvale", THURSDAY)
    await remind(home, "send Norvale my passport", on("20 January", "01-20"))
    await report(home, "signed with Norvale", "Norvale", "accepted")
    assert (states(home), home.bodies(Interview)) == (["done", "open"], [])
    assert "You accepted this one" in (await home.say("!offers")).text


async def test_a_declined_offer_is_still_shown_with_its_terms(home):
    await offer(home, "Norvale")
    assert (await report(home, "declined Norvale", "Norvale", "declined")).saved[0] == "turned down Norvale"
    assert "**Declined**\n- Offer from Norvale (£90,000 base)" in (await home.say("!offers")).text
    assert "£90,000" in (await home.say("!jobs Norvale")).text


@pytest.mark.parametrize("answer", ["accepted", "declined"])
async def test_an_offer_to_stay_is_no_application(home, answer):
    await home.tell("I work at Quillon", facts=[{"field": "current_employer", "value": "Quillon"}])
    assert "manager" not in whole(await offer(home, "Quillon"))
    reply = await home.tell(f"I {answer}", applications=[{"id": id_of(home, Offer), "stage": answer}])
    assert "offer from Quillon" in reply.saved[0]
    assert [job.company for job in home.bodies(Application)] == ["Norvale"]
    assert answer in (await home.say("!offers")).text.lower()


async def test_a_rule_that_the_job_was_found_to_break_is_held_against_its_offer(home):
    await home.tell("no nights", rules=[{"field": "other_rule", "value": "no nights"}])
    checks = [{"rule": id_of(home, Rule), "line": "has nights", "outcome": "broken"}]
    learned = await home.tell("Norvale has nights", applications=[{"company": "Norvale", "checks": checks}])
    assert "⛔" in learned.text
    assert "⛔" in (await offer(home, "Norvale")).text


async def test_an_interview_that_was_put_off_says_so_and_is_not_chased(home):
    await book(home, "Norvale", THURSDAY)
    reply = await home.tell("can't make it", interviews=[{"id": id_of(home, Interview), "op": "postpone"}])
    assert reply.saved[0].startswith("postponed")
    assert await home.wait(days=15) == []
    assert "interview, no date yet" in (await home.say("!jobs")).text


async def test_the_lists_say_what_is_pending_and_all_that_is_known(home):
    await book(home, "Norvale", THURSDAY)
    await promise(home, 29)
    await home.tell("Joss at Norvale", applications=[{"company": "Norvale", "contact": "Joss"}])
    await home.tell("Norvale has no parking", notes=[{"text": "Norvale has no parking"}])
    listed, one = [(await home.say(each)).text for each in ("!jobs", "!jobs Norvale")]
    assert all(each in listed for each in ("interviewing since 11 January", "14 Jan", "reply"))
    assert all(each in one for each in ("Joss", "14 Jan", "reply", "no parking"))


async def test_a_brief_comes_before_a_follow_up_which_has_no_blanks(home):
    await book(home, "Quillon", on("18 January at 10:00", "01-18", "10:00"))
    await hold(home, Attempt(question_id="", topic="conflict", shaky=True))
    text = (await home.wait(days=7))[-1].reply.text
    assert text.index("Nearly time") < text.index("conflict") < text.index("No word from Norvale")
    assert "[" not in text


async def test_a_thank_you_that_is_written_is_not_offered_again(home):
    await book(home, "Norvale", THURSDAY)
    await home.wait(days=3, hours=5)
    await hold(home, Draft(what="thank-you", company="Norvale", text="Thank you."))
    assert labels((await home.wait(days=1))[-1].reply)[0] == "Show my draft"


async def test_a_past_date_can_be_moved_from_what_it_was(home):
    await report(
        home, "applied to Brindle on 8 Jan", "Brindle", "applied", when={"said": "8 Jan", "date": "2027-01-08"}
    )
    name = home.id_of(Application)
    when = {"said": "the day before that", "days": -1, "count_from": name}
    await report(home, "no, the day before that", "Brindle", "applied", id=name, correction=True, when=when)
    assert home.bodies(Application)[-1].steps[-1].on.day == 7


async def test_once_a_job_is_taken_only_a_later_application_is_chased(home):
    await report(home, "accepted Quillon", "Quillon", "accepted")
    assert not await home.wait(days=9)
    assert "Follow up" not in (await home.say("!today")).text
    await report(home, "applied to Brindle", "Brindle", "applied")
    assert [each.reply.text.split(" since")[0] for each in await home.wait(days=9)] == ["No word from Brindle"]


async def test_today_offers_practice_once_there_is_a_plan(home):
    await book(home, "Norvale", THURSDAY)
    assert "Make a plan" in labels(await home.say("!today"))
    task = Commitment(what="read up", company="Norvale", planned=True, interview=id_of(home, Interview))
    await hold(home, task, quote=FROM_A_PLAN)
    assert {"Make a plan", "Practice"} & {*labels(await home.say("!today"))} == {"Practice"}


async def test_a_second_nudge_knows_of_the_first_note(home):
    (first,) = await home.wait(days=8)
    await home.press("Sent it")
    (second,) = await home.wait(days=8)
    assert "you followed up on 19 January" in second.reply.text
    assert first.reply.text.partition(">")[2] != second.reply.text.partition(">")[2]


async def test_memory_shows_an_accepted_offer_without_its_deadline(home):
    await home.tell("Norvale offered 90k", offers=[{"company": "Norvale", "base": pay("90k", 90_000)}])
    await home.tell("by 20 January", offers=[{"id": id_of(home, Offer), "deadline": on("20 January", "01-20")}])
    assert "answer by" in await home.memory()
    await report(home, "accepted Norvale", "Norvale", "accepted")
    assert "You agreed to an offer from Norvale (£90,000 base)" in await home.memory()


async def test_outside_english_a_follow_up_is_left_to_the_writer(home):
    await home.tell("dzień dobry", language="pl", chat="greeting")
    (sent,) = await home.wait(days=8)
    assert (">" in sent.reply.text, labels(sent.reply)[0]) == (False, "Draft a follow-up")


async def test_one_employer_can_be_left_unchased(home):
    wish = {"name": "pause", "ids": [id_of(home, Application)], "first_day": "2027-01-22"}
    await report(home, "applied to Brindle", "Brindle", "applied")
    reply = await home.tell("don't make me chase Norvale before the 22nd", commands=[wish])
    assert reply.saved == ("Norvale: no nudges to follow up before 22 January",)
    sent = [each.reply.text for each in await home.wait(days=19)]
    assert [("Norvale" in each, "Brindle" in each) for each in sent] == [(False, True), (True, False)] * 2


async def test_an_employers_own_message_ticks_off_its_promise(home):
    await promise(home, 13)
    done = {"quote": "You are cleared", "id": id_of(home, Commitment), "op": "done"}
    await home.tell("Dear Ana, You are cleared. Dana", documents=[{"kind": "other"}], todos=[done])
    assert states(home) == ["done"]


async def test_a_promise_that_is_due_as_an_interview_starts_follows_it(home):
    todo = {"kind": "promise", "what": "bring references", "company": "Norvale", "when": THURSDAY}
    interview = {"company": "Norvale", "when": THURSDAY}
    await home.tell("Norvale on 14 January at 10:00, bring references", interviews=[interview], todos=[todo])
    later = on("15 January at 3pm", "01-15", "15:00")
    await home.tell("now 15 January at 3pm", interviews=[{"id": id_of(home, Interview), "when": later}])
    assert stamps(home, Commitment) == ["01-15 15:00"]
    asked = {"id": id_of(home, Commitment), "kind": "reminder", "when": on("14 January at 7pm", "01-14", "19:00")}
    await home.tell("remind me of that on 14 January at 7pm", todos=[asked])
    assert times([each for each in await home.wait(days=4) if "references" in each.reply.text])[0] == "Thu 14 19:00"


async def test_the_day_before_is_counted_from_that_companys_interview(home):
    when = ahead("the day before", -1, count_from="interview")
    await home.tell(
        "Norvale on 20 January, Quillon on 14 January at 10:00. Norvale wants slides the day before",
        interviews=[
            {"company": "Norvale", "when": on("20 January", "01-20")},
            {"company": "Quillon", "when": THURSDAY},
        ],
        todos=[{"kind": "promise", "what": "slides", "company": "Norvale", "when": when}],
    )
    assert stamps(home, Commitment) == ["01-19"]
    assert "Still on your list: slides" in "".join(each.reply.text for each in await home.wait(days=10))


async def test_a_fixed_term_has_a_length_only_once_it_has_a_start(home):
    terms = {"company": "Norvale", "base": pay("90k", 90_000), "ends": on("31 March 2028", "2028-03-31")}
    reply = await home.tell("Norvale offered 90k, to 31 March 2028", offers=[terms])
    assert ("until 31 March 2028" in reply.saved[0], "month" in (await home.say("!offers")).text) == (True, False)
    await home.tell("from 1 April", offers=[{"id": id_of(home, Offer), "start": on("1 April", "04-01")}])
    assert "Over the 12 months: £90,000 guaranteed" in (await home.say("!offers")).text


async def test_pro_rata_pay_takes_the_full_week_from_its_posting(home):
    form = Posting(base=Money(amount=30_000, currency="GBP", full_time=35))
    await hold(home, Application(company="Quillon", steps=(Step(stage="applied"),), form=form))
    base = pay("35k fte for 28 hrs", 35_000, hours=28, pro_rata=True)
    reply = await home.tell("Quillon: 35k fte for 28 hrs", offers=[{"company": "Quillon", "base": base}])
    assert "£28,000 a year on a 35-hour week" in reply.saved[0]


async def test_winding_up_ends_watches_and_offers_to_stop_a_repeat(home):
    await remind(home, "apply", on("every Friday", "01-15", repeat="weekly"))
    await hold(home, Watch(company="Quillon", board="https://jobs.lever.co/quillon", checked=home.now))
    await home.say("!wind-up")
    await home.press("Stop: apply")
    assert (home.bodies(Watch), states(home)) == ([], ["cancelled"])


async def test_a_second_role_has_neither_a_made_up_stage_nor_the_first_ones_figure(home):
    await home.tell("told Quillon 99k", figures=[{"company": "Quillon", "pay": pay("99k", 99_000)}])
    await home.wait(days=1)
    await report(home, "Quillon Staff said no", "Quillon", "rejected", role="Staff")
    job = {"id": "new", "company": "Quillon", "role": "Senior", "contact": "Omar"}
    terms = {"company": "Quillon", "role": "Senior", "base": pay("90k", 90_000)}
    await home.tell("Omar at Quillon offered Senior at 90k", applications=[job], offers=[terms])
    assert [each.stage for each in home.bodies(Application)[-1].steps] == ["offer"]
    await ask(home, "counter?", "Yes.", route="negotiation", company="Quillon")
    assert "asked for" not in given(home)["facts"]["the_offer"]


async def test_an_offer_that_broke_a_rule_is_still_flagged_once_the_rule_is_reworded(home):
    await home.tell("no nights", rules=[{"field": "other_rule", "value": "no nights"}])
    check = {"rule": id_of(home, Rule), "line": "nights fortnightly", "outcome": "broken"}
    await home.tell("Norvale: 90k, nights fortnightly", offers=[{"company": "Norvale", "checks": [check]}])
    softer = {"id": id_of(home, Rule), "field": "other_rule", "value": "one night a month", "changed_mind": "actually"}
    reply = await home.tell("actually one night a month", rules=[softer])
    for each in (reply, await home.say("!offers")):
        assert "“nights fortnightly” broke your earlier rule. Check it against “one night a month”" in each.text


async def test_accepting_leaves_open_what_they_promised_for_later(home):
    await offer(home, "Norvale")
    await promise(home, 29)
    await report(home, "accepted Norvale", "Norvale", "accepted")
    assert states(home) == ["open"]


async def test_a_repeat_that_has_run_its_course_is_closed_without_a_word(home):
    await remind(home, "stretch", on("daily from 12 to 14 January", "01-12", repeat="daily", until="2027-01-14"))
    await home.wait(days=7)
    reply = await home.say("!memory")
    assert ("stretch" in whole(reply), states(home)) == (False, ["done"])


async def test_putting_the_platforms_zone_right_keeps_the_hours_that_they_named(coach):
    home, coach.player.timezone = coach, AsyncMock(return_value="America/Los_Angeles")
    await in_leeds(home)
    await remind(home, "study", on("14 January at 7pm", "01-14", "19:00"))
    assert [each.zone for each in home.bodies(Commitment)] == ["America/Los_Angeles"]
    await home.say("!timezone Europe/London")
    assert (stamps(home, Commitment), home.bodies(Commitment)[0].zone) == (["01-14 19:00"], "Europe/London")


async def test_a_first_days_time_moves_by_itself_and_a_withdrawn_offer_is_still_named(home):
    await offer(home, "Norvale")
    name = id_of(home, Offer)
    await home.tell("I start 1 March at 9:00", offers=[{"id": name, "start": on("1 March at 9:00", "03-01", "09:00")}])
    reply = await home.tell("now it's at 8:30", offers=[{"id": name, "start": {"said": "at 8:30", "time": "08:30"}}])
    assert "starting Mon 1 Mar at 08:30" in whole(reply)
    await report(home, "accepted Norvale", "Norvale", "accepted")
    assert "giving notice" in whole(await report(home, "Norvale pulled it", "Norvale", "rejected"))
    assert "**Withdrawn by the employer**\n- Norvale" in (await home.say("!offers")).text


async def test_one_part_of_a_turn_can_be_undone_and_then_the_rest(home):
    rule = {"field": "other_rule", "value": "no travel"}
    await home.tell(
        "no travel. applied to Brindle", rules=[rule], applications=[{"company": "Brindle", "stage": "applied"}]
    )
    await home.tell("undo the travel thing", commands=[{"name": "undo", "ids": [id_of(home, Rule)]}])
    assert (home.bodies(Rule), len(home.bodies(Application))) == ([], 2)
    await home.say("!undo")
    assert len(home.bodies(Application)) == 1


async def test_a_pause_holds_a_plans_task_and_not_their_own_and_the_task_closes_after_its_interview(home):
    await book(home, "Norvale", THURSDAY)
    day = home.bodies(Interview)[0].day - timedelta(days=1)
    task = Commitment(what="read up", company="Norvale", day=day, planned=True, interview=id_of(home, Interview))
    await hold(home, task, quote=FROM_A_PLAN)
    await remind(home, "iron a shirt", on("13 January", "01-13"))
    await home.say("!pause")
    sent = " ".join(each.reply.text for each in await home.wait(days=12))
    assert ("iron a shirt" in sent, "read up" in sent) == (True, False)
    await home.say("!todo")
    assert states(home) == ["cancelled", "open"]
