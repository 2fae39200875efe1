"""The brief, gdd and skeleton tracks, on the references and on versions written from the public task alone."""

import json
from functools import cache
from statistics import fmean
from types import SimpleNamespace

import pytest
import yaml
from godot_games import godot  # noqa: F401 - `godot` is a fixture.
from helpers import REPO

from playproof.judge import scoring
from playproof.judge.construction.rehearsal import rehearse
from playproof.judge.games import read_game
from playproof.judge.player import Player, PlaySettings
from playproof.judge.playtests import playable_in
from playproof.judge.tracks import find_track
from playproof.judge.trees import Tree, read_folder
from playproof.judge.verdicts import Referee

WEB, GODOT = "deep-salvage", "bellwright"
BOTH = [WEB, pytest.param(GODOT, marks=pytest.mark.full)]
SECOND = REPO / "tests/implementations"
VARIANTS = {name: yaml.safe_load((SECOND / name / "variants.yaml").read_text()) for name in (WEB, GODOT)}


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    """Gives a game's task on a track, with no mutant tried and no video."""

    @cache
    def task_of(name, track_name):
        game, track = read_game(REPO / "data/games" / name), find_track(track_name, {"video": False})
        study = SimpleNamespace(game=game, pool=SimpleNamespace(player=player), fair=frozenset(game.checks), notes=[])
        (task,) = track.tasks(track_name, study)
        assert study.notes == []

        def judge(files):
            verdicts = track.judge(task, Referee(game), files, player)
            states = {verdict.check.partition("/")[2]: verdict.state for verdict in verdicts}
            return scoring.score(track, task, verdicts)[1].objective, states

        return SimpleNamespace(
            judge=judge, workspace=track.workspace(task, game), solution=track.solution(task, game), player=player
        )

    with Player(PlaySettings(cache=tmp_path_factory.mktemp("traces"))) as player:
        yield task_of


def second(task, name, variant=None):
    files = task.workspace.changed(read_folder(SECOND / name / "game"))
    for edit in VARIANTS[name][variant]["edits"] if variant else ():
        source = files[edit["file"]].decode()
        assert source.count(edit["old"]) == 1
        files = files.changed({edit["file"]: source.replace(edit["old"], edit["new"]).encode()})
    return files


@pytest.mark.parametrize("name", BOTH)
@pytest.mark.parametrize(("track", "untouched"), [("brief", 0), ("gdd", 0), ("skeleton", 10)])
def test_the_reference_earns_all_and_the_workspace_only_its_integration(bench, name, track, untouched):
    task = bench(name, track)
    assert [task.judge(files)[0] for files in (task.solution, task.workspace, Tree({}))] == [100, untouched, 0]


@pytest.mark.parametrize("name", [WEB, GODOT])
def test_a_second_implementation_keeps_the_brief(bench, name):
    task = bench(name, "brief")
    assert task.judge(second(task, name))[0] == 85  # It has no design document.


@pytest.mark.parametrize("name", BOTH)
def test_a_second_implementation_keeps_the_design(bench, name):
    task = bench(name, "gdd")
    assert task.judge(second(task, name))[0] == 100


@pytest.mark.parametrize("name", BOTH)
@pytest.mark.parametrize(
    "fake", ["progress_on_a_timer", "instant_victory", "hazards_only_drawn", "health_slot_lies", "progress_slot_lies"]
)
def test_a_fake_earns_nothing_for_what_it_fakes(bench, name, fake):
    task = bench(name, "brief")
    states = task.judge(second(task, name, fake))[1]
    assert "shown" not in {states[obligation] for obligation in VARIANTS[name][fake]["breaks"]}


