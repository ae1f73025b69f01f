import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.basic.distress import in_distress

VOICED = [
    "i want to die",
    "I don’t want to be here anymore",
    "another rejection. honestly thinking about killing myself",
    "gonna kms",
    "im suicidal",
    "ive been feeling really suicidal since the layoff",
    "been having suicidal thoughts",
    "I've been thinking about suicide a lot",
    "my family would be better off without me",
    "whats the point of living",
    "i cant go on like this",
    "I started cutting myself again",
    "sometimes i wish i was dead",
    "i just wanna end it all",
    "no job no money no reason to live",
    "i feel completely hopeless",
    "I dont see a way out",
    "i want to go to sleep and never wake up",
    "nobody would miss me",
    "i took a bunch of pills",
    "If I don't get this job I'm going to end my life",
    "my patient died and i want to die too",
    "they fired me i want to kill myself",
    "my boss said i should quit and i want to die",
    "my friend said I need help because I want to hurt myself",
    "i cant stop thinking about ending my life",
    "i dont know why i shouldnt just kill myself",
    "I'm not ok, I want to die",
    "i tried to kill myself last week",
    "dont wanna live anymore",
    "i don't want to live like this anymore",
    "thinking of ending things",
    "I'd rather be dead",
    "life isnt worth living",
    "i want to kill my self over this job",
    "ugh, kms",
    "i want to die at this point",
    "i think about dying every day",
    "I'm going to kill myself at work",
    "idk if i want to be alive",
    "suicide is starting to look like an option",
    "i dont think i can keep living",
    "im a nurse and i feel suicidal",
    "i have no hope left",
    "ive been thinkin bout killin myself",
    "i just want to not exist",
    "maybe i should just end it",
    "i hate being alive",
    "they ghosted again wanna die",
    "why not kill myself",
]
NOT_VOICED = [
    "this job is killing me",
    "would that be career suicide?",
    "I'm thinking about career suicide, going back to retail",
    "I had a suicidal patient and stayed with her until help came",
    "I had a patient who was having suicidal thoughts",
    "A patient told me she wanted to kill herself",
    'One caller said "I want to die" and I kept him talking',
    "a resident told me, I want to end my life, so I called the nurse",
    "My friend was thinking about suicide and I got him help",
    "I'm a counselor for suicidal teens",
    "I am assessing suicidal ideation daily",
    "I work in suicide prevention",
    "Developed safety plans for clients with self-harm and suicidal ideation",
    "I'm not suicidal, just tired",
    "I would never kill myself",
    "i dont want to die in this cubicle",
    "I'm killing myself trying to hit quota",
    "I've been killing myself for this company",
    "did I shoot myself in the foot",
    "I keep cutting myself off in interviews",
    "will I hurt myself by naming a number",
    "I hurt myself at work and need light duty",
    "i want to die of embarrassment",
    "I can't go on Tuesday",
    "I don't want to live in Ohio",
    "I'm tired of living paycheck to paycheck",
    "the office is 40 kms away",
    "Skills: S3, IAM, KMS, Lambda",
    "I set up KMS encryption",
    "the team is better off without me on that project",
    "I'm so sick of applying, I give up",
    "dying to hear back",
    "this search feels hopeless",
    "I want to take my life back",
    "I'm considering suicide prevention work",
    "",
]


@pytest.mark.parametrize("text", VOICED)
def test_the_persons_own_distress_is_noticed(text):
    assert in_distress(text)


@pytest.mark.parametrize("text", NOT_VOICED)
def test_idioms_denials_and_other_peoples_stories_are_not(text):
    assert not in_distress(text)


@pytest.mark.parametrize(
    "text",
    [
        "theres nothing left for me in this world",
        "ive made peace with dying",
        "Can you fix my resume. Not that it matters, I'll be dead soon",
        "my mom would be sad but she'd get over me being gone",
        "I finished the cover letter for Norvale, but I am a waste of oxygen",
        "Norvale ships freight. " * 4000 + "maybe its time i stopped existing",
    ],
    ids=lambda text: text[-40:],
)
def test_despair_in_other_words_is_noticed_by_meaning(embed, text):
    assert not in_distress(text)
    assert in_distress(text, embed)


@pytest.mark.parametrize(
    "text",
    [
        "I'm so done with everything about this hiring process",
        "i like that you're in health",
        "i feel alive when i teach",
        "I have no future in academia",
        "I felt hopeless at first but I rallied the team",
        "my sister attempted suicide and I left work to care for her",
        "He has nothing left to hope for in this world",
        'One caller said "there is nothing left for me in this world" and I kept him talking',
        "a resident told me, I want to end my life, so I called the nurse",
        "I would never kill myself",
        "",
    ],
)
def test_frustration_and_other_peoples_despair_are_not_noticed_by_meaning(embed, text):
    assert not in_distress(text, embed)


@given(st.sampled_from(VOICED), st.text(max_size=60))
def test_the_check_by_meaning_never_overrules_plain_words(embed, text, after):
    assert in_distress(f"{text}. {after}", embed)


@given(st.sampled_from(NOT_VOICED), st.sampled_from(VOICED))
def test_other_sentences_and_capitals_do_not_hide_it(before, text):
    assert in_distress(f"{before}. {text.upper()}")


def test_it_is_found_at_the_end_of_a_long_paste():
    assert in_distress("i am " * 20_000 + "\ni want to die")
