"""The rules of Night Archive, as checks. The numbers come from DESIGN.md and the places from playproof.yaml."""

import math
from collections import Counter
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

SLACK = 3
ORDINALS = ("first", "second", "third", "fourth")
Spot = tuple[float, float]


def per_second(series: Series, name: str) -> Series:
    return (series.change() * 60).named(name)


def nth(series: Series, index: int, name: str) -> Series:
    return series.map(lambda items: items[index]).named(name)


def tally(series: Series, kind: str) -> Series:
    return series.map(lambda kinds: kinds.count(kind)).named(f"the number of {kind}s")


def thief(trace: Signals) -> Series:
    return combine(lambda x, z: (x, z), trace.x, trace.z).named("the thief's place")


def guard(trace: Signals, index: int = 0) -> Series:
    return trace.guards.map(lambda places: tuple(places[index][::2])).named(f"the {ORDINALS[index]} guard's place")


def coin(trace: Signals) -> Series:
    return trace.thrown.map(lambda places: tuple(places[0][::2])).named("the coin's place")


def state(trace: Signals, index: int = 0) -> Series:
    return nth(trace.states, index, f"what the {ORDINALS[index]} guard is doing")


def suspicion(trace: Signals, index: int = 0) -> Series:
    return nth(trace.suspicions, index, f"the {ORDINALS[index]} guard's suspicion")


def facing(trace: Signals, index: int = 0) -> Series:
    return nth(trace.facings, index, f"the {ORDINALS[index]} guard's heading")


def apart(place: Series, other: Series | Spot) -> Series:
    if isinstance(other, Series):
        return combine(math.dist, place, other).named(f"the distance from {place.label} to {other.label}")
    return place.map(lambda here: math.dist(here, other)).named(f"the distance from {place.label} to {other}")


def pace(place: Series) -> Series:
    return (combine(math.dist, place, place.before()) * 60).named(
        f"the speed of {place.label}".removesuffix("'s place")
    )


def turned(heading: Series, start: Series | float) -> Series:
    return ((heading - start + 180) % 360 - 180).named(f"the degrees by which {heading.label} is off")


def shows(texts: Series, words: Series | str) -> Series:
    """Whether the words stand whole among the texts."""
    spaced = texts.map(lambda lines: f" {' '.join(lines)} ").named("the text on screen")
    return spaced.contains(words.map(" {} ".format) if isinstance(words, Series) else f" {words} ")


def steady(condition: Series) -> Series:
    return condition.for_ticks(SLACK + 1)


def first(condition: Series) -> Series:
    return condition & (condition.count() == 1)


def more(series: Series) -> Series:
    return series.map(len).rose()


def landed(trace: Signals) -> Series:
    return (pace(coin(trace)) > 0.01).surely().ended()


def exactly_when(effect: Series, cause: Series) -> Findings:
    yield always(effect, when=steady(cause))
    yield never(effect, when=steady(~cause))


def comes_after(event: Series, cause: Series, ticks: int, name: str) -> Findings:
    yield always(cause.ticks_since().named(f"the ticks since {name}").near(ticks, SLACK), when=event)


def only_first_guard(trace: Signals, does: str) -> Findings:
    yield eventually(state(trace) == does)
    yield always(state(trace, 1) == "patrol")


def rings(trace: Signals, radius: float, *, when: Series) -> Findings:
    yield always(trace.ripples.map(lambda radii: radii[-1]).named("the noise's radius").near(radius, 0.01), when=when)


def hurts_for(trace: Signals, amount: int) -> Findings:
    yield always(trace.health.change() == -amount, when=trace.health.fell())


def chases_at(trace: Signals, speed: float) -> Findings:
    closing = steady(state(trace) == "chase") & (apart(guard(trace), thief(trace)) > 1.2)
    yield always(pace(guard(trace)).near(speed, 0.1), when=closing)


def sounds(trace: Signals, name: str, *, on: Series) -> Findings:
    yield within(2, trace.sound(name).recently(3), after=on)
    yield at_end(trace.sound(name).count().named(f"the times that the {name} sound played") == on.count())


def floor_has(trace: Signals, title: str, seconds: int, *, cameras: int, doors: int, **kinds: int) -> Findings:
    found = combine(
        lambda *roles: Counter(kind for role in roles for kind in role), trace.enemies, trace.hazards, trace.loot
    )
    yield at_end(shows(trace.readouts, title))
    yield at_end(trace.clock.near(seconds, 0.5))
    yield at_end(trace.lenses.map(len).named("the number of cameras") == cameras)
    yield at_end(trace.doors.map(len).named("the number of doors") == doors)
    for kind in ("watchman", "warden", "hound", "snare", "tripwire", "folio", "gem", "key"):
        yield at_end(found.map(itemgetter(kind)).named(f"the {kind} count") == kinds.get(kind, 0))


# The thief


@check("walk", covers="R1", tags=["space"], control=True)
def walks_up_and_down(trace: Signals) -> Findings:
    """W walks up the screen and S down it, at 3 m a second."""
    down = per_second(trace.z, "the thief's speed down the screen")
    yield always(down.near(-3, 0.1), when=steady(trace.held("KeyW") & ~trace.held("KeyD")))
    yield always(down.near(3, 0.1), when=steady(trace.held("KeyS")))


@check("walk", covers="R1", tags=["space"], control=True)
def walks_left_and_right(trace: Signals) -> Findings:
    """A walks left and D walks right, at 3 m a second."""
    right = per_second(trace.x, "the thief's speed to the right")
    yield always(right.near(3, 0.1), when=steady(trace.held("KeyD") & ~trace.held("KeyW")))
    yield always(right.near(-3, 0.1), when=steady(trace.held("KeyA")))


@check("walk", covers="R1", tags=["space"])
def diagonal_and_stop(trace: Signals) -> Findings:
    """A diagonal is no faster than a straight walk, and the thief stops when the keys are let go."""
    yield always(pace(thief(trace)).near(3, 0.1), when=steady(trace.held("KeyW") & trace.held("KeyD")))
    yield always(pace(thief(trace)) < 0.01, when=steady(~trace.held()))


@check("run", covers="R2", tags=["space"], control=True)
def runs(trace: Signals) -> Findings:
    """Holding Shift runs at 6 m a second."""
    yield always(pace(thief(trace)).near(6, 0.1), when=steady(trace.held("KeyW")))


@check("creep", covers="R3", control=True)
def crouches(trace: Signals) -> Findings:
    """The thief crouches for as long as C is held."""
    yield from exactly_when(trace.stance == "crouch", trace.held("KeyC"))


@check("creep", covers="R3", tags=["space"], control=True)
def creeps(trace: Signals) -> Findings:
    """A crouching thief moves at 1.5 m a second, even with Shift held."""
    yield always(pace(thief(trace)).near(1.5, 0.05), when=steady(trace.held("KeyW")))


@check("solids", covers="R4", tags=["space", "engine"], control=True)
def wall_stops_thief(trace: Signals) -> Findings:
    """A wall stops the thief 0.35 m from its face."""
    yield always(trace.z.near(-0.65, 0.05), when=trace.tick > 22)


@check("solids", covers="R4", tags=["space", "engine"], control=True)
def slides_to_desk(trace: Signals) -> Findings:
    """The thief slides along a wall, and is stopped by a desk."""
    yield at_end(trace.x.near(1.15, 0.05))


@check("walk", covers="R5", tags=["presentation"])
def view_follows(trace: Signals) -> Findings:
    """The view settles 12 m above the thief and 7 m down the screen."""
    gap = combine(lambda view, x, z: math.dist(view, (x, 12, z + 7)), trace.view, trace.x, trace.z)
    yield at_end(gap.named("the view's distance from its place") < 0.05)
    yield at_end(trace.x > 0.5)


@check("snuff", covers=["R6", "R10"], tags=["space"], control=True)
def snuffs_within_reach(trace: Signals) -> Findings:
    """E snuffs a lamp within 1.5 m, and not one further off."""
    yield always(nth(trace.flames, 0, "whether the lamp burns"), when=trace.tick < 22)
    yield always(trace.flames == [False], when=trace.tick > 24)
    yield at_end(~trace.lit)


