"""Steers a player from what the roles show, so that a route does not depend on a layout or a speed."""

import random
from contextlib import suppress

import numpy as np

from playproof.judge.cases import Case, Input
from playproof.judge.construction.contract import Role
from playproof.judge.construction.probe import Place, Play, Probe, distance
from playproof.judge.errors import CrashError, StoppedError

STEP = 6
PATIENCE = 40
"""Steps before it tries the next nearest target."""
JUMP_STEPS = 5


def seek(probe: Probe, level: int, role: Role, ticks: int, enough: int = 1) -> Case:
    """Heads for things of the role until `enough` are gone. Gives what it pressed, as a case to replay."""
    case, inputs, played = probe.case(ticks, level=level), list[Input](), 0
    rng, trail, held, detour, counts = random.Random(level), list[Place](), set[str](), list[set[str]](), []
    contract = probe.contract
    with suppress(StoppedError, CrashError):  # The replay says whose fault that is.
        driver, changes = probe.player.engine(probe.build.engine).start(probe.build, case), list[Input]()
        for step in range(ticks // STEP):
            inputs += [item.model_copy(update={"tick": played}) for item in changes]
            played += STEP
            seen = Play("", driver.advance(STEP, changes))
            place, things = seen.player[-1], seen.things(role)[-1]
            counts.append(len(things))
            if place is None or not things or counts[0] - counts[-1] >= enough:
                break
            trail.append(place)
            if not detour and len(trail) > 4 and distance(trail[-5], place) < probe.reach / 4:
                actions = set(rng.sample(sorted(contract.moves), min(2, len(contract.moves))))
                detour, trail = [actions | ({contract.jump} if contract.jump else set())] * rng.randint(4, 9), [place]
            ranked = sorted(things, key=lambda thing: distance(thing.place, place))
            target = ranked[step // PATIENCE % len(ranked)].place
            wanted = set(detour.pop()) if detour else _towards(probe, target, trail)
            if contract.jump and step % JUMP_STEPS == 0:
                wanted.discard(contract.jump)
            if contract.interact and step % 2 and distance(target, place) < probe.reach:
                wanted.add(contract.interact)
            changes = [
                Input.model_validate({"tick": 0, "down" if action in wanted else "up": contract.key(action)})
                for action in sorted(wanted ^ held)
            ]
            held = wanted
    return case.but(ticks=max(played, STEP) if enough == 1 else ticks, inputs=tuple(inputs))


def _towards(probe: Probe, target: Place, trail: list[Place]) -> set[str]:
    """Aims from where the player is about to be, which brakes one that drifts."""
    place, earlier = trail[-1], trail[-2:][0]
    if not len(target) == len(place) == len(earlier):
        return set()
    gap = np.subtract(target, place) - np.subtract(place, earlier)
    moves = probe.contract.moves.items()
    return {action for action, way in moves if len(way) == len(gap) and np.dot(gap, way) > probe.reach / 8}
