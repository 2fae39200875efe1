"""Decides what of a user's folder is the game, which engine plays it, and from where."""

import glob
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from playproof.judge import syntax
from playproof.judge.building import dependencies
from playproof.judge.building.builder import Builder
from playproof.judge.cases import Build
from playproof.judge.discovery import recipes
from playproof.judge.engines.godot.project import PROJECT, settings_of
from playproof.judge.errors import InputError
from playproof.judge.games import TASK_FILES
from playproof.judge.mutation.files import is_library
from playproof.judge.trees import Tree, matches, read_folder

SECRETS = (
    *("*.env", ".envrc", ".npmrc", ".netrc", ".pypirc", ".git-credentials", ".ssh", ".aws", "id_rsa*", "id_ed25519*"),
    *("*.pem", "*.key", "*.p12", "*.pfx", "*.keystore", "*.jks", "credentials.json", "secrets.json"),
    "export_credentials.cfg",
)
CACHES = (".godot", ".import", ".idea", ".vscode", ".github", "__MACOSX", "Thumbs.db")
BUILD_CACHES = ("*.tsbuildinfo", ".parcel-cache", ".cache", ".vite", ".turbo", ".yarn")
_LINK = re.compile(rb"""<(script|link)\b[^>]*?\b(?:src|href)\s*=\s*["']?([^"'\s>]+)""", re.IGNORECASE)
_URL = re.compile(rb"""["'`]((?:https?|wss?)://[^"'`\s]+)""")
_LICENCES = {"MIT": rb"Permission is hereby granted, free of charge", "Apache-2.0": rb"Apache License\s+Version 2"}


class Intake(NamedTuple):
    build: Build
    title: str
    licence: str
    beside: Tree
    """Licence files from above the game's root."""
    left_out: list[str]


def take_in(folder: Path, entry: str | None, command: str | None = None) -> Intake:
    """A game that is built, by `command` or because it must be, needs `locate` next."""
    left_out: list[str] = []
    everything = read_folder(folder, (*SECRETS, *CACHES, dependencies.FOLDER), left_out)
    entry = entry and entry.replace("\\", "/").removeprefix("./")
    start = entry or Build.entry
    with suppress(InputError):  # A build may make the page. Without one, the error comes again below.
        start = entry or _entry(everything)
    root = recipes.project_of(everything, start)
    if command is None and _must_be_built(everything, root, start):
        command = recipes.USUAL_COMMAND
    if command is None:
        if any(posixpath.basename(path) == dependencies.FOLDER for path in left_out):  # Its page may load from there.
            everything = read_folder(folder, (*SECRETS, *CACHES), left_out := [])
        if (start := entry or _entry(everything)) not in everything:
            raise InputError(f"{folder} has no file {start}")
        root = _root(everything, start)
    elif not start.lower().endswith(syntax.PAGES):
        raise InputError(f"--build is for browser games, and this one starts from {start}")
    files, start = (everything.under(root), start.removeprefix(f"{root}/")) if root else (everything, start)
    clashing = [path for path in files if path.lower() in map(str.lower, TASK_FILES)]
    clashing += [path for path in files if command is not None and matches(path, BUILD_CACHES)]
    files = files.changed(dict.fromkeys(clashing))
    engine = "web" if start.lower().endswith(syntax.PAGES) else "godot"
    recipe = None if command is None else recipes.recipe_for(folder / root, files, command)
    viewport = _viewport(files) if engine == "godot" else Build.viewport
    build = Build(files, engine, start, viewport, () if recipe else _vendored(files), recipe=recipe)
    notices = {path: text for path, text in everything.items() if re.fullmatch(r"(?i)(licen[cs]e|copying)[^/]*", path)}
    text = b"".join(notices.values())
    licence = next((name for name, mark in _LICENCES.items() if re.search(mark, text)), "see its files")
    title = _title(build) or folder.resolve().name
    return Intake(build, title, licence if text else "unknown", Tree(notices if root else {}), left_out + clashing)


def locate(builder: Builder, taken: Intake) -> Intake:
    """Builds the game once, if it has a build, to learn what is source and what is output."""
    if not taken.build.recipe:
        return taken
    build, shed = recipes.located(builder, taken.build)
    # A project that installs its libraries keeps code of its own in `lib`.
    vendored = tuple(name for name in _vendored(build.files) if posixpath.basename(name).lower() not in ("lib", "libs"))
    return taken._replace(build=replace(build, vendored=vendored), left_out=taken.left_out + shed)


