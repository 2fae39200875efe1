"""The criteria for the six requests of the Deep Salvage refit."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import fmean, median
from typing import Any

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
    conserved,
    criterion,
    eventually,
    never,
    picture,
    within,
)

Spot = tuple[int, int]
Runs = Sequence[Signals]
Outcome = tuple[bool, str]

TILE = 32
SALVAGE = ("chest", "urn", "idol")
CRUISE = 2.4
# Where things are in the pictures.
SUB, CHEST, TANK, MINE = (320, 264), (208, 264), (240, 168), (336, 360)


# Gameplay


def sinking(trace: Signals) -> Series:
    return trace.sinking.map(len).named("the number of charges in the water")


def charge_depth(trace: Signals) -> Series:
    return trace.sinking.map(lambda charges: charges[0][1]).named("the charge's depth")


@criterion("gameplay", "drop", control=True)
def charge_sinks(trace: Signals) -> Findings:
    """X drops a charge from the sub, and it sinks straight down at 2 pixels a tick."""
    across = trace.sinking.map(lambda charges: charges[0][0]).named("the charge's distance from the left edge")
    yield within(2, (across.near(trace.x, 8) & charge_depth(trace).near(trace.y, 24)), after=trace.pressed("KeyX"))
    yield always(charge_depth(trace).change().near(2, 0.2), when=trace.tick > 9)
    yield conserved(across, when=trace.tick > 9, tolerance=0.5)


@criterion("gameplay", "drop", "drop_three", control=True)
def one_charge_a_press(trace: Signals) -> Findings:
    """Each press of X uses one of the sub's two charges. Holding it, or a third press, drops no more."""
    used = trace.pressed("KeyX").count().map(lambda presses: min(presses, 2))
    yield always((trace.charges == 2 - used) & (sinking(trace) == used), when=~trace.pressed("KeyX").recently(2))


@criterion("gameplay", "drop_on_jellyfish", control=True)
def charge_kills(trace: Signals) -> Findings:
    """A charge explodes on a creature. Those in the blast die and score, and one beyond it lives."""
    yield at_end((trace.creatures == ["jellyfish"]) & (trace.score == 100) & (sinking(trace) == 0))


@criterion("gameplay", "drop_on_rock", control=True)
def charge_breaks_rock(trace: Signals) -> Findings:
    """A charge breaks the cracked rock in its blast, and spares the rock and the sub beyond it."""
    yield at_end((trace.cracked == 1) & (trace.hull == 100) & (sinking(trace) == 0))


@criterion("gameplay", "drop_close", control=True)
def charge_hurts_the_careless(trace: Signals) -> Findings:
    """A charge does not go off on the sub, but its blast on the floor just below is a hit of 20."""
    yield always(trace.hull == 100, when=trace.tick < 9)
    yield at_end(trace.hull == 80)


@criterion("gameplay", "drop_paused", control=True)
def charges_obey_the_pause(trace: Signals) -> Findings:
    """During a pause a charge hangs still and X does nothing. Afterwards the charge sinks on."""
    yield conserved(charge_depth(trace), when=trace.mode == "paused")
    yield at_end((trace.charges == 1) & (sinking(trace) == 1) & charge_depth(trace).rose())


@criterion("gameplay", "drop_fatal", control=True)
def spare_sub_has_charges(trace: Signals) -> Findings:
    """A spare sub comes with two charges, whatever the lost one had used."""
    yield at_end((trace.lives == 2) & (trace.mode == "play") & (trace.charges == 2))


# Level


def shown(trace: Signals, pattern: str) -> Series:
    return trace.texts.map(lambda texts: bool(re.search(pattern, " ".join(texts)))).named(f"whether {pattern} shows")


