"""The real agent programs, in a sandbox, behind the gateway, and how they are installed."""

import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import undo_command
from local_model import MODEL, LocalModel
from model_server import Call, Fault, ModelServer
from sandbox_kinds import in_both

from playproof.judge import scoring
from playproof.judge.agents import BUILT_IN, find_agent
from playproof.judge.agents.installing import install_once, read_lock
from playproof.judge.agents.launching import merged
from playproof.judge.errors import MachineError
from playproof.judge.games import open_snapshot
from playproof.judge.player import PlaySettings
from playproof.judge.sandboxes import find_sandbox
from playproof.judge.solvers import Assignment, Run, UnfinishedError, find_solver
from playproof.judge.tracks import find_track
from playproof.workspace import Workspace

KEY = "planted-fake-key-0123456789"
REPAIR = find_track("repair")
# Agents change their tools and their protocol with the model's name, so these are names that they know.
USUAL = {
    "mini-swe-agent": "openai/gpt-5.5",
    "claude-code": "anthropic/claude-opus-5",
    "codex": "openai/gpt-6.1-sol",
    "opencode": "anthropic/claude-opus-4-5",
}
OTHERS = [
    ("mini-swe-agent", "anthropic/claude-opus-4-5"),
    ("mini-swe-agent", "hosted_vllm/gpt-5.3-codex"),
    ("claude-code", "anthropic/scripted"),
    ("codex", "openai/scripted"),
    ("opencode", "openai/gpt-5.5"),
    ("opencode", "hosted_vllm/maker/scripted"),
]
AWKWARD = "--version '\"$(touch pwned)` {{ task }} {env:HOME} 渡船 " * 600 + "end"


class Bench:
    """Attempts at one task, which share a journal."""

    def __init__(self, finished, folder, player):
        self.task = next(task for task in Workspace(finished).tasks() if (task.track, task.game) == ("repair", "ferry"))
        self.fix = undo_command(self.task)
        self._snapshot = finished / "data/ingest" / self.task.snapshot
        self._workspace = REPAIR.workspace(self.task, open_snapshot(self._snapshot))
        self._folder, self._player = folder, player
        self.cancelled = threading.Event()

    def attempt(self, agent, server, model=None, sandbox="bubblewrap", **settings):
        model = model or USUAL[agent]
        url = server.url if model.startswith("anthropic/") else f"{server.url}/v1"
        ours = {"agent": agent, "model": model, "base_url": url, "key_env": "TEST_KEY", "seconds": 240}
        solver = find_solver("mine", {"mine": ours | settings})
        run = Run(PlaySettings(sandbox=sandbox), self._folder, cancelled=self.cancelled)
        return solver.solve(Assignment(self.task.id, 1, self._workspace, run, self._folder / "journal"))

    def changes(self, submission):
        return self._workspace.changes_to(submission.files)

    def score(self, submission):
        verdicts = scoring.judge_changes(self._player, self._snapshot, REPAIR, self.task, self.changes(submission))
        return REPAIR.score(self.task, verdicts).score


