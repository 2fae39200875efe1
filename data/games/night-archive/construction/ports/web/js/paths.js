import { gap, grown, holds, isClear } from "./flat.js";

const CELL = 0.5;
const CLEARANCE = 0.3;
const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1]];

/** Ways round the solid things of a floor. */
export class Paths {
  constructor(extent, solids) {
    this.extent = extent;
    this.obstacles = solids.map((box) => grown(box, CLEARANCE));
  }

  isOpen(from, to) {
    return isClear(from, to, this.obstacles);
  }

  /** The corners of a way to the goal, or to as near to it as can be reached. */
  find(from, goal) {
    if (this.isOpen(from, goal)) return [goal];
    const points = [];
    for (let cell = this.#flood(from, goal); cell; cell = cell.previous) points.unshift({ x: cell.x, z: cell.z });
    if (this.isOpen(points.at(-1), goal)) points.push(goal);
    const corners = [];
    for (let here = from; points.length; ) {
      const furthest = Math.max(points.findLastIndex((point) => this.isOpen(here, point)), 0);
      here = points.splice(0, furthest + 1).at(-1);
      corners.push(here);
    }
    return corners;
  }

  #flood(from, goal) {
    const start = { x: Math.round(from.x / CELL) * CELL, z: Math.round(from.z / CELL) * CELL };
    const [queue, seen] = [[start], new Set([`${start.x},${start.z}`])];
    let best = start;
    for (const cell of queue) {
      if (gap(cell, goal) < gap(best, goal)) best = cell;
      if (gap(best, goal) < CELL) break;
      for (const [dx, dz] of STEPS) {
        const next = { x: cell.x + dx * CELL, z: cell.z + dz * CELL, previous: cell };
        const key = `${next.x},${next.z}`;
        if (seen.has(key)) continue;
        seen.add(key);
        if (holds(this.extent, next) && !this.obstacles.some((box) => holds(box, next))) queue.push(next);
      }
    }
    return best;
  }
}
