"""Text to unit vectors: MiniLM on this machine, or Gemini."""

import threading
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

import numpy as np
from google import genai
from google.genai import types
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
DIMENSIONS = 384
MINILM, WEIGHTS = "Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"
_LOADING = threading.Lock()
_LONG = 200  # characters
_BATCH, _MOST_TOKENS = 4, 512
_known: ContextVar[dict[str, NDArray[Any]]] = ContextVar("known")


class EmbedderDown(Exception):
    """A remote embedder gave no answer. The message names the kind of error, and nothing of the text."""


def model_folder() -> Path:
    """Give where MiniLM is kept."""
    return Path.home() / ".cache" / "fastembed"


def is_downloaded() -> bool:
    """Tell whether MiniLM's weights are on this machine."""
    return bool(_kept(WEIGHTS))


def _kept(name: str) -> Path | None:
    return next(model_folder().glob(f"models--{MINILM.replace('/', '--')}/snapshots/*/{name}"), None)


def _fetched(name: str) -> str:
    return str(_kept(name) or import_module("huggingface_hub").hf_hub_download(MINILM, name, cache_dir=model_folder()))


class _MiniLM:
    """The model itself. It is slow to load, and safe to use from several threads."""

    def __init__(self) -> None:
        self._tokenizer = import_module("tokenizers").Tokenizer.from_file(_fetched("tokenizer.json"))
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        self._tokenizer.enable_padding()
        onnx = import_module("onnxruntime")
        options = onnx.SessionOptions()
        options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
        self._session = onnx.InferenceSession(_fetched(WEIGHTS), options, ["CPUExecutionProvider"])

    def embed(self, texts: list[str]) -> Vectors:
        """Give the direction of the mean of each text's tokens."""
        encoded = self._tokenizer.encode_batch(texts)
        ids = np.array([each.ids for each in encoded], np.int64)
        mask = np.array([each.attention_mask for each in encoded], np.int64)
        (tokens,) = self._session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": ids * 0})
        return _unit((tokens * mask[..., None]).sum(axis=1))


@contextmanager
def embedding_once() -> Iterator[None]:
    """Embed no text twice within this block, which is one turn. Nothing is kept after it."""
    token = _known.set({})
    try:
        yield
    finally:
        _known.get().clear()  # a task that the turn started may hold a copy of the context
        _known.reset(token)


class Embedder(Hashable, Protocol):
    """Vectors from different embedders do not mix, so each has a name."""

    name: str

    def __call__(self, texts: Sequence[str]) -> Vectors:
        """Give one unit vector for each text."""


class LocalEmbedder:
    """MiniLM, downloaded and loaded on first use."""

    name = "minilm"

    def __init__(self) -> None:
        self._model: _MiniLM | None = None
        self._long = threading.Lock()
        self._cores = threading.Semaphore(2)  # each batch takes memory while it runs

    def __call__(self, texts: Sequence[str]) -> Vectors:
        with _LOADING:
            model = self._model = self._model or _MiniLM()
        known = _known.get({})
        new = sorted({text for text in texts if text not in known}, key=lambda text: (len(text), text))
        short = [text for text in new if len(text) <= _LONG]  # in order of length, as a batch is padded to its longest
        for batch in (short[start : start + _BATCH] for start in range(0, len(short), _BATCH)):
            with self._cores:
                known.update(zip(batch, model.embed(batch), strict=True))
        for text in new[len(short) :]:
            with self._long:  # each takes up to 60 MB while it runs
                (known[text],) = model.embed([text])
        return np.array([known[text] for text in texts], dtype=np.float32)


class GeminiEmbedder:
    """Gemini's embeddings, cut to the size of the local ones."""

    name = "gemini-embedding-001"

    def __init__(self, api_key: str, base_url: str | None) -> None:
        self._client = genai.Client(
            api_key=api_key, http_options=types.HttpOptions(base_url=base_url, api_version="v1beta", timeout=10_000)
        )

    def __call__(self, texts: Sequence[str]) -> Vectors:
        config = types.EmbedContentConfig(output_dimensionality=DIMENSIONS)
        contents = [types.Content(parts=[types.Part(text=text)]) for text in texts]
        try:
            result = self._client.models.embed_content(model=self.name, contents=contents, config=config)
        except Exception as error:  # the SDK and its HTTP client share no error class
            raise EmbedderDown(type(error).__name__) from None
        return _unit(np.array([embedding.values for embedding in result.embeddings or []]))


def _unit(vectors: NDArray[Any]) -> Vectors:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), dtype=np.float32)
