import re
from collections import Counter

import pytest
from helpers import FERRY, REPO, game_2048

from playproof.judge import syntax
from playproof.judge.games import Game, read_game, write_snapshot
from playproof.judge.mutation.mutants import candidates, coverage_of, sample
from playproof.judge.mutation.operators import BUILT_IN, find_operators
from playproof.judge.mutation.topics import DIMENSIONS
from playproof.judge.player import Player, PlaySettings
from playproof.judge.validation.trials import reference_traces, try_mutant
from playproof.judge.verdicts import Referee, failing

WEB, GODOT = read_game(FERRY), read_game(REPO / "tests/games/quay")
PAGE = '<link rel="stylesheet" href="a.css"><p id="hud"></p><script>hud.classList.add("low")</script>'
KEY = '{\n"events": [Object(InputEventKey,"keycode":0,"physical_keycode":%s,"unicode":%s,"script":null)\n]\n}\n'
AREA = '[node name="Coin" type="Area2D"]\nposition = Vector2(1, 2)\n'
SCRIPT = 'script = ExtResource("1")\n'
WIRE = '[connection signal="timeout" from="%s" to="." method="%s"]\n'


def js(function, *lines):
    return "a.js", f"function {function}() {{\n" + "".join(f"{line}\n" for line in lines) + "}\n"


def gd(function, *lines):
    return "a.gd", f"func {function}():\n" + "".join(f"\t{line}\n" for line in lines)


def scene(*sections):
    return "quay.tscn", "\n".join(["[gd_scene format=3]\n", *sections])


def node(kind, *lines, name="A"):
    return f'[node name="{name}" type="{kind}" parent="."]\n' + "".join(f"{line}\n" for line in lines)


def html(body):
    return "index.html", f"{body}\n<script>show(score, best)</script>\n"


def css(rules):
    return "a.css", rules


