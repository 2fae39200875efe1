"""Downloads the official build of Godot."""

import hashlib
import io
import os
import zipfile
from pathlib import Path

import httpx

from playproof.judge.agents.installing import processor
from playproof.judge.errors import PlayproofError

VERSION = "4.6.3-stable"
RELEASES = "https://github.com/godotengine/godot-builds/releases/download"
PLATFORMS = {"x86_64": "linux.x86_64", "aarch64": "linux.arm64"}
SHA512 = {
    "x86_64": "a035258da32b77f966a5376f9fa29c30a6adde826a85ba918e1605bd1fc9823e"
    "ba7d85f1dd5e748956bd2ba72827c0025ffa11bb82aec91128c407a2e723c99c",
    "aarch64": "447381de9ccc68aa02f37e279322289f7ddf88ce9b839ed88a97c73e01cdcda4"
    "6e026897e5d88722e08491f71b3d74f72dfeb22ec7e3add6fd3e9bfbbdad6751",
}
"""From releases/godot-4.6.3-stable.json in godotengine/godot-builds."""
SILENCE_SECONDS = 20


class ChecksumError(PlayproofError):
    """A download is not the file that was published. Nothing may be installed in its place unasked."""


def download(program: Path) -> None:
    """Raises `httpx.HTTPError` if the release cannot be reached."""
    name = f"Godot_v{VERSION}_{PLATFORMS[processor()]}"
    releases = os.environ.get("PLAYPROOF_GODOT_MIRROR") or RELEASES
    url = f"{releases.rstrip('/')}/{VERSION}/{name}.zip"
    content = httpx.get(url, follow_redirects=True, timeout=SILENCE_SECONDS).raise_for_status().content
    if hashlib.sha512(content).hexdigest() != SHA512[processor()]:
        raise ChecksumError(
            f"{url} does not have the official release's SHA-512, so Godot was not installed; "
            "try again, or name a Godot 4 in PLAYPROOF_GODOT"
        )
    program.write_bytes(zipfile.ZipFile(io.BytesIO(content)).read(name))
    program.chmod(0o755)
