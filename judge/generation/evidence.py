"""Where an event is written, the case that should show it, and our own replay of that case."""

import re
from typing import Literal, NamedTuple, get_args

from pydantic import BaseModel, Field, JsonValue

from playproof.judge import syntax
from playproof.judge.cases import Build, Case, Input, schedule
from playproof.judge.checks.series import show
from playproof.judge.construction.probe import is_number, press
from playproof.judge.errors import InputError
from playproof.judge.generation.events import Event
from playproof.judge.player import Player
from playproof.judge.traces import Trace

START = press(30, "Enter")
LEAD_IN = 60
"""Play has begun by then, and the proposed inputs' ticks count from it."""
MAX_TICKS = 7200
Fault = Literal["has no case", "throws", "never runs", "has no effect", "needs no input"]
FAULTS = get_args(Fault)


class Location(BaseModel):
    file: str
    statement: int


class Proposal(BaseModel):
    ticks: int = Field(ge=1, le=MAX_TICKS)
    inputs: list[Input] = Field(max_length=2000)
    read: str = Field(max_length=2000)
    test: Literal["rises", "falls", "changes", "becomes"]
    value: JsonValue = None


class Evidence(BaseModel):
    event: Event
    location: Location | None = None
    proposal: Proposal | None = None


class Outcome(NamedTuple):
    fault: Fault | None
    words: str
    tick: int | None = None


def locate(path: str, source: bytes, quote: str) -> Location | None:
    """The last statement that starts in the quoted code, or else the one that it is part of."""
    found = re.search(rb"\s*".join(re.escape(word.encode(errors="replace")) for word in quote.split()), source)
    if not (found and found[0]):
        return None
    nodes = (node for program in syntax.programs(path, source) for node in syntax.walk(program))
    around = [n for n in nodes if n.start_byte < found.end() and n.end_byte > found.start()]
    starts = [node.start_byte for node in around if syntax.is_statement(node, syntax.grammar_of(path))]
    return Location(file=path, statement=max(starts)) if starts else None


def replay(player: Player, build: Build, evidence: Evidence) -> Outcome:
    """The statement must run with no signal read, so that a proposed expression cannot set it off."""
    location, proposal = evidence.location, evidence.proposal
    if not (location and proposal):
        return Outcome("has no case", "no case was proposed")
    later = [item.model_copy(update={"tick": item.tick + LEAD_IN}) for item in proposal.inputs]
    case = Case(ticks=LEAD_IN + proposal.ticks, inputs=schedule([START, *later]), watch={"value": proposal.read})
    try:
        player.engine(build.engine).check(build, case)
    except InputError as error:
        return Outcome("has no case", f"the case cannot be played: {error}")
    unwatched = player.play(build, case.but(watch={}))
    if unwatched.stopped:
        return Outcome("throws", f"the game {unwatched.stopped}")
    if errors := unwatched.errors:
        return Outcome("throws", f"the game threw {errors[0].text}", errors[0].tick)
    trace = player.play(build, case)
    values = trace.values("value")
    course = f"{proposal.read} goes from {show(values[LEAD_IN - 1], 80)} to {show(values[-1], 80)}"
    if location.statement not in unwatched.covered.get(location.file, ()):
        return Outcome("never runs", f"its code never runs; {course}")
    first = LEAD_IN if evidence.event.by_player else START.tick
    if (tick := _first_tick(proposal, trace, first)) is None:
        return Outcome("has no effect", f"{course}, and never {proposal.test} as proposed")
    control = player.play(build, case.but(inputs=schedule([START] if evidence.event.by_player else [])))
    if control.stopped or _first_tick(proposal, control, first) is not None:
        return Outcome("needs no input", f"{proposal.read} {proposal.test} with no input too", tick)
    return Outcome(None, f"{proposal.read} {proposal.test} at tick {tick}, and not in the control", tick)


def _first_tick(proposal: Proposal, trace: Trace, first: int) -> int | None:
    values = trace.values("value")
    for tick in range(first, trace.ticks):
        before, after = values[tick - 1], values[tick]
        if after is None or after == before:
            continue
        numbers = is_number(before) and is_number(after)
        met = {"rises": numbers and after > before, "falls": numbers and after < before}
        if (met | {"changes": True, "becomes": after == proposal.value})[proposal.test]:
            return tick
    return None
