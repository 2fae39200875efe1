import random
import re

import pytest
from helpers import REPO, game_2048
from hypothesis import given
from hypothesis import strategies as st

from playproof.judge.games import Game, open_snapshot, read_game, write_snapshot
from playproof.judge.mutation.mutants import Mutant, changes_of, coverage_of, sample
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.mutation.sites import DIMENSIONS
from playproof.judge.player import PlaySettings
from playproof.judge.pool import Pool
from playproof.judge.tracks import find_track
from playproof.judge.validation import findings
from playproof.judge.validation.bugsets import SetRules, find_set, pack, private_checks
from playproof.judge.validation.study import Study
from playproof.judge.validation.trials import reference_traces, takes_shortcuts, try_changes, try_mutant

FOUR = SetRules(min_bugs=4, max_bugs=4, min_dimensions=3, subsets=20)


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    with Pool(PlaySettings(cache=tmp_path_factory.mktemp("traces"))) as pool:
        yield pool


@pytest.fixture(scope="module")
def study(pool, ferry_snapshot):
    return Study(pool, ferry_snapshot, draw(pool, ferry_snapshot, 10_000))


def draw(pool, snapshot, count):
    return sample(open_snapshot(snapshot), coverage_of(reference_traces(pool.player, snapshot)), BUILT_IN, count, 0)


def store(game, folder):
    return write_snapshot(game, folder)


def handmade(game, old, new):
    start = game.files["ferry.js"].index(old)
    statement = re.search(rb"\S.*\Z", game.files["ferry.js"][: start + 1]).start()
    return Mutant(new.decode(), "made", "rules", "ferry.js", 1, start, start + len(old), new, statement, 0, 0)


def assert_paths_agree(pool, snapshot, mutants):
    jobs = [(snapshot, mutant) for mutant in mutants]
    tuned = pool.map(try_mutant, jobs)
    with Pool(PlaySettings(plain=True)) as plain:
        assert plain.map(try_mutant, jobs) == tuned
    assert takes_shortcuts(pool.player, snapshot)
    assert {"caught", "survived"} <= {trial.outcome for trial in tuned}


def test_the_tuned_and_plain_paths_agree_on_a_sample(pool, study):
    assert_paths_agree(pool, study.snapshot, study.mutants[:14])


@pytest.mark.full
def test_the_tuned_and_plain_paths_agree_on_every_mutant_of_a_game(pool, study):
    assert len(study.mutants) > 50
    assert_paths_agree(pool, study.snapshot, study.mutants)


@pytest.mark.full
@pytest.mark.parametrize("name", ["2048", "deep-salvage", "ember-crypt"])
def test_the_paths_agree_on_a_sample_of_each_large_game(pool, tmp_path, name):
    snapshot = store(read_game(game_2048(tmp_path / name) if name == "2048" else REPO / "data/games" / name), tmp_path)
    assert_paths_agree(pool, snapshot, draw(pool, snapshot, 14))


@pytest.mark.full
def test_the_unmodified_2048_gives_nineteen_bugs(pool, tmp_path):
    """`make test-full` runs the whole pipeline on it."""
    snapshot = store(read_game(game_2048(tmp_path / "2048")), tmp_path)
    assert len(Study(pool, snapshot, draw(pool, snapshot, 32)).kills) >= 19


def test_a_game_that_can_tell_a_frame_from_a_page_gets_a_page(pool, ferry, tmp_path):
    source = ferry.folder["game/ferry.js"] + b"if (top !== self) ferry.logs = 9;"
    assert not takes_shortcuts(
        pool.player, store(Game("ferry", ferry.folder.changed({"game/ferry.js": source})), tmp_path)
    )


def test_mutants_that_only_crash_or_hang_validate_nothing(pool, ferry, ferry_snapshot):
    mutants = [
        handmade(ferry, b"  move();"[2:] + b"\n", text) for text in (b"for (;;);", b"boom();", b"delete ferry.coins;")
    ]
    study = Study(pool, ferry_snapshot, mutants)
    assert [trial.outcome for trial in study.trials.values()] == ["hung", "crashed", "crashed"]
    assert findings.figures(study)["escape_rate"] == {}
    assert find_track("repair").tasks("repair", study) == []


def test_each_ablation_misses_what_it_cannot_see(pool, ferry, ferry_snapshot):
    midway = handmade(ferry, b"ferry.age % 10 === 0", b"[5, 20, 30].includes(ferry.age)")
    hidden = handmade(ferry, b"220", b"440")
    unseen = handmade(ferry, b"10, 8, 8", b"20, 8, 8")
    study = Study(pool, ferry_snapshot, [midway, hidden, unseen])
    seen = {m: (any(v.at_end for v in t.failures), any(v.public for v in t.failures)) for m, t in study.trials.items()}
    assert [verdict.tick for verdict in study.trials[midway].failures if verdict.check == "logs_keep_coming"] == [4]
    assert seen == {midway: (False, True), hidden: (False, False), unseen: (False, False)}
    assert findings.figures(study)["escape_rate"] == {"full": 0.3333, "last_tick_only": 1, "public_only": 0.6667}
    assert ["`10, 8, 8` becomes `20, 8, 8`" in hole for hole in findings.holes(study)] == [True]


