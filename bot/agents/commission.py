"""All that the writer is told for one draft, which is only what an employer may see."""

from dataclasses import dataclass

from bot.agents.claims import Sources
from bot.agents.disclosure import Disclosure, disclose
from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.companies import could_be, mentions, same_company
from bot.core.labels import clause, label
from bot.core.quotes import numbers, quoted
from bot.core.wording import clip, paragraphs, without_clauses
from bot.features.applications.likeliest import likeliest, postings_for
from bot.memory.conversation import Action, Ask
from bot.memory.material import Detail, Draft, Mention, Resume, Story
from bot.memory.records import Application, Commitment, Fact, FactField, Figure, Interview, Note, Offer

ALLOWED_FACTS: tuple[FactField, ...] = ("name", "current_role", "current_employer", "experience", "stack")
_NOT_PASSED_ON = ("resume", "posting", "transcript", "sheet")  # two have places of their own, and two are private
_MOST_RESUME, _MOST_POSTING, _MOST_PASTED, _MOST_STORY = 9000, 4500, 4000, 1200  # characters
LAST = "last"


@dataclass(frozen=True)
class Commission:
    """All that the writer is told, what its claims are checked against, and the draft that only lacks its text."""

    request: dict[str, object]
    sources: Sources
    draft: Draft
    small_print: Card
    revises: str = ""  # the id of the kept draft that it takes the place of


def commission(brief: Brief, ask: Ask) -> Commission:
    """Gather what an employer may see."""
    revises, earlier = _earlier(brief, ask)
    notes = []
    if earlier and earlier.company and ask.company and not same_company(earlier.company, ask.company):
        notes.append(f"I started afresh, so that nothing meant for {earlier.company} is in this.")
        revises, earlier = "", None
    company = ask.company or (earlier.company if earlier else "")
    posting, hiring, title = _posting(brief, company, ask.role, is_rewrite=ask.task == "rewrite")
    company = company or hiring
    about_pay = ask.route == "negotiation" or bool(earlier and earlier.about_pay)
    allowed = disclose(brief, ask, company, earlier, about_pay=about_pay)

    what = earlier.what if earlier else clip(ask.topic, 60) if allowed.allows(ask.topic) else ""
    what = what or ("rewrite" if ask.task == "rewrite" else "message")
    jobs = [job] if (job := likeliest(brief, company, ask.role or title)) else []
    role = (ask.role if allowed.allows(ask.role) else "") or title or (jobs[-1].role if jobs else "")
    terms = [each for each in allowed.agreed if about_pay and numbers(each)]
    offered = filter(allowed.allows_theirs, _offered(brief, company, jobs, with_pay=about_pay))
    offers = (each for each in brief.of(Offer) if about_pay and same_company(each.company, company))
    conditions = [f"their offer says: {part}" for each in offers for part in without_clauses(each.terms, "")]
    about = [*filter(allowed.allows, [*_about(brief, company, jobs), *conditions]), *offered, *allowed.facts]
    resume = brief.of(Resume)[-1].text if brief.of(Resume) else ""
    if len(resume) > _MOST_RESUME:
        notes.append(f"I worked from the first {_MOST_RESUME:,} characters of your resume.")
    recalled = (each.body.text[:_MOST_STORY] for each in brief.recalled if isinstance(each.body, Story))
    stories = [*filter(allowed.allows, recalled)][:2]
    pasted, unseen = _pasted(brief, allowed, company if ask.task == "draft" else None)

    request: dict[str, object] = {
        "today": f"{brief.now:%A %Y-%m-%d}",
        "write": what,
        "company": company,
        "role": role,
        "their_language": brief.style.language,
        "style": [clip(each.text, 200) for each in brief.of(Note) if each.wish][-3:],
        "points": [_dated(each, brief) for each in allowed.points],
        "agreed": terms,
        "from_coach": [each for each in allowed.agreed if each not in terms],
        "about_me": about,
        "resume": resume[:_MOST_RESUME],
        "stories": stories,
        "posting": posting[:_MOST_POSTING],
        "pasted": pasted,
        "previous_draft": earlier.text if earlier else "",
    }
    own_text = [pasted] if ask.task == "rewrite" and pasted else []
    forms = [(each.posting, each.form) for each in brief.history] + [(each.posting, each.form) for each in jobs]
    places = [form.place for text, form in forms if form and text == posting]
    sources = Sources(
        material=paragraphs(resume[:_MOST_RESUME], *about, *stories, *own_text, *allowed.points),
        agreed=paragraphs(*allowed.agreed),
        addressee=paragraphs(company, role, *places, *(name for each in jobs for name in each.contacts)),
        context=paragraphs(posting, pasted),
        year=brief.now.year,
    )
    points = (*own_text, *allowed.points)
    draft = Draft(
        what=what,
        company=company,
        text="",
        points=points,
        agreed=allowed.agreed,
        mentions=allowed.mentions,
        about_pay=about_pay,
    )
    parts = {"your resume": resume, "the posting": posting, "your stories": stories}
    private = dict.fromkeys(each.quote for each in allowed.mentions if not (earlier and each in earlier.mentions))
    used = (*(name for name, part in parts.items() if part), *(f"“{clip(each, 80)}”, as you asked" for each in private))
    small_print = Card(
        warnings=(*allowed.withheld, *unseen, *notes), used=used, actions=_put_in(ask, allowed.held_back)
    )
    return Commission(request, sources, draft, small_print, revises)


