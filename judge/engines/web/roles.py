"""Reads roles and slots from a page's `gb` object, so that one case plays on every engine."""

import json
import re

_ROLE = re.compile(r"@(?P<role>\w+)(?P<every>\[\])?(?P<path>(:[\w()]+)*)")
_SLOT = re.compile(r"slot:(?P<name>\w+)(?P<path>(:[\w()]+)*)")
_PLACE = "(it.z === undefined ? [it.x, it.y] : [it.x, it.y, it.z])"


def in_javascript(expression: str) -> str:
    """Any other expression is JavaScript already."""
    if slot := _SLOT.fullmatch(expression):
        return f"gb.slots.{slot['name']}(){_members(slot['path'])}"
    if not (found := _ROLE.fullmatch(expression)):
        return expression
    path = found["path"].removeprefix(":global_position")
    read = f"it{_members(path)}" if path or path == found["path"] else _PLACE
    objects = f"[...(gb.roles.{found['role']}?.() ?? [])]"
    return f"{objects}.map((it) => {read})" if found["every"] else f"((it) => {read})({objects}[0])"


def hook_in_javascript(expression: str) -> str:
    return f"gb.{expression.partition(':')[2]}" if _ROLE.fullmatch(expression) else expression


def _members(path: str) -> str:
    return "".join(
        f"[{json.dumps(part.removesuffix('()'))}]" + "()" * part.endswith("()") for part in path.split(":")[1:]
    )