# A source holds «what is there|what the mutant has».
# fmt: off
TABLE = [
    ("unbound_key", js("f", 'if (code === "«ArrowUp|KeyU»" && input) go();')),
    ("unbound_key", ("project.godot", "[input]\n\njump=" + KEY % ("«68|85»", "«100|117»"))),
    ("swapped_keys", js("f", 'use({ArrowUp: «"up", KeyS: "down"|"down", KeyS: "up"»});')),
    ("swapped_keys", js("f", "switch (k) { case «KEY.UP: a(); case KEY.DOWN|KEY.DOWN: a(); case KEY.UP»: b(); }")),
    ("swapped_keys", gd("f", 'x = Input.get_axis(«"left", "right"|"right", "left"»)')),
    ("swapped_keys", ("project.godot", f"[input]\n\na={KEY % ('«65|66»', 0)}b={KEY % ('«66|65»', 0)}")),
    ("stuck_key", ("a.js", 'on("keyup", () => {\n«held = false;\n|»a();\n});\n')),
    ("acts_on_release", js("f", 'on("«keydown|keyup»", fire);')),
    ("acts_on_release", gd("f", 'if event.«is_action_pressed|is_action_released»("fire"): a()')),
    ("auto_repeat", gd("f", 'if Input.«is_action_just_pressed|is_action_pressed»("fire"): a()')),
    ("hold_ignored", gd("f", 'if Input.«is_action_pressed|is_action_just_pressed»("run"): a()')),
    ("dead_button", html('<button id="go"«| disabled»>Go</button>')),
    ("dead_button", scene(node("Button", "offset_top = 1.0«|\ndisabled = true»", 'text = "Go"'))),
    ("miswired_button", html('<button onclick="«a()|b()»">A</button><button onclick="b()">B</button>')),
    ("reversed_control", js("onInput", "turn(«-1|1»);")),
    ("ignored_input", js("onInput", "«fire();\n|»a();")),
    ("wrong_action", js("onInput", "turn(«1|2»);")),
    ("unfiltered_input", js("onInput", "«if (busy) return;\n|»a();")),

    ("wrong_collision_layer", scene(AREA + "«|collision_layer = 2\n»" + SCRIPT)),
    ("wrong_collision_layer", scene(AREA + "«collision_layer = 2\n|»" + SCRIPT)),
    ("wrong_collision_mask", scene(AREA + "collision_layer = 2\n«|collision_mask = 2\n»")),
    ("wrong_collision_mask", scene('[node name="A" instance=ExtResource("1")]\ncollision_mask = «5|1»\n')),
    ("disabled_collider", scene(node("CollisionShape2D", 'shape = SubResource("1")«|\ndisabled = true»'))),
    ("wrong_hitbox", scene('[sub_resource type="CircleShape2D" id="1"]\nradius = «8.0|16.0»\n')),
    ("misplaced_object", scene(node("Marker2D", "position = Vector2(3, «-4.5|59.5»)"))),
    ("misplaced_object", scene(node("Area3D", "transform = Transform3D(1, 0, 0, 0, 1, 1e-08, 0, 0, 1, «5|7», 0, 0)"))),
    ("swapped_coordinates", js("f", "put(«a.x, a.y|a.y, a.x»);")),
    ("unscaled_time", gd("f", "position += velocity« * delta|»")),
    ("wrong_rounding", js("collide", "a = Math.«floor|ceil»(x / 8);")),
    ("one_sided_test", js("f", "near = «Math.abs(a - b)|(a - b)» < 4;")),
    ("wrong_heading", gd("f", "vx = «cos|sin»(a)")),
    ("wrong_magnitude", js("f", "gravity = «30|60»;")),
    ("wrong_magnitude", gd("f", "gravity = «30.0|15.0»")),
    ("wrong_magnitude", scene(node("Node2D", SCRIPT + "speed = «120.0|60.0»"))),
    ("reversed_motion", js("f", "x «+=|-=» speed;")),
    ("missed_collision", js("f", "«if (overlaps(a, b)) bounce();\n|»a();")),
    ("shifted_boundary", js("f", "bounce(x «<|<=» wall);")),
    ("lost_motion", js("f", "«vy += gravity;\n|»a();")),

    ("cost_not_paid", js("f", "«ammo -= 1;\n|»a();")),
    ("overwritten_total", js("f", "score «+=|=» 5;")),
    ("wrong_counter", js("f", "hero.«gold|score» += 1;", "hero.score += 5;")),
    ("borrowed_constant", ("a.js", "const BONUS = 5;\nconst PRICE = 9;\nfunction f() { score = «BONUS|PRICE»; }\n")),
    ("inverted_limit", gd("f", "health = «mini|maxi»(health, 9)")),
    ("any_for_all", js("f", "if (gold «&&|\\|\\|» gems) a();")),
    ("any_for_all", js("f", "a = coins.«every|some»(taken);")),
    ("not_removed", gd("collect", "«queue_free()\n\t|»a()")),
    ("skipped_item", js("f", "for (let i = «0|1»; i < n; i++) a(i);")),
    ("skipped_item", gd("f", "for i in range(«|1, »n): a(i)")),
    ("lost_group", scene('[node name="A" type="Node"« groups=["coins"]|»]\n')),
    ("wrong_amount", js("f", "score += «10|20»;")),
    ("counted_twice", js("f", "score += 10;«|\nscore += 10;»")),
    ("skipped_effect", js("f", "«heal();\n|»a();")),
    ("inverted_rule", js("f", "if («|!»bonus) a();")),
    ("loosened_rule", js("f", "health = «Math.min(9, health + 1)|health + 1»;")),

    ("state_not_reset", js("newGame", "«score = 0;\n|»a();")),
    ("progress_not_saved", js("f", '«localStorage.setItem("best", best);\n|»a();')),
    ("wrong_mode", js("f", 'mode = "«won|lost»";', 'mode = "lost";')),
    ("steps_out_of_order", js("restart", "«a();\nb();|b();\na();»")),
    ("missed_exit", js("f", "if (a) {", "win();«\nreturn;|»", "}", "b();")),
    ("disconnected_signal", gd("f", "«died.connect(_on_died)\n\t|»a()")),
    ("disconnected_signal", scene(node("Timer") + "«\n" + WIRE % ("A", "a") + "|»")),
    ("disconnected_signal", scene(node("Timer"), "«" + WIRE % ("A", "a") + "|»" + WIRE % ("B", "b"))),
    ("miswired_signal", scene(node("Timer"), WIRE % ("A", "«a|b»") + WIRE % ("B", "b"))),
    ("lost_setting", scene(node("Node2D", SCRIPT + "«speed = 120.0\n|»"))),
    ("wrong_pause_mode", scene(node("Node", "«process_mode = 3\n|»" + SCRIPT))),
    ("state_not_set", js("lose", "«over = true;\n|»a();")),
    ("wrong_state", js("lose", "over = «true|false»;")),
    ("skipped_step", js("lose", "«a();\n|»b = 1;")),
    ("wrong_transition", js("pause", "«if (over) return;\n|»a();")),

    ("missing_enemy", js("spawn", "«enemies.push(bat);\n|»a();")),
    ("missing_enemy", scene('[ext_resource path="res://enemy.tscn" id="1"]\n',
                            '«[node name="Bat" parent="." instance=ExtResource("1")]\nspeed = 1\n\n|»' + node("Node"))),
    ("harmless_enemy", js("monsterTurn", "«hurtHero(1);\n|»a();")),
    ("enemy_acts_twice", js("chase", "enemy.update();«|\nenemy.update();»")),
    ("mistaken_enemy", js("f", 'if (enemy.kind === "«rat|bat»") a();', 'if (foe.kind === "bat") b();')),
    ("fixed_randomness", js("f", "x = «Math.random()|0.5» * 9;")),
    ("fixed_randomness", gd("f", "x = «randi_range(1, 6)|1»")),
    ("wrong_enemy_number", js("f", "enemy.reach = «3|4»;")),
    ("idle_enemy", js("chase", "«turn();\n|»a();")),
    ("erratic_enemy", js("chase", "x «+=|-=» a;")),
    ("unchecked_enemy", js("chase", "«if (asleep) return;\n|»a();")),

    ("hidden_element", html('<p id="score"«| hidden»>分数</p>')),
    ("hidden_element", scene(node("Label", "«|visible = false\n»offset_top = 1.0"))),
    ("overlapping_hud", css("#hud {\n  «|position: absolute;\n  »color: red;\n}\n")),
    ("overlapping_hud", scene(node("Label", "offset_top = 1.0"), node("Label", "offset_top = «40.0|1.0»", name="B"))),
    ("broken_layout", html("<style>\nbody {\n  margin: 0;«\n  display: grid;|»\n}\n</style>")),
    ("wrong_layering", css("#hud { z-index: «5|0»; }")),
    ("stuck_overlay", html('<div id="over"« hidden|»></div>')),
    ("stuck_overlay", css("#hud { display: «none|block» !important; }")),
    ("stuck_overlay", scene(node("Panel", "«visible = false\n|»offset_top = 1.0"))),
    ("unreadable_text", css("body { background: #000 }\n#hud { color: «rgb(9, 9, 9)|#000» }")),
    ("lost_highlight", css(".low {« color: red;|» font-weight: bold; }")),
    ("cropped_view", html("<canvas width=«640|480»></canvas>")),
    ("swapped_sprite", js("f", 'hero.src = "«hero|bat».png";', 'bat.src = "bat.png";')),
    ("swapped_sprite", html('<img src="«a|b».png"><img src="b.png">')),
    ("swapped_sprite", css("#hud { background: url(«a|b».png) }\n.low { background-image: url(b.png) }")),
    ("swapped_sprite", scene(*(node("Sprite2D", f'texture = ExtResource("{id}")') for id in ("«1|2»", "2")))),
    ("wrong_caption", html("<button>«开始|Quit»</button><button>Quit</button>")),
    ("wrong_caption", scene(*(node("Label", f'text = "{text}"') for text in ("«Won|输了»", "输了")))),
    ("swapped_readouts", html('<b id="«score|best»"></b> <b id="«best|score»"></b>')),
    ("wrong_value_shown", js("drawHud", "a(`Keys ${«keys|gems»}`);", "a(`Gems ${gems}`);")),
    ("stale_display", js("drawHud", "«label.text = a;\n|»a();")),
    ("wrong_label", js("drawHud", 'say(a ? «"on" : "off"|"off" : "on"»);')),
    ("wrong_figure", js("drawHud", "say(a «+|-» 1);")),
    ("shown_at_wrong_time", js("drawHud", "if («|!»a) show();")),

    ("mute_ignored", js("play", "«if (muted) return;\n|»a();")),
    ("wrong_timbre", js("beep", 'oscillator.type = "«sine|square»";')),
    ("wrong_timer_mode", js("f", "«setTimeout|setInterval»(a, 9);")),
    ("wrong_timer_mode", scene(node("Timer", "wait_time = 2.0«|\none_shot = true»", "autostart = true"))),
    ("timer_not_cancelled", js("f", "«clearTimeout(a);\n|»a();")),
    ("silent_effect", js("moveMonsters", '«playSound("bite");\n|»a();')),
    ("silent_effect", scene(node("AudioStreamPlayer", '«stream = ExtResource("1")\n|»bus = &"Sfx"'))),
    ("swapped_asset", js("f", 'playSound("«hit|win»");', 'playSound("win");')),
    ("wrong_pitch_or_delay", js("f", "beep(«440|880»);")),
    ("wrong_pitch_or_delay", scene(node("Timer", "«|wait_time = 2.0\n»one_shot = true"))),
    ("broken_timer", js("f", "«cooldown -= 1;\n|»a();")),
]
# fmt: on


