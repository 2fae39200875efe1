"""Runs a test scene in a fresh Godot process, and records the first marker that it prints."""

import json
import re
import secrets
import tempfile
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

from playproof.judge.agents.installing import share
from playproof.judge.cases import Build, Case, Input
from playproof.judge.engines import Driver
from playproof.judge.engines.godot import project
from playproof.judge.engines.godot.engine import OPTIONS, GodotEngine
from playproof.judge.engines.godot.process import Process
from playproof.judge.engines.godot.working_copy import DRIVER
from playproof.judge.engines.godot_tests.layout import opened
from playproof.judge.engines.godot_tests.sealing import seal
from playproof.judge.errors import CrashError, InputError, MachineError, StoppedError
from playproof.judge.hashing import digest
from playproof.judge.manifest import InEngineTest
from playproof.judge.sandboxes import Limits, Sandbox
from playproof.judge.traces import Trace
from playproof.judge.trees import Tree

NAME = f"{__name__}:GodotTests"
SIGNALS = ("passed", "message")
MAX_MESSAGE = 500
MAX_JOB_BYTES = 2**22
"""What the launcher reads."""
_LAUNCHER = Path(__file__).with_name("driver") / "launcher.gd"
_LAUNCHED, _REFUSED = b"playproof: launched", b"playproof: locals are tracked"
_RUN = 'echo ready; exec "$@" --path "$0" 2>&1'
_OBJECT_ID = re.compile(r"#-?\d{6,}")


def case_of(test: InEngineTest) -> Case:
    return Case(ticks=test.ticks, watch=dict.fromkeys(SIGNALS, ""), setup=(("test", test.model_dump()),))


@cache
def _code_digest() -> str:
    return digest([path.read_text("utf-8") for path in (_LAUNCHER, *sorted(Path(__file__).parent.glob("*.py")))])[:12]


class GodotTests:
    def __init__(self, sandbox: Sandbox, limits: Limits, plain: bool) -> None:
        self._sandbox, self._limits = sandbox, limits
        self._process: Process | None = None

    def version(self) -> str:
        return f"{GodotEngine(self._sandbox, self._limits, True).version()}, launcher {_code_digest()}"

    def check(self, build: Build, case: Case) -> None:
        if reason := project.refusal(build):
            raise InputError(f"the game {reason}")
        if len(_job(build, _test_of(case), _secret()).encode()) >= MAX_JOB_BYTES:
            raise InputError(f"its test is larger than {MAX_JOB_BYTES // 2**20} MiB")

    def start(self, build: Build, case: Case) -> Driver:
        if reason := project.refusal(build):
            raise StoppedError(reason)
        return _Run(self, build, _test_of(case))

    def run(self, build: Build, test: InEngineTest) -> tuple[bool, str]:
        # The launcher's name is secret too, since a project can remap any path that it knows.
        secret, launcher = _secret(), f"{DRIVER}/{_secret()}.gd"
        files = opened(self._sandbox, self._limits, build.files.changed({test.script: None}))
        options = ("--headless", *OPTIONS, "--quit-after", str(test.ticks), "--script", f"res://{launcher}")
        with tempfile.TemporaryDirectory(prefix="playproof-") as name:
            _write(files.changed({launcher: _LAUNCHER.read_bytes()}), folder := Path(name, "game"))
            with closing(Process(self._sandbox, self._limits, _RUN, folder, options)) as process:
                self._process = process
                with process.cell.guard(self._limits.case_seconds + test.ticks * self._limits.tick_seconds):
                    passed, message = self._listen(process, _job(build, test, secret), secret, test)
        message = _OBJECT_ID.sub("", message).replace(str(folder), "").replace(launcher, "the launcher")
        return passed, message[:MAX_MESSAGE]

    def _listen(self, process: Process, job: str, secret: str, test: InEngineTest) -> tuple[bool, str]:
        if not process.output.readline(100):
            raise process.failure()
        room, launched, error = self._limits.output_mb * 2**20, False, ""
        while line := process.output.readline(room):
            if not (room := room - len(line)):
                raise StoppedError(self._limits.words("output"))
            text = line.decode(errors="replace").strip()
            if not launched and _REFUSED in line:
                return False, "the project turns on always_track_local_variables, which would show the test's secrets"
            if not launched and _LAUNCHED in line:
                launched = True
                process.send(job)
            elif test.fail_marker in text:
                return False, text.rpartition(test.fail_marker)[2].lstrip(": ") or "the test reported a failure"
            elif secret in text:
                return True, ""
            elif text.startswith("SCRIPT ERROR: "):
                error = error or f", after this error: {text.removeprefix('SCRIPT ERROR: ')}"
        if not launched:  # The player finds out whether the project or the machine is to blame.
            raise CrashError("Godot ended before it ran the launcher")
        if not 0 <= process.wait() < 128:
            raise process.death()
        return False, f"the test gave no verdict before the game quit or {test.ticks} ticks had passed{error}"

    def close(self) -> None:
        if self._process:
            self._process.close()


class _Run:
    def __init__(self, engine: GodotTests, build: Build, test: InEngineTest) -> None:
        self._engine, self._build, self._test = engine, build, test

    def advance(self, ticks: int, inputs: Sequence[Input]) -> Trace:
        """The whole test is one step, and every row has its outcome."""
        outcome: tuple[bool | str, ...] = self._engine.run(self._build, self._test)
        return Trace.from_runs(ticks, {name: ([0], [value]) for name, value in zip(SIGNALS, outcome, strict=True)})

    def frame(self) -> bytes:
        raise InputError("an in-engine test runs headless, and has no frame")


def _secret() -> str:
    return secrets.token_hex(16)


def _test_of(case: Case) -> InEngineTest:
    return InEngineTest.model_validate(dict(case.setup)["test"])


def _job(build: Build, test: InEngineTest, secret: str) -> str:
    source = build.files[test.script]  # It is empty when the player tries a game of empty files.
    text = (source and seal(source, test.pass_marker, secret)).decode("utf-8-sig", errors="replace")
    return json.dumps({"source": text, "script": test.script, "scene": test.scene}, ensure_ascii=False)


def _write(files: Tree, folder: Path) -> None:
    try:
        files.write(folder)
        share(folder)
    except (FileExistsError, IsADirectoryError, NotADirectoryError):
        raise StoppedError("has a file and a folder of one name, once its test and imports are added") from None
    except OSError as error:
        raise MachineError(f"cannot write the game's working copy: {error}") from None
