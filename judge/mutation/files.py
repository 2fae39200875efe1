"""Which of a game's files may be mutated: its own, and of those without coverage, the ones that are in use."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping
from itertools import takewhile
from urllib.parse import unquote

from playproof.judge import syntax
from playproof.judge.engines.godot.project import PROJECT, SCENES, is_project
from playproof.judge.games import Game
from playproof.judge.trees import matches

RESOURCES = (".tscn", ".tres")
STYLES = (".css",)
_FOREIGN_FOLDERS = frozenset(
    {"addons", "node_modules", "bower_components", "vendor", "vendors", "third_party", "third-party", "thirdparty"}
)
_LIBRARY = re.compile(
    r"(.*[.-]min|.*polyfills?|(jquery|zepto|lodash|underscore|phaser|pixi|three|babylon|p5|matter|howler|createjs"
    r"|easeljs|soundmanager2|modernizr|require|bootstrap|normalize|font-?awesome)"
    r"([.-](v?\d+|slim|module|core|esm|umd|bundle|legacy|nodebug|jsmin|ui))*)\.([cm]?js|css)"
)
_LONG_LINE = re.compile(rb"^.{300,}", re.MULTILINE)
_REFERENCE = re.compile(rb"""(?:["'`]|url\(|(?:href|src)=)\*?([^"'`()<>\n]{1,300})(?=["'`)>])""")
_OWN_ID = re.compile(rb'\[gd_\w+ [^\]\n]*\buid="(uid://\w+)"')


def is_own(game: Game, path: str) -> bool:
    """Whether the game's author wrote the file, and a solver may change it."""
    *folders, name = path.lower().split("/")
    if matches(path, game.protected) or _FOREIGN_FOLDERS.intersection(folders) or _LIBRARY.fullmatch(name):
        return False
    source = game.files[path]
    return len(source) <= syntax.MAX_SCRIPT_BYTES and 2 * sum(map(len, minified(path, source))) <= len(source)


def minified(path: str, source: bytes) -> list[range]:
    """The lines that a tool has packed with code. A long line of data, such as a map or an image, is not one."""
    if path.endswith((*RESOURCES, PROJECT)):
        return []
    lines = _LONG_LINE.finditer(source)
    return [range(*line.span()) for line in lines if 150 * len(re.findall(rb"[;{]\S", line[0])) > len(line[0])]


def in_use(game: Game, ran: Collection[str]) -> list[str]:
    """The scenes, resources, pages and style sheets that the entry or a script that ran leads to by name."""
    files, entry = game.files, game.manifest.entry
    if is_project(files):
        kinds, roots = (*RESOURCES, PROJECT), [PROJECT, *([entry] if entry.endswith(SCENES) else [])]
    else:
        kinds, roots = (*syntax.PAGES, *STYLES), [re.split("[?#]", entry)[0]]
    # A vendored script has no coverage, so it may have run.
    followed = [p for p in files if p.lower().endswith(kinds) or (p.endswith(".gd") and matches(p, game.protected))]
    ids = {found[1].decode(): path for path in followed if (found := _OWN_ID.match(files[path]))}
    reached: set[str] = set()
    waiting = [*roots, *ran]
    while waiting:
        if (path := waiting.pop()) in files and path not in reached:
            reached.add(path)
            waiting += _named_by(path, files[path], followed, ids)
    return sorted(path for path in reached if path.lower().endswith(kinds))


def _named_by(path: str, source: bytes, paths: list[str], ids: Mapping[str, str]) -> Iterator[str]:
    for text in {found.decode(errors="replace") for found in _REFERENCE.findall(source)}:
        if text.startswith("uid://"):
            yield ids.get(text, "")
        elif text.startswith("res://"):
            # A script may complete the name, as in "res://levels/%d.tscn" % number.
            if stem := re.split("[%{]", text.removeprefix("res://"))[0]:
                yield from _starting(stem, paths)
        else:
            name = unquote(re.split("[?#]", text)[0])
            for target in (posixpath.join(posixpath.dirname(path), name), name.lstrip("/")):
                target = posixpath.normpath(target)
                if next(_starting(target, paths), None) == target:
                    yield target


def _starting(stem: str, paths: list[str]) -> Iterator[str]:
    """`paths` is sorted."""
    rest = (paths[index] for index in range(bisect_left(paths, stem), len(paths)))
    return takewhile(lambda path: path.startswith(stem), rest)
