import { draw } from "./draw.js";
import { stage, tick } from "./game.js";
import { ACTIONS, forgetPresses } from "./input.js";
import { DIVES } from "./levels.js";
import { SPECIES, dive, game, loadCave, seconds, view } from "./world.js";

loadCave(DIVES[0].map);

window.gb = {
  levels: DIVES.map((it) => it.id),
  endings: ["victory", "defeat"],
  devices: [],
  actions: ACTIONS,
  slots: {
    level: () => dive().id,
    ending: () => ({ won: "victory", lost: "defeat" })[game.mode] ?? "",
    progress: () => game.delivered,
    health: () => game.sub.hull,
    timer: seconds,
    mode: () => game.mode,
    score: () => game.score,
    best: () => game.best,
    lives: () => game.lives,
    oxygen: () => game.sub.oxygen,
    ammo: () => game.sub.ammo,
    cargo: () => game.sub.hold.length,
    cracked: () => game.tiles.flat().filter((symbol) => symbol === "%").length,
    view,
  },
  roles: {
    gb_player: () => [game.sub],
    gb_enemy: () => Object.keys(SPECIES).flatMap((kind) => game.creatures.filter((it) => it.kind === kind)),
    gb_hazard: () => [...game.mines],
    gb_collectible: () => [...game.items],
    gb_goal: () => [game.bell],
    gb_projectile: () => [...game.torpedoes],
  },
  stage,
};

function frame() {
  tick();
  forgetPresses();
  draw();
  requestAnimationFrame(frame);
}

requestAnimationFrame(frame);
