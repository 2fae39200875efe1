"use strict";
/* exported FIELD, TICKS_PER_SECOND, TILE, Trail, distance, leastBy, tileCentre, within */

/** @typedef {{x: number, y: number}} Point */

const TICKS_PER_SECOND = 60;
const TILE = 32;
const FIELD = { columns: 20, rows: 13, width: 640, height: 416 };

/** @returns {Point} */
function tileCentre(column, row) {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @template {Point} T
 * @param {T[]} things
 * @param {Point} centre
 * @param {number} reach
 * @returns {T[]}
 */
function within(things, centre, reach) {
  return things.filter((thing) => distance(thing, centre) <= reach);
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} measure
 * @returns {T | null} The earliest of those that measure least.
 */
function leastBy(things, measure) {
  let least = null;
  for (const thing of things) {
    if (least === null || measure(thing) < measure(least)) least = thing;
  }
  return least;
}

/** Straight legs from the gate to the hive. */
class Trail {
  /** @param {Point[]} corners */
  constructor(corners) {
    this.corners = corners;
    this.legs = corners.slice(1).map((to, index) => {
      const from = corners[index];
      return { from, length: distance(from, to), heading: Math.atan2(to.y - from.y, to.x - from.x) };
    });
    this.length = this.legs.reduce((total, leg) => total + leg.length, 0);
  }

  /**
   * @param {number} along The distance from the gate.
   * @returns {Point & {heading: number}}
   */
  pointAt(along) {
    let rest = along;
    let index = 0;
    while (index < this.legs.length - 1 && rest > this.legs[index].length) {
      rest -= this.legs[index].length;
      index += 1;
    }
    const { from, heading } = this.legs[index];
    return { x: from.x + Math.cos(heading) * rest, y: from.y + Math.sin(heading) * rest, heading };
  }
}
