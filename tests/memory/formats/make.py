"""Write the fixture of a format that is not yet released: `python -m tests.memory.formats.make 006`."""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import date, time, timedelta
from pathlib import Path

from pydantic import BaseModel

from bot.config import Settings
from bot.core.person import Person
from bot.memory import debriefs, material, pages, values
from bot.memory import records as r
from bot.memory.conversation import TRANSCRIPT, Received, Transcript
from bot.memory.embeddings import LocalEmbedder
from tests.standins.model import Failure, scripted_model
from tests.talk import EMAIL_DANA, INTRO, INTRO_FACTS, NURSE, POSTING, RESUME, START, Talk, event

ZONE, TODAY, MONDAY = "America/Chicago", START.date(), date(2026, 12, 28)


def dollars(amount, **parts):
    return values.Money(amount=amount, currency="USD", **parts)


def add_records(ledger):
    """Add one of every kind, and between them a value for every field. Give the interview's id."""

    def add(body, **parts):
        return ledger.add(body, "as they said it", **parts)

    add(r.Fact(field="location", value="Chicago", detail="for family", zone=ZONE, country="US"))
    floor = {"pay": dollars(150_000), "basis": "total", "only_for": "salaried work"}
    rule = add(r.Rule(field="pay_floor", value="$150k", detail="the mortgage", **floor))
    note = add(r.Note(text="My notice is six weeks", wish=True), replaces=[add(r.Note(text="My notice is four weeks"))])
    add(r.Observation(field="weak_topic", value="caching", detail="twice", evidence=(note.id,)), source="inferred")
    add(material.Story(question="Tell me about a failure.", text="I dropped a table, and restored it."))
    add(r.Attempt(question_id="caching-1", topic="caching", shaky=True))

    job = material.Position(
        title="Backend Engineer", employer="Quillon", dates="2021 - Present", bullets=("Cut latency",)
    )
    career = material.Career(
        name="Rae Okafor", jobs=(job,), skills=("Python",), education=("BSc",), by_model=True, unsure=True
    )
    bullet = pages.Block(kind="bullet", text="Cut latency")
    entry = pages.Entry(heading="Backend Engineer", subheading="Quillon", place="Remote", dates="2021", body=(bullet,))
    head = pages.Letterhead(name="Rae Okafor", headline="Engineer", contact=("rae@example.com",))
    page = pages.ResumePage(head=head, sections=(pages.Section(title="Experience", entries=(entry,)),), language="en")
    layout = material.Layout(page=page, left_out=("Page 1",), by_model=True, blanks=("Company Name",), meant=("[sic]",))
    resume = add(
        material.Resume(name="cv.pdf", text=RESUME, career=career, damaged=True, layout=layout), source="document"
    )
    add(material.Detail(about="latency at Quillon", text="by a third"))

    verdicts = (values.Verdict(rule=rule.id, outcome="kept", line="Salary: $160,000 - $190,000"),)
    posting = r.Posting(
        company="Norvale",
        title="Senior Backend Engineer",
        place="Remote",
        work_mode="remote",
        base=dollars(160_000),
        base_top=dollars(190_000),
        total=dollars(200_000),
        total_top=dollars(240_000),
        requirements=(r.Requirement(text="PostgreSQL", preferred=True, shown="yes", proof="Python, PostgreSQL"),),
        verdicts=verdicts,
        or_more=True,
        scam_signs=("asks for a fee",),
        read_with="0123456789abcdef",
        link="https://example.com/jobs/1",
        closed_line="This job is filled",
        came_down=True,
        closes=MONDAY,
    )
    application = add(
        r.Application(
            company="Norvale",
            role="Senior Backend Engineer",
            steps=(r.Step(stage="applied", between=(TODAY, TODAY), implied=TODAY), r.Step(stage="offer", on=TODAY)),
            posting=POSTING.format(company="Norvale"),
            form=posting,
            link="https://example.com/jobs/1",
            source="a meetup",
            referrer="Priya",
            agency="Harrowgate",
            contacts=("Dana",),
            notes="slow to reply",
            resume=resume.id,
            followed_up=(TODAY,),
            unchased_until=MONDAY,
            verdicts=verdicts,
        )
    )
    add(
        material.Version(
            company="Norvale",
            role="Senior Backend Engineer",
            resume=resume.id,
            application=application.id,
            base=page,
            edits=(material.Edit(number=1, kind="reword", line=2, old="Cut latency", new="Cut latency by a third"),),
            numbered=1,
            questions=("By how much?",),
            most_pages=2,
            sent=True,
        )
    )
    add(
        r.Offer(
            company="Norvale",
            role="Senior Backend Engineer",
            place="Chicago",
            base=dollars(14_000, period="month", hours=32, days=4, full_time=40, payments=13, net=True, weeks=44),
            bonus=dollars(10_000),
            bonus_percent=10,
            bonus_guaranteed=True,
            sign_on=dollars(5_000),
            equity=dollars(80_000),
            vesting=(25, 25, 25, 25),
            total=dollars(200_000),
            deadline=date(2027, 2, 1),
            shares=r.Shares(units=40_000, price=dollars(9.5), strike=dollars(2.1)),
            cliff_months=12,
            contract_months=24,
            earlier_bases=(dollars(140_000),),
            allowance=dollars(4000),
            bonus_months=2,
            answer="accepted",
            deadline_clock=time(12),
            deadline_zone=ZONE,
            earlier_total=dollars(190_000),
            work_mode="hybrid",
            terms="two days in the office",
            other_pay="double time on holidays",
            start=date(2027, 3, 1),
            pension_percent=12,
            start_clock=time(8, 30),
            ends=date(2029, 2, 28),
            verdicts=verdicts,
        )
    )
    board = "https://job-boards.greenhouse.io/norvale"
    noted = {"seen": {"0123456789ab": MONDAY}, "live": (r.Lead(title="SRE", link=f"{board}/jobs/1"),)}
    add(r.Watch(company="Norvale", board=board, checked=START, waiting=(f"{board}/jobs/2",), **noted))
    add(
        r.Figure(company="Norvale", contact="Dana", pay=dollars(190_000), top=dollars(200_000), basis="total", on=TODAY)
    )
    add(
        material.Draft(
            what="counter",
            company="Norvale",
            text="Dear Dana, thank you for the offer.",
            points=("thank her",),
            agreed=("ask for $190,000",),
            mentions=(material.Mention(quote="mention my notice", id=note.id, with_pay=True),),
            flags=("Check the date.",),
            blanks=("insert date",),
            is_letter=True,
            about_pay=True,
            language="en",
        )
    )

    due = {"when": "by Monday", "day": MONDAY, "clock": time(17), "zone": ZONE}
    point = debriefs.Point(text="Unsure of eviction", quote="I blanked", inferred=True, subject="caching")
    debrief = debriefs.Debrief(
        summary="A round on caching.",
        answers=(
            debriefs.Answer(
                question="Caches?", answer="Redis", quote="Caches?", topic="caching", score=2, admitted_gap=True
            ),
        ),
        weak_points=(point,),
        style=(point,),
        promises=(
            debriefs.Promise(owner="me", what="send the portfolio", quote="I'll send the portfolio", kept=True, **due),
        ),
        next_steps=(point,),
        learned=(point,),
        notes=(point,),
        people=("Dana",),
        screening=True,
        verdicts=verdicts,
        named_too=debriefs.NamedPay(pay=dollars(150_000), quote="150k base"),
        named_pay=debriefs.NamedPay(pay=dollars(190_000), top=dollars(200_000), basis="total", quote="190k all in"),
    )
    held = {"day": TODAY - timedelta(1), "last_day": TODAY, "clock": time(9), "zone": ZONE, "when": "this week"}
    invited = {"minutes": 45, "fingerprint": "0123456789abcdef", "sequence": 1, "stamp": START, "days_ahead": 0}
    invited["place"] = "on video"
    interview = add(
        r.Interview(
            company="", role="SRE", round="technical", debrief=debrief, their_zone="Europe/Lisbon", **held, **invited
        )
    )
    add(r.Commitment(what="send the portfolio", company="Norvale", deadline=True, interview=interview.id, **due))
    due["before_interview"] = timedelta(minutes=30)
    repeating = {"repeat": "weekly", "last_day": date(2027, 3, 1), "done_on": TODAY, "snoozed_until": START}
    repeating |= {"every": 3, "weekdays": (0, 3), "is_counted": True, "skipped": (date(2027, 2, 1),), "workdays": -2}
    add(r.Commitment(what="call back", owner="them", planned=True, state="cancelled", days_ahead=3, **due, **repeating))
    return interview.id


