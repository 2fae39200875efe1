"""One attempt by a program in a sandbox, whose only ways out are the model gateway and the playtest server."""

import shutil
import tempfile
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from playproof.judge.agents import HOME, INSTALLED, WORK, Launch
from playproof.judge.errors import InputError, MachineError
from playproof.judge.gateway import Api, Caps, Ending, Endpoint, Gateway
from playproof.judge.sandboxes import Job, Limits, Running, Sandbox
from playproof.judge.solvers import Assignment, Submission, UnfinishedError
from playproof.judge.solvers.inside import playtest, relay
from playproof.judge.solvers.playtest_server import serve_playtests
from playproof.judge.solvers.rounds import without_snapshots
from playproof.judge.trees import Tree

PORT = 8917
URL = f"http://127.0.0.1:{PORT}"
POLL_SECONDS = 0.1
KEPT_OUTPUT = 200_000
_SCRIPTS = "/opt/playproof"
_GATEWAY = "/run/playproof/gateway.sock"
_NOT_STARTED = b"playproof could not start the solver"
_ARCHIVES = {WORK: "work.tar", HOME: "home.tar"}
"""A program's memory between rounds. Only a sandbox unpacks these."""


@dataclass(frozen=True)
class Setup:
    launch: Launch
    tools: Path | None
    endpoint: Endpoint | None
    api: Api
    caps: Caps
    seconds: float
    limits: Limits


def remembers(assignment: Assignment) -> bool:
    """Whether the program starts in the home folder that an earlier round left."""
    return assignment.round is not None and _ARCHIVES[HOME] in assignment.round.memory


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
            is_silent = gateway is not None and not gateway.usage.calls
            is_full = gateway and gateway.ending and remembers(assignment)  # Earlier rounds filled its context window.
            if is_silent and not (running.broken or is_full) and _is_untouched(files, assignment):
                # That says nothing about the model.
                raise MachineError(
                    f"the solver {reason} with no answer from its model: {_last_words(running.output())}"
                )
            memory = _memory(running, assignment, files, is_silent)
    except MachineError as error:
        raise UnfinishedError(str(error), gateway.usage if gateway else None) from None
    if gateway is None:
        return Submission(files, reason, transcript=[output], memory=memory)
    return Submission(files, reason, gateway.usage, [*gateway.transcript(), output], memory)


def _is_untouched(files: Tree | None, assignment: Assignment) -> bool:
    if files is not None and assignment.round:
        files = without_snapshots(files)
    return files == assignment.workspace


def _memory(running: Running, assignment: Assignment, files: Tree | None, is_silent: bool) -> Tree | None:
    """Whole folders, so that a repository, links and modes carry over too. What is lost stays as it was before."""
    if not (now := assignment.round) or now.number == now.total:
        return None
    kept: dict[str, bytes | None] = {}
    if (work := running.archive(WORK)) or files is not None:
        kept[_ARCHIVES[WORK]] = work
    if not is_silent and (home := running.archive(HOME)):  # With no answer there may be no conversation to resume.
        kept[_ARCHIVES[HOME]] = home
    return now.memory.changed(kept)


def _job(setup: Setup, assignment: Assignment, folder: Path, sockets: dict[str, Path]) -> Job:
    scripts = folder / "scripts"
    scripts.mkdir()
    shutil.copy(relay.__file__, scripts / "relay.py")
    shutil.copy(playtest.__file__, scripts / "playproof")
    for path in (scripts, *scripts.iterdir(), *sockets.values()):  # The folder above them keeps other users out.
        path.chmod(0o777)
    launch, memory = setup.launch, assignment.round.memory if assignment.round else Tree({})
    archives = {inside: memory[name] for inside, name in _ARCHIVES.items() if name in memory}
    return Job(
        command=["python3", "-I", f"{_SCRIPTS}/relay.py", str(PORT), _GATEWAY, *launch.command],
        files=Tree({}) if WORK in archives else assignment.workspace,
        home=launch.home,
        environment=launch.environment | {"PATH": f"{_SCRIPTS}:{launch.environment.get('PATH', '/usr/bin:/bin')}"},
        # Login shells set a PATH of their own, and every one of those has /usr/local/bin.
        readable={_SCRIPTS: scripts, "/usr/local/bin/playproof": scripts / "playproof"}
        | ({INSTALLED: setup.tools.resolve()} if setup.tools else {}),
        sockets=sockets,
        limits=setup.limits,
        archives=archives,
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
