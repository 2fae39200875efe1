"""What the six requests on Bellwright ask for."""

from collections.abc import Callable
from itertools import combinations
from math import dist
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playproof.checks import (
    Findings,
    Frame,
    Series,
    Signals,
    always,
    at_end,
    bot,
    combine,
    comparison,
    criterion,
    eventually,
    never,
    picture,
    within,
)

Outcome = tuple[bool, str]
Pixels = NDArray[np.float64]
SCREEN = (960, 544)


def ticks_of(condition: Series) -> list[int]:
    return [int(tick) for tick in np.flatnonzero(condition.true)]


def heard(trace: Signals, name: str) -> Series:
    return trace.sound(f"*{name}*") | trace.sound(f"*{name.lower()}*")


def on_screen(text: Series, shown: Series) -> Series:
    return combine(lambda words, visible: " ".join(words.split()) if visible else "", text, shown)


def swing_in_turn(now: dict[str, Any]) -> set[str]:
    return {"KeyX"} if now["timer"] // 6 % 2 else set()


# Gameplay


def first_mend_between(trace: Signals, earliest: int, latest: int) -> Findings:
    yield never(trace.health.rose() | trace.carried.fell(), when=trace.tick < earliest)
    yield eventually(trace.health.rose() & (trace.tick <= latest))


@criterion("gameplay", "mend", control=True)
def mending_trades_cogs_for_a_heart(trace: Signals) -> Findings:
    """Holding E for 40 ticks trades 3 carried cogs for a heart."""
    yield from first_mend_between(trace, 41, 50)
    yield always((trace.health == 3) & (trace.carried == 7), when=trace.tick.between(52, 75))


@criterion("gameplay", "mend", control=True)
def mending_goes_on_until_whole(trace: Signals) -> Findings:
    """Keeping E held mends the next heart too, and takes no cogs once none is missing."""
    yield always((trace.health == 4) & (trace.carried == 4), when=trace.tick >= 95)


@criterion("gameplay", "mend_poor", control=True)
def mending_needs_carried_cogs(trace: Signals) -> Findings:
    """Mending stops with fewer than 3 cogs carried, and leaves the bank alone."""
    yield at_end((trace.health == 2) & (trace.carried == 2) & (trace.banked == 10))


@criterion("gameplay", "mend_let_go", control=True)
def letting_go_loses_the_work(trace: Signals) -> Findings:
    """Letting go of E costs no cogs, and the 40 ticks start again."""
    yield from first_mend_between(trace, 74, 84)


@criterion("gameplay", "mend_busy", control=True)
def acting_loses_the_work(trace: Signals) -> Findings:
    """Running, swinging and jumping each start the 40 ticks again."""
    yield from first_mend_between(trace, 165, 195)


@criterion("gameplay", "mend_wounded", control=True)
def a_wound_loses_the_work(trace: Signals) -> Findings:
    """A wound starts the 40 ticks again."""
    yield from first_mend_between(trace, 118, 159)


@criterion("gameplay", "mend_paused", control=True)
def pausing_holds_the_work(trace: Signals) -> Findings:
    """Mending stands still during a pause, and goes on from there."""
    yield from first_mend_between(trace, 85, 97)


# Level


def arrival(trace: Signals) -> Series:
    return (trace.level == "roof").surely().for_ticks(3).began()


def shares_of_the_run(trace: Signals, places: Series) -> Series:
    return combine(
        lambda found, x, bell: [(at[0] - x) / (bell[0] - x) for at in found], places, trace.x, trace.bell_place
    )


def places_of(trace: Signals, wanted: str) -> Series:
    return combine(
        lambda kinds, places: [at for kind, at in zip(kinds, places, strict=True) if kind == wanted],
        trace.pickups,
        trace.pickup_places,
    )


@bot("roof_run")
def runner(now: dict[str, Any]) -> set[str]:
    """Runs to the right, dashes through any foe in the way, and swings at the bell."""
    if now["mode"] != "play":
        return set()
    way = now["bell_place"][0] - now["x"]
    if 0 <= way * now["facing"] < 45:
        return swing_in_turn(now)
    if way < 0:
        return {"ArrowLeft"}
    foe_ahead = any(0 < x - now["x"] < 47 and abs(y - now["y"]) < 32 for x, y in now["foe_places"])
    return {"ArrowRight", "KeyC"} if foe_ahead and now["phase"] == "idle" else {"ArrowRight"}


@criterion("level", "roof", control=True)
def roof_follows_the_belfry(trace: Signals) -> Findings:
    """The Belfry's bell leads to The Roof, with 45 seconds on the clock."""
    yield at_end((trace.level == "roof") & (trace.mode == "play") & (trace.hud_place == "The Roof"))
    yield always(trace.timer.near(45 * 60, 10), when=arrival(trace))


