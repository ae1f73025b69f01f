from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.posting_form import pay_in
from bot.basic.rules import checks_for
from bot.core.brief import Brief
from bot.core.message import Message
from bot.core.shapes import Said
from bot.core.style import Style
from bot.features.profile.rules import judge, verified
from bot.memory.conversation import Thread
from bot.memory.ledger import Ledger
from bot.memory.records import Posting, Rule, RuleField
from bot.memory.values import Money
from tests.talk import START, whole

STYLE = Style(START.date())
ENDS = ("base", "base_top", "total", "total_top")


def brief_with(rule):
    record = Ledger({}, START).add(rule, "")
    return Brief(START, Message(START), Thread(at=START), STYLE, records=(record,))


def verdict(field, value, text="", role="", place=""):
    brief = brief_with(Rule(field=field, value=value))
    verdicts = verified(checks_for(brief, text, role, place), f"{role}\n{place}\n{text}")
    (only,) = judge(brief.held(Rule), Posting(title=role, verdicts=verdicts), STYLE, text)
    return only


def paying(line):
    form = pay_in(line, "USD")
    ends = {name: pay.wage(Said(START, line)) for name in ENDS if (pay := getattr(form, name))}
    return Posting(or_more=form.or_more, **ends)


@pytest.mark.parametrize(
    ("kind", "title", "outcome"),
    [
        ("management", "Engineering Manager", "broken"),
        ("people management roles", "Director of Nursing", "broken"),
        ("management", "Senior Product Manager", "kept"),
        ("management", "Head of Design", "broken"),
        ("management", "Tech Lead", "unknown"),
        ("product management", "Sr. Product Mgr", "broken"),
        ("frontend", "Front-End Developer", "broken"),
        ("front end", "Full Stack Engineer", "unknown"),
        ("sales", "Account Executive", "broken"),
        ("sales", "Salesforce Developer", "kept"),
        ("sales or marketing", "Marketing Analyst", "broken"),
        ("accounting", "Account Manager", "kept"),
        ("nursing", "Registered Nurse", "broken"),
        ("data science", "Data Scientist", "broken"),
        ("data engineering", "Data Analyst", "kept"),
        ("engineering", "Business Development Associate", "kept"),
        ("Java", "JavaScript Developer", "kept"),
    ],
)
def test_a_role_is_matched_by_what_its_words_mean(kind, title, outcome):
    assert verdict("exclude_role", kind, role=title).outcome == outcome


@pytest.mark.parametrize(
    ("region", "place", "outcome"),
    [
        ("California", "San Jose, CA", "broken"),
        ("California", "hybrid in San Francisco", "broken"),
        ("California", "Remote (California)", "kept"),
        ("California", "Austin, TX", "kept"),
        ("California", "San Francisco or Austin", "unknown"),
        ("California", "United States", "unknown"),
        ("California", "Head office", "unknown"),
        ("Austin", "Texas", "unknown"),
    ],
)
def test_a_place_is_checked_by_what_holds_it(region, place, outcome):
    assert verdict("exclude_place", region, place=place).outcome == outcome


@pytest.mark.parametrize(
    ("place", "outcome"),
    [
        *(("Remote, US", "kept"), ("Hybrid remote in Austin", "broken"), ("on-site", "broken")),
        *(("not remote", "broken"), ("remote or hybrid", "unknown"), ("Austin", "unknown")),
    ],
)
def test_remote_only_needs_a_fully_remote_job(place, outcome):
    assert verdict("remote_only", "remote only", place=place).outcome == outcome


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("$140-160k + bonus + equity", ("$140,000", "$160,000", None)),
        ("170 OTE, 120 base", ("$120,000", None, "$170,000")),
        ("base $120k OTE $170k", ("$120,000", None, "$170,000")),
        ("$120k base $170k OTE", ("$120,000", None, "$170,000")),
        ("$170k OTE ($120k base)", ("$120,000", None, "$170,000")),
        ("Salary: $170k OTE", (None, None, "$170,000")),
        ("Total compensation: $200k", (None, None, "$200,000")),
        ("$120,000 plus a $20,000 signing bonus and 401k", ("$120,000", None, None)),
        ("$120k + $30k", ("$120,000", None, None)),
        ("Up to £60,000", (None, "£60,000", None)),
        ("$22.50 - $28.00", ("$22.50/hour", "$28/hour", None)),
        ("NYC: $150k-$180k; Denver: $130k-$160k", ("$130,000", "$180,000", None)),
        ("£80k or $120k", ("$120,000", None, None)),
        ("Competitive, with a $1,000 learning budget", (None, None, None)),
    ],
)
def test_a_pay_line_keeps_base_apart_from_total(line, wanted):
    job = paying(line)
    assert tuple(pay and STYLE.money(pay) for pay in (job.base, job.base_top, job.total)) == wanted


