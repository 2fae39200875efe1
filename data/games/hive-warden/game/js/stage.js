"use strict";
/* global FIELD, MAPS, distance, session, tileCentre */
/* exported stage */

const LAWN_TRAIL = [[0, 6], [18, 6]];

/**
 * @param {[string, number, number, number?, number?][]} place Each is [symbol, column, row, width, height].
 * @returns {string[]}
 */
function lawnWith(place) {
  const tiles = Array.from({ length: FIELD.rows }, () => Array(FIELD.columns).fill("."));
  for (const [symbol, column, row, width = 1, height = 1] of place) {
    for (const line of tiles.slice(row, row + height)) line.fill(symbol, column, column + width);
  }
  return tiles.map((line) => line.join(""));
}

/** Starts play in a given situation, as the published hook. Anything left out is as at the start of the map. */
function stage(options = {}) {
  const { level = 1, place, trail = LAWN_TRAIL, towers = [], pests = [], cleared = 0, score = 0, at } = options;
  const map = { ...MAPS[level - 1] };
  map.waves = options.waves ?? map.waves;
  if (place) {
    const plots = towers.map(({ tile }) => ["o", ...tile]);
    Object.assign(map, { trail, tiles: lawnWith([...place, ...plots]), scouts: [] });
  }
  session.load(level, map);
  Object.assign(session, { mode: "play", score });

  const { siege } = session;
  const { warden, workshop } = siege;
  siege.lives = options.lives ?? siege.lives;
  workshop.nectar = options.nectar ?? workshop.nectar;
  warden.health = options.health ?? warden.health;
  if (at) [warden.x, warden.y] = at;
  Object.assign(siege.waves, { begun: cleared, cleared });

  for (const { kind, tile, tier = 1, aim = "first" } of towers) {
    const plot = siege.garden.plots.find((found) => distance(found, tileCentre(...tile)) === 0);
    const tower = siege.defence.raise(kind, plot);
    tower.aim = aim;
    while (tower.tier < tier) tower.upgrade();
  }
  for (const { kind, along = 0, health, still } of pests) {
    const pest = siege.swarm.spawn(kind, along);
    pest.health = health ?? pest.health;
    if (still) pest.speed = 0;
  }
}
