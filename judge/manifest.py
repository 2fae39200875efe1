"""What `playproof.yaml` says: how to start a game, its published interface, and its scenarios."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    JsonValue,
    StringConstraints,
    field_validator,
    model_validator,
)

from playproof.judge.cases import Build, Case, Guest, Input, Recipe, Seed, Text, Ticks, schedule
from playproof.judge.checks.rules import Dimension, Tag
from playproof.judge.checks.signals import Signals
from playproof.judge.construction.contract import Contract, without_papers
from playproof.judge.discovery.moves import Control
from playproof.judge.documents import Model, field
from playproof.judge.trees import Tree

Name = Annotated[str, StringConstraints(pattern=r"^[\w-]+$")]
Stored = Annotated[str, BeforeValidator(lambda value: value if isinstance(value, str) else json.dumps(value))]
RelativePath = Annotated[Text, BeforeValidator(lambda path: str(path).replace("\\", "/").removeprefix("./"))]
Side = Annotated[int, Field(ge=16, le=4096)]


class Signal(Model):
    read: Text
    label: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {"read": data} if isinstance(data, str) else data


class Hook(Model):
    call: Text
    doc: Text


class Library(Model):
    package: Text
    integrity: Text
    files: dict[RelativePath, RelativePath] = Field(min_length=1)
    """From a path in the package to one in the game."""

    @model_validator(mode="after")
    def _is_pinned(self) -> Self:
        if not re.fullmatch(r"(@[\w.-]+/)?\w[\w.-]*@\d+\.\d+\.\d+(-[\w.-]+)?", self.package):
            raise ValueError("package: give a name and an exact version, such as three@0.160.1")
        if not re.fullmatch(r"sha512-[A-Za-z0-9+/]{86}==", self.integrity):
            raise ValueError(f"integrity: give the sha512 hash that `npm view {self.package} dist.integrity` prints")
        for path in (*self.files, *self.files.values()):
            if not all(re.fullmatch(r"[\w@+-][\w@+. -]*", part) for part in path.split("/")):
                raise ValueError(f"files: {path!r} must name one file inside its folder, with no `..` or wildcard")
        return self


class Scenario(Model):
    title: Text
    ticks: Ticks
    public: bool = False
    tags: tuple[Tag, ...] = ()
    seeds: tuple[Seed, ...] = Field((0,), min_length=1)
    storage: dict[str, Stored] = Field(default_factory=dict)
    setup: dict[str, JsonValue] = Field(default_factory=dict)
    lead_in: int = Field(0, ge=0)
    inputs: tuple[Input, ...] = ()

    @model_validator(mode="after")
    def _inputs_arrive(self) -> Self:
        if late := [item.tick for item in self.inputs if item.tick >= self.ticks]:
            raise ValueError(f"the input at tick {late[0]} comes after the last tick, {self.ticks - 1}")
        return self


class Playable(Model):
    """The part of a manifest that a solver gets, with the public scenarios only."""

    engine: Annotated[Text, AfterValidator(lambda name: name if ":" in name else name.lower())]
    entry: RelativePath = "index.html"
    viewport: tuple[Side, Side] = (1280, 720)
    vendored: tuple[RelativePath, ...] = ()
    isolated: RelativePath | None = None
    """A script that runs in a process of its own."""
    recipe: Recipe | None = Field(None, alias="build")
    contract: Contract | None = None
    """For a game that a solver builds from scratch."""
    signals: dict[str, Signal] = Field(min_length=1)
    hooks: dict[str, Hook] = Field(default_factory=dict)
    scenarios: dict[Name, Scenario] = Field(default_factory=dict)
    routes: dict[Name, Scenario] = Field(default_factory=dict)

    @field_validator("signals")
    @classmethod
    def _usable_names(cls, signals: dict[str, Signal]) -> dict[str, Signal]:
        for name in signals:
            if not name.isidentifier() or name.startswith("_") or hasattr(Signals, name):
                raise ValueError(f"a check could not write trace.{name}; give the signal another name")
        return signals

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.isolated and not (self.engine == "godot" and self.isolated.endswith(".gd")):
            raise ValueError("isolated: only a GDScript file of a Godot game can run in a process of its own")
        if self.recipe and self.engine == "godot":
            raise ValueError("build: only a browser game can have a build command")
        if twice := self.scenarios.keys() & self.routes.keys():
            raise ValueError(f"{min(twice)} is both a scenario and a route")
        for name, scenario in self.everything.items():
            if unknown := scenario.setup.keys() - self.hooks.keys():
                raise ValueError(f"{name} sets up with {min(unknown)!r}, which is not among the hooks")
        return self

    @property
    def everything(self) -> dict[str, Scenario]:
        return self.scenarios | self.routes

    @property
    def labels(self) -> dict[str, str]:
        return {name: signal.label or f"the {name.replace('_', ' ')}" for name, signal in self.signals.items()}

    @property
    def start(self) -> str:
        """The file that the game starts from. Godot takes any entry but a scene to mean the main scene."""
        return "project.godot" if self.engine == "godot" and not self.entry.endswith("scn") else self.entry

    def build(self, files: Tree, frozen: Tree | None = None) -> Build:
        """With an isolated script the game is `frozen`, and `files` give only that script and any new ones."""
        if self.contract:
            files = without_papers(files)
        if not self.isolated:
            return Build(files, self.engine, self.entry, self.viewport, self.vendored, recipe=self.recipe)
        frozen = frozen or files
        layers = {**files, **frozen, self.isolated: files.get(self.isolated, b"")}
        guest = Guest(self.isolated, Tree({path: text for path, text in layers.items() if path.endswith(".gd")}))
        return Build(frozen, self.engine, self.entry, self.viewport, self.vendored, guest=guest)

    def case(self, scenario: Scenario, seed: int) -> Case:
        return Case(
            ticks=scenario.ticks,
            seed=seed,
            inputs=schedule(scenario.inputs),
            watch={name: signal.read for name, signal in self.signals.items()},
            storage=scenario.storage,
            setup=tuple((self.hooks[name].call, argument) for name, argument in scenario.setup.items()),
        )

    def seeded(self) -> Iterator[tuple[str, Scenario, int]]:
        for name, scenario in self.everything.items():
            for seed in dict.fromkeys(scenario.seeds):
                yield name, scenario, seed


class Replacement(Model):
    old: str = Field(min_length=1)
    new: str


class Wrong(Model):
    """A wrong solution: the reference with these edits, or else the file of its name in `solutions/`."""

    lacks: Tag
    breaks: Text
    """The check that must fail it, on a scenario with the tag that it lacks."""
    edits: tuple[Replacement, ...] = ()


class Logic(Model):
    tier: Literal["atom", "combo", "repo"]
    base: RelativePath | None = None
    """The folder of the reference game that the script was taken out of."""
    wrong: dict[Name, Wrong] = Field(min_length=2)


class InEngineTest(Model):
    """Another benchmark's test, which judges from inside the game by printing one of two markers."""

    scene: RelativePath
    script: RelativePath
    pass_marker: Name
    fail_marker: Name
    ticks: Ticks = 3600
    needs_display: bool = False


