"""The brief fixes every step, so `Contract` works out what is due from the calls that the world made."""

from copy import deepcopy
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from typing import Any

from playproof.checks import Findings, Series, Signals, always, check, combine

Data = dict[str, Any]


@dataclass
class Pump:
    plan: Data
    state: str = "off"
    float_on: bool = False
    powered: int = 0
    dry: int = 0
    pipe: dict[int, int] = field(default_factory=dict)
    """Litres, by the step in which they arrive."""

    @property
    def held(self) -> int:
        return sum(self.pipe.values())


def shares(rest: int, asks: dict[int, int]) -> dict[int, int]:
    total = sum(asks.values())
    if total <= rest:
        return asks
    got = {key: rest * ask // total for key, ask in asks.items()}
    lucky = sorted(asks, key=lambda key: (-(rest * asks[key] % total), key))[: rest - sum(got.values())]
    return {key: litres + (key in lucky) for key, litres in got.items()}


class Contract:
    def __init__(self, plan: Data) -> None:
        self.tanks, self.valves = plan["tanks"], plan["valves"]
        self.pumps = [Pump(pump) for pump in plan["pumps"]]
        self.levels = [tank["level"] for tank in self.tanks]
        self.openings = [0] * len(self.valves)
        self.now = self.served = self.lost = 0
        self.water = sum(self.levels)

    def step(self, day: Data) -> Data:
        self.now += 1
        self.water += sum(day["rain"])
        asks = [self.valve_ask(number, wanted) for number, wanted in enumerate(day["openings"])]
        self.read_floats(day["resets"])
        stalled = self.share_power(day["power"])
        asks += [(pump.plan["from"], pump.plan["rate"] * (pump.state == "running")) for pump in self.pumps]
        got = self.draw(day["thirst"], asks)
        flows = []
        for number, valve in enumerate(self.valves):
            forwards = asks[number][0] == valve["from"]
            self.levels[valve["to" if forwards else "from"]] += got[number]
            flows.append(got[number] if forwards else -got[number])
        for number, pump in enumerate(self.pumps):
            self.carry(pump, got[len(self.valves) + number], number in stalled)
        self.overflow(day["rain"])
        return {
            "levels": list(self.levels),
            "flows": flows,
            "pumps": [pump.state for pump in self.pumps],
            "pipes": [pump.held for pump in self.pumps],
            "served": self.served,
            "lost": self.lost,
            "water": self.water,
        }

    def valve_ask(self, number: int, wanted: int) -> tuple[int, int]:
        valve, opening = self.valves[number], self.openings[number]
        self.openings[number] = opening = opening + (wanted > opening) - (wanted < opening)
        near, far = (self.tanks[valve[end]]["floor"] + self.levels[valve[end]] for end in ("from", "to"))
        litres = 0 if valve["one_way"] and far > near else min(valve["bore"] * opening // 4, abs(near - far) // 2)
        return valve["from" if near > far else "to"], litres

    def read_floats(self, resets: list[int]) -> None:
        for number, pump in enumerate(self.pumps):
            if pump.state == "tripped" and number in resets:
                pump.state = "off"
            level = self.levels[pump.plan["to"]]
            coming = sum(other.held for other in self.pumps if other.plan["to"] == pump.plan["to"])
            pump.float_on = level + coming < pump.plan["high"] and (pump.float_on or level <= pump.plan["low"])

    def share_power(self, power: int) -> set[int]:
        ranks = {"running": 0, "starting": 1, "off": 2}
        stalled = set()
        for rank, number in sorted((ranks[p.state], n) for n, p in enumerate(self.pumps) if p.state in ranks):
            pump = self.pumps[number]
            need = pump.plan["draw"] * (2 if rank else 1)
            if pump.float_on and need <= power:
                power -= need
                pump.powered += 1
                pump.state = "starting" if pump.powered < 3 else "running"
            else:
                pump.state, pump.powered = "off", 0
                if pump.float_on and rank == 0:
                    stalled.add(number)
        return stalled

    def draw(self, thirsts: list[int], asks: list[tuple[int, int]]) -> dict[int, int]:
        got: dict[int, int] = {}
        for tank, thirst in enumerate(thirsts):
            drunk = min(thirst, self.levels[tank])
            own = {key: litres for key, (asked, litres) in enumerate(asks) if asked == tank}
            given = shares(self.levels[tank] - drunk, own)
            self.served += drunk
            self.levels[tank] -= drunk + sum(given.values())
            got |= given
        return got

    def carry(self, pump: Pump, litres: int, stalls: bool) -> None:
        pump.pipe[self.now + pump.plan["length"]] = litres
        pump.dry = pump.dry + 1 if pump.state == "running" and litres < pump.plan["rate"] / 2 else 0
        if pump.dry == 4:
            pump.state, pump.powered = "tripped", 0
        if stalls or pump.dry == 4:
            self.levels[pump.plan["from"]] += pump.held
            pump.pipe = {}
        self.levels[pump.plan["to"]] += pump.pipe.pop(self.now, 0)

    def overflow(self, rain: list[int]) -> None:
        above = {n: [m for m, tank in enumerate(self.tanks) if tank["spill"] == n] for n in range(len(self.tanks))}
        passed: dict[int, int] = {}
        for number in TopologicalSorter(above).static_order():
            tank = self.tanks[number]
            level = self.levels[number] + rain[number] + sum(passed[other] for other in above[number])
            self.levels[number] = min(level, tank["capacity"])
            excess = level - self.levels[number]
            passed[number] = min(excess, tank["weir"]) if tank["spill"] >= 0 else 0
            self.lost += excess - passed[number]


def due(trace: Signals, key: str) -> Series:
    """What the brief asks of one part of each tick's report, or of all the `water`."""
    contract = saved = Contract({"tanks": [], "valves": [], "pumps": []})
    values = {}
    for tick, calls in enumerate(trace.calls.values):
        for method, *arguments in calls or []:
            if method == "build":
                contract = Contract(*arguments)
            elif method == "save":
                saved = deepcopy(contract)
            elif method == "restore":
                contract = deepcopy(saved)
            else:
                values[tick] = contract.step(*arguments)[key]
    return trace.tick.map(values.get)


@check(covers=["R7", "R8"], tags=["conservation"])
def water_is_conserved(trace: Signals) -> Findings:
    """Every litre is in a tank or a pipe, or has been served or lost."""
    held = combine(lambda levels, pipes: sum(levels) + sum(pipes), trace.levels, trace.pipes)
    yield always((held + trace.served + trace.lost).named("all the water") == due(trace, "water"))


@check(covers=["R1", "R4"], tags=["order"])
def water_is_shared_fairly(trace: Signals) -> Findings:
    """Taps are served first, and valves pass their share of what the heads ask for."""
    yield always(trace.flows == due(trace, "flows"))
    yield always(trace.served == due(trace, "served"))


@check(covers=["R2", "R3", "R5", "R8"], tags=["decisions", "time"])
def pumps_obey_floats_and_power(trace: Signals) -> Findings:
    """Pumps start, run, stop and trip on the right tick."""
    yield always(trace.pumps == due(trace, "pumps"))


@check(covers=["R4", "R5"], tags=["time", "conservation"])
def pipes_carry_and_run_back(trace: Signals) -> Findings:
    """Pumped water takes its time to arrive, and runs back when the pump stalls or trips."""
    yield always(trace.pipes == due(trace, "pipes"))


@check(covers="R6", tags=["order", "conservation"])
def tanks_fill_and_overflow(trace: Signals) -> Findings:
    """Each tank holds what reached it, and the excess runs down the spillways or is lost."""
    yield always(trace.levels == due(trace, "levels"))
    yield always(trace.lost == due(trace, "lost"))
