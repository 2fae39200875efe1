"""The goals of Bellwright's certified routes."""

from playproof.checks import Findings, Signals, always, at_end, in_order, route


@route("over_the_spikes")
def spikes_are_jumped(trace: Signals) -> Findings:
    """The ringer takes a cog, clears spikes unharmed, banks at a lantern and rings the bell."""
    yield in_order(trace.carried == 1, trace.banked == 1, trace.mode == "cleared")
    yield always(trace.health == 4)
    yield at_end(trace.level == "gearworks")


@route("through_the_gate")
def gate_is_passed(trace: Signals) -> Findings:
    """The ringer opens a gate, runs through it, climbs a step and rings the bell."""
    yield in_order(trace.devices_active.contains(True), trace.x > 200, trace.mode == "cleared")
    yield at_end(trace.level == "gearworks")
