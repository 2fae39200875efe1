"""The rules of Hive Warden, as checks. The numbers come from DESIGN.md and the places from playproof.yaml."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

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

Place = Sequence[float]

GATE, HIVE, DOORSTEP = (16, 208), (592, 208), (592, 240)
TOWER, ON_TRAIL, ON_LAWN = (272, 176), (272, 208), (272, 336)
WINDING_TRAIL = ((16, 80), (112, 80), (112, 144), (48, 144), (48, 272), (272, 272))
KINDS = ("ant", "beetle", "wasp", "spider", "mite", "slug", "stag")
HARVEST = ("ant", "beetle", "wasp", "mite", "stag", "slug")
NAMES = {1: "CLOVER MEADOW", 2: "LILY POND", 3: "DUSK ORCHARD"}
SHOP = ("[1] THORN 20", "[2] POLLEN 40", "[3] HONEY 25", "[4] LENS 50")


def item(series: Series, index: int, name: str) -> Series:
    """One entry of a list, which is unreadable while the list is shorter."""
    return series.map(lambda found: found[index] if -len(found) <= index < len(found) else None).named(name)


def size(series: Series, name: str) -> Series:
    return series.map(len).named(f"the number of {name}")


def warden(trace: Signals) -> Series:
    return combine(lambda x, y: [x, y], trace.x, trace.y).named("the warden's place")


def pest(trace: Signals, index: int = 0) -> Series:
    return item(trace.pest_places, index, "the pest's place")


def pest_health(trace: Signals, index: int = 0) -> Series:
    return item(trace.pest_healths, index, "the pest's health")


def shot(trace: Signals) -> Series:
    return item(trace.shot_places, 0, "the shot's place")


def gap(place: Series, other: Place, name: str) -> Series:
    return place.map(lambda found: math.dist(found[:2], other)).named(f"the distance from {name}")


def speed(place: Series) -> Series:
    return combine(math.dist, place, place.before()).named("the speed")


def population(trace: Signals) -> Series:
    return size(trace.pests, "pests")


def fired(trace: Signals) -> Series:
    return size(trace.shot_places, "shots").rose()


def gone(trace: Signals, kind: str) -> Series:
    return trace.pests.contains(kind).ended()


def nth(event: Series, number: int) -> Series:
    return event & (event.count() == number)


def after_key(trace: Signals, key: str, number: int) -> Series:
    """From one press of a key until the next."""
    return trace.pressed(key).count() == number


def along(corners: Sequence[Place], way: float) -> Place:
    for start, end in pairwise(corners):
        if way <= (leg := math.dist(start, end)):
            return [one + (other - one) * way / leg for one, other in zip(start, end, strict=True)]
        way -= leg
    return corners[-1]


def changes_by(value: Series, amounts: Sequence[float]) -> Findings:
    """The value changes by these amounts in turn, and at no other time."""
    for number, amount in enumerate(amounts, 1):
        yield always(value.change() == amount, when=nth(value.changed(), number))
    yield at_end(value.changed().count().named("the number of changes") == len(amounts))


def repeats(event: Series, *, every: int) -> Findings:
    waited = (event.before().ticks_since() + 1).named("the ticks since the last time")
    yield always(waited.near(every, 1), when=event & (event.count() > 1))


def follows(event: Series, *, cause: Series, by: int) -> Findings:
    yield always(cause.ticks_since().named("the ticks that it took").near(by, 2), when=event)


def opens_fire(trace: Signals, event: Series, *, at: float) -> Findings:
    yield always(gap(pest(trace), TOWER, "the tower").near(at, 3), when=nth(event, 1))


def shows_only(trace: Signals, text: str, *, when: Series) -> Findings:
    yield always(trace.texts.contains(text), when=when.for_ticks(2))
    yield never(trace.texts.contains(text), when=(~when).for_ticks(2))


def reads(trace: Signals, label: str, value: Series) -> Findings:
    """A readout may be a tick late."""
    wanted = value.map(lambda found: f"{label} {found:g}" if isinstance(found, int | float) else f"{label} {found}")
    shown = combine(lambda texts, now, last: now in texts or last in texts, trace.texts, wanted, wanted.before())
    yield always(shown.named(f"whether the {label} readout is right"), when=trace.mode == "play")


def plays_once(trace: Signals, sound: str, *, on: Series) -> Findings:
    yield within(1, trace.sound(sound), after=on)
    yield at_end(trace.sound(sound).count().named(f"the times that the {sound} sound played") == on.count())


def starts_new_game(trace: Signals, *, on: Series) -> Findings:
    yield within(1, (trace.mode == "play") & (trace.level == 1), after=on)
    yield at_end((trace.score == 0) & (trace.lives == 10) & (trace.nectar == 50))


def holds(trace: Signals, *, nectar: int, plots: int, flowers: int, nettles: int, scouts: list[str]) -> Findings:
    yield at_end(trace.nectar == nectar)
    yield at_end(trace.plots == plots)
    yield at_end(trace.pickups.map(sorted) == ["flower"] * flowers + ["jelly"])
    yield at_end(trace.nettles == nettles)
    yield at_end(trace.pests.map(sorted) == sorted(scouts))


# The warden


@check("arrows", covers="R1", tags=["space"], control=True)
def walks_sideways(trace: Signals) -> Findings:
    """Left and Right walk the warden 2.5 pixels a tick."""
    alone = trace.tick < 40
    yield always(trace.x.change().near(2.5, 0.1), when=trace.held("ArrowRight") & alone)
    yield always(trace.x.change().near(-2.5, 0.1), when=trace.held("ArrowLeft") & alone)


@check("arrows", covers="R1", tags=["space"])
def walks_up_and_down(trace: Signals) -> Findings:
    """Up and Down walk the warden 2.5 pixels a tick."""
    alone = trace.tick < 40
    yield always(trace.y.change().near(-2.5, 0.1), when=trace.held("ArrowUp") & alone)
    yield always(trace.y.change().near(2.5, 0.1), when=trace.held("ArrowDown") & alone)


@check("arrows", covers="R1", tags=["space"])
def diagonal_is_no_faster(trace: Signals) -> Findings:
    """The warden walks along a diagonal at the usual speed."""
    yield always(trace.x.change().near(1.77, 0.1) & trace.y.change().near(-1.77, 0.1), when=trace.tick.between(45, 52))


@check("arrows", covers="R1", tags=["space"])
def stands_still(trace: Signals) -> Findings:
    """The warden stands still with no key held, and with opposite keys held."""
    yield always(speed(warden(trace)) < 0.01, when=~trace.held() | (trace.tick > 60))


@check("letters", covers="R1", tags=["space"], control=True)
def letter_keys(trace: Signals) -> Findings:
    """A, D, W and S walk left, right, up and down."""
    yield always(trace.x.change() > 1, when=trace.held("KeyD"))
    yield always(trace.x.change() < -1, when=trace.held("KeyA"))
    yield always(trace.y.change() < -1, when=trace.held("KeyW"))
    yield always(trace.y.change() > 1, when=trace.held("KeyS"))


@check("top_left", covers="R2", tags=["space"])
def near_edges(trace: Signals) -> Findings:
    """The warden stops 10 pixels from the left and top edges."""
    yield at_end(trace.x.between(9.9, 12) & trace.y.between(9.9, 12))


@check("bottom_right", covers="R2", tags=["space"])
def far_edges(trace: Signals) -> Findings:
    """The warden stops 10 pixels from the right and bottom edges of the field."""
    yield at_end(trace.x.between(628, 630.1) & trace.y.between(404, 406.1))


@check("pond", covers="R2", tags=["space"])
def water_blocks(trace: Signals) -> Findings:
    """The warden walks up to water, and never into it."""
    yield never((trace.x > 288) & (trace.y > 288))
    yield always(trace.x > 285, when=trace.tick == 18)
    yield at_end((trace.x > 300) & (trace.y > 285))


@check("pond", covers="R2", tags=["space"])
def slides_along_bank(trace: Signals) -> Findings:
    """Walking slantwise into water slides the warden along the bank."""
    yield always(trace.y.change() > 1, when=trace.held("ArrowRight") & trace.held("ArrowDown"))


@check("sting", covers="R3", tags=["decisions"], control=True)
def sting_takes_five(trace: Signals) -> Findings:
    """A sting takes 5 health from a pest with no armour."""
    ant = pest_health(trace, 1)
    yield always(ant.change() == -5, when=ant.fell())


@check("sting", covers="R3", tags=["decisions"])
def sting_picks_nearest(trace: Signals) -> Findings:
    """A sting hits only the nearest pest."""
    yield conserved(pest_health(trace, 0))
    yield eventually(pest_health(trace, 1).fell())


@check("sting", covers="R3", tags=["time"])
def sting_repeats(trace: Signals) -> Findings:
    """Holding Space stings at once, and then every 24 ticks."""
    stung = trace.pest_healths.map(sum).fell()
    yield within(1, stung, after=trace.pressed("Space"))
    yield from repeats(stung, every=24)


@check("sting_reach", covers="R3", tags=["space"], control=True)
def sting_reaches_forty(trace: Signals) -> Findings:
    """A sting reaches a pest within 40 pixels, even a wasp, and none further off."""
    yield within(1, pest_health(trace).fell(), after=nth(trace.pressed("Space"), 1))
    yield conserved(pest_health(trace), when=trace.tick > 10)


@check("small_bites", covers="R4", control=True)
def small_pests_bite(trace: Signals) -> Findings:
    """An ant's bite takes 10 health, a mite's 5, and a wasp's or a spider's 15."""
    yield from changes_by(trace.health, [-10, -5, -15, -15])


@check("large_bites", covers="R4")
def large_pests_bite(trace: Signals) -> Findings:
    """A beetle's bite takes 20 health, a stag's 40 and a slug's 10."""
    yield from changes_by(trace.health, [-20, -40, -10])


