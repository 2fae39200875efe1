import shutil
from dataclasses import replace

import pytest
from helpers import REPO, ask, case, edit, last, make_workspace, page, playproof

from playproof.judge import playtests
from playproof.judge.building import dependencies
from playproof.judge.building.builder import Builder
from playproof.judge.cases import Build, Recipe
from playproof.judge.discovery.intake import locate, take_in
from playproof.judge.errors import GameError, InputError, MachineError
from playproof.judge.games import Game, read_game, write_snapshot
from playproof.judge.mutation.mutants import candidates, coverage_of
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.player import Player, PlaySettings
from playproof.judge.pool import Pool
from playproof.judge.sandboxes import Limits, find_sandbox
from playproof.judge.traces import lines_at
from playproof.judge.tracks.common import play_all
from playproof.judge.trees import Tree
from playproof.judge.validation.reference import prove
from playproof.judge.validation.trials import try_mutant
from playproof.judge.verdicts import Referee

KITE = REPO / "tests/games/kite"
PAGE = b"<script>var n = 1</script>"


@pytest.fixture(scope="module", autouse=True)
def cache(tmp_path_factory):
    """An empty one, so that every build here really runs."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(folder := tmp_path_factory.mktemp("cache")))
        yield folder / "playproof"
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def kite(cache):
    folder = read_game(KITE).folder
    recipe = f"build: {{command: npm run build, dependencies: '{dependencies.take(REPO / 'node_modules')}'}}"
    manifest = folder["playproof.yaml"].replace(b"build: npm run build", recipe.encode())
    return Game("kite", folder.changed({"playproof.yaml": manifest}))


@pytest.fixture
def runs(monkeypatch):
    """The commands that ran, and did not come from a cache."""
    found, real = [], Builder._run
    monkeypatch.setattr(Builder, "_run", lambda self, *given: found.append(given[1].command) or real(self, *given))
    return found


def edited(game, path, old, new):
    assert old.encode() in game.files[path]
    return game.manifest.build(game.files.changed({path: game.files[path].replace(old.encode(), new.encode())}))


def scripted(command, files=None, **fields):
    return Build(Tree(files or {"index.html": PAGE}), recipe=Recipe(command=command, **fields))


def snapshot_of(game, folder):
    return write_snapshot(game, folder)


def test_typescript_is_played_covered_and_mutated_as_written(kite, runs, tmp_path):
    snapshot = snapshot_of(kite, tmp_path)
    with Pool(PlaySettings(cache=tmp_path / "traces"), 1) as pool:
        traces = prove(pool, snapshot)
        assert len(runs) == 2  # As it is and instrumented, for every case on both paths.
        assert last(traces[kite.cases["climb/0"].case.digest]) == {"height": 45, "score": 5, "hud": "Score: 5"}
        coverage = coverage_of(traces)
        assert set(coverage) == {"src/kite.ts", "src/main.ts", "src/prize.ts"}
        assert lines_at(kite.files["src/kite.ts"], coverage["src/kite.ts"]) == [6, 11, 17, 18, 19]
        mutants = [mutant for mutant in candidates(kite, coverage, BUILT_IN) if mutant.file == "src/kite.ts"]
        assert min(mutant.line for mutant in mutants) > 4  # None in the interface.
        sinking = next(mutant for mutant in mutants if mutant.line == 18 and mutant.text == b"+=")
        assert try_mutant(pool.player, snapshot, sinking).failed == {"sinks"}
        mistyped = replace(sinking, text=b"= '' +")
        assert try_mutant(pool.player, snapshot, mistyped).outcome not in ("caught", "survived")


def test_a_type_error_fails_a_submission_in_the_compilers_words(kite, player, runs):
    build = edited(kite, "src/main.ts", "let score = 0", "let score: string = 0")
    verdicts = Referee(kite).verdicts(play_all(player, kite, build))
    assert {verdict.status for verdict in verdicts} == {"failed"}
    assert "src/main.ts(7,5): error TS2322" in verdicts[0].observed
    assert len(runs) == 1


def test_errors_and_endless_loops_name_the_sources(kite, player):
    faults = 'if (held.has("KeyE")) element("hud").querySelector("b")!.remove();\n  while (held.has("KeyL")) score++;\n'
    build = edited(kite, "src/main.ts", "kite.fly(", f"{faults}  kite.fly(")
    thrown, hung = (player.play(build, case(inputs=[{"tick": 1, "down": key}])) for key in ("KeyE", "KeyL"))
    assert thrown.errors[0].text.endswith("(src/main.ts:15)")
    assert "the loop at src/main.ts:16 does not end" in hung.stopped


def test_a_build_is_kept_by_its_content(runs):
    build = scripted("mkdir dist && cp index.html dist # kept")
    for variant in (build, build, replace(build, files=build.files.changed({"dist/old.js": b"stale"}))):
        with Player() as player:
            assert last(player.play(variant, case(n="n"))) == {"n": 1}
    assert len(runs) == 2


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("while :; do :; done", "did not end in its 1 seconds"),
        ("sleep 100", "did not end in its 1 seconds"),
        ("true", "leaves no dist/index.html"),
        ("no-such-tool", "no-such-tool: not found"),
    ],
)
def test_a_build_that_goes_wrong_stops_the_game_once(player, runs, command, words):
    for seed in (0, 1):
        assert (
            words in player.play(scripted(command, seconds=1 if "1 seconds" in words else 60), case(seed=seed)).stopped
        )
    assert len(runs) == 1


def test_a_reference_that_does_not_build_or_holds_its_output_is_refused(kite, tmp_path):
    manifest = kite.folder["playproof.yaml"].replace(b"npm run build", b"'echo no luck; exit 3'")
    with Pool(PlaySettings(), 1) as pool:
        with pytest.raises(GameError, match=r"does not build: .* status 3: no luck"):
            prove(pool, snapshot_of(Game("kite", kite.folder.changed({"playproof.yaml": manifest})), tmp_path))
        with pytest.raises(InputError, match="would give the fixes away"):
            prove(pool, snapshot_of(Game("kite", kite.folder.changed({"game/dist/a.js": b""})), tmp_path))


def test_a_submission_does_not_fail_for_our_probes(player):
    build = scripted("! grep -q __ran index.html", output=".")
    assert last(player.play(build, case(n="index.html#n"))) == {"n": 1}
    assert "with coverage and signals added" in player.play(replace(build, family="ours"), case()).stopped


def test_dependencies_keep_links_and_modes_are_read_only_and_travel(player, cache, tmp_path, monkeypatch):
    (tool := tmp_path / "node_modules/tool/run").parent.mkdir(parents=True)
    tool.write_text("#!/bin/sh\nmkdir dist; cp index.html dist\n")
    tool.chmod(0o755)
    (tmp_path / "node_modules/.bin").mkdir()
    (tmp_path / "node_modules/.bin/tool").symlink_to("../tool/run")
    name = dependencies.take(tmp_path / "node_modules")
    dependencies.keep(name, tmp_path / "workspace")
    shutil.rmtree(dependencies.find(name).parent)
    build = scripted("tool", dependencies=name)
    with pytest.raises(MachineError, match="lacks these dependencies"):
        player.play(build, case())
    monkeypatch.chdir(tmp_path / "workspace")
    assert last(player.play(build, case(n="n"))) == {"n": 1}
    assert "Read-only" in player.play(scripted("echo > node_modules/tool/run", dependencies=name), case()).stopped
    tool.write_text("#!/bin/sh\n")
    assert dependencies.take(tmp_path / "node_modules") != name
    (tmp_path / "node_modules/linked").symlink_to(tmp_path / "workspace")
    with pytest.raises(InputError, match="install-links"):
        dependencies.take(tmp_path / "node_modules")


def test_a_solvers_recipe_stays_in_the_sandbox(player, tmp_path):
    (tmp_path / "secret").write_text("hidden words")

    def playable(recipe):
        text = f"{{engine: web, signals: {{n: n}}, build: {recipe}}}"
        return playtests.playable_in(Tree({"playtest.yaml": text.encode()}))

    build = playable(f"'touch {tmp_path}/made; cat {tmp_path}/secret'").build(page().files)
    assert "No such file" in player.play(build, case()).stopped
    assert not (tmp_path / "made").exists()
    for field in (f"dependencies: {tmp_path}", f"output: {tmp_path}", "output: a/../.."):
        with pytest.raises(InputError, match=field.partition(":")[0]):
            playable(f"{{command: make, {field}}}")


@pytest.mark.parametrize(
    ("script", "is_built"),
    [
        ("import './a.ts'", True),
        ("import './b.js'", True),
        ("import './c'", True),
        ("import './c.js'", False),
        ("import 'https://example.org/c.js'", False),
    ],
)
def test_add_builds_only_what_a_browser_cannot_run(tmp_path, script, is_built):
    files = {"index.html": f"<script type=module>{script}</script>", "a.ts": "", "b.js": "import 'three'", "c.js": ""}
    files["package.json"] = '\ufeff{"scripts": {"build": "vite build"}}'
    Tree({path: text.encode() for path, text in files.items()}).write(tmp_path)
    assert bool(take_in(tmp_path, None).build.recipe) == is_built


def test_add_finds_the_output_and_sheds_old_builds(tmp_path):
    with pytest.raises(InputError, match="install its dependencies first"):
        take_in(KITE / "game", None)
    builder = Builder(find_sandbox(PlaySettings().sandbox), Limits())
    Tree({"index.html": PAGE, "a.ts": b"1", "a.js": b"1", "site/old.js": b""}).write(tmp_path)
    bundled = locate(builder, take_in(tmp_path, None, "cp a.ts a.js; cp index.html site")).build
    assert (bundled.recipe.output, list(bundled.files)) == ("site", ["a.ts", "index.html"])
    in_place = locate(builder, take_in(tmp_path, None, "cp a.ts a.js")).build
    assert (in_place.recipe.output, "a.js" in in_place.files) == (".", False)


@pytest.mark.full
def test_add_and_the_pipeline_on_a_vite_project(tmp_path):
    project = shutil.copytree(KITE / "game", tmp_path / "my kite")
    (project / "node_modules").symlink_to((REPO / "node_modules").resolve())
    params = {"jobs": 1, "mutate": {"mutants": 6}, "tracks": {"repair": {"tasks_per_game": 1}}}
    root = make_workspace(tmp_path / "workspace", {}, params)
    assert ask(root, "add", project, "--name", "kite", "--budget", "3000")["build"] == "npm run build"
    playproof(root, "run", "--solver", "oracle", "--solver", "noop")
    assert {row["solver"]: row["score"] for row in ask(root, "leaderboard")} == {"oracle": 100, "noop": 0}
    (task,) = ask(root, "tasks")
    playproof(root, "checkout", task["id"], checkout := tmp_path / "checkout")
    assert not (checkout / "node_modules").exists()
    assert not any(played["errors"] for played in ask(checkout, "playtest"))
    edit(checkout / "src/main.ts", "const held", "const unused = 1;\nconst held")
    assert "TS6133" in ask(checkout, "playtest")[0]["errors"][0]
    assert "TS6133" in playproof(root, "judge", task["id"], checkout).stdout
