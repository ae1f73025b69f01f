import io

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.documents.errors import Unreadable
from bot.documents.text import MAX_CHARACTERS, read_document
from bot.documents.transcripts import Speech, Transcript, candidate_in, looks_like_transcript, parse_transcript
from tests.documents.test_text import CASES

DANA, ANA = "Dana Whitfield", "Ana Ruiz"
CUES = [
    (DANA, "How would you design a rate limiter?"),
    (ANA, "Here's the thing: I'd keep a List<String> of keys."),
    (ANA, "I can send it by 10:30"),
    (DANA, "Thanks, we'll be in touch."),
]
TURNS = (Speech(*CUES[0]), Speech(ANA, f"{CUES[1][1]} {CUES[2][1]}"), Speech(*CUES[3]))
# What comes first, each cue, and what comes last.
LAYOUTS = {
    "zoom vtt": ("WEBVTT\n\n", "{n}\n00:00:0{n}.000 --> 00:00:09.000\n{who}: {text}\n\n", ""),
    "teams vtt": (
        "\ufeffWEBVTT\n\nNOTE duration: 9\n\nSTYLE\n::cue {color: red}\n\n",
        "cue/{n}-0\n0:0:{n}.0 --> 0:0:9.50 align:start\n<v.loud {who}><i>{text}</i></v>\n\n",
        "NOTE\nThe end\n",
    ),
    "srt": ("", '{n}\n00:00:0{n},000 --> 00:00:09,000\n<font color="red">{who}: {text}</font>\n\n', ""),
    "captions without blank lines": ("", "{n}\n00:00:0{n}.000 --> 00:00:09.000\n{who}: {text}\n", ""),
    "captions with doubled lines": (
        "WEBVTT\n\n",
        "{n}\n\n00:00:0{n}.000 --> 00:00:09.000\n\n{who}: {text}\n\n\n\n",
        "",
    ),
    "older teams": ("", "0:0:{n}.0 --> 0:0:9.0\n{who}\n{text}\n", ""),
    "teams": ("Dana Whitfield started transcription\n", "\n{who}   0:0{n}\n{text}\n", "Ana Ruiz stopped transcription"),
    "teams page": ("", "{who}\n0:0{n}\n{text}\n", ""),
    "teams pane": ("", "{who}\n0 minutes {n} seconds\n{text}\n", ""),
    "teams pane, whole": (
        "Dana Whitfield started transcription\n",
        "\n{who}\n1 hour 1 minute {n} seconds1:01:0{n}\n{who} 1 hour 1 minute {n} seconds\n{text}\n",
        "Dana Whitfield stopped transcription",
    ),
    "teams pane, one line": ("", "{who} 2 minutes {n} seconds\n{text}\n", ""),
    "teams pane, pictures": ("", "![](https://a.example/p)\n\n{who}\n\n0 minutes {n} seconds\n0:0{n}\n{text}\n", ""),
    "teams pane, German": ("", "{who}\n1 Stunde 2 Minuten {n} Sekunden\n{text}\n", ""),
    "teams pane, Japanese": ("", "{who}\n2 分 {n} 秒\n{text}\n", ""),
    "zoom text": ("", "[{who}] 14:02:0{n}\n{text}\n\n", ""),
    "otter": ("", "{who}  1:02:0{n}  \n{text}\n\n", "Transcribed by https://otter.ai\n"),
    "otter closed up": ("", "{who} 0:0{n}\n{text}\n", ""),
    "meet": ("", "00:0{n}:00\n\n{who}: {text}\n", "Meeting ended after 00:32:10 👋\n"),
    "time first": ("", "[00:01:0{n}] {who}: {text}\n", ""),
    "bare time first": ("", "00:01:0{n} {who}: {text}\n", ""),
    "time after": ("", "{who} (00:1{n}): {text}\n", ""),
    "time after, words below": ("", "{who} ({n}:12):\n{text}\n\n", ""),
    "time and dash": ("", "0:0{n} - {who}\n  {text}\n\n", ""),
    "markdown": ("", "**{who}:** {text}\n\n", ""),
    "plain": ("", "{who}: {text}\n", ""),
}


def spoken(transcript):
    return [f"{turn.speaker}: {turn.text}" if turn.speaker else turn.text for turn in transcript.turns]


def written(layout, cues=CUES):
    first, each, last = LAYOUTS[layout]
    return first + "".join(each.format(n=n % 10, who=who, text=text) for n, (who, text) in enumerate(cues)) + last


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_turns(layout, ending):
    text = written(layout).replace("\n", ending)
    assert parse_transcript(text) == Transcript(TURNS)
    assert looks_like_transcript(text)


WORDS = st.lists(st.sampled_from(["I", "said", "42", "R&D", "p99", "<", "10:30", "NOTE", "naïve", "so,"]), max_size=8)
SAID = WORDS.map(lambda words: " ".join(["well", *words, "okay."]))


@given(st.sampled_from(list(LAYOUTS)), st.lists(SAID, min_size=4, max_size=8))
def test_no_word_is_lost_or_given_to_the_wrong_speaker(layout, said):
    cues = [((DANA, ANA)[at % 2], text) for at, text in enumerate(said)]
    assert parse_transcript(written(layout, cues)).turns == tuple(Speech(*cue) for cue in cues)


