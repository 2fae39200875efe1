"""A solver's own recordings of play: inputs alone, from a cold start. They earn what their replay shows."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from pydantic import Field

from playproof.judge import documents
from playproof.judge.cases import Case, Input, Text
from playproof.judge.construction.behaviours import first_taking
from playproof.judge.construction.bindings import declaration
from playproof.judge.construction.contract import VICTORY, Contract, Role
from playproof.judge.construction.probe import BrokenError, MissingError, Play, Probe, distance
from playproof.judge.errors import InputError
from playproof.judge.trees import Tree

MAX_DEMOS = 12
MAX_TICKS = 18_000
CAUSE_TICKS = 120
GOAL_TICKS = 300
SETTLING = 2
"""Places that a player may be put in as a level opens."""
LANDMARKS: tuple[Role, ...] = ("gb_goal", "gb_checkpoint")
Sight = Callable[[Probe, Play, Case], int | None]
"""The first tick at which a play shows something."""


class Demo(documents.Model):
    name: Text = "demo"
    ticks: int = Field(ge=1, le=MAX_TICKS)
    inputs: tuple[Input, ...] = Field(min_length=1)


def rules(contract: Contract) -> dict[str, tuple[str, Sight]]:
    """What demos must show, with the words that solvers are given."""
    found: dict[str, tuple[str, Sight]] = {
        "take": ("The player takes a collectible.", lambda probe, play, case: first_taking(probe, play)),
        "progress": (
            f"`progress` rises, and each time within {CAUSE_TICKS} ticks after a collectible or an enemy has gone, or "
            "the player was within twice the reach of a goal or a checkpoint.",
            _progresses,
        ),
    }
    if contract.attack:
        found["beat"] = (f"An enemy is gone within {CAUSE_TICKS} ticks of the attack key.", _beats)
    for level in range(1, len(contract.levels) + 1):
        outcome = f"`ending` becomes `{VICTORY}`" if level == len(contract.levels) else "the next level opens"
        found[f"finish_{level}"] = (
            f"Level {level} is finished, after those before it: `progress` has risen on it, and {outcome} within "
            f"{GOAL_TICKS} ticks of the player being within twice the reach of its goal.",
            partial(_finishes, level),
        )
    return found


class Screening:
    """All of a submission's demos, each played once beside its control, which presses only the start key."""

    def __init__(self, probe: Probe, files: Tree) -> None:
        self.problems: list[str] = []
        self.shown: dict[str, str] = {}
        self.played = 0
        for number, case in cases_of(probe, files, self.problems):
            try:
                self._screen(probe, f"demo {number}", case)
            except BrokenError as error:
                self.problems.append(f"demo {number}: {error}")

    def _screen(self, probe: Probe, name: str, case: Case) -> None:
        play = probe.play(name, case)
        start = probe.contract.actions[probe.contract.start]
        opening = [item for item in case.inputs if (item.down or item.up) in start][:2]
        control = probe.play(f"the control of {name}", case.but(inputs=tuple(opening)))
        self.played += 1
        if (leap := _first_leap(probe, play)) is not None:
            self.problems.append(f"{name}: the player leaps to a new place at tick {leap}, and the rest is not counted")
        for key, (_, sight) in rules(probe.contract).items():
            tick = sight(probe, play, case)
            if tick is not None and (leap is None or tick < leap) and not _is_free(key, sight, probe, control, case):
                self.shown.setdefault(key, f"{name} shows it at tick {tick}")

    def shows(self, key: str) -> str:
        if key not in self.shown:
            raise (BrokenError if self.played else MissingError)("no demo shows it, or its control does too")
        return self.shown[key]

    def replays(self) -> str:
        if self.problems or not self.shown:
            raise (BrokenError if self.played else MissingError)(
                "; ".join(self.problems[:3]) or "no demo shows a thing"
            )
        return f"{self.played} demos replay"


