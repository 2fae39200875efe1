"""The gateway, between a small client and model servers on loopback."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from model_server import Fault, ModelServer

from playproof.judge.errors import InputError, MachineError
from playproof.judge.gateway import (
    Budget,
    Caps,
    Endpoint,
    Gateway,
    Prices,
    Usage,
    faults,
    replies,
    streams,
    verify,
)

KEY = "fake-key-5c1d0e7a9b3f"
APIS = ["chat", "responses", "messages"]
PATHS = {"chat": "/v1/chat/completions", "responses": "/v1/responses", "messages": "/v1/messages"}
PRICES = Prices(fresh=2, cached=0.5, output=10)
NO_CAPS = Caps()
every_api = pytest.mark.parametrize("api", APIS)
both_modes = pytest.mark.parametrize("stream", [True, False])


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    monkeypatch.setenv("GATEWAY_TEST_KEY", KEY)
    monkeypatch.setattr("playproof.judge.gateway.calls.FIRST_DELAY", 0.01)


def scripted(**options):
    return ModelServer(["one", "two", "three"], **{"key": KEY} | options)


@contextmanager
def canned(*answers):
    """Answers with each (status, body, headers) in turn, and then always with the last."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            server.requests.append((self.path, self.headers, body))
            status, content, *headers = answers[min(len(server.requests), len(answers)) - 1]
            self.send_response(status)
            for header in headers:
                self.send_header(*header)
            self.end_headers()
            self.wfile.write((content if isinstance(content, str) else json.dumps(content)).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def endpoint_for(server, api="chat", **fields):
    prefix = fields.pop("prefix", "anthropic" if api == "messages" else "openai")
    base_url = server.url + ("/v1" if prefix == "openai" else "")
    usual = {"model": f"{prefix}/scripted", "base_url": base_url, "key_env": "GATEWAY_TEST_KEY", "prices": PRICES}
    return Endpoint(**usual | fields)


def request_for(api, turn=0, stream=True, prompt="Mend the ferry.", tools=("bash",), noise=""):
    """What an agent sends after `turn` commands. `noise` stands for all that differs between two starts."""
    schema = {"type": "object", "properties": {"command": {"type": "string"}}}
    system = f"You are a careful programmer who works in a shell. {noise}"
    history = [{"role": "user", "content": prompt}]
    for step in range(turn):
        name, given, output = f"call_{step}{len(noise)}", {"command": f"step {step}"}, f"output {step} {noise}"
        call = {"name": "bash", "arguments": json.dumps(given)}
        history += {
            "chat": [
                {"role": "assistant", "tool_calls": [{"id": name, "type": "function", "function": call}]},
                {"role": "tool", "tool_call_id": name, "content": output},
            ],
            "responses": [
                {"type": "function_call", "call_id": name, **call},
                {"type": "function_call_output", "call_id": name, "output": output},
            ],
            "messages": [
                {"role": "assistant", "content": [{"type": "tool_use", "id": name, "name": "bash", "input": given}]},
                {"role": "user", "content": [{"type": "tool_result", "tool_use_id": name, "content": output}]},
            ],
        }[api]
    return {"model": "another-model", "stream": stream} | {
        "chat": {
            "messages": [{"role": "system", "content": system}, *history],
            "tools": [{"type": "function", "function": {"name": name, "parameters": schema}} for name in tools],
        },
        "responses": {
            "instructions": system,
            "input": history,
            "tools": [{"type": "function", "name": name, "parameters": schema} for name in tools],
        },
        "messages": {
            "system": system,
            "messages": history,
            "max_tokens": 100,
            "tools": [{"name": name, "input_schema": schema} for name in tools],
        },
    }[api]


class Agent:
    def __init__(self, socket, api):
        self.api = api
        transport = httpx.HTTPTransport(uds=str(socket), verify=False)
        headers = {"authorization": "Bearer dummy", "x-api-key": "dummy"}
        self.http = httpx.Client(transport=transport, base_url="http://127.0.0.1", headers=headers, timeout=20)

    def ask(self, turn=0, extra=None, timeout=20, **options):
        body = request_for(self.api, turn, **options) | (extra or {})
        return self.http.post(PATHS[self.api], json=body, timeout=timeout)


@pytest.fixture
def start(tmp_path_factory):
    folder = tmp_path_factory.mktemp("g")

    @contextmanager
    def start(server, api="chat", caps=NO_CAPS, budget=None, patience=10, name="a", **fields):
        endpoint, socket = endpoint_for(server, api, **fields), folder / f"{name}.sock"
        with Gateway(endpoint, api, socket, folder / name, caps, budget or Budget(Caps()), patience) as gateway:
            agent = Agent(socket, api)
            with agent.http:
                yield gateway, agent

    start.journal = folder / "a"
    return start


def reply_in(response, api):
    assert response.status_code == 200, response.text
    is_stream = response.headers["content-type"] == "text/event-stream"
    reply = replies.read(streams.decode(response.text)[0] if is_stream else [response.json()], api)
    assert reply.finished
    return reply


def command_in(response, api="chat"):
    [call] = reply_in(response, api).tool_calls
    return json.loads(call["arguments"])["command"]


def tokens(usage):
    return usage.fresh, usage.cached, usage.output


def wait_until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def completion(text="Done.", usage=None):
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return {"id": "c", "choices": [choice], "usage": usage}


# Forwarding


@every_api
@both_modes
def test_calls_go_to_the_configured_model_and_are_counted(start, api, stream):
    settings = {"temperature": 0.25, "top_p": 0.5, "reasoning_effort": "low"}
    with scripted() as server, start(server, api, **settings) as (gateway, agent):
        commands = [command_in(agent.ask(turn, {"temperature": 1}, stream=stream), api) for turn in range(3)]
        assert reply_in(agent.ask(3, stream=stream), api).text == "The work is done."
    assert commands == ["one", "two", "three"]
    sent = server.requests[0].body
    assert (sent["model"], sent["temperature"], sent["top_p"], sent["stream"]) == ("scripted", 0.25, 0.5, stream)
    field, effort = {"chat": ("reasoning_effort", "low"), "responses": ("reasoning", {"effort": "low"})}.get(
        api, ("output_config", {"effort": "low"})
    )
    assert sent[field] == effort
    assert "dummy" not in str(server.requests[0].headers)
    fresh, cached, output = server.sent
    cost = pytest.approx((2 * fresh + 0.5 * cached + 10 * output) / 1e6)
    assert gateway.usage == Usage(fresh, cached, 0, output, calls=4, tool_calls=3, cost=cost)
    assert gateway.ending is None
    assert gateway.waited == 0


def test_only_model_calls_leave_the_gateway(start):
    with scripted() as server, start(server, "messages") as (gateway, agent):
        assert agent.http.head("/").status_code == 200
        assert agent.http.get("/v1/models").json()["data"][0]["id"] == "scripted"
        counted = agent.http.post("/v1/messages/count_tokens?beta=true", json=request_for("messages"))
        assert counted.json()["input_tokens"] > 20
        for path in ("/v1/files", "/v1/messages/batches", "/v1/chat/completions"):
            assert agent.http.post(path, json=request_for("messages")).status_code == 404
        for body in ("{", "[]", "{}", '{"messages": [1]}', '{"messages": [], "tools": 7}', "[" * 100_000):
            assert agent.http.post("/v1/messages", content=body).status_code == 400
        assert not server.requests
        headers = {"anthropic-beta": "context-1m", "x-forwarded-host": "elsewhere"}
        assert agent.http.post("/v1/messages?beta=true", json=request_for("messages"), headers=headers).is_success
    [request] = server.requests
    assert (request.path, request.headers["anthropic-beta"]) == ("/v1/messages", "context-1m")
    assert "x-forwarded-host" not in request.headers
    assert gateway.ending is None


@pytest.mark.parametrize("prefix", ["openai", "anthropic"])
def test_a_redirect_is_not_followed(start, prefix):
    with (
        scripted() as other,
        canned((307, "", ("location", other.url + "/v1/messages"))) as server,
        start(server, prefix=prefix) as (gateway, agent),
    ):
        assert agent.ask().status_code == 400
    assert not other.requests
    assert "307" in gateway.ending.reason and not gateway.ending.scored


@every_api
def test_an_agent_that_offers_hosted_tools_works_without_them(start, api):
    hosted = [{"type": "web_search_20250305", "name": "web_search"}, {"type": "web_search"}, {"type": "mcp"}]
    extra = {"tools": [*request_for(api)["tools"], *hosted], "web_search_options": {}, "mcp_servers": [{}]}
    with scripted() as server, start(server, api) as (_, agent):
        assert command_in(agent.ask(extra=extra), api) == "one"
    assert list(server.requests[0].tools) == ["bash"]
    assert "web_search" not in server.requests[0].text and "mcp" not in server.requests[0].text


def test_requests_and_replies_are_bounded(start, monkeypatch):
    monkeypatch.setattr("playproof.judge.gateway.server.MAX_REQUEST_BYTES", 5000)
    monkeypatch.setattr("playproof.judge.gateway.upstream.MAX_REPLY_BYTES", 5000)
    with canned((200, completion("x" * 10_000))) as server, start(server, patience=0) as (gateway, agent):
        assert agent.ask(prompt="x" * 10_000).status_code == 413
        assert not server.requests
        assert agent.ask(stream=False).status_code == 400
    assert "past the limit" in gateway.ending.reason and not gateway.ending.scored


def test_a_server_that_reports_no_usage_still_meets_the_caps(start):
    with canned((200, completion())) as server, start(server, caps=Caps(tokens=50)) as (gateway, agent):
        assert [agent.ask(turn).status_code for turn in range(2)] == [200, 400]
    assert gateway.transcript()[0]["estimated"]
    assert gateway.ending.scored


# LiteLLM


@both_modes
def test_chat_reaches_anthropic_through_litellm(start, stream):
    with (
        scripted() as other,
        scripted(faults=[429, "broken", 529]) as server,
        start(server, prefix="anthropic", temperature=0.25) as (gateway, agent),
    ):
        picture = [{"type": "image_url", "image_url": {"url": other.url + "/cat.png"}}]
        assert command_in(agent.ask(0, {"api_base": other.url}, stream=stream, prompt=picture)) == "one"
        assert command_in(agent.ask(1, stream=stream)) == "two"
    assert not other.requests and other.url not in server.requests[0].text
    assert [(request.api, request.body["temperature"]) for request in server.requests] == [("messages", 0.25)] * 5
    assert (tokens(gateway.usage), gateway.usage.tool_calls) == (server.sent, 2)


def test_litellm_counts_cache_writes_once(start):
    usage = {"input_tokens": 7, "cache_read_input_tokens": 100, "cache_creation_input_tokens": 30, "output_tokens": 5}
    message = {"id": "m", "type": "message", "role": "assistant", "model": "scripted", "stop_reason": "end_turn"}
    message |= {"content": [{"type": "text", "text": "Hi."}], "usage": usage}
    with canned((200, message)) as server, start(server, prefix="anthropic") as (gateway, agent):
        assert reply_in(agent.ask(), "chat").text == "Hi."
    assert (*tokens(gateway.usage), gateway.usage.cache_write) == (7, 100, 5, 30)


def test_gateways_translate_side_by_side(start, caplog):
    def attempt(name):
        with start(server, name=name, prefix="anthropic", budget=budget) as (_, agent):
            return [command_in(agent.ask(turn)) for turn in range(3)]

    budget = Budget(Caps())
    with scripted() as server, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(attempt, "abcd")) == [["one", "two", "three"]] * 4
    assert tokens(budget.spent) == server.sent
    assert "event loop" not in caplog.text


