import { Hammer } from "../rules/hammer.js";
import { play } from "../sound.js";
import { isFooting, slide } from "./body.js";
import { approach, boxAt, DELTA, GRAVITY, overlap } from "./geometry.js";

const RUN_SPEED = 200;
const ACCELERATION = 1500;
const BRAKING = 2400;
const DASH_SPEED = 480;
const JUMP_SPEED = 620;
const HOP_SPEED = 200;
const MAX_FALL_SPEED = 720;
const SLIDE_SPEED = 90;
const PLUNGE_SPEED = 900;
const BOUNCE_SPEED = 520;
const STANDSTILL = 10;
const WALL_JUMP = { x: 240, y: -560 };
const KNOCKBACK = { x: 180, y: -260 };
const TICKS = { coyote: 6, buffer: 6, drop: 10, stun: 14, steerLock: 10 };

/** The bell-ringer's body, placed by the feet. The hammer decides the moves, and this carries them out. */
export class Ringer {
  kind = "ringer";
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  width = 20;
  height = 28;
  ground = null;
  wall = 0;
  facing = 1;
  pose = "idle";
  /** For how many ticks the ringer has been running. */
  strides = 0;
  alive = true;
  controlled = true;
  hammer = new Hammer(this);
  /** The last place where the ringer stood unharmed on stone. */
  safeSpot = null;
  /** The body's box before its latest movement. Devices underfoot answer to this. */
  trail = this.box;
  #left = { coyote: 0, buffer: 0, drop: 0, stun: 0, steerLock: 0 };
  #sliding = false;
  #risingFromJump = false;
  #awayFromHarm = -1;
  #near = { threats: [], swing: [], plunge: [] };

  get grounded() {
    return Boolean(this.ground);
  }

  get box() {
    return boxAt(this, this.width, this.height);
  }

  get hurtbox() {
    return boxAt(this, 16, 26);
  }

