"""What a vision model is asked about a game, and how its marks become V."""

from collections.abc import Mapping
from statistics import fmean
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, NonNegativeFloat, model_validator

from playproof.judge.cases import Text
from playproof.judge.documents import Model
from playproof.judge.gateway import Endpoint

Group = Literal["interface", "motion", "content", "art"]
Rubric = Annotated[dict[Group, Annotated[tuple[Text, ...], Field(min_length=1)]], Field(min_length=4)]
TOP_MARK = 4


class Visual(Model):
    """The `visual` section of `params.yaml`."""

    judge: Endpoint | None = None
    repeats: int = Field(3, ge=1, le=20)
    weights: dict[Group, NonNegativeFloat] = Field({"interface": 0.10, "motion": 0.18, "content": 0.27, "art": 0.45})
    deficient_below: float = Field(25, ge=0, le=100)
    cap: float = Field(40, ge=0, le=100)
    """V is at most this if any group is deficient."""

    @model_validator(mode="after")
    def _weights_add_up(self) -> Self:
        if self.weights.keys() != set(get_args(Group)) or abs(sum(self.weights.values()) - 1) > 1e-9:
            raise ValueError(f"weights: give {', '.join(get_args(Group))}, adding up to 1")
        return self


def items_of(rubric: Rubric) -> dict[str, str]:
    return {f"{group}{n}": text for group, texts in rubric.items() for n, text in enumerate(texts, 1)}


def group_scores(rubric: Rubric, marks: Mapping[str, float]) -> dict[Group, float]:
    return {
        group: 100 * fmean(marks[f"{group}{n}"] for n in range(1, len(texts) + 1)) / TOP_MARK
        for group, texts in rubric.items()
    }


def visual_score(groups: Mapping[Group, float], settings: Visual) -> float:
    weighted = min(sum(settings.weights[group] * value for group, value in groups.items()), 100)
    return min(weighted, settings.cap) if min(groups.values()) < settings.deficient_below else weighted
