"""The vectorised operators, against their definitions written as plain loops."""

import numpy as np
import pytest
from helpers import case
from hypothesis import given
from hypothesis import strategies as st

from playproof.checks import (
    Series,
    Signals,
    always,
    at_end,
    combine,
    conserved,
    eventually,
    in_order,
    never,
    until,
    within,
)
from playproof.judge.games import Game
from playproof.judge.traces import Trace
from playproof.judge.trees import Tree
from playproof.judge.verdicts import Referee

N = 8
flags = st.lists(st.booleans(), min_size=N, max_size=N)
patchy = st.lists(st.sampled_from([True, False, None]), min_size=N, max_size=N)


def series(values, label="the signal"):
    known = np.array([value is not None for value in values])
    kind = next((type(value) for value in values if value is not None), bool)
    return Series(np.array([kind() if v is None else v for v in values], object if kind is str else kind), known, label)


def plain(found):
    return [value if ok else None for value, ok in zip(found.values.tolist(), found.known, strict=True)]


def tick(finding):
    return finding.failure and finding.failure.tick


@given(patchy, patchy)
def test_always_and_never(values, when):
    for operator, wanted in ((always, True), (never, False)):
        bad = [t for t in range(N) if when[t] is None or (when[t] and values[t] is not wanted)]
        finding = operator(series(values), when=series(when))
        assert tick(finding) == min(bad, default=None)
        assert finding.fired == (True in when or bool(bad))
        assert not bad or finding.failure.at_end == (N - 1 in bad)


@given(patchy, flags)
def test_eventually(values, after):
    start = after.index(True) if True in after else None
    finding = eventually(series(values), after=series(after))
    assert finding.fired == (start is not None)
    assert tick(finding) == (N - 1 if start is not None and True not in values[start:] else None)


@given(patchy, flags, st.integers(0, 9))
def test_within(values, after, ticks):
    starts = [t for t in range(N) if after[t]]
    late = [t + ticks for t in starts if True not in values[t : t + ticks + 1] and t + ticks < N]
    finding = within(ticks, series(values), after=series(after))
    assert tick(finding) == min(late, default=None)
    assert finding.fired == (bool(late) or any(True in values[t : t + ticks + 1] for t in starts))


@given(patchy, flags, flags)
def test_until(values, release, after):
    bad, waiting = [], False
    for t in range(N):
        waiting = (waiting or after[t]) and not release[t]
        if waiting and (not values[t] or t == N - 1):
            bad.append(t)
    assert tick(until(series(values), series(release), after=series(after))) == min(bad, default=None)


@given(st.lists(st.integers(0, 2), min_size=N, max_size=N), flags)
def test_conserved(values, when):
    bad = [t for t in range(1, N) if when[t] and when[t - 1] and values[t] != values[t - 1]]
    finding = conserved(series(values), when=series(when))
    assert tick(finding) == min(bad, default=None)
    assert finding.fired == any(when[t] and when[t - 1] for t in range(1, N))


@given(flags, flags, flags)
def test_in_order(a, b, c):
    holds = all(True in x for x in (a, b, c)) and a.index(True) < b.index(True) < c.index(True)
    assert (in_order(series(a), series(b), series(c)).failure is None) == holds


@given(patchy, patchy)
def test_an_unreadable_operand_matters_only_where_it_could(a, b):
    both = [False if False in pair else None if None in pair else True for pair in zip(a, b, strict=True)]
    assert plain(series(a) & series(b)) == both
    assert plain(~(~series(a) | ~series(b))) == both


@given(flags, st.integers(1, 10))
def test_windows(values, n):
    windows = [values[max(0, t - n + 1) : t + 1] for t in range(N)]
    assert plain(series(values).recently(n)) == [any(window) for window in windows]
    assert plain(series(values).for_ticks(n)) == [len(window) == n and all(window) for window in windows]


def test_a_failure_has_its_first_tick_and_both_values():
    failure = always(series([3, 1, -2, -5, 4], "the health") >= 0).failure
    assert (failure.tick, failure.evidence, failure.at_end) == (2, ("the health", "-2", "at least 0"), False)


@pytest.mark.parametrize("values", [[1.0, None], ["full", "full"], [None, None]])
def test_a_signal_that_is_unreadable_or_of_the_wrong_type_never_passes(values):
    health = series(values)
    for finding in (always(health >= 0), never(health < 0), at_end(health + 1 > 0), never(health.lowest() < 0)):
        assert finding.failure.evidence.observed == "unreadable"


