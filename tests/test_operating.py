"""History, releases, the report, exports and rewards, on copies of one finished workspace."""

import csv
import json
import os
import shutil

import pytest
from helpers import BIN, ask, edit, plan, playproof, repro, run, set_params
from playwright.sync_api import sync_playwright

from playproof.judge import patches
from playproof.judge.engines.web.browser import find_chromium
from playproof.judge.trees import read_folder
from playproof.rewards import Rewards
from playproof.stages.comparing import alerts
from playproof.workspace import Workspace

HOSTILE = '=1+1<img src=x onerror="document.title=7">'
MARKER = "PLANTED-7f3a"


def solution(root, task, folder):
    Workspace(root).checkout(task, folder / "start")
    Workspace(root).checkout(task, folder / "end", solved=True)
    return patches.diff(read_folder(folder / "start"), read_folder(folder / "end")).decode()


def repairs(root, game="ferry"):
    return [task.id for task in Workspace(root).tasks() if (task.track, task.game) == ("repair", game)]


@pytest.fixture(scope="module")
def released(finished, tmp_path_factory):
    """With a release on a DVC remote, and a hostile solver's results on it."""
    folder = tmp_path_factory.mktemp("released")
    root = shutil.copytree(finished, folder / "w", symlinks=True)
    run(root, BIN / "dvc", "remote", "add", "-d", "shelf", folder / "remote")
    playproof(root, "release", "create", "v1")
    script = f"echo '{HOSTILE} {MARKER}' | tee note.txt"
    set_params(root, {"solvers": {HOSTILE: {"command": ["sh", "-c", script]}}, "limits": {"memory_mb": 256}})
    edit(root / "data/games/ferry/game/ferry.js", "SPEED = 2", "SPEED = 3")  # Neither change may reach the release.
    plan(root, solvers=[HOSTILE], games=["ferry"], tracks=["repair"], release="v1")
    repro(root)
    return root


def test_an_earlier_run_gives_its_scores_and_its_stage_again(released, finished):
    (first,) = ask(released, "runs")
    assert first["solvers"] == ["oracle", "noop", "partial"]
    assert ask(released, "leaderboard", "--run", first["id"]) == ask(finished, "leaderboard")
    assert ask(released, "stage", "judge", "--run", first["id"]) == {"ran": True, "stale": [], "changed": []}
    assert "no run 'x'" in playproof(released, "leaderboard", "--run", "x", code=2).stderr


def test_compare_pairs_the_tasks_that_both_scored(released):
    (row,) = ask(released, "compare", "oracle", HOSTILE)
    assert (row["track"], row["tasks"], row["difference"], row["low"]) == ("repair", 4, 100, 100)
    assert sorted(item["task"] for item in row["disagreements"]) == sorted(repairs(released))


def test_a_pinned_run_uses_the_release_whatever_has_changed(released, finished):
    assert ask(released, "tasks") == ask(finished, "tasks")
    board = Workspace(released).leaderboard()
    assert {row["release"] for row in board} == {"v1"}
    assert {row["score"] for row in board if row["solver"] == "oracle"} == {100}
    assert "tags never move" in playproof(released, "release", "create", "v1", code=2).stderr
    assert "no release 'v9'" in playproof(released, "run", "--release", "v9", code=2).stderr


def test_a_release_verifies_in_a_clone_and_one_changed_byte_is_caught(released, tmp_path):
    run(tmp_path, "git", "clone", "--branch", "v1", released, "clone")
    clone = tmp_path / "clone"
    run(clone, BIN / "dvc", "pull")
    found = ask(clone, "release", "verify", "v1")
    assert found["tasks"] == 12 and found["replayed"] > 12
    snapshot = next(clone.glob("data/ingest/ferry-*.tar"))
    original = snapshot.read_bytes()
    stored = next(path for path in clone.glob(".dvc/cache/files/*/*/*") if path.read_bytes() == original)
    for path in (snapshot, stored, clone / "data/games/ferry/game/ferry.js"):
        before = path.read_bytes()
        path.chmod(0o644)
        path.write_bytes(before.replace(b"SPEED = 2", b"SPEED = 3"))
        assert "does not verify" in playproof(clone, "release", "verify", "v1", code=2).stderr
        path.write_bytes(before)


@pytest.mark.full
def test_a_later_release_withdraws_a_task_and_rescores_the_stored_attempts(released, tmp_path):
    root = shutil.copytree(released, tmp_path / "w", symlinks=True)
    unfair = repairs(root)[0]
    edit(root / "data/games/ferry/game/ferry.js", "SPEED = 3", "SPEED = 2")
    set_params(root, {"withdrawn": {unfair: "its report is unclear"}, "limits": {}})
    playproof(root, "release", "create", "v2")
    found = ask(root, "release", "diff", "v1", "v2")
    assert (found["withdrawn"], found["comparable_tracks"]) == ({unfair: "its report is unclear"}, ["multifix"])
    assert len(found["comparable_tasks"]) == 11
    playproof(root, "run", "--release", "v2")
    (row,) = (row for row in ask(root, "leaderboard") if row["solver"] == HOSTILE)
    assert (row["release"], row["tasks"]) == ("v2", 3)
    assert json.loads((root / ".playproof/logs/solve.json").read_text())["counts"][HOSTILE] == {"stored": 3}


