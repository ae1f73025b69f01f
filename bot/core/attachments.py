"""Turning what is attached to a message into text: documents, pictures, recordings and spreadsheets."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, replace
from typing import Protocol

from bot.core.calls import ModelDown, failed, show
from bot.core.cards import alert, warning
from bot.core.message import Document, Message
from bot.core.messages import MAX_FILE_BYTES, FetchFailed, Platform
from bot.core.wording import clip, literal, series
from bot.documents.audio import Whisper, audio_type, is_audio_name
from bot.documents.errors import NeedsEyes, Unreadable
from bot.documents.parsing import parse
from bot.documents.text import MAX_BYTES, is_sheet
from bot.memory.conversation import Remark
from bot.memory.letters import Attachment

_MOST_FILES = 5
_LISTENERS = ThreadPoolExecutor(2, "listen")  # apart from the threads that turns need; one person holds one at most
_NO_EARS = (
    "I can't listen here. Type or dictate it, or send a transcript. "
    "(Whoever runs me can add a Gemini key, or the audio extra.)"
)


class Senses(Protocol):
    """What a model can do with a picture or a recording."""

    @property
    def hears(self) -> bool:
        """Whether it can be given audio."""

    async def copy_out(self, media_type: str, data: bytes) -> str:
        """Give the words in it, or raise ModelDown."""


@dataclass(frozen=True)
class Attachments:
    """Nothing that it reads is stored."""

    model: Senses | None
    whisper: Whisper | None

    async def read(
        self, message: Message, attachments: tuple[Attachment, ...], platform: Platform
    ) -> tuple[Message, list[Remark]]:
        """Add each attachment to a message, and say why of each that cannot be read."""
        remarks: list[Remark] = []
        for attachment in attachments[:_MOST_FILES]:
            try:
                message, note = await self._add(message, attachment, platform)
                remarks += [warning(note)] if note else []
            except (Unreadable, FetchFailed) as error:
                remarks.append(alert(literal(f"I couldn't use {clip(attachment.name, 80)}. {error}")))
        if skipped := [clip(each.name, 40) for each in attachments[_MOST_FILES:]]:
            remarks.append(warning(f"I read {_MOST_FILES} files at a time, so I skipped {series(skipped)}."))
        return message, remarks

    async def _add(self, message: Message, attachment: Attachment, platform: Platform) -> tuple[Message, str]:
        name, limit = attachment.name, MAX_FILE_BYTES if is_audio_name(attachment.name) else MAX_BYTES
        if attachment.size > limit:
            raise Unreadable(f"It's over {limit >> 20} MB. Send a smaller file, or paste the text.")
        await show()
        data, note = await platform.fetch(attachment), ""
        if media_type := audio_type(data):
            heard = await self._listen(media_type, data)
            spoken = replace(message, words=f"{message.words}\n{heard}".strip(), spoken=True)
            return spoken, f"I heard: “{clip(heard, 120)}”"
        if is_sheet(name):
            document = Document(clip(name, 80), tabs=tuple(await parse(name, data)))
        else:
            try:
                text = await parse(name, data)
            except NeedsEyes as picture:
                text, note = (
                    await self._look(picture, data),
                    "The model read that from a picture, so check the details.",
                )
            document = Document(clip(name, 80), text)
        return replace(message, documents=(*message.documents, document)), note

    async def _look(self, picture: NeedsEyes, data: bytes) -> str:
        try:
            text = await self.model.copy_out(picture.media_type, data) if self.model else ""
        except ModelDown as trouble:
            if trouble.back:  # otherwise it is only pictures that it cannot take
                failed(trouble)
            raise Unreadable(f"The model {trouble}. {picture}") from None
        if not text:
            raise picture
        return text

    async def _listen(self, media_type: str, data: bytes) -> str:
        """Prefer Whisper where it is installed, since then the recording goes nowhere."""
        if self.whisper:
            loop = asyncio.get_running_loop()
            await show("Listening…")

            def progress(share: float) -> None:
                asyncio.run_coroutine_threadsafe(show(f"Listening… {share:.0%}"), loop).result()

            return await loop.run_in_executor(_LISTENERS, copy_context().run, self.whisper.transcribe, data, progress)
        if not (self.model and self.model.hears):
            raise Unreadable(_NO_EARS)
        await show("Listening…")
        try:
            text = await self.model.copy_out(media_type, data)
        except ModelDown as trouble:
            failed(trouble)
            raise Unreadable(f"The model {trouble}. Try again later, or type it.") from None
        if not text:
            raise Unreadable("I heard no speech in it.")
        return text
