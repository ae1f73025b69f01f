from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.debriefs import extract, pay_asked_for
from bot.memory.debriefs import Debrief


def interview(name):
    lines = (Path(__file__).parent / "interviews" / f"{name}.txt").read_text().splitlines()
    return [tuple(line.split(": ", 1)) for line in lines]


def promises(turns):
    return [(each.owner, each.what, each.when) for each in extract(turns).promises]


def weak(turns):
    return [each.text for each in extract(turns).weak_points]


def test_a_transcript_gives_its_real_questions_and_no_small_talk():
    debrief = extract(interview("software"))
    assert [(each.question[:24], each.topic, each.admitted_gap) for each in debrief.answers] == [
        ("Tell me a bit about your", "your introduction", False),
        ("What's your experience w", "data platforms", True),
        ("Let's design a rate limi", "scalability", False),
        ("How would you split the ", "", True),
        ("What happens with a hot ", "", True),
        ("Tell me about a time you", "conflict", False),
        ("What was the actual resu", "", False),
    ]
    assert debrief.answers[0].answer.startswith("I've been a backend engineer")
    assert [each.text for each in debrief.weak_points] == ["Kafka", "sharding", "hot key"]
    assert [each.text for each in debrief.next_steps] == ["The next step is a panel with two staff engineers."]


def test_promises_are_told_from_steps_in_an_answer_and_from_stories():
    assert promises(interview("software")) == [
        ("me", "send the writing sample", "by Friday"),
        ("them", "talk to the team", "early next week"),
        ("them", "get back to you", "early next week"),
        ("them", "email you the benefits summary", "tomorrow"),
    ]
    assert promises(interview("nursing")) == [
        ("me", "email two references", "by Wednesday"),
        ("them", "get back to you", "by the end of next week"),
        ("me", "send your ACLS certificate", "tonight"),
    ]


def test_an_account_from_memory_is_read_as_the_persons_own():
    turns = interview("memory")
    assert [each.question for each in extract(turns).answers] == [
        "How I'd investigate a drop in signups",
        "Window functions",
        "Why I'm leaving my current job",
    ]
    assert weak(turns) == ["Window functions", "A/B testing"]
    assert promises(turns) == [("me", "send the portfolio", "by Friday"), ("them", "get back to you", "next week")]


def test_an_account_needs_no_punctuation():
    turns = [("", "they asked about kafka and i froze then they asked why i left ill send my resume tmrw")]
    assert [each.question for each in extract(turns).answers] == ["Kafka", "Why i left"]
    assert (weak(turns), promises(turns)) == (["Kafka"], [("me", "send the resume", "tmrw")])


def test_a_guided_debrief_takes_lists_and_phone_typing():
    turns = [
        ("asked", "1. tell me about yourself\n2. sql joins, salary expectations"),
        ("hard", "the sql joins one. also rambled a lot"),
        ("promised", "ill send portfolio by fri, they said theyd get back to me next wk\nonsite in january"),
    ]
    debrief = extract(turns)
    assert [each.admitted_gap for each in debrief.answers] == [False, True, False]
    assert weak(turns) == ["sql joins", "rambled"]
    assert promises(turns) == [("me", "send portfolio", "by fri"), ("them", "get back to you", "next wk")]
    assert [each.text for each in debrief.next_steps] == ["onsite in january"]


@pytest.mark.parametrize(
    ("words", "spots"),
    [
        ("i stuffed up the rostering one, never done it", ["i stuffed up the rostering one, never done it"]),
        ("i waffled on NEC4, never used it", ["i waffled on NEC4, never used it"]),
        ("nothing major but i blanked a bit when they got onto budgets", ["budgets"]),
        ("the tasting went well, my costings were all over the shop", ["my costings were all over the shop"]),
        ("it all went well", []),
        ("Tom said 25% travel", []),
    ],
)
def test_whatever_was_hardest_is_a_weak_spot(words, spots):
    found = weak([("hard", words)])
    assert len(found) == len(spots)
    assert all(spot in each for spot, each in zip(spots, found, strict=True))
    assert bool(extract([("hard", words)]).notes) == (not spots)


@pytest.mark.parametrize("side", ["asked", "promised"])
@pytest.mark.parametrize(
    "words", ["Tom said 25% travel", "I met Tom, the controller", "the team sits on the top floor"]
)
def test_a_statement_that_was_not_read_is_only_a_note(side, words):
    debrief = extract([(side, words)])
    assert [each.text for each in debrief.notes] == [words]
    assert debrief.model_copy(update={"notes": ()}) == Debrief()


@pytest.mark.parametrize("words", ["no", "Nope, nothing", "nothing really", "n/a", "dont remember", ""])
def test_nothing_means_nothing(words):
    assert extract([("asked", words), ("hard", words), ("promised", words)]) == Debrief()


@pytest.mark.parametrize(
    ("side", "words", "promise"),
    [
        ("me", "I’ll send it Friday.", ("me", "send it", "Friday")),
        ("me", "I'll send it Friday. Actually, make that Monday.", ("me", "send it", "Monday")),
        ("me", "I'll update my resume and send it to you tonight.", ("me", "send the resume", "tonight")),
        ("me", "I'll get you the references tomorrow.", ("me", "send the references", "tomorrow")),
        ("me", "I'll finish the deck in about two days.", ("me", "finish the deck", "in about two days")),
        ("them", "Our recruiter will be reaching out.", ("them", "reach out", "")),
        ("them", "We should have a decision by Friday.", ("them", "have a decision", "by Friday")),
        ("promised", "Dana is sending the take-home tomorrow", ("them", "send the take-home", "tomorrow")),
        ("promised", "Also need to do the take home by Sunday", ("me", "do the take home", "by Sunday")),
        ("promised", "Will send references monday", ("me", "send references", "monday")),
        ("promised", "I owe them references", ("me", "send references", "")),
    ],
)
def test_ways_to_promise(side, words, promise):
    assert promises([(side, words)]) == [promise]


