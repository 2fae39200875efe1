"""A game gets nothing from the machine, cannot take it down, and is never blamed for its faults."""

import socket
import subprocess
import threading
import time

import psutil
import pytest
from helpers import REPO, case, last, page

from playproof.judge.errors import MachineError
from playproof.judge.player import Player, PlaySettings
from playproof.judge.sandboxes import Limits, find_sandbox

TIGHT = Limits(memory_mb=600, case_seconds=1.5, tick_seconds=0, loop_turns=1_000_000)


@pytest.fixture
def strict(tmp_path):
    with Player(PlaySettings(limits=TIGHT, cache=tmp_path)) as player:
        yield player


def inside(script):
    cell = find_sandbox("bubblewrap").cell(["/bin/bash", "-c", script], Limits(disk_mb=16))
    try:
        return subprocess.run([cell.launcher], capture_output=True, text=True, timeout=30)
    finally:
        cell.close()


def browsers():
    return [p for p in psutil.Process().children(recursive=True) if "chrom" in p.name()]


def test_the_workspace_and_the_environment_are_out_of_reach(tmp_path, monkeypatch):
    (tmp_path / "checks.py").write_text("planted")
    monkeypatch.setenv("PLANTED_KEY", "planted")
    result = inside(
        f"cat {tmp_path}/checks.py {REPO}/README.md; env; cat /proc/*/environ; grep CapEff /proc/self/status"
    )
    assert "planted" not in result.stdout.lower()
    assert "Playproof" not in result.stdout
    assert "CapEff:\t0000000000000000" in result.stdout


def test_only_a_bounded_scratch_folder_can_be_written():
    result = inside("touch /a /usr/bin/a /dev/a; head -c 32M /dev/zero > /tmp/a; wc -c < /tmp/a")
    assert result.stderr.count("Read-only file system") == 3
    assert int(result.stdout) <= 16 * 2**20


def test_a_listener_on_the_host_is_out_of_reach(player):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        assert "refused" in inside(f"echo > /dev/tcp/127.0.0.1/{port}").stderr
        script = f"""const log = []; fetch('http://127.0.0.1:{port}/').catch(() => log.push('fetch'));
            new WebSocket('ws://127.0.0.1:{port}/').onclose = () => log.push('socket')"""
        assert sorted(last(player.play(page(script), case(log="log")))["log"]) == ["fetch", "socket"]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("\nwhile (true) {}", "the loop at index.html:3 does not end"),
        ("setTimeout(() => { for (;;) try { for (;;); } catch {} }, 30)", "does not end"),
        ("eval('for (;;);')", "ran out of time"),
        ("(function again() { Promise.resolve().then(again) })()", "ran out of time"),
        ("location.reload()", "loaded a page more than|ran out of time"),
        ("const a = Array.from({length: 120}, () => new Uint8Array(1e7).fill(1)); eval('for (;;);')", "memory"),
        ("setInterval(() => { for (let i = 0; i < 60000; i++) alert(i) }, 10)", "more than 100000"),
        ("Array.prototype.toJSON = () => 1", "malformed"),
        ("Object.prototype.toJSON = function () { return 'ticks' in this ? {...this, ticks: 9} : this }", "malformed"),
    ],
)
def test_a_hang_bomb_or_forgery_stops_that_game_alone_and_is_not_cached(strict, tmp_path, script, reason):
    trace = strict.play(page(script), case(x="1"))
    assert any(part in trace.stopped for part in reason.split("|")), trace.stopped
    assert trace.values("x") == [None] * 5
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
    assert last(strict.play(page("const x = 2"), case(x="x"))) == {"x": 2}


def test_an_engine_that_is_killed_is_not_the_games_fault():
    build = page("const x = 2; setInterval(() => { for (let i = 0; i < 3e6; i++); }, 10)")
    before = set(browsers())
    with Player() as player:
        player.play(build, case(x="x"))
        (victim, *_) = set(browsers()) - before
        threading.Timer(0.1, victim.kill).start()
        assert last(player.play(build, case(300, x="x"))) == {"x": 2}
        assert not victim.is_running()


def test_a_sandbox_that_cannot_start_is_our_fault(tmp_path, monkeypatch):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'no permission to create a namespace' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    with Player() as player, pytest.raises(MachineError, match="no permission"):
        player.play(page(), case())


def test_two_submissions_never_share_a_process_and_none_is_left():
    before = set(browsers())
    with Player() as player:
        seen = []
        for script in ("1", "1", "2"):
            player.play(page(script), case())
            seen.append(max(set(browsers()) - before, key=lambda process: process.create_time()))
    assert seen[0] == seen[1] != seen[2]
    time.sleep(0.2)
    assert not [process for process in seen if process.is_running() and process.status() != psutil.STATUS_ZOMBIE]
