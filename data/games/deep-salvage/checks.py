"""The rules of Deep Salvage, as checks. The numbers come from DESIGN.md and the places from playproof.yaml."""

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

DRAG = 0.96
BELL = (80, 80)
MINE = CHEST = LAIR = (336, 272)
NAMES = {1: "KELP SHELF", 2: "THE MINEFIELD", 3: "ANGLER'S TRENCH"}
QUOTAS = {1: 3, 2: 4, 3: 5}


def push(speed: Series) -> Series:
    """What this tick's forces added to a speed, before drag."""
    return (speed / DRAG - speed.before()).named("the push on the sub")


def gap(trace: Signals, x: Series | float, y: Series | float, name: str) -> Series:
    return combine(math.hypot, trace.x - x, trace.y - y).named(f"the sub's distance from {name}")


def creature_gap(trace: Signals) -> Series:
    return gap(trace, trace.creature_x, trace.creature_y, "the creature")


def creature_speed(trace: Signals) -> Series:
    return combine(math.hypot, trace.creature_x.change(), trace.creature_y.change()).named("the creature's speed")


def population(trace: Signals) -> Series:
    return trace.creatures.map(len).named("the number of creatures")


def died(trace: Signals, kind: str) -> Series:
    return trace.creatures.contains(kind).ended()


def entered(trace: Signals, mode: str) -> Series:
    return (trace.mode == mode).began()


def ticks_in(trace: Signals, mode: str) -> Series:
    return (trace.mode == mode).count().named(f"the ticks spent in the {mode} state")


def readout(trace: Signals, label: str) -> Series:
    """The text that follows a label on screen."""

    def find(texts: list[str]) -> str:
        return next((text.removeprefix(f"{label} ") for text in texts if text.startswith(f"{label} ")), "missing")

    return trace.texts.map(find).named(f"the {label} readout")


def shows_only(trace: Signals, text: str, *, when: Series) -> Findings:
    yield always(trace.texts.contains(text), when=when)
    yield never(trace.texts.contains(text), when=~when)


def plays_once(trace: Signals, sound: str, *, on: Series) -> Findings:
    yield within(1, trace.sound(sound), after=on)
    yield at_end(trace.sound(sound).count().named(f"the times that the {sound} sound played") == on.count())


def starts_new_game(trace: Signals, *, on: Series) -> Findings:
    yield within(1, (trace.mode == "play") & (trace.level == 1), after=on)
    yield at_end(trace.score == 0)
    yield at_end(trace.lives == 3)


def holds(trace: Signals, *, salvage: int, supplies: int, mines: int, creatures: int) -> Findings:
    yield at_end(trace.salvage == salvage)
    yield at_end(trace.supplies == supplies)
    yield at_end(trace.mines == mines)
    yield at_end(population(trace) == creatures)


# Steering


@check("arrows", covers="R1", tags=["space"], control=True)
def sideways_thrust(trace: Signals) -> Findings:
    """Left and Right each add 0.12 a tick to the sub's speed that way."""
    yield always(push(trace.vx).near(0.12, 0.02), when=trace.held("ArrowRight"))
    yield always(push(trace.vx).near(-0.12, 0.02), when=trace.held("ArrowLeft"))


@check("arrows", covers="R1", tags=["space"])
def vertical_thrust(trace: Signals) -> Findings:
    """Up and Down each add 0.12 a tick to the sub's speed that way."""
    yield always(push(trace.vy).near(-0.12, 0.02), when=trace.held("ArrowUp"))
    yield always(push(trace.vy).near(0.12, 0.02), when=trace.held("ArrowDown"))


@check("letters", covers="R1", tags=["space"], control=True)
def letter_keys(trace: Signals) -> Findings:
    """A, D, W and S steer left, right, up and down."""
    yield always(trace.vx.change() > 0.03, when=trace.held("KeyD"))
    yield always(trace.vx.change() < -0.03, when=trace.held("KeyA"))
    yield always(trace.vy.change() < -0.03, when=trace.held("KeyW"))
    yield always(trace.vy.change() > 0.03, when=trace.held("KeyS"))


@check("arrows", covers="R1", tags=["time"])
def thrust_ends(trace: Signals) -> Findings:
    """The sub stops thrusting when the keys are released."""
    yield always(push(trace.vx).near(0, 0.04) & push(trace.vy).near(0, 0.04), when=~trace.held())


@check("opposites", covers=["R1", "R2"], tags=["space"])
def opposite_keys_cancel(trace: Signals) -> Findings:
    """Opposite keys cancel, and an empty sub stays where it is."""
    yield conserved(trace.x, tolerance=0.2)
    yield conserved(trace.y, tolerance=0.2)


@check("coast", covers="R2", tags=["space"])
def water_drag(trace: Signals) -> Findings:
    """A coasting sub keeps 96% of its speed each tick."""
    yield always(trace.vx.near(trace.vx.before() * DRAG, 0.015), when=trace.tick > 0)
    yield always(trace.vy.near(trace.vy.before() * DRAG, 0.015), when=trace.tick > 0)


@check("coast", covers="R2", tags=["space", "engine"])
def moves_by_its_speed(trace: Signals) -> Findings:
    """Each tick the sub moves as far as its speed says."""
    yield always(trace.x.change().near(trace.vx, 0.15), when=trace.tick > 0)
    yield always(trace.y.change().near(trace.vy, 0.15), when=trace.tick > 0)


@check("arrows", covers="R3", tags=["space"])
def faces_its_thrust(trace: Signals) -> Findings:
    """The sub faces the way it last thrust sideways."""
    yield always(trace.facing == 1, when=~trace.pressed("ArrowLeft").so_far())
    yield always(trace.facing == -1, when=trace.pressed("ArrowLeft").so_far())


@check("boost", covers="R4", tags=["space"], control=True)
def boost_thrust(trace: Signals) -> Findings:
    """Holding either Shift key raises the thrust to 0.2."""
    yield always(push(trace.vx).near(0.2, 0.03), when=trace.held("ArrowRight"))
    yield always(push(trace.vy).near(0.2, 0.03), when=trace.held("ArrowDown"))


@check("whirlpool", covers="R5", tags=["space"])
def sideways_currents(trace: Signals) -> Findings:
    """A current to the left or right pushes the sub that way by 0.08 a tick."""
    x, y = trace.x.before(), trace.y.before()
    yield always(push(trace.vx).near(0.08, 0.02), when=(x < 480) & (y < 256) & (trace.tick > 0))
    yield always(push(trace.vx).near(-0.08, 0.02), when=(x > 480) & (y > 256))


