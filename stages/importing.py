"""Puts another benchmark's tasks into the workspace. It runs nothing: ingest proves them."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from playproof.judge.errors import InputError
from playproof.judge.games import Game
from playproof.judge.importers import Imported, find_importer
from playproof.judge.tracks import IMPORTED
from playproof.judge.trees import Tree, read_folder
from playproof.stages.context import Context
from playproof.stages.tables import Row


def import_tasks(context: Context, format_name: str, path: Path, globs: Sequence[str] = ()) -> list[Row]:
    """A row for each task: `added`, `updated`, `unchanged` or `skipped`, and any reason why it can give no task."""
    importer = find_importer(format_name)
    if not path.is_dir():
        raise InputError(f"{path}: no such folder")
    return [_take(context, imported) for imported in importer(path, globs)]


def _take(context: Context, imported: Imported) -> Row:
    name, files, reason = imported
    row = {"game": name, "outcome": "skipped", "reason": reason}
    if files is None:
        return row
    try:
        Game(name, files)
    except InputError as error:
        return row | {"reason": str(error)}
    folder = context.data / IMPORTED / name
    if folder.exists() and read_folder(folder) == files:
        return row | {"outcome": "unchanged"}
    outcome = "updated" if folder.exists() else "added"
    _replace(folder, files)
    return row | {"outcome": outcome}


def _replace(folder: Path, files: Tree) -> None:
    """No stage ever sees half a task: they pass over folders whose names start with a dot."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as name:
        files.write(Path(name, "new"))
        if folder.exists():
            shutil.move(folder, Path(name, "old"))
        Path(name, "new").rename(folder)