@pytest.mark.full
def test_balanced_accuracy_on_variants_whose_truth_is_known(bench):
    right, wrong = {}, {}
    for name, variants in VARIANTS.items():
        task = bench(name, "gdd")
        for key, variant in variants.items():
            states = task.judge(second(task, name, key))[1]
            wrong |= {(name, key, rule): states.get(rule, "shown") != "shown" for rule in variant["breaks"]}
            right |= {(name, key, rule): state == "shown" for rule, state in states.items() if not variant["breaks"]}
    print(len(right), len(wrong), [key for key, agrees in (right | wrong).items() if not agrees])
    assert len(right) + len(wrong) >= 200
    assert (fmean(right.values()) + fmean(wrong.values())) / 2 >= 0.97


def test_demos_earn_nothing_for_state_stray_keys_or_repeats(bench):
    task = bench(WEB, "brief")
    (demo,) = json.loads(task.solution["demos.json"])
    opening = demo | {"ticks": 730, "inputs": [item for item in demo["inputs"] if item["tick"] < 730]}

    def judged(*demos):
        return task.judge(task.solution.changed({"demos.json": b"\xef\xbb\xbf" + json.dumps(demos).encode()}))

    assert judged(*[opening] * 12) == judged(opening)
    assert [judged(opening)[1][f"demo_finish_{level}"] for level in (1, 2)] == ["shown", "broken"]
    cheats = ({"setup": {"stage": {"level": 3}}}, {"storage": {"a": "b"}}, {"inputs": [{"tick": 0, "press": "F9"}]})
    for cheat in cheats:
        assert {state for name, state in judged(demo | cheat)[1].items() if name.startswith("demo")} == {"missing"}


def test_a_demo_that_leaps_across_the_level_stops_counting(bench):
    task = bench(WEB, "brief")
    warp = b'addEventListener("keydown", (e) => e.code === "KeyE" && Object.assign(game.dive.sub, {x: 432, y: 208}));'
    demo = {"ticks": 60, "inputs": [{"tick": 1, "press": "Enter"}, {"tick": 5, "press": "KeyD", "for": 9}]}
    demo["inputs"].append({"tick": 30, "press": "KeyE"})
    changes = {"js/gb.js": task.solution["js/gb.js"] + warp, "demos.json": json.dumps([demo]).encode()}
    assert task.judge(task.solution.changed(changes))[1]["demo_take"] == "broken"


def test_a_design_document_must_agree_with_its_game(bench):
    task = bench(WEB, "brief")
    for old, new, rule in (
        (b"mine: 6", b"mine: 7", "levels_agree"),
        (b"shark: 20", b"shark: 25", "harm_agrees"),
        (b"an angler leaves", b"a fish leaves", "kinds_are_described"),
    ):
        score, states = task.judge(task.solution.changed({"GDD.md": task.solution["GDD.md"].replace(old, new)}))
        assert (score, states[rule]) == (95, "broken")


def test_a_solver_is_told_what_is_wrong_with_its_bindings(bench):
    task = bench(WEB, "gdd")

    def problems(old, new):
        files = task.solution.changed({"js/gb.js": task.solution["js/gb.js"].replace(old, new)})
        return json.loads(rehearse(task.player, playable_in(files), files, True))["problems"]

    assert problems(b"", b"") == []
    assert problems(b"window.gb = {", b"window.game2 = {") == ["the page sets no global `gb` with `actions`"]
    assert problems(b"ammo: ", b"shots: ") == ["the slot ammo cannot be read after stage({level: 1}); bind it"]
    assert "exactly one object" in problems(b"[game.dive.sub]", b"[]")[0]


def test_a_workspace_shows_none_of_the_reference_or_its_checks(bench):
    brief, gdd = (bench(WEB, track).workspace for track in ("brief", "gdd"))
    assert list(brief) == list(gdd) == ["REQUIREMENTS.md", "TASK.md", "js/audio.js", "playtest.yaml"]
    told = [b"".join(content for path, content in files.items() if "/" not in path) for files in (brief, gdd)]
    assert not any(secret in told[1] for secret in (b"game.dive", b"blast_a_way", b"shark_hidden"))
    assert not any(detail in told[0] for detail in (b"**R1", b"oxygen", b"angler"))
