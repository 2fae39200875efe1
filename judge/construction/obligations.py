"""All that a built game owes, each with its words and its way of being shown. One verdict for each."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from playproof.judge.construction import agreement, behaviours, bindings, demos
from playproof.judge.construction.blueprint import Blueprint
from playproof.judge.construction.contract import ENDINGS
from playproof.judge.construction.probe import CENSUS_TICK, BrokenError, MissingError, Probe
from playproof.judge.games import Game
from playproof.judge.trees import Tree
from playproof.judge.verdicts import Verdict


@dataclass
class Entry:
    """A submission that is being judged."""

    probe: Probe
    files: Tree
    given: Mapping[str, bytes] = field(default_factory=dict)
    """The task's own files, as the submission cannot have changed them."""

    @cached_property
    def screening(self) -> demos.Screening:
        return demos.Screening(self.probe, self.files)


@dataclass(frozen=True)
class Obligation:
    component: str
    name: str
    rule: str
    show: Callable[[Entry], str]

    @property
    def id(self) -> str:
        return f"{self.component}/{self.name}"

    def verdict(self, entry: Entry) -> Verdict:
        try:
            return Verdict(self.id, "", observed=self.show(entry), rule=self.rule)
        except BrokenError as error:
            return failure(self.id, self.rule, error)


def failure(name: str, rule: str, error: BrokenError) -> Verdict:
    cause: Any = "missing" if isinstance(error, MissingError) else "broken"
    return Verdict(name, error.case, "failed", cause, error.tick, observed=str(error), at_end=True, rule=rule)


def core(blueprint: Blueprint) -> Iterator[Obligation]:
    """Those that need no more than the brief says."""

    def of_probe(component: str, function: Callable[[Probe], str]) -> Obligation:
        return Obligation(component, function.__name__, _words(function), lambda entry: function(entry.probe))

    def filled(level: int, entry: Entry) -> str:
        return behaviours.level_is_filled(entry.probe, blueprint, level)

    def shown(key: str, entry: Entry) -> str:
        return entry.screening.shows(key)

    yield from (of_probe("mechanics", function) for function in behaviours.MECHANICS)
    least, variety = (
        ", ".join(f"{count} `{role}`" for role, count in found.items())
        for found in (blueprint.least, blueprint.variety)
    )
    for level in range(1, len(blueprint.contract.levels) + 1):
        rule = f"Level {level} has a layout of its own, with at least {least}."
        yield Obligation("content", f"level_{level}", rule, partial(filled, level))
    rule = f"Together the levels start with at least this many kinds: {variety}."
    yield Obligation("content", "variety", rule, lambda entry: behaviours.has_variety(entry.probe, blueprint))
    yield of_probe("playability", behaviours.bot_collects)
    rule = "Every demo keeps the rules for demos and replays without an error, and together they show something."
    yield Obligation("playability", "demos_replay", rule, lambda entry: entry.screening.replays())
    for key, (rule, _) in demos.rules(blueprint.contract).items():
        yield Obligation("playability", f"demo_{key}", f"In a demo: {rule}", partial(shown, key))


def design() -> Iterator[Obligation]:
    def agrees(function: Callable[[Probe, Tree], str], entry: Entry) -> str:
        return function(entry.probe, entry.files)

    return (Obligation("design", rule.__name__, _words(rule), partial(agrees, rule)) for rule in agreement.RULES)


def integration() -> Iterator[Obligation]:
    """What the scaffold has from the start, and a finished game must still have."""

    def entry_point(probe: Probe) -> str | None:
        probe.play("a cold start", probe.case(30))
        return None

    def levels(probe: Probe) -> str | None:
        opened = tuple(probe.idle(level).level[CENSUS_TICK] for level in probe.levels)
        declared = tuple(bindings.declaration(probe).levels)
        return None if opened == declared == probe.contract.levels else f"it declares {declared}, and opens {opened}"

    def lacking(wanted: Sequence[str], found: Sequence[str]) -> str | None:
        return next((f"{name} is not declared" for name in wanted if name not in found), None)

    points: dict[str, tuple[str, Callable[[Probe], str | None]]] = {
        "entry_point": ("The game starts cold without an error.", entry_point),
        "levels": ("The scaffold's level ids are declared, and the hook opens each.", levels),
        "endings": ("Both endings are declared.", lambda p: lacking(ENDINGS, bindings.declaration(p).endings)),
        "input_map": (
            "Every action is declared.",
            lambda p: lacking(list(p.contract.actions), bindings.declaration(p).actions),
        ),
        "player_adapter": ("The hook's `at` moves the player.", bindings.placing_problem),
    }

    def holds(problem_of: Callable[[Probe], str | None], entry: Entry) -> str:
        if problem := problem_of(entry.probe):
            raise BrokenError(problem)
        return "kept"

    return (Obligation("scaffold", name, rule, partial(holds, test)) for name, (rule, test) in points.items())


def marked(specification: Game, blueprint: Blueprint) -> dict[str, list[str]]:
    """The checks behind each rule of the design document, and behind each certified route."""
    found = defaultdict(list)
    for name, check in specification.checks.items():
        if check.is_route:
            found[f"playability/{name}"].append(name)
        for mark in () if check.is_route else check.covers or (name,):
            found[f"{'content' if mark in blueprint.content else 'mechanics'}/{mark}"].append(name)
    return found


def by_rule(specification: Game, blueprint: Blueprint, verdicts: Sequence[Verdict]) -> Iterator[Verdict]:
    """A rule is shown when all its checks pass, and missing when they found nothing of it to judge."""
    failed = defaultdict(list)
    for verdict in verdicts:
        if verdict.status != "passed":
            failed[verdict.check].append(verdict)
    for name, checks in marked(specification, blueprint).items():
        failures = [verdict for check in checks for verdict in failed[check]]
        if not failures:
            yield Verdict(name, "", observed=f"{', '.join(checks)} pass", rule=specification.checks[checks[0]].rule)
            continue
        wrong = [verdict for verdict in failures if verdict.cause != "vacuous" and verdict.observed != "unreadable"]
        first = (wrong or failures)[0]
        ended = replace(first, check=name, rule=specification.checks[first.check].rule)
        yield ended if wrong else replace(ended, cause="missing", observed=first.facts)


def _words(function: Callable[..., Any]) -> str:
    return " ".join((inspect.getdoc(function) or "").split())
