"""Content hashes, and the seeded choices that are made from them."""

import hashlib
import json
import random
from typing import Any

from pydantic_core import to_jsonable_python


def digest(*parts: Any) -> str:
    """A hash of plain data, dataclasses and models, whatever the order of their keys."""
    text = json.dumps(parts, sort_keys=True, default=to_jsonable_python)
    return hashlib.sha256(text.encode()).hexdigest()


def seeded(*parts: Any) -> random.Random:
    """A generator that depends on `parts` alone, so one game's draws never move another's."""
    return random.Random(digest(*parts))