@check("whirlpool", covers="R5", tags=["space"])
def vertical_currents(trace: Signals) -> Findings:
    """A rising or falling current pushes the sub that way by 0.08 a tick."""
    x, y = trace.x.before(), trace.y.before()
    yield always(push(trace.vy).near(0.08, 0.02), when=(x > 480) & (y < 256))
    yield always(push(trace.vy).near(-0.08, 0.02), when=(x < 480) & (y > 256))


@check("laden", covers="R6", tags=["space"])
def cargo_weight(trace: Signals) -> Findings:
    """Each piece of cargo pulls the sub down by 0.01 a tick."""
    yield always(push(trace.vy).near(0.03, 0.006), when=trace.tick.between(1, 4))


@check("bump_low", "bump_high", covers="R7", tags=["space"])
def rock_is_solid(trace: Signals) -> Findings:
    """The sub gets right up to walls, floors and ceilings, and no further."""
    wall = combine(min, 928 - trace.x, trace.x - 192).named("the sub's distance from the wall")
    roof = combine(min, 480 - trace.y, trace.y - 32).named("the sub's distance from the floor or ceiling")
    yield at_end(wall.lowest().between(11.5, 15.5))
    yield at_end(roof.lowest().between(11.5, 15.5))


@check("bump_low", "bump_high", covers="R7", tags=["space"])
def bounces_off_rock(trace: Signals) -> Findings:
    """The sub bounces off rock with 40% of its speed."""
    for speed in (trace.vx, trace.vy):
        yield always(speed.near(speed.before() * DRAG * -0.4, 0.1), when=speed * speed.before() < 0)


@check("bump_low", "bump_high", covers="R8", tags=["decisions"])
def gentle_bumps_are_harmless(trace: Signals) -> Findings:
    """Bumping into rock slowly does no damage."""
    yield always(trace.hull == 100)


@check("crash", covers="R8", tags=["decisions"])
def crash_damage(trace: Signals) -> Findings:
    """Running into rock at speed costs 8 hull."""
    yield at_end(trace.hull == 1)


@check("crash", covers="R35", tags=["decisions"])
def last_point_of_hull(trace: Signals) -> Findings:
    """A sub with any hull left stays in play."""
    yield always((trace.mode == "play") & (trace.lives == 3), when=trace.hull > 0)


# Oxygen and hull


@check("coast", covers="R9", tags=["time"])
def oxygen_drains(trace: Signals) -> Findings:
    """Away from the bell, oxygen falls by 2 a second."""
    yield always(trace.oxygen.change(60).near(-2, 0.15), when=trace.tick >= 60)


@check("boost", covers="R9", tags=["time"])
def boost_burns_oxygen(trace: Signals) -> Findings:
    """Boosting uses 6 oxygen a second."""
    yield always((trace.oxygen.change() * 60).near(-6, 0.4), when=trace.held("ArrowRight"))


@check("boost", "arrows", covers="R9", tags=["decisions"])
def only_boost_costs_extra(trace: Signals) -> Findings:
    """Shift without thrust, or thrust without Shift, uses no extra oxygen."""
    boosting = trace.held("ShiftLeft", "ShiftRight") & trace.held("ArrowRight", "ArrowDown")
    yield always(trace.oxygen.change().near(trace.oxygen.change().at(1), 0.01), when=~boosting & (trace.tick > 0))


@check("no_air", covers="R9", tags=["conservation"])
def oxygen_stops_at_zero(trace: Signals) -> Findings:
    """Oxygen runs down to 0 and no further."""
    yield at_end(trace.oxygen.lowest() == 0)


@check("low_air", covers="R10", tags=["presentation"])
def low_oxygen_warning(trace: Signals) -> Findings:
    """LOW OXYGEN shows while oxygen is below 25."""
    yield from shows_only(trace, "LOW OXYGEN", when=trace.oxygen < 25)


@check("low_air", covers=["R10", "R45"], tags=["presentation", "time"])
def oxygen_alarm(trace: Signals) -> Findings:
    """The alarm sounds when oxygen drops below 25, and then once a second."""
    yield from plays_once(trace, "square 740", on=(trace.oxygen < 25).count().isin([1, 61, 121]))


@check("no_air", covers="R11", tags=["time"])
def choking(trace: Signals) -> Findings:
    """With no oxygen, the hull loses 5 every half second."""
    airless = (trace.oxygen <= 0).count()
    for period in range(4):
        yield always(trace.hull == 100 - 5 * period, when=airless.between(30 * period + 2, 30 * period + 27))


@check("sting", covers="R12", tags=["time"])
def safe_after_a_hit(trace: Signals) -> Findings:
    """After a hit the sub is safe for one second, and can then be hit again."""
    hit = trace.hull.change() < 0
    yield always(hit.before().ticks_since().between(57, 62), when=hit & (hit.count() == 2))


@check("wreck", covers="R12", tags=["conservation"])
def hull_stops_at_zero(trace: Signals) -> Findings:
    """A hit that is more than the hull can take leaves it at 0."""
    yield at_end(trace.hull.lowest() == 0)


# Torpedoes


@check("shot_right", covers="R13", tags=["space"], control=True)
def torpedo_speed(trace: Signals) -> Findings:
    """Space fires a torpedo that runs at a speed of 6."""
    yield within(1, trace.torpedoes == 1, after=trace.pressed("Space"))
    yield always(trace.torpedo_x.change().near(6, 0.3), when=(trace.torpedoes == 1).for_ticks(2))


@check("shot_right", "shot_left", covers="R13", tags=["space"])
def torpedo_leaves_the_bow(trace: Signals) -> Findings:
    """A torpedo starts just ahead of the sub and runs the way the sub faces."""
    ahead = ((trace.torpedo_x - trace.x) * trace.facing).named("how far ahead of the sub the torpedo is")
    yield always(ahead.between(15, 26), when=trace.torpedoes.change() > 0)
    yield always(ahead.change() > 0, when=(trace.torpedoes == 1).for_ticks(2))


@check("shot_right", covers="R13", tags=["time"])
def torpedo_runs_out(trace: Signals) -> Findings:
    """A torpedo that hits nothing is gone after 50 ticks."""
    yield at_end((trace.torpedoes > 0).count().named("the ticks that the torpedo lasted").near(50, 3))


