from playproof.checks import Findings, Signals, always, at_end, check


@check("climb")
def climbs(trace: Signals) -> Findings:
    """Holding Up lifts the kite by 3 a tick."""
    yield always(trace.height == 3 * (trace.tick + 1), when=trace.tick < 20)


@check("climb")
def sinks(trace: Signals) -> Findings:
    """Left alone, the kite sinks by 1 a tick."""
    yield always(trace.height.change() == -1, when=trace.tick > 25)


@check("climb", control=True)
def top_pays(trace: Signals) -> Findings:
    """Reaching the top pays 5 points."""
    yield at_end(trace.hud == "Score: 5")
