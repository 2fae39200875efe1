"""The rules of Beacon Relay, as checks. The numbers come from DESIGN.md and the places from playproof.yaml."""

import math

from playproof.checks import (
    Findings,
    Series,
    Signals,
    always,
    at_end,
    check,
    combine,
    conserved,
    eventually,
    in_order,
    never,
    route,
    within,
)

TICKS = 60
X, Y, Z = range(3)
CRADLE = (5, 0, 5)


def rate(series: Series, name: str) -> Series:
    """A change per second."""
    return (series.change() * TICKS).named(name)


def item(series: Series, index: int, name: str) -> Series:
    return series.map(lambda items: items[index]).named(name)


def size(series: Series, name: str) -> Series:
    return series.map(len).named(f"the number of {name}")


def gap(place: Series, point: tuple[float, float, float], name: str) -> Series:
    return place.map(lambda here: math.dist(here, point)).named(name)


def speed(trace: Signals) -> Series:
    return (combine(math.hypot, trace.x.change(), trace.z.change()) * TICKS).named("the courier's speed")


def burn_rate(trace: Signals) -> Series:
    return rate(-trace.fuse, "the seconds of fuse burnt each second")


def cell(trace: Signals) -> Series:
    return item(trace.cells, 0, "the cell's state")


def enemy(trace: Signals, axis: int) -> Series:
    return trace.enemies.map(lambda places: places[0][axis]).named(f"the enemy's {'xyz'[axis]}")


def enemy_speed(trace: Signals) -> Series:
    step = combine(math.hypot, enemy(trace, X).change(), enemy(trace, Z).change())
    return (step * TICKS).named("the enemy's speed")


def device(trace: Signals, kind: str, axis: int) -> Series:
    place = combine(lambda ids, places: places[ids.index(kind)][axis], trace.device_ids, trace.devices)
    return place.named(f"the {kind}'s {'xyz'[axis]}")


def showing(trace: Signals, cue: str) -> Series:
    def count(names: list[str], looks: list[bool]) -> int:
        return sum(shown for name, shown in zip(names, looks, strict=True) if name == cue)

    return combine(count, trace.cues, trace.looks).named(f"the number of {cue} cues showing")


def says(texts: Series, words: str) -> Series:
    return texts.map(lambda lines: " ".join(lines) + " ").named("the text on screen").contains(f"{words} ")


def entered(trace: Signals, mode: str) -> Series:
    return (trace.mode == mode).began()


def wounded(trace: Signals) -> Series:
    return trace.health.change() < 0


def delivered(trace: Signals) -> Series:
    return trace.charges.map(sum).named("the cells delivered").change() > 0


def first(condition: Series) -> Series:
    return condition & (condition.count() == 1)


def lasts(condition: Series, ticks: int, name: str, slack: int = 3) -> Findings:
    yield at_end(condition.count().named(f"the ticks for which {name}").near(ticks, slack))


def follows(event: Series, cause: Series, ticks: int, name: str, slack: int = 3) -> Findings:
    yield always(cause.ticks_since().named(f"the ticks since {name}").near(ticks, slack), when=event)


def hits_for(trace: Signals, amount: int) -> Findings:
    yield always(trace.health.change() == -amount, when=first(wounded(trace)))


def shows_only(trace: Signals, cue: str, *, when: Series) -> Findings:
    yield always(showing(trace, cue) == 1, when=when.for_ticks(2))
    yield always(showing(trace, cue) == 0, when=(~when).for_ticks(2))


def plays_once(trace: Signals, sound: str, *, on: Series) -> Findings:
    yield within(2, trace.sound(sound).recently(3), after=on)
    yield at_end(trace.sound(sound).count().named(f"the times that the {sound} sound played") == on.count())


def holds(trace: Signals, title: str, *, seconds: int, cells: int, enemies: int, pickups: int) -> Findings:
    yield at_end(trace.readouts.contains(title))
    yield at_end(trace.clock.near(seconds, 1))
    yield at_end(size(trace.cells, "cells") == cells)
    yield at_end(size(trace.enemies, "enemies") == enemies)
    yield at_end(size(trace.pickups, "pickups") == pickups)


# Moving


@check("run", covers="R1", tags=["space"], control=True)
def run_forwards_and_back(trace: Signals) -> Findings:
    """W runs away from the camera and S towards it, at 5 m a second."""
    along = rate(trace.z, "the courier's speed towards the camera")
    yield always(along.near(-5, 0.2), when=(trace.held("KeyW") & ~trace.held("KeyD")).for_ticks(10))
    yield always(along.near(5, 0.2), when=trace.held("KeyS").for_ticks(10))


@check("run", covers="R1", tags=["space"], control=True)
def run_sideways(trace: Signals) -> Findings:
    """A runs left and D runs right, at 5 m a second."""
    across = rate(trace.x, "the courier's speed to the right")
    yield always(across.near(5, 0.2), when=(trace.held("KeyD") & ~trace.held("KeyW")).for_ticks(10))
    yield always(across.near(-5, 0.2), when=trace.held("KeyA").for_ticks(10))


@check("run", covers="R1", tags=["space"])
def diagonal_speed(trace: Signals) -> Findings:
    """Running diagonally is as fast as running straight."""
    yield always(speed(trace).near(5, 0.2), when=(trace.held("KeyW") & trace.held("KeyD")).for_ticks(10))


@check("run", covers="R1", tags=["time"])
def starts_and_stops(trace: Signals) -> Findings:
    """The courier takes about an eighth of a second to reach full speed, and as long to stop."""
    yield always(speed(trace).near(2.67, 0.75), when=trace.held().for_ticks(4).began())
    yield always(speed(trace) < 0.05, when=(~trace.held()).for_ticks(10))


@check("sprint", covers="R2", tags=["space"], control=True)
def sprint_speed(trace: Signals) -> Findings:
    """Shift raises the running speed to 8 m a second for as long as it is held."""
    yield always(speed(trace).near(8, 0.3), when=(trace.held("KeyW") & trace.held("ShiftLeft")).for_ticks(14))
    yield always(speed(trace) < 6, when=(~trace.held("ShiftLeft")).for_ticks(8))


@check("jump", covers="R3", tags=["space"], control=True)
def full_jump(trace: Signals) -> Findings:
    """A full jump rises about 1.6 m and lasts about 44 ticks, and holding Space does not repeat it."""
    yield at_end(trace.y.highest().near(1.62, 0.15))
    yield from lasts((trace.y > 0.03) & (trace.tick < 68), 43, "the courier is in the air")


@check("jump", covers="R3", tags=["time"])
def short_hop(trace: Signals) -> Findings:
    """A tap of Space makes a hop of less than 0.7 m."""
    yield eventually(trace.y > 0.25, after=trace.tick == 70)
    yield always(trace.y < 0.7, when=trace.tick >= 70)


@check("jump_again", covers="R3", tags=["decisions"])
def no_air_jump(trace: Signals) -> Findings:
    """Space does nothing high in the air."""
    yield always(trace.y.change() < 0, when=trace.tick.between(29, 42))