@check("shot_left", covers="R13", tags=["space"])
def rock_stops_torpedoes(trace: Signals) -> Findings:
    """A torpedo ends where it meets rock."""
    yield always(trace.torpedo_x.before().near(355, 9), when=trace.torpedoes.change() < 0)


@check("shot_right", "hold_fire", covers="R14", tags=["conservation"])
def shots_use_ammo(trace: Signals) -> Findings:
    """Every shot uses exactly one torpedo."""
    launched = trace.torpedoes.change() > 0
    yield always(trace.ammo.change() == -1, when=launched)
    yield always(trace.ammo.change() == 0, when=~launched)


@check("hold_fire", covers="R14", tags=["time"])
def fire_rate(trace: Signals) -> Findings:
    """Holding Space fires a torpedo every half second."""
    shot = trace.torpedoes.change() > 0
    yield always(shot.before().ticks_since().near(29, 2), when=shot & (shot.count() > 1))


@check("hold_fire", covers="R14", tags=["conservation"])
def no_shot_without_ammo(trace: Signals) -> Findings:
    """The sub fires all its torpedoes, and no more."""
    yield at_end((trace.torpedoes.change() > 0).count().named("the shots fired") == 3)


@check("shot_left", covers="R15", tags=["space"], control=True)
def torpedo_breaks_cracked_rock(trace: Signals) -> Findings:
    """A torpedo breaks the cracked rock within 48 of where it hits, and leaves the rest."""
    yield at_end(trace.cracked == 2)


@check("breach", covers="R15", tags=["space"])
def broken_rock_is_open(trace: Signals) -> Findings:
    """The sub can pass where cracked rock has been broken."""
    yield eventually(trace.x > 360)


# Salvage, supplies and the bell


@check("collect", covers="R16", tags=["conservation"])
def salvage_goes_aboard(trace: Signals) -> Findings:
    """Touching salvage moves that piece from the cave into the hold, and scores nothing yet."""
    yield at_end(trace.cargo == 1)
    yield always(trace.cargo + trace.salvage == 2)
    yield always(trace.score == 0)


@check("collect", covers="R16", tags=["space"])
def pickup_reach(trace: Signals) -> Findings:
    """Salvage is picked up as the sub comes within 24 of it."""
    yield always(gap(trace, *CHEST, "the chest").between(21.5, 24.5), when=(trace.cargo > 0).began())


@check("laden", covers="R16", tags=["decisions"])
def hold_takes_three(trace: Signals) -> Findings:
    """A sub with three pieces aboard leaves other salvage where it is."""
    yield always((trace.cargo == 3) & (trace.salvage == 1))


@check("deliver", covers="R16", tags=["presentation"])
def hold_full_notice(trace: Signals) -> Findings:
    """HOLD FULL shows while there are three pieces aboard."""
    yield from shows_only(trace, "HOLD FULL", when=trace.cargo == 3)


@check("deliver", covers="R17", tags=["time"])
def unloading_pace(trace: Signals) -> Findings:
    """The bell takes one piece every quarter of a second."""
    for taken in range(4):
        yield always(trace.cargo == 3 - taken, when=trace.tick.between(15 * taken + 1, 15 * taken + 12))


@check("deliver", covers="R17", tags=["conservation"])
def deliveries_are_counted(trace: Signals) -> Findings:
    """Every piece that leaves the hold at the bell counts as delivered."""
    yield always(trace.cargo + trace.delivered == 3)
    yield eventually(trace.delivered > 0)


@check("touch_and_go", covers="R17", tags=["time"])
def docking_must_be_unbroken(trace: Signals) -> Findings:
    """Leaving the bell starts the wait for unloading afresh."""
    docked = gap(trace, *BELL, "the bell") < 44
    yield always(docked.for_ticks(13), when=trace.cargo.change() < 0)


@check("deliver_two", covers=["R17", "R18"], tags=["order", "conservation"])
def chest_and_urn_values(trace: Signals) -> Findings:
    """The bell takes the oldest piece first; a chest scores 100 and an urn 200."""
    yield always(trace.score == 100, when=trace.cargo == 1)
    yield always(trace.score == 300, when=trace.cargo == 0)


@check("deliver", covers="R18", tags=["conservation"])
def idol_value(trace: Signals) -> Findings:
    """A delivered idol scores 400."""
    yield always(trace.score.change() == 400, when=(trace.cargo == 0).began())


@check("deliver", covers="R18", tags=["decisions"])
def full_hold_bonus(trace: Signals) -> Findings:
    """The piece taken from a full hold scores 120 more than usual."""
    yield always(trace.score.change() == 320, when=(trace.cargo == 3).ended())


@check("dock", covers="R17", tags=["space"])
def docking_range(trace: Signals) -> Findings:
    """The sub docks as it comes within 44 of the bell."""
    refilling = trace.oxygen.change() > 0
    yield always(gap(trace, *BELL, "the bell").between(41.5, 44.5), when=refilling & (refilling.count() == 1))


@check("dock", covers="R19", tags=["time"])
def bell_refills_oxygen(trace: Signals) -> Findings:
    """At the bell the sub uses no oxygen and gains 0.5 a tick."""
    docked = gap(trace, *BELL, "the bell") < 30
    yield always(trace.oxygen.change().near(0.5, 0.02), when=docked & (trace.oxygen < 99))


@check("dock", covers="R20", tags=["time"])
def bell_reloads(trace: Signals) -> Findings:
    """The bell hands over a torpedo every 40 ticks."""
    loaded = trace.ammo.change() > 0
    yield always(trace.ammo.change() == 1, when=loaded)
    yield always(loaded.before().ticks_since().near(39, 2), when=loaded & (loaded.count() == 2))


@check("dock", covers="R20", tags=["decisions"])
def bell_reloads_to_three(trace: Signals) -> Findings:
    """The bell tops the sub up to three torpedoes, and no more."""
    yield at_end(trace.ammo == 3)


@check("supplies", covers="R21", tags=["conservation"])
def air_tank(trace: Signals) -> Findings:
    """An air tank gives 30 oxygen."""
    yield always(trace.oxygen.change().near(30, 0.5), when=(trace.supplies == 2).began())


@check("supplies", covers="R21", tags=["conservation"])
def torpedo_crate(trace: Signals) -> Findings:
    """A crate gives three torpedoes."""
    yield at_end(trace.ammo == 5)


@check("supplies", covers="R21", tags=["conservation"])
def repair_kit(trace: Signals) -> Findings:
    """A repair kit gives 25 hull."""
    yield at_end(trace.hull == 75)


