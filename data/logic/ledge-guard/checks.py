import math
from typing import Any

from playproof.checks import Findings, Series, Signals, always, check, combine, never

Observation = dict[str, Any]


def crosses(start: list[float], end: list[float], box: list[float], grown: float) -> bool:
    enters, leaves = 0.0, 1.0
    for axis in (0, 1):
        low, high = box[axis] - grown - start[axis], box[axis + 2] + grown - start[axis]
        if step := end[axis] - start[axis]:
            first, last = sorted((low / step, high / step))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low <= 0 <= high:
            return False
    return enters <= leaves


def sight(trace: Signals, slack: float) -> Series:
    """Whether the guard sees the intruder, with each limit eased by `slack` pixels."""

    def sees(seen: Observation) -> bool:
        eye, intruder = [seen["x"], seen["y"] - 24], seen["intruder"]
        return bool(
            math.dist(eye, intruder) <= seen["tuning"]["sight"] + slack
            and (intruder[0] - eye[0]) * seen["facing"] >= -slack
            and not any(crosses(eye, intruder, box, -slack) for box in seen["solids"])
        )

    return trace.observation.map(sees).named("whether the guard can see the intruder")


def ground(seen: Observation) -> list[list[float]]:
    """The unbroken runs of floor at the guard's feet."""
    runs: list[list[float]] = []
    for left, top, right, _ in sorted(seen["solids"]):
        if abs(top - seen["y"]) > 1:
            continue
        if runs and left <= runs[-1][1]:
            runs[-1][1] = max(runs[-1][1], right)
        else:
            runs.append([left, right])
    return runs


def in_reach(seen: Observation, place: float) -> float:
    x, y = seen["x"], seen["y"]
    low, high = next((run for run in ground(seen) if run[0] <= x <= run[1]), (x, x))
    for left, top, right, bottom in seen["solids"]:
        if top < y - 1 and bottom > y - 32:
            low, high = (low, min(high, left - 10)) if left > x else (max(low, right + 10), high)
    return float(min(max(place, low), high))


def offset(trace: Signals, place: Series) -> Series:
    return combine(in_reach, trace.observation, place) - trace.x


def tuning(trace: Signals, name: str) -> Series:
    return trace.observation.map(lambda seen: seen["tuning"][name])


def heads_for(trace: Signals, mode: str, speed: str, leftmost: Series, rightmost: Series) -> Findings:
    """The place lies somewhere from `leftmost` to `rightmost`."""
    right, left = (
        ((trace.mode == mode) & far).for_ticks(31)
        for far in (offset(trace, leftmost) > 40, offset(trace, rightmost) < -40)
    )
    half = tuning(trace, speed) / 2 - 1
    yield always((~right | (trace.speed >= half)) & (~left | (trace.speed <= -half)), when=left | right)


def began(trace: Signals, mode: str) -> Series:
    return (trace.mode == mode).began()


@check(covers="R1", tags=["space"])
def keeps_its_footing(trace: Signals) -> Findings:
    """The guard never steps past a ledge."""
    over_floor = trace.observation.map(lambda seen: any(a <= seen["x"] <= b for a, b in ground(seen)))
    yield always(over_floor.named("whether there is floor under the guard"))


@check(covers="R2", tags=["space"])
def chases_what_it_sees(trace: Signals) -> Findings:
    """The guard chases whenever it sees the intruder."""
    yield always(trace.mode == "chase", when=sight(trace, -1))


@check(covers="R2", tags=["space"])
def chases_only_what_it_sees(trace: Signals) -> Findings:
    """No chase starts for an intruder who is too far off, behind the guard or hidden."""
    yield always(sight(trace, 1), when=began(trace, "chase") | ((trace.tick == 0) & (trace.mode == "chase")))


@check(covers="R3", tags=["persistence"])
def runs_to_the_last_sighting(trace: Signals) -> Findings:
    """A chasing guard runs to where it last saw the intruder."""
    # Each borderline sighting since the last plain one might be the one that the guard goes by.
    spans, low, high = [], math.inf, -math.inf
    for seen, surely, maybe in zip(trace.observation.values, sight(trace, -1).true, sight(trace, 1).true, strict=True):
        x = seen["intruder"][0]
        if maybe:
            low, high = (x, x) if surely else (min(low, x), max(high, x))
        spans.append((low, high) if low <= high else (seen["x"], seen["x"]))
    leftmost, rightmost = trace.tick.map(lambda tick: spans[tick][0]), trace.tick.map(lambda tick: spans[tick][1])
    yield from heads_for(trace, "chase", "chase_speed", leftmost, rightmost)


@check(covers="R4", tags=["time"])
def gives_up_on_time(trace: Signals) -> Findings:
    """A chase lasts for the guard's memory after the latest sighting, and no longer."""
    memory = int(tuning(trace, "memory").values[0])
    yield always(trace.mode == "chase", when=sight(trace, -1).recently(memory - 2))
    yield never(trace.mode == "chase", when=~sight(trace, 1).recently(memory + 3))


@check(covers="R5", tags=["order"])
def returns_to_its_post(trace: Signals) -> Findings:
    """After a chase the guard walks back to its post, and only there takes up its patrol."""
    post = trace.observation.map(lambda seen: seen["post"])
    yield always(trace.mode.isin(["patrol", "chase", "return"]))
    yield never(trace.mode == "return", when=(trace.tick == 0) | (trace.mode.before() == "patrol"))
    yield always(trace.x.near(post, 12), when=began(trace, "patrol"))
    yield from heads_for(trace, "return", "patrol_speed", post, post)
    close = (trace.mode == "return") & trace.x.near(post, 40) & offset(trace, post).near(post - trace.x, 0.01)
    yield never(close.for_ticks(91).named("dawdling near the post"))


@check(covers="R6", tags=["decisions"])
def patrols_its_stretch(trace: Signals) -> Findings:
    """On patrol the guard keeps walking from one end of its stretch to the other."""
    patrol = trace.mode == "patrol"
    left = trace.observation.map(lambda seen: seen["stretch"][0])
    right = trace.observation.map(lambda seen: seen["stretch"][1])
    at_left, at_right = (abs(offset(trace, end)) <= 24 for end in (left, right))
    yield always(trace.x.between(left - 8, right + 8), when=patrol)
    turned = trace.facing.changed() & patrol.for_ticks(32)
    yield always((at_left | at_right).recently(32).named("being near an end"), when=turned)
    yield never(((patrol & at_left).for_ticks(151) | (patrol & at_right).for_ticks(151)).named("lingering at an end"))
    slow = abs(trace.speed) < tuning(trace, "patrol_speed") / 2 - 1
    yield never((patrol & slow).for_ticks(46).named("standing about"))


@check(covers="R7", tags=["engine"])
def walks_unless_chasing(trace: Signals) -> Findings:
    """The guard runs only in a chase."""
    yield always(abs(trace.speed) <= tuning(trace, "patrol_speed") + 1, when=~(trace.mode == "chase").recently(22))
