"""How each kind of folder under `data/` is proved and studied."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from playproof.judge.games import Game
from playproof.judge.mutation.mutants import Mutant
from playproof.judge.pool import Pool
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


def kind_of(game: Game) -> Kind:
    if game.manifest.test:
        return Kind("an imported task", "patch", prove_test, ImportedStudy, has_checks=False)
    return Kind("a logic task", "logic") if game.manifest.logic else Kind("a reference game", "games")
