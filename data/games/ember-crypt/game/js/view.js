import { isMuted } from "./audio.js";
import { FLOORS, Tile } from "./floors.js";
import { canDrink, canDropBomb, nextRankAt } from "./hero.js";
import { isThreatened } from "./threats.js";
import {
  ALL_POINTS,
  LOW_HEALTH,
  LOW_TORCH,
  MAX_TORCH,
  SPECIES,
  isLit,
  lightRadius,
  score,
  spikePhase,
  state,
  tileAt,
} from "./world.js";

/**
 * @typedef {import("./world.js").Point} Point
 * @typedef {import("./world.js").Monster} Monster
 */

const EFFECT_MS = 500;
const FLOOR_PATTERNS = 6;

const TILE_NAMES = {
  [Tile.WALL]: "wall",
  [Tile.FLOOR]: "floor",
  [Tile.CRACKED_WALL]: "cracked-wall",
  [Tile.DOOR]: "door",
  [Tile.OPEN_DOOR]: "open-door",
  [Tile.GATE]: "gate",
  [Tile.OPEN_GATE]: "open-gate",
  [Tile.PLATE]: "plate",
  [Tile.PIT]: "pit",
  [Tile.FILLED_PIT]: "filled-pit",
  [Tile.BRAZIER]: "brazier",
  [Tile.COLD_BRAZIER]: "cold-brazier",
  [Tile.STAIRS]: "stairs",
};

const SCREENS = {
  title: {
    heading: "Ember Crypt",
    blurb: "Three floors down, the last Ember still burns. Reach it before your torch dies.",
    button: "Descend",
  },
  paused: { heading: "Paused", blurb: "The crypt can wait. Press R to start over.", button: "Resume" },
  won: { heading: "The Ember is yours", blurb: "Its warmth lights the long way home.", button: "Play again" },
  lost: { heading: "The crypt claims you", blurb: "One more cold torch for the next to find.", button: "Try again" },
};

/** @type {(id: string) => HTMLElement} */
const byId = (id) => document.getElementById(id);

/** @type {(name: string) => string} */
const sprite = (name) => `<svg viewBox="0 0 32 32"><use href="#art-${name}"/></svg>`;

const cells = ALL_POINTS.map(createCell);

/** @type {Map<Point, HTMLElement>} The element of each thing that stands on the board. */
const pieces = new Map();

/**
 * @param {Point} at
 * @returns {HTMLElement}
 */
function createCell(at) {
  const cell = document.createElement("div");
  cell.className = `cell pattern-${Math.floor(Math.random() * FLOOR_PATTERNS)}`;
  cell.dataset.x = at.x;
  cell.dataset.y = at.y;
  byId("cells").append(cell);
  return cell;
}

/**
 * Assigns a property only if it differs, so that unchanged nodes are left alone.
 * @param {object} target
 * @param {string} property
 * @param {string | boolean} value
 */
function update(target, property, value) {
  if (target[property] !== value) {
    target[property] = value;
  }
}

/**
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  update(byId(id), "textContent", text);
}

/**
 * @param {HTMLElement} element
 * @param {Point} at
 */
function place(element, at) {
  element.style.setProperty("--x", at.x);
  element.style.setProperty("--y", at.y);
}

/**
 * @param {HTMLElement} bar
 * @param {number} fraction
 */
function fillBar(bar, fraction) {
  update(bar.style, "width", `${Math.round(fraction * 100)}%`);
}

/** Makes the page match the state. */
export function render() {
  update(document.body.dataset, "mode", state.mode);
  renderCells();
  renderPieces();
  renderEffects();
  renderHud();
  renderPack();
  renderLog();
  renderBanner();
  renderScreen();
}

/**
 * @param {Point} at
 * @returns {"lit" | "remembered" | "dark"}
 */
function lightOn(at) {
  if (isLit(at)) {
    return "lit";
  }
  return state.explored[at.y][at.x] ? "remembered" : "dark";
}

/** Draws the ground, its light and its warnings. */
function renderCells() {
  ALL_POINTS.forEach((at, index) => {
    const cell = cells[index];
    const phase = spikePhase(at);
    const name = phase ? `spikes-${phase}` : TILE_NAMES[tileAt(at)];
    if (cell.dataset.tile !== name) {
      cell.dataset.tile = name;
      cell.innerHTML = name === "wall" || name === "floor" ? "" : sprite(name);
    }
    update(cell.dataset, "light", lightOn(at));
    cell.classList.toggle("threatened", isThreatened(at));
  });
  const glow = byId("glow");
  place(glow, state.hero);
  glow.style.setProperty("--radius", lightRadius());
}

/**
 * Positions the element of a thing on the board, creating it at first sight.
 * @param {Point} thing
 * @param {string} kind
 * @param {boolean} visible
 * @returns {HTMLElement}
 */
