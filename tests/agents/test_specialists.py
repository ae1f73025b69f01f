"""A specialist is given facts and the conversation, can look things up, and is caught if it invents."""

import json
from datetime import date, timedelta
from unittest.mock import ANY

import pytest

from bot.agents.specialists import SPECIALISTS
from bot.memory.conversation import TRANSCRIPT, Transcript
from bot.memory.debriefs import Debrief
from bot.memory.material import Draft, Resume, Story
from bot.memory.records import Application, Fact, Figure, Interview, Note, Offer, Posting, Rule, Step
from bot.memory.values import Money
from tests.agents.searches import ask, call, given, hold, hold_turns, looked_up
from tests.standins.model import Raw
from tests.talk import RESUME, labels, whole


def dollars(amount):
    return Money(amount=amount, currency="USD")


def job(company, *stages, on=date(2026, 12, 1), **fields):
    return Application(company=company, steps=tuple(Step(stage=each, on=on) for each in stages), **fields)


OFFER = Offer(company="Norvale", base=dollars(220_000))
TOLD = Figure(company="Norvale", contact="Priya", pay=dollars(235_000), on=date(2026, 12, 20))


@pytest.mark.parametrize("route", SPECIALISTS)
async def test_each_specialist_answers_in_two_calls_and_can_look_things_up(coach, route):
    reply = await ask(coach, "what do you think?", "Here is how.", route=route)
    tools = {each["name"] for each in coach.model.requests[-1]["tools"][0]["functionDeclarations"]}
    assert (reply.specialist, reply.text, len(coach.model.requests)) == (route, "Here is how.", 2)
    assert {"search", "count_records", "calculate"} <= tools
    assert "transfer_to_agent" not in coach.model.sent()


async def test_the_recent_conversation_is_seen_whole(coach):
    script = "Open warmly. " * 130 + "Close with the zebra line."
    await ask(coach, "I migrated 300 tables. How do I say that?", script)
    for number in range(9):
        await ask(coach, f"and point {number}?", "Yes.")
    assert script in coach.model.sent()
    assert "I migrated 300 tables" in coach.model.sent()


async def test_a_script_from_last_week_in_another_thread_is_fetched_beforehand(coach):
    coach.model.will({"asks": [{"route": "negotiation"}]}, "> I was hoping for more, given the scope.")
    await coach.say("how do I put it to the recruiter?", thread="other")
    await coach.wait(days=7)
    await ask(coach, "what was that script you gave me last week?", "Here.")
    assert "given the scope" in str(given(coach)["found"])


async def test_search_reaches_debriefs_transcripts_postings_and_drafts_in_any_language(coach):
    interview = Interview(company="Norvale", debrief=Debrief(summary="The recruiter put the level at L5."))
    await hold(
        coach,
        Draft(what="cover letter", company="Norvale", text="Dear Dana, I build ledgers."),
        job("Quillon", "applied", posting="勤務地は東京です。リモートワーク可能。"),
        Note(text="Die Kündigungsfrist beträgt drei Monate"),
        interview,
        items=lambda records: {(TRANSCRIPT, records[-1].id): Transcript(text="Dana: parking costs $4,200 a year")},
    )
    wanted = {"levelling": "L5", "cover letter": "ledgers", "リモート": "東京", "Kundigung": "drei", "parking": "4,200"}
    calls = Raw([call("search", words=each).parts[0] for each in (*wanted, "llama")])
    reply = await ask(coach, "remind me?", calls, "Parking is $4,200 a year.")
    *results, nothing = looked_up(coach)
    assert all(part in result for part, result in zip(wanted.values(), results, strict=True))
    assert (nothing, reply.text) == ("Nothing on record.", "Parking is $4,200 a year.")


@pytest.mark.parametrize("erasure", ["!forget conversations", "!memory off", "!forget Norvale"])
async def test_what_is_erased_or_switched_off_cannot_be_found(coach, erasure):
    await hold(
        coach,
        Interview(company="Norvale", debrief=Debrief(summary="It went well.")),
        items=lambda records: {(TRANSCRIPT, records[0].id): Transcript(text="Dana: we keep a zebra")},
    )
    await ask(coach, "is a zebra a bad sign?", "No.")
    asked = await coach.say(erasure)
    if erasure == "!forget Norvale":
        await coach.press(labels(asked)[0])
    await ask(coach, "what animal was it?", call("search", words="zebra"), "Not on record.")
    assert looked_up(coach) == ["Nothing on record."]
    assert "bad sign" not in coach.model.sent()


