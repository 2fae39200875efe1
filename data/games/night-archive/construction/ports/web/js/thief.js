import { TICK, ahead, bearing, gap, headingTo, holds, isClear, nearest, placeOf, pushOut, toward, turnToward } from "./flat.js";
import { Coin } from "./loot.js";
import { play } from "./sound.js";

const RADIUS = 0.35;
const REACH = 1.5;
const STRIDE = 1.5;
const MOST_COINS = 5;
const FULL_HEALTH = 100;
const PLAIN_FLOOR = { walking: 0, running: 6, sound: "Step" };

export class Thief {
  score = 0;
  coins = 3;
  folios = 0;
  keys = [];
  isLit = false;
  stature = 1;
  /** The metres walked since the thief last stood still. */
  walked = 0;
  #sinceFootfall = 0;

  get isHidden() {
    return this.stance === "hidden";
  }

  get isCrouching() {
    return this.stance === "crouch";
  }

  get isShowing() {
    return !this.isHidden && this.grace % 10 < 5;
  }

  enterAt({ x, z }) {
    Object.assign(this, { x, z, health: FULL_HEALTH, stance: "stand", way: 0, heading: 0, grace: 0, heldFor: 0 });
  }

  update(heist, { held, pressed }) {
    this.grace = Math.max(this.grace - 1, 0);
    this.heldFor = Math.max(this.heldFor - 1, 0);
    if (!this.isHidden) this.stance = held.has("crouch") ? "crouch" : "stand";
    const metres = this.isHidden || this.heldFor ? 0 : this.#walk(heist, held);
    this.walked = metres ? this.walked + metres : 0;
    this.heading = turnToward(this.heading, this.way, 900 * TICK);
    this.stature = toward(this.stature, this.isCrouching ? 0.65 : 1, 4 * TICK);
    if (pressed.has("use")) this.usable(heist)?.use(heist);
    if (pressed.has("throw") && !this.isHidden) this.#throwCoin(heist);
    if (pressed.has("takedown") && !this.isHidden) this.#victim(heist)?.takeBlow(heist);
    this.isLit = heist.isLit(this);
  }

  usable(heist) {
    return nearest(this, heist.things.filter((thing) => thing.verb?.(heist)), REACH);
  }

  hurt(amount) {
    if (this.grace > 0) return;
    this.grace = 60;
    this.health = Math.max(this.health - amount, 0);
    if (this.isHidden) this.stance = "stand";
    play("Hurt");
  }

  heal(amount) {
    if (this.health >= FULL_HEALTH) return false;
    this.health = Math.min(this.health + amount, FULL_HEALTH);
    return true;
  }

  addCoins(count) {
    if (this.coins >= MOST_COINS) return false;
    this.coins = Math.min(this.coins + count, MOST_COINS);
    return true;
  }

  spendKey(metal) {
    const index = this.keys.indexOf(metal);
    if (index >= 0) this.keys.splice(index, 1);
    return index >= 0;
  }

  #walk(heist, held) {
    const stick = {
      x: held.has("move_right") - held.has("move_left"),
      z: held.has("move_down") - held.has("move_up"),
    };
    if (!stick.x && !stick.z) return 0;
    const [from, isRunning] = [placeOf(this), held.has("run")];
    const upright = isRunning ? 6 : 3;
    this.way = headingTo({ x: 0, z: 0 }, stick);
    Object.assign(this, ahead(this, this.way, (this.isCrouching ? 1.5 : upright) * TICK));
    for (const box of heist.solids) pushOut(this, RADIUS, box);
    this.#sinceFootfall += gap(from, this);
    if (this.#sinceFootfall >= STRIDE) {
      this.#sinceFootfall -= STRIDE;
      if (!this.isCrouching) this.#setFootDown(heist, isRunning);
    }
    return gap(from, this);
  }

  #setFootDown(heist, isRunning) {
    const footfall = heist.things.find(({ patch }) => patch && holds(patch, this))?.footfall ?? PLAIN_FLOOR;
    const radius = isRunning ? footfall.running : footfall.walking;
    if (!radius) return;
    heist.makeNoise(this, radius);
    play(footfall.sound);
  }

  #throwCoin(heist) {
    if (this.coins <= 0) return;
    this.coins -= 1;
    heist.things.push(new Coin(this, this.way, heist.walls));
    play("Toss");
  }

  #victim({ guards, walls }) {
    const isUnaware = (guard) => !guard.isDown && guard.state !== "chase" && bearing(guard, this) >= 120;
    return nearest(this, guards.filter((guard) => isUnaware(guard) && isClear(this, guard, walls)), REACH);
  }
}