class Brief(Model):
    """All that a solver is told of a game to generate."""

    text: Text
    genre: Text
    difficulty: Literal["easy", "medium", "hard"]
    dimensions: Literal[2, 3]


class Request(Model):
    dimension: Dimension
    text: Text


class Regression(Model):
    """Something of the starting game that must keep working, as some of that game's own checks."""

    points: float = Field(gt=0, le=100)
    checks: tuple[Text, ...] = Field(min_length=1)


class Chain(Model):
    base: RelativePath
    requests: tuple[Request, ...]
    regressions: dict[Name, Regression] = Field(min_length=1)

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        if sorted(request.dimension for request in self.requests) != sorted(get_args(Dimension)):
            raise ValueError(f"give one request for each of {', '.join(get_args(Dimension))}")
        return self


class Manifest(Playable):
    title: Text
    licence: Text
    credit: tuple[Text, ...] = ()
    private: bool = True
    """Whether public reports and bundles must leave its files and frames out."""
    root: RelativePath = "game"
    requirements: RelativePath | None = None
    protected: tuple[RelativePath, ...] = ()
    libraries: tuple[Library, ...] = ()
    tolerated_errors: tuple[Text, ...] = ()
    logic: Logic | None = None
    controls: tuple[Control, ...] = ()
    """What `playproof mine` plays with, and how its rules name the inputs."""
    brief: Brief | None = None
    chain: Chain | None = None
    test: InEngineTest | None = None
    deleted: tuple[str, ...] = ()
    """The files of an imported task's starter that its reference lacks."""

    @model_validator(mode="before")
    @classmethod
    def _a_brief_needs_no_game(cls, data: Any) -> Any:
        usual = {"engine": "web", "signals": {"texts": "playproof.texts"}}
        return (
            {name: value for name, value in usual.items() if field(data, name) is None} | data
            if field(data, "brief")
            else data
        )

    @model_validator(mode="after")
    def _fits_its_track(self) -> Self:
        if bool(self.logic) != bool(self.isolated):
            raise ValueError("a logic task needs both `logic` and `isolated`, and a reference game neither")
        if self.test and (self.logic or self.everything or self.engine != "godot"):
            raise ValueError("a task with an in-engine `test` is a Godot project with no scenarios and no `logic`")
        if self.libraries and self.engine == "godot":
            raise ValueError("libraries: only a browser game can have libraries from npm")
        if self.deleted and not self.test:
            raise ValueError("`deleted` goes with `test`")
        public = sum(scenario.public for scenario in self.everything.values())
        if self.logic and (public != 1 or not 2 <= len(self.everything) <= 12):
            raise ValueError("a logic task has 2 to 12 scenarios, and exactly one of them is public")
        if self.logic and (bare := [name for name, scenario in self.everything.items() if not scenario.tags]):
            raise ValueError(f"the scenario {bare[0]} needs tags, which name the capabilities that it tests")
        return self

    @property
    def library_paths(self) -> tuple[str, ...]:
        return tuple(path for library in self.libraries for path in library.files.values())

    def public(self) -> Playable:
        fields = {name: getattr(self, name) for name in Playable.model_fields}
        for group in ("scenarios", "routes"):
            fields[group] = {name: scenario for name, scenario in fields[group].items() if scenario.public}
        return Playable(**fields)
