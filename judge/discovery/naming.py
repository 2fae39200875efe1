"""Names for signals: one for checks to use, and one in words for requirements and reports."""

import keyword
import re
from collections.abc import Collection, Sequence

from playproof.judge.checks.signals import Signals
from playproof.judge.discovery.survey import Candidate
from playproof.judge.manifest import Signal
from playproof.judge.mutation.sites import words

_LONG_FORMS = {"pos": "position", "vel": "velocity", "dir": "direction", "num": "number", "anim": "animation"}
_SILENT = ("instance", "this", "get", "is")


def name_signals(chosen: Sequence[Candidate], taken: Collection[str] = ()) -> dict[str, Signal]:
    """Each by the end of its path, as much of it as tells it from the others."""
    paths = [[said for name in found.names if (said := _said(name))] or ["value"] for found in chosen]
    signals: dict[str, Signal] = {}
    for found, path in zip(chosen, paths, strict=True):
        unique = (n for n in range(2, len(path)) if sum(other[-n:] == path[-n:] for other in paths) == 1)
        length = next(unique, len(path))
        parts = path[-length - (path[-length:][0] == "first") :]
        name = re.sub(r"\W+", "_", "_".join(parts), flags=re.ASCII).strip("_") or "value"
        if not name.isidentifier() or keyword.iskeyword(name) or hasattr(Signals, name):
            name = f"the_{name}"
        label = "the " + " ".join(parts) + " flag" * _is_flag(found)
        number = next(n for n in range(1, len(chosen) + len(taken) + 2) if _nth(name, n) not in {*signals, *taken})
        signals[_nth(name, number)] = Signal(read=found.read, label=label + f" {number}" * (number > 1))
    return signals


def _nth(name: str, number: int) -> str:
    return name if number == 1 else f"{name}_{number}"


def _is_flag(found: Candidate) -> bool:
    return all(isinstance(value, bool) for value in found.values)


def _said(name: str) -> str:
    pieces = re.findall(r"\d+|[^\W\d_]+", re.sub(r"[23]D\b", "", name))
    found = [word for piece in pieces for word in (words(piece) if piece.isascii() and piece.isalpha() else [piece])]
    return " ".join(_LONG_FORMS.get(word, word) for word in found if word not in _SILENT)
