"""Bug reports as a player would write them: what was done, what was seen and what should happen."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from playproof.judge.cases import TICKS_PER_SECOND
from playproof.judge.errors import GameError
from playproof.judge.games import Game
from playproof.judge.verdicts import Verdict

_IDENTIFIER = re.compile(r"\b(?:[a-z]+[A-Z]\w*|[A-Za-z]+_\w+)\b", re.ASCII)
_CODE_LIKE = re.compile(rf"{_IDENTIFIER.pattern}|[{{}}<>]|[a-z][-./][a-z]|\.\.\.$|Error\b", re.ASCII)


def write(game: Game, failures: Sequence[Verdict], catches: Mapping[str, int]) -> str:
    """Tells of the failure whose check catches the fewest other mutants, since that one says most about this bug."""
    verdict = min(failures, key=lambda v: (v.cause != "rule", catches[v.check], not _details(v), v.tick or 0, v.check))
    title = game.cases[verdict.case].scenario.title.rstrip(".")
    seen = "It does not go as it should"
    if verdict.cause == "control":
        seen = "The same thing happens when I touch nothing"
    elif verdict.cause == "vacuous":
        seen = "What I am waiting for never happens"
    elif verdict.tick is not None:
        seconds = (verdict.tick + 1) / TICKS_PER_SECOND
        moment = "Almost at once" if seconds < 0.25 else f"After about {seconds:.1f} seconds"
        seen = f"{moment}, {_details(verdict) or 'it goes wrong'}"
    return f"{title[0].upper()}{title[1:]}. {seen}. What should happen: {game.checks[verdict.check].rule}"


def _details(verdict: Verdict) -> str | None:
    facts = (str(verdict.observed), str(verdict.expected))
    if verdict.cause != "rule" or not verdict.subject or any(map(_CODE_LIKE.search, facts)):
        return None
    if facts[0] in ("true", "false", "unreadable") or _IDENTIFIER.search(verdict.subject):
        return f"{verdict.subject} is wrong" if not _IDENTIFIER.search(verdict.subject) else None
    return f"{verdict.subject} is {facts[0]}, when it should be {facts[1]}"


def plain_words(text: str) -> str:
    """The text with anything that looks like an identifier or a script's name taken apart."""
    spaced = _IDENTIFIER.sub(lambda name: re.sub(r"_+|(?<=[a-z])(?=[A-Z])", " ", name[0]), text)
    return re.sub(r"(?<=\w)\.(m?js|html|css|gd|tscn)", r" \1", spaced)


def verify_wording(game: Game) -> None:
    """Reports quote rules and titles, so neither may point into the code."""
    scripts = [path for path in game.files if path.endswith((".js", ".mjs", ".html", ".css", ".gd", ".tscn"))]
    texts = {f"the rule of {check.id}": check.rule for check in game.checks.values()}
    texts |= {f"the title of {name}": scenario.title for name, scenario in game.manifest.everything.items()}
    for where, text in texts.items():
        files = [PurePosixPath(path).name for path in scripts if PurePosixPath(path).name in text]
        names = [name for name in _IDENTIFIER.findall(text) if any(name.encode() in game.files[p] for p in scripts)]
        if files or names:
            raise GameError(f"{where} names {(files + names)[0]}; bug reports quote it, so use a player's words")
