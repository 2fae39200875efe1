"""A game's controls, and seeded random play with them."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from playproof.judge.cases import Case, Input, schedule

Point = tuple[float, float]


@dataclass(frozen=True)
class Control:
    """Keys that do the same, or places to click or to point at."""

    name: str
    keys: tuple[str, ...] = ()
    places: tuple[Point, ...] = ()
    clicks: bool = True

    def used(self, tick: int, duration: int, rng: random.Random | None = None) -> Input:
        if self.keys:
            return Input.model_validate({"tick": tick, "press": _one(self.keys, rng), "for": duration})
        return Input.model_validate({"tick": tick, "click" if self.clicks else "move": _one(self.places, rng)})

    def made(self, item: Input) -> bool:
        return item.press in self.keys or (item.click if self.clicks else item.move) in self.places


def _one(options: Sequence[object], rng: random.Random | None) -> object:
    return rng.choice(options) if rng else options[0]


def key(code: str) -> Control:
    return Control(key_name(code), (code,))


def key_name(code: str) -> str:
    """As a player would say it."""
    short = next((code.removeprefix(kind) for kind in ("Key", "Digit", "Arrow") if code.startswith(kind)), code)
    return code.removesuffix("Left") if short == code and code != "BracketLeft" else short


@dataclass(frozen=True)
class Route:
    ticks: int
    inputs: tuple[Input, ...] = ()

    def case(self, seed: int, watch: dict[str, str] | None = None) -> Case:
        return Case(ticks=self.ticks, seed=seed, inputs=schedule(self.inputs), watch=watch or {})

    def cut(self, ticks: int) -> "Route":
        return Route(ticks, tuple(item for item in self.inputs if item.tick < ticks))

    def then(self, ticks: int, inputs: Iterable[Input] = ()) -> "Route":
        """This route and more, with the inputs' ticks counted from its end."""
        later = (item.model_copy(update={"tick": item.tick + self.ticks}) for item in inputs if item.tick < ticks)
        return Route(self.ticks + ticks, (*self.inputs, *later))

    def wander(self, ticks: int, controls: Sequence[Control], rng: random.Random) -> "Route":
        """More play, in one style. Leaving most controls out gets further than using all, which undo each other."""
        chosen = rng.sample(controls, min(len(controls), rng.choice((1, 2, 2, 3, 3, 4, 5, 8))))
        busy = max((item.tick + item.duration - self.ticks for item in self.inputs), default=0)
        inputs = []
        for control in chosen:
            hold, gap = rng.choice((3, 3, 12, 30, 150)), rng.choice((8, 20, 20, 45, 45, 120, 300))
            tick = max(busy, 0) + rng.randint(1, gap)
            while tick < ticks:
                duration = min(rng.randint(2, 2 * hold), ticks - tick) if control.keys else 1
                inputs.append(control.used(tick, duration, rng))
                tick += duration + rng.randint(5, 2 * gap)
        return self.then(ticks, sorted(inputs, key=lambda item: item.tick))
