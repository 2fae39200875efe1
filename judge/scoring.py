"""From a submission to its verdicts and its score, the same way for every track."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from playproof.judge.errors import MachineError
from playproof.judge.games import open_snapshot
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.tracks import Filmed, Track
from playproof.judge.trees import Changes
from playproof.judge.validation.reference import referee_for
from playproof.judge.verdicts import ABLATIONS, Cause, Status, Verdict

SUBMISSION = "submission"
"""The check of the one verdict that an attempt gets when there is nothing to play."""


def judge_changes(player: Player, snapshot: Path, track: Track, task: Task, changes: Changes) -> list[Verdict]:
    """The verdicts on a workspace with these changes. A job for a `Pool`."""
    submission = track.workspace(task, open_snapshot(snapshot)).changed(changes)
    return track.judge(task, referee_for(snapshot), submission, player)


def judge_or_defer(player: Player, snapshot: Path, track: Track, task: Task, changes: Changes) -> list[Verdict]:
    try:
        return judge_changes(player, snapshot, track, task, changes)
    except MachineError as error:
        return unjudged("unscored", str(error))


def unjudged(status: Status, reason: str) -> list[Verdict]:
    cause: Cause = "machine" if status == "unscored" else "invalid"
    return [Verdict(SUBMISSION, "", status, cause, observed=reason, at_end=True, public=True)]


def score(
    track: Track, task: Task, verdicts: Sequence[Verdict], looks: Mapping[str, float] | str = "it was not filmed"
) -> tuple[Status, Score | None]:
    """`looks` are a filmed track's measures, or why there are none. Then only its objective score is known."""
    if not verdicts or any(verdict.status == "unscored" for verdict in verdicts):
        return "unscored", None
    if verdicts[0].check == SUBMISSION:
        result = Score(0, 0, (f"0: {verdicts[0].observed}",))
    else:
        result = track.score(task, verdicts)
    if isinstance(track, Filmed):
        if isinstance(looks, str):
            return "unscored", replace(result, score=None, arithmetic=(*result.arithmetic, f"no total: {looks}"))
        result = track.total(result, looks)
    return "passed" if result.score == 100 else "failed", result


def passes_ablated(track: Track, task: Task, verdicts: Sequence[Verdict]) -> dict[str, bool]:
    """Whether each weaker judge would have passed the submission."""
    return {
        name: score(track, task, [v if sees(v) else replace(v, status="passed") for v in verdicts])[0] == "passed"
        for name, sees in ABLATIONS.items()
    }
