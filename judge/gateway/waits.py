"""Measures the time that a provider's faults take from an attempt."""

import time


class Waits:
    """Parallel calls that wait together count once. Written by one thread and read by any."""

    def __init__(self) -> None:
        self._spans: list[tuple[float, float]] = []

    def add(self, start: float, end: float) -> None:
        """`end` may lie ahead; the span then counts as it passes."""
        merged: list[tuple[float, float]] = []
        for first, last in sorted([*self._spans, (start, end)]):
            if merged and first <= merged[-1][1]:
                merged[-1] = (merged[-1][0], max(merged[-1][1], last))
            else:
                merged.append((first, last))
        self._spans = merged

    def stop(self) -> None:
        now = time.monotonic()
        self._spans = [(first, min(last, now)) for first, last in self._spans]

    @property
    def seconds(self) -> float:
        now = time.monotonic()
        return sum(min(last, now) - first for first, last in self._spans)
