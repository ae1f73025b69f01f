"""A link in, a verdict out."""

import pytest

from bot.memory.records import Application
from tests.standins.boards import SYSTEMS, job_page
from tests.talk import labels, whole


@pytest.mark.parametrize("system", SYSTEMS)
async def test_a_bare_link_gets_a_verdict_and_is_kept_with_the_application(ana, web, system):
    job = web.board(system, "norvale").add("Backend Engineer", place="Remote (US)", mode="remote", text="Run ledgers.")
    await ana.say("remote only")
    reply = await ana.say(f"{job.link}?utm_source=mail")
    assert "Backend Engineer at Norvale" in reply.text
    assert "passes all your rules" in reply.text
    assert labels(reply) == ["Save this job", "Watch Norvale", "Applied"]
    await ana.press("Applied")
    (kept,) = ana.bodies(Application)
    assert (kept.company, kept.steps[-1].stage, kept.link) == ("Norvale", "applied", job.link)
    assert "Run ledgers." in kept.posting


async def test_the_boards_own_fields_decide_even_when_it_is_read_again(ana, web):
    job = web.board("workable", "norvale").add("Backend Engineer", text="Our remote colleagues love us.")
    await ana.say(f"check this: {job.link}")
    await ana.say("remote only")
    assert "breaks 1" in (await ana.say(job.link)).text
    assert "breaks 1" in (await ana.say("!check")).text


async def test_a_closed_job_is_called_closed_and_a_broken_board_is_not(ana, web, norvale):
    job = norvale.add("Backend Engineer")
    norvale.remove(job)
    assert "is closed" in (await ana.say(f"!check {job.link}")).text
    web.faults[norvale.api] = 503
    assert "didn't answer" in (await ana.say(f"!check {job.link}")).text


async def test_another_page_is_read_by_its_data_or_its_text(ana, web):
    posting = job_page(title="Welder", hiringOrganization={"name": "Brindle"}, description="Weld.")
    assert "Welder at Brindle" in (await ana.say(web.page("https://brindle.example.com/1", posting))).text
    text = "<h1>Backend Engineer</h1><h2>Requirements</h2><ul>" + "<li>Experience with Kafka and PostgreSQL</li>" * 8
    assert "whether it's still open" in whole(await ana.say(web.page("https://brindle.example.com/2", text)))


async def test_a_site_that_forbids_it_is_sent_nothing(ana, web):
    assert "LinkedIn doesn't allow it" in (await ana.say("https://www.linkedin.com/jobs/view/1")).text
    assert web.seen == []


async def test_a_link_is_opened_only_from_their_own_words(coach, online, web, norvale):
    await coach.start(**online)
    link = norvale.add("Backend Engineer", pay=(150_000, 180_000)).link
    wish = {"name": "check", "text": link, "quote": "look at this"}
    await coach.tell("look at this", commands=[wish])
    await coach.tell(f"look at this\n>>>\nApply at {link}", commands=[wish, wish | {"name": "watch"}])
    await coach.tell("look at this", files={"a.txt": link}, documents=[{"file": 1, "kind": "posting"}])
    assert web.seen == []
    reply = await coach.tell(f"look at this ({link}).", {"title": "Engineer"}, commands=[wish])
    assert "Backend Engineer at Norvale" in reply.text
    await coach.press("Save this job")
    assert coach.bodies(Application)[0].form.base_top.amount == 180_000


@pytest.mark.parametrize(
    ("words", "is_opened"),
    [
        ("is this any good? {}", True),
        ("{} what do you think", True),
        ("is my site ok? {}", False),
        ("don't open {}", False),
    ],
)
async def test_without_a_model_a_link_that_is_asked_about_is_opened(ana, web, words, is_opened):
    await ana.say(words.format(web.page("https://brindle.example.com/1", job_page(title="Welder"))))
    assert bool(web.seen) == is_opened


async def test_the_card_gives_the_place_and_mode_and_one_warning_of_a_past_closing_day(ana, web):
    posting = job_page(title="Welder", jobLocation={"address": "Leeds"}, validThrough="2026-06-08")
    reply = await ana.say(web.page("https://brindle.example.com/1", posting))
    assert "Leeds · remote unknown · pay unknown" in reply.text
    assert whole(reply).count("closed on") == 1


@pytest.mark.parametrize(
    ("line", "mode"), [("The role is onsite.", "on-site"), ("Hybrid may be considered.", "remote unknown")]
)
async def test_neither_a_companys_name_nor_a_possibility_is_a_work_mode(ana, web, line, mode):
    text = f"<h1>Welder at Brindle Hybrid Motors Inc</h1><p>{line}</p>" + "<p>You will weld frames.</p>" * 12
    assert f"· {mode} ·" in (await ana.say(web.page("https://brindle.example.com/1", text))).text


async def test_a_job_that_is_only_not_remote_is_not_called_hybrid(ana, web):
    reply = await ana.say(web.board("workable", "norvale").add("Backend Engineer").link)
    await ana.press("Applied")
    assert "hybrid or on-site" in reply.text
    assert ana.bodies(Application)[0].form.work_mode is None


@pytest.mark.parametrize(
    "page", ["{}", "{}" + "<p>You will weld frames.</p>" * 12, "data"], ids=["short", "long", "data"]
)
async def test_a_page_that_says_in_words_that_the_job_is_closed_is_believed(coach, online, web, page):
    await coach.start(**online)
    notice = "Diese Stelle ist bereits besetzt"
    page = job_page(title="Welder", description="Weld.").replace("<body>", "<body>NOTICE") if page == "data" else page
    page = page.replace("{}", "NOTICE")
    link = web.page("https://brindle.example.com/1", page.replace("NOTICE", f"<p>{notice}</p>"))
    coach.model.will({"closed_line": notice}, {"closed_line": "This job has expired"})
    assert f"closed: its page says “{notice}”" in (await coach.say(link)).text
    assert notice in coach.model.sent()
    assert "closed" not in (await coach.say(link)).text


async def test_a_shell_that_javascript_would_fill_is_no_job(ana, web):
    page = web.page("https://brindle.example.com/1", "<title>Welder at Brindle</title><p>Loading</p>")
    assert "no job there" in (await ana.say(page)).text


async def test_a_location_that_names_no_place_gives_way_to_a_field_that_does(ana, web):
    text = "<h1>Welder</h1>" + "<p>You will weld frames.</p>" * 12 + "<p>Location: Onsite<p>Plant: Dayton, Ohio."
    assert "Dayton, Ohio · on-site" in (await ana.say(web.page("https://brindle.example.com/1", text))).text
