"""The rules of Salt Flat Rally, as checks. The numbers come from DESIGN.md and the places from playproof.yaml."""

import math
from operator import itemgetter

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

UP, DOWN, LEFT, RIGHT = "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"
NAMES = {1: "MIRROR MILE", 2: "BRINE BASIN", 3: "DEVIL'S KILN"}
LAPS = {1: 2, 2: 2, 3: 3}
SECONDS = {1: 20, 2: 18, 3: 16}


def wrapped(angle: Series) -> Series:
    return (angle + 180) % 360 - 180


def cos(angle: Series) -> Series:
    return angle.map(lambda degrees: math.cos(math.radians(degrees)))


def sin(angle: Series) -> Series:
    return angle.map(lambda degrees: math.sin(math.radians(degrees)))


def direction(x: Series, z: Series) -> Series:
    return combine(math.atan2, z, x) * (180 / math.pi)


def turn(trace: Signals) -> Series:
    return wrapped(trace.heading.change()).named("the buggy's turn in a tick")


def gain(trace: Signals) -> Series:
    """What a tick added to the speed, apart from what the turn did to it."""
    turned = trace.speed.before() * cos(turn(trace)) + trace.slip.before() * sin(turn(trace))
    return (trace.speed - turned).named("the gain in speed in a tick")


def grips(trace: Signals, grip: float, when: Series) -> Findings:
    loose = trace.slip.before() * cos(turn(trace)) - trace.speed.before() * sin(turn(trace))
    share = (1 - trace.slip / loose).named("the share of the slide that grip takes away")
    yield always(share.near(grip, 0.005), when=when & (trace.tick > 0) & (abs(loose) > 0.3))


def gap(trace: Signals, x: Series | float, z: Series | float, name: str) -> Series:
    return combine(math.hypot, trace.x - x, trace.z - z).named(f"the buggy's distance from {name}")


def rival_gap(trace: Signals) -> Series:
    return gap(trace, trace.rival_x, trace.rival_z, "the rival")


def rival_speed(trace: Signals, index: int = 0) -> Series:
    return trace.rival_speeds.map(lambda speeds: speeds[index]).named("the rival's speed")


def rival_travel(trace: Signals) -> Series:
    metres = combine(math.hypot, trace.rival_x.change(), trace.rival_z.change())
    return (metres * 60).named("the rival's speed over the ground")


def rival_aim(trace: Signals, x: Series | float, z: Series | float) -> Series:
    wanted = direction(x - trace.rival_x, z - trace.rival_z)
    return wrapped(trace.rival_heading - wanted).named("the angle between the rival's heading and its goal")


def lying(trace: Signals, kind: str) -> Series:
    return trace.pickups.map(lambda kinds: kinds.count(kind)).named(f"the number of {kind} pickups")


def entered(trace: Signals, mode: str) -> Series:
    return (trace.mode == mode).began()


def lasts(condition: Series, ticks: int, name: str) -> Findings:
    yield at_end(condition.count().named(f"the ticks that {name} lasts").near(ticks, 1))


def hits_for(trace: Signals, amount: int) -> Findings:
    yield always(trace.hull.change() == -amount, when=trace.hull.fell())


def shown(trace: Signals, text: str | Series) -> Series:
    return trace.texts.contains(text)


def shows_only(trace: Signals, text: str, *, when: Series) -> Findings:
    """With a tick's grace at each end."""
    yield always(shown(trace, text), when=when.for_ticks(2))
    yield never(shown(trace, text), when=(~when).for_ticks(2))


def reads(trace: Signals, pattern: str, *values: Series) -> Findings:
    """An instrument shows the values of this tick, or of the one before."""
    text = combine(pattern.format, *values)
    yield always(shown(trace, text) | shown(trace, text.before()), when=(trace.mode != "title") & (trace.tick > 0))


def sounds_once(trace: Signals, sound: str, event: Series) -> Findings:
    yield within(1, trace.sound(sound), after=event)
    yield at_end(trace.sound(sound).count().named("the number of times that the sound plays") == event.count())


def is_new_game(trace: Signals) -> Series:
    return (trace.mode == "countdown") & (trace.level == 1) & (trace.score == 0) & (trace.lives == 3)


def is_parked(trace: Signals, x: float, z: float, heading: float) -> Series:
    is_there = (gap(trace, x, z, "where it should be put") < 0.1) & wrapped(trace.heading - heading).near(0, 0.5)
    return is_there & trace.speed.near(0, 0.01) & trace.slip.near(0, 0.01)


# Driving


@check("throttle", covers="R1", tags=["engine"], control=True)
def throttle_accelerates(trace: Signals) -> Findings:
    """Holding Up adds 0.3 a tick to the speed."""
    yield always(gain(trace).near(0.3, 0.01), when=trace.held(UP) & (trace.speed.before() < 29))


@check("throttle", "brake", covers="R1", tags=["engine"])
def coasting_slows(trace: Signals) -> Findings:
    """With no key held the buggy slows by 0.1 a tick, forwards or in reverse, and then stays at rest."""
    idle = ~trace.held() & (trace.tick > 0)
    yield always(gain(trace).near(-0.1, 0.01), when=idle & (trace.speed.before() > 1))
    yield always(gain(trace).near(0.1, 0.01), when=idle & (trace.speed.before() < -1))
    yield always(trace.speed.near(0, 0.001), when=idle & trace.speed.before().near(0, 0.001))


@check("letters", covers=["R1", "R2", "R3"], tags=["engine"], control=True)
def letters_drive(trace: Signals) -> Findings:
    """W, S, A and D work as the arrow keys do."""
    left, right = trace.held("KeyA"), trace.held("KeyD")
    yield always(gain(trace) > 0.1, when=trace.held("KeyW"))
    yield always(gain(trace) < -0.3, when=trace.held("KeyS"))
    yield always(turn(trace) < -0.5, when=left & ~right)
    yield always(turn(trace) > 0.5, when=right & ~left)


@check("brake", covers="R2", tags=["engine"], control=True)
def brake_slows(trace: Signals) -> Findings:
    """Down takes 0.6 a tick from the speed, even while Up is held."""
    yield always(gain(trace).near(-0.6, 0.01), when=trace.held(DOWN) & (trace.speed.before() > 1))


@check("brake", covers="R2", tags=["engine"], control=True)
def reverse_accelerates(trace: Signals) -> Findings:
    """From a standstill, Down reverses by 0.15 a tick."""
    yield always(gain(trace).near(-0.15, 0.01), when=trace.held(DOWN) & trace.speed.before().between(-7, -0.1))


@check("brake", covers="R2", tags=["engine"], control=True)
def reverse_tops_out(trace: Signals) -> Findings:
    """The buggy reverses at a speed of 8 at most."""
    yield at_end(trace.speed.lowest().near(-8, 0.05))


@check("steer", covers="R3", tags=["space"], control=True)
def steering_turns(trace: Signals) -> Findings:
    """Right and Left turn the buggy 1.5 degrees a tick, and it stops turning when they are let go."""
    yield always(turn(trace).near(1.5, 0.03), when=trace.held(RIGHT))
    yield always(turn(trace).near(-1.5, 0.03), when=trace.held(LEFT))
    yield always(turn(trace).near(0, 0.01), when=~trace.held())


@check("steer_slowly", covers="R3", tags=["space"], control=True)
def steering_needs_speed(trace: Signals) -> Findings:
    """Below a speed of 10 the turn shrinks with the speed, to nothing at rest."""
    yield always(turn(trace).near(trace.speed.before() * 0.15, 0.03), when=trace.held(RIGHT))


@check("brake", covers="R3", tags=["space"], control=True)
def steering_flips_in_reverse(trace: Signals) -> Findings:
    """In reverse, Right turns the buggy's nose to the left."""
    yield always(turn(trace) < -0.5, when=trace.held(RIGHT))


@check("letters", covers="R3", tags=["engine"])
def opposite_keys_cancel(trace: Signals) -> Findings:
    """Steering both ways at once does not turn the buggy."""
    yield always(turn(trace).near(0, 0.01), when=trace.held("KeyA") & trace.held("KeyD"))


