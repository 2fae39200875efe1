"""A real Prefect server on loopback, for the length of one run. Prefect's ephemeral one loses task records."""

import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playproof.judge import lifeline
from playproof.judge.errors import MachineError

START_SECONDS = 180
QUIET = {
    "PREFECT_SERVER_ANALYTICS_ENABLED": "false",
    "PREFECT_CLOUD_ENABLE_ORCHESTRATION_TELEMETRY": "false",
    "DO_NOT_TRACK": "1",
    "PREFECT_LOGGING_LEVEL": "CRITICAL",
}


@contextmanager
def prefect_server(home: Path) -> Iterator[None]:
    """Points Prefect at a server: the one in `PREFECT_API_URL`, or our own. Import Prefect inside this block."""
    for name, value in QUIET.items():
        os.environ.setdefault(name, value)
    if os.environ.get("PREFECT_API_URL"):
        yield
        return
    home.mkdir(parents=True, exist_ok=True)
    with socket.create_server(("127.0.0.1", 0)) as listener, (home / "server.log").open("wb") as log:
        password = f"playproof:{secrets.token_urlsafe()}"
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/api"
        ours = {"PREFECT_HOME": str(home), "PREFECT_SERVER_API_AUTH_STRING": password, "PREFECT_UI_ENABLED": "false"}
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(listener.fileno()), str(os.getpid())],
            env=os.environ | ours,
            pass_fds=[listener.fileno()],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    os.environ.setdefault("PREFECT_HOME", str(home))
    os.environ["no_proxy"] = ",".join(
        filter(None, [os.environ.get("no_proxy", os.environ.get("NO_PROXY")), "127.0.0.1"])
    )
    try:
        import httpx
        from prefect.settings import PREFECT_API_AUTH_STRING, PREFECT_API_URL, temporary_settings

        try:  # The socket is listening already, so this waits for the server to come up.
            httpx.get(f"{url}/health", timeout=START_SECONDS, trust_env=False).raise_for_status()
        except httpx.HTTPError:
            raise MachineError(f"the Prefect server did not start; see {home / 'server.log'}") from None
        with temporary_settings({PREFECT_API_URL: url, PREFECT_API_AUTH_STRING: password}):
            try:
                yield
            finally:
                _drain()
    finally:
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

    uvicorn.Server(uvicorn.Config(create_app(), log_level="warning")).run([socket.socket(fileno=descriptor)])


if __name__ == "__main__":
    _serve(*map(int, sys.argv[1:]))
