"""What an operator is, and how one is found."""

from collections.abc import Iterator, Sequence
from typing import Protocol, runtime_checkable

from playproof.judge import plugins
from playproof.judge.mutation.documents import Document
from playproof.judge.mutation.faults import FAULTS
from playproof.judge.mutation.sites import Site
from playproof.judge.mutation.topics import Dimension
from playproof.judge.syntax import Edit


class Operator(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def dimension(self) -> Dimension: ...

    def edits(self, site: Site) -> Iterator[Edit]:
        """Each edit is one mutant. It may change what the site's statement does, and nothing that runs without it."""


@runtime_checkable
class FileOperator(Operator, Protocol):
    """One that also edits what is not code."""

    def file_edits(self, document: Document) -> Iterator[Edit]:
        """Each edit is one mutant. In a page it must leave the inline scripts alone."""


BUILT_IN: tuple[Operator, ...] = FAULTS


def find_operators(names: Sequence[str]) -> list[Operator]:
    """Built-in operators by name, others by import path, and every built-in one for `all`."""
    known = {operator.name: [operator] for operator in BUILT_IN} | {"all": list(BUILT_IN)}
    found = (known.get(name) or [plugins.find("operator", name, dict.fromkeys(known, ""))] for name in names)
    return list({operator.name: operator for group in found for operator in group}.values())