def test_derived_series():
    x = series([1, 4, 4, 2])
    assert plain(x.change()) == [0, 3, 0, -2]
    assert plain(x.latest(series([False, True, False, False]))) == [None, 4, 4, 4]
    assert plain((x == 4).ticks_since()) == [None, 0, 0, 1]
    assert plain((x == 4).began()) == [False, True, False, False]
    assert plain(x / (x - 4)) == [-1 / 3, None, None, -1]
    assert plain(combine(lambda a, b: "abc"[a + b], x, x.before() * 0)) == ["b", None, None, "c"]


@given(st.lists(st.sampled_from([0, 1, 2, None]), min_size=N, max_size=N))
def test_triggers_are_false_where_a_signal_is_unreadable(values):
    x, known = series(values), [value is not None for value in values]
    steps = [(a, b) if None not in (a, b) else (0, 0) for a, b in zip([values[0], *values], values, strict=False)]
    assert plain(x.readable()) == known
    assert plain((x > 0).surely()) == [bool(value) for value in values]
    assert plain(x.appeared()) == [known[t] and not any(known[:t]) for t in range(N)]
    assert plain(x.rose()) == [b > a for a, b in steps]
    assert plain(x.fell()) == [b < a for a, b in steps]
    assert plain(x.became(2)) == [b == 2 != a for a, b in steps]


def test_a_sure_condition_still_says_why_it_failed():
    for values, observed in (([1, -2], "-2"), ([1, None], "unreadable")):
        evidence = always((series(values, "the health") > 0).surely()).failure.evidence
        assert (evidence.subject, evidence.observed) == ("the health", observed)


@pytest.mark.parametrize(
    ("text", "number", "wording"),
    [
        ("Coins: 12", 12, "Coins: #"),
        (" Best\n 1,250.5  of 3 ", 1250.5, "Best # of #"),
        ("Wind -4", -4, "Wind #"),
        ("Stage-2, 1-3", 2, "Stage-#, #-#"),
        ("Game over", None, "Game over"),
    ],
)
def test_a_text_is_a_number_and_a_wording(text, number, wording):
    assert plain(series([text, None]).number()) == [number, None]
    assert plain(series([text, None]).wording()) == [wording, None]


def test_clicks_are_told_apart_by_their_place():
    inputs = [{"tick": 0, "click": [1, 2]}, {"tick": 1, "click": "#go"}, {"tick": 2, "move": [1, 2]}]
    trace = Signals(Trace.from_runs(3, {}), case(3, inputs), {})
    assert plain(trace.clicked()) == plain(trace.clicked((1, 2), "#go")) == [True, True, False]
    assert plain(trace.clicked((1, 2))) == [True, False, False]


@pytest.mark.parametrize(
    ("one_seed", "rolls", "causes"),
    [
        (False, ["0", "seed"], {"rule"}),
        (True, ["0", "seed"], set()),
        (True, ["1", "1"], {"rule"}),
        (True, ["seed", "1 - seed"], {"rule"}),  # Each scenario has a good seed, but not the same one.
        (True, ["0", "seed ? crash() : 0"], {"error"}),
    ],
)
def test_a_one_seed_check_needs_one_seed_on_which_all_its_scenarios_hold(player, one_seed, rolls, causes):
    manifest = """
        {title: Dice, licence: MIT, engine: web, signals: {roll: roll}, scenarios: {
          first: {title: I roll, ticks: 1, seeds: [0, 1]},
          second: {title: I roll again, ticks: 1, seeds: [0, 1], storage: {turn: 1}}}}"""
    checks = f"""from playproof.checks import always, check
@check(one_seed={one_seed})
def blank(trace):
    "The die is blank."
    yield always(trace.roll == 0)"""
    files = {
        "playproof.yaml": manifest,
        "checks.py": checks,
        "game/index.html": "<script>draw = Math.random()</script>",
    }
    game = Game("dice", Tree({path: text.encode() for path, text in files.items()}))
    draw = player.play(game.build(), case(1, draw="draw")).values("draw")[0]
    script = f"seed = +(Math.random() != {draw}); roll = localStorage.turn ? ({rolls[1]}) : ({rolls[0]})"
    build = game.build({"index.html": f"<script>{script}</script>".encode()})
    verdicts = Referee(game).verdicts({key: player.play(build, item) for key, item in game.plays.items()})
    assert {verdict.cause for verdict in verdicts if verdict.status != "passed"} == causes


def test_pythons_own_and_is_refused():
    with pytest.raises(TypeError, match="use &"):
        always(series([1]) > 0 and series([1]) < 2)
