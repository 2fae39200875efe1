import { COLUMNS, FLOORS, ROWS, Tile } from "./floors.js";
import { refresh } from "./run.js";
import { explore, loadFloor, resetRun, state } from "./world.js";

/**
 * Walls a small room in, with its first tile at column 1 of row 1.
 * @param {string[]} room
 * @returns {string[]}
 */
function enclose(room) {
  return Array.from({ length: ROWS }, (_, y) => (Tile.WALL + (room[y - 1] ?? "")).padEnd(COLUMNS, Tile.WALL));
}

/**
 * Starts play in a chosen situation. Any further option, such as `health` or `bombs`, is set on the hero.
 * @param {object} [options]
 * @param {number} [options.floor]
 * @param {string[]} [options.map] A room to use in place of the floor's own map.
 * @param {boolean} [options.awake] Whether the monsters start awake.
 * @param {number} [options.monsterHealth] The health that every monster starts with.
 */
export function stage({ floor = 1, map, awake = false, monsterHealth, ...hero } = {}) {
  resetRun();
  loadFloor(floor, map ? enclose(map) : FLOORS[floor - 1].map);
  Object.assign(state.hero, hero);
  for (const monster of state.monsters) {
    monster.health = monsterHealth ?? monster.health;
    monster.pose = awake ? "ready" : monster.pose;
  }
  state.mode = "playing";
  explore();
  refresh();
}
