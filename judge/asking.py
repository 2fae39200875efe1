"""Asks a model for structured answers. Every reply is stored, so that none is paid for twice."""

import base64
import json
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from playproof.judge.errors import MachineError
from playproof.judge.gateway import Budget, Caps, Endpoint, Gateway
from playproof.judge.hashing import digest
from playproof.judge.trees import write_atomically

T = TypeVar("T")
TRIES = 3
"""For one question in one run, while the answers are garbled."""
_asking: dict[str, threading.Lock] = {}
"""Two threads with one question pay for it once."""


class GarbledError(MachineError):
    """A model never answered in the form that was asked for. That says nothing about what it was judging."""


class Shelf:
    """Paid work as JSON, by key, outside the stage outputs."""

    def __init__(self, local: Path) -> None:
        self._folder = local / "replies"

    def get(self, key: str) -> Any:
        try:
            return json.loads((self._folder / key).read_bytes())
        except (FileNotFoundError, ValueError):
            return None

    def put(self, key: str, data: Any) -> None:
        write_atomically(self._folder / key, json.dumps(data).encode(), durable=True)

    def rows(self) -> Iterator[dict[str, Any]]:
        return ({"key": path.name, "record": path.read_bytes()} for path in sorted(self._folder.glob("[!.]*")))

    def refill(self, rows: Sequence[dict[str, Any]]) -> None:
        for row in rows:
            if self.get(key := Path(row["key"]).name) is None:
                write_atomically(self._folder / key, row["record"], durable=True)


@dataclass(frozen=True)
class Asker:
    endpoint: Endpoint
    budget: Budget
    local: Path

    def ask(self, kind: type[T], parts: Sequence[str | bytes], repeat: int = 0, fits: Callable[[T], bool] = bool) -> T:
        """`parts` are texts and JPEG pictures. An answer is garbled unless it holds a `kind` that `fits`."""
        adapter, shelf = TypeAdapter(kind), Shelf(self.local)
        form = f"Answer with JSON alone, of this schema:\n{json.dumps(adapter.json_schema())}"
        content = [_part(part) for part in (*parts, form)]
        key = digest(self.endpoint.model_dump(exclude={"prices", "key_env"}), content, repeat)
        with _asking.setdefault(key, threading.Lock()):
            replies: list[dict[str, Any]] = shelf.get(key) or []
            for number in range(len(replies) + TRIES):
                if number == len(replies):
                    journal = self.local / "calls" / f"{key}-{number}.jsonl"
                    replies.append(self._call(content, journal))
                    shelf.put(key, replies)
                    journal.unlink(missing_ok=True)
                if (answer := _parsed(adapter, replies[number]["text"])) is not None and fits(answer):
                    return answer
        raise GarbledError(f"{self.endpoint.model} did not answer in the form asked for: {replies[-1]['text'][:120]!r}")

    def _call(self, content: list[dict[str, Any]], journal: Path) -> dict[str, Any]:
        """Through the gateway, which waits out rate limits and keeps the budget."""
        import httpx

        journal.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as folder:
            socket = Path(folder, "model")
            client = httpx.Client(transport=httpx.HTTPTransport(uds=str(socket)), timeout=None, trust_env=False)
            with Gateway(self.endpoint, "chat", socket, journal, Caps(), self.budget) as gateway, client:
                body = {"model": self.endpoint.model_id, "messages": [{"role": "user", "content": content}]}
                reply = client.post("http://gateway/v1/chat/completions", json=body)
        if not reply.is_success:
            reason = gateway.ending.reason if gateway.ending else reply.text[:300]
            raise MachineError(f"{self.endpoint.model} did not answer: {reason}")
        choices = reply.json().get("choices") or [{}]
        return {"text": str(choices[0].get("message", {}).get("content") or ""), "usage": asdict(gateway.usage)}


def _part(part: str | bytes) -> dict[str, Any]:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    return {"type": "image_url", "image_url": {"url": f"data:image/jpeg;base64,{base64.b64encode(part).decode()}"}}


def _parsed(adapter: TypeAdapter[T], text: str) -> T | None:
    """Models wrap their JSON in prose and fences."""
    try:
        return adapter.validate_json(text[text.find("{") : text.rfind("}") + 1])
    except ValidationError:
        return None
