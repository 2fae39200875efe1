"""Turns a SWE-bench file of predictions into solvers."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from playproof.judge import documents
from playproof.judge.errors import InputError
from playproof.judge.trees import MAX_BYTES, Tree
from playproof.stages import records
from playproof.stages.context import Context

FORMATS = ("swebench", "swe-bench", "predictions")


class Prediction(BaseModel):
    instance_id: str
    model_name_or_path: str
    model_patch: str | None


def import_predictions(context: Context, path: Path) -> dict[str, int]:
    """Each model's solver, and how many patches it has. All of the file is taken, or none."""
    tasks = {name.casefold(): name for name in records.tasks(context)}
    patches: dict[str, dict[str, bytes]] = defaultdict(dict)
    models: dict[str, str] = {}
    for item in documents.validate(list[Prediction], _entries(path), path.name):
        if (task := tasks.get(item.instance_id.strip().casefold())) is None:
            raise InputError(f"{path.name}: {item.instance_id!r} is no task; `playproof tasks` lists them")
        name = re.sub(r"[^\w.-]+", "_", item.model_name_or_path).strip(".")[:100] or "model"
        if models.setdefault(name, item.model_name_or_path) != item.model_name_or_path:
            raise InputError(f"{path.name}: {models[name]!r} and {item.model_name_or_path!r} would share a folder")
        patch = (item.model_patch or "").encode(errors="replace")
        if patches[name].setdefault(f"{task}.patch", patch) != patch:
            raise InputError(f"{path.name}: {item.model_name_or_path} has two patches for {task}; keep one")
    if not patches:
        raise InputError(f"{path.name}: it has no prediction")
    for name, files in patches.items():
        Tree(files).write(context.data / "predictions" / name)
    return {f"folder:data/predictions/{name}": len(files) for name, files in patches.items()}


def _entries(path: Path) -> list[Any]:
    """A list, a mapping by instance, or one to a line."""
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        raise InputError(f"{path}: not a file of at most {MAX_BYTES // 2**20:,} MiB")
    content = path.read_bytes()
    if path.suffix.lower() != ".json":
        lines = enumerate(content.splitlines(), 1)
        return [documents.load(line, f"line {number} of {path.stem}.json") for number, line in lines if line.strip()]
    data = documents.load(content, path.name)
    if isinstance(data, dict) and all(isinstance(entry, dict) for entry in data.values()):
        return [{"instance_id": key} | entry for key, entry in data.items()]
    return data if isinstance(data, list) else [data]
