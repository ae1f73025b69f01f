"""Which of a company's applications, and which of its postings, advice is about when they do not say."""

from bot.core.brief import Brief
from bot.core.companies import same_company
from bot.features.applications.stages import CLOSED, rank, stage_of
from bot.features.applications.tracker import could_name, role_words, same_role
from bot.memory.records import Application, Interview, Posting


def likeliest(brief: Brief, company: str, role: str = "") -> Application | None:
    """Give the one that a role names. Failing that, take what is open, then what has gone furthest, then the latest."""
    jobs = [each for each in brief.of(Application) if company and same_company(each.company, company)]
    coming = [each for each in brief.of(Interview) if each.role and each.is_ahead(brief.now)] if jobs[1:] else []

    def likelihood(job: Application) -> tuple[int, ...]:
        is_booked = any(same_company(each.company, company) and same_role(each.role, job.role) for each in coming)
        named = (role_words(role) == role_words(job.role), could_name(role, job.role)) if role else ()
        return *named, stage_of(job) not in CLOSED, rank(stage_of(job)), is_booked

    return max(reversed(jobs), key=likelihood, default=None)


def postings_for(brief: Brief, company: str, role: str = "") -> list[tuple[str, Posting | None]]:
    """Give a company's postings with what was read from them, the likeliest last. Another application's is left out."""
    job = likeliest(brief, company, role)
    others = [each for each in brief.of(Application) if each is not job and same_company(each.company, company)]
    talked_of = [
        (each.posting, form)
        for each in brief.history
        if (form := each.form) and same_company(form.company, company)
        if not any(
            each.posting == other.posting or role_words(form.title) == role_words(other.role) for other in others
        )
    ]
    saved = [(job.posting, job.form)] if job and (job.posting or job.form) else []
    found: list[tuple[str, Posting | None]] = [*talked_of, *saved]
    return sorted(found, key=lambda each: bool(role and each[1] and could_name(role, each[1].title)))