@check("small_bites", covers="R4", tags=["space"])
def bite_reach(trace: Signals) -> Findings:
    """A pest bites as soon as the warden is within 18 pixels."""
    nearest = combine(lambda at, places: min(math.dist(at, one) for one in places), warden(trace), trace.pest_places)
    yield always(nearest.named("the distance from the pest").between(13, 18.1), when=trace.health.fell())


@check("nettle", covers="R4", tags=["space"], control=True)
def nettle_stings(trace: Signals) -> Findings:
    """A nettle takes 8 health from a warden within 18 pixels."""
    yield always(trace.health.change() == -8, when=trace.health.changed())
    yield always(gap(warden(trace), ON_LAWN, "the nettle").between(13, 18.1), when=nth(trace.health.fell(), 1))


@check("nettle", covers="R4", tags=["time"])
def harms_are_spaced(trace: Signals) -> Findings:
    """A warden who stays in harm's way is harmed every 45 ticks."""
    yield from repeats(trace.health.fell(), every=45)


@check("crowd", covers="R4")
def worst_harm_counts(trace: Signals) -> Findings:
    """Of several harms at once, only the worst counts."""
    yield at_end(trace.health == 80)


@check("home", covers="R5", tags=["space"], control=True)
def heals_only_at_home(trace: Signals) -> Findings:
    """The warden heals within 44 pixels of the hive, and no further off."""
    yield always(trace.health == 94, when=trace.tick < 20)
    yield at_end(trace.health > 94)


@check("home", covers="R5", tags=["time"])
def healing_rate(trace: Signals) -> Findings:
    """At home the warden gains 1 health every 6 ticks, up to 100."""
    yield from changes_by(trace.health, [1] * 6)
    yield always(nth(trace.health.rose(), 1).ticks_since().near(30, 1), when=nth(trace.health.rose(), 6))


@check("faint", covers=["R4", "R6"], control=True)
def fainting_costs_a_life(trace: Signals) -> Findings:
    """Health stops at 0, where the warden faints and the hive loses one life."""
    yield within(1, trace.lives == 9, after=trace.health.became(0))
    yield from changes_by(trace.lives, [-1])


@check("faint", covers="R6", tags=["conservation"])
def fainting_halves_nectar(trace: Signals) -> Findings:
    """Fainting halves the nectar, rounded down."""
    yield within(1, trace.nectar == 22, after=trace.health.became(0))


@check("faint", covers="R6")
def fainted_warden_is_helpless(trace: Signals) -> Findings:
    """A warden who has fainted cannot walk, sting or build."""
    down = (trace.health <= 0).for_ticks(2)
    yield always(speed(warden(trace)) < 0.01, when=down)
    yield never(trace.sound("sawtooth 466"), when=down)
    yield at_end(trace.towers == [])


@check("faint", covers="R6", tags=["time"])
def warden_wakes(trace: Signals) -> Findings:
    """120 ticks after fainting, the warden stands on the doorstep with 100 health."""
    yield from follows(trace.health.rose(), cause=trace.health.fell(), by=120)
    yield always((trace.health == 100) & (gap(warden(trace), DOORSTEP, "the doorstep") < 1), when=trace.health.rose())


@check("faint", covers="R6", tags=["presentation"])
def fainting_notice(trace: Signals) -> Findings:
    """WARDEN DOWN shows while the warden is down."""
    yield from shows_only(trace, "WARDEN DOWN", when=trace.health <= 0)


# Nectar


@check("flower", covers="R7", tags=["conservation"], control=True)
def flower_gives_five(trace: Signals) -> Findings:
    """A flower is used up for 5 nectar."""
    yield from changes_by(trace.nectar, [5])
    yield within(1, trace.nectar > 50, after=trace.pickups.contains("flower").ended())


@check("flower", covers="R7", tags=["space"])
def gathering_reach(trace: Signals) -> Findings:
    """The warden gathers a flower from 20 pixels away."""
    gathered = trace.pickups.contains("flower").ended()
    yield always(gap(warden(trace), ON_LAWN, "the flower").between(16, 20.1), when=gathered)


@check("flower", covers="R7", tags=["time"])
def flower_blooms_again(trace: Signals) -> Findings:
    """A gathered flower blooms again in its place after 480 ticks."""
    blooming = trace.pickups.contains("flower")
    yield from follows(blooming.began(), cause=blooming.ended(), by=480)
    yield at_end(trace.pickup_places == [list(ON_LAWN)])


@check("dry", covers="R8", tags=["space"], control=True)
def beaten_pest_leaves_drop(trace: Signals) -> Findings:
    """A beaten pest leaves a drop where it was, and gives no nectar until that is gathered."""
    yield within(1, trace.pickups == ["drop"], after=gone(trace, "ant"))
    drop = item(trace.pickup_places, 0, "the drop's place")
    yield always(gap(drop, ON_TRAIL, "where the ant was") < 2, when=drop.readable())
    yield conserved(trace.nectar)


