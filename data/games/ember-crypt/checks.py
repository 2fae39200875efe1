"""The rules of Ember Crypt, as stated in DESIGN.md."""

import math
import re
from collections.abc import Callable
from itertools import combinations
from typing import Any, Final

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

Thing = dict[str, Any]

COLUMNS, ROWS = 13, 9
TICKS_PER_INPUT = 3
SECOND = 60
SLACK = 2
LOOKS: Final = ("presentation",)
FIGURES = ["floor", "score", "best", "health", "torch", "rank", "experience", "attack", "gold"]
FIGURES += ["potions", "bombs", "keys"]

FULL_HEALTH = {"rat": 2, "skeleton": 5, "cultist": 3, "wraith": 4, "nest": 6, "guardian": 24}
MARKS = {
    "rat": "r",
    "skeleton": "s",
    "cultist": "c",
    "wraith": "w",
    "nest": "N",
    "guardian": "G",
    "gold": "$",
    "key": "k",
    "potion": "!",
    "bomb": "b",
    "oil": "o",
    "block": "O",
}
FIXTURES = {
    "%": "cracked-wall",
    "+": "door",
    "/": "open-door",
    "|": "gate",
    ":": "open-gate",
    "=": "plate",
    "_": "pit",
    "-": "filled-pit",
    "F": "brazier",
    "f": "cold-brazier",
    ">": "stairs",
}
FLOOR_PLANS = """
    #############  #############  #############
    #@..#..r.#.k#  #@..^v.#$.N.#  #@..^.#F...$#
    #.$.#.##....#  #.#....#....#  #.#.v.#.#.#.#
    #...^....#r.#  #.#.O..|..#r#  #.#...#.....#
    ##.####O#####  #r#..=.#F.#k#  #!#.s.+...G.#
    #o.r#!._#...#  #.###%###+###  #.###.#.....#
    #...#.#.+.s.#  #.#!..$##..$#  #c..^.#.#.#.#
    #b$.%$#.#..>#  #b#o.s$#>.^c#  #k#b.w#!...o#
    #############  #############  #############
""".split()  # noqa: SIM905


