"""The tracks that build a whole game, through the flow: with an agent, and with and without a vision model."""

import base64
import gzip
import json

import pytest
from godot_games import godot  # noqa: F401 - `godot` is a fixture.
from helpers import REPO, ask, make_workspace, playproof, set_params
from local_model import LocalVisionModel
from model_server import ModelServer
from test_agents import KEY

from playproof.judge.trees import read_folder

pytestmark = pytest.mark.full
GAMES = REPO / "data/games"


def board(root):
    return {row["solver"]: (row["score"], row["objective"], row["unscored"]) for row in ask(root, "leaderboard")}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    games = {"deep-salvage": GAMES / "deep-salvage"}
    root = make_workspace(tmp_path_factory.mktemp("built") / "w", games, {"mutate": {"mutants": 4}})
    assert "no vision model is set" in playproof(root, "run", "--track", "skeleton").stderr
    return root


def test_without_a_vision_model_the_flow_gives_the_objective_score_alone(built, tmp_path):
    assert board(built) == {"oracle": (None, 100, 1), "noop": (None, 10, 1)}
    playproof(built, "checkout", "skeleton-deep-salvage", tmp_path)
    assert (tmp_path / "reference/video.webm").stat().st_size > 10_000
    result = ask(built, "judge", "skeleton-deep-salvage", tmp_path)
    assert (result["status"], result["score"], result["objective"]) == ("unscored", None, 10)


def test_a_real_small_vision_model_is_heard_and_counts_for_nothing(built):
    with LocalVisionModel() as server:
        set_params(built, {"visual": {"judge": {"model": f"openai/{server.model}", "base_url": server.url}}})
        for stage in ("visual", "aggregate"):
            playproof(built, "stage", stage)
    validation = json.loads((built / "data/metrics/visual.json").read_bytes())["validation"]
    print(validation)
    assert validation["status"] != "passed" and server.model in validation["reason"]
    assert server.sent.fresh > 640
    assert board(built) == {"oracle": (None, 100, 1), "noop": (None, 10, 1)}


def test_a_real_agent_hands_in_a_port(tmp_path, monkeypatch):
    monkeypatch.setenv("TEST_KEY", KEY)
    root = make_workspace(tmp_path / "w", {"bellwright": GAMES / "bellwright"}, {"mutate": {"mutants": 4}})
    packed = base64.b64encode(
        gzip.compress(read_folder(GAMES / "bellwright/construction/ports/web").archive())
    ).decode()
    commands = [f"printf %s {packed[start : start + 20_000]} >> /tmp/port" for start in range(0, len(packed), 20_000)]
    with ModelServer([*commands, "base64 -d /tmp/port | tar -xzm --no-same-owner -C /work"], key=KEY) as server:
        model = {"model": "openai/scripted", "base_url": f"{server.url}/v1", "key_env": "TEST_KEY"}
        set_params(root, {"solvers": {"mine": model | {"agent": "codex"}}})
        playproof(root, "run", "--track", "port", "--solver", "mine", "--solver", "noop")
    assert board(root) == {"mine": (None, 100, 1), "noop": (None, 0, 1)}
