"""Decides where an endpoint's calls go, and with which key."""

import os
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playproof.judge.errors import InputError
from playproof.judge.gateway.endpoint import Api, Endpoint


class Provider(NamedTuple):
    base_url: str
    apis: tuple[Api, ...]
    """What it speaks itself. LiteLLM translates `chat` for the others."""


PROVIDERS = {
    "openai": Provider("https://api.openai.com/v1", ("chat", "responses")),
    "anthropic": Provider("https://api.anthropic.com", ("messages",)),
    "gemini": Provider("https://generativelanguage.googleapis.com", ()),
    "mistral": Provider("https://api.mistral.ai/v1", ()),
    "openrouter": Provider("https://openrouter.ai/api/v1", ("chat", "responses", "messages")),
    "xai": Provider("https://api.x.ai/v1", ("chat", "responses")),
}
CLOUDS = ("bedrock", "sagemaker", "vertex_ai")
"""These sign requests with the machine's cloud credentials instead of a key."""
CLOUD_SECRETS = ("AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN", "AWS_BEARER_TOKEN_BEDROCK")
PATHS: dict[Api, str] = {"chat": "/chat/completions", "responses": "/responses", "messages": "/messages"}


@dataclass(frozen=True)
class Route:
    base_url: str | None
    """None leaves the address to LiteLLM."""
    translated: bool
    key: str | None = field(repr=False)
    secrets: tuple[str, ...] = field(repr=False)

    def url(self, api: Api) -> str:
        assert self.base_url
        return (self.base_url.removesuffix("/v1") + "/v1" if api == "messages" else self.base_url) + PATHS[api]


def load_litellm() -> Any:
    """LiteLLM without its downloads, its telemetry and its reading of `.env` files. The import takes seconds."""
    os.environ.update(
        LITELLM_MODE="PRODUCTION", LITELLM_LOCAL_MODEL_COST_MAP="True", LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS="True"
    )
    import litellm

    vars(litellm).update(telemetry=False, suppress_debug_info=True, disable_hf_tokenizer_download=True)
    return litellm


def find_route(endpoint: Endpoint, api: Api) -> Route:
    base_url, apis = _address(endpoint)
    if endpoint.base_url and "chat" in apis:
        apis = tuple(PATHS)  # Only the server can say what else it speaks.
    elif endpoint.prefix == "openai":
        apis = ("responses",)  # Its recent models refuse tools with reasoning in `chat`.
    if api != "chat" and api not in apis:
        raise InputError(
            f"{endpoint.model}: {endpoint.prefix} does not speak the {api} API that this agent needs; "
            "choose another agent, or name the model openai/... with the base_url of a server that does"
        )
    key = _key(endpoint)
    signing = [os.environ.get(name) for name in CLOUD_SECRETS if endpoint.prefix in CLOUDS]
    return Route(base_url and base_url.rstrip("/"), api not in apis, key, tuple(filter(None, [key, *signing])))


def _address(endpoint: Endpoint) -> tuple[str | None, tuple[Api, ...]]:
    prefix = endpoint.prefix
    if known := PROVIDERS.get(prefix):
        return endpoint.base_url or known.base_url, known.apis
    litellm = load_litellm()
    if prefix not in litellm.provider_list:
        raise InputError(
            f"{endpoint.model}: LiteLLM knows no provider {prefix!r}; "
            f"for an OpenAI-compatible server, write openai/{endpoint.model} and give its base_url"
        )
    compatible = prefix in litellm.openai_compatible_providers
    if endpoint.base_url:
        if prefix in CLOUDS:
            raise InputError(f"{endpoint.model}: a base_url would receive your cloud credentials; remove it")
        return endpoint.base_url, ("chat",) if compatible else ()
    for name in (f"{prefix.upper()}_API_BASE", f"{prefix.upper()}_BASE_URL"):
        if os.environ.get(name):
            raise InputError(f"{endpoint.model}: {name} would redirect the calls; unset it, or give it as base_url")
    if not compatible:
        return None, ()
    if base_url := litellm.get_llm_provider(endpoint.model)[3]:
        return base_url, ("chat",)
    raise InputError(f"{endpoint.model}: this provider has no fixed address; give its base_url")


def _key(endpoint: Endpoint) -> str | None:
    if not endpoint.key_env and (endpoint.base_url or endpoint.prefix in CLOUDS):
        return None
    name = endpoint.key_env or f"{endpoint.prefix.upper()}_API_KEY"
    key = os.environ.get(name, "").strip()
    if not key:
        raise InputError(f"{endpoint.model}: {name} is not set; export the key in it, or name another as key_env")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{endpoint.model}: {name} holds characters that no key has; export the key again")
    return key
