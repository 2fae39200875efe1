"""The rules are followed through the recorded events, with each pulse and expiry as a moment on the ward's clock."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from playproof.checks import Findings, Series, Signals, always, check, combine

Data = dict[str, Any]
PERIODS = {"salve": 250, "burn": 200, "poison": 300}


@dataclass
class Patient:
    health: int
    doses: list[tuple[int, int]] = field(default_factory=list)
    shields: list[tuple[int, int]] = field(default_factory=list)
    """Like the doses, each is its expiry and its power, so that the first to go sorts first."""
    ends: dict[str, int] = field(default_factory=dict)
    powers: dict[str, int] = field(default_factory=dict)
    pulses: dict[str, int] = field(default_factory=dict)

    def moments(self) -> list[int]:
        return [*self.ends.values(), *self.pulses.values(), *(end for end, _ in self.doses + self.shields)]

    def paused(self, now: int) -> int:
        """Poison's moments are put off by the whole freeze when it starts. This much of that is still to come."""
        return self.ends.get("frozen", now) - now

    def put_off_poison(self, delay: int) -> None:
        self.doses = [(end + delay, power) for end, power in self.doses]
        if self.doses:
            self.pulses["poison"] += delay

    def doses_left(self, now: int) -> list[list[int]]:
        return [[power, end - now - self.paused(now)] for end, power in self.doses]

    def dose(self, now: int, power: int, duration: int) -> None:
        start = now + self.paused(now)
        self.pulses.setdefault("poison", start + PERIODS["poison"])
        self.doses = sorted([*self.doses, (start + duration, power)])[-3:]

    def begin(self, now: int, kind: str, power: int, duration: int) -> None:
        self.ends[kind], self.powers[kind] = now + duration, power
        if kind in PERIODS:
            self.pulses[kind] = now + PERIODS[kind]

    def end(self, now: int, kind: str) -> None:
        if kind == "frozen":
            self.put_off_poison(-self.paused(now))
            self.ends["immune"] = now + 600
        for table in (self.ends, self.powers, self.pulses):
            table.pop(kind, None)

    def expire(self, now: int) -> None:
        self.doses = [dose for dose in self.doses if dose[0] > now]
        self.shields = [shield for shield in self.shields if shield[0] > now]
        if not self.doses:
            self.pulses.pop("poison", None)
        for kind in [kind for kind, end in self.ends.items() if end == now]:
            if kind == "chill" and self.powers[kind] == 2:
                self.begin(now, kind, 1, 400)
            else:
                self.end(now, kind)

    def burn(self, now: int, power: int, duration: int) -> None:
        if cold := self.ends.keys() & {"chill", "frozen"}:
            self.end(now, cold.pop())
        elif "burn" in self.ends:
            self.powers["burn"] = max(power, self.powers["burn"])
            self.ends["burn"] = min(self.ends["burn"] + duration, now + duration * 13 // 10)
        else:
            self.begin(now, "burn", power, duration)

    def chill(self, now: int, duration: int) -> None:
        if "burn" in self.ends:
            self.end(now, "burn")
        elif (stacks := self.powers.get("chill", 0)) < 2:
            self.begin(now, "chill", stacks + 1, max(duration, self.ends.get("chill", now) - now))
        else:
            self.end(now, "chill")
            self.ends["frozen"] = now + 500
            self.put_off_poison(500)

    def unshielded(self, damage: int) -> int:
        shields, self.shields = sorted(self.shields), []
        for end, power in shields:
            if power > damage:
                self.shields.append((end, power - damage))
            damage = max(0, damage - power)
        return damage

    def chart(self, now: int) -> Data:
        left = {kind: end - now for kind, end in self.ends.items()}
        return {
            "health": self.health,
            "poison": self.doses_left(now),
            "shields": [[power, end - now] for end, power in self.shields],
            **{kind: [self.powers[kind], left[kind]] if kind in left else [] for kind in ("burn", "salve", "chill")},
            **{kind: left.get(kind, 0) for kind in ("frozen", "immune")},
        }


class Ward:
    def __init__(self, healths: list[int]) -> None:
        self.full, self.patients, self.now = healths, [Patient(health) for health in healths], 0
        self.log: list[list[Any]] = []

    def step(self, elapsed: int, events: list[Data]) -> Data:
        self.log, end = [], self.now + elapsed
        while due := [moment for patient in self.patients for moment in patient.moments() if moment <= end]:
            self.now = min(due)
            for bed in range(len(self.patients)):
                for kind in PERIODS:
                    if self.patients[bed].pulses.get(kind) == self.now:
                        self.pulse(bed, kind)
            for patient in self.patients:
                patient.expire(self.now)
        self.now = end
        for event in events:
            self.happen(event["type"], event["target"], event["power"], event["duration"])
        return {"patients": [patient.chart(end) for patient in self.patients], "log": self.log}

    def pulse(self, bed: int, kind: str) -> None:
        patient = self.patients[bed]
        patient.pulses[kind] += PERIODS[kind]
        if kind == "salve":
            self.change(bed, kind, patient.powers[kind] // (2 if patient.doses else 1))
        elif kind == "burn":
            self.change(bed, kind, -patient.unshielded(patient.powers[kind]))
        else:
            self.change(bed, kind, -sum(power for _, power in patient.doses))

    def happen(self, kind: str, bed: int, power: int, duration: int) -> None:
        patient, now = self.patients[bed], self.now
        if (kind == "revive") != (patient.health == 0):
            return
        match kind:
            case "revive":
                self.change(bed, kind, power)
            case "poison":
                patient.dose(now, power, duration)
            case "shield":
                patient.shields.append((now + duration, power))
            case "burn":
                patient.burn(now, power, duration)
            case "salve" if power >= patient.powers.get(kind, 0):
                patient.begin(now, kind, power, duration)
            case "chill" if not patient.ends.keys() & {"frozen", "immune"}:
                patient.chill(now, duration)
            case "hit":
                if frozen := "frozen" in patient.ends:
                    patient.end(now, "frozen")
                self.change(bed, kind, -patient.unshielded(power * (2 if frozen else 1)))

    def change(self, bed: int, cause: str, amount: int) -> None:
        patient = self.patients[bed]
        health = min(max(patient.health + amount, 0), self.full[bed])
        if health != patient.health:
            self.log.append([self.now, bed, cause, health - patient.health])
        patient.health = health
        if not health:
            self.patients[bed] = Patient(0)
            heirs = [other for other in self.patients[bed:] + self.patients[:bed] if other.health]
            for power, left in patient.doses_left(self.now):
                if heirs and left:
                    heirs[0].dose(self.now, power, left)


def owed(trace: Signals) -> Series:
    ward = Ward(trace.healths.values[0])
    steps = zip(trace.elapsed.values, trace.events.values, strict=True)
    rows = [ward.step(int(elapsed), events) for elapsed, events in steps]
    return Series(np.array(rows, object), np.ones(len(rows), bool))


def column(reports: Series, key: str) -> Series:
    tidy = sorted if key in ("poison", "shields") else lambda value: value
    return reports.map(lambda report: [tidy(each[key]) for each in report["patients"]]).named(f"each patient's `{key}`")


def charts_agree(trace: Signals, *keys: str) -> Findings:
    due = owed(trace)
    for key in keys:
        yield always(column(trace.report, key) == column(due, key))


def log_of(reports: Series) -> Series:
    return reports.map(lambda report: report["log"]).named("the log")


def unlogged(full: list[int], before: list[int], after: list[int], log: list[list[Any]], tick: int) -> list[int]:
    pairs = enumerate(zip(before if tick else full, after, strict=True))
    return [bed for bed, (old, new) in pairs if new - old != sum(entry[3] for entry in log if entry[1] == bed)]


@check(covers="R1", tags=["order", "engine"])
def pulses_come_in_order(trace: Signals) -> Findings:
    """Health changes at the right moments and in the right order, however long the steps are."""
    yield always(log_of(trace.report) == log_of(owed(trace)))


@check(covers=["R1", "R7"], tags=["conservation"])
def the_log_explains_health(trace: Signals) -> Findings:
    """Each patient's health changes by just what the log says."""
    health = column(trace.report, "health")
    stray = combine(unlogged, trace.healths, health.before(), health, log_of(trace.report), trace.tick)
    yield always(stray.named("the patients whose health does not match the log") == [])


@check(covers=["R2", "R4", "R7"], tags=["time"])
def doses_stack_pause_and_spread(trace: Signals) -> Findings:
    """A patient keeps the three longest doses, which wait out a freeze and pass on at death."""
    yield from charts_agree(trace, "poison")


@check(covers=["R3", "R5"], tags=["decisions"])
def burns_and_salves_renew(trace: Signals) -> Findings:
    """A burn is fed or put out, and a salve gives way only to one as strong."""
    yield from charts_agree(trace, "burn", "salve")


@check(covers=["R4", "R5"], tags=["time"])
def cold_builds_and_thaws(trace: Signals) -> Findings:
    """Chill builds to a freeze or wears off a stack at a time, and immunity follows each freeze."""
    yield from charts_agree(trace, "chill", "frozen", "immune")


@check(covers="R6", tags=["conservation"])
def shields_take_damage_first(trace: Signals) -> Findings:
    """Hits and burns wear down the shield that would expire first."""
    yield from charts_agree(trace, "shields")
