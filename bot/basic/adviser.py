"""Advice with no model."""

from dataclasses import replace

from bot.basic import advice, advice_on_pay
from bot.basic.playbook import Playbook
from bot.basic.practice import practise
from bot.basic.statements import is_request
from bot.basic.unsure import DOUBTED, is_keywords, told_in
from bot.core.brief import Brief
from bot.core.cards import Card, consult
from bot.core.features import Advice
from bot.core.reading import Reading
from bot.features.catalog import Catalog
from bot.features.guidance.voice import small_talk
from bot.features.tailoring.sending import FILE_BUTTONS
from bot.memory.conversation import Ask

_ADVISERS = {
    "resume": advice.on_resumes,
    "interview": advice.on_interviews,
    "skills": advice.on_skills,
    "salary": advice_on_pay.on_wages,
    "negotiation": advice_on_pay.on_offers,
    "strategy": advice.on_the_search,
}
_INSTEAD = {
    "resume": "I can review your resume, if that would help.",
    "skills": "I can rank what to learn for a role, if you name one.",
    "negotiation": "With an offer's terms, I can value it and give you a script.",
}
_REWORD = "In basic mode I won't improvise. Try it in other words?"
_UNREAD = "If that was news, give me one plain fact, like “I applied to Norvale today”. `!edit` corrects what I have."
_LONGEST = 4000  # characters that its patterns read


class BasicAdviser:
    """What code can stand behind: the specialists' facts in set words, and a playbook."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._playbook = Playbook(catalog.embed)

    def advise(self, brief: Brief, ask: Ask) -> Advice:
        """Answer an ask."""
        if ask.task == "tailor":
            text = "Tailoring needs a model. I can send your resume as it stands, or `!check` it against a posting."
            return Advice(Card(text, actions=FILE_BUTTONS))
        if ask.task in ("draft", "rewrite"):
            return advice.outline(brief, ask)
        if ask.task in ("practice", "answer"):
            return practise(self._catalog, brief, ask)
        short = replace(brief, message=replace(brief.message, words=brief.message.words[-_LONGEST:]))
        if ask.topic == DOUBTED:
            play = self._playbook.find(short.message.words)
            anyway = consult(f"{ask.route} advice", Ask(route=ask.route), short.message.words)
            return Advice((Card(play.advice) if play else _nothing_fits(short, ask)) + Card(actions=(anyway,)))
        return Advice(_ADVISERS[ask.route](short, ask, self._catalog, self._playbook) or _nothing_fits(brief, ask))


def _nothing_fits(brief: Brief, ask: Ask) -> Card:
    """Say so, and offer what can be done instead."""
    instead = advice.mock_interview(ask) if ask.route == "interview" else Card(_INSTEAD.get(ask.route, _REWORD))
    actions = (consult("Review my resume", ask, "review my resume"),) if ask.route == "resume" else instead.actions
    if told_in(words := brief.message.words) and not (is_request(words) or is_keywords(words)):  # news, perhaps
        return Card(_UNREAD, actions=actions + small_talk(brief, Reading()).actions)
    return Card(f"I don't have guidance that fits that. {instead.text}", actions=actions)
