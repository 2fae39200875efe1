"use strict";
/* global Angler, Cave, Jellyfish, Mine, Polyp, Shark, Submarine, TICKS_PER_SECOND, TILE */
/* global distance, speaker, touching */
/* exported BELL, SALVAGE, EFFECT_TICKS, Dive */

/** @typedef {Body & {kind: string, value?: number}} Item */

const ITEM_RADIUS = 12;

const SALVAGE = {
  c: { kind: "chest", value: 100 },
  u: { kind: "urn", value: 200 },
  i: { kind: "idol", value: 400 },
};

const SUPPLIES = {
  o: { kind: "tank" },
  t: { kind: "crate" },
  r: { kind: "kit" },
  "*": { kind: "pearl" },
};

const CREATURES = { j: Jellyfish, s: Shark, a: Angler };

const REFILL = { oxygen: 30, ammo: 3, hull: 25 };
const PEARL = { minPoints: 20, maxPoints: 60 };
const BELL = { range: 44, oxygenPerTick: 0.5, unloadTicks: 15, reloadTicks: 40, reloadLimit: 3, fullHoldBonus: 120 };
const SONAR = { cooldownTicks: 120, displayTicks: 90, ringRadius: 220 };
const BONUS = { perSecond: 5, perHull: 2 };
const EFFECT_TICKS = { bubble: 36, ring: 24, label: 45 };
const WAKE_TICKS = 5;

/** Takes the sub's cargo, and gives it oxygen and torpedoes. */
class Bell {
  /** @param {Point} spot */
  constructor(spot) {
    this.x = spot.x;
    this.y = spot.y;
    this.docked = false;
    this.dockedTicks = 0;
  }

  /** @param {Dive} dive */
  update(dive) {
    const { sub } = dive;
    this.docked = distance(this, sub) < BELL.range;
    if (!this.docked) {
      this.dockedTicks = 0;
      return;
    }
    this.dockedTicks += 1;
    sub.addOxygen(BELL.oxygenPerTick);
    if (this.dockedTicks % BELL.unloadTicks === 0) this.unload(dive);
    if (this.dockedTicks % BELL.reloadTicks === 0 && sub.ammo < BELL.reloadLimit) sub.addAmmo(1);
  }

  /** @param {Dive} dive */
  unload(dive) {
    const { sub } = dive;
    if (sub.cargo.length === 0) return;
    const bonus = sub.holdFull ? BELL.fullHoldBonus : 0;
    const piece = sub.cargo.shift();
    dive.delivered += 1;
    dive.award(piece.value + bonus, this);
    speaker.play("deliver");
  }
}

/** Reports how far away the nearest salvage is. */
class Sonar {
  constructor() {
    this.cooldown = 0;
    this.displayTicks = 0;
    /** @type {number | null} The latest reading, or null when there was no echo. */
    this.metres = null;
  }

  /**
   * @param {Helm} helm
   * @param {Dive} dive
   */
  update(helm, dive) {
    if (this.cooldown > 0) this.cooldown -= 1;
    if (this.displayTicks > 0) this.displayTicks -= 1;
    if (helm.ping && this.cooldown === 0) this.ping(dive);
  }

  /** @param {Dive} dive */
  ping(dive) {
    const gaps = dive.salvage.map((piece) => distance(piece, dive.sub));
    this.metres = gaps.length > 0 ? Math.round(Math.min(...gaps) / TILE) : null;
    this.cooldown = SONAR.cooldownTicks;
    this.displayTicks = SONAR.displayTicks;
    dive.addRing(dive.sub, SONAR.ringRadius, "sonar");
    speaker.play("sonar");
  }
}

/** One level in play, and everything in it. */
class Dive {
  /**
   * @param {Level} level
   * @param {(points: number) => void} onScore
   */
  constructor(level, onScore) {
    this.level = level;
    this.onScore = onScore;
    this.cave = new Cave(level.map);
    this.bell = new Bell(this.cave.find("B")[0]);
    this.sub = new Submarine(this.bell);
    this.sonar = new Sonar();
    this.salvage = this.placeItems(SALVAGE);
    this.supplies = this.placeItems(SUPPLIES);
    this.mines = this.cave.find("m").map((spot) => new Mine(spot));
    this.polyps = this.cave.find("p").map((spot) => new Polyp(spot));
    this.creatures = Object.entries(CREATURES).flatMap(([symbol, Species]) =>
      this.cave.find(symbol).map((spot) => new Species(spot)),
    );
    this.torpedoes = [];
    this.effects = [];
    this.delivered = 0;
    this.ticks = 0;
  }

