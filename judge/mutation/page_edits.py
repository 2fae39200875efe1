"""Kinds of edit in HTML and CSS."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from playproof.judge.mutation.documents import Document, FileKind, each_as_the_next
from playproof.judge.mutation.edits import Edits
from playproof.judge.mutation.markup import Element, Rule, Text
from playproof.judge.syntax import Edit

_TEXT_TAGS = frozenset({"span", "div", "p", "output", "label", "b", "strong", "td", "dd", "li", "h1", "h2", "h3"})
_NAME = re.compile(r"[#.]([A-Za-z_][\w-]*)")


def _rules(document: Document) -> Iterator[Rule]:
    """Those for which a page or a script has the ids and classes, and that need no pointer over them."""
    for rule in document.rules:
        selectors = (part for part in rule.selector.split(",") if not re.search(":(hover|active|focus|visited)", part))
        if any(document.project.names.issuperset(_NAME.findall(selector)) for selector in selectors):
            yield rule


def _readouts(document: Document) -> Iterator[Element]:
    """Elements that hold only text, and that a script names."""
    for element in document.elements:
        if (
            element.tag in _TEXT_TAGS
            and element.content
            and not document.project.script_names.isdisjoint(element.names)
        ):
            yield element


def _without(document: Document, rule: Rule, name: str) -> Edit:
    """Takes the space before the declaration too."""
    declaration = rule.declarations[name]
    before = document.source[max(declaration.start - 200, 0) : declaration.start]
    return Edit(declaration.start - len(before) + len(before.rstrip()), declaration.end, b"")


def restyle(name: str, pattern: str, value: str | None) -> FileKind:
    """A property whose value fits the pattern gets another, or is dropped from a rule that has more."""

    def change(document: Document) -> Edits:
        for rule in _rules(document):
            if name in rule.values and re.fullmatch(pattern, rule.values[name].text):
                if value is not None:
                    yield rule.values[name].replace(value)
                elif len(rule.values) > 1:
                    yield _without(document, rule, name)

    return change


def _with_flag(element: Element, name: str) -> Edits:
    if name not in element.attributes:
        yield element.opening.replace(re.sub(r"(\s*/?>)\Z", rf" {name}\1", element.opening.text, count=1))


def hide_readout(document: Document) -> Edits:
    for element in _readouts(document):
        yield from _with_flag(element, "hidden")


def reveal_element(document: Document) -> Edits:
    for element in document.elements:
        if "hidden" in element.attributes:
            yield element.opening.replace(re.sub(r"""\shidden(=(""|"hidden"))?(?=[\s/>])""", "", element.opening.text))


def lift_out_of_flow(document: Document) -> Edits:
    """A readout is positioned absolutely, so that its neighbours move in under it."""
    names = {name for page in document.project.pages for element in _readouts(page) for name in element.names}
    for rule in _rules(document):
        if rule.selector[1:] in names and rule.values and "position" not in rule.values:
            name, first = next(iter(rule.declarations.items()))
            gap = document.source[_without(document, rule, name).start : first.start].decode("latin-1")
            yield first.replace(f"position: absolute;{gap}{first.text}")


def _background(rule: Rule) -> str | None:
    values = (rule.values[name].text for name in ("background-color", "background") if name in rule.values)
    return next((value for value in values if re.fullmatch(r"#\w+|[a-z]+|(rgb|hsl|var)\([^()]*\)", value)), None)


def blend_text(document: Document) -> Edits:
    """Text gets the colour of its rule's background, or else of the page's."""
    page = next(
        (found for r in document.rules if re.search(r"\bbody$", r.selector) and (found := _background(r))), "white"
    )
    for rule in _rules(document):
        if "color" in rule.values and (colour := _background(rule) or page) != "none":
            yield rule.values["color"].replace(colour)


def drop_highlight(document: Document) -> Edits:
    """A class that scripts put on and off loses its colour."""
    for rule in _rules(document):
        classes = set(re.findall(r"\.([A-Za-z_][\w-]*)", rule.selector))
        if classes & document.project.toggled_classes and len(rule.values) > 1:
            marks = ("color", "background", "background-color", "outline", "box-shadow", "filter")
            yield from (_without(document, rule, name) for name in marks if name in rule.values)


def swap_picture(document: Document) -> Edits:
    for tag, key in (("img", "src"), ("use", "href"), ("use", "xlink:href")):
        sources = (e.attributes[key] for e in document.elements if e.tag == tag and key in e.attributes)
        yield from each_as_the_next([source for source in sources if 0 < len(source.text) < 200])
    urls = [
        Text(found[1], value.start + found.start(1), value.start + found.end(1))
        for rule in _rules(document)
        for name, value in rule.values.items()
        if name.startswith("background") and (found := re.search(r"url\(([^)]{1,200})\)", value.text))
    ]
    yield from each_as_the_next(urls)


def swap_caption(document: Document) -> Edits:
    """With that of the next element of its kind."""
    captions = defaultdict(list)
    for element in document.elements:
        is_short = element.content and re.fullmatch(r"[^\s\d].{0,40}", element.content.text)
        is_caption = element.tag in _TEXT_TAGS | {"button", "a", "kbd", "dt", "th"} and "href" not in element.attributes
        if element.content and is_short and is_caption:
            captions[element.tag].append(element.content)
    for found in captions.values():
        yield from each_as_the_next(found)


def swap_readouts(document: Document) -> Edits:
    """Two that follow each other trade ids."""
    for one, other in pairwise(element for element in _readouts(document) if "id" in element.attributes):
        first, second = one.attributes["id"], other.attributes["id"]
        between = document.source[first.end : second.start].decode("latin-1")
        if one.tag == other.tag and len(between) < 400 and "<script" not in between.lower():
            yield Edit(first.start, second.end, (second.text + between + first.text).encode("latin-1"))


def _buttons(document: Document) -> Iterator[Element]:
    for element in document.elements:
        kind = element.attributes["type"].text if "type" in element.attributes else ""
        if element.tag == "button" or (element.tag == "input" and kind in ("button", "submit", "checkbox")):
            yield element


def disable_button(document: Document) -> Edits:
    for element in _buttons(document):
        yield from _with_flag(element, "disabled")


def rewire_button(document: Document) -> Edits:
    """It gets the next button's handler, or the data that a shared handler reads."""
    commands = defaultdict(list)
    for element in _buttons(document):
        for name, value in element.attributes.items():
            if name.startswith(("data-", "on")) and value.text:
                commands[name, document.source[value.start - 1]].append(value)
    for found in commands.values():
        yield from each_as_the_next(found)


def shrink_canvas(document: Document) -> Edits:
    for element in document.elements:
        for name, value in element.attributes.items():
            if element.tag == "canvas" and name in ("width", "height") and value.text.isdecimal():
                yield value.replace(str(int(value.text) * 3 // 4))
