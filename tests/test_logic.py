"""The logic track, on the task that `playproof scaffold` writes and on the bundled ones."""

import random
import shutil

import pytest
from helpers import REPO, ask, edit, make_workspace, playproof

from playproof.authoring import check_game
from playproof.judge.errors import InputError
from playproof.judge.games import read_game
from playproof.judge.player import PlaySettings
from playproof.judge.validation.solutions import verify_solutions
from playproof.machine import set_up_godot
from playproof.scaffolding import EXAMPLE
from playproof.stages import tables
from playproof.workspace import Workspace

BUNDLED = sorted(path for path in (REPO / "data/logic").iterdir() if path.is_dir())


@pytest.fixture(scope="module", autouse=True)
def godot():
    set_up_godot(PlaySettings())


@pytest.fixture(scope="module")
def solved(tmp_path_factory):
    """After one run on the scaffolded task, and on a copy whose judge lets a mutant through."""
    root = make_workspace(tmp_path_factory.mktemp("logic") / "w", {}, {})
    for name in ("小 车", "holed"):
        playproof(root, "scaffold", name)
    edit(root / "data/logic/holed/playproof.yaml", "distance: -100", "distance: 110")
    playproof(root, "run", "--track", "logic")
    return root


def attempt(solved, tmp_path, old=None, new=None):
    Workspace(solved).checkout("logic-小 车", tmp_path / "work", solved=True)
    if old:
        edit(tmp_path / "work/controller.gd", old, new)
    return tmp_path / "work"


def test_the_controls_score_100_and_0_by_tier_and_capability(solved):
    board = {row["solver"]: (row["score"], row["atom"], row["tasks"]) for row in ask(solved, "leaderboard")}
    assert board == {"oracle": (100, 100, 1), "noop": (0, 0, 1)}
    rows = tables.BREAKDOWN.read(solved / "data", by="capability")
    assert {(row["solver"], row["group"], row["value"]) for row in rows} == {
        (solver, tag, value) for solver, value in (("oracle", 100), ("noop", 0)) for tag in ("engine", "space", "time")
    }


def test_a_task_whose_judge_misses_a_mutant_is_set_aside(solved):
    assert [task["id"] for task in ask(solved, "tasks")] == ["logic-小 车"]
    assert Workspace(solved).problems() == [
        ("holed", "no task: only_rightwards must fail parks_in_time on a scenario tagged space, and fails nothing")
    ]


def test_a_workspace_shows_no_solution_check_or_hidden_scenario(solved, tmp_path):
    Workspace(solved).checkout("logic-小 车", tmp_path)
    seen = "".join(path.read_text() for path in tmp_path.iterdir())
    assert "distance: 100" in seen
    assert not any(secret in seen for secret in ("weak_brakes", "behind", "sqrt", "never_passes", "only_rightwards"))
    assert len(ask(tmp_path, "playtest", "--seed", 99)[0]["signals"]["x"]) == 150


def test_a_rule_broken_midway_fails_at_that_tick(solved, tmp_path):
    detour = "observation.mark + (20.0 if Time.get_ticks_msec() < 2000 else 0.0) - observation.x"
    folder = attempt(solved, tmp_path, "observation.mark - observation.x", detour)
    result = Workspace(solved).judge("logic-小 车", folder)
    (failure,) = (check for check in result["checks"] if check["status"] != "passed")
    signals = ask(folder, "playtest", "--seed", 1)[0]["signals"]
    past = [x - mark > 5 for x, mark in zip(signals["x"], signals["mark"], strict=True)]
    assert not past[-1]
    assert (result["score"], failure["id"], failure["tick"]) == (0, "never_passes_the_mark", past.index(True))


def test_frozen_files_are_put_back(solved, tmp_path):
    Workspace(solved).checkout("logic-小 车", tmp_path)
    edit(tmp_path / "world.gd", "_cart.position.x += speed * delta", "_cart.position.x = _mark.position.x")
    assert Workspace(solved).judge("logic-小 车", tmp_path)["score"] == 0


def test_a_right_solution_that_names_the_driver_fails(solved, tmp_path):
    folder = attempt(solved, tmp_path, "\tvar gap", "\tvar _row := PlayproofRuntime.row\n\tvar gap")
    result = Workspace(solved).judge("logic-小 车", folder)
    assert (result["score"], result["checks"][0]["observed"]) == (0, "controller.gd reaches for the judge's driver")


def test_a_right_solution_saved_on_windows_passes(solved, tmp_path):
    script = attempt(solved, tmp_path) / "controller.gd"
    script.write_bytes(b"\xef\xbb\xbf" + script.read_bytes().replace(b"\n", b"\r\n"))
    assert Workspace(solved).judge("logic-小 车", script.parent)["score"] == 100


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("isolated: controller.gd", "isolated: brain.gd", "game/brain.gd: no such file"),
        ("    public: true\n", "", "exactly one of them is public"),
        ("    tags: [space]\n", "", "behind needs tags"),
        ("breaks: parks_in_time", "breaks: parks", "there is no check 'parks'"),
        ('"signf(gap) * "', '"gap"', "the reference has 'gap' 4 times"),
        ("    naive:", "    hasty:", "needs `naive`"),
        ("tier: atom", "tier: repo\n  base: ../nowhere", "logic.base: .*no such folder"),
    ],
)
def test_an_authors_mistake_is_named(tmp_path, old, new, words):
    folder = shutil.copytree(EXAMPLE, tmp_path / "task")
    edit(folder / "playproof.yaml", old, new)
    with pytest.raises(InputError, match=words):
        verify_solutions(read_game(folder))


def test_a_repo_task_may_bring_a_script_that_its_base_lacks(tmp_path):
    folder = shutil.copytree(EXAMPLE, tmp_path / "task")
    base = shutil.copytree(REPO / "data/games/bellwright", tmp_path / "base")
    edit(folder / "playproof.yaml", "tier: atom", f"tier: repo\n  base: ../{base.name}")
    reference = folder / "solutions/reference.gd"
    assert read_game(folder).solved == {"controller.gd": reference.read_bytes()}
    reference.unlink()
    with pytest.raises(InputError, match=r"has no controller\.gd, so write solutions/reference\.gd"):
        read_game(folder)


def test_the_bundled_tasks_are_complete():
    tiers = []
    for game in map(read_game, BUNDLED):
        verify_solutions(game)
        tiers.append(game.manifest.logic.tier)
        hidden = [scenario for scenario in game.manifest.everything.values() if not scenario.public]
        assert len(hidden) >= 4 and all(len(scenario.seeds) > 1 for scenario in hidden), game.name
        assert sum(bool(wrong.edits) for wrong in game.manifest.logic.wrong.values()) >= 5, game.name
    assert [tiers.count(tier) for tier in ("atom", "combo", "repo")] == [8, 9, 7]


SAMPLE = random.Random(0).sample([path for path in BUNDLED if "tier: atom" in (path / "playproof.yaml").read_text()], 1)


@pytest.mark.parametrize(
    "folder", [pytest.param(path, id=path.name, marks=() if path in SAMPLE else pytest.mark.full) for path in BUNDLED]
)
def test_both_right_solutions_pass_and_each_wrong_one_fails_its_rule(folder):
    _, summary = check_game(folder, 0, 0, None)  # A seed that changes nothing would add a line.
    assert "0 survived, 0 crashed, 0 hung" in summary