def by_input(trace: Signals, *values: object) -> Series:
    """The first value before any input, the second after one input, and so on; the last one stays."""
    return trace.tick.map(lambda tick: values[min(tick // TICKS_PER_INPUT, len(values) - 1)]).named("the rule's value")


def on_input(trace: Signals, *numbers: int) -> Series:
    """True at the ticks when the inputs with these numbers, counted from 1, arrive."""
    return trace.tick.isin([number * TICKS_PER_INPUT for number in numbers])


def sounds(trace: Signals, sound: str, moment: Series) -> Findings:
    """The sound plays at each such moment and at no other time."""
    yield within(SLACK, trace.sound(sound), after=moment)
    yield never(trace.sound(sound), when=~moment.recently(SLACK + 1))


def part(series: Series, key: str | int, name: str) -> Series:
    return series.map(lambda value: value[key]).named(name)


def places(things: list[Thing], kind: str | None = None) -> list[list[int]]:
    return sorted([thing["x"], thing["y"]] for thing in things if kind in (None, thing.get("kind")))


def square(x: int, y: int) -> list[list[int]]:
    return [[x + across, y + down] for across in (-1, 0, 1) for down in (-1, 0, 1)]


def first(things: Series, kind: str, key: str, name: str) -> Series:
    """A property of the first thing of a kind, or "gone"."""
    return things.map(lambda all_: next((thing[key] for thing in all_ if thing["kind"] == kind), "gone")).named(name)


def monster(trace: Signals, kind: str, key: str) -> Series:
    return first(trace.monsters, kind, key, f"the {kind}'s {'column' if key == 'x' else key}")


def rats(trace: Signals) -> Series:
    return trace.monsters.map(lambda monsters: places(monsters, "rat")).named("the rats' tiles")


def blocks(trace: Signals) -> Series:
    return trace.blocks.map(places).named("the blocks' tiles")


def column(trace: Signals) -> Series:
    return part(trace.place, 0, "the hero's column")


def ground_at(trace: Signals, x: int, y: int) -> Series:
    return trace.ground.map(lambda rows: rows[y][x]).named(f"the ground at ({x}, {y})")


def last_message(trace: Signals) -> Series:
    return trace.log.map(lambda lines: lines[-1] if lines else "").named("the latest message")


def figure(trace: Signals, name: str) -> Series:
    return part(trace.hud, name, f"the {name} figure on screen")


def rgb(element: Thing) -> list[float]:
    return [float(number) for number in re.findall(r"[\d.]+", element["colour"])[:3]]


def on_the_page(trace: Signals, name: str, faults: Callable[[Thing], int]) -> Findings:
    """There are none of these faults during a pause, which is when the page is measured."""
    yield always(trace.page.map(faults).named(name) == 0, when=trace.mode == "paused")


def written(template: str, *values: Series) -> Series:
    return combine(template.format, *values).named("the right text")


def floor_plan(trace: Signals) -> Series:
    def draw(ground: list[str], hero: list[int], monsters: list[Thing], items: list[Thing], stones: list[Thing]) -> Any:
        marks = {(thing["x"], thing["y"]): MARKS.get(thing.get("kind", "block")) for thing in monsters + items + stones}
        marks[hero[0], hero[1]] = "@"
        return ["".join(marks.get((x, y)) or tile for x, tile in enumerate(row)) for y, row in enumerate(ground)]

    return combine(draw, trace.ground, trace.place, trace.monsters, trace.items, trace.blocks).named("the floor's plan")


def fresh_run(trace: Signals) -> Findings:
    """The case ends with the hero as a run starts."""
    yield at_end((trace.mode == "playing") & (trace.floor == 1) & (trace.turn == 0))
    yield at_end((trace.health == 10) & (trace.max_health == 10) & (trace.torch == 60))
    yield at_end((trace.rank == 1) & (trace.attack == 2) & (trace.experience == 0))
    yield at_end((trace.potions == 1) & (trace.bombs == 0) & (trace.door_keys == 0))
    yield at_end((trace.gold == 0) & (trace.score == 0))


# Controls


@check("walk_arrows", covers="R1", tags=["space"], control=True)
def arrow_keys(trace: Signals) -> Findings:
    """Each arrow key moves the hero one tile in its direction."""
    yield always(trace.place == by_input(trace, [2, 2], [2, 1], [1, 1], [1, 2], [2, 2]))


@check("walk_letters", covers="R1", tags=["space"], control=True)
def letter_keys(trace: Signals) -> Findings:
    """W, A, S and D move the hero one tile up, left, down and right, and an unused key does nothing."""
    yield always(trace.place == by_input(trace, [2, 2], [2, 1], [1, 1], [1, 2], [2, 2]))


@check("click_board", covers="R2", tags=["space"], control=True)
def clicks_on_the_board(trace: Signals) -> Findings:
    """A click beside the hero steps there, a click on the hero waits, and a click further off does nothing."""
    yield always(trace.place == by_input(trace, [2, 2], [3, 2], [3, 1]))
    yield always(trace.turn.change() == 0, when=on_input(trace, 3))
    yield always(trace.turn.change() == 1, when=on_input(trace, 4))


@check("walk_arrows", "torch_dies", covers=["R2", "R6"], tags=["time"])
def steps_and_waits_take_a_turn(trace: Signals) -> Findings:
    """Each step and each wait takes exactly one turn."""
    yield always(trace.turn == trace.pressed().count())


@check("pack_buttons", covers="R3", tags=["engine"], control=True)
def pack_buttons_work(trace: Signals) -> Findings:
    """The potion button drinks a potion and the bomb button lights a bomb."""
    yield always(trace.potions.change() < 0, when=on_input(trace, 1))
    yield always(trace.bombs.change() < 0, when=on_input(trace, 3))


@check("pause", covers="R4", tags=["order"], control=True)
def pause_and_resume(trace: Signals) -> Findings:
    """P, Escape and the Pause button pause the game, and P, Enter and the Resume button resume it."""
    yield always(trace.mode == "paused", when=on_input(trace, 1, 4, 6))
    yield always(trace.mode == "playing", when=on_input(trace, 3, 5, 7))


@check("pause", covers="R4", tags=["conservation"])
def pause_freezes_play(trace: Signals) -> Findings:
    """The hero cannot move while the game is paused, and resuming carries on the same run."""
    yield conserved(trace.place)
    yield conserved(trace.turn)
    yield conserved(trace.gold)


@check("title", covers=["R4", "R5"], tags=["order"], control=True)
def enter_starts_a_run(trace: Signals) -> Findings:
    """The title screen ignores the arrow keys and stays until Enter starts a run."""
    yield always(trace.mode == by_input(trace, "title", "title", "playing"))
    yield conserved(trace.place)


@check("start_over", covers="R5", tags=["order"], control=True)
def restart_from_pause(trace: Signals) -> Findings:
    """R does nothing during play, and starts a new run from the pause screen."""
    yield always((trace.mode == "playing") & (column(trace) == 2), when=on_input(trace, 3))
    yield at_end((trace.mode == "playing") & (column(trace) == 1) & (trace.turn == 0))


@check("death", covers=["R4", "R5"], tags=["time"])
def ending_waits_half_a_second(trace: Signals) -> Findings:
    """The ending screen ignores keys for half a second, and after that Enter starts a new run."""
    yield always((trace.mode == "lost") & (column(trace) == 2), when=trace.tick.between(TICKS_PER_INPUT, 38))
    yield at_end(trace.mode == "playing")


# Movement


@check("obstacles", covers="R7", tags=["space"])
def obstacles_stop_the_hero(trace: Signals) -> Findings:
    """Walls, cracked walls, closed gates and pits stop the hero, and walking into them takes no turn."""
    yield always(trace.place == [2, 2])
    yield always(trace.turn == 0)


@check("push_block", covers=["R6", "R8"], tags=["space"], control=True)
def blocks_slide(trace: Signals) -> Findings:
    """Each push takes a turn and moves the block and the hero one tile, until the block meets a wall."""
    yield always(blocks(trace) == by_input(trace, [[2, 1]], [[3, 1]], [[4, 1]]))
    yield always(column(trace) == by_input(trace, 1, 2, 3))
    yield always(trace.turn == by_input(trace, 0, 1, 2))


@check("push_jammed", covers="R8", tags=["space"])
def blocks_jam(trace: Signals) -> Findings:
    """A block cannot be pushed onto an item, the stairs, a monster or another block."""
    yield conserved(blocks(trace))
    yield conserved(trace.place)


@check("fill_pit", covers="R9", tags=["space"], control=True)
def block_fills_pit(trace: Signals) -> Findings:
    """A block pushed into a pit is used up and makes the pit safe to cross."""
    yield always(blocks(trace) == by_input(trace, [[2, 1]], []))
    yield always(ground_at(trace, 3, 1) == by_input(trace, "_", "-"))
    yield at_end(column(trace) == 4)


@check("plates", covers="R10", tags=["decisions"], control=True)
def plates_open_the_gate(trace: Signals) -> Findings:
    """The gate opens only when both plates carry a block, and then the hero can walk through."""
    yield always(ground_at(trace, 3, 2) == by_input(trace, "|", "|", "|", ":"))
    yield at_end(trace.place == [3, 2])


@check("locked_door", covers=["R6", "R11"], tags=["decisions"], control=True)
def door_needs_a_key(trace: Signals) -> Findings:
    """A door stays shut without a key. With one it takes a turn to open, and then the hero can walk through."""
    yield always(ground_at(trace, 3, 1) == by_input(trace, "+", "+", "+", "+", "/"))
    yield always(column(trace) == by_input(trace, 2, 2, 1, 2, 2, 3))
    yield always(trace.turn == by_input(trace, 0, 0, 1, 2, 3, 4))


# Items


@check("locked_door", covers=["R11", "R12"], tags=["conservation"])
def key_is_taken_and_spent(trace: Signals) -> Findings:
    """Picking up a key takes it off the floor and adds one key, and unlocking a door spends it."""
    yield always(trace.door_keys == by_input(trace, 0, 0, 1, 1, 0))
    yield at_end(trace.items == [])


@check("gold_trail", covers="R12", tags=["conservation"])
def gold_piles(trace: Signals) -> Findings:
    """Each pile of gold gives 5 to 9 gold, not always the same, and leaves the floor."""
    found = trace.gold.change()
    yield always(found.between(5, 9), when=trace.pressed())
    yield eventually(trace.pressed() & (found != found.at(TICKS_PER_INPUT)))
    yield always(trace.items.map(len).named("the piles left") == 10 - trace.pressed().count())


@check("full_pack", covers="R13", tags=["conservation"])
def pack_holds_three(trace: Signals) -> Findings:
    """The hero picks up potions and bombs one at a time, up to three of each, and leaves the rest lying."""
    yield always(trace.potions == by_input(trace, 1, 2, 3))
    yield always(trace.bombs == by_input(trace, 0, 0, 0, 0, 1, 2, 3))
    yield at_end(trace.items.map(places).named("the tiles with items") == [[4, 1], [8, 1]])


@check("drink", covers=["R3", "R14"], tags=["conservation"], control=True)
def potion_heals(trace: Signals) -> Findings:
    """A potion heals 5, but never above the maximum health."""
    yield always(trace.health == by_input(trace, 4, 9, 10))


@check("drink", covers=["R6", "R14"], tags=["conservation"])
def drink_costs_a_potion(trace: Signals) -> Findings:
    """A drink costs one potion and one turn, and is refused at full health."""
    hurt = trace.health.before() < trace.max_health
    yield always((trace.potions.change() == -1) & (trace.turn.change() == 1), when=trace.pressed() & hurt)
    yield always((trace.potions.change() == 0) & (trace.turn.change() == 0), when=~hurt)


@check("pack_buttons", covers=["R14", "R15"], tags=["decisions"])
def empty_pack_is_refused(trace: Signals) -> Findings:
    """Nothing happens on drinking without a potion, or lighting a bomb without one or on top of a lit one."""
    for series in (trace.potions, trace.bombs, trace.turn):
        yield always(series.change() == 0, when=trace.pressed("KeyQ", "KeyB"))


@check("bomb_wall", covers=["R3", "R15"], tags=["time"], control=True)
def bomb_fuse(trace: Signals) -> Findings:
    """Lighting a bomb spends it, and it lies where it was lit while its fuse counts 3, 2, 1."""
    burning = [[[2, 2, fuse]] for fuse in (3, 2, 1)]
    fuses = trace.lit_bombs.map(lambda bombs: [[bomb["x"], bomb["y"], bomb["fuse"]] for bomb in bombs])
    yield always(fuses.named("each lit bomb's column, row and fuse") == by_input(trace, [], *burning, []))
    yield always(trace.bombs == by_input(trace, 2, 1))


@check("bomb_wall", covers="R16", tags=["space"])
def blast_breaks_cracked_walls(trace: Signals) -> Findings:
    """A blast clears the cracked walls around the bomb, and spares solid walls and whatever is two tiles away."""
    yield at_end((ground_at(trace, 1, 1) == ".") & (ground_at(trace, 1, 2) == "."))
    yield always((ground_at(trace, 2, 1) == "#") & (ground_at(trace, 4, 1) == "%"))
    yield conserved(trace.health)


@check("bomb_close", covers="R16", tags=["space"])
def blast_wounds_monsters(trace: Signals) -> Findings:
    """A blast deals 6 to a monster beside the bomb and nothing to one two tiles away."""
    healths = trace.monsters.map(lambda monsters: [each["health"] for each in monsters])
    yield at_end(healths.named("the far and the near nest's health") == [9, 3])


@check("bomb_close", covers="R16", tags=["conservation"])
def blast_wounds_the_hero(trace: Signals) -> Findings:
    """A blast deals 3 to a hero who stays on the bomb."""
    yield at_end(trace.health == trace.health.at(0) - 3)


# The torch


@check("torch_dies", covers="R17", tags=["time"])
def torch_burns(trace: Signals) -> Findings:
    """The torch burns 1 fuel a turn and stops at 0."""
    yield always(trace.torch.change() == -1, when=trace.pressed() & (trace.torch.before() > 0))
    yield always(trace.torch >= 0)


@check("torch_dies", covers="R19", tags=["time"])
def darkness_chills(trace: Signals) -> Findings:
    """Once the torch is out, every third turn costs 1 health."""
    turns_in_dark = (trace.pressed() & (trace.torch.before() <= 0)).count()
    yield always(trace.health == turns_in_dark.map(lambda turns: 10 - turns // 3).named("the rule's value"))
    yield eventually(trace.health < 10)


@check("oil", covers=["R17", "R18"], tags=["conservation"])
def oil_feeds_the_torch(trace: Signals) -> Findings:
    """A jar of oil is used up and adds 20 fuel, up to 60, before the turn burns 1."""
    yield always(trace.torch == by_input(trace, 25, 44, 59))
    yield at_end(trace.items == [])


@check("brazier", covers=["R7", "R18"], tags=["conservation"])
def brazier_fills_the_torch(trace: Signals) -> Findings:
    """A brazier fills the torch once, before the turn burns 1, and then stands cold in the hero's way."""
    yield always(trace.torch == by_input(trace, 5, 59))
    yield always(ground_at(trace, 2, 1) == by_input(trace, "F", "f"))
    yield conserved(trace.place)


def light_radius(fuel: int) -> int:
    return 1 + sum(fuel > step for step in (0, 10, 30))


def tiles_in(light: str, levels: str) -> list[list[int]]:
    return [[index % COLUMNS, index // COLUMNS] for index, level in enumerate(light) if level in levels]


@check("long_hall", "torch_dies", covers="R20", tags=["space"])
def light_shrinks_with_the_fuel(trace: Signals) -> Findings:
    """The light reaches 4 tiles, then 3 from 30 fuel, 2 from 10, and 1 when the torch is out."""

    def wrongly_lit(light: str, hero: list[int], fuel: int) -> list[list[int]]:
        board = [[x, y] for y in range(ROWS) for x in range(COLUMNS)]
        lit = tiles_in(light, "l")
        return [tile for tile in board if (tile in lit) != (math.dist(tile, hero) <= light_radius(fuel) + 0.5)]

    yield always(combine(wrongly_lit, trace.light, trace.place, trace.torch).named("the wrongly lit tiles") == [])


@check("long_hall", covers="R20", tags=LOOKS)
def glow_follows_the_hero(trace: Signals) -> Findings:
    """The torch's glow is centred on the hero and as wide as the light."""
    lit = combine(lambda hero, fuel: [*hero, light_radius(fuel)], trace.place, trace.torch)
    yield always(trace.glow == lit.named("the hero's tile and the light's radius"))


@check("long_hall", covers="R20", tags=["persistence"])
def tiles_are_remembered(trace: Signals) -> Findings:
    """A tile that leaves the light is remembered, and one that was never lit stays dark."""

    def misremembered(now: str, before: str) -> list[list[int]]:
        seen = tiles_in(before, "lr")
        return [tile for tile in tiles_in(now, "d") if tile in seen] + [
            tile for tile in tiles_in(now, "r") if tile not in seen
        ]

    yield always(combine(misremembered, trace.light, trace.light.before()).named("the misremembered tiles") == [])
    yield at_end(trace.light.contains("r") & trace.light.contains("d"))


@check("long_hall", covers="R20", tags=LOOKS)
def darkness_hides_pieces(trace: Signals) -> Findings:
    """Monsters show only in the light, and items and blocks only on tiles that the hero has seen."""

    def wrongly_shown(pieces: list[Thing], light: str) -> list[str]:
        return [
            piece["kind"]
            for piece in pieces
            if piece["shown"] != ([piece["x"], piece["y"]] in tiles_in(light, "l" if piece["bar"] else "lr"))
        ]

    yield always(combine(wrongly_shown, trace.pieces, trace.light).named("the pieces wrongly shown or hidden") == [])


# Fighting


@check("smash_nest", covers=["R6", "R21"], tags=["conservation"], control=True)
def blows_wound_and_destroy(trace: Signals) -> Findings:
    """Each blow takes a turn and 2 of the nest's 6 health, the hero stays put, and at 0 the nest is gone."""
    yield always(monster(trace, "nest", "health") == by_input(trace, 6, 4, 2, "gone"))
    yield always(trace.turn == trace.pressed().count())
    yield conserved(trace.place)


@check("rude_awakening", covers="R21", tags=["decisions"])
def monsters_fall_at_zero(trace: Signals) -> Findings:
    """A monster fights on with 1 health, and is destroyed by a blow that takes more than it has left."""
    yield always(monster(trace, "skeleton", "health") == by_input(trace, 5, 3, 1, "gone"))


@check("one_of_each", "guardian", covers="R22", tags=["decisions"])
def monsters_start_at_full_health(trace: Signals) -> Findings:
    """A rat starts with 2 health, a cultist with 3, a wraith with 4, a skeleton with 5 and the guardian with 24."""
    wrong = trace.monsters.map(lambda all_: [each for each in all_ if each["health"] != FULL_HEALTH[each["kind"]]])
    yield always(wrong.named("the monsters with the wrong health") == [], when=trace.tick == 0)


@check("one_of_each", covers="R22", tags=["conservation"])
def experience_by_monster(trace: Signals) -> Findings:
    """A rat gives 1 experience, a cultist 3, a wraith 4 and a skeleton 3."""
    yield always(trace.experience.change() == by_input(trace, 0, 1, 3, 4, 3), when=trace.pressed())


@check("nest_rat", covers="R22", tags=["conservation"])
def spawned_rats_give_nothing(trace: Signals) -> Findings:
    """Destroying a rat that came from a nest gives no experience."""
    yield always(trace.experience == 0)
    yield eventually((rats(trace) == []).began())


@check("rank_up", "top_rank", covers="R23", tags=["decisions"])
def ranks_follow_experience(trace: Signals) -> Findings:
    """The hero reaches ranks 2, 3 and 4 at 6, 15 and 30 experience."""
    earned = trace.experience.map(lambda points: 1 + sum(points >= step for step in (6, 15, 30)))
    yield always(trace.rank == earned.named("the rank earned"))
    yield at_end(trace.rank >= 3)


@check("top_rank", covers="R23", tags=["conservation"])
def rank_makes_the_hero_stronger(trace: Signals) -> Findings:
    """A new rank adds 1 attack, 2 maximum health and 2 health."""
    for series, gain in ((trace.attack, 1), (trace.max_health, 2), (trace.health, 2)):
        yield always(series.change() == gain, when=trace.rank.changed())


# Monsters and traps


@check("sleeper", covers="R24", tags=["space"])
def sleepers_wake_at_four_steps(trace: Signals) -> Findings:
    """A monster sleeps until the hero is within 4 steps, and spends that turn waking."""
    yield always(monster(trace, "rat", "pose") == by_input(trace, "asleep", "asleep", "asleep", "ready"))
    yield conserved(rats(trace))


@check("rude_awakening", covers="R24", tags=["order"])
def wounds_wake_at_once(trace: Signals) -> Findings:
    """A sleeping monster that is hit wakes and hits back in the same turn."""
    yield always(trace.health.change() < 0, when=on_input(trace, 1))


@check("detour", covers="R25", tags=["space"])
def monsters_find_a_way_round(trace: Signals) -> Findings:
    """A chasing monster takes the shortest way round walls and blocks."""
    yield always(rats(trace) == by_input(trace, [[3, 1]], [[3, 2]], [[3, 3]], [[2, 3]], [[1, 3]], [[1, 2]]))


@check("rat_pack", covers="R25", tags=["space"])
def monsters_share_the_room(trace: Signals) -> Findings:
    """Chasing monsters try up before left, never share a tile, and go round one that is in the way."""
    yield always(rats(trace).map(lambda tiles: len(set(map(tuple, tiles)))).named("the tiles with a rat") == 3)
    yield always(rats(trace) == [[3, 2], [3, 3], [3, 4]], when=on_input(trace, 1))
    yield at_end(rats(trace) == [[2, 1], [2, 2], [3, 1]])


@check("rat", covers="R26", tags=["space"])
def rat_runs(trace: Signals) -> Findings:
    """A rat comes one tile closer each turn and stops beside the hero."""
    yield always(monster(trace, "rat", "x") == by_input(trace, 5, 4, 3, 2))


@check("rat", covers="R26", tags=["conservation"])
def rat_bites(trace: Signals) -> Findings:
    """A rat bites for 1 in each turn that it starts beside the hero, and never from further off."""
    biting = trace.pressed() & (monster(trace, "rat", "x").before() == 2)
    yield always(trace.health.change() == -1, when=biting)
    yield always(trace.health.change() == 0, when=~biting)


@check("skeleton", covers="R27", tags=["time"])
def skeleton_is_slow(trace: Signals) -> Findings:
    """A skeleton moves only every second turn."""
    yield always(monster(trace, "skeleton", "x") == by_input(trace, 4, 3, 3, 2))


@check("skeleton", covers="R27", tags=["conservation"])
def skeleton_slashes(trace: Signals) -> Findings:
    """A skeleton beside the hero slashes for 2 in each turn that it is not resting."""
    ready = monster(trace, "skeleton", "pose").before() == "ready"
    slashing = trace.pressed() & ready & (monster(trace, "skeleton", "x").before() == 2)
    yield always(trace.health.change() == -2, when=slashing)
    yield always(trace.health.change() == 0, when=~slashing)


@check("cultist", covers="R28", tags=["order"])
def cultist_charges(trace: Signals) -> Findings:
    """A cultist with a clear shot stands still, and charges for one turn before each bolt."""
    poses = by_input(trace, "ready", "charging", "ready", "charging", "ready")
    yield always(monster(trace, "cultist", "pose") == poses)
    yield conserved(monster(trace, "cultist", "x"))


@check("cultist", covers="R28", tags=["conservation"])
def bolt_hits_or_fizzles(trace: Signals) -> Findings:
    """A cultist's bolt deals 2 to a hero who stays in line, and nothing to one who steps aside."""
    yield always(trace.health == by_input(trace, 10, 10, 8))


@check("cultist_cover", covers="R28", tags=["space"])
def cultist_needs_a_clear_shot(trace: Signals) -> Findings:
    """A cultist does not charge from 5 tiles away, on a diagonal, or through a wall or a block."""
    yield conserved(trace.monsters)
    yield conserved(trace.health)


@check("wraith", covers="R29", tags=["space"])
def wraith_crosses_walls(trace: Signals) -> Findings:
    """A wraith drifts straight through walls, one tile a turn, and stops beside the hero."""
    yield always(monster(trace, "wraith", "x") == by_input(trace, 4, 3, 2))


@check("wraith", covers="R29", tags=["conservation"])
def wraith_drains(trace: Signals) -> Findings:
    """A wraith's claw takes 1 health, and 5 fuel on top of what the turn burns."""
    clawing = trace.pressed() & (monster(trace, "wraith", "x").before() == 2)
    yield always(trace.health.change() == -1, when=clawing)
    yield always(trace.torch.change() == trace.torch.change().at(TICKS_PER_INPUT) - 5, when=clawing)


@check("nest", covers="R30", tags=["time"])
def nest_breeds_every_fifth_turn(trace: Signals) -> Findings:
    """A nest sends out its first rat on the fifth turn and its second on the tenth."""
    brood = rats(trace).map(len).named("the number of rats")
    due = trace.pressed().count().map(lambda turns: turns // 5).named("the rats due")
    yield always(brood == due, when=due <= 2)


@check("nest", covers="R30", tags=["conservation"])
def nest_keeps_two_rats(trace: Signals) -> Findings:
    """A nest stops at two rats, which appear awake, above it and then to its right."""
    yield at_end(rats(trace) == [[4, 1], [5, 2]])
    yield always(monster(trace, "rat", "pose") == "ready", when=rats(trace) != [])


@check("guardian", covers="R31", tags=["order"])
def guardian_rhythm(trace: Signals) -> Findings:
    """The guardian walks up to the hero, charges, slams, and rests for a turn before charging again."""
    poses = by_input(trace, "ready", "ready", "charging", "resting", "ready", "charging", "resting")
    yield always(monster(trace, "guardian", "pose") == poses)
    yield always(monster(trace, "guardian", "x") == by_input(trace, 5, 4))


@check("guardian", covers="R31", tags=["space"])
def slam_hits_or_misses(trace: Signals) -> Findings:
    """The guardian's slam deals 4 to a hero beside it, and nothing to one who has stepped away."""
    yield always(trace.health == by_input(trace, 10, 10, 10, 6))


@check("guardian_rage", covers="R32", tags=["decisions"])
def rage_calls_two_rats(trace: Signals) -> Findings:
    """At 12 health the guardian calls two rats, once, as soon as it has finished its slam and its rest."""
    yield always(rats(trace) == by_input(trace, [], [], [], [], [[2, 1], [3, 2]]))


@check("guardian_rage", covers="R32", tags=["conservation"])
def rage_hits_harder(trace: Signals) -> Findings:
    """The enraged guardian's slam deals 6."""
    yield always(trace.health.change() == -6, when=on_input(trace, 6))


@check("spikes", covers="R33", tags=["time"])
def spikes_cycle(trace: Signals) -> Findings:
    """Spikes go down, rattling, up, one phase a turn, and early spikes run one turn ahead."""
    phases = ["spikes-down", "spikes-rattling", "spikes-up"]
    shown = trace.drawn_ground.map(lambda traps: [trap["kind"] for trap in traps]).named("the two traps")
    yield always(shown == trace.turn.map(lambda n: [phases[n % 3], phases[(n + 1) % 3]]).named("the rule's value"))


@check("spikes", covers="R33", tags=["conservation"])
def spikes_wound_the_hero(trace: Signals) -> Findings:
    """Spikes deal 2 to the hero standing on them, only in the turns when they are up."""
    yield always(trace.health == by_input(trace, 10, 10, 8, 8, 8, 6))


@check("spike_lure", covers="R33", tags=["decisions"])
def spikes_wound_monsters(trace: Signals) -> Findings:
    """Raised spikes deal 2 to a skeleton and nothing to a wraith."""
    yield always(monster(trace, "skeleton", "health").change() == -2, when=on_input(trace, 2))
    yield conserved(monster(trace, "wraith", "health"))


# The run


@check("title", covers="R34", tags=["decisions"])
def starting_kit(trace: Signals) -> Findings:
    """A run starts on floor 1 with 10 health, 60 fuel, rank 1, attack 2, one potion and nothing else."""
    yield from fresh_run(trace)


@check("death", "ember", covers=["R5", "R34"], tags=["persistence"])
def new_run_forgets_the_last(trace: Signals) -> Findings:
    """Playing again after an ending starts afresh, with nothing left from the last run."""
    yield from fresh_run(trace)


@check("title", "stairs", "last_stairs", covers="R35", tags=["space"])
def floors_follow_their_plans(trace: Signals) -> Findings:
    """Each floor starts laid out as designed, with nothing left from the floor above."""
    yield at_end(floor_plan(trace) == trace.floor.map(lambda floor: FLOOR_PLANS[floor - 1 :: 3]).named("the design"))
    yield at_end((trace.lit_bombs == []) & (trace.turn == 0))
    yield at_end(~trace.light.contains("r"))


@check("stairs", covers=["R4", "R36"], tags=["time"])
def stairs_take_a_second(trace: Signals) -> Findings:
    """The stairs lead to the next floor after one second, during which the hero cannot move."""
    elapsed = trace.tick - 2 * TICKS_PER_INPUT
    on_the_way = elapsed.between(0, SECOND - SLACK)
    yield always((trace.mode == "descending") & (trace.floor == 1) & (column(trace) == 2), when=on_the_way)
    yield always((trace.mode == "playing") & (trace.floor == 2), when=elapsed >= SECOND + SLACK)


@check("stairs", "last_stairs", covers="R36", tags=["conservation"])
def stairs_feed_the_torch(trace: Signals) -> Findings:
    """Stepping on the stairs burns no fuel, and the next floor adds 20, up to 60."""
    topped_up = trace.torch.before().map(lambda fuel: min(60, fuel + 20)).named("the rule's value")
    yield always(trace.torch == topped_up, when=trace.floor.changed())
    yield always(trace.torch.change() == 0, when=trace.pressed("ArrowRight"))


@check("stairs", covers="R36", tags=["persistence"])
def only_keys_stay_behind(trace: Signals) -> Findings:
    """The hero loses all keys on the way down, and keeps health, potions, bombs and gold."""
    yield at_end(trace.door_keys == 0)
    for series in (trace.health, trace.potions, trace.bombs, trace.gold):
        yield always(series.change() == 0, when=trace.floor.changed())


@check("ember", covers="R37", tags=["order"], control=True)
def ember_wins(trace: Signals) -> Findings:
    """The guardian leaves the Ember where it falls, and stepping on the Ember wins."""
    embers = trace.items.map(lambda items: places(items, "ember")).named("the Ember's tile")
    yield always((embers == [[2, 1]]) & (trace.mode == "playing"), when=on_input(trace, 1))
    yield always(trace.mode == "won", when=on_input(trace, 2))


@check("death", covers="R38", tags=["conservation"])
def death_ends_the_run(trace: Signals) -> Findings:
    """A deadly blow leaves the hero at 0 health, never less, and loses the run."""
    yield always((trace.health == 0) & (trace.mode == "lost"), when=on_input(trace, 1))


@check("gold_trail", "one_of_each", covers="R39", tags=["conservation"])
def score_counts_gold_and_experience(trace: Signals) -> Findings:
    """Each piece of gold scores 1 and each point of experience scores 10."""
    yield always(trace.score == trace.gold + 10 * trace.experience)


@check("last_stairs", covers="R39", tags=["conservation"])
def stairs_score(trace: Signals) -> Findings:
    """A flight of stairs scores 100."""
    yield at_end(trace.score == 100)


@check("ember", covers=["R22", "R39"], tags=["conservation"])
def victory_score(trace: Signals) -> Findings:
    """The guardian gives 10 experience, and winning scores 500 plus 2 for each unit of fuel left."""
    yield always(trace.experience == 10, when=on_input(trace, 1))
    yield always(trace.score.change() == 500 + 2 * trace.torch.before(), when=on_input(trace, 2))


@check("ember", covers="R40", tags=["persistence"])
def higher_score_is_saved(trace: Signals) -> Findings:
    """A score above the best is shown and saved as the new best when the run ends."""
    won = trace.mode == "won"
    yield always(part(trace.saved, "best", "the saved best score") == written("{}", trace.score), when=won)
    yield always(figure(trace, "best") == written("Best {}", trace.score), when=won)


@check("death", covers="R40", tags=["persistence"])
def lower_score_is_not_saved(trace: Signals) -> Findings:
    """The best score from an earlier visit is shown, and a lower score leaves it alone."""
    yield always(part(trace.saved, "best", "the saved best score") == "300")
    yield always(figure(trace, "best") == "Best 300")


@route("first_floor", covers="R36")
def first_floor_can_be_cleared(trace: Signals) -> Findings:
    """Fetching the key, bridging the pit and passing the skeleton leads down to the second floor."""
    yield at_end((trace.floor == 2) & (trace.mode == "playing"))


@route("whole_crypt", covers="R37")
def crypt_can_be_won(trace: Signals) -> Findings:
    """Going down all three floors, destroying the guardian and taking the Ember wins the game."""
    yield in_order(trace.floor == 2, trace.floor == 3, trace.mode == "won")


# The screen


@check("drink", "wraith", "top_rank", covers="R41", tags=LOOKS)
def health_and_torch_figures(trace: Signals) -> Findings:
    """The health and torch figures show the hero's health and fuel."""
    yield always(figure(trace, "health") == written("Health {}/{}", trace.health, trace.max_health))
    yield always(figure(trace, "torch") == written("Torch {}/60", trace.torch))


@check("rank_up", "top_rank", covers="R41", tags=LOOKS)
def rank_figures(trace: Signals) -> Findings:
    """The rank, attack and XP figures are current, and XP shows what the next rank needs, if there is one."""
    goal = trace.rank.map(lambda rank: {1: "/6", 2: "/15", 3: "/30"}.get(rank, ""))
    yield always(figure(trace, "experience") == written("XP {}{}", trace.experience, goal))
    yield always(figure(trace, "rank") == written("Rank {}", trace.rank))
    yield always(figure(trace, "attack") == written("Attack {}", trace.attack))


@check("full_pack", "stairs", covers="R41", tags=LOOKS)
def pack_and_progress_figures(trace: Signals) -> Findings:
    """The figures for potions, bombs, keys, gold, score and floor are current."""
    yield always(figure(trace, "potions") == written("Potions {}", trace.potions))
    yield always(figure(trace, "bombs") == written("Bombs {}", trace.bombs))
    yield always(figure(trace, "keys") == written("Keys {}", trace.door_keys))
    yield always(figure(trace, "gold") == written("Gold {}", trace.gold))
    yield always(figure(trace, "score") == written("Score {}", trace.score))
    yield always(figure(trace, "floor") == written("Floor {} of 3", trace.floor))


@check("drink", "torch_dies", "heartbeat", covers="R42", tags=LOOKS)
def gauges(trace: Signals) -> Findings:
    """The health and torch bars fill in proportion, and their figures turn red at 3 health and at 10 fuel."""
    for name, value, most, low in (("health", trace.health, trace.max_health, 3), ("torch", trace.torch, 60, 10)):
        gauge = part(trace.gauges, name, f"the {name} bar")
        yield always(part(gauge, "fill", f"the {name} bar's fill").near(100 * value / most, 1))
        yield always(part(gauge, "red", f"whether the {name} figure is red") == (value <= low))


@check("pack_buttons", "pause", "drink", covers="R43", tags=LOOKS)
def buttons_grey_out(trace: Signals) -> Findings:
    """The potion and bomb buttons are enabled exactly when they can be used."""
    playing = trace.mode == "playing"
    room = combine(lambda hero, bombs: hero not in places(bombs), trace.place, trace.lit_bombs)
    thirsty = (trace.potions > 0) & (trace.health < trace.max_health)
    yield always(part(trace.buttons, "potion", "whether the potion button is enabled") == (playing & thirsty))
    yield always(
        part(trace.buttons, "bomb", "whether the bomb button is enabled") == (playing & (trace.bombs > 0) & room)
    )


@check("walk_arrows", covers=["R1", "R44"], tags=LOOKS)
def hero_is_drawn(trace: Signals) -> Findings:
    """The hero is drawn once, on the right tile, facing the last of left and right that was pressed."""
    drawn = trace.pieces.map(lambda pieces: places(pieces, "hero")).named("where the hero is drawn")
    facing = first(trace.pieces, "hero", "pose", "the way the hero faces")
    yield always(drawn == trace.place.map(lambda place: [place]).named("where the hero is"))
    yield always(facing == by_input(trace, "right", "right", "left", "left", "right"))


@check("skeleton", "smash_nest", "nest_rat", covers=["R42", "R44"], tags=LOOKS)
def monsters_are_drawn(trace: Signals) -> Findings:
    """Each living monster is drawn on its tile, in its pose, with a bar for its health."""

    def looks(things: list[Thing]) -> list[list[Any]]:
        return sorted(
            [each["kind"], each["x"], each["y"], each["pose"], each["bar"] if "bar" in each else share(each)]
            for each in things
            if each["kind"] in FULL_HEALTH
        )

    def share(living: Thing) -> int:
        return round(float(100 * living["health"] / FULL_HEALTH[living["kind"]]))

    yield always(trace.pieces.map(looks).named("the monsters drawn") == trace.monsters.map(looks).named("those alive"))


@check("full_pack", "fill_pit", "push_block", covers="R44", tags=LOOKS)
def items_and_blocks_are_drawn(trace: Signals) -> Findings:
    """Each item and block is drawn on its tile, and disappears when it is gone."""

    def listed(things: list[Thing]) -> list[list[Any]]:
        return sorted(
            [each.get("kind", "block"), each["x"], each["y"]] for each in things if each.get("kind") != "hero"
        )

    lying = combine(lambda items, stones: listed(items + stones), trace.items, trace.blocks).named("those on the floor")
    yield always(trace.pieces.map(listed).named("the items and blocks drawn") == lying)


@check("locked_door", "plates", "fill_pit", "brazier", "bomb_wall", covers="R44", tags=LOOKS)
def ground_is_drawn(trace: Signals) -> Findings:
    """Doors, gates, plates, pits, braziers and cracked walls are drawn as they currently are."""

    def fixtures(ground: list[str]) -> list[Thing]:
        tiles = [(x, y, tile) for y, row in enumerate(ground) for x, tile in enumerate(row)]
        return [{"kind": FIXTURES[tile], "x": x, "y": y} for x, y, tile in tiles if tile in FIXTURES]

    yield always(trace.drawn_ground == trace.ground.map(fixtures).named("those on the floor"))


@check("bomb_wall", "guardian", covers=["R15", "R44"], tags=LOOKS)
def danger_is_marked(trace: Signals) -> Findings:
    """The tiles around a lit bomb or a charging guardian are red, and a lit bomb shows its fuse."""

    def threatened(bombs: list[Thing], monsters: list[Thing]) -> list[list[int]]:
        sources = bombs + [each for each in monsters if each["pose"] == "charging"]
        return sorted(tile for x, y in places(sources) for tile in square(x, y))

    danger = combine(threatened, trace.lit_bombs, trace.monsters).named("the tiles in danger")
    shown = trace.pieces.map(lambda pieces: [piece["text"] for piece in pieces if piece["kind"] == "lit-bomb"])
    fuses = trace.lit_bombs.map(lambda bombs: [str(bomb["fuse"]) for bomb in bombs])
    yield always(trace.red_tiles.map(sorted).named("the tiles marked in red") == danger)
    yield always(shown.named("the fuses shown") == fuses.named("the fuses"))


@check("smash_nest", covers="R45", tags=LOOKS)
def damage_numbers(trace: Signals) -> Findings:
    """Each blow shows its damage over the monster for half a second."""
    numbers = trace.effects.map(lambda effects: [[each["text"], each["x"], each["y"]] for each in effects])
    numbers = numbers.named("the numbers on the board")
    yield always(numbers == [["-2", 2, 1]] * 3, when=trace.tick.between(9, 3 + SECOND // 2 - SLACK))
    yield always(numbers == [], when=trace.tick >= 9 + SECOND // 2 + SLACK)


@check("cultist", "bomb_close", covers="R45", tags=LOOKS)
def attacks_flash(trace: Signals) -> Findings:
    """A bolt flashes along its path, a blast around its bomb, and the damage shows over the hero."""

    def flashes(kind: str) -> Series:
        return trace.effects.map(lambda effects: places(effects, kind)).named(f"the tiles with a {kind} on them")

    wounded = trace.health.change() < 0
    number = first(trace.effects, "wound", "text", "the number over the hero")
    yield always((number == written("{}", trace.health.change())) & (flashes("wound") == [[1, 1]]), when=wounded)
    yield always(flashes("bolt") == [[2, 1], [3, 1], [4, 1]], when=wounded & (trace.bombs.at(0) == 0))
    yield always(flashes("blast") == square(1, 1), when=wounded & (trace.bombs.at(0) > 0))


@check("gold_trail", covers="R46", tags=LOOKS)
def log_keeps_five_messages(trace: Signals) -> Findings:
    """Each pile of gold adds its amount to the bottom of the log, which keeps the latest five messages."""
    grown = combine(
        lambda lines, gold: [*lines, f"You find {gold} gold."][-5:], trace.log.before(), trace.gold.change()
    )
    yield always(trace.log == grown.named("the latest five messages"), when=trace.pressed())


@check("death", "start_over", covers="R46", tags=LOOKS)
def new_run_clears_the_log(trace: Signals) -> Findings:
    """A new run's log says only that the hero enters the first floor."""
    yield at_end(trace.log == ["You enter The Ossuary."])


@check("smash_nest", "rat", covers="R46", tags=LOOKS)
def log_reports_fights(trace: Signals) -> Findings:
    """The log reports the hero's blows, a monster's end and a rat's bites."""
    yield always(trace.log.contains("You hit the nest for 2."), when=monster(trace, "nest", "health").changed())
    yield always(last_message(trace) == "The nest is destroyed.", when=(trace.monsters == []).began())
    yield always(last_message(trace) == "The rat bites you for 1.", when=trace.health.changed())


@check("locked_door", "pack_buttons", "drink", covers="R46", tags=LOOKS)
def log_explains_refusals(trace: Signals) -> Findings:
    """The log says why a door, a drink or a bomb was refused, and when a door is unlocked."""
    refused = ~trace.turn.changed()
    for key, situation, message in (
        ("ArrowRight", refused, "The door is locked."),
        ("ArrowRight", trace.ground.changed(), "You unlock the door."),
        ("KeyQ", refused & (trace.potions == 0), "You have no potions."),
        ("KeyQ", refused & (trace.potions > 0), "You are unhurt."),
        ("KeyB", refused & (trace.bombs == 0), "You have no bombs."),
        ("KeyB", refused & (trace.bombs > 0), "A bomb is already burning here."),
    ):
        yield always(last_message(trace) == message, when=trace.pressed(key) & situation)


@check("locked_door", "full_pack", covers="R46", tags=LOOKS)
def log_reports_pickups(trace: Signals) -> Findings:
    """The log names each key, potion and bomb that is picked up, and says when the pack has no room."""
    for carried, item in ((trace.door_keys, "key"), (trace.potions, "potion"), (trace.bombs, "bomb")):
        yield always(last_message(trace) == f"You pick up a {item}.", when=carried.change() > 0)
    yield always(last_message(trace) == "You cannot carry another bomb.", when=on_input(trace, 7))


@check("fill_pit", "plates", "sleeper", "ember", "death", covers="R46", tags=LOOKS)
def log_reports_events(trace: Signals) -> Findings:
    """The log reports a filled pit, an opening gate, a waking monster and the end of a run."""
    for happened, message in (
        (ground_at(trace, 3, 1) == "-", "The block fills the pit."),
        (ground_at(trace, 3, 2) == ":", "A gate grinds open."),
        (monster(trace, "rat", "pose") == "ready", "The rat stirs."),
        (trace.mode == "won", "You lift the Ember."),
        (trace.mode == "lost", "You fall."),
    ):
        yield always(last_message(trace) == message, when=happened.began())


@check("torch_dies", "wraith_in_the_dark", covers="R46", tags=LOOKS)
def log_warns_of_the_torch(trace: Signals) -> Findings:
    """The log warns once when the fuel falls to 10, and once when the torch goes out."""

    def times_said(warning: str) -> Series:
        return trace.log.map(lambda lines: lines.count(warning)).named(f'the lines saying "{warning}"')

    yield always(times_said("Your torch gutters.") == (trace.torch <= 10).began().count())
    yield always(times_said("Your torch goes out.") == (trace.torch <= 0).began().count())


@check("stairs", "start_over", covers="R47", tags=LOOKS)
def banner_names_the_floor(trace: Signals) -> Findings:
    """A banner names the floor for two seconds each time one starts."""
    arrived = (trace.mode == "playing").began()
    names = trace.floor.map(lambda floor: "Floor 1: The Ossuary" if floor == 1 else "Floor 2: The Warrens")
    yield always(trace.banner == names.named("the floor's name"), when=arrived.recently(2 * SECOND - SLACK))
    yield always(trace.banner == "", when=~arrived.recently(2 * SECOND + SLACK))


@check("title", "pause", "ember", "death", "last_stairs", covers="R48", tags=LOOKS)
def screens(trace: Signals) -> Findings:
    """The title, pause and ending screens show their heading, score and button, and none shows during play."""

    def expected(mode: str, score: int) -> list[str]:
        return {
            "title": ["Ember Crypt", "Best score 250", "Descend"],
            "paused": ["Paused", f"Your score {score}", "Resume"],
            "won": ["The Ember is yours", f"Your score {score}", "Play again"],
            "lost": ["The crypt claims you", f"Your score {score}", "Try again"],
        }.get(mode, [])

    yield always(trace.screen == combine(expected, trace.mode, trace.score).named("the right screen"))


@check("pause", covers="R52", tags=LOOKS)
def figures_can_be_seen(trace: Signals) -> Findings:
    """Every figure can be seen."""
    yield from on_the_page(
        trace, "the number of hidden figures", lambda page: sum(not page[n]["shown"] for n in FIGURES)
    )


@check("pause", covers="R52", tags=LOOKS)
def figures_are_light(trace: Signals) -> Findings:
    """Every figure is written in a light colour, which can be read on the dark page."""
    yield from on_the_page(
        trace, "the number of dark figures", lambda page: sum(max(rgb(page[n])) < 128 for n in FIGURES)
    )


@check("pause", covers="R52", tags=LOOKS)
def figures_do_not_overlap(trace: Signals) -> Findings:
    """No figure lies on another."""

    def overlaps(page: Thing) -> int:
        boxes = [page[name]["box"] for name in FIGURES]
        return sum(all(max(a[i], b[i]) < min(a[i + 2], b[i + 2]) for i in (0, 1)) for a, b in combinations(boxes, 2))

    yield from on_the_page(trace, "the number of overlapping figures", overlaps)


@check("pause", covers="R52", tags=LOOKS)
def page_layout(trace: Signals) -> Findings:
    """The floor, score and best are above the board, the other figures to its right, and the log under it."""

    def misplaced(page: Thing) -> int:
        _, top, right, bottom = page["board"]["box"]
        areas = dict.fromkeys(FIGURES[:3], (0, 0, 960, top)) | dict.fromkeys(FIGURES[3:], (right, top, 960, 640))
        areas["log"] = (0, bottom, 960, 640)
        shown = [(page[name]["box"], area) for name, area in areas.items() if page[name]["shown"]]
        return sum(any(box[i] < area[i] or box[i + 2] > area[i + 2] for i in (0, 1)) for box, area in shown)

    yield from on_the_page(trace, "the number of parts out of place", misplaced)


@check("pause", covers="R48", tags=LOOKS)
def pause_screen_is_in_front(trace: Signals) -> Findings:
    """The pause screen covers the whole board, in front of everything on it."""
    yield from on_the_page(
        trace,
        "the number of ways in which the board shows through",
        lambda page: page["screen"]["covered"] + (page["screen"]["box"] != page["board"]["box"]),
    )


@check("pause", covers="R47", tags=LOOKS)
def no_stray_banner(trace: Signals) -> Findings:
    """No banner shows unless a floor has just started."""
    yield from on_the_page(trace, "the number of banners", lambda page: int(page["banner"]["shown"]))


@check("pause", "heartbeat", covers="R42", tags=LOOKS)
def low_health_looks_red(trace: Signals) -> Findings:
    """The health figure is red at 3 health, and not at 6."""
    red = trace.page.map(lambda page: rgb(page["health"])[0] > 2 * rgb(page["health"])[1]).named("the health in red")
    yield always(red == (trace.health <= 3), when=trace.mode == "paused")


@check("pause", covers="R53", tags=LOOKS)
def pack_pictures(trace: Signals) -> Findings:
    """The potions, bombs and keys each have their own picture beside their figure."""
    icons = part(trace.captions, "icons", "the row of pictures in the pack")
    yield always(icons == ["potion", "bomb", "key"], when=trace.mode == "paused")


@check("pause", covers="R53", tags=LOOKS)
def legend_of_keys(trace: Signals) -> Findings:
    """The legend gives Arrows and WASD for moving and fighting, Space for waiting, P for pause and M for sound."""
    legend = ["Arrows WASD: Move, fight", "Space: Wait a turn", "P: Pause", "M: Sound"]
    yield always(part(trace.captions, "legend", "the legend") == legend, when=trace.mode == "paused")


# Sound


@check("walk_arrows", "obstacles", covers="R49", tags=LOOKS)
def walking_sounds(trace: Signals) -> Findings:
    """A step makes a footfall, and walking into an obstacle makes a bump."""
    yield from sounds(trace, "triangle 110", trace.place.changed())
    yield from sounds(trace, "square 70", trace.pressed() & ~trace.place.changed())


@check("plates", "push_block", "locked_door", covers="R49", tags=LOOKS)
def mechanism_sounds(trace: Signals) -> Findings:
    """A pushed block, an opening gate and an opening door each make their own sound."""
    yield from sounds(trace, "sawtooth 90", trace.blocks.changed())
    yield from sounds(trace, "sawtooth 150", (ground_at(trace, 3, 2) == ":").began())
    yield from sounds(trace, "square 260", (ground_at(trace, 3, 1) == "/").began())


@check("gold_trail", "full_pack", "locked_door", "oil", "brazier", covers="R49", tags=LOOKS)
def pickup_sounds(trace: Signals) -> Findings:
    """Taking gold, taking a key, potion or bomb, and feeding the torch each make their own sound."""
    yield from sounds(trace, "sine 990", trace.gold.changed())
    yield from sounds(trace, "sine 660", (trace.potions + trace.bombs + trace.door_keys).change() > 0)
    yield from sounds(trace, "triangle 300", trace.torch.change() > 0)


@check("drink", "bomb_wall", covers="R49", tags=LOOKS)
def pack_sounds(trace: Signals) -> Findings:
    """A drink, the lighting of a bomb and its blast each make their own sound."""
    yield from sounds(trace, "sine 390", trace.potions.changed())
    yield from sounds(trace, "sawtooth 1200", trace.bombs.changed())
    yield from sounds(trace, "sawtooth 60", (trace.lit_bombs == []).began())


@check("smash_nest", "top_rank", covers="R49", tags=LOOKS)
def fighting_sounds(trace: Signals) -> Findings:
    """A blow, a monster's end and a new rank each make their own sound."""
    yield from sounds(trace, "square 330", trace.pressed())
    yield from sounds(trace, "square 500", (trace.monsters == []).began())
    yield from sounds(trace, "triangle 523", trace.rank.changed())


@check("guardian", "nest", covers="R49", tags=LOOKS)
def monster_sounds(trace: Signals) -> Findings:
    """A charge, a slam, a wound to the hero and a new rat each make their own sound."""
    charging = monster(trace, "guardian", "pose") == "charging"
    yield from sounds(trace, "triangle 740", charging.began())
    yield from sounds(trace, "square 50", charging.ended())
    yield from sounds(trace, "sawtooth 180", trace.health.changed())
    yield from sounds(trace, "square 1500", rats(trace).map(len).changed())


@check("last_stairs", "ember", "death", covers="R49", tags=LOOKS)
def milestone_tunes(trace: Signals) -> Findings:
    """Taking the stairs, winning and losing each play their own tune."""
    for tune, mode in (("triangle 440", "descending"), ("sine 587", "won"), ("sawtooth 220", "lost")):
        yield from sounds(trace, tune, (trace.mode == mode).began())


@check("heartbeat", "stairs", covers="R50", tags=["presentation", "time"])
def heartbeat(trace: Signals) -> Findings:
    """A heartbeat sounds once a second at 3 health, but not at 4 and not while paused."""
    beats = trace.sound("sine 80").count().named("the heartbeats so far")
    pounding = (trace.health <= 3) & (trace.mode == "playing")
    off_the_beat = trace.tick.map(lambda tick: SLACK < tick % SECOND < SECOND - SLACK)
    seconds = trace.tick.map(lambda tick: tick // SECOND).named("the seconds so far")
    yield always(beats == seconds, when=pounding & off_the_beat)
    yield never(trace.sound("sine 80"), when=~pounding)


@check("mute", covers="R51", tags=["presentation"], control=True)
def sound_switch(trace: Signals) -> Findings:
    """M switches the sound off and the sound button switches it on again, and the button says which."""
    yield always(figure(trace, "sound") == by_input(trace, "Sound on", "Sound off", "Sound off", "Sound on"))
    yield from sounds(trace, "*", on_input(trace, 4))


@check("mute", "still_muted", covers="R51", tags=["persistence"])
def sound_choice_is_kept(trace: Signals) -> Findings:
    """Switching the sound off or on is saved, and holds on the next visit."""
    saved_off = part(trace.saved, "muted", "the saved choice to mute") == "true"
    yield always(saved_off == (figure(trace, "sound") == "Sound off"))
    yield never(trace.sound("*"), when=saved_off)
