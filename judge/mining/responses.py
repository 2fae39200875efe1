"""What one input does just after play begins, against the same time without it; and what happens by itself."""

from collections.abc import Iterator, Sequence

import numpy as np

from playproof.judge.cases import Input
from playproof.judge.mining import cues
from playproof.judge.mining.cues import Cue, Plays, Term, rounded, spoken
from playproof.judge.mining.laws import Law

SHARE = 0.12
"""A measured change may be off by this much, and by a tick's worth."""
SPAN = 30
MOST = 6


def responses(scenario: str, played: Plays, idle: Plays, use: Input, name: str) -> list[Law]:
    """`played` and `idle` hold the scenario and its no-input control, on the same seeds."""
    deed = f"holding {name} for {use.duration} ticks" if use.press else f"clicking {name}"
    lead = f"Just after play begins, at tick {use.tick}, " + (f"moving {name} to {_at(use)}" if use.move else deed)
    laws: list[Law] = []
    without = {term.code: term for term in cues.terms(idle)}
    for term in cues.terms(played):
        earlier = None
        for delay in (SPAN, 2 * SPAN) if term.code in without else ():
            found = _change(term, use.tick - 1, delay)
            is_news = found != earlier or len(laws) == 1  # That the first one stops is worth a rule.
            if (earlier := found) and is_news and _differs(earlier, _changes(without[term.code], use.tick - 1, delay)):
                test, words = _near(*earlier)
                finding = f"always({term.code}.change({delay}){test}, when=trace.tick == {use.tick - 1 + delay})"
                sentence = f"{lead} leaves {term.label} changed by {words} after {delay} ticks"
                laws.append(Law(term.source, sentence, (finding,), "engine", 70 - delay / 3, scenario, control=True))
    calm = {cue.code: _delays(idle, cue, use.tick) for cue in _happenings(idle)}
    for cue in _happenings(played):
        delays = _delays(played, cue, use.tick)
        if (limit := int(delays.max() * 1.2) + 3) < 2 * SPAN and calm.get(cue.code, delays + 999).min() > limit + 5:
            finding = f"within({limit}, {cue.code}, after=trace.tick == {use.tick})"
            sentence = f"{lead} means that {cue.words} within {limit} ticks"
            laws.append(Law(cue.source, sentence, (finding,), "engine", 62, scenario, control=True))
    return _best(laws)


def drifts(scenario: str, idle: Plays, start: int) -> list[Law]:
    lead, laws = f"Left alone once play begins, from tick {start}", []
    for term in cues.terms(idle):
        if (found := _change(term, start, 2 * SPAN)) and abs(found[0]) > found[1]:
            test, words = _near(*found)
            finding = f"always({term.code}.change({2 * SPAN}){test}, when=trace.tick == {start + 2 * SPAN})"
            sentence = f"{lead}, {term.label} changes by {words} in {2 * SPAN} ticks"
            laws.append(Law(term.source, sentence, (finding,), "time", 60, scenario))
    return _best(laws)


def _happenings(plays: Plays) -> Iterator[Cue]:
    yield from cues.sounds(plays)
    yield from (cue for term in cues.terms(plays) if not term.is_number for cue in cues.events(term))


def _delays(plays: Plays, cue: Cue, tick: int) -> np.ndarray:
    """In each play, the ticks from this one until it happens; 999 if it does not."""
    after = cue.mask.reshape(len(plays.parts), -1)[:, tick:]
    return np.where(after.any(axis=1), after.argmax(axis=1), 999)


def _changes(term: Term, start: int, ticks: int) -> np.ndarray:
    values = np.where(term.series.known, term.series.values, np.nan).reshape(len(term.plays.parts), -1)
    result: np.ndarray = values[:, start : start + ticks + 1] - values[:, start : start + 1]
    return result


def _change(term: Term, start: int, ticks: int) -> tuple[float, float] | None:
    """The change and its tolerance, if all seeds, or all but one, give much the same."""
    if not term.is_number or np.isnan(changes := _changes(term, start, ticks)).any():
        return None
    spare = int(len(changes) > 2)
    usual = float(np.median(changes[:, -1]))
    is_count = term.is_whole and abs(usual) <= 5
    step = min(float(np.abs(np.diff(changes)).max()), abs(usual) * SHARE)
    room = 0.001 if is_count else abs(usual) * SHARE + step
    return (usual, room) if abs(usual) > 1e-3 and (np.abs(changes[:, -1] - usual) > room / 5).sum() <= spare else None


def _differs(found: tuple[float, float], idle: np.ndarray) -> bool:
    return bool((np.abs(idle[:, -1] - found[0]) > 2 * found[1]).all())


def _near(value: float, room: float) -> tuple[str, str]:
    value, room = rounded(value), rounded(room, 2)
    return f".near({value}, {room})", spoken(value) + f" (within {room})" * (room != 0.001)


def _at(use: Input) -> str:
    return ", ".join(map(spoken, use.move or ()))


def _best(laws: Sequence[Law]) -> list[Law]:
    """One for each signal before a second for any."""
    firsts = {law.subject: law for law in reversed(laws)}
    return sorted(laws, key=lambda law: law is not firsts[law.subject])[:MOST]
