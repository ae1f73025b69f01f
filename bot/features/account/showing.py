"""Showing what is remembered: now, in the past, and why."""

import itertools

from bot.core.cards import Card, button
from bot.core.features import command
from bot.core.labels import clause, label
from bot.core.paging import page_of, with_page
from bot.core.person import Person
from bot.core.wording import bullets, capitalized, clip, literal, paragraphs
from bot.features.account.items import MATERIAL, OFFERS, SEARCH, day_of, group_of, item_buttons, listed, named
from bot.features.applications.stages import stage_of
from bot.features.applications.tracker import Tracker
from bot.features.profile.guesses import guess_buttons, guess_line
from bot.memory.conversation import Action, Order
from bot.memory.records import Application, AtCompany, Body, Observation, Offer, Record, gist_of, is_open


@command(
    "memory",
    "What I remember about you",
    "history, off or on",
    group="Memory",
    guide='list all that is stored. text: "history" for what is no longer true; "off" or "on" switches memory',
    careful=lambda order: with_page(order).text.lower() in ("off", "on"),
)
def memory(person: Person, order: Order) -> Card:
    """List what is believed, a page at a time; or its history; or switch memory off or on."""
    order = with_page(order)
    view = order.text.lower()
    if view in ("off", "on"):
        return _switch(person, on=view == "on")
    if view == "history":
        return _history(person, order)
    if view and not order.was_read:
        return Card("Try `!memory`, `!memory history`, `!memory off` or `!memory on`.")
    off = () if person.preferences.memory_on else ("Memory is off: this is kept, but only your rules are used.",)
    if not (records := [each for each in listed(person) if is_open(each.body)] or listed(person)):
        return Card(
            "I don't know anything about you yet. Tell me what you do, and what you're looking for.", warnings=off
        )
    shown, footer, turning = page_of(records, order)
    groups = [_group(person, title, list(members)) for title, members in itertools.groupby(shown, group_of)]
    picks = [
        Action(label=name, order=Order(name="pick", option=verb, page=order.page))
        for name, verb in (("Edit", "edit"), ("Delete", "delete"), ("Why?", "why"))
    ]
    guesses = [record for record in shown if isinstance(record.body, Observation)]
    answers = guess_buttons(guesses[0]) if len(guesses) == 1 else ()
    return Card(paragraphs(*groups, footer), warnings=off, actions=(*answers, *picks, *turning))


@command(
    "why",
    "Why I think something: your words, and the date",
    "what I said",
    group="Memory",
    guide="where a stored item came from, by ids; not a request for advice",
    harmless=True,
)
def why(person: Person, order: Order) -> Card | None:
    """Show the quote and the date behind some records, or behind what the last reply rested on."""
    records = named(person, order, listed(person))
    if not (order.ids or order.text):
        newest = sorted(listed(person), key=lambda record: record.at, reverse=True)
        said = person.thread.said.casefold()
        mentioned = [each for each in newest if gist_of(each.body) and gist_of(each.body).casefold() in said]
        records = [each for each in person.brief().on_screen if each in newest] or mentioned or newest
    if not records:
        nothing = Card("I have nothing saved about that. `!memory` shows all that I know.")
        return nothing if order.was_read or not order.text else None
    text = paragraphs(*(_provenance(person, record) for record in records[:4]))
    return Card(text, actions=item_buttons(records[0]) if len(records) == 1 else ())


def _provenance(person: Person, record: Record) -> str:
    day = day_of(person, record)
    if record.source == "inferred":
        return f"{guess_line(record, person.style)} I noticed it on {day}."
    source = "From what you sent" if record.source == "document" else "You said"
    return literal(f"{capitalized(label(record.body, person.style))}. {source} on {day}: “{clip(record.quote, 300)}”")


def _switch(person: Person, *, on: bool) -> Card:
    if person.preferences.memory_on != on:
        person.clear_conversations()
    person.preferences.memory_on = on
    if on:
        return Card("Memory is on. I'll use what you've told me, and save what you tell me from now.")
    return Card(
        "Memory is off. I won't save what you say or use what I know, and I hold our chat for an hour at most. "
        "Your rules and commands still work. Your records stay until you `!forget` them.",
        actions=(button("Turn it back on", "memory", text="on"),),
    )


def _history(person: Person, order: Order) -> Card:
    over = (each for each in person.ledger.records.values() if each.ended or not is_open(each.body))
    past = sorted(((each.ended or each.at, each) for each in over), key=lambda each: each[0])
    if not past:
        return Card("I have no earlier facts, rules or notes. `!offers` shows an offer's earlier base.")
    shown, footer, turning = page_of(past[::-1], order)
    style = person.style
    lines = [
        literal(
            f"{'My guess: ' if each.source == 'inferred' else ''}{label(each.body, style)}: "
            f"{_since(person, each)}until {style.day(ended.astimezone(person.habits.zone).date())}"
        )
        for ended, each in shown
    ]
    return Card(paragraphs(bullets("No longer true", lines), footer), actions=turning)


def _since(person: Person, record: Record) -> str:
    """Say from when something held, if that is known. A company's records bear the day of their last change."""
    if isinstance(body := record.body, Offer):
        jobs = Tracker(person.ledger.active()).at(Application, body.company, body.role)
        days = [step.on for _, job in jobs for step in job.steps if step.stage == "offer"]
        return f"from {person.style.day(days[0])} " if len(days) == 1 and days[0] else ""
    return "" if isinstance(body, AtCompany) else f"from {day_of(person, record)} "


def _as_it_stands(person: Person, body: Body) -> Body:
    """Only its application tells that an offer was taken."""
    if not isinstance(body, Offer):
        return body
    jobs = Tracker(person.ledger.active()).at(Application, body.company, body.role)
    is_taken = any(stage_of(job) == "accepted" for _, job in jobs)
    return body.model_copy(update={"answer": "accepted"}) if is_taken else body


def _group(person: Person, title: str, records: list[Record]) -> str:
    lines = [f"**{title}**"]
    if isinstance(records[0].body, Observation):
        return "\n".join([*lines, *(guess_line(record, person.style) for record in records)])
    if title in (OFFERS, SEARCH, MATERIAL):  # these bear the day of their last change, which says little
        clauses = [clause(_as_it_stands(person, record.body), person.style) for record in records]
        return bullets(title, [literal(capitalized(each)) for each in clauses])
    for day, same_day in itertools.groupby(records, lambda record: day_of(person, record)):
        clauses = [literal(clause(record.body, person.style)) for record in same_day]
        told = f"You told me on {day} that"
        lines.append(f"{told} {clauses[0]}." if len(clauses) == 1 else f"{told}:\n{bullets('', clauses)}\n")
    return "\n".join(lines)