@check("dry", covers="R8", tags=["time"])
def drop_dries_up(trace: Signals) -> Findings:
    """A drop dries up after 360 ticks."""
    lying = trace.pickups.contains("drop")
    yield from follows(lying.ended(), cause=lying.began(), by=360)


@check("harvest", covers="R8", tags=["conservation"], control=True)
def bounties(trace: Signals) -> Findings:
    """An ant's drop gives 3 nectar, a beetle's 8, a wasp's 5, a mite's 1, a stag's 30 and a slug's 10."""
    yield from changes_by(trace.nectar, [3, 8, 5, 1, 30, 10])
    yield at_end(trace.pickups == [])


@check("split", covers=["R8", "R13"], tags=["conservation"])
def spider_rewards(trace: Signals) -> Findings:
    """A spider scores 25, and its drop gives 4 nectar."""
    yield from changes_by(trace.score, [25])
    yield from changes_by(trace.nectar, [4])


@check("jelly", covers="R9", control=True)
def jelly_heals(trace: Signals) -> Findings:
    """Royal jelly gives 40 health, up to 100."""
    yield from changes_by(trace.health, [40, 30])


@check("jelly", covers="R9")
def jelly_scores(trace: Signals) -> Findings:
    """Royal jelly gives 50 points, and no nectar."""
    yield from changes_by(trace.score, [50, 50])
    yield conserved(trace.nectar)


@check("flower", covers="R9", tags=["time"])
def jelly_is_used_up(trace: Signals) -> Findings:
    """Royal jelly does not come back."""
    yield conserved(trace.score, when=trace.tick > 2)
    yield never(trace.pickups.contains("jelly"), when=trace.tick > 2)


# Pests


@check("march", covers="R10")
def pest_healths(trace: Signals) -> Findings:
    """An ant has 12 health, a beetle 30, a wasp 16, a spider 24, a mite 6, a slug 60 and a stag 240."""
    yield always(trace.pest_healths == [12, 30, 16, 24, 6, 60, 240])


@check("march", covers="R10", tags=["space"])
def pest_speeds(trace: Signals) -> Findings:
    """An ant moves 1.2 pixels a tick, a beetle 0.8, a wasp or a spider 1, a mite 1.6, and a slug or a stag 0.6."""
    for index, wanted in enumerate((1.2, 0.8, 1, 1, 1.6, 0.6, 0.6)):
        moved = item(pest(trace, index), 0, f"the {KINDS[index]}'s distance from the left edge").change()
        yield always(moved.near(wanted, 0.03), when=trace.tick > 1)


@check("corners", covers="R10", tags=["space"])
def pests_follow_trail(trace: Signals) -> Findings:
    """A pest on foot follows the trail round each corner."""
    due = trace.tick.map(lambda tick: along(WINDING_TRAIL, 80 + 1.2 * (tick + 1)))
    yield always(combine(math.dist, pest(trace), due).named("the ant's distance from where it should be") < 5)


@check("corners", covers="R11", tags=["space"])
def wasps_fly_straight(trace: Signals) -> Findings:
    """A wasp flies straight from the gate to the hive."""
    due = trace.tick.map(lambda tick: along((WINDING_TRAIL[0], WINDING_TRAIL[-1]), tick + 1))
    yield always(combine(math.dist, pest(trace, 1), due).named("the wasp's distance from where it should be") < 3)


@check("raid", covers="R12", tags=["conservation"])
def tolls(trace: Signals) -> Findings:
    """An ant, a wasp or a mite takes 1 life from the hive, a beetle, a spider or a slug 2, and a stag 5."""
    yield from changes_by(trace.lives, [-1, -2, -1, -2, -1, -2, -5])


@check("raid", covers="R12", tags=["space"])
def raiders_leave_nothing(trace: Signals) -> Findings:
    """A pest is gone when it reaches the hive, and scores and leaves nothing."""
    yield always(gap(pest(trace).before(), HIVE, "the hive") < 3, when=population(trace).fell())
    yield at_end((trace.pests == []) & (trace.pickups == []) & (trace.score == 0))


@check("armour", covers="R13")
def armour_softens_blows(trace: Signals) -> Findings:
    """A beetle's armour takes 4 from a blow, and a stag's 2."""
    yield at_end((pest_health(trace, 1) == 27) & (pest_health(trace, 2) == 238))


@check("armour", covers="R13")
def blows_always_hurt(trace: Signals) -> Findings:
    """A blow that armour would stop still takes 1 health."""
    yield at_end(pest_health(trace) == 29)


@check("dry", covers="R13", control=True)
def beaten_at_zero(trace: Signals) -> Findings:
    """A pest is beaten when its health reaches 0, and costs the hive nothing."""
    yield within(1, trace.pests == [], after=trace.pressed("Space"))
    yield conserved(trace.lives)


@check("harvest", covers="R13", control=True)
def points(trace: Signals) -> Findings:
    """An ant scores 10, a beetle 30, a wasp 20, a mite 5, a stag 200 and a slug 40."""
    yield from changes_by(trace.score, [10, 30, 20, 5, 200, 40])
    yield in_order(*(gone(trace, kind) for kind in HARVEST))


@check("split", covers="R14", control=True)
def spider_splits(trace: Signals) -> Findings:
    """A beaten spider leaves two mites."""
    yield within(1, trace.pests == ["mite", "mite"], after=gone(trace, "spider"))


@check("split", covers="R14", tags=["space"])
def mites_hatch_in_place(trace: Signals) -> Findings:
    """One mite hatches where the spider was, and one 14 pixels behind."""
    hatched, places = trace.pests.contains("mite").began(), trace.pest_places.map(sorted)
    yield always(gap(item(places, -1, "the leading mite"), ON_TRAIL, "the spider's place") < 2, when=hatched)
    yield always(gap(item(places, 0, "the trailing mite"), (258, 208), "its place") < 2, when=hatched)


@check("slime", covers="R15", tags=["space"], control=True)
def slime_slows_warden(trace: Signals) -> Findings:
    """Within 56 pixels of a slug, the warden walks at half speed."""
    away, walking = gap(warden(trace), ON_TRAIL, "the slug"), trace.held("ArrowRight")
    yield always(trace.x.change().near(1.25, 0.1), when=walking & (away < 53))
    yield always(trace.x.change().near(2.5, 0.1), when=walking & (away > 59))


@check("slimed_tower", covers="R15", tags=["time"])
def slime_slows_towers(trace: Signals) -> Findings:
    """A tower beside a slug takes twice as long to reload."""
    yield from repeats(pest_health(trace).fell(), every=60)


# Building


@check("build", covers="R16", tags=["decisions"], control=True)
def keys_build_towers(trace: Signals) -> Findings:
    """The keys 1 to 4 build a thorn tower, a pollen tower, a honey tower and a lens, at tier 1."""
    for number, kind in enumerate(("thorn", "pollen", "honey", "lens"), 1):
        yield within(1, trace.towers.contains(kind), after=trace.pressed(f"Digit{number}"))
    yield at_end((size(trace.towers, "towers") == 4) & (trace.tier == 1))


@check("build", covers="R16", tags=["conservation"])
def prices(trace: Signals) -> Findings:
    """A thorn tower costs 20, a pollen tower 40, a honey tower 25 and a lens 50."""
    yield from changes_by(trace.nectar, [-20, -40, -25, -50])


