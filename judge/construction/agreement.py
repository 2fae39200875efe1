"""Compares the design document that a solver wrote with the game that it built."""

import re
from collections.abc import Callable

from pydantic import Field

from playproof.judge import documents
from playproof.judge.construction.behaviours import DANGERS, census_of, harm_by_kind
from playproof.judge.construction.bindings import declaration
from playproof.judge.construction.contract import DOCUMENT
from playproof.judge.construction.probe import BrokenError, MissingError, Probe
from playproof.judge.errors import InputError
from playproof.judge.trees import Tree

_BLOCK = re.compile(rb"^```ya?ml[ \t]*\r?\n(.*?)^```", re.MULTILINE | re.DOTALL | re.IGNORECASE)


class Facts(documents.Model):
    health: float
    harm: dict[str, float] = Field(min_length=1)
    levels: dict[str, dict[str, int]] = Field(min_length=1)


def levels_agree(probe: Probe, files: Tree) -> str:
    """`levels` gives, for each level's id, how many objects of each kind it starts with, over all roles but the
    player's."""
    stated = _facts(files).levels
    for level, name in enumerate(declaration(probe).levels, 1):
        found = census_of(probe.idle(level))
        if not found or found != {kind: count for kind, count in stated.get(name, {}).items() if count}:
            raise BrokenError(f"{name} has {dict(found)}, and the document says {stated.get(name)}")
    return f"{len(stated)} levels hold what it says"


def harm_agrees(probe: Probe, files: Tree) -> str:
    """`health` is the player's at the start, and `harm` what a touch of each kind of enemy and hazard takes."""
    facts = _facts(files)
    if (health := probe.idle(1).health[0]) != facts.health:
        raise BrokenError(f"the player starts with {health:g}, and the document says {facts.health:g}")
    for role in DANGERS:
        for kind, amount in harm_by_kind(probe, role).items():
            if abs(facts.harm.get(kind, 0) - amount) > amount / 100:
                raise BrokenError(f"a {kind} takes {amount:g}, and the document says {facts.harm.get(kind)}")
    return "the health and every harm are as it says"


def kinds_are_described(probe: Probe, files: Tree) -> str:
    """The text outside the block speaks of each of those kinds by its name."""
    _facts(files)
    text = _BLOCK.sub(b"", files[DOCUMENT]).decode(errors="replace").lower().replace("_", " ")
    kinds = sorted({kind for level in probe.levels for kind in census_of(probe.idle(level))})
    if not kinds:
        raise MissingError("the levels are empty")
    if silent := [kind for kind in kinds if kind.lower().replace("_", " ") not in " ".join(text.split())]:
        raise BrokenError(f"it does not speak of {', '.join(silent)}")
    return f"it describes {len(kinds)} kinds"


def _facts(files: Tree) -> Facts:
    if not (block := _BLOCK.search(files.get(DOCUMENT, b""))):
        raise MissingError(f"there is no {DOCUMENT} with a yaml block")
    try:
        return documents.parse(Facts, block[1], f"the block in {DOCUMENT}")
    except InputError as error:
        raise BrokenError(str(error)) from None


RULES: tuple[Callable[[Probe, Tree], str], ...] = (levels_agree, harm_agrees, kinds_are_described)
