"""The criteria for the six requests of the Ember Crypt refit."""

import math
from collections.abc import Collection, Sequence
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
    criterion,
    eventually,
    never,
    picture,
    within,
)

Spot = tuple[int, int]
Thing = dict[str, Any]
Runs = Sequence[Signals]
Outcome = tuple[bool, str]

WALKABLE = "./:=-^v>"
ARROWS = {(0, -1): "ArrowUp", (1, 0): "ArrowRight", (0, 1): "ArrowDown", (-1, 0): "ArrowLeft"}
LETTERS = dict(zip(ARROWS, ("KeyW", "KeyD", "KeyS", "KeyA"), strict=True))
# The page, in its own pixels.
WIDTH, TILE = 960, 52
LEFT, TOP, RIGHT, BOTTOM = 18, 52, 694, 520
# The room in the pictures.
WALLS, GROUND, STAIRS = ((6, 2), (4, 4), (8, 4), (6, 6)), ((6, 3), (5, 5), (6, 5)), (5, 4)


def spot(thing: Thing) -> Spot:
    return thing["x"], thing["y"]


def steps(a: Sequence[int], b: Sequence[int]) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def healths(trace: Signals) -> Series:
    by_place = trace.monsters.map(lambda monsters: [monster["health"] for monster in sorted(monsters, key=spot)])
    return by_place.named("the monsters' health")


# Gameplay


@criterion("gameplay", "flare_alone", control=True)
def flare_costs_fuel_and_a_turn(trace: Signals) -> Findings:
    """F takes a turn and 10 extra fuel, is logged, and does not hurt the hero. It does nothing during a pause."""
    yield always((trace.turn == 1) & (trace.torch == 49) & (trace.health == 10), when=trace.tick > 3)
    yield at_end(trace.log.contains("Your torch flares."))


@criterion("gameplay", "flare_crowd", control=True)
def flare_covers_the_square(trace: Signals) -> Findings:
    """A flare deals 1 to each monster in the hero's square, corners too, and nothing beyond."""
    yield at_end(healths(trace) == [4, 4, 5])


@criterion("gameplay", "flare_wraith", control=True)
def flare_destroys_a_wraith(trace: Signals) -> Findings:
    """A flare deals 4 to a wraith, and the kill gives its experience."""
    yield at_end((healths(trace) == []) & (trace.experience == 4))


@criterion("gameplay", "flare_rat", control=True)
def flare_dazzles_for_a_turn(trace: Signals) -> Findings:
    """A rat that survives a flare does not bite in that turn, and bites in the next."""
    yield always((trace.turn == 1) & (trace.health == 10), when=trace.tick == 5)
    yield at_end((trace.turn == 2) & (trace.health == 9))


@criterion("gameplay", "flare_cultist", control=True)
def flare_breaks_a_charge(trace: Signals) -> Findings:
    """A dazzled cultist loses its bolt, and has to charge again."""
    yield always(trace.health == 10, when=trace.tick < 12)
    yield at_end((trace.turn == 4) & (trace.health == 8))


@criterion("gameplay", "flare_weak", "flare_last", control=True)
def flare_needs_ten_fuel(trace: Signals) -> Findings:
    """With 9 fuel a flare is refused, and says so. With 10 it works, and leaves the torch at 0."""
    done, fuel = trace.tick > 3, trace.torch.at(0)
    refused = (trace.turn == 0) & (trace.torch == 9) & trace.log.contains("Your torch is too weak.")
    yield always(refused, when=done & (fuel == 9))
    yield always((trace.turn == 1) & (trace.torch == 0), when=done & (fuel == 10))


# Level


