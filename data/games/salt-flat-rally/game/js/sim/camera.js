import { approach, shifted, turnBetween } from "./geometry.js";

const DISTANCE = 9;
const HEIGHT = 4;
const EASING = 0.1;
const FIELD = 60;
const BOOST_FIELD = 72;
const FIELD_STEP = 1;

/** Trails the buggy, and swings round after it. */
export class ChaseCamera {
  constructor(buggy) {
    this.heading = buggy.heading;
    this.fov = FIELD;
    this.follow(buggy);
  }

  follow(buggy) {
    if (buggy.spinTicks === 0) this.heading += turnBetween(this.heading, buggy.heading) * EASING;
    const behind = shifted({ x: buggy.x, z: buggy.z, heading: this.heading }, -DISTANCE);
    this.x = behind.x;
    this.y = HEIGHT;
    this.z = behind.z;
    this.fov = approach(this.fov, buggy.boosting ? BOOST_FIELD : FIELD, FIELD_STEP);
  }
}
