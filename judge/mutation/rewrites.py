"""Rewrites that leave a game correct. A check that fails one of them is unfair to a fix that is written differently."""

from collections.abc import Callable, Iterator, Mapping

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.mutation.sites import Script
from playproof.judge.syntax import Edit
from playproof.judge.trees import Changes

Rewrite = Callable[[Script, Node], Iterator[Edit]]
_GDSCRIPT_DRAWS = ("randf", "randi", "randf_range", "randi_range", "randfn")
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!=", "===": "===", "!==": "!=="}


def _whole(node: Node, text: str) -> Edit:
    return Edit(node.start_byte, node.end_byte, text.encode())


def _parts(node: Node) -> tuple[str, ...]:
    return tuple(syntax.text(syntax.part(node, name)) for name in ("left", "operator", "right"))


def _is_plain(script: Script, node: Node | None) -> bool:
    """A name, a chain of properties or a literal: it has no effect, and binds tighter than any operator."""
    grammar = script.grammar
    allowed = grammar.names | grammar.numbers | grammar.strings | {"member_expression", "this", "string_fragment"}
    return node is not None and all(part.type in allowed for part in syntax.walk(node))


def mirror_comparisons(script: Script, node: Node) -> Iterator[Edit]:
    if node.type in script.grammar.binary:
        left, operator, right = _parts(node)
        if operator in _MIRRORED and all(_is_plain(script, node.child_by_field_name(s)) for s in ("left", "right")):
            yield _whole(node, f" {right} {_MIRRORED[operator]} {left} ")


def expand_updates(script: Script, node: Node) -> Iterator[Edit]:
    if node.type in script.grammar.updates and _is_plain(script, node.child_by_field_name("left")):
        left, operator, right = _parts(node)
        if operator in ("+=", "-=", "*=", "/="):
            yield _whole(node, f"{left} = {left} {operator[0]} ({right})")


def negate_twice(script: Script, node: Node) -> Iterator[Edit]:
    condition = node.child_by_field_name("condition")
    if node.type == "if_statement" and condition:
        yield _whole(condition, f"({script.grammar.not_}{script.grammar.not_}{syntax.text(condition)})")


def rename_parameters(script: Script, node: Node) -> Iterator[Edit]:
    """Renames every use of a name within a function that declares it, so shadowing stays as it was."""
    parameters = node.child_by_field_name("parameters")
    if node.type not in script.grammar.functions or not parameters or b"eval" in (node.text or b""):
        return
    inside = [part for child in (parameters, node.child_by_field_name("body")) if child for part in syntax.walk(child)]
    declared = [part.children[0] if part.type.startswith("typed_") else part for part in parameters.named_children]
    names = {part.text for part in declared if part.type == "identifier"}
    names -= {part.text for part in inside if _names_a_member(script, part)}
    if not any(part.type == "with_statement" for part in inside):
        for part in inside:
            if part.type == "identifier" and part.text in names:
                yield _whole(part, f"{syntax.text(part)}_given")


def _names_a_member(script: Script, node: Node) -> bool:
    """GDScript's grammar has one kind of node for variables, members, keys and declared names."""
    if script.grammar is syntax.GDSCRIPT and node.parent:
        follows_dot = node.prev_sibling is not None and node.prev_sibling.type == "."
        is_key = node.parent.type == "pair" and node == node.parent.children[0]
        return follows_dot or is_key or node.type == "name" or node.parent.type.startswith("attribute_")
    return node.type.startswith("shorthand")


def draw_twice(script: Script, node: Node) -> Iterator[Edit]:
    """As random as before, but the numbers come in another order."""
    if node.type in script.grammar.calls and syntax.text(node) == "Math.random()":
        yield _whole(node, "Math.max(Math.random() * 0, Math.random())")
    elif node.type == "call" and syntax.text(syntax.part(node, "function")) in _GDSCRIPT_DRAWS:
        yield _whole(node, f"({syntax.text(node)} if randf() >= 0 else {syntax.text(node)})")


REWRITES: dict[str, Rewrite] = {
    rewrite.__name__: rewrite
    for rewrite in (mirror_comparisons, expand_updates, negate_twice, rename_parameters, draw_twice)
}


def rewritten(scripts: Mapping[str, Script], rewrite: Rewrite) -> Changes:
    """The files with the rewrite made everywhere that it fits."""
    changes: Changes = {}
    for path, script in scripts.items():
        chosen: list[Edit] = []
        for edit in sorted({edit for node in script.nodes for edit in rewrite(script, node)}):
            if not chosen or edit.start >= chosen[-1].end:
                chosen.append(edit)
        if chosen and script.parses_with(chosen):
            changes[path] = syntax.splice(script.source, chosen)
    return changes
