"""Checks that a submission keeps the contract, and says what to change where it does not."""

from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, Field

from playproof.judge import documents
from playproof.judge.construction.contract import CORE_SLOTS, DECLARATION, ENDINGS, ROLES
from playproof.judge.construction.probe import CENSUS_TICK, BrokenError, Probe, distance, is_number
from playproof.judge.engines.godot.project import PROJECT, settings_of
from playproof.judge.errors import InputError

_REGISTRATION = (
    "({levels: gb.levels, endings: gb.endings, devices: gb.devices ?? [], actions: Object.keys(gb.actions)})"
)


class Declaration(BaseModel):
    levels: list[str]
    endings: list[str]
    devices: list[str] = Field(default_factory=list)
    actions: list[str] = Field(default_factory=list)


def declaration(probe: Probe) -> Declaration:
    """Raises `BrokenError` unless the game declares its levels and endings."""
    files = probe.build.files
    try:
        if probe.build.engine != "godot":
            case = probe.case(2).but(watch={"gb": "gb" if probe.build.engine == "unity" else _REGISTRATION})
            trace = probe.player.play(probe.build, case)
            if trace.stopped or (data := trace.values("gb")[-1]) is None:
                cause = trace.stopped or next((f"threw {error.text}" for error in trace.errors), None)
                raise InputError(f"the game {cause}" if cause else "the page sets no global `gb` with `actions`")
            return documents.validate(Declaration, data, "gb")
        if DECLARATION not in files:
            raise InputError(f"{DECLARATION}: no such file beside {PROJECT}")
        declared = documents.parse(Declaration, files[DECLARATION], DECLARATION)
    except InputError as error:
        raise BrokenError(str(error)) from None
    settings = settings_of(files.get(PROJECT, b""))
    return declared.model_copy(update={"actions": [key[6:] for key in settings if key.startswith("input/")]})


def fatal_problems(probe: Probe) -> list[str]:
    """What keeps the judge from reading the game at all."""
    try:
        declared, play = declaration(probe), probe.play("level 1", probe.case(CENSUS_TICK + 1, level=1))
    except BrokenError as error:
        return [str(error)]
    problems = list(_slot_problems(probe, CORE_SLOTS))
    if len(set(declared.levels)) != len(declared.levels) or len(declared.levels) != len(probe.levels):
        problems.append(f"declare {len(probe.levels)} levels, each with an id of its own")
    if play.player[CENSUS_TICK] is None:
        problems.append("after stage({level: 1}), exactly one object with a position must have the role gb_player")
    return problems


def lesser_problems(probe: Probe) -> Iterator[str]:
    """What costs only the obligations that need it."""
    declared = declaration(probe)
    for what, wanted, found in (
        ("ending", ENDINGS, declared.endings),
        ("device", probe.contract.devices, declared.devices),
        ("action", probe.contract.actions, declared.actions),
    ):
        yield from (f"declare the {what} {name!r}" for name in wanted if name not in found)
    yield from _slot_problems(probe, probe.contract.slots)
    for level in probe.levels:
        try:
            play = probe.idle(level)
        except BrokenError as error:
            yield f"level {level}: {error}"
            continue
        if (found_id := play.level[CENSUS_TICK]) != declared.levels[level - 1]:
            yield f"after stage({{level: {level}}}) the slot level is {found_id!r}, not {declared.levels[level - 1]!r}"
        for role in ROLES:
            if len(play.trace.values(f"{role}_places")[CENSUS_TICK] or ()) != len(play.census(role)):
                yield f"level {level}: each {role} needs a position, and a `kind` that is a string"


def placing_problem(probe: Probe) -> str | None:
    start = probe.idle(1).player[0]
    wanted = start and (start[0] + probe.reach / 2, *start[1:])
    placed = probe.play("level 1, placed", probe.case(1, level=1, at=wanted)).player[0]
    return (
        None if distance(placed, wanted) < probe.reach / 4 else f"stage({{at: {wanted}}}) left the player at {placed}"
    )


def _slot_problems(probe: Probe, examples: dict[str, Any]) -> Iterator[str]:
    case = probe.case(CENSUS_TICK + 1, level=1).but(watch={name: f"slot:{name}" for name in examples})
    trace = probe.player.play(probe.build, case) if examples else None
    for name, example in examples.items():
        value = trace.values(name)[-1] if trace else None
        if value is None:
            yield f"the slot {name} cannot be read after stage({{level: 1}}); bind it"
        elif not (is_number(value) if is_number(example) else type(value) is type(example)):
            yield f"the slot {name} is {value!r}; it must be a value like {example!r}"
