"""What a page must experience. Every case is played on the tuned, framed and plain paths, which must agree."""

import base64
import io
import json
import subprocess
import sys
import wave
from dataclasses import replace

import pytest
from helpers import REPO, case, last, page

from playproof.judge.cases import Input
from playproof.judge.games import read_game
from playproof.judge.traces import Event

PIXEL = base64.b64decode("R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=")
LOOP = "function loop(step) { requestAnimationFrame(now => { step(now); loop(step) }) }"


@pytest.fixture
def play(player):
    def play(build, case):
        trace = player.play(build, case)
        for other in (
            player.play(build, case),
            player.play(replace(build, proven=True), case),
            player.play(build, case, plain=True),
        ):
            assert trace.first_difference(other) is None
        return trace

    return play


def silence(seconds):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(int(16000 * seconds)))
    return buffer.getvalue()


@pytest.mark.parametrize("name", ["deep-salvage", "ember-crypt"])
def test_equal_seeds_give_equal_traces_with_every_core_busy(player, name):
    game = read_game(REPO / "data/games" / name)
    cases = sorted(game.plays.values(), key=lambda case: -case.ticks)[:6]
    calm = [player.play(game.build(), case) for case in cases]
    spin = "import time\nend = time.time() + 120\nwhile time.time() < end: pass"
    load = [subprocess.Popen([sys.executable, "-c", spin]) for _ in range(4)]
    try:
        busy = [player.play(game.build(), case) for case in cases]
    finally:
        for process in load:
            process.kill()
            process.wait()
    assert [one.first_difference(other) for one, other in zip(calm, busy, strict=True)] == [None] * 6
    assert not any(trace.stopped for trace in busy)


def test_every_clock_is_the_games(play):
    script = LOOP + "let stamp, beats = 0, chain = 0; const born = new Date(); loop(now => stamp = now);"
    script += "setInterval(() => beats++, 100); (function again() { chain++; setTimeout(again) })()"
    found = last(play(page(script), case(60, stamp="stamp", beats="beats", age="new Date() - born", chain="chain")))
    assert found == {"stamp": 1000, "beats": 10, "age": 1000, "chain": pytest.approx(255, abs=3)}


def test_promises_settle_between_callbacks(play):
    script = "let log = []; setTimeout(async () => { for (let i = 0; i < 50; i++) await 0; log.push('chain') }, 1);"
    script += "setTimeout(() => log.push('timer'), 2); let frames = 0;"
    script += "(async () => { for (;;) { await new Promise(requestAnimationFrame); frames++ } })()"
    trace = play(page(script), case(700, log="log", frames="frames"))
    assert trace.values("log")[0] == ["chain", "timer"]
    assert trace.values("frames") == list(range(1, 701))


def test_seeds_decide_all_randomness(play):
    build = page("const rolls = [Math.random(), crypto.getRandomValues(new Uint32Array(1))[0], crypto.randomUUID()]")
    one, two = (last(play(build, case(seed=seed, rolls="rolls")))["rolls"] for seed in (1, 2))
    assert all(a != b for a, b in zip(one, two, strict=True))


def test_loads_hold_the_clock_and_arrive_in_the_order_asked(play):
    script = """const log = []; const note = what => () => log.push(`${what} ${performance.now()}`);
        fetch('big.json').then(note('fetch'));
        const image = new Image(); image.onload = note('image'); image.src = 'dot.gif'; const early = image.complete;
        const request = new XMLHttpRequest(); request.open('GET', 'late.js'); request.onload = note('xhr'); request.send();
        const absent = new Image(); absent.onerror = note('absent'); absent.src = 'http://127.0.0.1:9/x.png';
        setTimeout(() => { const tag = document.createElement('script'); tag.src = 'late.js'; document.body.append(tag);
                           import('./module.js').then(note('import')) }, 20)"""
    build = page(script, big_json=json.dumps([0] * 500_000), dot_gif=PIXEL, late_js="note('script')()", module_js="")
    found = last(play(build, case(log="log", early="early")))
    assert found == {"log": ["fetch 0", "image 0", "xhr 0", "absent 0", "script 20", "import 20"], "early": False}


