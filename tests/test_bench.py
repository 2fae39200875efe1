import os

import pytest
from godot_games import BARGE, godot  # noqa: F401 - `godot` is a fixture.
from helpers import BIN, FERRY, ask, run
from sandbox_kinds import docker_only


def test_bench_plays_one_case_on_every_path_and_compares_them(tmp_path):
    (row,) = ask(tmp_path, "bench", FERRY, "--cases", 5, "--signals", 2)
    assert row["same_trace_as_plain"]
    assert row["signals_ending_as_baseline"] == row["signals"] == 2
    assert row["speedup"] == round(row["baseline_ms"] / row["tuned_ms"], 1)


@docker_only
def test_a_godot_game_is_measured_against_a_container_per_case(tmp_path):
    (row,) = ask(tmp_path, "bench", BARGE, "--cases", 10)
    assert row["same_trace_as_plain"]
    assert row["same_trace_as_baseline"]
    assert row["speedup"] == round(row["baseline_ms"] / row["tuned_ms"], 1) > 1


def test_without_docker_the_godot_baseline_is_said_to_be_unmeasured(tmp_path):
    without = os.environ | {"DOCKER_HOST": f"unix://{tmp_path}/none.sock", "COLUMNS": "400"}
    table = run(tmp_path, BIN / "playproof", "bench", BARGE, "--cases", 5, env=without).stdout
    assert "not measured" in table
    assert "speedup over plain" in table
    assert "baseline ms" not in table


def test_validation_gives_the_verdicts_of_every_case(tmp_path):
    (row,) = ask(tmp_path, "bench", BARGE, "--work", "validation", "--mutants", 4)
    assert (row["mutants"], row["differing_verdicts"]) == (4, 0)


def test_judging_again_replays_nothing(tmp_path):
    (row,) = ask(tmp_path, "bench", BARGE, "--work", "rejudge", "--verdicts", 30)
    assert row["cases"] >= 30 and row["replayed"] == 0


@pytest.mark.full
@pytest.mark.parametrize(
    ("work", "figure"), [("workers", "two_workers_ms"), ("length", "long_ms"), ("pipeline", "report_mb")]
)
def test_the_other_works_are_measured(tmp_path, work, figure):
    (row,) = ask(tmp_path, "bench", FERRY, "--work", work, "--cases", 10, "--verdicts", 2000)
    assert row[figure] > 0
