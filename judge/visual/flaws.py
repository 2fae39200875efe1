"""What is visibly wrong with a recording, found from pixels and layout with no model."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from playproof.judge.visual.film import Box, Film, Still, picture_of

BLANK, MISSING, OVERLAP, OFF_SCREEN = FLAWS = "blank", "missing texture", "overlap", "off screen"
EDGE = 0.01


def is_blank(still: Still) -> bool:
    pixels = np.asarray(picture_of(still).convert("L"), int)
    return bool((np.abs(pixels - np.median(pixels)) > 8).mean() < 0.0005)


def flaws_of(film: Film) -> list[str]:
    """Each starts with its kind. Text may cross other text or the edge as it floats by, so that must last."""
    found = [f"{BLANK}: {words}" for words in film.cut_short]
    for shot in dict.fromkeys(still.shot for still in film.stills):
        stills = [still for still in film.stills if still.shot == shot]
        found += [f"{BLANK}: {shot}, tick {still.tick}" for still in stills if is_blank(still)]
        found += [f"{MISSING}: {name}" for still in stills for name in still.layout.missing]
        found += [f"{MISSING}: placeholder magenta in {shot}" for still in stills if _has_placeholder(still)]
        seen = Counter(flaw for still in stills for flaw in dict(_misplaced(still.layout.boxes)).items())
        places = Counter(place for place, _ in seen.elements())
        found += {place: words for place, words in seen if places[place] >= min(2, len(stills))}.values()
    return list(dict.fromkeys(found))


def _has_placeholder(still: Still) -> bool:
    red, green, blue = np.moveaxis(np.asarray(picture_of(still)), 2, 0)
    return bool(((red > 240) & (green < 20) & (blue > 240)).mean() > 0.002)


def _misplaced(boxes: list[Box]) -> Iterator[tuple[object, str]]:
    """Each fault's place, and its words."""
    for box in boxes:
        if min(box.left, box.top) < -EDGE or max(box.right, box.bottom) > 1 + EDGE:
            yield _spot(box), f"{OFF_SCREEN}: {box.text!r}"
    for one, other in combinations(boxes, 2):
        width = min(one.right, other.right) - max(one.left, other.left)
        height = min(one.bottom, other.bottom) - max(one.top, other.top)
        smaller = min((box.right - box.left) * (box.bottom - box.top) for box in (one, other))
        if one.text != other.text and min(width, height) > 0 and width * height > smaller / 4:  # Or it is a shadow.
            yield (_spot(one), _spot(other)), f"{OVERLAP}: {one.text!r} and {other.text!r}"


def _spot(box: Box) -> tuple[float, float]:
    return round(box.left, 2), round(box.top, 2)