@check("supplies", covers="R21", tags=["conservation"])
def supplies_are_used_up(trace: Signals) -> Findings:
    """Each supply vanishes when it is touched, and only a pearl scores."""
    yield in_order(trace.supplies == 2, trace.supplies == 1, trace.supplies == 0)
    yield always(trace.score == 0)


@check("supplies_spare", covers=["R9", "R21"], tags=["conservation"])
def supplies_stop_at_the_limits(trace: Signals) -> Findings:
    """Supplies fill the sub to 100 oxygen, 8 torpedoes and 100 hull at most."""
    yield at_end(trace.oxygen.highest().near(100, 0.2))
    yield at_end(trace.ammo == 8)
    yield at_end(trace.hull == 100)


@check("pearls", covers="R21", tags=["conservation"])
def pearl_value(trace: Signals) -> Findings:
    """A pearl scores a random whole number from 20 to 60."""
    taken = trace.supplies.change() < 0
    yield always(trace.score.change().isin(list(range(20, 61))), when=taken)
    yield eventually(taken & (trace.score != trace.score.change() * taken.count()))


@check("sonar", covers="R22", tags=["presentation", "space"])
def sonar_reading(trace: Signals) -> Findings:
    """The sonar shows how many metres away the nearest salvage is."""
    yield always(readout(trace, "ECHO") == "8 m", when=trace.tick.between(6, 20))


@check("sonar_empty", covers="R22", tags=["presentation"])
def sonar_without_echo(trace: Signals) -> Findings:
    """The sonar shows NO ECHO when there is no salvage in the cave."""
    yield from shows_only(trace, "NO ECHO", when=trace.pressed("KeyE").so_far())


@check("sonar", covers="R22", tags=["presentation", "time"])
def sonar_reading_fades(trace: Signals) -> Findings:
    """A sonar reading stays on screen for a second and a half."""
    shown = readout(trace, "ECHO") != "missing"
    yield always(trace.tick.near(95, 3), when=shown.ended())


@check("sonar", covers="R22", tags=["time"])
def sonar_recharges(trace: Signals) -> Findings:
    """The sonar can ping again after two seconds, and no sooner."""
    shown = readout(trace, "ECHO") != "missing"
    yield never(shown.began(), when=trace.tick.between(100, 129))
    yield at_end(shown)


# Mines


@check("mine_near", covers=["R23", "R45"], tags=["presentation", "space"])
def mine_arms(trace: Signals) -> Findings:
    """A mine beeps once as the sub comes within 56 of it."""
    yield from plays_once(trace, "square 1200", on=(gap(trace, *MINE, "the mine") < 56).began())


@check("mine_near", covers="R23", tags=["time"])
def mine_fuse(trace: Signals) -> Findings:
    """A mine explodes 45 ticks after the sub comes within 56 of it."""
    armed = (gap(trace, *MINE, "the mine") < 56).began()
    yield always(armed.ticks_since().near(45, 3), when=trace.mines.change() < 0)


@check("mine_touch", covers="R23", tags=["space"])
def mine_explodes_on_contact(trace: Signals) -> Findings:
    """A mine explodes as soon as the sub touches it."""
    yield always(gap(trace, *MINE, "the mine").between(19.5, 23.5), when=trace.mines.change() < 0)


@check("mine_near", covers=["R24", "R25"], tags=["conservation"])
def blast_damage(trace: Signals) -> Findings:
    """A blast close by costs 30 hull, and scores nothing."""
    yield always(trace.hull.change() == -30, when=trace.mines.change() < 0)
    yield always(trace.score == 0)


@check("mine_near", covers="R24", tags=["space"])
def blast_throws_the_sub(trace: Signals) -> Findings:
    """A blast throws the sub straight away from the mine at a speed of 3."""
    blast, away = trace.mines.change() < 0, gap(trace, *MINE, "the mine")
    yield always(trace.vx.near((trace.x - MINE[0]) / away * 3, 0.25), when=blast)
    yield always(trace.vy.near((trace.y - MINE[1]) / away * 3, 0.25), when=blast)


@check("mine_shot", covers="R24", tags=["space"])
def distant_blast_is_harmless(trace: Signals) -> Findings:
    """A blast further away than 80 neither hurts nor moves the sub."""
    yield always(trace.hull == 100)
    yield conserved(trace.x, tolerance=1)


@check("mine_shot", covers="R24", tags=["order", "time"])
def mines_chain(trace: Signals) -> Findings:
    """A blast sets off the mines within 80 of it 10 ticks later, and no others."""
    yield at_end((trace.mines == 2).count().named("the ticks between the two blasts").near(10, 2))
    yield at_end(trace.mines == 1)


@check("mine_shot", covers="R24", tags=["space"])
def blast_kills_creatures(trace: Signals) -> Findings:
    """A blast kills the creatures within 80 of it, and no others."""
    yield at_end(population(trace) == 1)


@check("mine_shot", covers="R24", tags=["space"])
def blast_breaks_cracked_rock(trace: Signals) -> Findings:
    """A blast breaks the cracked rock within 80 of it, and leaves the rest."""
    yield at_end(trace.cracked == 1)


@check("mine_alone", covers="R25", tags=["conservation"], control=True)
def torpedoed_mine_scores(trace: Signals) -> Findings:
    """A torpedo explodes a mine at once, for 25 points."""
    yield always(trace.mines == 0, when=trace.torpedoes.change() < 0)
    yield at_end(trace.score == 25)


# Creatures


@check("gallery", covers=["R13", "R26"], tags=["conservation"], control=True)
def torpedoes_wound(trace: Signals) -> Findings:
    """A torpedo that hits a creature is spent, and takes one health from it."""
    wounded = trace.creature_health.change() < 0
    yield always((trace.creature_health.change() == -1) & (trace.torpedoes.change() == -1), when=wounded)


@check("gallery", covers="R26", tags=["conservation"])
def creature_toughness(trace: Signals) -> Findings:
    """A jellyfish dies of one torpedo, an angler of three and a shark of two."""
    hits = (trace.creature_health.change() < 0).count().named("the torpedo hits so far")
    yield always(hits == 1, when=died(trace, "jellyfish"))
    yield always(hits == 4, when=died(trace, "angler"))
    yield always(hits == 6, when=died(trace, "shark"))


@check("gallery", covers="R26", tags=["conservation"])
def creature_scores(trace: Signals) -> Findings:
    """Killing a jellyfish scores 50, a shark 150 and an angler 250; a wound scores nothing."""
    for kind, points in (("jellyfish", 50), ("shark", 150), ("angler", 250)):
        yield always(trace.score.change() == points, when=died(trace, kind))
    yield never(trace.score.changed(), when=~population(trace).changed())


