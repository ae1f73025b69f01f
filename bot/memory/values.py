"""The small values that stored shapes are made of."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Period = Literal["year", "quarter", "month", "4 weeks", "half-month", "fortnight", "week", "day", "hour"]
Outcome = Literal["broken", "unknown", "kept"]
Owner = Literal["me", "them"]
Basis = Literal["base", "total"]


class Frozen(BaseModel):
    """A value that passes between layers."""

    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")


class Money(Frozen):
    """An amount of pay. An empty currency means that nobody named one, and no `hours` or `days` means full time."""

    amount: float
    currency: str = ""
    period: Period = "year"
    hours: float | None = None  # worked in a week
    days: float | None = None  # worked in a week
    full_time: float | None = None  # pro rata: the amount is for a week of this many hours
    payments: float | None = None  # of monthly pay in a year, where that is not twelve
    net: bool = False  # after tax
    weeks: float | None = None  # paid in a year, where a rate or a pro rata amount is not paid for all 52


class Verdict(Frozen):
    """How a job stands against the rule with this id, and the words that decide it."""

    rule: str
    outcome: Outcome
    line: str = ""
