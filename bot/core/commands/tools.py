"""The specialists' tools, as commands."""

import re

from bot.agents.brief import Action, Card, bullets, consult, paragraphs
from bot.agents.reading import Change, Reading
from bot.core import alerts, applications, intake
from bot.core.commands import showing
from bot.core.commands.base import command
from bot.core.commands.paging import page_in, page_of
from bot.core.turn import Turn
from bot.knowledge import rules
from bot.knowledge.offers import compare, describe_offer, job_of
from bot.knowledge.postings import parse_posting
from bot.knowledge.resumes import parse_resume
from bot.knowledge.review import review_resume
from bot.knowledge.wording import aside, clip, count, label, literal
from bot.memory.records import Figure, Offer, Resume, Rule, Story

_MARKS = {"broken": "⛔", "unknown": "❓", "kept": "✅"}


@command("Check a posting against your rules and resume", "the posting's text")
def check(turn: Turn, text: str) -> Card | None:
    """Check a posting, or the last one pasted."""
    brief = turn.brief()
    is_reply = turn.thread.awaits == "check" and text == turn.incoming.text.strip()
    if is_reply and len(text.split()) < 4 and "://" not in text:
        return None  # too short for a posting: they have moved on
    if re.fullmatch(r"<?https?://\S+", text):
        return Card("I don't open links. Paste the posting's text, and I'll check that.")
    attached = "" if turn.posting else paragraphs(*turn.files.values())
    if not (text := attached or text or brief.posting):
        turn.outcome.awaits = "check"
        return Card("Paste the posting's text, and I'll check it against your rules and resume.")
    if len(text) > intake.MOST_CHARACTERS:
        return Card("That's too long for a posting. Send the part that matters.")
    posting = parse_posting(text)
    verdicts = sorted(
        rules.check(brief.of(Rule), alerts.job_in(text, brief.currency)),
        key=lambda each: list(_MARKS).index(each.outcome),
    )
    broken = sum(each.outcome == "broken" for each in verdicts)
    if not verdicts:
        verdict = (
            "You have no rules yet. Tell me one, like “remote only” or “at least 90k base”, and I'll check "
            "every job against it."
        )
    elif broken:
        verdict = f"It breaks {broken} of your rules."
    elif verdicts[0].outcome == "kept":
        verdict = "It passes all your rules."
    else:
        verdict = "It breaks none of your rules that I can check."
    fit = ""
    if brief.resume and posting.requirements:
        found = review_resume(
            brief.resume, posting=posting, role=posting.title, embed=turn.install.catalog.embed, today=turn.now.date()
        )
        total = len(found.evidenced) + len(found.missing) + len(found.unclear)
        fit = paragraphs(
            f"Your resume shows {len(found.evidenced)} of {count(total, 'requirement')}.",
            bullets("Not shown", [literal(clip(each, 90)) for each in found.missing[:3]]),
        )
    alerts.check_scam(turn, text)
    turn.remember_exchange(Reading(route="command"), "", "", text)
    name = " at ".join(filter(None, [posting.title, posting.company]))
    actions = [Action(label="Save this job", command="save-job", text=text)] if not broken else []
    actions += [consult("Review my resume for it", Reading(route="resume"))] if brief.resume and not broken else []
    return Card(
        paragraphs(
            f"**{literal(name)}**\n{verdict}" if name else verdict,
            "\n".join(f"{_MARKS[each.outcome]} {literal(each.text)}" for each in verdicts),
            fit,
        ),
        used=(*([count(len(verdicts), "rule")] if verdicts else []), *(["your resume"] if fit else [])),
        actions=tuple(actions),
    )


@command(
    "A mock interview, one question at a time",
    "a topic, or next, pause or stop",
    {
        r"next( question| one)?|skip( it| this( one)?| question)?|another (one|question)": "next",
        r"pause (the )?(practice|interview)": "pause",
        (
            r"(stop|end|finish|quit)( (the )?(practice|practicing|mock|mock interview|interview|session))?"
            r"|(i'?m )?done|that'?s enough"
        ): "stop",
        r"((give me|i need|can i (get|have)) )?a hint|hint|what would a good answer (be|look like)|i'?m stuck": "hint",
        r"(let'?s )?(carry on|continue|resume|go on|keep going)( (the |with the )?(practi[cs]e|interview))?": "resume",
        r"(let'?s )?practi[cs]e": "",
    },
)
def practice(turn: Turn, topic: str) -> Reading | None:
    """Start or steer a mock interview."""
    control = topic.lower() if topic.lower() in ("next", "pause", "stop", "hint", "resume") else ""
    if control and not (turn.thread.practice or turn.action or re.search(r"(?i)^[!/]|question", turn.incoming.text)):
        return None  # with no practice under way, "next" or "stop" is about something else
    turn.message = turn.message or ("" if control else topic)
    return Reading(route="interview", task="practice", topic="" if control == "resume" else control or topic)