def test_keys_arrive_as_a_keyboard_sends_them(play):
    script = (
        "const log = []; onkeydown = onkeypress = e => void log.push([e.type, e.key, e.keyCode, e.shiftKey].join())"
    )
    inputs = [{"tick": 0, "down": "ShiftLeft"}, {"tick": 1, "press": "KeyA"}]
    log = last(play(page(script), case(inputs=inputs, log="log")))["log"]
    assert log == ["keydown,Shift,16,true", "keydown,A,65,true", "keypress,A,65,true"]


def test_a_click_hits_what_is_on_top_and_leaves_a_button_focused(play):
    body = """<button id=open onclick="log.push('open')">a</button><button id=covered onclick="log.push('covered')">b</button>
        <style>button { position: absolute; width: 40px; height: 40px } #covered, div { left: 100px }</style>
        <div style="position: absolute; top: 0; width: 80px; height: 80px" onclick="log.push('cover')"></div>"""
    inputs = [{"tick": 0, "click": "#covered"}, {"tick": 1, "click": [20, 20]}, {"tick": 2, "press": "Enter"}]
    assert last(play(page("const log = []", body), case(inputs=inputs, log="log")))["log"] == ["cover", "open", "open"]


def test_transitions_and_scripted_animations_run_on_game_time(play):
    body = (
        "<style>div { position: absolute; left: 0; transition: left 1s linear }</style><div id=box>a</div><p id=text>"
    )
    script = """let ended, finished; box.ontransitionend = () => ended = performance.now();
        setTimeout(() => box.style.left = '60px', 500);
        text.animate({opacity: [1, 0]}, 250).finished.then(() => finished = performance.now())"""
    trace = play(
        page(script, body), case(100, left="box.getBoundingClientRect().left", ended="ended", finished="finished")
    )
    assert trace.values("left")[59] == pytest.approx(30, abs=1.1)
    assert last(trace) == {"left": 60, "ended": pytest.approx(1500, abs=17), "finished": pytest.approx(250, abs=17)}


def test_a_game_that_measures_gets_real_layout(play):
    script = "let seen; new ResizeObserver(([entry]) => seen = entry.contentRect.width).observe(box)"
    assert last(play(page(script, "<div id=box style='width: 70px'>"), case(seen="seen", top="box.offsetTop"))) == {
        "seen": 70,
        "top": 0,
    }


def test_drawing_is_skipped_only_where_it_cannot_matter(play):
    script = """const pen = c.getContext('2d'); pen.translate(5, 0); pen.fillStyle = '#f00'; pen.fillRect(0, 0, 1, 1);
        pen.fillText('SCORE 1', 0, 50); let red; setTimeout(() => red = pen.getImageData(5, 0, 1, 1).data[0], 500)"""
    assert last(play(page(script, "<canvas id=c></canvas>"), case(40, red="red", texts="playproof.texts"))) == {
        "red": 255,
        "texts": ["SCORE 1"],
    }
    broken = play(page("c.getContext('2d').arc(0, 0, -1, 0, 1)", "<canvas id=c></canvas>"), case())
    assert "IndexSizeError" in broken.errors[0].text


def test_webgl_pixels_can_be_read(play):
    script = """const gl = c.getContext('webgl'), pixel = new Uint8Array(4); gl.clearColor(0, 1, 0, 1);
        gl.clear(gl.COLOR_BUFFER_BIT); gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)"""
    assert last(play(page(script, "<canvas id=c></canvas>"), case(pixel="pixel"))) == {"pixel": [0, 255, 0, 255]}
    copy = (
        script.partition("gl.readPixels")[0]
        + "const pen = new OffscreenCanvas(1, 1).getContext('2d'); pen.drawImage(c, 0, 0)"
    )
    assert last(play(page(copy, "<canvas id=c></canvas>"), case(green="pen.getImageData(0, 0, 1, 1).data[1]"))) == {
        "green": 255
    }


