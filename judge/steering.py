"""Lets a bot play in short steps. What it pressed is then a case like any other, which the judge replays."""

from collections.abc import Callable, Collection
from contextlib import suppress

from playproof.judge.cases import Build, Case, Input
from playproof.judge.errors import CrashError, StoppedError
from playproof.judge.player import Player
from playproof.judge.traces import Trace

STEP = 6
Bot = Callable[[Trace], Collection[str] | None]
"""From the latest step to the keys to hold in the next, or None to stop."""


def steer(player: Player, build: Build, case: Case, bot: Bot) -> Case:
    """The case with the bot's inputs in place of its own, up to where the bot stopped."""
    inputs, changes, held, played = list[Input](), list[Input](), set[str](), 0
    with suppress(StoppedError, CrashError):  # The replay says whose fault that is.
        driver = player.engine(build.engine).start(build, case)
        while played < case.ticks:
            inputs += [item.model_copy(update={"tick": played}) for item in changes]
            played += STEP
            if (wanted := bot(driver.advance(STEP, changes))) is None:
                break
            keys = sorted(held.symmetric_difference(wanted))
            changes = [Input.model_validate({"tick": 0, "up" if key in held else "down": key}) for key in keys]
            held = set(wanted)
    return case.but(ticks=min(max(played, STEP), case.ticks), inputs=tuple(inputs))