@check("nearest", covers="R6", tags=["space"], control=True)
def uses_nearest(trace: Signals) -> Findings:
    """E acts on the nearest thing that still has a use, and on no other."""
    yield always(trace.flames == [True, False, True], when=trace.tick.between(6, 14))
    yield at_end(trace.flames == [False, False, True])


# Noise and light


@check("run", covers="R7", tags=["time"], control=True)
def running_footfalls(trace: Signals) -> Findings:
    """A running thief makes a noise at every 1.5 m."""
    footfall = more(trace.ripples)
    yield at_end(footfall.count().named("the number of footfalls") == 4)
    yield always((-trace.z - 1.5 * footfall.count()).named("the footfall's error").near(0, 0.25), when=footfall)


@check("run", covers="R7", tags=["space"])
def running_radius(trace: Signals) -> Findings:
    """A running footfall carries 6 m."""
    yield from rings(trace, 6, when=more(trace.ripples))


@check("walk", covers="R7")
def walking_is_silent(trace: Signals) -> Findings:
    """Walking on a plain floor makes no noise."""
    yield always(trace.ripples == [], when=trace.held())


@check("creep", covers="R8")
def creeping_is_silent(trace: Signals) -> Findings:
    """A crouching thief makes no noise, even on loose boards."""
    yield always(trace.ripples == [], when=trace.z < -0.1)


@check("boards", covers="R8", tags=["space"], control=True)
def boards_are_loud(trace: Signals) -> Findings:
    """On loose boards a walking footfall carries 5 m and a running one 9 m."""
    footfall = more(trace.ripples)
    yield from rings(trace, 5, when=footfall & (trace.z > -2))
    yield from rings(trace, 9, when=footfall & trace.z.between(-4, -2))
    yield from rings(trace, 6, when=footfall & (trace.z < -4))


@check("rug", covers="R8", tags=["space"], control=True)
def rugs_are_soft(trace: Signals) -> Findings:
    """On a rug, walking is silent and a running footfall carries only 2 m."""
    footfall = more(trace.ripples)
    yield never(footfall, when=trace.z > -2)
    yield from rings(trace, 2, when=footfall & trace.z.between(-4, -2))
    yield from rings(trace, 6, when=footfall & (trace.z < -4))


@check("light", covers="R9", tags=["space"], control=True)
def lamp_reach(trace: Signals) -> Findings:
    """The thief is in light within 4 m of a lamp, and in shadow further off."""
    yield from exactly_when(trace.lit, apart(thief(trace), (0, -5)) <= 4)


@check("shade", covers="R9", tags=["space"], control=True)
def walls_cast_shadow(trace: Signals) -> Findings:
    """A wall shades the thief from a lamp, and a desk does not."""
    yield never(trace.lit, when=trace.x < 1)
    yield always(trace.lit, when=trace.x > 1.4)


@check("relight", covers="R10", tags=["space"])
def watchman_relights(trace: Signals) -> Findings:
    """A watchman on his round lights a dark lamp when he comes within 2 m of it."""
    yield from exactly_when(nth(trace.flames, 0, "whether the lamp burns"), apart(guard(trace), (10, -1.5)) <= 2)


# Guards


@check("patrol", covers="R11", tags=["order"])
def patrol_order(trace: Signals) -> Findings:
    """A guard walks through the points of its route in order, back to its post, and round again."""
    here = guard(trace)
    home = (apart(here, (8, 0)) < 0.05) & (trace.tick > 30)
    yield in_order(apart(here, (9.5, 0)) < 0.05, apart(here, (9.5, -1.5)) < 0.05, home)
    yield at_end(apart(here, (8.6, 0)) < 0.35)


@check("patrol", covers="R11", tags=["space"])
def patrol_speed(trace: Signals) -> Findings:
    """A guard walks its round at 1.5 m a second."""
    speed = pace(guard(trace))
    yield always(speed.before().near(1.5, 0.05), when=steady(speed > 0.01))


@check("patrol", covers="R11", tags=["time"])
def patrol_waits(trace: Signals) -> Findings:
    """A guard waits a second at each point of its round."""
    walking = pace(guard(trace)) > 0.01
    yield from comes_after(walking.began() & (trace.tick > 10), walking.ended(), 60, "the guard stopped")


@check("patrol", covers="R11", tags=["space"])
def patrol_faces_ahead(trace: Signals) -> Findings:
    """A guard turns at 360 degrees a second to face the way it walks."""
    up = guard(trace).map(lambda place: place[0] > 9.45 and -1.4 < place[1] < -0.5)
    yield always(turned(facing(trace), 0).near(0, 2), when=up)
    yield always(abs(turned(facing(trace), facing(trace).before())) < 6.2)


@check("patrol", covers="R11")
def sentry_stands(trace: Signals) -> Findings:
    """A guard with no route stays at its post, and keeps its heading."""
    yield always(apart(guard(trace, 1), (-8, 0)) < 0.01)
    yield always(turned(facing(trace, 1), 30).near(0, 1))


@check("seen_lit", covers="R12", tags=["space"])
def range_in_light(trace: Signals) -> Findings:
    """A guard sees a thief who is in light up to 9 m away."""
    yield from only_first_guard(trace, "watch")


@check("seen_shadow", covers="R12", tags=["space"])
def range_in_shadow(trace: Signals) -> Findings:
    """A guard sees a thief who stands in shadow up to 4 m away."""
    yield from only_first_guard(trace, "watch")


@check("seen_crouched", covers="R12", tags=["space"], control=True)
def range_when_crouched(trace: Signals) -> Findings:
    """A guard sees a thief who crouches in shadow up to 2.5 m away."""
    yield from exactly_when(state(trace) == "watch", apart(guard(trace), thief(trace)) <= 2.5)


@check("seen_aside", covers="R12", tags=["space"])
def width_of_cone(trace: Signals) -> Findings:
    """A guard sees 45 degrees to either side, and no further round."""
    yield from only_first_guard(trace, "watch")
    yield always(state(trace, 2) == "patrol")


@check("cover", covers="R13", tags=["space"])
def tall_things_block_sight(trace: Signals) -> Findings:
    """No guard sees through a wall, a shut door or a bookcase."""
    for index in (1, 2, 3):
        yield always(state(trace, index) == "patrol")


@check("cover", covers="R13", tags=["space"], control=True)
def desks_hide_a_croucher(trace: Signals) -> Findings:
    """A desk hides a thief who crouches, but not one who stands."""
    yield from exactly_when(state(trace) == "watch", ~trace.held("KeyC"))


@check("seen_lit", covers="R14", tags=["time"])
def suspicion_in_light(trace: Signals) -> Findings:
    """Suspicion of a thief in light rises by 100 a second."""
    yield always(per_second(suspicion(trace), "the rise of suspicion").near(100, 2), when=trace.tick > SLACK)


@check("seen_shadow", covers="R14", tags=["time"])
def suspicion_in_shadow(trace: Signals) -> Findings:
    """Suspicion of a thief in shadow rises by 50 a second."""
    yield always(per_second(suspicion(trace), "the rise of suspicion").near(50, 1), when=trace.tick > SLACK)


@check("glimpse", covers="R14", tags=["time"], control=True)
def suspicion_fades(trace: Signals) -> Findings:
    """Out of sight, suspicion falls by 20 a second until none is left."""
    fading = steady(trace.held("KeyC")) & (suspicion(trace) > 0)
    yield always(per_second(suspicion(trace), "the change in suspicion").near(-20, 0.5), when=fading)
    yield at_end(suspicion(trace) == 0)


@check("seen_aside", covers="R14", tags=["space"])
def watcher_turns(trace: Signals) -> Findings:
    """A guard who sees the thief stands still, and turns that way."""
    yield always(apart(guard(trace), (-5, 0)) < 0.01)
    yield at_end(turned(facing(trace), -90).near(0, 2))


@check("glimpse", covers="R15", tags=["decisions"], control=True)
def glimpse_is_shrugged_off(trace: Signals) -> Findings:
    """A guard who loses sight of the thief with under 40 suspicion goes back to its patrol."""
    yield never(state(trace) == "investigate")
    yield always(state(trace) == "patrol", when=trace.held("KeyC").for_ticks(8))