@check("sting", covers="R26", tags=["conservation"])
def jellyfish_sting(trace: Signals) -> Findings:
    """A jellyfish stings for 10 hull when it touches the sub."""
    first = (trace.hull < 100).began()
    yield always((trace.hull == 90) & creature_gap(trace).between(21, 23.5), when=first)


@check("shark_wall", covers="R26", tags=["conservation"])
def shark_bite(trace: Signals) -> Findings:
    """A shark bites for 20 hull when it touches the sub."""
    yield always((trace.hull == 80) & creature_gap(trace).between(20, 26.5), when=(trace.hull < 100).began())


@check("angler_hunt", covers="R26", tags=["conservation"])
def angler_bite(trace: Signals) -> Findings:
    """An angler bites for 15 hull when it touches the sub."""
    yield always((trace.hull == 85) & creature_gap(trace).between(23, 26.5), when=(trace.hull < 100).began())


@check("jellyfish", covers="R27", tags=["space"])
def jellyfish_rises(trace: Signals) -> Findings:
    """A jellyfish starts by drifting straight up at a speed of 0.75."""
    yield always(trace.creature_y.change().near(-0.75, 0.08), when=trace.tick.between(1, 20))
    yield conserved(trace.creature_x, tolerance=0.5)


@check("jellyfish", covers=["R26", "R27"], tags=["space"])
def jellyfish_reverses(trace: Signals) -> Findings:
    """A jellyfish turns back at the ceiling and at the floor."""
    yield always(trace.creature_y.between(233, 279))
    yield in_order(trace.creature_y < 238, trace.creature_y > 274)
    yield at_end(trace.creature_y.change(5) < 0)


@check("sting", covers="R28", tags=["decisions", "time"])
def sting_stalls_the_engine(trace: Signals) -> Findings:
    """Thrust does nothing just after a sting, and works again 40 ticks later."""
    yield always(trace.vx.change() <= 0, when=trace.held("ArrowRight") & (trace.tick < 40))
    yield always(trace.vx.change() > 0, when=trace.held("ArrowRight") & (trace.tick > 40))


@check("sting", covers="R28", tags=["presentation", "time"])
def stall_notice(trace: Signals) -> Findings:
    """ENGINE STALLED shows for 40 ticks after a sting."""
    stung = trace.hull.change() < 0
    yield always(trace.texts.contains("ENGINE STALLED"), when=stung.recently(38))
    yield never(trace.texts.contains("ENGINE STALLED"), when=~stung.recently(42))


@check("shark_patrol", covers=["R26", "R29"], tags=["space"])
def shark_patrols(trace: Signals) -> Findings:
    """A shark sets off to the left, level, at a speed of 1."""
    yield always(trace.creature_x.change().near(-1, 0.1), when=trace.tick.between(1, 15))
    yield conserved(trace.creature_y, tolerance=0.5)


@check("shark_patrol", covers=["R26", "R29"], tags=["space"])
def shark_turns_at_rock(trace: Signals) -> Findings:
    """A patrolling shark turns round at rock."""
    yield always(trace.creature_x.between(300, 372))
    yield in_order(trace.creature_x < 305, trace.creature_x > 367)
    yield at_end(trace.creature_x.change(5) < 0)


@check("shark_patrol", "shark_hidden", covers="R30", tags=["decisions"])
def shark_needs_a_clear_view(trace: Signals) -> Findings:
    """A shark does not charge at a sub that is above its path or hidden by rock."""
    yield always(creature_speed(trace) < 2.5)


@check("shark_charge", covers="R30", tags=["decisions", "space"])
def shark_sight(trace: Signals) -> Findings:
    """A shark charges once the sub is less than 180 ahead of it, and not at a sub behind it."""
    ahead = (trace.creature_x.before() - trace.x).named("how far ahead of the shark the sub is")
    yield always(ahead.near(179, 4), when=(creature_speed(trace) > 2.5).began())


@check("shark_charge", covers="R30", tags=["time"])
def shark_charge(trace: Signals) -> Findings:
    """A shark charges at a speed of 4 for 45 ticks."""
    charging = creature_speed(trace) > 2.5
    yield always(trace.creature_x.change().near(-4, 0.2), when=charging)
    yield at_end(charging.count().named("the ticks that the charge lasted").near(45, 3))


@check("shark_charge", "shark_wall", covers="R30", tags=["time"])
def shark_rests(trace: Signals) -> Findings:
    """When its charge runs out or meets rock, a shark lies still for a second and then swims on."""
    still = (creature_speed(trace) == 0) & (trace.tick > 0)
    rested = still.count().named("the ticks that the shark lay still")
    yield at_end(rested.near(61, 3))


@check("angler_hunt", covers="R31", tags=["decisions", "space"])
def angler_wakes(trace: Signals) -> Findings:
    """An angler lies still until the sub is within 140."""
    moving = creature_speed(trace) > 0
    yield always(creature_gap(trace).near(138, 3), when=moving & (moving.count() == 1))


@check("angler_hunt", covers="R31", tags=["space"])
def angler_hunts(trace: Signals) -> Findings:
    """A hunting angler swims straight at the sub at a speed of 1.5."""
    away = creature_gap(trace)
    hunting = away.between(30, 100)
    yield always(trace.creature_x.change().near((trace.x - trace.creature_x) / away * 1.5, 0.12), when=hunting)
    yield always(trace.creature_y.change().near((trace.y - trace.creature_y) / away * 1.5, 0.12), when=hunting)


@check("angler_escape", covers="R31", tags=["decisions"])
def angler_gives_up(trace: Signals) -> Findings:
    """An angler keeps up the hunt until the sub is more than 220 away."""
    yield always(creature_gap(trace).near(224, 6), when=(trace.creature_x.change() < 0).began())


@check("angler_escape", covers="R31", tags=["space"])
def angler_goes_home(trace: Signals) -> Findings:
    """An angler that has lost the sub swims back to its lair at a speed of 1, and stays there."""
    yield always(creature_speed(trace).near(1, 0.1), when=(trace.creature_x.change() < 0).began())
    yield always(trace.creature_x.near(LAIR[0], 1.5) & (creature_speed(trace) == 0), when=trace.tick > 90)


