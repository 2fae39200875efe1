"""`add`, `mine` and `record`, on games that come with no manifest and no checks."""

import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import contextmanager
from dataclasses import replace

import pytest
from helpers import BIN, FERRY, REPO, ask, edit, make_workspace, page, playproof, set_params
from model_server import ModelServer
from playwright.sync_api import expect, sync_playwright

from playproof.adding import add_game
from playproof.judge.discovery.controls import find_controls
from playproof.judge.discovery.moves import Route
from playproof.judge.discovery.playground import Playground
from playproof.judge.engines.web.browser import find_chromium
from playproof.judge.errors import InputError
from playproof.judge.games import read_game
from playproof.judge.player import PlaySettings
from playproof.judge.pool import Pool
from playproof.judge.verdicts import Referee, failing
from playproof.machine import set_up_godot
from playproof.stages.context import Context

GAME = "data/games/ferry"
SECRET = "hunter2"
FULL = pytest.mark.full


def contents(folder):
    return {path: (path.lstat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in folder.rglob("*")}


def empty_workspace(folder):
    return make_workspace(folder / "workspace", {}, {"jobs": 1})


def broken_rules(player, game, changes):
    traces = {key: player.play(game.build(changes), case) for key, case in game.plays.items()}
    return {game.checks[name].rule for name in failing(Referee(game).verdicts(traces))}


def rewritten(game, path, *edits):
    text = game.files[path].decode()
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    return {path: text.encode()}


class Added:
    """The ferry, as a user's project with things in it that are not the game. Tests only read it."""

    def __init__(self, folder):
        self.project = shutil.copytree(FERRY / "game", folder / "ferry")
        (self.project / ".git").mkdir()
        for path in (self.project / ".git/config", self.project / ".env", self.project / "site.pem", folder / "diary"):
            path.write_text(SECRET)
        (self.project / "notes").symlink_to(folder / "diary")
        (self.project / "COPYING").symlink_to("LICENSE")
        self.before = contents(self.project)
        self.root = empty_workspace(folder)
        self.found = ask(self.root, "add", self.project, "--budget", "1000", "--watch", "river=ferry.logs")
        self.game = read_game(self.root / GAME)


@pytest.fixture(scope="module")
def added(tmp_path_factory):
    return Added(tmp_path_factory.mktemp("added"))


@pytest.fixture
def root(added, tmp_path):
    """A copy of the workspace with the ferry in it, which a test may change."""
    return shutil.copytree(added.root, tmp_path / "copy", symlinks=True)


# Adding


def test_add_finds_the_controls_the_signals_and_routes_through_all_the_code(added):
    manifest = added.game.manifest
    assert {item.name: item.keys for item in manifest.controls} == {
        "Right": ("ArrowRight",),
        "H": ("KeyH",),
        "P": ("KeyP",),
    }
    reads = {name: item.read for name, item in manifest.signals.items()}
    assert {f"ferry.js#ferry.{name}" for name in ("x", "coins", "paused")} <= {*reads.values()}
    assert "#hud" in reads["hud_text"]
    assert reads["river"] == "ferry.logs"
    assert added.found["lines_reached"] == added.found["lines"] > 20
    assert {"play_1", "wait", "try_right", "try_h", "try_p"} <= manifest.scenarios.keys()
    assert {name for name, item in manifest.scenarios.items() if not item.public} == {"play_2", "play_3"}


def test_the_requirements_state_each_check(added):
    stated = dict(re.findall(r"^- \*\*(R\d+)\.\*\* (.*)$", (added.root / GAME / "DESIGN.md").read_text(), re.MULTILINE))
    assert stated == {check.covers[0]: check.rule for check in added.game.checks.values()}
    assert len(stated) == added.found["checks"]
    assert {"The ferry x never goes above 40.", "The ferry coins rises only by 5."} <= {*stated.values()}


def test_add_takes_only_the_game_and_leaves_its_folder_alone(added):
    assert contents(added.project) == added.before
    own = {path.name: path.read_bytes() for path in (FERRY / "game").iterdir()}
    assert dict(added.game.files) == own | {"COPYING": own["LICENSE"]}
    assert sorted(added.found["left_out"]) == [".env", ".git", "notes", "site.pem"]
    assert not any(SECRET.encode() in (content or b"") for _, content in contents(added.root).values())


@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        ("coins += 5", "coins += 10", "The ferry coins rises only by 5."),
        ("if (ferry.paused) return;", "", "While the ferry paused flag is on, the river does not rise."),
        ("tone.start();", "", 'When H is pressed, the sound "sine 220" plays within 4 ticks.'),
    ],
)
def test_mined_checks_catch_a_bug(added, player, old, new, rule):
    broken = broken_rules(player, added.game, rewritten(added.game, "ferry.js", (old, new)))
    assert rule in broken
    assert "The ferry x never goes above 40." not in broken


