"""GameXpert-Bench's GAMEFIX: many bugs in one game, either listed or left to be found."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from pydantic import Field

from playproof.judge.hashing import seeded
from playproof.judge.tasks import Bug, Score, Task
from playproof.judge.tracks.bugfix import BugFixing, make_task
from playproof.judge.validation.bugsets import SetRules, find_set, is_full
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Verdict, failing

_BRIEFS = {
    "explicit": "Players have reported the bugs below. Fix them all.",
    "discovery": "This game has many bugs, and most have not been reported. Play it, find them and fix them all.",
}
_SMALL = "\n\nThis game is small, so it has fewer bugs, or fewer kinds of them, than is usual for such a task."


class Multifix(BugFixing, SetRules):
    sets_per_game: int = Field(1, ge=1)
    seed: int = 0
    strict_from: float = Field(90, ge=0, lt=100)

    def tasks(self, name: str, study: Study) -> list[Task]:
        tasks = {}
        for number in range(self.sets_per_game):
            rng = seeded(self.seed, study.game.name, number)
            found = find_set(study, self, rng)
            if found is None:
                break
            bugs = [study.bug(mutant, checks, found.pass_to_pass) for mutant, checks in found.owned.items()]
            rng.shuffle(bugs)
            for mode in _BRIEFS:
                brief = _brief(mode, bugs) + ("" if is_full(bugs, self) else _SMALL)
                task = make_task(name, study.game, bugs, found.pass_to_pass, brief, mode)
                tasks[task.id] = task
        return list(tasks.values())

    def most_tasks(self) -> int:
        return self.sets_per_game * len(_BRIEFS)

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score:
        failed = failing(verdicts)
        fixed, lines = [], []
        for bug in task.bugs:
            still, broken = (sorted(failed.intersection(checks)) for checks in (bug.fail_to_pass, bug.pass_to_pass))
            if still or broken:
                reason = f"{', '.join(still)} still fails" if still else f"{', '.join(broken)} broke"
                lines.append(f"bug {bug.id} ({bug.operator}) is not fixed: {reason}")
            else:
                fixed.append(bug.id)
        score = 100 * len(fixed) / len(task.bugs)
        total = f"100 * {len(fixed)} fixed / {len(task.bugs)} bugs = {score:.2f}"
        total += f", which is {self.headline(score):.2f} for STRICT"
        regressions = tuple(sorted(failed.intersection(task.pass_to_pass)))
        return Score(score, score, (total, *lines), fixed=tuple(fixed), regressions=regressions)

    def headline(self, score: float) -> float:
        """STRICT is the area under the survival curve from `strict_from` to 100, and this is one task's part of it."""
        return 100 * max(0.0, score - self.strict_from) / (100 - self.strict_from)

    def extras(self, scores: Mapping[Task, Sequence[float]]) -> dict[str, float]:
        by_game: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        for task, repeats in scores.items():
            by_game[task.game][task.variant].append(fmean(repeats))
        figures = {"strict": fmean(fmean(map(self.headline, repeats)) for repeats in scores.values())}
        if paired := [modes for modes in by_game.values() if modes.keys() == _BRIEFS.keys()]:
            figures |= {mode: fmean(fmean(modes[mode]) for modes in paired) for mode in _BRIEFS}
            figures["cliff"] = figures["explicit"] - figures["discovery"]
        return figures


def _brief(mode: str, bugs: Sequence[Bug]) -> str:
    listed = [bug.report for bug in bugs if mode == "explicit" or bug.presentational]
    lead = _BRIEFS[mode] + (" These have been reported:" if listed and mode == "discovery" else "")
    return "\n".join([lead, "", *(f"{number}. {report}" for number, report in enumerate(listed, 1))]).rstrip()