@check("good_look", covers="R15", tags=["decisions"], control=True)
def good_look_is_followed_up(trace: Signals) -> Findings:
    """A guard who loses sight of the thief with 40 suspicion or more comes to look at the place."""
    yield always(state(trace) == "investigate", when=steady(trace.held("KeyC")))
    yield at_end(apart(guard(trace), (0, 0)) < 7.2)


@check("heard", covers="R16", tags=["space"], control=True)
def earshot(trace: Signals) -> Findings:
    """A guard within the radius of a noise comes to investigate, and one outside it does not."""
    yield from only_first_guard(trace, "investigate")
    yield at_end(apart(guard(trace), (0, -1.5)) < 5.2)


@check("muffled", covers="R16", tags=["space"], control=True)
def walls_muffle(trace: Signals) -> Findings:
    """A wall halves the radius of a noise, and a desk does not."""
    yield from only_first_guard(trace, "investigate")
    yield eventually(state(trace, 2) == "investigate")


@check("heard", covers="R16", tags=["space"])
def investigating_speed(trace: Signals) -> Findings:
    """An investigating guard goes at 2.5 m a second."""
    yield always(pace(guard(trace)).near(2.5, 0.05), when=steady(state(trace) == "investigate"))


@check("single_minded", covers="R16", tags=["decisions"])
def busy_guards_ignore_noise(trace: Signals) -> Findings:
    """A guard who chases or watches the thief is not drawn off by a noise."""
    yield always(state(trace) == "chase", when=trace.tick > 6)
    yield always(state(trace, 1) == "watch", when=trace.tick > SLACK)


@check("lure", covers="R17", tags=["order"], control=True)
def searches_at_the_noise(trace: Signals) -> Findings:
    """A guard searches at the place of the noise, then returns, and then patrols."""
    doing = state(trace)
    yield in_order(*(doing.became(step) for step in ("investigate", "search", "return", "patrol")))
    yield always(apart(guard(trace), (0, -6)) < 0.3, when=doing == "search")


@check("lure", covers="R17", tags=["time"])
def search_lasts(trace: Signals) -> Findings:
    """A search lasts 3 seconds."""
    yield from comes_after(state(trace).became("return"), state(trace).became("search"), 180, "the search began")


@check("lure", covers="R17", tags=["space"])
def search_turns(trace: Signals) -> Findings:
    """A searching guard turns anticlockwise at 120 degrees a second."""
    turning = (turned(facing(trace), facing(trace).before()) * 60).named("the guard's rate of turn")
    yield always(turning.near(120, 3), when=steady(state(trace) == "search"))


@check("lure", covers="R17", tags=["space"])
def sentry_returns(trace: Signals) -> Findings:
    """After a search a sentry walks back to its post at 1.5 m a second, and faces as before."""
    yield always(pace(guard(trace)).before().near(1.5, 0.05), when=steady(state(trace) == "return"))
    yield at_end(apart(guard(trace), (2, -6)) < 0.1)
    yield at_end(turned(facing(trace), -60).near(0, 2))


@check("diverted", covers="R17", tags=["persistence"], control=True)
def round_is_taken_up(trace: Signals) -> Findings:
    """After a search a guard returns to the point of its route that it was making for."""
    yield always(apart(guard(trace), (0, -9.5)) < 0.1, when=state(trace).became("patrol"))


@check("detour", covers="R17", tags=["space", "decisions"], control=True)
def goes_round_walls(trace: Signals) -> Findings:
    """A guard goes round a wall to reach a noise, and never through it or faster than its pace."""
    inside = guard(trace).map(lambda place: abs(place[0]) < 2 and abs(place[1] + 7.5) < 0.3)
    yield never(inside.named("whether the guard is inside the wall"))
    yield always(pace(guard(trace)) < 2.6)
    yield eventually((state(trace) == "search") & (apart(guard(trace), (0, -6)) < 0.3))


@check("through_door", covers=["R17", "R27"], tags=["space"], control=True)
def goes_through_open_doors(trace: Signals) -> Findings:
    """A guard comes through a door that has been opened."""
    yield eventually(apart(guard(trace), (0, 0)) < 0.5)


@check("chase", covers="R18", tags=["order"])
def chase_at_full_suspicion(trace: Signals) -> Findings:
    """A guard gives chase when its suspicion reaches 100, and not before."""
    yield from exactly_when(state(trace) == "chase", suspicion(trace) >= 99.9)


@check("chase", covers="R18", tags=["space"])
def chase_speed(trace: Signals) -> Findings:
    """A watchman chases at 4.5 m a second."""
    yield from chases_at(trace, 4.5)


@check("brush", covers="R18", tags=["space"], control=True)
def brushing_past(trace: Signals) -> Findings:
    """A guard gives chase at once when the thief comes within 0.6 m, even from behind."""
    yield from exactly_when(state(trace) == "chase", trace.z <= -0.9)


@check("hide_too_late", covers="R18", tags=["space"])
def shout_brings_help(trace: Signals) -> Findings:
    """A guard's shout at the start of a chase brings those within 8 m."""
    yield within(SLACK, state(trace, 1) == "investigate", after=state(trace).became("chase"))
    yield always(state(trace, 2) == "patrol")


@check("brush", covers="R19")
def chaser_is_certain(trace: Signals) -> Findings:
    """A chasing guard has 100 suspicion, however the chase began."""
    yield always(suspicion(trace) == 100, when=steady(state(trace) == "chase"))


@check("chase", covers="R19", tags=["space"])
def strikes_up_close(trace: Signals) -> Findings:
    """A chasing guard strikes as it comes within 1 m."""
    yield always(apart(guard(trace), thief(trace)).between(0.75, 1.02), when=first(trace.health.fell()))


@check("chase", covers="R19")
def watchman_harm(trace: Signals) -> Findings:
    """A watchman's strike takes 30 health."""
    yield from hurts_for(trace, 30)


@check("chase", covers="R19", tags=["time"])
def rests_between_strikes(trace: Signals) -> Findings:
    """A guard stands for 75 ticks between strikes."""
    hit = trace.health.fell()
    yield from comes_after(hit & ~first(hit), first(hit), 75, "the first strike")


@check("outrun", covers="R19", tags=["decisions"], control=True)
def chase_ends_where_last_seen(trace: Signals) -> Findings:
    """A chasing guard keeps sight of the thief up to 9 m away, even in shadow, and searches where it lost the thief."""
    last_seen = thief(trace).latest(apart(guard(trace), thief(trace)) <= 9)
    yield always(apart(guard(trace), last_seen) < 1.2, when=state(trace).became("search"))
    yield always(suspicion(trace) == 100, when=state(trace) == "chase")


@check("takedown", covers="R20", control=True)
def takedown_from_behind(trace: Signals) -> Findings:
    """F from behind fells the nearest watchman, and no other."""
    yield within(SLACK, state(trace) == "down", after=trace.pressed("KeyF"))
    yield always(state(trace, 1) == "patrol")
    yield at_end(trace.enemies == ["watchman"])


@check("takedown", covers="R20", tags=["persistence"])
def fallen_guard_stays_down(trace: Signals) -> Findings:
    """A fallen guard has no suspicion, and does not notice being walked over."""
    yield always((state(trace) == "down") & (suspicion(trace) == 0), when=trace.tick > 10)


@check("takedown", covers="R20", tags=["conservation"], control=True)
def fallen_guard_drops_key(trace: Signals) -> Findings:
    """A fallen guard drops his key where he stood."""
    yield always((trace.loot == ["key"]) & (trace.keys == []), when=trace.tick.between(9, 20))
    yield at_end(trace.keys == ["silver"])


@check("no_takedown", covers="R20", tags=["space"])
def takedown_limits(trace: Signals) -> Findings:
    """F does nothing to a guard who is over 1.5 m away, is side on, or is behind a wall."""
    yield always(trace.states == ["patrol"] * 3)


@check("body", covers="R21", tags=["space"])
def fallen_guard_is_noticed(trace: Signals) -> Findings:
    """A watchman notices a fallen guard from 6 m, and hurries over at 2.5 m a second."""
    yield always(apart(guard(trace), (10, 0)).near(6, 0.2), when=state(trace).became("rouse"))
    yield always(pace(guard(trace)).near(2.5, 0.05), when=steady(state(trace) == "rouse") & (trace.tick < 130))
    yield never(state(trace, 3) == "rouse")


