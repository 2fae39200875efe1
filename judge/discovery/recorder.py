"""Lets a person play a sandboxed game through a page on loopback, tick for tick as the judge would replay it."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

from pydantic import Field

from playproof.judge import documents
from playproof.judge.cases import Build, Case, Input
from playproof.judge.discovery.moves import Route
from playproof.judge.engines import Engine
from playproof.judge.errors import InputError, PlayproofError

MAX_TICKS = 36_000
MAX_REQUEST_BYTES = 2**16


class Step(documents.Model):
    ticks: int = Field(ge=1, le=60)
    inputs: list[dict[str, Any]]


class Recorder:
    """Only pictures of the game reach the page, never its code."""

    def __init__(self, engine: Engine, build: Build, seed: int) -> None:
        self._engine, self._build = engine, build
        self._driver = engine.start(build, Case(ticks=MAX_TICKS, seed=seed))
        self.ticks, self.inputs, self.finished = 0, list[Input](), False

    def step(self, step: Step) -> bytes:
        inputs = []
        for item in step.inputs:
            with suppress(InputError):  # A key that the engines do not know.
                found = documents.validate(Input, item | {"tick": 0}, "the input")
                self._engine.check(self._build, Case(ticks=1, inputs=(found,)))
                inputs.append(found)
        self._driver.advance(step.ticks, inputs)
        self.inputs += [item.model_copy(update={"tick": self.ticks}) for item in inputs]
        self.ticks += step.ticks
        self.finished = self.ticks >= MAX_TICKS
        return self._driver.frame()

    def serve(self, port: int, announce: Callable[[str], None]) -> Route:
        """Until the page saves, the game stops, or Ctrl-C. What was played is kept in each case."""
        recorder, secret = self, f"/{secrets.token_urlsafe(16)}/"

        class Handler(BaseHTTPRequestHandler):
            timeout = 1  # A browser opens spare connections, and sends nothing on them.

            def do_GET(self) -> None:
                page = Path(__file__).with_name("recorder.html").read_bytes()
                self._send(*((200, "text/html", page) if self.path == secret else (404, "text/plain", b"")))

            def do_POST(self) -> None:
                if self.path == f"{secret}save":
                    recorder.finished = True
                    return self._send(200, "text/plain", b"")
                if self.path != f"{secret}step":
                    return self._send(404, "text/plain", b"")
                try:
                    body = self.rfile.read(min(int(self.headers.get("Content-Length", 0)), MAX_REQUEST_BYTES))
                    self._send(200, "image/png", recorder.step(documents.parse(Step, body, "step.json")))
                except PlayproofError as error:
                    recorder.finished = True
                    self._send(409, "text/plain", f"the game {error}; what came before is saved".encode())

            def _send(self, status: int, kind: str, body: bytes) -> None:
                self.send_response(status)
                for name, value in (("Content-Type", kind), ("Content-Length", len(body)), ("Ticks", recorder.ticks)):
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, format: str, *arguments: Any) -> None:
                return None

        with HTTPServer(("127.0.0.1", port), Handler) as server, suppress(KeyboardInterrupt):
            announce(f"http://127.0.0.1:{server.server_port}{secret}")
            while not self.finished:
                server.handle_request()
        return Route(self.ticks, tuple(self.inputs))
