"""Plays a game on many seeds and fresh inputs, proposes rules, and keeps those that every play bears out."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from playproof.judge.cases import Case
from playproof.judge.discovery.explorer import PLAY_TICKS
from playproof.judge.discovery.moves import Control, Route
from playproof.judge.discovery.playground import Playground
from playproof.judge.manifest import Playable, Scenario
from playproof.judge.mining import causes, cues, laws, responses
from playproof.judge.mining.cues import Plays
from playproof.judge.mining.laws import Law
from playproof.judge.traces import Trace
from playproof.judge.verdicts import readable

PLAY, TRY, WAIT = "play_", "try_", "wait"
"""Scenarios are free play, one input just after the start, or no input, by the start of their names."""
SEEDS = 8
LESSON_SEEDS = 3
"""For a scenario of one input, if its rules are about something that the seed changes."""
FRESH_ROUTES = 20
LONG_PLAY = 3000
MAX_RULES = 100
Played = list[tuple[Case, Trace]]


@dataclass(frozen=True)
class Mined:
    laws: list[Law]
    errors: list[str]
    """What the unmodified game threw."""
    unsteady: list[str]
    """Signals that could not be read on some seed."""


def mine(ground: Playground, playable: Playable, controls: Sequence[Control]) -> Mined:
    def play(cases: Sequence[Case]) -> Played:
        everything.extend(pairs := list(zip(cases, ground.play(cases), strict=True)))
        return [(case, trace) for case, trace in pairs if not trace.stopped]

    everything: Played = []
    free = [scenario for name, scenario in playable.scenarios.items() if name.startswith(PLAY)]
    own = list(dict.fromkeys(seed for scenario in free for seed in scenario.seeds))
    seeds = own if len(own) == 1 else [*own, *range(max(own) + 1, max(own) + 1 + SEEDS - len(own))]
    rounds = [play([playable.case(scenario, seed) for scenario in free]) for seed in seeds]
    # A signal that no case can read voids a submission, so each must be there whatever the random numbers.
    steady = set(playable.signals).intersection(*(readable(trace for _, trace in played) for played in rounds))
    labels = {name: label for name, label in playable.labels.items() if name in steady}
    watch = playable.case(free[0], 0).watch
    fresh = play([route.case(max(seeds) + 1 + n, watch) for n, route in enumerate(_fresh(free[0], controls))])
    plays = Plays([pair for played in (*rounds, fresh) for pair in played], labels)
    found = _borne_out(_proposals(plays, controls), plays, [len(played) for played in rounds])
    found = [replace(law, by_chance=len(own) > 1) for law in found]
    idle: dict[str, Played] = {}
    for name, scenario in playable.scenarios.items():
        if name.startswith((TRY, WAIT)):
            cases = [playable.case(scenario, scenario.seeds[0] + n) for n in range(len(seeds))]
            calm = [case.but(inputs=tuple(i for i in case.inputs if i.tick < scenario.lead_in)) for case in cases]
            idle[calm[0].digest] = idle.get(calm[0].digest) or play(calm)
            played = idle[calm[0].digest] if cases == calm else play(cases)
            found += _lesson(name, scenario, Plays(played, labels), Plays(idle[calm[0].digest], labels), controls)
    errors = sorted({event.text for _, trace in everything for event in trace.errors})
    return Mined(found, errors, sorted(playable.signals.keys() - steady))


def _fresh(example: Scenario, controls: Sequence[Control]) -> Iterator[Route]:
    """Inputs that the scenarios lack, and long plays, so that no rule is just a fact about the scenarios."""
    rng = random.Random(example.seeds[0])
    opening = Route(example.ticks, example.inputs).cut(example.lead_in or 1)
    yield opening.then(LONG_PLAY)
    for number in range(FRESH_ROUTES):
        route = opening
        for _ in range(LONG_PLAY // PLAY_TICKS if number < 2 else 1 + number % 2):
            route = route.wander(PLAY_TICKS, controls, rng)
        yield route


def _proposals(plays: Plays, controls: Sequence[Control]) -> Iterator[Law]:
    terms = list(cues.terms(plays))
    numbers = [term for term in terms if term.is_number]
    events = [cue for term in terms for cue in cues.events(term) if cue.mask.any()] + list(cues.sounds(plays))
    states = [cue for term in terms for cue in cues.states(term) if cue.mask.any()]
    for term in terms:
        yield from (*laws.starts(term), *laws.bounds(term), *laws.steps(term))
    yield from laws.relations(numbers)
    yield from (law for state in states for law in laws.durations(plays, state))
    yield from (law for event in events for law in laws.intervals(plays, event))
    yield from causes.orders(plays, events)
    rates = [cue for term in numbers for cue in causes.rates(term)]
    yield from causes.implications(plays, events, states, rates, controls)


def _borne_out(proposals: Iterator[Law], plays: Plays, rounds: Sequence[int]) -> list[Law]:
    """The strongest of each subject in turn. The checks' own operators must pass each, and find work on every seed."""
    seen: Counter[str] = Counter()
    ranks = {}
    for law in sorted(dict.fromkeys(proposals), key=lambda law: -law.strength):
        ranks[law] = 7 * seen[law.subject] - law.strength
        seen[law.subject] += 1
    kept: list[Law] = []
    for law in sorted(ranks, key=lambda law: ranks[law]):
        if len(kept) < MAX_RULES and _holds(law, plays, rounds):
            kept.append(law)
    return kept


def _holds(law: Law, plays: Plays, rounds: Sequence[int]) -> bool:
    parts = iter(plays.parts)
    for size in rounds:
        readings = [law.read(next(parts)) for _ in range(size)]
        for findings in zip(*readings, strict=True):
            if any(finding.failure for finding in findings) or not any(finding.fired for finding in findings):
                return False
    return not any(finding.failure for part in parts for finding in law.read(part))


def _lesson(name: str, scenario: Scenario, played: Plays, idle: Plays, controls: Sequence[Control]) -> list[Law]:
    use = next((item for item in scenario.inputs if item.tick >= scenario.lead_in), None)
    if not (played.parts and idle.parts):
        return []
    if use is None:
        found = responses.drifts(name, idle, scenario.ticks - 2 * responses.SPAN - 2)
    else:
        control = next((c for c in controls if c.made(use)), Control("it"))
        found = responses.responses(name, played, idle, use, control.name)
    kept = []
    for law in found:
        misses = sum(any(f.failure or not f.fired for f in law.read(part)) for part in played.parts)
        varies = played.varies(law.subject)
        if misses <= varies:
            kept.append(replace(law, by_chance=varies))
    return kept
