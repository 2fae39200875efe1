"""A trace as a check sees it."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

import numpy as np

from playproof.judge.cases import Case
from playproof.judge.checks.series import Evidence, Series
from playproof.judge.traces import Trace


class Signals:
    """Every watched signal is an attribute. The inputs are the case's, also when the trace is its control's."""

    def __init__(self, trace: Trace, case: Case, labels: Mapping[str, str]) -> None:
        self._trace, self._case, self._labels = trace, case, labels

    def __getattr__(self, name: str) -> Series:
        if name not in self._labels:
            raise AttributeError(f"the manifest has no signal {name!r}")
        series = Series(*self._trace.column(name), self._labels[name])
        setattr(self, name, series)
        return series

    @property
    def tick(self) -> Series:
        return Series(np.arange(self._trace.ticks, dtype=float), np.ones(self._trace.ticks, bool))

    def pressed(self, *keys: str) -> Series:
        return self._marks(item.tick for item in self._case.inputs if _is(item.down, keys))

    def released(self, *keys: str) -> Series:
        return self._marks(item.tick for item in self._case.inputs if _is(item.up, keys))

    def held(self, *keys: str) -> Series:
        down: set[str] = set()
        steps = np.zeros(self._trace.ticks, int)
        for item in self._case.inputs:
            if item.tick < len(steps) and _is(key := item.down or item.up, keys):
                before = len(down)
                (down.add if item.down else down.discard)(str(key).lower())
                steps[item.tick] += len(down) - before
        return Series(np.cumsum(steps) > 0, np.ones(len(steps), bool))

    def clicked(self, *places: tuple[float, float] | str) -> Series:
        clicks = (item for item in self._case.inputs if item.click is not None)
        return self._marks(item.tick for item in clicks if not places or item.click in places)

    def sound(self, name: str = "*") -> Series:
        sounds = [event for event in self._trace.events if event.kind == "sound"]
        heard = self._marks(event.tick for event in sounds if fnmatchcase(event.text, name))

        def reason(tick: int, wanted: bool) -> Evidence:
            return (
                Evidence("the right sound", "missing", "heard")
                if wanted
                else Evidence("a wrong sound", "heard", "absent")
            )

        return Series(heard.values, heard.known, "the sound", reason=reason)

    def _marks(self, ticks: Iterable[int]) -> Series:
        marks = np.zeros(self._trace.ticks, bool)
        marks[[tick for tick in ticks if tick < len(marks)]] = True
        return Series(marks, np.ones(len(marks), bool))


def _is(key: str | None, keys: tuple[str, ...]) -> bool:
    return key is not None and (not keys or key.lower() in map(str.lower, keys))
