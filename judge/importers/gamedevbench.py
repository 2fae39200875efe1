"""GameDevBench: a starter in `tasks/NAME.zip` and its reference in `tasks_gt/NAME.zip`, each a Godot project."""

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

import yaml
from pydantic import BaseModel

from playproof.judge import documents
from playproof.judge.cases import Text
from playproof.judge.engines.godot.project import PROJECT
from playproof.judge.errors import InputError
from playproof.judge.games import INSTRUCTION, MANIFEST, SOLUTION, TESTS
from playproof.judge.importers import Imported
from playproof.judge.importers.archives import read_zip, vet
from playproof.judge.trees import LEFT_OUT, Tree, matches

CONFIG = "task_config.json"
TEST = {"scene": "scenes/test.tscn", "script": "scripts/test.gd"}
MARKERS = {"pass_marker": "VALIDATION_PASSED", "fail_marker": "VALIDATION_FAILED"}
CREDIT = "GameDevBench, by Wayne Chi and others (2026), arXiv:2602.11103"
_HIDDEN = ("test*.gd", "test*.gd.uid", "test*.tscn", CONFIG, "*.md", "*.log", "-")
"""Tests, answer notes and logs. The benchmark's runner leaves a test's output in a file named `-`."""
_NOTICES = ("licen[cs]e*", "copying*", "notice*")


class Config(BaseModel):
    instruction: Text
    name: str | None = None
    requires_display: bool = False
    metadata: dict[str, Any] | None = None


def read_tasks(path: Path, globs: Sequence[str]) -> Iterator[Imported]:
    pairs = [(starter, path / "tasks_gt" / starter.name) for starter in _chosen(path, globs)]
    for pair in pairs:
        for archive in filter(Path.is_file, pair):
            vet(archive)
    notices = {file.name: file.read_bytes() for file in path.iterdir() if _is_notice(file.name) and file.is_file()}
    for starter, reference in pairs:
        try:
            yield _task(starter, reference, notices)
        except InputError as error:
            yield Imported(_name(starter), None, str(error))


def _chosen(path: Path, globs: Sequence[str]) -> list[Path]:
    archives = sorted(file for file in (path / "tasks").glob("[!.]*.zip") if file.is_file())
    if not archives:
        raise InputError(f"{path} has no tasks/*.zip; name the top folder of a checkout of GameDevBench")
    chosen = set()
    for glob in globs or ["*"]:
        found = {file for file in archives if any(fnmatchcase(name, glob) for name in (file.stem, _name(file)))}
        if not found:
            raise InputError(f"--task {glob!r} names no task of {path}; their names are like {archives[0].stem}")
        chosen |= found
    return sorted(chosen)


def _name(archive: Path) -> str:
    return f"gamedevbench-{archive.stem}"


def _task(starter: Path, reference: Path, notices: dict[str, bytes]) -> Imported:
    files = _project(starter)
    if missing := [name for name in (CONFIG, *TEST.values()) if name not in files]:
        raise InputError(f"{starter} has no {missing[0]}")
    config = documents.parse(Config, files[CONFIG], f"{starter}: {CONFIG}")
    if not reference.is_file():
        raise InputError(f"it has no reference: {reference} is missing")
    shown = _shown(files)
    solved = shown.changes_to(_shown(_project(reference)))
    sources = [(config.metadata or {}).get(name) for name in ("tutorial_source", "github_repo")]
    manifest = {
        "title": (config.name or "").strip() or starter.stem,
        "licence": f"see {', '.join(sorted(notices))}" if notices else "none stated; its authors keep all rights",
        "credit": [CREDIT, *(source for source in sources if isinstance(source, str) and source.strip())],
        "engine": "godot",
        "signals": {"window": "/root:size"},
        "test": TEST | MARKERS | {"needs_display": config.requires_display},
        "deleted": [name for name, content in solved.items() if content is None],
    }
    folder = {
        **notices,
        MANIFEST: yaml.safe_dump(manifest, sort_keys=False, allow_unicode=True, width=120).encode(),
        INSTRUCTION: f"{config.instruction}\n".encode(errors="replace"),
        **{f"game/{name}": content for name, content in shown.items()},
        **{f"{SOLUTION}/{name}": content for name, content in solved.items() if content is not None},
        # The benchmark judges an agent by the starter's copy of the test, which may be newer than the reference's.
        **{f"{TESTS}/{name}": files[name] for name in TEST.values()},
    }
    return Imported(_name(starter), Tree(folder), "its test needs a display" if config.requires_display else None)


def _project(archive: Path) -> Tree:
    """The outermost project, without any that lies within it: Godot ignores those, and they hold other tasks."""
    files = read_zip(archive)
    roots = sorted((path.removesuffix(PROJECT) for path in files if PurePosixPath(path).name == PROJECT), key=len)
    if not roots:
        raise InputError(f"{archive} has no {PROJECT}")
    own = (path for path in files if path.startswith(roots[0]) and not path.startswith(tuple(roots[1:])))
    return Tree({path.removeprefix(roots[0]): files[path] for path in own})


def _shown(files: Tree) -> Tree:
    def is_hidden(path: str) -> bool:
        parts = path.split("/")
        is_note = matches(parts[-1].lower(), _HIDDEN) and not _is_notice(parts[-1])
        return is_note or any(matches(part, (".*", "__MACOSX", *LEFT_OUT)) for part in parts)

    return files.changed({path: None for path in files if is_hidden(path)})


def _is_notice(name: str) -> bool:
    return matches(name.lower(), _NOTICES)
