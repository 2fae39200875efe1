"""What the six requests on Beacon Relay ask for."""

from collections.abc import Callable
from colorsys import rgb_to_hsv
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
SCREEN = (960, 540)


def ticks_of(condition: Series) -> list[int]:
    return [int(tick) for tick in np.flatnonzero(condition.true)]


def heard(trace: Signals, name: str) -> Series:
    return trace.sound(f"*{name}*") | trace.sound(f"*{name.lower()}*")


def on_screen(text: Series, shown: Series) -> Series:
    return combine(lambda words, visible: " ".join(words.split()) if visible else "", text, shown)


def mean_of(measure: Callable[[Signals], float], runs: list[Signals]) -> float:
    return fmean(map(measure, runs))


# Gameplay


def state_of(trace: Signals, cell: int) -> Series:
    return trace.cells.map(lambda states: states[cell]).named(f"the state of cell {cell + 1}")


def bursts_only_after(trace: Signals, press: int) -> Findings:
    yield never(state_of(trace, 0) == "spent", when=trace.tick < press)
    yield always(state_of(trace, 0) == "spent", when=trace.tick == press + 5)


@criterion("gameplay", "bomb", control=True)
def detonator_bursts_a_loose_cell(trace: Signals) -> Findings:
    """R bursts a loose cell at once, and leaves the one in its cradle alone."""
    yield from bursts_only_after(trace, 50)
    yield always(state_of(trace, 1) == "docked")


@criterion("gameplay", "bomb", control=True)
def detonation_is_a_real_burst(trace: Signals) -> Findings:
    """A detonated cell destroys an enemy nearby for 50 points, and is back in its cradle 2 seconds later."""
    yield within(5, trace.sound("Burst"), after=trace.pressed("KeyR"))
    yield at_end((trace.enemies.map(len) == 0) & (trace.score == 50) & (state_of(trace, 0) == "docked"))


@criterion("gameplay", "two_bombs", control=True)
def one_press_bursts_them_all(trace: Signals) -> Findings:
    """One press bursts two loose cells for 25 energy, and the one at the courier's feet hurts."""
    yield at_end((state_of(trace, 0) == "spent") & (state_of(trace, 1) == "spent") & (trace.health == 70))
    yield at_end(trace.energy.lowest().near(75, 2))


@criterion("gameplay", "bomb_in_hand", control=True)
def detonator_spares_the_carried_cell(trace: Signals) -> Findings:
    """R spares a carried cell, and is free when no cell is loose."""
    yield from bursts_only_after(trace, 60)
    yield always(trace.energy == 100, when=trace.tick < 60)
    yield at_end(state_of(trace, 1) == "carried")


@criterion("gameplay", "bomb_weak", control=True)
def detonator_needs_energy(trace: Signals) -> Findings:
    """With less than 25 energy R does nothing and costs nothing."""
    yield from bursts_only_after(trace, 120)
    yield never(trace.energy.fell(), when=trace.tick < 120)


@criterion("gameplay", "bomb_busy", control=True)
def detonator_waits_for_free_hands(trace: Signals) -> Findings:
    """R does nothing and costs nothing behind the shield or while paused."""
    yield from bursts_only_after(trace, 60)
    yield always(trace.energy.change() > -20, when=trace.tick < 60)


# Level


@bot("meadow_trail")
def trail_follower(now: dict[str, Any]) -> set[str]:
    """Runs up the middle of the course, and jumps at the first gap."""
    return {"KeyW", "Space"} if -13.5 < now["z"] < -11.4 else {"KeyW"}


@bot("meadow_islet")
def explorer(now: dict[str, Any]) -> set[str]:
    """Runs to the right, jumps at the edge, and stops at the islet's middle."""
    if now["x"] > 9.4:
        return set()
    return {"KeyD", "Space"} if 5.4 < now["x"] < 7.5 else {"KeyD"}


@criterion("level", "meadow_walk", "meadow_left", "meadow_right", control=True)
def first_gap_is_bridged(trace: Signals) -> Findings:
    """The first gap can be walked, along the middle and to either side of it."""
    yield always(trace.y.near(0, 0.3))
    yield at_end(trace.z < -15)


@comparison("level", "meadow_trail")
def shards_lead_to_the_gate(before: list[Signals], after: list[Signals]) -> Outcome:
    """Running up the middle of the second island gathers at least four more shards than before."""
    old, new = (mean_of(score_on_second_island, runs) for runs in (before, after))
    return new - old >= 100, f"{new:g} points, against {old:g}"


