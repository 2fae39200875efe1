"use strict";
/* global PESTS, TICKS_PER_SECOND, bus */
/* exported Waves */

const ARRIVAL_TICKS = 30;
const LULL_TICKS = 600;
const KIND_BY_LETTER = Object.fromEntries(Object.entries(PESTS).map(([kind, { letter }]) => [letter, kind]));

/** Sends a map's waves through the gate, one after the other. */
class Waves {
  /**
   * @param {string[]} plan
   * @param {Swarm} swarm
   */
  constructor(plan, swarm) {
    this.plan = plan;
    this.swarm = swarm;
    this.begun = 0;
    this.cleared = 0;
    /** @type {string[]} The kinds of this wave that have yet to arrive. */
    this.queue = [];
    this.untilArrival = 0;
    /** @type {number | null} The ticks until the next wave begins unasked. */
    this.lull = null;
  }

  get isRaging() {
    return this.begun > this.cleared;
  }

  get areOver() {
    return this.cleared === this.plan.length;
  }

  get canBeCalled() {
    return !this.isRaging && !this.areOver;
  }

  /** Rounded up. */
  get secondsLeft() {
    return Math.ceil((this.lull ?? 0) / TICKS_PER_SECOND);
  }

  begin() {
    this.queue = [...this.plan[this.begun]].map((letter) => KIND_BY_LETTER[letter]);
    this.begun += 1;
    this.untilArrival = 0;
    this.lull = null;
    bus.emit("wave");
  }

  update() {
    if (this.lull !== null) {
      this.lull -= 1;
      if (this.lull <= 0) this.begin();
    }
    if (this.queue.length === 0) return;
    this.untilArrival -= 1;
    if (this.untilArrival > 0) return;
    this.swarm.spawn(this.queue.shift());
    this.untilArrival = ARRIVAL_TICKS;
  }

  /** @returns {boolean} Whether a wave has just been cleared. */
  settle() {
    if (!this.isRaging || this.queue.length > 0 || this.swarm.pests.length > 0) return false;
    this.cleared += 1;
    if (!this.areOver) this.lull = LULL_TICKS;
    return true;
  }
}
