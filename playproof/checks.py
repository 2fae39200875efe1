"""All that a game's `checks.py` needs."""

from playproof.judge.checks.rules import bot, check, comparison, criterion, picture, route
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
from playproof.judge.visual.film import Frame

__all__ = [
    "Finding",
    "Findings",
    "Frame",
    "Series",
    "Signals",
    "always",
    "at_end",
    "bot",
    "check",
    "combine",
    "comparison",
    "conserved",
    "criterion",
    "eventually",
    "in_order",
    "never",
    "picture",
    "route",
    "until",
    "within",
]
