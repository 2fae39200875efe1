"""Finds or installs what Playproof needs from the machine."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from playproof.flows.pipeline import link_scripts
from playproof.judge.cases import Build, Case
from playproof.judge.engines.web.browser import chromium_version, find_chromium
from playproof.judge.errors import InputError, MachineError
from playproof.judge.player import Player
from playproof.judge.progress import say
from playproof.judge.sandboxes import find_sandbox
from playproof.judge.trees import Tree
from playproof.stages.context import Context


def set_up() -> dict[str, str]:
    """What was found, once a game has really run in the sandbox."""
    if sys.platform != "linux":
        raise MachineError("Playproof needs Linux for its sandbox")
    for program, package in (("git", "git"), ("bwrap", "bubblewrap")):
        if not shutil.which(program) and not _apt_install(package):
            raise MachineError(f"{program} is missing; install the package {package}, then run this again")
    if not _has_chromium() and not _apt_install("chromium-headless-shell", "fonts-dejavu-core"):
        _run(sys.executable, "-m", "playwright", "install", "--with-deps", "--only-shell", "chromium")
    if not _has_chromium():
        raise MachineError("Chromium could not be installed; install it, or name it in PLAYPROOF_CHROMIUM")
    sandbox = find_sandbox("bubblewrap").check()
    with Player() as player:
        page = Tree({"index.html": b"<script>let frames = 0; setInterval(() => frames++, 10)</script>"})
        trace = player.play(Build(page), Case(ticks=6, watch={"frames": "frames"}))
    if trace.values("frames")[-1] != 10:
        raise MachineError(f"{find_chromium()} cannot play games: {trace.stopped or 'its clock is wrong'}")
    with suppress(InputError):
        link_scripts(Context(Path.cwd()))
    return {"sandbox": sandbox, "web": f"{chromium_version()} ({find_chromium()})"}


def _has_chromium() -> bool:
    try:
        return bool(find_chromium())
    except MachineError:
        if "PLAYPROOF_CHROMIUM" in os.environ:
            raise
        return False


def _apt_install(*packages: str) -> bool:
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not all(map(shutil.which, [*sudo, "apt-get"])):
        return False
    say(f"installing {', '.join(packages)}")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    _run(*apt, "update")
    return _run(*apt, "install", "--yes", "--no-install-recommends", *packages)


def _run(*command: str) -> bool:
    return subprocess.run(command, stdout=sys.stderr).returncode == 0
