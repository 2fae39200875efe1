"""How each kind of folder under `data/` is proved and studied."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from playproof.judge import documents
from playproof.judge.games import Game, open_snapshot
from playproof.judge.generation.events import RUBRIC, Events
from playproof.judge.mutation.mutants import Mutant
from playproof.judge.pool import Pool
from playproof.judge.validation.chains import prove_chain
from playproof.judge.validation.in_engine import ImportedStudy, prove_test
from playproof.judge.validation.reference import prove
from playproof.judge.validation.solutions import study_of
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Traces


class Kind(NamedTuple):
    noun: str
    corpus: str
    prove: Callable[[Pool, Path], Traces] = prove
    study: Callable[[Pool, Path, Sequence[Mutant]], Study] = study_of
    has_checks: bool = True
    """Whether checks of ours judge it. They give no task until they have caught a mutant."""
    proof: str = "{checks} checks pass on {cases} cases"


def _read_rubric(pool: Pool, snapshot: Path) -> Traces:
    if RUBRIC in (folder := open_snapshot(snapshot).folder):
        documents.parse(Events, folder[RUBRIC], RUBRIC)
    return {}


def kind_of(game: Game) -> Kind:
    if game.manifest.test:
        proof = "its in-engine test passes the reference, and fails the starter"
        return Kind("an imported task", "patch", prove_test, ImportedStudy, has_checks=False, proof=proof)
    if game.manifest.chain:
        proof = "each round's reference meets its criteria, and the starting game none"
        return Kind("a chain", "chains", prove_chain, ImportedStudy, has_checks=False, proof=proof)
    if game.manifest.brief:
        return Kind("a brief", "briefs", _read_rubric, ImportedStudy, has_checks=False, proof="it can be read")
    return Kind("a logic task", "logic") if game.manifest.logic else Kind("a reference game", "games")
