"""Plays a game and its isolated script as two Godot programs, which exchange plain data and nothing else."""

import json
from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from playproof.judge.cases import Build, Case, Input
from playproof.judge.engines.godot.project import PROJECT
from playproof.judge.engines.godot.proxies import proxy_of
from playproof.judge.engines.godot.working_copy import DRIVER
from playproof.judge.errors import StoppedError
from playproof.judge.traces import Trace
from playproof.judge.trees import Tree

if TYPE_CHECKING:
    from playproof.judge.engines.godot.engine import GodotDriver

T = TypeVar("T")
MAX_ANSWER_BYTES = 2**20
MAX_STEP_BYTES = 256 * 2**20
SEED = 2**53 - 1
"""The guest's own. From the case's seed it could work out the game's random numbers."""
_SCENE = "playproof-guest.tscn"


def split(build: Build, case: Case) -> tuple[tuple[Build, Case], tuple[Build, Case]]:
    """The game with a proxy in place of the script, and a project that has no scene or autoload of the game's."""
    assert build.guest
    script = build.guest.script
    files = build.files.changed({script: proxy_of(build.files.get(script, b""))})
    scene = (
        f'[gd_scene format=3]\n[ext_resource type="Script" path="res://{DRIVER}/guest.gd" id="1"]\n'
        f'[node name="Guest" type="Node"]\nscript = ExtResource("1")\npath = {json.dumps(script, ensure_ascii=False)}\n'
    )
    project = Tree({**build.guest.files, PROJECT: b"config_version=5\n", _SCENE: scene.encode()})
    guest = replace(build, files=project, entry=_SCENE, guest=None)
    return (replace(build, files=files, guest=None), case), (guest, Case(ticks=case.ticks, seed=SEED))


def converse(talk: Generator[bytes, bytes, T], answers: Iterable[bytes]) -> T:
    """Gives these answers in turn, and returns how the talk ends."""
    with closing(talk):
        try:
            next(talk)
            for answer in answers:
                talk.send(answer)
        except StopIteration as end:
            result: T = end.value
            return result
    raise StoppedError("broke the driver, or returned a malformed trace")


class Pair:
    """The trace is the game's. Of the guest's, only the errors are taken."""

    def __init__(self, game: "GodotDriver", guest: "GodotDriver") -> None:
        self._game, self._guest = game, guest

    def advance(self, ticks: int, inputs: Sequence[Input]) -> Trace:
        answers: list[bytes] = []
        with (
            closing(self._game.talk(ticks, inputs, answers)) as game,
            closing(self._guest.talk(ticks, (), [])) as guest,
        ):
            _hear(guest, None)
            size = 0
            try:
                question = next(game)
                while True:
                    answers.append(_hear(guest, question))
                    if (size := size + len(answers[-1])) > MAX_STEP_BYTES:
                        raise StoppedError(f"has a script that sent more than {MAX_STEP_BYTES // 2**20} MiB in all")
                    question = game.send(answers[-1])
            except StopIteration as end:
                trace: Trace = end.value
            try:
                guest.send(b"")
            except StopIteration as end:
                events = sorted([*end.value.errors, *trace.events], key=lambda event: event.tick)
                return replace(trace, events=tuple(events))
        raise StoppedError("has a script that broke its own driver")

    def frame(self) -> bytes:
        return self._game.frame()


def _hear(guest: Generator[bytes, bytes, Trace], question: bytes | None) -> bytes:
    try:
        answer = next(guest) if question is None else guest.send(question)
    except StopIteration:
        raise StoppedError("has a script that ended its own process") from None
    if len(answer) > MAX_ANSWER_BYTES:
        raise StoppedError(f"has a script that sent more than {MAX_ANSWER_BYTES // 2**20} MiB at once")
    return answer
