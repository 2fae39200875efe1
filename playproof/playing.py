"""Plays game folders as they are, without a workspace or the trace cache."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from playproof.judge import documents
from playproof.judge.cases import Build, Case, Input, schedule
from playproof.judge.errors import InputError, StoppedError
from playproof.judge.games import MANIFEST, TASK_FILES, read_game
from playproof.judge.manifest import Playable, Scenario
from playproof.judge.player import Player, PlaySettings
from playproof.judge.pool import Pool, usable_cores
from playproof.judge.traces import Trace
from playproof.judge.trees import read_folder

CASES_PER_WORKER = 40
"""A worker takes as long to start as this many usual cases take to play."""


def read_inputs(path: Path) -> tuple[Input, ...]:
    try:
        return tuple(documents.parse(list[Input], path.read_bytes(), str(path)))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def replay(
    folder: Path,
    entry: str = "index.html",
    inputs: Sequence[Input] = (),
    ticks: int = 600,
    seeds: Sequence[int] = (0,),
    watch: Mapping[str, str] | None = None,
    jobs: int | None = None,
    plain: bool = False,
    screenshot: Path | None = None,
) -> list[Trace]:
    """A trace for each seed, in order."""
    build = Build(read_folder(folder), entry=entry.replace("\\", "/").removeprefix("./"))
    fields = {"ticks": ticks, "inputs": schedule(inputs), "watch": watch or {}}
    cases = [documents.validate(Case, fields | {"seed": seed}, "replay") for seed in seeds]
    return _play(build, cases, jobs, plain, screenshot)


def playtest(
    folder: Path,
    names: Sequence[str] = (),
    inputs: Sequence[Input] | None = None,
    ticks: int | None = None,
    seed: int | None = None,
    screenshot: Path | None = None,
) -> list[tuple[str, int, Trace]]:
    """Each scenario's name, seed and trace. `inputs` take the place of a scenario's own, or start from a cold game."""
    playable: Playable
    if (folder / MANIFEST).is_file():
        game = read_game(folder)
        playable, files = game.manifest, game.files
    else:
        files, name = read_folder(folder), TASK_FILES[2]
        if name not in files:
            raise InputError(f"{folder} has neither {name} nor {MANIFEST}; `playproof replay` plays any game folder")
        playable = documents.parse(Playable, files[name], name)
    if unknown := set(names) - playable.everything.keys():
        raise InputError(f"no scenario {min(unknown)!r}; there are {', '.join(playable.everything) or 'none'}")
    chosen = {name: scenario for name, scenario in playable.everything.items() if name in names or not names}
    if not names and (inputs is not None or not chosen):
        chosen = {"own": Scenario(title="own inputs", ticks=600)}
    overrides = {"ticks": ticks, "inputs": None if inputs is None else schedule(inputs)}
    planned = [
        (name, number, dict(playable.case(scenario, 0)) | {key: v for key, v in overrides.items() if v is not None})
        for name, scenario in chosen.items()
        for number in (scenario.seeds if seed is None else [seed])
    ]
    cases = [documents.validate(Case, fields | {"seed": number}, "playtest") for _, number, fields in planned]
    traces = _play(playable.build(files), cases, None, False, screenshot)
    return [(name, number, trace) for (name, number, _), trace in zip(planned, traces, strict=True)]


def describe(trace: Trace) -> dict[str, Any]:
    errors = [f"tick {event.tick}: {event.text}" for event in trace.errors]
    return {
        "signals": {name: trace.values(name) for name in trace.signals.schema.names},
        "errors": [*errors, f"the game {trace.stopped}"] if trace.stopped else errors,
        "events": [event._asdict() for event in trace.events if event.kind != "error"],
    }


def _play(build: Build, cases: list[Case], jobs: int | None, plain: bool, screenshot: Path | None) -> list[Trace]:
    work = sum(max(case.ticks / 600, 1) for case in cases) * (10 if plain else 1)
    workers = min(len(cases), jobs or min(usable_cores(), 1 + int(work // CASES_PER_WORKER)))
    with Pool(PlaySettings(plain=plain), workers) as pool:
        engine = pool.player.engine(build.engine)
        for case in cases:
            engine.check(build, case)
        batches = pool.map(_play_batch, [(build, cases[start::workers]) for start in range(workers)])
        traces = [batches[index % workers][index // workers] for index in range(len(cases))]
        if screenshot:
            try:
                driver = pool.player.engine(build.engine, plain=True).start(build, cases[0])
                driver.advance(cases[0].ticks, cases[0].inputs)
                screenshot.write_bytes(driver.frame())
            except StoppedError as error:
                raise InputError(f"there is no last frame: the game {error}") from None
    return traces


def _play_batch(player: Player, build: Build, cases: list[Case]) -> list[Trace]:
    return [player.play(build, case) for case in cases]
