from playproof.checks import Findings, Signals, always, at_end, check, conserved, eventually, never, route


@check("nudge", control=True)
def sails_right(trace: Signals) -> Findings:
    """Holding Right moves the barge 2 pixels a tick."""
    yield always(trace.x.change() == 2, when=trace.held("ArrowRight"))


@check("nudge")
def logs_keep_coming(trace: Signals) -> Findings:
    """A log comes every 10 ticks."""
    yield always(trace.logs == (trace.tick + 1) // 10)


@check("nudge", tags=["presentation"])
def coins_are_shown(trace: Signals) -> Findings:
    """The text above the river is "Coins: " and their number."""
    yield at_end(trace.hud == "Coins: 0")


@check("pause", control=True)
def pause_stops_logs(trace: Signals) -> Findings:
    """Escape pauses the river."""
    yield conserved(trace.logs, when=trace.tick > 2)


@check("crossing")
def stays_in_the_river(trace: Signals) -> Findings:
    """The far bank is 40 pixels away, and the barge cannot pass it."""
    yield never(trace.x > 40)


@check("crossing")
def fare_is_five(trace: Signals) -> Findings:
    """The first crossing pays 5 coins, once."""
    yield at_end(trace.coins.isin([0, 5]))


@route("crossing")
def crossing_pays(trace: Signals) -> Findings:
    """Reaching the far bank pays the fare."""
    yield eventually(trace.coins > 0)