@check("angler_bell", covers="R31", tags=["decisions"])
def bell_is_safe_from_anglers(trace: Signals) -> Findings:
    """An angler stops hunting a sub that has docked at the bell."""
    yield always(trace.creature_x.change() >= 0, when=gap(trace, *BELL, "the bell") < 38)


@check("polyp", covers="R32", tags=["time"])
def polyp_buds(trace: Signals) -> Findings:
    """A polyp buds a jellyfish at its own place every second and a half."""
    for count in range(3):
        yield always(population(trace) == count, when=trace.tick.between(90 * count + 3, 90 * count + 85))
    yield always(trace.creature_x.near(336, 2) & trace.creature_y.near(464, 3), when=(population(trace) > 0).began())


@check("polyp", covers="R32", tags=["decisions"])
def polyp_brood_limit(trace: Signals) -> Findings:
    """A polyp has no more than two jellyfish alive at once."""
    yield always(population(trace) <= 2)


@check("polyp_regrow", covers="R32", tags=["time"])
def polyp_replaces_losses(trace: Signals) -> Findings:
    """A polyp replaces a jellyfish that has been killed."""
    yield within(100, population(trace).change() > 0, after=population(trace).change() < 0)


# The course of a game


@check("title", covers="R33", tags=["order"])
def title_waits(trace: Signals) -> Findings:
    """The game opens on the title screen, where nothing moves."""
    waiting = ~trace.pressed("Enter").so_far()
    yield always((trace.mode == "title") & trace.texts.contains("DEEP SALVAGE"), when=waiting)
    yield conserved(trace.x, when=waiting)
    yield conserved(trace.creature_y, when=waiting)


@check("title", covers="R33", tags=["order"], control=True)
def enter_starts_the_game(trace: Signals) -> Findings:
    """Enter on the title screen starts dive 1 with no score and three subs."""
    yield from starts_new_game(trace, on=trace.pressed("Enter"))


@check("title", covers="R34", tags=["conservation"])
def first_cave(trace: Signals) -> Findings:
    """The first cave holds 4 pieces of salvage, 3 supplies, 2 mines and 3 creatures."""
    yield from holds(trace, salvage=4, supplies=3, mines=2, creatures=3)


@check("quota", covers="R34", tags=["conservation"])
def second_cave(trace: Signals) -> Findings:
    """The second cave holds 6 pieces of salvage, 5 supplies, 6 mines and 3 creatures."""
    yield from holds(trace, salvage=6, supplies=5, mines=6, creatures=3)


@check("quota_late", covers="R34", tags=["conservation"])
def third_cave(trace: Signals) -> Findings:
    """The third cave holds 7 pieces of salvage, 6 supplies, 4 mines and 5 creatures."""
    yield from holds(trace, salvage=7, supplies=6, mines=4, creatures=5)


@check("wreck", covers=["R34", "R35"], tags=["persistence"])
def spare_sub_is_fresh(trace: Signals) -> Findings:
    """A spare sub starts at rest at the bell, facing right, with full oxygen and hull and five torpedoes."""
    launch = (trace.mode == "wrecked").ended()
    yield always((gap(trace, *BELL, "the bell") < 1) & (trace.vx == 0) & (trace.facing == 1), when=launch)
    yield always(trace.oxygen.near(100, 0.1) & (trace.hull == 100) & (trace.ammo == 5), when=launch)


@check("wreck", covers="R35", tags=["conservation"])
def wreck_costs_a_sub(trace: Signals) -> Findings:
    """At 0 hull one sub is lost, and the score and deliveries are kept."""
    yield within(1, trace.lives == 2, after=(trace.hull <= 0).began())
    yield at_end((trace.lives == 2) & (trace.score == 300) & (trace.delivered == 1))


@check("wreck", covers="R35", tags=["conservation"])
def lost_cargo_returns(trace: Signals) -> Findings:
    """The cargo of a lost sub goes back into the cave."""
    yield always(trace.cargo + trace.salvage == 3)
    yield at_end(trace.cargo == 0)


@check("wreck", covers="R35", tags=["time"])
def wreck_pause(trace: Signals) -> Findings:
    """Play goes on a second and a half after a sub is lost."""
    yield at_end((trace.mode == "play") & ticks_in(trace, "wrecked").near(90, 3))


@check("last_sub", covers="R35", tags=["decisions"])
def game_over(trace: Signals) -> Findings:
    """Losing the last sub ends the game."""
    yield always((trace.mode == "lost") & (trace.lives == 0), when=(trace.mode == "wrecked").ended())


@check("last_sub", covers="R35", tags=["presentation"])
def losing_screens(trace: Signals) -> Findings:
    """A wreck shows SUB LOST, and the end of the game shows GAME OVER with the final score."""
    yield from shows_only(trace, "SUB LOST", when=trace.mode == "wrecked")
    yield from shows_only(trace, "GAME OVER", when=trace.mode == "lost")
    yield always(readout(trace, "FINAL SCORE") == trace.score.map(str), when=trace.mode == "lost")


@check("quota", "quota_late", "last_dive", covers="R36", tags=["decisions"])
def dive_completes(trace: Signals) -> Findings:
    """A dive is complete as soon as its quota is delivered and the hold is empty."""
    done = (trace.delivered >= trace.level.map(QUOTAS.get)) & (trace.cargo == 0)
    yield within(1, trace.mode == "cleared", after=done.began())
    yield always(done, when=trace.mode == "cleared")


@check("deliver", covers="R36", tags=["decisions"])
def short_of_the_quota(trace: Signals) -> Findings:
    """The dive goes on while less than its quota has been delivered."""
    yield always(trace.mode == "play")


@check("quota", covers="R36", tags=["time"])
def rest_between_dives(trace: Signals) -> Findings:
    """The next dive starts two seconds after one is complete."""
    yield at_end((trace.mode == "play") & ticks_in(trace, "cleared").near(120, 3))


@check("quota", covers=["R34", "R36"], tags=["persistence"])
def next_dive(trace: Signals) -> Findings:
    """The next dive keeps the score and the subs, and starts with a fresh sub, clock and count of deliveries."""
    start = (trace.mode == "cleared").ended()
    yield always((trace.level == 2) & (trace.lives == 2) & (trace.score.change() == 0), when=start)
    yield always((trace.hull == 100) & (trace.ammo == 5) & (trace.seconds == 0) & (trace.delivered == 0), when=start)


@check("last_dive", covers="R36", tags=["decisions"])
def third_dive_wins(trace: Signals) -> Findings:
    """Completing the third dive wins the game."""
    yield always(trace.mode == "won", when=(trace.mode == "cleared").ended())


