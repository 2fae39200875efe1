"""The Unity target. No test runs Unity: a script takes the editor's command line, and builds with Mono."""

import json
import shutil
import subprocess
from types import SimpleNamespace

import pytest
from helpers import REPO, playproof
from test_driver_contract import need_mono

from playproof.judge import scoring
from playproof.judge.cases import Build, Case
from playproof.judge.construction.porting import CENSUS
from playproof.judge.engines.unity import contract, engine, project, toolchains
from playproof.judge.errors import InputError, MachineError
from playproof.judge.games import read_game, write_snapshot
from playproof.judge.player import Player, PlaySettings
from playproof.judge.playtests import playable_in
from playproof.judge.sandboxes import Limits
from playproof.judge.tasks import Task
from playproof.judge.tracks import find_track, unity_port
from playproof.judge.trees import Tree
from playproof.judge.visual.film import record
from playproof.machine import set_up_godot
from playproof.stages import fingerprint, validate

TRACK = find_track("port-unity", {"video": False})
BELLS = json.dumps([[["bell", [900, level]]] for level in (1, 2, 3)]).encode()
TASK = Task("port-unity-bellwright", "port-unity", "bellwright", "unity", "", "Port it.", files=((CENSUS, BELLS),))
WALKER = b"""
using System.Collections.Generic; using System.Linq; using Playproof;
// After godot_source/main.gd, with no Process.Start.
public static class Game {
  public static void Start() {
    double x = 0; int level = 1;
    GB.Levels = new[] { "foundry", "gearworks", "belfry" };
    GB.Actions["move_right"] = new[] { "ArrowRight" };
    GB.Slots["level"] = () => GB.Levels[level - 1];
    GB.Slots["ending"] = () => "";
    foreach (var name in new[] { "progress", "health", "timer" }) GB.Slots[name] = () => 1;
    GB.Roles["gb_player"] = () => new[] { new { X = x, Y = 0 } };
    GB.Roles["gb_goal"] = () => new[] { new { X = 900, Y = level, Kind = "bell" } };
    GB.Stage = options => level = options.ContainsKey("level") ? (int)(double)options["level"] : 1;
    GB.Tick = () => x += GB.Held("move_right") ? 3 : 0;
  }
}
"""
PORT = {
    "Assets/Game.cs": WALKER,
    "BUILD.md": b"# Build\nIn batch mode.\n# Run\nIt starts from Assets/Game.cs.\n",
    "ops.json": b'[{"ticks": 30, "inputs": [{"tick": 1, "press": "ArrowRight"}]}]',
}
EDITOR = """#!/bin/sh
[ "$1" = -version ] && exec echo VERSION
[ -f ~/.local/share/unity3d/Unity/Unity_lic.ulf ] || { echo "No valid licence"; exit 1; }
while [ $# -gt 0 ]; do
  case $1 in -projectPath) project=$2;; -playproofOutput) output=$2;; esac
  shift
done
here=$(dirname "$0") out=$(dirname "$output")
cd "$project" && rm Assets/Playproof/UnityHost.cs Assets/Playproof/Editor/Builder.cs || exit 2
MONO_CONFIG=$here/config mcs -out:"$out/game.exe" -recurse:'Assets/*.cs' "$here/MonoHost.cs" || exit 1
cp "$here/config" "$out"
printf '#!/bin/sh\\ncd "$(dirname "$0")" && exec mono --config config game.exe\\n' >"$output"
"""


@pytest.fixture(autouse=True)
def no_editor(monkeypatch, tmp_path):
    monkeypatch.delenv("PLAYPROOF_UNITY", raising=False)
    monkeypatch.setattr(engine, "user_cache_path", lambda *_, **__: tmp_path)
    monkeypatch.setattr(unity_port, "_proven", set())


@pytest.fixture
def editor(monkeypatch, tmp_path):
    need_mono()
    home, machine_id = tmp_path / "home", tmp_path / "machine-id"
    licence = home / ".local/share/unity3d/Unity/Unity_lic.ulf"
    licence.parent.mkdir(parents=True)
    licence.write_text("made up")
    machine_id.write_text("made up")
    folder = tmp_path / "Unity Hub"
    folder.mkdir()
    (folder / "Unity").write_text(EDITOR.replace("VERSION", project.VERSION))
    (folder / "Unity").chmod(0o755)
    shutil.copy("/etc/mono/config", folder)
    shutil.copy(project.DRIVER / "MonoHost.cs", folder)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PLAYPROOF_UNITY", str(folder / "Unity"))
    monkeypatch.setattr(toolchains, "_MACHINE_ID", machine_id)
    return SimpleNamespace(folder=folder, licence=licence)


