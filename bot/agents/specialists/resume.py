"""A resume, reviewed for a role or against a posting."""

from bot.agents.specialists.base import Findings, Specialist
from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.companies import same_company
from bot.core.wording import clip
from bot.features.catalog import Catalog
from bot.features.offers.position import posting_of
from bot.features.resumes.damage import damage_alerts
from bot.memory.conversation import Ask
from bot.memory.material import Resume
from bot.memory.records import Posting

_PROMPT = """\
Your field is resumes, cover letters and profiles. For a review, give a one-line verdict for the role, then what is \
evidenced and by which line, what is missing, the weakest bullets, quoted exactly, and the three changes that matter \
most. You may use 220 words for that. If the text is garbled, say first that the file's text layer is damaged, as an \
employer's system would find. Never suggest claiming what the resume does not show: where a line needs a number, ask \
for it, or write [number]. For a general question, just answer it."""
_MOST_REQUIREMENTS = 14


def _finds(brief: Brief, ask: Ask, catalog: Catalog) -> Findings:
    own = [each.text for each in brief.of(Resume)[-1:]]
    if not (text := own[0] if own else catalog.resume):
        return Findings({"resume": "They have sent none. They can send a PDF, Word or text file, or paste it."})
    if any(each.someone_elses for each in brief.message.documents if each.kind == "resume"):
        return Findings({"someone_elses_resume": text}, Card(used=("the resume that you sent",)))
    posting = _posting(brief, ask.company, ask.role)
    needs = posting.requirements[:_MOST_REQUIREMENTS] if posting else ()
    facts = {
        "latest_posting": f"{posting.title}, {posting.company}" if posting else "",
        "it_asks_for": [clip(each.text, 120) + " (preferred)" * each.preferred for each in needs],
        "resume": text,
    }
    rewrite = ask.model_copy(update={"task": "rewrite", "topic": "", "points": ("Rewrite the weakest bullets",)})
    used = (*(["your resume"] if own else catalog.mark), *(["the posting"] if posting else []))
    damage = damage_alerts(brief.of(Resume)[-1]) if own else ()
    actions = () if brief.message.text_of("posting") else (consult("Rewrite the weak bullets", rewrite),)
    return Findings(facts, Card(used=used, remarks=damage, actions=actions))


def _posting(brief: Brief, company: str, role: str) -> Posting | None:
    """Give a company's posting, or with none named, the one that the conversation is about."""
    talked_of = [each.form for each in brief.history if each.form]
    if not company:
        return talked_of[-1] if talked_of else None
    is_latest = talked_of and same_company(talked_of[-1].company or company, company)
    return talked_of[-1] if is_latest else posting_of(brief, company, role)


SPECIALIST = Specialist(
    name="resume",
    description="resumes, cover letters and profiles; how they fit a posting",
    prompt=_PROMPT,
    finds=_finds,
)