@check("jump_again", covers="R4", tags=["time"], control=True)
def buffered_jump(trace: Signals) -> Findings:
    """A jump pressed just before landing happens on landing."""
    yield at_end(trace.y > 1)


@check("ledge", covers="R4", tags=["time"], control=True)
def late_jump(trace: Signals) -> Findings:
    """A jump still works a moment after running off an edge."""
    yield at_end(trace.y > 1)


@check("fall", covers="R4", tags=["time"])
def too_late_to_jump(trace: Signals) -> Findings:
    """A jump no longer works a fifth of a second after running off an edge."""
    yield always(trace.y.change() < 0, when=trace.tick.between(56, 70))


@check("run", "look", covers="R5", tags=["space"])
def camera_follows(trace: Signals) -> Findings:
    """The camera trails the courier, 8 m behind and 5.5 m above."""
    behind = combine(lambda at, x, z: math.hypot(at[X] - x, at[Z] - z), trace.camera, trace.x, trace.z)
    distance = behind.named("the camera's distance from the courier")
    yield always(distance.near(8, 0.9))
    yield always(distance.near(8, 0.15), when=(speed(trace) < 0.05).for_ticks(20))
    yield always(item(trace.camera, Y, "the camera's height").near(5.5, 0.2))


@check("look", covers="R5", tags=["space"], control=True)
def camera_turns(trace: Signals) -> Findings:
    """The Left and Right arrows turn the view that way, by 120 degrees a second."""
    angle = combine(lambda at, x, z: math.degrees(math.atan2(at[X] - x, at[Z] - z)), trace.camera, trace.x, trace.z)
    turned = angle.named("the degrees that the view has turned left")
    yield always(turned.near(90, 5), when=trace.released("ArrowLeft"))
    yield at_end(turned.near(0, 5))


@check("look", covers="R1", tags=["space"], control=True)
def run_with_the_view(trace: Signals) -> Findings:
    """After the camera has turned, W still runs away from it."""
    yield at_end(trace.x < -1)
    yield at_end(trace.z.near(0, 0.3))


# Cells


@check("carry", covers="R6", tags=["decisions"], control=True)
def pick_up(trace: Signals) -> Findings:
    """E picks up a cell within reach, from its cradle or from the ground."""
    yield always(cell(trace) == "docked", when=trace.tick < 10)
    yield within(2, cell(trace) == "carried", after=trace.tick.isin([10, 115]))


@check("carry", covers="R6", tags=["space"])
def carried_overhead(trace: Signals) -> Findings:
    """A carried cell stays above the courier's head."""
    off = combine(lambda at, x, y, z: math.dist(at, (x, y + 1.7, z)), trace.cell_at, trace.x, trace.y, trace.z)
    yield always(off.named("the cell's distance from the hands") < 0.2, when=(cell(trace) == "carried").for_ticks(2))


@check("carry", covers="R6", tags=["space"], control=True)
def drop(trace: Signals) -> Findings:
    """E drops the carried cell, which falls straight to the ground."""
    resting = trace.tick.between(85, 110)
    yield always(cell(trace) == "loose", when=trace.tick.between(57, 110))
    yield always(item(trace.cell_at, Y, "the cell's height").near(0, 0.1), when=resting)
    yield always(item(trace.cell_at, Z, "the cell's z").near(trace.z, 0.2), when=resting)


@check("reach", covers="R6", tags=["space"])
def reach_is_short(trace: Signals) -> Findings:
    """A cell further off than 1.5 m cannot be picked up."""
    yield never(trace.cells.contains("carried"), when=trace.tick < 55)


@check("reach", covers="R6", tags=["decisions"], control=True)
def nearest_cell(trace: Signals) -> Findings:
    """Of two cells within reach, E takes the nearer one only."""
    yield at_end(trace.cells == ["docked", "carried", "docked"])


@check("throw", covers="R7", tags=["space"], control=True)
def throw_distance(trace: Signals) -> Findings:
    """Q throws the cell about 4 m the way the courier last moved, and it stops where it lands."""
    yield always(gap(trace.cell_at, (4.05, 0, 0), "the cell's distance from its mark") < 0.4, when=trace.tick > 55)


@check("carry", covers="R8", tags=["time"], control=True)
def fuse_length(trace: Signals) -> Findings:
    """A cell leaves its cradle with 12 seconds of fuse."""
    yield always(trace.fuse.near(12, 0.15), when=trace.tick == 12)


@check("low_fuse", covers="R8", tags=["time"])
def fuse_burns(trace: Signals) -> Findings:
    """A carried fuse burns one second each second."""
    yield always(burn_rate(trace).near(1, 0.05), when=trace.tick > 2)


@check("sprint", covers="R8", tags=["time"])
def sprint_fans_fuse(trace: Signals) -> Findings:
    """Sprinting burns the fuse 1.5 times as fast, and Shift alone does not."""
    sprinting = trace.held("KeyW") & trace.held("ShiftLeft")
    yield always(burn_rate(trace).near(1.5, 0.08), when=sprinting.for_ticks(3))
    yield always(burn_rate(trace) < 1.2, when=(~sprinting).for_ticks(3))


@check("carry", covers="R8", tags=["persistence"])
def loose_fuse(trace: Signals) -> Findings:
    """A dropped cell burns on at three quarters of the rate, and picking it up does not renew it."""
    burnt = (trace.fuse.at(54) - trace.fuse.at(116)).named("the fuse burnt in a second on the ground")
    yield at_end(burnt.near(0.78, 0.08))


@check("zones", covers="R9", tags=["space"])
def heat(trace: Signals) -> Findings:
    """A fuse burns twice as fast in heat."""
    yield always(burn_rate(trace).near(2, 0.1), when=(trace.z > -0.7) & (trace.tick > 5))


@check("zones", covers="R9", tags=["space"])
def frost(trace: Signals) -> Findings:
    """A fuse burns half as fast in frost, and as usual again beyond it."""
    yield always(burn_rate(trace).near(0.5, 0.05), when=trace.z.between(-4.8, -3.6))
    yield always(burn_rate(trace).near(1, 0.1), when=trace.z < -5.6)


@check("zones", covers="R9", tags=["decisions"])
def heat_and_frost(trace: Signals) -> Findings:
    """Heat and frost together cancel out."""
    yield always(burn_rate(trace).near(1, 0.1), when=trace.z.between(-2.8, -1.5))


@check("burst", covers="R10", tags=["time"])
def cell_bursts(trace: Signals) -> Findings:
    """A cell is spent as its fuse ends, and leaves the courier's hands."""
    yield always(trace.tick.near(18, 3), when=(cell(trace) == "spent").began())
    yield at_end(trace.fuse == 0)


@check("burst", covers="R10", tags=["space"])
def blast_hurts(trace: Signals) -> Findings:
    """A cell that bursts in the courier's hands is a hit of 30."""
    yield from hits_for(trace, 30)


