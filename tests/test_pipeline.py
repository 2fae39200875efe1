"""The whole pipeline, through real Prefect and DVC."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import time

import psutil
import pytest
from helpers import (
    BIN,
    FERRY,
    REPO,
    ask,
    edit,
    game_2048,
    logs,
    make_workspace,
    outputs,
    plan,
    playproof,
    push_and_clone,
    replayed,
    repro,
    run,
    set_params,
)

from playproof.judge import patches
from playproof.judge.trees import read_folder
from playproof.stages import tables
from playproof.workspace import Workspace

STAGES = ["fingerprint", "ingest", "mutate", "validate", "solve", "judge", "visual", "aggregate"]


def board(root):
    return {(row["solver"], row["track"]): row for row in Workspace(root).leaderboard()}


def assert_controls_score_what_they_fixed(root):
    """Counts the fixes from the submitted files, without the judge."""
    space, rows = Workspace(root), board(root)
    for track in ("repair", "multifix"):
        assert (rows["oracle", track]["score"], rows["noop", track]["mean"]) == (100, 0)
    from playproof.judge.games import open_snapshot
    from playproof.judge.mutation.mutants import changes_of

    shares = {"repair": [], "multifix": []}
    for task in (task for task in space.tasks() if task.bugs):
        files = open_snapshot(root / "data/ingest" / task.snapshot).files
        (attempt,) = tables.ATTEMPTS.read(root / "data", solver="partial", task=task.id)
        (score,) = tables.SCORES.read(root / "data", solver="partial", task=task.id)
        left = [bug for bug in task.bugs if bug.id not in score["fixed"]]
        assert files.changed(changes_of(files, task.bugs)).changed(attempt["changes"]) == files.changed(
            changes_of(files, left)
        )
        shares[task.track].append(100 * (1 - len(left) / len(task.bugs)))
        assert score["score"] == pytest.approx(shares[task.track][-1])
    for track, found in shares.items():
        assert 0 < rows["partial", track]["mean"] == pytest.approx(sum(found) / len(found))


def test_the_controls_score_what_they_fixed_and_are_not_ranked(finished):
    assert_controls_score_what_they_fixed(finished)
    assert all(row["control"] and row["rank"] is None for row in ask(finished, "leaderboard"))
    metrics = json.loads(run(finished, BIN / "dvc", "metrics", "show", "--json").stdout)[""]["data"]
    assert metrics["data/metrics/scores.json"]["data"]["controls"]["oracle"]["multifix"]["strict"] == 100
    assert not metrics["data/metrics/scores.json"]["data"].get("solvers")


def test_one_bad_game_stops_no_other(finished):
    assert {task["game"] for task in ask(finished, "tasks")} == {"ferry", "渡 船"}
    assert "wreck: refused: the game has no entry file index.html" in (finished.parent / "run.txt").read_text()


def test_prefect_and_git_both_record_the_run(finished):
    with sqlite3.connect(finished / ".playproof/prefect/prefect.db") as database:
        assert database.execute("select state_type from flow_run").fetchall() == [("COMPLETED",)]
        recorded = database.execute("select name, state_type from task_run order by start_time").fetchall()
    assert recorded == [(stage, "COMPLETED") for stage in STAGES]
    (ref,) = run(finished, "git", "for-each-ref", "--format=%(refname)").stdout.split()
    assert ref.startswith("refs/playproof/runs/")
    assert run(finished, "git", "show", f"{ref}:dvc.lock").stdout == (finished / "dvc.lock").read_text()


def test_a_second_repro_runs_only_fingerprint(workspace):
    assert list(repro(workspace)) == ["fingerprint"]


def test_every_stage_gives_the_same_bytes_without_the_cache(workspace):
    before = outputs(workspace)
    set_params(workspace, {"jobs": 1})
    for stage in STAGES:
        assert ask(workspace, "stage", stage, "--force", "--no-cache") == {"ran": True, "stale": [], "changed": []}
    assert outputs(workspace) == before
    assert all(replayed({stage: logs(workspace)[stage]}, "ferry") for stage in ("ingest", "validate", "judge"))


def test_editing_a_check_replays_nothing_and_changes_the_verdicts(workspace):
    edit(workspace / "data/games/ferry/checks.py", "def logs_keep_coming", "def logs_arrive")
    assert ask(workspace, "stage", "aggregate") == {"ran": False, "stale": ["ingest"], "changed": []}
    found = repro(workspace)
    assert sorted(found) == sorted(STAGES)
    assert replayed(found, "ferry") == replayed(found, "渡 船") == 0
    assert tables.VERDICTS.read(workspace / "data", check="logs_arrive")


@pytest.mark.full
def test_editing_one_game_replays_no_other(workspace):
    edit(workspace / "data/games/ferry/game/ferry.js", "10, 8, 8", "10, 9, 9")
    found = repro(workspace)
    assert replayed(found, "ferry") > 100
    assert replayed(found, "渡 船") == 0


@pytest.mark.full
def test_submissions_from_a_folder_add_to_the_results_and_outlive_the_folder(workspace, tmp_path):
    space, before, folder = Workspace(workspace), board(workspace), workspace / "subs"
    whole, patched, unfit, _absent = (
        task.id for task in space.tasks() if (task.game, task.track) == ("ferry", "repair")
    )
    space.checkout(whole, folder / whole, solved=True)
    for name, solved in (("faulty", False), ("solved", True)):
        space.checkout(patched, tmp_path / name, solved)
    (folder / f"{patched}.patch").write_bytes(
        patches.diff(read_folder(tmp_path / "faulty"), read_folder(tmp_path / "solved"))
    )
    (folder / f"{unfit}.diff").write_text("--- a/ferry.js\n+++ b/ferry.js\n@@ -1 +1 @@\n-nothing like it\n+x\n")
    playproof(workspace, "run", "--solver", "folder:subs", "--game", "ferry", "--track", "repair")
    after = board(workspace)
    ours = after.pop(("folder:subs", "repair"))
    assert after == before
    assert [ours[name] for name in ("score", "tasks", "unscored", "missing", "rank")] == [50, 4, 0, 4, None]
    assert "does not apply" in playproof(workspace, "explain", "folder:subs", unfit).stdout

    plan(workspace, solvers=["folder:subs"], games=["ferry"], tracks=["repair"], repeats=3)
    assert repro(workspace)["solve"]["counts"]["folder:subs"] == {"stored": 4, "attempted": 8}

    (folder / f"{patched}.patch").write_text("")
    repro(workspace)
    assert board(workspace)["folder:subs", "repair"]["score"] == 25

    for gone in (folder, workspace / ".playproof/attempts"):
        shutil.rmtree(gone)
    assert repro(workspace)["solve"]["counts"]["folder:subs"] == {"stored": 12}
    assert board(workspace)["folder:subs", "repair"]["score"] == 25


def test_a_solvers_fault_lowers_coverage_not_the_score_and_is_retried(workspace, monkeypatch):
    space = Workspace(workspace)
    tasks = [task.id for task in space.tasks() if task.track == "repair"]
    for task in tasks:
        space.checkout(task, workspace / "subs" / task, solved=True)
    (workspace / "flaky.py").write_text(
        "from pathlib import Path\nfrom playproof.judge.solvers.folder import Folder\n"
        "class Flaky(Folder):\n    def solve(self, assignment):\n"
        f"        if assignment.task == {tasks[0]!r} and not Path('mended').exists():\n"
        "            raise OSError('rate limit')\n        return super().solve(assignment)\n"
    )
    monkeypatch.syspath_prepend(workspace)
    monkeypatch.setenv("PYTHONPATH", str(workspace))
    set_params(workspace, {"solvers": {"mine": {"type": "flaky:Flaky", "path": str(workspace / "subs")}}})
    plan(workspace, solvers=["mine"], tracks=["repair"])
    repro(workspace)
    row = board(workspace)["mine", "repair"]
    assert (row["score"], row["unscored"], row["coverage"], row["rank"]) == (100, 1, 7 / 8, None)
    (workspace / "mended").touch()
    assert repro(workspace)["solve"]["counts"]["mine"] == {"stored": 7, "attempted": 1}
    assert board(workspace)["mine", "repair"]["rank"] == 1
    assert list(repro(workspace)) == ["fingerprint"]


def test_a_clone_that_pulls_has_the_results(workspace, tmp_path):
    push_and_clone(workspace, tmp_path)
    playproof(tmp_path / "clone", "setup", "--no-agents", "--no-godot")
    assert list(repro(tmp_path / "clone")) == ["fingerprint"]
    assert board(tmp_path / "clone") == board(workspace)


@pytest.mark.full
@pytest.mark.parametrize("how", ["interrupt", "kill"])
def test_the_next_run_completes_one_that_was_ended(finished, tmp_path, how):
    root = make_workspace(tmp_path / "space", {"ferry": FERRY})
    process = subprocess.Popen(
        [BIN / "playproof", "run"], cwd=root, stderr=subprocess.PIPE, text=True, start_new_session=True
    )
    deadline = time.monotonic() + 180
    while len(list(root.glob(".playproof/traces/*/*"))) < 60:
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.1)
    family = psutil.Process(process.pid).children(recursive=True)
    os.killpg(process.pid, signal.SIGINT) if how == "interrupt" else process.kill()
    assert "Traceback" not in process.communicate(timeout=30)[1]
    assert process.returncode != 0
    assert not [left for left in psutil.wait_procs(family, timeout=10)[1] if left.status() != psutil.STATUS_ZOMBIE]
    playproof(root, "run")
    assert Workspace(root).tasks() == [task for task in Workspace(finished).tasks() if task.game == "ferry"]
    assert board(root)["oracle", "repair"]["score"] == 100


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "--game", "pong"], "no game 'pong'"),
        (["run", "--solver", "orcale"], "unknown solver 'orcale'"),
        (["run", "--solver", "folder:nowhere"], "no such folder"),
        (["run", "--track", "fix"], "unknown track 'fix'"),
        (["run", "--until", "end"], "no stage 'end'"),
        (["judge", "nothing", "."], "no task 'nothing'"),
        (["init", "."], "already has"),
        (["replay", "data/games/wreck/game"], "no entry file"),
        (["replay", "data/games/ferry/game", "--watch", "x"], "write NAME=EXPR"),
        (["replay", "data/games/ferry/game", "--inputs", "params.yaml"], "params.yaml: Input should be a valid list"),
    ],
)
def test_a_mistake_gets_a_message_and_leaves_the_plan_alone(finished, arguments, message):
    before = (finished / "plan.yaml").read_text()
    assert message in playproof(finished, *arguments, code=2).stderr
    assert (finished / "plan.yaml").read_text() == before


def assert_full_size(root, games):
    assert_controls_score_what_they_fixed(root)
    assert Workspace(root).problems() == []
    sets = [task for task in Workspace(root).tasks() if task.track == "multifix"]
    assert sorted(task.game for task in sets) == sorted(games * 2)
    for task in sets:
        assert 19 <= len(task.bugs) <= 27
        assert len({bug.dimension for bug in task.bugs}) >= 5
        assert 3 * sum(bug.presentational for bug in task.bugs) <= len(task.bugs)


@pytest.mark.full
def test_the_unmodified_2048_gives_nineteen_bugs_or_more(tmp_path):
    root = make_workspace(tmp_path / "space", {"2048": game_2048(tmp_path / "2048")}, {})
    playproof(root, "run", "--solver", "oracle", "--solver", "noop", "--solver", "partial")
    assert_full_size(root, ["2048"])


@pytest.mark.full
def test_the_whole_corpus_validates(tmp_path):
    space = Workspace.create(tmp_path)
    playproof(tmp_path, "run", "--solver", "oracle", "--solver", "noop", "--solver", "partial")
    assert_full_size(tmp_path, sorted(path.name for path in tmp_path.glob("data/games/*/")))
    briefs = {path.name for path in tmp_path.glob("data/briefs/*/")}
    assert {task.game for task in space.tasks()} >= set(space.context.game_names()) - briefs
    assert {row["objective"] for (solver, _), row in board(tmp_path).items() if solver == "oracle"} == {100}


@pytest.mark.full
def test_the_manuals_track_runs(workspace, monkeypatch):
    (workspace / "exact.py").write_text((REPO / "docs/extending.md").read_text().split("```")[1].removeprefix("python"))
    monkeypatch.setenv("PYTHONPATH", str(workspace), prepend=os.pathsep)
    playproof(workspace, "run", "--track", "exact:Exact")
    scores = {row["solver"]: row["score"] for row in ask(workspace, "leaderboard") if row["track"] == "exact:Exact"}
    assert (scores["oracle"], scores["noop"]) == (100, 0)
