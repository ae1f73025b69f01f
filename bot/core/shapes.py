"""What a reader fills in. None of these shapes is stored."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from pydantic import BaseModel, ConfigDict, model_validator

from bot.core.number_words import fractions_in, in_any_form
from bot.core.quotes import digit_runs, folded, has_number, quoted
from bot.core.sums import Sum
from bot.memory.conversation import Order, Remark
from bot.memory.records import Record, Source

if TYPE_CHECKING:
    from bot.core.person import Person
    from bot.core.when import When

ASK_WHICH = "?"  # in place of an id: it is one of the records, and the person must say which
NEW = "new"  # in place of an id: the person has said that it is none of them
_MOST_COUNTED = 366  # days, hours or months
_UNSENT = ("title", "default", "format", "description", "maxLength", "minimum", "maximum", "exclusiveMinimum")


def _tidy(schema: dict[str, Any]) -> None:
    """Require every field, since models skip optional ones, and leave out what the prompt says better."""
    schema["required"] = list(schema["properties"])
    fields = schema["properties"].values()
    for part in (schema, *fields, *(option for each in fields for option in each.get("anyOf", ()))):
        for key in _UNSENT:
            part.pop(key, None)
    for field in fields:
        if all(each.keys() == {"type"} for each in field.get("anyOf", [{}])):
            field["type"] = [each["type"] for each in field.pop("anyOf")]


def _is_blank(value: object) -> bool:
    if isinstance(value, dict):
        return all(each is False or _is_blank(each) for each in value.values())
    return value in (None, "", [])


class Shape(BaseModel):
    """Part of a model's answer. A null, an empty text or a part with nothing in it is read as the field's default."""

    model_config = ConfigDict(
        frozen=True, json_schema_extra=_tidy, str_strip_whitespace=True, coerce_numbers_to_str=True, allow_inf_nan=False
    )

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        return {key: each for key, each in data.items() if not _is_blank(each)} if isinstance(data, dict) else data

    @classmethod
    def model_json_schema(cls, *args: Any, **options: Any) -> dict[str, Any]:
        """Give a copy of the schema. The SDKs ask for it at each call, and change it; making it takes milliseconds."""
        return dict(json.loads(_schema(cls, *args, **options)))


@cache
def _schema(shape: type[Shape], *args: Any, **options: Any) -> str:
    return json.dumps(super(Shape, shape).model_json_schema(*args, **options))


class Form(Shape):
    """What is read from one document. `instruction` is the model's whole brief."""

    instruction: ClassVar[str]


class Unsure(Exception):
    """A value does not agree with the words that it came from. The message says how, to the person."""