@command("What a job pays in the US", "ROLE in PLACE")
def salary(turn: Turn, words: str) -> Reading:
    """Look up a role, in one place or several."""
    role, _, places = re.sub(r"(?i)(^| )in (?!.* in )", "\0", words).partition("\0")
    turn.message = turn.message or words
    role = re.sub(r"(?i)\b(hourly|per hour)\b", "", role).strip()
    return Reading(
        route="salary",
        role=role,
        places=tuple(filter(None, re.split(r"(?i) (?:vs\.?|versus|and|or) ", places.strip()))),
    )


@command("Your resume, as I read it", phrases={r"show( me)? my (resume|cv)|what('s| is) (on|in) my (resume|cv)": ""})
def resume(turn: Turn, text: str) -> Card:
    """Show the jobs and skills that were read, taking in any resume that came with the command."""
    if (text or turn.files) and not turn.pasted:
        turn.message = text
        if refusal := intake.sort(turn):
            return refusal
    current = turn.ledger.of(Resume)
    if not current:
        return Card("I have no resume of yours yet. Send a PDF, Word or text file, or paste it here.")
    record, saved = current[-1]
    parsed, version = parse_resume(saved.text), len(turn.ledger.lineage([record.id]))
    jobs = [literal(", ".join(filter(None, [job.title, job.employer])) + aside(job.dates)) for job in parsed.jobs]
    sent, which = showing.day_of(turn, record), f" (version {version})" if version > 1 else ""
    return Card(
        paragraphs(
            literal(f"From {saved.name}, sent on {sent}{which}."),
            bullets("Jobs", jobs) or "I found no jobs in it.",
            bullets("Education", [literal(clip(line, 100)) for line in parsed.education[:3]]),
            f"**Skills**\n{literal(', '.join(parsed.skills[:30]))}" if parsed.skills else "",
        ),
        actions=(consult("Review it", Reading(route="resume")), Action(label="Delete", command=f"delete {record.id}")),
    )


@command(
    "Your offers, side by side",
    phrases={
        r"(show( me)? |list |what are )?my offers|what (figure |number )?did i (tell|give|quote) [\w .&]{2,40}": ""
    },
)
def offers(turn: Turn, _: str) -> Card:
    """Value each offer, check it against the rules, and list the figures that were given."""
    today, all_rules = turn.now.date(), [rule for _, rule in turn.ledger.of(Rule)]
    held = [offer for _, offer in turn.ledger.of(Offer)]
    given = bullets(
        "Figures you gave", [literal(f"You {label(figure, today)}") for _, figure in turn.ledger.of(Figure)][-8:]
    )
    if not held:
        none = "No offers yet. When one comes, tell me the terms, like “Norvale offered 140k base and a 10% bonus”."
        return Card(paragraphs(none, given))
    cards = []
    for offer in held:
        broken = (each for each in rules.check(all_rules, job_of(offer)) if each.outcome == "broken")
        cards.append("\n".join([describe_offer(offer, today), *(f"⛔ {literal(each.text)}" for each in broken)]))
    counters = (
        consult(f"Counter {offer.company}".strip(), Reading(route="negotiation", company=offer.company))
        for offer in held[-4:]
    )
    return Card(paragraphs(*cards, compare(held) if len(held) > 1 else "", given), actions=tuple(counters))


@command("Your interview stories", "page", {r"(show( me)? |list |what are )?my stories": ""})
def stories(turn: Turn, page: str) -> Card:
    """List the story bank."""
    kept = [record for record, _ in turn.ledger.of(Story)]
    if not kept:
        return Card(
            "No stories yet. When you give a good answer in practice, I'll offer to keep it.",
            actions=(Action(label="Practice", command="practice behavioral"),),
        )
    shown, footer, turning = page_of(kept, page_in(page), "stories")
    lines = [
        f"**{literal(each.body.question)}**\n{literal(clip(each.body.text, 400))}"
        for each in shown
        if isinstance(each.body, Story)
    ]
    return Card(paragraphs(*lines, footer), actions=tuple(turning))


@command()
def keep_story(turn: Turn, words: str) -> Card:
    """Keep a practice answer, word for word."""
    question_id, _, text = words.partition(" ")
    question = next((each.text for each in turn.install.catalog.questions() if each.id == question_id), "")
    earlier = [record for record, story in turn.ledger.of(Story) if story.question == question]
    turn.ledger.add(Story(question=question, text=text), clip(text, 300), replaces=earlier)
    return Card(
        "Kept, in your own words. I'll suggest it when a question fits.",
        actions=(Action(label="Next question", command="practice next"),),
    )


@command()
def save_job(turn: Turn, text: str) -> Card:
    """Keep a posting as a saved job."""
    posting = parse_posting(text)
    company = posting.company or "an unnamed company"
    applications.advance(
        turn, Change(field="application", company=company, role=posting.title, quote=clip(text, 120)), "saved", text
    )
    return Card()


@command()
def consult_(turn: Turn, text: str) -> Card | Reading:
    """Put a message to the specialist that a button names."""
    turn.message = text
    return turn.action.reading if turn.action and turn.action.reading else Card()
