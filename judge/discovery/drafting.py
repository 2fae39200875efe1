"""From an unknown game to the part of a manifest that says how to play it and what to watch."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from playproof.judge.cases import Case
from playproof.judge.discovery import survey
from playproof.judge.discovery.controls import TRIAL_TICKS, USUAL, Opening, find_controls, find_opening
from playproof.judge.discovery.explorer import explore, line_coverage
from playproof.judge.discovery.intake import needs_from_outside
from playproof.judge.discovery.moves import Control, Route, key
from playproof.judge.discovery.naming import name_signals
from playproof.judge.discovery.playground import Playground
from playproof.judge.errors import GameError
from playproof.judge.hashing import seeded
from playproof.judge.manifest import Scenario, Signal
from playproof.judge.mining.miner import PLAY, TRY, WAIT
from playproof.judge.mining.responses import SPAN
from playproof.judge.mutation.sites import words
from playproof.judge.progress import say
from playproof.judge.traces import Trace

MAX_LESSONS = 6
_NETWORK = re.compile(rb"\bfetch\(|XMLHttpRequest|WebSocket|EventSource|\bimport\(|HTTPRequest|HTTPClient")


@dataclass(frozen=True)
class Draft:
    opening: Opening
    controls: list[Control]
    signals: dict[str, Signal]
    scenarios: dict[str, Scenario]
    lines: tuple[int, int]
    """Reached, of all."""


def draft(ground: Playground, watch: Mapping[str, str], budget: int, seed: int) -> Draft:
    (idle,) = ground.play([Case(ticks=60, seed=seed)])
    if idle.stopped:
        raise GameError(f"the game {idle.stopped}")
    opening = find_opening(ground, seed)
    say(f"play starts: {', then '.join(opening.steps) or 'by itself, or with the first key'}")
    usual = [key(code) for code in USUAL[:9]]
    in_turn = [control.used(5 + 40 * (index + 9 * lap), 20) for lap in (0, 1) for index, control in enumerate(usual)]
    first = [opening.route.then(730, in_turn)]
    first += [opening.route.wander(TRIAL_TICKS, usual, seeded(seed, number)) for number in range(2)]
    seen = survey.survey(ground, first, seed)
    buttons, anywhere = survey.targets(seen, ground.build.viewport)
    sensed = {f"s{number}": found.read for number, found in enumerate(survey.choose(seen))} | dict(watch)
    _verify_repeats(ground, first[-1].case(seed, {read: read for read in sensed.values()}))
    controls, ready = find_controls(ground, opening.route, [*anywhere, *buttons], sensed, seed)
    if not controls:
        raise GameError(_why_dead(ground, idle, "no key or click changes anything in the game"))
    say(f"controls: {', '.join(control.name for control in controls)}")
    routes = explore(ground, opening.route.then(max(ready - 10 - opening.route.ticks, 0)), controls, budget, seed)
    lines = line_coverage(ground.build, routes.values())
    scripts = [ground.build.files[path] for path in {path for ran in routes.values() for path, _ in ran}]
    is_stuck = idle.errors or any(map(_NETWORK.search, scripts))
    if not routes or (lines[0] < 0.6 * lines[1] and is_stuck and needs_from_outside(ground.build)):
        raise GameError(_why_dead(ground, idle, f"only {lines[0]} of its {lines[1]} lines could be made to run"))
    own = {name: Signal(read=read) for name, read in watch.items()}
    found = survey.choose(c for c in survey.survey(ground, list(routes), seed) if c.read not in watch.values())
    signals = own | name_signals(found, own)
    if not signals:
        raise GameError("no state of the game could be found; name some with --watch NAME=EXPR")
    reads = {name: signal.read for name, signal in signals.items()}
    one, other = (ground.play([route.case(number, reads) for route in routes]) for number in (seed, seed + 1))
    is_random = [trace.behaviour for trace in one] != [trace.behaviour for trace in other]
    seeds = (seed, seed + 1) if is_random else (seed,)
    scenarios = _plays(list(routes), opening, seeds) | _lessons(opening, controls, ready, seed)
    return Draft(opening, controls, signals, scenarios, lines)


def _verify_repeats(ground: Playground, case: Case) -> None:
    """Ingest would find it too, but only after minutes of work."""
    one, other = (ground.pool.player.play(ground.build, case, plain) for plain in (False, True))
    if difference := one.first_difference(other):
        raise GameError(
            f"the game does not replay the same twice: {difference}. It may use a clock, a thread or random numbers "
            "that Playproof does not control"
        )


def _why_dead(ground: Playground, idle: Trace, symptom: str) -> str:
    threw = f"; it threw {idle.errors[0].text} at tick {idle.errors[0].tick}" if idle.errors else ""
    needs = needs_from_outside(ground.build)[:3]
    if remote := [link for link in needs if "//" in link]:
        return f"the game needs the network ({', '.join(remote)}), and a sandbox has none: {symptom}{threw}"
    if needs:
        remedy = "add a folder that holds it too, and name the page with --entry"
        return f"the page needs {needs[0]}, which is not in the folder; {remedy}{threw}"
    return symptom + threw


def _plays(routes: Sequence[Route], opening: Opening, seeds: tuple[int, ...]) -> dict[str, Scenario]:
    return {
        f"{PLAY}{number}": Scenario(
            title="I play for a while",
            ticks=route.ticks,
            public=number == 1,
            seeds=seeds,
            lead_in=opening.route.ticks,
            inputs=route.inputs,
        )
        for number, route in enumerate(routes, 1)
    }


def _lessons(opening: Opening, controls: Sequence[Control], ready: int, seed: int) -> dict[str, Scenario]:
    """Each control alone, and none. The last is also the others' no-input control."""
    tick = ready + 2
    shared = {"ticks": tick + 2 * SPAN + 2, "public": True, "seeds": (seed,), "lead_in": opening.route.ticks}
    lessons = {WAIT: Scenario(title="I start the game and wait", inputs=opening.route.inputs, **shared)}
    for control in sorted(controls, key=lambda control: len(control.places) == 1)[:MAX_LESSONS]:
        use = control.used(tick, SPAN) if control.keys else control.used(tick, 1, seeded(0))
        deed = f"{'hold' if control.keys else 'click' if control.clicks else 'move'} {control.name}"
        name = TRY + ("_".join(words(control.name)) or control.name)
        lessons[name] = Scenario(title=f"I start the game and {deed}", inputs=(*opening.route.inputs, use), **shared)
    return lessons
