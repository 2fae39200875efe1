import { play } from "../sound.js";
import { boxAt, DELTA, distanceToBox, overlap, TILE } from "./geometry.js";
import { Thing } from "./thing.js";

const VENT = { rest: 80, warning: 20, blast: 40 };
const PENDULUM = { length: 104, swing: (50 * Math.PI) / 180, period: 160, radius: 14 };
const EMBER = { speed: 180, returnSpeed: 360, returnDamage: 3, life: 120 };

class Hazard extends Thing {
  role = "hazard";
  damage = 1;
  armed = true;
  /** Whether a dash passes through it. */
  dodgeable = false;

  threatens(box) {
    return overlap(this.box, box);
  }
}

export class Spikes extends Hazard {
  box = boxAt(this, 28, 12);
}

export class Vent extends Hazard {
  box = boxAt(this, 20, 80);
  armed = false;
  sputtering = false;

  step() {
    const moment = (this.age - 1) % (VENT.rest + VENT.blast);
    this.armed = moment >= VENT.rest;
    this.sputtering = !this.armed && moment >= VENT.rest - VENT.warning;
  }
}

/** A pendulum. Its place is the middle of the blade. */
export class Blade extends Hazard {
  damage = 2;
  pivot = { x: this.x, y: this.y - TILE };
  y = this.pivot.y + PENDULUM.length;
  angle = 0;

  threatens(box) {
    return distanceToBox(this, box) < PENDULUM.radius;
  }

  step() {
    this.angle = PENDULUM.swing * Math.sin((2 * Math.PI * this.age) / PENDULUM.period);
    this.x = this.pivot.x - Math.sin(this.angle) * PENDULUM.length;
    this.y = this.pivot.y + Math.cos(this.angle) * PENDULUM.length;
  }
}

/** A gargoyle's shot. A blow sends it back, and then it burns foes instead. */
export class Ember extends Hazard {
  dodgeable = true;

  constructor(place, facing) {
    super("ember", place);
    this.facing = facing;
  }

  get box() {
    return boxAt(this, 10, 10, -5);
  }

  sense(level) {
    const { box } = this;
    const foe = !this.armed && level.things.find((thing) => thing.role === "foe" && overlap(thing.box, box));
    if (foe) foe.wound(EMBER.returnDamage, level);
    this.gone = Boolean(foe) || level.stone.some((block) => overlap(block, box));
    this.target = boxAt(this, 20, 20, -10);
  }

  step() {
    this.x += this.facing * (this.armed ? EMBER.speed : EMBER.returnSpeed) * DELTA;
    if (this.age >= EMBER.life) this.gone = true;
  }

  strike({ direction }) {
    if (!this.armed) return;
    this.armed = false;
    this.facing = direction;
    this.age = 0;
    play("Clang");
  }
}