def score_on_second_island(trace: Signals) -> float:
    return float(trace.score.values[-1] - trace.score.values[ticks_of(trace.z < -15)[0]])


@criterion("level", "meadow_walk", control=True)
def repair_kit_is_on_the_way(trace: Signals) -> Findings:
    """A repair kit lies on the way from the bridge to the gate."""
    yield eventually(trace.health.rose() & trace.z.between(-25.5, -15.5))


@criterion("level", "meadow_far_side", control=True)
def checkpoint_after_the_ferry(trace: Signals) -> Findings:
    """A courier who falls beyond the ferry comes back on that side."""
    yield at_end((trace.lives == 2) & (trace.mode == "play") & trace.z.near(-42, 1) & trace.x.near(0, 1))


@comparison("level", "meadow_islet", "meadow_edge")
def islet_rewards_a_jump(before: list[Signals], after: list[Signals]) -> Outcome:
    """A jump to the right of the second island now lands on an islet with coolant, and a walk still falls short."""
    old = sum(bool(trace.y.values[-1] > -0.3 and trace.x.values[-1] > 8) for trace in before)
    landed = [trace for trace in after if trace.y.values[-1] > -0.3]
    holds = len(landed) == 1 and landed[0].x.values[-1] > 8 and bool(landed[0].spare.values[-1])
    return holds, f"{len(landed)} of the jump and the walk end on firm ground, against {old}"


# Balance


@bot("dash_with_cell")
def sprinter(now: dict[str, Any]) -> set[str]:
    """Sprints ahead for as long as there is a cell in hand."""
    return {"KeyW", "ShiftLeft"} if now["fuse"] > 0 else set()


def changed_by(
    measure: Callable[[Signals], float], before: list[Signals], after: list[Signals], low: float, high: float
) -> Outcome:
    old, new = (mean_of(measure, runs) for runs in (before, after))
    return low - 0.025 <= new / old <= high + 0.025, f"{new:.4g}, against {old:.4g}"


def first_tick(condition: Series) -> float:
    return min(ticks_of(condition), default=np.inf)


def metres_a_fuse_second(trace: Signals) -> float:
    z, fuse = trace.z.values, trace.fuse.values
    return float((z[30] - z[-1]) / (fuse[30] - fuse[-1]))


@comparison("balance", "hide")
def shield_runs_out_sooner(before: list[Signals], after: list[Signals]) -> Outcome:
    """A shield held from full energy lasts 50 to 70 percent as long as before."""
    return changed_by(lambda trace: first_tick(trace.shield.ended()), before, after, 0.5, 0.7)


@comparison("balance", "recharge")
def energy_fills_sooner(before: list[Signals], after: list[Signals]) -> Outcome:
    """Energy fills from nothing in 40 to 70 percent of the time that it took."""
    return changed_by(lambda trace: first_tick(trace.energy >= 100), before, after, 0.4, 0.7)


@comparison("balance", "late_parry", "too_late_parry")
def parries_are_kinder(before: list[Signals], after: list[Signals]) -> Outcome:
    """A hit 15 ticks after the shield went up is parried, and one after more than 25 is not."""
    old, new = ([len(ticks_of(trace.sound("Parry"))) for trace in runs] for runs in (before, after))
    return new == [1, 0], f"parries {new}, against {old}"


@comparison("balance", "dash_with_cell")
def sprinting_pays(before: list[Signals], after: list[Signals]) -> Outcome:
    """A sprinting courier gets 20 to 45 percent further on each second of fuse."""
    return changed_by(metres_a_fuse_second, before, after, 1.2, 1.45)


@comparison("balance", "coolant")
def coolant_buys_more_time(before: list[Signals], after: list[Signals]) -> Outcome:
    """A flask of coolant adds 40 to 70 percent more to the fuse."""
    return changed_by(lambda trace: float(np.diff(trace.fuse.values[2:]).max()), before, after, 1.4, 1.7)


# Art


def patch(frame: Frame, left: int, top: int, right: int, bottom: int) -> Pixels:
    """The colours of a rectangle of the screen, one pixel to a row."""
    return np.asarray(frame.picture.resize(SCREEN).crop((left, top, right, bottom)), float).reshape(-1, 3)


