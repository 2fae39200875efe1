from collections.abc import Callable
from typing import Any

from playproof.checks import Findings, Series, Signals, always, check, combine

Facts = dict[str, Any]


def worst(trace: Signals, label: str, measure: Callable[[Facts, list[float]], float]) -> Series:
    """The largest value over the cars, each measured against the floors' heights."""
    return combine(lambda cars, floors: max(measure(car, floors) for car in cars), trace.cars, trace.floors).named(
        label
    )


@check(covers="R1", tags=["order"])
def doors_open_only_at_rest(trace: Signals) -> Findings:
    """A car stands still at a floor whenever its door is not shut, and stays inside its shaft."""

    def off_level(car: Facts, floors: list[float]) -> float:
        return min(abs(car["height"] - floor) for floor in floors) if car["door"] else 0

    def overrun(car: Facts, floors: list[float]) -> float:
        return float(max(floors[0] - car["height"], car["height"] - floors[-1]))

    yield always(worst(trace, "an open car's speed", lambda car, _: abs(car["speed"]) if car["door"] else 0) <= 1)
    yield always(worst(trace, "an open car's distance from a floor", off_level) <= 2)
    yield always(worst(trace, "the distance beyond the last floor", overrun) <= 3)


@check(covers="R2", tags=["order"])
def doors_reopen(trace: Signals) -> Findings:
    """A door opens for anyone who is in the doorway."""

    def gives_way(cars: list[Facts], earlier: list[Facts]) -> bool:
        pairs = zip(cars, earlier, strict=True)
        return all(car["door"] == 1 or car["door"] > was["door"] for car, was in pairs if car["was_blocked"])

    opening = combine(gives_way, trace.cars, trace.cars.before()).named("whether the blocked door is opening")
    yield always(opening, when=trace.cars.map(lambda cars: any(car["was_blocked"] for car in cars)))


@check(covers="R3", tags=["conservation"])
def never_overloaded(trace: Signals) -> Findings:
    """No car holds more people than it is built for."""
    yield always(worst(trace, "the fullest car's load", lambda car, _: len(car["goals"])) <= trace.capacity)


@check(covers="R4", tags=["decisions"])
def never_carried_away(trace: Signals) -> Findings:
    """Nobody is carried away from their floor, or past it."""

    def retreat(car: Facts, floors: list[float]) -> float:
        gaps = [floors[int(goal)] - car["height"] for goal in car["goals"]]
        return max((-car["speed"] if gap > 0 else car["speed"] for gap in gaps if abs(gap) > 3), default=0)

    yield always(worst(trace, "the speed away from a rider's floor", retreat) <= 1)


@check(covers="R5", tags=["time"])
def nobody_starves(trace: Signals) -> Findings:
    """Everyone is picked up within ten seconds."""
    yield always(trace.longest_wait <= 601)


@check(covers="R6", tags=["time"])
def riders_arrive(trace: Signals) -> Findings:
    """Every ride is over within seven and a half seconds."""
    yield always(trace.longest_ride <= 451)