@check("last_dive", covers="R36", tags=["presentation"])
def winning_screens(trace: Signals) -> Findings:
    """A finished dive shows DIVE COMPLETE, and a win shows ALL SALVAGE RECOVERED with the final score."""
    yield from shows_only(trace, "DIVE COMPLETE", when=trace.mode == "cleared")
    yield from shows_only(trace, "ALL SALVAGE RECOVERED", when=trace.mode == "won")
    yield always(readout(trace, "FINAL SCORE") == trace.score.map(str), when=trace.mode == "won")


@check("quota", "quota_par", "last_dive", covers="R37", tags=["time", "conservation"])
def time_bonus(trace: Signals) -> Findings:
    """Completing a dive earns 5 points for each second under par."""
    under = trace.level.map({1: 60, 2: 80, 3: 100}.get) - trace.seconds
    yield always(readout(trace, "TIME BONUS") == (under * 5).map(str), when=trace.mode == "cleared")


@check("quota_late", covers="R37", tags=["conservation"])
def hull_bonus(trace: Signals) -> Findings:
    """A dive completed after par earns 2 points for each point of hull, and no time bonus."""
    yield always(readout(trace, "HULL BONUS") == "80", when=trace.mode == "cleared")
    yield always(readout(trace, "TIME BONUS") == "0", when=trace.mode == "cleared")


@check("quota", covers="R37", tags=["conservation"])
def bonuses_are_paid(trace: Signals) -> Findings:
    """The bonuses shown at the end of a dive are added to the score."""
    time, hull = (
        readout(trace, label).map(lambda text: int(text) if text.isdecimal() else 0)
        for label in ("TIME BONUS", "HULL BONUS")
    )
    first_chest = trace.score.latest(trace.cargo == 1)
    yield always(trace.score == first_chest * 2 + time + hull, when=trace.mode == "cleared")


@check("milestone", covers="R38", tags=["decisions"])
def extra_sub(trace: Signals) -> Findings:
    """Reaching 3000 points earns one extra sub, once."""
    yield always(trace.lives == 3, when=trace.score < 3000)
    yield always(trace.lives == 4, when=trace.score >= 3000)


@check("pause", covers="R39", tags=["order"], control=True)
def pause_keys(trace: Signals) -> Findings:
    """P and Escape each pause the game and resume it."""
    presses = trace.pressed("KeyP", "Escape").count()
    yield always(trace.mode == "paused", when=presses.isin([1, 3]))
    yield always(trace.mode == "play", when=presses.isin([0, 2, 4]))


@check("pause", covers="R39", tags=["time"])
def pause_freezes_play(trace: Signals) -> Findings:
    """Nothing moves or runs down during a pause, and play goes on from where it stopped."""
    for value in (trace.x, trace.oxygen, trace.creature_y):
        yield conserved(value, when=trace.mode == "paused")
    yield always(trace.x.change().between(0.1, 3), when=(trace.mode == "paused").ended())


@check("pause", covers="R39", tags=["presentation"])
def pause_screen(trace: Signals) -> Findings:
    """PAUSED shows while the game is paused."""
    yield from shows_only(trace, "PAUSED", when=trace.mode == "paused")


@check("restart", covers="R40", tags=["persistence"], control=True)
def restart_from_pause(trace: Signals) -> Findings:
    """R on the pause screen starts a new game."""
    yield from starts_new_game(trace, on=trace.pressed("KeyR") & trace.pressed("KeyP").so_far())


@check("restart", covers="R40", tags=["decisions"])
def no_restart_during_play(trace: Signals) -> Findings:
    """R and Enter do nothing during play."""
    playing = ~trace.pressed("KeyP").so_far()
    yield always((trace.mode == "play") & (trace.level == 2) & (trace.score == 500), when=playing)


@check("last_sub", "last_dive", covers="R40", tags=["persistence"])
def play_again(trace: Signals) -> Findings:
    """Enter after a win or a game over starts a new game."""
    yield from starts_new_game(trace, on=trace.pressed("Enter"))


@check("milestone", covers="R41", tags=["persistence"])
def best_follows_the_score(trace: Signals) -> Findings:
    """The best score stays as it was until the score passes it, and then rises with it."""
    yield always(trace.best == combine(max, trace.best.at(0), trace.score), when=trace.cargo < 2)


@check("deliver_two", "last_dive", covers="R41", tags=["persistence"])
def best_is_saved(trace: Signals) -> Findings:
    """A new best score is saved at once, and outlasts the game that set it."""
    yield always(trace.saved_best == trace.score.highest(), when=trace.score.highest() > 0)
    yield at_end(trace.best == trace.saved_best)


@check("title", covers="R41", tags=["persistence"])
def best_is_loaded(trace: Signals) -> Findings:
    """The saved best score is loaded with the page and shown on the title screen."""
    yield always(trace.best == 740)
    yield always(readout(trace, "BEST") == "740", when=trace.mode == "title")


# Screen and sound


@check("title", covers="R42", tags=["presentation"])
def whole_picture(trace: Signals) -> Findings:
    """The picture is 640 wide and 480 high."""
    yield always(trace.picture == [640, 480])


@check("coast", covers="R42", tags=["space", "presentation"])
def view_follows_the_sub(trace: Signals) -> Findings:
    """The view stays centred on the sub."""
    yield always(trace.view_x.near(trace.x - 320, 1.5))
    yield always(trace.view_y.near(trace.y - 216, 1.5))


@check("bump_low", "bump_high", covers="R42", tags=["space", "presentation"])
def view_stops_at_the_edges(trace: Signals) -> Findings:
    """Near the edge of the cave, the view stops at the edge."""
    yield always(trace.view_x == trace.x.map(lambda x: 320 if x > 480 else 0))
    yield always(trace.view_y == trace.y.map(lambda y: 80 if y > 256 else 0))


@check("coast", covers="R43", tags=["time"])
def clock_counts_seconds(trace: Signals) -> Findings:
    """The dive clock counts whole seconds of play."""
    for second in range(3):
        yield always(trace.seconds == 58 + second, when=trace.tick.between(60 * second + 2, 60 * second + 56))


@check("coast", covers="R43", tags=["presentation"])
def time_readout(trace: Signals) -> Findings:
    """The instruments show the dive clock in minutes and seconds."""
    yield always(readout(trace, "TIME") == trace.seconds.map(lambda time: f"{time // 60}:{time % 60:02}"))


