"""Plays a submission with the core signals, and reads the untrusted result as a player among things."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from playproof.judge.cases import Build, Case, Input, schedule
from playproof.judge.construction.contract import CORE_SIGNALS, STAGE, Contract, Role
from playproof.judge.player import Player
from playproof.judge.traces import Trace

Place = tuple[float, ...]
IDLE_TICKS = 240
CENSUS_TICK = 1
"""A level may fill itself a tick late."""


class BrokenError(Exception):
    """The game has what an obligation is about, and it does not behave."""

    def __init__(self, words: str, play: "Play | None" = None, tick: int | None = None) -> None:
        super().__init__(words)
        self.case, self.tick = play.name if play else "", tick


class MissingError(BrokenError):
    """The game lacks what an obligation is about."""


class Thing(NamedTuple):
    kind: str
    place: Place


def press(tick: int, key: str, ticks: int = 2) -> Input:
    return Input.model_validate({"tick": tick, "press": key, "for": ticks})


def distance(one: Place | None, other: Place | None) -> float:
    return math.dist(one, other) if one and other and len(one) == len(other) else math.inf


def is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 1e15


def place_of(value: Any) -> Place | None:
    return tuple(value) if isinstance(value, list) and len(value) in (2, 3) and all(map(is_number, value)) else None


class Play:
    """A value for each tick. A number that cannot be read is NaN, so that it is never more or less than another."""

    def __init__(self, name: str, trace: Trace) -> None:
        self.name, self.trace, self.ticks = name, trace, trace.ticks
        self.level, self.ending = trace.values("level"), trace.values("ending")
        self.progress, self.health, self.timer = (
            [value if is_number(value) else math.nan for value in trace.values(slot)]
            for slot in ("progress", "health", "timer")
        )
        self._things: dict[Role, list[list[Thing]]] = {}

    @cached_property
    def player(self) -> list[Place | None]:
        found = self.trace.values("players")
        return [place_of(places[0]) if isinstance(places, list) and len(places) == 1 else None for places in found]

    def things(self, role: Role) -> list[list[Thing]]:
        if role not in self._things:
            rows: list[list[Thing]] = []
            last = None
            for pair in zip(self.trace.values(f"{role}_kinds"), self.trace.values(f"{role}_places"), strict=True):
                rows.append(rows[-1] if pair == last else _things(*pair))
                last = pair
            self._things[role] = rows
        return self._things[role]

    def census(self, role: Role) -> list[Thing]:
        return self.things(role)[CENSUS_TICK]

    def gap(self, role: Role, tick: int) -> float:
        """From the player to the nearest such thing."""
        return min((distance(self.player[tick], thing.place) for thing in self.things(role)[tick]), default=math.inf)

    def losses(self, role: Role) -> list[int]:
        """The ticks at which there are fewer such things, on one level."""
        rows, ticks = self.things(role), range(1, self.ticks)
        return [t for t in ticks if len(rows[t]) < len(rows[t - 1]) and self.level[t] == self.level[t - 1]]


def _things(kinds: Any, places: Any) -> list[Thing]:
    pairs = zip(kinds, places, strict=False) if isinstance(kinds, list) and isinstance(places, list) else ()
    return [Thing(kind, found) for kind, place in pairs if isinstance(kind, str) and (found := place_of(place))]


class Probe:
    def __init__(self, player: Player, build: Build, contract: Contract) -> None:
        self.player, self.build, self.contract = player, build, contract
        self.reach = contract.reach
        self.levels = range(1, len(contract.levels) + 1)
        self._plays: dict[str, Play] = {}

    def case(self, ticks: int, inputs: Iterable[Input] = (), **stage: Any) -> Case:
        """With no options for the hook, the game starts cold."""
        return Case(ticks=ticks, inputs=schedule(inputs), watch=CORE_SIGNALS, setup=((STAGE, stage),) if stage else ())

    def play(self, name: str, case: Case) -> Play:
        """Raises `BrokenError` if the game throws or stops."""
        if case.digest not in self._plays:
            self._plays[case.digest] = Play(name, self.player.play(self.build, case))
        play = self._plays[case.digest]
        if play.trace.stopped:
            raise BrokenError(f"the game {play.trace.stopped}", play)
        if errors := play.trace.errors:
            raise BrokenError(f"the game threw {errors[0].text}", play, errors[0].tick)
        return play

    def idle(self, level: int) -> Play:
        return self.play(f"level {level} with no input", self.case(IDLE_TICKS, level=level))
