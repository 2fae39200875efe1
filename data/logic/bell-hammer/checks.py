"""The brief fixes the outcome of every call, so `Contract` works out what is due from the calls that the game made."""

from typing import Any

from playproof.checks import Findings, Series, Signals, always, check

COMBO = ["tap", "backhand", "toll"]
PHASES = {
    "tap": {"windup": 4, "strike": 4, "recover": 10},
    "backhand": {"windup": 4, "strike": 4, "recover": 10},
    "toll": {"windup": 10, "strike": 5, "recover": 18},
    "plunge": {"windup": 6, "strike": 0, "recover": 12},
    "dash": {"strike": 10},
}
COST = {"tap": 15, "backhand": 15, "toll": 30, "plunge": 20, "dash": 25}
DAMAGE = {"tap": 1, "backhand": 1, "toll": 3, "plunge": 2}


class Contract:
    def __init__(self) -> None:
        self.answers: list[Any] = []
        self.heard: list[Any] = []
        self.move, self.phase, self.press = "none", "idle", ""
        self.stamina, self.winded, self.air_dash = 100, False, True
        self.age = self.rest = self.combo = self.paid = 0
        self.struck: set[str] = set()

    @property
    def falling(self) -> bool:
        return (self.move, self.phase) == ("plunge", "strike")

    def step(self, swing: bool, dash: bool, down: bool, grounded: bool) -> None:
        self.air_dash |= grounded
        self.age += 1
        if self.phase != "idle" and (grounded if self.falling else self.age == PHASES[self.move][self.phase]):
            self.next_phase()
        if dash and self.move != "dash":
            self.press = "dash"
        if swing and not dash and self.phase != "windup" and self.press != "dash":
            self.press = "plunge" if down else "swing"
        if self.press and (self.phase != "strike" if self.press == "dash" else self.phase == "idle"):
            self.use_press(grounded)
        if self.phase == "idle":
            self.rest += 1
            if self.rest >= 20:
                self.combo = 0
            if self.rest >= 31:
                self.gain(1)

    def land_on(self, target: str) -> int:
        if self.phase != "strike" or self.move == "dash" or target in self.struck:
            return 0
        if not self.struck:
            self.gain(5)
        self.struck.add(target)
        return DAMAGE[self.move]

    def bounce(self) -> bool:
        if bounced := self.falling:
            self.air_dash = True
            self.end("bounced")
        return bounced

    def interrupt(self) -> None:
        self.press, self.combo = "", 0
        self.end("interrupted")

    def reset(self) -> None:
        self.interrupt()
        self.stamina, self.winded, self.air_dash, self.rest = 100, False, True, 0

    def use_press(self, grounded: bool) -> None:
        press, self.press = self.press, ""
        if self.winded or (press == "dash" and not self.air_dash):
            self.heard.append(["refused"])
        elif press == "dash":
            if self.phase == "windup":
                self.gain(self.paid)
            self.end("cancelled")
            self.air_dash = grounded
            self.start("dash")
        else:
            self.start("plunge" if press == "plunge" and not grounded else COMBO[self.combo])

    def start(self, move: str) -> None:
        self.move, self.rest, self.struck = move, 0, set()
        self.combo = {"tap": 1, "backhand": 2}.get(move, 0)
        self.paid = min(COST[move], self.stamina)
        self.stamina -= self.paid
        self.winded = self.stamina == 0
        self.heard.append(["move_started", move])
        self.next_phase()

    def next_phase(self) -> None:
        order = ["idle", *PHASES[self.move]]
        if self.phase == order[-1]:
            self.end("finished")
            return
        self.phase, self.age = order[order.index(self.phase) + 1], 0
        if self.phase == "strike":
            self.heard.append(["strike_began", self.move])

    def end(self, reason: str) -> None:
        if self.phase != "idle":
            self.heard.append(["move_ended", self.move, reason])
        self.move, self.phase = "none", "idle"

    def gain(self, amount: int) -> None:
        self.stamina = min(self.stamina + amount, 100)
        self.winded &= self.stamina < 50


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


@check(covers=["R1", "R2", "R3", "R4", "R8"], tags=["order", "time", "persistence"])
def moves_follow_the_presses(trace: Signals) -> Findings:
    """Each press starts the right move at the right time, and each phase lasts as long as it should."""
    yield always(trace.move == due(trace, "move"))
    yield always(trace.phase == due(trace, "phase"))


@check(covers=["R5", "R6"], tags=["conservation"])
def stamina_is_accounted_for(trace: Signals) -> Findings:
    """The stamina bar shows each cost, refund, reward and rest, and an empty one leaves the ringer winded."""
    yield always(trace.stamina == due(trace, "stamina"))
    yield always(trace.winded == due(trace, "winded"))


@check(covers=["R7", "R8"], tags=["conservation"])
def blows_and_bounces(trace: Signals) -> Findings:
    """A strike damages each target once, and only a falling plunge bounces."""
    yield always(trace.answers == due(trace, "answers"), when=trace.answers.map(bool))


@check(covers="R9", tags=["order"])
def signals_tell_what_happened(trace: Signals) -> Findings:
    """Each start, strike, ending and refusal is announced once, in order."""
    yield always(trace.heard == due(trace, "heard"))
