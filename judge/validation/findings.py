"""What a study says about a game's judge: escape rates, holes and unfair checks."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from playproof.judge.mutation.mutants import Mutant
from playproof.judge.validation.reference import idle_seeds
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import ABLATIONS


def figures(study: Study) -> dict[str, Any]:
    """Mutants that crash or hang prove nothing, so the rates leave them out."""
    outcomes = Counter(trial.outcome for trial in study.trials.values())
    judged = [trial for trial in study.trials.values() if trial.outcome in ("caught", "survived")]
    escapes = {"full": outcomes["survived"]}
    escapes |= {name: sum(not any(map(sees, t.failures)) for t in judged) for name, sees in ABLATIONS.items()}
    return {
        "checks": len(study.game.checks),
        "unfair_checks": len(study.game.checks) - len(study.fair),
        "cases": len(study.game.cases),
        "idle_seeds": len(list(idle_seeds(study.game, study.traces))),
        "rewrites": len(study.rewrites),
        "rewrites_rejected": sum(trial.outcome != "survived" for trial in study.rewrites.values()),
        "mutants": len(study.trials),
        **{outcome: outcomes[outcome] for outcome in ("caught", "survived", "crashed", "hung")},
        "escape_rate": {name: round(count / len(judged), 4) for name, count in escapes.items() if judged},
    }


def summary(study: Study) -> str:
    found = figures(study)
    rates = ", ".join(f"{name.replace('_', ' ')} {rate:.0%}" for name, rate in found["escape_rate"].items())
    counts = ", ".join(f"{found[name]} {name}" for name in ("caught", "survived", "crashed", "hung"))
    return f"{found['mutants']} mutants: {counts}; escape rates: {rates or 'none'}"


def problems(study: Study) -> Iterator[str]:
    for case in idle_seeds(study.game, study.traces) if study.traces else ():  # A chain has no one reference to play.
        yield f"the seed of {case} changes nothing"
    for rewrite, trial in study.rewrites.items():
        for name, verdict in {v.check: v for v in trial.failures if v.check not in study.fair}.items():
            yield f"{name} is set aside, since it fails the harmless rewrite {rewrite}: {verdict.describe()}"
        if trial.outcome == "hung":
            yield f"the rewrite {rewrite} hung the game, and so shows nothing"
    yield from study.notes


def holes(study: Study) -> Iterator[str]:
    """A line for each mutant that no check caught."""
    for mutant in sorted(study.trials, key=lambda mutant: (mutant.file, mutant.start, mutant.text)):
        trial = study.trials[mutant]
        if trial.outcome == "survived":
            note = "" if trial.changed else ", no signal changed"
            yield f"{mutant.file}:{mutant.line} ({mutant.operator}{note}): {_change(study, mutant)}"


def _change(study: Study, mutant: Mutant) -> str:
    source = study.game.files[mutant.file]
    line, before, after = (
        " ".join(text.decode(errors="replace").split())[:100]
        for text in (source.split(b"\n")[mutant.line - 1], source[mutant.start : mutant.end], mutant.text)
    )
    if not (before and after):
        return f"{'repeats' if after else 'drops'} `{line}`"
    return f"`{before}` becomes `{after}` in `{line}`"
