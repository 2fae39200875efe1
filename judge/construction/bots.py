"""Steers a player from what the roles show, so that a route does not depend on a layout or a speed."""

import random

import numpy as np

from playproof.judge.cases import Case
from playproof.judge.construction.contract import Role
from playproof.judge.construction.probe import Place, Play, Probe, distance
from playproof.judge.steering import steer
from playproof.judge.traces import Trace

PATIENCE = 40
"""Steps before it tries the next nearest target."""
JUMP_STEPS = 5


def seek(probe: Probe, level: int, role: Role, ticks: int, enough: int = 1) -> Case:
    """Heads for things of the role until `enough` are gone."""
    contract, rng = probe.contract, random.Random(level)
    trail, detour, counts = list[Place](), list[set[str]](), list[int]()

    def bot(trace: Trace) -> set[str] | None:
        seen, step = Play("", trace), len(counts)
        place, things = seen.player[-1], seen.things(role)[-1]
        counts.append(len(things))
        if counts[0] - counts[-1] >= enough:
            return None
        if place is None or not things:
            return set()
        trail.append(place)
        if not detour and len(trail) > 4 and distance(trail[-5], place) < probe.reach / 4:
            actions = set(rng.sample(sorted(contract.moves), min(2, len(contract.moves))))
            detour.extend([actions | ({contract.jump} if contract.jump else set())] * rng.randint(4, 9))
            del trail[:-1]
        ranked = sorted(things, key=lambda thing: distance(thing.place, place))
        target = ranked[step // PATIENCE % len(ranked)].place
        wanted = set(detour.pop()) if detour else _towards(probe, target, trail)
        if contract.jump and step % JUMP_STEPS == 0:
            wanted.discard(contract.jump)
        if contract.interact and step % 2 and distance(target, place) < probe.reach:
            wanted.add(contract.interact)
        return set(map(contract.key, wanted))

    return steer(probe.player, probe.build, probe.case(ticks, level=level), bot)


def _towards(probe: Probe, target: Place, trail: list[Place]) -> set[str]:
    """Aims from where the player is about to be, which brakes one that drifts."""
    place, earlier = trail[-1], trail[-2:][0]
    if not len(target) == len(place) == len(earlier):
        return set()
    gap = np.subtract(target, place) - np.subtract(place, earlier)
    moves = probe.contract.moves.items()
    return {action for action, way in moves if len(way) == len(gap) and np.dot(gap, way) > probe.reach / 8}
