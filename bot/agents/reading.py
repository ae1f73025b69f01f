"""What a reader makes of one message. Flat and small, so that a small local model can fill it in too."""

import copy
from functools import cache
from typing import Any, Literal

from bot.memory.records import FactField, Frozen, RuleField

SearchField = Literal[
    "application",
    "interview",
    "told_figure",
    "offer_base",
    "offer_bonus",
    "offer_sign_on",
    "offer_equity",
    "offer_vesting",
    "offer_total",
    "offer_place",
    "offer_deadline",
    "referrer",
    "agency",
    "contact",
    "source",
    "link",
    "job_note",
    "followed_up",
    "promise",
    "their_promise",
    "todo_done",
    "todo_moved",
]
ChangeField = Literal[FactField, RuleField, SearchField, "note"]
Route = Literal[
    "resume",
    "interview",
    "skills",
    "salary",
    "negotiation",
    "strategy",
    "update",
    "command",
    "greeting",
    "thanks",
    "off_topic",
    "distress",
    "unclear",
]


class Change(Frozen):
    """One thing that the person's words support. It is only a proposal: core checks it."""

    quote: str
    op: Literal["set", "add", "retract"] = "set"
    field: ChangeField
    value: str = ""
    detail: str = ""
    company: str = ""
    role: str = ""
    when: str = ""
    id: str = ""


class Reading(Frozen):
    """The route, the tool's arguments and the proposed changes."""

    changes: tuple[Change, ...] = ()
    route: Route
    task: Literal["advise", "practice", "answer", "draft", "rewrite"] = "advise"
    role: str = ""
    places: tuple[str, ...] = ()
    company: str = ""
    topic: str = ""
    command: str = ""
    pasted: Literal["none", "resume", "posting", "other"] = "none"
    points: tuple[str, ...] = ()
    options: tuple[str, ...] = ()

    @classmethod
    def model_json_schema(cls, *args: Any, **options: Any) -> dict[str, Any]:
        """Give a copy of the schema. The SDKs ask for it at each call, and change it; making it takes milliseconds."""
        return copy.deepcopy(_schema(*args, **options))


@cache
def _schema(*args: Any, **options: Any) -> dict[str, Any]:
    return super(Reading, Reading).model_json_schema(*args, **options)
