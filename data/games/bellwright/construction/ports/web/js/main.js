import { Game } from "./game.js";
import { register } from "./gb.js";
import { Keys } from "./keys.js";
import { drawInterface, isOnButton } from "./view/interface.js";
import { drawScene, HEIGHT, WIDTH } from "./view/scene.js";

const TICK_MS = 1000 / 60;
const MOST_TICKS_A_FRAME = 6;

const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const keys = new Keys();
const game = new Game(keys);
let hovering = false;
let lastFrame;
let owed = 0;

function pointsAtButton(event) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return isOnButton(((event.clientX - left) * WIDTH) / width, ((event.clientY - top) * HEIGHT) / height);
}

/** Rounds to the nearest tick, so that a 60 Hz screen gets exactly one a frame despite jitter. */
function frame(now) {
  requestAnimationFrame(frame);
  owed += lastFrame === undefined ? 1 : Math.min((now - lastFrame) / TICK_MS, MOST_TICKS_A_FRAME);
  lastFrame = now;
  for (; owed > 0.5; owed--) game.step();
  drawScene(pen, game);
  drawInterface(pen, game, hovering);
}

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const action = keys.press(event.code);
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) game.command(action);
});
addEventListener("keyup", (event) => keys.release(event.code));
addEventListener("blur", () => keys.releaseAll());
canvas.addEventListener("pointermove", (event) => (hovering = pointsAtButton(event)));
canvas.addEventListener("click", (event) => pointsAtButton(event) && game.command("confirm"));

register(game);
requestAnimationFrame(frame);
