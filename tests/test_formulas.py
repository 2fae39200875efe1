import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from playproof.judge import scoring
from playproof.judge.errors import GateError
from playproof.judge.statistics import bootstrap
from playproof.judge.tasks import Bug, Task
from playproof.judge.tracks import find_track
from playproof.judge.verdicts import Verdict
from playproof.stages import gates, tables

REPAIR, MULTIFIX = find_track("repair"), find_track("multifix")


def bug(name, fail_to_pass, pass_to_pass=()):
    return Bug(name, "", "rules", "", 0, 0, 0, b"", 0, 0, 0, fail_to_pass, pass_to_pass, False, "")


def task(*bugs, name="t", game="g", variant="", keep=(), routes=()):
    return Task(name, "", game, "web", "", "", variant, bugs, keep, routes)


def failed(*checks, **facts):
    return [Verdict("fine", ""), *(Verdict(check, "case", "failed", **facts) for check in checks)]


def test_repair_is_the_product_of_four_factors():
    ours = task(bug("b", ("f1", "f2")), keep=("r1", "r2", "p1", "p2", "p3", "p4"), routes=("r1", "r2"))
    assert REPAIR.score(ours, failed()).score == 100
    assert REPAIR.score(ours, failed("f1", "r1", "p1")).score == 100 * 1 / 2 * 1 / 2 * 3 / 4
    assert REPAIR.score(ours, failed("f1", "f2")).score == 0
    assert REPAIR.score(ours, failed("protected-files-kept")).score == 0
    assert REPAIR.score(task(bug("b", ("f",))), failed()).score == 100


def test_a_bug_is_fixed_only_if_nothing_associated_breaks():
    ours = task(bug("a", ("fa",), ("pa",)), bug("b", ("fb",)), bug("c", ("fc",)), bug("d", ("fd",)), keep=("pa", "far"))
    score = MULTIFIX.score(ours, failed("pa", "fb", "far"))
    assert (score.score, score.fixed, score.regressions) == (50, ("c", "d"), ("far", "pa"))


def test_strict_of_the_worked_example():
    assert MULTIFIX.extras({task(name=str(score)): [score] for score in (100, 95, 90, 40)})["strict"] == 37.5


@given(st.lists(st.floats(0, 100), min_size=1, max_size=9))
def test_strict_is_the_area_under_the_survival_curve(scores):
    survival = [np.mean(np.array(scores) >= threshold) for threshold in np.linspace(90, 100, 1001)]
    strict = MULTIFIX.extras({task(name=str(n)): [score] for n, score in enumerate(scores)})["strict"]
    assert strict == pytest.approx(100 * np.mean(survival), abs=0.15)


def test_cliff_is_a_macro_average_over_games():
    scores = {
        task(name="1", game="a", variant="explicit"): [100, 80],
        task(name="2", game="a", variant="explicit"): [70],
        task(name="3", game="a", variant="discovery"): [40],
        task(name="4", game="b", variant="explicit"): [60],
        task(name="5", game="b", variant="discovery"): [50],
    }
    assert MULTIFIX.extras(scores)["cliff"] == (80 + 60) / 2 - (40 + 50) / 2


def test_ablations_pass_what_they_cannot_see():
    lenient = scoring.passes_ablated(REPAIR, task(bug("b", ("f",))), failed("f", at_end=True, public=False))
    assert lenient == {"last_tick_only": False, "public_only": True}


def test_intervals_are_clustered_by_game_from_five_games():
    values = [0, 100, 0, 100, 100] * 40
    by_game, by_task = bootstrap(values, list("abcde") * 40, 4000, 0), bootstrap(values, ["a"] * 200, 4000, 0)
    assert by_game == (20, 100, "game")
    margin = 1.96 * np.std(values) / 200**0.5
    assert by_task == (pytest.approx(60 - margin, abs=1), pytest.approx(60 + margin, abs=1), "task")


def changed(table, column, value):
    values = [value, *table[column].to_pylist()[1:]]
    return table.set_column(table.schema.get_field_index(column), column, pa.array(values, table[column].type))


@pytest.mark.parametrize("value", [float("nan"), None, 100.5, -1])
def test_the_gate_lets_nothing_but_a_percentage_pass_as_a_score(finished, value):
    scores, board = (table.arrow(finished / "data") for table in (tables.SCORES, tables.LEADERBOARD))
    gates.scores(scores, board)
    for arguments in ((changed(scores, "score", value), board), (scores, changed(board, "score", value))):
        with pytest.raises(GateError, match="every score is from 0 to 100"):
            gates.scores(*arguments)


def test_the_gates_stop_bad_tasks_and_missing_or_double_verdicts(finished):
    tasks, attempts, verdicts = (t.arrow(finished / "data") for t in (tables.TASKS, tables.ATTEMPTS, tables.VERDICTS))
    with pytest.raises(GateError, match="reference solution scores 100"):
        gates.tasks(changed(tasks, "solved_score", 99))
    with pytest.raises(GateError, match="every bug is caught"):
        gates.tasks(changed(tasks, "uncaught_bugs", 1))
    for fewer in (verdicts.slice(1), verdicts.filter(pa.compute.field("solver") != "noop")):
        with pytest.raises(GateError, match="every planned case"):
            gates.verdicts(fewer, attempts, tasks)
    with pytest.raises(GateError, match="two verdicts"):
        gates.verdicts(pa.concat_tables([verdicts, verdicts.slice(0, 1)]), attempts, tasks)
