"""Finds or installs what Playproof needs from the machine."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from playproof.flows.pipeline import link_scripts
from playproof.judge import agents
from playproof.judge.cases import Build, Case
from playproof.judge.engines.godot.forking import build_library
from playproof.judge.engines.godot.program import find_godot, install_godot
from playproof.judge.engines.web.browser import chromium_version, find_chromium
from playproof.judge.errors import MachineError
from playproof.judge.player import Player, PlaySettings
from playproof.judge.progress import say
from playproof.judge.sandboxes import find_sandbox
from playproof.judge.trees import Tree
from playproof.stages.context import Context

FRAME_PACKAGES = (
    "xvfb",
    "libgl1",
    "libgl1-mesa-dri",
    "libxcursor1",
    "libxi6",
    "libxinerama1",
    "libxkbcommon0",
    "libxrandr2",
)


def set_up(with_agents: bool = True, with_godot: bool = True) -> dict[str, str]:
    """What was found, once a game has really run in the sandbox: the workspace's, if this folder is one."""
    settings = PlaySettings()
    if (Path.cwd() / "dvc.yaml").exists():
        context = Context(Path.cwd())
        link_scripts(context)
        settings = replace(context.play_settings, cache=None)
    sandbox = find_sandbox(settings.sandbox)
    _need("git", "git")
    if sandbox.uses_host_programs:
        _need("bwrap", "bubblewrap")
        _need("/usr/bin/python3", "python3")
        _need_chromium()
    sandbox.prepare()
    found = {"sandbox": sandbox.check(), "web": chromium_version(sandbox)}
    with Player(settings) as player:
        page = Tree({"index.html": b"<script>let beats = 0; setInterval(() => beats++, 10)</script>"})
        trace = player.play(Build(page), Case(ticks=6, watch={"beats": "beats"}))
    if trace.values("beats")[-1] != 10:
        raise MachineError(f"{found['web']} cannot play games: {trace.stopped or 'its clock is wrong'}")
    if with_godot:
        try:
            found["godot"] = set_up_godot(settings)
        except MachineError as error:  # Browser games need none of it.
            found["godot"] = f"not usable: {error}"
    for name in agents.BUILT_IN if with_agents else ():
        agent = agents.find_agent(name)
        try:
            agent.install(sandbox)
            found[name] = agent.version
        except MachineError as error:  # The rest works without it, and a run that needs it tries again.
            found[name] = f"not installed: {error}"
    return found


def set_up_godot(settings: PlaySettings) -> str:
    """Its version, once it has played a scene in the sandbox."""
    try:
        godot = find_godot()
    except MachineError:
        if "PLAYPROOF_GODOT" in os.environ:
            raise
        godot = install_godot(_apt_install)
    if find_sandbox(settings.sandbox).uses_host_programs and not shutil.which("Xvfb"):
        _apt_install(*FRAME_PACKAGES)  # Only frames need them, and they say so.
    _want_forks()
    scene = Tree({"project.godot": b"", "main.tscn": b'[gd_scene format=3]\n[node name="Main" type="Node"]\n'})
    with Player(settings) as player:
        trace = player.play(Build(scene, "godot", "main.tscn"), Case(ticks=1, watch={"name": "/root/Main:name"}))
    if trace.values("name") != ["Main"]:
        raise MachineError(f"{godot.version} cannot play games: {trace.stopped or 'it loads no scene'}")
    return godot.version


def _want_forks() -> None:
    with suppress(MachineError):
        build_library()
        return
    _apt_install("gcc", "libc6-dev")
    try:
        build_library()
    except MachineError as error:
        say(f"each Godot case will start a process of its own, which is slower: {error}")


def _need(program: str, package: str) -> None:
    if not shutil.which(program) and not _apt_install(package):
        raise MachineError(f"{program} is missing; install the package {package}, then run this again")


def _need_chromium() -> None:
    if not _has_chromium() and not _apt_install("chromium-headless-shell", "fonts-dejavu-core"):
        _run(sys.executable, "-m", "playwright", "install", "--with-deps", "--only-shell", "chromium")
    if not _has_chromium():
        raise MachineError("Chromium could not be installed; install it, or name it in PLAYPROOF_CHROMIUM")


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
