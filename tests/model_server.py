"""A scripted model on loopback. It speaks OpenAI chat completions, OpenAI responses and Anthropic messages.

It keeps no state for a conversation: a request that holds n replies is answered with a call of the agent's own shell
tool for command n, and after the last command with whatever that agent takes as the end.
"""

import hashlib
import json
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

Json = dict[str, Any]
APIS = {"/chat/completions": "chat", "/responses": "responses", "/messages": "messages"}
SHELL_TOOLS = ("bash", "Bash", "exec_command", "exec")
"""The last is how Codex serves the models that it knows: it takes a script, which calls the shell."""
SUBMIT = "COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT"
"""mini-swe-agent ends when a command prints this. The others end at a reply without a tool call."""


class Tokens(NamedTuple):
    fresh: int = 0
    cached: int = 0
    output: int = 0


class Call(NamedTuple):
    """In place of a command: a call of any of the agent's tools."""

    tool: str
    arguments: Json


@dataclass(frozen=True)
class Fault:
    status: int | None = None
    retry_after: float | None = None
    broken: bool = False
    """The connection closes halfway through the reply."""
    delay: float = 0
    """Seconds before the answer. Closing the server cuts it short."""
    reason: str = ""


@dataclass
class Request:
    path: str
    headers: dict[str, str]
    """With names in lower case."""
    body: Json
    api: str | None
    status: int = 0
    tokens: Tokens | None = None
    """Set only if the whole reply is sent."""

    @property
    def text(self) -> str:
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def tools(self) -> dict[str, Json]:
        """The offered tools by name, or by type for those that a provider hosts."""
        tools = []
        for tool in (tool for holder in (self.body, *self._items) for tool in holder.get("tools") or []):
            members = [member | {"namespace": tool["name"]} for member in tool.get("tools", [])]
            tools += members or [tool.get("function", tool)]
        return {tool.get("name") or tool["type"]: tool for tool in tools}

    @property
    def turn(self) -> int:
        """How many of the model's replies it holds."""
        if self.api != "responses":
            return sum(message["role"] == "assistant" for message in self.body.get("messages", []))
        return sum(item.get("type") in ("function_call", "custom_tool_call") for item in self._items)

    def turn_after(self, words: str) -> int:
        """How many of the model's replies follow the first message that has these words."""
        field = "input" if self.api == "responses" else "messages"
        history = self.body[field]
        start = next(n for n, message in enumerate(history) if words in json.dumps(message, ensure_ascii=False))
        return replace(self, body={field: history[start:]}).turn

    @property
    def _items(self) -> list[Json]:
        return items if isinstance(items := self.body.get("input"), list) else []


@dataclass(frozen=True)
class Reply:
    id: str
    model: str
    tokens: Tokens
    text: str = ""
    tool: Json | None = None
    arguments: str = ""


Faults = Sequence[Fault | int | str | None] | Callable[[int, Request], Fault | int | str | None]