@pytest.mark.parametrize(
    ("basis", "line", "outcome", "says"),
    [
        ("base", "170 OTE, 120 base", "broken", "$120,000 (of $170,000 in all), below your floor"),
        ("base", "$150k", "kept", "at or above"),
        ("base", "$170k OTE", "unknown", "can't tell the base"),
        ("base", "$140k OTE", "broken", "The total is $140,000"),
        ("base", "$140-200k OTE", "unknown", "can't tell the base"),
        ("base", "$140-160k", "unknown", "both sides"),
        ("base", "up to $180k", "unknown", "up to $180,000"),
        ("base", "from $120k", "unknown", "or more"),
        ("base", "£60,000", "unknown", "haven't compared"),
        ("base", "$60/hr", "broken", "$124,800 a year"),
        ("total", "170 OTE, 120 base", "kept", "$170,000"),
        ("total", "$160k", "kept", "The base is"),
        ("total", "$120k", "unknown", "can't tell the total"),
        ("total", "up to $200k OTE", "unknown", "both sides"),
    ],
)
def test_a_floor_minds_basis_period_and_currency(basis, line, outcome, says):
    floor = Rule(field="pay_floor", value="$150k", pay=Money(amount=150_000, currency="USD"), basis=basis)
    (found,) = judge(brief_with(floor).held(Rule), paying(line), STYLE)
    assert found.outcome == outcome
    assert says in found.text


@pytest.mark.parametrize(
    ("rule", "line", "outcome"),
    [
        ("no nights", "You will work three night shifts a week", "broken"),
        ("no nights or weekends", "Every other Saturday", "broken"),
        ("I won't do on-call", "Join our oncall rotation", "broken"),
        ("no travel", "Travel: up to 25%", "broken"),
        ("no travel", "No nights, but some travel", "broken"),
        ("no travel", "Travel not to exceed 20%", "broken"),
        ("no cold calling", "Make 80 cold calls a day", "broken"),
        ("no nights", "No nights, weekends or holidays", "unknown"),
        ("no weekends", "No nights, weekends or holidays", "unknown"),
        ("no weekends", "Weekends off", "unknown"),
        ("no weekends", "Keep your evenings and weekends free", "unknown"),
        ("no nights", "Neither nights nor holidays", "unknown"),
        ("no on-call", "You won’t be on call", "unknown"),
        ("no travel", "Travel required: No", "kept"),
        ("no travel", "Travel is not required", "kept"),
        ("no on call", "There is no on-call or night working in this post", "kept"),
        ("no on call", "No on-call for the first six months", "unknown"),
        ("no on call", "No weekends, on-call required", "unknown"),
        ("no nights or weekends", "No night shifts", "unknown"),
        ("no travel", "A yearly travel stipend", "unknown"),
        ("no more than 25% travel", "Travel about 10% of the time", "unknown"),
    ],
)
def test_a_rule_in_their_words_breaks_only_on_a_plain_line_and_quotes_it(rule, line, outcome):
    found = verdict("other_rule", rule, text=f"About us\n- {line}.\nApply today.")
    assert found.outcome == outcome
    assert f"“{line}”" in found.text


@pytest.mark.parametrize(
    ("rule", "text"), [("no nights", "Monthly game nights"), ("must offer visas", "We offer visas")]
)
def test_what_code_cannot_judge_is_left_to_the_person(rule, text):
    assert verdict("other_rule", rule, text=text).outcome == "unknown"


@pytest.mark.parametrize(("answer", "outcome"), [("None", "kept"), ("Not required", "kept"), ("25%", "broken")])
def test_a_heading_is_read_with_the_line_below(answer, outcome):
    assert verdict("other_rule", "no travel", text=f"**Travel required:**\n\n{answer}\nApply now").outcome == outcome


def test_a_rule_on_office_days_is_shown_the_line_with_the_days():
    text = "This is a hybrid role.\nYou will be in our Leeds office three days a week."
    assert "three days a week" in verdict("other_rule", "max 2 days in the office", text).text


def test_a_refusal_to_sponsor_breaks_a_need_for_it():
    found = verdict("other_rule", "I need visa sponsorship", "Great pay. We do not offer visa sponsorship.")
    assert found.outcome == "broken"
    assert "“do not offer visa sponsorship”" in found.text


@given(st.sampled_from(get_args(RuleField)), st.text(max_size=20))
def test_a_job_of_which_nothing_is_known_keeps_no_rule(field, value):
    assert verdict(field, value).outcome == "unknown"


@pytest.mark.parametrize(
    ("rule", "line"),
    [
        ("I need visa sponsorship", "Only U.S. citizens can be considered"),
        ("two days at most in the office", "We work on-site three days a week"),
    ],
)
def test_a_line_that_bears_on_a_rule_in_other_words_is_shown(rule, line):
    found = verdict("other_rule", rule, text=f"Great pay. {line}. Apply today.")
    assert (found.outcome, f"“{line}”" in found.text) == ("unknown", True)


@pytest.mark.parametrize(
    ("rule", "news"),
    [
        ("no management roles", "applied to Norvale for Engineering Manager"),
        ("I will not work in California", "offer from Norvale: 150k base, on-site in San Jose"),
    ],
)
async def test_an_application_or_an_offer_is_held_against_the_rules(talk, rule, news):
    await talk.say(rule)
    assert "⛔" in whole(await talk.say(news))