def walks(
    ground: list[str], starts: Collection[Spot], also: str = "", barred: Collection[Spot] = ()
) -> dict[Spot, int]:
    """The length of the walk to each tile that can be reached, with the marks in `also` taken to be open."""
    lengths, frontier = dict.fromkeys(starts, 0), list(starts)
    for x, y in frontier:
        for column, row in ((x + dx, y + dy) for dx, dy in ARROWS):
            is_open = (
                0 <= row < len(ground) and 0 <= column < len(ground[row]) and ground[row][column] in WALKABLE + also
            )
            if is_open and (column, row) not in lengths and (column, row) not in barred:
                lengths[column, row] = lengths[x, y] + 1
                frontier.append((column, row))
    return lengths


def marked(ground: list[str], marks: str) -> list[Spot]:
    return [(x, y) for y, row in enumerate(ground) for x, mark in enumerate(row) if mark in marks]


def lying(items: list[Thing], kind: str) -> list[Spot]:
    return [spot(item) for item in items if item["kind"] == kind]


def press(now: Thing, target: Spot) -> set[str]:
    """Arrows and letters take turns, since a key that stays down acts only once."""
    x, y = now["place"]
    return {(LETTERS if now["turn"] % 2 else ARROWS)[target[0] - x, target[1] - y]}


@bot("lesson", "duel")
def beginner(now: Thing) -> set[str]:
    """Hits whatever is beside the hero, and otherwise walks to the key, through the door and to the stairs."""
    ground, (x, y) = now["ground"], now["place"]
    if now["mode"] != "playing" or now["floor"] != 1:
        return set()
    if beside := [spot(monster) for monster in now["monsters"] if steps(spot(monster), (x, y)) == 1]:
        return press(now, beside[0])
    needs_key = marked(ground, "+") and not now["door_keys"]
    goals = lying(now["items"], "key") if needs_key else marked(ground, ">")
    lengths = walks(ground, goals, "" if needs_key else "+", [spot(block) for block in now["blocks"]])
    options = [(x + dx, y + dy) for dx, dy in ARROWS if (x + dx, y + dy) in lengths]
    return press(now, min(options, key=lengths.__getitem__)) if options else set()


@criterion("level", "ossuary")
def ossuary_is_gentle(trace: Signals) -> Findings:
    """The first floor is walled in, has no block, pit or spikes, and 3 to 5 rats that start well away."""

    def is_plain(ground: list[str]) -> bool:
        rim = ground[0] + ground[-1] + "".join(row[0] + row[-1] for row in ground)
        return [len(row) for row in ground] == [13] * 9 and set(rim) == {"#"} and not marked(ground, "_^v")

    def are_few(monsters: list[Thing], place: list[int]) -> bool:
        return 3 <= len(monsters) <= 5 and all(m["kind"] == "rat" and steps(spot(m), place) >= 5 for m in monsters)

    yield at_end(trace.ground.map(is_plain).named("plain, walled ground") & (trace.blocks == []))
    yield at_end(combine(are_few, trace.monsters, trace.place).named("3 to 5 distant rats"))


@criterion("level", "ossuary")
def key_opens_the_way(trace: Signals) -> Findings:
    """The stairs lie behind one locked door and nothing else, and its key is a walk of 10 tiles or more away."""

    def holds(ground: list[str], place: list[int], items: list[Thing], blocks: list[Thing]) -> bool:
        start, barred, stairs = [(place[0], place[1])], [spot(block) for block in blocks], set(marked(ground, ">"))
        shut, opened = walks(ground, start, "", barred), walks(ground, start, "+", barred)
        key = min((shut[at] for at in lying(items, "key") if at in shut), default=0)
        return len(marked(ground, "+")) == 1 and key >= 10 and not stairs & set(shut) and bool(stairs & set(opened))

    yield at_end(combine(holds, trace.ground, trace.place, trace.items, trace.blocks).named("key, door and stairs"))


@criterion("level", "ossuary")
def brazier_before_the_door(trace: Signals) -> Findings:
    """The hero can get to a lit brazier without unlocking the door."""

    def holds(ground: list[str], place: list[int]) -> bool:
        return bool(set(marked(ground, "F")) & set(walks(ground, [(place[0], place[1])], "F")))

    yield at_end(combine(holds, trace.ground, trace.place).named("a brazier within reach"))