def brightness(pixels: Pixels) -> float:
    return float(np.mean(pixels @ np.array([0.299, 0.587, 0.114])))


def colour(frame: Frame, *parts: tuple[int, int, int, int]) -> Pixels:
    return np.median(np.concatenate([patch(frame, *part) for part in parts]), axis=0)


def hue_and_saturation(shade: Pixels) -> tuple[float, float]:
    hue, saturation, _ = rgb_to_hsv(*shade)
    return 360 * hue, saturation


@picture("art", "postcard")
def turf_is_golden(_before: Frame, after: Frame) -> Outcome:
    """The meadow's turf is golden yellow, and its tiles can still be told apart."""
    tiles = [colour(after, (left, 355, left + 40, 400)) for left in (290, 395)]
    hue, saturation = hue_and_saturation(colour(after, (280, 350, 440, 430)))
    contrast = float(np.abs(tiles[0] - tiles[1]).max())
    holds = 28 <= hue <= 62 and saturation >= 0.28 and contrast >= 4
    return holds, f"hue {hue:.0f}, saturation {saturation:.2f}, tiles {contrast:.0f} levels apart"


@picture("art", "postcard")
def pines_are_russet(_before: Frame, after: Frame) -> Outcome:
    """The meadow's pines are russet red."""
    hue, saturation = hue_and_saturation(colour(after, (220, 235, 260, 295), (715, 250, 760, 315)))
    return (hue <= 30 or hue >= 340) and saturation >= 0.3, f"hue {hue:.0f}, saturation {saturation:.2f}"


@picture("art", "postcard")
def sky_is_before_sunrise(before: Frame, after: Frame) -> Outcome:
    """The meadow's sky is blue or violet, and at most two thirds as bright as before."""
    old, new = (colour(frame, (225, 5, 335, 110), (610, 5, 690, 100)) for frame in (before, after))
    (hue, saturation), share = hue_and_saturation(new), brightness(new) / brightness(old)
    return 195 <= hue <= 300 and saturation >= 0.12 and share <= 0.7, f"hue {hue:.0f}, {share:.2f} times as bright"


@criterion("art", "paces", control=True)
def sprint_widens_the_view(trace: Signals) -> Findings:
    """The view widens in a sprint, but not for Shift alone or plain running."""
    yield always(trace.fov.near(55, 0.5), when=trace.tick < 120)
    yield always(trace.fov.between(61.5, 70.5), when=trace.tick.between(153, 219))


@criterion("art", "paces", control=True)
def view_eases_out_and_back(trace: Signals) -> Findings:
    """The view eases wider, and eases back within half a second of the sprint's end."""
    yield eventually(trace.fov > 61.5)
    yield always(abs(trace.fov.change()) <= 3.05)
    yield always(trace.fov.near(55, 1), when=trace.tick >= 253)


# Interface


def guides_to(trace: Signals, word: str, place: tuple[float, float, float], when: Series) -> Findings:
    text = on_screen(trace.guide_text, trace.guide_shown)
    distance = combine(lambda *at: dist(at, place), trace.x, trace.y, trace.z)
    yield always((text.wording() == f"{word} # m") & text.number().near(distance, 0.7), when=when.for_ticks(4))


@criterion("interface", "errand", control=True)
def hint_names_the_key(trace: Signals) -> Findings:
    """The hint offers E beside a cell, Q with one in hand, and otherwise nothing."""
    text = on_screen(trace.hint_text, trace.hint_shown)
    yield always(text == "", when=trace.tick.between(3, 25) | (state_of(trace, 1) == "delivered").for_ticks(4))
    yield always(text == "E PICK UP", when=trace.tick.between(62, 69))
    yield always(text == "Q THROW", when=trace.tick.between(94, 99))


@criterion("interface", "errand", control=True)
def hint_knows_the_shield(trace: Signals) -> Findings:
    """The hint is blank behind the shield, where neither key works, and comes back afterwards."""
    text = on_screen(trace.hint_text, trace.hint_shown)
    yield always(text == "", when=trace.shield.for_ticks(4))
    yield always(text != "", when=trace.tick.between(85, 89) | trace.tick.between(115, 125))


