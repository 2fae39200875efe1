"""A game is proven before it is used, and each mistake in one gets a message that names it."""

import pytest
from helpers import REPO

from playproof.judge.errors import InputError
from playproof.judge.games import Game, read_game, write_snapshot
from playproof.judge.player import PlaySettings
from playproof.judge.pool import Pool
from playproof.judge.sandboxes import Limits
from playproof.judge.validation.reference import prove


@pytest.fixture(scope="module")
def pool():
    with Pool(PlaySettings(limits=Limits(loop_turns=100_000)), 1) as pool:
        yield pool


def proven(game, pool, folder):
    path = write_snapshot(game, folder)
    return prove(pool, path)


def altered(game, path, old, new):
    assert old.encode() in game.folder[path]
    content = None if new is None else game.folder[path].replace(old.encode(), new.encode(), 1)
    return Game(game.name, game.folder.changed({path: content}))


MISTAKES = [
    ("playproof.yaml", "", None, "playproof.yaml: no such file"),
    ("playproof.yaml", "engine: web", "engine: [web", r"playproof.yaml, line \d+: not valid YAML"),
    ("playproof.yaml", "licence: MIT", "", "licence: Field required"),
    ("playproof.yaml", "protected:", "protect:", "unknown field 'protect'; did you mean 'protected'"),
    ("playproof.yaml", "engine: web", "engine: flash", "unknown engine 'flash'"),
    ("playproof.yaml", "secret_pause:", "nudge:", "'nudge' is given twice"),
    ("playproof.yaml", "ticks: 30", "ticks: 0", "scenarios.nudge.ticks"),
    ("playproof.yaml", "tick: 4,", "tick: 40,", "tick 40 comes after the last tick"),
    ("playproof.yaml", "KeyH", "H", "unknown key 'H'.*KeyH"),
    ("playproof.yaml", "press: KeyH", "press: ''", "inputs.1.press: String should have at least 1 character"),
    ("playproof.yaml", "press: KeyH", "click: '#'", "nothing to point at: #"),
    (
        "playproof.yaml",
        "title: Ferry",
        "title: &a0 [x]" + "".join(f"\nk{n}: &a{n + 1} [*a{n}, *a{n}]" for n in range(40)),
        "unfold",
    ),
    ("playproof.yaml", "press: KeyH", "click: '#horn'", "nothing to point at: #horn"),
    ("playproof.yaml", "ferry.logs,", "ferry..logs,", "signal logs: .* is not a JavaScript expression"),
    ("playproof.yaml", "ferry.logs,", "ferry.log,", "no case could read the signal logs"),
    ("playproof.yaml", "ferry.logs,", "'boat.js#logs',", "the game has no file boat.js"),
    ("playproof.yaml", "  logs:", "  tick:", "give the signal another name"),
    (
        "playproof.yaml",
        "    ticks: 30\n",
        "    ticks: 30\n    setup: {warp: 1}\n",
        "'warp', which is not among the hooks",
    ),
    ("game/index.html", "", None, "no entry file index.html"),
    ("game/ferry.js", "  move();", "  mov();", r"threw ReferenceError: mov is not defined \(ferry.js:36\) at tick 0"),
    ("game/ferry.js", "const SPEED", "const const", "threw SyntaxError"),
    ("game/ferry.js", "  move();", "  while (ferry);", "never yields: the loop at ferry.js:36"),
    ("game/ferry.js", "SPEED = 2", "SPEED = 3", "sails_right: nudge/0, tick 2: .* was 3; expected 2"),
    (
        "game/ferry.js",
        "logs: 0",
        "logs: new File([], '').lastModified",
        "does not replay the same twice: logs .* at tick 0",
    ),
    ("checks.py", "def sails_right", "def sails right", r"checks.py, line 5"),
    ("checks.py", '@check("nudge")', '@check("nudg")', "names the scenario 'nudg'"),
    ("checks.py", '@check("nudge")', '@check("nudge", covers="R1")', "covers R1, which the requirements do not mark"),
    ("checks.py", '@route("crossing")', '@check("crossing")', "the route crossing needs a goal"),
    ("checks.py", "def fare_is_five", "def horn_sounds", "two checks are named horn_sounds"),
    ("checks.py", '"""P pauses the river."""', "", "needs a docstring"),
    ("checks.py", "P pauses the river.", "P skips spawnHazard.", "names spawnHazard"),
    ("checks.py", "trace.x > 40", "trace.y > 40", "line 43: AttributeError: the manifest has no signal 'y'"),
    ("checks.py", "yield never(", "never(", "must yield findings"),
    ("checks.py", "trace.tick > 8", "trace.tick > 80", "stops_when_released: .*never fired"),
    ("checks.py", "trace.coins > 0", "trace.logs > 0", "crossing_pays: .*the same happens with no input"),
]


@pytest.mark.parametrize(("path", "old", "new", "message"), MISTAKES, ids=[row[3][:30] for row in MISTAKES])
def test_a_mistake_is_named(ferry, pool, tmp_path, path, old, new, message):
    with pytest.raises(InputError, match=message):
        proven(altered(ferry, path, old, new), pool, tmp_path)


def test_a_marked_rule_needs_a_check(ferry):
    manifest = b"requirements: DESIGN.md\n" + ferry.folder["playproof.yaml"]
    with pytest.raises(InputError, match="no check covers R4"):
        Game("ferry", ferry.folder.changed({"playproof.yaml": manifest, "DESIGN.md": b"- **R4.** It floats."}))


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: (
            text.replace("title:", "Title:").replace("ArrowRight", "arrowright").replace(": web", ": Web").encode()
        ),
    ],
)
def test_files_as_people_save_them_give_the_same_traces(ferry, pool, tmp_path, save):
    game = Game(
        "ferry",
        ferry.folder.changed({name: save(ferry.folder[name].decode()) for name in ("playproof.yaml", "checks.py")}),
    )
    ours, clean = (proven(one, pool, tmp_path) for one in (game, ferry))
    assert [trace.behaviour for trace in ours.values()] == [trace.behaviour for trace in clean.values()]


@pytest.mark.parametrize(
    "folder",
    [
        pytest.param(folder, id=folder.name, marks=() if folder.name == "deep-salvage" else pytest.mark.full)
        for folder in sorted((REPO / "data/games").iterdir())
    ],
)
def test_each_bundled_game_is_proven(folder, tmp_path):
    game = read_game(folder)
    with Pool(PlaySettings()) as pool:
        assert len(proven(game, pool, tmp_path)) == len(game.plays)
    assert all(check.covers for check in game.checks.values())