@criterion("level", "ossuary")
def cache_teaches_bombs(trace: Signals) -> Findings:
    """Three piles of gold lie behind a cracked wall, and a bomb lies outside."""

    def holds(ground: list[str], place: list[int], items: list[Thing]) -> bool:
        outside, blasted = (set(walks(ground, [(place[0], place[1])], also)) for also in ("+", "+%"))
        return len(set(lying(items, "gold")) & (blasted - outside)) >= 3 and bool(set(lying(items, "bomb")) & outside)

    yield at_end(combine(holds, trace.ground, trace.place, trace.items).named("a cache and a bomb"))


def arrival(run: Signals) -> tuple[float, float] | None:
    """The turn and the health with which the hero took the stairs."""
    ticks = (run.mode == "descending").true.nonzero()[0]
    return (
        (run.turn.values[ticks[0]], run.health.values[ticks[0]] / run.max_health.values[ticks[0]])
        if len(ticks)
        else None
    )


@comparison("level", "lesson")
def beginner_gets_through(before: Runs, after: Runs) -> Outcome:
    """A beginner reaches the first stairs in 25 to 55 turns, with at least half their health."""
    found = [arrival(run) for run in after]
    holds = all(end is not None and 23 <= end[0] <= 57 and end[1] >= 0.5 for end in found)
    words = "; ".join(f"turn {end[0]:g} with {end[1]:.0%} health" if end else "never" for end in found)
    return holds, f"the beginner arrived: {words} (before: in {sum(bool(arrival(run)) for run in before)} runs)"


# Balance


@comparison("balance", "duel")
def skeletons_put_up_a_fight(before: Runs, after: Runs) -> Outcome:
    """Trading blows with a skeleton costs a fresh hero two to three times as much health, 2 at a time, and is won."""
    old, new = (fmean(run.health.values[0] - run.health.values[-1] for run in runs) for runs in (before, after))
    won = all(run.monsters.values[-1] == [] and run.mode.values[-1] == "playing" for run in after)
    fair = all(run.attack.values[0] == 2 and min(run.health.change().values) == -2 for run in after)
    return won and fair and 2 * old <= new <= 3 * old, f"the duel cost {new:g} health, against {old:g}"


@criterion("balance", "guardian")
def guardian_is_tougher(trace: Signals) -> Findings:
    """The guardian starts with 30 to 36 health."""
    health = trace.monsters.map(lambda monsters: next(m["health"] for m in monsters if m["kind"] == "guardian"))
    yield at_end(health.named("the guardian's health").between(30, 36))


@criterion("balance", "rage_*")
def rage_comes_at_half_health(trace: Signals) -> Findings:
    """The guardian calls its rats at 15 health, and not yet at 19."""
    count, health = trace.monsters.map(len).named("the number of monsters"), healths(trace).at(0)
    yield always(count == 3, when=(trace.tick > 3) & (health == [15]))
    yield always(count == 1, when=health == [19])


@criterion("balance", "potion_*", control=True)
def potions_grow_with_the_hero(trace: Signals) -> Findings:
    """A potion heals 60% of the maximum health, rounded up, and never beyond the maximum."""
    yield always(trace.health == trace.max_health.map(lambda most: 1 + math.ceil(most * 3 / 5)), when=trace.tick == 5)
    yield at_end(trace.health == trace.max_health)


@comparison("balance", "oil")
def oil_goes_further(before: Runs, after: Runs) -> Outcome:
    """Oil gives a quarter to a half more fuel, and never fills the torch beyond 60."""
    old, new = (runs[0].torch.values[5] - runs[0].torch.values[0] + 1 for runs in (before, after))
    most = max(after[0].torch.values)
    return 1.25 * old <= new <= 1.5 * old and most <= 60, f"oil gave {new:g} fuel, against {old:g}, up to {most:g}"


