"""Installing Godot, from a server on this machine that stands in for the release's."""

import hashlib
import shlex
import socket
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from godot_games import godot  # noqa: F401 - `godot` is a fixture.

from playproof.judge.agents import installing
from playproof.judge.engines.godot import program, release

NAME = f"Godot_v{release.VERSION}_{release.PLATFORMS[installing.processor()]}"


@pytest.fixture
def real():
    return program.find_godot()


@pytest.fixture
def archive(real, tmp_path, monkeypatch):
    """The served file. Its program starts this machine's Godot."""
    path = tmp_path / "served" / release.VERSION / f"{NAME}.zip"
    path.parent.mkdir(parents=True)
    with zipfile.ZipFile(path, "w") as packed:
        packed.writestr(NAME, f'#!/bin/sh\nexec {shlex.join(program.command_of(real.home))} "$@"\n')
    monkeypatch.setattr(installing, "user_cache_path", lambda name: tmp_path / "cache")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "served")) as server:
        monkeypatch.setenv("PLAYPROOF_GODOT_MIRROR", f"http://127.0.0.1:{server.server_port}/")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield path
        server.shutdown()


@pytest.fixture
def fallbacks(archive, monkeypatch):
    """The folders into which Debian's package was asked for. The real unpacking takes 500 MB."""
    asked = []
    with zipfile.ZipFile(archive) as packed:
        content = packed.read(NAME)

    def unpack(folder):
        asked.append(folder)
        (folder / "godot").write_bytes(content)
        (folder / "godot").chmod(0o755)

    monkeypatch.setattr(program, "_unpack", unpack)
    return asked


def install():
    return program.install_godot(lambda *packages: False)


def test_the_release_is_installed_if_its_checksum_is_right(real, archive, fallbacks, monkeypatch):
    monkeypatch.setitem(release.SHA512, installing.processor(), hashlib.sha512(archive.read_bytes()).hexdigest())
    assert install() == program.Godot(installing.installed_at("godot", "engines"), real.version)
    assert not fallbacks


def test_a_wrong_checksum_is_an_error_and_installs_nothing(archive, fallbacks):
    with pytest.raises(release.ChecksumError, match=f"{NAME}.zip does not have the official release's SHA-512"):
        install()
    assert not fallbacks
    assert not [path for path in installing.installed_at("godot", "engines").parent.iterdir() if path.is_dir()]


@pytest.mark.parametrize("fault", ["missing", "refused"])
def test_a_release_out_of_reach_gives_debians_package(fault, real, archive, fallbacks, monkeypatch):
    archive.unlink()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if fault == "refused":
            monkeypatch.setenv("PLAYPROOF_GODOT_MIRROR", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        assert install().version == real.version
    assert len(fallbacks) == 1
