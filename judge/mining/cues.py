"""The vocabulary of mined rules: each piece is a check's code, its words, and where it holds in the plays."""

import glob
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from playproof.judge.cases import Case
from playproof.judge.checks.series import Mask, Series
from playproof.judge.checks.signals import Signals
from playproof.judge.discovery.moves import Control
from playproof.judge.traces import Trace

GAP = 12
"""Unreadable ticks between two plays, more than any window here looks across."""
MAX_STATES = 8
MAX_SOUNDS = 12


class Plays:
    """Many traces end to end, read like one."""

    def __init__(self, played: Sequence[tuple[Case, Trace]], labels: Mapping[str, str]) -> None:
        self.parts = [Signals(trace, case, labels) for case, trace in played]
        self.labels = labels
        self.sounds = Counter(event.text for _, trace in played for event in trace.events if event.kind == "sound")
        self.index = np.concatenate([np.r_[[n] * case.ticks, [-1] * GAP] for n, (case, _) in enumerate(played)])
        """For each tick, the number of its play, or -1."""
        self.live: Mask = self.index >= 0
        self._joined: dict[str, Series] = {}

    def series(self, code: str, *methods: str) -> Series:
        """`code` on each play, and then `methods` on the whole."""
        if code not in self._joined:
            self._joined[code] = self._join([eval(code, {"trace": part}) for part in self.parts])
        result: Series = eval("".join(("whole", *methods)), {"whole": self._joined[code]})
        return result

    def _join(self, parts: list[Series]) -> Series:
        kinds = {part.values.dtype for part in parts if part.known.any()}
        kind = kinds.pop() if len(kinds) == 1 else np.dtype(object)
        values, known = np.zeros(len(self.index), kind), np.zeros(len(self.index), bool)
        known[self.live] = np.concatenate([part.known for part in parts])
        values[known] = np.concatenate([part.values[part.known].astype(kind) for part in parts])
        return Series(values, known)

    def varies(self, source: str) -> bool:
        """Whether a signal differs between plays of one length. A sound may."""
        if source not in self.labels:
            return len(self.parts) > 1
        first, *others = (getattr(part, source) for part in self.parts)
        return any((first != other).true.any() or (first.known != other.known).any() for other in others)

    def count(self, mask: Mask) -> int:
        """In how many plays it is ever true."""
        return len(np.unique(self.index[mask & self.live]))


@dataclass(frozen=True, eq=False)
class Cue:
    source: str
    """The signal, sound or control that it is about."""
    code: str
    words: str
    mask: Mask
    opposite: str = ""
    """The words for its not happening."""
    parts: tuple["Cue", ...] = ()
    """The cues that must both hold, if it joins two."""
    known: Mask | None = None
    """Where it could be true, if not everywhere."""


@dataclass(frozen=True, eq=False)
class Term:
    source: str
    code: str
    label: str
    plays: Plays

    @cached_property
    def series(self) -> Series:
        return self.plays.series(self.code)

    @cached_property
    def is_number(self) -> bool:
        return self.series.values.dtype == float

    @cached_property
    def values(self) -> list[Any]:
        found = self.series.values[self.series.known]
        return np.unique(found).tolist() if found.dtype != object else sorted(set(found), key=repr)

    @cached_property
    def is_whole(self) -> bool:
        return self.is_number and all(value.is_integer() for value in self.values)

    @cached_property
    def states(self) -> list[Any]:
        """Its values, unless they are many, or just the first few of a count."""
        if self.is_number and len(self.values) > 2:
            is_mode = len(self.values) <= 5 and self.series.rose().true.any() and self.series.fell().true.any()
            return self.values if is_mode else []
        return self.values if 1 < len(self.values) <= MAX_STATES else []

    def cue(self, method: str, words: str, opposite: str = "") -> Cue:
        mask = self.plays.series(self.code, method).true & self.plays.live
        return Cue(
            self.source, self.code + method, f"{self.label} {words}", mask, opposite and f"{self.label} {opposite}"
        )

    def state(self, test: str, words: str) -> Cue:
        code = f"({self.code} {test}).surely()"
        mask = eval(f"whole {test}", {"whole": self.series}).true & self.plays.live
        return Cue(self.source, code, f"{self.label} {words}", mask, known=self.series.known)


