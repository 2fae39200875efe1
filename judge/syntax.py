"""Parses game scripts. A `Grammar` names a language's nodes, so that code above it is written once for all."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

import tree_sitter_gdscript
import tree_sitter_html
import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

from playproof.judge.trees import matches

MAX_SCRIPT_BYTES = 1_000_000
MAX_DEPTH = 400
"""Deeper nodes are left as they are, since tree-sitter finds a parent by descending from the root."""
LIBRARIES = ("*.min.js", "*-min.js", "node_modules", "*/node_modules", "*.d.ts", "*.d.[cm]ts")
PAGES = (".html", ".htm")
COMPILED = (".ts", ".mts", ".cts", ".tsx", ".jsx")
"""Scripts that only a build can make a browser run."""


@dataclass(frozen=True)
class Grammar:
    language: Callable[[], object]
    suffixes: tuple[str, ...]
    blocks: frozenset[str]
    """Nodes whose children are statements."""
    functions: frozenset[str]
    loops: frozenset[str]
    names: frozenset[str]
    numbers: frozenset[str]
    strings: frozenset[str]
    calls: frozenset[str]
    assignments: frozenset[str]
    updates: frozenset[str]
    """Assignments that also read their target, such as `+=`."""
    binary: frozenset[str]
    branches: frozenset[str]
    """Nodes with a `condition` field."""
    exits: frozenset[str]
    expression_statement: str
    not_: str
    and_: str
    or_: str


JAVASCRIPT = Grammar(
    language=tree_sitter_javascript.language,
    suffixes=(".js", ".mjs", ".cjs", *COMPILED),
    blocks=frozenset({"program", "statement_block", "switch_case", "switch_default"}),
    functions=frozenset(
        {"function_declaration", "function_expression", "arrow_function", "method_definition"}
        | {"generator_function", "generator_function_declaration"}
    ),
    loops=frozenset({"for_statement", "for_in_statement", "while_statement", "do_statement"}),
    names=frozenset(
        {"identifier", "property_identifier", "private_property_identifier"}
        | {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
    ),
    numbers=frozenset({"number"}),
    strings=frozenset({"string"}),
    calls=frozenset({"call_expression"}),
    assignments=frozenset({"assignment_expression"}),
    updates=frozenset({"augmented_assignment_expression", "update_expression"}),
    binary=frozenset({"binary_expression"}),
    branches=frozenset({"if_statement", "ternary_expression"}),
    exits=frozenset({"return_statement", "continue_statement", "break_statement"}),
    expression_statement="expression_statement",
    not_="!",
    and_="&&",
    or_="||",
)

TYPESCRIPT = replace(JAVASCRIPT, language=tree_sitter_typescript.language_typescript, suffixes=(".ts", ".mts", ".cts"))
TSX = replace(JAVASCRIPT, language=tree_sitter_typescript.language_tsx, suffixes=(".tsx",))

GDSCRIPT = Grammar(
    language=tree_sitter_gdscript.language,
    suffixes=(".gd",),
    blocks=frozenset({"body"}),
    functions=frozenset({"function_definition", "constructor_definition", "lambda", "set_body", "get_body"}),
    loops=frozenset({"for_statement", "while_statement"}),
    names=frozenset({"identifier"}),
    numbers=frozenset({"integer", "float"}),
    strings=frozenset({"string", "string_name"}),
    calls=frozenset({"call", "attribute", "attribute_call"}),
    assignments=frozenset({"assignment"}),
    updates=frozenset({"augmented_assignment"}),
    binary=frozenset({"binary_operator"}),
    branches=frozenset({"if_statement", "elif_clause", "conditional_expression"}),
    exits=frozenset({"return_statement", "continue_statement", "break_statement"}),
    expression_statement="expression_statement",
    not_="not ",
    and_="and",
    or_="or",
)


def grammar_of(path: str) -> Grammar:
    return next((grammar for grammar in (GDSCRIPT, TYPESCRIPT, TSX) if path.endswith(grammar.suffixes)), JAVASCRIPT)


class Edit(NamedTuple):
    """Puts `text` in place of the bytes from `start` to `end`."""

    start: int
    end: int
    text: bytes


def splice(source: bytes, edits: Iterable[Edit]) -> bytes:
    """Applies edits that do not overlap. Insertions at one place keep their order."""
    pieces, position = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        if edit.start < position:
            raise ValueError(f"two edits overlap at byte {edit.start}")
        pieces += [source[position : edit.start], edit.text]
        position = edit.end
    return b"".join([*pieces, source[position:]])


def is_own_script(path: str, source: bytes, vendored: Iterable[str]) -> bool:
    """Whether the file holds the game's own code, which gets coverage and mutations. Libraries get neither."""
    is_script = PurePosixPath(path).suffix.lower() in (*JAVASCRIPT.suffixes, *PAGES)
    return is_script and len(source) <= MAX_SCRIPT_BYTES and not matches(path, (*LIBRARIES, *vendored))


