"""A real Prefect server, for one run or for `playproof serve`. Prefect's ephemeral one loses task records."""

import json
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from playproof.judge import lifeline
from playproof.judge.errors import InputError, MachineError

START_SECONDS = 180
PASSWORD = "PREFECT_SERVER_API_AUTH_STRING"
LOOPBACK = ("127.0.0.1", "localhost")
QUIET = {
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "DO_NOT_TRACK": "1",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
}


@contextmanager
def prefect_server(home: Path, address: tuple[str, int] | None = None) -> Iterator[str]:
    """Points Prefect at a server, and gives its URL. Import Prefect inside this block.

    The server is the one in `PREFECT_API_URL`, or the one that `playproof serve` keeps up, or else our own. With an
    `address`, ours shows its UI there.
    """
    for name, value in QUIET.items():
        os.environ.setdefault(name, value)
    if url := os.environ.get("PREFECT_API_URL"):
        yield url
        return
    home.mkdir(parents=True, exist_ok=True)
    os.environ.setdefault("PREFECT_HOME", str(home))
    os.environ["no_proxy"] = ",".join(
        filter(None, [os.environ.get("no_proxy", os.environ.get("NO_PROXY")), "127.0.0.1"])
    )
    with ExitStack() as stack:
        if not (found := _served(home)):
            found = stack.enter_context(_own_server(home, address))
        elif address:
            raise InputError(f"this workspace is served already, at {found[0].removesuffix('/api')}")
        import httpx
        from prefect.settings import PREFECT_API_AUTH_STRING, PREFECT_API_URL, temporary_settings

        try:  # The socket is listening already, so this waits for the server to come up.
            httpx.get(f"{found[0]}/health", timeout=START_SECONDS, trust_env=False).raise_for_status()
        except httpx.HTTPError:
            raise MachineError(f"the Prefect server did not start; see {home / 'server.log'}") from None
        stack.enter_context(temporary_settings({PREFECT_API_URL: found[0], PREFECT_API_AUTH_STRING: found[1]}))
        stack.callback(_drain)
        yield found[0]


def _served(home: Path) -> tuple[str, str | None] | None:
    """The lock tells a live server from the note of one that was killed."""
    try:
        with FileLock(home / "served.lock", timeout=0):
            return None
    except Timeout:
        url, password = json.loads((home / "served.json").read_bytes())
        return url, password


@contextmanager
def _own_server(home: Path, address: tuple[str, int] | None) -> Iterator[tuple[str, str | None]]:
    host, port = address or ("127.0.0.1", 0)
    password = os.environ.get(PASSWORD) or (None if address else f"playproof:{secrets.token_urlsafe()}")
    if not (password or host in LOOPBACK):
        raise InputError(f"serving on {host} needs a password; set {PASSWORD} to USER:PASSWORD")
    with ExitStack() as stack:
        try:
            listener = socket.create_server((host, port))
        except OSError as error:
            raise InputError(f"cannot listen on {host}:{port}: {error.strerror}") from None
        with listener, (home / "server.log").open("ab") as log:
            origin = f"http://{'127.0.0.1' if host == '0.0.0.0' else host}:{listener.getsockname()[1]}"
            ours = {
                "PREFECT_HOME": str(home),
                "PREFECT_UI_ENABLED": str(bool(address)),
                "PREFECT_UI_API_URL": "/api",
                "PREFECT_UI_STATIC_DIRECTORY": str(home / "ui"),
                "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
                "PREFECT_SERVER_CORS_ALLOWED_ORIGINS": origin,
            }
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(listener.fileno()), str(os.getpid())],
                env=os.environ | ours | ({PASSWORD: password} if password else {}),
                pass_fds=[listener.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        stack.callback(_stop, process)
        if address:
            (note := home / "served.json").touch(0o600)
            note.write_text(json.dumps([f"{origin}/api", password]))
            stack.enter_context(FileLock(home / "served.lock"))
        yield f"{origin}/api", password


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(10)
    process.kill()
    process.wait()


def _drain() -> None:
    """Task states and logs travel in the background, and must arrive before the server goes."""
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker

    for worker in (EventsWorker, APILogWorker):
        worker.drain_all(timeout=10)
    time.sleep(0.2)


def _serve(descriptor: int, owner: int) -> None:
    lifeline.die_with(owner)
    import uvicorn
    from prefect.server.api.server import create_app
    from starlette.responses import Response

    app = create_app()

    async def guarded(scope: Any, receive: Any, send: Any) -> None:
        """With no password, a page from elsewhere must not reach the API through the user's browser."""
        headers = dict(scope.get("headers", ()))
        host = headers.get(b"host", b"localhost").decode("latin-1")
        is_own = host.partition(":")[0] in LOOPBACK and headers.get(b"origin", b"").decode("latin-1") in (
            "",
            f"http://{host}",
        )
        await (app if is_own or PASSWORD in os.environ else Response(status_code=403))(scope, receive, send)

    uvicorn.Server(uvicorn.Config(guarded, log_level="warning")).run([socket.socket(fileno=descriptor)])


if __name__ == "__main__":
    _serve(*map(int, sys.argv[1:]))
