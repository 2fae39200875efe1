"""What every game of ours must do on its own levels, whatever their layout.

Each function gives its evidence, or raises `BrokenError`. Its docstring is the rule that solvers are given.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import islice, pairwise
from typing import TypeVar

import numpy as np

from playproof.judge.construction import bots
from playproof.judge.construction.bindings import declaration
from playproof.judge.construction.blueprint import Blueprint
from playproof.judge.construction.contract import DEFEAT, ROLES, Role
from playproof.judge.construction.probe import (
    CENSUS_TICK,
    BrokenError,
    MissingError,
    Play,
    Probe,
    Thing,
    distance,
    press,
)

R = TypeVar("R")
DANGERS: tuple[Role, ...] = ("gb_hazard", "gb_enemy")
TRIES = 3
CONTACT_TICKS = 200
AT_ONCE = 5
Sighting = tuple[int, Thing]


def starts(probe: Probe) -> str:
    """The game waits on a title screen, where `timer` stands still. The start key opens the first level, where
    `timer` changes at least once a second and `ending` is empty."""
    waiting = probe.play("the title screen", probe.case(160))
    if len({str(value) for value in waiting.timer[20:]}) > 1 or any(waiting.ending):
        raise BrokenError("the game runs or ends with no input", waiting)
    play = probe.play("the start", probe.case(160, [press(30, probe.contract.key(probe.contract.start))]))
    if play.level[-1] != declaration(probe).levels[0] or any(play.ending) or not _runs(play.timer[90:]):
        raise BrokenError(
            f"the level is {play.level[-1]!r}, and the ending {play.ending[-1]!r}, or no time passes", play
        )
    return "the start key opens the first level"


def moves(probe: Probe) -> str:
    """Holding a movement key for 40 ticks takes the player at least half of the reach that way, from the start of
    some level, and never more than the reach in one tick."""

    def follows(level: int, action: str) -> None:
        case = probe.case(61, [press(20, probe.contract.key(action), 40)], level=level)
        play, idle = probe.play(f"holding {action} on level {level}", case), probe.idle(level)
        if any(distance(*pair) > probe.reach for pair in pairwise(play.player)):
            raise BrokenError("the player jumps from place to place, or vanishes", play)
        direction = probe.contract.moves[action]
        pairs = [(a, b) for a, b in zip(play.player, idle.player, strict=False) if a and b and len(a) == len(direction)]
        if max((np.dot(np.subtract(a, b), direction) for a, b in pairs), default=0) < probe.reach / 2:
            raise BrokenError(f"{action} does not move the player that way", play)

    for action in probe.contract.moves:
        _first_to_hold(follows, [(level, action) for level in probe.levels])
    return f"the player follows {', '.join(probe.contract.moves)}"


def pauses(probe: Probe) -> str:
    """The pause key stops the player, the enemies and `timer`, until it is pressed again."""
    pause, move = probe.contract.key(probe.contract.pause), probe.contract.key(next(iter(probe.contract.moves)))
    play = probe.play("pausing", probe.case(290, [press(70, pause), press(100, move, 40), press(200, pause)], level=1))
    if not (_runs(play.timer[:70]) and _runs(play.timer[205:])):
        raise BrokenError("time does not pass before or after the pause", play)
    rows = list(zip(play.timer, play.player, play.things("gb_enemy"), strict=True))
    if moved := [tick for tick in range(76, 200) if rows[tick] != rows[75]]:
        raise BrokenError("something moves during the pause", play, moved[0])
    return "nothing moves during a pause"


def hazards_hurt(probe: Probe) -> str:
    """Each kind of hazard lowers `health` within 200 ticks for a player who is put at its position. At a level's
    start, the player is safe for the first 60 ticks."""
    return _told(harm_by_kind(probe, "gb_hazard"))


def enemies_hurt(probe: Probe) -> str:
    """Each kind of enemy lowers `health` within 200 ticks for a player who is put at its position."""
    return _told(harm_by_kind(probe, "gb_enemy"))


def enemies_move(probe: Probe) -> str:
    """Some enemy moves by at least half of the reach in a level's first 240 ticks."""
    _sightings(probe, "gb_enemy")
    for play in map(probe.idle, probe.levels):
        first = play.census("gb_enemy")
        for row in (row for row in play.things("gb_enemy") if len(row) == len(first)):
            for thing in row:
                if min(distance(thing.place, other.place) for other in first) > probe.reach / 2:
                    return f"a {thing.kind} moves on {play.name}"
    raise BrokenError("every enemy stays where it is")


def collectibles_are_taken(probe: Probe) -> str:
    """Some collectible loses its role when the player is put at its position, and none while the player is away."""

    def is_taken(level: int, thing: Thing) -> str:
        keys = [press(10, probe.contract.key(probe.contract.interact))] if probe.contract.interact else []
        case = probe.case(40, keys, level=level, at=thing.place)
        play, idle = probe.play(f"at a {thing.kind} on level {level}", case), probe.idle(level)
        before = len(idle.census("gb_collectible"))
        if len(idle.things("gb_collectible")[case.ticks - 1]) < before:
            raise BrokenError("collectibles vanish untouched", idle)
        if len(play.things("gb_collectible")[-1]) >= before:
            raise BrokenError(f"the {thing.kind} stays", play, case.ticks - 1)
        return f"a {thing.kind} is taken on level {level}"

    return _first_to_hold(is_taken, [found[0] for found in _sightings(probe, "gb_collectible").values()][:12])


