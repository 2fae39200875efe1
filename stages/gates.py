"""Great Expectations suites. Each states facts that hold for any valid benchmark, and stops the pipeline otherwise."""

import os
from collections.abc import Callable
from typing import Any

import pyarrow as pa

from playproof.judge.errors import GateError
from playproof.judge.scoring import SUBMISSION

ATTEMPT = ["solver", "task", "repeat"]
STATUSES = ["passed", "failed", "unscored"]
Facts = Callable[[Any], dict[str, Any]]
"""From the module of expectations to each fact in words and its expectation."""


def tasks(table: pa.Table) -> None:
    frame = table.select(
        ["id", "solved_score", "untouched_score", "head_start", "uncaught_bugs", "has_reference"]
    ).to_pandas()
    with_reference = frame[frame["has_reference"].ne(False)]
    _expect(
        "the tasks", with_reference, lambda e: _exactly(e, "the reference solution scores 100", "solved_score", 100)
    )
    _expect(
        "the tasks",
        frame.assign(unearned=frame["untouched_score"] - frame["head_start"]),
        lambda e: {
            "ids are unique": e.ExpectColumnValuesToBeUnique(column="id"),
            **_exactly(e, "the untouched game earns nothing", "unearned", 0),
            **_exactly(e, "every bug is caught", "uncaught_bugs", 0),
        },
    )


def release(table: pa.Table, games: pa.Table) -> None:
    tasks(table)
    frame = table.select(["game", "proof"]).to_pandas().merge(games.to_pandas(), how="left", on="game")
    _expect(
        "the release's tasks",
        frame,
        lambda e: {
            f"every task has a {name}": e.ExpectColumnValuesToNotBeNull(column=name)
            for name in ("proof", "snapshot", "licence", "engine_version")
        },
    )


def verdicts(table: pa.Table, attempts: pa.Table, task_table: pa.Table) -> None:
    frame = table.select([*ATTEMPT, "check", "case", "status"]).to_pandas()
    _expect(
        "the verdicts",
        frame.assign(repeated=frame.duplicated([*ATTEMPT, "check", "case"]).astype(int)),
        lambda e: {
            **_exactly(e, "no case has two verdicts of one check", "repeated", 0),
            "every verdict has a status": e.ExpectColumnValuesToNotBeNull(column="status"),
            "every status is a known one": e.ExpectColumnValuesToBeInSet(column="status", value_set=STATUSES),
        },
    )
    counts = frame.groupby(ATTEMPT, as_index=False).agg(found=("check", "size"), first=("check", "first"))
    planned = (
        attempts.select(ATTEMPT)
        .to_pandas()
        .merge(task_table.select(["id", "verdicts"]).to_pandas(), left_on="task", right_on="id")
    )
    joined = planned.merge(counts, how="outer", on=ATTEMPT)
    wanted = (
        joined["verdicts"].fillna(joined["found"].where(joined["id"].notna())).where(joined["first"] != SUBMISSION, 1)
    )
    _expect(
        "the verdicts",
        joined.assign(surplus=joined["found"] - wanted),
        lambda e: _exactly(e, "every planned case has its verdict", "surplus", 0),
    )


def scores(table: pa.Table, board: pa.Table) -> None:
    frame = table.select(["status", "score", "objective"]).to_pandas()
    unscored = frame["status"] == "unscored"
    _expect("the scores", frame[~unscored], lambda e: _percent(e, "score") | _percent(e, "objective"))
    _expect(
        "the scores",
        frame[unscored],
        lambda e: {"an unscored attempt has no score": e.ExpectColumnValuesToBeNull(column="score")},
    )
    standings = board.drop_columns("extras").to_pandas()
    _expect(
        "the leaderboard",
        standings[standings["coverage"] > 0],
        lambda e: _percent(e, "score") | _percent(e, "low") | _percent(e, "high"),
    )


def _exactly(expectations: Any, fact: str, column: str, value: int) -> dict[str, Any]:
    return _within(expectations, fact, column, value, value)


def _percent(expectations: Any, column: str) -> dict[str, Any]:
    return _within(expectations, f"every {column} is from 0 to 100", column, 0, 100)


def _within(expectations: Any, fact: str, column: str, low: int, high: int) -> dict[str, Any]:
    """A range alone would let null and NaN through."""
    return {
        fact: expectations.ExpectColumnValuesToBeBetween(column=column, min_value=low, max_value=high),
        f"{fact}, with none missing": expectations.ExpectColumnValuesToNotBeNull(column=column),
    }


def _expect(subject: str, frame: Any, facts: Facts) -> None:
    if frame.empty:
        return
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx  # It takes seconds to import.

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = {"globally": False}
    asset = context.data_sources.add_pandas("stage").add_dataframe_asset("table")
    batch = asset.add_batch_definition_whole_dataframe("whole").get_batch({"dataframe": frame})
    suite = gx.ExpectationSuite(name=subject)
    for fact, expectation in facts(gx.expectations).items():
        expectation.meta = {"fact": fact}
        suite.add_expectation(expectation)
    broken = [
        f"{result.expectation_config.meta['fact']} ({result.result.get('unexpected_count', 'some')} rows are not so)"
        for result in batch.validate(suite).results
        if not result.success
    ]
    if broken:
        raise GateError(f"{subject} contradict what must hold: {'; '.join(broken)}")
