"""Records and turns in full, as a specialist reads them."""

from bot.core.labels import label
from bot.core.style import Style
from bot.core.wording import aside
from bot.memory.conversation import Exchange
from bot.memory.debriefs import Debrief
from bot.memory.material import Detail, Draft, Resume, Story
from bot.memory.records import Application, Body, Commitment, Interview, Note, Observation, Offer, Posting
from bot.memory.values import Money

NOTE = "their note: "


def account_of(body: Body, style: Style) -> str:
    """Give all that a record says, less any document that it holds."""
    match body:
        case Application():
            return _application(body, style)
        case Interview(debrief=Debrief() as debrief):
            return f"{label(body, style)}. {_debrief(debrief)}"
        case Interview() if body.place:
            return f"{label(body, style)}; where: {body.place}"
        case Offer() if body.earlier_bases:
            return f"{label(body, style)}; the first offer's base was {style.money(body.earlier_bases[0])}"
        case Commitment():
            return f"{label(body, style)} ({body.state})"
        case Draft():
            return f"the coach's draft, {body.what}{aside(body.company)}:\n{body.text}"
        case Detail():
            return f"they said, on “{body.about}”: {body.text}"
        case Note():
            return NOTE + body.text
        case Story():
            return f"their story, for “{body.question}”: {body.text}"
        case Observation():
            return f"only a guess: {label(body, style)}"
    return label(body, style)


def document_of(body: Body) -> str:
    """Give the document that a record holds."""
    return body.posting if isinstance(body, Application) else body.text if isinstance(body, Resume) else ""


def turn_of(exchange: Exchange) -> str:
    """Give both sides of a turn."""
    sides = (("They", exchange.said), ("Coach", exchange.answered), ("Coach's draft", exchange.draft))
    return "\n".join(f"{who}: {words}" for who, words in sides if words)


def posted_pay(form: Posting, style: Style) -> str:
    """Give the pay that a posting names."""

    def span(low: Money | None, top: Money | None) -> str:
        return f"{style.money(low) if low else 'up'} to {style.money(top)}" if top else style.money(low) if low else ""

    spans = {"base": span(form.base, form.base_top), "total": span(form.total, form.total_top)}
    return ", ".join(f"{each} {name}" for name, each in spans.items() if each)


def _application(job: Application, style: Style) -> str:
    details = {
        "agency": job.agency,
        "contacts": ", ".join(job.contacts),
        "notes": job.notes,
        "posted pay": posted_pay(job.form, style) if job.form else "",
        "via": job.source,
        "referred by": job.referrer,
        "followed up": ", ".join(map(str, job.followed_up)),
        "link": job.link,
    }
    steps = ", ".join(
        f"{step.stage} {step.on or ' to '.join(map(str, step.between or ()))}".strip() for step in job.steps
    )
    known = (f"{name} {value}" for name, value in details.items() if value)
    return "; ".join([f"{job.company}{aside(job.role)}: {steps}", *known])


def _debrief(debrief: Debrief) -> str:
    points = {"weak spot": debrief.weak_points, "next step": debrief.next_steps, "their style": debrief.style}
    lines = [debrief.summary, *(f"met: {each}" for each in debrief.people)]
    lines += [f"learned: {each.text}" for each in debrief.learned]
    lines += [f"their note: {each.text}" for each in debrief.notes]
    for name, found in points.items():
        lines += [f"{name}{' (a guess)' if each.inferred else ''}: {each.text}, “{each.quote}”" for each in found]
    lines += [
        f"promised by {each.owner}: {each.what} {'(kept)' if each.kept else each.when}" for each in debrief.promises
    ]
    lines += [f"asked: {each.question} Their answer: {each.answer or 'not on record'}" for each in debrief.answers]
    return "\n".join(lines)
