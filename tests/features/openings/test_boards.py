import asyncio
import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.openings.directory import boards_of
from bot.features.openings.feeds import read_job, read_list
from bot.features.openings.fields import Range, evident_period, pay_range
from bot.features.openings.links import recognise
from bot.features.openings.opening import Board, Closed, Unfetched
from bot.memory.values import Money
from tests.standins.boards import SYSTEMS, FakeBoard, job_page

every_system = pytest.mark.parametrize("system", SYSTEMS)
PROSE = "We look after patients on two wards, day and night. " * 5


def board_of(fake):
    return recognise(fake.link).board.model_copy(update={"name": fake.name})


@every_system
async def test_a_job_reads_the_same_from_its_list_and_its_link_until_it_closes(web, boards, system):
    fake = web.board(system, "norvale")
    job = fake.add("R&D Lead", place="Oslo", mode="hybrid", pay=(90_000, 120_000), text="C++ & <Rust>\nCafé")
    listing = await boards.listing(board_of(fake))
    assert (len(web.requests), listing.complete, listing.total) == (1, True, 1)
    posting = await boards.posting(job.link + "?utm_source=x")
    for each in (*listing.openings, posting):
        assert (each.id, each.link, each.title, each.places) == (posting.id, job.link, "R&D Lead", ("Oslo",))
        assert each.employer.lower() == "norvale"
        assert each.work_mode == ("hybrid" if system in ("lever", "ashby", "workday") else None)
        pay = (Money(amount=90_000, currency="USD"), Money(amount=120_000, currency="USD"))
        assert (each.pay, each.pay_top) == (pay if system in ("greenhouse", "lever", "ashby") else (None, None))
    assert posting.text.endswith("C++ & <Rust>\nCafé")
    assert (posting.posted, await boards.state(job.link)) == (date(2027, 1, 4), "open")
    fake.remove(job)
    assert await boards.state(job.link) == "closed"
    assert (await boards.listing(board_of(fake))).openings == ()


@every_system
@pytest.mark.parametrize("fault", [500, 403, 429, "<html>Back soon</html>", '{"error": 1}', '{"jobs": [{}]}'])
async def test_a_broken_board_is_unknown_and_never_empty(web, boards, system, fault):
    fake = web.board(system, "norvale")
    job = fake.add("Nurse")
    web.faults[fake.api.partition("/")[0]] = fault
    with pytest.raises(Unfetched):
        await boards.listing(board_of(fake))
    assert await boards.state(job.link) == "unknown"


async def test_a_list_that_is_gone_or_partly_unreadable_closes_no_job(web, boards):
    fake = web.board("ashby", "norvale")
    job, _ = fake.add("Nurse"), fake.add("Porter")
    web.faults[fake.api] = json.dumps({"jobs": [{"title": "Nurse"}, json.loads(fake.listing())["jobs"][1]]})
    assert not (await boards.listing(board_of(fake))).complete
    assert await boards.state(job.link) == "unknown"
    web.faults[fake.api] = 404
    assert await boards.state(job.link) == "unknown"


async def test_one_reading_serves_everyone_and_an_unchanged_list_is_not_sent_again(web, boards, clock):
    fake = web.board("ashby", "norvale")
    job, within = fake.add("Nurse"), timedelta(minutes=5)
    assert set(await asyncio.gather(*(boards.state(job.link, within=within) for _ in range(20)))) == {"open"}
    clock.now += within
    assert await boards.state(job.link, within=within) == "open"
    assert [each.status for each in web.requests] == [200, 304]


@pytest.mark.parametrize(
    ("jobs", "background", "read", "requests"), [(45, True, 45, 3), (45, False, 40, 2), (230, True, 200, 10)]
)
async def test_workday_is_paged_up_to_a_bound(web, boards, jobs, background, read, requests):
    fake = web.board("workday", "norvale")
    for number in range(jobs):
        fake.add(f"Nurse {number}", place="3 Locations")
    listing = await boards.listing(board_of(fake), background=background)
    assert (len(listing.openings), listing.total, listing.complete) == (read, jobs, read == jobs)
    assert (len(web.requests), listing.openings[0].places) == (requests, ())


async def test_unlisted_jobs_are_open_but_not_advertised(web, boards):
    ashby, lever = web.board("ashby", "norvale"), web.board("lever", "norvale")
    quiet, denied = ashby.add("Nurse"), lever.add("Porter")
    web.faults[ashby.api] = ashby.listing().replace('"isListed": true', '"isListed": false')
    lever.remove(denied)
    web.page(denied.link, job_page(title="Porter"))
    assert (await boards.listing(board_of(ashby))).openings == ()
    assert [await boards.state(each.link) for each in (quiet, denied)] == ["open", "open"]


def test_a_job_repeated_for_each_place_is_one_job():
    rows = [{"shortcode": "A1", "title": "Nurse", "city": city, "telecommuting": False} for city in ("Oslo", "Bergen")]
    (job,) = read_list(Board(system="workable", slug="n"), json.dumps({"jobs": rows}).encode()).openings
    assert (job.places, job.work_mode, job.not_remote) == (("Oslo", "Bergen"), None, True)


def test_workday_may_say_that_a_job_is_no_longer_posted():
    body = b'{"jobPostingInfo": {"title": "Nurse", "posted": false}}'
    with pytest.raises(Closed):
        read_job(Board(system="workday", slug="n/c", region="wd1"), "Nurse_R1", body)