@check("supplies", "low_air", covers="R43", tags=["presentation"])
def oxygen_readout(trace: Signals) -> Findings:
    """The instruments show the oxygen, rounded up."""
    yield always(readout(trace, "O2") == trace.oxygen.map(lambda oxygen: str(math.ceil(oxygen))))


@check("supplies", covers="R43", tags=["presentation"])
def hull_and_torpedo_readouts(trace: Signals) -> Findings:
    """The instruments show the hull and the torpedoes aboard."""
    yield always(readout(trace, "HULL") == trace.hull.map(str))
    yield always(readout(trace, "TORPEDOES") == trace.ammo.map(str))


@check("deliver", covers="R43", tags=["presentation"])
def salvage_readouts(trace: Signals) -> Findings:
    """The instruments show the cargo, and how much of the quota has been delivered."""
    yield always(readout(trace, "CARGO") == trace.cargo.map("{}/3".format))
    yield always(readout(trace, "SALVAGED") == trace.delivered.map("{}/5".format))


@check("milestone", covers="R43", tags=["presentation"])
def score_readouts(trace: Signals) -> Findings:
    """The instruments show the score and the best score."""
    yield always(readout(trace, "SCORE") == trace.score.map(str))
    yield always(readout(trace, "BEST") == trace.best.map(str))


@check("restart", "milestone", covers=["R34", "R43"], tags=["presentation"])
def progress_readouts(trace: Signals) -> Findings:
    """The instruments show the subs left, and the number and name of the dive."""
    yield always(readout(trace, "SUBS") == trace.lives.map(str))
    yield always(readout(trace, "DIVE") == trace.level.map("{}/3".format))
    named = combine(lambda texts, level: NAMES.get(level) in texts, trace.texts, trace.level)
    yield always(named.named("the dive's name is on screen"))


@check("mine_alone", covers="R44", tags=["presentation", "time"])
def points_float_up(trace: Signals) -> Findings:
    """Points that have just been scored show for 45 ticks."""
    shown = combine(lambda texts, score: f"+{score}" in texts, trace.texts, trace.score).named("the points are shown")
    yield always(shown, when=trace.score.changed().recently(42))
    yield never(shown, when=~trace.score.changed().recently(47))


@check("hold_fire", covers="R45", tags=["presentation"])
def fire_sound(trace: Signals) -> Findings:
    """Every shot plays the torpedo sound."""
    yield from plays_once(trace, "sawtooth 220", on=trace.torpedoes.change() > 0)


@check("hold_fire", covers=["R14", "R45"], tags=["presentation"])
def empty_click(trace: Signals) -> Findings:
    """Space clicks when there are no torpedoes left, and only then."""
    yield eventually(trace.sound("square 110"))
    yield never(trace.sound("square 110"), when=trace.ammo.before() > 0)


@check("sonar_empty", covers="R45", tags=["presentation"])
def sonar_sound(trace: Signals) -> Findings:
    """The sonar plays its ping."""
    yield from plays_once(trace, "sine 1320", on=trace.pressed("KeyE"))


@check("collect", covers="R45", tags=["presentation"])
def salvage_sound(trace: Signals) -> Findings:
    """Picking up salvage plays its sound."""
    yield from plays_once(trace, "sine 660", on=trace.cargo.change() > 0)


@check("supplies", covers="R45", tags=["presentation"])
def supply_sound(trace: Signals) -> Findings:
    """Picking up a supply plays its sound."""
    yield from plays_once(trace, "triangle 520", on=trace.supplies.change() < 0)


@check("deliver", covers="R45", tags=["presentation"])
def delivery_sound(trace: Signals) -> Findings:
    """Every piece delivered plays a chime."""
    yield from plays_once(trace, "sine 880", on=trace.cargo.change() < 0)


@check("sting", covers="R45", tags=["presentation"])
def hit_sound(trace: Signals) -> Findings:
    """Every hit that lands on the sub plays a thud."""
    yield from plays_once(trace, "square 160", on=trace.hull.change() < 0)


@check("mine_shot", covers="R45", tags=["presentation"])
def blast_sound(trace: Signals) -> Findings:
    """Every mine that explodes plays a boom."""
    yield from plays_once(trace, "sawtooth 80", on=trace.mines.change() < 0)


@check("gallery", covers="R45", tags=["presentation"])
def kill_sound(trace: Signals) -> Findings:
    """A creature's death plays its sound."""
    yield from plays_once(trace, "triangle 400", on=population(trace).change() < 0)


@check("wreck", covers="R45", tags=["presentation"])
def wreck_sound(trace: Signals) -> Findings:
    """Losing a sub plays its sound."""
    yield from plays_once(trace, "sawtooth 140", on=entered(trace, "wrecked"))


@check("milestone", covers="R45", tags=["presentation"])
def extra_sub_sound(trace: Signals) -> Findings:
    """Earning an extra sub plays its sound."""
    yield from plays_once(trace, "sine 1040", on=trace.lives.change() > 0)


@check("title", "quota", covers="R45", tags=["presentation"])
def dive_sound(trace: Signals) -> Findings:
    """The start of a dive plays its sound."""
    yield from plays_once(trace, "triangle 330", on=entered(trace, "play"))


@check("quota", covers="R45", tags=["presentation"])
def completion_sound(trace: Signals) -> Findings:
    """Completing a dive plays its sound."""
    yield from plays_once(trace, "triangle 590", on=entered(trace, "cleared"))


@check("mute", covers="R46", tags=["presentation"])
def mute_silences(trace: Signals) -> Findings:
    """M turns the sound off, and on again."""
    presses = trace.pressed("KeyM").count()
    yield never(trace.sound("*"), when=presses == 1)
    yield eventually(trace.sound("*"), after=presses == 2)


@check("mute", covers="R46", tags=["presentation"])
def mute_notice(trace: Signals) -> Findings:
    """MUTED shows while the sound is off."""
    yield from shows_only(trace, "MUTED", when=trace.pressed("KeyM").count() == 1)


# Routes


@route("first_dive", covers="R36")
def first_dive_can_be_won(trace: Signals) -> Findings:
    """Bringing three pieces of salvage to the bell opens the second dive."""
    yield in_order(trace.cargo > 0, trace.mode == "cleared", trace.level == 2)


@route("whole_game", covers="R36")
def game_can_be_won(trace: Signals) -> Findings:
    """Completing all three dives wins the game."""
    yield in_order(trace.level == 2, trace.level == 3, trace.mode == "won")