@check("steer", "throttle", covers="R4", tags=["space"])
def buggy_moves_by_its_velocity(trace: Signals) -> Findings:
    """The buggy covers the ground that its speed and its slide say it does."""
    along_x = trace.speed * cos(trace.heading) - trace.slip * sin(trace.heading)
    along_z = trace.speed * sin(trace.heading) + trace.slip * cos(trace.heading)
    yield always(trace.x.change().near(along_x / 60, 0.003), when=trace.tick > 0)
    yield always(trace.z.change().near(along_z / 60, 0.003), when=trace.tick > 0)


@check("steer", covers=["R4", "R5"], tags=["space"], control=True)
def salt_grips(trace: Signals) -> Findings:
    """A turn makes the buggy slide, and salt takes 20% of the slide away each tick."""
    yield from grips(trace, 0.2, trace.mode == "race")


@check("throttle", covers="R5", tags=["engine"], control=True)
def salt_top_speed(trace: Signals) -> Findings:
    """On salt the buggy tops out at a speed of 30."""
    yield at_end(trace.speed.highest().near(30, 0.05))


@check("on_sand", covers="R5", tags=["engine"])
def sand_top_speed(trace: Signals) -> Findings:
    """Sand holds the buggy to a speed of 18."""
    yield at_end(trace.speed.near(18, 0.05))


@check("on_sand", covers="R5", tags=["space"])
def sand_grips(trace: Signals) -> Findings:
    """Sand takes 12% of a slide away each tick."""
    yield from grips(trace, 0.12, trace.mode == "race")


@check("on_mud", covers="R5", tags=["engine"])
def mud_top_speed(trace: Signals) -> Findings:
    """Mud holds the buggy to a speed of 12."""
    yield at_end(trace.speed.near(12, 0.05))


@check("on_mud", covers="R5", tags=["space"])
def mud_grips(trace: Signals) -> Findings:
    """Mud takes 30% of a slide away each tick."""
    yield from grips(trace, 0.3, trace.mode == "race")


@check("on_brine", covers="R5", tags=["engine"], control=True)
def brine_top_speed(trace: Signals) -> Findings:
    """On brine the buggy tops out at a speed of 30."""
    yield at_end(trace.speed.near(30, 0.05))


@check("on_brine", covers="R5", tags=["space"])
def brine_is_slippery(trace: Signals) -> Findings:
    """Brine takes only 3% of a slide away each tick."""
    yield from grips(trace, 0.03, trace.mode == "race")


@check("on_mud", covers="R5", tags=["engine"])
def excess_speed_bleeds_off(trace: Signals) -> Findings:
    """A speed above the top speed falls by 0.5 a tick."""
    yield always(gain(trace).near(-0.5, 0.01), when=(trace.tick > 0) & (trace.speed.before() > 22))


@check("verge", covers="R6", tags=["space"])
def road_is_salt_between_sand(trace: Signals) -> Findings:
    """The road is salt to 8 metres from its middle, and beyond that there is sand."""
    yield always(trace.surface == "salt", when=trace.z.between(-7.9, -6))
    yield always(trace.surface == "sand", when=trace.z < -8.3)


@check("verge", covers="R6", tags=["space"])
def patches_are_round(trace: Signals) -> Findings:
    """A pool on the road is brine up to its edge, and no farther."""
    pool = gap(trace, 10, -4, "the pool")
    yield always(trace.surface == "brine", when=(pool < 3).for_ticks(2))
    yield never(trace.surface == "brine", when=(pool > 3).for_ticks(2))


# Drift and boost


def drifting(trace: Signals) -> Series:
    return trace.held("Space") & trace.held(LEFT, RIGHT)


@check("drift", "drift_briefly", covers="R7", tags=["space"], control=True)
def drift_turns_harder(trace: Signals) -> Findings:
    """A drift turns the buggy 2.25 degrees a tick."""
    yield always(abs(turn(trace)).near(2.25, 0.03), when=drifting(trace))


@check("drift", covers="R7", tags=["space"], control=True)
def drift_halves_grip(trace: Signals) -> Findings:
    """A drifting buggy has half the grip."""
    yield from grips(trace, 0.1, drifting(trace))


@check("drift_too_slowly", covers="R7", tags=["engine"])
def drift_needs_speed(trace: Signals) -> Findings:
    """Below a speed of 15 the buggy does not drift."""
    yield always(turn(trace).between(1, 1.9), when=drifting(trace))
    yield always(trace.charge == 0)


@check("drift", covers="R7", tags=["presentation"], control=True)
def drift_is_announced(trace: Signals) -> Findings:
    """The screen shows DRIFT during a drift."""
    yield from shows_only(trace, "DRIFT", when=drifting(trace))


@check("drift", covers="R8", tags=["conservation"], control=True)
def drift_charges(trace: Signals) -> Findings:
    """Drifting adds 0.5 charge a tick, and Space without steering adds none."""
    yield always(trace.charge.change().near(0.5, 0.01), when=drifting(trace))
    yield never(trace.charge.changed(), when=~drifting(trace))


@check("drift_briefly", "pickups_when_full", covers=["R8", "R25"], tags=["conservation"])
def charge_is_capped(trace: Signals) -> Findings:
    """The charge stops at 100."""
    yield at_end(trace.charge == 100)


@check("drift", covers="R9", tags=["conservation"], control=True)
def long_drift_scores(trace: Signals) -> Findings:
    """A long drift scores 2 for each tick, when it ends."""
    yield always(trace.score == 0, when=drifting(trace))
    yield at_end(trace.score.near(drifting(trace).count() * 2, 2))


@check("drift_briefly", covers="R9", tags=["time"])
def short_drift_scores_nothing(trace: Signals) -> Findings:
    """A drift of less than 30 ticks scores nothing."""
    yield always(trace.score == 0)


@check("drift_into_cactus", covers="R9", tags=["order"])
def hit_spoils_a_drift(trace: Signals) -> Findings:
    """A long drift that ends in a hit scores nothing."""
    yield eventually(trace.hull.fell(), after=drifting(trace).for_ticks(32))
    yield always(trace.score == 0)


@check("boost", covers="R10", tags=["engine"], control=True)
def boost_accelerates(trace: Signals) -> Findings:
    """Either Shift key adds 0.7 a tick to the speed."""
    has_room = (trace.charge > 1) & (trace.speed.before() < 39)
    for key in ("ShiftLeft", "ShiftRight"):
        yield always(gain(trace).near(0.7, 0.01), when=trace.held(key) & has_room)


@check("boost", covers="R10", tags=["engine"], control=True)
def boost_raises_top_speed(trace: Signals) -> Findings:
    """A boost on salt tops out at a speed of 42."""
    yield at_end(trace.speed.highest().near(42, 0.05))


@check("boost", covers="R10", tags=["conservation"], control=True)
def boost_burns_charge(trace: Signals) -> Findings:
    """A boost costs 1 charge a tick, down to the last."""
    shift = trace.held("ShiftLeft", "ShiftRight")
    yield always(trace.charge.change() == -1, when=shift & (trace.charge.before() >= 1))
    yield never(trace.charge.changed(), when=~shift)


@check("boost", covers="R10", tags=["conservation"])
def boost_needs_charge(trace: Signals) -> Findings:
    """With no charge left, Shift does nothing."""
    yield always(trace.charge >= 0)
    yield always(gain(trace) < 0, when=trace.held("ShiftRight") & (trace.charge.before() < 1))


@check("boost_on_sand", covers="R10", tags=["engine"], control=True)
def boost_beats_sand_and_brake(trace: Signals) -> Findings:
    """A boost on sand reaches 12 more than the sand's top speed, even with the brake held."""
    yield at_end(trace.speed.near(30, 0.05))


def sheltered(trace: Signals, margin: float) -> Series:
    """For a buggy that faces +x. A margin widens the rule's limits."""
    is_behind = (trace.rival_x - trace.x).between(0, 15 + margin) & (abs(trace.rival_z - trace.z) < 2 + margin)
    return is_behind & (trace.speed > 15 - margin)