@dataclass(frozen=True)
class Said:
    """How a change came. `text` is where its quote stands, and `at` is when it was said."""

    at: datetime
    text: str = ""
    just_before: str = ""  # what they last said, and what the coach answered
    source: Source = "stated"
    language: str = ""
    confirmed: bool = False  # they have agreed to it, so nothing is asked again
    corrects: bool = False  # they asked to edit a record, which shows a change of mind
    alone: bool = True  # no text from elsewhere came with it
    picked: bool = False  # they chose its record from a list
    written: date | None = None  # the date of the document that it came from
    other_days: frozenset[date] = frozenset()  # that it may be counted from
    beside: tuple["When", ...] = ()  # the other times in the same reading
    ids: frozenset[str] = frozenset()  # of all the records that the same reading changes
    quote: str = ""
    spare: frozenset[float] = frozenset()  # the numbers in its quote that no part of the reading accounts for
    minutes: int = 0  # how long the thing lasts, so that its end may have been named
    sums: tuple[Sum, ...] = ()  # the reader's working, where code has borne it out

    @property
    def worked_out(self) -> list[Sum]:
        """The sums that vouch for a figure. One that took a unit vouches only for a small count."""
        return [each for each in self.sums if not each.is_count or abs(each.result) <= _MOST_COUNTED]

    def has(self, number: float) -> bool:
        """Tell whether a number was said, or worked out from what was."""
        return has_number(number, self.text, self.language) or any(each.comes_to(number) for each in self.worked_out)

    def works_out(self, number: float, words: str) -> bool:
        """Tell whether an amount comes from a sum that takes in every figure in some words of theirs."""
        sums = (each for each in self.sums if not each.is_count and digit_runs(words) <= each.uses)
        return quoted(words, self.text) and self.has_digits_of(words) and any(each.comes_to(number) for each in sums)

    def has_digits_of(self, words: str) -> bool:
        """Tell whether the numbers in some words stand whole in the text: "8k" is not in "148k"."""
        return digit_runs(words) <= digit_runs(self.text)

    def spare_beside(self, words: str) -> frozenset[float]:
        """Give the spare numbers that stand right before or after some words, or all of them if those are scattered."""
        before, found, _ = self._around(words)
        if not found:
            return frozenset() if quoted(words, self.text) else self.spare
        near = {
            *digit_runs("".join(re.findall(r"\d{1,15}[^\d,.;!?、。]{0,7}$", before))),
            self.number_after(words, within=7),
        }
        return self.spare & near

    def number_after(self, words: str, *, within: int) -> float | None:
        """Give the number that follows some words in the quote, if at most so many characters come between."""
        found = re.match(rf"[^\d,.;!?、。]{{0,{within}}}(\d{{1,15}})", self._around(words)[2])
        return float(found[1]) if found else None

    def _around(self, words: str) -> tuple[str, str, str]:
        wanted = folded(words)
        return folded(self.quote).partition(wanted) if wanted else (self.quote, "", "")

    def shows(self, change_of_mind: str) -> bool:
        """Tell whether they said that they have changed their mind, in words that no document can have supplied."""
        return self.confirmed or (self.alone and (self.corrects or quoted(change_of_mind, self.text)))

    def check(self, holds: object, why: str) -> None:
        """Raise Unsure unless something holds, or they have agreed to it anyway."""
        if not (holds or self.confirmed):
            raise Unsure(why)

    def gives(self, new: float, old: float | None) -> bool:
        """Tell whether a number was said, or how far it is from what it was. "Doubled" and "half" have no digits."""
        ways, parts = [new, abs(new - old)] if old else [new], fractions_in(self.text)
        if any(self.has(each) or each in parts or (each % 1 in parts and self.has(each // 1)) for each in ways):
            return True
        return bool(old and not self.spare and {new / old, abs(new / old - 1)} & parts)

    def check_change(self, new: float | None, old: float | None) -> None:
        """Raise Unsure unless a new value, if there is one, follows from what was said."""
        self.check(not new or new == old or self.gives(new, old), f"I can't find {new or 0:g} in what you wrote.")

    def check_numbers(self, *values: float | None) -> None:
        """Raise Unsure unless each of some numbers was said."""
        for value in filter(None, values):
            is_said = self.has(value) or in_any_form(value, self.text, self.language)
            self.check(is_said, f"I can't find {value:g} in what you wrote.")


class Change(Shape):
    """One thing to save, which a feature declares. It is only a proposal until the guards have passed it."""

    key: ClassVar[str]  # its list in the reader's answer
    guide: ClassVar[str]  # what the reader is told of it
    from_documents: ClassVar[bool] = False  # an employer's message may make it
    is_paraphrased: ClassVar[bool] = False  # its `names` may have a word of the reader's own

    quote: str
    id: str = ""
    unsure: bool = False

    def words(self) -> tuple[str, ...]:
        """Give the texts that must be in the message."""
        return ()

    def names(self) -> tuple[str, ...]:
        """Give the texts that must be in the message, the conversation or the records."""
        return ()

    def company_field(self) -> str:
        """Name the field, if any, in which a short name stands for a company that is already in the search."""
        return "company" if "company" in type(self).model_fields else ""

    def waits(self) -> int:
        """Give 0; more if it ends what another part of the message may bring; less if it must go before endings."""
        return 0

    def outlasts_memory_off(self) -> bool:
        """Tell whether to save it even when memory is off."""
        return False

    def apply(self, person: "Person", said: Said) -> Iterable["Remark | Doubt | Which"]:
        """Write it in the ledger. Any Unsure must be raised before anything is written."""
        raise NotImplementedError


@dataclass(frozen=True)
class Doubt:
    """A change that waits for a yes. `awaits` is for an answer that corrects it instead."""

    why: str
    change: Change
    awaits: Order | None = None
    on_top_of: tuple[Record, ...] = ()  # what an earlier question held, which the same yes saves


@dataclass(frozen=True)
class Which:
    """A change that waits until the person says which record it is about. `choices` gives each id its label."""

    question: str
    change: Change
    choices: Mapping[str, str]
