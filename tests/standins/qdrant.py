"""Qdrant's HTTP API on loopback, as far as recall uses it, answered by the client's own in-memory mode."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pydantic_core import to_json
from qdrant_client import models
from qdrant_client.local.qdrant_local import QdrantLocal


class QdrantServer(ThreadingHTTPServer):
    """`trouble` is None, "hang", "race" (another process makes the collection first) or an HTTP status."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.data, self.trouble, self.requests = QdrantLocal(":memory:"), None, 0
        self.lock, self.closing = threading.Lock(), threading.Event()

    def answer(self, name, action, body):
        data, done = self.data, {"status": "completed"}
        if action == "exists":
            return 200, {"exists": data.collection_exists(name)}
        if action == "":
            taken = data.collection_exists(name)
            if not taken:
                data.create_collection(name, models.VectorParams(**body["vectors"]))
            return (409, None) if taken or self.trouble == "race" else (200, True)
        if not data.collection_exists(name):
            return 404, None
        only = models.Filter(**body["filter"]) if body.get("filter") else None
        match action:
            case "index":
                return 200, done
            case "points":
                return 200, data.upsert(name, models.PointsList(**body).points)
            case "points/delete":
                return 200, data.delete(name, only or body["points"])
            case "points/count":
                return 200, data.count(name, only)
            case "points/scroll":
                return 200, {"points": data.scroll(name, only, body["limit"], with_payload=body["with_payload"])[0]}
            case "points/query":
                return 200, data.query_points(name, body["query"]["nearest"], query_filter=only, limit=body["limit"])


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.requests += 1
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        if server.trouble == "hang":
            server.closing.wait()
            return
        name, _, action = self.path.partition("?")[0].removeprefix("/collections/").partition("/")
        with server.lock:
            failing = isinstance(server.trouble, int)
            status, result = (server.trouble, None) if failing else server.answer(name, action, body)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(to_json({"result": result, "status": "ok", "time": 0}))

    do_PUT = do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def qdrant_server():
    with QdrantServer() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
