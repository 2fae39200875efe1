"""The rules of Bellwright, as stated in DESIGN.md."""

import math
from collections import Counter
from operator import itemgetter
from typing import Final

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

SECOND = 60
SLACK = 2
LOOKS: Final = ("presentation",)
START = (80, 608)
LEVELS = {
    "foundry": ("The Foundry", 90, {"beetle": 2, "bat": 1, "cog": 13, "great_cog": 1}),
    "gearworks": ("The Gearworks", 100, {"beetle": 1, "gargoyle": 1, "cog": 9, "great_cog": 1}),
    "belfry": ("The Belfry", 110, {"bat": 1, "gargoyle": 1, "sentinel": 2, "cog": 7, "great_cog": 1}),
}
TIMINGS = {"tap": (4, 4, 10), "backhand": (4, 4, 10), "toll": (10, 5, 18)}


def during(trace: Signals, first: int, last: int) -> Series:
    return trace.tick.between(first, last)


def speed(place: Series, name: str) -> Series:
    return (place.change() * SECOND).named(name)


def pace(trace: Signals) -> Series:
    return speed(trace.x, "the ringer's speed to the right")


def descent(trace: Signals) -> Series:
    return speed(trace.y, "the ringer's speed downwards")


def height(trace: Signals) -> Series:
    return (trace.y.at(0) - trace.y).named("the ringer's height above the start")


def item(series: Series, name: str, index: int = 0) -> Series:
    return series.map(lambda values: values[index]).named(name)


def coordinate(places: Series, axis: str, thing: str, index: int = 0) -> Series:
    return places.map(lambda values: values[index]["xy".index(axis)]).named(f"the {thing}'s {axis}")


def foe_x(trace: Signals) -> Series:
    return coordinate(trace.foe_places, "x", "foe")


def foe_pace(trace: Signals) -> Series:
    return speed(foe_x(trace), "the foe's speed to the right")


def foes(trace: Signals) -> Series:
    return trace.foe_kinds.map(len).named("the number of foes")


def foe_health(trace: Signals) -> Series:
    return trace.foe_health.map(sum).named("the foes' health")


def hazards(trace: Signals) -> Series:
    return trace.hazard_places.map(len).named("the number of hazards")


def active(trace: Signals, device: str) -> Series:
    states = combine(lambda ids, on: on[ids.index(device)], trace.devices, trace.devices_active)
    return states.named(f"whether the {device} is active")


def starts(trace: Signals, move: str) -> Series:
    return (trace.move == move).began()


def wounded(trace: Signals) -> Series:
    return trace.health.change() < 0


def died(trace: Signals) -> Series:
    return trace.lives.change() < 0


def respawned(trace: Signals) -> Series:
    return (trace.health == 0).ended()


def taken(trace: Signals, kind: str) -> Series:
    return trace.pickups.map(lambda kinds: kinds.count(kind)).change() < 0


def steps(series: Series, *values: object) -> Findings:
    """The series takes just these values, in this order."""
    turn = series.changed().count()
    yield always(series == turn.map(lambda n: values[min(n, len(values) - 1)]))
    yield at_end(turn.named(f"the number of changes in {series.label}") == len(values) - 1)


def lasts(condition: Series, ticks: int, name: str, slack: int = SLACK) -> Findings:
    """Each stretch of the condition that ends is about this long."""
    length = (~condition).ticks_since().before().named(f"the length of {name} in ticks")
    yield always(length.near(ticks, slack), when=condition.ended())


def first_at(trace: Signals, condition: Series, tick: int, slack: int = SLACK) -> Findings:
    yield never(condition, when=trace.tick < tick - slack)
    yield within(2 * slack, condition, after=trace.tick == tick - slack)


def sounds(trace: Signals, sound: str, moment: Series) -> Findings:
    """The sound plays near each such moment and at no other time."""
    heard = trace.sound(sound)
    yield within(SLACK, heard.recently(SLACK + 1), after=moment)
    yield always(heard.count().named("the number of such sounds") <= moment.count().at(-1))


def fresh_run(trace: Signals) -> Findings:
    yield at_end((trace.mode == "play") & (trace.level == "foundry") & (trace.ending == ""))
    yield at_end((trace.lives == 3) & (trace.health == 4))
    yield at_end((trace.carried == 0) & (trace.banked == 0) & (trace.score == 0))


# Moving


@check("run", covers=["R1", "R2"], tags=["space"], control=True)
def running_speed(trace: Signals) -> Findings:
    """Holding Right or Left runs that way at 200 pixels a second."""
    yield always(pace(trace).near(200, 6), when=during(trace, 15, 28))
    yield always(pace(trace).near(-200, 6), when=during(trace, 55, 70))


@check("run", covers="R2", tags=["time"])
def speeding_up(trace: Signals) -> Findings:
    """The ringer takes 8 ticks to reach running speed."""
    yield from first_at(trace, pace(trace) > 0.97 * pace(trace).highest().at(-1), 12, 1)


@check("run", covers="R2", tags=["time"])
def braking(trace: Signals) -> Findings:
    """The ringer skids to a stop in 5 ticks."""
    yield always(pace(trace) > 20, when=during(trace, 30, 31))
    yield always(pace(trace).near(0, 1), when=during(trace, 36, 44))


@check("run", covers="R2", tags=["engine"])
def stone_is_solid(trace: Signals) -> Findings:
    """The ringer stands on stone, and is stopped by a wall."""
    yield always(trace.y.near(32, 1))
    yield at_end(trace.x.near(42, 2))


@check("run", covers="R2", tags=LOOKS)
def faces_the_way_held(trace: Signals) -> Findings:
    """The ringer faces right at first, and turns to the way that is held."""
    yield from steps(trace.facing, 1, -1)


@check("letter_keys", covers="R1", tags=["engine"], control=True)
def letters_move(trace: Signals) -> Findings:
    """D and A run, and Z jumps."""
    yield within(3, pace(trace) > 0, after=trace.pressed("KeyD"))
    yield within(3, pace(trace) < 0, after=trace.pressed("KeyA"))
    yield within(SLACK, descent(trace) < 0, after=trace.pressed("KeyZ"))


@check("letter_keys", covers=["R1", "R42"], tags=["engine"], control=True)
def letters_act(trace: Signals) -> Findings:
    """J swings, K dashes, S with J plunges, and P pauses."""
    yield in_order(trace.move == "tap", trace.move == "dash", trace.move == "plunge", trace.mode == "paused")


@check("jump", covers="R3", tags=["space"], control=True)
def full_jump(trace: Signals) -> Findings:
    """A held jump rises about 112 pixels."""
    yield at_end(height(trace).highest().near(112, 8))


