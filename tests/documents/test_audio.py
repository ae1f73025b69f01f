"""The tests that listen need espeak-ng, the `audio` extra, and a model name or folder in COACH_TEST_WHISPER."""

import io
import os
import sys
import wave

import numpy as np
import pytest

from bot.documents import audio
from bot.documents.audio import MAX_AUDIO_BYTES, Whisper, audio_type, is_audio_name
from bot.documents.errors import Unreadable
from tests.documents.speech import CODECS, DEBRIEF, encode, speak


def wav(samples):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes(np.asarray(samples, np.int16).tobytes())
    return buffer.getvalue()


def unwatched(fraction):
    pass


@pytest.fixture(scope="module")
def whisper():
    if not os.environ.get("COACH_TEST_WHISPER"):
        pytest.skip("COACH_TEST_WHISPER names no model")
    return Whisper(os.environ["COACH_TEST_WHISPER"])


@pytest.mark.parametrize(
    ("data", "media_type"),
    [
        (b"OggS\x00\x02", "audio/ogg"),
        (b"\0\0\0\x1cftypiso5", "audio/m4a"),
        (b"\0\0\0\x20ftypM4A ", "audio/m4a"),
        (b"ID3\x04\x00", "audio/mpeg"),
        (b"\xff\xfb\x90\x00", "audio/mpeg"),
        (b"\xff\xf1\x50\x80", "audio/aac"),
        (b"RIFF\n\0\0\0WAVE", "audio/wav"),
        (b"fLaC\x00", "audio/flac"),
        (b"\x1a\x45\xdf\xa3", "audio/webm"),
        (b"\0\0\0\x18ftypheic", None),
        (b"\0\0\0\x18ftypmif1", None),
        (b"\0\0\0\x1cftypavif", None),
        (b"RIFF\0\0\0\0WEBP", None),
        (b"\xff\xd8\xff\xe0", None),
        ("Dana: Hello".encode("utf-16"), None),
        (b"ID3 is a decision tree algorithm", None),
        (b"<!DOCTYPE html>", None),
        (b"", None),
    ],
)
def test_a_recording_is_known_by_its_bytes(data, media_type):
    assert audio_type(data) == media_type


def test_a_name_hints_at_a_recording():
    assert all(map(is_audio_name, ["voice-message.ogg", "audio_message.mp4", "New Recording 4.M4A"]))
    assert not any(map(is_audio_name, ["mp3", "call.mp4.vtt", "IMG_1.heic", ""]))


def test_a_file_that_is_too_big_or_no_recording_is_refused_before_any_model_loads():
    with pytest.raises(Unreadable, match="over 25 MB"):
        Whisper().transcribe(b"OggS" + bytes(MAX_AUDIO_BYTES), unwatched)
    with pytest.raises(Unreadable, match="damaged"):
        Whisper().transcribe(b"<!DOCTYPE html>", unwatched)


def test_without_the_extra_it_is_not_available(monkeypatch):
    monkeypatch.setitem(sys.modules, "faster_whisper", None)
    assert not Whisper.available()


@pytest.mark.parametrize("container", CODECS)
def test_every_container_decodes_with_whichever_av_is_installed(container):
    pytest.importorskip("av")
    second = encode(wav(np.sin(np.arange(16_000) / 5) * 9000), container)
    assert len(audio._samples(second)) == pytest.approx(16_000, rel=0.1)


def test_a_tag_that_is_not_utf8_does_not_stop_a_recording():
    pytest.importorskip("av")
    tagged = encode(wav(np.zeros(16_000)), "mp4").replace(b"Lavf", b"Caf\xe9")
    assert len(audio._samples(tagged)) == pytest.approx(16_000, rel=0.1)


@pytest.mark.parametrize("container", ["ogg", "mp4"])
def test_a_spoken_debrief_is_heard(whisper, container):
    progress = []
    heard = whisper.transcribe(speak(DEBRIEF, container), progress.append).lower()
    for words in ("design a rate limiter", "didn't know how to", "portfolio by friday", "back to me by tuesday"):
        assert words in heard
    assert progress == sorted(progress)
    assert progress[0] > 0
    assert progress[-1] == 1


@pytest.mark.parametrize("container", CODECS)
def test_a_short_note_is_heard_in_every_container(whisper, container):
    assert "friday" in whisper.transcribe(speak("I will send it on Friday.", container), unwatched).lower()


@pytest.mark.parametrize("loudness", [0, 2000], ids=["silence", "hiss"])
def test_no_words_are_made_up_where_nobody_speaks(whisper, loudness):
    noise = np.random.default_rng(0).normal(0, loudness, 160_000)
    with pytest.raises(Unreadable, match="couldn't hear any speech"):
        whisper.transcribe(encode(wav(noise), "ogg"), unwatched)


@pytest.mark.parametrize("container", CODECS)
def test_a_broken_recording_is_refused(whisper, container):
    with pytest.raises(Unreadable, match="damaged"):
        whisper.transcribe(speak("Hello there.", container)[:40], unwatched)


def test_a_recording_that_runs_too_long_is_refused_and_not_cut(whisper, monkeypatch):
    monkeypatch.setattr(audio, "_MAX_HOURS", 0.001)
    with pytest.raises(Unreadable, match="shorter clips"):
        whisper.transcribe(speak(DEBRIEF, "ogg"), unwatched)


def test_a_model_that_will_not_load_is_owned_up_to(whisper, tmp_path):
    with pytest.raises(Unreadable, match="speech model"):
        Whisper(str(tmp_path)).transcribe(speak("Hello there.", "ogg"), unwatched)
