"""The goals of Night Archive's certified routes."""

from playproof.checks import Findings, Signals, always, at_end, in_order, route


@route("key_from_the_belt")
def sentry_gives_up_his_key(trace: Signals) -> Findings:
    """The thief fells a sentry, opens a door with his key, takes the folio behind it and climbs the stairs."""
    felled, opened = trace.states.contains("down"), trace.doors.contains(True)
    yield in_order(felled, trace.keys.contains("brass"), opened, trace.folios == 1, trace.mode == "clear")
    yield at_end(trace.level == "stacks")


@route("coin_and_creep")
def sentry_is_lured_away(trace: Signals) -> Findings:
    """The thief lures a sentry aside with a coin, creeps under a tripwire to a folio, and leaves unnoticed."""
    yield in_order(trace.states.contains("investigate"), trace.folios == 1, trace.mode == "clear")
    yield always((trace.alarm == 0) & ~trace.states.contains("chase"))
    yield at_end(trace.level == "stacks")
