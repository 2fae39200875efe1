"""The brief fixes the outcome of every call, so `Contract` works out what is due from the calls that the game made."""

from typing import Any

from playproof.checks import Findings, Series, Signals, always, check

Senses = dict[str, Any]
TOLERANCE = 0.01


class Contract:
    def __init__(self) -> None:
        self.velocity: list[float] = []
        self.heard: list[str] = []
        self.x = self.y = 0.0
        self.reset()

    @property
    def stun(self) -> int:
        return self.timers["stun"]

    @property
    def drop(self) -> int:
        return self.timers["drop"]

    def reset(self) -> None:
        self.timers = dict.fromkeys(("stun", "drop", "lock", "buffer", "coyote", "wall"), 0)
        self.facing, self.grip, self.wall, self.previous = 1, 60, 0, ""
        self.sliding = self.can_cut = False
        self.blows: list[int] = []
        self.launches: list[float] = []

    def report_blow(self, away: int) -> None:
        self.blows.append(away)

    def report_launch(self, speed: float) -> None:
        self.launches.append(speed)

    def step(self, senses: Senses) -> None:
        move = senses["move"]
        self.feel(senses)
        self.be_thrown()
        steer = 0 if self.stun else senses["steer"]
        if senses["jump_pressed"] and not self.stun:
            self.timers["buffer"] = 6
        if steer and not self.timers["lock"] and not self.previous:
            self.facing = steer
        self.previous = move
        if driven := {"dash": (480 * self.facing, 0), "hover": (0, 0), "plunge": (0, 900)}.get(move):
            (self.x, self.y), self.can_cut = driven, False
        else:
            self.run_and_fall(senses, steer)
            if self.timers["buffer"] and not move and (kind := self.leap(senses)):
                self.timers.update(buffer=0, coyote=0, wall=0)
                self.sliding = False
                self.heard.append(kind)
        self.velocity = [self.x, self.y]

    def feel(self, senses: Senses) -> None:
        (self.x, self.y), self.sliding = senses["velocity"], False
        for name, left in self.timers.items():
            if (name, senses["move"]) != ("buffer", "dash"):
                self.timers[name] = max(left - 1, 0)
        if senses["ground"] and self.y >= 0:
            self.timers.update(coyote=7, wall=0)
            self.grip = 60
        if senses["wall"]:
            self.timers["wall"], self.wall = 5, senses["wall"]
        if self.previous == "dash" != senses["move"]:
            self.x = 200 * self.facing

    def be_thrown(self) -> None:
        if self.blows:
            self.x, self.y = 180 * self.blows[-1], -260
            self.timers.update(stun=14, buffer=0, lock=0)
        elif self.launches:
            self.y, self.grip = -max(self.launches), 60
        if self.blows or self.launches:
            self.timers.update(coyote=0, wall=0)
            self.can_cut = False
        self.blows, self.launches = [], []

    def run_and_fall(self, senses: Senses, steer: int) -> None:
        if not self.stun and not self.timers["lock"]:
            target = 0 if senses["move"] == "swing" and senses["ground"] else 200 * steer
            rate = 25 if target else 40
            self.x += max(-rate, min(target - self.x, rate))
        self.y = min(self.y + 30, 720)
        if self.can_cut and not senses["jump_held"]:
            self.y, self.can_cut = max(self.y, -200), False
        if steer and steer == -senses["wall"] and self.y > 0 and self.grip:
            self.sliding, self.y, self.grip = True, min(self.y, 90), self.grip - 1

    def leap(self, senses: Senses) -> str:
        if senses["ground"] == "ledge" and senses["down_held"]:
            self.timers["drop"] = 10
            return "drop"
        if self.timers["coyote"]:
            self.y, self.can_cut = -620, True
            return "jump"
        if self.timers["wall"] and self.grip >= 20:
            self.facing, self.x, self.y = self.wall, 240 * self.wall, -560
            self.timers["lock"], self.grip, self.can_cut = 10, self.grip - 20, False
            return "wall_jump"
        return ""


def due(trace: Signals, name: str) -> Series:
    """What the brief asks of a variable, `velocity` or `heard` at the end of each tick."""
    contract, values = Contract(), []
    for calls in trace.calls.values:
        contract.velocity, contract.heard = [], []
        for method, *arguments in calls or []:
            getattr(contract, method)(*arguments)
        values.append(getattr(contract, name))
    return trace.tick.map(lambda tick: values[tick])


def speed_agrees(trace: Signals, axis: int, label: str) -> Series:
    def part(velocity: list[float]) -> float:
        return velocity[axis] if velocity else 0.0

    return trace.velocity.map(part).named(label).near(due(trace, "velocity").map(part), TOLERANCE)


@check(covers=["R2", "R4", "R5", "R6"], tags=["space"])
def runs_and_turns(trace: Signals) -> Findings:
    """The ringer speeds up, brakes, dashes and turns round only as the keys, the hammer and the walls allow."""
    yield always(speed_agrees(trace, 0, "the sideways speed"))
    yield always(trace.facing == due(trace, "facing"))


@check(covers=["R3", "R5", "R6"], tags=["order"])
def rises_and_falls(trace: Signals) -> Findings:
    """Jumps, launches, blows and slides give the right speed, and only a jump can be cut short."""
    yield always(speed_agrees(trace, 1, "the downward speed"))


@check(covers=["R2", "R7"], tags=["time"])
def leaps_come_on_time(trace: Signals) -> Findings:
    """A press gives one leap of the right kind, if there is footing soon enough."""
    yield always(trace.heard == due(trace, "heard"))
    yield always(trace.drop == due(trace, "drop"))


@check(covers=["R6", "R7"], tags=["conservation"])
def grip_runs_out(trace: Signals) -> Findings:
    """Sliding and wall jumps use up grip, which the ground and a launch give back."""
    yield always(trace.grip == due(trace, "grip"))
    yield always(trace.sliding == due(trace, "sliding"))


@check(covers=["R1", "R3"], tags=["time", "persistence"])
def blows_stun(trace: Signals) -> Findings:
    """A blow stuns for 14 ticks, and nothing of it outlives a death."""
    yield always(trace.stun == due(trace, "stun"))
