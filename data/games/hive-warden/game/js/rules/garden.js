"use strict";
/* global TILE, Trail, tileCentre */
/* exported Garden */

/** The parts of a map that never change. */
class Garden {
  /** @param {GardenMap} map */
  constructor(map) {
    this.tiles = map.tiles;
    const corners = map.trail.map(([column, row]) => tileCentre(column, row));
    this.gate = corners[0];
    this.hive = corners.at(-1);
    this.doorstep = { x: this.hive.x, y: this.hive.y + TILE };
    this.trail = new Trail(corners);
    this.beeline = new Trail([this.gate, this.hive]);
    this.plots = this.find("o");
    this.nettles = this.find("n");
  }

  /**
   * @param {string} symbol
   * @returns {Point[]} The middle of each tile that has it, row by row.
   */
  find(symbol) {
    return this.tiles.flatMap((line, row) =>
      [...line].flatMap((found, column) => (found === symbol ? [tileCentre(column, row)] : [])),
    );
  }

  isWater(x, y) {
    return this.tiles[Math.floor(y / TILE)][Math.floor(x / TILE)] === "~";
  }
}
