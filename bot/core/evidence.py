"""Whether the person's words really support a change that a reader proposed."""

import re
import unicodedata
from typing import Literal, get_args

from bot.agents.reading import Change
from bot.knowledge.skills import skills_in
from bot.knowledge.spelling import number_words
from bot.knowledge.work_modes import mode_of_place
from bot.memory.records import Stage

Support = Literal["own", "pasted", "none"]
_LONGEST_VALUE, _LONGEST_MESSAGE = 300, 6000
_NAMES = (
    "name",
    "current_employer",
    "liked_company",
    "declined_offer",
    "exclude_employer",
    "location",
    "target_place",
    "exclude_place",
    "referrer",
    "agency",
    "contact",
)
_NOT_ASSERTED = re.compile(
    r"\b(what if|if i (?:was|were|had|moved|became|got)|suppose|supposing|hypothetically|imagine|pretend"
    r"|my (?:wife|husband|partner|friend|brother|sister|mom|mum|dad|son|daughter|colleague|coworker)"
    r"(?: is|'s| has| wants| works))\b"
)
_CHANGE_OF_MIND = re.compile(
    r"\b(now|instead|actually|changed? (of|my) (mind|plans?|heart)|no longer|any ?more|after all|scratch"
    r"|second thoughts?|these days|drop|remove|lift|cancel|correction|reconsider\w*)\b"
)
_NUMBERS = {word: str(number) for word, number in number_words(0, 15).items()}
_SPELLINGS = _NUMBERS | {"yrs": "years", "yr": "year", "y": "years", "yoe": "years", "mos": "months", "hr": "hour"}
_FILLER = {"a", "an", "the", "of", "in", "at", "to", "for", "and", "no", "not", "role", "roles", "per", "year", "years"}


def support(change: Change, own: str, pasted: str, known_names: str) -> Support:
    """Find where a change's quote is. `known_names` is where else its company may have been named."""
    quote = _folded(change.quote)
    where: Support = "own" if quote in _folded(own) else "pasted" if quote in _folded(pasted) else "none"
    if not quote or where == "none" or max(len(change.value), len(change.detail)) > _LONGEST_VALUE:
        return "none"
    sentence = sentence_of(change, own if where == "own" else pasted)
    if (
        _NOT_ASSERTED.search(re.split(r"[,;]| but | and i\b", sentence[: sentence.find(quote)])[-1] + quote[:30])
        and change.field != "note"
    ):
        return "none"
    names = f"{own} {pasted} {known_names}"
    # In "nudge me Saturday too", the task is elsewhere in the sentence.
    is_repeated = change.field == "promise" and change.value and _within(change.value, sentence)
    is_named = all(_within(part, sentence) or _within(part, names) for part in (change.company, change.when))
    holds = (is_repeated or _value_holds(change)) and is_named
    return where if holds else "none"


def without_inventions(change: Change, text: str) -> Change:
    """Drop a reason, role or round that is in words that the person did not use, and tidy the names."""
    is_fixed_word = change.field in ("pay_floor", "offer_bonus", "offer_equity")
    detail = change.detail.strip() if is_fixed_word or _within(change.detail, text) else ""
    value = change.value if change.field != "interview" or _within(change.value, text) else ""
    # A role taken from the records would settle which application is meant, and that is the person's to say.
    role = change.role if change.field == "told_figure" or _within(change.role, text) else ""
    if change.field in _NAMES:
        value = _as_name(value)
    if change.field == "told_figure":
        detail = _as_name(detail)
    return change.model_copy(
        update={"detail": detail, "value": value, "role": role, "company": _as_name(change.company)}
    )


def sentence_of(change: Change, text: str) -> str:
    """Give the sentence or sentences that hold the quote, in lower case."""
    lines = "\n".join(_folded(line) for line in text.splitlines())
    start = lines.replace("\n", " ").find(_folded(change.quote))
    if start < 0:
        return _folded(change.quote)
    end = start + len(_folded(change.quote))
    before, after = re.split(r"[.!?] |\n", lines[:start])[-1], re.split(r"[.!?](?: |$)|\n", lines[end:])[0]
    return (before + lines[start:end] + after).replace("\n", " ")


def with_context(change: Change, message: str) -> str:
    """Give the quote, with the start of its sentence if a word or two would explain nothing."""
    pattern = rf"[^.!?\n]{{0,80}}{re.escape(change.quote)}"
    found = re.search(pattern, message[:_LONGEST_MESSAGE]) if len(change.quote.split()) < 3 else None
    return (found[0].strip() if len(found[0]) < 80 else change.quote) if found else change.quote


def shows_change_of_mind(text: str) -> bool:
    """Tell whether the person signals that something they said before no longer holds."""
    return bool(_CHANGE_OF_MIND.search(_folded(text)))


def _as_name(name: str) -> str:
    """Give a name that was typed in lower case its capitals."""
    if not name.islower():
        return name
    is_initials = re.compile(r"(?!st|al|ed|jo)[a-z]{2}|[^aeiouy]{3,4}|usa|ibm|nyc").fullmatch
    return " ".join(
        word if word in ("of", "and") else word.upper() if is_initials(word) else word.capitalize()
        for word in name.split()
    )


def _value_holds(change: Change) -> bool:
    if change.op == "retract" and change.id:
        return True
    match change.field:
        case "application":
            return change.value in get_args(Stage)
        case "interview" | "offer_deadline" | "followed_up":
            return bool(change.company or change.when or change.op == "retract")
        case "todo_done" | "todo_moved" if change.id:
            return True
        case "work_mode":
            return change.value in ("remote", "hybrid", "on-site") and _names_mode(change.quote, change.value)
        case "remote_only":
            return _names_mode(change.quote, "remote") or bool(
                re.search(r"(?i)\b(no|never|not|n.t)\b.*(office|site|hybrid|commut)", change.quote)
            )
        case "stack" if change.value in skills_in(change.quote):
            return True
    return bool(_tokens(change.value)) and _within(change.value, change.quote)


def _names_mode(quote: str, mode: str) -> bool:
    return (
        any(mode_of_place(piece) == mode for piece in (quote, *re.split(r"[,/]| or | and ", quote)))
        or mode[:5] in quote.casefold()
    )


def _within(part: str, whole: str) -> bool:
    """Every number must be there exactly, and every word up to its ending."""
    have = _tokens(whole)
    stems = {token[:5] for token in have}
    return all(
        token in have
        or (token.isalpha() and (token[:5] in stems or token.removesuffix("s") in have or f"{token}s" in have))
        for token in _tokens(part) - _FILLER
    )


def _tokens(text: str) -> set[str]:
    found = re.findall(r"\d+(?:\.\d+)?|[^\W\d_]+|[$£€₹]", re.sub(r"(?<=\d),(?=\d{3})", "", _folded(text)))
    return {_SPELLINGS.get(token, token) for token in found}


def _folded(text: str) -> str:
    """Even out case, spacing and curly quotes, but keep the punctuation that ends a sentence."""
    text = unicodedata.normalize("NFKC", text).casefold().translate(str.maketrans("‘’“”", "''\"\""))
    return " ".join(text.split())
