"""Rewrites a test so that only its own path from the start to the end can print the secret pass marker."""

import json
import re

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.errors import InputError
from playproof.judge.syntax import GDSCRIPT, Edit

_PARAMETER = "playproof_marker"
_FUNCTIONS = ("function_definition", "constructor_definition")
_TEXTS = ("string", "string_name")


def seal(source: bytes, marker: str, secret: str) -> bytes:
    """Any script can call a test's `succeed()`. So the secret is handed down to such helpers as an argument."""
    nodes = list(syntax.walk(syntax.parse(source, GDSCRIPT)))
    sites = _sites(nodes, marker)
    helpers = _helpers(nodes, sites)

    def known_at(node: Node) -> str:
        return _PARAMETER if _enclosing(node, *_FUNCTIONS) in helpers else json.dumps(secret)

    edits = [_insert(site.end_byte, f".replace({json.dumps(marker)}, {known_at(site)})") for site in sites]
    for helper, calls in helpers.items():
        edits.append(_first_in(helper, "parameters", f"{_PARAMETER}: String"))
        edits += [_first_in(call, "arguments", known_at(call)) for call in calls]
    for node in nodes:
        if node.type == "expression_statement" and re.match(r"print\s*\(", syntax.text(node)):
            # Otherwise a game could silence a failure, and wait for a test that goes on to its last line.
            edits.append(_insert(node.start_byte, "Engine.print_to_stdout = true; "))
    return syntax.splice(source, edits)


def _sites(nodes: list[Node], marker: str) -> list[Node]:
    """The expressions that give the marker. A constant can be read from outside, so its uses stand for it."""
    texts = [node for node in nodes if node.type == "string" and marker in syntax.text(node)]
    holders = {text: _enclosing(text, "const_statement") for text in texts}
    constants = {_name(holder) for holder in holders.values() if holder}
    sites = [text for text in texts if not holders[text]]
    sites += [node for node in nodes if node.type == "identifier" and syntax.text(node) in constants]
    if not sites or not all(_enclosing(site, *_FUNCTIONS) for site in sites):
        raise InputError(f"its test does not spell out {marker} in a function or a constant, so it cannot be replaced")
    return sites


def _helpers(nodes: list[Node], sites: list[Node]) -> dict[Node, list[Node]]:
    """The functions on the way to a site that the test only ever calls directly, with those calls."""
    helpers: dict[Node, list[Node]] = {}
    waiting = list(sites)
    while waiting:
        function = _enclosing(waiting.pop(), *_FUNCTIONS)
        if function is None or function in helpers:
            continue
        name = _name(function)
        uses = [n for n in nodes if n.type in ("identifier", *_TEXTS) and syntax.text(n).strip("&\"'") == name]
        calls = [use.parent for use in uses if use.parent and use.parent.type == "call"]
        if calls and len(calls) == len(uses):
            helpers[function] = calls
            waiting += calls
    return helpers


def _enclosing(node: Node, *types: str) -> Node | None:
    parent = node.parent
    while parent and parent.type not in types:
        parent = parent.parent
    return parent


def _name(node: Node) -> str:
    return syntax.text(node.child_by_field_name("name"))


def _first_in(node: Node, field: str, code: str) -> Edit:
    brackets = node.child_by_field_name(field)
    assert brackets
    return _insert(brackets.start_byte + 1, f"{code}, ")


def _insert(position: int, code: str) -> Edit:
    return Edit(position, position, code.encode())