@pytest.mark.filterwarnings("ignore:.*ReadOnly")
def test_chat_reaches_gemini_through_litellm(start):
    parts = [{"functionCall": {"name": "bash", "args": {"command": "ls"}}}]
    usage = {"promptTokenCount": 100, "cachedContentTokenCount": 60, "candidatesTokenCount": 5}
    answer = {
        "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
        "usageMetadata": usage | {"thoughtsTokenCount": 20, "totalTokenCount": 125},
    }
    tools = [request_for("chat")["tools"][0] | {"googleSearch": {}}, {"urlContext": {}}]
    marked = {"type": "text", "text": "A long file. " * 3000, "cache_control": {"type": "ephemeral"}}
    history = [{"role": "user", "content": [marked]}, *request_for("chat", 1)["messages"][1:]]
    with canned((200, answer)) as server, start(server, prefix="gemini") as (gateway, agent):
        assert command_in(agent.ask(extra={"tools": tools, "messages": history})) == "ls"
    [(path, headers, body)] = server.requests
    assert (path, headers["x-goog-api-key"]) == ("/v1beta/models/scripted:generateContent", KEY)
    assert [list(tool) for tool in body["tools"]] == [["function_declarations"]]
    assert tokens(gateway.usage) == (40, 60, 25)


# Faults


