"""Makes one try of one call to the provider."""

import ipaddress
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import httpx

from playproof.judge.gateway import faults, replies, streams
from playproof.judge.gateway.endpoint import Api, Endpoint, Json
from playproof.judge.gateway.faults import Fault
from playproof.judge.gateway.redaction import redact, redact_events
from playproof.judge.gateway.routes import Route, load_litellm
from playproof.judge.gateway.translation import REPLY_SECONDS, translate

MAX_REPLY_BYTES = 64 * 2**20
CONNECT_SECONDS = 20
SILENCE_SECONDS = 600
PASSED_HEADERS = ("anthropic-version", "anthropic-beta", "openai-beta", "x-openai-internal-codex-responses-lite")


@dataclass
class Received:
    """Filled as bytes arrive, so that a try which breaks or is cancelled can still be counted."""

    status: int = 0
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytearray = field(default_factory=bytearray)
    trouble: str | None = None


class Outcome(NamedTuple):
    reply: replies.Reply
    wire: str = ""
    """What the agent is sent."""
    fault: Fault | None = None


class Upstream:
    def __init__(self, endpoint: Endpoint, api: Api, route: Route, strict: bool = False) -> None:
        """`strict` makes LiteLLM reject the settings that a model lacks, which it otherwise leaves out."""
        self._endpoint, self._api, self._route, self._strict = endpoint, api, route, strict
        if route.translated:
            load_litellm()  # Here, not in the middle of a call.
        self._client = httpx.AsyncClient(
            follow_redirects=False,
            trust_env=not _is_local(route.base_url),  # Proxy settings are for the way out of the machine.
        )

    async def close(self) -> None:
        await self._client.aclose()

    async def send(self, body: Json, headers: Mapping[str, str], received: Received) -> None:
        try:
            if self._route.translated:
                await self._translate(body, received)
            else:
                request = self._client.build_request(
                    "POST",
                    self._route.url(self._api),
                    content=json.dumps(body),
                    headers=self._headers(headers),
                    timeout=httpx.Timeout(
                        SILENCE_SECONDS if body["stream"] else REPLY_SECONDS, connect=CONNECT_SECONDS
                    ),
                )
                await self._receive(request, received)
        except httpx.HTTPError as error:
            received.trouble = f"{type(error).__name__}: {error}"

    def read(self, received: Received, stream: bool) -> Outcome:
        text = self.redact(received.body.decode(errors="replace"))
        document = _parse(text)
        events, whole = ([document], True) if isinstance(document, dict) else streams.decode(text)
        redact_events(events, self._route.secrets)
        if received.status >= 300:
            error = document if isinstance(document, dict) else text
            return Outcome(replies.Reply(), fault=faults.from_status(received.status, error, received.headers))
        reply = replies.read(events, self._api)
        if reply.error:
            return Outcome(reply, fault=faults.from_event(reply.error))
        if not (reply.finished and whole) or (received.trouble and not reply.usage.tokens):
            reason = self.redact(received.trouble or "the reply was cut short or garbled")
            return Outcome(reply, fault=Fault("passing", reason))
        if stream == (document is None):
            return Outcome(reply, streams.encode(events, self._api) if stream else json.dumps(document))
        if stream and self._api == "chat":
            return Outcome(reply, streams.encode(streams.as_chunks(document), "chat"))
        return Outcome(reply, fault=Fault("lasting", "the server ignores the request's `stream` field"))

    def redact(self, text: str) -> str:
        return redact(text, self._route.secrets)

    async def _receive(self, request: httpx.Request, received: Received) -> None:
        response = await self._client.send(request, stream=True)
        try:
            received.status, received.headers, received.body = response.status_code, response.headers, bytearray()
            async for chunk in response.aiter_bytes():
                if len(received.body) + len(chunk) > MAX_REPLY_BYTES:
                    raise httpx.ReadError(f"the reply is past the limit of {MAX_REPLY_BYTES // 2**20} MiB")
                received.body += chunk
        finally:
            await response.aclose()

    async def _translate(self, body: Json, received: Received) -> None:
        """LiteLLM's own requests take the same path as ours, so they have its limits and show the true status."""

        async def carry(request: httpx.Request) -> httpx.Response:
            try:
                await self._receive(request, received)
            except httpx.HTTPError as error:
                received.trouble = f"{type(error).__name__}: {error}"
                return httpx.Response(502)
            return httpx.Response(received.status, content=bytes(received.body))

        status, document = await translate(body, self._endpoint, self._route, carry, self._strict)
        if status == 200 or (received.status < 300 and not received.trouble):
            received.status, received.body = status, bytearray(json.dumps(document).encode())

    def _headers(self, given: Mapping[str, str]) -> dict[str, str]:
        headers = {"content-type": "application/json"}
        if self._api == "messages":
            headers["anthropic-version"] = "2023-06-01"
        headers |= {name: given[name] for name in PASSED_HEADERS if name in given and given[name].isascii()}
        if key := self._route.key:
            if self._api == "messages":
                headers["x-api-key"] = key
            if self._api != "messages" or self._endpoint.prefix != "anthropic":
                headers["authorization"] = f"Bearer {key}"
        return headers


def _parse(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    return None


def _is_local(url: str | None) -> bool:
    host = urlsplit(url or "").hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"
