"""A rule that may hold, and the kinds that are about one or two signals' values."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from types import CodeType

import numpy as np
from numpy.typing import NDArray

from playproof.judge.checks import temporal
from playproof.judge.checks.rules import Tag
from playproof.judge.checks.signals import Signals
from playproof.judge.mining.cues import Cue, Plays, Term, literal, rounded, spoken

MIN_EPISODES = 5


@dataclass(frozen=True)
class Law:
    subject: str
    """The signal or sound whose behaviour it states."""
    sentence: str
    findings: tuple[str, ...]
    tag: Tag
    strength: float
    """Roughly, the bits of evidence for it."""
    scenario: str | None = None
    """The one that it is about, if it is no rule of all play."""
    control: bool = False
    by_chance: bool = False
    """Whether what it speaks of differs from seed to seed."""
    wording: str = ""
    """A model's, beside the exact sentence."""

    @cached_property
    def _code(self) -> CodeType:
        return compile(f"[{', '.join(self.findings)}]", "law", "eval")

    def read(self, trace: Signals) -> list[temporal.Finding]:
        found: list[temporal.Finding] = eval(self._code, vars(temporal) | {"trace": trace})
        return found


def about(term: Term, value: float, share: float = 0.05) -> tuple[str, str]:
    """A method that tests for the value, and its words. Whole numbers are exact, and others get room."""
    if term.is_whole or value == 0:
        return f".near({literal(value)}, 0.001)", spoken(value)
    room = rounded(abs(value) * share, 2)
    return f".near({literal(rounded(value))}, {room})", f"{spoken(rounded(value))} (within {room})"


def starts(term: Term) -> Iterator[Law]:
    first = term.series.values[term.plays.series(f"{term.code}.appeared()").true].tolist()
    if len(first) >= MIN_EPISODES and len(set(first)) == 1 and (term.is_number or len(term.values) > 1):
        test, words = about(term, first[0]) if term.is_number else (f" == {literal(first[0])}", spoken(first[0]))
        finding = f"always({term.code}{test}, when={term.code}.appeared())"
        yield Law(term.source, f"At first {term.label} is {words}", (finding,), "engine", 30)


def bounds(term: Term) -> Iterator[Law]:
    """An extreme is a rule only if play keeps running into it."""
    plays, known = term.plays, f"when={term.code}.readable()"
    if not term.is_number:
        seen = [plays.count(term.series.known & (term.series.values == value)) for value in term.values]
        if len(seen) <= 8 and min(seen) >= MIN_EPISODES and set(term.values) != {False, True}:
            finding = f"always({term.code}.isin([{', '.join(map(literal, term.values))}]), {known})"
            yield Law(term.source, f"{term.label} is always {_either(term.values)}", (finding,), "engine", 25)
        return
    span = term.values[-1] - term.values[0]
    for extreme, sign, test, words in ((term.values[0], -1, ">=", "below"), (term.values[-1], 1, "<=", "above")):
        there = term.series.known & (np.abs(term.series.values - extreme) <= span * 0.002)
        arrivals = plays.count(there & term.series.changed().true)
        if span and (arrivals >= len(plays.parts) / 4 or (extreme == 0 and sign < 0 and arrivals)):
            limit = extreme if term.is_whole else _outwards(extreme + sign * span * 0.03, sign, span)
            finding = f"always({term.code} {test} {literal(limit)}, {known})"
            yield Law(term.source, f"{term.label} never goes {words} {spoken(limit)}", (finding,), "space", 30)


def steps(term: Term) -> Iterator[Law]:
    if not term.is_number or len(term.values) < 2:
        return
    change = term.series.change()
    for sign, verb, method in ((1, "rises", "rose"), (-1, "falls", "fell")):
        moved = change.known & (sign * change.values > 0)
        sizes, when = sign * change.values[moved], f"when={term.code}.{method}()"
        size = f"abs({term.code}.change())"
        if not len(sizes) and (change.known & (change.values != 0)).sum() >= 4 * MIN_EPISODES:
            finding = f"never({term.code}.{method}())"
            yield Law(term.source, f"{term.label} never {verb}", (finding,), "conservation", 25)
        if len(sizes) < MIN_EPISODES:
            continue
        amounts, counts = np.unique(sizes, return_counts=True)
        if term.is_whole and len(amounts) <= 3 and counts.min() >= 3:
            listed = amounts.tolist()
            finding = f"always({size}.isin([{', '.join(map(literal, listed))}]), {when})"
            yield Law(term.source, f"{term.label} {verb} only by {_either(listed)}", (finding,), "conservation", 45)
        elif amounts[-1] < 1.03 * amounts[0]:
            test, words = about(term, float(np.median(sizes)), 0.08)
            yield Law(
                term.source, f"{term.label} {verb} only by {words}", (f"always({size}{test}, {when})",), "time", 45
            )
        elif len(ends := set(term.series.values[moved].tolist())) == 1:
            test, words = about(term, ends.pop())
            finding = f"always({term.code}{test}, {when})"
            yield Law(term.source, f"{term.label} {verb} only to {words}", (finding,), "persistence", 40)
        elif term.plays.count(moved & (sign * change.values > 0.9 * amounts[-1])) >= len(term.plays.parts) / 4:
            most = rounded(amounts[-1] * 1.25, 2)
            sentence = f"{term.label} {verb} by at most {most} in a tick"
            yield Law(term.source, sentence, (f"always({size} <= {most}, {when})",), "time", 30)


