"""Interviews, debriefs and progress, worded for a phone."""

from datetime import date, time

from bot.core.cards import GONE, Card, button, consult
from bot.core.companies import same_company
from bot.core.features import command
from bot.core.labels import label
from bot.core.paging import PAGE, page_of, with_page
from bot.core.person import Person
from bot.core.similarity import Embed
from bot.core.spelling import plain
from bot.core.wording import aside, bullets, capitalized, clip, count, literal, paragraphs
from bot.features.interviews.labels import where
from bot.features.interviews.progress import describe_progress, first_of, recurring, trends
from bot.features.interviews.progress_chart import progress_chart
from bot.features.reminders.labels import todo_line
from bot.features.reminders.todos import open_todos
from bot.memory.conversation import TRANSCRIPT, Ask, Order, Transcript
from bot.memory.debriefs import Answer, Debrief, Point
from bot.memory.records import Interview


@command(
    "interviews",
    "Your interviews and their debriefs",
    "a company",
    group="Interviews",
    guide='list them, or show a debrief. text: company, or "upcoming"',
    harmless=True,
)
def interviews(person: Person, order: Order) -> Card:
    """List the interviews, newest first, or open one."""
    if order.ids:
        return show(person, order.id, full=True)
    place, order = order.text.isdecimal(), with_page(order)
    is_ahead = order.text.lower() in ("next", "upcoming")
    company, today = "" if is_ahead else person.brief().company(order.text) or order.text, person.now.date()
    found = [
        (record, each)
        for record, each in person.ledger.of(Interview)
        if (not company or same_company(each.company, company)) and (not is_ahead or each.is_coming(today))
    ]
    found.sort(key=lambda each: (each[1].day or date.max, each[1].clock or time.max), reverse=not is_ahead)
    if not found:
        which = "coming up" if is_ahead else f"under “{literal(clip(company, 50))}”" if company else "yet"
        return Card(f"I have no interviews {which}. Tell me when one is booked, or `!debrief` one that you've had.")
    if len(found) == 1 and company:
        return show(person, found[0][0].id, full=True)
    if place and len(found) <= PAGE:  # with no pages to turn, a number is a place in the list
        chosen = found[max(order.page, 1) - 1 :]
        return (
            show(person, chosen[0][0].id, full=True)
            if chosen
            else Card(f"I have only {count(len(found), 'interview')}.")
        )
    shown, footer, turning = page_of(found, order)
    names = {record.id: capitalized(label(each, person.style)) for record, each in shown}
    buttons = (button(clip(name, 40), "interviews", each, wordy=True) for each, name in names.items())
    text = paragraphs(bullets("Your interviews", [literal(name) for name in names.values()]), footer)
    return Card(text, actions=(*buttons, *turning))


@command("transcript")
def transcript(person: Person, order: Order) -> Card:
    """Send an interview's raw words, while they are kept."""
    if kept := person.item(TRANSCRIPT, Transcript, order.id):
        return Card("Here it is.", files={"notes.txt": kept.text.encode()})
    days = count(person.settings.coach_transcript_days, "day")
    return Card(f"That's gone: I keep a transcript for {days}, or until it's erased. The debrief stays.")


@command(
    "progress",
    "What keeps coming up in your interviews",
    group="Interviews",
    guide="weak spots that recur in their debriefs, and whether their answers improve",
    harmless=True,
)
def progress(embed: Embed, person: Person, _: Order) -> Card:
    """Show recurring weaknesses, and how answers have changed."""
    held = [each for _, each in person.ledger.of(Interview) if each.debrief]
    changes = trends(held)
    chart = progress_chart(changes)
    return Card(
        describe_progress(recurring(held, embed), changes, person.style),
        used=(count(len(held), "debrief"),) if held else (),
        files={"progress.png": chart} if chart else {},
    )


def show(person: Person, name: str, *, full: bool = False) -> Card:
    """Present the interview with this id, with what is still owed from it."""
    if not (found := person.ledger.get(Interview, name)):
        return Card(GONE)
    interview = found[1]
    heading = f"**{literal(capitalized(label(interview, person.style)))}**"
    if not interview.debrief:
        verbs = (("Make a plan", "plan"), ("Debrief", "debrief"), ("Move", "move"), ("Delete", "delete"))
        return Card(
            paragraphs(heading, where(interview)), actions=tuple(button(text, verb, name) for text, verb in verbs)
        )
    owed = [
        literal(todo_line(todo, person.style))
        for _, todo in open_todos(person)
        if todo.interview == name and not todo.planned
    ]
    more = button("Transcript", "transcript", name) if full else button("Full debrief", "interviews", name)
    edit = button("Edit the date", "change", name).model_copy(update={"form": True})
    text = paragraphs(heading, describe(interview.debrief, full), bullets("Promised", owed))
    drills = [
        consult(
            clip(f"Practice: {topic}", 40),
            Ask(route="interview", task="practice", company=interview.company, topic=topic),
        )
        for each in interview.debrief.weak_points[:1]
        if (topic := each.subject or each.text)
    ]
    has_more = not full or person.item(TRANSCRIPT, Transcript, name)
    return Card(text, actions=(*[more] * bool(has_more), edit, *drills))


def preview(debrief: Debrief) -> str:
    """Word a debrief that is not saved, so that its promises and pay are still quotes."""
    promised = [literal(f"“{each.quote}”") for each in debrief.promises if not each.kept]
    pay = list(dict.fromkeys(literal(f"“{each.quote}”") for each in debrief.named))
    return paragraphs(describe(debrief), bullets("Promised", promised), bullets("Pay that you named", pay))


def describe(debrief: Debrief, full: bool = False) -> str:
    """Word a debrief as Markdown, without its promises. Unless it is `full`, long lists are cut and say so."""

    def words(text: str, most: int) -> str:
        return literal(clip(text, 400 if full else most))

    def question(each: Answer) -> str:
        marks = ["" if each.score is None else f"{each.score}/5", "gap" if each.admitted_gap else ""]
        line = words(each.question, 65) + aside(", ".join(filter(None, marks)))
        return line + (f"\n  Your answer: {words(each.answer, 0)}" if full and each.answer else "")

    def point(each: Point, quoted: bool = True) -> str:
        if plain(each.text) == plain(each.quote) or (quoted and plain(each.text) in plain(each.quote)):
            return f"“{words(each.quote, 160)}”"
        return f"{words(each.text, 50)}: “{words(each.quote, 160)}”" if quoted or full else words(each.text, 80)

    sections = (
        ("What you learned", [words(each.text, 120) for each in debrief.learned], 4),
        ("Questions", [question(each) for each in debrief.answers], 5),
        ("Weak spots, in the words used", [point(each) for each in debrief.weak_points if not each.inferred], 3),
        ("My own read, which may be wrong", [point(each, False) for each in debrief.weak_points if each.inferred], 2),
        ("Their style, as I read it", [point(each, False) for each in debrief.style], 1),
        ("Next steps", [point(each, False) for each in debrief.next_steps], 2),
        ("Your notes, which I kept but couldn't sort", [point(each) for each in debrief.notes], 3),
    )
    lists = (first_of(title, lines, len(lines) if full else most) for title, lines, most in sections)
    return (
        paragraphs(words(debrief.summary, 240), *lists)
        or "I didn't find any interview questions or weak spots in that."
    )
