"""The ADK agent tree: a root that hands each ask to the one specialist that the reader named."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing
from importlib import import_module

from google.adk.agents import BaseAgent, InvocationContext, LlmAgent, RunConfig
from google.adk.agents.callback_context import CallbackContext
from google.adk.events import Event
from google.adk.models.llm_request import LlmRequest
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.adk.tools.function_tool import FunctionTool
from google.genai import types

from bot.agents import tools
from bot.agents.briefing import checks_for, prepare
from bot.agents.checks import Checks
from bot.agents.interviewer import interview
from bot.agents.model import GuardedModel, text_of
from bot.agents.specialists import SPECIALISTS
from bot.agents.specialists.base import Specialist
from bot.agents.tailor import tailor
from bot.agents.writer import write
from bot.core import calls
from bot.core.brief import Brief
from bot.core.calls import ModelDown
from bot.core.cards import Card
from bot.core.features import Advice
from bot.core.person import Person
from bot.core.reading import Readers
from bot.core.wording import paragraphs
from bot.features.catalog import Catalog
from bot.memory.conversation import Ask

_APP = "agents"  # ADK expects the name of the folder that the root agent comes from
_MOST_LOOK_UPS = 3  # rounds of them
_STREAMING = RunConfig.model_validate({"streaming_mode": "sse"})
_SHARED_TOOLS = FunctionTool(tools.search), FunctionTool(tools.count_records), FunctionTool(tools.calculate)


class Orchestrator:
    """An ADK session lasts one ask: core keeps the thread, sealed, and each specialist is briefed from it."""

    def __init__(self, model: GuardedModel, catalog: Catalog, readers: Readers) -> None:
        self._model = model
        self._catalog = catalog
        self._readers = readers
        _ = import_module("google.adk.workflow").Workflow  # or ADK's first run would load it, on the event loop
        root = _Root(name="career_orchestrator", sub_agents=[self._agent(each) for each in SPECIALISTS.values()])
        self._runner = Runner(app_name=_APP, agent=root, session_service=InMemorySessionService())

    async def advise(self, person: Person, brief: Brief, ask: Ask) -> Advice:
        """Answer an ask, or raise ModelDown."""
        if ask.task == "tailor":
            return await tailor(self._model, self._readers, person, brief, ask)
        if ask.task in ("draft", "rewrite"):
            return await write(self._model, self._readers, person, brief, ask)
        if ask.task in ("practice", "answer"):
            return await interview(self._model, self._catalog, person, brief, ask)
        return await self._consult(SPECIALISTS[ask.route], person, brief, ask)

    async def _consult(self, specialist: Specialist, person: Person, brief: Brief, ask: Ask) -> Advice:
        findings = await specialist.findings(self._model, brief, ask, self._catalog)
        if findings.is_final:
            return Advice(findings.card)
        above = "" if findings.follows else findings.card.text
        await calls.show(above)  # code wrote it, so it need not wait for the model
        briefing = await asyncio.to_thread(prepare, person, brief, ask, findings)
        checks = await asyncio.to_thread(checks_for, brief, ask, briefing.sources, specialist.talk, findings)
        token = tools.current.set(tools.Consultation(person, brief, ask, briefing))
        try:
            answer = checks.clean(await self._run(person.vault.id, checks, above))
        finally:
            tools.current.reset(token)
        if not answer:
            raise ModelDown("gave an answer that failed my checks")
        said = Card(answer, warnings=tuple(checks.warnings), used=briefing.used)
        return Advice(said + findings.card if findings.follows else findings.card + said)

    async def _run(self, user: str, checks: Checks, above: str) -> str:
        """Run the tree once, and show each sentence as soon as it has passed."""
        sessions = self._runner.session_service
        session = await sessions.create_session(app_name=_APP, user_id=user)
        start = _content("user", "The brief follows.")
        answer, shown, look_ups = "", "", 0
        try:
            run = self._runner.run_async(user_id=user, session_id=session.id, new_message=start, run_config=_STREAMING)
            async with aclosing(run) as events:
                async for event in events:
                    if event.partial:
                        answer += text_of(event)
                        if (ready := checks.finished(answer)) != shown:
                            await calls.show(paragraphs(above, shown := ready))
                    else:
                        answer = "" if event.get_function_calls() else text_of(event)
                        look_ups += bool(event.get_function_calls())
                    if look_ups > _MOST_LOOK_UPS:
                        raise ModelDown("went round in circles")
        finally:
            await sessions.delete_session(app_name=_APP, user_id=user, session_id=session.id)
        return answer

    def _agent(self, specialist: Specialist) -> LlmAgent:
        own = [FunctionTool(tools.look_up_for(specialist, self._model, self._catalog))] if specialist.look_up else []
        return LlmAgent(
            name=specialist.name,
            model=self._model,
            instruction=lambda _: specialist.instruction,  # a plain string would be read as a template
            tools=[*_SHARED_TOOLS, *own],
            include_contents="none",
            disallow_transfer_to_parent=True,
            disallow_transfer_to_peers=True,
            before_model_callback=_brief,
            on_tool_error_callback=_correct,
        )


class _Root(BaseAgent):
    """It needs no model, since the reader has chosen already."""

    def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        (chosen,) = (each for each in self.sub_agents if each.name == tools.current.get().ask.route)
        return chosen.run_async(ctx)


def _brief(callback_context: CallbackContext, llm_request: LlmRequest) -> None:
    """Show a specialist what was chosen for it, and its own look-ups, and nothing else."""
    briefing = tools.current.get().briefing
    turns = [_content(*side) for turn in briefing.turns for side in zip(("user", "model"), turn, strict=True)]
    look_ups = [
        each
        for each in llm_request.contents
        if any(part.function_call or part.function_response for part in each.parts or ())
    ]
    llm_request.contents = [*turns, _content("user", briefing.data), *look_ups]


def _correct(tool: object, args: object, tool_context: object, error: Exception) -> dict[str, str] | None:
    """Let a model that named no real tool, or gave it the wrong kind of argument, try again."""
    is_its_fault = isinstance(error, TypeError | ValueError | AttributeError)
    return {"error": "That call does not fit any of your tools."} if is_its_fault else None


def _content(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])
