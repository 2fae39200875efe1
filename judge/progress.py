"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from typing import Self

from rich import progress
from rich.console import Console

LOG_SECONDS = 5


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


class Progress:
    """Without a label it shows nothing."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, total, 0
        self._shown = time.monotonic()
        self._bar = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            disable=not (label and sys.stderr.isatty()),
        )
        self._task = self._bar.add_task(label, total=total)

    def advance(self, steps: int = 1) -> None:
        self._done += steps
        self._bar.advance(self._task, steps)
        if self._label and self._bar.disable and time.monotonic() - self._shown > LOG_SECONDS:
            self._shown = time.monotonic()
            say(f"{self._label}: {self._done}/{self._total}")

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *error: object) -> None:
        if not self._bar.disable:
            self._bar.stop()
