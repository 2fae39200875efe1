/** @typedef {{x: number, y: number, z: number}} Point */

export const TICK = 1 / 60;
export const DEGREE = Math.PI / 180;

export const point = (x = 0, y = 0, z = 0) => ({ x, y, z });
export const asList = ({ x, y, z }) => [x, y, z];
export const plus = (a, b) => point(a.x + b.x, a.y + b.y, a.z + b.z);
export const minus = (a, b) => point(a.x - b.x, a.y - b.y, a.z - b.z);
export const times = (a, factor) => point(a.x * factor, a.y * factor, a.z * factor);
export const raised = (a, height) => point(a.x, a.y + height, a.z);
export const flat = (a) => point(a.x, 0, a.z);
export const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = (a) => Math.sqrt(dot(a, a));
export const distance = (a, b) => length(minus(a, b));
export const unit = (a) => times(a, 1 / (length(a) || 1));
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** The yaw at which a model looks along a direction. At 0 it looks towards -z. */
export const yawOf = (direction) => Math.atan2(-direction.x, -direction.z);

/** Anticlockwise, seen from above. */
export function turned(a, yaw) {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return point(a.x * cos + a.z * sin, a.y, a.z * cos - a.x * sin);
}

/** @returns {Point} A step from one point to another that does not overshoot. */
export function towards(from, to, step) {
  const gap = minus(to, from);
  return length(gap) <= step ? point(to.x, to.y, to.z) : plus(from, times(unit(gap), step));
}

export function moveTo(thing, { x, y, z }) {
  thing.x = x;
  thing.y = y;
  thing.z = z;
}
