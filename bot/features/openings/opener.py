"""A link in, a verdict out."""

import asyncio

from bot.core.cards import Card, button, warning
from bot.core.person import Person
from bot.core.reading import Readers
from bot.core.wording import clip, literal
from bot.features.openings import links
from bot.features.openings.boards import Boards
from bot.features.openings.matching import Atlas, Wants
from bot.features.openings.opening import Board, Closed, Reason, Unfetched
from bot.features.openings.pages import LEAST_TEXT
from bot.features.openings.vetting import text_of, whereabouts
from bot.features.openings.watches import watch_on
from bot.features.postings.checking import show_fetched
from bot.features.postings.form import read_posting
from bot.memory.conversation import Action, Order

_WHY: dict[Reason, str] = {
    "off": "whoever runs this coach has turned the web off",
    "address": "it isn't an address on the public web",
    "forbidden": "{} doesn't allow it",
    "robots": "the site asks robots to keep out",
    "missing": "there's no such page",
    "refused": "the site wants a login, or turns robots away",
    "busy": "the site asks me to wait",
    "failed": "the site didn't answer properly",
    "large": "it's too large",
    "unreadable": "I found no job there that I can read",
}
_NOT_READ = (
    "I opened that page, but found no job on it. Without a model I read only English postings. If it is one, "
    "paste its text, and I'll check it."
)


def why(reason: Reason, site: str = "") -> str:
    """Give what follows "I couldn't open it:"."""
    return _WHY[reason].format(site or "the site")


async def check_link(boards: Boards, readers: Readers, person: Person, link: str) -> Card:
    """Open a link that the person sent, and hold the job against their rules and resume."""
    target = links.recognise(link)
    if target and not target.job and person.settings.coach_web == "on":
        text = "That's an employer's whole board. Send me one job's link to check, or I can watch it for you."
        return Card(text, actions=(button("Watch it", "watch", text=links.board_link(target.board), wordy=True),))
    try:
        job = await boards.posting(link)
    except Closed:
        text = "That job is closed: its posting has come down."
        return Card(text, actions=_offer_watch(person, target.board if target else None))
    except Unfetched as failure:
        return _ask_for_text(why(failure.reason, failure.site), is_forbidden=failure.reason == "forbidden")
    brief = person.brief()
    text = await asyncio.to_thread(text_of, job, brief.style)
    form, remarks = await read_posting(readers, text, brief, Wants(brief, (), Atlas()).posting(job), job.rest_of_page)
    if form.closed_line:
        text = f"That job is closed: its page says “{literal(form.closed_line)}”"
        return Card(text, actions=_offer_watch(person, job.board, job.employer))
    if job.source == "text":
        if len(job.text) < LEAST_TEXT:
            return _ask_for_text(why("unreadable"))
        if not (form.title or form.requirements):
            return _ask_for_text(why("unreadable")) if readers.by_model else Card(_NOT_READ)
        remarks.append(warning("I read this from the page's text, so I can't tell whether it's still open."))
    form = form.model_copy(update={"closes": job.closes or form.closes})
    has_pay = form.base or form.base_top or form.total or form.total_top
    where = " · ".join([*whereabouts(job, form), *([] if has_pay else ["pay unknown"])])
    card = show_fetched(person, text, form, where, *_offer_watch(person, job.board, job.employer))
    return card + Card(remarks=tuple(remarks))


def _ask_for_text(reason: str, *, is_forbidden: bool = False) -> Card:
    other = ", or send the job's link on the employer's own site" if is_forbidden else ""
    text = f"I can't open that link: {literal(reason)}. Paste the posting's text{other}, and I'll check it."
    return Card(text, awaits=Order(name="check"))


def _offer_watch(person: Person, board: Board | None, name: str = "") -> tuple[Action, ...]:
    if not board or watch_on(person.ledger, board):
        return ()
    return (button(f"Watch {clip(name, 40) or 'their board'}", "watch", text=links.board_link(board), wordy=True),)
