import { Game } from "./game.js";
import { interfaceOf } from "./gb.js";
import { Hud } from "./hud.js";
import { Input } from "./input.js";
import { playSound } from "./sound.js";
import { TICK } from "./vector.js";
import { View } from "./view.js";

const MAX_CATCH_UP_SECONDS = 0.1;

const gl = document.getElementById("world").getContext("webgl2", { alpha: false });
if (!gl) {
  document.body.innerHTML = '<p style="color: white">Beacon Relay needs a browser with WebGL 2.</p>';
  throw new Error("WebGL 2 is not available");
}

const game = new Game();
const input = new Input(window);
const view = new View(gl);
const hud = new Hud(document.getElementById("hud"));
let lastFrame = null;
let owedSeconds = 0;

/** A tick is run once half of it is owed, so that a 60 Hz screen gets exactly one a frame despite jitter. */
function frame(now) {
  requestAnimationFrame(frame);
  owedSeconds += lastFrame === null ? TICK : Math.min((now - lastFrame) / 1000, MAX_CATCH_UP_SECONDS);
  lastFrame = now;
  for (; owedSeconds > TICK / 2; owedSeconds -= TICK) {
    game.update(input);
    input.endTick();
  }
  game.sounds.splice(0).forEach(playSound);
  view.draw(game);
  hud.draw(game);
}

window.gb = interfaceOf(game);
requestAnimationFrame(frame);
