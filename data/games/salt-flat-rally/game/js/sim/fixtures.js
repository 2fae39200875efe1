import { bearing, join, split } from "./geometry.js";

const ROCK_BOUNCE = 0.3;
const ROCK_HARMLESS_SPEED = 10;
const ROCK_HIT = 20;

const RAMP_SPEED = 12;
const RAMP_LIFT = 0.3;
const RAMP_CHARGE = 15;

const PAD_TICKS = 45;

const PIT_SPEED = 5;
const PIT_REPAIR = 0.5;

function bounce(race, rock) {
  const { buggy } = race;
  const outwards = bearing(rock, buggy);
  const edge = join(rock.radius + buggy.radius, 0, outwards);
  buggy.x = rock.x + edge.x;
  buggy.z = rock.z + edge.z;

  const { ahead, right } = split(buggy.vx, buggy.vz, outwards);
  const impact = -ahead;
  if (impact <= 0) return;
  const rebound = join(impact * ROCK_BOUNCE, right, outwards);
  buggy.vx = rebound.x;
  buggy.vz = rebound.z;
  if (impact > ROCK_HARMLESS_SPEED) race.hurt(ROCK_HIT);
}

function jump(race) {
  const { buggy } = race;
  if (buggy.speed < RAMP_SPEED) return;
  buggy.launch(buggy.speed * RAMP_LIFT);
  buggy.addCharge(RAMP_CHARGE);
  race.cue("jump");
}

function kick({ buggy }) {
  buggy.freeBoostTicks = PAD_TICKS;
}

function mend(race) {
  const { buggy } = race;
  if (Math.abs(buggy.speed) >= PIT_SPEED) return;
  const before = buggy.hull;
  buggy.repair(PIT_REPAIR);
  race.repairing = buggy.hull > before;
}

/** What stays where it is, and acts in every tick in which the buggy touches it. A tall one reaches it in the air. */
export const FIXTURES = {
  rock: { radius: 2, tall: true, touch: bounce },
  ramp: { radius: 2, tall: false, touch: jump },
  pad: { radius: 2, tall: false, touch: kick },
  pit: { radius: 4, tall: false, touch: mend },
};
