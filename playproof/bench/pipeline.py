"""Times the commands and the reward API in a passing workspace of one game, and then on many copies of its results."""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil
import pyarrow as pa
import pyarrow.compute as pc
import yaml

from playproof.bench.timing import ROUNDS, Figures, Sizes, memory_mb, timed
from playproof.flows.pipeline import SCRIPTS
from playproof.judge import patches
from playproof.judge.errors import MachineError, PlayproofError
from playproof.judge.games import open_snapshot
from playproof.rewards import Rewards
from playproof.stages import records, tables
from playproof.stages.context import Context
from playproof.workspace import Workspace

SETTINGS = {"mutate": {"mutants": 10}, "tracks": {"repair": {"tasks_per_game": 2}}}
SOLVER_COPIES = 5


def measure(folder: Path, sizes: Sizes) -> Figures:
    with tempfile.TemporaryDirectory() as name:
        context = Workspace.create(root := Path(name), empty=True).context
        shutil.copytree(folder, context.games / folder.name)
        params = root / "params.yaml"
        params.write_text(yaml.safe_dump(yaml.safe_load(params.read_bytes()) | SETTINGS))
        figures = {"first_run_s": _command(root, "playproof", "run")[0]}
        figures["idle_run_s"] = _command(root, "playproof", "run")[0]
        for label, *command in (("help_s", "playproof", "--help"), ("idle_dvc_repro_s", "dvc", "repro")):
            figures[label] = median(_command(root, *command)[0] for _ in range(ROUNDS))
        figures |= {"reward_s": _reward(context), "verdicts": _multiply(context.data, sizes.verdicts)}
        figures["aggregate_s"], figures["aggregate_mb"] = _command(root, "playproof-stage", "aggregate")
        figures["report_s"], figures["report_mb"] = _command(root, "playproof", "report", "--replays", "0")
        return figures


def _command(root: Path, program: str, *arguments: str) -> tuple[float, int]:
    """Its seconds, and the peak memory of all its processes in MiB."""
    started, peak = time.perf_counter(), 0
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen([SCRIPTS / program, *arguments], cwd=root, stdout=log, stderr=log) as process,
    ):
        while True:
            try:
                process.wait(0.5)
                break
            except subprocess.TimeoutExpired:
                peak = max(peak, memory_mb(psutil.Process(process.pid)))
        if process.returncode:
            log.seek(0)
            raise MachineError(f"{program} {arguments[0]} failed: {log.read()[-500:].decode(errors='replace')}")
    return round(time.perf_counter() - started, 2), peak


def _reward(context: Context) -> float:
    """The median for the right fix. A new file makes each patch one that no cache has seen."""
    task = next(iter(records.tasks(context).values()))
    solved = context.track(task.track).solution(task, open_snapshot(records.snapshot_of(context, task)))
    times = []
    with Rewards(context.root) as judge:
        for number in range(ROUNDS + 1):
            patch = patches.diff(judge.checkout(task.id), solved.changed({"NOTES.md": b"%d\n" % number}))
            took, (reward,) = timed(judge.rewards, [(task.id, patch)])
            if reward.value != 1:
                raise PlayproofError(f"the reference fix of {task.id} got a reward of {reward.value}")
            times.append(took)
    return round(median(times[1:]) / 1000, 2)


def _multiply(data: Path, verdicts: int) -> int:
    """Copies the tasks and the controls' results under other names, until there are that many verdicts."""
    copies = range(-(-verdicts // (SOLVER_COPIES * tables.VERDICTS.arrow(data).num_rows)))
    tasks = tables.TASKS.arrow(data)
    tables.TASKS.write(data, pa.concat_tables(_renamed(tasks, "id", copy) for copy in copies))
    for table in (tables.ATTEMPTS, tables.VERDICTS):
        rows = table.arrow(data)
        rows = pa.concat_tables(_renamed(rows, "solver", copy) for copy in range(SOLVER_COPIES))
        rows = pa.concat_tables(_renamed(rows, "task", copy) for copy in copies)
        table.write(data, rows)
    return int(rows.num_rows)


def _renamed(rows: pa.Table, column: str, copy: int) -> pa.Table:
    names = pc.binary_join_element_wise(rows[column], str(copy), "-")
    return rows.set_column(rows.column_names.index(column), column, names)