@check("throw", covers="R10", tags=["space"])
def blast_falls_short(trace: Signals) -> Findings:
    """A cell that bursts 4 m away does no harm."""
    yield always(trace.health == 100, when=(cell(trace) == "spent").so_far())


@check("burst", covers="R10", tags=["space"])
def blast_destroys(trace: Signals) -> Findings:
    """A burst destroys the enemies within 3 m and no others, for 50 points each."""
    yield at_end(size(trace.enemies, "enemies") == 1)
    yield at_end(trace.score == 50)


@check("burst", covers="R10", tags=["conservation"])
def cell_regrows(trace: Signals) -> Findings:
    """A spent cell is back in its cradle 2 seconds later."""
    yield from lasts(cell(trace) == "spent", 120, "the cell is spent")
    yield at_end(cell(trace) == "docked")
    yield at_end(gap(trace.cell_at, CRADLE, "the cell's distance from its cradle") < 0.1)


@check("throw_away", covers="R11", tags=["conservation"], control=True)
def lost_cell_returns(trace: Signals) -> Findings:
    """A cell thrown off the edge is spent 8 m down, without bursting, and comes back."""
    lost = (cell(trace) == "spent").began()
    yield always(item(trace.cell_at, Y, "the cell's height").between(-8.8, -7.9), when=lost)
    yield never(trace.sound("Burst"))
    yield at_end(cell(trace) == "docked")


@check("coolant", covers="R12", tags=["conservation"], control=True)
def coolant_adds(trace: Signals) -> Findings:
    """A flask of coolant adds 5 seconds to the carried fuse, and is used up."""
    yield always(trace.fuse.change().near(5, 0.1), when=first(trace.fuse.change() > 0))
    yield at_end(size(trace.pickups, "flasks") == 0)
    yield never(trace.spare)


@check("coolant", covers="R12", tags=["conservation"])
def coolant_limit(trace: Signals) -> Findings:
    """Coolant never makes a fuse longer than 12 seconds."""
    yield at_end(trace.fuse.highest().near(12, 0.1))


@check("supplies", covers="R12", tags=["conservation"], control=True)
def one_spare(trace: Signals) -> Findings:
    """With empty hands one flask becomes the spare, and a second stays where it is."""
    yield at_end(trace.spare)
    yield at_end(~trace.pickups.contains("Coolant") & trace.pickups.contains("Coolant2"))


@check("spare_saves", covers="R12", tags=["order"])
def spare_saves(trace: Signals) -> Findings:
    """The spare coolant is used up to give a carried cell 5 more seconds just as its fuse ends."""
    yield always(cell(trace) == "carried")
    yield always(trace.fuse.near(5, 0.1) & (trace.fuse.before() < 0.1), when=trace.spare.ended())


@check("throw", covers="R12", tags=["decisions"])
def spare_is_for_carried_cells(trace: Signals) -> Findings:
    """The spare coolant does nothing for a loose cell."""
    yield always(trace.spare)
    yield at_end(cell(trace) == "spent")


# Beacons


@check("deliver", covers="R13", tags=["space"], control=True)
def deliver(trace: Signals) -> Findings:
    """A cell carried to within 1.8 m of a beacon goes into it and lights it."""
    yield always((trace.z + 3).named("the distance to the beacon").between(1.35, 1.9), when=delivered(trace))
    yield at_end((trace.charges == [1, 0]) & (trace.lit == 1))
    yield at_end((cell(trace) == "delivered") & (trace.fuse == 0))


@check("deliver", covers="R13", tags=["space"])
def beacon_is_solid(trace: Signals) -> Findings:
    """A beacon's tower stops the courier."""
    yield always(trace.z > -2.4)


@check("lob", covers="R13", tags=["space"], control=True)
def deliver_by_throw(trace: Signals) -> Findings:
    """A cell thrown into a beacon's ring is delivered."""
    yield at_end(trace.lit == 1)


@check("chain", covers="R13", tags=["conservation"], control=True)
def beacon_fills(trace: Signals) -> Findings:
    """A beacon takes only burning cells, is lit only once it has all that it needs, and then takes no more."""
    yield always(trace.charges == [0], when=trace.tick < 10)
    yield always((trace.lit == 1) == (trace.charges == [4]))
    yield at_end(trace.cells == ["delivered"] * 4 + ["carried"])


@check("deliver", covers="R14", tags=["conservation"], control=True)
def delivery_points(trace: Signals) -> Findings:
    """A delivery scores 100, plus 10 for each whole second of fuse left."""
    yield at_end(trace.score == 180)


@check("chain", covers="R14", tags=["order"], control=True)
def chain_multiplies(trace: Signals) -> Findings:
    """Quick deliveries score once, twice, and then three times over, and no more."""
    count = delivered(trace).count()
    yield always(trace.chain == count.map(lambda number: min(number, 3)))
    yield always((trace.score.change() / trace.chain).near(215, 5), when=delivered(trace))


@check("whole_game", covers="R14", tags=["time"])
def chain_lapses(trace: Signals) -> Findings:
    """The chain lapses 6 seconds after the latest delivery."""
    lapsed = (trace.chain > 0).ended() & ~trace.level.changed()
    yield from follows(lapsed, delivered(trace), 360, "the latest delivery", slack=10)


@check("throw_away", "knocked_out", covers="R14", tags=["order"])
def mishaps_break_chain(trace: Signals) -> Findings:
    """A spent cell or a lost life ends the chain at once."""
    mishap = (cell(trace) == "spent").began() | entered(trace, "down")
    yield always((trace.chain.before(2) == 1) & (trace.chain == 0), when=mishap)


@check("deliver", covers="R15", tags=["time"])
def beacon_adds_time(trace: Signals) -> Findings:
    """Lighting a beacon adds 10 seconds to the clock."""
    yield always(trace.clock.change().near(10, 0.1), when=trace.lit.change() > 0)


@check("portal_shut", covers="R15", tags=["decisions"])
def portal_waits(trace: Signals) -> Findings:
    """The portal does nothing while a beacon is dark."""
    yield always(trace.mode == "play")
    yield eventually(trace.z < -60)


# Shield and health


@check("shield", covers="R16", tags=["decisions"], control=True)
def shield_follows_key(trace: Signals) -> Findings:
    """The shield is up while F is held."""
    yield always(trace.shield, when=trace.held("KeyF").for_ticks(2))
    yield never(trace.shield, when=(~trace.held("KeyF")).for_ticks(2))


@check("shield", covers="R16", tags=["conservation"])
def shield_costs(trace: Signals) -> Findings:
    """Raising the shield costs 5 energy, and keeping it up costs 0.25 a tick."""
    yield always(trace.energy.change().near(-5.1, 0.4), when=trace.shield.began())
    yield always(trace.energy.change().near(-0.25, 0.02), when=trace.shield.for_ticks(2))


@check("shield", covers="R16", tags=["space"])
def shield_slows(trace: Signals) -> Findings:
    """Behind the shield the courier moves at 2.5 m a second, even with Shift held."""
    yield always(speed(trace).near(2.5, 0.15), when=trace.held("KeyW").for_ticks(8))


