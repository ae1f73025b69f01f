"""The search at a glance, answered exactly from the records."""

import itertools
import re
from typing import get_args

from bot.agents.brief import Action, Card, bullets, paragraphs
from bot.core.commands import showing
from bot.core.commands.base import command
from bot.core.commands.paging import page_in, page_of
from bot.core.turn import Turn
from bot.knowledge.companies import same_company
from bot.knowledge.dates import When, find_when, show_day, show_when
from bot.knowledge.funnel import describe_funnel, funnel, funnel_chart
from bot.knowledge.tracker import CLOSED, WAITING, Tracker, role_words, stage_of
from bot.knowledge.wording import capitalized, clip, count, label, literal, series
from bot.memory.records import Application, Commitment, Figure, Interview, Offer, Record, Resume, Stage

_NONE_YET = "No applications yet. Tell me “applied to Norvale for Analyst”, or send your spreadsheet."
_HOW_MANY = r"(?:how many|(?:do i have|have i (?:had|got|gotten)|did i get|are there) any|any)"
_HAVE_I = r"(?: do i have| have i(?: had| got| gotten)?| did i get)?(?: yet| so far)?"
_GROUPS = ("accepted", "offer", "interviewing", "screening", "applied", "saved", "gone quiet", *CLOSED)


@command(
    "Your applications, by stage",
    "a stage, a company, waiting (no reply yet), or when they applied (last week)",
    {
        r"(show( me)? |list |what are )?(all )?my (applications|jobs|pipeline)|where have i applied": "",
        (
            r"who (haven't|havent|have not|have) i (not )?heard (back )?from( yet)?|who (hasn't|hasnt|has not) "
            r"(replied|responded|answered|gotten back( to me)?)( yet)?|who am i( still)? waiting (on|for)"
        ): "waiting",
        r"who('s| has)? (gone quiet|ghosted( me)?)": "quiet",
        rf"who (has )?rejected me|{_HOW_MANY} rejections{_HAVE_I}": "rejected",
        (
            r"(?:how many|what|which|where)(?: \w+)?(?: (?:did|have) i (?:appl\w+|sen[dt]|submit\w*|ma[dk]e)"
            r"(?: to| for| out)?|(?<=applications)(?: do i have)?)(?: so far)? "
            r"(?P<span>(?:this|last) (?:week|month)|today|yesterday|in \w+)(?: so far)?"
        ): r"\g<span>",
        (
            r"(?:when did i apply|did i (?:already )?apply|have i (?:already )?applied|who referred me) "
            r"(?:to|at|for|with) (?P<name>.{2,50}?)(?: yet| already)?"
        ): r"\g<name>",
        (
            r"(?:where (?:am i|are things|do i stand)|what'?s (?:the|my) status) (?:with|at|on|of) (?P<name>.{2,50})"
        ): r"\g<name>",
    },
)
def jobs(turn: Turn, words: str) -> Card:
    """Show the pipeline a page at a time, or all that is known of one company."""
    found = re.fullmatch(r"(?s)(.*?)\s*(?:(?:^|page )(\d{1,4}))?", words)
    wanted, page = (found[1], page_in(found[2] or "")) if found else ("", 1)
    today, tracker, everything = turn.now.date(), Tracker(turn.ledger.active()), turn.ledger.of(Application)
    if not everything:
        return Card(_NONE_YET)
    if 0 < len(at_company := [each for each in everything if same_company(each[1].company, wanted)]) <= 3:
        buttons = showing.item_buttons(at_company[0][0]) if len(at_company) == 1 else ()
        return Card(paragraphs(*(_details(turn, tracker, job) for _, job in at_company)), actions=buttons)
    if not at_company and (span := period(turn, wanted, past=True)):
        return _applied_in(turn, span, wanted, page)
    groups = {
        record.id: "gone quiet" if tracker.has_gone_quiet(job, today) else stage_of(job) for record, job in everything
    }

    def matches(record: Record, job: Application) -> bool:
        name = wanted.lower().removeprefix("gone ")
        if name == "waiting":
            return stage_of(job) in WAITING and (tracker.silent_since(job) or today) <= today
        if name in ("quiet", "open"):
            return groups[record.id] == "gone quiet" if name == "quiet" else stage_of(job) not in CLOSED
        if name in get_args(Stage):
            return name == stage_of(job)
        return not name or role_words(name) <= role_words(f"{job.company} {job.role}")

    chosen = [record for record, job in reversed(at_company or everything) if at_company or matches(record, job)]
    if not chosen and wanted.lower() == "rejected":
        return Card(f"No rejections among your {count(len(everything), 'application')}.")
    if not chosen and wanted.lower() == "waiting":
        return Card("You aren't waiting on anyone.")
    if not chosen and wanted.lower() == "quiet":
        silent = Action(label="Who hasn't replied?", command="jobs waiting")
        return Card("Nobody has been silent for 30 days.", actions=(silent,))
    if not chosen:
        return Card(literal(f"None of your {count(len(everything), 'application')} matches “{clip(wanted, 50)}”."))
    chosen.sort(key=lambda record: _GROUPS.index(groups[record.id]))
    shown, footer, turning = page_of(chosen, page, "jobs", f"{wanted} page " if wanted else "")
    totals = {name: len(list(members)) for name, members in itertools.groupby(groups[each.id] for each in chosen)}
    lists = [
        bullets(
            f"{name.capitalize()} ({totals[name]})",
            [_line(turn, each.body) for each in members if isinstance(each.body, Application)],
        )
        for name, members in itertools.groupby(shown, lambda record: groups[record.id])
    ]
    overview = " · ".join(f"{number} {name}" for name, number in totals.items()) if footer else ""
    return Card(paragraphs(overview, *lists, footer), actions=tuple(turning))