@check("jump", covers="R3", tags=["space"])
def short_hop(trace: Signals) -> Findings:
    """Letting go of Jump cuts the rise short, and a press in mid-air adds nothing."""
    yield always(descent(trace).near(-200, 35), when=trace.tick == 62)
    yield always(height(trace) < 45, when=trace.tick >= 60)


@check("long_fall", covers="R3", tags=["space"])
def gravity(trace: Signals) -> Findings:
    """A fall gains 1800 pixels a second each second, up to 720."""
    yield always(descent(trace).change().near(30, 2), when=descent(trace).between(100, 600) & ~trace.grounded)
    yield at_end(descent(trace).highest().near(720, 10))


@check("late_jump", covers="R4", tags=["time"], control=True)
def late_jump_works(trace: Signals) -> Findings:
    """A jump still works just after running off an edge."""
    yield eventually(height(trace) > 60)


@check("long_fall", covers="R4", tags=["time"])
def too_late_to_jump(trace: Signals) -> Findings:
    """Jump does nothing once the ringer has been falling for a while."""
    yield always(descent(trace) > -10)


@check("early_jump", covers="R4", tags=["time"])
def early_press_is_remembered(trace: Signals) -> Findings:
    """Jump pressed just before landing jumps on landing; pressed well before, it does not."""
    yield always(height(trace) > 50, when=during(trace, 60, 70))
    yield always(trace.grounded, when=trace.tick >= 96)


@check("wall", covers="R5", tags=["space"], control=True)
def wall_slide(trace: Signals) -> Findings:
    """Pressing against a wall slows a fall to 90 pixels a second."""
    yield always(descent(trace).near(90, 5), when=during(trace, 15, 39))


@check("wall", covers="R5", tags=["space"], control=True)
def wall_jump(trace: Signals) -> Findings:
    """A wall jump kicks up and away, and ignores steering for 10 ticks."""
    yield within(1, descent(trace).near(-560, 35), after=trace.pressed("Space"))
    yield always(pace(trace).near(-240, 8) & (trace.facing == -1), when=during(trace, 41, 48))
    yield always(pace(trace) > -200, when=trace.tick >= 54)


@check("ledge", covers="R6", tags=["engine"], control=True)
def ledge_from_below(trace: Signals) -> Findings:
    """The ringer jumps up through a ledge and stands on it."""
    yield always(trace.y.near(0, 1.5), when=during(trace, 42, 59))


@check("ledge", covers="R6", tags=["decisions"])
def drop_through(trace: Signals) -> Findings:
    """Down and Jump drops through a ledge, but on stone it jumps, and the ledge holds again."""
    yield always(trace.y.near(96, 1.5), when=during(trace, 85, 94))
    yield at_end(trace.y.near(0, 1.5))


@check("first_level", covers="R7", tags=LOOKS)
def view_follows(trace: Signals) -> Findings:
    """The view follows the ringer up the tower and stays inside the level."""
    settled = (trace.mode == "play").for_ticks(5)
    wanted = trace.y.map(lambda y: min(max(y - 48, 240), 368))
    yield always(item(trace.view, "the view's y", 1).near(wanted, 16), when=settled)
    yield always(item(trace.view, "the view's x").near(480, 2), when=settled)


# The hammer


@check("combo", covers="R9", tags=["order"], control=True)
def combo_order(trace: Signals) -> Findings:
    """Swings pressed early follow without a gap: tap, backhand, toll, and tap again."""
    yield from steps(trace.move, "none", "tap", "backhand", "toll", "tap", "none")


def timed(trace: Signals, move: str) -> Findings:
    for phase, ticks in zip(("windup", "strike", "recover"), TIMINGS[move], strict=True):
        yield from lasts((trace.move == move) & (trace.phase == phase), ticks, f"the {phase} of the {move}", 0)


@check("slow_swings", covers="R8", tags=["time"])
def tap_timing(trace: Signals) -> Findings:
    """A tap starts on the press, winds up for 4 ticks, strikes for 4 and recovers for 10."""
    yield from first_at(trace, trace.move == "tap", 5, 1)
    yield from timed(trace, "tap")


@check("combo", covers="R8", tags=["time"])
def backhand_timing(trace: Signals) -> Findings:
    """A backhand winds up for 4 ticks, strikes for 4 and recovers for 10."""
    yield from timed(trace, "backhand")


@check("combo", covers="R8", tags=["time"])
def toll_timing(trace: Signals) -> Findings:
    """A toll winds up for 10 ticks, strikes for 5 and recovers for 18."""
    yield from timed(trace, "toll")


@check("combo", covers="R8", tags=["conservation"])
def swing_costs(trace: Signals) -> Findings:
    """A tap or backhand costs 15 stamina, and a toll 30."""
    for move, cost in (("tap", 15), ("backhand", 15), ("toll", 30)):
        yield always(trace.stamina.change() == -cost, when=starts(trace, move))


@check("slow_swings", covers="R9", tags=["time"])
def combo_lapses(trace: Signals) -> Findings:
    """The combo survives a short gap but not a long one, and a press during a windup is ignored."""
    yield from steps(trace.move, "none", "tap", "none", "backhand", "none", "tap", "none")


@check("running_swing", covers=["R2", "R8"], tags=["decisions"])
def swing_plants_the_feet(trace: Signals) -> Findings:
    """During a swing on the ground the ringer stops, and neither turns nor jumps."""
    yield always(pace(trace).near(0, 1) & (trace.facing == 1), when=during(trace, 26, 36))
    yield always(trace.grounded, when=trace.tick > 1)


@check("beetle_fight", covers="R10", tags=["order"], control=True)
def one_hit_a_swing(trace: Signals) -> Findings:
    """A swing hits a beetle once, in its strike, and two slay it."""
    yield from steps(foe_health(trace), 2, 1, 0)
    yield always(trace.phase == "strike", when=foe_health(trace).changed())


@check("beetle_fight", covers="R10", tags=["conservation"])
def hits_give_stamina(trace: Signals) -> Findings:
    """A swing that hits gives back 5 stamina."""
    yield always(trace.stamina.change() == 5, when=foe_health(trace).changed())


@check("combo", covers="R11", tags=["time"])
def stamina_returns(trace: Signals) -> Findings:
    """Stamina returns at 1 a tick, after 30 idle ticks."""
    idle = trace.move == "none"
    yield always(trace.stamina.change() == 1, when=idle.for_ticks(33))
    yield always(trace.stamina.change() <= 0, when=~idle.for_ticks(29))


