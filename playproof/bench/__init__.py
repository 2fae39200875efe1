"""`playproof bench`: each kind of work, timed beside its baseline in the same run."""

from collections.abc import Callable
from pathlib import Path

from playproof.bench import case, pipeline, replays
from playproof.bench.timing import Figures, Sizes
from playproof.judge.errors import InputError

WORKS: dict[str, Callable[[Path, Sizes], Figures]] = {
    "case": case.measure,
    "workers": replays.workers,
    "length": replays.length,
    "validation": replays.validation,
    "rejudge": replays.rejudge,
    "pipeline": pipeline.measure,
}


def measure(work: str, folder: Path, sizes: Sizes) -> Figures:
    if work not in WORKS:
        raise InputError(f"--work {work!r}: choose one of {', '.join(WORKS)}")
    return {"game": folder.name} | WORKS[work](folder, sizes)
