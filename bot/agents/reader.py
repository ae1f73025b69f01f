"""The model as a reader: one structured call for a message, and one for each document's form."""

import json
import time
from collections import deque
from collections.abc import Mapping
from functools import cache, cached_property
from types import GenericAlias
from typing import Any, Literal, TypeVar

from pydantic import ValidationError, create_model

from bot.agents import reader_prompt
from bot.agents.model import GuardedModel
from bot.core.brief import Brief
from bot.core.calls import ModelDown
from bot.core.features import Features
from bot.core.reading import Chat, F, Label, Need, Reading, Wish
from bot.core.shapes import Shape

S = TypeVar("S", bound=Shape)
_UNUSABLE = "gave an answer that I couldn't use"


class _Plain(Shape):
    language: str | None = None
    distress: bool = False
    answers: bool = False
    choices: tuple[int, ...] = ()
    sums: tuple[str, ...] = ()
    chat: Chat | None = None
    unread: tuple[str, ...] = ()


class ModelReader:
    """`specialists` describes each by its route."""

    def __init__(self, model: GuardedModel, features: Features, specialists: Mapping[str, str]) -> None:
        self._model = model
        self._features = features
        self._specialists = specialists
        self._need = _narrowed(Need, "route", *specialists)
        self.waits = deque([0.0] * 3, maxlen=3)  # the seconds that the last readings took

    @cached_property
    def _instruction(self) -> str:
        return reader_prompt.instruction(self._features, self._specialists)

    @cached_property
    def _schema(self) -> type[Shape]:
        """One list for each kind of change. The order of the fields is the order in which the model thinks."""
        features = self._features
        kinds = [name for name, each in features.documents.items() if each.guide]
        commands = [name for name, each in features.commands.items() if each.guide]
        lists: dict[str, Any] = {
            "documents": _narrowed(Label, "kind", *kinds, "other"),
            **{each.key: each for each in features.changes},
            "commands": _narrowed(Wish, "name", *commands),
            "asks": self._need,
        }
        return _with_lists(**lists)

    def warm_up(self) -> None:
        """Build the request's fixed parts, so that the first message need not."""
        _ = self._instruction, self._schema.model_json_schema()

    async def read(self, brief: Brief, context: Mapping[str, object]) -> Reading:
        """Read a message. One part that is malformed is named as unread, and the rest stands."""
        request, start = reader_prompt.request(brief, context), time.monotonic()
        data = _object_in(await self._model.complete(self._instruction, request, self._schema, long=False))
        self.waits.append(time.monotonic() - start)
        if data.keys().isdisjoint(self._schema.model_fields):
            raise ModelDown(_UNUSABLE)
        plain, unread = _validated(_Plain, data), list[str]()

        def each_of(shape: type[S], key: str) -> tuple[S, ...]:
            found = []
            for item in data[key] if isinstance(data.get(key), list) else ():
                try:
                    found.append(shape.model_validate(item))
                except ValidationError:
                    if not (isinstance(item, dict) and isinstance(item.get("quote"), str)):
                        raise ModelDown(_UNUSABLE) from None
                    unread.append(item["quote"])
            return tuple(found)

        return Reading(
            language=reader_prompt.language_of(plain.language or ""),
            distress=plain.distress,
            documents=each_of(Label, "documents"),
            answers=plain.answers,
            choices=plain.choices,
            sums=plain.sums,
            changes=tuple(change for shape in self._features.changes for change in each_of(shape, shape.key)),
            commands=each_of(Wish, "commands"),
            asks=each_of(self._need, "asks"),
            chat=plain.chat,
            unread=(*plain.unread, *unread),
        )

    async def fill(self, form: type[F], text: str, brief: Brief, context: Mapping[str, object]) -> F:
        """Read a document into a form."""
        request = json.dumps({**context, "document": text}, ensure_ascii=False, default=str)
        data = _object_in(await self._model.complete(form.instruction, request, form))
        if data.keys().isdisjoint(form.model_fields):
            raise ModelDown(_UNUSABLE)
        return _validated(form, data)


@cache
def _with_lists(**lists: type[Shape]) -> type[Shape]:
    fields: dict[str, Any] = {name: (each.annotation, each.default) for name, each in _Plain.model_fields.items()}
    last = {name: fields.pop(name) for name in ("chat", "unread")}
    fields |= {key: (GenericAlias(list, shape), []) for key, shape in lists.items()}
    return create_model("Reading", __base__=Shape, **fields, **last)


@cache
def _narrowed(shape: type[S], field: str, *values: str) -> type[S]:
    """Give a shape whose field takes only some values."""
    choices: dict[str, Any] = {field: (Literal[*values], ...)}
    return create_model(shape.__name__, __base__=shape, **choices)


def _object_in(answer: str) -> dict[str, Any]:
    try:
        return dict(json.loads(answer[answer.find("{") : answer.rfind("}") + 1]))
    except ValueError:
        raise ModelDown(_UNUSABLE) from None


def _validated(shape: type[S], data: dict[str, Any]) -> S:
    try:
        return shape.model_validate(data)
    except ValidationError:
        raise ModelDown(_UNUSABLE) from None
