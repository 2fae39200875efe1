"use strict";
/* global distance, speaker, touching */
/* exported Mine, Jellyfish, Shark, Angler, Polyp */

const MINE = {
  radius: 11,
  triggerRange: 56,
  fuseTicks: 45,
  chainTicks: 10,
  blastRange: 80,
  damage: 30,
  throwSpeed: 3,
  points: 25,
};

const JELLYFISH = { kind: "jellyfish", radius: 11, health: 1, damage: 10, points: 50, speed: 0.75, stallTicks: 40 };

const SHARK = {
  kind: "shark",
  radius: 14,
  health: 2,
  damage: 20,
  points: 150,
  speed: 1,
  chargeSpeed: 4,
  chargeTicks: 45,
  restTicks: 60,
  sightRange: 180,
  sightHeight: 24,
};

const ANGLER = {
  kind: "angler",
  radius: 14,
  health: 3,
  damage: 15,
  points: 250,
  speed: 1.5,
  homingSpeed: 1,
  wakeRange: 140,
  loseRange: 220,
};

const POLYP = { budTicks: 90, maxBrood: 2 };
const FLASH_TICKS = 8;

class Mine {
  /** @param {Point} spot */
  constructor(spot) {
    this.x = spot.x;
    this.y = spot.y;
    this.radius = MINE.radius;
    this.armed = false;
    this.fuse = 0;
    this.gone = false;
  }

  /** @param {Dive} dive */
  update(dive) {
    if (this.gone) return;
    if (touching(this, dive.sub)) {
      this.explode(dive);
    } else if (this.armed) {
      this.fuse -= 1;
      if (this.fuse <= 0) this.explode(dive);
    } else if (distance(this, dive.sub) < MINE.triggerRange) {
      this.arm(MINE.fuseTicks);
      speaker.play("fuse");
    }
  }

  /**
   * Lights the fuse. One that is already burning can only get shorter.
   * @param {number} ticks
   */
  arm(ticks) {
    this.fuse = this.armed ? Math.min(this.fuse, ticks) : ticks;
    this.armed = true;
  }

  /** @param {Dive} dive */
  takeTorpedo(dive) {
    dive.award(MINE.points, this);
    this.explode(dive);
  }

  /** @param {Dive} dive */
  explode(dive) {
    const caught = (body) => !body.gone && distance(this, body) < MINE.blastRange;
    this.gone = true;
    if (caught(dive.sub)) {
      dive.sub.damage(MINE.damage);
      dive.sub.throwFrom(this, MINE.throwSpeed);
    }
    for (const mine of dive.mines.filter(caught)) mine.arm(MINE.chainTicks);
    for (const creature of dive.creatures.filter(caught)) creature.die(dive);
    dive.breakRock(this, MINE.blastRange);
    dive.addRing(this, MINE.blastRange, "blast");
    speaker.play("blast");
  }
}

/** What all creatures share. Each species supplies `swim`. */
class Creature {
  /**
   * @param {Point} spot
   * @param {{kind: string, radius: number, health: number, damage: number, points: number}} species
   */
  constructor(spot, species) {
    this.x = spot.x;
    this.y = spot.y;
    this.species = species;
    this.radius = species.radius;
    this.health = species.health;
    this.facing = -1;
    this.flash = 0;
    this.gone = false;
  }

  /** @param {Dive} dive */
  update(dive) {
    if (this.gone) return;
    if (this.flash > 0) this.flash -= 1;
    this.swim(dive);
    if (touching(this, dive.sub)) this.attack(dive.sub);
  }

  /**
   * @param {Submarine} sub
   * @returns {boolean} Whether the attack landed.
   */
  attack(sub) {
    return sub.damage(this.species.damage);
  }

  /** @param {Dive} dive */
  takeTorpedo(dive) {
    this.health -= 1;
    this.flash = FLASH_TICKS;
    if (this.health <= 0) this.die(dive);
  }

  /** @param {Dive} dive */
  die(dive) {
    this.gone = true;
    dive.award(this.species.points, this);
    dive.addBubbles(this, 8);
    speaker.play("kill");
  }
}