@check("draft_*", covers="R11", tags=["space"])
def slipstream_charges(trace: Signals) -> Findings:
    """Close behind a rival, at speed, the buggy gains 0.25 charge a tick."""
    yield always(trace.charge.change().near(0.25, 0.01), when=sheltered(trace, -0.2) & (trace.tick > 0))


@check("draft_*", covers="R11", tags=["space"])
def slipstream_has_limits(trace: Signals) -> Findings:
    """There is no slipstream far behind a rival, beside one, ahead of one or below a speed of 15."""
    yield never(trace.charge.rose(), when=~sheltered(trace, 0.2))


@check("draft_behind", covers="R11", tags=["presentation"])
def slipstream_is_announced(trace: Signals) -> Findings:
    """The screen shows SLIPSTREAM while that charges the boost."""
    yield from shows_only(trace, "SLIPSTREAM", when=trace.charge.rose())


@check("pad", covers="R12", tags=["time"])
def pad_boosts(trace: Signals) -> Findings:
    """A pad boosts the buggy from its first touch until 45 ticks after its last."""
    touching = gap(trace, 6, 0, "the pad") < 3.3
    yield within(2, gain(trace) > 0.3, after=touching.began())
    yield always(gain(trace) > -0.01, when=touching.recently(44) & touching.so_far().for_ticks(3))
    yield always(gain(trace) < 0, when=~touching.recently(48) & (trace.tick > 0))


@check("pad", covers="R12", tags=["conservation"])
def pad_is_free(trace: Signals) -> Findings:
    """A pad's boost costs no charge."""
    yield always(trace.charge == 20)


@check("ramp", covers="R13", tags=["space"])
def ramp_launches(trace: Signals) -> Findings:
    """A ramp launches the buggy upwards at 30% of its speed."""
    lift = (trace.y.change() * 60).named("the buggy's upward speed")
    yield within(2, trace.y > 0, after=(gap(trace, 8, 0, "the ramp") < 3.3).began())
    yield always(lift.near(trace.speed * 0.3 - 0.2, 0.3), when=(trace.y > 0).began())


@check("ramp", covers="R13", tags=["space"])
def gravity_brings_it_down(trace: Signals) -> Findings:
    """In the air the upward speed falls by 0.4 a tick, until the buggy is back on the ground."""
    pull = (trace.y.change().change() * 60).named("the change in the buggy's upward speed")
    yield always(pull.near(-0.4, 0.01), when=(trace.y > 0).for_ticks(3))
    yield always(trace.y >= 0)
    yield at_end(trace.y == 0)


@check("ramp", covers="R13", tags=["conservation"])
def ramp_charges(trace: Signals) -> Findings:
    """A jump from a ramp gives 15 charge."""
    yield at_end(trace.charge.highest() == 15)


@check("ramp_slowly", covers="R13", tags=["engine"])
def ramp_needs_speed(trace: Signals) -> Findings:
    """Below a speed of 12 a ramp does nothing."""
    yield always((trace.y == 0) & (trace.charge == 0), when=gap(trace, 4, 0, "the ramp") < 3.3)


@check("ramp", covers="R14", tags=["engine"])
def no_control_in_the_air(trace: Signals) -> Findings:
    """In the air the buggy cannot be steered, sped up or boosted."""
    for value in (trace.heading, trace.speed, trace.charge):
        yield conserved(value, when=trace.y > 0, tolerance=0.01)


@check("ramp", covers="R14", tags=["space"])
def jump_clears_things(trace: Signals) -> Findings:
    """A buggy in the air flies over hazards and pickups."""
    yield at_end((trace.x > 22) & (trace.hazards == 1) & (lying(trace, "crystal") == 1) & (trace.hull == 100))


# Damage


@check("cactus_row", covers="R15", tags=["time"])
def hits_are_spaced(trace: Signals) -> Findings:
    """For 60 ticks after a hit no other lands, and after that they do again."""
    is_shielded, struck = trace.hull.fell().before().recently(60), trace.hazards.fell()
    yield never(trace.hull.fell(), when=struck & is_shielded)
    yield always(trace.hull.fell(), when=struck & ~is_shielded)


@check("wreck", covers="R15", tags=["conservation"])
def hull_stops_at_zero(trace: Signals) -> Findings:
    """A hit larger than the hull leaves it at 0."""
    yield at_end(trace.hull.lowest() == 0)


@check("limp", covers="R16", tags=["engine"], control=True)
def damage_slows(trace: Signals) -> Findings:
    """With less than 30 hull the buggy tops out at 24 on salt, until it is mended."""
    yield always(trace.speed.near(24, 0.05), when=(trace.hull < 30) & (trace.tick > 20))
    yield at_end(trace.speed > 27)


@check("cactus", covers="R16", tags=["engine"])
def thirty_hull_is_enough(trace: Signals) -> Findings:
    """With 30 hull the engine is still sound."""
    yield at_end(trace.speed > 26)
    yield never(shown(trace, "ENGINE DAMAGED"))


@check("limp", covers="R16", tags=["presentation"])
def damage_is_announced(trace: Signals) -> Findings:
    """The screen shows ENGINE DAMAGED while the hull is below 30."""
    yield from shows_only(trace, "ENGINE DAMAGED", when=trace.hull < 30)


@check("pit", covers="R17", tags=["conservation"])
def pit_repairs(trace: Signals) -> Findings:
    """The pit mends 0.5 hull a tick, up to 100."""
    yield always(trace.hull.change().near(0.5, 0.01), when=(trace.speed < 4.8) & (trace.hull.before() < 99.6))
    yield at_end(trace.hull == 100)


@check("pit", covers="R17", tags=["engine"])
def pit_needs_a_slow_buggy(trace: Signals) -> Findings:
    """The pit does nothing at a speed of 5 or more."""
    yield always(trace.hull == 80, when=trace.speed > 5.1)


@check("pit", covers="R17", tags=["presentation"])
def repair_is_announced(trace: Signals) -> Findings:
    """The screen shows REPAIRING while the pit mends the hull."""
    yield from shows_only(trace, "REPAIRING", when=trace.hull.rose())


@check("rock", covers="R18", tags=["space"])
def rock_bounces(trace: Signals) -> Findings:
    """The buggy stops at a rock's edge, and bounces back with 30% of its speed."""
    yield at_end(gap(trace, 6, 0, "the rock").lowest().near(3.3, 0.1))
    yield always(trace.speed.near(trace.speed.before() * -0.3, 0.1), when=(trace.speed < 0).began())


@check("rock", covers="R18", tags=["conservation"])
def rock_hurts(trace: Signals) -> Findings:
    """Meeting a rock at a speed above 10 is a hit of 20."""
    yield from hits_for(trace, 20)


@check("rock_graze", covers="R18", tags=["space"])
def graze_deflects(trace: Signals) -> Findings:
    """A graze turns the buggy aside from a rock, with no hit and most of its speed."""
    yield always(gap(trace, 8, 3.05, "the rock") > 3.25)
    yield at_end((trace.hull == 100) & (trace.speed > 11) & (trace.z < -0.2))


@check("cactus", covers="R19", tags=["conservation"])
def cactus_hurts(trace: Signals) -> Findings:
    """A cactus is a hit of 8."""
    yield from hits_for(trace, 8)


@check("cactus", covers="R19", tags=["space"])
def cactus_is_flattened(trace: Signals) -> Findings:
    """A cactus stands until the buggy touches it, and is then gone."""
    touched = (gap(trace, 10, 0, "the cactus") < 2.1).so_far()
    yield always(trace.hazards == 1, when=~touched)
    yield always(trace.hazards == 0, when=touched.for_ticks(2))


@check("cactus", covers="R19", tags=["engine"])
def cactus_slows(trace: Signals) -> Findings:
    """A cactus halves the buggy's speed."""
    yield always(trace.speed.near(trace.speed.before() / 2, 0.4), when=trace.hull.fell())


@check("barrels", covers="R20", tags=["conservation"])
def barrel_hurts(trace: Signals) -> Findings:
    """A barrel explodes when the buggy touches it, for a hit of 25."""
    yield within(1, trace.hazards.fell(), after=(gap(trace, 8, 0, "the barrel") < 2.1).began())
    yield from hits_for(trace, 25)


