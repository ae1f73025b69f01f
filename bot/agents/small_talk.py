"""What the orchestrator says itself, when no specialist answers. None of it is advice."""

from bot.agents.brief import Brief, Card, consult, keep_as_note
from bot.agents.reading import Reading
from bot.agents.specialists import SPECIALISTS
from bot.agents.statements import read_statements
from bot.agents.unsure import doubt
from bot.knowledge.places import first_country, places_in
from bot.knowledge.wording import literal

_HELPLINES = "You can find a free, confidential line for your country at https://findahelpline.com."


def answer_alone(brief: Brief, reading: Reading) -> Card:
    """Greet, care or ask. An update or a command is core's to answer."""
    notes = keep_as_note(brief)
    match reading.route:
        case "greeting":
            return Card(
                literal(f"Hi! How's the search for {brief.aim} going?")
                if brief.aim
                else "Hi! What kind of job are you after?"
            )
        case "thanks":
            return Card("Any time. I'm here when you need me.")
        case "off_topic" if notes:
            return Card(
                "I found nothing about your job search in that, so nothing is saved. If I missed it, try other words.",
                actions=notes,
            )
        case "off_topic":
            return Card("That one's outside my field, but I'm here for anything about your job search.")
        case "distress":
            return Card(_care(brief))
        case "unclear" if brief.pasted and len(brief.message.split()) < 3:
            return Card(
                "I read that, but I can't tell it for a resume, a posting or an employer's email. What "
                "would you like from it?"
            )
        case "unclear" if card := doubt(brief, read_statements(brief.message, brief.companies)):
            return card
        case "unclear":
            options = [SPECIALISTS[name] for name in dict.fromkeys(reading.options) if name in SPECIALISTS]
            choices = [
                consult(each.title, reading.model_copy(update={"route": each.name, "changes": ()}), brief.message)
                for each in (options if len(options) > 1 else SPECIALISTS.values())
            ]
            unsaved = "I saved nothing from that. " if notes and not reading.changes else ""
            return Card(f"{unsaved}Which of these is closest to what you need?", asks=True, actions=(*choices, *notes))
        case _:
            return Card(actions=notes if reading.route == "update" else ())


def _care(brief: Brief) -> str:
    country = first_country(places_in(brief.message)) or brief.country
    line = country.crisis if country and country.crisis else _HELPLINES
    return (
        "I'm really sorry it's this heavy. You matter far more than any job, and the search can wait.\n\n"
        f"Please talk to a person now. {line} If you might hurt yourself, call your local emergency number.\n\n"
        "Is there someone you trust who could be with you today?"
    )
