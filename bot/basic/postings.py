"""A job posting's text to its company, title, place, work mode, requirements and pay."""

import re
from dataclasses import dataclass, replace

from bot.basic.english import MONTH_NAME, sentences
from bot.basic.job_names import is_firm, is_place, is_title
from bot.basic.lines import Line, lines_of, rejoin, unwrap, words
from bot.basic.place_words import places_in
from bot.basic.resumes import looks_like_resume
from bot.basic.skill_words import skills_in
from bot.basic.work_modes import WorkMode, mode_line, mode_of_sentence, work_mode

_MAX_LINES = 600
_DATE = re.compile(rf"(?i)\b(?:(?:{MONTH_NAME})\.? \d|\d\w* (?:{MONTH_NAME})\b|\d+[/.-]\d+[/.-]\d\d)")
_SECTIONS = ("preferred", "required", "duties", "overview", "perks")
_WORD = r"(?:[A-Z0-9][\w&'+-]*(?:\.\w+)*|[a-z]+[A-Z]\w*)"
_NAME = rf"{_WORD}(?: (?:(?:of|of the|&|and) )?{_WORD}){{0,5}}(?:,? (?:Inc|LLC|Ltd|Corp|Co)\b\.?|(?<=Inc)\.|(?<=Co)\.)?"
_SEEKS = (
    r"(?:(?:is|are|'re) (?:now |currently |actively )?(?:hiring|seeking|recruiting|looking for)|seeks|needs"
    r"|[Hh]iring:?)"
)
_COMPANY = [
    re.compile(pattern)
    for pattern in (
        rf"^({_NAME})(?:, [^,]{{5,80}},| \([^()]{{2,40}}\))? {_SEEKS}(?!\w)",
        rf"^About ({_NAME}):?$",
        rf"^(?:Here at|At) ({_NAME}),? we\b",
        rf"\b[Jj]oin (?:us at |(?:the|our) team at )?({_NAME})(?: as |[,.!]|$)",
        rf"^({_NAME}) is (?:an equal|an? [\w -]{{0,40}}(?:company|startup|firm|provider|leader|nonprofit))",
    )
]
_UNSEEN = re.compile(r"(?s)\{% comment.{0,3000}?endcomment[^}]{0,100}\}|<!--.{0,3000}?-->|\{[%{][^{}]{0,200}[%}]\}")
_LOCATED = re.compile(r"(?i)\b(?:(?:role|position|job) is (?:\w+ ){0,2}in|work location)\b")
_CELLS = re.compile(r"\s?[\t|•·—()]\s?|\s[-–]\s|:\s|;\s")
_AMOUNT = r"\d[\d,.]{0,12}"
_MONEY = re.compile(
    rf"(?:[$£€₹]|\b(?:USD|CAD|AUD|EUR|GBP|INR|CHF)) ?{_AMOUNT}(?![\d,.]| ?(?:[mb]n?|[mb]illion|trillion)\b)"
    rf"|\b\d{{2,3}} ?k\b(?<!401k)(?<!401 k)|\b{_AMOUNT} ?(?:USD|CAD|AUD|EUR|GBP|CHF|LPA|€|(?:/|per |an )(?:hr|hour)\b)"
    r"|\b(?:salary|pay|compensation)\b[^.\d]{0,30}\d{2,3},\d{3}",
    re.IGNORECASE,
)
_PAY = re.compile(r"(?i)\b(?:salary|pay|pays|paying|compensation|comp|wages?|rate|base|ote|earn|hourly|range)\b")
_PERIOD = re.compile(
    r"(?i)(?:/ ?|\b(?:per|an?) )(?:yr|year|annum|hr|hour|month|mo|week|day)\b|\bannually|\d ?k? ?(?:[-–—]|to) ?\D?\d"
)
_A_LIMIT = re.compile(r"(?i)\b(?:maximum|cap|capped|minimum wage)\b")  # a legal limit is not what the job pays
_NOT_PAY = re.compile(
    r"(?i)\b(?:stipend|budgets?|allowance|reimburse\w*|raised|funding|revenue|quota|deals?|arr|valuation|tuition|match"
    r"|sign(?:ing|[- ]on)|referral|relocation|differential|users|customers|requests)\b"
)


