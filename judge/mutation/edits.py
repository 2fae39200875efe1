"""Kinds of edit, written against a `Grammar`. Each gives its edits for a site, and none where it does not fit.

An edit leaves no mark: what remains reads as if it had been written that way.
"""

import re
from collections.abc import Callable, Iterator

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.mutation.sites import Site
from playproof.judge.syntax import Edit

Edits = Iterator[Edit]
Kind = Callable[[Site], Edits]


def _expression(site: Site) -> Node | None:
    """What a site that is a plain statement does."""
    is_plain = site.node == site.statement and site.node.type == site.grammar.expression_statement
    return site.node.named_children[0] if is_plain else None


def _own_lines(site: Site) -> tuple[int, int] | None:
    """The span of the whole lines that a statement fills, with its trailing comment, if it shares them with nothing."""
    source, node = site.script.source, site.node
    start = source.rfind(b"\n", 0, node.start_byte) + 1
    end = source.find(b"\n", node.end_byte) + 1
    rest = source[node.end_byte : end].strip()
    alone = end and not source[start : node.start_byte].strip() and (not rest or rest.startswith((b"//", b"#")))
    return (start, end) if alone and node.parent and node.parent.type in site.grammar.blocks else None


def _removal(site: Site) -> Edits:
    """Takes a statement out. A comment about it alone goes too, and no block is left empty or gaping."""
    span, block = _own_lines(site), site.node.parent
    if not span or not block or sum(syntax.is_statement(child, site.grammar) for child in block.named_children) < 2:
        return
    before, after = site.script.source[: span[0]], site.script.source[span[1] :]
    ends_paragraph = re.match(rb"[ \t]*(\r?\n|\}|\Z)", after)
    if ends_paragraph:
        before = before[: len(before) - len(_trailing(rb"(?:^[ \t]*(?://|# ).*\n)+\Z", before))]
        before = before[: len(before) - len(_trailing(rb"^[ \t]*\r?\n\Z", before))]
    opens_block = before.rstrip(b"\r\n").endswith(b"{")
    gap = re.match(rb"[ \t]*\r?\n", after) if opens_block else None
    yield Edit(len(before), span[1] + (gap.end() if gap else 0), b"")


def _trailing(pattern: bytes, text: bytes) -> bytes:
    found = re.search(pattern, text[-1000:], re.MULTILINE)
    return found.group() if found else b""


def drop_call(site: Site) -> Edits:
    if (
        (call := _expression(site))
        and call.type in site.grammar.calls
        and call.end_point.row - call.start_point.row < 2
    ):
        yield from _removal(site)


def drop_assignment(site: Site) -> Edits:
    if (assignment := _expression(site)) and assignment.type in site.grammar.assignments:
        value = assignment.child_by_field_name("right")
        if value and value.type not in site.grammar.functions:
            yield from _removal(site)


def drop_update(site: Site) -> Edits:
    if (update := _expression(site)) and update.type in site.grammar.updates:
        yield from _removal(site)


def repeat_update(site: Site) -> Edits:
    if (update := _expression(site)) and update.type in site.grammar.updates and (span := _own_lines(site)):
        yield Edit(span[1], span[1], site.script.source[span[0] : span[1]])


def _short_branch(site: Site) -> Node | None:
    """The body of a short `if` without an `else`."""
    node = site.node
    is_short = node == site.statement and node.end_point.row - node.start_point.row < 4
    if is_short and node.type in site.grammar.branches and not node.child_by_field_name("alternative"):
        return syntax.part(node, "consequence")
    return None


def _only_exits(site: Site, body: Node) -> bool:
    statements = body.named_children if body.type in site.grammar.blocks else [body]
    return len(statements) == 1 and statements[0].type in site.grammar.exits


def drop_guard(site: Site) -> Edits:
    if (body := _short_branch(site)) and _only_exits(site, body):
        yield from _removal(site)


def drop_branch(site: Site) -> Edits:
    if (body := _short_branch(site)) and not _only_exits(site, body):
        yield from _removal(site)


def _operator(site: Site) -> Node | None:
    has_operator = site.node.type in site.grammar.binary | site.grammar.updates
    return syntax.part(site.node, "operator") if has_operator else None


def _swap_operator(pairs: dict[str, str]) -> Kind:
    table = pairs | {after: before for before, after in pairs.items()}

    def swap(site: Site) -> Edits:
        operator = _operator(site)
        joins_text = any(node.type.endswith("string") for node in syntax.walk(site.node))
        in_loop_header = site.node.parent is not None and site.statement.type in site.grammar.loops
        if operator and (found := syntax.text(operator)) in table:
            arithmetic = found[0] in "+-"
            if not (arithmetic and (joins_text or in_loop_header)):
                yield site.replace(table[found], operator)

    return swap


flip_arithmetic = _swap_operator({"+": "-", "+=": "-=", "++": "--"})
shift_boundary = _swap_operator({"<": "<=", ">": ">="})
_flip_comparison = _swap_operator({"===": "!==", "==": "!=", "<": ">=", ">": "<="})


def invert_condition(site: Site) -> Edits:
    if site.statement.type not in site.grammar.loops:
        yield from _flip_comparison(site)
    operand = syntax.part(site.node, "argument")
    if operand and syntax.text(syntax.part(site.node, "operator")) in ("!", site.grammar.not_.strip()):
        yield site.replace(syntax.text(operand))
    parent = site.node.parent
    branch = parent.parent if parent and parent.type == "parenthesized_expression" else parent
    is_condition = (
        branch
        and branch.type in site.grammar.branches
        and branch.child_by_field_name("condition") in (parent, site.node)
    )
    if is_condition and site.node.type in site.grammar.calls | site.grammar.names | {"member_expression"}:
        yield site.replace(site.grammar.not_ + site.text)


