"""Voice notes and recordings: telling one from other files, and turning it into text on this machine."""

import importlib
import importlib.util
import io
import re
import threading
from collections.abc import Callable, Iterator
from functools import cached_property
from pathlib import PurePosixPath
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.documents.errors import Unreadable

MAX_AUDIO_BYTES = 25 * 1024 * 1024
_MAX_HOURS = 3  # 25 MB of near silence can unpack to more than memory holds
_MAX_BAD_PACKETS = 25  # about half a second; players skip the odd bad one too
_RATE = 16_000
_SIGNATURES = {
    "audio/ogg": rb"OggS\x00",
    # HEIC and AVIF photos share this container, so the brand decides. Gemini lists it as m4a, not mp4.
    "audio/m4a": rb"\x00...ftyp(?:M4[ABV] |mp4[12]|iso[m2-9]|avc1|dash|3g[p2].|qt  |MSNV)",
    # Layer III only: a looser sync word also matches the mark that opens a UTF-16 text file.
    "audio/mpeg": rb"ID3[\x02-\x04]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb]",
    "audio/aac": rb"\xff[\xf0\xf1\xf8\xf9]",
    "audio/wav": rb"RIFF....WAVE",
    "audio/flac": rb"fLaC[\x00\x80]",
    "audio/webm": rb"\x1a\x45\xdf\xa3",
}
_SUFFIXES = {".aac", ".flac", ".m4a", ".mov", ".mp3", ".mp4", ".oga", ".ogg", ".opus", ".wav", ".weba", ".webm"}
_INSTEAD = "Record it again, or type what you'd like to tell me."
_DAMAGED = f"I couldn't play that recording: it's damaged or has no sound. {_INSTEAD}"


def audio_type(data: bytes) -> str | None:
    """Give a recording's media type by its content, since chat apps get the name wrong."""
    return next((kind for kind, signature in _SIGNATURES.items() if re.match(signature, data, re.DOTALL)), None)


def is_audio_name(name: str) -> bool:
    """Guess from the name alone, for a file that has not been fetched yet."""
    return PurePosixPath(name).suffix.lower() in _SUFFIXES


class Whisper:
    """faster-whisper on the CPU. `model` is one of its model names or a folder, and is loaded on first use."""

    def __init__(self, model: str = "base") -> None:
        self._model = model
        self._loading = threading.Lock()

    @staticmethod
    def available() -> bool:
        """Tell whether the `audio` extra is installed."""
        return importlib.util.find_spec("faster_whisper") is not None

    def transcribe(self, data: bytes, progress: Callable[[float], None]) -> str:
        """Give the words, reporting progress from 0 to 1. It blocks, and the audio never leaves memory."""
        if len(data) > MAX_AUDIO_BYTES:
            raise Unreadable("That recording is over 25 MB, which is more than I take. Send it in shorter clips.")
        if not audio_type(data):
            raise Unreadable(_DAMAGED)
        samples = _samples(data)
        with self._loading:
            pipeline = self._pipeline
        # Given silence, Whisper makes words up: the filter passes it only stretches with a voice in them.
        segments, _ = pipeline.transcribe(samples, vad_filter=True, batch_size=1)
        words = []
        for segment in segments:  # the model queues each stretch, so a voice note gets in between a long one's
            words += segment.text.split()
            progress(min(float(segment.end) * _RATE / len(samples), 1.0))
        if not any(map(str.isalnum, "".join(words))):
            raise Unreadable(f"I couldn't hear any speech in that recording. {_INSTEAD}")
        progress(1.0)
        return " ".join(words)

    @cached_property
    def _pipeline(self) -> Any:
        library = importlib.import_module("faster_whisper")
        try:
            model = library.WhisperModel(self._model, device="cpu", compute_type="int8")
        except Exception as error:  # the hub, its HTTP client and CTranslate2 share no error class
            raise Unreadable(
                "I couldn't load my speech model, so I can't listen right now. Type it out, or send a transcript."
            ) from error
        # The plain model takes the spectrum of the whole recording at once, which is gigabytes for an hour.
        return library.BatchedInferencePipeline(model)


def _samples(data: bytes) -> NDArray[np.float32]:
    """Decode to 16 kHz mono. faster-whisper's own decoder has no limit, and stops at damage without saying so."""
    av = importlib.import_module("av")
    resampler = av.AudioResampler(format="s16", layout="mono", rate=_RATE)
    sound = bytearray()
    # Before av 19, a title that is not UTF-8 stops the whole file opening. Since then, the option is gone.
    lenient = {"metadata_errors": "ignore"} if int(av.__version__.partition(".")[0]) < 19 else {}
    try:
        with av.open(io.BytesIO(data), **lenient) as container:
            for frame in _frames(container, av.InvalidDataError):
                for piece in resampler.resample(frame):
                    sound += piece.to_ndarray().tobytes()
                if len(sound) > _MAX_HOURS * 3600 * _RATE * 2:
                    raise Unreadable(f"That recording runs over {_MAX_HOURS} hours. Send it in shorter clips.")
    except (av.FFmpegError, IndexError, ValueError, OSError):  # IndexError: it has no sound track
        raise Unreadable(_DAMAGED) from None
    if not sound:
        raise Unreadable(_DAMAGED)
    return np.multiply(np.frombuffer(sound, np.int16), 1 / 32768, dtype=np.float32)


def _frames(container: Any, invalid: type[Exception]) -> Iterator[Any]:
    bad = 0
    for packet in container.demux(audio=0):
        try:
            yield from packet.decode()
        except invalid:
            bad += 1
            if bad > _MAX_BAD_PACKETS:
                raise
    yield None  # flushes the resampler
