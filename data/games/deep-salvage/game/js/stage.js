"use strict";
/* global LEVELS, SALVAGE, game */

/**
 * Starts play in a given situation. Anything left out is as at the start of the level.
 *
 * @param {object} [options] Also takes the sub's x, y, vx, vy, facing, hull, oxygen and ammo.
 * @param {number} [options.level]
 * @param {[string, number, number, number?, number?][]} [options.place] Swaps the level's map for an empty walled
 *   cave of 30 by 16 tiles with the bell at column 2, row 2, and fills it from [symbol, column, row, width, height].
 * @param {string} [options.cargo] Map symbols of the salvage aboard.
 * @param {number} [options.delivered]
 * @param {number} [options.seconds] Time already spent on the level.
 * @param {number} [options.score]
 * @param {number} [options.lives]
 */
game.stage = function stage({ level = 1, place, cargo = "", delivered = 0, seconds = 0, score, lives, ...sub } = {}) {
  let { map } = LEVELS[level - 1];
  if (place) {
    const tiles = Array.from({ length: 16 }, () => Array(30).fill("#"));
    for (const [symbol, column, row, width = 1, height = 1] of [[".", 1, 1, 28, 14], ["B", 2, 2], ...place]) {
      for (const line of tiles.slice(row, row + height)) line.fill(symbol, column, column + width);
    }
    map = tiles.map((line) => line.join(""));
  }
  game.resetProgress();
  game.loadLevel(level, { ...LEVELS[level - 1], map });
  game.enter("play");
  game.score = score ?? game.score;
  game.lives = lives ?? game.lives;
  Object.assign(game.dive, { delivered, ticks: seconds * 60 });
  Object.assign(game.dive.sub, sub);
  game.dive.sub.cargo = [...cargo].map((symbol) => ({ ...SALVAGE[symbol], x: 880, y: 464, radius: 12 }));
};
