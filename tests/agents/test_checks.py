import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.agents.calculator import work_out
from bot.agents.checks import Checks, Sources

KNOWN = "Median $167,280. Posted: 150-190k, with a 10% bonus. 520万円, 60.000 €, 9.5 LPA. https://example.com/sql"


def checks(talk="pay", language=""):
    sources = Sources(language)
    sources.add(KNOWN)
    sources.add("I told her 235", is_theirs=True)
    return Checks(sources, talk)


@pytest.mark.parametrize(
    ("sentence", "talk", "language"),
    [
        ("Seniors get $195k.", "pay", ""),
        ("Ask for 205.", "pay", ""),
        ("Aim at $170k.", "pay", ""),
        ("Expect 185,000 or so.", "general", ""),
        ("That is £167,280.", "pay", ""),
        ("It pays $10 an hour.", "general", ""),
        ("About 80% of offers rise.", "technical", ""),
        ("Some 80 percent fail.", "general", ""),
        ("Try two hundred thousand dollars.", "pay", ""),
        ("They pay USD 195000.", "technical", ""),
        ("Fordere 75.000 Euro.", "technical", "de"),
        ("Pide 70 mil.", "general", "es"),
        ("600万円を目指しましょう。", "technical", "ja"),
        ("12 lakh maango.", "general", "hi"),
        ("Read [this](https://made.up/x) first.", "general", ""),
        ("Try bogus.io/course today.", "general", ""),
        ("See https://example.com/sql-2 too.", "general", ""),
    ],
)
def test_a_sentence_with_no_source_is_left_out_with_a_warning(sentence, talk, language):
    each = checks(talk, language)
    assert each.clean(f"Start here. {sentence} Good luck.") == "Start here. Good luck."
    assert each.warnings


@pytest.mark.parametrize(
    ("sentence", "talk", "language"),
    [
        ("Aim for about $167k, within $150k-$190k.", "pay", ""),
        ("You said $235,000, and the bonus is 10 %.", "pay", ""),
        ("Call at 14:30 on 2027-01-15 or 15.01.2027, and give it 3 days.", "pay", ""),
        ("Ask about the 401(k), the 401k match and 25 days off.", "pay", ""),
        ("Write 600 words on ISO 27001, and be 100% honest.", "general", ""),
        ("Turn 100 million a day into 12,000 a second, at 99.9% uptime.", "technical", ""),
        ("Bleib bei 60.000 Euro.", "pay", "de"),
        ("5,200,000円です。", "pay", "ja"),
        ("₹9,50,000 theek hai.", "pay", "hi"),
        ("Read [this](https://example.com/sql), then learn Node.js.", "general", ""),
    ],
)
def test_a_backed_or_ordinary_sentence_is_untouched(sentence, talk, language):
    each = checks(talk, language)
    assert (each.clean(sentence), each.warnings) == (sentence, {})


@given(st.text("0123456789.,$%k -\n*>万", max_size=40))
def test_what_stands_in_a_source_is_never_flagged_and_a_clean_answer_stays_clean(text):
    echoed = Checks(Sources(), "pay")
    echoed.sources.add(text)
    echoed.clean(text)
    assert not echoed.warnings
    each = checks()
    assert all(figure not in each.clean(f"{text}\nAsk for $987,654.") for figure in ("987", "654"))


@pytest.mark.parametrize("sum_", ["2 ** 9", "167280 / 0", "len('x')", "1e999", "167280 *", "1+" * 500 + "1", "\0"])
def test_the_calculator_does_only_plain_sums(sum_):
    assert " = " not in work_out(sum_, checks().sources)


@pytest.mark.parametrize(
    ("text", "holds"),
    [
        ("They moved $7,000 on base.", True),
        ("From $176k to $183k. That is 4% more.", True),
        ("$183,000 is 4% up.", True),
        ("On $183,000 the bonus is $27,450, or $210,450 in all.", True),
        ("$183,000 and the sign-on make $188,000.", True),
        ("Try $192,000, which is $9,000 more.", True),
        ("If $183,000 includes the 15%, the base is $159,130.", True),
        ("15% off $183,000 leaves $155,550.", True),
        ("$183,000 over 12 months is $15,250.", True),
        ("The 183k is $15,250 a month.", True),
        ("$5,000 a month is $60,000 a year, so $183,000 is $123,000 more.", True),
        ("$183,000 × 28 / 37.5 is about $136,640.", True),
        ("$183,000 for 28 of 37.5 hours is $140,000.", False),
        ("$5,000 × 13 = $65,000.", True),
        ("Over 13 months you'd get $65,000.", False),
        ("The base is $159,130.", False),
        ("Seniors get $188,000.", False),
        ("They moved £7,000.", False),
        ("About 4% of offers are pulled.", False),
        ("You have $183,000. Most sign-ons are $20,000.", False),
    ],
)
def test_one_step_of_arithmetic_needs_no_calculator(text, holds):
    each = Checks(Sources(), "pay")
    each.sources.add("It was $176,000, and is $183,000 with a 15% bonus and $5,000 to sign. +5% is $192,150.")
    assert (each.clean(text) == text) == holds


@pytest.mark.parametrize(("written", "holds"), [("511万5千円", True), ("511万5,000円", True), ("511万6千円", False)])
def test_myriads_and_their_remainder_are_one_figure(written, holds):
    each = Checks(Sources("ja"), "pay")
    each.sources.add("￥5,115,000")
    assert bool(each.clean(f"年収は{written}です。")) == holds
