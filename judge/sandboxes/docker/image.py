"""Reaches the Docker engine, and builds the sandbox's image on first need."""

import io
import os
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import docker
from docker.errors import BuildError, DockerException, ImageNotFound
from filelock import FileLock
from platformdirs import user_cache_path

from playproof.judge.errors import MachineError
from playproof.judge.hashing import digest
from playproof.judge.progress import say

DEFAULT_BASE = "debian:bookworm-slim"
DOCKERFILE = Path(__file__).with_name("Dockerfile")
INSTEAD_OF_ROOT = 65532


def user_id() -> int:
    """The sandbox's user and group."""
    return os.getuid() or INSTEAD_OF_ROOT


def share_socket(path: Path) -> None:
    """Root's socket is closed to the sandbox's user, until it has that user's group."""
    if os.getuid() == 0:
        os.chown(path, -1, user_id())
        path.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IRGRP | stat.S_IWGRP)


@contextmanager
def own_faults() -> Iterator[None]:
    try:
        yield
    except (DockerException, OSError) as error:
        raise MachineError(f"Docker failed: {getattr(error, 'explanation', None) or error}") from None


def connect() -> closing[docker.DockerClient]:
    try:
        return closing(docker.from_env())
    except DockerException as error:
        raise MachineError(f"no Docker engine answers; start one, or name it in DOCKER_HOST ({error})") from None


def image_tag(base: str) -> str:
    return f"playproof-sandbox:{digest(DOCKERFILE.read_text('utf-8'), base, user_id())[:16]}"


def find_image(client: docker.DockerClient, base: str) -> str:
    tag = image_tag(base)
    if not _exists(client, tag):
        with FileLock(user_cache_path("playproof", ensure_exists=True) / "docker-image.lock"):
            if not _exists(client, tag):
                _build(client, base, tag)
    return tag


def _exists(client: docker.DockerClient, tag: str) -> bool:
    with suppress(ImageNotFound):
        return bool(client.images.get(tag))
    return False


def _build(client: docker.DockerClient, base: str, tag: str) -> None:
    say(f"building the image {tag} from {base}")
    try:
        client.images.build(
            fileobj=io.BytesIO(DOCKERFILE.read_bytes()),
            tag=tag,
            buildargs={"BASE": base, "UID": str(user_id())},
            network_mode=os.environ.get("PLAYPROOF_DOCKER_BUILD_NETWORK") or None,
            rm=True,
            forcerm=True,
        )
    except BuildError as error:
        log = "".join(str(line.get("stream", "")) for line in error.build_log if isinstance(line, dict))
        raise MachineError(
            f"the image could not be built from {base}: {error.msg}\n{log[-600:].strip()}\n"
            "PLAYPROOF_DOCKER_BASE must name a Debian image that the engine has or can pull"
        ) from None
