import { play } from "../sound.js";
import { approach, boxAt, DELTA, overlap } from "./geometry.js";
import { Thing } from "./thing.js";

const CHIME_TICKS = 180;
const BARS = { raised: 0.12, rate: 6 };
const LIFT = { wait: 30, trip: 120 };
const TRAVEL = { ferry: { x: 192, y: 0 }, hoist: { x: 0, y: -160 } };
const PLANK = { creak: 30, gone: 90 };
const BELLOWS = { speed: 900, refill: 18 };

class Device extends Thing {
  role = "device";
  active = false;
}

export class Lever extends Device {
  target = boxAt(this, 20, 28);

  strike(blow, level) {
    this.active = !this.active;
    level.power("gate", this.active);
    play("Lever");
  }
}

export class Chime extends Device {
  target = boxAt(this, 20, 36);
  #holdLeft = 0;

  step(level) {
    if (!this.active || --this.#holdLeft > 0) return;
    this.active = false;
    level.power("shutter", false);
  }

  strike(blow, level) {
    this.#holdLeft = CHIME_TICKS;
    this.active = true;
    level.power("shutter", true);
    play("Chime");
  }
}

/** A gate or a shutter. It waits for the doorway to be clear before it closes. */
export class Gate extends Device {
  powered = false;
  /** The share of the bars that is let down. */
  lowered = 1;
  #doorway = boxAt(this, 16, 96);

  sense() {
    this.block = this.active ? null : this.#doorway;
  }

  step(level) {
    const open = this.powered || (this.active && overlap(this.#doorway, level.ringer.box));
    if (open !== this.active) play("Gate");
    this.active = open;
    if (!open) this.block = this.#doorway;
    this.lowered = approach(this.lowered, open ? BARS.raised : 1, BARS.rate * DELTA);
  }
}

/** A ferry or a hoist. `dx` and `dy` are its latest movement, which a rider shares. */
export class Lift extends Device {
  dx = 0;
  dy = 0;
  #home = { x: this.x, y: this.y };

  sense() {
    const leg = LIFT.wait + LIFT.trip;
    const share = Math.max((this.age % leg) - LIFT.wait, 0) / LIFT.trip;
    const along = this.age % (2 * leg) < leg ? share : 1 - share;
    this.dx = this.#home.x + TRAVEL[this.kind].x * along - this.x;
    this.dy = this.#home.y + TRAVEL[this.kind].y * along - this.y;
    this.x += this.dx;
    this.y += this.dy;
    this.ledge = { ...boxAt(this, 64, 8, 24), lift: this };
  }

  step() {
    this.active = this.age % (LIFT.wait + LIFT.trip) > LIFT.wait;
  }
}

/** It gives way soon after it is stood on, and is back a while later. */
export class Plank extends Device {
  ticksLeft = 0;
  #tread = boxAt(this, 28, 4, 32);

  sense() {
    this.ledge = this.active ? null : boxAt(this, 32, 8, 24);
  }

  step({ ringer }) {
    if (this.ticksLeft > 0) {
      if (--this.ticksLeft > 0) return;
      this.active = !this.active;
      this.ticksLeft = this.active ? PLANK.gone : 0;
    } else if (ringer.grounded && overlap(this.#tread, ringer.trail)) {
      this.ticksLeft = PLANK.creak;
      play("Creak");
    }
  }
}

export class Bellows extends Device {
  /** The share of its air that it has. */
  filled = 1;
  #mouth = boxAt(this, 24, 14);
  #trodden = false;
  #blownAt = -Infinity;

  sense({ ringer }) {
    const trodden = overlap(this.#mouth, ringer.trail);
    if (trodden && !this.#trodden) {
      ringer.launch(BELLOWS.speed);
      this.#blownAt = this.age;
      play("Bellows");
    }
    this.#trodden = trodden;
  }

  step() {
    this.filled = Math.min((this.age - 1 - this.#blownAt) / BELLOWS.refill, 1);
    this.active = this.filled < 1;
  }
}

export class CrackedStone extends Device {
  block = boxAt(this, 32, 32);
  target = this.block;

  strike({ heavy }) {
    if (heavy) this.gone = true;
    play(heavy ? "Crumble" : "Clang");
  }
}
