"""Rewrites GDScript for coverage, endless loops, clocks and randomness. Line numbers stay."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.syntax import GDSCRIPT, Edit

RUNTIME = "PlayproofRuntime"
_CLOCKS = ["get_ticks_msec", "get_ticks_usec", "get_unix_time_from_system"] + [
    f"get_{part}_{form}_from_system" for part in ("date", "time", "datetime") for form in ("dict", "string")
]
_THREADED_LOADS = ("load_threaded_request", "load_threaded_get_status", "load_threaded_get")
_STAND_INS = {
    **{("Time", name): name for name in _CLOCKS},
    **{("Input", name): name for name in ("mouse_mode", "get_mouse_mode", "set_mouse_mode")},
    **{("OS", name): name for name in ("delay_msec", "delay_usec")},
    **{("ResourceLoader", name): name for name in _THREADED_LOADS},
    ("Engine", "get_frames_per_second"): "get_frames_per_second",
    ("RandomNumberGenerator", "new"): "new_generator",
}
"""Members of the engine's classes, and those of the driver's runtime that take their place."""
_METHODS = ("randomize", "is_on_screen")
"""Whose method it is shows only at run time, so `x.randomize()` becomes `randomize_of(x)`."""
_EMBEDDED = re.compile(rb'^(script/source = ")((?:[^"\\]|\\.)*+)"', re.MULTILINE | re.DOTALL)


class Instrumented(NamedTuple):
    source: bytes
    statements: tuple[int, ...]
    """The offset of each statement that has a flag, in the order of the flags."""


@lru_cache(maxsize=1024)
def instrument(path: str, source: bytes, first_flag: int | None) -> Instrumented:
    """The script as Godot gets it. Without `first_flag` it records no coverage."""
    program = syntax.parse(source, GDSCRIPT)
    edits: list[Edit] = []
    statements: list[int] = []
    declared: list[int] = []
    for node in syntax.walk(program):
        # Godot reports a syntax error best if the statements are as they were written.
        if syntax.is_statement(node, GDSCRIPT) and not program.has_error:
            edits += _loop_guard(path, node)
            if first_flag is not None:
                flag = first_flag + len(statements)
                statements.append(node.start_byte)
                if syntax.is_declaration(node):
                    declared.append(flag)
                else:
                    edits.append(_insert(node.start_byte, f"{RUNTIME}.RAN.set_bit({flag}, 0, true); "))
        edits += _stand_ins(node)
    if declared:
        edits.append(_insert(len(source), f"\nstatic var _playproof_{first_flag} := {RUNTIME}.declare({declared})\n"))
    return Instrumented(syntax.splice(source, edits), tuple(statements))


def instrument_embedded(path: str, resource: bytes) -> bytes:
    """A scene or resource, with the scripts that are built into it rewritten."""

    def rewrite(found: re.Match[bytes]) -> bytes:
        source = instrument(path, re.sub(rb'\\(["\\])', rb"\1", found[2]), None).source
        return found[1] + re.sub(rb'(["\\])', rb"\\\1", source) + b'"'

    return _EMBEDDED.sub(rewrite, resource) if b"script/source" in resource else resource


def _insert(position: int, code: str) -> Edit:
    return Edit(position, position, code.encode())


def _loop_guard(path: str, statement: Node) -> Iterator[Edit]:
    body = statement.parent
    if body and body.parent and body.parent.type in GDSCRIPT.loops:
        first = next(child for child in body.named_children if syntax.is_statement(child, GDSCRIPT))
        if statement == first:
            place = json.dumps(f"{path}:{body.parent.start_point.row + 1}", ensure_ascii=False)
            yield _insert(statement.start_byte, f"{RUNTIME}.turn({place}); ")


def _name(node: Node) -> Node:
    return node.children[0] if node.type in ("call", "attribute_call") else node


def _stand_ins(node: Node) -> Iterator[Edit]:
    if node.type == "call" and (name := syntax.text(_name(node))) in _METHODS and _has_no_arguments(node):
        call = f"{RUNTIME}.reseed()" if name == "randomize" else f"{RUNTIME}.{name}_of(self)"
        yield Edit(node.start_byte, node.end_byte, call.encode())
    if node.type != "attribute":
        return
    owner, *members = (child for child in node.named_children if not child.is_extra)
    for member in reversed(members):
        if member.type == "attribute_call" and (name := syntax.text(_name(member))) in _METHODS:
            dot = member.prev_sibling
            if dot and _has_no_arguments(member) and syntax.text(owner) != "super":
                yield _insert(node.start_byte, f"{RUNTIME}.{name}_of(")
                yield Edit(dot.start_byte, member.end_byte, b")")
    if members and (stand_in := _STAND_INS.get((syntax.text(owner), syntax.text(_name(members[0]))))):
        yield Edit(owner.start_byte, owner.end_byte, RUNTIME.encode())
        yield Edit(_name(members[0]).start_byte, _name(members[0]).end_byte, stand_in.encode())


def _has_no_arguments(call: Node) -> bool:
    return syntax.text(call.child_by_field_name("arguments")) == "()"