def drop_clause(site: Site) -> Edits:
    if syntax.text(_operator(site)) in ("&&", "||", site.grammar.and_, site.grammar.or_):
        for side in ("left", "right"):
            yield site.replace(syntax.text(site.node.child_by_field_name(side)))


def flip_flag(site: Site) -> Edits:
    if site.node.type in ("true", "false") and site.statement.type not in site.grammar.loops:
        yield site.replace("false" if site.text == "true" else "true")


def _number(site: Site) -> float | None:
    parent = site.node.parent
    is_key = parent is not None and site.node in (
        parent.child_by_field_name("key"),
        parent.child_by_field_name("index"),
    )
    plain = site.node.type in site.grammar.numbers and re.fullmatch(r"\d*\.?\d+", site.text)
    return float(site.text) if plain and not is_key and site.statement.type not in site.grammar.loops else None


def change_number(site: Site) -> Edits:
    """Far enough to be noticed, and still a value that someone might have typed."""
    value = _number(site)
    if value is None:
        return
    if value.is_integer() and value < 5:
        others = [value + 1, *([value - 1] if value > 1 else [])]
    else:
        others = [value / 2] if value < 1 else [value * 2, value // 2 if value.is_integer() else value / 2]
    for other in others:
        yield site.replace(f"{other:.10g}")


def flip_sign(site: Site) -> Edits:
    operand, parent = syntax.part(site.node, "argument"), site.node.parent
    if operand and syntax.text(syntax.part(site.node, "operator")) == "-":
        yield site.replace(syntax.text(operand))
    elif _number(site) and parent and parent.type not in site.grammar.binary and not syntax.part(parent, "argument"):
        yield site.replace(f"-{site.text}")


def _arguments(site: Site) -> list[Node]:
    arguments = site.node.child_by_field_name("arguments") if site.node.type in site.grammar.calls else None
    return [node for node in arguments.named_children if node.type != "comment"] if arguments else []


def drop_limit(site: Site) -> Edits:
    """`min(a, limit)` becomes `a`."""
    callee = syntax.text(syntax.part(site.node, "function"))
    is_method = site.node.type == "attribute_call"
    if (arguments := _arguments(site)) and not is_method and re.fullmatch(r"(Math\.)?(min|max|clamp)[fi]?", callee):
        free = max(arguments, key=lambda node: (node.type in site.grammar.binary, node.named_child_count))
        needs_brackets = (
            free.type in site.grammar.binary and site.node.parent and site.node.parent.type in site.grammar.binary
        )
        yield site.replace(f"({syntax.text(free)})" if needs_brackets else syntax.text(free))


def swap_axis(site: Site) -> Edits:
    is_property = site.node.parent is not None and site.node == syntax.part(site.node.parent, "property")
    other = {"x": "y", "y": "x", "width": "height", "height": "width", "row": "col", "col": "row"}.get(site.text)
    if is_property and other and re.search(rf"\.{other}\b".encode(), site.script.source):
        yield site.replace(other)


def swap_name(site: Site) -> Edits:
    """A call's first argument becomes one that the same function gets elsewhere in the file."""
    arguments = _arguments(site)
    if not arguments or not (arguments[0].type in site.grammar.strings or arguments[0].type == "member_expression"):
        return
    callee = syntax.text(syntax.part(site.node, "function"))
    for node in site.script.nodes:
        if node.type in site.grammar.calls and syntax.text(syntax.part(node, "function")) == callee:
            others = _arguments(Site(site.script, node, site.statement))
            if others and others[0].type == arguments[0].type and others[0].text != arguments[0].text:
                yield site.replace(syntax.text(others[0]), arguments[0])
                return


def swap_choices(site: Site) -> Edits:
    """`c ? a : b` becomes `c ? b : a`."""
    first, second = (syntax.part(site.node, role) for role in ("consequence", "alternative"))
    if site.node.type in ("ternary_expression", "conditional_expression") and first and second:
        between = site.script.source[first.end_byte : second.start_byte]
        yield Edit(first.start_byte, second.end_byte, (second.text or b"") + between + (first.text or b""))


_KEY_NAMES = re.compile(r"Arrow(Left|Right|Up|Down)|Key[A-Z]|Digit\d|Space|Enter|Escape")


def rebind_key(site: Site) -> Edits:
    """A key's name or code becomes that of a key which the game does not use."""
    name = site.text.strip("\"'")
    parent = site.node.parent
    if (site.node.type in site.grammar.strings or site.node.type == "property_identifier") and _KEY_NAMES.fullmatch(
        name
    ):
        spare = (key for key in ("KeyU", "KeyI", "KeyO", "KeyN") if key.encode() not in site.script.source)
        if key := next(spare, None):
            yield site.replace(site.text.replace(name, key))
    elif site.node.type in site.grammar.numbers and name.isdigit() and 27 <= int(name) <= 90 and parent:
        in_table = parent.type in ("pair", "switch_case")
        if in_table or {"which", "key"} & {*site.own_words}:
            spare = (str(code) for code in (85, 73, 79, 78) if str(code).encode() not in site.script.source)
            if key := next(spare, None):
                yield site.replace(key)
