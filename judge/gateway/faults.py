"""Sorts a provider's errors by what the gateway does about them."""

import json
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, Literal, NamedTuple

MAX_REASON = 600
NO_CREDIT = re.compile(r"insufficient.(quota|balance|credit)|credit balance|specified API usage limits", re.IGNORECASE)
WRONG_KEY = re.compile(r"API.key.(not valid|invalid|expired)|(invalid|incorrect).(x-)?api.key", re.IGNORECASE)
CONTEXT_FULL = re.compile(
    r"context.(length|window|limit|size)|(prompt|input) (is )?too long|maximum (number of tokens|prompt length)"
    r"|input tokens exceed|request_too_large",
    re.IGNORECASE,
)
STATUS_BY_NAME = {"authentication|permission": 403, "not_found": 404, "invalid|context_length|policy|too_large": 400}


class Fault(NamedTuple):
    kind: Literal["passing", "lasting", "context", "rejected"]
    """Worth another try; no call will work (key, model, credit); the window is full; this one request is wrong."""
    reason: str
    retry_after: float = 0


def from_status(status: int, error: Any, headers: Mapping[str, str]) -> Fault:
    """`error` is the reply's JSON or text, already redacted."""
    text = json.dumps(error)
    reason = f"HTTP {status}: {_message(error)[:MAX_REASON]}"
    if NO_CREDIT.search(text):
        return Fault("lasting", reason)
    if status in (408, 409, 425, 429) or status >= 500:
        return Fault("passing", reason, _retry_after(headers))
    if status not in (400, 413, 422) or WRONG_KEY.search(text):
        return Fault("lasting", reason)
    return Fault("context" if CONTEXT_FULL.search(text) else "rejected", reason)


def from_event(error: Any) -> Fault:
    """An error inside a reply that began well. Unless it says otherwise, it is the server's."""
    details = error if isinstance(error, dict) else {}
    if isinstance(details.get("code"), int) and 400 <= details["code"] < 600:
        return from_status(details["code"], error, {})
    name = f"{details.get('type')} {details.get('code')}"
    return from_status(next((code for names, code in STATUS_BY_NAME.items() if re.search(names, name)), 500), error, {})


def _message(error: Any) -> str:
    if isinstance(error, dict) and (inner := error.get("error") or error.get("message") or error.get("detail")):
        return _message(inner)
    return " ".join(str(error).split())


def _retry_after(headers: Mapping[str, str]) -> float:
    with suppress(KeyError, ValueError):
        return float(headers["retry-after-ms"]) / 1000
    with suppress(KeyError, ValueError):
        return float(headers["retry-after"])
    with suppress(KeyError, ValueError):
        return parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time()
    return 0