async def test_nobody_finds_another_persons_words(coach):
    await ask(coach, "is a zebra a bad sign?", "No.")
    await coach.tell("zebra?", call("search", words="zebra"), "No.", user="bo", asks=[{"route": "strategy"}])
    assert looked_up(coach) == ["Nothing on record."]


async def test_code_does_the_counting(coach):
    november = date(2026, 11, 20)
    await hold(
        coach,
        job("Norvale", "applied", "rejected"),
        job("Quillon", "applied"),
        job("Brindle", "applied", on=november),
        job("Harrowgate", "saved"),
        job("Tessel", "applied", on=None),
    )
    december = {"kind": "application", "first_day": "2026-12-01", "last_day": "2026-12-31"}
    later = [{}, {"companies": ["norvale", "Brindle"]}, {"stage": "applied", "only_now": True}, {"first_day": "soon"}]
    await ask(coach, "how many?", Raw([call("count_records", **december | each).parts[0] for each in later]), "Two.")
    every, some, waiting, wrong = looked_up(coach)
    assert every.startswith("Count: 2. 1 more have no date")
    assert some.startswith("Count: 1.\nNorvale")
    assert "Quillon" in waiting
    assert "Norvale" not in waiting
    assert "YYYY-MM-DD" in wrong
    assert "2026-11: 1, 2026-12: 2" in coach.model.sent()


async def test_a_calculated_figure_passes_but_cannot_come_from_nowhere(coach):
    await hold(coach, OFFER)
    sums = call("calculate", expressions=["220000 * 1.07", "301000 + 0"])
    reply = await ask(coach, "how much?", sums, "Ask for $235,400, 7% more. Others get $301,000.", route="negotiation")
    assert reply.text == "Ask for $235,400, 7% more."
    assert "couldn't back up" in whole(reply)


async def test_a_wrong_call_is_corrected_and_endless_ones_are_stopped(coach):
    assert (await ask(coach, "hm?", call("browse"), call("search", words=7), "Here.")).text == "Here."
    assert "round in circles" in whole(await ask(coach, "hm?", *[call("search", words="x")] * 4))


async def test_a_model_without_tools_answers_from_what_was_fetched(coach):
    coach.model.server.tools = False
    await coach.start(google_api_key=None, coach_model_url=f"{coach.model.url}/v1", coach_model="local")
    await hold(coach, TOLD)
    reply = await ask(coach, "what number did I give Priya?", "You gave her $235,000.")
    assert reply.text == "You gave her $235,000."
    assert not coach.model.requests[-1].get("tools")


async def test_negotiation_gets_facts_and_no_script(coach):
    band = Posting(base=dollars(200_000), base_top=dollars(245_000))
    floor = Rule(field="pay_floor", value="225k", pay=dollars(225_000))
    await hold(coach, job("Norvale", "offer", form=band), OFFER, floor, Offer(company="Quillon", base=dollars(210_000)))
    await ask(
        coach, "Where does my leverage lie with this offer?", "In Quillon.", route="negotiation", company="Norvale"
    )
    facts = json.dumps(given(coach)["facts"])
    assert all(each in facts for each in ("$200,000 to $245,000", "$225,000", "$210,000", "+5% is $231,000"))
    assert "hoping" not in coach.model.sent()


@pytest.mark.parametrize(
    ("base", "stage", "state"),
    [
        (220_000, "offer", "Neither accepted nor declined"),
        (234_000, "offer", "no higher base"),
        (220_000, "accepted", "is over"),
    ],
)
async def test_once_a_figure_is_given_no_higher_one_can_be_advised(coach, base, stage, state):
    await hold(coach, Offer(company="Norvale", base=dollars(base)), TOLD, job("Norvale", stage))
    reply = await ask(coach, "now what?", "You told Priya $235k. Ask for $258,000.", route="negotiation")
    assert state in given(coach)["facts"]["the_offer"]
    assert reply.text.endswith("You told Priya $235k.")


