"""Where a workspace keeps things, and what every stage needs from it."""

import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from playproof.judge import documents
from playproof.judge.errors import InputError
from playproof.judge.progress import say
from playproof.judge.trees import write_atomically
from playproof.stages.frozen import Release, read_release
from playproof.stages.settings import Params, Plan, Selection

if TYPE_CHECKING:
    from playproof.judge.asking import Asker
    from playproof.judge.gateway import Budget, Endpoint
    from playproof.judge.player import PlaySettings
    from playproof.judge.pool import Pool
    from playproof.judge.solvers import Run, Solver
    from playproof.judge.tracks import Track

NO_CACHE = "PLAYPROOF_NO_CACHE"
OWNER = "PLAYPROOF_OWNER_PID"


class Context:
    def __init__(self, root: Path, view: Selection | None = None) -> None:
        self.root, self._view = root.resolve(), view
        if not (self.root / "dvc.yaml").is_file():
            raise InputError(f"{self.root} is not a workspace; go to one, or make one with `playproof init DIR`")
        self.data = self.root / "data"
        self.games = self.data / "games"
        self.local = self.root / ".playproof"
        """Caches, logs and the store of attempts: not in git, and not in DVC."""
        self.counts: dict[str, Counter[str]] = {}
        """For the run log: each game's traces, replayed and cached."""
        self._tracks: dict[str, Track] = {}

    @cached_property
    def params(self) -> Params:
        """Under a release, what it froze takes the place of today's settings."""
        params = documents.parse(Params, (self.root / "params.yaml").read_bytes(), "params.yaml")
        if self.release:
            frozen = documents.validate(Params, self.release.params, self.release.tag)
            params = params.model_copy(update={name: getattr(frozen, name) for name in self.release.params})
        if (self._view or self.plan).night and params.nightly:
            params = params.model_copy(
                update={"solve": params.solve.model_copy(update={"budget": params.nightly.budget})}
            )
        return params

    @cached_property
    def release(self) -> Release | None:
        tag = (self._view or self.plan).release
        return read_release(self.root, tag) if tag else None

    def viewing(self, selection: Selection) -> "Context":
        """The workspace as it will be once that selection is the latest."""
        return Context(self.root, selection)

    @property
    def plan(self) -> Plan:
        path = self.root / "plan.yaml"
        return (
            documents.validate(Plan, documents.load(path.read_bytes(), path.name) or {}, path.name)
            if path.exists()
            else Plan()
        )

    def sources(self) -> dict[str, Path]:
        """The folder of each reference game, logic task and imported task. Tables and commands call all games."""
        from playproof.judge.tracks import CORPORA

        found: dict[str, Path] = {}
        for path in (path for corpus in CORPORA for path in (self.data / corpus).glob("[!.]*") if path.is_dir()):
            if not path.name.startswith("__") and (other := found.setdefault(path.name, path)) != path:
                raise InputError(f"data/{other.parent.name} and data/{path.parent.name} both have {path.name}")
        return dict(sorted(found.items()))

    def game_names(self) -> list[str]:
        return sorted({task["game"] for task in self.release.tasks.values()} if self.release else self.sources())

    def source(self, name: str) -> Path:
        if folder := self.sources().get(name):
            return folder
        raise InputError(f"the workspace has no game {name!r}; it has {', '.join(self.game_names()) or 'none'}")

    def verify_new_name(self, name: str) -> None:
        if not re.fullmatch(r"[^\W_][\w .+-]{0,80}", name):
            raise InputError(f"{name!r} cannot name a game or a task; use letters, digits, spaces, - and _")
        if taken := self.sources().get(name):
            raise InputError(f"data/{taken.parent.name}/{name} exists already; choose another name, or remove it")

    def default_tracks(self) -> list[str]:
        """Those of `params.yaml`. Importing tasks asks for their track too."""
        from playproof.judge.tracks import IMPORTED

        if self.release:
            return sorted({task["track"] for task in self.release.tasks.values()})
        imported = [IMPORTED] if any((self.data / IMPORTED).glob("[!.]*")) else []
        return list(dict.fromkeys([*self.params.tracks, *imported]))

    def planned_tracks(self, plan: Plan | None = None) -> dict[str, list[str]]:
        """For each game that the plan asks for, the tracks that make tasks of its kind."""
        from playproof.judge.tracks import corpus_of

        plan, default, planned = plan or self.plan, self.default_tracks(), {}
        if self.release:
            pairs = {(task["game"], task["track"]) for task in self.release.tasks.values()}
            found = {game: [t for t in plan.tracks(game, default) if (game, t) in pairs] for game in self.game_names()}
            return {game: names for game, names in found.items() if names}
        for game, folder in self.sources().items():
            names = plan.tracks(game, default)
            planned[game] = [name for name in names if corpus_of(self.track(name)) == folder.parent.name]
        return {game: names for game, names in planned.items() if names}

    def track(self, name: str) -> "Track":
        from playproof.judge.tracks import find_track

        if name not in self._tracks:
            self._tracks[name] = find_track(name, self.params.tracks.get(name))
        return self._tracks[name]

    def solver(self, name: str) -> "Solver":
        from playproof.judge.solvers import find_solver

        try:
            return find_solver(name, self.params.solvers)
        except InputError as error:
            if name not in self.plan.solvers:
                raise
            raise InputError(
                f"{error}. An earlier run asked for {name}: restore it, or delete it from plan.yaml"
            ) from None

    @property
    def play_settings(self) -> "PlaySettings":
        from playproof.judge.player import PlaySettings, default_sandbox

        return PlaySettings(self.params.sandbox or default_sandbox(), self.params.limits, self.local / "traces")

    def solver_run(self) -> "Run":
        from playproof.judge.gateway import Budget
        from playproof.judge.solvers import Run

        return Run(self.play_settings, self.local, Budget(self.params.solve.budget))

    @cached_property
    def _budget(self) -> "Budget":
        return self.solver_run().budget

    def asker(self, endpoint: "Endpoint") -> "Asker":
        """Judging models draw on a budget of the same size as the solvers'."""
        from playproof.judge.asking import Asker

        return Asker(endpoint, self._budget, self.local)

    @contextmanager
    def pool(self) -> Iterator["Pool"]:
        """Without the cache a stage gets an empty one, so nothing from an earlier run can answer."""
        from playproof.judge.pool import Pool

        with ExitStack() as stack:
            settings = self.play_settings
            if os.environ.get(NO_CACHE):
                settings = replace(settings, cache=Path(stack.enter_context(tempfile.TemporaryDirectory())))
            if self.params.cluster:
                from playproof.stages.cluster import ClusterPool

                yield stack.enter_context(ClusterPool(settings, self.params.cluster, bool(os.environ.get(NO_CACHE))))
            else:
                yield stack.enter_context(Pool(settings, self.params.jobs))

    def account(self, stage: str, game: str, pool: "Pool", outcome: str) -> None:
        """Says how a game fared, with the traces used since the last game."""
        counts = self.counts[game] = pool.take_counts()
        say(f"{stage} {game}: {outcome} ({counts['replayed']} replayed, {counts['cached']} from the cache)")

    def log_path(self, stage: str) -> Path:
        return self.local / "logs" / f"{stage}.json"


def write_json(path: Path, data: Any) -> None:
    write_atomically(path, (json.dumps(data, indent=1, sort_keys=True, allow_nan=False) + "\n").encode())
