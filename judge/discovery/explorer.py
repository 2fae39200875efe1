"""Coverage-guided search over inputs, which keeps a few short routes that together run the most code."""

import random
from collections.abc import Iterable, Sequence

from playproof.judge import syntax
from playproof.judge.cases import Build
from playproof.judge.discovery.moves import Control, Route
from playproof.judge.discovery.playground import Playground, Statements, statements
from playproof.judge.progress import Progress
from playproof.judge.traces import lines_at

BATCH = 12
PLAY_TICKS = 480
MAX_PLAY_TICKS = 1500
MAX_ROUTES = 5
MAX_KEPT_TICKS = 3000
"""Past the openings. Every mutant and every submission replays the kept routes."""
Found = dict[Route, Statements]


def explore(ground: Playground, opening: Route, controls: Sequence[Control], budget: int, seed: int) -> Found:
    """The same budget of ticks and the same seed give the same routes."""
    rng = random.Random(seed)
    found: Found = {}
    reached: set[tuple[str, int]] = set()
    leads: list[Route] = []
    spent = 0
    with Progress("explore", budget) as progress:
        while spent < budget:
            routes = [_vary(leads, opening, controls, rng) for _ in range(BATCH)]
            for route, trace in zip(routes, ground.play([route.case(seed) for route in routes]), strict=True):
                if not trace.stopped:
                    found[route] = ran = statements(trace)
                    leads += [route] * (not ran <= reached)
                    reached |= ran
            ticks = min(sum(route.ticks for route in routes), budget - spent)
            spent += ticks
            progress.advance(ticks)
    return _shortened(ground, _cover(found, opening.ticks), opening.ticks, seed)


def _vary(leads: Sequence[Route], opening: Route, controls: Sequence[Control], rng: random.Random) -> Route:
    """New play from the start, or from some moment of a route that ran new code; the later finds count for more."""
    start = opening
    if leads and rng.random() < 0.7:
        (lead,) = rng.choices(leads, range(1, len(leads) + 1))
        moment = max(rng.randint(opening.ticks, lead.ticks) for _ in range(2))
        start = lead.cut(min(moment, opening.ticks + MAX_PLAY_TICKS - PLAY_TICKS))
    return start.wander(PLAY_TICKS, controls, rng)


def _cover(found: Found, opening: int) -> Found:
    """Greedily, the most new code for the ticks. Rules need evidence, so it goes on with busy routes that add none."""
    kept: Found = {}
    while len(kept) < MAX_ROUTES:
        have = frozenset().union(*kept.values())
        room = MAX_KEPT_TICKS - sum(route.ticks - opening for route in kept)
        gains = {r: len(ran - have) for r, ran in found.items() if r not in kept and r.ticks - opening <= room}
        if not gains or (len(kept) >= 3 and not any(gains.values())):
            break
        best = max(gains, key=lambda route: (gains[route] / (route.ticks + 2000), len(found[route]) / route.ticks))
        kept[best] = found[best]
    return kept


def _shortened(ground: Playground, kept: Found, opening: int, seed: int) -> Found:
    """Each route without the end that runs nothing new."""
    result = dict(kept)
    for route in kept:
        cuts = [route.cut(ticks) for ticks in range(opening + PLAY_TICKS, route.ticks - 100, 240)]
        needed = kept[route].difference(*(ran for other, ran in result.items() if other != route))
        for cut, trace in zip(cuts, ground.play([cut.case(seed) for cut in cuts]), strict=True):
            if needed <= statements(trace):
                del result[route]
                result[cut] = statements(trace)
                break
    return result


def line_coverage(build: Build, runs: Iterable[Statements]) -> tuple[int, int]:
    """The lines that ran and the lines with a statement, in the game's own scripts that were loaded."""
    ran = frozenset().union(*runs)
    reached = total = 0
    for path in {path for path, _ in ran}:
        source, grammar = build.files[path], syntax.grammar_of(path)
        nodes = (node for program in syntax.programs(path, source) for node in syntax.walk(program))
        total += len({node.start_point.row for node in nodes if syntax.is_statement(node, grammar)})
        reached += len(lines_at(source, (offset for name, offset in ran if name == path)))
    return reached, total
