"""The gateway's reading of requests, replies and settings. Nothing here opens a connection."""

import json

import pytest

from playproof.judge.documents import validate
from playproof.judge.errors import InputError
from playproof.judge.gateway import Endpoint, Prices, Usage, replies, streams
from playproof.judge.gateway.routes import find_route
from playproof.judge.gateway.sealing import REMOVED, seal

ENDPOINT = Endpoint(model="openai/scripted", base_url="http://127.0.0.1:9/v1", reasoning_effort="low")
OUTSIDE = "https://outside.invalid/page"
INLINE = "data:image/png;base64,AAAA"
LINKED_IMAGE = {"type": "image", "source": {"type": "url", "url": OUTSIDE}}


def sealed_part(api, part):
    field = "input" if api == "responses" else "messages"
    return seal({field: [{"role": "user", "content": [part]}]}, api, ENDPOINT)[field][0]["content"][0]


@pytest.mark.parametrize(
    "api, part",
    [
        ("chat", {"type": "image_url", "image_url": {"url": OUTSIDE}}),
        ("chat", {"type": "image_url", "image_url": OUTSIDE}),
        ("chat", {"type": "image_url", "image_url": {"url": f"data:{OUTSIDE}"}}),
        ("chat", {"type": "file", "file": {"file_id": OUTSIDE}}),
        ("chat", {"type": "video_url", "video_url": {"url": OUTSIDE}}),
        ("responses", {"type": "input_image", "image_url": OUTSIDE}),
        ("responses", {"type": "input_file", "file_url": OUTSIDE}),
        ("messages", LINKED_IMAGE),
        ("messages", {"type": "tool_result", "tool_use_id": "a", "content": [LINKED_IMAGE]}),
        ("messages", {"type": "document", "source": {"type": "content", "content": [LINKED_IMAGE]}}),
        ("messages", {"type": "server_tool_use", "name": "web_fetch", "input": {"url": OUTSIDE}}),
        ("messages", {"type": "tool_addition", "tool": {"definition": {"type": "web_fetch_20250910"}}}),
    ],
)
def test_content_that_the_provider_would_fetch_is_removed(api, part):
    text = json.dumps(sealed_part(api, part))
    assert REMOVED in text and OUTSIDE not in text


