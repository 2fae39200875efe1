import { BACKDROP } from "../art/scenery.js";
import { draw } from "../art/shapes.js";
import { clamp, TILE } from "../world/geometry.js";
import { drawRinger, drawThing } from "./figures.js";

export const WIDTH = 960;
export const HEIGHT = 544;
const EYE_LEVEL = 48;
const HEADROOM = 32;
const COURSE = 16;
const WOOD = [153, 102, 56];

/** Each level's terrain, painted once. */
const paintings = new WeakMap();

export function drawScene(pen, { level, floor, ringer, ledger, ticks }) {
  drawBackdrop(pen, ticks);
  if (!floor) return;
  const left = clamp(ringer.x - WIDTH / 2, 0, Math.max(level.width - WIDTH, 0));
  const top = clamp(ringer.y - EYE_LEVEL - HEIGHT / 2, -HEADROOM, level.height - HEIGHT);
  if (!paintings.has(level)) paintings.set(level, paintTerrain(level, floor.stone));
  pen.save();
  pen.translate(-Math.round(left), -Math.round(top));
  pen.drawImage(paintings.get(level), 0, 0);
  for (const thing of level.things) drawThing(pen, thing);
  drawRinger(pen, ringer, ledger.grace);
  pen.restore();
}

function drawBackdrop(pen, ticks) {
  const wall = pen.createLinearGradient(0, 0, 0, HEIGHT);
  wall.addColorStop(0, "#121226");
  wall.addColorStop(1, "#2b1c29");
  pen.fillStyle = wall;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const turn = (2 * Math.PI * ticks) / 3600;
  draw(pen, BACKDROP, {}, { greatWheel: { turn }, smallWheel: { turn: -2 * turn }, lowWheel: { turn: 2 * turn } });
}

/** Lighter by a positive amount, and darker by a negative one. */
function shade(colour, amount) {
  return `rgb(${colour.map((part) => Math.round(part + amount * (amount > 0 ? 255 - part : part)))})`;
}

function paintTerrain({ width, height, blocks, boards }, stone) {
  const canvas = Object.assign(document.createElement("canvas"), { width: width || 1, height: height || 1 });
  const pen = canvas.getContext("2d");
  const fill = (colour, amount, ...rectangle) => {
    pen.fillStyle = shade(colour, amount);
    pen.fillRect(...rectangle);
  };
  for (const { left, right, top, bottom } of blocks) {
    fill(stone, -0.55, left, top, right - left, bottom - top);
    for (let y = top; y < bottom; y += COURSE) {
      for (let x = left - (y % TILE); x < right; x += TILE) {
        const from = Math.max(x, left);
        const wear = Math.abs(x * 7 + y * 13) % 5;
        fill(stone, -0.05 * wear, from + 1, y + 1, Math.min(x + TILE, right) - from - 2, COURSE - 2);
      }
    }
    fill(stone, 0.3, left, top, right - left, 3);
  }
  for (const { left, right, top, bottom } of boards) {
    fill(WOOD, 0, left, top, right - left, bottom - top);
    fill(WOOD, 0.35, left, top, right - left, 2);
    for (let x = left + 13; x < right; x += TILE) fill(WOOD, -0.4, x, bottom, 6, 5);
  }
  return canvas;
}