@check("poor", covers="R16", tags=["space"])
def nearest_plot_is_used(trace: Signals) -> Findings:
    """A tower is built in the middle of the nearest plot."""
    yield at_end(trace.tower_places == [[304, 336]])


@check("plot_reach", covers=["R16", "R17"], tags=["space"], control=True)
def builds_only_at_plots(trace: Signals) -> Findings:
    """A tower can be built within 24 pixels of a plot, and no further off."""
    yield always((trace.towers == []) & (trace.nectar == 100), when=trace.tick < 15)
    yield within(1, trace.towers == ["thorn"], after=nth(trace.pressed("Digit1"), 2))


@check("plot_reach", covers="R17")
def one_tower_a_plot(trace: Signals) -> Findings:
    """A plot that has a tower takes no other."""
    yield at_end(trace.towers == ["thorn"])
    yield conserved(trace.nectar, when=trace.tick > 20)


@check("poor", covers=["R17", "R18", "R19"], tags=["conservation"])
def refusals_cost_nothing(trace: Signals) -> Findings:
    """A tower that is too dear is not built, and an empty plot cannot be upgraded or sold."""
    yield always((trace.towers == []) & (trace.nectar == 39), when=trace.tick < 22)


@check("poor", covers="R18", tags=["conservation"])
def upgrade_needs_nectar(trace: Signals) -> Findings:
    """An upgrade that is too dear is refused."""
    yield at_end((trace.tier == 1) & (trace.nectar == 19))


@check("upgrade", covers="R18", control=True)
def upgrades_raise_tier(trace: Signals) -> Findings:
    """Each press of E raises the tower by one tier, up to tier 3."""
    yield from changes_by(trace.tier, [1, 1])
    yield always(trace.pressed("KeyE").recently(2), when=trace.tier.rose())


@check("upgrade", covers="R18", tags=["conservation"])
def upgrade_prices(trace: Signals) -> Findings:
    """Tier 2 costs the tower's price, and tier 3 twice that."""
    yield from changes_by(trace.nectar, [-20, -40])


@check("sell", covers="R19", control=True)
def selling_frees_plot(trace: Signals) -> Findings:
    """X removes the tower at hand and no other, and its plot can be built on again."""
    yield within(1, trace.towers == ["lens"], after=trace.pressed("KeyX"))
    yield within(1, trace.towers.contains("thorn"), after=trace.pressed("Digit1"))


@check("sell", covers="R19", tags=["conservation"])
def refund_is_rounded_down(trace: Signals) -> Findings:
    """A tower sells for 70% of its price, rounded down."""
    yield always(trace.nectar.change() == 17, when=nth(trace.nectar.rose(), 1))


@check("sell", covers="R19", tags=["conservation"])
def refund_counts_upgrades(trace: Signals) -> Findings:
    """Selling a tower also gives back 70% of what its upgrades cost."""
    yield always(trace.nectar.change() == 56, when=nth(trace.nectar.rose(), 2))


@check("tall_thorn", covers="R20", tags=["space"])
def tiers_add_range(trace: Signals) -> Findings:
    """Each tier adds 12 pixels to a tower's range."""
    yield from opens_fire(trace, fired(trace), at=120)


# Towers at work


@check("thorn", covers="R21", tags=["space"])
def thorn_range(trace: Signals) -> Findings:
    """A thorn tower opens fire at 96 pixels."""
    yield from opens_fire(trace, fired(trace), at=96)


@check("thorn", covers="R21", tags=["time"])
def thorn_reload(trace: Signals) -> Findings:
    """A thorn tower shoots every 30 ticks."""
    yield from repeats(fired(trace), every=30)


@check("pollen", covers="R21", tags=["space"])
def pollen_range(trace: Signals) -> Findings:
    """A pollen tower opens fire at 112 pixels."""
    yield from opens_fire(trace, fired(trace), at=112)


@check("pollen", covers="R21", tags=["time"])
def pollen_reload(trace: Signals) -> Findings:
    """A pollen tower shoots every 75 ticks."""
    yield from repeats(fired(trace), every=75)


@check("lens", covers="R21", tags=["space"])
def lens_range(trace: Signals) -> Findings:
    """A lens starts to burn at 80 pixels."""
    yield from opens_fire(trace, pest_health(trace).fell(), at=80)


@check("lens", covers="R21", tags=["time"])
def lens_reload(trace: Signals) -> Findings:
    """A lens burns every 18 ticks."""
    yield from repeats(pest_health(trace).fell(), every=18)


@check("wasps", covers="R21", tags=["decisions"])
def pollen_ignores_wasps(trace: Signals) -> Findings:
    """A pollen tower does not shoot at a wasp."""
    yield always((trace.shot_places == []) & (pest_health(trace) == 16))


@check("wasps", covers="R21", tags=["decisions"])
def lens_burns_wasps(trace: Signals) -> Findings:
    """A lens starts loaded, and burns a wasp."""
    yield always(pest_health(trace, 1) < 16, when=trace.tick == 2)


@check("aim_first", covers="R22", tags=["decisions"])
def aims_at_first(trace: Signals) -> Findings:
    """A tower that aims at the first pest shoots the one with the shortest way left."""
    yield at_end(trace.pest_healths == [9, 8, 12, 6])


@check("aim_last", covers="R22", tags=["decisions"])
def aims_at_last(trace: Signals) -> Findings:
    """A tower that aims at the last pest shoots the one with the longest way left."""
    yield at_end(trace.pest_healths == [5, 8, 12, 10])


@check("aim_strongest", covers="R22", tags=["decisions"])
def aims_at_strongest(trace: Signals) -> Findings:
    """A tower that aims at the strongest pest shoots the one with the most health left."""
    yield at_end(trace.pest_healths == [9, 8, 8, 10])


@check("aim_nearest", covers="R22", tags=["decisions"])
def aims_at_nearest(trace: Signals) -> Findings:
    """A tower that aims at the nearest pest shoots the one nearest to it."""
    yield at_end(trace.pest_healths == [9, 4, 12, 10])


@check("shortcut", covers="R22", tags=["decisions"])
def wasp_can_be_first(trace: Signals) -> Findings:
    """A wasp with a shorter flight left counts as ahead of a pest with a longer walk left."""
    yield at_end((pest_health(trace, 0) == 12) & (pest_health(trace, 1) < 16))


@check("change_aim", covers="R22", tags=["order"], control=True)
def aims_come_in_turn(trace: Signals) -> Findings:
    """A new tower aims at the first pest, and Q moves it to last, strongest, nearest and first again."""
    for presses, aim in enumerate(("first", "last", "strongest", "nearest", "first")):
        yield always(trace.aim == aim, when=after_key(trace, "KeyQ", presses).for_ticks(2) & (trace.tick > 3))


@check("tended", covers="R23", tags=["time"])
def warden_speeds_reloading(trace: Signals) -> Findings:
    """The tower where the warden stands reloads 1.5 times as fast."""
    yield from repeats(pest_health(trace).fell(), every=20)


@check("thorn", covers="R24", tags=["space"])
def dart_flies(trace: Signals) -> Findings:
    """A dart leaves its tower and flies at 6 pixels a tick."""
    yield always(gap(shot(trace), TOWER, "the tower") < 7, when=fired(trace))
    yield always(speed(shot(trace)).near(6, 0.2), when=shot(trace).readable().for_ticks(2))