@criterion("level", "roof")
def roof_has_three_beetles(trace: Signals) -> Findings:
    """The Roof has no hazards, and three beetles that start well away from the ringer."""
    gap = combine(lambda foes, x, y: min(dist(at, (x, y)) for at in foes), trace.foe_places, trace.x, trace.y)
    beetles = trace.foe_kinds.map(lambda kinds: list(kinds) == ["beetle"] * 3)
    yield always(beetles & (gap >= 290) & (trace.hazard_places.map(len) == 0), when=arrival(trace))


@criterion("level", "roof")
def roof_is_long_with_a_lantern_midway(trace: Signals) -> Findings:
    """The Roof's bell is 1,400 to 1,800 pixels along the floor, with one lantern in the middle third."""
    length = (trace.bell_place.map(lambda at: at[0]) - trace.x).named("the length of the run")
    midway = shares_of_the_run(trace, trace.lantern_places).map(
        lambda found: len(found) == 1 and 0.32 < found[0] < 0.68
    )
    yield always(length.between(1390, 1810) & midway, when=arrival(trace))


@criterion("level", "roof")
def roof_rewards_are_spread(trace: Signals) -> Findings:
    """The Roof has 10 or more cogs, some in each third, and one great cog high above the floor."""
    cogs = shares_of_the_run(trace, places_of(trace, "cog"))
    spread = cogs.map(lambda found: len(found) >= 10 and {min(int(3 * share), 2) for share in found} >= {0, 1, 2})
    high = combine(lambda found, y: len(found) == 1 and y - found[0][1] >= 90, places_of(trace, "great_cog"), trace.y)
    yield always(spread & high, when=arrival(trace))


@comparison("level", "roof_run")
def roof_is_a_victory_lap(before: list[Signals], after: list[Signals]) -> Outcome:
    """Only running and dashing right lights the Roof's lantern and wins, 6 or more seconds later than before."""
    old, new = (ticks_of(runs[0].ending == "victory") for runs in (before, after))
    if not new:
        return False, "the run was not won"
    lit = bool(ticks_of((after[0].level == "roof") & after[0].lanterns.map(any)))
    return lit and new[0] - old[0] >= 360, f"won at tick {new[0]}, against {old[0]}; lantern lit: {lit}"


# Balance


@bot("flurry", "beetle")
def masher(now: dict[str, Any]) -> set[str]:
    """Presses Swing five times a second."""
    return swing_in_turn(now)


def mean_of(measure: Callable[[Signals], float], runs: list[Signals]) -> float:
    return fmean(map(measure, runs))


def move_starts(trace: Signals) -> list[int]:
    return ticks_of(trace.phase.became("windup"))


def swings_until_winded(trace: Signals) -> float:
    empty = ticks_of(trace.stamina == 0)
    return sum(tick <= empty[0] for tick in move_starts(trace)) if empty else np.inf


def winded_wait(trace: Signals) -> float:
    starts = move_starts(trace)
    return starts[1] - ticks_of(trace.phase.became("idle"))[0] if len(starts) > 1 else np.inf


def spits(trace: Signals) -> list[int]:
    return ticks_of(trace.hazard_places.map(len).rose())


def bat_speed(trace: Signals) -> float:
    places = trace.foe_places.values
    return dist(places[10][0], places[30][0]) * 3


def blows_to_slay(trace: Signals) -> float:
    gone = ticks_of(trace.foe_kinds.map(len) == 0)
    return sum(tick <= gone[0] for tick in ticks_of(trace.sound("Hit") | trace.sound("Slay"))) if gone else np.inf


@comparison("balance", "flurry")
def more_swings_before_winded(before: list[Signals], after: list[Signals]) -> Outcome:
    """Swinging non-stop winds the ringer on the ninth to the twelfth swing."""
    old, new = (mean_of(swings_until_winded, runs) for runs in (before, after))
    return 9 <= new <= 12, f"winded by swing {new:g}, against {old:g}"


@comparison("balance", "winded")
def shorter_wait_when_winded(before: list[Signals], after: list[Signals]) -> Outcome:
    """A winded ringer waits a third to two thirds as long as before."""
    old, new = (mean_of(winded_wait, runs) for runs in (before, after))
    return old / 3 - 4 <= new <= old * 2 / 3 + 4, f"a wait of {new:g} ticks, against {old:g}"