@given(st.sampled_from(list(LAYOUTS)), st.integers(0, 300), st.text("\n :0.<>-[]()Av", max_size=9))
def test_damage_in_one_place_keeps_the_speech_elsewhere(layout, at, noise):
    text = written(layout, [*CUES * 3, (ANA, "Goodbye for now.")])
    assert "Goodbye for now." in "\n".join(spoken(parse_transcript(text[:at] + noise + text[at:])))


@pytest.mark.parametrize("layout", ["meet", "otter", "otter closed up", "teams", "time first"])
@pytest.mark.parametrize(
    "header",
    [
        "Norvale interview (2026-12-15 10:00 GMT-8) - Transcript\nAttendees\nAna Ruiz, Dana Whitfield\nTranscript",
        "Norvale: second round\nTue, Dec 15, 2026 10:00AM • 32:10\nSUMMARY KEYWORDS\nlimiter, keys\nSPEAKERS\nAna Ruiz",
        "Date: Dec 15\nCompany: Norvale\nInterviewer: Dana Whitfield\nCandidate: Ana Ruiz",
        "Phone screen\nDecember 15, 2026  10:00\n32m 10s",
    ],
    ids=["meet", "otter", "fields", "teams"],
)
def test_the_lines_above_the_first_turn_are_the_header(header, layout):
    assert parse_transcript(f"{header}\n\n{written(layout)}") == Transcript(TURNS, header)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("It went well.\n\nThe catch: I froze.", ["It went well.", "The catch: I froze."]),
        ("[00:00:01] We start.\n[00:00:05] I think so: yes.", ["We start.", "I think so: yes."]),
        ("It went well.\nRedis: I froze.", ["It went well.", "Redis: I froze."]),
        ("I promised to send it Friday.\nQ: Why?\nA: Pay.", ["I promised to send it Friday.", "Q: Why?", "A: Pay."]),
        ("Q1: Why us? A1: The team.\nQ2: When?\nA2:\nSoon", ["Q: Why us?", "A: The team.", "Q: When?", "A: Soon"]),
        ("me: hi\ndana: hello\nMe: so\nand then", ["me: hi", "dana: hello", "me: so and then"]),
        ("Dana: When?\nAna:\n10:30\nDana: Fine", ["Dana: When?", "Ana: 10:30", "Dana: Fine"]),
        ("Dana  0:01\nWhich?\nAna  0:05\nTwo.\nRedis: fast.", ["Dana: Which?", "Ana: Two. Redis: fast."]),
        ("WEBVTT\n\n00:01.0 --> 00:02.0\n42\n\n00:02.0 --> 00:03.0\nR&amp;D &copy", ["42 R&D &copy"]),
        ("WEBVTT\n\n00:01.0 --> 00:02.0\n<v A>Hi.</v> <v B>Hello.</v>\nYes", ["A: Hi.", "B: Hello. Yes"]),
        ("1\n00:01,0 --> 00:02,0\nAna: I will\n\n2\n00:02,0 --> 00:03,0\nsend it", ["Ana: I will send it"]),
    ],
)
def test_untidy_text_keeps_its_words(text, lines):
    transcript = parse_transcript(text)
    assert (transcript.header, spoken(transcript)) == ("", lines)


@pytest.mark.parametrize("layout", ["zoom vtt", "teams vtt", "teams pane", "otter", "plain"])
@pytest.mark.parametrize(
    "who",
    [
        "Ruiz, Ana",
        "Ana Ruiz (she/her)",
        "Ana's iPhone",
        "ana.r",
        "ana de la cruz",
        "Ana | Norvale",
        "李明",
        "Speaker 2",
    ],
)
def test_a_speaker_keeps_the_name_that_they_joined_with(who, layout):
    cues = [(DANA, "Why?"), (who, "I like it."), (DANA, "When?"), (who, "Soon.")]
    assert parse_transcript(written(layout, cues)).speakers == (DANA, who)


@pytest.mark.parametrize("name", ["call.txt", "call.vtt", "call.srt", "call.docx"])
def test_a_long_file_keeps_its_last_words(name):
    text = written("teams", [*CUES * 2250, (ANA, "I'll send it Friday.")])
    assert len(text) > 480_000
    data = io.BytesIO(text.encode())
    if name.endswith(".docx"):
        document = docx.Document()
        document.add_paragraph(text)
        document.save(data := io.BytesIO())
    assert parse_transcript(read_document(name, data.getvalue())).turns[-1] == Speech(ANA, "I'll send it Friday.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a" * (MAX_CHARACTERS + 1), "500,000"), ("WEBVTT\n\nNOTE nobody came", "no speech"), (" ", "no speech")],
    ids=["long", "no cues", "blank"],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        parse_transcript(text)