@pytest.mark.parametrize(
    "api, part",
    [
        ("chat", {"type": "image_url", "image_url": {"url": INLINE}}),
        ("responses", {"type": "input_image", "image_url": INLINE}),
        ("messages", {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AAAA"}}),
        ("messages", {"type": "tool_use", "id": "a", "name": "open", "input": {"url": OUTSIDE}}),
        ("messages", {"type": "text", "text": OUTSIDE, "cache_control": {"type": "ephemeral"}}),
        ("messages", {"type": "thinking", "thinking": "", "signature": "abc"}),
        ("messages", {"type": "tool_addition", "tool": {"definition": {"name": "edit", "input_schema": {}}}}),
    ],
)
def test_inline_content_passes_unchanged(api, part):
    assert sealed_part(api, part) == part


def test_hosted_tools_are_removed_wherever_responses_can_hold_them():
    local = [
        {"type": "custom", "name": "apply_patch"},
        {"type": "shell", "environment": {"type": "local"}},
        {"type": "tool_search", "execution": "client"},
    ]
    hosted = [{"type": kind} for kind in ("web_search", "code_interpreter", "mcp", "shell", "tool_search", "tomorrows")]
    request = {
        "tools": [*hosted, {"type": "namespace", "name": "n", "tools": hosted + local}],
        "tool_choice": {"type": "web_search"},
        "prompt": {"id": "stored-with-tools"},
        "background": True,
        "input": [
            {"type": "additional_tools", "tools": hosted + local},
            {"type": "mcp_approval_response", "approve": True},
            {"type": "function_call_output", "output": [{"type": "input_file", "file_url": OUTSIDE}]},
        ],
    }
    assert seal(request, "responses", ENDPOINT) == {
        "model": "scripted",
        "stream": False,
        "store": False,
        "reasoning": {"effort": "low"},
        "tools": [{"type": "namespace", "name": "n", "tools": local}],
        "input": [
            {"type": "additional_tools", "tools": local},
            {"type": "function_call_output", "output": [{"type": "input_text", "text": REMOVED}]},
        ],
    }


def test_tools_that_come_in_the_input_count_as_offered_and_agents_may_write_to_each_other():
    items = [{"type": "additional_tools", "tools": [{"type": "function", "name": "run"}]}, {"type": "agent_message"}]
    request = {"input": items, "tool_choice": "auto", "parallel_tool_calls": False}
    assert seal(request, "responses", ENDPOINT).items() >= request.items()


def test_a_tool_choice_survives_only_with_its_tool():
    tools = [{"name": "bash"}, {"type": "web_search_20250305", "name": "web_search"}]
    for name, kept in (("bash", True), ("web_search", False)):
        request = {"messages": [], "tools": tools, "tool_choice": {"type": "tool", "name": name}}
        assert ("tool_choice" in seal(request, "messages", ENDPOINT)) == kept
    request = {"messages": [], "tools": tools[1:], "tool_choice": {"type": "auto"}}
    assert not {"tools", "tool_choice"} & seal(request, "messages", ENDPOINT).keys()


def test_effort_cannot_be_changed_midway():
    request = {"messages": [{"role": "system", "content": [], "output_config": {"effort": "max"}}]}
    assert seal(request, "messages", ENDPOINT)["messages"][0]["output_config"] == {"effort": "low"}


def test_a_conversation_stored_at_the_provider_is_refused():
    with pytest.raises(ValueError, match="send the whole conversation"):
        seal({"input": "Go on.", "previous_response_id": "resp_1"}, "responses", ENDPOINT)


DETAILS = {"cached_tokens": 60, "cache_write_tokens": 30}
ANTHROPIC = {"input_tokens": 10, "cache_read_input_tokens": 60, "cache_creation_input_tokens": 30, "output_tokens": 1}


@pytest.mark.parametrize(
    "api, usages, expected",
    [
        ("chat", [{"prompt_tokens": 100, "prompt_tokens_details": DETAILS, "completion_tokens": 5}], (10, 60, 30, 5)),
        ("chat", [{"prompt_tokens": 100, "prompt_cache_hit_tokens": 60, "completion_tokens": 5}], (40, 60, 0, 5)),
        ("chat", [{"prompt_tokens": 100, "completion_tokens": 5, "total_tokens": 125}], (100, 0, 0, 25)),
        ("chat", [{"prompt_tokens": 100, "completion_tokens": count} for count in (1, 5)], (100, 0, 0, 5)),
        ("responses", [{"input_tokens": 100, "input_tokens_details": DETAILS, "output_tokens": 5}], (10, 60, 30, 5)),
        ("messages", [ANTHROPIC, {"input_tokens": None, "output_tokens": 5}], (10, 60, 30, 5)),
        ("messages", [ANTHROPIC, ANTHROPIC | {"output_tokens": 5}], (10, 60, 30, 5)),
        ("messages", [ANTHROPIC | {"iterations": [ANTHROPIC, ANTHROPIC]}], (20, 120, 60, 2)),
    ],
)
def test_no_token_is_counted_twice_or_missed(api, usages, expected):
    events = [{"response": {"usage": usage}} if api == "responses" else {"usage": usage} for usage in usages]
    assert replies.read(events, api).usage == Usage(*expected)


def test_interleaved_tool_calls_in_a_stream_with_crlf():
    parts = [(0, "read", '{"a"'), (1, "edit", "{}"), (0, None, ": 1}")]
    deltas = [{"tool_calls": [{"index": i, "function": {"name": name, "arguments": text}}]} for i, name, text in parts]
    text = streams.encode([{"choices": [{"delta": delta}]} for delta in deltas], "chat").replace("\n", "\r\n")
    reply = replies.read(streams.decode(text)[0], "chat")
    assert reply.tool_calls == [{"name": "read", "arguments": '{"a": 1}'}, {"name": "edit", "arguments": "{}"}]
    assert not reply.finished


def test_prices_come_from_the_providers_own_row():
    known = Endpoint(model="anthropic/claude-haiku-4-5").price_list()
    assert known == Prices(fresh=1, cached=0.1, cache_write=1.25, output=5)
    assert Endpoint(model="openai/claude-haiku-4-5").price_list() is None
    assert Endpoint(model="ollama/llama3").price_list() is None
    assert Usage(1, 10, 100, 1000).priced(Prices(fresh=1e6, output=2e6)).cost == 2111


def test_the_provider_is_who_receives_the_data():
    assert (ENDPOINT.provider, ENDPOINT.model_id) == ("127.0.0.1:9", "scripted")
    routed = Endpoint(model="openrouter/qwen/qwen3")
    assert (routed.provider, routed.model_id) == ("openrouter", "qwen/qwen3")


@pytest.mark.parametrize(
    "fields",
    [{"model": "gpt"}, {"base_url": "localhost:8000"}, {"base_url": "http://me:hidden@host"}, {"key_env": "sk-hidden"}],
)
def test_a_wrong_setting_is_named_without_its_value(fields):
    with pytest.raises(InputError, match=next(iter(fields))) as error:
        validate(Endpoint, {"model": "openai/scripted"} | fields, "params.yaml")
    assert "hidden" not in str(error.value)


def test_an_address_in_the_environment_never_receives_the_key(monkeypatch):
    for name in ("OPENAI", "DEEPSEEK"):
        monkeypatch.setenv(f"{name}_API_KEY", f"fake-key-of-{name}")
        monkeypatch.setenv(f"{name}_API_BASE", "http://127.0.0.1:9")
    route = find_route(Endpoint(model="openai/scripted"), "chat")
    assert (route.url("chat"), route.key) == ("https://api.openai.com/v1/chat/completions", "fake-key-of-OPENAI")
    assert "fake-key" not in repr(route)
    with pytest.raises(InputError, match="DEEPSEEK_API_BASE would redirect"):
        find_route(Endpoint(model="deepseek/scripted"), "chat")
