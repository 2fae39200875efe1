"""The brief fixes the outcome of every call, so `Contract` works out what is due from the calls that the game made."""

from typing import Any

from playproof.checks import Findings, Series, Signals, always, check


class Contract:
    def __init__(self) -> None:
        self.answers: list[Any] = []
        self.heard: list[Any] = []
        self.purse_spot = [0.0, 0.0]
        self.down_for = 0
        self.begin_run()
        self.begin_level(0)

    @property
    def readouts(self) -> list[str]:
        return [f"Lives {self.lives}", f"Cogs {self.carried}  Bank {self.banked}", f"Score {self.score}"]

    def begin_run(self) -> None:
        self.lives, self.carried, self.banked, self.score = 3, 0, 0, 0

    def begin_level(self, seconds: int) -> None:
        self.state, self.checkpoint = "alive", ""
        self.health, self.grace, self.purse, self.ticks_left = 4, 0, 0, seconds * 60
        self.for_now: set[str] = set()
        self.for_good: set[str] = set()
        self.reports: dict[str, Any] = {}

    def take(self, kind: str) -> bool:
        if self.state != "alive" or (kind == "heart" and self.health == 4):
            return False
        self.health += kind == "heart"
        self.ticks_left += 900 * (kind == "hourglass")
        self.carried += {"cog": 1, "great_cog": 5, "purse": self.purse}.get(kind, 0)
        if kind == "purse":
            self.purse = 0
        return True

    def report_harm(self, amount: int) -> None:
        self.reports["harm"] = max(amount, self.reports.get("harm", 0))

    def report_fall(self) -> None:
        self.reports["fall"] = True

    def report_checkpoint(self, name: str) -> None:
        self.reports["checkpoint"] = name

    def report_bell(self) -> None:
        self.reports["bell"] = True

    def report_slain(self, name: str) -> None:
        self.for_now |= {name} - self.for_good

    def slain_for_good(self) -> list[str]:
        return sorted(self.for_good)

    def step(self, safe_spot: list[float]) -> None:
        if self.state == "alive":
            self.settle(safe_spot, **self.reports)
        elif self.state == "dying":
            self.down_for += 1
            if self.down_for == 45 and self.lives == 0:
                self.become("lost", "run_lost", "lives")
            elif self.down_for == 45:
                self.health, self.grace = 4, 60
                self.become("alive", "respawned", self.checkpoint)
        self.reports = {}

    def settle(
        self, safe_spot: list[float], harm: int = 0, fall: bool = False, checkpoint: str = "", bell: bool = False
    ) -> None:
        if checkpoint or bell:
            self.bank()
        if checkpoint and checkpoint != self.checkpoint:
            self.checkpoint, self.health = checkpoint, 4
            self.heard.append(["checkpoint_lit", checkpoint])
        if bell:
            self.score += self.ticks_left // 60 * 5
            self.become("cleared", "level_cleared")
            return
        self.grace = max(self.grace - 1, 0)
        if fall:
            self.health = 0
        elif harm and not self.grace:
            self.heard.append(["wounded", min(harm, self.health)])
            self.health, self.grace = max(self.health - harm, 0), 60
        self.ticks_left = max(self.ticks_left - 1, 0)
        if self.ticks_left == 0:
            self.become("lost", "run_lost", "time")
        elif self.health == 0:
            self.purse, self.purse_spot = (self.carried + 1) // 2, safe_spot
            self.lives -= 1
            self.carried = self.grace = self.down_for = 0
            self.for_now = set()
            self.become("dying", "died")

    def bank(self) -> None:
        self.score += 10 * self.carried + 50 * len(self.for_now)
        for total in range(self.banked + 1, self.banked + self.carried + 1):
            if total % 15 == 0 and self.lives < 5:
                self.lives += 1
                self.heard.append(["life_earned"])
        self.banked, self.carried = self.banked + self.carried, 0
        self.for_good, self.for_now = self.for_good | self.for_now, set()

    def become(self, state: str, *signal: str) -> None:
        self.state = state
        self.heard.append(list(signal))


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


def readout(trace: Signals, index: int) -> Series:
    return due(trace, "readouts").map(lambda texts: texts[index])


def with_sorted_ids(answers: list[Any]) -> list[Any]:
    return [[method, sorted(result) if isinstance(result, list) else result] for method, result in answers]


@check(covers=["R1", "R3"], tags=["order", "time"])
def hearts_and_grace(trace: Signals) -> Findings:
    """Only a tick's worst harm counts, none counts during grace, and only a newly lit lantern heals."""
    yield always(trace.health == due(trace, "health"))
    yield always(trace.grace == due(trace, "grace"))
    yield always(trace.checkpoint == due(trace, "checkpoint"))


@check(covers=["R3", "R4", "R5"], tags=["time", "order"])
def lives_and_the_clock(trace: Signals) -> Findings:
    """Lives are lost and earned, the clock runs, and the level or the run ends, each on the right tick."""
    yield always(trace.state == due(trace, "state"))
    yield always(trace.lives == readout(trace, 0))
    yield always(trace.ticks_left == due(trace, "ticks_left"))


@check(covers=["R2", "R4", "R5"], tags=["conservation"])
def cogs_are_accounted_for(trace: Signals) -> Findings:
    """Each cog is carried, banked, in the purse or lost, and only what is banked scores."""
    yield always(trace.cogs == readout(trace, 1))
    yield always(trace.score == readout(trace, 2))
    yield always(trace.purse == due(trace, "purse"))
    yield always(trace.purse_spot == due(trace, "purse_spot"))


@check(covers=["R2", "R6"], tags=["persistence"])
def pickups_and_foes(trace: Signals) -> Findings:
    """A pickup of no use is left lying, and only foes slain before a banking stay dead."""
    answers = trace.answers.map(with_sorted_ids).named("what the calls returned")
    yield always(answers == due(trace, "answers"), when=trace.answers.map(bool))


@check(covers="R7", tags=["order"])
def signals_tell_what_happened(trace: Signals) -> Findings:
    """Each wound, death, return, lantern, new life and ending is announced once, in order."""
    yield always(trace.heard == due(trace, "heard"))
