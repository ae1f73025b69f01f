"""An application's company and role are what its other records hang on: changing them, and joining a double."""

from datetime import date

from bot.core.companies import same_company
from bot.features.applications.merging import merge
from bot.features.applications.stages import CLOSED, stage_of
from bot.features.applications.tracker import Tracker, role_words
from bot.memory.ledger import Ledger
from bot.memory.material import Version
from bot.memory.records import Application, Record, Watch, company_of, role_of

Found = tuple[Record, Application]
UNNAMED = "an unnamed company"


def client_of(agency: str) -> str:
    """Name an employer that its agency will not."""
    return f"{agency}' client" if agency.endswith("s") else f"{agency}'s client"


def is_unnamed(job: Application) -> bool:
    """Tell whether its company only stands in for a name that they have yet to learn."""
    return job.company in (UNNAMED, client_of(job.agency))


def rename(ledger: Ledger, old: Application, new: Application, *, is_same_job: bool = False) -> None:
    """Carry a corrected company or role over to all that hangs on its application."""
    tracker = Tracker(ledger.active())
    is_only = len(tracker.at(Application, old.company)) == 1
    for record in ledger.active() if (old.company, old.role) != (new.company, new.role) else ():
        body, role = record.body, role_of(record.body)
        if isinstance(body, Application | Watch) or not same_company(company_of(body), old.company):
            continue
        if is_only or (role and role == old.role):
            is_retitled = role and role == old.role and (is_same_job or not isinstance(body, Version))
            names = {"company": new.company} | ({"role": new.role} if is_retitled else {})
            if (renamed := body.model_copy(update=names)) != body:
                ledger.revise(record, renamed, record.quote)


def retitle(ledger: Ledger, found: Found, company: str, role: str) -> Found:
    """Give a job the names that its employer uses."""
    record, old = found
    job = old.model_copy(
        update={"company": old.company if same_company(old.company, company) else company, "role": role}
    )
    rename(ledger, old, job, is_same_job=True)
    return ledger.revise(record, job, record.quote), job


def join(ledger: Ledger, kept: Found, double: Found) -> Found:
    """Make two applications one, under the double's names. Where they differ, the one that was sent first stands."""
    other = double[1]
    record, old = retitle(ledger, kept, other.company, other.role or kept[1].role)
    ledger.retire(double[0], "retracted")
    for each, version in ledger.of(Version):
        if version.application == double[0].id:
            ledger.revise(each, version.model_copy(update={"application": record.id}), each.quote)
    first, second = sorted((old, other), key=_first_sent)
    job = merge(first, second)
    again = f"Also sent through {second.agency}" * (second.agency not in ("", job.agency))
    update = {
        "role": old.role,
        "form": first.form if first.posting else second.form,
        "verdicts": (*first.verdicts, *second.verdicts),
        "notes": f"{job.notes}\n{again}".strip(),
    }
    job = job.model_copy(update=update)
    return ledger.revise(record, job, record.quote), job


def _first_sent(job: Application) -> date:
    return min((each.on for each in job.steps if each.on and each.stage != "saved"), default=date.max)


def open_at(ledger: Ledger, company: str) -> list[Found]:
    """Give the applications at a company that may still lead somewhere."""
    return [each for each in Tracker(ledger.active()).at(Application, company) if stage_of(each[1]) not in CLOSED]


def double_of(ledger: Ledger, job: Application, company: str, role: str) -> Found | None:
    """Give the other open application that one would be the same as, under a new company or role."""
    if stage_of(job) in CLOSED or (same_company(company, job.company) and role_words(role) == role_words(job.role)):
        return None
    return next((each for each in open_at(ledger, company) if role_words(each[1].role) == role_words(role)), None)