@check("thorn", covers="R24", tags=["order"])
def dart_hits_on_arrival(trace: Signals) -> Findings:
    """A dart takes 4 health when it arrives, and is gone."""
    hit, apart = pest_health(trace).fell(), combine(math.dist, shot(trace), pest(trace))
    yield always((pest_health(trace).change() == -4) & (trace.shot_places == []), when=hit)
    yield always(apart.before().named("the dart's distance from the ant") < 14, when=hit)


@check("thorn_tiers", covers="R24")
def thorn_tier_damage(trace: Signals) -> Findings:
    """A dart takes 7 health at tier 2, and 11 at tier 3."""
    yield at_end(trace.pest_healths == [93, 89])


@check("overkill", covers="R24", tags=["order"])
def stray_dart_vanishes(trace: Signals) -> Findings:
    """A dart vanishes when its pest is gone."""
    yield eventually(size(trace.shot_places, "shots") == 2)
    yield within(2, trace.shot_places == [], after=gone(trace, "ant"))


@check("pollen", covers="R25", tags=["time"])
def ball_lands_later(trace: Signals) -> Findings:
    """A pollen ball takes 8 health, 20 ticks after it is lobbed."""
    hit = pest_health(trace).fell()
    yield from follows(hit, cause=fired(trace), by=20)
    yield from changes_by(pest_health(trace), [-8, -8])


@check("pollen", covers="R25", tags=["space"])
def ball_keeps_its_course(trace: Signals) -> Findings:
    """A pollen ball comes down where its pest was when it was lobbed."""
    miss = combine(math.dist, shot(trace).before(), pest(trace).latest(fired(trace)))
    yield always(miss.named("the ball's distance from that spot") < 13, when=shot(trace).readable().ended())


@check("burst", covers="R25", tags=["space"])
def burst_reach(trace: Signals) -> Findings:
    """A pollen ball hits every pest within 40 pixels, and none further off."""
    yield at_end((pest_health(trace, 0) < 12) & (pest_health(trace, 1) < 12) & (pest_health(trace, 2) == 12))


@check("burst", covers="R25")
def burst_spares_wasps(trace: Signals) -> Findings:
    """A pollen ball does nothing to a wasp above it."""
    yield at_end((pest_health(trace, 1) < 12) & (pest_health(trace, 3) == 16))


@check("pollen_tiers", covers="R25")
def pollen_tier_damage(trace: Signals) -> Findings:
    """A pollen ball takes 13 health at tier 2, and 20 at tier 3."""
    yield at_end(trace.pest_healths == [87, 80])


@check("honey", covers="R26", tags=["space"])
def honey_slows(trace: Signals) -> Findings:
    """A pest keeps 60% of its speed within 64 pixels of a honey tower, and all of it further off."""
    away = gap(pest(trace), TOWER, "the tower")
    yield always(speed(pest(trace)).near(0.72, 0.03), when=away < 62)
    yield always(speed(pest(trace)).near(1.2, 0.03), when=(away > 66) & (trace.tick > 1))


@check("honey", covers="R26")
def honey_is_harmless(trace: Signals) -> Findings:
    """A honey tower shoots nothing and hurts nothing."""
    yield always((trace.shot_places == []) & (pest_health(trace) == 12))


@check("honey_tiers", covers="R26")
def thickest_honey_counts(trace: Signals) -> Findings:
    """A pest keeps 45% of its speed at tier 2 and 30% at tier 3, and a weaker honey tower adds nothing."""
    yield always(speed(pest(trace, 0)).near(0.54, 0.02), when=trace.tick > 1)
    yield always(speed(pest(trace, 1)).near(0.36, 0.02), when=trace.tick > 1)


@check("honey_tiers", covers="R26")
def honey_spares_wasps_and_stags(trace: Signals) -> Findings:
    """Honey slows neither a wasp nor a stag."""
    yield always(speed(pest(trace, 2)).near(1, 0.03), when=trace.tick > 1)
    yield always(speed(pest(trace, 3)).near(0.6, 0.03), when=trace.tick > 1)


@check("lens", covers="R27", tags=["order"])
def lens_heats_up(trace: Signals) -> Findings:
    """A lens takes 2 health from a pest, then 3, 4 and 5, and no more than that."""
    yield from changes_by(pest_health(trace), [-2, -3, -4, -5, -5, -5])


@check("lens_tiers", covers="R27")
def lens_tier_damage(trace: Signals) -> Findings:
    """A lens's first burn takes 4 health at tier 2, and 6 at tier 3."""
    yield at_end(trace.pest_healths == [96, 94])


@check("focus", covers="R27")
def lens_ignores_armour(trace: Signals) -> Findings:
    """Armour does not soften a lens's burn."""
    yield always(pest_health(trace) == 12, when=trace.tick == 5)


@check("focus", covers="R27", tags=["decisions"])
def lens_stays_on_its_pest(trace: Signals) -> Findings:
    """A lens stays on its pest while another runs past, and starts cold on the next."""
    mite = pest_health(trace, -1)
    yield always(mite == 6, when=trace.pests.contains("beetle"))
    yield at_end((trace.pests == ["mite"]) & (mite == 4))


# Waves


@check("wave", covers="R28", control=True)
def first_wave_is_called(trace: Signals) -> Findings:
    """The first wave waits for N, and then its first pest comes at once, for no nectar."""
    yield always((trace.wave == 0) & (trace.pests == []), when=after_key(trace, "KeyN", 0))
    yield within(1, (trace.wave == 1) & (population(trace) == 1), after=nth(trace.pressed("KeyN"), 1))
    yield conserved(trace.nectar)


@check("flower", covers="R28", tags=["time"])
def first_wave_waits(trace: Signals) -> Findings:
    """No wave begins or is cleared before the first is called."""
    yield always((trace.wave == 0) & (trace.cleared == 0) & (trace.pests == []))


@check("wave", covers="R28", tags=["order"])
def pests_come_in_order(trace: Signals) -> Findings:
    """A wave's pests come through the gate in the order of its letters."""
    yield at_end(trace.pests == list(KINDS))
    yield always(gap(pest(trace, -1), GATE, "the gate") < 2, when=population(trace).rose())


@check("wave", covers="R28", tags=["time"])
def pests_come_spaced(trace: Signals) -> Findings:
    """A wave's pests come 30 ticks apart."""
    yield from repeats(population(trace).rose(), every=30)


@check("wave", "homecoming", covers="R28")
def no_wave_out_of_turn(trace: Signals) -> Findings:
    """N does nothing during a wave, or after the last."""
    yield conserved(trace.wave, when=(trace.level == 1) & (trace.wave > 0))


@check("lull", covers="R29", tags=["order"], control=True)
def wave_ends_with_last_pest(trace: Signals) -> Findings:
    """A wave is cleared when its last pest is gone, and not before."""
    last = nth(population(trace).fell(), 2)
    yield within(1, trace.cleared == 1, after=last)
    yield always(trace.cleared == 0, when=~last.so_far())


@check("lull", covers="R29", tags=["conservation"])
def wave_pays_with_interest(trace: Signals) -> Findings:
    """A cleared wave pays 15 nectar, and 1 for each whole 10 that the warden had."""
    yield from changes_by(trace.nectar, [19])


