import { RADIANS, shifted } from "../sim/geometry.js";
import { GATE_HALF_WIDTH } from "../sim/progress.js";
import { HALF_WIDTH } from "../sim/road.js";
import { COLOURS, CREAM, GOLD, HEIGHT, INK, TEAL, THEMES, WIDTH } from "./themes.js";

const PIXELS_PER_METRE = 6;
const GRID_METRES = 10;
const INSET = { x: 722, y: 372, reach: 54 };

const outlines = new WeakMap();

function outlineOf(road) {
  if (!outlines.has(road)) {
    const path = new Path2D();
    for (const { x, z } of road.stretches) path.lineTo(x, z);
    path.closePath();
    outlines.set(road, path);
  }
  return outlines.get(road);
}

function strokeRoad(context, road, width, colour) {
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke(outlineOf(road));
}

function dot(context, { x, z }, radius, colour) {
  context.beginPath();
  context.arc(x, z, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}

/** Survey lines, by which to judge speed and distance. */
function drawGrid(context, { x, z }) {
  const reach = WIDTH / 2 / PIXELS_PER_METRE + GRID_METRES;
  context.fillStyle = "#241a3318";
  for (let offset = -reach; offset < reach; offset += GRID_METRES) {
    context.fillRect(Math.floor((x + offset) / GRID_METRES) * GRID_METRES, z - reach, 1 / PIXELS_PER_METRE, 2 * reach);
    context.fillRect(x - reach, Math.floor((z + offset) / GRID_METRES) * GRID_METRES, 2 * reach, 1 / PIXELS_PER_METRE);
  }
}

function drawGate(context, gate, colour) {
  const posts = [shifted(gate, 0, -GATE_HALF_WIDTH), shifted(gate, 0, GATE_HALF_WIDTH)];
  context.beginPath();
  for (const { x, z } of posts) context.lineTo(x, z);
  context.lineWidth = 0.5;
  context.strokeStyle = colour;
  context.stroke();
  for (const post of posts) dot(context, post, 0.8, colour);
}

function drawRacer(context, racer, colour) {
  context.save();
  context.translate(racer.x, racer.z);
  context.rotate(racer.heading * RADIANS);
  context.scale(1 + racer.y / 4, 1 + racer.y / 4);
  context.fillStyle = INK;
  context.fillRect(-1.5, -1.2, 1, 2.4);
  context.fillRect(0.6, -1.1, 0.8, 2.2);
  context.fillStyle = colour;
  context.fillRect(-1.5, -0.7, 3.3, 1.4);
  context.fillStyle = CREAM;
  context.fillRect(-0.5, -0.45, 0.9, 0.9);
  context.restore();
}

/** The race from above, centred on the buggy, with +x to the right. */
export function drawMap(context, race) {
  const { buggy, course } = race;
  const theme = THEMES[race.track.id];
  context.fillStyle = course.road ? theme.sand : theme.salt;
  context.fillRect(0, 0, WIDTH, HEIGHT);

  context.save();
  context.translate(WIDTH / 2, HEIGHT / 2);
  context.scale(PIXELS_PER_METRE, PIXELS_PER_METRE);
  context.translate(-buggy.x, -buggy.z);
  if (course.road) {
    strokeRoad(context, course.road, 2 * HALF_WIDTH + 1.2, theme.kerb);
    strokeRoad(context, course.road, 2 * HALF_WIDTH, theme.salt);
  }
  drawGrid(context, buggy);
  for (const patch of course.patches) dot(context, patch, patch.radius, COLOURS[patch.kind]);
  for (const gate of course.gates) drawGate(context, gate, gate === race.progress.nextGate ? TEAL : INK);
  for (const thing of [...race.fixtures, ...race.hazards, ...race.pickups.lying]) {
    dot(context, thing, thing.radius, thing.erupting ? CREAM : INK);
    dot(context, thing, thing.radius - 0.3, COLOURS[thing.kind]);
  }
  for (const rival of race.rivals) drawRacer(context, rival, COLOURS[rival.kind]);
  drawRacer(context, buggy, COLOURS.player);
  context.restore();
}

/** The whole road in a corner of the screen, with the racers and the next gate. */
export function drawInset(context, race) {
  const { road } = race.course;
  if (!road) return;
  const xs = road.stretches.map(({ x }) => x);
  const zs = road.stretches.map(({ z }) => z);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...zs), Math.max(...zs)];
  const scale = (2 * INSET.reach) / Math.max(right - left, bottom - top);

  context.save();
  context.translate(INSET.x, INSET.y);
  context.scale(scale, scale);
  context.translate(-(left + right) / 2, -(top + bottom) / 2);
  strokeRoad(context, road, 9 / scale, INK);
  strokeRoad(context, road, 4 / scale, CREAM);
  dot(context, race.progress.nextGate, 4 / scale, GOLD);
  for (const rival of race.rivals) dot(context, rival, 3.5 / scale, COLOURS[rival.kind]);
  dot(context, race.buggy, 6 / scale, INK);
  dot(context, race.buggy, 4.5 / scale, COLOURS.player);
  context.restore();
}
