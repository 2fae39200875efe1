import { playSound } from "./audio.js";
import { COLUMNS, Tile } from "./floors.js";
import { drainTorch, woundHero, woundMonster } from "./hero.js";
import {
  ALL_POINTS,
  SPECIES,
  beside,
  createMonster,
  flash,
  inSquare,
  isInterior,
  isPassable,
  isVacant,
  monsterAt,
  moveTo,
  neighbours,
  samePlace,
  say,
  setTile,
  spikePhase,
  state,
  stepsBetween,
  tileAt,
} from "./world.js";

/**
 * @typedef {import("./world.js").Point} Point
 * @typedef {import("./world.js").Monster} Monster
 */

const WAKING_STEPS = 4;
const BOLT_RANGE = 4;
const WRAITH_DRAIN = 5;
const BROOD_TURNS = 5;
const BROOD_LIMIT = 2;
const RAGE_HEALTH = 12;
const RAGE_DAMAGE = 6;
const RAGE_RATS = 2;
const SPIKE_DAMAGE = 2;
const BLAST_MONSTER_DAMAGE = 6;
const BLAST_HERO_DAMAGE = 3;

/** @type {Record<string, (monster: Monster) => void>} */
const BEHAVIOURS = {
  rat: actAsRat,
  skeleton: actAsSkeleton,
  cultist: actAsCultist,
  wraith: actAsWraith,
  nest: actAsNest,
  guardian: actAsGuardian,
};

/** Gives each monster its turn. Those that appear during it wait for the next one. */
export function moveMonsters() {
  for (const monster of [...state.monsters]) {
    if (monster.pose === "asleep") {
      listen(monster);
    } else if (monster.pose === "resting") {
      monster.pose = "ready";
    } else {
      BEHAVIOURS[monster.kind](monster);
    }
  }
}

/** @param {Monster} sleeper */
function listen(sleeper) {
  if (stepsBetween(sleeper, state.hero) <= WAKING_STEPS) {
    sleeper.pose = "ready";
    say(`The ${sleeper.kind} stirs.`);
  }
}

/** @type {(monster: Monster) => boolean} */
const touchesHero = (monster) => stepsBetween(monster, state.hero) === 1;

/** @type {(at: Point) => number} */
const indexOf = (at) => at.y * COLUMNS + at.x;

/**
 * Measures the walk from the hero to every tile that can be reached.
 * @param {(at: Point) => boolean} canCross
 * @returns {Map<number, number>} Steps, by tile index.
 */
function distancesFromHero(canCross) {
  const distances = new Map([[indexOf(state.hero), 0]]);
  const frontier = [state.hero];
  for (const at of frontier) {
    for (const next of neighbours(at)) {
      if (canCross(next) && !distances.has(indexOf(next))) {
        distances.set(indexOf(next), distances.get(indexOf(at)) + 1);
        frontier.push(next);
      }
    }
  }
  return distances;
}

/**
 * Takes one step along a shortest path to the hero, unless other monsters are in the way.
 * @param {Monster} monster
 * @param {(at: Point) => boolean} canCross
 */
function chase(monster, canCross) {
  const distances = distancesFromHero(canCross);
  const current = distances.get(indexOf(monster));
  const step = neighbours(monster).find((at) => distances.get(indexOf(at)) < current && !monsterAt(at));
  if (step) {
    moveTo(monster, step);
  }
}

/** @param {Monster} rat */
function actAsRat(rat) {
  if (touchesHero(rat)) {
    woundHero(SPECIES.rat.damage, "The rat bites");
  } else {
    chase(rat, isPassable);
  }
}

/** @param {Monster} skeleton */
function actAsSkeleton(skeleton) {
  if (touchesHero(skeleton)) {
    woundHero(SPECIES.skeleton.damage, "The skeleton slashes");
  } else {
    chase(skeleton, isPassable);
  }
  skeleton.pose = "resting";
}

/** @param {Monster} wraith */
function actAsWraith(wraith) {
  if (touchesHero(wraith)) {
    woundHero(SPECIES.wraith.damage, "The wraith claws");
    drainTorch(WRAITH_DRAIN);
  } else {
    chase(wraith, isInterior);
  }
}

/**
 * @param {Point} from
 * @returns {Point[] | null} The tiles that a bolt crosses on its way to the hero, or null without a clear shot.
 */
function lineOfFire(from) {
  const { hero } = state;
  const inLine = from.x === hero.x || from.y === hero.y;
  if (!inLine || stepsBetween(from, hero) > BOLT_RANGE) {
    return null;
  }
  const direction = { x: Math.sign(hero.x - from.x), y: Math.sign(hero.y - from.y) };
  const line = [];
  for (let at = beside(from, direction); !samePlace(at, hero); at = beside(at, direction)) {
    if (!isVacant(at) && tileAt(at) !== Tile.PIT) {
      return null;
    }
    line.push(at);
  }
  return line;
}

