"""One attempt by a program in a sandbox, whose only ways out are the model gateway and the playtest server."""

import shutil
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from playproof.judge.agents import INSTALLED, Launch
from playproof.judge.errors import InputError, MachineError
from playproof.judge.gateway import Api, Caps, Ending, Endpoint, Gateway
from playproof.judge.sandboxes import Job, Limits, Running, Sandbox
from playproof.judge.solvers import Assignment, Submission, UnfinishedError
from playproof.judge.solvers.inside import playtest, relay
from playproof.judge.solvers.playtest_server import serve_playtests

PORT = 8917
URL = f"http://127.0.0.1:{PORT}"
POLL_SECONDS = 0.1
KEPT_OUTPUT = 200_000
_SCRIPTS = "/opt/playproof"
_GATEWAY = "/run/playproof/gateway.sock"
_NOT_STARTED = b"playproof could not start the solver"


@dataclass(frozen=True)
class Setup:
    launch: Launch
    tools: Path | None
    endpoint: Endpoint | None
    api: Api
    caps: Caps
    seconds: float
    limits: Limits


def attempt(sandbox: Sandbox, setup: Setup, assignment: Assignment) -> Submission:
    """Raises `UnfinishedError` if it ended for a reason that is not the solver's own."""
    gateway = None
    try:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="playproof-")))
            sockets = {playtest.SOCKET: folder / "playtest.sock"}
            stack.enter_context(serve_playtests(sockets[playtest.SOCKET], assignment.run.settings))
            spending = stack.enter_context(ExitStack())
            if setup.endpoint:
                sockets[_GATEWAY] = folder / "gateway.sock"
                assignment.journal.parent.mkdir(parents=True, exist_ok=True)
                gateway = Gateway(
                    setup.endpoint, setup.api, sockets[_GATEWAY], assignment.journal, setup.caps, assignment.run.budget
                )
                spending.enter_context(gateway)
            running = stack.enter_context(closing(sandbox.start(_job(setup, assignment, folder, sockets))))
            ending = _watch(running, gateway, setup.seconds, assignment)
            running.stop()
            spending.close()
            ending = (gateway and gateway.ending) or ending  # A call that was still failing ends it only now.
            if not ending.scored:
                raise MachineError(ending.reason)
            output = {"output": running.output()[-KEPT_OUTPUT:].decode(errors="replace")}
            try:
                files, reason = running.files(), ending.reason
            except InputError as error:
                files, reason = None, f"{ending.reason}; its files were refused: {error}"
            if gateway and not (gateway.usage.calls or running.broken) and files == assignment.workspace:
                # That says nothing about the model.
                raise MachineError(
                    f"the solver {reason} with no answer from its model: {_last_words(running.output())}"
                )
    except MachineError as error:
        raise UnfinishedError(str(error), gateway.usage if gateway else None) from None
    if gateway is None:
        return Submission(files, reason, transcript=[output])
    return Submission(files, reason, gateway.usage, [*gateway.transcript(), output])


def _job(setup: Setup, assignment: Assignment, folder: Path, sockets: dict[str, Path]) -> Job:
    scripts = folder / "scripts"
    scripts.mkdir()
    shutil.copy(relay.__file__, scripts / "relay.py")
    shutil.copy(playtest.__file__, scripts / "playproof")
    for path in (scripts, *scripts.iterdir(), *sockets.values()):  # The folder above them keeps other users out.
        path.chmod(0o777)
    launch = setup.launch
    return Job(
        command=["python3", "-I", f"{_SCRIPTS}/relay.py", str(PORT), _GATEWAY, *launch.command],
        files=assignment.workspace,
        home=launch.home,
        environment=launch.environment | {"PATH": f"{_SCRIPTS}:{launch.environment.get('PATH', '/usr/bin:/bin')}"},
        # Login shells set a PATH of their own, and every one of those has /usr/local/bin.
        readable={_SCRIPTS: scripts, "/usr/local/bin/playproof": scripts / "playproof"}
        | ({INSTALLED: setup.tools.resolve()} if setup.tools else {}),
        sockets=sockets,
        limits=setup.limits,
    )


def _watch(running: Running, gateway: Gateway | None, seconds: float, assignment: Assignment) -> Ending:
    started = time.monotonic()
    while True:
        code = running.wait(POLL_SECONDS)
        if gateway and gateway.ending:
            return gateway.ending
        if running.broken:
            return Ending(f"the solver {running.broken}", scored=True)
        if code is not None:
            if code == 127 and running.output().startswith(_NOT_STARTED):
                return Ending(_last_words(running.output()), scored=False)
            return Ending("finished" if code == 0 else f"ended with status {code}", scored=True)
        if assignment.run.cancelled.is_set():
            return Ending("the run was cancelled", scored=False)
        if time.monotonic() - started - (gateway.waited if gateway else 0) > seconds:
            return Ending(f"reached its limit of {seconds:g} seconds", scored=True)


def _last_words(output: bytes) -> str:
    return " ".join(output[-400:].decode(errors="replace").split())
