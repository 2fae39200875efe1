"""Rewrites a script's public members: into a proxy for another process, or into a starter with empty bodies."""

import json
from collections.abc import Callable, Iterator
from functools import lru_cache

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.syntax import GDSCRIPT, Edit, part, text

_CONSTRUCTOR = "constructor_definition"
_EMPTY = {"bool": "false", "int": "0", "float": "0.0", "String": '""', "Array": "[]", "Dictionary": "{}"}


@lru_cache(maxsize=16)
def proxy_of(source: bytes) -> bytes:
    """Constants and signals stay. Each public method and variable asks the other process."""

    def ask(member: Node, method: str, *arguments: str) -> str:
        listed = ", ".join([json.dumps(_name(member), ensure_ascii=False), *arguments])
        return f'PlayproofProxy.ask(self, _playproof, "{method}", [{listed}])'

    def body(function: Node) -> str:
        if function.type == _CONSTRUCTOR:
            return f"_playproof = PlayproofProxy.create({_arguments(function)})"
        return ("" if _result(function) == "void" else "return ") + ask(function, "callv", _arguments(function))

    def accessors(variable: Node) -> str:
        return f":\n\tget: return {ask(variable, 'get')}\n\tset(to): {ask(variable, 'set', 'to')}"

    has_constructor = any(member.type == _CONSTRUCTOR for member in _members(source))
    start = "null" if has_constructor else "PlayproofProxy.create([])"
    return _outline(source, body, accessors) + f"\nvar _playproof: Variant = {start}\n".encode()


def starter_of(source: bytes) -> bytes:
    """The public members with their comments, and nothing of how they work."""

    def body(function: Node) -> str:
        result = _result(function).partition("[")[0]
        if result == "void" or function.type == _CONSTRUCTOR:
            return "pass"
        return "return " + ("null" if result in ("", "Variant") else _EMPTY.get(result, f"{result}()"))

    return _outline(source, body, lambda variable: "")


def _outline(source: bytes, body: Callable[[Node], str], accessors: Callable[[Node], str]) -> bytes:
    edits = []
    for member in _members(source):
        if _name(member).startswith("_"):
            first = member
            while (above := first.prev_sibling) and above.type == "comment" and above.start_point.column == 0:
                first = above
            end = member.next_sibling.start_byte if member.next_sibling else len(source)
            edits.append(Edit(first.start_byte, end, b""))
        elif member.type == "variable_statement":
            head = part(member, "value") or part(member, "type") or part(member, "name") or member
            edits.append(Edit(head.end_byte, member.end_byte, accessors(member).encode()))
        elif colon := next((child for child in member.children if child.type == ":"), None):
            edits.append(Edit(colon.end_byte, member.end_byte, f"\n\t{body(member)}".encode()))
    return syntax.splice(source, edits).rstrip() + b"\n"


def _members(source: bytes) -> Iterator[Node]:
    for node in syntax.parse(source, GDSCRIPT).named_children:
        is_static = any(child.type == "static_keyword" for child in node.children)
        if node.type in ("function_definition", _CONSTRUCTOR, "variable_statement") and not is_static:
            yield node


def _name(member: Node) -> str:
    return text(part(member, "name"))


def _result(function: Node) -> str:
    return text(part(function, "return_type"))


def _arguments(function: Node) -> str:
    parameters = part(function, "parameters")
    listed = [node for node in (parameters.named_children if parameters else ()) if not node.is_extra]
    return f"[{', '.join(text(node.named_children[0] if node.named_children else node) for node in listed)}]"
