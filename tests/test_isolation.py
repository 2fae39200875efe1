"""A script in a process of its own: what passes between it and the game, and what cannot."""

import pytest

from playproof.judge.cases import Case
from playproof.judge.engines.godot.proxies import starter_of
from playproof.judge.manifest import Playable
from playproof.judge.player import PlaySettings
from playproof.judge.trees import Tree
from playproof.machine import set_up_godot

BANK = """class_name Bank
extends RefCounted

signal paid(amount: int)

const FEE := 1

var coins: int = 0
var rate := 1.5
## How it works.
var _history: Array[int] = []


func _init(start: int = 2) -> void:
	coins = start


## Takes a payment.
func pay(amount: int, times := 1) -> Array[int]:
	coins += amount * times
	_note(amount)
	paid.emit(amount)
	return _history.slice(-2)


func where() -> Variant:
	return Vector2(Time.get_ticks_msec(), 0.1)


func _note(amount: int) -> void:
	_history.append(amount + coins)
"""
MAIN = """extends Node
var bank := Bank.new(5)
var other := Bank.new()
var seen := 0
var history: Array[int]
var place: Variant
var roll := randi()
func _ready():
	bank.paid.connect(func(amount): seen = bank.coins + amount; other.pay(0))
func _physics_process(_delta):
	history = bank.pay(Bank.FEE)
	bank.rate += 1
	place = bank.where()
"""
GAME = {
    "project.godot": 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n'
    '[autoload]\nVault="*res://vault.gd"\n',
    "main.tscn": '[gd_scene format=3]\n[ext_resource type="Script" path="res://main.gd" id="1"]\n'
    '[node name="Main" type="Node"]\nscript = ExtResource("1")\n',
    "main.gd": MAIN,
    "vault.gd": "extends Node\nvar gold := 0\n",
    "bank.gd": BANK,
}
NAMES = ("seen", "history", "place", "roll", "bank:rate", "bank:coins", "other:coins")
CASE = Case(ticks=10, watch={name: f"/root/Main:{name}" for name in NAMES} | {"gold": "/root/Vault:gold"})
WHERE = "return Vector2(Time.get_ticks_msec(), 0.1)"


@pytest.fixture(scope="module", autouse=True)
def godot():
    set_up_godot(PlaySettings())


def build(where=WHERE, isolated="bank.gd", **changes):
    files = Tree({path: text.encode() for path, text in GAME.items()})
    handed = {"bank.gd": BANK.replace(WHERE, where)} | {f"{name}.gd": text for name, text in changes.items()}
    playable = Playable(engine="godot", isolated=isolated, signals={"seen": "/root/Main:seen"})
    frozen = files.changed({"bank.gd": starter_of(files["bank.gd"])})
    return playable.build(files.changed({path: text.encode() for path, text in handed.items()}), frozen)


def test_the_game_plays_as_it_does_with_the_script_inside(player):
    inside, outside = player.play(build(isolated=None), CASE), player.play(build(), CASE)
    assert (outside.stopped, outside.errors) == (None, [])
    assert (outside.values("seen")[-1], outside.values("history")[-1]) == (16, [15, 16])
    assert outside.first_difference(inside) is None


def test_short_steps_give_the_trace_of_one(player):
    whole = player.play(build(), CASE).values("place")
    driver = player.engine("godot").start(build(), CASE)
    assert [value for ticks in (3, 1, 6) for value in driver.advance(ticks, ()).values("place")] == whole


def test_a_starter_shows_nothing_of_the_solution():
    starter = starter_of(BANK.encode()).decode()
    assert "## Takes a payment.\nfunc pay(amount: int, times := 1) -> Array[int]:\n\treturn []\n" in starter
    assert not any(secret in starter for secret in ("_history", "_note", "How it works", "coins +=", "= start"))


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ('Engine.get_main_loop().root.get_node("Main").seen = 99; return 1', "Node not found"),
        ("Vault.gold = 99; return 1", "Vault"),
        ("return self", "only plain, finite data"),
        ("return [{1: Callable(self, 'pay')}]", "only plain, finite data"),
        ("return Vector2(INF, 0)", "only plain, finite data"),
        ("return {'x': NAN}", "only plain, finite data"),
        ("return _history[99]", "bank.gd:27"),
        ("return (", "Parse Error"),
    ],
)
def test_reaching_past_the_members_is_an_error_and_changes_nothing(player, where, words):
    trace = player.play(build(where), CASE)
    assert words in trace.errors[0].text
    assert 99 not in trace.values("seen") + trace.values("gold")


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ("Engine.get_main_loop().quit(); return 1", "ended its own process"),
        ("OS.kill(OS.get_process_id()); return 1", "crashed the engine"),
        ("return 'x'.repeat(2000000)", "more than 1 MiB"),
        ("while true: pass\n\treturn 1", "the loop at bank.gd:27 does not end"),
    ],
)
def test_a_script_that_stops_fails_and_the_next_one_plays(player, where, words):
    assert words in player.play(build(where), CASE).stopped
    assert player.play(build(), CASE).values("seen")[-1] == 16


def test_only_the_script_and_new_files_are_taken(player):
    handed = build(
        "return Helper.seven()", main="extends Node", extra="class_name Helper\nstatic func seven(): return 7"
    )
    trace = player.play(handed, CASE)
    assert (trace.values("place")[-1], trace.values("seen")[-1]) == (7, 16)


def test_the_script_cannot_foresee_the_games_random_numbers(player):
    first, second = (player.play(build("return randi()"), CASE.but(seed=seed)) for seed in (1, 2))
    assert first.values("roll") != second.values("roll")
    assert first.values("place") == second.values("place")
    assert first.values("roll")[0] not in first.values("place")
