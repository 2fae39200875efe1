"""Requests in turn: what a solver sees, what carries over, the snapshots, and going on after a break."""

import threading
from types import SimpleNamespace
from typing import ClassVar

import pytest
from model_server import Fault, ModelServer
from sandbox_kinds import in_both
from test_agents import KEY, USUAL, tokens
from test_attempts import LOOP

from playproof.judge import patches
from playproof.judge.agents import BUILT_IN
from playproof.judge.hashing import digest
from playproof.judge.player import PlaySettings
from playproof.judge.solvers import Run, UnfinishedError, find_solver
from playproof.judge.solvers.rounds import Rounds
from playproof.solvers import Assignment, BaseSolver, Submission, Tree, Usage
from playproof.stages.attempts import Entrant, Wanted
from playproof.stages.solve import _Scheduler
from playproof.stages.store import Store

WORKSPACE = Tree({"TASK.md": b"Tend the orchard.", "log": b""})
FRUITS = ("quince", "damson", "medlar", "greengage", "mulberry", "persimmon")
REQUESTS = tuple(f"Plant a {fruit}." for fruit in FRUITS)
SCRIPT = {request: [f"echo {n} >> log; echo seen-$(wc -l < log)-lines"] for n, request in enumerate(REQUESTS, 1)}
LOGS = [b"".join(b"%d\n" % n for n in range(1, count + 1)) for count in range(1, 7)]


class Bench:
    def __init__(self, folder):
        self.folder, self.cancelled = folder, threading.Event()

    def attempt(self, solver, requests=REQUESTS, sandbox="bubblewrap", revision=None):
        run = Run(PlaySettings(sandbox=sandbox), self.folder, cancelled=self.cancelled)
        assignment = Assignment("orchard", 1, WORKSPACE, run, self.folder / "journal")
        return Rounds(requests, self.folder / "rounds", revision).solve(solver, assignment)

    def shell(self, script, rounds, sandbox="bubblewrap", **settings):
        solver = find_solver("mine", {"mine": {"command": ["bash", "-c", script]} | settings})
        return self.attempt(solver, REQUESTS[:rounds], sandbox)


class Planter(BaseSolver):
    seen: ClassVar[list] = []
    stumbles: ClassVar[list] = []

    def solve(self, assignment):
        now = assignment.round
        if now.number in self.stumbles:
            self.stumbles.remove(now.number)
            raise OSError("the line is down")
        self.seen.append((now.requests, now.memory.get("notes", b""), list(assignment.workspace)))
        files = {"log": assignment.workspace["log"] + b"%d\n" % now.number, ".rounds/1.patch": b"mine"}
        memory = Tree({"notes": now.memory.get("notes", b"") + b"+"})
        return Submission(assignment.workspace.changed(files), "finished", Usage(output=10), [{"said": "ok"}], memory)