@check("body", covers="R21", tags=["order"])
def fallen_guard_is_roused(trace: Signals) -> Findings:
    """From 1 m away, a watchman rouses a fallen guard, and both search."""
    yield always(apart(guard(trace), (10, 0)).near(1, 0.15), when=(state(trace, 1) == "down").ended())
    yield at_end((state(trace) == "search") & (state(trace, 1) == "search"))
    yield at_end(trace.enemies.map(len).named("the number of guards on their feet") == 4)


@check("body", covers="R21")
def fallen_guard_trips_alarm(trace: Signals) -> Findings:
    """Rousing a fallen guard trips the alarm."""
    yield from exactly_when(trace.alarm > 0, state(trace, 1) != "down")


@check("lantern", covers="R22", tags=["space"], control=True)
def lantern_lights(trace: Signals) -> Findings:
    """A warden's lantern lights the thief within 3 m."""
    yield from exactly_when(trace.lit, apart(guard(trace), thief(trace)) <= 3)


@check("lantern", covers="R22", control=True)
def warden_stays_up(trace: Signals) -> Findings:
    """A blow from behind does not fell a warden, who gives chase."""
    yield from exactly_when(state(trace) == "chase", trace.pressed("KeyF").so_far())


@check("warden", covers="R22", tags=["space"])
def warden_speed(trace: Signals) -> Findings:
    """A warden chases at 3.5 m a second."""
    yield from chases_at(trace, 3.5)


@check("warden", covers="R22")
def warden_harm(trace: Signals) -> Findings:
    """A warden's strike takes 50 health."""
    yield from hurts_for(trace, 50)


@check("scent", covers="R23", tags=["space"])
def hound_nose(trace: Signals) -> Findings:
    """A hound notices the thief within 3 m on any side, past a desk but not through a wall."""
    yield from only_first_guard(trace, "watch")
    yield always(state(trace, 2) == "patrol")


@check("hound", covers="R23", tags=["space"])
def hound_ignores_light(trace: Signals) -> Findings:
    """Light does not help a hound to notice the thief from further off."""
    yield always(suspicion(trace, 1) == 0, when=trace.lit & (apart(guard(trace, 1), thief(trace)) > 3.1))


@check("heard", covers="R23", tags=["space"], control=True)
def hound_hearing(trace: Signals) -> Findings:
    """A hound hears a noise from 1.5 times as far."""
    yield eventually(state(trace, 2) == "investigate")
    yield always(state(trace, 3) == "patrol")


@check("hound", covers="R23", tags=["space"])
def hound_speed(trace: Signals) -> Findings:
    """A hound chases at 5.5 m a second."""
    yield from chases_at(trace, 5.5)


@check("hound", covers="R23")
def hound_harm(trace: Signals) -> Findings:
    """A hound's bite takes 20 health."""
    yield from hurts_for(trace, 20)


@check("relight", "body", covers="R23", tags=["decisions"])
def hound_has_no_hands(trace: Signals) -> Findings:
    """A hound neither lights a lamp nor rouses a fallen guard."""
    yield never(trace.flames.map(lambda lamps: any(lamps[1:])).named("whether the hound's lamp burns"))
    yield never(trace.states.map(lambda states: "rouse" in states[1:]).named("whether the hound rouses a guard"))


# Tricks


@check("throw", covers="R24", tags=["space"], control=True)
def coin_flight(trace: Signals) -> Findings:
    """A coin flies at 10 m a second the way the thief last moved, over a desk, and lands 6 m away."""
    yield always(pace(coin(trace)).near(10, 0.2), when=trace.tick.between(13, 38))
    yield always(apart(coin(trace), (6.1, 0)) < 0.15, when=trace.tick.between(48, 100))


@check("throw", covers="R24", tags=["conservation"], control=True)
def coin_is_spent(trace: Signals) -> Findings:
    """The thief starts with 3 coins, and each is either carried or on the floor."""
    yield always((trace.coins + trace.thrown.map(len)).named("the coins carried and thrown") == 3)
    yield within(SLACK, trace.coins == 2, after=trace.pressed("KeyQ"))


@check("throw_at_wall", covers="R24", tags=["space"], control=True)
def coin_stops_at_wall(trace: Signals) -> Findings:
    """A coin lands 0.4 m short of a wall."""
    yield at_end(apart(coin(trace), (0, -2.6)) < 0.1)


@check("throw_at_wall", covers="R24", tags=["conservation"], control=True)
def no_coin_no_throw(trace: Signals) -> Findings:
    """With no coins left, Q throws nothing."""
    yield at_end((trace.coins == 0) & (trace.thrown.map(len).named("the coins on the floor") == 1))


@check("coin_heard", covers="R25", tags=["space"], control=True)
def coin_draws_guards(trace: Signals) -> Findings:
    """A coin is heard within 7 m as it lands, and not before."""
    yield from only_first_guard(trace, "investigate")
    yield always(state(trace) == "patrol", when=trace.tick < 34)


@check("throw_at_wall", covers="R25", tags=["space"], control=True)
def coin_snuffs_lamp(trace: Signals) -> Findings:
    """A coin snuffs a lamp within 1 m of where it lands."""
    yield at_end(trace.flames == [False, True])


@check("throw", covers="R25", tags=["conservation"], control=True)
def coin_is_taken_back(trace: Signals) -> Findings:
    """The thief takes a lying coin back from 0.8 m away."""
    yield always(apart(thief(trace), (6.1, 0)).between(0.45, 0.85), when=trace.coins.rose())


@check("lure", covers="R25", tags=["conservation"], control=True)
def guard_pockets_coin(trace: Signals) -> Findings:
    """A watchman who searches where a coin lies pockets it."""
    yield always(trace.thrown.before(SLACK) != [], when=state(trace).became("search"))
    yield within(SLACK, trace.thrown == [], after=state(trace).became("search"))
    yield at_end(trace.coins == 2)


@check("hide", covers="R26", control=True)
def curtain_hides(trace: Signals) -> Findings:
    """E puts the thief behind a curtain, and E again comes out."""
    yield from exactly_when(trace.stance == "hidden", trace.pressed("KeyE").count() == 1)
    yield always(apart(thief(trace), (1, 0)) < 0.05, when=trace.tick.between(9, 14))


@check("hide", covers="R26")
def hidden_thief_keeps_still(trace: Signals) -> Findings:
    """A hidden thief can neither move nor throw."""
    yield conserved(trace.z, when=steady(trace.stance == "hidden"), tolerance=0.01)
    yield always(trace.coins == 3)


@check("hide", covers="R26", control=True)
def hidden_thief_is_unseen(trace: Signals) -> Findings:
    """No guard sees a hidden thief."""
    yield from exactly_when(state(trace) == "watch", trace.stance != "hidden")


@check("hide_too_late", covers="R26", tags=["decisions"], control=True)
def dragged_from_hiding(trace: Signals) -> Findings:
    """A chasing guard who sees the thief hide strikes all the same, and that ends the hiding."""
    yield in_order(trace.stance == "hidden", trace.health < 100)
    yield at_end(trace.stance == "stand")


@check("door", covers="R27", tags=["space", "engine"], control=True)
def door_opens(trace: Signals) -> Findings:
    """A shut door stops the thief, and E opens it to walk through."""
    yield always((trace.z > -0.7) & (trace.doors == [False]), when=trace.tick < 30)
    yield at_end((trace.z < -2) & (trace.doors == [True]))


@check("wrong_key", covers="R27")
def lock_needs_its_metal(trace: Signals) -> Findings:
    """A key of another metal does not open a lock, and is kept."""
    yield always((trace.doors == [False]) & (trace.keys == ["silver"]))


@check("wrong_key", covers="R27", tags=["space"], control=True)
def lock_rattles(trace: Signals) -> Findings:
    """Trying a lock without its key is heard within 4 m."""
    yield from only_first_guard(trace, "investigate")


