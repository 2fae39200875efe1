"""All that a game's `checks.py` needs."""

from playproof.judge.checks.rules import check, route
from playproof.judge.checks.series import Series, combine
from playproof.judge.checks.signals import Signals
from playproof.judge.checks.temporal import (
    Finding,
    Findings,
    always,
    at_end,
    conserved,
    eventually,
    in_order,
    never,
    until,
    within,
)

__all__ = [
    "Finding",
    "Findings",
    "Series",
    "Signals",
    "always",
    "at_end",
    "check",
    "combine",
    "conserved",
    "eventually",
    "in_order",
    "never",
    "route",
    "until",
    "within",
]
