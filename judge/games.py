"""A reference game, a logic task's world or an imported task: its files, manifest, cases and checks."""

import json
import os
import re
from copy import copy
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from playproof.judge import documents, libraries
from playproof.judge.cases import Build, Case
from playproof.judge.checks import rules
from playproof.judge.errors import GameError, InputError
from playproof.judge.manifest import Manifest, Scenario
from playproof.judge.trees import Changes, Tree, read_archive, read_folder, write_atomically

MANIFEST = "playproof.yaml"
TASK_FILES = ("TASK.md", "REQUIREMENTS.md", "playtest.yaml")
"""What a solver's workspace has beside the game's own files."""
BASE = "base"
REFERENCE = "solutions/reference.gd"
INSTRUCTION, SOLUTION, TESTS = "INSTRUCTION.md", "solution", "tests"
"""What an imported task has in place of checks: its words, the files that its reference changes, and its test."""
_RULE_MARK = re.compile(r"\*\*(R\d+\w*)\.?\*\*")


@dataclass(frozen=True)
class Planned:
    """A case, and the checks that read its trace."""

    case: Case
    scenario_name: str
    scenario: Scenario
    checks: tuple[rules.Check, ...]
    control: Case | None


class Game:
    def __init__(self, name: str, folder: Tree) -> None:
        """`folder` holds the manifest, the checks and the game. Raises `InputError` unless they fit together."""
        self.name, self.folder = name, folder
        self.manifest = manifest_of(folder)
        self.labels = self.manifest.labels
        self.files = folder.under(self.manifest.root)
        if not (self.files or self.manifest.brief):
            raise GameError(
                f"{MANIFEST}: root: the game's files belong in a subfolder, and {self.manifest.root!r} has none"
            )
        if taken := [path for path in self.files if path.lower() in map(str.lower, TASK_FILES)]:
            raise GameError(f"{self.manifest.root}/{taken[0]}: tasks need this name for a file of their own; rename it")
        self.checks = {} if self.manifest.test or self.manifest.brief else rules.load_checks(self.file(rules.FILE))
        self._design = ""
        if self.manifest.requirements:
            self._design = self.text(self.manifest.requirements)
        self.solved: Changes = {}
        """What makes the reference of `files`, which in a logic or imported task hold the starter."""
        if script := self.manifest.isolated:
            self.file(f"{self.manifest.root}/{script}")
            self.solved[script] = self.file(REFERENCE)
        if test := self.manifest.test:
            self.instruction = self.text(INSTRUCTION).strip()
            self.test_files = {path: self.file(f"{TESTS}/{path}") for path in (test.scene, test.script)}
            self.solved = {**dict.fromkeys(self.manifest.deleted), **folder.under(SOLUTION)}
        elif not (self.manifest.brief or self.manifest.chain):
            self._verify()

    def file(self, path: str) -> bytes:
        return _file(self.folder, path)

    def text(self, path: str) -> str:
        try:
            return self.file(path).decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError:
            raise GameError(f"{path}: not readable text; save it as UTF-8") from None

    def _verify(self) -> None:
        if not self.checks:
            raise GameError(f"{rules.FILE} declares no check")
        marks = set(_RULE_MARK.findall(self._design))
        for check in self.checks.values():
            names = self.manifest.routes if check.is_route else self.manifest.everything
            for glob in check.scenarios:
                if not any(fnmatchcase(name, glob) for name in names):
                    kind = "route" if check.is_route else "scenario"
                    raise GameError(f"{rules.FILE}: {check.id} names the {kind} {glob!r}, which {MANIFEST} lacks")
            if unknown := set(check.covers) - marks:
                raise GameError(f"{rules.FILE}: {check.id} covers {min(unknown)}, which the requirements do not mark")
        if bare := marks - {mark for check in self.checks.values() for mark in check.covers}:
            raise GameError(f"{self.manifest.requirements}: no check covers {', '.join(sorted(bare))}")
        for planned in self.cases.values():
            name = planned.scenario_name
            if name in self.manifest.routes and not any(check.is_route for check in planned.checks):
                raise GameError(f"{rules.FILE}: the route {name} needs a goal; write one with @route({name!r})")
            if not planned.checks:
                raise GameError(f"{rules.FILE}: no check reads the scenario {name}")

    @cached_property
    def cases(self) -> dict[str, Planned]:
        """By `scenario/seed`."""
        planned = {}
        for name, scenario, seed in self.manifest.seeded():
            case = self.manifest.case(scenario, seed)
            checks = tuple(c for c in self.checks.values() if c.reads(name))
            lead_in = case.but(inputs=tuple(item for item in case.inputs if item.tick < scenario.lead_in))
            control = lead_in if any(check.control for check in checks) else None
            planned[f"{name}/{seed}"] = Planned(case, name, scenario, checks, control)
        return planned

    @cached_property
    def plays(self) -> dict[str, Case]:
        """Every distinct case and control, by its digest."""
        both = (case for planned in self.cases.values() for case in (planned.case, planned.control))
        return {case.digest: case for case in both if case}

    @property
    def protected(self) -> tuple[str, ...]:
        return self.manifest.protected + self.manifest.vendored

    @property
    def library_files(self) -> dict[str, bytes]:
        return {path: self.files[path] for path in self.manifest.library_paths}

    @cached_property
    def requirements(self) -> str:
        """What solvers are told of the rules: the document, and the sentence of each check that cites none of it."""
        loose = dict.fromkeys(check.rule for check in self.checks.values() if not check.covers)
        text = self._design.rstrip() or f"# {self.manifest.title}"
        return text + ("\n\n## Rules\n\n" + "\n".join(f"- {rule}" for rule in loose) if loose else "") + "\n"

    def narrowed(self, checks: dict[str, rules.Check], **fields: Any) -> "Game":
        """With these checks, these fields of the manifest, and no scenario that the checks leave unread."""
        other = copy(self)
        for cached in ("cases", "plays"):
            vars(other).pop(cached, None)
        manifest = self.manifest.model_copy(update=fields)
        read = {
            group: {name: item for name, item in found.items() if any(check.reads(name) for check in checks.values())}
            for group, found in (("scenarios", manifest.scenarios), ("routes", manifest.routes))
        }
        other.manifest, other.labels, other.checks = manifest.model_copy(update=read), manifest.labels, checks
        return other

    def build(self, changes: Changes | None = None, proven: bool = False) -> Build:
        """The reference with changes of our own, which may share an engine process."""
        files = self.files.changed(self.solved | (changes or {}))
        return replace(self.manifest.build(files, self.files), family=self.name, proven=proven, covers=not proven)