@check("shield", covers="R16", tags=["decisions"])
def shield_fills_hands(trace: Signals) -> Findings:
    """Nothing can be picked up while the shield is up."""
    yield always(cell(trace) == "docked")


@check("shield_weak", covers="R16", tags=["decisions"], control=True)
def shield_needs_energy(trace: Signals) -> Findings:
    """The shield rises only once there is 20 energy."""
    yield always(trace.energy.before().near(20, 0.6), when=trace.shield.began())


@check("shield", covers="R17", tags=["time"])
def energy_returns(trace: Signals) -> Findings:
    """Energy returns from 45 ticks after the shield is lowered, by 0.5 a tick, up to 100."""
    rising = trace.energy.change() > 0
    yield from follows(rising.began(), trace.shield, 46, "the shield was up")
    yield always(trace.energy.change().near(0.5, 0.03), when=rising & (trace.energy < 99))
    yield at_end(trace.energy == 100)


@check("shield_weak", covers="R17", tags=["time"])
def laden_recharge(trace: Signals) -> Findings:
    """Energy returns by only 0.25 a tick while a cell is carried."""
    yield always(trace.energy.change().near(0.25, 0.02), when=trace.tick.between(2, 15))


@check("shield_breaks", covers="R18", tags=["time"])
def shield_breaks(trace: Signals) -> Findings:
    """The shield breaks at 0 energy, and cannot be raised for 120 ticks."""
    yield always(trace.energy == 0, when=trace.shield.ended())
    yield from follows(trace.shield.began() & (trace.tick > 20), trace.shield.ended(), 120, "the shield broke")


@check("shield_held", covers="R18", tags=["order"])
def broken_shield_needs_new_press(trace: Signals) -> Findings:
    """A broken shield stays down until F has been let go."""
    yield never(trace.shield, when=trace.shield.ended().so_far())


@check("patrol_hit", covers="R19", tags=["space"])
def knockback(trace: Signals) -> Findings:
    """A hit throws the courier away from its source at 6 m a second, for 15 ticks."""
    across = rate(trace.x, "the courier's speed away from the patrol")
    yield within(2, across.near(6, 0.3), after=wounded(trace))
    yield from lasts(across > 5.6, 15, "the courier is thrown", slack=2)


@check("patrol_hit", covers="R19", tags=["order"])
def hit_drops_cell(trace: Signals) -> Findings:
    """A hit knocks the carried cell loose."""
    yield within(2, cell(trace) == "loose", after=wounded(trace))


@check("pincer", covers="R19", tags=["order"])
def worst_hit_counts(trace: Signals) -> Findings:
    """Of two hits in one tick, only the larger counts."""
    yield from hits_for(trace, 20)


@check("fire_first", covers="R19", tags=["order"])
def piercing_hit_counts(trace: Signals) -> Findings:
    """A piercing hit counts before a larger one in the same tick."""
    yield at_end(trace.health == 75)


@check("pincer", covers="R19", tags=["time"])
def immunity(trace: Signals) -> Findings:
    """After a hit, the next one counts 60 ticks later."""
    again = wounded(trace) & ~first(wounded(trace))
    yield from follows(again, first(wounded(trace)), 60, "the first hit")


@check("block", covers="R20", tags=["conservation"], control=True)
def shield_blocks(trace: Signals) -> Findings:
    """The shield pays for a hit in energy, and the courier is unharmed."""
    yield always(trace.health == 100)
    yield always(trace.energy.change().near(-20.1, 0.5), when=first(trace.energy.change() < -8))


@check("block", covers="R20", tags=["time"])
def guard(trace: Signals) -> Findings:
    """A lasting touch costs the shield energy only every 30 ticks."""
    paid = trace.energy.change() < -8
    yield from follows(paid & ~first(paid), first(paid), 30, "the first block", slack=2)


@check("block_weak", covers="R20", tags=["conservation"])
def weak_shield_leaks(trace: Signals) -> Findings:
    """What the shield's energy cannot pay comes off the courier's health, and the shield breaks."""
    total = (trace.energy.before() - trace.health.change()).named("the energy and health that the hit took")
    yield always(total.between(19.9, 21), when=wounded(trace))
    yield always(~trace.shield & (trace.energy == 0), when=wounded(trace))


@check("parry", covers="R21", tags=["time"], control=True)
def parry_is_free(trace: Signals) -> Findings:
    """A hit just after the shield is raised costs nothing, and the stunned enemy is harmless."""
    yield always(trace.energy.change() > -8)
    yield always(trace.health == 100, when=trace.tick < 145)


@check("parry", covers="R21", tags=["time"], control=True)
def parry_stuns(trace: Signals) -> Findings:
    """A parried enemy stands still for 120 ticks."""
    yield from lasts((enemy_speed(trace) < 0.1) & (trace.tick > 5), 120, "the enemy stands still")


@check("turret", covers="R21", tags=["order"], control=True)
def parried_bolt_stuns_turret(trace: Signals) -> Findings:
    """Parrying a bolt stuns the turret that fired it."""
    yield at_end((size(trace.bolts, "bolts").change() > 0).count().named("the bolts fired") == 2)


# Enemies and hazards


@check("patrol", covers="R22", tags=["space"])
def patrol_paces(trace: Signals) -> Findings:
    """A patrol paces between its two points at 2 m a second."""
    yield always(enemy_speed(trace).near(2, 0.1), when=enemy(trace, X).between(0.2, 1.8))
    yield at_end(enemy(trace, X).highest().near(2, 0.1))
    yield eventually(enemy(trace, X).near(0, 0.1), after=enemy(trace, X) > 1.8)


@check("patrol", covers="R22", tags=["time"])
def patrol_waits(trace: Signals) -> Findings:
    """A patrol waits 30 ticks at each end."""
    moving = enemy_speed(trace) > 0.1
    yield from follows(moving.began() & (trace.tick > 5), moving.ended(), 30, "the patrol stopped")


@check("patrol_hit", covers="R22", tags=["space"])
def patrol_hurts(trace: Signals) -> Findings:
    """Touching a patrol is a hit of 20."""
    yield from hits_for(trace, 20)
    yield always(enemy(trace, X).between(-1.05, -0.8), when=wounded(trace))


@check("chaser", covers="R23", tags=["decisions"], control=True)
def chaser_wakes(trace: Signals) -> Findings:
    """A chaser sleeps until the courier is within 5 m."""
    distance = (trace.z - enemy(trace, Z)).named("the distance to the chaser")
    yield always(distance.between(4.6, 5.05), when=first(enemy_speed(trace) > 0.1))


@check("chaser", covers="R23", tags=["space"])
def chaser_hunts(trace: Signals) -> Findings:
    """A chaser hunts at 4 m a second, and its touch is a hit of 15."""
    yield always(enemy_speed(trace).near(4, 0.2), when=enemy(trace, Z).between(-5.7, -3.5))
    yield from hits_for(trace, 15)


