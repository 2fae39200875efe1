"""Temporal operators: each turns series into a finding about one case."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from playproof.judge.checks.series import Evidence, Mask, Series


@dataclass(frozen=True)
class Failure:
    tick: int
    evidence: Evidence
    at_end: bool = True
    """Whether a judge that looked only at the last tick would see it too."""


@dataclass(frozen=True)
class Finding:
    fired: bool
    """Whether the case gave the rule anything to judge."""
    failure: Failure | None = None

    def __bool__(self) -> bool:
        raise TypeError("findings cannot be joined with `and` or `or`; yield each one")


Findings = Iterator[Finding]


def _conclude(fired: bool, bad: Mask, explain: Callable[[int], Evidence], *triggers: Series | None) -> Finding:
    """The first bad tick. A trigger that cannot be read might have fired, so that is bad too."""
    blind = [trigger for trigger in triggers if trigger is not None and not trigger.known.all()]
    for trigger in blind:
        bad = bad | ~trigger.known
    if not bad.any():
        return Finding(bool(fired))
    tick = int(bad.argmax())
    evidence = next((trigger.explain(tick) for trigger in blind if not trigger.known[tick]), None) or explain(tick)
    return Finding(True, Failure(tick, evidence, bool(bad[-1])))


def _only(tick: int, length: int) -> Mask:
    return np.equal(np.arange(length), tick)


def _next_tick(mask: Mask) -> NDArray[np.intp]:
    """For each tick, the first one from it on where the mask is set, or the length."""
    return np.minimum.accumulate(np.where(mask, np.arange(len(mask)), len(mask))[::-1])[::-1]


def always(condition: Series, when: Series | None = None) -> Finding:
    judged = np.ones(len(condition), bool) if when is None else when.true
    return _conclude(bool(judged.any()), judged & ~condition.true, condition.explain, when)


def never(condition: Series, when: Series | None = None) -> Finding:
    return always(~condition, when)


def at_end(condition: Series) -> Finding:
    return _conclude(True, _only(len(condition) - 1, len(condition)) & ~condition.true, condition.explain)


def eventually(condition: Series, after: Series | None = None) -> Finding:
    judged = np.ones(len(condition), bool) if after is None else np.logical_or.accumulate(after.true)
    missed = judged.any() and not (judged & condition.true).any()
    return _conclude(bool(judged.any()), _only(len(condition) - 1, len(condition)) & missed, condition.explain, after)


def within(ticks: int, condition: Series, after: Series) -> Finding:
    """A trigger whose time is not up when the case ends counts neither way."""
    starts = np.flatnonzero(after.true)
    answered = _next_tick(condition.true)[starts] <= np.minimum(starts + ticks, len(condition) - 1)
    late = ~answered & (starts + ticks < len(condition))
    bad = np.zeros(len(condition), bool)
    bad[starts[late] + ticks] = True
    return _conclude(bool(answered.any()), bad, condition.explain, after)


def until(condition: Series, release: Series, after: Series | None = None) -> Finding:
    ticks = np.arange(len(condition))
    starts = ticks == 0 if after is None else after.true
    latest_start, latest_release = (np.maximum.accumulate(np.where(mask, ticks, -1)) for mask in (starts, release.true))
    waiting = latest_start > latest_release
    bad = waiting & (~condition.true | (ticks == ticks[-1]))

    def explain(tick: int) -> Evidence:
        return (release if condition.true[tick] else condition).explain(tick)

    return _conclude(bool(starts.any()), bad, explain, after)


def conserved(series: Series, when: Series | None = None, tolerance: float = 0) -> Finding:
    judged = np.ones(len(series), bool) if when is None else when.true
    opens = judged & ~np.concatenate(([False], judged[:-1]))
    first = series.latest(Series(opens, np.ones(len(series), bool)))
    finding = always(series.near(first, tolerance) if tolerance else series == first, when)
    # A stretch of one tick compares a value with itself.
    return finding if finding.failure else Finding(bool((judged & ~opens).any()))


def in_order(*conditions: Series) -> Finding:
    last = len(conditions[0]) - 1
    firsts = [(int(_next_tick(condition.true)[0]), condition) for condition in conditions]
    for (earlier, _), (later, condition) in pairwise(firsts):
        if later <= min(earlier, last):
            evidence = condition.explain(later, False)
            return Finding(True, Failure(later, evidence._replace(expected=f"{evidence.expected} so early"), False))
    for condition in conditions:
        if (finding := eventually(condition)).failure:
            return replace(finding, fired=True)
    return Finding(True)