@cache
def _language(language: Callable[[], object]) -> Language:
    return Language(language())


def parse(source: bytes, grammar: Grammar = JAVASCRIPT) -> Node:
    return parse_as(grammar.language, source)


def parse_as(language: Callable[[], object], source: bytes, within: Node | None = None) -> Node:
    """`within` is the part of a page to read. Offsets are the page's."""
    ranges = [within.range] if within else None
    return Parser(_language(language), included_ranges=ranges).parse(source).root_node


def walk(node: Node) -> Iterator[Node]:
    """The named nodes of a subtree, parents first, down to `MAX_DEPTH`."""
    stack = [(node, 0)]
    while stack:
        node, depth = stack.pop()
        yield node
        if depth < MAX_DEPTH:
            stack += [(child, depth + 1) for child in reversed(node.named_children)]


def part(node: Node, role: str) -> Node | None:
    """A child by its role. The roles are JavaScript's field names, whatever the language."""
    found, other = node.child_by_field_name(role), _ROLES.get((node.type, role))
    if found or other is None:
        return found
    return node.child_by_field_name(other) if isinstance(other, str) else node.children[other]


_ROLES: dict[tuple[str, str], str | int] = {
    ("binary_operator", "operator"): "op",
    ("augmented_assignment", "operator"): "op",
    ("unary_operator", "operator"): 0,
    ("unary_operator", "argument"): -1,
    ("if_statement", "consequence"): "body",
    ("conditional_expression", "consequence"): "left",
    ("conditional_expression", "alternative"): "right",
    ("call", "function"): 0,
    ("attribute_call", "function"): 0,
    ("attribute", "property"): -1,
}
"""Where GDScript's nodes have them: a field, or a position."""


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent is not None:
        node = node.parent
        yield node


def text(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def script_tags(source: bytes) -> Iterator[tuple[dict[str, Node], Node | None]]:
    """Each `<script>` of a page: its attributes by name, and its inline code."""
    for node in walk(Parser(_language(tree_sitter_html.language)).parse(source).root_node):
        if node.type == "script_element":
            attributes = [child for child in node.children[0].named_children if child.type == "attribute"]
            code = next((child for child in node.children if child.type == "raw_text"), None)
            yield {text(attribute.children[0]).lower(): attribute for attribute in attributes}, code


def programs(path: str, source: bytes) -> list[Node]:
    """The scripts in a file: the whole of it, or a page's inline ones. Offsets are the file's."""
    if PurePosixPath(path).suffix.lower() not in PAGES:
        return [parse(source, grammar_of(path))]
    found = []
    for attributes, code in script_tags(source):
        kind = text(attributes.get("type")).partition("=")[2].strip("\"' ").lower()
        runs = kind in ("", "module") or kind.endswith(("javascript", "ecmascript"))
        if code is not None and code.end_byte > code.start_byte and runs and "src" not in attributes:
            found.append(parse_as(JAVASCRIPT.language, source, code))
    return found


def is_statement(node: Node, grammar: Grammar = JAVASCRIPT) -> bool:
    """Whether coverage counts this node. It is known by the offset at which it starts."""
    parent = node.parent
    if parent is None or node.type in _NEVER_RUN or _is_directive(node):
        return False
    if grammar is not GDSCRIPT and (is_type(node) or (node.type == "export_statement" and is_type(node.children[-1]))):
        return False
    if is_declaration(node):
        return True
    if parent.type in grammar.blocks:
        return node != parent.child_by_field_name("value")
    return is_bare_body(node, parent, grammar)


def is_type(node: Node) -> bool:
    """Whether TypeScript's compiler erases the node, with all that is in it."""
    return node.type in _TYPES


_TYPES = frozenset(
    {"type_annotation", "type_arguments", "type_parameters", "literal_type", "type_query", "object_type"}
    | {"interface_declaration", "type_alias_declaration", "ambient_declaration", "function_signature"}
)


def is_declaration(node: Node) -> bool:
    """Whether the node gives a value to a constant or member of a GDScript class. It runs when the script loads."""
    in_class = node.parent is not None and node.parent.type in ("source", "class_body")
    return in_class and node.type in ("const_statement", "variable_statement") and bool(part(node, "value"))


_NEVER_RUN = frozenset(
    {"comment", "html_comment", "hash_bang_line", "import_statement", "empty_statement", "statement_block"}
    | {"function_declaration", "generator_function_declaration"}
    | {"body", "annotation", "annotations", "region_start", "region_end", "line_continuation"}
)


def is_bare_body(node: Node, parent: Node, grammar: Grammar = JAVASCRIPT) -> bool:
    """Whether the node is a branch's, loop's or arrow function's whole body, without braces."""
    if parent.type == "else_clause":
        return True
    if parent.type in grammar.loops or parent.type == "arrow_function":
        return node == parent.child_by_field_name("body")
    return parent.type == "if_statement" and node == parent.child_by_field_name("consequence")


def _is_directive(node: Node) -> bool:
    return node.type == "expression_statement" and node.children[0].type == "string"
