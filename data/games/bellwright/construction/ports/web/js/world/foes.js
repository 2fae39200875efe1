import { play } from "../sound.js";
import { isFooting, slide } from "./body.js";
import { boxAt, DELTA, GRAVITY, overlap } from "./geometry.js";
import { Ember } from "./hazards.js";
import { Thing } from "./thing.js";

const STAGGER_TICKS = 24;
export const SPARK_TICKS = 15;
const KINDS = {
  beetle: { width: 24, height: 18, health: 2, speed: 60, damage: 1 },
  bat: { width: 20, height: 16, health: 1, speed: 90, damage: 1 },
  gargoyle: { width: 26, height: 28, health: 3, speed: 0, damage: 1 },
  sentinel: { width: 24, height: 40, health: 4, speed: 40, damage: 2 },
};
const BAT = { wake: 160, leash: 256 };
const GARGOYLE = { sight: { x: 320, y: 48 }, mouth: { x: 26, y: -16 }, warmUp: 30, reload: 90 };
const SENTINEL = { sight: { x: 192, y: 64 }, turn: 40 };

class Sparks extends Thing {
  step() {
    this.gone = this.age >= SPARK_TICKS;
  }
}

/** What all foes share: health, and the stagger that follows a blow. Each kind has its own `act`. */
class Foe extends Thing {
  role = "foe";
  id = `${this.x},${this.y}`;
  facing = -1;
  vx = 0;
  vy = 0;
  dodgeable = true;
  #staggerLeft = 0;

  constructor(kind, place) {
    super(kind, place);
    Object.assign(this, KINDS[kind]);
  }

  get box() {
    return boxAt(this, this.width, this.height);
  }

  get armed() {
    return this.health > 0 && this.#staggerLeft === 0;
  }

  threatens(box) {
    return overlap(this.box, box);
  }

  sense() {
    this.target = this.box;
  }

  step(level) {
    if (this.#staggerLeft > 0) this.#staggerLeft--;
    else this.act(level);
  }

  strike({ damage }, level) {
    this.wound(damage, level);
  }

  wound(damage, level) {
    if (this.gone) return;
    this.health = Math.max(this.health - damage, 0);
    if (this.health > 0) {
      this.#staggerLeft = STAGGER_TICKS;
      play("Hit");
      return;
    }
    this.gone = true;
    level.things.push(new Sparks("sparks", this));
    level.ledger.reportSlain(this.id);
    play("Slay");
  }

  sees(ringer, sight) {
    return ringer.alive && Math.abs(ringer.x - this.x) <= sight.x && Math.abs(ringer.y - this.y) <= sight.y;
  }

  walk(pace, level) {
    this.vx = this.facing * pace;
    this.vy += GRAVITY * DELTA;
    slide(this, level.stone, level.ledges);
  }

  hasFloorAhead(level) {
    return isFooting(this.x + (this.facing * this.width) / 2, this.y, [...level.stone, ...level.ledges]);
  }
}

export class Beetle extends Foe {
  act(level) {
    this.walk(this.speed, level);
    if (this.wall === -this.facing || (this.ground && !this.hasFloorAhead(level))) this.facing *= -1;
  }
}

export class Bat extends Foe {
  #roost = { x: this.x, y: this.y };
  #chasing = false;

  get roosting() {
    return this.x === this.#roost.x && this.y === this.#roost.y;
  }

  act({ ringer }) {
    const range = this.#chasing ? BAT.leash : BAT.wake;
    const chasing = ringer.alive && Math.hypot(ringer.x - this.x, ringer.y - this.y) <= range;
    if (chasing && !this.#chasing) play("Screech");
    this.#chasing = chasing;
    const goal = chasing ? ringer : this.#roost;
    const [dx, dy] = [goal.x - this.x, goal.y - this.y];
    const share = (this.speed * DELTA) / Math.hypot(dx, dy);
    this.facing = Math.sign(dx) || this.facing;
    this.x = share < 1 ? this.x + dx * share : goal.x;
    this.y = share < 1 ? this.y + dy * share : goal.y;
  }
}

export class Gargoyle extends Foe {
  #wait = GARGOYLE.warmUp;

  get glowing() {
    return this.#wait < GARGOYLE.warmUp;
  }

  act(level) {
    if (!this.sees(level.ringer, GARGOYLE.sight)) {
      this.#wait = GARGOYLE.warmUp;
      return;
    }
    this.facing = level.ringer.x > this.x ? 1 : -1;
    if (--this.#wait > 0) return;
    this.#wait = GARGOYLE.reload;
    const mouth = { x: this.x + GARGOYLE.mouth.x * this.facing, y: this.y + GARGOYLE.mouth.y };
    level.things.push(new Ember(mouth, this.facing));
    play("Spit");
  }
}

export class Sentinel extends Foe {
  #outflankedTicks = 0;

  act(level) {
    const inSight = this.sees(level.ringer, SENTINEL.sight);
    const ahead = (level.ringer.x - this.x) * this.facing >= 0;
    this.#outflankedTicks = inSight && !ahead ? this.#outflankedTicks + 1 : 0;
    if (this.#outflankedTicks >= SENTINEL.turn) this.facing *= -1;
    this.walk(inSight && ahead && this.hasFloorAhead(level) ? this.speed : 0, level);
  }

  strike({ damage, heavy, direction }, level) {
    if (direction !== this.facing && !heavy) play("Clang");
    else this.wound(damage, level);
  }
}
