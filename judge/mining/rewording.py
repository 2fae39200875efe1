"""Has a model say mined rules in a player's words. Bug reports then quote those; the facts stay the checks'."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from pydantic import BaseModel

from playproof.judge.asking import Asker, GarbledError
from playproof.judge.mining.laws import Law
from playproof.judge.mining.writing import sentence_of

BATCH = 40
_REQUEST = """These rules were measured on the game {title}. Say each in a player's plain words, in one sentence.
Keep its meaning, every number and every quoted text exactly, and add no fact. Give {count} sentences, in order.

{rules}"""
_FACT = re.compile(r'"(?:[^"\\]|\\.)*"|-?\d+(?:\.\d+)?')


class Wordings(BaseModel):
    sentences: list[str]


def reworded(laws: Sequence[Law], title: str, asker: Asker) -> list[Law]:
    """A wording is taken only if it has the rule's own numbers and quoted texts, and no others."""
    exact = [sentence_of(law.sentence) for law in laws]
    offered = [text for start in range(0, len(exact), BATCH) for text in _ask(exact[start:][:BATCH], title, asker)]
    return [
        replace(law, wording=text) if 0 < len(text) <= 3 * len(said) and _facts(text) == _facts(said) else law
        for law, said, text in zip(laws, exact, offered, strict=True)
    ]


def _ask(rules: list[str], title: str, asker: Asker) -> list[str]:
    request = _REQUEST.format(title=title, count=len(rules), rules=json.dumps(rules, ensure_ascii=False, indent=0))
    try:
        answer = asker.ask(Wordings, [request], fits=lambda found: len(found.sentences) == len(rules))
    except GarbledError:
        return [""] * len(rules)
    return [text.strip() for text in answer.sentences]


def _facts(text: str) -> list[str]:
    return sorted(_FACT.findall(text))
