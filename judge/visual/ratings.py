"""People's ratings of generated games, as spreadsheets save them, and how far a model agrees with them."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from playproof.judge.errors import InputError

MAX_BYTES = 32 * 2**20
MEASURES = ("visual", "experience")
GOOD = 50
_NUMBER = re.compile(r"\d+([.,]\d+)?([eE][+-]?\d\d?)?")


class Rating(NamedTuple):
    solver: str
    task: str
    repeat: int
    rater: str
    visual: float | None
    experience: float | None


def read_ratings(content: bytes, name: str, out_of: float | None = None) -> list[Rating]:
    """Scaled to 100. A file whose ratings are all small must say what they are out of."""
    if len(content) > MAX_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_BYTES // 2**20} MiB")
    try:
        found = list(_rows(content.decode("utf-8-sig"), name))
    except UnicodeDecodeError:
        raise InputError(f"{name}: not UTF-8 text; save it as CSV UTF-8") from None
    except csv.Error as error:
        raise InputError(f"{name}: not readable as CSV: {error}") from None
    values = [value for rating in found for value in rating[4:] if isinstance(value, float)]
    if not values:
        raise InputError(f"{name}: it has no rating")
    if out_of is None and max(values) <= 10:
        raise InputError(f"{name}: no rating is above 10; say what they are out of, with --out-of")
    if max(values) > (top := out_of or 100):
        raise InputError(f"{name}: the rating {max(values):g} is above {top:g}")
    seen: dict[tuple[object, ...], Rating] = {}
    for rating in found:
        if seen.setdefault(rating[:4], rating) != rating:
            raise InputError(
                f"{name}: {rating.solver} on {rating.task} is rated twice; add a column `rater` or `repeat`"
            )
    return [r._replace(**{m: (v := getattr(r, m)) and v * 100 / top for m in MEASURES}) for r in seen.values()]


def _rows(text: str, name: str) -> Iterator[Rating]:
    for separator in ",;\t|":
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        for start, cells in enumerate(rows[:20]):
            header = [cell.strip().lower().removesuffix(" quality") for cell in cells]
            if {"solver", "task"} <= {*header} and {*header} & {*MEASURES}:
                if twice := [c for c in Rating._fields if header.count(c) > 1]:
                    raise InputError(f"{name}: the column {twice[0]} is there twice")
                for line, row in enumerate(rows[start + 1 :], start + 2):
                    if any(cell.strip() for cell in row):
                        yield _rating(header, row, f"{name}, row {line}")
                return
    raise InputError(f"{name}: no row names the columns solver, task, and visual or experience")


def _rating(header: list[str], row: list[str], where: str) -> Rating:
    if len(row) > len(header):
        raise InputError(f"{where}: more cells than columns; a decimal comma needs quotes, or another separator")
    cells = {column: cell.strip() for column, cell in zip(header, row, strict=False)}

    def number(column: str) -> float | None:
        if (cell := cells.get(column)) and not _NUMBER.fullmatch(cell):
            raise InputError(f"{where}: {column}: {cell!r} is not a number")
        return float(cell.replace(",", ".")) if cell else None

    if not (cells.get("solver") and cells.get("task")):
        raise InputError(f"{where}: the solver or the task is empty")
    if not (repeat := number("repeat") or 1.0).is_integer():
        raise InputError(f"{where}: repeat: {cells['repeat']!r} is not a whole number")
    return Rating(cells["solver"], cells["task"], int(repeat), cells.get("rater", ""), *map(number, MEASURES))


def agreement(people: Sequence[float], model: Sequence[float], sds: Sequence[float]) -> dict[str, float]:
    """A figure that these pairs leave undefined is left out. Balanced accuracy is for rating a game `GOOD` or more."""
    from scipy.stats import spearmanr

    pairs = list(zip(people, model, strict=True))
    figures = {"pairs": len(pairs), "mae": fmean(abs(ours - theirs) for ours, theirs in pairs)}
    if len(set(people)) > 1 and len(set(model)) > 1:
        figures["spearman"] = float(spearmanr(people, model).statistic)
    if sds:
        figures["repeat_sd"] = fmean(sds)
    classes = [[(theirs >= GOOD) == good for ours, theirs in pairs if (ours >= GOOD) == good] for good in (True, False)]
    return figures | ({"balanced_accuracy": fmean(map(fmean, classes))} if all(classes) else {})
