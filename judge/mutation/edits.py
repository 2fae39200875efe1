"""Kinds of edit, written against a `Grammar`. Each gives its edits for a site, and none where it does not fit.

An edit leaves no mark: what remains reads as if it had been written that way.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.mutation.sites import Script, Site
from playproof.judge.syntax import Edit, Grammar

Edits = Iterator[Edit]
Kind = Callable[[Site], Edits]
_BLANK_LINE = re.compile(rb"[ \t]*\r?\n")
_ENDS_PARAGRAPH = re.compile(rb"[ \t]*(\r?\n|\}|\Z)")


def next_different(values: Iterable[str]) -> dict[str, str]:
    """For each value the one after it, round in a circle. Empty unless there are two."""
    distinct = list(dict.fromkeys(values))
    return dict(zip(distinct, distinct[1:] + distinct[:1], strict=True)) if len(distinct) > 1 else {}


def mentions(script: Script, pattern: str) -> bool:
    return re.search(pattern.encode(), script.source) is not None


def expression(site: Site) -> Node | None:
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


def removal(site: Site) -> Edits:
    """Takes a statement out. A comment about it alone goes too, and no block is left empty or gaping."""
    span, block, source = _own_lines(site), site.node.parent, site.script.source
    if not span or not block or site.script.once(_statement_count, block) < 2:
        return
    start, end = span
    if _ENDS_PARAGRAPH.match(source, end):
        start -= len(_trailing(rb"(?:^[ \t]*(?://|# ).*\n)+\Z", source, start))
        start -= len(_trailing(rb"^[ \t]*\r?\n\Z", source, start))
    opens_block = source[max(start - 10, 0) : start].rstrip(b"\r\n").endswith(b"{")
    gap = _BLANK_LINE.match(source, end) if opens_block else None
    yield Edit(start, gap.end() if gap else end, b"")


def _statement_count(script: Script, block: Node) -> int:
    return sum(syntax.is_statement(child, script.grammar) for child in block.named_children)


def _trailing(pattern: bytes, text: bytes, end: int) -> bytes:
    found = re.compile(pattern, re.MULTILINE).search(text, max(end - 1000, 0), end)
    return found.group() if found else b""


def drop_call(site: Site) -> Edits:
    if (call := expression(site)) and call.type in site.grammar.calls and call.end_point.row - call.start_point.row < 2:
        yield from removal(site)


def drop_assignment(site: Site) -> Edits:
    if (assignment := expression(site)) and assignment.type in site.grammar.assignments:
        value = assignment.child_by_field_name("right")
        if value and value.type not in site.grammar.functions:
            yield from removal(site)


def drop_update(site: Site) -> Edits:
    if (update := expression(site)) and update.type in site.grammar.updates:
        yield from removal(site)


def repeat_update(site: Site) -> Edits:
    if (update := expression(site)) and update.type in site.grammar.updates:
        yield from _repetition(site)


def repeat_call(site: Site) -> Edits:
    if (call := expression(site)) and call.type in site.grammar.calls and call.end_point.row == call.start_point.row:
        yield from _repetition(site)


def _repetition(site: Site) -> Edits:
    if span := _own_lines(site):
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
        yield from removal(site)


def drop_branch(site: Site) -> Edits:
    if (body := _short_branch(site)) and not _only_exits(site, body):
        yield from removal(site)


def _operator(site: Site) -> Node | None:
    has_operator = site.node.type in site.grammar.binary | site.grammar.updates
    return syntax.part(site.node, "operator") if has_operator else None


def joins_text(site: Site) -> bool:
    return any(node.type.endswith("string") for node in syntax.walk(site.node))


def swap_operator(pairs: dict[str, str]) -> Kind:
    table = pairs | {after: before for before, after in pairs.items()}

    def swap(site: Site) -> Edits:
        operator = _operator(site)
        if operator and (found := syntax.text(operator)) in table:
            arithmetic = found[0] in "+-"
            if not (arithmetic and (site.statement.type in site.grammar.loops or joins_text(site))):
                yield site.replace(table[found], operator)

    return swap


flip_arithmetic = swap_operator({"+": "-", "+=": "-=", "++": "--"})
shift_boundary = swap_operator({"<": "<=", ">": ">="})
_flip_comparison = swap_operator({"===": "!==", "==": "!=", "<": ">=", ">": "<="})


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
    if site.node.type not in site.grammar.numbers:
        return None
    parent = site.node.parent
    is_key = parent is not None and site.node in (
        parent.child_by_field_name("key"),
        parent.child_by_field_name("index"),
    )
    plain = re.fullmatch(r"\d*\.?\d+", site.text)
    return float(site.text) if plain and not is_key and site.statement.type not in site.grammar.loops else None


def other_numbers(value: float) -> list[float]:
    """Far enough to be noticed, and still values that someone might have typed."""
    if value.is_integer() and value < 5:
        return [value + 1, *([value - 1] if value > 1 else [])]
    return [value / 2] if value < 1 else [value * 2, value // 2 if value.is_integer() else value / 2]


def change_number(site: Site) -> Edits:
    if (value := _number(site)) is not None:
        for other in other_numbers(value):
            # In GDScript 2 and 2.0 differ in type, and so in what a division gives.
            is_float = site.node.type == "float" and other.is_integer()
            yield site.replace(f"{other:.10g}{'.0' * is_float}")


def flip_sign(site: Site) -> Edits:
    operand, parent = syntax.part(site.node, "argument"), site.node.parent
    if operand and syntax.text(syntax.part(site.node, "operator")) == "-":
        yield site.replace(syntax.text(operand))
    elif _number(site) and parent and parent.type not in site.grammar.binary and not syntax.part(parent, "argument"):
        yield site.replace(f"-{site.text}")


def callee(call: Node) -> str:
    name = syntax.part(call, "function")
    return syntax.text(name) if name and name.end_byte - name.start_byte < 200 else ""


def arguments_of(call: Node, grammar: Grammar) -> list[Node]:
    arguments = call.child_by_field_name("arguments") if call.type in grammar.calls else None
    return [node for node in arguments.named_children if node.type != "comment"] if arguments else []


def drop_limit(site: Site) -> Edits:
    """`min(a, limit)` becomes `a`."""
    arguments = arguments_of(site.node, site.grammar) if site.node.type != "attribute_call" else []
    if arguments and re.fullmatch(r"(Math\.)?(min|max|clamp)[fi]?", callee(site.node)):
        free = max(arguments, key=lambda node: (node.type in site.grammar.binary, node.named_child_count))
        yield unwrapped(site, free)


def unwrapped(site: Site, inner: Node) -> Edit:
    """Puts a part of the site's node in place of the whole."""
    parent, loose = site.node.parent, site.grammar.binary | site.grammar.branches
    binds_tighter = parent and (parent.type in site.grammar.binary or parent.type.startswith(("unary", "member")))
    return site.replace(f"({syntax.text(inner)})" if inner.type in loose and binds_tighter else syntax.text(inner))


