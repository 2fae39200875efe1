"""Decides whether a user's game needs building, and learns from one build where its site appears."""

import json
import posixpath
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from playproof.judge import syntax
from playproof.judge.building import dependencies
from playproof.judge.building.builder import Builder, sources_of
from playproof.judge.cases import Build, Recipe
from playproof.judge.errors import GameError, InputError, StoppedError
from playproof.judge.trees import Tree

PACKAGE = "package.json"
USUAL_COMMAND = "npm run build"
_UNRUNNABLE = (*syntax.COMPILED, ".vue", ".svelte", ".css", ".scss")


def project_of(files: Tree, page: str) -> str:
    """The nearest folder above the page that has a package.json, or else the top one."""
    folders = (str(parent) for parent in PurePosixPath(page).parents if parent.name)
    return next((folder for folder in folders if f"{folder}/{PACKAGE}" in files), "")


def has_build_script(project: Tree) -> bool:
    scripts = _package(project).get("scripts")
    return isinstance(scripts, dict) and "build" in scripts


def needs_building(project: Tree, page: str, scripts: list[str]) -> bool:
    """Whether the page's `scripts`, or what they import, are more than a browser can run."""
    has_map = b"importmap" in project[page]
    waiting, seen = [page, *scripts], set()
    while waiting:
        if (path := waiting.pop()) in seen or path not in project:
            continue
        if path.endswith(_UNRUNNABLE):
            return True
        seen.add(path)
        for program in syntax.programs(path, project[path]):
            for node in filter(None, (syntax.part(statement, "source") for statement in program.named_children)):
                name = re.split("[?#]", syntax.text(node)[1:-1])[0]
                if name.startswith(".") or re.match("/[^/]", name):
                    beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), name)).lstrip("/")
                    if beside not in project and not posixpath.splitext(beside)[1]:
                        return True
                    waiting.append(beside)
                elif not has_map and "//" not in name:
                    return True
    return False


def recipe_for(folder: Path, project: Tree, command: str) -> Recipe:
    """With the project's own folder as the output, until `located` knows better."""
    if not command.strip():
        raise InputError("--build needs a command, such as 'npm run build'")
    package, installed = _package(project), folder / dependencies.FOLDER
    if not installed.is_dir() and (package.get("dependencies") or package.get("devDependencies")):
        raise InputError(
            f"the game must be built, and {folder} has no {dependencies.FOLDER}. Playproof downloads nothing, so "
            "install its dependencies first, as with `npm install` in that folder"
        )
    return Recipe(
        command=command, output=".", dependencies=dependencies.take(installed) if installed.is_dir() else None
    )


def located(builder: Builder, build: Build) -> tuple[Build, list[str]]:
    """The build with its output folder and entry, and the files that it sheds: an old build would give fixes away."""
    assert build.recipe
    try:
        written = builder.written(build.files, build.recipe)
    except StoppedError as error:
        raise GameError(f"the game {error}") from None
    pages = [path for path in written if path.lower().endswith(syntax.PAGES) and b"<script" in written[path].lower()]
    name = posixpath.basename(build.entry)
    pages.sort(key=lambda path: (posixpath.basename(path) != name, not path.endswith(build.entry), path.count("/")))
    output, entry = ".", build.entry
    if pages and pages[0].endswith(f"/{entry}"):
        output = pages[0].removesuffix(f"/{entry}")
    elif pages:
        output, entry = posixpath.dirname(pages[0]) or ".", posixpath.basename(pages[0])
    elif entry not in build.files:
        raise GameError(f"`{build.recipe.command}` writes no page, and there is no {entry}; name one with --entry")
    recipe = build.recipe.model_copy(update={"output": output})
    stems = {posixpath.splitext(path)[0] for path in build.files if path.endswith(syntax.COMPILED)}
    compiled = [path for path in written if re.sub(r"\.([cm]?js|d\.ts)(\.map)?$", "", path) in stems]
    files = sources_of(build.files, recipe).changed(dict.fromkeys(written if output == "." else compiled))
    shed = (output if recipe.is_generated(path) else path for path in build.files if path not in files)
    return replace(build, files=files, entry=entry, recipe=recipe), list(dict.fromkeys(shed))


def _package(project: Tree) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(data := json.loads(project.get(PACKAGE, b"")), dict):
            return data
    return {}
