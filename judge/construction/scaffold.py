"""The neutral scaffold. It is made from the public contract, and knows nothing of the reference's code."""

import json
from pathlib import Path

import jinja2

from playproof.judge.construction.contract import CORE_SLOTS, DECLARATION, ENDINGS, Contract
from playproof.judge.engines.godot.inputs import keycode
from playproof.judge.trees import Tree

_TEMPLATES = Path(__file__).with_name("scaffolds")


def scaffold(engine: str, title: str, contract: Contract) -> Tree:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATES / engine),
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    space = len(next(iter(contract.moves.values())))
    slots = CORE_SLOTS | contract.slots
    facts = {"title": title, "contract": contract, "endings": ENDINGS, "slots": slots, "space": space}
    texts = {
        name.removesuffix(".j2"): environment.get_template(name).render(facts, keycode=keycode)
        for name in environment.list_templates()
    }
    if engine == "godot":
        declared = {"levels": contract.levels, "endings": ENDINGS, "devices": contract.devices}
        declared_slots = {"slots": {name: f"/root/Main:state:{name}" for name in slots}}
        texts[DECLARATION] = json.dumps(declared | declared_slots, indent=2) + "\n"
        for folder, names, kind in (("levels", contract.levels, f"Node{space}D"), ("endings", ENDINGS, "CanvasLayer")):
            node = '[gd_scene format=3]\n\n[node name="{}" type="{}"]\n'
            texts |= {f"{folder}/{name}.tscn": node.format(name.title(), kind) for name in names}
    return Tree({path: text.encode() for path, text in texts.items()})
