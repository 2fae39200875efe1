"""Kinds of edit in Godot's scenes, resources and input map. Each leaves the file as the editor could have saved it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from playproof.judge.mutation.documents import Document, FileKind, each_as_the_next
from playproof.judge.mutation.edits import Edits, other_numbers
from playproof.judge.mutation.scenes import Section, Value
from playproof.judge.mutation.topics import Dimension, dimension_of, path_words, words
from playproof.judge.syntax import Edit

SOLIDS = r"(Area|(Static|Animatable|Rigid|Character|Vehicle)Body)[23]D"
SENSORS = r"(Area|(Rigid|Character|Vehicle)Body|RayCast|ShapeCast)[23]D"
BUTTONS = r"(Texture|Check|Link|Menu|Option)?Button|CheckBox"
READOUTS = r"(RichText)?Label(3D)?|(Texture)?ProgressBar|TextureRect"
_NUMBER = re.compile(r"(?<![\w.])-?\d+(\.\d+)?(?![\w.])")
_NUMERIC = re.compile(r"-?[\d.]+|Vector[23]i?\(.*\)")
_KEY_EVENT = re.compile(r'"(physical_)?keycode":[^)]*')
_KEY_CODE = re.compile(r'((?:keycode|key_label)": ?)([1-9]\d*)')
_SPARE_KEYS = "UIONJKL"


def _of_type(document: Document, types: str) -> Iterator[Section]:
    return (
        section for section in document.sections if section.tag != "ext_resource" and re.fullmatch(types, section.type)
    )


def _tagged(document: Document, tag: str) -> list[Section]:
    return [section for section in document.sections if section.tag == tag]


def _external_paths(document: Document) -> dict[str, str]:
    """The file that each `ExtResource("id")` stands for."""
    found = {section.attribute("id"): section.attribute("path") for section in _tagged(document, "ext_resource")}
    return {
        f'ExtResource("{name}")': path.removeprefix("res://").encode("latin-1").decode(errors="replace")
        for name, path in found.items()
    }


def _dimension(document: Document, section: Section, key: str = "") -> Dimension:
    return dimension_of((words(key), 3), (words(section.attribute("name")), 2.5), (path_words(document.path), 2))


def change_layers(key: str, types: str) -> FileKind:
    """Of several layers one is lost, and a single one becomes its neighbour."""

    def change(document: Document) -> Edits:
        for section in document.sections:
            written = [name for name in section.properties if name.rpartition("/")[2] == key]
            has_them = section.tag == "node" and re.fullmatch(types, section.type)
            for name in written or ([key] if has_them else []):
                if (text := section.get(name, "1")).isdigit():
                    layers = int(text)
                    bits = [1 << bit for bit in range(32) if layers >> bit & 1]
                    others = [layers - bit for bit in bits[:4]] if len(bits) > 1 else [layers // 2 or layers + 1]
                    yield from (section.set(name, str(other), "1" if name == key else None) for other in others)

    return change


def switch(types: str, key: str, value: str, default: str) -> FileKind:
    """Gives a built-in property this value."""

    def change(document: Document) -> Edits:
        for section in _of_type(document, types):
            if section.get(key, default) != value:
                yield section.set(key, value, default)

    return change


def unset(types: str, key: str) -> FileKind:
    def change(document: Document) -> Edits:
        yield from (section.unset(key) for section in _of_type(document, types) if key in section.properties)

    return change


def _other_values(text: str) -> Iterator[str]:
    """A number, or a vector with one part changed."""
    for number in _NUMBER.finditer(text) if _NUMERIC.fullmatch(text) else ():
        value, is_whole = float(number[0]), number[0] == text
        for other in other_numbers(abs(value)) if value or is_whole else ():
            written = f"{'-' * (value < 0)}{other:.10g}"
            point = ".0" if is_whole and number[1] and "." not in written else ""
            yield text[: number.start()] + written + point + text[number.end() :]


def retune(types: str, **defaults: str | None) -> FileKind:
    """Changes built-in numbers. One that the scene leaves out is changed too, if its default is given."""

    def change(document: Document) -> Edits:
        for section in _of_type(document, types):
            for key, default in defaults.items():
                yield from (section.set(key, text, default) for text in _other_values(section.get(key, default or "")))

    return change


def _exported(document: Document) -> Iterator[tuple[Section, str, Value]]:
    for section in document.sections:
        if section.tag in ("node", "resource", "sub_resource") and ("script" in section.properties or not section.type):
            yield from ((section, *item) for item in section.properties.items() if item[0] in document.project.exports)


def retune_export(*dimensions: Dimension) -> FileKind:
    def change(document: Document) -> Edits:
        for section, key, value in _exported(document):
            if _dimension(document, section, key) in dimensions:
                yield from map(value.replace, _other_values(value.text))

    return change


def drop_export(document: Document) -> Edits:
    """The script's own value takes over. A reference is left alone, since the script would find null."""
    for section, key, value in _exported(document):
        if not re.search(r"(Resource|NodePath)\(", value.text):
            yield section.unset(key)


