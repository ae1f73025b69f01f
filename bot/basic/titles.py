"""Finding the job title in an English message."""

import re

from bot.features.pay.title_index import Words, title_index

_ARTICLE = re.compile(r"\b(?:an?|as|i['’]?m|am)\s+\Z", re.IGNORECASE)
_ONESELF = re.compile(r"\b(?:as|i['’]?m|am)(?: an?)?\s+\Z", re.IGNORECASE)
_ABOUT_PAY = re.compile(r"\b(?:pay|salary|salaries|wages?|rates?) (?:for |of )?\Z", re.IGNORECASE)
_AS_JOB = re.compile(r" (?:roles?|jobs?|positions?|salar\w+|pay|wages?|rates?|offers?|makes?|earns?)\b", re.IGNORECASE)
_SPEAKS = re.compile(r" (?:ask|sa[iy]|told|tells|call|email|messag|want|offered|sent|reached|ghost)", re.IGNORECASE)
_AFTER_A_FIGURE = re.compile(r"\d\S* ?(?:an? |per )?\Z", re.IGNORECASE)
_SOMEONE_ELSE = re.compile(r"\b(?:my|our|your|their|his|her|hiring)\s+\Z", re.IGNORECASE)


def title_in(text: str) -> str:
    """Give the longest known job title in a message, as typed and with its level."""
    index = title_index()
    tokens = index.tokens(text)
    words = tuple(word for word, _, _ in tokens)

    def joined(at: int, *also_by: str) -> bool:
        return 0 < at < len(tokens) and text[tokens[at - 1][2] : tokens[at][1]] in (" ", "-", "/", ". ", "", *also_by)

    def title_end(start: int) -> int:
        end = after = start
        while after < len(words) and words[start : after + 1] in index.openings:
            if after > start and not joined(after, ", ", "--"):
                break
            after += 1
            end = after if words[start:after] in index.known else end
        return end

    found: list[tuple[bool, int, int, str]] = []
    start = 0
    while start < len(words):
        first, end = start, title_end(start)
        if end == start:
            start += 1
            continue
        for _ in range(2):
            if joined(end) and text[tokens[end - 1][2]] != ".":  # a "nurse recruiter" is not a nurse
                follows = words[end] in index.followers or re.fullmatch("II+|IV", text[slice(*tokens[end][1:])])
                end = max(title_end(end), end + bool(follows))
            sizes = [n for n in (2, 1) if first >= n and words[first - n : first] in index.levels | {("apprentice",)}]
            first -= sizes[0] if sizes and joined(first) else 0
        left, right = tokens[first][1], tokens[end - 1][2]
        before = text[max(0, left - 20) : left]
        if _names_a_job(words[first:end], before, text[left:right], text[right : right + 12]):
            found.append((not before.lower().endswith("the "), end - first, -first, text[left:right]))
        start = end
    return max(found)[-1] if found else ""


def _names_a_job(words: Words, before: str, typed: str, after: str) -> bool:
    """Tell a job that is being talked about from "my manager", "5 pm", "30 an hr" or "the server is down"."""
    if len(typed) <= 2 and _AFTER_A_FIGURE.search(before):
        return False
    if _AS_JOB.match(after):
        return True
    if _SOMEONE_ELSE.search(before) or (_SPEAKS.match(after) and not _ONESELF.search(before)):
        return False
    if words not in title_index().ordinary and typed.lower() not in ("tech", "admin", "eng", "dev"):
        return True
    alone = not before.strip() and bool(re.match(r"\W*\Z|,| (?:in|with) ", after)) and words != ("coach",)
    initials = typed.removesuffix("s") in ("RN", "NP", "QA", "UX", "DJ", "CDL", "PTA")
    return alone or initials or bool(_ARTICLE.search(before) or _ABOUT_PAY.search(before))