def fields_set(value):
    """Name the fields that were given a value, at any depth."""
    if isinstance(value, BaseModel):
        yield from (f"{type(value).__name__}.{name}" for name in value.model_fields_set)
        yield from fields_set(tuple(part for _, part in value))
    elif isinstance(value, tuple):
        for each in value:
            yield from fields_set(each)


async def furnish(talk):
    """Give the main person every kind of record, a conversation, a transcript, an Undo and a queued message."""
    await talk.say(f"!timezone {ZONE}")
    await talk.tell(INTRO, facts=INTRO_FACTS)
    vault = talk.app.store.claim(talk.vault().id)
    person = Person(Settings(**talk.settings), vault, event(0).address, talk.now)
    interview = add_records(person.ledger)
    shapes = (
        each
        for module in (r, debriefs, material, values)
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, values.Frozen)
    )
    wanted = {f"{each.__name__}.{name}" for each in shapes if each is not r.Record for name in each.model_fields}
    if missing := {each for each in wanted if not each.endswith(".kind")} - set(
        fields_set(tuple(person.ledger.active()))
    ):
        sys.exit(f"Give these a value in add_records: {', '.join(sorted(missing))}")
    person.batch.records = person.ledger.dirty
    person.put(TRANSCRIPT, interview, Transcript(text="Dana: Caches?\nRae: I blanked."), person.conversation_expiry)
    vault.write(person.batch)
    talk.app.store.release(vault.id)
    await talk.tell("remind me tomorrow at 3pm to email Dana", todos=[EMAIL_DANA])
    queued = event("queued", "!settings")
    talk.app.store.receive(queued.address.identity.who, "queued", Received(incoming=queued), "channel:message")


