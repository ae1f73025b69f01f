"""What the words that state nothing ask for: a specialist, or a link opened."""

import re
from dataclasses import replace
from datetime import timedelta

from bot.basic import slots, unsure
from bot.basic.meant import todo_meant
from bot.basic.patterns import phrase
from bot.basic.place_words import places_in
from bot.basic.question_choice import mode_in
from bot.basic.router import Router
from bot.basic.statements import Statements, is_request, without_jobs
from bot.basic.titles import title_in
from bot.core.brief import Brief
from bot.core.quotes import links_in
from bot.core.reading import Need, Reading, Wish
from bot.features.openings.links import recognise
from bot.memory.conversation import Ask, Task
from bot.memory.records import Offer

_SHORT = 6  # words
_DRAFT = (
    r"{ORDER}(?:write|draft|compose) (?:me |up )?(?:an?|my|the|some)\b.{0,40}?"
    r"\b(letter|e-?mail|message|note|reply|response|follow.?up|thank.?you|outreach|dm|pitch|intro|bio|counter)"
)
_REWRITE = (
    r"{ORDER}(?:re-?write|reword|rephrase|tailor|punch up|tighten"
    r"|make (?:it|this|that|them|my [\w ]{1,20}?) (?:sound )?(?:punchier|stronger|shorter|better|more \w+)"
    r"|write (?:me )?my (?:story|summary|resume|cv|bullets?))\b"
)
_QUESTION = re.compile(
    r"(?i)\?$|^\W*(what|how much|which|should i|can you|could you|help me|review|write|draft)\b[^.]*$"
)
_NAMING_A_FIGURE = re.compile(
    r"(?i)\b(i['’]?ll|i will|going to|gonna|should i|i might|plan to) (tell|ask|say|quote|give)\b.{0,40}\d"
)
_WEIGHING = re.compile(
    r"(?i)^\W*(so |and )?(which( one| offer)? (is (the )?(better|best)|(should|do|would) (i|you) (take|pick"
    r"|choose|accept))|is (that|it|this) (any )?(good|fair|low|ok)\W*$|should i (take|accept) (it|that|this))"
)
_MOST_WORDS = 20


def is_rehearsal(words: str, brief: Brief) -> bool:
    """Tell whether some words answer the question of a mock interview."""
    practice, last, length = brief.thread.practice, _last_ask(brief), len(words.split())
    if not (words and practice) or practice.paused:
        return False
    has_wandered = last and last.route != "interview" and length < 15
    return not (has_wandered or (length < 30 and (_QUESTION.search(words) or _task(words))))


def needs_in(read: Statements, brief: Brief, router: Router, *, has_news: bool) -> Reading:
    """Route what is left of a message. Beside news, words that ask for nothing call for no advice."""
    rest = read.rest if len(read.rest) < 2000 else f"{read.rest[:1000]} {read.rest[-1000:]}"
    needs = _routed(rest.replace("’", "'"), read, brief, router, has_news=has_news)
    if has_news or not (needs.asks or needs.options) or (needs.asks and _is_a_query(rest, brief, router)):
        return needs
    told = unsure.told_in(read.rest)  # unless it is named, advice would pass for a receipt
    if any(each.route == "negotiation" for each in needs.asks):  # the counter takes up the figure that they want
        told = tuple(each for each in told if not phrase(r"{ASKING_FOR}\S*$").search(each))
    is_of_a_todo = told and not is_request(rest) and len(rest.split()) <= 2 * _SHORT and todo_meant(rest, brief)
    return Reading(unread=told) if is_of_a_todo else replace(needs, unread=told)


def _is_a_query(words: str, brief: Brief, router: Router) -> bool:
    names = (each for each in words.split() if brief.company(each) or slots.items("mention", each, 0, len(each)))
    return unsure.is_keywords(words) and not any(names) and router.knows(words.replace(title_in(words), "", 1))