@check("chime", covers="R11", tags=["conservation"])
def stamina_is_capped(trace: Signals) -> Findings:
    """Stamina starts at 100 and fills to no more."""
    yield always(trace.stamina == 100, when=(trace.tick == 0) | (trace.tick > 120))


@check("winded", covers="R11", tags=["decisions"])
def winded_until_half(trace: Signals) -> Findings:
    """A swing can spend the last stamina, and then no move starts until it is back at 50."""
    yield at_end(trace.stamina.lowest() == 0)
    yield from steps(trace.move, "none", "tap", "none", "tap", "none")
    yield always(trace.move == "none", when=during(trace, 28, 108))


@check("dash", covers="R12", tags=["space"], control=True)
def dash_speed(trace: Signals) -> Findings:
    """A dash goes at 480 pixels a second the way the ringer faces, and ends at running speed."""
    dashing = trace.move == "dash"
    yield always(pace(trace).near(trace.facing * 480, 12), when=dashing)
    yield always(abs(pace(trace)).between(140, 210), when=dashing.ended())


@check("dash", covers="R8", tags=["time"])
def dash_length_and_cost(trace: Signals) -> Findings:
    """A dash lasts 10 ticks and costs 25 stamina."""
    yield from lasts(trace.move == "dash", 10, "the dash", 0)
    yield always(trace.stamina.change() == -25, when=starts(trace, "dash"))


@check("dash", covers="R13", tags=["order"])
def dash_beats_swing(trace: Signals) -> Findings:
    """Dash and Swing pressed together give only the dash."""
    yield from steps(trace.move, "none", "dash", "none", "dash", "none")


@check("air_dash", covers="R12", tags=["decisions"])
def one_dash_a_jump(trace: Signals) -> Findings:
    """The ringer dashes level through the air, once for each jump."""
    yield from steps(trace.move, "none", "dash", "none", "dash", "none")
    yield always(trace.move == "none", when=during(trace, 33, 70))
    yield conserved(trace.y, when=trace.move == "dash", tolerance=0.5)


@check("dash_cancel", covers="R13", tags=["conservation"], control=True)
def cancelled_windup_is_free(trace: Signals) -> Findings:
    """A dash cancels a windup and gives back its cost."""
    yield always((trace.move == "dash") & (trace.stamina == 75), when=during(trace, 8, 15))


@check("dash_cancel", covers=["R9", "R13"], tags=["order"])
def dash_waits_for_the_strike(trace: Signals) -> Findings:
    """A dash pressed during a strike starts when it ends, gives nothing back, and restarts the combo."""
    yield always(trace.move == "tap", when=during(trace, 26, 32) | during(trace, 45, 55))
    yield always(trace.move == "dash", when=during(trace, 34, 41))
    yield always(trace.stamina.change() == -25, when=starts(trace, "dash") & (trace.tick > 20))


@check("recovery_cancel", covers="R13", tags=["conservation"], control=True)
def cancelled_recovery_is_paid(trace: Signals) -> Findings:
    """A dash cancels a recovery without giving back its cost, and Dash during the dash is ignored."""
    yield always((trace.move == "dash") & (trace.stamina == 60), when=during(trace, 17, 24))
    yield always(trace.move == "none", when=trace.tick > 28)


@check("reach", covers="R10", tags=["space"], control=True)
def swing_reach(trace: Signals) -> Findings:
    """A swing hits what is just in front of the ringer, and nothing behind or two tiles away."""
    yield never(trace.devices_active.contains(True), when=trace.tick < 32)
    yield at_end(item(trace.devices_active, "whether the near lever is on"))


@check("plunge", covers="R14", tags=["space"], control=True)
def plunge_drops(trace: Signals) -> Findings:
    """A plunge hangs still, then drops at 900 pixels a second."""
    plunging = trace.move == "plunge"
    yield always(descent(trace).near(0, 1), when=plunging & (trace.phase == "windup"))
    yield always(descent(trace).near(900, 20), when=plunging & (trace.phase == "strike") & ~trace.grounded)


@check("plunge", covers=["R8", "R14"], tags=["time"])
def plunge_timing(trace: Signals) -> Findings:
    """A plunge costs 20, winds up for 6 ticks and recovers for 12; on the ground the same keys tap."""
    plunging = trace.move == "plunge"
    yield always(trace.stamina.change() == -20, when=plunging.began())
    yield from lasts(plunging & (trace.phase == "windup"), 6, "the windup", 0)
    yield from lasts(plunging & (trace.phase == "recover"), 12, "the recovery", 0)
    yield from steps(trace.move, "none", "plunge", "none", "tap", "none")


@check("pogo", covers="R14", tags=["engine"], control=True)
def plunge_bounces(trace: Signals) -> Findings:
    """A plunge onto a sentinel does 2 damage, ends at once and bounces the ringer up."""
    yield from steps(foe_health(trace), 4, 2)
    yield within(1, descent(trace).near(-520, 40) & (trace.move == "none"), after=foe_health(trace).changed())


# Foes


@check("beetle", covers=["R15", "R16"], tags=["space"])
def beetle_speed(trace: Signals) -> Findings:
    """A beetle sets off to the left at 60 pixels a second."""
    yield always(foe_pace(trace).near(-60, 3), when=during(trace, 2, 20))


@check("beetle", covers="R16", tags=["decisions"])
def beetle_turns(trace: Signals) -> Findings:
    """A beetle turns at a wall and at an edge."""
    yield at_end(foe_x(trace).lowest().near(44, 3) & foe_x(trace).highest().near(116, 4))
    yield at_end(foe_pace(trace) < 0)
    yield always(coordinate(trace.foe_places, "y", "beetle").near(32, 1))


@check("beetle", covers="R16", tags=LOOKS)
def beetle_faces_its_way(trace: Signals) -> Findings:
    """A beetle is drawn facing the way it walks."""
    yield from steps(item(trace.foe_facing, "the way the beetle faces"), -1, 1, -1)


@check("sentinel_back", covers="R15", tags=["time"])
def blow_from_behind(trace: Signals) -> Findings:
    """A tap from behind takes 1 of a sentinel's 4 health."""
    yield from steps(foe_health(trace), 4, 3)


@check("stagger", covers="R15", tags=["time"])
def stagger(trace: Signals) -> Findings:
    """A foe that is hit stands still and harmless for 24 ticks, and then hurts again."""
    yield from lasts(foe_pace(trace).near(0, 1) & (trace.tick > 2), 24, "the stagger")
    yield always(trace.health == 4, when=trace.tick < 38)
    yield at_end(trace.health == 3)


