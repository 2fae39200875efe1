"""Carries a chat completion to a provider that speaks something else, through LiteLLM."""

import asyncio
import json
import threading
from collections.abc import Callable, Coroutine
from functools import cache

import httpx

from playproof.judge.gateway.conversations import unmarked
from playproof.judge.gateway.endpoint import Endpoint, Json
from playproof.judge.gateway.routes import CLOUDS, Route, load_litellm

NO_KEY = "none"  # Given no key at all, LiteLLM would take one from the environment.
REPLY_SECONDS = 1800

Carrier = Callable[[httpx.Request], Coroutine[None, None, httpx.Response]]
_starting = threading.Lock()


async def translate(body: Json, endpoint: Endpoint, route: Route, carry: Carrier, strict: bool) -> tuple[int, Json]:
    """A status, and the completion or the error. Never streamed: LiteLLM ends a broken stream as if it were whole."""
    litellm = load_litellm()
    from litellm.llms.custom_httpx.http_handler import AsyncHTTPHandler

    home = asyncio.get_running_loop()
    with _starting:
        shared = _shared_loop()

    async def carry_at_home(request: httpx.Request) -> httpx.Response:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(carry(request), home))

    base_url = route.base_url
    if base_url and endpoint.prefix == "gemini" and "/v1" not in base_url:
        base_url += "/v1beta"  # Google's SDK adds the version itself; LiteLLM does not.
    fields = {name: value for name, value in body.items() if name not in ("stream", "stream_options")}
    if "gemini" in endpoint.model:  # For cache marks, LiteLLM would rent storage that no usage report shows.
        fields = json.loads(json.dumps(fields), object_hook=unmarked)
    fields |= {
        "model": endpoint.model,
        "api_base": base_url,
        "api_key": route.key or (None if endpoint.prefix in CLOUDS else NO_KEY),
        "timeout": REPLY_SECONDS,
        "max_retries": 0,
        "drop_params": not strict,
    }
    if endpoint.prefix == "openai":
        fields |= {"model": f"openai/responses/{endpoint.model_id}", "store": False}
    if endpoint.prefix != "azure":  # LiteLLM reaches Azure through OpenAI's SDK, which takes no such client.
        fields["client"] = AsyncHTTPHandler(transport=httpx.MockTransport(carry_at_home), follow_redirects=False)
    try:
        completion = await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(litellm.acompletion(**fields), shared))
    except Exception as error:  # LiteLLM raises its own errors, each SDK's, and plain ones.
        return getattr(error, "status_code", None) or 500, {"error": {"message": str(error)}}
    return 200, completion.model_dump(mode="json", warnings=False)


@cache
def _shared_loop() -> asyncio.AbstractEventLoop:
    """LiteLLM keeps workers in globals that belong to one event loop, so all gateways call it on the same one."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="litellm", daemon=True).start()
    return loop
