from typing import Any

import numpy as np

from playproof.checks import Findings, Series, Signals, always, at_end, check, combine, never

Data = dict[str, Any]
FOULING = 20
RECALL = 20
BERTH_MARGIN = 70
CROSSING_TICKS = 36


def signal_ahead(train: Data) -> str:
    return f"{train['track']}{'>' if train['direction'] > 0 else '<'}"


def waiting(train: Data) -> bool:
    return bool(train["track"] == train["entry"] and train["to_signal"] >= 0)


def first_single(tracks: Data, observed: Data, train: Data) -> Any:
    line = tracks[train["entry"]]
    return observed["points"][line["west"] or line["east"]]["trunk"]


def moving_under_trains(tracks: Data, observed: Data, setting: Data) -> list[str]:
    fouled = set()
    for train in observed["trains"]:
        for name, (start, end) in train["spans"].items():
            gaps = {"west": start, "east": tracks[name]["length"] - end}
            fouled |= {tracks[name][side] for side, gap in gaps.items() if gap < FOULING}
    return [name for name, points in setting["points"].items() if points["moving"] and name in fouled]


def dropped_too_late(observed: Data, setting: Data) -> list[str]:
    committed = [signal_ahead(t) for t in observed["trains"] if 0 <= t["to_signal"] < t["braking_distance"]]
    return [name for name in committed if name in observed["green"] and name not in setting["green"]]


def queue_jumpers(trace: Signals) -> Series:
    """At each tick, the trains that have just passed their entry signal ahead of a rival's turn."""
    tracks = trace.tracks.values[0]
    excused: dict[int, set[int]] = {}
    queue: list[Data] = []
    rows = np.full(len(trace.observed), None, object)
    for tick in np.flatnonzero(trace.observed.known):
        observed = trace.observed.values[tick]
        before, queue = queue, [train for train in observed["trains"] if waiting(train)]
        near = [train for train in queue if train["to_signal"] <= train["braking_distance"] + RECALL]
        committed = {train["id"] for train in near if signal_ahead(train) in observed["green"]}
        for train in queue:
            excused.setdefault(train["id"], committed)
        still = {train["id"] for train in queue}
        rows[tick] = [
            train["id"]
            for train in before
            for rival in before
            if train["id"] not in still | excused[rival["id"]]
            and first_single(tracks, observed, train) == first_single(tracks, observed, rival)
            and (rival["priority"], -rival["id"]) > (train["priority"], -train["id"])
        ]
    return Series(rows, trace.observed.known, "the trains that went out of turn")


def kept_from_crossing(tracks: Data, observed: Data) -> bool:
    trunks = {points["trunk"] for points in observed["points"].values()}
    loops = [
        track["length"] for name, track in tracks.items() if track["west"] and track["east"] and name not in trunks
    ]
    inside = [train for train in observed["trains"] if not waiting(train)]
    if not loops or len(inside) != 1:
        return False
    first = inside[0]
    opposite = [train for train in observed["trains"] if train["direction"] != first["direction"]]
    return (
        len(opposite) == 1
        and first["track"] in (first["entry"], first_single(tracks, observed, first))
        and max(first["length"], opposite[0]["length"]) <= min(loops) - BERTH_MARGIN
        and signal_ahead(opposite[0]) not in observed["green"]
    )


@check(covers="R1", tags=["space"])
def trains_never_touch(trace: Signals) -> Findings:
    """No train runs into another."""
    yield always(trace.touching == [])


@check(covers="R2", tags=["time"])
def points_are_ready(trace: Signals) -> Findings:
    """A train reaches points only when they are at rest and set for it."""
    yield always(trace.derailed == [])


@check(covers="R2", tags=["space"])
def points_rest_under_trains(trace: Signals) -> Findings:
    """Points do not move while any part of a train is on or beside them."""
    moving = combine(moving_under_trains, trace.tracks, trace.observed, trace.setting)
    yield always(moving.named("the points moving under a train") == [])


@check(covers="R3", tags=["time"])
def signals_leave_room_to_brake(trace: Signals) -> Findings:
    """No signal turns red in front of a train that can no longer stop."""
    yield always(combine(dropped_too_late, trace.observed, trace.setting).named("the signals dropped too late") == [])


@check(covers="R4", tags=["decisions"])
def trains_take_their_exits(trace: Signals) -> Findings:
    """Every train leaves by its own exit."""
    strays = trace.departures.map(lambda gone: [train["id"] for train in gone if train["by"] != train["exit"]])
    yield always(strays.named("the trains that took a wrong exit") == [])


@check(covers="R5", tags=["decisions"])
def every_train_gets_through(trace: Signals) -> Findings:
    """No train is left on the map, or waiting to enter it."""
    yield at_end(trace.remaining == 0)


@check(covers="R6", tags=["order"])
def trains_go_in_turn(trace: Signals) -> Findings:
    """Rivals enter by priority and then by arrival, unless one was too close to be stopped."""
    yield always(queue_jumpers(trace) == [])


@check(covers="R7", tags=["decisions"])
def short_trains_cross(trace: Signals) -> Findings:
    """A short train is let in to cross another at the loop."""
    kept = combine(kept_from_crossing, trace.tracks, trace.observed).named("whether a train is kept from crossing")
    yield never(kept.for_ticks(CROSSING_TICKS))