@pytest.mark.parametrize(
    "text",
    [
        "Q: Why Norvale?\nA: The product.",
        "I talked to Norvale today, and it went like this.\nQ: Why us?\nA: Pay.",
        "0:00\nHello and welcome.\n\n0:04\nGlad to be here.\n\n0:09\nLet's start.",
        "Interviewer: Tell me about a failure.\nMe: A migration went wrong.",
        "Interviewer: Describe a failure.\nCandidate: A migration went wrong.",
        "Dana: Why Norvale?\nAna: I like the product.",
        "Here's my call:\nDana: Hi there.\nAna: Hello.\nDana: Start with the last job.",
    ],
)
def test_a_short_exchange_is_a_transcript(text):
    assert looks_like_transcript(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "They asked me about queues. Dana said: we'll call you.",
        "Role: Backend engineer\nLocation: Austin\nSalary: 150k\nStack: Go",
        "Pay: I want 150k\nVisa: I need one\nNotice: my contract says a month",
        "Ana Ruiz\nClient: Norvale\nTools: Go, SQL\nClient: Brindle\nTools: Java\nLanguages: Spanish",
        "About: We move money.\nResponsibilities: You will run payouts.\nBenefits: We offer dental.",
        "Norvale is hiring a payments engineer, who will own the ledger.\n" * 5 + "Q: Remote?\nA: Yes.",
        "From: Dana\nSubject: Your questions\n\nQ: Is it remote?\nA: Yes, we are.\nQ: Visa?\nA: We sponsor.",
        "Your day:\n10:00 Dana Whitfield: System design\n11:00 Raj Patel: Coding, with your laptop",
        "Norvale: I applied\nBrindle: they haven't called me\nQuillon: no",
        "Monday: I applied\nTuesday: I called\nMonday: I wait",
        "Q: How do I ask for more pay?",
        "Intro\n5 minutes\nMeet the team\nCoding\n1 hour 15 minutes\nBring a laptop",
        "Norvale\n3 years 2 months\nBuyer\nQuillon\n1 year 4 months\nClerk",
        "Option A: should I take Norvale?\nOption B: or should I stay?",
    ],
)
def test_other_text_with_colons_is_not_a_transcript(text):
    assert not looks_like_transcript(text)


def test_the_header_can_name_the_candidate():
    assert candidate_in(parse_transcript(f"Candidate: Ana\n{written('plain')}"), []) == ANA


@pytest.mark.parametrize(
    ("speakers", "names", "candidate"),
    [
        ([DANA, ANA], ["ana"], ANA),
        ([DANA, "Ruiz, Ana (Guest)"], [ANA], "Ruiz, Ana (Guest)"),
        ([DANA, "Ana R."], [ANA], "Ana R."),
        ([DANA, "Ana's iPhone"], [ANA], "Ana's iPhone"),
        ([DANA, "Jose Nunez"], ["", "José A. Núñez"], "Jose Nunez"),
        (["Ana Lee", ANA], [ANA], ANA),
        (["Ana", ANA], [ANA], None),
        (["Ana Lee", ANA], ["Ana"], None),
        (["Ana Lee", "Speaker 2"], [ANA], None),
        (["Dana Ruiz", "Speaker 2"], [ANA], None),
        (["Ana (Recruiter)", "Speaker 2"], ["Ana"], "Speaker 2"),
        ([DANA, "Me"], [], "Me"),
        ([DANA, "Raj", "CANDIDATE"], [], "CANDIDATE"),
        (["Q", "A"], [ANA], "A"),
        (["A", "B"], [ANA], None),
        (["A", "B", "Me"], [], "Me"),
        (["Speaker A", "Speaker B"], [ANA], None),
        (["Interviewer 1", "Hiring Manager", ANA], [], ANA),
        (["Interviewer", DANA, ANA], [], None),
        (["Interviewer"], [], None),
        ([DANA], [], None),
        ([""], [ANA], None),
    ],
)
def test_the_candidate_is_named_only_when_it_is_clear(speakers, names, candidate):
    assert candidate_in(Transcript(tuple(Speech(who, "Hello.") for who in speakers)), names) == candidate


def test_a_copy_from_the_teams_pane_has_speakers():
    transcript = parse_transcript((CASES / "teams-copied.txt").read_text())
    assert [turn.speaker for turn in transcript.turns] == ["Dana Reyes", "Mira Tollen"] * 3
    assert transcript.turns[3].text.startswith("I am looking for $130,000 base.")


def test_the_teams_pane_loses_its_initials_and_keeps_answers_that_are_times():
    text = (
        "Search\nDW\n\nDana Whitfield\n0 minutes 3 seconds0:03\nDana Whitfield 0 minutes 3 seconds\nHow long?\n"
        "AR\n\nRuiz, Ana\n1 minute1:00\nRuiz, Ana 1 minute\n30 minutes\nRuiz, Ana 1 minute 4 seconds\n"
        "About 2 minutes 5 seconds\n1 minute 9 seconds\nOK\nDana Whitfield\n1 hour\n10:30"
    )
    said = [(DANA, "How long?"), ("Ruiz, Ana", "30 minutes About 2 minutes 5 seconds OK"), (DANA, "10:30")]
    assert parse_transcript(text) == Transcript(tuple(Speech(*each) for each in said), "Search")
