"use strict";
/* global within */
/* exported Forage */

const GATHER_REACH = 20;
const FLOWER_NECTAR = 5;
const REGROW_TICKS = 480;
const DROP_TICKS = 360;

/**
 * @typedef {object} Pickup
 * @property {"flower" | "drop" | "jelly"} kind
 * @property {number} x
 * @property {number} y
 * @property {number} nectar
 * @property {number} ticksLeft Until it dries up.
 */

/** What lies about the garden for the warden to gather. */
class Forage {
  /** @param {Garden} garden */
  constructor(garden) {
    /** @type {Pickup[]} */
    this.pickups = [];
    /** @type {{flower: Pickup, ticksLeft: number}[]} */
    this.buds = [];
    for (const place of garden.find("f")) this.put("flower", place, FLOWER_NECTAR);
    for (const place of garden.find("j")) this.put("jelly", place, 0);
  }

  put(kind, { x, y }, nectar, ticksLeft = Infinity) {
    this.pickups.push({ kind, x, y, nectar, ticksLeft });
  }

  /** @param {Pest} pest */
  dropBounty(pest) {
    this.put("drop", pest, pest.species.bounty, DROP_TICKS);
  }

  /**
   * @param {Point} place
   * @returns {Pickup[]} What was there.
   */
  gather(place) {
    const found = within(this.pickups, place, GATHER_REACH);
    this.pickups = this.pickups.filter((pickup) => !found.includes(pickup));
    for (const pickup of found) {
      if (pickup.kind === "flower") this.buds.push({ flower: pickup, ticksLeft: REGROW_TICKS });
    }
    return found;
  }

  update() {
    for (const pickup of this.pickups) pickup.ticksLeft -= 1;
    this.pickups = this.pickups.filter((pickup) => pickup.ticksLeft > 0);
    for (const bud of this.buds) {
      bud.ticksLeft -= 1;
      if (bud.ticksLeft === 0) this.pickups.push(bud.flower);
    }
    this.buds = this.buds.filter((bud) => bud.ticksLeft > 0);
  }
}