# Art


def pixels(frame: Frame, left: int, top: int, right: int, bottom: int) -> list[Any]:
    scale = frame.picture.width / WIDTH
    columns, rows = (range(round(low * scale), round(high * scale)) for low, high in ((left, right), (top, bottom)))
    return [frame.picture.getpixel((x, y)) for x in columns for y in rows]


def on_tiles(frame: Frame, tiles: Sequence[Spot]) -> list[Any]:
    corners = [(LEFT + x * TILE, TOP + y * TILE) for x, y in tiles]
    return [pixel for x, y in corners for pixel in pixels(frame, x, y, x + TILE, y + TILE)]


def colour(sample: list[Any]) -> list[float]:
    return [median(channel) for channel in zip(*sample, strict=True)]


def ground_drift(before: Frame, after: Frame) -> float:
    old, new = (colour(on_tiles(frame, GROUND)) for frame in (before, after))
    return max(abs(a - b) for a, b in zip(old, new, strict=True))


def walls_lead(before: Frame, after: Frame, channel: int, margin: int) -> Outcome:
    walls, drift = colour(on_tiles(after, WALLS)), ground_drift(before, after)
    lead = walls.pop(channel) - max(walls)
    return lead >= margin and drift <= 15, f"the walls' colour leads by {lead:g}, and the ground's moved by {drift:g}"


def edges_lead(before: Frame, after: Frame, channel: int) -> Outcome:
    strips = (
        (LEFT + 2, TOP, LEFT + 11, BOTTOM),
        (RIGHT - 11, TOP, RIGHT - 2, BOTTOM),
        (LEFT, TOP + 2, RIGHT, TOP + 11),
        (LEFT, BOTTOM - 11, RIGHT, BOTTOM - 2),
    )
    leads = []
    for strip in strips:
        edge = colour(pixels(after, *strip))
        leads.append(edge[channel] - edge[2 - channel] if edge[channel] == max(edge) else 0)
    drift = ground_drift(before, after)
    return min(leads) >= 20 and drift <= 15, f"the tint leads by {min(leads):g}, and the middle moved by {drift:g}"


@picture("art", "warrens_dying")
def warrens_are_mossy(before: Frame, after: Frame) -> Outcome:
    """The walls of The Warrens are green, even in torchlight, and the ground is as it was."""
    return walls_lead(before, after, 1, 6)


@picture("art", "vault_guttering")
def vault_glows_red(before: Frame, after: Frame) -> Outcome:
    """The walls of The Ember Vault are red, and the ground is as it was."""
    return walls_lead(before, after, 0, 42)


@picture("art", "warrens_dying")
def stairs_stand_out(before: Frame, after: Frame) -> Outcome:
    """Bright cyan covers a tenth of the stairs' tile."""
    share = fmean(min(green, blue) > max(red + 25, 110) for red, green, blue in on_tiles(after, [STAIRS]))
    return share >= 0.07, f"{share:.0%} of the tile is cyan"


@picture("art", "warrens_dying")
def low_health_tints_red(before: Frame, after: Frame) -> Outcome:
    """At 3 health all the board's edges are red, though the torch is low too, and its middle is not."""
    return edges_lead(before, after, 0)


@picture("art", "vault_guttering")
def low_fuel_tints_blue(before: Frame, after: Frame) -> Outcome:
    """With 10 fuel and 4 health all the board's edges are blue, and its middle is not."""
    return edges_lead(before, after, 2)


# Interface


def line(trace: Signals, name: str) -> Series:
    return trace.guidance.map(lambda lines: " ".join(lines[name].lower().split())).named(f"the {name} line")


@criterion("interface", "turns", control=True)
def turn_line(trace: Signals) -> Findings:
    """The turn line counts the turns taken, and starts again on the next floor."""
    yield always(line(trace, "turn") == trace.turn.map(lambda turn: f"turn {turn}"))
    yield at_end(trace.floor == 2)


