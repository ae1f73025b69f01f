"""A new user's first days with no model: nothing is lost, and nothing is claimed that was not read."""

import pypdfium2 as pdfium
import pytest

from bot.basic.postings import parse_posting
from bot.features.profile.places import country_and_zone
from bot.memory.conversation import Preferences
from bot.memory.records import Attempt, Commitment, Fact, Interview, Offer
from tests.talk import POSTING, RESUME, labels, whole

OFFER = "Kestrel Paper offered me $102,000 base with a $5,000 sign-on and a 10% bonus. I have to answer by January 12."


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("Columbus, Ohio", ("US", "America/New_York")),
        ("Leeds", ("GB", "Europe/London")),
        ("Boulder", ("US", "America/Denver")),
        ("Atlanta, Georgia", ("US", "America/New_York")),
        ("Austin", ("US", "America/Chicago")),
        ("Munich", ("DE", "Europe/Berlin")),
        ("Geelong", ("AU", "Australia/Melbourne")),
        ("Gold Coast", ("AU", "Australia/Brisbane")),
        ("Calgary", ("CA", "America/Edmonton")),
        ("London, Ontario", ("CA", "America/Toronto")),
        ("Victoria, BC", ("CA", "America/Vancouver")),
        ("Lviv", ("UA", "Europe/Kyiv")),
        ("Australia", ("AU", "")),
        ("Paris, Kentucky", ("US", "")),
        ("Canada", ("CA", "")),
        ("Zzyzzton", ("", "")),
    ],
)
def test_a_home_gives_only_the_country_and_zone_that_are_sure(place, expected):
    assert country_and_zone(place) == expected


def test_a_platforms_zone_beats_a_home_unless_it_is_only_utc():
    zones = [
        Preferences(platform_zone=each, home_zone="Europe/London").zone for each in ("UTC", "Etc/UTC", "Asia/Tokyo")
    ]
    assert zones == ["Europe/London", "Europe/London", "Asia/Tokyo"]


@pytest.mark.parametrize("was_saved_in_utc", [False, True])
async def test_times_follow_a_home_on_a_machine_that_is_set_to_utc(talk, monkeypatch, was_saved_in_utc):
    async def utc(*_):
        return "Etc/UTC"

    monkeypatch.setattr(type(talk.player), "timezone", utc)
    with monkeypatch.context() as earlier:
        if was_saved_in_utc:
            earlier.setattr("bot.memory.conversation._NOWHERE", ())
        await talk.say("remind me on January 5 at 5pm to call Dana")
    await talk.say("I live in Columbus, Ohio")
    assert [(each.clock.hour, each.zone) for each in talk.bodies(Commitment)] == [(17, "America/New_York")]


async def test_a_town_with_a_foreign_name_does_not_take_that_zone(talk):
    await talk.say("I live in Paris, Kentucky")
    assert "Time zone: not set" in (await talk.say("!settings")).text


async def test_a_bare_command_gives_a_file_on_the_paper_of_their_country(talk):
    await talk.say("I live in Columbus, Ohio")
    await talk.say(files={"cv.txt": RESUME})
    (pdf,) = [each for each in (await talk.say("resume pdf")).files if each.name.endswith(".pdf")]
    assert pdfium.PdfDocument(pdf.data)[0].get_size() == (612, 792)


@pytest.mark.parametrize(
    "words", ["offers", "jobs", "stories", "drafts", "interviews upcoming", "jobs Kestrel", "tailor", "memory history"]
)
async def test_a_command_does_the_same_without_its_mark(talk, words):
    await talk.say(OFFER)
    assert (await talk.say(words)).text == (await talk.say(f"!{words}")).text


async def test_a_command_with_free_text_and_no_mark_is_asked_about(talk):
    assert "Shall I run" in (await talk.say("timezone Chicago")).text
    assert "America/Chicago" in (await talk.say("yes")).text
    assert "Shall I run" not in (await talk.say("why is this so hard")).text


@pytest.mark.parametrize("words", ["how should I negotiate with Kestrel?", "help me counter Kestrel's offer"])
async def test_an_offer_is_found_by_its_short_name(talk, words):
    await talk.say(OFFER)
    await talk.say("Orrin Health offered $112k base")
    assert "Ask Kestrel Paper for" in (await talk.say(words)).text


@pytest.mark.parametrize("words", ["!cancel 1", "!cancel update my tracker"])
async def test_a_repeat_is_stopped_as_the_manual_says(talk, words):
    await talk.say("!timezone Chicago")
    await talk.say("remind me every Friday at 4pm to update my tracker")
    assert "Stop repeating" in labels(await talk.say("!todo"))
    await talk.say(words)
    assert await talk.wait(days=15) == []


async def test_news_in_a_practice_is_offered_for_saving_and_not_marked(talk):
    await talk.say("practice")
    assert "Shall I save" in (await talk.say(OFFER)).text
    await talk.say("yes")
    assert [each.company for each in talk.bodies(Offer)] == ["Kestrel Paper"]
    assert talk.bodies(Attempt) == []


async def test_a_debrief_pauses_practice_and_files_only_what_it_read(talk):
    await talk.say("practice")
    assert "paused your practice" in whole(await talk.say("!debrief Kestrel Paper"))
    await talk.say("They asked about lease accounting and how I coach juniors. I spoke with Tom Baird, the controller.")
    await talk.say("The close story went well. I fumbled the ASC 842 question. Tom said the job needs 25% travel.")
    assert "Tom Baird" in (await talk.say("Tom will get back to me by Friday. The office was nice.")).text
    debrief = talk.bodies(Interview)[0].debrief
    assert [each.question for each in debrief.answers] == ["Lease accounting", "How I coach juniors"]
    assert [each.text for each in debrief.weak_points] == ["ASC 842"]
    assert debrief.next_steps == ()
    assert [each.text for each in debrief.notes] == [
        "I spoke with Tom Baird, the controller.",
        "The close story went well.",
        "Tom said the job needs 25% travel.",
        "The office was nice.",
    ]
    assert (await talk.say(OFFER)).saved


