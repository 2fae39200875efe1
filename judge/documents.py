"""Reads the YAML and JSON files that people write, into validated models."""

import difflib
import json
from itertools import chain
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from playproof.judge.errors import InputError

T = TypeVar("T")
MAX_BYTES = 32 * 2**20
MAX_VALUES = 5_000_000
MAX_PROBLEMS = 8


class Model(BaseModel):
    """Immutable, and strict about unknown fields: a misspelt setting must never be ignored."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = {field.alias or name for name, field in cls.model_fields.items()}
        fields = {str(key).lower(): value for key, value in data.items()}
        if len(fields) < len(data):
            raise ValueError("a field is given twice, in different letter case")
        for key in sorted(fields.keys() - known - cls.model_fields.keys()):
            close = difflib.get_close_matches(key, known, 1)
            remedy = f"did you mean {close[0]!r}?" if close else f"the fields are {', '.join(sorted(known))}"
            raise ValueError(f"unknown field {key!r}; {remedy}")
        return fields


class _Loader(yaml.SafeLoader):
    """PyYAML keeps the last of two equal keys, which would drop a scenario or a setting in silence."""

    def construct_document(self, node: yaml.Node) -> Any:
        if _size(node, {}) > MAX_VALUES:
            raise yaml.MarkedYAMLError(problem=f"its aliases unfold to more than {MAX_VALUES:,} values")
        return super().construct_document(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def _size(node: yaml.Node, known: dict[int, int]) -> int:
    if id(node) not in known:
        is_mapping = isinstance(node, yaml.MappingNode)
        children = [] if isinstance(node, yaml.ScalarNode) else chain(*node.value) if is_mapping else node.value
        known[id(node)] = 1 + sum(_size(child, known) for child in children)
    return known[id(node)]


def load(content: bytes, name: str) -> Any:
    """The data in a file's bytes: JSON if `name` says so, otherwise YAML."""
    if len(content) > MAX_BYTES:
        raise InputError(f"{name}: larger than the limit of {MAX_BYTES // 2**20} MiB")
    try:
        return json.loads(content) if name.lower().endswith(".json") else yaml.load(content, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{name}{line}: not valid YAML: {error.problem}") from None
    except json.JSONDecodeError as error:
        raise InputError(f"{name}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except (yaml.YAMLError, UnicodeDecodeError):
        raise InputError(f"{name}: not readable text; save it as UTF-8") from None
    except RecursionError:
        raise InputError(f"{name}: nested too deeply") from None


def field(data: Any, name: str) -> Any:
    """One field of data that is not validated yet, in any letter case."""
    items = data.items() if isinstance(data, dict) else ()
    return next((value for key, value in items if str(key).lower() == name), None)


def validate(kind: type[T], data: Any, name: str) -> T:
    """`data` as a `kind`, or an error that names the file and each wrong field."""
    try:
        return TypeAdapter(kind).validate_python(data)
    except ValidationError as error:
        problems = [
            ": ".join(filter(None, [".".join(map(str, item["loc"])), item["msg"].removeprefix("Value error, ")]))
            for item in error.errors()[:MAX_PROBLEMS]
        ]
        raise InputError(f"{name}: " + "; ".join(problems)) from None


def parse(kind: type[T], content: bytes, name: str) -> T:
    return validate(kind, load(content, name), name)
