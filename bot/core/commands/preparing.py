"""From past interviews to the next: the list, the progress and the plan."""

import asyncio
import json
import re
from datetime import date

from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.agents.research import ResearchFailed
from bot.core import debriefing, state
from bot.core.commands.base import command
from bot.core.commands.paging import PAGE, page_in, page_of
from bot.core.scheduling import is_coming
from bot.core.state import Transcript
from bot.core.turn import Turn
from bot.knowledge.companies import same_company
from bot.knowledge.dates import find_when
from bot.knowledge.gaps import find_gaps
from bot.knowledge.interview_names import company_in
from bot.knowledge.occupations import title_in
from bot.knowledge.progress import describe_progress, recurring, trends
from bot.knowledge.progress_chart import progress_chart
from bot.knowledge.roadmap import Source, plan_for
from bot.knowledge.wording import clip, count, literal
from bot.memory.records import Application, Commitment, Interview

_USUAL_DAYS, _MOST_DAYS = 5, 60


@command(
    "Your interviews and their debriefs",
    "a company",
    {
        r"(show( me)? |list |what are )?my (interviews|debriefs)|when('s| is) my (next )?interview": "",
        (
            r"when(?:'s| is) my (?P<name>.{2,40}) interview|what did (?P<other>.{2,40}) ask me(?: last time)?"
        ): r"\g<name>\g<other>",
        (
            r"(do i have |have i got |are there |what |which |show( me)? |list )?(any |my )?(upcoming interviews"
            r"|interviews (do i have|(do i have |are )?(coming up|scheduled|booked)))|(do i have )?any interviews"
        ): "upcoming",
    },
)
def interviews(turn: Turn, words: str) -> Card:
    """List the interviews, newest first, or open one."""
    if words in turn.ledger.records:
        return debriefing.show(turn, turn.ledger.records[words], full=True)
    is_everything = not words or words.isdecimal() or words.lower() in ("they", "next", "upcoming")
    found = [each for each in turn.ledger.of(Interview) if is_everything or same_company(each[1].company, words)]
    is_ahead = words.lower() == "upcoming"
    found.sort(key=lambda each: each[1].day or date.max, reverse=not is_ahead)
    records = [record for record, each in found if not is_ahead or is_coming(each, turn.now.date())]
    if not records:
        which = "coming up" if is_ahead else "yet" if is_everything else "there yet"
        return Card(f"I have no interviews {which}. Tell me when one is booked, or `!debrief` one that you've had.")
    if len(records) == 1 and not is_everything:
        return debriefing.show(turn, records[0], full=True)
    if words.isdecimal() and len(records) <= PAGE:  # with no pages to turn, a number is a place in the list
        if chosen := records[page_in(words) - 1 :]:
            return debriefing.show(turn, chosen[0], full=True)
        return Card(f"I have only {count(len(records), 'interview')}.")
    shown, footer, turning = page_of(records, page_in(words), "interviews")
    names = [debriefing.title(turn, each) for each in shown]
    buttons = (
        Action(label=clip(name, 40), command=f"interviews {each.id}", wordy=True)
        for name, each in zip(names, shown, strict=True)
    )
    return Card(
        paragraphs(bullets("Your interviews", [literal(name) for name in names]), footer), actions=(*buttons, *turning)
    )


@command()
def transcript(turn: Turn, name: str) -> Card:
    """Send an interview's raw words, while they are kept."""
    if kept := turn.vault.items(state.TRANSCRIPT, Transcript, turn.now, name).get(name):
        return Card("Here it is.", files={"notes.txt": kept.text.encode()})
    return Card(
        f"That's gone: I keep a transcript for {count(turn.install.settings.coach_transcript_days, 'day')}. "
        "The debrief stays."
    )


@command(
    "What keeps coming up in your interviews",
    phrases={
        (
            r"(show( me)? )?(my )?progress|am i (improving|getting better)( at interview\w*)?"
            r"|what do i keep getting wrong"
        ): ""
    },
)
def progress(turn: Turn, _: str) -> Card:
    """Show recurring weaknesses, and how answers have changed."""
    held = [each for _, each in turn.ledger.of(Interview) if each.debrief]
    changes = trends(held)
    chart = progress_chart(changes)
    return Card(
        describe_progress(recurring(held, turn.install.catalog.embed), changes, turn.now.date()),
        used=(count(len(held), "debrief"),) if held else (),
        files={"progress.png": chart} if chart else {},
    )