def swap_axis(site: Site) -> Edits:
    axes = {"x": "y", "y": "x", "width": "height", "height": "width", "row": "col", "col": "row"}
    other, parent = axes.get(site.text) if site.node.type in site.grammar.names else None, site.node.parent
    if (
        other
        and parent
        and site.node == syntax.part(parent, "property")
        and site.script.once(mentions, rf"\.{other}\b")
    ):
        yield site.replace(other)


def swap_name(site: Site) -> Edits:
    """A call's first argument becomes the next that the same function gets in the file."""
    if name := _first_name(site.node, site.grammar):
        others = site.script.once(_other_names)[callee(site.node), name.type]
        if other := others.get(syntax.text(name)):
            yield site.replace(other, name)


def _first_name(call: Node, grammar: Grammar) -> Node | None:
    first = next(iter(arguments_of(call, grammar)), None)
    return first if first and (first.type in grammar.strings or first.type == "member_expression") else None


def _other_names(script: Script) -> dict[tuple[str, str], dict[str, str]]:
    names = defaultdict(list)
    for node in script.nodes:
        if name := _first_name(node, script.grammar):
            names[callee(node), name.type].append(syntax.text(name))
    return {key: next_different(found) for key, found in names.items()}


def swap_choices(site: Site) -> Edits:
    """`c ? a : b` becomes `c ? b : a`."""
    first, second = (syntax.part(site.node, role) for role in ("consequence", "alternative"))
    if site.node.type in ("ternary_expression", "conditional_expression") and first and second:
        yield swap_nodes(site, first, second)


def swap_nodes(site: Site, first: Node, second: Node) -> Edit:
    between = site.script.source[first.end_byte : second.start_byte]
    return Edit(first.start_byte, second.end_byte, (second.text or b"") + between + (first.text or b""))


KEY_NAMES = re.compile(r"Arrow(Left|Right|Up|Down)|Key[A-Z]|Digit\d|Space|Enter|Escape")


def rebind_key(site: Site) -> Edits:
    """A key's name or code becomes that of a key which the game does not use."""
    if site.node.type not in site.grammar.strings | site.grammar.numbers | site.grammar.names:
        return
    name, parent = site.text.strip("\"'"), site.node.parent
    if (site.node.type in site.grammar.strings or site.node.type == "property_identifier") and KEY_NAMES.fullmatch(
        name
    ):
        spare = (key for key in ("KeyU", "KeyI", "KeyO", "KeyN") if not site.script.once(mentions, key))
        if key := next(spare, None):
            yield site.replace(site.text.replace(name, key))
    elif site.node.type in site.grammar.numbers and name.isdigit() and 27 <= int(name) <= 90 and parent:
        in_table = parent.type in ("pair", "switch_case")
        if in_table or {"which", "key"} & {*site.own_words}:
            spare = (code for code in ("85", "73", "79", "78") if not site.script.once(mentions, rf"\b{code}\b"))
            if key := next(spare, None):
                yield site.replace(key)
