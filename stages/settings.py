"""`params.yaml`, which says how, and `plan.yaml`, which says what has been asked for."""

from collections.abc import Collection
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PositiveInt

from playproof.judge.cases import Text
from playproof.judge.documents import Model
from playproof.judge.gateway import Caps, Endpoint
from playproof.judge.sandboxes import Limits
from playproof.judge.visual.rubric import Visual

Section = Annotated[dict[str, Any], BeforeValidator(lambda value: value or {})]
Sections = Annotated[dict[str, Section], BeforeValidator(lambda value: value or {})]


class Mutate(Model):
    seed: int = 0
    mutants: int = Field(150, ge=1)
    mutants_for: dict[str, PositiveInt] = Field(default_factory=dict)
    operators: tuple[str, ...] = Field(("all",), min_length=1)


class Solve(Model):
    seed: int = 0
    budget: Caps = Caps()
    """For the model calls of one run."""
    concurrency: dict[str, PositiveInt] = Field(default_factory=dict)

    def at_once(self, provider: str | None) -> int:
        """Solvers without a provider work on this machine alone, and count as `local`."""
        return self.concurrency.get(provider or "local") or (self.concurrency.get("default", 4) if provider else 1)


class Aggregate(Model):
    seed: int = Field(0, ge=0)
    resamples: int = Field(10_000, ge=100, le=10_000_000)


class Nightly(Model):
    cron: str = "0 2 * * *"
    timezone: str = "UTC"
    release: str
    solvers: tuple[str, ...] = Field(min_length=1)
    games: tuple[str, ...] = ()
    tracks: tuple[str, ...] = ()
    repeats: int = Field(1, ge=1, le=1000)
    budget: Caps
    """For one night."""
    baseline_nights: int = Field(7, ge=1)
    alpha: float = Field(0.01, gt=0, lt=1)
    notify: str | None = None
    """A Prefect notification block, as `slack-webhook/NAME`."""


class Params(Model):
    sandbox: str | None = None
    jobs: int | None = Field(None, ge=1)
    limits: Limits = Limits()
    mutate: Mutate = Mutate()
    tracks: Sections = Field(min_length=1)
    solvers: Sections = Field(default_factory=dict)
    solve: Solve = Solve()
    visual: Visual = Visual()
    aggregate: Aggregate = Aggregate()
    reword: Endpoint | None = None
    """The model that `add` and `mine` ask to say each rule in a player's words."""
    withdrawn: Annotated[dict[str, Text], BeforeValidator(lambda value: value or {})] = Field(default_factory=dict)
    """Tasks to leave out, each with the reason."""
    nightly: Nightly | None = None
    cluster: str | None = None
    """The address of a Dask scheduler."""
    git_remote: str | None = None
    """Where runs' refs and releases' tags are pushed. They hold the games' sources, so none is assumed."""


class Selection(Model):
    """Each of the solvers attempts each task of the games on the tracks. No games, or no tracks, means all."""

    games: tuple[str, ...] = ()
    tracks: tuple[str, ...] = ()
    solvers: tuple[str, ...] = ("oracle", "noop")
    repeats: int = Field(1, ge=1, le=1000)
    release: str | None = None
    night: str | None = None
    """It gives fresh attempts, which no other run sees."""

    def covers(self, game: str, track: str) -> bool:
        return (not self.games or game in self.games) and (not self.tracks or track in self.tracks)


class Plan(Model):
    selections: tuple[Selection, ...] = ()
    release: str | None = None
    night: str | None = None
    """With `release`, that of the latest run: all outputs are of that one release, or of none."""

    @property
    def active(self) -> tuple[Selection, ...]:
        """Before the first run, `dvc repro` runs the controls on everything."""
        return tuple(item for item in self.selections if item.night == self.night) or (Selection(),)

    @property
    def paying(self) -> "Plan":
        """What was asked of this very release. Other selections bring along only the attempts that they have."""
        own = tuple(item for item in self.active if item.release == self.release)
        return self.model_copy(update={"selections": own})

    def with_selection(self, selection: Selection) -> "Plan":
        kept = [item for item in self.selections if item.night is None]
        selections = tuple(dict.fromkeys([*kept, selection]))
        return Plan(selections=selections, release=selection.release, night=selection.night)

    def tracks(self, game: str, default: Collection[str]) -> list[str]:
        chosen = [s.tracks or default for s in self.active if not s.games or game in s.games]
        return sorted({track for tracks in chosen for track in tracks})

    def repeats(self, game: str, track: str) -> dict[str, int]:
        """How many attempts each solver makes at a task."""
        wanted: dict[str, int] = {}
        for selection in self.active:
            for solver in selection.solvers if selection.covers(game, track) else ():
                wanted[solver] = max(wanted.get(solver, 0), selection.repeats)
        return dict(sorted(wanted.items()))

    @property
    def solvers(self) -> list[str]:
        return sorted({solver for selection in self.active for solver in selection.solvers})