@check("barrel_run", covers="R20", tags=["space"])
def blast_reaches_the_buggy(trace: Signals) -> Findings:
    """The blast of a barrel a few metres away hits the buggy too."""
    yield at_end(trace.hull.fell().count().named("the number of hits") == 2)


@check("barrel_by_rival", covers="R20", tags=["space"])
def blast_stuns_rivals(trace: Signals) -> Findings:
    """A blast stops a rival within 8 metres, and not one farther off."""
    yield always(rival_speed(trace) == 0, when=trace.hazards.fell().before().recently(60))
    yield never(rival_speed(trace, 1).fell())


@check("barrels", covers="R21", tags=["time"])
def barrels_chain(trace: Signals) -> Findings:
    """A blast sets off a barrel near it 12 ticks later."""
    blast = trace.hazards.fell()
    delay = (blast.ticks_since().before() + 1).named("the ticks between blasts")
    yield always(delay.near(12, 1), when=blast & (trace.hazards < 3))


@check("barrels", covers="R21", tags=["space"])
def chain_has_a_reach(trace: Signals) -> Findings:
    """Blasts set off the barrels within 8 metres, and leave one that is farther off."""
    yield at_end((trace.hazards == 1) & trace.hazard_z.near(-8.6, 0.01))


@check("geyser", covers="R22", tags=["time"])
def geyser_waits(trace: Signals) -> Findings:
    """A geyser is harmless for its first 90 ticks, and then erupts."""
    yield always(trace.hull == 100, when=trace.tick < 88)
    yield always(trace.hull < 100, when=trace.tick > 91)


@check("geyser", covers="R22", tags=["conservation"])
def geyser_hurts(trace: Signals) -> Findings:
    """An erupting geyser is a hit of 15."""
    yield from hits_for(trace, 15)


@check("geyser", covers="R22", tags=["space"])
def geyser_throws(trace: Signals) -> Findings:
    """An erupting geyser launches the buggy upwards at a speed of 10."""
    lift = (trace.y.change() * 60).named("the buggy's upward speed")
    yield always(lift.near(9.8, 0.3), when=(trace.y > 0).began())


@check("geyser_late", covers="R22", tags=["time"])
def geyser_dies_down(trace: Signals) -> Findings:
    """After erupting for 60 ticks a geyser is harmless again."""
    yield always((trace.hull == 100) & (trace.y == 0), when=gap(trace, 57, 0, "the geyser") < 3.3)


@check("devil", covers="R23", tags=["space"])
def devil_circles(trace: Signals) -> Findings:
    """A dust devil circles its home at 6 metres, by 1.5 degrees a tick."""
    angle = (trace.tick + 0.5) * 1.5
    yield always(trace.hazard_x.near(6 * cos(angle), 0.2))
    yield always(trace.hazard_z.near(6 * sin(angle) - 6, 0.2))


@check("devil", covers="R24", tags=["conservation"])
def devil_hurts(trace: Signals) -> Findings:
    """Touching a dust devil is a hit of 10."""
    yield always(gap(trace, trace.hazard_x, trace.hazard_z, "the dust devil").near(2.6, 0.3), when=trace.hull.fell())
    yield from hits_for(trace, 10)


@check("devil", covers="R24", tags=["time"])
def devil_spins(trace: Signals) -> Findings:
    """A dust devil spins the buggy right by 9 degrees a tick, for 40 ticks."""
    yield from lasts(turn(trace).near(9, 0.05), 40, "the spin")


@check("devil", covers="R24", tags=["engine"])
def spin_keeps_velocity(trace: Signals) -> Findings:
    """A spinning buggy slides straight on, whatever keys are held."""
    spinning = trace.hull.fell().before(2).recently(36)
    yield conserved(trace.x.change(), when=spinning, tolerance=0.002)
    yield conserved(trace.z, when=spinning, tolerance=0.01)


# Pickups


@check("pickups", covers="R25", tags=["conservation"])
def wrench_mends(trace: Signals) -> Findings:
    """A wrench gives 30 hull."""
    yield always(trace.hull.change() == 30, when=lying(trace, "wrench").fell())


@check("pickups_when_full", covers="R25", tags=["conservation"])
def hull_is_capped(trace: Signals) -> Findings:
    """A wrench mends the hull to 100 at most."""
    yield at_end(trace.hull == 100)


@check("pickups", covers="R25", tags=["conservation"])
def flask_charges(trace: Signals) -> Findings:
    """A flask gives 40 charge."""
    yield always(trace.charge.change() == 40, when=lying(trace, "flask").fell())


@check("pickups", covers="R25", tags=["time"])
def hourglass_adds_time(trace: Signals) -> Findings:
    """An hourglass adds 5 seconds."""
    yield always(trace.clock.change().near(5, 0.05), when=lying(trace, "hourglass").fell())


@check("pickups", covers="R25", tags=["conservation"])
def crystal_scores(trace: Signals) -> Findings:
    """A crystal scores 100, once."""
    yield always(trace.score.change() == 100, when=lying(trace, "crystal").fell())
    yield at_end(trace.score == 100)


@check("pickups", covers="R25", tags=["space"])
def pickups_must_be_touched(trace: Signals) -> Findings:
    """The buggy takes the pickups that it touches, and leaves one that it just misses."""
    yield at_end(trace.pickups == ["crystal"])


@check("lap", covers="R26", tags=["persistence"])
def pickups_return_each_lap(trace: Signals) -> Findings:
    """A flask that was taken comes back with the next lap, and no sooner."""
    yield always(lying(trace, "flask") == 0, when=(trace.x > 6) & (trace.lap == 1))
    yield always(lying(trace, "flask") == 1, when=(trace.lap == 2).for_ticks(2))


@check("lap", covers="R26", tags=["persistence"])
def crystals_stay_taken(trace: Signals) -> Findings:
    """A crystal does not come back with the next lap."""
    yield always(lying(trace, "crystal") == 0, when=trace.lap == 2)


# Gates, laps and the clock


@check("lap", covers="R27", tags=["space"])
def gates_count_at_their_line(trace: Signals) -> Findings:
    """A gate counts as the buggy crosses its line."""
    for number, x in enumerate((10, 25, 40), 1):
        yield always(trace.passed < number, when=trace.x < x - 0.1)
        yield always(trace.passed >= number, when=trace.x > x + 0.6)


@check("missed_gate", covers="R27", tags=["order"])
def missed_gate_blocks_the_rest(trace: Signals) -> Findings:
    """A gate counts only within 9 metres of its middle, and none counts after one that was missed."""
    yield at_end((trace.x > 25) & (trace.passed == 1))


@check("wrong_way", covers="R27", tags=["order"])
def gates_face_one_way(trace: Signals) -> Findings:
    """Driving through a gate the wrong way does not count."""
    yield at_end((trace.x < -6) & (trace.passed == 0))


@check("hare", covers="R27", tags=["space"])
def rivals_pass_gates(trace: Signals) -> Findings:
    """A rival's gates count as the player's do."""
    yield always(trace.rivals_passed == [0], when=trace.rival_x < 7.9)
    yield always(trace.rivals_passed == [1], when=trace.rival_x > 8.6)


@check("lap", covers="R28", tags=["conservation"])
def gates_score(trace: Signals) -> Findings:
    """A gate scores 50."""
    yield always(trace.score.change() == 50, when=trace.passed.rose())


@check("lap", "finish_2", covers="R28", tags=["time"])
def gates_add_time(trace: Signals) -> Findings:
    """A gate adds 3 seconds, unless it ends the race."""
    yield always(trace.clock.change().near(3, 0.05), when=trace.passed.rose() & (trace.mode == "race"))
    yield never(trace.clock.rose(), when=trace.mode == "finished")


@check("lap", "finish_2", covers="R29", tags=["order"])
def finish_ends_a_lap(trace: Signals) -> Findings:
    """The lap goes up when the finish is passed, to the last lap and no further."""
    yield always(trace.lap == 1, when=trace.passed < trace.gates)
    yield always(trace.lap == 2, when=trace.passed >= trace.gates)


