"""The rules that a job is known to break, which are what to settle at its next interview."""

from collections.abc import Iterator, Sequence

from bot.core.cards import alert
from bot.core.style import Style
from bot.core.wording import literal
from bot.features.applications.stages import CLOSED, stage_of
from bot.features.applications.tracker import Tracker
from bot.features.profile.rules import alerts, judge
from bot.memory.conversation import Remark
from bot.memory.records import Application, Interview, Posting, Record, Rule


def job_of(records: Sequence[Record], interview: Interview) -> Application | None:
    """Give the application that an interview is for. Where titles differ, a company's only one will do."""
    tracker = Tracker(records)
    jobs = tracker.at(Application, interview.company, interview.role) or tracker.at(Application, interview.company)
    return jobs[0][1] if len(jobs) == 1 else None


def to_settle(records: Sequence[Record], interview: Interview, style: Style) -> list[str]:
    """Word each broken rule that the employer could bend. What was learned later outranks the posting."""
    job = job_of(records, interview)
    form = job.form if job and job.form else Posting()
    rounds = Tracker(records).at(Interview, interview.company, interview.role)
    heard = [verdict for _, each in rounds if each.debrief for verdict in each.debrief.verdicts]
    known = [each for each in (*form.verdicts, *heard, *(job.verdicts if job else ())) if each.outcome != "unknown"]
    rulings = judge(_rules(records), form.model_copy(update={"verdicts": tuple(known)}), style)
    return [each.text for each in rulings if each.outcome == "broken" and each.rule.field != "exclude_employer"]


def after_debrief(records: Sequence[Record], interview: Interview, style: Style) -> Iterator[Remark]:
    """Say which rules a debrief found broken, what the posting said instead, and what to do about it."""
    verdicts, rules = interview.debrief.verdicts if interview.debrief else (), _rules(records)
    whose = literal(f" {interview.company}: ") if interview.company else " "
    for each in alerts(rules, Posting(verdicts=verdicts), style):  # after its mark
        yield each.model_copy(update={"text": each.text.replace(" ", whose, 1)})
    broken = {each.rule for each in verdicts if each.outcome == "broken"}
    broken &= {record.id for record, rule in rules if rule.field != "exclude_employer"}
    job = job_of(records, interview)
    if job and stage_of(job) in CLOSED:
        return
    posted = job.form.verdicts if job and job.form else ()
    if lines := [f"“{each.line.rstrip('.;')}”" for each in posted if each.rule in broken and each.outcome == "kept"]:
        said = literal("; ".join(lines))
        yield alert(f"⚠ The posting said otherwise: {said}. Ask them which holds, in writing, before you go further.")
    elif broken:
        yield alert("⚠ Ask them whether that is firm before you go further.")


def _rules(records: Sequence[Record]) -> list[tuple[Record, Rule]]:
    return [(each, each.body) for each in records if isinstance(each.body, Rule)]