def test_the_report_leads_from_a_score_to_its_replay_and_keeps_text_as_text(released, tmp_path):
    playproof(released, "report", tmp_path / "site", "--replays", 1)
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        troubles = []
        tab.on("console", lambda message: message.type == "error" and troubles.append(message.text))
        tab.goto((tmp_path / "site/index.html").as_uri())
        tab.wait_for_selector(".plot .main-svg")
        assert tab.locator(".board").last.get_by_text(HOSTILE).count() == 1
        assert tab.get_by_text("oracle (control)").count() > 1
        tab.locator(".board").last.locator("tr", has_text=HOSTILE).get_by_role("link").click()
        column = tab.locator(".grid").last.locator("tr").first.locator("th").all_inner_texts().index(HOSTILE)
        tab.locator(".grid").last.locator("tr").nth(1).locator("td").nth(column - 1).get_by_role("link").click()
        tab.wait_for_selector(".plot .main-svg")
        tab.wait_for_function(
            "() => [...document.querySelectorAll('video')].filter((v) => v.duration > 0).length === 2"
        )
        assert "first bad at tick" in tab.inner_text("body")
        assert f"+{HOSTILE} {MARKER}" in tab.inner_text(".diff") and MARKER in tab.inner_text("details[open]")
        assert (tab.locator("img").count(), troubles) == (0, [])


def test_public_forms_hold_nothing_private_or_hidden(released, tmp_path):
    def published(folder):
        return b"".join(content for path, content in read_folder(folder).items() if not path.endswith("plotly.js"))

    playproof(released, "report", tmp_path / "site", "--replays", 0)
    secrets = (MARKER.encode(), b"secret_pause", b"ferry.js", b"first bad", b"diff --git")
    assert sum(secret in published(tmp_path / "site") for secret in secrets) >= 4
    playproof(released, "report", tmp_path / "site", "--public")
    playproof(released, "export", "public", tmp_path / "bundle")
    for folder in (tmp_path / "site", tmp_path / "bundle"):
        assert [secret for secret in secrets if secret in published(folder)] == []
        assert not list(folder.rglob("*.webm")) and b"repair-ferry" in published(folder)


def test_csv_keeps_a_formula_as_text(released, tmp_path):
    playproof(released, "export", "csv", tmp_path)
    with (tmp_path / "leaderboard.csv").open(encoding="utf-8-sig", newline="") as file:
        assert {row["solver"] for row in csv.DictReader(file)} == {"oracle", "noop", "partial", f"'{HOSTILE}"}


def test_an_exported_harbor_task_gives_1_solved_and_0_untouched(finished, tmp_path):
    playproof(finished, "export", "harbor", tmp_path / "tasks")
    task = tmp_path / "tasks" / repairs(finished)[0]
    app = shutil.copytree(task / "environment/workspace", tmp_path / "app")
    places = {"APP": str(app), "VERIFIER_LOGS": str(tmp_path), "PATH": f"{BIN}:{os.environ['PATH']}"}
    rewards = []
    for script in ("tests/test.sh", "solution/solve.sh", "tests/test.sh"):
        run(tmp_path, task / script, env=os.environ | places)
        rewards.append((tmp_path / "reward.txt").read_text())
    assert (rewards[0], rewards[2]) == ("0\n", "1\n")


@pytest.mark.full
def test_harbor_loads_the_exported_tasks(finished, tmp_path):
    playproof(finished, "export", "harbor", tmp_path)
    code = """import pathlib
from harbor.models.task.task import Task
tasks = [Task(path) for path in pathlib.Path().iterdir()]
print(len(tasks), *{task.config.verifier.environment_mode.value for task in tasks})"""
    python = os.environ.get("PLAYPROOF_TEST_PYTHON", "3.12")  # Harbor needs it.
    command = (BIN / "uv", "run", "--no-project", "--python", python, "--with", "harbor==0.26.0", "python", "-c", code)
    assert run(tmp_path, *command).stdout == "12 separate\n"


def test_predictions_become_a_solver(workspace, tmp_path):
    good, empty = repairs(workspace)[:2]
    lines = [
        {"instance_id": good, "model_name_or_path": "org/m", "model_patch": solution(workspace, good, tmp_path)},
        {"instance_id": empty, "model_name_or_path": "org/m", "model_patch": None},
    ]
    (path := tmp_path / "预测.jsonl").write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, lines)))
    assert ask(workspace, "import", "swebench", path) == {"folder:data/predictions/org_m": 2}
    assert ask(workspace, "import", "swebench", path) == {"folder:data/predictions/org_m": 2}
    assert (workspace / f"data/predictions/org_m/{good}.patch").read_text() == lines[0]["model_patch"]
    path.write_text(json.dumps(lines[0] | {"instance_id": "django-1"}))
    assert "'django-1' is no task" in playproof(workspace, "import", "swebench", path, code=2).stderr


def test_rewards_for_a_batch_of_patches(finished, tmp_path):
    task = repairs(finished)[0]
    with Rewards(finished) as rewards:
        assert "TASK.md" in rewards.checkout(task)
        found = rewards.rewards([(task, solution(finished, task, tmp_path)), (task, ""), (task, "no patch")])
    assert [(reward.value, bool(reward.failed)) for reward in found] == [(1, False), (0, True), (0, True)]


def test_only_a_drop_that_chance_would_hardly_give_is_a_regression():
    def night(*scores):
        return [
            {"solver": "a", "track": "t", "game": "g", "task": n, "score": s, "objective": s}
            for n, s in enumerate(scores)
        ]

    def kinds(*scores):
        return [alert["kind"] for alert in alerts(night(*scores), night(*[100] * 8, 0, 0), 0.01)]

    assert kinds(*[100] * 8, 0, 0) == kinds(0, 0, 0, *[100] * 6, 0) == []
    assert kinds(*[0] * 10) == ["regression"]
    assert kinds(None, *[100] * 7, 0, 0) == ["lost-coverage"]
