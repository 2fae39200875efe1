"""Kinds of edit that look for one idiom of game code, and ways to narrow a general kind to one."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import pairwise

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.mutation.edits import (
    KEY_NAMES,
    Edits,
    Kind,
    arguments_of,
    callee,
    expression,
    joins_text,
    next_different,
    removal,
    swap_nodes,
    swap_operator,
    unwrapped,
)
from playproof.judge.mutation.sites import Script, Site
from playproof.judge.mutation.topics import dimension_of, path_words
from playproof.judge.syntax import GDSCRIPT, Edit

Finder = Callable[[Script, Node], Iterator[tuple[object, Node]]]
"""Gives the parts of a node that could take each other's place, each with what those that can have in common."""


def _only(test: Callable[[Site], object], kinds: tuple[Kind, ...]) -> Kind:
    def narrowed(site: Site) -> Edits:
        if site.node == site.statement and test(site):
            for kind in kinds:
                yield from kind(site)

    return narrowed


def on_line(pattern: str, *kinds: Kind) -> Kind:
    """For statements whose first line has the pattern."""
    return _only(lambda site: re.search(pattern, site.script.opening(site.node)), kinds)


def in_function(pattern: str, *kinds: Kind) -> Kind:
    """For statements in a function whose name, in lower-case words with spaces, has the pattern."""
    return _only(lambda site: re.search(rf"\b({pattern})\b", " ".join(site.function_words)), kinds)


def in_enemy_code(*kinds: Kind) -> Kind:
    """For statements whose function or file is about enemies, whatever their own words say."""
    return _only(lambda s: dimension_of((s.function_words, 1), (path_words(s.script.path), 1.5)) == "enemies", kinds)


def rename_call(pattern: str, replacement: str, after: bytes = b"") -> Kind:
    """`after` is what must come just before, since GDScript's method calls do not hold their owner."""
    compiled = re.compile(pattern)

    def rename(site: Site) -> Edits:
        name = syntax.part(site.node, "function") if site.node.type in site.grammar.calls else None
        found = name and compiled.fullmatch(site.script.opening(name))
        if name and found and site.script.source.endswith(after, 0, name.start_byte):
            yield site.replace(found.expand(replacement), name)

    return rename


def swap_string(**others: str) -> Kind:
    def swap(site: Site) -> Edits:
        if site.node.type in site.grammar.strings and (found := site.text.strip("\"'")) in others:
            yield site.replace(site.text.replace(found, others[found]))

    return swap


def _swap_with_next(find: Finder) -> Kind:
    def swap(site: Site) -> Edits:
        for group, node in find(site.script, site.node):
            if other := site.script.once(_others, find)[group].get(syntax.text(node)):
                yield site.replace(other, node)

    return swap


def _others(script: Script, find: Finder) -> dict[object, dict[str, str]]:
    texts = defaultdict(list)
    for node in script.nodes:
        for group, part in find(script, node):
            texts[group].append(syntax.text(part))
    return {group: next_different(found) for group, found in texts.items()}


def _sides(script: Script, node: Node) -> tuple[str, Node | None]:
    return script.opening(node.child_by_field_name("left")), node.child_by_field_name("right")


def _is_label(script: Script, node: Node | None) -> bool:
    """A string or a member of an enumeration."""
    return bool(node and re.fullmatch(r"""&?["'][\w -]+["']|([\w.]+\.)?[A-Z][A-Z_]+""", script.opening(node)))


@_swap_with_next
def swap_mode(script: Script, node: Node) -> Iterator[tuple[object, Node]]:
    if node.type in script.grammar.assignments:
        target, value = _sides(script, node)
        if value and _is_label(script, value) and re.search(r"(?i)(mode|state|status|phase|screen|scene)$", target):
            yield target, value


