"""Mem0 over Qdrant with nothing readable at rest. The only file that touches the internals of either."""

import base64
import json
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from mem0 import Memory
from mem0.configs.base import MemoryConfig
from mem0.vector_stores.qdrant import Qdrant
from qdrant_client import QdrantClient, models
from qdrant_client.client_base import QdrantBase
from qdrant_client.http.exceptions import ApiException, UnexpectedResponse
from qdrant_client.local.qdrant_local import QdrantLocal

from bot.memory.embeddings import DIMENSIONS, Embedder
from bot.memory.keys import Key
from bot.memory.rotation import rotate

COLLECTION = "coach"
_MOST_POINTS = 100_000
ServerError = ApiException


def open_server(url: str, api_key: str | None, seconds: int) -> QdrantBase:
    """Give a client that waits so long for each answer. Nothing is sent yet."""
    return QdrantClient(url=url, api_key=api_key, timeout=seconds, check_compatibility=False)


def is_gone(error: Exception) -> bool:
    """Tell whether a server is up, but has lost the collection."""
    return isinstance(error, UnexpectedResponse) and error.status_code == 404


def open_folder(path: Path) -> QdrantBase:
    """Open embedded Qdrant. `QdrantClient` would spend 15 ms and a megabyte on each, for inference we never use."""
    client = QdrantLocal(str(path), force_disable_check_same_thread=True)
    try:
        _create(client)
        stored: Any = client.collections[COLLECTION].storage
        stored.storage.execute("PRAGMA synchronous=OFF")  # it commits each point, and an index can be built again
    except Exception:
        client.close()
        raise
    return client


def prepare(server: QdrantBase) -> None:
    """Make a server's collection and its index of owners, if they are not there."""
    _create(server)
    tenant = models.KeywordIndexParams(type=models.KeywordIndexType.KEYWORD, is_tenant=True)
    server.create_payload_index(COLLECTION, "user_id", tenant)


def _create(client: QdrantBase) -> None:
    if client.collection_exists(COLLECTION):
        return
    try:
        client.create_collection(COLLECTION, models.VectorParams(size=DIMENSIONS, distance=models.Distance.COSINE))
    except UnexpectedResponse:
        if not client.collection_exists(COLLECTION):  # otherwise another process got there first
            raise


def owned_by(user_id: str) -> models.Filter:
    """Match one person's points."""
    return models.Filter(must=[models.FieldCondition(key="user_id", match=models.MatchValue(value=user_id))])


class _SealedQdrant(Qdrant):  # type: ignore[misc]
    """Seals payloads and rotates vectors on the way in, and opens them on the way out."""

    def __init__(self, client: QdrantBase, key: Key, user_id: str, shared: bool) -> None:
        self.client = client
        self.collection_name = COLLECTION
        self.theirs = owned_by(user_id) if shared else None  # embedded Qdrant would try a filter on each point
        self._has_bm25_slot = False  # keyword vectors would give the words away
        self._key = key
        self._user_id = user_id
        self._waiting: list[tuple[Any, dict[str, Any]]] = []

    def insert(self, vectors: list[Any], payloads: list[dict[str, Any]], ids: list[str]) -> None:
        """Hold points until `flush`."""
        self._waiting += zip(vectors, payloads, strict=True)

    def flush(self) -> None:
        """Store what is held. Each point names its own id, in place of Mem0's random one, so none can be doubled."""
        waiting, self._waiting = self._waiting, []
        vectors, points = rotate(self._key, [vector for vector, _ in waiting]).tolist(), []
        for vector, (_, payload) in zip(vectors, waiting, strict=True):
            name = payload.pop("point")
            sealed = base64.b64encode(self._key.seal(json.dumps(payload).encode(), self._user_id, name)).decode()
            outside = {"user_id": self._user_id, "sealed": sealed}
            points.append(models.PointStruct(id=name, vector=vector, payload=outside))
        self.client.upsert(COLLECTION, points)

    def search(self, query: str, vectors: Any, top_k: int, filters: dict[str, Any]) -> Sequence[Any]:
        (vector,) = rotate(self._key, [vectors]).tolist()
        # Mem0 asks for four times too many, to rank them again by keywords and entities, which are off.
        hits = self.client.query_points(COLLECTION, vector, query_filter=self.theirs, limit=top_k // 4)
        return [self._open(hit) for hit in hits.points]

    def _open(self, point: Any) -> Any:
        payload = self._key.open(base64.b64decode(point.payload["sealed"]), self._user_id, str(point.id))
        return point.model_copy(update={"payload": json.loads(payload)})


class _Embedding:
    """Mem0 asks for one vector at a time, so a batch is made `ready` beforehand."""

    def __init__(self, embedder: Embedder) -> None:
        self.embedder = embedder
        self.ready: dict[str, Any] = {}

    def embed(self, text: str, memory_action: str | None = None) -> Any:
        return self.ready[text] if text in self.ready else self.embedder([text])[0]


class _NoHistory:
    """Mem0's history table keeps deleted text, so there is none."""

    def add_history(self, *_: object, **__: object) -> None:
        pass


class SealedMemory(Memory):  # type: ignore[misc]
    """One person's Mem0. It has no language model: the reader has already chosen what to keep."""

    def __init__(self, client: QdrantBase, key: Key, user_id: str, embedder: Embedder, shared: bool = False) -> None:
        self._user_id = user_id
        self.config = MemoryConfig()
        self.api_version = self.config.version
        self.collection_name = COLLECTION
        self.vector_store = _SealedQdrant(client, key, user_id, shared)
        self.embedding_model = _Embedding(embedder)
        self.db = _NoHistory()
        self.reranker = self._entity_store = None

    def points(self) -> set[str]:
        """Give the ids of the person's points, opening none."""
        store = self.vector_store
        points, _ = store.client.scroll(COLLECTION, store.theirs, limit=_MOST_POINTS, with_payload=False)
        return {str(point.id) for point in points}

    def count(self) -> int:
        """Count the person's points."""
        return int(self.vector_store.client.count(COLLECTION, self.vector_store.theirs).count)

    def put(self, entries: Mapping[str, tuple[str, str]]) -> None:
        """Add a record's id and text under each point id, with one call to embed them and one to store them."""
        texts = [text for _, text in entries.values()]
        self.embedding_model.ready = dict(zip(texts, self.embedding_model.embedder(texts), strict=True))
        try:
            for point, (record, text) in entries.items():
                self.add(text, user_id=self._user_id, metadata={"record": record, "point": point}, infer=False)
        finally:
            self.embedding_model.ready = {}
        self.vector_store.flush()

    def remove(self, points: Collection[str]) -> None:
        """Delete points by id."""
        self.vector_store.client.delete(COLLECTION, models.PointIdsList(points=[*points]))

    def _compute_entity_boosts(self, *_: object) -> dict[str, float]:
        return {}  # with spaCy installed, Mem0 would open a second, unsealed collection of names
