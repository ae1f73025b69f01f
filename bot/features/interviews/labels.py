"""Interviews in plain words."""

from collections.abc import Sequence

from bot.core.labels import clause, label, news
from bot.core.style import Style
from bot.core.when import Timing
from bot.core.wording import aside, clip, literal
from bot.core.zones import show_zone
from bot.memory.records import Body, Interview


def interview_name(interview: Interview) -> str:
    """Give "Norvale interview", or just "interview" while the company is unknown."""
    return f"{interview.company} interview".strip()


def where(interview: Interview) -> str:
    """Give the line of Markdown that says where or how it is held, if that is known."""
    return f"Where: {literal(interview.place)}" if interview.place else ""


@label.register
def _(interview: Interview, style: Style) -> str:
    when = interview.day and style.when(interview.day, interview.last_day, interview.clock, interview.zone or "UTC")
    if when and interview.day and interview.clock and interview.their_zone not in ("", interview.zone):
        there = Timing(interview.day, None, interview.clock, interview.zone).moved_to(interview.their_zone)
        when += aside(f"{style.clock(there.clock or interview.clock)} {show_zone(there.zone)}")
    role = style.role_at(interview.company, interview.role) if interview.round else interview.role
    which = ", ".join(filter(None, [interview.round, role]))
    return f"{interview_name(interview)}{aside(which)}{', ' + when if when else ''}"


@clause.register
def _(interview: Interview, style: Style) -> str:
    if interview.debrief:
        weak = "; ".join(clip(each.text, 60) for each in interview.debrief.weak_points[:3])
        return f"you debriefed your {label(interview, style)}" + (f". Weak spots: {weak}" if weak else "")
    return f"this {'is' if interview.is_coming(style.today) else 'was'} on your calendar: {label(interview, style)}"


@news.register(Interview)
def _(interview: Interview, old: Body | None, others: Sequence[Body], style: Style) -> str:
    has_moved = isinstance(old, Interview) and old.day and (old.day, old.clock) != (interview.day, interview.clock)
    if isinstance(old, Interview) and old.day and old.zone != interview.zone:  # it may only be on another clock
        there = Timing(old.day, None, old.clock, old.zone).moved_to(interview.zone)
        has_moved = has_moved and (there.day, there.clock) != (interview.day, interview.clock)
    if has_moved and not interview.day:
        return f"postponed: {label(interview, style)}, with no new date yet"
    length = f", {interview.minutes} minutes" if interview.minutes else ""
    place = f", {interview.place}" if interview.place and interview.is_coming(style.today) else ""
    return label(interview, style) + length + place + (" (moved)" if has_moved else "")