@_swap_with_next
def swap_compared(script: Script, node: Node) -> Iterator[tuple[object, Node]]:
    """`kind == "rat"` tests for another kind that the file tests for."""
    if node.type in script.grammar.binary and syntax.text(syntax.part(node, "operator")) in ("==", "===", "!=", "!=="):
        subject, value = _sides(script, node)
        if value and _is_label(script, value) and not subject.startswith("typeof"):
            yield subject.rpartition(".")[2], value


@_swap_with_next
def swap_counter(script: Script, node: Node) -> Iterator[tuple[object, Node]]:
    """`hero.keys -= 1` counts another member of the same owner."""
    target = node.child_by_field_name("left") or node.child_by_field_name("argument")
    if node.type in script.grammar.updates and target:
        owner, _, name = script.opening(target).rpartition(".")
        is_member = owner or script.once(_declares, name)
        if is_member and name.isidentifier():
            yield owner, target


def _declares(script: Script, name: str) -> bool:
    return name in script.once(_top_level_names)


def _top_level_names(script: Script) -> set[str]:
    return {name.decode() for name in re.findall(rb"^(?:var|let) (\w+)", script.source, re.MULTILINE)}


def swap_constant(site: Site) -> Edits:
    """A use of a numeric constant becomes one of the next that the file declares."""
    other = site.node.type == "identifier" and site.functions and site.script.once(_constants).get(site.text)
    if other and not site.script.source.endswith(b".", 0, site.node.start_byte):
        yield site.replace(other)


def _constants(script: Script) -> dict[str, str]:
    declaration = rb"^(?:export )?(?:const|var) ([A-Z][A-Z\d_]+)[: \w]*= *[\d.]+;?\s*?$"
    return next_different(name.decode() for name in re.findall(declaration, script.source, re.MULTILINE))


@_swap_with_next
def swap_shown_value(script: Script, node: Node) -> Iterator[tuple[object, Node]]:
    """Among those that one function puts into text."""
    value = None
    if node.type == "template_substitution":
        value = node.named_children[0]
    elif node.type in script.grammar.binary and syntax.text(syntax.part(node, "operator")) in ("+", "%"):
        left, right = (node.child_by_field_name(side) for side in ("left", "right"))
        is_value = right and right.type not in script.grammar.strings | {"array"}
        value = right if left and left.type in script.grammar.strings and is_value else None
    if value:
        yield next((outer for outer in syntax.ancestors(node) if outer.type in script.grammar.functions), None), value


@_swap_with_next
def swap_picture(script: Script, node: Node) -> Iterator[tuple[object, Node]]:
    if node.type in script.grammar.strings and re.search(r"\w\.(png|jpe?g|gif|webp|svg).$", script.opening(node)):
        yield None, node


def _is_key(site: Site, node: Node | None) -> bool:
    name = site.script.opening(node).strip("\"'")
    is_code = name.isdigit() and 27 <= int(name) <= 90 and site.dimension == "controls"
    return bool(is_code or KEY_NAMES.fullmatch(name) or re.fullmatch(r"(?i)[\w.]*\bkey(s|_?codes?)?[._]\w+", name))


def swap_bindings(site: Site) -> Edits:
    """Neighbours in a table of keys or in a switch on them trade places, as do the two ends of an axis."""
    node = site.node
    if node.type in ("pair", "switch_case") and (after := _next_named(node)) and after.type == node.type:
        first, second = (item.child_by_field_name("value") for item in (node, after))
        keyed = all(any(_is_key(site, item.child_by_field_name(r)) for r in ("key", "value")) for item in (node, after))
        falls_through = node.type == "switch_case" and not node.child_by_field_name("body")
        if first and second and keyed and not falls_through:
            yield swap_nodes(site, first, second)
    elif len(arguments := arguments_of(node, site.grammar)) > 1 and callee(node) in ("get_axis", "get_vector"):
        yield swap_nodes(site, *arguments[:2])


def _next_named(node: Node) -> Node | None:
    after = node.next_named_sibling
    return _next_named(after) if after and after.type == "comment" else after


