"""The goals of Beacon Relay's certified routes."""

from playproof.checks import Findings, Signals, at_end, in_order, route


@route("carry_and_leave")
def cell_is_carried_home(trace: Signals) -> Findings:
    """The courier picks up a cell, takes a shard, lights the beacon and leaves through the portal."""
    yield in_order(trace.cells.contains("carried"), trace.score == 25, trace.lit == 1, trace.mode == "clear")
    yield at_end(trace.level == "foundry")


@route("climb_and_throw")
def cell_is_thrown_home(trace: Signals) -> Findings:
    """The courier jumps onto an island with a cell, throws it into the beacon's ring and leaves through the portal."""
    aloft = trace.cells.contains("carried") & (trace.y > 0.9)
    yield in_order(aloft, trace.cells.contains("loose"), trace.lit == 1, trace.mode == "clear")
    yield at_end(trace.level == "foundry")
