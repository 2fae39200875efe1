"""Plays scenarios for someone who is working on a game, and tells what happened. No check is involved."""

import json
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from playproof.judge import documents
from playproof.judge.cases import Build, Case, Input, schedule
from playproof.judge.checks.series import show
from playproof.judge.errors import InputError, StoppedError
from playproof.judge.games import TASK_FILES
from playproof.judge.manifest import Playable, Scenario
from playproof.judge.player import Player
from playproof.judge.traces import Trace
from playproof.judge.trees import Tree

Labels = dict[str, Any]
MAX_LINES = 30


def playable_in(files: Tree) -> Playable:
    name = TASK_FILES[2]
    if name not in files:
        raise InputError(f"the folder has no {name}; `playproof replay` plays any game folder")
    playable = documents.parse(Playable, files[name], name)
    if ":" in playable.engine:  # A solver may have written this file, and an import path would run its choice of code.
        raise InputError(f"{name}: engine: only a built-in engine can be named here")
    return playable


def choose(
    playable: Playable, names: Sequence[str], inputs: Sequence[Input] | None, ticks: int | None, seed: int | None
) -> list[tuple[Labels, Case]]:
    """The named scenarios, or all. `inputs` take the place of a named one's own, or else start from a cold game."""
    if unknown := set(names) - playable.everything.keys():
        raise InputError(f"no scenario {min(unknown)!r}; there are {', '.join(playable.everything) or 'none'}")
    chosen = {name: scenario for name, scenario in playable.everything.items() if name in names or not names}
    if not names and (inputs is not None or not chosen):
        chosen = {"own": Scenario(title="own inputs", ticks=600)}
    given = {"ticks": ticks, "inputs": None if inputs is None else schedule(inputs)}
    cases = []
    for name, scenario in chosen.items():
        fields = dict(playable.case(scenario, 0)) | {key: value for key, value in given.items() if value is not None}
        for number in scenario.seeds if seed is None else [seed]:
            case = documents.validate(Case, fields | {"seed": number}, "playtest")
            cases.append(({"scenario": name, "seed": number}, case))
    return cases


def last_frame(player: Player, build: Build, case: Case) -> bytes:
    try:
        driver = player.engine(build.engine, plain=True).start(build, case)
        driver.advance(case.ticks, case.inputs)
        return driver.frame()
    except StoppedError as error:
        raise InputError(f"there is no last frame: the game {error}") from None


def tell(played: Sequence[tuple[Labels, Trace]], as_json: bool) -> str:
    if as_json:
        return json.dumps([labels | _data(trace) for labels, trace in played], allow_nan=False)
    return "\n\n".join(_summary(labels, trace) for labels, trace in played)


def _data(trace: Trace) -> dict[str, Any]:
    errors = [f"tick {event.tick}: {event.text}" for event in trace.errors]
    return {
        "signals": {name: trace.values(name) for name in trace.signals.schema.names},
        "errors": [*errors, f"the game {trace.stopped}"] if trace.stopped else errors,
        "events": [event._asdict() for event in trace.events if event.kind != "error"],
    }


def _summary(labels: Labels, trace: Trace) -> str:
    data = _data(trace)
    lines = []
    for name, values in data["signals"].items():
        changes = sum(before != after for before, after in pairwise(values))
        course = f"{show(values[0], 80)} -> {show(values[-1], 80)} (changes: {changes})" if changes else show(values[0])
        lines.append(f"{name}: {course}")
    events = [f"tick {event['tick']}: {event['kind']} {event['text']}" for event in data["events"]]
    for group in (events, [f"error: {error}" for error in data["errors"]]):
        lines += group[:MAX_LINES] + [f"and {len(group) - MAX_LINES} more"] * (len(group) > MAX_LINES)
    title = ", ".join(f"{name} {value}" for name, value in labels.items())
    return "\n  ".join([f"{title}, {trace.ticks} ticks", *lines])
