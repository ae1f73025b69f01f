import re

import pytest

from bot.basic.playbook import SPECIALISTS, Playbook, plays


@pytest.fixture(scope="module")
def playbook(embed):
    return Playbook(embed)


def test_every_play_is_short_and_holds_no_statistic_pay_figure_or_link():
    assert {play.specialist for play in plays()} == set(SPECIALISTS)
    assert len({play.id for play in plays()}) == len(plays())
    for play in plays():
        assert len(play.asks) >= 4, play.id
        assert 40 <= len(play.advice.split()) <= 90, play.id
        assert not re.search(r"[$£€%]|percent|\dk\b|http|www\.|\.(com|org|gov)", play.advice), play.id


def test_every_plays_cues_accept_most_of_its_own_asks():
    for play in plays():
        named = [ask for ask in play.asks if all(re.search(rf"(?i)\b(?:{cue})", ask) for cue in play.cues)]
        assert len(named) >= len(play.asks) / 2, play.id


@pytest.mark.parametrize(
    ("text", "play"),
    [
        ("is 2 pages too long for a resume", "resume-length"),
        ("what do i wear to the interview", "interview-clothes"),
        ("recruiter ghosted me again", "ghosted"),
        ("how do i look for a job without my boss knowing", "secret-search"),
        ("I got laid off. What should I do?", "laid-off"),
        ("I got laid off. How long should my resume be?", "resume-length"),
        ("im a nurse, how do i ask for a raise", "raise"),
        ("are bootcamps still worth it? thanks", "bootcamp"),
        ("what jobs could i get with a geography degree", "degree-options"),
        ("how do i get into publishing", "break-in"),
        ("Are job fairs any good? Anybody have experiences with them?", "job-fair"),
        ("how do i ask for a referral? (sorry, typing on my phone)", "referral"),
    ],
)
def test_a_question_finds_its_play(playbook, text, play):
    assert playbook.find(text).id == play


@pytest.mark.parametrize(
    "text",
    [
        "",
        "how long should I boil an egg",
        "what paper should I print my resume on",
        "should I bring a gift to the interview",
        "what should I wear to a wedding",
        "I got laid off. Can I keep the laptop?",
        "how long should I wait to text my landlord again",
        "can I date a coworker",
        "what is your job like?",
    ],
)
def test_a_different_question_finds_nothing(playbook, text):
    assert playbook.find(text) is None
