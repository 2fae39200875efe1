"""The brief fixes every step, so `Contract` works out what is due from the calls that the world made."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple

from playproof.checks import Findings, Series, Signals, always, check


@dataclass
class Fighter:
    id: int
    side: str
    health: int
    gauge: int
    speed: int
    power: int
    poise: int
    burst: int
    counters: bool
    ward: int | None = None
    spell: tuple[str, int] | None = None
    chant: int = 0
    strain: int = 0

    def __post_init__(self) -> None:
        self.most, self.holds_counter = self.health, self.counters


class Hit(NamedTuple):
    source: int
    target: int
    kind: str
    amount: int


class Contract:
    def __init__(self, roster: list[dict[str, Any]]) -> None:
        self.fighters = [Fighter(number, **entry) for number, entry in enumerate(roster)]
        self.outcome = ""
        self.events: list[list[Any]] = []

    @property
    def standing(self) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.health]

    def step(self, orders: list[Any]) -> dict[str, Any]:
        self.events = []
        if not self.outcome:
            self.play(orders)
        bars = {key: [getattr(fighter, key) for fighter in self.fighters] for key in ("health", "gauge")}
        return {**bars, "events": self.events, "outcome": self.outcome}

    def play(self, orders: list[Any]) -> None:
        for fighter in self.standing:
            if fighter.spell:
                fighter.chant -= 1
            else:
                fighter.gauge += fighter.speed
        acted: set[int] = set()
        while ready := [f for f in self.standing if not f.spell and f.gauge >= 100 and f.id not in acted]:
            actors = [fighter for fighter in ready if fighter.gauge == max(other.gauge for other in ready)]
            acted |= {actor.id for actor in actors}
            self.beat(self.turns([(actor, orders[actor.id][0], orders[actor.id][1]) for actor in actors]))
            if self.outcome:
                return
        self.beat(self.spells())

    def turns(self, turns: list[tuple[Fighter, str, int]]) -> list[Hit]:
        for actor, kind, target in turns:
            self.events.append(["turn", actor.id, kind])
            actor.gauge -= 100
            actor.ward, actor.holds_counter = target if kind == "guard" else None, actor.counters
            if kind in ("blast", "mend"):
                actor.spell, actor.chant, actor.strain = (kind, target), 6 if kind == "blast" else 4, 0
        for ally in (self.fighters[target] for _, kind, target in turns if kind == "rally"):
            if ally.health and not ally.spell:
                ally.gauge += 60
        return [
            Hit(actor.id, self.aim(actor, target), kind, actor.power // 2 if kind == "bash" else actor.power)
            for actor, kind, target in turns
            if kind in ("strike", "bash")
        ]

    def foes(self, fighter: Fighter) -> list[int]:
        return [other.id for other in self.standing if other.side != fighter.side]

    def aim(self, actor: Fighter, wanted: int) -> int:
        target = min(self.foes(actor), key=lambda foe: (foe - wanted) % len(self.fighters))
        return min((f.id for f in self.standing if f.ward == target != f.id), default=target)

    def spells(self) -> list[Hit]:
        hits = []
        for caster in self.standing:
            if caster.spell and caster.chant == 0:
                (kind, target), caster.spell = caster.spell, None
                if kind == "mend":
                    hits.append(Hit(caster.id, target, kind, 2 * caster.power))
                else:
                    hits += [Hit(caster.id, foe, kind, caster.power) for foe in self.foes(caster)]
        return hits

    def beat(self, hits: list[Hit]) -> None:
        while hits:
            hits = self.wave([self.softened(hit) for hit in sorted(hits)])
        sides = {fighter.side for fighter in self.standing}
        if len(sides) < 2:
            self.outcome = sides.pop() if sides else "draw"

    def softened(self, hit: Hit) -> Hit:
        guarded = hit.kind != "mend" and self.fighters[hit.target].ward is not None
        return hit._replace(amount=(hit.amount + 1) // 2) if guarded else hit

    def wave(self, hits: list[Hit]) -> list[Hit]:
        self.events += [["hit", *hit] for hit in hits]
        stood = self.standing
        for fighter in self.fighters:
            self.settle(fighter, [hit for hit in hits if hit.target == fighter.id])
        bursting = [fighter for fighter in stood if not fighter.health and fighter.burst]
        after = [Hit(f.id, victim.id, "burst", f.burst) for f in bursting for victim in self.standing]
        for fighter in self.standing:
            taken = [hit for hit in hits if hit.target == fighter.id]
            sources = [h.source for h in taken if h.kind in ("strike", "counter") and self.fighters[h.source].health]
            if sources and fighter.holds_counter and not fighter.spell and all(hit.kind != "bash" for hit in taken):
                fighter.holds_counter = False
                after.append(Hit(fighter.id, min(sources), "counter", (fighter.power + 1) // 2))
        return after

    def settle(self, fighter: Fighter, hits: list[Hit]) -> None:
        harm = sum(hit.amount for hit in hits if hit.kind != "mend")
        mended = sum(hit.amount for hit in hits if hit.kind == "mend")
        before, fighter.health = fighter.health, max(0, min(fighter.health + mended - harm, fighter.most))
        if before and fighter.health:
            if bashes := sum(hit.kind == "bash" for hit in hits):
                fighter.ward, fighter.gauge = None, max(fighter.gauge - 40 * bashes, 0)
            fighter.strain += harm
            if fighter.spell and (bashes or fighter.strain >= fighter.poise):
                fighter.spell, fighter.gauge = None, fighter.gauge + 50
                self.events.append(["broken", fighter.id])
        elif before:
            fighter.gauge, fighter.spell, fighter.ward, fighter.holds_counter = 0, None, None, False
            self.events.append(["fell", fighter.id])
        elif fighter.health:
            self.events.append(["rose", fighter.id])


def due(trace: Signals, key: str) -> Series:
    """What the brief asks of one part of each tick's report."""
    contract = saved = Contract([])
    values = {}
    for tick, calls in enumerate(trace.calls.values):
        for method, *arguments in calls or []:
            if method == "begin":
                contract = Contract(*arguments)
            elif method == "save":
                saved = deepcopy(contract)
            elif method == "restore":
                contract = deepcopy(saved)
            else:
                values[tick] = contract.step(*arguments)[key]
    return trace.tick.map(values.get)