  /** @returns {number} Whole seconds of play on this level. */
  get seconds() {
    return Math.floor(this.ticks / TICKS_PER_SECOND);
  }

  /** @returns {boolean} Whether the quota is met, with nothing left to unload. */
  get complete() {
    return this.delivered >= this.level.quota && this.sub.cargo.length === 0;
  }

  /** @returns {number} */
  get timeBonus() {
    return Math.max(0, this.level.par - this.seconds) * BONUS.perSecond;
  }

  /** @returns {number} */
  get hullBonus() {
    return this.sub.hull * BONUS.perHull;
  }

  /**
   * @param {Record<string, {kind: string}>} kinds By map symbol.
   * @returns {Item[]}
   */
  placeItems(kinds) {
    return Object.entries(kinds).flatMap(([symbol, item]) =>
      this.cave.find(symbol).map((spot) => ({ ...item, ...spot, radius: ITEM_RADIUS })),
    );
  }

  /** @param {Helm} helm */
  update(helm) {
    this.ticks += 1;
    this.sub.update(helm, this);
    this.sonar.update(helm, this);
    this.bell.update(this);
    this.collectSalvage();
    this.collectSupplies();
    for (const torpedo of this.torpedoes) torpedo.update(this);
    for (const mine of this.mines) mine.update(this);
    for (const polyp of this.polyps) polyp.update(this);
    for (const creature of this.creatures) creature.update(this);
    this.sweep();
    this.leaveWake();
  }

  sweep() {
    this.torpedoes = this.torpedoes.filter((torpedo) => !torpedo.gone);
    this.mines = this.mines.filter((mine) => !mine.gone);
    this.creatures = this.creatures.filter((creature) => !creature.gone);
  }

  collectSalvage() {
    if (this.sub.holdFull) return;
    const piece = this.salvage.find((item) => touching(item, this.sub));
    if (!piece) return;
    this.salvage = this.salvage.filter((item) => item !== piece);
    this.sub.cargo.push(piece);
    speaker.play("salvage");
  }

  collectSupplies() {
    const supply = this.supplies.find((item) => touching(item, this.sub));
    if (!supply) return;
    this.supplies = this.supplies.filter((item) => item !== supply);
    this.useSupply(supply);
    speaker.play("supply");
  }

  /** @param {Item} supply */
  useSupply(supply) {
    switch (supply.kind) {
      case "tank":
        this.sub.addOxygen(REFILL.oxygen);
        break;
      case "crate":
        this.sub.addAmmo(REFILL.ammo);
        break;
      case "kit":
        this.sub.addHull(REFILL.hull);
        break;
      case "pearl": {
        const choices = PEARL.maxPoints - PEARL.minPoints + 1;
        this.award(PEARL.minPoints + Math.floor(Math.random() * choices), supply);
        break;
      }
    }
  }

  /** Breaks up the sub. Its cargo goes back to where it was found. */
  wreckSub() {
    this.salvage.push(...this.sub.cargo);
    this.sub.cargo = [];
    this.torpedoes = [];
    this.addBubbles(this.sub, 14);
  }

  launchSpareSub() {
    this.sub = new Submarine(this.bell);
  }

  /**
   * @param {Point} point
   * @param {number} range
   */
  breakRock(point, range) {
    for (const block of this.cave.crumble(point, range)) this.addBubbles(block, 4);
  }

  /**
   * @param {number} points
   * @param {Point} spot Where to show them.
   */
  award(points, spot) {
    this.onScore(points);
    this.effects.push({ type: "label", x: spot.x, y: spot.y, age: 0, text: `+${points}` });
  }

  leaveWake() {
    const { sub } = this;
    if (sub.thrusting && this.ticks % WAKE_TICKS === 0) {
      this.addBubbles({ x: sub.x - sub.facing * 2 * sub.radius, y: sub.y }, sub.boosting ? 2 : 1);
    }
  }

  /**
   * @param {Point} spot
   * @param {number} count
   */
  addBubbles(spot, count) {
    for (let made = 0; made < count; made++) {
      const drift = { x: Math.random() - 0.5, y: -Math.random() };
      this.effects.push({ type: "bubble", x: spot.x, y: spot.y, age: 0, drift });
    }
  }

  /**
   * @param {Point} spot
   * @param {number} radius
   * @param {"blast" | "sonar"} cause
   */
  addRing(spot, radius, cause) {
    this.effects.push({ type: "ring", x: spot.x, y: spot.y, age: 0, radius, cause });
  }

  ageEffects() {
    for (const effect of this.effects) effect.age += 1;
    this.effects = this.effects.filter((effect) => effect.age < EFFECT_TICKS[effect.type]);
  }
}