def _put_in(ask: Ask, points: tuple[str, ...]) -> tuple[Action, ...]:
    """Give the button that asks for withheld points. It needs no reader, which may see no secret in them."""
    again = {"revises": LAST, "points": points, "mentions": tuple(Mention(quote=each) for each in points)}
    return (consult("Put it in", ask.model_copy(update=again), paragraphs(*points)),) if points else ()


def _dated(point: str, brief: Brief) -> str:
    """Mark a point from an earlier day, since its "next Friday" counts from then."""
    days = [each.at.astimezone(brief.now.tzinfo).date() for each in brief.history if quoted(point, each.said)]
    is_old = days and days[-1] < brief.now.date() and not quoted(point, brief.message.words)
    return f"{point} (said on {days[-1]:%A %F})" if is_old else point


def _earlier(brief: Brief, ask: Ask) -> tuple[str, Draft | None]:
    """Find the draft to revise, with its id. With memory off, only the conversation has it."""
    kept = {record.id: draft for record, draft in brief.held(Draft)}
    if ask.revises != LAST:
        return ask.revises, kept.get(ask.revises)
    last = next((each for each in reversed(brief.history) if each.draft and each.ask), None)
    if not (last and last.ask):
        newest = max(brief.held(Draft), key=lambda each: each[0].at, default=None)
        return (newest[0].id, newest[1]) if newest else ("", None)
    unkept = Draft(what="", company=last.ask.company, text=last.draft, about_pay=last.ask.route == "negotiation")
    return next(((name, each) for name, each in reversed(kept.items()) if each.text == last.draft), ("", unkept))


def _posting(brief: Brief, company: str, role: str, *, is_rewrite: bool) -> tuple[str, str, str]:
    """Give the text, company and title of the posting that a draft is for. A resignation must not get the latest."""
    seen = [(each.posting, each.form) for each in brief.history if each.posting]
    found = [(text, form.company if form else "", form.title if form else "") for text, form in reversed(seen)]
    if not company:
        is_fresh = any(each.posting for each in brief.history[-1:])
        is_meant = found and (brief.message.text_of("posting") or (not found[0][1] and (is_fresh or not is_rewrite)))
        return found[0] if is_meant else ("", "", "")
    just_sent = [each for each in found[:1] if brief.message.text_of("posting") and same_company(each[1], company)]
    own = [(text, company, form.title if form else "") for text, form in postings_for(brief, company, role)[-1:]]
    unnamed = [each for each in found if not each[1] and mentions(each[0], company)]
    return next(iter(just_sent + own + unnamed), ("", "", ""))


def _about(brief: Brief, company: str, jobs: list[Application]) -> list[str]:
    """Give the facts that any employer may know, and what has passed between the person and this one."""
    facts = [each.model_copy(update={"detail": ""}) for each in brief.of(Fact) if each.field in ALLOWED_FACTS]
    lines = [clause(each, brief.style) for each in facts[-25:]]
    lines += [f"on “{each.about}”, you said: {each.text}" for each in brief.of(Detail)[-20:]]
    lines += [f"your contact at {each.company} is {name}" for each in jobs for name in each.contacts]
    lines += [f"the agency {each.agency} put you forward, and a contact may be theirs" for each in jobs if each.agency]
    lines += [f"{each.referrer} referred you to {each.company}" for each in jobs if each.referrer]
    rounds = [(each.day, each) for each in brief.of(Interview) if each.day and same_company(each.company, company)]
    for day, each in sorted(rounds, key=lambda each: each[0])[-2:]:
        tense = "is" if each.is_ahead(brief.now) else "was"
        lines.append(f"your interview with them {tense} on {day:%A %F}: {label(each, brief.style)}")
    owed = [each for each in brief.of(Commitment) if each.day and (each.owner, each.state) == ("them", "open")]
    lines += [
        f"they said that they would {each.what} by {each.day:%A %F}"
        for each in owed
        if same_company(each.company, company)
    ]
    return lines


def _offered(brief: Brief, company: str, jobs: list[Application], *, with_pay: bool) -> list[str]:
    """Give where its offer stands."""
    lines, offers = [], [each for each in brief.of(Offer) if same_company(each.company, company)]
    if any(each.steps[-1].stage == "accepted" for each in jobs):
        lines.append(f"you have accepted the job at {company}")
    elif offers and not with_pay:
        lines.append(f"you have an offer from {company}")
    if with_pay:
        told = [company, *(each.agency for each in jobs)]
        lines += [clause(each.model_copy(update={"terms": ""}), brief.style) for each in offers]
        lines += [
            f"you {label(each, brief.style)}"
            for each in brief.of(Figure)
            if any(same_company(each.company, name) for name in told)
        ]
    return lines


def _pasted(brief: Brief, allowed: Disclosure, company: str | None) -> tuple[str, list[str]]:
    """Give what came with the request, or just before from `company`, less any line that touches a secret."""
    given = [each for each in brief.message.documents if each.kind not in _NOT_PASSED_ON]
    own = (each for each in given if not (company and each.company) or could_be(each.company, [company or ""]))
    text = paragraphs(*(each.text for each in own))
    text = text or ("" if company is None or given else brief.pasted_before(company))
    lines, allows = text[:_MOST_PASTED].splitlines(), allowed.allows if company is None else allowed.allows_theirs
    private = [each for each in lines if each.strip() and not allows(each)]
    notes = [f"I left out “{clip(each, 80)}”: it touches something private." for each in private[:3]]
    if len(text) > _MOST_PASTED:
        notes.append(f"I worked from the first {_MOST_PASTED:,} characters of what you sent.")
    return "\n".join(each for each in lines if each not in private), notes
