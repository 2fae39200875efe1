import { BLOCK_MARK, COLUMNS, HERO_MARK, ITEM_MARKS, MONSTER_MARKS, ROWS, Tile } from "./floors.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {"asleep" | "ready" | "resting" | "charging"} Pose
 * @typedef {Point & {kind: string}} Item
 * @typedef {Point & {fuse: number}} LitBomb
 * @typedef {Point & {kind: string, text: string}} Effect
 * @typedef {Point & {
 *   kind: string, health: number, pose: Pose, brooding: number, enraged: boolean, parent: Monster | null
 * }} Monster
 */

export const MAX_TORCH = 60;
export const LOW_TORCH = 10;
export const LOW_HEALTH = 3;

const HALF_TORCH = 30;
const LOG_LENGTH = 5;
const POINTS_PER_EXPERIENCE = 10;
const SPIKE_PHASES = ["down", "rattling", "up"];

export const DIRECTIONS = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export const SPECIES = {
  rat: { health: 2, damage: 1, experience: 1 },
  skeleton: { health: 5, damage: 2, experience: 3 },
  cultist: { health: 3, damage: 2, experience: 3 },
  wraith: { health: 4, damage: 1, experience: 4 },
  nest: { health: 6, damage: 0, experience: 5 },
  guardian: { health: 24, damage: 4, experience: 10 },
};

const WALKABLE = new Set([
  Tile.FLOOR,
  Tile.OPEN_DOOR,
  Tile.OPEN_GATE,
  Tile.PLATE,
  Tile.FILLED_PIT,
  Tile.SPIKES,
  Tile.EARLY_SPIKES,
  Tile.STAIRS,
]);

export const state = {
  /** @type {"title" | "playing" | "paused" | "descending" | "won" | "lost"} */
  mode: "title",
  floor: 1,
  turn: 0,
  bonus: 0,
  best: 0,
  banner: "",
  hero: createHero(),
  /** @type {string[][]} */
  tiles: [],
  /** @type {boolean[][]} */
  explored: [],
  /** @type {Monster[]} */
  monsters: [],
  /** @type {Item[]} */
  items: [],
  /** @type {Point[]} */
  blocks: [],
  /** @type {LitBomb[]} */
  litBombs: [],
  /** @type {string[]} */
  log: [],
  /** @type {Effect[]} Flashes and damage numbers that the view has yet to show. */
  effects: [],
};

/** A hero at the start of a run. */
function createHero() {
  return {
    x: 0,
    y: 0,
    facing: "right",
    health: 10,
    maxHealth: 10,
    attack: 2,
    rank: 1,
    experience: 0,
    torch: MAX_TORCH,
    turnsInDark: 0,
    gold: 0,
    keys: 0,
    potions: 1,
    bombs: 0,
    hasEmber: false,
  };
}

/**
 * @param {string} kind
 * @param {Point} at
 * @returns {Monster}
 */
export function createMonster(kind, at) {
  return {
    kind,
    x: at.x,
    y: at.y,
    health: SPECIES[kind].health,
    pose: "asleep",
    brooding: 0,
    enraged: false,
    parent: null,
  };
}

/** Forgets everything that belongs to the previous run. */
export function resetRun() {
  state.hero = createHero();
  state.bonus = 0;
  state.log = [];
}

/**
 * Builds a floor from its map and puts the hero on its starting tile.
 * @param {number} floor
 * @param {string[]} map
 */
export function loadFloor(floor, map) {
  state.floor = floor;
  state.turn = 0;
  state.monsters = [];
  state.items = [];
  state.blocks = [];
  state.litBombs = [];
  state.tiles = map.map((row, y) => [...row].map((mark, x) => populate(mark, { x, y })));
  state.explored = state.tiles.map((row) => row.map(() => false));
}

/**
 * Creates whatever a map mark stands for.
 * @param {string} mark
 * @param {Point} at
 * @returns {string} The tile underneath it.
 */
function populate(mark, at) {
  if (mark === HERO_MARK) {
    moveTo(state.hero, at);
  } else if (mark === BLOCK_MARK) {
    state.blocks.push(at);
  } else if (mark in ITEM_MARKS) {
    state.items.push({ kind: ITEM_MARKS[mark], ...at });
  } else if (mark in MONSTER_MARKS) {
    state.monsters.push(createMonster(MONSTER_MARKS[mark], at));
  } else {
    return mark;
  }
  return Tile.FLOOR;
}

