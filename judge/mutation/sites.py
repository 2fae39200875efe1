"""The places in a game's code that ran, and what each one is about."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any, TypeVar

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.mutation.files import minified
from playproof.judge.mutation.topics import DIMENSIONS, Dimension, dimension_of, path_words, words
from playproof.judge.syntax import Edit, Grammar

__all__ = ["DIMENSIONS", "Dimension", "Script", "Site", "sites", "words"]

T = TypeVar("T")
MAX_DEPTH = 100
_DIAGNOSTIC = re.compile(rb"(console\.\w+|prints?|print_\w+|push_warning|assert)\(")
_MAKES_A_SOUND = re.compile(r"(?i)[\w.$%/]*(sound|sfx|audio|speaker|music|beep)[\w.]*\(")


@dataclass(frozen=True)
class Script:
    path: str
    source: bytes
    _remembered: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    @cached_property
    def grammar(self) -> Grammar:
        return syntax.grammar_of(self.path)

    @cached_property
    def programs(self) -> list[Node]:
        return [program for program in syntax.programs(self.path, self.source) if not program.has_error]

    @cached_property
    def nodes(self) -> list[Node]:
        return [node for program in self.programs for node in syntax.walk(program)]

    def parses_with(self, edits: Collection[Edit]) -> bool:
        programs = syntax.programs(self.path, syntax.splice(self.source, edits))
        return sum(not program.has_error for program in programs) == len(self.programs)

    def once(self, work: Callable[..., T], *arguments: object) -> T:
        """`work(script, *arguments)`, remembered. What many sites ask of the whole file goes through here."""
        if (work, arguments) not in self._remembered:
            self._remembered[work, arguments] = work(self, *arguments)
        result: T = self._remembered[work, arguments]
        return result

    def opening(self, node: Node | None) -> str:
        """The start of a node's first line, however large the node is."""
        start, end = (node.start_byte, min(node.end_byte, node.start_byte + 200)) if node else (0, 0)
        return self.source[start:end].partition(b"\n")[0].decode(errors="replace")


@dataclass(frozen=True)
class Site:
    """A node, inside a statement that ran."""

    script: Script
    node: Node
    statement: Node

    @property
    def grammar(self) -> Grammar:
        return self.script.grammar

    @property
    def text(self) -> str:
        return syntax.text(self.node)

    @property
    def functions(self) -> list[Node]:
        """Those around the node, innermost first."""
        return self.script.once(_functions_around, self.statement)

    @property
    def function_words(self) -> list[str]:
        return self.script.once(_function_words, self.statement)

    @cached_property
    def _scope(self) -> Node:
        """The property or the statement that the node belongs to."""
        inside = takewhile(lambda outer: outer != self.statement, syntax.ancestors(self.node))
        pairs = (outer for outer in inside if outer.type == "pair")
        return self.statement if self.node == self.statement else next(pairs, self.statement)

    @property
    def own_words(self) -> list[str]:
        """Those of the property or the line of code that the node belongs to."""
        return self.script.once(_opening_words, self._scope)

    @cached_property
    def dimension(self) -> Dimension:
        return self.script.once(_dimension, self._scope, self.statement)

    def replace(self, text: str, node: Node | None = None) -> Edit:
        node = node or self.node
        return Edit(node.start_byte, node.end_byte, text.encode())


def _opening_words(script: Script, node: Node) -> list[str]:
    return words(script.opening(node))


def _functions_around(script: Script, node: Node) -> list[Node]:
    return [outer for outer in syntax.ancestors(node) if outer.type in script.grammar.functions]


def _function_words(script: Script, statement: Node) -> list[str]:
    names = (script.once(_name_of, function) for function in script.once(_functions_around, statement))
    return next(filter(None, (words(name.rpartition(".")[2]) for name in names)), [])


def _name_of(script: Script, function: Node) -> str:
    """Its own name, that of what holds it, or that of the event which it handles."""
    holder = function.parent
    owner = holder and next(filter(None, map(holder.child_by_field_name, ("name", "left", "key"))), None)
    if holder and holder.type == "arguments" and holder.named_children[0].type in script.grammar.strings:
        owner = holder.named_children[0]
    return script.opening(function.child_by_field_name("name") or owner)


def _class_words(script: Script, function: Node) -> list[str]:
    """Those of the class, prototype or object that a function is a member of."""
    for outer in syntax.ancestors(function):
        if outer.type in ("class_declaration", "class_definition", "assignment_expression", "variable_declarator"):
            return words(script.opening(outer.child_by_field_name("name") or outer.child_by_field_name("left")))
        if outer.type in script.grammar.functions:
            break
    return []


def _dimension(script: Script, scope: Node, statement: Node) -> Dimension:
    """Judged from names: the node's own line, then its function, its file, its class and its statement."""
    if _MAKES_A_SOUND.match(script.opening(statement)):
        return "audio"
    functions = script.once(_functions_around, statement)
    return dimension_of(
        (script.once(_opening_words, scope), 3),
        (script.once(_function_words, statement), 2.5),
        (path_words(script.path), 2),
        (next(filter(None, (script.once(_class_words, function) for function in functions)), []), 1.5),
        (script.once(_opening_words, statement), 1),
    )


def sites(script: Script, ran: Collection[int]) -> Iterator[Site]:
    """Every node whose statement starts at one of the offsets in `ran`, minified code and logging aside."""
    packed = minified(script.path, script.source)
    for program in script.programs:
        stack: list[tuple[Node, Node | None, int]] = [(program, None, 0)]
        while stack:
            node, statement, depth = stack.pop()
            if syntax.is_type(node) or depth > MAX_DEPTH:
                continue
            if syntax.is_statement(node, script.grammar):
                start = node.start_byte
                left_out = _DIAGNOSTIC.match(script.source, start) or any(start in line for line in packed)
                statement = node if start in ran and not left_out else None
            if statement is not None:
                yield Site(script, node, statement)
            if node.type in script.grammar.functions or node.type.endswith(("field_definition", "annotations")):
                statement = None  # Defining a function runs none of it.
            stack += [(child, statement, depth + 1) for child in reversed(node.named_children)]
