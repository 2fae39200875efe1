"use strict";
/* global bus, distance */
/* exported BURST_REACH, Dart, PollenBall */

const DART_SPEED = 6;
const BALL_TICKS = 20;
const BURST_REACH = 40;

/** Follows its pest until it hits, or the pest is gone. */
class Dart {
  /**
   * @param {Tower} tower
   * @param {Pest} target
   */
  constructor(tower, target) {
    this.kind = "dart";
    this.x = tower.x;
    this.y = tower.y;
    this.damage = tower.damage;
    this.target = target;
    this.isSpent = false;
  }

  get heading() {
    return Math.atan2(this.target.y - this.y, this.target.x - this.x);
  }

  update() {
    if (!this.target.isActive) {
      this.isSpent = true;
    } else if (distance(this, this.target) <= DART_SPEED) {
      this.target.strike(this.damage);
      this.isSpent = true;
    } else {
      const { heading } = this;
      this.x += Math.cos(heading) * DART_SPEED;
      this.y += Math.sin(heading) * DART_SPEED;
    }
  }
}

/** Is lobbed at the spot where a pest stood, and bursts there. */
class PollenBall {
  /**
   * @param {Tower} tower
   * @param {Pest} target
   */
  constructor(tower, target) {
    this.kind = "ball";
    this.x = tower.x;
    this.y = tower.y;
    this.damage = tower.damage;
    this.stride = { x: (target.x - tower.x) / BALL_TICKS, y: (target.y - tower.y) / BALL_TICKS };
    this.age = 0;
    this.isSpent = false;
  }

  /** From 0 at the tower to 1 on landing. */
  get flight() {
    return this.age / BALL_TICKS;
  }

  /** @param {Swarm} swarm */
  update(swarm) {
    this.age += 1;
    this.x += this.stride.x;
    this.y += this.stride.y;
    if (this.age >= BALL_TICKS) this.burst(swarm);
  }

  /** @param {Swarm} swarm */
  burst(swarm) {
    for (const pest of swarm.near(this, BURST_REACH)) {
      if (!pest.species.flies) pest.strike(this.damage);
    }
    this.isSpent = true;
    bus.emit("burst", this);
  }
}
