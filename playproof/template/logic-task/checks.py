from playproof.checks import Findings, Signals, always, at_end, check


@check(covers="R1", tags=["time"])
def never_passes_the_mark(trace: Signals) -> Findings:
    """The cart never gets more than 5 pixels past the mark."""
    ahead = (trace.mark - trace.x).at(0)
    past = (trace.x - trace.mark) * ahead / abs(ahead)
    yield always(past.named("the distance past the mark") <= 5)


@check(covers="R2", tags=["space"])
def parks_in_time(trace: Signals) -> Findings:
    """The cart ends at rest on the mark."""
    yield at_end(trace.x.near(trace.mark, 3))
    yield at_end(abs(trace.speed) < 10)
