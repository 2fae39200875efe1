"""Reads a reply of each API, streamed or not: what the model said, what it cost and whether it is whole."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from playproof.judge.gateway.endpoint import Api, Json
from playproof.judge.gateway.usage import Usage


@dataclass
class Reply:
    text: str = ""
    reasoning: str = ""
    tool_calls: list[Json] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    finished: bool = False
    error: Any = None


def read(events: list[Json], api: Api) -> Reply:
    """A reply that was not streamed is one event. A misshapen one is unfinished, and keeps its usage so far."""
    reply = Reply()
    try:
        READERS[api](events, reply)
    except (AttributeError, LookupError, TypeError, ValueError):
        reply.finished = False
    return reply


def _chat(events: list[Json], reply: Reply) -> None:
    calls: dict[Any, Json] = {}
    for event in events:
        reply.error = reply.error or event.get("error")
        if usage := event.get("usage"):
            reply.usage = _openai_usage(usage, "prompt_tokens", "completion_tokens")
        for choice in event.get("choices") or []:
            message = choice.get("delta") or choice.get("message") or {}
            content = message.get("content") or ""
            reply.text += content if isinstance(content, str) else _texts(content)
            reply.reasoning += message.get("reasoning_content") or message.get("reasoning") or ""
            for part in message.get("tool_calls") or []:
                index = part.get("index") if "delta" in choice else None
                if index is None:  # Without indices, an id starts a call and a part without one continues it.
                    index = len(calls) if part.get("id") or "delta" not in choice else len(calls) - 1
                call = calls.setdefault(index, {"name": "", "arguments": ""})
                tool = part.get("function") or part.get("custom") or {}
                call["name"] = tool.get("name") or call["name"]
                call["arguments"] += _arguments(tool.get("arguments") or tool.get("input") or "")
            if choice.get("finish_reason") or "delta" not in choice:
                reply.finished = bool(message or "delta" in choice) and choice.get("finish_reason") != "error"
    reply.tool_calls = list(calls.values())


def _responses(events: list[Json], reply: Reply) -> None:
    items = []
    for event in events:
        response = event.get("response") or (event if "output" in event else {})
        reply.error = reply.error or event.get("error") or response.get("error")
        if event.get("type") == "error":
            reply.error = reply.error or event
        if usage := response.get("usage"):
            reply.usage = _openai_usage(usage, "input_tokens", "output_tokens")
        if event.get("type") == "response.output_item.done":
            items.append(event["item"])
        if event.get("type", f"response.{event.get('status')}") in ("response.completed", "response.incomplete"):
            reply.finished = True
            items = response.get("output") or items
    for item in items:
        if item["type"] == "message":
            reply.text += _texts(item["content"])
        elif item["type"] == "reasoning":
            reply.reasoning += _texts(item.get("content") or item.get("summary") or [])
        elif item["type"].endswith("_call"):
            given = item.get("arguments") or item.get("input") or item.get("action") or item.get("operation") or ""
            reply.tool_calls.append({"name": item.get("name", item["type"]), "arguments": _arguments(given)})


def _messages(events: list[Json], reply: Reply) -> None:
    blocks: dict[int, Json] = {}
    for event in events:
        kind, message = event.get("type"), event.get("message") or event
        reply.error = reply.error or event.get("error")
        if usage := message.get("usage"):
            reply.usage = _anthropic_usage(usage, reply.usage)
        blocks |= {index: dict(block) for index, block in enumerate(message.get("content") or [])}
        if kind == "content_block_start":
            blocks[event["index"]] = dict(event["content_block"])
        elif kind == "content_block_delta":
            block = blocks[event["index"]]
            for name in event["delta"].keys() & {"text", "thinking", "partial_json"}:
                block[name] = block.get(name, "") + event["delta"][name]
        reply.finished |= kind in ("message", "message_stop")
    for block in blocks.values():
        reply.text += block.get("text", "")
        reply.reasoning += block.get("thinking", "")
        if block["type"] == "tool_use":
            arguments = block.get("partial_json") or _arguments(block.get("input", {}))
            reply.tool_calls.append({"name": block["name"], "arguments": arguments})


def _openai_usage(usage: Json, input_name: str, output_name: str) -> Usage:
    """Input includes what was read from and written to the cache. Some servers count reasoning only in the total."""
    details = usage.get(f"{input_name}_details") or {}
    given = _count(usage, input_name)
    cached = _count(details, "cached_tokens") or _count(usage, "prompt_cache_hit_tokens")
    written = _count(details, "cache_write_tokens") or _count(usage, "cache_creation_input_tokens")
    output = max(_count(usage, output_name), _count(usage, "total_tokens") - given)
    return Usage(max(given - cached - written, 0), cached, written, output)


def _anthropic_usage(usage: Json, earlier: Usage) -> Usage:
    """Input excludes the cache. A stream repeats running totals, and only `iterations` includes compaction."""

    def total(name: str, before: int) -> int:
        return max(before, _count(usage, name), sum(_count(step, name) for step in usage.get("iterations") or []))

    return Usage(
        total("input_tokens", earlier.fresh),
        total("cache_read_input_tokens", earlier.cached),
        total("cache_creation_input_tokens", earlier.cache_write),
        total("output_tokens", earlier.output),
    )


def _count(usage: Json, name: str) -> int:
    return max(int(usage.get(name) or 0), 0)


def _texts(parts: list[Json]) -> str:
    return "".join(part.get("text", "") for part in parts)


def _arguments(given: Any) -> str:
    return given if isinstance(given, str) else json.dumps(given)


READERS: dict[Api, Callable[[list[Json], Reply], None]] = {
    "chat": _chat,
    "responses": _responses,
    "messages": _messages,
}