@check("lap", covers="R29", tags=["presentation"])
def final_lap_is_announced(trace: Signals) -> Findings:
    """The screen shows FINAL LAP for the first 90 ticks of the last lap."""
    yield from shows_only(trace, "FINAL LAP", when=trace.lap.rose().recently(90))


def fastest(trace: Signals) -> Series:
    found = trace.texts.map(lambda texts: next(text for text in texts if text.startswith("FASTEST")))
    return found.number().named("the fastest lap on screen")


@check("lap", covers="R29", tags=["presentation"])
def lap_time_is_shown(trace: Signals) -> Findings:
    """Once a lap is done, its time is shown as the fastest."""
    yield never(fastest(trace).readable(), when=trace.lap == 1)
    yield at_end(fastest(trace).near((trace.lap == 1).count() / 60, 0.04))


@check("first_race", covers="R29", tags=["presentation"])
def fastest_lap_is_kept(trace: Signals) -> Findings:
    """After two laps, the quicker one is shown as the fastest."""
    first, second = (((trace.mode == "race") & (trace.lap == lap)).count() / 60 for lap in (1, 2))
    yield always(fastest(trace).near(combine(min, first, second), 0.05), when=(trace.mode == "finished").for_ticks(2))


@check("out_of_time", covers="R30", tags=["time"])
def clock_runs_down(trace: Signals) -> Findings:
    """The clock loses a second every 60 ticks."""
    yield always(trace.clock.near(6.1 - trace.tick / 60, 0.04), when=trace.tick < 360)


@check("out_of_time", covers="R30", tags=["time"])
def time_runs_out(trace: Signals) -> Findings:
    """The game is lost when the clock reaches 0, and the screen says OUT OF TIME."""
    yield always(trace.clock.near(0, 0.001), when=trace.mode == "lost")
    yield within(2, (trace.mode == "lost") & shown(trace, "OUT OF TIME"), after=(trace.clock < 0.001).began())


@check("wrong_way", covers="R31", tags=["presentation"])
def wrong_way_is_announced(trace: Signals) -> Findings:
    """After 45 ticks of driving away from the next gate the screen shows WRONG WAY, until that stops."""
    yield from shows_only(trace, "WRONG WAY", when=((trace.x < -5) & (trace.speed > 5)).for_ticks(45))


@check("tow", covers="R32", tags=["space"], control=True)
def tow_returns_to_the_gate(trace: Signals) -> Findings:
    """T puts the buggy at rest in the last gate that it passed."""
    yield within(1, is_parked(trace, 0, 10, 90), after=trace.pressed("KeyT"))
    yield at_end(trace.passed == 1)


@check("tow", covers="R32", tags=["time"], control=True)
def tow_costs_time(trace: Signals) -> Findings:
    """One press of T costs 3 seconds."""
    yield always(trace.clock.change(10).near(-3 - 10 / 60, 0.05), when=trace.pressed("KeyT").before(8))


@check("stray", covers="R32", tags=["space"])
def strays_are_towed(trace: Signals) -> Findings:
    """A buggy that gets 40 metres from the road is towed to where it started."""
    yield at_end(trace.z.lowest().near(-40, 0.4))
    yield at_end(is_parked(trace, 0, -35, -90) & (trace.clock < 17))


# Rivals


@check("pace_*", covers="R33", tags=["decisions"])
def rivals_reach_their_pace(trace: Signals) -> Findings:
    """The hare, the bruiser and the magpie settle at 25, 23 and 26, and at 1 more on each later track."""
    for index, pace in enumerate((25, 23, 26)):
        yield at_end(rival_speed(trace, index).near(pace + trace.level - 1, 0.05))


@check("pace_1", covers="R33", tags=["engine"])
def rivals_accelerate(trace: Signals) -> Findings:
    """A rival gains 0.25 speed a tick, and covers the ground at that speed."""
    yield always(rival_speed(trace).change().near(0.25, 0.01), when=trace.tick.between(1, 12))
    yield always(rival_travel(trace).near(rival_speed(trace), 0.3), when=trace.tick > 0)


@check("rival_in_mud", covers="R33", tags=["engine"])
def mud_slows_rivals(trace: Signals) -> Findings:
    """In mud a rival slows by 0.5 a tick, to the mud's top speed."""
    yield always(rival_speed(trace).change().near(-0.5, 0.01), when=trace.tick.between(1, 12))
    yield at_end(rival_speed(trace).near(12, 0.05))


@check("rival_in_mud", covers="R34", tags=["decisions"])
def rivals_turn_to_their_gate(trace: Signals) -> Findings:
    """With no road, a rival turns by 2.5 degrees a tick until it faces its next gate."""
    swing = wrapped(trace.rival_heading.change()).named("the rival's turn in a tick")
    yield always(swing.near(-2.5, 0.03), when=trace.tick.between(1, 20))
    yield at_end(rival_aim(trace, 200, 30).near(0, 1))


@check("rival_on_road", covers="R34", tags=["decisions"])
def rivals_follow_the_road(trace: Signals) -> Findings:
    """A rival stays on the road through a bend."""
    bend = math.atan2(40, 80)
    aside = trace.rival_z * math.cos(bend) - (trace.rival_x - 20) * math.sin(bend)
    yield always(abs(trace.rival_z) < 8, when=trace.rival_x < 20)
    yield always(abs(aside.named("the rival's distance from the middle of the road")) < 8, when=trace.rival_x > 25)
    yield at_end(trace.rival_x > 45)


@check("first_race", covers="R34", tags=["decisions"])
def rivals_get_round(trace: Signals) -> Findings:
    """Every rival gets round a lap of the first track."""
    yield eventually(trace.rivals_passed.map(min).named("the gates that the last rival has passed") >= trace.gates)


@check("rivals_meet", covers="R35", tags=["space"])
def rivals_keep_apart(trace: Signals) -> Findings:
    """Two rivals that meet push each other aside."""
    apart = combine(math.hypot, trace.rival_x - trace.second_x, trace.rival_z - trace.second_z)
    yield at_end(apart.named("the distance between the rivals").lowest().near(2.6, 0.1))


@check("bump_*", covers="R35", tags=["space"])
def bump_separates(trace: Signals) -> Findings:
    """The buggy and a rival push each other apart."""
    yield at_end(rival_gap(trace).lowest().near(2.6, 0.05))
    yield always(trace.x.change() < trace.speed / 60 - 0.01, when=trace.hull.fell().before(3))


@check("bump_*", covers="R35", tags=["conservation"])
def bump_hurts(trace: Signals) -> Findings:
    """Touching the hare or the magpie is a hit of 5."""
    yield at_end(trace.hull == 95)


@check("bump_hare", covers="R35", tags=["engine"])
def bump_slows_the_rival(trace: Signals) -> Findings:
    """A rival whose hit lands loses half its speed, once."""
    yield always(rival_speed(trace).near(rival_speed(trace).before() / 2, 0.4), when=trace.hull.fell())
    yield never(rival_speed(trace).fell(), when=~trace.hull.fell())


@check("bruiser", covers="R35", tags=["conservation"])
def bruiser_hurts(trace: Signals) -> Findings:
    """Touching the bruiser is a hit of 12."""
    yield from hits_for(trace, 12)


@check("takedown", covers="R36", tags=["conservation"], control=True)
def takedown_scores(trace: Signals) -> Findings:
    """Boosting into a rival scores 200, once, and costs no hull."""
    yield at_end((trace.score == 200) & (trace.hull == 100))


@check("takedown", covers="R36", tags=["time"], control=True)
def takedown_stuns(trace: Signals) -> Findings:
    """A rival that is hit with a boost stands still for 90 ticks, and then drives off."""
    stopped = rival_speed(trace) == 0
    yield at_end(stopped.count().named("the ticks that the stun lasts").between(89, 92))
    yield always(rival_travel(trace) < 0.01, when=stopped.for_ticks(2))
    yield at_end(rival_speed(trace).between(0.2, 8))


@check("hare", covers="R37", tags=["decisions"])
def hare_sprints(trace: Signals) -> Findings:
    """After a gate the hare speeds up by 5."""
    yield always(rival_speed(trace).near(25, 0.05), when=trace.rival_x < 8)
    yield at_end(rival_speed(trace).highest().near(30, 0.05))


