from helpers import FERRY, ask


def test_bench_plays_one_case_on_every_path_and_compares_them(tmp_path):
    (row,) = ask(tmp_path, "bench", FERRY, "--cases", 5, "--signals", 2)
    assert row["same_trace_as_plain"]
    assert row["signals_ending_as_baseline"] == row["signals"] == 2
    assert row["speedup"] == round(row["baseline_ms"] / row["tuned_ms"], 1)
