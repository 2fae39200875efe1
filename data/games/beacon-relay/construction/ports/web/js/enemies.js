import { ball, isClear, isTouching, overlaps, slide } from "./physics.js";
import { Thing } from "./props.js";
import { TICK, distance, flat, length, minus, moveTo, plus, point, raised, times, unit, yawOf } from "./vector.js";

const STUN_TICKS = 120;
const EYE_HEIGHT = 0.9;
const CHEST_HEIGHT = 0.9;
const BOLT = { speed: 9, damage: 10, range: 12 };

export class Enemy extends Thing {
  capsule = ball(0.5, 0.7);
  velocity = point();
  damage = 0;
  cues = { Halo: false };
  #stunTicks = 0;
  #isInContact = false;

  stun() {
    this.#stunTicks = STUN_TICKS;
  }

  /** @param {import("./game.js").Game} game */
  update(game) {
    const wasInContact = this.#isInContact;
    this.#isInContact = isTouching(game.courier, this, 0.6, 0.7);
    this.cues.Halo = this.#stunTicks > 0;
    if (this.#stunTicks > 0) {
      this.#stunTicks--;
      return;
    }
    this.act(game);
    if (!this.damage || !wasInContact) return;
    game.courier.vitals.report({ amount: this.damage, origin: this, attacker: this });
    this.onStrike?.();
  }

  /** Moves at its own height, sliding along walls. True once it is there. */
  glideTo(goal, speed, { solids }) {
    const way = flat(minus(goal, this));
    if (length(way) < 0.01) return true;
    this.yaw = yawOf(way);
    moveTo(this, plus(this, times(unit(way), Math.min(speed * TICK, length(way)))));
    slide(this, solids);
    this.y = this.home.y;
    return false;
  }
}

export class Patrol extends Enemy {
  damage = 20;
  travel = [4, 0, 0];
  speed = 2;
  waitTicks = 30;
  #isOutbound = true;
  #waited = 0;

  act({ course }) {
    const goal = this.#isOutbound ? plus(this.home, point(...this.travel)) : this.home;
    if (!this.glideTo(goal, this.speed, course) || ++this.#waited < this.waitTicks) return;
    this.#waited = 0;
    this.#isOutbound = !this.#isOutbound;
  }
}

export class Chaser extends Enemy {
  damage = 15;
  huntSpeed = 4;
  returnSpeed = 3;
  noticeRange = 5;
  ladenNoticeRange = 8;
  leash = 7;
  restTicks = 75;
  /** @type {"asleep" | "hunting" | "resting" | "returning"} */
  mood = "asleep";
  #restLeft = 0;

  act(game) {
    const { courier, course } = game;
    switch (this.mood) {
      case "asleep":
        if (distance(this, courier) >= (courier.isLaden ? this.ladenNoticeRange : this.noticeRange)) break;
        this.mood = "hunting";
        game.play("Growl");
        break;
      case "hunting":
        this.glideTo(courier, this.huntSpeed, course);
        if (distance(this, this.home) >= this.leash) this.mood = "returning";
        break;
      case "resting":
        if (--this.#restLeft <= 0) this.mood = "hunting";
        break;
      case "returning":
        if (this.glideTo(this.home, this.returnSpeed, course)) this.mood = "asleep";
    }
  }

  onStrike() {
    if (this.mood !== "hunting") return;
    this.mood = "resting";
    this.#restLeft = this.restTicks;
  }
}

export class Turret extends Enemy {
  sightRange = 10;
  chargeTicks = 60;
  charge = 0;

  act(game) {
    const { courier, course } = game;
    const [eye, chest] = [raised(this, EYE_HEIGHT), raised(courier, CHEST_HEIGHT)];
    if (distance(this, courier) > this.sightRange || !isClear(eye, chest, course.solids)) {
      this.charge = 0;
      return;
    }
    this.yaw = yawOf(minus(courier, this));
    if (++this.charge < this.chargeTicks) return;
    this.charge = 0;
    course.things.push(new Bolt(eye, unit(minus(chest, eye)), this));
    game.play("Shot");
  }
}

export class Bolt extends Thing {
  capsule = ball(0.2, 0);
  #flown = 0;

  constructor(spot, direction, shooter) {
    super("bolt", spot);
    this.direction = direction;
    this.shooter = shooter;
  }

  update({ courier, course }) {
    if (isTouching(courier, this, this.capsule.radius, 0)) {
      courier.vitals.report({ amount: BOLT.damage, origin: minus(this, this.direction), attacker: this.shooter });
      this.isGone = true;
      return;
    }
    moveTo(this, plus(this, times(this.direction, BOLT.speed * TICK)));
    this.#flown += BOLT.speed * TICK;
    this.isGone = this.#flown >= BOLT.range || course.solids.some((solid) => overlaps(this, solid));
  }
}
