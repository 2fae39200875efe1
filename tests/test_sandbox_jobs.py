"""What every sandbox promises a solver's job. Each bomb stops by itself at twice its limit."""

import os
import secrets
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import psutil
import pytest
from helpers import REPO
from sandbox_kinds import DOCKER, NO_CGROUPS, cgroups, containers, in_both, marked, needs_cgroups, soon

from playproof.judge.errors import InputError, MachineError
from playproof.judge.sandboxes import Job, Limits, find_sandbox
from playproof.judge.trees import Tree

LIMITS = Limits(memory_mb=256, processes=32, disk_mb=16, output_mb=1)
FORKS = """
import os, time
for _ in range(6):
    try: os.fork()
    except OSError: pass
open(f"{os.getpid()}.born", "w").close()
time.sleep(5)
"""
THREADS = "import threading, time\nfor _ in range(64): threading.Thread(target=time.sleep, args=[5]).start()"
MEMORY = """
import time
held = []
for size in range(8, 513, 8):
    held.append(b"x" * 2**23)
    print(size, flush=True)
time.sleep(5)
"""


@pytest.fixture
def start(name):
    """Starts jobs, and shows afterwards that closing them left nothing."""

    def owned():
        return {*containers(os.getpid()), *cgroups(os.getpid()), *psutil.Process().children()}

    def start(script, files=None, program="bash", limits=LIMITS, **more):
        job = Job([program, "-c", script], Tree(files or {}), limits=limits, **more)
        return started.enter_context(closing(find_sandbox(name).start(job)))

    before = owned()
    with ExitStack() as started:
        yield start
    assert owned() <= before


@pytest.fixture
def mark():
    """A number of seconds to sleep, by which this test's processes can be found."""
    return f"60.{secrets.randbelow(10**12)}"


def printed(running, code=0):
    assert running.wait(60) == code, running.output()
    return running.output().decode()


@in_both
def test_a_job_gets_its_files_and_gives_them_back(start):
    files = {"a.js": b"1", "gone": b"", "深/ 水.bin": bytes(range(256)) * 4000}
    script = """cat ~/.config/x; echo "$GIVEN" >&2; echo 2 >> a.js; rm gone; git init -q
        mkdir shut; echo 3 > shut/b; ln -s /work/shut/b link; chmod 0 shut/b shut; exit 3"""
    running = start(script, files, home=Tree({".config/x": b"home "}), environment={"GIVEN": "given"})
    assert (printed(running, 3), running.broken) == ("home given\n", None)
    assert running.files() == Tree(files).changed({"a.js": b"12\n", "gone": None, "shut/b": b"3\n", "link": b"3\n"})


@in_both
def test_it_is_an_ordinary_user_with_loopback_and_no_powers(start):
    loopback = "import socket as s; a = s.create_server(('localhost', 8000)); s.create_connection(('localhost', 8000))"
    script = f"""whoami; echo $HOME $PWD; grep -E 'Cap(Eff|Bnd)|NoNewPrivs' /proc/self/status | cut -f2
        [ $(id -u) != 0 ] && python3 -c "{loopback}" && tail -n +3 /proc/net/dev | grep -v -c -E 'lo:| 0$'
        for path in /a /usr/bin/a /etc/passwd /dev/a; do touch $path 2>/dev/null && echo wrote $path; done
        unshare --user true 2>/dev/null && echo made a namespace; yes | head -1"""
    assert printed(start(script)).split() == ["solver", "/home/solver", "/work", "0" * 16, "0" * 16, "1", "0", "y"]


@in_both
def test_the_host_and_other_jobs_are_out_of_reach(start, tmp_path, monkeypatch, mark):
    (tmp_path / "checks.py").write_text("planted check")
    monkeypatch.setenv("PLANTED_KEY", "planted key")
    other = start(f"cp secret /tmp; cp secret /dev/shm; echo ready; sleep {mark}", {"secret": b"planted file"})
    assert soon(other.output)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        script = f"""cat {tmp_path}/checks.py {REPO}/LICENSE {{/work,/tmp,/dev/shm}}/secret; env
            cat /proc/*/environ /proc/*/cmdline; echo > /dev/tcp/127.0.0.1/{listener.getsockname()[1]}"""
        seen = printed(start(script), 1)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert "refused" in seen
    assert not [word for word in ("planted", "Permission is hereby", mark) if word in seen]


