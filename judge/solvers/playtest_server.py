"""Answers `playproof playtest` from inside a solver's sandbox. It has the files that it is sent, and nothing else."""

import base64
import json
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from pydantic import Base64Bytes

from playproof.judge import documents, playtests
from playproof.judge.cases import Input
from playproof.judge.construction import rehearsal
from playproof.judge.errors import InputError, PlayproofError
from playproof.judge.player import Player, PlaySettings
from playproof.judge.trees import Tree

MAX_REQUEST_BYTES = 2**30
MAX_TICKS = 100_000
MAX_CASES = 100


class Request(documents.Model):
    files: dict[str, Base64Bytes]
    case: list[str]
    inputs: Base64Bytes | None
    ticks: int | None
    seed: int | None
    screenshot: bool
    contract: bool
    as_json: bool


@contextmanager
def serve_playtests(path: Path, settings: PlaySettings) -> Iterator[None]:
    """One request at a time, so a solver never has more than its share of the machine."""
    with socket.socket(socket.AF_UNIX) as listener, Player(replace(settings, cache=None)) as player:
        listener.bind(str(path))
        listener.listen()
        threading.Thread(target=_serve, args=(listener, player), daemon=True).start()
        try:
            yield
        finally:
            with suppress(OSError):
                listener.shutdown(socket.SHUT_RDWR)


def _serve(listener: socket.socket, player: Player) -> None:
    with suppress(OSError):  # The listener was shut.
        while True:
            connection, _ = listener.accept()
            with suppress(OSError), connection, connection.makefile("rb") as stream:
                connection.settimeout(60)
                try:
                    reply = _answer(stream.read(MAX_REQUEST_BYTES), player)
                except (PlayproofError, ValueError) as error:
                    reply = {"error": str(error)[:2000]}
                connection.sendall(json.dumps(reply).encode())


def _answer(content: bytes, player: Player) -> dict[str, str]:
    request = Request.model_validate_json(content)
    files = Tree(request.files)
    playable = playtests.playable_in(files)
    if request.contract:
        return {"text": rehearsal.rehearse(player, playable, files, request.as_json)}
    inputs = None if request.inputs is None else documents.parse(list[Input], request.inputs, "the inputs")
    chosen = playtests.choose(playable, request.case, inputs, request.ticks, request.seed)
    if len(chosen) > MAX_CASES or sum(case.ticks for _, case in chosen) > MAX_TICKS:
        raise InputError(f"one playtest may have {MAX_CASES} cases and {MAX_TICKS:,} ticks")
    build = playable.build(files)
    for _, case in chosen:
        player.engine(build.engine).check(build, case)
    text = playtests.tell([(labels, player.play(build, case)) for labels, case in chosen], request.as_json)
    frame = playtests.last_frame(player, build, chosen[0][1]) if request.screenshot else b""
    return {"text": text, "frame": base64.b64encode(frame).decode()}
