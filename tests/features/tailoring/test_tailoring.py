"""Tailoring, letters and form answers, through the coach."""

import io
import json

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.documents.pdf import read_pdf
from bot.features.tailoring.sending import placeholders
from bot.features.tailoring.versions import edited, header_of, lines_of
from bot.memory.material import Detail, Draft, Edit, Resume, Version
from bot.memory.pages import Block, Entry, ResumePage, Section
from bot.memory.records import Application
from tests.agents.searches import hold
from tests.talk import POSTING, RESUME, labels, whole

MIGRATE, CACHE = "Helped migrate billing to PostgreSQL", "Cut checkout latency by 35% by caching prices in Redis"
API = "Built a Python API for partner shops over 6 years of records"
CAREER = {
    "name": "Rae Okafor",
    "jobs": [
        {"title": "Backend Engineer", "employer": "Quillon", "dates": "2021 - Present"},
        {"title": "Developer", "employer": "Harrowgate Labs", "dates": "2019 - 2021"},
    ],
}
ROLES = ["name", "contact", "section", "heading", "bullet", "bullet", "heading", "bullet", "section", "line"]
TAILOR = {"route": "resume", "task": "tailor"}
REWORD = {"kind": "reword", "line": 2, "old": MIGRATE, "new": "Helped move billing onto PostgreSQL"}
LIFT = {"kind": "lift", "line": 3, "old": CACHE}


def layout(roles=ROLES):
    return {"labels": [{"n": n, "role": role} for n, role in enumerate(roles, 1)], "language": "en"}


def judged(*sources, holds=True, n=1):
    return {"rulings": [{"n": n, "holds": holds, "sources": sources}]}


def pdf_text(reply):
    (pdf,) = [each for each in reply.files if each.name.endswith(".pdf")]
    return " ".join(read_pdf(pdf.data).split())


def names(reply):
    return [each.name for each in reply.files]


async def start(coach, *answers, resume=RESUME, roles=ROLES):
    """Send a resume and a posting in one message, and ask for the one to be fitted to the other."""
    return await coach.tell(
        "tailor my resume to this",
        CAREER,
        {"company": "Norvale", "title": "Senior Backend Engineer"},
        layout(roles),
        *answers,
        files={"cv.txt": resume, "job.txt": POSTING.format(company="Norvale")},
        documents=[{"file": 1, "kind": "resume"}, {"file": 2, "kind": "posting"}],
        asks=[TAILOR],
    )


async def test_one_message_gives_both_files_a_picture_and_a_kept_version(coach):
    work = {"edits": [REWORD, LIFT], "lacks": ["Experience with Kafka", "a pilot's licence"], "questions": list("ABCD")}
    reply = await start(coach, work, judged(MIGRATE))
    assert names(reply) == [f"Rae-Okafor-Resume.{each}" for each in ("png", "pdf", "docx")]
    text = pdf_text(reply)
    assert text.index(CACHE) < text.index(REWORD["new"]) < text.index(API)
    assert REWORD["new"] in [each.text for each in docx.Document(io.BytesIO(reply.files[2].data)).paragraphs]
    assert "Kafka" in reply.text
    assert "Kafka" not in text
    assert "pilot" not in reply.text
    (version,), (job,), (resume,) = coach.bodies(Version), coach.bodies(Application), coach.bodies(Resume)
    assert (version.company, version.questions, job.steps[-1].stage) == ("Norvale", ("A", "B", "C"), "saved")
    assert resume.text.strip() == RESUME.strip()
    assert MIGRATE in pdf_text(await coach.say("!resume pdf"))  # with no call to the model: the layout is stored


