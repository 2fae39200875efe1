"""Has a model say mined rules in a player's words. Bug reports then quote those; the facts stay the checks'."""

import json
import re
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import httpx
from pydantic import TypeAdapter, ValidationError

from playproof.judge.errors import MachineError
from playproof.judge.gateway import Budget, Caps, Endpoint, Gateway
from playproof.judge.hashing import digest
from playproof.judge.mining.laws import Law
from playproof.judge.mining.writing import sentence_of

BATCH = 40
_REQUEST = """These rules were measured on the game {title}. Say each in a player's plain words, in one sentence.
Keep its meaning, every number and every quoted text exactly, and add no fact.
Answer with a JSON list of {count} strings, and nothing else.

{rules}"""
_FACT = re.compile(r'"(?:[^"\\]|\\.)*"|-?\d+(?:\.\d+)?')


def reworded(laws: Sequence[Law], title: str, endpoint: Endpoint, budget: Budget, journals: Path) -> list[Law]:
    """A wording is taken only if it has the rule's own numbers and quoted texts, and no others."""
    exact = [sentence_of(law.sentence) for law in laws]
    requests = [
        _REQUEST.format(title=title, count=len(batch), rules=json.dumps(batch, ensure_ascii=False, indent=0))
        for batch in (exact[start : start + BATCH] for start in range(0, len(exact), BATCH))
    ]
    answers = [_ask(endpoint, budget, journals, request) for request in requests]
    offered = [text for n, answer in enumerate(answers) for text in _listed(answer, len(exact[n * BATCH :][:BATCH]))]
    return [
        replace(law, wording=text) if 0 < len(text) <= 3 * len(said) and _facts(text) == _facts(said) else law
        for law, said, text in zip(laws, exact, offered, strict=True)
    ]


def _ask(endpoint: Endpoint, budget: Budget, journals: Path, request: str) -> str:
    """Through the gateway, whose journal answers the same request again without a second payment."""
    journal = journals / f"{digest(endpoint, request)}.jsonl"
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "model")
        client = httpx.Client(transport=httpx.HTTPTransport(uds=str(socket)), timeout=None, trust_env=False)
        with Gateway(endpoint, "chat", socket, journal, Caps(), budget), client:
            body = {"model": endpoint.model_id, "messages": [{"role": "user", "content": request}]}
            reply = client.post("http://gateway/v1/chat/completions", json=body)
    if not reply.is_success:
        raise MachineError(f"{endpoint.model} did not reword the rules: {reply.text[:300]}")
    return str(reply.json()["choices"][0]["message"].get("content") or "")


def _listed(answer: str, count: int) -> list[str]:
    """Empty wordings for a garbled answer."""
    try:
        texts = TypeAdapter(list[str]).validate_json(answer[answer.find("[") : answer.rfind("]") + 1])
    except ValidationError:
        texts = []
    return [text.strip() for text in texts] if len(texts) == count else [""] * count


def _facts(text: str) -> list[str]:
    return sorted(_FACT.findall(text))
