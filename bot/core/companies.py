"""Recognizing one employer under its many spellings."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.core import datafiles
from bot.core.quotes import RUN_ON
from bot.core.spelling import undotted

_MARKS = "\u0300-\u036f\u0900-\u0963\u0981-\u0dff"  # accents, and the Indic scripts for their vowel signs
# Where words run together, a name may start or end at any letter.
_WORD = re.compile(rf"(?:(?!{RUN_ON.pattern})[^\W_]|(?<=\w)[{_MARKS}]+)+|(?![\u3000-\u3004]){RUN_ON.pattern}|&")
_DOMAIN = re.compile(r"^(?:https?://)?(?:(?:www|jobs|careers)\.)?([\w-]+)(?:\.[a-z]{2,3}){1,2}(?:/\S*)?$", re.I)
_UNSTEADY = re.compile("[ands]")
_JOINERS = " \t\u00a0.,'’+-"
_NOT_LETTERS = bytes(code for code in range(128) if not chr(code).isalnum())
_LONGEST_NAME = 24  # words, or letters that run together
_NAMES_CACHED = 16384  # more than the largest import, or each pass over it would evict itself


def same_company(a: str, b: str) -> bool:
    """Say whether two names are usual spellings of one employer."""
    ours, theirs = _spellings(a), _spellings(b)
    return not ours.isdisjoint(theirs) and bool(_full_names(a) & theirs or _full_names(b) & ours)


def could_be(name: str, known: Iterable[str]) -> list[str]:
    """Give each known employer that a name is, or else is the first words of ("Halcyon")."""
    names, short = list(known), _first_words(name)
    meant = [each for each in names if same_company(each, name)]
    return meant or [each for each in names if short and _first_words(each)[: len(short)] == short]


def in_full(name: str, known: Iterable[str]) -> str:
    """Give the one known employer that a name could be, or else the name as it is."""
    meant = could_be(name, known)
    return meant[0] if meant and all(same_company(meant[0], each) for each in meant) else name


def lengthened(name: str, known: Iterable[str]) -> str:
    """The same, but leave a name that is already a usual spelling."""
    full = in_full(name, known)
    return name if same_company(name, full) else full


def company_keys(name: str) -> frozenset[str]:
    """Give keys to index a name by. Names of one employer share a key; `same_company` has the last word."""
    return _spellings(name)


def skeleton(name: str) -> str:
    """Give the letters that no spelling drops or adds, as it may "and" or "'s". It is quick, for sifting a long list.

    If two names are one employer's, the skeleton of each holds that of one of the other's keys.
    """
    return _UNSTEADY.sub("", _run_on(name))


def mentions(text: str, company: str) -> bool:
    """Say whether a text names the company."""
    return bool(_spans(text, company))


def redact(text: str, company: str) -> str:
    """Replace each mention of the company with an ellipsis."""
    kept, position = [], 0
    for start, end in _spans(text, company):
        kept.append(text[position:start])
        position = end
    return "…".join([*kept, text[position:]])


@cache
def company_words(name: str) -> frozenset[str]:
    """Give one of the lists of words that company names are made of."""
    return frozenset(_data()[name].split())


@cache
def _data() -> dict[str, str]:
    return dict(datafiles.load(__file__, "companies.yaml"))


@cache
def _aliases() -> dict[str, frozenset[str]]:
    groups = [frozenset("".join(_words(name)) for name in names) for names in _data()["aliases"]]
    return {name: group for group in groups for name in group}


def _fold(word: str) -> str:
    if word.isascii():
        return word.lower().replace("&", "and")
    letters = unicodedata.normalize("NFKD", word.casefold().replace("&", "and").replace("ø", "o").replace("ł", "l"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=_NAMES_CACHED)
def _first_words(name: str) -> tuple[str, ...]:
    return tuple(_words(name))


def _words(name: str) -> list[str]:
    """Split a name, without its article, bracketed remark or legal ending."""
    name = _DOMAIN.sub(r"\1", name[:200].strip()).replace(" + ", " & ")
    head, bracket, _ = name.partition(" (")
    name = undotted(head if bracket and name.endswith(")") else name)
    words = [_fold(word) for word in _WORD.findall(name.replace("'", "").replace("’", ""))]
    if len(words) > 1 and words[0] == "the":
        del words[0]
    while (
        len(words) > 1
        and words[-1] in company_words("legal")
        and (len(words) > 2 or words[0] not in company_words("shared"))
    ):
        words.pop()
    return words


def _joined(words: list[str]) -> set[str]:
    return {"".join(words), "".join(word for word in words if word != "and")} - {""}


def _with_aliases(names: set[str]) -> frozenset[str]:
    return frozenset(names.union(*(_aliases().get(name, ()) for name in names)))


@lru_cache(maxsize=_NAMES_CACHED)
def _full_names(name: str) -> frozenset[str]:
    """Give the whole name as a key. "Brindle's" may be a possessive, or a name like "Macy's"."""
    owner = " ".join(word.removesuffix("'s") for word in name.lower().replace("’", "'").replace(",", " ").split())
    return _with_aliases(_joined(_words(name)) | _joined(_words(owner)))


@lru_cache(maxsize=_NAMES_CACHED)
def _spellings(name: str) -> frozenset[str]:
    """Give the whole name, its shorter forms, and the form with its ending run on ("OpenAI" for "Open AI")."""
    words = _words(name)
    names = {*_full_names(name), *_joined([_fold(word) for word in _WORD.findall(name[:200])])}
    while len(words) > 1 and words[-1] in company_words("descriptive") | company_words("legal"):
        words.pop()
        if len(words) > 1 or words[0] not in company_words("shared"):
            names |= _joined(words)
    return _with_aliases(names)


def _spans(text: str, company: str) -> list[tuple[int, int]]:
    """Find the longest run of whole words that spells the company, at each place."""
    names, run_on = _spellings(company), _run_on(text)
    if not any(name in run_on for name in names):
        return []
    openings = {name[:length] for name in names for length in range(1, len(name) + 1)}
    tools = company_words("products") - _joined(_words(company))
    words = list(_WORD.finditer(text))
    spans: list[tuple[int, int]] = []
    for first, word in enumerate(words):
        if spans and word.start() < spans[-1][1]:
            continue
        spelled, end, previous = "", 0, word.start()
        for each in words[first : first + _LONGEST_NAME]:
            spelled += _fold(each[0])
            if spelled not in openings or not _joins(text[previous : each.start()]):
                break
            previous = each.end()
            if spelled in names and _reads_as_name(text, word.start(), previous, spelled):
                is_tool = spelled in tools or _word_after(text, previous) in company_words("product_words")
                if not is_tool or _follows(text, word.start(), "employer_after"):
                    end = previous
        if end:
            spans.append((word.start(), end))
    return spans


def _run_on(text: str) -> str:
    """Give a text's words, folded, with nothing between them."""
    if text.isascii():
        return _fold(text).encode().translate(None, _NOT_LETTERS).decode()
    return "".join(map(_fold, _WORD.findall(text)))