def bat_distance(trace: Signals) -> Series:
    gap = combine(lambda places, x, y: math.dist(places[0], (x, y)), trace.foe_places, trace.x, trace.y)
    return gap.named("the distance to the bat")


@check("bat", covers="R17", tags=["decisions"], control=True)
def bat_wakes(trace: Signals) -> Findings:
    """A bat sleeps until the ringer is within 160 pixels."""
    yield conserved(foe_x(trace), when=~(bat_distance(trace) < 164).so_far())
    yield within(SLACK, foe_pace(trace) < 0, after=(bat_distance(trace) < 156).began())


@check("bat", covers="R17", tags=["decisions"])
def bat_gives_up(trace: Signals) -> Findings:
    """A bat flies home once the ringer is more than 256 pixels away."""
    yield always(foe_pace(trace) <= 0, when=~(bat_distance(trace) > 250).so_far())
    yield within(SLACK, foe_pace(trace) > 0, after=(bat_distance(trace) > 262).began())


@check("bat_fight", covers=["R15", "R17"], tags=["space"])
def bat_speed_and_health(trace: Signals) -> Findings:
    """A bat flies at 90 pixels a second, and one tap slays it."""
    yield always(foe_pace(trace).near(-90, 4), when=during(trace, 3, 25))
    yield from steps(foe_health(trace), 1, 0)


@check("gargoyle", covers="R18", tags=["time"])
def gargoyle_spits(trace: Signals) -> Findings:
    """Only a gargoyle that is level with the ringer spits: after 30 ticks, and then every 90."""
    spat = hazards(trace).change() > 0
    yield from first_at(trace, spat, 30)
    yield from first_at(trace, spat.count() >= 2, 120)
    yield at_end(spat.count().named("the number of embers spat") == 2)
    yield always(hazards(trace) <= 1, when=trace.tick < 115)


@check("gargoyle", covers="R18", tags=["space"])
def ember_flies(trace: Signals) -> Findings:
    """An ember flies at the ringer at 180 pixels a second, takes a heart, and burns out after 120 ticks."""
    flight = speed(coordinate(trace.hazard_places, "x", "ember"), "the ember's speed")
    yield always(flight.near(180, 6), when=during(trace, 40, 60))
    yield always(trace.health == 3, when=during(trace, 85, 130))
    yield from first_at(trace, hazards(trace).change() < 0, 150, 3)


@check("ember_and_wall", covers="R18", tags=["engine"])
def stone_stops_embers(trace: Signals) -> Findings:
    """An ember ends at stone."""
    yield from steps(hazards(trace), 0, 1, 0)
    yield always(trace.health == 4)


@check("return_ember", covers="R19", tags=["engine"], control=True)
def ember_returns(trace: Signals) -> Findings:
    """A struck ember flies back at 360 pixels a second and slays the gargoyle."""
    flight = speed(coordinate(trace.hazard_places, "x", "ember"), "the ember's speed")
    yield always(flight.near(360, 12), when=during(trace, 54, 58))
    yield from steps(foe_health(trace), 3, 0)
    yield at_end((hazards(trace) == 0) & (trace.health == 4))


@check("sentinel_front", covers="R20", tags=["space"])
def sentinel_advances(trace: Signals) -> Findings:
    """A sentinel walks towards the ringer at 40 pixels a second."""
    yield always(foe_pace(trace).near(-40, 2), when=during(trace, 3, 12))


@check("sentinel_front", covers=["R8", "R20"], tags=["decisions"], control=True)
def shield_stops_light_blows(trace: Signals) -> Findings:
    """A sentinel's shield stops the tap and the backhand, and the toll does 3 damage through it."""
    yield from steps(foe_health(trace), 4, 1)
    yield always(trace.move == "toll", when=foe_health(trace).changed())


@check("sentinel_edge", covers="R20", tags=["time"])
def sentinel_turns(trace: Signals) -> Findings:
    """A sentinel turns after 40 ticks with the ringer behind it, and advances as far as an edge."""
    yield from first_at(trace, item(trace.foe_facing, "the way the sentinel faces") == 1, 40)
    yield conserved(foe_x(trace), when=trace.tick < 37, tolerance=0.5)
    yield at_end(foe_x(trace).near(84, 4))


@check("out_of_sight", covers=["R18", "R20"], tags=["space"])
def foes_see_only_so_far(trace: Signals) -> Findings:
    """A sentinel ignores a ringer more than 192 pixels away, and a gargoyle one more than 320 away."""
    yield conserved(foe_x(trace), tolerance=0.5)
    yield always(hazards(trace) == 0)


@check("sentinel_back", covers="R15", tags=["conservation"])
def sentinel_touch(trace: Signals) -> Findings:
    """A sentinel's touch takes 2 hearts."""
    yield from steps(trace.health, 4, 2)


# Harm


@check("dash_through", covers="R12", tags=["decisions"])
def dash_dodges_foes_only(trace: Signals) -> Findings:
    """A dash passes unharmed through a beetle, but not through spikes."""
    yield always(trace.health == 4, when=trace.tick < 32)
    yield at_end(trace.health == 3)


@check("beetle_bite", covers=["R9", "R21"], tags=["order"])
def wound_interrupts(trace: Signals) -> Findings:
    """A wound ends a swing before it strikes, and the combo starts again."""
    yield within(1, trace.move == "none", after=wounded(trace))
    yield from steps(trace.move, "none", "tap", "none", "tap", "none")


@check("beetle_bite", covers="R21", tags=["space"])
def knockback(trace: Signals) -> Findings:
    """A wound throws the ringer up and away from its source."""
    yield within(SLACK, pace(trace).near(-180, 8) & descent(trace).near(-245, 25), after=wounded(trace))


@check("spikes", covers="R21", tags=["time"])
def grace(trace: Signals) -> Findings:
    """After a wound, nothing wounds for 60 ticks."""
    hit = wounded(trace)
    yield always(hit.ticks_since().before().named("the ticks of grace").near(59, SLACK), when=hit & (hit.count() > 1))


@check("spikes", covers="R22", tags=["conservation"])
def spikes_take_a_heart(trace: Signals) -> Findings:
    """Spikes take one heart at a time."""
    yield always(trace.health.change() == -1, when=wounded(trace))


@check("vent", covers="R23", tags=["time"])
def vent_cycle(trace: Signals) -> Findings:
    """A vent rests for 80 ticks and scalds for 40, which takes a heart."""
    yield from first_at(trace, wounded(trace), 80)
    yield from lasts(item(trace.hazards_armed, "whether the vent scalds"), 40, "the scalding")
    yield at_end(trace.health == 3)