def mutants_of(path, source):
    """Each as its operator and the file that it makes."""
    base = GODOT if path.endswith((".gd", ".tscn", ".godot")) else WEB
    game = Game("a", base.folder.changed({"game/index.html": PAGE.encode(), f"game/{path}": source}))
    found = candidates(game, {path: range(len(source))} if path.endswith((".js", ".gd")) else {}, BUILT_IN)
    return [(m.operator, syntax.splice(source, [m.edit])) for m in found if m.file == path]


@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["lf", "crlf"])
@pytest.mark.parametrize(("operator", "file"), TABLE, ids=[row[0] for row in TABLE])
def test_each_operator(operator, file, newline):
    path, text = file
    before, after = (
        re.sub(r"(?s)«(.*?)\|(.*?)»", side, text).replace("\\|", "|").replace("\n", newline).encode()
        for side in (r"\1", r"\2")
    )
    assert (operator, after) in mutants_of(path, before)


def test_the_table_and_the_manual_have_every_operator():
    assert {row[0] for row in TABLE} == {operator.name for operator in BUILT_IN}
    manual = (REPO / "docs/mutation.md").read_text("utf-8")
    assert re.findall(r"(?m)^\| `(\w+)` \| (.*?) \|", manual) == [
        (o.name, o.description) for dimension in DIMENSIONS for o in BUILT_IN if o.dimension == dimension
    ]


