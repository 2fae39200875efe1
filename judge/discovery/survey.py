"""Lists the state that a game has while it plays, and chooses the signals worth watching."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.cases import Build
from playproof.judge.discovery.moves import Control, Route
from playproof.judge.discovery.playground import Playground
from playproof.judge.engines.godot.project import PROJECT
from playproof.judge.engines.web.compiling import own_scripts
from playproof.judge.engines.web.instrument import constructors, declared_in, first_statement, scope_of, unchecked
from playproof.judge.mutation.sites import words
from playproof.judge.syntax import JAVASCRIPT, Edit

MAX_SIGNALS = 48
MAX_CONSTANTS = 8
MAX_ALIKE = 4
MAX_TARGETS = 8
_DRIVER = Path(__file__).with_name("driver")
_PLAYER_WORDS = frozenset(
    words(
        "score points coins lives life health hp ammo level rows lines player hero ship ball paddle speed velocity "
        "position x y paused playing over won lost dead crashed state mode"
    )
)
_PLUMBING = frozenset(
    words(
        "now last prev previous old dt delta timestamp time tick ticks frame frames fps ms id raf temp tmp i j seed "
        "rand stats cache buffer index key keys"
    )
)


@dataclass
class Candidate:
    read: str
    names: list[str]
    sort: str
    """`state`, `screen` for what a player sees, or `target` for a place to click."""
    history: list[tuple[int, int, Any]] = field(default_factory=list)
    """Each change: the route, the tick and the value."""

    @property
    def values(self) -> set[Any]:
        return {value for _, _, value in self.history} - {None}


def survey(ground: Playground, routes: Sequence[Route], seed: int) -> list[Candidate]:
    build, read = _SURVEYS[ground.build.engine](ground.build)
    found: dict[str, Candidate] = {}
    for number, trace in enumerate(ground.play([route.case(seed, {"all": read}) for route in routes], build)):
        previous = None
        for tick, changes in enumerate(trace.values("all")):
            for expression, value, *about in changes if changes and changes is not previous else ():
                if about:
                    found.setdefault(expression, Candidate(expression, *about))
                if expression in found:
                    found[expression].history.append((number, tick, value))
            previous = changes
    return list(found.values())


def targets(candidates: Iterable[Candidate], viewport: tuple[int, int]) -> tuple[list[Control], list[Control]]:
    """The buttons; and clicking and pointing anywhere on the largest canvas, or else in the window."""
    buttons, field_box = [], (viewport[0] // 2, viewport[1] // 2, *viewport, 0)
    for found in (candidate for candidate in candidates if candidate.sort == "target"):
        x, y, width, height = map(int, f"{found.read[1:]},{min(found.values)}".split(","))
        if not found.names[0] and width * height > field_box[-1]:
            field_box = (x, y, width, height, width * height)
        elif found.names[0] and 0 <= x < viewport[0] and 0 <= y < viewport[1]:
            buttons.append(Control(f"the {' '.join(words(found.names[0])) or 'unnamed'} button", places=((x, y),)))
    x, y, width, height, _ = field_box
    steps = (0, -0.2, 0.2, -0.4, 0.4)
    spots = ((round(x + width * across), round(y + height * down)) for down in steps for across in steps)
    places = tuple((left, top) for left, top in spots if 0 <= left < viewport[0] and 0 <= top < viewport[1])
    anywhere = [Control("the playfield", places=places), Control("the pointer", places=places, clicks=False)]
    return buttons[:MAX_TARGETS], anywhere if places else []


def choose(candidates: Iterable[Candidate]) -> list[Candidate]:
    """What changes in play, once each, spread over the game's objects; then a few things that a player reads."""
    distinct: dict[object, Candidate] = {}
    for found in sorted(candidates, key=_dullness):
        if found.sort != "target" and found.values and len(set(map(_kind, found.values))) == 1:
            distinct.setdefault((found.sort, repr(found.history)) if len(found.values) > 1 else found.read, found)
    ranks: dict[str, float] = {}
    owners: Counter[tuple[str, ...]] = Counter()
    for found in distinct.values():
        owner = tuple(re.sub(r"\d", "", name) for name in found.names[:-1][-1:])  # Numbered things are of one kind.
        ranks[found.read] = _dullness(found) + 0.3 * owners[owner] * bool(owner)
        owners[owner] += 1 if len(found.values) > 1 else 0
    ranked = sorted(distinct.values(), key=lambda found: ranks[found.read])
    kinds: Counter[str] = Counter()
    for found in list(ranked):
        kinds[kind := re.sub(r"\d", "", " ".join(found.names))] += 1
        if kinds[kind] > MAX_ALIKE:
            ranked.remove(found)
    changing = [found for found in ranked if len(found.values) > 1 and not _is_bookkeeping(found)]
    steady = [found for found in ranked if len(found.values) == 1 and _is_read_by_players(found)][:MAX_CONSTANTS]
    return changing[: MAX_SIGNALS - len(steady)] + steady


