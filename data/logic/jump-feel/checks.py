from dataclasses import dataclass
from typing import Any

from playproof.checks import Findings, Signals, always, check


@dataclass
class History:
    """What the rules need to know of the ticks so far."""

    buttons: tuple[bool, ...] = (False, False)
    resting: bool = False
    stood: int | None = None
    lift: float = 0
    air_jump: bool = True
    kept: int | None = None
    uncut: int | None = None

    def rule(self, tick: int, seen: dict[str, Any], last: float) -> tuple[str, float]:
        """The situation on this tick, and the speed that it calls for."""
        tuning = seen["tuning"]
        pressed = any(now and not before for now, before in zip(seen["buttons"], self.buttons, strict=True))
        self.buttons = tuple(seen["buttons"])
        self.resting = seen["on_floor"] and (self.resting or last <= max(seen["floor_speed"], 0))
        if self.resting:
            self.stood, self.lift, self.air_jump, self.uncut = tick, max(seen["floor_speed"], 0), True, None
            if pressed or (self.kept is not None and tick <= self.kept + tuning["buffer"]):
                return self._jump(tick, "ground" if pressed else "kept", tuning["jump_speed"] + self.lift)
            expired, self.kept = self.kept is not None, None
            return "expired" if expired else "held" if any(self.buttons) else "standing", seen["floor_speed"]
        if not pressed:
            return self._flight(tick, seen, last)
        if self.stood is not None and tick <= self.stood + tuning["coyote"]:
            return self._jump(tick, "coyote", tuning["jump_speed"] + self.lift)
        if self.air_jump:
            self.air_jump = False
            return self._jump(tick, "air", tuning["air_speed"])
        self.kept = tick
        return "spent", self._flight(tick, seen, last)[1]

    def _jump(self, tick: int, kind: str, speed: float) -> tuple[str, float]:
        self.resting, self.stood, self.kept, self.uncut = False, None, None, tick
        return kind, speed

    def _flight(self, tick: int, seen: dict[str, Any], last: float) -> tuple[str, float]:
        tuning, kind = seen["tuning"], "flight"
        if last > 0 and seen["on_ceiling"]:
            kind, last = "ceiling", 0
        elif last > 0 and not any(self.buttons):
            kind = "released"
            if self.uncut is not None and tick >= self.uncut + tuning["min_rise"]:
                kind, last, self.uncut = "cut", last * tuning["cut"], None
        gravity = tuning["rise_gravity" if last > 0 else "fall_gravity"]
        return kind, max(last - gravity / 60, -tuning["max_fall"])


def obeys(trace: Signals, *kinds: str) -> Findings:
    """Each tick is judged from the speed that the body really had on the one before."""
    history, lasts = History(), [0, *trace.speed.values]
    ruled = [history.rule(tick, seen, lasts[tick]) for tick, seen in enumerate(trace.observation.values)]
    right = trace.speed.near(trace.tick.map(lambda tick: ruled[tick][1]), 1)
    situation = trace.tick.map(lambda tick: ruled[tick][0])
    for kind in kinds:
        yield always(right, when=situation == kind)


@check(covers="R1", tags=["engine"])
def ground_jump(trace: Signals) -> Findings:
    """The body moves with its floor, and a press there jumps, with a rising floor's speed added."""
    yield from obeys(trace, "ground", "standing")


@check(covers="R2", tags=["time"])
def coyote_time(trace: Signals) -> Findings:
    """A press just after running off a ledge still gives a ground jump."""
    yield from obeys(trace, "coyote")


@check(covers="R3", tags=["conservation"])
def one_air_jump(trace: Signals) -> Findings:
    """There is exactly one air jump between landings."""
    yield from obeys(trace, "air", "spent")


@check(covers="R4", tags=["time"])
def buffered_jump(trace: Signals) -> Findings:
    """A press just before landing jumps on landing, and an earlier one does not."""
    yield from obeys(trace, "kept", "expired")


@check(covers="R5", tags=["conservation"])
def one_jump_a_press(trace: Signals) -> Findings:
    """A press that has given a jump gives no other on landing."""
    yield from obeys(trace, "held", "standing")


@check(covers="R6", tags=["order"])
def variable_height(trace: Signals) -> Findings:
    """Letting go cuts a jump once, after its shortest rise."""
    yield from obeys(trace, "cut", "released")


@check(covers="R7", tags=["space"])
def ceiling_ends_the_rise(trace: Signals) -> Findings:
    """The body falls as soon as it hits a ceiling."""
    yield from obeys(trace, "ceiling")


@check(covers="R8", tags=["engine"])
def gravity(trace: Signals) -> Findings:
    """In the air the body slows, and then falls faster up to a limit."""
    yield from obeys(trace, "flight")
