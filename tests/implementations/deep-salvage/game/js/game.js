import { pressed } from "./input.js";
import { DIVES, stagedMap } from "./levels.js";
import { play, speaker } from "./sound.js";
import { updateSub } from "./sub.js";
import { updateCreatures, updateMines, updateTorpedoes } from "./threats.js";
import { addScore, burst, clamp, dive, game, loadCave, newItem, newSub, recordBest, seconds } from "./world.js";

function startDive(level, map = DIVES[level].map, silent = false) {
  game.level = level;
  game.mode = "play";
  loadCave(map);
  if (!silent) play("dive");
}

function newGame(level = 0, map = undefined, silent = false) {
  Object.assign(game, { score: 0, lives: 3, extraEarned: false });
  startDive(level, map, silent);
}

export function stage(options = {}) {
  const map = options.place ? stagedMap(options.place) : undefined;
  newGame(clamp((options.level ?? 1) - 1, 0, DIVES.length - 1), map, true);
  const { sub } = game;
  if (options.at) [sub.x, sub.y] = options.at;
  sub.hull = options.health ?? sub.hull;
  for (const key of ["x", "y", "vx", "vy", "facing", "hull", "oxygen", "ammo"]) sub[key] = options[key] ?? sub[key];
  for (const key of ["lives", "delivered", "score"]) game[key] = options[key] ?? game[key];
  sub.hold = [...(options.cargo ?? "")].map((symbol) => newItem(symbol, { x: 880, y: 464 }));
  game.ticks = Math.round((options.seconds ?? 0) * 60);
  recordBest();
}

function loseSub() {
  game.lives -= 1;
  game.items.push(...game.sub.hold.splice(0));
  Object.assign(game, { mode: "wrecked", wait: 90 });
  burst(game.sub, 60, "#ffd23f");
  play("wreck");
}

function completeDive() {
  game.timeBonus = 5 * Math.max(0, dive().par - seconds());
  game.hullBonus = 2 * game.sub.hull;
  addScore(game.timeBonus + game.hullBonus);
  Object.assign(game, { mode: "cleared", wait: 120 });
  play("clear");
}

function playTick() {
  game.ticks += 1;
  updateSub();
  updateTorpedoes();
  updateMines();
  updateCreatures();
  if (game.sub.hull <= 0) loseSub();
  else if (game.delivered >= dive().quota && game.sub.hold.length === 0) completeDive();
}

function endInterlude() {
  if (game.mode === "cleared") {
    if (game.level + 1 < DIVES.length) startDive(game.level + 1);
    else game.mode = "won";
  } else if (game.lives > 0) {
    newSub();
    game.mode = "play";
  } else {
    game.mode = "lost";
  }
}

function ageEffects() {
  game.floats = game.floats.filter((it) => ++it.age < 45);
  game.bursts = game.bursts.filter((it) => ++it.age < 24);
}

export function tick() {
  if (pressed("mute")) speaker.muted = !speaker.muted;
  if (pressed("pause")) game.mode = { play: "paused", paused: "play" }[game.mode] ?? game.mode;
  if (game.mode === "paused") {
    if (pressed("restart")) newGame();
    return;
  }
  ageEffects();
  if (game.mode === "play") {
    playTick();
  } else if (game.mode === "wrecked" || game.mode === "cleared") {
    game.wait -= 1;
    if (game.wait === 0) endInterlude();
  } else if (pressed("start")) {
    newGame();
  }
}
