"""A value for every tick, which knows where it is unreadable and can say why a comparison failed."""

import json
import operator
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
_NUMBER = re.compile(r"(?:(?<![\w)])-)?\d+(?:,\d{3})*(?:\.\d+)?")


class Evidence(NamedTuple):
    subject: str | None
    observed: str
    expected: str


def show(value: Any, width: int = 160) -> str:
    if isinstance(value, np.generic):
        value = value.item()
    text = f"{value:.6g}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False, default=str)
    return text if len(text) <= width else text[:width] + "..."


@dataclass(frozen=True, eq=False)
class Series:
    values: NDArray[Any]
    known: Mask
    label: str | None = None
    sources: tuple["Series", ...] = ()
    reason: Callable[[int, bool], Evidence] | None = None
    """For a condition: why it is not as wanted (the flag) at a tick."""

    __array_ufunc__ = None  # So that NumPy scalars leave `2.0 * series` to us.

    def __bool__(self) -> bool:
        raise TypeError("a series has no single truth value: use &, | and ~, and put each comparison in parentheses")

    def __len__(self) -> int:
        return len(self.values)

    @property
    def true(self) -> Mask:
        return self.known & np.asarray(self.values, np.bool_)

    @property
    def false(self) -> Mask:
        return self.known & ~np.asarray(self.values, np.bool_)

    def explain(self, tick: int, wanted: bool = True) -> Evidence:
        if not self.known[tick]:
            culprit = next((source for source in self.sources if not source.known[tick]), None)
            return culprit.explain(tick) if culprit is not None else Evidence(self.label, "unreadable", "a value")
        if self.reason:
            return self.reason(tick, wanted)
        return Evidence(self.label, show(self.values[tick]), show(wanted))

    def named(self, label: str) -> "Series":
        return replace(self, label=label, reason=None)

    # Arithmetic

    def _lift(self, other: Any) -> "Series":
        if isinstance(other, Series):
            return other
        values = np.empty(len(self), float if isinstance(other, int | float | np.number) else object)
        values.fill(other)
        return Series(values, np.ones(len(self), bool))

    def _numbers(self) -> "Series":
        if self.values.dtype != object:
            return replace(self, values=self.values.astype(float, copy=False))
        return self.map(lambda value: float(value) if isinstance(value, int | float) else None)

    def _arithmetic(self, function: Callable[..., NDArray[Any]], *operands: Any) -> "Series":
        sources = tuple(self._lift(operand)._numbers() for operand in operands)
        with np.errstate(all="ignore"):
            values = function(*(source.values for source in sources))
        known = np.isfinite(values)
        for source in sources:
            known &= source.known
        return Series(values, known, sources=sources)

    def __add__(self, other: Any) -> "Series":
        return self._arithmetic(np.add, self, other)

    def __sub__(self, other: Any) -> "Series":
        return self._arithmetic(np.subtract, self, other)

    def __rsub__(self, other: Any) -> "Series":
        return self._arithmetic(np.subtract, other, self)

    def __mul__(self, other: Any) -> "Series":
        return self._arithmetic(np.multiply, self, other)

    def __truediv__(self, other: Any) -> "Series":
        return self._arithmetic(np.divide, self, other)

    def __rtruediv__(self, other: Any) -> "Series":
        return self._arithmetic(np.divide, other, self)

    def __floordiv__(self, other: Any) -> "Series":
        return self._arithmetic(np.floor_divide, self, other)

    def __mod__(self, other: Any) -> "Series":
        return self._arithmetic(np.mod, self, other)

    def __pow__(self, other: Any) -> "Series":
        return self._arithmetic(np.power, self, other)

    def __neg__(self) -> "Series":
        return self._arithmetic(np.negative, self)

    def __abs__(self) -> "Series":
        return replace(self._arithmetic(np.abs, self), label=self._about("the size of"))

    __radd__ = __add__
    __rmul__ = __mul__

    # Comparisons

    def _condition(self, result: "Series", expected: Callable[[int], str], opposite: str = "not") -> "Series":
        def reason(tick: int, wanted: bool) -> Evidence:
            words = expected(tick) if wanted else f"{opposite} {expected(tick)}"
            return Evidence(self.label, show(self.values[tick]), words.strip())

        return Series(result.values.astype(bool, copy=False), result.known, None, result.sources, reason)

    def _order(self, function: Callable[..., Any], other: Any, words: str) -> "Series":
        right = self._lift(other)
        return self._condition(self._arithmetic(function, self, right), lambda t: f"{words} {show(right.values[t])}")

    def __lt__(self, other: Any) -> "Series":
        return self._order(operator.lt, other, "less than")

    def __le__(self, other: Any) -> "Series":
        return self._order(operator.le, other, "at most")

    def __gt__(self, other: Any) -> "Series":
        return self._order(operator.gt, other, "more than")

    def __ge__(self, other: Any) -> "Series":
        return self._order(operator.ge, other, "at least")

    def __eq__(self, other: object) -> "Series":  # type: ignore[override]
        right = self._lift(other)
        equal = Series(self.values == right.values, self.known & right.known, sources=(self, right))
        return self._condition(equal, lambda tick: show(right.values[tick]), "anything but")

    def __ne__(self, other: object) -> "Series":  # type: ignore[override]
        return ~(self == other)

    def near(self, target: Any, tolerance: float) -> "Series":
        right = self._lift(target)
        close = self._arithmetic(lambda ours, theirs: np.abs(ours - theirs) <= tolerance, self, right)
        return self._condition(close, lambda tick: f"about {show(right.values[tick])}")

    def between(self, low: Any, high: Any) -> "Series":
        least, most = self._lift(low), self._lift(high)
        inside = self._arithmetic(lambda value, a, b: (a <= value) & (value <= b), self, least, most)
        return self._condition(inside, lambda t: f"between {show(least.values[t])} and {show(most.values[t])}")

    def isin(self, options: Iterable[Any]) -> "Series":
        listed = list(options)
        return self._condition(self.map(lambda value: value in listed), lambda tick: f"one of {show(listed)}")

    def contains(self, part: Any) -> "Series":
        right = self._lift(part)
        found = combine(operator.contains, self, right)
        return self._condition(found, lambda tick: f"one that has {show(right.values[tick])}")

    # Conditions. An unreadable operand matters only where the other one does not settle the result.

    def _logic(self, other: "Series", true: Mask, false: Mask) -> "Series":
        def reason(tick: int, wanted: bool) -> Evidence:
            wrong = [side for side in (self, other) if (side.false if wanted else side.true)[tick]]
            return wrong[0].explain(tick, wanted)

        return Series(true, true | false, sources=(self, other), reason=reason)

    def __and__(self, other: "Series") -> "Series":
        return self._logic(other, self.true & other.true, self.false | other.false)

    def __or__(self, other: "Series") -> "Series":
        return self._logic(other, self.true | other.true, self.false & other.false)

    def __invert__(self) -> "Series":
        return Series(self.false, self.known, None, (self,), lambda tick, wanted: self.explain(tick, not wanted))

    # Other ticks

    def _about(self, words: str) -> str | None:
        return self.label and f"{words} {self.label}"

    def _take(self, ticks: NDArray[np.intp], label: str | None) -> "Series":
        """The values at other ticks; a negative one means that there is none."""
        return Series(self.values[ticks], self.known[ticks] & (ticks >= 0), label)

    def before(self, ticks: int = 1) -> "Series":
        if ticks < 0:
            raise ValueError("before() cannot look ahead; use within()")
        return self._take(np.maximum(np.arange(len(self)) - ticks, 0), self.label)

    def change(self, ticks: int = 1) -> "Series":
        return replace(self - self.before(ticks), label=self._about("the change in"))

    def changed(self) -> "Series":
        return self != self.before()

    def at(self, tick: int) -> "Series":
        return self._take(np.full(len(self), range(len(self))[tick]), self.label)

    def latest(self, condition: "Series") -> "Series":
        moments = condition._latest_tick()
        return self._take(np.where(condition.known[moments], moments, -1), self.label)

    def _latest_tick(self) -> NDArray[np.intp]:
        """The latest tick so far at which the condition was not false, or -1."""
        return np.maximum.accumulate(np.where(self.false, -1, np.arange(len(self))))

    def _running(self, function: np.ufunc, label: str | None) -> "Series":
        numbers = self._numbers()
        return Series(function.accumulate(numbers.values), np.logical_and.accumulate(numbers.known), label, (self,))

    def lowest(self) -> "Series":
        return self._running(np.minimum, self._about("the lowest value of"))

    def highest(self) -> "Series":
        return self._running(np.maximum, self._about("the highest value of"))

    def began(self) -> "Series":
        return self & ~self.before()

    def ended(self) -> "Series":
        return ~self & self.before()

    def recently(self, ticks: int) -> "Series":
        true, maybe = _window_sum(self.true, ticks) > 0, _window_sum(~self.false, ticks) > 0
        return Series(true, true | ~maybe, self.label, (self,))

    def for_ticks(self, ticks: int) -> "Series":
        true, maybe = _window_sum(self.true, ticks) == ticks, _window_sum(~self.false, ticks) == ticks
        return Series(true, true | ~maybe, self.label, (self,))

    def so_far(self) -> "Series":
        return self.recently(len(self))

    def count(self) -> "Series":
        total = np.cumsum(self.true, dtype=float)
        return Series(total, np.logical_and.accumulate(self.known), self._about("the count of"), (self,))

    def ticks_since(self) -> "Series":
        ticks = Series(np.arange(len(self), dtype=float), np.ones(len(self), bool))
        return ticks - ticks.latest(self)

    # Conditions that are false, not unreadable, where a signal is missing. They suit triggers.

    def readable(self) -> "Series":
        return Series(self.known, np.ones(len(self), bool), self.label)

    def surely(self) -> "Series":
        return replace(self, values=self.true, known=np.ones(len(self), bool), reason=self.explain)

    def appeared(self) -> "Series":
        return Series(self.known & (np.cumsum(self.known) == 1), np.ones(len(self), bool), self.label)

    def rose(self) -> "Series":
        return (self.change() > 0).surely()

    def fell(self) -> "Series":
        return (self.change() < 0).surely()

    def became(self, value: Any) -> "Series":
        equal: Series = self == value
        return equal.began().surely()

    # Text and other data

    def number(self) -> "Series":
        """The first number in a text."""
        found = self.map(lambda text: float(_NUMBER.findall(text)[0].replace(",", "")))
        return replace(found, label=self._about("the number in"))

    def wording(self) -> "Series":
        """A text with `#` for each number, and single spaces."""
        return replace(self.map(lambda text: " ".join(_NUMBER.sub("#", text).split())), label=self.label)

    def map(self, function: Callable[[Any], Any]) -> "Series":
        return combine(function, self)