/** @type {Point[]} Every tile of the board, in reading order. */
export const ALL_POINTS = Array.from({ length: COLUMNS * ROWS }, (_, index) => ({
  x: index % COLUMNS,
  y: Math.floor(index / COLUMNS),
}));

/** @type {(from: Point, direction: Point) => Point} */
export const beside = (from, direction) => ({ x: from.x + direction.x, y: from.y + direction.y });

/** @type {(at: Point) => Point[]} The four neighbours: up, right, down, left. */
export const neighbours = (at) => Object.values(DIRECTIONS).map((direction) => beside(at, direction));

/** @type {(a: Point, b: Point) => boolean} */
export const samePlace = (a, b) => a.x === b.x && a.y === b.y;

/** @type {(a: Point, b: Point) => number} Columns apart plus rows apart. */
export const stepsBetween = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** @type {(centre: Point, at: Point) => boolean} Whether a tile is in the 3 by 3 square around another. */
export const inSquare = (centre, at) => Math.abs(centre.x - at.x) <= 1 && Math.abs(centre.y - at.y) <= 1;

/** @type {(at: Point) => boolean} Whether a tile lies within the outer wall. */
export const isInterior = (at) => at.x > 0 && at.y > 0 && at.x < COLUMNS - 1 && at.y < ROWS - 1;

/** @type {(at: Point) => string} */
export const tileAt = (at) => state.tiles[at.y]?.[at.x] ?? Tile.WALL;

/** @type {(at: Point) => Monster | undefined} */
export const monsterAt = (at) => state.monsters.find((monster) => samePlace(monster, at));

/** @type {(at: Point) => Item | undefined} */
export const itemAt = (at) => state.items.find((item) => samePlace(item, at));

/** @type {(at: Point) => Point | undefined} */
export const blockAt = (at) => state.blocks.find((block) => samePlace(block, at));

/** @type {(at: Point) => LitBomb | undefined} */
export const litBombAt = (at) => state.litBombs.find((bomb) => samePlace(bomb, at));

/** @type {(at: Point) => boolean} Whether the ground can be walked on, whoever stands there. */
export const isPassable = (at) => WALKABLE.has(tileAt(at)) && !blockAt(at);

/** @type {(at: Point) => boolean} */
export const isVacant = (at) => isPassable(at) && !monsterAt(at) && !samePlace(state.hero, at);

/**
 * @param {Point} at
 * @param {string} tile
 */
export function setTile(at, tile) {
  state.tiles[at.y][at.x] = tile;
}

/**
 * @param {Point} piece
 * @param {Point} to
 */
export function moveTo(piece, to) {
  piece.x = to.x;
  piece.y = to.y;
}

/**
 * @param {Point} at
 * @returns {string | null} The phase of the trap on a tile, or null if it has none.
 */
export function spikePhase(at) {
  const tile = tileAt(at);
  if (tile !== Tile.SPIKES && tile !== Tile.EARLY_SPIKES) {
    return null;
  }
  const lead = tile === Tile.EARLY_SPIKES ? 1 : 0;
  return SPIKE_PHASES[(state.turn + lead) % SPIKE_PHASES.length];
}

/** @returns {number} How many tiles the torch's light reaches. */
export function lightRadius() {
  const { torch } = state.hero;
  if (torch > HALF_TORCH) {
    return 4;
  }
  if (torch > LOW_TORCH) {
    return 3;
  }
  return torch > 0 ? 2 : 1;
}

/**
 * @param {Point} at
 * @returns {boolean}
 */
export function isLit(at) {
  return Math.hypot(at.x - state.hero.x, at.y - state.hero.y) <= lightRadius() + 0.5;
}

/** Adds the tiles now in the torchlight to those the hero remembers. */
export function explore() {
  for (const { x, y } of ALL_POINTS.filter(isLit)) {
    state.explored[y][x] = true;
  }
}

/** @returns {number} */
export function score() {
  return state.hero.gold + state.hero.experience * POINTS_PER_EXPERIENCE + state.bonus;
}

/**
 * Adds a line to the message log.
 * @param {string} message
 */
export function say(message) {
  state.log.push(message);
  if (state.log.length > LOG_LENGTH) {
    state.log.shift();
  }
}

/**
 * Asks the view for a short-lived flash or number over a tile.
 * @param {string} kind
 * @param {Point} at
 * @param {string} [text]
 */
export function flash(kind, at, text = "") {
  state.effects.push({ kind, x: at.x, y: at.y, text });
}
