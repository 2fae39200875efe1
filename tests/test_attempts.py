"""One attempt in its sandbox: what it can do, how it ends, and whose fault that is."""

import socket
import threading
import time

import psutil
import pytest
from helpers import REPO, undo_command
from model_server import Fault, ModelServer

from playproof.judge import scoring
from playproof.judge.errors import InputError
from playproof.judge.games import open_snapshot
from playproof.judge.gateway import Budget, Caps
from playproof.judge.gateway.routes import PROVIDERS
from playproof.judge.player import PlaySettings
from playproof.judge.solvers import Assignment, Run, UnfinishedError, find_solver
from playproof.judge.tracks import find_track
from playproof.workspace import Workspace

KEY = "planted-fake-key-0123456789"
LOOP = {"command": ["python3", "/opt/agent/loop.py"], "tools": str(REPO / "tests/tools")}
REPAIR = find_track("repair")


@pytest.fixture(scope="module")
def task(finished):
    return next(task for task in Workspace(finished).tasks() if (task.track, task.game) == ("repair", "ferry"))


@pytest.fixture
def bench(finished, task, tmp_path, player, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    snapshot = finished / "data/ingest" / task.snapshot
    workspace = REPAIR.workspace(task, open_snapshot(snapshot))

    class Bench:
        def solver(self, server=None, **settings):
            model = (
                {"model": "openai/scripted", "base_url": f"{server.url}/v1", "key_env": "TEST_KEY"} if server else {}
            )
            return find_solver("mine", {"mine": LOOP | model | settings})

        def attempt(self, server=None, budget=None, **settings):
            run = Run(PlaySettings(), tmp_path, Budget(budget or Caps()))
            return self.solver(server, **settings).solve(Assignment(task.id, 1, workspace, run, tmp_path / "journal"))

        def shell(self, script, **settings):
            return self.attempt(command=["bash", "-c", script], **settings)

        def score(self, submission):
            changes = workspace.changes_to(submission.files)
            return REPAIR.score(task, scoring.judge_changes(player, snapshot, REPAIR, task, changes)).score

    return Bench()


def output(submission):
    return submission.transcript[-1]["output"]


def test_a_command_fixes_a_bug_through_its_model_and_every_token_is_counted(bench, task):
    with ModelServer([undo_command(task)], KEY) as server:
        submission = bench.attempt(server, prompt="Be brief.", prices={"fresh": 2, "cached": 1, "output": 10})
    usage = submission.usage
    assert (bench.score(submission), submission.end_reason) == (100, "finished")
    assert (usage.fresh, usage.cached, usage.output) == server.sent
    assert usage.cost == pytest.approx((2 * usage.fresh + usage.cached + 10 * usage.output) / 1e6)
    prompt = server.requests[0].body["messages"][0]["content"]
    assert task.bugs[0].report in prompt and prompt.endswith("Be brief.")


def test_chat_reaches_openai_itself_as_responses(bench, task, monkeypatch):
    with ModelServer([undo_command(task)], KEY, "gpt-5.5") as server:
        monkeypatch.setitem(PROVIDERS, "openai", PROVIDERS["openai"]._replace(base_url=f"{server.url}/v1"))
        submission = bench.attempt(model="openai/gpt-5.5", key_env="TEST_KEY", reasoning_effort="high")
    usage = submission.usage
    assert (bench.score(submission), (usage.fresh, usage.cached, usage.output)) == (100, server.sent)
    sent = {(one.api, one.body["reasoning"]["effort"], one.body["store"]) for one in server.requests}
    assert sent == {("responses", "high", False)}


def test_a_solver_can_playtest_its_own_edits_and_only_public_scenarios(bench):
    submission = bench.shell("""
        sed -i 's/const SPEED = [0-9-]*/const SPEED = 7/; s/heading: 0/heading: 1/' ferry.js
        echo '[{"tick": 1, "press": "KeyH"}]' > /tmp/inputs.json
        bash -lc 'playproof playtest --inputs /tmp/inputs.json --ticks 3 --screenshot frame.png'
        playproof playtest --case secret_pause
        sed -i 's/engine: web/engine: os:abort/' playtest.yaml; playproof playtest""")
    assert "scenario own, seed 0, 3 ticks" in output(submission)
    assert "no scenario 'secret_pause'; there are nudge\n" in output(submission)
    assert "only a built-in engine" in output(submission)
    assert submission.files["frame.png"].startswith(b"\x89PNG")


def test_the_key_the_checks_other_attempts_and_the_host_are_out_of_reach(bench, finished):
    other = threading.Thread(
        target=bench.shell, args=("echo x > /work/other-attempt; echo x > /tmp/other-attempt; sleep 4",)
    )
    other.start()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        look = f"""sleep 1; env; cat /proc/*/environ /proc/*/cmdline ~/*; cat '{finished}/data/games/ferry/checks.py'
            find /tmp /work /home /opt /run /proc/*/cwd/ -name 'other-*' -o -name checks.py -o -name '*.parquet' |
                sed 's/^/FOUND /'
            echo > /dev/tcp/127.0.0.1/{listener.getsockname()[1]}"""
        with ModelServer([look], KEY) as server:
            submission = bench.attempt(server)
    other.join()
    seen = server.requests[-1].body["messages"][-1]["content"]
    assert "OPENAI_BASE_URL" in seen and "No such file" in seen and "Connection refused" in seen
    assert not [secret for secret in (KEY, "def sails_right", "\nFOUND ") if secret in seen]
    assert KEY not in repr(submission.transcript)


@pytest.mark.parametrize(
    ("limit", "reason"),
    [({"seconds": 2}, "2 seconds"), ({"tool_calls": 2}, "2 tool calls"), ({"tokens": 2500}, "2,500 tokens")],
)
def test_at_its_own_limit_an_attempt_is_judged_as_it_stands(bench, task, limit, reason):
    with ModelServer([undo_command(task), *["sleep 1"] * 8], KEY) as server:
        submission = bench.attempt(server, **limit)
    assert reason in submission.end_reason
    assert bench.score(submission) == 100
    assert len(server.requests) <= 3


def test_waiting_on_a_provider_does_not_use_the_attempts_time(bench, task):
    with ModelServer([undo_command(task)], KEY, faults=[Fault(429, retry_after=3), "broken", 500]) as server:
        submission = bench.attempt(server, seconds=2.5)
    assert (submission.end_reason, bench.score(submission)) == ("finished", 100)


def test_cut_off_by_the_runs_budget_it_is_unscored_and_goes_on_later_without_paying_again(bench, task):
    with ModelServer(["true", "true", undo_command(task)], KEY) as server:
        with pytest.raises(UnfinishedError, match="budget") as cut:
            bench.attempt(server, budget=Caps(tokens=2000))
        assert cut.value.usage.calls == 2
        submission = bench.attempt(server)
    assert [request.turn for request in server.requests] == [0, 1, 2, 3]
    assert (submission.usage.fresh, bench.score(submission)) == (server.sent.fresh, 100)


def test_a_provider_that_refuses_midway_leaves_it_unscored(bench):
    with ModelServer(["true"], KEY, faults=[None, 401]) as server, pytest.raises(UnfinishedError, match="401"):
        bench.attempt(server)


def test_when_the_sandbox_dies_the_attempt_ends_at_once_unscored(bench):
    def kill_sandbox(number, request):
        if number == 1:
            next(
                p for p in psutil.Process().children() if "loop.py" in " ".join(p.cmdline()) or p.name() == "bwrap"
            ).kill()

    started = time.monotonic()
    with ModelServer(["sleep 0.2"] * 100, KEY, faults=kill_sandbox) as server, pytest.raises(UnfinishedError):
        bench.attempt(server)
    assert len(server.requests) <= 3 and time.monotonic() - started < 15


def test_a_provider_that_never_answers_leaves_it_unscored(bench):
    with ModelServer(["true"], KEY, faults=[Fault(delay=30)]) as server, pytest.raises(UnfinishedError):
        bench.attempt(server, seconds=1.5)


def test_a_program_that_cannot_start_is_unscored(bench):
    with pytest.raises(UnfinishedError, match=r"could not start.*nothing-here"):
        bench.attempt(command=["nothing-here"])


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("ln -s /etc/passwd link", "points outside"),
        ("mkfifo pipe", "not a regular file"),
        ("truncate -s 2G big", "limit"),
    ],
)
def test_files_that_cannot_be_taken_are_refused_with_the_reason(bench, script, reason):
    submission = bench.shell(script)
    assert submission.files is None
    assert reason in submission.end_reason


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("timeout 6 sh -c 'while :; do :; done'", "3 seconds"),
        ("for i in $(seq 128); do sleep 6 & done; wait", "64 processes"),
        ("python3 -c 'import time; a = b\"x\" * 512 * 2**20; time.sleep(6)'", "256 MiB of memory"),
        ("head -c 32M /dev/zero > /tmp/big; sleep 6", "16 MiB of disk"),
        ("yes | head -c 128M; sleep 6", "64 MiB of output"),
    ],
)
def test_a_bomb_ends_within_the_limits_and_fails(bench, script, reason):
    submission = bench.shell(script, seconds=3, memory_mb=256, processes=64, disk_mb=16)
    assert reason in submission.end_reason
    assert submission.files is None or bench.score(submission) == 0


