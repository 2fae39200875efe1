"""Finds engines, sandboxes, solvers, operators and tracks by short name or import path."""

import pkgutil
from collections.abc import Mapping
from typing import Any

from playproof.judge.errors import InputError


def find(kind: str, name: str, built_in: Mapping[str, str]) -> Any:
    """The object that `name` stands for: a key of `built_in`, or `package.module:Name`."""
    if name not in built_in and ":" not in name:
        raise InputError(f"unknown {kind} {name!r}; use {', '.join(built_in)} or an import path like my.module:Name")
    try:
        return pkgutil.resolve_name(built_in.get(name, name))
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot import the {kind} {name!r}: {error}") from None
