"""Reading a message with no model."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import cast, get_args

from bot.basic import answering, debrief_form, labelling, layout_form, posting_form, resumes, unsure
from bot.basic.commands import Asked, command_in, read_command
from bot.basic.dates import is_only_a_time
from bot.basic.distress import in_distress
from bot.basic.emails import read_email, unread_in
from bot.basic.findings import as_changes
from bot.basic.needs import is_rehearsal, needs_in, with_link_opened
from bot.basic.pasted import only_introduces, split_pasted
from bot.basic.patterns import Finding, phrase
from bot.basic.router import Router
from bot.basic.scams import scam_in
from bot.basic.statements import Statements, is_request, read_statements
from bot.basic.titles import title_in
from bot.core.brief import Brief
from bot.core.reading import F, Need, Reading
from bot.core.shapes import Change, Form
from bot.features.applications.changes import ApplicationChange
from bot.features.applications.stages import WAITING, stage_of
from bot.features.catalog import Catalog
from bot.features.interviews.debrief_form import DebriefForm
from bot.features.offers.changes import OfferChange
from bot.features.postings.form import PostingForm
from bot.features.profile.changes import FactChange
from bot.features.resumes.form import ResumeForm
from bot.features.tailoring.files import FORMATS
from bot.features.tailoring.labels import LayoutForm
from bot.memory.records import Application, RuleField

_REMIND = (
    r"\b{REMIND}(?!(?:,| again)? ?(?:what|how|why|who|where|which|when did)\b),? ?"
    r"((?:(?!(?<!\b[dm]r)(?<!\bm[s.])(?<!\.m)[.?!] )[^\n])*)[.?!]?"
)
_ASKED_FOR_A_TARGET = re.compile(r"role are you aiming for\?|job are you after\?")
_SHORT_QUESTION, _SHORTEST_STORY, _LONGEST_LIST = 10, 15, 600  # words, words, and characters of reminders
_LISTS = ("changes", "commands", "asks", "unread", "options")
_FILLERS: dict[type[Form], Callable[[str, Brief, Mapping[str, object]], Form]] = {
    ResumeForm: resumes.fill,
    LayoutForm: layout_form.fill,
    PostingForm: posting_form.fill,
    DebriefForm: debrief_form.fill,
}


class BasicReader:
    """The same shapes as the model gives, from plain English."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.router = Router(catalog.embed)

    def fill(self, form: type[F], text: str, brief: Brief, context: Mapping[str, object]) -> F:
        """Read a document."""
        return cast(F, _FILLERS[form](text, brief, context)) if form in _FILLERS else form()

    def read(self, brief: Brief, context: Mapping[str, object]) -> Reading:
        """Read a message."""
        parts = labelling.sort(brief)
        own = "\n".join(filter(None, (" ".join(line.split()) for line in parts.own.splitlines())))
        is_account = not own and any(each.file == 0 and each.kind == "transcript" for each in parts.labels)
        reading = self._own_words(own, brief, context, has_documents=bool(parts.labels))
        if own and not brief.message.command and any(each.kind == "posting" for each in parts.labels):
            reading = _caption(own, reading, brief, context)
        if not (parts.labels or parts.letters or brief.message.command):
            reading = with_link_opened(own, reading)
        # Words that are wholly accounted for are not judged by what they sound like.
        is_plain = (reading.changes or reading.commands or reading.choices) and not (reading.unread or reading.asks)
        theirs = split_pasted(brief.message.words).own if is_account else own
        if in_distress(theirs, None if is_plain else self._catalog.embed):
            return Reading(distress=True)
        letters = () if reading.answers else parts.letters
        awaited = [job.company for job in brief.of(Application) if stage_of(job) in WAITING]
        news = {text: read_email(text, brief.companies, awaited) for text in letters if not scam_in(text)}
        reading = _both(reading, Reading(unread=tuple(part for each in news.items() for part in unread_in(*each))))
        scams = () if is_rehearsal(own, brief) else tuple(filter(None, map(scam_in, (own, *letters))))
        reading = replace(reading, documents=parts.labels, changes=reading.changes + scams)
        return _both(reading, as_changes([each for found in news.values() for each in found], brief))

    def _own_words(self, own: str, brief: Brief, context: Mapping[str, object], *, has_documents: bool) -> Reading:
        """Try, in turn: a typed command, an answer, a command in words, and statements with whatever follows them."""
        if (typed := brief.message.command) and typed.name != "confirm":
            takes_documents = typed.name in ("check", "debrief", "record", "resume")
            is_read = has_documents and takes_documents and own.lower() not in FORMATS
            return (None if is_read else read_command(Asked(typed.name, own, own, brief, context))) or Reading()
        if not has_documents and (plain := answering.choice_in(own, brief.thread) or command_in(own, brief, context)):
            return plain
        if answering.is_a_piece(own or brief.message.words, brief, context):
            return Reading(answers=True)
        if not has_documents and (value := answering.value_in(own, brief, context)):
            return value
        read = read_statements(own, brief.companies)
        is_a_rule = not read.rest and any(each.field in get_args(RuleField) for each in read.findings)
        if not (has_documents or is_a_rule) and is_rehearsal(own, brief):
            return _in_practice(own, read, brief, context)

        asked, read = _commands(read, brief, context)
        read = read if has_documents else _second_look(read, brief)
        reading = _both(_both(as_changes(read.findings, brief), asked), Reading(unread=read.unread))
        has_news = bool(reading.changes or reading.commands or reading.unread)
        needs = needs_in(read, brief, self.router, has_news=has_news or has_documents)
        return _both(reading, replace(needs, chat=None) if has_documents else needs)