@comparison("balance", "gargoyle")
def gargoyles_spit_more_often(before: list[Signals], after: list[Signals]) -> Outcome:
    """Gargoyles spit 30 to 80 percent more often, and the first ember comes no sooner."""
    old, new = (mean_of(lambda trace: float(np.diff(spits(trace)).mean()), runs) for runs in (before, after))
    early = spits(before[0])[0] - min(spits(trace)[0] for trace in after)
    return 1.27 <= old / new <= 1.85 and early <= 1, f"every {new:g} ticks, against {old:g}; the first {early} sooner"


@comparison("balance", "bat")
def bats_chase_faster(before: list[Signals], after: list[Signals]) -> Outcome:
    """Bats chase 25 to 60 percent faster."""
    old, new = (mean_of(bat_speed, runs) for runs in (before, after))
    return 1.23 <= new / old <= 1.62, f"a speed of {new:.0f}, against {old:.0f}"


@comparison("balance", "beetle")
def beetles_take_the_whole_combo(before: list[Signals], after: list[Signals]) -> Outcome:
    """A beetle survives a tap and a backhand, and falls to the toll."""
    old, new = (mean_of(blows_to_slay, runs) for runs in (before, after))
    return new == 3, f"slain by blow {new:g}, against {old:g}"


# Art


def patch(frame: Frame, left: int, top: int, right: int, bottom: int) -> Pixels:
    """The colours of a rectangle of the screen, one pixel to a row."""
    return np.asarray(frame.picture.resize(SCREEN).crop((left, top, right, bottom)), float).reshape(-1, 3)


def brightness(pixels: Pixels) -> float:
    return float(np.mean(pixels @ np.array([0.299, 0.587, 0.114])))


@picture("art", "showroom")
def furnace_glows_from_below(before: Frame, after: Frame) -> Outcome:
    """The bottom third of the backdrop glows orange, and the top third stays dark."""
    low, high = (340, 363, 960, 490), (0, 60, 960, 181)
    red, green, blue = patch(after, *low).mean(axis=0)
    below, above = (brightness(patch(after, *part)) / brightness(patch(before, *part)) for part in (low, high))
    holds = below >= 1.4 and above <= 1.4 and red > green > blue and red >= 1.4 * blue
    return holds, f"({red:.0f}, {green:.0f}, {blue:.0f}) below, {below:.2f} times as bright; {above:.2f} times above"


@picture("art", "showroom")
def spikes_are_red(before: Frame, after: Frame) -> Outcome:
    """Spikes are bright red."""
    bed = (416, 494, 544, 510)
    steel = patch(before, *bed).min(axis=1) > 170
    red, green, blue = np.median(patch(after, *bed)[steel], axis=0)
    return red >= 150 and red >= 1.8 * max(green, blue), f"the spikes are ({red:.0f}, {green:.0f}, {blue:.0f})"


@picture("art", "showroom")
def ledges_are_brass(before: Frame, after: Frame) -> Outcome:
    """Ledges are yellow brass, brighter than the wood was."""
    old, new = (patch(frame, 356, 257, 604, 263) for frame in (before, after))
    red, green, blue = new.mean(axis=0)
    holds = brightness(new) >= 1.12 * brightness(old) and 0.72 * red <= green <= 1.05 * red and blue <= 0.8 * green
    return holds, f"the ledge is ({red:.0f}, {green:.0f}, {blue:.0f})"


@picture("art", "showroom")
def lit_lantern_throws_light(before: Frame, after: Frame) -> Outcome:
    """The air beside a lit lantern is plainly brighter than beside an unlit one."""
    lit, unlit = (195, 460, 220, 495), (740, 460, 765, 495)
    old, new = (brightness(patch(frame, *lit)) - brightness(patch(frame, *unlit)) for frame in (before, after))
    return new - old >= 8, f"{new:.0f} levels brighter, against {old:.0f}"


@criterion("art", "stroll", control=True)
def landing_squashes_the_ringer(trace: Signals) -> Findings:
    """A landing squashes the ringer, who is back in shape within 20 ticks."""
    landed = trace.sound("Land")
    yield within(8, trace.rig_height.between(0.58, 0.87), after=landed)
    yield always(trace.rig_height >= 0.58)
    yield always(trace.rig_height.near(1, 0.02), when=trace.grounded & ~landed.recently(23) & ~trace.grounded.changed())


# Interface


@criterion("interface", "banking", control=True)
def next_life_counts_down(trace: Signals) -> Findings:
    """The screen counts the cogs that must still reach the bank for the next life."""
    text = on_screen(trace.next_life_text, trace.next_life_shown)
    yield always(text == "Next life in 11", when=(trace.banked == 19).for_ticks(3))
    yield always(text == "Next life in 8", when=(trace.banked == 22).for_ticks(3))


