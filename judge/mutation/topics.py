"""Tells what a piece of a game is about from the English words in its names."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import Literal, get_args

Dimension = Literal["controls", "physics", "rules", "state", "enemies", "interface", "audio"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)

_VOCABULARY: dict[Dimension, str] = {
    "controls": "key arrow keydown keyup keypress keycode keyboard input button click pointer mouse touch press "
    "pressed held listen listener binding control direction steer command swipe vector mousedown mouseup mousemove "
    "pointerdown pointerup pointermove touchstart touchend touchmove gamepad joystick",
    "physics": "velocity vx vy dx dy speed gravity drag friction accel acceleration thrust collide collision overlap "
    "bound bounce wall solid distance radius position move step push blocked walkable jump clamp farthest traversal "
    "physic pos collider intersect intercept impulse knockback rotate angle fall dash slide lift vel deltatime",
    "rules": "score point coin gold reward bonus combo health hp damage live life ammo cost price value merge merged "
    "pickup collect heal potion xp experience inventory item energy fuel shield attack hit hurt best stamina food",
    "state": "state mode phase level stage floor reset restart start setup init pause paused resume win won lose lost "
    "over finish complete next save load storage serialize checkpoint respawn progress terminated playing dead",
    "enemies": "enemy enemie monster foe creature boss spawn spawner wave hazard trap mine obstacle chase patrol "
    "ghost threat random mob zombie alien invader turret sentry spider asteroid slime",
    "interface": "draw render paint hud label text display show hide hidden message banner overlay screen menu view "
    "element container class style color colour ctx canvas sprite actuator actuate html log ui dom panel visible "
    "animation anim font texture image camera",
    "audio": "sound audio sfx tone music volume pitch frequency oscillator beep mute muted timer timeout interval "
    "delay cooldown duration countdown elapsed speaker hertz lifetime",
}
_AMBIGUOUS = frozenset(
    {"key", "direction", "vector", "step", "move", "state", "next", "random", "value", "hit", "level", "push", "pos"}
    | {"listener", "floor", "init", "start", "load", "point", "class", "deltatime", "log"}
)
"""Words that games use in several senses, such as a door's key. They count for less."""
_TOPIC_OF = {word: dimension for dimension, words in _VOCABULARY.items() for word in words.split()}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def words(text: str) -> list[str]:
    """The lower-case words of identifiers, in any naming style."""
    return [word.lower() for word in _WORD.findall(text)]


def path_words(path: str) -> list[str]:
    return words(path.rpartition(".")[0])


def dimension_of(*clues: tuple[Sequence[str], float]) -> Dimension:
    """Each clue is some words and their weight. Where none says anything, the answer is rules."""
    votes = dict.fromkeys(DIMENSIONS, 0.0)
    for found, weight in clues:
        strength: dict[Dimension, float] = {}
        joined = (first + second for first, second in pairwise(found))  # As in coolDown and key_up.
        for word in (word if word in _TOPIC_OF else word.removesuffix("s") for word in chain(found, joined)):
            if topic := _TOPIC_OF.get(word):
                strength[topic] = max(strength.get(topic, 0), 0.3 if word in _AMBIGUOUS else 1)
        for topic, share in strength.items():
            votes[topic] += weight * share
    best = max(votes, key=lambda dimension: votes[dimension])
    return best if votes[best] else "rules"
