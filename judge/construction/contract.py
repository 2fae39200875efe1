"""What every implementation of a game offers the judge, whatever its code and its engine."""

from typing import Literal, Self, get_args

from pydantic import Field, JsonValue, PositiveFloat, model_validator

from playproof.judge.cases import Text
from playproof.judge.documents import Model
from playproof.judge.trees import Tree, matches

Role = Literal["gb_enemy", "gb_hazard", "gb_collectible", "gb_goal", "gb_checkpoint"]
ROLES: tuple[Role, ...] = get_args(Role)
CORE_SLOTS: dict[str, JsonValue] = {"level": "", "ending": "", "progress": 0, "health": 1, "timer": 0}
ENDINGS = ("victory", "defeat")
VICTORY, DEFEAT = ENDINGS
STAGE = "@gb_stage:stage"
DECLARATION, DOCUMENT, MEDIA, SOURCE = "gb_levels.json", "GDD.md", "reference", "godot_source"
CORE_SIGNALS = {
    **{name: f"slot:{name}" for name in CORE_SLOTS},
    "players": "@gb_player[]:global_position",
    **{f"{role}_places": f"@{role}[]:global_position" for role in ROLES},
    **{f"{role}_kinds": f"@{role}[]:kind" for role in ROLES},
}


class Contract(Model):
    """The public part of a blueprint. A solver's `playtest.yaml` has it."""

    actions: dict[str, tuple[Text, ...]] = Field(min_length=1)
    """Each action's keys. Demos may use no others."""
    moves: dict[str, tuple[float, ...]] = Field(min_length=1)
    """The direction in which an action takes the player."""
    jump: str | None = None
    """The move that must be pressed anew each time."""
    attack: str | None = None
    interact: str | None = None
    start: str
    pause: str
    reach: PositiveFloat
    """Things this near each other count as touching."""
    levels: tuple[Text, ...] = Field(min_length=1, max_length=20)
    """Their ids. In a `brief` task only their number is fixed."""
    demos: Literal["demos.json", "ops.json"] = "demos.json"
    devices: tuple[Text, ...] = ()
    slots: dict[str, JsonValue] = Field(default_factory=dict)
    """Beyond the core ones, each with a value of its type."""

    @model_validator(mode="after")
    def _named_actions_exist(self) -> Self:
        named = {*self.moves, self.jump, self.attack, self.interact, self.start, self.pause} - {None}
        if unknown := sorted(map(str, named - self.actions.keys())):
            raise ValueError(f"{unknown[0]!r} is not among the actions")
        return self

    def key(self, action: str) -> str:
        return self.actions[action][0]


def without_papers(files: Tree) -> Tree:
    """The game alone. An engine would import the reference's pictures, and papers would only spoil the caches."""
    papers = (
        "demos.json",
        "ops.json",
        "BUILD.md",
        DOCUMENT,
        MEDIA,
        SOURCE,
        "TASK.md",
        "REQUIREMENTS.md",
        "playtest.yaml",
    )
    return files.changed({path: None for path in files if matches(path, papers)})
