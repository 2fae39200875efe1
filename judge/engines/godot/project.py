"""Reads `project.godot`, and says why a project cannot be played."""

import re
from functools import lru_cache

from playproof.judge.cases import Build
from playproof.judge.trees import Tree

PROJECT = "project.godot"
SCENES = (".tscn", ".scn")
_LINE = re.compile(r'^\[(?P<section>[\w.-]+)\]\s*$|^(?P<key>"[^"\n]+"|[^\s=;"]+)\s*=\s*(?P<value>.*)$', re.MULTILINE)


def is_project(files: Tree) -> bool:
    return PROJECT in files


@lru_cache(maxsize=16)
def settings_of(project: bytes) -> dict[str, str]:
    """The first line of each setting's value, without quotes, by its full name."""
    settings, section = {}, ""
    for line in _LINE.finditer(project.decode("utf-8-sig", errors="replace")):
        if line["section"]:
            section = f"{line['section']}/"
        else:
            settings[section + line["key"].strip('"')] = line["value"].strip().strip('"')
    return settings


def main_scene(build: Build) -> str:
    """The entry if it is a scene, and otherwise the project's own."""
    if build.entry.endswith(SCENES):
        return build.entry
    return settings_of(build.files[PROJECT]).get("application/run/main_scene", "")


def refusal(build: Build) -> str | None:
    """What is wrong with the project, in words that follow "the game"."""
    if not is_project(build.files):
        return f"has no {PROJECT}"
    settings = settings_of(build.files[PROJECT])
    if settings.get("config_version") in ("3", "4"):
        return (
            f"is a Godot 3 project ({PROJECT} has config_version={settings['config_version']}); convert it to Godot 4"
        )
    if script := _csharp_script(build.files):
        return f"is a C# project (it uses {script}), and only GDScript can be played"
    scene = main_scene(build)
    if not scene:
        return f"has no main scene; set application/run/main_scene in {PROJECT}"
    if scene.startswith("uid://"):
        mark = f'uid="{scene}"'.encode()
        scenes = {path: content for path, content in build.files.items() if path.endswith(SCENES)}
        exists = any(path.endswith(".scn") or mark in content.partition(b"]")[0] for path, content in scenes.items())
    else:
        exists = scene.removeprefix("res://") in build.files
    return None if exists else f"lacks its main scene, {scene}"


def _csharp_script(files: Tree) -> str | None:
    """One that a scene or an autoload names. An add-on may carry others that never run."""
    if any(path.endswith(".cs") for path in files):
        for path, content in files.items():
            is_own = path.endswith((".tscn", ".tres", PROJECT)) and not path.startswith("addons/")
            if is_own and (found := re.search(rb'res://([^"\n]+\.cs)"', content)):
                return found[1].decode(errors="replace")
    return None
