"""Plays game folders as they are, without a workspace or the trace cache."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from playproof.judge import documents, playtests
from playproof.judge.cases import Build, Case, Input, schedule
from playproof.judge.construction import rehearsal
from playproof.judge.engines.godot.project import PROJECT, is_project
from playproof.judge.errors import InputError
from playproof.judge.games import MANIFEST, TASK_FILES, read_game
from playproof.judge.manifest import Playable
from playproof.judge.player import Player, PlaySettings
from playproof.judge.pool import Pool, play_spread, usable_cores
from playproof.judge.syntax import PAGES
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
    entry: str | None = None,
    inputs: Sequence[Input] = (),
    ticks: int = 600,
    seeds: Sequence[int] = (0,),
    watch: Mapping[str, str] | None = None,
    jobs: int | None = None,
    plain: bool = False,
    screenshot: Path | None = None,
) -> list[Trace]:
    """A trace for each seed, in order."""
    files = read_folder(folder)
    entry = (entry or (PROJECT if is_project(files) else Build.entry)).replace("\\", "/").removeprefix("./")
    is_page = entry.partition("?")[0].lower().endswith(PAGES)
    build = Build(files, "godot" if is_project(files) and not is_page else "web", entry)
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
) -> list[tuple[playtests.Labels, Trace]]:
    """Plays scenarios of a task's checkout, or of a reference game."""
    playable: Playable
    if (folder / MANIFEST).is_file() and not (folder / TASK_FILES[0]).exists():
        game = read_game(folder)
        playable, build = game.manifest, replace(game.build(), family=None)
    else:
        files = read_folder(folder)
        playable = playtests.playable_in(files)
        build = playable.build(files)
    labels, cases = zip(*playtests.choose(playable, names, inputs, ticks, seed), strict=True)
    return list(zip(labels, _play(build, list(cases), None, False, screenshot), strict=True))


def rehearse(folder: Path, as_json: bool) -> str:
    files = read_folder(folder)
    with Player() as player:
        return rehearsal.rehearse(player, playtests.playable_in(files), files, as_json)


def _play(build: Build, cases: list[Case], jobs: int | None, plain: bool, screenshot: Path | None) -> list[Trace]:
    work = sum(max(case.ticks / 600, 1) for case in cases) * (10 if plain else 1)
    workers = min(len(cases), jobs or min(usable_cores(), 1 + int(work // CASES_PER_WORKER)))
    with Pool(PlaySettings(plain=plain), workers) as pool:
        engine = pool.player.engine(build.engine)
        for case in cases:
            engine.check(build, case)
        traces = play_spread(pool, build, cases)
        if screenshot:
            screenshot.write_bytes(playtests.last_frame(pool.player, build, cases[0]))
    return traces
