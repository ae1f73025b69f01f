"""Skills in a person's own typing, where "go" and "excel" have no capital to show what they are."""

from bot.basic.english import word_set
from bot.features.skills import skills
from bot.features.skills.skills import Mention, neighbors

_BEFORE = word_set(
    "use uses used using know knows learn learned learnt learning study studying write wrote writing in with skills "
    "stack languages tools technologies mostly mainly advanced basic intermediate some"
)
_JOINING = {"", *word_set("and or for at in on with but since daily every a as is i now next too yet this before well")}
_ASKED_FOR = ("good at ", "bad at ", "better at ", "weak at ", "years of ", "knowledge of ")


def mentions(text: str, around: str = "") -> list[Mention]:
    """Find every place where a text names a skill."""
    return skills.mentions(text, _is_meant, around)


def skills_in(text: str, around: str = "") -> list[str]:
    """List the skills that a text names, in order, once each."""
    return list(dict.fromkeys(mention.skill.name for mention in mentions(text, around)))


def _is_meant(text: str, mention: Mention) -> bool:
    before, after = (word.lower() for word in neighbors(text, mention))
    is_named_with = before == "with" and text[mention.start].isupper()  # "with Julia"
    is_led = (before in _BEFORE and not is_named_with) or text.endswith(_ASKED_FOR, 0, mention.start)
    return is_led and after in _JOINING
