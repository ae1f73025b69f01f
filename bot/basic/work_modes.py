"""Whether a job is remote, hybrid or on-site."""

import re
from typing import Literal

from bot.basic.english import sentences
from bot.basic.lines import Line, words

WorkMode = Literal["remote", "hybrid", "on-site", ""]

_REMOTE = r"(?:remote(?:ly)?|work(?:ing)? from (?:home|anywhere)|wfh|telework\w*|telecommut\w+|home[ -]based)"
_OFFICE = (
    r"(?:on[ -]?site|in[ -]person|in[ -]office|office[ -]based|(?:in|at|from|into|to) (?:the|our|an) "
    r"(?:[\w.]+ ){0,3}(?:office|hq|headquarters))"
)
_DAYS = (
    r"(?:\b(?:[1-4]|one|two|three|four|some|a few|a couple of)\+?[ -]?(?:days?|x)\b(?![ -](?:work ?)?week)|\b"
    r"(?:once|twice) (?:a|per) week|\b(?:mon|tues|wednes|thurs|fri)days\b|\b[1-8]\d ?%)"
)
_NEAR = r"[^.;\n]{0,30}?"
_DENIED = (
    r"\b(?:not|no|non|never|isn't|cannot|can't|don't|doesn't|won't|unable|without)\b[ -]"
    r"(?:(?!but\b|this\b)[\w'%]+ ){0,4}?"
)
_REFUSED = (
    r"(?: [\w/]+){0,3}(?: (?:is|are|will|need|should|do|does)(?: not|n't)"
    r"| not (?:available|offered|possible|an option|permitted)| unavailable|\?? ?[:?] ?(?:no|none)\b)"
)
_NOT_REMOTE = re.compile(rf"{_DENIED}{_REMOTE}(?: or hybrid)?|\b{_REMOTE}{_REFUSED}")
_NOT_OTHER = re.compile(rf"{_DENIED}(?:hybrid|{_OFFICE})(?: or (?:hybrid|{_OFFICE}))?|\b(?:hybrid|{_OFFICE}){_REFUSED}")
_PARTLY = re.compile(
    rf"{_DAYS}{_NEAR}\b(?:{_REMOTE}|{_OFFICE}|office|(?:at|from) home)\b|\b(?:{_REMOTE}|{_OFFICE}){_NEAR}{_DAYS}"
    rf"|\b(?:partly|partial(?:ly)?|occasional(?:ly)?|some|semi|mostly|not (?:an? )?(?:fully|100%))[ -]{_REMOTE}"
    r"|hybrid remote"
)
_PAST = re.compile(
    rf"\b(?:experience|comfortable|history|background)\b{_NEAR}{_REMOTE}|{_REMOTE}(?: work)? (?:experience"
    r"|stipend|tools)"
)
_ABOUT_THE_JOB = re.compile(r"(?i)\b(?:this|role|position|must|days?|fully|100%|location|able to|first)\b")
_RARELY = re.compile(r"\b(?:a|per|each|every) (?:year|quarter)\b|\b(?:annual|quarterly|yearly)|\btravel")
_PERHAPS = re.compile(r"(?i)^(?!.*\b(?:but|though|however)\b)[^,;]*\b(?:may|might|could) be considered\b")
_LATER = re.compile(
    rf"\b{_REMOTE}{_NEAR}\bafter\b|\b(?:may|could|might) (?:become|go) {_REMOTE}|\btemporarily {_REMOTE}"
)


def work_mode(sections: list[tuple[str, Line]]) -> WorkMode:
    """Call a job remote only when nothing says otherwise, since a hard rule rests on it."""
    modes = set()
    for kind, line in sections:
        for sentence in sentences(line.text):
            mode = "" if _PERHAPS.search(sentence) else mode_of_sentence(sentence)
            # Among duties, skills and perks these words are usually about something other than the job's place.
            passing = kind in {"required", "preferred", "duties"} or (kind == "perks" and line.bullet)
            if mode and (_ABOUT_THE_JOB.search(sentence) or not passing or (mode == "hybrid" and kind == "perks")):
                modes.add(mode)
    if "hybrid" in modes:
        return "hybrid"
    if "not remote" in modes or modes == {"on-site"}:
        return "on-site"
    return "remote" if modes == {"remote"} else ""


def mode_line(lines: list[Line], mode: str) -> str:
    """Give the first sentence that states a mode, or better, one that does so with a number of days."""
    stating = {mode, "not remote"} if mode == "on-site" else {mode}
    parts = (part for line in lines for part in sentences(line.text)) if mode else ()
    found = (part for part in parts if mode_of_sentence(part) in stating)
    return min(found, key=lambda part: not re.search(rf"(?i){_DAYS}|\b(?:5|five) days", part), default="")


def mode_of_sentence(sentence: str) -> str:
    """Give the mode that one sentence states, "not remote", or nothing."""
    text = words("not_a_mode").sub("_", sentence.lower())
    if not re.search(rf"{_REMOTE}|{_OFFICE}|hybrid|office|home", text):
        return ""
    if _PARTLY.search(text) and not _RARELY.search(text):
        return "hybrid"
    text, refused = _NOT_REMOTE.subn("_", _LATER.sub("not remote", text))
    text = _NOT_OTHER.sub("_", text)
    remote = not refused and re.search(rf"\b{_REMOTE}\b", text) and not _PAST.search(text)
    if remote and re.search(rf"{_REMOTE}\)?,? ?(?:or\b|/)|(?:\bor |/ ?)(?:fully )?{_REMOTE}", text):
        return "remote" if re.search(r"\bor\b", text) or "hybrid" not in text else "hybrid"
    if re.search(r"\bhybrid\b", text):
        return "hybrid"
    if refused:
        return "not remote"
    if re.search(rf"\b{_OFFICE}\b", text) and not _RARELY.search(text):
        return "hybrid" if remote else "on-site"
    return "remote" if remote else ""


def mode_of_place(place: str) -> WorkMode:
    """Read "remote", "hybrid" or "on-site" from a place such as "hybrid in Austin". A choice of them gives nothing."""
    return "" if re.search(r"\bor\b|/", place) else work_mode([("", Line(place))])
