"""A library that a game pins from npm reaches the game, its snapshots and its solvers, and is verified first."""

import json
import shutil
import socket
import tarfile

import pytest
import yaml
from helpers import FERRY, REPO

from playproof.judge.agents.npm import integrity_of
from playproof.judge.errors import InputError, MachineError
from playproof.judge.games import open_snapshot, read_game, write_snapshot
from playproof.judge.tasks import Task
from playproof.judge.tracks import find_track

SOURCE, PATH = b"export const knots = 12;\n", "lib/sail.js"


@pytest.fixture
def library(tmp_path, monkeypatch):
    """A pin, an empty cache, and an npm that can pack this one package."""
    (tmp_path / "sail.js").write_bytes(SOURCE)
    with tarfile.open(packed := tmp_path / "sail-1.2.3.tgz", "w:gz") as archive:
        archive.add(tmp_path / "sail.js", "package/dist/sail.js")
    (npm := tmp_path / "bin/npm").parent.mkdir()
    npm.write_text(f'#!/bin/sh\n{shutil.which("cp")} "{packed}" .\n')
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(npm.parent), prepend=":")
    monkeypatch.setattr("playproof.judge.agents.installing.user_cache_path", lambda name: tmp_path / "cache")
    return {"package": "sail@1.2.3", "integrity": integrity_of(packed), "files": {"dist/sail.js": PATH}}


def pinning(source, folder, library):
    shutil.copytree(source, folder, dirs_exist_ok=True)
    with (folder / "playproof.yaml").open("a") as manifest:
        manifest.write(f"\nlibraries: [{json.dumps(library)}]\n")
    return folder


def test_a_library_is_vendored_and_needs_npm_only_once(library, tmp_path, monkeypatch):
    game = read_game(folder := pinning(FERRY, tmp_path / "ferry", library))
    assert game.files[PATH] == SOURCE and not (folder / "game" / PATH).exists()
    assert PATH in game.protected and PATH in game.build().vendored and PATH in game.manifest.public().vendored
    monkeypatch.setenv("PATH", "")
    assert read_game(folder).folder == game.folder

    shutil.rmtree(tmp_path / "cache")
    snapshot = write_snapshot(game, tmp_path)
    assert open_snapshot(snapshot).files[PATH] == SOURCE
    with pytest.raises(MachineError, match=r"sail@1\.2\.3.*npm is missing"):
        read_game(folder)


def test_a_chain_has_the_libraries_of_its_base(library, tmp_path):
    (source,) = (REPO / "tests/chains").iterdir()
    chain = shutil.copytree(source, tmp_path / "chains/refit")
    base = yaml.safe_load((chain / "playproof.yaml").read_text())["chain"]["base"]
    pinning(source / base, (chain / base).resolve(), library)
    game = read_game(chain)
    assert game.files[PATH] == SOURCE and PATH in game.protected


@pytest.mark.parametrize("name", ["brief", "gdd", "skeleton", "generate"])
def test_a_solver_that_starts_from_nothing_gets_the_library(name, library, tmp_path):
    source = min((REPO / "data/briefs").iterdir()) if name == "generate" else REPO / "data/games/deep-salvage"
    game = read_game(pinning(source, tmp_path / "game", library))
    workspace = find_track(name, {}).workspace(Task(name, name, game.name, "web", "", "Build it."), game)
    assert workspace[PATH] == SOURCE and PATH.encode() in workspace["TASK.md"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"integrity": f"sha512-{'A' * 86}=="}, "has the hash sha512-.*not the pinned one"),
        ({"integrity": "sha1-abc"}, "npm view sail@1.2.3 dist.integrity"),
        ({"package": "sail@^1.2.3"}, "an exact version"),
        ({"files": {"dist/oar.js": PATH}}, "has no file dist/oar.js"),
        ({"files": {"dist/sail.js": "../checks.py"}}, "inside its folder"),
        ({"files": {"dist/sail.js": "index.html"}}, "would replace game/index.html"),
    ],
)
def test_a_wrong_pin_is_refused_every_time(change, message, library, tmp_path):
    folder = pinning(FERRY, tmp_path / "ferry", library | change)
    for _ in range(2):
        with pytest.raises(InputError, match=message):
            read_game(folder)


def test_an_unreachable_registry_is_the_fault_of_the_machine(library, tmp_path, monkeypatch):
    (tmp_path / "bin/npm").unlink()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        settings = {"registry": f"http://127.0.0.1:{closed.getsockname()[1]}", "noproxy": "127.0.0.1"}
        for name, value in (settings | {"fetch_retries": "0", "cache": str(tmp_path / "npm")}).items():
            monkeypatch.delenv(f"NPM_CONFIG_{name.upper()}", raising=False)
            monkeypatch.setenv(f"npm_config_{name}", value)
        with pytest.raises(MachineError, match=r"sail@1\.2\.3.*npm failed"):
            read_game(pinning(FERRY, tmp_path / "ferry", library))
