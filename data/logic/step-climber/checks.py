from math import hypot

from playproof.checks import Findings, Series, Signals, always, check, never

WINDOW = 10
GAIN_A_TICK = 20 / 3600


def part(vector: Series, axis: int) -> Series:
    return vector.map(lambda value: value[axis])


def level_length(vector: Series) -> Series:
    return vector.map(lambda value: hypot(value[0], value[2]))


def over_window(series: Series) -> Series:
    return sum((series.before(ticks) for ticks in range(1, WINDOW)), series)


def stray(trace: Signals, axis: int) -> Series:
    """How far the last ticks' movement differs from their wishes, along one axis."""
    return over_window(part(trace.moved, axis) - part(trace.wish, axis) / 60)


def leeway(trace: Signals) -> Series:
    return 0.02 + 0.2 * over_window(level_length(trace.wish)) / 60


def settled_on(trace: Signals, kind: str) -> Series:
    return (trace.kind == kind) & (trace.age >= WINDOW)


@check(covers="R1", tags=["conservation"])
def never_gains_speed(trace: Signals) -> Findings:
    """The character never moves faster than wished."""
    yield always(level_length(trace.moved).named("the level distance moved") <= level_length(trace.wish) / 60 + 0.01)


@check(covers="R2", tags=["space"])
def keeps_pace(trace: Signals) -> Findings:
    """Steps, gentle slopes and falls neither slow the character nor turn it aside."""
    off = ((stray(trace, 0) ** 2 + stray(trace, 2) ** 2) ** 0.5).named("the distance from the wished movement")
    yield always(off <= leeway(trace), when=settled_on(trace, "walkable") | settled_on(trace, "ledges"))


@check(covers="R3", tags=["engine"])
def keeps_its_footing(trace: Signals) -> Findings:
    """Away from ledges the character stays on the ground, going up or down."""
    airborne = (trace.drop > 0.03).for_ticks(3).named("being off the ground for three ticks")
    yield never(airborne, when=trace.kind.isin(["walkable", "barred"]))


@check(covers="R4", tags=["space"])
def climbs_no_walls(trace: Signals) -> Findings:
    """The character climbs no wall and no steep slope."""
    height = part(trace.position, 1) - part(trace.start, 1)
    yield always(height.named("the height gained") <= 0.1, when=trace.kind == "barred")


@check(covers="R5", tags=["engine"])
def slides_along_walls(trace: Signals) -> Findings:
    """What bars the way takes only the part of the movement that goes into it."""
    off = stray(trace, 0) * part(trace.across, 0) + stray(trace, 2) * part(trace.across, 2)
    yield always(abs(off).named("the error along the wall") <= leeway(trace), when=settled_on(trace, "barred"))


@check(covers="R6", tags=["time"])
def falls_freely(trace: Signals) -> Findings:
    """Off a ledge the character falls from rest under gravity until it lands."""
    airborne = trace.drop > 0.03
    aloft = (~airborne | (trace.tick == 0)).ticks_since()
    descent = (-part(trace.moved, 1)).named("the descent in a tick")
    ledges = trace.kind.isin(["ledges", "gap"])
    yield always(descent.near(aloft * GAIN_A_TICK, 0.02), when=ledges & airborne)
    yield always(descent.between(-0.03, aloft.before() * GAIN_A_TICK + 0.06), when=ledges & ~airborne)