async def test_practice_takes_the_answers_when_it_began_after_a_debrief(talk):
    await talk.say("!debrief Kestrel Paper")
    await talk.say("!practice")
    assert "Follow-up" in (await talk.say("Our close took nine days, so we mapped every task and got it to five.")).text


async def test_an_offer_inside_a_long_practice_answer_is_offered_for_saving(talk):
    await talk.say("practice")
    reply = await talk.say(f"{OFFER} Our close took nine days, so we mapped every task and got it to five.")
    await talk.press(next(each for each in labels(reply) if "save" in each.lower()))
    assert [each.company for each in talk.bodies(Offer)] == ["Kestrel Paper"]


async def left_debrief(talk):
    await talk.say("!timezone London")
    await talk.say("I have an interview with Orrin today at 1pm")
    await talk.wait(hours=3)
    return await talk.say("The Orrin interview went well. They said they'd get back to me by Thursday.")


async def test_a_debrief_that_is_left_says_once_that_it_is_unsaved_and_can_be_saved(talk):
    assert "None of this is saved" in whole(await left_debrief(talk))
    (told,) = await talk.wait(hours=5)
    assert "nothing in it is saved" in told.reply.text
    await talk.press("Save it as it is")
    assert [(each.owner, f"{each.day:%A}") for each in talk.bodies(Commitment)] == [("them", "Thursday")]


@pytest.mark.parametrize("words", [["!record save"], ["!record discard"], ["!forget conversations", "yes"]])
async def test_a_debrief_that_is_dealt_with_is_not_brought_up(talk, words):
    await left_debrief(talk)
    for each in words:
        await talk.say(each)
    assert await talk.wait(hours=5) == []


@pytest.mark.parametrize(
    ("line", "is_required"),
    [
        ("Applications close December 15, 2026", False),
        ("Closing date: 15 December", False),
        ("- Deadline: 2026-12-15", False),
        ("- Available Monday to Friday, and for 24/7 cover", True),
        ("- Must hold a degree by June 1, 2027", True),
    ],
)
def test_a_date_in_the_hiring_is_no_requirement(line, is_required):
    found = parse_posting(POSTING.format(company="Norvale") + line).requirements
    assert len(found) == 4 + is_required


async def test_a_plan_claims_no_gap_or_posting_that_it_cannot_know_of(talk):
    await talk.say(files={"cv.txt": RESUME.replace("Helped migrate billing", "Helped with audits of billing")})
    text = (await talk.say("!plan Orrin, accountant, 14 days")).text
    assert "I didn't spot it" in text
    assert "Auditing" not in text
    assert "posting" not in text


async def test_new_terms_that_were_asked_about_are_owned_up_to_when_the_offer_changes_another_way(talk):
    await talk.say("Kestrel Paper offered me $102,000 base")
    assert "Shall I save" in (await talk.say("Kestrel Paper came up to $108k base and sent flowers")).text
    reply = await talk.say("Kestrel Paper offered a $5,000 sign-on")
    assert "never saved" in reply.warnings[0]
    assert "$108,000" in reply.warnings[0]


async def test_a_comparison_names_each_broken_rule_and_counters_no_offer_that_pay_cannot_mend(talk):
    await talk.say("Remote only")
    await talk.say("Kestrel Paper offered me $102,000 base")
    await talk.say("Norvale offered me $98k base, fully on-site")
    text = (await talk.say("compare my offers")).text
    assert "⛔ Norvale" in text
    assert "Ask Norvale for" not in text
    text = (await talk.say("help me negotiate with Norvale")).text
    assert text.index("⛔ Norvale") < text.index("settle that first") < text.index("Ask Norvale for")


@pytest.mark.parametrize("answer", ["accepted", "declined"])
async def test_an_answered_offers_deadline_is_not_exported(talk, answer):
    await talk.say(OFFER)
    assert "calendar.ics" in [each.name for each in (await talk.say("!export")).files]
    await talk.say(f"I {answer} the Kestrel Paper offer")
    assert "calendar.ics" not in [each.name for each in (await talk.say("!export")).files]


@pytest.mark.parametrize("words", ["I'm Marisol and I'm a data analyst", "Hi! I'm Marisol. I'm a data analyst."])
async def test_what_may_be_a_name_is_asked_about_and_the_rest_is_saved(talk, words):
    reply = await talk.say(words)
    assert reply.saved == ("data analyst",)
    assert "Shall I save" in reply.text
    await talk.say("yes")
    assert {(each.field, each.value) for each in talk.bodies(Fact)} >= {("name", "Marisol")}


async def test_a_request_that_names_one_of_their_employers_is_not_off_topic(talk):
    await talk.say("I applied to Tidewell Labs")
    assert "I didn't take in" in whole(await talk.say("can we push Tidewell back an hour"))


async def test_requirements_that_cannot_be_judged_are_not_counted_as_missing(talk):
    await talk.say(files={"resume.txt": RESUME})
    posting = "Analyst - Norvale\nLocation: Remote\nRequirements:\n- Comfort with ambiguity\n- A bias for action"
    text = (await talk.say(f"!check {posting}")).text
    assert "I can't tell from your resume" in text
    assert "0 of" not in text