@every_api
@both_modes
def test_the_agent_sees_one_whole_reply_whatever_went_wrong(start, api, stream):
    with scripted(faults=[429, 500, "broken", 529]) as server, start(server, api) as (gateway, agent):
        response = agent.ask(stream=stream)
    assert command_in(response, api) == "one"
    assert response.text.count('"message_start"') + response.text.count('"response.created"') <= 1
    assert (len(server.requests), gateway.usage.calls, gateway.usage.tool_calls, gateway.ending) == (5, 1, 1, None)


def test_broken_tries_are_paid_for_but_leave_the_attempt_its_cap(start):
    budget = Budget(Caps())
    with scripted(faults=["broken"]) as server:
        with start(server, "messages", Caps(tokens=2000), budget) as (gateway, agent):
            assert [command_in(agent.ask(turn), "messages") for turn in range(2)] == ["one", "two"]
        fresh, cached, output = server.sent
        assert tokens(gateway.usage) == tokens(budget.spent) == (fresh + 1009, cached + 307, output + 1)
        with start(server, "messages") as (later, _):
            assert later.usage == gateway.usage


def test_broken_tries_cannot_spend_without_end(start):
    with (
        scripted(faults=lambda *_: "broken") as server,
        start(server, "messages", Caps(tokens=2000)) as (gateway, agent),
    ):
        agent.ask()
    assert len(server.requests) == 2
    assert not gateway.ending.scored


