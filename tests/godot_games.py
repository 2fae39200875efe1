"""Small Godot games for the tests, and the fixture that installs Godot if the machine has none."""

import pytest
from helpers import REPO

from playproof.judge.cases import Build, Case, Input, schedule
from playproof.judge.player import PlaySettings
from playproof.judge.trees import Tree
from playproof.machine import set_up_godot

BARGE = REPO / "tests/games/barge"
PROJECT = 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n'
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[node name="Main" type="Node2D"]
script = ExtResource("1")
"""


@pytest.fixture(scope="module", autouse=True)
def godot():
    set_up_godot(PlaySettings())


def game(script, settings="", **others):
    """`script` starts on line 2. In the names of other files, `_` stands for the dot."""
    files = {"project.godot": PROJECT + settings, "main.tscn": SCENE, "main.gd": "extends Node2D" + script}
    files |= {name.replace("_", "."): content for name, content in others.items()}
    encoded = {path: text if isinstance(text, bytes) else text.encode() for path, text in files.items()}
    return Build(Tree(encoded), "godot")


def case(ticks, *properties, inputs=(), **fields):
    watch = {name: f"/root/Main:{name}" for name in properties}
    return Case(ticks=ticks, watch=watch, inputs=schedule(map(Input.model_validate, inputs)), **fields)


def last(trace):
    assert (trace.stopped, trace.errors) == (None, [])
    return {name: trace.values(name)[-1] for name in trace.signals.schema.names}