def move_node(document: Document) -> Edits:
    """A body, a marker or an instance moves along one axis: by 64 pixels, or by 2 metres."""
    for section in _tagged(document, "node"):
        if section.attribute("parent") and re.fullmatch(rf"{SOLIDS}|Marker[23]D|", section.type):
            for key, form, step, axes in (
                ("position", "Vector2", 64, (0, 1)),
                ("transform", "Transform3D", 2, (9, 11)),
            ):
                text = section.get(key)
                numbers = list(re.finditer(r"(?<=[( ])-?\d[\d.e+-]*", text)) if text.startswith(form) else []
                for number in (number for axis, number in enumerate(numbers) if axis in axes):
                    moved = f"{float(number[0]) + step:.10g}"
                    yield section.set(key, text[: number.start()] + moved + text[number.end() :])


def drop_enemy(document: Document) -> Edits:
    """An instance that nothing else in the scene names."""
    scenes = _external_paths(document)
    named = {
        part
        for found in re.findall(rb'(?:parent=|from=|to=|path=|NodePath\()"([^"]*)"', document.source)
        for part in re.split("[/:]", found.decode("latin-1"))
    }
    for section in _tagged(document, "node"):
        scene, name = scenes.get(section.attribute("instance"), ""), section.attribute("name")
        is_enemy = dimension_of((words(name), 1), (path_words(scene), 1)) == "enemies"
        if scene and is_enemy and section.attribute("parent") and name not in named:
            yield section.removal()


def drop_group(document: Document) -> Edits:
    for section in _tagged(document, "node"):
        if groups := section.attributes.get("groups"):
            yield Edit(groups.entry_start, groups.end, b"")


def swap_resource(*keys: str) -> FileKind:
    """A texture or a sound becomes another that the file has."""

    def change(document: Document) -> Edits:
        values = [s.properties[key] for s in document.sections for key in keys if "Resource(" in s.get(key)]
        yield from each_as_the_next(values)

    return change


def swap_text(document: Document) -> Edits:
    sections = _of_type(document, f"{READOUTS}|{BUTTONS}")
    yield from each_as_the_next([s.properties["text"] for s in sections if re.search(r"[^\W\d]", s.get("text"))])


def stack_controls(document: Document) -> Edits:
    """A readout takes the place of the one before it."""
    earlier: dict[tuple[str, ...], Section] = {}
    for section in _of_type(document, READOUTS):
        frame = (
            section.attribute("parent"),
            *(v.text for k, v in section.properties.items() if k.startswith("anchor")),
        )
        if (other := earlier.get(frame)) and (own := _offsets(section)) and (theirs := _offsets(other)):
            yield Edit(own.start, own.stop, document.source[theirs.start : theirs.stop])
        earlier[frame] = section


def _offsets(section: Section) -> range | None:
    values = [value for key, value in section.properties.items() if key.startswith("offset_")]
    return range(values[0].entry_start, values[-1].end) if values else None


def drop_connection(document: Document) -> Edits:
    return (section.removal() for section in _tagged(document, "connection"))


def rewire_connection(document: Document) -> Edits:
    """To another handler of the same node that takes the same arguments."""
    connections, paths = _tagged(document, "connection"), _external_paths(document)
    scripts = {node.node_path: paths.get(node.get("script"), "") for node in _tagged(document, "node")}
    wires = [tuple(map(section.attribute, ("signal", "from", "to", "method"))) for section in connections]
    # What a handler takes is told by its parameters, or where the node's script is not at hand, by its signal.
    handlers: dict[str, dict[str, object]] = defaultdict(dict)
    for signal, _, target, method in wires:
        handlers[target][method] = signal
    for target, known in handlers.items():
        source = document.project.files.get(scripts.get(target, ""), b"").decode("latin-1")
        for name, parameters in re.findall(r"^func (\w+)\(([^)]*)\)", source, re.MULTILINE):
            if name in known or name.startswith("_on_"):
                known[name] = [part.partition(":")[2].strip() for part in parameters.split(",") if part.strip()]
    wired = set(wires)
    for section, (*wire, method) in zip(connections, wires, strict=True):
        known = handlers[wire[2]]
        if other := next((n for n in known if known[n] == known[method] and (*wire, n) not in wired), None):
            yield section.attributes["method"].replace(f'"{other}"')


def _actions(document: Document) -> dict[str, Value]:
    return {name: value for section in _tagged(document, "input") for name, value in section.properties.items()}


def unbind_action(document: Document) -> Edits:
    """One of an action's keys becomes a key that no action has."""
    events = [(value, event) for value in _actions(document).values() for event in _KEY_EVENT.finditer(value.text)]
    taken = {int(code) for _, event in events for _, code in _KEY_CODE.findall(event[0])}
    if spare := next((key for key in _SPARE_KEYS if ord(key) not in taken), None):
        for value, event in events:
            text = _KEY_CODE.sub(rf"\g<1>{ord(spare)}", event[0])
            text = re.sub(r'("unicode": ?)[1-9]\d*', rf"\g<1>{ord(spare.lower())}", text)
            yield Edit(value.start + event.start(), value.start + event.end(), text.encode("latin-1"))


def swap_actions(document: Document) -> Edits:
    """Two neighbours in the input map trade all their events."""
    for first, second in pairwise(_actions(document).values()):
        between = document.source[first.end : second.start].decode("latin-1")
        yield Edit(first.start, second.end, (second.text + between + first.text).encode("latin-1"))
