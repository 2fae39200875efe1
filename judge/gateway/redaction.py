"""Masks keys in what a provider sends."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

MIN_LENGTH = 8  # Shorter keys are placeholders for local servers, such as "EMPTY"; masking those would garble code.


def redact(text: str, secrets: Iterable[str]) -> str:
    for secret in secrets:
        if len(secret) >= MIN_LENGTH:
            text = text.replace(secret, "*" * len(secret))
    return text


def redact_events(events: list[Any], secrets: Iterable[str]) -> None:
    """Masks in place. A stream cuts text anywhere, so the strings at one path of all events are read as one text."""
    slots = defaultdict(list)
    for path, holder, key in _strings(events, ()):
        slots[path].append((holder, key))
    for pieces in slots.values():
        text = redact("".join(holder[key] for holder, key in pieces), secrets)
        start = 0
        for holder, key in pieces:
            end = start + len(holder[key])
            holder[key], start = text[start:end], end


def _strings(holder: Any, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any, Any]]:
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        inner = (*path, key) if isinstance(key, str) else path
        if isinstance(value, str):
            yield inner, holder, key
        elif isinstance(value, dict | list):
            yield from _strings(value, inner)