@check("hare", covers="R37", tags=["time"])
def hare_tires(trace: Signals) -> Findings:
    """The hare's sprint ends 60 ticks after the gate."""
    since = (trace.rival_x > 8).count().named("the ticks since the hare passed the gate")
    yield always(since.near(62, 2), when=rival_speed(trace).fell().began())
    yield at_end(rival_speed(trace).near(25, 0.05))


@check("bruiser", covers="R38", tags=["decisions"])
def bruiser_hunts(trace: Signals) -> Findings:
    """The bruiser keeps its line until the buggy is within 14 metres, and then turns on it."""
    yield always(trace.rival_z.near(5, 0.01), when=(rival_gap(trace) > 14) & (trace.rival_x < 0))
    yield within(3, trace.rival_z < 4.99, after=(rival_gap(trace) < 14).so_far().began())
    yield eventually(trace.hull.fell())


@check("bruiser", covers="R38", tags=["decisions"])
def bruiser_lets_go(trace: Signals) -> Findings:
    """After its hit, the bruiser heads for its gate again."""
    yield always(rival_aim(trace, 500, 5).near(0, 2), when=trace.hull.fell().before(18).so_far())


@check("magpie", covers="R39", tags=["decisions"])
def magpie_hunts(trace: Signals) -> Findings:
    """The magpie keeps its line until a crystal is within 20 metres in front of it, and then turns to it."""
    is_near = (combine(math.hypot, trace.rival_x - 32, trace.rival_z - 26) < 20).so_far()
    yield always(trace.rival_z.near(20, 0.01), when=~is_near)
    yield within(3, trace.rival_z > 20.01, after=is_near.began())


@check("magpie", covers="R39", tags=["conservation"])
def magpie_steals(trace: Signals) -> Findings:
    """The magpie takes a crystal that it touches, for no score, and leaves a flask."""
    yield at_end((lying(trace, "crystal") == 1) & (lying(trace, "flask") == 1) & (trace.score == 0))


@check("overtake", covers="R40", tags=["order"])
def place_follows_the_race(trace: Signals) -> Findings:
    """The player is behind a rival that has passed more gates, and behind one that is nearer the same gate."""
    lead = combine(math.hypot, trace.rival_x - 100, trace.rival_z) - gap(trace, 100, 0, "the gate")
    yield always(trace.place == 3, when=lead < -0.5)
    yield always(trace.place == 2, when=lead > 0.5)


# The course of a game


@check("title", covers="R41", tags=["engine"])
def title_waits(trace: Signals) -> Findings:
    """The game waits on a title screen that shows its name."""
    yield always(trace.mode == "title")
    yield at_end(shown(trace, "SALT FLAT RALLY"))


@check("start", covers="R41", tags=["engine"], control=True)
def enter_starts(trace: Signals) -> Findings:
    """Enter starts a game on track 1, with no score and 3 buggies."""
    yield within(1, is_new_game(trace), after=trace.pressed("Enter"))
    yield at_end(~shown(trace, "SALT FLAT RALLY"))


@check("track_*", covers="R42", tags=["engine"])
def grid_is_set(trace: Signals) -> Findings:
    """A race starts with the buggy at rest on the salt, sound and uncharged, behind one rival of each kind."""
    yield always((trace.speed == 0) & wrapped(trace.heading).near(0, 0.5) & (trace.surface == "salt"))
    yield always((trace.hull == 100) & (trace.charge == 0) & (trace.place == 4) & (trace.passed == 0))
    yield always(trace.rivals.map(sorted) == ["bruiser", "hare", "magpie"])


@check("track_*", covers="R42", tags=["time"])
def tracks_have_their_time(trace: Signals) -> Findings:
    """The three tracks start with 20, 18 and 16 seconds."""
    yield always(trace.clock.near(trace.level.map(SECONDS.get), 0.15))


@check("track_*", covers="R42", tags=["space"])
def tracks_are_stocked(trace: Signals) -> Findings:
    """Each track has its number of gates, hazards and pickups."""
    yield at_end(trace.gates == trace.level.map({1: 5, 2: 6, 3: 6}.get))
    yield at_end(trace.hazards == trace.level.map({1: 6, 2: 8, 3: 10}.get))
    yield at_end(trace.pickups.map(len).named("the number of pickups") == trace.level.map({1: 9, 2: 10, 3: 10}.get))


@check("track_*", covers=["R42", "R54"], tags=["presentation"])
def tracks_are_named(trace: Signals) -> Findings:
    """The instruments show the track's name."""
    yield at_end(shown(trace, trace.level.map(NAMES.get)))


@check("start", covers="R43", tags=["time"], control=True)
def countdown_holds_the_race(trace: Signals) -> Findings:
    """For the 90 ticks of the countdown the racers and the clock wait, and then they go."""
    counting = trace.mode == "countdown"
    yield from lasts(counting, 90, "the countdown")
    for value in (trace.x, trace.rival_x, trace.clock):
        yield conserved(value, when=counting)
        yield at_end(value.changed())


@check("start", covers="R43", tags=["presentation"], control=True)
def countdown_is_shown(trace: Signals) -> Findings:
    """The screen shows 3, 2, 1 and GO! for 30 ticks each."""
    for index, text in enumerate(("3", "2", "1", "GO!")):
        yield from shows_only(trace, text, when=entered(trace, "countdown").before(30 * index).recently(30))


@check("start", covers="R44", tags=["time"], control=True)
def timed_start_charges(trace: Signals) -> Findings:
    """A throttle that is held from the countdown's last number gives 30 charge at the start."""
    yield within(1, trace.charge == 30, after=entered(trace, "race"))


@check("start_early", "restart", covers="R44", tags=["time"])
def mistimed_start_earns_nothing(trace: Signals) -> Findings:
    """A throttle that is held too early, or not at all, gives no charge."""
    yield at_end((trace.mode == "race") & (trace.charge == 0))


def bonuses(trace: Signals) -> tuple[Series, Series]:
    return trace.place.map({1: 1000, 2: 600, 3: 300}.get), trace.clock // 1 * 10


@check("finish_*", covers="R45", tags=["conservation"])
def finish_pays(trace: Signals) -> Findings:
    """A finish scores 1000, 600 or 300 by place, and 10 for each whole second left, besides the gate's 50."""
    for_place, for_time = bonuses(trace)
    yield eventually(entered(trace, "finished"))
    yield always(trace.score.change() == for_place + for_time + 50, when=entered(trace, "finished"))


@check("finish_*", covers="R40", tags=["order"])
def finished_rivals_stay_ahead(trace: Signals) -> Findings:
    """Every rival that has finished is ahead of the player."""
    yield always(trace.place == trace.rivals.map(len) + 1, when=entered(trace, "finished"))


@check("finish_*", covers="R45", tags=["presentation"])
def results_are_shown(trace: Signals) -> Findings:
    """The results show the place and both bonuses."""
    for_place, for_time = bonuses(trace)
    showing = (trace.mode == "finished").for_ticks(2)
    yield always(shown(trace, trace.place.map({1: "FINISHED 1ST", 2: "FINISHED 2ND", 3: "FINISHED 3RD"}.get)), showing)
    yield always(shown(trace, for_place.map("PLACE BONUS {}".format)), showing)
    yield always(shown(trace, for_time.map("TIME BONUS {}".format)), showing)


@check("finish_1", covers="R45", tags=["time"])
def results_last(trace: Signals) -> Findings:
    """The results stay for 150 ticks."""
    yield from lasts(trace.mode == "finished", 150, "the results screen")


@check("finish_1", covers="R45", tags=["persistence"])
def next_track_opens(trace: Signals) -> Findings:
    """After the results comes the next track's countdown, with a fresh buggy and the score and spares kept."""
    yield at_end((trace.mode == "countdown") & (trace.level == 2) & (trace.passed == 0))
    yield at_end((trace.hull == 100) & (trace.charge == 0) & (trace.lives == 2))
    yield conserved(trace.score, when=trace.mode != "race")