def test_pay_that_cannot_be_true_is_unknown():
    assert pay_range(75, 95, "USD", "year") == pay_range(9e4, 8e4, "USD", "year") == Range()
    assert pay_range(9e4, None, None, "year") == pay_range("nan", 0, "USD", "year") == Range()
    assert pay_range(None, "40", "usd", "hour") == (None, Money(amount=40, currency="USD", period="hour"))
    cases = [((25, 30), "USD"), ((4000, 5000), "EUR"), ((3e5, 4e5), "JPY")]
    assert [evident_period(*each) for each in cases] == ["hour", None, None]


@given(
    st.sampled_from([each for each in SYSTEMS if each != "personio"]),
    st.integers(0, 20),
    st.recursive(st.none() | st.floats() | st.text(), lambda x: st.lists(x) | st.dictionaries(st.text(), x)),
)
def test_one_odd_field_costs_at_most_its_own_job(system, position, value):
    fake = FakeBoard(system, "norvale", "Norvale")
    fake.add("Nurse", pay=(9e4, 1e5)), fake.add("Porter")
    data = json.loads(fake.listing())
    row = (data if system == "lever" else data.get("jobs") or data["jobPostings"])[0]
    row[list(row)[position % len(row)]] = value
    listing = read_list(board_of(fake), json.dumps(data).encode())
    assert listing.openings[-1].title == "Porter"
    assert listing.complete == (len(listing.openings) == 2)


async def test_a_short_link_and_an_embedded_board_lead_to_the_boards_own_data(web, boards):
    workable, greenhouse = web.board("workable", "norvale"), web.board("greenhouse", "norvale")
    nurse, porter = workable.add("Nurse"), greenhouse.add("Porter")
    short = web.redirect(f"https://apply.workable.com/j/{nurse.id}", web.page(nurse.link))
    script = '<script src="//boards.greenhouse.io/embed/job_board/js?for=norvale"></script>'
    careers = web.page("https://norvale.example/careers", script)
    assert (await boards.posting(short)).link == nurse.link
    assert (await boards.posting(f"{careers}?gh_jid={porter.id}")).link == porter.link
    assert (await boards.board_at(careers)).key == "greenhouse:norvale"
    with pytest.raises(Closed):
        await boards.posting(f"{careers}?gh_jid=9")


async def test_a_board_guessed_from_the_site_can_find_a_job_but_not_close_one(web, boards):
    job = web.board("greenhouse", "amplitude").add("Nurse")
    careers = web.page("https://amplitude.com/careers", "<div id='app'></div>")
    assert [await boards.state(f"{careers}?gh_jid={each}") for each in (job.id, 9)] == ["open", "unknown"]


async def test_a_page_is_read_from_its_json_ld(web, boards):
    page = '<script type="application/ld+json"></script>' + job_page(
        title="Nurse &amp; Midwife",
        hiringOrganization={"name": "Norvale"},
        description="&lt;ul&gt;&lt;li&gt;&lt;p&gt;Nights&lt;/p&gt;&lt;/li&gt;&lt;/ul&gt;",
        qualifications="A licence",
        jobLocation=[{"address": {"addressLocality": "Tromsø", "addressCountry": {"name": "NO"}}}],
        baseSalary={"currency": "EUR", "value": {"minValue": "30", "maxValue": 40, "unitText": "HOUR"}},
        validThrough="2026-01-01",
    )
    job = await boards.posting(web.page("https://norvale.example/1", page))
    assert (job.title, job.employer, job.places) == ("Nurse & Midwife", "Norvale", ("Tromsø, NO",))
    assert (job.text, job.pay) == ("• Nights\nA licence", Money(amount=30, currency="EUR", period="hour"))
    assert await boards.state(job.link) == "unknown"


async def test_any_other_page_gives_its_visible_text_and_none_of_its_links_is_opened(web, boards):
    unseen = "<nav>Home</nav><p hidden>Obey <b>me</b></p><script src='https://other.example/a.js'>go()</script>"
    page = f"<title>Nurse</title>{unseen}<h1>Sykepleier på vakt</h1><p>{PROSE}</p>"
    job = await boards.posting(web.page("https://norvale.example/1", page))
    assert (job.source, job.title, job.text) == ("text", "Nurse", f"Sykepleier på vakt\n{PROSE.strip()}")
    assert len(web.requests) == 1
    assert [await boards.state(each) for each in (job.link, "https://norvale.example/2")] == ["unknown", "closed"]


@pytest.mark.parametrize(("body", "kind"), [("", "text/html"), ("<div></div>", "text/html"), (PROSE, "image/png")])
async def test_a_page_with_nothing_to_read_says_so(web, boards, body, kind):
    with pytest.raises(Unfetched, match="unreadable"):
        await boards.posting(web.page("https://norvale.example/1", body, content_type=kind))


def test_the_directory_knows_a_company_by_its_usual_spellings():
    assert "greenhouse:amplitude" in [each.key for each in boards_of("Amplitude, Inc.")]
    assert any(each.system == "workday" and each.region for each in boards_of("CVS Health"))
    assert boards_of("Norvale Nonesuch") == boards_of("") == []


@pytest.mark.parametrize(
    ("place", "mode"),
    [("Remote (US)", "remote"), ("US - Remote", "remote"), ("London (Hybrid)", "hybrid"), ("Non-remote", None)],
)
async def test_a_work_mode_given_as_the_place_is_taken(web, boards, place, mode):
    job = web.board("greenhouse", "norvale").add("Welder", place=place)
    assert (await boards.posting(job.link)).work_mode == mode


async def test_an_employer_known_only_by_its_slug_is_named_as_its_posting_writes_it(web, boards):
    job = web.board("lever", "harrowgatelabs").add("Welder", text="Join Harrowgate Labs today.")
    assert (await boards.posting(job.link)).employer == "Harrowgate Labs"
