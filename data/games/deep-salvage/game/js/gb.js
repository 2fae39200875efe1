"use strict";
/* global KEY_BINDINGS, game */

/** The game in roles and slots, for tools that know nothing of its code. */
window.gb = {
  levels: ["shelf", "minefield", "trench"],
  endings: ["victory", "defeat"],
  actions: Object.groupBy(Object.keys(KEY_BINDINGS), (code) => KEY_BINDINGS[code]),
  slots: {
    level: () => window.gb.levels[game.level - 1],
    ending: () => ({ won: "victory", lost: "defeat" })[game.mode] ?? "",
    progress: () => game.dive.delivered,
    health: () => game.dive.sub.hull,
    timer: () => game.dive.seconds,
    mode: () => game.mode,
    score: () => game.score,
    best: () => game.best,
    lives: () => game.lives,
    oxygen: () => game.dive.sub.oxygen,
    ammo: () => game.dive.sub.ammo,
    cargo: () => game.dive.sub.cargo.length,
    cracked: () => game.dive.cave.cracked.length,
    view: () => game.camera,
  },
  roles: {
    gb_player: () => [game.dive.sub],
    gb_enemy: () => game.dive.creatures.map(({ x, y, health, species }) => ({ x, y, health, kind: species.kind })),
    gb_hazard: () => game.dive.mines.map(({ x, y }) => ({ x, y, kind: "mine" })),
    gb_collectible: () => [...game.dive.salvage, ...game.dive.supplies],
    gb_goal: () => [{ x: game.dive.bell.x, y: game.dive.bell.y, kind: "bell" }],
    gb_projectile: () => game.dive.torpedoes,
  },
  stage({ at, health, ...options } = {}) {
    game.stage({ ...options, ...(at && { x: at[0], y: at[1] }), ...(health && { hull: health }) });
  },
};
