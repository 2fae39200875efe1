"""What the agents' launches have in common."""

import json
from collections.abc import Mapping
from typing import Any

from playproof.judge.agents import HOME, Brief, Launch
from playproof.judge.trees import Tree

KEY = "no-key"
"""The gateway adds the real one."""
PATIENCE_SECONDS = 3600
"""For one model call, which may be a long reply after the gateway's whole time of backing off."""
_PROMPT = ".prompt.md"


def merged(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    """Tables are merged key by key, other values are replaced, and None removes a key (RFC 7396)."""
    result = dict(ours)
    for key, value in theirs.items():
        if value is None:
            result.pop(key, None)
        elif isinstance(value, Mapping):
            result[key] = merged(ours[key] if isinstance(ours.get(key), Mapping) else {}, value)
        else:
            result[key] = value
    return result


def as_json(data: Mapping[str, Any]) -> bytes:
    return json.dumps(data, indent=2).encode()


def prompted(brief: Brief, command: list[str], environment: dict[str, str], home: dict[str, bytes]) -> Launch:
    """Gives the prompt on standard input.

    As an argument it would be limited in size, and an agent's `pkill -f` of a word in it would end the agent itself.
    """
    redirected = ["sh", "-c", f'exec "$@" < {HOME}/{_PROMPT}', "sh", *command]
    return Launch(redirected, environment, Tree(home | {_PROMPT: brief.prompt.encode()}))
