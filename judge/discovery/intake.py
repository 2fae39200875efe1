"""Decides what of a user's folder is the game, which engine plays it, and from where."""

import glob
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from playproof.judge import syntax
from playproof.judge.cases import Build
from playproof.judge.engines.godot.project import PROJECT, settings_of
from playproof.judge.errors import InputError
from playproof.judge.games import TASK_FILES
from playproof.judge.mutation.files import is_library
from playproof.judge.trees import Tree, read_folder

SECRETS = (
    *("*.env", ".envrc", ".npmrc", ".netrc", ".pypirc", ".git-credentials", ".ssh", ".aws", "id_rsa*", "id_ed25519*"),
    *("*.pem", "*.key", "*.p12", "*.pfx", "*.keystore", "*.jks", "credentials.json", "secrets.json"),
    "export_credentials.cfg",
)
CACHES = (".godot", ".import", ".idea", ".vscode", ".github", "__MACOSX", "Thumbs.db")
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


def take_in(folder: Path, entry: str | None) -> Intake:
    left_out: list[str] = []
    everything = read_folder(folder, (*SECRETS, *CACHES), left_out)
    start = (entry or _entry(everything)).replace("\\", "/").removeprefix("./")
    if start not in everything:
        raise InputError(f"{folder} has no file {start}")
    root = _root(everything, start)
    files, start = (everything.under(root), start.removeprefix(f"{root}/")) if root else (everything, start)
    clashing = [path for path in files if path.lower() in map(str.lower, TASK_FILES)]
    files = files.changed(dict.fromkeys(clashing))
    engine = "web" if start.lower().endswith(syntax.PAGES) else "godot"
    build = Build(files, engine, start, _viewport(files) if engine == "godot" else Build.viewport, _vendored(files))
    notices = {path: text for path, text in everything.items() if re.fullmatch(r"(?i)(licen[cs]e|copying)[^/]*", path)}
    text = b"".join(notices.values())
    licence = next((name for name, mark in _LICENCES.items() if re.search(mark, text)), "see its files")
    title = _title(build) or folder.resolve().name
    return Intake(build, title, licence if text else "unknown", Tree(notices if root else {}), left_out + clashing)


def needs_from_outside(build: Build) -> list[str]:
    """The scripts that its page lacks, and then the addresses in its own code."""
    found = [link for link, path in _links(build.files, build.entry, scripts_only=True) if path not in build.files]
    for path, source in build.files.items():
        if path.endswith(".gd") or (syntax.is_own_script(path, source, build.vendored) and path.endswith("js")):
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
    found = re.search(rb"(?is)<title>([^<]{1,80})</title>", build.files[build.entry])
    return " ".join(found[1].decode(errors="replace").split()) if found else ""