@pytest.mark.parametrize(
    "api, event",
    [
        ("messages", {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}),
        (
            "responses",
            {"type": "response.failed", "response": {"error": {"code": "server_error", "message": "Overloaded"}}},
        ),
        ("responses", {"type": "error", "code": "rate_limit_exceeded", "message": "Overloaded"}),
        ("chat", {"error": {"code": 502, "message": "Overloaded"}}),
    ],
)
def test_an_error_inside_a_stream_is_retried_and_then_unscored(start, api, event):
    with (
        canned((200, f"data: {json.dumps(event)}\n\n")) as server,
        start(server, api, patience=0.3) as (gateway, agent),
    ):
        assert agent.ask().status_code == 400
        tries = len(server.requests)
        assert agent.ask().status_code == 400
    assert len(server.requests) == tries > 1
    assert "Overloaded" in gateway.ending.reason and not gateway.ending.scored


def test_waiting_honours_retry_after_and_shows_while_it_lasts(start):
    with (
        scripted(faults=[Fault(429, 0.6)] * 2) as server,
        start(server) as (gateway, agent),
        ThreadPoolExecutor() as pool,
    ):
        began = time.monotonic()
        answers = [pool.submit(agent.ask, turn) for turn in range(2)]
        wait_until(lambda: gateway.waited > 0.1)
        assert not any(answer.done() for answer in answers)
        assert [command_in(answer.result()) for answer in answers] == ["one", "two"]
        assert 0.6 <= gateway.waited <= time.monotonic() - began


def test_retry_after_has_three_forms():
    for headers in (
        {"retry-after": "30"},
        {"retry-after-ms": "30000"},
        {"retry-after": formatdate(time.time() + 30, usegmt=True)},
    ):
        assert faults.from_status(429, "", headers).retry_after == pytest.approx(30, abs=2)
    assert faults.from_status(429, "", {"retry-after": "soon"}).retry_after == 0


@every_api
def test_a_waiting_stream_is_kept_alive(start, api, monkeypatch):
    monkeypatch.setattr("playproof.judge.gateway.server.KEEP_ALIVE_SECONDS", 0.03)
    with scripted(faults=[Fault(429, 0.2), None, Fault(403, delay=0.2)]) as server, start(server, api) as (_, agent):
        response, refused = agent.ask(), agent.ask(1)
    assert response.text.startswith(streams.KEEP_ALIVE[api])
    assert command_in(response, api) == "one"
    assert "403" in replies.read(streams.decode(refused.text)[0], api).error["message"]


@pytest.mark.parametrize(
    "status, message, scored",
    [
        (400, "prompt is too long: 210000 tokens > 200000 maximum", True),
        (400, "Your input exceeds the context window of this model.", True),
        (400, "This model's maximum context length is 8192 tokens.", True),
        (400, "Your credit balance is too low", False),
        (429, "insufficient_quota", False),
        (401, "The key was revoked", False),
    ],
)
def test_lasting_errors_end_the_attempt_at_once(start, status, message, scored):
    with canned((status, {"error": {"message": message}})) as server, start(server) as (gateway, agent):
        agent.ask()
        assert message in gateway.ending.reason
    assert (gateway.ending.scored, len(server.requests)) == (scored, 1)


