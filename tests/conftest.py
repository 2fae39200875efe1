import shutil

import pytest
from filelock import FileLock
from helpers import FERRY, make_workspace, playproof
from hypothesis import settings

from playproof.judge.games import read_game, write_snapshot
from playproof.judge.player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def player():
    with Player() as player:
        yield player


@pytest.fixture(scope="session")
def ferry():
    return read_game(FERRY)


@pytest.fixture(scope="session")
def ferry_snapshot(ferry, tmp_path_factory):
    return write_snapshot(ferry, tmp_path_factory.mktemp("snapshot"))


@pytest.fixture(scope="session")
def finished(tmp_path_factory, worker_id):
    """A workspace after one run of the flow on two good games and a broken one. Tests only read it."""
    base = tmp_path_factory.getbasetemp()
    shared = (base if worker_id == "master" else base.parent) / "finished"
    root = shared / "工作 区"
    with FileLock(shared.with_suffix(".lock")):
        if not (shared / "run.txt").exists():
            make_workspace(root, {"ferry": FERRY, "渡 船": FERRY, "wreck": FERRY})
            (root / "data/games/wreck/game/index.html").unlink()
            result = playproof(root, "run", "--solver", "oracle", "--solver", "noop", "--solver", "partial")
            (shared / "run.txt").write_text(result.stdout + result.stderr)
    return root


@pytest.fixture
def workspace(finished, tmp_path):
    """A copy of `finished` in another place, which a test may change."""
    return shutil.copytree(finished, tmp_path / "moved", symlinks=True)
