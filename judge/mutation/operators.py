"""The catalogue of faults. An operator is some kinds of edit, in code of one dimension."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from playproof.judge import plugins
from playproof.judge.mutation import edits
from playproof.judge.mutation.sites import Dimension, Site
from playproof.judge.syntax import Edit


class Operator(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def dimension(self) -> Dimension: ...

    def edits(self, site: Site) -> Iterator[Edit]:
        """Each edit is one mutant. It may change what the site's statement does, and nothing that runs without it."""


@dataclass(frozen=True)
class Fault:
    name: str
    dimension: Dimension
    kinds: tuple[edits.Kind, ...]

    def edits(self, site: Site) -> Iterator[Edit]:
        if site.dimension == self.dimension:
            for kind in self.kinds:
                yield from kind(site)


_CATALOGUE: dict[Dimension, dict[str, tuple[edits.Kind, ...]]] = {
    "controls": {
        "unbound_key": (edits.rebind_key,),
        "reversed_control": (edits.flip_sign, edits.flip_arithmetic, edits.swap_choices),
        "ignored_input": (edits.drop_call, edits.drop_branch, edits.drop_assignment),
        "wrong_action": (edits.swap_name, edits.change_number, edits.flip_flag),
        "unfiltered_input": (edits.drop_guard, edits.drop_clause, edits.invert_condition),
    },
    "physics": {
        "wrong_magnitude": (edits.change_number,),
        "reversed_motion": (edits.flip_arithmetic, edits.flip_sign, edits.swap_axis),
        "missed_collision": (edits.drop_branch, edits.drop_guard, edits.drop_clause, edits.invert_condition),
        "shifted_boundary": (edits.shift_boundary, edits.drop_limit),
        "lost_motion": (edits.drop_update, edits.drop_assignment, edits.drop_call),
    },
    "rules": {
        "wrong_amount": (edits.change_number, edits.flip_arithmetic),
        "counted_twice": (edits.repeat_update,),
        "skipped_effect": (edits.drop_update, edits.drop_call, edits.drop_assignment, edits.drop_branch),
        "inverted_rule": (edits.invert_condition, edits.flip_flag, edits.swap_choices),
        "loosened_rule": (edits.drop_clause, edits.drop_guard, edits.drop_limit, edits.shift_boundary),
    },
    "state": {
        "state_not_set": (edits.drop_assignment, edits.drop_update),
        "wrong_state": (edits.flip_flag, edits.change_number, edits.swap_name, edits.swap_choices),
        "skipped_step": (edits.drop_call, edits.drop_branch),
        "wrong_transition": (edits.drop_guard, edits.drop_clause, edits.invert_condition, edits.shift_boundary),
    },
    "enemies": {
        "wrong_enemy_number": (edits.change_number, edits.shift_boundary, edits.repeat_update),
        "idle_enemy": (edits.drop_call, edits.drop_update, edits.drop_assignment, edits.drop_branch),
        "erratic_enemy": (edits.invert_condition, edits.flip_arithmetic, edits.flip_sign, edits.swap_choices),
        "unchecked_enemy": (edits.drop_guard, edits.drop_clause, edits.flip_flag),
    },
    "interface": {
        "stale_display": (edits.drop_assignment, edits.drop_call, edits.drop_branch),
        "wrong_label": (edits.swap_name, edits.swap_choices),
        "wrong_figure": (edits.change_number, edits.flip_arithmetic, edits.swap_axis),
        "shown_at_wrong_time": (edits.invert_condition, edits.flip_flag, edits.drop_clause, edits.shift_boundary),
    },
    "audio": {
        "silent_effect": (edits.drop_call, edits.drop_branch),
        "swapped_asset": (edits.swap_name, edits.swap_choices),
        "wrong_pitch_or_delay": (edits.change_number,),
        "broken_timer": (edits.drop_update, edits.drop_assignment, edits.repeat_update, edits.drop_guard),
    },
}
BUILT_IN: tuple[Operator, ...] = tuple(
    Fault(name, dimension, kinds) for dimension, faults in _CATALOGUE.items() for name, kinds in faults.items()
)


def find_operators(names: Sequence[str]) -> list[Operator]:
    """Built-in operators by name, others by import path, and every built-in one for `all`."""
    known = {operator.name: [operator] for operator in BUILT_IN} | {"all": list(BUILT_IN)}
    found = (known.get(name) or [plugins.find("operator", name, dict.fromkeys(known, ""))] for name in names)
    return list({operator.name: operator for group in found for operator in group}.values())
