"""Ends a helper process when the process that wanted it is gone, however that one ended."""

import os
import threading
import time
from contextlib import suppress

import psutil

POLL_SECONDS = 0.2


def die_with(pid: int) -> None:
    def watch() -> None:
        with suppress(psutil.Error):
            owner = psutil.Process(pid)
            while owner.is_running() and owner.status() != psutil.STATUS_ZOMBIE:
                time.sleep(POLL_SECONDS)
        end_descendants(psutil.Process())
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def end_descendants(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        for child in process.children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
