import shutil
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from types import SimpleNamespace

import numpy as np
import pytest
from qdrant_client import models
from qdrant_client.http.exceptions import ApiException

from bot.memory.embeddings import EmbedderDown, LocalEmbedder, embedding_once
from bot.memory.keys import Key
from bot.memory.recall import Recall, RecallDown
from bot.memory.records import Note, Record
from bot.memory.rotation import rotate
from bot.memory.sealed_mem0 import COLLECTION, open_folder
from tests.standins.qdrant import qdrant_server
from tests.talk import START

VISA, BEES, DOG = "my work visa runs out in June", "I keep bees", "my dog needs a walk at noon"
FILES = ["meta.json", ".lock", "collection/coach/storage.sqlite"]


class Person:
    """Stands in for a vault, and holds its records."""

    def __init__(self, *notes):
        self.id, self.index_id, self.key = uuid.uuid4().hex, uuid.uuid4().hex, Key()
        self.revision, self.records = 0, {}
        for text in notes:
            self.note(text)

    def note(self, text, status="active"):
        origin = {"source": "stated", "quote": "", "at": START, "confidence": 1, "change_set": ""}
        self.records[text] = Record(id=text, body=Note(text=text), status=status, **origin)
        self.revision += 1

    def asks(self, recall, query="when does my visa expire?"):
        return [record.body.text for record in recall.search(self, self.records, query)]


class Watched:
    name = "watched"

    def __init__(self, embed):
        self.embed, self.calls, self.before = embed, [], lambda texts: None

    def __call__(self, texts):
        self.before(texts)
        self.calls.append(list(texts))
        return self.embed(texts)


@pytest.fixture
def watched(embed):
    return Watched(embed)


@pytest.fixture
def process(tmp_path, watched):
    """Make a Recall, as each process on one data folder does."""
    with ExitStack() as stack:
        yield lambda url=None: stack.enter_context(closing(Recall(tmp_path / "index", watched, url)))


@pytest.fixture
def server():
    with qdrant_server() as server:
        yield server


def test_nothing_is_opened_or_embedded_for_someone_with_nothing_to_recall(process, watched, tmp_path):
    ana = Person()
    ana.note(VISA, "retracted")
    assert (ana.asks(process()), watched.calls, list(tmp_path.iterdir())) == ([], [], [])


def test_records_are_embedded_together_and_only_once_even_across_a_restart(process, watched):
    ana, recall = Person(VISA, BEES), process()
    assert ana.asks(recall, "visa") == [VISA]
    recall.close()
    ana.note(DOG)
    ana.note(VISA, "retracted")
    assert ana.asks(process(), "visa") == []
    assert watched.calls == [[VISA, BEES], ["visa"], [DOG], ["visa"]]


@pytest.mark.parametrize("is_open", [True, False])
@pytest.mark.parametrize("name", ["", *FILES])
@pytest.mark.parametrize("harm", ["deleted", "emptied", "garbage", "partly garbage"])
def test_a_lost_or_damaged_index_answers_in_the_same_search(process, tmp_path, is_open, name, harm):
    ana, recall = Person(VISA, BEES), process()
    ana.asks(recall)
    if not is_open:
        recall.close()
    path = tmp_path / "index" / ana.id / name
    whole = path.read_bytes() if name else b""
    if not name:
        shutil.rmtree(path)
    elif harm == "deleted":
        path.unlink()
    if harm != "deleted":
        kept = whole[: len(whole) * 3 // 4] if harm == "partly garbage" else b""
        path.write_bytes(b"" if harm == "emptied" else kept.ljust(len(whole) or 99, b"\xa7"))
    assert ana.asks(recall) == [VISA]
    ana.note(DOG)
    assert (ana.asks(recall, "walking the dog"), ana.asks(recall)) == ([DOG], [VISA])


def test_points_of_an_older_layout_are_replaced(process, tmp_path):
    ana = Person(VISA)
    with closing(open_folder(tmp_path / "index" / ana.id)) as client:
        client.upsert(COLLECTION, [models.PointStruct(id=str(uuid.uuid4()), vector=[1.0] * 384, payload={})])
    with closing(process()) as recall:
        assert ana.asks(recall) == [VISA]
    with closing(open_folder(tmp_path / "index" / ana.id)) as client:
        assert client.count(COLLECTION).count == 1


def test_two_processes_on_one_folder_leave_each_others_index_alone_but_either_erases_both(process, watched, tmp_path):
    ana, one, other = Person(VISA), process(), process()
    assert [ana.asks(each) for each in (one, other, one, other)] == [[VISA]] * 4
    assert (watched.calls.count([VISA]), one.folders()) == (2, {ana.id})
    one.drop(ana)
    assert list((tmp_path / "index").iterdir()) == []
    other.remove_folders(other.folders())
    assert (other.folders(), ana.asks(other)) == (set(), [VISA])


def test_one_persons_rebuild_holds_up_nobody_else(process, watched):
    recall, started, finished = process(), threading.Event(), threading.Event()
    watched.before = lambda texts: BEES in texts and (started.set(), finished.wait(20))
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(Person(VISA, BEES).asks, recall)
        started.wait(20)
        assert (Person(VISA).asks(recall), slow.done()) == ([VISA], False)
        finished.set()
        assert slow.result() == [VISA]


def test_only_so_many_indexes_stay_open(process, monkeypatch, tmp_path):
    monkeypatch.setattr("bot.memory.recall._ROOM", 120)
    recall, people = process(), [Person(f"{VISA} {number}") for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda person: person.asks(recall), people * 3))
    assert found == [list(person.records) for person in people * 3]
    people[0].asks(recall)
    shutil.rmtree(tmp_path / "index")
    assert len(recall.folders()) == 2


