"""The folder that Godot plays: a build's files, imported and instrumented, with the driver and its settings."""

import shutil
import tempfile
from functools import cache
from pathlib import Path

from playproof.judge import syntax
from playproof.judge.agents.installing import share
from playproof.judge.cases import Build
from playproof.judge.engines.godot.classes import CLASS_TABLE, class_table
from playproof.judge.engines.godot.forking import library_files
from playproof.judge.engines.godot.importing import assets_of, imported, needs_import
from playproof.judge.engines.godot.instrument import instrument, instrument_embedded
from playproof.judge.engines.godot.project import PROJECT
from playproof.judge.errors import MachineError, StoppedError
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.trees import Tree, matches

DRIVER = ".playproof"
LEFT_OUT = (".godot", DRIVER, "override.cfg", "project.binary")
"""The editor's cache, and files that would take the place of the project's settings or ours."""
SETTINGS = b"""
[application]
config/project_settings_override=""
config/use_hidden_project_data_directory=true
run/disable_stderr=false
run/low_processor_mode=false
[debug]
file_logging/enable_file_logging=false
file_logging/enable_file_logging.pc=false
gdscript/warnings/enable=false
[display]
window/size/mode=0
window/size/window_width_override=0
window/size/window_height_override=0
[navigation]
avoidance/thread_model/avoidance_use_multiple_threads=false
baking/thread_model/baking_use_multiple_threads=false
world/map_use_async_iterations=false
world/region_use_async_iterations=false
[physics]
2d/run_on_separate_thread=false
3d/run_on_separate_thread=false
common/max_physics_steps_per_frame=100
common/physics_jitter_fix=0.0
[rendering]
driver/threads/thread_model=1
[threading]
worker_pool/max_threads=1
"""
"""They come after the project's own. With one worker thread, tasks end in the order they were queued."""
FLAG_BLOCK = 64
SOURCES = (".gd", ".tscn")
"""Godot reads these only as the game asks for them, so they can change under a process that has not begun it."""


@cache
def driver_files() -> Tree:
    files = {path.name: path.read_bytes() for path in Path(__file__).parent.glob("driver/*.*")}
    return Tree({f"{DRIVER}/{name}": content for name, content in (files | library_files()).items()})


class WorkingCopy:
    def __init__(self, sandbox: Sandbox, limits: Limits) -> None:
        self._sandbox, self._limits = sandbox, limits
        self._temporary = tempfile.TemporaryDirectory(prefix="playproof-")
        self.folder = Path(self._temporary.name, "game")
        self.statements: list[tuple[str, int]] = []
        """The file and offset that each coverage flag stands for."""
        self.edition = 0
        """Rises with each change that a running Godot would miss."""
        self._build: str | None = None
        self._written = Tree({})
        self._import: tuple[str | None, Tree] = (None, Tree({}))

    def hold(self, build: Build) -> None:
        """Writes only what differs from the last build."""
        if build.digest == self._build:
            return
        self._build = None
        files = self._prepared(build)
        written, self._written = self._written, Tree({})
        try:
            if written.keys() != files.keys():
                shutil.rmtree(self.folder, ignore_errors=True)
                written = Tree({})
            changed = Tree({path: content for path, content in files.items() if written.get(path) != content})
            self.edition += not all(path.endswith(SOURCES) for path in changed)
            changed.write(self.folder)
            if not written:
                share(self.folder)
        except (FileExistsError, IsADirectoryError, NotADirectoryError):
            raise StoppedError("has a file and a folder of one name after its import") from None
        except OSError as error:
            raise MachineError(f"cannot write the game's working copy: {error}") from None
        self._build, self._written = build.digest, files

    def close(self) -> None:
        self._temporary.cleanup()

    def _prepared(self, build: Build) -> Tree:
        own = build.files.changed({path: None for path in build.files if matches(path, LEFT_OUT)})
        files = {**own, **self._imported(own), **driver_files()}
        files[CLASS_TABLE] = class_table({**own, **driver_files()})
        files[PROJECT] = own[PROJECT] + SETTINGS
        self.statements = []
        for path, source in own.items():
            if path.endswith(syntax.GDSCRIPT.suffixes):
                first_flag = len(self.statements) if build.covers and not matches(path, build.vendored) else None
                files[path], offsets = instrument(path, source, first_flag)
                self.statements += [(path, offset) for offset in offsets]
                # With spare flags, a mutant that adds or drops a statement seldom renumbers the later files.
                self.statements += [(path, 0)] * (-len(offsets) % FLAG_BLOCK)
            elif path.endswith((".tscn", ".tres")):
                files[path] = instrument_embedded(path, source)
        return Tree(files)

    def _imported(self, files: Tree) -> Tree:
        if not needs_import(files):
            return Tree({})
        assets = assets_of(files)
        if assets.digest != self._import[0]:
            self._import = (assets.digest, imported(self._sandbox, self._limits, assets))
        # The editor may save again what it was given in place of a file.
        return self._import[1].changed({path: None for path in files if assets.get(path) != files[path]})
