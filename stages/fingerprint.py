"""Records, for each stage, what DVC cannot see: its code, the engines, its part of the plan, and pending retries."""

import inspect
import json
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from playproof.judge import documents
from playproof.judge.asking import Shelf
from playproof.judge.errors import InputError
from playproof.judge.games import MANIFEST, manifest_of, read_source
from playproof.judge.hashing import digest
from playproof.judge.mutation.operators import find_operators
from playproof.judge.player import Player
from playproof.stages import ratings, tables, weights
from playproof.stages.context import Context, write_json
from playproof.stages.frozen import Release
from playproof.stages.store import Store

STAGES = ("ingest", "mutate", "validate", "solve", "judge", "visual", "aggregate")
_PACKAGE = Path(__file__).parent.parent
_CODE = (".py", ".js", ".gd", ".c", ".cs", ".html", ".j2", ".lock")
_LIBRARIES = (
    "numpy",
    "pyarrow",
    "playwright",
    "tree-sitter-javascript",
    "tree-sitter-html",
    "tree-sitter-css",
    "tree-sitter-gdscript",
)


def run(context: Context) -> None:
    with suppress(InputError):
        Store(context.local).refill(tables.STORE.read(context.data))
    with suppress(InputError):
        Shelf(context.local).refill(tables.REPLIES.read(context.data))
    planned = context.planned_tracks()
    tracks = _plugins([context.track(name) for name in sorted({name for names in planned.values() for name in names})])
    solvers = {name: context.solver(name) for name in context.plan.solvers}
    folders = {name: folder for name, folder in context.sources().items() if name in planned}
    targets = {getattr(context.track(name), "target", None) for names in planned.values() for name in names}
    release = context.release
    engines = (
        verify_engines(context, release) if release else _engines(context, folders.values(), filter(None, targets))
    )
    facts: dict[str, dict[str, Any]] = {
        "ingest": {"engines": engines, "games": {name: _unseen(context, path) for name, path in folders.items()}},
        "mutate": {"operators": _plugins(find_operators(context.params.mutate.operators))},
        "validate": {"engines": engines, "plan": planned, "tracks": tracks},
        "solve": {
            "plan": [
                {game: {t: plan.repeats(game, t) for t in names} for game, names in planned.items()}
                for plan in (context.plan, context.plan.paying)
            ],
            "night": context.plan.night,
            "solvers": {
                name: [digest(solver.profile().identity), solver.revision(), _plugins([solver])]
                for name, solver in solvers.items()
            },
            "tracks": tracks,
            "retries": _retries(context, "solve", tables.ATTEMPTS),
        },
        "judge": {"engines": engines, "tracks": tracks, "retries": _retries(context, "judge", tables.VERDICTS)},
        "visual": {
            "engines": engines,
            "tracks": tracks,
            "ratings": digest(ratings.stored(context)),
            "references": _references(context),
            "retries": _retries(context, "visual", tables.LOOKS),
        },
        "aggregate": {"tracks": tracks, "weights": digest(weights.frozen(context))},
    }
    own = {stage: _PACKAGE / "stages" / f"{stage}.py" for stage in STAGES}
    files = [path for folder in ("judge", "stages") for path in sorted((_PACKAGE / folder).rglob("*"))]
    shared = digest([_text(path) for path in files if path.suffix in _CODE and path not in own.values()])
    libraries = {name: version(name) for name in _LIBRARIES}
    for stage in STAGES:
        code = {
            "code": digest(shared, _text(own[stage])),
            "libraries": libraries,
            "release": release and digest(release.model_dump_json()),
        }
        write_json(context.data / "fingerprint" / f"{stage}.json", code | facts[stage])


def verify_engines(context: Context, release: Release) -> dict[str, str]:
    """A release's scores hold for its own versions alone."""
    installed = _engines(context, (), release.engines) | {"Playproof": version("playproof")}
    for name, wanted in (release.engines | {"Playproof": release.playproof}).items():
        if installed[name] != wanted:
            raise InputError(
                f"{release.tag} needs {wanted} as {name}, and this is {installed[name]}; make a new release"
            )
    return release.engines


def _engines(context: Context, folders: Iterable[Path], targets: Iterable[str]) -> dict[str, str]:
    """Only those that the games use, since the machine may lack others. Ingest reports a broken manifest."""
    versions = {}
    with Player(context.play_settings) as player:
        for folder in folders:
            with suppress(InputError, OSError):
                manifest = documents.load((folder / MANIFEST).read_bytes(), MANIFEST)
                if documents.field(manifest, "chain") or documents.field(manifest, "brief"):
                    manifest = {"engine": manifest_of(read_source(folder)).engine}
                if isinstance(name := documents.field(manifest, "engine"), str):
                    name = name.strip() if ":" in name else name.strip().lower()
                    versions[name] = player.engine(name).version()
        versions |= {name: player.engine(name).version() for name in targets}
    return versions


def _references(context: Context) -> list[str]:
    if not context.params.visual.judge:
        return []
    from playproof.stages.looks import spare_references

    return [game.folder.digest for game in spare_references(context)]


def _text(path: Path) -> str:
    return path.read_text("utf-8")


def _unseen(context: Context, folder: Path) -> str | None:
    """DVC watches `data/games` alone, and does not look behind a link or at a task's base game."""
    if folder.parent == context.games and not folder.is_symlink():
        return None
    try:
        return read_source(folder).digest
    except InputError as error:
        return str(error).replace(str(context.root), "")


def _plugins(objects: list[Any]) -> list[str]:
    """The code of the extensions that come from outside this package."""
    outside = [type(item) for item in objects if not type(item).__module__.startswith("playproof.")]
    return [digest(_text(Path(inspect.getfile(kind)))) for kind in outside]


def _retries(context: Context, stage: str, table: tables.Table) -> int:
    """A number that rises while the stage's output has `unscored` rows, so that DVC runs it again."""
    previous = context.data / "fingerprint" / f"{stage}.json"
    count: int = json.loads(previous.read_bytes())["retries"] if previous.exists() else 0
    with suppress(InputError):
        return count + bool(table.arrow(context.data, status="unscored").num_rows)
    return count
