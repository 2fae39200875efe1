"""`playproof-stage NAME`: what `dvc.yaml` runs."""

import importlib
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from playproof.judge import lifeline
from playproof.judge.errors import MachineError, PlayproofError
from playproof.stages import frozen
from playproof.stages.context import OWNER, Context, write_json


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("usage: playproof-stage NAME. It is for dvc.yaml; `playproof stage NAME` runs one stage.")
    if owner := os.environ.get(OWNER):
        lifeline.die_with(int(owner))
    stage, started = sys.argv[1], time.monotonic()
    context = Context(Path.cwd())
    try:
        if stage in frozen.OUTPUTS and context.release:
            frozen.restore(context.root, context.release, frozen.OUTPUTS[stage], context.root)
        else:
            importlib.import_module(f"playproof.stages.{stage}").run(context)
        write_json(context.log_path(stage), {"seconds": round(time.monotonic() - started, 2), "counts": context.counts})
    except (PlayproofError, OSError) as error:
        with suppress(OSError):  # The owner reports what is in the log, unless the disk is too full for one.
            write_json(context.log_path(stage), {"error": str(error), "passing": isinstance(error, MachineError)})
            if owner:
                sys.exit(1)
        sys.exit(f"error: {stage}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