def cases_of(probe: Probe, files: Tree, problems: list[str]) -> Iterator[tuple[int, Case]]:
    """Each demo that keeps the rules, once."""
    name = probe.contract.demos
    try:
        if name not in files:
            raise InputError(f"{name}: no such file")
        listed = documents.parse(list[Any], files[name], name)
        if len(listed) > MAX_DEMOS:
            raise InputError(f"{name}: it has {len(listed)} demos, and the limit is {MAX_DEMOS}")
    except InputError as error:
        problems.append(str(error))
        return
    keys, seen = {key.lower(): key for found in probe.contract.actions.values() for key in found}, set()
    for number, data in enumerate(listed, 1):
        try:
            demo = documents.validate(Demo, data, f"demo {number}")
        except InputError as error:
            problems.append(str(error))
            continue
        case = probe.case(demo.ticks, demo.inputs)
        if stray := [item for item in case.inputs if (item.down or item.up or "").lower() not in keys]:
            problems.append(f"demo {number}, tick {stray[0].tick}: only the keys of the game's actions may be used")
            continue
        ways = (("down" if item.down else "up", item) for item in case.inputs)
        case = case.but(inputs=tuple(i.model_copy(update={way: keys[getattr(i, way).lower()]}) for way, i in ways))
        if case.digest not in seen:
            seen.add(case.digest)
            yield number, case


def _is_free(key: str, sight: Sight, probe: Probe, control: Play, case: Case) -> bool:
    """Whether the game gives it away. Progress and levels must not come by themselves at all."""
    if key == "progress":
        return bool(_rises(control))
    if key.startswith("finish"):
        return VICTORY in control.ending or any(level in control.level for level in declaration(probe).levels[1:])
    return sight(probe, control, case) is not None


def _rises(play: Play) -> list[int]:
    return [tick for tick in range(1, play.ticks) if play.progress[tick] > play.progress[tick - 1]]


def _progresses(probe: Probe, play: Play, case: Case) -> int | None:
    gone = {*play.losses("gb_collectible"), *play.losses("gb_enemy")}
    rises = _rises(play)
    for rise in rises:
        window = range(min(rise + 3, play.ticks - 1), max(rise - CAUSE_TICKS, 0) - 1, -1)
        if not any(t in gone or any(play.gap(role, t) < 2 * probe.reach for role in LANDMARKS) for t in window):
            return None
    return rises[0] if rises else None


def _beats(probe: Probe, play: Play, case: Case) -> int | None:
    keys = probe.contract.actions[probe.contract.attack or ""]
    blows = [item.tick for item in case.inputs if (item.down or item.up) in keys]
    alive = (tick for tick in play.losses("gb_enemy") if play.health[tick - 1] > 0)
    return next((tick for tick in alive if any(-3 <= tick - blow <= CAUSE_TICKS for blow in blows)), None)


def _finishes(last: int, probe: Probe, play: Play, case: Case) -> int | None:
    levels, end, rises = declaration(probe).levels, 0, _rises(play)
    for number in range(1, last + 1):
        marks, mark = (play.ending, VICTORY) if number == len(levels) else (play.level, levels[number])
        if mark not in marks[end:]:
            return None
        start, end = end, marks.index(mark, end)
        here = [tick for tick in range(max(start, end - GOAL_TICKS), end) if play.level[tick] == levels[number - 1]]
        at_goal = any(play.gap("gb_goal", tick) < 2 * probe.reach for tick in here)
        if not (at_goal and any(start < tick <= end for tick in rises)):
            return None
    return end


def _first_leap(probe: Probe, play: Play) -> int | None:
    """A jump across a level. Coming back to where the player has been, as after a death, is none."""
    visited: list[tuple[float, ...]] = []
    for tick, place in enumerate(play.player):
        if tick and play.level[tick] != play.level[tick - 1]:
            visited = []
        if place is None or (visited and place == visited[-1]):
            continue
        is_far = len(visited) > SETTLING and distance(place, visited[-1]) > 1.5 * probe.reach
        if is_far and all(distance(place, other) > 2 * probe.reach for other in visited):
            return tick
        visited.append(place)
    return None