def swap_coordinates(site: Site) -> Edits:
    """`f(x, y)` becomes `f(y, x)`."""
    arguments = arguments_of(site.node, site.grammar)
    for first, second in pairwise(arguments):
        across, down = sorted(site.script.opening(node) for node in (first, second))
        if across != down and across.replace("x", "y").replace("X", "Y") == down.replace("x", "y").replace("X", "Y"):
            yield swap_nodes(site, first, second)


def drop_time_step(site: Site) -> Edits:
    """`speed * delta` becomes `speed`."""
    if site.node.type in site.grammar.binary and syntax.text(syntax.part(site.node, "operator")) == "*":
        left, right = (site.node.child_by_field_name(side) for side in ("left", "right"))
        for step, rest in ((right, left), (left, right)):
            if re.fullmatch(r"(?i)(\w+\.)?(dt|delta(_?time)?|time_?(step|delta))", site.script.opening(step)):
                yield site.replace(syntax.text(rest))


def drop_abs(site: Site) -> Edits:
    arguments = arguments_of(site.node, site.grammar)
    if len(arguments) == 1 and re.fullmatch(r"(Math\.)?abs[fi]?", callee(site.node)):
        yield unwrapped(site, arguments[0])


def overwrite(site: Site) -> Edits:
    """`a += b` becomes `a = b`."""
    operator = syntax.part(site.node, "operator") if site.node.type in site.grammar.updates else None
    if syntax.text(operator) == "+=" and site.statement.type not in site.grammar.loops and not joins_text(site):
        yield site.replace("=", operator)


_swap_connective = swap_operator({"&&": "||", "and": "or"})


def swap_connective(site: Site) -> Edits:
    """Only in a test, since elsewhere `||` gives a default."""
    if site.statement.type in site.grammar.branches | site.grammar.exits:
        yield from _swap_connective(site)


def skip_first(site: Site) -> Edits:
    """A counting loop starts at 1."""
    if site.node.type == "for_statement" and site.node == site.statement:
        counting = rb"for *\( *(?:(?:let|var) +)?\w+ *= *(0) *[;,]|for \w+(?:: int)? in range\(()[^,\n]*\):"
        if found := re.compile(counting).match(site.script.source, site.node.start_byte):
            yield Edit(*found.span(1), b"1") if found[1] else Edit(found.start(2) - 6, found.start(2), b"range(1, ")


def swap_steps(site: Site) -> Edits:
    """Two calls on neighbouring lines trade places."""
    after = site.node.next_named_sibling if expression(site) else None
    if after and after.end_point.row == after.start_point.row == site.node.start_point.row + 1:
        calls = (expression(Site(site.script, node, node)) for node in (site.node, after))
        if all(call and call.type in site.grammar.calls for call in calls):
            yield swap_nodes(site, site.node, after)


def drop_exit(site: Site) -> Edits:
    """A `return`, `break` or `continue` without a value, at the end of a branch."""
    if site.node.type in site.grammar.exits and not site.node.named_child_count:
        block = site.node.parent
        if block and not (block.type.startswith("switch_") and _next_named(block) is None):
            yield from removal(site)


def drop_signal(site: Site) -> Edits:
    """A signal is not connected, or not sent. JavaScript's `connect` joins audio nodes."""
    pattern = r"\b(connect|emit|emit_signal)\(" if site.grammar is GDSCRIPT else r"\.(emit|dispatchEvent|trigger)\("
    if expression(site) and re.search(pattern, site.script.opening(site.node)):
        yield from removal(site)


def fix_randomness(site: Site) -> Edits:
    """Not in a comparison, which would be left with two numbers."""
    parent = site.node.parent if site.node.type in ("call_expression", "call") else None
    if parent and not syntax.text(syntax.part(parent, "operator")).startswith(("<", ">")):
        name, arguments = callee(site.node), arguments_of(site.node, site.grammar)
        if name in ("Math.random", "randf"):
            yield site.replace("0.5")
        elif len(arguments) == 2 and re.fullmatch(r"rand[fi]_range|Phaser\.Math\.(Float)?Between", name):
            yield unwrapped(site, arguments[0])
