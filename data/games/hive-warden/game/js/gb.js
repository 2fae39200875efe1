"use strict";
/* global ACTIONS, MAPS, session, stage */

/** The game in roles and slots, for tools that know nothing of its code. */
window.gb = {
  levels: MAPS.map((map) => map.id),
  endings: ["victory", "defeat"],
  actions: ACTIONS,
  slots: {
    level: () => session.siege.map.id,
    ending: () => ({ won: "victory", lost: "defeat" })[session.mode] ?? "",
    progress: () => session.siege.waves.cleared,
    health: () => session.siege.warden.health,
    timer: () => session.siege.seconds,
    mode: () => session.mode,
    score: () => session.score,
    best: () => session.record.score,
    lives: () => session.siege.lives,
    nectar: () => session.siege.workshop.nectar,
    wave: () => session.siege.waves.begun,
    waves: () => session.siege.waves.plan,
  },
  roles: {
    gb_player: () => [session.siege.warden],
    gb_enemy: () => session.siege.swarm.pests,
    gb_hazard: () => session.siege.garden.nettles.map((place) => ({ ...place, kind: "nettle" })),
    gb_collectible: () => session.siege.forage.pickups,
    gb_goal: () => [{ ...session.siege.garden.hive, kind: "hive" }],
    gb_plot: () => session.siege.garden.plots.map((place) => ({ ...place, kind: "plot" })),
    gb_tower: () => session.siege.defence.towers,
    gb_projectile: () => session.siege.defence.shots,
  },
  stage,
};
