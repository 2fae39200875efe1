"use strict";
/* global Defence, Forage, Garden, Swarm, TICKS_PER_SECOND, Warden, Waves, Workshop, bus, distance, within */
/* exported Siege */

const HIVE_LIVES = 10;
const HIVE_REACH = 44;
const TOUCH_REACH = 18;
const NETTLE_HARM = 8;
const JELLY = { health: 40, points: 50 };
const WAVE_PAY = 15;
const INTEREST = { per: 10, most: 10 };
const POINTS_PER_LIFE = 100;

/**
 * @typedef {object} Orders What the player asks for in one tick.
 * @property {Point} way
 * @property {boolean} sting
 * @property {keyof typeof TOWERS} [build]
 * @property {boolean} upgrade
 * @property {boolean} sell
 * @property {boolean} aim
 * @property {boolean} call
 */

/** The defence of one map. */
class Siege {
  /**
   * @param {GardenMap} map
   * @param {(points: number) => void} award
   */
  constructor(map, award) {
    this.map = map;
    this.award = award;
    this.ticks = 0;
    this.lives = HIVE_LIVES;
    this.garden = new Garden(map);
    this.warden = new Warden(this.garden);
    this.swarm = new Swarm(this.garden);
    this.forage = new Forage(this.garden);
    this.defence = new Defence(this.swarm);
    this.waves = new Waves(map.waves, this.swarm);
    this.workshop = new Workshop(this, map.nectar);
    for (const { kind, along } of map.scouts) this.swarm.spawn(kind, along);
  }

  get seconds() {
    return Math.floor(this.ticks / TICKS_PER_SECOND);
  }

  get isWardenHome() {
    return !this.warden.isDown && distance(this.warden, this.garden.hive) <= HIVE_REACH;
  }

  get isWon() {
    return this.waves.areOver && this.isWardenHome;
  }

  get isLost() {
    return this.lives === 0;
  }

  get bonus() {
    return this.lives * POINTS_PER_LIFE + this.workshop.nectar;
  }

  /** @param {Orders} orders */
  update(orders) {
    this.ticks += 1;
    this.warden.recover();
    if (!this.warden.isDown) this.obey(orders);
    if (orders.call) this.callWave();
    this.forage.update();
    this.swarm.advance(this.defence);
    this.waves.update();
    this.defence.update(this.workshop.tower);
    this.sweep();
    if (!this.warden.isDown) this.touchGarden();
    if (this.waves.settle()) this.payForWave();
  }

  /** @param {Orders} orders */
  obey(orders) {
    this.warden.walk(orders.way, this.swarm.slimePace(this.warden));
    if (orders.sting) this.warden.sting(this.swarm);
    this.workshop.obey(orders);
  }

  callWave() {
    if (!this.waves.canBeCalled) return;
    this.workshop.earn(this.waves.secondsLeft, this.warden);
    this.waves.begin();
  }

  sweep() {
    const { beaten, raiders } = this.swarm.sweep();
    for (const pest of beaten) {
      this.award(pest.species.points);
      this.forage.dropBounty(pest);
      bus.emit("beaten", pest);
    }
    for (const pest of raiders) {
      this.loseLives(pest.species.toll);
      bus.emit("raided", this.garden.hive);
    }
  }

  touchGarden() {
    const { warden } = this;
    for (const pickup of this.forage.gather(warden)) this.take(pickup);
    warden.rest(this.isWardenHome);
    const harms = this.swarm.near(warden, TOUCH_REACH).map((pest) => pest.species.bite);
    if (within(this.garden.nettles, warden, TOUCH_REACH).length > 0) harms.push(NETTLE_HARM);
    if (harms.length > 0) warden.hurt(Math.max(...harms));
    if (warden.isDown) this.faint();
  }

  /** @param {Pickup} pickup */
  take(pickup) {
    if (pickup.kind === "jelly") {
      this.warden.heal(JELLY.health);
      this.award(JELLY.points);
      bus.emit("feasted", pickup);
    } else {
      this.workshop.earn(pickup.nectar, pickup);
      bus.emit("gathered", pickup);
    }
  }

  faint() {
    this.loseLives(1);
    this.workshop.nectar = Math.floor(this.workshop.nectar / 2);
    bus.emit("fainted", this.warden);
  }

  loseLives(count) {
    this.lives = Math.max(0, this.lives - count);
  }

  payForWave() {
    const interest = Math.min(INTEREST.most, Math.floor(this.workshop.nectar / INTEREST.per));
    this.workshop.earn(WAVE_PAY + interest, this.garden.hive);
    bus.emit("repelled");
  }
}
