"""Turns a case's inputs into what the driver needs: Godot's names for keys, or the names of InputMap actions."""

from contextlib import suppress
from typing import Any

from playproof.judge.cases import Input
from playproof.judge.engines.godot.project import PROJECT, settings_of
from playproof.judge.engines.web.keys import describe_key
from playproof.judge.errors import InputError
from playproof.judge.trees import Tree

_RENAMED = {
    "Control": "Ctrl", "ContextMenu": "Menu", "Quote": "Apostrophe", "Backquote": "QuoteLeft",
    "NumpadDecimal": "Kp Period",
}  # fmt: skip
_PREFIXES = {"Key": "", "Digit": "", "Arrow": "", "Numpad": "Kp "}
_SIDES = (1, 2)
_SPECIAL = 1 << 22
_CODES = {
    "Space": 32,
    **{name: _SPECIAL + number for name, number in (("Escape", 1), ("Tab", 2), ("Backspace", 4), ("Enter", 5))},
    **{name: _SPECIAL + number for number, name in enumerate(("Left", "Up", "Right", "Down"), 15)},
    **{name: _SPECIAL + number for number, name in enumerate(("Shift", "Ctrl", "Meta", "Alt"), 21)},
}


def action_of(item: Input) -> dict[str, Any]:
    if name := item.down or item.up:
        return {"name": name, "key": _key(name), "down": item.down is not None}
    return {"where": item.click or item.move, "click": item.click is not None}


def check_input(files: Tree, item: Input) -> None:
    name = item.down or item.up
    if name is None or name.startswith("ui_") or _key(name):
        return
    actions = [key.removeprefix("input/") for key in settings_of(files[PROJECT]) if key.startswith("input/")]
    # A script may add an action of its own.
    if name not in actions and not any(name.encode() in files[path] for path in files if path.endswith(".gd")):
        listed = f": {', '.join(actions)}" if actions else ", such as ui_accept"
        raise InputError(f"unknown key {name!r}; use a KeyboardEvent.code name, or an InputMap action{listed}")


def keycode(code: str) -> int:
    """As `project.godot` writes a key."""
    name = (_key(code) or {}).get("name", "")
    if len(name) != 1 and name not in _CODES:
        raise InputError(f"a scaffold cannot bind the key {code!r}; use letters, digits or {', '.join(_CODES)}")
    return _CODES.get(name) or ord(name)


def _key(code: str) -> dict[str, Any] | None:
    with suppress(InputError):
        key = describe_key(code)
        side = key["location"] if key["location"] in _SIDES else 0
        name = key["key"] if side else key["code"]
        name = _RENAMED.get(name, name)
        name = next((new + name.removeprefix(old) for old, new in _PREFIXES.items() if name.startswith(old)), name)
        return {"name": name, "text": key["key"], "shifted": key["shifted"], "location": side}
    return None
