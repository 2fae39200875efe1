/** Geometry on the ground. A place is {x, z}, a box is {left, top, right, bottom}, and headings are in degrees. */

export const TICK = 1 / 60;
export const RADIANS = Math.PI / 180;

export const placeOf = ({ x, z }) => ({ x, z });
export const gap = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
export const headingTo = (from, to) => Math.atan2(from.x - to.x, from.z - to.z) / RADIANS;
export const wrap = (degrees) => degrees - 360 * Math.round(degrees / 360);
export const toward = (value, goal, step) => value + Math.max(-step, Math.min(step, goal - value));
export const turnToward = (heading, goal, step) => wrap(heading + toward(0, wrap(goal - heading), step));
export const bearing = (looker, place) => Math.abs(wrap(headingTo(looker, place) - looker.heading));

/** Seconds after one more tick, with no rounding error left over at the end. */
export const countDown = (seconds) => (seconds - TICK < 1e-6 ? 0 : seconds - TICK);

export function ahead({ x, z }, heading, length) {
  return { x: x - Math.sin(heading * RADIANS) * length, z: z - Math.cos(heading * RADIANS) * length };
}

/** Moves a thing up to `stride` towards a place, and gives what is left of the stride. */
export function stepTo(thing, place, stride) {
  const length = gap(thing, place);
  const share = length > stride ? stride / length : 1;
  thing.x += (place.x - thing.x) * share;
  thing.z += (place.z - thing.z) * share;
  return Math.max(stride - length, 0);
}

export function boxAround({ x, z }, width, depth) {
  return { left: x - width / 2, top: z - depth / 2, right: x + width / 2, bottom: z + depth / 2 };
}

export function grown({ left, top, right, bottom }, margin) {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export const holds = (box, { x, z }) => x >= box.left && x <= box.right && z >= box.top && z <= box.bottom;

/** The share of the line from one place to another that lies before the first box, or Infinity. */
export function freeShare(from, to, boxes) {
  const [dx, dz] = [to.x - from.x || 1e-12, to.z - from.z || 1e-12];
  let least = Infinity;
  for (const box of boxes) {
    const [left, right] = [(box.left - from.x) / dx, (box.right - from.x) / dx];
    const [top, bottom] = [(box.top - from.z) / dz, (box.bottom - from.z) / dz];
    const enter = Math.max(Math.min(left, right), Math.min(top, bottom), 0);
    if (enter <= Math.min(Math.max(left, right), Math.max(top, bottom), 1)) least = Math.min(least, enter);
  }
  return least;
}

export const isClear = (from, to, boxes) => freeShare(from, to, boxes) === Infinity;

export function pushOut(disc, radius, box) {
  const nearest = {
    x: Math.max(box.left, Math.min(box.right, disc.x)),
    z: Math.max(box.top, Math.min(box.bottom, disc.z)),
  };
  const length = gap(disc, nearest);
  if (length > 0 && length < radius) Object.assign(disc, ahead(nearest, headingTo(nearest, disc), radius));
}

/** The nearest of the things within reach, if there is one. */
export function nearest(place, things, reach) {
  return things.filter((thing) => gap(place, thing) <= reach).sort((a, b) => gap(place, a) - gap(place, b))[0];
}