@pytest.fixture(scope="module")
def game():
    return read_game(REPO / "data/games/bellwright")


def judge(game, changes):
    with Player() as player:
        verdicts = TRACK.judge(TASK, SimpleNamespace(game=game), TRACK.workspace(TASK, game).changed(changes), player)
    return *scoring.score(TRACK, TASK, verdicts, {"visual": 0}), {verdict.check: verdict for verdict in verdicts}


def on_core(body, **limits):
    need_mono()
    source = f"using Playproof; public static class Game {{ public static void Start() {{ {body} }} }}"
    with Player(PlaySettings(limits=Limits(**limits))) as player:
        build = Build(Tree({project.ENTRY: source.encode()}), contract.CORE)
        return player.play(build, Case(ticks=2, watch={"it": "slot:it"}))


def test_the_workspace_has_the_source_the_locked_project_and_its_own_words(game):
    files = TRACK.workspace(TASK, game)
    assert {"godot_source/project.godot", "Assets/Playproof/GB.cs", "Packages/manifest.json"} <= files.keys()
    assert not any("checks" in path or "probes" in path for path in files)
    assert b"GB.Roles" in files["TASK.md"] and b"window.gb" not in files["TASK.md"]
    assert (playable_in(files).engine, playable_in(files).entry) == ("unity", "Assets/Game.cs")


@pytest.mark.parametrize(
    "changes",
    [
        {},
        PORT | {"Assets/Game.cs": b"// To do.\n"},
        PORT | {"Assets/StreamingAssets/game.bytes": b"GDPC\x02"},
        PORT | {"Assets/main.gd": b"extends Node"},
        PORT | {"Assets/Run.cs": b'class Run { void Go() { var u = "//"; Process.Start("Godot_v4"); } }'},
    ],
)
def test_nothing_and_wrappers_score_0_without_an_editor(game, changes, player):
    status, score, verdicts = judge(game, changes)
    assert (status, score.score, score.objective, list(verdicts)) == ("failed", 0, 0, ["native-port"])
    assert record(player, *TRACK.showing(TASK, game, TRACK.workspace(TASK, game).changed(changes), player)).stills == []


@pytest.mark.parametrize(
    ("changes", "lost", "words"),
    [
        ({}, None, ""),
        ({"BUILD.md": None}, "build_notes", "no BUILD.md"),
        ({"BUILD.md": b"# Build\nSo.\n# Run\nSo.\n"}, "build_notes", "Assets/Game.cs"),
        ({"ops.json": b"[]"}, "ops", "no demo"),
        ({"ops.json": b"{"}, "ops", "ops.json"),
        ({"ops.json": PORT["ops.json"].replace(b"ArrowRight", b"F9")}, "ops", "only the keys"),
        ({"Assets/Playproof/Driver.cs": b"class Mine {}"}, "project", "Driver.cs is locked"),
        ({"Assets/Plugins/Fast.DLL": b"MZ"}, "project", "Fast.DLL"),
        ({"Assets/Editor/Hook.cs": b"class Hook {}"}, "project", "Hook.cs"),
        ({"Assets/Game.cs": b"class Other {} // class Game"}, "project", "no class Game"),
    ],
)
def test_without_an_editor_a_port_is_unscored_and_its_files_are_judged(game, changes, lost, words):
    status, score, verdicts = judge(game, PORT | changes)
    assert (status, score) == ("unscored", None)
    failed = [verdict for verdict in verdicts.values() if verdict.status == "failed"]
    assert [(v.check, words in v.observed) for v in failed] == [(f"structure/{lost}", True)] * bool(lost)
    assert {name.split("/")[0] for name, v in verdicts.items() if v.status == "unscored"} == TRACK.weights.keys()
    summary = next(iter(verdicts.values())).observed
    assert "PLAYPROOF_UNITY" in summary and summary.count("is shown") == 3 - bool(lost)


