from playproof.checks import Findings, Signals, always, at_end, check, conserved, route

LOOKS = ("presentation",)


@check("walk")
def walks(trace: Signals) -> Findings:
    """Holding D moves the porter 2 pixels a tick."""
    yield always(abs(trace.x.change() - 2) < 0.01, when=(trace.tick > 1) & (trace.tick < 8))


@check("walk")
def walk_is_recorded(trace: Signals) -> Findings:
    """Each press of D is one start, and the distance walked and the plank underfoot, 16 pixels wide, are kept."""
    yield at_end((trace.starts == 1) & (trace.plank == 2))
    yield always(abs(trace.distance - trace.x) < 0.01, when=trace.tick < 8)


@route("walk")
def wall_stops_the_porter(trace: Signals) -> Findings:
    """The porter can walk 40 pixels, as far as the wall."""
    yield at_end(abs(trace.x - 40) < 0.5)


@check("walk")
def crate_pays(trace: Signals) -> Findings:
    """The crate pays 5 coins."""
    yield at_end(trace.coins == 5)


@check("sell")
def selling_pays(trace: Signals) -> Findings:
    """The Sell button pays 2 coins."""
    yield at_end(trace.coins == 2)


@check("sell")
def tide_turns_once(trace: Signals) -> Findings:
    """The tide turns once, after a tenth of a second."""
    yield always(trace.tides == 0, when=trace.tick < 4)
    yield always(trace.tides == 1, when=trace.tick > 7)


@check("sell")
def one_crab(trace: Signals) -> Findings:
    """There is one crab on the quay."""
    yield always(trace.crabs == 1)


@check("pause")
def pause_stops_the_porter(trace: Signals) -> Findings:
    """P pauses the game."""
    yield conserved(trace.x, when=trace.tick > 5)


@check("pause", tags=LOOKS)
def pause_is_shown(trace: Signals) -> Findings:
    """The notice "Paused" shows under the coins during a pause, and not before."""
    yield always(trace.notice_shown == (trace.tick >= 4))
    yield at_end((trace.notice == "Paused") & (trace.notice_top == 80))


@check("sell", tags=LOOKS)
def porter_and_coins_are_shown(trace: Signals) -> Findings:
    """The porter has a picture of their own, and the coins are always shown."""
    yield always((trace.picture == "porter") & trace.coins_shown)
