import { TICK } from "./flat.js";
import { interfaceOf } from "./gb.js";
import { listen } from "./keyboard.js";
import { Night } from "./night.js";
import { drawScene } from "./scene.js";
import { drawScreen } from "./screen.js";

const MOST_TICKS_A_FRAME = 6;

const pen = document.querySelector("canvas").getContext("2d");
const keys = listen(window);
const night = new Night();
let ticksDone = null;

function frame(milliseconds) {
  requestAnimationFrame(frame);
  const ticksDue = milliseconds / 1000 / TICK;
  ticksDone = Math.max(ticksDone ?? ticksDue - 1, ticksDue - MOST_TICKS_A_FRAME);
  for (; ticksDone < ticksDue - 0.5; ticksDone++) {
    night.update(keys);
    keys.pressed.clear();
  }
  drawScene(pen, night.heist);
  drawScreen(pen, night);
}

window.gb = interfaceOf(night);
requestAnimationFrame(frame);
