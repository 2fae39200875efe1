#!/usr/bin/env python3
"""The `playproof` command inside a solver's sandbox. It sends the game to the host, which plays it in another one."""

import argparse
import base64
import json
import os
import socket
import sys
from pathlib import Path

SOCKET = "/run/playproof/playtest.sock"


def _encode(path: Path) -> str:
    return base64.b64encode(path.read_bytes()).decode()


def main() -> int:
    parser = argparse.ArgumentParser("playproof", description="Plays the public scenarios, or inputs of your own.")
    parser.add_argument("command", choices=["playtest"])
    parser.add_argument("folder", nargs="?", type=Path, default=Path("/work"))
    parser.add_argument("--case", action="append", default=[], help="a scenario of playtest.yaml; the default is all")
    parser.add_argument("--inputs", type=Path, help="a JSON list of inputs by tick")
    parser.add_argument("--ticks", type=int)
    parser.add_argument("--seed", type=int)
    parser.add_argument("--screenshot", type=Path, help="save the last frame as a PNG")
    parser.add_argument("--contract", action="store_true", help="check a built game's bindings and demos")
    parser.add_argument("--json", action="store_true", help="print every signal at every tick")
    options = parser.parse_args()
    try:
        files = {}
        for folder, subfolders, names in os.walk(options.folder):
            subfolders[:] = [name for name in subfolders if name != ".git"]
            paths = [path for name in names if (path := Path(folder, name)).is_file()]
            files.update({str(path.relative_to(options.folder)): _encode(path) for path in paths})
        request = {name: getattr(options, name) for name in ("case", "ticks", "seed", "contract")}
        request.update(files=files, inputs=options.inputs and _encode(options.inputs))
        request.update(screenshot=options.screenshot is not None, as_json=options.json)
        with socket.socket(socket.AF_UNIX) as host:
            host.connect(SOCKET)
            host.sendall(json.dumps(request).encode())
            host.shutdown(socket.SHUT_WR)
            reply = json.load(host.makefile("rb"))
        if reply.get("frame"):
            options.screenshot.write_bytes(base64.b64decode(reply["frame"]))
    except (OSError, ValueError) as error:
        reply = {"error": error}
    if "error" in reply:
        print(f"error: {reply['error']}", file=sys.stderr)
        return 2
    print(reply["text"])
    return 0


if __name__ == "__main__":
    sys.exit(main())
