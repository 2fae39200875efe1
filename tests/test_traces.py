import json
from dataclasses import replace

import pytest
from helpers import case, last, page
from hypothesis import given
from hypothesis import strategies as st

from playproof.judge.cases import Input
from playproof.judge.player import Player, PlaySettings
from playproof.judge.sandboxes import Limits
from playproof.judge.traces import Event, Trace

numbers = st.floats(allow_nan=False, allow_infinity=False)
kinds = [numbers, st.booleans(), st.text(), st.lists(st.integers(0, 9), max_size=2)]
columns = st.sampled_from([*kinds, st.one_of(kinds)]).flatmap(
    lambda kind: st.lists(st.none() | kind, min_size=1, max_size=8)
)


def trace_of(values, **rest):
    sent = [(json.dumps(value),) if isinstance(value, list) else value for value in values]
    return Trace.from_runs(len(values), {"s": (range(len(values)), sent)}, **rest)


@given(columns)
def test_values_survive_arrow_and_bytes(values):
    trace = trace_of(values, events=(Event(0, "sound", "a"),), covered={"a.js": [1]})
    copy = Trace.from_bytes(trace.to_bytes())
    assert trace.values("s") == copy.values("s") == values
    assert (copy.events, copy.covered, replace(copy).behaviour) == (trace.events, trace.covered, trace.behaviour)


@given(columns, columns)
def test_traces_that_differ_never_share_a_hash(one, other):
    assert one == other or trace_of(one).behaviour != trace_of(other).behaviour


@pytest.mark.parametrize("runs", [([1], [1.0]), ([0, 0], [1.0, 2.0]), ([0, 7], [1.0, 2.0]), ([0], []), ([0], [("{",)])])
def test_malformed_runs_are_refused(runs):
    with pytest.raises(ValueError):
        Trace.from_runs(3, {"s": runs})


def test_the_cache_key_covers_every_input(tmp_path):
    build, base = page("const x = 1"), case(x="x")
    variants = [
        (page("const x = 2"), base),
        (page("const x = 1", level_json="{}"), base),
        (replace(build, viewport=(100, 100)), base),
        (replace(build, vendored=("*",)), base),
        (replace(build, proven=True), base),
        (build, base.but(seed=1)),
        (build, base.but(ticks=6)),
        (build, base.but(watch={"x": "-x"})),
        (build, base.but(storage={"a": "1"})),
        (build, base.but(setup=(("String", 1),))),
        (build, base.but(inputs=(Input(tick=0, down="Space"),))),
    ]
    with Player(PlaySettings(cache=tmp_path)) as player:
        for arguments in [(build, base), (build, base), *variants, (build, base, True)]:
            player.play(*arguments)
        assert player.counts == {"replayed": len(variants) + 2, "cached": 1}
        player.engine("web").version = lambda: "another engine"
        player.play(build, base)
        assert player.counts["cached"] == 1
    with Player(PlaySettings(cache=tmp_path, limits=Limits(loop_turns=5000))) as player:
        player.play(build, base)
        assert player.counts == {"replayed": 1}


def test_only_a_counted_hang_of_our_own_mutant_is_cached(tmp_path):
    limits = Limits(loop_turns=1000, case_seconds=0.5, tick_seconds=0)
    with Player(PlaySettings(cache=tmp_path, limits=limits)) as player:
        for script, family, cached in (
            ("for (;;);", None, 0),
            ("eval('for (;;);')", "ours", 0),
            ("for (;;);", "ours", 1),
        ):
            first, second = (player.play(replace(page(script), family=family), case(x="1")) for _ in range(2))
            assert first.stopped == second.stopped is not None
            assert player.counts["cached"] == cached


def test_a_damaged_cache_entry_is_played_again(tmp_path):
    with Player(PlaySettings(cache=tmp_path)) as player:
        player.play(page("const x = 1"), case(x="x"))
        (entry,) = (path for path in tmp_path.rglob("*") if path.is_file())
        content = bytearray(entry.read_bytes())
        content[len(content) // 2] ^= 1
        entry.write_bytes(content)
        assert last(player.play(page("const x = 1"), case(x="x"))) == {"x": 1}
        assert player.counts == {"replayed": 2}