@command(phrases={rf"{_HOW_MANY} (?:open |job )?offers{_HAVE_I}": ""})
def open_offers(turn: Turn, _: str) -> Card:
    """Count the offers that await an answer, whether or not their terms are known."""
    tracker, jobs = Tracker(turn.ledger.active()), turn.ledger.of(Application)
    found: list[Offer | Application] = [each for _, each in turn.ledger.of(Offer) if not tracker.is_settled(each)]
    found += [job for _, job in jobs if stage_of(job) == "offer" and not tracker.at(Offer, job.company, job.role)]
    answered = [job for _, job in jobs if stage_of(job) in ("accepted", "declined")]
    lines = [literal(label(each, turn.now.date())) for each in (*found, *answered)[:10]]
    return Card(
        paragraphs(f"You have {count(len(found), 'open offer') if found else 'no open offers'}.", bullets("", lines))
    )


@command(
    phrases={
        r"(?:when|what)(?:'?s| is) (?:my |the )?(?P<name>.{2,50}?)(?:'s)?(?: offer)? deadline": r"\g<name>",
        (
            r"(?:(?:when|what)(?:'?s| is) (?:my|the) (?:offer )?deadline (?:for|with|at|on)|(?:by )?when do i "
            r"(?:have|need) to (?:answer|(?:reply|respond|get back) to)) (?:the )?(?P<name>.{2,50}?)(?: offer| by)?"
        ): r"\g<name>",
    }
)
def deadline(turn: Turn, name: str) -> Card | None:
    """Give what is due at one company."""
    tracker = Tracker(turn.ledger.active())
    due: list[Offer | Commitment] = [each for _, each in tracker.at(Offer, name) if each.deadline]
    due += [each for _, each in tracker.at(Commitment, name) if each.day and (each.state, each.owner) == ("open", "me")]
    if due:
        return Card(bullets(literal(due[0].company), [literal(label(each, turn.now.date())) for each in due[:10]]))
    known = tracker.at(Application, name)
    return Card(literal(f"You haven't told me of a deadline at {known[0][1].company}.")) if known else None


