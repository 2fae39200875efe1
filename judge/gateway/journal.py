"""An attempt's paid calls, on disk: one JSON line for each, written before the agent sees the reply."""

import json
import os
from collections import Counter
from dataclasses import asdict, dataclass, field
from pathlib import Path

from playproof.judge.gateway.conversations import Conversation, Shape
from playproof.judge.gateway.endpoint import Json
from playproof.judge.gateway.usage import Usage
from playproof.judge.hashing import digest


@dataclass(eq=False)
class Record:
    """A finished call, or only the usage of a try that broke."""

    usage: Usage
    shape: Shape | None = None
    tools: list[str] = field(default_factory=list)
    messages: list[Json] = field(default_factory=list)
    """Those that no earlier call with these tools had."""
    reply: Json = field(default_factory=dict)
    estimated: bool = False
    wire: str = ""


class Journal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen: Counter[str] = Counter()
        self.records: list[Record] = []
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            file.seek(0)
            size = 0
            for line in file:
                if not line.endswith(b"\n"):
                    break
                size += len(line)
                if record := _parse(line):
                    self._remember(record)
            file.truncate(size)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
        self._unclaimed = [record for record in self.records if record.shape]

    def append(self, record: Record) -> None:
        self._remember(record)
        with self._path.open("ab") as file:
            file.write(json.dumps(asdict(record)).encode() + b"\n")
            file.flush()
            os.fsync(file.fileno())

    def claim(self, shape: Shape) -> Record | None:
        """The closest finished call that this agent has not been given yet; of equals, the earliest."""
        likeness = {
            record: value for record in self._unclaimed if (value := record.shape and shape.likeness(record.shape))
        }
        if not likeness:
            return None
        record = max(likeness, key=likeness.__getitem__)
        self._unclaimed.remove(record)
        return record

    def release(self, record: Record) -> None:
        """Keeps a reply that reached nobody for the agent's next try."""
        self._unclaimed.append(record)

    def unseen(self, conversation: Conversation) -> list[Json]:
        counts: Counter[str] = Counter()
        new = []
        for message in conversation.messages:
            key = digest(conversation.tools, message)
            counts[key] += 1
            if counts[key] > self._seen[key]:
                new.append(message)
        return new

    def transcript(self) -> list[Json]:
        shown = ("tools", "messages", "reply", "usage", "estimated")
        calls = [asdict(record) for record in list(self.records) if record.shape]
        return [{name: call[name] for name in shown} for call in calls]

    def _remember(self, record: Record) -> None:
        self.records.append(record)
        self._seen.update(digest(record.tools, message) for message in record.messages)


def _parse(line: bytes) -> Record | None:
    try:
        data = json.loads(line)
        return Record(**data | {"usage": Usage(**data["usage"]), "shape": data["shape"] and Shape(*data["shape"])})
    except (KeyError, TypeError, ValueError):
        return None
