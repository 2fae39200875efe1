"""Judges by an imported task's own test, and proves that the test tells the reference from the starter."""

from collections.abc import Sequence
from pathlib import Path

from playproof.judge.cases import Build
from playproof.judge.engines.godot_tests.engine import NAME, case_of
from playproof.judge.errors import GameError
from playproof.judge.games import Game, open_snapshot
from playproof.judge.mutation.mutants import Mutant
from playproof.judge.player import Player
from playproof.judge.pool import Pool
from playproof.judge.trees import Tree
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Cause, Traces, Verdict

CHECK = "in-engine-test"


def run_test(player: Player, game: Game, files: Tree, plain: bool = False) -> Verdict:
    """The task's test takes the place of any file of its names."""
    assert game.manifest.test
    trace = player.play(_build(game, files), case_of(game.manifest.test), plain)
    if not trace.stopped and trace.values("passed")[0]:
        return Verdict(CHECK, "")
    cause: Cause = "stopped" if trace.stopped else "error"
    words = f"the game {trace.stopped}" if trace.stopped else trace.values("message")[0]
    return Verdict(CHECK, "", "failed", cause, observed=words, at_end=True, public=True)


def prove_test(pool: Pool, snapshot: Path) -> Traces:
    """Raises `GameError` unless the reference passes twice and the starter fails. No trace has coverage."""
    game = open_snapshot(snapshot)
    assert game.manifest.test
    if game.manifest.test.needs_display:
        raise GameError("its test needs a display, and tests run headless")
    case, reference = case_of(game.manifest.test), _build(game, game.files.changed(game.solved))
    pool.player.engine(NAME).check(reference, case)
    jobs = [(snapshot, True, False), (snapshot, True, True), (snapshot, False, False)]
    first, second, starter = pool.map(_try, jobs, f"ingest {game.name}")
    if first.status != second.status:
        pool.player.forget(reference, case)
        raise GameError(f"its reference passes its test only sometimes: {first.observed or second.observed}")
    if first.status != "passed":
        raise GameError(f"its reference fails its test here: {first.observed}")
    if starter.status == "passed":
        raise GameError("its starter already passes its test")
    return {}


def _try(player: Player, snapshot: Path, solved: bool, plain: bool) -> Verdict:
    game = open_snapshot(snapshot)
    return run_test(player, game, game.files.changed(game.solved if solved else {}), plain)


def _build(game: Game, files: Tree) -> Build:
    assert game.manifest.test
    return Build(files.changed(game.test_files), NAME, game.manifest.test.scene)


class ImportedStudy(Study):
    """An imported test is taken as it is: no mutant or rewrite is tried on it, so nothing is played."""

    def __init__(self, pool: Pool, snapshot: Path, mutants: Sequence[Mutant]) -> None:
        self.pool, self.snapshot, self.mutants = pool, snapshot, mutants
        self.game = open_snapshot(snapshot)
        self.traces, self.notes, self.rewrites = {}, [], {}
