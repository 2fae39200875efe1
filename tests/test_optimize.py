"""The optimize track on a small chain: its scores, its weights, and the whole flow."""

import base64
import shutil
from dataclasses import replace
from types import SimpleNamespace

import pytest
from helpers import FERRY, REPO, ask, make_workspace, playproof, set_params
from model_server import ModelServer
from test_agents import KEY

from playproof.authoring import check_game
from playproof.judge import patches
from playproof.judge.chains import judge_of
from playproof.judge.games import read_game
from playproof.judge.player import PlaySettings
from playproof.judge.solvers import Run
from playproof.judge.solvers.rounds import Rounds
from playproof.judge.tracks import find_track
from playproof.judge.verdicts import Referee, Verdict
from playproof.solvers import Assignment, BaseSolver, Submission
from playproof.stages import tables, weights
from playproof.stages.context import Context, write_json

CHAIN = REPO / "tests/chains/ferry-refit"
OPTIMIZE = find_track("optimize")
DIMENSIONS = ("gameplay", "level", "balance", "art", "interface", "audio")
IDLE = b"""
// Left now turns back, logs come twice as often, the fare is 8, the ferry is red, logs are shown, and a bell rings.
const SETTINGS = { fare: 8, logEvery: 5, colour: "red", bell: 880 };
function refit() {
  pen.fillStyle = SETTINGS.colour;
  ferry.coins = SETTINGS.fare;
  document.getElementById("hud").textContent += ` Logs: ${ferry.logs}`;
}
"""


@pytest.fixture(scope="module")
def game():
    return read_game(CHAIN)


@pytest.fixture(scope="module")
def task(game):
    (task,) = OPTIMIZE.tasks("optimize", SimpleNamespace(game=game))
    return task


@pytest.fixture
def score(game, task, player):
    return lambda files: OPTIMIZE.score(task, OPTIMIZE.judge(task, Referee(game), files, player))


def losing_the_pause(game, first):
    """The reference after each round, except that P does nothing from round `first` on."""
    return [
        files.changed({"ferry.js": files["ferry.js"].replace(b"  if (ferry.paused) return;\n", b"")})
        if number >= first
        else files
        for number, files in enumerate(judge_of(game).rounds(), 1)
    ]


@pytest.mark.full
def test_the_reference_scores_100_in_every_round(game, task, score):
    result = score(OPTIMIZE.solution(task, game))
    assert (result.score, result.regressions, result.parts["integrated"]) == (100, (), 1)
    assert [result.parts[f"round {number}"] for number in range(1, 7)] == [1] * 6
    assert not [line for line in result.arithmetic if "broke" in line]


@pytest.mark.full
@pytest.mark.parametrize("added", [b"", IDLE], ids=["noop", "comments, unused settings and dead code"])
def test_a_game_that_plays_as_before_scores_0(game, task, score, added):
    workspace = OPTIMIZE.workspace(task, game)
    result = score(workspace.changed({"ferry.js": workspace["ferry.js"] + added}))
    assert (result.score, result.fixed, result.regressions) == (0, (), ())
    assert result.parts["playable but incomplete"] == 1


@pytest.mark.full
def test_a_game_that_does_not_load_is_unplayable(game, task, score):
    result = score(OPTIMIZE.workspace(task, game).changed({"ferry.js": b"function ("}))
    assert (result.score, result.parts["unplayable"]) == (0, 1)


@pytest.mark.full
def test_breaking_an_old_feature_costs_its_points_and_the_round_is_named(game, task, score, tmp_path):
    versions = losing_the_pause(game, 3)

    class Careless(BaseSolver):
        def solve(self, assignment):
            return Submission(assignment.workspace.changed(versions[assignment.round.number - 1]))

    assignment = Assignment(task.id, 1, OPTIMIZE.workspace(task, game), Run(PlaySettings(), tmp_path), tmp_path / "j")
    result = score(Rounds(tuple(OPTIMIZE.rounds(task, game)), tmp_path).solve(Careless(), assignment).files)
    assert (result.score, result.regressions) == (95, ("regression/pause",))
    assert [line for line in result.arithmetic if "broke" in line] == ["round 3 broke regression/pause"]


def test_the_workspace_holds_no_request_and_no_criterion(game, task):
    text = b"".join(OPTIMIZE.workspace(task, game).values()).decode()
    hidden = [*OPTIMIZE.rounds(task, game), *game.checks, *(check.rule for check in game.checks.values())]
    assert not [words for words in [*hidden, "there_and_back"] if words in text]


def verdicts(met, broken=()):
    """Each dimension has the criteria a, b and c."""
    passed = {"game-loads": True} | {f"regression/{name}": name not in broken for name in ("sailing", "pause")}
    passed |= {f"{dimension}/{name}": name in met for dimension in DIMENSIONS for name in "abc"}
    return [Verdict(check, "", "passed" if holds else "failed") for check, holds in passed.items()]


class Results:
    """A workspace's tables, as the judge stage leaves them."""

    def __init__(self, root, task):
        (root / "dvc.yaml").touch()
        (root / "params.yaml").write_text("tracks: {optimize: {}}")
        self.context, self._task = Context(root), task

    def weigh(self, real, controls=()):
        attempts, rows = [], []
        for number, met in enumerate([*real, *controls]):
            labels = {"solver": f"solver-{number}", "task": self._task.id, "repeat": 1}
            attempts.append(labels | {"control": number >= len(real)})
            rows += [labels | vars(verdict) for verdict in verdicts(met)]
        tables.ATTEMPTS.write(self.context.data, attempts)
        tables.VERDICTS.write(self.context.data, rows)
        return weights.compute(self.context, {self._task.id: self._task})

    def score(self, found, met, broken=()):
        return OPTIMIZE.score(weights.weighed(self._task, found), verdicts(met, broken))