def _window_sum(mask: Mask, ticks: int) -> NDArray[np.intp]:
    if ticks < 1:
        raise ValueError("a window is at least 1 tick long")
    total = np.cumsum(mask, dtype=np.intp)
    total[ticks:] -= total[:-ticks].copy()
    return total


def combine(function: Callable[..., Any], *sources: Series) -> Series:
    """`function` of the series' values at each tick. It is unreadable where it gives None or does not fit the data."""
    known = np.logical_and.reduce([source.known for source in sources])
    fresh = np.ones(len(known), bool)
    fresh[1:] = known[1:] != known[:-1]
    for source in sources:  # Signals mostly stand still, so the function runs only where one changes.
        marks = np.fromiter(map(id, source.values), np.intp) if source.values.dtype == object else source.values
        fresh[1:] |= marks[1:] != marks[:-1]
    ticks = np.flatnonzero(fresh)
    rows = zip(*(source.values[ticks].tolist() for source in sources), strict=True)
    results = [_attempt(function, row) if ok else None for row, ok in zip(rows, known[ticks], strict=True)]
    present = [result for result in results if result is not None]
    readable = np.array([result is not None for result in results])
    values: NDArray[Any]
    if present and all(isinstance(result, bool | np.bool_) for result in present):
        values = np.array(results, bool)
    elif all(isinstance(result, int | float | np.number) for result in present):
        values = np.array(results, float)
        readable &= np.isfinite(values)
    else:
        values = np.fromiter(results, object)
    spread = np.cumsum(fresh) - 1
    return Series(values[spread], readable[spread], sources=sources)


def _attempt(function: Callable[..., Any], row: tuple[Any, ...]) -> Any:
    try:
        return function(*(int(value) if type(value) is float and value.is_integer() else value for value in row))
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, StopIteration):
        return None
