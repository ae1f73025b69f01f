"""What basic mode says about resumes, interviews, skills and the search. None means that nothing fits."""

import re

from bot.basic.interview_names import employer_in
from bot.basic.playbook import Playbook
from bot.basic.review import review_card
from bot.basic.scams import scam_in
from bot.basic.skill_words import skills_in
from bot.basic.statements import is_request
from bot.basic.tables import table
from bot.basic.titles import title_in
from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.features import Advice
from bot.core.wording import bullets, literal, paragraphs, series
from bot.features.catalog import Catalog
from bot.features.guidance.tally import shortlist
from bot.features.interviews.employers import find_employer
from bot.features.offers.terms import lessons
from bot.features.openings.watches import live_roles
from bot.features.profile.picture import aim_of, wanted_role
from bot.features.skills.gaps import gaps_of
from bot.features.skills.lessons import lesson, offer_practice
from bot.memory.conversation import Ask

_WANTS_A_REVIEW = re.compile(
    r"(?i)\b(review|feedback|critique|roast|look (at|over)|thoughts|what do you think|check|fit|match"
    r"|good enough|improve|how('s| is| does) (it|my|this)|wrong with|qualified)\b"
)
_OTHER_PIECE = re.compile(r"(?i)linked ?in|cover letter|portfolio")
_THEIR_RESUME = re.compile(r"(?i)\bmy (r[eé]sum[eé]|cv)\b")
_WANTS_A_PLAN = re.compile(
    r"(?i)focus|gaps?\b|roadmap|missing|(what|which) (skills|(do|should) i (need to )?(learn|study|work on|brush up))"
    r"|(how (do|can|should) i|help me|want to) (learn|improve|get (better|good|started))"
)
_NOT_WANTED = re.compile(  # a clause that claims a skill, refuses it or questions it
    r"(?i)\b(?:i(?: already)? (?:know|use|have)|(?:n['’]?t|not|dont) (?:need|want)|why|how come)\b.{0,120}?"
    r"(?:[.?!;]|\b(?:but|how|what|should)\b|$)"
)
_WHERE_TO_APPLY = re.compile(
    r"(?i)\b(where|which compan|what compan|who) ?\w* (\w+ ){0,3}(apply|target|look|try)"
    r"|(suggest|recommend)\b.{0,20}(compan|employer)"
)


def on_resumes(brief: Brief, ask: Ask, catalog: Catalog, playbook: Playbook) -> Card | None:
    """Review the resume, or answer a general question about resumes."""
    words = brief.message.words
    says_review = _WANTS_A_REVIEW.search(words) and not _OTHER_PIECE.search(words)
    is_review = not words or brief.message.documents or says_review
    if not is_review and (play := playbook.find(words)):
        return Card(play.advice)
    is_asked = is_review or (_THEIR_RESUME.search(words) and is_request(words))
    return review_card(brief, ask.role or title_in(words), catalog) if is_asked else None


def on_interviews(brief: Brief, ask: Ask, catalog: Catalog, playbook: Playbook) -> Card | None:
    """Give how the employer says that it hires, and the playbook's answer."""
    words = brief.message.words
    employer, play = find_employer(ask.company) if ask.company else employer_in(words), playbook.find(words)
    profile = f"{employer.process} [How {employer.name} hires]({employer.url})" if employer else ""
    text = paragraphs(profile, play.advice if play else "")
    return Card(text, actions=mock_interview(ask, employer.name if employer else "").actions) if text else None


def mock_interview(ask: Ask, company: str = "") -> Card:
    """Offer practice."""
    start = Ask(route="interview", task="practice", company=ask.company or company, role=ask.role)
    return Card("I can run a mock interview with you.", actions=(consult("Start a mock interview", start),))


def on_skills(brief: Brief, ask: Ask, catalog: Catalog, playbook: Playbook) -> Card | None:
    """Rank the gaps between what they want and what they have shown."""
    words = brief.message.words
    ask = ask.model_copy(update={"role": ask.role or title_in(words)})
    role = ask.role or wanted_role(brief)
    gaps = gaps_of(brief, role, "\n".join([ask.topic, *skills_in(_NOT_WANTED.sub("", words), role)]).strip())[:3]
    if not (gaps and _WANTS_A_PLAN.search(words)) and (play := playbook.find(words)):
        return Card(play.advice)
    if words and not (re.search(r"(?i)\b(i|me|my)\b", words) or ask.topic or ask.role or skills_in(words)):
        return None
    if not gaps:
        opening = f"I have no skills map for “{literal(role)}”." if role else "Which role are you aiming for?"
        return Card(f"{opening} Name a skill or paste a posting, and I'll rank what to work on.")
    aim = f"{ask.role} roles" if ask.role else aim_of(brief)
    opening = f"For {literal(aim)}, I'd work on this first:" if aim else "I'd work on this first:"
    steps = (lesson(number, gap, catalog) for number, gap in enumerate(gaps, 1))
    return Card(paragraphs(opening, *steps, _live(brief))) + offer_practice(gaps, brief, ask, catalog)


def _live(brief: Brief) -> str:
    return bullets("Live roles that fit", [literal(each) for each in live_roles(brief)])


def on_the_search(brief: Brief, ask: Ask, catalog: Catalog, playbook: Playbook) -> Card | None:
    """Answer from the playbook, and from the companies that the person chose themselves."""
    words = brief.message.words
    play = playbook.find(words)
    if not play and scam_in(f"{words}\n{brief.message.others_text}"):
        return Card(
            "Stop replying, deposit nothing and buy nothing. If you've paid or shared details, call your bank today."
        )
    if not _WHERE_TO_APPLY.search(words):
        return Card(play.advice) if play else None
    companies, aim = shortlist(brief), aim_of(brief)
    what = f" for {aim}" if aim else ""
    start = f"I only suggest companies that you've liked or saved. Name a few, and I'll keep a shortlist{what}."
    if companies:
        start = f"Start with {series(companies)}, which you picked yourself, and check their careers pages{what}."
    elif live_roles(brief):
        start = "Start with the employers that you watch."
    lines = [start, *(f"{each} Screen for that early." for each in lessons(brief))]
    text = paragraphs(*map(literal, lines), _live(brief), play.advice if play else "")
    return Card(text, used=(*companies, *filter(None, [aim])))


def outline(brief: Brief, ask: Ask) -> Advice:
    """Give a plan for a piece in place of a draft."""
    outlines, wanted = table("outlines"), f"{ask.topic} {brief.message.words[:1000]}"
    usual = outlines["resume lines" if ask.task == "rewrite" else "message"]
    plan = next((each for each in outlines.values() if re.search(each["cue"], wanted, re.IGNORECASE)), usual)
    limit = "In basic mode I can only outline it. Writing it out needs a model."
    return Advice(Card(paragraphs(bullets(plan["title"], plan["steps"]), limit)))