def events_agree(trace: Signals, label: str, *names: str) -> Series:
    def chosen(events: list[Any]) -> list[Any]:
        return [event for event in events if event[0] in names]

    return trace.events.map(chosen).named(label) == due(trace, "events").map(chosen)


@check(covers=["R1", "R2", "R6"], tags=["time", "order"])
def turns_follow_the_gauges(trace: Signals) -> Findings:
    """Gauges fill, and are spent, raised and set back, and the fullest act first."""
    yield always(trace.gauge == due(trace, "gauge"))
    yield always(events_agree(trace, "the turns", "turn"))


@check(covers=["R3", "R5", "R6"], tags=["decisions", "order"])
def hits_find_their_marks(trace: Signals) -> Findings:
    """Each attack, spell, counter and burst reaches the right fighter, with the right force."""
    yield always(events_agree(trace, "the hits", "hit"))


@check(covers=["R4", "R6"], tags=["conservation"])
def health_is_accounted_for(trace: Signals) -> Findings:
    """Health changes by the sum of a wave's hits."""
    yield always(trace.health == due(trace, "health"))


@check(covers="R4", tags=["time"])
def chants_break_under_blows(trace: Signals) -> Findings:
    """A bash breaks a chant, and so do enough blows."""
    yield always(events_agree(trace, "the broken chants", "broken"))


@check(covers=["R1", "R4", "R5"], tags=["order"])
def the_battle_is_told_in_order(trace: Signals) -> Findings:
    """Everything is told once and in order, and the battle ends only after a whole beat."""
    yield always(trace.events == due(trace, "events"))
    yield always(trace.outcome == due(trace, "outcome"))