def _must_be_built(files: Tree, root: str, page: str) -> bool:
    project, page = (files.under(root), page.removeprefix(f"{root}/")) if root else (files, page)
    if not (page in project and page.lower().endswith(syntax.PAGES) and recipes.has_build_script(project)):
        return False
    return recipes.needs_building(project, page, [path for _, path in _links(project, page, scripts_only=True)])


def needs_from_outside(build: Build) -> list[str]:
    """The scripts that its page lacks, and then the addresses in its own code."""
    found = [link for link, path in _links(build.files, build.entry, scripts_only=True) if path not in build.files]
    found = [link for link in found if "//" in link or not build.recipe]
    for path, source in build.files.items():
        is_script = path.endswith(("js", *syntax.COMPILED) if build.recipe else "js")
        if path.endswith(".gd") or (is_script and syntax.is_own_script(path, source, build.vendored)):
            found += [url.decode(errors="replace") for url in _URL.findall(source) if b"w3.org" not in url]
    return list(dict.fromkeys(found))


def _entry(files: Tree) -> str:
    """The nearest Godot project, or else the page most like a game's own."""
    own = [path for path in files if "node_modules" not in path.split("/")]
    projects = [path for path in own if posixpath.basename(path) == PROJECT]
    pages = [path for path in own if path.lower().endswith(syntax.PAGES) and b"<script" in files[path].lower()]

    def rank(path: str) -> tuple[bool, int, bool]:
        lacks = any(link not in files and link for _, link in _links(files, path, True, _root(files, path)))
        return lacks, path.count("/"), PurePosixPath(path).stem.lower() != "index"

    options = sorted(projects or pages, key=rank)
    if not options:
        raise InputError(f"the folder has no {PROJECT}, and no HTML page with a script; name the file with --entry")
    if rivals := [path for path in options[1:] if rank(path) == rank(options[0])]:
        raise InputError(f"the game may start from {', '.join([options[0], *rivals[:5]])}; choose one with --entry")
    return options[0]


def _root(files: Tree, entry: str) -> str:
    """The nearest folder, from the entry's upwards, that holds all that the page links to."""
    folders = [str(parent) if parent.name else "" for parent in PurePosixPath(entry).parents]
    if not entry.lower().endswith(syntax.PAGES):
        return next((folder for folder in folders if posixpath.join(folder, PROJECT) in files), "")
    return max(folders, key=lambda root: sum(path in files for _, path in _links(files, entry, False, root)))


def _links(files: Tree, page: str, scripts_only: bool, root: str = "") -> Iterator[tuple[str, str]]:
    """Each link of a page, and the file that it means: none if that is on the network."""
    text = re.sub(rb"(?s)<!--.*?-->", b"", files.get(page, b"")) if page.lower().endswith(syntax.PAGES) else b""
    for tag, raw in _LINK.findall(text):
        link = raw.decode(errors="replace")
        if (tag.lower() == b"script" or not scripts_only) and not link.startswith("data:"):
            parts = urlsplit(link)
            base = root if parts.path.startswith("/") else posixpath.dirname(page)
            path = posixpath.normpath(posixpath.join(base, unquote(parts.path).lstrip("/")))
            yield link, "" if parts.netloc else path if not root or path.startswith(f"{root}/") else f"../{path}"


def _vendored(files: Tree) -> tuple[str, ...]:
    """The libraries, and `lib` folders unless the game keeps its own code there. As globs."""
    suffixes = (*syntax.JAVASCRIPT.suffixes, *syntax.GDSCRIPT.suffixes)
    scripts = [path for path in files if path.endswith(suffixes) and "node_modules" not in path.split("/")]
    own = [path for path in scripts if not is_library(path, files[path])]
    own = [path for path in own if not {"lib", "libs"} & {*path.lower().split("/")}] or own
    return tuple(glob.escape(path) for path in scripts if path not in own)


def _viewport(files: Tree) -> tuple[int, int]:
    settings = settings_of(files.get(PROJECT, b""))
    width, height = (settings.get(f"display/window/size/viewport_{side}", "") for side in ("width", "height"))
    return int(width) if width.isdigit() else 1152, int(height) if height.isdigit() else 648


def _title(build: Build) -> str:
    if build.engine == "godot":
        return settings_of(build.files.get(PROJECT, b"")).get("application/config/name", "")
    found = re.search(rb"(?is)<title>([^<]{1,80})</title>", build.files.get(build.entry, b""))
    return " ".join(found[1].decode(errors="replace").split()) if found else ""