@check("chaser", covers="R23", tags=["time"])
def chaser_rests(trace: Signals) -> Findings:
    """A chaser rests for 75 ticks after it bites."""
    sets_off = (enemy_speed(trace) > 0.1).began() & wounded(trace).so_far()
    yield from follows(sets_off, wounded(trace), 75, "the bite")


@check("chaser_leash", covers="R23", tags=["decisions"])
def chaser_smells_cells(trace: Signals) -> Findings:
    """A chaser notices a courier with a cell from 8 m."""
    yield always(enemy_speed(trace) > 1, when=trace.tick == 10)


@check("chaser_leash", covers="R23", tags=["space"])
def chaser_gives_up(trace: Signals) -> Findings:
    """A chaser turns back 7 m from its home, and returns at 3 m a second."""
    yield at_end((enemy(trace, Z).highest() + 7.5).named("the chaser's furthest from home").near(7, 0.3))
    yield at_end(rate(enemy(trace, Z), "the chaser's speed away from home").near(-3, 0.15))


@check("turret", covers="R24", tags=["time"])
def turret_fires(trace: Signals) -> Findings:
    """A turret that sees the courier fires every 60 ticks."""
    fired = size(trace.bolts, "bolts").change() > 0
    yield always(trace.tick.near(59, 3), when=first(fired))
    yield from follows(fired & (fired.count() == 2), first(fired), 60, "the first shot")


@check("turret", covers="R24", tags=["space"])
def bolt_flies(trace: Signals) -> Findings:
    """A bolt flies at the courier at 9 m a second, is a hit of 10, and ends there."""
    across = rate(trace.bolts.map(lambda places: places[0][X]), "the bolt's speed to the right")
    yield always(across.near(-9, 0.4), when=(size(trace.bolts, "bolts") == 1).for_ticks(3))
    yield from hits_for(trace, 10)
    yield within(1, trace.bolts == [], after=wounded(trace))


@check("turret_blind", covers="R24", tags=["decisions"])
def turret_needs_sight(trace: Signals) -> Findings:
    """A turret does not fire through a pillar, or from more than 10 m."""
    yield always(trace.bolts == [])


@check("turret_dodge", covers="R24", tags=["space"])
def bolts_end(trace: Signals) -> Findings:
    """A bolt that misses ends on a pillar, or after 12 m."""
    leftmost = trace.bolts.map(lambda places: min([0, *(at[X] for at in places)])).named("the leftmost bolt's x")
    nearest = trace.bolts.map(lambda places: max([0, *(at[Z] for at in places)])).named("the nearest bolt's z")
    yield at_end(leftmost.lowest().between(-2, -1))
    yield at_end(nearest.highest().near(7, 0.5))


@check("vent", covers="R25", tags=["time"])
def vent_cycle(trace: Signals) -> Findings:
    """A vent rests for 90 ticks and then flares for 60."""
    flaring = showing(trace, "Flame") == 1
    yield always(trace.tick.near(90, 3), when=flaring.began() | wounded(trace))
    yield from lasts(flaring, 60, "the vent flares")


@check("vent", covers="R25", tags=["decisions"])
def flame_pierces(trace: Signals) -> Findings:
    """A vent's flame is a hit of 25, shield or no shield."""
    yield from hits_for(trace, 25)


# Devices and pickups


@check("sweeper", covers="R26", tags=["space"])
def sweeper_turns(trace: Signals) -> Findings:
    """A sweeper turns anticlockwise by 90 degrees a second."""
    yield always(rate(trace.device_angle, "the sweeper's degrees a second").near(90, 4), when=trace.tick > 2)


@check("sweeper", covers="R26", tags=["space"])
def sweeper_hurts(trace: Signals) -> Findings:
    """A sweeper's bar is a hit of 12."""
    yield from hits_for(trace, 12)
    yield always(trace.device_angle.between(72, 90), when=wounded(trace))


@check("ferry", covers="R27", tags=["space"])
def ferry_shuttles(trace: Signals) -> Findings:
    """A ferry travels to its far stop and back at 3 m a second."""
    along = device(trace, "ferry", Z)
    yield always(abs(rate(along, "the ferry's speed")).near(3, 0.15), when=along.between(-1.8, -0.2))
    yield at_end(along.lowest().near(-2, 0.1))
    yield at_end(along.near(0, 0.1))


@check("ferry", covers="R27", tags=["time"])
def ferry_waits(trace: Signals) -> Findings:
    """A ferry waits 45 ticks at each stop."""
    moving = device(trace, "ferry", Z).changed()
    yield from follows(moving.began(), moving.ended() | (trace.tick == 0), 45, "the ferry stopped")


@check("ferry", covers="R27", tags=["engine"])
def ferry_carries(trace: Signals) -> Findings:
    """A ferry carries the courier with it."""
    yield always(trace.z.near(device(trace, "ferry", Z), 0.25) & trace.y.near(1, 0.1))


@check("lift", covers="R28", tags=["space"])
def lift_rises(trace: Signals) -> Findings:
    """A lift raises the courier by 4 m, at 2.5 m a second."""
    yield always(rate(device(trace, "lift", Y), "the lift's speed").near(2.5, 0.12), when=trace.tick.between(10, 70))
    yield at_end(trace.y.highest().near(4.5, 0.15))


@check("lift", covers="R28", tags=["time"], control=True)
def lift_sinks(trace: Signals) -> Findings:
    """A lift sinks again from 30 ticks after the courier leaves its middle."""
    climb = rate(device(trace, "lift", Y), "the lift's speed")
    yield from follows((climb < -0.1).began(), (trace.x > 1.2).began(), 33, "the courier stepped off", slack=5)
    yield at_end(climb.near(-2.5, 0.12))


@check("spring", covers="R29", tags=["space"], control=True)
def spring_launches(trace: Signals) -> Findings:
    """A spring throws the courier about 4.6 m up."""
    yield at_end(trace.y.highest().near(4.6, 0.3))


@check("gate", covers="R30", tags=["engine"])
def gate_blocks(trace: Signals) -> Findings:
    """A shut gate stops the courier."""
    yield at_end(trace.z.near(-26.4, 0.15))


@check("gate_opens", covers="R30", tags=["order"], control=True)
def gate_opens(trace: Signals) -> Findings:
    """Lighting its beacon sinks a gate by 3.1 m, at 4 m a second."""
    height = device(trace, "gate", Y)
    yield always(height == 0, when=trace.lit == 0)
    yield always(rate(height, "the gate's speed").near(-4, 0.2), when=height.between(-2.8, -0.3))
    yield at_end(height.near(-3.1, 0.1))


@check("supplies", covers="R31", tags=["conservation"], control=True)
def shard_scores(trace: Signals) -> Findings:
    """A shard scores 25 as it is touched, and is gone."""
    yield always(trace.z.between(-1, -0.55), when=trace.score.change() > 0)
    yield at_end((trace.score == 25) & ~trace.pickups.contains("Shard"))