@check("hurry", covers="R29", tags=["conservation"])
def interest_is_capped(trace: Signals) -> Findings:
    """Interest is never more than 10."""
    yield always(trace.nectar.change() == 25, when=nth(trace.nectar.changed(), 1))


@check("lull", covers="R30", tags=["time"])
def next_wave_comes_unasked(trace: Signals) -> Findings:
    """The next wave begins 600 ticks after one is cleared."""
    yield from follows(trace.wave.became(2), cause=trace.cleared.rose(), by=600)
    yield within(1, trace.pests == ["ant"], after=trace.wave.became(2))


@check("hurry", covers="R30", control=True)
def wave_is_called_early(trace: Signals) -> Findings:
    """Between waves, N begins the next at once."""
    yield within(1, (trace.wave == 2) & (trace.pests == ["stag"]), after=nth(trace.pressed("KeyN"), 2))


@check("hurry", covers="R30", tags=["conservation"])
def hurrying_pays(trace: Signals) -> Findings:
    """Calling a wave early pays 1 nectar for each second that was left, rounded up."""
    yield always(trace.nectar.change() == 8, when=nth(trace.nectar.changed(), 2))


# The course of a game


@check("title", covers="R31")
def title_waits(trace: Signals) -> Findings:
    """The game waits on its title screen, where no time passes."""
    yield always((trace.mode == "title") & (trace.seconds == 0), when=after_key(trace, "Enter", 0))


@check("title", covers="R31", tags=["presentation"])
def title_names_game(trace: Signals) -> Findings:
    """HIVE WARDEN shows on the title screen, and not during play."""
    yield from shows_only(trace, "HIVE WARDEN", when=trace.mode == "title")


@check("title", covers="R31", control=True)
def enter_starts(trace: Signals) -> Findings:
    """Enter starts a new game from the title screen."""
    yield from starts_new_game(trace, on=trace.pressed("Enter"))


@check("map_*", covers="R32")
def maps_start_fresh(trace: Signals) -> Findings:
    """A map starts with no towers, 10 lives, and the warden on the doorstep with 100 health."""
    doorstep = trace.hive.map(lambda place: [place[0], place[1] + 32])
    yield at_end((trace.towers == []) & (trace.lives == 10) & (trace.health == 100))
    yield at_end(combine(math.dist, warden(trace), doorstep).named("the warden's distance from the doorstep") < 1)


@check("map_1", covers="R32")
def meadow_contents(trace: Signals) -> Findings:
    """Clover Meadow has its nectar, plots, flowers, jelly, nettles, scouts and three waves."""
    yield from holds(trace, nectar=50, plots=10, flowers=5, nettles=3, scouts=["ant", "ant"])
    yield at_end(trace.waves == ["aaaaaa", "aaabaaab", "awawbaawbw"])


@check("map_2", covers="R32")
def pond_contents(trace: Signals) -> Findings:
    """Lily Pond has its nectar, plots, flowers, jelly, nettles, scouts and four waves."""
    yield from holds(trace, nectar=90, plots=12, flowers=6, nettles=4, scouts=["spider", "ant", "wasp"])
    yield at_end(trace.waves == ["aasaasaa", "gaawwsbaww", "bbgsswawsab", "gbsbwwgssbwwaa"])


@check("map_3", covers="R32")
def orchard_contents(trace: Signals) -> Findings:
    """Dusk Orchard has its nectar, plots, flowers, jelly, nettles, scouts and five waves."""
    yield from holds(trace, nectar=120, plots=14, flowers=6, nettles=5, scouts=["beetle", "slug", "ant"])
    yield at_end(trace.waves == ["asawbasaw", "gbbwwssawwb", "ssgbbwwwssgbb", "bgbsswwbgbsswww", "gbbkgsswwbbkww"])


@check("homecoming", covers="R33", tags=["space"], control=True)
def saved_on_coming_home(trace: Signals) -> Findings:
    """After the last wave, the map is saved when the warden comes home."""
    yield always(gap(warden(trace), HIVE, "the hive").between(38, 44.1), when=trace.mode.became("saved"))


@check("homecoming", covers="R33")
def saving_scores(trace: Signals) -> Findings:
    """Saving a map scores 100 for each life and 1 for each nectar, and the score is kept."""
    yield from changes_by(trace.score, [740])


@check("homecoming", covers="R33", tags=["presentation"])
def saved_card(trace: Signals) -> Findings:
    """HIVE SAVED and the bonus show when a map is saved."""
    yield from shows_only(trace, "HIVE SAVED", when=trace.mode == "saved")
    yield from shows_only(trace, "BONUS 740", when=trace.mode == "saved")


@check("homecoming", covers=["R32", "R33"], tags=["time"])
def next_map_opens(trace: Signals) -> Findings:
    """The next map starts afresh 150 ticks after one is saved."""
    yield from follows(trace.level.became(2), cause=trace.mode.became("saved"), by=150)
    yield at_end((trace.mode == "play") & (trace.towers == []) & (trace.wave == 0))
    yield at_end((trace.lives == 10) & (trace.health == 100) & (trace.nectar == 90))


@check("victory", covers="R33", tags=["order"], control=True)
def third_map_wins(trace: Signals) -> Findings:
    """Saving the third map wins the game."""
    yield from follows(trace.mode.became("won"), cause=trace.mode.became("saved"), by=150)


@check("victory", covers="R33", tags=["presentation"])
def victory_card(trace: Signals) -> Findings:
    """THE GARDEN IS SAFE and the final score show after a win."""
    yield from shows_only(trace, "THE GARDEN IS SAFE", when=trace.mode == "won")
    yield from shows_only(trace, "FINAL SCORE 1620", when=trace.mode == "won")


@check("defeat", covers=["R12", "R34"])
def last_life_loses(trace: Signals) -> Findings:
    """The lives stop at 0, where the game is lost and play stops."""
    yield within(1, (trace.mode == "lost") & (trace.lives == 0), after=trace.lives.fell())
    yield always(speed(pest(trace)) < 0.01, when=(trace.mode == "lost").for_ticks(2))


@check("defeat", covers="R34", tags=["presentation"])
def defeat_card(trace: Signals) -> Findings:
    """THE HIVE HAS FALLEN and the final score show after a loss."""
    yield from shows_only(trace, "THE HIVE HAS FALLEN", when=trace.mode == "lost")
    yield from shows_only(trace, "FINAL SCORE 120", when=trace.mode == "lost")


@check("pause", covers="R35", control=True)
def pause_keys(trace: Signals) -> Findings:
    """P and Escape each pause play, and resume it."""
    is_paused = trace.pressed("KeyP", "Escape").count() % 2 == 1
    yield always(trace.mode == "paused", when=is_paused)
    yield always(trace.mode == "play", when=~is_paused)


@check("pause", covers="R35", tags=["time"])
def pause_stops_play(trace: Signals) -> Findings:
    """Nothing moves or is built during a pause, and play goes on after it."""
    yield always(speed(pest(trace)) < 0.01, when=(trace.mode == "paused").for_ticks(2))
    yield always(speed(pest(trace)) > 0.5, when=(trace.mode == "play").for_ticks(3))
    yield conserved(trace.x)
    yield at_end((trace.towers == []) & (trace.seconds == 0))


@check("pause", covers="R35", tags=["presentation"])
def pause_card(trace: Signals) -> Findings:
    """PAUSED shows during a pause."""
    yield from shows_only(trace, "PAUSED", when=trace.mode == "paused")


