"""What calls use, and the limits on it."""

import threading
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import Field

from playproof.judge.documents import Model
from playproof.judge.gateway.endpoint import MILLION, Prices


@dataclass
class Usage:
    """No token is in two counts. `calls` and `tool_calls` count finished replies; `cost` is None if unknown."""

    fresh: int = 0
    cached: int = 0
    cache_write: int = 0
    output: int = 0
    calls: int = 0
    tool_calls: int = 0
    cost: float | None = 0.0

    @property
    def tokens(self) -> int:
        return self.fresh + self.cached + self.cache_write + self.output

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.fresh + other.fresh,
            self.cached + other.cached,
            self.cache_write + other.cache_write,
            self.output + other.output,
            self.calls + other.calls,
            self.tool_calls + other.tool_calls,
            None if self.cost is None or other.cost is None else self.cost + other.cost,
        )

    def priced(self, prices: Prices | None) -> "Usage":
        if prices is None:
            return replace(self, cost=None)
        cost = (
            self.fresh * prices.fresh
            + self.cached * (prices.fresh if prices.cached is None else prices.cached)
            + self.cache_write * (prices.fresh if prices.cache_write is None else prices.cache_write)
            + self.output * prices.output
        )
        return replace(self, cost=cost / MILLION)


class Caps(Model):
    tokens: int | None = Field(default=None, ge=0)
    """Fresh, cached, cache-write and output tokens together."""
    tool_calls: int | None = Field(default=None, ge=0)
    cost: float | None = Field(default=None, ge=0)
    """Dollars."""

    def reached(self, usage: Usage) -> str | None:
        """The cap that leaves no room for another call, in words."""
        if self.tokens is not None and usage.tokens >= self.tokens:
            return f"{self.tokens:,} tokens"
        if self.cost is not None and usage.cost is not None and usage.cost >= self.cost:
            return f"${self.cost:g}"
        if self.tool_calls is not None and usage.tool_calls >= self.tool_calls:
            return f"{self.tool_calls:,} tool calls"
        return None


class Budget:
    """A run's caps, shared by its gateways. Only newly paid calls count."""

    def __init__(self, caps: Caps) -> None:
        self.caps = caps
        self.spent = Usage()
        self._lock = threading.Lock()

    @property
    def exhausted(self) -> bool:
        return self.caps.reached(self.spent) is not None

    def charge(self, usage: Usage) -> None:
        with self._lock:
            self.spent += usage


class Ending(NamedTuple):
    """Why the gateway stopped an attempt, and whether the attempt is judged as it stands."""

    reason: str
    scored: bool