async def test_a_script_names_only_a_company_that_has_made_an_offer(coach):
    await hold(coach, OFFER, Offer(company="Quillon", base=dollars(210_000)), job("Brindle", "applied"))
    script = "> I like Norvale. I have an offer from Quillon. So does Brindle want me. And Google has made one."
    reply = await ask(coach, "what do I say?", script, route="negotiation", company="Norvale")
    assert reply.text == "> I like Norvale. I have an offer from Quillon."


async def test_an_excluded_employer_is_named_only_if_they_bring_it_up_or_work_there(coach):
    await hold(coach, Rule(field="exclude_employer", value="Brindle"))
    assert (await ask(coach, "¿dónde postulo?", "Prueba con Brindle. Y descansa.")).text == "Y descansa."
    assert "Tell Brindle no." in (await ask(coach, "Brindle wrote to me", "Tell Brindle no.")).text
    await hold(coach, Fact(field="current_employer", value="Brindle"))
    reply = await ask(coach, "who gets my notice?", "Your boss at Brindle.")
    assert (reply.text, reply.warnings) == ("Your boss at Brindle.", ("You ruled out Brindle.",))


async def test_an_invented_figure_is_never_shown_even_while_streaming(coach):
    answer = "Aim for about $167k. Seniors get $195k. Ask early. Good luck."
    reply = await ask(
        coach, "backend pay in Seattle?", answer, route="salary", role="backend engineer", places=["Seattle"]
    )
    assert reply.text.endswith("Aim for about $167k. Ask early. Good luck.")
    assert reply.files[0].data.startswith(b"\x89PNG")
    shown = [each.split("\n")[-1] for each in coach.shown]
    assert shown == ["", ANY, "Aim for about $167k.", "Aim for about $167k. Ask early."]


async def test_the_salary_command_asks_which_place_with_no_specialist(coach):
    asks = [{"quote": "nurse in Portland", "route": "salary", "role": "nurse", "places": ["Portland"]}]
    assert "Which Portland" in (await coach.tell("!salary nurse in Portland", asks=asks)).text
    coach.model.will("Aim for the median.")
    assert "Registered Nurses in Portland-Vancouver" in (await coach.press("OR")).text


async def test_wages_for_another_place_can_be_looked_up(coach):
    await ask(coach, "is it rude to ask?", call("look_up", role="nurse", place="Denver"), "No.", route="salary")
    assert "Registered Nurses in Denver" in looked_up(coach)[0]


async def test_news_is_answered_beside_its_receipt_with_their_weak_spot_in_view(coach):
    await hold(coach, Fact(field="weak_topic", value="system design"))
    when = {"said": "next week", "date": "2026-12-28", "until": "2027-01-01"}
    reply = await coach.tell(
        "I have an Amazon interview next week",
        "Start on system design today.",
        interviews=[{"company": "Amazon", "when": when}],
        asks=[{"route": "interview", "company": "Amazon"}],
    )
    data = given(coach)
    assert "system design" in str(data["about_them"])
    assert data["facts"]["how_they_say_they_hire"]
    assert data["just_saved"] == list(reply.saved)


async def test_a_turn_stays_under_48_kb_at_turn_400_with_300_applications(coach):
    question = "a long question about my search "
    jobs = [job(f"Firm {n} Labs", "applied", role="Backend Engineer", notes="a note " * 20) for n in range(300)]
    facts = [Fact(field="stack", value=f"tool number {n}") for n in range(30)]
    rules = [Rule(field="exclude_employer", value=f"Avoided {n}") for n in range(8)]
    debrief = Debrief(summary="A long talk about the search. " * 40)
    talks = [
        Interview(company=f"Firm {n} Labs", day=coach.now.date() - timedelta(n), debrief=debrief) for n in range(20)
    ]
    facts += [Note(text=f"note {n} " * 30) for n in range(9)]
    await hold(coach, *jobs, *facts, *rules, *talks, OFFER, TOLD, Resume(name="cv", text=RESUME * 10))
    hold_turns(coach, 400, question * 8, "Some advice on the search. " * 30)
    for route in SPECIALISTS:
        await ask(coach, f"Norvale: {question}", "Fine.", route=route, company="Norvale")
        sizes = [len(coach.model.sent(index).encode()) for index in (-2, -1)]
        assert sum(sizes) < 48_000
        assert coach.now.strftime("%Y-%m-%d") not in json.dumps(coach.model.requests[-1]["systemInstruction"])


