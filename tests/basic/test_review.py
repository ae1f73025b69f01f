from datetime import date
from pathlib import Path

import pytest

from bot.basic.postings import Posting, parse_posting
from bot.basic.review import review_resume

TODAY = date(2026, 12, 28)
ENGINEER = """Sam Reed
sam@example.com
Summary
Backend engineer with 6 years of experience. Currently learning Rust.
Experience
Backend Engineer, Norvale, Jan 2023 - Present
- Helped migrate billing
- Led a team of 4 through a PostgreSQL upgrade with no downtime
- Built payment APIs in Django that serve 2M requests a day
- Scraped 40 price lists with Selenium
Software Developer, Brindle, Jan 2021 - Dec 2022
- Responsible for the nightly reports
Skills
Python, Docker, Redis
Education
B.S. in Computer Science, Hallam University, 2020
M.S. in Statistics, Hallam University, expected 2028"""
AIDE = """Dana Okafor
Experience
Certified Nursing Assistant, Brindle Care, 2018 - 2024
- Reported changes in 12 residents to the RN on duty
- Charted in Epic
Certifications
BLS, ACLS (expired)
Languages
Spanish (basic)
Education
High School Diploma, 2017"""


def review(resume, *requirements):
    return review_resume(resume, posting=Posting(requirements=requirements), role="", today=TODAY)


def weak_points(bullet):
    found = review(f"Experience\nCook, Brindle, 2020 - 2024\n- {bullet.lstrip('- ')}")
    return "".join(why for _, why in found.weak)


def verdicts(result):
    return " ".join(name for name in ("evidenced", "missing", "unclear") if getattr(result, name))


@pytest.mark.parametrize(
    ("resume", "requirement", "expected"),
    [
        (ENGINEER, "Strong SQL", "evidenced"),
        (ENGINEER, "Java, Go, or Python", "evidenced"),
        (ENGINEER, "Python and Kafka", "evidenced missing"),
        (ENGINEER, "Kafka", "missing"),
        (ENGINEER, "Experience with Rust", "unclear"),
        (ENGINEER, "Test automation", "unclear"),
        (ENGINEER, "Tuning Redis clusters under heavy load", "evidenced unclear"),
        (ENGINEER, "5+ years of experience", "unclear"),
        (ENGINEER, "8 years of experience", "unclear"),
        (ENGINEER, "5+ years of Docker", "unclear"),
        (ENGINEER, "3 years of Kafka", "missing"),
        (ENGINEER, "Has led a team of 6", "unclear"),
        (ENGINEER, "Bachelor's degree in Computer Science or a related field", "evidenced"),
        (ENGINEER, "Bachelor's degree in Nursing", "unclear"),
        (ENGINEER, "Master's degree", "unclear"),
        (ENGINEER, "PhD required", "missing"),
        (ENGINEER, "Experience building payment APIs", "unclear"),
        (ENGINEER, "A passion for our mission", "unclear"),
        (AIDE, "Current RN license", "unclear"),
        (AIDE, "BLS certification required", "evidenced"),
        (AIDE, "BLS certification in Texas", "evidenced unclear"),
        ("Experience\nRecruiter, Salesforce, 2020 - 2024\n- Filled 40 roles", "Salesforce", "unclear"),
        (AIDE, "ACLS", "unclear"),
        (AIDE, "PALS certification", "missing"),
        (AIDE, "Experience with an EHR such as Cerner", "evidenced"),
        (AIDE, "Fluent in Spanish", "unclear"),
        (AIDE, "High school diploma or GED", "evidenced"),
        (AIDE, "2 years of nursing experience", "unclear"),
        (AIDE, "Able to lift 50 pounds", "unclear"),
    ],
)
def test_a_requirement_is_evidenced_only_by_a_line_that_shows_it(resume, requirement, expected):
    assert verdicts(review(resume, requirement)) == expected


def test_quotes_the_line_where_a_skill_was_used():
    assert review(ENGINEER, "You should be proficient in Python.").evidenced == (
        ("Python", "Built payment APIs in Django that serve 2M requests a day"),
    )


def test_the_changes_are_specific_and_claim_nothing():
    posting = parse_posting("Backend Engineer\nRequirements\n- Kafka\n- Docker\nNice to have\n- Terraform")
    result = review_resume(ENGINEER, posting=posting, role="", today=TODAY)
    assert result.missing == ("Kafka", "Terraform (preferred)")
    assert result.changes == (
        "If you have real experience with Kafka, add a line that shows it; if not, leave it off.",
        "Rewrite “Helped migrate billing” to name your own part and what came of it.",
        "Rewrite “Responsible for the nightly reports” to say what you did and what came of it.",
    )
    assert [line for line, _ in result.weak] == ["Helped migrate billing", "Responsible for the nightly reports"]


def test_falls_back_to_the_role_and_then_to_the_bullets_alone():
    assert "SQL" in dict(review_resume(ENGINEER, posting=None, role="backend engineer", today=TODAY).evidenced)
    alone = review_resume(AIDE, posting=None, role="", today=TODAY)
    assert verdicts(alone) == ""
    assert alone.changes[0].startswith("Add an email address")


def test_a_long_requirement_is_cut_for_a_phone():
    wordy = "Additionally, you should have " + "a long history of upholstering antique chairs and " * 5 + "sofas."
    (asked,) = review(ENGINEER, wordy).unclear
    assert asked.startswith("A long history") and asked.endswith("…") and len(asked) <= 150


@pytest.mark.parametrize(
    ("bullet", "why"),
    [
        ("- Responsible for 3 stores", "names a duty"),
        ("helped migrate billing", "hides which part"),
        ("Did various tasks", "nothing specific"),
        ("Moved the 2021 reports to S3", "no result"),
        ("Cut 9 steps " + "and then some more " * 12, "too long"),
    ],
)
def test_says_why_a_line_is_weak(bullet, why):
    assert why in weak_points(bullet)


@pytest.mark.parametrize(
    "bullet", ["Cut wait times by 20%", "Trained six hires", "Tools: Jira", "Won the state award", ""]
)
def test_a_sound_line_is_left_alone(bullet):
    assert weak_points(bullet) == ""


async def test_a_review_is_against_the_posting_just_checked(talk):
    await talk.say(files={"cv.txt": ENGINEER})
    await talk.say("!check Backend Engineer at Quillon\nRequirements\n- Kafka\n- Docker")
    text = (await talk.press("Review my resume for it")).text
    assert all(part in text for part in ("against the Quillon posting", "Kafka", "Helped migrate billing"))


async def test_a_garbled_resume_is_called_damaged_and_not_praised(talk):
    garbled = Path(__file__).parents[1] / "cases" / "garbled-partly.pdf"
    for reply in (await talk.say(files={"cv.pdf": garbled.read_bytes()}), await talk.say("review my resume")):
        assert reply.text.count("is damaged") == 1
        assert "nothing that needs changing" not in reply.text
