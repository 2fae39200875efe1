"""Each tick is judged from where the pieces really stood, so a fault is charged to the rule that settles that plan."""

from dataclasses import dataclass
from itertools import permutations, product
from typing import Any

import numpy as np

from playproof.checks import Findings, Series, Signals, always, check, combine

Data = dict[str, Any]
Cell = tuple[int, int]
STILL = [0, 0]


def cells(piece: Data, step: list[int]) -> set[Cell]:
    x, y, width, height = piece["rect"]
    return {(x + step[0] + across, y + step[1] + down) for across, down in product(range(width), range(height))}


def on_floor(ground: Data, covered: set[Cell]) -> bool:
    width, height = ground["size"]
    return all(0 <= x < width and 0 <= y < height and [x, y] not in ground["walls"] for x, y in covered)


@dataclass(eq=False)
class Plan:
    order: list[int]
    drivers: set[int]
    load: set[int]
    covers: set[Cell]

    def shares_cargo(self, other: "Plan") -> bool:
        return bool(self.load & other.load)


def plans_of(pieces: list[Data]) -> list[Plan]:
    cargo = {cell: piece["id"] for piece in pieces if piece["order"] == STILL for cell in cells(piece, STILL)}
    plans: list[Plan] = []
    for driver in (piece for piece in pieces if piece["order"] != STILL):
        plan = Plan(driver["order"], {driver["id"]}, set(), cells(driver, driver["order"]))
        while met := {cargo[cell] for cell in plan.covers if cell in cargo} - plan.load:
            plan.load |= met
            plan.covers.update(*(cells(pieces[number], plan.order) for number in met))
        for mate in [other for other in plans if other.order == plan.order and other.shares_cargo(plan)]:
            plans.remove(mate)
            plan = Plan(plan.order, plan.drivers | mate.drivers, plan.load | mate.load, plan.covers | mate.covers)
        plans.append(plan)
    return plans


class Turn:
    def __init__(self, ground: Data, pieces: list[Data], grievances: list[int]) -> None:
        self.ground, self.pieces, self.grievances = ground, pieces, grievances
        self.plans = plans_of(pieces)
        stands = {tuple(pieces[number]["rect"][:2]): plan for plan in self.plans for number in plan.drivers}
        self.waits = {plan: {stands[cell] for cell in plan.covers if cell in stands} - {plan} for plan in self.plans}
        self.settled_by: dict[Plan, str] = {}
        self.struck: set[Plan] = set()
        self.strike("possible", {plan for plan in self.plans if not self.possible(plan)})
        self.strike("queue", {plan for plan in self.plans if self.ahead(plan) & self.struck})
        clashes = [
            (plan, rival)
            for plan, rival in permutations(set(self.plans) - self.struck, 2)
            if plan.shares_cargo(rival) or plan.covers & rival.covers
        ]
        for plan, rival in clashes:
            self.settled_by[plan] = "grievance" if self.rank(plan)[:2] == self.rank(rival)[:2] else "clash"
        self.struck |= {plan for plan, rival in clashes if self.rank(plan) <= self.rank(rival)}
        self.strike("aftermath", {plan for plan in self.plans if self.ahead(plan) & self.struck})

    def strike(self, rule: str, plans: set[Plan]) -> None:
        self.settled_by |= dict.fromkeys(plans - self.struck, rule)
        self.struck |= plans

    def spare(self, plan: Plan) -> int:
        strength = sum(self.pieces[number]["strength"] for number in plan.drivers)
        return int(strength - sum(self.pieces[number]["weight"] for number in plan.load))

    def possible(self, plan: Plan) -> bool:
        head_on = any(other.order == [-part for part in plan.order] for other in self.waits[plan])
        return self.spare(plan) >= 0 and on_floor(self.ground, plan.covers) and not head_on

    def ahead(self, plan: Plan) -> set[Plan]:
        found = set(self.waits[plan])
        while more := {further for other in found for further in self.waits[other]} - found:
            found |= more
        return found

    def rank(self, plan: Plan) -> tuple[bool, int, int]:
        return plan in self.ahead(plan), self.spare(plan), max(self.grievances[number] for number in plan.drivers)

    def due(self) -> dict[str, dict[int, list[int]]]:
        """For each rule, the steps of the pieces that it settles. Cargo counts under `load`."""
        moves = {n: plan.order for plan in self.plans if plan not in self.struck for n in plan.drivers | plan.load}
        rules = {
            number: self.settled_by.get(plan, "follow" if self.waits[plan] else "possible")
            for plan in self.plans
            for number in plan.drivers
        }
        due: dict[str, dict[int, list[int]]] = {}
        for number in range(len(self.pieces)):
            due.setdefault(rules.get(number, "load"), {})[number] = moves.get(number, STILL)
        return due


def settled(trace: Signals, *rules: str) -> Findings:
    rows, grievances = [], [0]
    columns = (trace.ground.values, trace.pieces.values, trace.steps.values, trace.turn.values)
    for ground, pieces, steps, turn in zip(*columns, strict=True):
        grievances = grievances if turn else [0] * len(pieces)
        rows.append(Turn(ground, pieces, grievances).due())
        thwarted = (piece["order"] != STILL and step == STILL for piece, step in zip(pieces, steps, strict=True))
        grievances = [count + 1 if again else 0 for count, again in zip(grievances, thwarted, strict=True)]
    due = Series(np.array(rows, object), np.ones(len(rows), bool))
    for rule in rules:
        yield from agrees(trace, due, rule)


def agrees(trace: Signals, due: Series, rule: str) -> Findings:
    owed = due.map(lambda row: row.get(rule, {}))
    seen = combine(lambda steps, wanted: {number: steps[number] for number in wanted}, trace.steps, owed)
    yield always(seen.named("the steps of the pieces, by id") == owed, when=owed.map(bool))


def sound(ground: Data, pieces: list[Data], steps: list[list[int]]) -> bool:
    covered = [cell for piece, step in zip(pieces, steps, strict=True) for cell in cells(piece, step)]
    short = all(abs(x) + abs(y) <= 1 for x, y in steps)
    return short and len(covered) == len(set(covered)) and on_floor(ground, set(covered))


@check(covers="R1", tags=["space"])
def nothing_overlaps(trace: Signals) -> Findings:
    """Pieces move a cell at most, and never into a wall or each other."""
    yield always(combine(sound, trace.ground, trace.pieces, trace.steps).named("whether every piece has its own cells"))


@check(covers="R2", tags=["space"])
def cargo_goes_with_its_plan(trace: Signals) -> Findings:
    """Cargo moves exactly when a plan that pushes it does."""
    yield from settled(trace, "load")


@check(covers=["R2", "R3"], tags=["space"])
def pushes_need_strength_and_room(trace: Signals) -> Findings:
    """Drivers with a clear way move if they are strong enough together, and none passes a wall or an oncoming robot."""
    yield from settled(trace, "possible")


@check(covers=["R4", "R6"], tags=["order"])
def queues_move_as_one(trace: Signals) -> Findings:
    """A queue or a ring moves all at once, unless something ahead is stopped."""
    yield from settled(trace, "queue", "aftermath", "follow")


@check(covers="R5", tags=["decisions"])
def clashes_go_by_rank(trace: Signals) -> Findings:
    """Of plans that clash, only one that outranks all its rivals moves."""
    yield from settled(trace, "clash")


@check(covers=["R5", "R7"], tags=["time"])
def ties_go_to_the_longest_wait(trace: Signals) -> Findings:
    """Between equal plans, the robot that has been thwarted for longer moves."""
    yield from settled(trace, "grievance")