def _joins(gap: str) -> bool:
    return gap in ("\n", "\r\n") or (len(gap) <= 3 and not gap.strip(_JOINERS))


def _word_after(text: str, end: int) -> str:
    following = _WORD.match(text, end + 1) if text.startswith((" ", "-"), end) else None
    return following[0].lower() if following else ""


def _follows(text: str, start: int, phrases: str) -> bool:
    before = text[max(0, start - 30) : start].lower()
    return before.endswith(" ") and any(
        before.endswith(f"{each} ") and not before[: -len(each) - 1][-1:].isalnum() for each in _data()[phrases]
    )


def _reads_as_name(text: str, start: int, end: int, spelled: str) -> bool:
    written = text[start:end]
    # Separate small words can spell a name by chance: "met a", "go ogle".
    has_lone_letter = len(written) > 1 and any(len(each) == 1 and each.islower() for each in written.split())
    if has_lone_letter and "&" not in written and len(spelled) < 6:
        return False
    if spelled not in company_words("ordinary") and len(spelled) > 2:
        return True
    word = _word_after(text, end)
    if word in company_words("legal") - {"and"} or text[end : end + 4].lower() == ".com":
        return True
    if written.islower():
        names_a_thing = word in company_words("ordinary_before") or word.endswith("s", 3)
        return _follows(text, start, "employer_after") and not names_a_thing
    return _follows(text, start, "name_after") or word not in company_words("ordinary_before")
