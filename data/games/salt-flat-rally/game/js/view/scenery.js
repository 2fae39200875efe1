import * as THREE from "../../lib/three.module.min.js";
import { shifted } from "../sim/geometry.js";
import { GATE_HALF_WIDTH } from "../sim/progress.js";
import { HALF_WIDTH } from "../sim/road.js";
import { BACKDROP, Shape, noise, shade } from "./shapes.js";
import { COLOURS, CREAM, INK } from "./themes.js";

const HORIZON = 500;
const SLICES = 24;
const SKY_HEIGHTS = [0, 70, 260, 900];
const ROAD_STEP = 4;
const CRUST_COLUMNS = 5;

const level = ({ x, z }) => [x, 0, z];

function onHorizon(turns, height) {
  return [HORIZON * Math.cos(2 * Math.PI * turns), height, HORIZON * Math.sin(2 * Math.PI * turns)];
}

function skyDisc(shape, colour, turns, height, across, up) {
  const corners = Array.from({ length: 16 }, (_, side) => {
    const angle = (Math.PI * side) / 8;
    return onHorizon(turns + (across * Math.cos(angle)) / (2 * Math.PI * HORIZON), height + up * Math.sin(angle));
  });
  shape.polygon(colour, corners);
}

function paintRange(shape, colour, haze, peaks, tallest) {
  const ridge = (peak) => tallest * (0.25 + 0.75 * noise(peak % peaks, tallest));
  const foot = new THREE.Color(colour).lerp(new THREE.Color(haze), 0.45);
  for (let peak = 0; peak < peaks; peak += 1) {
    const [from, to] = [peak / peaks, (peak + 1) / peaks];
    const face = shade(colour, ridge(peak) < ridge(peak + 1) ? 1.08 : 0.92);
    const corners = [
      onHorizon(from, -3),
      onHorizon(from, ridge(peak)),
      onHorizon(to, ridge(peak + 1)),
      onHorizon(to, -3),
    ];
    shape.polygon([foot, face, face, foot], corners);
  }
}

/** The sky, the mountains and the bare ground, which all travel with the camera. */
export function horizonOf(theme, ground) {
  const shape = new Shape();
  const tints = [...theme.sky, theme.sky.at(-1)];
  for (let slice = 0; slice < SLICES; slice += 1) {
    const [from, to] = [slice / SLICES, (slice + 1) / SLICES];
    for (let band = 1; band < SKY_HEIGHTS.length; band += 1) {
      const [low, high] = [SKY_HEIGHTS[band - 1], SKY_HEIGHTS[band]];
      const corners = [onHorizon(from, low), onHorizon(from, high), onHorizon(to, high), onHorizon(to, low)];
      shape.polygon([tints[band - 1], tints[band], tints[band], tints[band - 1]], corners);
    }
  }
  for (let star = 0; star < theme.stars; star += 1) {
    const [turns, height] = [noise(star, 1), 70 + 200 * noise(star, 2)];
    shape.polygon(CREAM, [onHorizon(turns, height), onHorizon(turns + 0.0008, height), onHorizon(turns, height + 2.5)]);
  }
  skyDisc(shape, theme.sun, 0.07, 85, 27, 27);
  for (let cloud = 0; cloud < 14; cloud += 1) {
    const [turns, height] = [(cloud + noise(cloud, 3)) / 14, 80 + 90 * noise(cloud, 4)];
    skyDisc(shape, theme.cloud, turns, height, 48, 5);
    skyDisc(shape, theme.cloud, turns + 0.004, height + 6, 26, 7);
  }
  paintRange(shape, theme.ranges[0], theme.sky[0], 70, 58);
  paintRange(shape, theme.ranges[1], theme.sky[0], 110, 24);
  shape.disc(ground, [0, 0, 0], HORIZON, SLICES);
  const mesh = shape.mesh(BACKDROP);
  mesh.renderOrder = -2;
  return mesh;
}