  appearAt({ x, y }) {
    this.hammer.reset();
    Object.assign(this, { x, y, vx: 0, vy: 0, facing: 1, pose: "idle", alive: true, controlled: true });
    for (const timer of Object.keys(this.#left)) this.#left[timer] = 0;
    if (this.ground?.lift) this.ground = null;
    this.safeSpot = { x, y };
    this.trail = this.box;
  }

  recoil() {
    this.hammer.interrupt();
    this.vx = KNOCKBACK.x * this.#awayFromHarm;
    this.vy = KNOCKBACK.y;
    this.#left.stun = TICKS.stun;
    this.#left.buffer = 0;
    this.#risingFromJump = false;
  }

  collapse() {
    this.hammer.interrupt();
    Object.assign(this, { alive: false, vx: 0, vy: 0, pose: "fallen" });
  }

  /** Throws the ringer upwards. Letting go of the jump key does not cut this short. */
  launch(speed) {
    this.hammer.bounce();
    this.vy = -speed;
    this.#risingFromJump = false;
    this.#left.coyote = 0;
  }

  sense({ things }) {
    const { hurtbox } = this;
    const targetsIn = (box) => things.filter((thing) => thing.target && overlap(thing.target, box));
    this.#near = {
      threats: things.filter((thing) => thing.threatens(hurtbox)),
      swing: targetsIn(boxAt({ x: this.x + 22 * this.facing, y: this.y }, 44, 36, 2)),
      plunge: targetsIn(boxAt(this, 28, 28, -24)),
    };
  }

  step(keys, level) {
    this.trail = this.box;
    if (!this.alive) return;
    const { hammer, grounded, x } = this;
    const free = this.controlled && this.#left.stun === 0;
    const pressed = (action) => free && keys.pressed(action);
    const steer = free ? keys.held("move_right") - keys.held("move_left") : 0;
    if (steer !== 0 && this.#left.steerLock === 0 && hammer.phase === "idle") this.facing = steer;
    hammer.step({ swing: pressed("swing"), dash: pressed("dash"), down: keys.held("down"), grounded });
    this.#countDown();
    if (pressed("jump")) this.#left.buffer = TICKS.buffer;
    if (hammer.phase === "strike") this.#strike(level);
    this.#feelForHarm(level);
    this.#move(steer, keys, level);
    this.pose = this.#choosePose((this.x - x) / DELTA);
    this.strides = this.pose === "run" ? this.strides + 1 : 0;
  }

  onStrike(move) {
    play(move === "dash" ? "Dash" : "Swing");
  }

  onMoveEnded(move) {
    if (move === "dash") this.vx = this.facing * RUN_SPEED;
  }

  onRefused() {
    play("Refuse");
  }

  #countDown() {
    for (const [timer, ticks] of Object.entries(this.#left)) this.#left[timer] = Math.max(ticks - 1, 0);
    if (this.grounded && this.vy >= 0) this.#left.coyote = TICKS.coyote + 1;
  }

  #move(steer, keys, level) {
    const { move, phase } = this.hammer;
    this.#sliding = false;
    if (move === "dash") {
      [this.vx, this.vy] = [this.facing * DASH_SPEED, 0];
    } else if (move === "plunge" && phase !== "recover") {
      [this.vx, this.vy] = [0, phase === "strike" ? PLUNGE_SPEED : 0];
    } else {
      this.#run(steer);
      this.#fall(steer, keys);
      if (this.#left.buffer > 0 && phase === "idle") this.#jump(keys, level);
    }
    const wasFalling = !this.grounded && this.vy > HOP_SPEED;
    slide(this, level.stone, this.#left.drop > 0 ? [] : level.ledges);
    if (wasFalling && this.grounded) play("Land");
  }

  #run(steer) {
    if (this.#left.stun > 0 || this.#left.steerLock > 0) return;
    const planted = this.grounded && this.hammer.phase !== "idle";
    const goal = planted ? 0 : steer * RUN_SPEED;
    this.vx = approach(this.vx, goal, (goal === 0 ? BRAKING : ACCELERATION) * DELTA);
  }

  #fall(steer, keys) {
    this.vy = Math.min(this.vy + GRAVITY * DELTA, MAX_FALL_SPEED);
    if (this.#risingFromJump && !keys.held("jump")) {
      this.vy = Math.max(this.vy, -HOP_SPEED);
      this.#risingFromJump = false;
    }
    this.#sliding = !this.grounded && steer * this.wall < 0 && this.vy > 0;
    if (this.#sliding) this.vy = Math.min(this.vy, SLIDE_SPEED);
  }

  #jump(keys, level) {
    if (this.grounded && keys.held("down") && !this.#standsOnStone(level)) {
      this.#left.drop = TICKS.drop;
    } else if (this.#left.coyote > 0) {
      this.vy = -JUMP_SPEED;
      this.#risingFromJump = true;
      play("Jump");
    } else if (this.wall !== 0 && !this.grounded) {
      this.facing = this.wall;
      [this.vx, this.vy] = [WALL_JUMP.x * this.facing, WALL_JUMP.y];
      this.#left.steerLock = TICKS.steerLock;
      this.#risingFromJump = false;
      play("Jump");
    } else {
      return;
    }
    this.#left.buffer = this.#left.coyote = 0;
  }

  #strike(level) {
    const plunging = this.hammer.move === "plunge";
    const heavy = plunging || this.hammer.move === "toll";
    let landed = false;
    for (const target of plunging ? this.#near.plunge : this.#near.swing) {
      const damage = this.hammer.landOn(target);
      if (damage === 0) continue;
      target.strike({ damage, heavy, direction: this.facing }, level);
      landed = true;
    }
    if (landed && plunging) this.launch(BOUNCE_SPEED);
  }

  #feelForHarm(level) {
    let worst = 0;
    for (const threat of this.#near.threats) {
      const dodged = threat.dodgeable && this.hammer.move === "dash";
      if (!threat.armed || dodged || threat.damage <= worst) continue;
      worst = threat.damage;
      this.#awayFromHarm = this.x > threat.x ? 1 : -1;
    }
    if (worst > 0) level.ledger.reportHarm(worst);
    else if (this.#standsOnStone(level)) this.safeSpot = { x: this.x, y: this.y };
  }

  #standsOnStone(level) {
    return this.grounded && isFooting(this.x, this.y, level.stone);
  }

  /** Being carried by a lift is not running, and nor is pushing against a wall. */
  #choosePose(realSpeed) {
    if (this.#left.stun > 0) return "hurt";
    if (this.hammer.phase !== "idle") return this.hammer.move;
    if (this.grounded) return Math.min(Math.abs(this.vx), Math.abs(realSpeed)) > STANDSTILL ? "run" : "idle";
    if (this.#sliding) return "slide";
    return this.vy < 0 ? "jump" : "fall";
  }
}
