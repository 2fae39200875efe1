import { playSound } from "./audio.js";
import { Tile } from "./floors.js";
import {
  ALL_POINTS,
  DIRECTIONS,
  LOW_TORCH,
  MAX_TORCH,
  SPECIES,
  beside,
  blockAt,
  flash,
  isPassable,
  isVacant,
  itemAt,
  litBombAt,
  monsterAt,
  moveTo,
  say,
  setTile,
  state,
  tileAt,
} from "./world.js";

/**
 * @typedef {import("./world.js").Point} Point
 * @typedef {import("./world.js").Item} Item
 * @typedef {import("./world.js").Monster} Monster
 */

/** The experience at which the hero reaches ranks 2, 3 and 4. */
const RANK_THRESHOLDS = [6, 15, 30];
const HEALTH_PER_RANK = 2;
const POTION_HEALING = 5;
const OIL_FUEL = 20;
const PACK_LIMIT = 3;
const FUSE_TURNS = 3;
const SMALLEST_PILE = 5;
const LARGEST_PILE = 9;
const TURNS_PER_CHILL = 3;

/**
 * Walks, attacks, pushes or unlocks, depending on what lies in a direction.
 * @param {keyof DIRECTIONS} heading
 * @returns {boolean} Whether it took a turn.
 */
export function advance(heading) {
  const { hero } = state;
  const direction = DIRECTIONS[heading];
  const target = beside(hero, direction);
  if (direction.x !== 0) {
    hero.facing = heading;
  }

  const monster = monsterAt(target);
  if (monster) {
    strike(monster);
    return true;
  }
  const block = blockAt(target);
  if (block) {
    return pushBlock(block, direction);
  }
  if (tileAt(target) === Tile.DOOR) {
    return unlockDoor(target);
  }
  if (tileAt(target) === Tile.BRAZIER) {
    takeFlame(target);
    return true;
  }
  if (!isPassable(target)) {
    return refuse();
  }
  playSound("step");
  enter(target);
  return true;
}

/**
 * Turns down an action without spending a turn.
 * @param {string} [reason]
 * @returns {false}
 */
function refuse(reason) {
  if (reason) {
    say(reason);
  }
  playSound("bump");
  return false;
}

/** @param {Point} target */
function enter(target) {
  moveTo(state.hero, target);
  const item = itemAt(target);
  if (item && collect(item)) {
    state.items = state.items.filter((other) => other !== item);
  }
}

/**
 * @param {Point} block
 * @param {Point} direction
 * @returns {boolean} Whether the block moved.
 */
function pushBlock(block, direction) {
  const beyond = beside(block, direction);
  if (tileAt(beyond) === Tile.PIT) {
    state.blocks = state.blocks.filter((other) => other !== block);
    setTile(beyond, Tile.FILLED_PIT);
    say("The block fills the pit.");
  } else if (isVacant(beyond) && !itemAt(beyond) && tileAt(beyond) !== Tile.STAIRS) {
    moveTo(block, beyond);
  } else {
    return refuse("The block will not budge.");
  }
  playSound("push");
  enter(beside(state.hero, direction));
  raiseGates();
  return true;
}

/** Opens the floor's gates for good once every plate carries a block. */
function raiseGates() {
  const plates = ALL_POINTS.filter((at) => tileAt(at) === Tile.PLATE);
  const gates = ALL_POINTS.filter((at) => tileAt(at) === Tile.GATE);
  if (gates.length === 0 || !plates.every(blockAt)) {
    return;
  }
  for (const gate of gates) {
    setTile(gate, Tile.OPEN_GATE);
  }
  say("A gate grinds open.");
  playSound("gate");
}

/**
 * @param {Point} door
 * @returns {boolean} Whether it opened.
 */
function unlockDoor(door) {
  if (state.hero.keys === 0) {
    return refuse("The door is locked.");
  }
  state.hero.keys -= 1;
  setTile(door, Tile.OPEN_DOOR);
  say("You unlock the door.");
  playSound("door");
  return true;
}

/** @param {Point} brazier */
function takeFlame(brazier) {
  refuel(MAX_TORCH);
  setTile(brazier, Tile.COLD_BRAZIER);
  say("Your torch drinks the brazier's flame.");
  playSound("kindle");
}

/**
 * @param {Item} item
 * @returns {boolean} Whether the hero took it.
 */
function collect(item) {
  const { hero } = state;
  switch (item.kind) {
    case "gold":
      takeGold();
      return true;
    case "oil":
      refuel(OIL_FUEL);
      say("You feed the torch with oil.");
      playSound("kindle");
      return true;
    case "key":
      hero.keys += 1;
      say("You pick up a key.");
      playSound("pickup");
      return true;
    case "ember":
      hero.hasEmber = true;
      return true;
    default:
      return stow(item.kind);
  }
}

