import numpy as np

from playproof.checks import (
    Findings,
    Frame,
    Signals,
    always,
    at_end,
    comparison,
    criterion,
    eventually,
    never,
    picture,
    within,
)


@criterion("gameplay", "there_and_back", control=True)
def sails_back(trace: Signals) -> Findings:
    """Holding Left moves the ferry back 2 pixels a tick."""
    yield eventually(trace.x.change() == -2)


@criterion("gameplay", "there_and_back")
def stops_at_the_near_bank(trace: Signals) -> Findings:
    """The ferry comes to rest at the near bank."""
    yield at_end(trace.x == 0)


@comparison("level", "across")
def more_logs(before: list[Signals], after: list[Signals]) -> tuple[bool, str]:
    """At least half as many logs again come down the river."""
    old, new = (sum(trace.logs.values[-1] for trace in traces) for traces in (before, after))
    return new >= 1.5 * old, f"{new:g} logs, from {old:g}"


@criterion("balance", "across")
def fare_is_eight(trace: Signals) -> Findings:
    """A crossing pays 8 coins."""
    yield at_end(trace.coins == 8)


@picture("art", "moored")
def ferry_is_red(before: Frame, after: Frame) -> tuple[bool, str]:
    """The ferry is bright red."""
    red, green, blue = np.moveaxis(np.asarray(after.picture.convert("RGB")), 2, 0)
    count = int(((red > 180) & (green < 90) & (blue < 90)).sum())
    return count >= 8, f"{count} red pixels"


@criterion("interface", "across")
def logs_are_shown(trace: Signals) -> Findings:
    """The text under the river has "Logs: " and their number."""
    yield always(trace.hud.contains(trace.logs.map(lambda logs: f"Logs: {logs}")))


@criterion("audio", "across", control=True)
def bell_rings(trace: Signals) -> Findings:
    """A bell of 880 Hz rings when the fare is paid, and not before."""
    yield within(1, trace.sound("sine 880"), after=trace.coins.change() > 0)
    yield never(trace.sound("sine 880") & (trace.coins == 0))