@command(
    "A day-by-day plan for an interview",
    "COMPANY, ROLE, N days",
    {
        (
            r"(?:(?:make|give|build) me an? |make an? |i need an? )?(?:prep |interview )?plan for "
            r"(?P<words>[^\n.?]{2,80})"
        ): r"\g<words>",
        r"(make (me )?an? )?(prep )?plan": "",
    },
)
async def plan(turn: Turn, words: str) -> Card:
    """Plan the days before an interview from what is on record, and from the web if research is on."""
    brief, today = turn.brief(), turn.now.date()
    interview, role, days = _goal(turn, words)
    company = interview.company
    if not company and not role:
        turn.outcome.awaits = "plan"
        return Card("Which company and role, and how many days do you have? Like “Norvale, staff engineer, 5 days”.")
    sources, warnings = await _research(turn, company, role)
    postings = [job.posting for job in brief.of(Application) if job.posting and same_company(job.company, company)]
    material = paragraphs(brief.resume, ", ".join(brief.facts("stack")))
    gaps = []
    if material:  # with no resume or stack, nothing shows what they lack
        gaps = await asyncio.to_thread(
            find_gaps, role=role, postings=postings, material=material, weak_topics=(), goals=(), asked=""
        )
    roadmap = await asyncio.to_thread(
        plan_for,
        company=company,
        role=role,
        today=today,
        days=min(days, _MOST_DAYS),
        interviews=brief.of(Interview),
        commitments=brief.of(Commitment),
        weak_topics=brief.facts("weak_topic"),
        gaps=gaps,
        sources=sources,
        embed=turn.install.catalog.embed,
    )
    warnings += [f"I planned the first {_MOST_DAYS} days."] if days > _MOST_DAYS else []
    warnings += [] if brief.memory_on else ["Memory is off, so this plan is generic."]
    booked = next((record.id for record, each in turn.ledger.of(Interview) if each == interview), "")
    tasks = json.dumps([[day.isoformat(), task, company, booked] for day, task in roadmap.days])
    remind = (Action(label="Remind me each day", command="plan-reminders", text=tasks),) if roadmap.days else ()
    return Card(roadmap.text, used=roadmap.used, warnings=(*roadmap.warnings, *warnings), actions=remind)


@command()
def plan_reminders(turn: Turn, tasks: str) -> Card:
    """Turn a plan's days into to-dos, once."""
    for day, task, company, booked in json.loads(tasks):
        todo = Commitment(
            what=task, company=company, day=day, zone=turn.preferences.zone, planned=True, interview=booked
        )
        is_set = any(
            (old.what, old.company, old.interview) == (task, company, booked)
            and (old.state == "open" or (old.state, old.day) == ("done", todo.day))
            for _, old in turn.ledger.of(Commitment)
        )
        if booked and booked not in {record.id for record, _ in turn.ledger.of(Interview)}:
            return Card("That interview is no longer on your calendar. `!plan` makes a new plan.")
        if not is_set and (todo.day or date.min) >= turn.now.date():
            turn.ledger.add(todo, "your plan")
    return Card(
        "I'll remind you each morning." if turn.ledger.before else "Those are set already, or their days have passed."
    )


def _goal(turn: Turn, words: str) -> tuple[Interview, str, int]:
    """Read "Norvale, staff engineer, 5 days", and fill what it leaves out from the next interview."""
    brief, today, pointed = turn.brief(), turn.now.date(), turn.ledger.records.get(words)
    words = "" if pointed else words
    span = re.search(r"(?i)(?:in )?\b(\d{1,3}|an?|one) (day|week)s?\b", words)
    when = None if span else find_when(words, turn.now)
    words = words.replace(span[0], "") if span else when.rest if when else words
    first, *rest = (
        part.strip(" .") for part in re.sub(r"(?i)^(for )?(my |the )?(next )?|\binterview\b", "", words).split(",")
    )
    role = next(filter(None, rest), "") or title_in(first)
    company = company_in(words, turn.companies) or re.sub(
        r"(?i)^(at|with) | (as an?|for)$", "", first.replace(role, "").strip()
    )
    coming = [each for each in brief.of(Interview) if is_coming(each, today)]
    if pointed and isinstance(pointed.body, Interview):
        coming = [pointed.body]
    matching = (
        each
        for each in sorted(coming, key=lambda each: each.day or date.max)
        if not company or same_company(each.company, company)
    )
    interview = next(matching, Interview(company=company))
    day = when.day if when else interview.day
    if span:
        days = (int(span[1]) if span[1].isdecimal() else 1) * (7 if span[2].lower() == "week" else 1)
    else:
        days = (day - today).days if day else _USUAL_DAYS
    applied_for = next((job.role for job in brief.of(Application) if same_company(job.company, interview.company)), "")
    role = role or interview.role or applied_for or (brief.role if interview.company else "")
    return interview, role, max(days, 1)


async def _research(turn: Turn, company: str, role: str) -> tuple[tuple[Source, ...], list[str]]:
    if not (company and (researcher := turn.install.researcher)):
        return (), ["Web research is off."] if company else []
    await turn.show("")
    try:
        sources = await researcher.search(company, role)
    except ResearchFailed:
        return (), ["The web search failed, so there's no company research."]
    return sources, [] if sources else ["The web search found nothing on them."]
