"""Tasks, the bugs in them, and scores."""

from dataclasses import dataclass, field

from playproof.judge.mutation.mutants import Mutant


@dataclass(frozen=True)
class Bug(Mutant):
    """A mutant that checks catch."""

    fail_to_pass: tuple[str, ...]
    pass_to_pass: tuple[str, ...]
    """Those of the task's pass-to-pass checks whose cases run the function that it changes."""
    presentational: bool
    report: str


@dataclass(frozen=True)
class Task:
    id: str
    track: str
    game: str
    engine: str
    snapshot: str
    """The name of the archive that it was validated on."""
    brief: str
    """What the solver is asked to do."""
    variant: str = ""
    bugs: tuple[Bug, ...] = ()
    pass_to_pass: tuple[str, ...] = ()
    routes: tuple[str, ...] = ()
    """The pass-to-pass checks that are the goals of routes."""
    tier: str = ""
    capabilities: tuple[str, ...] = ()
    """Each a scenario and one of its tags, as `scenario/tag`."""
    files: tuple[tuple[str, bytes], ...] = field(default=(), repr=False)
    """What was made for it and is not in the snapshot, by path."""


@dataclass(frozen=True)
class Score:
    """From 0 to 100."""

    score: float | None
    """None while a visual part is not known."""
    objective: float
    """The score without its visual parts."""
    arithmetic: tuple[str, ...]
    parts: dict[str, float] = field(default_factory=dict)
    fixed: tuple[str, ...] = ()
    """The bugs that are fixed, or the scenarios that pass on every seed."""
    regressions: tuple[str, ...] = ()
