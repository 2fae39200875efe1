"""One container that runs the supervisor, and is gone when its owner is."""

import os
import secrets
import socket
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import docker
import psutil
from docker.errors import APIError, DockerException, NotFound
from docker.types import LogConfig, Mount
from docker.utils.socket import STDOUT, frames_iter

from playproof.judge.sandboxes import Limits
from playproof.judge.sandboxes.docker.image import connect, find_image, own_faults, user_id
from playproof.judge.sandboxes.link import BOOT

HOST_LABEL, OWNER_LABEL = "playproof.host", "playproof.owner"
REMOVE_SECONDS = 30


def host_name() -> str:
    """Where an owner's process number means something. One engine may serve several machines and namespaces."""
    with suppress(OSError):
        return f"{socket.gethostname()}/{Path('/proc/self/ns/pid').stat().st_ino}"
    return socket.gethostname()


def sweep(client: docker.DockerClient) -> None:
    """Removes what dead owners left: one that was killed before its container started could not end it."""
    for found in client.api.containers(all=True, filters={"label": f"{HOST_LABEL}={host_name()}"}):
        owner = found["Labels"].get(OWNER_LABEL, "")
        if owner.isdigit() and not psutil.pid_exists(int(owner)):
            _remove(client, found["Id"])


def _remove(client: docker.DockerClient, name: str) -> None:
    with suppress(DockerException, OSError):  # If the engine is down, the next sweep does it.
        try:
            client.api.remove_container(name, force=True, v=True)
        except NotFound:
            pass
        except APIError:  # It is removing itself.
            client.api.wait(name, timeout=REMOVE_SECONDS, condition="removed")


def _settings(limits: Limits, tasks: int, disks: Sequence[str], mounts: Mapping[str, Path]) -> dict[str, Any]:
    scratch = f"rw,exec,nosuid,nodev,size={limits.disk_mb}m,mode=755,uid={user_id()},gid={user_id()}"
    return {
        "auto_remove": True,
        "init": False,
        "network_mode": "none",
        "ipc_mode": "private",
        "cgroupns": "private",
        "read_only": True,
        "cap_drop": ["ALL"],
        "security_opt": ["no-new-privileges"],
        "mem_limit": limits.memory_mb * 2**20,
        "memswap_limit": limits.memory_mb * 2**20,
        "pids_limit": tasks,
        "tmpfs": dict.fromkeys(disks, scratch),
        "mounts": [Mount(inside, str(source), "bind", read_only=True) for inside, source in mounts.items()],
        "log_config": LogConfig(type="none"),
    }


class Container:
    def __init__(self, base: str, limits: Limits, tasks: int, disks: Sequence[str], mounts: Mapping[str, Path]) -> None:
        self._name = f"playproof-{secrets.token_hex(8)}"
        self._errors = bytearray()
        self._unread = memoryview(b"")
        with own_faults(), ExitStack() as kept:
            self._client = kept.enter_context(connect())
            api, image = self._client.api, find_image(self._client, base)
            sweep(self._client)
            kept.callback(_remove, self._client, self._name)
            api.create_container(
                image,
                name=self._name,
                entrypoint=list(BOOT),
                hostname="sandbox",
                stdin_open=True,  # Without `detach`, it is closed when we go, however we go.
                labels={HOST_LABEL: host_name(), OWNER_LABEL: str(os.getpid())},
                host_config=api.create_host_config(**_settings(limits, tasks, disks, mounts)),
                use_config_proxy=False,
            )
            stream: Any = api.attach_socket(self._name, {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1})
            kept.callback(stream.close)
            self._socket: socket.socket = getattr(stream, "_sock", stream)
            kept.callback(self._socket.close)
            self._socket.settimeout(None)
            self._frames: Iterator[tuple[int, bytes]] = frames_iter(stream, False)  # type: ignore[no-untyped-call]
            api.start(self._name)
            self._kept = kept.pop_all()

    def read(self, size: int) -> bytes:
        while not self._unread:
            if (frame := next(self._frames, None)) is None:
                return b""
            if frame[0] == STDOUT:
                self._unread = memoryview(frame[1])
            else:
                self._errors = (self._errors + frame[1])[-2000:]
        content, self._unread = self._unread[:size], self._unread[size:]
        return bytes(content)

    def write(self, content: bytes) -> None:
        self._socket.sendall(content)

    def complaint(self) -> str:
        return self._errors.decode(errors="replace").strip()

    def ran_out_of_memory(self) -> bool:
        with suppress(DockerException, OSError):
            filters = {"container": self._name, "event": "oom"}
            return any(self._client.api.events(since=1, until=int(time.time()) + 1, filters=filters))
        return False

    def hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self._kept.close()