@check("pendulum", covers="R24", tags=["space"])
def pendulum_swings(trace: Signals) -> Findings:
    """A pendulum swings 50 degrees each way, left first, once in 160 ticks."""
    angle = trace.tick.map(lambda tick: math.radians(50) * math.sin(math.tau * tick / 160))
    yield always(coordinate(trace.hazard_places, "x", "blade").near(176 - angle.map(math.sin) * 104, 8))
    yield always(coordinate(trace.hazard_places, "y", "blade").near(angle.map(math.cos) * 104, 4))


@check("pendulum", covers="R24", tags=["conservation"])
def pendulum_cuts(trace: Signals) -> Findings:
    """A pendulum's blade takes 2 hearts."""
    yield from steps(trace.health, 4, 2)


# Devices


@check("lever", covers="R25", tags=["engine"], control=True)
def gate_blocks_until_opened(trace: Signals) -> Findings:
    """A gate stops the ringer until its lever is struck, which leaves a shutter closed."""
    yield always(trace.x.near(94, 2), when=during(trace, 18, 44))
    yield within(3, active(trace, "gate"), after=active(trace, "lever").began())
    yield at_end(trace.x.near(190, 2))


@check("lever", covers="R25", tags=["order"])
def gate_waits_for_the_ringer(trace: Signals) -> Findings:
    """A second blow throws the lever back, and the gate closes once the ringer is out of it."""
    yield from steps(active(trace, "lever"), False, True, False)
    yield always(active(trace, "gate"), when=during(trace, 40, 100))
    yield never(active(trace, "gate"), when=trace.tick > 115)


@check("chime", covers="R26", tags=["time"], control=True)
def chime_opens_shutter(trace: Signals) -> Findings:
    """A chime opens the shutter for 180 ticks, and leaves a gate alone."""
    yield from lasts(active(trace, "shutter"), 180, "the opening", 3)
    yield never(active(trace, "gate"))


def share_of_trip(trace: Signals) -> Series:
    return trace.tick.map(lambda tick: min(max(tick - 30, 0), 120) / 120 - max(tick - 180, 0) / 120)


@check("ferry", covers="R27", tags=["space"])
def ferry_carries(trace: Signals) -> Findings:
    """A ferry waits, carries the ringer 192 pixels to the right, waits, and comes back."""
    yield always(trace.x.near(share_of_trip(trace) * 192 + 48, 5))
    yield always(trace.y.near(32, 2))


@check("hoist", covers="R27", tags=["space"])
def hoist_lifts(trace: Signals) -> Findings:
    """A hoist waits, then lifts the ringer 160 pixels."""
    yield always(height(trace).near(share_of_trip(trace) * 160, 5))
    yield always(active(trace, "hoist"), when=during(trace, 34, 145))
    yield never(active(trace, "hoist"), when=trace.tick < 27)


@check("plank", covers="R28", tags=["time"])
def plank_gives_way(trace: Signals) -> Findings:
    """A plank drops the ringer after 30 ticks."""
    yield from first_at(trace, trace.y > 33, 33, 3)
    yield at_end(trace.y.near(96, 1))


@check("plank", covers="R28", tags=["time"])
def plank_returns(trace: Signals) -> Findings:
    """A plank is back 90 ticks after it gave way."""
    yield from lasts(active(trace, "plank"), 90, "the plank's absence")


@check("bellows", covers="R29", tags=["space"], control=True)
def bellows_launch(trace: Signals) -> Findings:
    """The bellows throw the ringer about 220 pixels up, and refill for 18 ticks."""
    yield at_end(height(trace).highest().near(220, 12))
    yield from lasts(active(trace, "bellows"), 18, "the refilling")


@check("cracked_stone", covers="R30", tags=["decisions"], control=True)
def toll_breaks_stone(trace: Signals) -> Findings:
    """Only the toll of a combo breaks cracked stone, and then the way is clear."""
    yield always(trace.move == "toll", when=trace.devices.changed())
    yield at_end(trace.x > 110)


# The ledger


@check("pickups", covers="R31", tags=["conservation"], control=True)
def cogs_count(trace: Signals) -> Findings:
    """A cog adds 1 to the cogs carried and a great cog 5, and both disappear."""
    yield from steps(trace.carried, 0, 1, 6)
    yield never(trace.pickups.contains("cog") | trace.pickups.contains("great_cog"), when=trace.carried == 6)


@check("pickups", covers="R31", tags=["time"], control=True)
def hourglass_adds_time(trace: Signals) -> Findings:
    """An hourglass adds 15 seconds."""
    yield always(trace.timer.change().near(15 * SECOND, SLACK), when=taken(trace, "hourglass"))


@check("pickups", covers="R31", tags=["decisions"], control=True)
def heart_heals(trace: Signals) -> Findings:
    """A heart gives back a heart, and stays where it is when none is missing."""
    yield from steps(trace.health, 3, 4)
    yield at_end(trace.pickups.map(lambda kinds: kinds.count("heart")).named("the hearts lying about") == 1)


@check("lanterns", covers="R32", tags=["conservation"], control=True)
def lantern_banks(trace: Signals) -> Findings:
    """A lantern moves the cogs carried into the bank."""
    yield from steps(trace.banked, 0, 14, 15)
    yield always(trace.carried == 0, when=trace.banked.changed())


@check("lanterns", covers="R32", tags=["persistence"], control=True)
def lantern_lights(trace: Signals) -> Findings:
    """A new lantern becomes the only lit one, and gives back every heart."""
    lit = trace.lanterns.map(lambda all_: "".join("*" if one else "-" for one in all_)).named("the lit lanterns")
    yield from steps(lit, "--", "*-", "-*")
    yield always(trace.health == 4, when=lit.changed())


@check("same_lantern", covers="R32", tags=["decisions"])
def lit_lantern_only_banks(trace: Signals) -> Findings:
    """The lantern that is already lit banks again, but does not heal."""
    yield at_end((trace.banked == 16) & (trace.health == 3))


@check("lanterns", covers="R33", tags=["conservation"])
def extra_life(trace: Signals) -> Findings:
    """The 15th cog banked earns a life."""
    yield always(trace.lives == 3, when=trace.banked < 15)
    yield within(1, trace.lives == 4, after=(trace.banked == 15).began())


@check("same_lantern", covers="R33", tags=["conservation"])
def five_lives_at_most(trace: Signals) -> Findings:
    """Banking earns no sixth life."""
    yield always(trace.lives == 5, when=trace.banked >= 15)