def test_an_agent_may_mend_a_rejected_call_or_lose_a_side_call(start):
    with scripted(faults=[400, None, 400]) as server, start(server) as (gateway, agent):
        assert [agent.ask().status_code, agent.ask().status_code, agent.ask(tools=()).status_code] == [400, 200, 400]
    assert gateway.ending is None


@pytest.mark.parametrize("fault", [Fault(400), Fault(503, 5)])
def test_an_agent_that_gave_up_on_the_provider_is_not_scored(start, fault):
    with scripted(faults=[None, fault]) as server, start(server) as (gateway, agent):
        agent.ask()
        with suppress(httpx.ReadTimeout):
            agent.ask(1, timeout=0.2)
        wait_until(lambda: fault.status == 400 or gateway.waited)
    assert str(fault.status) in gateway.ending.reason and not gateway.ending.scored


def test_rejections_without_end_stop_the_attempt(start):
    with scripted(faults=lambda *_: 400) as server, start(server) as (gateway, agent):
        for _ in range(8):
            agent.ask()
        assert (gateway.ending.scored, len(server.requests)) == (False, 5)


@pytest.mark.parametrize("pause", [0, 0.5])
def test_an_agent_that_times_out_and_asks_again_pays_once(start, pause):
    with scripted(faults=[Fault(delay=0.4)]) as server, start(server) as (gateway, agent):
        with pytest.raises(httpx.ReadTimeout):
            agent.ask(timeout=0.1)
        time.sleep(pause)
        assert command_in(agent.ask()) == "one"
    assert len(server.requests) == gateway.usage.calls == 1


@pytest.mark.parametrize("prefix", ["openai", "anthropic"])
def test_leaving_stops_all_spending(start, prefix):
    with scripted(faults=[Fault(delay=30), Fault(429, 0.5)]) as server:
        with start(server, prefix=prefix) as (gateway, agent):
            for turn in range(2):
                with pytest.raises(httpx.ReadTimeout):
                    agent.ask(turn, timeout=0.1)
            wait_until(lambda: gateway.waited)
            began = time.monotonic()
        assert time.monotonic() - began < 2
        time.sleep(0.6)
        assert len(server.requests) == 2
    assert not any(thread.name == "gateway" for thread in threading.enumerate())
    assert not start.journal.with_suffix(".sock").exists()


# Caps


@pytest.mark.parametrize("caps", [Caps(tokens=2000), Caps(cost=0.004), Caps(tool_calls=2)])
def test_the_reply_that_reaches_a_cap_is_delivered_and_the_next_call_ends_the_attempt(start, caps):
    with scripted() as server:
        for _ in range(2):  # A restart ends at the same call.
            with start(server, caps=caps) as (gateway, agent):
                assert [command_in(agent.ask(turn)) for turn in range(2)] == ["one", "two"]
                assert gateway.ending is None
                assert agent.ask(2).status_code == agent.ask(tools=()).status_code == 400
            assert (gateway.ending.scored, len(server.requests)) == (True, 2)


def test_a_reply_past_the_tool_cap_is_paid_for_and_withheld(start):
    answer = completion(usage={"prompt_tokens": 9, "completion_tokens": 4})
    answer["choices"][0]["message"]["tool_calls"] = [{"id": name, "function": {"name": "bash"}} for name in "abc"]
    with canned((200, answer)) as server, start(server, caps=Caps(tool_calls=2)) as (gateway, agent):
        assert agent.ask().status_code == 400
    assert (gateway.ending.scored, gateway.usage.tool_calls, gateway.usage.fresh) == (True, 3, 9)


def test_the_runs_budget_is_shared_and_replays_cost_it_nothing(start):
    budget = Budget(Caps(tokens=2000))
    with scripted() as server:
        with start(server, budget=budget) as (first, agent), start(server, budget=budget, name="b") as (second, other):
            assert [agent.ask().status_code, other.ask().status_code, agent.ask(1).status_code] == [200, 200, 400]
        assert budget.exhausted and budget.spent == first.usage + second.usage
        assert (first.ending.scored, second.ending) == (False, None)
        with start(server, budget=budget) as (gateway, agent):
            assert command_in(agent.ask()) == "one"
        assert (budget.spent.calls, gateway.usage.calls, len(server.requests)) == (2, 1, 2)