def tile_of(x: float, y: float) -> Spot:
    return int(x // TILE), int(y // TILE)


def waters(cave: list[str], start: Sequence[float], solid: str) -> set[Spot]:
    """The tiles that can be reached from a place."""
    frontier = [tile_of(*start)]
    found = set(frontier)
    for x, y in frontier:
        for column, row in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            inside = 0 <= row < len(cave) and 0 <= column < len(cave[row])
            if inside and cave[row][column] not in solid and (column, row) not in found:
                found.add((column, row))
                frontier.append((column, row))
    return found


def within_reach(trace: Signals, kinds: Sequence[str], solid: str = "#", beyond: float = 0) -> Series:
    def count(cave: list[str], bell: list[float], finds: list[Any]) -> int:
        reached = waters(cave, bell, solid)
        return sum(k in kinds and tile_of(x, y) in reached and math.dist((x, y), bell) >= beyond for k, x, y in finds)

    return combine(count, trace.cave, trace.bell, trace.finds).named(f"the number within reach ({', '.join(kinds)})")


def steer(now: dict[str, Any], target: Sequence[float]) -> set[str]:
    """The keys that bring the sub's speed towards a straight run at a place."""
    dx, dy = target[0] - now["x"], target[1] - now["y"]
    scale = min(CRUISE / max(math.hypot(dx, dy), 1), 0.1)
    axes = ((dx * scale - now["vx"], "ArrowLeft", "ArrowRight"), (dy * scale - now["vy"], "ArrowUp", "ArrowDown"))
    return {more if lack > 0 else less for lack, less, more in axes if abs(lack) > 0.25}


def fetch(now: dict[str, Any], pieces: int) -> set[str]:
    spots = [(x, y) for kind, x, y in now["finds"] if kind in SALVAGE]
    if now["cargo"] + now["delivered"] >= pieces or not spots:
        return steer(now, now["bell"])
    return steer(now, min(spots, key=lambda spot: math.dist(spot, (now["x"], now["y"]))))


@bot("liner_first_piece")
def beginner(now: dict[str, Any]) -> set[str]:
    """Steers straight to the nearest piece, and back."""
    return fetch(now, 1)


@criterion("level", "third_done")
def liner_follows_the_trench(trace: Signals) -> Findings:
    """The third dive leads on to THE DROWNED LINER, with a quota of 5 and a par of 120, and dives count to 4."""
    yield always(shown(trace, "DIVE 3/4"), when=trace.tick == 5)
    yield at_end(shown(trace, "DIVE 4/4") & shown(trace, "THE DROWNED LINER") & shown(trace, "SALVAGED 0/5"))
    yield at_end((trace.mode == "play") & (trace.par == 120))


@criterion("level", "fourth_done")
def liner_ends_the_game(trace: Signals) -> Findings:
    """Completing the fourth dive wins the game."""
    yield at_end((trace.level == 4) & (trace.mode == "won"))


@criterion("level", "liner")
def liner_is_a_finale(trace: Signals) -> Findings:
    """The fourth cave is at least 36 by 20 tiles, a quarter to a half rock, with 4 mines and every kind of creature."""
    rock = trace.cave.map(lambda rows: fmean(tile in "#%" for row in rows for tile in row)).named("the share of rock")
    yield at_end(trace.cave.map(lambda rows: len(rows) >= 20 and min(map(len, rows)) >= 36).named("a large cave"))
    yield at_end(rock.between(0.24, 0.51) & (trace.mines >= 4))
    for kind in ("jellyfish", "shark", "angler"):
        yield at_end(trace.creatures.contains(kind))


@criterion("level", "liner")
def liner_salvage_can_be_won(trace: Signals) -> Findings:
    """The fourth cave has 7 or more pieces, all within reach, and an idol that is sealed in behind cracked rock."""
    yield at_end((trace.level == 4) & (trace.salvage >= 7) & (within_reach(trace, SALVAGE) == trace.salvage))
    yield at_end(within_reach(trace, ["idol"], solid="#%") < within_reach(trace, ["idol"]))


@criterion("level", "liner")
def liner_has_distant_air(trace: Signals) -> Findings:
    """Two air tanks of the fourth cave can be reached 400 pixels or more from the bell."""
    yield at_end((trace.level == 4) & (within_reach(trace, ["tank"], beyond=400) >= 2))


@criterion("level", "liner_first_piece")
def liner_opens_gently(trace: Signals) -> Findings:
    """No danger starts near the fourth bell, and a beginner delivers a first piece unhurt in under 8 seconds."""
    gap = combine(lambda bell, dangers: min(math.dist(bell, spot) for spot in dangers), trace.bell, trace.dangers)
    yield always((trace.level == 4) & (gap.named("the distance to the nearest danger") >= 195), when=trace.tick == 0)
    yield eventually((trace.delivered >= 1) & (trace.hull.lowest() == 100))


# Balance


def numbers(series: Series) -> list[float]:
    if not series.known.all():
        raise ValueError(f"{series.label} cannot be read")
    return [float(value) for value in series.values]


def air_used(run: Signals) -> float:
    return sum(max(0, earlier - later) for earlier, later in pairwise(numbers(run.oxygen)))


def shark_speeds(run: Signals) -> list[float]:
    return [abs(later - earlier) for earlier, later in pairwise(numbers(run.creature_x))]


@bot("haul")
def hauler(now: dict[str, Any]) -> set[str]:
    """Fills the hold, and then goes home."""
    return fetch(now, 3)


@comparison("balance", "breathe_?")
def cargo_costs_air(before: Runs, after: Runs) -> Outcome:
    """Each piece aboard uses more oxygen, up to 1.5 to 2 times as much. An empty sub uses the same as before."""
    ratios = [air_used(new) / air_used(old) for old, new in zip(before, after, strict=True)]
    rising = all(later > earlier + 0.01 for earlier, later in pairwise(ratios))
    holds = rising and abs(ratios[0] - 1) < 0.03 and 1.47 <= ratios[3] <= 2.03
    return holds, f"with 0 to 3 pieces the sub used {', '.join(f'{ratio:.2f}' for ratio in ratios)} times the oxygen"


@comparison("balance", "haul")
def hauls_are_dearer(before: Runs, after: Runs) -> Outcome:
    """A short haul of three chests costs noticeably more air, and is still safe."""
    ratio = fmean(map(air_used, after)) / fmean(map(air_used, before))
    safe = all(numbers(run.delivered)[-1] == 3 and min(numbers(run.oxygen)) > 50 for run in after)
    return (
        safe and 1.12 <= ratio <= 2.05,
        f"the haul used {ratio:.2f} times the oxygen, and was {'un' * (not safe)}safe",
    )


@comparison("balance", "shark")
def sharks_charge_faster(before: Runs, after: Runs) -> Outcome:
    """A shark charges 20 to 50% faster, for no longer, and patrols as before."""
    old, new = shark_speeds(before[0]), shark_speeds(after[0])
    ratio, longer = max(new) / max(old), sum(speed > 2 for speed in new) - sum(speed > 2 for speed in old)
    holds = 1.18 <= ratio <= 1.52 and longer <= 2 and abs(new[3] - old[3]) < 0.05
    return holds, f"the charge was {ratio:.2f} times as fast and {longer} ticks longer; the patrol's speed {new[3]:.2f}"


@comparison("balance", "shark")
def sharks_rest_less(before: Runs, after: Runs) -> Outcome:
    """After a charge a shark rests for a third to two thirds of the time that it did."""
    old, new = (sum(speed < 0.01 for speed in shark_speeds(runs[0])) for runs in (before, after))
    return old / 3 - 2 <= new <= old * 2 / 3 + 2, f"the shark rested for {new} ticks, against {old}"


@criterion("balance", "mend", "mend_scratch", "breathe_0")
def bell_mends_the_hull(trace: Signals) -> Findings:
    """The bell mends 3 to 6 hull a second in whole points, up to 100. Nothing mends away from it."""
    docked, start = trace.x < 100, trace.hull.at(0)
    yield always((trace.hull - start).between(5, 13), when=docked & (start < 60) & (trace.tick == 120))
    yield always(trace.hull == 100, when=(start > 90) & (trace.tick > 65))
    yield always((trace.hull % 1 == 0) & (trace.hull <= 100))
    yield always(trace.hull == 50, when=~docked)


# Art


def colour(frame: Frame, spots: Iterable[Spot]) -> list[float]:
    """The median of each channel."""
    pixels: list[Any] = [frame.picture.getpixel(spot) for spot in spots]
    return [median(channel) for channel in zip(*pixels, strict=True)]


def brightness(frame: Frame, x: int, y: int, reach: int) -> float:
    return fmean(colour(frame, [(x + i, y + j) for i in range(-reach, reach + 1) for j in range(-reach, reach + 1)]))


def circle(centre: Spot, radius: float) -> list[Spot]:
    angles = [math.tau * step / 72 for step in range(72)]
    return [(int(centre[0] + radius * math.cos(a)), int(centre[1] + radius * math.sin(a))) for a in angles]


def gain(before: Frame, after: Frame, spots: Sequence[Spot]) -> list[float]:
    return [new - old for old, new in zip(colour(before, spots), colour(after, spots), strict=True)]


@picture("art", "still_life")
def murk_closes_in(before: Frame, after: Frame) -> Outcome:
    """The corners of the view are at least 30% darker. Its middle and the instrument panel are as bright as before."""

    def ratio(x: int, y: int) -> float:
        return brightness(after, x, y, 12) / brightness(before, x, y, 12)

    corners = sorted(ratio(x, y) for x in (13, 626) for y in (62, 466))
    kept = min(ratio(320, 190), ratio(400, 200), ratio(13, 24), ratio(626, 24))
    # A readout may sit in one corner.
    return corners[2] <= 0.74 and kept >= 0.9, f"corners kept {corners[2]:.0%} of their light, and the rest {kept:.0%}"


@picture("art", "still_life")
def salvage_glows(before: Frame, after: Frame) -> Outcome:
    """Salvage has a golden halo of modest size, and supplies have none."""
    red, green, blue = gain(before, after, circle(CHEST, 20))
    far, tank = gain(before, after, circle(CHEST, 48))[0], gain(before, after, circle(TANK, 20))[0]
    holds = red >= 22 and red > blue + 8 and green > blue and max(far, tank) < 12
    return holds, f"red rose by {red:g} beside the chest (blue by {blue:g}), {far:g} further out, {tank:g} by the tank"


@picture("art", "still_life")
def mines_show_their_range(before: Frame, after: Frame) -> Outcome:
    """A red ring surrounds a mine at the distance at which it arms."""

    def is_red(spot: Spot) -> bool:
        red, green, blue = gain(before, after, [spot])
        return red >= 25 and red > max(green, blue) + 20

    def share(radii: range) -> float:
        return fmean(any(map(is_red, ray)) for ray in zip(*(circle(MINE, radius) for radius in radii), strict=True))

    on, outside = share(range(52, 61)), share(range(68, 74))
    return on >= 0.25 and outside <= 0.1, f"{on:.0%} of the arming circle is red, and {outside:.0%} of a wider one"


def headlamp(before: Frame, after: Frame, facing: int) -> Outcome:
    ahead, behind = (
        brightness(after, x, SUB[1], 3) - brightness(before, x, SUB[1], 3)
        for x in (SUB[0] + 50 * facing, SUB[0] - 50 * facing)
    )
    return ahead >= 17 and behind < 8, f"the water brightened by {ahead:.0f} ahead and {behind:.0f} behind"


@picture("art", "warnings")
def headlamp_follows_the_bow(before: Frame, after: Frame) -> Outcome:
    """The headlamp lights the water ahead of a sub that faces left, and not the water behind it."""
    return headlamp(before, after, -1)


@picture("art", "still_life")
def headlamp_is_bright(before: Frame, after: Frame) -> Outcome:
    """The headlamp lights the water ahead of a sub that faces right, and not the water behind it."""
    return headlamp(before, after, 1)


# Interface


def readout(trace: Signals, pattern: str) -> Series:
    return trace.texts.map(lambda texts: int(re.findall(pattern, " ".join(texts))[0])).named("the readout")


def bell_readout_is_right(trace: Signals) -> Series:
    metres = combine(lambda x, y, bell: math.dist((x, y), bell) / TILE, trace.x, trace.y, trace.bell)
    return readout(trace, r"BELL (\d+) m").near(metres, 0.6)


@criterion("interface", "descend", control=True)
def depth_readout(trace: Signals) -> Findings:
    """DEPTH follows the sub down, in rounded metres."""
    depth = readout(trace, r"DEPTH (\d+) m")
    yield always(depth.near(trace.y / TILE, 0.6), when=trace.tick > 0)
    yield eventually(depth.rose())


@criterion("interface", "unload")
def worth_readout(trace: Signals) -> Findings:
    """WORTH is the value of what is in the hold, and falls to 0 as the bell takes it."""
    worth = trace.cargo.map(lambda pieces: (0, 400, 500, 700)[pieces])
    yield always(readout(trace, r"WORTH (\d+)") == worth, when=(trace.tick > 0) & ~trace.cargo.changed())
    yield at_end(trace.cargo == 0)


@criterion("interface", "past_par", "descend")
def par_readout(trace: Signals) -> Findings:
    """PAR counts down the dive's own par, and gives way to OVER PAR once the clock is past it."""
    left, steady = trace.par - trace.seconds, (trace.tick > 0) & ~trace.seconds.changed()
    clock = readout(trace, r"PAR (\d+):\d\d") * 60 + readout(trace, r"PAR \d+:(\d\d)")
    yield always((clock == left) & ~shown(trace, "OVER PAR"), when=steady & (left > 0))
    yield always(shown(trace, "OVER PAR") & ~shown(trace, r"PAR -?\d"), when=steady & (left < 0))


@criterion("interface", "unload", "breathe_2", "breathe_3")
def full_hold_points_home(trace: Signals) -> Findings:
    """BELL gives the distance home while the hold is full, but not with room to spare or once docked."""
    gap = combine(lambda x, y, bell: math.dist((x, y), bell), trace.x, trace.y, trace.bell)
    yield always(bell_readout_is_right(trace), when=(trace.tick > 0) & (trace.cargo == 3) & (gap > 48))
    yield never(shown(trace, r"BELL \d"), when=(gap < 40) | (trace.cargo < 3))


@criterion("interface", "air_runs_low")
def low_air_points_home(trace: Signals) -> Findings:
    """BELL appears when the oxygen gets low, and not before."""
    yield never(shown(trace, r"BELL \d"), when=trace.oxygen > 25.1)
    yield always(bell_readout_is_right(trace), when=trace.oxygen < 24.8)


@picture("interface", "warnings")
def readouts_are_clear(before: Frame, after: Frame) -> Outcome:
    """With several warnings up, the four new readouts are inside the picture and clear of all other text."""
    boxes, slack = after.layout.boxes, 0.004
    for word in ("DEPTH", "WORTH", "PAR", "BELL"):
        own = next((box for box in boxes if box.text.startswith(word)), None)
        if own is None or min(own.left, own.top) < -slack or max(own.right, own.bottom) > 1 + slack:
            return False, f"{word} is missing or cut off"
        for box in boxes:
            across = min(own.right, box.right) - max(own.left, box.left)
            down = min(own.bottom, box.bottom) - max(own.top, box.top)
            if box.text != own.text and min(across, down) > slack:
                return False, f"{own.text} overlaps {box.text}"
    return True, "all four readouts are clear"


# Audio


@criterion("audio", "unload", "mend_scratch")
def docking_chime(trace: Signals) -> Findings:
    """Coming back to the bell chimes once. Starting there does not."""
    docked = combine(lambda x, y, bell: math.dist((x, y), bell) < 44, trace.x, trace.y, trace.bell)
    chime = trace.sound("triangle 700")
    yield within(2, chime, after=docked.began())
    yield at_end(chime.count() == docked.began().count())


@criterion("audio", "wall_*")
def gentle_bumps_thud(trace: Signals) -> Findings:
    """A gentle bump thuds once. A crash does not, nor does settling on the floor."""
    thud, bumped = trace.sound("sine 95"), (trace.vx < 0).began()
    yield within(2, thud, after=bumped)
    yield at_end(thud.count() == bumped.count())


@criterion("audio", "shark")
def shark_growls(trace: Signals) -> Findings:
    """A shark growls once, as its charge starts."""
    growl, charged = trace.sound("sawtooth 300"), (abs(trace.creature_x.change()) > 2).began()
    yield within(2, growl.recently(4), after=charged)
    yield always(growl.count() == 1, when=trace.tick == 60)


@criterion("audio", "angler", control=True)
def wounds_clang(trace: Signals) -> Findings:
    """A torpedo that wounds clangs, and the one that kills does not."""
    clang = trace.sound("square 480")
    yield within(2, clang, after=trace.creature_health.fell() & (trace.creature_health > 0))
    yield at_end((trace.creature_health == 0) & (clang.count() == 2))


@criterion("audio", "breach", control=True)
def rock_rumbles(trace: Signals) -> Findings:
    """Cracked rock rumbles as it breaks, and solid rock does not."""
    rumble = trace.sound("sawtooth 55")
    yield within(2, rumble, after=trace.cracked.fell())
    yield at_end(rumble.count() == 1)


@criterion("audio", "muted_bump", control=True)
def new_sounds_obey_mute(trace: Signals) -> Findings:
    """A bump is silent while the sound is off, and thuds when it is on again."""
    yield never(trace.sound(), when=trace.tick.between(2, 12))
    yield eventually(trace.sound("sine 95"))
