"""Finds how play starts and which inputs do anything, by trying them against a run without."""

import random
from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low
from string import ascii_uppercase
from typing import NamedTuple

from playproof.judge.cases import Input
from playproof.judge.discovery.moves import Control, Route, key
from playproof.judge.discovery.playground import Playground, statements
from playproof.judge.discovery.survey import survey, targets
from playproof.judge.traces import Trace

ARROWS = ("ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown")
USUAL = (*ARROWS, "Space", "KeyD", "KeyA", "KeyW", "KeyS", "Enter", "Escape")
RARE = (
    *(f"Key{letter}" for letter in ascii_uppercase if f"Key{letter}" not in USUAL),
    *(f"Digit{digit}" for digit in range(10)),
    *("ShiftLeft", "ControlLeft", "Tab", "Backspace"),
)
UNBOUND = (("F9", "F7"), ("Backslash", "Quote"))
"""Pairs that stand for any key, so that what happens for every one shows nothing about a particular one. Only the
second types a character, as a `keypress` handler needs."""
TRIAL_TICKS = 420
MAX_MENUS = 3


class Opening(NamedTuple):
    route: Route
    steps: tuple[str, ...]
    """What the player does, in words."""


def find_opening(ground: Playground, seed: int) -> Opening:
    """Adds the key or click after which the most new code runs, while that is a tenth more than before."""
    opening = Opening(Route(10), ())
    steering = [key(code) for code in (*ARROWS[:2], "KeyD", "KeyA")]
    tail = [control.used(tick + 10 * n, 8) for tick in range(20, TRIAL_TICKS, 80) for n, control in enumerate(steering)]
    for _ in range(MAX_MENUS):
        buttons, anywhere = targets(survey(ground, [opening.route.then(130)], seed), ground.build.viewport)
        options = [(wait, use) for wait in (0, 120) for use in (key("Enter"), key("Space"), *buttons, *anywhere[:1])]
        routes = [opening.route.then(wait).then(10, [use.used(0, 3)]) for wait, use in options]
        length = opening.route.ticks + TRIAL_TICKS
        cases = [route.then(length - route.ticks, tail).case(seed) for route in (opening.route, *routes)]
        before, *after = (len(statements(trace)) for trace in ground.play(cases))
        best = next(index for index, count in enumerate(after) if count >= 0.97 * max(after))
        if after[best] < 1.1 * before + 3:
            break
        use = options[best][1]
        opening = Opening(routes[best], (*opening.steps, f"{'press' if use.keys else 'click'} {use.name}"))
    return opening


def find_controls(
    ground: Playground, opening: Route, pointing: Sequence[Control], watch: dict[str, str], seed: int
) -> tuple[list[Control], int]:
    """The controls, and the tick from which the game answers them. Rare keys are tried in groups, then singly."""

    def play(groups: Sequence[Sequence[Control]]) -> list[Trace]:
        routes = [opening.then(TRIAL_TICKS, _drill(group)) for group in groups]
        return ground.play([route.case(seed, watch) for route in routes])

    def effect(trace: Trace) -> object:
        return trace.behaviour, statements(trace)

    # Two keys that run different code are not both unbound. What differs between two that are only notes the key.
    played = {pair[0]: play([[key(code)] for code in pair]) for pair in UNBOUND}
    pairs = [(code, one, other) for code, (one, other) in played.items()]
    alike = [(code, one, other) for code, one, other in pairs if statements(one) == statements(other)]
    echoes = {name for _, one, other in alike for name in watch if one.values(name) != other.values(name)}
    watch = {name: read for name, read in watch.items() if name not in echoes}
    idle, *any_key = play([[], *([key(code)] for code, _, _ in alike or pairs)])
    dead = {effect(trace) for trace in (idle, *any_key)}
    groups = [[key(code) for code in RARE[start : start + 6]] for start in range(0, len(RARE), 6)]
    live = [group for group, trace in zip(groups, play(groups), strict=True) if effect(trace) not in dead]
    tried = [*map(key, USUAL), *(control for group in live for control in group), *pointing]
    found: dict[object, Control] = {}
    answers: list[list[int]] = []
    for control, trace in zip(tried, play([[control] for control in tried]), strict=True):
        if effect(trace) not in dead:
            twin = found.setdefault((trace.behaviour, trace.behaviour == idle.behaviour and control), control)
            if twin is not control and twin.keys and control.keys:
                found[trace.behaviour, False] = replace(twin, keys=twin.keys + control.keys)
            elif twin is not control:
                found[control] = control
            answers.append([tick for tick, _ in trace.differences(idle)])
    if not any(control.keys for control in found.values()) and len(dead) > 1:
        found[None] = key("Space")  # Every key does the same.
    controls = list(found.values())
    return controls, _ready(ground, opening, controls, [ticks for ticks in answers if ticks], watch, seed)


def _ready(
    ground: Playground,
    opening: Route,
    controls: Sequence[Control],
    answers: Sequence[Sequence[int]],
    watch: dict[str, str],
    seed: int,
) -> int:
    """A game may note a key during its loading screen. So a later start wins if inputs then change far more."""
    if not answers:
        return opening.ticks
    first = median_low(ticks[0] for ticks in answers)
    richest = max(answers, key=len)
    later = median_low(richest)

    def reach(tick: int) -> int:
        routes = [opening.then(tick - opening.ticks).then(60, [control.used(2, 30)]) for control in controls[:6]]
        idle, *tried = ground.play(
            [route.case(seed, watch) for route in (opening.then(tick + 60 - opening.ticks), *routes)]
        )
        return sum(len(trace.differences(idle)) for trace in tried)

    first, later = max(first, opening.ticks), max(later, opening.ticks)
    return later if later > first + 30 and reach(later) > 1.5 * reach(first) else first


def _drill(controls: Sequence[Control]) -> list[Input]:
    rng = random.Random(0)
    beats = range(5, TRIAL_TICKS - 30, 40)
    return [control.used(tick + 3 * index, 12, rng) for tick in beats for index, control in enumerate(controls)]
