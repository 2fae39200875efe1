"""A model endpoint as the user configures it, and its prices."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, field_validator

from playproof.judge.documents import Model

Api = Literal["chat", "responses", "messages"]
"""OpenAI chat completions, OpenAI responses, Anthropic messages."""

Json = dict[str, Any]
MILLION = 1_000_000


class Prices(Model):
    """Dollars per million tokens. A cache price that is not given is the fresh price."""

    fresh: float = Field(ge=0)
    cached: float | None = Field(default=None, ge=0)
    cache_write: float | None = Field(default=None, ge=0)
    output: float = Field(ge=0)


class Access(Model):
    """How a model is reached, paid for and sampled."""

    base_url: str | None = None
    """Any compatible server, as the provider's own SDK takes it."""
    key_env: str | None = None
    """The variable that holds the key. The provider's usual one by default, but never for a `base_url`."""
    prices: Prices | None = None
    reasoning_effort: str | None = None
    temperature: float | None = None
    top_p: float | None = None


class Endpoint(Access):
    model: str
    """A LiteLLM name, such as `anthropic/claude-opus-4-5`."""

    @field_validator("model")
    @classmethod
    def _has_provider(cls, model: str) -> str:
        if not all(model.partition("/")):
            raise ValueError("write it as PROVIDER/MODEL; use openai/MODEL for an OpenAI-compatible server")
        return model

    @field_validator("base_url")
    @classmethod
    def _is_plain_address(cls, base_url: str | None) -> str | None:
        if base_url is not None:
            url = urlsplit(base_url)
            if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
                raise ValueError("must start with http:// or https:// and name a host")
            if "@" in url.netloc or url.query or url.fragment:
                raise ValueError("must hold no password or query; name the key's variable in key_env")
        return base_url

    @field_validator("key_env")
    @classmethod
    def _is_variable(cls, key_env: str | None) -> str | None:
        if key_env is not None and not key_env.isidentifier():
            raise ValueError("must be the name of an environment variable, not the key itself")
        return key_env

    @property
    def prefix(self) -> str:
        return self.model.partition("/")[0]

    @property
    def model_id(self) -> str:
        return self.model.partition("/")[2]

    @property
    def provider(self) -> str:
        """Who receives the data."""
        return urlsplit(self.base_url).netloc if self.base_url else self.prefix

    def price_list(self) -> Prices | None:
        """The configured prices, else those that ship with LiteLLM, else None: unknown is not free."""
        if self.prices:
            return self.prices
        row = _price_table().get(self.model)
        if row is None:
            row = _price_table().get(self.model_id, {})
            if not row.get("litellm_provider", "").startswith(self.prefix):
                return None
        fields = {
            "fresh": "input_cost_per_token",
            "cached": "cache_read_input_token_cost",
            "cache_write": "cache_creation_input_token_cost",
            "output": "output_cost_per_token",
        }
        known = {name: round(row[field] * MILLION, 9) for name, field in fields.items() if row.get(field)}
        return Prices(**known) if {"fresh", "output"} <= known.keys() else None


@cache
def _price_table() -> dict[str, Json]:
    """Read as a file, because importing LiteLLM takes seconds."""
    spec = find_spec("litellm")
    assert spec and spec.origin
    return dict(json.loads(Path(spec.origin).with_name("model_prices_and_context_window_backup.json").read_bytes()))
