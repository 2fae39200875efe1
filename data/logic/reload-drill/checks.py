"""Each tick is judged from the counts and shots that the loadout itself reported, so a fault is charged where it is."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from playproof.checks import Findings, Series, Signals, always, check, combine, never

Data = dict[str, Any]
MEMORY = 5


@dataclass
class Timers:
    """What the events and the reported shots so far imply."""

    kit: Data
    held: int = 0
    drawn_at: int = 0
    loaded_at: int | None = None
    pressed_until: int = -1
    down: bool = False
    ready_at: dict[int, float] = field(default_factory=dict)

    def owed(self, tick: int, events: list[Data], before: Data, fired: bool) -> Data:
        came = {event["type"]: event for event in events}
        pouch, taken = dict(before["reserve"]), 0
        if pickup := came.get("pickup"):
            taken = min(pickup["rounds"], self.kit["limit"][pickup["ammo"]] - pouch[pickup["ammo"]])
            pouch[pickup["ammo"]] += taken
        if "swap" in came and came["swap"]["slot"] != self.held:
            self.held = int(came["swap"]["slot"])
            self.drawn_at, self.loaded_at, self.pressed_until = tick + self.kit["weapons"][self.held]["draw"], None, -1
        weapon = self.kit["weapons"][self.held]
        rounds = [sum(pair) for pair in zip(before["magazines"], before["chambers"], strict=True)]
        if done := self.loaded_at == tick:
            room = 1 if weapon["by_shell"] else weapon["capacity"] - before["magazines"][self.held]
            moved = min(room, pouch[weapon["ammo"]])
            pouch[weapon["ammo"]] -= moved
            rounds[self.held] += moved
            self.loaded_at = None
        asked = "reload" in came or (done and weapon["by_shell"]) or ("press" in came and not rounds[self.held])
        free = tick >= self.drawn_at and self.loaded_at is None
        if asked and free and rounds[self.held] <= weapon["capacity"] and pouch[weapon["ammo"]]:
            self.loaded_at = tick + weapon["reload"]
        shot = self._shot(tick, came, weapon, rounds[self.held] > 0, fired)
        rounds[self.held] -= fired
        counts = {
            "reserve": pouch,
            "magazines": [max(count - 1, 0) for count in rounds],
            "chambers": [min(count, 1) for count in rounds],
        }
        return {"taken": taken, "held": self.held, "crowded": len(events) + done > 1, **shot, **counts}

    def _shot(self, tick: int, came: Data, weapon: Data, loaded: bool, fired: bool) -> Data:
        if "press" in came:
            self.down, self.pressed_until = True, tick + MEMORY
        wanted = tick <= self.pressed_until or (weapon["automatic"] and self.down)
        free = tick >= self.drawn_at and (self.loaded_at is None or weapon["by_shell"])
        ready_at = self.ready_at.get(self.held, 0)
        if fired:
            self.ready_at[self.held] = (ready_at if tick - ready_at < 1 else tick) + weapon["interval"]
            self.pressed_until, self.loaded_at = -1, None
        self.down &= "release" not in came
        return {"ready": tick >= ready_at, "fired": bool(wanted and free and loaded and tick >= ready_at)}


def opening(kit: Data) -> Data:
    counts = {f"{part}s": [weapon[part] for weapon in kit["weapons"]] for part in ("magazine", "chamber")}
    return {"reserve": kit["reserve"], **counts}


def owed(trace: Signals) -> Series:
    """What each tick's report should say. It is unreadable from the first malformed report on."""
    kit = trace.kit.values[0]
    rows = np.full(len(trace.kit), None, object)
    try:
        timers, before = Timers(kit), opening(kit)
        for tick, (events, report) in enumerate(zip(trace.events.values, trace.report.values, strict=True)):
            rows[tick] = timers.owed(tick, events, before, bool(report["fired"]))
            before = report
    except (LookupError, TypeError, ValueError):
        pass
    return Series(rows, np.array([row is not None for row in rows]), "the loadout's report")


def part(series: Series, key: str) -> Series:
    return series.map(lambda row: row[key]).named(f"`{key}` in the report")


def agree(trace: Signals, due: Series, *keys: str, when: Series | None = None) -> Findings:
    for key in keys:
        yield always(part(trace.report, key) == part(due, key), when=when)


def stock(kit: Data, counts: Data, kind: str) -> Any:
    slots = zip(kit["weapons"], counts["magazines"], counts["chambers"], strict=True)
    return counts["reserve"][kind] + sum(held + up for weapon, held, up in slots if weapon["ammo"] == kind)


def unexplained(kit: Data, events: list[Data], before: Data, after: Data, tick: int) -> Any:
    before = before if tick else opening(kit)
    gained = {kind: stock(kit, after, kind) - stock(kit, before, kind) for kind in kit["limit"]}
    gained[kit["weapons"][int(after["held"])]["ammo"]] += after["fired"]
    for event in events:
        if event["type"] == "pickup":
            gained[event["ammo"]] -= after["taken"]
    return sum(map(abs, gained.values()))


def in_bounds(kit: Data, report: Data) -> bool:
    slots = zip(kit["weapons"], report["magazines"], report["chambers"], strict=True)
    weapons = all(0 <= held <= weapon["capacity"] and up in (0, 1) for weapon, held, up in slots)
    return weapons and all(0 <= report["reserve"][kind] <= most for kind, most in kit["limit"].items())


@check(covers="R1", tags=["conservation"])
def rounds_are_conserved(trace: Signals) -> Findings:
    """No round appears or vanishes, and nothing holds more than it can."""
    stray = combine(unexplained, trace.kit, trace.events, trace.report.before(), trace.report, trace.tick)
    yield always(stray.named("the rounds made or lost") == 0)
    yield always(combine(in_bounds, trace.kit, trace.report).named("whether every count is within its limits"))


@check(covers="R2", tags=["conservation"])
def pickups_fill_the_pouch(trace: Signals) -> Findings:
    """A pickup gives as many rounds as fit."""
    yield from agree(trace, owed(trace), "taken")


@check(covers="R3", tags=["decisions"])
def swaps_are_immediate(trace: Signals) -> Findings:
    """The weapon last swapped to is the one held."""
    yield from agree(trace, owed(trace), "held")


@check(covers=["R3", "R4"], tags=["time"])
def reloads_move_rounds_when_done(trace: Signals) -> Findings:
    """Rounds move when a reload is done or a shot is fired, and at no other time."""
    yield from agree(trace, owed(trace), "reserve", "magazines", "chambers")


@check(covers=["R3", "R5"], tags=["decisions"])
def fires_when_it_should(trace: Signals) -> Findings:
    """A weapon that is ready fires exactly when the trigger asks and nothing prevents it."""
    due = owed(trace)
    yield from agree(trace, due, "fired", when=part(due, "ready"))


@check(covers="R6", tags=["time"])
def keeps_the_fire_rate(trace: Signals) -> Findings:
    """No weapon fires before it is ready, whatever was done in between."""
    yield never(part(trace.report, "fired"), when=~part(owed(trace), "ready"))


@check(covers="R7", tags=["order"])
def resolves_a_tick_in_order(trace: Signals) -> Findings:
    """Things that happen on one tick take effect in the stated order."""
    due = owed(trace)
    yield from agree(trace, due, "fired", "taken", "reserve", "magazines", when=part(due, "crowded"))


@check(covers="R8", tags=["persistence"])
def goes_on_after_a_restore(trace: Signals) -> Findings:
    """A restored loadout goes on from the moment of the save."""
    yield from agree(trace, owed(trace), "fired", "held", "reserve", "magazines", "chambers", when=trace.restores > 0)
