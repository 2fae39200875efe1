"""A chain of requests on a starting game: its criteria and regression items, and their verdicts on one version."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from playproof.judge import patches
from playproof.judge.cases import Build, Case
from playproof.judge.checks.rules import Check, describe_error
from playproof.judge.checks.signals import Signals
from playproof.judge.errors import GameError, InputError, StoppedError
from playproof.judge.games import BASE, MANIFEST, Game
from playproof.judge.player import Player
from playproof.judge.steering import steer
from playproof.judge.traces import Trace
from playproof.judge.tracks.common import play_all
from playproof.judge.trees import Tree
from playproof.judge.verdicts import Referee, Verdict, validity
from playproof.judge.visual.film import Frame, last_frame

REGRESSION, PLAYABLE = "regression", "game-loads"


class ChainJudge:
    def __init__(self, game: Game) -> None:
        assert game.manifest.chain
        self.game, self.chain = game, game.manifest.chain
        self.base = Game(game.name, game.folder.under(BASE))
        self.criteria = {name: check for name, check in game.checks.items() if check.kind != "bot"}
        old = [name for item in self.chain.regressions.values() for name in item.checks]
        if unknown := set(old) - self.base.checks.keys():
            raise GameError(f"{MANIFEST}: chain.regressions: the starting game has no check {min(unknown)!r}")
        dimensions = {request.dimension for request in self.chain.requests}
        for check in game.checks.values():
            if not any(map(check.reads, game.manifest.everything)):
                raise GameError(f"{check.id} names no scenario of {MANIFEST}")
        if {mark for check in self.criteria.values() for mark in check.covers or ("",)} != dimensions:
            raise GameError("each criterion needs one of the requests' dimensions, and each dimension a criterion")
        self._old = Referee(self.base.narrowed({name: self.base.checks[name] for name in old}))
        self._new = Referee(game.narrowed({name: c for name, c in self.criteria.items() if c.kind == "trace"}))
        self._before: dict[str, Frame] = {}
        self._after: dict[str, tuple[str, Frame]] = {}

    def rounds(self) -> list[Tree]:
        """The reference after each round."""
        trees = [self.game.files]
        for number in range(1, len(self.chain.requests) + 1):
            path = f"rounds/{number}.patch"
            try:
                trees.append(patches.apply(trees[-1], self.game.file(path)))
            except InputError as error:
                raise GameError(f"{path}: {error}") from None
        return trees[1:]

    def regressions(self, player: Player, files: Tree) -> list[Verdict]:
        """First whether it is playable at all."""
        traces = play_all(player, self._old.game, self.game.manifest.build(files))
        faults = [self._old.breakdown(trace) for trace in traces.values()]
        found = self._old.verdicts(traces)
        return [validity(PLAYABLE, faults[0][2] if faults[0] and all(faults) else None)] + [
            _summed(f"{REGRESSION}/{name}", [v for v in found if v.check in item.checks], self.base.checks)
            for name, item in self.chain.regressions.items()
        ]

    def verdicts(self, player: Player, files: Tree, dimensions: Sequence[str]) -> Iterator[Verdict]:
        """One for each criterion of these dimensions."""
        build = self.game.manifest.build(files)
        chosen = {name: check for name, check in self.criteria.items() if check.covers[0] in dimensions}
        on_traces = self._new.game.narrowed({name: c for name, c in chosen.items() if c.kind == "trace"})
        traces = {p.case.digest: self._play(player, build, p.scenario_name, p.case) for p in on_traces.cases.values()}
        traces |= {key: player.play(build, case) for key, case in on_traces.plays.items() if key not in traces}
        found = Referee(on_traces).verdicts(traces)
        for name, check in chosen.items():
            own = [v for v in found if v.check == name] or [self._compared(player, build, check)]
            yield _summed(f"{check.covers[0]}/{name}", own, self.criteria)

    def _play(self, player: Player, build: Build, scenario: str, case: Case) -> Trace:
        bots = (check for check in self.game.checks.values() if check.kind == "bot" and check.reads(scenario))
        if bot := next(bots, None):
            case = steer(player, build, case, partial(_keys, bot)).but(ticks=case.ticks)
        return player.play(build, case)

    def _frame(self, player: Player, build: Build, case: Case) -> Frame:
        """Drawing is slow, so the criteria on one picture share it."""
        if build.files.digest == self.game.files.digest:
            return self._before[case.digest]
        if case.digest not in self._after or self._after[case.digest][0] != build.digest:
            self._after[case.digest] = (build.digest, last_frame(player, build, case))
        return self._after[case.digest][1]

    def _compared(self, player: Player, build: Build, check: Check) -> Verdict:
        start, failed = (
            self.game.manifest.build(self.game.files),
            Verdict(check.id, "", "failed", "broken", at_end=True),
        )
        cases = [planned for planned in self.game.cases.values() if check.reads(planned.scenario_name)]
        after = [self._play(player, build, planned.scenario_name, planned.case) for planned in cases]
        if fault := next(filter(None, map(self._new.breakdown, after)), None):
            return replace(failed, cause=fault[0], tick=fault[1], observed=fault[2])
        if check.kind == "picture":
            case = cases[0].case
            if case.digest not in self._before:
                self._before[case.digest] = last_frame(player, start, case)
            try:
                sides: Sequence[object] = (self._before[case.digest], self._frame(player, build, case))
            except StoppedError as error:
                return replace(failed, cause="stopped", observed=f"the game {error}")
        else:
            before = [self._play(player, start, planned.scenario_name, planned.case) for planned in cases]
            sides = [
                [Signals(trace, planned.case, self.game.labels) for trace, planned in zip(traces, cases, strict=True)]
                for traces in (before, after)
            ]
        try:
            holds, words = check.function(*sides)
        except Exception as error:  # It ran on the reference, so it is this version's signals that do not fit.
            holds, words = False, describe_error(error)
        return Verdict(check.id, "", observed=words) if holds else replace(failed, observed=words)


@lru_cache(maxsize=2)
def judge_of(game: Game) -> ChainJudge:
    return ChainJudge(game)


def _keys(bot: Check, trace: Trace) -> set[str]:
    try:
        return set(bot.function({name: trace.values(name)[-1] for name in trace.signals.schema.names}))
    except (LookupError, TypeError, ValueError, ArithmeticError):  # A signal cannot be read just now.
        return set()


def _summed(name: str, verdicts: Sequence[Verdict], checks: dict[str, Check]) -> Verdict:
    first = next((verdict for verdict in verdicts if verdict.status != "passed"), verdicts[0])
    return replace(first, check=name, rule=checks[first.check].rule)
