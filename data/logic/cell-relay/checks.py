"""The brief fixes the outcome of every call, so `Contract` works out what is due from the calls that the game made."""

from typing import Any

from playproof.checks import Findings, Series, Signals, always, check


class Contract:
    def __init__(self) -> None:
        self.answers: list[Any] = []
        self.heard: list[Any] = []
        self.spare = False
        self.open_level(0, [])

    @property
    def carried(self) -> int:
        return self.states.index("carried") if "carried" in self.states else -1

    @property
    def fuses(self) -> list[float]:
        return [self.burning.get(cell, 0.0) for cell in range(len(self.states))]

    @property
    def beacons_lit(self) -> int:
        return sum(held == need for held, need in zip(self.held, self.needs, strict=True))

    def open_level(self, cells: int, needs: list[int]) -> None:
        self.states, self.needs, self.held = ["docked"] * cells, needs, [0] * len(needs)
        self.burning: dict[int, float] = {}
        self.back_at: dict[int, float] = {}
        self.now = self.chain_ends = 0.0
        self.chain = 0

    def become(self, cell: int, state: str) -> None:
        self.states[cell] = state
        self.heard.append(["cell_changed", cell, state])
        if state not in ("carried", "loose"):
            self.burning.pop(cell, None)
        if state == "spent":
            self.chain, self.back_at[cell] = 0, self.now + 2

    def take(self, cell: int) -> bool:
        if taken := self.carried < 0 and self.states[cell] in ("docked", "loose"):
            self.burning.setdefault(cell, 12.0)
            self.become(cell, "carried")
        return taken

    def release(self) -> int:
        if (cell := self.carried) >= 0:
            self.become(cell, "loose")
        return cell

    def lose(self, cell: int) -> None:
        if self.states[cell] == "loose":
            self.become(cell, "spent")

    def forfeit(self) -> None:
        self.spare, self.chain = False, 0
        if self.carried >= 0:
            self.become(self.carried, "docked")

    def add_coolant(self) -> bool:
        if self.carried >= 0:
            self.cool()
            return True
        had, self.spare = self.spare, True
        return not had

    def cool(self) -> None:
        self.burning[self.carried] = min(self.burning[self.carried] + 5, 12.0)
        self.heard.append(["fuse_cooled", self.carried])

    def deliver(self, cell: int, beacon: int) -> bool:
        if cell not in self.burning or self.held[beacon] == self.needs[beacon]:
            return False
        self.chain, self.chain_ends = min(self.chain + 1, 3), self.now + 6
        points = (100 + 10 * int(self.burning[cell])) * self.chain
        self.held[beacon] += 1
        self.become(cell, "delivered")
        self.heard.append(["cell_delivered", beacon, self.held[beacon], points])
        if self.held[beacon] == self.needs[beacon]:
            self.heard.append(["beacon_lit", beacon])
        if self.held == self.needs:
            self.heard.append(["relay_completed"])
        return True

    def advance(self, delta: float, hot: list[int], cold: list[int], sprinting: bool) -> None:
        self.now += delta
        if self.now >= self.chain_ends:
            self.chain = 0
        for cell, state in enumerate(self.states):
            if state == "spent" and self.now >= self.back_at[cell]:
                self.become(cell, "docked")
            elif cell in self.burning:
                rate = 0.75 if state == "loose" else 1.5 if sprinting else 1.0
                self.burn(cell, delta * rate * 2.0 ** ((cell in hot) - (cell in cold)))

    def burn(self, cell: int, seconds: float) -> None:
        before = self.burning[cell]
        self.burning[cell] = after = max(before - seconds, 0.0)
        if before > 3 >= after:
            self.heard.append(["fuse_ran_low", cell])
        if after == 0 and cell == self.carried and self.spare:
            self.spare = False
            self.cool()
        elif after == 0:
            self.become(cell, "spent")
            self.heard.append(["cell_burst", cell])


def due(trace: Signals, name: str) -> Series:
    """What the brief asks of a variable, `fuses`, `answers` or `heard` at the end of each tick."""
    contract, values = Contract(), []
    for calls in trace.calls.values:
        contract.answers, contract.heard = [], []
        for method, *arguments in calls or []:
            if (result := getattr(contract, method)(*arguments)) is not None:
                contract.answers.append([method, result])
        values.append(getattr(contract, name))
    return trace.tick.map(lambda tick: values[tick])


@check(covers=["R1", "R2", "R4"], tags=["conservation", "persistence"])
def hands_and_flask(trace: Signals) -> Findings:
    """The courier holds one cell and one spare flask at most, and each request gets the right answer."""
    yield always(trace.carried == due(trace, "carried"))
    yield always(trace.spare == due(trace, "spare"))
    yield always(trace.answers == due(trace, "answers"))


@check(covers=["R2", "R3", "R4"], tags=["time"])
def fuses_burn_at_their_rates(trace: Signals) -> Findings:
    """Each fuse shows the time, the climate, the sprinting and the coolant that it has had."""
    yield always(trace.fuses == due(trace, "fuses"))


@check(covers=["R3", "R5"], tags=["time", "conservation"])
def chain_and_beacons(trace: Signals) -> Findings:
    """Quick deliveries build a chain, which a delay, a spent cell or a death ends, and full beacons light."""
    yield always(trace.chain == due(trace, "chain"))
    yield always(trace.beacons_lit == due(trace, "beacons_lit"))


@check(covers=["R5", "R6"], tags=["order"])
def signals_tell_what_happened(trace: Signals) -> Findings:
    """Each move, warning, cooling, burst, delivery and lighting is announced once, in order."""
    yield always(trace.heard == due(trace, "heard"))