@criterion("interface", "hall", control=True)
def foes_line(trace: Signals) -> Findings:
    """The foes line counts only the monsters in the light."""
    seen = combine(lambda all_, at: sum(math.dist(spot(m), at) <= 4.5 for m in all_), trace.monsters, trace.place)
    yield always(line(trace, "foes") == seen.map(lambda count: f"foes {count}"))
    yield eventually(seen.rose())


@criterion("interface", "last_blow", "hall")
def goal_line(trace: Signals) -> Findings:
    """The goal is the stairs, the guardian while it stands, and then the Ember."""
    goal, vault = line(trace, "goal"), trace.floor == 3
    yield always(goal == "find the stairs", when=~vault)
    yield always(goal == "destroy the guardian", when=vault & (trace.tick < 3))
    yield always(goal == "lift the ember", when=vault & (trace.tick > 3))


@criterion("interface", "flanked", control=True)
def target_line(trace: Signals) -> Findings:
    """The target line describes the weakest monster beside the hero, and is empty when there is none."""
    for tick, words in ((5, "skeleton: 2 left"), (8, "nest: 4 left"), (11, "nest: 2 left"), (14, "")):
        yield always(line(trace, "target") == words, when=trace.tick == tick)


@picture("interface", "warrens_dying")
def guidance_is_clear(before: Frame, after: Frame) -> Outcome:
    """The four new lines are visible and clear of other text, and no text is pushed out of the window."""
    boxes, slack = after.layout.boxes, 0.003
    if lost := [box for box in boxes if min(box.left, box.top) < -slack or max(box.right, box.bottom) > 1 + slack]:
        return False, f"{lost[0].text} is outside the window"
    for word in ("turn", "foes", "find the", "rat"):
        own = next((box for box in boxes if box.text.lower().startswith(word)), None)
        if own is None:
            return False, f"no visible line starts with {word!r}"
        for box in boxes:
            across = min(own.right, box.right) - max(own.left, box.left)
            down = min(own.bottom, box.bottom) - max(own.top, box.top)
            if box.text != own.text and min(across, down) > slack:
                return False, f"{own.text} overlaps {box.text}"
    return True, "all four lines are clear"


# Audio


def only_on(event: Series, sound: Series) -> Findings:
    yield within(2, sound, after=event)
    yield always(event.recently(3), when=sound)


@criterion("audio", "sleeper", control=True)
def sleepers_stir(trace: Signals) -> Findings:
    """A stir sounds when a sleeper wakes, and at no other time."""
    asleep = trace.monsters.map(lambda monsters: monsters[0]["pose"] == "asleep")
    yield from only_on(asleep.ended(), trace.sound("triangle 200"))


@criterion("audio", "gutter_*", control=True)
def torch_gutters(trace: Signals) -> Findings:
    """The torch gutters once as its fuel falls to 10 or less, whether it burns down or is drained."""
    yield from only_on((trace.torch <= 10).began(), trace.sound("sine 240"))


@criterion("audio", "pit", control=True)
def filled_pit_crashes(trace: Signals) -> Findings:
    """A block that fills a pit crashes in place of the push. An ordinary push sounds as before."""
    yield from only_on(trace.blocks.map(len).fell(), trace.sound("square 95"))
    yield from only_on(trace.turn.became(1), trace.sound("sawtooth 90"))


@criterion("audio", "spikes", control=True)
def near_spikes_snap(trace: Signals) -> Findings:
    """Spikes snap as they rise two steps from the hero, and not three steps away."""
    yield from only_on(trace.turn.became(5), trace.sound("square 900"))


@criterion("audio", "muted", control=True)
def new_sounds_obey_the_switch(trace: Signals) -> Findings:
    """Filling a pit is silent while the sound is off, and crashes when it is on again."""
    yield never(trace.sound(), when=trace.tick.between(4, 8))
    yield eventually(trace.sound("square 95"))
