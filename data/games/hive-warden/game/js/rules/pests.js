"use strict";
/* global within */
/* exported PESTS, SLIME_REACH, Swarm */

/** `toll` is the lives that a pest takes from the hive, and `bounty` the nectar that it drops. */
const PESTS = {
  ant: { letter: "a", health: 12, speed: 1.2, armour: 0, bite: 10, toll: 1, bounty: 3, points: 10 },
  beetle: { letter: "b", health: 30, speed: 0.8, armour: 4, bite: 20, toll: 2, bounty: 8, points: 30 },
  wasp: { letter: "w", health: 16, speed: 1, armour: 0, bite: 15, toll: 1, bounty: 5, points: 20, flies: true },
  spider: { letter: "s", health: 24, speed: 1, armour: 0, bite: 15, toll: 2, bounty: 4, points: 25, brood: 2 },
  mite: { letter: "m", health: 6, speed: 1.6, armour: 0, bite: 5, toll: 1, bounty: 1, points: 5 },
  slug: { letter: "g", health: 60, speed: 0.6, armour: 0, bite: 10, toll: 2, bounty: 10, points: 40, slimy: true },
  stag: { letter: "k", health: 240, speed: 0.6, armour: 2, bite: 40, toll: 5, bounty: 30, points: 200, mighty: true },
};

const SLIME_REACH = 56;
const SLIME_PACE = 0.5;
const BROOD_SPACING = 14;
const LEAST_DAMAGE = 1;

class Pest {
  /**
   * @param {keyof typeof PESTS} kind
   * @param {Trail} course
   * @param {number} along
   */
  constructor(kind, course, along) {
    this.kind = kind;
    this.species = PESTS[kind];
    this.health = this.species.health;
    this.speed = this.species.speed;
    this.course = course;
    this.moveTo(along);
  }

  /** The distance that it has yet to go. */
  get remaining() {
    return this.course.length - this.along;
  }

  get isActive() {
    return this.health > 0 && this.remaining > 0;
  }

  get sticksInHoney() {
    return !this.species.flies && !this.species.mighty;
  }

  moveTo(along) {
    this.along = along;
    Object.assign(this, this.course.pointAt(along));
  }

  /** @param {number} pace The share of its speed that it keeps. */
  advance(pace) {
    this.moveTo(this.along + this.speed * pace);
  }

  /** Takes a blow, which armour softens. */
  strike(damage) {
    this.burn(Math.max(LEAST_DAMAGE, damage - this.species.armour));
  }

  /** Takes damage in full. */
  burn(damage) {
    this.health -= damage;
  }
}

/** All the pests on the map, oldest first. */
class Swarm {
  /** @param {Garden} garden */
  constructor(garden) {
    this.garden = garden;
    /** @type {Pest[]} */
    this.pests = [];
  }

  /** @returns {Pest} */
  spawn(kind, along = 0) {
    const course = PESTS[kind].flies ? this.garden.beeline : this.garden.trail;
    const pest = new Pest(kind, course, along);
    this.pests.push(pest);
    return pest;
  }

  /** @returns {Pest[]} */
  near(place, reach) {
    return within(this.pests, place, reach).filter((pest) => pest.isActive);
  }

  /** @returns {number} The share of their pace that slime leaves to a warden or a tower there. */
  slimePace(place) {
    return this.near(place, SLIME_REACH).some((pest) => pest.species.slimy) ? SLIME_PACE : 1;
  }

  /** @param {Defence} defence */
  advance(defence) {
    for (const pest of this.pests) pest.advance(pest.sticksInHoney ? defence.honeyPace(pest) : 1);
  }

  /**
   * Takes away the pests that are done for or have got in, and hatches the broods of the beaten.
   * @returns {{beaten: Pest[], raiders: Pest[]}}
   */
  sweep() {
    const beaten = this.pests.filter((pest) => pest.health <= 0);
    const raiders = this.pests.filter((pest) => pest.health > 0 && pest.remaining <= 0);
    this.pests = this.pests.filter((pest) => pest.isActive);
    for (const parent of beaten) this.hatch(parent);
    return { beaten, raiders };
  }

  /** @param {Pest} parent */
  hatch(parent) {
    const { brood = 0 } = parent.species;
    for (let index = 0; index < brood; index++) {
      this.spawn("mite", Math.max(0, parent.along - index * BROOD_SPACING));
    }
  }
}
