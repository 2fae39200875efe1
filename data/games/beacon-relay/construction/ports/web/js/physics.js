import { TICK, clamp, distance, dot, length, minus, moveTo, plus, point, times, towards, unit } from "./vector.js";

/**
 * A shape stands upright from `bottom` to `top` above its owner. Its footprint is a rectangle grown by `radius`, which
 * makes boxes and cylinders. A body is a capsule: all within `radius` of the upright line from `low` to `high`.
 * @typedef {{halfX: number, halfZ: number, radius: number, bottom: number, top: number}} Shape
 * @typedef {import("./vector.js").Point & {shape: Shape, motion?: import("./vector.js").Point}} Solid
 * @typedef {import("./vector.js").Point & {capsule: {radius: number, low: number, high: number}}} Body
 */

export const GRAVITY = 24;
export const VOID_HEIGHT = -8;
const STEP_HEIGHT = 0.15;
const SNAP_DEPTH = 0.1;
const SKIN = 1e-6;
const RAY_STEP = 0.15;

export const box = (width, depth, bottom, top) => ({ halfX: width / 2, halfZ: depth / 2, radius: 0, bottom, top });
export const cylinder = (radius, bottom, top) => ({ halfX: 0, halfZ: 0, radius, bottom, top });
export const ball = (radius, height) => ({ radius, low: height, high: height });

/** The shortest way from a shape to a body's axis. It is zero when the axis is inside. */
function gapTo(body, owner, shape) {
  const x = body.x - clamp(body.x, owner.x - shape.halfX, owner.x + shape.halfX);
  const z = body.z - clamp(body.z, owner.z - shape.halfZ, owner.z + shape.halfZ);
  const span = Math.sqrt(x * x + z * z);
  const share = span > shape.radius ? 1 - shape.radius / span : 0;
  const above = body.y + body.capsule.low - (owner.y + shape.top);
  const below = body.y + body.capsule.high - (owner.y + shape.bottom);
  return point(x * share, Math.max(above, 0) + Math.min(below, 0), z * share);
}

/** @param {Body} body */
export function overlaps(body, owner, shape = owner.shape) {
  return length(gapTo(body, owner, shape)) < body.capsule.radius;
}

/** Whether a body is within `radius` of the spot at `height` above a thing. */
export function isTouching(body, thing, radius, height) {
  return length(gapTo(body, thing, cylinder(0, height, height))) < body.capsule.radius + radius;
}

/** @param {Solid[]} solids */
export function isClear(from, to, solids) {
  const probe = { ...from, capsule: ball(SKIN, 0) };
  while (distance(probe, to) > 0) {
    moveTo(probe, towards(probe, to, RAY_STEP));
    if (solids.some((solid) => overlaps(probe, solid))) return false;
  }
  return true;
}

/** Pushes a body out of the solids that it has entered, and takes away its speed into them. */
export function slide(body, solids) {
  for (const solid of solids) {
    if (solid === body.floor) continue;
    const gap = gapTo(body, solid, solid.shape);
    const depth = body.capsule.radius - length(gap);
    if (depth < SKIN) continue;
    const push = length(gap) > 0 ? times(unit(gap), depth) : wayOut(body, solid);
    const normal = unit(push);
    moveTo(body, plus(body, push));
    body.velocity = minus(body.velocity, times(normal, Math.min(dot(body.velocity, normal), 0)));
  }
}

/** One tick of a body with weight. `body.floor` is the solid that it stands on and rides, or null. */
export function walk(body, solids) {
  if (body.floor?.motion) moveTo(body, plus(body, body.floor.motion));
  const highest = body.y + STEP_HEIGHT;
  moveTo(body, plus(body, times(body.velocity, TICK)));
  let rest = body.y - (body.floor ? SNAP_DEPTH : 0);
  body.floor = null;
  for (const solid of body.velocity.y > 0 ? [] : solids) {
    const height = restingHeight(body, solid);
    if (height >= rest && height <= highest) [rest, body.floor] = [height, solid];
  }
  if (body.floor) [body.y, body.velocity.y] = [rest, 0];
  slide(body, solids);
}

/** A round foot sinks as it passes an edge, and slips off once the contact is steeper than 45 degrees. */
function restingHeight(body, solid) {
  const { radius, low } = body.capsule;
  const { x, z } = gapTo(body, solid, solid.shape);
  const overhang = x * x + z * z;
  if (overhang > radius ** 2 / 2) return -Infinity;
  return solid.y + solid.shape.top + (Math.sqrt(radius ** 2 - overhang) - low);
}

/** Through the nearest side, for a body that is deep inside. */
function wayOut(body, solid) {
  const { x, z } = minus(body, solid);
  const margin = solid.shape.radius + body.capsule.radius;
  const alongX = solid.shape.halfX + margin - Math.abs(x);
  const alongZ = solid.shape.halfZ + margin - Math.abs(z);
  return alongX < alongZ ? point(x < 0 ? -alongX : alongX, 0, 0) : point(0, 0, z < 0 ? -alongZ : alongZ);
}