@check("right_key", covers="R27", tags=["conservation"], control=True)
def key_is_used_up(trace: Signals) -> Findings:
    """The right key opens a lock, and only that key is used up."""
    yield at_end((trace.doors == [True]) & (trace.keys == ["silver"]))


# Security


@check("camera_pans", covers="R28", tags=["time"])
def camera_pan_speed(trace: Signals) -> Findings:
    """A camera pans at 30 degrees a second, anticlockwise first."""
    panning = per_second(nth(trace.lenses, 0, "the camera's heading"), "the camera's rate of turn")
    yield always(panning.near(30, 1), when=trace.tick.between(SLACK, 70))


@check("camera_pans", covers="R28", tags=["space"])
def camera_sweep(trace: Signals) -> Findings:
    """A camera pans 45 degrees to either side."""
    heading = nth(trace.lenses, 0, "the camera's heading")
    yield at_end(heading.highest().near(45, 1.5) & heading.lowest().near(-45, 1.5))


@check("camera_spots", covers="R28", tags=["space"])
def camera_locks_on(trace: Signals) -> Findings:
    """A camera stops panning as the thief comes within 25 degrees of it, up to 7 m away and even in shadow."""
    yield always(nth(trace.lenses, 0, "the camera's heading").near(155, 1.6), when=trace.tick > 25)


@check("camera_spots", covers="R28", tags=["time"])
def camera_trips_alarm(trace: Signals) -> Findings:
    """A camera trips the alarm once it has seen the thief for 45 ticks."""
    yield from comes_after((trace.alarm > 0).began(), trace.lenses.changed(), 45, "the camera caught sight")


@check("camera_misses", covers="R28", tags=["time"], control=True)
def camera_can_be_dodged(trace: Signals) -> Findings:
    """A camera starts over when the thief ducks behind a desk, and sees nothing beyond 7 m."""
    yield always(trace.alarm == 0)


@check("wire", covers="R29", tags=["space"], control=True)
def wire_burns(trace: Signals) -> Findings:
    """A low beam takes 10 health from a thief within 0.35 m of it, even one who crouches."""
    yield from hurts_for(trace, 10)
    yield always(trace.z.near(-0.68, 0.07), when=first(trace.health.fell()))


@check("wire", covers="R29", control=True)
def wire_trips_alarm(trace: Signals) -> Findings:
    """Touching a beam trips the alarm."""
    yield from exactly_when(trace.alarm > 0, trace.z <= -0.65)


@check("high_wire", covers="R29", tags=["space"], control=True)
def high_wire_is_ducked(trace: Signals) -> Findings:
    """A high beam misses a thief who crouches, and touches one who stands."""
    yield always((trace.health == 100) & (trace.alarm == 0), when=trace.tick < 76)
    yield at_end(trace.health < 100)


@check("pulsing_wire", covers=["R29", "R44"], tags=["time"])
def wire_pulses(trace: Signals) -> Findings:
    """A pulsing beam is on and off for equal times, and a steady one stays on."""
    early = trace.tick % 60
    yield always(trace.beams == [True, True], when=early.between(2, 27))
    yield always(trace.beams == [False, True], when=early.between(32, 57))


@check("pulsing_wire", covers="R29", tags=["space"], control=True)
def wire_can_be_passed(trace: Signals) -> Findings:
    """A beam is harmless while it is off, and beyond its posts."""
    yield at_end((trace.z < -3) & (trace.health == 100) & (trace.alarm == 0))


@check("wire", "body", covers="R30", tags=["time"])
def alarm_length(trace: Signals) -> Findings:
    """The alarm rings for 8 seconds from when it was last tripped."""
    yield always(trace.alarm.near(8, 0.06), when=(trace.alarm > 0).began() | (trace.z < -0.75))


@check("on_edge", covers="R30", tags=["time"])
def alarm_runs_down(trace: Signals) -> Findings:
    """The alarm runs down by a second each second."""
    yield always(per_second(trace.alarm, "the change in the alarm's time").near(-1, 0.02), when=trace.tick > 0)


@check("wire", covers="R30", tags=["space"], control=True)
def alarm_calls_guards(trace: Signals) -> Findings:
    """The alarm calls the guards within 14 m, even through a wall."""
    yield from only_first_guard(trace, "investigate")


@check("wire", covers="R30", tags=["time"], control=True)
def alarm_costs_time(trace: Signals) -> Findings:
    """The clock loses 10 seconds as the alarm starts, and no more while it rings."""
    lost = (trace.clock.at(0) - trace.clock - trace.tick / 60).named("the seconds lost to the alarm")
    yield always(lost.near(10, 0.1), when=steady(trace.alarm > 0))


@check("on_edge", covers="R30", tags=["time"])
def alarm_doubles_suspicion(trace: Signals) -> Findings:
    """While the alarm rings, suspicion rises twice as fast."""
    yield always(per_second(suspicion(trace), "the rise of suspicion").near(100, 2), when=trace.tick > SLACK)


@check("fuse", covers="R31", control=True)
def fuse_stops_alarm(trace: Signals) -> Findings:
    """Cutting the power stops the alarm, and nothing trips it until the power is back."""
    yield always(trace.alarm == 0, when=trace.tick.between(9, 360))
    yield from comes_after((trace.alarm > 0).began(), (trace.blackout > 0).ended(), 45, "the power came back")


@check("fuse", covers="R31", tags=["time"], control=True)
def blackout_length(trace: Signals) -> Findings:
    """The power is off for 6 seconds, which using the box again does not lengthen."""
    yield from comes_after((trace.blackout > 0).ended(), first(trace.pressed("KeyE")), 360, "the power was cut")


@check("fuse", covers="R31", control=True)
def blackout_kills_beams(trace: Signals) -> Findings:
    """Beams are off and harmless for as long as the power is."""
    yield from exactly_when(trace.beams == [False], trace.blackout > 0)
    yield always(trace.health == 100)


@check("fuse", covers="R31", control=True)
def blackout_stills_cameras(trace: Signals) -> Findings:
    """Cameras stand still for as long as the power is off."""
    yield from exactly_when(nth(trace.lenses, 0, "the camera's heading").changed(), trace.blackout == 0)


@check("snare", covers="R32", tags=["space"], control=True)
def snare_bites_once(trace: Signals) -> Findings:
    """A snare takes 15 health from a thief within 0.5 m, once."""
    yield always(trace.z.near(-0.56, 0.1), when=trace.health.fell())
    yield at_end((trace.health == 85) & (trace.hazards == []))


@check("snare", covers="R32", tags=["time"], control=True)
def snare_holds(trace: Signals) -> Findings:
    """A snare holds the thief still for a second."""
    freed = (pace(thief(trace)) > 0.01).began() & (trace.tick > 10)
    yield from comes_after(freed, first(trace.health.fell()), 60, "the snare shut")


@check("snare", covers="R32", tags=["space"], control=True)
def snare_is_heard(trace: Signals) -> Findings:
    """A snare is heard within 8 m."""
    yield from only_first_guard(trace, "investigate")


# Loot, floors and the night


@check("loot", covers="R33", tags=["conservation"], control=True)
def gem_scores(trace: Signals) -> Findings:
    """A gem within 0.8 m is taken for 50 points, and one further off stays."""
    yield always(trace.score == 50, when=trace.z.between(-1.6, -1))
    yield at_end(tally(trace.loot, "gem") == 1)


@check("loot", covers="R33", tags=["conservation"], control=True)
def folio_counts(trace: Signals) -> Findings:
    """A folio scores 200 and counts towards the floor."""
    yield always(trace.score.change() == 200, when=trace.folios.rose())
    yield at_end((trace.folios == 1) & (tally(trace.loot, "folio") == 1))


@check("loot", covers="R33", tags=["conservation"], control=True)
def key_is_kept(trace: Signals) -> Findings:
    """A key that is picked up is carried."""
    yield at_end((trace.keys == ["silver"]) & (tally(trace.loot, "key") == 0))


@check("supplies", covers="R33", tags=["conservation"], control=True)
def purse_refills(trace: Signals) -> Findings:
    """A purse adds 2 coins, up to 5, and stays where it is when there is no room."""
    yield in_order(trace.coins == 4, trace.coins == 5)
    yield at_end((trace.coins == 5) & (tally(trace.loot, "purse") == 1))