@pytest.mark.parametrize(
    ("edit", "review"),
    [
        ({"new": "Led the billing migration to PostgreSQL"}, judged(MIGRATE, holds=False)),
        ({"new": "Helped migrate billing to PostgreSQL and Kafka"}, judged(MIGRATE)),
        ({"new": "Helped migrate 40 tables to PostgreSQL"}, judged(MIGRATE)),
        ({"new": "Helped migrate billing to PostgreSQL with Python", "sources": [API]}, judged(MIGRATE, API)),
        ({}, judged(MIGRATE, n=9)),
        ({"new": "Helped migrate [number] tables to PostgreSQL"}, None),
        ({"old": "Helped migrate"}, None),
        ({"line": 99}, None),
        ({"line": 1, "old": "Experience"}, None),
    ],
    ids=["enlarged", "posting's", "figure", "other job's", "unjudged", "placeholder", "part", "no line", "title"],
)
async def test_an_edit_that_fails_a_check_is_named_and_left_out(coach, edit, review):
    reply = await start(coach, {"edits": [REWORD | edit]}, *filter(None, [review]))
    assert not coach.bodies(Version)[0].edits
    assert MIGRATE in pdf_text(reply)
    assert "I left out a change" in whole(reply)


async def test_a_job_that_the_layout_left_as_a_plain_line_is_still_locked(coach):
    trim = {"kind": "trim", "line": 4, "old": "Developer, Harrowgate Labs, 2019 - 2021"}
    reply = await start(coach, {"edits": [trim]}, roles=[*ROLES[:6], "line", *ROLES[7:]])
    assert trim["old"] in pdf_text(reply)
    assert "employers, titles" in whole(reply)


async def test_an_answer_backs_this_version_and_later_ones_but_only_if_they_said_it(coach):
    await start(coach, {"questions": ["How many tables?"]})
    told = [{"about": "Kafka tables", "quote": "about 40 tables"}, {"about": "team", "quote": "I led 6 people"}]
    edit = REWORD | {"new": "Helped migrate about 40 billing tables to PostgreSQL"}
    checked = judged(MIGRATE, "about 40 tables")
    reply = await coach.tell("about 40 tables", {"told": told, "edits": [edit]}, checked, asks=[TAILOR])
    assert coach.bodies(Detail) == [Detail(about="", text="about 40 tables")]
    assert edit["new"] in pdf_text(reply)

    files, documents = {"other.txt": POSTING.format(company="Tessel")}, [{"file": 1, "kind": "posting"}]
    answers = ({"company": "Tessel"}, {"edits": [edit]}, checked)
    reply = await coach.tell("and this", *answers, files=files, documents=documents, asks=[TAILOR])
    assert edit["new"] in pdf_text(reply)
    assert [each.company for each in coach.bodies(Version)] == ["Norvale", "Tessel"]


async def test_an_edit_is_taken_back_by_a_button_or_in_words(coach):
    await start(coach, {"edits": [REWORD, LIFT]}, judged(MIGRATE))
    await coach.press("Take one back")
    assert MIGRATE in pdf_text(await coach.press("1"))
    assert [each.number for each in coach.bodies(Version)[0].edits] == [2]
    await coach.tell("put the order back", {"take_back": [2]}, asks=[TAILOR | {"revises": "last"}])
    assert not coach.bodies(Version)[0].edits


async def test_the_main_resume_changes_only_when_they_say_so(coach):
    await start(coach, {"edits": [REWORD]}, judged(MIGRATE))
    coach.model.will(CAREER)
    await coach.press("Make it my main resume")
    assert REWORD["new"] in coach.bodies(Resume)[0].text
    await coach.press("Undo")
    assert MIGRATE in coach.bodies(Resume)[0].text


async def test_the_version_that_went_is_frozen_rehearsed_exported_and_forgotten(coach):
    await start(coach, {"edits": [REWORD]}, judged(MIGRATE))
    await coach.tell("I applied to Norvale", applications=[{"company": "Norvale", "stage": "applied"}])
    assert not coach.bodies(Version)[0].sent
    await coach.press("I sent the tailored resume")
    coach.model.will({"take_back": [1]})
    await coach.say("!tailor Norvale")
    assert [(each.sent, len(each.edits)) for each in coach.bodies(Version)] == [(True, 1), (False, 0)]

    practice = {"route": "interview", "task": "practice", "company": "Norvale"}
    await coach.tell("quiz me for Norvale", {"say": "Hello."}, asks=[practice])
    assert REWORD["new"] in json.dumps(coach.model.requests[-1])
    when = {"said": "tomorrow", "date": "2026-12-26"}
    await coach.tell("Norvale interview tomorrow", interviews=[{"company": "Norvale", "when": when}])
    assert any(REWORD["new"] in each.reply.text for each in await coach.wait(hours=21))

    assert REWORD["new"] in (await coach.say("!export")).files[0].data.decode()
    await coach.say("!forget Norvale")
    await coach.press("Delete for good")
    assert REWORD["new"] not in (await coach.say("!export")).files[0].data.decode()


