"""The generate track through the flow, with real submissions and a scripted model that believes them all."""

import json
import shutil

import pytest
from helpers import REPO, ask, edit, make_workspace, page, playproof, repro
from model_server import ModelServer
from scripted_judges import discerning, generated, parts, playtester

from playproof.judge.games import read_game
from playproof.judge.generation.events import Event
from playproof.judge.generation.evidence import Evidence, Proposal, locate, replay
from playproof.stages import tables

TASK = "generate-moss-hopper"
SUBMISSIONS = {
    "whole": generated(),
    "unwired": generated(coin="function takeCoin() { coins += 1; }", dash=""),
    "automatic": generated(coin="if (age === 70) coins += 1;", dash="if (keys.Space) { boost(); dashes += 1; }"),
}


@pytest.fixture(scope="module")
def server():
    def answer(request):
        frames = parts(request)[1]
        if frames and not references:  # The first frames that a judge is shown are the reference's.
            references.append(frames)
        return discerning(references)(request) if frames else playtester(request)

    references = []
    with ModelServer(key=None, answer=answer) as server:
        yield server


@pytest.fixture(scope="module")
def judged(tmp_path_factory, server):
    model = {"model": "openai/scripted", "base_url": server.url}
    folder = tmp_path_factory.mktemp("generate")
    params = {
        "tracks": {"generate": {"judge_model": model, "turns": 2}},
        "visual": {"judge": model, "repeats": 2},
        "solvers": {name: {"type": "folder", "path": str(folder / name)} for name in SUBMISSIONS},
    }
    root = make_workspace(folder / "w", {"deep-salvage": REPO / "data/games/deep-salvage"}, params)
    shutil.copytree(REPO / "data/briefs/moss-hopper", root / "data/briefs/moss-hopper")
    for name, text in SUBMISSIONS.items():
        (folder / name / TASK).mkdir(parents=True)
        (folder / name / TASK / "index.html").write_text(text)
    playproof(root, "run", *(word for name in (*SUBMISSIONS, "oracle", "noop") for word in ("--solver", name)))
    return root


def board(root):
    return {row["solver"]: (row["objective"], row["score"], row["rated_by"]) for row in ask(root, "leaderboard")}


def test_only_events_that_fire_by_input_earn_anything(judged):
    assert board(judged) == {
        "whole": (100, 75, "model"),
        "unwired": (25, 37.5, "model"),
        "automatic": (25, 37.5, "model"),
        "noop": (0, 0, "model"),
    }
    failures = tables.VERDICTS.read(judged / "data", status="failed")
    assert {(row["solver"], row["check"], row["subject"] or row["cause"]) for row in failures} == {
        ("unwired", "core/coin", "never runs"),
        ("unwired", "bonus/dash", "missing"),
        ("automatic", "core/coin", "needs no input"),
        ("automatic", "bonus/dash", "throws"),
        ("noop", "game-loads", "invalid"),
    }
    validation = json.loads((judged / "data/metrics/visual.json").read_text())["validation"]
    assert (validation["status"], validation["references"]["deep-salvage"]["reference"]) == ("passed", 100)


@pytest.mark.full
def test_ratings_and_an_edited_rubric_rescore_without_paying_again(judged, server, tmp_path):
    root, calls = shutil.copytree(judged, tmp_path / "w", symlinks=True), len(server.requests)
    (tmp_path / "评分.csv").write_text(
        "Solver;Task;Visual;Experience\nwhole;moss-hopper;9,0;7\nunwired;moss-hopper;1;3"
    )
    assert "--out-of" in playproof(root, "ratings", tmp_path / "评分.csv", code=2).stderr
    playproof(root, "ratings", tmp_path / "评分.csv", "--out-of", 10)
    playproof(root, "rubric", "moss-hopper")
    edit(root / "data/briefs/moss-hopper/rubric.yaml", "coin.\n  core: true", "coin.\n  core: false")
    shutil.rmtree(root / ".playproof/replies")  # As in a fresh clone.
    repro(root)
    found = board(root)
    assert (found["whole"], found["unwired"]) == ((100, 90, "people"), (50, 35, "people"))
    assert (found["automatic"], len(server.requests)) == ((50, 50, "model"), calls)
    figures = json.loads((root / "data/metrics/visual.json").read_text())["agreement"]["visual"]
    assert figures == {"pairs": 2, "mae": 40, "repeat_sd": 0, "balanced_accuracy": 0.5}


def test_an_expression_that_sets_the_event_off_earns_nothing(player):
    build = page(
        "let coins = 0, armed; onkeydown = (e) => (armed = e.code === 'KeyX'); function take() { coins += 1; }"
    )
    proposal = Proposal(ticks=9, inputs=[{"tick": 2, "press": "KeyX"}], read="(armed && take(), coins)", test="rises")
    location = locate("index.html", build.files["index.html"], "take() {\n coins += 1;")
    evidence = Evidence(event=Event(id="coin", text="A coin.", core=True), location=location, proposal=proposal)
    assert replay(player, build, evidence).fault == "never runs"


def test_the_bundled_briefs():
    briefs = [read_game(folder).manifest.brief for folder in (REPO / "data/briefs").iterdir()]
    assert (len(briefs), len({b.genre for b in briefs}), len({b.difficulty for b in briefs})) == (22, 11, 3)
    assert sum(brief.dimensions == 3 for brief in briefs) >= 8
