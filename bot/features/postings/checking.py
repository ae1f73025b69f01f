"""Holding a posting against the rules and the resume."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from bot.core.brief import Brief
from bot.core.cards import Card, alert, button, consult
from bot.core.companies import mentions
from bot.core.features import command
from bot.core.message import Document, Message
from bot.core.person import Person
from bot.core.quotes import links_in, only_links, quoted
from bot.core.reading import Readers, Reading
from bot.core.wording import bullets, capitalized, clip, count, literal, paragraphs
from bot.features.applications.tracker import same_role
from bot.features.guidance.accounts import posted_pay
from bot.features.postings.form import read_posting, resume_for
from bot.features.postings.saving import attach, earlier_form, just_named, keep_buttons, last_posting, matching
from bot.features.postings.scams import scam_alert
from bot.features.profile.rules import MARKS, Ruling, judge
from bot.memory.conversation import Action, Ask, Exchange, Order, Remark
from bot.memory.records import Application, Posting, Rule

OpenLink = Callable[[Person, str], Awaitable[Card]]
_MOST_LINKS = 3
_NOT_OPENED = alert("I only open a link that you send me yourself. Send `!check` with it, and I will.")
_NO_RULES = (
    "You have no rules yet. Tell me one, like “remote only” or “at least 90k base”, and I'll check every job "
    "against it."
)


async def take(readers: Readers, person: Person, document: Document, message: Message, reading: Reading) -> Card:
    """Check a posting. With resume advice the fit is left to that, and with a draft only the verdict is given."""
    text, brief = document.text, person.brief(message)
    if only_links(text):
        return Card(remarks=(_NOT_OPENED,))
    form, remarks = await read_posting(readers, text, brief, earlier_form(brief, text))
    person.history.keep_posting(text, form)
    postings = [each for each in message.documents if each.kind == "posting"]
    is_kept = _keep_with_application(person, document, form, is_alone=len(postings) == 1)
    remarks += _alerts(form, brief)

    asks = () if message.command and message.command.name == "check" else reading.asks
    if asks and asks[0].task != "advise":
        whose = f"{_name(form) or document.name}: " if len(postings) > 1 else ""
        rulings = judge(brief.held(Rule), form, brief.style, text)
        telling = (
            each for each in rulings if each.outcome == "broken" or (each.outcome == "unknown" and each.rule.pay)
        )
        doubts = [alert(f"{MARKS[each.outcome]} {literal(whose + each.text)}") for each in telling]
        verdict = [alert(literal(whose + _verdict(rulings).replace("It", "The posting", 1)))] if rulings else []
        return Card(remarks=(*(doubts or verdict), *remarks))
    is_last = document is postings[-1]
    if is_last and _check_follows(message, reading):
        return Card(remarks=tuple(remarks))
    name = "this job" if len(postings) == 1 else clip(_name(form) or document.name, 50)
    is_saved = is_kept or any(each.name == "save-job" for each in reading.commands)
    actions = [*([] if is_saved else _save(brief, text, name)), *(_review(brief, form) if is_last and not asks else [])]
    is_reviewed = any(each.route == "resume" for each in asks[:1])
    return _card(brief, text, form, actions, is_brief=is_reviewed) + Card(remarks=tuple(remarks))


@command(
    "check",
    "Check a posting against your rules and resume",
    "the posting's link or text",
    guide="hold an earlier posting against their rules and resume: the last, or an application's (ids). Also "
    "opens a job's link that they give (text). A posting in this message needs no command.",
    takes_links=True,
)
async def check(readers: Readers, open_link: OpenLink, person: Person, order: Order) -> Card | None:
    """Check a link, the last posting or an application's. Any other text is a posting, for the reader to find."""
    if links := links_in(order.text) if order.was_read else only_links(order.text):
        cards = await asyncio.gather(*(open_link(person, each) for each in links[:_MOST_LINKS]))
        left = (f"I open {_MOST_LINKS} links at a time, so send the rest again.",) if links[_MOST_LINKS:] else ()
        return sum(cards, Card(warnings=left))
    if order.text and not order.was_read:
        return None
    brief = person.brief()
    held = found[1] if (found := person.ledger.get(Application, order.id)) else last_posting(brief)
    if not (held and held.posting):
        return Card(
            "Paste the posting's link or text, and I'll check it against your rules and resume.",
            awaits=Order(name="check"),
        )
    form, remarks = await read_posting(readers, held.posting, brief, earlier_form(brief, held.posting) or held.form)
    person.history.keep_posting(held.posting, form)
    actions = [*_save(brief, held.posting, "this job"), *_review(brief, form)]
    return _card(brief, held.posting, form, actions) + Card(remarks=(*remarks, *_alerts(form, brief)))


def show_fetched(person: Person, text: str, form: Posting, where: str, *more: Action) -> Card:
    """Give the verdict on a posting that a link led to. They may have applied, whatever it breaks."""
    brief = person.brief()
    person.history.keep_posting(text, form)
    save, applied = keep_buttons(text, form, "Save this job", "Applied")
    card = _card(brief, text, form, [*([save, *more] if brief.memory_on else []), *_review(brief, form)], where=where)
    return card + Card(actions=(applied,) if brief.memory_on else (), remarks=tuple(_alerts(form, brief)))


def attach_earlier(person: Person) -> list[Remark]:
    """Keep a posting from the conversation with an application that turns out to be for it. The latest comes first."""
    for turn in reversed(person.history.exchanges) if just_named(person) else ():
        if turn.posting and turn.form and all(job.posting != turn.posting for _, job in person.ledger.of(Application)):
            bare = [each for each in just_named(person) if not each[1].posting]
            jobs = matching(bare, turn.form) or [each for each in bare if _is_the_agencys(turn, each[1])]
            if len(jobs) == 1:
                attach(person, jobs[0], turn.posting, turn.form)
    return []