class ModelServer:
    """`commands` is a list, or a function from a request's text to a list.

    `faults` says what befalls each request that has the right key and model: a list in their order, or a function of
    the number (from 0) and the request. An entry is None, a `Fault`, a status such as 429, or "broken".

    `answer` gives the text of the reply to a request that offers no shell tool.

    `rounds` stands in for `commands`: by some words of each round's request, in order, the commands for that round.
    """

    def __init__(
        self,
        commands: Sequence[str | Call] | Callable[[str], Sequence[str | Call]] = (),
        key: str | None = "scripted-key",
        model: str = "scripted",
        faults: Faults = (),
        answer: Callable[[Request], str] | None = None,
        rounds: Mapping[str, Sequence[str | Call]] | None = None,
    ) -> None:
        self.commands, self.key, self.model, self.faults = commands, key, model, faults
        self.answer, self.rounds = answer, rounds or {}
        self.requests: list[Request] = []
        self.closing = threading.Event()
        self._accepted = 0
        self._lock = threading.Lock()

    def __enter__(self) -> "ModelServer":
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (_Handler,), {"script": self}))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        """Paths are served with and without /v1."""
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def answered(self) -> list[Request]:
        return [request for request in self.requests if request.tokens]

    @property
    def sent(self) -> Tokens:
        """The totals of all whole replies."""
        return Tokens(*map(sum, zip(*(request.tokens for request in self.answered), strict=True)))

    def refusal(self, request: Request) -> tuple[int, str] | None:
        given = request.headers.get("x-api-key") or request.headers.get("authorization", "").removeprefix("Bearer ")
        if self.key is not None and given != self.key:
            return 401, "Incorrect API key provided"
        if request.api is None:
            return 404, f"No such path: {request.path}"
        if request.body.get("model") != self.model:
            return 404, f"The model {request.body.get('model')} does not exist"
        return None

    def fault(self, request: Request) -> Fault:
        with self._lock:
            number, self._accepted = self._accepted, self._accepted + 1
        if callable(self.faults):
            fault = self.faults(number, request)
        else:
            fault = self.faults[number] if number < len(self.faults) else None
        if isinstance(fault, int):
            return Fault(status=fault, retry_after=0 if fault == 429 else None)
        return fault if isinstance(fault, Fault) else Fault(broken=fault == "broken")

    def reply(self, request: Request) -> Reply:
        turn = request.turn
        name = hashlib.sha256(f"{len(self.requests)} {request.text}".encode()).hexdigest()[:20]
        tool = next((tool for tool in SHELL_TOOLS if tool in request.tools), None)
        if tool is None:
            return Reply(
                name, self.model, Tokens(53, 19, 5), self.answer(request) if self.answer else "A short answer."
            )
        tokens = Tokens(1009 + 101 * turn, 307 + 211 * turn, 37 + 3 * turn)
        commands = list(self.commands(request.text) if callable(self.commands) else self.commands)
        if asked := [words for words in self.rounds if words in request.text]:
            commands, turn = list(self.rounds[asked[-1]]), request.turn_after(asked[-1])
        if turn >= len(commands) and SUBMIT not in request.text:
            return Reply(name, self.model, tokens, "The work is done.")
        command = commands[turn] if turn < len(commands) else f"echo {SUBMIT}"
        if isinstance(command, Call):
            tool, arguments = command.tool, json.dumps(command.arguments)
        else:
            arguments = _arguments(request.tools[tool], command)
        return Reply(name, self.model, tokens, tool=request.tools.get(tool, {"name": tool}), arguments=arguments)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    script: ModelServer

    def log_message(self, *_: Any) -> None:
        pass

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        api = APIS.get(self.path.partition("?")[0].removeprefix("/v1"))
        request = Request(self.path, {name.lower(): value for name, value in self.headers.items()}, body, api)
        self.script.requests.append(request)
        try:
            self._answer(request)
        except ConnectionError:
            self.close_connection = True

    do_GET = do_POST

    def _answer(self, request: Request) -> None:
        if refusal := self.script.refusal(request):
            return self._refuse(request, *refusal)
        fault = self.script.fault(request)
        if self.script.closing.wait(fault.delay):
            raise ConnectionAbortedError
        if fault.status:
            reason = fault.reason or ("Rate limit reached" if fault.status == 429 else "The server had an error")
            headers = {} if fault.retry_after is None else {"retry-after": f"{fault.retry_after:g}"}
            return self._refuse(request, fault.status, reason, headers)
        reply = self.script.reply(request)
        whole, stream = _FORMATS[request.api]
        request.status, request.tokens = 200, None if fault.broken else reply.tokens
        if not request.body.get("stream"):
            return self._send(200, whole(reply), broken=fault.broken)
        events = [event.encode() for event in stream(reply, request)]
        self._start(200, {"content-type": "text/event-stream", "transfer-encoding": "chunked"})
        for event in events[: len(events) // 2] if fault.broken else [*events, b""]:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(event), event))
        self.close_connection |= fault.broken
        return None

    def _refuse(self, request: Request, status: int, reason: str, headers: Mapping[str, str] = {}) -> None:
        kinds = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error"}
        request.status = status
        error = {"type": kinds.get(status, "api_error"), "message": reason}
        self._send(status, {"type": "error", "error": error}, headers)

    def _send(self, status: int, data: Json, headers: Mapping[str, str] = {}, broken: bool = False) -> None:
        content = json.dumps(data).encode()
        self._start(status, {"content-type": "application/json", "content-length": str(len(content)), **headers})
        self.wfile.write(content[: len(content) // 2] if broken else content)
        self.close_connection |= broken

    def _start(self, status: int, headers: Mapping[str, str]) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()


def _arguments(tool: Json, command: str) -> str:
    if tool["name"] == "exec":
        return f"text(await tools.exec_command({json.dumps({'cmd': command, 'yield_time_ms': 30_000})}));"
    fields = (tool.get("parameters") or tool.get("input_schema") or {}).get("properties") or {"command": {}}
    values = {"command": command, "cmd": command, "description": "Runs the next step", "yield_time_ms": 30_000}
    return json.dumps({name: value for name, value in values.items() if name in fields})


def _halves(text: str) -> list[str]:
    return [text[: len(text) // 2], text[len(text) // 2 :]]


def _event(kind: str, **data: Any) -> str:
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n"


def _chat(reply: Reply) -> Json:
    fresh, cached, output = reply.tokens
    message: Json = {"role": "assistant", "content": reply.text or None}
    if reply.tool:
        function = {"name": reply.tool["name"], "arguments": reply.arguments}
        message["tool_calls"] = [{"id": f"call_{reply.id}", "type": "function", "function": function}]
    return {
        "id": f"chatcmpl-{reply.id}",
        "object": "chat.completion",
        "created": 1_700_000_000,
        "model": reply.model,
        "choices": [{"index": 0, "message": message, "finish_reason": "tool_calls" if reply.tool else "stop"}],
        "usage": {
            "prompt_tokens": fresh + cached,
            "completion_tokens": output,
            "total_tokens": fresh + cached + output,
            "prompt_tokens_details": {"cached_tokens": cached},
        },
    }


def _chat_stream(reply: Reply, request: Request) -> Iterator[str]:
    """Like OpenAI, it reports usage only when asked to."""
    whole = _chat(reply)
    usage, [choice] = whole.pop("usage"), whole.pop("choices")
    whole["object"] = "chat.completion.chunk"
    deltas: list[Json] = [{"role": "assistant", "content": ""}]
    if reply.tool:
        call = choice["message"]["tool_calls"][0] | {
            "index": 0,
            "function": {"name": reply.tool["name"], "arguments": ""},
        }
        deltas.append({"tool_calls": [call]})
        deltas += [{"tool_calls": [{"index": 0, "function": {"arguments": part}}]} for part in _halves(reply.arguments)]
    else:
        deltas += [{"content": part} for part in _halves(reply.text)]
    chunks = [{"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas]
    chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]})
    if (request.body.get("stream_options") or {}).get("include_usage"):
        chunks.append({"choices": [], "usage": usage})
    yield from (f"data: {json.dumps(whole | chunk)}\n\n" for chunk in chunks)
    yield "data: [DONE]\n\n"


def _response(reply: Reply) -> Json:
    fresh, cached, output = reply.tokens
    if reply.tool:
        custom = reply.tool.get("type") == "custom"
        item = {"type": "custom_tool_call" if custom else "function_call", "id": f"fc_{reply.id}"}
        item |= {"call_id": f"call_{reply.id}", "input" if custom else "arguments": reply.arguments}
        item |= {name: reply.tool[name] for name in ("name", "namespace") if name in reply.tool}
    else:
        content = [{"type": "output_text", "text": reply.text, "annotations": []}]
        item = {"type": "message", "id": f"msg_{reply.id}", "role": "assistant", "content": content}
    return {
        "id": f"resp_{reply.id}",
        "object": "response",
        "created_at": 1_700_000_000,
        "model": reply.model,
        "status": "completed",
        "output": [item | {"status": "completed"}],
        "usage": {
            "input_tokens": fresh + cached,
            "input_tokens_details": {"cached_tokens": cached},
            "output_tokens": output,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": fresh + cached + output,
        },
    }


def _response_stream(reply: Reply, _: Request) -> Iterator[str]:
    whole = _response(reply)
    [item] = whole["output"]
    at = {"item_id": item["id"], "output_index": 0}
    field = "input" if "input" in item else "arguments"
    empty = {"status": "in_progress"} | ({field: ""} if reply.tool else {"content": []})
    events = [
        ("created", {"response": whole | {"status": "in_progress", "output": [], "usage": None}}),
        ("output_item.added", {"output_index": 0, "item": item | empty}),
    ]
    if reply.tool:
        events += [(f"{item['type']}_{field}.delta", at | {"delta": part}) for part in _halves(reply.arguments)]
        events.append((f"{item['type']}_{field}.done", at | {field: reply.arguments}))
    else:
        at["content_index"] = 0
        events.append(("content_part.added", at | {"part": item["content"][0] | {"text": ""}}))
        events += [("output_text.delta", at | {"delta": part}) for part in _halves(reply.text)]
        events.append(("output_text.done", at | {"text": reply.text}))
        events.append(("content_part.done", at | {"part": item["content"][0]}))
    events += [("output_item.done", {"output_index": 0, "item": item}), ("completed", {"response": whole})]
    for number, (kind, data) in enumerate(events):
        yield _event(f"response.{kind}", sequence_number=number, **data)


def _message(reply: Reply) -> Json:
    fresh, cached, output = reply.tokens
    if reply.tool:
        block = {"type": "tool_use", "id": f"toolu_{reply.id}", "name": reply.tool["name"]}
        block["input"] = json.loads(reply.arguments)
    else:
        block = {"type": "text", "text": reply.text}
    return {
        "id": f"msg_{reply.id}",
        "type": "message",
        "role": "assistant",
        "model": reply.model,
        "content": [block],
        "stop_reason": "tool_use" if reply.tool else "end_turn",
        "stop_sequence": None,
        "usage": {
            "input_tokens": fresh,
            "cache_creation_input_tokens": 0,
            "cache_read_input_tokens": cached,
            "output_tokens": output,
        },
    }


def _message_stream(reply: Reply, _: Request) -> Iterator[str]:
    whole = _message(reply)
    start = whole | {"content": [], "stop_reason": None, "usage": whole["usage"] | {"output_tokens": 1}}
    yield _event("message_start", message=start)
    empty = {"input": {}} if reply.tool else {"text": ""}
    yield _event("content_block_start", index=0, content_block=whole["content"][0] | empty)
    kind, field = ("input_json_delta", "partial_json") if reply.tool else ("text_delta", "text")
    for part in _halves(reply.arguments or reply.text):
        yield _event("content_block_delta", index=0, delta={"type": kind, field: part})
    yield _event("content_block_stop", index=0)
    delta = {"stop_reason": whole["stop_reason"], "stop_sequence": None}
    yield _event("message_delta", delta=delta, usage={"output_tokens": reply.tokens.output})
    yield _event("message_stop")


_FORMATS = {
    "chat": (_chat, _chat_stream),
    "responses": (_response, _response_stream),
    "messages": (_message, _message_stream),
}
