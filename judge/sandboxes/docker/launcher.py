"""Stands in for a program in a container: hands its arguments and pipes to the cell's owner, and waits for the end.

It runs without Playproof on its path, so that it starts quickly.
"""

import json
import os
import socket
import stat
import sys
from contextlib import suppress


def main(address: str, *arguments: str) -> int:
    numbers = [1, 2]
    for number in (0, 3, 4):
        with suppress(OSError):
            if os.get_inheritable(number) and not stat.S_ISCHR(os.fstat(number).st_mode):
                numbers.append(number)
    with socket.socket(socket.AF_UNIX) as owner:
        owner.connect(address)
        socket.send_fds(owner, [b"\n"], numbers)
        owner.sendall(json.dumps([numbers, arguments]).encode() + b"\n")
        return (owner.recv(1) or b"\xff")[0]


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