function paintRoad(shape, road, theme) {
  const rows = 2 * Math.round(road.length / ROAD_STEP / 2);
  const at = (row, lane) => road.at((road.length * (row % rows)) / rows, lane);
  const crust = (row, column) => {
    const jitter = column % CRUST_COLUMNS === 0 ? 0 : 2.2;
    const lane = HALF_WIDTH * ((2 * column) / CRUST_COLUMNS - 1);
    const [ahead, right] = [0, 1].map((axis) => jitter * (noise(row % rows, column, axis) - 0.5));
    return level(shifted(at(row, lane), ahead, right));
  };
  for (let row = 0; row < rows; row += 1) {
    for (let column = 0; column < CRUST_COLUMNS; column += 1) {
      const corners = [crust(row, column), crust(row + 1, column), crust(row + 1, column + 1), crust(row, column + 1)];
      shape.polygon(shade(theme.salt, 0.84 + 0.16 * noise(row, column)), corners);
    }
    for (const side of [-1, 1]) {
      const [inner, outer] = [side * HALF_WIDTH, side * (HALF_WIDTH + 0.8)];
      const corners = [at(row, inner), at(row + 1, inner), at(row + 1, outer), at(row, outer)];
      shape.polygon(row % 2 ? theme.kerb : CREAM, corners.map(level));
    }
  }
}

function paintFinish(shape, gate) {
  for (let right = 1 - GATE_HALF_WIDTH; right < GATE_HALF_WIDTH - 1; right += 1) {
    const ahead = Math.abs(right) % 2;
    const corners = [
      [-1, 0],
      [0, 0],
      [0, 1],
      [-1, 1],
    ].map(([a, r]) => level(shifted(gate, ahead + a, right + r)));
    shape.polygon(INK, corners);
  }
}

/** Points strewn beside the road, between two distances from it. Without a road they lie round the origin. */
function strew(course, count, nearest, farthest) {
  const points = Array.from({ length: count }, (_, index) => {
    const lane = (index % 2 ? 1 : -1) * (nearest + (farthest - nearest) * noise(index, count));
    if (course.road) return course.road.at((course.road.length * index) / count, lane);
    return { x: 300 * noise(count, index) - 100, z: lane };
  });
  return course.road ? points.filter((point) => course.offRoad(point) >= nearest) : points;
}

/** All that is painted on the ground. */
export function groundOf(course, theme, ground) {
  const shape = new Shape();
  strew(course, 170, 10, 50).forEach((point, index) => {
    shape.disc(shade(ground, 0.84 + 0.3 * noise(index)), level(point), 2 + 5 * noise(index, 5), 6, 0.4);
  });
  if (course.road) paintRoad(shape, course.road, theme);
  for (const patch of course.patches) {
    const colour = COLOURS[patch.kind];
    shape.disc(shade(colour, 1.35), level(patch), patch.radius + 0.4, 18, 0.08);
    shape.disc(colour, level(patch), patch.radius - 0.3, 18, 0.12);
    shape.disc(shade(colour, 0.8), level(patch), patch.radius / 2, 9, 0.4);
  }
  paintFinish(shape, course.gates.at(-1));
  const mesh = shape.mesh(BACKDROP);
  mesh.renderOrder = -1;
  return mesh;
}

/** Scrub beside the road, and buttes farther out than the buggy can stray. */
export function landmarksOf(course, theme) {
  const shape = new Shape();
  if (!course.road) return shape.mesh();
  strew(course, 90, 11, 36).forEach(({ x, z }, index) => {
    const tint = shade(theme.scrub, 0.8 + 0.5 * noise(index));
    for (const lean of [-0.6, 0, 0.6]) {
      shape.solid(new THREE.ConeGeometry(0.22, 1.2, 3, 1, true), tint, [x, 0.5, z + lean / 2], [lean, index, 0]);
    }
  });
  strew(course, 30, 62, 120).forEach(({ x, z }, index) => {
    const radius = 7 + 8 * noise(index, 6);
    const height = 10 + 18 * noise(index, 7);
    const stone = new THREE.Color(theme.ranges[1]).lerp(new THREE.Color(COLOURS.rock), 0.4);
    shape
      .drum(shade(stone, 1.5), [radius * 0.7, radius * 1.3, height * 0.4], [x, height * 0.2, z], [0, index, 0])
      .drum(shade(stone, 1.2), [radius * 0.58, radius * 0.68, height * 0.6], [x, height * 0.7, z], [0, index, 0]);
  });
  return shape.mesh();
}
