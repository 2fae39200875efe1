import { Audio } from "./audio.js";
import { Controls } from "./controls.js";
import { register } from "./gb.js";
import { TICKS_PER_SECOND } from "./sim/geometry.js";
import { Rally } from "./sim/rally.js";
import { Display } from "./view/display.js";

const BEST_KEY = "salt-flat-rally-best";
const VIEW_KEY = "salt-flat-rally-view";

const TICK_MS = 1000 / TICKS_PER_SECOND;
const MOST_TICKS_A_FRAME = 6;

const rally = new Rally(Number(localStorage.getItem(BEST_KEY)) || 0);
const controls = new Controls();
const audio = new Audio();
const display = new Display(localStorage.getItem(VIEW_KEY) === "map" ? "map" : "chase");

function tick() {
  const { tapped } = controls;
  if (tapped.has("mute")) audio.muted = !audio.muted;
  if (tapped.has("view")) {
    display.choose(display.view === "map" ? "chase" : "map");
    localStorage.setItem(VIEW_KEY, display.view);
  }

  const { best } = rally;
  rally.update(controls.helm, tapped);
  tapped.clear();
  if (rally.best > best) localStorage.setItem(BEST_KEY, rally.best);

  for (const { name } of rally.cues) audio.play(name);
  audio.hum(rally.mode === "race", rally.race.buggy.speed);
  display.update(rally);
}

let playedUntil = null;

function frame(now) {
  requestAnimationFrame(frame);
  playedUntil ??= now - TICK_MS;
  const due = Math.round((now - playedUntil) / TICK_MS);
  if (due < 1) return;
  playedUntil += due * TICK_MS;
  for (let count = Math.min(due, MOST_TICKS_A_FRAME); count > 0; count -= 1) tick();
  display.draw(rally, audio.muted);
}

register(rally, display);
requestAnimationFrame(frame);
