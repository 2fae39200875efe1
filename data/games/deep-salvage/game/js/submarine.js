"use strict";
/* global TICKS_PER_SECOND, speaker, touching */
/* exported SUB, OXYGEN, TORPEDO, Submarine */

/**
 * What the pilot is doing in one tick.
 * @typedef {object} Helm
 * @property {number} x -1 for left, 1 for right, or 0.
 * @property {number} y -1 for up, 1 for down, or 0.
 * @property {boolean} boost
 * @property {boolean} fire
 * @property {boolean} ping
 */

const SUB = {
  radius: 12,
  thrust: 0.12,
  boostThrust: 0.2,
  drag: 0.96,
  currentPush: 0.08,
  cargoWeight: 0.01,
  bounce: 0.4,
  crashSpeed: 3.5,
  crashDamage: 8,
  maxHull: 100,
  shieldTicks: 60,
  holdSize: 3,
};

const OXYGEN = {
  max: 100,
  perSecond: 2,
  boostPerSecond: 6,
  low: 25,
  alarmTicks: 60,
  chokeTicks: 30,
  chokeDamage: 5,
};

const TORPEDO = {
  radius: 4,
  speed: 6,
  muzzle: 16,
  lifeTicks: 50,
  cooldownTicks: 30,
  breakRange: 48,
  startAmmo: 5,
  maxAmmo: 8,
};

class Torpedo {
  /** @param {Submarine} sub */
  constructor(sub) {
    this.x = sub.x + sub.facing * TORPEDO.muzzle;
    this.y = sub.y;
    this.radius = TORPEDO.radius;
    this.facing = sub.facing;
    this.ticksLeft = TORPEDO.lifeTicks;
    this.gone = false;
  }

  /** @param {Dive} dive */
  update(dive) {
    this.x += this.facing * TORPEDO.speed;
    this.ticksLeft -= 1;
    if (this.strike(dive)) {
      dive.addBubbles(this, 5);
      this.gone = true;
    } else if (this.ticksLeft <= 0) {
      this.gone = true;
    }
  }

  /**
   * @param {Dive} dive
   * @returns {boolean} Whether the torpedo hit something.
   */
  strike(dive) {
    if (dive.cave.isSolid(this.x, this.y)) {
      dive.breakRock(this, TORPEDO.breakRange);
      return true;
    }
    const target = [...dive.mines, ...dive.creatures].find((body) => !body.gone && touching(this, body));
    if (!target) return false;
    target.takeTorpedo(dive);
    return true;
  }
}

class Submarine {
  /** @param {Point} start */
  constructor(start) {
    this.x = start.x;
    this.y = start.y;
    this.vx = 0;
    this.vy = 0;
    this.radius = SUB.radius;
    this.facing = 1;
    this.hull = SUB.maxHull;
    this.oxygen = OXYGEN.max;
    this.ammo = TORPEDO.startAmmo;
    /** @type {Item[]} */
    this.cargo = [];
    this.thrusting = false;
    this.boosting = false;
    this.cooldown = 0;
    this.shield = 0;
    this.stall = 0;
    this.lowTicks = 0;
    this.airlessTicks = 0;
  }

  /** @returns {boolean} */
  get holdFull() {
    return this.cargo.length >= SUB.holdSize;
  }

  /** @returns {boolean} */
  get lowOnOxygen() {
    return this.oxygen < OXYGEN.low;
  }

  /**
   * @param {Helm} helm
   * @param {Dive} dive
   */
  update(helm, dive) {
    this.countDown();
    this.steer(helm);
    this.drift(dive.cave);
    this.move(dive.cave);
    if (helm.fire) this.fire(dive);
    if (!dive.bell.docked) this.breathe();
    this.soundAlarm();
    this.choke();
  }

  countDown() {
    if (this.cooldown > 0) this.cooldown -= 1;
    if (this.shield > 0) this.shield -= 1;
    if (this.stall > 0) this.stall -= 1;
  }