@dataclass(frozen=True)
class Posting:
    """What a posting says, in its own words. `preferred` repeats those requirements that are only wished for."""

    company: str = ""
    title: str = ""
    place: str = ""
    work_mode: WorkMode = ""
    work_mode_line: str = ""
    requirements: tuple[str, ...] = ()
    pay_text: str = ""
    text: str = ""
    preferred: tuple[str, ...] = ()


def parse_posting(text: str) -> Posting:
    """Read a posting, from one line to a whole page of a job board. What is unclear is left empty."""
    lines = _lines(text)
    sections = _sections(lines)
    title, company = _names(lines)
    required, preferred = _requirements(sections)
    mode = work_mode([(kind, replace(line, text=_unnamed(line.text, company))) for kind, line in sections])
    return Posting(
        company=company,
        title=title,
        place=_place(lines, company, title),
        work_mode=mode,
        work_mode_line=mode_line(lines, mode),
        requirements=(*required, *preferred),
        pay_text=_pay(lines),
        text=text,
        preferred=tuple(preferred),
    )


def looks_like_posting(text: str) -> bool:
    """Tell a posting from a resume, a letter, or someone's own news about a job."""
    lines = _lines(text)
    if not lines or looks_like_resume(text):
        return False
    posting = parse_posting(text)
    kinds = {kind for kind, _ in _sections(lines)} - {""}
    cues = {cue.lower() for line in lines for cue in words("hiring").findall(line.text)}
    if len(kinds) >= 2 and (posting.requirements or posting.title) and (cues or posting.title or "duties" in kinds):
        return True
    if any(words("letter").search(line.text) or words("own_news").search(line.text) for line in lines):
        return False
    details = sum(map(bool, (posting.company, posting.place or posting.work_mode, posting.pay_text)))
    signs = details + bool(cues) + bool(posting.requirements) + len(kinds)
    return signs >= 2 if posting.title else signs >= 3 and bool(cues or kinds)


def _lines(text: str) -> list[Line]:
    """Drop what no reader of the page sees (comments, template tags, front matter), and a request before it."""
    text = _UNSEEN.sub("", text[:60_000])
    if front := re.match(r"(?s)\s*---\s(.*?)\n---\s", text):
        labels = re.findall(r"(?m)^(?:title|company|location|salary):.*", front[1])
        text = "\n".join([*labels, text[front.end() :]]) if labels else text
    if (request := re.match(r"\s*([^:?\n]{0,100})[:?\n]", text)) and words("request").search(request[1]):
        text = text[request.end() :]
    lines = lines_of(text)[:_MAX_LINES]
    return [line for line in lines if not words("board").fullmatch(line.text[:80]) or "·" in line.text]


def _sections(lines: list[Line]) -> list[tuple[str, Line]]:
    """Label each line with the section that it is under. A label with text after it covers that line alone."""
    labelled = []
    section = ""
    for line in [Line(part) for each in lines for part in sentences(each.text)] if len(lines) <= 2 else lines:
        label, _, content = line.text.partition(":")
        name = " ".join(re.sub(r"[^\w' -]", " ", re.sub(r"[&/]", " and ", label)).split())
        short = len(name.split()) <= 9 and len(name) < 70 and not line.bullet and not label.endswith(".")
        if name.lower().startswith("you ") and len(name.split()) > 4 and ":" not in line.text and not line.marked:
            short = False
        kind = next((each for each in _SECTIONS if short and words(f"{each}_heading").fullmatch(name)), "")
        if kind and content.strip():
            items = [content] if " or " in content or "(" in content else re.split(r"[,;] (?:and )?", content)
            labelled += [(kind, line)] if kind == "perks" else [(kind, Line(each.strip(), True)) for each in items]
        elif kind or (line.marked and short and not content.strip()):
            section = kind
            labelled += [] if kind else [("", line)]
        else:
            labelled.append((section, line))
    return labelled


def _labelled(lines: list[Line], label: str) -> str:
    for line, following in zip(lines, [*lines[1:], Line("")], strict=False):
        if found := re.match(rf"(?i)(?:{label}) ?(?:[:\t]\s*(.*)|$)", line.text):
            return sentences(found[1] or following.text)[0].strip("\"' ")[:120]
    return ""


