"""The port track, on every game that has a reference port for the browser."""

import json
from functools import cache
from types import SimpleNamespace

import pytest
from godot_games import godot  # noqa: F401 - `godot` is a fixture.
from helpers import REPO

from playproof.judge import scoring
from playproof.judge.construction import porting
from playproof.judge.construction.demos import MAX_DEMOS, Screening
from playproof.judge.construction.probe import BrokenError, Probe
from playproof.judge.games import read_game
from playproof.judge.player import Player, PlaySettings
from playproof.judge.playtests import playable_in
from playproof.judge.tasks import Task
from playproof.judge.tracks import find_track
from playproof.judge.verdicts import Referee

GAMES = REPO / "data/games"
PORTED = sorted(path.parents[2].name for path in GAMES.glob("*/construction/ports/web"))
TRACK = find_track("port", {"video": False})
LACKING = {
    "a dash that dodges": (
        "bellwright",
        ("js/world/ringer.js", 'threat.dodgeable && this.hammer.move === "dash"', "false"),
        {"mechanics/R12"},
    ),
    "extra lives and their sound": (
        "bellwright",
        ("js/rules/ledger.js", "earned < owed", "false"),
        {"mechanics/R33", "mechanics/R47"},
    ),
    "a ferry that carries": (
        "bellwright",
        ("js/world/body.js", "moveAcross(body, lift.dx, stone);", ""),
        {"mechanics/R27", "playability/demo_finish_2", "playability/demo_finish_3"},
    ),
}


@cache
def game_of(name):
    return read_game(GAMES / name)


def bare_task(name):
    """It has none of the game's checks, so it is made without any play."""
    return Task(f"port-{name}", "port", name, "web", "", "Port it.")


def reference(name):
    return TRACK.solution(bare_task(name), game_of(name))


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    @cache
    def task_of(name):
        game = game_of(name)
        study = SimpleNamespace(game=game, pool=SimpleNamespace(player=player), fair=frozenset(game.checks), notes=[])
        (task,) = TRACK.tasks("port", study)
        assert study.notes == []

        def judge(files):
            verdicts = TRACK.judge(task, Referee(game), files, player)
            lost = {verdict.check for verdict in verdicts if verdict.state != "shown"}
            return scoring.score(TRACK, task, verdicts)[1].objective, lost

        return SimpleNamespace(judge=judge, workspace=TRACK.workspace(task, game), solution=TRACK.solution(task, game))

    with Player(PlaySettings(cache=tmp_path_factory.mktemp("traces"))) as player:
        yield task_of


@pytest.mark.full
@pytest.mark.parametrize("name", PORTED)
def test_the_reference_port_earns_all_and_the_workspace_nothing(bench, name):
    task = bench(name)
    assert task.judge(task.solution) == (100, set())
    assert task.judge(task.workspace)[0] == 0


@pytest.mark.full
@pytest.mark.parametrize("mechanic", LACKING)
def test_a_port_that_lacks_a_mechanic_loses_that_alone(bench, mechanic):
    name, (path, old, new), expected = LACKING[mechanic]
    task = bench(name)
    source = task.solution[path].decode()
    assert source.count(old) == 1
    score, lost = task.judge(task.solution.changed({path: source.replace(old, new).encode()}))
    assert lost == expected
    assert 0 < score < 100


@pytest.mark.parametrize("name", PORTED)
@pytest.mark.parametrize("way", ["pack", "renamed pack", "runtime", "script", "script in a string"])
def test_a_wrapper_scores_nothing_however_good_it_looks(player, name, way):
    game, task = game_of(name), bare_task(name)
    script = max((text for path, text in game.files.items() if path.endswith(".gd")), key=len)
    path, content = {
        "pack": ("game.PCK", b"\0"),
        "renamed pack": ("data/levels.bin", b"GDPC\3\0\0\0"),
        "runtime": ("js/engine.js", b"const GODOT_CONFIG = {}; new Engine(GODOT_CONFIG).startGame();"),
        "script": ("rules.txt", script.replace(b"\t", b"    ").replace(b"\n", b"\r\n")),
        "script in a string": (
            "js/source.js",
            f"interpret({json.dumps(script.decode(), ensure_ascii=False)})".encode(),
        ),
    }[way]
    verdicts = TRACK.judge(task, Referee(game), reference(name).changed({path: content}), player)
    status, score = scoring.score(TRACK, task, verdicts, {"visual": 100})
    assert (status, score.objective, score.score) == ("failed", 0, 0)
    assert path in score.arithmetic[0]


@pytest.mark.parametrize("name", PORTED)
def test_the_source_may_stay_beside_a_port_and_is_not_there_when_it_runs(name):
    game = game_of(name)
    files = TRACK.workspace(bare_task(name), game).changed(reference(name))
    assert "godot_source/project.godot" in files
    assert porting.wrapping(files, game.files) is None
    assert not any(path.startswith("godot_source") for path in playable_in(files).build(files).files)


@pytest.mark.parametrize("name", PORTED)
def test_a_workspace_has_no_port_and_offers_no_file_that_would_score_nothing(name):
    files = TRACK.workspace(bare_task(name), game_of(name))
    assert {path.partition("/")[0] for path in files} == {"REQUIREMENTS.md", "TASK.md", "godot_source", "playtest.yaml"}
    assert b"You may use these assets" not in files["TASK.md"]


@pytest.mark.parametrize(
    ("notes", "words"),
    [
        (None, "there is no BUILD.md"),
        (b"## Run\nOpen index.html.\n", "BUILD.md has no section `Build`"),
        (b"## Build\n\n## Run\nOpen index.html.\n", "BUILD.md has no section `Build` with text"),
        (b"## Build\nNothing to do for index.html.\n", "BUILD.md has no section `Run`"),
        (b"## Build\nNothing to do.\n## Run\nOpen it.\n", "BUILD.md does not name index.html"),
    ],
)
def test_errors_in_the_build_notes_are_named(notes, words):
    files = reference(PORTED[0])
    assert porting.build_notes(files, "index.html")
    with pytest.raises(BrokenError, match=words):
        porting.build_notes(files.changed({"BUILD.md": notes}), "index.html")


@pytest.mark.parametrize(
    ("ops", "words"),
    [
        (None, "ops.json: no such file"),
        ("[{", "ops.json"),
        ('{"ticks": 5}', "ops.json.*list"),
        (json.dumps([{}] * (MAX_DEMOS + 1)), f"ops.json: it has {MAX_DEMOS + 1} demos"),
        ('[{"inputs": [{"tick": 1, "press": "Enter"}]}]', "demo 1.*ticks"),
        ('[{"ticks": 9, "inputs": [{"tick": 1, "press": "F9"}]}]', "demo 1, tick 1: only the keys"),
    ],
)
def test_errors_in_the_recordings_are_named(player, ops, words):
    files = reference(PORTED[0]).changed({"ops.json": ops and ops.encode()})
    playable = playable_in(files)
    with pytest.raises(BrokenError, match=words):
        Screening(Probe(player, playable.build(files), playable.contract), files).replays()