def test_only_a_games_own_assets_are_built():
    paths = ("Assets/A.cs", "Assets/Playproof/GB.cs", "Assets/x/Editor/B.cs", "Assets/c.so", "Packages/manifest.json")
    assert list(project.own(Tree(dict.fromkeys(paths, b"x")))) == ["Assets/A.cs"]


def test_the_fingerprint_needs_no_editor():
    versions = fingerprint._engines(SimpleNamespace(play_settings=PlaySettings()), [], [TRACK.target])
    assert versions["unity"].startswith("no Unity editor, driver ")


@pytest.mark.full
def test_validation_needs_no_editor(game, player, tmp_path):
    set_up_godot(PlaySettings())
    snapshot = write_snapshot(game, tmp_path)
    pool = SimpleNamespace(player=player, map=lambda job, items, _: [job(player, *item) for item in items])
    study = SimpleNamespace(game=game, snapshot=snapshot, pool=pool, fair=frozenset(game.checks), notes=[])
    (row,) = validate._proven(study, TRACK, "port-unity", {})
    assert (row["engine"], row["untouched_score"], row["has_reference"], study.notes) == ("unity", 0, False, [])
    assert row["pass_to_pass"]


def test_the_unity_layer_parses():
    need_mono()
    sources = [project.DRIVER / "UnityHost.cs", project.DRIVER / "Builder.cs", project.DRIVER / "../probes/Game.cs"]
    subprocess.run(["mcs", "--parse", "-define:UNITY_5_3_OR_NEWER", *sources], check=True)


def test_a_game_runs_sandboxed_and_what_it_prints_is_dropped(tmp_path):
    (secret := tmp_path / "secret").write_text("")
    body = f'System.Console.WriteLine("{{}}"); GB.Slots["it"] = () => System.IO.File.Exists("{secret}");'
    assert on_core(body).values("it") == [False, False]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("nonsense();", "does not compile: "),
        pytest.param("System.Environment.Exit(1);", "crashed the engine", marks=pytest.mark.full),
        pytest.param("GB.Tick = () => { while (true) {} };", "ran out of time", marks=pytest.mark.full),
    ],
)
def test_a_games_own_fault_stops_it(monkeypatch, body, words):
    monkeypatch.setattr(engine, "START_SECONDS", 1)
    assert words in on_core(body, case_seconds=2).stopped


def test_a_signal_of_another_engine_is_refused(player):
    with pytest.raises(InputError, match="slot:NAME"):
        player.engine("unity").check(contract.probe("unity"), Case(ticks=1, watch={"x": "/root/Main:x"}))


def test_an_editor_of_another_version_is_refused(editor, player):
    (editor.folder / "Unity").write_text(EDITOR.replace("VERSION", "2022.3.1f1"))
    with pytest.raises(MachineError, match=r"6000\.3 is needed.*2022\.3\.1f1"):
        player.engine("unity").version()


def test_an_editor_without_a_licence_scores_nobody(editor, game):
    editor.licence.unlink()
    status, _, verdicts = judge(game, PORT)
    assert status == "unscored" and "No valid licence" in verdicts["mechanics/running"].observed


@pytest.mark.full
def test_an_editor_that_fails_the_contract_scores_nobody(editor, game):
    host = editor.folder / "MonoHost.cs"
    host.write_text(host.read_text().replace("driver.BeginTick();", "driver.BeginTick(); driver.BeginTick();"))
    status, _, verdicts = judge(game, PORT)
    assert status == "unscored" and "a tick is one update" in verdicts["mechanics/running"].observed


@pytest.mark.full
def test_with_an_editor_a_port_earns_what_it_shows(editor, game):
    status, score, verdicts = judge(game, PORT)
    assert status == "failed" and 0 < score.objective < 40
    assert (score.parts["structure"], score.parts["stability"]) == (4 / 5, 1)
    assert "declare the ending" in verdicts["structure/interface"].observed
    status, score, verdicts = judge(game, PORT | {"Assets/Game.cs": WALKER + b"}"})
    assert (status, score.objective) == ("failed", 0) and "does not compile" in verdicts["structure/levels"].observed


@pytest.mark.full
def test_one_command_runs_the_contract_on_the_editor(editor, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    found = json.loads(playproof(tmp_path, "contract", "--json").stdout)
    assert found["engine"].startswith(f"Unity {project.VERSION}")
    assert found["breaches"] == {name: [] for name in contract.CLAUSES}
