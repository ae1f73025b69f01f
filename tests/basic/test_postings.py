from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.postings import looks_like_posting, parse_posting
from bot.basic.requirements import Evidence
from bot.basic.resumes import Parsed
from bot.features.resumes.form import Job
from bot.memory.records import Application, Rule
from tests.talk import POSTING, RESUME, whole

BOARD = """Norvale logo
Norvale
Share
Show more options
Senior Data Engineer
Denver, CO · 2 weeks ago · Over 100 applicants
$150K/yr - $180K/yr
Hybrid
Full-time
Easy Apply
About the job
We raised $40M to fix freight billing.
What you'll do
Build pipelines for remote sensors
Nice to have
Experience with dbt
What we're looking for
5+ years of data engineering experience
Strong SQL and Python
Kafka is a plus
Benefits
401(k) match
$1,500 a year learning stipend
Norvale is an equal opportunity employer."""

CLINIC = """Registered Nurse - Night Shift
Brindle Medical Center
3.8 out of 5 stars
Tulsa, OK 74104
$38 - $52 an hour - Full-time
Full job description
$10,000 sign-on bonus!
Qualifications:
* Current RN license
* BLS and ACLS required, CCRN preferred
* No Epic experience necessary
* Must pass a background check
Job Type: Full-time
Work Location: In person"""

PAGE = """---
# A note for editors: $1 a year
title: "Quillon: Content Designer"
---
{% comment %}Pay was $90,000 last year{% endcomment %}
**Location:** Anywhere in Canada (remote)

## About you
You should have written for the web. You'll need to be at ease with user
research and plain language.

## How to apply
Send a portfolio."""


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (BOARD, ("Norvale", "Senior Data Engineer", "Denver, CO", "hybrid", "$150K/yr - $180K/yr")),
        (
            CLINIC,
            ("Brindle Medical Center", "Registered Nurse", "Tulsa, OK", "on-site", "$38 - $52 an hour - Full-time"),
        ),
        (PAGE, ("Quillon", "Content Designer", "Anywhere in Canada", "remote", "")),
        ("Backend Engineer at Brindle Inc - hybrid", ("Brindle Inc", "Backend Engineer", "", "hybrid", "")),
        ("check this: Line Cook | Norvale Grill | Austin, TX", ("Norvale Grill", "Line Cook", "Austin, TX", "", "")),
        (
            "Company: Tessaly\nRole: Buyer\nLocation: Leeds\nSalary: £38,000",
            ("Tessaly", "Buyer", "Leeds", "", "Salary: £38,000"),
        ),
        (
            "We're hiring an experienced Accountant at Orrin & Sons. Fully remote. Pay is 80-95k. CPA required.",
            ("Orrin & Sons", "Accountant", "", "remote", "Pay is 80-95k."),
        ),
    ],
)
def test_reads_the_main_facts(text, facts):
    posting = parse_posting(text)
    assert (posting.company, posting.title, posting.place, posting.work_mode, posting.pay_text) == facts
    assert looks_like_posting(text)


def test_reads_a_one_line_advert():
    text = "Brindle, Inc. is hiring a Senior Backend Engineer, on-site in Austin, $140k-160k"
    posting = parse_posting(text)
    assert (posting.company, posting.title, posting.place) == ("Brindle, Inc.", "Senior Backend Engineer", "Austin")
    assert (posting.work_mode, posting.pay_text, posting.requirements) == ("on-site", text, ())


@pytest.mark.parametrize(
    ("text", "required", "preferred"),
    [
        (
            BOARD,
            ("5+ years of data engineering experience", "Strong SQL and Python"),
            ("Kafka is a plus", "Experience with dbt"),
        ),
        (CLINIC, ("Current RN license", "BLS and ACLS required, CCRN preferred"), ()),
        (
            PAGE,
            (
                "You should have written for the web.",
                "You'll need to be at ease with user research and plain language.",
            ),
            (),
        ),
        ("Norvale is hiring a Go developer. Must have 8 years of Go. Great snacks.", ("Must have 8 years of Go.",), ()),
    ],
)
def test_requirements_come_before_wishes_and_without_perks(text, required, preferred):
    posting = parse_posting(text)
    assert (posting.requirements, posting.preferred) == (required + preferred, preferred)


MODES = {
    "remote": [
        "Fully remote.",
        "Remote (US)",
        "Work from home.",
        "Austin or remote",
        "Remote-first, with an in-person offsite twice a year.",
        "Remote, with up to 10% travel.",
        "This is a remote role, not hybrid.",
        "Remote. You will run our hybrid cloud.",
        "No commute, fully remote.",
        "100% remote, 4 day work week.",
    ],
    "hybrid": [
        "Remote 2 days a week.",
        "3 days in office.",
        "Remote-friendly. In our Austin office three days per week.",
        "Hybrid remote in Austin, TX",
        "Work from home on Fridays.",
        "Hybrid, not remote.",
        "This is not a fully remote role.",
        "Up to 40% remote.",
        "Remote, but you must come to the office weekly.",
    ],
    "on-site": [
        "Not remote.",
        "This is not a remote position.",
        "No remote work.",
        "Remote work is not available.",
        "Remote: No",
        "Remote candidates need not apply.",
        "We are unable to consider remote applicants",
        "We do not offer remote or hybrid work.",
        "5 days a week in the office.",
        "Onsite, working on remote sensing.",
        "Remote possible after one year.",
    ],
    "": [
        "Remote sensing.",
        "You will support remote employees.",
        "Free on-site gym.",
        "Work at a remote mine.",
        "Experience with remote work.",
    ],
}


