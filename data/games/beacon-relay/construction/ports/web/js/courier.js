import { GRAVITY, VOID_HEIGHT, walk } from "./physics.js";
import { TICK, clamp, flat, length, minus, moveTo, point, times, towards, turned, unit, yawOf } from "./vector.js";
import { Vitals } from "./vitals.js";

const RUN_SPEED = 5;
const SPRINT_SPEED = 8;
const SHIELDED_SPEED = 2.5;
const ACCELERATION = 40;
const JUMP_SPEED = 9;
const SHORT_HOP_SPEED = 3;
const MAX_FALL_SPEED = 20;
const HARD_LANDING_SPEED = 5;
const KNOCKBACK_SPEED = 6;
const COYOTE_TICKS = 6;
const JUMP_BUFFER_TICKS = 6;
const STAGGER_TICKS = 15;
const BLINK_TICKS = 5;
const TURN_SPEED = 4 * Math.PI;
const STRIDE_PER_METRE = 2.6;
const LEG_SWING = 0.8;
const LEAP_POSE = 0.6;

export class Courier {
  kind = "courier";
  capsule = { radius: 0.4, low: 0.4, high: 1.2 };
  isSprinting = false;
  yaw = 0;
  #stride = 0;
  #swing = 0;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    this.vitals = new Vitals({
      play: (sound) => game.play(sound),
      onHurt: (hit) => this.#recoil(hit),
      onDeath: () => game.loseLife(),
    });
  }

  get isLaden() {
    return this.game.relay.carried !== null;
  }

  get cues() {
    const { health, immuneTicks, isShielded } = this.vitals;
    return { Figure: health > 0 && immuneTicks % (2 * BLINK_TICKS) < BLINK_TICKS, Bubble: isShielded };
  }

  /** The forward swing of the left leg, left arm, right leg and right arm, in radians. */
  get limbs() {
    const swing = this.#swing;
    return this.isLaden ? [swing, Math.PI, -swing, Math.PI] : [swing, -swing, -swing, swing];
  }

  /** Sets the courier down at rest, facing up the course. */
  placeAt(spot) {
    moveTo(this, spot);
    this.velocity = point();
    this.facing = point(0, 0, -1);
    this.floor = null;
    this.staggerTicks = this.bufferTicks = this.coyoteTicks = 0;
    this.game.camera.snapTo(spot);
  }

  /** Unlike a jump, this cannot be cut short. */
  launch(speed) {
    this.velocity.y = speed;
    this.isJumping = false;
    this.coyoteTicks = 0;
  }

  /** @param {import("./input.js").Input} input */
  update(input) {
    this.vitals.step(input.isHeld("shield"), this.isLaden);
    if (this.vitals.health === 0) return;
    if (this.staggerTicks > 0) {
      this.staggerTicks--;
      this.isSprinting = false;
    } else {
      this.#steer(input);
      this.#jump(input);
      if (!this.vitals.isShielded) this.#useHands(input);
    }
    this.#fall();
    this.#pose();
    if (this.y < VOID_HEIGHT) this.vitals.die();
  }

  #steer(input) {
    const stick = point(input.axis("move_left", "move_right"), 0, input.axis("move_forward", "move_back"));
    const direction = turned(unit(stick), this.game.camera.yaw);
    const isMoving = length(stick) > 0;
    if (isMoving) this.facing = direction;
    this.isSprinting = isMoving && !this.vitals.isShielded && input.isHeld("sprint");
    const freeSpeed = this.isSprinting ? SPRINT_SPEED : RUN_SPEED;
    const wanted = times(direction, this.vitals.isShielded ? SHIELDED_SPEED : freeSpeed);
    this.#setGroundVelocity(towards(flat(this.velocity), wanted, ACCELERATION * TICK));
  }

  #jump(input) {
    if (input.wasPressed("jump")) this.bufferTicks = JUMP_BUFFER_TICKS;
    if (this.bufferTicks > 0 && this.coyoteTicks > 0) {
      this.velocity.y = JUMP_SPEED;
      this.bufferTicks = this.coyoteTicks = 0;
      this.isJumping = true;
      this.game.play("Jump");
    } else if (this.isJumping && !input.isHeld("jump")) {
      this.velocity.y = Math.min(this.velocity.y, SHORT_HOP_SPEED);
      this.isJumping = false;
    }
    this.bufferTicks = Math.max(this.bufferTicks - 1, 0);
  }

  #useHands(input) {
    if (input.wasPressed("grab")) this.game.relay.grabOrDrop();
    else if (input.wasPressed("throw")) this.game.relay.drop()?.toss(this.facing);
  }

  #fall() {
    this.velocity.y = Math.max(this.velocity.y - GRAVITY * TICK, -MAX_FALL_SPEED);
    const fallSpeed = -this.velocity.y;
    walk(this, this.game.course.solids);
    this.coyoteTicks = this.floor ? COYOTE_TICKS : Math.max(this.coyoteTicks - 1, 0);
    if (this.floor && fallSpeed > HARD_LANDING_SPEED) this.game.play("Land");
  }

  #pose() {
    const turn = yawOf(turned(this.facing, -this.yaw));
    this.yaw += clamp(turn, -TURN_SPEED * TICK, TURN_SPEED * TICK);
    const speed = length(flat(this.velocity));
    this.#stride += speed * STRIDE_PER_METRE * TICK;
    this.#swing = this.floor ? Math.sin(this.#stride) * LEG_SWING * Math.min(speed / RUN_SPEED, 1) : LEAP_POSE;
  }

  #recoil({ origin }) {
    const away = flat(minus(this, origin));
    this.#setGroundVelocity(times(length(away) < 0.1 ? times(this.facing, -1) : unit(away), KNOCKBACK_SPEED));
    this.staggerTicks = STAGGER_TICKS;
    this.game.relay.drop();
    this.game.play("Hurt");
  }

  #setGroundVelocity({ x, z }) {
    this.velocity = point(x, this.velocity.y, z);
  }
}
