"""Starts a logic task: a small one that is valid as it stands, or one made by taking a script out of a game."""

from pathlib import Path

import yaml

from playproof.judge.engines.godot.proxies import starter_of
from playproof.judge.errors import InputError
from playproof.judge.games import MANIFEST, REFERENCE, Game, read_game
from playproof.judge.trees import Tree, read_folder
from playproof.judge.validation.solutions import EQUIVALENT, NAIVE
from playproof.stages.context import Context

EXAMPLE = Path(__file__).with_name("template") / "logic-task"


def scaffold_task(context: Context, name: str, base: str | None = None, script: str | None = None) -> Path:
    context.verify_new_name(name)
    if bool(base) != bool(script):
        raise InputError("a repo task needs both --base and --script")
    files = _taken_out(read_game(context.games / base), name, script) if base and script else read_folder(EXAMPLE)
    files.write(folder := context.data / "logic" / name)
    return folder


def _taken_out(game: Game, name: str, script: str) -> Tree:
    """Its author has still to write the brief, the scenarios, the checks and the other solutions."""
    script = script.replace("\\", "/").removeprefix("res://")
    if not script.endswith(".gd") or script not in game.files:
        raise InputError(f"{game.name} has no script {script}; give its path within {game.manifest.root}/")
    kept = game.manifest.model_dump(mode="json", include={"licence", "engine", "entry", "signals", "hooks"})
    wrong = {"lacks": "engine", "breaks": "first_rule"}
    manifest = {
        "title": name,
        **kept,
        "requirements": "BRIEF.md",
        "isolated": script,
        "scenarios": {
            key: {"title": key, "public": key == "public", "tags": ["engine"], "ticks": 120, "seeds": [1, 2]}
            for key in ("public", "hidden")
        },
        "logic": {
            "tier": "repo",
            "base": f"../../games/{game.name}",
            "wrong": {NAIVE: wrong, "first_mutant": wrong | {"edits": [{"old": f"text of {REFERENCE}", "new": ""}]}},
        },
    }
    checks = '''from playproof.checks import Findings, Signals, always, check


@check(covers="R1", tags=["engine"])
def first_rule(trace: Signals) -> Findings:
    """Write the rule here, and check it below."""
    yield always(trace.tick < 0)
'''
    texts = {
        MANIFEST: yaml.safe_dump(manifest, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120),
        "BRIEF.md": f"# {name}\n\n**R1.** Write each rule here, with every number that a check depends on.\n",
        "checks.py": checks,
    }
    starters = dict.fromkeys((f"game/{script}", EQUIVALENT, f"solutions/{NAIVE}.gd"), starter_of(game.files[script]))
    return Tree({path: text.encode() for path, text in texts.items()} | starters)