def _is_the_agencys(turn: Exchange, job: Application) -> bool:
    """Tell whether a posting that names no employer is the one that an agency put them forward for."""
    is_alike = turn.form and not turn.form.company and same_role(turn.form.title, job.role)
    return bool(is_alike and job.agency and mentions(turn.posting, job.agency))


def _keep_with_application(person: Person, document: Document, form: Posting, *, is_alone: bool) -> bool:
    """Keep it with the application that this message names, or with one of theirs that it belongs to and has none."""
    named = just_named(person)
    jobs = matching(named, form) or matching(named, Posting(company=document.company, title=document.role))
    if not jobs and is_alone and not form.company:
        jobs = named
    if not jobs and (found := person.ledger.get(Application, document.id)) and not found[1].posting:
        jobs = matching([found], form) if form.company else [found]
    if len(jobs) != 1 or not person.preferences.memory_on:
        return False
    attach(person, jobs[0], document.text, form)
    return True


def _check_follows(message: Message, reading: Reading) -> bool:
    """Tell whether `check` is about to show the last posting, which must not be shown twice."""
    is_typed = bool(message.command and message.command.name == "check")
    return any(
        each.name == "check" and not (each.ids or links_in(each.text))
        for each in reading.commands
        if is_typed or quoted(each.quote, message.words)
    )


def _card(
    brief: Brief, text: str, form: Posting, actions: Sequence[Action], *, is_brief: bool = False, where: str = ""
) -> Card:
    rulings = judge(brief.held(Rule), form, brief.style, text)
    fit = _fit(form) if resume_for(brief) and form.requirements and not is_brief else ""
    pay = "" if any(each.rule.pay for each in rulings) else posted_pay(form, brief.style)
    heading = [
        f"**{literal(name)}**" if (name := _name(form)) else "",
        literal(where or _where(form)),
        literal(f"It pays {pay}{' or more' * form.or_more}.") if pay else "",
        f"It closes on {brief.style.date(form.closes)}." if form.closes and form.closes >= brief.now.date() else "",
        _verdict(rulings) if rulings or not is_brief else "",
    ]
    is_ruled_out = bool(form.scam_signs) or any(each.outcome == "broken" for each in rulings)
    return Card(
        paragraphs(
            "\n".join(filter(None, heading)),
            "\n".join(f"{MARKS[each.outcome]} {literal(each.text)}" for each in rulings),
            fit,
        ),
        used=(*([count(len(rulings), "rule")] if rulings else []), *(["your resume"] if fit else [])),
        actions=() if is_ruled_out else tuple(actions),
    )


def _verdict(rulings: Sequence[Ruling]) -> str:
    outcomes = [each.outcome for each in rulings]
    if not outcomes:
        return _NO_RULES
    if "broken" in outcomes:
        return f"It breaks {outcomes.count('broken')} of your rules."
    return "It breaks none of your rules that I can check." if "unknown" in outcomes else "It passes all your rules."


def _fit(form: Posting) -> str:
    def lines(shown: str) -> list[str]:
        found = sorted((each for each in form.requirements if each.shown == shown), key=lambda each: each.preferred)
        return [literal(clip(each.text, 90)) + " (preferred)" * each.preferred for each in found]

    firm = [each for each in form.requirements if not each.preferred] or form.requirements
    return paragraphs(
        _tally([each.shown for each in firm]),
        bullets("Not shown", lines("no")),
        bullets("I can't tell", lines("unclear")),
    )


def _tally(shown: Sequence[str]) -> str:
    """Count the requirements that are shown, and set apart those that could not be judged, which may well be met."""
    unclear = shown.count("unclear")
    if unclear == len(shown):
        return "I can't tell from your resume whether you meet its requirements."
    if unclear and "yes" not in shown:
        return f"Your resume lacks {shown.count('no')} of {len(shown)} requirements, and I can't tell on the rest."
    doubt = f", and I can't tell on {unclear}" if unclear else ""
    return f"Your resume shows {shown.count('yes')} of {count(len(shown), 'requirement')}{doubt}."


def _name(form: Posting) -> str:
    return " at ".join(filter(None, [form.title, form.company]))


def _where(form: Posting) -> str:
    mode = form.work_mode if form.work_mode and form.work_mode not in form.place.casefold() else ""
    return capitalized(", ".join(filter(None, [clip(form.place, 80), mode])))


def _alerts(form: Posting, brief: Brief) -> list[Remark]:
    found = [scam_alert(form.scam_signs)] if form.scam_signs else []
    if form.closed_line:
        found.append(alert(f"⚠ This job is closed: its posting says “{literal(form.closed_line)}”"))
    elif form.closes and form.closes < brief.now.date():
        found.append(alert(f"⚠ This posting closed on {brief.style.day(form.closes)}."))
    return found


def _save(brief: Brief, text: str, name: str) -> list[Action]:
    can_save = brief.memory_on and all(each.posting != text for each in brief.of(Application))
    return [button(f"Save {name}", "save-job", text=text, wordy=True)] if can_save else []


def _review(brief: Brief, form: Posting) -> list[Action]:
    review = consult("Review my resume for it", Ask(route="resume", company=form.company))
    return [review, consult("Tailor my resume", Ask(route="resume", task="tailor"))] if resume_for(brief) else []
