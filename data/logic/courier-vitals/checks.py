"""The brief fixes the outcome of every call, so `Contract` works out what is due from the calls that the game made."""

import math
from typing import Any

from playproof.checks import Findings, Series, Signals, always, check


class Contract:
    def __init__(self) -> None:
        self.answers: list[Any] = []
        self.heard: list[Any] = []
        self.lives, self.now, self.raised_at = 3, 0, 0
        self.refresh()

    def refresh(self) -> None:
        self.health, self.energy, self.immune_ticks = 100, 100.0, 0
        self.shield_up = self.must_let_go = False
        self.repairs = self.guard_ends = self.lockout_ends = self.wait = 0
        self.hits: list[tuple[int, int, bool]] = []

    def revive(self) -> None:
        energy = max(self.energy, 50.0)
        self.refresh()
        self.energy, self.immune_ticks = energy, 90

    def report_hit(self, source: int, amount: int, pierces: bool) -> None:
        self.hits.append((source, amount, pierces))

    def offer_repair(self, amount: int) -> bool:
        if accepted := self.health > 0 and self.health + self.repairs < 100:
            self.repairs += amount
        return accepted

    def kill(self) -> None:
        if self.health:
            self.health, self.lives, self.shield_up = 0, self.lives - 1, False
            self.heard.append(["died"])

    def step(self, wants_shield: bool, is_laden: bool) -> None:
        if not self.health:
            return
        self.now += 1
        self.immune_ticks = max(self.immune_ticks - 1, 0)
        if not wants_shield:
            self.shield_up = self.must_let_go = False
        elif not self.shield_up and not self.must_let_go and self.energy >= 20 and self.now >= self.lockout_ends:
            self.shield_up, self.raised_at, self.energy = True, self.now, self.energy - 5
            self.heard.append(["shield_raised"])
        if self.hits and not self.immune_ticks:
            self.settle(*max(self.hits, key=lambda hit: (hit[2], hit[1])))
        self.hits = []
        if not self.health:
            return
        self.health, self.repairs = min(self.health + self.repairs, 100), 0
        if self.shield_up:
            self.drain(0.25)
        elif self.wait:
            self.wait -= 1
        else:
            self.energy = min(self.energy + (0.25 if is_laden else 0.5), 100.0)

    def settle(self, source: int, amount: int, pierces: bool) -> None:
        if pierces or not self.shield_up:
            self.wound(source, amount)
        elif self.now >= self.guard_ends:
            self.guard_ends = self.now + 30
            parried = self.now - self.raised_at <= 9
            self.heard.append(["parried" if parried else "blocked", source])
            if not parried:
                excess = math.ceil(amount - self.energy)
                self.drain(amount)
                if excess > 0:
                    self.wound(source, excess)

    def wound(self, source: int, amount: int) -> None:
        if amount >= self.health:
            self.kill()
        else:
            self.health, self.immune_ticks = self.health - amount, 60
            self.heard.append(["hurt", source])

    def drain(self, amount: float) -> None:
        self.energy, self.wait = max(self.energy - amount, 0.0), 45
        if not self.energy:
            self.shield_up, self.must_let_go, self.lockout_ends = False, True, self.now + 120
            self.heard.append(["shield_broke"])


def due(trace: Signals, name: str) -> Series:
    """What the brief asks of a variable, `answers` or `heard` at the end of each tick."""
    contract, values = Contract(), []
    for calls in trace.calls.values:
        contract.answers, contract.heard = [], []
        for method, *arguments in calls or []:
            if method == "assign":
                setattr(contract, *arguments)
            elif (result := getattr(contract, method)(*arguments)) is not None:
                contract.answers.append([method, result])
        values.append(getattr(contract, name))
    return trace.tick.map(lambda tick: values[tick])


@check(covers=["R1", "R3", "R4", "R7"], tags=["order", "conservation"])
def health_is_accounted_for(trace: Signals) -> Findings:
    """Health, immunity and lives follow from the one hit that counts in each tick, and from the repairs after it."""
    yield always(trace.health == due(trace, "health"))
    yield always(trace.immune_ticks == due(trace, "immune_ticks"))
    yield always(trace.readouts.contains(due(trace, "lives").map(lambda lives: f"LIVES {lives}")))


@check(covers=["R2", "R5", "R7"], tags=["conservation", "time", "persistence"])
def shield_and_energy(trace: Signals) -> Findings:
    """The shield is up just when it may be, and the energy shows each cost, drain and recharge."""
    yield always(trace.shield_up == due(trace, "shield_up"))
    yield always(trace.energy.near(due(trace, "energy"), 0.001))


@check(covers="R6", tags=["order"])
def repairs_are_not_wasted(trace: Signals) -> Findings:
    """A repair kit is taken only while there is something left to mend."""
    yield always(trace.answers == due(trace, "answers"), when=trace.answers.map(bool))


@check(covers=["R3", "R8"], tags=["order", "time"])
def signals_tell_what_happened(trace: Signals) -> Findings:
    """Each raise, parry, block, break, wound and death is announced once, in order, with the right hit."""
    yield always(trace.heard == due(trace, "heard"))