/** Drifts between floor and ceiling. Its sting stalls the engine. */
class Jellyfish extends Creature {
  /** @param {Point} spot */
  constructor(spot) {
    super(spot, JELLYFISH);
    this.heading = -1;
  }

  /** @param {Dive} dive */
  swim(dive) {
    if (!dive.cave.tryMove(this, 0, this.heading * JELLYFISH.speed)) this.heading = -this.heading;
  }

  /**
   * @param {Submarine} sub
   * @returns {boolean}
   */
  attack(sub) {
    const landed = super.attack(sub);
    if (landed) sub.stall = JELLYFISH.stallTicks;
    return landed;
  }
}

/** Patrols from wall to wall, and charges at a sub that it sees ahead. */
class Shark extends Creature {
  /** @param {Point} spot */
  constructor(spot) {
    super(spot, SHARK);
    /** @type {"patrol" | "charge" | "rest"} */
    this.state = "patrol";
    this.timer = 0;
  }

  /** @param {Dive} dive */
  swim(dive) {
    if (this.state === "patrol") this.patrol(dive);
    else if (this.state === "charge") this.charge(dive.cave);
    else this.rest();
  }

  /** @param {Dive} dive */
  patrol(dive) {
    if (!dive.cave.tryMove(this, this.facing * SHARK.speed, 0)) this.facing = -this.facing;
    if (this.sees(dive.sub, dive.cave)) {
      this.state = "charge";
      this.timer = SHARK.chargeTicks;
    }
  }

  /** @param {Cave} cave */
  charge(cave) {
    const moved = cave.tryMove(this, this.facing * SHARK.chargeSpeed, 0);
    this.timer -= 1;
    if (!moved || this.timer <= 0) {
      this.state = "rest";
      this.timer = SHARK.restTicks;
    }
  }

  rest() {
    this.timer -= 1;
    if (this.timer <= 0) this.state = "patrol";
  }

  /**
   * @param {Submarine} sub
   * @param {Cave} cave
   * @returns {boolean}
   */
  sees(sub, cave) {
    const ahead = (sub.x - this.x) * this.facing;
    const level = Math.abs(sub.y - this.y) < SHARK.sightHeight;
    return level && ahead > 0 && ahead < SHARK.sightRange && cave.hasClearLine(this, sub);
  }
}

/** Lurks in its lair, hunts a sub that comes near, and goes home when it loses it. */
class Angler extends Creature {
  /** @param {Point} spot */
  constructor(spot) {
    super(spot, ANGLER);
    this.lair = spot;
    this.hunting = false;
  }

  /** @param {Dive} dive */
  swim(dive) {
    const gap = distance(this, dive.sub);
    if (dive.bell.docked || gap > ANGLER.loseRange) this.hunting = false;
    else if (gap < ANGLER.wakeRange) this.hunting = true;

    if (this.hunting) this.approach(dive.sub, ANGLER.speed, dive.cave);
    else this.approach(this.lair, ANGLER.homingSpeed, dive.cave);
  }

  /**
   * @param {Point} target
   * @param {number} speed
   * @param {Cave} cave
   */
  approach(target, speed, cave) {
    const gap = distance(this, target);
    if (gap < speed) return;
    const dx = ((target.x - this.x) / gap) * speed;
    const dy = ((target.y - this.y) / gap) * speed;
    cave.tryMove(this, dx, 0);
    cave.tryMove(this, 0, dy);
    this.facing = Math.sign(dx) || this.facing;
  }
}

/** Buds jellyfish. It is harmless itself, and cannot be destroyed. */
class Polyp {
  /** @param {Point} spot */
  constructor(spot) {
    this.x = spot.x;
    this.y = spot.y;
    this.growth = 0;
    /** @type {Jellyfish[]} */
    this.brood = [];
  }

  /** @param {Dive} dive */
  update(dive) {
    this.brood = this.brood.filter((jellyfish) => !jellyfish.gone);
    if (this.brood.length >= POLYP.maxBrood) return;
    this.growth += 1;
    if (this.growth < POLYP.budTicks) return;
    this.growth = 0;
    const jellyfish = new Jellyfish(this);
    this.brood.push(jellyfish);
    dive.creatures.push(jellyfish);
  }
}
