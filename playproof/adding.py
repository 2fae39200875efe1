"""Makes a user's unmodified game a reference game: its manifest, routes, checks and requirements."""

import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from playproof.judge import documents
from playproof.judge.building import dependencies
from playproof.judge.building.builder import Builder
from playproof.judge.cases import Case
from playproof.judge.discovery.drafting import draft
from playproof.judge.discovery.intake import locate, take_in
from playproof.judge.discovery.manifests import amending, flow_list, manifest_files
from playproof.judge.discovery.playground import Playground
from playproof.judge.discovery.survey import is_on_screen
from playproof.judge.errors import GameError, InputError, MachineError
from playproof.judge.games import MANIFEST, Game, manifest_of, with_libraries, write_snapshot
from playproof.judge.manifest import Manifest, Playable
from playproof.judge.mining import writing
from playproof.judge.mining.miner import LESSON_SEEDS, PLAY, TRY, WAIT, mine
from playproof.judge.mining.rewording import reworded
from playproof.judge.pool import Pool
from playproof.judge.progress import say
from playproof.judge.sandboxes import find_sandbox
from playproof.judge.trees import Tree, read_folder, write_atomically
from playproof.judge.validation.reference import prove
from playproof.stages.context import Context

REQUIREMENTS = "DESIGN.md"


def add_game(
    context: Context,
    folder: Path,
    name: str | None,
    entry: str | None,
    watch: Mapping[str, str],
    budget: int,
    seed: int,
    command: str | None = None,
) -> dict[str, Any]:
    """Writes `data/games/NAME`, or nothing at all if the game is refused. Returns what was found."""
    name = name or folder.resolve().name
    context.verify_new_name(name)
    if context.root.is_relative_to(folder.resolve()):
        raise InputError(f"{folder} holds the workspace; name the game's own folder")
    settings = context.play_settings
    taken = locate(Builder(find_sandbox(settings.sandbox), settings.limits), take_in(folder, entry, command))
    build = replace(taken.build, family=name)
    if watch:
        documents.validate(Playable, {"engine": build.engine, "signals": watch}, "--watch")
    with _pool(context) as pool:
        pool.player.engine(build.engine).check(build, Case(ticks=1, watch=dict(watch)))
        found = draft(Playground(pool, build), watch, budget, seed)
        manifest = Manifest(
            **{field: getattr(build, field) for field in ("engine", "entry", "viewport", "vendored", "recipe")},
            title=taken.title,
            licence=taken.licence,
            requirements=REQUIREMENTS,
            signals=found.signals,
            controls=tuple(found.controls),
            scenarios=found.scenarios,
        )
        files = {f"{manifest.root}/{path}": content for path, content in build.files.items()}
        game = _mined(context, pool, name, Tree({**taken.beside, **files, **manifest_files(manifest)}))
    if build.recipe and build.recipe.dependencies:
        dependencies.keep(build.recipe.dependencies, context.root)
    context.games.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=context.games, prefix=".partial-") as scratch:
        game.folder.write(Path(scratch, "game"))
        Path(scratch, "game").rename(context.games / name)
    return {
        "name": name,
        "engine": build.engine,
        "entry": build.entry,
        "build": build.recipe and build.recipe.command,
        "opening": found.opening.steps,
        "controls": [control.name for control in found.controls],
        "signals": len(game.labels),
        "routes": sum(scenario.startswith(PLAY) for scenario in found.scenarios),
        "lines_reached": found.lines[0],
        "lines": found.lines[1],
        "checks": len(game.checks),
        "vendored": build.vendored,
        "left_out": taken.left_out,
    }


def supply_dependencies(context: Context, name: str, installed: Path) -> str:
    """Has a game's build use this `node_modules` from now on. Returns its hash."""
    before = read_folder(folder := context.source(name), (dependencies.FOLDER,))
    if not (recipe := manifest_of(before).recipe):
        raise InputError(f"{name} has no `build` in its {MANIFEST}; add one, such as `build: npm run build`")
    if (installed / "package.json").is_file():
        installed /= dependencies.FOLDER
    dependencies.keep(taken := dependencies.take(installed), context.root)
    files = {MANIFEST: before[MANIFEST]}
    with amending(files) as data:
        key = next(key for key in data if key.lower() in ("build", "recipe"))
        data[key] = recipe.model_dump(exclude_defaults=True) | {"dependencies": taken}
    write_atomically(folder / MANIFEST, files[MANIFEST])
    return taken