@pytest.fixture
def bench(finished, tmp_path, player, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    return Bench(finished, tmp_path, player)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/playproof/agents"


def serve(model, commands, **options):
    return ModelServer(commands, KEY, model.partition("/")[2], **options)


def tokens(usage):
    return usage.fresh, usage.cached, usage.output


def strings(value):
    if isinstance(value, dict | list):
        return [text for inner in (value.values() if isinstance(value, dict) else value) for text in strings(inner)]
    return [value] if isinstance(value, str) else []


def check_repair(bench, agent, model, sandbox):
    with serve(model, [bench.fix, "playproof playtest"]) as server:
        submission = bench.attempt(agent, server, model, sandbox, prompt=AWKWARD)
    assert (submission.end_reason, bench.score(submission)) == ("finished", 100), submission.transcript[-1]
    assert list(bench.changes(submission)) == [bench.task.bugs[0].file]
    assert tokens(submission.usage) == server.sent and server.sent.cached
    assert [request.turn for request in server.requests] == [0, 1, 2]
    assert any(AWKWARD in text for text in strings(server.requests[0].body))
    assert "scenario nudge, seed" in server.requests[-1].text
    assert not [tool for tool in server.requests[0].tools if "web" in tool.lower()]


@pytest.mark.full
@in_both
@pytest.mark.parametrize("agent", BUILT_IN)
def test_each_agent_fixes_a_bug_and_playtests_and_every_token_is_counted(bench, agent, name):
    check_repair(bench, agent, USUAL[agent], name)


@pytest.mark.full
@pytest.mark.parametrize(("agent", "model"), OTHERS)
def test_so_it_does_with_other_providers_and_models_that_it_does_not_know(bench, agent, model):
    check_repair(bench, agent, model, "bubblewrap")


@pytest.mark.full
@pytest.mark.parametrize(
    ("agent", "config"),
    [
        ("mini-swe-agent", {"environment": {"env": {"FLAVOUR": "plum"}}}),
        ("claude-code", {"env": {"FLAVOUR": "plum"}}),
        ("codex", {"shell_environment_policy": {"set": {"FLAVOUR": "plum"}}}),
        ("opencode", {"agent": {"build": {"prompt": "You prefer plum-jam."}}}),
    ],
)
def test_a_users_configuration_reaches_the_agent(bench, agent, config):
    with serve(USUAL[agent], ["echo $FLAVOUR-jam"]) as server:
        bench.attempt(agent, server, config=config)
    assert "plum-jam" in server.requests[-1].text


@pytest.mark.full
@pytest.mark.parametrize(
    ("agent", "config", "words"),
    [
        ("mini-swe-agent", {"agent": {"step_limit": "many"}}, "valid integer"),
        ("claude-code", {"permissions": {"deny": "Edit"}}, "rejects the config"),
        ("codex", {"web_serch": "live"}, "unknown configuration field `web_serch`"),
        ("opencode", {"permission": 7}, "Configuration is invalid"),
    ],
)
def test_a_wrong_configuration_costs_nothing_and_is_not_scored(bench, agent, config, words):
    with serve(USUAL[agent], []) as server, pytest.raises(UnfinishedError, match=words):
        bench.attempt(agent, server, config=config)
    assert not server.requests


@pytest.mark.full
@pytest.mark.parametrize("agent", BUILT_IN)
def test_an_attempt_that_starts_again_repeats_no_finished_call(bench, agent):
    def stop_at_the_third(number, request):
        if number != 2:
            return None
        bench.cancelled.set()
        return Fault(delay=600)

    with serve(USUAL[agent], [bench.fix, "date +%N; ls", "true"], faults=stop_at_the_third) as server:
        with pytest.raises(UnfinishedError, match="cancelled"):
            bench.attempt(agent, server)
        bench.cancelled.clear()
        submission = bench.attempt(agent, server)
    assert [request.turn for request in server.requests] == [0, 1, 2, 2, 3]
    assert (tokens(submission.usage), bench.score(submission)) == (server.sent, 100)


@pytest.mark.full
@pytest.mark.parametrize("agent", BUILT_IN)
def test_an_agent_waits_while_the_gateway_backs_off(bench, agent):
    """The wait is long enough for the gateway to send its keep-alive events."""
    with serve(USUAL[agent], [bench.fix], faults=[Fault(429, retry_after=11), "broken"]) as server:
        submission = bench.attempt(agent, server)
    assert [request.turn for request in server.requests] == [0, 0, 0, 1]
    assert (submission.end_reason, bench.score(submission)) == ("finished", 100)


@pytest.mark.full
def test_opencode_searches_without_downloading_ripgrep(bench):
    search = Call("grep", {"pattern": "marm.lade"})
    with serve(USUAL["opencode"], ["echo marm$(echo a)lade > note", search]) as server:
        bench.attempt("opencode", server)
    assert "marmalade" in server.requests[-1].text


@pytest.mark.full
def test_mini_swe_agent_completes_an_attempt_with_a_real_model(bench):
    with LocalModel() as server:
        config = {"agent": {"step_limit": 3}, "environment": {"timeout": 10}}
        submission = bench.attempt("mini-swe-agent", server, f"openai/{MODEL}", config=config, seconds=900)
    assert submission.end_reason == "finished"
    assert tokens(submission.usage) == server.sent and server.sent.output
    assert "returncode" in server.requests[-1].body["messages"][-1]["content"]
    assert bench.score(submission) in (0, 100)


def test_a_users_configuration_is_merged_table_by_table_and_null_removes_a_setting():
    ours = {"tools": {"web": False, "shell": True}, "list": [1], "flag": True, "kept": 1}
    theirs = {"tools": {"web": None, "edit": False}, "list": [2], "flag": {"a": None, "b": 1}}
    assert merged(ours, theirs) == {"tools": {"shell": True, "edit": False}, "list": [2], "flag": {"b": 1}, "kept": 1}
    assert ours["tools"] == {"web": False, "shell": True}


def test_the_locks_pin_the_versions_that_are_recorded():
    assert f"mini-swe-agent=={find_agent('mini-swe-agent').version}\n" in read_lock("mini_swe_agent.lock")
    for agent in ("claude-code", "codex", "opencode"):
        lines = [line for line in read_lock("npm.lock").splitlines() if f"@{find_agent(agent).version}" in line]
        assert [agent in line for line in lines] == [True, True]


def test_an_agent_is_installed_once_however_many_ask_and_for_any_user(cache):
    fills = []

    def fill(folder):
        fills.append(folder)
        threading.Event().wait(0.2)
        (folder / "program").touch(0o700)

    with ThreadPoolExecutor(4) as pool:
        modes = list(pool.map(lambda _: (install_once("mine", fill) / "program").stat().st_mode & 0o777, range(4)))
    assert (len(fills), modes) == (1, [0o755] * 4)


@pytest.mark.parametrize(
    ("npm", "cause"),
    [
        (None, "npm is missing"),
        ("echo 'the disk is full' >&2; exit 1", "npm failed: the disk is full"),
        ("echo other > package.tgz", "the download of .* does not have its pinned hash"),
    ],
)
def test_a_failed_install_says_why_and_leaves_nothing(cache, tmp_path, monkeypatch, npm, cause):
    if npm:
        (tmp_path / "npm").write_text(f"#!{shutil.which('sh')}\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    sandbox = find_sandbox("bubblewrap")
    monkeypatch.setenv("PATH", os.fspath(tmp_path))
    with pytest.raises(MachineError, match=f"cannot install codex-.*: {cause}"):
        find_agent("codex").install(sandbox)
    assert not [path for path in cache.iterdir() if path.is_dir()]