async def leave_waiting(talk):
    """Leave other people with one kind of button or unfinished work each."""
    await talk.tell("maybe I'm a nurse", user="proposal", facts=[NURSE | {"unsure": True}])
    await talk.say("!remember bees", "erase")
    await talk.say("!forget bees", "erase")
    asks = [{"route": "strategy", "quote": "Where do I look?"}, {"route": "skills", "quote": "What should I learn?"}]
    await talk.tell("Where do I look? What should I learn?", "Ask around.", user="ask", asks=asks)
    await talk.say(user="import", files={"tracker.csv": "Company,Role,Status\nNorvale,SRE,Applied\n"})
    await talk.say("!record", "recording")
    await talk.tell("They asked me about caches.", user="recording", answers=True)
    talk.model.will(Failure(400))
    await talk.say("I'm a nurse", "retry")


async def make(target):
    embed = LocalEmbedder()
    with tempfile.TemporaryDirectory() as folder:
        async with scripted_model(embed) as model:
            talk = await Talk(Path(folder), embed, google_api_key="none", google_gemini_base_url=model.url).start()
            talk.model = model
            await leave_waiting(talk)
            await furnish(talk)
            records = [each.model_dump(mode="json") for each in talk.vault().records().values()]
            await talk.stop()
        with closing(sqlite3.connect(Path(folder) / "data" / "coach.db")) as database:
            database.execute("VACUUM INTO ?", [str(target)])
    return records


if __name__ == "__main__":
    path = Path(__file__).with_name(f"{sys.argv[1]}.db")
    path.unlink(missing_ok=True)
    path.with_suffix(".json").write_text(json.dumps(asyncio.run(make(path)), indent=1) + "\n")