@criterion("interface", "banking", control=True)
def next_life_knows_the_limit(trace: Signals) -> Findings:
    """With five lives the screen reads Lives full."""
    yield at_end((trace.lives == 5) & (on_screen(trace.next_life_text, trace.next_life_shown) == "Lives full"))


@criterion("interface", "purse", control=True)
def purse_is_announced(trace: Signals) -> Findings:
    """The screen tells what a dropped purse holds, until it is fetched."""
    text = on_screen(trace.purse_text, trace.purse_shown)
    yield always(text == "Purse 4", when=trace.pickups.contains("purse").for_ticks(3))
    yield always(text == "", when=(trace.carried > 0).for_ticks(3))


@criterion("interface", "winded", control=True)
def winded_is_announced(trace: Signals) -> Findings:
    """The screen reads Winded! from the swing that empties the stamina until the ringer can act again."""
    text, moves = on_screen(trace.winded_text, trace.winded_shown), move_starts(trace)
    again = moves[1] if len(moves) > 1 else len(text)
    yield always(text == "", when=trace.tick.between(2, 4))
    yield always(text == "Winded!", when=trace.tick.between(8, again - 6))
    yield eventually((text == "") & trace.tick.between(again - 5, again + 2))


@criterion("interface", "pause", control=True)
def pause_card_shows_the_risk(trace: Signals) -> Findings:
    """The pause card tells how many cogs are carried."""
    paused = (trace.mode == "paused").for_ticks(2)
    for cogs in (6, 7):
        yield always(trace.detail.contains(f"Cogs at risk: {cogs}"), when=paused & (trace.carried == cogs))


@picture("interface", "showroom")
def new_labels_are_laid_out(_before: Frame, after: Frame) -> Outcome:
    """The new labels are in the top quarter of the screen, and clear of all other text."""
    boxes = after.layout.boxes
    new = [box for box in boxes if box.text.strip().startswith(("Next life in", "Winded!"))]
    placed = [box for box in new if box.left >= 0 and box.right <= 1 and box.top >= 0 and box.bottom <= 0.26]
    clashes = [
        (a.text, b.text)
        for a, b in combinations(boxes, 2)
        if (a in new or b in new) and a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    ]
    return len(placed) >= 2 and not clashes, f"{len(placed)} of 2 labels in place; overlapping: {clashes}"


# Audio


@criterion("audio", "stroll", control=True)
def running_patters(trace: Signals) -> Findings:
    """Running makes 3 to 6 footsteps a second."""
    steps = heard(trace, "Step").count()
    yield always((steps - steps.before(60)).named("the footsteps in a second").between(2, 7), when=trace.tick == 79)


@criterion("audio", "stroll", control=True)
def only_running_patters(trace: Signals) -> Findings:
    """Footsteps stop while the ringer stands, is in the air or pushes against a wall."""
    step = heard(trace, "Step")
    yield eventually(step)
    yield never(step, when=(~trace.grounded).for_ticks(3) | trace.x.change().near(0, 0.05).for_ticks(4))


@criterion("audio", "last_heart", control=True)
def last_heart_beats(trace: Signals) -> Findings:
    """A heartbeat thumps about once a second on the last heart, and stops with a second one."""
    beat = heard(trace, "Heartbeat")
    yield eventually(beat & (trace.tick <= 65))
    yield always(beat.count().between(2, 4), when=trace.tick == 150)
    yield never(beat, when=(trace.health > 1).for_ticks(3))


@criterion("audio", "countdown")
def last_seconds_tick(trace: Signals) -> Findings:
    """The clock ticks once as it drops to 0:10 and to 0:09, and not at 0:11."""
    tick = heard(trace, "Tick")
    for seconds in (10, 9):
        yield eventually(tick & trace.timer.near(60 * seconds, 3))
    yield at_end(tick.count() == 2)


@criterion("audio", "winded", control=True)
def breath_comes_back(trace: Signals) -> Findings:
    """One breath is heard, just as a winded ringer can act again."""
    breath, moves = heard(trace, "Breath"), move_starts(trace)
    again = moves[1] if len(moves) > 1 else len(breath)
    yield eventually(breath & trace.tick.between(again - 6, again + 2))
    yield always(breath.count() <= 1, when=trace.tick <= again + 10)


@criterion("audio", "hushed", control=True)
def new_sounds_can_be_hushed(trace: Signals) -> Findings:
    """The new sounds are silent while the game is muted or paused."""
    for name in ("Step", "Heartbeat", "Tick"):
        sound = heard(trace, name)
        yield eventually(sound & trace.tick.between(80, 160))
        yield never(sound, when=trace.tick.between(2, 79) | (trace.tick > 162))