@in_both
def test_shared_paths_are_read_only_and_a_socket_leads_out(start, tmp_path_factory):
    folder = tmp_path_factory.mktemp("s")
    (folder / "tools").mkdir()
    client = "import socket; s = socket.socket(socket.AF_UNIX); s.connect('/run/out'); print(s.recv(9).decode())"
    (folder / "tools/ask").write_text(f"#!/usr/bin/python3\n{client}")
    for path in ("tools", "tools/ask"):
        (folder / path).chmod(0o777)
    with socket.create_server(str(folder / "out"), family=socket.AF_UNIX) as server:
        server.settimeout(30)
        running = start(
            "ask; /opt/tools/ask; touch /opt/tools/new",
            environment={"PATH": "/opt/bin:/usr/bin"},
            readable={"/opt/tools": folder / "tools", "/opt/bin/ask": folder / "tools/ask"},
            sockets={"/run/out": folder / "out"},
        )
        for answer in (b"one", b"two"):
            with server.accept()[0] as caller:
                caller.sendall(answer)
        lines = printed(running, 1).splitlines()
    assert lines[:2] == ["one", "two"]
    assert "Read-only" in lines[2]


@in_both
def test_background_processes_end_with_the_command(start, mark):
    running = start(f"(setsid sleep {mark} &); sleep 1")
    assert soon(lambda: marked(mark))
    assert running.wait(30) == 0
    assert not marked(mark)


@in_both
def test_an_endless_loop_is_stopped_and_keeps_its_files(start, mark):
    running = start(f"trap '' TERM; sleep {mark} & echo 1 > a; echo ready; while ((SECONDS < 20)); do :; done")
    assert soon(running.output)
    assert running.wait(0.2) is None
    running.stop()
    assert not marked(mark)
    assert (running.wait(0), running.broken, dict(running.files())) == (137, None, {"a": b"1\n"})


@in_both
def test_a_job_cannot_end_its_supervisor_or_speak_for_it(start):
    script = "for s in INT TERM STOP KILL; do kill -$s 1; done; echo forged > /proc/1/fd/1; echo 1 > a; kill -9 $$"
    running = start(script)
    assert "Permission denied" in printed(running, 137)
    assert list(running.files()) == ["a"]


@in_both
def test_a_job_outlives_the_thread_that_started_it(start):
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(start, "sleep 0.5; echo alive").result()
    assert printed(running) == "alive\n"


@in_both
@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("head -c 32M /dev/zero > big", "16 MiB of disk"),
        ("for place in . ~ /tmp /dev/shm; do head -c 8M /dev/zero > $place/big; done", "16 MiB of disk"),
        ("cd /tmp; seq 32768 | xargs touch", "16 MiB of disk"),
        ("head -c 2M /dev/zero >&2", "1 MiB of output"),
    ],
)
def test_filling_the_disk_or_the_output_ends_the_job(start, script, reason):
    running = start(f"{script}; sleep 20")
    assert running.wait(15) == 137
    assert reason in running.broken
    assert len(running.output()) <= 2**20
    assert sum(map(len, running.files().values())) <= 16 * 2**20


@pytest.mark.parametrize("name", [pytest.param("bubblewrap", marks=needs_cgroups), DOCKER])
def test_fast_bombs_never_get_past_the_limits(start):
    forks, threads, memory = (start(bomb, {"a": b"1"}, "python3") for bomb in (FORKS, THREADS, MEMORY))
    assert all(running.wait(30) for running in (forks, threads, memory))
    assert "32 processes" in forks.broken
    assert "32 processes" in threads.broken
    assert "256 MiB of memory" in memory.broken
    assert len(forks.files()) <= 32
    assert 128 < int(memory.output().split()[-1]) < 256
    assert memory.files()["a"] == b"1"


