/** @typedef {{amount: number, origin: import("./vector.js").Point, attacker?: object, pierces?: boolean}} Hit */

export const MAX_HEALTH = 100;
export const MAX_ENERGY = 100;
export const STARTING_LIVES = 3;
const ENERGY_TO_RAISE = 20;
const RAISE_COST = 5;
const DRAIN = 0.25;
const RECHARGE = 0.5;
const LADEN_RECHARGE = 0.25;
const REVIVAL_ENERGY = 50;
const RECHARGE_DELAY_TICKS = 45;
const LOCKOUT_TICKS = 120;
const PARRY_TICKS = 10;
const GUARD_TICKS = 30;
const IMMUNE_TICKS = 60;
const REVIVAL_IMMUNE_TICKS = 90;

/** Health, lives, energy and the shield. Hits and repairs are gathered, and settled together once a tick. */
export class Vitals {
  lives = STARTING_LIVES;

  /** @param {{play(sound: string): void, onHurt(hit: Hit): void, onDeath(): void}} listener */
  constructor(listener) {
    this.listener = listener;
    this.refresh();
  }

  refresh() {
    this.#standUp();
    this.energy = MAX_ENERGY;
  }

  revive() {
    this.#standUp();
    this.energy = Math.max(this.energy, REVIVAL_ENERGY);
    this.immuneTicks = REVIVAL_IMMUNE_TICKS;
  }

  /**
   * One hit counts in a tick: a piercing one before others, and then the largest.
   * @param {Hit} hit
   */
  report({ pierces = false, ...hit }) {
    const worst = this.hit;
    if (!worst || (pierces === worst.pierces ? hit.amount > worst.amount : pierces)) this.hit = { ...hit, pierces };
  }

  /** @returns {boolean} False if there is nothing to mend. */
  offerRepair(amount) {
    if (this.health + this.repairs >= MAX_HEALTH) return false;
    this.repairs += amount;
    return true;
  }

  step(wantsShield, isLaden) {
    this.immuneTicks = Math.max(this.immuneTicks - 1, 0);
    this.guardTicks = Math.max(this.guardTicks - 1, 0);
    this.lockoutTicks = Math.max(this.lockoutTicks - 1, 0);
    this.shieldAge++;
    this.#workShield(wantsShield);
    if (this.hit && this.immuneTicks === 0) this.#settle(this.hit);
    if (this.health > 0) {
      this.health = Math.min(this.health + this.repairs, MAX_HEALTH);
      this.#flowEnergy(isLaden);
    }
    this.hit = null;
    this.repairs = 0;
  }

  die() {
    this.health = 0;
    this.lives--;
    this.isShielded = false;
    this.listener.onDeath();
  }

  #workShield(wantsShield) {
    if (!wantsShield) {
      this.isShielded = this.awaitsRelease = false;
    } else if (!this.isShielded && this.energy >= ENERGY_TO_RAISE && !this.lockoutTicks && !this.awaitsRelease) {
      this.isShielded = true;
      this.energy -= RAISE_COST;
      this.shieldAge = 0;
      this.listener.play("Shield");
    }
  }

  #settle(hit) {
    if (hit.pierces || !this.isShielded) {
      this.#wound(hit, hit.amount);
    } else if (this.guardTicks === 0) {
      this.guardTicks = GUARD_TICKS;
      if (this.shieldAge < PARRY_TICKS) this.#parry(hit);
      else this.#block(hit);
    }
  }

  #parry(hit) {
    hit.attacker?.stun();
    this.listener.play("Parry");
  }

  #block(hit) {
    const excess = Math.ceil(hit.amount - this.energy);
    this.listener.play("Block");
    this.#drain(hit.amount);
    if (excess > 0) this.#wound(hit, excess);
  }

  #wound(hit, amount) {
    if (amount >= this.health) return this.die();
    this.health -= amount;
    this.immuneTicks = IMMUNE_TICKS;
    this.listener.onHurt(hit);
  }

  #flowEnergy(isLaden) {
    if (this.isShielded) this.#drain(DRAIN);
    else if (this.rechargeWait > 0) this.rechargeWait--;
    else this.energy = Math.min(this.energy + (isLaden ? LADEN_RECHARGE : RECHARGE), MAX_ENERGY);
  }

  #drain(amount) {
    this.energy = Math.max(this.energy - amount, 0);
    this.rechargeWait = RECHARGE_DELAY_TICKS;
    if (this.energy > 0) return;
    this.isShielded = false;
    this.awaitsRelease = true;
    this.lockoutTicks = LOCKOUT_TICKS;
    this.listener.play("ShieldBreak");
  }

  #standUp() {
    this.health = MAX_HEALTH;
    this.hit = null;
    this.isShielded = this.awaitsRelease = false;
    this.immuneTicks = this.guardTicks = this.lockoutTicks = this.rechargeWait = this.shieldAge = this.repairs = 0;
  }
}
