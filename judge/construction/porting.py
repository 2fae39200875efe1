"""What a port owes beyond the game's own rules: a native, orderly project that runs steadily."""

import json
import re
from collections.abc import Iterator

from playproof.judge.construction import bindings
from playproof.judge.construction.contract import MEDIA, ROLES, without_papers
from playproof.judge.construction.obligations import Entry, Obligation
from playproof.judge.construction.probe import BrokenError, MissingError, Probe, Thing, distance
from playproof.judge.discovery.moves import Route, key
from playproof.judge.hashing import seeded
from playproof.judge.trees import Tree

SOAK_TICKS = 1800
CENSUS = f"{MEDIA}/objects.json"
BUILD_NOTES = "BUILD.md"
_ENGINE = re.compile(rb"\AGDPC|GDPC\Z|godot_js_[a-z]|GODOT_CONFIG|_GodotFS|godotengine\.org/license|libgodot")
_GODOT_FILES = (".gd", ".gdc", ".tscn", ".scn", ".pck", "project.godot")


def wrapping(files: Tree, source: Tree) -> str | None:
    """How a submission carries the source engine or its scripts, if it does."""
    scripts = {path: re.sub(rb"\\[nt]|[\s\\]", b"", text) for path, text in source.items() if path.endswith(".gd")}
    for path, content in without_papers(files).items():
        if path.lower().endswith(_GODOT_FILES) or _ENGINE.search(content):
            return f"{path} is a file of Godot, or of a Godot game"
        packed = re.sub(rb"\\[nt]|[\s\\]", b"", content)
        if copied := next((name for name, text in scripts.items() if len(text) > 400 and text in packed), None):
            return f"{path} holds the source's {copied}"
    return None


def build_notes(files: Tree, entry: str) -> str:
    if BUILD_NOTES not in files:
        raise MissingError(f"there is no {BUILD_NOTES}")
    text = files[BUILD_NOTES].decode("utf-8-sig", "replace")
    for heading in ("Build", "Run"):
        if not re.search(rf"(?im)^#+ *{heading}\b.*\n\s*[^#\s]", text):
            raise BrokenError(f"{BUILD_NOTES} has no section `{heading}` with text in it")
    if entry.lower() not in text.lower():
        raise BrokenError(f"{BUILD_NOTES} does not name {entry}")
    return "it says how to build and run the game"


def census(probe: Probe) -> bytes:
    """Each level's objects, for `CENSUS`."""
    found = [[(kind, [round(x, 1) for x in place]) for kind, place in _things(probe, level)] for level in probe.levels]
    return json.dumps(found).encode()


def _things(probe: Probe, level: int) -> list[Thing]:
    return [thing for role in ROLES for thing in probe.idle(level).census(role)]


def structure() -> Iterator[Obligation]:
    def bound(entry: Entry) -> str:
        if problems := list(bindings.lesser_problems(entry.probe)):
            raise BrokenError("; ".join(problems[:3]))
        return "all are there"

    def same_levels(entry: Entry) -> str:
        if (declared := tuple(bindings.declaration(entry.probe).levels)) != entry.probe.contract.levels:
            raise BrokenError(f"it declares {', '.join(declared)}")
        for level, things in zip(entry.probe.levels, json.loads(entry.given[CENSUS]), strict=True):
            found = _things(entry.probe, level)
            for kind, place in things:
                if not any(kind == own.kind and distance(own.place, tuple(place)) < entry.probe.reach for own in found):
                    raise MissingError(f"level {level} has no {kind} near {place}")
        return "every object is where the source has it"

    rule = f"`{BUILD_NOTES}` has the sections `Build` and `Run`, and names the file that the game starts from."
    yield Obligation("structure", "build_notes", rule, lambda entry: build_notes(entry.files, entry.probe.build.entry))
    yield Obligation("structure", "interface", "Every ending, device, action, slot and role is bound.", bound)
    yield Obligation(
        "structure",
        "levels",
        "The source's levels keep their ids, and each object starts within the reach of where it does there.",
        same_levels,
    )


def stability() -> Iterator[Obligation]:
    rule = f"Each level survives {SOAK_TICKS} ticks of random keys without an error."
    yield Obligation("stability", "soaks", rule, lambda entry: _soaks(entry.probe))
    rule = "The same seed and keys give the same play in a new process."
    yield Obligation("stability", "repeats", rule, lambda entry: _repeats(entry.probe))


def _populated(probe: Probe) -> str:
    if empty := [level for level in probe.levels if not probe.idle(level).census("gb_goal")]:
        raise MissingError(f"level {empty[0]} has no goal")
    return "every level opens"


def _random_play(probe: Probe, level: int) -> Route:
    contract, route, rng = probe.contract, Route(1), seeded("soak", level)
    controls = [key(contract.key(action)) for action in contract.actions if action != contract.pause]
    while route.ticks < SOAK_TICKS:
        route = route.wander(300, controls, rng)
    return route


def _soaks(probe: Probe) -> str:
    _populated(probe)
    for level in probe.levels:
        route = _random_play(probe, level)
        play = probe.play(f"random keys on level {level}", probe.case(route.ticks, route.inputs, level=level))
        if len(set(play.player)) < 2:
            raise MissingError("the player never moves", play)
    return f"{len(probe.levels)} levels survive"


def _repeats(probe: Probe) -> str:
    _populated(probe)
    route = _random_play(probe, 1).cut(600)
    play = probe.play("random keys", case := probe.case(route.ticks, route.inputs, level=1))
    if difference := play.trace.first_difference(probe.player.play(probe.build, case, plain=True)):
        raise BrokenError(difference, play)
    return "two plays are the same"