def is_on_screen(read: str) -> bool:
    """Whether a signal reads how the game looks, and not its state."""
    return bool(re.search(r"^document\.|^playproof\.|:(text|visible|flip_[hv]|emitting|\w*animation)$", read))


def _kind(value: Any) -> type:
    return float if type(value) is int else type(value)


def _dullness(found: Candidate) -> float:
    own, every = set(words(found.names[-1])), set(words(" ".join(found.names)))
    bonus = 1.5 * (found.sort == "screen") + bool(own & _PLAYER_WORDS) + bool((every - own) & _PLAYER_WORDS)
    is_private = any(name.startswith("_") for name in found.names)
    return 0.7 * len(found.names) + 3 * bool(every & _PLUMBING) + 0.5 * is_private - bonus + len(found.read) / 1000


def _is_bookkeeping(found: Candidate) -> bool:
    """Clocks and the state of the keyboard, which a fix is free to do another way."""
    is_clock = bool(_PLUMBING.intersection(words(found.names[-1]))) and len(found.values) > 20
    is_keyboard = any({"key", "keys"} & {*words(name)} for name in found.names[:-1])
    return (is_clock or is_keyboard) and found.sort == "state"


def _is_read_by_players(found: Candidate) -> bool:
    if found.sort == "screen":
        return found.names[-1] in ("text", "shown") and found.values not in ({""}, {False})
    return found.names[-1].lower() in ("score", "points", "coins", "lives", "health", "hp", "ammo", "level")


def _for_godot(build: Build) -> tuple[Build, str]:
    autoload = b'\n[autoload]\nPlayproofSurvey="*res://playproof_survey.gd"\n'
    added = {PROJECT: build.files[PROJECT] + autoload, "playproof_survey.gd": (_DRIVER / "survey.gd").read_bytes()}
    return replace(build, files=build.files.changed(added)), "/root/PlayproofSurvey:take()"


def _for_web(build: Build) -> tuple[Build, str]:
    own = {path: build.files[path] for path in own_scripts(build)}
    vocabulary = {word.decode() for text in own.values() for word in re.findall(rb"[A-Za-z_$][\w$]{0,40}", text)}
    files = build.files.changed({path: syntax.splice(text, _registrations(path, text)) for path, text in own.items()})
    if build.recipe:
        files = files.changed({path: unchecked(path, files[path]) for path in own})
    source = (_DRIVER / "survey.js").read_text("utf-8")
    return replace(build, files=files), f"({source})({json.dumps(sorted(vocabulary))}, 4)"


def _registrations(path: str, source: bytes) -> Iterator[Edit]:
    """Has each scope that may outlive its call tell the survey how to read its variables."""
    programs = [program for program in syntax.programs(path, source) if not program.has_error]
    declared = declared_in(programs)
    readers: dict[Node, list[tuple[str, str, str]]] = {}
    # In TypeScript an import may name a type, and reading that would break the build.
    imports = [node for program in programs for node in program.named_children if node.type == "import_statement"]
    unsafe = {syntax.text(part) for node in imports for part in syntax.walk(node) if path.endswith(syntax.COMPILED)}
    for name in (name for name in declared if name not in unsafe):
        if (scope := scope_of(programs, declared, name)) and _may_last(scope):
            readers.setdefault(scope, []).append((f"{path}#", name, name))
    for name, body in constructors(programs).items():
        readers.setdefault(body, []).insert(0, (f"{path}#{name}::", "this", name))
    for scope, found in readers.items():
        listed = ",".join(f"[...{json.dumps(reader)},()=>{reader[1]}]" for reader in found).replace("<", "\\x3c")
        slot = f"((globalThis.__surveyScopes??={{}})[{json.dumps(f'{path}:{scope.start_byte}')}]??={{entries:0}})"
        start = first_statement(scope)
        yield Edit(start, start, f";{slot}.entries++;{slot}.readers=[{listed}];".encode())


def _may_last(scope: Node) -> bool:
    if scope.parent is None:
        return True
    is_body = scope.parent.type in JAVASCRIPT.functions
    return is_body and any(node.type in JAVASCRIPT.functions for node in syntax.walk(scope))


_SURVEYS = {"web": _for_web, "godot": _for_godot}
