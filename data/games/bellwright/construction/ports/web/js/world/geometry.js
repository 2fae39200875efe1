export const TILE = 32;
/** Seconds in a tick. */
export const DELTA = 1 / 60;
export const GRAVITY = 1800;

/** A box whose bottom edge has its middle `lift` above a place. */
export function boxAt({ x, y }, width, height, lift = 0) {
  return { left: x - width / 2, right: x + width / 2, top: y - lift - height, bottom: y - lift };
}

export function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

export function distanceToBox({ x, y }, box) {
  return Math.hypot(x - clamp(x, box.left, box.right), y - clamp(y, box.top, box.bottom));
}

export function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

export function approach(value, goal, step) {
  return clamp(goal, value - step, value + step);
}
