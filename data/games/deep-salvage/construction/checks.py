"""The goals of Deep Salvage's certified routes."""

from playproof.checks import Findings, Signals, at_end, in_order, route


@route("fetch_and_deliver")
def dive_is_completed(trace: Signals) -> Findings:
    """The sub picks up the last chest of the quota and delivers it, and the next dive starts."""
    yield in_order(trace.cargo == 1, trace.delivered == 3, trace.level == 2)


@route("blast_a_way")
def wall_is_breached(trace: Signals) -> Findings:
    """A torpedo opens cracked rock, and the sub goes through and takes the urn."""
    yield in_order(trace.cracked < 3, trace.x > 300, trace.cargo == 1)
    yield at_end(trace.hull == 100)
