"""The brief fixes the outcome of every call, so `Contract` works out what is due from the calls that the game made."""

from dataclasses import dataclass, replace
from typing import Any

from playproof.checks import Findings, Series, Signals, always, check, combine

WHOLE, CREAKING, GONE = range(3)


@dataclass
class Device:
    id: int
    kind: str
    circuit: str = ""
    trip: int = 0
    wait: int = 0
    neighbours: tuple[int, ...] = ()
    reading: int = 0
    time: int = 0
    outward: bool = True


class Contract:
    def __init__(self) -> None:
        self.heard: list[Any] = []
        self.install([])

    @property
    def readings(self) -> list[int]:
        return [device.reading for device in self.devices]

    @property
    def kinds(self) -> list[str]:
        return [device.kind for device in self.devices]

    def of(self, *kinds: str) -> list[Device]:
        return [device for device in self.devices if device.kind in kinds]

    def tell(self, device: Device, what: str) -> None:
        self.heard.append([device.id, what])

    def install(self, plans: list[dict[str, Any]]) -> None:
        self.devices = [Device(number, time=plan.get("wait", 0), **plan) for number, plan in enumerate(plans)]
        self.tension, self.slack = 60, False
        self.struck: set[int] = set()
        self.heavy: set[int] = set()
        self.remember()

    def report_blow(self, number: int, heavy: bool) -> None:
        self.struck.add(number)
        if heavy:
            self.heavy.add(number)

    def remember(self) -> None:
        self.noted, self.noted_tension = [replace(device) for device in self.devices], self.tension

    def rewind(self) -> None:
        self.devices = [replace(device) for device in self.noted]
        for device in self.of("lever", "chime", "plank"):
            device.reading, device.time = device.reading if device.kind == "lever" else 0, 0
        for gate in self.of("gate"):
            gate.reading = 12 * self.live(gate)
        self.tension, self.slack = max(self.noted_tension, 30), False
        self.struck, self.heavy = set(), set()

    def live(self, gate: Device) -> bool:
        on = [switch.kind for switch in self.of("lever", "chime") if switch.circuit == gate.circuit and switch.reading]
        return (on.count("lever") + ("chime" in on)) % 2 == 1

    def step(self, occupied: list[int], trodden: list[int]) -> None:
        for switch in self.of("lever", "chime"):
            (self.throw if switch.kind == "lever" else self.ring)(switch)
        for gate in self.of("gate"):
            if not self.live(gate):
                before = gate.reading
                gate.reading = max(before - 2, 8 if before >= 8 and gate.id in occupied else 0)
                self.tension = min(self.tension + before - gate.reading, 60)
                if before >= 8 > gate.reading:
                    self.tell(gate, "shut")
        self.drive(trodden)
        self.tension = min(self.tension + (4 if self.slack else 2), 60)
        self.slack &= self.tension < 30
        fallen = [plank for plank in self.of("plank") if self.gives_way(plank, occupied, trodden)]
        for plank in self.of("plank"):
            if plank.reading != GONE and any(plank.id in other.neighbours for other in fallen):
                self.creak(plank, 10)
        self.struck, self.heavy = set(), set()

    def throw(self, lever: Device) -> None:
        lever.time = max(lever.time - 1, 0)
        if lever.id in (self.heavy if lever.time else self.struck):
            lever.reading, lever.time = lever.reading ^ 1, 12
            self.tell(lever, "thrown")

    def ring(self, chime: Device) -> None:
        if chime.id in self.struck:
            chime.reading = max(chime.reading - 1, 120 if chime.id in self.heavy else 60)
            self.tell(chime, "rang")
        elif chime.reading:
            chime.reading -= 1
            if not chime.reading:
                self.tell(chime, "faded")

    def drive(self, trodden: list[int]) -> None:
        ready = [lift for lift in self.of("lift") if not lift.time]
        for lift in self.of("lift"):
            lift.time = max(lift.time - 1, 0)
        queue = [(lift, 2) for lift in ready if lift.id in trodden]
        queue += [(gate, 5) for gate in self.of("gate") if gate.reading < 12 and self.live(gate)]
        queue += [(lift, 1) for lift in ready if lift.id not in trodden]
        for device, cost in [] if self.slack else queue:
            if cost > self.tension:
                self.slack = True
                self.tell(device, "stalled")
                break
            self.tension -= cost
            device.reading += 1 if device.outward else -1
            if device.kind == "gate" and device.reading == 8:
                self.tell(device, "opened")
            elif device.kind == "lift" and device.reading == (device.trip if device.outward else 0):
                device.outward, device.time = not device.outward, device.wait
                self.tell(device, "arrived")

    def gives_way(self, plank: Device, occupied: list[int], trodden: list[int]) -> bool:
        if plank.reading == GONE:
            plank.time = max(plank.time - 1, 0)
            if not plank.time and plank.id not in occupied:
                plank.reading = WHOLE
                self.tell(plank, "mended")
        elif plank.id in self.heavy or (plank.reading, plank.time) == (CREAKING, 1):
            plank.reading, plank.time = GONE, 90
            self.tell(plank, "collapsed")
            return True
        elif plank.reading == CREAKING:
            plank.time -= 1
        elif plank.id in trodden:
            self.creak(plank, 30)
        return False

    def creak(self, plank: Device, time: int) -> None:
        if plank.reading == WHOLE:
            plank.reading, plank.time = CREAKING, time
            self.tell(plank, "creaked")
        plank.time = min(plank.time, time)


def due(trace: Signals, name: str) -> Series:
    """What the brief asks of a variable or `heard` at the end of each tick; or the devices' `kinds`."""
    contract, values = Contract(), []
    for calls in trace.calls.values:
        contract.heard = []
        for method, *arguments in calls or []:
            getattr(contract, method)(*arguments)
        values.append(getattr(contract, name))
    return trace.tick.map(lambda tick: values[tick])


def readings_agree(trace: Signals, label: str, *wanted: str) -> Series:
    def chosen(readings: list[int], kinds: list[str]) -> list[int]:
        return [reading for reading, kind in zip(readings, kinds, strict=False) if kind in wanted]

    kinds = due(trace, "kinds")
    return combine(chosen, trace.readings, kinds).named(label) == combine(chosen, due(trace, "readings"), kinds)


@check(covers=["R1", "R2", "R7"], tags=["time", "persistence"])
def switches_answer_blows(trace: Signals) -> Findings:
    """Levers turn unless they are jammed, and chimes ring for their time."""
    yield always(readings_agree(trace, "the levers and chimes", "lever", "chime"))


@check(covers=["R3", "R4", "R7"], tags=["order", "persistence"])
def gates_and_lifts_move_in_turn(trace: Signals) -> Findings:
    """Gates follow their circuits and spare the ringer, and gates and lifts move as the spring allows."""
    yield always(readings_agree(trace, "the gates and lifts", "gate", "lift"))


@check(covers=["R3", "R4", "R5"], tags=["conservation"])
def the_spring_pays_for_it(trace: Signals) -> Findings:
    """The tension shows each cost, each falling gate and the winding."""
    yield always(trace.tension == due(trace, "tension"))
    yield always(trace.slack == due(trace, "slack"))


@check(covers="R6", tags=["time", "space"])
def planks_give_way(trace: Signals) -> Findings:
    """Planks creak, give way, shake their neighbours, and come back when there is room."""
    yield always(readings_agree(trace, "the planks", "plank"))


@check(covers="R1", tags=["order"])
def signals_tell_what_happened(trace: Signals) -> Findings:
    """All that happens is announced once, in order."""
    yield always(trace.heard == due(trace, "heard"))
