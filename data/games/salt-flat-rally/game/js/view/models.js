import * as THREE from "../../lib/three.module.min.js";
import { GATE_HALF_WIDTH } from "../sim/progress.js";
import { SHADOW, SHEER, Shape, shade } from "./shapes.js";
import { COLOURS, CREAM, GOLD, INK, RED, TEAL } from "./themes.js";

const QUARTER = Math.PI / 2;
const STEEL = "#c9ced9";
const TYRE = "#3a3244";

const THINGS = {
  cactus: (shape, colour) =>
    shape
      .drum(colour, [0.3, 0.38, 3, 6], [0, 1.5, 0])
      .box(colour, [0.35, 0.35, 1.7], [0, 1.35, 0])
      .drum(colour, [0.18, 0.24, 1.2, 5], [0, 1.8, 0.85])
      .drum(colour, [0.18, 0.24, 0.8, 5], [0, 1.6, -0.85])
      .lump(COLOURS.crystal, 0.22, [0, 3.1, 0]),
  barrel: (shape, colour) =>
    shape.drum(colour, [0.7, 0.7, 1.6, 9], [0, 0.8, 0]).drum(GOLD, [0.73, 0.73, 0.35, 9], [0, 0.9, 0]),
  geyser: (shape, colour) => shape.drum("#e0a94f", [1.2, 2.1, 0.4, 9], [0, 0.2, 0]).disc(colour, [0, 0.43, 0], 1),
  devil: (shape, colour) => {
    for (let tier = 0; tier < 7; tier += 1) {
      const at = [0.35 * Math.cos(tier * 1.3), 0.5 + tier, 0.35 * Math.sin(tier * 1.3)];
      shape.drum(shade(colour, tier % 2 ? 1.3 : 1), [0.7 + tier * 0.3, 0.3 + tier * 0.27, 0.85], at);
    }
    return shape;
  },
  rock: (shape, colour) => shape.lump(colour, 2.2, [0, 0.9, 0], [0.4, 0.3, 0]).lump(colour, 1, [1.1, 0.4, 1.2]),
  ramp: (shape, colour) => {
    for (let plank = -2; plank <= 2; plank += 1) {
      shape.box(plank % 2 ? INK : colour, [4, 0.5, 0.8], [0, 0.15, plank * 0.8], [0, 0, 0.22]);
    }
    return shape;
  },
  pad: (shape, colour) => {
    shape.box(INK, [4.2, 0.06, 3.6], [0, 0.03, 0]);
    for (const x of [-1.8, -0.6, 0.6])
      shape.polygon(colour, [
        [x, 0.1, -1.5],
        [x, 0.1, 1.5],
        [x + 1.3, 0.1, 0],
      ]);
    return shape;
  },
  pit: (shape, colour) => {
    shape.disc(colour, [0, 0.03, 0], 4, 14).box(CREAM, [4, 0.1, 1], [0, 0.06, 0]).box(CREAM, [1, 0.1, 4], [0, 0.07, 0]);
    for (const x of [-3, 3]) for (const z of [-3, 3]) shape.box(STEEL, [0.2, 4.6, 0.2], [x, 2.3, z]);
    return shape.drum(colour, [0, 4.8, 1.8, 4], [0, 5.5, 0], [0, QUARTER / 2, 0]);
  },
  wrench: (shape, colour) =>
    shape
      .box(colour, [0.25, 1.3, 0.3], [0, -0.3, 0])
      .box(colour, [0.25, 0.3, 0.95], [0, 0.4, 0])
      .box(colour, [0.25, 0.5, 0.28], [0, 0.75, 0.34])
      .box(colour, [0.25, 0.5, 0.28], [0, 0.75, -0.34]),
  flask: (shape, colour) =>
    shape.drum(colour, [0.22, 0.75, 1.1], [0, -0.2, 0]).drum(CREAM, [0.24, 0.2, 0.5], [0, 0.6, 0]),
  hourglass: (shape, colour) =>
    shape
      .drum(colour, [0.55, 0.05, 0.7], [0, 0.35, 0])
      .drum(colour, [0.05, 0.55, 0.7], [0, -0.35, 0])
      .box(INK, [1.1, 0.12, 1.1], [0, 0.75, 0])
      .box(INK, [1.1, 0.12, 1.1], [0, -0.75, 0]),
  crystal: (shape, colour) => shape.solid(new THREE.OctahedronGeometry(0.7).scale(1, 1.5, 1), colour, [0, 0, 0]),
};