def test_rewrites_pass_and_seeds_that_change_nothing_are_reported(study):
    assert {name: trial.outcome for name, trial in study.rewrites.items()} == dict.fromkeys(
        ["mirror_comparisons", "expand_updates", "negate_twice", "rename_parameters", "draw_twice"], "survived"
    )
    assert list(findings.problems(study)) == ["the seed of crossing/2 changes nothing"]


def test_a_check_that_pins_the_references_random_numbers_counts_in_no_task(pool, ferry, tmp_path):
    files = {
        "game/ferry.js": ferry.folder["game/ferry.js"] + b"const luck = Math.random();",
        "playproof.yaml": ferry.folder["playproof.yaml"].replace(b"signals:", b"signals:\n  luck: luck"),
    }
    game = Game("ferry", ferry.folder.changed(files))
    luck = pool.player.play(game.build(), game.cases["nudge/0"].case).values("luck")[0]
    pinned = f'\n@check("nudge")\ndef pinned(trace):\n    "Luck."\n    yield always(trace.luck == {luck})\n'
    snapshot = store(
        Game("ferry", game.folder.changed({"checks.py": game.folder["checks.py"] + pinned.encode()})), tmp_path
    )
    study = Study(pool, snapshot, draw(pool, snapshot, 7))
    assert set(study.game.checks) - study.fair == {"pinned"}
    assert any("pinned is set aside" in problem for problem in findings.problems(study))
    tasks = find_track("repair").tasks("repair", study)
    assert tasks and not any("pinned" in task.pass_to_pass + task.bugs[0].fail_to_pass for task in tasks)


def test_in_every_subset_of_a_set_exactly_the_present_bugs_fail(pool, study):
    found = find_set(study, FOUR, random.Random(0))
    bugs = list(found.owned)
    subsets = [[bug for index, bug in enumerate(bugs) if number >> index & 1] for number in range(16)]
    trials = pool.map(try_changes, [(study.snapshot, changes_of(study.game.files, subset)) for subset in subsets])
    for subset, trial in zip(subsets, trials, strict=True):
        assert [bug for bug in bugs if found.owned[bug] & trial.failed] == subset
        assert not found.pass_to_pass & trial.failed


def test_reusing_traces_across_a_set_changes_no_verdict(study):
    bugs = list(
        {mutant.statement: mutant for mutant in study.kills if mutant.file == "ferry.js" and mutant.text}.values()
    )
    everything = study.try_sets([([other for other in bugs if other != bug], None) for bug in bugs], "")
    assert study.try_each_fixed(bugs) == everything


def test_a_game_too_small_for_a_set_says_so(pool, study):
    small = Study(pool, study.snapshot, study.mutants)
    assert find_track("multifix", {"fewest_bugs": 19}).tasks("multifix", small) == []
    tasks = find_track("multifix", {"subsets": 2}).tasks("multifix", small)
    assert len(tasks) == 2 and all("This game is small" in task.brief for task in tasks)
    assert ["no multifix task" in small.notes[0], "against the usual 19 in 5" in small.notes[1]] == [True, True]


def test_reports_are_in_a_players_words(study):
    reports = {study.bug(mutant, checks, []).report for mutant, checks in study.kills.items()}
    assert not [report for report in reports if re.search(r"\.js|\.html|[a-z][A-Z]|\w_\w|line \d|ferry\.\w", report)]
    assert (
        "I hold Right for a moment. Almost at once, the change in the ferry's distance from the bank is 3, when it "
        "should be 2. What should happen: Holding Right moves the ferry 2 pixels a tick."
    ) in reports


@given(
    st.lists(st.tuples(st.frozensets(st.integers(0, 15), min_size=1, max_size=4), st.booleans()), max_size=30),
    st.randoms(),
)
def test_packing_leaves_each_bug_a_check_of_its_own(rows, rng):
    mutants = [
        Mutant(str(n), "", DIMENSIONS[n % 7], "a.js", n // 2, 9 * n, 9 * n + 1, b"", 0, 0, 0) for n in range(len(rows))
    ]
    kills = {mutant: checks for mutant, (checks, _) in zip(mutants, rows, strict=True)}
    looks = {mutant for mutant, (_, is_look) in zip(mutants, rows, strict=True) if is_look}
    chosen = pack(kills, looks, [], 9, SetRules(), rng)
    assert len(chosen) == len({mutant.line for mutant in chosen}) <= 9
    assert chosen or looks or not kills
    assert all(private_checks({mutant: kills[mutant] for mutant in chosen}).values())
    assert 3 * len(looks.intersection(chosen)) <= len(chosen)
