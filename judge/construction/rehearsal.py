"""`playproof playtest --contract`: tells a solver what the judge will make of its bindings and demos."""

import json

from playproof.judge.construction import bindings, demos
from playproof.judge.construction.probe import Probe
from playproof.judge.errors import InputError
from playproof.judge.manifest import Playable
from playproof.judge.player import Player
from playproof.judge.trees import Tree


def rehearse(player: Player, playable: Playable, files: Tree, as_json: bool) -> str:
    found = _findings(player, playable, files)
    lines = [f"problem: {problem}" for problem in found["problems"]] or ["the bindings and demos are valid"]
    lines += [*found["shown"], *(f"{key}: no demo shows it" for key in found["not_shown"])]
    return json.dumps(found) if as_json else "\n".join(lines)


def _findings(player: Player, playable: Playable, files: Tree) -> dict[str, list[str]]:
    if playable.contract is None:
        raise InputError("this task has no contract; --contract is for games that are built from scratch")
    probe = Probe(player, playable.build(files), playable.contract)
    if fatal := bindings.fatal_problems(probe):
        return {"problems": fatal, "shown": [], "not_shown": list(demos.rules(playable.contract))}
    screening = demos.Screening(probe, files)
    return {
        "problems": [*bindings.lesser_problems(probe), *screening.problems],
        "shown": [f"{key}: {evidence}" for key, evidence in screening.shown.items()],
        "not_shown": [key for key in demos.rules(playable.contract) if key not in screening.shown],
    }
