"""Writes mined rules as a game's `checks.py` and its requirements."""

import json
from collections.abc import Collection, Sequence

from playproof.judge.checks import rules
from playproof.judge.games import manifest_of
from playproof.judge.hashing import digest
from playproof.judge.manifest import Manifest
from playproof.judge.mining.causes import SETTLED
from playproof.judge.mining.laws import Law
from playproof.judge.mining.miner import PLAY
from playproof.judge.mutation.sites import words
from playproof.judge.trees import Tree
from playproof.judge.validation.reports import plain_words

_OPERATORS = ("always", "never", "within")
_STAMP = "# Mined from play, and yours to edit. Stamp: "
_READING = f"""These rules were found by playing the working game, and all hold in the cases that the judge plays.
They do not describe all of the game, and situations that those never reach may have exceptions: keep that too.

A tick is 1/60 s. `TASK.md` says how each value is read. "While" means once that has been so for {SETTLED} ticks, and
`#` in a text stands for any number. Each situation that a rule speaks of must still come about in play."""


def sentence_of(said: str) -> str:
    text = plain_words(" ".join(said.replace("**", "*").split())).removesuffix(".") or " "
    return f"{text[0].upper()}{text[1:]}."


def files(manifest: Manifest, laws: Sequence[Law], on_screen: Collection[str]) -> dict[str, bytes]:
    checks, document = _checks(laws, on_screen), _requirements(manifest, laws)
    stamped = f"{_STAMP}{digest(checks, document)[:12]}\n{checks}"
    return {rules.FILE: stamped.encode(), manifest.requirements or "": document.encode()}


def is_unedited(folder: Tree) -> bool:
    paths = (rules.FILE, manifest_of(folder).requirements or "")
    checks, document = (folder.get(path, b"").decode("utf-8-sig", "replace").replace("\r\n", "\n") for path in paths)
    first, _, rest = checks.partition("\n")
    return first == _STAMP + digest(rest, document)[:12]


def _checks(laws: Sequence[Law], on_screen: Collection[str]) -> str:
    used = [name for name in _OPERATORS if any(code.startswith(name) for law in laws for code in law.findings)]
    parts = [f"from playproof.checks import {', '.join(['Findings', 'Signals', *sorted([*used, 'check'])])}\n"]
    for number, law in enumerate(laws, 1):
        tags = [law.tag, *["presentation"] * (law.subject in on_screen or law.subject.startswith("sound "))]
        options = [json.dumps(law.scenario or f"{PLAY}*"), f'covers="R{number}"', f"tags={json.dumps(tags)}"]
        options += ["control=True"] * law.control + ["one_seed=True"] * law.by_chance
        name = "_".join([f"r{number}", *words(law.subject)])
        text = sentence_of(law.wording or law.sentence).replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
        findings = "".join(f"    yield {finding}\n" for finding in law.findings)
        parts.append(
            f'@check({", ".join(options)})\ndef {name}(trace: Signals) -> Findings:\n    """{text}"""\n{findings}'
        )
    return "\n\n".join(parts)


def _requirements(manifest: Manifest, laws: Sequence[Law]) -> str:
    texts = (
        (f"{sentence_of(law.wording)} Exactly: " if law.wording else "") + sentence_of(law.sentence) for law in laws
    )
    marked = "\n".join(f"- **R{number}.** {text}" for number, text in enumerate(texts, 1))
    controls = ", ".join(c.name + f" ({' or '.join(c.keys)})" * bool(c.keys) for c in manifest.controls)
    lead = f"# {manifest.title}\n\nThe game answers to: {controls}.".replace("**", "")
    return f"{lead}\n\n{_READING}\n\n## Rules\n\n{marked}\n"
