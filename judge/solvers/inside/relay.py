"""Runs inside a solver's sandbox: `relay.py PORT SOCKET COMMAND...`. It uses the standard library alone.

Agents speak HTTP to a port, and the sandbox's only way out is a socket file, so this joins the two while COMMAND runs.
"""

import socket
import subprocess
import sys
import threading
from contextlib import suppress


def _carry(source: socket.socket, target: socket.socket) -> None:
    with suppress(OSError):
        while chunk := source.recv(65536):
            target.sendall(chunk)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def _join(agent: socket.socket, path: str) -> None:
    with suppress(OSError), agent, socket.socket(socket.AF_UNIX) as gateway:
        gateway.connect(path)
        agent.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        threading.Thread(target=_carry, args=(agent, gateway), daemon=True).start()
        _carry(gateway, agent)


def _serve(listener: socket.socket, path: str) -> None:
    while True:
        threading.Thread(target=_join, args=(listener.accept()[0], path), daemon=True).start()


def main() -> int:
    port, path, *command = sys.argv[1:]
    threading.Thread(target=_serve, args=(socket.create_server(("127.0.0.1", int(port))), path), daemon=True).start()
    try:
        code = subprocess.call(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(f"playproof could not start the solver: {error}", file=sys.stderr)
        return 127
    return code if code >= 0 else 128 - code


if __name__ == "__main__":
    sys.exit(main())
