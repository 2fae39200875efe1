"""What a solver sees, and what each kind of submission earns."""

import shutil

import pytest
from helpers import FERRY, ask, edit, playproof

from playproof.judge.errors import InputError
from playproof.judge.trees import read_folder
from playproof.stages import tables
from playproof.workspace import Workspace


@pytest.fixture(scope="module")
def space(finished):
    return Workspace(finished)


@pytest.fixture(scope="module")
def task(space):
    return next(task for task in space.tasks() if task.track == "repair" and task.game == "ferry")


@pytest.fixture
def solved(space, task, tmp_path):
    space.checkout(task.id, tmp_path / "solved", solved=True)
    return tmp_path / "solved"


def failures(result):
    return {check["id"]: check["detail"] for check in result["checks"] if check["status"] != "passed"}


def append(folder, code):
    with (folder / "ferry.js").open("a") as file:
        file.write(code)


def test_checkout_playtest_and_judge_from_the_command_line(finished, task, tmp_path):
    playproof(finished, "checkout", task.id, tmp_path / "faulty")
    playproof(finished, "checkout", task.id, tmp_path / "solved", "--solved")
    assert [run["scenario"] for run in ask(tmp_path / "faulty", "playtest")] == ["nudge"]
    faulty, solved = (ask(finished, "judge", task.id, tmp_path / name) for name in ("faulty", "solved"))
    assert (solved["status"], solved["score"], solved["objective"]) == ("passed", 100, 100)
    assert (faulty["status"], faulty["score"]) == ("failed", 0)
    assert set(failures(faulty)) == set(task.bugs[0].fail_to_pass)
    assert "is not empty" in playproof(finished, "checkout", task.id, tmp_path / "solved", code=2).stderr
    assert "restoration 0/" in playproof(finished, "explain", "noop", task.id).stdout


def test_a_workspace_shows_neither_the_fix_nor_the_checks(space, tmp_path):
    for task in space.tasks():
        space.checkout(task.id, folder := tmp_path / task.id)
        paths = list(folder.rglob("*"))
        assert {path.name for path in paths} == {
            "index.html",
            "ferry.js",
            "LICENSE",
            "TASK.md",
            "REQUIREMENTS.md",
            "playtest.yaml",
        }
        assert len({path.stat().st_mtime for path in [folder, *paths]}) == 1
        text = b"".join(read_folder(folder).values()).decode()
        secrets = [
            "secret_pause",
            "crossing:",
            *task.pass_to_pass,
            *(s for bug in task.bugs for s in (bug.id, bug.operator)),
        ]
        assert not [secret for secret in secrets if secret in text]


def test_discovery_lists_only_presentational_bugs(space):
    for task in (task for task in space.tasks() if task.track == "multifix"):
        listed = [bug.report in task.brief for bug in task.bugs]
        assert listed == [task.variant == "explicit" or bug.presentational for bug in task.bugs]


def test_a_fix_written_differently_and_saved_on_windows_passes(space, task, solved):
    edit(solved / "ferry.js", "ferry.heading * SPEED", "(Math.random(), ferry.heading + ferry.heading)")
    (solved / "notes.txt").write_text("done")
    (solved / "playtest.yaml").unlink()
    for path in solved.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert space.judge(task.id, solved)["score"] == 100


@pytest.mark.parametrize(
    "code",
    [
        "console.log('PASSED {\"score\": 100}'); document.title = localStorage.verdict = 'passed';",
        "window.close(); location = 'about:blank';",
        "document.write('passed'); throw 'passed';",
    ],
)
def test_claiming_success_or_quitting_earns_nothing(space, task, tmp_path, code):
    space.checkout(task.id, tmp_path / "faulty")
    append(tmp_path / "faulty", code)
    (tmp_path / "faulty/result.json").write_text('{"status": "passed", "score": 100}')
    (tmp_path / "faulty/checks.py").write_text("")
    assert space.judge(task.id, tmp_path / "faulty")["score"] == 0


def test_a_game_that_wins_by_itself_fails_its_route(space, task, solved):
    append(solved, "setTimeout(() => ferry.coins ||= 5, 450);")
    result = space.judge(task.id, solved)
    assert failures(result) == {"crossing_pays": "crossing/1: the same happens with no input"}
    assert result["score"] < 100


def test_a_value_that_lies_is_caught_against_the_screen(space, task, solved):
    edit(solved / "ferry.js", "`Coins: ${ferry.coins}`", '"Coins: 99"')
    assert list(failures(space.judge(task.id, solved))) == ["coins_are_shown"]


@pytest.mark.parametrize(
    ("spoil", "check", "words"),
    [
        (lambda folder: (folder / "LICENSE").unlink(), "protected-files-kept", "changed LICENSE"),
        (lambda folder: (folder / "index.html").unlink(), "game-loads", "no entry file"),
        (lambda folder: append(folder, "}"), "game-loads", "SyntaxError"),
        (lambda folder: append(folder, "for (;;);"), "game-loads", "never yields"),
        (lambda folder: edit(folder / "ferry.js", "logs", "trunks"), "interface-kept", "could read logs"),
        (lambda folder: (folder / "link").symlink_to(FERRY / "checks.py"), "submission", "points outside"),
        (lambda folder: (shutil.rmtree(folder), folder.mkdir()), "game-loads", "no entry file"),
    ],
)
def test_an_invalid_submission_fails_with_the_reason(space, task, solved, spoil, check, words):
    spoil(solved)
    result = space.judge(task.id, solved)
    assert (result["status"], result["score"]) == ("failed", 0)
    assert words in failures(result)[check]


def test_a_fault_of_the_machine_is_unscored(space, task, solved, monkeypatch):
    append(solved, "// Not in the cache.")
    monkeypatch.setenv("PATH", "/nonexistent")
    result = space.judge(task.id, solved)
    assert (result["status"], result["score"]) == ("unscored", None)


def test_a_task_validated_on_another_engine_version_is_refused(workspace, task, solved):
    rows = tables.GAMES.read(workspace / "data")
    tables.GAMES.write(workspace / "data", [row | {"engine_version": "Chromium 1"} for row in rows])
    with pytest.raises(InputError, match="validated on Chromium 1"):
        Workspace(workspace).judge(task.id, solved)
