"""Rules of the form "whenever this, then that", found among all pairs of cues at once."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from playproof.judge.checks.series import Mask, Series
from playproof.judge.discovery.moves import Control
from playproof.judge.mining import cues
from playproof.judge.mining.cues import Cue, Plays, Term
from playproof.judge.mining.laws import MIN_EPISODES, Law, about

SEEN_DELAY, STATED_DELAY = 2, 4
"""An answer must come this soon in every play, and the rule then leaves it more time."""
SETTLED = 3
MIN_BITS = 14
CHUNK = 8192
Phrasing = Callable[[Cue, Cue], tuple[str, str]]


def implications(
    plays: Plays, events: Sequence[Cue], states: Sequence[Cue], steps: Sequence[Cue], controls: Sequence[Control]
) -> Iterator[Law]:
    presses, holds = list(cues.presses(plays, controls)), list(cues.holds(plays, controls))
    moments = [cue for cue in events if cue.mask.mean() < 0.15]
    guards = [cue for cue in states if 0.1 < cue.mask[plays.live].mean() < 0.98]
    guarded = [_both(press, _before(guard)) for press in presses for guard in guards]
    lasting = [_settled(cue) for cue in (*states, *holds)]
    lasting += [_settled(_both(hold, guard)) for hold in holds for guard in guards]
    soon = [replace(cue, mask=_window(cue.mask[::-1], SEEN_DELAY + 1)[::-1]) for cue in moments]
    lately = [replace(cue, mask=_window(cue.mask, SEEN_DELAY + 1)) for cue in presses]
    absent = [replace(cue, mask=~cue.mask) for cue in events if cue.opposite]
    quiet = np.array([1 - _window(~cue.mask, 30)[plays.live].mean() for cue in absent])

    def follows(cause: Cue, effect: Cue) -> tuple[str, str]:
        finding = f"within({STATED_DELAY}, {effect.code}, after={cause.code})"
        return f"When {cause.words}, {effect.words} within {STATED_DELAY} ticks", finding

    def needs(effect: Cue, cause: Cue) -> tuple[str, str]:
        finding = f"always({cause.code}.recently({STATED_DELAY + 1}), when={effect.code})"
        return f"{effect.words} only within {STATED_DELAY} ticks after {cause.words}", finding

    def goes_with(word: str) -> Phrasing:
        return lambda cause, effect: (
            f"{word} {cause.words}, {effect.words}",
            f"always({effect.code}, when={cause.code})",
        )

    def excludes(state: Cue, effect: Cue) -> tuple[str, str]:
        return f"While {state.words}, {effect.opposite}", f"never({effect.code}, when={state.code})"

    yield from _pairs(plays, [*presses, *moments, *guarded], soon, follows)
    yield from _pairs(plays, moments, steps, goes_with("When"))
    yield from _pairs(plays, moments, lately, needs, by_trigger=True)
    yield from _pairs(plays, moments, states, goes_with("When"))
    yield from _pairs(plays, lasting, [*states, *events, *steps], goes_with("While"))
    yield from _pairs(plays, lasting, absent, excludes, quiet)
    yield from _habits(plays, [*presses, *guarded], [*moments, *steps])


def rates(term: Term) -> Iterator[Cue]:
    """A number's most usual steps, as things that may go with a state or an event."""
    change = term.series.change()
    moves = change.values[change.known & (change.values != 0)]
    moves = moves[np.abs(moves) < 60_000]  # Half floats group near sizes, and end there.
    sizes, counts = np.unique(moves.astype(np.float16), return_counts=True)
    for size in sizes[counts > len(moves) / 5].tolist() if len(sizes) > 1 else ():
        if size:
            test, words = about(term, size, 0.08)
            yield term.cue(f".change(){test}.surely()", f"changes by {words} in a tick")


def orders(plays: Plays, events: Sequence[Cue]) -> Iterator[Law]:
    """What never happens until something else has, where that is not simply always early."""
    never, firsts = len(plays.index), np.empty((len(events), len(plays.parts)), int)
    for row, cue in zip(firsts, events, strict=True):
        ticks = np.flatnonzero(cue.mask)[::-1]
        row[:] = never
        row[plays.index[ticks]] = ticks
    for later, its in zip(events, firsts, strict=True):
        happened = int((its < never).sum())
        fits = ((firsts < its) | (its == never)).all(axis=1) & ((firsts == never).sum(axis=1) >= MIN_EPISODES)
        options = [index for index in np.flatnonzero(fits).tolist() if events[index].source != later.source]
        if happened >= 2 * MIN_EPISODES and options:
            earlier = events[max(options, key=lambda index: (firsts[index] == never).sum())]
            finding = f"always({earlier.code}.so_far(), when={later.code})"
            yield Law(later.source, f"{later.words} only after the first time {earlier.words}", (finding,), "order", 15)


def _window(mask: Mask, ticks: int) -> Mask:
    return Series(mask, np.ones(len(mask), bool)).recently(ticks).true


def _settled(cue: Cue) -> Cue:
    mask, parts = ~_window(~cue.mask, SETTLED), tuple(map(_settled, cue.parts))
    return Cue(cue.source, f"{cue.code}.for_ticks({SETTLED})", cue.words, mask, parts=parts)