@command(
    phrases={
        (
            r"(?:did|has|have) (?P<name>.{2,50}?) (?:ever )?"
            r"(?:repl(?:y|ied)|respond(?:ed)?|answer(?:ed)?|(?:get|got|gotten) back)(?: to me)?(?: yet)?"
        ): r"\g<name>",
        (
            r"(?:(?:did|have) i heard?(?: back| anything)?|any (?:news|word|reply)) from (?P<name>.{2,50}?)(?: yet)?"
        ): r"\g<name>",
    }
)
def replied(turn: Turn, name: str) -> Card | None:
    """Say whether a company has answered."""
    tracker = Tracker(turn.ledger.active())
    if not (found := [job for _, job in tracker.at(Application, name)][-3:]):
        return None
    heard = [job for job in found if {step.stage for step in job.steps} - {"saved", "applied", "withdrawn"}]
    news = series([label(job, turn.now.date()) for job in heard])
    answer = f"Yes, you {news}." if heard else "Not that you've told me."
    return Card(paragraphs(literal(answer), *(_details(turn, tracker, job) for job in found)))


@command(
    "Your funnel",
    phrases={
        (
            r"(show( me)? )?(my )?(stats|funnel|numbers)|how many (jobs|applications|places|companies) "
            r"(have i|did i|do i)( \w+){1,3}|how('s| is) my search going"
        ): ""
    },
)
def stats(turn: Turn, _: str) -> Card:
    """Count how far the applications got."""
    counts = funnel(job for _, job in turn.ledger.of(Application))
    if not counts.applied:
        return Card(_NONE_YET)
    return Card(describe_funnel(counts), files={"funnel.png": funnel_chart(counts)})


def period(turn: Turn, words: str, *, past: bool) -> When | None:
    """Read words that are only a date or a span. "March" and "2 weeks" are read as if "in" came first."""
    readings = (find_when(text, turn.now, past) for text in (words, f"in {words}"))
    return next((when for when in readings if when and not when.rest), None)


def _applied_in(turn: Turn, span: When, words: str, page: int) -> Card:
    sent = [
        (step.on, record)
        for record, job in turn.ledger.of(Application)
        for step in job.steps
        if step.stage == "applied"
    ]
    chosen = [record for day, record in sent if day and span.day <= day <= (span.last_day or span.day)]
    shown, footer, turning = page_of(chosen, page, "jobs", f"{words} page ")
    when, undated = show_when(span.day, span.last_day, None, "", turn.now.date()), sum(not day for day, _ in sent)
    text = paragraphs(
        f"You sent {count(len(chosen), 'application')} {'' if when.startswith('between') else 'on '}{when}.",
        bullets("", [literal(_title(each.body)) for each in shown if isinstance(each.body, Application)]),
        f"That leaves out {undated} with no date." if undated else "",
        footer,
    )
    return Card(text, actions=tuple(turning))


def _title(job: Application) -> str:
    return ", ".join(filter(None, [job.company, job.role]))


def _line(turn: Turn, job: Application) -> str:
    day = job.steps[-1].on
    return literal(
        " · ".join(filter(None, [job.company, clip(job.role, 40), show_day(day, turn.now.date()) if day else ""]))
    )


def _details(turn: Turn, tracker: Tracker, job: Application) -> str:
    today, sent = turn.now.date(), turn.ledger.records.get(job.resume)
    lines = [
        f"{step.stage.capitalize()}{' on ' + show_day(step.on, today) if step.on else ', date unknown'}"
        for step in job.steps
    ]
    lines += [f"Followed up on {show_day(day, today)}" for day in job.followed_up]
    lines += ["Gone quiet"] if tracker.has_gone_quiet(job, today) else []
    facts = {
        "Referred by": job.referrer,
        "Through": job.agency,
        "Found on": job.source,
        "Contact:": ", ".join(job.contacts),
        "Resume sent:": sent.body.name if sent and isinstance(sent.body, Resume) else "",
        "Link:": job.link,
        "Notes:": clip(job.notes, 300),
    }
    lines += [f"{name} {value}" for name, value in facts.items() if value]
    hanging = [
        record.body
        for kind in (Interview, Offer, Figure, Commitment)
        for record, _ in tracker.at(kind, job.company, job.role)
    ]
    lines += [label(body, today) for body in hanging if getattr(body, "state", "open") == "open"][-6:]
    return bullets(literal(_title(job)), [literal(capitalized(line)) for line in lines])
