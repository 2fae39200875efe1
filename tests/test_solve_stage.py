"""Paid attempts through the whole pipeline: nothing is paid for twice, and nothing paid for is lost."""

import shutil
import subprocess
import threading

import psutil
import pytest
from helpers import BIN, FERRY, ask, edit, plan, playproof, push_and_clone, repro, set_params
from model_server import Fault, ModelServer
from test_attempts import KEY, LOOP

from playproof.judge.gateway import Usage
from playproof.judge.trees import read_folder
from playproof.stages import tables
from playproof.stages.store import Attempt, Store
from playproof.workspace import Workspace

FIX = [f"cp /opt/agent/{name} /work/" for name in ("ferry.js", "index.html")]
ONE_GAME = ["--game", "ferry", "--track", "repair"]


@pytest.fixture
def paid(workspace, tmp_path, monkeypatch):
    """Sets up solvers of a scripted model that copies the reference's files from the agent's tools."""
    monkeypatch.setenv("TEST_KEY", KEY)
    tools = shutil.copytree(LOOP["tools"], tmp_path / "tools")
    read_folder(FERRY / "game").write(tools)

    def configure(server, solve=None, **solvers):
        base = LOOP | {"tools": str(tools), "model": "openai/scripted", "base_url": server.url, "key_env": "TEST_KEY"}
        base["prices"] = {"fresh": 1, "output": 2}
        set_params(
            workspace, {"solvers": {name: base | extra for name, extra in solvers.items()}, "solve": solve or {}}
        )

    return configure


def standing(root, solver):
    return next(row for row in Workspace(root).leaderboard() if row["solver"] == solver)


def test_a_killed_run_a_forced_rerun_and_a_clone_repeat_no_model_call(workspace, paid, tmp_path):
    midway = threading.Event()

    def stall(number, request):
        if number == 6:  # The check of the key, one whole attempt, and two calls of the next have finished.
            midway.set()
            return Fault(500, delay=30)
        return None

    with ModelServer(FIX, KEY, faults=stall) as server:
        paid(server, {"concurrency": {"default": 1}}, mine={"tokens": 1_000_000})
        (before,) = ask(workspace, "run", "--solver", "mine", *ONE_GAME, "--dry-run")
        provider = server.url.removeprefix("http://")
        assert before == {
            "solver": "mine",
            "missing": 4,
            "exact": True,
            "most_cost": 8,
            "provider": provider,
            "games": ["ferry"],
        }
        assert server.requests == []

        process = subprocess.Popen([BIN / "playproof", "run", "--solver", "mine", *ONE_GAME], cwd=workspace)
        assert midway.wait(180)
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        process.wait()
        assert not [left for left in psutil.wait_procs(family, timeout=10)[1] if left.status() != psutil.STATUS_ZOMBIE]
        assert ask(workspace, "run", "--dry-run")[0]["missing"] == 3

        printed = playproof(workspace, "run", "--solver", "mine", *ONE_GAME)
        assert len(server.answered) == 1 + 4 * 3
        row = standing(workspace, "mine")
        assert (row["score"], row["unscored"], row["model"], row["agent"]) == (100, 0, "openai/scripted", "command")
        assert row["output"] == sum(request.tokens.output for request in server.answered if request.tools)
        task = tables.ATTEMPTS.read(workspace / "data", solver="mine")[0]["task"]
        explained = playproof(workspace, "explain", "mine", task, "--diff", "--transcript").stdout
        assert "+++ b/" in explained and FIX[0] in explained and "3 calls" in explained

        assert ask(workspace, "stage", "solve", "--force") == {"ran": True, "stale": [], "changed": []}
        push_and_clone(workspace, tmp_path)
        assert ask(tmp_path / "clone", "stage", "solve", "--force") == {"ran": True, "stale": [], "changed": []}
        assert standing(tmp_path / "clone", "mine") == row
        assert len(server.answered) == 1 + 4 * 3

    stored = [row["record"] for row in tables.STORE.read(workspace / "data")]
    files = [path.read_bytes() for path in workspace.rglob("*") if path.is_file()]
    assert not [
        content for content in [*stored, *files, (printed.stdout + printed.stderr).encode()] if KEY.encode() in content
    ]


@pytest.mark.full
def test_solvers_take_turns_a_budget_stops_them_and_a_new_solver_runs_alone(workspace, paid):
    with ModelServer(FIX, KEY) as server:
        paid(
            server, {"budget": {"tokens": 20_000}, "concurrency": {"default": 1}}, a={"prompt": "A"}, b={"prompt": "B"}
        )
        plan(workspace, solvers=["a", "b"], games=["ferry"], tracks=["repair"])
        repro(workspace)
        assert [(standing(workspace, name)["score"], standing(workspace, name)["unscored"]) for name in "ab"] == [
            (100, 2)
        ] * 2

        paid(server, a={"prompt": "A"}, b={"prompt": "B"}, c={"prompt": "C"})
        plan(workspace, solvers=["c"], games=["ferry"], tracks=["repair"])
        edit(workspace / "data/games/ferry/checks.py", "trace.coins.isin([0, 5])", "trace.coins.isin([5, 0])")
        counts = repro(workspace)["solve"]["counts"]
    assert counts["c"] == {"attempted": 4}
    assert all(counts[name]["stored"] + counts[name]["attempted"] == 4 and counts[name]["stored"] >= 1 for name in "ab")
    assert [standing(workspace, name)["unscored"] for name in "abc"] == [0, 0, 0]


def test_the_store_keeps_a_paid_attempt_that_a_new_revision_replaces(tmp_path):
    store = Store(tmp_path)
    for revision in ("old", "new"):
        transcript = [{"text": "half a pair: \ud83d"}]
        store.put(
            "key",
            Attempt(
                revision=revision,
                changes={"a": b"\xff", "b": None},
                end_reason=revision,
                usage=Usage(),
                transcript=transcript,
            ),
        )
    assert [store.find("key", revision).end_reason for revision in (None, "old", "new")] == ["new", "old", "new"]
    assert store.find("key", "other") is None
    assert store.get("key").changes == {"a": b"\xff", "b": None}


@pytest.mark.parametrize(
    ("mistake", "reason"),
    [({"model": "openai/typo"}, "The model typo does not exist"), ({"key_env": "OTHER_KEY"}, "Incorrect API key")],
)
def test_a_wrong_key_or_model_fails_once_before_the_run(workspace, paid, monkeypatch, mistake, reason):
    monkeypatch.setenv("OTHER_KEY", "another-fake-key")
    before = (workspace / "plan.yaml").read_text()
    with ModelServer(FIX, KEY) as server:
        paid(server, mine=mistake)
        assert reason in playproof(workspace, "run", "--solver", "mine", code=2).stderr
    assert len(server.requests) == 1
    assert (workspace / "plan.yaml").read_text() == before
