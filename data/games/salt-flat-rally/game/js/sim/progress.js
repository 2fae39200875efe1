import { distance, seenFrom } from "./geometry.js";

export const GATE_HALF_WIDTH = 9;

/** How far round the course one racer is. */
export class Progress {
  /** @param {import("./geometry.js").Pose[]} gates The last is the finish. */
  constructor(gates, laps, passed = 0) {
    this.gates = gates;
    this.laps = laps;
    this.passed = passed;
  }

  /** The index of the gate to pass next. */
  get next() {
    return this.passed % this.gates.length;
  }

  get nextGate() {
    return this.gates[this.next];
  }

  get lastGate() {
    return this.passed > 0 ? this.gates.at(this.next - 1) : null;
  }

  get lap() {
    return Math.min(Math.floor(this.passed / this.gates.length) + 1, this.laps);
  }

  get finished() {
    return this.passed >= this.gates.length * this.laps;
  }

  /** @returns {boolean} Whether this move passes the next gate. */
  advance(from, to) {
    if (this.finished) return false;
    const before = seenFrom(this.nextGate, from);
    const after = seenFrom(this.nextGate, to);
    const passes = before.ahead < 0 && after.ahead >= 0 && Math.abs(after.right) <= GATE_HALF_WIDTH;
    if (passes) this.passed += 1;
    return passes;
  }
}

/** The player's place in the race, from 1. */
export function placeOf(buggy, progress, rivals) {
  const leads = (rival) => {
    if (rival.progress.finished) return true;
    if (rival.progress.passed !== progress.passed) return rival.progress.passed > progress.passed;
    return distance(rival, progress.nextGate) < distance(buggy, progress.nextGate);
  };
  return 1 + rivals.filter(leads).length;
}
