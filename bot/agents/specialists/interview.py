"""Preparing for an interview, and thinking one over. Mock interviews are the interviewer's."""

from bot.agents.specialists.base import Findings, Specialist
from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.companies import same_company
from bot.core.wording import clip
from bot.features.catalog import Catalog
from bot.features.guidance.accounts import account_of
from bot.features.interviews.employers import find_employer
from bot.features.offers.position import posting_of
from bot.features.tailoring.versions import sent_lines
from bot.memory.conversation import Ask
from bot.memory.material import Story
from bot.memory.records import Attempt, Interview

_PROMPT = """\
Your field is interviews. Fit your advice to the company, the kind of round, the time that is left and their weak \
spots. For a newly booked interview, name the one thing that most needs work, and a first exercise for today. Use \
their own stories, and never add to one. Never say that a company asks a particular question."""


def _finds(brief: Brief, ask: Ask, catalog: Catalog) -> Findings:
    employer = find_employer(ask.company) if ask.company else None
    debriefed = [each for each in brief.of(Interview) if each.debrief]
    debriefed.sort(key=lambda each: same_company(each.company, ask.company))
    shaky = dict.fromkeys(each.topic for each in brief.of(Attempt)[-10:] if each.shaky)
    posting = posting_of(brief, ask.company, ask.role) if ask.company else None
    needs = sorted(posting.requirements if posting else (), key=lambda each: each.shown == "yes")
    facts = {
        "how_they_say_they_hire": f"{employer.process} {employer.url}" if employer else "",
        "lines_tailored_in_the_resume_they_sent": [clip(each, 200) for each in sent_lines(brief, ask.company)[:5]],
        "the_posting_needs": [
            f"{clip(each.text, 90)} (untailored resume shows it: {each.shown})" for each in needs[:6]
        ],
        "debriefs": [clip(account_of(each, brief.style), 700) for each in debriefed[-2:]],
        "shaky_in_practice": list(shaky),
        "their_stories": [clip(each.text, 200) for each in brief.of(Story)[-4:]],
    }
    start = Ask(route="interview", task="practice", company=ask.company, role=ask.role)
    return Findings(facts, Card(actions=(consult("Start a mock interview", start),)))


SPECIALIST = Specialist(
    name="interview",
    description="mock interviews, and preparing for or thinking over an interview",
    prompt=_PROMPT,
    finds=_finds,
    talk="technical",
)