def _in_practice(own: str, read: Statements, brief: Brief, context: Mapping[str, object]) -> Reading:
    """A reminder is set, and news of the search is asked about. Words are marked only if they seem to be an answer."""
    asked, left = _commands(read, brief, context)
    is_brief = len(left.rest.split()) < _SHORTEST_STORY
    left = _second_look(left, brief) if is_brief else left
    found = _both(as_changes(left.findings, brief), Reading(unread=left.unread))
    is_news = any(not isinstance(each, FactChange) for each in found.changes)
    if is_brief and (is_news or asked != Reading()):
        return _both(asked, replace(found, changes=tuple(map(_doubted, found.changes))))
    topic = unsure.DOUBTED if unsure.may_be_no_answer(own) else ""
    # A long answer tells of old jobs and applications in passing.
    news = (each for each in found.changes if topic or len(own.split()) < 20 or isinstance(each, OfferChange))
    need = Need(route="interview", task="answer", topic=topic)
    return Reading(changes=(*asked.changes, *news), asks=(need,), unread=(own,) if topic and not is_news else ())


def _doubted(change: Change) -> Change:
    return change.model_copy(update={"unsure": True})


def _caption(own: str, reading: Reading, brief: Brief, context: Mapping[str, object]) -> Reading:
    """Read the words that come with a posting. They may be its own first line, so only news of a job is sure."""
    if (asked := command_in(own, brief, context)) and [each.name for each in asked.commands] == ["save-job"]:
        return asked
    if len(own.split()) <= _SHORT_QUESTION and unsure.says("question", own):  # the check is its answer
        reading = replace(reading, asks=tuple(each for each in reading.asks if each.task != "advise"), options=())
    elif reading == Reading() and not only_introduces(own):
        return Reading(unread=(own,))
    if brief.message.documents or only_introduces(own):
        return reading
    changes = (each if isinstance(each, ApplicationChange) else _doubted(each) for each in reading.changes)
    return replace(reading, changes=tuple(changes), commands=(), unread=(own,) if reading.commands else reading.unread)


def _commands(read: Statements, brief: Brief, context: Mapping[str, object]) -> tuple[Reading, Statements]:
    """Take a reminder or another command out of the words that are left."""
    if read.findings and (reading := command_in(read.rest, brief, context)):
        return reading, replace(read, rest="", unread=())
    found = phrase(_REMIND).search(read.rest)
    if not found or re.fullmatch(r"(?i)(?:of|about) the \D*(?<!day)(?<!morrow)", found[1]):  # "of the STAR format"
        return Reading(), read
    before, after, text = read.rest[: found.start()], read.rest[found.end() :], found[1]
    if is_only_a_time(before[:200], brief.now):
        before, text = "", f"{before.strip(' ,')} {text}"
    if not (order := phrase("{ORDER}$").search(before.replace("’", "'"))):  # "don't ping me", "she will remind me"
        return Reading(), replace(read, unread=read.unread or (read.rest,))
    before = before if order.start() or " and " in order[0] else ""
    reading = read_command(Asked("remind", text, found[0], brief, context)) or Reading()
    rest = f"{before}{after}".strip()
    if phrase(_REMIND).search(after) and len(rest) < _LONGEST_LIST:
        more, left = _commands(replace(read, rest=rest), brief, context)
        return _both(reading, more), left
    if rest and not (read.findings or is_request(rest)):
        is_partly_read = before.rstrip(" ")[-1:] not in ".?!\n"
        changes = tuple(map(_doubted, reading.changes)) if is_partly_read else reading.changes
        reading = replace(reading, changes=changes, unread=(*reading.unread, rest))
    return reading, replace(read, rest=rest)


def _second_look(read: Statements, brief: Brief) -> Statements:
    """Look in what no statement covered for an employer's own words, a target that was asked for, or a suspicion."""
    rest = read.rest
    if not read.findings and (news := read_email(rest, brief.companies)):
        return Statements(news, "", tuple(unread_in(rest, news)))
    if _ASKED_FOR_A_TARGET.search(brief.thread.said) and (title := title_in(rest[:200])) == rest.strip(" .!") != "":
        return Statements((*read.findings, Finding("target_role", title, value=title)), "")
    return unsure.suspected(brief, read) or (not read.findings and unsure.partly_read(brief, rest)) or read


def _both(first: Reading, second: Reading) -> Reading:
    joined = {name: getattr(first, name) + getattr(second, name) for name in _LISTS}
    return replace(first, chat=first.chat or second.chat, **joined)
