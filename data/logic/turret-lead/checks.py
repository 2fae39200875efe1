from playproof.checks import Findings, Signals, always, check


@check(covers="R1", tags=["time"])
def spares_friends(trace: Signals) -> Findings:
    """No shot hits a friend."""
    yield always(trace.friends_hit == 0)


@check(covers="R2", tags=["space"])
def clears_cover(trace: Signals) -> Findings:
    """No shot hits cover."""
    yield always(trace.cover_hit == 0)


@check(covers="R3", tags=["space"])
def never_misses(trace: Signals) -> Findings:
    """No shot is lost."""
    yield always(trace.lost == 0)


@check(covers="R4", tags=["conservation"])
def no_overkill(trace: Signals) -> Findings:
    """No more shots are in the air than the targets can take."""
    health = trace.targets.map(lambda targets: sum(target["health"] for target in targets))
    yield always(trace.in_flight <= health)


@check(covers="R5", tags=["decisions"])
def none_escapes(trace: Signals) -> Findings:
    """Every target is destroyed before it escapes."""
    yield always(trace.escaped == 0)
