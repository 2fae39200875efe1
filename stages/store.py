"""Finished attempts, kept outside the stage outputs: DVC deletes those before it runs a stage again."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from playproof.judge.gateway import Usage
from playproof.judge.hashing import digest
from playproof.judge.trees import Changes, write_atomically
from playproof.stages.tables import Row


class Attempt(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    revision: str | None = None
    changes: Changes | None
    """None if what the solver handed in could not be taken."""
    end_reason: str
    usage: Usage | None = None
    transcript: list[dict[str, Any]] = Field(default_factory=list)
    diff: bytes = b""


class Store:
    def __init__(self, local: Path) -> None:
        self._folder = local / "attempts"

    def get(self, key: str) -> Attempt | None:
        try:
            return Attempt.model_validate_json(self._path(key).read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def find(self, key: str, revision: str | None) -> Attempt | None:
        """The attempt made at this revision of the solver, which becomes the latest. With None, the latest."""
        latest = self.get(key)
        if latest is None or revision in (None, latest.revision):
            return latest
        if former := self.get(_former(key, revision)):
            self.put(key, former)
        return former

    def put(self, key: str, attempt: Attempt) -> None:
        if (former := self.get(key)) and former.usage:  # It was paid for, and its revision may come back.
            write_atomically(self._path(_former(key, former.revision)), _encode(former), durable=True)
        write_atomically(self._path(key), _encode(attempt), durable=True)

    def rows(self) -> Iterator[Row]:
        for path in sorted(self._folder.glob("*.json")):
            yield {"key": path.stem, "record": path.read_bytes()}

    def refill(self, rows: list[Row]) -> None:
        for row in rows:
            if self.get(row["key"]) is None:
                write_atomically(self._path(row["key"]), row["record"], durable=True)

    def _path(self, key: str) -> Path:
        return self._folder / f"{Path(key).name}.json"


def _former(key: str, revision: str | None) -> str:
    return digest(key, revision)


def _encode(attempt: Attempt) -> bytes:
    """A model can write half of a surrogate pair, which pydantic refuses to write or read. That must lose nothing."""
    transcript = json.loads(json.dumps(attempt.transcript, ensure_ascii=False).encode(errors="replace"))
    return attempt.model_copy(update={"transcript": transcript}).model_dump_json().encode()