@check("last_place", covers="R46", tags=["order"])
def last_place_loses(trace: Signals) -> Findings:
    """Finishing fourth earns no bonus and loses the game, and the screen says FINISHED LAST."""
    yield at_end((trace.mode == "lost") & (trace.score == 50) & shown(trace, "FINISHED LAST"))


@check("victory", covers="R46", tags=["order"])
def third_track_wins(trace: Signals) -> Findings:
    """After the results of the third track the game is won."""
    yield in_order(trace.mode == "finished", trace.mode == "won")


@check("victory", "last_wreck", covers="R46", tags=["presentation"])
def endings_are_shown(trace: Signals) -> Findings:
    """A win shows RALLY COMPLETE and a loss GAME OVER, each with the final score."""
    yield from shows_only(trace, "RALLY COMPLETE", when=trace.mode == "won")
    yield from shows_only(trace, "GAME OVER", when=trace.mode == "lost")
    is_over = trace.mode.isin(["won", "lost"]).for_ticks(2)
    yield always(shown(trace, trace.score.map("FINAL SCORE {}".format)), when=is_over)


@check("wreck", covers="R47", tags=["conservation"])
def wreck_costs_a_buggy(trace: Signals) -> Findings:
    """At 0 hull the buggy is wrecked, and there is one fewer."""
    yield within(1, (trace.mode == "wrecked") & (trace.lives == 2), after=trace.hull.became(0))
    yield at_end(trace.lives == 2)


@check("wreck", covers="R47", tags=["time"])
def wreck_takes_time(trace: Signals) -> Findings:
    """A wreck lasts 90 ticks, in which the rivals drive on and the clock waits."""
    wrecked = trace.mode == "wrecked"
    yield from lasts(wrecked, 90, "the wreck")
    yield always(trace.rival_x.rose(), when=wrecked.for_ticks(2))
    yield conserved(trace.clock, when=wrecked.recently(2), tolerance=0.02)


@check("wreck", covers="R47", tags=["persistence"])
def spare_takes_over(trace: Signals) -> Findings:
    """A spare with a full hull and no charge starts at rest from the last gate."""
    yield at_end((trace.mode == "race") & is_parked(trace, 4, 1, 0))
    yield at_end((trace.hull == 100) & (trace.charge == 0) & (trace.passed == 1))


@check("wreck", covers="R47", tags=["presentation"])
def wreck_is_announced(trace: Signals) -> Findings:
    """The screen shows WRECKED during a wreck."""
    yield from shows_only(trace, "WRECKED", when=trace.mode == "wrecked")


@check("last_wreck", covers="R47", tags=["order"])
def last_wreck_loses(trace: Signals) -> Findings:
    """Wrecking the last buggy loses the game, and the screen says NO BUGGIES LEFT."""
    yield in_order(trace.mode == "wrecked", trace.mode == "lost")
    yield at_end((trace.lives == 0) & shown(trace, "NO BUGGIES LEFT"))


def should_be_paused(trace: Signals) -> Series:
    return trace.pressed("KeyP", "Escape").count() % 2 == 1


@check("pause", covers="R48", tags=["engine"], control=True)
def pause_toggles(trace: Signals) -> Findings:
    """P and Escape each pause a race and resume it."""
    yield always(trace.mode == "paused", when=should_be_paused(trace))
    yield always(trace.mode == "race", when=~should_be_paused(trace))


@check("pause", covers="R48", tags=["time"], control=True)
def pause_freezes(trace: Signals) -> Findings:
    """In a pause the buggy, the rivals, the hazards and the clock stand still, and afterwards they go on."""
    for value in (trace.x, trace.speed, trace.rival_x, trace.hazard_z, trace.clock):
        yield conserved(value, when=should_be_paused(trace))
        yield at_end(value.changed())


@check("pause", covers="R48", tags=["presentation"], control=True)
def pause_is_announced(trace: Signals) -> Findings:
    """The screen shows PAUSED during a pause."""
    yield from shows_only(trace, "PAUSED", when=should_be_paused(trace))


@check("restart", covers="R49", tags=["engine"], control=True)
def restart_needs_a_pause(trace: Signals) -> Findings:
    """R starts a new game from the pause screen, and neither R nor Enter does in a race."""
    has_paused = trace.pressed("KeyP").so_far()
    yield always((trace.mode == "race") & (trace.score == 500), when=~has_paused)
    yield within(1, is_new_game(trace), after=trace.pressed("KeyR") & has_paused)


@check("victory", "out_of_time", covers="R49", tags=["engine"], control=True)
def enter_starts_again(trace: Signals) -> Findings:
    """Enter starts a new game after a win or a loss."""
    yield within(1, is_new_game(trace), after=trace.pressed("Enter"))


@check("beat_best", covers="R50", tags=["persistence"])
def best_follows_the_score(trace: Signals) -> Findings:
    """The best score stays until the score passes it, and then rises with it."""
    yield always(trace.best == 1230, when=trace.score < 1230)
    yield always(trace.best == trace.score, when=trace.score > 1230)


@check("beat_best", covers="R50", tags=["persistence"])
def best_is_saved(trace: Signals) -> Findings:
    """A new best score is saved at once."""
    yield within(1, trace.saved_best == trace.best, after=trace.best.rose())


@check("title", covers="R50", tags=["persistence"])
def best_is_loaded(trace: Signals) -> Findings:
    """The saved best score is loaded, and shown on the title screen."""
    yield at_end((trace.best == 1230) & shown(trace, "BEST 1230"))


# Screen and sound


@check("switch_view", covers="R51", tags=["engine"], control=True)
def view_switches(trace: Signals) -> Findings:
    """The game opens in the saved view, and V switches to the other and back."""
    switched = trace.pressed("KeyV").count() % 2 == 1
    yield always(trace.view == "chase", when=switched)
    yield always(trace.view == "map", when=~switched)


@check("switch_view", covers="R51", tags=["persistence"], control=True)
def view_is_saved(trace: Signals) -> Findings:
    """The choice of view is saved at once."""
    yield within(1, trace.saved_view == trace.view, after=trace.view.changed())


@check("camera", covers="R51", tags=["engine"])
def chase_view_is_the_default(trace: Signals) -> Findings:
    """With no saved choice the game is in the chase view."""
    yield always(trace.view == "chase")


@check("camera", covers="R52", tags=["presentation"])
def camera_trails(trace: Signals) -> Findings:
    """The camera stays 9 metres from the buggy, and 4 above the ground."""
    yield always(gap(trace, trace.camera_x, trace.camera_z, "the camera").near(9, 0.05), when=trace.tick > 0)
    yield always(trace.camera_y.near(4, 0.05), when=trace.tick > 0)


@check("camera", covers="R52", tags=["presentation"], control=True)
def camera_swings(trace: Signals) -> Findings:
    """The camera starts behind the buggy, and in a turn closes 10% of the angle to it each tick."""
    facing = direction(trace.x - trace.camera_x, trace.z - trace.camera_z).named("the camera's heading")
    lag = wrapped(trace.heading - facing.before())
    yield always(facing.near(30, 0.1), when=trace.tick == 2)
    yield always(wrapped(facing.change()).near(lag * 0.1, 0.03), when=(trace.tick > 2) & (lag > 2))


@check("camera", covers="R52", tags=["presentation"], control=True)
def boost_widens_the_view(trace: Signals) -> Findings:
    """The field of view widens by 1 a tick from 60 to 72 during a boost, and narrows again after it."""
    yield always(abs(trace.field.change()) < 1.01, when=trace.tick > 1)
    yield always(trace.field == 72, when=trace.held("ShiftLeft").for_ticks(13))
    yield at_end(trace.field == 60)


@check("scene", covers="R53", tags=["presentation"])
def racers_are_drawn_in_place(trace: Signals) -> Findings:
    """The chase view draws the buggy and a rival where they are."""
    places = {(0, 0): trace.x, (0, 1): trace.y, (0, 2): trace.z, (1, 0): trace.rival_x, (1, 2): trace.rival_z}
    for (racer, axis), value in places.items():
        drawn = trace.models.map(itemgetter(racer)).map(itemgetter(axis))
        yield always(drawn.named("where the racer is drawn").near(value, 0.05))
    yield always(trace.triangles > 0)