@check("purse_lost", covers="R34", tags=["conservation"])
def pit_kills(trace: Signals) -> Findings:
    """Falling 64 pixels below the map costs every heart and a life, even during grace."""
    yield from steps(trace.lives, 3, 2, 1)
    yield always((trace.health == 0) & trace.y.between(127, 142), when=died(trace))


@check("purse", covers="R34", tags=["time"])
def respawn_delay(trace: Signals) -> Findings:
    """45 ticks after dying the ringer is back at the start with every heart."""
    yield from lasts(trace.health == 0, 45, "the wait")
    yield always(trace.x.near(48, 2) & trace.y.near(32, 2) & (trace.health == 4), when=respawned(trace))


@check("lanterns", covers="R34", tags=["persistence"])
def respawn_at_lantern(trace: Signals) -> Findings:
    """The ringer comes back at the lit lantern."""
    yield always(trace.x.near(144, 2) & trace.y.near(32, 2), when=respawned(trace))


@check("slain_by_spikes", covers="R34", tags=["persistence"])
def respawn_refreshes(trace: Signals) -> Findings:
    """Losing the last heart is a death, and the ringer comes back with full stamina and 60 ticks of grace."""
    yield always(trace.stamina == 100, when=respawned(trace))
    yield from lasts((trace.health == 4), 60, "the grace")
    yield from steps(trace.lives, 3, 2)


@check("purse", covers="R35", tags=["conservation"], control=True)
def purse_holds_half(trace: Signals) -> Findings:
    """Death empties the cogs carried, and the purse gives back half, rounded up."""
    yield from steps(trace.carried, 6, 7, 0, 4)
    yield at_end(trace.pickups.map(len).named("the number of pickups") == 0)


@check("purse", covers="R35", tags=["space"])
def purse_lies_on_safe_ground(trace: Signals) -> Findings:
    """The purse appears where the ringer last stood on stone."""
    dropped = trace.pickups.contains("purse").began()
    yield always(coordinate(trace.pickup_places, "x", "purse", -1).near(128, 12), when=dropped)
    yield always(coordinate(trace.pickup_places, "y", "purse", -1).near(32, 2), when=dropped)


@check("purse_lost", covers="R35", tags=["persistence"])
def second_death_loses_purse(trace: Signals) -> Findings:
    """A second death loses the purse."""
    yield from steps(trace.pickups.contains("purse").named("whether there is a purse"), False, True, False)
    yield at_end(trace.carried == 0)


@check("foes_return", covers="R36", tags=["persistence"])
def unbanked_foes_return(trace: Signals) -> Findings:
    """A respawn brings back the foe slain after the lantern, and not the one slain before."""
    yield from steps(foes(trace), 2, 1, 0, 1)
    yield always(foe_x(trace).near(240, 5), when=respawned(trace))


@check("foes_return", covers="R37", tags=["conservation"])
def foes_score_when_banked(trace: Signals) -> Findings:
    """A slain foe scores 50 at the next lantern, and nothing if the ringer dies first."""
    yield from steps(trace.score, 0, 50)
    yield always(trace.score == 0, when=~trace.lanterns.contains(True))


@check("lanterns", covers="R37", tags=["conservation"])
def cogs_score_when_banked(trace: Signals) -> Findings:
    """Each cog banked scores 10."""
    yield always(trace.score == trace.banked * 10)


@check("purse_lost", covers="R38", tags=["time"])
def clock_runs(trace: Signals) -> Findings:
    """The clock runs while the ringer lives, and stops while the ringer is dead."""
    yield always(trace.timer.change() == -1, when=(trace.health > 0).for_ticks(2))
    yield conserved(trace.timer, when=trace.health == 0)


@check("time_up", covers="R38", tags=["time"])
def time_runs_out(trace: Signals) -> Findings:
    """The run ends in defeat when the clock reaches 0."""
    yield from first_at(trace, (trace.ending == "defeat") & (trace.mode == "ended"), 19)
    yield at_end(trace.timer == 0)


@check("last_life", covers="R38", tags=["decisions"])
def last_life_ends_run(trace: Signals) -> Findings:
    """Dying on the last life ends the run in defeat, 45 ticks later."""
    yield from lasts((trace.lives == 0) & (trace.ending != "defeat"), 45, "the wait")
    yield eventually((trace.ending == "defeat") & (trace.mode == "ended"))


@check("last_moment", covers="R39", tags=["order"], control=True)
def bell_beats_clock(trace: Signals) -> Findings:
    """A bell struck on the clock's last tick still clears the level."""
    yield at_end((trace.mode == "cleared") & (trace.ending == ""))


@check("last_heart", covers="R39", tags=["order"])
def clock_beats_death(trace: Signals) -> Findings:
    """Losing the last heart on the clock's last tick costs no life."""
    yield at_end((trace.ending == "defeat") & (trace.lives == 3))


@check("bell", covers="R39", tags=["decisions"], control=True)
def bell_must_be_struck(trace: Signals) -> Findings:
    """The level is cleared by a blow on the bell and not by a touch, and then clock and controls stop."""
    cleared = trace.mode == "cleared"
    yield from first_at(trace, cleared, 34)
    yield conserved(trace.timer, when=cleared)
    yield conserved(trace.x, when=cleared, tolerance=1)