def read_game(folder: Path) -> Game:
    return Game(Path(os.path.abspath(folder)).name, read_source(folder))  # noqa: PTH100 - A link keeps its name.


def read_source(folder: Path) -> Tree:
    """A game's folder. That of a `repo` task lies over its base game, whose own script is the reference solution."""
    own = read_folder(folder)
    data = documents.load(own[MANIFEST], MANIFEST) if MANIFEST in own else None
    if isinstance(start := documents.field(documents.field(data, "chain"), "base"), str):
        return with_libraries(_over_base(own, data, folder / start))
    if not (documents.field(documents.field(data, "logic"), "base")):
        return with_libraries(own)
    manifest = manifest_of(own)
    assert manifest.logic and manifest.logic.base and manifest.isolated
    try:
        base = read_folder(folder / manifest.logic.base)
        files = Game("base", base).files
    except InputError as error:
        raise GameError(f"{MANIFEST}: logic.base: {error}") from None
    starter = f"{manifest.root}/{manifest.isolated}"
    if starter not in own:
        raise GameError(f"{MANIFEST}: isolated: this task needs the starter, {starter}")
    if manifest.isolated not in files and REFERENCE not in own:
        raise GameError(f"{MANIFEST}: isolated: the base game has no {manifest.isolated}, so write {REFERENCE}")
    below = {f"{manifest.root}/{path}": content for path, content in files.items()}
    return Tree({**below, REFERENCE: files.get(manifest.isolated, b""), **own})


def with_libraries(folder: Tree) -> Tree:
    """A game's folder with the files of its pinned libraries."""
    if MANIFEST not in folder or not documents.field(documents.load(folder[MANIFEST], MANIFEST), "libraries"):
        return folder
    manifest, files = manifest_of(folder), dict(folder)
    for library in manifest.libraries:
        for target, content in libraries.files_of(library).items():
            path = f"{manifest.root.rstrip('/')}/{target}"
            if files.setdefault(path, content) != content:
                raise GameError(f"{MANIFEST}: libraries: {library.package} would replace {path}; choose another path")
    return Tree(files)


def _over_base(own: Tree, data: Any, folder: Path) -> Tree:
    """A chain has its starting game under `base/`, and that game's interface besides its own."""
    try:
        base = Game("base", with_libraries(read_folder(folder)))
    except InputError as error:
        raise GameError(f"{MANIFEST}: chain.base: {error}") from None
    kept = {"engine", "entry", "viewport", "vendored", "protected", "tolerated_errors", "signals", "hooks", "recipe"}
    merged: dict[str, Any] = base.manifest.model_dump(mode="json", by_alias=True, include=kept) | {
        "root": f"{BASE}/{base.manifest.root}"
    }
    for key, value in data.items():
        name = str(key).lower()
        merged[name] = merged[name] | value if name in ("signals", "hooks") and isinstance(value, dict) else value
    below = {f"{BASE}/{path}": content for path, content in base.folder.items()}
    return Tree({**own, **below, MANIFEST: json.dumps(merged, ensure_ascii=False, indent=1, default=str).encode()})


def manifest_of(folder: Tree) -> Manifest:
    """Its `vendored` includes the files of its libraries."""
    data = _with_inputs(documents.load(_file(folder, MANIFEST), MANIFEST), folder)
    manifest = documents.validate(Manifest, data, MANIFEST)
    return manifest.model_copy(update={"vendored": tuple(dict.fromkeys(manifest.vendored + manifest.library_paths))})


def _file(folder: Tree, path: str) -> bytes:
    if path not in folder:
        other = next((name for name in folder if name.lower() == path.lower()), None)
        raise GameError(f"{path}: no such file" + (f"; rename {other}, since letter case matters" if other else ""))
    return folder[path]


def _with_inputs(data: Any, folder: Tree) -> Any:
    """A manifest's data, with each file of inputs in place of its path."""
    for group in data.values() if isinstance(data, dict) else ():
        for scenario in group.values() if isinstance(group, dict) else ():
            if isinstance(scenario, dict) and "ticks" in scenario and isinstance(path := scenario.get("inputs"), str):
                scenario["inputs"] = documents.load(_file(folder, path), path)
    return data


@lru_cache(maxsize=4)
def open_snapshot(path: Path) -> Game:
    """A game from the archive that `write_snapshot` made. The name is a hash, so the content never changes."""
    return Game(path.name.rsplit("-", 1)[0], read_archive(path))


def write_snapshot(game: Game, folder: Path) -> Path:
    path = folder / snapshot_name(game.name, game.folder)
    write_atomically(path, game.folder.archive())
    return path


def snapshot_name(name: str, folder: Tree) -> str:
    return f"{name}-{folder.digest[:20]}.tar"
