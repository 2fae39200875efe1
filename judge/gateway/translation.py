"""Carries a chat completion to a provider that speaks something else, through LiteLLM."""

import httpx

from playproof.judge.gateway.endpoint import Endpoint, Json
from playproof.judge.gateway.routes import CLOUDS, Route, load_litellm

NO_KEY = "none"  # Given no key at all, LiteLLM would take one from the environment.
REPLY_SECONDS = 1800


async def translate(
    body: Json, endpoint: Endpoint, route: Route, via: httpx.AsyncBaseTransport, strict: bool
) -> tuple[int, Json]:
    """A status, and the completion or the error. Never streamed: LiteLLM ends a broken stream as if it were whole."""
    litellm = load_litellm()
    from litellm.llms.custom_httpx.http_handler import AsyncHTTPHandler

    base_url = route.base_url
    if base_url and endpoint.prefix == "gemini" and "/v1" not in base_url:
        base_url += "/v1beta"  # Google's SDK adds the version itself; LiteLLM does not.
    fields = {name: value for name, value in body.items() if name not in ("stream", "stream_options")}
    fields |= {
        "model": endpoint.model,
        "api_base": base_url,
        "api_key": route.key or (None if endpoint.prefix in CLOUDS else NO_KEY),
        "timeout": REPLY_SECONDS,
        "max_retries": 0,
        "drop_params": not strict,
    }
    if endpoint.prefix != "azure":  # LiteLLM reaches Azure through OpenAI's SDK, which takes no such client.
        fields["client"] = AsyncHTTPHandler(transport=via, follow_redirects=False)
    try:
        completion = await litellm.acompletion(**fields)
    except Exception as error:  # LiteLLM raises its own errors, each SDK's, and plain ones.
        return getattr(error, "status_code", None) or 500, {"error": {"message": str(error)}}
    return 200, completion.model_dump(mode="json", warnings=False)
