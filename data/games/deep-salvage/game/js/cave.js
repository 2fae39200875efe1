"use strict";
/* exported TILE, TICKS_PER_SECOND, Cave, clamp, distance, touching */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {radius: number}} Body
 */

const TILE = 32;
const TICKS_PER_SECOND = 60;
const SIGHT_STEP = 8;

const CURRENTS = {
  "<": { x: -1, y: 0 },
  ">": { x: 1, y: 0 },
  "^": { x: 0, y: -1 },
  v: { x: 0, y: 1 },
};

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 * @returns {number}
 */
function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/**
 * @param {Point} a
 * @param {Point} b
 * @returns {number}
 */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/**
 * @param {Body} a
 * @param {Body} b
 * @returns {boolean}
 */
function touching(a, b) {
  return distance(a, b) < a.radius + b.radius;
}

/** The terrain of one level: rock, cracked rock and currents. */
class Cave {
  /** @param {string[]} map */
  constructor(map) {
    this.tiles = map.map((row) => [...row]);
    this.width = map[0].length * TILE;
    this.height = map.length * TILE;
    this.cracked = this.find("%");
  }

  /**
   * @param {string} symbol
   * @returns {Point[]} The centre of every tile marked with the symbol.
   */
  find(symbol) {
    const centres = [];
    this.tiles.forEach((tiles, row) => {
      tiles.forEach((tile, column) => {
        if (tile === symbol) centres.push({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
      });
    });
    return centres;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {string} The symbol there. Everything beyond the map is rock.
   */
  tileAt(x, y) {
    return this.tiles[Math.floor(y / TILE)]?.[Math.floor(x / TILE)] ?? "#";
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {boolean}
   */
  isSolid(x, y) {
    const tile = this.tileAt(x, y);
    return tile === "#" || tile === "%";
  }

  /**
   * Whether a square, no larger than a tile, overlaps rock.
   * @param {number} x
   * @param {number} y
   * @param {number} reach Half the length of a side.
   * @returns {boolean}
   */
  blocks(x, y, reach) {
    return (
      this.isSolid(x - reach, y - reach) ||
      this.isSolid(x + reach, y - reach) ||
      this.isSolid(x - reach, y + reach) ||
      this.isSolid(x + reach, y + reach)
    );
  }

  /**
   * Moves a body, unless that would put it in rock.
   * @param {Body} body
   * @param {number} dx
   * @param {number} dy
   * @returns {boolean} Whether it moved.
   */
  tryMove(body, dx, dy) {
    if (this.blocks(body.x + dx, body.y + dy, body.radius)) return false;
    body.x += dx;
    body.y += dy;
    return true;
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @returns {boolean} Whether the straight line between the points is free of rock.
   */
  hasClearLine(from, to) {
    const length = distance(from, to);
    for (let along = SIGHT_STEP; along < length; along += SIGHT_STEP) {
      const share = along / length;
      if (this.isSolid(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)) return false;
    }
    return true;
  }

  /**
   * @param {Point} point
   * @returns {Point | undefined} The direction of the current there.
   */
  currentAt(point) {
    return CURRENTS[this.tileAt(point.x, point.y)];
  }

  /**
   * Turns cracked rock near a point into water.
   * @param {Point} point
   * @param {number} range
   * @returns {Point[]} The centres of the tiles that broke.
   */
  crumble(point, range) {
    const broken = this.cracked.filter((block) => distance(block, point) < range);
    for (const block of broken) {
      this.tiles[Math.floor(block.y / TILE)][Math.floor(block.x / TILE)] = ".";
    }
    this.cracked = this.cracked.filter((block) => !broken.includes(block));
    return broken;
  }
}
