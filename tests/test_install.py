"""Playproof works when it is installed, with nothing of the checkout in reach."""

import os
import shutil
import zipfile

import pytest
from helpers import BIN, FERRY, REPO, SMALL, ask, commit_all, run, set_params


@pytest.fixture
def source(tmp_path):
    """A git repository of the checkout's files as they are now."""
    for name in run(REPO, "git", "ls-files", "-z", "-co", "--exclude-standard").stdout.strip("\0").split("\0"):
        if os.path.lexists(REPO / name):
            (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPO / name, tmp_path / "source" / name, follow_symlinks=False)
    run(tmp_path / "source", "git", "init")
    commit_all(tmp_path / "source")
    return tmp_path / "source"


@pytest.mark.full
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_init_and_run_work_from_an_installed_package(source, tmp_path, origin):
    target = f"playproof @ git+{source.as_uri()}"
    if origin == "wheel":
        run(source, BIN / "uv", "build", "--python", BIN / "python", "--out-dir", tmp_path)
        (target,) = tmp_path.glob("*.whl")
        assert {name.split("/")[0].split("-")[0] for name in zipfile.ZipFile(target).namelist()} == {"playproof"}
    run(tmp_path, BIN / "uv", "venv", "--python", BIN / "python", "env")
    run(tmp_path, BIN / "uv", "pip", "install", "--python", "env/bin/python", "-c", REPO / "requirements.lock", target)
    shutil.rmtree(source)
    program, root = tmp_path / "env/bin/playproof", tmp_path / "space"
    run(tmp_path, program, "init", root)
    assert sorted(path.name for path in root.glob("data/games/*/")) == sorted(
        path.name for path in REPO.glob("data/games/*/")
    )
    run(root, "diff", "-r", "-x", ".gitkeep", "-x", "__pycache__", "data/games", REPO / "data/games")
    shutil.copytree(FERRY, root / "data/games/ferry")
    (root / "flows").mkdir()
    (root / "flows/__init__.py").write_text("raise SystemExit('a folder of the user was imported')")
    set_params(root, SMALL)
    run(root, program, "run", "--game", "ferry")
    assert {(row["solver"], row["score"]) for row in ask(root, "leaderboard")} == {("oracle", 100), ("noop", 0)}