def test_only_audible_sounds_are_recorded_and_they_end_on_game_time(play):
    script = """const audio = new AudioContext(), ends = [];
        function tone(pitch, volume, wired) {
            const source = new OscillatorNode(audio, {type: 'square'}), gain = new GainNode(audio, {gain: volume});
            source.frequency.setValueAtTime(pitch, 0); source.start(); source.stop(0.25); source.connect(gain);
            if (wired) gain.connect(audio.destination);
            return source }
        tone(440, 1, true).onended = () => ends.push(performance.now()); tone(550, 0, true); tone(660, 1, false);
        const clip = new Audio('clip.wav'); clip.onended = () => ends.push(performance.now());
        clip.oncanplaythrough = () => clip.play()"""
    trace = play(page(script, clip_wav=silence(0.5)), case(40, ends="ends"))
    assert trace.events == (Event(0, "sound", "square 440"), Event(0, "sound", "clip.wav"))
    assert last(trace) == {"ends": [250, 500]}


def test_a_workers_timers_follow_game_time(play):
    script = (
        "let beats = 0; const worker = new Worker('beat.js'); worker.onmessage = () => beats++; worker.postMessage(100)"
    )
    build = page(script, beat_js="onmessage = event => setInterval(() => postMessage(0), event.data)")
    assert last(play(build, case(63, beats="beats"))) == {"beats": 10}


def test_nothing_stored_reaches_the_next_case(play):
    script = """const before = [localStorage.length, sessionStorage.length, document.cookie, name, history.state, [].mark];
        localStorage.a = sessionStorage.a = Array.prototype.mark = name = 1; document.cookie = 'a=1';
        history.replaceState(1, ''); onpagehide = () => localStorage.b = 1;
        let created = false; indexedDB.open('save').onupgradeneeded = () => created = true"""
    assert last(play(page(script), case(before="before", created="created"))) == {
        "before": [0, 0, "", "", None, None],
        "created": True,
    }


def test_a_reload_restarts_the_game_and_keeps_its_storage(play):
    build = page(
        "const lives = sessionStorage.lives = +(sessionStorage.lives ?? 0) + 1; onkeydown = () => location.reload()"
    )
    assert play(build, case(5, [{"tick": 2, "down": "KeyR"}], lives="lives")).values("lives") == [1, 1, 1, 2, 2]


def test_leaving_the_game_and_dialogs_do_no_harm(play):
    script = (
        LOOP
        + "let frames = 0; loop(() => frames++); onkeydown = () => { alert('bye'); location = 'http://127.0.0.1:9/' }"
    )
    trace = play(page(script), case(5, [{"tick": 1, "down": "KeyQ"}], frames="frames"))
    assert last(trace) == {"frames": 5}
    assert [event.kind for event in trace.events] == ["dialog", "navigation"]


def test_private_state_of_closures_and_modules_can_be_watched(play):
    body = "<script type=module src=module.js></script><script src=closure.js></script>"
    closure = "(function () { 'use strict'; var strict = this === undefined; function inner(ship) {} var ship = {x: 3}; inner(0) })()"
    build = page("", body, module_js="const hidden = 7; export {}", closure_js=closure)
    found = last(
        play(
            build, case(hidden="module.js#hidden", x="closure.js#ship.x", strict="closure.js#strict", outside="hidden")
        )
    )
    assert found == {"hidden": 7, "x": 3, "strict": True, "outside": None}


def test_signals_keep_their_types_and_are_null_until_readable(play):
    script = (
        LOOP + "const values = [undefined, NaN, 1.5, true, 'é', {a: [1]}, new Set([2])]; let at = -1; loop(() => at++)"
    )
    assert play(page(script), case(7, value="values[at]")).values("value") == [
        None,
        None,
        1.5,
        True,
        "é",
        {"a": [1]},
        [2],
    ]


PAUSABLE = """<style>@keyframes go { from { left: 600px } to { left: 0 } } p { position: absolute; animation: go 1s infinite linear }</style>
    <p id=p>x<script>onkeydown = () => p.style.animationPlayState = 'paused'</script>"""
