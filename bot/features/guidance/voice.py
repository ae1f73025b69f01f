"""What the coach says when no specialist answers. None of it is advice."""

from bot.core.brief import Brief
from bot.core.cards import Card, button, consult
from bot.core.quotes import numbers
from bot.core.reading import Reading
from bot.core.wording import literal
from bot.features.profile.picture import aim_of, country_of
from bot.memory.conversation import Ask

SPECIALISTS = {
    "resume": "My resume",
    "interview": "Interviews",
    "skills": "What to learn",
    "salary": "What a job pays",
    "negotiation": "An offer or a raise",
    "strategy": "The search itself",
}
_HELPLINES = "You can find a free, confidential line for your country at https://findahelpline.com."


def care(brief: Brief) -> str:
    """Answer someone who may be in danger."""
    country = country_of(brief)
    line = country.crisis if country and country.crisis else _HELPLINES
    return (
        "I'm really sorry it's this heavy. You matter far more than any job, and the search can wait.\n\n"
        f"Please talk to a person now. {line} If you might hurt yourself, call your local emergency number.\n\n"
        "Is there someone you trust who could be with you today?"
    )


def small_talk(brief: Brief, reading: Reading) -> Card:
    """Greet, or ask what they need."""
    words = brief.message.words
    is_worth_keeping = brief.memory_on and len(words) > 12 and not words.endswith(("?", "？"))
    note = (button("Keep as a note", "remember", text=words, wordy=True),) if is_worth_keeping else ()
    match reading.chat:
        case _ if not (words or brief.message.documents):
            return Card("That message was empty. What would you like to work on?")
        case _ if reading.unread and not reading.options:
            pay = " If it's pay, give me the base by itself." * any(each >= 10_000 for each in numbers(words))
            return Card(f"I can't keep that as it stands. Could you put it another way?{pay}", actions=note)
        case "greeting":
            aim = aim_of(brief)
            return Card(
                literal(f"Hi! How's the search for {aim} going?") if aim else "Hi! What kind of job are you after?"
            )
        case "thanks":
            return Card("Any time. I'm here when you need me.")
        case "off_topic":
            return Card("I've saved nothing from that. I'm here for anything about your own search.", actions=note)
        case "unclear":
            routes = [each for each in reading.options if each in SPECIALISTS] or list(SPECIALISTS)
            choices = (consult(SPECIALISTS[each], Ask(route=each), words) for each in routes)
            unsaved = "I saved nothing from that. " if note and not reading.unread else ""
            return Card(f"{unsaved}Which of these is closest to what you need?", asks=True, actions=(*choices, *note))
    return Card(actions=note)
