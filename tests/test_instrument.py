import pytest
from helpers import case, last, page
from hypothesis import given
from hypothesis import strategies as st

from playproof.judge import syntax
from playproof.judge.engines.web.instrument import instrument
from playproof.judge.traces import lines_at

TRICKY = """'use strict'
let out = []
outer: for (const a of [1, 2]) for (const b of [1, 2]) if (b == 2) continue outer; else out.push(a)
let i = 0; do i++; while (i < 3)
while (i++ < 5);
if (i) if (!i) out.push('no'); else out.push('dangling')
const pair = x => y => ({x, y}), nothing = () => {}
switch (i) { case 0: out.push('zero'); default: out.push(pair(1)(2)) }
class A { static n = (() => 4)(); static { out.push(A.n) } }
class B extends A { constructor() { super(); out.push(hoisted()) } }
new B
;[5].forEach(n => out.push(n))
function hoisted() { return this === undefined }
"""

statements = st.recursive(
    st.sampled_from(["f();", "f()\n", ";", "x = y => y;", "return\n", "import('m');", "// note\nf();"]),
    lambda inner: st.one_of(
        inner.map("if (a) {}".format),
        st.tuples(inner, inner).map(lambda pair: "if (a) {{{}}} else {}".format(*pair)),
        inner.map("while (a) {}".format),
        inner.map("do {{{}}} while (a);".format),
        inner.map("g(() => {{{}}});".format),
        st.lists(inner, max_size=3).map(lambda found: "{" + "\r\n".join(found) + "}"),
    ),
)


def test_instrumented_code_does_what_it_did(player):
    trace = player.play(page("", "<script src=game.js></script>", game_js=TRICKY), case(out="out", i="i"))
    assert trace.errors == []
    assert last(trace) == {"out": [1, 2, "dangling", {"x": 1, "y": 2}, 4, True, 5], "i": 6}


@given(statements)
def test_instrumented_code_parses_and_keeps_its_lines(body):
    source = f"function main() {{ {body} }}".encode()
    result = instrument("game.js", source, 0, ())
    assert not syntax.parse(result).has_error
    assert result.count(b"\n") == source.count(b"\n")
    assert b"__ran0" in result or not any(map(syntax.is_statement, syntax.walk(syntax.parse(source))))


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_coverage_is_of_what_ran_in_files_and_inline_scripts(player, ending):
    source = ending.join(["\ufeff// 游戏", "function f(a) {", "  if (a) {", "    a++;", "  }", "  return a;", "}"])
    build = page("\nf(0);\nif (f(0))\n  f(1);", "<script src=game.js></script>", game_js=source, unused_js="f(1)")
    covered = player.play(build, case()).covered
    assert {path: lines_at(build.files[path], ran) for path, ran in covered.items()} == {
        "game.js": [3, 6],
        "index.html": [3, 4],
    }


def test_a_signal_reads_the_latest_instance_of_a_class_that_no_variable_holds(player):
    source = """(() => {
      class Body { constructor(x) { this.x = x; setInterval(() => this.x++, 1000 / 60) } }
      class Ship extends Body { constructor(x, fuel) { super(x) } }
      function Rock() { 'use strict'; this.x = -1 }
      const Buoy = class { constructor() { this.x = 7 } };
      new Ship(10, 1); new Ship(20, 2); new Buoy(); setTimeout(() => new Rock(), 40);
    })()"""
    reads = {"ship": "Ship::this.x", "fuel": "Ship::fuel", "rock": "Rock::this.x", "buoy": "Buoy::this.x"}
    watch = {name: f"game.js#{read}" for name, read in (reads | {"none": "Whale::this.x"}).items()}
    trace = player.play(page("", "<script src=game.js></script>", game_js=source), case(**watch))
    assert trace.errors == []
    assert last(trace) == {"ship": 25, "fuel": 2, "rock": -1, "buoy": 7, "none": None}
    assert trace.values("rock")[0] is None
