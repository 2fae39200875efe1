"""The rules are followed through the recorded inputs, and each check looks at the ticks on which its rule decides."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from playproof.checks import Findings, Series, Signals, always, check

Data = dict[str, Any]
MIRROR = {1: 3, 3: 1, 4: 6, 6: 4, 7: 9, 9: 7}
REPORTED = ("move", "frame", "meter", "stun", "freeze")


class Option(NamedTuple):
    """One candidate of one press."""

    tick: int
    last_beat: int
    place: int
    move: Data


@dataclass
class Attack:
    move: Data
    string: list[str]
    frame: int = 1
    connected: str = ""
    absorbed: bool = False

    @property
    def recovered(self) -> int:
        """The frame of recovery, which is 0 or less before it."""
        return int(self.frame - self.move["startup"] - self.move["active"])

    @property
    def starting(self) -> bool:
        return bool(self.frame <= self.move["startup"])

    def yields_to(self, move: Data) -> bool:
        higher, in_time = move["rank"] > self.move["rank"], self.recovered <= 3
        slip = higher and self.move["rank"] == 0 and self.frame in (2, 3)
        chain = self.connected == "hit" and move["name"] in self.move["chains"] and move["name"] not in self.string
        return bool(slip or (in_time and (chain or (higher and self.connected))))


@dataclass
class Bout:
    moves: list[Data]
    meter: int
    stick: int = 5
    held: list[str] = field(default_factory=list)
    entries: dict[int, int] = field(default_factory=dict)
    options: list[Option] = field(default_factory=list)
    blows: list[int] = field(default_factory=list)
    attack: Attack | None = None
    beat: int = 0
    """The ticks so far that were not frozen."""
    stun: int = 0
    freeze: int = 0

    def play(self, tick: int, given: Data) -> Data:
        topics = self.read(tick, given)
        self.blows.append(given["blow"])
        if self.freeze:
            self.freeze -= 1
        else:
            self.stun = max(0, self.stun - 1)
            if self.attack:
                self.attack.frame += 1
                if self.attack.recovered > self.attack.move["recovery"]:
                    self.attack = None
            topics += self.touch(given["touch"]) + self.blow()
            if not (self.freeze or self.stun):
                topics += self.start()
            self.beat += 1
        name, frame = (self.attack.move["name"], self.attack.frame) if self.attack else ("", 0)
        state = (name, frame, self.meter, self.stun, self.freeze)
        return {"topics": topics, **dict(zip(REPORTED, state, strict=True))}

    def read(self, tick: int, given: Data) -> list[str]:
        if given["stick"] != self.stick:
            self.entries[tick] = given["stick"]
        recent = [way for made, way in self.entries.items() if made >= tick - 11]
        pressed = set(given["held"]) - set(self.held)
        for place, move in enumerate(self.moves):
            ways = (way if given["facing"] > 0 else MIRROR.get(way, way) for way in recent)
            if move["button"] in pressed and all(way in ways for way in move["motion"]):
                self.options.append(Option(tick, self.beat + 4, place, move))
        self.stick, self.held = given["stick"], given["held"]
        return ["motion"] if pressed and recent else []

    def touch(self, touch: str) -> list[str]:
        if not (touch and (attack := self.attack)):
            return []
        if not (attack.connected or attack.starting or attack.recovered > 0):
            attack.connected, self.freeze = touch, attack.move["stop"]
            self.meter = min(100, self.meter + {"hit": 10, "block": 4}[touch])
        return ["touch"]

    def blow(self) -> list[str]:
        largest, self.blows, attack = max(self.blows), [], self.attack
        if not largest:
            return []
        if attack and attack.move["armour"] and not attack.absorbed and attack.recovered <= 0:
            attack.absorbed, self.freeze = True, max(self.freeze, 4)
        else:
            if attack and attack.starting:
                self.meter = min(100, self.meter + attack.move["cost"] // 2)
            self.attack, self.options, self.stun = None, [], largest
        return ["blow"]

    def start(self) -> list[str]:
        self.options = [option for option in self.options if option.last_beat >= self.beat]
        topics = ["cancel" if self.attack else "choice"] if self.options else []
        able = [option for option in self.options if option.move["cost"] <= self.meter]
        if able := [option for option in able if not self.attack or self.attack.yields_to(option.move)]:
            tick, _, _, move = min(able, key=lambda option: (-option.move["rank"], option.tick, option.place))
            self.attack = Attack(move, [*(self.attack.string if self.attack else []), move["name"]])
            self.meter -= move["cost"]
            self.options = [option for option in self.options if option.tick > tick]
            if move["motion"]:
                self.entries = {made: way for made, way in self.entries.items() if made > tick}
        return topics


def follows(trace: Signals, topic: str | None, *keys: str) -> Findings:
    bout = Bout(trace.moves.values[0], int(trace.first_meter.values[0]))
    rows = np.array([bout.play(tick, given) for tick, given in enumerate(trace.input.values)], object)
    due = Series(rows, np.ones(len(rows), bool))
    seen, owed = (series.map(lambda row: {key: row[key] for key in keys}) for series in (trace.report, due))
    when = due.map(lambda row: topic in row["topics"]) if topic else None
    yield always(seen.named("the fighter's state") == owed, when=when)


@check(covers=["R1", "R3"], tags=["time"])
def moves_keep_time(trace: Signals) -> Findings:
    """Moves start, run and end on their ticks, and stand still in a freeze."""
    yield from follows(trace, None, "move", "frame", "stun", "freeze")


@check(covers="R2", tags=["space"])
def reads_motions(trace: Signals) -> Findings:
    """A press after a motion brings out the move for the way that the fighter faces."""
    yield from follows(trace, "motion", "move")


@check(covers=["R3", "R4"], tags=["order"])
def starts_the_best_candidate(trace: Signals) -> Findings:
    """A free fighter starts the best move that is buffered and can be paid for."""
    yield from follows(trace, "choice", "move", "frame")


@check(covers="R5", tags=["decisions"])
def cancels_only_when_allowed(trace: Signals) -> Findings:
    """A buffered press cuts a move short exactly when a slip, special or chain allows it."""
    yield from follows(trace, "cancel", "move", "frame")


@check(covers="R6", tags=["time"])
def connects_once(trace: Signals) -> Findings:
    """A move connects once, on an active frame, and freezes the fighter."""
    yield from follows(trace, "touch", "freeze")


@check(covers="R7", tags=["order"])
def blows_interrupt(trace: Signals) -> Findings:
    """A blow lands once any freeze is over, and ends the move unless armour absorbs it."""
    yield from follows(trace, "blow", "move", "stun", "freeze")


@check(covers=["R4", "R6", "R7"], tags=["conservation"])
def the_meter_adds_up(trace: Signals) -> Findings:
    """The meter changes only by gains, costs and refunds."""
    yield from follows(trace, None, "meter")