def test_there_are_64_operators_or_more_and_several_in_each_dimension():
    assert len({operator.name for operator in BUILT_IN}) == len(BUILT_IN) >= 64
    assert all(Counter(operator.dimension for operator in BUILT_IN)[dimension] >= 6 for dimension in DIMENSIONS)


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("vendor/a.js", "score += 1;\n"),
        ("js/jquery-3.7.1.js", "score += 1;\n"),
        ("bundle.js", "score+=1;" * 99 + "\nscore += 1;\n"),
        ("a.css", "#hud{z-index:5;color:red}" * 99),
        ("a.js", "console.log(score + 1);\n"),
        ("unlinked.css", "#hud { z-index: 5 }"),
        ("a.css", "#nowhere { z-index: 5 }\n#hud:hover { z-index: 5 }\n@media print { #hud { z-index: 5 } }"),
    ],
    ids=["vendor", "library", "bundle", "minified style", "logging", "unlinked style", "unused rules"],
)
def test_what_is_not_the_games_own_or_not_in_use_is_left_alone(path, source):
    assert mutants_of(path, source.encode()) == []


class Zero:
    name, dimension = "zero", "rules"

    def edits(self, site):
        if site.node.type == "number":
            yield site.replace("0")


ZERO = Zero()


def test_an_operator_from_outside_needs_only_edits_and_sees_sites_of_every_dimension():
    operators = find_operators([f"{__name__}:ZERO", "counted_twice"])
    found = sample(WEB, {"ferry.js": range(len(WEB.files["ferry.js"]))}, operators, 99, 0)
    assert {b"5", b"220"} <= {WEB.files[m.file][m.start : m.end] for m in found if m.operator == "zero"}


def test_code_beside_long_data_or_a_pasted_library_is_still_mutated():
    pasted, data = "a+=1;" * 70, 'const art = "data:image/png;base64,' + "A" * 9000 + '";'
    found = mutants_of("a.js", f"{pasted}\n{data}\nscore += 1;\n".encode())
    assert found and all(text.startswith(pasted.encode()) for _, text in found)


@pytest.mark.full
def test_each_operator_gives_a_caught_mutant_in_some_game(tmp_path):
    """The small games come first, and in each game the mutants that take the fewest cases to try."""
    small = [REPO / "tests/games" / name for name in ("ferry", "quay", "barge")]
    bundled = [REPO / "data/games" / name for name in ("ember-crypt", "deep-salvage", "bellwright", "beacon-relay")]
    games = map(read_game, [*small, *bundled[:2], game_2048(tmp_path / "2048"), *bundled[2:]])
    unproven = list(BUILT_IN)
    with Player(PlaySettings(cache=tmp_path / "traces")) as player:
        for game in games:
            if not unproven:
                break
            snapshot = write_snapshot(game, tmp_path)
            traces = reference_traces(player, snapshot)
            assert not failing(Referee(game).verdicts(traces)), "against a failing reference every mutant is caught"
            runs = Counter((path, s) for trace in traces.values() for path, ran in trace.covered.items() for s in ran)
            mutants = sample(game, coverage_of(traces), BUILT_IN, 10**6, 0)
            mutants.sort(key=lambda m: runs[m.file, m.statement] if m.is_code else len(traces))
            for operator in list(unproven):
                few = [mutant for mutant in mutants if mutant.operator == operator.name][:6]
                if caught := next((m for m in few if try_mutant(player, snapshot, m).outcome == "caught"), None):
                    print(operator.name, game.name, f"{caught.file}:{caught.line}", flush=True)
                    unproven.remove(operator)
    assert [operator.name for operator in unproven] == []
