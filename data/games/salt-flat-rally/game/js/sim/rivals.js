import { BUGGY_RADIUS } from "./buggy.js";
import { TICKS_PER_SECOND, approach, bearing, clamp, distance, join, seenFrom, turnBetween } from "./geometry.js";
import { Progress } from "./progress.js";

const ACCELERATION = 0.25;
const SLOWING = 0.5;
const TURN = 2.5;
const LOOK_AHEAD = 9;
const STUN_TICKS = 90;

const SPRINT_TICKS = 60;
const SPRINT_EXTRA = 5;
const HUNT_RANGE = 14;
const HUNT_REST_TICKS = 180;
const THEFT_RANGE = 20;

/** Another racer. Hazards and rocks do not touch it, but blasts do. */
class Rival {
  /** @param {import("./course.js").Spot} spot */
  constructor(spot, race, { cruise, hit, lane }) {
    this.kind = spot.kind;
    this.x = spot.x;
    this.y = 0;
    this.z = spot.z;
    this.heading = spot.heading;
    this.speed = spot.speed ?? 0;
    this.radius = BUGGY_RADIUS;
    this.cruise = cruise + race.number - 1;
    this.hit = hit;
    this.lane = lane;
    this.stunTicks = 0;
    this.progress = new Progress(race.course.gates, race.track.laps, spot.passed);
  }

  update(race) {
    if (this.stunTicks > 0) {
      this.stunTicks -= 1;
      return;
    }
    const turn = turnBetween(this.heading, bearing(this, this.target(race)));
    this.heading += clamp(turn, -TURN, TURN);
    const wanted = Math.min(this.pace(), race.course.surfaceAt(this).top);
    this.speed = approach(this.speed, wanted, wanted > this.speed ? ACCELERATION : SLOWING);
    const step = join(this.speed / TICKS_PER_SECOND, 0, this.heading);
    this.x += step.x;
    this.z += step.z;
  }

  target({ course: { road } }) {
    return road ? road.at(road.locate(this).along + LOOK_AHEAD, this.lane) : this.progress.nextGate;
  }

  pace() {
    return this.cruise;
  }

  sees(thing, range) {
    return distance(this, thing) < range && seenFrom(this, thing).ahead > 0;
  }

  stun() {
    this.stunTicks = STUN_TICKS;
    this.speed = 0;
  }

  onGate() {}

  onBump() {
    this.speed /= 2;
  }
}

/** Sprints away from each gate. */
class Hare extends Rival {
  constructor(spot, race) {
    super(spot, race, { cruise: 25, hit: 5, lane: -4.5 });
    this.sprintTicks = 0;
  }

  update(race) {
    super.update(race);
    if (this.sprintTicks > 0) this.sprintTicks -= 1;
  }

  pace() {
    return this.sprintTicks > 0 ? this.cruise + SPRINT_EXTRA : this.cruise;
  }

  onGate() {
    this.sprintTicks = SPRINT_TICKS;
  }
}

/** Rams the player. */
class Bruiser extends Rival {
  constructor(spot, race) {
    super(spot, race, { cruise: 23, hit: 12, lane: 0 });
    this.restTicks = 0;
  }

  update(race) {
    super.update(race);
    if (this.restTicks > 0) this.restTicks -= 1;
  }

  target(race) {
    const hunts = this.restTicks === 0 && this.sees(race.buggy, HUNT_RANGE);
    return hunts ? race.buggy : super.target(race);
  }

  onBump() {
    super.onBump();
    this.restTicks = HUNT_REST_TICKS;
  }
}

/** Steals crystals. */
class Magpie extends Rival {
  constructor(spot, race) {
    super(spot, race, { cruise: 26, hit: 5, lane: 4.5 });
  }

  update(race) {
    super.update(race);
    race.pickups.stealCrystals(this);
  }

  target(race) {
    const crystals = race.pickups.lying.filter((each) => each.kind === "crystal" && this.sees(each, THEFT_RANGE));
    crystals.sort((one, other) => distance(this, one) - distance(this, other));
    return crystals[0] ?? super.target(race);
  }
}

export const RIVALS = { hare: Hare, bruiser: Bruiser, magpie: Magpie };