def mine_game(context: Context, name: str, overwrite: bool = False, scenarios: Mapping[str, Any] | None = None) -> int:
    """Mines an added game's checks again, and returns their number. New `scenarios` are kept only if that succeeds."""
    before = with_libraries(read_folder(folder := context.source(Path(name).name)))
    if not (overwrite or writing.is_unedited(before)):
        raise InputError(f"{name} has checks or requirements of your own, which would be lost; --overwrite allows that")
    files = dict(before)
    if scenarios:
        with amending(files) as data:
            documents.field(data, "scenarios").update(scenarios)
    with _pool(context) as pool:
        game = _mined(context, pool, folder.name, Tree(files))
    for path in before.changes_to(game.folder):
        write_atomically(folder / path, game.folder[path])
    return len(game.checks)


@contextmanager
def _pool(context: Context) -> Iterator[Pool]:
    """Without the trace cache, since hardly any of these plays comes again."""
    with Pool(replace(context.play_settings, cache=None), context.params.jobs) as pool:
        yield pool


def _mined(context: Context, pool: Pool, name: str, folder: Tree) -> Game:
    """The game with new checks and requirements, proven as ingest will prove it."""
    manifest = manifest_of(folder)
    if not (manifest.controls and manifest.requirements and any(name.startswith(PLAY) for name in manifest.scenarios)):
        raise GameError(
            f"{MANIFEST}: mining needs `controls`, `requirements` and a scenario whose name starts with {PLAY}"
        )
    build = replace(manifest.build(folder.under(manifest.root)), family=name)
    mined = mine(Playground(pool, build), manifest, manifest.controls)
    if all(law.scenario for law in mined.laws):
        raise GameError("no rule holds on the signals that were found; name better ones with --watch NAME=EXPR")
    screen = {name for name, signal in manifest.signals.items() if is_on_screen(signal.read)}
    laws = mined.laws
    if endpoint := context.params.reword:
        try:
            laws = reworded(laws, manifest.title, context.asker(endpoint))
        except MachineError as error:
            say(f"{error}; `playproof mine {name}` asks again")
        say(f"{endpoint.model} reworded {sum(bool(law.wording) for law in laws)} of {len(laws)} rules")
    files = {**folder, **writing.files(manifest, laws, screen)}
    thrown = [text for text in mined.errors if not any(part in text for part in manifest.tolerated_errors)]
    spoken_of = {law.scenario for law in mined.laws}
    idle = [key for key in manifest.scenarios if key.startswith((TRY, WAIT)) and key not in spoken_of]
    chancy = {law.scenario for law in mined.laws if law.scenario and law.by_chance}
    lone = {key: item.seeds[0] for key, item in manifest.scenarios.items() if key in chancy and len(item.seeds) == 1}
    if thrown or idle or lone or mined.unsteady:
        with amending(files) as data:
            for key, seed in lone.items():
                documents.field(data, "scenarios")[key]["seeds"] = flow_list(range(seed, seed + LESSON_SEEDS))
            for key in idle:
                del documents.field(data, "scenarios")[key]
            for key in mined.unsteady:
                say(f"the signal {key} is dropped, since on some seeds it can never be read")
                del documents.field(data, "signals")[key]
            for text in dict.fromkeys(re.sub(r"^\S+:\d+: | \([^()]+:\d+\)$", "", text) for text in thrown):
                data.setdefault("tolerated_errors", []).append(text)
    game = Game(name, Tree(files))
    with tempfile.TemporaryDirectory() as scratch:
        snapshot = write_snapshot(game, Path(scratch))
        prove(pool, snapshot)
    return game