@check("supplies", covers="R31", tags=["conservation"], control=True)
def repair_heals(trace: Signals) -> Findings:
    """A repair kit restores 40 health, up to 100."""
    yield always(trace.health.isin([45, 85, 100]))
    yield in_order(trace.health == 85, trace.health == 100)


@check("supplies", covers="R31", tags=["decisions"])
def repair_is_kept(trace: Signals) -> Findings:
    """A repair kit is used up only when there is damage to mend."""
    yield at_end(~trace.pickups.contains("Repair2") & trace.pickups.contains("Repair3"))


# Lives, levels and screens


@check("fall", covers="R32", tags=["space"], control=True)
def fall_costs_life(trace: Signals) -> Findings:
    """Falling 8 m below the ground costs one life."""
    yield always(trace.y.between(-8.6, -7.9), when=entered(trace, "down"))
    yield at_end(trace.lives == 2)


@check("fall", covers="R32", tags=["conservation"])
def death_forfeits(trace: Signals) -> Findings:
    """Losing a life sends the carried cell back to its cradle, and loses the spare coolant."""
    yield within(2, (cell(trace) == "docked") & ~trace.spare, after=entered(trace, "down"))
    yield at_end(gap(trace.cell_at, CRADLE, "the cell's distance from its cradle") < 0.1)


@check("fall", covers="R32", tags=["persistence"])
def revival(trace: Signals) -> Findings:
    """45 ticks after losing a life the courier is back, with full health and at least 50 energy."""
    yield from lasts(trace.mode == "down", 45, "the courier is down")
    yield always((trace.health == 100) & trace.energy.near(50, 1), when=entered(trace, "play"))


@check("fall", covers="R32", tags=["time"])
def revival_is_safe(trace: Signals) -> Findings:
    """No hit counts for 90 ticks after the courier comes back."""
    yield from follows(wounded(trace) & (trace.mode == "play"), entered(trace, "play"), 90, "the courier came back")


@check("fall", covers="R33", tags=["persistence"])
def back_at_checkpoint(trace: Signals) -> Findings:
    """The courier comes back at rest, at the checkpoint touched last, and the camera is there at once."""
    back = entered(trace, "play").recently(10)
    yield always(trace.x.near(0, 0.1) & trace.y.near(0, 0.1) & trace.z.near(-19, 0.1), when=back)
    yield always(gap(trace.camera, (0, 5.5, -11), "the camera's distance from its place") < 0.5, when=back)


@check("knocked_out", covers="R33", tags=["persistence"])
def back_at_start(trace: Signals) -> Findings:
    """With no checkpoint touched, the courier comes back at the start, and earlier deliveries stand."""
    yield at_end((trace.lives == 2) & trace.x.near(0, 0.1) & trace.z.near(0, 0.1))
    yield at_end((trace.charges == [1]) & (cell(trace) == "delivered"))


@check("timeout", covers="R34", tags=["time"])
def clock_runs_out(trace: Signals) -> Findings:
    """The clock counts down in real time, and the game is lost when it reaches 0."""
    yield always(trace.tick.near(150, 3), when=entered(trace, "defeat"))
    yield at_end((trace.clock == 0) & (trace.ending == "defeat"))


@check("last_life", covers="R34", tags=["order"])
def last_life_ends_game(trace: Signals) -> Findings:
    """Running out of health on the last life ends the game."""
    yield in_order(trace.mode == "down", trace.ending == "defeat")
    yield always((trace.lives == 0) & (trace.health == 0), when=trace.mode == "defeat")


@check("finish", covers="R35", tags=["conservation"], control=True)
def time_bonus(trace: Signals) -> Findings:
    """Entering the open portal scores 5 for each whole second left."""
    yield at_end(trace.score == 150)


@check("finish", covers="R35", tags=["order"], control=True)
def next_level(trace: Signals) -> Findings:
    """The next level starts 60 ticks after the portal is entered, with its beacons dark."""
    yield from lasts(trace.mode == "clear", 60, "the level is shown as complete")
    yield at_end((trace.level == "foundry") & (trace.mode == "play") & (trace.lit == 0) & (trace.chain == 0))
    yield at_end(trace.x.near(0, 0.1) & trace.z.near(1, 0.1))


@check("finish", covers="R35", tags=["persistence"])
def next_level_refreshes(trace: Signals) -> Findings:
    """A new level restores health and energy, and keeps the lives and the spare coolant."""
    yield at_end((trace.health == 100) & (trace.energy == 100))
    yield at_end((trace.lives == 2) & trace.spare)


@check("victory", covers="R35", tags=["order"], control=True)
def victory(trace: Signals) -> Findings:
    """Leaving the third level wins the game."""
    yield always(trace.ending == "", when=trace.mode == "play")
    yield at_end(trace.ending == "victory")


@check("title", covers="R36", tags=["engine"])
def meadow_contents(trace: Signals) -> Findings:
    """Dawn Meadow has its time, cells, beacons, enemies, pickups and devices."""
    yield from holds(trace, "DAWN MEADOW", seconds=90, cells=2, enemies=2, pickups=5)
    yield at_end(trace.device_ids.map(sorted) == ["ferry", "gate"])


@check("finish", covers="R36", tags=["engine"])
def foundry_contents(trace: Signals) -> Findings:
    """Ember Foundry has its time, cells, beacons, enemies, pickups and devices."""
    yield from holds(trace, "EMBER FOUNDRY", seconds=100, cells=3, enemies=2, pickups=6)
    yield at_end(trace.device_ids.map(sorted) == ["gate", "lift", "sweeper"])
    yield at_end(trace.readouts.contains("0/2") & trace.readouts.contains("0/1"))


@check("portal_shut", covers="R36", tags=["engine"])
def spire_contents(trace: Signals) -> Findings:
    """Frost Spire has its time, cells, beacons, enemies, pickups and devices."""
    yield from holds(trace, "FROST SPIRE", seconds=120, cells=3, enemies=3, pickups=6)
    yield at_end(trace.device_ids.map(sorted) == ["ferry", "gate", "spring", "sweeper"])


@check("title", "last_life", covers="R37", tags=["persistence"], control=True)
def new_game(trace: Signals) -> Findings:
    """Enter starts a new game on the first level, with no score, 3 lives and no spare coolant."""
    yield within(1, (trace.mode == "play") & (trace.level == "meadow"), after=trace.pressed("Enter"))
    yield at_end((trace.score == 0) & (trace.lives == 3) & (trace.health == 100) & ~trace.spare)


@check("title", covers="R37", tags=["decisions"])
def title_waits(trace: Signals) -> Findings:
    """The title screen stays, in front of a still first level, until Enter is pressed."""
    waiting = trace.tick.between(1, 14)
    yield always((trace.mode == "title") & (trace.level == "meadow"), when=waiting)
    yield conserved(enemy(trace, X), when=waiting)