function renderPiece(thing, kind, visible) {
  let piece = pieces.get(thing);
  if (!piece) {
    piece = document.createElement("div");
    piece.className = "piece";
    piece.dataset.kind = kind;
    piece.innerHTML = `${sprite(kind)}<i></i><b></b>`;
    pieces.set(thing, piece);
    byId("pieces").append(piece);
  }
  place(piece, thing);
  update(piece, "hidden", !visible);
  return piece;
}

/** @param {Monster} monster */
function renderMonster(monster) {
  const piece = renderPiece(monster, monster.kind, isLit(monster));
  update(piece.dataset, "pose", monster.pose);
  piece.classList.toggle("enraged", monster.enraged);
  fillBar(piece.querySelector("i"), monster.health / SPECIES[monster.kind].health);
}

/** Draws everything that stands on the ground, and clears away what has gone. */
function renderPieces() {
  const { hero, items, blocks, litBombs, monsters } = state;
  const present = new Set([hero, ...items, ...blocks, ...litBombs, ...monsters]);
  for (const [thing, piece] of pieces) {
    if (!present.has(thing)) {
      piece.remove();
      pieces.delete(thing);
    }
  }
  for (const item of items) {
    renderPiece(item, item.kind, lightOn(item) !== "dark");
  }
  for (const block of blocks) {
    renderPiece(block, "block", lightOn(block) !== "dark");
  }
  for (const bomb of litBombs) {
    update(renderPiece(bomb, "lit-bomb", true).querySelector("b"), "textContent", String(bomb.fuse));
  }
  monsters.forEach(renderMonster);
  update(renderPiece(hero, "hero", true).dataset, "pose", hero.facing);
}

/** Shows the flashes and damage numbers of the latest turn for a moment. */
function renderEffects() {
  for (const effect of state.effects.splice(0)) {
    const element = document.createElement("div");
    element.className = "effect";
    element.dataset.kind = effect.kind;
    element.textContent = effect.text;
    place(element, effect);
    byId("effects").append(element);
    setTimeout(() => element.remove(), EFFECT_MS);
  }
}

/** Writes the hero's figures. */
function renderHud() {
  const { hero } = state;
  setText("floor", `Floor ${state.floor} of ${FLOORS.length}`);
  setText("score", `Score ${score()}`);
  setText("best", `Best ${state.best}`);
  setText("health", `Health ${hero.health}/${hero.maxHealth}`);
  setText("torch", `Torch ${hero.torch}/${MAX_TORCH}`);
  setText("rank", `Rank ${hero.rank}`);
  setText("attack", `Attack ${hero.attack}`);
  setText("gold", `Gold ${hero.gold}`);

  const goal = nextRankAt();
  setText("experience", Number.isFinite(goal) ? `XP ${hero.experience}/${goal}` : `XP ${hero.experience}`);

  fillBar(byId("health-bar"), hero.health / hero.maxHealth);
  fillBar(byId("torch-bar"), hero.torch / MAX_TORCH);
  byId("health").classList.toggle("low", hero.health <= LOW_HEALTH);
  byId("torch").classList.toggle("low", hero.torch <= LOW_TORCH);
  setText("sound", isMuted() ? "Sound off" : "Sound on");
}

/** Writes what the hero carries, and greys out what cannot be used. */
function renderPack() {
  const { hero } = state;
  const playing = state.mode === "playing";
  setText("potions", `Potions ${hero.potions}`);
  setText("bombs", `Bombs ${hero.bombs}`);
  setText("keys", `Keys ${hero.keys}`);
  update(byId("drink"), "disabled", !(playing && canDrink()));
  update(byId("drop"), "disabled", !(playing && canDropBomb()));
}

/** Writes the latest messages, oldest first. */
function renderLog() {
  const list = byId("log");
  while (list.children.length > state.log.length) {
    list.lastElementChild.remove();
  }
  state.log.forEach((message, index) => {
    const line = list.children[index] ?? list.appendChild(document.createElement("li"));
    update(line, "textContent", message);
  });
}

/** Shows or hides the banner. Its text stays while it fades. */
function renderBanner() {
  if (state.banner) {
    setText("banner", state.banner);
  }
  byId("banner").classList.toggle("shown", state.banner !== "");
}

/** Covers the board with the title, pause or ending screen when there is one. */
function renderScreen() {
  const screen = SCREENS[state.mode];
  update(byId("screen"), "hidden", !screen);
  if (screen) {
    setText("heading", screen.heading);
    setText("blurb", screen.blurb);
    setText("result", state.mode === "title" ? `Best score ${state.best}` : `Your score ${score()}`);
    setText("confirm", screen.button);
  }
}