def test_an_embedder_that_is_down_costs_nobody_their_index(process, watched):
    def fail(texts):
        raise EmbedderDown

    ana, recall = Person(VISA), process()
    ana.asks(recall)
    watched.before = fail
    with pytest.raises(EmbedderDown):
        ana.asks(recall)
    recall.close()
    watched.before = lambda texts: None
    assert (ana.asks(process()), watched.calls.count([VISA])) == ([VISA], 1)


def test_processes_that_share_a_server_double_nothing_and_notice_each_others_changes(process, server):
    server.trouble = "race"
    ana, processes = Person(VISA, BEES), [process(server.url) for _ in range(3)]
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(ana.asks, processes)) == [[VISA]] * 3
    assert server.data.count(COLLECTION).count == 2
    one, other, _ = processes
    one.drop(ana)
    assert ana.asks(other) == [VISA]
    ana.note(VISA, "retracted")
    ana.note(DOG)
    assert ana.asks(one) == []
    ana.note(VISA)
    ana.note(DOG, "retracted")
    assert (ana.asks(other), server.data.count(COLLECTION).count) == ([VISA], 2)


def test_what_a_server_lost_or_garbled_is_rebuilt_in_the_same_search(process, server):
    ana, recall = Person(VISA), process(server.url)
    ana.asks(recall)
    server.data.delete_collection(COLLECTION)
    assert ana.asks(recall) == [VISA]
    server.data.set_payload(COLLECTION, {"sealed": "garbage"}, models.Filter())
    assert ana.asks(recall) == [VISA]


@pytest.mark.parametrize("trouble", ["hang", 401, 503])
def test_a_failing_server_is_left_alone_for_a_while(process, server, monkeypatch, trouble):
    monkeypatch.setattr("bot.memory.recall._PATIENCE", 1 if trouble == "hang" else 20)
    ana, recall, server.trouble = Person(VISA), process(server.url), trouble
    for error in (ApiException, RecallDown):
        with pytest.raises(error):
            ana.asks(recall)
    assert server.requests == 1
    server.trouble = None
    monkeypatch.setattr("bot.memory.recall.time", SimpleNamespace(monotonic=lambda: float("inf")))
    assert ana.asks(recall) == [VISA]


def test_a_rotation_is_orthogonal_dense_and_the_keys_own():
    one, other = (rotate(Key(bytes([number]) * 32), np.eye(384)) for number in (1, 2))
    assert np.allclose(one @ one.T, np.eye(384), atol=1e-4)
    assert abs(one).max() < 0.3
    assert max(abs(np.trace(one)), abs(np.trace(one @ other.T))) < 5  # a random rotation's is about 1, of 384


def test_a_text_is_embedded_once_in_a_turn_and_not_kept_after_it(monkeypatch):
    embed = LocalEmbedder()
    expected, seen, run = embed([VISA, BEES * 30, VISA]), [], embed._model.embed
    monkeypatch.setattr(embed._model, "embed", lambda texts: seen.append(texts) or run(texts))
    with embedding_once():
        embed([VISA])
        assert np.allclose(embed([VISA, BEES * 30, VISA]), expected, atol=1e-5)
    embed([VISA])
    assert seen == [[VISA], [BEES * 30], [VISA]]


def test_a_vector_owes_nothing_to_the_rest_of_its_batch_or_to_what_the_model_cannot_hold(embed):
    texts = ["Go", "[PAD] and Go", VISA, "", BEES]
    together = embed(texts)
    assert np.allclose(together, [embed([text])[0] for text in texts], atol=1e-5)
    assert np.allclose(np.linalg.norm(together, axis=1), 1)
    assert np.allclose(embed(["bees " * 600]), embed(["bees " * 600 + VISA]))
