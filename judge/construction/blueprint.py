"""A reference game's `construction/` folder: how the game is asked for, and how a stranger's version is read."""

from fnmatch import fnmatchcase
from functools import lru_cache

from pydantic import Field, JsonValue, PositiveInt

from playproof.judge import documents
from playproof.judge.cases import Text
from playproof.judge.checks import rules
from playproof.judge.construction.contract import CORE_SLOTS, STAGE, Contract, Role
from playproof.judge.documents import Model
from playproof.judge.errors import GameError
from playproof.judge.games import Game
from playproof.judge.manifest import Hook, Name, Playable, RelativePath, Scenario, Signal
from playproof.judge.visual.rubric import Rubric

FOLDER = "construction"
BLUEPRINT, BRIEF, OWN_DOCUMENT = (f"{FOLDER}/{name}" for name in ("blueprint.yaml", "BRIEF.md", "GDD.md"))


class Slot(Model):
    doc: Text
    example: JsonValue = 0


class Blueprint(Model):
    contract: Contract
    assets: tuple[RelativePath, ...] = ()
    """Globs of the game's files that solvers are given."""
    demo: Text
    """The game's route that wins it, which is the reference's demo."""
    least: dict[Role, PositiveInt] = Field(min_length=1)
    """How many objects of a role each level has."""
    variety: dict[Role, PositiveInt] = Field(min_length=1)
    """How many kinds of a role the whole game has."""
    roles: dict[str, Text]
    slots: dict[str, Slot]
    stage: Text
    """The hook's options beyond the core ones."""
    note: str = ""
    """Anything else that the signals need of an implementation."""
    signals: dict[str, Text]
    """The game's signals that any implementation can offer, as roles and slots."""
    layout_bound: tuple[Text, ...] = ()
    """Globs of the game's scenarios that lean on its maps, its nodes or what the design leaves open. Routes all do."""
    content: tuple[Text, ...] = ()
    """The rules that count as content, and not as mechanics."""
    routes: dict[Name, Scenario] = Field(default_factory=dict)
    """Certified routes, on staged courses. Their goals are in `construction/checks.py`."""
    rubric: Rubric

    def public(self, detailed: bool) -> Contract:
        extra = {name: slot.example for name, slot in self.slots.items() if detailed and name not in CORE_SLOTS}
        return self.contract.model_copy(update={"slots": extra} | ({} if detailed else {"devices": ()}))


def has_blueprint(game: Game) -> bool:
    return BLUEPRINT in game.folder


@lru_cache(maxsize=4)
def blueprint_of(game: Game) -> Blueprint:
    blueprint = documents.parse(Blueprint, game.file(BLUEPRINT), BLUEPRINT)
    for path in (BRIEF, OWN_DOCUMENT):
        game.text(path)
    if blueprint.demo not in game.manifest.routes:
        raise GameError(f"{BLUEPRINT}: demo: the game has no route {blueprint.demo!r}")
    if unknown := blueprint.signals.keys() - game.labels.keys():
        raise GameError(f"{BLUEPRINT}: signals: the game has no signal {min(unknown)!r}")
    if lacking := CORE_SLOTS.keys() - blueprint.slots.keys():
        raise GameError(f"{BLUEPRINT}: slots: say what {min(lacking)!r} means in this game")
    if len(game.manifest.hooks) != 1:
        raise GameError(f"{BLUEPRINT}: the game needs exactly one hook, which `stage` describes")
    return blueprint


@lru_cache(maxsize=8)
def specification(game: Game, kept: tuple[str, ...] | None = None) -> Game:
    """The game's own scenarios and checks as they apply to any implementation; with `kept`, only those checks."""
    blueprint = blueprint_of(game)
    scenarios = {
        name: scenario
        for name, scenario in game.manifest.scenarios.items()
        if not any(fnmatchcase(name, glob) for glob in blueprint.layout_bound)
    }
    goals = rules.load_checks(game.file(f"{FOLDER}/{rules.FILE}")) if blueprint.routes else {}
    own = {name: check for name, check in game.checks.items() if not check.is_route}
    checks = {
        name: check
        for found, names in ((own, scenarios), (goals, blueprint.routes))
        for name, check in found.items()
        if (kept is None or name in kept) and any(map(check.reads, names))
    }
    neutral = game.narrowed(
        checks,
        signals={name: Signal(read=read, label=game.labels[name]) for name, read in blueprint.signals.items()},
        hooks={name: Hook(call=STAGE, doc=blueprint.stage) for name in game.manifest.hooks},
        scenarios=scenarios,
        routes=blueprint.routes,
        vendored=game.manifest.library_paths,
        tolerated_errors=(),
        contract=blueprint.public(detailed=True),
    )
    documents.validate(Playable, neutral.manifest.model_dump(include={*Playable.model_fields}), BLUEPRINT)
    return neutral
