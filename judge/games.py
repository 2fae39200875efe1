"""A reference game: its files, manifest, cases and checks."""

import os
import re
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from playproof.judge import documents
from playproof.judge.cases import Build, Case
from playproof.judge.checks import rules
from playproof.judge.errors import GameError
from playproof.judge.manifest import Manifest, Scenario
from playproof.judge.trees import Changes, Tree, read_archive, read_folder

MANIFEST = "playproof.yaml"
TASK_FILES = ("TASK.md", "REQUIREMENTS.md", "playtest.yaml")
"""What a solver's workspace has beside the game's own files."""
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
        data = documents.load(self._file(MANIFEST), MANIFEST)
        self._load_inputs(data)
        self.manifest = documents.validate(Manifest, data, MANIFEST)
        self.files = folder.under(self.manifest.root)
        if not self.files:
            raise GameError(
                f"{MANIFEST}: root: the game's files belong in a subfolder, and {self.manifest.root!r} has none"
            )
        if taken := [path for path in self.files if path.lower() in map(str.lower, TASK_FILES)]:
            raise GameError(f"{self.manifest.root}/{taken[0]}: tasks need this name for a file of their own; rename it")
        self.checks = rules.load_checks(self._file(rules.FILE))
        self._design = ""
        if self.manifest.requirements:
            self._design = self._text(self.manifest.requirements)
        self._verify()

    def _file(self, path: str) -> bytes:
        if path not in self.folder:
            other = next((name for name in self.folder if name.lower() == path.lower()), None)
            raise GameError(f"{path}: no such file" + (f"; rename {other}, since letter case matters" if other else ""))
        return self.folder[path]

    def _text(self, path: str) -> str:
        try:
            return self._file(path).decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError:
            raise GameError(f"{path}: not readable text; save it as UTF-8") from None

    def _load_inputs(self, data: Any) -> None:
        """Puts each file of inputs in place of its path."""
        for group in data.values() if isinstance(data, dict) else ():
            for scenario in group.values() if isinstance(group, dict) else ():
                if (
                    isinstance(scenario, dict)
                    and "ticks" in scenario
                    and isinstance(path := scenario.get("inputs"), str)
                ):
                    scenario["inputs"] = documents.load(self._file(path), path)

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
            checks = tuple(c for c in self.checks.values() if any(fnmatchcase(name, glob) for glob in c.scenarios))
            lead_in = case.but(inputs=tuple(item for item in case.inputs if item.tick < scenario.lead_in))
            control = lead_in if any(check.control for check in checks) else None
            planned[f"{name}/{seed}"] = Planned(case, name, scenario, checks, control)
        return planned

    @cached_property
    def plays(self) -> dict[str, Case]:
        """Every distinct case and control, by its digest."""
        both = (case for planned in self.cases.values() for case in (planned.case, planned.control))
        return {case.digest: case for case in both if case}

    @cached_property
    def labels(self) -> dict[str, str]:
        signals = self.manifest.signals
        return {name: signal.label or f"the {name.replace('_', ' ')}" for name, signal in signals.items()}

    @property
    def protected(self) -> tuple[str, ...]:
        return self.manifest.protected + self.manifest.vendored

    @cached_property
    def requirements(self) -> str:
        """What solvers are told of the rules: the document, and the sentence of each check that cites none of it."""
        loose = dict.fromkeys(check.rule for check in self.checks.values() if not check.covers)
        text = self._design.rstrip() or f"# {self.manifest.title}"
        return text + ("\n\n## Rules\n\n" + "\n".join(f"- {rule}" for rule in loose) if loose else "") + "\n"

    def build(self, changes: Changes | None = None, proven: bool = False) -> Build:
        """The reference with changes of our own, which may share an engine process."""
        return replace(self.manifest.build(self.files.changed(changes or {})), family=self.name, proven=proven)


def read_game(folder: Path) -> Game:
    return Game(Path(os.path.abspath(folder)).name, read_folder(folder))  # noqa: PTH100 - A link keeps its name.


@lru_cache(maxsize=4)
def open_snapshot(path: Path) -> Game:
    """A game from the archive that `snapshot_path` named. The name is a hash, so the content never changes."""
    return Game(path.name.rsplit("-", 1)[0], read_archive(path))


def snapshot_path(game: Game, folder: Path) -> Path:
    return folder / snapshot_name(game.name, game.folder)


def snapshot_name(name: str, folder: Tree) -> str:
    return f"{name}-{folder.digest[:20]}.tar"
