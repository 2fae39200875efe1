/**
 * The ground is the plane of x and z, in metres. A heading is in degrees: 0 faces +x, and 90 faces +z.
 * @typedef {{x: number, z: number}} Point
 * @typedef {Point & {heading: number}} Pose
 * @typedef {Point & {radius: number}} Disc
 */

export const TICKS_PER_SECOND = 60;
export const RADIANS = Math.PI / 180;

export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/** Moves a value towards a target by at most a step. */
export function approach(value, target, step) {
  return clamp(target, value - step, value + step);
}

/** @type {(one: Point, other: Point) => number} */
export function distance(one, other) {
  return Math.sqrt((other.x - one.x) ** 2 + (other.z - one.z) ** 2);
}

/** @type {(one: Disc, other: Disc) => boolean} */
export function touches(one, other) {
  return distance(one, other) < one.radius + other.radius;
}

/** @type {(from: Point, to: Point) => number} */
export function bearing(from, to) {
  return Math.atan2(to.z - from.z, to.x - from.x) / RADIANS;
}

/** The shortest turn from one heading to another. A right turn is positive. */
export function turnBetween(from, to) {
  const turn = to - from;
  return turn - 360 * Math.round(turn / 360);
}

/** The parts of a vector along a heading and to the right of it. */
export function split(x, z, heading) {
  const cos = Math.cos(heading * RADIANS);
  const sin = Math.sin(heading * RADIANS);
  return { ahead: x * cos + z * sin, right: z * cos - x * sin };
}

/** The vector that has these parts. */
export function join(ahead, right, heading) {
  const cos = Math.cos(heading * RADIANS);
  const sin = Math.sin(heading * RADIANS);
  return { x: ahead * cos - right * sin, z: ahead * sin + right * cos };
}

/** @type {(pose: Pose, point: Point) => {ahead: number, right: number}} */
export function seenFrom(pose, point) {
  return split(point.x - pose.x, point.z - pose.z, pose.heading);
}

/** @type {(pose: Pose, ahead: number, right?: number) => Pose} */
export function shifted(pose, ahead, right = 0) {
  const step = join(ahead, right, pose.heading);
  return { x: pose.x + step.x, z: pose.z + step.z, heading: pose.heading };
}

/** @type {(one: Disc, other: Disc) => void} Moves two overlapping discs equally, until they only meet. */
export function separate(one, other) {
  const overlap = one.radius + other.radius - distance(one, other);
  const push = join(overlap / 2, 0, bearing(one, other));
  one.x -= push.x;
  one.z -= push.z;
  other.x += push.x;
  other.z += push.z;
}
