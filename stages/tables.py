"""Every table that a stage writes: its place and its schema."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from playproof.judge.errors import InputError
from playproof.judge.trees import write_atomically

FORMAT_VERSION = 1
Row = dict[str, Any]
TEXT, NUMBER, COUNT, FLAG, BYTES = pa.string(), pa.float64(), pa.int64(), pa.bool_(), pa.large_binary()
NAMES = pa.list_(TEXT)
FIGURES = pa.map_(TEXT, NUMBER)


@dataclass(frozen=True)
class Table:
    path: str
    columns: Mapping[str, pa.DataType]

    @property
    def schema(self) -> pa.Schema:
        return pa.schema(self.columns.items(), {"playproof.format": str(FORMAT_VERSION)})

    def of(self, rows: Iterable[Mapping[str, Any]]) -> pa.Table:
        return pa.Table.from_pylist(list(rows), self.schema)

    def write(self, data: Path, rows: Iterable[Mapping[str, Any]] | pa.Table) -> None:
        sink = pa.BufferOutputStream()
        pq.write_table(rows if isinstance(rows, pa.Table) else self.of(rows), sink, compression="zstd")
        write_atomically(data / self.path, bytes(sink.getvalue()))

    def exists(self, data: Path) -> bool:
        return (data / self.path).is_file()

    def arrow(self, data: Path, **equal: Any) -> pa.Table:
        """The rows whose columns have these values."""
        if not self.exists(data):
            stage = self.path.partition("/")[0]
            raise InputError(f"the {stage} stage has no output yet; run `playproof run`, or `dvc pull` in a clone")
        try:
            version = int(pq.read_schema(data / self.path).metadata[b"playproof.format"])
            if version > FORMAT_VERSION:
                raise InputError(f"data/{self.path} has format {version}, from a later Playproof; upgrade")
            return pq.read_table(data / self.path, filters=[(name, "==", v) for name, v in equal.items()] or None)
        except pa.ArrowException:
            raise InputError(f"data/{self.path} is damaged; restore it with `dvc checkout --force`") from None

    def read(self, data: Path, **equal: Any) -> list[Row]:
        rows: list[Row] = self.arrow(data, **equal).to_pylist(maps_as_pydicts="strict")
        return rows


_MUTANT = {
    **dict.fromkeys(("id", "operator", "dimension", "file"), TEXT),
    **dict.fromkeys(("line", "start", "end", "statement", "function_start", "function_end"), COUNT),
    "text": BYTES,
}
_BUG = {**_MUTANT, "fail_to_pass": NAMES, "pass_to_pass": NAMES, "presentational": FLAG, "report": TEXT}
_VERDICT = {
    **dict.fromkeys(("check", "case", "status", "cause"), TEXT),
    "tick": COUNT,
    **dict.fromkeys(("subject", "observed", "expected", "rule"), TEXT),
    **dict.fromkeys(("at_end", "public"), FLAG),
}
_ATTEMPT = {"solver": TEXT, "task": TEXT, "repeat": COUNT}
_SOLVER = {"control": FLAG, "model": TEXT, "agent": TEXT}
USAGE = {**dict.fromkeys(("fresh", "cached", "cache_write", "output", "calls", "tool_calls"), COUNT), "cost": NUMBER}
"""Tokens, calls and dollars. Null where they are not known."""

GAMES = Table(
    "ingest/games.parquet",
    {
        **dict.fromkeys(("game", "refusal", "snapshot", "title", "licence", "engine", "engine_version"), TEXT),
        **dict.fromkeys(("checks", "cases"), COUNT),
        "credit": NAMES,
    },
)
COVERAGE = Table(
    "ingest/coverage.parquet", {"game": TEXT, "file": TEXT, "statements": pa.list_(COUNT), "lines": pa.list_(COUNT)}
)
MUTANTS = Table("mutate/mutants.parquet", {"game": TEXT, **_MUTANT})
TRIALS = Table("validate/trials.parquet", {"game": TEXT, "mutant": TEXT, "outcome": TEXT, "changed": FLAG})
KILLS = Table("validate/kills.parquet", {"game": TEXT, "mutant": TEXT, **_VERDICT})
YIELDS = Table("validate/yields.parquet", {"game": TEXT, "snapshot": TEXT, "track": TEXT, "tasks": COUNT})
PROBLEMS = Table("validate/problems.parquet", {"game": TEXT, "problem": TEXT})
TASKS = Table(
    "validate/tasks.parquet",
    {
        **dict.fromkeys(("id", "track", "game", "engine", "snapshot", "variant", "brief", "tier", "proof"), TEXT),
        "bugs": pa.list_(pa.struct(_BUG)),
        **dict.fromkeys(("pass_to_pass", "routes", "capabilities"), NAMES),
        **dict.fromkeys(("solved_score", "untouched_score", "head_start"), NUMBER),
        "files": pa.map_(TEXT, BYTES),
        "has_reference": FLAG,
        **dict.fromkeys(("verdicts", "uncaught_bugs"), COUNT),
    },
)
ATTEMPTS = Table(
    "solve/attempts.parquet",
    {
        **_ATTEMPT,
        **_SOLVER,
        **USAGE,
        **dict.fromkeys(("key", "status", "end_reason"), TEXT),
        "changes": pa.map_(TEXT, BYTES),
    },
)
STORE = Table("solve/store.parquet", {"key": TEXT, "record": BYTES})
VERDICTS = Table("judge/verdicts.parquet", {**_ATTEMPT, **_VERDICT})
LOOKS = Table(
    "visual/looks.parquet",
    {
        **_ATTEMPT,
        **dict.fromkeys(("status", "reason", "rated_by", "film", "marks"), TEXT),
        **dict.fromkeys(("measures", "by_model", "by_people", "sd"), FIGURES),
        "flaws": NAMES,
    },
)
FILMS = Table("visual/films.parquet", {"film": TEXT, "video": BYTES, "stills": pa.list_(BYTES)})
REPLIES = Table("visual/replies.parquet", {"key": TEXT, "record": BYTES})
SCORES = Table(
    "aggregate/scores.parquet",
    {
        **_ATTEMPT,
        **_SOLVER,
        **USAGE,
        **dict.fromkeys(("track", "game", "status", "end_reason", "rated_by"), TEXT),
        **dict.fromkeys(("score", "objective"), NUMBER),
        "parts": FIGURES,
        **dict.fromkeys(("arithmetic", "fixed", "regressions", "passed_by_ablations"), NAMES),
    },
)
LEADERBOARD = Table(
    "aggregate/leaderboard.parquet",
    {
        **dict.fromkeys(("solver", "track"), TEXT),
        **_SOLVER,
        **USAGE,
        "in_engine": FLAG,
        "rank": COUNT,
        **dict.fromkeys(("score", "objective", "mean", "low", "high"), NUMBER),
        **dict.fromkeys(("clustered_by", "rated_by", "release"), TEXT),
        **dict.fromkeys(("tasks", "unscored", "missing", "repeats"), COUNT),
        "coverage": NUMBER,
        "extras": FIGURES,
    },
)
BREAKDOWN = Table(
    "aggregate/breakdown.parquet",
    {**dict.fromkeys(("solver", "track", "by", "group"), TEXT), "value": NUMBER, "count": COUNT},
)