def _names(lines: list[Line]) -> tuple[str, str]:
    """Find the title and the company: from labels, else from the top lines, else from the prose."""
    title, company = _headline(_labelled(lines, "(?:job |position )?title|position|role"))
    company = _labelled(lines, "company(?: name)?|employer|organi[sz]ation") or company
    top = [line.text for line in lines[:4] if not line.bullet]
    for index, text in enumerate(top):
        found, beside = _headline(sentences(text)[0])
        if found and title in ("", found):
            neighbors = [*top[index + 1 : index + 2], *top[max(index - 1, 0) : index]]
            names = (_as_company(_CELLS.split(each)[0]) for each in neighbors if ":" not in each)
            has_rival = any(map(_as_company, _CELLS.split(text)[1:2])) and "(" not in text  # then one may be the town
            title, company = found, company or beside or next(filter(is_firm if has_rival else None, names), "")
            break
    prose = [part for line in lines for part in sentences(line.text)]
    named = (_as_company(match[1]) for pattern in _COMPANY for part in prose if (match := pattern.search(part)))
    sought = (_sought(part) for part in prose)
    if not title:
        title, beside = next((pair for pair in sought if pair[0]), ("", ""))
        company = company or beside
    return title, company or next(filter(None, named), "")


def _headline(text: str) -> tuple[str, str]:
    """Read "Cook at Brindle", "Brindle: Cook" or "Cook | Brindle | Austin"."""
    text = re.sub(r"(?i)^(?:now |we're )?hiring ?[:!–-] ?", "", text)
    if re.search(_SEEKS, text) or len(text) > 200:
        return "", ""
    role, *at = re.split(r" (?:at|@) ", text, maxsplit=1)
    cells = [cell.strip(" .") for cell in _CELLS.split(role) if cell.strip()]
    pieces = [[piece.strip() for piece in re.split(r",(?! (?:Inc|LLC|Ltd))", cell)] for cell in cells]
    flat = [piece for cell in pieces for piece in cell]
    titles = [_as_title(piece) for piece in flat[:3]]
    title = next(filter(None, titles), "")
    if not title:
        return "", ""
    index = titles.index(title)
    rest = flat[index + 1 :]
    if rest and f"{title}, {rest[0]}" in text and words("department").fullmatch(rest[0].rpartition(" ")[2]):
        title, rest = f"{title}, {rest[0]}", rest[1:]
    if at:
        return title, _as_company(_leading_name(at[0]))
    if index:
        return title, _as_company(flat[0])
    # "Nurse - Night Float" names a team as often as a company, so the name needs a second sign.
    sure = rest and (len(rest) > 1 or is_firm(rest[0]))
    city = len(rest) > 1 and words("region").fullmatch(rest[1])
    return title, _as_company(rest[0]) if sure and not city and f"({rest[0]}" not in text else ""


def _sought(sentence: str) -> tuple[str, str]:
    """Read "... is hiring a Cook at Brindle" or "As a Cook, you ..."."""
    found = re.search(rf"(?:{_SEEKS}(?: for)?|^As|\b(?:team|us) as) (?:an? |the |our )?([^,.;:!(]{{3,90}})", sentence)
    if not found:
        return "", ""
    role, *rest = re.split(r" (to|who|with|for|in|at|that|you|on|based|[-–—|]) ", f"{found[1]} ", maxsplit=1)
    title = _as_title(words("praise").sub("", role).strip().removeprefix("and "))
    return title, _as_company(_leading_name(rest[1])) if title and rest[:1] == ["at"] else ""


def _leading_name(text: str) -> str:
    found = re.match(_NAME, text) or re.match(r"(?!(?:an?|the|our|my) )[a-z]\w+(?: inc)?(?=[,.]| [-–(]|$)", text)
    return found[0] if found else ""


def _as_title(text: str) -> str:
    text = re.sub(r"(?i)^(?:(?:fully |100% )?remote(?! sensing)|hybrid(?! cloud)|on-?site) ", "", text)
    text = re.sub(r"(?i) (?:role|position|job|opening|wanted|needed)$", "", text)
    fits = 0 < len(text.split()) <= 7 and not words("not_a_name").search(text)
    return text if fits and is_title(text) else ""


def _as_company(text: str) -> str:
    text = text.strip()
    if not re.fullmatch(_NAME, text.replace(". ", " ")) and not re.fullmatch(r"[a-z]\w+(?: inc)?", text):
        return ""
    kinds = ["job_terms", "department", *(f"{kind}_heading" for kind in _SECTIONS)]
    other = any(words(kind).fullmatch(text) for kind in kinds) or words("not_a_name").search(text)
    city = is_place(text.partition(",")[0]) or _MONEY.search(text)
    return "" if other or city or (is_title(text) and not words("organization").search(text)) else text