async def test_an_ask_may_be_proposed_within_the_posted_band_before_any_offer(coach):
    await hold(coach, job("Norvale", "applied", form=Posting(base=dollars(170_000), base_top=dollars(195_000))))
    answer = "Say $188,000. Directors get $230,000. Or try **$240,000**."
    assert (await ask(coach, "what do I say?", answer, route="negotiation", company="Norvale")).text == "Say $188,000."


async def test_an_ask_within_reach_of_an_offer_passes_but_a_market_figure_does_not(coach):
    await hold(coach, OFFER)
    kept = "Ask for **$237,000**. That is $17,000 more."
    reply = await ask(coach, "how much?", f"{kept} Peers get $244,000. Try **$300,000**.", route="negotiation")
    assert reply.text == kept


async def test_an_offer_that_has_just_changed_comes_with_its_earlier_terms(coach):
    (record,) = await hold(coach, OFFER)
    offers = [{"id": record.id, "base": {"said": "$227k", "amount": 227_000}}]
    reply = await coach.tell("now $227k", "Up $7,000, or 3.2%.", offers=offers, asks=[{"route": "negotiation"}])
    assert "$220,000" in given(coach)["offers_before_this_message"][0]
    assert "Up $7,000, or 3.2%." in reply.text


async def test_a_specialist_has_wishes_first_and_declined_offers_and_what_is_being_shown(coach):
    await coach.tell("skip the pep talk", notes=[{"text": "skip the pep talk", "wish": True}])
    await hold(coach, OFFER, job("Norvale", "offer"), *(Note(text=f"note {n} " * 20) for n in range(9)))
    await coach.tell("I declined Norvale", applications=[{"company": "Norvale", "stage": "declined"}])
    reply = await coach.tell("where am I?", "Fine.", commands=[{"name": "jobs"}], asks=[{"route": "strategy"}])
    data = given(coach)
    assert (data["their_notes"][0], data["talk_kept_for"]) == ("skip the pep talk", "30 days")
    assert "$220,000" in data["closed_offers"][0]
    assert "Norvale" in data["shown_above"] and "Norvale" in reply.text


async def test_a_skill_comes_without_a_stock_exercise(coach):
    await ask(coach, "how do I learn SAP IBP?", "So.", route="skills", topic="SAP IBP")
    assert "learning.sap.com" in coach.model.sent()
    assert "purchase order" not in coach.model.sent()


async def test_the_small_print_names_only_what_the_specialist_was_given(coach):
    kinds = [Note(text=f"the kitchen at number {n} wastes food") for n in range(3)]
    await hold(coach, *kinds, Story(question="A saving?", text="I halved what we threw out, by weighing the bins."))
    for words in ("how do I talk about food waste in a kitchen?", "which story shows weighing the bins?"):
        reply = await ask(coach, words, "Like this.", route="negotiation")
        assert ("your stories" in reply.used) <= ("I halved" in str(given(coach)))
    assert "your stories" in reply.used


async def test_a_posted_month_is_set_against_the_offers_month_however_many_are_paid(coach):
    month = Money(amount=10_000, currency="USD", period="month")
    form = Posting(base=month, base_top=month.model_copy(update={"amount": 10_500}))
    offer = Offer(company="Norvale", base=month.model_copy(update={"payments": 13}))
    await hold(coach, job("Norvale", "offer", form=form), offer)
    await ask(coach, "is there room?", "Some.", route="negotiation", company="Norvale")
    assert "(5.0%) above the base" in given(coach)["facts"]["the_offer"]


async def test_with_no_official_table_the_rest_of_a_pay_question_is_still_answered(coach):
    reply = await ask(
        coach, "pay in Pune? how do I ask?", "Ask early.", route="salary", role="analyst", places=["Pune"]
    )
    assert ("no official pay table" in reply.text, reply.text.endswith("Ask early.")) == (True, True)
