"""The one way out of a solve sandbox: to the configured model, within caps, and never paying twice for a call."""

from playproof.judge.gateway.endpoint import Access, Api, Endpoint, Prices
from playproof.judge.gateway.gateway import Gateway, verify
from playproof.judge.gateway.usage import Budget, Caps, Ending, Usage

__all__ = ["Access", "Api", "Budget", "Caps", "Ending", "Endpoint", "Gateway", "Prices", "Usage", "verify"]