def _unnamed(text: str, company: str) -> str:
    """Blank a company's name, whose words ("Acme Hybrid Motors") say nothing about the job."""
    return re.sub(re.escape(company), "_", text, flags=re.IGNORECASE) if " " in company else text


def _place(lines: list[Line], company: str, title: str) -> str:
    if stated := _labelled(lines, "(?:job |office )?locations?"):
        cells = (re.sub(r"(?<=[a-z])\.$", "", cell.strip()) for cell in _CELLS.split(stated))
        named = (re.sub(r"(?i)^(?:remote|hybrid|on-?site)(?: in |, | )", "", cell) for cell in cells)
        places = (cell for cell in named if not (words("job_terms").fullmatch(cell) or mode_of_sentence(cell)))
        values = (line.text.partition(": ")[2].rstrip(".") for line in lines)  # whatever their labels
        elsewhere = (each for each in values if len(each) < 40 and is_place(each.rpartition(", ")[2]))
        return next(filter(None, places), "") or next(elsewhere, "")
    located = [line.text for line in lines if _LOCATED.search(line.text)]
    top = [line.text for index, line in enumerate(lines[:5]) if not index or len(line.text) <= 120]
    for each in (*top, *located):
        text = each.replace(company, "|") if company else each
        text = text.replace(title, "|") if title else text
        if found := places_in(text) or [cell for cell in re.split(r"\s?[|·.()\t]\s?|, ", text) if is_place(cell)]:
            return found[0]
    return ""


def _requirements(sections: list[tuple[str, Line]]) -> tuple[list[str], list[str]]:
    """Take the lines under a requirements heading or, with no such heading, the sentences that state a need."""
    found: dict[str, bool] = {}
    headed = any(kind == "required" for kind, _ in sections)
    for wanted in ("required", "preferred") if headed else ("", "overview", "required", "preferred"):
        lines = [line for kind, line in sections if kind == wanted]
        for text in unwrap(lines):
            need = words("needs").search(text) or words("preferred").search(text)
            under = wanted in ("required", "preferred")
            asks = need or (under and (skills_in(text) or not re.match(r"(?:We|As an?|Our|This)\b", text)))
            if need and not under and (re.search(_SEEKS, text[: need.start()]) or _headline(text)[0]):
                text = text[need.start() :]
            if asks and not text.endswith(":") and not _is_aside(text):
                found.setdefault(text, wanted == "preferred" or _only_preferred(text))
    return [text for text in found if not found[text]], [text for text in found if found[text]]


def _is_aside(text: str) -> bool:
    about_place = mode_of_sentence(text) and not re.search(r"(?i)experience", text)
    is_a_date = _DATE.search(text) and not (words("needs").search(text) or skills_in(text))  # such as when it closes
    return bool(words("boilerplate").search(text) or about_place or _pay([Line(text)]) or is_a_date)


def _only_preferred(text: str) -> bool:
    """In "Diploma required, degree preferred" or "SQL (Postgres preferred)" the line itself is still required."""
    text = re.sub(r"\([^()]{12,}\)", "", text).partition(";")[0]
    return bool(words("preferred").search(text)) and not re.search(r"(?i)\brequired\b|\bmust\b", text)


def _pay(lines: list[Line]) -> str:
    """Pick the sentence that most plainly states the pay."""
    best, best_score = "", 0
    lines = rejoin([Line(line.text, marked=line.bullet or line.spaced) for line in lines])
    for index, line in enumerate(lines):
        for sentence in sentences(line.text):
            if not _MONEY.search(sentence):
                continue
            named = bool(_PAY.search(sentence)) or (index > 0 and bool(_PAY.match(lines[index - 1].text)))
            score = 2 * named + 2 * bool(_PERIOD.search(sentence)) + (index < 6 or len(sentence) < 25)
            if _NOT_PAY.search(sentence):
                score -= 4 if not named and len(_MONEY.findall(sentence)) < 2 else 2
            if _A_LIMIT.search(sentence) and len(_MONEY.findall(sentence)) < 2:
                score -= 2
            if score > best_score:
                best, best_score = sentence, score
    return best
