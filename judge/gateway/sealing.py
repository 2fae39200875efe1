"""Rewrites an agent's request so that it reaches the configured model and nothing else.

Fields, tools and content pass by allow-lists, so what a provider adds tomorrow is left out until it is listed here.
"""

import re
from typing import Any

from playproof.judge.gateway.endpoint import Api, Endpoint, Json

SHARED_FIELDS = {"stream", "temperature", "top_p", "tools", "tool_choice"}
FIELDS: dict[Api, set[str]] = {
    "chat": {
        *("messages", "max_tokens", "max_completion_tokens", "stop", "seed", "top_k", "parallel_tool_calls"),
        *("frequency_penalty", "presence_penalty", "logit_bias", "logprobs", "top_logprobs", "response_format"),
        *("reasoning_effort", "thinking", "verbosity", "prompt_cache_key"),
    },
    "responses": {
        *("input", "instructions", "max_output_tokens", "parallel_tool_calls", "reasoning", "text", "include"),
        *("truncation", "context_management", "prompt_cache_key"),
    },
    "messages": {
        *("messages", "system", "max_tokens", "stop_sequences", "top_k", "thinking", "metadata"),
        *("output_config", "output_format", "context_management", "cache_control"),
    },
}
STORED_STATE = ("previous_response_id", "conversation", "thread")
CHAT_MESSAGE_FIELDS = {
    *("role", "content", "name", "refusal", "tool_calls", "tool_call_id", "cache_control"),
    *("reasoning", "reasoning_content", "reasoning_details", "thinking_blocks", "provider_specific_fields"),
}
CLIENT_TOOLS: dict[Api, str] = {
    "chat": "function|custom",
    "responses": "function|custom|namespace|local_shell|apply_patch",
    "messages": r"custom|(bash|text_editor|computer|memory)_\d+",
}
ITEMS = re.compile(
    "(agent_)?message|reasoning|compaction(_summary|_trigger)?|additional_tools|tool_search_(call|output)"
    "|(function|custom_tool|local_shell|shell|apply_patch)_call(_output)?"
)
PARTS = re.compile(
    "(input_|output_|reasoning_)?text|refusal|(redacted_)?thinking|compaction|encrypted_content"
    "|tool_(use|result|reference|addition|removal)|image|image_url|document|file|input_(image|file)"
)
ADDRESS = re.compile("(.*_)?(url|uri)|file_(id|data)", re.IGNORECASE)
NEVER_FETCHED = ("input", "input_schema", "citations", "annotations", "content")
REMOVED = "[Removed: only text and inline images and files can be sent to the model.]"


def history_field(api: Api) -> str:
    return "input" if api == "responses" else "messages"


def tool_name(tool: Json) -> str:
    return str((tool.get("function") or tool.get("custom") or tool).get("name") or tool.get("type"))


def seal(request: Json, api: Api, endpoint: Endpoint) -> Json:
    for name in STORED_STATE:
        if request.get(name):
            raise ValueError(f"{name} is not supported: send the whole conversation with each call")
    allowed = SHARED_FIELDS | FIELDS[api]
    body = {name: value for name, value in request.items() if name in allowed and value is not None}
    body[history_field(api)] = _history(request[history_field(api)], api)
    if effort := endpoint.reasoning_effort:
        for message in body[history_field(api)]:
            if "output_config" in message:  # It changes the effort from that turn on.
                message["output_config"] = message["output_config"] | {"effort": effort}
    for name in body.keys() & {"system", "instructions"}:
        body[name] = _content(body[name], "text")
    if tools := _tools(body.pop("tools", []), api):
        body["tools"] = tools
    offered = tools + [tool for message in body[history_field(api)] for tool in message.get("tools", [])]
    if not offered:
        body.pop("parallel_tool_calls", None)
    if not _can_choose(body.get("tool_choice"), offered):
        body.pop("tool_choice", None)
    return body | _settings(body, api, endpoint)


