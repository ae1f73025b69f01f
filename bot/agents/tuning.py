"""The settings that a request goes out with, where a server's own defaults would not do."""

from collections.abc import Set
from importlib import import_module
from typing import Any, Self

from google.adk.models import BaseLlm, Gemini
from google.adk.models.llm_request import LlmRequest
from google.genai import types

from bot.agents.troubles import Extra

_MOST_TOKENS = 8192
_NO_CALLING = types.AutomaticFunctionCallingConfig(disable=True)  # ADK calls the tools; this saves a deep copy


class _Shared(dict[str, Any]):
    """Part of a request that is only ever read. The SDK would copy all of it, at each call."""

    def __deepcopy__(self, _: object) -> Self:
        return self


def tuned(request: LlmRequest, model: BaseLlm, refused: Set[Extra]) -> tuple[LlmRequest, frozenset[Extra]]:
    """Give a copy that is capped, steady if it only reads, and without what the server `refused`; and its extras."""
    config, extras = request.config.model_copy(), set[Extra]()
    config.max_output_tokens = config.max_output_tokens or _MOST_TOKENS
    config.automatic_function_calling = _NO_CALLING
    if "tools" in refused:
        config.tools = config.tool_config = None
    elif config.tools and not isinstance(model, Gemini):
        extras.add("tools")
    if config.response_schema or config.response_json_schema or has_file(request):
        if not isinstance(model, Gemini):
            config.temperature = 0.1  # Ollama's is 1.0 when none is sent
            if "thinking" not in refused:
                extras.add("thinking")
                # "none" is what turns Ollama's thinking off, and ADK's list of efforts lacks it.
                with_effort = import_module("google.adk.integrations.openai").OpenAIGenerateContentConfig
                config = with_effort.model_construct(**dict(config), effort="none")
        # Gemini 3 wants no temperature. Flash-Lite thinks least by default, and "low" is the least that the rest take.
        elif "thinking" not in refused and "lite" not in model.model:
            extras.add("thinking")
            config.thinking_config = types.ThinkingConfig(thinking_level=types.ThinkingLevel.LOW)
    if shape := config.response_json_schema:  # as a setting, the SDK would walk through all of it twice more
        body = {"generationConfig": {"responseJsonSchema": _Shared(shape)}}
        config.http_options = types.HttpOptions(extra_body=body)
        config.response_json_schema = None
    return request.model_copy(update={"config": config}), frozenset(extras)


def has_file(request: LlmRequest) -> bool:
    """Say whether it carries a picture, a scan or a recording."""
    return any(part.inline_data or part.file_data for content in request.contents for part in content.parts or ())
