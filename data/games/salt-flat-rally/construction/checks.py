"""The goals of Salt Flat Rally's certified routes."""

from playproof.checks import Findings, Signals, at_end, in_order, route


@route("round_the_corner")
def corner_is_taken(trace: Signals) -> Findings:
    """The buggy passes a gate, turns right, and ends the race at the finish."""
    yield in_order(trace.passed == 3, trace.z > 20, trace.mode == "finished")


@route("over_the_barrels")
def barrels_are_cleared(trace: Signals) -> Findings:
    """A flask feeds a boost, which carries the buggy off a ramp and over the barrels to the finish."""
    yield in_order(trace.charge >= 39, trace.speed > 31, trace.y > 1, trace.mode == "finished")
    yield at_end((trace.hull == 100) & (trace.hazards == 3))
