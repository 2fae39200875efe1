"""Finished attempts, kept outside the stage outputs: DVC deletes those before it runs a stage again."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from playproof.judge.trees import Changes, write_atomically
from playproof.stages.tables import Row


class Attempt(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    revision: str | None = None
    changes: Changes | None
    """None if what the solver handed in could not be taken."""
    end_reason: str


class Store:
    def __init__(self, local: Path) -> None:
        self._folder = local / "attempts"

    def get(self, key: str) -> Attempt | None:
        try:
            return Attempt.model_validate_json(self._path(key).read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def put(self, key: str, attempt: Attempt) -> None:
        write_atomically(self._path(key), attempt.model_dump_json().encode(), durable=True)

    def rows(self) -> Iterator[Row]:
        for path in sorted(self._folder.glob("*.json")):
            yield {"key": path.stem, "record": path.read_bytes()}

    def refill(self, rows: list[Row]) -> None:
        for row in rows:
            if self.get(row["key"]) is None:
                write_atomically(self._path(row["key"]), row["record"], durable=True)

    def _path(self, key: str) -> Path:
        return self._folder / f"{Path(key).name}.json"