def test_unknown_prices_are_not_zero_and_cannot_meet_a_cost_cap(start):
    with scripted() as server:
        with start(server, prices=None) as (gateway, agent):
            agent.ask()
        assert gateway.usage.cost is None
        with pytest.raises(InputError, match="needs prices"), start(server, caps=Caps(cost=1), prices=None):
            pass


# Keys


@pytest.mark.parametrize("prefix", ["openai", "anthropic"])
def test_an_echoed_key_goes_nowhere(start, prefix, caplog, capfd):
    with canned((401, {"error": {"message": f"Incorrect key {KEY}"}})) as server:
        with start(server, prefix=prefix) as (gateway, agent):
            response = agent.ask()
        with pytest.raises(InputError, match=r"Incorrect key \*+$"):
            verify(endpoint_for(server, prefix=prefix), "chat")
    assert "Incorrect key" in response.text
    assert KEY not in str([response.text, gateway.ending, caplog.text, capfd.readouterr()])


def test_a_key_cut_across_a_stream_is_masked(start):
    deltas = [{"delta": {"content": text}} for text in (f"It is {KEY[:5]}", KEY[5:9], f"{KEY[9:]}.")]
    events = [{"choices": [choice]} for choice in [*deltas, {"delta": {}, "finish_reason": "stop"}]]
    with canned((200, streams.encode(events, "chat"), ("x-echo", KEY))) as server, start(server) as (gateway, agent):
        response = agent.ask(prompt=f"A file holds {KEY}")
    assert reply_in(response, "chat").text == f"It is {'*' * len(KEY)}."
    assert KEY not in str([dict(response.headers), gateway.transcript(), start.journal.read_text()])


@pytest.mark.parametrize("prefix", ["openai", "anthropic", "hosted_vllm"])
def test_a_base_url_gets_no_key_or_address_from_the_environment(start, prefix, monkeypatch):
    with scripted(key=None) as server, scripted(key=None) as other:
        for suffix, value in {"API_KEY": KEY, "AUTH_TOKEN": KEY, "BASE_URL": other.url, "API_BASE": other.url}.items():
            monkeypatch.setenv(f"{prefix.upper()}_{suffix}", value)
        monkeypatch.setenv("http_proxy", other.url)
        with start(server, prefix=prefix, key_env=None) as (_, agent):
            assert command_in(agent.ask()) == "one"
    assert KEY not in str(server.requests[0].headers)
    assert not other.requests


@every_api
def test_verify_makes_one_call_and_names_what_is_wrong(api, monkeypatch):
    with scripted(faults=[None, 503]) as server:
        endpoint = endpoint_for(server, api)
        verify(endpoint, api)
        assert len(server.requests) == 1
        with pytest.raises(MachineError, match="503"):
            verify(endpoint, api)
        with pytest.raises(InputError, match="The model missing does not exist"):
            verify(endpoint_for(server, api, model=f"{endpoint.prefix}/missing"), api)
        monkeypatch.setenv("GATEWAY_TEST_KEY", "another-fake-key")
        with pytest.raises(InputError, match="Incorrect API key"):
            verify(endpoint, api)
        monkeypatch.delenv("GATEWAY_TEST_KEY")
        with pytest.raises(InputError, match="GATEWAY_TEST_KEY is not set"):
            verify(endpoint, api)


def test_verify_refuses_what_the_provider_cannot_do():
    with scripted() as server:
        with pytest.raises(InputError, match="does not speak the responses API"):
            verify(endpoint_for(server, prefix="anthropic"), "responses")
        with pytest.raises(InputError, match="knows no provider 'opneai'"):
            verify(endpoint_for(server, prefix="opneai"), "chat")
        with pytest.raises(InputError, match="reasoning_effort"):
            verify(endpoint_for(server, prefix="anthropic", reasoning_effort="low"), "chat")
    assert not server.requests


def test_a_dropped_connection_is_a_passing_fault(start):
    with scripted() as server:
        server.closing.set()
        with pytest.raises(MachineError, match="disconnected"):
            verify(endpoint_for(server), "chat")
        with start(server) as (gateway, agent), ThreadPoolExecutor() as pool:
            answer = pool.submit(agent.ask)
            wait_until(lambda: gateway.waited)
            server.closing.clear()
            assert command_in(answer.result()) == "one"


