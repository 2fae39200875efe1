import tarfile
from collections import Counter

import pytest

from playproof.judge import patches, syntax
from playproof.judge.games import open_snapshot
from playproof.judge.mutation import edits
from playproof.judge.mutation.mutants import candidates, changes_of, coverage_of, sample
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.mutation.sites import DIMENSIONS, Script, sites
from playproof.stages import tables


def mutated(kind, source, path="game.js"):
    script = Script(path, source.encode())
    found = [edit for site in sites(script, range(len(source))) for edit in kind(site)]
    return [syntax.splice(script.source, [edit]).decode() for edit in found]


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        (edits.drop_call, "a = 1;\n\n// Tell the player.\nbeep();\n", ["a = 1;\n"]),
        (edits.drop_call, "if (a) {\n  beep();\n}\n", []),
        (edits.drop_assignment, "a = 1;\r\nb();\r\n", ["b();\r\n"]),
        (edits.drop_update, "a++; // One more.\nb();\n", ["b();\n"]),
        (edits.repeat_update, "  a += 2;\n", ["  a += 2;\n  a += 2;\n"]),
        (edits.drop_guard, "for (;;) {\n  if (a) continue;\n\n  b();\n}\n", ["for (;;) {\n  b();\n}\n"]),
        (edits.drop_branch, "if (a) c();\nb();\n", ["b();\n"]),
        (edits.flip_arithmetic, "x += a - b; s = 'a' + b", ["x -= a - b; s = 'a' + b", "x += a + b; s = 'a' + b"]),
        (edits.shift_boundary, "f(a < b)", ["f(a <= b)"]),
        (
            edits.invert_condition,
            "if (a) f(!b, c === d)",
            ["if (!a) f(!b, c === d)", "if (a) f(b, c === d)", "if (a) f(!b, c !== d)"],
        ),
        (edits.drop_clause, "f(a && b)", ["f(a)", "f(b)"]),
        (edits.flip_flag, "a = true", ["a = false"]),
        (edits.change_number, "a[0] = 30", ["a[0] = 60", "a[0] = 15"]),
        (edits.flip_sign, "f(-a, 1)", ["f(a, 1)", "f(-a, -1)"]),
        (edits.drop_limit, "f(2 * Math.min(9, a + 1))", ["f(2 * (a + 1))"]),
        (edits.swap_axis, "f(a.x, a.y)", ["f(a.y, a.y)", "f(a.x, a.x)"]),
        (edits.swap_name, "f('a'); f('b')", ["f('b'); f('b')", "f('a'); f('a')"]),
        (edits.swap_choices, "f(a ? b : c)", ["f(a ? c : b)"]),
        (edits.rebind_key, "f({ArrowUp: 1, 37: 2})", ["f({KeyU: 1, 37: 2})", "f({ArrowUp: 1, 85: 2})"]),
    ],
)
def test_each_kind_of_edit(kind, before, after):
    assert mutated(kind, before) == after


def test_edits_take_their_words_from_the_grammar():
    assert mutated(edits.invert_condition, "func f():\n\tif a: b()", "game.gd") == ["func f():\n\tif not a: b()"]


def test_only_code_that_ran_is_mutated_inline_scripts_included(player, ferry):
    def changed_lines(*cases):
        coverage = coverage_of({name: player.play(ferry.build(), ferry.cases[name].case) for name in cases})
        return {ferry.files[m.file].splitlines()[m.line - 1].strip() for m in candidates(ferry, coverage, BUILT_IN)}

    nudge = changed_lines("nudge/0")
    assert b"ferry.heading = 0;" not in changed_lines("crossing/1")
    assert b'if (event.code === "ArrowRight") ferry.heading = 1;' in nudge
    assert changed_lines("nudge/0", "secret_pause/0", "crossing/1") - nudge >= {b"tone.start();", b"ferry.coins += 5;"}


def test_sampling_is_seeded_balanced_and_only_grows(player, ferry):
    coverage = coverage_of({key: player.play(ferry.build(), case) for key, case in ferry.plays.items()})
    few, more, other = (sample(ferry, coverage, BUILT_IN, count, seed) for count, seed in ((14, 0), (30, 0), (14, 1)))
    assert few == more[:14] != other
    assert Counter(mutant.dimension for mutant in few) == dict.fromkeys(DIMENSIONS, 2)


def test_the_stage_writes_a_mutation_patch_and_its_exact_inverse(finished):
    from playproof.judge.mutation.mutants import Mutant
    from playproof.stages import records

    game = open_snapshot(next((finished / "data/ingest").glob("ferry-*.tar")))
    rows = tables.MUTANTS.read(finished / "data", game="ferry")
    assert len(rows) == 40
    with tarfile.open(finished / "data/mutate/patches.tar") as archive:
        for row in rows:
            mutation, gold = (
                archive.extractfile(f"ferry/{row['id']}/{name}.patch").read() for name in ("mutation", "gold")
            )
            faulty = patches.apply(game.files, mutation)
            assert faulty == game.files.changed(changes_of(game.files, [records.build(Mutant, row)])) != game.files
            assert patches.apply(faulty, gold) == game.files
