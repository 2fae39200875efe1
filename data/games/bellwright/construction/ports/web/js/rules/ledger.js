export const MAX_HEALTH = 4;
export const TICKS_PER_SECOND = 60;
const FIRST_LIVES = 3;
const MAX_LIVES = 5;
const GRACE_TICKS = 60;
const DYING_TICKS = 45;
const COGS_PER_LIFE = 15;
const HOURGLASS_SECONDS = 15;
const COG_VALUES = { cog: 1, great_cog: 5 };
const POINTS = { cog: 10, foe: 50, second: 5 };

const noReports = () => ({ harm: 0, fell: false, rang: false, lantern: null });

/** The accounts of a run. Reports only take note, and `step` settles them once a tick, so their order is free. */
export class Ledger {
  /** "alive", "dying", "cleared" or "lost". */
  state = "alive";
  health = MAX_HEALTH;
  lives = FIRST_LIVES;
  grace = 0;
  carried = 0;
  banked = 0;
  purse = 0;
  purseSpot = null;
  score = 0;
  ticksLeft = 0;
  /** The foes that a respawn does not bring back. */
  slainForGood = new Set();
  #slainForNow = new Set();
  #checkpoint = null;
  #dyingLeft = 0;
  #reports = noReports();
  #listener;

  constructor(listener) {
    this.#listener = listener;
  }

  beginRun() {
    this.lives = FIRST_LIVES;
    this.carried = this.banked = this.score = 0;
  }

  beginLevel(seconds) {
    this.state = "alive";
    this.health = MAX_HEALTH;
    this.grace = this.purse = 0;
    this.ticksLeft = seconds * TICKS_PER_SECOND;
    this.#checkpoint = null;
    this.#slainForNow.clear();
    this.slainForGood.clear();
    this.#reports = noReports();
  }

  /** Offers a pickup, and returns whether it was taken. */
  take(kind) {
    if (this.state !== "alive") return false;
    if (kind === "heart") {
      if (this.health >= MAX_HEALTH) return false;
      this.health++;
    } else if (kind === "hourglass") {
      this.ticksLeft += HOURGLASS_SECONDS * TICKS_PER_SECOND;
    } else if (kind === "purse") {
      this.carried += this.purse;
      this.purse = 0;
    } else {
      this.carried += COG_VALUES[kind];
    }
    return true;
  }

  reportHarm(amount) {
    this.#reports.harm = Math.max(this.#reports.harm, amount);
  }

  reportFall() {
    this.#reports.fell = true;
  }

  reportLantern(lantern) {
    this.#reports.lantern = lantern;
  }

  reportBell() {
    this.#reports.rang = true;
  }

  reportSlain(id) {
    this.#slainForNow.add(id);
  }

  /** `safeSpot` is where a purse would be dropped. */
  step(safeSpot) {
    if (this.state === "alive") this.#settle(this.#reports, safeSpot);
    else if (this.state === "dying" && --this.#dyingLeft === 0) this.#rise();
    this.#reports = noReports();
  }

  #settle({ harm, fell, rang, lantern }, safeSpot) {
    if (lantern) this.#restAt(lantern);
    if (rang) {
      this.#clearLevel();
      return;
    }
    this.grace = Math.max(this.grace - 1, 0);
    if (fell) {
      this.health = 0;
    } else if (harm > 0 && this.grace === 0) {
      this.health = Math.max(this.health - harm, 0);
      this.grace = GRACE_TICKS;
      this.#listener.onWounded();
    }
    this.ticksLeft = Math.max(this.ticksLeft - 1, 0);
    if (this.ticksLeft === 0) this.#lose("time");
    else if (this.health === 0) this.#die(safeSpot);
  }

  #restAt(lantern) {
    this.#bank();
    if (lantern === this.#checkpoint) return;
    this.#checkpoint = lantern;
    this.health = MAX_HEALTH;
    this.#listener.onLanternLit(lantern);
  }

  #bank() {
    const owed = Math.floor(((this.banked % COGS_PER_LIFE) + this.carried) / COGS_PER_LIFE);
    this.score += this.carried * POINTS.cog + this.#slainForNow.size * POINTS.foe;
    this.banked += this.carried;
    this.carried = 0;
    for (const id of this.#slainForNow) this.slainForGood.add(id);
    this.#slainForNow.clear();
    for (let earned = 0; earned < owed && this.lives < MAX_LIVES; earned++) {
      this.lives++;
      this.#listener.onLifeEarned();
    }
  }

  #clearLevel() {
    this.#bank();
    this.score += Math.floor(this.ticksLeft / TICKS_PER_SECOND) * POINTS.second;
    this.state = "cleared";
    this.#listener.onCleared();
  }

  #die(safeSpot) {
    this.state = "dying";
    this.lives--;
    this.purse = Math.ceil(this.carried / 2);
    this.purseSpot = safeSpot;
    this.grace = this.carried = 0;
    this.#slainForNow.clear();
    this.#dyingLeft = DYING_TICKS;
    this.#listener.onDied();
  }

  #rise() {
    if (this.lives <= 0) {
      this.#lose("lives");
      return;
    }
    this.state = "alive";
    this.health = MAX_HEALTH;
    this.grace = GRACE_TICKS;
    this.#listener.onRespawned(this.#checkpoint);
  }

  #lose(cause) {
    this.state = "lost";
    this.#listener.onLost(cause);
  }
}
