"""A case is data: what to play, with which inputs, and which signals to read."""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import Field, FiniteFloat, StringConstraints, field_validator, model_validator

from playproof.judge.documents import Model
from playproof.judge.hashing import digest
from playproof.judge.trees import Tree

TICKS_PER_SECOND = 60
MAX_TICKS = 1_000_000
Ticks = Annotated[int, Field(ge=1, le=MAX_TICKS)]
Seed = Annotated[int, Field(ge=0, lt=2**53)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Point = tuple[FiniteFloat, FiniteFloat]


class Input(Model):
    """One thing that the player does at the start of a tick."""

    tick: int = Field(ge=0)
    down: Text | None = None
    up: Text | None = None
    press: Text | None = None
    duration: int = Field(1, alias="for", ge=1)
    click: Point | Text | None = None
    move: Point | Text | None = None

    @model_validator(mode="after")
    def _one_action(self) -> Self:
        if sum(action is not None for action in (self.down, self.up, self.press, self.click, self.move)) != 1:
            raise ValueError("give exactly one of down, up, press, click and move")
        if self.duration != 1 and self.press is None:
            raise ValueError("'for' goes with press")
        return self


def schedule(inputs: Iterable[Input]) -> tuple[Input, ...]:
    """The inputs in tick order, with each `press` written as a `down` and an `up`."""
    releases, rest = [], []
    for item in inputs:
        if item.press is None:
            rest.append(item)
        else:
            rest.append(Input.model_validate({"tick": item.tick, "down": item.press}))
            releases.append(Input.model_validate({"tick": item.tick + item.duration, "up": item.press}))
    return tuple(sorted(releases + rest, key=lambda item: item.tick))


class Case(Model):
    ticks: Ticks
    seed: Seed = 0
    inputs: tuple[Input, ...] = ()
    """As `schedule` returns them."""
    watch: dict[str, str] = Field(default_factory=dict)
    storage: dict[str, str] = Field(default_factory=dict)
    setup: tuple[tuple[str, Any], ...] = ()
    """Public hooks to call before the first tick: each an expression and its argument."""

    @cached_property
    def digest(self) -> str:
        return digest(self.model_dump_json())

    def but(self, **fields: Any) -> "Case":
        return Case(**{name: getattr(self, name) for name in Case.model_fields} | fields)


@dataclass(frozen=True)
class Guest:
    """Scripts that run in a process of their own. The game reaches one of them, through its public members."""

    script: str
    """The game's file of this path gives those members, and nothing else."""
    files: Tree


class Recipe(Model):
    """How a game's sources become what a browser runs."""

    command: Annotated[Text, StringConstraints(max_length=4096, pattern=r"^[^\x00]*$")]
    """For `sh`, in a sandbox."""
    output: Text = "dist"
    """The folder that is served afterwards."""
    dependencies: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")] | None = None
    """The hash of a `node_modules`. It is never a path, since a solver may write a recipe."""
    seconds: int = Field(120, ge=1, le=600)
    """Processor time for each of the command's programs."""

    @model_validator(mode="before")
    @classmethod
    def _short_form(cls, data: Any) -> Any:
        return {"command": data} if isinstance(data, str) else data

    @field_validator("output")
    @classmethod
    def _inside(cls, output: str) -> str:
        output = posixpath.normpath(output.replace("\\", "/"))
        if output.split("/")[0] in ("", ".."):
            raise ValueError("give a folder inside the game, such as dist")
        return output

    def is_generated(self, path: str) -> bool:
        """Whether an install or a build puts a file there."""
        return f"{path}/".startswith(("node_modules/", f"{self.output}/"))


@dataclass(frozen=True)
class Build:
    """One version of a game's files, and how to start it."""

    files: Tree
    engine: str = "web"
    entry: str = "index.html"
    viewport: tuple[int, int] = (1280, 720)
    vendored: tuple[str, ...] = ()
    family: str | None = None
    """Builds that we made from one reference may share an engine process. A submission has no family."""
    proven: bool = False
    """Allows the shortcuts that suit only some games. Set it only where they gave the reference's traces."""
    covers: bool = True
    """Without it, an engine may leave coverage out."""
    guest: Guest | None = None
    recipe: Recipe | None = None
    """With one, `files` are the sources, and `entry` is a page of its output."""

    @cached_property
    def digest(self) -> str:
        guest = self.guest and (self.guest.script, self.guest.files.digest)
        how = (self.engine, self.entry, self.viewport, self.vendored, self.proven, self.covers, self.recipe)
        return digest(self.files.digest, guest, *how)
