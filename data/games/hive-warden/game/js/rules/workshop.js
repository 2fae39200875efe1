"use strict";
/* global TOWERS, bus, distance, leastBy, within */
/* exported Workshop */

const PLOT_REACH = 24;

/** The warden's nectar, and what it buys at the plot where the warden stands. */
class Workshop {
  /**
   * @param {Siege} siege
   * @param {number} nectar
   */
  constructor({ garden, warden, defence }, nectar) {
    this.plots = garden.plots;
    this.warden = warden;
    this.defence = defence;
    this.nectar = nectar;
  }

  /** @returns {Point | null} */
  get plot() {
    if (this.warden.isDown) return null;
    return leastBy(within(this.plots, this.warden, PLOT_REACH), (plot) => distance(plot, this.warden));
  }

  /** @returns {Tower | null} */
  get tower() {
    return this.defence.towerOn(this.plot);
  }

  /**
   * @param {number} amount
   * @param {Point} place Where it came from.
   */
  earn(amount, place) {
    if (amount === 0) return;
    this.nectar += amount;
    bus.emit("earned", place, amount);
  }

  canAfford(price) {
    return this.nectar >= price;
  }

  /** @param {Orders} orders */
  obey(orders) {
    if (orders.build) this.build(orders.build);
    else if (orders.upgrade) this.upgrade();
    else if (orders.sell) this.sell();
    else if (orders.aim) this.aim();
  }

  /** @param {keyof typeof TOWERS} kind */
  build(kind) {
    const { price } = TOWERS[kind];
    if (!this.plot || this.tower || !this.canAfford(price)) {
      bus.emit("refused");
      return;
    }
    this.nectar -= price;
    bus.emit("built", this.defence.raise(kind, this.plot));
  }

  upgrade() {
    const { tower } = this;
    if (!tower?.canUpgrade || !this.canAfford(tower.upgradePrice)) {
      bus.emit("refused");
      return;
    }
    this.nectar -= tower.upgradePrice;
    tower.upgrade();
    bus.emit("upgraded", tower);
  }

  sell() {
    const { tower } = this;
    if (!tower) {
      bus.emit("refused");
      return;
    }
    this.defence.remove(tower);
    this.earn(tower.refund, tower);
    bus.emit("sold", tower);
  }

  aim() {
    this.tower?.cycleAim();
  }
}
