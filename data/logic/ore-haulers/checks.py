from typing import Any

from playproof.checks import Findings, Series, Signals, always, at_end, check, combine

Rows = list[dict[str, Any]]
CLAIM_TICKS = 20
LARGEST_CREW = 4


def carried(trace: Signals) -> Series:
    return trace.haulers.map(lambda haulers: sum(each["loaded"] for each in haulers)).named("the units being carried")


def lacking(trace: Signals) -> Series:
    units = trace.sites.map(lambda sites: sum(max(site["wanted"] - site["delivered"], 0) for site in sites))
    return units.named("the units that the sites lack")


def overclaimed(nodes: Rows, claims: list[int], takers: list[int]) -> list[int]:
    """The stock is read after the tick, so a claim that has just been taken no longer counts."""
    waiting = [claim for hauler, claim in enumerate(claims) if hauler not in takers]
    return [index for index, node in enumerate(nodes) if waiting.count(index) > node["stock"]]


def claim_age(trace: Signals, hauler: int) -> Series:
    claim = trace.claims.map(lambda claims: claims[hauler] if hauler < len(claims) else -1)
    return (claim.changed() | (trace.tick == 0)).ticks_since().named(f"the age of hauler {hauler}'s claim")


@check(covers="R1", tags=["space"])
def nobody_collides(trace: Signals) -> Findings:
    """No hauler runs into rock or another hauler."""
    yield always(trace.bumped == [])


@check(covers="R2", tags=["order"])
def claims_are_exclusive(trace: Signals) -> Findings:
    """No two haulers claim the same unit, and each claims its unit well before taking it."""
    yield always(combine(overclaimed, trace.nodes, trace.claims, trace.takers).named("the overclaimed nodes") == [])
    for hauler in range(LARGEST_CREW):
        yield always(~trace.takers.contains(hauler) | (claim_age(trace, hauler) >= CLAIM_TICKS))


@check(covers="R3", tags=["decisions"])
def digs_only_what_is_wanted(trace: Signals) -> Findings:
    """Ore is taken only while the sites lack more than is on its way."""
    yield always(carried(trace) <= lacking(trace), when=trace.takers != [])


@check(covers="R4", tags=["conservation"])
def no_ore_is_wasted(trace: Signals) -> Findings:
    """No site gets more than it wants, and no unit is lost."""
    excess = trace.sites.map(lambda sites: max(site["delivered"] - site["wanted"] for site in sites))
    yield always(excess.named("the units over a site's order") <= 0)
    yield always(trace.lost == 0)


@check(covers="R5", tags=["time"])
def batteries_last(trace: Signals) -> Findings:
    """No battery runs out."""
    lowest = trace.haulers.map(lambda haulers: min(each["battery"] for each in haulers))
    yield always(lowest.named("the lowest battery") > 0)


@check(covers="R6", tags=["decisions"])
def orders_are_filled(trace: Signals) -> Findings:
    """The shift ends with every order filled and no hauler loaded."""
    yield at_end(lacking(trace) == 0)
    yield at_end(carried(trace) == 0)
