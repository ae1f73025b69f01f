"""The same idea as ADK's and Mem0's tutorials would have it built."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

from google.adk.agents import LlmAgent, RunConfig
from google.adk.models import Gemini
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService
from google.genai import types
from mem0 import Memory

from bot import mock_data
from bot.config import DEFAULT_GEMINI_MODEL

_SHARED = "Be warm and specific, and answer in under 130 words.\n\nWhat you remember about the user:\n{memories}"


def get_resume(role: str) -> dict[str, Any]:
    """Fetch the user's resume, to review it for a role."""
    return mock_data.MOCK_RESUMES


def get_interview_questions(role: str) -> dict[str, Any]:
    """Fetch practice questions for a role."""
    return mock_data.MOCK_INTERVIEW_QUESTIONS


def get_learning_resources(role: str) -> dict[str, Any]:
    """Fetch courses on the skills that a role needs."""
    return mock_data.MOCK_LEARNING_RESOURCES


def get_salaries(role: str) -> dict[str, Any]:
    """Fetch salary percentiles for a role."""
    return mock_data.MOCK_SALARY_DATA


_SPECIALISTS = [
    ("resume", "Reviews and tailors resumes.", get_resume),
    ("interview", "Prepares the user for interviews.", get_interview_questions),
    ("skills", "Finds skill gaps, and plans learning and the search.", get_learning_resources),
    ("salary", "Gives pay ranges and helps to negotiate.", get_salaries),
]


class Textbook:
    """A model as the root, four sub-agents with a tool each, and Mem0 around each turn. It reads GOOGLE_* settings."""

    def __init__(self, folder: Path) -> None:
        model = Gemini(model=DEFAULT_GEMINI_MODEL)
        specialists = [
            LlmAgent(
                name=name,
                model=model,
                description=job,
                instruction=f"You are a career coach's specialist. {job} Call {tool.__name__} first. {_SHARED}",
                tools=[tool],
            )
            for name, job, tool in _SPECIALISTS
        ]
        instruction = f"You are a career coach. Hand each question to the right specialist. {_SHARED}"
        root = LlmAgent(name="coach", model=model, instruction=instruction, sub_agents=[*specialists])
        self._runner = Runner(
            app_name="agents", agent=root, session_service=InMemorySessionService(), auto_create_session=True
        )
        qdrant = {"path": str(folder / "qdrant"), "embedding_model_dims": 768}
        self.memory = Memory.from_config(
            {
                "llm": {"provider": "gemini", "config": {"model": DEFAULT_GEMINI_MODEL}},
                "embedder": {"provider": "gemini"},
                "vector_store": {"provider": "qdrant", "config": qdrant},
                "history_db_path": str(folder / "history.db"),
            }
        )
        # As in a plain install. Where fastembed is installed, Mem0 would download a model for keyword search.
        self.memory.vector_store._bm25_encoder = False

    async def answer(self, user: str, text: str) -> AsyncIterator[str]:
        """Stream an answer. The memory is written after its last words, so nobody waits for that."""
        found = await asyncio.to_thread(self.memory.search, text, filters={"user_id": user}, top_k=5)
        answer = ""
        async for event in self._runner.run_async(
            user_id=user,
            session_id=user,
            new_message=types.Content(role="user", parts=[types.Part(text=text)]),
            state_delta={"memories": "\n".join(each["memory"] for each in found["results"])},
            run_config=RunConfig.model_validate({"streaming_mode": "sse"}),
        ):
            if event.partial and event.content and event.content.parts and (words := event.content.parts[0].text):
                answer += words
                yield words
        exchange = [{"role": "user", "content": text}, {"role": "assistant", "content": answer}]
        await asyncio.to_thread(self.memory.add, exchange, user_id=user)

    def close(self) -> None:
        """Let go of the folder."""
        self.memory.vector_store.client.close()
        self.memory.close()
