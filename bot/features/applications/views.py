"""The search at a glance, answered exactly from the records."""

import itertools

from bot.core.cards import Card, button
from bot.core.companies import in_full, mentions, same_company
from bot.core.features import command
from bot.core.labels import label
from bot.core.paging import page_of, with_page
from bot.core.person import Person
from bot.core.style import Style
from bot.core.wording import bullets, capitalized, clip, count, literal, paragraphs
from bot.features.account.items import item_buttons
from bot.features.applications.endings import declined_offers
from bot.features.applications.funnel import describe_funnel, funnel, funnel_chart
from bot.features.applications.stages import CLOSED, PATH, ROUNDS, STAGES, WAITING, stage_of
from bot.features.applications.tracker import Tracker, role_words, same_role
from bot.features.guidance.accounts import posted_pay
from bot.memory.conversation import Order
from bot.memory.material import Draft
from bot.memory.records import Application, Commitment, Figure, Interview, Note, Offer, Step, is_open

_NONE_YET = "No applications yet. Tell me “applied to Norvale for Analyst”, or send your spreadsheet."
_GROUPS = ("accepted", *reversed(PATH), "gone quiet", *CLOSED)
_NOBODY = {
    "waiting": "You aren't waiting on anyone.",
    "quiet": "Nobody has been silent for 30 days.",
    "open": "None of your applications is open.",
}


@command(
    "jobs",
    "Your applications, by stage",
    "a stage, a company, waiting (no reply yet), or when you applied (last week)",
    group="Your search",
    guide="list or count applications. text: empty, a stage, open, waiting (no reply yet), quiet (for 30 days), a "
    "company (all that is known of it) or a word of the title. first_day, last_day: those sent in that span",
    harmless=True,
)
def jobs(person: Person, order: Order) -> Card | None:
    """Show the pipeline a page at a time, or all that is known of one company."""
    order, style = with_page(order), person.style
    tracker, everything = Tracker(person.ledger.active()), person.ledger.of(Application)
    if not everything:
        return Card(_NONE_YET)
    if order.first_day:
        return _sent_between(person, order)
    wanted = order.text.casefold().removeprefix("gone ")
    company = (
        order.text if wanted in (*_NOBODY, *STAGES) else in_full(order.text, (job.company for _, job in everything))
    )
    at_company = [each for each in everything if each[0].id in order.ids or same_company(each[1].company, company)]
    agency = in_full(order.text, (job.agency for _, job in everything if job.agency))
    if wanted not in (*_NOBODY, *STAGES) and any(same_company(job.agency, agency) for _, job in everything):
        at_company = []
    if 0 < len(at_company) <= 3:
        buttons = item_buttons(at_company[0][0]) if len(at_company) == 1 else ()
        details = [_details(person, tracker, job, is_alone=len(at_company) == 1) for _, job in at_company]
        shared = [] if len(at_company) == 1 else _of_the_company(person, tracker, at_company[0][1].company)
        any_role = bullets("For any of them", [literal(capitalized(each)) for each in shared])
        return Card(paragraphs(*details, any_role), actions=buttons)
    chosen = [job for _, job in reversed(at_company or everything) if at_company or _fits(wanted, job, tracker, style)]
    if not chosen and wanted in (*_NOBODY, *STAGES):
        silent = (button("Who hasn't replied?", "jobs", text="waiting"),) if wanted == "quiet" else ()
        nobody = f"None of your {count(len(everything), 'application')} is at “{wanted}”."
        return Card(_NOBODY.get(wanted, nobody), actions=silent)
    if not chosen:
        none = Card(literal(f"None of your {count(len(everything), 'application')} matches “{clip(order.text, 50)}”."))
        return none if order.was_read else None

    def group(job: Application) -> str:
        return "gone quiet" if tracker.has_gone_quiet(job, style.today) else stage_of(job)

    chosen.sort(key=lambda job: _GROUPS.index(group(job)))
    shown, footer, turning = page_of(chosen, order)
    totals = {name: len(list(members)) for name, members in itertools.groupby(chosen, group)}
    lists = [
        bullets(f"{name.capitalize()} ({totals[name]})", [_line(tracker, job, style) for job in members])
        for name, members in itertools.groupby(shown, group)
    ]
    overview = " · ".join(f"{number} {name}" for name, number in totals.items()) if footer else ""
    return Card(paragraphs(overview, *lists, footer), actions=turning)


@command("stats", "Your funnel", group="Your search", guide="how far their applications got, in all", harmless=True)
def stats(person: Person, _: Order) -> Card:
    """Count how far the applications got."""
    counts = funnel(job for _, job in person.ledger.of(Application))
    if not counts.applied:
        return Card(_NONE_YET)
    return Card(describe_funnel(counts), files={"funnel.png": funnel_chart(counts)})


def _fits(wanted: str, job: Application, tracker: Tracker, style: Style) -> bool:
    if wanted == "waiting":
        return stage_of(job) in WAITING and (tracker.silent_since(job) or style.today) <= style.today
    if wanted == "quiet":
        return tracker.has_gone_quiet(job, style.today)
    if wanted == "open":
        return stage_of(job) not in CLOSED
    if wanted in STAGES:
        return wanted == stage_of(job)
    return role_words(wanted) <= role_words(" ".join([job.company, job.role, job.agency, *job.contacts]))