@check("restart", covers="R36", control=True)
def restart_from_pause(trace: Signals) -> Findings:
    """R starts a new game from the pause screen."""
    yield from starts_new_game(trace, on=nth(trace.pressed("KeyR"), 2))


@check("restart", covers="R36")
def no_restart_in_play(trace: Signals) -> Findings:
    """R and Enter do nothing during play."""
    yield always((trace.mode == "play") & (trace.level == 2) & (trace.score == 200), when=trace.tick < 12)


@check("victory", "defeat", covers="R36", control=True)
def enter_plays_again(trace: Signals) -> Findings:
    """Enter starts a new game after a win or a loss."""
    yield from starts_new_game(trace, on=trace.pressed("Enter"))


@check("record", covers="R37", tags=["persistence"], control=True)
def best_follows_score(trace: Signals) -> Findings:
    """The best score rises when the score passes it, and only then."""
    yield always(trace.best == 100, when=trace.score <= 100)
    yield within(1, trace.best == trace.score, after=trace.score > 100)


@check("record", covers="R37", tags=["persistence"])
def best_is_saved(trace: Signals) -> Findings:
    """A new best score is saved at once."""
    yield within(1, trace.saved_best == trace.best, after=trace.best.rose())


@check("title", covers="R37", tags=["persistence"])
def best_is_loaded(trace: Signals) -> Findings:
    """The saved best score is loaded, and the title screen shows it."""
    yield always(trace.best == 1230)
    yield always(trace.texts.contains("BEST 1230"), when=(trace.mode == "title").for_ticks(2))


# Screen and sound


@check("map_1", covers="R38", tags=["presentation"])
def picture_size(trace: Signals) -> Findings:
    """The picture is 640 by 480."""
    yield at_end(trace.picture == [640, 480])


@check("harvest", "sell", "wave", "map_*", covers="R38", tags=["presentation"])
def everything_has_a_sprite(trace: Signals) -> Findings:
    """The field shows the warden, the hive and each nettle, pest, tower and thing to gather, while it is there."""

    def astray(sprites: list[str], nettles: float, *groups: list[str]) -> list[str]:
        due = Counter(["warden", "hive", *["nettle"] * int(nettles), *(kind for group in groups for kind in group)])
        drawn = Counter(name for name in sprites if name != "cursor")
        return sorted((due - drawn) + (drawn - due))

    found = combine(astray, trace.sprites, trace.nettles, trace.pests, trace.towers, trace.pickups)
    yield always(found.named("the sprites that are missing or left over") == [])


@check("map_1", covers="R38", tags=["presentation"])
def sprites_are_painted(trace: Signals) -> Findings:
    """The pictures of the warden, pests, towers and the hive are not blank."""
    yield at_end(trace.paint.map(min).named("the opacity of the faintest picture") > 128)


@check("thorn", "pollen", covers="R38", tags=["presentation"])
def shots_have_sprites(trace: Signals) -> Findings:
    """The field shows a dart or a pollen ball while it is in the air."""
    drawn = trace.sprites.map(lambda names: names.count("dart") + names.count("ball")).named("the shots on screen")
    yield always(drawn == size(trace.shot_places, "shots"))
    yield eventually(drawn > 0)


@check("arrows", covers="R38", tags=["presentation"])
def warden_and_hive_are_drawn_in_place(trace: Signals) -> Findings:
    """The warden and the hive are drawn where they are."""
    off = combine(lambda sprite, place: math.dist(sprite[:2], place), trace.warden_sprite, warden(trace))
    yield always(off.named("how far off the warden is drawn") < 4)
    yield always(gap(trace.hive_sprite, HIVE, "the hive's place") < 10)


@check("arrows", covers="R38", tags=["presentation"])
def warden_looks_ahead(trace: Signals) -> Findings:
    """The warden looks left or right, as last walked."""
    looks_left = item(trace.warden_sprite, 2, "whether the warden looks left")
    yield never(looks_left, when=trace.tick.between(4, 12) | (trace.tick > 46))
    yield always(looks_left, when=trace.tick.between(14, 44))


@check("corners", covers="R38", tags=["presentation"])
def pests_are_drawn_in_place(trace: Signals) -> Findings:
    """A pest is drawn where it is, and points the way it goes."""

    def agreement(sprite: Place, now: Place, earlier: Place) -> float:
        return math.cos(sprite[2] - math.atan2(now[1] - earlier[1], now[0] - earlier[0]))

    off = combine(lambda sprite, place: math.dist(sprite[:2], place), trace.ant_sprite, pest(trace))
    yield always(off.named("how far off the ant is drawn") < 4)
    ahead = combine(agreement, trace.ant_sprite, pest(trace), pest(trace).before())
    yield within(2, ahead.named("how well the ant points ahead") > 0.9, after=trace.tick.between(1, 130))


@check("upgrade", covers="R38", tags=["presentation"])
def tiers_look_different(trace: Signals) -> Findings:
    """A tower's look changes with its tier."""
    yield within(1, trace.thorn_sprite.changed(), after=trace.tier.rose())


@check("map_*", covers="R39", tags=["presentation"])
def name_readout(trace: Signals) -> Findings:
    """The screen shows the map's name."""
    named = combine(lambda texts, level: NAMES.get(level) in texts, trace.texts, trace.level)
    yield at_end(named.named("whether the map's name shows"))


@check("build", covers="R39", tags=["presentation"])
def nectar_readout(trace: Signals) -> Findings:
    """The panel shows the nectar."""
    yield from reads(trace, "NECTAR", trace.nectar)


@check("raid", covers="R39", tags=["presentation"])
def lives_readout(trace: Signals) -> Findings:
    """The panel shows the hive's lives."""
    yield from reads(trace, "HIVE", trace.lives)


@check("nettle", covers="R39", tags=["presentation"])
def health_readout(trace: Signals) -> Findings:
    """The panel shows the warden's health."""
    yield from reads(trace, "HEALTH", trace.health)


@check("hurry", "map_3", covers="R39", tags=["presentation"])
def wave_readout(trace: Signals) -> Findings:
    """The panel shows the waves that have begun, of all the map's."""
    yield from reads(trace, "WAVE", combine(lambda wave, waves: f"{wave:g}/{len(waves)}", trace.wave, trace.waves))


@check("record", covers="R39", tags=["presentation"])
def score_readouts(trace: Signals) -> Findings:
    """The panel shows the score and the best score."""
    yield from reads(trace, "SCORE", trace.score)
    yield from reads(trace, "BEST", trace.best)


@check("plot_reach", covers="R40", tags=["presentation"])
def shop_panel(trace: Signals) -> Findings:
    """Away from a tower, the panel lists the four towers with their keys and prices."""
    for offer in SHOP:
        yield from shows_only(trace, offer, when=trace.towers == [])


@check("upgrade", covers="R40", tags=["presentation"])
def tower_panel(trace: Signals) -> Findings:
    """At a tower, the panel shows its tier, the price of the next, and what it sells for."""
    for tier, offer, refund in ((1, "[E] UPGRADE 20", 14), (2, "[E] UPGRADE 40", 28), (3, "TOP TIER", 56)):
        for text in (f"THORN TIER {tier}", offer, f"[X] SELL {refund}"):
            yield from shows_only(trace, text, when=trace.tier == tier)


