"use strict";
/* global FIELD, Phaser, bus, distance, leastBy */
/* exported Warden */

const FULL_HEALTH = 100;
const WALK_SPEED = 2.5;
const EDGE_MARGIN = 10;
const GUARD_TICKS = 45;
const FAINT_TICKS = 120;
const REST_TICKS = 6;
const STING = { reach: 40, damage: 5, reload: 24 };

class Warden {
  /** @param {Garden} garden */
  constructor(garden) {
    this.garden = garden;
    this.kind = "warden";
    this.wake();
  }

  get isDown() {
    return this.health <= 0;
  }

  /** Stands on the doorstep, fresh. */
  wake() {
    this.x = this.garden.doorstep.x;
    this.y = this.garden.doorstep.y;
    this.facing = -1;
    this.health = FULL_HEALTH;
    this.guard = 0;
    this.reloading = 0;
    this.rested = 0;
    this.ticksDown = 0;
  }

  /** Lets a tick go by. */
  recover() {
    this.guard = Math.max(0, this.guard - 1);
    this.reloading = Math.max(0, this.reloading - 1);
    if (!this.isDown) return;
    this.ticksDown += 1;
    if (this.ticksDown >= FAINT_TICKS) this.wake();
  }

  /**
   * @param {Point} way Each of x and y is -1, 0 or 1.
   * @param {number} pace The share of the full speed.
   */
  walk(way, pace) {
    if (way.x === 0 && way.y === 0) return;
    const stride = (WALK_SPEED * pace) / Math.hypot(way.x, way.y);
    const x = Phaser.Math.Clamp(this.x + way.x * stride, EDGE_MARGIN, FIELD.width - EDGE_MARGIN);
    const y = Phaser.Math.Clamp(this.y + way.y * stride, EDGE_MARGIN, FIELD.height - EDGE_MARGIN);
    if (!this.garden.isWater(x, this.y)) this.x = x;
    if (!this.garden.isWater(this.x, y)) this.y = y;
    if (way.x !== 0) this.facing = way.x;
  }

  /** @param {Swarm} swarm */
  sting(swarm) {
    if (this.reloading > 0) return;
    this.reloading = STING.reload;
    const victim = leastBy(swarm.near(this, STING.reach), (pest) => distance(pest, this));
    victim?.strike(STING.damage);
    bus.emit("sting", this, victim);
  }

  hurt(amount) {
    if (this.guard > 0) return;
    this.health = Math.max(0, this.health - amount);
    this.guard = GUARD_TICKS;
    bus.emit("hurt", this);
  }

  heal(amount) {
    this.health = Math.min(FULL_HEALTH, this.health + amount);
  }

  /** @param {boolean} isHome */
  rest(isHome) {
    this.rested = isHome ? this.rested + 1 : 0;
    if (this.rested < REST_TICKS) return;
    this.rested = 0;
    this.heal(1);
  }
}