def literal(value: Any) -> str:
    """As Python."""
    if isinstance(value, bool):
        return repr(value)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(rounded(value, 12))


def spoken(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return "empty" if value == "" else literal(value)


def rounded(value: float, digits: int = 3) -> float:
    short = float(f"{value:.{digits}g}")
    return int(short) if short.is_integer() and abs(short) < 1e15 else short


def terms(plays: Plays) -> Iterator[Term]:
    """Text with numbers in it is two terms, and a list counts by its length."""
    for name, label in plays.labels.items():
        whole = Term(name, f"trace.{name}", label, plays)
        kinds = set(map(type, whole.series.values[whole.series.known][::7].tolist()))
        if whole.series.values.dtype != object:
            found = [whole]
        elif kinds <= {list, dict}:
            found = [Term(name, f"{whole.code}.map(len)", f"the length of {label}", plays)]
        elif kinds == {str} and all(isinstance(value, str) for value in whole.series.values[whole.series.known]):
            found = [Term(name, f"{whole.code}.wording()", label, plays)]
            found += [Term(name, f"{whole.code}.number()", f"the number in {label}", plays)]
        else:
            found = []
        yield from (term for term in found if term.series.known.any())


def events(term: Term) -> Iterator[Cue]:
    if term.is_number and len(term.values) > 1:
        yield term.cue(".rose()", "rises", "does not rise")
        yield term.cue(".fell()", "falls", "does not fall")
    if not term.is_number or len(term.states) > 2:
        for value in term.states:
            verb = "turn" if isinstance(value, bool) else "become"
            yield term.cue(f".became({literal(value)})", f"{verb}s {spoken(value)}", f"does not {verb} {spoken(value)}")


def states(term: Term) -> Iterator[Cue]:
    for value in term.states:
        if not term.is_number or rounded(value, 12) == value:
            yield term.state(f"== {literal(value)}", f"is {spoken(value)}")
    if term.is_number and not term.states and len(term.values) > 1:
        found, counts = np.unique(term.series.values[term.series.known], return_counts=True)
        usual = float(found[counts.argmax()])
        if counts.max() > counts.sum() / 10 and rounded(usual, 12) == usual:
            yield term.state(f"== {literal(usual)}", f"is {spoken(usual)}")
        if term.values[0] < 0 < term.values[-1]:
            yield term.state("> 0", "is above 0")
            yield term.state("< 0", "is below 0")


def sounds(plays: Plays) -> Iterator[Cue]:
    for name, _ in plays.sounds.most_common(MAX_SOUNDS):
        code, words = f"trace.sound({literal(glob.escape(name))})", f"the sound {literal(name.rpartition('/')[2])}"
        yield Cue(f"sound {name}", code, f"{words} plays", plays.series(code).true, f"{words} does not play")


def presses(plays: Plays, controls: Sequence[Control]) -> Iterator[Cue]:
    for control in controls:
        if control.clicks:
            code, words = use_of(control)
            yield Cue(control.name, code, words, plays.series(code).true)


def use_of(control: Control) -> tuple[str, str]:
    if control.keys:
        return f"trace.pressed({_listed(control.keys, literal)})", f"{control.name} is pressed"
    places = _listed(control.places, lambda place: f"({literal(place[0])}, {literal(place[1])})")
    return f"trace.clicked({places if len(control.places) == 1 else ''})", f"{control.name} is clicked"


def holds(plays: Plays, controls: Sequence[Control]) -> Iterator[Cue]:
    keyed = [control for control in controls if control.keys]
    for control in keyed:
        code = f"trace.held({_listed(control.keys, literal)})"
        yield Cue(control.name, code, f"{control.name} is held", plays.series(code).true)
        if others := _listed([key for other in keyed if other != control for key in other.keys], literal):
            code = f"({code} & ~trace.held({others}))"
            yield Cue(control.name, code, f"{control.name} alone is held", plays.series(code).true)
    if keyed:
        yield Cue("keys", "(~trace.held())", "no key is held", plays.series("~trace.held()").true)


def _listed(items: Sequence[Any], write: Callable[[Any], str]) -> str:
    return ", ".join(map(write, items))