def defeat(probe: Probe) -> str:
    """With 1 health and the last life, a harm takes `health` to 0 or below, and `ending` becomes `defeat` within 400
    ticks of the start."""

    def loses(level: int, thing: Thing) -> str:
        frail = {"level": level, "health": 1, "lives": 1}
        play = probe.play(f"at a {thing.kind} with 1 health", probe.case(400, (), at=thing.place, **frail))
        if DEFEAT not in play.ending or not any(value <= 0 for value in play.health):
            raise BrokenError(f"the health ends as {play.health[-1]:g}, and the ending as {play.ending[-1]!r}", play)
        tick = play.ending.index(DEFEAT)
        control = probe.play("with 1 health and no input", probe.case(tick + 1, (), **frail))
        if DEFEAT in control.ending:
            raise BrokenError("the same happens away from any danger", control, tick)
        return f"a {thing.kind} ends the game at tick {tick}"

    dangers = (found[0] for role in DANGERS for found in _sightings(probe, role, needed=False).values())
    return _first_to_hold(loses, islice(dangers, 2 * TRIES))


def bot_collects(probe: Probe) -> str:
    """On some level, a bot that heads for the nearest collectible with the movement keys, and tries other ways when it
    is stuck, takes one within 900 ticks of the start."""

    def collects(level: int) -> str:
        case = bots.seek(probe, level, "gb_collectible", 900)
        play = probe.play(f"a bot on level {level}", case)
        if (tick := first_taking(probe, play)) is None:
            raise BrokenError("it takes nothing", play)
        if first_taking(probe, probe.play("the bot's control", case.but(inputs=()))) is not None:
            raise BrokenError("the same happens with no input", play, tick)
        return f"it takes one at tick {tick} of level {level}"

    _sightings(probe, "gb_collectible")
    return _first_to_hold(collects, [(level,) for level in probe.levels])


def level_is_filled(probe: Probe, blueprint: Blueprint, level: int) -> str:
    play = probe.idle(level)
    if play.level[CENSUS_TICK] != declaration(probe).levels[level - 1]:
        raise MissingError(f"the slot level is {play.level[CENSUS_TICK]!r}", play, CENSUS_TICK)
    for role, least in blueprint.least.items():
        if (count := len({thing.place for thing in play.census(role)})) < least:
            raise MissingError(f"it has {count} {role}, and needs {least}", play, CENSUS_TICK)
    if any(_layout(probe.idle(earlier)) == _layout(play) for earlier in range(1, level)):
        raise BrokenError("it is a copy of an earlier level", play, CENSUS_TICK)
    return ", ".join(f"{len(play.census(role))} {role}" for role in blueprint.least)


def has_variety(probe: Probe, blueprint: Blueprint) -> str:
    kinds = {role: sorted(_sightings(probe, role)) for role in blueprint.variety}
    for role, least in blueprint.variety.items():
        if len(kinds[role]) < least:
            raise MissingError(f"the kinds of {role} are {', '.join(kinds[role])}, and it needs {least}")
    return ", ".join(kind for found in kinds.values() for kind in found)


def census_of(play: Play) -> Counter[str]:
    return Counter(thing.kind for role in ROLES for thing in play.census(role))


def first_taking(probe: Probe, play: Play) -> int | None:
    near = (tick for tick in play.losses("gb_collectible") if play.gap("gb_collectible", tick - 1) < 1.5 * probe.reach)
    return next(near, None)


def harm_by_kind(probe: Probe, role: Role) -> dict[str, float]:
    """What the first touch of each kind takes. A few of each are tried, since another danger may get in the way."""

    def harm(level: int, thing: Thing) -> float:
        idle = probe.idle(level)
        play = probe.play(f"at a {thing.kind} on level {level}", probe.case(CONTACT_TICKS, level=level, at=thing.place))
        before = [idle.health[0], *play.health]
        tick = next((tick for tick in range(play.ticks) if play.health[tick] < before[tick]), None)
        if tick is None:
            raise BrokenError(f"the {thing.kind} takes no health", play, play.ticks - 1)
        if any(value < idle.health[0] for value in idle.health[: max(tick + 1, 60)]):
            raise BrokenError("health falls away from it too", idle, tick)
        near = {
            other.kind
            for danger in DANGERS
            for moment in range(max(tick - 3, 0), tick + 1)
            for other in play.things(danger)[moment]
            if distance(other.place, play.player[moment]) < probe.reach
        }
        if tick > AT_ONCE and near != {thing.kind}:
            raise BrokenError(f"health falls near {', '.join(sorted(near)) or 'nothing'}", play, tick)
        return float(before[tick] - play.health[tick])

    return {kind: _first_to_hold(harm, found[:TRIES]) for kind, found in islice(_sightings(probe, role).items(), 12)}


def _sightings(probe: Probe, role: Role, needed: bool = True) -> dict[str, list[Sighting]]:
    found = defaultdict(list)
    for level in probe.levels:
        for thing in probe.idle(level).census(role):
            found[thing.kind].append((level, thing))
    if needed and not found:
        raise MissingError(f"no level has a {role}")
    return found


def _first_to_hold(function: Callable[..., R], options: Iterable[tuple[object, ...]]) -> R:
    """Tries the function on each option until one does not raise. Otherwise raises the first one's error."""
    errors: list[BrokenError] = []
    for option in options:
        try:
            return function(*option)
        except BrokenError as error:
            errors.append(error)
    raise errors[0] if errors else MissingError("the levels have nothing to try it on")


def _runs(timer: list[float]) -> bool:
    return any(abs(later - earlier) > 0 for earlier, later in pairwise(timer))


def _layout(play: Play) -> set[tuple[float, ...]]:
    return {thing.place for role in ROLES for thing in play.census(role)}


def _told(harms: dict[str, float]) -> str:
    return ", ".join(f"{kind} takes {amount:g}" for kind, amount in harms.items())


MECHANICS = (starts, moves, pauses, hazards_hurt, enemies_hurt, enemies_move, collectibles_are_taken, defeat)
