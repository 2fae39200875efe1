"""Recognises a call that a restarted agent makes again, although its bytes differ.

Session ids, dates and tool output vary from one start to the next. The tools on offer and the model's own earlier turns
do not, so they are the call's shape. Calls of one shape, such as two side calls, are told apart by their wording.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from playproof.judge.gateway.endpoint import Api, Json
from playproof.judge.gateway.sealing import history_field, tool_name
from playproof.judge.hashing import digest

MIN_LIKENESS = 0.75
SAID = ("content", "text", "name", "arguments", "input", "action", "operation", "tool_calls", "function", "custom")
CALENDAR = re.compile(r"\W?(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\W?")


class Shape(NamedTuple):
    digest: str
    opening: bool
    """Whether the model has not spoken yet, so that only the wording says which conversation this is."""
    system: str
    """The system prompt of an opening."""
    latest: str
    """All else since the model's last turn."""

    def likeness(self, other: "Shape") -> tuple[float, float] | None:
        """None if `other` is another call. Otherwise, the higher the closer."""
        if self.digest != other.digest:
            return None
        pairs = [(set(self.system.split()), set(other.system.split()))]
        pairs.append((set(self.latest.split()), set(other.latest.split())))
        steady = min(_overlap(_steady(ours), _steady(theirs)) for ours, theirs in pairs)
        if self.opening and steady < MIN_LIKENESS:
            return None
        return steady, _overlap(*pairs[1])


class Conversation(NamedTuple):
    tools: list[str]
    messages: list[Json]
    """With the system prompt first, and without cache marks, which move from call to call."""
    shape: Shape


def read_conversation(body: Json, api: Api) -> Conversation:
    history = body[history_field(api)]
    offered = [*body.get("tools", []), *(tool for message in history for tool in message.get("tools", []))]
    tools = sorted(map(tool_name, offered))
    prompt = body.get("system") or body.get("instructions") or []
    messages = [{"role": "system", "content": [part]} for part in _parts(prompt)] + [_plain(m) for m in history]
    turns = [index for index, message in enumerate(messages) if _is_models(message)]
    said = [word for index in turns for text in _texts(messages[index]) for word in text.split()]
    since = messages[turns[-1] + 1 :] if turns else messages
    system = [message for message in since if message.get("role") == "system"]
    latest = [message for message in since if message.get("role") != "system"]
    key = digest(api, body["stream"], tools, bool(turns), said)
    return Conversation(tools, messages, Shape(key, not turns, " ".join(_texts(system)), " ".join(_texts(latest))))


def _is_models(message: Json) -> bool:
    return message.get("role") == "assistant" or message.get("type", "").endswith("_call")


def _parts(content: str | list[Json]) -> list[Json]:
    return [{"type": "text", "text": content}] if isinstance(content, str) else [unmarked(part) for part in content]


def _plain(message: Json) -> Json:
    return unmarked(message) | ({"content": _parts(message["content"])} if message.get("content") else {})


def unmarked(value: Json) -> Json:
    return {name: inner for name, inner in value.items() if name != "cache_control"}


def _texts(value: Any) -> Iterator[str]:
    """The words of messages, without ids, signatures and pictures."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for inner in value:
            yield from _texts(inner)
    elif isinstance(value, dict):
        for name in (*SAID, "output"):
            inner = value.get(name)
            is_arguments = name in ("input", "action", "operation") and isinstance(inner, dict)
            yield from [digest(inner)] if is_arguments else _texts(inner)


def _steady(words: set[str]) -> set[str]:
    return {word for word in words if not (any(map(str.isdigit, word)) or CALENDAR.fullmatch(word))}


def _overlap(ours: set[str], theirs: set[str]) -> float:
    return len(ours & theirs) / len(ours | theirs) if ours or theirs else 1
