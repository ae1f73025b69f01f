"""Reading what is attached to a message: documents, pictures, recordings and spreadsheets."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from bot.agents.model import ModelDown
from bot.core.messages import MAX_FILE_BYTES, Attachment, FetchFailed
from bot.core.turn import Turn
from bot.documents.audio import audio_type, is_audio_name
from bot.documents.errors import NeedsEyes, Unreadable
from bot.documents.parsing import parse
from bot.documents.text import MAX_BYTES, is_sheet
from bot.knowledge.wording import clip, literal
from bot.memory.records import Resume

_MOST_FILES = 5
_LISTENERS = ThreadPoolExecutor(2, "listen")  # apart from the threads that turns need; one person holds one at most
_NO_EARS = (
    "I can't listen here. Type or dictate it, or send a transcript. "
    "(Whoever runs me can add a Gemini key, or the audio extra.)"
)


async def read(turn: Turn) -> None:
    """Put each attachment's content in the turn, and say why of each that cannot be read. Nothing is stored."""
    for attachment in turn.incoming.attachments[:_MOST_FILES]:
        try:
            await _read(turn, attachment)
        except (Unreadable, FetchFailed) as error:
            may_be_resume = turn.ledger.of(Resume) and not (is_sheet(attachment.name) or is_audio_name(attachment.name))
            kept = " Your saved resume is unchanged." if may_be_resume else ""
            turn.outcome.alert(literal(f"I couldn't use {clip(attachment.name, 80)}. {error}{kept}"))
    if len(turn.incoming.attachments) > _MOST_FILES:
        turn.outcome.warn(f"I read only the first {_MOST_FILES} files.")


async def _read(turn: Turn, attachment: Attachment) -> None:
    name, limit = attachment.name, MAX_FILE_BYTES if is_audio_name(attachment.name) else MAX_BYTES
    if attachment.size > limit:
        raise Unreadable(f"It's over {limit >> 20} MB. Send a smaller file, or paste the text.")
    await turn.show("")
    data = await turn.platform.fetch(attachment)
    if media_type := audio_type(name, data):
        heard = await _listen(turn, media_type, data)
        turn.message, turn.spoken = f"{turn.message}\n{heard}".strip(), True
        turn.outcome.warn(f"I heard: “{clip(heard, 120)}”")
    elif is_sheet(name):
        turn.sheet += await parse(name, data)
    else:
        try:
            text = await parse(name, data)
        except NeedsEyes as picture:
            text = await _look(turn, picture, data)
        name = clip(name, 80)
        turn.files[f"{name} ({len(turn.files) + 1})" if name in turn.files else name] = text


async def _look(turn: Turn, picture: NeedsEyes, data: bytes) -> str:
    if not turn.install.model:
        raise picture
    try:
        text = await turn.install.model.copy_out(picture.media_type, data)
    except ModelDown as trouble:
        turn.model_failed(trouble)
        raise Unreadable(f"The model {trouble}. {picture}") from None
    if not text:
        raise picture
    turn.outcome.warn("The model read that from a picture, so check the details.")
    return text


async def _listen(turn: Turn, media_type: str, data: bytes) -> str:
    """Prefer Whisper where it is installed, since then the recording goes nowhere."""
    whisper, model, loop = turn.install.whisper, turn.install.model, asyncio.get_running_loop()
    if not (whisper or (model and model.hears)):
        raise Unreadable(_NO_EARS)
    await turn.show("Listening…")
    if whisper:

        def progress(share: float) -> None:
            asyncio.run_coroutine_threadsafe(turn.show(f"Listening… {share:.0%}"), loop).result()

        return await loop.run_in_executor(_LISTENERS, whisper.transcribe, data, progress)
    try:
        text = await model.copy_out(media_type, data) if model else ""
    except ModelDown as trouble:
        turn.model_failed(trouble)
        raise Unreadable(f"The model {trouble}. Try again later, or type it.") from None
    if not text:
        raise Unreadable("I heard no speech in it.")
    return text