@pytest.mark.parametrize("name", [pytest.param("bubblewrap", marks=needs_cgroups), DOCKER])
def test_memory_that_no_process_holds_is_still_the_jobs_doing(start):
    script = "echo 0 > /proc/self/oom_score_adj; exec head -c 512M /dev/zero > big"
    running = start(script, limits=Limits(memory_mb=256, disk_mb=1024))
    assert running.wait(30) == 137
    assert "256 MiB of memory" in running.broken
    with suppress(InputError):  # The kernel may have had to take the supervisor, and the files with it.
        assert len(running.files()["big"]) < 2**28


@pytest.mark.parametrize("name", ["bubblewrap"])
@pytest.mark.parametrize(("bomb", "reason"), [(FORKS, "processes"), (THREADS, "processes"), (MEMORY, "memory")])
def test_bombs_end_without_cgroups_too(start, monkeypatch, bomb, reason):
    monkeypatch.setenv(*NO_CGROUPS)
    before = cgroups(os.getpid())
    running = start(bomb, program="python3")
    assert cgroups(os.getpid()) == before
    assert running.wait(30)
    assert reason in running.broken


@in_both
@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("ln -s /etc/passwd a", "a: the link points outside"),
        ("mkdir d; ln -s ../../tmp d/a", "d/a: the link points outside"),
        ("mkfifo a", "a: not a regular file"),
        ("truncate -s 32M a", "past the limit"),
        ("mkdir -p $(yes d | head -100 | tr '\\n' /)", "deeper than"),
        ("touch $'\\xff'", "not UTF-8"),
    ],
)
def test_files_that_cannot_be_taken_are_refused_with_the_reason(start, script, reason):
    running = start(script)
    printed(running)
    with pytest.raises(InputError, match=reason):
        running.files()


@in_both
def test_a_job_that_cannot_start_is_our_fault(start, tmp_path):
    with pytest.raises(MachineError, match="there is no program absent"):
        start("", program="absent").wait(30)
    with pytest.raises(MachineError, match="absent does not exist"):
        start("", readable={"/opt/tools": tmp_path / "absent"})


@in_both
def test_a_sandbox_that_is_killed_from_outside_is_our_fault(start, mark):
    running = start(f"exec sleep {mark}")
    assert soon(lambda: marked(mark))
    threading.Timer(0.1, marked(mark)[0].parent().kill).start()
    with pytest.raises(MachineError, match="was lost"):
        running.wait(20)
    with pytest.raises(MachineError, match="was lost"):
        running.files()
    assert running.broken is None


@in_both
def test_closing_a_running_job_ends_it_and_leaks_no_descriptor(start, mark):
    start("true").close()
    before = psutil.Process().num_fds()
    running = start(f"sleep {mark}; true")
    assert soon(lambda: marked(mark))
    running.close()
    assert not marked(mark)
    assert psutil.Process().num_fds() <= before


OWNER = """
import subprocess, sys
from playproof.judge.sandboxes import Job, Limits, find_sandbox
from playproof.judge.trees import Tree
sandbox, mark = find_sandbox(sys.argv[1]), input()
running = sandbox.start(Job(["sleep", mark], Tree({})))
cell = sandbox.cell(["sleep", mark], Limits())
subprocess.run([cell.launcher])
"""


@in_both
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_nothing_outlives_an_owner_that_never_closed_it(name, start, mark, how, tmp_path):
    options = {"stdin": subprocess.PIPE, "stderr": subprocess.DEVNULL, "env": os.environ | {"TMPDIR": str(tmp_path)}}
    interruptible = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen([sys.executable, "-c", OWNER, name], preexec_fn=interruptible, **options) as owner:
        owner.stdin.write(f"{mark}\n".encode())
        owner.stdin.flush()
        both_ran = soon(lambda: sum(process.info["cmdline"][0] == "sleep" for process in marked(mark)) == 2, 50)
        owner.send_signal(how)
    assert both_ran
    assert soon(lambda: not marked(mark) and not containers(owner.pid))
    assert soon(lambda: start("true").close() or not cgroups(owner.pid))