def _before(cue: Cue) -> Cue:
    return Cue(cue.source, f"{cue.code}.before()", cue.words, np.roll(cue.mask, 1))


def _both(one: Cue, other: Cue) -> Cue:
    code, words = f"({one.code} & {other.code})", f"{one.words} and {other.words}"
    return Cue(one.source, code, words, one.mask & other.mask, parts=(one, other))


def _pairs(
    plays: Plays,
    triggers: Sequence[Cue],
    outcomes: Sequence[Cue],
    phrase: Phrasing,
    chances: NDArray[np.float64] | None = None,
    by_trigger: bool = False,
) -> Iterator[Law]:
    """Pairs with no exception that chance would hardly give: two for each outcome, and four for each trigger."""
    triggers = [cue for cue in triggers if _episodes(cue) >= MIN_EPISODES and plays.count(cue.mask) >= 3]
    if not (triggers and outcomes):
        return
    exceptions = np.zeros((len(triggers), len(outcomes)), np.float32)
    for start in range(0, len(plays.live), CHUNK):
        part = slice(start, start + CHUNK)
        failing = np.array([~cue.mask[part] & plays.live[part] for cue in outcomes], np.float32)
        exceptions += np.array([cue.mask[part] for cue in triggers], np.float32) @ failing.T
    if chances is None:
        chances = np.array([cue.mask[plays.live if cue.known is None else cue.known].mean() for cue in outcomes])
    support = np.array([min(_episodes(cue), 40) for cue in triggers])
    bits = np.outer(support, -np.log2(np.maximum(chances, 1 / 32))) * (exceptions == 0)
    # Of equally sure rules, the one with the plainest and widest trigger says most.
    merit = np.minimum(bits, 50) + np.array([[np.log1p(cue.mask.sum()) - 4 * len(cue.parts)] for cue in triggers])
    used: Counter[object] = Counter()
    for row, column in sorted(np.argwhere(bits >= MIN_BITS).tolist(), key=lambda pair: -merit[pair[0], pair[1]]):
        trigger, outcome = triggers[row], outcomes[column]
        pair = (trigger.source, outcome.code)
        if used[outcome.code] >= 2 or used[trigger.code] >= 4 or used[pair]:
            continue
        if any(cue.source == outcome.source for cue in (trigger, *trigger.parts)):
            continue
        # Each half of a joint trigger must matter.
        if any(np.count_nonzero(part.mask & ~outcome.mask) < 0.02 * part.mask.sum() + 3 for part in trigger.parts):
            continue
        used.update((outcome.code, trigger.code, pair))
        sentence, finding = phrase(trigger, outcome)
        is_input = any(f"trace.{way}(" in finding for way in ("pressed", "held", "clicked"))
        strength = min(float(bits[row, column]), 40) + 12 * is_input - 5 * len(trigger.parts)
        subject = (trigger if by_trigger else outcome).source
        yield Law(subject, sentence, (finding,), "engine" if is_input else "order", strength)


def _habits(plays: Plays, presses: Sequence[Cue], events: Sequence[Cue]) -> Iterator[Law]:
    """What an input does unless something is in the way: it must have done so within a few tries."""
    soon = np.array([_window(event.mask[::-1], SEEN_DELAY + 1)[::-1] for event in events])
    chances = soon[:, plays.live].mean(axis=1) if events else ()
    best: dict[tuple[str, int], tuple[float, int, Cue]] = {}
    for press in presses if events else ():
        ticks = np.flatnonzero(press.mask)
        if len(ticks) < 4 * MIN_EPISODES:
            continue
        answers, starts = soon[:, ticks], np.flatnonzero(np.diff(plays.index[ticks])) + 1
        rates = answers.mean(axis=1)
        for index in np.flatnonzero((rates > 0.3) & (rates < 1) & (rates > 6 * chances)).tolist():
            by_play = np.split(answers[index], starts)
            tries = 2 + max(int(found.argmax()) if found.any() else len(found) for found in by_play)
            option = (tries + len(press.parts) - rates[index], tries, press)
            if option[0] < best.get((press.source, index), (np.inf,))[0]:
                best[press.source, index] = option
    used: Counter[str] = Counter()
    for (source, index), (_, tries, press) in sorted(best.items(), key=lambda item: item[1][0]):
        used[source] += 1
        if used[source] <= 4:
            event = events[index]
            done = f"({event.code} & {press.code}.recently({STATED_DELAY + 1})).so_far()"
            finding = f"always({done}, when={press.code}.count().before({STATED_DELAY}) >= {tries})"
            sentence = f"In one of the first {tries} times that {press.words}, {event.words}"
            yield Law(event.source, f"{sentence} within {STATED_DELAY} ticks", (finding,), "engine", 50)


def _episodes(cue: Cue) -> int:
    """Ticks in a row are no fresh evidence, so a stretch counts once, or once a second."""
    return max(int((cue.mask[1:] & ~cue.mask[:-1]).sum()), int(cue.mask.sum()) // 60)
