"use strict";
/* global Dart, PollenBall, bus, distance, leastBy */
/* exported Defence, TOWERS */

/** `damage` and `pace` have a value for each tier. */
const TOWERS = {
  thorn: { price: 20, range: 96, reload: 30, damage: [4, 7, 11], hitsFliers: true },
  pollen: { price: 40, range: 112, reload: 75, damage: [8, 13, 20] },
  honey: { price: 25, range: 64, pace: [0.6, 0.45, 0.3] },
  lens: { price: 50, range: 80, reload: 18, damage: [2, 4, 6], hitsFliers: true },
};

const TOP_TIER = 3;
const RANGE_PER_TIER = 12;
const REFUND_PERCENT = 70;
const TENDED_PACE = 1.5;
const MOST_HEAT = 3;

/** A tower picks the pest that measures least. */
const AIMS = {
  first: (pest) => pest.remaining,
  last: (pest) => -pest.remaining,
  strongest: (pest) => -pest.health,
  nearest: (pest, tower) => distance(pest, tower),
};

class Tower {
  /**
   * @param {keyof typeof TOWERS} kind
   * @param {Point} plot
   */
  constructor(kind, plot) {
    this.kind = kind;
    this.design = TOWERS[kind];
    this.plot = plot;
    this.x = plot.x;
    this.y = plot.y;
    this.tier = 1;
    this.aim = "first";
    this.invested = this.design.price;
    this.reloading = 0;
  }

  get range() {
    return this.design.range + (this.tier - 1) * RANGE_PER_TIER;
  }

  get damage() {
    return this.design.damage[this.tier - 1];
  }

  get canUpgrade() {
    return this.tier < TOP_TIER;
  }

  get upgradePrice() {
    return this.design.price * this.tier;
  }

  get refund() {
    return Math.floor((this.invested * REFUND_PERCENT) / 100);
  }

  upgrade() {
    this.invested += this.upgradePrice;
    this.tier += 1;
  }

  cycleAim() {
    const aims = Object.keys(AIMS);
    this.aim = aims[(aims.indexOf(this.aim) + 1) % aims.length];
  }

  /** @returns {Pest[]} */
  reachable(swarm) {
    return swarm.near(this, this.range).filter((pest) => this.design.hitsFliers || !pest.species.flies);
  }

  /** @returns {Pest | null} */
  choose(swarm) {
    return leastBy(this.reachable(swarm), (pest) => AIMS[this.aim](pest, this));
  }

  /**
   * @param {Defence} defence
   * @param {number} pace The ticks of reloading that this tick counts for.
   */
  update(defence, pace) {
    this.reloading = Math.max(0, this.reloading - pace);
    if (this.reloading > 0) return;
    const target = this.choose(defence.swarm);
    if (!target) return;
    this.reloading = this.design.reload;
    this.fire(target, defence);
  }
}

class ThornTower extends Tower {
  fire(target, defence) {
    defence.shots.push(new Dart(this, target));
    bus.emit("dart", this);
  }
}

class PollenTower extends Tower {
  fire(target, defence) {
    defence.shots.push(new PollenBall(this, target));
    bus.emit("lob", this);
  }
}

/** Never shoots: pests ask the defence how much honey holds them back. */
class HoneyTower extends Tower {
  get pace() {
    return this.design.pace[this.tier - 1];
  }

  choose() {
    return null;
  }
}

/** Stays on one pest, and burns hotter the longer it does. */
class LensTower extends Tower {
  constructor(kind, plot) {
    super(kind, plot);
    this.focus = null;
    this.heat = 0;
  }

  choose(swarm) {
    return this.reachable(swarm).includes(this.focus) ? this.focus : super.choose(swarm);
  }

  fire(target) {
    this.heat = target === this.focus ? Math.min(MOST_HEAT, this.heat + 1) : 0;
    this.focus = target;
    target.burn(this.damage + this.heat);
    bus.emit("beam", this, target);
  }
}

const TOWER_CLASSES = { thorn: ThornTower, pollen: PollenTower, honey: HoneyTower, lens: LensTower };

/** The towers, oldest first, and what they have in the air. */
class Defence {
  /** @param {Swarm} swarm */
  constructor(swarm) {
    this.swarm = swarm;
    /** @type {Tower[]} */
    this.towers = [];
    /** @type {(Dart | PollenBall)[]} */
    this.shots = [];
  }

  /** @returns {Tower | null} */
  towerOn(plot) {
    return this.towers.find((tower) => tower.plot === plot) ?? null;
  }

  /** @returns {Tower} */
  raise(kind, plot) {
    const tower = new TOWER_CLASSES[kind](kind, plot);
    this.towers.push(tower);
    return tower;
  }

  remove(tower) {
    this.towers = this.towers.filter((other) => other !== tower);
  }

  /** @returns {number} The share of its speed that a pest keeps there. Only the thickest honey counts. */
  honeyPace(place) {
    const pots = this.towers.filter((tower) => tower.kind === "honey" && distance(tower, place) <= tower.range);
    return Math.min(1, ...pots.map((pot) => pot.pace));
  }

  /** @param {Tower | null} tended The tower that the warden stands at. */
  update(tended) {
    for (const shot of this.shots) shot.update(this.swarm);
    this.shots = this.shots.filter((shot) => !shot.isSpent);
    for (const tower of this.towers) {
      const care = tower === tended ? TENDED_PACE : 1;
      tower.update(this, care * this.swarm.slimePace(tower));
    }
  }
}
