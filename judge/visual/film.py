"""The judge's own recording of a game: frames at fixed ticks, what was laid out in them, and a video."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from pydantic import BaseModel, ConfigDict, FiniteFloat, TypeAdapter, ValidationError

from playproof.judge.cases import TICKS_PER_SECOND, Build, Case
from playproof.judge.engines.godot.project import PROJECT
from playproof.judge.errors import CrashError, StoppedError
from playproof.judge.hashing import digest
from playproof.judge.player import Player
from playproof.judge.trees import write_atomically

STRIDE = 10
"""Ticks between two frames of the video."""
STILLS = 3
"""For each shot: those that a vision model sees."""
WIDTH = 640
_DRIVER = Path(__file__).with_name("driver")


class Shot(NamedTuple):
    title: str
    case: Case
    start: int = 0
    """The ticks that pass before the first frame."""


class Box(NamedTuple):
    """A piece of text, in shares of the picture's width and height."""

    text: str
    left: FiniteFloat
    top: FiniteFloat
    right: FiniteFloat
    bottom: FiniteFloat


class Layout(BaseModel):
    boxes: list[Box] = []
    missing: list[str] = []
    """Pictures that are in use and did not load."""


class Frame(NamedTuple):
    picture: Image.Image
    layout: Layout


class Still(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    shot: str
    tick: int
    jpeg: bytes
    layout: Layout


class Film(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")
    stills: list[Still]
    video: bytes
    """WebM. It is empty if no frame could be taken."""
    cut_short: list[str]
    """Why shots ended early."""


def record(player: Player, build: Build, shots: Sequence[Shot]) -> Film:
    """Kept beside the traces, unless the game stopped."""
    version = (player.engine(build.engine).version(), player.settings.sandbox, STRIDE, STILLS, WIDTH)
    key = digest(build.digest, [(title, case.digest, start) for title, case, start in shots], version, _sources())
    path = player.settings.cache and player.settings.cache / "films" / key
    if path and path.exists():
        try:
            return Film.model_validate_json(path.read_bytes())
        except ValidationError:
            path.unlink()
    build, read = _with_layout(build)
    stills, frames, cut_short = list[Still](), list[Image.Image](), list[str]()
    for title, case, start in shots:
        steps = (case.ticks - start) // STRIDE
        chosen = {round(steps * n / STILLS) for n in range(1, STILLS + 1)} if steps > STILLS else {steps}
        ends = [start + STRIDE * step for step in range(1, steps + 1)]
        try:
            for step, (picture, layout) in enumerate(_frames(player, build, case.but(watch={"layout": read}), ends), 1):
                frames.append(picture)
                if step in chosen:
                    stills.append(Still(shot=title, tick=ends[step - 1] - 1, jpeg=jpeg(picture), layout=layout))
        except (StoppedError, CrashError) as error:
            if isinstance(error, CrashError) and not player.play(build, case).stopped:
                raise
            cut_short.append(f"{title}: the game {error}")
    film = Film(stills=stills, video=_video(frames), cut_short=cut_short)
    if path and not cut_short:
        write_atomically(path, film.model_dump_json().encode())
    return film


def jpeg(picture: Image.Image) -> bytes:
    picture.save(buffer := io.BytesIO(), "JPEG", quality=85)
    return buffer.getvalue()


def picture_of(still: Still) -> Image.Image:
    return Image.open(io.BytesIO(still.jpeg))


def last_frame(player: Player, build: Build, case: Case) -> Frame:
    build, read = _with_layout(build)
    return next(_frames(player, build, case.but(watch={"layout": read}), [case.ticks]))


def _frames(player: Player, build: Build, case: Case, ends: Sequence[int]) -> Iterator[Frame]:
    driver = player.engine(build.engine, plain=True).start(build, case)
    for start, end in pairwise([0, *ends]):
        due = [item for item in case.inputs if start <= item.tick < end]
        trace = driver.advance(end - start, [item.model_copy(update={"tick": item.tick - start}) for item in due])
        try:
            picture = Image.open(io.BytesIO(driver.frame()), formats=["PNG"]).convert("RGB")
        except (OSError, ValueError, Image.DecompressionBombError):
            raise StoppedError("gave a frame that is no picture") from None
        picture.thumbnail((WIDTH, WIDTH))
        yield Frame(picture, _layout(trace.values("layout")[-1]))


def _layout(data: Any) -> Layout:
    try:
        return TypeAdapter(Layout).validate_python(data)
    except ValidationError:
        return Layout()


def _sources() -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for path in _DRIVER.glob("layout.*")}


def _with_layout(build: Build) -> tuple[Build, str]:
    if build.engine != "godot":
        return build, f"({_sources()['layout.js']})()"
    added = {"playproof_layout.gd": _sources()["layout.gd"].encode()}
    if PROJECT in build.files:
        added[PROJECT] = build.files[PROJECT] + b'\n[autoload]\nPlayproofLayout="*res://playproof_layout.gd"\n'
    return replace(build, files=build.files.changed(added)), "/root/PlayproofLayout:take()"


def _video(frames: Sequence[Image.Image]) -> bytes:
    """With one thread and no dates or random ids, so that the same frames give the same bytes."""
    if not frames:
        return b""
    import av

    buffer = io.BytesIO()
    with av.open(buffer, "w", "webm", options={"fflags": "+bitexact"}) as container:
        options = {"threads": "1", "deadline": "good", "cpu-used": "5", "b": "400k", "flags": "+bitexact"}
        width, height = (max(side // 2 * 2, 2) for side in frames[0].size)
        stream: Any = container.add_stream("libvpx", TICKS_PER_SECOND // STRIDE, options, width=width, height=height)
        for picture in frames:
            container.mux(stream.encode(av.VideoFrame.from_image(picture.resize((width, height)))))
        container.mux(stream.encode())
    return buffer.getvalue()
