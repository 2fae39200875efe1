import { DIVES } from "./levels.js";
import { play } from "./sound.js";

export const TILE = 32;
export const SALVAGE = { chest: 100, urn: 200, idol: 400 };
export const ITEMS = { c: "chest", u: "urn", i: "idol", o: "tank", t: "crate", r: "kit", "*": "pearl" };
export const CURRENTS = { "<": [-1, 0], ">": [1, 0], "^": [0, -1], v: [0, 1] };
export const SPECIES = {
  jellyfish: { radius: 11, health: 1, hit: 10, score: 50 },
  shark: { radius: 14, health: 2, hit: 20, score: 150 },
  angler: { radius: 14, health: 3, hit: 15, score: 250 },
};
const CREATURES = { j: "jellyfish", s: "shark", a: "angler" };
const BEST_KEY = "deep-salvage-best";

export const game = { mode: "title", level: 0, score: 0, best: loadBest(), lives: 3, extraEarned: false };

export const dive = () => DIVES[game.level];
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const touching = (a, b) => distance(a, b) < a.radius + b.radius;
export const centre = (column, row) => ({ x: (column + 0.5) * TILE, y: (row + 0.5) * TILE });
export const tileAt = (x, y) => game.tiles[Math.floor(y / TILE)]?.[Math.floor(x / TILE)] ?? "#";
export const rockAt = (x, y) => "#%".includes(tileAt(x, y));
export const docked = () => distance(game.sub, game.bell) <= 44;
export const seconds = () => Math.floor(game.ticks / 60);
export const lowOxygen = () => game.sub.oxygen < 25;

function loadBest() {
  try {
    return Number(localStorage.getItem(BEST_KEY)) || 0;
  } catch {
    return 0;
  }
}

export function recordBest() {
  if (game.score <= game.best) return;
  game.best = game.score;
  try {
    localStorage.setItem(BEST_KEY, String(game.best));
  } catch {
    // Without storage the best score lasts only as long as the page.
  }
}

export function addScore(points, at) {
  game.score += points;
  if (at) game.floats.push({ x: at.x, y: at.y, text: `+${points}`, age: 0 });
  recordBest();
  if (game.score >= 3000 && !game.extraEarned) {
    game.extraEarned = true;
    game.lives += 1;
    play("extra");
  }
}

export function burst(at, size, colour) {
  game.bursts.push({ x: at.x, y: at.y, size, colour, age: 0 });
}

export function newCreature(kind, { x, y }, polyp = null) {
  const { radius, health } = SPECIES[kind];
  return { kind, x, y, radius, health, polyp, facing: -1, drift: -1, state: "idle", wait: 0, lair: { x, y } };
}

export const newItem = (symbol, at) => ({ kind: ITEMS[symbol], ...at, radius: 12 });

export function newSub() {
  game.sub = {
    kind: "sub", x: game.bell.x, y: game.bell.y, vx: 0, vy: 0, facing: 1, radius: 12,
    oxygen: 100, hull: 100, ammo: 5, hold: [], thrusting: false, boosting: false,
    shield: 0, stall: 0, reload: 0, sonar: 0, echo: "", dockTicks: 0, lowTicks: 0, airlessTicks: 0,
  };
}

export function loadCave(map) {
  Object.assign(game, {
    items: [], mines: [], creatures: [], polyps: [], torpedoes: [], floats: [], bursts: [], delivered: 0, ticks: 0,
  });
  game.tiles = map.map((line, row) => [...line].map((symbol, column) => {
    const at = centre(column, row);
    if (symbol === "B") game.bell = { kind: "bell", ...at };
    else if (symbol === "m") game.mines.push({ kind: "mine", ...at, radius: 11, fuse: null });
    else if (symbol === "p") game.polyps.push({ ...at, growth: 0 });
    else if (symbol in ITEMS) game.items.push(newItem(symbol, at));
    else if (symbol in CREATURES) game.creatures.push(newCreature(CREATURES[symbol], at));
    else return symbol;
    return ".";
  }));
  newSub();
}

export function view() {
  return {
    x: clamp(game.sub.x - 320, 0, game.tiles[0].length * TILE - 640),
    y: clamp(game.sub.y - 216, 0, game.tiles.length * TILE - 432),
  };
}

// Moves a body along one axis, stops it flush with any rock, and tells whether it met some.
export function slide(body, axis, step) {
  if (step === 0) return false;
  const sign = Math.sign(step);
  const front = body[axis] + step + sign * body.radius;
  const side = body.radius - 0.001;
  const met = [-side, side].some((offset) =>
    (axis === "x" ? rockAt(front, body.y + offset) : rockAt(body.x + offset, front)));
  if (met) body[axis] = (Math.floor(front / TILE) + (sign < 0 ? 1 : 0)) * TILE - sign * body.radius;
  else body[axis] += step;
  return met;
}

export function breakRock(at, reach) {
  game.tiles.forEach((line, row) => line.forEach((symbol, column) => {
    if (symbol !== "%" || distance(at, centre(column, row)) > reach) return;
    line[column] = ".";
    burst(centre(column, row), 22, "#c9a877");
  }));
}

export function hitSub(amount) {
  const { sub } = game;
  if (sub.shield > 0) return false;
  sub.hull = Math.max(0, sub.hull - amount);
  sub.shield = 61; // This tick and the next 60.
  burst(sub, 24, "#ff6b5e");
  play("hit");
  return true;
}
