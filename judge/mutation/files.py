"""Which of a game's files may be mutated: its own, and of those without coverage, the ones that are in use."""

import posixpath
import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import takewhile
from urllib.parse import unquote

from playproof.judge import syntax
from playproof.judge.engines.godot.project import PROJECT, is_project
from playproof.judge.games import Game
from playproof.judge.trees import Tree, matches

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
_MAYBE_LIBRARY = re.compile(r"(stats|cannon|hammer|tween|tweenjs|gsap|box2d|crafty|kaboom|melonjs|dat\.gui)\.m?js")
"""A game may have a file of its own by such a name, but would not start it with a `_BANNER`."""
_BANNER = re.compile(rb"(?i)https?://|@license|@author|copyright")
_LONG_LINE = re.compile(rb"^.{300,}", re.MULTILINE)
_QUOTED = re.compile(rb"""["']\*?([^"'\n]{1,300})(?=["'])""")
_SHEET = re.compile(rb"""(?i)(?:<link\b[^<>]*?\bhref\s*=|@import(?:\s+url\()?)\s*["']?([^"'()<>?#\n]+?\.css)\b""")
_OWN_ID = re.compile(rb'\[gd_\w+ [^\]\n]*\buid="(uid://\w+)"')


def is_own(game: Game, path: str) -> bool:
    """Whether the game's author wrote the file, and a solver may change it."""
    return not matches(path, game.protected) and not is_library(path, game.files[path])


def is_library(path: str, source: bytes) -> bool:
    """By its folder, its name or its size, or by being minified."""
    *folders, name = path.lower().split("/")
    is_credited = _MAYBE_LIBRARY.fullmatch(name) and _BANNER.search(source[:600])
    if _FOREIGN_FOLDERS.intersection(folders) or _LIBRARY.fullmatch(name) or is_credited:
        return True
    return len(source) > syntax.MAX_SCRIPT_BYTES or 2 * sum(map(len, minified(path, source))) > len(source)


def minified(path: str, source: bytes) -> list[range]:
    """The lines that a tool has packed with code. A long line of data, such as a map or an image, is not one."""
    if not path.lower().endswith((*syntax.JAVASCRIPT.suffixes, *syntax.PAGES, *STYLES)):
        return []
    lines = _LONG_LINE.finditer(source)
    return [range(*line.span()) for line in lines if 150 * len(re.findall(rb"[;{]\S", line[0])) > len(line[0])]


def in_use(game: Game, ran: Collection[str]) -> list[str]:
    """The scenes, resources, pages and style sheets that the entry or a file that ran leads to by name."""
    files, entry = game.files, game.manifest.entry
    if is_project(files):
        # A vendored script has no coverage, so it may have run.
        paths = [p for p in files if p.endswith(RESOURCES) or (p.endswith(".gd") and matches(p, game.protected))]
        ids = {found[1].decode(): path for path in paths if (found := _OWN_ID.match(files[path]))}
        reached = _reached(files, [PROJECT, entry, *ran], lambda path: _resources(path, files[path], paths, ids))
        return [path for path in reached if path.endswith((*RESOURCES, PROJECT))]
    pages = [path for path in (re.split("[?#]", entry)[0], *ran) if path.lower().endswith(syntax.PAGES)]
    reached = _reached(files, pages, lambda path: _sheets(path, files[path]))
    return [path for path in reached if path.lower().endswith((*syntax.PAGES, *STYLES))]


def _reached(files: Tree, waiting: list[str], named_by: Callable[[str], Iterable[str]]) -> list[str]:
    reached: set[str] = set()
    while waiting:
        if (path := waiting.pop()) in files and path not in reached:
            reached.add(path)
            waiting += named_by(path)
    return sorted(reached)


def _beside(path: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), name)).lstrip("/")


def _sheets(path: str, source: bytes) -> Iterator[str]:
    for name in _SHEET.findall(source):
        yield _beside(path, unquote(name.decode(errors="replace")))


def _resources(path: str, source: bytes, paths: list[str], ids: Mapping[str, str]) -> Iterator[str]:
    for text in {found.decode(errors="replace") for found in _QUOTED.findall(source)}:
        if text.startswith("uid://"):
            yield ids.get(text, "")
        elif text.startswith("res://"):
            # A script may complete the name, as in "res://levels/%d.tscn" % number.
            if stem := re.split("[%{]", text.removeprefix("res://"))[0]:
                yield from _starting(stem, paths)
        elif text.endswith(RESOURCES):
            yield _beside(path, text)


def _starting(stem: str, paths: list[str]) -> Iterator[str]:
    """`paths` is sorted."""
    rest = (paths[index] for index in range(bisect_left(paths, stem), len(paths)))
    return takewhile(lambda path: path.startswith(stem), rest)
