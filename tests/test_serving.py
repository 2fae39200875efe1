"""The Prefect UI, the nightly schedule and a Dask cluster, each as its own running programs."""

import json
import os
import re
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, contextmanager

import httpx
import psutil
import pytest
from helpers import BIN, FERRY, ask, make_workspace, outputs, playproof, set_params
from playwright.sync_api import sync_playwright

from playproof.judge import lifeline
from playproof.judge.engines.web.browser import find_chromium
from playproof.workspace import Workspace

pytestmark = pytest.mark.full


def wait_for(function, seconds=400):
    deadline = time.monotonic() + seconds
    while not (found := function()):
        assert time.monotonic() < deadline
        time.sleep(0.3)
    return found


@contextmanager
def started(folder, log, *command, **environment):
    with log.open("w") as file:
        process = subprocess.Popen(
            list(map(str, command)), cwd=folder, stdout=file, stderr=file, env=os.environ | environment
        )
    try:
        yield process
    finally:
        if process.poll() is None:
            lifeline.end_descendants(psutil.Process(process.pid))
        process.kill()
        process.wait()


@contextmanager
def served(root):
    with started(root, log := root.parent / "serve.log", BIN / "playproof", "serve", "--port", 0):
        url = wait_for(lambda: re.search(r"at (http://\S+);", log.read_text()), 120)[1]
        with httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=60) as api:
            wait_for(lambda: len(api.post("/deployments/filter").json()) == 4, 60)
            yield url, api


def deployment(api, flow):
    return api.post("/deployments/filter", json={"flows": {"name": {"any_": [flow]}}}).json()[0]["id"]


def ended(api, count=1):
    runs = api.post("/flow_runs/filter", json={"sort": "START_TIME_ASC"}).json()
    done = [run for run in runs if run["state_type"] in ("COMPLETED", "FAILED", "CRASHED", "CANCELLED")]
    return done if len(done) >= count else None


def test_a_run_from_the_form_finishes_with_a_leaderboard_and_cancelling_stops_its_sandboxes(workspace):
    shutil.rmtree(workspace / ".playproof/prefect")
    set_params(workspace, {"solvers": {"sleeper": {"command": ["sleep", "7654"]}}})
    with served(workspace) as (url, api), sync_playwright() as playwright:
        assert api.get("/health", headers={"Origin": "http://elsewhere.example"}).status_code == 403
        tab = playwright.chromium.launch(executable_path=find_chromium()).new_page(
            viewport={"width": 1280, "height": 1400}
        )
        tab.set_default_timeout(90_000)
        tab.goto(f"{url}/deployments/deployment/{deployment(api, 'benchmark')}/run")
        tab.get_by_text("Attempts at each task.").wait_for()
        tab.screenshot(path=workspace.parent / "form.png")
        tab.get_by_role("button", name=re.compile("Submit|Create")).click()
        (run,) = wait_for(lambda: ended(api))
        assert run["state_type"] == "COMPLETED"
        (board,) = api.post("/artifacts/filter", json={"artifacts": {"key": {"any_": ["leaderboard"]}}}).json()
        tab.goto(f"{url}/artifacts/artifact/{board['id']}")
        tab.get_by_role("cell", name="oracle (control)").first.wait_for()
        tab.screenshot(path=workspace.parent / "leaderboard.png")

        def sleepers():
            return [p for p in psutil.process_iter(["cmdline"]) if p.info["cmdline"] == ["sleep", "7654"]]

        body = {"parameters": {"solvers": ["sleeper"], "games": ["ferry"]}}
        slow = api.post(f"/deployments/{deployment(api, 'benchmark')}/create_flow_run", json=body).json()
        wait_for(sleepers)
        api.post(f"/flow_runs/{slow['id']}/set_state", json={"state": {"type": "CANCELLING"}})
        wait_for(lambda: not sleepers() and ended(api, 2), 90)
        playproof(workspace, "run", "--until", "ingest")
        assert [run["state_type"] for run in ended(api, 3)] == ["COMPLETED", "CANCELLED", "COMPLETED"]


def test_a_schedule_adds_nights_and_flags_only_the_solver_that_got_worse(tmp_path):
    tracks = {"repair": {"tasks_per_game": 8}}
    root = make_workspace(tmp_path / "w", {"ferry": FERRY}, {"mutate": {"mutants": 40}, "tracks": tracks})
    playproof(root, "release", "create", "v1")
    for name in ("steady", "shaky"):
        for task in Workspace(root).tasks():
            Workspace(root).checkout(task.id, tmp_path / name / task.id, solved=True)
    solvers = {name: {"type": "folder", "path": str(tmp_path / name)} for name in ("steady", "shaky")}
    night = {"cron": "* * * * *", "timezone": "Asia/Tokyo", "release": "v1", "solvers": list(solvers), "budget": {}}
    set_params(root, {"solvers": solvers, "nightly": night})
    lock = (root / "dvc.lock").read_bytes()
    with served(root) as (_, api):
        wait_for(lambda: ended(api))
        for task in (tmp_path / "shaky").iterdir():
            shutil.rmtree(task)
            Workspace(root).checkout(task.name, task)
        names = wait_for(lambda: (found := [run["state_name"] for run in ended(api)])[-1] != "Completed" and found)
        api.post(f"/deployments/{deployment(api, 'nightly')}/pause_deployment")
        prefix = {"filter": {"event": {"prefix": ["playproof."]}}}
        events = wait_for(lambda: api.post("/events/filter", json=prefix).json()["events"], 60)
        wait_for(lambda: (root / "dvc.lock").read_bytes() == lock)
    assert (names[0], names[-1]) == ("Completed", "Flagged")
    assert {(event["event"], event["payload"]["solver"]) for event in events} == {
        ("playproof.nightly.regression", "shaky")
    }
    assert len({run["night"] for run in ask(root, "runs")}) >= 2


def test_a_cluster_gives_the_local_outputs_also_when_a_worker_is_killed(workspace, tmp_path):
    before = outputs(workspace)
    with ExitStack() as stack:
        note = tmp_path / "scheduler.json"
        options = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        stack.enter_context(
            started(
                tmp_path, tmp_path / "s.log", BIN / "dask", "scheduler", *options, "--port", 0, "--scheduler-file", note
            )
        )
        address = wait_for(lambda: note.exists() and note.read_text() and json.loads(note.read_text())["address"], 60)
        homes = [tmp_path / name for name in ("one", "two")]
        command = (BIN / "dask", "worker", address, *options, "--nthreads", 1, "--no-nanny")
        workers = [
            stack.enter_context(started(tmp_path, home.with_suffix(".log"), *command, XDG_CACHE_HOME=str(home)))
            for home in homes
        ]
        wait_for(lambda: all("Registered to" in home.with_suffix(".log").read_text() for home in homes), 60)
        set_params(workspace, {"cluster": address})
        with started(workspace, tmp_path / "stage.log", BIN / "playproof", "stage", "validate", "--force") as stage:
            wait_for(lambda: all(any(home.glob("playproof/worker/traces/*/*")) for home in homes), 120)
            workers[0].send_signal(signal.SIGKILL)
            assert stage.wait(400) == 0, (tmp_path / "stage.log").read_text()
        for name in ("solve", "judge"):
            playproof(workspace, "stage", name, "--force")
    assert outputs(workspace) == before
