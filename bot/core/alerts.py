"""What code tells the person whatever the model says: a broken rule, a scam, a figure already given."""

import re

from bot.agents.brief import bullets, paragraphs
from bot.agents.reading import Reading
from bot.agents.specialists.negotiation import offer_in_question
from bot.core.turn import Turn
from bot.knowledge.companies import mentions, same_company
from bot.knowledge.money import amounts_in
from bot.knowledge.pay_lines import pay_in
from bot.knowledge.postings import parse_posting
from bot.knowledge.rules import Job, check
from bot.knowledge.scams import scam_signs
from bot.knowledge.wording import label, literal
from bot.memory.records import Figure, Rule


def raise_alerts(turn: Turn, reading: Reading) -> None:
    """Look over a message, once its changes are in."""
    if reading.task == "answer" or reading.route == "distress":
        return
    brief = turn.brief()
    if reading.route != "command" and brief.posting and (turn.posting or reading.task in ("draft", "rewrite")):
        check_job(turn, job_in(brief.posting, brief.currency))
    own_employers = " ".join([*brief.facts("current_employer"), brief.resume])
    for record, rule in turn.ledger.of(Rule):
        is_named = rule.field == "exclude_employer" and mentions(f"{turn.message}\n{turn.pasted}", rule.value)
        is_news = record.id in turn.ledger.before or any(
            mentions(change.quote, rule.value) for change in reading.changes
        )
        if is_named and not (
            is_news or turn.posting or reading.route == "command" or mentions(own_employers, rule.value)
        ):
            check_job(turn, Job(company=rule.value))
    if turn.pasted != brief.resume or not turn.pasted:
        check_scam(turn, f"{turn.message}\n{turn.pasted}")
    if (
        reading.route in ("salary", "negotiation")
        or amounts_in(turn.message, about_pay=True)
        or re.search(r"(?i)salary|\bpay\b", turn.message)
    ):
        is_new_talk = reading.route == "negotiation" and not any(
            each.reading.route == "negotiation" for each in brief.history[-1:]
        )
        offer = offer_in_question(brief, reading) if is_new_talk else None
        company = offer.company if offer else reading.company
        given = [
            figure
            for record, figure in turn.ledger.of(Figure)
            if record.id not in turn.ledger.before
            and (mentions(turn.message, figure.company) or same_company(company, figure.company))
        ]
        if given and turn.preferences.memory_on:
            turn.outcome.alert(
                literal(f"You {label(given[-1], turn.now.date())}. If you name another figure, say why it changed.")
            )


def check_job(turn: Turn, job: Job) -> None:
    """Say which rules a job breaks, and if its pay cannot be set against the floor."""
    for verdict in check([rule for _, rule in turn.ledger.of(Rule)], job):
        if verdict.outcome == "broken":
            turn.outcome.alert(f"⛔ {literal(verdict.text)}")
        elif verdict.outcome == "unknown" and verdict.rule.pay and (job.base or job.total):
            turn.outcome.alert(literal(verdict.text))


def check_scam(turn: Turn, text: str) -> None:
    """Warn of the usual signs of a job scam."""
    if signs := scam_signs(text):
        advice = "Send no money or ID until you've confirmed it through the company's own site."
        turn.outcome.alert(paragraphs(bullets("⚠ This may be a scam", signs[:3]), advice))


def job_in(posting_text: str, currency: str) -> Job:
    """Read a posting as a job to check."""
    posting = parse_posting(posting_text)
    base, base_top, total = pay_in(posting.pay_text, currency)
    return Job(posting.company, posting.title, posting.place, posting.work_mode, base, base_top, total, posting_text)