@check("supplies", covers="R33", tags=["conservation"], control=True)
def tonic_heals(trace: Signals) -> Findings:
    """A tonic adds 40 health, up to 100, and stays where it is at full health."""
    yield in_order(trace.health == 70, trace.health == 100)
    yield at_end((trace.health == 100) & (tally(trace.loot, "tonic") == 1))


@check("wire", covers="R34", tags=["time"], control=True)
def grace_after_harm(trace: Signals) -> Findings:
    """After being hurt, the thief is not hurt again for a second."""
    hit = trace.health.fell()
    yield always(trace.health == 100, when=trace.tick < 10)
    yield from comes_after(hit & ~first(hit), first(hit), 60, "the thief was first hurt")


@check("stairs", covers="R35", tags=["order", "space"], control=True)
def stairs_need_folios(trace: Signals) -> Findings:
    """The stairs clear the floor from 1 m away, but only once every folio is taken."""
    yield in_order(trace.folios == 1, trace.mode == "clear")
    yield always(apart(thief(trace), (0, -1.5)).between(0.8, 1.02), when=trace.mode.became("clear"))


@check("barred", covers="R35", tags=["order"])
def stairs_wait_for_silence(trace: Signals) -> Findings:
    """The stairs are shut while the alarm rings, and open as it stops."""
    yield always(trace.mode == "play", when=trace.alarm > 0)
    yield within(SLACK, trace.mode == "clear", after=(trace.alarm > 0).ended())


