"""What the tracks share whose tasks are a reference game with bugs in it."""

import codecs
import math
import random
from collections.abc import Collection, Mapping, Sequence

from playproof.judge.documents import Model
from playproof.judge.games import TASK_FILES, Game, snapshot_name
from playproof.judge.hashing import digest
from playproof.judge.mutation.mutants import changes_of
from playproof.judge.player import Player
from playproof.judge.tasks import Bug, Task
from playproof.judge.tracks.common import play_all, task_files
from playproof.judge.trees import Tree, matches
from playproof.judge.verdicts import Referee, Verdict, readable, validity

LOADS, INTERFACE, PROTECTED = VALIDITY = ("game-loads", "interface-kept", "protected-files-kept")


def make_task(
    track: str, game: Game, bugs: Sequence[Bug], keep: Collection[str], brief: str, variant: str = ""
) -> Task:
    """The id says nothing of where the bugs are."""
    name = "-".join(filter(None, [track, game.name, digest(sorted(bug.id for bug in bugs))[:8], variant]))
    routes = tuple(sorted(check for check in keep if game.checks[check].is_route))
    origin = (game.name, game.manifest.engine, snapshot_name(game.name, game.folder))
    return Task(name, track, *origin, brief, variant, tuple(bugs), tuple(sorted(keep)), routes)


class BugFixing(Model):
    def workspace(self, task: Task, game: Game) -> Tree:
        return _lay_out(task, game, task.bugs)

    def solution(self, task: Task, game: Game, share: float = 1, rng: random.Random | None = None) -> Tree:
        rng = rng or random.Random(0)
        fixed = rng.sample(task.bugs, min(len(task.bugs), math.floor(share * len(task.bugs) + rng.random())))
        return _lay_out(task, game, [bug for bug in task.bugs if bug not in fixed])

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]:
        game = referee.game
        protected = {path: game.files[path] for path in _protected(game)}
        touched = [path for path, content in protected.items() if _text(submission.get(path)) != _text(content)]
        files = submission.changed({**dict.fromkeys(TASK_FILES), **protected})
        traces = play_all(player, game, game.manifest.build(files))
        breakdowns = [referee.breakdown(trace) for trace in traces.values()]
        lost = sorted(game.labels.keys() - readable(traces.values()))
        problems = {
            LOADS: breakdowns[0] and all(breakdowns) and breakdowns[0][2],
            INTERFACE: lost and f"no case could read {', '.join(lost)}",
            PROTECTED: touched and f"it changed {', '.join(touched)}",
        }
        counted = {*task.pass_to_pass, *(name for bug in task.bugs for name in bug.fail_to_pass)}
        return [validity(name, problem or None) for name, problem in problems.items()] + [
            verdict for verdict in referee.verdicts(traces) if verdict.check in counted
        ]

    def headline(self, score: float) -> float:
        return score

    def extras(self, scores: Mapping[Task, Sequence[float]]) -> dict[str, float]:
        return {}


def _protected(game: Game) -> list[str]:
    return [path for path in game.files if matches(path, game.protected)]


def _text(content: bytes | None) -> bytes | None:
    """Saving a file on Windows is not changing it."""
    return content and content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def _lay_out(task: Task, game: Game, bugs: Sequence[Bug]) -> Tree:
    return game.files.changed({**changes_of(game.files, bugs), **task_files("task.md.j2", task, game)})
