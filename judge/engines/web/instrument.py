"""Rewrites a game's scripts for coverage, endless loops, late imports and private state. Line numbers stay."""

import json
from collections.abc import Iterator
from functools import lru_cache

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.errors import InputError
from playproof.judge.syntax import JAVASCRIPT, Edit

_SCOPES = ("program", "statement_block")
_DECLARERS = {
    "variable_declarator": "name",
    "function_declaration": "name",
    "generator_function_declaration": "name",
    "class_declaration": "name",
}


def check_expression(name: str, expression: str) -> None:
    program = syntax.parse(f"({expression}\n)".encode())
    if program.has_error or program.named_child_count != 1:
        raise InputError(f"signal {name}: {expression!r} is not a JavaScript expression")


@lru_cache(maxsize=256)
def instrument(path: str, source: bytes, slot: int | None, private: tuple[tuple[int, str], ...]) -> bytes:
    """The file as the browser gets it.

    `slot` numbers the file's coverage array, and is None for a library. `private` holds the index and expression of
    each signal that is read inside this file.
    """
    edits = list(_page_edits(source)) if path.lower().endswith(syntax.PAGES) else []
    if slot is None and not private:
        return syntax.splice(source, edits)
    # A script with a syntax error goes out as it is, for the browser to report.
    programs = [program for program in syntax.programs(path, source) if not program.has_error]
    for index, expression in private:
        if scope := _scope_of(programs, expression):
            reader = " ".join(expression.splitlines())
            edits.append(_insert(_first_statement(scope), f"__playproof.expose({index},()=>({reader}));"))
    if slot is not None:
        for program in programs:
            if waiting := next(filter(_awaits, program.named_children), None):
                edits.append(_insert(waiting.start_byte, ";__playproof.waits();"))
            edits += _probes(program, path, slot)
    return syntax.splice(source, edits)


def _insert(position: int, code: str) -> Edit:
    return Edit(position, position, code.encode())


def _page_edits(source: bytes) -> Iterator[Edit]:
    """`async` scripts would run in the order they arrive, and an `integrity` hash would refuse a rewritten one."""
    for attributes, _ in syntax.script_tags(source):
        for name, replacement in (("async", b"defer"), ("integrity", b"data-integrity")):
            if name in attributes:
                word = attributes[name].children[0]
                yield Edit(word.start_byte, word.end_byte, replacement)


def _awaits(node: Node) -> bool:
    """Whether a module's statement has an `await` outside any function."""
    stack = [node] if b"await" in (node.text or b"") else []
    while stack:
        if (node := stack.pop()).type == "await_expression":
            return True
        stack += [] if node.type in JAVASCRIPT.functions else node.named_children
    return False


def _probes(program: Node, path: str, slot: int) -> list[Edit]:
    edits: list[Edit] = []
    stack: list[Node | Edit] = [program]
    while stack:
        node = stack.pop()
        if isinstance(node, Edit):
            edits.append(node)
            continue
        opening, closing = _wrapping(node, path, slot)
        if opening:
            edits.append(_insert(node.start_byte, opening))
        if closing:
            stack.append(_insert(node.end_byte, closing))
        stack += reversed(node.named_children)
    return edits


def _wrapping(node: Node, path: str, slot: int) -> tuple[str, str]:
    """The code that goes before and after a node."""
    opening = closing = ""
    parent = node.parent
    if parent is None:
        return opening, closing
    if parent.type in JAVASCRIPT.loops and node == parent.child_by_field_name("body"):
        where = json.dumps(f"{path}:{parent.start_point.row + 1}").replace("<", "\\x3c")
        opening, closing = f"{{if(--__fuel[0]<0)__playproof.hang({where});", "}"
    if syntax.is_statement(node):
        probe = f"__ran{slot}[{node.start_byte}]=1"
        if parent.type == "arrow_function":
            opening, closing = f"({probe},", ")"
        elif parent.type in JAVASCRIPT.blocks:
            opening = f";{probe};"
        else:
            opening, closing = f"{opening}{{{probe};", f"}}{closing}"
    if node.type == "call_expression" and node.children[0].type == "import":
        opening, closing = f"{opening}__playproof.hold(", f"){closing}"
    return opening, closing


def _first_statement(scope: Node) -> int:
    """Where code can go at the top of a scope, without ending its `"use strict"` prologue."""
    for child in scope.named_children:
        if syntax.is_statement(child) or child.type.endswith("function_declaration"):
            return child.start_byte
    return scope.end_byte - (scope.type == "statement_block")


def _scope_of(programs: list[Node], expression: str) -> Node | None:
    """The outermost scope that sees the most of the expression's variables."""
    wanted = {syntax.text(node) for node in syntax.walk(syntax.parse(f"({expression}\n)".encode())) if _is_name(node)}
    declared: dict[Node, set[str]] = {program: set() for program in programs}
    for program in programs:
        for scope, pattern in _declarations(program):
            names = {syntax.text(node) for node in syntax.walk(pattern) if _is_name(node)}
            if names & wanted:
                declared.setdefault(scope, set()).update(names & wanted)

    def rank(scope: Node) -> tuple[int, int]:
        chain = [scope, *syntax.ancestors(scope)]
        return -len(set().union(*(declared.get(outer, ()) for outer in chain))), len(chain)

    return min(declared, key=rank, default=None)


def _is_name(node: Node) -> bool:
    return node.type in ("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern")


def _declarations(program: Node) -> Iterator[tuple[Node, Node]]:
    """Each scope, with a name or pattern that is declared in it."""
    for node in syntax.walk(program):
        if node.type == "import_clause":
            yield program, node
        if node.type in _DECLARERS and (name := node.child_by_field_name(_DECLARERS[node.type])):
            yield next(outer for outer in syntax.ancestors(node) if outer.type in _SCOPES), name
        if node.type in JAVASCRIPT.functions:
            body = node.child_by_field_name("body")
            parameters = node.child_by_field_name("parameters") or node.child_by_field_name("parameter")
            if body and parameters and body.type in _SCOPES:
                yield body, parameters