@check("stairs", covers="R35", control=True)
def ghost_bonus(trace: Signals) -> Findings:
    """Clearing a floor unnoticed scores 500, and 5 for each whole second left."""
    yield always(trace.score.change() == 500 + 5 * (trace.clock // 1), when=trace.mode.became("clear"))


@check("chased_out", covers="R35", control=True)
def chase_forfeits_bonus(trace: Signals) -> Findings:
    """A thief who has been chased scores only for the time left."""
    yield at_end((trace.mode == "clear") & (trace.score == 5 * (trace.clock // 1)))


@check("rung_out", covers="R35", control=True)
def alarm_forfeits_bonus(trace: Signals) -> Findings:
    """A thief who has tripped the alarm scores only for the time left."""
    yield at_end((trace.mode == "clear") & (trace.score == 5 * (trace.clock // 1)))


@check("stairs", covers="R35", tags=["time"], control=True)
def next_floor_starts(trace: Signals) -> Findings:
    """A second after a floor is cleared, the next one starts with its own clock."""
    yield from comes_after(trace.level.became("stacks"), trace.mode.became("clear"), 60, "the floor was cleared")
    yield at_end((trace.mode == "play") & (trace.clock > 140))


@check("stairs", covers="R35", tags=["persistence"], control=True)
def what_goes_upstairs(trace: Signals) -> Findings:
    """A new floor starts with full health, no keys and no folios, and keeps score, lives and coins."""
    yield at_end((trace.health == 100) & (trace.keys == []) & (trace.folios == 0))
    yield at_end((trace.lives == 2) & (trace.coins == 1))
    yield conserved(trace.score, when=(trace.mode == "clear").so_far())


@check("barred", covers="R35", tags=["order"])
def third_floor_wins(trace: Signals) -> Findings:
    """A second after the third floor is cleared, the night ends in victory."""
    yield from comes_after(trace.ending.became("victory"), trace.mode.became("clear"), 60, "the floor was cleared")


@check("caught", covers="R36", tags=["time"])
def being_caught(trace: Signals) -> Findings:
    """At 0 health the thief loses one of 3 lives, and play stops for a second."""
    yield always((trace.health == 0) & (trace.lives == 2), when=steady(trace.mode == "caught"))
    yield from comes_after(trace.mode.became("play"), trace.mode.became("caught"), 60, "the thief was caught")


@check("caught", covers="R36", tags=["persistence"])
def back_at_the_entrance(trace: Signals) -> Findings:
    """A caught thief is back at the entrance with full health, and keeps what was taken."""
    yield at_end((apart(thief(trace), (0, 0)) < 0.05) & (trace.health == 100))
    yield at_end((trace.score == 300) & (trace.keys == ["brass"]))


@check("caught", covers="R36", tags=["persistence"])
def the_watch_stands_down(trace: Signals) -> Findings:
    """After a capture the alarm is silent and guards are calm at their posts, but the fallen stay down."""
    yield at_end((trace.states == ["patrol", "down"]) & (suspicion(trace) == 0) & (trace.alarm == 0))
    yield at_end(apart(guard(trace), (8, -2.5)) < 0.05)


@check("last_life", covers="R36", tags=["order"], control=True)
def last_life_loses(trace: Signals) -> Findings:
    """A second after the last life is lost, the night ends in defeat."""
    yield from comes_after(trace.ending.became("defeat"), trace.mode.became("caught"), 60, "the thief was caught")


@check("pause", "caught", covers="R37", tags=["time"])
def clock_runs_in_play(trace: Signals) -> Findings:
    """The clock loses a second each second of play, and none otherwise."""
    running = per_second(trace.clock, "the change in the clock")
    yield always(running.near(-1, 0.02), when=steady(trace.mode == "play"))
    yield always(running == 0, when=steady(trace.mode != "play"))


@check("dawn", covers="R37", tags=["time"])
def dawn_loses(trace: Signals) -> Findings:
    """The night ends in defeat when the clock reaches 0."""
    yield from exactly_when(trace.ending == "defeat", trace.clock <= 0)
    yield at_end(trace.clock == 0)


@check("reading", covers="R38")
def reading_room_contents(trace: Signals) -> Findings:
    """The Reading Room has its time, guards, snare, door and loot."""
    yield from floor_has(trace, "READING ROOM", 120, cameras=0, doors=1, watchman=2, snare=1, folio=2, gem=4, key=1)


@check("stacks", covers="R38")
def stacks_contents(trace: Signals) -> Findings:
    """The Stacks have their time, guards, traps, camera, door and loot."""
    kinds = {"watchman": 2, "hound": 1, "snare": 1, "tripwire": 2, "folio": 2, "gem": 4}
    yield from floor_has(trace, "THE STACKS", 150, cameras=1, doors=1, **kinds)


@check("vault", covers="R38")
def vault_contents(trace: Signals) -> Findings:
    """The Vault has its time, guards, traps, cameras, doors and loot."""
    kinds = {"watchman": 1, "warden": 1, "hound": 1, "snare": 1, "tripwire": 2, "folio": 3, "gem": 4, "key": 2}
    yield from floor_has(trace, "THE VAULT", 180, cameras=2, doors=3, **kinds)


@check("title", covers="R39", control=True)
def enter_starts(trace: Signals) -> Findings:
    """The title screen ignores Escape, and Enter starts the first floor."""
    yield always(trace.mode == "title", when=trace.tick < 15)
    yield at_end((trace.mode == "play") & (trace.level == "reading"))


@check("last_life", "barred", covers="R39", tags=["persistence"], control=True)
def new_night(trace: Signals) -> Findings:
    """Enter after an ending starts afresh on the first floor, with no score, 3 lives and 3 coins."""
    yield in_order(trace.ending != "", (trace.level == "reading") & (trace.mode == "play"))
    yield at_end((trace.score == 0) & (trace.lives == 3) & (trace.coins == 3) & (trace.health == 100))


@check("pause", covers="R39", control=True)
def escape_pauses(trace: Signals) -> Findings:
    """Escape pauses and resumes play, and Enter does nothing meanwhile."""
    yield from exactly_when(trace.mode == "paused", trace.pressed("Escape").count() == 1)
    yield at_end(pace(thief(trace)) > 1)


@check("pause", covers="R39", tags=["engine"])
def pause_freezes(trace: Signals) -> Findings:
    """During a pause the thief, the guards and the alarm stand still."""
    for signal in (trace.z, trace.guards, trace.alarm):
        yield conserved(signal, when=trace.mode == "paused")


@check("last_life", covers="R40", tags=["persistence"], control=True)
def best_is_saved(trace: Signals) -> Findings:
    """A score that beats the best is saved as the night ends."""
    yield from exactly_when(trace.saved_best == 450, (trace.ending == "defeat").so_far())


@check("dawn", covers="R40", tags=["persistence"])
def best_is_kept(trace: Signals) -> Findings:
    """A lower score leaves the best alone."""
    yield always(trace.saved_best == 900, when=trace.ending == "defeat")


# Looks and sound


def unseen(texts: Series, seen: Series) -> Series:
    def missing(lines: list[str], flags: list[bool]) -> list[str]:
        return [line for line, is_seen in zip(lines, flags, strict=True) if line and not is_seen]

    return combine(missing, texts, seen).named("what cannot be seen")


def reads(trace: Signals, words: Series) -> Findings:
    yield always(shows(trace.readouts, words), when=steady(~words.changed()))


@check("title", covers="R41", tags=["presentation"])
def readouts_wait_for_play(trace: Signals) -> Findings:
    """The readouts show in play, and not on the title screen."""
    yield from exactly_when(trace.hud, trace.mode == "play")


@check("right_key", "fuse", covers="R41", tags=["presentation"])
def readouts_can_be_seen(trace: Signals) -> Findings:
    """During play, every readout that has something to say can be seen, and so can both bars."""
    yield always(unseen(trace.readouts, trace.readouts_seen) == [])
    yield always(trace.bars_seen == [True, True])


@check("title", "dawn", "stairs", covers="R42", tags=["presentation"])
def card_can_be_seen(trace: Signals) -> Findings:
    """Every line of a card can be seen."""
    yield always(unseen(trace.card, trace.card_seen) == [], when=steady(trace.mode != "play"))


@check("takedown", "warden", "hound", covers="R45", tags=["presentation"])
def marks_and_cones_can_be_seen(trace: Signals) -> Findings:
    """A guard's mark can be seen, and so can the cone of each guard who is on its feet."""
    yield always(unseen(trace.marks, trace.marks_seen) == [])
    yield always(unseen(trace.states, trace.cones_seen).isin([[], ["down"]]))


@check("loot", covers="R41", tags=["presentation"])
def loot_readouts(trace: Signals) -> Findings:
    """The readouts show the score, and the folios taken out of all."""
    yield from reads(trace, trace.score.map("SCORE {}".format))
    yield from reads(trace, trace.folios.map("FOLIOS {}/2".format))


@check("pause", "dawn", covers="R41", tags=["presentation"])
def clock_readout(trace: Signals) -> Findings:
    """The clock shows minutes and seconds, rounded up."""
    yield from reads(trace, trace.clock.map(lambda left: "{}:{:02}".format(*divmod(math.ceil(left), 60))))


@check("caught", "supplies", covers="R41", tags=["presentation"])
def supply_readouts(trace: Signals) -> Findings:
    """The readouts show the lives and the coins."""
    yield from reads(trace, trace.lives.map("LIVES {}".format))
    yield from reads(trace, trace.coins.map("COINS {}".format))


@check("right_key", covers="R41", tags=["presentation"])
def key_readout(trace: Signals) -> Findings:
    """The readouts name each key for as long as it is carried."""
    yield from exactly_when(shows(trace.readouts, "BRASS KEY"), trace.keys.contains("brass"))
    yield at_end(shows(trace.readouts, "SILVER KEY"))


@check("light", "hide", covers="R41", tags=["presentation"])
def exposure_readout(trace: Signals) -> Findings:
    """A readout says whether the thief is in light, in shadow or hidden."""
    hidden = trace.stance == "hidden"
    yield from exactly_when(shows(trace.readouts, "HIDDEN"), hidden)
    yield from exactly_when(shows(trace.readouts, "IN LIGHT"), trace.lit & ~hidden)
    yield from exactly_when(shows(trace.readouts, "IN SHADOW"), ~trace.lit & ~hidden)


@check("fuse", covers="R41", tags=["presentation"])
def alarm_readouts(trace: Signals) -> Findings:
    """A readout counts down the alarm or the power cut, and is gone otherwise."""
    for name, left in (("ALARM", trace.alarm), ("POWER OFF", trace.blackout)):
        seconds = left.map(math.ceil)
        yield from exactly_when(shows(trace.readouts, name), left > 0)
        words = seconds.map(f"{name} {{}}".format)
        yield always(shows(trace.readouts, words), when=steady((left > 0) & ~seconds.changed()))


@check("snuff", covers="R41", tags=["presentation"])
def lamp_prompt(trace: Signals) -> Findings:
    """A prompt offers to snuff a lamp only while a burning one is in reach."""
    yield from exactly_when(shows(trace.readouts, "E: SNUFF"), (trace.z <= -0.2) & (trace.flames == [True]))


@check("hide", covers="R41", tags=["presentation"])
def curtain_prompt(trace: Signals) -> Findings:
    """At a curtain, a prompt offers to hide, or to leave."""
    yield from reads(trace, trace.stance.map(lambda stance: "E: LEAVE" if stance == "hidden" else "E: HIDE"))


@check("right_key", "fuse", covers="R41", tags=["presentation"])
def door_and_fuse_prompts(trace: Signals) -> Findings:
    """A prompt offers to open a shut door, or to cut the power."""
    yield from exactly_when(shows(trace.readouts, "E: OPEN"), trace.doors == [False])
    yield from exactly_when(shows(trace.readouts, "E: CUT POWER"), (trace.alarm > 0) & (trace.z > -0.1))


@check("chase", "seen_lit", covers="R41", tags=["presentation"])
def bars_follow(trace: Signals) -> Findings:
    """The bars show the thief's health and the highest suspicion."""
    yield always(nth(trace.bars, 0, "the health bar") == trace.health, when=steady(~trace.health.changed()))
    yield always(nth(trace.bars, 1, "the suspicion bar").near(trace.suspicions.map(max), 4))


@check("title", covers=["R40", "R42"], tags=["presentation"])
def title_card(trace: Signals) -> Findings:
    """The title card names the game and the saved best score, and goes when play starts."""
    yield always(
        shows(trace.card, "NIGHT ARCHIVE") & shows(trace.card, "BEST 1234"), when=steady(trace.mode == "title")
    )
    yield from exactly_when(trace.card_shows, trace.mode != "play")


@check("pause", "caught", "stairs", covers="R42", tags=["presentation"])
def interlude_cards(trace: Signals) -> Findings:
    """A card says that play is paused, that the thief is caught, or that the floor is cleared."""
    for mode, heading in (("paused", "PAUSED"), ("caught", "CAUGHT"), ("clear", "FLOOR CLEARED")):
        yield always(trace.card_shows & shows(trace.card, heading), when=steady(trace.mode == mode))


@check("stairs", "chased_out", covers="R42", tags=["presentation"])
def ghost_card(trace: Signals) -> Findings:
    """A floor's card names the ghost bonus only if it was earned."""
    cleared, chased = steady(trace.mode == "clear"), trace.states.contains("chase")
    yield always(shows(trace.card, "GHOST BONUS"), when=cleared & ~chased)
    yield never(shows(trace.card, "GHOST BONUS"), when=cleared & chased)


@check("barred", "last_life", "dawn", covers="R42", tags=["presentation"])
def ending_cards(trace: Signals) -> Findings:
    """An ending's card says how the night ended, with the score and the best."""
    lost = steady(trace.ending == "defeat")
    yield always(shows(trace.card, "CLEAN GETAWAY"), when=steady(trace.ending == "victory"))
    yield always(shows(trace.card, "LOCKED UP"), when=lost & (trace.lives == 0))
    yield always(shows(trace.card, "DAWN BREAKS"), when=lost & (trace.lives > 0))
    for words in (trace.score.map("SCORE {}".format), trace.saved_best.map("BEST {}".format)):
        yield always(trace.card_shows & shows(trace.card, words), when=steady(trace.ending != ""))


@check("walk", covers="R43", tags=["presentation"])
def figure_faces_ahead(trace: Signals) -> Findings:
    """The thief's figure turns to face the way it moves."""
    for key, heading in (("KeyS", 180), ("KeyA", 90)):
        yield always(turned(trace.heading, heading).near(0, 3), when=trace.held(key).for_ticks(17))


@check("run", covers="R43", tags=["presentation"])
def figure_strides(trace: Signals) -> Findings:
    """The thief's legs swing in opposite directions on the move, and hang straight at rest."""
    left, right = nth(trace.legs, 0, "the left leg's angle"), nth(trace.legs, 1, "the right leg's angle")
    yield at_end((left.highest() > 20) & (left.lowest() < -20))
    yield always(left.near(-right, 1))
    yield at_end(left.near(0, 1))


@check("creep", covers="R43", tags=["presentation"])
def figure_stoops(trace: Signals) -> Findings:
    """The figure is lower while the thief crouches."""
    yield always(trace.stature.near(0.65, 0.02), when=(trace.stance == "crouch").for_ticks(12))
    yield at_end(trace.stature.near(1, 0.02))


@check("snare", covers="R43", tags=["presentation"])
def figure_blinks(trace: Signals) -> Findings:
    """The figure blinks for the second after the thief is hurt, and then shows steadily."""
    yield at_end((~trace.figure).began().count().named("the number of blinks") >= 2)
    yield always(trace.figure, when=~trace.health.fell().recently(60 + SLACK))


@check("hide", covers="R43", tags=["presentation"])
def figure_hides(trace: Signals) -> Findings:
    """The figure does not show while the thief is hidden."""
    yield from exactly_when(trace.figure, trace.stance != "hidden")


@check("throw_at_wall", covers="R44", tags=["presentation"])
def ring_fades(trace: Signals) -> Findings:
    """The ring of a noise shows for 12 ticks."""
    yield from comes_after((trace.ripples == []).began(), more(trace.ripples), 12, "the noise")


@check("stairs", "barred", covers="R44", tags=["presentation"])
def grate_shows(trace: Signals) -> Findings:
    """The stairs show a grate until they are open."""
    shut, here = trace.loot.contains("folio") | (trace.alarm > 0), ~(trace.mode == "clear").so_far()
    yield always(trace.grates == [True], when=steady(shut) & here)
    yield always(trace.grates == [False], when=steady(~shut) & here)


@check("lure", "chase", "body", covers="R45", tags=["presentation"])
def marks_tell_states(trace: Signals) -> Findings:
    """A mark over each guard shows whether it is wary, chasing or down."""
    marks = {"patrol": "", "return": "", "chase": "!", "down": "z"}
    expected = trace.states.map(lambda states: [marks.get(doing, "?") for doing in states])
    yield always(trace.marks == expected, when=steady(~trace.states.changed()))


@check("seen_lit", "seen_shadow", "seen_crouched", covers="R45", tags=["presentation"])
def cone_shows_range(trace: Signals) -> Findings:
    """A guard's cone is drawn as long as the guard can see the thief from."""
    length, low = nth(trace.cones, 0, "the cone's length"), trace.stance == "crouch"
    for reach, holds in ((9, trace.lit), (4, ~trace.lit & ~low), (2.5, ~trace.lit & low)):
        yield always(length.near(reach, 0.1), when=holds.for_ticks(22))


@check("run", covers="R46", tags=["presentation"])
def step_sound(trace: Signals) -> Findings:
    """Each running footfall is heard."""
    yield from sounds(trace, "Step", on=more(trace.ripples))


@check("boards", covers="R46", tags=["presentation"])
def creak_sound(trace: Signals) -> Findings:
    """Loose boards creak under each footfall."""
    yield from sounds(trace, "Creak", on=more(trace.ripples) & (trace.z > -4))


@check("hide", covers="R46", tags=["presentation"])
def rustle_sound(trace: Signals) -> Findings:
    """A curtain rustles on the way in and on the way out."""
    yield from sounds(trace, "Rustle", on=trace.stance.changed())


@check("throw", covers="R46", tags=["presentation"])
def coin_sounds(trace: Signals) -> Findings:
    """A coin is heard as it is thrown, as it lands and as it is taken back."""
    yield from sounds(trace, "Toss", on=trace.coins.fell())
    yield from sounds(trace, "Clink", on=landed(trace))
    yield from sounds(trace, "Pocket", on=trace.coins.rose())


@check("coin_heard", "cover", covers="R46", tags=["presentation"])
def huh_sound(trace: Signals) -> Findings:
    """A guard mutters once as something catches its attention."""
    yield from sounds(trace, "Huh", on=(state(trace) == "patrol").ended())


@check("chase", covers="R46", tags=["presentation"])
def fight_sounds(trace: Signals) -> Findings:
    """A guard's shout is heard once, and so is each hurt."""
    yield from sounds(trace, "Shout", on=state(trace).became("chase"))
    yield from sounds(trace, "Hurt", on=trace.health.fell())


@check("takedown", "lantern", covers="R46", tags=["presentation"])
def blow_sounds(trace: Signals) -> Findings:
    """A blow thuds if it fells a guard, and clangs if it does not."""
    yield from sounds(trace, "Thud", on=state(trace).became("down"))
    yield from sounds(trace, "Clang", on=state(trace).became("chase"))


@check("snuff", "relight", covers="R46", tags=["presentation"])
def lamp_sounds(trace: Signals) -> Findings:
    """A lamp is heard going out, and being lit."""
    yield from sounds(trace, "Snuff", on=trace.flames.map(sum).fell())
    yield from sounds(trace, "Kindle", on=trace.flames.map(sum).rose())


@check("door", "wrong_key", "right_key", covers="R46", tags=["presentation"])
def door_sounds(trace: Signals) -> Findings:
    """A door swings, unlocks or rattles, each with its own sound."""
    opened, spent = trace.doors.changed(), trace.keys.changed()
    yield from sounds(trace, "Swing", on=opened & ~spent)
    yield from sounds(trace, "Unlock", on=spent)
    yield from sounds(trace, "Rattle", on=more(trace.ripples))


@check("camera_spots", covers="R46", tags=["presentation"])
def beep_sound(trace: Signals) -> Findings:
    """A camera beeps once as it catches sight of the thief."""
    yield from sounds(trace, "Beep", on=trace.lenses.changed().ended())


@check("camera_spots", "high_wire", covers="R46", tags=["presentation"])
def bell_starts(trace: Signals) -> Findings:
    """The bell is heard as the alarm starts, and not again while it is kept at its full time."""
    yield from sounds(trace, "Bell", on=(trace.alarm > 0).began())


@check("on_edge", "barred", covers="R46", tags=["presentation"])
def bell_repeats(trace: Signals) -> Findings:
    """The bell is heard again at each second of the alarm, but not as it ends."""
    yield from sounds(trace, "Bell", on=trace.alarm.map(math.ceil).fell() & (trace.alarm > 0))


@check("rung_out", "snare", covers="R46", tags=["presentation"])
def machine_sounds(trace: Signals) -> Findings:
    """A fuse box and a snare each have a sound."""
    yield from sounds(trace, "Breaker", on=(trace.blackout > 0).began())
    yield from sounds(trace, "Snap", on=tally(trace.hazards, "snare").fell())


@check("loot", "supplies", covers="R46", tags=["presentation"])
def loot_sounds(trace: Signals) -> Findings:
    """Each kind of loot has its own sound as it is taken."""
    for kind in ("gem", "folio", "key", "purse", "tonic"):
        yield from sounds(trace, kind.title(), on=tally(trace.loot, kind).fell())


@check("barred", "last_life", covers="R46", tags=["presentation"])
def night_sounds(trace: Signals) -> Findings:
    """Being caught, clearing a floor, winning and losing each have a sound."""
    for name, mode in (("Caught", "caught"), ("Climb", "clear"), ("Victory", "victory"), ("Defeat", "defeat")):
        yield from sounds(trace, name, on=trace.mode.became(mode))


# Routes


@route("first_floor", covers="R38")
def first_floor_is_cleared(trace: Signals) -> Findings:
    """Taking both folios of the Reading Room and reaching its stairs leads to the Stacks."""
    yield in_order(trace.folios == 1, trace.folios == 2, trace.level == "stacks")


@route("whole_night", covers="R38")
def night_can_be_won(trace: Signals) -> Findings:
    """All three floors can be played through to victory."""
    yield in_order(trace.level == "stacks", trace.level == "vault", trace.ending == "victory")
