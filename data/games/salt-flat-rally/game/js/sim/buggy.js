import { TICKS_PER_SECOND, approach, join, split } from "./geometry.js";

export const BUGGY_RADIUS = 1.3;
export const FULL_HULL = 100;
export const FULL_CHARGE = 100;

// Changes of speed are in metres a second, each tick.
const THROTTLE = 0.3;
const BRAKE = 0.6;
const REVERSE = 0.15;
const REVERSE_TOP = 8;
const COASTING = 0.1;
const OVERSPEED_DRAG = 0.5;
const GRAVITY = 0.4;

const TURN = 1.5;
const FULL_TURN_SPEED = 10;

const DRIFT_SPEED = 15;
const DRIFT_TURN = 2.25;
const DRIFT_GRIP = 0.5;
const DRIFT_CHARGE = 0.5;

const BOOST_THRUST = 0.7;
const BOOST_EXTRA_TOP = 12;
const BOOST_COST = 1;

const LIMP_HULL = 30;
const LIMP_TOP = 0.8;
const SHIELD_TICKS = 60;
const SPIN_TICKS = 40;
const SPIN_TURN = 9;

/**
 * @typedef {object} Helm What the driver asks for in one tick.
 * @property {number} steer -1 is left and 1 is right.
 * @property {boolean} throttle
 * @property {boolean} brake
 * @property {boolean} drift
 * @property {boolean} boost
 * @property {boolean} tow
 */

/** The player's vehicle. */
export class Buggy {
  /** @param {import("./geometry.js").Pose} pose */
  constructor(pose) {
    this.radius = BUGGY_RADIUS;
    this.hull = FULL_HULL;
    this.charge = 0;
    this.shieldTicks = 0;
    this.park(pose);
  }

  /** Puts it down at rest. */
  park({ x, z, heading }) {
    this.x = x;
    this.y = 0;
    this.z = z;
    this.heading = heading;
    this.vx = 0;
    this.vy = 0;
    this.vz = 0;
    this.steer = 0;
    this.spinTicks = 0;
    this.freeBoostTicks = 0;
    this.drifting = false;
    this.boosting = false;
    this.airborne = false;
  }

  get speed() {
    return split(this.vx, this.vz, this.heading).ahead;
  }

  get slip() {
    return split(this.vx, this.vz, this.heading).right;
  }

  get limping() {
    return this.hull < LIMP_HULL;
  }

  setMotion(speed, slip) {
    const velocity = join(speed, slip, this.heading);
    this.vx = velocity.x;
    this.vz = velocity.z;
  }

  /** @param {Helm} helm */
  update(helm, surface) {
    this.steer = helm.steer;
    if (this.airborne || this.spinTicks > 0) {
      this.drifting = false;
      this.boosting = false;
    } else {
      this.turn(helm);
      this.burn(helm);
      this.roll(helm, surface);
    }
    if (this.spinTicks > 0) {
      this.spinTicks -= 1;
      this.heading += SPIN_TURN;
    }
    if (this.freeBoostTicks > 0) this.freeBoostTicks -= 1;
    if (this.shieldTicks > 0) this.shieldTicks -= 1;
    this.move();
  }

  /** @param {Helm} helm */
  turn(helm) {
    const { speed } = this;
    this.drifting = helm.drift && helm.steer !== 0 && speed >= DRIFT_SPEED;
    if (this.drifting) this.addCharge(DRIFT_CHARGE);
    const bite = Math.sign(speed) * Math.min(Math.abs(speed) / FULL_TURN_SPEED, 1);
    this.heading += helm.steer * bite * (this.drifting ? DRIFT_TURN : TURN);
  }

  /** @param {Helm} helm */
  burn(helm) {
    const free = this.freeBoostTicks > 0;
    this.boosting = free || (helm.boost && this.charge >= BOOST_COST);
    if (this.boosting && !free) this.charge -= BOOST_COST;
  }

  /** @param {Helm} helm */
  roll(helm, surface) {
    const grip = this.drifting ? surface.grip * DRIFT_GRIP : surface.grip;
    this.setMotion(this.nextSpeed(helm, this.topSpeed(surface)), this.slip * (1 - grip));
  }

  topSpeed(surface) {
    const top = this.limping ? surface.top * LIMP_TOP : surface.top;
    return this.boosting ? top + BOOST_EXTRA_TOP : top;
  }

  /** @param {Helm} helm */
  nextSpeed(helm, top) {
    const { speed } = this;
    if (helm.brake && !this.boosting) {
      // A standstill is seldom exactly 0 once it has been through the heading's sine and cosine.
      return speed > 1e-9 ? approach(speed, 0, BRAKE) : approach(speed, -REVERSE_TOP, REVERSE);
    }
    if (speed > top + 1e-9) return approach(speed, top, OVERSPEED_DRAG);
    if (this.boosting) return approach(speed, top, BOOST_THRUST);
    if (helm.throttle) return approach(speed, top, THROTTLE);
    return approach(speed, 0, COASTING);
  }

  move() {
    this.x += this.vx / TICKS_PER_SECOND;
    this.z += this.vz / TICKS_PER_SECOND;
    if (!this.airborne) return;
    this.vy -= GRAVITY;
    this.y += this.vy / TICKS_PER_SECOND;
    if (this.y <= 0) {
      this.y = 0;
      this.vy = 0;
      this.airborne = false;
    }
  }

  launch(upwards) {
    this.vy = upwards;
    this.airborne = true;
  }

  spin() {
    this.spinTicks = SPIN_TICKS;
  }

  addCharge(amount) {
    this.charge = Math.min(this.charge + amount, FULL_CHARGE);
  }

  repair(amount) {
    this.hull = Math.min(this.hull + amount, FULL_HULL);
  }

  /** @returns {boolean} Whether the hit landed. */
  takeHit(amount) {
    if (this.shieldTicks > 0) return false;
    this.hull = Math.max(this.hull - amount, 0);
    this.shieldTicks = SHIELD_TICKS;
    return true;
  }
}