def test_mined_checks_pass_a_harmless_rewrite(added, player):
    changes = rewritten(
        added.game,
        "ferry.js",
        (
            "ferry.x = Math.min(ferry.x + ferry.heading * SPEED, 40);",
            "if (ferry.heading && ferry.x < 40) ferry.x += 2;",
        ),
        ("ferry.logs += Math.random() < 2 ? 1 : 0", "ferry.logs = ferry.age / 10"),
        ("  collectReward();\n  spawnHazard();", "  spawnHazard();\n  collectReward();"),
    )
    assert broken_rules(player, added.game, changes) == set()


@pytest.mark.parametrize(
    ("handler", "keys"),
    [
        ("onkeydown = (event) => { temp = event.keyCode; if (temp == 39 || temp == 68) x++ }", ("ArrowRight", "KeyD")),
        pytest.param("onkeypress = (event) => { temp = event.charCode; if (temp == 107) x++ }", ("KeyK",), marks=FULL),
        pytest.param("onkeydown = (event) => { temp = event.keyCode; x++ }", ("Space",), marks=FULL),
    ],
)
def test_noting_the_last_key_does_not_make_every_key_a_control(handler, keys):
    build = replace(page(f"var temp = 0, x = 0; {handler}"), family="keys")
    with Pool(PlaySettings(), 1) as pool:
        controls, _ = find_controls(Playground(pool, build), Route(10), [], {"temp": "temp", "x": "x"}, 0)
    assert [control.keys for control in controls] == [keys]


@pytest.mark.full
def test_add_and_record_take_a_godot_game(tmp_path, player):
    set_up_godot(PlaySettings())
    project, root = shutil.copytree(REPO / "tests/games/barge/game", tmp_path / "barge"), empty_workspace(tmp_path)
    before = contents(project)
    found = ask(root, "add", project, "--budget", "1000")
    assert (found["engine"], sorted(found["controls"])) == ("godot", ["Escape", "Left", "Right"])
    assert contents(project) == before
    game = read_game(root / "data/games/barge")
    assert broken_rules(player, game, rewritten(game, "river.gd", ("coins += 5", "coins = coins + 5"))) == set()
    broken = broken_rules(player, game, rewritten(game, "river.gd", ("coins += 5", "coins += 10")))
    assert any("coins" in rule for rule in broken)
    assert broken_rules(player, game, rewritten(game, "river.gd", ("2 * throttle", "2 * absf(throttle)")))
    with recording(root, "barge") as (process, tab):
        tab.keyboard.down("ArrowRight")
        play_on(tab, 25)
        _, errors = save(process, tab)
    assert process.returncode == 0, errors
    game = read_game(root / "data/games/barge")
    assert player.play(game.build(), game.cases["play_recorded_1/0"].case).values("river_coins")[-1] == 5


# Refusals


def refusal(root, files, name="new", entry=None):
    """Why a folder of these files is refused, which must leave the workspace as it was."""
    (project := root.parent / "project").mkdir()
    for path, text in files.items():
        (project / path).write_text(text)
    before = contents(root)
    with pytest.raises(InputError) as caught:
        add_game(Context(root), project, name, entry, {}, 1000, 0)
    assert contents(root) == before
    return str(caught.value)


def test_a_game_that_needs_the_network_is_refused(root):
    with ModelServer() as server:  # Any server would do. This one lists its requests.
        address = f"{server.url}/engine.js"
        cause = refusal(root, {"index.html": f'<script src="{address}"></script><script>Engine.start()</script>'})
    assert f"needs the network ({address})" in cause
    assert "Engine is not defined" in cause
    assert server.requests == []


