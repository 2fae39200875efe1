from math import dist

from playproof.checks import Findings, Signals, always, check, combine


@check(covers="R1", tags=["space"])
def clear_of_walls(trace: Signals) -> Findings:
    """The body never touches a wall."""
    yield always(trace.wall_gap >= 0.25)


@check(covers="R2", tags=["time"])
def clear_of_doors(trace: Signals) -> Findings:
    """The body never touches a shut door, and no door shuts on it."""
    yield always(trace.door_gap >= 0.25)


@check(covers="R3", tags=["decisions"])
def arrives_in_time(trace: Signals) -> Findings:
    """The body is on the goal when the allowance runs out, and stays there."""
    distance = combine(dist, trace.position, trace.goal).named("the distance to the goal")
    yield always(distance <= 4, when=trace.ticks_left <= 0)