@pytest.fixture
def results(tmp_path, task):
    return Results(tmp_path, task)


EIGHT = ["ac", "abc", "bc", "bc", "bc", "c", "c", "c"]
"""A quarter of them meet a, half meet b, and all meet c."""


def test_the_worked_example(results):
    found = results.weigh(EIGHT, controls=["abc", ""])
    whole, broken = results.score(found, "ac"), results.score(found, "ac", ["pause"])
    assert [round(100 * whole.parts[name], 2) for name in DIMENSIONS] == [52.94] * 6
    assert (round(whole.score, 2), round(broken.score, 2)) == (52.94, 47.94)
    assert "gameplay: 2 of 3 criteria, by difficulty: 52.94" in broken.arithmetic
    assert "the mean 52.94 - 5 for regressions = 47.94" in broken.arithmetic


@pytest.mark.parametrize(
    ("real", "line"),
    [
        (EIGHT[:4], "art: 2 of 3 criteria, with equal weights: 66.67"),
        (EIGHT[:5], "art: 2 of 3 criteria, by difficulty: 81.82"),
        (["ac"] * 5, "art: 2 of 3 criteria, with equal weights: 66.67"),
    ],
    ids=["four solvers", "five solvers", "all weights are zero"],
)
def test_weights_are_equal_below_five_real_solvers_and_that_is_said(results, real, line):
    assert line in results.score(results.weigh(real, controls=["abc", "", "a"]), "ac").arithmetic


@pytest.mark.parametrize(("released", "expected"), [(EIGHT, 52.94), (EIGHT[:4], 66.67)])
def test_frozen_weights_do_not_move_when_a_solver_is_added(results, released, expected):
    found, more = results.weigh(released), [*released, "a"]
    assert round(results.score(results.weigh(more), "ac").score, 2) != expected
    write_json(results.context.data / "weights.json", found)
    assert round(results.score(results.weigh(more), "ac").score, 2) == expected


def test_weights_frozen_for_another_version_of_the_chain_are_not_used(results, task):
    write_json(results.context.data / "weights.json", results.weigh(EIGHT))
    mended = Results(results.context.root, replace(task, snapshot="another"))
    assert round(mended.score(mended.weigh(EIGHT[:4]), "ac").score, 2) == 66.67


@pytest.mark.full
def test_a_real_agent_works_through_a_chain_in_the_flow(game, task, tmp_path, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    root = make_workspace(tmp_path / "workspace", {"ferry": FERRY}, {"jobs": 1})
    shutil.copytree(CHAIN, root / "data/chains/ferry-refit")
    script = {
        request[:30]: [
            "; ".join(f"echo {base64.b64encode(files[name]).decode()} | base64 -d > {name}" for name in files)
        ]
        for request, files in zip(OPTIMIZE.rounds(task, game), losing_the_pause(game, 3), strict=True)
    }
    with ModelServer(key=KEY, rounds=script) as server:
        model = {"model": "openai/scripted", "base_url": f"{server.url}/v1", "key_env": "TEST_KEY"}
        set_params(
            root, {"solvers": {"mine": model | {"agent": "codex", "cost": 2, "prices": {"fresh": 1, "output": 2}}}}
        )
        command = ["run", "--track", "optimize", "--solver", "mine", "--solver", "oracle", "--solver", "noop"]
        assert [(row["missing"], row["most_cost"]) for row in ask(root, *command, "--dry-run")] == [(1, 12)]
        playproof(root, *command)
        assert [(row["missing"], row["most_cost"]) for row in ask(root, *command, "--dry-run")] == [(0, 0)]
    board = {row["solver"]: row for row in ask(root, "leaderboard")}
    assert {name: row["score"] for name, row in board.items()} == {"mine": 95, "oracle": 100, "noop": 0}
    assert board["mine"]["output"] == sum(request.tokens.output for request in server.answered if request.tools)
    explained = playproof(root, "explain", "mine", task.id, "--diff").stdout
    assert "round 3 broke regression/pause" in explained and "with equal weights" in explained
    assert "12 calls" in explained and "+++ b/ferry.js" in explained and ".rounds" not in explained


@pytest.mark.full
def test_a_solution_written_from_the_requests_alone_meets_a_bundled_chain(player):
    chain, track = read_game(REPO / "data/chains/deep-salvage-refit"), find_track("optimize")
    (made,) = track.tasks("optimize", SimpleNamespace(game=chain))
    files = patches.apply(chain.files, (REPO / "tests/implementations/deep-salvage-refit.patch").read_bytes())
    assert track.score(made, track.judge(made, Referee(chain), files, player)).score >= 80


@pytest.mark.full
@pytest.mark.parametrize("folder", sorted((REPO / "data/chains").iterdir()), ids=lambda folder: folder.name)
def test_each_bundled_chain_is_proven(folder):
    judge = judge_of(read_game(folder))
    assert len(judge.criteria) >= 25 and len(judge.chain.regressions) >= 5
    assert len(list(check_game(folder, 0, 0, None))) == 1
