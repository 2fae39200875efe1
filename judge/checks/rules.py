"""Declares checks, and loads a game's file of them."""

import inspect
import sys
import traceback
import types
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any, Literal, get_args

from playproof.judge.checks.signals import Signals
from playproof.judge.checks.temporal import Finding
from playproof.judge.errors import GameError

Tag = Literal["engine", "decisions", "space", "time", "conservation", "order", "persistence", "presentation"]
Dimension = Literal["gameplay", "level", "balance", "art", "interface", "audio"]
Kind = Literal["trace", "comparison", "picture", "bot"]
Rule = Callable[..., Any]
FILE = "checks.py"
_declared: list["Check"] = []


@dataclass(frozen=True)
class Check:
    id: str
    rule: str
    scenarios: tuple[str, ...]
    covers: tuple[str, ...]
    tags: tuple[Tag, ...]
    control: bool
    is_route: bool
    function: Rule
    one_seed: bool = False
    kind: Kind = "trace"

    def reads(self, scenario: str) -> bool:
        return any(fnmatchcase(scenario, glob) for glob in self.scenarios)

    def findings(self, signals: Signals) -> list[Finding]:
        result = self.function(signals)
        found = [result] if isinstance(result, Finding) else list(result or ())
        if not found or not all(isinstance(finding, Finding) for finding in found):
            raise TypeError("a check must yield findings, such as always(...)")
        return found


def check(
    *scenarios: str,
    covers: str | Sequence[str] = (),
    tags: Sequence[Tag] = (),
    control: bool = False,
    one_seed: bool = False,
) -> Callable[[Rule], Check]:
    """Makes the function a check on these scenarios, or on all of them. With `one_seed`, holding on one will do."""
    return _declare(scenarios or ("*",), covers, tags, control, is_route=False, one_seed=one_seed)


def route(name: str, covers: str | Sequence[str] = (), tags: Sequence[Tag] = ()) -> Callable[[Rule], Check]:
    """Makes the function a route's goal, which the no-input control must not reach."""
    return _declare((name,), covers, tags, control=True, is_route=True)


def criterion(dimension: Dimension, *scenarios: str, control: bool = False) -> Callable[[Rule], Check]:
    """For a chain: a check that shows a request to be met."""
    return _declare(scenarios, dimension, (), control, is_route=False)


def comparison(dimension: Dimension, *scenarios: str) -> Callable[[Rule], Check]:
    """For a chain: a function of the starting game's traces and the submission's, which gives a truth and its words."""
    return _declare(scenarios, dimension, (), control=False, is_route=False, kind="comparison")


def picture(dimension: Dimension, scenario: str) -> Callable[[Rule], Check]:
    """As `comparison`, for the two last frames of a scenario."""
    return _declare((scenario,), dimension, (), control=False, is_route=False, kind="picture")


def bot(*scenarios: str) -> Callable[[Rule], Check]:
    """For a chain: a function from the signals' latest values to the keys to hold, which plays these scenarios."""
    return _declare(scenarios, (), (), control=False, is_route=False, kind="bot")


def _declare(
    scenarios: tuple[str, ...],
    covers: str | Sequence[str],
    tags: Sequence[Tag],
    control: bool,
    is_route: bool,
    one_seed: bool = False,
    kind: Kind = "trace",
) -> Callable[[Rule], Check]:
    if not all(isinstance(name, str) for name in scenarios):
        raise TypeError("write @check() with parentheses, and name scenarios with strings")
    if unknown := set(tags) - set(get_args(Tag)):
        raise ValueError(f"unknown tag {min(unknown)!r}; the tags are {', '.join(get_args(Tag))}")

    def decorate(function: Rule) -> Check:
        name, rule = function.__name__, " ".join((inspect.getdoc(function) or "").split())
        if not rule:
            raise ValueError(f"{name} needs a docstring that gives its rule in a player's words")
        if any(other.id == name for other in _declared):
            raise ValueError(f"two checks are named {name}")
        marks = (covers,) if isinstance(covers, str) else tuple(covers)
        _declared.append(Check(name, rule, scenarios, marks, tuple(tags), control, is_route, function, one_seed, kind))
        return _declared[-1]

    return decorate


def load_checks(source: bytes) -> dict[str, Check]:
    """Runs a game's `checks.py`. It is the benchmark author's code, and is trusted like the workspace."""
    module = sys.modules["playproof_game_checks"] = types.ModuleType("playproof_game_checks")
    _declared.clear()
    try:
        exec(compile(source, FILE, "exec"), vars(module))
        return {item.id: item for item in _declared}
    except (Exception, SystemExit) as error:
        raise GameError(describe_error(error)) from None
    finally:
        _declared.clear()


def describe_error(error: BaseException) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
    if isinstance(error, SyntaxError):
        return f"{FILE}, line {error.lineno}: {error.msg}"
    return f"{FILE}{f', line {lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"