@criterion("interface", "errand", control=True)
def guide_finds_the_nearest_cell(trace: Signals) -> Findings:
    """With empty hands the guide gives the distance to the nearest cell that can be picked up."""
    yield from guides_to(trace, "CELL", (0.5, 0, -4), state_of(trace, 1) == "docked")
    yield from guides_to(trace, "CELL", (9, 0, 9), state_of(trace, 1) == "delivered")


@criterion("interface", "errand", control=True)
def guide_finds_the_nearest_beacon(trace: Signals) -> Findings:
    """With a cell in hand the guide gives the distance to the nearest beacon."""
    yield from guides_to(trace, "BEACON", (0, 0, -10), state_of(trace, 1) == "carried")


@criterion("interface", "last_beacon", control=True)
def guide_moves_on(trace: Signals) -> Findings:
    """The guide passes over a lit beacon, and points to the portal once it is open."""
    yield from guides_to(trace, "BEACON", (0, 0, -6), state_of(trace, 0) == "carried")
    yield from guides_to(trace, "PORTAL", (-9, 0, -4), trace.lit == 2)


@picture("interface", "postcard")
def new_labels_are_laid_out(_before: Frame, after: Frame) -> Outcome:
    """The hint and the guide are on screen, and clear of all other text."""
    boxes = after.layout.boxes
    new = [box for box in boxes if box.text.strip().startswith(("Q THROW", "BEACON "))]
    placed = [box for box in new if box.left >= 0 and box.right <= 1 and box.top >= 0 and box.bottom <= 1]
    clashes = [
        (a.text, b.text)
        for a, b in combinations(boxes, 2)
        if (a in new or b in new) and a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    ]
    return len(placed) >= 2 and not clashes, f"{len(placed)} of 2 labels in place; overlapping: {clashes}"


# Audio


@criterion("audio", "paces", control=True)
def steps_follow_the_pace(trace: Signals) -> Findings:
    """Running makes 3 to 5 footsteps a second, and sprinting makes them come faster."""
    steps = ticks_of(heard(trace, "Step"))
    run, sprint = ([tick for tick in steps if start <= tick < start + 90] for start in (30, 130))
    gaps = [(found[-1] - found[0]) / (len(found) - 1) if len(found) > 2 else np.inf for found in (run, sprint)]
    running = trace.tick.map(lambda _: gaps[0]).named("the ticks between steps")
    sprinting = trace.tick.map(lambda _: gaps[1]).named("the ticks between steps")
    yield at_end(running.between(11, 21) & (sprinting <= running * 0.9))


@criterion("audio", "paces", control=True)
def steps_need_ground_and_motion(trace: Signals) -> Findings:
    """There are no footsteps in the air or at rest."""
    step = heard(trace, "Step")
    yield eventually(step)
    yield never(step, when=(trace.y > 0.2).for_ticks(3) | trace.z.change().near(0, 0.001).for_ticks(4))


@criterion("audio", "frail", control=True)
def low_health_sounds_an_alarm(trace: Signals) -> Findings:
    """At 30 health an alarm sounds about once a second, but not while paused or after a repair."""
    alarm = heard(trace, "Alarm")
    yield eventually(alarm & (trace.tick <= 65))
    yield always(alarm.count().between(2, 4), when=trace.tick == 149)
    yield never(alarm, when=((trace.mode == "paused") | (trace.health > 30)).for_ticks(3))
    yield at_end(trace.health > 30)


@criterion("audio", "recharge")
def full_energy_chimes(trace: Signals) -> Findings:
    """A chime sounds once, as energy reaches 100."""
    chime = heard(trace, "Charged")
    yield eventually(chime & (trace.energy >= 100).began().recently(4))
    yield at_end(chime.count() == 1)


@criterion("audio", "denied", control=True)
def refused_shield_buzzes(trace: Signals) -> Findings:
    """Each press of F that cannot raise the shield buzzes once, and one that can does not."""
    buzz = heard(trace, "Denied")
    yield within(3, buzz, after=trace.pressed("KeyF") & (trace.tick < 50))
    yield at_end(buzz.count() == 2)


@criterion("audio", "burst")
def regrown_cell_is_heard(trace: Signals) -> Findings:
    """A sound plays once when a spent cell is back in its cradle, and none of the new ones as the level starts."""
    sound = heard(trace, "Regrow")
    yield within(3, sound, after=state_of(trace, 0).became("docked"))
    yield at_end(sound.count() == 1)
    yield never(heard(trace, "Charged") | heard(trace, "Alarm"))
