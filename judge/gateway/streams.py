"""Server-sent events, as the three APIs use them."""

import json
import re

from playproof.judge.gateway.endpoint import Api, Json

DONE = "data: [DONE]\n\n"
KEEP_ALIVE: dict[Api, str] = {
    "chat": ": keep-alive\n\n",
    "responses": 'event: keepalive\ndata: {"type": "keepalive"}\n\n',
    "messages": 'event: ping\ndata: {"type": "ping"}\n\n',
}


def decode(text: str) -> tuple[list[Json], bool]:
    """The events before the first that is torn or garbled, and whether that was all of them."""
    events: list[Json] = []
    for block in re.sub(r"\r\n?", "\n", text).split("\n\n"):
        data = "\n".join(line[5:] for line in block.split("\n") if line.startswith("data:")).strip()
        if data in ("", "[DONE]"):
            continue
        try:
            events.append({**json.loads(data)})
        except (ValueError, TypeError):
            return events, False
    return events, True


def encode(events: list[Json], api: Api) -> str:
    if api == "chat":
        return "".join(f"data: {json.dumps(event)}\n\n" for event in events) + DONE
    return "".join(f"event: {event.get('type')}\ndata: {json.dumps(event)}\n\n" for event in events)


def as_chunks(completion: Json) -> list[Json]:
    """A whole chat completion as the stream that would have carried it."""
    choice = completion["choices"][0]
    delta = {name: value for name, value in choice["message"].items() if value is not None}
    if delta.get("tool_calls"):
        delta["tool_calls"] = [call | {"index": index} for index, call in enumerate(delta["tool_calls"])]
    chunk = {name: completion.get(name) for name in ("id", "created", "model")} | {"object": "chat.completion.chunk"}
    return [
        chunk | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": choice.get("finish_reason") or "stop"}]},
        chunk | {"choices": [], "usage": completion.get("usage")},
    ]