WHEN = "let at; const note = () => at = performance.now();"


@pytest.mark.parametrize(
    ("script", "body", "files", "expression", "expected"),
    [
        ("", PAUSABLE, {}, "p.offsetLeft", 490),
        ("let n = 0; const t = Date.now(); while (Date.now() - t < 50) n++", "", {}, "n > 0", True),
        ("import('./m.js').then(note)", "", {"m_js": "await new Promise(r => setTimeout(r, 100))"}, "at", 100),
        (
            "fetch('a.txt').then(r => r.body.getReader().read()).then(x => at = x.value.length)",
            "",
            {"a_txt": "x" * 10**6},
            "at",
            10**6,
        ),
        (
            "setTimeout(() => { d.innerHTML = '<img src=a.gif onload=note()>' }, 50)",
            "<p id=d>",
            {"a_gif": PIXEL},
            "at",
            50,
        ),
        (
            "setTimeout(() => document.head.append(Object.assign(document.createElement('link'), {rel: 'stylesheet', href: 'a.css', onload: note})), 50)",
            "",
            {"a_css": "p {}"},
            "at",
            50,
        ),
        ("setTimeout(() => document.createElement('canvas').toBlob(note), 50)", "", {}, "at", 50),
        ("at = 0; (function poll() { fetch('http://127.0.0.1:9/').catch(() => poll(at++)) })()", "", {}, "at", 50),
        (
            "f.onsubmit = e => { e.preventDefault(); at = i.value }",
            "<form id=f><input id=i autofocus></form>",
            {},
            "at",
            "a",
        ),
        (
            "",
            "<iframe id=f src=in.html></iframe>",
            {"in_html": "<script>var n = 0; setInterval(() => n++, 100)</script>"},
            "f.contentWindow.n",
            5,
        ),
    ],
)
def test_other_ways_in_which_real_time_could_get_in(play, script, body, files, expression, expected):
    inputs = [{"tick": 11, "press": "KeyA"}, {"tick": 20, "press": "Enter"}]
    trace = play(page(WHEN + script, body, **files), case(30, inputs, value=expression))
    assert (last(trace), trace.errors) == ({"value": expected}, [])


def test_a_game_may_take_the_browsers_names_and_misspell_a_files_letter_case(play):
    taken = (
        "let Map, Set, Event, Promise, Animation, KeyboardEvent, MouseEvent, URL, JSON, Symbol, Number, Math, parent"
    )
    script = """Array.prototype.toJSON = () => 'text'; const log = []; onkeydown = onclick = e => log.push(e.type);
        const image = new Image(); image.onload = () => log.push('load'); image.src = 'DOT.gif';
        const audio = new AudioContext(), tone = audio.createOscillator(); tone.connect(audio.destination); tone.start()"""
    inputs = [{"tick": 1, "down": "KeyA"}, {"tick": 2, "click": [1, 1]}]
    trace = play(page(taken, f"<script>{script}</script>", dot_gif=PIXEL), case(inputs=inputs, log="log.join()"))
    assert (last(trace), trace.events) == ({"log": "load,keydown,click"}, (Event(0, "sound", "sine 440"),))


def test_errors_name_their_file_line_and_tick(play):
    build = page("", "<script src=game.js></script>", game_js="\n\nsetTimeout(() => {\n  missing();\n}, 40)")
    assert play(build, case()).errors == [Event(2, "error", "ReferenceError: missing is not defined (game.js:4)")]


def test_a_driver_can_be_stepped_and_shows_its_frame(player):
    build = page(LOOP + "let x = 0, speed = 0; onkeydown = () => speed = 2; loop(() => x += speed)", "<h1>Hello</h1>")
    driver = player.engine("web").start(build, case(x="x"))
    assert driver.advance(2, []).values("x") == [0, 0]
    assert driver.advance(3, [Input(tick=1, down="Space")]).values("x") == [0, 2, 4]
    assert driver.frame().startswith(b"\x89PNG")
    assert driver.advance(1, []).values("x") == [6]
