"""The rules are followed through the recorded supply and events, and each check looks at one part of the report."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import numpy as np

from playproof.checks import Findings, Series, Signals, always, check, combine

Data = dict[str, Any]


@dataclass
class Order:
    id: int
    parent: int
    recipe: Data
    batches: int
    progress: int = 0
    tray: Counter[str] = field(default_factory=Counter)

    @property
    def finished(self) -> bool:
        return bool(self.progress == self.recipe["work"])

    @property
    def lacks(self) -> Counter[str]:
        return Counter[str](self.recipe["inputs"]) - self.tray


class Foundry:
    def __init__(self, setup: Data) -> None:
        self.setup, self.scrap, self.charge = setup, 0, 0
        self.store, self.floor = Counter[str](setup["stock"]), Counter[str]()
        self.queues: list[list[Order]] = [[] for _ in setup["priorities"]]
        self.hunger: dict[int, int] = {}
        self.warm: set[int] = set()

    @property
    def room(self) -> Counter[str]:
        return Counter[str](self.setup["room"]) - self.store

    @property
    def heads(self) -> dict[int, Order]:
        return {bench: queue[0] for bench, queue in enumerate(self.queues) if queue}

    def step(self, supply: int, events: list[Data]) -> Data:
        for event in events:
            self.happen(event)
        lying, self.floor = self.floor, Counter()
        self.put_away(lying)
        self.unload()
        for order in sorted(self.heads.values(), key=lambda order: order.id):
            moved = order.lacks & self.store
            order.tray, self.store = order.tray + moved, self.store - moved
        self.power(supply)
        queues = [[[each.id, each.batches, each.progress, each.tray] for each in queue] for queue in self.queues]
        return {"store": self.store, "floor": self.floor, "scrap": self.scrap, "charge": self.charge, "queues": queues}

    def put_away(self, goods: Counter[str]) -> None:
        self.store, self.floor = self.store + (goods & self.room), self.floor + (goods - self.room)

    def happen(self, event: Data) -> None:
        match event["type"]:
            case "deliver":
                self.put_away(Counter({event["material"]: event["count"]}))
            case "collect":
                self.store = self.store - Counter({event["material"]: event["count"]})
            case "order" if len(queue := self.queues[event["bench"]]) < 3:
                recipe = self.setup["recipes"][event["recipe"]]
                queue.append(Order(event["id"], event["parent"], recipe, event["batches"]))
            case "rush":
                for queue in self.queues:
                    queue.sort(key=lambda order: order.id != event["id"])
            case "cancel":
                cancelled: set[int] = set()
                for order in sorted((order for queue in self.queues for order in queue), key=lambda order: order.id):
                    if order.id == event["id"] or order.parent in cancelled:
                        cancelled.add(order.id)
                        self.refund(order)
                self.queues = [[order for order in queue if order.id not in cancelled] for queue in self.queues]

    def refund(self, order: Order) -> None:
        if order.finished:
            self.put_away(Counter(order.recipe["outputs"]))
        else:
            work = order.recipe["work"]
            back = Counter({material: n * (work - order.progress) // work for material, n in order.tray.items()})
            self.put_away(back)
            self.scrap += order.tray.total() - back.total()

    def unload(self) -> None:
        for bench, order in self.heads.items():
            if order.finished and (outputs := Counter[str](order.recipe["outputs"])) <= self.room:
                self.put_away(outputs)
                order.batches, order.progress, order.tray = order.batches - 1, 0, Counter()
                if not order.batches:
                    self.queues[bench].remove(order)

    def power(self, supply: int) -> None:
        priorities, warm, hunger, granted = self.setup["priorities"], self.warm, self.hunger, 0
        self.warm, self.hunger = set(), {}
        asking = {bench: order for bench, order in self.heads.items() if not (order.lacks or order.finished)}
        for bench in sorted(asking, key=lambda bench: (-priorities[bench], -hunger.get(bench, 0), bench)):
            order = asking[bench]
            need = order.recipe["power"] + (0 if order.id in warm else order.recipe["surge"])
            if granted + need <= supply + (min(self.charge, self.setup["rate"]) if priorities[bench] else 0):
                granted += need
                order.progress += 1
                self.warm.add(order.id)
            else:
                self.hunger[bench] = hunger.get(bench, 0) + 1
                if self.hunger[bench] >= 3 and order.progress > 1:
                    order.progress -= 1
        unused = supply - granted
        self.charge = min(self.setup["capacity"], self.charge + (unused // 2 if unused > 0 else unused))


@lru_cache(maxsize=1)
def owed(trace: Signals) -> Series:
    foundry, ticks = Foundry(trace.setup.values[0]), zip(trace.supply.values, trace.events.values, strict=True)
    rows = [foundry.step(int(supply), events) for supply, events in ticks]
    return Series(np.array(rows, object), np.ones(len(rows), bool))


def present(goods: Data) -> Data:
    return {material: count for material, count in goods.items() if count != 0}


def parts(report: Data) -> Data:
    queues = report["queues"]
    return {
        "the store": present(report["store"]),
        "the floor": present(report["floor"]),
        "the scrap": report["scrap"],
        "the charge": report["charge"],
        "the orders": [[order[0] for order in queue] for queue in queues],
        "the batches left": [[order[1] for order in queue] for queue in queues],
        "the progress": [[order[2] for order in queue] for queue in queues],
        "the trays": [[present(order[3]) for order in queue] for queue in queues],
    }


def same(trace: Signals, *names: str, when: Series | None = None) -> Findings:
    def chosen(report: Data) -> list[Any]:
        return list(map(parts(report).get, names))

    yield always(trace.report.map(chosen).named(" and ".join(names)) == owed(trace).map(chosen), when=when)


def fits(setup: Data, report: Data) -> bool:
    store = all(0 <= count <= setup["room"][material] for material, count in report["store"].items())
    return store and bool(0 <= report["charge"] <= setup["capacity"])


@check(covers=["R2", "R5"], tags=["conservation"])
def nothing_overflows(trace: Signals) -> Findings:
    """The store and the battery never hold more than they can, or less than nothing."""
    yield always(combine(fits, trace.setup, trace.report).named("whether the store and the charge are in bounds"))


@check(covers=["R1", "R2"], tags=["conservation"])
def materials_add_up(trace: Signals) -> Findings:
    """What does not fit in the store lies on the floor until it is swept in."""
    yield from same(trace, "the store", "the floor")


@check(covers=["R2", "R6"], tags=["order"])
def queues_keep_their_order(trace: Signals) -> Findings:
    """Orders join, jump and leave the queues as they are told, and take their children with them."""
    yield from same(trace, "the orders")


@check(covers=["R1", "R3"], tags=["order"])
def batches_wait_for_room(trace: Signals) -> Findings:
    """A finished batch is unloaded as soon as all of it fits."""
    yield from same(trace, "the batches left")


@check(covers=["R1", "R4"], tags=["order"])
def the_oldest_head_is_fed_first(trace: Signals) -> Findings:
    """Heads fill their trays bit by bit, oldest first."""
    yield from same(trace, "the trays")


@check(covers="R5", tags=["decisions", "time"])
def power_is_shared_by_the_rules(trace: Signals) -> Findings:
    """Benches work by priority and hunger, pay to start up, and cool when they starve."""
    yield from same(trace, "the progress", "the charge")


@check(covers="R6", tags=["conservation"])
def refunds_match_the_work_left(trace: Signals) -> Findings:
    """A cancelled order gives back the share of its tray that was not yet worked, and scraps the rest."""
    yield from same(trace, "the scrap")


@check(covers="R7", tags=["persistence"])
def a_restart_changes_nothing(trace: Signals) -> Findings:
    """A restored foundry goes on as the old one would have."""
    yield from same(trace, "the store", "the trays", "the progress", "the charge", when=trace.restarts > 0)