/** What tells each racer from the others, besides its colour. */
const TRIMS = {
  player: (shape) => shape.box(CREAM, [0.55, 0.08, 2], [-1.55, 1.65, 0], [0, 0, -0.2]),
  hare: (shape, colour) => {
    for (const z of [-0.35, 0.35]) shape.box(colour, [0.4, 1.2, 0.12], [-0.8, 2.3, z], [z, 0, 0.4]);
  },
  bruiser: (shape, colour) =>
    shape.box(STEEL, [0.25, 0.8, 2.5], [1.9, 0.7, 0]).box(colour, [1, 0.7, 1.7], [-1.2, 1.3, 0]),
  magpie: (shape) => {
    for (const z of [-0.7, 0.7]) shape.box(CREAM, [1.3, 0.08, 0.8], [-1.5, 1.6, z], [-z * 0.7, 0, -0.4]);
  },
};

export function thingModel(kind) {
  return THINGS[kind](new Shape(), COLOURS[kind]).mesh();
}

export function shadowModel(radius) {
  return new Shape().disc(INK, [0, 0.05, 0], radius).mesh(SHADOW);
}

export function plumeModel() {
  return new Shape()
    .drum("#ffffff", [1.3, 0.7, 7], [0, 3.5, 0])
    .lump(COLOURS.geyser, 1.9, [0, 7.4, 0])
    .lump("#ffffff", 1.2, [1.2, 6.4, 0.6])
    .mesh(SHEER);
}

function bodyOf(kind) {
  const colour = COLOURS[kind];
  const shape = new Shape()
    .box(colour, [2.5, 0.5, 1.35], [-0.15, 0.8, 0])
    .box(colour, [1.1, 0.32, 1.05], [1.35, 0.75, 0], [0, 0, -0.22])
    .box(TYRE, [0.8, 0.45, 0.9], [-1.2, 1.1, 0])
    .box(colour, [1.15, 0.08, 1.25], [-0.2, 1.85, 0])
    .box(CREAM, [1.17, 0.1, 0.3], [-0.2, 1.86, 0])
    .lump(CREAM, 0.3, [-0.1, 1.35, 0]);
  for (const side of [-1, 1]) {
    shape
      .box(INK, [0.09, 1, 0.09], [0.5, 1.4, side * 0.55], [0, 0, 0.45])
      .box(INK, [0.09, 1, 0.09], [-0.85, 1.4, side * 0.55], [0, 0, -0.3])
      .box(INK, [0.09, 0.7, 0.09], [-1.45, 1.3, side * 0.6])
      .box(RED, [0.08, 0.16, 0.28], [-1.43, 0.85, side * 0.5])
      .box(GOLD, [0.12, 0.18, 0.24], [1.88, 0.68, side * 0.33]);
  }
  TRIMS[kind](shape, colour);
  return shape.mesh();
}

/** A buggy, with the parts that move. */
export function buggyModel(kind) {
  const tyre = new Shape()
    .drum(TYRE, [0.52, 0.52, 0.48, 9], [0, 0, 0], [QUARTER, 0, 0])
    .box(STEEL, [0.5, 0.18, 0.52], [0, 0, 0])
    .mesh();
  const wheels = [
    [1.05, -1],
    [1.05, 1],
    [-1, -1],
    [-1, 1],
  ].map(([x, z]) => {
    const wheel = tyre.clone();
    wheel.position.set(x, 0.52, z);
    return wheel;
  });
  const flame = new Shape()
    .drum(TEAL, [0, 0.38, 2, 6], [-1, 0, 0], [0, 0, QUARTER])
    .drum("#ffffff", [0, 0.2, 2.6, 6], [-1.3, 0, 0], [0, 0, QUARTER])
    .mesh();
  flame.position.set(-1.6, 1, 0);
  const body = bodyOf(kind).add(flame);
  return { group: new THREE.Group().add(body, ...wheels), body, wheels, flame, shadow: shadowModel(1.8) };
}

export function gateModel(isFinish, colour) {
  const shape = new Shape();
  for (const side of [-1, 1]) {
    shape
      .drum(CREAM, [0.25, 0.4, 8, 5], [0, 4, side * GATE_HALF_WIDTH])
      .drum(colour, [0.5, 0.7, 1.4, 6], [0, 0.7, side * GATE_HALF_WIDTH]);
  }
  for (let cell = 0; cell < 2 * GATE_HALF_WIDTH; cell += 1) {
    const z = cell - GATE_HALF_WIDTH + 0.5;
    if (isFinish) {
      for (const row of [0, 1]) shape.box((cell + row) % 2 ? INK : "#ffffff", [0.2, 1, 1], [0, 6.5 + row, z]);
    } else {
      const pennant = [
        [0, 7.6, z - 0.5],
        [0, 6.4, z],
        [0, 7.6, z + 0.5],
      ];
      const tint = cell % 2 ? CREAM : colour;
      shape.polygon(tint, pennant).polygon(tint, pennant.toReversed());
    }
  }
  return shape.box(INK, [0.1, 0.1, 2 * GATE_HALF_WIDTH], [0, 7.65, 0]).mesh();
}

/** Hangs over the gate to pass next. */
export function markerModel() {
  return new Shape().drum(GOLD, [1.5, 0, 2.2, 4], [0, 0, 0]).mesh();
}
