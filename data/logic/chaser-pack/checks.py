"""The brief fixes the outcome of every call, so `Contract` works out what is due from the calls that the game made."""

from dataclasses import dataclass
from typing import Any

from playproof.checks import Findings, Series, Signals, always, check

Place = list[int]


def gap(one: Place, other: Place) -> int:
    """The square of the distance."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


@dataclass
class Chaser:
    id: int
    home: Place
    spot: Place
    mood: str = "asleep"
    announced: str = "asleep"
    resumes: str = ""
    since: int = 0
    rest: int = 0
    stun: int = 0
    grudge: bool = False
    howl: tuple[int, Place] | None = None

    def within(self, reach: int, *places: Place) -> bool:
        return any(gap(self.spot, place) <= reach**2 for place in places)


class Contract:
    def __init__(self) -> None:
        self.goals: list[Place] = []
        self.heard: list[Any] = []
        self.muster([])

    @property
    def moods(self) -> list[str]:
        return [chaser.mood for chaser in self.chasers]

    def muster(self, homes: list[Place]) -> None:
        self.chasers = [Chaser(number, home, home) for number, home in enumerate(homes)]
        self.reports: list[tuple[str, Any]] = []
        self.now = 0

    def become(self, chaser: Chaser, mood: str) -> None:
        chaser.mood, chaser.since = mood, self.now
        if mood in ("stunned", "returning", "gone"):
            chaser.howl = None

    def call_off(self) -> None:
        self.reports = [report for report in self.reports if report[0] == "gone"]
        for chaser in self.chasers:
            chaser.howl = None
            if chaser.mood == "stunned":
                chaser.resumes = "returning"
            elif chaser.mood in ("stalking", "hunting", "resting"):
                self.become(chaser, "returning")

    def step(self, spots: list[Place], courier: Place, is_laden: bool) -> None:
        self.now += 1
        for chaser in self.chasers:
            chaser.spot = spots[chaser.id]
            self.count_down(chaser)
            if chaser.mood != "gone":
                self.settle(chaser)
            if chaser.mood in ("stalking", "hunting") and not chaser.within(700, chaser.home):
                self.become(chaser, "returning")
            if chaser.mood == "returning" and chaser.within(5, chaser.home):
                self.become(chaser, "asleep")
        self.wake(courier, is_laden)
        self.share_places(courier, 3 if is_laden else 2)
        self.reports = []
        for chaser in self.chasers:
            if chaser.mood != chaser.announced:
                chaser.announced = chaser.mood
                self.heard.append(["mood_changed", chaser.id, chaser.mood])
            stalks_to = chaser.spot if chaser.within(300, courier) else courier
            goals = {"hunting": courier, "stalking": stalks_to, "returning": chaser.home}
            self.goals.append(goals.get(chaser.mood, chaser.spot))

    def count_down(self, chaser: Chaser) -> None:
        if chaser.mood == "resting":
            chaser.rest -= 1
            if not chaser.rest:
                self.become(chaser, "stalking")
        elif chaser.mood == "stunned":
            chaser.stun -= 1
            if not chaser.stun:
                self.become(chaser, chaser.resumes)

    def settle(self, chaser: Chaser) -> None:
        if ("gone", chaser.id) in self.reports:
            self.become(chaser, "gone")
        elif ("parry", chaser.id) in self.reports:
            resumes = {"resting": "resting", "returning": "returning", "stunned": chaser.resumes}
            chaser.resumes, chaser.stun, chaser.grudge = resumes.get(chaser.mood, "stalking"), 120, True
            self.become(chaser, "stunned")
        elif ("touch", chaser.id) in self.reports and chaser.mood == "hunting":
            chaser.rest, chaser.grudge = 75, False
            self.become(chaser, "resting")

    def wake(self, courier: Place, is_laden: bool) -> None:
        howls = {chaser.id: chaser.howl[1] for chaser in self.chasers if chaser.howl and chaser.howl[0] == self.now}
        self.heard += [["howled", number] for number in howls]
        blasts = [place for kind, place in self.reports if kind == "blast"]
        for chaser in self.chasers:
            called = chaser.within(600, *howls.values())
            notices = chaser.within(800 if is_laden or chaser.grudge else 500, courier)
            if chaser.mood == "asleep" and (called or notices or chaser.within(900, *blasts)):
                self.become(chaser, "stalking")
                chaser.howl = (self.now + 20, chaser.spot)
            elif chaser.mood == "returning" and called and chaser.within(350, chaser.home):
                self.become(chaser, "stalking")

    def share_places(self, courier: Place, places: int) -> None:
        def nearest_first(mood: str) -> list[Chaser]:
            return sorted((c for c in self.chasers if c.mood == mood), key=lambda c: (gap(c.spot, courier), c.id))

        for hunter in nearest_first("hunting")[places:]:
            self.become(hunter, "stalking")
        for chaser in sorted(nearest_first("stalking"), key=lambda c: (not c.grudge, c.since)):
            meek = [hunter for hunter in nearest_first("hunting") if not hunter.grudge]
            if self.moods.count("hunting") == places and chaser.grudge and meek:
                self.become(meek[-1], "stalking")
            if self.moods.count("hunting") < places:
                self.become(chaser, "hunting")


def due(trace: Signals, name: str) -> Series:
    """What the brief asks of `moods`, `goals` or `heard` at the end of each tick."""
    contract, values = Contract(), []
    for calls in trace.calls.values:
        contract.goals, contract.heard = [], []
        for method, *arguments in calls or []:
            if method.startswith("report_"):
                contract.reports.append((method.removeprefix("report_"), arguments[0]))
            else:
                getattr(contract, method)(*arguments)
        values.append(getattr(contract, name))
    return trace.tick.map(lambda tick: values[tick])


def howlers(heard: list[Any]) -> list[int]:
    return [signal[1] for signal in heard if signal[0] == "howled"]


def hunters(moods: list[str]) -> list[int]:
    return [number for number, mood in enumerate(moods) if mood == "hunting"]


@check(covers=["R1", "R2", "R3", "R4", "R8"], tags=["time", "persistence"])
def moods_follow_events(trace: Signals) -> Findings:
    """Each chaser wakes, rests, is stunned, resumes and goes home on the right tick."""
    yield always(trace.moods == due(trace, "moods"))


@check(covers="R5", tags=["time", "space"])
def howls_spread(trace: Signals) -> Findings:
    """A chaser that wakes is heard 20 ticks later, unless it is cut off."""
    yield always(trace.heard.map(howlers).named("the chasers heard howling") == due(trace, "heard").map(howlers))


@check(covers="R6", tags=["decisions", "conservation"])
def hunters_take_turns(trace: Signals) -> Findings:
    """The places for hunters go to grudges first, and then to those that have waited longest."""
    yield always(trace.moods.map(hunters).named("the hunters") == due(trace, "moods").map(hunters))


@check(covers="R7", tags=["space", "order"])
def the_game_is_told(trace: Signals) -> Findings:
    """Each chaser is sent the right way, and each new mood is announced once, in order."""
    yield always(trace.goals == due(trace, "goals"))
    yield always(trace.heard == due(trace, "heard"))