@check("pause", covers="R37", tags=["time"], control=True)
def pause_freezes(trace: Signals) -> Findings:
    """Escape pauses: nothing moves or burns, and the clock stands still."""
    paused = trace.tick.between(16, 39)
    yield always(trace.mode == "paused", when=paused)
    for series in (trace.z, trace.fuse, trace.clock, enemy(trace, X)):
        yield conserved(series, when=paused)


@check("pause", covers="R37", tags=["time"])
def pause_ends(trace: Signals) -> Findings:
    """A second Escape resumes play where it stopped."""
    yield always((trace.mode == "play") & (trace.z.change() < 0) & (trace.fuse.change() < 0), when=trace.tick > 42)


@check("title", covers="R38", tags=["persistence"])
def best_is_loaded(trace: Signals) -> Findings:
    """The title screen shows the saved best score."""
    yield always(says(trace.card, "BEST 1234"), when=trace.mode == "title")


@check("timeout", covers="R38", tags=["persistence"])
def best_is_beaten(trace: Signals) -> Findings:
    """A higher score at the end of a game becomes the best."""
    yield at_end(says(trace.card, "SCORE 300") & says(trace.card, "BEST 300"))
    yield at_end(trace.saved_best == 300)


@check("last_life", covers="R38", tags=["persistence"])
def best_stands(trace: Signals) -> Findings:
    """A lower score leaves the best alone."""
    yield always(says(trace.card, "SCORE 450") & says(trace.card, "BEST 900"), when=trace.mode == "defeat")
    yield always(trace.saved_best == 900)


# Looks and sound


@check("deliver", "fall", covers="R39", tags=["presentation"])
def score_and_lives_readouts(trace: Signals) -> Findings:
    """The readouts show the score and the lives."""
    yield always(trace.readouts.contains(trace.score.map(lambda score: f"SCORE {score}")))
    yield always(trace.readouts.contains(trace.lives.map(lambda lives: f"LIVES {lives}")))


@check("pause", "timeout", "deliver", covers="R39", tags=["presentation"])
def clock_readout(trace: Signals) -> Findings:
    """The clock is shown in minutes and seconds, rounded up."""
    seconds = trace.clock.map(math.ceil)
    yield always(trace.readouts.contains(seconds.map(lambda left: f"{left // 60}:{left % 60:02}")))


@check("chain", covers="R39", tags=["presentation"])
def beacon_readouts(trace: Signals) -> Findings:
    """The readouts count the lit beacons, and a dark beacon's sign counts its cells."""
    yield always(trace.readouts.contains(trace.lit.map(lambda lit: f"BEACONS {lit}/1")))
    yield always(trace.readouts.contains(trace.charges.map(lambda held: f"{held[0]}/4")), when=trace.lit == 0)


@check("chain", covers="R39", tags=["presentation"])
def chain_readout(trace: Signals) -> Findings:
    """A chain of 2 or more is shown."""
    yield always(trace.readouts.contains(trace.chain.map(lambda chain: f"CHAIN x{chain}")) == (trace.chain > 1))


@check("carry", "spare_saves", covers="R39", tags=["presentation"])
def fuse_readouts(trace: Signals) -> Findings:
    """The carried fuse is shown as a number and a bar, and spare coolant is shown too."""
    burning = trace.fuse > 0
    yield always(trace.readouts.contains(trace.fuse.map(lambda left: f"FUSE {math.ceil(left)}")) == burning)
    yield always(item(trace.bars, 2, "the fuse bar").near(trace.fuse, 0.1), when=burning)
    yield from shows_only(trace, "FuseBar", when=burning)
    yield always(trace.readouts.contains("SPARE COOLANT") == trace.spare)


@check("block_weak", "shield", covers="R39", tags=["presentation"])
def vital_bars(trace: Signals) -> Findings:
    """The bars show the courier's health and energy."""
    yield always(item(trace.bars, 0, "the health bar").near(trace.health, 1))
    yield always(item(trace.bars, 1, "the energy bar").near(trace.energy, 1))


@check("title", "pause", covers=["R39", "R40"], tags=["presentation"])
def card_and_readouts(trace: Signals) -> Findings:
    """The card shows outside play only, and the readouts everywhere but on the title screen."""
    yield from shows_only(trace, "Card", when=trace.mode != "play")
    yield from shows_only(trace, "Status", when=trace.mode != "title")


@check("title", "pause", "last_life", "victory", "timeout", covers="R40", tags=["presentation"])
def card_headings(trace: Signals) -> Findings:
    """Each screen has its own heading."""
    for heading, when in (
        ("BEACON RELAY", trace.mode == "title"),
        ("PAUSED", trace.mode == "paused"),
        ("COURIER DOWN", trace.mode == "down"),
        ("RELAY COMPLETE", trace.mode == "clear"),
        ("THE SKY IS LIT", trace.mode == "victory"),
        ("OUT OF TIME", (trace.mode == "defeat") & (trace.lives > 0)),
        ("OUT OF LIVES", (trace.mode == "defeat") & (trace.lives == 0)),
    ):
        yield always(trace.card.contains(heading), when=when)


@check("run", covers="R41", tags=["presentation"])
def figure_faces(trace: Signals) -> Findings:
    """The figure turns to face the way it runs."""
    yield always(trace.heading.map(lambda angle: angle % 360).near(90, 5), when=trace.released("KeyA"))
    yield at_end(trace.heading.map(lambda angle: angle % 360).near(315, 5))


@check("run", covers="R41", tags=["presentation"])
def legs_swing(trace: Signals) -> Findings:
    """The legs swing in opposite directions during a run, and hang straight at rest."""
    left, right = item(trace.limbs, 0, "the left leg's angle"), item(trace.limbs, 2, "the right leg's angle")
    yield at_end((left.highest() > 20) & (left.lowest() < -20))
    yield always(right.near(-left, 2))
    yield at_end(left.near(0, 2))


@check("carry", covers="R41", tags=["presentation"])
def arms_hold_cell(trace: Signals) -> Findings:
    """Both arms are raised under a carried cell, and only then."""
    for index, name in ((1, "the left arm's angle"), (3, "the right arm's angle")):
        angle = abs(item(trace.limbs, index, name))
        yield always(angle.near(180, 10), when=(cell(trace) == "carried").for_ticks(3))
        yield always(angle < 90, when=(cell(trace) != "carried").for_ticks(3))


@check("vent", covers="R41", tags=["presentation"])
def figure_blinks(trace: Signals) -> Findings:
    """The figure blinks after a hit, and at no other time."""
    figure = showing(trace, "Figure")
    yield always(figure == 1, when=~wounded(trace).recently(63))
    yield at_end((figure.change() < 0).count().named("the number of blinks") >= 3)


@check("last_life", covers="R41", tags=["presentation"])
def figure_hides(trace: Signals) -> Findings:
    """The figure is hidden while the courier is down, and is back afterwards."""
    yield always(showing(trace, "Figure") == 0, when=trace.mode == "down")
    yield at_end(showing(trace, "Figure") == 1)


