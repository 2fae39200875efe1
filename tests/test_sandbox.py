"""A game gets nothing from the machine, cannot take it down, and is never blamed for its faults."""

import socket
import subprocess
import threading
import time
from contextlib import closing
from dataclasses import replace

import psutil
import pytest
from helpers import REPO, case, last, page
from sandbox_kinds import NO_CGROUPS, docker_only, in_both, needs_cgroups

from playproof.judge.errors import MachineError, StoppedError
from playproof.judge.player import Player, PlaySettings
from playproof.judge.sandboxes import Limits, find_sandbox
from playproof.judge.verdicts import Referee, failing

TIGHT = Limits(memory_mb=600, case_seconds=1.5, tick_seconds=0, loop_turns=1_000_000)


@pytest.fixture
def strict(name, tmp_path):
    with Player(PlaySettings(name, limits=TIGHT, cache=tmp_path)) as player:
        yield player


def inside(name, script, **options):
    limits = Limits(disk_mb=16, memory_mb=256, processes=32)
    with closing(find_sandbox(name).cell(["/bin/bash", "-c", script], limits)) as cell, cell.guard(20):
        return subprocess.run([cell.launcher], capture_output=True, text=True, timeout=30, **options)


def browsers():
    return [p for p in psutil.Process().children(recursive=True) if "chrom" in p.name()]


@in_both
def test_the_workspace_and_the_environment_are_out_of_reach(name, tmp_path, monkeypatch):
    (tmp_path / "checks.py").write_text("planted")
    monkeypatch.setenv("PLANTED_KEY", "planted")
    result = inside(
        name, f"cat {tmp_path}/checks.py {REPO}/README.md; env; cat /proc/*/environ; grep CapEff /proc/self/status"
    )
    assert "planted" not in result.stdout.lower()
    assert "Playproof" not in result.stdout
    assert "CapEff:\t0000000000000000" in result.stdout


@in_both
def test_only_a_bounded_scratch_folder_can_be_written(name):
    result = inside(name, "touch /a /usr/bin/a /dev/a; head -c 32M /dev/zero > /tmp/a; wc -c < /tmp/a")
    assert result.stderr.count("cannot touch") == 3
    assert int(result.stdout) <= 16 * 2**20


@in_both
def test_a_cell_passes_on_its_pipes_and_exit_code(name):
    text = "".join(f"{number}\n" for number in range(300_000))
    result = inside(name, "cat; echo done >&2; exit 7", input=text)
    assert (result.returncode, result.stderr, result.stdout == text) == (7, "done\n", True)


@pytest.mark.parametrize(
    ("name", "cgroups"), [("bubblewrap", True), ("bubblewrap", False), pytest.param("docker", True, marks=docker_only)]
)
@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("for i in $(seq {tasks}); do sleep 5 & done; wait", "32 processes"),
        ("python3 -c 'import time; held = b\"x\" * 2**29; time.sleep(5)'", "256 MiB of memory"),
    ],
)
def test_a_bomb_in_a_cell_is_stopped(name, cgroups, script, reason, monkeypatch):
    if not cgroups:
        monkeypatch.setenv(*NO_CGROUPS)
    with pytest.raises(StoppedError, match=reason):
        inside(name, script.format(tasks=2 * Limits(processes=32).cell_tasks()))


@needs_cgroups
def test_a_limit_broken_between_cases_is_not_laid_on_the_next():
    program = ["python3", "-c", "b'x' * 2**29"]
    with closing(find_sandbox("bubblewrap").cell(program, Limits(memory_mb=256))) as cell:
        assert subprocess.run([cell.launcher]).returncode
        with pytest.raises(MachineError, match="before the case"), cell.guard(1):
            pass


@in_both
def test_a_listener_on_the_host_is_out_of_reach(name):
    with socket.create_server(("127.0.0.1", 0)) as listener, Player(PlaySettings(name)) as player:
        port = listener.getsockname()[1]
        assert "refused" in inside(name, f"echo > /dev/tcp/127.0.0.1/{port}").stderr
        script = f"""const log = []; fetch('http://127.0.0.1:{port}/').catch(() => log.push('fetch'));
            new WebSocket('ws://127.0.0.1:{port}/').onclose = () => log.push('socket')"""
        assert sorted(last(player.play(page(script), case(log="log")))["log"]) == ["fetch", "socket"]
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


MISCHIEF = [
    ("\nwhile (true) {}", "the loop at index.html:3 does not end"),
    ("setTimeout(() => { for (;;) try { for (;;); } catch {} }, 30)", "does not end"),
    ("eval('for (;;);')", "ran out of time"),
    ("(function again() { Promise.resolve().then(again) })()", "ran out of time"),
    ("location.reload()", "loaded a page more than|ran out of time"),
    ("const a = Array.from({length: 120}, () => new Uint8Array(1e7).fill(1)); eval('for (;;);')", "memory"),
    ("setInterval(() => { for (let i = 0; i < 60000; i++) alert(i) }, 10)", "more than 100000"),
    ("Array.prototype.map = () => 1", "malformed"),
    ("Object.prototype.toJSON = function () { return 'ticks' in this ? {...this, ticks: 9} : this }", "malformed"),
]
NEEDS_THE_SANDBOX = [row for row in MISCHIEF if "eval(" in row[0]]


@pytest.mark.parametrize(
    ("name", "script", "reason"),
    [
        *(("bubblewrap", *row) for row in MISCHIEF),
        *(
            pytest.param("docker", *row, marks=[docker_only, *([] if row in NEEDS_THE_SANDBOX else [pytest.mark.full])])
            for row in MISCHIEF
        ),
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


@docker_only
def test_both_sandboxes_give_the_same_verdicts(ferry):
    source = ferry.files["ferry.js"]
    edits = [(b"SPEED = 2", b"SPEED = 0"), (b"+= 5", b"+= 4"), (b"  move();", b"  mov();"), (b"  move();", b"for(;;);")]
    sources = [source, *(source.replace(old, new) for old, new in edits)]
    builds = [replace(ferry.build({"ferry.js": text}), family=None) for text in sources]

    def judge(name):
        with Player(PlaySettings(name, Limits(loop_turns=100_000))) as player:
            played = [{key: player.play(build, case) for key, case in ferry.plays.items()} for build in builds]
        return [Referee(ferry).verdicts(traces) for traces in played]

    verdicts = judge("docker")
    assert verdicts == judge("bubblewrap")
    assert [bool(failing(found)) for found in verdicts] == [False, True, True, True, True]