  /** @param {Helm} helm */
  steer(helm) {
    this.thrusting = this.stall === 0 && (helm.x !== 0 || helm.y !== 0);
    this.boosting = this.thrusting && helm.boost;
    if (!this.thrusting) return;
    const thrust = this.boosting ? SUB.boostThrust : SUB.thrust;
    this.vx += helm.x * thrust;
    this.vy += helm.y * thrust;
    if (helm.x !== 0) this.facing = helm.x;
  }

  /**
   * Applies currents, the cargo's weight and the water's drag.
   * @param {Cave} cave
   */
  drift(cave) {
    const current = cave.currentAt(this);
    if (current) {
      this.vx += current.x * SUB.currentPush;
      this.vy += current.y * SUB.currentPush;
    }
    this.vy += this.cargo.length * SUB.cargoWeight;
    this.vx *= SUB.drag;
    this.vy *= SUB.drag;
  }

  /**
   * Moves along each axis in turn, so that the sub slides along walls.
   * @param {Cave} cave
   */
  move(cave) {
    if (!cave.tryMove(this, this.vx, 0)) this.vx = this.rebound(this.vx);
    if (!cave.tryMove(this, 0, this.vy)) this.vy = this.rebound(this.vy);
  }

  /**
   * @param {number} velocity Along the axis on which the sub met rock.
   * @returns {number} The velocity after the bounce.
   */
  rebound(velocity) {
    if (Math.abs(velocity) > SUB.crashSpeed) this.damage(SUB.crashDamage);
    return -velocity * SUB.bounce;
  }

  /** @param {Dive} dive */
  fire(dive) {
    if (this.cooldown > 0) return;
    this.cooldown = TORPEDO.cooldownTicks;
    if (this.ammo === 0) {
      speaker.play("empty");
      return;
    }
    this.ammo -= 1;
    dive.torpedoes.push(new Torpedo(this));
    speaker.play("fire");
  }

  breathe() {
    const perSecond = this.boosting ? OXYGEN.boostPerSecond : OXYGEN.perSecond;
    this.oxygen = Math.max(0, this.oxygen - perSecond / TICKS_PER_SECOND);
  }

  soundAlarm() {
    if (!this.lowOnOxygen) {
      this.lowTicks = 0;
      return;
    }
    if (this.lowTicks % OXYGEN.alarmTicks === 0) speaker.play("alarm");
    this.lowTicks += 1;
  }

  choke() {
    if (this.oxygen > 0) {
      this.airlessTicks = 0;
      return;
    }
    this.airlessTicks += 1;
    if (this.airlessTicks % OXYGEN.chokeTicks === 0) this.loseHull(OXYGEN.chokeDamage);
  }

  /**
   * Takes a hit, unless the previous one was too recent.
   * @param {number} amount
   * @returns {boolean} Whether the hit landed.
   */
  damage(amount) {
    if (this.shield > 0) return false;
    this.loseHull(amount);
    this.shield = SUB.shieldTicks;
    speaker.play("hurt");
    return true;
  }

  /** @param {number} amount */
  loseHull(amount) {
    this.hull = Math.max(0, this.hull - amount);
  }

  /**
   * @param {Point} source
   * @param {number} speed
   */
  throwFrom(source, speed) {
    const angle = Math.atan2(this.y - source.y, this.x - source.x);
    this.vx = Math.cos(angle) * speed;
    this.vy = Math.sin(angle) * speed;
  }

  /** @param {number} amount */
  addOxygen(amount) {
    this.oxygen = Math.min(OXYGEN.max, this.oxygen + amount);
  }

  /** @param {number} amount */
  addHull(amount) {
    this.hull = Math.min(SUB.maxHull, this.hull + amount);
  }

  /** @param {number} amount */
  addAmmo(amount) {
    this.ammo = Math.min(TORPEDO.maxAmmo, this.ammo + amount);
  }
}
