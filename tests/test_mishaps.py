"""What goes wrong on users' machines. Each works or is refused with its cause, and nothing finished is lost."""

import json
import os
import shutil
import subprocess
from contextlib import suppress

import pytest
from helpers import BIN, FERRY, ask, outputs, playproof, repro, run

from playproof.judge.trees import MAX_BYTES, write_atomically


@pytest.fixture
def small_disk(tmp_path):
    (disk := tmp_path / "disk").mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=64m", "none", disk], capture_output=True).returncode:
        pytest.skip("mounting a small disk needs root")
    yield disk
    run(tmp_path, "umount", "--lazy", disk)


def fill(disk, spare=0):
    with (disk / "filler").open("wb", 0) as filler:
        with suppress(OSError):
            while True:
                filler.write(bytes(4096))
        filler.truncate(filler.tell() - spare)


def test_a_write_to_a_full_disk_keeps_the_old_file_and_names_it(small_disk):
    write_atomically(small_disk / "scores", b"old")
    fill(small_disk)
    with pytest.raises(OSError, match=r"No space left.*scores"):
        write_atomically(small_disk / "scores", bytes(100_000))
    assert sorted(os.listdir(small_disk)) == ["filler", "scores"]  # noqa: PTH208
    assert (small_disk / "scores").read_bytes() == b"old"


@pytest.mark.full
@pytest.mark.parametrize("spare", [0, 8192])
def test_a_stage_on_a_full_disk_says_so_and_completes_once_there_is_room(finished, small_disk, spare):
    root = shutil.copytree(finished, small_disk / "space", symlinks=True)
    before = outputs(root)
    shutil.rmtree(root / ".playproof/traces")
    fill(small_disk, spare)
    result = subprocess.run([BIN / "playproof", "stage", "judge", "--force"], cwd=root, capture_output=True, text=True)
    assert result.returncode and "Traceback" not in result.stderr
    assert "No space left" in result.stderr or "disk is full" in result.stderr
    (small_disk / "filler").unlink()
    repro(root)
    assert outputs(root) == before


@pytest.mark.full
def test_two_runs_at_once_queue_and_both_are_recorded(workspace):
    shutil.rmtree(workspace / ".playproof/prefect")
    command = [BIN / "playproof", "run", "--game", "ferry", "--repeats"]
    both = [subprocess.Popen([*command, n], cwd=workspace, stderr=subprocess.PIPE, text=True) for n in "23"]
    logs = "".join(process.communicate()[1] for process in both)
    assert [process.returncode for process in both] == [0, 0], logs
    assert "waiting for another run" in logs
    assert sorted(found["repeats"] for found in ask(workspace, "runs")) == [1, 2, 3]


def test_a_user_who_is_not_root_replays_a_read_only_folder(tmp_path):
    game = shutil.copytree(FERRY / "game", tmp_path / "我的 game")
    run(tmp_path, "chmod", "-R", "a-w", game)
    user = ["unshare", "--map-user=1000", "--map-group=1000"] if os.getuid() == 0 else []
    arguments = ("replay", game, "--ticks", 3, "--watch", "coins=ferry.coins", "--json")
    (played,) = json.loads(run(tmp_path, *user, BIN / "playproof", *arguments).stdout)
    assert played["signals"] == {"coins": [0, 0, 0]}


def with_asset(tmp_path, size):
    game = shutil.copytree(FERRY, tmp_path / "heavy")
    with (game / "game/music.ogg").open("wb") as asset:
        asset.truncate(size)
    return game


@pytest.mark.full
def test_a_game_of_500_mb_is_proven(tmp_path):
    assert "9 checks pass" in playproof(tmp_path, "check", with_asset(tmp_path, 500 * 2**20)).stdout


def test_a_game_past_the_limit_is_refused_without_being_read(tmp_path):

    assert "past the limit" in playproof(tmp_path, "check", with_asset(tmp_path, 500 * MAX_BYTES), code=2).stderr