@pytest.mark.parametrize(
    "words",
    [
        "I would send you a weekly report.",
        "I promised the client I'll have it done by Friday.",
        "I won't be able to send it by Friday.",
        "If a customer complains, I'll call them the next day.",
        "Then we'll send a link to reset the password.",
        "I'll share a link in the chat.",
        "We will provide you with a laptop.",
        "I'll call you Sam.",
        "We'll finish in about ten minutes.",
        "We'll sign a big client next month.",
    ],
)
def test_what_only_sounds_like_a_promise(words):
    assert promises([("me", words)]) == promises([("them", words)]) == []


def test_it_stays_as_said_when_it_could_be_two_things():
    turns = [("them", "I liked the portfolio and the case study."), ("me", "I'll send it Friday.")]
    assert promises(turns) == [("me", "send it", "Friday")]


def test_a_refused_request_is_no_promise():
    assert promises([("them", "Can you send the slides by Friday?"), ("me", "Yeah, sorry, I can't share those.")]) == []


def test_a_promise_with_no_known_owner_is_a_next_step():
    debrief = extract([("", "Thanks for coming. Why do you want this job? I like it. I'll send you the link Friday.")])
    assert not debrief.promises
    assert [each.quote for each in debrief.next_steps] == ["I'll send you the link Friday."]


def test_captions_that_break_a_sentence_are_rejoined():
    assert promises([("me", "I'll send the"), ("me", "deck by"), ("me", "Friday.")]) == [
        ("me", "send the deck", "by Friday")
    ]


@pytest.mark.parametrize(
    ("words", "subjects"),
    [
        ("I don't have a ton of hands-on experience with Terraform, but I learn fast.", ["Terraform"]),
        ("Accruals aren't my strongest area.", ["Accruals"]),
        ("I've only used Spark a little.", ["Spark"]),
        ("No, I haven't.", ["Salesforce"]),
        ("That's not something I've done.", ["Salesforce"]),
        ("I'm not sure if that answers it.", []),
        ("We had, I don't know, fifty seats.", []),
        ("Back then I had never used it and I struggled with reports.", []),
        ("I've never missed a deadline.", []),
        ("When I don't know something I ask.", []),
    ],
)
def test_gaps_are_told_from_modesty_and_from_the_past(words, subjects):
    assert weak([("them", "Have you used Salesforce?"), ("me", words)]) == subjects


def test_a_long_transcript_keeps_every_promise_and_little_else():
    turns = []
    for number in range(600):
        turns += [("them", f"How would you fix fault {number}?"), ("me", "We looked at the logs together. " * 26)]
        turns += [("me", f"I'll send you report {number} tomorrow.")] * (number % 30 == 29)
    debrief = extract(turns)
    assert [each.what for each in debrief.promises] == [f"send report {n}" for n in range(29, 600, 30)]
    assert len(debrief.answers) == 15


_WORDS = (
    "I'll send|you|it|by Friday|they asked|I don't know|Kafka|?|.|,|\n|so|and|tell me about|can you|yes|*|İ|hear back"
)


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["me", "them", "", "asked", "hard", "promised"]),
            st.lists(st.sampled_from(_WORDS.split("|")) | st.text(max_size=5), max_size=60).map(" ".join),
        ),
        max_size=6,
    )
)
def test_quotes_are_short_and_verbatim_whatever_is_said(turns):
    debrief = extract(turns)
    source = " ".join(" ".join(words for _, words in turns).split())
    for each in (*debrief.answers, *debrief.weak_points, *debrief.promises, *debrief.next_steps):
        assert 0 < len(each.quote) <= 160
        assert each.quote in source
    assert not debrief.style
    assert all(each.score is None for each in debrief.answers)


@pytest.mark.parametrize(
    ("side", "words", "is_kept"),
    [
        ("me", "I make 140k now, but I'm targeting around $165,000 base.", True),
        ("me", "I'd want between 160 and 180k.", True),
        ("promised", "I told them I'm looking for 165k base", True),
        ("me", "I make 140k base today.", False),
        ("me", "I'm not looking for 200k.", False),
        ("me", "I need 2 weeks to think.", False),
        ("them", "I'm looking at 150k base for this role.", False),
    ],
)
def test_only_their_own_plain_expectation_is_a_pay_figure(side, words, is_kept):
    quote = pay_asked_for([("them", "What salary do you expect?"), (side, words)])
    assert (bool(quote), "140" in quote) == (is_kept, False)


def test_a_debrief_says_when_it_keeps_only_some_questions():
    turns = [turn for n in range(40) for turn in (("them", f"How did you run project {n}?"), ("me", "With care."))]
    assert "only the most telling" in extract(turns).summary


@pytest.mark.parametrize("then", ["I blanked on the SAP question.", "I told her I can start in May."])
def test_the_sentence_after_a_retold_question_is_kept_but_not_as_its_answer(then):
    debrief = extract([("", f"They asked about safety audits. {then}")])
    assert [(each.question, each.answer) for each in debrief.answers] == [("Safety audits", "")]
    assert then in [each.quote for each in (*debrief.weak_points, *debrief.notes)]