/** @param {Monster} cultist */
function actAsCultist(cultist) {
  const line = lineOfFire(cultist);
  if (cultist.pose === "charging") {
    cultist.pose = "ready";
    castBolt(line);
  } else if (line) {
    charge(cultist, "The cultist begins to chant.");
  }
}

/** @param {Point[] | null} line */
function castBolt(line) {
  if (!line) {
    say("The cultist's bolt fizzles.");
    return;
  }
  for (const at of line) {
    flash("bolt", at);
  }
  woundHero(SPECIES.cultist.damage, "The bolt burns");
}

/**
 * Gives the hero one turn's warning of an attack.
 * @param {Monster} monster
 * @param {string} warning
 */
function charge(monster, warning) {
  monster.pose = "charging";
  say(warning);
  playSound("charge");
}

/**
 * Puts a rat on the first vacant tile beside a monster.
 * @param {Monster} parent
 * @returns {boolean} Whether there was room.
 */
function spawnRat(parent) {
  const at = neighbours(parent).find(isVacant);
  if (!at) {
    return false;
  }
  state.monsters.push({ ...createMonster("rat", at), pose: "ready", parent });
  playSound("spawn");
  return true;
}

/** @param {Monster} nest */
function actAsNest(nest) {
  const brood = state.monsters.filter((monster) => monster.parent === nest);
  if (brood.length >= BROOD_LIMIT) {
    return;
  }
  nest.brooding += 1;
  if (nest.brooding >= BROOD_TURNS && spawnRat(nest)) {
    nest.brooding = 0;
    say("A rat crawls from the nest.");
  }
}

/** @param {Monster} guardian */
function actAsGuardian(guardian) {
  if (guardian.pose === "charging") {
    slam(guardian);
  } else if (!guardian.enraged && guardian.health <= RAGE_HEALTH) {
    enrage(guardian);
  } else if (inSquare(guardian, state.hero)) {
    charge(guardian, "The guardian raises its hammer.");
  } else {
    chase(guardian, isPassable);
  }
}

/** @param {Monster} guardian */
function enrage(guardian) {
  guardian.enraged = true;
  say("The guardian roars with rage.");
  for (let called = 0; called < RAGE_RATS; called += 1) {
    spawnRat(guardian);
  }
}

/** @param {Monster} guardian */
function slam(guardian) {
  guardian.pose = "resting";
  playSound("slam");
  for (const at of squareAround(guardian).filter(isPassable)) {
    flash("quake", at);
  }
  if (inSquare(guardian, state.hero)) {
    woundHero(guardian.enraged ? RAGE_DAMAGE : SPECIES.guardian.damage, "The hammer crushes");
  } else {
    say("The hammer strikes bare stone.");
  }
}

/** @type {(centre: Point) => Point[]} */
const squareAround = (centre) => ALL_POINTS.filter((at) => inSquare(centre, at));

/** Wounds whoever stands on raised spikes. Wraiths float above them. */
export function springSpikes() {
  if (spikePhase(state.hero) === "up") {
    woundHero(SPIKE_DAMAGE, "The spikes pierce");
  }
  for (const monster of [...state.monsters]) {
    if (monster.kind !== "wraith" && spikePhase(monster) === "up") {
      woundMonster(monster, SPIKE_DAMAGE);
    }
  }
}

/** Shortens every fuse, and sets off the bombs whose fuses have run out. */
export function burnFuses() {
  for (const bomb of state.litBombs) {
    bomb.fuse -= 1;
    if (bomb.fuse === 0) {
      explode(bomb);
    }
  }
  state.litBombs = state.litBombs.filter((bomb) => bomb.fuse > 0);
}

/** @param {Point} bomb */
function explode(bomb) {
  say("The bomb explodes.");
  playSound("blast");
  for (const at of squareAround(bomb)) {
    flash("blast", at);
    if (tileAt(at) === Tile.CRACKED_WALL) {
      setTile(at, Tile.FLOOR);
    }
    const monster = monsterAt(at);
    if (monster) {
      woundMonster(monster, BLAST_MONSTER_DAMAGE);
    }
  }
  if (inSquare(bomb, state.hero)) {
    woundHero(BLAST_HERO_DAMAGE, "The blast scorches");
  }
}

/**
 * @param {Point} at
 * @returns {boolean} Whether a lit bomb or a raised hammer is about to hit a tile.
 */
export function isThreatened(at) {
  const hammers = state.monsters.filter((monster) => monster.kind === "guardian" && monster.pose === "charging");
  return [...state.litBombs, ...hammers].some((source) => inSquare(source, at));
}