@pytest.fixture
def bench(tmp_path, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    Planter.seen.clear()
    return Bench(tmp_path)


def on(server, model="openai/scripted", **settings):
    url = server.url if model.startswith("anthropic/") else f"{server.url}/v1"
    return find_solver("mine", {"mine": {"model": model, "base_url": url, "key_env": "TEST_KEY"} | settings})


def snapshots(files):
    return {int(name[0]): patches.apply(WORKSPACE, patch) for name, patch in files.under(".rounds").items()}


def logs(files):
    return [snapshot["log"] for snapshot in snapshots(files).values()]


def outputs(submission):
    return [entry["output"] for entry in submission.transcript if "output" in entry]


def round_of(request):
    return max(number for number, fruit in enumerate(FRUITS, 1) if fruit in request.text)


def check_conversation(server, submission, rounds):
    """Each round makes two calls: one for its command, and one for the end."""
    assert submission.end_reason == "finished", outputs(submission)
    assert logs(submission.files) == LOGS[:rounds]
    assert [path for path in submission.files if not path.startswith(".rounds/")] == list(WORKSPACE)
    assert [round_of(request) for request in server.answered] == [n for n in range(1, rounds + 1) for _ in "ab"]
    for request in server.answered:
        number = round_of(request)
        assert "Tend the orchard." in request.text and "from before" not in request.text
        assert all(text in request.text for text in REQUESTS[:number])
        assert all(f"seen-{earlier}-lines" in request.text for earlier in range(1, number))
    assert tokens(submission.usage) == server.sent
    assert [entry["round"] for entry in submission.transcript] == [n for n in range(1, rounds + 1) for _ in "abc"]


def test_a_command_keeps_its_conversation_and_sees_no_request_early(bench):
    with ModelServer(key=KEY, rounds=SCRIPT) as server:
        submission = bench.attempt(on(server, **LOOP), REQUESTS[:3])
    check_conversation(server, submission, 3)


@pytest.mark.full
@pytest.mark.parametrize("agent", BUILT_IN)
def test_each_agent_keeps_its_conversation_through_six_rounds_and_a_break(bench, agent):
    def stop_in_round_four(number, request):
        if number != 7:
            return None
        bench.cancelled.set()
        return Fault(delay=600)

    model = USUAL[agent]
    with ModelServer(key=KEY, model=model.partition("/")[2], faults=stop_in_round_four, rounds=SCRIPT) as server:
        solver = on(server, model, agent=agent, seconds=240)
        with pytest.raises(UnfinishedError, match="round 4: the run was cancelled") as stop:
            bench.attempt(solver)
        assert tokens(stop.value.usage) == server.sent
        bench.cancelled.clear()
        submission = bench.attempt(solver)
    check_conversation(server, submission, 6)
    if agent == "mini-swe-agent":
        messages = server.requests[-1].body["messages"]
        calls = [call["id"] for message in messages for call in message.get("tool_calls") or ()]
        assert calls == [message["tool_call_id"] for message in messages if message["role"] == "tool"]


@pytest.mark.full
@pytest.mark.parametrize("agent", BUILT_IN)
def test_an_agent_that_a_limit_cut_off_has_its_conversation_and_new_limits_in_the_next_round(bench, agent):
    model, script = USUAL[agent], SCRIPT | {REQUESTS[0]: [*SCRIPT[REQUESTS[0]], "true", "true", "echo late >> log"]}
    with ModelServer(key=KEY, model=model.partition("/")[2], rounds=script) as server:
        submission = bench.attempt(on(server, model, agent=agent, seconds=240, tool_calls=3), REQUESTS[:2])
    assert submission.end_reason == "round 1: the attempt reached its limit of 3 tool calls", outputs(submission)
    assert logs(submission.files) == LOGS[:2]
    assert "seen-1-lines" in server.requests[-1].text and "Tend the orchard." in server.requests[-1].text


@pytest.mark.full
@in_both
def test_the_work_and_home_folders_carry_over_whole_and_snapshots_are_the_hosts(bench, name):
    script = f"""
        echo "$PLAYPROOF_ROUND of $PLAYPROOF_ROUNDS: $(cat $PLAYPROOF_REQUEST_FILE)"
        grep -rlE '{"|".join(FRUITS[2:])}' /work ~ /opt/playproof /proc/self/environ | sed 's/^/EARLY /'
        if [ $PLAYPROOF_ROUND = 1 ]; then
            mkdir .git .rounds empty; echo kept > .git/HEAD; echo forged | tee .rounds/1.patch > .rounds/5.patch
            printf '#!/bin/sh\\necho ran' > tool; chmod +x tool; ln -s /usr/bin/env ~/link; mkfifo ~/pipe
            rm TASK.md; ln -sf /work/log ~/request.md; chmod 500 empty
        else
            cat .git/HEAD; ./tool; readlink ~/link; ls -d empty; cat $PLAYPROOF_PROMPT_FILE
        fi
        echo $PLAYPROOF_ROUND >> log"""
    submission = bench.shell(script, 2, name)
    first, second = outputs(submission)
    assert first == "1 of 2: Plant a quince.\n"
    assert second.startswith("2 of 2: Plant a damson.\nkept\nran\n/usr/bin/env\nempty\n")
    assert "Tend the orchard." in second and "quince" in second
    assert logs(submission.files) == LOGS[:2]
    assert list(snapshots(submission.files)[2]) == ["log", "tool"]


@pytest.mark.full
def test_a_round_that_crashes_or_leaves_refused_files_does_not_end_the_attempt(bench):
    script = "echo $PLAYPROOF_ROUND >> log; case $PLAYPROOF_ROUND in 1) exit 3;; 2) ln -s /usr out;; 3) rm out;; esac"
    submission = bench.shell(script, 3)
    assert submission.end_reason.startswith("round 1: ended with status 3; round 2: finished; its files were refused")
    assert (list(snapshots(submission.files)), submission.files["log"]) == ([1, 3], LOGS[2])


@pytest.mark.full
@pytest.mark.parametrize(("folder", "rounds"), [("/work", [1, 2]), ("/home/solver", [1]), ("/tmp", [1])])
def test_a_solver_that_fills_its_disk_is_still_judged(bench, folder, rounds):
    script = f"echo $PLAYPROOF_ROUND >> log; [ $PLAYPROOF_ROUND = 2 ] || cat /dev/zero > {folder}/heap"
    submission = bench.shell(script, 2, disk_mb=16)
    assert submission.end_reason == "; ".join(f"round {n}: the solver filled its 16 MiB of disk" for n in rounds)
    assert submission.files["log"] == LOGS[1] or folder == "/work"


@pytest.mark.full
def test_a_later_round_that_never_reaches_the_model_is_not_scored(bench):
    command = ["sh", "-c", "[ $PLAYPROOF_ROUND = 1 ] && python3 /opt/agent/loop.py"]
    with ModelServer(key=KEY, rounds=SCRIPT) as server, pytest.raises(UnfinishedError, match=r"round 2: .* no answer"):
        bench.attempt(on(server, **LOOP | {"command": command}))


@pytest.mark.full
def test_a_context_window_that_earlier_rounds_filled_is_the_solvers_own_limit(bench):
    def overflow(number, request):
        return Fault(400, reason="The prompt is too long") if round_of(request) > 1 else None

    with ModelServer(key=KEY, faults=overflow, rounds=SCRIPT) as server:
        submission = bench.attempt(on(server, **LOOP), REQUESTS[:2])
    assert submission.end_reason.startswith("round 2: the model's context window is full")
    assert logs(submission.files) == [LOGS[0]] * 2


def test_a_class_goes_on_at_its_round_with_its_memory(bench):
    Planter.stumbles[:] = [4]
    with pytest.raises(UnfinishedError, match="round 4: OSError: the line is down") as stop:
        bench.attempt(Planter())
    assert stop.value.usage.output == 30
    assert Rounds(REQUESTS, bench.folder / "rounds").left() == 3
    submission = bench.attempt(Planter())
    assert Planter.seen == [(REQUESTS[:n], b"+" * (n - 1), list(WORKSPACE)) for n in range(1, 7)]
    assert (logs(submission.files), submission.files["log"], submission.usage.output) == (LOGS, LOGS[5], 60)
    assert [entry["round"] for entry in submission.transcript] == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("cause", ["revision", "damage"])
def test_rounds_start_again_after_a_change_of_the_solver_or_damage(bench, cause):
    Planter.stumbles[:] = [3]
    with pytest.raises(UnfinishedError):
        bench.attempt(Planter(), revision="old")
    if cause == "damage":
        checkpoint = bench.folder / "rounds/checkpoint.tar"
        checkpoint.write_bytes(checkpoint.read_bytes()[:600])
    submission = bench.attempt(Planter(), revision="new" if cause == "revision" else "old")
    assert [len(requests) for requests, *_ in Planter.seen] == [1, 2, 1, 2, 3, 4, 5, 6]
    assert logs(submission.files) == LOGS


def wanted(solver, requests):
    return Wanted(Entrant("mine", solver), SimpleNamespace(id="orchard", track=""), 1, None, WORKSPACE, requests)


def stored(bench, item):
    context = SimpleNamespace(
        local=bench.folder,
        solver_run=lambda: Run(PlaySettings(), bench.folder),
        track=lambda _: SimpleNamespace(solution=print),
    )
    _Scheduler(context, Store(bench.folder), ["orchard"])._make_one(item)
    return item.stored(Store(bench.folder))


def test_the_key_covers_the_requests_and_their_order_and_is_as_ever_without_any():
    keys = [wanted(Planter(), requests).key for requests in ((), REQUESTS, REQUESTS[::-1], (*REQUESTS[:5], "Rest."))]
    assert len(set(keys)) == 4
    assert keys[0] == digest("orchard", WORKSPACE.digest, Planter().profile().identity, 1)


def test_the_stored_attempt_has_the_snapshots_and_its_diff_has_not(bench):
    attempt = stored(bench, wanted(Planter(), REQUESTS))
    assert logs(WORKSPACE.changed(attempt.changes)) == LOGS
    assert patches.apply(WORKSPACE, attempt.diff) == WORKSPACE.changed({"log": LOGS[5]})
    assert not list((bench.folder / "rounds").iterdir())


def test_a_folder_hands_in_the_final_game_and_no_snapshot(bench):
    WORKSPACE.changed({"log": b"done", ".rounds/1.patch": b"mine"}).write(bench.folder / "made/orchard")
    attempt = stored(bench, wanted(find_solver(f"folder:{bench.folder}/made", {}), REQUESTS))
    assert attempt.changes == {"log": b"done"}
