"""Rewrites a game's scripts for coverage, endless loops, late imports and private state. Line numbers stay."""

import json
import re
from collections.abc import Iterator, Sequence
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
    "abstract_class_declaration": "name",
    "enum_declaration": "name",
}
_INSTANCE = re.compile(r"\s*(?:([\w$]+)::)?(.*)", re.DOTALL)
"""`Ship::this.x` is read inside the constructor of `Ship`, and so of the latest one made."""
Declared = dict[str, list[Node]]
"""For each name, the scopes that declare it."""


def check_expression(name: str, expression: str) -> None:
    program = syntax.parse(f"({_in_class(expression)[1]}\n)".encode())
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
    edits += _exposures(programs, private)
    if slot is not None:
        edits += (edit for program in programs for edit in _probes(program, path, slot, holds=True))
    return syntax.splice(source, edits)


def instrument_source(path: str, source: bytes, slot: int | None, private: Sequence[tuple[int, str]]) -> bytes:
    """The file as a build command gets it. Late imports are left for the output, since a bundler adds its own."""
    programs = syntax.programs(path, source)
    edits = list(_exposures(programs, private))  # It has compiled, so an error here is one of our parser's.
    for program in programs:
        edits += _probes(program, path, slot, holds=False) if slot is not None and not program.has_error else ()
    if edits and not path.lower().endswith(syntax.PAGES):
        # The build may run this file itself, as it does its configuration, and there is no driver then.
        ran = f"__ran{slot or 0}"
        stand_ins = f"{ran}:[],__fuel:[1/0],__playproof:{{expose(){{}},waits(){{}}}}"
        prelude = f';if(typeof {ran}=="undefined")Object.assign(globalThis,{{{stand_ins}}});'
        edits.insert(0, _insert(first_statement(programs[0]), prelude))
    return unchecked(path, syntax.splice(source, edits))


def unchecked(path: str, source: bytes) -> bytes:
    """The script, marked so that TypeScript reports no type error in it."""
    if path.lower().endswith(syntax.PAGES):
        return source
    return re.sub(rb"\A(?:\xef\xbb\xbf)?(#!.*\n)?", rb"\1// @ts-nocheck\n", source)


def _exposures(programs: list[Node], private: Sequence[tuple[int, str]]) -> Iterator[Edit]:
    declared, made = (declared_in(programs), constructors(programs)) if private else ({}, {})
    for index, expression in private:
        owner, code = _in_class(expression)
        if scope := made.get(owner) if owner else scope_of(programs, declared, code):
            reader = " ".join(code.splitlines())
            yield _insert(first_statement(scope), f"__playproof.expose({index},()=>({reader}));")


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


def _probes(program: Node, path: str, slot: int, holds: bool) -> list[Edit]:
    waiting = next(filter(_awaits, program.named_children), None)
    edits = [_insert(waiting.start_byte, ";__playproof.waits();")] if waiting else []
    stack: list[tuple[Node | Edit, int]] = [(program, 0)]
    while stack:
        node, depth = stack.pop()
        if isinstance(node, Edit):
            edits.append(node)
            continue
        if syntax.is_type(node) or depth > syntax.MAX_DEPTH:
            continue
        opening, closing = _wrapping(node, path, slot, holds)
        if opening:
            edits.append(_insert(node.start_byte, opening))
        if closing:
            stack.append((_insert(node.end_byte, closing), depth))
        stack += [(child, depth + 1) for child in reversed(node.named_children)]
    return edits


def _wrapping(node: Node, path: str, slot: int, holds: bool) -> tuple[str, str]:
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
    if holds and node.type == "call_expression" and node.children[0].type == "import":
        opening, closing = f"{opening}__playproof.hold(", f"){closing}"
    return opening, closing


def first_statement(scope: Node) -> int:
    """Where code can go at the top of a scope, without ending its `"use strict"` prologue."""
    for child in scope.named_children:
        if syntax.is_statement(child) or child.type.endswith("function_declaration"):
            return child.start_byte
    return scope.end_byte - (scope.type == "statement_block")


def _in_class(expression: str) -> tuple[str | None, str]:
    found = _INSTANCE.fullmatch(expression)
    assert found
    return found[1], found[2]


def constructors(programs: list[Node]) -> dict[str, Node]:
    """The body of each class's constructor, and of each function with a capital, which may be one."""
    found: dict[str, Node] = {}
    for node in (node for program in programs for node in syntax.walk(program) if node.type in JAVASCRIPT.functions):
        named = node
        if node.type == "method_definition" and syntax.text(node.child_by_field_name("name")) == "constructor":
            named = list(syntax.ancestors(node))[1]
        elif node.type not in ("function_declaration", "function_expression"):
            continue
        holder = named.parent or named
        label = named.child_by_field_name("name") or syntax.part(holder, "name") or syntax.part(holder, "left")
        name = syntax.text(label).rpartition(".")[2]
        if name[:1].isupper() and (body := node.child_by_field_name("body")):
            found.setdefault(name, body)
    return found


def declared_in(programs: list[Node]) -> Declared:
    declared: Declared = {}
    for scope, pattern in (found for program in programs for found in _declarations(program)):
        for node in filter(_is_name, syntax.walk(pattern)):
            declared.setdefault(syntax.text(node), []).append(scope)
    return declared


def scope_of(programs: list[Node], declared: Declared, expression: str) -> Node | None:
    """The outermost scope that sees the most of the expression's variables."""
    wanted = {syntax.text(node) for node in syntax.walk(syntax.parse(f"({expression}\n)".encode())) if _is_name(node)}
    homes = [set(declared.get(name, ())) for name in wanted]

    def rank(scope: Node) -> tuple[int, int, int]:
        chain = {scope, *syntax.ancestors(scope)}
        return -sum(not chain.isdisjoint(scopes) for scopes in homes), len(chain), scope.start_byte

    return min(set(programs).union(*homes), key=rank, default=None)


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