@check("change_aim", covers="R40", tags=["presentation"])
def aim_panel(trace: Signals) -> Findings:
    """At a tower, the panel shows its aim."""
    for aim in ("first", "last", "strongest", "nearest"):
        yield from shows_only(trace, f"[Q] {aim.upper()}", when=(trace.aim == aim).surely())


@check("hurry", covers="R41", tags=["presentation"])
def first_wave_prompt(trace: Signals) -> Findings:
    """PRESS N FOR THE FIRST WAVE shows until that wave is called."""
    yield from shows_only(trace, "PRESS N FOR THE FIRST WAVE", when=trace.wave == 0)


@check("lull", covers="R41", tags=["presentation"])
def countdown(trace: Signals) -> Findings:
    """Between waves, the screen counts down the seconds to the next."""
    waited = trace.cleared.rose().ticks_since()
    for second in range(10):
        due = waited.between(60 * second + 3, 60 * second + 57).surely()
        yield always(trace.texts.contains(f"NEXT WAVE IN {10 - second}"), when=due)
    counting = trace.texts.map(lambda texts: any(text.startswith("NEXT WAVE") for text in texts))
    yield never(counting.named("whether a countdown shows"), when=(trace.wave > trace.cleared).for_ticks(2))


@check("homecoming", covers="R41", tags=["presentation"])
def homeward_prompt(trace: Signals) -> Findings:
    """RETURN TO THE HIVE shows after the last wave, and not on the next map."""
    prompted = trace.texts.contains("RETURN TO THE HIVE")
    yield always(prompted, when=trace.tick.between(2, 20))
    yield at_end(~prompted)


@check("flower", covers="R42", tags=["presentation"])
def gains_float_up(trace: Signals) -> Findings:
    """A gain of nectar shows as a floating number for 45 ticks."""
    floating = trace.texts.contains("+5")
    yield within(1, floating, after=trace.nectar.rose())
    yield always(trace.nectar.rose().ticks_since().named("the ticks that it showed").near(46, 4), when=floating.ended())
    yield never(trace.texts.contains("+0"))


@check("build", covers="R43", tags=["presentation"])
def building_sound(trace: Signals) -> Findings:
    """Building a tower plays its sound."""
    yield from plays_once(trace, "triangle 392", on=size(trace.towers, "towers").rose())


@check("upgrade", covers="R43", tags=["presentation"])
def upgrade_sound(trace: Signals) -> Findings:
    """Upgrading a tower plays its sound."""
    yield from plays_once(trace, "triangle 523", on=trace.tier.rose())


@check("sell", covers="R43", tags=["presentation"])
def sale_sound(trace: Signals) -> Findings:
    """Selling a tower plays its sound."""
    yield from plays_once(trace, "triangle 587", on=size(trace.towers, "towers").fell())


@check("poor", covers="R43", tags=["presentation"])
def refusal_sound(trace: Signals) -> Findings:
    """A refusal to build, upgrade or sell plays its sound."""
    yield from plays_once(trace, "square 131", on=trace.pressed("Digit2", "KeyE", "KeyX"))


@check("harvest", "flower", covers="R43", tags=["presentation"])
def gathering_sound(trace: Signals) -> Findings:
    """Gathering a flower or a drop plays its sound."""
    yield from plays_once(trace, "sine 988", on=trace.nectar.rose())


@check("jelly", covers="R43", tags=["presentation"])
def jelly_sound(trace: Signals) -> Findings:
    """Gathering royal jelly plays its sound."""
    yield from plays_once(trace, "sine 698", on=size(trace.pickups, "things to gather").fell())


@check("sting_reach", covers="R43", tags=["presentation"])
def sting_sound(trace: Signals) -> Findings:
    """A sting plays its sound, even when it misses."""
    yield from plays_once(trace, "sawtooth 466", on=trace.pressed("Space"))


@check("nettle", covers="R43", tags=["presentation"])
def harm_sound(trace: Signals) -> Findings:
    """Harm to the warden plays its sound."""
    yield from plays_once(trace, "square 196", on=trace.health.fell())


@check("faint", covers="R43", tags=["presentation"])
def fainting_sound(trace: Signals) -> Findings:
    """Fainting plays its sound."""
    yield from plays_once(trace, "sawtooth 294", on=trace.health.fell())


@check("thorn", covers="R43", tags=["presentation"])
def dart_sound(trace: Signals) -> Findings:
    """Shooting a dart plays its sound."""
    yield from plays_once(trace, "triangle 1175", on=fired(trace))


@check("pollen", covers="R43", tags=["presentation"])
def burst_sound(trace: Signals) -> Findings:
    """A pollen ball's landing plays its sound."""
    yield from plays_once(trace, "sawtooth 98", on=size(trace.shot_places, "shots").fell())


@check("lens", covers="R43", tags=["presentation"])
def burn_sound(trace: Signals) -> Findings:
    """Each burn of a lens plays its sound."""
    yield from plays_once(trace, "sine 1568", on=pest_health(trace).fell())


@check("harvest", covers="R43", tags=["presentation"])
def beaten_sound(trace: Signals) -> Findings:
    """Beating a pest plays its sound."""
    yield from plays_once(trace, "square 330", on=population(trace).fell())


@check("raid", covers="R43", tags=["presentation"])
def raid_sound(trace: Signals) -> Findings:
    """A pest that reaches the hive plays its sound."""
    yield from plays_once(trace, "sawtooth 110", on=population(trace).fell())


@check("lull", covers="R43", tags=["presentation"])
def wave_sound(trace: Signals) -> Findings:
    """The start of a wave plays its sound."""
    yield from plays_once(trace, "sawtooth 220", on=trace.wave.rose())


@check("hurry", covers="R43", tags=["presentation"])
def cleared_sound(trace: Signals) -> Findings:
    """Clearing a wave plays its sound."""
    yield from plays_once(trace, "sine 784", on=trace.cleared.rose())


@check("homecoming", covers="R43", tags=["presentation"])
def saved_sound(trace: Signals) -> Findings:
    """Saving a map plays its sound."""
    yield from plays_once(trace, "triangle 659", on=trace.mode.became("saved"))


@check("defeat", covers="R43", tags=["presentation"])
def defeat_sound(trace: Signals) -> Findings:
    """Losing the game plays its sound."""
    yield from plays_once(trace, "triangle 262", on=trace.mode.became("lost"))


@check("mute", covers="R44", tags=["presentation"])
def mute_silences(trace: Signals) -> Findings:
    """M turns the sound off, and on again."""
    yield never(trace.sound("*"), when=after_key(trace, "KeyM", 1))
    yield eventually(trace.sound("*"), after=after_key(trace, "KeyM", 2))


@check("mute", covers="R44", tags=["presentation"])
def mute_notice(trace: Signals) -> Findings:
    """MUTED shows while the sound is off."""
    yield from shows_only(trace, "MUTED", when=after_key(trace, "KeyM", 1))


# Routes


@route("first_map", covers="R33")
def first_map_can_be_saved(trace: Signals) -> Findings:
    """Building towers, clearing three waves and coming home opens the second map."""
    yield in_order(size(trace.towers, "towers") > 0, trace.cleared == 3, trace.mode == "saved", trace.level == 2)


@route("whole_game", covers="R33")
def game_can_be_won(trace: Signals) -> Findings:
    """Saving all three maps wins the game."""
    yield in_order(trace.level == 2, trace.level == 3, trace.mode == "won")
