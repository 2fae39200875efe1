"""Runs a game's checks on traces, and gives a verdict for each check on each case."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from playproof.judge.checks.rules import Check, describe_error
from playproof.judge.checks.series import Evidence
from playproof.judge.checks.signals import Signals
from playproof.judge.checks.temporal import Failure, Finding
from playproof.judge.games import Game, Planned
from playproof.judge.traces import Trace

Status = Literal["passed", "failed", "unscored"]
Cause = Literal["rule", "control", "vacuous", "error", "stopped", "invalid", "machine", "broken", "missing"]
Traces = Mapping[str, Trace]
"""By the digest of the case."""


@dataclass(frozen=True)
class Verdict:
    check: str
    case: str
    status: Status = "passed"
    cause: Cause | None = None
    tick: int | None = None
    subject: str | None = None
    observed: str | None = None
    expected: str | None = None
    at_end: bool = False
    """Whether a judge that looked only at the last tick would fail it too."""
    public: bool = False
    """Whether a judge that had only the public scenarios would fail it too."""
    rule: str | None = None
    """Its words, where `check` is not one of the game's checks."""

    @property
    def facts(self) -> str:
        if self.cause != "rule":
            return str(self.observed)
        return f"{self.subject or 'the value'} was {self.observed}; expected {self.expected}"

    @property
    def state(self) -> str:
        """How an obligation ended."""
        return {"passed": "shown", "unscored": "unscored"}.get(self.status) or (
            "missing" if self.cause == "missing" else "broken"
        )

    def describe(self) -> str:
        where = ", ".join(filter(None, [self.case, None if self.tick is None else f"tick {self.tick}"]))
        return f"{where}: {self.facts}" if where else self.facts


def validity(check: str, problem: str | None) -> Verdict:
    """The verdict on something that a whole submission must keep to."""
    if problem:
        return Verdict(check, "", "failed", "invalid", observed=problem, at_end=True, public=True)
    return Verdict(check, "")


ABLATIONS: dict[str, Callable[[Verdict], bool]] = {
    "last_tick_only": lambda verdict: verdict.at_end,
    "public_only": lambda verdict: verdict.public,
}
"""Weaker judges, each as the failures that it would still see."""


@dataclass(frozen=True)
class Reading:
    """One check on one case."""

    fired: tuple[bool, ...]
    verdict: Verdict


class Referee:
    """Judges builds of one game. Most mutants leave most traces as they were, so readings are remembered."""

    MEMORY = 20_000

    def __init__(self, game: Game) -> None:
        self.game = game
        self._readings: dict[tuple[str, str, str], list[Reading]] = {}

    def verdicts(self, traces: Traces) -> list[Verdict]:
        by_check: dict[str, list[Reading]] = {name: [] for name in self.game.checks}
        if len(self._readings) > self.MEMORY:
            self._readings.clear()
        for case_id, planned in self.game.cases.items():
            trace = traces[planned.case.digest]
            control = traces[planned.control.digest] if planned.control else None
            key = (case_id, trace.behaviour, control.behaviour if control else "")
            if key not in self._readings:
                self._readings[key] = self._read(case_id, planned, trace, control)
            for reading in self._readings[key]:
                by_check[reading.verdict.check].append(reading)
        return [verdict for name, readings in by_check.items() for verdict in self._conclude(name, readings)]

    def _conclude(self, name: str, readings: list[Reading]) -> list[Verdict]:
        """A mined rule may be untrue of a rare draw, which a correct fix can meet, but not on every seed."""
        verdicts = _without_vacuity(readings)
        if self.game.checks[name].one_seed and all(verdict.cause in (None, "rule", "control") for verdict in verdicts):
            by_seed: dict[int, list[Reading]] = {}
            for reading in readings:
                by_seed.setdefault(self.game.cases[reading.verdict.case].case.seed, []).append(reading)
            widest = max(map(len, by_seed.values()))
            if any(len(group) == widest and not failing(_without_vacuity(group)) for group in by_seed.values()):
                return [Verdict(name, verdict.case) for verdict in verdicts]
        return verdicts

    def breakdown(self, trace: Trace) -> tuple[Cause, int | None, str] | None:
        """How the game broke down in this trace, if it did: the cause, the tick and the words."""
        if trace.stopped:
            return "stopped", None, f"the game {trace.stopped}"
        for error in trace.errors:
            if not any(part in error.text for part in self.game.manifest.tolerated_errors):
                return "error", error.tick, f"the game threw {error.text}"
        return None

    def _read(self, case_id: str, planned: Planned, trace: Trace, control: Trace | None) -> list[Reading]:
        signals = Signals(trace, planned.case, self.game.labels)
        idle = control and Signals(control, planned.case, self.game.labels)
        broken, idle_broken = self.breakdown(trace), control and self.breakdown(control)
        readings = []
        for check in planned.checks:
            failed = Verdict(check.id, case_id, "failed", at_end=True, public=planned.scenario.public)
            # A control that breaks down shows nothing, and must not be a way round it.
            if problem := broken or (check.control and idle_broken):
                readings.append(Reading((), replace(failed, cause=problem[0], tick=problem[1], observed=problem[2])))
                continue
            findings = _findings(check, signals)
            verdict = Verdict(check.id, case_id)
            if failures := [finding.failure for finding in findings if finding.failure]:
                first = min(failures, key=lambda failure: failure.tick)
                at_end = any(failure.at_end for failure in failures)
                verdict = replace(failed, cause="rule", tick=first.tick, at_end=at_end, **first.evidence._asdict())
            elif check.control and idle and _holds_too(findings, _findings(check, idle)):
                verdict = replace(failed, cause="control", observed="the same happens with no input")
            readings.append(Reading(tuple(finding.fired for finding in findings), verdict))
        return readings


def _findings(check: Check, signals: Signals) -> list[Finding]:
    try:
        return check.findings(signals)
    except Exception as error:  # The check ran on the reference, so it is this build's signals that do not fit.
        return [Finding(True, Failure(0, Evidence("the trace", describe_error(error), "one that the check can read")))]


def _holds_too(played: list[Finding], idle: list[Finding]) -> bool:
    """Whether the control shows all that the inputs were credited with."""
    credited = [index for index, finding in enumerate(played) if finding.fired]
    shown = all(index < len(idle) and idle[index].fired for index in credited)
    return bool(credited) and shown and not any(finding.failure for finding in idle)


def _without_vacuity(readings: list[Reading]) -> list[Verdict]:
    verdicts = [reading.verdict for reading in readings]
    if all(verdict.status == "passed" for verdict in verdicts):
        for index in range(max(len(reading.fired) for reading in readings)):
            if not any(reading.fired[index : index + 1] == (True,) for reading in readings):
                words = f"what the rule is about never happened (finding {index + 1} never fired)"
                verdicts[0] = replace(verdicts[0], status="failed", cause="vacuous", observed=words)
                break
    return verdicts


def failing(verdicts: Iterable[Verdict]) -> frozenset[str]:
    """The checks that did not pass on every case."""
    return frozenset(verdict.check for verdict in verdicts if verdict.status != "passed")


def readable(traces: Iterable[Trace]) -> set[str]:
    """The signals that could be read at some tick."""
    columns = (pair for trace in traces for pair in zip(trace.signals.schema.names, trace.signals.columns, strict=True))
    return {name for name, column in columns if column.null_count < len(column)}
