import { bearing, clamp, distance, shifted } from "./geometry.js";

export const HALF_WIDTH = 8;

/** Rounds a closed polygon by cutting off its corners, again and again. */
export function rounded(points, rounds) {
  if (rounds === 0) return points;
  const cut = points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length];
    return [0.25, 0.75].map((share) => ({ x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share }));
  });
  return rounded(cut, rounds - 1);
}

/** A closed centre line. A place on it is given by the metres along it. */
export class Road {
  /** @param {import("./geometry.js").Point[]} points */
  constructor(points) {
    this.length = 0;
    this.stretches = points.map((from, index) => {
      const to = points[(index + 1) % points.length];
      const length = distance(from, to);
      const start = this.length;
      this.length += length;
      const dx = (to.x - from.x) / length;
      const dz = (to.z - from.z) / length;
      return { x: from.x, z: from.z, heading: bearing(from, to), dx, dz, start, length };
    });
  }

  /** The nearest place on the centre line, and how far off it the point is. */
  locate(point) {
    let along = 0;
    let least = Infinity;
    for (const { x, z, dx, dz, start, length } of this.stretches) {
      const metres = clamp((point.x - x) * dx + (point.z - z) * dz, 0, length);
      const squared = (x + dx * metres - point.x) ** 2 + (z + dz * metres - point.z) ** 2;
      if (squared < least) {
        least = squared;
        along = start + metres;
      }
    }
    return { along, off: Math.sqrt(least) };
  }

  /** The pose so far along the road, and so far to the right of its centre line. */
  at(along, lane = 0) {
    const metres = ((along % this.length) + this.length) % this.length;
    const stretch = this.stretches.findLast(({ start }) => start <= metres);
    return shifted(stretch, metres - stretch.start, lane);
  }
}