async def test_deleting_the_resume_takes_its_versions(coach):
    await start(coach, {"edits": [LIFT]})
    await coach.say("!resume")
    await coach.press("Delete")
    await coach.press("Delete for good")
    assert not coach.bodies(Version)


async def test_with_memory_off_the_files_come_and_nothing_is_kept(coach):
    await coach.say("!memory off")
    reply = await start(coach, {"edits": [LIFT], "questions": ["How many?"]})
    assert (len(reply.files), labels(reply), coach.vault().records()) == (3, [], {})
    assert "How many?" not in reply.text


async def test_their_own_placeholder_holds_the_files_back_until_they_say_that_it_is_none(coach):
    reply = await start(coach, {"edits": [LIFT]}, resume=RESUME.replace("partner shops", "[client]"))
    assert not reply.files
    assert not (await coach.say("!resume word")).files
    assert (await coach.press("That's no placeholder")).files
    assert (await coach.say("!tailored")).files


@pytest.mark.parametrize(("claim", "is_sent"), [(CACHE, True), ("I led [number] people", False), ("I led 9", False)])
async def test_a_letter_comes_as_files_only_when_it_is_finished_and_backed(coach, claim, is_sent):
    await start(coach, {"edits": []})
    letter = f"Dear Norvale,\n\n{claim}.\n\nYours,\nRae Okafor"
    coach.model.will({"language": "en", "draft": letter, "is_letter": True}, {"claims": []})
    reply = await coach.press("Cover letter")
    assert names(reply) == ["Rae-Okafor-Cover-Letter.pdf", "Rae-Okafor-Cover-Letter.docx"] * is_sent
    if is_sent:
        assert pdf_text(reply).endswith(f"2026 Dear Norvale, {CACHE}. Yours, Rae Okafor")
    assert bool((await coach.tell("as a file", commands=[{"name": "letter"}])).files) == is_sent


@pytest.mark.parametrize(("second", "is_over"), [("I like payments.", False), ("I like payments a lot, truly.", True)])
async def test_code_counts_a_forms_answer_and_has_it_shortened_once(coach, second, is_over):
    def written(text, most):
        return {"answers": [{"question": "Why us?", "text": text, "most": most, "unit": "words"}]}

    answers = (written("I like payments a very great deal.", 4), written(second, 50), {"claims": []})
    reply = await coach.tell("answer: Why us? 4 words", *answers, asks=[{"route": "resume", "task": "draft"}])
    assert f"{len(second.split())} of 4 words" in reply.text
    assert ("Too long" in whole(reply)) == is_over


def test_placeholders_are_told_by_their_shape():
    assert placeholders("[name] in 20XX, up X% {{x}}; see [2], [3, 4], C++, XX Corp") == [
        "[name]",
        "20XX",
        "X%",
        "{{x}}",
    ]
    assert placeholders("<your team> {city}; List<String>, /users/{id}, <5 ms, <a@b.co>") == ["<your team>", "{city}"]


@given(st.lists(st.tuples(st.sampled_from(["lift", "trim"]), st.integers(1, 14)), max_size=12))
def test_no_edit_loses_a_job_or_moves_a_line_to_another(steps):
    def job(name):
        return Entry(heading=name, body=tuple(Block(kind="bullet", text=f"{name}{n}") for n in range(3)))

    page = ResumePage(sections=tuple(Section(title=two, entries=tuple(map(job, two))) for two in ("ab", "cd")))
    after = edited(page, [Edit(number=0, kind=kind, line=line) for kind, line in steps])
    assert sorted(header_of(each) for section in after.sections for each in section.entries) == list("abcd")
    kept = {line.text: line.entry.heading for line in lines_of(after).values() if line.entry}
    lines = [line.text for n, line in lines_of(page).items() if line.entry and ("trim", n) not in steps]
    assert kept == {text: text[0] for text in lines}


