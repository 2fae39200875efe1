import { boxAround, gap } from "./flat.js";
import { play } from "./sound.js";

const SURFACES = {
  rug: { walking: 0, running: 2, sound: "Step" },
  boards: { walking: 5, running: 9, sound: "Creak" },
};

/** Anything that stands on a floor. One with a `verb` answers to the use key, and one with `light` casts it so far. */
export class Thing {
  isGone = false;

  constructor({ is, at, heading = 0 }) {
    this.kind = is;
    [this.x, this.z] = at;
    this.heading = heading;
  }

  update() {}
}

export class Block extends Thing {
  constructor(entry) {
    super(entry);
    this.size = entry.size ?? [1, 1];
    this.solid = boxAround(this, ...this.size);
    this.isLow = this.kind === "desk";
  }
}

export class Surface extends Thing {
  constructor(entry) {
    super(entry);
    this.patch = boxAround(this, ...(entry.size ?? [2, 2]));
    this.footfall = SURFACES[this.kind];
  }
}

export class Door extends Thing {
  constructor(entry) {
    super(entry);
    this.lock = entry.lock ?? "";
    this.solid = this.heading % 180 ? boxAround(this, 0.4, 2) : boxAround(this, 2, 0.4);
  }

  get isOpen() {
    return !this.solid;
  }

  verb() {
    return this.isOpen ? "" : "OPEN";
  }

  use(heist) {
    if (this.lock && !heist.thief.spendKey(this.lock)) {
      play("Rattle");
      heist.makeNoise(heist.thief, 4);
      return;
    }
    play(this.lock ? "Unlock" : "Swing");
    this.solid = null;
    heist.survey();
  }
}

export class Lamp extends Thing {
  constructor(entry) {
    super(entry);
    this.isBurning = entry.is_burning ?? true;
  }

  get light() {
    return this.isBurning ? 4 : 0;
  }

  update({ guards }) {
    if (this.isBurning || !guards.some((guard) => guard.hasHands && guard.isCalm && gap(guard, this) <= 2)) return;
    this.isBurning = true;
    play("Kindle");
  }

  verb() {
    return this.isBurning ? "SNUFF" : "";
  }

  use() {
    this.isBurning = false;
    play("Snuff");
  }
}

export class Curtain extends Thing {
  verb({ thief }) {
    return thief.isHidden ? "LEAVE" : "HIDE";
  }

  use({ thief }) {
    Object.assign(thief, { x: this.x, z: this.z, stance: thief.isHidden ? "stand" : "hidden" });
    play("Rustle");
  }
}

export class Stairs extends Thing {
  isBarred = true;

  update(heist) {
    this.isBarred = heist.thief.folios < heist.folioCount || heist.alarm.isRinging;
    if (!this.isBarred && gap(this, heist.thief) <= 1) heist.hasEscaped = true;
  }
}

export class Ripple extends Thing {
  static TICKS = 12;
  age = 0;

  constructor({ x, z }, radius) {
    super({ is: "ripple", at: [x, z] });
    this.radius = radius;
  }

  update() {
    this.isGone = ++this.age >= Ripple.TICKS;
  }
}
