"""Proves each planned game, and stores a snapshot of it. A game that fails is set aside with the reason."""

from playproof.judge.construction.blueprint import has_blueprint, specification
from playproof.judge.errors import InputError
from playproof.judge.games import read_game, write_snapshot
from playproof.judge.mutation.mutants import coverage_of
from playproof.judge.pool import Pool
from playproof.judge.traces import lines_at
from playproof.judge.validation.kinds import kind_of
from playproof.judge.validation.solutions import verify_solutions
from playproof.stages import tables
from playproof.stages.context import Context
from playproof.stages.tables import Row


def run(context: Context) -> None:
    games, coverage = [], []
    with context.pool() as pool:
        for name in context.planned_tracks():
            try:
                row, files = _ingest(context, pool, name)
                outcome = row["proof"].format_map(row)
            except InputError as error:
                row, files, outcome = {"game": name, "refusal": str(error)}, [], f"refused: {error}"
            games.append(row)
            coverage += files
            context.account("ingest", name, pool, outcome)
    tables.GAMES.write(context.data, games)
    tables.COVERAGE.write(context.data, coverage)


def _ingest(context: Context, pool: Pool, name: str) -> tuple[Row, list[Row]]:
    folder = context.sources()[name]
    game = read_game(folder)
    kind = kind_of(game)
    if kind.corpus != folder.parent.name:
        raise InputError(f"{kind.noun} belongs in data/{kind.corpus}")
    verify_solutions(game)
    if has_blueprint(game):
        specification(game)
    snapshot = write_snapshot(game, context.data / "ingest")
    try:
        traces = kind.prove(pool, snapshot)
    except InputError:
        snapshot.unlink()
        raise
    row = {
        "game": name,
        "snapshot": snapshot.name,
        **game.manifest.model_dump(include={"title", "licence", "credit", "engine"}),
        "engine_version": pool.player.engine(game.manifest.engine).version(),
        "proof": kind.proof,
        "checks": len(game.checks),
        "cases": len(game.cases),
    }
    return row, [
        {"game": name, "file": path, "statements": sorted(ran), "lines": lines_at(game.files[path], ran)}
        for path, ran in coverage_of(traces).items()
    ]