def _sent_between(person: Person, order: Order) -> Card:
    assert order.first_day
    first, last = order.first_day, order.last_day or order.first_day
    sent = [
        (step.counted_on, job)
        for _, job in person.ledger.of(Application)
        for step in job.steps
        if step.stage == "applied"
    ]
    chosen = [job for day, job in sent if day and first <= day <= last]
    shown, footer, turning = page_of(chosen, order)
    undated = sum(not day for day, _ in sent)
    text = paragraphs(
        f"You sent {count(len(chosen), 'application')} {'on ' * (first == last)}{person.style.when(first, last)}.",
        bullets("", [literal(_title(job)) for job in shown]),
        f"That leaves out {undated} with no date." if undated else "",
        footer,
    )
    return Card(text, actions=turning)


def _title(job: Application) -> str:
    return ", ".join(filter(None, [job.company, job.role]))


def _line(tracker: Tracker, job: Application, style: Style) -> str:
    step = _step_line(job.steps[-1], style) if job.steps[-1].on else ""
    pending = [] if stage_of(job) in CLOSED else _pending(tracker, job, style)
    return literal(" · ".join(filter(None, [job.company, clip(job.role, 40), step, *pending])))


def _pending(tracker: Tracker, job: Application, style: Style) -> list[str]:
    """Say what is coming or owed there, or else how long it has been silent."""
    coming = (each for _, each in tracker.at(Interview, job.company, job.role) if each.is_coming(style.today))
    lines = [
        label(each.model_copy(update={"company": "", "role": ""}), style) + ", no date yet" * (not each.day)
        for each in coming
    ]
    offers = (each for _, each in tracker.at(Offer, job.company, job.role) if not tracker.is_settled(each))
    lines += [f"answer by {style.day(each.deadline)}" for each in offers if each.deadline]
    others = {each.id for each, one in tracker.at(Interview, job.company) if not same_role(one.role, job.role)}
    todos = [each for _, each in tracker.at(Commitment, job.company) if each.state == "open" and not each.planned]
    todos = [each for each in todos if each.interview not in others]
    lines += [label(each.model_copy(update={"company": ""}), style) for each in todos[:3]]
    since = tracker.silent_since(job)
    return lines or (
        [f"no word for {count((style.today - since).days, 'day')}"] if since and since < style.today else []
    )


def _step_line(step: Step, style: Style, since: str = "since") -> str:
    if not step.on:
        return f"{step.stage} {style.when(*step.between)}" if step.between else f"{step.stage}, date unknown"
    return f"{step.stage} {since if step.stage in ROUNDS else 'on'} {style.day(step.on)}"


def _details(person: Person, tracker: Tracker, job: Application, *, is_alone: bool) -> str:
    style = person.style
    lines = [_step_line(step, style, "since" if step is job.steps[-1] else "from") for step in job.steps]
    for day in job.followed_up:
        later = sum(bool(step.on and step.on > day) for step in job.steps)
        lines.insert(len(lines) - later, f"Followed up on {style.day(day)}")
    lines += ["Gone quiet"] if tracker.has_gone_quiet(job, style.today) else []
    facts = {
        "Posted pay": posted_pay(job.form, style) if job.form else "",
        "Referred by": job.referrer,
        "Through": job.agency,
        "Source:": job.source,
        "Contact:": ", ".join(job.contacts),
        "Link:": job.link,
        "Notes:": "; ".join(job.notes.splitlines()),
    }
    lines += [f"{name} {value}" for name, value in facts.items() if value]
    for _, each in tracker.at(Interview, job.company, job.role):
        lines.append(
            ": ".join(filter(None, [label(each, style), clip(each.debrief.summary, 300) if each.debrief else ""]))
        )
        lines += (
            [f"Learned there: {clip(point.text, 120)}" for point in each.debrief.learned[:5]] if each.debrief else []
        )
    gone = (
        each
        for each in declined_offers(person.ledger)
        if same_company(each.company, job.company) and same_role(each.role, job.role)
    )
    lines += [f"Turned down: {label(each, style)}" for each in gone]
    spent = {"deadline": None} if stage_of(job) != "offer" else {}
    lines += [label(each.model_copy(update=spent), style) for _, each in tracker.at(Offer, job.company, job.role)]
    lines += _of_the_company(person, tracker, job.company) if is_alone else []
    return bullets(literal(_title(job)), [literal(capitalized(line)) for line in lines])


def _of_the_company(person: Person, tracker: Tracker, company: str) -> list[str]:
    """Give what is kept under a company, and not under a role."""
    hanging = (body for kind in (Figure, Commitment, Draft) for _, body in tracker.at(kind, company))
    hanging = (each for each in hanging if not (isinstance(each, Commitment) and each.has_lapsed(person.now.date())))
    notes = [f"Note: {note.text}" for _, note in person.ledger.of(Note) if mentions(note.text, company)]
    return [*(label(body, person.style) for body in hanging if is_open(body)), *notes]