@check("shield", covers="R42", tags=["presentation"])
def bubble_shows(trace: Signals) -> Findings:
    """A bubble surrounds the courier while the shield is up."""
    yield from shows_only(trace, "Bubble", when=trace.shield)


@check("burst", "carry", "deliver", covers="R42", tags=["presentation"])
def cell_looks(trace: Signals) -> Findings:
    """A cell sparks while it burns, and vanishes when it is spent or delivered."""
    yield from shows_only(trace, "Spark", when=cell(trace).isin(["carried", "loose"]))
    yield from shows_only(trace, "Core", when=~cell(trace).isin(["spent", "delivered"]))


@check("burst", covers="R42", tags=["presentation"])
def blast_shows(trace: Signals) -> Findings:
    """A burst shows a fireball for 0.3 seconds."""
    yield from lasts(showing(trace, "Blast") == 1, 18, "the fireball shows", slack=4)


@check("deliver", "lob", covers="R42", tags=["presentation"])
def beam_and_veil(trace: Signals) -> Findings:
    """A lit beacon sends up a beam, and the portal glows once all are lit."""
    yield always(showing(trace, "Beam") == trace.lit)
    yield from shows_only(trace, "Veil", when=trace.lit == size(trace.charges, "beacons"))


@check("fall", covers=["R42", "R43"], tags=["presentation"])
def one_flag_flies(trace: Signals) -> Findings:
    """Only the current checkpoint flies its flag, and each new one chimes once."""
    yield always(showing(trace, "Flag") == 1, when=trace.tick > 4)
    chimes = trace.sound("Flag").count().named("the times that the Flag sound played")
    yield always(chimes == 2, when=entered(trace, "play").recently(10))


@check("parry", covers=["R42", "R43"], tags=["presentation"])
def parry_cues(trace: Signals) -> Findings:
    """A parry rings out, and the enemy wears a halo while it is stunned."""
    stunned = (enemy_speed(trace) < 0.1) & (trace.tick > 5)
    yield from shows_only(trace, "Halo", when=stunned)
    yield from plays_once(trace, "Parry", on=stunned.began())


@check("jump", covers="R43", tags=["presentation"])
def jump_sounds(trace: Signals) -> Findings:
    """Jumping and landing hard each have a sound."""
    yield from plays_once(trace, "Jump", on=(trace.y > 0.03).began())
    yield within(3, trace.sound("Land"), after=first((trace.y > 0.03).ended()))
    yield never(trace.sound("Land"), when=trace.tick < 40)


@check("block_weak", covers="R43", tags=["presentation"])
def shield_sounds(trace: Signals) -> Findings:
    """Raising the shield, a block and a break each have a sound."""
    yield from plays_once(trace, "Shield", on=trace.shield.began())
    yield from plays_once(trace, "Block", on=trace.shield.ended())
    yield from plays_once(trace, "ShieldBreak", on=trace.shield.ended())


@check("patrol_hit", "last_life", covers="R43", tags=["presentation"])
def harm_sounds(trace: Signals) -> Findings:
    """A hit, a lost life and a defeat each have a sound."""
    yield from plays_once(trace, "Hurt", on=wounded(trace) & (trace.health > 0))
    yield from plays_once(trace, "Down", on=entered(trace, "down"))
    yield from plays_once(trace, "Defeat", on=entered(trace, "defeat"))


@check("carry", "sweeper", covers="R43", tags=["presentation"])
def handling_sounds(trace: Signals) -> Findings:
    """Picking a cell up and letting it go each have a sound."""
    yield from plays_once(trace, "Take", on=trace.cells.contains("carried").began())
    yield from plays_once(trace, "Release", on=trace.cells.contains("loose").began())


@check("low_fuse", "burst", "spare_saves", covers="R43", tags=["presentation"])
def fuse_sounds(trace: Signals) -> Findings:
    """A fuse warns once at 3 seconds, hisses when it is cooled, and bangs when it ends."""
    yield within(1, trace.sound("Warning"), after=trace.fuse.between(2.5, 3).began())
    yield never(trace.sound("Warning"), when=(trace.tick > 1) & ~trace.fuse.near(3, 0.04))
    yield from plays_once(trace, "Cool", on=trace.fuse.change() > 0)
    yield from plays_once(trace, "Burst", on=(cell(trace) == "spent").began())


@check("chain", "gate_opens", covers="R43", tags=["presentation"])
def beacon_sounds(trace: Signals) -> Findings:
    """A delivery, a lit beacon, an opening gate and the opening portal each have a sound."""
    lit = trace.lit.change() > 0
    yield from plays_once(trace, "Deliver", on=delivered(trace))
    yield from plays_once(trace, "Ignite", on=lit)
    yield from plays_once(trace, "Rumble", on=lit & trace.device_ids.contains("gate"))
    yield from plays_once(trace, "PortalOpen", on=lit & (trace.lit == size(trace.charges, "beacons")))


@check("supplies", covers="R43", tags=["presentation"])
def pickup_sounds(trace: Signals) -> Findings:
    """Shards, flasks and repair kits each have a sound when they are used."""
    yield from plays_once(trace, "Shard", on=trace.score.change() > 0)
    yield from plays_once(trace, "Flask", on=trace.spare.began())
    yield from plays_once(trace, "Repair", on=trace.health.change() > 0)


@check("chaser", covers="R43", tags=["presentation"])
def growl_sound(trace: Signals) -> Findings:
    """A chaser growls as it wakes."""
    yield from plays_once(trace, "Growl", on=first(enemy_speed(trace) > 0.1))


@check("turret", "spring", covers="R43", tags=["presentation"])
def machine_sounds(trace: Signals) -> Findings:
    """A turret's shot and a spring each have a sound."""
    yield from plays_once(trace, "Shot", on=size(trace.bolts, "bolts").change() > 0)
    yield from plays_once(trace, "Boing", on=(trace.y > 0.1).began())


@check("timeout", "pause", covers="R43", tags=["presentation"])
def countdown_sound(trace: Signals) -> Findings:
    """The clock ticks aloud through its last 10 seconds only."""
    shown = trace.clock.map(math.ceil)
    yield from plays_once(trace, "Tick", on=shown.changed() & shown.between(1, 10))


@check("victory", covers="R43", tags=["presentation"])
def winning_sounds(trace: Signals) -> Findings:
    """Finishing a level and winning the game each have a sound."""
    yield from plays_once(trace, "Clear", on=entered(trace, "clear"))
    yield from plays_once(trace, "Victory", on=entered(trace, "victory"))


# Routes


@route("first_level", covers="R36")
def first_level_ends(trace: Signals) -> Findings:
    """Lighting both beacons of Dawn Meadow and entering its portal leads to Ember Foundry."""
    yield in_order(trace.lit == 1, trace.lit == 2, trace.level == "foundry")


@route("whole_game", covers="R36")
def game_can_be_won(trace: Signals) -> Findings:
    """All three levels can be played through to victory."""
    yield in_order(trace.level == "meadow", trace.level == "foundry", trace.level == "spire", trace.ending == "victory")
