"""Finds Godot 4, or installs the official build, or else Debian's package, under the user's cache."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import httpx

from playproof.judge.agents.installing import install_once, installed_at, last_words, run_installer
from playproof.judge.engines.godot import release
from playproof.judge.errors import MachineError
from playproof.judge.progress import say

NAMES = ("godot4", "godot")
OLDEST = (4, 5)
"""The first with `Logger`, through which the driver learns of errors."""
PACKAGES = ("godot", "libgl1", "libglx-mesa0", "libgl1-mesa-dri")


@dataclass(frozen=True)
class Godot:
    home: Path
    """The program, or the folder that `install_godot` made: all that a sandbox must show."""
    version: str


@cache
def find_godot() -> Godot:
    """The configured program, or one on the PATH, or the one that `install_godot` made."""
    if configured := os.environ.get("PLAYPROOF_GODOT"):
        if found := shutil.which(configured):
            return _asked(Path(found).resolve())
        raise MachineError(f"PLAYPROOF_GODOT names {configured}, which is not a program")
    refusal = "Godot 4 is not installed"
    for found in filter(None, map(shutil.which, NAMES)):
        try:
            return _asked(Path(found).resolve())
        except MachineError as error:
            refusal = str(error)
    if (root := installed_at("godot", "engines")).is_dir():
        return _asked(root)
    raise MachineError(f"{refusal}; run `playproof setup`, or name the program in PLAYPROOF_GODOT")


def install_godot(install_packages: Callable[..., object]) -> Godot:
    """`install_packages` is asked for the host's packages that the fallback needs."""
    if sys.platform != "linux":
        raise MachineError("Godot games need a Linux host")

    def fill(folder: Path) -> None:
        try:
            release.download(folder / "godot")
        except httpx.HTTPError as error:
            say(f"the official build cannot be reached ({str(error).partition(chr(10))[0]}); taking Debian's")
            if not shutil.which("mmdebstrap"):
                install_packages("mmdebstrap", "debian-archive-keyring")
            _unpack(folder)
        _asked(folder)

    return _asked(install_once("godot", fill, "engines"))


def _unpack(folder: Path) -> None:
    """Debian sid's package with its libraries. No package script runs, and the host's apt is left alone."""
    if not shutil.which("mmdebstrap"):
        raise MachineError("mmdebstrap is missing; install it, or name a Godot 4 in PLAYPROOF_GODOT")
    dated = subprocess.run(["apt-config", "dump", "Acquire::Check-Valid-Until"], capture_output=True, text=True)
    options = [f"--aptopt={line}" for line in dated.stdout.splitlines()]
    mode = "root" if os.geteuid() == 0 else "chrootless"
    command = ["mmdebstrap", "--variant=extract", f"--mode={mode}", f"--include={','.join(PACKAGES)}", *options]
    run_installer("mmdebstrap", [*command, "sid", "root"], folder)
    (folder / "root/usr/bin/godot").rename(folder / "godot")
    next(folder.glob("root/usr/lib/*-linux-gnu")).rename(folder / "lib")
    shutil.rmtree(folder / "root")
    for link in [path for path in folder.rglob("*") if path.is_symlink()]:
        if not (link.exists() and link.resolve().is_relative_to(folder.resolve())):
            link.unlink()


def command_of(home: Path) -> list[str]:
    """Sid's own loader runs the unpacked package, so the host's C library may be older."""
    if not home.is_dir():
        return [str(home)]
    if not (libraries := home / "lib").is_dir():
        return [str(home / "godot")]
    loader = next(libraries.glob("ld-linux-*.so.*"), libraries / "ld.so")
    return [str(loader), "--library-path", f"{libraries}:{libraries}/pulseaudio", str(home / "godot")]


def _asked(home: Path) -> Godot:
    try:
        result = subprocess.run([*command_of(home), "--version"], capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise MachineError(f"{home} does not start: {error}") from None
    found = re.search(r"^(\d+)\.(\d+)\.\S+", result.stdout.decode(errors="replace"), re.MULTILINE)
    if not found:
        raise MachineError(f"{home} does not start as Godot: {last_words(result.stderr)}")
    if not OLDEST <= (int(found[1]), int(found[2])) < (5, 0):
        raise MachineError(f"{home} is Godot {found[1]}.{found[2]}, and Playproof needs 4.{OLDEST[1]} or a later 4")
    return Godot(home, f"Godot {found[0]}")
