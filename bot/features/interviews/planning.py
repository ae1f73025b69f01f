"""The plan for an interview, and its reminders."""

import asyncio
import json
from dataclasses import replace
from datetime import date

from bot.core import calls
from bot.core.brief import Brief
from bot.core.cards import Card, button
from bot.core.companies import same_company
from bot.core.features import command
from bot.core.message import Message
from bot.core.person import Person
from bot.core.similarity import Embed
from bot.core.wording import as_name
from bot.features.applications.likeliest import likeliest
from bot.features.applications.tracker import Tracker
from bot.features.interviews.priorities import Source
from bot.features.interviews.research import Researcher, ResearchFailed
from bot.features.interviews.roadmap import plan_for
from bot.features.interviews.written_plan import Planner, written
from bot.features.reminders.todos import FROM_A_PLAN
from bot.memory.conversation import Order
from bot.memory.records import Application, Commitment, Interview, Record, company_of

_USUAL_DAYS, _MOST_DAYS = 5, 60
_ANEW = "anew"


async def _plan(
    embed: Embed, researcher: Researcher | None, planner: Planner | None, person: Person, order: Order
) -> Card | None:
    """Plan the days before an interview from what is on record, and from the web if research is on."""
    brief, today = person.brief(Message(person.now, person.said)), person.now.date()
    if order.text and not (order.was_read or brief.company(order.text)):
        return None
    booked, interview = _goal(brief, order)
    company = interview.company
    job = likeliest(brief, company)
    usual = [job.role if job else "", *(brief.facts("target_role", "current_role") if company else ())]
    role = order.role or interview.role or next(filter(None, usual), "")
    if not (company or role or booked):
        text = "Which company and role, and how many days do you have? Like “Norvale, staff engineer, 5 days”."
        return Card(text, asks=True, awaits=Order(name="plan"))
    day = order.last_day or interview.day
    days = max((day - today).days, 1) if day else _USUAL_DAYS
    sources, warnings = await _research(researcher, company, role)
    goal, span, roadmap = interview.model_copy(update={"role": role}), min(days, _MOST_DAYS), None
    if planner and not calls.troubles():
        await calls.show()
        try:
            roadmap = await written(planner, brief, goal, span, sources)
        except calls.ModelDown as trouble:
            calls.failed(trouble)
    option = _ANEW if roadmap else ""
    roadmap = roadmap or await asyncio.to_thread(plan_for, brief, goal, span, sources, embed)
    warnings += [f"I planned the first {_MOST_DAYS} days."] if days > _MOST_DAYS else []
    warnings += [] if brief.memory_on else ["Memory is off, so this plan is generic."]
    tasks = json.dumps([[start.isoformat(), task.rstrip("."), company, booked] for start, task in roadmap.days])
    buttons = [button("Remind me each day", "plan-reminders", text=tasks, option=option, wordy=True)]
    actions = tuple(buttons if roadmap.days and brief.memory_on else ())
    return Card(roadmap.text, used=roadmap.used, warnings=(*roadmap.warnings, *warnings), actions=actions)


@command("plan-and-remind", guide="the same, if they also ask to be reminded of its tasks")
async def plan_and_remind(
    embed: Embed, researcher: Researcher | None, planner: Planner | None, person: Person, order: Order
) -> Card | None:
    """Make a plan, and press its button."""
    card = await _plan(embed, researcher, planner, person, order)
    if card and card.actions and (press := card.actions[0].order):
        return replace(card, actions=()) + _remind(person, press)
    return card


def _remind(person: Person, order: Order) -> Card:
    """Turn a plan's days into to-dos, once."""
    ledger, zone = person.ledger, person.preferences.zone
    if not person.preferences.memory_on:
        return Card("Memory is off, so I didn't save those. `!memory on` turns it back on.")
    tasks = json.loads(order.text)
    clocks = [old.clock for record, old in ledger.of(Commitment) if record.quote == FROM_A_PLAN]
    clock = next(filter(None, reversed(clocks)), None)  # as they had the last plan's tasks moved
    for day, task, company, booked in tasks:
        if booked and not ledger.get(Interview, booked):
            return Card("That interview is no longer on your calendar. `!plan` makes a new plan.")
        todo = Commitment(what=task, company=company, day=day, clock=clock, zone=zone, planned=True, interview=booked)
        is_set = any(
            (old.what, old.company, old.interview) == (task, company, booked)
            and (old.state == "open" or (old.state, old.day) == ("done", todo.day))
            for _, old in ledger.of(Commitment)
        )
        if not is_set and date.fromisoformat(day) >= person.now.date():
            ledger.add(todo, FROM_A_PLAN)
    if order.option == _ANEW and ledger.before:  # the model words each plan afresh, so two would double every task
        words, (_, _, company, booked) = {task for _, task, _, _ in tasks}, tasks[0]
        for record, old in ledger.of(Commitment):
            is_earlier = (record.quote, old.company, old.interview) == (FROM_A_PLAN, company, booked)
            if is_earlier and old.state == "open" and old.what not in words:
                ledger.retire(record, "superseded")
    hour = f" at {person.style.clock(clock)}." if clock else ", in the morning unless you give me a time."
    return Card(
        f"I'll remind you each day{hour}" if ledger.before else "Those are set already, or their days have passed."
    )


plan = command(
    "plan",
    "A day-by-day plan for an interview",
    "COMPANY, ROLE, N days",
    group="Interviews",
    guide='a prep plan. ids: the interview, or text: company; role; last_day: its day ("5 days" is 5 from today)',
)(_plan)
remind = command("plan-reminders")(_remind)


def has_plan(tracker: Tracker, interview: Record) -> bool:
    """Tell whether a plan's tasks for an interview are on their list."""
    tasks = tracker.at(Commitment, company_of(interview.body))
    return any((todo.interview, task.quote) == (interview.id, FROM_A_PLAN) for task, todo in tasks)


def _goal(brief: Brief, order: Order) -> tuple[str, Interview]:
    """Give the coming interview that an order means with its id, or else one that is on no calendar."""
    pointed = [
        each.body for each in brief.records if each.id in order.ids and isinstance(each.body, Interview | Application)
    ]
    company = pointed[0].company if pointed else brief.company(order.text) or as_name(order.text)
    coming = [
        (record, each)
        for record, each in brief.held(Interview)
        if each.is_ahead(brief.now) and (record.id in order.ids or not company or same_company(each.company, company))
    ]
    coming.sort(key=lambda each: (each[0].id not in order.ids, each[1].day or date.max))
    if coming:
        return coming[0][0].id, coming[0][1]
    return "", Interview(company=company, role=pointed[0].role if pointed else "")


async def _research(researcher: Researcher | None, company: str, role: str) -> tuple[tuple[Source, ...], list[str]]:
    if not (company and researcher):
        return (), ["Web research is off."] if company else []
    await calls.show()
    try:
        sources = await researcher.search(company, role)
    except ResearchFailed:
        return (), ["The web search failed, so there's no company research."]
    return sources, [] if sources else ["The web search found nothing on them."]