def _settings(body: Json, api: Api, endpoint: Endpoint) -> Json:
    settings: Json = {"model": endpoint.model_id, "stream": bool(body.get("stream"))}
    settings |= endpoint.model_dump(include={"temperature", "top_p"}, exclude_none=True)
    if effort := endpoint.reasoning_effort:
        if api == "chat":
            settings["reasoning_effort"] = effort
        else:
            group = "reasoning" if api == "responses" else "output_config"
            settings[group] = body.get(group, {}) | {"effort": effort}
    if api == "chat" and settings["stream"]:
        settings["stream_options"] = {"include_usage": True}
    if api == "responses":
        settings["store"] = False
    return settings


def _tools(tools: list[Json], api: Api) -> list[Json]:
    kept = []
    for tool in filter(lambda tool: _runs_on_client(tool, api), tools):
        if api == "chat":  # LiteLLM turns further keys, such as `googleSearch`, into hosted tools.
            tool = {name: tool[name] for name in ("type", tool["type"], "cache_control") if name in tool}
        elif tool.get("type") == "namespace":
            tool = tool | {"tools": _tools(tool["tools"], api)}
        if tool.get("tools") != []:
            kept.append({name: value for name, value in tool.items() if name != "allowed_callers"})
    return kept


def _runs_on_client(tool: Json, api: Api) -> bool:
    kind = tool.get("type") or ("custom" if api == "messages" else "")
    if api == "responses" and kind == "shell":
        return (tool.get("environment") or {}).get("type") == "local"
    if api == "responses" and kind == "tool_search":
        return tool.get("execution") == "client"
    return bool(re.fullmatch(CLIENT_TOOLS[api], kind))


def _can_choose(choice: Any, tools: list[Json]) -> bool:
    """A choice that names a removed tool would make the provider reject the call."""
    if not tools or not isinstance(choice, dict):
        return bool(tools) and choice in ("auto", "none", "required")
    if choice.get("type") in ("auto", "any", "none"):
        return True
    return choice.get("type") in ("tool", "function", "custom") and tool_name(choice) in map(tool_name, tools)


def _history(history: str | list[Json], api: Api) -> list[Json]:
    if isinstance(history, str):
        return [{"role": "user", "content": history}]
    kept = []
    for message in history:
        if api == "responses" and not ITEMS.fullmatch(message.get("type", "message")):
            continue
        message = {name: value for name, value in message.items() if api != "chat" or name in CHAT_MESSAGE_FIELDS}
        if "tools" in message:
            message["tools"] = _tools(message["tools"], api)
        if message.get("type") != "shell_call_output":  # Its output is a list of streams, not of content.
            for name in message.keys() & {"content", "output"}:
                message[name] = _content(message[name], "input_text" if api == "responses" else "text")
        kept.append(message)
    return kept


def _content(content: Any, text_type: str) -> Any:
    if content is None or isinstance(content, str):
        return content
    return [_part(part, text_type) for part in content]


def _part(part: Json, text_type: str) -> Json:
    added = part.get("tool", {}).get("definition", {})
    if not PARTS.fullmatch(part.get("type", "")) or _points_outside(part) or not _runs_on_client(added, "messages"):
        return {"type": text_type, "text": REMOVED}
    if "content" in part:
        part = part | {"content": _content(part["content"], text_type)}
    if "content" in part.get("source", {}):
        part = part | {"source": part["source"] | {"content": _content(part["source"]["content"], text_type)}}
    return part


def _points_outside(value: Any, name: str = "") -> bool:
    if isinstance(value, dict):
        return any(_points_outside(inner, key) for key, inner in value.items() if key not in NEVER_FETCHED)
    if isinstance(value, list):
        return any(_points_outside(inner, name) for inner in value)
    if isinstance(value, str) and ADDRESS.fullmatch(name):
        return not value.startswith("data:") or "://" in value  # LiteLLM looks for an address anywhere in it.
    return False
