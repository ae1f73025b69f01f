"""A reader judges a posting's words. Code checks its quotes, and compares the employer and the pay."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.money import Pay
from bot.core.shapes import Said
from bot.features.postings.form import PostingForm, _checked
from bot.memory.records import Application, Rule
from tests.talk import POSTING, RESUME, START, labels, whole

EUROS = Path(__file__).parents[2] / "cases" / "posting-in-euros.txt"
NORVALE = POSTING.format(company="Norvale")
TITLE = "Senior Backend Engineer"
PASTE = {"file": 0, "kind": "posting", "first_words": TITLE, "last_words": "led a team of 6"}
FILE = {"file": 1, "kind": "posting"}


def dollars(amount):
    return {"said": f"${amount:,}", "amount": amount, "currency": "USD", "period": "year"}


def form(company="Norvale", **fields):
    mode = {"work_mode": "remote", "work_mode_line": "Location: Remote"}
    return {"company": company, "title": TITLE, "base": dollars(160_000), "base_top": dollars(190_000)} | mode | fields


async def rule(coach, words, field="other_rule", **fields):
    await coach.tell(words, rules=[{"field": field, "value": words} | fields])
    return [each.id for each in coach.vault().records().values() if isinstance(each.body, Rule)][-1]


async def send(coach, text, *answers, words="", **reading):
    return await coach.tell(words, *answers, files={"job.txt": text}, documents=[FILE], **reading)


async def test_check_gives_each_rule_a_verdict_and_the_fit_then_saves_with_no_call(coach):
    await rule(coach, "remote only", "remote_only")
    await rule(coach, "no nights")
    await rule(coach, "min $170,000 base", "pay_floor", pay=dollars(170_000))
    career = {"jobs": [{"title": "Backend Engineer"}]}
    await coach.tell("", career, "Fine.", files={"cv.txt": RESUME}, documents=[{"file": 1, "kind": "resume"}])
    requirements = [
        {"text": "Experience with Kafka", "shown": "no"},
        {"text": "Experience with PostgreSQL", "shown": "yes", "proof": "Helped migrate billing to PostgreSQL"},
        {"text": "8 years of Go", "shown": "yes", "proof": "Wrote Go for 8 years"},
        {"text": "A PhD", "shown": "no"},
    ]
    reply = await coach.tell(f"!check {NORVALE}", form(requirements=requirements), documents=[PASTE])
    parts = ("✅ It's remote", "both sides of your floor", "❓ I can't tell whether it meets “no nights”", "Kafka")
    assert [part for part in (*parts, "shows 1 of 3") if part not in reply.text] == []
    assert "PhD" not in reply.text
    assert "left out 1 part" in whole(reply)

    calls = len(coach.model.requests)
    assert (await coach.press("Save this job")).saved == (f"saved a job at Norvale ({TITLE})",)
    (job,) = coach.bodies(Application)
    assert (job.posting, job.form.base_top.amount, len(coach.model.requests)) == (NORVALE.strip(), 190_000, calls)
    assert [(each.shown, each.proof) for each in job.form.requirements] == [("no", ""), ("yes", ""), ("unclear", "")]


@pytest.mark.parametrize(
    ("words", "line"),
    [
        ("I need visa sponsorship", "Only U.S. citizens can be considered"),
        ("hybrid, two days at most", "You will be in the office three days a week"),
        ("kein Glücksspiel", "Wir betreiben ein Online-Casino"),
    ],
)
async def test_a_rule_in_their_own_words_is_broken_with_the_line(coach, words, line):
    checks = [{"rule": await rule(coach, words), "outcome": "broken", "line": line}]
    reply = await send(coach, f"{NORVALE}{line}.", form(checks=checks))
    assert f"⛔ “{line}” breaks your rule “{words}”" in reply.text
    assert labels(reply) == []


async def test_a_rule_is_never_kept_on_words_that_the_posting_lacks(coach):
    await rule(coach, "remote only", "remote_only")
    checks = [{"rule": await rule(coach, "no nights"), "outcome": "kept", "line": "Days only"}]
    reply = await send(coach, NORVALE, form(checks=checks, work_mode_line="Work from anywhere"))
    assert (reply.text.count("❓"), reply.text.count("✅")) == (2, 0)


async def test_euros_are_not_compared_with_a_floor_in_dollars(coach):
    await rule(coach, "at least $80,000", "pay_floor", pay=dollars(80_000))
    low, top = ({"said": f"€{each:,}", "amount": each, "currency": "EUR"} for each in (60_000, 70_000))
    reply = await send(coach, EUROS.read_bytes(), {"base": low, "base_top": top})
    assert "❓ It pays in EUR, so I haven't compared" in reply.text


async def test_pay_that_disagrees_with_its_digits_is_left_out(coach):
    await rule(coach, "at least $170,000", "pay_floor", pay=dollars(170_000))
    reply = await send(coach, NORVALE, form(base=dollars(160_000) | {"amount": 180_000}))
    assert "I have read no pay to check" in reply.text
    assert "left that pay out" in whole(reply)


@given(st.integers(10, 900), st.integers(10, 900), st.integers(10, 900))
def test_a_range_is_kept_whole_and_as_written_or_not_at_all(low, top, read):
    text = f"Pay: ${low}k to ${top}k"
    ends = {"base": Pay(said=f"${low}k", amount=low * 1000), "base_top": Pay(said=f"${top}k", amount=read * 1000)}
    posting, remarks = _checked(PostingForm(**ends), text, "", Said(START, text))
    kept = [each.amount for each in (posting.base, posting.base_top) if each]
    assert kept == ([low * 1000, top * 1000] if low <= top == read else [])
    assert bool(remarks) != bool(kept)


async def test_the_last_posting_is_read_again_only_for_a_new_rule(coach):
    first = await send(coach, NORVALE, form())
    calls = len(coach.model.requests)
    assert ((await coach.say("!check")).text, len(coach.model.requests)) == (first.text, calls)
    checks = [{"rule": await rule(coach, "nothing in payments"), "outcome": "broken", "line": "our payments platform"}]
    coach.model.will(form(checks=checks))
    assert "It breaks 1 of your rules" in (await coach.say("!check")).text


async def test_a_posting_that_comes_with_the_command_in_words_is_shown_once(coach):
    reply = await send(coach, NORVALE, form(), words="check this", commands=[{"name": "check"}])
    assert reply.text.count(f"{TITLE} at Norvale") == 1


async def test_with_another_ask_a_broken_rule_is_said_whatever_the_model_thinks(coach):
    await rule(
        coach,
        "never Brindle, they laid off my team",
        "exclude_employer",
        value="Brindle",
        detail="they laid off my team",
    )
    await rule(coach, "no nights")
    text, asks = POSTING.format(company="Brindle, Inc."), [{"route": "strategy"}]
    reply = await send(coach, text, form("Brindle, Inc."), "It looks like a good job.", words="worth it?", asks=asks)
    assert "⛔ You ruled out Brindle. Your reason: “they laid off my team”" in reply.text
    asks = [{"route": "resume", "task": "draft"}]
    reply = await send(coach, text, {"draft": "Hello."}, {"claims": []}, words="write to them", asks=asks)
    assert "⛔" in reply.text and "❓" not in reply.text


@pytest.mark.parametrize("stage", ["applied", "saved"])
async def test_a_posting_is_kept_with_the_application_in_the_same_message(coach, stage):
    news = [{"company": "Norvale", "stage": stage}]
    reply = await send(coach, NORVALE, form(), words=f"{stage} this", applications=news)
    (job,) = coach.bodies(Application)
    assert (job.posting, job.role, job.form.title, job.steps[-1].stage) == (NORVALE.strip(), TITLE, TITLE, stage)
    assert labels(reply) == ["Undo"]


@pytest.mark.parametrize(("role", "is_kept"), [("", True), ("Data Analyst", False)])
async def test_applying_later_keeps_the_posting_only_if_it_is_that_job(coach, role, is_kept):
    await send(coach, NORVALE, form())
    await coach.tell(
        f"applied to Norvale {role}", applications=[{"company": "Norvale", "role": role, "stage": "applied"}]
    )
    assert bool(coach.bodies(Application)[0].posting) == is_kept


async def test_two_postings_are_both_checked_and_either_can_be_saved(coach):
    files = {"a.txt": NORVALE, "b.txt": POSTING.format(company="Quillon")}
    reply = await coach.tell("", form(), form("Quillon"), files=files, documents=[FILE, FILE | {"file": 2}])
    assert all(f"{TITLE} at {each}" in reply.text for each in ("Norvale", "Quillon"))
    coach.model.will(form())
    await coach.press(f"Save {TITLE} at Norvale")
    await coach.press(f"Save {TITLE} at Quillon")
    assert [(job.company, job.posting) for job in coach.bodies(Application)] == [
        ("Norvale", files["a.txt"].strip()),
        ("Quillon", files["b.txt"].strip()),
    ]


async def test_a_posting_is_held_against_a_resume_that_follows_it(coach):
    files, documents = {"job.txt": NORVALE, "cv.txt": RESUME}, [FILE, {"file": 2, "kind": "resume"}]
    await coach.tell("", form(), {"skills": ["Redis"]}, "Fine.", files=files, documents=documents)
    assert "Harrowgate" in coach.model.data(1)["resume"]


async def test_with_memory_off_a_posting_is_checked_and_cannot_be_saved(coach):
    await rule(coach, "remote only", "remote_only")
    await coach.say("!memory off")
    reply = await send(coach, NORVALE, form())
    assert ("passes all your rules" in reply.text, labels(reply)) == (True, [])
    assert "Memory is off" in (await coach.tell("save it", commands=[{"name": "save-job"}])).text
    assert coach.bodies(Application) == []


async def test_with_the_web_off_a_link_is_refused_and_the_text_is_asked_for(coach):
    link = "https://jobs.example.com/1"
    assert "turned the web off" in (await coach.say(f"!check {link}")).text
    assert "turned the web off" in (await coach.say(link)).text
    assert "Paste the posting" in (await coach.say("!check")).text


async def test_a_posting_that_looks_like_a_scam_is_warned_of_and_not_offered(coach):
    line = "A training fee of $150 applies"
    reply = await send(coach, f"{NORVALE}{line}", form(scam_line=line, scam_signs=["Paying to start"]))
    assert reply.text.startswith("**⚠ This may be a scam**\n- Paying to start")
    assert labels(reply) == []


@pytest.mark.parametrize("memory", ["on", "off"])
async def test_a_scam_in_an_email_or_their_own_account_is_warned_of_and_nothing_is_saved(coach, memory):
    await coach.say(f"!memory {memory}")
    signs = [{"quote": "deposit the check", "signs": ["A check to deposit"]}]
    own = await coach.tell("they want me to deposit the check today", scam_signs=signs)
    email = await coach.tell("", files={"mail.txt": "Kindly deposit the check."}, scam_signs=signs)
    for reply in (own, email):
        assert ("may be a scam" in reply.text, reply.saved, "nothing to keep" in reply.text) == (True, (), False)


async def test_advice_on_a_posting_comes_with_the_rulings_which_the_adviser_sees(coach):
    await rule(coach, "remote only", "remote_only")
    reply = await send(coach, NORVALE, form(), "Yes.", words="worth it?", asks=[{"route": "resume"}])
    assert "✅ It's remote" in reply.text
    assert "It's remote" in coach.model.sent()
    assert labels(reply) == ["Save this job"]


async def test_every_gap_is_named_with_the_pay_and_a_past_closing_date(coach):
    career = {"name": "Rae Okafor", "jobs": [{"title": "Backend Engineer"}]}
    await coach.tell("", career, "Fine.", files={"cv.txt": RESUME}, documents=[{"file": 1, "kind": "resume"}])
    assert "Rae Okafor" in (await coach.say("!resume")).text
    needs = [{"text": f"Tool {n}", "shown": "no" if n < 7 else "unclear"} for n in range(9)]
    text = "\n".join([NORVALE, *(each["text"] for each in needs), "Apply by 4 December"])
    reply = await send(coach, text, form(requirements=needs, closes="2026-12-04", closes_line="Apply by 4 December"))
    parts = ("$160,000 to $190,000", "This posting closed", *(each["text"] for each in needs))
    assert [part for part in parts if part not in reply.text] == []


async def test_an_earlier_posting_goes_with_an_application_under_a_short_name(coach):
    for company in ("Tessaly Labs", "Norvale"):
        await send(coach, POSTING.format(company=company), form(company))
    await coach.tell("applied to Tessaly", applications=[{"company": "Tessaly", "stage": "applied"}])
    (job,) = coach.bodies(Application)
    assert (job.role, job.form.company) == (TITLE, "Tessaly Labs")


@pytest.mark.parametrize("role", ["senior BE", "sr backend eng"])
async def test_a_posting_goes_with_an_application_whose_role_was_cut_short(coach, role):
    await send(coach, NORVALE, form())
    applied = {"company": "Norvale", "role": role, "stage": "applied"}
    await coach.tell(f"applied to Norvale, {role}", applications=[applied])
    await coach.tell(f"Norvale, {TITLE}: offer", applications=[applied | {"role": TITLE, "stage": "offer"}])
    assert [bool(each.posting) for each in coach.bodies(Application)] == [True]


async def test_each_of_two_postings_in_one_message_is_kept_for_its_application(coach):
    names = ("Norvale", "Brindle")
    files = {f"{each}.txt": POSTING.format(company=each) for each in names}
    await coach.tell("", *map(form, names), files=files, documents=[FILE, FILE | {"file": 2}])
    await coach.tell(
        "applied to Norvale and Brindle", applications=[{"company": each, "stage": "applied"} for each in names]
    )
    assert [each.form.company for each in coach.bodies(Application)] == list(names)


async def test_a_question_for_another_specialist_does_not_hide_the_fit(coach):
    career = {"jobs": [{"title": "Backend Engineer"}]}
    await coach.tell("", career, "Fine.", files={"cv.txt": RESUME}, documents=[{"file": 1, "kind": "resume"}])
    needs = form(requirements=[{"text": "Experience with Kafka", "shown": "no"}])
    reply = await send(coach, NORVALE, needs, "Yes.", words="worth it?", asks=[{"route": "strategy"}])
    assert "Experience with Kafka" in reply.text


async def test_a_reminder_may_count_from_a_postings_closing_date(coach):
    await coach.say("!timezone UTC")
    await send(coach, f"{NORVALE}\nApply by 22 January", form(closes="2027-01-22", closes_line="Apply by 22 January"))
    when = {"said": "2 days before it closes", "count_from": "2027-01-22", "days": -2}
    reply = await coach.tell("remind me to apply 2 days before it closes", todos=[{"what": "apply", "when": when}])
    assert coach.model.data()["recent_turns"][-1]["posting"].endswith("closes 2027-01-22")
    assert "20 January" in reply.saved[0]


async def test_silence_is_not_chased_while_a_posting_is_open(coach):
    await coach.say("!timezone UTC")
    await send(coach, f"{NORVALE}\nApply by 8 January", form(closes="2027-01-08", closes_line="Apply by 8 January"))
    await coach.tell("applied to Norvale", applications=[{"company": "Norvale", "stage": "applied"}])
    assert [str(each.at.date()) for each in await coach.wait(days=23)] == ["2027-01-15"]


async def test_a_floor_for_another_place_is_passed_over(coach):
    await rule(coach, "min $150,000", "pay_floor", pay=dollars(150_000))
    name = await rule(coach, "$200,000 in Oslo", "pay_floor", pay=dollars(200_000), only_for="Oslo")
    reply = await send(coach, NORVALE, form(checks=[{"rule": name, "outcome": "kept", "line": "Location: Remote"}]))
    assert ("It passes all your rules" in reply.text, "200,000" in reply.text) == (True, False)


async def test_a_package_that_includes_super_is_held_against_a_floor_without_it(coach):
    await rule(coach, "min $130,000", "pay_floor", pay=dollars(130_000))
    package = {"title": "Accountant", "total": dollars(140_000), "pension_percent": 12}
    reply = await send(coach, "Accountant. $140,000 package including 12% super", package)
    assert "⛔ The base is $125,000" in reply.text
