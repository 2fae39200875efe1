"""The goals of Hive Warden's certified routes."""

from playproof.checks import Findings, Signals, at_end, in_order, route


@route("hold_the_lawn")
def lawn_is_held(trace: Signals) -> Findings:
    """A flower pays for a tower, which clears the only wave, and the next map opens when the warden comes home."""
    yield in_order(trace.nectar == 20, trace.towers == ["thorn"], trace.cleared == 1, trace.level == 2)


@route("change_of_plan")
def armour_is_answered(trace: Signals) -> Findings:
    """Selling a pollen tower pays for a lens, which beats a beetle before it reaches the hive."""
    yield in_order(trace.towers == [], trace.towers == ["lens"], trace.pests == [])
    yield at_end((trace.lives == 10) & (trace.score == 30))