async def test_an_employers_short_name_finds_its_posting_and_its_version(coach):
    documents, files = [{"file": 1, "kind": "posting"}], {"job.txt": POSTING.format(company="Halcyon Freight")}
    await start(coach, {"edits": []})
    await coach.tell("and this", {"company": "Halcyon Freight"}, files=files, documents=documents)
    await coach.tell("fit it to halcyon", {"edits": [LIFT]}, asks=[TAILOR | {"company": "halcyon"}])
    coach.model.will({"take_back": [1]})
    assert "Taken back" in (await coach.say("!tailor halcyon")).text
    assert "Halcyon Freight" in (await coach.say("!tailored halcyon")).text


def longer(more):
    """Give a resume with some more lines, which start at line 7."""
    return {"resume": RESUME + "".join(f"Course {n}\n" for n in range(more)), "roles": ROLES + ["bullet"] * more}


async def test_a_version_is_cut_to_the_pages_that_were_asked_for(coach):
    trims = [{"kind": "trim", "line": 7 + n, "old": f"Course {n}"} for n in range(15)]
    reply = await start(coach, {"pages": 1}, {"edits": [REWORD, *trims]}, **longer(50))
    assert 0 < coach.model.data()["lines_too_long"] <= 15
    assert "The PDF has 1 page." in reply.text
    assert {each.kind for each in coach.bodies(Version)[0].edits} == {"trim"}


async def test_a_version_that_outgrows_its_resume_is_held_back_until_they_say_so(coach):
    reword = REWORD | {"new": " ".join([MIGRATE] * 18)}
    reply = await start(coach, {"edits": [reword]}, judged(MIGRATE), {"edits": []}, **longer(42))
    assert (reply.files, "past 1 page" in reply.text) == ((), True)
    assert "The PDF has 2 pages." in (await coach.press("Send it as it is")).text
    assert "The PDF has 1 page." in (await coach.say("!resume pdf")).text


async def test_a_long_resume_may_stay_as_long_as_it_is(coach):
    assert "The PDF has 2 pages." in (await start(coach, {"edits": [LIFT]}, **longer(60))).text


@pytest.mark.parametrize(("blank", "is_sent"), [("Describe your role", False), ("not in it", True)])
async def test_a_templates_words_that_the_reader_notices_hold_the_files_back(coach, blank, is_sent):
    files, documents = {"cv.txt": RESUME.replace(API, "Describe your role here")}, [{"file": 1, "kind": "resume"}]
    await coach.tell("my resume", CAREER, files=files, documents=documents)
    coach.model.will(layout() | {"blanks": [blank]})
    assert bool((await coach.say("!resume pdf")).files) == is_sent


async def test_a_placeholder_in_prose_reaches_neither_a_resume_nor_a_letter(coach):
    review = {"rulings": [{"n": 1, "holds": True, "sources": [MIGRATE], "unfinished": True}]}
    reply = await start(coach, {"edits": [REWORD | {"new": f"{MIGRATE}, add a result here"}]}, review)
    assert "add a result" not in pdf_text(reply)
    letter = {"language": "en", "draft": "Dear name of manager,\n\nHello.\n\nYours,\nRae Okafor", "is_letter": True}
    coach.model.will(letter, {"blanks": ["name of manager"]})
    reply = await coach.press("Cover letter")
    assert (reply.files, "what goes in “name of manager”" in reply.text) == ((), True)
    assert not (await coach.tell("as a file", commands=[{"name": "letter"}])).files


@pytest.mark.parametrize(("top", "dated"), [("4 January 2027\n\n", "4 January 2027"), ("", "2026")])
async def test_another_letter_has_one_date_and_is_called_no_cover_letter(coach, top, dated):
    await start(coach, {"edits": []})
    (record,) = await hold(coach, Draft(what="resignation", text=f"{top}Dear Sam,\n\nI resign.\n\nYours,\nRae Okafor"))
    reply = await coach.tell("as a file", commands=[{"name": "letter", "ids": [record.id]}])
    assert names(reply) == ["Rae-Okafor-Letter.pdf", "Rae-Okafor-Letter.docx"]
    assert (f"{dated} Dear Sam" in pdf_text(reply), pdf_text(reply).count("202")) == (True, 1)