@check("scene", covers="R53", tags=["presentation"])
def things_are_drawn_while_there(trace: Signals) -> Findings:
    """The chase view draws hazards and pickups until they are gone."""
    yield always(trace.things_drawn == trace.hazards + trace.pickups.map(len))
    yield eventually(trace.things_drawn.fell())


@check("scene", covers="R53", tags=["presentation"])
def picture_is_whole(trace: Signals) -> Findings:
    """The chase view and the instruments over it are both 800 by 450."""
    yield always(trace.picture == [[800, 450], [800, 450]])


@check("overtake", "track_1", covers="R54", tags=["presentation"])
def place_is_shown(trace: Signals) -> Findings:
    """The instruments show the player's place among the racers."""
    yield from reads(trace, "POS {}/{}", trace.place, trace.rivals.map(len) + 1)


@check("lap", "track_*", covers=["R42", "R54"], tags=["presentation"])
def lap_is_shown(trace: Signals) -> Findings:
    """The instruments show the lap, and how many the track has."""
    yield from reads(trace, "LAP {}/{}", trace.lap, trace.level.map(LAPS.get))


@check("lap", covers="R54", tags=["presentation"])
def gate_is_shown(trace: Signals) -> Findings:
    """The instruments show which gate is next, and how many there are."""
    yield from reads(trace, "GATE {}/{}", trace.passed % trace.gates + 1, trace.gates)


@check("pickups", covers="R54", tags=["presentation"])
def time_is_shown(trace: Signals) -> Findings:
    """The instruments show the seconds left, rounded up."""
    yield from reads(trace, "TIME {}", trace.clock.map(math.ceil))


@check("throttle", "brake", covers="R54", tags=["presentation"])
def speed_is_shown(trace: Signals) -> Findings:
    """The instruments show the speed in kilometres an hour, forwards or in reverse."""
    dial = trace.texts.map(lambda texts: next(text for text in texts if text.endswith("km/h"))).number()
    dial = dial.named("the speed on screen")
    wanted = abs(trace.speed) * 3.6
    yield always(dial.near(wanted, 0.51) | dial.near(wanted.before(), 0.51), when=trace.tick > 0)


@check("pit", "cactus", covers="R54", tags=["presentation"])
def hull_is_shown(trace: Signals) -> Findings:
    """The instruments show the hull, rounded up."""
    yield from reads(trace, "HULL {}", trace.hull.map(math.ceil))


@check("draft_behind", covers="R54", tags=["presentation"])
def charge_is_shown(trace: Signals) -> Findings:
    """The instruments show the charge, rounded down."""
    yield from reads(trace, "BOOST {}", trace.charge.map(math.floor))


@check("wreck", covers="R54", tags=["presentation"])
def buggies_are_shown(trace: Signals) -> Findings:
    """The instruments show the buggies left."""
    yield from reads(trace, "BUGGIES {}", trace.lives)


@check("beat_best", covers="R54", tags=["presentation"])
def scores_are_shown(trace: Signals) -> Findings:
    """The instruments show the score and the best score."""
    yield from reads(trace, "SCORE {}", trace.score)
    yield from reads(trace, "BEST {}", trace.best)


@check("pickups", covers="R55", tags=["presentation"])
def points_pop_up(trace: Signals) -> Findings:
    """Points are shown for 45 ticks after they are scored."""
    yield from shows_only(trace, "+100", when=trace.score.rose().recently(45))


@check("start", covers="R56", tags=["presentation"])
def countdown_beeps(trace: Signals) -> Findings:
    """Each number of the countdown beeps, and so does its end, at a higher pitch."""
    opened = entered(trace, "countdown")
    yield from sounds_once(trace, "square 440", (shown(trace, "2").began() | shown(trace, "1").began()) | opened)
    yield from sounds_once(trace, "square 880", entered(trace, "race"))


@check("lap", covers="R56", tags=["presentation"])
def gates_chime(trace: Signals) -> Findings:
    """A gate chimes, and a new lap has a tune of its own."""
    yield from sounds_once(trace, "sine 660", trace.passed.rose() & ~trace.lap.rose())
    yield from sounds_once(trace, "triangle 520", trace.lap.rose())


@check("pickups", covers="R56", tags=["presentation"])
def pickups_chime(trace: Signals) -> Findings:
    """Each pickup chimes."""
    yield from sounds_once(trace, "sine 1050", trace.pickups.map(len).fell())


@check("boost", covers="R56", tags=["presentation"])
def boost_roars(trace: Signals) -> Findings:
    """A boost roars as it begins."""
    yield from sounds_once(trace, "sawtooth 200", trace.pressed("ShiftLeft", "ShiftRight"))


@check("ramp", covers="R56", tags=["presentation"])
def jump_whoops(trace: Signals) -> Findings:
    """A jump from a ramp has a sound."""
    yield from sounds_once(trace, "triangle 300", trace.charge.rose())


@check("cactus_row", covers="R56", tags=["presentation"])
def hits_crunch(trace: Signals) -> Findings:
    """Each hit that lands has a sound."""
    yield from sounds_once(trace, "square 150", trace.hull.fell())


@check("barrels", covers="R56", tags=["presentation"])
def blasts_boom(trace: Signals) -> Findings:
    """Each barrel booms as it explodes."""
    yield from sounds_once(trace, "sawtooth 90", trace.hazards.fell())


@check("takedown", covers="R56", tags=["presentation"])
def takedown_clangs(trace: Signals) -> Findings:
    """Stunning a rival with a boost has a sound."""
    yield from sounds_once(trace, "square 330", rival_speed(trace).became(0))


@check("out_of_time", covers="R56", tags=["presentation"])
def last_seconds_beep(trace: Signals) -> Findings:
    """The clock beeps at each of its last 5 seconds."""
    whole = (trace.clock - 0.02).map(math.ceil)
    yield from sounds_once(trace, "sine 1400", whole.fell() & whole.between(1, 5))


@check("tow", covers="R56", tags=["presentation"])
def tow_honks(trace: Signals) -> Findings:
    """A tow has a sound."""
    yield from sounds_once(trace, "triangle 240", trace.pressed("KeyT"))


@check("last_wreck", covers="R56", tags=["presentation"])
def wreck_and_loss_have_tunes(trace: Signals) -> Findings:
    """A wreck has a tune, and so does the loss of the game."""
    yield from sounds_once(trace, "sawtooth 130", entered(trace, "wrecked"))
    yield from sounds_once(trace, "sine 290", entered(trace, "lost"))


@check("finish_2", covers="R56", tags=["presentation"])
def finish_has_a_fanfare(trace: Signals) -> Findings:
    """A finish has a fanfare, in place of the sounds of a gate and a lap."""
    yield from sounds_once(trace, "triangle 780", entered(trace, "finished"))
    yield never(trace.sound("sine 660") | trace.sound("triangle 520"))


def should_be_muted(trace: Signals) -> Series:
    return trace.pressed("KeyM").count() == 1


@check("mute", covers="R57", tags=["presentation"], control=True)
def mute_silences(trace: Signals) -> Findings:
    """M turns the sound off, and on again."""
    yield never(trace.sound(), when=should_be_muted(trace))
    yield within(1, trace.sound(), after=lying(trace, "crystal").fell() & ~should_be_muted(trace))


@check("mute", covers="R57", tags=["presentation"], control=True)
def mute_is_announced(trace: Signals) -> Findings:
    """The instruments show MUTED while the sound is off."""
    yield from shows_only(trace, "MUTED", when=should_be_muted(trace))


# Routes


@route("first_race", covers="R45")
def first_race_is_finished(trace: Signals) -> Findings:
    """Two laps of the first track, in the first three, open the second."""
    yield in_order(trace.mode == "race", trace.lap == 2, trace.mode == "finished", trace.level == 2)


@route("whole_rally", covers="R46")
def rally_is_won(trace: Signals) -> Findings:
    """Finishing all three tracks in the first three wins the game."""
    yield in_order(trace.level == 2, trace.level == 3, trace.lap == 3, trace.mode == "won")