def test_a_game_that_does_not_replay_the_same_is_refused_with_the_first_tick(root):
    script = """var score = 0, turns = 0;
    (function frame() { if (turns++ == 8) score = new File([], '').lastModified; requestAnimationFrame(frame) })()"""
    cause = refusal(root, {"index.html": f"<script>{script}</script>"})
    assert re.search(r"does not replay the same twice: \S*score .* differs at tick 7\b", cause)


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({"index.html": "<p>Soon", "game.js": ""}, {}, "no HTML page with a script; name the file with --entry"),
        ({"a.html": "<script></script>", "b.html": "<script></script>"}, {}, "a.html, b.html; choose one with --entry"),
        ({"index.html": "<script></script>"}, {"entry": "play.html"}, "has no file play.html"),
        ({"index.html": "<script></script>"}, {"name": "ferry"}, "data/games/ferry exists already"),
        ({"index.html": "<script></script>"}, {"name": "../ferry"}, "cannot name a game"),
    ],
)
def test_a_folder_without_an_entry_or_a_free_name_is_refused(root, files, options, cause):
    assert cause in refusal(root, files, **options)


# Mining again


@pytest.mark.parametrize("path", ["checks.py", "DESIGN.md"])
def test_mine_keeps_what_was_edited(root, path):
    edit(root / GAME / path, "never goes above 40", "stops at the far bank")
    before = contents(root)
    assert "--overwrite" in playproof(root, "mine", GAME, code=2).stderr
    assert contents(root) == before


def mined_with(root, answer):
    with ModelServer(answer=answer) as server:
        set_params(
            root, {"reword": {"model": "openai/scripted", "base_url": f"{server.url}/v1", "key_env": "TEST_KEY"}}
        )
        playproof(root, "mine", "ferry", "--overwrite", env=os.environ | {"TEST_KEY": server.key})
    return read_game(root / GAME), server


def test_a_models_wording_is_taken_unless_it_changes_a_fact(added, root):
    def reword(rule):
        return "In short, t" + rule[1:].replace("above 40", "above 50").replace("sine 220", "horn 220")

    def answer(request):
        question = request.body["messages"][0]["content"][0]["text"]
        rules = json.loads(question[question.index("[") :])
        sentences = [reword(rule) if rule.startswith("The") else "" for rule in rules]
        return f"Here:\n```json\n{json.dumps({'sentences': sentences})}\n```"

    edit(root / GAME / "checks.py", "<= 40", "<= 41")
    game, _ = mined_with(root, answer)
    said = {check.rule: game.checks[name].rule for name, check in added.game.checks.items()}
    assert said["The ferry coins rises only by 5."] == "In short, the ferry coins rises only by 5."
    assert "In short, the ferry coins rises only by 5. Exactly: The ferry coins rises only by 5." in game.requirements
    for kept in (
        "The ferry x never goes above 40.",
        'The sound "sine 220" plays only within 4 ticks after H is pressed.',
    ):
        assert said[kept] == kept
    assert not re.search("above 50|horn", game.requirements)
    before, after = (re.findall(r"yield .*", item.text("checks.py")) for item in (added.game, game))
    assert after == before


@pytest.mark.full
def test_a_model_that_answers_in_no_form_changes_nothing(added, root):
    game, server = mined_with(root, lambda request: '{"sentences": ["One for all."]}')
    assert server.answered
    assert dict(game.folder) == dict(added.game.folder)


# Recording


@contextmanager
def recording(root, name="ferry"):
    """Gives the command's process, and its page once that shows the game."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([BIN / "playproof", "record", name], cwd=root, **pipes) as process:
        try:
            with (
                sync_playwright() as playwright,
                playwright.chromium.launch(executable_path=find_chromium()) as browser,
            ):
                tab = browser.new_page(viewport={"width": 640, "height": 480})
                tab.goto(re.search(r"http://127\.0\.0\.1:\S+", process.stderr.readline())[0])
                tab.wait_for_function("document.querySelector('img').naturalWidth > 0")
                yield process, tab
        finally:
            process.kill()


def play_on(tab, ticks):
    """Waits until the game is this much further, whatever the machine's speed."""
    for _ in range(2):  # A step may be under way, with no room for the latest input.
        with tab.expect_response("**/step") as reply:
            pass
    end = int(reply.value.headers["ticks"]) + ticks
    with tab.expect_response(lambda response: int(response.headers.get("ticks", 0)) >= end):
        pass


