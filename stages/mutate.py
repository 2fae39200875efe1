"""Draws each game's mutants from the code that ran, and writes the patch that makes each and the one that undoes it."""

from playproof.judge import patches
from playproof.judge.games import open_snapshot
from playproof.judge.mutation.mutants import changes_of
from playproof.judge.mutation.operators import find_operators
from playproof.judge.progress import Progress, say
from playproof.judge.trees import Tree, write_atomically
from playproof.judge.validation.kinds import kind_of
from playproof.judge.validation.solutions import mutants_of
from playproof.stages import records, tables
from playproof.stages.context import Context


def run(context: Context) -> None:
    settings = context.params.mutate
    operators = find_operators(settings.operators)
    rows, files = [], {}
    for name, snapshot in records.snapshots(context).items():
        game = open_snapshot(snapshot)
        if not kind_of(game).has_checks:
            continue
        coverage = {row["file"]: row["statements"] for row in tables.COVERAGE.read(context.data, game=name)}
        count = settings.mutants_for.get(name, settings.mutants)
        mutants = mutants_of(game, coverage, operators, count, settings.seed)
        reference = game.files.changed(game.solved)
        with Progress(f"mutate {name}", len(mutants)) as progress:
            for mutant in mutants:
                faulty = game.files.changed(changes_of(game.files, [mutant]))
                files[f"{name}/{mutant.id}/mutation.patch"] = patches.diff(reference, faulty)
                files[f"{name}/{mutant.id}/gold.patch"] = patches.diff(faulty, reference)
                rows.append({"game": name, **vars(mutant)})
                progress.advance()
        say(f"mutate {name}: {len(mutants)} mutants from {len({mutant.operator for mutant in mutants})} operators")
    tables.MUTANTS.write(context.data, rows)
    write_atomically(context.data / "mutate/patches.tar", Tree(files).archive())
