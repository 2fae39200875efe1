"""The machine's Node.js, as a sandbox gets it."""

import shutil
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from playproof.judge.agents.installing import last_words
from playproof.judge.errors import MachineError
from playproof.judge.sandboxes import Job, Sandbox
from playproof.judge.trees import Tree

CHECK_SECONDS = 120


class Node(NamedTuple):
    version: str
    programs: dict[str, Path]
    """By the name that a command calls them."""
    readable: dict[str, Path]


_found: dict[type, Node] = {}


def find_node(sandbox: Sandbox) -> Node:
    if type(sandbox) not in _found:
        _found[type(sandbox)] = _proven(sandbox)
    return _found[type(sandbox)]


def _proven(sandbox: Sandbox) -> Node:
    """It must run in the sandbox, so that no build is blamed for a Node that does not."""
    programs = {name: Path(found).resolve() for name in ("node", "npm", "npx") if (found := shutil.which(name))}
    if "node" not in programs:
        raise MachineError("this game has a build, which needs Node.js; install it, and put `node` on the PATH")
    # Not the whole prefix: /usr/local or a home folder may also hold a workspace.
    packages = [path.parents[1] for path in programs.values() if path.name in ("npm-cli.js", "npx-cli.js")]
    readable = {str(path): path for path in (programs["node"], *packages)}
    with closing(sandbox.start(Job([str(programs["node"]), "--version"], Tree({}), readable=readable))) as running:
        if running.wait(CHECK_SECONDS) != 0:
            raise MachineError(
                f"{programs['node']} does not run in the sandbox: {last_words(running.output())}. "
                "Put a self-contained Node.js for Linux first on the PATH, and not a version manager's shim"
            )
        return Node(running.output().decode(errors="replace").strip(), programs, readable)
