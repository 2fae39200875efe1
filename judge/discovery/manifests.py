"""Writes a drafted manifest, and changes one without disturbing what its owner wrote in it."""

import io
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedSeq

from playproof.judge.games import MANIFEST
from playproof.judge.manifest import Manifest

WIDTH = 200


def manifest_files(manifest: Manifest) -> dict[str, bytes]:
    """Long lists of inputs go to files of their own, so that the manifest stays short."""
    data = manifest.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    files = {}
    for name, scenario in data["scenarios"].items():
        if len(inputs := scenario.get("inputs", ())) > 4:
            scenario["inputs"] = f"routes/{name}.json"
            files[scenario["inputs"]] = inputs_file(inputs)
    data = {key: data[key] for key in ("title", "licence")} | data
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=WIDTH)
    return files | {MANIFEST: text.encode()}


def inputs_file(inputs: Sequence[dict[str, Any]]) -> bytes:
    return ("[\n" + ",\n".join(map(json.dumps, inputs)) + "\n]\n").encode()


def flow_list(items: Iterable[Any]) -> CommentedSeq:
    """A list for `amending` that is written on one line."""
    written = CommentedSeq(items)
    written.fa.set_flow_style()
    return written


@contextmanager
def amending(files: dict[str, bytes]) -> Iterator[Any]:
    """Gives the manifest's data to change, and puts it back among the files with its comments and order."""
    editor, written = YAML(), io.BytesIO()
    editor.width, editor.preserve_quotes = WIDTH, True
    yield (data := editor.load(files[MANIFEST]))
    editor.dump(data, written)
    files[MANIFEST] = written.getvalue()