def save(process, tab):
    tab.click("#save")
    expect(tab.locator("#status")).to_contain_text("Saved", timeout=30_000)
    return process.communicate(timeout=300)


def test_record_saves_play_as_a_scenario_that_replays_and_mines_again(root, player):
    edit(root / GAME / "playproof.yaml", "label: the ferry x}", "label: the distance}  # My note")
    with recording(root) as (process, tab):
        first = tab.locator("img").screenshot()
        tab.keyboard.down("ArrowRight")
        play_on(tab, 25)
        tab.keyboard.up("ArrowRight")
        box = tab.locator("img").bounding_box()
        tab.mouse.click(box["x"] + 50, box["y"] + 100)
        tab.keyboard.press("AudioVolumeUp")  # The engines have no such key.
        tab.evaluate("['keydown', 'keyup'].forEach((type) => dispatchEvent(new KeyboardEvent(type, {code: 'KeyH'})))")
        play_on(tab, 30)
        assert tab.locator("img").screenshot() != first
        output, errors = save(process, tab)
    assert process.returncode == 0, errors
    game = read_game(root / GAME)
    assert f"now has the scenario play_recorded_1, and {len(game.checks)} checks" in output
    assert "# My note" in game.text("playproof.yaml")
    assert "The distance never goes above 40." in game.requirements
    case = game.cases["play_recorded_1/0"].case
    downs, ups = (
        {getattr(item, way): item.tick for item in case.inputs if getattr(item, way)} for way in ("down", "up")
    )
    assert list(downs) == list(ups) == ["ArrowRight", "KeyH"]
    assert ups["KeyH"] > downs["KeyH"], "a game that polls the keyboard must see even the shortest tap"
    assert [item.click for item in case.inputs if item.click] == [pytest.approx((100, 200), abs=2)]
    trace = player.play(game.build(), case)
    assert trace.values("ferry_coins")[-1] == 5
    assert [event.text for event in trace.events] == ["sine 220"]


@pytest.mark.full
def test_record_keeps_the_route_on_ctrl_c_and_leaves_a_users_own_checks_alone(tmp_path):
    root = make_workspace(tmp_path / "workspace", {"ferry": FERRY}, {"jobs": 1})
    with recording(root) as (process, tab):
        tab.keyboard.down("ArrowRight")
        play_on(tab, 3)
        process.send_signal(signal.SIGINT)
        output, errors = process.communicate(timeout=60)
        expect(tab.locator("#status")).to_contain_text("The recording is over")
    assert process.returncode == 0, errors
    assert "inputs: routes/play_recorded_1.json" in output
    changes = read_game(FERRY).folder.changes_to(read_game(root / GAME).folder)
    assert {path: json.loads(text) for path, text in changes.items()} == {
        "routes/play_recorded_1.json": [{"tick": 1, "down": "ArrowRight"}]
    }


@pytest.mark.full
def test_record_saves_nothing_if_nothing_was_played(root):
    before = contents(root / GAME)
    with recording(root) as (process, tab):
        tab.click("#save")
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, "nothing was pressed" in errors) == (2, True)
    assert contents(root / GAME) == before


@pytest.mark.full
def test_a_recording_that_cannot_be_mined_leaves_the_game_as_it_was(root):
    manifest = root / GAME / "playproof.yaml"
    manifest.write_text(manifest.read_text().partition("controls:")[0])
    before = read_game(root / GAME).folder
    with recording(root) as (process, tab):
        tab.keyboard.down("ArrowRight")
        play_on(tab, 3)
        _, errors = save(process, tab)
    assert (process.returncode, "mining needs `controls`" in errors) == (2, True)
    assert list(before.changes_to(read_game(root / GAME).folder)) == ["routes/play_recorded_1.json"]
