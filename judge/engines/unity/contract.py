"""What every driver must do: cases on one small probe game, written once for each engine, and their traces."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playproof.judge.cases import Build, Case, Input, schedule
from playproof.judge.construction.contract import DECLARATION, STAGE
from playproof.judge.engines.unity.project import ENTRY
from playproof.judge.errors import StoppedError
from playproof.judge.player import Player
from playproof.judge.traces import Trace
from playproof.judge.trees import Tree

CORE = "playproof.judge.engines.unity.engine:CoreEngine"
_PROBES = Path(__file__).parent / "probes"
_SLOTS = ("ticks", "edges", "roll", "note", "click", "nan", "clock", "saved")
_SCENE = b"""[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[node name="Main" type="Node2D"]
script = ExtResource("1")
"""
_NOTE = {"text": 'a "b"\\\n\té\U0001f514', "list": [1, -2.5, 1e-7, True, None], "empty": {}}
_STAGED = ((STAGE, {"enemies": ["bat", "crab"], "note": _NOTE}),)
_X, _ROLL = "@gb_player:global_position:x", "slot:roll"


def probe(engine: str) -> Build:
    if engine == "web":
        return Build(Tree({"index.html": (_PROBES / "index.html").read_bytes()}))
    if engine != "godot":
        return Build(Tree({ENTRY: (_PROBES / "Game.cs").read_bytes()}), engine, ENTRY)
    slots = json.dumps({"slots": {name: f"/root/Main:{name}" for name in _SLOTS}}).encode()
    files = {"project.godot": b"", "main.tscn": _SCENE, "main.gd": (_PROBES / "main.gd").read_bytes()}
    return Build(Tree(files | {DECLARATION: slots}), engine, "main.tscn")


Play = Callable[..., list[Trace]]
"""From a case, and the lengths of its steps if it has several, to a trace for each step."""


@dataclass(frozen=True)
class Expected:
    signals: Mapping[str, Sequence[Any]]
    """By expression, the value after each tick."""
    inputs: Sequence[dict[str, Any]] = ()
    events: Sequence[tuple[int, str, str]] = ()
    """Each with a part of its text."""
    case: Mapping[str, Any] = field(default_factory=dict)

    def __call__(self, play: Play) -> Iterator[str]:
        (trace,) = play(_case(len(next(iter(self.signals.values()))), list(self.signals), self.inputs, **self.case))
        for name, wanted in self.signals.items():
            if (found := trace.values(name)) != wanted:
                yield f"{name} was {found}; expected {wanted}"
        pairs = zip(trace.events, self.events, strict=False)
        if len(trace.events) != len(self.events) or any(e[:2] != w[:2] or w[2] not in e.text for e, w in pairs):
            yield f"the events were {[tuple(event) for event in trace.events]}; expected {list(self.events)}"


def _case(ticks: int, watch: Sequence[str], inputs: Sequence[dict[str, Any]] = (), **rest: Any) -> Case:
    steps = schedule(map(Input.model_validate, inputs))
    return Case(ticks=ticks, watch={name: name for name in watch}, inputs=steps, **rest)


def _seeds(play: Play) -> Iterator[str]:
    first, other, again = (play(_case(5, [_ROLL], seed=seed))[0].values(_ROLL) for seed in (7, 2**40 + 8, 7))
    if first != again:
        yield f"one seed drew {first}, then {again}"
    if len({roll for roll in first + other if roll is not None and 0 <= roll < 1}) != 10:
        yield f"two seeds drew {first} and {other}; expected ten different numbers from 0 up to 1"


def _steps(play: Play) -> Iterator[str]:
    keys = [{"tick": 1, "press": "ArrowRight", "for": 4}, {"tick": 4, "press": "KeyX"}, {"tick": 6, "press": "KeyE"}]
    case = _case(9, [_X, _ROLL, "slot:edges", "slot:clock", "@gb_enemy[]:kind"], keys, setup=_STAGED)
    (whole,), parts = play(case), play(case, (1, 3, 1, 4))
    for name in case.watch:
        if (found := [value for part in parts for value in part.values(name)]) != whole.values(name):
            yield f"{name} was {found} in steps, and {whole.values(name)} in one"
    events = [e._replace(tick=start + e.tick) for start, p in zip((0, 1, 4, 5), parts, strict=True) for e in p.events]
    if events != list(whole.events) or len(events) != 2:
        yield f"the events were {events} in steps, and {list(whole.events)} in one; expected the same two"


CLAUSES: dict[str, Callable[[Play], Iterator[str]]] = {
    "a tick is one update, of 1/60 s": Expected(
        {
            "slot:ticks": list(range(1, 241)),
            "slot:clock": list(range(10, 2401, 10)),
            _X: [tick // 2 + 1 for tick in range(240)],
        },
        # So many that the request is longer than a stream's buffer.
        [{"tick": tick, "press": "ArrowRight"} for tick in range(0, 240, 2)],
    ),
    "an input acts in its tick": Expected(
        {
            _X: [1, 2, 2, 2, 3, 3],
            "slot:edges": [[1, 0], [1, 0], [1, 1], [1, 1], [2, 1], [2, 2]],
            "slot:click": [None, None, None, [30, 40], [30, 40], [30, 40]],
        },
        [
            {"tick": 0, "press": "ArrowRight", "for": 2},
            {"tick": 3, "click": [30, 40]},
            {"tick": 4, "press": "ArrowRight"},
        ],
    ),
    "short steps give the trace of one": _steps,
    "the seed decides the random numbers": _seeds,
    "what cannot be read is null": Expected(
        {name: [None] * 2 for name in ("slot:absent", "slot:nan", "slot:note:text", "@gb_enemy:kind", "@gb_player:no")}
    ),
    "a role lists its objects in order": Expected(
        {
            "@gb_enemy[]:kind": [["bat", "crab"], ["crab"], ["crab"], []],
            "@gb_enemy[]:global_position": [[[0, 0.5], [1, 0.5]], [[1, 0.5]], [[1, 0.5]], []],
            "@gb_enemy:kind": ["bat", "crab", "crab", None],
            "@gb_player:global_position": [[0, 2]] * 4,
            "@gb_absent[]:kind": [[]] * 4,
        },
        [{"tick": 1, "press": "KeyX"}, {"tick": 3, "press": "KeyX"}],
        [(1, "sound", "Blow"), (3, "sound", "Blow")],
        {"setup": _STAGED},
    ),
    "the hook and storage come before the first tick, and slots give data back whole": Expected(
        {"slot:note": [_NOTE], "slot:note:list:1": [-2.5], "slot:saved": ["best=3"], "slot:ticks": [1]},
        case={"setup": _STAGED, "storage": {"save": "best=3"}},
    ),
    "an error is an event of its tick, and play goes on": Expected(
        {"slot:ticks": [1, 2, 3, 4]}, [{"tick": 2, "press": "KeyE"}], [(2, "error", "the probe fails")]
    ),
    "a hook that does not exist is an error": Expected(
        {"slot:ticks": [1, 2]}, events=[(0, "error", "absent")], case={"setup": (("@gb_stage:absent", {}),)}
    ),
}


def breaches(player: Player, build: Build) -> dict[str, list[str]]:
    """For each clause, how the driver breaks it on this probe. The trace cache is never used."""

    def play(case: Case, lengths: Sequence[int] = ()) -> list[Trace]:
        driver, traces, start = player.engine(build.engine).start(build, case), [], 0
        for length in lengths or [case.ticks]:
            due = [item for item in case.inputs if start <= item.tick < start + length]
            traces.append(driver.advance(length, [i.model_copy(update={"tick": i.tick - start}) for i in due]))
            start += length
        return traces

    found = {}
    for name, clause in CLAUSES.items():
        try:
            found[name] = [problem[:400] for problem in clause(play)]
        except StoppedError as error:
            found[name] = [f"the probe {error}"]
    return found
