"""The places in a game's code that ran, and what each one is about."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.syntax import Edit, Grammar

Dimension = Literal["controls", "physics", "rules", "state", "enemies", "interface", "audio"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)

_VOCABULARY: dict[Dimension, str] = {
    "controls": "key arrow keydown keyup keycode keyboard input button click pointer mouse touch press pressed held "
    "listen listener binding control direction steer command swipe vector",
    "physics": "velocity vx vy dx dy speed gravity drag friction accel acceleration thrust collide collision overlap "
    "bound bounce wall solid distance radius position move step push blocked walkable jump clamp farthest traversal",
    "rules": "score point coin gold reward bonus combo health hp damage live life ammo cost price value merge merged "
    "pickup collect heal potion xp experience inventory item energy fuel shield attack hit hurt best",
    "state": "state mode phase level stage floor reset restart start setup init pause paused resume win won lose lost "
    "over finish complete next save load storage serialize checkpoint respawn progress terminated playing",
    "enemies": "enemy enemie monster foe creature boss spawn spawner wave hazard trap mine obstacle chase patrol "
    "ghost threat random",
    "interface": "draw render paint hud label text display show hide hidden message banner overlay screen menu view "
    "element container class style color colour ctx canvas sprite actuator actuate html log",
    "audio": "sound audio sfx tone music volume pitch frequency oscillator beep mute muted timer timeout interval "
    "delay cooldown duration countdown elapsed asset",
}
_AMBIGUOUS = frozenset(
    {"key", "direction", "vector", "step", "move", "state", "next", "random", "value", "hit", "level"}
)
"""Words that games use in several senses, such as a door's key. They count for less."""
_TOPIC_OF = {word: dimension for dimension, words in _VOCABULARY.items() for word in words.split()}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def words(text: str) -> list[str]:
    """The lower-case words of identifiers, in any naming style."""
    return [word.lower() for word in _WORD.findall(text)]


@dataclass(frozen=True)
class Script:
    path: str
    source: bytes

    @cached_property
    def grammar(self) -> Grammar:
        return syntax.grammar_of(self.path)

    @cached_property
    def programs(self) -> list[Node]:
        return [program for program in syntax.programs(self.path, self.source) if not program.has_error]

    @cached_property
    def nodes(self) -> list[Node]:
        return [node for program in self.programs for node in syntax.walk(program)]

    def parses_with(self, edits: Collection[Edit]) -> bool:
        programs = syntax.programs(self.path, syntax.splice(self.source, edits))
        return sum(not program.has_error for program in programs) == len(self.programs)


@dataclass(frozen=True)
class Site:
    """A node, inside a statement that ran."""

    script: Script
    node: Node
    statement: Node

    @property
    def grammar(self) -> Grammar:
        return self.script.grammar

    @property
    def text(self) -> str:
        return syntax.text(self.node)

    @cached_property
    def functions(self) -> list[Node]:
        """Those around the node, innermost first."""
        return [outer for outer in syntax.ancestors(self.node) if outer.type in self.grammar.functions]

    @cached_property
    def function_words(self) -> list[str]:
        return next((found for function in self.functions if (found := words(_name_of(function)))), [])

    @cached_property
    def own_words(self) -> list[str]:
        """Those of the property or the line of code that the node belongs to."""
        pair = next((outer for outer in syntax.ancestors(self.node) if outer.type == "pair"), None)
        scope = pair if pair and pair.start_byte >= self.statement.start_byte else self.statement
        return words(syntax.text(scope).partition("\n")[0][:200])

    @cached_property
    def dimension(self) -> Dimension:
        """Judged from names: the node's own line, then its function, its statement and its file."""
        opening = words(syntax.text(self.statement).partition("\n")[0][:200])
        votes = dict.fromkeys(DIMENSIONS, 0.0)
        clues = ((self.own_words, 3), (self.function_words, 2.5), (opening, 1), (words(self.script.path), 2))
        for found, weight in clues:
            strength: dict[Dimension, float] = {}
            for word in (word if word in _TOPIC_OF else word.removesuffix("s") for word in found):
                if topic := _TOPIC_OF.get(word):
                    strength[topic] = max(strength.get(topic, 0), 0.3 if word in _AMBIGUOUS else 1)
            for topic, share in strength.items():
                votes[topic] += weight * share
        best = max(votes, key=lambda dimension: votes[dimension])
        return best if votes[best] else "rules"

    def replace(self, text: str, node: Node | None = None) -> Edit:
        node = node or self.node
        return Edit(node.start_byte, node.end_byte, text.encode())


def _name_of(function: Node) -> str:
    holder = function.parent
    owner = holder and next(filter(None, map(holder.child_by_field_name, ("name", "left", "key"))), None)
    return syntax.text(function.child_by_field_name("name") or owner).rpartition(".")[2]


def sites(script: Script, ran: Collection[int]) -> Iterator[Site]:
    """Every node whose statement starts at one of the offsets in `ran`."""
    for program in script.programs:
        stack: list[tuple[Node, Node | None]] = [(program, None)]
        while stack:
            node, statement = stack.pop()
            if syntax.is_statement(node, script.grammar):
                statement = node if node.start_byte in ran else None
            if statement is not None:
                yield Site(script, node, statement)
            if node.type in script.grammar.functions or node.type in ("field_definition", "annotations"):
                statement = None  # Defining a function runs none of it.
            stack += [(child, statement) for child in reversed(node.named_children)]
