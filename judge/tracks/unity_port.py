"""The port track with Unity as its target. Without an editor, only a project's files are judged."""

import random
from collections.abc import Iterator
from typing import ClassVar

from playproof.judge.cases import Build
from playproof.judge.construction import demos, porting
from playproof.judge.construction.blueprint import blueprint_of
from playproof.judge.construction.obligations import Entry, Obligation
from playproof.judge.construction.probe import BrokenError, MissingError
from playproof.judge.engines.unity import contract, project
from playproof.judge.engines.unity.toolchains import NO_EDITOR, has_editor
from playproof.judge.errors import MachineError
from playproof.judge.games import TASK_FILES, Game
from playproof.judge.manifest import Playable
from playproof.judge.player import Player
from playproof.judge.tasks import Task
from playproof.judge.tracks.common import render
from playproof.judge.tracks.port import NATIVE, Port
from playproof.judge.trees import Tree
from playproof.judge.verdicts import Referee, Verdict, validity
from playproof.judge.visual.film import Shot

ON_FILES = ("structure/build_notes", "structure/project", "structure/ops")
_proven: set[str] = set()
"""The versions of the engine that have passed the drivers' contract in this process."""


class UnityPort(Port):
    target: ClassVar[str] = "unity"
    platform: ClassVar[str] = "Unity"
    has_reference: ClassVar[bool] = False

    def workspace(self, task: Task, game: Game) -> Tree:
        return super().workspace(task, game).changed(project.locked())

    def solution(self, task: Task, game: Game, share: float = 1, rng: random.Random | None = None) -> Tree:
        return self.workspace(task, game)

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]:
        if reason := _not_native(submission, referee.game):
            return [validity(NATIVE, reason)]
        try:
            _prove_editor(player)
            return super().judge(task, referee, submission, player)
        except MachineError as error:
            entry = Entry(self._probe(task, referee.game, submission, player), submission)
            known = [item.verdict(entry) for item in self._obligations(referee.game) if item.id in ON_FILES]
            words = f"{error}. On its files alone: {', '.join(f'{v.check} is {v.state}' for v in known)}"
            rule = "What only the running game can show."
            return [
                Verdict(f"{name}/running", "", "unscored", "machine", observed=str(error) if n else words, rule=rule)
                for n, name in enumerate(self.weights)
            ] + known

    def showing(self, task: Task, game: Game, submission: Tree, player: Player) -> tuple[Build, list[Shot]]:
        if _not_native(submission, game):
            return self._probe(task, game, submission, player).build, []
        _prove_editor(player)
        return super().showing(task, game, submission, player)

    def _obligations(self, game: Game) -> list[Obligation]:
        return [*super()._obligations(game), *_structure()]

    def _playable(self, task: Task, game: Game) -> Playable:
        return (
            super()
            ._playable(task, game)
            .model_copy(update={"entry": project.ENTRY} if task.engine == self.target else {})
        )

    def _papers(self, task: Task, game: Game) -> dict[str, bytes]:
        facts = {
            "task": task,
            "manifest": game.manifest,
            "blueprint": blueprint_of(game),
            "contract": self._playable(task, game).contract,
            "track": self,
            "detailed": self.detailed,
            "project": project,
            "demos": demos,
        }
        return super()._papers(task, game) | {TASK_FILES[0]: render("unity_port.md.j2", facts).encode()}


def _not_native(submission: Tree, game: Game) -> str | None:
    if wrapper := porting.wrapping(submission, game.files) or project.launching(submission):
        return wrapper
    has_code = any(code.strip() for code in project.scripts(submission).values())
    return None if has_code else "Assets/ has no C# of its own"


def _prove_editor(player: Player) -> None:
    """A fault in the driver, the editor or its licence must not be taken for a submission's."""
    if not has_editor():
        raise MachineError(NO_EDITOR)
    if (version := player.engine("unity").version()) not in _proven:
        for clause, problems in contract.breaches(player, contract.probe("unity")).items():
            if problems:
                raise MachineError(f"this editor fails `playproof contract` ({clause}): {problems[0]}")
        _proven.add(version)


def _structure() -> Iterator[Obligation]:
    def orderly(entry: Entry) -> str:
        if problems := project.problems(entry.files):
            raise BrokenError("; ".join(problems[:3]))
        return "the project is in order"

    def valid_demos(entry: Entry) -> str:
        problems: list[str] = []
        count = len(list(demos.cases_of(entry.probe, entry.files, problems)))
        if problems or not count:
            kind = BrokenError if entry.probe.contract.demos in entry.files else MissingError
            raise kind("; ".join(problems[:3]) or "it lists no demo")
        return f"{count} demos keep the rules"

    rule = (
        f"The scripts in `{project.LOCKED}/` are unchanged, `{project.ENTRY}` has the class `Game`, and the rest of "
        "`Assets/` has no compiled plug-in, `Editor` folder, assembly definition or compiler response file."
    )
    yield Obligation("structure", "project", rule, orderly)
    yield Obligation("structure", "ops", "`ops.json` has a demo, and each keeps the rules for demos.", valid_demos)
