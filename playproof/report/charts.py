"""The report's figures, as Plotly's JSON."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from typing import Any

import numpy as np

from playproof.stages.tables import Row

Figure = dict[str, Any]


def label(row: Row) -> str:
    name: str = row["solver"] + " (control)" * row["control"]
    return name


def survival(scores: Sequence[Row]) -> Figure | None:
    """The share of attempts that score at least so much."""
    found = defaultdict(list)
    for row in scores:
        if row["score"] is not None:
            found[label(row), row["control"]].append(row["score"])
    lines = []
    for (name, control), values in sorted(found.items()):
        steps = sorted({0, 100, *values})
        shares = 1 - np.searchsorted(sorted(values), steps) / len(values)
        line = {"shape": "vh", "dash": "dot" if control else "solid"}
        lines.append({"name": escape(name), "x": steps, "y": shares.tolist(), "mode": "lines", "line": line})
    return _figure("Survival", lines, "score at least", "share of attempts", yaxis={"range": [-0.03, 1.03]})


def cost_against_score(board: Sequence[Row]) -> Figure | None:
    points = [
        {"name": escape(label(row)), "x": [row["cost"]], "y": [row["score"]], "mode": "markers", **_errors([row])}
        for row in board
        if row["cost"] is not None and row["score"] is not None
    ]
    return _figure("Cost against score", points, "dollars", "score", xaxis={"rangemode": "tozero"})


def trends(nights: Sequence[Row]) -> Figure | None:
    found = defaultdict(list)
    for row in nights:
        if row["score"] is not None:
            found[f"{label(row)} on {row['release']}"].append(row)
    lines = [
        {"name": escape(name), "x": [r["night"] for r in rows], "y": [r["score"] for r in rows], **_errors(rows)}
        for name, rows in sorted(found.items())
    ]
    return _figure("Nights", lines, "", "score")


def signal(name: str, ours: Sequence[Any], reference: Sequence[Any], tick: int | None) -> Figure | None:
    """Values that are not numbers are plotted as names."""
    numeric = all(value is None or type(value) in (int, float) for value in (*ours, *reference))
    lines = [
        {
            "name": title,
            "y": [value if numeric or value is None else escape(str(value)[:40]) for value in values],
            "mode": "lines",
            "line": {"shape": "hv", "color": colour, "width": width},
        }
        for title, values, colour, width in (("reference", reference, "#9db4c8", 5), ("submission", ours, "#c2410c", 2))
    ]
    mark = {
        "type": "line",
        "x0": tick,
        "x1": tick,
        "yref": "paper",
        "y0": 0,
        "y1": 1,
        "line": {"dash": "dash", "width": 1},
    }
    axis = {"type": "linear" if numeric else "category", "automargin": True}
    return _figure(escape(name), lines, "tick", "", shapes=[] if tick is None else [mark], yaxis=axis)


def _errors(rows: Sequence[Row]) -> Figure:
    above, below = ([abs(row[end] - row["score"]) for row in rows] for end in ("high", "low"))
    return {"error_y": {"array": above, "arrayminus": below, "thickness": 1}}


def _figure(title: str, data: list[Figure], across: str, up: str, **layout: Any) -> Figure | None:
    for axis, text in (("xaxis", across), ("yaxis", up)):
        layout[axis] = layout.get(axis, {}) | {"title": {"text": text}}
    frame = {
        "title": {"text": title},
        "height": 320,
        "margin": {"t": 45, "b": 50, "l": 60, "r": 10},
        "showlegend": True,
    }
    return {"data": data, "layout": frame | layout} if data else None
