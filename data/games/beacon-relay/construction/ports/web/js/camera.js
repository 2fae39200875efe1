import { DEGREE, TICK, minus, plus, point, times, turned } from "./vector.js";

const OFFSET = point(0, 5.5, 8);
const TURN_SPEED = 120 * DEGREE;
const STIFFNESS = 8;

/** Trails the courier. Its yaw is the courier's "forward". */
export class Camera {
  pivot = point();
  yaw = 0;
  pitch = -23 * DEGREE;

  get eye() {
    return plus(this.pivot, turned(OFFSET, this.yaw));
  }

  follow(target, input) {
    this.yaw += TURN_SPEED * TICK * input.axis("look_right", "look_left");
    this.pivot = plus(this.pivot, times(minus(target, this.pivot), 1 - Math.exp(-STIFFNESS * TICK)));
  }

  snapTo({ x, y, z }) {
    this.pivot = point(x, y, z);
    this.yaw = 0;
  }
}
