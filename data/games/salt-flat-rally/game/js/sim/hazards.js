import { distance, join } from "./geometry.js";

const CACTUS_HIT = 8;
const CACTUS_SLOWING = 0.5;

const BLAST_HIT = 25;
export const BLAST_REACH = 8;
const FUSE_TICKS = 12;

const GEYSER_HIT = 15;
const GEYSER_QUIET_TICKS = 90;
const GEYSER_CYCLE_TICKS = 150;
const GEYSER_THROW = 10;

const DEVIL_HIT = 10;
const DEVIL_ORBIT = 6;
const DEVIL_TURN = 1.5;

class Hazard {
  /** @param {import("./course.js").Spot} spot */
  constructor({ kind, x, z }, radius) {
    this.kind = kind;
    this.x = x;
    this.y = 0;
    this.z = z;
    this.radius = radius;
    this.gone = false;
  }

  update() {}
}

class Cactus extends Hazard {
  constructor(spot) {
    super(spot, 0.8);
  }

  touch(race) {
    this.gone = true;
    race.buggy.vx *= CACTUS_SLOWING;
    race.buggy.vz *= CACTUS_SLOWING;
    race.hurt(CACTUS_HIT);
  }
}

class Barrel extends Hazard {
  constructor(spot) {
    super(spot, 0.8);
    this.explodesAt = Infinity;
  }

  update(race) {
    if (race.ticks >= this.explodesAt) this.explode(race);
  }

  touch(race) {
    this.explode(race);
  }

  explode(race) {
    this.gone = true;
    race.cue("blast", this);
    const isCaught = (thing) => distance(this, thing) < BLAST_REACH;
    if (isCaught(race.buggy)) race.hurt(BLAST_HIT);
    for (const rival of race.rivals.filter(isCaught)) rival.stun();
    for (const other of race.hazards.filter(isCaught)) {
      if (other instanceof Barrel) other.explodesAt = Math.min(other.explodesAt, race.ticks + FUSE_TICKS);
    }
  }
}

class Geyser extends Hazard {
  constructor(spot) {
    super(spot, 2);
    this.erupting = false;
  }

  update(race) {
    this.erupting = race.ticks % GEYSER_CYCLE_TICKS >= GEYSER_QUIET_TICKS;
  }

  touch(race) {
    if (!this.erupting) return;
    race.hurt(GEYSER_HIT);
    race.buggy.launch(GEYSER_THROW);
  }
}

/** A dust devil, which circles its home. */
class Devil extends Hazard {
  constructor(spot) {
    super(spot, 1.5);
    this.home = spot;
    this.circle(0);
  }

  update(race) {
    this.circle(race.ticks);
  }

  circle(ticks) {
    const out = join(DEVIL_ORBIT, 0, ticks * DEVIL_TURN);
    this.x = this.home.x + out.x;
    this.z = this.home.z + out.z;
  }

  touch(race) {
    if (race.hurt(DEVIL_HIT)) race.buggy.spin();
  }
}

export const HAZARDS = { cactus: Cactus, barrel: Barrel, geyser: Geyser, devil: Devil };
