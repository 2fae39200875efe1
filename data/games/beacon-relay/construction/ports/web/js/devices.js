import { box, cylinder, overlaps } from "./physics.js";
import { Thing } from "./props.js";
import { DEGREE, TICK, distance, minus, moveTo, plus, point, raised, towards, turned } from "./vector.js";

const DECK = box(3, 3, -0.4, 0);
const LIFT_MIDDLE = box(1.6, 1.6, 0, 1);
const SPRING_PAD = cylinder(0.7, 0, 0.3);
const BAR = box(3, 0.3, -0.15, 0.15);
const BAR_MIDDLE = point(1.5, 0.35, 0);
const FLAME = cylinder(0.7, 0, 2.5);

export class Device extends Thing {
  device_id = this.kind;
  /** This tick's step, which carries whatever stands on it. */
  motion = point();

  glideTo(goal, speed) {
    const next = towards(this, goal, speed * TICK);
    this.motion = minus(next, this);
    moveTo(this, next);
  }
}

export class Ferry extends Device {
  shape = DECK;
  travel = [0, 0, -6];
  speed = 3;
  waitTicks = 45;
  #isOutbound = true;
  #waited = 0;

  update() {
    const goal = this.#isOutbound ? plus(this.home, point(...this.travel)) : this.home;
    this.glideTo(goal, this.#waited++ < this.waitTicks ? 0 : this.speed);
    if (distance(this, goal) > 0) return;
    this.#isOutbound = !this.#isOutbound;
    this.#waited = 0;
  }
}

export class Lift extends Device {
  shape = DECK;
  rise = 4;
  speed = 2.5;
  lingerTicks = 30;
  #lingerLeft = 0;

  update({ courier }) {
    if (overlaps(courier, this, LIFT_MIDDLE)) {
      this.#lingerLeft = this.lingerTicks;
      this.glideTo(raised(this.home, this.rise), this.speed);
    } else {
      this.glideTo(this.home, this.#lingerLeft-- > 0 ? 0 : this.speed);
    }
  }
}

export class Gate extends Device {
  shape = box(4, 0.4, 0, 3);
  /** The number of the beacon that opens it, from 0. */
  beacon = 0;
  drop = 3.1;
  speed = 4;
  #isOpen = false;

  update(game) {
    if (!game.relay.beacons[this.beacon]?.isLit) return;
    if (!this.#isOpen) game.play("Rumble");
    this.#isOpen = true;
    this.glideTo(raised(this.home, -this.drop), this.speed);
  }
}

export class Spring extends Device {
  launchSpeed = 15;
  /** How far the pad has shot up. */
  stretch = 0;

  update(game) {
    this.stretch = Math.max(this.stretch - 2 * TICK, 0);
    if (!this.touchBegins(overlaps(game.courier, this, SPRING_PAD))) return;
    game.courier.launch(this.launchSpeed);
    this.stretch = 0.5;
    game.play("Boing");
  }
}

export class Sweeper extends Device {
  shape = cylinder(0.4, 0, 1.2);
  degreesPerSecond = 90;
  damage = 12;

  get hazard() {
    return { kind: this.kind, ...plus(this, turned(BAR_MIDDLE, this.yaw)) };
  }

  update({ courier }) {
    this.yaw += this.degreesPerSecond * DEGREE * TICK;
    const seenFromBar = { ...turned(minus(courier, this), -this.yaw), capsule: courier.capsule };
    if (overlaps(seenFromBar, BAR_MIDDLE, BAR)) courier.vitals.report({ amount: this.damage, origin: this });
  }
}

export class Vent extends Thing {
  cues = { Flame: false };
  restTicks = 90;
  flareTicks = 60;
  damage = 25;
  age = 0;

  get hazard() {
    return this;
  }

  update({ courier }) {
    this.cues.Flame = this.age++ % (this.restTicks + this.flareTicks) >= this.restTicks;
    if (!this.cues.Flame || !overlaps(courier, this, FLAME)) return;
    courier.vitals.report({ amount: this.damage, origin: this, pierces: true });
  }
}
