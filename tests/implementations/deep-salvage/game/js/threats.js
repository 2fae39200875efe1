import { play } from "./sound.js";
import {
  SPECIES, addScore, breakRock, burst, distance, docked, game, hitSub, newCreature, rockAt, slide, touching,
} from "./world.js";

function kill(creature) {
  game.creatures = game.creatures.filter((it) => it !== creature);
  addScore(SPECIES[creature.kind].score, creature);
  burst(creature, 28, "#ff9ad5");
  play("kill");
}

function explode(mine) {
  const { sub } = game;
  const inBlast = (thing) => distance(thing, mine) <= 80;
  game.mines = game.mines.filter((it) => it !== mine);
  if (inBlast(sub)) {
    const range = distance(sub, mine);
    hitSub(30);
    sub.vx = range ? (3 * (sub.x - mine.x)) / range : 0;
    sub.vy = range ? (3 * (sub.y - mine.y)) / range : -3;
  }
  game.creatures.filter(inBlast).forEach(kill);
  breakRock(mine, 80);
  for (const other of game.mines.filter(inBlast)) other.fuse = Math.min(other.fuse ?? Infinity, game.ticks + 10);
  burst(mine, 80, "#ffb347");
  play("blast");
}

// A fuse is the tick of the dive at which the mine goes off.
export function updateMines() {
  for (const mine of [...game.mines]) {
    if (touching(mine, game.sub) || (mine.fuse !== null && game.ticks >= mine.fuse)) {
      explode(mine);
    } else if (mine.fuse === null && distance(mine, game.sub) <= 56) {
      mine.fuse = game.ticks + 45;
      play("arm");
    }
  }
}

function strike(torpedo) {
  const mine = game.mines.find((it) => touching(it, torpedo));
  const creature = game.creatures.find((it) => touching(it, torpedo));
  if (rockAt(torpedo.x, torpedo.y)) {
    breakRock(torpedo, 48);
  } else if (mine) {
    addScore(25, mine);
    explode(mine);
  } else if (creature) {
    creature.health -= 1;
    if (creature.health <= 0) kill(creature);
  } else {
    return false;
  }
  burst(torpedo, 16, "#ffffff");
  return true;
}

export function updateTorpedoes() {
  game.torpedoes = game.torpedoes.filter((torpedo) => {
    torpedo.x += 6 * torpedo.facing;
    torpedo.age += 1;
    return !strike(torpedo) && torpedo.age < 50;
  });
}

function hidden(from, to) {
  const steps = Math.ceil(distance(from, to) / 2);
  for (let step = 1; step < steps; step++) {
    if (rockAt(from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps)) return true;
  }
  return false;
}

function seesSub(shark) {
  const ahead = (game.sub.x - shark.x) * shark.facing;
  return ahead > 0 && ahead < 180 && Math.abs(game.sub.y - shark.y) < 24 && !hidden(shark, game.sub);
}

function swim(creature, target, speed) {
  const range = distance(creature, target);
  if (range === 0) return;
  const share = Math.min(1, speed / range);
  const dx = (target.x - creature.x) * share;
  const dy = (target.y - creature.y) * share;
  if (dx !== 0) creature.facing = Math.sign(dx);
  slide(creature, "x", dx);
  slide(creature, "y", dy);
}

const BEHAVIOURS = {
  jellyfish(jelly) {
    if (slide(jelly, "y", 0.75 * jelly.drift)) jelly.drift *= -1;
  },
  shark(shark) {
    if (shark.state === "idle" && seesSub(shark)) Object.assign(shark, { state: "charge", wait: 45 });
    if (shark.state === "charge") {
      shark.wait -= 1;
      if (slide(shark, "x", 4 * shark.facing) || shark.wait === 0) Object.assign(shark, { state: "rest", wait: 60 });
    } else if (shark.state === "rest") {
      shark.wait -= 1;
      if (shark.wait === 0) shark.state = "idle";
    } else if (slide(shark, "x", shark.facing)) {
      shark.facing *= -1;
    }
  },
  angler(angler) {
    const range = distance(angler, game.sub);
    if (range > 220 || docked()) angler.state = "idle";
    else if (range <= 140) angler.state = "chase";
    if (angler.state === "chase") swim(angler, game.sub, 1.5);
    else swim(angler, angler.lair, 1);
  },
};

export function updateCreatures() {
  for (const creature of game.creatures) {
    BEHAVIOURS[creature.kind](creature);
    const landed = touching(creature, game.sub) && hitSub(SPECIES[creature.kind].hit);
    if (landed && creature.kind === "jellyfish") game.sub.stall = 40;
  }
  for (const polyp of game.polyps) {
    if (game.creatures.filter((it) => it.polyp === polyp).length >= 2) continue;
    polyp.growth = (polyp.growth + 1) % 90;
    if (polyp.growth === 0) game.creatures.push(newCreature("jellyfish", polyp, polyp));
  }
}