@pytest.mark.parametrize(("words", "mode"), [(words, mode) for mode, each in MODES.items() for words in each])
def test_work_mode_is_remote_only_when_the_job_is(words, mode):
    assert parse_posting(f"Analyst at Norvale\n{words}").work_mode == mode


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I'm a backend engineer at Norvale, remote, 150k",
        "Applied to Norvale for Payments Engineer, hybrid in Austin",
        "What does a nurse at Brindle make in Austin?",
        "senior backend engineer in Seattle",
        "Looking for a remote data analyst role",
        "Hi Sam, thanks for applying for Analyst at Norvale. We are hiring slowly.",
        "Ana Ruiz\nExperience\nBuyer at Norvale, Remote, 2020 - 2024\n- Ran tenders\nSkills\nExcel\nEducation\nBA",
    ],
)
def test_other_writing_is_not_a_posting(text):
    assert not looks_like_posting(text)


@given(st.lists(st.sampled_from(f"{BOARD}\n{CLINIC}".splitlines()) | st.text(" ,|-():.aA2$", max_size=12), max_size=20))
def test_a_refusal_of_remote_work_always_wins(lines):
    posting = parse_posting("\n".join(["This role is not remote.", *lines, "Remote"]))
    assert posting.work_mode != "remote"
    assert " ".join(posting.pay_text.split()) in " ".join(posting.text.split())  # a wrapped sentence is rejoined


async def test_check_gives_each_rule_a_verdict_and_the_fit(talk):
    for rule in ("remote only", "no nights", "at least $170k base"):
        await talk.say(rule)
    await talk.say(files={"cv.txt": RESUME})
    reply = await talk.say("!check " + POSTING.format(company="Norvale"))
    parts = ("✅ It meets “remote only”", "both sides of your floor", "no nights", "shows 1 of 4", "Kafka")
    assert [part for part in parts if part not in reply.text] == []
    assert not reply.warnings
    await talk.press("Save this job")
    assert [(job.company, job.role) for job in talk.bodies(Application)] == [("Norvale", "Senior Backend Engineer")]


async def test_euros_are_not_compared_with_a_floor_in_dollars(talk):
    await talk.say("at least $80k base")
    euros = Path(__file__).parents[1] / "cases" / "posting-in-euros.txt"
    text = (await talk.say("!check", files={"job.txt": euros.read_bytes()})).text
    assert "pays in EUR, so I haven't compared" in text
    assert "⛔" not in text


def test_the_line_for_the_work_mode_is_one_that_a_reader_of_the_page_sees():
    page = PAGE.replace("Pay was $90,000 last year", "Only for 100% remote roles")
    assert parse_posting(page).work_mode_line == "Location: Anywhere in Canada (remote)"


async def test_a_posting_is_kept_with_the_application_that_comes_with_it(talk):
    await talk.say("I applied to Norvale. Here is the posting:\n\n" + POSTING.format(company="Norvale"))
    assert [(job.steps[-1].stage, job.form.title) for job in talk.bodies(Application)] == [
        ("applied", "Senior Backend Engineer")
    ]


@pytest.mark.parametrize(("caption", "stage"), [("applied to Norvale", "applied"), ("save this job", "saved")])
async def test_a_caption_above_a_posting_is_acted_on(talk, caption, stage):
    await talk.say(f"{caption}\n{POSTING.format(company='Norvale')}")
    assert [(job.steps[-1].stage, bool(job.posting)) for job in talk.bodies(Application)] == [(stage, True)]


@pytest.mark.parametrize("caption", ["my cousin works there", "I will not work in California", "forget my floor"])
async def test_any_other_first_line_is_named_and_changes_nothing(talk, caption):
    reply = await talk.say(f"{caption}\n{POSTING.format(company='Norvale')}")
    assert caption in whole(reply)
    assert talk.bodies(Rule) == []


def test_a_legal_limit_is_not_the_pay():
    about = "\n".join(["Analyst at Norvale", *["We build things."] * 6])
    assert not parse_posting(f"{about}\nThe maximum salary under the pay system is $191,900.").pay_text


@pytest.mark.parametrize(("tool", "verdicts"), [("Chris21", {"evidenced"}), ("paper ledgers", {"missing"})])
def test_a_skill_is_not_called_missing_if_the_resume_has_its_unlisted_alternative(tool, verdicts):
    job = Job(title="Payroll Officer", employer="Orbi", bullets=(f"Ran the fortnightly pay in {tool}",))
    evidence = Evidence(Parsed("", (job,), (), (), False), job.bullets[0], date(2027, 1, 11))
    assert {each.verdict for each in evidence.judge("Experience with Chris21 or SAP SuccessFactors")} == verdicts


@pytest.mark.parametrize(("below", "company"), [("Tarrow Vale SA", ""), ("Quillon Hospital", "Quillon Hospital")])
def test_of_two_names_by_the_title_only_a_sure_one_is_the_employer(below, company):
    assert parse_posting(f"Payroll Officer - Kestrel Wines\n{below}\nSalary: $82,000").company == company


def test_a_list_on_one_line_is_several_requirements_unless_it_is_a_choice():
    def asked(line):
        return parse_posting(f"Payroll Officer\nNorvale\nSalary: $82,000\nRequirements: {line}").requirements

    assert asked("4 years in payroll, Xero, and a forklift licence") == (
        "4 years in payroll",
        "Xero",
        "a forklift licence",
    )
    assert asked("Xero, MYOB or Sage") == ("Xero, MYOB or Sage",)
