"""Our own parsers, on real files with seeded damage and on deep nesting. They work, or raise `InputError`."""

from contextlib import suppress

import pytest
from helpers import FERRY, REPO
from hypothesis import given
from hypothesis import strategies as st

from playproof.judge import syntax
from playproof.judge.cases import Build
from playproof.judge.engines.godot import classes, project
from playproof.judge.engines.godot import instrument as gdscript
from playproof.judge.engines.web import instrument as javascript
from playproof.judge.errors import InputError
from playproof.judge.games import Game, read_game
from playproof.judge.mutation.mutants import candidates
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.mutation.scenes import sections_of
from playproof.judge.visual.ratings import read_ratings

GAMES = {"ferry": read_game(FERRY), "quay": read_game(REPO / "tests/games/quay")}
PIECES = [
    *(bytes([byte]) for byte in b"\"'()[]{}<>,;:=#\\\n\r\t -.0\x00\xff"),
    "é渡".encode(),
    b"1e999",
    b"null",
    b"*a",
]


@st.composite
def damaged(draw, content):
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(content)))
        content = content[:start] + draw(st.sampled_from([b"", *PIECES])) + content[start + draw(st.integers(0, 12)) :]
    return content


def with_file(game, path, content):
    return Game(game.name, game.folder.changed({path: content}))


def all_mutants(game):
    scripts = {path: source for path, source in game.files.items() if path.endswith((".js", ".gd", ".html"))}
    coverage = {
        path: {node.start_byte for program in syntax.programs(path, source) for node in syntax.walk(program)}
        for path, source in scripts.items()
    }
    return list(candidates(game, coverage, BUILT_IN))


@pytest.mark.parametrize("name", GAMES)
@given(st.data())
def test_a_manifest_gives_cases_or_a_message(name, data):
    content = data.draw(damaged(GAMES[name].folder["playproof.yaml"]))
    with suppress(InputError):
        assert with_file(GAMES[name], "playproof.yaml", content).plays


@given(damaged(b'Round 1\nsolver;task;repeat;visual;experience\na;t;1;"55,5";70\nb;t;2;20;100\n'))
def test_ratings_are_in_range_or_refused(content):
    with suppress(InputError):
        assert all(value is None or 0 <= value <= 100 for row in read_ratings(content, "r.csv") for value in row[4:])


@given(damaged(GAMES["quay"].files["quay.tscn"]))
def test_a_scenes_values_are_where_the_parser_says(content):
    for section in sections_of(content):
        for value in (*section.attributes.values(), *section.properties.values()):
            assert content[value.start : value.end].decode("latin-1") == value.text


@given(damaged(GAMES["quay"].files["project.godot"]), damaged(GAMES["quay"].files["porter.gd"]))
def test_any_project_is_taken_or_refused_in_words(settings, script):
    files = GAMES["quay"].files.changed({"project.godot": settings, "porter.gd": b"class_name Porter\n" + script})
    assert project.refusal(Build(files, "godot")) != ""
    assert classes.class_table(files).startswith(b"list=[")


@pytest.mark.parametrize(("name", "path"), [("ferry", "ferry.js"), ("ferry", "index.html"), ("quay", "quay.gd")])
@given(st.data())
def test_instrumenting_moves_no_line(name, path, data):
    source = data.draw(damaged(GAMES[name].files[path]))
    result = (
        gdscript.instrument(path, source, 0).source if name == "quay" else javascript.instrument(path, source, 0, ())
    )
    assert result.partition(b"\nstatic var _playproof_")[0].count(b"\n") == source.count(b"\n")


@pytest.mark.parametrize(
    ("name", "path"), [("ferry", "ferry.js"), ("ferry", "index.html"), ("quay", "quay.gd"), ("quay", "quay.tscn")]
)
@given(st.data())
def test_mutants_of_any_file_lie_inside_it(name, path, data):
    game = with_file(GAMES[name], f"game/{path}", data.draw(damaged(GAMES[name].files[path])))
    assert all(0 <= found.start <= found.end <= len(game.files[found.file]) for found in all_mutants(game))


DEPTH = 20_000


@pytest.mark.parametrize(
    ("name", "path", "tail"),
    [
        ("ferry", "ferry.js", b"\nconst deep = " + b"[" * DEPTH + b"]" * DEPTH + b";\n"),
        ("ferry", "ferry.js", b"\nconst long = ferry.x" + b" + ferry.y" * DEPTH + b";\n"),
        ("ferry", "index.html", b"<div>" * 2000 + b"x" + b"</div>" * 2000),
        ("quay", "quay.gd", b"\nvar deep = " + b"[" * DEPTH + b"]" * DEPTH + b"\n"),
        ("quay", "quay.tscn", b"deep = " + b"[" * DEPTH + b"]" * DEPTH + b"\n"),
    ],
    ids=["arrays", "sum", "elements", "gdscript", "scene"],
)
def test_deep_nesting_takes_no_mutant_away(name, path, tail):
    source = GAMES[name].files[path] + tail
    assert len(all_mutants(with_file(GAMES[name], f"game/{path}", source))) >= len(all_mutants(GAMES[name]))
    if name == "ferry":
        assert tail[-20:] in javascript.instrument(path, source, 0, ())