@check("bell", covers="R39", tags=["conservation"])
def bell_pays(trace: Signals) -> Findings:
    """The bell banks the cogs, and scores 5 for each whole second left."""
    yield always((trace.banked == 3) & (trace.score == 30 + trace.timer // SECOND * 5), when=trace.mode == "cleared")


@check("bell", covers="R39", tags=["persistence"])
def next_level(trace: Signals) -> Findings:
    """60 ticks after the bell the next level starts with every heart, and bank and score carry over."""
    yield from lasts(trace.mode == "cleared", 60, "the wait")
    yield at_end((trace.level == "gearworks") & (trace.mode == "play") & (trace.health == 4))
    yield conserved(trace.score + trace.banked, when=trace.tick > 40)


@check("last_bell", covers="R39", tags=["decisions"], control=True)
def third_bell_wins(trace: Signals) -> Findings:
    """The third bell ends the run in victory."""
    yield always((trace.ending == "victory") & (trace.mode == "ended"), when=during(trace, 73, 79))


def laid_out(trace: Signals, level: str) -> Findings:
    _, seconds, contents = LEVELS[level]
    found = combine(lambda kinds, pickups: Counter(kinds + pickups), trace.foe_kinds, trace.pickups)
    yield at_end(trace.level == level)
    yield at_end(trace.timer.between(seconds * SECOND - 40, seconds * SECOND))
    yield at_end(trace.x.near(START[0], 2) & trace.y.near(START[1], 2))
    for kind, count in contents.items():
        yield at_end(found.map(itemgetter(kind)).named(f"the number of things of the kind {kind}") == count)


@check("title", covers="R40", tags=["space"])
def foundry_layout(trace: Signals) -> Findings:
    """The Foundry starts with 90 seconds, and with its foes and cogs."""
    yield from laid_out(trace, "foundry")


@check("gearworks", covers="R40", tags=["space"])
def gearworks_layout(trace: Signals) -> Findings:
    """The Gearworks starts with 100 seconds, and with its foes and cogs."""
    yield from laid_out(trace, "gearworks")


@check("belfry", covers="R40", tags=["space"])
def belfry_layout(trace: Signals) -> Findings:
    """The Belfry starts with 110 seconds, and with its foes and cogs."""
    yield from laid_out(trace, "belfry")


@route("first_level", covers="R40")
def foundry_is_climbed(trace: Signals) -> Findings:
    """Climbing the Foundry and striking its bell opens the Gearworks."""
    yield in_order(trace.level == "foundry", trace.level == "gearworks")


@route("whole_game", covers="R40")
def tower_is_climbed(trace: Signals) -> Findings:
    """Ringing the three bells in turn wins the game."""
    yield in_order(*(trace.level == level for level in LEVELS), trace.ending == "victory")


# Screens


@check("title", covers="R41", tags=["engine"], control=True)
def title_waits(trace: Signals) -> Findings:
    """Nothing moves on the title card, and its button starts a run."""
    yield always(trace.mode == "title", when=trace.tick < 20)
    yield conserved(trace.x + trace.y, when=trace.mode == "title")
    yield from fresh_run(trace)


@check("last_life", "last_bell", covers="R41", tags=["persistence"])
def enter_starts_again(trace: Signals) -> Findings:
    """Enter on an ending card starts a new run from nothing."""
    yield from fresh_run(trace)


@check("pause", covers="R42", tags=["time"], control=True)
def pause_freezes(trace: Signals) -> Findings:
    """Escape pauses, Escape or Enter resumes, and nothing moves in between."""
    yield from steps(trace.mode, "play", "paused", "play", "paused", "play", "paused", "play")
    for moving in (trace.y, trace.timer, foe_x(trace)):
        yield conserved(moving, when=trace.mode == "paused")


@check("pause", covers="R42", tags=["decisions"], control=True)
def restart_from_pause(trace: Signals) -> Findings:
    """R starts a new run from the pause card, and does nothing during play."""
    yield always(trace.carried == 3, when=trace.tick < 65)
    yield from fresh_run(trace)


@check("title", covers=["R43", "R45"], tags=["persistence"])
def best_is_loaded(trace: Signals) -> Findings:
    """The title card shows the best score of earlier sittings."""
    yield always(trace.detail.contains("Best 120"), when=trace.mode == "title")


@check("last_bell", covers=["R43", "R45"], tags=["persistence"])
def best_is_beaten(trace: Signals) -> Findings:
    """A higher score becomes the best, and is saved."""
    ended = trace.mode == "ended"
    yield always(trace.detail.contains(trace.score.map(lambda score: f"Score {score}  Best {score}")), when=ended)
    yield always(trace.saved_best == trace.score, when=ended)


@check("time_up", covers="R43", tags=["persistence"])
def best_survives(trace: Signals) -> Findings:
    """A lower score leaves the best alone."""
    yield at_end(trace.detail.contains("Score 0  Best 120") & (trace.saved_best == 120))


@check("lanterns", covers="R44", tags=LOOKS)
def hud_figures(trace: Signals) -> Findings:
    """The top strip shows the lives, the cogs, the bank and the score."""
    yield always(trace.hud_lives == trace.lives.map("Lives {}".format))
    yield always(trace.hud_cogs == combine("Cogs {}  Bank {}".format, trace.carried, trace.banked))
    yield always(trace.hud_score == trace.score.map("Score {}".format))


@check("spikes", covers="R44", tags=LOOKS)
def hud_hearts(trace: Signals) -> Findings:
    """A lost heart is drawn dark."""
    yield always(trace.hud_heart > 0.9, when=trace.health >= 3)
    yield always(trace.hud_heart < 0.6, when=trace.health < 3)


@check("combo", covers="R44", tags=LOOKS)
def hud_stamina(trace: Signals) -> Findings:
    """The stamina bar shows the stamina."""
    yield always(trace.hud_stamina.near(trace.stamina, 1))


@check("clock", "pickups", covers="R44", tags=LOOKS)
def hud_clock(trace: Signals) -> Findings:
    """The clock shows minutes and seconds, rounded up, and is red from 0:10 down."""
    seconds = trace.timer.map(lambda ticks: math.ceil(ticks / SECOND))
    green = item(trace.hud_clock_tint, "the green in the clock's tint", 1)
    yield always(trace.hud_clock == seconds.map(lambda left: f"{left // 60}:{left % 60:02}"))
    yield always(green < 0.6, when=seconds <= 10)
    yield always(green > 0.9, when=seconds > 10)


@check("title", "bell", "belfry", covers="R44", tags=LOOKS)
def hud_place(trace: Signals) -> Findings:
    """The top strip names the level, and is hidden on the title card."""
    yield always(trace.hud_shown == (trace.mode != "title"))
    yield always(trace.hud_place == trace.level.map(lambda level: LEVELS[level][0]), when=trace.mode != "title")


@check("title", "pause", "bell", covers="R45", tags=LOOKS)
def cards(trace: Signals) -> Findings:
    """A card with the right heading shows on the title, during a pause and after a bell, but not during play."""
    yield always(trace.card_shown == (trace.mode != "play"))
    for mode, heading in (("title", "Bellwright"), ("paused", "Paused"), ("cleared", "The bell rings")):
        yield always(trace.heading == heading, when=trace.mode == mode)
    yield always(trace.detail.contains(trace.score.map("Score {}".format)), when=trace.mode == "cleared")


@check("last_bell", "last_life", "time_up", covers="R45", tags=LOOKS)
def ending_cards(trace: Signals) -> Findings:
    """The ending card says how the run ended."""
    ended = trace.mode == "ended"
    yield always(trace.card_shown, when=ended)
    yield always(trace.heading == "The tower rings again", when=trace.ending == "victory")
    yield always(trace.heading == "The ringer has fallen", when=ended & (trace.lives == 0))
    yield always(trace.heading == "The hour has passed", when=ended & (trace.timer == 0))


@check("run", "jump", covers="R46", tags=LOOKS)
def moving_poses(trace: Signals) -> Findings:
    """The ringer is drawn standing, running, jumping and falling."""
    yield always(trace.pose == "idle", when=(trace.grounded & pace(trace).near(0, 1)).for_ticks(3))
    yield always(trace.pose == "run", when=(abs(pace(trace)) > 50) & ~trace.x.near(42, 4))
    yield always(trace.pose == "jump", when=descent(trace) < -50)
    yield always(trace.pose == "fall", when=(descent(trace) > 50) & ~trace.grounded)


@check("wall", "vent", "purse", covers="R46", tags=LOOKS)
def strained_poses(trace: Signals) -> Findings:
    """The ringer is drawn sliding down a wall, reeling for 14 ticks from a wound, and lying dead."""
    yield always(trace.pose == "slide", when=descent(trace).near(90, 5).for_ticks(3))
    yield from lasts(trace.pose == "hurt", 14, "the reeling")
    yield always(trace.pose == "fallen", when=(trace.health == 0).for_ticks(2))


@check("combo", "dash", "plunge", covers="R46", tags=LOOKS)
def fighting_poses(trace: Signals) -> Findings:
    """Each move has its pose, and a swing draws an arc while it strikes."""
    yield always(trace.pose == trace.move, when=trace.move != "none")
    yield always(trace.arc == ((trace.phase == "strike") & trace.move.isin(TIMINGS)))


@check("gargoyle", covers="R46", tags=LOOKS)
def flicker(trace: Signals) -> Findings:
    """The ringer flickers during grace, and at no other time."""
    hit = wounded(trace)
    yield always(trace.opacity.changed().recently(10), when=hit.recently(55) & ~hit.recently(10))
    yield always(trace.opacity == 1, when=~hit.recently(63))


# Sound


@check("early_jump", "wall", covers="R47", tags=LOOKS)
def jump_sounds(trace: Signals) -> Findings:
    """Jumping and landing each make their sound."""
    yield from sounds(trace, "Jump", (descent(trace) < -400).began())
    yield from sounds(trace, "Land", trace.grounded.began() & (trace.tick > 2))


@check("dash_cancel", covers="R47", tags=LOOKS)
def move_sounds(trace: Signals) -> Findings:
    """A strike and a dash each make their sound."""
    yield from sounds(trace, "Swing", ((trace.phase == "strike") & (trace.move != "dash")).began())
    yield from sounds(trace, "Dash", starts(trace, "dash"))


@check("winded", "air_dash", covers="R47", tags=LOOKS)
def refusal_sound(trace: Signals) -> Findings:
    """A refused move makes its sound."""
    yield from sounds(trace, "Refuse", trace.pressed("KeyX", "KeyC") & (trace.move == "none"))


@check("beetle_fight", covers="R47", tags=LOOKS)
def blow_sounds(trace: Signals) -> Findings:
    """Hurting a foe and slaying it each make their sound."""
    yield from sounds(trace, "Hit", foe_health(trace).changed() & (foes(trace) == 1))
    yield from sounds(trace, "Slay", foes(trace).changed())


@check("sentinel_front", "cracked_stone", "return_ember", covers="R47", tags=LOOKS)
def clang_sound(trace: Signals) -> Findings:
    """A light blow on a shield, cracked stone or an ember clangs."""
    yield from sounds(trace, "Clang", (trace.phase == "strike").began() & (trace.move != "toll"))


@check("bat", covers="R47", tags=LOOKS)
def screech_sound(trace: Signals) -> Findings:
    """A bat screeches once as it wakes."""
    yield from sounds(trace, "Screech", foe_x(trace).changed().so_far().began())


@check("gargoyle", covers="R47", tags=LOOKS)
def spit_sound(trace: Signals) -> Findings:
    """A gargoyle makes its sound as it spits."""
    yield from sounds(trace, "Spit", hazards(trace).change() > 0)


@check("slain_by_spikes", covers="R47", tags=LOOKS)
def harm_sounds(trace: Signals) -> Findings:
    """A wound and a death each make their sound."""
    yield from sounds(trace, "Hurt", wounded(trace))
    yield from sounds(trace, "Death", died(trace))


@check("pickups", "purse", covers="R47", tags=LOOKS)
def pickup_sounds(trace: Signals) -> Findings:
    """Each kind of pickup makes its sound."""
    yield from sounds(trace, "Cog", taken(trace, "cog") | taken(trace, "great_cog"))
    for kind in ("heart", "hourglass", "purse"):
        yield from sounds(trace, kind.title(), taken(trace, kind))


@check("lanterns", "same_lantern", covers="R47", tags=LOOKS)
def lantern_sounds(trace: Signals) -> Findings:
    """Lighting a lantern and earning a life each make their sound."""
    yield from sounds(trace, "Lantern", trace.lanterns.changed())
    yield from sounds(trace, "ExtraLife", trace.lives.change() > 0)


@check("lever", covers="R47", tags=LOOKS)
def lever_sounds(trace: Signals) -> Findings:
    """A lever and a gate each make their sound."""
    yield from sounds(trace, "Lever", active(trace, "lever").changed())
    yield from sounds(trace, "Gate", active(trace, "gate").changed())


@check("chime", covers="R47", tags=LOOKS)
def chime_sound(trace: Signals) -> Findings:
    """A chime rings when it is struck."""
    yield from sounds(trace, "Chime", active(trace, "chime").began())


@check("plank", covers="R47", tags=LOOKS)
def creak_sound(trace: Signals) -> Findings:
    """A plank creaks once when it is stood on."""
    yield from sounds(trace, "Creak", trace.tick == SLACK)


@check("bellows", covers="R47", tags=LOOKS)
def bellows_sound(trace: Signals) -> Findings:
    """The bellows make their sound as they blow."""
    yield from sounds(trace, "Bellows", active(trace, "bellows").began())


@check("cracked_stone", covers="R47", tags=LOOKS)
def crumble_sound(trace: Signals) -> Findings:
    """Cracked stone makes its sound as it breaks."""
    yield from sounds(trace, "Crumble", trace.devices.changed())


@check("last_bell", "time_up", covers="R47", tags=LOOKS)
def ending_sounds(trace: Signals) -> Findings:
    """The bell, victory and defeat each make their sound."""
    yield from sounds(trace, "Bell", (trace.mode == "cleared").began())
    for ending in ("victory", "defeat"):
        yield from sounds(trace, ending.title(), (trace.ending == ending).began())


@check("mute", covers="R47", tags=LOOKS)
def mute(trace: Signals) -> Findings:
    """M silences the game, and M again brings the sound back."""
    yield never(trace.sound(), when=during(trace, 3, 29))
    yield eventually(trace.sound(), after=trace.tick == 30)