/** Adds a pile of gold to the hero's purse. */
function takeGold() {
  const amount = SMALLEST_PILE + Math.floor(Math.random() * (LARGEST_PILE - SMALLEST_PILE + 1));
  state.hero.gold += amount;
  say(`You find ${amount} gold.`);
  playSound("gold");
}

/**
 * @param {string} kind A potion or a bomb.
 * @returns {boolean} Whether the pack had room.
 */
function stow(kind) {
  const pocket = kind === "potion" ? "potions" : "bombs";
  if (state.hero[pocket] >= PACK_LIMIT) {
    say(`You cannot carry another ${kind}.`);
    return false;
  }
  state.hero[pocket] += 1;
  say(`You pick up a ${kind}.`);
  playSound("pickup");
  return true;
}

/** @returns {boolean} Whether the hero has a potion and a use for it. */
export function canDrink() {
  return state.hero.potions > 0 && state.hero.health < state.hero.maxHealth;
}

/** @returns {boolean} Whether it took a turn. */
export function drinkPotion() {
  const { hero } = state;
  if (!canDrink()) {
    return refuse(hero.potions > 0 ? "You are unhurt." : "You have no potions.");
  }
  hero.potions -= 1;
  hero.health = Math.min(hero.maxHealth, hero.health + POTION_HEALING);
  say("You drink a potion.");
  playSound("drink");
  return true;
}

/** @returns {boolean} Whether the hero has a bomb and room to set it down. */
export function canDropBomb() {
  return state.hero.bombs > 0 && !litBombAt(state.hero);
}

/** @returns {boolean} Whether it took a turn. */
export function dropBomb() {
  const { hero } = state;
  if (!canDropBomb()) {
    return refuse(hero.bombs > 0 ? "A bomb is already burning here." : "You have no bombs.");
  }
  hero.bombs -= 1;
  // The fuse also burns at the end of the turn in which it is lit.
  state.litBombs.push({ x: hero.x, y: hero.y, fuse: FUSE_TURNS + 1 });
  say("You light a bomb.");
  playSound("fuse");
  return true;
}

/** @param {Monster} monster */
function strike(monster) {
  say(`You hit the ${monster.kind} for ${state.hero.attack}.`);
  playSound("strike");
  woundMonster(monster, state.hero.attack);
}

/**
 * @param {Monster} monster
 * @param {number} damage
 */
export function woundMonster(monster, damage) {
  monster.health -= damage;
  flash("damage", monster, `-${damage}`);
  if (monster.health <= 0) {
    slay(monster);
  } else if (monster.pose === "asleep") {
    monster.pose = "ready";
  }
}

/** @param {Monster} monster */
function slay(monster) {
  state.monsters = state.monsters.filter((other) => other !== monster);
  say(`The ${monster.kind} is destroyed.`);
  playSound("slay");
  if (monster.kind === "guardian") {
    state.items = state.items.filter((item) => item !== itemAt(monster));
    state.items.push({ kind: "ember", x: monster.x, y: monster.y });
  }
  if (!monster.parent) {
    gainExperience(SPECIES[monster.kind].experience);
  }
}

/** @returns {number} The experience that the next rank needs; infinite at the top rank. */
export function nextRankAt() {
  return RANK_THRESHOLDS[state.hero.rank - 1] ?? Infinity;
}

/** @param {number} amount */
function gainExperience(amount) {
  const { hero } = state;
  hero.experience += amount;
  while (hero.experience >= nextRankAt()) {
    hero.rank += 1;
    hero.attack += 1;
    hero.maxHealth += HEALTH_PER_RANK;
    hero.health += HEALTH_PER_RANK;
    say(`You reach rank ${hero.rank}.`);
    playSound("rankUp");
  }
}

/**
 * @param {number} damage
 * @param {string} cause How the log names it, such as "The rat bites".
 */
export function woundHero(damage, cause) {
  const { hero } = state;
  hero.health = Math.max(0, hero.health - damage);
  flash("wound", hero, `-${damage}`);
  say(`${cause} you for ${damage}.`);
  playSound("hurt");
}

/** @param {number} fuel */
export function refuel(fuel) {
  const { hero } = state;
  hero.torch = Math.min(MAX_TORCH, hero.torch + fuel);
  hero.turnsInDark = 0;
}

/** @param {number} fuel */
export function drainTorch(fuel) {
  const { hero } = state;
  const before = hero.torch;
  hero.torch = Math.max(0, before - fuel);
  if (before > 0 && hero.torch === 0) {
    say("Your torch goes out.");
  } else if (before > LOW_TORCH && hero.torch <= LOW_TORCH) {
    say("Your torch gutters.");
  }
}

/** Burns one turn's fuel. Once there is none, the cold of the crypt sets in. */
export function burnTorch() {
  const { hero } = state;
  if (hero.torch > 0) {
    drainTorch(1);
    return;
  }
  hero.turnsInDark += 1;
  if (hero.turnsInDark % TURNS_PER_CHILL === 0) {
    woundHero(1, "The dark chills");
  }
}
