"""Finds many bugs that can share one game without masking each other."""

import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import Field, model_validator

from playproof.judge.documents import Model
from playproof.judge.mutation.mutants import Mutant
from playproof.judge.validation.study import Study

RESTARTS = 100
ROUNDS = 30
_REMEDY = "write narrower checks, or raise mutate.mutants"
Owned = dict[Mutant, frozenset[str]]


class SetRules(Model):
    min_bugs: int = Field(19, ge=2)
    max_bugs: int = Field(27, ge=2)
    fewest_bugs: int = Field(3, ge=2)
    """For a game that is too small to give `min_bugs` in `min_dimensions`."""
    min_dimensions: int = Field(5, ge=1, le=7)
    presentational_one_in: int = Field(3, ge=1)
    subsets: int = Field(20, ge=0)

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if self.min_bugs > self.max_bugs:
            raise ValueError("min_bugs is above max_bugs")
        return self


@dataclass(frozen=True)
class BugSet:
    owned: Owned
    """Each bug's fail-to-pass checks. In every verified build they failed exactly when that bug was present."""
    pass_to_pass: frozenset[str]


def find_set(study: Study, rules: SetRules, rng: random.Random) -> BugSet | None:
    """Packs a set from the kill matrix, plays it, swaps out the bugs that get masked, and repeats."""
    target = rng.randint(rules.min_bugs, rules.max_bugs)
    looks = {mutant for mutant in study.kills if study.is_presentational(mutant)}
    kills = dict(study.kills)
    chosen: list[Mutant] = []
    for _ in range(ROUNDS):
        packs = (pack(kills, looks, kept, target, rules, rng) for kept in [chosen] * RESTARTS + [[]] * RESTARTS)
        chosen = max(packs, key=lambda found: _merit(found, rules, target))
        size = f"{len(chosen)} bugs in {len({mutant.dimension for mutant in chosen})} dimensions"
        if len(chosen) < min(rules.fewest_bugs, rules.min_bugs):
            study.notes.append(f"no multifix task: the largest set has {size}; {_REMEDY}")
            return None
        owned = private_checks({mutant: kills[mutant] for mutant in chosen})
        outcome = _screen(study, owned) or _verify(study, owned, rules.subsets, rng)
        if isinstance(outcome, BugSet):
            if not is_full(chosen, rules):
                usual = f"the usual {rules.min_bugs} in {rules.min_dimensions}"
                study.notes.append(f"its multifix set is small, with {size} against {usual}; for more, {_REMEDY}")
            return outcome
        for mutant in outcome:
            del kills[mutant]
            chosen.remove(mutant)
    study.notes.append(f"no multifix task: bugs still masked each other after {ROUNDS} tries; write narrower checks")
    return None


def is_full(chosen: Sequence[Mutant], rules: SetRules) -> bool:
    return len({mutant.dimension for mutant in chosen}) >= rules.min_dimensions and len(chosen) >= rules.min_bugs


def _merit(chosen: Sequence[Mutant], rules: SetRules, target: int) -> tuple[bool, int]:
    """Among full sets only reaching the target counts, so that one which is already played stays."""
    full = is_full(chosen, rules)
    return full, len(chosen) >= target if full else len(chosen)


def private_checks(kills: Mapping[Mutant, frozenset[str]]) -> Owned:
    """The checks that each mutant fails and no other does."""
    return {m: own.difference(*(theirs for other, theirs in kills.items() if other != m)) for m, own in kills.items()}


def pack(
    kills: Mapping[Mutant, frozenset[str]],
    looks: Collection[Mutant],
    kept: Sequence[Mutant],
    target: int,
    rules: SetRules,
    rng: random.Random,
) -> list[Mutant]:
    """Adds mutants to `kept`, narrow ones first and one of each dimension before the rest, while each owns a check."""
    ranked = sorted(kills, key=lambda mutant: len(kills[mutant]) * rng.uniform(1, 3))
    leaders = {mutant.dimension: mutant for mutant in reversed(ranked)}.values()
    private: Owned = {}
    failing: set[str] = set()
    for mutant in [*kept, *leaders, *ranked]:
        failed = kills[mutant]
        too_many_looks = mutant in looks and sum(m in looks for m in private) >= target // rules.presentational_one_in
        if len(private) == target or failed <= failing or too_many_looks:
            continue
        if not any(own <= failed or _collide(mutant, other) for other, own in private.items()):
            private = {other: own - failed for other, own in private.items()} | {mutant: failed - failing}
            failing |= failed
    chosen = list(private)
    while sum(mutant in looks for mutant in chosen) * rules.presentational_one_in > len(chosen):
        chosen.remove(next(mutant for mutant in reversed(chosen) if mutant in looks))
    return chosen


def _collide(one: Mutant, other: Mutant) -> bool:
    near = one.line == other.line or (one.start <= other.end and other.start <= one.end)
    return one.file == other.file and near


def _screen(study: Study, owned: Owned) -> list[Mutant]:
    """The bugs to drop after a quick look, which plays only each bug's own cases."""
    without = [([other for other in owned if other != mutant], checks) for mutant, checks in owned.items()]
    (together,) = study.try_sets([(list(owned), None)], "all bugs")
    if together.outcome != "caught":
        trials = study.try_each_fixed(list(owned))
        cures = [mutant for mutant, trial in zip(owned, trials, strict=True) if trial.outcome == "caught"]
        return [_widest(study, cures or owned)]
    trials = study.try_sets(without, "screening")
    return [m for m, trial in zip(owned, trials, strict=True) if not (owned[m] & together.failed) - trial.failed]


def _verify(study: Study, owned: Owned, subsets: int, rng: random.Random) -> BugSet | list[Mutant]:
    """The set, or the bugs to drop. The reference and the bugs one at a time are known from the kill matrix."""
    everything = list(owned)
    sets = [everything, *(rng.sample(everything, rng.randint(1, len(owned) - 1)) for _ in range(subsets))]
    trials = study.try_sets([(mutants, None) for mutants in sets], "bug sets") + study.try_each_fixed(everything)
    sets += [[other for other in owned if other != mutant] for mutant in owned]
    passing = study.fair.difference(*(study.kills[mutant] for mutant in owned))
    for present, trial in zip(sets, trials, strict=True):
        if trial.outcome == "hung":
            return [_widest(study, present)]
        owned = {m: checks & trial.failed if m in present else checks - trial.failed for m, checks in owned.items()}
        passing -= trial.failed
    return [mutant for mutant, checks in owned.items() if not checks] or BugSet(owned, passing)


def _widest(study: Study, mutants: Collection[Mutant]) -> Mutant:
    return max(mutants, key=lambda mutant: len(study.kills[mutant]))