@pytest.mark.parametrize(
    ("change", "same"),
    [
        *(({name: value}, False) for name, value in {"model": "openai/b", "base_url": "http://127.0.0.1:2"}.items()),
        *(
            ({name: value}, False)
            for name, value in {"reasoning_effort": "low", "temperature": 0, "seconds": 9}.items()
        ),
        *(({name: value}, False) for name, value in {"agent": "codex", "prompt": "a", "config": {"a": 1}}.items()),
        ({"key_env": "OTHER", "prices": {"fresh": 1, "output": 1}, "agent": "mini-swe-agent"}, True),
    ],
)
def test_an_attempts_key_covers_its_set_up_but_not_its_key_or_prices(change, same):
    base = {"model": "openai/a", "base_url": "http://127.0.0.1:1"}
    one, other = (find_solver("x", {"x": settings}).profile().identity for settings in (base, base | change))
    assert (one == other) == same


def test_short_forms_name_an_agent_and_a_model():
    assert find_solver("ollama/qwen:7b", {}).profile()[1:3] == (
        "ollama/qwen:7b",
        find_solver("mini-swe-agent:a/b", {}).profile().agent,
    )
    assert find_solver("codex:openai/a", {}).profile().agent.startswith("codex ")
    for name, message in (("codex", "name a model"), ("codex:gpt", "PROVIDER/MODEL"), ("os:getcwd", "is no solver")):
        with pytest.raises(InputError, match=message):
            find_solver(name, {})