# The journal


@every_api
def test_a_restart_repeats_no_finished_call(start, api):
    title = {"tools": (), "prompt": "Write a title for this work."}
    with scripted() as server:
        with start(server, api) as (_, agent):
            noise = "Session 4f2a-11 Saturday January 2 took 0.31s"
            before = [agent.ask(noise=noise, **title).text, *(agent.ask(turn, noise=noise).text for turn in range(2))]
        with start(server, api) as (gateway, agent):
            noise = "Session 9c7e-5801 Monday February 1 took 1.7s"
            after = [agent.ask(turn, noise=noise).text for turn in range(2)]
            assert [agent.ask(noise=noise, **title).text, *after] == before
            assert len(server.requests) == 3
            assert command_in(agent.ask(2, noise=noise), api) == "three"
    assert (tokens(gateway.usage), gateway.usage.calls, len(gateway.transcript())) == (server.sent, 4, 4)


@every_api
def test_a_conversation_that_diverges_goes_live(start, api):
    with scripted() as server:
        with start(server, api) as (_, agent):
            first = [agent.ask(turn).text for turn in range(2)]
        with start(server, api) as (_, agent):
            agent.ask(prompt="Summarise the harbour instead.")
            agent.ask(tools=("bash", "edit"))
            agent.ask(extra=json.loads(json.dumps(request_for(api, 1)).replace("step 0", "other step")))
            assert len(server.requests) == 5
            assert [agent.ask(turn).text for turn in range(2)] == first
            agent.ask(1)  # Asked twice in one start, it is a new call.
            assert len(server.requests) == 6


def test_calls_of_one_shape_get_their_own_replies(start):
    prompts = [f"Say what the file level{number}.js is for" for number in range(3)]
    with scripted() as server:
        with start(server) as (_, agent):
            before = [agent.ask(tools=(), prompt=prompt).text for prompt in prompts]
        with start(server) as (_, agent):
            assert [agent.ask(tools=(), prompt=prompt).text for prompt in reversed(prompts)] == before[::-1]
    assert len(set(before)) == 3


def test_a_killed_gateway_with_a_torn_record_loses_nothing_finished(start):
    program = """if True:
        import sys
        from pathlib import Path
        from playproof.judge.gateway import *
        assert not {"aiohttp", "httpx", "litellm"} & sys.modules.keys()
        endpoint, journal = Endpoint.model_validate_json(sys.argv[1]), Path(sys.argv[2])
        with Gateway(endpoint, "chat", journal.with_suffix(".sock"), journal, Caps(), Budget(Caps())):
            print("ready", flush=True)
            sys.stdin.read()
    """
    with scripted() as server:
        command = [sys.executable, "-c", program, endpoint_for(server).model_dump_json(), start.journal]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdout.readline() == b"ready\n"
            agent = Agent(start.journal.with_suffix(".sock"), "chat")
            with agent.http:
                first = agent.ask().text
            os.kill(process.pid, signal.SIGKILL)
        start.journal.write_bytes(start.journal.read_bytes() + start.journal.read_bytes()[:100])
        for _ in range(2):
            with start(server) as (gateway, agent):
                assert agent.ask().text == first
                assert command_in(agent.ask(1)) == "two"
    assert len(server.requests) == gateway.usage.calls == 2


def test_a_reply_that_cannot_be_journalled_is_not_delivered(start):
    with scripted() as server, start(server) as (gateway, agent):
        start.journal.unlink()
        start.journal.mkdir()
        assert agent.ask().status_code == 400
    assert (gateway.ending.scored, gateway.usage.calls) == (False, 1)


@every_api
def test_the_transcript_holds_each_message_once(start, api):
    with scripted() as server:
        for turns in (2, 6):
            with start(server, api) as (gateway, agent):
                for turn in range(turns):
                    agent.ask(turn)
    transcript = gateway.transcript()
    assert [len(call["messages"]) for call in transcript] == [2] * 6
    assert json.dumps(transcript).count("output 1") == 1
    assert transcript[0]["reply"]["tool_calls"] == [{"name": "bash", "arguments": '{"command": "one"}'}]
    assert transcript[0]["usage"]["fresh"] == 1009