def relations(numbers: Sequence[Term]) -> Iterator[Law]:
    """One value follows from another, as a display does; or two add up to the same; or one is the other's speed."""
    for one, other in permutations([term for term in numbers if len(term.values) > 2], 2):
        if one.source == other.source:
            continue
        both = one.series.known & other.series.known
        if numbers.index(one) < numbers.index(other):
            settled = both & ~other.series.changed().surely().recently(3).true
            waits = bool(settled.sum() > both.sum() / 2)
            when = f"{one.code}.readable() & {other.code}.readable()"
            when += f" & ~{other.code}.changed().surely().recently(3)" * waits
            if line := _line(other, other.series.values, one.series.values, settled if waits else both):
                sentence = f"{one.label} is {line[1]}" + ", once that has not changed for 3 ticks" * waits
                yield Law(one.source, sentence, (f"always({one.code}{line[0]}, when={when})",), "conservation", 60)
        change = one.series.change()
        if line := _line(other, other.series.values, change.values, both & change.known & (change.values != 0)):
            finding = f"always({one.code}.change(){line[0]}, when={one.code}.changed().surely())"
            yield Law(one.source, f"When {one.label} changes, it does so by {line[1]}", (finding,), "space", 55)


def _line(
    term: Term, x: NDArray[np.float64], y: NDArray[np.float64], where: NDArray[np.bool_]
) -> tuple[str, str] | None:
    x, y = x[where], y[where]
    if len(x) < 30 or not np.ptp(x) or not (span := np.ptp(y)):
        return None
    slope = rounded(float(np.mean((x - x.mean()) * (y - y.mean())) / x.var()), 4)
    rest = y - slope * x
    if np.ptp(rest) > 0.02 * span or len(np.unique(y)) < 3:
        return None
    middle, room = float(rest.max() + rest.min()) / 2, rounded(max(np.ptp(rest), span * 0.001), 1)
    offset = 0 if abs(middle) < room / 4 else rounded(middle, 5)
    code = (f"{slope} * " if slope != 1 else "") + term.code + (f" + {offset}" if offset else "")
    words = (f"{slope} times " if slope != 1 else "") + term.label + (f" plus {offset}" if offset else "")
    return f".near({code}, {room})", f"{words} (within {room})"


def durations(plays: Plays, state: Cue) -> Iterator[Law]:
    edges = np.diff(state.mask.astype(np.int8), prepend=0)
    begins, ends = np.flatnonzero(edges > 0), np.flatnonzero(edges < 0)
    lengths = (ends - begins)[plays.live[begins - 1] & plays.live[ends]]
    if len(lengths) >= MIN_EPISODES and lengths.min() >= 6 and np.ptp(lengths) <= 2:
        least, most = int(lengths.min() * 0.85) - 1, math.ceil(lengths.max() * 1.15) + 1
        findings = (
            f"within({most}, ~{state.code}, after={state.code}.began())",
            f"always({state.code}, when={state.code}.began().recently({least}))",
        )
        yield Law(state.source, f"Each time {state.words}, that lasts {least} to {most} ticks", findings, "time", 50)


def intervals(plays: Plays, event: Cue) -> Iterator[Law]:
    ticks = np.flatnonzero(event.mask)
    gaps = np.diff(ticks)[np.diff(plays.index[ticks]) == 0]
    if len(gaps) >= 2 * MIN_EPISODES and gaps.min() >= 4 and (gaps <= gaps.min() + 1).mean() > 0.15:
        least = int(gaps.min() * 0.85)
        finding = f"never({event.code}.before().recently({least - 1}), when={event.code} & (trace.tick > 0))"
        yield Law(event.source, f"{event.words} at most once in {least} ticks", (finding,), "time", 40)


def _either(values: Sequence[object]) -> str:
    words = list(map(spoken, values))
    return " or ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _outwards(value: float, sign: int, span: float) -> float:
    unit = 10 ** math.floor(math.log10(span) - 2)
    return rounded(sign * math.ceil(sign * value / unit) * unit, 12)