def _routed(rest: str, read: Statements, brief: Brief, router: Router, *, has_news: bool) -> Reading:
    if task := _task(rest):
        return _asking("resume" if task == "rewrite" or "cover" in rest.casefold() else "strategy", task=task)
    has_offer = brief.of(Offer) or any(each.field.startswith("offer_") for each in read.findings)
    if _NAMING_A_FIGURE.search(rest) or (has_offer and _WEIGHING.search(rest)):
        return _asking("negotiation")
    if not rest or (has_news and not is_request(rest)):
        return Reading()
    choice = router.route(rest)
    if not has_news and (follow_up := _salary_follow_up(rest, brief, router)):
        return follow_up
    may_be_practice = choice.route == "interview" or mode_in(rest) or len(rest.split()) <= _SHORT
    if may_be_practice and phrase("{PRACTISE}").search(without_jobs(rest)):
        company = next((each.company for each in read.findings if each.field == "interview"), "")
        return _asking("interview", task="practice", company=company, topic=rest if mode_in(rest) else "")
    if choice.options[:1] == ("salary",) and title_in(rest) and is_request(rest):
        return _asking("salary")
    match choice.route:
        case "off_topic" if not is_request(rest) or any(map(brief.company, rest.split())):
            return Reading(unread=(read.rest,))  # it may as well be news in words that no pattern knows
        case "off_topic" | "unclear" if read.findings and not read.unread:
            return Reading(unread=(read.rest,))  # or the receipt would be the only answer
        case "greeting" | "thanks" | "off_topic" | "unclear" as chat:
            return Reading(chat=chat, options=choice.options)
    # These answers are worked out from the records, which news that is unread may have outdated.
    is_worked_out = choice.route in ("skills", "negotiation") or (choice.route == "salary" and not title_in(rest))
    return _asking(choice.route, topic=unsure.DOUBTED if is_worked_out and unsure.only_tells(rest) else "")


def _asking(route: str, **parts: object) -> Reading:
    return Reading(asks=(Need.model_validate({"route": route, **parts}),))


def _task(words: str) -> Task | None:
    return "draft" if phrase(_DRAFT).search(words) else "rewrite" if phrase(_REWRITE).search(words) else None


def _last_ask(brief: Brief) -> Ask | None:
    return next((each.ask for each in brief.history[-1:] if brief.now - each.at < timedelta(days=1)), None)


def _salary_follow_up(rest: str, brief: Brief, router: Router) -> Reading | None:
    """Read "and in Denver?", or the role or city that the last answer asked for."""
    last, question = _last_ask(brief), brief.thread.question
    if not last or last.route != "salary" or len(rest.split()) > _SHORT:
        return None
    earlier = [each.said for each in reversed(brief.history[-3:]) if each.ask and each.ask.route == "salary"]
    old_role = last.role or next(filter(None, map(title_in, earlier)), "")
    old_places = last.places or tuple(places_in(earlier[0]))
    role, places = title_in(rest), tuple(places_in(rest))
    if question and not (role or places or is_request(rest)) and unsure.is_keywords(rest) and not router.knows(rest):
        role, places = (rest if re.search("job title|calls “", question) else ""), (rest,) * ("city" in question)
    elif places and len(old_places) == 1 and "outside the US" in question:
        places = (f"{old_places[0]}, {places[0]}",)
    goes_on = question or re.match(r"(?i)\W*(and|or|what about|how about|in|for|vs)\b", rest) or len(rest.split()) <= 2
    is_follow_up = (role or places) and goes_on
    return _asking("salary", role=role or old_role, places=places or old_places) if is_follow_up else None


def with_link_opened(own: str, reading: Reading) -> Reading:
    """Open a link that they ask about. One that comes with news, or that may be their own page, is left alone."""
    links = links_in(own)
    rest = " ".join(word for word in own.split() if not links_in(word))
    is_taken = reading.changes or reading.commands or reading.choices or reading.answers
    if is_taken or not links or any(each.task != "advise" for each in reading.asks) or len(rest.split()) > _MOST_WORDS:
        return reading
    is_theirs = re.search(r"(?i)\b(?:my|mine|our)\b", rest)
    is_refused = re.search(r"(?i)\b(?:not|never|dont)\b|n['’]t\b", rest) and "?" not in rest
    if is_refused or not (all(map(recognise, links)) or (is_request(rest) and not is_theirs)):
        return reading
    return Reading(commands=(Wish(quote=own, name="check", text=" ".join(links)[:2000]),))
